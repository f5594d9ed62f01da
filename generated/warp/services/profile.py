# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/profile.py


# Lanes of a warp choose the same frames, since all wait for the slowest.
@wp.func(inline=True)
def choose_to_profile(m: Machine, frame: int):
    store_bool(in_head(m, AT_profiling, 0), 0, False)
    if load_i32(in_head(m, AT_index, 0), 0) < load_i32(shared_block(m), SHARED_profiled_machines / 4):
        group = wp.where(SPLIT_DRAW, load_i32(in_head(m, AT_index, 0), 0) >> 5, load_i32(in_head(m, AT_index, 0), 0))
        number = floor_div(load_u64(in_head(m, AT_cycles, 0), 0), wp.uint64(0x11250)) + wp.uint64(frame + (group * 1009))
        if floor_mod(int((number * wp.uint64(0x9E3779B97F4A7C15)) >> wp.uint64(40)), load_i32(shared_block(m), SHARED_profile_period / 4)) == 0:
            store_bool(in_head(m, AT_profiling, 0), 0, True)
            store_i32(in_head(m, AT_code_end, 0), 0, 0)
            store_u64(load_u64(shared_block(m), SHARED_profile / 8), PROFILE_ROWS * PROFILE_WORDS, load_u64(load_u64(shared_block(m), SHARED_profile / 8), PROFILE_ROWS * PROFILE_WORDS) + wp.uint64(1))


# Where PC's row starts, or -1 if there is no room. Neighbours in code stay neighbours.
@wp.func(inline=True)
def profile_row(m: Machine) -> int:
    place = place_of(m, load_u16(in_head(m, AT_pc, 0), 0))
    opcode = ram_byte(m, load_u16(in_head(m, AT_pc, 0), 0)) if is_ram_code(load_u16(in_head(m, AT_pc, 0), 0)) else 0
    key = (wp.uint64(opcode) << wp.uint64(32)) | wp.uint64(place + 1)
    first = place + (((place >> 14) + opcode) * 4999)
    for probe in range(0, PROBES):
        row = ((first + (probe * 7919)) & 0x7FFF) * PROFILE_WORDS
        if load_u64(load_u64(shared_block(m), SHARED_profile / 8), row + PROFILE_PLACE) == wp.uint64(0):
            store_u64(load_u64(shared_block(m), SHARED_profile / 8), row + PROFILE_PLACE, key)
        if load_u64(load_u64(shared_block(m), SHARED_profile / 8), row + PROFILE_PLACE) == key:
            return row
    return -1


@wp.func(inline=False)
def profile_instruction(m: Machine, code: int):
    row = profile_row(m)
    if (row >= 0) and (not load_bool(in_head(m, AT_boot_mapped, 0), 0)) and (not load_bool(in_head(m, AT_dma_active, 0), 0)):
        stack = area_of((load_u16(in_head(m, AT_sp, 0), 0) - 1) & 0xFFFF)
        areas = pack_pairs(1 << (area_of(load_u16(in_head(m, AT_bc, 0), 0)) & 31), 1 << (area_of(load_u16(in_head(m, AT_de, 0), 0)) & 31), 1 << (area_of(load_u16(in_head(m, AT_hl, 0), 0)) & 31), 1 << (stack & 31))
        words = row_of(load_u64(shared_block(m), SHARED_profile / 8), row, 1, 8)
        store_u64(words, PROFILE_COUNT, load_u64(words, PROFILE_COUNT) + (wp.uint64(1) + (wp.uint64(load_i32(in_head(m, AT_now, 0), 0) == load_i32(in_head(m, AT_resumed, 0), 0)) << wp.uint64(32))))
        store_u64(words, PROFILE_AREAS, load_u64(words, PROFILE_AREAS) | areas)
        store_u64(words, PROFILE_CODE, load_u64(words, PROFILE_CODE) | (wp.uint64(code & 0xFFFFFF) | (wp.uint64(~code & 0xFFFFFF) << wp.uint64(24))))


@wp.func(inline=False)
def profile_idle_loop(m: Machine):
    row = profile_row(m)
    if row >= 0:
        store_u64(load_u64(shared_block(m), SHARED_profile / 8), row + PROFILE_CODE, load_u64(load_u64(shared_block(m), SHARED_profile / 8), row + PROFILE_CODE) | PROFILE_WAS_IDLE)
