"""The eight buttons, read four at a time through P1."""

from gameboy.constants import JOYPAD_INTERRUPT
from gbx_state import Machine

SELECT_LINES = 0x30
DIRECTIONS_SELECTED = 0x20
ACTIONS_SELECTED = 0x10


def set_buttons(m: Machine, buttons: int) -> None:
    # PyBoy: any new press interrupts, whichever half is selected.
    if buttons & ~m.buttons:
        m.int_flags |= JOYPAD_INTERRUPT
    m.buttons = buttons


def write_p1(m: Machine, value: int) -> None:
    # PyBoy: the buttons are sampled by the write, not by the read. The select lines read as 0,
    # and selecting both halves shows no button.
    selection = value & SELECT_LINES
    down = 0
    if selection == DIRECTIONS_SELECTED:
        down = m.buttons & 0x0F
    elif selection == ACTIONS_SELECTED:
        down = m.buttons >> 4
    m.p1 = 0xCF ^ down
