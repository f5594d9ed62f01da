// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/rules.py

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
