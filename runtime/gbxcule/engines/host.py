"""The host's processor and memory, for every target that runs on the CPU."""

import math
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import DTypeLike

from gbx_common.errors import NoRoom
from gbxcule.arrays import Array, HostArray
from gbxcule.engines.base import Engine, as_shape

_ALWAYS_FITS = 4 << 20  # and is not worth the time that asking takes
_CACHE_LINE = 64
_CGROUP_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@cache
def processor() -> str:
    """What decides whether code tuned for this host runs on another that shares the cache."""
    lines = _read("/proc/cpuinfo").splitlines()
    features = next((line for line in lines if line.startswith(("flags", "Features"))), "")
    return f"{platform.system()} {platform.machine()} {features}"


def free_host_memory() -> int:
    limits = [int(text) for text in map(_read, _CGROUP_LIMITS) if text.strip().isdigit()]
    for line in _read("/proc/meminfo").splitlines():
        if line.startswith("MemAvailable:"):
            limits.append(int(line.split()[1]) * 1024)
    if hasattr(os, "sysconf"):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    return min(limits, default=sys.maxsize)


@contextmanager
def host_room(size: int, what: str) -> Iterator[None]:
    """Around allocating `size` bytes. The system may promise memory that it does not have."""
    try:
        if size > _ALWAYS_FITS and size > free_host_memory():
            raise MemoryError
        yield
    except MemoryError:
        raise NoRoom(
            f"There is no room on the host for {what}, which would take {size / 2**20:,.0f} MiB. "
            "Use fewer machines, or let go of snapshots."
        ) from None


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

    def view(
        self, array: Array, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]
    ) -> Array:
        return np.ndarray(shape, np.uint8, array, offset, strides)

    def free_memory(self) -> int:
        return free_host_memory()

    def synchronize(self) -> None:
        """A launch on the host has ended when it returns."""


def _read(path: str) -> str:
    try:
        return Path(path).read_text()
    except OSError:
        return ""
