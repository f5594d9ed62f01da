// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/evaluator.py

GBX_INLINE double* values_of(Program program, int i) {
    return row_of(program.values, i, program.slots * MOMENTS);
}

GBX_INLINE int* traps_of(Program program, int i) {
    return row_of(program.traps, i, program.trap_width);
}

GBX_INLINE void clear_hits(Program program, int i) {
    int* traps = traps_of(program, i);
    GBX_ROLLED for (int trap = 0, trap_stop = program.trap_count; trap < trap_stop; trap += 1) {
        traps[trap] = 0;
    }
}

// Bring machine `i`'s values up to date. The `first` of an episode are their own past.
GBX_FUNCTION void evaluate(Program program, Machine m, int i, bool first) {
    double* values = values_of(program, i);
    double* stack = row_of(program.stacks, i, program.stack_depth);
    int* traps = traps_of(program, i);
    int top = -1;
    GBX_ROLLED for (int at = 0, at_stop = program.length; at < at_stop; at += 1) {
        int op = program.code[3 * at];
        int operand = program.code[(3 * at) + 1];
        int count = program.code[(3 * at) + 2];
        if (op < OP_STORE) {
            top += 1;
            if (op == OP_CONSTANT) {
                stack[top] = program.constants[at];
            } else if (op == OP_LOAD) {
                stack[top] = values[operand];
            } else if (op == OP_READ_TRAP) {
                stack[top] = double(traps[operand]);
            } else if (op == OP_READ_KERNEL) {
                double result = row_of(program.results, i, program.result_count)[operand];
                stack[top] = (result == result) ? bounded(result) : 0.0;
            } else {
                stack[top] = read_number(m, op, operand, count);
            }
        } else if (op < OP_VISIT) {
            if (op == OP_STORE) {
                store_value(values, operand, stack[top], first);
            } else if (op == OP_WRITE) {
                apply_patch(m, float_to_int(stack[top]));
            } else {
                traps[operand] = float_to_int(stack[top]);
            }
            top -= 1;
        } else if (op == OP_VISIT) {
            u64 cell = 0ull;
            GBX_ROLLED for (int _ = 0, __stop = count; _ < __stop; _ += 1) {
                cell = hash_on(cell, whole_bits(stack[top]));
                top -= 1;
            }
            visit_cell(program, i, operand, cell, first);
        } else if (op <= OP_READ_AT) {
            int place = place_at(stack[top], count, operand);
            stack[top] = double((op == OP_READ_AT) ? peek_place(m, place) : greater<int>(place, 0));
        } else if (op < OP_NEGATE) {
            stack[top] = read_digits(m, op == OP_READ_DIGITS_LE, operand, count, float_to_int(stack[top]));
        } else if (op < OP_ADD) {
            stack[top] = apply_unary(op, stack[top]);
        } else if (op < OP_SELECT) {
            top -= 1;
            stack[top] = bounded(apply_binary(op, stack[top], stack[top + 1]));
        } else {
            top -= 2;
            stack[top] = (stack[top] != 0.0) ? stack[top + 1] : stack[top + 2];
        }
    }
}

GBX_INLINE void store_value(double* values, int slot, double value, bool first) {
    values[slot * MOMENTS] = value;
    if (first) {
        values[(slot * MOMENTS) + MOMENT_PREVIOUS] = value;
        values[(slot * MOMENTS) + MOMENT_PEAK] = value;
    }
}

// Make the present the past.
GBX_INLINE void age_values(double* values, int slots) {
    GBX_ROLLED for (int slot = 0, slot_stop = slots; slot < slot_stop; slot += 1) {
        int at = slot * MOMENTS;
        values[at + MOMENT_PREVIOUS] = values[at];
        if (values[at] > values[at + MOMENT_PEAK]) {
            values[at + MOMENT_PEAK] = values[at];
        }
    }
}

GBX_INLINE void visit_cell(Program program, int i, int number, u64 cell, bool first) {
    double* values = values_of(program, i);
    Table table = table_of(program.tables, i, number);
    tick_table(table, 1.0);
    int at = find_entry(table, cell);
    double memory = memory_of(table, at);
    double visits = visits_at(table, at, memory);
    double* carried = row_of(program.tables.carried, i, program.tables.length);
    double novel = carried[number];
    carried[number] = 0.0;
    double cells = values[cells_slot(table) * MOMENTS];
    bool counts = (table.condition == 0) || (values[table.condition * MOMENTS] != 0.0);
    if (counts && ((table.entries[at] != 0ull) || (cells < double(table.capacity)))) {
        cells += truth(table.entries[at] == 0ull);
        visits = count_visit(table, at, cell, visits);
        novel += 1.0 - memory;
    } else if (counts) {
        report_full(program.tables, i, number);
    }
    store_value(values, table.slot, visits, first);
    store_value(values, novel_slot(table), novel, first);
    store_value(values, cells_slot(table), cells, first);
}

GBX_INLINE int novel_slot(Table table) {
    return (table.slot + SLOT_NOVEL) - SLOT_VISITS;
}

GBX_INLINE int cells_slot(Table table) {
    return (table.slot + SLOT_CELLS) - SLOT_VISITS;
}

GBX_INLINE double read_number(Machine m, int op, int address, int count) {
    bool lowest_first = op <= OP_READ_BCD_LE;
    u64 number = 0ull;
    GBX_ROLLED for (int offset = 0, offset_stop = count; offset < offset_stop; offset += 1) {
        u64 byte = u64(peek_place(m, address + (lowest_first ? ((count - 1) - offset) : offset)));
        if (op == OP_READ_BIT_COUNT) {
            number += u64(count_bits(byte));
        } else if ((OP_READ_BCD_LE <= op) && (op <= OP_READ_BCD_BE)) {
            number = (number * 100ull) + ((byte >> 4) * 10ull) + (byte & 15ull);
        } else {
            number = (number << 8) | byte;
        }
    }
    return double(number);
}

// Near a `symbol` with a bank of its own, which is found at `banked`, it is in that bank.
GBX_INLINE int place_at(double address, int symbol, int banked) {
    if ((address < 0.0) || (address >= double(BANKED_RAM))) {
        return -1;
    }
    int at = float_to_int(address);
    return ((banked != 0) && (bank_window(at) == bank_window(symbol))) ? ((at + banked) - symbol) : at;
}

GBX_INLINE int bank_window(int address) {
    if (address < VRAM_START) {
        return address >> 14;
    }
    return (address >= WRAM_START) ? (address >> 12) : (address >> 13);
}

// A byte that is no digit's code, such as a blank tile, is a 0.
GBX_INLINE double read_digits(Machine m, bool lowest_first, int address, int count, int zero) {
    u64 number = 0ull;
    GBX_ROLLED for (int offset = 0, offset_stop = count; offset < offset_stop; offset += 1) {
        int byte = peek_place(m, address + (lowest_first ? ((count - 1) - offset) : offset));
        int digit = (byte - zero) & 0xFF;
        number = (number * 10ull) + u64((digit < 10) ? digit : 0);
    }
    return double(number);
}

GBX_INLINE double apply_unary(int op, double x) {
    if (op == OP_NEGATE) {
        return 0.0 - x;
    }
    if (op == OP_ABS) {
        return magnitude(x);
    }
    if (op == OP_NOT) {
        return truth(x == 0.0);
    }
    if (op == OP_FLOOR) {
        return round_down(x);
    }
    return (x > 0.0) ? square_root(x) : 0.0;
}

GBX_INLINE double apply_binary(int op, double x, double y) {
    if (op == OP_ADD) {
        return x + y;
    }
    if (op == OP_SUBTRACT) {
        return x - y;
    }
    if (op == OP_MULTIPLY) {
        return x * y;
    }
    if (op == OP_DIVIDE) {
        return (y != 0.0) ? (x / y) : 0.0;
    }
    if (op == OP_MODULO) {
        return (y != 0.0) ? (x - (round_down(x / y) * y)) : 0.0;
    }
    if (op == OP_MIN) {
        return (y < x) ? y : x;
    }
    if (op == OP_MAX) {
        return (y > x) ? y : x;
    }
    if (op == OP_EQUAL) {
        return truth(x == y);
    }
    if (op == OP_LESS) {
        return truth(x < y);
    }
    if (op == OP_GREATER) {
        return truth(x > y);
    }
    if (op == OP_AND) {
        return (x != 0.0) ? y : x;
    }
    if (op == OP_OR) {
        return (x != 0.0) ? x : y;
    }
    return apply_bitwise(op, x, y);
}

GBX_INLINE double truth(bool condition) {
    return condition ? 1.0 : 0.0;
}

GBX_INLINE double bounded(double x) {
    if (x > LARGEST) {
        return LARGEST;
    }
    return (x < -LARGEST) ? -LARGEST : x;
}

// `x` rounded down, in two's complement. It is 0 where a float64 skips whole numbers.
GBX_INLINE u64 whole_bits(double x) {
    double whole = round_down(x);
    if ((whole >= 0.0) && (whole < TWO_TO_THE_53)) {
        return float_to_u64(whole);
    }
    if ((whole < 0.0) && (whole > -TWO_TO_THE_53)) {
        return ~float_to_u64((-1.0) - whole);
    }
    return 0ull;
}

GBX_INLINE double apply_bitwise(int op, double x, double y) {
    if (op >= OP_SHIFT_LEFT) {
        double scale = (y > 0.0) ? double(1ull << (int(lesser<u64>(whole_bits(y), 63ull)) & 63)) : 1.0;
        return (op == OP_SHIFT_LEFT) ? (round_down(x) * scale) : round_down(x / scale);
    }
    u64 bits = whole_bits(x) ^ whole_bits(y);
    if (op == OP_BIT_AND) {
        bits = whole_bits(x) & whole_bits(y);
    } else if (op == OP_BIT_OR) {
        bits = whole_bits(x) | whole_bits(y);
    }
    return ((bits >> 63) != 0ull) ? ((-1.0) - double(~bits)) : double(bits);
}
