// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/colour/hdma.py

GBX_INLINE void write_hdma(Machine m, int port, int value, int lead) {
    switch (port) {
    case 0x51:
        disturb(m);
        m.hdma_source() = (value << 8) | (m.hdma_source() & 0xFF);
        break;
    case 0x52:
        disturb(m);
        m.hdma_source() = (m.hdma_source() & 0xFF00) | (value & 0xF0);
        break;
    case 0x53:
        disturb(m);
        m.hdma_target() = VRAM_START | ((value & 0x1F) << 8) | (m.hdma_target() & 0xFF);
        break;
    case 0x54:
        disturb(m);
        m.hdma_target() = (m.hdma_target() & 0xFF00) | (value & 0xF0);
        break;
    case 0x55:
        start_hdma(m, value, lead);
        break;
    }
}

GBX_INLINE void start_hdma(Machine m, int value, int lead) {
    if ((value & IN_HBLANK) != 0) {
        end_slice(m);
        disturb(m);
        m.hdma_length() = value ^ IN_HBLANK;
        if (!m.hdma_active()) {
            m.hdma_active() = true;
            if (!((m.lcdc() & LCD_ON) != 0)) {
                copy_hblank_block(m, lead);
            }
        }
    } else if (m.hdma_active()) {
        disturb(m);
        m.hdma_active() = false;
        m.hdma_length() = HDMA_STOPPED;
    } else {
        GBX_ROLLED for (int _ = 0, __stop = value + 1; _ < __stop; _ += 1) {
            copy_block(m, m.hdma_target() & 0xFFF0, lead);
        }
        disturb(m);
        m.hdma_length() = HDMA_DONE;
    }
    end_watched_slice(m);
}

#if MODULE_machine
GBX_INLINE bool is_hblank_block_due(Machine m) {
    return m.hdma_active() && !m.halted() && ((m.lcdc() & LCD_ON) != 0) && ((m.stat() & 3) == HBLANK);
}
#endif  // MODULE_machine

GBX_OUTLINE_ON_HOST void copy_hblank_block(Machine m, int lead) {
    copy_block(m, VRAM_START | (m.hdma_target() & 0x1FF0), lead);
    if (m.hdma_target() == CARTRIDGE_RAM_START) {
        m.hdma_target() = VRAM_START;
    }
    if (m.hdma_source() == VRAM_START) {
        m.hdma_source() = CARTRIDGE_RAM_START;
    }
    m.hdma_active() = m.hdma_length() != 0;
    m.hdma_length() -= 1;
}

GBX_OUTLINE void copy_block(GBX_HANDLE(m), int target, int lead) {
    GBX_OPEN(m);
    copy_bytes(m, target, lead);
    disturb(m);
    m.hdma_source() += BLOCK_BYTES;
    m.hdma_target() += BLOCK_BYTES;
}

GBX_INLINE void plain_copy_bytes(Machine m, int target, int lead) {
    GBX_ROLLED for (int byte = 0; byte < BLOCK_BYTES; byte += 1) {
        int value = read_slowly(m, (m.hdma_source() & 0xFFF0) | byte, m.access() - m.now(), lead);
        if (target < PORTS_START) {
            write_memory(m, target + byte, value, lead);
        }
    }
}

#if MODULE_machine
// When a slice ends for the sake of a running transfer, if that is before the LCD's change.
GBX_INLINE int hdma_deadline(Machine m) {
    int dots = in_dots(m, m.lcd_next() - m.now());
    if ((m.stat() & 3) == HBLANK) {
        return m.now();
    }
    if ((m.stat() & 3) == TRANSFER) {
        return m.now() + dots;
    }
    if (m.ly() == LAST_LINE) {
        return m.now() + dots + SCANNING_CYCLES + USUAL_TRANSFER_CYCLES + mode_3_delay(m, 0);
    }
    return NEVER;
}
#endif  // MODULE_machine
