"""Places in RAM, by address or by a name from a linker's symbol or map file."""

import math
import re
from typing import NamedTuple

from gbx_common.documents import suggestion
from gbx_common.models import parse_integer
from gbxcule.files.cartridge import CGB, DMG, Cartridge
from gbxcule.files.symbol_files import Symbol, Symbols, parse_symbols

__all__ = ["BANKED_RAM", "Symbol", "Symbols", "check_bank", "locate", "parse_symbols"]

# The evaluator finds every bank of cartridge RAM from here on, whichever one is mapped.
BANKED_RAM = 0x10000
CARTRIDGE_RAM = range(0xA000, 0xC000)


class _Banked(NamedTuple):
    """Memory of which a Game Boy Color has more banks, and where the evaluator finds bank 0."""

    addresses: range
    banks: range  # of which the first is the one that a DMG has
    start: int

    @property
    def places(self) -> range:
        size = len(self.addresses)
        return range(self.start + self.banks.start * size, self.start + self.banks.stop * size)


_WRAM = _Banked(range(0xD000, 0xE000), range(1, 8), 0x30000)
_VRAM = _Banked(range(0x8000, 0xA000), range(2), 0x38000)

_MAP_NAME_LENGTHS = (9, 32)


def split_place(place: str, symbols: Symbols) -> tuple[Symbol, int]:
    """The one address or label in a sum, and the rest. Raises ValueError.

    An offset is made of numbers, constants and distances between labels, as in `2 * MON_SIZE`.
    """
    first, *rest = re.split(r"([-+])", place)
    signs = [1, *(1 if sign == "+" else -1 for sign in rest[::2])]
    terms = [_term(text.strip(), symbols) for text in (first, *rest[1::2])]
    labels = [(sign, x) for sign, x in zip(signs, terms, strict=True) if x.bank is not None]
    starts = sum(sign for sign, _ in labels)
    if starts not in (0, 1):
        raise ValueError(f"{place!r:.60} adds labels up. Give one, and constants as its offsets")
    start = next(label for sign, label in labels if sign > 0) if starts else terms[0]
    if not starts and start.bank is not None:
        raise ValueError(f"{place!r:.60} is a distance between labels. Add it to an address")
    total = sum(sign * term.address for sign, term in zip(signs, terms, strict=True))
    return start, total - start.address


def _term(text: str, symbols: Symbols) -> Symbol:
    if banked := re.fullmatch(r"([0-9a-f]{1,3}):([0-9a-f]{4})", text, re.IGNORECASE):
        return Symbol(int(banked[1], 16), int(banked[2], 16))
    factors = [
        Symbol(None, parse_integer(x)) if re.match(r"[0-9$%]|$", x) else _look_up(x, symbols)
        for x in map(str.strip, text.split("*"))
    ]
    if len(factors) == 1:
        return factors[0]
    if any(factor.bank is not None for factor in factors):
        raise ValueError(f"{text!r:.60} multiplies a label. Multiply only numbers and constants")
    return Symbol(None, math.prod(factor.address for factor in factors))


def constant_of(name: str, symbols: Symbols) -> int | None:
    """Its value, unless it is unknown, a label, or may be an address in RAM that has no bank."""
    match list(symbols.get(name, ())):
        case [Symbol(None, value)] if not 0x8000 <= value <= 0xFFFF:
            return value
    return None


def locate(place: str, size: int, symbols: Symbols) -> int:
    """Where the evaluator finds `size` bytes at `$C0A0`, `02:D000` or `wScore + 1`.

    Raises ValueError.
    """
    (bank, address), offset = split_place(place, symbols)
    if (address in CARTRIDGE_RAM) != (address + offset in CARTRIDGE_RAM) and bank:
        raise ValueError(f"{place!r:.60} runs out of its symbol's bank. Check the offset")
    address += offset
    last = address + size - 1
    if address < 0x8000 or last > 0xFFFF:
        raise ValueError(
            f"{place!r:.60} covers {address:#06x} to {last:#06x}, but RAM is at 0x8000 to 0xffff. "
            "Check the address and the length"
        )
    if bank is not None and address in CARTRIDGE_RAM:
        if last not in CARTRIDGE_RAM or bank > 15:
            raise ValueError(f"{place!r:.60} runs out of cartridge RAM. Check its bank and length")
        return BANKED_RAM + bank * len(CARTRIDGE_RAM) + CARTRIDGE_RAM.index(address)
    for addresses, banks, start in (_WRAM, _VRAM):
        if bank is not None and bank in banks and address in addresses and last in addresses:
            return start + bank * len(addresses) + addresses.index(address)
    if bank and address - offset < 0xE000 and (bank > 1 or address < 0xA000):
        raise ValueError(f"{place!r:.60} is not within a bank {bank}. Check its bank and length")
    return address


def on_a_dmg(place: int) -> int:
    """The plain address of a place in a bank that a DMG has, and otherwise the place."""
    for memory in (_WRAM, _VRAM):
        if place in memory.places[: len(memory.addresses)]:
            return memory.addresses[memory.places.index(place)]
    return place


def check_bank(address: int, size: int, cartridge: Cartridge, model: str = DMG) -> None:
    """Whether the machine has the bytes that `locate` found. Raises ValueError."""
    if address >= _WRAM.start:
        if model != CGB and on_a_dmg(address) == address:
            raise ValueError(f"It is in a bank that only a Game Boy Color has. Set `model: {CGB}`")
    elif address + size > BANKED_RAM + cartridge.usable_ram_size:
        bank, offset = divmod(address - BANKED_RAM, len(CARTRIDGE_RAM))
        raise ValueError(
            f"It is at {CARTRIDGE_RAM[offset]:#06x} in bank {bank} of cartridge RAM, but this "
            f"cartridge has {cartridge.usable_ram_size:,} bytes. Use the symbols of this ROM"
        )


def _look_up(name: str, symbols: Symbols) -> Symbol:
    found = symbols.get(name, set())
    if len(found) == 1:
        return next(iter(found))
    if found:
        raise ValueError(f"The symbol {name!r} stands for several places. Give its address")
    if re.fullmatch(r"[0-9A-Fa-f]{4}h?", name):
        raise ValueError(f"{name!r} is no symbol. If it is an address, write 0x{name[:4]}")
    if not symbols:
        raise ValueError(f"{name!r:.60} is no address. To use names, set `symbols` to their file")
    advice = suggestion(name, symbols)
    if len(advice) > 300:
        advice = "Check it against the symbol file."
    if any(name[:length] in symbols for length in _MAP_NAME_LENGTHS):
        advice += " GBDK's .map files cut long names short, and its .noi files do not"
    raise ValueError(f"Unknown symbol {name!r:.60}. {advice}")
