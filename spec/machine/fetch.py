"""Fetches an instruction's three bytes at once, the first in the lowest bits.

Within a window of ROM that is one load. Leaving the window, switching banks, running from RAM and
being watched by a hook or a trace all take the slow path, so none of them costs anything inside.
"""

from gbx_state import FLAT_BUS, Cpu, Machine
from machine.bus import ECHO_START, HRAM_START, WRAM_START, read_slowly
from machine.dma import dma_reads_vram, sync_dma
from machine.language import builtin, inline, outline, outline_on_host
from machine.probes import trace_instruction, visit_hooks

# PyBoy: an instruction at 3FFE or 3FFF is fetched from just below the bank that is at 4000.
LOW_CODE_END = 0x3FFE
HIGH_CODE_END = 0x7FFE


def can_fetch_directly(cpu: Cpu) -> bool:
    return cpu.code_start <= cpu.pc < cpu.code_end


def fetch_directly(cpu: Cpu, m: Machine) -> int:
    return builtin.rom_word(m, cpu.code_base + cpu.pc)


def fetch_indirectly(cpu: Cpu, m: Machine) -> int:
    if FLAT_BUS:
        low_bytes = m.cart_ram[cpu.pc] | m.cart_ram[cpu.pc + 1 & 0xFFFF] << 8
        return low_bytes | m.cart_ram[cpu.pc + 2 & 0xFFFF] << 16
    builtin.store_cpu(cpu, m)
    code = fetch_slowly(m)
    builtin.reload_cpu(cpu, m)
    if m.trace_size:
        trace_instruction(cpu, m, code)
    return code


@outline
def fetch_slowly(m: Machine) -> int:
    pc = m.pc
    in_rom = pc < HIGH_CODE_END and not m.boot_mapped
    m.code_end = 0
    if in_rom:
        open_window(m, pc)
    if m.hook_count:
        visit_hooks(m)
    if in_rom:
        return builtin.rom_word(m, m.code_base + pc)
    if WRAM_START <= pc < ECHO_START - 2:
        return m.wram[pc] | m.wram[pc + 1] << 8 | m.wram[pc + 2] << 16
    if HRAM_START <= pc < 0xFFFD and not (m.dma_active and dma_reads_vram(m)):
        code = m.hram[pc] | m.hram[pc + 1] << 8 | m.hram[pc + 2] << 16
        if m.dma_active:  # each byte's fetch moves it on, so the last one's does for all
            m.access = m.now
            sync_dma(m, m.now + 4 * (builtin.length(m, code & 0xFF) - 1), 0)
        return code
    return fetch_through_bus(m, pc)


@outline_on_host
def fetch_through_bus(m: Machine, pc: int) -> int:
    code = read_slowly(m, pc, 0, 0)
    for byte in range(1, builtin.length(m, code)):
        code |= read_slowly(m, pc + byte & 0xFFFF, 0, 4 * byte) << 8 * byte
    return code


@inline
def open_window(m: Machine, pc: int) -> None:
    adjacent = m.rom_low_base == m.rom_high_base
    m.code_base = m.rom_low_base if pc < LOW_CODE_END else m.rom_high_base
    if not m.trace_size:
        m.code_start = 0 if pc < LOW_CODE_END or adjacent else LOW_CODE_END
        m.code_end = LOW_CODE_END if pc < LOW_CODE_END and not adjacent else HIGH_CODE_END


def stop_at_illegal(cpu: Cpu, m: Machine, opcode: int) -> None:
    m.fault = max(opcode, 1)
    cpu.limit = 0
