"""Applies IPS, BPS and UPS patches. No library for them is kept up."""

import io
import struct
import zlib
from collections.abc import Sequence
from typing import Any

from gbx_common.errors import GbxError
from gbx_common.reading import MIB, Source, name_of, read_bytes

Patches = Source | Sequence[Source] | None

_LARGEST_PATCH = 32 * MIB
_SUMS = struct.Struct("<3I")  # the CRC-32 of the source, of the target and of the patch
_FROM_SOURCE, _FROM_PATCH, _COPY_SOURCE, _COPY_TARGET = range(4)


class _Refused(Exception):
    """Its text follows the patch's name."""


_DAMAGED = "is cut off or damaged. Download or copy it again."


class _Reader(io.BytesIO):
    def take(self, size: int) -> bytes:
        if len(data := self.read(min(size, _LARGEST_PATCH))) < size:
            raise _Refused(_DAMAGED)
        return data

    def number(self) -> int:
        """Seven bits to a byte, the lowest first. The last has its top bit set."""
        total = 0
        for shift in range(0, 63, 7):
            (byte,) = self.take(1)
            total += (byte & 0x7F) + (shift > 0) << shift
            if byte & 0x80:
                return total
        raise _Refused(_DAMAGED)


def apply_patches(rom: bytes, patches: Patches, limit: int) -> bytes:
    """In their order. No result may have over `limit` bytes."""
    listed: Sequence[Any] = patches if isinstance(patches, list | tuple) else [patches]
    for patch in listed:
        data = read_bytes(patch, "patch", _LARGEST_PATCH)
        try:
            if data.startswith(b"PATCH"):
                rom = _ips(rom, _Reader(data[5:]))
            elif data.startswith((b"BPS1", b"UPS1")):
                rom = _summed(rom, data, limit)
            else:
                raise _Refused("is no IPS, BPS or UPS file. Unpack it, or convert it to one.")
        except _Refused as error:
            raise GbxError(f"{name_of(patch, 'patch')} {error}") from None
    return rom


def _ips(source: bytes, patch: _Reader) -> bytes:
    target = bytearray(source)
    while (place := patch.take(3)) != b"EOF":
        start, size = int.from_bytes(place), int.from_bytes(patch.take(2))
        data = patch.take(size) if size else int.from_bytes(patch.take(2)) * patch.take(1)
        target += bytes(max(start - len(target), 0))
        target[start : start + len(data)] = data
    if len(cut := patch.read()) not in (0, 3):
        raise _Refused(_DAMAGED)
    return bytes(target[: int.from_bytes(cut)] if cut else target)


def _summed(source: bytes, data: bytes, limit: int) -> bytes:
    if len(data) < 4 + _SUMS.size or zlib.crc32(data[:-4]) != int.from_bytes(data[-4:], "little"):
        raise _Refused(_DAMAGED)
    source_sum, target_sum, _ = _SUMS.unpack(data[-_SUMS.size :])
    patch = _Reader(body := data[4 : -_SUMS.size])
    source_size, size = patch.number(), patch.number()
    if (len(source), found := zlib.crc32(source)) != (source_size, source_sum):
        remedy = "This ROM has it already" if found == target_sum else "Give that ROM"
        raise _Refused(
            f"is for a ROM of {source_size:,} bytes with CRC-32 {source_sum:08x}, and this one "
            f"has {len(source):,} and {found:08x}. {remedy}."
        )
    if size > limit:
        raise _Refused(f"makes {size:,} bytes, which is no Game Boy ROM. Check the file.")
    target = _bps(source, patch, size) if data[0] == ord("B") else _ups(source, patch, size, body)
    if zlib.crc32(target) != target_sum:
        raise _Refused("does not give the ROM that it promises. Get it again from its maker.")
    return bytes(target)


def _bps(source: bytes, patch: _Reader, size: int) -> bytearray:
    patch.take(patch.number())  # its description
    target, cursors = bytearray(), {_COPY_SOURCE: 0, _COPY_TARGET: 0}
    while len(target) < size:
        length, action = divmod(patch.number(), 4)
        length, start = min(length + 1, size - len(target)), len(target)
        if action in cursors:
            distance, is_back = divmod(patch.number(), 2)
            start = cursors[action] + (-distance if is_back else distance)
            cursors[action] = start + length
        origin = target if action == _COPY_TARGET else source
        piece = patch.take(length) if action == _FROM_PATCH else origin[start : start + length]
        if start < 0 or not piece:
            raise _Refused(_DAMAGED)
        target += (piece * -(-length // len(piece)))[:length]  # a copy may overlap itself
    return target


def _ups(source: bytes, patch: _Reader, size: int, body: bytes) -> bytearray:
    target, place = bytearray(source[:size].ljust(size, b"\0")), 0
    while patch.tell() < len(body):
        place += patch.number()
        while change := patch.take(1)[0]:
            if place < size:
                target[place] ^= change
            place += 1
        place += 1
    return target
