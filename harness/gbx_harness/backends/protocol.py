"""What the bench asks of anything that steps Game Boys."""

from typing import Any, Protocol

import numpy as np

from gbx_harness.actions import Buttons
from gbxcule.tooling import Array, Spec

Info = dict[str, Any]
Transition = tuple[Array, Array, Array, Array, Info]


class Backend(Protocol):
    name: str
    device: str
    num_envs: int
    action_spec: Spec = Spec((), np.dtype(np.uint8), 0, 0xFF)  # a mask of `gbxcule.Button`s
    observation_spec: Spec | None

    def reset(self, seed: int = 0) -> tuple[Array, Info]:
        """Put every machine at the workload's start."""

    def step(self, actions: Array) -> Transition:
        """`obs, reward, done, trunc, info`, which the next step overwrites.

        A truncated machine has already been reset. On CUDA this only queues the work.
        """

    def get_cpu_state(self, i: int) -> dict[str, int]:
        """At least `pc sp a f b c d e h l`."""

    def close(self) -> None: ...

    def upload(self, actions: Buttons) -> Array:
        """One step's actions, placed where a policy on this device would leave them."""

    def synchronize(self) -> None:
        """Wait for the steps so far."""

    def fingerprints(self, most: int | None = None) -> list[str]:
        """A hash of the first machines' RAM, equal on all backends for equal machines."""

    def memory_bytes(self) -> int:
        """What the machines take, or all that PyBoy's processes hold."""
