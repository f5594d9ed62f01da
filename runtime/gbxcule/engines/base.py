"""An engine is one target on one device. This is how it launches kernels.

memory.py has its arrays, streams.py the order of its work, and code.py what it compiles.
"""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from string import Template
from typing import Self

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array, HostArray
from gbxcule.bindings import Alarm
from gbxcule.builds import Build
from gbxcule.engines.code import Modules
from gbxcule.engines.memory import Memory
from gbxcule.engines.streams import Queue
from gbxcule.options import Options
from gbxcule.system.driver import WARP_SIZE, Gpu

Launch = Callable[[], object]
Scalars = list[int | float]

_MOST_THREADS = (1 << 31) - 1


class Unproved(GbxError):
    """A GPU's kernels do not give the host's results."""


class Alarms:
    """Errors that kernels find. They leave them in memory that the host reads with no wait."""

    WORDS = 3  # the number of the alarm that has rung, or 0; the thread's index; and a value

    def __init__(self, words: HostArray) -> None:
        self.address, self._words = words.ctypes.data, words.data
        self._numbers: dict[str, int] = {}

    def saying(self, message: str) -> Alarm:
        """For a kernel to ring. `$index` and `$value` in the message stand for what it gives."""
        return Alarm(self.address, self._numbers.setdefault(message, len(self._numbers) + 1))

    def check(self) -> None:
        """Raise the one that has rung since the last check, if any."""
        if self._words[0]:
            number, index, value = self._words
            self._words[0] = 0
            message = Template([*self._numbers][number - 1])
            raise GbxError(message.safe_substitute(index=index, value=value))


class Engine(Modules, Queue, Memory):
    gpu: Gpu | None = None
    has_host_in_reserve = False  # nobody asked for this GPU

    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        super().__init__(build, options)
        self.device, self.threads = device, threads

    def bind(self, kernel: str, threads: int, *arguments: object) -> Launch:
        """Pack a launch once. A record is a tuple, and a buffer is an array or None."""
        scalars = self.build.scalars(kernel, arguments, self.address)
        if threads > _MOST_THREADS:
            raise GbxError(f"{kernel} would need {threads:,} threads. Use a smaller batch.")
        if threads == 0:
            return lambda: None
        return Bound(self._prepare(kernel, threads, scalars), arguments)

    @abstractmethod
    def _prepare(self, kernel: str, threads: int, scalars: Scalars) -> Launch: ...

    def chain(self, *launches: Launch, among: Array | None = None, rounds: int = 1) -> Launch:
        """These in turn, `rounds` times. Each must work on every machine apart from the others.

        They must leave alone a machine whose flag is clear in `among`, which may then be skipped.
        """
        # Looking at an array on a GPU would wait, and the host's test of CUDA source is as blind.
        can_look = self.device == "cpu" and self.target != "cupy"

        def run() -> None:
            for _ in range(rounds):
                if can_look and among is not None and not among.any():
                    break
                for launch in launches:
                    launch()

        return launches[0] if len(launches) == rounds == 1 and among is None else Bound(run, ())

    @cached_property
    def alarms(self) -> Alarms:
        return Alarms(self.zeros(Alarms.WORDS, np.int32))

    @property
    def needs_proof(self) -> bool:
        return self.gpu is not None and self.options.prove

    def sibling(self, options: Options) -> Self:
        """For another batch, with the kernels that this one has loaded. `options` must fit them."""
        other = copy.copy(self)
        other.options = options
        vars(other).pop("alarms", None)
        return other

    def close(self) -> None:
        """Stop any threads, and hand back memory. The engine can still be used."""


class Device(ABC):
    """A device that brings its own engines. A batch takes one in place of a device's name."""

    @abstractmethod
    def open_engine(self, target: str, threads: int, build: Build, options: Options) -> Engine:
        """`target` may be "auto"."""


class Bound:
    """Keeps a launch's arrays alive, since the launch holds only their addresses."""

    __slots__ = ("arguments", "run")

    def __init__(self, run: Launch, arguments: object) -> None:
        self.run, self.arguments = run, arguments

    def __call__(self) -> object:
        return self.run()


def keeping(launch: Launch, memory: object) -> Launch:
    """The same launch, which also keeps this alive."""
    return Bound(launch.run if isinstance(launch, Bound) else launch, (launch, memory))


def machines_at_once(gpu: Gpu, build: Build) -> int:
    """Each warp of the step kernel is a block, which keeps small fields in shared memory."""
    needs = (WARP_SIZE * build.lane[need] for need in ("shared_bytes", "registers"))
    warps = gpu.blocks_at_once(*needs)
    return gpu.multiprocessors * warps * WARP_SIZE
