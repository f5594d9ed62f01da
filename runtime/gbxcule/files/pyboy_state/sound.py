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
_SWEEP = ("sweep_on", "sweep_negated", "sweep_timer", "sweep_period", "sweep_check")


class _Piece:
    """Some bits of FF10-FF2F, taken as one little-endian number."""

    def __init__(self, name: str, register: int, bit: int, width: int) -> None:
        self.name, self.shift, self.mask = name, 8 * register + bit, (1 << width) - 1


def _envelope(channel: str, register: int) -> list[_Piece]:
    return [
        _Piece(f"{channel}_envelope_pace", register, 0, 3),
        _Piece(f"{channel}_louder", register, 3, 1),
        _Piece(f"{channel}_first_volume", register, 4, 4),
    ]


_PIECES = [
    _Piece("sweep_shift", 0x00, 0, 3),
    _Piece("sweep_down", 0x00, 3, 1),
    _Piece("sweep_pace", 0x00, 4, 3),
    _Piece("ch1_duty", 0x01, 6, 2),
    *_envelope("ch1", 0x02),
    _Piece("ch1_period", 0x03, 0, 11),
    _Piece("ch1_timed", 0x04, 6, 1),
    _Piece("ch2_duty", 0x06, 6, 2),
    *_envelope("ch2", 0x07),
    _Piece("ch2_period", 0x08, 0, 11),
    _Piece("ch2_timed", 0x09, 6, 1),
    _Piece("ch3_dac", 0x0A, 7, 1),
    _Piece("ch3_level", 0x0C, 5, 2),
    _Piece("ch3_period", 0x0D, 0, 11),
    _Piece("ch3_timed", 0x0E, 6, 1),
    *_envelope("ch4", 0x11),
    _Piece("ch4_divisor", 0x12, 0, 3),
    _Piece("ch4_narrow", 0x12, 3, 1),
    _Piece("ch4_shift", 0x12, 4, 4),
    _Piece("ch4_timed", 0x13, 6, 1),
    _Piece("nr50", _NR50, 0, 8),
]


def _registers(pieces: Record, panning: int, power: int) -> np.ndarray[Any, Any]:
    bits = sum((pieces.get(piece.name, 0) & piece.mask) << piece.shift for piece in _PIECES)
    bits |= panning << 8 * _NR51 | (power & 0x80) << 8 * _NR52
    return np.frombuffer(bits.to_bytes(32, "little"), np.uint8)


# The bits that still matter after they were written.
LASTING_BITS = _registers({piece.name: -1 for piece in _PIECES}, 0xFF, 0xFF)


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
    values = {
        "sound": _registers({"nr50": 0x77} | record | duties, panning, record["sound_power"]),
        "wave": record["wave"],
        "lengths": [record[f"{channel}_length"] for channel in _CHANNELS],
        "channels_on": sum(bool(record[f"{name}_on"]) << n for n, name in enumerate(_CHANNELS)),
        # With sound_emulated=False, PyBoy puts the next step out of reach.
        "sequencer_next": (
            math.ceil(until_step) if 0 <= until_step <= _SEQUENCER_PERIOD else _SEQUENCER_PERIOD
        ),
        "sequencer_step": step % 8,
        "wave_timer": record["ch3_timer"],
        "wave_position": record["ch3_position"],
        **{name: record[name] for name in _SWEEP if name in record},
    }
    if record["version"] == NEWEST:
        values["sequencer_stall"] = record["sequencer_stall"]
        values["div_was_reset"] = record["div_was_reset"]
    return values


def write_sound(state: Record, now: int) -> Record:
    """What only the ear would notice on a DMG starts afresh: envelopes, pulse phases and noise."""
    bits = int.from_bytes(state["sound"].tobytes(), "little")
    record: Record = {piece.name: bits >> piece.shift & piece.mask for piece in _PIECES}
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
        "ch3_timer": state["wave_timer"],
        "ch3_step_cycles": 2 * (2048 - record["ch3_period"]),
        "ch3_position": state["wave_position"],
        "ch3_sample": state["wave_position"],
        "ch3_volume_shift": (4, 0, 1, 2)[record["ch3_level"]],
        "ch4_step_cycles": (16 * record["ch4_divisor"] or 8) << record["ch4_shift"],
        "ch4_bits": 0x7FFF,
        "ch4_taps": 0x4040 if record["ch4_narrow"] else 0x4000,
        **{name: state[name] for name in _SWEEP},
        **{name: state[name] for name in ("wave", "sequencer_step", "sequencer_stall")},
        "div_was_reset": state["div_was_reset"],
    }
