// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/novelty.py

GBX_INLINE Table table_of(Tables tables, int i, int number) {
    int* plan = row_of(tables.plans, number, PLAN_FIELDS);
    u64* entries = row_of(row_of(tables.words, i, tables.width), plan[0], 1);
    double* fading = row_of(row_of(tables.floats, i, tables.width), plan[0] + plan[1], 1);
    double* powers = row_of(tables.powers, number, AGE_DIGITS << AGE_BITS);
    double floor = tables.floors[number];
    u64* taken = row_of(row_of(tables.taken, i, tables.taken_width), plan[6], 1);
    int words = (tables.taken_width != 0) ? ((plan[1] + 63) >> 6) : 0;
    return Table{entries, fading, plan[1], plan[2], plan[3], plan[4], plan[5], floor, powers, taken, words};
}

// A table whose capacity was chosen has no alarm.
GBX_INLINE void report_full(Tables tables, int i, int number) {
    int alarm = tables.plans[(number * PLAN_FIELDS) + 7];
    if (alarm != 0) {
        ring_alarm(Alarm{tables.alarms, alarm}, i, 0);
    }
}

GBX_INLINE bool decays(Table table) {
    return table.powers[1] < 1.0;
}

GBX_INLINE int words_in(Table table) {
    return decays(table) ? ((3 * table.size) + 1) : table.size;
}

// A cell's hash takes in its values from the last to the first.
GBX_INLINE u64 hash_on(u64 cell, u64 value) {
    return scramble((cell ^ value) + COUNTER_STRIDE);
}

// Where the search for a cell begins.
GBX_INLINE int home_of(Table table, u64 cell) {
    return int(cell & u64(VISIT_BITS)) & (table.size - 1);
}

// The cell's, or a free one. Only a damaged table has neither.
GBX_INLINE int find_entry(Table table, u64 cell) {
    int at = home_of(table, cell);
    GBX_ROLLED for (int _ = 0, __stop = table.size; _ < __stop; _ += 1) {
        if ((table.entries[at] == 0ull) || ((table.entries[at] >> 24) == (cell >> 24))) {
            return at;
        }
        at = (at + 1) & (table.size - 1);
    }
    return at;
}

// How much is left of the last visit: from 1 down to 0 for none.
GBX_INLINE double memory_of(Table table, int at) {
    if (table.entries[at] == 0ull) {
        return 0.0;
    }
    if (!decays(table)) {
        return 1.0;
    }
    int age = float_to_int(table.fading[2 * table.size] - table.fading[table.size + at]);
    age = lesser<int>(greater<int>(age, 0), (1 << (AGE_DIGITS * AGE_BITS)) - 1);
    double left = table.powers[age & AGE_MASK];
    GBX_UNROLLED for (int digit = 1; digit < AGE_DIGITS; digit += 1) {
        left *= table.powers[(digit << AGE_BITS) + ((age >> ((digit * AGE_BITS) & 31)) & AGE_MASK)];
    }
    return (left > table.floor) ? left : table.floor;
}

GBX_INLINE double visits_at(Table table, int at, double memory) {
    if (decays(table) && (table.entries[at] != 0ull)) {
        return table.fading[at] * memory;
    }
    return double(table.entries[at] & u64(VISIT_BITS));
}

GBX_INLINE void tick_table(Table table, double steps) {
    if (decays(table)) {
        table.fading[2 * table.size] = table.fading[2 * table.size] + steps;
    }
}

// Returns the visits, this one included.
GBX_INLINE double count_visit(Table table, int at, u64 cell, double before) {
    int count = lesser<int>(int(table.entries[at] & u64(VISIT_BITS)) + 1, VISIT_BITS);
    table.entries[at] = ((cell >> 24) << 24) | u64(count);
    note_taken(table, at);
    if (!decays(table)) {
        return double(count);
    }
    table.fading[at] = before + 1.0;
    table.fading[table.size + at] = table.fading[2 * table.size];
    return before + 1.0;
}

GBX_INLINE void forget_visits(Table table) {
    GBX_ROLLED for (int at = 0, at_stop = words_in(table); at < at_stop; at += 1) {
        table.entries[at] = 0ull;
    }
    forget_taken(table);
}

GBX_INLINE void note_taken(Table table, int at) {
    if (table.taken_words != 0) {
        table.taken[at >> 6] = table.taken[at >> 6] | (u64(table.entries[at] != 0ull) << (at & 63 & 63));
    }
}

GBX_INLINE void forget_taken(Table table) {
    GBX_ROLLED for (int word = 0, word_stop = table.taken_words; word < word_stop; word += 1) {
        table.taken[word] = 0ull;
    }
}
