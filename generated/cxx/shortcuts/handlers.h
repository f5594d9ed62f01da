// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- shortcuts/handlers.py

#if MODULE_machine
GBX_ANY_CPU GBX_INLINE void halt(Cpu& cpu, Machine m) {
    if (((cpu.now + WAKE_MARGIN) < cpu.limit) && will_sleep_to_deadline(m, cpu.now)) {
        fall_asleep(cpu, m);
        cpu.now = m.deadline() - HALT_CYCLES;
    } else {
        plain_halt(cpu, m);
    }
}

GBX_INLINE bool will_sleep_to_deadline(Machine m, int now) {
    if (m.lcd_watched() || !m.skip_idle() || (pending_interrupts(m) != 0)) {
        return false;
    }
#if MODEL_dmg
    bool may_lose_half_dot = false;
#endif  // MODEL_dmg
#if MODEL_cgb
    bool may_lose_half_dot = ((m.deadline() - now) & 1) != 0;
#endif  // MODEL_cgb
    return (m.deadline() < next_device_event(m)) && !may_lose_half_dot;
}
#endif  // MODULE_machine

GBX_INLINE void write_lcd(Machine m, int port, int value) {
    if (is_write_unseen(m, port, value)) {
        if ((port == 0x40) || (port == 0x43)) {
            keep_for_mode_3(m);
        }
        set_lcd_register(m, port, value);
    } else {
        plain_write_lcd(m, port, value);
    }
}

// It does the same wherever the LCD has got to, but for the length of this line's mode 3.
GBX_INLINE bool is_write_unseen(Machine m, int port, int value) {
    disturb(m);
    if (m.drawing() || is_scroll_noted(m) || !is_look_needless(m, m.access())) {
        return false;
    }
    if (((port == 0x40) || (port == 0x43) || (port == 0x45)) && has_forecast(m)) {
        return false;
    }
    if (port == 0x40) {
#if MODEL_dmg
        return ((m.lcdc() ^ value) & LCD_ON) == 0;
#endif  // MODEL_dmg
#if MODEL_cgb
        return ((m.lcdc() ^ value) & (LCD_ON | WINDOW_ON)) == 0;
#endif  // MODEL_cgb
    }
    if (port == 0x45) {
        return (line_at(m, m.access()) == m.ly()) && (value != m.ly());
    }
    return (port != 0x41) && (port != 0x44) && (port != 0x46) && (port != 0x4A);
}

// Its length is worked out only if something looks, and by then these may have changed.
GBX_INLINE void keep_for_mode_3(Machine m) {
    disturb(m);
    if (m.kept_at() < (line_start(m, line_at(m, m.access())) + in_cycles(m, SCANNING_CYCLES))) {
        m.kept_lcdc() = m.lcdc();
        m.kept_scx() = m.scx();
    }
    m.kept_at() = m.access();
}

GBX_INLINE void plan_transfer(Machine m) {
    int lcdc = m.lcdc();
    int scx = m.scx();
    if (m.lcd_next() <= m.kept_at()) {
        m.lcdc() = m.kept_lcdc();
        m.scx() = m.kept_scx();
    }
    plain_plan_transfer(m);
    m.lcdc() = lcdc;
    m.scx() = scx;
}

#if MODULE_access || MODULE_machine
GBX_INLINE void start_clocks(Machine m) {
    plain_start_clocks(m);
    m.kept_at() = -NEVER;
}
#endif  // MODULE_access || MODULE_machine
