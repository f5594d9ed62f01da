"""PyBoy keeps each sound register in pieces. We keep the registers whole."""

import math
from typing import Any

import numpy as np

from gbxcule.files.pyboy_state.record import NEWEST, Record

SAMPLES_PER_FRAME = 804  # At PyBoy's default of 48 kHz.

_CYCLES_PER_SAMPLE = 4_194_304 / 48_000
_SEQUENCER_PERIOD = 8192
_CHANNELS = ("ch1", "ch2", "ch3", "ch4")
_NR50, _NR51, _NR52 = 0x14, 0x15, 0x16
# Our fields that a record has just as they are, with its names for them. Colour alone has some.
_SHARED = {
    **{name: name for name in ("wave", "div_was_reset", "sweep_on", "sweep_negated")},
    **{f"sweep_{x}": f"sweep_{x}" for x in ("timer", "period", "check", "delay", "hold")},
    "wave_timer": "ch3_timer",
    "wave_position": "ch3_position",
    "noise_bits": "ch4_bits",
    "noise_counter": "ch4_counter",
    "noise_timer": "ch4_countdown",
    "noise_counting": "ch4_counting",
}

# FF10-FF2F are taken as one little-endian number. Each piece has a register, a bit and a width.
_PIECES = {
    "sweep_shift": (0x00, 0, 3),
    "sweep_down": (0x00, 3, 1),
    "sweep_pace": (0x00, 4, 3),
    "ch3_dac": (0x0A, 7, 1),
    "ch3_level": (0x0C, 5, 2),
    "ch4_divisor": (0x12, 0, 3),
    "ch4_narrow": (0x12, 3, 1),
    "ch4_shift": (0x12, 4, 4),
    "nr50": (_NR50, 0, 8),
}
# Each channel has five registers. These pieces are alike in the channels that are listed.
_PIECES |= {
    f"ch{channel}_{name}": (5 * (channel - 1) + register, bit, width)
    for name, register, bit, width, channels in [
        ("duty", 1, 6, 2, (1, 2)),
        ("envelope_pace", 2, 0, 3, (1, 2, 4)),
        ("louder", 2, 3, 1, (1, 2, 4)),
        ("first_volume", 2, 4, 4, (1, 2, 4)),
        ("period", 3, 0, 11, (1, 2, 3)),
        ("timed", 4, 6, 1, (1, 2, 3, 4)),
    ]
    for channel in channels
}


def _registers(pieces: Record, panning: int, power: int) -> np.ndarray[Any, Any]:
    bits = panning << 8 * _NR51 | (power & 0x80) << 8 * _NR52
    for name, (register, bit, width) in _PIECES.items():
        bits |= pieces.get(name, 0) % (1 << width) << 8 * register + bit
    return np.frombuffer(bits.to_bytes(32, "little"), np.uint8)


# The bits that still matter after they were written.
LASTING_BITS = _registers(dict.fromkeys(_PIECES, -1), 0xFF, 0xFF)


def read_sound(record: Record) -> Record:
    if "sound_power" not in record:
        # These versions saved no sound. Games expect it as the boot ROM leaves it: on.
        return {"sound": _registers({"nr50": 0x77}, 0xF3, 0x80)}
    panning = int(np.packbits(record["panning"] > 0)[0])
    until_step = record["sequencer_target"] - record["sound_clock"]
    # Older versions number the sequencer's steps one higher.
    step = record["sequencer_step"] - (record["version"] < NEWEST)
    duties = {
        f"{channel}_duty": record[f"{channel}_next_duty"]
        for channel in ("ch1", "ch2")
        if record.get(f"{channel}_duty_pending")
    }
    return {
        "sound": _registers({"nr50": 0x77} | record | duties, panning, record["sound_power"]),
        "lengths": [record[f"{channel}_length"] for channel in _CHANNELS],
        "channels_on": sum(bool(record[f"{name}_on"]) << n for n, name in enumerate(_CHANNELS)),
        # With sound_emulated=False, PyBoy puts the next step out of reach.
        "sequencer_next": (
            math.ceil(until_step) if 0 <= until_step <= _SEQUENCER_PERIOD else _SEQUENCER_PERIOD
        ),
        "sequencer_step": step % 8,
        "sequencer_stall": record["sequencer_stall"] if record["version"] == NEWEST else 0,
        "noise_counting": record["ch4_on"],
        **{name: record[saved] for name, saved in _SHARED.items() if saved in record},
    }


def write_sound(state: Record, now: int) -> Record:
    """What only the ear would notice on a DMG starts afresh: envelopes, pulse phases and noise."""
    bits = int.from_bytes(state["sound"].tobytes(), "little")
    record: Record = {
        name: (bits >> 8 * register + bit) % (1 << width)
        for name, (register, bit, width) in _PIECES.items()
    }
    for index, channel in enumerate(_CHANNELS):
        record[f"{channel}_on"] = state["channels_on"] & 1 << index
        record[f"{channel}_length"] = state["lengths"][index]
    for channel in ("ch1", "ch2"):
        record[f"{channel}_step_cycles"] = 4 * (2048 - record[f"{channel}_period"])
    for channel in ("ch1", "ch2", "ch4"):
        record[f"{channel}_volume"] = record[f"{channel}_first_volume"]
        record[f"{channel}_envelope_timer"] = record[f"{channel}_envelope_pace"]
    clock = state["cycles"]
    return record | {
        "samples_per_frame": SAMPLES_PER_FRAME,
        "cycles_per_sample": _CYCLES_PER_SAMPLE,
        "sample_target": clock + _CYCLES_PER_SAMPLE,
        "sequencer_target": clock + max(state["sequencer_next"], 0),
        "sound_deadline": clock + math.ceil(_CYCLES_PER_SAMPLE),
        "sound_clock": clock,
        "sound_seen": now,
        "sound_power": state["sound"][_NR52] & 0x80,
        "panning": state["sound"][_NR51] & (0x80 >> np.arange(8)),
        "ch3_step_cycles": 2 * (2048 - record["ch3_period"]),
        "ch3_sample": state["wave_position"],
        "ch3_volume_shift": (4, 0, 1, 2)[record["ch3_level"]],
        "ch4_step_cycles": (16 * record["ch4_divisor"] or 8) << record["ch4_shift"],
        "ch4_bits": 0x7FFF,
        "ch4_taps": 0x4040 if record["ch4_narrow"] else 0x4000,
        **{name: state[name] for name in ("sequencer_step", "sequencer_stall")},
        **{saved: state[name] for name, saved in _SHARED.items() if name in state},
    }
