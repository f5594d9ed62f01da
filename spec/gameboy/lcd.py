"""The LCD's modes, its line counter and its interrupts.

A line is 80 cycles of mode 2, 172 or more of mode 3, and mode 0 for the rest of 456. LY advances
four cycles before the next line starts. Lines 144 to 153 are mode 1. On the colour machine
mode 3 is two cycles shorter and LY advances with the line. All these count dots.
"""

from gameboy.colour.speed import in_cycles, in_dots
from gameboy.constants import (
    FRAME_CYCLES,
    HEIGHT,
    LCD_ON,
    LINE_CYCLES,
    STAT_INTERRUPT,
    VBLANK_INTERRUPT,
)
from gameboy.renderer import SHOWS_PICTURE
from gameboy.sprites import sprite_delay
from gbx_state import CGB, Machine
from language import outline

# The modes, which are also values of `lcd_change`, and its one other value.
HBLANK = 0
VBLANK = 1
SCANNING = 2
TRANSFER = 3
ADVANCE_LY = 4

# Bits of STAT.
COINCIDENCE = 0x04
HBLANK_SOURCE = 0x08
SCANNING_SOURCE = 0x20
COINCIDENCE_SOURCE = 0x40

LAST_LINE = 153
SCANNING_CYCLES = 80
TRANSFER_CYCLES = 172
LY_LEAD = 4
# The first frame after switching on has those two on both models.
USUAL_TRANSFER_CYCLES = 170 if CGB else TRANSFER_CYCLES
USUAL_LY_LEAD = 0 if CGB else LY_LEAD
ANNOUNCEMENT_LEAD = 4


def stat_line(stat: int) -> bool:
    """The level of the one line that all four sources share."""
    mode_source = HBLANK_SOURCE << (stat & 3) & 0x38
    return stat & (mode_source | (stat & COINCIDENCE) << 4) != 0


def set_stat(m: Machine, stat: int) -> None:
    if stat_line(stat) and not stat_line(m.stat):
        m.int_flags |= STAT_INTERRUPT
    m.stat = stat


def set_mode(m: Machine, mode: int) -> None:
    set_stat(m, m.stat & 0xFC | mode)


def compare_lines(m: Machine) -> None:
    if m.ly == m.lyc:
        set_stat(m, m.stat | COINCIDENCE)
    else:
        m.stat &= ~COINCIDENCE


def tick_lcd(m: Machine, time: int) -> None:
    # PyBoy: one look makes at most one change, and a second look in the same cycle makes none.
    # So mode 2 starts an instruction late when LY advanced during the one before.
    if time != m.lcd_seen:
        m.lcd_seen = time
        if CGB and will_announce_vblank(m) and time >= next_lcd_stop(m):
            m.vblank_announced = True
            m.int_flags |= STAT_INTERRUPT
        if time >= m.lcd_next:
            change_lcd(m, time)


def will_announce_vblank(m: Machine) -> bool:
    """On the colour machine, mode 2's source interrupts just ahead of line 144."""
    is_last = m.ly == HEIGHT - 1 and m.lcd_change == VBLANK
    return is_last and m.stat & SCANNING_SOURCE != 0 and not stat_line(m.stat)


def next_lcd_stop(m: Machine) -> int:
    """When the scheduler next ends a slice for the LCD."""
    if CGB and will_announce_vblank(m):
        return m.lcd_next - in_cycles(m, ANNOUNCEMENT_LEAD)
    return m.lcd_next


@outline
def change_lcd(m: Machine, time: int) -> None:
    if not m.lcdc & LCD_ON:
        # PyBoy: frames go on ending while the LCD is off, the first of them at once.
        m.frame_done = True
        m.lcd_origin += in_cycles(m, in_dots(m, time - m.lcd_origin) // FRAME_CYCLES * FRAME_CYCLES)
        m.lcd_next = line_start(m, LAST_LINE + 1)
        m.blank_shade = m.bgp & 3
    elif m.lcd_starting:
        # The first line has no mode 2, and is four cycles short.
        m.lcd_starting = False
        start_frame(m, time, HBLANK)
        m.lcd_next -= in_cycles(m, 4)
    elif m.ly == LAST_LINE:
        if m.lcd_first_frame and m.lcd_next < line_start(m, LAST_LINE + 1):
            m.lcd_next = line_start(m, LAST_LINE + 1)
        else:
            m.lcd_first_frame = False
            start_frame(m, m.lcd_next, SCANNING)
    elif CGB and m.lcd_change == ADVANCE_LY and not m.lcd_first_frame:
        m.ly += 1
        start_scanning(m)
        compare_lines(m)
    elif m.lcd_change == ADVANCE_LY:
        advance_ly(m)
    elif m.lcd_change == SCANNING:
        start_scanning(m)
    elif m.lcd_change == TRANSFER:
        start_transfer(m)
    elif m.lcd_change == HBLANK:
        start_hblank(m)
    else:
        start_vblank_line(m)


def start_frame(m: Machine, origin: int, mode: int) -> None:
    # PyBoy: LY reads 153 for the whole of the last line.
    m.frame_done = True
    m.ly = 0
    m.lcd_origin = origin
    m.lcd_next = origin
    plan_scanning(m)
    m.window_reached = m.wy == 0
    if CGB:
        m.vblank_announced = False
    set_mode(m, mode)
    compare_lines(m)


def advance_ly(m: Machine) -> None:
    m.ly += 1
    if m.lcd_first_frame:
        m.stat &= ~COINCIDENCE
    else:
        compare_lines(m)
    m.lcd_next += in_cycles(m, LY_LEAD)
    m.lcd_change = SCANNING


def start_scanning(m: Machine) -> None:
    set_mode(m, SCANNING)
    if m.lcd_first_frame:
        compare_lines(m)
    reach_lines(m, m.ly, m.ly)
    plan_scanning(m)


def plan_scanning(m: Machine) -> None:
    m.lcd_next += in_cycles(m, SCANNING_CYCLES)
    m.lcd_change = TRANSFER


def start_transfer(m: Machine) -> None:
    m.stat |= TRANSFER
    plan_transfer(m)


def plan_transfer(m: Machine) -> None:
    m.lcd_next += in_cycles(m, TRANSFER_CYCLES if m.lcd_first_frame else USUAL_TRANSFER_CYCLES)
    m.lcd_change = HBLANK
    m.lcd_next += in_cycles(m, mode_3_delay(m, m.ly))


def mode_3_delay(m: Machine, line: int) -> int:
    delay = sprite_delay(m, line)
    if CGB:
        # PyBoy: scrolling costs the colour machine nothing, and sprites whole machine cycles.
        return delay + 3 & ~3
    return delay if m.lcd_first_frame else delay + ((m.scx & 7) + 3 & ~3)


def start_hblank(m: Machine) -> None:
    set_mode(m, HBLANK)
    plan_hblank(m)


def plan_hblank(m: Machine) -> None:
    # PyBoy: a whole line is shown at once, from the registers and memory at the end of mode 3.
    m.lines_due = m.ly + 1
    m.lcd_change = ADVANCE_LY if m.ly < HEIGHT - 1 else VBLANK
    m.lcd_next = line_start(m, m.ly + 1)
    if m.lcd_first_frame:
        m.lcd_next -= in_cycles(m, 2 * LY_LEAD)
    elif m.lcd_change == ADVANCE_LY:
        m.lcd_next -= USUAL_LY_LEAD


def start_vblank_line(m: Machine) -> None:
    set_mode(m, VBLANK)
    m.ly += 1
    compare_lines(m)
    m.lcd_next += in_cycles(m, LINE_CYCLES)
    if m.ly == HEIGHT:
        m.int_flags |= VBLANK_INTERRUPT
        if CGB and m.vblank_announced:
            m.vblank_announced = False
        elif m.stat & SCANNING_SOURCE and not stat_line(m.stat):
            m.int_flags |= STAT_INTERRUPT
        m.window_reached = False
        m.blank_shade = m.bgp & 3 if m.lcd_first_frame else SHOWS_PICTURE


def line_start(m: Machine, line: int) -> int:
    return m.lcd_origin + in_cycles(m, line * LINE_CYCLES)


def reach_lines(m: Machine, first: int, last: int) -> None:
    if first <= m.wy <= last and not m.window_reached:
        m.window_reached = True
        m.window_top = m.wy
