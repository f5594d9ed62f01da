"""Where the next byte goes, and the image and the cartridge that the bytes add up to."""

from dataclasses import dataclass
from typing import NamedTuple

from gbx_codegen.asm.source import StatementError
from gbx_common.documents import suggestion

SECTIONS = {
    "rom": range(0x0000, 0x8000),
    "vram": range(0x8000, 0xA000),
    "sram": range(0xA000, 0xC000),
    "wram": range(0xC000, 0xE000),
    "hram": range(0xFF80, 0xFFFF),
}
BANK_SIZE = 0x4000
MAX_BANKS = 512
ENTRY_POINT = 0x100
HEADER = range(0x134, 0x150)

_ROM_SIZE, _DESTINATION, _HEADER_CHECKSUM, _GLOBAL_CHECKSUM = 0x148, 0x14A, 0x14D, 0x14E


class Symbol(NamedTuple):
    bank: int
    address: int


class Layout:
    """Each section keeps its own position, so a source can leave one and come back."""

    def __init__(self) -> None:
        self.image = bytearray()
        self._used = bytearray()
        self._positions = {name: span.start for name, span in SECTIONS.items()}
        self._positions["rom"] = HEADER.stop
        self._section = "rom"
        self._bank = 1  # The ROM bank at $4000.

    @property
    def address(self) -> int:
        return self._positions[self._section]

    @property
    def in_rom(self) -> bool:
        return self._section == "rom"

    @property
    def symbol(self) -> Symbol:
        return Symbol(self._bank if self.in_rom and self.address >= BANK_SIZE else 0, self.address)

    def enter_section(self, name: str) -> None:
        if name not in SECTIONS:
            raise StatementError(f"unknown section '{name}'. {suggestion(name, SECTIONS)}")
        self._section = name

    def enter_bank(self, bank: int) -> None:
        if not 1 <= bank < MAX_BANKS:
            raise StatementError(f"bank {bank} is outside 1 to {MAX_BANKS - 1}; org reaches bank 0")
        self._bank = bank
        self.move_to(BANK_SIZE)

    def move_to(self, address: int) -> None:
        section = next((name for name, span in SECTIONS.items() if address in span), None)
        if section is None:
            raise StatementError(f"${address:04X} is in neither ROM nor RAM")
        self._section = section
        self._positions[section] = address

    def reserve(self, size: int) -> None:
        end = SECTIONS[self._section].stop
        if self.in_rom and self._bank > 1 and self.address < BANK_SIZE:
            end = BANK_SIZE
        if size < 0:
            raise StatementError(f"the size {size} is negative")
        if self.address + size > end:
            excess = self.address + size - end
            raise StatementError(f"this runs {excess} bytes past ${end - 1:04X} in {self._section}")
        self._positions[self._section] += size

    def allocate(self, size: int) -> slice:
        """Claim the next bytes of ROM, and return their place in the image."""
        if not self.in_rom:
            raise StatementError(f"{self._section} holds no code or data; write `section rom`")
        bank, address = self.symbol
        self.reserve(size)
        start = bank * BANK_SIZE + address % BANK_SIZE
        place = slice(start, start + size)
        if size and start < HEADER.stop and place.stop > HEADER.start:
            raise StatementError("this overlaps the cartridge header, $0134 to $014F")
        if self.is_used(place):
            raise StatementError(f"this overlaps earlier code or data near ${address:04X}")
        if place.stop > len(self.image):
            growth = bytes(place.stop - len(self.image))
            self.image += growth
            self._used += growth
        self._used[place] = b"\1" * size
        return place

    def is_used(self, place: slice) -> bool:
        return 1 in self._used[place]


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
