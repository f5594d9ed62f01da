// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/episodes.py

// Begins a step.
GBX_INLINE void choose_buttons(int i, Column actions, Column mask, Program program, Rules rules, Episodes episodes) {
    bool chosen = value_at(mask, i) != 0;
    episodes.chosen[i] = int(chosen);
    episodes.running[i] = int(chosen && (episodes.ended[i] == 0));
    double* values = values_of(program, i);
    if (chosen && ((episodes.ended[i] != 0) || (values[SLOT_STEPS * MOMENTS] == 0.0))) {
        episodes.pressed[i] = 0;
    }
    if (episodes.running[i] == 0) {
        note_standing(episodes.notes, i);
        return;
    }
    int action = greater<int>(0, lesser<int>(value_at(actions, i), rules.action_count - 1));
    bool is_first = values[SLOT_STEPS * MOMENTS] == 0.0;
    u64 chance = (rules.stickiness > 0.0) ? episodes.counters[i] : 0ull;
    note_action(episodes.notes, i, action, is_first, episodes.start_rows[i], chance);
    age_values(values, program.slots);
    values[SLOT_STEPS * MOMENTS] = values[SLOT_STEPS * MOMENTS] + 1.0;
    int taken = rules.action_slot * MOMENTS;
    if (taken != 0) {
        values[taken] = double(greater<int>(0, lesser<int>(float_to_int(values[taken]), rules.action_count)));
    }
    if ((rules.stickiness > 0.0) && (draw_chance(episodes.counters, i) < rules.stickiness)) {
        return;
    }
    episodes.pressed[i] = rules.action_table[action];
    if (taken != 0) {
        values[taken] = double(action + 1);
    }
}

GBX_INLINE void judge_step(int i, Machines machines, Program program, Rules rules, Episodes episodes, Report report) {
    Machine m = machine_at(machines, i);
    double* values = values_of(program, i);
    double reward = 0.0;
    bool restarting = rules.autoreset == RESET_NEXT_STEP;
    if (episodes.running[i] != 0) {
        evaluate(program, m, i, false);
        clear_hits(program, i);
        reward = values[SLOT_REWARD * MOMENTS];
        values[SLOT_RETURN * MOMENTS] = bounded(values[SLOT_RETURN * MOMENTS] + reward);
        GBX_ROLLED for (int term = report.first_term, term_stop = report.first_term + report.term_count; term < term_stop; term += 1) {
            int total = (term + report.term_count) * MOMENTS;
            values[total] = bounded(values[total] + values[term * MOMENTS]);
        }
        int ended = 0;
        if ((values[SLOT_TERMINATED * MOMENTS] != 0.0) || (m.fault() != 0)) {
            ended = ENDED_TERMINATED;
        }
        if ((rules.max_steps != 0) && (values[SLOT_STEPS * MOMENTS] >= double(rules.max_steps))) {
            ended |= ENDED_TRUNCATED;
        }
        set_ended(episodes, i, ended);
        note_outcome(episodes.notes, i, m, ended, values[SLOT_RETURN * MOMENTS]);
        restarting = false;
    }
    if (rules.autoreset == RESET_SAME_STEP) {
        restarting = episodes.ended[i] != 0;
    }
    report.reward[i] = reward;
    publish(i, machines, program, episodes, report, episodes.running[i] != 0);
    plan_restart(i, restarting && (episodes.chosen[i] != 0), rules, episodes);
}

GBX_INLINE void choose_resets(int i, Column chosen, u64* seeds, u8* seeded, Program program, Rules rules, Episodes episodes) {
    bool restarting = value_at(chosen, i) != 0;
    if (restarting && (seeded[i] != 0)) {
        episodes.counters[i] = scramble(seeds[i]);
        forget_tables(program, i, 1);
    }
    plan_restart(i, restarting, rules, episodes);
}

// Follows the restoring. When a step restarts a machine, its report stays the ending's.
GBX_INLINE void begin_episode(int i, Machines machines, Program program, Rules rules, Episodes episodes, Report report, int reporting) {
    if (episodes.restarting[i] == 0) {
        return;
    }
    forget_tables(program, i, 0);
    double* values = values_of(program, i);
    GBX_ROLLED for (int slot = 0, slot_stop = program.slots; slot < slot_stop; slot += 1) {
        GBX_ROLLED for (int moment = rules.kept_slots[slot]; moment < MOMENTS; moment += 1) {
            values[(slot * MOMENTS) + moment] = 0.0;
        }
    }
    clear_hits(program, i);
    evaluate(program, machine_at(machines, i), i, true);
    set_ended(episodes, i, 0);
    if (reporting != 0) {
        episodes.pressed[i] = 0;
        publish(i, machines, program, episodes, report, false);
    }
}

// For machines that have come from a snapshot.
GBX_INLINE void note_endings(int i, Episodes episodes) {
    set_ended(episodes, i, episodes.ended[i]);
}

GBX_INLINE void set_ended(Episodes episodes, int i, int how) {
    episodes.ended[i] = how;
    episodes.is_over[i] = int(how != 0);
}

GBX_INLINE void plan_restart(int i, bool restarting, Rules rules, Episodes episodes) {
    episodes.restarting[i] = int(restarting);
    if (restarting) {
        episodes.start_rows[i] = float_to_int(draw_chance(episodes.counters, i) * double(rules.start_count));
    }
}

// Those that outlast an episode, or else the others.
GBX_INLINE void forget_tables(Program program, int i, int keep) {
    GBX_ROLLED for (int number = 0, number_stop = program.tables.length; number < number_stop; number += 1) {
        Table table = table_of(program.tables, i, number);
        if (table.keep == keep) {
            forget_cells(program, i, table);
        }
    }
}

GBX_INLINE void forget_cells(Program program, int i, Table table) {
    forget_visits(table);
    double* values = values_of(program, i);
    values[cells_slot(table) * MOMENTS] = 0.0;
}

GBX_INLINE void publish(int i, Machines machines, Program program, Episodes episodes, Report report, bool is_paid) {
    Machine m = machine_at(machines, i);
    double* values = values_of(program, i);
    report.terminated[i] = int((episodes.ended[i] & ENDED_TERMINATED) != 0);
    report.truncated[i] = int((episodes.ended[i] & ENDED_TRUNCATED) != 0);
    report.fault[i] = m.fault();
    report.episode_return[i] = values[SLOT_RETURN * MOMENTS];
    report.episode_length[i] = int(whole_bits(values[SLOT_STEPS * MOMENTS]) & 0x7FFFFFFFull);
    GBX_ROLLED for (int variable = 0, variable_stop = report.variable_count; variable < variable_stop; variable += 1) {
        double* column = row_of(report.variables, variable, machines.count);
        column[i] = values[report.variable_slots[variable] * MOMENTS];
    }
    GBX_ROLLED for (int term = 0, term_stop = 2 * report.term_count; term < term_stop; term += 1) {
        float* amounts = row_of(report.terms, term, machines.count);
        bool is_shown = is_paid || (term >= report.term_count);
        amounts[i] = is_shown ? values[(report.first_term + term) * MOMENTS] : 0.0;
    }
}

// `slot` holds the row of `plans`, which `choose_buttons` has checked.
GBX_INLINE void cue_sequence(int i, Program program, int slot, u8* running, Cues cues) {
    double* values = values_of(program, i);
    int* plan = row_of(cues.plans, (running[i] != 0) ? float_to_int(values[slot * MOMENTS]) : 0, cues.stages);
    GBX_ROLLED for (int stage = 0, stage_stop = cues.stages; stage < stage_stop; stage += 1) {
        u8* buttons = row_of(cues.buttons, stage, cues.machines);
        u8* moving = row_of(cues.moving, stage, cues.machines);
        buttons[i] = greater<int>(plan[stage], 0);
        moving[i] = int((running[i] != 0) && (plan[stage] >= 0));
    }
}

// Run some rules' code, which leaves in `slot` whether the machine is to press buttons.
GBX_INLINE void follow_rules(int i, Machines machines, Program program, u8* among, int slot, u8* pressing) {
    bool wanted = false;
    if (among[i] != 0) {
        evaluate(program, machine_at(machines, i), i, false);
        double* values = values_of(program, i);
        wanted = values[slot * MOMENTS] != 0.0;
    }
    pressing[i] = int(wanted);
}
