"""Taking up an episode that was saved under another task, or whose machine was changed."""

from typing import NamedTuple

from language import Bytes, Doubles, Ints, Machines, Words, builtin, kernel
from services.columns import Column, value_at
from services.task.episodes import forget_cells
from services.task.evaluator import (
    MOMENT_PEAK,
    MOMENT_PREVIOUS,
    MOMENTS,
    OP_STORE,
    SLOT_STEPS,
    Program,
    evaluate,
    traps_of,
    values_of,
)
from services.task.novelty import forget_taken, note_taken, table_of, words_in


class Saved(NamedTuple):
    values: Doubles  # [row, slots, MOMENTS]
    slots: int
    rows: Ints  # [machine]: its row there
    places: Ints  # [slot]: its place there, or -1 if it is new
    tables: Words  # [row, table_width]
    table_width: int
    table_starts: Ints  # [table]: where it starts there, or -1 if it is new
    traps: Ints  # [row, trap_width]
    trap_width: int
    cells: Ints  # [trap cell]: its place there, or -1 if it is new or is a patch


@kernel
def choose_none(i: int, chosen: Bytes) -> None:
    chosen[i] = 0


@kernel
def resume_episode(
    i: int, machines: Machines, program: Program, saved: Saved, chosen: Bytes
) -> None:
    """`program` sets just the new slots, which begin as they would in a new episode."""
    if chosen[i] == 0:
        return
    values = values_of(program, i)
    old = builtin.row(saved.values, saved.rows[i], saved.slots * MOMENTS)
    for slot in range(program.slots):
        origin = saved.places[slot]
        for moment in range(MOMENTS):
            values[slot * MOMENTS + moment] = 0.0
            if origin >= 0:
                values[slot * MOMENTS + moment] = old[origin * MOMENTS + moment]
    for number in range(program.tables.length):
        table = table_of(program.tables, i, number)
        start = saved.table_starts[number]
        if start < 0:
            forget_cells(program, i, table)
        else:
            words = builtin.row(saved.tables, saved.rows[i], saved.table_width)
            for at in range(words_in(table)):
                table.entries[at] = words[start + at]
            forget_taken(table)
            for at in range(table.size):
                note_taken(table, at)
    cells = traps_of(program, i)
    for cell in range(program.trap_width):
        cells[cell] = 0
    evaluate(program, machines[i], i, True)
    old_cells = builtin.row(saved.traps, saved.rows[i], saved.trap_width)
    for cell in range(program.trap_width):
        if saved.cells[cell] >= 0:
            cells[cell] = old_cells[saved.cells[cell]]


@kernel
def choose_machines(i: int, mask: Column, chosen: Bytes) -> None:
    chosen[i] = int(value_at(mask, i) != 0)


@kernel
def evaluate_again(
    i: int, machines: Machines, program: Program, actual: Doubles, chosen: Bytes
) -> None:
    """As if the last step had ended here, or with no step yet, the episode had begun here.

    `program` has a copy of the `actual` values, so that no reward is lost.
    """
    if chosen[i] == 0:
        return
    values = values_of(program, i)
    old = builtin.row(actual, i, program.slots * MOMENTS)
    for at in range(program.slots * MOMENTS):
        values[at] = old[at]
    first = values[SLOT_STEPS * MOMENTS] == 0.0
    for at in range(program.length if first else 0):
        if program.code[3 * at] == OP_STORE:
            slot = program.code[3 * at + 1]
            values[slot * MOMENTS + MOMENT_PREVIOUS] = 0.0
            values[slot * MOMENTS + MOMENT_PEAK] = 0.0
    evaluate(program, machines[i], i, first)
