# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- shortcuts/turns.py


@wp.func(inline=True)
def take_turns(cpu: wp.ref[Cpu], m: Machine):
    team = warp_team()
    turn_box = IntBox(region_here(cpu, m) if (cpu.now < cpu.limit) else INTERPRET_LAST)
    first = least_in_team(team, turn_box.value)
    while first != SLICE_ENDED:
        if turn_box.value == first:
            if (INTERPRET_NOW < first) and (first < INTERPRET_LAST):
                turn_box.value = run_region(cpu, m, first)
            else:
                turn_box.value = interpret(cpu, m, first)
        first = least_in_team(team, turn_box.value)


# One instruction. The last few of a slice go on to its end, whatever regions they meet.
@wp.func(inline=True)
def interpret(cpu: wp.ref[Cpu], m: Machine, turn: int) -> int:
    next_turn_box = IntBox(turn)
    if cpu.now < cpu.limit:
        execute(cpu, m)
    if cpu.now >= cpu.limit:
        next_turn_box.value = wp.where(carry_on(cpu, m), INTERPRET_NOW, SLICE_ENDED)
    if next_turn_box.value == INTERPRET_NOW:
        next_turn_box.value = region_here(cpu, m)
    return next_turn_box.value
