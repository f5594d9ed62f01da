"""The colour machine's two speeds.

Times always count the CPU's cycles, as do the timer, the serial port and OAM DMA. The LCD and the
sound count dots, which take two cycles each at double speed.
"""

from gameboy.bus import write_slowly
from gameboy.lcd import tick_lcd
from gameboy.scheduler import end_slice
from gameboy.sound import sync_sound
from gbx_state import CGB, Cpu, Machine
from language import outline

SWITCH_ARMED = 0x01  # in KEY1
DIV_ADDRESS = 0xFF04


def in_cycles(m: Machine, dots: int) -> int:
    return dots << m.double_speed if CGB else dots


def in_dots(m: Machine, cycles: int) -> int:
    return cycles >> m.double_speed if CGB else cycles


def stop(cpu: Cpu, m: Machine) -> None:
    # PyBoy: the switch takes no time.
    if m.key1 & SWITCH_ARMED:
        switch_speed(m)
    write_slowly(m, DIV_ADDRESS, 0, 0, 0)


@outline
def switch_speed(m: Machine) -> None:
    end_slice(m)
    tick_lcd(m, m.now)
    sync_sound(m, m.now)
    m.lcd_next = at_other_speed(m, m.lcd_next)
    m.lcd_origin = at_other_speed(m, m.lcd_origin)
    m.sequencer_next = at_other_speed(m, m.sequencer_next)
    m.double_speed = not m.double_speed
    m.key1 ^= 0x80 | SWITCH_ARMED


def at_other_speed(m: Machine, time: int) -> int:
    return m.now + (time - m.now >> 1 if m.double_speed else (time - m.now) * 2)


def lose_half_dot(m: Machine, cycles: int) -> None:
    """The CPU is about to sleep for so long."""
    # PyBoy: the LCD and the sound round down at each look, and only a sleep can be odd.
    if m.double_speed and cycles & 1:
        m.lcd_next += 1
        m.lcd_origin += 1
        m.sequencer_next += 1
        m.sound_seen += 1
