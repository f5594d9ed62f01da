"""Hooks and traces: ways to watch a machine that do not change it."""

from gbx_state import Cpu, Machine
from machine.bus import VRAM_START, peek
from machine.cartridge import ROM_BANK_SIZE
from machine.language import builtin, inline, outline, u64
from machine.registers import flag_byte, pack_pairs

BOOT_BANK = 0x7FFF
TRACE_WORDS = 4


@inline
def bank_at(m: Machine, address: int) -> int:
    """The ROM bank at an address. RAM counts as bank 0."""
    if address >= VRAM_START:
        return 0
    if address >= ROM_BANK_SIZE:
        return m.rom_high_base // ROM_BANK_SIZE
    if m.boot_mapped:
        return BOOT_BANK if address < 0x100 else 0
    return m.rom_low_base // ROM_BANK_SIZE - 1


@outline
def visit_hooks(m: Machine) -> None:
    """Record the hooks at PC, and narrow the fetch window so that it holds none."""
    for hook in range(m.hook_count):
        address = m.hook_places[hook] & 0xFFFF
        if m.hook_places[hook] >> 16 != bank_at(m, address):
            continue
        if address < m.pc:
            m.code_start = max(m.code_start, address + 1)
        elif address > m.pc:
            m.code_end = min(m.code_end, address)
        else:
            m.code_end = 0
            if not m.halted:  # HALT after EI runs twice, and is one visit
                record_hit(m, hook)


@inline
def record_hit(m: Machine, hook: int) -> None:
    m.quiet_jumps = 0
    hits = builtin.row(m.hook_hits, m.index, m.hook_count)
    hits[hook] = count_one_more(hits[hook])
    total = m.ring_totals[m.index]
    m.ring_totals[m.index] = count_one_more(total)
    m.ring_overflows[m.index] = total >= m.ring_size
    width = 1 + m.capture_count
    ring = builtin.row(m.rings, m.index, m.ring_size * width)
    slot = total % m.ring_size * width
    ring[slot] = hook
    for byte in range(m.capture_count):
        address = m.hook_captures[hook * m.capture_count + byte]
        ring[slot + 1 + byte] = peek(m, address) if address >= 0 else 0


@inline
def count_one_more(count: int) -> int:
    return min(count, 0x7FFFFFFE) + 1


def trace_instruction(cpu: Cpu, m: Machine, code: int) -> None:
    """Four words: the cycle; bank, PC and code; BC, DE, HL and SP; A and F."""
    total = m.trace_totals[m.index]
    # Counting back down by whole rings keeps the slot, and the sign that the ring is full.
    m.trace_totals[m.index] = total + 1 - (m.trace_size if total >= 0x40000000 else 0)
    trace = builtin.row(m.traces, m.index, m.trace_size * TRACE_WORDS)
    slot = total % m.trace_size * TRACE_WORDS
    trace[slot] = m.cycles + u64(cpu.now)
    trace[slot + 1] = u64(bank_at(m, cpu.pc) << 16 | cpu.pc) << 32 | u64(code & 0xFFFFFF)
    trace[slot + 2] = pack_pairs(cpu.bc, cpu.de, cpu.hl, cpu.sp)
    trace[slot + 3] = u64(cpu.a << 8 | flag_byte(cpu))
