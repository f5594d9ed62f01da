# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/refreshing.py


@wp.func(inline=True)
def choose_machines(i: int, mask: Column, chosen: Address):
    store_u8(chosen, i, int(value_at(mask, i) != 0))


# As if the last step had ended here, or with no step yet, the episode had begun here.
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
