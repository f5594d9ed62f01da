"""Gymnasium environments. Importing this module registers the built-in tasks."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import cached_property, partial
from operator import itemgetter
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from gbx_common.errors import GbxError, suggestion
from gbxcule.arrays import HostArray, map_arrays, to_numpy
from gbxcule.games.catalogue import EDITIONS
from gbxcule.machines.inputs import is_on_gpu
from gbxcule.playing.results import Info
from gbxcule.playing.vec_env import TaskSource, VecEnv, as_task, refuse_keywords
from gbxcule.scalars import integer
from gbxcule.task import Task
from gbxcule.task.observations import Spec
from gbxcule.task.schema import FRAMES_PER_SECOND

try:
    import gymnasium
    from gymnasium.vector import AutoresetMode
    from gymnasium.vector.utils import batch_space
except ImportError:
    raise GbxError("gbxcule.gym needs Gymnasium: pip install 'gbxcule[gym]'") from None

from gbxcule.atari import Ale, action_meanings

Mask = NDArray[np.bool_]

_NO_TIME_LIMIT = -1  # as `gymnasium.make` has it
_AUTORESET = {
    AutoresetMode.NEXT_STEP: "next_step",
    AutoresetMode.SAME_STEP: "same_step",
    AutoresetMode.DISABLED: "disabled",
}
_SET_BY_ADAPTERS = {
    "autoreset": "Only gbxcule.gym.VectorEnv has a choice, as `autoreset_mode`",
    "num_envs": "For several machines, use gbxcule.gym.VectorEnv or gymnasium.make_vec",
}


class Machine(gymnasium.Env[Any, Any]):
    """Machine `index` of one task's `VecEnv`, as an environment of its own."""

    metadata = {"render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(
        self,
        vec_env: VecEnv,
        index: int,
        render_mode: str | None,
        observation_space: gymnasium.Space[Any],
    ) -> None:
        self.vec_env, self.index = vec_env, index
        self.name, self.task = vec_env.name, vec_env.task
        self.metadata = metadata_of(vec_env)
        self.render_mode = render_mode
        self.action_space, self.observation_space = action_space_of(vec_env), observation_space
        # Wrappers for Atari games look for these.
        self.ale, self._frameskip = Ale(vec_env, index), self.task.settings.frames

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "render_mode":
            check_render_mode(value)
            self.vec_env.players[0].draws_screens |= bool(value)
        super().__setattr__(name, value)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        observation, _ = self.vec_env.reset(self._seeds(seed), self._mask(), copy=False)
        super().reset(seed=_single_seed(seed))
        return self._observed(observation), {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        if self.vec_env.num_envs > 1 and np.ndim(action):
            action = [action]  # one row of buttons, for whichever machine moves
        observation, *columns, report, final = step_on_host(self.vec_env, action, self._mask())
        reward, terminated, truncated = (each.item(self.index) for each in columns)
        if (terminated or truncated) and final is not None:
            observation = final
        info = plain_row(report, self.index)
        return self._observed(observation), reward, terminated, truncated, info

    def render(self) -> Any:
        return pictures_of([self])[0]

    def get_action_meanings(self) -> list[str]:
        return action_meanings(self.task.settings)

    def _seeds(self, seed: Any) -> Any:
        return [seed] * self.vec_env.num_envs

    def _mask(self) -> Mask | None:
        count = self.vec_env.num_envs
        return None if count == 1 else np.arange(count) == self.index

    def _observed(self, arrays: Any) -> Any:
        if arrays is None:
            return np.int64(0)
        return map_arrays(lambda array: to_numpy(array[self.index : self.index + 1])[0], arrays)


class Env(Machine):
    """One machine. `settings` go to `gbxcule.VecEnv`.

    It runs on the CPU unless told otherwise: that is faster for one, and survives a fork.
    """

    def __init__(
        self, task: TaskSource = "demo", render_mode: str | None = None, **settings: Any
    ) -> None:
        if settings.get("target") != "cupy":  # which runs on the host only for tests
            settings.setdefault("device", "cpu")
        if isinstance(task, list | tuple) and len(task) == 1:
            (task,) = task
        env = open_vec_env(task, 1, "disabled", render_mode, settings)
        super().__init__(env, 0, render_mode, space_of(env.observation_spec))

    def close(self) -> None:
        self.vec_env.close()

    def _seeds(self, seed: Any) -> Any:
        return seed


class RecordVideo(gymnasium.wrappers.RecordVideo[Any, Any]):
    """Gymnasium's wrapper, with every frame at the console's rate. Its own takes one a step."""

    def __init__(self, env: gymnasium.Env[Any, Any], *arguments: Any, **options: Any) -> None:
        if not isinstance(env.unwrapped, Env) or env.render_mode != "rgb_array":
            raise GbxError("RecordVideo takes a gbxcule.gym.Env with render_mode='rgb_array'.")
        options.setdefault("fps", FRAMES_PER_SECOND)
        super().__init__(env, *arguments, **options)

    def step(self, action: Any) -> Any:
        latest: list[Any] = []  # the last frame is left to Gymnasium

        def take() -> None:
            self.recorded_frames += latest
            latest[:] = [self.env.render()]

        player = cast(Env, self.unwrapped).vec_env.players[0]
        with player.filming(take) if self.recording else nullcontext():
            return super().step(action)


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Behaves as a `SyncVectorEnv` of `Env`s. `settings` go to `gbxcule.VecEnv`.

    With `copy=False`, observations are the device's own arrays, which the next step overwrites.
    """

    def __init__(
        self,
        task: TaskSource = "demo",
        num_envs: int = 1,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **settings: Any,
    ) -> None:
        self.autoreset_mode = _autoreset_mode(autoreset_mode)
        if max_episode_steps not in (None, _NO_TIME_LIMIT):
            limit = integer(max_episode_steps, "max_episode_steps", 1, (1 << 31) - 1)
            task = change_tasks(task, partial(_with_time_limit, limit))
        autoreset = _AUTORESET[self.autoreset_mode]
        self.vec_env = open_vec_env(
            task, num_envs, autoreset, render_mode, settings | {"copy": copy}
        )
        self.metadata = metadata_of(self.vec_env) | {"autoreset_mode": self.autoreset_mode}
        self.num_envs = self.vec_env.num_envs
        self.copy = copy
        self.render_mode = render_mode
        self.single_action_space = action_space_of(self.vec_env)
        self.single_observation_space = space_of(self.vec_env.observation_spec)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._copies_first = copy and shares_host(self.vec_env)

    @cached_property
    def envs(self) -> list[Machine]:
        """Each machine, as an environment of its own."""
        return machines_of(self.vec_env, Machine, self.render_mode, self.single_observation_space)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Any, Info]:
        """Begin new episodes, on all machines or on `options["reset_mask"]`. The info is empty."""
        mask = (options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_))
        is_mask = isinstance(mask, np.ndarray) and mask.dtype == np.bool_
        if not (is_mask and mask.shape == (self.num_envs,) and mask.any()):
            raise GbxError(
                f"options['reset_mask'] must be a NumPy array of {self.num_envs} booleans, "
                "at least one of them true."
            )
        observation, _ = self.vec_env.reset(
            seed, None if mask.all() else mask, copy=self._copies_first
        )
        super().reset(seed=_single_seed(seed))
        return self._observed(observation), {}

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        """Take an action for each machine. Beside each key of info, `_key` says which have it."""
        had_ended = self._had_ended()
        if self.autoreset_mode == AutoresetMode.DISABLED and had_ended.any():
            raise GbxError(
                f"The episode of machine {had_ended.argmax()} has ended, and autoreset is "
                "disabled. Call reset(options={'reset_mask': terminated | truncated}) first."
            )
        observation, reward, terminated, truncated, report, finals = step_on_host(
            self.vec_env, actions, copy=self._copies_first
        )
        ended = terminated | truncated
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            info = _masked(report, ~ended)
            if ended.any():
                info |= _masked({"final_info": report}, ended)
                final = np.full(self.num_envs, None)
                for i, each in final_observations(finals, ended).items():
                    final[i] = each
                info |= {"final_obs": final, "_final_obs": ended}
        else:
            info = _masked(report, ~had_ended)
        return self._observed(observation), reward.astype(np.float64), terminated, truncated, info

    def render(self) -> Any:
        return self.call("render") if self.render_mode else None

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Each machine's attribute, or what it returns if it is a method."""
        if name == "render":
            return tuple(pictures_of(self.envs))
        found = [getattr(each, name) for each in self.envs]
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """To one value, or to each machine's own in a list or tuple."""
        values = values if isinstance(values, list | tuple) else [values] * self.num_envs
        if len(values) != self.num_envs:
            raise GbxError(
                f"There are {len(values)} values for {self.num_envs} machines. Give one each."
            )
        for each, value in zip(self.envs, values, strict=True):
            setattr(each, name, value)
        if name == "render_mode":
            self.render_mode = values[0]

    def close_extras(self, **_: Any) -> None:
        self.vec_env.close()

    def _had_ended(self) -> Mask:
        """Asked of the machines, since a restore or a Ctrl-C would outdate a copy kept here."""
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            return np.zeros(self.num_envs, np.bool_)
        return to_numpy(self.vec_env.ended)

    def _observed(self, observation: Any) -> Any:
        if self.copy or observation is None:
            return on_host(observation, self.num_envs)
        return observation


def open_vec_env(
    task: TaskSource, num_envs: int, autoreset: str, render_mode: str | None, settings: Info
) -> VecEnv:
    """As Gymnasium expects it: unpredictable until it is given a seed."""
    check_render_mode(render_mode)
    refuse_keywords(settings, _SET_BY_ADAPTERS)
    defaults: Info = {"render": bool(render_mode), "seed": np.random.default_rng().integers(2**62)}
    return VecEnv(task, num_envs, autoreset=autoreset, **defaults | settings)


def change_tasks(task: Any, change: Callable[[Task], Task]) -> Any:
    """Of one task, or of a list of them."""
    if isinstance(task, list | tuple):
        return [change(as_task(each)) for each in task]
    return change(as_task(task))


def _with_time_limit(limit: int, task: Task) -> Task:
    """As `TimeLimit` around an `Env`, which cannot lengthen the task's own episodes."""
    return task.replace(max_steps=min(limit, task.settings.max_steps or limit))


def machines_of(env: VecEnv, kind: type[Machine], *arguments: Any) -> list[Machine]:
    return [kind(each, i, *arguments) for each in env.members for i in range(each.num_envs)]


def pictures_of(machines: Sequence[Machine]) -> list[HostArray | None]:
    """What `render` gives for each, with each batch's screens coloured only once."""
    shown = {each.vec_env for each in machines if each.render_mode}
    screens = {env: to_numpy(env.render(), copy=False) for env in shown}
    return [screens[x.vec_env][x.index] if x.render_mode else None for x in machines]


def check_render_mode(render_mode: str | None) -> None:
    if render_mode not in (None, "rgb_array"):
        raise GbxError(f"There is no render mode {render_mode!r}. Use 'rgb_array' or None.")


def shares_host(env: VecEnv) -> bool:
    """Its results need a copy. Those on a GPU get theirs on the way to the host."""
    return not is_on_gpu(env.ended)


def on_host(arrays: Any, num_envs: int) -> Any:
    """A result of `VecEnv.step` in NumPy, with no copy if it is on the host already."""
    if arrays is None:
        return np.zeros(num_envs, np.int64)
    return map_arrays(lambda array: to_numpy(array, copy=False), arrays)


def step_on_host(env: VecEnv, actions: Any, envs: Any = None, copy: bool = False) -> Any:
    """A step's results in NumPy, and then `final_obs`. Observations stay as they come."""
    observation, *columns, info = env.step(actions, envs, copy=copy)
    final = info.pop("final_obs", None)
    results = observation, *(to_numpy(x, copy=not copy) for x in columns), on_host(info, 0), final
    env.check_alarms()  # now that the host has waited
    return results


def final_observations(final: Any, ended: Mask) -> dict[int, Any]:
    """The last observation of each episode that ended, by machine."""
    # Only these runs of rows come over from a GPU.
    runs = np.flatnonzero(np.diff(ended, prepend=False, append=False)).reshape(-1, 2).tolist()
    final = np.zeros(len(ended), np.int64) if final is None else final
    rows = map_arrays(lambda x: np.concatenate([on_host(x[a:b], 0) for a, b in runs]), final)
    return {int(i): map_arrays(itemgetter(row), rows) for row, i in enumerate(ended.nonzero()[0])}


def plain_row(arrays: Any, i: int) -> Any:
    """Machine `i`'s entries, as Python's own numbers."""
    if isinstance(arrays, dict):
        return {name: plain_row(each, i) for name, each in arrays.items()}
    return arrays.item(i)


def _single_seed(seed: Any) -> int | None:
    """As Gymnasium takes it, of a seed that `VecEnv` has accepted."""
    return int(seed) if seed is not None and np.ndim(seed) == 0 else None


def _autoreset_mode(mode: str | AutoresetMode) -> AutoresetMode:
    for known, name in _AUTORESET.items():
        if mode in (known, known.value, name):
            return known
    raise GbxError(f"Unknown autoreset_mode {mode!r}. {suggestion(mode, _AUTORESET.values())}")


def _masked(report: Info, mask: Mask) -> Info:
    """Gymnasium's vector `info`: beside each key, `_key` says which machines have it."""
    info: Info = {}
    for key, value in report.items() if mask.any() else ():
        if isinstance(value, dict):
            info[key] = _masked(value, mask)
        else:
            info[key] = np.where(mask, value, 0).astype(type(value.item(0)))
        info[f"_{key}"] = mask.copy()
    return info


def space_of(spec: Spec | dict[str, Spec] | None) -> gymnasium.Space[Any]:
    if isinstance(spec, dict):
        return gymnasium.spaces.Dict([(name, space_of(each)) for name, each in spec.items()])
    if spec is None:  # Gymnasium has no way to observe nothing, so this is always 0.
        return gymnasium.spaces.Discrete(1)
    return gymnasium.spaces.Box(spec.low, spec.high, spec.shape, spec.dtype.type)


def action_space_of(env: VecEnv) -> gymnasium.Space[Any]:
    shape = env.action_spec.shape
    return (
        gymnasium.spaces.MultiBinary(shape[0])
        if shape
        else gymnasium.spaces.Discrete(env.num_actions)
    )


def metadata_of(env: VecEnv) -> dict[str, Any]:
    fps = FRAMES_PER_SECOND / env.members[0].task.settings.frames
    return {"render_modes": ["rgb_array"], "render_fps": fps}


for _edition in EDITIONS:
    gymnasium.register(
        _edition.gymnasium_id,
        entry_point="gbxcule.gym:Env",
        vector_entry_point="gbxcule.gym:VectorEnv",
        kwargs={"task": _edition.versioned_name},
    )
