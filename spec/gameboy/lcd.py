"""The LCD's modes, its line counter and its interrupts.

A line is 80 cycles of mode 2, 172 or more of mode 3, and mode 0 for the rest of 456. LY advances
four cycles before the next line starts. Lines 144 to 153 are mode 1. On the colour machine
mode 3 is two cycles shorter and LY advances with the line. All these are dots: see speed.py.
"""

from gameboy.colour.sound import may_power_on_in_step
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
from gameboy.sprites import LONGEST_SPRITE_DELAY, sprite_delay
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
# By this cycle of a line it is mode 0, whatever the sprites and the scroll.
SURELY_HBLANK = SCANNING_CYCLES + TRANSFER_CYCLES + LONGEST_SPRITE_DELAY + 8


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
    """When the plain scheduler next ends a slice for the LCD."""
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
        set_mode(m, HBLANK)
        plan_hblank(m)
    else:
        start_vblank_line(m)


def start_frame(m: Machine, origin: int, mode: int) -> None:
    # PyBoy: LY reads 153 for the whole of the last line.
    m.frame_done = True
    m.ly = 0
    m.lcd_origin = origin
    m.lcd_next = origin + in_cycles(m, SCANNING_CYCLES)
    m.lcd_change = TRANSFER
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
    m.lcd_next += in_cycles(m, SCANNING_CYCLES)
    m.lcd_change = TRANSFER


def start_transfer(m: Machine) -> None:
    m.stat |= TRANSFER
    m.lcd_next += in_cycles(m, TRANSFER_CYCLES if m.lcd_first_frame else USUAL_TRANSFER_CYCLES)
    m.lcd_change = HBLANK
    m.lcd_next += in_cycles(m, mode_3_delay(m, m.ly))


def mode_3_delay(m: Machine, line: int) -> int:
    delay = sprite_delay(m, line)
    if CGB:
        # PyBoy: scrolling costs the colour machine nothing, and sprites whole machine cycles.
        return delay + 3 & ~3
    return delay if m.lcd_first_frame else delay + ((m.scx & 7) + 3 & ~3)


def plan_hblank(m: Machine) -> None:
    # PyBoy: a whole line is shown at once, from the registers and memory at the end of mode 3.
    if not m.lcd_first_frame:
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


def time_of_ly(m: Machine, line: int) -> int:
    """When LY takes this value, in any frame but the first."""
    return line_start(m, line) - (USUAL_LY_LEAD if line < HEIGHT else 0)


def is_plain_vblank(m: Machine) -> bool:
    """Until the slice ends nothing is locked or left to draw, and a look would change nothing."""
    return m.ly >= HEIGHT and not m.lcd_watched


def stat_can_interrupt(m: Machine) -> bool:
    """False once a request is waiting that the CPU will not take: another would change nothing."""
    return m.int_flags & ~m.int_enable & STAT_INTERRUPT == 0


def lcd_needs_watching(m: Machine) -> bool:
    if m.lcd_first_frame or not m.lcdc & LCD_ON:
        return True
    if CGB and (m.hdma_active or m.lcd_next <= m.now or may_power_on_in_step(m)):
        return True
    if CGB and m.stat & SCANNING_SOURCE and m.ly == HEIGHT - 1:
        return True
    return m.stat & SCANNING_SOURCE != 0 and m.ly < HEIGHT and stat_can_interrupt(m)


def next_lcd_alarm(m: Machine) -> int:
    """The time of the first change that may interrupt or end the frame, or of one before it."""
    alarm = line_start(m, HEIGHT if m.ly < HEIGHT else LAST_LINE + 1)
    if CGB and m.stat & SCANNING_SOURCE and m.ly < HEIGHT:
        alarm = line_start(m, HEIGHT - 1)
    if m.stat & (COINCIDENCE_SOURCE | HBLANK_SOURCE) and stat_can_interrupt(m):
        if m.stat & COINCIDENCE_SOURCE and m.lyc > m.ly:
            alarm = min(alarm, time_of_ly(m, m.lyc))
        if m.stat & HBLANK_SOURCE and m.ly < HEIGHT:
            alarm = min(alarm, next_hblank_alarm(m))
    return alarm


def next_hblank_alarm(m: Machine) -> int:
    """When mode 0 starts is known once mode 3 has, or if the CPU will sleep and change nothing."""
    if m.lcd_change == HBLANK or m.lcd_change == VBLANK:
        return m.lcd_next
    line = m.ly + int(m.lcd_change == ADVANCE_LY)
    dots = SCANNING_CYCLES
    if m.halted and not m.int_flags & m.int_enable:
        dots += USUAL_TRANSFER_CYCLES + mode_3_delay(m, line)
    return line_start(m, line) + in_cycles(m, dots)


def catch_up_lcd(m: Machine) -> None:
    """Make the changes that the plain scheduler would have made before this instruction."""
    if not m.lcd_watched and m.lcd_seen < m.now:
        m.lcd_seen = m.now
        if m.lcd_next <= m.prior:
            leap_lcd(m, m.prior, m.prior)
        # Of the changes that fell due during the last instruction, its end made only the first.
        if m.lcd_next <= m.now and not m.frame_done:
            change_lcd(m, m.now)


def advance_lcd(m: Machine, time: int) -> None:
    """Catch up, and then look at this time in the current instruction."""
    last_look = max(m.now, m.lcd_seen)
    if not m.lcd_watched and last_look < time < m.deadline:
        m.lcd_seen = time
        if time >= m.lcd_next:
            leap_lcd(m, last_look, time)
    else:
        catch_up_lcd(m)
        tick_lcd(m, time)


@outline
def leap_lcd(m: Machine, last_look: int, time: int) -> None:
    """Straight to what a look at `time` leaves. The slice would have ended at any interrupt."""
    lead = USUAL_LY_LEAD if m.ly < HEIGHT else 0
    line = in_dots(m, time + lead - m.lcd_origin) // LINE_CYCLES
    line = min(line, HEIGHT - 1 if m.ly < HEIGHT else LAST_LINE)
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
    """Returns the mode."""
    mode = HBLANK
    if cycles < in_cycles(m, SCANNING_CYCLES):
        mode = SCANNING
        m.lcd_change = TRANSFER
        m.lcd_next = line_start(m, line) + in_cycles(m, SCANNING_CYCLES)
    elif cycles < in_cycles(m, SURELY_HBLANK) and not (line == m.ly and m.lcd_change == HBLANK):
        length = in_cycles(m, SCANNING_CYCLES + USUAL_TRANSFER_CYCLES + mode_3_delay(m, line))
        if cycles < length:
            mode = TRANSFER
            m.lcd_change = HBLANK
            m.lcd_next = line_start(m, line) + length
    m.lines_due = line
    if mode == HBLANK:
        m.ly = line
        plan_hblank(m)
    return mode


def reach_lines(m: Machine, first: int, last: int) -> None:
    if first <= m.wy <= last and not m.window_reached:
        m.window_reached = True
        m.window_top = m.wy


def watch_lcd(m: Machine) -> None:
    """From here on the slice ends where the plain scheduler's does."""
    if not m.lcd_watched:
        catch_up_lcd(m)
        m.lcd_watched = True
        m.deadline = min(m.deadline, next_lcd_stop(m))
        m.limit = min(m.limit, m.deadline)
