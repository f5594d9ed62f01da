"""Where each value lies in a PyBoy save state, for every released version.

A state is one flat little-endian record with no names, lengths or checksum. Its shape depends on
the version in its first byte, the cartridge, and the length of the sound buffer.
"""

import functools
import io
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from gbx_common.errors import GbxError
from gbx_common.reading import MIB, Source, read_bytes
from gbxcule.files.cartridge import Cartridge

NEWEST = 29
VERSIONS = (7, 8, 9, 10, 11, 12, 14, 15, 17, NEWEST)

_MAX_SIZE = 4 * MIB
_KIND = "PyBoy state"

Record = dict[str, Any]
Entry = tuple[str, str]


class Shape(NamedTuple):
    """Everything that moves a value within the record."""

    version: int
    mapper: str
    ram_size: int
    has_clock: bool
    has_rumble: bool
    samples: int = 0
    # PyBoy 2.7.0 added this byte to version 15 without raising the number.
    has_nr50: bool = True
    is_colour: bool = False
    # Once the boot ROM has chosen the DMG's way of drawing, newer versions leave these out.
    has_palettes: bool = False

    @classmethod
    def of(cls, version: int, cartridge: Cartridge) -> "Shape":
        hardware = cartridge.mapper, cartridge.ram_size, cartridge.has_clock, cartridge.has_rumble
        return cls(version, *hardware)


def read_state_file(state: Source | BinaryIO) -> bytes:
    """The bytes of a path, of bytes, or of the open file that PyBoy's own calls take."""
    if isinstance(state, io.BytesIO):
        state = state.getvalue()
    elif isinstance(state, io.BufferedIOBase) and state.readable():
        state = state.read(_MAX_SIZE + 1)
    return read_bytes(state, _KIND, _MAX_SIZE)  # type: ignore[arg-type]


def shape_of(data: bytes, cartridge: Cartridge) -> Shape:
    """Of the state that these bytes start with."""
    shape = Shape.of(_version(data), cartridge)
    if is_colour_state(data):
        shape = shape._replace(is_colour=True)
        shape = shape._replace(has_palettes=_peek(data, shape, "lcd_is_colour") == 1)
    shape = shape._replace(samples=min(_peek(data, shape, "samples_per_frame"), 1 << 16))
    if shape.version == 15 and len(data) < dtype_of(shape).itemsize:
        shape = shape._replace(has_nr50=False)
    return shape


def unpack(data: bytes, cartridge: Cartridge) -> Record:
    """The state's values by name: ints, floats, and arrays that are views of `data`."""
    shape = shape_of(data, cartridge)
    dtype = dtype_of(shape)
    if len(data) != dtype.itemsize:
        raise GbxError(
            f"The PyBoy state has {len(data):,} bytes, and version {shape.version} with this "
            f"cartridge has {dtype.itemsize:,}. It is cut off, damaged or from another ROM: "
            "give the whole file, and the ROM that it was saved with."
        )
    return dict(zip(dtype.names or (), np.frombuffer(data, dtype)[0].item(), strict=True))


def is_colour_state(data: bytes) -> bool:
    """Whether it was saved as a Game Boy Color, which it says before anything of its cartridge."""
    return _peek(data, Shape(_version(data), "", 0, False, False), "is_colour") == 1


def pack(record: Record, shape: Shape) -> bytes:
    """A state with those of these values that its shape has, and zero for every other."""
    packed = np.zeros((), dtype_of(shape))
    for name in record.keys() & (packed.dtype.names or ()):
        packed[name] = record[name]
    return packed.tobytes()


@functools.lru_cache(maxsize=64)
def dtype_of(shape: Shape) -> np.dtype[np.void]:
    parts = (_processor, _lcd, _sound, _picture, _memory, _timer, _cartridge, _ports)
    return np.dtype([entry for part in parts for entry in part(shape)])


def _version(data: bytes) -> int:
    if not data:
        raise GbxError("The PyBoy state is empty. Save or copy it again.")
    if len(data) < 2 or data[1] > 1:
        raise GbxError("This is not a PyBoy state. Give a file from PyBoy's save_state.")
    if data[0] not in VERSIONS:
        age = "newer than this release knows" if data[0] > NEWEST else "not supported"
        raise GbxError(
            f"PyBoy state version {data[0]} is {age}, or the file is no PyBoy state. "
            f"Give one of version {', '.join(map(str, VERSIONS))} (PyBoy 1.4.1 to 2.8.1)."
        )
    return data[0]


def _peek(data: bytes, shape: Shape, name: str) -> int:
    """A value that lies before the sound buffer, or 0 if this version or file lacks it."""
    fields = dtype_of(shape).fields
    if fields is None or name not in fields:
        return 0
    dtype, offset = fields[name][:2]
    return int.from_bytes(data[offset : offset + dtype.itemsize], "little")


def _all(kind: str, names: str, present: bool = True, prefix: str = "") -> list[Entry]:
    return [(prefix + name, kind) for name in names.split()] if present else []


_bytes = functools.partial(_all, "u1")
_words = functools.partial(_all, "<u2")
_longs = functools.partial(_all, "<i8")
_doubles = functools.partial(_all, "<f8")


def _block(name: str, size: int, present: bool = True) -> list[Entry]:
    return _all(f"({size},)u1", name, present)


def _processor(shape: Shape) -> Iterator[Entry]:
    version = shape.version
    yield from _bytes("version boot_mapped")
    yield from _bytes("key0", version >= 17)
    yield from _bytes("key1 double_speed is_colour", version >= 8)
    if shape.is_colour:
        yield from _block("hdma_ports", 4) + _bytes("hdma_length")
        yield from _bytes("hdma_unused", version == 8)
        yield from _bytes("hdma_active") + _words("hdma_source hdma_target")
    yield from _bytes("a f") + _all(">u2", "bc de") + _words("hl sp pc") + _bytes("ime")
    yield from _bytes("ei_delay", version == NEWEST)
    yield from _bytes("halted stopped int_enable")
    yield from _bytes("int_queued int_flags", version >= 8)
    yield from _longs("cycles", version >= 12)
    if version == NEWEST:
        yield from _bytes("dma_active dma_reading dma_page dma_copied") + _longs("dma_began")


def _lcd(shape: Shape) -> Iterator[Entry]:
    version = shape.version
    yield from _block("vram", 0x2000) + _block("sprites", 0xA0)
    yield from _bytes("lcdc bgp obp0 obp1 stat ly lyc scy scx wy wx")
    yield from _bytes("sprite_priority", version >= 17)
    yield from _all("(144,5)u1", "line_registers", version >= 11)
    if version >= 8:
        yield from _bytes("lcd_is_colour")
        yield from _bytes("lcd_left_colour", version >= 17)
        yield from _bytes("lcd_speed")
        yield from _bytes("frame_done lcd_first_frame lcd_starting", version >= 14)
        yield from _longs("lcd_seen", version >= 12)
        yield from _longs("lcd_clock lcd_target") + _bytes("next_mode")
        yield from _bytes("lcd_phase", version == NEWEST)
    if shape.has_palettes:
        yield from _block("vram1", 0x2000) + _bytes("vram_bank")
        for kind in ("background", "sprite"):
            yield from _bytes(f"{kind}_index") + _block(f"{kind}_index_parts", 3)
            yield f"{kind}_palettes", "(8,)<u8"


def _sound(shape: Shape) -> Iterator[Entry]:
    if shape.version < 14:
        return
    is_newest = shape.version == NEWEST
    yield from _longs("samples_made samples_per_frame") + _doubles("cycles_per_sample")
    yield from _block("samples", 2 * (shape.samples + 1)) + _bytes("sound_speed")
    yield from _doubles("sample_target sequencer_target")
    yield from _longs("sound_deadline sound_clock sound_seen sequencer_stall sequencer_step")
    yield from _bytes("div_was_reset", is_newest)
    yield from _bytes("sound_power sampling_off") + _block("panning", 8)
    yield from _bytes("nr50", shape.version >= 15 and shape.has_nr50)
    yield from _pulse_channel("ch1_", is_newest)
    yield from _bytes("sweep_pace sweep_down sweep_shift") + _longs("sweep_timer")
    if is_newest:
        yield from _longs("sweep_check sweep_delay sweep_hold") + _bytes("sweep_negated")
    yield from _bytes("sweep_on") + _longs("sweep_period")
    yield from _pulse_channel("ch2_", is_newest)
    yield from _wave_channel("ch3_", is_newest)
    yield from _noise_channel("ch4_", is_newest)


def _pulse_channel(prefix: str, is_newest: bool) -> Iterator[Entry]:
    yield from _bytes("duty first_length first_volume louder envelope_pace", prefix=prefix)
    yield from _words("period", prefix=prefix) + _bytes("timed on", prefix=prefix)
    yield from _longs("length envelope_timer timer step_cycles position volume", prefix=prefix)
    yield from _bytes("muted next_duty duty_pending", is_newest, prefix)


def _wave_channel(prefix: str, is_newest: bool) -> Iterator[Entry]:
    yield from _block("wave", 16) + _bytes("dac first_length level", prefix=prefix)
    yield from _words("period", prefix=prefix) + _bytes("timed on", prefix=prefix)
    yield from _longs("length timer step_cycles position", prefix=prefix)
    yield from _bytes("muted", is_newest, prefix) + _longs("volume_shift", prefix=prefix)
    yield from _bytes("reading restarting", is_newest, prefix) + _longs("sample", is_newest, prefix)


def _noise_channel(prefix: str, is_newest: bool) -> Iterator[Entry]:
    yield from _bytes("first_length first_volume louder envelope_pace", prefix=prefix)
    yield from _bytes("shift narrow divisor timed on", prefix=prefix)
    yield from _longs("length timer envelope_timer step_cycles bits taps volume", prefix=prefix)
    yield from _longs("counter countdown alignment", is_newest, prefix)
    yield from _bytes("counting", is_newest, prefix)


def _picture(shape: Shape) -> Iterator[Entry]:
    yield from _all("(144,5)u1", "line_registers", shape.version < 11)
    yield "pixels", "(144,160,5)u1" if shape.version >= 10 else "(144,160,4)u1"
    yield from _bytes("window_reached", shape.version == NEWEST)


def _memory(shape: Shape) -> Iterator[Entry]:
    yield from _block("wram", 0x8000 if shape.is_colour else 0x2000)
    yield from _block("after_sprites", 0x60)
    yield from _block("io", 0x4C) + _block("hram", 0x7F)
    yield from _block("colour_io", 1 if shape.version >= 17 else 0x34)


def _timer(shape: Shape) -> Iterator[Entry]:
    yield from _bytes("div tima") + _words("div_counter reload_counter") + _bytes("tma tac")
    yield from _bytes("reload_phase", shape.version == NEWEST)
    yield from _longs("timer_seen", shape.version >= 12)
    yield from _longs("timer_deadline", shape.version >= 14)


def _cartridge(shape: Shape) -> Iterator[Entry]:
    yield from _bytes("rom_bank ram_bank ram_enabled mbc1_mode")
    yield from _block("cart_ram", shape.ram_size)
    if shape.has_clock:
        yield "rtc_epoch", "<f8" if shape.version >= 14 else "<f4"
        yield from _bytes("rtc_halted rtc_carry")
    if shape.has_clock and shape.version == NEWEST:
        yield from _bytes("rtc_seconds rtc_minutes rtc_hours") + _words("rtc_days")
        yield from _bytes("rtc_halted_again rtc_carry_again")
        yield from _longs("rtc_cycles") + _doubles("rtc_saved_at")
    yield from _bytes("mbc1_low mbc1_high", shape.mapper.startswith("mbc1"))
    if shape.mapper == "mbc5" and shape.version == NEWEST:
        yield from _bytes("has_rumble") + _bytes("rumbling", shape.has_rumble)


def _ports(shape: Shape) -> Iterator[Entry]:
    yield from _bytes("directions_up actions_up")
    if shape.version >= 15:
        yield from _bytes("sb sc serial_running serial_internal")
        yield from _longs("serial_seen serial_deadline serial_clock serial_target")
    if shape.version == NEWEST:
        yield from _block("sgb_settings", 7) + _block("sgb_pads", 4) + _block("sgb_border", 0x2880)
