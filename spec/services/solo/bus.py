"""Reaches memory as the CPU would, side effects included, between frames or at a stop."""

from gameboy.bus import read_slowly, write_slowly
from gameboy.joypad import set_buttons
from language import Bytes, Ints, Machines, kernel


@kernel
def read_bus(index: int, machines: Machines, span: Ints, values: Bytes) -> None:
    """`span` holds the first address and the count."""
    m = machines[index]
    for at in range(span[1]):
        values[at] = read_slowly(m, span[0] + at & 0xFFFF, 0, 0)


@kernel
def write_bus(index: int, machines: Machines, span: Ints, values: Bytes) -> None:
    m = machines[index]
    for at in range(span[1]):
        write_slowly(m, span[0] + at & 0xFFFF, values[at], 0, 0)


@kernel
def change_buttons(index: int, machines: Machines, values: Bytes) -> None:
    """At once, so that a button that is let go and pressed again before a frame interrupts."""
    set_buttons(machines[index], values[0])
