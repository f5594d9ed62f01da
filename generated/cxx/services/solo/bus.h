// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/solo/bus.py

// `span` holds the first address and the count.
GBX_INLINE void read_bus(int index, Machines machines, int* span, u8* values) {
    Machine m = machine_at(machines, index);
    GBX_ROLLED for (int at = 0, at_stop = span[1]; at < at_stop; at += 1) {
        values[at] = read_slowly(m, (span[0] + at) & 0xFFFF, 0, 0);
    }
}

GBX_INLINE void write_bus(int index, Machines machines, int* span, u8* values) {
    Machine m = machine_at(machines, index);
    GBX_ROLLED for (int at = 0, at_stop = span[1]; at < at_stop; at += 1) {
        write_slowly(m, (span[0] + at) & 0xFFFF, values[at], 0, 0);
    }
}

// At once, so that a button that is let go and pressed again before a frame interrupts.
GBX_INLINE void change_buttons(int index, Machines machines, u8* values) {
    set_buttons(machine_at(machines, index), values[0]);
}
