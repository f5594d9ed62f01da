"""Compiled kernels on disk, by content.

An entry is a folder named after what it was made from and after what it holds. It appears by one
rename, so no process sees half of one, and a damaged one no longer matches its name. Whoever looks
up, makes or evicts an entry holds its key's lock, and the time on its folder is its last use.
"""

import atexit
import errno
import hashlib
import os
import re
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from gbx_common.errors import GbxError

if sys.platform != "win32":
    import fcntl

_MIB = 1 << 20
_DEFAULT_LIMIT_MIB = 1024
_ROOM_TO_COMPILE = 8 * _MIB
_FULL = (errno.ENOSPC, errno.EDQUOT)
# Seconds for which an entry that was looked up is safe, since its user has yet to load it.
_GRACE = 60
# Where there are no locks, only its age tells that nobody is working on a draft.
_LONGEST_COMPILE = 24 * 60 * 60
# The folder may hold other people's files, so nothing is removed that is not named like this.
_ENTRY = re.compile(r"([0-9a-f]{24})-[0-9a-f]{24}")
_LEFTOVER = re.compile(r"draft-([0-9a-f]{24})-\w+|([0-9a-f]{24})\.lock")


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hashed.hexdigest()[:24]


@cache
def compiler_digest() -> str:
    """Of gbx_codegen, which is read and not imported."""
    found = find_spec("gbx_codegen")
    folder = Path(found.origin).parent if found and found.origin else None
    files = sorted(folder.rglob("*.*")) if folder else []
    return digest(*(file.read_bytes() for file in files if file.suffix in (".py", ".h", ".j2")))


def cache_folder() -> Path:
    if chosen := os.environ.get("GBX_CACHE_DIR"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")) / "gbxcule"  # noqa: PTH111


def writable_folder() -> Path:
    """The cache, or a folder for this process alone if the cache takes no files."""
    folder = cache_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder):
            return folder
    except OSError as error:
        if error.errno in _FULL:
            raise _no_room(folder, error) from None
        return _stand_in_for(folder)


@cache
def _stand_in_for(folder: Path) -> Path:
    print(f"gbxcule: cannot write to {folder}; set GBX_CACHE_DIR to keep kernels.", file=sys.stderr)
    stand_in = tempfile.mkdtemp(prefix="gbxcule-")
    atexit.register(_remove_if_ours, stand_in, os.getpid())
    return Path(stand_in)


def _remove_if_ours(folder: str, owner: int) -> None:
    if os.getpid() == owner:  # and not a forked child
        shutil.rmtree(folder, ignore_errors=True)


def find(key: str) -> Path | None:
    """The entry for `key`, if there is one. This never waits for one that is being made."""
    folder = cache_folder()
    if not _find(folder, key):
        return None
    with _turn(folder, key):
        return _find(folder, key)


def cached(key: str, what: str | None, make: Callable[[Path], object]) -> Path:
    """The entry for `key`, a `digest`. If there is none, `make` fills a folder with it.

    A long wait is explained on stderr as compiling `what`, unless that is None.
    """
    limit = _limit()
    if entry := find(key):
        return entry
    folder = writable_folder()
    _remove_leftovers(folder)
    with _turn(folder, key):
        entry = _find(folder, key) or _make(folder, key, what, make)
    _evict(folder, limit)
    return entry


@contextmanager
def claimed(key: str) -> Iterator[list[int] | None]:
    """None if another has claimed `key`. A process that is handed these locks keeps the claim."""
    with (writable_folder() / f"{digest('claim', key)}.lock").open("ab") as lock:
        locks: list[int] | None = []
        try:
            if sys.platform != "win32":
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                locks = [lock.fileno()]
        except OSError as error:  # where there are no locks, everyone goes ahead
            locks = None if isinstance(error, BlockingIOError) else []
        yield locks


def _limit() -> int:
    text = os.environ.get("GBX_CACHE_MIB", "").strip() or str(_DEFAULT_LIMIT_MIB)
    if not re.fullmatch(r"[0-9]{1,12}", text):
        raise GbxError(f"GBX_CACHE_MIB must be a whole number of MiB, not {text[:40]!r}.")
    return int(text) * _MIB


def _make(folder: Path, key: str, what: str | None, make: Callable[[Path], object]) -> Path:
    # Asked first as well, since some compilers end the process when a write fails.
    _require_room(folder)
    draft = Path(tempfile.mkdtemp(prefix=f"draft-{key}-", dir=folder))
    try:
        with announced(what):
            make(draft)
        entry = folder / f"{key}-{_contents(draft)}"
        if _find(folder, key) != entry:
            shutil.rmtree(entry, ignore_errors=True)
            draft.chmod(0o755)
            with suppress(OSError):  # with no locks, another process may have got there first
                draft.rename(entry)
        os.utime(entry)
        return entry
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _FULL:
            raise _no_room(folder, error) from None
        _require_room(folder)  # a compiler's own complaint would mislead
        raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _require_room(folder: Path) -> None:
    """By writing, which also sees quotas."""
    try:
        with tempfile.TemporaryFile(dir=folder) as trial:
            trial.write(bytes(_ROOM_TO_COMPILE))
    except OSError as error:
        raise _no_room(folder, error) from None


def _no_room(folder: Path, error: OSError) -> GbxError:
    return GbxError(
        f"The disk that holds the kernel cache, {folder}, is full ({error.strerror}). "
        "Free some space, or set GBX_CACHE_DIR to a folder on another disk."
    )


def _find(folder: Path, key: str) -> Path | None:
    with suppress(OSError):
        for entry in sorted(folder.glob(f"{key}-*")):
            with suppress(OSError):
                if entry.name == f"{key}-{_contents(entry)}":
                    with suppress(OSError):
                        os.utime(entry)
                    return entry
    return None


def _contents(entry: Path) -> str:
    files = sorted(path for path in entry.iterdir() if path.is_file())
    return digest(*(part for path in files for part in (path.name, path.read_bytes())))


def _named(folder: Path, pattern: re.Pattern[str]) -> Iterator[tuple[Path, str]]:
    """Each path with such a name, and its key."""
    for path in folder.glob("*"):
        if match := pattern.fullmatch(path.name):
            yield path, next(filter(None, match.groups()))


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def _remove_leftovers(folder: Path) -> None:
    """Those of killed processes, whose locks are free. Taking a turn removes a lock's file."""
    for path, key in _named(folder, _LEFTOVER):
        with suppress(OSError), _turn(folder, key, wait=False) as is_ours:
            if path.is_dir() and (is_ours or _age(path) > _LONGEST_COMPILE):
                shutil.rmtree(path)


def _evict(folder: Path, limit: int) -> None:
    """Keep the most recently used entries that fit."""
    entries, total = [], 0
    for entry, key in _named(folder, _ENTRY):
        with suppress(OSError):
            size = sum(path.stat().st_size for path in entry.iterdir())
            entries.append((_age(entry), size, entry, key))
    for _, size, entry, key in sorted(entries):
        total += size
        if total > limit:
            with suppress(OSError), _turn(folder, key, wait=False) as is_ours:
                if _age(entry) > (_GRACE if is_ours else _LONGEST_COMPILE):
                    shutil.rmtree(entry)


@contextmanager
def _turn(folder: Path, key: str, wait: bool = True) -> Iterator[bool]:
    """Whether we hold the key's lock. Without it, the same thing may be compiled twice at once."""
    lock = folder / f"{key}.lock"
    if sys.platform == "win32" or (descriptor := _take(lock, wait)) is None:
        yield False
        return
    try:
        yield True
    finally:
        with suppress(OSError):
            lock.unlink()
        with suppress(OSError):  # closing would not do, if a fork has copied the descriptor
            fcntl.flock(descriptor, fcntl.LOCK_UN)
        os.close(descriptor)


def _take(lock: Path, wait: bool) -> int | None:
    with suppress(OSError):
        while True:
            descriptor = os.open(lock, os.O_CREAT | os.O_RDWR, 0o666)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
                with suppress(FileNotFoundError):  # its last holder has removed this file
                    if os.path.samestat(os.fstat(descriptor), lock.stat()):
                        return os.dup(descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_UN)
            finally:
                os.close(descriptor)
    return None


@contextmanager
def announced(what: str | None) -> Iterator[None]:
    """Say what is being compiled, if it takes long enough for someone to wonder."""
    message = f"gbxcule: compiling {what}. Later starts will find it cached."
    timer = threading.Timer(0.5, print, [message], {"file": sys.stderr, "flush": True})
    timer.daemon = True
    if what:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
