"""Read a user's file, up to a limit, with errors that say what to do."""

import codecs
import os
from pathlib import Path

from gbx_common.errors import GbxError

MIB = 1 << 20
MAX_TEXT_SIZE = 4 * MIB

FilePath = str | os.PathLike[str]
Source = FilePath | bytes | bytearray | memoryview

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKED_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
)


def name_of(source: Source, kind: str) -> str:
    """What a message calls `source`: its path, or "The ROM" for bytes of the kind "ROM"."""
    return os.fspath(source) if isinstance(source, str | os.PathLike) else f"The {kind}"


def read_bytes(source: Source, kind: str, limit: int) -> bytes:
    """The content of a path or of bytes. `kind` says in messages what it should be."""
    data = read_start(source, kind, limit + 1)
    if len(data) > limit:
        raise GbxError(
            f"{name_of(source, kind)} is over the limit of {limit / MIB:g} MiB for a {kind}. "
            "Check that it is the right file."
        )
    return data


def read_start(source: Source, kind: str, size: int) -> bytes:
    """The first `size` bytes, or all of them if there are fewer."""
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)[:size]
    if not isinstance(source, str | os.PathLike):
        raise GbxError(f"Give the {kind} as a path or as bytes, not as {type(source).__name__}.")
    name = os.fspath(source)
    try:
        with Path(source).expanduser().open("rb") as file:
            # One large read would reserve `size` bytes, however short the file is.
            pieces = []
            while piece := file.read(min(size, 8 * MIB)):
                pieces.append(piece)
                size -= len(piece)
            return b"".join(pieces)
    except FileNotFoundError:
        raise GbxError(f"There is no {kind} at {name}. Check the path.") from None
    except IsADirectoryError:
        raise GbxError(f"{name} is a folder. Name the {kind} inside it.") from None
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise GbxError(f"Cannot read {name}: {cause}. Check the path and its access.") from None


def read_text(path: FilePath) -> str:
    """A text file as any editor saves it, with no byte-order mark and with `\\n` line ends."""
    data = read_bytes(path, "text file", MAX_TEXT_SIZE)
    marked = [encoding for marks, encoding in _MARKED_ENCODINGS if data.startswith(marks)]
    for encoding in marked or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise GbxError(f"{os.fspath(path)} is not text. Check the path, or save the file as UTF-8.")
