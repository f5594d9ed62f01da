"""What a task does to a machine within a step: action sequences and rules."""

from typing import NamedTuple

from language import Bytes, Ints, Machines, builtin, kernel
from services.task.evaluator import MOMENTS, Program, evaluate, values_of


class Cues(NamedTuple):
    """A step of sequences is cut into stages, in which each machine holds some buttons or waits."""

    plans: Ints  # [1 + action, stage]: the buttons, or -1 if the sequence has yet to begin
    stages: int
    buttons: Bytes  # [stage, machine]
    moving: Bytes  # [stage, machine]
    machines: int


@kernel
def cue_sequence(i: int, program: Program, slot: int, running: Bytes, cues: Cues) -> None:
    """`slot` holds the row of `plans`, which `choose_buttons` has checked."""
    values = values_of(program, i)
    plan = builtin.row(cues.plans, int(values[slot * MOMENTS]) if running[i] else 0, cues.stages)
    for stage in range(cues.stages):
        buttons = builtin.row(cues.buttons, stage, cues.machines)
        moving = builtin.row(cues.moving, stage, cues.machines)
        buttons[i] = max(plan[stage], 0)
        moving[i] = int(running[i] != 0 and plan[stage] >= 0)


@kernel
def follow_rules(
    i: int, machines: Machines, program: Program, among: Bytes, slot: int, pressing: Bytes
) -> None:
    """Run some rules' code, which leaves in `slot` whether the machine is to press buttons."""
    wanted = False
    if among[i] != 0:
        evaluate(program, machines[i], i, False)
        values = values_of(program, i)
        wanted = values[slot * MOMENTS] != 0.0
    pressing[i] = int(wanted)
