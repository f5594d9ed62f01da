"""Where the background stood at each eighth line of this frame, for tasks that observe tiles."""

from gbx_state import Machine
from machine.language import inline


@inline
def note_scroll(m: Machine) -> None:
    """Call this before changing SCX or SCY, with the LCD up to date."""
    if m.notes_scroll:
        while m.rows_noted * 8 < m.lines_due:
            m.row_scrolls[m.rows_noted] = present_scroll(m)
            m.rows_noted += 1


@inline
def present_scroll(m: Machine) -> int:
    return m.scy << 8 | m.scx


@inline
def scroll_at_row(m: Machine, row: int) -> int:
    return m.row_scrolls[row] if row < m.rows_noted else present_scroll(m)
