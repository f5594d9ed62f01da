"""A task as a batched TorchRL environment."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import arrays_in
from gbxcule.playing import vec_env
from gbxcule.playing.actions import LARGEST_SEED
from gbxcule.playing.results import Info
from gbxcule.playing.vec_env import TaskSource, refuse_keywords
from gbxcule.scalars import integer

try:
    import torch
    from tensordict import TensorDict
    from torchrl.data import Binary, Bounded, Categorical, Composite, Unbounded
    from torchrl.envs import EnvBase
except ImportError:
    raise GbxError("gbxcule.torchrl needs TorchRL: pip install 'gbxcule[torchrl]'") from None


class VecEnv(EnvBase):  # type: ignore[misc]
    """Its batch size is `[num_envs]`, and its tensors are copies on the machines' device.

    `settings` go to `gbxcule.VecEnv`. It is unpredictable until it is given a seed.
    """

    def __init__(self, task: TaskSource = "demo", num_envs: int = 1, **settings: Any) -> None:
        refuse_keywords(settings, {"autoreset": "TorchRL resets the machines itself"})
        settings.setdefault("seed", np.random.default_rng().integers(2**62))
        env = vec_env.VecEnv(task, num_envs, autoreset="disabled", **settings)
        super().__init__(device=env.device, batch_size=[env.num_envs])
        self.vec_env = env
        self._next_seed: int | None = None

        count, device = env.num_envs, self.device
        observed = Composite(shape=(count,), device=device)
        specs = dict(arrays_in({"observation": env.observation_spec}))
        for key, tensor in self._observed(*env.reset(envs=[], copy=False)).items(True, True):
            like = {"shape": tensor.shape, "dtype": tensor.dtype, "device": device}
            spec = specs.get(key if isinstance(key, tuple) else (key,))
            observed[key] = Bounded(spec.low, spec.high, **like) if spec else Unbounded(**like)
        self.observation_spec = observed
        if row := env.action_spec.shape:
            self.action_spec = Binary(*row, (count, *row), device=device)
        else:
            self.action_spec = Categorical(env.num_actions, (count,), device=device)
        self.reward_spec = Unbounded((count, 1), device=device, dtype=torch.float32)
        flag = Categorical(2, (count, 1), device=device, dtype=torch.bool)
        flags = {name: flag.clone() for name in ("done", "terminated", "truncated")}
        self.done_spec = Composite(flags, shape=(count,), device=device)

    def _set_seed(self, seed: int | None) -> None:
        """It takes effect at the next reset of all the machines."""
        self._next_seed = None if seed is None else integer(seed, "seed", 0, LARGEST_SEED)

    def _reset(self, tensordict: Any, **_: Any) -> Any:
        chosen = None if tensordict is None else tensordict.get("_reset", None)
        with self._on_current_stream():
            if chosen is not None and not (self._next_seed is not None and chosen.all()):
                return self._observed(*self.vec_env.reset(envs=chosen.reshape(-1), copy=False))
            seed, self._next_seed = self._next_seed, None
            return self._observed(*self.vec_env.reset(seed, copy=False))

    def _step(self, tensordict: Any) -> Any:
        action, chosen = tensordict.get("action"), tensordict.get("_step", None)
        chosen = None if chosen is None else chosen.reshape(-1)
        with self._on_current_stream():
            observation, *results, info = self.vec_env.step(action, chosen, copy=False)
            reward, terminated, truncated = (_copy(each).unsqueeze(1) for each in results)
            following = self._observed(observation, info)
        flags = {"done": terminated | truncated, "terminated": terminated, "truncated": truncated}
        return following.update(flags | {"reward": reward})

    def render(self) -> Any:
        """`uint8 [num_envs, 144, 160, 3]`."""
        with self._on_current_stream():
            return _copy(self.vec_env.render())

    def close(self, *, raise_if_closed: bool = True) -> None:
        self.vec_env.close()
        super().close(raise_if_closed=raise_if_closed)

    def _observed(self, observation: Any, info: Info) -> Any:
        arrays = arrays_in({"observation": observation, "info": info})
        tensors = {path: _copy(array) for path, array in arrays}
        return TensorDict(tensors, self.batch_size, device=self.device)

    def _on_current_stream(self) -> AbstractContextManager[None]:
        """CUDA already orders the batch's stream with PyTorch's default one."""
        device = self.vec_env.device
        if device == "cpu":
            return nullcontext()
        stream = torch.cuda.current_stream(device)
        is_default = stream == torch.cuda.default_stream(device)
        return nullcontext() if is_default else self.vec_env.on_stream(stream)


def _copy(array: Any) -> Any:
    """In PyTorch's memory, which its streams and graphs look after."""
    return torch.from_dlpack(array).clone()
