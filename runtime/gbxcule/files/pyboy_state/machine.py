"""From a PyBoy save state to one machine, and back. Each part's reading is beside its writing."""

from typing import Any

import numpy as np

from gbx_common.errors import ArgumentError, GbxError
from gbxcule.abi import Field, Layout, State
from gbxcule.files.cartridge import Cartridge
from gbxcule.files.pyboy_state import mapping
from gbxcule.files.pyboy_state.colour import read_colour, read_outputs, write_colour
from gbxcule.files.pyboy_state.ownership import sign_of_another_game
from gbxcule.files.pyboy_state.pixels import to_colour_picture, to_shades, write_pixels
from gbxcule.files.pyboy_state.record import NEWEST, Record, Shape, is_colour_state, pack, unpack
from gbxcule.files.pyboy_state.sound import SAMPLES_PER_FRAME, read_sound, write_sound
from gbxcule.files.pyboy_state.upgrade import upgrade

_OLD_SVBK = 0x70 - 0x4C  # where older versions kept it, among the registers from FF4C on
_NEVER = 1 << 31
_TIMER_PERIODS = (1024, 16, 64, 256)
# PyBoy adds the wall time since saving to the cartridge clock, but none from the future.
_FAR_FUTURE = float(1 << 40)


def parse_state(
    data: bytes,
    cartridge: Cartridge,
    layout: Layout,
    is_own: bool = False,
    with_picture: bool = True,
) -> State:
    """The machine in a save state. Fields that PyBoy does not save are as at power-on.

    It is refused if it shows a sign of another game, unless it is known that it `is_own`.
    """
    is_colour = is_colour_state(data)
    _check_model(is_colour, layout)
    record = unpack(data, cartridge)
    record["monochrome"] = record.get("lcd_left_colour", not cartridge.allows_colour)
    record["wram_bank"] = int(record["colour_io"][0 if record["version"] >= 17 else _OLD_SVBK]) & 7
    is_old = record["version"] < NEWEST
    if is_old:
        record = upgrade(record, cartridge)
    if record["rom_bank"] >= cartridge.rom_banks:
        raise GbxError(
            f"The PyBoy state has ROM bank {record['rom_bank']} mapped, and this cartridge has "
            f"{cartridge.rom_banks}. Give the ROM that it was saved with."
        )
    values = {name: record[name] for name in mapping.SHARED_FIELDS if name in record}
    values |= _read_processor(record, cartridge) | _read_lcd(record) | _read_devices(record)
    if "mbc1_low" in record:
        values["ram_bank"] = 0  # MBC1 works its RAM bank out at each access.
    if cartridge.mapper == "no_mapper":
        values["ram_enabled"] = cartridge.has_ram
    sound = read_sound(record)
    if is_colour:
        values |= read_colour(record, values)
        values |= to_colour_picture(record["pixels"]) if with_picture else {}
        sound |= read_outputs(record)

    state = layout.power_on(cartridge.ram_size)
    for name, value in (values | sound).items():
        if field := layout.fields.get(name):  # a DMG's state has some of colour's
            # Older versions let some sound counters run on past their ends.
            is_loose = is_old and name in sound
            value = np.clip(value, field.low, field.high) if is_loose else value
            state[name] = _checked(value, field)
    if is_colour:
        state["sequencer_next"] <<= state["double_speed"]
        del state["screen"]  # It follows from the pixels.
    elif with_picture:
        state["screen"] = to_shades(record["pixels"])
    if not is_own and (sign := sign_of_another_game(state, cartridge)):
        raise GbxError(
            f"The PyBoy state is another game's, or another version's: {sign}. "
            "Give the ROM that it was saved with."
        )
    return state


def _check_model(is_colour: bool, layout: Layout) -> None:
    if is_colour != (layout.model == "cgb"):
        name, model = ("a Game Boy Color", "cgb") if is_colour else ("an original Game Boy", "dmg")
        cause = f"The PyBoy state was saved as {name}, and the model here is {layout.model!r}."
        raise ArgumentError(cause, f"Pass model={model!r}.", model)


def _checked(value: Any, field: Field) -> np.ndarray[Any, Any]:
    """The value as the field's own array. Blocks of memory are unsigned, and any bits are valid."""
    if field.high == 1 and field.count is None:
        value = bool(value)
    if not isinstance(value, np.ndarray) or value.dtype.kind != "u":
        for item in value if isinstance(value, list | np.ndarray) else [value]:
            if not field.low <= item <= field.high:
                raise GbxError(
                    f"The PyBoy state is damaged or from another ROM: it makes {field.name} "
                    f"{item}, outside {field.low} to {field.high}. Save or copy it again."
                )
    return np.array(value, field.dtype)


def export_state(state: State, cartridge: Cartridge, **known: Any) -> bytes:
    """Version 29, for a PyBoy of the same model at its default sample rate.

    The caller may have `known` some of the record's values, which a machine does not keep.
    """
    values = {name: array if array.ndim else int(array) for name, array in state.items()}
    record = _record(values, cartridge)
    shape = Shape.of(NEWEST, cartridge)._replace(samples=SAMPLES_PER_FRAME)
    if "pixels" in values:
        record |= write_colour(values, record)
        shape = shape._replace(is_colour=True, has_palettes=not values["monochrome"])
    return pack(record | known, shape)


def _record(state: Record, cartridge: Cartridge) -> Record:
    dma_start = state["dma_start"] if state["dma_active"] else 0
    # On loading, PyBoy adds the CPU's whole cycle count to the cartridge clock: start it anew.
    now = max(0 if cartridge.has_clock else state["cycles"], -dma_start)
    return {
        "version": NEWEST,
        **{name: state[name] for name in mapping.SHARED_FIELDS if name in state},
        **dict.fromkeys(("cycles", "lcd_seen", "timer_seen", "serial_seen"), now),
        "dma_began": now + dma_start,
        **_write_processor(state, cartridge),
        **_write_lcd(state),
        "pixels": write_pixels(state),
        **write_sound(state, now),
        **_write_devices(state),
        **_write_cartridge(state, cartridge),
    }


def _read_processor(record: Record, cartridge: Cartridge) -> Record:
    values = {flag: record["f"] >> bit & 1 for flag, bit in mapping.FLAG_BITS.items()}
    if record["halted"] and mapping.code_at(record["pc"], record, cartridge) == mapping.EI:
        # Only `export_state` leaves a halted PC there.
        values |= {"pc": record["pc"] + 1, "halt_repeats": 1}
    return values | {
        # The two agree, unless `export_state` set the CPU's count back.
        "cycles": max(record["cycles"], record["serial_clock"]),
        "hram": np.append(record["hram"], np.uint8(0)),
    }


def _write_processor(state: Record, cartridge: Cartridge) -> Record:
    record = {
        "f": sum(state[flag] << bit for flag, bit in mapping.FLAG_BITS.items()),
        "hram": state["hram"][:-1],
    }
    # The file cannot say that the interrupt is to return to this HALT. It will, from a PC on
    # the EI before it, because waking adds one.
    before = (state["pc"] - 1) & 0xFFFF
    is_repeating = state["halted"] and state["halt_repeats"]
    if is_repeating and mapping.code_at(before, state, cartridge) == mapping.EI:
        record["pc"] = before
    return record


def _read_lcd(record: Record) -> Record:
    return {
        "lcd_change": mapping.ADVANCE_LY if record["lcd_phase"] == 1 else record["next_mode"],
        "lcd_next": record["lcd_target"] - record["lcd_clock"],
        "lcd_origin": -record["lcd_clock"],
        "blank_shade": mapping.NOT_BLANK,
        "oam": np.concatenate([record["sprites"], record["after_sprites"]]),
    }


def _write_lcd(state: Record) -> Record:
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


def _read_devices(record: Record) -> Record:
    reload_left = {1: 4 + record["reload_counter"], 2: record["reload_counter"]}
    is_sending = record["sc"] & 0x81 == 0x81
    return {
        "divider": record["div"] << 8 | record["div_counter"] & 0xFF,
        "tima_reload": reload_left.get(record["reload_phase"], 0),
        "buttons": ~(record["actions_up"] << 4 | record["directions_up"] & 15) & 0xFF,
        "p1": int(record["io"][0]),
        "serial_next": record["serial_target"] - record["serial_clock"] if is_sending else 0,
        "dma_start": record["dma_began"] - record["cycles"] if record["dma_active"] else 0,
    }


def _write_devices(state: Record) -> Record:
    left = state["tima_reload"]
    phase, counter = (1, left - 4) if left > 4 else (2 if left else 0, left)
    deadline = _NEVER
    if state["tac"] & 4:
        period = _TIMER_PERIODS[state["tac"] & 3]
        overflow = (0x100 - state["tima"]) * period - state["divider"] % period
        deadline = min(overflow, counter) if phase == 1 else overflow
    is_sending = state["sc"] & 0x81 == 0x81
    clock = state["cycles"]
    return {
        "div": state["divider"] >> 8,
        "div_counter": state["divider"],
        "reload_phase": phase,
        "reload_counter": counter,
        "timer_deadline": deadline,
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


def _write_cartridge(state: Record, cartridge: Cartridge) -> Record:
    if state["rom_bank"] > 0xFF:
        raise GbxError(
            f"This machine has ROM bank {state['rom_bank']} mapped, and a PyBoy state can name "
            "none above 255. Export it at another moment, or save a snapshot."
        )
    has_switch = cartridge.mapper != "no_mapper"
    return {
        "ram_enabled": state["ram_enabled"] if has_switch else cartridge.has_ram,
        "has_rumble": cartridge.has_rumble,
        "rtc_halted_again": state["rtc_halted"],
        "rtc_carry_again": state["rtc_carry"],
        **dict.fromkeys(("rtc_epoch", "rtc_saved_at"), _FAR_FUTURE),
    }
