"""Lets a table over a hook's captures count every hit of a step, and not only the last."""

from typing import NamedTuple

from language import Bytes, Machines, builtin, kernel
from services.alarms import Alarm, ring_alarm
from services.probes import LOGGED_HITS
from services.task.evaluator import MOMENTS, Program, evaluate, novel_slot, traps_of, values_of
from services.task.novelty import table_of, tick_table


class Logged(NamedTuple):
    """One trap's part of `trap_log` in state.yaml."""

    log: Bytes
    trap: int
    first: int  # the cells of its captures
    end: int
    lost: Alarm


def log_of(program: Program, logged: Logged, i: int, cell: int) -> Bytes:
    rows = builtin.row(logged.log, i, (program.trap_width - program.trap_count) * LOGGED_HITS)
    return builtin.row(rows, cell - program.trap_count, LOGGED_HITS)


@kernel
def visit_earlier_hits(
    i: int, machines: Machines, program: Program, number: int, logged: Logged, running: Bytes
) -> None:
    """`program` works out a cell of table `number`, and visits it. The last hit is left to come."""
    cells = traps_of(program, i)
    hits = cells[logged.trap] if running[i] else 0
    if hits > LOGGED_HITS:
        ring_alarm(logged.lost, i, hits)
        return
    table = table_of(program.tables, i, number)
    carried = builtin.row(program.tables.carried, i, program.tables.length)
    for hit in range(hits):
        for cell in range(logged.first, logged.end):
            cells[cell] = log_of(program, logged, i, cell)[hit]
        if hit < hits - 1:
            evaluate(program, machines[i], i, False)
            tick_table(table, -1.0)  # all of a step's visits are at one time
            carried[number] = values_of(program, i)[novel_slot(table) * MOMENTS]


@kernel
def log_latest_hit(i: int, program: Program, logged: Logged, chosen: Bytes) -> None:
    """For machines from a snapshot, which holds no other."""
    if chosen[i] != 0:
        cells = traps_of(program, i)
        if cells[logged.trap] > 1:
            ring_alarm(logged.lost, i, cells[logged.trap])
        for cell in range(logged.first, logged.end):
            log = log_of(program, logged, i, cell)
            log[0] = cells[cell]
