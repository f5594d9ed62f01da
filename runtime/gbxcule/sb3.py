"""A task as a Stable-Baselines3 `VecEnv`."""

import time
from collections.abc import Sequence
from typing import Any, get_args

import numpy as np

from gbx_common.errors import GbxError

try:
    from gymnasium.spaces import Discrete
    from stable_baselines3.common.monitor import Monitor
    from stable_baselines3.common.vec_env import VecEnv as BaseVecEnv
except ImportError:
    raise GbxError("gbxcule.sb3 needs Stable-Baselines3: pip install 'gbxcule[sb3]'") from None

from gbxcule import gym
from gbxcule.task import Task
from gbxcule.task.schema import GreyType, Observation
from gbxcule.vec_env import TaskSource


class VecEnv(BaseVecEnv):  # type: ignore[misc]
    """Behaves as a `DummyVecEnv` of monitored `Env`s. `settings` go to `gbxcule.VecEnv`."""

    def __init__(
        self,
        task: TaskSource = "demo",
        num_envs: int = 1,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        task = gym.change_tasks(task, _with_channels)
        self.vec_env = env = gym.open_vec_env(task, num_envs, "same_step", render_mode, settings)
        self.render_mode = render_mode
        self._actions: Any = None
        self._began = time.time()
        super().__init__(
            env.num_envs, gym.space_of(env.observation_spec), Discrete(env.num_actions)
        )
        self.metadata = gym.metadata_of(env)

    def reset(self) -> Any:
        observation, _ = self.vec_env.reset(self._seeds)
        self._reset_seeds()
        self._reset_options()
        return gym.host_copy(observation, self.num_envs)

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, Any, Any, list[gym.Info]]:
        observation, *results, device_info = self.vec_env.step(self._actions)
        reward, terminated, truncated = (gym.host_copy(x, self.num_envs) for x in results)
        report = gym.report_of(device_info, self.num_envs)
        report["TimeLimit.truncated"] = truncated & ~terminated
        infos = [gym.plain_row(report, i) for i in range(self.num_envs)]
        ended = terminated | truncated
        if ended.any():
            seconds = round(time.time() - self._began, 6)
            for i, final in gym.final_observations(device_info, ended).items():
                episode = {"r": infos[i]["episode_return"], "l": infos[i]["episode_length"]}
                infos[i] |= {"terminal_observation": final, "episode": episode | {"t": seconds}}
        return gym.host_copy(observation, self.num_envs), reward, ended, infos

    def get_images(self) -> Sequence[np.ndarray]:
        return list(gym.rgb_screens(self.vec_env))

    def close(self) -> None:
        self.vec_env.close()

    # The machines are one environment, so they share their attributes and methods.

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self._owner_of(attr_name), attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        self._require_all("set_attr", indices)
        if attr_name == "render_mode":
            gym.check_render_mode(value)
            for member in self.vec_env.members:
                member.draws_screens |= bool(value)
        setattr(self._owner_of(attr_name), attr_name, value)

    def _owner_of(self, attr_name: str) -> object:
        return self if attr_name in vars(self) else self.vec_env

    def env_method(
        self, method_name: str, *arguments: Any, indices: Any = None, **keywords: Any
    ) -> list[Any]:
        self._require_all("env_method", indices)
        return [getattr(self.vec_env, method_name)(*arguments, **keywords)] * self.num_envs

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        # Episodes are reported as Monitor does it, which is what callers ask this for.
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def _require_all(self, method: str, indices: Any) -> None:
        if set(self._get_indices(indices)) != set(range(self.num_envs)):
            raise GbxError(
                f"{method} acts on the whole batch. Leave out `indices`, or reach single "
                "machines through `vec_env.batch`."
            )


def _with_channels(task: Task) -> Task:
    """Only an array with a channel axis is an image to Stable-Baselines3."""

    def stacked(part: Observation) -> Observation:
        needs_axis = part.type in get_args(GreyType) and part.stack is None
        return part.model_copy(update={"stack": 1}) if needs_axis else part

    parts = {name: stacked(part) for name, (part, _) in task.program.observations.items()}
    if None in parts:
        return task.replace(observation=parts[None])
    return task.replace(observations=parts)
