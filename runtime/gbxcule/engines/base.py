"""What a target on a device must do: hold arrays, and launch kernels on them."""

import copy
import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import DTypeLike

from gbx_common.errors import GbxError, NoRoom
from gbxcule.arrays import Array, HostArray, to_numpy
from gbxcule.builds import Build
from gbxcule.engines.alarms import Alarms
from gbxcule.engines.streams import Stream
from gbxcule.options import Options
from gbxcule.system.driver import ORDINARY_BLOCK, WARP_SIZE, Gpu

Launch = Callable[[], object]
Scalars = list[int | float]

# About how many warps each of a GPU's multiprocessors needs, to hide the latency of memory.
_WARPS_PER_MULTIPROCESSOR = 8
_RECENT_INPUTS = 64
_MOST_THREADS = (1 << 31) - 1


class Borrowed(NamedTuple):
    """Someone's array, where a kernel can read it."""

    array: Array
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: np.dtype[Any]


class Unproved(GbxError):
    """A GPU's kernels do not give the host's results."""


class Mailbox(NamedTuple):
    """int32 words that kernels write at `address`, and the host reads with no copy and no wait."""

    address: int
    words: HostArray


class Engine(ABC):
    target: ClassVar[str]
    translates: ClassVar[bool] = False
    races: ClassVar[bool] = False  # translated code may be the slower, so it has to be timed
    most_profiled: ClassVar[int] = 1 << 30  # machines
    rehearsal: ClassVar[tuple[int, int]] = (8, 80)  # machines and steps, to profile on demand
    runs_translation = False
    gpu: Gpu | None = None
    has_host_in_reserve = False  # nobody asked for this GPU

    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        self.device, self.threads, self.build = device, threads, build
        self.options = options.for_target(self.target)
        self._spec_switches = build.switches(options.switches)
        # A GPU may still be reading a caller's array after the caller has let go of it.
        self.recent_inputs: deque[Array] = deque(maxlen=_RECENT_INPUTS)

    @property
    def splits_draw(self) -> bool:
        return self.target != "cpu"

    @property
    def is_blind(self) -> bool:
        """The host cannot look at arrays for free. Nor does it where it only tests CUDA source."""
        return self.device != "cpu" or self.target == "cupy"

    @property
    def needs_proof(self) -> bool:
        return self.gpu is not None and self.options.prove

    def sibling(self, options: Options) -> Self:
        """For another batch, with the kernels that this one has loaded. `options` must fit them."""
        other = copy.copy(self)
        other.options, other.recent_inputs = options, deque(maxlen=_RECENT_INPUTS)
        vars(other).pop("alarms", None)
        return other

    def compile_job(self, module: str) -> Callable[[], Path] | None:
        """What another process can call to put a module into the cache. It gives the place."""
        return None

    def compile_jobs(self, *modules: str) -> dict[str, Callable[[], Path]]:
        """As `side_by_side` takes them."""
        name = "the {} kernels for the host" if self.gpu is None else "the {} kernels for the GPU"
        return {name.format(each): job for each in modules if (job := self.compile_job(each))}

    def fingerprint(self, module: str, translation: str | None = None) -> str:
        """Of a module's compiled code as a GPU is given it, or of this translation in its place."""
        raise NotImplementedError

    def switches(self, module: str) -> dict[str, bool]:
        """The compile-time options that a module looks at."""
        chosen = {
            "SHARED_DATAPATH": self.options.datapath == "shared",
            "INTERLEAVED": self.options.layout == "interleaved",
            "FLAT_BUS": self.options.flat_bus,
            "SPLIT_DRAW": self.splits_draw,
            "TRANSLATED": False,
        }
        return {name: (self._spec_switches | chosen)[name] for name in self.build.options[module]}

    def defines(self, module: str) -> list[str]:
        return [f"-DGBX_{name}={int(on)}" for name, on in self.switches(module).items()]

    def block_size(self, module: str, threads: int) -> int:
        """A block of fewer than 32 threads has a warp to itself, which cuts divergence."""
        if module != "machine":
            return ORDINARY_BLOCK
        return self.options.machines_per_warp or self.usual_lanes(threads)

    def usual_lanes(self, threads: int) -> int:
        processors = self.gpu.multiprocessors if self.gpu else self.threads
        warps = processors * _WARPS_PER_MULTIPROCESSOR
        return min(1 << ((threads - 1) // warps).bit_length(), WARP_SIZE)

    def bind(self, kernel: str, threads: int, *arguments: object) -> Launch:
        """Pack a launch once. A record is a tuple, and a buffer is an array or None."""
        scalars = self.build.scalars(kernel, arguments, self.address)
        if threads > _MOST_THREADS:
            raise GbxError(f"{kernel} would need {threads:,} threads. Use a smaller batch.")
        if threads == 0:
            return lambda: None
        return Bound(self._prepare(kernel, threads, scalars), arguments)

    def launch(self, kernel: str, threads: int, *arguments: object) -> None:
        self.bind(kernel, threads, *arguments)()

    def chain(self, *launches: Launch, among: Array | None = None, rounds: int = 1) -> Launch:
        """These in turn, `rounds` times. Each must work on every machine apart from the others.

        They must leave alone a machine whose flag is clear in `among`, which may then be skipped.
        """

        def run() -> None:
            for _ in range(rounds):
                if not (among is None or self.is_blind or among.any()):
                    break
                for launch in launches:
                    launch()

        return launches[0] if len(launches) == rounds == 1 and among is None else Bound(run, ())

    def machines_at_once(self) -> int:
        """That a GPU holds in full warps. Any more wait for these to finish their step."""
        return machines_at_once(self.gpu, self.build) if self.gpu else self.threads

    def decode_table(self, rom: bytes) -> Array | None:
        """What the target decodes instructions with, if that is not a constant in its kernels."""
        return None

    def mark_hooks(self, indices: Collection[int], rom: bytes, table: Array | None) -> None:
        """These bytes of `rom` have hooks from now on, in case `table` says so."""
        return

    def translation_compiler(self) -> Callable[[str], object] | None:
        """What another process can call to put a translation into the cache, compiled."""
        return None

    def translation_identity(self) -> str:
        """What decides whether that suits another engine."""
        return type(self).__name__

    def use_translation(self, source: str | None, rom: bytes, table: Array | None) -> int:
        """Step with this from now on. Returns what the shared block must hold for that, or 0."""
        raise NotImplementedError

    def clear(self, array: Array) -> None:
        """Fill it with zeros, with no copy from the host."""
        array.fill(0)

    def duplicate(self, array: Array) -> Array:
        """A new array with its present values, with no visit to the host."""
        return array.copy()

    def mailbox(self, length: int) -> Mailbox:
        words = self.zeros(length, np.int32)
        return Mailbox(self.address(words), words)

    @cached_property
    def alarms(self) -> Alarms:
        return Alarms(*self.mailbox(Alarms.WORDS))

    def download_later(self, array: Array) -> Callable[[], HostArray | None]:
        """The call gives None until the array's present values have reached the host."""
        values = to_numpy(array)
        return lambda: values

    def time_later(self, work: Callable[[], object]) -> Callable[[], float | None]:
        """Queue this. The call gives None until the device is done, and then its seconds."""
        raise NotImplementedError

    def device_name(self) -> str:
        return self.gpu.name if self.gpu else self.device

    def is_capturing(self) -> bool:
        """Launches are going into a graph, and nothing else may be queued."""
        return False

    def borrow(self, array: Array) -> Borrowed:
        """Take a CUDA array through DLPack, in order with this device's current stream."""
        raise GbxError(
            "This array is on a GPU, but the batch is on the CPU. Move it to the host first, "
            'or make the batch with device="cuda".'
        )

    def within_reach(self, values: HostArray) -> Array:
        """These values where a kernel can read them: a copy, unless they are there already."""
        return self.upload(values)

    def on_stream(self, stream: Stream) -> AbstractContextManager[None]:
        """Queue work on a caller's stream: after all earlier work, and before all later work.

        A stream that is being captured cannot be ordered with others. The host has no streams.
        """
        return nullcontext()

    def close(self) -> None:
        """Stop any threads, and hand back memory. The engine can still be used."""
        self.recent_inputs.clear()

    @abstractmethod
    def _prepare(self, kernel: str, threads: int, scalars: Scalars) -> Launch: ...

    @abstractmethod
    def address(self, array: Array) -> int: ...

    @abstractmethod
    def zeros(self, shape: int | tuple[int, ...], dtype: DTypeLike) -> Array: ...

    @abstractmethod
    def upload(self, values: HostArray) -> Array:
        """A copy on the device."""

    @abstractmethod
    def copy_in(self, array: Array, values: HostArray) -> None: ...

    @abstractmethod
    def view(
        self, array: Array, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]
    ) -> Array:
        """Bytes of an array, with no copy."""

    @abstractmethod
    def free_memory(self) -> int: ...

    @abstractmethod
    def synchronize(self) -> None: ...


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


def as_shape(shape: int | tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(int, shape)) if isinstance(shape, tuple) else (int(shape),)


def out_of_memory(device: str, shape: int | tuple[int, ...], dtype: DTypeLike) -> GbxError:
    size = math.prod(as_shape(shape)) * np.dtype(dtype).itemsize
    return NoRoom(
        f"There is no room for {size / 2**20:,.0f} MiB more on {device}. "
        "Use fewer machines, or let go of snapshots."
    )
