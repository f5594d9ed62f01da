"""Gymnasium environments. Importing this module registers the built-in tasks."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gbx_common.documents import suggestion
from gbx_common.errors import GbxError
from gbxcule import to_numpy
from gbxcule.batch import Batch
from gbxcule.games.catalogue import EDITIONS
from gbxcule.models import CGB
from gbxcule.task import Task
from gbxcule.task.keywords import refuse_keywords
from gbxcule.task.observers import Spec
from gbxcule.vec_env import TaskSource, VecEnv, as_task

try:
    import gymnasium
    from gymnasium.vector import AutoresetMode
    from gymnasium.vector.utils import batch_space
except ImportError:
    raise GbxError("gbxcule.gym needs Gymnasium: pip install 'gbxcule[gym]'") from None

Info = dict[str, Any]
Mask = NDArray[np.bool_]

FRAMES_PER_SECOND = 4_194_304 / 70_224
_AUTORESET = {
    AutoresetMode.NEXT_STEP: "next_step",
    AutoresetMode.SAME_STEP: "same_step",
    AutoresetMode.DISABLED: "disabled",
}
_SET_BY_ADAPTERS = {
    "autoreset": "Only gbxcule.gym.VectorEnv has a choice, as `autoreset_mode`",
    "num_envs": "For several machines, use gbxcule.gym.VectorEnv or gymnasium.make_vec",
}


class Env(gymnasium.Env[Any, Any]):
    """One machine. `settings` go to `gbxcule.VecEnv`.

    It runs on the CPU unless told otherwise: that is faster for one, and survives a fork.
    """

    metadata = {"render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(
        self, task: TaskSource = "demo", render_mode: str | None = None, **settings: Any
    ) -> None:
        if settings.get("target") != "cupy":  # which runs on the host only for tests
            settings.setdefault("device", "cpu")
        self.vec_env = open_vec_env(task, 1, "disabled", render_mode, settings)
        self.metadata = metadata_of(self.vec_env)
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(self.vec_env.num_actions)
        self.observation_space = space_of(self.vec_env.observation_spec)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        observation, _ = self.vec_env.reset(seed)
        super().reset(seed=_single_seed(seed))
        return row_of(host_copy(observation, 1), 0), {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        observation, *results = self.vec_env.step(action)
        reward, terminated, truncated, info = (plain_row(host_copy(x, 1), 0) for x in results)
        return row_of(host_copy(observation, 1), 0), reward, terminated, truncated, info

    def render(self) -> Any:
        return rgb_screens(self.vec_env)[0] if self.render_mode else None

    def close(self) -> None:
        self.vec_env.close()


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
        if max_episode_steps is not None:
            task = change_tasks(task, lambda each: each.replace(max_steps=max_episode_steps))
        autoreset = _AUTORESET[self.autoreset_mode]
        self.vec_env = open_vec_env(task, num_envs, autoreset, render_mode, settings)
        self.metadata = metadata_of(self.vec_env) | {"autoreset_mode": self.autoreset_mode}
        self.num_envs = self.vec_env.num_envs
        self.copy = copy
        self.render_mode = render_mode
        self.single_action_space = gymnasium.spaces.Discrete(self.vec_env.num_actions)
        self.single_observation_space = space_of(self.vec_env.observation_spec)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Any, Info]:
        mask = (options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_))
        is_mask = isinstance(mask, np.ndarray) and mask.dtype == np.bool_
        if not (is_mask and mask.shape == (self.num_envs,) and mask.any()):
            raise GbxError(
                f"options['reset_mask'] must be a NumPy array of {self.num_envs} booleans, "
                "at least one of them true."
            )
        observation, _ = self.vec_env.reset(seed, mask)
        super().reset(seed=_single_seed(seed))
        return self._observed(observation), {}

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        had_ended = self._had_ended()
        if self.autoreset_mode == AutoresetMode.DISABLED and had_ended.any():
            raise GbxError(
                f"The episode of machine {had_ended.argmax()} has ended, and autoreset is "
                "disabled. Call reset(options={'reset_mask': terminated | truncated}) first."
            )
        observation, *results, device_info = self.vec_env.step(actions)
        reward, terminated, truncated = (host_copy(x, self.num_envs) for x in results)
        report = report_of(device_info, self.num_envs)
        ended = terminated | truncated
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            info = _masked(report, ~ended)
            if ended.any():
                info |= _masked({"final_info": report}, ended)
                final = np.full(self.num_envs, None)
                for i, each in final_observations(device_info, ended).items():
                    final[i] = each
                info |= {"final_obs": final, "_final_obs": ended}
        else:
            info = _masked(report, ~had_ended)
        return self._observed(observation), reward.astype(np.float64), terminated, truncated, info

    def render(self) -> Any:
        return tuple(rgb_screens(self.vec_env)) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        self.vec_env.close()

    def _had_ended(self) -> Mask:
        """Asked of the machines, since a restore or a Ctrl-C would outdate a copy kept here."""
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            return np.zeros(self.num_envs, np.bool_)
        return to_numpy(self.vec_env.ended).astype(np.bool_)

    def _observed(self, observation: Any) -> Any:
        if self.copy or observation is None:
            return host_copy(observation, self.num_envs)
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


def check_render_mode(render_mode: str | None) -> None:
    if render_mode not in (None, "rgb_array"):
        raise GbxError(f"There is no render mode {render_mode!r}. Use 'rgb_array' or None.")


def space_of(spec: Spec | dict[str, Spec] | None) -> gymnasium.Space[Any]:
    if isinstance(spec, dict):
        return gymnasium.spaces.Dict([(name, space_of(each)) for name, each in spec.items()])
    if spec is None:  # Gymnasium has no way to observe nothing, so this is always 0.
        return gymnasium.spaces.Discrete(1)
    return gymnasium.spaces.Box(spec.low, spec.high, spec.shape, spec.dtype.type)


def host_copy(arrays: Any, num_envs: int) -> Any:
    """NumPy copies of a result of `VecEnv.step`."""
    if isinstance(arrays, dict):
        return {name: host_copy(each, num_envs) for name, each in arrays.items()}
    return np.zeros(num_envs, np.int64) if arrays is None else to_numpy(arrays).copy()


def report_of(info: Info, num_envs: int) -> Info:
    """A copy of a step's `info`, but for the observations in it."""
    report: Info = host_copy({k: v for k, v in info.items() if k != "final_obs"}, num_envs)
    return report


def final_observations(info: Info, ended: Mask) -> dict[int, Any]:
    """The last observation of each episode that ended, by machine."""

    # Only these runs of rows come over from a GPU.
    runs = np.flatnonzero(np.diff(ended, prepend=False, append=False)).reshape(-1, 2).tolist()

    def chosen(arrays: Any) -> Any:
        if isinstance(arrays, dict):
            return {name: chosen(each) for name, each in arrays.items()}
        if arrays is None:
            return host_copy(None, int(ended.sum()))
        return np.concatenate([to_numpy(arrays[first:end]) for first, end in runs])

    rows = chosen(info["final_obs"])
    return {int(i): row_of(rows, row) for row, i in enumerate(np.flatnonzero(ended))}


def row_of(arrays: Any, i: int) -> Any:
    if isinstance(arrays, dict):
        return {name: row_of(each, i) for name, each in arrays.items()}
    return arrays[i]


def plain_row(arrays: Any, i: int) -> Any:
    """Machine `i`'s entries, as Python's own numbers."""
    if isinstance(arrays, dict):
        return {name: plain_row(each, i) for name, each in arrays.items()}
    return arrays.item(i)


def rgb_screens(env: VecEnv) -> NDArray[np.uint8]:
    return np.concatenate([_rgb_of(each.batch) for each in env.members])


def _rgb_of(batch: Batch) -> NDArray[np.uint8]:
    """A DMG's greys are those of its observations."""
    if batch.model == CGB:
        return to_numpy(batch.rgb)
    grey = ~(to_numpy(batch.screen) * np.uint8(85))
    return np.repeat(grey[..., None], 3, axis=-1)


def _single_seed(seed: Any) -> int | None:
    """As Gymnasium takes it, of a seed that `VecEnv` has accepted."""
    return int(seed) if seed is not None and np.ndim(seed) == 0 else None


def metadata_of(env: VecEnv) -> Info:
    fps = FRAMES_PER_SECOND / env.members[0].task.settings.frames
    return {"render_modes": ["rgb_array"], "render_fps": fps}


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


for _edition in EDITIONS:
    gymnasium.register(
        _edition.gymnasium_id,
        entry_point="gbxcule.gym:Env",
        vector_entry_point="gbxcule.gym:VectorEnv",
        kwargs={"task": _edition.versioned_name},
    )
