"""Where the layers stood as lines were shown: at each eighth for tasks that observe tiles, and at
every line for `gbxcule.pyboy`.
"""

from gameboy.constants import HEIGHT
from gameboy.lcd_ports import set_lcd_register
from gameboy.renderer import due_end
from gbx_state import Machine
from language import around, builtin

TILE_ROWS = 18
SCROLL_KNOWN = 0x10000
NOT_NOTING = 0xFF  # in `rows_noted`: past every line, so that no row is ever due


def begin_scrolls(m: Machine, may_be_last: bool) -> None:
    """At the start of each frame of a step."""
    m.rows_noted = 0 if may_be_last else NOT_NOTING


def is_scroll_noted(m: Machine) -> bool:
    return True if m.line_scrolls else m.rows_noted != NOT_NOTING


@around(set_lcd_register)
def note_scroll_first(m: Machine, port: int, value: int) -> None:
    if port == 0x42 or port == 0x43:
        note_scroll(m)
    if (port == 0x42 or port == 0x43 or port >= 0x4A) and m.line_scrolls:
        note_lines(m)
    set_lcd_register(m, port, value)


def note_scroll(m: Machine) -> None:
    if m.scrolls:
        while m.rows_noted * 8 < m.lines_due:
            m.row_scrolls[m.rows_noted] = present_scroll(m)
            m.rows_noted += 1


def present_scroll(m: Machine) -> int:
    return m.scy << 8 | m.scx


def report_scrolls(m: Machine) -> None:
    """At the end of a step."""
    if m.scrolls:
        rows = builtin.row(m.scrolls, m.index, TILE_ROWS)
        for row in range(TILE_ROWS):
            is_noted = row < m.rows_noted and m.rows_noted != NOT_NOTING
            rows[row] = (m.row_scrolls[row] if is_noted else present_scroll(m)) | SCROLL_KNOWN


def note_lines(m: Machine) -> None:
    lines = builtin.row(m.line_scrolls, m.index, HEIGHT)
    scroll = m.wy << 24 | m.wx << 16 | present_scroll(m)
    for line in range(m.lines_noted, due_end(m)):
        lines[line] = scroll
    m.lines_noted = max(m.lines_noted, m.lines_due)
