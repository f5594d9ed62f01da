"""What happens around the emulation in a step: actions, rewards, endings and fresh starts."""

from typing import NamedTuple

from machine.columns import Column, value_at
from machine.language import Bytes, Doubles, Floats, Ints, Machines, Words, builtin, kernel
from task.chance import draw_chance, scramble
from task.evaluator import (
    MOMENTS,
    SLOT_CELLS,
    SLOT_RETURN,
    SLOT_REWARD,
    SLOT_STEPS,
    SLOT_TERMINATED,
    Program,
    age_values,
    bounded,
    evaluate,
    values_of,
    whole_bits,
)
from task.novelty import forget_visits

# When a machine whose episode has ended starts the next.
RESET_SAME_STEP = 0
RESET_NEXT_STEP = 1
RESET_DISABLED = 2

ENDED_TERMINATED = 1
ENDED_TRUNCATED = 2


class Rules(NamedTuple):
    action_table: Bytes  # [action]: its buttons
    action_count: int
    stickiness: float
    max_steps: int  # or 0
    start_count: int
    keep_visits: int
    autoreset: int


class Episodes(NamedTuple):
    """One entry per machine. The first three last from step to step."""

    counters: Words
    pressed: Bytes
    ended: Bytes
    running: Bytes  # it moves in this step
    restarting: Bytes  # it is about to be restored
    start_rows: Ints  # from this start state


class Report(NamedTuple):
    """What a step returns, with one entry per machine."""

    reward: Floats
    terminated: Bytes
    truncated: Bytes
    fault: Bytes
    episode_return: Floats
    episode_length: Ints
    variables: Doubles  # [variable, machine]
    terms: Floats  # [term, machine]: each one's part of the reward, then of the return
    variable_slots: Ints  # [variable]
    variable_count: int
    first_term: int  # the slots from here on are in the order of `terms`
    term_count: int


@kernel
def choose_buttons(i: int, actions: Column, rules: Rules, episodes: Episodes) -> None:
    episodes.running[i] = int(episodes.ended[i] == 0)
    if episodes.ended[i] != 0:
        return
    if rules.stickiness > 0.0 and draw_chance(episodes.counters, i) < rules.stickiness:
        return
    # Nobody has looked at actions that came from the device.
    action = max(0, min(value_at(actions, i), rules.action_count - 1))
    episodes.pressed[i] = rules.action_table[action]


@kernel
def judge_step(
    i: int, machines: Machines, program: Program, rules: Rules, episodes: Episodes, report: Report
) -> None:
    m = machines[i]
    values = values_of(program, i)
    reward = 0.0
    restarting = rules.autoreset == RESET_NEXT_STEP
    if episodes.running[i] != 0:
        age_values(values, program.slots)
        steps = values[SLOT_STEPS * MOMENTS] + 1.0
        values[SLOT_STEPS * MOMENTS] = steps
        evaluate(program, m, i, False)
        reward = values[SLOT_REWARD * MOMENTS]
        values[SLOT_RETURN * MOMENTS] = bounded(values[SLOT_RETURN * MOMENTS] + reward)
        for term in range(report.first_term, report.first_term + report.term_count):
            total = (term + report.term_count) * MOMENTS
            values[total] = bounded(values[total] + values[term * MOMENTS])
        ended = 0
        if values[SLOT_TERMINATED * MOMENTS] != 0.0 or m.fault != 0:
            ended = ENDED_TERMINATED
        if rules.max_steps != 0 and steps >= float(rules.max_steps):
            ended |= ENDED_TRUNCATED
        episodes.ended[i] = ended
        restarting = False
    if rules.autoreset == RESET_SAME_STEP:
        restarting = episodes.ended[i] != 0
    report.reward[i] = reward
    publish(i, machines, program, episodes, report, episodes.running[i] != 0)
    plan_restart(i, restarting, rules, episodes)


@kernel
def choose_resets(
    i: int,
    chosen: Column,
    seeds: Words,
    seeded: Bytes,
    program: Program,
    rules: Rules,
    episodes: Episodes,
) -> None:
    restarting = value_at(chosen, i) != 0
    if restarting and seeded[i] != 0:
        episodes.counters[i] = scramble(seeds[i])
        if rules.keep_visits != 0:
            forget_cells(program, i)
    plan_restart(i, restarting, rules, episodes)


@kernel
def begin_episode(
    i: int,
    machines: Machines,
    program: Program,
    rules: Rules,
    episodes: Episodes,
    report: Report,
    reporting: int,
) -> None:
    """Follows the restoring. When a step restarts a machine, its report stays the ending's."""
    if episodes.restarting[i] == 0:
        return
    if rules.keep_visits == 0:
        forget_cells(program, i)
    values = values_of(program, i)
    for at in range(program.slots * MOMENTS):
        if at != SLOT_CELLS * MOMENTS:
            values[at] = 0.0
    evaluate(program, machines[i], i, True)
    episodes.pressed[i] = 0
    episodes.ended[i] = 0
    if reporting != 0:
        publish(i, machines, program, episodes, report, False)


def plan_restart(i: int, restarting: bool, rules: Rules, episodes: Episodes) -> None:
    episodes.restarting[i] = int(restarting)
    if restarting:
        episodes.start_rows[i] = int(draw_chance(episodes.counters, i) * float(rules.start_count))


def forget_cells(program: Program, i: int) -> None:
    forget_visits(builtin.row(program.tables, i, program.table_size), program.table_size)
    values = values_of(program, i)
    values[SLOT_CELLS * MOMENTS] = 0.0


def publish(
    i: int, machines: Machines, program: Program, episodes: Episodes, report: Report, is_paid: bool
) -> None:
    m = machines[i]
    values = values_of(program, i)
    report.terminated[i] = int(episodes.ended[i] & ENDED_TERMINATED != 0)
    report.truncated[i] = int(episodes.ended[i] & ENDED_TRUNCATED != 0)
    report.fault[i] = m.fault
    report.episode_return[i] = values[SLOT_RETURN * MOMENTS]
    report.episode_length[i] = int(whole_bits(values[SLOT_STEPS * MOMENTS]) & 0x7FFFFFFF)
    for variable in range(report.variable_count):
        column = builtin.row(report.variables, variable, machines.count)
        column[i] = values[report.variable_slots[variable] * MOMENTS]
    for term in range(2 * report.term_count):
        parts = builtin.row(report.terms, term, machines.count)
        is_shown = is_paid or term >= report.term_count
        parts[i] = values[(report.first_term + term) * MOMENTS] if is_shown else 0.0
