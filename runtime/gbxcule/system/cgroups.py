"""What Linux's control groups allow this process. Each group above its own binds it too."""

import math
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

PROC = Path("/proc/self")

_UNLIMITED = 1 << 62  # as version 1 writes it
# Each file that may hold a limit, with that of the use that counts against it.
_MEMORY_USES = {
    "memory.max": "memory.current",
    "memory.high": "memory.current",
    "memory.limit_in_bytes": "memory.usage_in_bytes",
}
_CACHED_FILES = re.compile(r"^(total_)?(?:in)?active_file (\d+)", re.M)


def core_quotas() -> Iterator[int]:
    for file in _files(PROC, "cpu", "cpu.max", "cpu.cfs_quota_us"):
        with suppress(ValueError):  # with no quota, there is "max"
            quota, period = map(
                int, f"{read(file)} {read(file.parent / 'cpu.cfs_period_us')}".split()
            )
            if quota > 0:
                yield math.ceil(quota / period)


def free_memories() -> Iterator[int]:
    for file in _files(PROC, "memory", *_MEMORY_USES):
        with suppress(ValueError):
            if (limit := int(read(file))) < _UNLIMITED:
                used = int(read(file.with_name(_MEMORY_USES[file.name])) or 0)
                yield max(0, limit - max(0, used - _cached_files(file.parent)))


def _cached_files(group: Path) -> int:
    """The kernel drops them when it needs the room. Version 1 counts subgroups in totals apart."""
    counts = _CACHED_FILES.findall(read(group / "memory.stat"))
    totals = [int(size) for is_total, size in counts if is_total]
    return sum(totals or [int(size) for _, size in counts])


@cache  # each large array asks, and a host may have thousands of mounts
def _files(process: Path, controller: str, *names: str) -> list[Path]:
    paths = (group / name for group in _groups(process, controller) for name in names)
    return list(filter(os.path.exists, paths))


def _groups(process: Path, controller: str) -> Iterator[Path]:
    """From the process's own up to the highest that is mounted, in both versions."""
    own: dict[str, PurePosixPath] = {}
    for controllers, path in re.findall(r"^\d+:([^:]*):(.*)$", read(process / "cgroup"), re.M):
        own |= dict.fromkeys(controllers.split(","), PurePosixPath(path))
    mount = r"^\S+ \S+ \S+ (\S+) (\S+) .* - (cgroup2?) \S* (\S+)$"
    for root, folder, kind, options in re.findall(mount, read(process / "mountinfo"), re.M):
        name = "" if kind == "cgroup2" else controller
        if name in own and name in ("", *options.split(",")):
            with suppress(ValueError):  # the mount shows another part of the tree
                below = own[name].relative_to(_unescaped(root))
                yield from (Path(_unescaped(folder), each) for each in (below, *below.parents))


def _unescaped(path: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), path)


def read(path: Path) -> str:
    """One of the kernel's files, or nothing on a system that lacks it."""
    try:
        return os.fsdecode(path.read_bytes())
    except OSError:
        return ""
