"""A task for JAX: `reset` and `step` that can be called under `jit` and `lax.scan`."""

import itertools
from collections.abc import Callable
from contextlib import suppress
from functools import partial, reduce
from operator import getitem
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.arrays import Path, arrays_in, map_arrays, to_numpy
from gbxcule.buttons import Button
from gbxcule.core.base import Closing
from gbxcule.machines.inputs import constant
from gbxcule.playing import vec_env
from gbxcule.playing.actions import LARGEST_SEED
from gbxcule.playing.results import Info, bind_copy, described
from gbxcule.playing.vec_env import TaskSource
from gbxcule.scalars import integer
from gbxcule.task.schema import Variable

try:
    import jax
    import jax.numpy as jnp
    from jax.experimental import io_callback
    from jax.experimental.buffer_callback import buffer_callback
except ImportError:
    raise GbxError("gbxcule.jax needs JAX: pip install 'gbxcule[jax]'") from None

# A method of `gbxcule.VecEnv`, and its keywords.
Call = Callable[..., Any]
Keywords = dict[str, Any]

_STATE = jax.ShapeDtypeStruct((), np.int32)
_STALE = 0
_DLPACK_CPU = 1
_serials = itertools.count()
_EXACT_TO = {np.float32: 1 << 24, np.int32: 1 << 31, np.uint32: 1 << 32}
_WHOLE_TO = 2.0**53


class VecEnv(Closing):
    """A `gbxcule.VecEnv`, to which `settings` go, that takes and returns JAX's arrays.

    The machines stay outside JAX. A `state` is only a number that puts the calls in order: each
    takes the latest one, and returns the next before its other results.
    """

    def __init__(self, task: TaskSource = "demo", num_envs: int = 1, **settings: Any) -> None:
        self.vec_env = env = vec_env.VecEnv(task, num_envs, **settings)
        self.num_envs, self.num_actions = env.num_envs, env.num_actions
        self.observation_spec, self.action_spec = env.observation_spec, env.action_spec
        # Otherwise, each call's arguments and results go through the host.
        self.shares_device = env.device == _default_device()
        self._is_seen = env.device == "cpu" or not self.shares_device  # by the host, with no wait
        self._latest = _new_state()
        self._shapes = map_arrays(self._shape_of, env.player.live[:5])
        self._exact_types = _types_that_hold(env)
        self._refusal: GbxError | None = None  # the last that a callback raised
        self._arguments = {
            "actions": env.engine.zeros((env.num_envs, *env.action_spec.shape), np.int32),
            "envs": env.engine.zeros(env.num_envs, np.bool_),
            "seed": env.engine.zeros(env.num_envs, np.uint64),
        }
        # Outside `jit`, each call would otherwise be compiled anew.
        self._reset, self._step = jax.jit(self._trace_reset), jax.jit(self._trace_step)

    def reset(self, seed: Any = None, envs: Any = None, state: Any = None) -> tuple[Any, Any, Info]:
        """Begin new episodes, on all machines or on the mask `envs`: state, observation, info.

        `seed` is an integer or a random key. Give the latest `state` if there has been a call
        before this one in the same compiled function, or if some machines are to go on.
        """
        keywords = {} if seed is None else {"seed": _seed_words(seed)}
        if envs is not None:
            keywords["envs"] = self._per_machine(envs, "envs", (), "b", "booleans")
            if state is None:
                raise GbxError("A reset of some machines needs the latest state. Pass state=.")
        state, (observation, info) = self._call(
            self._reset, state if state is None else _ours(state), keywords
        )
        return state, observation, info

    def step(self, state: Any, actions: Any) -> tuple[Any, Any, Any, Any, Any, Info]:
        """State, observation, reward, terminated, truncated, info."""
        if any(isinstance(each, Button) for each in jax.tree.leaves(actions)):
            raise GbxError("To JAX, a Button is only a number. Pass the action that presses it.")
        if row := self.action_spec.shape:
            actions = self._per_machine(actions, "actions", row, "iub", f"rows of {row[0]} flags")
        else:
            actions = self._per_machine(actions, "actions", (), "iu", "integers")
        state, results = self._call(self._step, _ours(state), actions.astype(np.int32))
        return state, *results

    def render(self) -> Any:
        """`uint8 [num_envs, 144, 160, 3]`, after all calls so far. Call it outside `jit`."""
        jax.effects_barrier()
        return jnp.asarray(to_numpy(self.vec_env.render(), copy=False))

    def close(self) -> None:
        """Wait for the calls so far, and let go of the memory."""
        with suppress(jax.errors.JaxRuntimeError):  # which its own call's results report
            jax.effects_barrier()
        self.vec_env.close()

    def __reduce__(self) -> str:
        raise GbxError("An environment for JAX cannot be pickled. Its `vec_env` can.")

    def _call(self, compiled: Call, *arguments: Any) -> Any:
        """Outside `jit` and on the host, a refusal comes at once, and as a GbxError."""
        self._refusal = None
        try:
            state, results = compiled(*arguments)
            if self.vec_env.device == "cpu" and not isinstance(state, jax.core.Tracer):
                state.block_until_ready()
        except Exception as error:
            raise self._refusal or error from None
        return state, results

    # While JAX traces

    def _shape_of(self, array: Any) -> Any:
        own = described(self.vec_env.engine, array)
        return jax.ShapeDtypeStruct(own.shape, own.dtype)

    def _per_machine(
        self, values: Any, name: str, one: tuple[int, ...], kinds: str, in_words: str
    ) -> Any:
        array, each = _as_array(values, name), (self.num_envs, *one)
        if array.shape not in (one, each) or np.dtype(array.dtype).kind not in kinds:
            raise GbxError(
                f"{name} is {array.dtype}{list(array.shape)}. Pass {in_words}: one, or one for "
                f"each of {self.num_envs} machines."
            )
        return jnp.broadcast_to(array, each)

    def _trace_reset(self, state: Any, keywords: Keywords) -> tuple[Any, Any]:
        if "seed" in keywords:
            keywords = keywords | {"seed": self._seed_of_each(*keywords["seed"])}
        observation, *_, info = self._shapes
        shapes = observation, {name: x for name, x in info.items() if name != "final_obs"}
        return self._trace(self.vec_env.reset, shapes, state, keywords)

    def _seed_of_each(self, low: Any, high: Any) -> Any:
        """`seed + first_index + i`, in halves, since JAX may have no 64-bit integers."""
        indices = np.arange(self.num_envs, dtype=np.uint64) + np.uint64(self.vec_env.first_index)
        index_low, index_high = indices.view(np.uint32).reshape(-1, 2).T
        lows = low + index_low
        return jnp.stack([lows, high + index_high + (lows < low)], axis=1)

    def _trace_step(self, state: Any, actions: Any) -> tuple[Any, Any]:
        state, results = self._trace(self.vec_env.step, self._shapes, state, {"actions": actions})
        observation, reward, terminated, truncated, info = results
        if "final_obs" in info:  # whose other rows are left over from earlier steps
            choose = partial(jax.vmap(jnp.where), terminated | truncated)
            info["final_obs"] = jax.tree.map(choose, info["final_obs"], observation)
        reward = jnp.where(state == _STALE, jnp.nan, reward)
        return state, (observation, reward, terminated, truncated, info)

    def _trace(self, method: Call, shapes: Any, state: Any, keywords: Keywords) -> tuple[Any, Any]:
        usual, doubtful = self._narrowed(shapes)
        call = partial(self._checked, method, doubtful)
        if not self.shares_device:
            run = partial(self._run_through_host, call, usual)
            results: tuple[Any, Any] = io_callback(run, (_STATE, usual), state, keywords)
            return results
        with jax.enable_x64(True):  # the task's variables are float64 on the device
            callback = buffer_callback(
                partial(self._run_in_place, call), (_STATE, _STATE, shapes), has_side_effect=True
            )
            latest, following, wide = callback(state, keywords)
            narrow = jax.tree.map(_narrow, wide, usual)
        # The host cannot see a state that is on a GPU without waiting for it.
        return following if state is None else jnp.where(state == latest, following, _STALE), narrow

    def _narrowed(self, shapes: Any) -> tuple[Any, dict[Path, Any]]:
        """The shapes as JAX has them, and the types of those arrays that may not fit."""
        doubtful = {}

        def narrowed(keys: Any, wide: Any) -> Any:
            path = tuple(each.key if hasattr(each, "key") else each.idx for each in keys)
            dtype = jax.dtypes.canonicalize_dtype(wide.dtype)
            if dtype != wide.dtype and path[1:] in self._exact_types:
                dtype = self._exact_types[path[1:]]
            elif dtype != wide.dtype:
                doubtful[path] = dtype
                if dtype.kind != "f" and not self._is_seen:  # where no NaN can show the loss
                    raise _too_wide(path, f"has {wide.dtype} values")
            return jax.ShapeDtypeStruct(wide.shape, dtype)

        return jax.tree.map_with_path(narrowed, shapes), doubtful

    # While the compiled function runs

    def _checked(self, method: Call, doubtful: dict[Path, Any], **arguments: Any) -> Any:
        results = method(**arguments, copy=False)
        if not self._is_seen:
            return results
        self.vec_env.engine.synchronize()
        self.vec_env.check_alarms()
        for path, dtype in doubtful.items():
            _check_fits(path, to_numpy(reduce(getitem, path, results), copy=False), dtype)
        return results

    def _run_through_host(self, call: Call, shapes: Any, state: Any, keywords: Keywords) -> Any:
        results = self._run_from_host(call, state, keywords)
        copies = jax.tree.map(
            lambda x, like: to_numpy(x, copy=False).astype(like.dtype), results, shapes
        )
        return np.int32(self._latest), copies

    def _run_from_host(self, call: Call, state: Any, keywords: Keywords) -> Any:
        if state is not None and np.asarray(state) != self._latest:
            self._refusal = GbxError(
                "This state is not the environment's latest. Pass each call the state that the "
                "one before it returned. To go back, restore a snapshot of `vec_env.batch`."
            )
            raise self._refusal
        arrays = {name: np.asarray(values) for name, values in keywords.items()}
        if "seed" in arrays:
            arrays["seed"] = np.ascontiguousarray(arrays["seed"]).view(np.uint64)[:, 0]
        try:
            results = call(**arrays)
        except GbxError as refusal:
            self._refusal = refusal
            raise
        self._latest = _new_state()
        return results

    def _run_in_place(
        self, call: Call, context: Any, outputs: Any, state: Any, keywords: Keywords
    ) -> None:
        device, previous = self.vec_env.device, self._latest
        kind, ordinal = outputs[0].__dlpack_device__()
        if (place := "cpu" if kind == _DLPACK_CPU else f"cuda:{ordinal}") != device:
            raise GbxError(
                f"JAX runs this on {place}, and the environment was made for {device}. Make "
                "it under `jax.default_device` of the device that is to call it."
            )
        if device == "cpu":
            results = self._run_from_host(call, state, keywords)
            _fill_on_host(outputs, (previous, self._latest, results))
        else:
            with self.vec_env.on_stream(context.stream):
                self._queue(call, outputs, keywords)

    def _queue(self, call: Call, outputs: Any, keywords: Keywords) -> None:
        """All of it is launches, which take JAX's buffers by address."""
        engine, (*states, buffers) = self.vec_env.engine, outputs
        own = {name: self._arguments[name] for name in keywords}
        for name, array in own.items():
            bind_copy(engine, _address(keywords[name]), array, described(engine, array))()
        results = call(**own)
        previous, self._latest = self._latest, _new_state()
        for number, buffer in zip((previous, self._latest), states, strict=True):
            bindings.store_column(engine, 1, constant(number), _address(buffer))()
        for array, buffer in zip(jax.tree.leaves(results), jax.tree.leaves(buffers), strict=True):
            bind_copy(engine, array, _address(buffer), described(engine, array))()


def _narrow(wide: Any, like: Any) -> Any:
    """Nothing can be raised on a GPU, so there a whole number that does not fit becomes NaN."""
    narrow = wide.astype(like.dtype)
    if (wide.dtype, like.dtype) != (np.float64, np.float32):
        return narrow
    return jnp.where(_changes(wide, narrow), np.float32("nan"), narrow)


def _fill_on_host(outputs: Any, values: Any) -> None:
    results = values[-1]
    ended = (results[2] | results[3]).nonzero() if "final_obs" in results[-1] else None
    buffers = dict(arrays_in(outputs))
    for path, array in arrays_in(values):
        if path[2:3] == ("final_obs",):  # of which `step` takes no other rows
            np.asarray(buffers[path])[ended] = array[ended]
        else:
            np.asarray(buffers[path])[...] = array


def _address(buffer: Any) -> int:
    return int(buffer.__cuda_array_interface__["data"][0])


def _default_device() -> str:
    """JAX's, by the name that a batch would have for it."""
    with jax.ensure_compile_time_eval():
        device = jnp.zeros(()).device
    return f"cuda:{device.local_hardware_id}" if "cuda" in str(device) else str(device.platform)


def _new_state() -> int:
    return next(_serials) % ((1 << 31) - 1) + 1


def _as_array(values: Any, name: str) -> Any:
    try:
        return jnp.asarray(values)
    except (TypeError, ValueError, OverflowError) as error:
        raise GbxError(f"{name} must be a number or an array that JAX can take: {error}") from None


def _ours(state: Any) -> Any:
    if (getattr(state, "shape", None), getattr(state, "dtype", None)) != ((), np.int32):
        raise GbxError("state must be the first of the results of the last reset or step.")
    return state


def _seed_words(seed: Any) -> Any:
    """64 bits as two uint32, the lower first."""
    if not isinstance(seed, jax.Array):
        return np.array([integer(seed, "seed", 0, LARGEST_SEED)], np.uint64).view(np.uint32)
    is_key = jnp.issubdtype(seed.dtype, jax.dtypes.prng_key) and seed.shape == ()
    if is_key or (seed.shape, seed.dtype) == ((2,), np.uint32):
        return jax.random.bits(seed, (2,), np.uint32)
    if seed.shape or not jnp.issubdtype(seed.dtype, np.integer):
        raise GbxError(f"seed is {seed.dtype}{list(seed.shape)}. Pass one integer or random key.")
    high = seed >> 32 if seed.dtype.itemsize == 8 else jnp.zeros_like(seed)
    return jnp.stack([seed, high]).astype(np.uint32)


def _types_that_hold(env: vec_env.VecEnv) -> dict[Path, Any]:
    """For each variable that some type of 32 bits holds whatever is in RAM, the first that does."""
    ends: dict[str, float] = {}
    for member in env.members:
        for name, variable in member.task.settings.variables.items():
            ends[name] = max(ends.get(name, 0), _end_of(variable))
    return {
        ("variables", name): next(kind for kind, most in _EXACT_TO.items() if end <= most)
        for name, end in ends.items()
        if end <= max(_EXACT_TO.values())
    }


def _end_of(variable: Variable) -> float:
    """A number above all that it can be."""
    if variable.value is not None:
        return np.inf
    if variable.type == "bit_count":
        return 8 * variable.size + 1
    if variable.type.startswith("bcd"):  # whose digits go up to 15 in RAM that holds no number
        return float(2 * 100**variable.size)
    return float((10 if variable.type.startswith("digits") else 256) ** variable.size)


def _changes(wide: Any, narrow: Any) -> Any:
    """Where a whole number is another in its narrow form. A fraction may be rounded."""
    differs = narrow.astype(wide.dtype) != wide
    if wide.dtype.kind != "f":
        return differs
    return differs & (wide.round() == wide) & (abs(wide) <= _WHOLE_TO)


def _check_fits(path: Path, wide: Any, dtype: Any) -> None:
    narrow = wide.astype(dtype)
    if (narrow != wide).any() and (changed := wide[_changes(wide, narrow)]).size:
        raise _too_wide(path, f"is {int(changed[0]):,}, which {np.dtype(dtype)} cannot hold")


def _too_wide(path: Path, problem: str) -> GbxError:
    what = repr(path[-1]) if isinstance(path[-1], str) else "The observation"
    return GbxError(
        f"{what} {problem}. Turn on JAX's 64 bits: jax.config.update('jax_enable_x64', True)."
    )
