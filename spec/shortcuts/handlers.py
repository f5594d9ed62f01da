"""A short way round for a game that sleeps, is interrupted, moves the scroll, and sleeps again.

HALT passes the rest of the slice that it is in, and the handler's writes leave the LCD behind. So
an interrupt costs one trip through the scheduler, and the lanes of a GPU make it together.
"""

from gameboy.colour.speed import in_cycles
from gameboy.constants import LCD_ON, NEVER, WINDOW_ON
from gameboy.cpu import fall_asleep, halt, pending_interrupts
from gameboy.lcd import SCANNING_CYCLES, line_start, plan_transfer
from gameboy.lcd_ports import set_lcd_register, write_lcd
from gameboy.scheduler import next_device_event, start_clocks
from gbx_state import CGB, Cpu, Machine
from language import around, builtin
from services.scrolls import is_scroll_noted
from shortcuts.lazy_lcd import is_look_needless, line_at
from shortcuts.lazy_slices import WAKE_MARGIN, has_forecast

HALT_CYCLES = builtin.cycles("halt")


@around(halt)
def sleep_out_slice(cpu: Cpu, m: Machine) -> None:
    if cpu.now + WAKE_MARGIN < cpu.limit and will_sleep_to_deadline(m, cpu.now):
        fall_asleep(cpu, m)
        cpu.now = m.deadline - HALT_CYCLES
    else:
        halt(cpu, m)


def will_sleep_to_deadline(m: Machine, now: int) -> bool:
    if m.lcd_watched or not m.skip_idle or pending_interrupts(m):
        return False
    may_lose_half_dot = CGB and m.deadline - now & 1 != 0
    return m.deadline < next_device_event(m) and not may_lose_half_dot


@around(write_lcd)
def write_lcd_unseen(m: Machine, port: int, value: int) -> None:
    if is_write_unseen(m, port, value):
        if port == 0x40 or port == 0x43:
            keep_for_mode_3(m)
        set_lcd_register(m, port, value)
    else:
        write_lcd(m, port, value)


def is_write_unseen(m: Machine, port: int, value: int) -> bool:
    """It does the same wherever the LCD has got to, but for the length of this line's mode 3."""
    if m.drawing or is_scroll_noted(m) or not is_look_needless(m, m.access):
        return False
    if (port == 0x40 or port == 0x43 or port == 0x45) and has_forecast(m):
        return False
    if port == 0x40:
        return (m.lcdc ^ value) & (LCD_ON | WINDOW_ON if CGB else LCD_ON) == 0
    if port == 0x45:
        return line_at(m, m.access) == m.ly and value != m.ly
    return port != 0x41 and port != 0x44 and port != 0x46 and port != 0x4A


def keep_for_mode_3(m: Machine) -> None:
    """Its length is worked out only if something looks, and by then these may have changed."""
    if m.kept_at < line_start(m, line_at(m, m.access)) + in_cycles(m, SCANNING_CYCLES):
        m.kept_lcdc = m.lcdc
        m.kept_scx = m.scx
    m.kept_at = m.access


@around(plan_transfer)
def plan_transfer_as_kept(m: Machine) -> None:
    lcdc = m.lcdc
    scx = m.scx
    if m.lcd_next <= m.kept_at:
        m.lcdc = m.kept_lcdc
        m.scx = m.kept_scx
    plan_transfer(m)
    m.lcdc = lcdc
    m.scx = scx


@around(start_clocks)
def forget_kept(m: Machine) -> None:
    start_clocks(m)
    m.kept_at = -NEVER
