"""Compiled kernels on disk, by content.

An entry is a folder named after what it was made from and after what it holds. It appears by one
rename, so no process sees half of one, and a damaged one no longer matches its name. Whoever makes
or evicts an entry holds its key's lock, and the time on its folder is its last use.
"""

import atexit
import errno
import hashlib
import os
import re
import secrets
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from gbx_common.atomic import rename, try_writing
from gbx_common.errors import GbxError, Killed
from gbxcule.system.file_locks import Lock, wait_for
from gbxcule.system.forks import unless_forked

Result = TypeVar("Result")

TRIES = 3  # at a compile whose process is killed, or whose folder is deleted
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
# Some compilers make a deleted draft's folder anew, but not this file in it.
_WITNESS = "witness"

_stand_ins: dict[Path | None, Path] = {}
_is_only_finding = ContextVar("is_only_finding", default=False)


class _NotCached(Exception):
    """What `cached` raises within `if_cached`, in place of compiling."""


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
    chosen = os.environ.get("GBX_CACHE_DIR")
    usual = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "gbxcule")
    try:
        return Path(chosen or usual).expanduser().absolute()
    except RuntimeError:
        return _stand_in_for(None)


def writable_folder() -> Path:
    """The cache, or a folder for this process alone if the cache takes no files."""
    folder = cache_folder()
    try:
        try_writing(folder)
    except OSError as error:
        if error.errno in _FULL:
            raise _no_room(folder, error) from None
        return _stand_in_for(folder)
    return folder


def _stand_in_for(folder: Path | None) -> Path:
    if folder not in _stand_ins or not _stand_ins[folder].is_dir():
        cause = f"cannot write to {folder}" if folder else "this user has no home folder"
        print(f"gbxcule: {cause}; set GBX_CACHE_DIR to keep kernels.", file=sys.stderr)
        _stand_ins[folder] = Path(tempfile.mkdtemp(prefix="gbxcule-"))
        atexit.register(
            unless_forked(partial(shutil.rmtree, ignore_errors=True), _stand_ins[folder])
        )
    return _stand_ins[folder]


def find(key: str) -> Path | None:
    """The entry for `key`, if there is one. This never waits for one that is being made."""
    folder = cache_folder()
    return _find(folder, key) or (_find(_stand_ins[folder], key) if folder in _stand_ins else None)


def cached(key: str, what: str | None, make: Callable[[Path], object]) -> Path:
    """The entry for `key`, a `digest`. If there is none, `make` fills a folder with it.

    A long wait is explained on stderr as compiling `what`, unless that is None.
    """
    limit = _limit()
    if entry := find(key):
        return entry
    if _is_only_finding.get():
        raise _NotCached
    folder = writable_folder()
    _remove_leftovers(folder)
    entry = _retrying(partial(_make_in_turn, folder, key, what, make))
    _evict(folder, limit)
    return entry


def _make_in_turn(folder: Path, key: str, what: str | None, make: Callable[[Path], object]) -> Path:
    with _lock(folder, key) as lock:  # anew for each try, since it goes with a deleted cache
        if not lock.take():
            with announced(what and f"waiting for another process, which is compiling {what}."):
                wait_for(lock.take)
        with announced(what and f"compiling {what}. Later starts will find it cached."):
            return _find(folder, key) or _make(folder, key, make)


def if_cached(job: Callable[[], Result]) -> Result | None:
    """What a job gives, if the cache has all that it asks for. It stops at its first compile."""
    before = _is_only_finding.set(True)
    try:
        return job()
    except _NotCached:
        return None
    finally:
        _is_only_finding.reset(before)


def _retrying(make: Callable[[], Path]) -> Path:
    for _ in range(TRIES - 1):
        with suppress(Killed):
            return make()
    return make()


def locks_for(*names: str) -> list[Lock]:
    """Among the processes that share the cache."""
    folder = writable_folder()
    return [_lock(folder, digest(name)) for name in names]


def _lock(folder: Path, key: str) -> Lock:
    return Lock(folder / f"{key}.lock")


def _limit() -> int:
    text = os.environ.get("GBX_CACHE_MIB", "").strip() or str(_DEFAULT_LIMIT_MIB)
    if not re.fullmatch(r"[0-9]{1,12}", text):
        raise GbxError(f"GBX_CACHE_MIB must be a whole number of MiB, not {text[:40]!r}.")
    return int(text) * _MIB


def _make(folder: Path, key: str, make: Callable[[Path], object]) -> Path:
    # Asked first as well, since some compilers end the process when a write fails.
    _require_room(folder)
    draft = folder / f"draft-{key}-{secrets.token_hex(4)}"
    try:
        draft.mkdir(parents=True)
        (draft / _WITNESS).touch()
        make(draft)
        (draft / _WITNESS).unlink()
        return _publish(draft, key)
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _FULL:
            raise _no_room(folder, error) from None
        _require_room(folder)  # a compiler's own complaint would mislead
        if not (draft / _WITNESS).exists():
            raise Killed(
                f"The kernel cache, {folder}, was deleted again and again during a compile. "
                "Set GBX_CACHE_DIR to a folder that is left alone."
            ) from error
        raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _publish(draft: Path, key: str) -> Path:
    if entry := _find(draft.parent, key):  # with no locks, another process may be there first
        return entry
    entry = draft.with_name(f"{key}-{_contents(draft)}")
    shutil.rmtree(entry, ignore_errors=True)
    if entry.exists():  # another user's, which is damaged or private. This changes our name.
        (draft / draft.name).touch()
        entry = draft.with_name(f"{key}-{_contents(draft)}")
    draft.chmod(0o755)
    os.utime(draft)
    return rename(draft, entry)


def _require_room(folder: Path) -> None:
    """By writing, which also sees quotas."""
    try:
        try_writing(folder, _ROOM_TO_COMPILE)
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
            with suppress(OSError):  # first, so that nobody evicts it from now on
                os.utime(entry)
            with suppress(OSError):
                if entry.name == f"{key}-{_contents(entry)}":
                    return entry
    return None


def _contents(entry: Path) -> str:
    files = sorted(path for path in entry.iterdir() if path.is_file())
    return digest(*(part for path in files for part in (path.name, path.read_bytes())))


def _named(folder: Path, pattern: re.Pattern[str]) -> Iterator[tuple[Path, str]]:
    """Each path with such a name, and its key."""
    with suppress(FileNotFoundError):
        for path in folder.iterdir():
            if match := pattern.fullmatch(path.name):
                yield path, next(filter(None, match.groups()))


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def _remove_leftovers(folder: Path) -> None:
    """Those of killed processes, whose locks are free. Taking a lock removes its file."""
    for path, key in _named(folder, _LEFTOVER):
        with suppress(OSError), _lock(folder, key) as lock:
            lock.take()
            if path.is_dir() and (lock.is_held or _age(path) > _LONGEST_COMPILE):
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
            with suppress(OSError), _lock(folder, key) as lock:
                if lock.take() and _age(entry) > (_GRACE if lock.is_held else _LONGEST_COMPILE):
                    shutil.rmtree(entry)


@contextmanager
def announced(news: str | None) -> Iterator[None]:
    """Say what is going on, if it takes long enough for someone to wonder."""
    timer = threading.Timer(0.5, print, [f"gbxcule: {news}"], {"file": sys.stderr, "flush": True})
    timer.daemon = True
    try:
        if news:
            timer.start()
        yield
    finally:
        timer.cancel()
