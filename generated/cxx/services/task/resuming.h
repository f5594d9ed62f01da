// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/resuming.py

GBX_INLINE void choose_none(int i, u8* chosen) {
    chosen[i] = 0;
}

// `program` sets just the new slots, which begin as they would in a new episode.
GBX_INLINE void resume_episode(int i, Machines machines, Program program, Saved saved, u8* chosen) {
    if (chosen[i] == 0) {
        return;
    }
    double* values = values_of(program, i);
    double* old = row_of(saved.values, saved.rows[i], saved.slots * MOMENTS);
    GBX_ROLLED for (int slot = 0, slot_stop = program.slots; slot < slot_stop; slot += 1) {
        int origin = saved.places[slot];
        GBX_UNROLLED for (int moment = 0; moment < MOMENTS; moment += 1) {
            values[(slot * MOMENTS) + moment] = 0.0;
            if (origin >= 0) {
                values[(slot * MOMENTS) + moment] = old[(origin * MOMENTS) + moment];
            }
        }
    }
    GBX_ROLLED for (int number = 0, number_stop = program.tables.length; number < number_stop; number += 1) {
        Table table = table_of(program.tables, i, number);
        int start = saved.table_starts[number];
        if (start < 0) {
            forget_cells(program, i, table);
        } else {
            u64* words = row_of(saved.tables, saved.rows[i], saved.table_width);
            GBX_ROLLED for (int at = 0, at_stop = words_in(table); at < at_stop; at += 1) {
                table.entries[at] = words[start + at];
            }
            forget_taken(table);
            GBX_ROLLED for (int at = 0, at_stop = table.size; at < at_stop; at += 1) {
                note_taken(table, at);
            }
        }
    }
    int* cells = traps_of(program, i);
    GBX_ROLLED for (int cell = 0, cell_stop = program.trap_width; cell < cell_stop; cell += 1) {
        cells[cell] = 0;
    }
    evaluate(program, machine_at(machines, i), i, true);
    int* old_cells = row_of(saved.traps, saved.rows[i], saved.trap_width);
    GBX_ROLLED for (int cell = 0, cell_stop = program.trap_width; cell < cell_stop; cell += 1) {
        if (saved.cells[cell] >= 0) {
            cells[cell] = old_cells[saved.cells[cell]];
        }
    }
}

GBX_INLINE void choose_machines(int i, Column mask, u8* chosen) {
    chosen[i] = int(value_at(mask, i) != 0);
}

// As if the last step had ended here, or with no step yet, the episode had begun here.
//
// `program` has a copy of the `actual` values, so that no reward is lost.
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
