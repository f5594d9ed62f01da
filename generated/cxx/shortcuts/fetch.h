// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- shortcuts/fetch.py

GBX_ANY_CPU GBX_INLINE bool can_fetch_directly(Cpu& cpu) {
    return (cpu.code_start <= cpu.pc) && (cpu.pc < cpu.code_end);
}

GBX_ANY_CPU GBX_INLINE int fetch_directly(Cpu& cpu, Machine m) {
    return rom_word(m, cpu.code_base + cpu.pc);
}

GBX_ANY_CPU GBX_INLINE int fetch_indirectly(Cpu& cpu, Machine m) {
    if (FLAT_BUS) {
        return fetch_flat(cpu, m);
    }
    int code = m.given_code();
    m.now() = cpu.now;
    if ((code == 0) || (m.now() != 0)) {
        m.hl() = cpu.hl;
        m.pc() = cpu.pc;
        m.now() = cpu.now;
        m.prior() = cpu.prior;
        m.limit() = cpu.limit;
        m.code_start() = cpu.code_start;
        m.code_end() = cpu.code_end;
        m.code_base() = cpu.code_base;
        code = fetch_slowly(m);
        cpu.limit = m.limit();
        cpu.code_start = m.code_start();
        cpu.code_end = m.code_end();
        cpu.code_base = m.code_base();
    }
    if (m.profiling() && !m.stopped()) {
        m.bc() = cpu.bc;
        m.de() = cpu.de;
        m.hl() = cpu.hl;
        m.sp() = cpu.sp;
        m.pc() = cpu.pc;
        m.now() = cpu.now;
        profile_instruction(m, code);
    }
    if ((m.trace_size() != 0) && !m.stopped()) {
        m.a() = cpu.a;
        m.bc() = cpu.bc;
        m.de() = cpu.de;
        m.hl() = cpu.hl;
        m.sp() = cpu.sp;
        m.pc() = cpu.pc;
        m.zf() = cpu.zf;
        m.nf() = cpu.nf;
        m.hf() = cpu.hf;
        m.cf() = cpu.cf;
        m.now() = cpu.now;
        trace_instruction(m, code);
    }
    return code;
}

// Unless DMA is running, fetching from here is a plain read.
GBX_INLINE bool is_ram_code(int address) {
    return ((WRAM_START <= address) && (address < (ECHO_START - 2))) || ((HRAM_START <= address) && (address < (IE_ADDRESS - 2)));
}

GBX_INLINE int ram_byte(Machine m, int address) {
    return (address >= HRAM_START) ? m.hram(address - HRAM_START) : m.wram(wram_index(m, address));
}

GBX_OUTLINE int fetch_slowly(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    int pc = m.pc();
    bool in_rom = (pc < HIGH_CODE_END) && !m.boot_mapped();
    m.code_end() = 0;
    if (in_rom) {
        open_window(m, pc);
    }
    if ((m.hook_count() != 0) && (in_rom ? must_look_for_hooks(m, pc) : may_be_hooked(m, pc))) {
        visit_hooks(m);
        if (m.stopped()) {
            return NO_INSTRUCTION;
        }
    }
    if (in_rom) {
        return rom_word(m, m.code_base() + pc);
    }
    bool moves_dma = (pc >= HRAM_START) && m.dma_active();
    if (!is_ram_code(pc) || (moves_dma && (dma_reads_vram(m) || dma_reads_ports(m)))) {
        return fetch_through_bus(m, pc);
    }
    int code = ram_byte(m, pc) | (ram_byte(m, pc + 1) << 8) | (ram_byte(m, pc + 2) << 16);
    if (moves_dma) {
        move_dma_on(m, code);
    }
    return code;
}

GBX_INLINE bool must_look_for_hooks(Machine m, int pc) {
    bool is_displaced = (LOW_CODE_END <= pc) && (pc < BANKED_ROM_START);
    return is_displaced || needs_hook_check(m, m.code_base() + pc);
}

// Each byte's fetch moves it on, so the last one's does for all.
GBX_INLINE void move_dma_on(Machine m, int code) {
    m.access() = m.now();
    sync_dma(m, m.now() + (4 * (instruction_length(m, code & 0xFF) - 1)), 0);
}

GBX_OUTLINE_ON_HOST int fetch_through_bus(Machine m, int pc) {
    int code = read_slowly(m, pc, 0, 0);
    GBX_ROLLED for (int byte = 1, byte_stop = instruction_length(m, code); byte < byte_stop; byte += 1) {
        code |= read_slowly(m, (pc + byte) & 0xFFFF, 0, 4 * byte) << ((8 * byte) & 31);
    }
    return code;
}

GBX_INLINE void open_window(Machine m, int pc) {
    bool adjacent = m.rom_low_base() == m.rom_high_base();
    m.code_base() = (pc < LOW_CODE_END) ? m.rom_low_base() : m.rom_high_base();
    if (!(m.trace_size() != 0) && !m.profiling()) {
        m.code_start() = ((pc < LOW_CODE_END) || adjacent) ? 0 : BANKED_ROM_START;
        m.code_end() = ((pc < LOW_CODE_END) && !adjacent) ? LOW_CODE_END : HIGH_CODE_END;
    }
}

GBX_ANY_CPU GBX_INLINE void stop_at_illegal(Cpu& cpu, Machine m, int opcode) {
    disturb(m);
    m.fault() = greater<int>(opcode, 1);
    cpu.limit = 0;
}
