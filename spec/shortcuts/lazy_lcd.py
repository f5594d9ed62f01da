"""Leaves the LCD behind until something looks, and then leaps to where lcd.py would have got.

While `lcd_watched` is set, each of its changes ends a slice as usual. lazy_slices.py chooses.
"""

from gameboy.bus import write_oam, write_vram
from gameboy.colour.ports import show_due_lines
from gameboy.colour.speed import in_cycles, in_dots
from gameboy.constants import HEIGHT, LCD_ON, LINE_CYCLES
from gameboy.dma import OAM_BYTES
from gameboy.lcd import (
    COINCIDENCE,
    HBLANK,
    LAST_LINE,
    SCANNING,
    SCANNING_CYCLES,
    TRANSFER,
    TRANSFER_CYCLES,
    USUAL_LY_LEAD,
    VBLANK,
    change_lcd,
    line_start,
    next_lcd_stop,
    plan_hblank,
    plan_scanning,
    plan_transfer,
    reach_lines,
)
from gameboy.lcd_ports import lcd_register, look_at_lcd, look_at_lcd_register, read_lcd
from gameboy.scheduler import settle, update_devices
from gameboy.sprites import LONGEST_SPRITE_DELAY
from gbx_state import Machine
from language import around, outline, outline_on_host, quiet
from shortcuts.idle import disturb

# By this cycle of a line it is mode 0, whatever the sprites and the scroll.
SURELY_HBLANK = SCANNING_CYCLES + TRANSFER_CYCLES + LONGEST_SPRITE_DELAY + 8
# This far past an advance of LY, no instruction can have straddled it.
CLEAR_OF_LINE_START = 32


def catch_up_lcd(m: Machine) -> None:
    """Make the changes that scheduler.py would have made before this instruction."""
    if not m.lcd_watched and m.lcd_seen < m.now:
        m.lcd_seen = m.now
        if m.lcd_next <= m.prior:
            leap_lcd(m, m.prior, m.prior)
        # Of the changes that fell due during the last instruction, its end made only the first.
        if m.lcd_next <= m.now and not m.frame_done:
            change_lcd(m, m.now)


@around(look_at_lcd)
def look_lazily(m: Machine, time: int) -> None:
    if m.ei_delay:
        watch_lcd(m)
    last_look = max(m.now, m.lcd_seen)
    if not m.lcd_watched and last_look < time < m.deadline:
        m.lcd_seen = time
        if time >= m.lcd_next:
            leap_lcd(m, last_look, time)
    else:
        catch_up_lcd(m)
        look_at_lcd(m, time)


@outline
def leap_lcd(m: Machine, last_look: int, time: int) -> None:
    """Straight to what a look at `time` leaves. The slice would have ended at any interrupt."""
    lead = USUAL_LY_LEAD if m.ly < HEIGHT else 0
    line = min(lines_before(m, time + lead), HEIGHT - 1 if m.ly < HEIGHT else LAST_LINE)
    start = line_start(m, line)
    unreached = m.ly if m.lcd_change == SCANNING else m.ly + 1
    mode = HBLANK
    if line >= HEIGHT:
        mode = VBLANK
        m.lcd_next = line_start(m, line + 1)
    elif lead and (time < start or (line > m.ly and last_look < start - lead)):
        reach_lines(m, unreached, line - 1)
        m.lines_due = line
        m.lcd_change = SCANNING
        m.lcd_next = start
    else:
        reach_lines(m, unreached, line)
        mode = leap_within_line(m, line, time - start)
    m.ly = line
    m.stat = m.stat & 0xF8 | (COINCIDENCE if line == m.lyc else 0) | mode


def leap_within_line(m: Machine, line: int, cycles: int) -> int:
    """Plans the line's modes in turn, as far as the one that it returns."""
    start = line_start(m, line)
    may_transfer = cycles < in_cycles(m, SURELY_HBLANK)
    may_transfer = may_transfer and not (line == m.ly and m.lcd_change == HBLANK)
    m.ly = line
    m.lines_due = line
    m.lcd_next = start
    plan_scanning(m)
    if start + cycles < m.lcd_next:
        return SCANNING
    if may_transfer:
        plan_transfer(m)
        if start + cycles < m.lcd_next:
            return TRANSFER
    plan_hblank(m)
    return HBLANK


def watch_lcd(m: Machine) -> None:
    """From here on the slice ends where scheduler.py's does."""
    if not m.lcd_watched:
        catch_up_lcd(m)
        m.lcd_watched = True
        m.deadline = min(m.deadline, next_lcd_stop(m))
        m.limit = min(m.limit, m.deadline)


def is_plain_vblank(m: Machine) -> bool:
    """Until the slice ends nothing is locked or left to draw, and a look would change nothing."""
    return m.ly >= HEIGHT and not m.lcd_watched


@around(read_lcd)
def read_lcd_lazily(m: Machine, port: int, time: int) -> int:
    if port == 0x44 and can_compute_ly(m, time):
        return compute_ly(m, time)
    if port != 0x41 and port != 0x44 and is_look_needless(m, time):
        return lcd_register(m, port)
    return read_lcd(m, port, time)


@around(look_at_lcd_register)
@quiet
def look_quietly(m: Machine, time: int) -> None:
    look_at_lcd_register(m, time)
    note_lcd_read(m)


def note_lcd_read(m: Machine) -> None:
    """Tell the idle-loop check when the value may change. Within a line that is too soon to pay."""
    m.stable_until = min(m.stable_until, m.lcd_next)
    if m.ly < HEIGHT and m.lcdc & LCD_ON:
        disturb(m)


def is_lcd_current(m: Machine, time: int) -> bool:
    return time < m.lcd_next and not m.stat_hides_mode


def lines_before(m: Machine, time: int) -> int:
    """Never negative, which makes the division a multiplication."""
    return max(in_dots(m, time - m.lcd_origin), 0) // LINE_CYCLES


def line_at(m: Machine, time: int) -> int:
    return lines_before(m, time + USUAL_LY_LEAD)


def can_compute_ly(m: Machine, time: int) -> bool:
    return not m.lcd_watched and time >= line_start(m, line_at(m, time)) + CLEAR_OF_LINE_START


def is_look_needless(m: Machine, time: int) -> bool:
    """To the LCD itself. Where LY advances, a look may let mode 2 start an instruction sooner."""
    return can_compute_ly(m, time) and not m.ei_delay


def compute_ly(m: Machine, time: int) -> int:
    line = line_at(m, time)
    m.stable_until = min(m.stable_until, line_start(m, line + 1) - USUAL_LY_LEAD)
    return line & 0xFF


@around(write_vram)
@outline_on_host
def catch_up_for_vram(m: Machine, address: int, value: int, lead: int) -> None:
    if m.drawing:
        catch_up_lcd(m)
    write_vram(m, address, value, lead)


@around(write_oam)
@outline_on_host
def catch_up_for_oam(m: Machine, byte: int, value: int, lead: int) -> None:
    if byte < OAM_BYTES:
        catch_up_lcd(m)
    write_oam(m, byte, value, lead)


@around(show_due_lines)
def catch_up_for_colours(m: Machine) -> None:
    if m.drawing:
        catch_up_lcd(m)
        show_due_lines(m)


@around(update_devices)
def catch_up_for_slice(m: Machine) -> None:
    catch_up_lcd(m)
    update_devices(m)


@around(settle)
@outline
def catch_up_for_step(m: Machine) -> None:
    catch_up_lcd(m)
    settle(m)
