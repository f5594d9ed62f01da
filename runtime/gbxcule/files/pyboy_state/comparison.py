"""Which parts of a machine can be held to a PyBoy save state."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from gbxcule.files.pyboy_state.mapping import FLAG_BITS, MBC1_FIELDS, SHARED_FIELDS
from gbxcule.files.pyboy_state.sound import LASTING_BITS

if TYPE_CHECKING:
    from gbxcule.parts.layout import State

# PyBoy does not save the others, or only as of when they were last used, as with the clock's.
_SAVED = {
    *(*SHARED_FIELDS, *FLAG_BITS, *MBC1_FIELDS),
    *("bc", "de", "cycles", "hram", "oam", "lcd_change", "lcd_next", "lcd_origin"),
    *("divider", "tima_reload", "buttons", "p1", "serial_next", "dma_start"),
    *("sound", "wave", "lengths", "channels_on", "wave_timer", "wave_position"),
    *("sequencer_next", "sequencer_step", "sequencer_stall", "div_was_reset"),
    *("sweep_on", "sweep_negated", "sweep_timer", "sweep_period", "sweep_check"),
}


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
    kept = {name: value for name, value in state.items() if name in _SAVED}
    kept |= {name: np.zeros_like(state[name]) for name in idle}
    return kept | {"sound": state["sound"] & LASTING_BITS, "hram": state["hram"][:-1]}
