// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/lcd_ports.py

#if MODULE_access || MODULE_solo || MODULE_machine
// The CPU reaches for one of its registers, or for memory that it may have locked.
GBX_INLINE void plain_look_at_lcd(Machine m, int time) {
    tick_lcd(m, time);
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

GBX_INLINE int lcd_register(Machine m, int port) {
    switch (port) {
    case 0x40:
        return m.lcdc();
    case 0x41:
        return m.stat();
    case 0x42:
        return m.scy();
    case 0x43:
        return m.scx();
    case 0x44:
        return m.ly();
    case 0x45:
        return m.lyc();
    case 0x46:
        return m.dma_page();
    case 0x47:
        return m.bgp();
    case 0x48:
        return m.obp0();
    case 0x49:
        return m.obp1();
    case 0x4A:
        return m.wy();
    }
    return m.wx();
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void plain_look_at_lcd_register(Machine m, int time) {
    look_at_lcd(m, time);
}

GBX_INLINE int plain_read_lcd(Machine m, int port, int time) {
    look_at_lcd_register(m, time);
    if ((port == 0x41) && m.stat_hides_mode()) {
        m.stat_hides_mode() = false;
        return m.stat() & 0xFC;
    }
    return lcd_register(m, port);
}

GBX_OUTLINE_ON_HOST void plain_write_lcd(Machine m, int port, int value) {
    if ((port == 0x41) || (port == 0x46) || ((port == 0x40) && (((m.lcdc() ^ value) & LCD_ON) != 0))) {
        end_slice(m);
    }
    disturb(m);
    look_at_lcd(m, m.access());
    if ((port != 0x41) && (port != 0x45) && m.drawing() && (value != lcd_register(m, port))) {
        catch_up_picture(m);
    }
    if (port != 0x44) {
        set_lcd_register(m, port, value);
        end_watched_slice(m);
    }
}

GBX_INLINE void plain_set_lcd_register(Machine m, int port, int value) {
    switch (port) {
    case 0x40:
        write_lcdc(m, value);
        break;
    case 0x41:
        disturb(m);
        set_stat(m, (m.stat() & 0x87) | (value & 0x78));
        break;
    case 0x42:
        disturb(m);
        m.scy() = value;
        break;
    case 0x43:
        disturb(m);
        m.scx() = value;
        break;
    case 0x45:
        disturb(m);
        m.lyc() = value;
        if ((m.lcdc() & LCD_ON) != 0) {
            compare_lines(m);
        } else {
            m.lyc_set_while_off() = true;
        }
        break;
    case 0x46:
        start_dma(m, value);
        break;
    case 0x47:
        disturb(m);
        m.bgp() = value;
        break;
    case 0x48:
        disturb(m);
        m.obp0() = value;
        break;
    case 0x49:
        disturb(m);
        m.obp1() = value;
        break;
    case 0x4A:
        disturb(m);
        m.wy() = value;
        break;
    case 0x4B:
        disturb(m);
        m.wx() = value;
        break;
    }
}

GBX_INLINE void write_lcdc(Machine m, int value) {
    int switched = (m.lcdc() ^ value) & LCD_ON;
#if MODEL_cgb
    if (!m.monochrome() && ((m.lcdc() & ~value & WINDOW_ON) != 0)) {
        disturb(m);
        m.window_reached() = false;
        m.window_top() = 0xFF;
#endif  // MODEL_cgb
#if MODEL_dmg
    disturb(m);
    m.lcdc() = value;
#endif  // MODEL_dmg
#if MODEL_cgb
    }
    disturb(m);
    m.lcdc() = value;
#endif  // MODEL_cgb
    if (!(switched != 0)) {
        return;
    }
    m.lcd_next() = m.access();
    if ((value & LCD_ON) != 0) {
        m.lcd_starting() = true;
        m.lcd_first_frame() = true;
        if (m.lyc_set_while_off()) {
            m.lyc_set_while_off() = false;
#if MODEL_dmg
            m.stat_hides_mode() = true;
#endif  // MODEL_dmg
#if MODEL_cgb
            m.stat_hides_mode() = m.monochrome();
#endif  // MODEL_cgb
        }
        if ((m.stat() & COINCIDENCE_SOURCE) != 0) {
            compare_lines(m);
        }
    } else {
        m.lcd_origin() = m.access();
        m.stat() &= 0xFC;
        m.ly() = 0;
    }
}

// The mode that a locked access meets. It is 0 while the LCD is off.
GBX_INLINE int mode_at(Machine m, int time) {
    look_at_lcd(m, time);
    return ((m.lcdc() & LCD_ON) != 0) ? (m.stat() & 3) : 0;
}

GBX_INLINE bool mode_is_ending(Machine m, int time) {
    return (0 <= (m.lcd_next() - time)) && ((m.lcd_next() - time) <= in_cycles(m, 4));
}

GBX_OUTLINE bool vram_read_locked(GBX_HANDLE(m), int time) {
    GBX_OPEN(m);
    int mode = mode_at(m, time);
    return (mode == TRANSFER) || ((mode == SCANNING) && mode_is_ending(m, time));
}

GBX_INLINE bool vram_write_locked(Machine m, int time) {
    disturb(m);
    return mode_at(m, time) == TRANSFER;
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_INLINE bool oam_read_locked(Machine m, int time) {
    disturb(m);
    if (mode_at(m, time) >= SCANNING) {
        return true;
    }
    return ((m.lcdc() & LCD_ON) != 0) && m.lcd_first_frame() && (m.lcd_change() == SCANNING);
}
#endif  // (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE bool oam_write_locked(Machine m, int time) {
    disturb(m);
    int mode = mode_at(m, time);
    if (mode == SCANNING) {
        return !(m.lcd_first_frame() && mode_is_ending(m, time));
    }
    return mode == TRANSFER;
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
