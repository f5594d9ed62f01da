"""One register of every machine, between steps."""

from gameboy.cpu import pack_flags
from gbx_state import Machine
from language import Ints, Machines, kernel
from services.columns import Column, value_at

REGISTER_AF = 0
REGISTER_BC = 1
REGISTER_DE = 2
REGISTER_HL = 3
REGISTER_SP = 4
REGISTER_PC = 5
REGISTER_IME = 6
REGISTER_HALTED = 7


@kernel
def get_register(
    index: int, machines: Machines, pair: int, shift: int, bits: int, out: Ints
) -> None:
    out[index] = register_pair(machines[index], pair) >> shift & bits


@kernel
def set_register(
    index: int, machines: Machines, pair: int, shift: int, bits: int, values: Column, mask: Column
) -> None:
    if value_at(mask, index):
        m = machines[index]
        kept = register_pair(m, pair) & ~(bits << shift)
        set_register_pair(m, pair, kept | (value_at(values, index) & bits) << shift)


def register_pair(m: Machine, pair: int) -> int:
    """PC is the next instruction, where a halted machine's field is its HALT."""
    if pair == REGISTER_AF:
        return m.a << 8 | pack_flags(m.zf, m.nf, m.hf, m.cf)
    if pair == REGISTER_BC:
        return m.bc
    if pair == REGISTER_DE:
        return m.de
    if pair == REGISTER_HL:
        return m.hl
    if pair == REGISTER_SP:
        return m.sp
    if pair == REGISTER_PC:
        return (m.pc + m.halted) & 0xFFFF
    return m.ime if pair == REGISTER_IME else m.halted


def set_register_pair(m: Machine, pair: int, value: int) -> None:
    if pair == REGISTER_AF:
        m.a = value >> 8
        m.zf = value & 0x80 != 0
        m.nf = value & 0x40 != 0
        m.hf = value & 0x20 != 0
        m.cf = value & 0x10 != 0
    elif pair == REGISTER_BC:
        m.bc = value
    elif pair == REGISTER_DE:
        m.de = value
    elif pair == REGISTER_HL:
        m.hl = value
    elif pair == REGISTER_SP:
        m.sp = value
    elif pair == REGISTER_PC:
        m.pc = value - m.halted
        m.halt_repeats = False
    elif pair == REGISTER_IME:
        m.ime = value != 0
        m.ei_delay = 0
    elif value != m.halted:
        m.pc += m.halted - value
        m.halted = value != 0
        m.halt_repeats = False
