"""The two settings of PyBoy's that a game can tell. Only `gbxcule.pyboy` turns them on."""

from gameboy.clock import sync_clock, write_clock, write_latch
from gameboy.sound import sound_register, write_sound
from gbx_state import Machine
from language import around


@around(sound_register)
def read_sound_unless_off(m: Machine, register: int) -> int:
    return 0 if m.sound_off else sound_register(m, register)


@around(write_sound)
def write_sound_unless_off(m: Machine, register: int, value: int) -> None:
    if not m.sound_off:
        write_sound(m, register, value)


@around(sync_clock)
def sync_clock_unless_locked(m: Machine, time: int) -> None:
    if m.clock_locked:
        m.rtc_seen = time
    sync_clock(m, time)


@around(write_clock)
def write_clock_unless_locked(m: Machine, register: int, value: int) -> None:
    if not m.clock_locked:
        write_clock(m, register, value)


@around(write_latch)
def latch_zeros_if_locked(m: Machine, value: int) -> None:
    latches_zeros = m.clock_locked and value == 1 and not m.rtc_latch_high
    write_latch(m, value)
    for register in range(5 if latches_zeros else 0):
        m.rtc_latched[register] = 0
