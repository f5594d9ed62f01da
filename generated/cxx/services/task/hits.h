// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/hits.py

GBX_INLINE u8* log_of(Program program, Logged logged, int i, int cell) {
    u8* rows = row_of(logged.log, i, (program.trap_width - program.trap_count) * LOGGED_HITS);
    return row_of(rows, cell - program.trap_count, LOGGED_HITS);
}

// `program` works out a cell of table `number`, and visits it. The last hit is left to come.
GBX_INLINE void visit_earlier_hits(int i, Machines machines, Program program, int number, Logged logged, u8* running) {
    int* cells = traps_of(program, i);
    int hits = (running[i] != 0) ? cells[logged.trap] : 0;
    if (hits > LOGGED_HITS) {
        ring_alarm(logged.lost, i, hits);
        return;
    }
    Table table = table_of(program.tables, i, number);
    double* carried = row_of(program.tables.carried, i, program.tables.length);
    GBX_ROLLED for (int hit = 0, hit_stop = hits; hit < hit_stop; hit += 1) {
        GBX_ROLLED for (int cell = logged.first, cell_stop = logged.end; cell < cell_stop; cell += 1) {
            cells[cell] = log_of(program, logged, i, cell)[hit];
        }
        if (hit < (hits - 1)) {
            evaluate(program, machine_at(machines, i), i, false);
            tick_table(table, -1.0);
            carried[number] = values_of(program, i)[novel_slot(table) * MOMENTS];
        }
    }
}

// For machines from a snapshot, which holds no other.
GBX_INLINE void log_latest_hit(int i, Program program, Logged logged, u8* chosen) {
    if (chosen[i] != 0) {
        int* cells = traps_of(program, i);
        if (cells[logged.trap] > 1) {
            ring_alarm(logged.lost, i, cells[logged.trap]);
        }
        GBX_ROLLED for (int cell = logged.first, cell_stop = logged.end; cell < cell_stop; cell += 1) {
            u8* log = log_of(program, logged, i, cell);
            log[0] = cells[cell];
        }
    }
}
