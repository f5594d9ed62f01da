"""Read a user's files, up to a limit, and numbers, with errors that say what to do."""

import io
import json
import numbers
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from gbx_common.errors import GbxError

MIB = 1 << 20
MAX_TEXT_SIZE = 4 * MIB
UNREADABLE = "\N{REPLACEMENT CHARACTER}"
NUMBER = r"[-+]?(0[xX][0-9A-Fa-f_]+|\$[0-9A-Fa-f_]+|0[bB][01_]+|%[01_]+|0|[1-9][0-9_]*)"

FilePath = str | os.PathLike[str]
Source = FilePath | bytes | bytearray | memoryview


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
    with opened(source, kind) as file:
        return b"".join(blocks_of(file, size))


def blocks_of(file: BinaryIO, size: int) -> Iterator[bytes]:
    """Up to `size` bytes. One large read would reserve them all, however short the file is."""
    while block := file.read(min(size, MIB)):
        yield block
        size -= len(block)


@contextmanager
def opened(source: Source, kind: str) -> Iterator[BinaryIO]:
    if isinstance(source, bytes | bytearray | memoryview):
        yield io.BytesIO(bytes(source))
        return
    if not isinstance(source, str | os.PathLike):
        raise GbxError(f"Give the {kind} as a path or as bytes, not as {type(source).__name__}.")
    name = os.fspath(source)
    try:
        with Path(source).expanduser().open("rb") as file:
            yield file
    except FileNotFoundError:
        raise GbxError(f"There is no {kind} at {name}. Check the path.") from None
    except (OSError, ValueError, RuntimeError) as error:
        if os.path.isdir(os.path.expanduser(name)):  # noqa: PTH111, PTH112
            raise GbxError(f"{name} is a folder. Name the {kind} inside it.") from None
        cause = getattr(error, "strerror", None) or error
        raise GbxError(f"Cannot read {name}: {cause}. Check the path and its access.") from None


def read_text(path: Source, name: str | None = None) -> str:
    """UTF-8, or what its byte-order mark names, with no such mark and with `\\n` line ends.

    Any other byte becomes `UNREADABLE`. That is harmless in a comment, and a parser refuses it
    anywhere else.
    """
    data = path if isinstance(path, bytes) else read_bytes(path, "text file", MAX_TEXT_SIZE)
    text = data.decode(json.detect_encoding(data), "replace")
    if "\0" in text:
        name = name or name_of(path, "file")
        raise GbxError(f"{name} is not text. Check the path, or save the file as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_integer(value: object) -> int:
    """An integer, or one written as 49312, 0xC0A0, $C0A0, 0b101 or %101. Raises ValueError."""
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    text = value.strip() if isinstance(value, str) else ""
    if re.fullmatch(NUMBER, text):
        return int(text.replace("$", "0x").replace("%", "0b"), 0)
    if re.fullmatch(r"[-+]?0[0-9]+", text):
        raise ValueError(
            f"{text} has a leading zero, so its base is unclear. "
            "Drop the zero for decimal, or start it with 0x or 0b"
        )
    raise ValueError(f"{value!r:.60} is not a whole number. Write it like 49312, 0xC0A0 or $C0A0")
