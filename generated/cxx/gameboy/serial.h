// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/serial.py

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int serial_deadline(Machine m) {
    return ((m.sc() & TRANSFERRING) == TRANSFERRING) ? m.serial_next() : NEVER;
}

GBX_INLINE void sync_serial(Machine m, int time) {
    if (time >= serial_deadline(m)) {
        m.sc() &= 0x7F;
        m.int_flags() |= SERIAL_INTERRUPT;
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

GBX_INLINE int serial_register(Machine m, int port) {
    return (port == 0x01) ? 0xFF : m.sc();
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_serial(Machine m, int port, int value) {
    disturb(m);
    sync_serial(m, m.access());
    if (port == 0x01) {
        m.serial_log(m.serial_count()) = value;
        m.serial_count() += 1;
        end_watched_slice(m);
    } else {
        end_slice(m);
#if MODEL_dmg
        m.sc() = value | 0x7E;
#endif  // MODEL_dmg
#if MODEL_cgb
        m.sc() = value | fixed_serial_bits(m);
#endif  // MODEL_cgb
        m.serial_next() = m.access() + BYTE_CYCLES;
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
