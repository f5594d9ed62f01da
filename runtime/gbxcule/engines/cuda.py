"""What the `cupy` and `warp` targets share: blocks of threads, and a real GPU's memory and time."""

import math
import weakref
from abc import abstractmethod
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import DTypeLike

from gbx_common.errors import GbxError
from gbxcule.arrays import Array, HostArray
from gbxcule.builds import Build
from gbxcule.engines.base import Alarms, Engine, Launch, Scalars
from gbxcule.engines.code import Translating
from gbxcule.engines.memory import Borrowed, as_shape
from gbxcule.options import Options
from gbxcule.system import driver
from gbxcule.system.driver import ORDINARY_BLOCK, WARP_SIZE
from gbxcule.system.forks import fork_safe_lock
from gbxcule.system.host import free_host_memory

HasPassed = Callable[[], bool]
# About how many warps each of a GPU's multiprocessors needs, to hide the latency of memory.
_WARPS_PER_MULTIPROCESSOR = 8
# More than this is a whole batch's state, whose copy is worth a wait and not worth pinning for.
_LARGEST_STAGED = 8 << 20
_SMALLEST_STAGED = 1 << 10
_RECENT_INPUTS = 64


class _Loan(NamedTuple):
    memory: HostArray
    borrower: "weakref.ref[HostArray]"
    is_copied: HasPassed


_lock = fork_safe_lock()
_loans: defaultdict[int, list[_Loan]] = defaultdict(list)  # by size, oldest first


class BlockEngine(Engine, Translating):
    """Launches a GPU's code, with or without a GPU. A translation is a step kernel of its own."""

    # Old ones are kept too, since a captured graph may still launch them.
    _translations: tuple[Any, ...] = ()

    def use_translation(self, source: str | None) -> int:
        if source is not None:
            self._translations += (self._load_translation(source),)
        self.runs_translation = source is not None
        return 0

    def block_size(self, module: str, threads: int) -> int:
        """A block of fewer than 32 threads has a warp to itself, which cuts divergence."""
        if module != "machine":
            return ORDINARY_BLOCK
        return self.options.machines_per_warp or self.usual_lanes(threads)

    def usual_lanes(self, threads: int) -> int:
        processors = self.gpu.multiprocessors if self.gpu else self.threads
        warps = processors * _WARPS_PER_MULTIPROCESSOR
        return min(1 << ((threads - 1) // warps).bit_length(), WARP_SIZE)

    def _prepare(self, kernel: str, threads: int, scalars: Scalars) -> Launch:
        if kernel != "machine.step":
            return self._prepare_from(None, kernel, threads, scalars)
        prepared: dict[int, Launch] = {}

        def step() -> object:
            translation = self._translations[-1] if self.runs_translation else None
            if (key := id(translation)) not in prepared:
                prepared[key] = self._prepare_from(translation, kernel, threads, scalars)
            return prepared[key]()

        return step

    @abstractmethod
    def _load_translation(self, source: str) -> Any: ...

    @abstractmethod
    def _prepare_from(
        self, translation: Any, kernel: str, threads: int, scalars: Scalars
    ) -> Launch:
        """With no translation, the build's own kernel."""


class CudaEngine(BlockEngine):
    """Everything is queued on the library's current stream of the batch's device."""

    most_profiled = 1024
    rehearsal = (512, 16)
    # A launch that is still queued may write to one when its batch has gone.
    _alarm_words: ClassVar[list[HostArray]] = []

    gpu: driver.Gpu

    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        super().__init__(device, threads, build, options)
        self.gpu = driver.describe(int(device.partition(":")[2]))
        # A GPU may still be reading a caller's array after the caller has let go of it.
        self.recent_inputs: deque[Array] = deque(maxlen=_RECENT_INPUTS)

    def sibling(self, options: Options) -> Self:
        other = super().sibling(options)
        other.recent_inputs = deque(maxlen=_RECENT_INPUTS)
        return other

    def close(self) -> None:
        self.recent_inputs.clear()

    def fingerprint(self, module: str, translation: str | None = None) -> str:
        """The cache names an entry after what it holds."""
        if translation is None:
            compiled = self.compile_job(module)()
        else:
            compiled = self.translation_compiler()(translation)
        return (compiled if compiled.is_dir() else compiled.parent).name

    def zeros(self, shape: int | tuple[int, ...], dtype: DTypeLike) -> Array:
        array = self._empty(as_shape(shape), np.dtype(dtype))
        self.clear(array)
        return array

    def upload(self, values: HostArray) -> Array:
        self._refuse_capture()
        array = self._empty(values.shape, values.dtype)
        self.copy_in(array, values)
        return array

    def copy_in(self, array: Array, values: HostArray) -> None:
        self._refuse_capture()
        shape, dtype = tuple(array.shape), self._dtype_of(array)
        if array.size * dtype.itemsize > _LARGEST_STAGED:
            whole = np.ascontiguousarray(np.broadcast_to(values, shape), dtype)
            self._send(array, whole)
            self.synchronize()
        elif array.size:
            with self._staged(shape, dtype) as pinned:
                pinned[...] = values
                self._send(array, pinned)

    def download_later(self, array: Array) -> Callable[[], HostArray | None]:
        shape, dtype = tuple(array.shape), self._dtype_of(array)
        with self._staged(shape, dtype) as pinned:
            self._fetch(pinned, array)
        has_arrived = self._mark()
        return lambda: pinned.copy() if has_arrived() else None

    @cached_property
    def alarms(self) -> Alarms:
        """Pinned memory has the same address for the host and for every GPU."""
        words = self._pinned(4 * Alarms.WORDS).view(np.int32)
        words[...] = 0
        self._alarm_words.append(words)
        return Alarms(words)

    def free_memory(self) -> int:
        """A GPU that shares the host's memory does not report the page cache, which makes way."""
        return max(self._reported_free(), free_host_memory() if self.gpu.is_integrated else 0)

    @contextmanager
    def _staged(self, shape: tuple[int, ...], dtype: np.dtype[Any]) -> Iterator[HostArray]:
        """Pinned memory for the copy that is queued in here, and then while the array is kept.

        It is lent again once that copy is done. It is never freed, since that waits for the GPU,
        and a copy may still be queued when its batch has gone.
        """
        size = 1 << (max(math.prod(shape) * dtype.itemsize, _SMALLEST_STAGED) - 1).bit_length()
        with _lock:
            loans = _loans[size]
            over = (at for at, x in enumerate(loans) if x.borrower() is None and x.is_copied())
            at = next(over, None)
            memory = self._pinned(size) if at is None else loans.pop(at).memory
            array = np.ndarray(shape, dtype, memory)
            try:
                yield array
            finally:
                loans.append(_Loan(memory, weakref.ref(array), self._mark()))

    def _dtype_of(self, array: Array) -> np.dtype[Any]:
        dtype: np.dtype[Any] = array.dtype
        return dtype

    def _refuse_capture(self) -> None:
        if self.is_capturing():
            raise GbxError(
                "A CUDA graph is being captured, and its replays could not read values from the "
                "host. Pass arrays that are on the GPU, or plain integers."
            )

    @abstractmethod
    def compile_job(self, module: str) -> Callable[[], Path]: ...

    @abstractmethod
    def translation_compiler(self) -> Callable[[str], Path]: ...

    @abstractmethod
    def borrow(self, array: Array) -> Borrowed:
        """Take a CUDA array through DLPack, in order with this device's current stream."""

    @abstractmethod
    def time_later(self, work: Callable[[], object]) -> Callable[[], float | None]:
        """Queue this. The call gives None until the device is done, and then its seconds."""

    @abstractmethod
    def _empty(self, shape: tuple[int, ...], dtype: np.dtype[Any]) -> Array: ...

    @abstractmethod
    def _pinned(self, size: int) -> HostArray:
        """So many bytes."""

    @abstractmethod
    def _send(self, array: Array, values: HostArray) -> None:
        """Queue a copy to the device, which reads `values` when its turn comes."""

    @abstractmethod
    def _fetch(self, values: HostArray, array: Array) -> None:
        """Queue a copy from the device."""

    @abstractmethod
    def _mark(self) -> HasPassed:
        """The call says whether all that has been queued so far is done."""

    @abstractmethod
    def _reported_free(self) -> int: ...
