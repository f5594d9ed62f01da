"""PyBoy behind the protocol: on one core in this process, or on every core in workers."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbx_harness import oracle
from gbx_harness.actions import Buttons
from gbx_harness.backends.emulators import Buffers, Emulators, allocate, resident_bytes
from gbx_harness.backends.protocol import ACTION_SPEC, Array, Info, Transition, observation_spec
from gbx_harness.backends.workload import Workload
from gbx_harness.workers import CONTEXT, Workers
from gbxcule.tooling import Uninterrupted

_START_SECONDS = 60
# A working PyBoy is many times faster than a real Game Boy, even on a crowded machine.
_SECONDS_PER_FRAME = 1 / 60


class PyBoyBackend(ABC):
    """The protocol over groups of `Emulators`, wherever they run."""

    name: str
    device = "cpu"
    action_spec = ACTION_SPEC

    def __init__(self, workload: Workload, buffers: Buffers, groups: list[range]) -> None:
        self.num_envs = len(buffers.actions)
        self.observation_spec = observation_spec(workload)
        self._buffers = buffers
        self._obs = buffers.obs if self.observation_spec else None
        self._groups = groups
        self._never_done = np.zeros(self.num_envs, np.bool_)

    @abstractmethod
    def _call(self, groups: Iterable[int], method: str, *arguments: int) -> list[Any]:
        """Call a method of `Emulators` on each of these groups."""

    @abstractmethod
    def _is_closed(self) -> bool: ...

    def reset(self, seed: int = 0) -> tuple[Array, Info]:
        self._call_all("reset")
        return self._obs, {}

    def step(self, actions: Array) -> Transition:
        buffers, masks = self._buffers, np.asarray(actions)
        is_integer_row = masks.shape == buffers.actions.shape and masks.dtype.kind in "iu"
        if not is_integer_row or masks.min() < 0 or masks.max() > 0xFF:
            raise GbxError(f"Actions must be {self.num_envs} button masks, each from 0 to 255.")
        buffers.actions[:] = masks
        self._call_all("step")
        return Transition(self._obs, buffers.reward, self._never_done, buffers.trunc, {})

    def get_cpu_state(self, i: int) -> dict[str, int]:
        self._require_open()
        for group, machines in enumerate(self._groups):
            if operator.index(i) in machines:
                state: dict[str, int] = self._call([group], "get_cpu_state", i - machines.start)[0]
                return state
        raise GbxError(f"There is no machine {i}. Choose from 0 to {self.num_envs - 1}.")

    def upload(self, actions: Buttons) -> Array:
        return actions

    def synchronize(self) -> None:
        """A step is over when it returns."""
        self._require_open()

    def fingerprints(self) -> list[bytes]:
        return [each for group in self._call_all("fingerprints") for each in group]

    def _call_all(self, method: str) -> list[Any]:
        self._require_open()
        return self._call(range(len(self._groups)), method)

    def _require_open(self) -> None:
        if self._is_closed():
            raise GbxError(f"This {self.name} backend is closed. Open another.")


class PyBoySingle(PyBoyBackend):
    """PyBoy never returns from an illegal opcode: give unknown ROMs to `pyboy_vec_mp`."""

    name = "pyboy_single"

    def __init__(self, workload: Workload, num_envs: int) -> None:
        buffers = Buffers.over(allocate(workload, num_envs, bytearray), workload, num_envs)
        super().__init__(workload, buffers, [range(num_envs)])
        with Uninterrupted():
            self._emulators = Emulators(workload, buffers)
        self._memory = resident_bytes()

    def memory_bytes(self) -> int | None:
        """The whole process, as for each of `pyboy_vec_mp`'s workers."""
        return self._memory

    def close(self) -> None:
        self._call([0], "close")

    def _is_closed(self) -> bool:
        return not self._emulators.pyboys

    def _call(self, groups: Iterable[int], method: str, *arguments: int) -> list[Any]:
        # PyBoy's compiled code prints a KeyboardInterrupt that lands in it, and carries on.
        with Uninterrupted():
            return [getattr(self._emulators, method)(*arguments)]


class PyBoyVecMp(PyBoyBackend):
    """Actions and results pass through shared memory, so a step is one short message each way.

    `timeout` is how many seconds a step may take; by default it follows from the work.
    """

    name = "pyboy_vec_mp"

    def __init__(
        self, workload: Workload, num_envs: int, workers: int, timeout: float | None = None
    ) -> None:
        oracle.require_pyboy()
        workers = min(workers, num_envs)
        edges = [num_envs * worker // workers for worker in range(workers + 1)]
        groups = [range(*pair) for pair in pairwise(edges)]
        blocks = allocate(workload, num_envs, partial(CONTEXT.RawArray, "B"))
        super().__init__(workload, Buffers.over(blocks, workload, num_envs), groups)
        share = max(map(len, groups))
        self._timeout = timeout or 30 + share * workload.frames * _SECONDS_PER_FRAME
        starting = _START_SECONDS + share + workload.game.intro.frames * _SECONDS_PER_FRAME
        makers = [partial(_emulators_of, blocks, num_envs, machines) for machines in groups]
        self._workers = Workers(makers, workload, timeout=starting)

    @property
    def worker_pids(self) -> list[int | None]:
        return [process.pid for process in self._workers.processes.values()]

    def _is_closed(self) -> bool:
        return self._workers.closed

    def memory_bytes(self) -> int | None:
        sizes = self._call_all("resident_bytes")
        return None if None in sizes else sum(sizes)

    def close(self) -> None:
        self._workers.close()

    def _call(self, groups: Iterable[int], method: str, *arguments: int) -> list[Any]:
        return self._workers.call(groups, method, *arguments, timeout=self._timeout)


def _emulators_of(blocks: list[Any], num_envs: int, machines: range, work: Workload) -> Emulators:
    return Emulators(work, Buffers.over(blocks, work, num_envs).rows(machines))
