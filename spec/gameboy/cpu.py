"""What sm83.yaml's instructions share: flags, interrupts and HALT."""

from gameboy.bus import write_slowly
from gameboy.scheduler import end_slice
from gbx_state import Cpu, Machine
from language import builtin, u64

DISPATCH_CYCLES = 20


def signed(byte: int) -> int:
    return (byte ^ 0x80) - 0x80


def pack_flags(zero: int, subtract: int, half_carry: int, carry: int) -> int:
    return zero << 7 | subtract << 6 | half_carry << 5 | carry << 4


def flag_byte(cpu: Cpu) -> int:
    return pack_flags(cpu.zf, cpu.nf, cpu.hf, cpu.cf)


def pending_interrupts(m: Machine) -> int:
    return m.int_flags & m.int_enable


def disable_interrupts(m: Machine) -> None:
    m.ime = False
    m.ei_delay = 0


def enable_interrupts(cpu: Cpu, m: Machine) -> None:
    m.ime = True
    m.ei_delay = 0
    if pending_interrupts(m):
        m.slice_over = True
        cpu.limit = 0


def enable_interrupts_soon(cpu: Cpu, m: Machine) -> None:
    """EI takes effect once the instruction after it has ended."""
    if m.ei_delay == 0:
        m.ei_delay = 2
    cpu.limit = 0


def count_down_ei(m: Machine) -> None:
    m.ei_delay -= 1
    if m.ei_delay == 0:
        m.ime = True
        # PyBoy: this cancels the early end of the slice that HALT or an I/O write has just asked
        # for, so HALT after EI usually runs twice.
        m.slice_over = pending_interrupts(m) != 0


def halt(cpu: Cpu, m: Machine) -> None:
    fall_asleep(cpu, m)
    end_slice(m)


def fall_asleep(cpu: Cpu, m: Machine) -> None:
    # PyBoy: there is no HALT bug. With IME clear, the next byte is read once.
    cpu.pc -= 1
    m.halted = True
    m.halt_repeats = m.ei_delay == 1


def answer_interrupt(m: Machine) -> None:
    """An enabled interrupt is pending: wake up, and take it if IME allows."""
    if m.halted and not m.halt_repeats:
        m.pc += 1
    m.halted = False
    m.halt_repeats = False
    if not m.ime:
        return
    m.ime = False
    push_for_interrupt(m, m.sp - 1, m.pc >> 8)
    # That push may have landed on IE, which then decides afresh.
    pending = pending_interrupts(m)
    if pending == 0:
        # PyBoy: a cancelled dispatch takes no time and leaves SP alone.
        m.pc = 0
        return
    source = builtin.lowest_bit(u64(pending))
    m.int_flags ^= 1 << source
    push_for_interrupt(m, m.sp - 2, m.pc & 0xFF)
    m.sp -= 2
    m.pc = 0x40 + 8 * source
    m.prior = m.now
    m.now += DISPATCH_CYCLES


def push_for_interrupt(m: Machine, address: int, value: int) -> None:
    write_slowly(m, address & 0xFFFF, value, 0, 0)
