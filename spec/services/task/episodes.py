"""What happens around the emulation in a step: actions, rewards, endings and fresh starts."""

from typing import NamedTuple

from language import Bytes, Doubles, Floats, Ints, Machines, Words, builtin, kernel, u64
from services.columns import Column, value_at
from services.task.chance import draw_chance, scramble
from services.task.evaluator import (
    MOMENTS,
    SLOT_RETURN,
    SLOT_REWARD,
    SLOT_STEPS,
    SLOT_TERMINATED,
    Program,
    age_values,
    bounded,
    cells_slot,
    clear_hits,
    evaluate,
    values_of,
    whole_bits,
)
from services.task.notes import Notes, note_action, note_outcome, note_standing
from services.task.novelty import Table, forget_visits, table_of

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
    action_slot: int  # which holds the last action plus one, or 0 if the task has no use for it
    kept_slots: Bytes  # [slot]: it outlasts an episode
    autoreset: int


class Episodes(NamedTuple):
    """One entry per machine. The first three last from step to step."""

    counters: Words
    pressed: Bytes
    ended: Bytes
    is_over: Bytes  # `ended`, as a flag
    chosen: Bytes  # it takes part in this step
    running: Bytes  # it moves in this step
    restarting: Bytes  # it is about to be restored
    start_rows: Ints  # from this start state
    notes: Notes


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
def choose_buttons(
    i: int, actions: Column, mask: Column, program: Program, rules: Rules, episodes: Episodes
) -> None:
    """Begins a step."""
    chosen = value_at(mask, i) != 0
    episodes.chosen[i] = int(chosen)
    episodes.running[i] = int(chosen and episodes.ended[i] == 0)
    values = values_of(program, i)
    # The buttons that ended an episode have been on show until now, and must not stick.
    if chosen and (episodes.ended[i] != 0 or values[SLOT_STEPS * MOMENTS] == 0.0):
        episodes.pressed[i] = 0
    if episodes.running[i] == 0:
        note_standing(episodes.notes, i)
        return
    # One from the device may be out of range, and its alarm does not stop the step.
    action = max(0, min(value_at(actions, i), rules.action_count - 1))
    is_first = values[SLOT_STEPS * MOMENTS] == 0.0
    chance = episodes.counters[i] if rules.stickiness > 0.0 else u64(0)
    note_action(episodes.notes, i, action, is_first, episodes.start_rows[i], chance)
    age_values(values, program.slots)
    values[SLOT_STEPS * MOMENTS] += 1.0
    taken = rules.action_slot * MOMENTS
    if taken != 0:  # it may have come from a damaged file
        values[taken] = float(max(0, min(int(values[taken]), rules.action_count)))
    if rules.stickiness > 0.0 and draw_chance(episodes.counters, i) < rules.stickiness:
        return
    episodes.pressed[i] = rules.action_table[action]
    if taken != 0:
        values[taken] = float(action + 1)


@kernel
def judge_step(
    i: int, machines: Machines, program: Program, rules: Rules, episodes: Episodes, report: Report
) -> None:
    m = machines[i]
    values = values_of(program, i)
    reward = 0.0
    restarting = rules.autoreset == RESET_NEXT_STEP
    if episodes.running[i] != 0:
        evaluate(program, m, i, False)
        clear_hits(program, i)
        reward = values[SLOT_REWARD * MOMENTS]
        values[SLOT_RETURN * MOMENTS] = bounded(values[SLOT_RETURN * MOMENTS] + reward)
        for term in range(report.first_term, report.first_term + report.term_count):
            total = (term + report.term_count) * MOMENTS
            values[total] = bounded(values[total] + values[term * MOMENTS])
        ended = 0
        if values[SLOT_TERMINATED * MOMENTS] != 0.0 or m.fault != 0:
            ended = ENDED_TERMINATED
        if rules.max_steps != 0 and values[SLOT_STEPS * MOMENTS] >= float(rules.max_steps):
            ended |= ENDED_TRUNCATED
        set_ended(episodes, i, ended)
        note_outcome(episodes.notes, i, m, ended, values[SLOT_RETURN * MOMENTS])
        restarting = False
    if rules.autoreset == RESET_SAME_STEP:
        restarting = episodes.ended[i] != 0
    report.reward[i] = reward
    publish(i, machines, program, episodes, report, episodes.running[i] != 0)
    plan_restart(i, restarting and episodes.chosen[i] != 0, rules, episodes)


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
        forget_tables(program, i, 1)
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
    forget_tables(program, i, 0)
    values = values_of(program, i)
    for slot in range(program.slots):
        for moment in range(rules.kept_slots[slot], MOMENTS):
            values[slot * MOMENTS + moment] = 0.0
    clear_hits(program, i)
    evaluate(program, machines[i], i, True)
    set_ended(episodes, i, 0)
    if reporting != 0:
        episodes.pressed[i] = 0
        publish(i, machines, program, episodes, report, False)


@kernel
def note_endings(i: int, episodes: Episodes) -> None:
    """For machines that have come from a snapshot."""
    set_ended(episodes, i, episodes.ended[i])


def set_ended(episodes: Episodes, i: int, how: int) -> None:
    episodes.ended[i] = how
    episodes.is_over[i] = int(how != 0)


def plan_restart(i: int, restarting: bool, rules: Rules, episodes: Episodes) -> None:
    episodes.restarting[i] = int(restarting)
    if restarting:
        episodes.start_rows[i] = int(draw_chance(episodes.counters, i) * float(rules.start_count))


def forget_tables(program: Program, i: int, keep: int) -> None:
    """Those that outlast an episode, or else the others."""
    for number in range(program.tables.length):
        table = table_of(program.tables, i, number)
        if table.keep == keep:
            forget_cells(program, i, table)


def forget_cells(program: Program, i: int, table: Table) -> None:
    forget_visits(table)
    values = values_of(program, i)
    values[cells_slot(table) * MOMENTS] = 0.0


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
        amounts = builtin.row(report.terms, term, machines.count)
        is_shown = is_paid or term >= report.term_count
        amounts[i] = values[(report.first_term + term) * MOMENTS] if is_shown else 0.0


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
