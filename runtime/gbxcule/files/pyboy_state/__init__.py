"""PyBoy's save states, read and written without PyBoy. docs/files.md lists what they lose."""

from gbxcule.files.pyboy_state.mapping import comparable
from gbxcule.files.pyboy_state.reader import parse_state
from gbxcule.files.pyboy_state.record import PyBoyStateError, is_colour_state, read_state_file
from gbxcule.files.pyboy_state.writer import export_state

__all__ = [
    "PyBoyStateError",
    "comparable",
    "export_state",
    "is_colour_state",
    "parse_state",
    "read_state_file",
]
