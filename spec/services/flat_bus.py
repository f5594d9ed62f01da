"""For single-instruction tests: 64 KiB of RAM and no devices, where a frame is one instruction."""

from gameboy.bus import read_directly, write_directly
from gbx_state import FLAT_BUS, Cpu, Machine
from language import Words, builtin, instead_of, u64
from services.banked import peek, poke
from services.step import end_frames, play_frame
from shortcuts.direct_bus import (
    can_read_directly,
    can_read_high_directly,
    can_write_directly,
    can_write_high_directly,
    read_high_directly,
    write_high_directly,
)
from shortcuts.fetch import fetch_indirectly
from shortcuts.idle import jump


@instead_of(can_read_directly, FLAT_BUS)
@instead_of(can_write_directly, FLAT_BUS)
def can_reach_flat(m: Machine, address: int, lead: int) -> bool:
    return True


@instead_of(can_read_high_directly, FLAT_BUS)
@instead_of(can_write_high_directly, FLAT_BUS)
def can_reach_flat_port(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> bool:
    return True


@instead_of(read_directly, FLAT_BUS)
@instead_of(peek, FLAT_BUS)
def read_flat(m: Machine, address: int) -> int:
    return m.cart_ram[address & 0xFFFF]


@instead_of(write_directly, FLAT_BUS)
@instead_of(poke, FLAT_BUS)
def write_flat(m: Machine, address: int, value: int) -> None:
    m.cart_ram[address & 0xFFFF] = value


@instead_of(read_high_directly, FLAT_BUS)
def read_flat_port(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> int:
    return read_flat(m, address)


@instead_of(write_high_directly, FLAT_BUS)
def write_flat_port(cpu: Cpu, m: Machine, address: int, value: int, at: int, lead: int) -> None:
    write_flat(m, address, value)


@instead_of(fetch_indirectly, FLAT_BUS)
def fetch_flat(cpu: Cpu, m: Machine) -> int:
    return read_flat(m, cpu.pc) | read_flat(m, cpu.pc + 1) << 8 | read_flat(m, cpu.pc + 2) << 16


@instead_of(jump, FLAT_BUS)
def jump_flat(cpu: Cpu, m: Machine, target: int) -> None:
    cpu.pc = target


@instead_of(play_frame, FLAT_BUS)
def run_instruction(m: Machine, buttons: int, is_seen: bool) -> None:
    cpu = builtin.load_cpu(m)
    cpu.now = 0
    cpu.limit = 1
    builtin.execute(cpu, m)
    m.cycles += u64(cpu.now)
    cpu.now = 0
    builtin.store_cpu(cpu, m)


@instead_of(end_frames, FLAT_BUS)
def end_instructions(m: Machine, screens: Words, is_last: bool) -> None:
    pass
