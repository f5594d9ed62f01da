"""What the bench asks of anything that steps Game Boys."""

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from gbx_harness.actions import Buttons
from gbx_harness.backends.workload import FEATURES, Workload
from gbxcule.tooling import LARGEST, Spec

# A NumPy array, or on CUDA a device array.
Array = Any
Info = dict[str, Any]


# An action is a mask of `gbxcule.Button`s.
ACTION_SPEC = Spec((), np.dtype(np.uint8), 0, 0xFF)
_HALVED = Spec((72, 80), np.dtype(np.uint8), 0, 0xFF)
_OBSERVATION_SPECS = {
    "screen": Spec((144, 160), np.dtype(np.uint8), 0, 3),
    "stride": _HALVED,
    "mean": _HALVED,
    "features": Spec((len(FEATURES),), np.dtype(np.float32), -LARGEST, LARGEST),
    "count": Spec((), np.dtype(np.int32), 0, 2**31 - 1),
}


def observation_spec(workload: Workload) -> Spec | None:
    """None where nothing is observed, and then the observation is None too."""
    return _OBSERVATION_SPECS.get(workload.observed)


class Transition(NamedTuple):
    """The next step overwrites these arrays. A truncated machine has already been reset."""

    obs: Array
    reward: Array
    done: Array
    trunc: Array
    info: Info


class Backend(Protocol):
    name: str
    device: str
    num_envs: int
    action_spec: Spec
    observation_spec: Spec | None

    def reset(self, seed: int = 0) -> tuple[Array, Info]:
        """Put every machine at the workload's start."""

    def step(self, actions: Array) -> Transition:
        """On CUDA this only queues the work."""

    def get_cpu_state(self, i: int) -> dict[str, int]:
        """At least `pc sp a f b c d e h l`."""

    def close(self) -> None: ...

    def upload(self, actions: Buttons) -> Array:
        """One step's actions, placed where a policy on this device would leave them."""

    def synchronize(self) -> None:
        """Wait for the steps so far."""

    def fingerprints(self) -> list[bytes]:
        """A hash of each machine's RAM, equal on all backends for equal machines."""

    def memory_bytes(self) -> int | None:
        """What the machines take, or None where the system does not say."""


def fingerprint(regions: Sequence[bytes | NDArray[np.uint8]]) -> bytes:
    digest = hashlib.sha1(usedforsecurity=False)
    for region in regions:
        digest.update(region if isinstance(region, bytes) else region.tobytes())
    return digest.digest()
