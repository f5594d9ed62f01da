"""The snapshot file: named arrays, the same for every target.

In order: the mark, the format version and the header's length (little-endian, 32 bits each),
a JSON header, one zlib stream of the header's fields in C order, and the SHA-256 of all that.
"""

import hashlib
import json
import math
import os
import re
import struct
import zlib
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from gbx_common.errors import ArgumentError, GbxError
from gbx_common.reading import MIB, Source, blocks_of, name_of, opened, read_start
from gbxcule.abi import ATTACHED, States
from gbxcule.system.host import HostRoom

FORMAT_VERSION = 2
FIRST_MODEL = "dmg"  # of the files that name none
DESCRIPTION = ATTACHED + "task.contents"  # its key among the fields that callers get

_MARK = b"GBXSNAP\n"
_PREFIX = struct.Struct("<8sII")
_CHECKSUM_SIZE = 32
_MAX_HEADER_SIZE = MIB
_MAX_DEFLATE_RATIO = 1032
_MOST_PIECES, _SMALLEST_PIECE = 5, 4 * MIB
_TYPES = {"|b1", "|i1", "|u1", "<i2", "<u2", "<i4", "<u4", "<i8", "<u8", "<f2", "<f4", "<f8"}


class Header(NamedTuple):
    rom_sha256: str
    abi_version: int
    model: str = FIRST_MODEL
    description: str | None = None  # what a task says of its state, which only it reads


class _Field(NamedTuple):
    name: str
    dtype: np.dtype[Any]
    shape: tuple[int, ...]


def with_description(states: States, description: str | None) -> States:
    """As callers get them, with its bytes in each machine's row, which they may pick or join."""
    if description is None:
        return states
    row = np.frombuffer(description.encode(), np.uint8)
    count = len(next(iter(states.values()), ()))
    with HostRoom(count * len(row), f"{count:,} machines"):
        return states | {DESCRIPTION: np.tile(row, (count, 1))}


def part_description(states: States) -> tuple[States, str | None]:
    """The reverse. Format version 1 had it at the end of an empty array's name."""
    fields = {name: rows for name, rows in states.items() if not name.startswith(DESCRIPTION)}
    texts = [name.removeprefix(DESCRIPTION).lstrip() for name in states if name not in fields]
    rows = np.atleast_2d(states.get(DESCRIPTION, []))
    texts += [row.decode(errors="replace") for row in {row.tobytes() for row in rows}]
    return fields, mixture_of(texts)


def mixture_of(descriptions: Iterable[str | None]) -> str | None:
    """Several that differ make one that no task accepts."""
    return "\n".join(sorted(set(filter(None, descriptions)))) or None


def encode_snapshot(header: Header, states: States) -> Iterator[bytes]:
    fields = []
    for name, values in states.items():
        kind = values.dtype.newbyteorder("<")
        if kind.str not in _TYPES:
            raise GbxError(f"Cannot save {name!r} of type {kind}. Use numbers.")
        fields.append({"name": name, "type": kind.str, "shape": values.shape})
    text = json.dumps(header._asdict() | {"fields": fields}, separators=(",", ":")).encode()
    if len(text) > _MAX_HEADER_SIZE:
        raise GbxError("Cannot save over 1 MiB of names. Use fewer, or shorter ones.")
    return _sealed(_body(text, states))


def _body(header: bytes, states: States) -> Iterator[bytes]:
    yield _PREFIX.pack(_MARK, FORMAT_VERSION, len(header)) + header
    packer = zlib.compressobj(level=3)
    for values in states.values():
        content = _bytes_of(np.ascontiguousarray(values, values.dtype.newbyteorder("<")))
        for start in range(0, len(content), MIB):
            yield packer.compress(content[start : start + MIB])
    yield packer.flush()


def _sealed(blocks: Iterable[bytes]) -> Iterator[bytes]:
    checksum = hashlib.sha256()
    for block in blocks:
        checksum.update(block)
        yield block
    yield checksum.digest()


def _bytes_of(values: np.ndarray[Any, Any]) -> memoryview:
    return values.reshape(-1).view(np.uint8).data


def is_snapshot_file(source: Source) -> bool:
    return read_start(source, "state file", len(_MARK)) == _MARK


def read_snapshot(source: Source) -> tuple[Header, list[States]]:
    """The file's machines in order. A large file's are shared out among several pieces."""
    name = name_of(source, "snapshot")
    with opened(source, "snapshot") as file:
        header_size = _check_prefix(file.read(_PREFIX.size), name)
        try:
            packed_size = _check_seal(file) - _PREFIX.size - header_size
            _require(header_size <= _MAX_HEADER_SIZE and packed_size >= 0, "header size")
            file.seek(_PREFIX.size)
            entries = json.loads(file.read(header_size))
            header, fields = _header(entries), _fields(entries["fields"])
            size = sum(math.prod(field.shape) * field.dtype.itemsize for field in fields)
            _require(fields[0].shape[0] <= size <= packed_size * _MAX_DEFLATE_RATIO, "field sizes")
            with HostRoom(size, name):
                pieces = _empty_pieces(fields, min(_MOST_PIECES, size // _SMALLEST_PIECE))
                arrays = (piece[field.name] for field in fields for piece in pieces)
                _unpack(blocks_of(file, packed_size), arrays)
        except (ValueError, TypeError, KeyError, RecursionError, zlib.error) as error:
            raise GbxError(
                f"{name} is damaged or cut off ({error}). Copy or save it again."
            ) from None
    parted = [part_description(piece) for piece in pieces]
    description = mixture_of([header.description, parted[0][1]])
    return header._replace(description=description), [states for states, _ in parted]


def _check_seal(file: BinaryIO) -> int:
    """The length of what the checksum covers."""
    size = max(file.seek(0, os.SEEK_END) - _CHECKSUM_SIZE, 0)
    file.seek(0)
    checksum = hashlib.sha256()
    for block in blocks_of(file, size):
        checksum.update(block)
    _require(checksum.digest() == file.read(_CHECKSUM_SIZE), "checksum")
    return size


def _require(condition: object, part: str) -> None:
    if not condition:
        raise ValueError(f"wrong {part}")


def _check_prefix(prefix: bytes, name: str) -> int:
    """The header's length, if the file is a snapshot that this release can read."""
    if len(prefix) < _PREFIX.size or not prefix.startswith(_MARK):
        raise ArgumentError(
            f"{name} is not a snapshot file, or its start is damaged.",
            "Give a file from Snapshot.save, or use load_pyboy_state for a PyBoy state.",
        )
    _, version, header_size = _PREFIX.unpack(prefix)
    if not 1 <= version <= FORMAT_VERSION:
        raise GbxError(
            f"{name} has format version {version}, and this release reads up to "
            f"{FORMAT_VERSION}. It is newer, or damaged: upgrade gbxcule, or save it again."
        )
    return int(header_size)


def _header(entries: Any) -> Header:
    header = Header(**{key: entries[key] for key in Header._fields if key in entries})
    _require(re.fullmatch("[0-9a-f]{64}", header.rom_sha256), "ROM hash")
    _require(type(header.abi_version) is int, "ABI version")
    _require(isinstance(header.model, str), "model")
    _require(isinstance(header.description, str | None), "description")
    return header


def _fields(entries: Any) -> list[_Field]:
    fields = []
    for entry in entries:
        shape = tuple(entry["shape"])
        _require(isinstance(entry["name"], str), "field name")
        _require(entry["type"] in _TYPES, "field type")
        _require(1 <= len(shape) <= 32, "field shape")
        _require(all(type(size) is int and 0 <= size < 1 << 31 for size in shape), "field shape")
        fields.append(_Field(entry["name"], np.dtype(entry["type"]), shape))
    _require(len({field.name for field in fields}) == len(fields), "field names")
    _require(len({field.shape[0] for field in fields}) == 1, "number of machines")
    return fields


def _empty_pieces(fields: list[_Field], wanted: int) -> list[States]:
    machines = fields[0].shape[0]
    count = max(min(wanted, machines), 1)
    return [
        {field.name: np.empty((end - first, *field.shape[1:]), field.dtype) for field in fields}
        for first, end in pairwise(machines * piece // count for piece in range(count + 1))
    ]


def _unpack(blocks: Iterator[bytes], arrays: Iterable[np.ndarray[Any, Any]]) -> None:
    """Fill the arrays from a zlib stream, which has to end where they do."""
    unpacker = zlib.decompressobj()

    def take(most: int) -> bytes:
        while not unpacker.eof:
            block = unpacker.unconsumed_tail or next(blocks, b"")
            if (content := unpacker.decompress(block, most)) or not block:
                return content
        return b""

    for space in map(_bytes_of, arrays):
        while space:
            content = take(min(len(space), MIB))
            _require(content, "field sizes")
            space[: len(content)] = content
            space = space[len(content) :]
    is_over = not take(1) and unpacker.eof
    _require(is_over and not unpacker.unused_data and not next(blocks, b""), "field sizes")
