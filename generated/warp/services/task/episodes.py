# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/episodes.py


# Begins a step.
@wp.func(inline=True)
def choose_buttons(i: int, actions: Column, mask: Column, program: Program, rules: Rules, episodes: Episodes):
    chosen = value_at(mask, i) != 0
    store_u8(episodes.chosen, i, int(chosen))
    store_u8(episodes.running, i, int(chosen and (load_u8(episodes.ended, i) == 0)))
    values = values_of(program, i)
    if chosen and ((load_u8(episodes.ended, i) != 0) or (load_f64(values, SLOT_STEPS * MOMENTS) == wp.float64(0.0))):
        store_u8(episodes.pressed, i, 0)
    if load_u8(episodes.running, i) == 0:
        note_standing(episodes.notes, i)
        return
    action = greater(0, lesser(value_at(actions, i), rules.action_count - 1))
    is_first = load_f64(values, SLOT_STEPS * MOMENTS) == wp.float64(0.0)
    chance = load_u64(episodes.counters, i) if (rules.stickiness > wp.float64(0.0)) else wp.uint64(0)
    note_action(episodes.notes, i, action, is_first, load_i32(episodes.start_rows, i), chance)
    age_values(values, program.slots)
    store_f64(values, SLOT_STEPS * MOMENTS, load_f64(values, SLOT_STEPS * MOMENTS) + wp.float64(1.0))
    taken = rules.action_slot * MOMENTS
    if taken != 0:
        store_f64(values, taken, wp.float64(greater(0, lesser(float_to_int(load_f64(values, taken)), rules.action_count))))
    if (rules.stickiness > wp.float64(0.0)) and (draw_chance(episodes.counters, i) < rules.stickiness):
        return
    store_u8(episodes.pressed, i, load_u8(rules.action_table, action))
    if taken != 0:
        store_f64(values, taken, wp.float64(action + 1))


@wp.func(inline=True)
def judge_step(i: int, machines: Machines, program: Program, rules: Rules, episodes: Episodes, report: Report):
    m = machine_at(machines, i)
    values = values_of(program, i)
    reward_box = FloatBox(wp.float64(0.0))
    restarting_box = BoolBox(rules.autoreset == RESET_NEXT_STEP)
    if load_u8(episodes.running, i) != 0:
        evaluate(program, m, i, False)
        clear_hits(program, i)
        reward_box.value = load_f64(values, SLOT_REWARD * MOMENTS)
        store_f64(values, SLOT_RETURN * MOMENTS, bounded(load_f64(values, SLOT_RETURN * MOMENTS) + reward_box.value))
        for term in range(report.first_term, report.first_term + report.term_count):
            total = (term + report.term_count) * MOMENTS
            store_f64(values, total, bounded(load_f64(values, total) + load_f64(values, term * MOMENTS)))
        ended_box = IntBox(0)
        if (load_f64(values, SLOT_TERMINATED * MOMENTS) != wp.float64(0.0)) or (load_u8(in_head(m, AT_fault, 0), 0) != 0):
            ended_box.value = ENDED_TERMINATED
        if (rules.max_steps != 0) and (load_f64(values, SLOT_STEPS * MOMENTS) >= wp.float64(rules.max_steps)):
            ended_box.value = ended_box.value | ENDED_TRUNCATED
        set_ended(episodes, i, ended_box.value)
        note_outcome(episodes.notes, i, m, ended_box.value, load_f64(values, SLOT_RETURN * MOMENTS))
        restarting_box.value = False
    if rules.autoreset == RESET_SAME_STEP:
        restarting_box.value = load_u8(episodes.ended, i) != 0
    store_f32(report.reward, i, reward_box.value)
    publish(i, machines, program, episodes, report, load_u8(episodes.running, i) != 0)
    plan_restart(i, restarting_box.value and (load_u8(episodes.chosen, i) != 0), rules, episodes)


@wp.func(inline=True)
def choose_resets(i: int, chosen: Column, seeds: Address, seeded: Address, program: Program, rules: Rules, episodes: Episodes):
    restarting = value_at(chosen, i) != 0
    if restarting and (load_u8(seeded, i) != 0):
        store_u64(episodes.counters, i, scramble(load_u64(seeds, i)))
        forget_tables(program, i, 1)
    plan_restart(i, restarting, rules, episodes)


# Follows the restoring. When a step restarts a machine, its report stays the ending's.
@wp.func(inline=True)
def begin_episode(i: int, machines: Machines, program: Program, rules: Rules, episodes: Episodes, report: Report, reporting: int):
    if load_u8(episodes.restarting, i) == 0:
        return
    forget_tables(program, i, 0)
    values = values_of(program, i)
    for slot in range(0, program.slots):
        for moment in range(load_u8(rules.kept_slots, slot), MOMENTS):
            store_f64(values, (slot * MOMENTS) + moment, wp.float64(0.0))
    clear_hits(program, i)
    evaluate(program, machine_at(machines, i), i, True)
    set_ended(episodes, i, 0)
    if reporting != 0:
        store_u8(episodes.pressed, i, 0)
        publish(i, machines, program, episodes, report, False)


# For machines that have come from a snapshot.
@wp.func(inline=True)
def note_endings(i: int, episodes: Episodes):
    set_ended(episodes, i, load_u8(episodes.ended, i))


@wp.func(inline=True)
def set_ended(episodes: Episodes, i: int, how: int):
    store_u8(episodes.ended, i, how)
    store_u8(episodes.is_over, i, int(how != 0))


@wp.func(inline=True)
def plan_restart(i: int, restarting: bool, rules: Rules, episodes: Episodes):
    store_u8(episodes.restarting, i, int(restarting))
    if restarting:
        store_i32(episodes.start_rows, i, float_to_int(draw_chance(episodes.counters, i) * wp.float64(rules.start_count)))


# Those that outlast an episode, or else the others.
@wp.func(inline=True)
def forget_tables(program: Program, i: int, keep: int):
    for number in range(0, program.tables.length):
        table = table_of(program.tables, i, number)
        if table.keep == keep:
            forget_cells(program, i, table)


@wp.func(inline=True)
def forget_cells(program: Program, i: int, table: Table):
    forget_visits(table)
    values = values_of(program, i)
    store_f64(values, cells_slot(table) * MOMENTS, wp.float64(0.0))


@wp.func(inline=True)
def publish(i: int, machines: Machines, program: Program, episodes: Episodes, report: Report, is_paid: bool):
    m = machine_at(machines, i)
    values = values_of(program, i)
    store_u8(report.terminated, i, int((load_u8(episodes.ended, i) & ENDED_TERMINATED) != 0))
    store_u8(report.truncated, i, int((load_u8(episodes.ended, i) & ENDED_TRUNCATED) != 0))
    store_u8(report.fault, i, load_u8(in_head(m, AT_fault, 0), 0))
    store_f32(report.episode_return, i, load_f64(values, SLOT_RETURN * MOMENTS))
    store_i32(report.episode_length, i, int(whole_bits(load_f64(values, SLOT_STEPS * MOMENTS)) & wp.uint64(0x7FFFFFFF)))
    for variable in range(0, report.variable_count):
        column = row_of(report.variables, variable, machines.count, 8)
        store_f64(column, i, load_f64(values, load_i32(report.variable_slots, variable) * MOMENTS))
    for term in range(0, 2 * report.term_count):
        amounts = row_of(report.terms, term, machines.count, 4)
        is_shown = is_paid or (term >= report.term_count)
        if is_shown:
            store_f32(amounts, i, load_f64(values, (report.first_term + term) * MOMENTS))
        else:
            store_f32(amounts, i, wp.float64(0.0))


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
