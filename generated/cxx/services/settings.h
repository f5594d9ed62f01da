// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/settings.py

GBX_INLINE int sound_register(Machine m, int register_) {
    return m.sound_off() ? 0 : plain_sound_register(m, register_);
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_sound(Machine m, int register_, int value) {
    if (!m.sound_off()) {
        plain_write_sound(m, register_, value);
    }
}

GBX_INLINE void sync_clock(Machine m, int time) {
    if (m.clock_locked()) {
        m.rtc_seen() = time;
    }
    plain_sync_clock(m, time);
}

GBX_INLINE void write_clock(Machine m, int register_, int value) {
    if (!m.clock_locked()) {
        plain_write_clock(m, register_, value);
    }
}

GBX_INLINE void write_latch(Machine m, int value) {
    bool latches_zeros = m.clock_locked() && (value == 1) && !m.rtc_latch_high();
    plain_write_latch(m, value);
    GBX_ROLLED for (int register_ = 0, register__stop = latches_zeros ? 5 : 0; register_ < register__stop; register_ += 1) {
        disturb(m);
        m.rtc_latched(register_) = 0;
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
