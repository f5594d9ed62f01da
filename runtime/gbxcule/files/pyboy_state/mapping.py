"""What a machine and a PyBoy state have in common, for reading, writing and comparing them."""

import numpy as np

from gbxcule.abi import State
from gbxcule.files.cartridge import ROM_BANK_SIZE, Cartridge
from gbxcule.files.pyboy_state.record import Record
from gbxcule.files.pyboy_state.sound import LASTING_BITS

FRAME_CYCLES = 70224
EI = 0xFB

# Values of `lcd_change`.
ENTER_HBLANK, VBLANK_LINE, ENTER_SEARCH, ENTER_DRAWING, ADVANCE_LY = range(5)
# `blank_shade` when the LCD shows a picture.
NOT_BLANK = 4

FLAG_BITS = {"zf": 7, "nf": 6, "hf": 5, "cf": 4}
# These have the same name and meaning in the record and in the machine, where both have them.
SHARED_FIELDS = (
    *("a", "bc", "de", "hl", "sp", "pc", "ime", "ei_delay", "halted", "int_enable", "int_flags"),
    *("boot_mapped", "dma_active", "dma_page", "dma_copied", "tima", "tma", "tac", "sc"),
    *("lcdc", "stat", "scy", "scx", "ly", "lyc", "bgp", "obp0", "obp1", "wy", "wx"),
    *("lcd_starting", "lcd_first_frame", "window_reached", "vram", "wram", "cart_ram"),
    *("rom_bank", "ram_bank", "ram_enabled", "mbc1_low", "mbc1_high", "mbc1_mode"),
    *("rtc_seconds", "rtc_minutes", "rtc_hours", "rtc_days", "rtc_halted", "rtc_carry"),
    *("rtc_cycles", "key0", "key1", "monochrome", "double_speed", "wram_bank", "vram_bank"),
    *("hdma_active", "hdma_length", "hdma_source", "hdma_target"),
)

# PyBoy does not save the others, or only as of when they were last used, as with the clock's.
_SAVED = {
    *(name for name in SHARED_FIELDS if not name.startswith("rtc_")),
    *(*FLAG_BITS, "cycles", "hram", "oam", "lcd_change", "lcd_next", "lcd_origin"),
    *("divider", "tima_reload", "buttons", "p1", "serial_next", "dma_start"),
    *("sound", "wave", "lengths", "channels_on", "wave_timer", "wave_position"),
    *("sequencer_next", "sequencer_step", "sequencer_stall", "div_was_reset"),
    *("sweep_on", "sweep_negated", "sweep_timer", "sweep_period", "sweep_check"),
    *("opri", "vblank_announced", "volumes", "envelope_timers", "palettes", "palette_indices"),
}

_FOLLOWING_THE_SEQUENCER = (
    *("sequencer_next", "sequencer_step", "sequencer_stall", "channels_on", "lengths", "volumes"),
    *("envelope_timers", "sweep_negated", "sweep_timer", "sweep_period", "sweep_check"),
    *("wave_timer", "wave_position"),
)
_NR52 = 0x16


def code_at(address: int, state: Record, cartridge: Cartridge) -> int | None:
    """The byte at an address in ROM, WRAM or HRAM."""
    if address < 0x8000:
        bank = state["rom_bank"] % cartridge.rom_banks if address >= ROM_BANK_SIZE else 0
        is_boot_rom = state["boot_mapped"] and address < 0x100
        return None if is_boot_rom else cartridge.data[bank * ROM_BANK_SIZE + address % 0x4000]
    if 0xC000 <= address < 0xE000:
        is_banked = address >= 0xD000 and len(state["wram"]) > 0x2000
        bank = max(int(state["wram_bank"]), 1) if is_banked else 1
        return int(state["wram"][address - 0xC000 + (bank - 1) * 0x1000])
    return int(state["hram"][address - 0xFF80]) if 0xFF80 <= address < 0xFFFF else None


def comparable(state: State) -> State:
    """The fields that version 29 holds exactly, with zero for those of idle devices.

    Apply it to a machine and to `parse_state`'s result: the two are equal if PyBoy agrees.
    The screen is left out, since PyBoy's also changes in frames that are not drawn.
    """
    idle = []
    if state["lcdc"] < 0x80 or state["lcd_starting"]:
        idle += ["lcd_change", "window_reached"]
    if not state["dma_active"]:
        idle += ["dma_copied", "dma_start"]
    if state["sc"] & 0x81 != 0x81:
        idle += ["serial_next"]
    if not state["channels_on"] & 4:
        idle += ["wave_timer", "wave_position"]
    if "monochrome" in state:
        state = state | _in_colour(state)
    kept = {name: value for name, value in state.items() if name in _SAVED}
    kept |= {name: np.zeros_like(state[name]) for name in idle}
    return kept | {"sound": state["sound"] & LASTING_BITS, "hram": state["hram"][:-1]}


def _in_colour(state: State) -> State:
    is_playing = state["channels_on"] >> np.arange(4, dtype=np.uint8) & 1
    fields = {name: state[name] * is_playing for name in ("volumes", "envelope_timers")}
    unknown: list[str] = []
    if state["monochrome"]:  # Then PyBoy does not save these.
        fields["vram"] = state["vram"][:0x2000]
        unknown += ["vram_bank", "palettes", "palette_indices"]
    # Then a write to NR52 may have left the sequencer under a line off: see docs/accuracy.md.
    if state["sequencer_stall"] or not state["sound"][_NR52]:
        unknown += _FOLLOWING_THE_SEQUENCER
    return fields | {name: np.zeros_like(state[name]) for name in unknown}
