// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/colour/ports.py

GBX_INLINE bool is_colour_cartridge(Machine m) {
    return (m.rom(COLOUR_FLAG) & 0x80) != 0;
}

GBX_INLINE bool is_port_open(Machine m, int port) {
    switch (port) {
    case 0x4F:
    case 0x68:
    case 0x6A:
    case 0x72:
    case 0x73:
    case 0x75:
    case 0x76:
    case 0x77:
        return true;
    }
    return is_colour_cartridge(m);
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void map_colour_banks(Machine m) {
    m.wram_base() = greater<int>(m.wram_bank() - 1, 0) * WRAM_BANK_SIZE;
}

GBX_INLINE int fixed_serial_bits(Machine m) {
    return is_colour_cartridge(m) ? 0x7C : 0x7E;
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

GBX_OUTLINE int colour_register(GBX_HANDLE(m), int port) {
    GBX_OPEN(m);
    if (!is_port_open(m, port)) {
        return 0xFF;
    }
    switch (port) {
    case 0x4C:
        return m.key0() | 0xFB;
    case 0x4D:
        return m.key1();
    case 0x4F:
        return m.vram_bank() | 0xFE;
    case 0x55:
        return m.hdma_length();
    case 0x68:
    case 0x6A:
        return m.palette_indices((port >> 1) & 1) | 0x40;
    case 0x69:
    case 0x6B:
        return palette_byte(m, (port >> 1) & 1);
    case 0x6C:
        return m.opri() | 0xFE;
    case 0x70:
        return m.wram_bank() | 0xF8;
    case 0x72:
    case 0x73:
    case 0x74:
    case 0x75:
        return m.spare_ports(port - 0x72);
    case 0x76:
        return pulse_outputs(m);
    case 0x77:
        return wave_and_noise_outputs(m);
    }
    return 0xFF;
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_OUTLINE_ON_HOST void write_colour_port(Machine m, int port, int value, int lead) {
    if (!(is_port_open(m, port) || (port == 0x4C) || (port == 0x4D) || (port == 0x69))) {
        return;
    }
    switch (port) {
    case 0x4C:
        write_key0(m, value);
        break;
    case 0x4D:
        disturb(m);
        m.key1() = value;
        end_watched_slice(m);
        break;
    case 0x4F:
        disturb(m);
        m.vram_bank() = value & 1;
        break;
    case 0x51:
    case 0x52:
    case 0x53:
    case 0x54:
    case 0x55:
        write_hdma(m, port, value, lead);
        break;
    case 0x68:
    case 0x6A:
        disturb(m);
        m.palette_indices((port >> 1) & 1) = value;
        break;
    case 0x69:
    case 0x6B:
        write_palette_byte(m, (port >> 1) & 1, value);
        break;
    case 0x6C:
        disturb(m);
        m.opri() = value & 1;
        break;
    case 0x70:
        disturb(m);
        m.wram_bank() = value & 7;
        map_colour_banks(m);
        break;
    case 0x72:
    case 0x73:
    case 0x74:
    case 0x75:
        disturb(m);
        m.spare_ports(port - 0x72) = (port == 0x75) ? (value | 0x8F) : value;
        break;
    }
}

// Call this before a change of colours or tiles that does not look at the LCD.
GBX_INLINE void plain_show_due_lines(Machine m) {
    catch_up_picture(m);
}

GBX_INLINE void write_key0(Machine m, int value) {
    if (m.boot_mapped()) {
        show_due_lines(m);
        disturb(m);
        m.key0() = value & MONOCHROME;
        m.monochrome() = m.monochrome() || (m.key0() != 0);
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

GBX_INLINE int palette_byte(Machine m, int kind) {
    int index = m.palette_indices(kind);
    return int((m.palettes((kind * 8) + ((index >> 3) & 7)) >> ((8 * (index & 7)) & 63)) & 0xFFull);
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_palette_byte(Machine m, int kind, int value) {
    int index = m.palette_indices(kind);
    u64 change = u64(value ^ palette_byte(m, kind)) << ((8 * (index & 7)) & 63);
    if (change != 0ull) {
        show_due_lines(m);
        disturb(m);
        m.palettes((kind * 8) + ((index >> 3) & 7)) ^= change;
    }
    if ((index & AUTO_INCREMENT) != 0) {
        disturb(m);
        m.palette_indices(kind) = (index + 1) | AUTO_INCREMENT;
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
