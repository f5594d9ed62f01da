"""The fields of the ABI that PyBoy shows only in a save state."""

from gbx_harness.verify.observation import FLAG_BITS, REGIONS, Observation, Registers
from gbxcule.tooling import State, comparable

_VISIBLE = {*Registers._fields, *FLAG_BITS, *REGIONS}


def hidden_fields(state: State) -> Observation:
    """IME, HALT, the I/O and mapper registers, and the phase of each device."""
    fields: Observation = {
        name: value if value.ndim else int(value)
        for name, value in comparable(state).items()
        if name not in _VISIBLE
    }
    fields["rom_bank"] = int(state["rom_bank"]) & 0xFF  # A save state has one byte for it.
    return fields
