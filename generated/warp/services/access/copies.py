# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/access/copies.py


@wp.func(inline=True)
def source_row(moves: Moves, move: int) -> int:
    return value_at(moves.sources, move) - moves.first_source


# An index from the device may be out of range, and then it moves nothing.
@wp.func(inline=True)
def is_wanted(moves: Moves, move: int) -> bool:
    return (value_at(moves.mask, move) != 0) and ((0 <= source_row(moves, move)) and (source_row(moves, move) < moves.source_rows)) and ((0 <= value_at(moves.targets, move)) and (value_at(moves.targets, move) < moves.target_rows))


# Give each target row one source, so that moves to the same row cannot mix machines.
@wp.func(inline=True)
def claim_rows(move: int, moves: Moves, sources: Address, claimed: Address):
    if is_wanted(moves, move):
        row = value_at(moves.targets, move)
        store_i32(sources, row, source_row(moves, move))
        store_u8(claimed, row, 1)


@wp.func(inline=True)
def copy_machines(thread: int, source: Machines, target: Machines, moves: Moves, parts: int):
    move = floor_mod(thread, moves.length) if INTERLEAVED else floor_div(thread, parts)
    part = floor_div(thread, moves.length) if INTERLEAVED else floor_mod(thread, parts)
    if is_wanted(moves, move):
        old = machine_at(source, source_row(moves, move))
        new = machine_at(target, value_at(moves.targets, move))
        size = source.size
        if parts != 1:
            copy_share(old, new, size, part, parts)
        elif not (outgrows_caches(moves, size) and try_stream(old, new, size)):
            copy_share(old, new, size, 0, 1)


# A mask may choose only a few, as when episodes restart.
@wp.func(inline=True)
def outgrows_caches(moves: Moves, size: int) -> bool:
    return (not is_given(moves.mask.data)) and (moves.length > floor_div(CACHED_BYTES, size))


@wp.func(inline=True)
def copy_share(old: Machine, new: Machine, size: int, part: int, parts: int):
    for word in range(part, RAW_U64_COUNT, parts):
        store_u64(in_head(new, AT_raw_u64, word * 8), 0, load_u64(in_head(old, AT_raw_u64, word * 8), 0))
    for word in range(part, RAW_I32_COUNT, parts):
        store_i32(in_head(new, AT_raw_i32, word * 4), 0, load_i32(in_head(old, AT_raw_i32, word * 4), 0))
    for word in range(part, RAW_U16_COUNT, parts):
        store_u16(in_head(new, AT_raw_u16, word * 2), 0, load_u16(in_head(old, AT_raw_u16, word * 2), 0))
    for byte in range(part, RAW_U8_COUNT, parts):
        store_u8(in_head(new, AT_raw_u8, byte), 0, load_u8(in_head(old, AT_raw_u8, byte), 0))
    for byte in range(part, size - HEAD_SIZE, parts):
        store_u8(in_region(new, AT_raw_regions + byte), 0, load_u8(in_region(old, AT_raw_regions + byte), 0))


@wp.func(inline=True)
def copy_rows(thread: int, source: Address, target: Address, width: int, moves: Moves, parts: int):
    move = floor_div(thread, parts)
    if is_wanted(moves, move):
        old = row_of(source, source_row(moves, move), width, 1)
        new = row_of(target, value_at(moves.targets, move), width, 1)
        if parts == 1:
            for byte in range(0, width):
                store_u8(new, byte, load_u8(old, byte))
        else:
            for byte in range(floor_mod(thread, parts), width, parts):
                store_u8(new, byte, load_u8(old, byte))


# Unpack the pictures of the machines that these moves end at.
@wp.func(inline=True)
def show_pictures(thread: int, machines: Machines, moves: Moves, parts: int, screens: Address):
    first = (floor_div(thread, parts) >> 2) * NEIGHBOURS
    together = lesser(moves.length - first, NEIGHBOURS)
    move = first + floor_mod(thread - wrapping_mul(first, parts), together)
    part = floor_div(thread - wrapping_mul(first, parts), together)
    if is_wanted(moves, move):
        index = value_at(moves.targets, move)
        m = machine_at(machines, index)
        screen = row_of(screens, index, WORDS_PER_SCREEN, 8)
        if SPLIT_DRAW:
            unpack_share(m, screen, part, parts)
        else:
            unpack_screen(m, screen)


# Give machines that the host has filled in the pictures that their screens show.
@wp.func(inline=True)
def take_screens(index: int, machines: Machines, screens: Address):
    pack_screen(machine_at(machines, index), row_of(screens, index, WORDS_PER_SCREEN, 8))


# Finish machines that the host has filled in, with zeros in their scratch fields.
@wp.func(inline=True)
def rebuild_scratch(index: int, machines: Machines):
    m = machine_at(machines, index)
    map_banks(m)
    if MODEL_cgb:
        map_colour_banks(m)
        store_u8(in_head(m, AT_sc, 0), 0, load_u8(in_head(m, AT_sc, 0), 0) | fixed_serial_bits(m))
    start_clocks(m)


# What a cartridge's battery keeps, from the one machine in `saved`.
@wp.func(inline=True)
def load_battery(index: int, saved: Machines, machines: Machines, mask: Column, with_clock: int):
    if value_at(mask, index) != 0:
        old = machine_at(saved, 0)
        m = machine_at(machines, index)
        for at in range(0, load_i32(shared_block(m), SHARED_ram_banks / 4) * RAM_BANK_SIZE):
            store_u8(in_region(m, AT_cart_ram + at), 0, load_u8(in_region(old, AT_cart_ram + at), 0))
        if with_clock != 0:
            copy_clock(old, m)


@wp.func(inline=True)
def copy_clock(old: Machine, new: Machine):
    store_u8(in_head(new, AT_rtc_seconds, 0), 0, load_u8(in_head(old, AT_rtc_seconds, 0), 0))
    store_u8(in_head(new, AT_rtc_minutes, 0), 0, load_u8(in_head(old, AT_rtc_minutes, 0), 0))
    store_u8(in_head(new, AT_rtc_hours, 0), 0, load_u8(in_head(old, AT_rtc_hours, 0), 0))
    store_u16(in_head(new, AT_rtc_days, 0), 0, load_u16(in_head(old, AT_rtc_days, 0), 0))
    store_bool(in_head(new, AT_rtc_halted, 0), 0, load_bool(in_head(old, AT_rtc_halted, 0), 0))
    store_bool(in_head(new, AT_rtc_carry, 0), 0, load_bool(in_head(old, AT_rtc_carry, 0), 0))
    store_i32(in_head(new, AT_rtc_cycles, 0), 0, load_i32(in_head(old, AT_rtc_cycles, 0), 0))
    for register in range(0, 8):
        store_u8(in_head(new, AT_rtc_latched, (register & 7)), 0, load_u8(in_head(old, AT_rtc_latched, (register & 7)), 0))


# Every picture in RGB: `parts` threads to a machine, each with a share of its lines.
@wp.func(inline=True)
def show_rgb(thread: int, machines: Machines, screens: Address, parts: int, out: Address):
    index = floor_div(thread, parts)
    share = floor_div(3 * WORDS_PER_SCREEN, parts)
    first = wrapping_mul(floor_mod(thread, parts), share)
    screen = row_of(screens, index, WORDS_PER_SCREEN, 8)
    picture = row_of(out, index, 3 * WORDS_PER_SCREEN, 8)
    write_rgb(picture, machine_at(machines, index), screen, False, first, first + share)
