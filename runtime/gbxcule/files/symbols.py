"""Places in a machine: by address, with a bank, or by a name from a linker's symbol or map file."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from gbx_common.errors import GbxError, suggestion
from gbx_common.reading import Source, parse_integer
from gbxcule.files.cartridge import CGB, DMG, ROM_BANK_SIZE, Cartridge
from gbxcule.files.symbol_files import Symbol, Symbols, read_symbols
from gbxcule.scalars import integer

RAM_START, ADDRESSES, BANKED_ROM = 0x8000, 0x10000, 0x40000
_UPPER_ROM = range(ROM_BANK_SIZE, RAM_START)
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
    """Whether the machine has the bytes at a place of the evaluator's. Raises ValueError."""
    if address >= BANKED_ROM:
        if address - BANKED_ROM >= len(cartridge.data):
            raise ValueError("It is in a bank that this ROM lacks. Use this ROM's symbols")
    elif address >= _WRAM.start:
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


class Addresses:
    """What a batch takes as an address: a number or a symbol."""

    def __init__(self, symbols: Source | Symbols | None, cartridge: Cartridge, model: str) -> None:
        self._symbols, self._cartridge, self._model = read_symbols(symbols), cartridge, model

    def symbol(self, name: str) -> Symbol:
        """With its offsets added, as in `wParty + 2`."""
        if not isinstance(name, str) or re.match(r"\s*(?!\w+:)([0-9$%+-]|$)", name):
            raise GbxError(f"{name!r:.60} is no symbol. Give an address as an integer.")
        with _blaming(name):
            (bank, address), offset = split_place(name, self._symbols)
        moved = integer(address + offset, f"The address of {name!r:.60}", 0, ADDRESSES - 1)
        is_in_rom = bank is not None and address < RAM_START
        if is_in_rom and address // ROM_BANK_SIZE != moved // ROM_BANK_SIZE:
            raise GbxError(f"{name!r:.60} runs out of its symbol's bank. Check the offset.")
        # A linker that is told of no mapper counts the first 32 KiB as bank 0.
        return Symbol(1 if bank == 0 and moved in _UPPER_ROM else bank, moved)

    def hook(self, bank: int | str, address: int | str | None, wram_size: int) -> tuple[int, int]:
        """A `Hook`'s bank, as the machine numbers it, and its address."""
        cartridge = self._cartridge
        if isinstance(bank, str) and address is None:
            named_bank, address = self.symbol(bank)
            with _blaming(bank):
                bank = bank_of_code(cartridge, self._model, named_bank, address)
        elif isinstance(address, str):
            address = self.symbol(address).address
        address = integer(address, "A hook's address", 0, 0xFFFF)
        wram_banks = wram_size // len(_WRAM.addresses)
        banks_of_ram = wram_banks if address in _WRAM.addresses and wram_banks > 2 else 1
        banks = cartridge.rom_banks if address < RAM_START else banks_of_ram
        bank = integer(bank, f"The bank at {address:04X}", 0, banks - 1)
        if address in _UPPER_ROM and cartridge.mapper == "mbc5" and cartridge.rom_banks > 2:
            return bank, address  # only MBC5 maps bank 0 there
        with _blaming(f"{bank:02X}:{address:04X}"):
            return bank_of_code(cartridge, self._model, bank, address), address

    def place(self, address: Any, size: int = 1) -> int:
        """Of spec/services/banked.py. That of a symbol in ROM is its address, whatever its bank."""
        if not isinstance(address, str):
            return integer(address, "address", 0, ADDRESSES - 1)
        if (plain := self.symbol(address).address) < RAM_START:
            return plain
        with _blaming(address):
            found = locate(address, max(size, 1), self._symbols)
            check_bank(found, size, self._cartridge, self._model)
        return found

    def in_rom(self, address: Any, size: int = 1) -> bytes | None:
        """The bytes of a symbol in ROM, whose bank may not be mapped, or lie under the boot ROM."""
        if not isinstance(address, str):
            return None
        bank, start = self.symbol(address)
        if bank == 0 and start + size <= ROM_BANK_SIZE:
            return self._cartridge.data[start : start + size]
        if not bank or start not in _UPPER_ROM:
            return None
        if bank >= self._cartridge.rom_banks or start + size > RAM_START:
            raise GbxError(
                f"{size} bytes at {address!r:.60} are not all in bank {bank} of this ROM. "
                "Check the length, and use the symbols of this ROM."
            )
        first = (bank - 1) * ROM_BANK_SIZE + start
        return self._cartridge.data[first : first + size]

    def place_of_byte(self, address: Any) -> int:
        """For a kernel that reads it later, when any bank of ROM may be mapped."""
        if self.in_rom(address) is not None and self._cartridge.rom_banks > 2:
            bank, start = self.symbol(address)
            return place_in_rom(bank, start) if bank else start
        return self.place(address)


def place_in_rom(bank: int, address: int) -> int:
    """Of spec/services/banked.py. From 4000 up, bank 0 means 1."""
    return BANKED_ROM + (bank or address // ROM_BANK_SIZE) * ROM_BANK_SIZE + address % ROM_BANK_SIZE


def bank_of_code(cartridge: Cartridge, model: str, bank: int | None, address: int) -> int:
    """As the machine numbers it. Where 0 is never mapped, it means 1. Raises ValueError."""
    if address >= RAM_START:
        return (bank or 1) if model == CGB and address in _WRAM.addresses else 0
    if (bank or 0) >= cartridge.rom_banks:
        raise ValueError(
            f"It is in bank {bank}, but this ROM has {cartridge.rom_banks} banks. "
            "Use the symbols of this ROM"
        )
    if address in _UPPER_ROM:
        if bank is None and cartridge.rom_banks > 2:
            raise ValueError(f"Many banks can be there. Give one, as in 01:{address:04X}")
        return bank or 1
    if bank and not cartridge.wiring.rom_bank_bits:  # whose high bits can choose the bank at 0000
        raise ValueError(f"Bank {bank} is only ever at 4000 to 7FFF. Check the bank and address")
    return bank or 0


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except ValueError as cause:
        raise GbxError(f"The address {name!r:.60}: {str(cause).removesuffix('.')}.") from None
