"""Arrays and threads on the host, for every target that runs on the CPU."""

import math
import weakref
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from ctypes import CFUNCTYPE, PYFUNCTYPE, c_int, c_void_p, cast, pythonapi
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from gbxcule.arrays import Array, HostArray
from gbxcule.builds import Build
from gbxcule.compiling.toolchain import Library, compile_source
from gbxcule.engines.base import Engine, Launch
from gbxcule.engines.memory import as_shape
from gbxcule.options import Options
from gbxcule.system.forks import per_process, unless_forked
from gbxcule.system.host import HostRoom, free_host_memory
from gbxcule.system.signals import Uninterrupted

_CACHE_LINE = 64
_SHARES_PER_THREAD = 4
# A `Pool` in pool.cpp, and the functions of Python's that it starts with.
_Pool = c_void_p * 32
_THREADING = "start_new_thread", "allocate_lock", "free_lock", "acquire_lock", "release_lock"

# A C function that runs a range of a launch's threads or blocks.
NativeKernel = CFUNCTYPE(None, c_void_p, c_int, c_int)


class HostEngine(Engine):
    def address(self, array: Array) -> int:
        return int(array.ctypes.data)

    def zeros(self, shape: int | tuple[int, ...], dtype: DTypeLike) -> Array:
        """Starts a cache line, which NumPy's own do not: half of all wide stores would span two."""
        size = math.prod(as_shape(shape)) * np.dtype(dtype).itemsize
        with HostRoom(size, "one more array"):
            room = np.zeros(size + _CACHE_LINE, np.uint8)
        return np.ndarray(shape, dtype, room, -room.ctypes.data % _CACHE_LINE)

    def upload(self, values: HostArray) -> Array:
        return np.array(values, order="C")

    def within_reach(self, values: HostArray) -> Array:
        return values

    def copy_in(self, array: Array, values: HostArray) -> None:
        array[...] = values

    def bind_copy(self, source: Array, target: Array) -> Launch:
        """All the rows of one contiguous array into another, as a link for `chain`."""
        return partial(np.copyto, target, source)

    def view(
        self, array: Array, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]
    ) -> Array:
        return np.ndarray(shape, np.uint8, array, offset, strides)

    def clear(self, array: Array) -> None:
        array.fill(0)

    def duplicate(self, array: Array) -> Array:
        return array.copy()

    def free_memory(self) -> int:
        return free_host_memory()


class Threads:
    """Python's, for kernels that let go of the GIL but are not C functions."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._helpers = per_process(partial(ThreadPoolExecutor, count, "gbxcule"))

    def shares(self, total: int) -> list[tuple[int, int]]:
        """Ranges that make up `total`: several for each thread, so that uneven work evens out."""
        pieces = min(total, self._count * _SHARES_PER_THREAD if self._count > 1 else 1)
        return list(pairwise(total * piece // pieces for piece in range(pieces + 1)))

    def run(self, launches: Iterable[Launch]) -> None:
        """Each thread takes the next launch when it is done with its last. The caller works too."""
        waiting = deque[Launch | None](launches)

        def work() -> None:
            for launch in iter(waiting.popleft, None):
                launch()

        helpers = min(len(waiting), self._count) - 1
        waiting += [None] * self._count  # one to end each thread's work
        with Uninterrupted():  # a launch is whole, and uses the caller's memory
            helping = [self._helpers().submit(work) for _ in range(helpers)]
            try:
                work()
            finally:
                wait(helping)
        for helper in helping:
            helper.result()


class NativeEngine(HostEngine):
    """Runs kernels that were compiled from C++, on a pool of threads without the GIL."""

    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        super().__init__(device, threads, build, options)
        self._pool = per_process(partial(_open_pool, threads))

    def run(self, entry_point: Any, arguments: object, count: int) -> None:
        if self.threads == 1 or count == 1:
            entry_point(arguments, 0, count)
        else:
            self._pool()(entry_point, arguments, count)

    def close(self) -> None:
        self._pool = per_process(partial(_open_pool, self.threads))


def _open_pool(cores: int) -> Callable[[Any, object, int], None]:
    source = Path(__file__).with_name("pool.cpp").read_text("utf-8")
    library = Library(compile_source(source, what="the thread pool"))
    function = library.function
    pool = _Pool(*(cast(pythonapi[f"PyThread_{name}"], c_void_p) for name in _THREADING))
    PYFUNCTYPE(None, c_void_p, c_int)(library.address("pool_open"))(pool, cores)
    run = partial(function("pool_run", None, c_void_p, NativeKernel, c_void_p, c_int), pool)
    close = unless_forked(function("pool_close", None, c_void_p), pool)
    # Not at exit, when a daemon thread may still be inside a launch.
    weakref.finalize(run, close).atexit = False
    return run
