"""Hooks and traces: ways to watch a machine. A trap is a task's hook, which may also change it."""

from gameboy.cartridge import ROM_BANK_SIZE
from gameboy.cpu import pack_flags
from gameboy.memory import ECHO_START, VRAM_START, WRAM_BANK_SIZE
from gbx_state import CGB, Machine
from language import builtin, outline, quiet, u64
from services.banked import apply_patch, peek_place
from services.stops import is_passing, stop_if_asked

BOOT_BANK = 0x7FFF
TRACE_WORDS = 4
LOGGED_HITS = 1024


def bank_at(m: Machine, address: int) -> int:
    """The ROM bank at an address. RAM counts as bank 0, but for the colour machine's D000-DFFF."""
    if CGB and ECHO_START - WRAM_BANK_SIZE <= address < ECHO_START:
        return max(m.wram_bank, 1)
    if address >= VRAM_START:
        return 0
    if address >= ROM_BANK_SIZE:
        return m.rom_high_base // ROM_BANK_SIZE
    if m.boot_mapped:
        return BOOT_BANK if address < 0x100 or (CGB and 0x200 <= address < 0x900) else 0
    return m.rom_low_base // ROM_BANK_SIZE - 1


def hook_place(m: Machine, rank: int) -> int:
    return m.hook_places[m.hook_order[rank]]


def hooks_before(m: Machine, place: int) -> int:
    low = 0
    high = m.hook_count
    while low < high:
        middle = (low + high) // 2
        if hook_place(m, middle) < place:
            low = middle + 1
        else:
            high = middle
    return low


def may_be_hooked(m: Machine, address: int) -> bool:
    return m.hooked_pages >> (address >> 10 & 63) & 1 != 0


def is_hook_among(m: Machine, address: int, length: int) -> bool:
    """These few bytes are all in one bank."""
    if not (may_be_hooked(m, address) or may_be_hooked(m, address + length)):
        return False
    place = bank_at(m, address) << 16 | address
    rank = hooks_before(m, place)
    return rank < m.hook_count and hook_place(m, rank) < place + length


@outline
def visit_hooks(m: Machine) -> None:
    """Record the hooks at PC, and narrow the fetch window so that it holds none."""
    bank = bank_at(m, m.pc) << 16
    rank = hooks_before(m, bank | m.pc)
    start = max(m.code_start, m.pc & -ROM_BANK_SIZE)
    end = min(m.code_end, (m.pc & -ROM_BANK_SIZE) + ROM_BANK_SIZE)
    m.code_start = max(start, hook_place(m, rank - 1) - bank + 1) if rank else start
    # HALT after EI runs twice, and is one visit.
    is_arriving = not m.halted and not is_passing(m, bank | m.pc)
    while rank < m.hook_count and hook_place(m, rank) == bank | m.pc:
        end = 0
        if is_arriving:
            hook = m.hook_order[rank]
            if hook < m.counted_hooks:
                record_hit(m, hook)
                stop_if_asked(m, hook)
            else:
                spring_trap(m, hook - m.counted_hooks)
        rank += 1
    m.code_end = min(end, hook_place(m, rank) - bank) if rank < m.hook_count else end


def record_hit(m: Machine, hook: int) -> None:
    hits = builtin.row(m.hook_hits, m.index, m.counted_hooks)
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
        ring[slot + 1 + byte] = peek_place(m, address)


def spring_trap(m: Machine, trap: int) -> None:
    cells = builtin.row(m.traps, m.index, m.trap_width)
    cells[trap] = count_one_more(cells[trap])
    for cell in range(m.trap_plan[trap], m.trap_plan[trap + 1]):
        place = m.trap_plan[cell + 1]
        if place:
            cells[cell] = peek_place(m, place)
            log_capture(m, cell, cells[trap] - 1, cells[cell])
        else:
            apply_patch(m, cells[cell])


def log_capture(m: Machine, cell: int, hit: int, byte: int) -> None:
    if m.trap_log and 0 <= hit < LOGGED_HITS:
        first = m.trap_plan[0]
        log = builtin.row(m.trap_log, m.index, (m.trap_width - first) * LOGGED_HITS)
        log[(cell - first) * LOGGED_HITS + hit] = byte


def count_one_more(count: int) -> int:
    return min(count, 0x7FFFFFFE) + 1


@quiet
@outline
def trace_instruction(m: Machine, code: int) -> None:
    """Four words: the cycle; bank, PC and code; BC, DE, HL and SP; A and F."""
    total = m.trace_totals[m.index]
    # Counting back down by whole rings keeps the slot, and the sign that the ring is full.
    m.trace_totals[m.index] = total + 1 - (m.trace_size if total >= 0x40000000 else 0)
    trace = builtin.row(m.traces, m.index, m.trace_size * TRACE_WORDS)
    slot = total % m.trace_size * TRACE_WORDS
    trace[slot] = m.cycles + u64(m.now)
    trace[slot + 1] = u64(bank_at(m, m.pc) << 16 | m.pc) << 32 | u64(code & 0xFFFFFF)
    trace[slot + 2] = pack_pairs(m.bc, m.de, m.hl, m.sp)
    trace[slot + 3] = u64(m.a << 8 | pack_flags(m.zf, m.nf, m.hf, m.cf))


def pack_pairs(first: int, second: int, third: int, fourth: int) -> u64:
    return u64(first) << 48 | u64(second) << 32 | u64(third) << 16 | u64(fourth)
