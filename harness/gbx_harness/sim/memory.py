"""The simulated GPU's global memory: host memory, of which every live allocation is known."""

import math
import weakref

import numpy as np
from numpy.typing import DTypeLike, NDArray

from gbxcule.tooling import HostArray, as_shape

# As cudaMalloc aligns, on which the count of sectors depends.
_ALIGNMENT = 256
# Nobody's bytes after each allocation, so that an overrun does not land in the next one.
_GAP = 4096

_ends: dict[int, int] = {}  # by start


def allocate(shape: int | tuple[int, ...], dtype: DTypeLike = np.uint8) -> HostArray:
    """Zeros that kernels may reach for as long as the array, or any view of it, lives."""
    size = math.prod(as_shape(shape)) * np.dtype(dtype).itemsize
    room = np.zeros(_ALIGNMENT + size + _GAP, np.uint8)
    offset = -room.ctypes.data % _ALIGNMENT
    start = room.ctypes.data + offset
    _ends[start] = start + size
    weakref.finalize(room, _ends.pop, start)
    return np.ndarray(shape, dtype, room, offset)


def allocations() -> NDArray[np.uint64]:
    """The start and the end of each, in order."""
    return np.array(sorted(_ends.copy().items()), np.uint64).reshape(-1, 2)


def is_allocated(array: HostArray) -> bool:
    address = array.ctypes.data
    return any(start <= address < end for start, end in _ends.copy().items())
