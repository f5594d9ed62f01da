"""Battery saves: cartridge RAM as other emulators keep it in .sav files, and PyBoy in .ram."""

import struct
import time

import numpy as np

from gbx_common.errors import GbxError
from gbx_common.reading import MIB, Source, name_of, read_bytes
from gbxcule.abi import State
from gbxcule.files.cartridge import RAM_BANK_SIZE, Cartridge

_SMALL_RAM_SIZE = 2048
# MBC3's five clock registers, then the same as latched. The time of saving follows, in 4 or 8
# bytes, and is ignored here: the clock never looks at the wall.
_CLOCK = struct.Struct("<10I")
_READABLE_TRAILER_SIZES = (_CLOCK.size + 4, _CLOCK.size + 8)
# Other emulators each have a layout of their own.
_TRAILER_SIZES = range(12, 49, 2)


class SaveWarning(UserWarning):
    """A save that loads, though something about it is in doubt."""


def read_battery(save: Source, cartridge: Cartridge) -> State:
    """`cart_ram`, and the clock's fields if both the save and the cartridge have a clock."""
    _require_memory(cartridge)
    name = name_of(save, "battery save")
    data = read_bytes(save, "battery save", MIB)
    trailer_size = len(data) % 256 if len(data) % 256 in _TRAILER_SIZES else 0
    ram, trailer = data[: len(data) - trailer_size], data[len(data) - trailer_size :]
    own = cartridge.wiring.own_ram
    if own and len(ram) * 8 == own.cells * own.bits:  # several cells to a byte, the first lowest
        ram = bytes(byte >> shift for byte in ram for shift in range(0, 8, own.bits))
    if not data or not _fits(ram, cartridge):
        raise GbxError(
            f"{name} has {len(data):,} bytes, and this cartridge saves {_saved_size(cartridge):,}. "
            "Give the .sav or .ram file of this ROM, whole."
        )
    memory = np.zeros(cartridge.ram_size, np.uint8)
    memory[: len(ram)] = np.frombuffer(ram[: cartridge.ram_size], np.uint8)
    if own and len(ram) < RAM_BANK_SIZE:
        memory[: own.cells] |= 0xFF << own.bits & 0xFF
    clock = _read_clock(trailer, name) if trailer and cartridge.has_clock else {}
    return {"cart_ram": memory, **clock}


def battery_bytes(state: State, cartridge: Cartridge, kind: str = "sav") -> bytes:
    """A "sav" file for other emulators and flash carts, or a "ram" file for PyBoy."""
    _require_memory(cartridge)
    if kind not in ("sav", "ram"):
        raise GbxError(f"There is no battery save of the kind {kind!r}. Choose 'sav' or 'ram'.")
    ram = state["cart_ram"].tobytes()
    if kind == "ram":
        return ram
    return ram[: _saved_size(cartridge)] + (_clock_trailer(state) if cartridge.has_clock else b"")


def _require_memory(cartridge: Cartridge) -> None:
    if not (cartridge.has_ram or cartridge.has_battery or cartridge.wiring.own_ram):
        raise GbxError("This cartridge has no RAM, so it has no battery save. Use a snapshot.")


def _saved_size(cartridge: Cartridge) -> int:
    if cartridge.wiring.own_ram:
        return cartridge.wiring.own_ram.cells
    return cartridge.ram_size if cartridge.has_ram else 0


def _fits(ram: bytes, cartridge: Cartridge) -> bool:
    size = cartridge.ram_size
    if len(ram) > size:
        # Flash carts save more than the game has, as filler or as repeats.
        surplus = ram[size:]
        is_padding = not surplus.strip(b"\x00\xff") or ram.startswith(surplus)
        return is_padding and len(ram) % RAM_BANK_SIZE == 0
    small = _SMALL_RAM_SIZE if cartridge.has_small_ram else size
    return len(ram) in (size, small, _saved_size(cartridge))


def _read_clock(trailer: bytes, name: str) -> State:
    # Seconds, minutes and hours are a byte each, or this is some other layout.
    if len(trailer) not in _READABLE_TRAILER_SIZES or max(_CLOCK.unpack_from(trailer)[:3]) > 0xFF:
        raise GbxError(
            f"{name} ends in a {len(trailer)}-byte clock of an unknown layout. Save it with BGB, "
            f"SameBoy or mGBA, or to load its RAM alone, cut those {len(trailer)} bytes off."
        )
    seconds, minutes, hours, day, control, *latched = _CLOCK.unpack_from(trailer)
    masks = (0x3F, 0x3F, 0x1F, 0xFF, 0x01)
    latched = [value & mask for value, mask in zip(latched, masks, strict=True)]
    return {
        "rtc_seconds": np.array(seconds & 0x3F, np.uint8),
        "rtc_minutes": np.array(minutes & 0x3F, np.uint8),
        "rtc_hours": np.array(hours & 0x1F, np.uint8),
        "rtc_days": np.array((control & 1) << 8 | day & 0xFF, np.uint16),
        "rtc_halted": np.array(control >> 6 & 1, np.uint8),
        "rtc_carry": np.array(control >> 7 & 1, np.uint8),
        "rtc_cycles": np.array(0, np.int32),
        "rtc_latched": np.array([*latched, 0, 0, 0], np.uint8),
    }


def _clock_trailer(state: State) -> bytes:
    days = int(state["rtc_days"])
    flags = int(state["rtc_halted"]) << 6 | int(state["rtc_carry"]) << 7
    running = [int(state[f"rtc_{unit}"]) for unit in ("seconds", "minutes", "hours")]
    *latched, latched_control = state["rtc_latched"][:5].tolist()
    registers = [*running, days & 0xFF, days >> 8 | flags, *latched, latched_control | flags]
    # Other emulators add the time since this stamp to the clock.
    return _CLOCK.pack(*registers) + struct.pack("<Q", int(time.time()))
