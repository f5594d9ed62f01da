# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/resuming.py


@wp.func(inline=True)
def choose_none(i: int, chosen: Address):
    store_u8(chosen, i, 0)


# `program` sets just the new slots, which begin as they would in a new episode.
@wp.func(inline=True)
def resume_episode(i: int, machines: Machines, program: Program, saved: Saved, chosen: Address):
    if load_u8(chosen, i) == 0:
        return
    values = values_of(program, i)
    old = row_of(saved.values, load_i32(saved.rows, i), saved.slots * MOMENTS, 8)
    for slot in range(0, program.slots):
        origin = load_i32(saved.places, slot)
        for moment in range(0, MOMENTS):
            store_f64(values, (slot * MOMENTS) + moment, wp.float64(0.0))
            if origin >= 0:
                store_f64(values, (slot * MOMENTS) + moment, load_f64(old, (origin * MOMENTS) + moment))
    for number in range(0, program.tables.length):
        table = table_of(program.tables, i, number)
        start = load_i32(saved.table_starts, number)
        if start < 0:
            forget_cells(program, i, table)
        else:
            words = row_of(saved.tables, load_i32(saved.rows, i), saved.table_width, 8)
            for at in range(0, words_in(table)):
                store_u64(table.entries, at, load_u64(words, start + at))
            forget_taken(table)
            for at in range(0, table.size):
                note_taken(table, at)
    cells = traps_of(program, i)
    for cell in range(0, program.trap_width):
        store_i32(cells, cell, 0)
    evaluate(program, machine_at(machines, i), i, True)
    old_cells = row_of(saved.traps, load_i32(saved.rows, i), saved.trap_width, 4)
    for cell in range(0, program.trap_width):
        if load_i32(saved.cells, cell) >= 0:
            store_i32(cells, cell, load_i32(old_cells, load_i32(saved.cells, cell)))


@wp.func(inline=True)
def choose_machines(i: int, mask: Column, chosen: Address):
    store_u8(chosen, i, int(value_at(mask, i) != 0))


# As if the last step had ended here, or with no step yet, the episode had begun here.
#
# `program` has a copy of the `actual` values, so that no reward is lost.
@wp.func(inline=True)
def evaluate_again(i: int, machines: Machines, program: Program, actual: Address, chosen: Address):
    if load_u8(chosen, i) == 0:
        return
    values = values_of(program, i)
    old = row_of(actual, i, program.slots * MOMENTS, 8)
    for at in range(0, program.slots * MOMENTS):
        store_f64(values, at, load_f64(old, at))
    first = load_f64(values, SLOT_STEPS * MOMENTS) == wp.float64(0.0)
    for at in range(0, wp.where(first, program.length, 0)):
        if load_i32(program.code, 3 * at) == OP_STORE:
            slot = load_i32(program.code, (3 * at) + 1)
            store_f64(values, (slot * MOMENTS) + MOMENT_PREVIOUS, wp.float64(0.0))
            store_f64(values, (slot * MOMENTS) + MOMENT_PEAK, wp.float64(0.0))
    evaluate(program, machine_at(machines, i), i, first)
