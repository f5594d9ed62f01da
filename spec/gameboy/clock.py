"""MBC3's real-time clock. It counts emulated cycles, and never looks at the host's clock."""

from gbx_state import Machine
from language import outline

SECOND_CYCLES = 1 << 22
SECONDS_REGISTER = 0x08
MINUTES_REGISTER = 0x09
HOURS_REGISTER = 0x0A
DAYS_REGISTER = 0x0B
CONTROL_REGISTER = 0x0C


@outline
def sync_clock(m: Machine, time: int) -> None:
    if m.has_clock and not m.rtc_halted:
        m.rtc_cycles += time - m.rtc_seen
        while m.rtc_cycles >= SECOND_CYCLES:
            m.rtc_cycles -= SECOND_CYCLES
            count_second(m)
    m.rtc_seen = time


def count_second(m: Machine) -> None:
    """A counter that was set past its end wraps at its width, and carries nothing."""
    if m.rtc_seconds != 59:
        m.rtc_seconds = m.rtc_seconds + 1 & 0x3F
        return
    m.rtc_seconds = 0
    if m.rtc_minutes != 59:
        m.rtc_minutes = m.rtc_minutes + 1 & 0x3F
        return
    m.rtc_minutes = 0
    if m.rtc_hours != 23:
        m.rtc_hours = m.rtc_hours + 1 & 0x1F
        return
    m.rtc_hours = 0
    m.rtc_days = m.rtc_days + 1 & 0x1FF
    if m.rtc_days == 0:
        m.rtc_carry = True


def write_latch(m: Machine, value: int) -> None:
    if value == 1 and not m.rtc_latch_high:
        sync_clock(m, m.access)
        m.rtc_latched[0] = m.rtc_seconds
        m.rtc_latched[1] = m.rtc_minutes
        m.rtc_latched[2] = m.rtc_hours
        m.rtc_latched[3] = m.rtc_days
        m.rtc_latched[4] = m.rtc_days >> 8
    if value <= 1:
        m.rtc_latch_high = value == 1


def clock_register(m: Machine, register: int) -> int:
    value = m.rtc_latched[register - SECONDS_REGISTER]
    if register == CONTROL_REGISTER:
        # PyBoy: the halt and carry bits are not latched.
        return value & 1 | m.rtc_halted << 6 | m.rtc_carry << 7
    return value


def write_clock(m: Machine, register: int, value: int) -> None:
    sync_clock(m, m.access)
    if register == SECONDS_REGISTER:
        m.rtc_seconds = value & 0x3F
        m.rtc_cycles = 0
    elif register == MINUTES_REGISTER:
        m.rtc_minutes = value & 0x3F
    elif register == HOURS_REGISTER:
        m.rtc_hours = value & 0x1F
    elif register == DAYS_REGISTER:
        m.rtc_days = m.rtc_days & 0x100 | value
    else:
        m.rtc_days = m.rtc_days & 0xFF | (value & 1) << 8
        m.rtc_halted = value & 0x40 != 0
        m.rtc_carry = value & 0x80 != 0
