# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/hits.py


@wp.func(inline=True)
def log_of(program: Program, logged: Logged, i: int, cell: int) -> Address:
    rows = row_of(logged.log, i, (program.trap_width - program.trap_count) * LOGGED_HITS, 1)
    return row_of(rows, cell - program.trap_count, LOGGED_HITS, 1)


# `program` works out a cell of table `number`, and visits it. The last hit is left to come.
@wp.func(inline=True)
def visit_earlier_hits(i: int, machines: Machines, program: Program, number: int, logged: Logged, running: Address):
    cells = traps_of(program, i)
    hits = load_i32(cells, logged.trap) if (load_u8(running, i) != 0) else 0
    if hits > LOGGED_HITS:
        ring_alarm(logged.lost, i, hits)
        return
    table = table_of(program.tables, i, number)
    carried = row_of(program.tables.carried, i, program.tables.length, 8)
    for hit in range(0, hits):
        for cell in range(logged.first, logged.end):
            store_i32(cells, cell, load_u8(log_of(program, logged, i, cell), hit))
        if hit < (hits - 1):
            evaluate(program, machine_at(machines, i), i, False)
            tick_table(table, wp.float64(-1.0))
            store_f64(carried, number, load_f64(values_of(program, i), novel_slot(table) * MOMENTS))


# For machines from a snapshot, which holds no other.
@wp.func(inline=True)
def log_latest_hit(i: int, program: Program, logged: Logged, chosen: Address):
    if load_u8(chosen, i) != 0:
        cells = traps_of(program, i)
        if load_i32(cells, logged.trap) > 1:
            ring_alarm(logged.lost, i, load_i32(cells, logged.trap))
        for cell in range(logged.first, logged.end):
            log = log_of(program, logged, i, cell)
            store_u8(log, 0, load_i32(cells, cell))
