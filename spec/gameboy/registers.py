"""Other ways to look at the CPU's registers and operands."""

from gbx_state import Cpu
from language import u64


def signed(byte: int) -> int:
    return (byte ^ 0x80) - 0x80


def pack_flags(zero: int, subtract: int, half_carry: int, carry: int) -> int:
    return zero << 7 | subtract << 6 | half_carry << 5 | carry << 4


def flag_byte(cpu: Cpu) -> int:
    return pack_flags(cpu.zf, cpu.nf, cpu.hf, cpu.cf)


def pack_pairs(first: int, second: int, third: int, fourth: int) -> u64:
    return u64(first) << 48 | u64(second) << 32 | u64(third) << 16 | u64(fourth)
