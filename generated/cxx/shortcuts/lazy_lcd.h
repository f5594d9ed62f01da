// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- shortcuts/lazy_lcd.py

// Make the changes that scheduler.py would have made before this instruction.
GBX_INLINE void catch_up_lcd(Machine m) {
    if (!m.lcd_watched() && (m.lcd_seen() < m.now())) {
        m.lcd_seen() = m.now();
        if (m.lcd_next() <= m.prior()) {
            leap_lcd(m, m.prior(), m.prior());
        }
        if ((m.lcd_next() <= m.now()) && !m.frame_done()) {
            change_lcd(m, m.now());
        }
    }
}

GBX_INLINE void look_at_lcd(Machine m, int time) {
    if (m.ei_delay() != 0) {
        watch_lcd(m);
    }
    int last_look = greater<int>(m.now(), m.lcd_seen());
    if (!m.lcd_watched() && ((last_look < time) && (time < m.deadline()))) {
        m.lcd_seen() = time;
        if (time >= m.lcd_next()) {
            leap_lcd(m, last_look, time);
        }
    } else {
        catch_up_lcd(m);
        plain_look_at_lcd(m, time);
    }
}

// Straight to what a look at `time` leaves. The slice would have ended at any interrupt.
GBX_OUTLINE void leap_lcd(GBX_HANDLE(m), int last_look, int time) {
    GBX_OPEN(m);
    int lead = (m.ly() < HEIGHT) ? USUAL_LY_LEAD : 0;
    int line = lesser<int>(lines_before(m, time + lead), (m.ly() < HEIGHT) ? (HEIGHT - 1) : LAST_LINE);
    int start = line_start(m, line);
    int unreached = (m.lcd_change() == SCANNING) ? m.ly() : (m.ly() + 1);
    int mode = HBLANK;
    if (line >= HEIGHT) {
        mode = VBLANK;
        m.lcd_next() = line_start(m, line + 1);
    } else if ((lead != 0) && ((time < start) || ((line > m.ly()) && (last_look < (start - lead))))) {
        reach_lines(m, unreached, line - 1);
        m.lines_due() = line;
        m.lcd_change() = SCANNING;
        m.lcd_next() = start;
    } else {
        reach_lines(m, unreached, line);
        mode = leap_within_line(m, line, time - start);
    }
    m.ly() = line;
    m.stat() = (m.stat() & 0xF8) | ((line == m.lyc()) ? COINCIDENCE : 0) | mode;
}

// Plans the line's modes in turn, as far as the one that it returns.
GBX_INLINE int leap_within_line(Machine m, int line, int cycles) {
    int start = line_start(m, line);
    bool may_transfer = cycles < in_cycles(m, SURELY_HBLANK);
    may_transfer = may_transfer && !((line == m.ly()) && (m.lcd_change() == HBLANK));
    m.ly() = line;
    m.lines_due() = line;
    m.lcd_next() = start;
    plan_scanning(m);
    if ((start + cycles) < m.lcd_next()) {
        return SCANNING;
    }
    if (may_transfer) {
        plan_transfer(m);
        if ((start + cycles) < m.lcd_next()) {
            return TRANSFER;
        }
    }
    plan_hblank(m);
    return HBLANK;
}

// From here on the slice ends where scheduler.py's does.
GBX_INLINE void watch_lcd(Machine m) {
    if (!m.lcd_watched()) {
        catch_up_lcd(m);
        m.lcd_watched() = true;
        m.deadline() = lesser<int>(m.deadline(), next_lcd_stop(m));
        m.limit() = lesser<int>(m.limit(), m.deadline());
    }
}

#if MODULE_machine
// Until the slice ends nothing is locked or left to draw, and a look would change nothing.
GBX_INLINE bool is_plain_vblank(Machine m) {
    return (m.ly() >= HEIGHT) && !m.lcd_watched();
}
#endif  // MODULE_machine

GBX_INLINE int read_lcd(Machine m, int port, int time) {
    if ((port == 0x44) && can_compute_ly(m, time)) {
        return compute_ly(m, time);
    }
    if ((port != 0x41) && (port != 0x44) && is_look_needless(m, time)) {
        return lcd_register(m, port);
    }
    return plain_read_lcd(m, port, time);
}

GBX_INLINE void look_at_lcd_register(Machine m, int time) {
    plain_look_at_lcd_register(m, time);
    note_lcd_read(m);
}

// Tell the idle-loop check when the value may change. Within a line that is too soon to pay.
GBX_INLINE void note_lcd_read(Machine m) {
    m.stable_until() = lesser<int>(m.stable_until(), m.lcd_next());
    if ((m.ly() < HEIGHT) && ((m.lcdc() & LCD_ON) != 0)) {
        disturb(m);
    }
}

#if MODULE_machine
GBX_INLINE bool is_lcd_current(Machine m, int time) {
    return (time < m.lcd_next()) && !m.stat_hides_mode();
}
#endif  // MODULE_machine

// Never negative, which makes the division a multiplication.
GBX_INLINE int lines_before(Machine m, int time) {
    return floor_div(greater<int>(in_dots(m, time - m.lcd_origin()), 0), LINE_CYCLES);
}

GBX_INLINE int line_at(Machine m, int time) {
    return lines_before(m, time + USUAL_LY_LEAD);
}

GBX_INLINE bool can_compute_ly(Machine m, int time) {
    return !m.lcd_watched() && (time >= (line_start(m, line_at(m, time)) + CLEAR_OF_LINE_START));
}

// To the LCD itself. Where LY advances, a look may let mode 2 start an instruction sooner.
GBX_INLINE bool is_look_needless(Machine m, int time) {
    return can_compute_ly(m, time) && !(m.ei_delay() != 0);
}

GBX_INLINE int compute_ly(Machine m, int time) {
    int line = line_at(m, time);
    m.stable_until() = lesser<int>(m.stable_until(), line_start(m, line + 1) - USUAL_LY_LEAD);
    return line & 0xFF;
}

GBX_OUTLINE_ON_HOST void write_vram(Machine m, int address, int value, int lead) {
    if (m.drawing()) {
        disturb(m);
        catch_up_lcd(m);
    }
    plain_write_vram(m, address, value, lead);
}

GBX_OUTLINE_ON_HOST void plain_plain_write_oam(Machine m, int byte, int value, int lead) {
    if (byte < OAM_BYTES) {
        disturb(m);
        catch_up_lcd(m);
    }
    plain_write_oam(m, byte, value, lead);
}

#if MODEL_cgb
GBX_INLINE void show_due_lines(Machine m) {
    if (m.drawing()) {
        disturb(m);
        catch_up_lcd(m);
        plain_show_due_lines(m);
    }
}
#endif  // MODEL_cgb

#if MODULE_machine
GBX_INLINE void update_devices(Machine m) {
    catch_up_lcd(m);
    plain_update_devices(m);
}

GBX_OUTLINE void settle(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    catch_up_lcd(m);
    plain_settle(m);
}
#endif  // MODULE_machine
