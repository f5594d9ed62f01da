// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/refreshing.py

GBX_INLINE void choose_machines(int i, Column mask, u8* chosen) {
    chosen[i] = int(value_at(mask, i) != 0);
}

// As if the last step had ended here, or with no step yet, the episode had begun here.
GBX_INLINE void evaluate_again(int i, Machines machines, Program program, double* actual, u8* chosen) {
    if (chosen[i] == 0) {
        return;
    }
    double* values = values_of(program, i);
    double* old = row_of(actual, i, program.slots * MOMENTS);
    GBX_ROLLED for (int at = 0, at_stop = program.slots * MOMENTS; at < at_stop; at += 1) {
        values[at] = old[at];
    }
    bool first = values[SLOT_STEPS * MOMENTS] == 0.0;
    GBX_ROLLED for (int at = 0, at_stop = first ? program.length : 0; at < at_stop; at += 1) {
        if (program.code[3 * at] == OP_STORE) {
            int slot = program.code[(3 * at) + 1];
            values[(slot * MOMENTS) + MOMENT_PREVIOUS] = 0.0;
            values[(slot * MOMENTS) + MOMENT_PEAK] = 0.0;
        }
    }
    evaluate(program, machine_at(machines, i), i, first);
}
