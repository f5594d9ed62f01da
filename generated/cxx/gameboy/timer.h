// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/timer.py

#if MODULE_access || MODULE_solo || MODULE_machine
// TIMA counts every 2 ** this many cycles.
GBX_INLINE int timer_shift(int tac) {
    return ((tac & 3) == 0) ? 10 : (2 + (2 * (tac & 3)));
}

GBX_INLINE bool timer_input(Machine m) {
    return ((m.tac() & TIMER_ON) != 0) && (((m.divider() >> ((timer_shift(m.tac()) - 1) & 31)) & 1) != 0);
}

GBX_INLINE int cycles_to_overflow(Machine m) {
    if (!((m.tac() & TIMER_ON) != 0)) {
        return NEVER;
    }
    int shift = timer_shift(m.tac());
    return ((0x100 - m.tima()) << (shift & 31)) - (m.divider() & ((1 << (shift & 31)) - 1));
}

GBX_INLINE void add_to_tima(Machine m, int counts) {
    if ((m.tima() + counts) > 0xFF) {
        m.tima() = m.tma();
        m.tima_reload() = RELOAD_CYCLES;
    } else {
        m.tima() += counts;
    }
}

GBX_OUTLINE void sync_timer(GBX_HANDLE(m), int time) {
    GBX_OPEN(m);
    while (m.timer_seen() < time) {
        int cycles = lesser<int>(time - m.timer_seen(), cycles_to_overflow(m));
        if ((m.tima_reload() > INTERRUPT_AT) && (INTERRUPT_AT >= (m.tima_reload() - cycles))) {
            m.int_flags() |= TIMER_INTERRUPT;
        }
        m.tima_reload() = greater<int>(m.tima_reload() - cycles, 0);
        if ((m.tac() & TIMER_ON) != 0) {
            int shift = timer_shift(m.tac());
            add_to_tima(m, ((m.divider() + cycles) >> (shift & 31)) - (m.divider() >> (shift & 31)));
        }
        m.divider() += cycles;
        m.timer_seen() += cycles;
    }
}

GBX_INLINE void plan_timer(Machine m) {
    int cycles = cycles_to_overflow(m);
    if (((m.tac() & TIMER_ON) != 0) && (m.tima_reload() > INTERRUPT_AT)) {
        cycles = lesser<int>(cycles, m.tima_reload() - INTERRUPT_AT);
    }
    m.timer_next() = m.timer_seen() + cycles;
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

GBX_INLINE int timer_register(Machine m, int port) {
    switch (port) {
    case 0x04:
        return m.divider() >> 8;
    case 0x05:
        return (m.tima_reload() > INTERRUPT_AT) ? 0 : m.tima();
    case 0x06:
        return m.tma();
    }
    return m.tac() | 0xF8;
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int plain_read_timer(Machine m, int port) {
    sync_timer(m, m.access());
    return timer_register(m, port);
}

GBX_OUTLINE_ON_HOST void write_timer(Machine m, int port, int value) {
    end_slice(m);
    disturb(m);
    sync_timer(m, m.access());
    m.timer_next() = m.access();
    bool was_high = timer_input(m);
    switch (port) {
    case 0x04:
        reset_sequencer(m);
        m.divider() = 0;
        break;
    case 0x05:
        if (!((0 < m.tima_reload()) && (m.tima_reload() <= INTERRUPT_AT))) {
            m.tima() = value;
        }
        break;
    case 0x06:
        m.tma() = value;
        if (m.tima_reload() != 0) {
            m.tima() = value;
        }
        break;
    case 0x07:
        m.tac() = value & 7;
        break;
    }
    if (was_high && !timer_input(m)) {
        add_to_tima(m, 1);
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
