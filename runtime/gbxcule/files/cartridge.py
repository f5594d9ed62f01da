"""Load a ROM as people have it, and say what cartridge it came from."""

from __future__ import annotations

import hashlib
import re
import warnings
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from gbx_common.errors import GbxError
from gbx_common.reading import MIB, Source, name_of, read_start
from gbxcule.files.archives import MAX_ARCHIVE_SIZE, unpack
from gbxcule.parts.wiring import Wiring

if TYPE_CHECKING:
    from gbxcule.parts.layout import Layout

ROM_BANK_SIZE = 0x4000
RAM_BANK_SIZE = 0x2000
MAX_ROM_SIZE = 8 * MIB
BOOT_ROM_SIZE = 0x100
# A Game Boy Color's goes on from 0200, after a gap through which the cartridge's header shows.
COLOUR_BOOT_ROM_SIZE = 0x900

_LOGO = slice(0x104, 0x134)
_TITLE = 0x134
_COLOUR = 0x143
_TYPE = 0x147
_ROM_SIZE = 0x148
_RAM_SIZE = 0x149
_HEADER_CHECKSUM = 0x14D
_GLOBAL_CHECKSUM = slice(0x14E, 0x150)
_HEADER_END = 0x150

_ROM_BANKS = {code: 2 << code for code in range(9)} | {0x52: 72, 0x53: 80, 0x54: 96}
# Like PyBoy, give a whole bank to a cartridge that has less RAM, or none.
_RAM_BANKS = {0: 1, 1: 1, 2: 1, 3: 4, 4: 16, 5: 8}
_LOGO_START = b"\xce\xed\x66\x66"
_HEADER_GAP = slice(0x100, 0x200)
_COLOUR_HAND_OVER = bytes.fromhex("3E11 E050")  # ld a, $11 and ldh [$50], a
_TEXT = re.compile(rb"[^\x00-\x08\x0e-\x1f\xff]+")


class RomError(GbxError):
    """A file that cannot be run as a Game Boy cartridge."""


class RomWarning(UserWarning):
    """A ROM that loads, though its header is wrong or it may be cut off."""


@dataclass(frozen=True)
class Cartridge:
    """A clean ROM image, in whole banks, and the hardware that its header names."""

    data: bytes = field(repr=False)
    sha256: str
    title: str
    mapper: str
    rom_banks: int
    ram_banks: int
    has_ram: bool
    has_battery: bool
    has_clock: bool
    has_rumble: bool
    wiring: Wiring = field(default_factory=Wiring, repr=False, compare=False)

    @property
    def ram_size(self) -> int:
        return self.ram_banks * RAM_BANK_SIZE

    @property
    def usable_ram_size(self) -> int:
        """How much of it the game can reach."""
        if self.wiring.own_ram:
            return self.wiring.own_ram.cells
        return min(self.ram_banks, _reach(self)[1]) * RAM_BANK_SIZE

    @property
    def allows_colour(self) -> bool:
        return self.data[_COLOUR] >= 0x80

    @property
    def needs_colour(self) -> bool:
        return self.data[_COLOUR] == 0xC0

    def under_boot_rom(self, boot_rom: bytes) -> bytes:
        """Bank 0, as the CPU sees it at power-on."""
        seen = bytearray(boot_rom + self.data[len(boot_rom) : ROM_BANK_SIZE])
        seen[_HEADER_GAP] = self.data[_HEADER_GAP]
        return bytes(seen)

    @property
    def has_small_ram(self) -> bool:
        """The header names 2 KiB, though the machine is given a whole bank."""
        return self.data[_RAM_SIZE] == 1


def load_cartridge(rom: Source | Cartridge, layout: Layout) -> Cartridge:
    """Load a path or bytes: a ROM, or an archive with one. docs/files.md has the rules."""
    if isinstance(rom, Cartridge):
        return rom
    content = read_start(rom, "ROM", MAX_ARCHIVE_SIZE + 1)
    data, name = unpack(content, name_of(rom, "ROM"), MAX_ROM_SIZE + 1)
    _refuse_other_files(data, name)
    kind = layout.cartridges.get(data[_TYPE])
    if kind is None:
        raise RomError(
            f"{name} has cartridge type 0x{data[_TYPE]:02X}, whose mapper is not supported. "
            f"Use a Game Boy ROM with one of: {', '.join(layout.mappers)}."
        )
    data = _clean_image(data, name)
    ram_banks = _RAM_BANKS[data[_RAM_SIZE]]
    mapper = _mapper_variant(kind.mapper, data, ram_banks, layout)
    cartridge = Cartridge(
        data=data,
        sha256=hashlib.sha256(data).hexdigest(),
        title=_title(data),
        mapper=mapper,
        rom_banks=len(data) // ROM_BANK_SIZE,
        ram_banks=ram_banks,
        has_ram=kind.ram,
        has_battery=kind.battery,
        has_clock=kind.clock,
        has_rumble=kind.rumble,
        wiring=layout.wiring[mapper],
    )
    _check_reach(cartridge, name)
    return cartridge


def load_boot_rom(boot_rom: Source, model: str | None = None) -> bytes:
    """One for that model, or for either."""
    data = read_start(boot_rom, "boot ROM", COLOUR_BOOT_ROM_SIZE + 1)
    name = name_of(boot_rom, "file")
    if len(data) not in (BOOT_ROM_SIZE, COLOUR_BOOT_ROM_SIZE):
        size = "longer" if len(data) > COLOUR_BOOT_ROM_SIZE else f"{len(data)} bytes long"
        raise RomError(
            f"A boot ROM has {BOOT_ROM_SIZE} bytes, or for a Game Boy Color also "
            f"{COLOUR_BOOT_ROM_SIZE:,}. {name} is {size}. Give none to use the built-in one."
        )
    if model == "cgb" and len(data) == BOOT_ROM_SIZE and not data.endswith(_COLOUR_HAND_OVER):
        raise RomError(
            f"{name} is a DMG's boot ROM, and the model is the Game Boy Color. "
            "Give a colour one, or none to use the built-in one."
        )
    if model not in ("cgb", None) and len(data) == COLOUR_BOOT_ROM_SIZE:
        raise RomError(
            f"{name} is a Game Boy Color's boot ROM. Pass model='cgb', or give a DMG one, "
            f"which has {BOOT_ROM_SIZE} bytes."
        )
    return data


def _warn(message: str) -> None:
    warnings.warn(message, RomWarning, stacklevel=2)


def _reach(cartridge: Cartridge) -> tuple[int, int]:
    rom_banks, ram_banks = cartridge.wiring.reach or (cartridge.rom_banks, cartridge.ram_banks)
    return rom_banks, ram_banks


def _check_reach(cartridge: Cartridge, name: str) -> None:
    data, (rom_banks, ram_banks) = cartridge.data, _reach(cartridge)
    beyond = data[rom_banks * ROM_BANK_SIZE :]
    if beyond.strip(b"\x00\xff") and not data.startswith(beyond):
        lost = f"{cartridge.rom_banks} banks of ROM, of which it reaches {rom_banks}"
    elif cartridge.ram_banks > ram_banks:
        lost = f"{cartridge.ram_banks} banks of RAM, of which it reaches {ram_banks}"
    else:
        return
    _warn(
        f"{name} has the mapper {cartridge.mapper} in its header, and {lost}. "
        "If it misbehaves, the cartridge type at 0x0147 is wrong."
    )


def _refuse_other_files(data: bytes, name: str) -> None:
    if not data:
        raise RomError(f"{name} is empty. Download or copy it again.")
    if _TEXT.fullmatch(data[:0x1000]):
        if re.search(rb"(?i)<(!doctype|html|head|body|\?xml)", data[:0x1000]):
            raise RomError(f"{name} is a web page (HTML), not a ROM. Download the raw file.")
        raise RomError(f"{name} is text, not a ROM. Download the raw file, or assemble the source.")
    if _is_advance_rom(data):
        raise RomError(f"{name} is a Game Boy Advance (GBA) ROM. Use an original Game Boy ROM.")
    if len(data) > MAX_ROM_SIZE:
        raise RomError(
            f"{name} is over the limit of {MAX_ROM_SIZE // MIB} MiB for a ROM. "
            "Check that it is a Game Boy ROM."
        )
    if len(data) < _HEADER_END:
        raise RomError(
            f"{name} is cut off: its {len(data)} bytes are too short for a header. "
            "Download or copy it again."
        )


def _is_advance_rom(data: bytes) -> bool:
    """It opens with an ARM branch, and its own header has a fixed byte, a logo and a checksum."""
    if len(data) < _HEADER_END:
        return False
    signs = [
        data[3] == 0xEA,
        data[0xB2] == 0x96,
        data[4:8] == b"\x24\xff\xae\x51",
        sum(data[0xA0:0xBE]) % 256 == 0xE7,
    ]
    return sum(signs) >= (3 if _header_checksum(data) == data[_HEADER_CHECKSUM] else 2)


def _header_checksum(data: bytes) -> int:
    return -sum(byte + 1 for byte in data[_TITLE:_HEADER_CHECKSUM]) % 256


def _clean_image(data: bytes, name: str) -> bytes:
    """The image that the cartridge holds, so that every copy of it runs and hashes alike."""
    if len(data) < _declared_size(data):
        data = _completed(data, name)
    if data[_RAM_SIZE] not in _RAM_BANKS:
        _warn(f"{name} has the unknown RAM size byte 0x{data[_RAM_SIZE]:02X}. It gets 32 KiB.")
        data = data[:_RAM_SIZE] + b"\x03" + data[_RAM_SIZE + 1 :]
    data = _with_header_mended(data)
    # A lone bank answers at both addresses.
    return data * 2 if len(data) == ROM_BANK_SIZE else _without_surplus(data)


def _completed(data: bytes, name: str) -> bytes:
    """Some linkers leave out the padding at the end, which looks just like a cut."""
    size = _declared_size(data)
    sizes = f"it has {len(data):,} bytes, and its header says {size:,}"
    # A smaller chip repeats in place of the banks that it lacks, as it does in PyBoy.
    is_whole_chip = len(data) >= ROM_BANK_SIZE and len(data).bit_count() == 1
    if not (is_whole_chip or _has_plausible_header(data)):
        raise RomError(f"{name} is no ROM, or is cut off: {sizes}. Download or copy it again.")
    _warn(
        f"{name} may be cut off: {sizes}. It loads {'as it is' if is_whole_chip else 'padded'}. "
        "If it misbehaves, download or copy it again."
    )
    return data if is_whole_chip else data.ljust(size, b"\xff")


def _has_plausible_header(data: bytes) -> bool:
    has_sizes = data[_ROM_SIZE] in _ROM_BANKS and data[_RAM_SIZE] in _RAM_BANKS
    is_summed = _header_checksum(data) == data[_HEADER_CHECKSUM]
    return data[_LOGO].startswith(_LOGO_START) or (has_sizes and is_summed)


def _declared_size(data: bytes) -> int:
    """The header's size. An unknown size byte stands for the file's, up to a power of two."""
    banks = _ROM_BANKS.get(data[_ROM_SIZE])
    return banks * ROM_BANK_SIZE if banks else 1 << (max(len(data), 0x8000) - 1).bit_length()


def _with_header_mended(data: bytes) -> bytes:
    """A real boot ROM locks up on a wrong checksum, and PyBoy refuses it."""
    if _header_checksum(data) == data[_HEADER_CHECKSUM]:
        return data
    mended = bytearray(data)
    # The checksum may be right, and show that only the size byte was changed.
    code = (data[_ROM_SIZE] + _header_checksum(data) - data[_HEADER_CHECKSUM]) % 256
    if _ROM_BANKS.get(code, 0) * ROM_BANK_SIZE == len(data):
        mended[_ROM_SIZE] = code
    else:
        mended[_HEADER_CHECKSUM] = _header_checksum(data)
    return bytes(mended)


def _without_surplus(data: bytes) -> bytes:
    """Drop padding and over-dumps. Banks with content stay: some headers understate the size."""
    size = _declared_size(data)
    while size < len(data):
        image, surplus = data[:size], data[size:]
        is_repeat = data.startswith(surplus)
        is_filler = not surplus.strip(b"\x00\xff") or not surplus.strip(surplus[:1])
        if is_repeat or is_filler or len(surplus) < ROM_BANK_SIZE or _is_summed_alone(image):
            return image
        size = 1 << size.bit_length()
    return data + b"\xff" * (-len(data) % ROM_BANK_SIZE)


def _is_summed_alone(image: bytes) -> bool:
    """Whether the header's checksum of the whole ROM covers just this much."""
    stored = image[_GLOBAL_CHECKSUM]
    total = int(np.frombuffer(image, np.uint8).sum(dtype=np.int64)) - sum(stored)
    return total % 0x10000 == int.from_bytes(stored, "big")


def _title(data: bytes) -> str:
    end = _COLOUR - 1 if data[_COLOUR] & 0x80 else _COLOUR + 1
    title = data[_TITLE:end].split(b"\0")[0]
    return re.sub(rb"[^ -~]", b"?", title).decode().strip()


def _mapper_variant(mapper: str, data: bytes, ram_banks: int, layout: Layout) -> str:
    """Some mappers share another's type byte."""
    banks = np.frombuffer(data, np.uint8).reshape(-1, ROM_BANK_SIZE)
    for name, wiring in layout.wiring.items():
        if wiring.variant_of == mapper and wiring.is_shown_by(banks, ram_banks):
            return name
    return mapper
