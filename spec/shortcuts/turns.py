"""Runs a slice of translated code on a GPU, where the lanes of a warp take turns.

Each lane says what it would run next, and those with the lowest number go. Regions are numbered by
address, so lanes that are behind catch up with the rest.
"""

from gameboy.scheduler import carry_on, run_cpu
from gbx_state import TRANSLATED, Cpu, Machine
from language import builtin, instead_of
from shortcuts.places import region_here

# Regions come between the first two. Putting cold code off would keep its lanes from the others.
INTERPRET_NOW = 0
INTERPRET_LAST = 0xFFFF
SLICE_ENDED = 0x10000


@instead_of(run_cpu, TRANSLATED)
def take_turns(cpu: Cpu, m: Machine) -> None:
    team = builtin.team()
    turn = region_here(cpu, m) if cpu.now < cpu.limit else INTERPRET_LAST
    first = builtin.least(team, turn)
    while first != SLICE_ENDED:
        if turn == first:
            if INTERPRET_NOW < first < INTERPRET_LAST:
                turn = builtin.run_region(cpu, m, first)
            else:
                turn = interpret(cpu, m, first)
        first = builtin.least(team, turn)


def interpret(cpu: Cpu, m: Machine, turn: int) -> int:
    """One instruction. The last few of a slice go on to its end, whatever regions they meet."""
    next_turn = turn
    if cpu.now < cpu.limit:
        builtin.execute(cpu, m)
    if cpu.now >= cpu.limit:
        next_turn = INTERPRET_NOW if carry_on(cpu, m) else SLICE_ENDED
    if next_turn == INTERPRET_NOW:
        next_turn = region_here(cpu, m)
    return next_turn


def turn_near_limit(cpu: Cpu, m: Machine) -> int:
    """For a lane whose region does not fit. Only at the deadline is it worth waiting for others."""
    return INTERPRET_NOW if cpu.limit < m.deadline else INTERPRET_LAST
