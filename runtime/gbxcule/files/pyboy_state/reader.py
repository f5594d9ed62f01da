"""From a PyBoy save state to one machine."""

from typing import Any

import numpy as np

from gbxcule.abi.layout import Field, Layout, State
from gbxcule.files.cartridge import Cartridge
from gbxcule.files.pyboy_state import mapping
from gbxcule.files.pyboy_state.colour import read_colour, read_outputs, wram_bank_in
from gbxcule.files.pyboy_state.ownership import sign_of_another_game
from gbxcule.files.pyboy_state.pixels import to_shades
from gbxcule.files.pyboy_state.record import (
    NEWEST,
    PyBoyStateError,
    Record,
    is_colour_state,
    unpack,
)
from gbxcule.files.pyboy_state.sound import read_sound
from gbxcule.files.pyboy_state.upgrade import upgrade


def parse_state(data: bytes, cartridge: Cartridge, layout: Layout, is_own: bool = False) -> State:
    """The machine in a save state. Fields that PyBoy does not save are as at power-on.

    It is refused if it shows a sign of another game, unless it is known that it `is_own`.
    """
    is_colour = is_colour_state(data)
    _check_model(is_colour, layout)
    record = unpack(data, cartridge)
    record["monochrome"] = record.get("lcd_left_colour", not cartridge.allows_colour)
    record["wram_bank"] = wram_bank_in(record)
    is_old = record["version"] < NEWEST
    if is_old:
        record = upgrade(record, cartridge)
    if record["rom_bank"] >= cartridge.rom_banks:
        raise PyBoyStateError(
            f"The PyBoy state has ROM bank {record['rom_bank']} mapped, and this cartridge has "
            f"{cartridge.rom_banks}. Give the ROM that it was saved with."
        )
    values = {name: record[name] for name in mapping.SHARED_FIELDS if name in record}
    values |= _processor(record, cartridge) | _lcd(record) | _devices(record)
    values |= _cartridge(record, cartridge)
    sound = read_sound(record)
    if is_colour:
        values |= read_colour(record, values)
        sound |= read_outputs(record)

    state = layout.power_on(cartridge.ram_size)
    for name, value in values.items():
        state[name] = _checked(value, layout.fields[name])
    for name, value in sound.items():
        field = layout.fields[name]
        # Older versions let some sound counters run on past their ends.
        state[name] = _checked(np.clip(value, field.low, field.high) if is_old else value, field)
    if is_colour:
        state["sequencer_next"] <<= state["double_speed"]
        del state["screen"]  # It follows from the pixels.
    else:
        state["screen"] = to_shades(record["pixels"])
    if not is_own and (sign := sign_of_another_game(state, cartridge)):
        raise PyBoyStateError(
            f"The PyBoy state is another game's, or another version's: {sign}. "
            "Give the ROM that it was saved with."
        )
    return state


def _check_model(is_colour: bool, layout: Layout) -> None:
    if is_colour != (layout.model == "cgb"):
        name, model = ("a Game Boy Color", "cgb") if is_colour else ("an original Game Boy", "dmg")
        raise PyBoyStateError(
            f"The PyBoy state was saved as {name}, and the model here is {layout.model!r}. "
            f"Pass model={model!r}."
        )


def _checked(value: Any, field: Field) -> np.ndarray[Any, Any]:
    """The value as the field's own array. Blocks of memory are unsigned, and any bits are valid."""
    if field.high == 1 and field.count is None:
        value = bool(value)
    if not isinstance(value, np.ndarray) or value.dtype.kind != "u":
        for item in value if isinstance(value, list | np.ndarray) else [value]:
            if not field.low <= item <= field.high:
                raise PyBoyStateError(
                    f"The PyBoy state is damaged or from another ROM: it makes {field.name} "
                    f"{item}, outside {field.low} to {field.high}. Save or copy it again."
                )
    return np.array(value, field.dtype)


def _processor(record: Record, cartridge: Cartridge) -> Record:
    values = {flag: record["f"] >> bit & 1 for flag, bit in mapping.FLAG_BITS.items()}
    if record["halted"] and mapping.code_at(record["pc"], record, cartridge) == mapping.EI:
        # Only `export_state` leaves a halted PC there.
        values |= {"pc": record["pc"] + 1, "halt_repeats": 1}
    return values | {
        "bc": record["b"] << 8 | record["c"],
        "de": record["d"] << 8 | record["e"],
        # The two agree, unless `export_state` set the CPU's count back.
        "cycles": max(record["cycles"], record["serial_clock"]),
        "hram": np.append(record["hram"], np.uint8(0)),
    }


def _lcd(record: Record) -> Record:
    return {
        "lcd_change": mapping.ADVANCE_LY if record["lcd_phase"] == 1 else record["next_mode"],
        "lcd_next": record["lcd_target"] - record["lcd_clock"],
        "lcd_origin": -record["lcd_clock"],
        "blank_shade": mapping.NOT_BLANK,
        "oam": np.concatenate([record["sprites"], record["after_sprites"]]),
    }


def _devices(record: Record) -> Record:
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


def _cartridge(record: Record, cartridge: Cartridge) -> Record:
    values = {name: record[name] for name in mapping.CLOCK_FIELDS if name in record}
    if "mbc1_low" in record:
        values |= {name: record[name] for name in mapping.MBC1_FIELDS}
        values["ram_bank"] = 0  # MBC1 works its RAM bank out at each access.
    if cartridge.mapper == "no_mapper":
        values["ram_enabled"] = cartridge.has_ram
    return values
