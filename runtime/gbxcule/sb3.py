"""A task as a Stable-Baselines3 `VecEnv`."""

import hashlib
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import HostArray
from gbxcule.task import Task
from gbxcule.task.observations import Observation

try:
    from stable_baselines3.common.monitor import Monitor
    from stable_baselines3.common.vec_env import VecEnv as BaseVecEnv
except ImportError:
    raise GbxError("gbxcule.sb3 needs Stable-Baselines3: pip install 'gbxcule[sb3]'") from None

from gbxcule import gym
from gbxcule.arrays import to_numpy
from gbxcule.playing import vec_env
from gbxcule.playing.results import Info
from gbxcule.playing.vec_env import TaskSource

Change = Callable[[HostArray], HostArray]

_SMALLEST_IMAGE = 36  # pixels on a side, that its networks for images take
_COLOURS = ("rgb", "rgb_half")


class VecEnv(BaseVecEnv):  # type: ignore[misc]
    """Behaves as a `DummyVecEnv` of monitored `Env`s. `settings` go to `gbxcule.VecEnv`."""

    def __init__(
        self,
        task: TaskSource = "demo",
        num_envs: int = 1,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        task = gym.change_tasks(task, _with_grey_channels)
        self.vec_env = env = gym.open_vec_env(task, num_envs, "same_step", render_mode, settings)
        images = _Images(env.members[0].task)
        self._images, self._copies_first = images.arrays, gym.shares_host(env)
        self._actions: Any = None
        self._began = time.time()
        self._unplayed = self._digest()
        space = gym.space_of(images.spec(env.observation_spec))
        self.envs = gym.machines_of(env, _Machine, render_mode, space)
        super().__init__(env.num_envs, space, gym.action_space_of(env))
        self.metadata = gym.metadata_of(env)

    def reset(self) -> Any:
        """Loading a model seeds its environment again, so a seed leaves kept tables as they are.

        Only what resets alone have put there goes, for a new run to depend on nothing but its seed.
        """
        env, is_unplayed = self.vec_env, self._unplayed and self._unplayed == self._digest()
        env.reseed(self._seeds)
        observation, _ = env.reset(self._seeds if is_unplayed else None, copy=self._copies_first)
        self._unplayed = self._digest() if is_unplayed else None
        self._reset_seeds()
        self._reset_options()
        return self._images(gym.on_host(observation, self.num_envs))

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, Any, Any, list[Info]]:
        observation, reward, terminated, truncated, report, finals = gym.step_on_host(
            self.vec_env, self._actions, copy=self._copies_first
        )
        report["TimeLimit.truncated"] = truncated & ~terminated
        infos = [gym.plain_row(report, i) for i in range(self.num_envs)]
        ended = terminated | truncated
        if ended.any():
            seconds = round(time.time() - self._began, 6)
            for i, final in gym.final_observations(finals, ended).items():
                episode = {"r": infos[i]["episode_return"], "l": infos[i]["episode_length"]}
                infos[i] |= {
                    "terminal_observation": self._images(final),
                    "episode": episode | {"t": seconds},
                }
        return self._images(gym.on_host(observation, self.num_envs)), reward, ended, infos

    def get_images(self) -> Sequence[np.ndarray]:
        return list(to_numpy(self.vec_env.render(), copy=False))

    def close(self) -> None:
        self.vec_env.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(each, attr_name) for each in self._chosen(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        for each in self._chosen(indices):
            setattr(each, attr_name, value)
        if attr_name == "render_mode":
            self.render_mode = value

    def env_method(
        self, method_name: str, *arguments: Any, indices: Any = None, **keywords: Any
    ) -> list[Any]:
        if method_name == "render":
            return gym.pictures_of(self._chosen(indices))
        return [method(*arguments, **keywords) for method in self.get_attr(method_name, indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        # Episodes are reported as Monitor does it, which is what callers ask this for.
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def _chosen(self, indices: Any) -> list[gym.Machine]:
        if indices is None:
            return self.envs
        if np.size(indices) and np.asarray(indices).dtype.kind == "b":
            raise GbxError(
                "indices takes machines' numbers, not booleans. Pass np.flatnonzero(mask)."
            )
        return [self.envs[i] for i in np.atleast_1d(indices)]

    def _digest(self) -> bytes | None:
        """Of the state of the tasks that keep a table, if any does."""
        keeping = [x for x in self.vec_env.members if _keeps_a_table(x)]
        digest = hashlib.sha256()
        for array in (each for member in keeping for each in member.batch.attached.values()):
            digest.update(to_numpy(array, copy=False).tobytes())
        return digest.digest() if keeping else None


class _Machine(gym.Machine):
    def _observed(self, arrays: Any) -> Any:
        return _Images(self.task).arrays(super()._observed(arrays))


def _keeps_a_table(env: vec_env.VecEnv) -> bool:
    return any(table.settings.keep for table in env.task.program.tables.all)


def _with_grey_channels(task: Task) -> Task:
    """SB3's images need an axis of channels, and a stack of one is that."""

    def stacked(part: Observation) -> Observation:
        needs_axis = part.shows_pixels and part.type not in _COLOURS and part.stack is None
        return part.model_copy(update={"stack": 1}) if needs_axis else part

    parts = {name: stacked(part) for name, (part, _) in task.program.observations.items()}
    if None in parts:
        return task.replace(observation=parts[None])
    return task.replace(observations=parts)


class _Images:
    """Gives the other pictures the one axis of channels that makes them images to SB3."""

    def __init__(self, task: Task) -> None:
        parts = {name: part for name, (part, _) in task.program.observations.items()}
        maps = [name for name, part in parts.items() if _is_large_map(part)]
        self._changes: dict[str | None, Change] = dict.fromkeys(maps, _with_channel)
        # It puts channels first by itself, but only where every image has them last.
        if maps or any(part.stack for part in parts.values()):
            self._changes |= {
                name: _stack_as_channels if part.stack else _channels_first
                for name, part in parts.items()
                if part.type in _COLOURS
            }

    def arrays(self, observation: Any, name: str | None = None) -> Any:
        if isinstance(observation, dict):
            return {name: self.arrays(each, name) for name, each in observation.items()}
        return self._changes[name](observation) if name in self._changes else observation

    def spec(self, spec: Any, name: str | None = None) -> Any:
        if isinstance(spec, dict):
            return {name: self.spec(each, name) for name, each in spec.items()}
        return spec and replace(spec, shape=self.arrays(np.empty(spec.shape, bool), name).shape)


def _is_large_map(part: Observation) -> bool:
    return part.type == "visits" and min(part.spec(0).shape) >= _SMALLEST_IMAGE


def _with_channel(array: HostArray) -> HostArray:
    return array[..., None, :, :]


def _channels_first(array: HostArray) -> HostArray:
    return np.moveaxis(array, -1, -3)


def _stack_as_channels(array: HostArray) -> HostArray:
    *machines, _, height, width, _ = array.shape
    return _channels_first(array).reshape(*machines, -1, height, width)
