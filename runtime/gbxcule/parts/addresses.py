"""What a batch takes as an address: a number, one for each machine, or a symbol."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from gbx_common.errors import GbxError
from gbx_common.reading import Source, name_of, read_text
from gbxcule.files.cartridge import ROM_BANK_SIZE, Cartridge
from gbxcule.models import CGB
from gbxcule.parts.inputs import integer

if TYPE_CHECKING:
    from gbxcule.task.symbol_files import Symbol, Symbols

RAM_START, ADDRESSES = 0x8000, 0x10000


class Addresses:
    """Symbols are imported on demand, since a batch with none needs nothing but NumPy."""

    def __init__(
        self, symbols: "Source | Symbols | None", cartridge: Cartridge, model: str
    ) -> None:
        self._cartridge, self._model = cartridge, model
        self._symbols: Symbols = {}
        if isinstance(symbols, str | os.PathLike | bytes):
            from gbxcule.task.symbol_files import parse_symbols

            self._symbols = parse_symbols(read_text(symbols), name_of(symbols, "symbol file"))
        elif isinstance(symbols, Mapping) and all(type(x) is set for x in symbols.values()):
            self._symbols = symbols
        elif symbols is not None:
            raise GbxError("symbols must be a symbol file's path or bytes, or `task.symbols`.")

    def symbol(self, name: str) -> "Symbol":
        """With its offsets added, as in `wParty + 2`."""
        from gbxcule.task.symbols import Symbol, split_place

        if not isinstance(name, str) or re.match(r"\s*(?!\w+:)([0-9$%+-]|$)", name):
            raise GbxError(f"{name!r:.60} is no symbol. Give an address as an integer.")
        with _blaming(name):
            (bank, address), offset = split_place(name, self._symbols)
        moved = integer(address + offset, f"The address of {name!r:.60}", 0, ADDRESSES - 1)
        if address < RAM_START and address // ROM_BANK_SIZE != moved // ROM_BANK_SIZE:
            raise GbxError(f"{name!r:.60} runs out of its symbol's bank. Check the offset.")
        return Symbol(bank, moved)

    def code(self, name: str) -> tuple[int, int]:
        """The bank and address of a hook. Only ROM from 4000 up and WRAM from D000 have banks."""
        bank, address = self.symbol(name)
        if ROM_BANK_SIZE <= address < RAM_START:
            if not bank and self._cartridge.rom_banks > 2:
                raise GbxError(f"The symbol {name!r:.60} has no bank. Pass Hook(bank, symbol).")
            return bank or 1, address
        return (bank or 0) if self._model == CGB and address >> 12 == 0xD else 0, address

    def place(self, address: Any, size: int = 1, name: str = "address") -> int:
        """Of spec/machine/banked.py. That of a symbol in ROM is its address, whatever its bank."""
        if not isinstance(address, str):
            return integer(address, name, 0, ADDRESSES - 1)
        from gbxcule.task.symbols import check_bank, locate

        if (plain := self.symbol(address).address) < RAM_START:
            return plain
        with _blaming(address):
            found = locate(address, max(size, 1), self._symbols)
            check_bank(found, size, self._cartridge, self._model)
        return found

    def in_rom(self, address: Any, size: int = 1) -> bytes | None:
        """The bytes of a symbol in a bank of ROM that may not be mapped."""
        if not isinstance(address, str):
            return None
        bank, start = self.symbol(address)
        if not bank or not ROM_BANK_SIZE <= start < RAM_START:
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
        if self._cartridge.rom_banks > 2 and self.in_rom(address) is not None:
            raise GbxError(f"{address!r:.60} is in a bank of ROM. Take it with `batch.read`.")
        return self.place(address, 1, name)


class NumbersOnly(Addresses):
    """For callers that have no batch, and so no symbols."""

    def __init__(self) -> None:
        pass

    def symbol(self, name: str) -> "Symbol":
        raise GbxError(f"{name!r:.60} is no address. Give an integer, or ask the batch.")

    def place_of_byte(self, address: Any, name: str = "address") -> int:
        return self.place(address, 1, name)


NUMBERS_ONLY = NumbersOnly()


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except ValueError as cause:
        raise GbxError(f"The address {name!r:.60}: {str(cause).removesuffix('.')}.") from None
