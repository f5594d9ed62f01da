"""Arrays on the host, for every target that runs on the CPU."""

import math
from functools import partial

import numpy as np
from numpy.typing import DTypeLike

from gbxcule.arrays import Array, HostArray
from gbxcule.engines.base import Engine, Launch, as_shape
from gbxcule.system.host import free_host_memory, host_room

_CACHE_LINE = 64


class HostEngine(Engine):
    def address(self, array: Array) -> int:
        return int(array.ctypes.data)

    def zeros(self, shape: int | tuple[int, ...], dtype: DTypeLike) -> Array:
        """Starts a cache line, which NumPy's own do not: half of all wide stores would span two."""
        size = math.prod(as_shape(shape)) * np.dtype(dtype).itemsize
        with host_room(size, "one more array"):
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

    def free_memory(self) -> int:
        return free_host_memory()

    def synchronize(self) -> None:
        """A launch on the host has ended when it returns."""
