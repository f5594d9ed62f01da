// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/mappers.py

GBX_OUTLINE_ON_HOST void write_mapper(Machine m, int address, int value) {
    switch (m.mapper()) {
    case NO_MAPPER:
        write_no_mapper(m, address, value);
        break;
    case MBC1:
    case MBC1_MULTICART:
        write_mbc1(m, address, value);
        break;
    case MBC2:
        write_mbc2(m, address, value);
        break;
    case MBC3:
    case MBC30:
        write_mbc3(m, address, value);
        break;
    case MBC5:
        write_mbc5(m, address, value);
        break;
    }
}

// For when a machine has been loaded, or the boot ROM has gone.
GBX_OUTLINE_ON_HOST void map_banks(Machine m) {
    switch (m.mapper()) {
    case NO_MAPPER:
        map_no_mapper(m);
        break;
    case MBC1:
    case MBC1_MULTICART:
        map_mbc1(m);
        break;
    case MBC2:
        map_mbc2(m);
        break;
    case MBC3:
    case MBC30:
        map_mbc3(m);
        break;
    case MBC5:
        map_mbc5(m);
        break;
    }
}

GBX_INLINE void write_no_mapper(Machine m, int address, int value) {
    if ((0x2000 <= address) && (address < 0x4000)) {
        switch_rom_bank(m, greater<int>(value, 1) & 1);
    }
}

GBX_INLINE void map_no_mapper(Machine m) {
    m.ram_enabled() = m.has_ram();
    show_rom(m, 0);
    show_ram(m, RAM_OF_BYTES, m.ram_bank());
    m.ram_writable() = true;
}

// A multicart leaves the fifth bit unconnected.
GBX_INLINE int mbc1_low_width(Machine m) {
    return (m.mapper() == MBC1_MULTICART) ? 4 : 5;
}

GBX_INLINE void write_mbc1(Machine m, int address, int value) {
    disturb(m);
    if ((0x2000 <= address) && (address < 0x4000)) {
        m.mbc1_low() = greater<int>(value & 0x1F, 1);
    } else {
        if (address < 0x2000) {
            m.ram_enabled() = (value & 0x0F) == RAM_KEY;
        } else if (address < 0x6000) {
            m.mbc1_high() = value & 3;
        } else {
            m.mbc1_mode() = (value & 1) != 0;
        }
        map_mbc1(m);
    }
    int width = mbc1_low_width(m);
    switch_rom_bank(m, (m.mbc1_high() << (width & 31)) | (m.mbc1_low() & ((1 << (width & 31)) - 1)));
}

GBX_INLINE void map_mbc1(Machine m) {
    int high = m.mbc1_mode() ? m.mbc1_high() : 0;
    show_rom(m, high << (mbc1_low_width(m) & 31));
    show_ram(m, RAM_OF_BYTES, high);
}

GBX_INLINE void write_mbc2(Machine m, int address, int value) {
    if (address >= 0x4000) {
        return;
    }
    if ((address & 0x100) != 0) {
        switch_rom_bank(m, greater<int>(value & 0x0F, 1));
    } else {
        disturb(m);
        m.ram_enabled() = (value & 0x0F) == RAM_KEY;
        map_mbc2(m);
    }
}

GBX_INLINE void map_mbc2(Machine m) {
    show_rom(m, 0);
    show_ram(m, RAM_OF_NIBBLES, 0);
}

GBX_INLINE void write_mbc3(Machine m, int address, int value) {
    if ((0x2000 <= address) && (address < 0x4000)) {
        switch_rom_bank(m, greater<int>(value & ((m.mapper() == MBC30) ? 0xFF : 0x7F), 1));
    } else if (address < 0x6000) {
        if (address < 0x2000) {
            disturb(m);
            m.ram_enabled() = (value & 0x0F) == RAM_KEY;
        } else {
            bool is_register = (SECONDS_REGISTER <= value) && (value <= CONTROL_REGISTER);
            disturb(m);
            m.ram_bank() = is_register ? value : (value & (m.ram_banks() - 1));
        }
        map_mbc3(m);
    } else if (m.has_clock()) {
        write_latch(m, value);
    }
}

GBX_INLINE void map_mbc3(Machine m) {
    int kind = RAM_OF_BYTES;
    if (m.ram_bank() >= SECONDS_REGISTER) {
        kind = (m.has_clock() && (m.ram_bank() <= CONTROL_REGISTER)) ? RAM_IS_CLOCK : RAM_IS_ABSENT;
    }
    show_rom(m, 0);
    show_ram(m, kind, m.ram_bank());
}

GBX_INLINE void write_mbc5(Machine m, int address, int value) {
    if ((0x2000 <= address) && (address < 0x3000)) {
        switch_rom_bank(m, (m.rom_bank() & 0x100) | value);
    } else if ((0x3000 <= address) && (address < 0x4000)) {
        switch_rom_bank(m, ((value & 1) << 8) | (m.rom_bank() & 0xFF));
    } else if (address < 0x6000) {
        disturb(m);
        if (address < 0x2000) {
            m.ram_enabled() = value == RAM_KEY;
        } else {
            m.ram_bank() = value & (m.ram_banks() - 1);
            m.rumbling() = (value & 0x08) != 0;
        }
        map_mbc5(m);
    }
}

GBX_INLINE void map_mbc5(Machine m) {
    show_rom(m, 0);
    show_ram(m, RAM_OF_BYTES, m.ram_bank());
}
