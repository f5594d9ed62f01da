"""From one machine to a save state that PyBoy 2.8.1 opens."""

import numpy as np

from gbxcule.abi.layout import State
from gbxcule.files.cartridge import Cartridge
from gbxcule.files.pyboy_state import mapping
from gbxcule.files.pyboy_state.colour import write_colour
from gbxcule.files.pyboy_state.pixels import (
    Pixels,
    blank_in_colour,
    from_colour_picture,
    from_shades,
)
from gbxcule.files.pyboy_state.record import NEWEST, PyBoyStateError, Record, Shape, pack
from gbxcule.files.pyboy_state.sound import SAMPLES_PER_FRAME, write_sound

_NEVER = 1 << 31
_TIMER_PERIODS = (1024, 16, 64, 256)
# PyBoy adds the wall time since saving to the cartridge clock, but none from the future.
_FAR_FUTURE = float(1 << 40)


def export_state(state: State, cartridge: Cartridge) -> bytes:
    """Version 29, for a PyBoy of the same model at its default sample rate."""
    values = {name: array if array.ndim else int(array) for name, array in state.items()}
    record = _record(values, cartridge)
    shape = Shape.of(NEWEST, cartridge)._replace(samples=SAMPLES_PER_FRAME)
    if "pixels" in values:
        record |= write_colour(values, record)
        shape = shape._replace(is_colour=True, has_palettes=not values["monochrome"])
    return pack(record, shape)


def _record(state: Record, cartridge: Cartridge) -> Record:
    dma_start = state["dma_start"] if state["dma_active"] else 0
    # On loading, PyBoy adds the CPU's whole cycle count to the cartridge clock: start it anew.
    now = max(0 if cartridge.has_clock else state["cycles"], -dma_start)
    return {
        "version": NEWEST,
        **{name: state[name] for name in mapping.SHARED_FIELDS},
        **dict.fromkeys(("cycles", "lcd_seen", "timer_seen", "serial_seen"), now),
        "dma_began": now + dma_start,
        **_processor(state, cartridge),
        **_lcd(state),
        "pixels": _pixels(state),
        **write_sound(state, now),
        **_timer(state),
        **_cartridge(state, cartridge),
        **_ports(state),
    }


def _processor(state: Record, cartridge: Cartridge) -> Record:
    record = {
        "f": sum(state[flag] << bit for flag, bit in mapping.FLAG_BITS.items()),
        "b": state["bc"] >> 8,
        "c": state["bc"] & 0xFF,
        "d": state["de"] >> 8,
        "e": state["de"] & 0xFF,
        "hram": state["hram"][:-1],
    }
    # The file cannot say that the interrupt is to return to this HALT. It will, from a PC on
    # the EI before it, because waking adds one.
    before = (state["pc"] - 1) & 0xFFFF
    is_repeating = state["halted"] and state["halt_repeats"]
    if is_repeating and mapping.code_at(before, state, cartridge) == mapping.EI:
        record["pc"] = before
    return record


def _lcd(state: Record) -> Record:
    clock = -state["lcd_origin"]
    change = state["lcd_change"]
    return {
        "sprites": state["oam"][:0xA0],
        "after_sprites": state["oam"][0xA0:],
        "sprite_priority": 0xFF,
        "line_registers": [*(state[n] for n in ("scx", "scy", "wx", "wy")), state["lcdc"] & 0x10],
        "frame_done": 1,
        "lcd_clock": clock,
        "lcd_target": clock + state["lcd_next"],
        "next_mode": mapping.ENTER_SEARCH if change == mapping.ADVANCE_LY else change,
        "lcd_phase": {mapping.ADVANCE_LY: 1, mapping.ENTER_SEARCH: 2}.get(change, 0),
    }


def _pixels(state: Record) -> Pixels:
    is_blank = state["blank_shade"] != mapping.NOT_BLANK
    if "pixels" in state:
        return blank_in_colour(state["blank_shade"]) if is_blank else from_colour_picture(state)
    screen = state["screen"]
    return from_shades(np.full_like(screen, state["blank_shade"]) if is_blank else screen)


def _timer(state: Record) -> Record:
    left = state["tima_reload"]
    phase, counter = (1, left - 4) if left > 4 else (2 if left else 0, left)
    deadline = _NEVER
    if state["tac"] & 4:
        period = _TIMER_PERIODS[state["tac"] & 3]
        overflow = (0x100 - state["tima"]) * period - state["divider"] % period
        deadline = min(overflow, counter) if phase == 1 else overflow
    return {
        "div": state["divider"] >> 8,
        "div_counter": state["divider"],
        "reload_phase": phase,
        "reload_counter": counter,
        "timer_deadline": deadline,
    }


def _cartridge(state: Record, cartridge: Cartridge) -> Record:
    if state["rom_bank"] > 0xFF:
        raise PyBoyStateError(
            f"This machine has ROM bank {state['rom_bank']} mapped, and a PyBoy state can name "
            "none above 255. Export it at another moment, or save a snapshot."
        )
    record: Record = {}
    if cartridge.has_clock:
        record |= {name: state[name] for name in mapping.CLOCK_FIELDS}
        record |= {"rtc_halted_again": state["rtc_halted"], "rtc_carry_again": state["rtc_carry"]}
        record |= dict.fromkeys(("rtc_epoch", "rtc_saved_at"), _FAR_FUTURE)
    if cartridge.mapper.startswith("mbc1"):
        record |= {name: state[name] for name in mapping.MBC1_FIELDS}
    elif cartridge.mapper == "mbc5":
        record["has_rumble"] = cartridge.has_rumble
    elif cartridge.mapper == "no_mapper":
        record["ram_enabled"] = cartridge.has_ram
    return record


def _ports(state: Record) -> Record:
    is_sending = state["sc"] & 0x81 == 0x81
    clock = state["cycles"]
    return {
        "io": [state["p1"], *bytes(0x4B)],
        "directions_up": ~state["buttons"] & 15,
        "actions_up": ~state["buttons"] >> 4 & 15,
        "sb": 0xFF,
        "serial_running": is_sending,
        "serial_internal": state["sc"] & 1,
        "serial_deadline": state["serial_next"] if is_sending else _NEVER,
        "serial_clock": clock,
        "serial_target": clock + state["serial_next"] if is_sending else _NEVER,
        "sgb_settings": [0, 0, 1, 0, 0, 0, 0],
        "sgb_pads": 0xFF,
    }
