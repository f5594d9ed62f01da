"""Compiled kernels on disk, by content.

An entry is a folder named after what it was made from and after what it holds. It appears by one
rename, so no process sees half of one, and a damaged one no longer matches its name.
"""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

if sys.platform != "win32":
    import fcntl


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hashed.hexdigest()[:24]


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
    except OSError:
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


def cached(key: str, what: str, make: Callable[[Path], object]) -> Path:
    """The entry for `key`. If there is none, `make` fills a folder with it."""
    if entry := _find(cache_folder(), key):
        return entry
    folder = writable_folder()
    with _taking_turns(folder / f"{key}.lock"):
        if entry := _find(folder, key):
            return entry
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder))
        try:
            with announced(what):
                make(draft)
            entry = folder / f"{key}-{_contents(draft)}"
            if _find(folder, key) != entry:
                shutil.rmtree(entry, ignore_errors=True)
                draft.chmod(0o755)
                with suppress(OSError):  # with no locks, another process may have got there first
                    draft.rename(entry)
            return entry
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _find(folder: Path, key: str) -> Path | None:
    with suppress(OSError):
        for entry in sorted(folder.glob(f"{key}-*")):
            with suppress(OSError):
                if entry.name == f"{key}-{_contents(entry)}":
                    return entry
    return None


def _contents(entry: Path) -> str:
    files = sorted(path for path in entry.iterdir() if path.is_file())
    return digest(*(part for path in files for part in (path.name, path.read_bytes())))


@contextmanager
def _taking_turns(lock: Path) -> Iterator[None]:
    """Saves compiling the same thing many times at once. Nothing depends on getting the lock."""
    descriptor = None
    with suppress(OSError):
        descriptor = os.open(lock, os.O_CREAT | os.O_RDWR, 0o666)
        if sys.platform != "win32":
            fcntl.flock(descriptor, fcntl.LOCK_EX)
    try:
        yield
    finally:
        if descriptor is not None:
            if sys.platform != "win32":
                with suppress(OSError):  # closing would not do, if a fork has copied the descriptor
                    fcntl.flock(descriptor, fcntl.LOCK_UN)
            os.close(descriptor)


@contextmanager
def announced(what: str) -> Iterator[None]:
    """Say what is being compiled, if it takes long enough for someone to wonder."""
    message = f"gbxcule: compiling {what}. Later starts will find it cached."
    timer = threading.Timer(0.5, print, [message], {"file": sys.stderr, "flush": True})
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
