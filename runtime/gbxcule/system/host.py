"""The host's processor and memory."""

import os
import platform
import re
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from numpy._core import _multiarray_umath  # type: ignore[attr-defined]

from gbx_common.errors import NoRoom
from gbxcule.system import cgroups

_ALWAYS_FITS = 4 << 20  # and is not worth the time that asking takes
# Limits on this process, such as `ulimit -v` sets, and what counts against each.
_CAPS = {"Max address space": "VmSize", "Max data size": "VmData"}
# Levels of vector instructions, the best first, and NumPy's name for a feature that shows each.
_LEVELS = {"x86_64_v3": "AVX2", "x86_64_v2": "SSE42", "x86_64": "SSE2", "aarch64": "ASIMD"}


class Platform(NamedTuple):
    system: str  # as `sys.platform`
    level: str

    @property
    def architecture(self) -> str:
        return self.level.partition("_v")[0]


def own_platform() -> Platform | None:
    """NumPy speaks for this process, which may be emulated on another kind of machine."""
    has = _multiarray_umath.__cpu_features__
    has = has | {"AVX2": has.get("X86_V3", has.get("AVX2") and has.get("FMA3"))}
    return next((Platform(sys.platform, level) for level, x in _LEVELS.items() if has.get(x)), None)


def allowed_cores() -> list[int]:
    """Those that this process may run on."""
    if sys.platform == "linux":
        return sorted(os.sched_getaffinity(0))
    return list(range(os.cpu_count() or 1))


def usable_cores() -> int:
    """How many it can keep busy, which is fewer in a container with a quota."""
    return min([len(allowed_cores()), *cgroups.core_quotas()])


@cache
def processor() -> str:
    """What decides whether code tuned for this host runs on another that shares the cache."""
    lines = cgroups.read(Path("/proc/cpuinfo")).splitlines()
    features = next((line for line in lines if line.startswith(("flags", "Features"))), "")
    return f"{own_platform() or platform.machine()} {features}"


def free_host_memory() -> int:
    limits = [*cgroups.free_memories(), *_sizes(Path("/proc/meminfo"), "MemAvailable")]
    caps = cgroups.read(cgroups.PROC / "limits")
    for name, use in _CAPS.items():
        for cap in re.findall(rf"^{name} +(\d+)", caps, re.M):
            limits.append(max(0, int(cap) - sum(_sizes(cgroups.PROC / "status", use))))
    if hasattr(os, "sysconf"):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    return min(limits, default=sys.maxsize)


class HostRoom:
    """Around allocating `size` bytes. The system may promise memory that it does not have."""

    def __init__(self, size: int, what: str) -> None:
        self._size, self._what = size, what

    def __enter__(self) -> None:
        if self._size > _ALWAYS_FITS and self._size > free_host_memory():
            self.__exit__(MemoryError)

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure and issubclass(failure, MemoryError):
            raise NoRoom(
                f"There is no room on the host for {self._what}, which would take "
                f"{self._size / 2**20:,.0f} MiB. Use fewer machines, or let go of snapshots."
            ) from None


def _sizes(path: Path, name: str) -> list[int]:
    return [int(kib) << 10 for kib in re.findall(rf"^{name}:\s+(\d+)", cgroups.read(path), re.M)]
