# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/rules.py


# `slot` holds the row of `plans`, which `choose_buttons` has checked.
@wp.func(inline=True)
def cue_sequence(i: int, program: Program, slot: int, running: Address, cues: Cues):
    values = values_of(program, i)
    plan = row_of(cues.plans, float_to_int(load_f64(values, slot * MOMENTS)) if (load_u8(running, i) != 0) else 0, cues.stages, 4)
    for stage in range(0, cues.stages):
        buttons = row_of(cues.buttons, stage, cues.machines, 1)
        moving = row_of(cues.moving, stage, cues.machines, 1)
        store_u8(buttons, i, greater(load_i32(plan, stage), 0))
        store_u8(moving, i, int((load_u8(running, i) != 0) and (load_i32(plan, stage) >= 0)))


# Run some rules' code, which leaves in `slot` whether the machine is to press buttons.
@wp.func(inline=True)
def follow_rules(i: int, machines: Machines, program: Program, among: Address, slot: int, pressing: Address):
    wanted_box = BoolBox(False)
    if load_u8(among, i) != 0:
        evaluate(program, machine_at(machines, i), i, False)
        values = values_of(program, i)
        wanted_box.value = load_f64(values, slot * MOMENTS) != wp.float64(0.0)
    store_u8(pressing, i, int(wanted_box.value))
