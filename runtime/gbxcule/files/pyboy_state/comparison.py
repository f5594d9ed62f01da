"""Which parts of a machine can be held to a PyBoy save state."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from gbxcule.files.pyboy_state.mapping import CLOCK_FIELDS
from gbxcule.files.pyboy_state.sound import LASTING_BITS

if TYPE_CHECKING:
    from gbxcule.parts.layout import State

# PyBoy does not save these, or saves them only as of when they were last used.
_UNSAVED = {
    *("fault", "halt_repeats", "lyc_set_while_off", "stat_hides_mode", "blank_shade"),
    *("serial_count", "serial_log", "screen"),
    *("rtc_latched", "rtc_latch_high", *CLOCK_FIELDS),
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
    kept = {name: value for name, value in state.items() if name not in _UNSAVED}
    kept |= {name: np.zeros_like(state[name]) for name in idle}
    return kept | {"sound": state["sound"] & LASTING_BITS, "hram": state["hram"][:-1]}
