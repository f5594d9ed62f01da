"""The snapshot file: named arrays, the same for every target.

In order: the mark, the format version and the header's length (little-endian, 32 bits each),
a JSON header, one zlib stream of the header's fields in C order, and the SHA-256 of all that.
"""

from __future__ import annotations

import hashlib
import json
import math
import os
import re
import struct
import zlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError
from gbx_common.reading import MIB, FilePath, Source, name_of, read_bytes, read_start

if TYPE_CHECKING:
    from gbxcule.parts.layout import States

FORMAT_VERSION = 1
FIRST_MODEL = "dmg"  # of the files that name none
MAX_UNPACKED_SIZE = 16 * 1024 * MIB

_MARK = b"GBXSNAP\n"
_PREFIX = struct.Struct("<8sII")
_CHECKSUM_SIZE = 32
_MAX_HEADER_SIZE = MIB
_MAX_DEFLATE_RATIO = 1032
_TYPES = {"|b1", "|i1", "|u1", "<i2", "<u2", "<i4", "<u4", "<i8", "<u8", "<f2", "<f4", "<f8"}


class SnapshotFileError(GbxError):
    """A snapshot file that is damaged, too new, too large, or something else."""


@dataclass(frozen=True)
class SnapshotData:
    rom_sha256: str
    abi_version: int
    states: States
    model: str = FIRST_MODEL


@dataclass(frozen=True)
class _Field:
    name: str
    dtype: np.dtype[Any]
    shape: tuple[int, ...]

    @property
    def size(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


def write_snapshot(path: FilePath, snapshot: SnapshotData) -> None:
    fields, pieces = [], []
    packer = zlib.compressobj(level=3)
    for name, values in snapshot.states.items():
        array = np.ascontiguousarray(values, values.dtype.newbyteorder("<"))
        if array.dtype.str not in _TYPES:
            raise SnapshotFileError(f"Cannot save {name!r} of type {array.dtype}. Use numbers.")
        fields.append({"name": name, "type": array.dtype.str, "shape": array.shape})
        pieces.append(packer.compress(array.tobytes()))
    header = json.dumps(
        {"rom_sha256": snapshot.rom_sha256, "abi_version": snapshot.abi_version, "fields": fields}
        | ({} if snapshot.model == FIRST_MODEL else {"model": snapshot.model}),
        separators=(",", ":"),
    ).encode()
    prefix = _PREFIX.pack(_MARK, FORMAT_VERSION, len(header))
    body = b"".join([prefix, header, *pieces, packer.flush()])
    write_atomically(path, body + hashlib.sha256(body).digest())


def is_snapshot_file(source: Source) -> bool:
    return read_start(source, "state file", len(_MARK)) == _MARK


def read_snapshot(source: Source) -> SnapshotData:
    name = name_of(source, "snapshot")
    header_size = _check_prefix(read_start(source, "snapshot", _PREFIX.size), name)
    content = memoryview(read_bytes(source, "snapshot", _size_limit()))
    body = content[:-_CHECKSUM_SIZE]
    try:
        _require(hashlib.sha256(body).digest() == content[-_CHECKSUM_SIZE:], "checksum")
        _require(header_size <= _MAX_HEADER_SIZE, "header size")
        header_end = _PREFIX.size + header_size
        header = json.loads(bytes(body[_PREFIX.size : header_end]))
        _require(re.fullmatch("[0-9a-f]{64}", header["rom_sha256"]), "ROM hash")
        _require(type(header["abi_version"]) is int, "ABI version")
        model = header.get("model", FIRST_MODEL)
        _require(isinstance(model, str), "model")
        states = _unpack(_fields(header["fields"]), body[header_end:], name)
    except (ValueError, TypeError, KeyError, RecursionError, zlib.error) as error:
        raise SnapshotFileError(
            f"{name} is damaged or cut off ({error}). Copy or save it again."
        ) from None
    return SnapshotData(header["rom_sha256"], header["abi_version"], states, model)


def _require(condition: object, part: str) -> None:
    if not condition:
        raise ValueError(f"wrong {part}")


def _check_prefix(prefix: bytes, name: str) -> int:
    """The header's length, if the file is a snapshot that this release can read."""
    if len(prefix) < _PREFIX.size or not prefix.startswith(_MARK):
        raise SnapshotFileError(
            f"{name} is not a snapshot file, or its start is damaged. Give a file from "
            "Snapshot.save, or use load_pyboy_state for a PyBoy state."
        )
    _, version, header_size = _PREFIX.unpack(prefix)
    if not 1 <= version <= FORMAT_VERSION:
        raise SnapshotFileError(
            f"{name} has format version {version}, and this release reads up to "
            f"{FORMAT_VERSION}. It is newer, or damaged: upgrade gbxcule, or save it again."
        )
    return int(header_size)


def _size_limit() -> int:
    if not hasattr(os, "sysconf"):
        return MAX_UNPACKED_SIZE
    return min(MAX_UNPACKED_SIZE, os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 3)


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


def _unpack(fields: list[_Field], packed: memoryview, name: str) -> States:
    size = sum(field.size for field in fields)
    _require(size <= len(packed) * _MAX_DEFLATE_RATIO, "field sizes")
    if size > _size_limit():
        raise SnapshotFileError(
            f"{name} unpacks to {size // MIB:,} MiB, over the limit here of "
            f"{_size_limit() // MIB:,} MiB. Save fewer machines to a file."
        )
    unpacker = zlib.decompressobj()
    payload = unpacker.decompress(packed, size + 1)
    _require(len(payload) == size and unpacker.eof and not unpacker.unused_data, "field sizes")
    states, offset = {}, 0
    for field in fields:
        values = np.frombuffer(payload, field.dtype, math.prod(field.shape), offset)
        states[field.name] = values.reshape(field.shape).copy()
        offset += field.size
    return states
