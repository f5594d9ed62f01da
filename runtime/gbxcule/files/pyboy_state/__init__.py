"""PyBoy's save states, read and written without PyBoy. docs/files.md lists what they lose."""

from gbxcule.files.pyboy_state.machine import export_state, parse_state
from gbxcule.files.pyboy_state.mapping import comparable
from gbxcule.files.pyboy_state.record import is_colour_state, read_state_file

__all__ = ["comparable", "export_state", "is_colour_state", "parse_state", "read_state_file"]
