"""What a state of the colour machine has besides, and the times that its speed doubles."""

import numpy as np

from gbxcule.files.pyboy_state import mapping
from gbxcule.files.pyboy_state.record import NEWEST, Record

_BANK_SIZE = 0x2000
_PULSES = ("ch1", "ch2")
_WITH_ENVELOPES = {0: "ch1", 1: "ch2", 3: "ch4"}
_PALETTE_KINDS = ("background", "sprite")
_ANNOUNCED = 3  # in `lcd_phase`
_WAVE_FOLLOWS, _WAVE_MUTED = 32, 33
_OLD_OPRI = 0x6C - 0x4C  # where older versions kept it, among the registers from FF4C on

_BY_PULSE = {
    "pulse_timers": "timer",
    "pulse_phases": "position",
    "pulse_duties": "duty",
    "pulses_muted": "muted",
}


def read_colour(record: Record, values: Record) -> Record:
    """To be laid over the `values` that a DMG's state would give."""
    ports, speed = record["colour_io"], int(bool(record["double_speed"]))
    is_recent = "sprite_priority" in record
    found = {
        "opri": int(record["sprite_priority"] if is_recent else ports[_OLD_OPRI]) & 1,
        "vblank_announced": record["lcd_phase"] == _ANNOUNCED,
        "lcd_next": values["lcd_next"] << speed,
        "lcd_origin": values["lcd_origin"] << speed,
        "vram": np.append(record["vram"], record.get("vram1", np.zeros(_BANK_SIZE, np.uint8))),
        "div_edge_recency": 0,
        "power_off_recency": 0,
    }
    if record["next_mode"] == mapping.ENTER_SEARCH and record["lcd_phase"] == 0:
        found["lcd_change"] = mapping.ADVANCE_LY
    if "vram1" in record:
        found["palette_indices"] = [record[f"{kind}_index"] for kind in _PALETTE_KINDS]
        found["palettes"] = np.append(*(record[f"{kind}_palettes"] for kind in _PALETTE_KINDS))
    return found


def read_outputs(record: Record) -> Record:
    """The parts of the sound that only the colour machine shows."""
    if "sound_power" not in record:
        return {}
    values: Record = {
        "volumes": [record.get(f"ch{n + 1}_volume", 0) for n in range(4)],
        "envelope_timers": [record.get(f"ch{n + 1}_envelope_timer", 0) for n in range(4)],
    }
    for name, part in _BY_PULSE.items():
        values[name] = [record.get(f"{channel}_{part}", 0) for channel in _PULSES]
    if record["version"] == NEWEST:
        held = record["ch3_sample"] if record["ch3_restarting"] else _WAVE_FOLLOWS
        values["wave_output"] = _WAVE_MUTED if record["ch3_muted"] else held
        values["noise_phase"] = 2 * record["ch4_alignment"]
    return values


def write_colour(state: Record, record: Record) -> Record:
    """To be laid over the `record` that a DMG would give."""
    speed, source, target = state["double_speed"], state["hdma_source"], state["hdma_target"]
    written = {
        "is_colour": 1,
        "hdma_ports": [*divmod(source, 0x100), *divmod(target, 0x100)],
        "vram": state["vram"][:_BANK_SIZE],
        "vram1": state["vram"][_BANK_SIZE:],
        "sprite_priority": state["opri"],
        "colour_io": state["wram_bank"],
        "lcd_is_colour": not state["monochrome"],
        "lcd_left_colour": state["monochrome"],
        "lcd_speed": speed,
        "sound_speed": speed,
        "lcd_clock": record["lcd_clock"] >> speed,
        "lcd_target": record["lcd_target"] >> speed,
        "sequencer_target": record["sound_clock"] + (max(state["sequencer_next"], 0) >> speed),
    }
    if state["vblank_announced"]:
        written["lcd_phase"] = _ANNOUNCED
    elif not state["lcd_first_frame"]:
        written["lcd_phase"] = 0
    for place, kind in enumerate(_PALETTE_KINDS):
        index = int(state["palette_indices"][place])
        written[f"{kind}_index"] = index
        written[f"{kind}_index_parts"] = [index >> 7, index >> 1 & 0x1F, index & 1]
        written[f"{kind}_palettes"] = state["palettes"].reshape(2, -1)[place]
    return written | _write_outputs(state, record)


def _write_outputs(state: Record, record: Record) -> Record:
    written = {}
    for place, channel in _WITH_ENVELOPES.items():
        written[f"{channel}_volume"] = state["volumes"][place]
        written[f"{channel}_envelope_timer"] = state["envelope_timers"][place]
    for place, channel in enumerate(_PULSES):
        written |= {f"{channel}_{part}": state[name][place] for name, part in _BY_PULSE.items()}
        written[f"{channel}_next_duty"] = next_duty = record[f"{channel}_duty"]
        written[f"{channel}_duty_pending"] = next_duty != written[f"{channel}_duty"]
    is_held = state["wave_output"] < _WAVE_FOLLOWS
    return written | {
        "ch3_muted": state["wave_output"] == _WAVE_MUTED,
        "ch3_restarting": is_held,
        "ch3_sample": state["wave_output" if is_held else "wave_position"],
        "ch4_alignment": state["noise_phase"] // 2,
    }
