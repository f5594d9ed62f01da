"""Write a file whole or not at all."""

import contextlib
import os
import re
import secrets
import shutil
import socket
import sys
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO

from gbx_common.errors import GbxError

if sys.platform != "win32":
    import fcntl

_DRAFT = re.compile(r"\.([0-9a-f]{8})[0-9a-f]{8}\.tmp")
# Another host's lock may not show here, so only its age tells that its draft is abandoned.
_STALE_SECONDS = 3600
# A folder of n files is searched for drafts once in n / 100 writes, so filling it stays linear.
_FILES_PER_WRITE = 100
_RENAMING_TRIES = 30
_writes_until_sweep: dict[Path, int] = {}


def write_atomically(path: str | os.PathLike[str], data: bytes | Iterable[bytes]) -> None:
    """Put `data` at `path`, making its folder. A failure leaves an older file as it was."""
    if not isinstance(path, str | os.PathLike):
        raise GbxError(f"Cannot write to {path!r}. Give a file's path.")
    pieces: Iterable[Any] = [data] if isinstance(data, bytes | bytearray | memoryview) else data
    with _explaining(path):
        target = Path(path).expanduser()
        if _is_special(target):
            with target.open("wb") as file:
                file.writelines(pieces)
        else:
            _replace(target.resolve(), pieces)


def check_outputs(outputs: Mapping[str, Path | None], inputs: Iterable[Path]) -> None:
    """Before a command's work: each option's file can be written, and takes no other's place."""
    taken = {os.path.expanduser(path): "which this command reads" for path in inputs}  # noqa: PTH111
    for option, path in outputs.items():
        if path is None:
            continue
        with _explaining(path):
            if _is_special(path.expanduser()):
                continue
            target = path.expanduser().resolve()
            for other, use in taken.items():
                if _is_same(target, Path(other)):
                    raise GbxError(f"{option} would write over {other}, {use}. Name another file.")
            taken[str(target)] = f"as {option} does"
            try_writing(next(filter(Path.exists, target.parents)))


def try_writing(folder: Path, size: int = 0) -> None:
    """On Windows, `tempfile` would try two billion names in a folder that takes no files."""
    folder.mkdir(parents=True, exist_ok=True)
    # Only a folder that is being deleted can be missing now.
    with contextlib.suppress(FileNotFoundError), _new_draft(folder) as (_, file):
        file.write(bytes(size))


def rename(source: Path, target: Path) -> Path:
    """On Windows, a virus scanner or a reader holds that up for as long as it has a file open."""
    for _ in range(_RENAMING_TRIES if sys.platform == "win32" else 0):
        with contextlib.suppress(PermissionError):
            return source.replace(target)
        time.sleep(0.1)
    return source.replace(target)


def _is_special(target: Path) -> bool:
    """Renaming over a device or a pipe would replace it."""
    return target.exists() and not target.is_file()


def _is_same(target: Path, other: Path) -> bool:
    """Only the file system knows whether letter case tells two names apart."""
    return target.samefile(other) if target.exists() and other.exists() else target == other


@contextlib.contextmanager
def _explaining(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise GbxError(
            f"Cannot write {os.fspath(path)}: {cause}. Name a file in a writable folder with room."
        ) from error


def _replace(target: Path, pieces: Iterable[bytes]) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    _sweep(target.parent)
    with _new_draft(target.parent) as (draft, file):
        file.writelines(pieces)
        file.flush()
        os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(target, draft)
        if sys.platform == "win32":  # which renames no open file
            file.close()
        rename(draft, target)


@contextlib.contextmanager
def _new_draft(folder: Path) -> Iterator[tuple[Path, BinaryIO]]:
    """It is locked for as long as its writer lives."""
    while True:
        draft = folder / f".{_host()}{secrets.token_hex(4)}.tmp"
        try:
            with draft.open("xb") as file:
                with contextlib.suppress(OSError):  # not every file system has locks
                    _lock(file, wait=True)
                if draft.exists():  # or a sweep took it before it was locked
                    yield draft, file
                    return
        finally:
            draft.unlink(missing_ok=True)


def _sweep(folder: Path) -> None:
    """Remove the drafts that killed processes have left."""
    writes_left = _writes_until_sweep.pop(folder, 0)
    if not writes_left:
        with contextlib.suppress(OSError):
            paths = list(folder.iterdir())
            writes_left = len(paths) // _FILES_PER_WRITE + 1
            for path in paths:
                if match := _DRAFT.fullmatch(path.name):
                    _remove_if_abandoned(path, is_local=match[1] == _host())
    if writes_left > 1:
        _writes_until_sweep[folder] = writes_left - 1


def _remove_if_abandoned(draft: Path, is_local: bool) -> None:
    with contextlib.suppress(OSError):
        if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
            draft.unlink()
        elif is_local:
            with draft.open("r+b") as file:
                _lock(file, wait=False)
                draft.unlink()


def _lock(file: BinaryIO, wait: bool) -> None:
    if sys.platform != "win32":
        fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))


def _host() -> str:
    return f"{zlib.crc32(os.fsencode(socket.gethostname())):08x}"
