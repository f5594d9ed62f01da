// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- shortcuts/direct_bus.py

#if MODULE_machine
GBX_ANY_CPU GBX_INLINE int read(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (can_read_directly(m, address, lead)) {
        return read_directly(m, address);
    }
    m.hl() = cpu.hl;
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
    int result_of_read_slowly = read_slowly(m, address, at, lead);
    cpu.limit = m.limit();
    return result_of_read_slowly;
}

GBX_ANY_CPU GBX_INLINE void write(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
    if (can_write_directly(m, address, lead)) {
        write_directly(m, address, value);
    } else {
        write_indirectly(cpu, m, address, value, at, lead);
    }
}

GBX_ANY_CPU GBX_INLINE void write_indirectly(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
#if MODEL_cgb
    m.hl() = cpu.hl;
#endif  // MODEL_cgb
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
#if MODEL_cgb
    m.code_end() = cpu.code_end;
#endif  // MODEL_cgb
    write_slowly(m, address, value & 0xFF, at, lead);
    cpu.limit = m.limit();
#if MODEL_cgb
    cpu.code_end = m.code_end();
#endif  // MODEL_cgb
    if ((address < VRAM_START) || (address == BOOT_SWITCH)) {
        cpu.code_end = 0;
    }
}

GBX_INLINE bool can_read_directly(Machine m, int address, int lead) {
    if (FLAT_BUS) {
        return can_reach_flat(m, address, lead);
    }
    if (likely(is_wram(address)) || (address < VRAM_START)) {
        return true;
    }
    if (address < CARTRIDGE_RAM_START) {
        return !(lead != 0) || is_plain_vblank(m);
    }
    return (address < WRAM_START) ? is_ram_plain(m) : is_plain_hram(m, address);
}

GBX_INLINE bool can_write_directly(Machine m, int address, int lead) {
    if (FLAT_BUS) {
        return can_reach_flat(m, address, lead);
    }
    if (likely(is_wram(address))) {
        return true;
    }
    if (address < CARTRIDGE_RAM_START) {
        return (address >= VRAM_START) && (is_plain_vblank(m) || !((lead != 0) || m.drawing()));
    }
    return (address < WRAM_START) ? is_ram_plain(m) : is_plain_hram(m, address);
}

// During DMA even high RAM takes the slow path, since an access moves the transfer on.
GBX_INLINE bool is_plain_hram(Machine m, int address) {
    return (HRAM_START <= address) && (address < IE_ADDRESS) && !m.dma_active();
}

GBX_ANY_CPU GBX_INLINE int read_high(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (can_read_high_directly(cpu, m, address, at, lead)) {
        return read_high_directly(cpu, m, address, at, lead);
    }
    m.hl() = cpu.hl;
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
    int result_of_read_slowly = read_slowly(m, address, at, lead);
    cpu.limit = m.limit();
    return result_of_read_slowly;
}

GBX_ANY_CPU GBX_INLINE void write_high(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
    if (can_write_high_directly(cpu, m, address, at, lead)) {
        write_high_directly(cpu, m, address, value, at, lead);
    } else {
        write_indirectly(cpu, m, address, value, at, lead);
    }
}

// For an instruction whose address is always in FF00-FFFF, which is how ports are polled.
GBX_ANY_CPU GBX_INLINE bool can_read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (FLAT_BUS) {
        return can_reach_flat_port(cpu, m, address, at, lead);
    }
    return is_plain_hram(m, address) || is_port_ready(m, address & 0xFF, cpu.now + at + lead);
}

GBX_ANY_CPU GBX_INLINE int read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (FLAT_BUS) {
        return read_flat_port(cpu, m, address, at, lead);
    }
    if (address >= HRAM_START) {
        return m.hram(address - HRAM_START);
    }
    return read_ready_port(m, address & 0xFF, cpu.now + at + lead);
}

GBX_ANY_CPU GBX_INLINE bool can_write_high_directly(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (FLAT_BUS) {
        return can_reach_flat_port(cpu, m, address, at, lead);
    }
    return is_plain_hram(m, address) || ((address == P1) && !m.lcd_watched());
}

GBX_ANY_CPU GBX_INLINE void write_high_directly(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
    if (FLAT_BUS) {
        write_flat_port(cpu, m, address, value, at, lead);
    } else if (address >= HRAM_START) {
        disturb(m);
        m.hram(address - HRAM_START) = value;
    } else {
        write_p1(m, value & 0xFF);
    }
}

// The ports that programs poll, at the times when reading them would move no device on.
GBX_INLINE bool is_port_ready(Machine m, int port, int time) {
    if (m.dma_active()) {
        return false;
    }
    if ((port == 0x44) && can_compute_ly(m, time)) {
        return true;
    }
    return (port == 0x00) || (((port == 0x41) || (port == 0x44)) && is_lcd_current(m, time));
}

GBX_INLINE int read_ready_port(Machine m, int port, int time) {
    if (port == 0x00) {
        return m.p1();
    }
    if ((port == 0x44) && can_compute_ly(m, time)) {
        return compute_ly(m, time);
    }
    note_lcd_read(m);
    return (port == 0x41) ? m.stat() : m.ly();
}

GBX_INLINE void push_for_interrupt(Machine m, int address, int value) {
    if ((is_wram(address) || (address >= HRAM_START)) && can_write_directly(m, address, 0)) {
        write_directly(m, address, value);
    } else {
        m.code_end() = 0;
        plain_push_for_interrupt(m, address, value);
    }
}
#endif  // MODULE_machine

#if MODEL_cgb
GBX_INLINE void copy_bytes(Machine m, int target, int lead) {
    int source = m.hdma_source() & 0xFFF0;
    if ((lead == 0) && is_vram(target) && ((source < VRAM_START) || is_wram(source))) {
        show_due_lines(m);
        copy_to_vram(m, source, RAW_VRAM + vram_index(m, target));
    } else {
        plain_copy_bytes(m, target, lead);
        if (target < VRAM_START) {
            m.code_end() = 0;
        }
    }
}

// From ROM or WRAM. Indexed raw, so that a host's compiler can copy whole words.
GBX_OUTLINE_ON_GPU void copy_to_vram(GBX_HANDLE(m), int source, int place) {
    GBX_OPEN(m);
    if (source < VRAM_START) {
        int start = rom_index(m, source);
        GBX_ROLLED for (int byte = 0; byte < BLOCK_BYTES; byte += 1) {
            disturb(m);
            m.raw_regions(place + byte) = m.rom(start + byte);
        }
    } else {
        int start = RAW_WRAM + wram_index(m, source);
        GBX_ROLLED for (int byte = 0; byte < BLOCK_BYTES; byte += 1) {
            disturb(m);
            m.raw_regions(place + byte) = m.raw_regions(start + byte);
        }
    }
}
#endif  // MODEL_cgb
