# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/access/memory.py


@wp.func(inline=True)
def value_in(block: Block, index: int, offset: int) -> int:
    first = block.first
    data = row_of(first.data, offset, block.spacing, 1)
    return value_at(Column(data, first.size, first.stride, first.is_signed, first.start), index)


# An address from the device may be out of range. Then it is -1, and no place.
@wp.func(inline=True)
def place_in_block(starts: Column, index: int, offset: int) -> int:
    start = value_at(starts, index)
    has_bank = (start >= BANKED_RAM) and (not is_given(starts.data))
    return wp.where(has_bank or ((0 <= start) and (start < (BANKED_RAM - offset))), start + offset, -1)


# `parts` threads share each machine's range.
@wp.func(inline=True)
def read_block(thread: int, machines: Machines, starts: Column, length: int, parts: int, out: Address):
    index = floor_div(thread, parts)
    m = machine_at(machines, index)
    values = row_of(out, index, length, 1)
    for offset in range(floor_mod(thread, parts), length, parts):
        store_u8(values, offset, peek_place(m, place_in_block(starts, index, offset)))


# The same scattered bytes of each chosen machine.
@wp.func(inline=True)
def read_places(thread: int, machines: Machines, chosen: Column, places: Column, length: int, out: Address):
    m = machine_at(machines, value_at(chosen, thread))
    values = row_of(out, thread, length, 1)
    for at in range(0, length):
        store_u8(values, at, peek_place(m, value_at(places, at)))


@wp.func(inline=True)
def write_block(index: int, machines: Machines, starts: Column, block: Block, mask: Column):
    if value_at(mask, index) != 0:
        m = machine_at(machines, index)
        for offset in range(0, block.length):
            poke_place(m, place_in_block(starts, index, offset), value_in(block, index, offset))


# Each row as a binary number, with its first flag lowest.
@wp.func(inline=True)
def pack_rows(index: int, rows: Block, numbers: Address):
    number = int(0)
    for offset in range(0, rows.length):
        number = number | (int(value_in(rows, index, offset) != 0) << (offset & 31))
    store_i32(numbers, index, number)


@wp.func(inline=True)
def read_faults(index: int, machines: Machines, faults: Address):
    store_u8(faults, index, load_u8(in_head(machine_at(machines, index), AT_fault, 0), 0))


@wp.func(inline=True)
def clear_hooks(index: int, hook_count: int, hits: Address, totals: Address, overflows: Address):
    counts = row_of(hits, index, hook_count, 4)
    for hook in range(0, hook_count):
        store_i32(counts, hook, 0)
    store_i32(totals, index, 0)
    store_u8(overflows, index, 0)


# Turn indices into a mask. One that is out of range marks nothing.
@wp.func(inline=True)
def mark_rows(thread: int, indices: Column, rows: int, flags: Address):
    row = value_at(indices, thread)
    if (0 <= row) and (row < rows):
        store_u8(flags, row, 1)


@wp.func(inline=True)
def store_column(index: int, values: Column, out: Address):
    store_i32(out, index, value_at(values, index))


# What the host checks in its own arrays, for those that it cannot see without waiting.
@wp.func(inline=True)
def check_range(index: int, block: Block, mask: Column, low: int, high: int, alarm: Alarm):
    if value_at(mask, index) != 0:
        for offset in range(0, block.length):
            value = value_in(block, index, offset)
            if (value < low) or (value > high):
                ring_alarm(alarm, index, value)


# One thread will do, since true indices show themselves within the first few.
@wp.func(inline=True)
def check_not_flags(thread: int, indices: Column, length: int, alarm: Alarm):
    for at in range(0, length):
        if not ((0 <= value_at(indices, at)) and (value_at(indices, at) <= 1)):
            return
    if (length > 2) or (value_at(indices, 0) == value_at(indices, 1)):
        ring_alarm(alarm, thread, 0)
