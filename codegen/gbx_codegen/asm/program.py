"""An assembled program, and the cartridge and symbol file made from it."""

from dataclasses import dataclass
from typing import NamedTuple

BANK_SIZE = 0x4000
MAX_BANKS = 512
ENTRY_POINT = 0x100
HEADER = range(0x134, 0x150)
TITLE_LENGTH = 15
RAM_SIZE_CODES = {0: 0, 1: 2, 4: 3, 8: 5, 16: 4}  # By the number of 8 KiB banks.

_TYPE, _ROM_SIZE, _RAM_SIZE, _DESTINATION = range(0x147, 0x14B)
_COLOUR_FLAG, _HEADER_CHECKSUM, _GLOBAL_CHECKSUM = 0x143, 0x14D, 0x14E


class Symbol(NamedTuple):
    bank: int
    address: int


@dataclass(frozen=True)
class Header:
    title: str = ""
    cartridge_type: int = 0
    ram_banks: int = 0
    colour_flag: int = 0


@dataclass(frozen=True)
class Program:
    image: bytes  # From address 0 to the last byte that the source gave, with gaps as zeros.
    symbols: dict[str, Symbol]
    header: Header
    default_entry: bytes  # What a cartridge needs at $0100; empty if the source fills it.

    def cartridge(self) -> bytes:
        """The image, padded to a power of two of banks, with a header and valid checksums."""
        size_code = max((len(self.image) - 1) // (2 * BANK_SIZE), 0).bit_length()
        rom = bytearray(self.image.ljust(2 * BANK_SIZE << size_code, b"\0"))
        rom[ENTRY_POINT : ENTRY_POINT + len(self.default_entry)] = self.default_entry
        rom[HEADER.start : HEADER.stop] = self.header.title.encode().ljust(len(HEADER), b"\0")
        rom[_COLOUR_FLAG] = self.header.colour_flag
        rom[_TYPE] = self.header.cartridge_type
        rom[_ROM_SIZE] = size_code
        rom[_RAM_SIZE] = RAM_SIZE_CODES[self.header.ram_banks]
        rom[_DESTINATION] = 1
        rom[_HEADER_CHECKSUM] = sum(~byte for byte in rom[HEADER.start : _HEADER_CHECKSUM]) & 0xFF
        rom[_GLOBAL_CHECKSUM : HEADER.stop] = (sum(rom) & 0xFFFF).to_bytes(2, "big")
        return bytes(rom)

    def sym(self) -> str:
        """The labels in the .sym format of RGBDS."""
        by_place = sorted(self.symbols.items(), key=lambda item: item[1])
        return "".join(f"{bank:02x}:{address:04x} {name}\n" for name, (bank, address) in by_place)
