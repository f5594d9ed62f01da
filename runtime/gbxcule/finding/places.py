"""All of a machine's RAM as one row of bytes, and what a task calls each place in it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from gbx_common.reading import Source
from gbxcule.arrays import to_numpy
from gbxcule.batch import Batch
from gbxcule.files.symbol_files import Symbols, is_word, read_symbols
from gbxcule.finding.formats import Bytes, Flags, Format, Numbers

TILE_MAPS = 0x1800  # within VRAM, after the tiles' pictures
_FARTHEST_FROM_SYMBOL = 63


@dataclass(frozen=True)
class Found:
    """A number in RAM. `at` is an address, with its bank where there are several."""

    at: str
    format: Format
    zero: int = 0
    symbol: str | None = None
    lowest: int = field(default=0, repr=False)  # its lowest byte's offset among `Places`
    is_word: bool = field(default=False, repr=False)  # so that `u8` is not its default type

    def read(self, ram: Bytes) -> int:
        return int(self.format.decode(ram[self.format.offsets(self.lowest)], self.zero)[0])

    @property
    def variable(self) -> dict[str, Any]:
        """Its entry under a task's `variables`."""
        kind, length, bit = self.format
        keys = {
            "at": self.symbol or self.at,
            "type": None if kind == "u8" and not self.is_word else kind,
            "length": None if length == 1 or "16" in kind else length,
            "bit": bit,
            "zero": self.zero or None,
        }
        return {key: value for key, value in keys.items() if value is not None}

    def __str__(self) -> str:
        """The same as YAML."""
        keys = self.variable | ({"zero": f"0x{self.zero:02X}"} if self.zero else {})
        pairs = ", ".join(f"{key}: {value}" for key, value in keys.items())
        return f"{{{pairs}}}" if len(keys) > 1 else str(keys["at"])


class Stretch(NamedTuple):
    """Bytes at consecutive addresses."""

    region: str
    start: int  # within the region
    length: int
    address: int
    bank: int | None = None


class Places:
    def __init__(self, batch: Batch, symbols: Source | Symbols | None = None) -> None:
        self.stretches = [
            *_work_ram(batch.memory("wram").shape[1]),
            Stretch("hram", 0, 127, 0xFF80),
            *_cartridge_ram(batch.cartridge.usable_ram_size),
            Stretch("oam", 0, 160, 0xFE00),
            Stretch("vram", TILE_MAPS, 0x800, 0x9800, 0 if batch.model == "cgb" else None),
        ]
        lengths = [each.length for each in self.stretches]
        self._starts = np.cumsum([0, *lengths])
        self._stretch_of = np.repeat(np.arange(len(lengths)), lengths)
        self.size = len(self._stretch_of)
        # Video memory comes last: the sprites, and then the maps.
        self.sprites, self.maps = map(int, self._starts[-3:-1])
        named = read_symbols(symbols)
        self._labels = self._label(named)
        self.words = {offset for offset, name in self._labels.items() if is_word(name, named)}

    def of_all(self, batch: Batch) -> Bytes:
        regions = {each.region for each in self.stretches}
        return self.join({region: to_numpy(batch.memory(region), copy=False) for region in regions})

    def join(self, states: dict[str, Any]) -> Bytes:
        """`[machines, size]`, from what `get_states` returns."""
        parts = [states[x.region][:, x.start : x.start + x.length] for x in self.stretches]
        return np.concatenate(parts, axis=1)

    def split(self, rows: Bytes, states: dict[str, Any]) -> None:
        """The reverse of `join`."""
        for x, first in zip(self.stretches, self._starts, strict=False):
            states[x.region][:, x.start : x.start + x.length] = rows[:, first : first + x.length]

    def holds(self, format: Format, lowest: Numbers) -> Flags:
        """Whether a number with its lowest byte there lies within one stretch."""
        highest = lowest + format.direction * (format.length - 1)
        inside = highest.clip(0, self.size - 1)
        fits: Flags = (highest == inside) & (self._stretch_of[lowest] == self._stretch_of[inside])
        return fits

    def address(self, offset: int) -> int:
        index = int(self._stretch_of[offset])
        return self.stretches[index].address + offset - int(self._starts[index])

    def found(self, format: Format, lowest: int, zero: int = 0) -> Found:
        first = int(format.offsets(lowest).min())
        index = self._stretch_of[first]
        stretch, start = self.stretches[index], int(self._starts[index])
        address = self.address(first)
        at = f"0x{address:04X}" if stretch.bank is None else f"{stretch.bank:02X}:{address:04X}"
        for offset in range(first, max(start, first - _FARTHEST_FROM_SYMBOL) - 1, -1):
            if name := self._labels.get(offset):
                symbol = name if offset == first else f"{name} + {first - offset}"
                return Found(at, format, zero, symbol, int(lowest), first in self.words)
        return Found(at, format, zero, None, int(lowest))

    def _label(self, symbols: Symbols) -> dict[int, str]:
        """Of several names for a place the last is kept, since the others begin larger things."""
        labels = {}
        for name, ((bank, address), *others) in symbols.items():
            if others or not name.replace(".", "_").isidentifier():
                continue
            for stretch, start in zip(self.stretches, self._starts, strict=False):
                offset = address - stretch.address
                is_in_bank = stretch.bank == bank or (stretch.bank is None and (bank or 0) < 2)
                if 0 <= offset < stretch.length and is_in_bank:
                    labels[int(start) + offset] = name
        return labels


def resized(ram: Bytes, size: int) -> Bytes:
    """A row as the other model has it, with more or fewer banks of WRAM."""
    banks = np.zeros(max(0, size - len(ram)), np.uint8)
    return np.concatenate([ram[:0x2000], banks, ram[0x2000 - min(size, len(ram)) :]])


def _work_ram(size: int) -> list[Stretch]:
    if size == 0x2000:
        return [Stretch("wram", 0, size, 0xC000)]
    banks = (Stretch("wram", bank << 12, 0x1000, 0xD000, bank) for bank in range(1, size >> 12))
    return [Stretch("wram", 0, 0x1000, 0xC000), *banks]


def _cartridge_ram(size: int) -> list[Stretch]:
    if size <= 0x2000:
        return [Stretch("cart_ram", 0, size, 0xA000)] if size else []
    return [Stretch("cart_ram", bank << 13, 0x2000, 0xA000, bank) for bank in range(size >> 13)]
