"""Arrays and threads on the host, for every target that runs on the CPU."""

import math
import os
from collections import deque
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import DTypeLike

from gbx_common.errors import GbxError
from gbxcule.arrays import Array, HostArray
from gbxcule.engines.base import Engine, Launch
from gbxcule.engines.memory import Borrowed, as_shape
from gbxcule.system.host import HostRoom, free_host_memory
from gbxcule.system.signals import Uninterrupted

_CACHE_LINE = 64
_SHARES_PER_THREAD = 4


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

    def borrow(self, array: Array) -> Borrowed:
        raise GbxError(
            "This array is on a GPU, but the batch is on the CPU. Move it to the host first, "
            'or make the batch with device="cuda".'
        )

    def free_memory(self) -> int:
        return free_host_memory()


class Threads:
    """Python's, for kernels that let go of the GIL and cannot have the pool in pool.cpp."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._helpers: tuple[int, ThreadPoolExecutor] | None = None

    def shares(self, total: int) -> list[tuple[int, int]]:
        """Ranges that make up `total`: several for each thread, so that uneven work evens out."""
        pieces = min(total, self._count * _SHARES_PER_THREAD if self._count > 1 else 1)
        return list(pairwise(total * piece // pieces for piece in range(pieces + 1)))

    def run(self, launches: Iterable[Launch]) -> None:
        """Each thread takes the next launch when it is done with its last. The caller works too."""
        waiting = deque(launches)
        # A forked child has none of its parent's threads.
        if self._helpers is None or self._helpers[0] != os.getpid():
            self._helpers = os.getpid(), ThreadPoolExecutor(self._count, "gbxcule")
        with Uninterrupted():  # a launch is whole, and uses the caller's memory
            helpers = min(len(waiting), self._count) - 1
            helping = [self._helpers[1].submit(_work, waiting) for _ in range(helpers)]
            try:
                _work(waiting)
            finally:
                wait(helping)
        for helper in helping:
            helper.result()


def _work(waiting: deque[Launch]) -> None:
    while True:
        try:
            launch = waiting.popleft()
        except IndexError:
            return
        launch()
