"""An assembled program, and the cartridge and symbol file made from it."""

from dataclasses import dataclass
from typing import NamedTuple

BANK_SIZE = 0x4000
MAX_BANKS = 512
ENTRY_POINT = 0x100
HEADER = range(0x134, 0x150)

_ROM_SIZE, _DESTINATION, _HEADER_CHECKSUM, _GLOBAL_CHECKSUM = 0x148, 0x14A, 0x14D, 0x14E


class Symbol(NamedTuple):
    bank: int
    address: int


@dataclass(frozen=True)
class Program:
    image: bytes  # From address 0 to the last byte that the source gave, with gaps as zeros.
    symbols: dict[str, Symbol]
    header: dict[int, bytes]  # The fields that the source set, by address.
    default_entry: bytes  # What a cartridge needs at $0100; empty if the source fills it.

    def cartridge(self) -> bytes:
        """The image, padded to a power of two of banks, with a header and valid checksums."""
        size_code = max((len(self.image) - 1) // (2 * BANK_SIZE), 0).bit_length()
        rom = bytearray(self.image.ljust(2 * BANK_SIZE << size_code, b"\0"))
        for start, field in {ENTRY_POINT: self.default_entry, **self.header}.items():
            rom[start : start + len(field)] = field
        rom[_ROM_SIZE] = size_code
        rom[_DESTINATION] = 1
        rom[_HEADER_CHECKSUM] = sum(~byte for byte in rom[HEADER.start : _HEADER_CHECKSUM]) & 0xFF
        rom[_GLOBAL_CHECKSUM : HEADER.stop] = (sum(rom) & 0xFFFF).to_bytes(2, "big")
        return bytes(rom)

    def sym(self) -> str:
        """The labels in the .sym format of RGBDS."""
        by_place = sorted(self.symbols.items(), key=lambda item: item[1])
        return "".join(f"{bank:02x}:{address:04x} {name}\n" for name, (bank, address) in by_place)
