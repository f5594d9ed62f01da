"""The host's processor and memory."""

import os
import platform
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from gbx_common.errors import NoRoom
from gbxcule.system import cgroups

_ALWAYS_FITS = 4 << 20  # and is not worth the time that asking takes
# Limits on this process, such as `ulimit -v` sets, and what counts against each.
_CAPS = {"Max address space": "VmSize", "Max data size": "VmData"}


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
    return f"{platform.system()} {platform.machine()} {features}"


def free_host_memory() -> int:
    limits = [*cgroups.free_memories(), *_sizes(Path("/proc/meminfo"), "MemAvailable")]
    caps = cgroups.read(cgroups.PROC / "limits")
    for name, use in _CAPS.items():
        for cap in re.findall(rf"^{name} +(\d+)", caps, re.M):
            limits.append(max(0, int(cap) - sum(_sizes(cgroups.PROC / "status", use))))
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


def _sizes(path: Path, name: str) -> list[int]:
    return [int(kib) << 10 for kib in re.findall(rf"^{name}:\s+(\d+)", cgroups.read(path), re.M)]
