// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/lcd.py

// The level of the one line that all four sources share.
GBX_INLINE bool stat_line(int stat) {
    int mode_source = (HBLANK_SOURCE << (stat & 3 & 31)) & 0x38;
    return (stat & (mode_source | ((stat & COINCIDENCE) << 4))) != 0;
}

GBX_INLINE void set_stat(Machine m, int stat) {
    if (stat_line(stat) && !stat_line(m.stat())) {
        m.int_flags() |= STAT_INTERRUPT;
    }
    m.stat() = stat;
}

GBX_INLINE void set_mode(Machine m, int mode) {
    set_stat(m, (m.stat() & 0xFC) | mode);
}

GBX_INLINE void compare_lines(Machine m) {
    if (m.ly() == m.lyc()) {
        set_stat(m, m.stat() | COINCIDENCE);
    } else {
        m.stat() &= ~COINCIDENCE;
    }
}

GBX_INLINE void tick_lcd(Machine m, int time) {
    if (time != m.lcd_seen()) {
        m.lcd_seen() = time;
#if MODEL_cgb
        if (will_announce_vblank(m) && (time >= next_lcd_stop(m))) {
            m.vblank_announced() = true;
            m.int_flags() |= STAT_INTERRUPT;
#endif  // MODEL_cgb
#if MODEL_dmg
        if (time >= m.lcd_next()) {
#endif  // MODEL_dmg
#if MODEL_cgb
        }
        if (time >= m.lcd_next()) {
#endif  // MODEL_cgb
            change_lcd(m, time);
        }
    }
}

#if MODEL_cgb
// On the colour machine, mode 2's source interrupts just ahead of line 144.
GBX_INLINE bool will_announce_vblank(Machine m) {
    bool is_last = (m.ly() == (HEIGHT - 1)) && (m.lcd_change() == VBLANK);
    return is_last && ((m.stat() & SCANNING_SOURCE) != 0) && !stat_line(m.stat());
}
#endif  // MODEL_cgb

// When the scheduler next ends a slice for the LCD.
GBX_INLINE int next_lcd_stop(Machine m) {
#if MODEL_cgb
    if (will_announce_vblank(m)) {
        return m.lcd_next() - in_cycles(m, ANNOUNCEMENT_LEAD);
    }
#endif  // MODEL_cgb
    return m.lcd_next();
}

GBX_OUTLINE void change_lcd(GBX_HANDLE(m), int time) {
    GBX_OPEN(m);
    if (!((m.lcdc() & LCD_ON) != 0)) {
        m.frame_done() = true;
        m.lcd_origin() += in_cycles(m, wrapping_mul(floor_div(in_dots(m, time - m.lcd_origin()), FRAME_CYCLES), FRAME_CYCLES));
        m.lcd_next() = line_start(m, LAST_LINE + 1);
        m.blank_shade() = m.bgp() & 3;
    } else if (m.lcd_starting()) {
        m.lcd_starting() = false;
        start_frame(m, time, HBLANK);
        m.lcd_next() -= in_cycles(m, 4);
    } else if (m.ly() == LAST_LINE) {
        if (m.lcd_first_frame() && (m.lcd_next() < line_start(m, LAST_LINE + 1))) {
            m.lcd_next() = line_start(m, LAST_LINE + 1);
        } else {
            m.lcd_first_frame() = false;
            start_frame(m, m.lcd_next(), SCANNING);
        }
#if MODEL_cgb
    } else if ((m.lcd_change() == ADVANCE_LY) && !m.lcd_first_frame()) {
        m.ly() += 1;
#endif  // MODEL_cgb
#if MODEL_dmg
    } else if (m.lcd_change() == ADVANCE_LY) {
#endif  // MODEL_dmg
#if MODEL_cgb
        start_scanning(m);
        compare_lines(m);
    } else if (m.lcd_change() == ADVANCE_LY) {
#endif  // MODEL_cgb
        advance_ly(m);
    } else if (m.lcd_change() == SCANNING) {
        start_scanning(m);
    } else if (m.lcd_change() == TRANSFER) {
        start_transfer(m);
    } else if (m.lcd_change() == HBLANK) {
        start_hblank(m);
    } else {
        start_vblank_line(m);
    }
}

GBX_INLINE void start_frame(Machine m, int origin, int mode) {
    m.frame_done() = true;
    m.ly() = 0;
    m.lcd_origin() = origin;
    m.lcd_next() = origin;
    plan_scanning(m);
    m.window_reached() = m.wy() == 0;
#if MODEL_cgb
    m.vblank_announced() = false;
#endif  // MODEL_cgb
    set_mode(m, mode);
    compare_lines(m);
}

GBX_INLINE void advance_ly(Machine m) {
    m.ly() += 1;
    if (m.lcd_first_frame()) {
        m.stat() &= ~COINCIDENCE;
    } else {
        compare_lines(m);
    }
    m.lcd_next() += in_cycles(m, LY_LEAD);
    m.lcd_change() = SCANNING;
}

GBX_INLINE void start_scanning(Machine m) {
    set_mode(m, SCANNING);
    if (m.lcd_first_frame()) {
        compare_lines(m);
    }
    reach_lines(m, m.ly(), m.ly());
    plan_scanning(m);
}

GBX_INLINE void plan_scanning(Machine m) {
    m.lcd_next() += in_cycles(m, SCANNING_CYCLES);
    m.lcd_change() = TRANSFER;
}

GBX_INLINE void start_transfer(Machine m) {
    m.stat() |= TRANSFER;
    plan_transfer(m);
}

GBX_INLINE void plain_plan_transfer(Machine m) {
    m.lcd_next() += in_cycles(m, m.lcd_first_frame() ? TRANSFER_CYCLES : USUAL_TRANSFER_CYCLES);
    m.lcd_change() = HBLANK;
    m.lcd_next() += in_cycles(m, mode_3_delay(m, m.ly()));
}

GBX_INLINE int mode_3_delay(Machine m, int line) {
    int delay = sprite_delay(m, line);
#if MODEL_dmg
    return m.lcd_first_frame() ? delay : (delay + (((m.scx() & 7) + 3) & ~3));
#endif  // MODEL_dmg
#if MODEL_cgb
    return (delay + 3) & ~3;
#endif  // MODEL_cgb
}

GBX_INLINE void start_hblank(Machine m) {
    set_mode(m, HBLANK);
    plan_hblank(m);
}

GBX_INLINE void plan_hblank(Machine m) {
    m.lines_due() = m.ly() + 1;
    m.lcd_change() = (m.ly() < (HEIGHT - 1)) ? ADVANCE_LY : VBLANK;
    m.lcd_next() = line_start(m, m.ly() + 1);
    if (m.lcd_first_frame()) {
        m.lcd_next() -= in_cycles(m, 2 * LY_LEAD);
    } else if (m.lcd_change() == ADVANCE_LY) {
        m.lcd_next() -= USUAL_LY_LEAD;
    }
}

GBX_INLINE void start_vblank_line(Machine m) {
    set_mode(m, VBLANK);
    m.ly() += 1;
    compare_lines(m);
    m.lcd_next() += in_cycles(m, LINE_CYCLES);
    if (m.ly() == HEIGHT) {
        m.int_flags() |= VBLANK_INTERRUPT;
#if MODEL_dmg
        if (((m.stat() & SCANNING_SOURCE) != 0) && !stat_line(m.stat())) {
#endif  // MODEL_dmg
#if MODEL_cgb
        if (m.vblank_announced()) {
            m.vblank_announced() = false;
        } else if (((m.stat() & SCANNING_SOURCE) != 0) && !stat_line(m.stat())) {
#endif  // MODEL_cgb
            m.int_flags() |= STAT_INTERRUPT;
        }
        m.window_reached() = false;
        m.blank_shade() = m.lcd_first_frame() ? (m.bgp() & 3) : SHOWS_PICTURE;
    }
}

GBX_INLINE int line_start(Machine m, int line) {
    return m.lcd_origin() + in_cycles(m, line * LINE_CYCLES);
}

GBX_INLINE void reach_lines(Machine m, int first, int last) {
    if ((first <= m.wy()) && (m.wy() <= last) && !m.window_reached()) {
        m.window_reached() = true;
        m.window_top() = m.wy();
    }
}
