"""Other emulators behind the protocol: on one core in this process, or on many in workers."""

import operator
import os
from collections.abc import Collection
from functools import partial
from importlib.util import find_spec
from itertools import pairwise
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbx_harness import oracle
from gbx_harness.actions import Buttons
from gbx_harness.backends.emulators import Emulators, exchanged
from gbx_harness.backends.gambatte import GAMBATTE, Gambatte
from gbx_harness.backends.protocol import Backend, Info, Transition
from gbx_harness.backends.workload import Workload
from gbx_harness.workers import CONTEXT, Workers
from gbxcule.tooling import Array, Uninterrupted

BASELINES = ("pyboy_single", "pyboy_vec_mp")
RIVALS = (*BASELINES, GAMBATTE)

_START_SECONDS, _STEP_SECONDS = 60, 30
# A working PyBoy is many times faster than a real Game Boy, even on a crowded machine.
_SECONDS_PER_FRAME = 1 / 60


def require_rival(name: str, stages: Collection[str] = ()) -> None:
    if name != GAMBATTE:
        oracle.require_pyboy()
    elif set(stages) - {"emulate_only"}:
        raise GbxError(f"{GAMBATTE} has no stage but emulate_only. Time the others without it.")
    elif find_spec("stable_retro") is None:
        raise GbxError(f"{GAMBATTE} needs stable-retro. Install it with: pip install stable-retro")


class RivalBackend(Backend):
    """Actions and results pass through shared memory, so a step is one short message each way.

    pyboy_single runs in this process, and never returns from an illegal opcode.
    """

    device = "cpu"

    def __init__(self, name: str, workload: Workload, num_envs: int, cores: int) -> None:
        import psutil

        require_rival(name, [workload.stage])
        self.name, self.num_envs = name, num_envs
        workers = {"pyboy_vec_mp": cores, GAMBATTE: num_envs}.get(name, 0)
        self.observation_spec = workload.observation_spec
        block = CONTEXT.RawArray("B", num_envs * exchanged(workload).itemsize)
        rows = np.frombuffer(memoryview(block), exchanged(workload))
        self._actions, self._obs = rows["action"], rows["obs"] if self.observation_spec else None
        self._outcome = rows["reward"], np.zeros(num_envs, np.bool_), rows["trunc"]
        groups = min(workers, num_envs) or 1
        edges = [num_envs * group // groups for group in range(groups + 1)]
        kind = Gambatte if name == GAMBATTE else Emulators
        makers: list[Any] = [partial(kind, block, slice(*pair)) for pair in pairwise(edges)]
        share = -(-num_envs // groups)
        self.timeout = _STEP_SECONDS + share * workload.frames * _SECONDS_PER_FRAME
        starting = _START_SECONDS + share + workload.game.intro.frames * _SECONDS_PER_FRAME
        self.workers = (Workers if workers else _Here)(makers, workload, timeout=starting)
        pids = [each.pid for each in self.workers.processes.values()] or [os.getpid()]
        self._memory: int = sum(psutil.Process(pid).memory_info().rss for pid in pids)

    def reset(self, seed: int = 0) -> tuple[Array, Info]:
        self._call("reset")
        return self._obs, {}

    def step(self, actions: Array) -> Transition:
        masks = np.asarray(actions)
        is_integer_row = masks.shape == self._actions.shape and masks.dtype.kind in "iu"
        if not is_integer_row or masks.min() < 0 or masks.max() > 0xFF:
            raise GbxError(f"Actions must be {self.num_envs} button masks, each from 0 to 255.")
        self._actions[:] = masks
        self._call("step")
        return self._obs, *self._outcome, {}

    def get_cpu_state(self, i: int) -> dict[str, int]:
        if operator.index(i) not in range(self.num_envs):
            raise GbxError(f"There is no machine {i}. Choose from 0 to {self.num_envs - 1}.")
        states: list[dict[str, int]] = [x for group in self._call("cpu_states") for x in group]
        return states[i]

    def upload(self, actions: Buttons) -> Array:
        return actions

    def synchronize(self) -> None:
        """A step is over when it returns."""

    def fingerprints(self, most: int | None = None) -> list[str]:
        return [each for group in self._call("fingerprints") for each in group][:most]

    def memory_bytes(self) -> int:
        return self._memory

    def close(self) -> None:
        self.workers.close()

    def _call(self, method: str) -> list[Any]:
        if self.workers.closed:
            raise GbxError(f"This {self.name} backend is closed. Open another.")
        return self.workers.call(method, timeout=self.timeout)


class _Here:
    """As one of `Workers`. PyBoy's compiled code would print a KeyboardInterrupt and carry on."""

    def __init__(self, makers: list[Any], work: Workload, timeout: float) -> None:
        with Uninterrupted():
            self._held, self.closed, self.processes = makers[0](work), False, dict[Any, Any]()

    def call(self, method: str, timeout: float = 0) -> list[Any]:
        with Uninterrupted():
            return [getattr(self._held, method)()]

    def close(self) -> None:
        self.closed = True
        self.call("close")
