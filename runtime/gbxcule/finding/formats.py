"""The ways in which bytes can hold a number: a task's variable types, over NumPy arrays."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

_HIGHEST_FIRST = ("u16be", "i16be", "be", "bcd", "digits")


class Format(NamedTuple):
    type: str
    length: int = 1
    bit: int | None = None

    @property
    def direction(self) -> int:
        """From the lowest byte to the next higher."""
        return -1 if self.type in _HIGHEST_FIRST else 1

    @property
    def base(self) -> int:
        """How many values one byte can stand for."""
        return {"bcd": 100, "digits": 10}.get(self.type.removesuffix("_le"), 256)

    @property
    def top(self) -> int:
        """The byte after which there is a carry."""
        return 0x99 if self.base == 100 else self.base - 1

    def offsets(self, lowest: Any) -> Numbers:
        """`[..., length]`: where its bytes are, lowest first."""
        spread: Numbers = np.asarray(lowest)[..., None] + self.direction * np.arange(self.length)
        return spread

    def decode(self, data: Bytes, zero: Any = 0) -> tuple[Numbers, Flags]:
        """Each number in `[..., length]`, lowest byte first, and whether it is well formed."""
        values, valid = np.zeros(data.shape[:-1], np.int64), np.ones(data.shape[:-1], np.bool_)
        for index in reversed(range(self.length)):
            byte = data[..., index]
            if self.base == 100:
                valid &= (byte < 0xA0) & (byte & 15 < 10)
                byte = (byte >> 4) * 10 + (byte & 15)
            elif self.base == 10:
                byte = byte - np.asarray(zero, np.uint8)
                # Among tiles, a blank may stand for a leading zero.
                valid &= (byte < 10) | ((values == 0) & (zero != 0) & (index > 0))
                byte = byte * (byte < 10)
            if self.type == "bit_count":
                values += np.bitwise_count(byte)
            else:
                values = values * self.base + byte
        if self.bit is not None:
            values = values >> self.bit & 1
        if self.type.startswith("i"):
            sign = 1 << 8 * self.length - 1
            values = (values ^ sign) - sign
        return values, valid


def number_format(base: int, direction: int, length: int) -> Format:
    if length == 1:
        return Format("bcd" if base == 100 else "u8")
    if base == 256:
        return Format("u16" * (length == 2) + ("le" if direction > 0 else "be"), length)
    return Format(("bcd" if base == 100 else "digits") + "_le" * (direction > 0), length)


def _both_ways(base: int, *lengths: int) -> list[Format]:
    directions = (1, -1) if base == 256 else (-1, 1)
    return [number_format(base, way, length) for length in lengths for way in directions]


# In each list, the likelier come first.
FORMATS = [
    Format("u8"),
    *_both_ways(256, 2),
    Format("bcd"),
    *_both_ways(100, 2, 3),
    *_both_ways(10, 2, 3, 4, 5, 6),
    *_both_ways(256, 3, 4),
    *_both_ways(100, 4),
    Format("i8"),
    Format("i16le", 2),
    Format("i16be", 2),
    *(Format("u8", bit=bit) for bit in range(8)),
    *(Format("bit_count", length) for length in (1, 2, 4, 8)),
]
TILE_FORMATS = [Format("digits"), *_both_ways(10, 2, 3, 4, 5, 6, 7, 8)]
