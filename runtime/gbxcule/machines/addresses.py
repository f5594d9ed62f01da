"""What a batch takes as an address: a number, one for each machine, or a symbol."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from gbx_common.errors import GbxError
from gbx_common.reading import Source, name_of, read_text
from gbxcule.files.cartridge import CGB, ROM_BANK_SIZE, Cartridge
from gbxcule.scalars import integer

if TYPE_CHECKING:
    from gbxcule.files.symbol_files import Symbol, Symbols

RAM_START, ADDRESSES, BANKED_ROM = 0x8000, 0x10000, 0x40000
_UPPER_ROM, _BANKED_WRAM = range(ROM_BANK_SIZE, RAM_START), range(0xD000, 0xE000)


class Addresses:
    """Symbols are imported on demand, since a batch with none needs nothing but NumPy."""

    def __init__(
        self, symbols: "Source | Symbols | None", cartridge: Cartridge, model: str
    ) -> None:
        self._cartridge, self._model = cartridge, model
        self._symbols: Symbols = {}
        if isinstance(symbols, str | os.PathLike | bytes):
            from gbxcule.files.symbol_files import parse_symbols

            self._symbols = parse_symbols(read_text(symbols), name_of(symbols, "symbol file"))
        elif isinstance(symbols, Mapping) and all(type(x) is set for x in symbols.values()):
            self._symbols = symbols
        elif symbols is not None:
            raise GbxError("symbols must be a symbol file's path or bytes, or `task.symbols`.")

    def symbol(self, name: str) -> "Symbol":
        """With its offsets added, as in `wParty + 2`."""
        from gbxcule.files.symbols import Symbol, split_place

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

    def code(self, name: str) -> tuple[int, int]:
        """The bank and address of a hook at a symbol."""
        bank, address = self.symbol(name)
        with _blaming(name):
            return bank_of_code(self._cartridge, self._model, bank, address), address

    def numbered_bank(self, bank: int, address: int) -> int:
        """That of a hook whose bank is given as a number. Only MBC5 maps bank 0 at 4000."""
        cartridge = self._cartridge
        if address in _UPPER_ROM and cartridge.mapper == "mbc5" and cartridge.rom_banks > 2:
            return bank
        with _blaming(f"{bank:02X}:{address:04X}"):
            return bank_of_code(cartridge, self._model, bank, address)

    def place(self, address: Any, size: int = 1, name: str = "address") -> int:
        """Of spec/services/banked.py. That of a symbol in ROM is its address, whatever its bank."""
        if not isinstance(address, str):
            return integer(address, name, 0, ADDRESSES - 1)
        from gbxcule.files.symbols import check_bank, locate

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

    def place_of_byte(self, address: Any, name: str = "address") -> int:
        """For a kernel that reads it later, when any bank of ROM may be mapped."""
        if self.in_rom(address) is not None and self._cartridge.rom_banks > 2:
            bank, start = self.symbol(address)
            return place_in_rom(bank, start) if bank else start
        return self.place(address, 1, name)


def place_in_rom(bank: int, address: int) -> int:
    """Of spec/services/banked.py. From 4000 up, bank 0 means 1."""
    return BANKED_ROM + (bank or address // ROM_BANK_SIZE) * ROM_BANK_SIZE + address % ROM_BANK_SIZE


def bank_of_code(cartridge: Cartridge, model: str, bank: int | None, address: int) -> int:
    """As the machine numbers it. Where 0 is never mapped, it means 1. Raises ValueError."""
    if address >= RAM_START:
        return (bank or 1) if model == CGB and address in _BANKED_WRAM else 0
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
