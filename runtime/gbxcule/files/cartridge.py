"""Load a ROM as people have it, and say what cartridge it came from."""

import hashlib
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from gbx_common.errors import ArgumentError, GbxError
from gbx_common.reading import MIB, Source, name_of, read_start
from gbxcule.abi import Layout, Wiring
from gbxcule.builds import Build
from gbxcule.files.archives import MAX_ARCHIVE_SIZE, unpack
from gbxcule.files.lookalikes import LOGO_AT, LOGO_START, TEXT, refuse_lookalike
from gbxcule.files.patches import Patches, apply_patches

ROM_BANK_SIZE = 0x4000
RAM_BANK_SIZE = 0x2000
MAX_ROM_SIZE = 8 * MIB
BOOT_ROM_SIZE = 0x100
# A Game Boy Color's goes on from 0200, after a gap through which the cartridge's header shows.
COLOUR_BOOT_ROM_SIZE = 0x900

_ENTRY = 0x100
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
_NO_MAPPER, _MBC3 = 0x00, 0x11
_HEADER_GAP = slice(0x100, 0x200)
_COLOUR_HAND_OVER = bytes.fromhex("3E11 E050")  # ld a, $11 and ldh [$50], a
_JUMP = re.compile(rb"[\x00\xf3]{0,2}[\xc3\x18]")  # jp or jr, after any nop or di
_GBX_FOOTER = re.compile(rb".{60}GBX!", re.DOTALL)

DMG, CGB, AUTO = "dmg", "cgb", "auto"
MODEL_CHOICES = (DMG, CGB, AUTO)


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
    def reach(self) -> Sequence[int]:
        """How many banks of ROM and of RAM its mapper can select."""
        return self.wiring.reach or (self.rom_banks, self.ram_banks)

    @property
    def usable_ram_size(self) -> int:
        """How much of it the game can reach."""
        if self.wiring.own_ram:
            return self.wiring.own_ram.cells
        return min(self.ram_banks, self.reach[1]) * RAM_BANK_SIZE

    @property
    def allows_colour(self) -> bool:
        return self.data[_COLOUR] >= 0x80

    @property
    def needs_colour(self) -> bool:
        return self.data[_COLOUR] == 0xC0

    def under_boot_rom(self, boot_rom: bytes, rewritten: bytes | None = None) -> bytes:
        """Bank 0, as the CPU sees it at power-on."""
        data = rewritten or self.data
        seen = bytearray(boot_rom + data[len(boot_rom) : ROM_BANK_SIZE])
        seen[_HEADER_GAP] = data[_HEADER_GAP]
        return bytes(seen)

    @property
    def has_small_ram(self) -> bool:
        """The header names 2 KiB, though the machine is given a whole bank."""
        return self.data[_RAM_SIZE] == 1


def load_cartridge(rom: Source | Cartridge, layout: Layout, patch: Patches = None) -> Cartridge:
    """Load a path or bytes: a ROM, or an archive with one. docs/files.md has the rules."""
    if isinstance(rom, Cartridge):
        return rom if patch is None else load_cartridge(rom.data, layout, patch)
    content = read_start(rom, "ROM", MAX_ARCHIVE_SIZE + 1)
    data, name = unpack(content, name_of(rom, "ROM"), MAX_ROM_SIZE + 1)
    _refuse_other_files(data, name)
    if patch is not None:
        data, name = apply_patches(data, patch, MAX_ROM_SIZE), f"{name}, patched,"
        _refuse_other_files(data, name)
    if data[_TYPE] not in layout.cartridges:
        raise GbxError(
            f"{name} has cartridge type 0x{data[_TYPE]:02X}, whose mapper is not supported. "
            f"Use a Game Boy ROM with one of: {', '.join(layout.mappers)}."
        )
    data = _clean_image(data, name)
    cartridge = cartridge_of(data, cartridge_type(data), layout)
    _check_reach(cartridge, name)
    return cartridge


def cartridge_of(data: bytes, type_byte: int, layout: Layout) -> Cartridge:
    """Of an image in whole banks, just as it is."""
    kind = layout.cartridges[type_byte]
    ram_banks = _RAM_BANKS[data[_RAM_SIZE]]
    mapper = _mapper_variant(kind.mapper, data, ram_banks, layout)
    return Cartridge(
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


def cartridge_type(image: bytes) -> int:
    """The header's, unless that names no mapper and there are banks that need one.

    An MBC3 then serves both a game that selects them and one that never does.
    """
    return _MBC3 if image[_TYPE] == _NO_MAPPER and _has_banks_from(2, image) else image[_TYPE]


def load_boot_rom(boot_rom: Source, model: str | None = None) -> bytes:
    """One for that model, or for either."""
    data = read_start(boot_rom, "boot ROM", COLOUR_BOOT_ROM_SIZE + 1)
    name = name_of(boot_rom, "file")
    if len(data) not in (BOOT_ROM_SIZE, COLOUR_BOOT_ROM_SIZE):
        size = "longer" if len(data) > COLOUR_BOOT_ROM_SIZE else f"{len(data)} bytes long"
        raise GbxError(
            f"A boot ROM has {BOOT_ROM_SIZE} bytes, or for a Game Boy Color also "
            f"{COLOUR_BOOT_ROM_SIZE:,}. {name} is {size}. Give none to use the built-in one."
        )
    if model == CGB and len(data) == BOOT_ROM_SIZE and not data.endswith(_COLOUR_HAND_OVER):
        raise GbxError(
            f"{name} is a DMG's boot ROM, and the model is the Game Boy Color. "
            "Give a colour one, or none to use the built-in one."
        )
    if model not in (CGB, None) and len(data) == COLOUR_BOOT_ROM_SIZE:
        remedy = f"Pass model={CGB!r}, or give a DMG one, which has {BOOT_ROM_SIZE} bytes."
        raise ArgumentError(f"{name} is a Game Boy Color's boot ROM.", remedy, CGB)
    return data


def _warn(message: str) -> None:
    warnings.warn(message, RomWarning, stacklevel=2)


def _has_banks_from(bank: int, data: bytes) -> bool:
    """Other than filler and repeats."""
    beyond = data[bank * ROM_BANK_SIZE :]
    return bool(beyond.strip(b"\x00\xff")) and not data.startswith(beyond)


def _check_reach(cartridge: Cartridge, name: str) -> None:
    """It runs as that mapper would run it, but its author may have meant another."""
    rom_banks, ram_banks = cartridge.reach
    if _has_banks_from(rom_banks, cartridge.data):
        beyond = f"{cartridge.rom_banks} banks of ROM, of which it reaches {rom_banks}"
    elif cartridge.ram_banks > ram_banks:
        beyond = f"{cartridge.ram_banks} banks of RAM, of which it reaches {ram_banks}"
    else:
        return
    _warn(
        f"{name} has the mapper {cartridge.mapper} in its header, and {beyond}. "
        "If it needs them all, correct the cartridge type at 0x0147."
    )


def _refuse_other_files(data: bytes, name: str) -> None:
    refuse_lookalike(data, name, len(data) >= _HEADER_END and _has_right_checksum(data))
    if len(data) > MAX_ROM_SIZE:
        raise GbxError(
            f"{name} is over the limit of {MAX_ROM_SIZE // MIB} MiB for a ROM. "
            "Check that it is a Game Boy ROM."
        )
    if len(data) < _HEADER_END:
        raise GbxError(
            f"{name} is cut off: its {len(data)} bytes are too short for a header. "
            "Download or copy it again."
        )


def _has_right_checksum(data: bytes) -> bool:
    return _header_checksum(data) == data[_HEADER_CHECKSUM]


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
        raise GbxError(f"{name} is no ROM, or is cut off: {sizes}. Download or copy it again.")
    if not _is_summed_with_padding(data, size):
        how = "as it is" if is_whole_chip else "padded"
        _warn(f"{name} may be cut off: {sizes}. It loads {how}. If so, download or copy it again.")
    return data if is_whole_chip else data.ljust(size, b"\xff")


def _has_plausible_header(data: bytes) -> bool:
    has_sizes = data[_ROM_SIZE] in _ROM_BANKS and data[_RAM_SIZE] in _RAM_BANKS
    is_sound = _has_right_checksum(data) or bool(_JUMP.match(data, _ENTRY))
    return data.startswith(LOGO_START, LOGO_AT) or (has_sizes and is_sound)


def _declared_size(data: bytes) -> int:
    """The header's size. An unknown size byte stands for the file's, up to a power of two."""
    banks = _ROM_BANKS.get(data[_ROM_SIZE])
    return banks * ROM_BANK_SIZE if banks else 1 << (max(len(data), 0x8000) - 1).bit_length()


def _with_header_mended(data: bytes) -> bytes:
    """A real boot ROM locks up on a wrong checksum, and PyBoy refuses it."""
    if _has_right_checksum(data):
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
        if _is_surplus(data, size):
            return data[:size]
        size = 1 << size.bit_length()
    return data + b"\xff" * (-len(data) % ROM_BANK_SIZE)


def _is_surplus(data: bytes, size: int) -> bool:
    """Whether all that follows `size` bytes is no part of the cartridge."""
    rest = data[size:]
    if data.startswith(rest) or not rest.strip(b"\x00\xff") or _is_summed(data[:size]):
        return True
    is_filler = not rest.strip(rest[:1])
    if len(rest) >= ROM_BANK_SIZE:
        return is_filler
    # It is a last bank with no padding, or what a download or an emulator has added.
    is_added = is_filler or TEXT.fullmatch(rest) or _GBX_FOOTER.fullmatch(rest)
    return bool(is_added) and not _is_summed_with_padding(data, 1 << size.bit_length())


def _is_summed_with_padding(data: bytes, size: int) -> bool:
    """As a linker sums an image whose padding, to a whole bank or to `size`, it leaves out."""
    lengths = -len(data) % ROM_BANK_SIZE, size - len(data)
    return _is_summed(data) or any(_is_summed(data, 0xFF * length) for length in lengths)


def _is_summed(image: bytes, more: int = 0) -> bool:
    """Whether the header's checksum of the whole ROM covers just this much."""
    stored = image[_GLOBAL_CHECKSUM]
    total = int(np.frombuffer(image, np.uint8).sum(dtype=np.int64)) - sum(stored) + more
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


def build_for(cartridge: Cartridge, build: Build, model: str | None) -> Build:
    """That of the model, among those built with `build`. None keeps it, if the cartridge can."""
    if not isinstance(model, str | None):
        raise GbxError(f"model must be one of {', '.join(MODEL_CHOICES)}, not {model!r:.60}.")
    if model == AUTO:
        model = CGB if cartridge.allows_colour else DMG
    elif model is None and build.layout.model == DMG and cartridge.needs_colour:
        model = CGB
    if model == DMG and cartridge.needs_colour:
        cause = f"{cartridge.title or 'This ROM'} runs only on a Game Boy Color, not as {DMG!r}."
        raise ArgumentError(cause, f"Pass model={CGB!r}, or leave the model out.", CGB)
    return Build.open(build, model)
