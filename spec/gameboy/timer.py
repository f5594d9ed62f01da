"""DIV and TIMA. TIMA counts the falling edges of one bit of the counter behind DIV."""

from gameboy.constants import NEVER, TIMER_INTERRUPT
from gameboy.scheduler import end_slice
from gameboy.sound import reset_sequencer
from gbx_state import Machine
from language import outline, outline_on_host

TIMER_ON = 0x04
# For four cycles after an overflow TIMA reads 0. Then it interrupts, and for four ignores writes.
RELOAD_CYCLES = 8
INTERRUPT_AT = 4


def timer_shift(tac: int) -> int:
    """TIMA counts every 2 ** this many cycles."""
    return 10 if tac & 3 == 0 else 2 + 2 * (tac & 3)


def timer_input(m: Machine) -> bool:
    return m.tac & TIMER_ON != 0 and m.divider >> timer_shift(m.tac) - 1 & 1 != 0


def cycles_to_overflow(m: Machine) -> int:
    if not m.tac & TIMER_ON:
        return NEVER
    shift = timer_shift(m.tac)
    return (0x100 - m.tima << shift) - (m.divider & (1 << shift) - 1)


def add_to_tima(m: Machine, counts: int) -> None:
    if m.tima + counts > 0xFF:
        m.tima = m.tma
        m.tima_reload = RELOAD_CYCLES
    else:
        m.tima += counts


@outline
def sync_timer(m: Machine, time: int) -> None:
    while m.timer_seen < time:
        cycles = min(time - m.timer_seen, cycles_to_overflow(m))
        if m.tima_reload > INTERRUPT_AT >= m.tima_reload - cycles:
            m.int_flags |= TIMER_INTERRUPT
        m.tima_reload = max(m.tima_reload - cycles, 0)
        if m.tac & TIMER_ON:
            shift = timer_shift(m.tac)
            add_to_tima(m, (m.divider + cycles >> shift) - (m.divider >> shift))
        m.divider += cycles
        m.timer_seen += cycles


def plan_timer(m: Machine) -> None:
    cycles = cycles_to_overflow(m)
    if m.tac & TIMER_ON and m.tima_reload > INTERRUPT_AT:
        cycles = min(cycles, m.tima_reload - INTERRUPT_AT)
    m.timer_next = m.timer_seen + cycles


def timer_register(m: Machine, port: int) -> int:
    match port:
        case 0x04:
            return m.divider >> 8
        case 0x05:
            return 0 if m.tima_reload > INTERRUPT_AT else m.tima
        case 0x06:
            return m.tma
    return m.tac | 0xF8


def read_timer(m: Machine, port: int) -> int:
    sync_timer(m, m.access)
    return timer_register(m, port)


@outline_on_host
def write_timer(m: Machine, port: int, value: int) -> None:
    end_slice(m)
    sync_timer(m, m.access)
    m.timer_next = m.access
    was_high = timer_input(m)
    match port:
        case 0x04:
            reset_sequencer(m)
            m.divider = 0
        case 0x05:
            # PyBoy: a write in the four cycles after an overflow does not cancel the interrupt.
            if not 0 < m.tima_reload <= INTERRUPT_AT:
                m.tima = value
        case 0x06:
            m.tma = value
            if m.tima_reload:
                m.tima = value
        case 0x07:
            m.tac = value & 7
    if was_high and not timer_input(m):
        add_to_tima(m, 1)
