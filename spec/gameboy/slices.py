"""How an instruction ends its slice early. scheduler.py explains slices."""

from gameboy.lcd import next_lcd_alarm, watch_lcd
from gbx_state import Machine


def end_slice(m: Machine) -> None:
    """Call this before changing anything that the slice's deadline was worked out from."""
    watch_lcd(m)
    m.slice_over = True
    m.limit = 0


def end_watched_slice(m: Machine) -> None:
    """After a write that moves no deadline. Only a watched slice can show that it ended there."""
    if m.lcd_watched:
        m.slice_over = True
        m.limit = 0


def heed_new_alarm(m: Machine) -> None:
    """After a write that may have raised the LCD's interrupt, or brought its next one forward."""
    if m.int_flags & m.int_enable:
        end_slice(m)
    elif not m.lcd_watched:
        m.deadline = min(m.deadline, next_lcd_alarm(m))
        m.limit = min(m.limit, m.deadline)
