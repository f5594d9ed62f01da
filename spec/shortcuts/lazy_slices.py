"""Runs a slice on past the LCD's changes that raise no interrupt. lazy_lcd.py makes up for them.

It falls back on watching every change wherever a program could tell where a slice ends.
"""

from gameboy.bus import write_oam
from gameboy.colour.hdma import hdma_deadline
from gameboy.colour.sound import may_power_on_in_step
from gameboy.colour.speed import in_cycles
from gameboy.constants import HEIGHT, LCD_ON, STAT_INTERRUPT
from gameboy.cpu import pending_interrupts
from gameboy.lcd import (
    ADVANCE_LY,
    COINCIDENCE_SOURCE,
    HBLANK,
    HBLANK_SOURCE,
    LAST_LINE,
    SCANNING_CYCLES,
    SCANNING_SOURCE,
    USUAL_LY_LEAD,
    USUAL_TRANSFER_CYCLES,
    VBLANK,
    line_start,
    mode_3_delay,
)
from gameboy.lcd_ports import set_lcd_register
from gameboy.scheduler import (
    SHORTEST_SLICE,
    copy_hblank_blocks,
    end_slice,
    end_watched_slice,
    next_device_event,
    next_event,
    with_hdma,
)
from gbx_state import CGB, Machine
from language import around, outline
from shortcuts.lazy_lcd import watch_lcd

# Events under four cycles apart make a sleeping CPU late, so it watches the LCD for this long
# before a timer or serial event. Any lateness from further back has died out by then.
WAKE_MARGIN = 16


@around(next_event)
def next_event_that_shows(m: Machine) -> int:
    deadline = next_device_event(m)
    watched = m.plain_scheduler or m.dma_active or lcd_needs_watching(m)
    if not watched:
        alarm = next_lcd_alarm(m)
        will_sleep = m.halted and (m.ei_delay != 0 or not pending_interrupts(m))
        if m.halted and not m.skip_idle:
            watched = True
        elif not will_sleep or alarm <= deadline:
            deadline = min(deadline, alarm)
        elif deadline - WAKE_MARGIN >= m.now + SHORTEST_SLICE:
            deadline -= WAKE_MARGIN
            if CGB:
                deadline -= deadline - m.now & 1  # only the last sleep may lose half a dot
        else:
            watched = True
    m.lcd_watched = watched
    return next_event(m) if watched else deadline


def lcd_needs_watching(m: Machine) -> bool:
    if m.lcd_first_frame or not m.lcdc & LCD_ON:
        return True
    if CGB and (m.hdma_active or m.lcd_next <= m.now or may_power_on_in_step(m)):
        return True
    if CGB and m.stat & SCANNING_SOURCE and m.ly == HEIGHT - 1:
        return True
    return m.stat & SCANNING_SOURCE != 0 and m.ly < HEIGHT and stat_can_interrupt(m)


def stat_can_interrupt(m: Machine) -> bool:
    """False once a request is waiting that the CPU will not take: another would change nothing."""
    return m.int_flags & ~m.int_enable & STAT_INTERRUPT == 0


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
    """Before mode 3 this is a forecast, which the writes that could change it make again."""
    if m.lcd_change == HBLANK or m.lcd_change == VBLANK:
        return m.lcd_next
    line = m.ly + int(m.lcd_change == ADVANCE_LY)
    dots = SCANNING_CYCLES + USUAL_TRANSFER_CYCLES + mode_3_delay(m, line)
    return line_start(m, line) + in_cycles(m, dots)


def has_forecast(m: Machine) -> bool:
    return m.stat & HBLANK_SOURCE != 0 and m.ly < HEIGHT and not m.lcd_watched


def time_of_ly(m: Machine, line: int) -> int:
    """When LY takes this value, in any frame but the first."""
    return line_start(m, line) - (USUAL_LY_LEAD if line < HEIGHT else 0)


@around(end_slice)
def watch_and_end_slice(m: Machine) -> None:
    watch_lcd(m)
    end_slice(m)


@around(end_watched_slice)
def end_slice_if_watched(m: Machine) -> None:
    if m.lcd_watched:
        end_watched_slice(m)


@around(set_lcd_register)
def heed_lcd_register(m: Machine, port: int, value: int) -> None:
    set_lcd_register(m, port, value)
    if port == 0x45 and m.lcdc & LCD_ON:
        heed_new_alarm(m)
    elif (port == 0x40 or port == 0x43) and has_forecast(m) and m.access < m.deadline:
        m.deadline = min(next_device_event(m), next_lcd_alarm(m), m.frame_limit)
        m.limit = min(m.limit, m.deadline)


@around(write_oam)
def heed_new_sprites(m: Machine, byte: int, value: int, lead: int) -> None:
    drop_forecast(m)
    write_oam(m, byte, value, lead)


def drop_forecast(m: Machine) -> None:
    if has_forecast(m):
        watch_lcd(m)


def heed_new_alarm(m: Machine) -> None:
    """After a write that may have raised the LCD's interrupt, or brought its next one forward."""
    if m.int_flags & m.int_enable:
        end_slice(m)
    elif not m.lcd_watched:
        m.deadline = min(m.deadline, next_lcd_alarm(m))
        m.limit = min(m.limit, m.deadline)


@around(copy_hblank_blocks)
@outline
def watch_hblank_blocks(m: Machine) -> None:
    m.lcd_watched = True
    copy_hblank_blocks(m)


@around(with_hdma)
def sleep_through_hblank(m: Machine, deadline: int) -> int:
    if m.halted and m.skip_idle and not pending_interrupts(m) and hdma_deadline(m) == m.now:
        # All the shortest slices until the deadline, as one.
        return m.now + (deadline - m.now + SHORTEST_SLICE - 1 & -SHORTEST_SLICE)
    return with_hdma(m, deadline)
