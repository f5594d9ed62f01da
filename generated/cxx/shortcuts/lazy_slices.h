// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- shortcuts/lazy_slices.py

#if MODULE_machine
GBX_INLINE int next_event(Machine m) {
    int deadline = next_device_event(m);
    bool watched = m.plain_scheduler() || m.dma_active() || lcd_needs_watching(m);
    if (!watched) {
        int alarm = next_lcd_alarm(m);
        bool will_sleep = m.halted() && ((m.ei_delay() != 0) || !(pending_interrupts(m) != 0));
        if (m.halted() && !m.skip_idle()) {
            watched = true;
        } else if (!will_sleep || (alarm <= deadline)) {
            deadline = lesser<int>(deadline, alarm);
        } else if ((deadline - WAKE_MARGIN) >= (m.now() + SHORTEST_SLICE)) {
            deadline -= WAKE_MARGIN;
#if MODEL_cgb
            deadline -= (deadline - m.now()) & 1;
#endif  // MODEL_cgb
        } else {
            watched = true;
        }
    }
    m.lcd_watched() = watched;
    return watched ? plain_next_event(m) : deadline;
}

GBX_INLINE bool lcd_needs_watching(Machine m) {
    if (m.lcd_first_frame() || !((m.lcdc() & LCD_ON) != 0)) {
        return true;
    }
#if MODEL_cgb
    if (m.hdma_active() || (m.lcd_next() <= m.now()) || may_power_on_in_step(m)) {
        return true;
    }
    if (((m.stat() & SCANNING_SOURCE) != 0) && (m.ly() == (HEIGHT - 1))) {
        return true;
    }
#endif  // MODEL_cgb
    return ((m.stat() & SCANNING_SOURCE) != 0) && (m.ly() < HEIGHT) && stat_can_interrupt(m);
}
#endif  // MODULE_machine

// False once a request is waiting that the CPU will not take: another would change nothing.
GBX_INLINE bool stat_can_interrupt(Machine m) {
    return (m.int_flags() & ~m.int_enable() & STAT_INTERRUPT) == 0;
}

// The time of the first change that may interrupt or end the frame, or of one before it.
GBX_INLINE int next_lcd_alarm(Machine m) {
    int alarm = line_start(m, (m.ly() < HEIGHT) ? HEIGHT : (LAST_LINE + 1));
#if MODEL_cgb
    if (((m.stat() & SCANNING_SOURCE) != 0) && (m.ly() < HEIGHT)) {
        alarm = line_start(m, HEIGHT - 1);
#endif  // MODEL_cgb
#if MODEL_dmg
    if (((m.stat() & (COINCIDENCE_SOURCE | HBLANK_SOURCE)) != 0) && stat_can_interrupt(m)) {
        if (((m.stat() & COINCIDENCE_SOURCE) != 0) && (m.lyc() > m.ly())) {
            alarm = lesser<int>(alarm, time_of_ly(m, m.lyc()));
        }
#endif  // MODEL_dmg
#if MODEL_cgb
    }
    if (((m.stat() & (COINCIDENCE_SOURCE | HBLANK_SOURCE)) != 0) && stat_can_interrupt(m)) {
        if (((m.stat() & COINCIDENCE_SOURCE) != 0) && (m.lyc() > m.ly())) {
            alarm = lesser<int>(alarm, time_of_ly(m, m.lyc()));
#endif  // MODEL_cgb
#if MODEL_dmg
        if (((m.stat() & HBLANK_SOURCE) != 0) && (m.ly() < HEIGHT)) {
#endif  // MODEL_dmg
#if MODEL_cgb
        }
        if (((m.stat() & HBLANK_SOURCE) != 0) && (m.ly() < HEIGHT)) {
#endif  // MODEL_cgb
            alarm = lesser<int>(alarm, next_hblank_alarm(m));
        }
    }
    return alarm;
}

// Before mode 3 this is a forecast, which the writes that could change it make again.
GBX_INLINE int next_hblank_alarm(Machine m) {
    if ((m.lcd_change() == HBLANK) || (m.lcd_change() == VBLANK)) {
        return m.lcd_next();
    }
    int line = m.ly() + int(m.lcd_change() == ADVANCE_LY);
    int dots = SCANNING_CYCLES + USUAL_TRANSFER_CYCLES + mode_3_delay(m, line);
    return line_start(m, line) + in_cycles(m, dots);
}

GBX_INLINE bool has_forecast(Machine m) {
    return ((m.stat() & HBLANK_SOURCE) != 0) && (m.ly() < HEIGHT) && !m.lcd_watched();
}

// When LY takes this value, in any frame but the first.
GBX_INLINE int time_of_ly(Machine m, int line) {
    return line_start(m, line) - ((line < HEIGHT) ? USUAL_LY_LEAD : 0);
}

GBX_INLINE void end_slice(Machine m) {
    disturb(m);
    watch_lcd(m);
    plain_end_slice(m);
}

GBX_INLINE void end_watched_slice(Machine m) {
    if (m.lcd_watched()) {
        plain_end_watched_slice(m);
    }
}

#if MODEL_dmg
GBX_INLINE void set_lcd_register(Machine m, int port, int value) {
    plain_plain_set_lcd_register(m, port, value);
    if ((port == 0x45) && ((m.lcdc() & LCD_ON) != 0)) {
        heed_new_alarm(m);
    } else {
        disturb(m);
        if (((port == 0x40) || (port == 0x43)) && has_forecast(m) && (m.access() < m.deadline())) {
            m.deadline() = lesser<int>(lesser<int>(next_device_event(m), next_lcd_alarm(m)), m.frame_limit());
            m.limit() = lesser<int>(m.limit(), m.deadline());
        }
    }
}
#endif  // MODEL_dmg

#if MODEL_cgb
GBX_FUNCTION void set_lcd_register(Machine m, int port, int value) {
    plain_plain_set_lcd_register(m, port, value);
    if ((port == 0x45) && ((m.lcdc() & LCD_ON) != 0)) {
        heed_new_alarm(m);
    } else {
        disturb(m);
        if (((port == 0x40) || (port == 0x43)) && has_forecast(m) && (m.access() < m.deadline())) {
            m.deadline() = lesser<int>(lesser<int>(next_device_event(m), next_lcd_alarm(m)), m.frame_limit());
            m.limit() = lesser<int>(m.limit(), m.deadline());
        }
    }
}
#endif  // MODEL_cgb

GBX_INLINE void write_oam(Machine m, int byte, int value, int lead) {
    drop_forecast(m);
    plain_plain_write_oam(m, byte, value, lead);
}

GBX_INLINE void drop_forecast(Machine m) {
    if (has_forecast(m)) {
        disturb(m);
        watch_lcd(m);
    }
}

// After a write that may have raised the LCD's interrupt, or brought its next one forward.
GBX_INLINE void heed_new_alarm(Machine m) {
    if ((m.int_flags() & m.int_enable()) != 0) {
        end_slice(m);
    } else if (!m.lcd_watched()) {
        disturb(m);
        m.deadline() = lesser<int>(m.deadline(), next_lcd_alarm(m));
        m.limit() = lesser<int>(m.limit(), m.deadline());
    }
}

#if MODEL_cgb && MODULE_machine
GBX_OUTLINE void copy_hblank_blocks(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    m.lcd_watched() = true;
    plain_copy_hblank_blocks(m);
}

GBX_INLINE int with_hdma(Machine m, int deadline) {
    if (m.halted() && m.skip_idle() && !(pending_interrupts(m) != 0) && (hdma_deadline(m) == m.now())) {
        return m.now() + ((((deadline - m.now()) + SHORTEST_SLICE) - 1) & -SHORTEST_SLICE);
    }
    return plain_with_hdma(m, deadline);
}
#endif  // MODEL_cgb && MODULE_machine
