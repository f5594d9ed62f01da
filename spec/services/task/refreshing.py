"""Working out a task's values again between steps, in a copy, so that no reward is lost."""

from language import Bytes, Doubles, Machines, builtin, kernel
from services.columns import Column, value_at
from services.task.evaluator import (
    MOMENT_PEAK,
    MOMENT_PREVIOUS,
    MOMENTS,
    OP_STORE,
    SLOT_STEPS,
    Program,
    evaluate,
    values_of,
)


@kernel
def choose_machines(i: int, mask: Column, chosen: Bytes) -> None:
    chosen[i] = int(value_at(mask, i) != 0)


@kernel
def evaluate_again(
    i: int, machines: Machines, program: Program, actual: Doubles, chosen: Bytes
) -> None:
    """As if the last step had ended here, or with no step yet, the episode had begun here."""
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
