"""Fetches an instruction's three bytes at once, the first in the lowest bits.

Within a window of ROM that is one load. Leaving the window, switching banks, running from RAM and
being watched by a hook, a trace or the profile all take the slow path, so none costs anything else.
The window leaves hooks out, unless the target has its own way of stopping at them.
"""

from gameboy.bus import read_slowly
from gameboy.dma import dma_reads_ports, dma_reads_vram, sync_dma
from gameboy.memory import (
    BANKED_ROM_START,
    ECHO_START,
    HRAM_START,
    IE_ADDRESS,
    WRAM_START,
    wram_index,
)
from gbx_state import Cpu, Machine
from language import builtin, outline, outline_on_host, quiet
from services.probes import may_be_hooked, trace_instruction, visit_hooks
from services.profile import profile_instruction
from services.stops import NO_INSTRUCTION

# PyBoy: an instruction at 3FFE or 3FFF is fetched from just below the bank that is at 4000.
LOW_CODE_END = 0x3FFE
HIGH_CODE_END = 0x7FFE


def can_fetch_directly(cpu: Cpu) -> bool:
    return cpu.code_start <= cpu.pc < cpu.code_end


def fetch_directly(cpu: Cpu, m: Machine) -> int:
    return builtin.rom_word(m, cpu.code_base + cpu.pc)


def fetch_indirectly(cpu: Cpu, m: Machine) -> int:
    code = m.given_code
    if code == 0 or m.now != 0:
        code = fetch_slowly(m)
    if m.profiling and not m.stopped:
        profile_instruction(m, code)
    if m.trace_size and not m.stopped:
        trace_instruction(m, code)
    return code


def is_ram_code(address: int) -> bool:
    """Unless DMA is running, fetching from here is a plain read."""
    return WRAM_START <= address < ECHO_START - 2 or HRAM_START <= address < IE_ADDRESS - 2


def ram_byte(m: Machine, address: int) -> int:
    return m.hram[address - HRAM_START] if address >= HRAM_START else m.wram[wram_index(m, address)]


@outline
def fetch_slowly(m: Machine) -> int:
    pc = m.pc
    in_rom = pc < HIGH_CODE_END and not m.boot_mapped
    m.code_end = 0
    if in_rom:
        open_window(m, pc)
    if m.hook_count and (must_look_for_hooks(m, pc) if in_rom else may_be_hooked(m, pc)):
        visit_hooks(m)
        if m.stopped:
            return NO_INSTRUCTION
    if in_rom:
        return builtin.rom_word(m, m.code_base + pc)
    moves_dma = pc >= HRAM_START and m.dma_active
    if not is_ram_code(pc) or (moves_dma and (dma_reads_vram(m) or dma_reads_ports(m))):
        return fetch_through_bus(m, pc)
    code = ram_byte(m, pc) | ram_byte(m, pc + 1) << 8 | ram_byte(m, pc + 2) << 16
    if moves_dma:
        move_dma_on(m, code)
    return code


def fetch_plainly(m: Machine) -> int:
    """With no window: see shortcuts.yaml."""
    m.code_end = 0
    if m.hook_count and may_be_hooked(m, m.pc):
        visit_hooks(m)
        if m.stopped:
            return NO_INSTRUCTION
    if LOW_CODE_END <= m.pc < BANKED_ROM_START and not m.boot_mapped:
        return builtin.rom_word(m, m.rom_high_base + m.pc)
    return fetch_through_bus(m, m.pc)


def must_look_for_hooks(m: Machine, pc: int) -> bool:
    is_displaced = LOW_CODE_END <= pc < BANKED_ROM_START
    return is_displaced or builtin.needs_hook_check(m, m.code_base + pc)


@quiet
def move_dma_on(m: Machine, code: int) -> None:
    """Each byte's fetch moves it on, so the last one's does for all."""
    m.access = m.now
    sync_dma(m, m.now + 4 * (builtin.length(m, code & 0xFF) - 1), 0)


@outline_on_host
def fetch_through_bus(m: Machine, pc: int) -> int:
    code = read_slowly(m, pc, 0, 0)
    for byte in range(1, builtin.length(m, code)):
        code |= read_slowly(m, pc + byte & 0xFFFF, 0, 4 * byte) << 8 * byte
    return code


def open_window(m: Machine, pc: int) -> None:
    adjacent = m.rom_low_base == m.rom_high_base
    m.code_base = m.rom_low_base if pc < LOW_CODE_END else m.rom_high_base
    if not m.trace_size and not m.profiling:
        m.code_start = 0 if pc < LOW_CODE_END or adjacent else BANKED_ROM_START
        m.code_end = LOW_CODE_END if pc < LOW_CODE_END and not adjacent else HIGH_CODE_END


def stop_at_illegal(cpu: Cpu, m: Machine, opcode: int) -> None:
    m.fault = max(opcode, 1)
    cpu.limit = 0
