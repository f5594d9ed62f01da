# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/probes.py


# The ROM bank at an address. RAM counts as bank 0, but for the colour machine's D000-DFFF.
@wp.func(inline=True)
def bank_at(m: Machine, address: int) -> int:
    if MODEL_cgb:
        if ((ECHO_START - WRAM_BANK_SIZE) <= address) and (address < ECHO_START):
            return greater(load_u8(in_head(m, AT_wram_bank, 0), 0), 1)
    if address >= VRAM_START:
        return 0
    if address >= ROM_BANK_SIZE:
        return load_i32(in_head(m, AT_rom_high_base, 0), 0) >> 14
    if load_bool(in_head(m, AT_boot_mapped, 0), 0):
        if MODEL_dmg:
            return wp.where(address < 0x100, BOOT_BANK, 0)
        if MODEL_cgb:
            return wp.where((address < 0x100) or ((0x200 <= address) and (address < 0x900)), BOOT_BANK, 0)
    return (load_i32(in_head(m, AT_rom_low_base, 0), 0) >> 14) - 1


@wp.func(inline=True)
def hook_place(m: Machine, rank: int) -> int:
    return load_i32(load_u64(shared_block(m), SHARED_hook_places / 8), load_i32(load_u64(shared_block(m), SHARED_hook_order / 8), rank))


@wp.func(inline=True)
def hooks_before(m: Machine, place: int) -> int:
    low_box = IntBox(0)
    high_box = IntBox(load_i32(shared_block(m), SHARED_hook_count / 4))
    while low_box.value < high_box.value:
        middle = (low_box.value + high_box.value) >> 1
        if hook_place(m, middle) < place:
            low_box.value = middle + 1
        else:
            high_box.value = middle
    return low_box.value


@wp.func(inline=True)
def may_be_hooked(m: Machine, address: int) -> bool:
    return ((load_u64(shared_block(m), SHARED_hooked_pages / 8) >> wp.uint64((address >> 10) & 63 & 63)) & wp.uint64(1)) != wp.uint64(0)


# These few bytes are all in one bank.
@wp.func(inline=True)
def is_hook_among(m: Machine, address: int, length: int) -> bool:
    if not (may_be_hooked(m, address) or may_be_hooked(m, address + length)):
        return False
    place = (bank_at(m, address) << 16) | address
    rank = hooks_before(m, place)
    return (rank < load_i32(shared_block(m), SHARED_hook_count / 4)) and (hook_place(m, rank) < (place + length))


# Record the hooks at PC, and narrow the fetch window so that it holds none.
@wp.func(inline=False)
def visit_hooks(m: Machine):
    bank = bank_at(m, load_u16(in_head(m, AT_pc, 0), 0)) << 16
    rank = hooks_before(m, bank | load_u16(in_head(m, AT_pc, 0), 0))
    start = greater(load_i32(in_head(m, AT_code_start, 0), 0), load_u16(in_head(m, AT_pc, 0), 0) & -ROM_BANK_SIZE)
    end = lesser(load_i32(in_head(m, AT_code_end, 0), 0), (load_u16(in_head(m, AT_pc, 0), 0) & -ROM_BANK_SIZE) + ROM_BANK_SIZE)
    if rank != 0:
        store_i32(in_head(m, AT_code_start, 0), 0, greater(start, (hook_place(m, rank - 1) - bank) + 1))
    else:
        store_i32(in_head(m, AT_code_start, 0), 0, start)
    is_arriving = (not load_bool(in_head(m, AT_halted, 0), 0)) and (not is_passing(m, bank | load_u16(in_head(m, AT_pc, 0), 0)))
    while (rank < load_i32(shared_block(m), SHARED_hook_count / 4)) and (hook_place(m, rank) == (bank | load_u16(in_head(m, AT_pc, 0), 0))):
        end = 0
        if is_arriving:
            hook = load_i32(load_u64(shared_block(m), SHARED_hook_order / 8), rank)
            if hook < load_i32(shared_block(m), SHARED_counted_hooks / 4):
                record_hit(m, hook)
                stop_if_asked(m, hook)
            else:
                spring_trap(m, hook - load_i32(shared_block(m), SHARED_counted_hooks / 4))
        rank = rank + 1
    if rank < load_i32(shared_block(m), SHARED_hook_count / 4):
        store_i32(in_head(m, AT_code_end, 0), 0, lesser(end, hook_place(m, rank) - bank))
    else:
        store_i32(in_head(m, AT_code_end, 0), 0, end)


@wp.func(inline=True)
def record_hit(m: Machine, hook: int):
    hits = row_of(load_u64(shared_block(m), SHARED_hook_hits / 8), load_i32(in_head(m, AT_index, 0), 0), load_i32(shared_block(m), SHARED_counted_hooks / 4), 4)
    disturb(m)
    store_i32(hits, hook, count_one_more(load_i32(hits, hook)))
    total = load_i32(load_u64(shared_block(m), SHARED_ring_totals / 8), load_i32(in_head(m, AT_index, 0), 0))
    store_i32(load_u64(shared_block(m), SHARED_ring_totals / 8), load_i32(in_head(m, AT_index, 0), 0), count_one_more(total))
    store_u8(load_u64(shared_block(m), SHARED_ring_overflows / 8), load_i32(in_head(m, AT_index, 0), 0), int(total >= load_i32(shared_block(m), SHARED_ring_size / 4)))
    width = 1 + load_i32(shared_block(m), SHARED_capture_count / 4)
    ring = row_of(load_u64(shared_block(m), SHARED_rings / 8), load_i32(in_head(m, AT_index, 0), 0), wrapping_mul(load_i32(shared_block(m), SHARED_ring_size / 4), width), 1)
    slot = wrapping_mul(floor_mod(total, load_i32(shared_block(m), SHARED_ring_size / 4)), width)
    store_u8(ring, slot, hook)
    for byte in range(0, load_i32(shared_block(m), SHARED_capture_count / 4)):
        address = load_i32(load_u64(shared_block(m), SHARED_hook_captures / 8), wrapping_mul(hook, load_i32(shared_block(m), SHARED_capture_count / 4)) + byte)
        store_u8(ring, slot + 1 + byte, peek_place(m, address))


@wp.func(inline=True)
def spring_trap(m: Machine, trap: int):
    cells = row_of(load_u64(shared_block(m), SHARED_traps / 8), load_i32(in_head(m, AT_index, 0), 0), load_i32(shared_block(m), SHARED_trap_width / 4), 4)
    disturb(m)
    store_i32(cells, trap, count_one_more(load_i32(cells, trap)))
    for cell in range(load_i32(load_u64(shared_block(m), SHARED_trap_plan / 8), trap), load_i32(load_u64(shared_block(m), SHARED_trap_plan / 8), trap + 1)):
        place = load_i32(load_u64(shared_block(m), SHARED_trap_plan / 8), cell + 1)
        if place != 0:
            store_i32(cells, cell, peek_place(m, place))
            log_capture(m, cell, load_i32(cells, trap) - 1, load_i32(cells, cell))
        else:
            apply_patch(m, load_i32(cells, cell))


@wp.func(inline=True)
def log_capture(m: Machine, cell: int, hit: int, byte: int):
    if is_given(load_u64(shared_block(m), SHARED_trap_log / 8)) and ((0 <= hit) and (hit < LOGGED_HITS)):
        first = load_i32(load_u64(shared_block(m), SHARED_trap_plan / 8), 0)
        log = row_of(load_u64(shared_block(m), SHARED_trap_log / 8), load_i32(in_head(m, AT_index, 0), 0), (load_i32(shared_block(m), SHARED_trap_width / 4) - first) * LOGGED_HITS, 1)
        store_u8(log, ((cell - first) * LOGGED_HITS) + hit, byte)


@wp.func(inline=True)
def count_one_more(count: int) -> int:
    return lesser(count, 0x7FFFFFFE) + 1


# Four words: the cycle; bank, PC and code; BC, DE, HL and SP; A and F.
@wp.func(inline=False)
def trace_instruction(m: Machine, code: int):
    total = load_i32(load_u64(shared_block(m), SHARED_trace_totals / 8), load_i32(in_head(m, AT_index, 0), 0))
    store_i32(load_u64(shared_block(m), SHARED_trace_totals / 8), load_i32(in_head(m, AT_index, 0), 0), (total + 1) - (wp.where(total >= 0x40000000, load_i32(shared_block(m), SHARED_trace_size / 4), 0)))
    trace = row_of(load_u64(shared_block(m), SHARED_traces / 8), load_i32(in_head(m, AT_index, 0), 0), load_i32(shared_block(m), SHARED_trace_size / 4) * TRACE_WORDS, 8)
    slot = floor_mod(total, load_i32(shared_block(m), SHARED_trace_size / 4)) * TRACE_WORDS
    store_u64(trace, slot, load_u64(in_head(m, AT_cycles, 0), 0) + wp.uint64(load_i32(in_head(m, AT_now, 0), 0)))
    store_u64(trace, slot + 1, (wp.uint64((bank_at(m, load_u16(in_head(m, AT_pc, 0), 0)) << 16) | load_u16(in_head(m, AT_pc, 0), 0)) << wp.uint64(32)) | wp.uint64(code & 0xFFFFFF))
    store_u64(trace, slot + 2, pack_pairs(load_u16(in_head(m, AT_bc, 0), 0), load_u16(in_head(m, AT_de, 0), 0), load_u16(in_head(m, AT_hl, 0), 0), load_u16(in_head(m, AT_sp, 0), 0)))
    store_u64(trace, slot + 3, wp.uint64((load_u8(in_head(m, AT_a, 0), 0) << 8) | pack_flags(int(load_bool(in_head(m, AT_zf, 0), 0)), int(load_bool(in_head(m, AT_nf, 0), 0)), int(load_bool(in_head(m, AT_hf, 0), 0)), int(load_bool(in_head(m, AT_cf, 0), 0)))))


@wp.func(inline=True)
def pack_pairs(first: int, second: int, third: int, fourth: int) -> wp.uint64:
    return (wp.uint64(first) << wp.uint64(48)) | (wp.uint64(second) << wp.uint64(32)) | (wp.uint64(third) << wp.uint64(16)) | wp.uint64(fourth)
