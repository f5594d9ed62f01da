// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/access/memory.py

GBX_INLINE int value_in(Block block, int index, int offset) {
    Column first = block.first;
    u8* data = row_of(first.data, offset, block.spacing);
    return value_at(Column{data, first.size, first.stride, first.is_signed, first.start}, index);
}

// An address from the device may be out of range. Then it is -1, and no place.
GBX_INLINE int place_in_block(Column starts, int index, int offset) {
    int start = value_at(starts, index);
    bool has_bank = (start >= BANKED_RAM) && !is_given(starts.data);
    return (has_bank || ((0 <= start) && (start < (BANKED_RAM - offset)))) ? (start + offset) : (-1);
}

// `parts` threads share each machine's range.
GBX_INLINE void read_block(int thread, Machines machines, Column starts, int length, int parts, u8* out) {
    int index = floor_div(thread, parts);
    Machine m = machine_at(machines, index);
    u8* values = row_of(out, index, length);
    GBX_ROLLED for (int offset = floor_mod(thread, parts), offset_stop = length, offset_step = parts; offset_step > 0 ? offset < offset_stop : offset_step < 0 && offset > offset_stop; offset += offset_step) {
        values[offset] = peek_place(m, place_in_block(starts, index, offset));
    }
}

// The same scattered bytes of each chosen machine.
GBX_INLINE void read_places(int thread, Machines machines, Column chosen, Column places, int length, u8* out) {
    Machine m = machine_at(machines, value_at(chosen, thread));
    u8* values = row_of(out, thread, length);
    GBX_ROLLED for (int at = 0, at_stop = length; at < at_stop; at += 1) {
        values[at] = peek_place(m, value_at(places, at));
    }
}

GBX_INLINE void write_block(int index, Machines machines, Column starts, Block block, Column mask) {
    if (value_at(mask, index) != 0) {
        Machine m = machine_at(machines, index);
        GBX_ROLLED for (int offset = 0, offset_stop = block.length; offset < offset_stop; offset += 1) {
            poke_place(m, place_in_block(starts, index, offset), value_in(block, index, offset));
        }
    }
}

// Each row as a binary number, with its first flag lowest.
GBX_INLINE void pack_rows(int index, Block rows, int* numbers) {
    int number = 0;
    GBX_ROLLED for (int offset = 0, offset_stop = rows.length; offset < offset_stop; offset += 1) {
        number |= int(value_in(rows, index, offset) != 0) << (offset & 31);
    }
    numbers[index] = number;
}

GBX_INLINE void read_faults(int index, Machines machines, u8* faults) {
    faults[index] = machine_at(machines, index).fault();
}

GBX_INLINE void clear_hooks(int index, int hook_count, int* hits, int* totals, u8* overflows) {
    int* counts = row_of(hits, index, hook_count);
    GBX_ROLLED for (int hook = 0, hook_stop = hook_count; hook < hook_stop; hook += 1) {
        counts[hook] = 0;
    }
    totals[index] = 0;
    overflows[index] = 0;
}

// Turn indices into a mask. One that is out of range marks nothing.
GBX_INLINE void mark_rows(int thread, Column indices, int rows, u8* flags) {
    int row = value_at(indices, thread);
    if ((0 <= row) && (row < rows)) {
        flags[row] = 1;
    }
}

GBX_INLINE void store_column(int index, Column values, int* out) {
    out[index] = value_at(values, index);
}

// What the host checks in its own arrays, for those that it cannot see without waiting.
GBX_INLINE void check_range(int index, Block block, Column mask, int low, int high, Alarm alarm) {
    if (value_at(mask, index) != 0) {
        GBX_ROLLED for (int offset = 0, offset_stop = block.length; offset < offset_stop; offset += 1) {
            int value = value_in(block, index, offset);
            if ((value < low) || (value > high)) {
                ring_alarm(alarm, index, value);
            }
        }
    }
}

// One thread will do, since true indices show themselves within the first few.
GBX_INLINE void check_not_flags(int thread, Column indices, int length, Alarm alarm) {
    GBX_ROLLED for (int at = 0, at_stop = length; at < at_stop; at += 1) {
        if (!((0 <= value_at(indices, at)) && (value_at(indices, at) <= 1))) {
            return;
        }
    }
    if ((length > 2) || (value_at(indices, 0) == value_at(indices, 1))) {
        ring_alarm(alarm, thread, 0);
    }
}
