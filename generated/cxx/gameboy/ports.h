// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/ports.py

// What a port holds, as of when its device was last brought up to date.
GBX_OUTLINE int peek_port(GBX_HANDLE(m), int port) {
    GBX_OPEN(m);
    if (port >= 0x80) {
        return (port == 0xFF) ? m.int_enable() : m.hram(port - 0x80);
    }
    if (port >= 0x4C) {
#if MODEL_dmg
        return 0xFF;
#endif  // MODEL_dmg
#if MODEL_cgb
        return colour_register(m, port);
#endif  // MODEL_cgb
    }
    if (port >= 0x40) {
        return lcd_register(m, port);
    }
    if (port >= 0x10) {
        return sound_register(m, port - 0x10);
    }
    switch (port) {
    case 0x00:
        return m.p1();
    case 0x01:
    case 0x02:
        return serial_register(m, port);
    case 0x04:
    case 0x05:
    case 0x06:
    case 0x07:
        return timer_register(m, port);
    case 0x0F:
        return m.int_flags() | 0xE0;
    }
    return 0xFF;
}

#if (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_OUTLINE_ON_HOST int read_port(Machine m, int port, int lead) {
    if (m.dma_active()) {
        disturb(m);
        sync_dma(m, m.access() + lead, lead);
    }
    disturb(m);
    return read_device(m, port, lead);
}
#endif  // (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int read_device(Machine m, int port, int lead) {
    if (port == 0x00) {
        return m.p1();
    }
    if ((0x40 <= port) && (port < 0x4C)) {
        return read_lcd(m, port, m.access() + lead);
    }
    if ((0x04 <= port) && (port < 0x08)) {
        return read_timer(m, port);
    }
#if MODEL_dmg
    if ((0x10 <= port) && (port < 0x40)) {
#endif  // MODEL_dmg
#if MODEL_cgb
    if (((0x10 <= port) && (port < 0x40)) || ((PCM12 <= port) && (port <= PCM34))) {
#endif  // MODEL_cgb
        sync_sound(m, m.access());
#if MODEL_cgb
        if (port == PCM34) {
            catch_up_noise(m);
        }
#endif  // MODEL_cgb
    } else if (port <= 0x02) {
        sync_serial(m, m.access());
    }
    return peek_port(m, port);
}

GBX_OUTLINE_ON_HOST void write_port(Machine m, int port, int value, int lead) {
    if (m.dma_active()) {
        disturb(m);
        sync_dma(m, m.access() + lead, lead);
    }
    if (port == 0x00) {
        write_p1(m, value);
        end_watched_slice(m);
        return;
    }
    if (port == 0xFF) {
        end_slice(m);
        disturb(m);
        m.int_enable() = value;
    } else if (port >= 0x80) {
        disturb(m);
        m.hram(port - 0x80) = value;
    } else if (port >= 0x4C) {
        if ((port == 0x50) && m.boot_mapped() && ((value == 0x01) || (value == 0x11))) {
            disturb(m);
            m.boot_mapped() = false;
            map_banks(m);
            end_watched_slice(m);
#if MODEL_cgb
        } else {
            write_colour_port(m, port, value, lead);
#endif  // MODEL_cgb
        }
    } else if (port >= 0x40) {
        write_lcd(m, port, value);
    } else if (port >= 0x10) {
        write_sound(m, port - 0x10, value);
        end_watched_slice(m);
    } else if (port == 0x0F) {
        end_slice(m);
        disturb(m);
        m.int_flags() = value & 0x1F;
    } else if (port <= 0x02) {
        write_serial(m, port, value);
    } else if ((0x04 <= port) && (port < 0x08)) {
        write_timer(m, port, value);
    } else {
        end_watched_slice(m);
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
