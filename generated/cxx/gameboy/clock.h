// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/clock.py

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_OUTLINE void plain_sync_clock(GBX_HANDLE(m), int time) {
    GBX_OPEN(m);
    if (m.has_clock() && !m.rtc_halted()) {
        m.rtc_cycles() += time - m.rtc_seen();
        while (m.rtc_cycles() >= SECOND_CYCLES) {
            m.rtc_cycles() -= SECOND_CYCLES;
            count_second(m);
        }
    }
    m.rtc_seen() = time;
}

// A counter that was set past its end wraps at its width, and carries nothing.
GBX_INLINE void count_second(Machine m) {
    if (m.rtc_seconds() != 59) {
        m.rtc_seconds() = (m.rtc_seconds() + 1) & 0x3F;
        return;
    }
    m.rtc_seconds() = 0;
    if (m.rtc_minutes() != 59) {
        m.rtc_minutes() = (m.rtc_minutes() + 1) & 0x3F;
        return;
    }
    m.rtc_minutes() = 0;
    if (m.rtc_hours() != 23) {
        m.rtc_hours() = (m.rtc_hours() + 1) & 0x1F;
        return;
    }
    m.rtc_hours() = 0;
    m.rtc_days() = (m.rtc_days() + 1) & 0x1FF;
    if (m.rtc_days() == 0) {
        m.rtc_carry() = true;
    }
}

GBX_INLINE void plain_write_latch(Machine m, int value) {
    if ((value == 1) && !m.rtc_latch_high()) {
        disturb(m);
        sync_clock(m, m.access());
        m.rtc_latched(0) = m.rtc_seconds();
        m.rtc_latched(1) = m.rtc_minutes();
        m.rtc_latched(2) = m.rtc_hours();
        m.rtc_latched(3) = m.rtc_days();
        m.rtc_latched(4) = m.rtc_days() >> 8;
    }
    if (value <= 1) {
        disturb(m);
        m.rtc_latch_high() = value == 1;
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

GBX_INLINE int clock_register(Machine m, int register_) {
    int value = m.rtc_latched(register_ - SECONDS_REGISTER);
    if (register_ == CONTROL_REGISTER) {
        return (value & 1) | (int(m.rtc_halted()) << 6) | (int(m.rtc_carry()) << 7);
    }
    return value;
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void plain_write_clock(Machine m, int register_, int value) {
    disturb(m);
    sync_clock(m, m.access());
    if (register_ == SECONDS_REGISTER) {
        m.rtc_seconds() = value & 0x3F;
        m.rtc_cycles() = 0;
    } else if (register_ == MINUTES_REGISTER) {
        m.rtc_minutes() = value & 0x3F;
    } else if (register_ == HOURS_REGISTER) {
        m.rtc_hours() = value & 0x1F;
    } else if (register_ == DAYS_REGISTER) {
        m.rtc_days() = (m.rtc_days() & 0x100) | value;
    } else {
        m.rtc_days() = (m.rtc_days() & 0xFF) | ((value & 1) << 8);
        m.rtc_halted() = (value & 0x40) != 0;
        m.rtc_carry() = (value & 0x80) != 0;
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
