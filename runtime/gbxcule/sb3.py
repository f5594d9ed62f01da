"""A task as a Stable-Baselines3 `VecEnv`."""

import hashlib
import time
from collections.abc import Sequence
from typing import Any

import numpy as np

from gbx_common.errors import GbxError

try:
    from stable_baselines3.common.monitor import Monitor
    from stable_baselines3.common.vec_env import VecEnv as BaseVecEnv
except ImportError:
    raise GbxError("gbxcule.sb3 needs Stable-Baselines3: pip install 'gbxcule[sb3]'") from None

import gbxcule.gym as gym
from gbxcule.adapting.images import Images, with_grey_channels
from gbxcule.adapting.spaces import action_space_of, metadata_of, space_of
from gbxcule.arrays import to_numpy
from gbxcule.playing import vec_env
from gbxcule.playing.vec_env import TaskSource


class VecEnv(BaseVecEnv):  # type: ignore[misc]
    """Behaves as a `DummyVecEnv` of monitored `Env`s. `settings` go to `gbxcule.VecEnv`."""

    def __init__(
        self,
        task: TaskSource = "demo",
        num_envs: int = 1,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        task = gym.change_tasks(task, with_grey_channels)
        self.vec_env = env = gym.open_vec_env(task, num_envs, "same_step", render_mode, settings)
        images = Images(env.members[0].task)
        self._images, self._copies_first = images.arrays, gym.shares_host(env)
        self._actions: Any = None
        self._began = time.time()
        self._unplayed = self._digest()
        space = space_of(images.spec(env.observation_spec))
        self.envs = gym.machines_of(env, _Machine, render_mode, space)
        super().__init__(env.num_envs, space, action_space_of(env))
        self.metadata = metadata_of(env)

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

    def step_wait(self) -> tuple[Any, Any, Any, list[gym.Info]]:
        observation, *results, device_info = self.vec_env.step(
            self._actions, copy=self._copies_first
        )
        reward, terminated, truncated = (to_numpy(each, copy=False) for each in results)
        report = gym.report_of(device_info)
        self.vec_env.check_alarms()  # now that the host has waited
        report["TimeLimit.truncated"] = truncated & ~terminated
        infos = [gym.plain_row(report, i) for i in range(self.num_envs)]
        ended = terminated | truncated
        if ended.any():
            seconds = round(time.time() - self._began, 6)
            for i, final in gym.final_observations(device_info, ended).items():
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
        return Images(self.task).arrays(super()._observed(arrays))


def _keeps_a_table(env: vec_env.VecEnv) -> bool:
    return any(table.settings.keep for table in env.task.program.tables.all)
