"""What Linux's control groups allow this process. Each group above its own binds it too."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

PROC = Path("/proc/self")

# A limit, the use that counts against it, and how memory.stat starts the names of its totals.
_MEMORY_FILES = [
    ("memory.max", "memory.current", ""),
    ("memory.high", "memory.current", ""),
    ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_"),
]


def core_quotas() -> Iterator[int]:
    for group in _groups("cpu"):
        version_1 = [*_words(group / "cpu.cfs_quota_us"), *_words(group / "cpu.cfs_period_us")]
        with suppress(ValueError):  # with no quota, there is "max" or no file
            quota, period = map(int, _words(group / "cpu.max") or version_1)
            if quota > 0:
                yield math.ceil(quota / period)


def free_memories() -> Iterator[int]:
    """Cached files count as free, since the kernel drops them when it needs the room."""
    for group in _groups("memory"):
        for limit_file, use_file, prefix in _MEMORY_FILES:
            with suppress(ValueError):
                (limit,) = map(int, _words(group / limit_file))
                used = sum(map(int, _words(group / use_file)))
                words = _words(group / "memory.stat")
                stat = dict(zip(words[::2], words[1::2], strict=False))
                files = sum(int(stat.get(f"{prefix}{x}_file", 0)) for x in ("active", "inactive"))
                yield max(0, limit - max(0, used - files))


def _groups(controller: str) -> Iterator[Path]:
    """From this process's own up to the highest that is mounted, in both versions."""
    own: dict[str, PurePosixPath] = {}
    for controllers, path in re.findall(r"^\d+:([^:]*):(.*)$", read(PROC / "cgroup"), re.M):
        own |= dict.fromkeys(controllers.split(","), PurePosixPath(path))
    mount = r"^\S+ \S+ \S+ (\S+) (\S+) .* - (cgroup2?) \S* (\S+)$"
    for root, folder, kind, options in re.findall(mount, read(PROC / "mountinfo"), re.M):
        name = "" if kind == "cgroup2" else controller
        if name in own and name in ("", *options.split(",")):
            with suppress(ValueError):  # the mount shows another part of the tree
                below = own[name].relative_to(_unescaped(root))
                yield from (Path(_unescaped(folder), each) for each in (below, *below.parents))


def _unescaped(path: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), path)


def _words(path: Path) -> list[str]:
    return read(path).split()


def read(path: Path) -> str:
    """One of the kernel's files, or nothing on a system that lacks it."""
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
