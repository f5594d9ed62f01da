"""Write a file whole or not at all."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path

from gbx_common.errors import GbxError


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Put `data` at `path`, making its folder. A failure leaves an older file as it was."""
    if not isinstance(path, str | os.PathLike):
        raise GbxError(f"Cannot write to {path!r}. Give a file's path.")
    try:
        target = Path(path).expanduser()
        if target.exists() and not target.is_file():
            # Renaming over a device or a pipe would replace it.
            target.write_bytes(data)
        else:
            _replace(target.resolve(), data)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise GbxError(
            f"Cannot write {os.fspath(path)}: {cause}. Name a file in a writable folder with room."
        ) from error


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
