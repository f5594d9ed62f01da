// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/probes.py

// The ROM bank at an address. RAM counts as bank 0, but for the colour machine's D000-DFFF.
GBX_INLINE int bank_at(Machine m, int address) {
#if MODEL_cgb
    if (((ECHO_START - WRAM_BANK_SIZE) <= address) && (address < ECHO_START)) {
        return greater<int>(m.wram_bank(), 1);
#endif  // MODEL_cgb
#if MODEL_dmg
    if (address >= VRAM_START) {
#endif  // MODEL_dmg
#if MODEL_cgb
    }
    if (address >= VRAM_START) {
#endif  // MODEL_cgb
        return 0;
    }
    if (address >= ROM_BANK_SIZE) {
        return m.rom_high_base() >> 14;
    }
    if (m.boot_mapped()) {
#if MODEL_dmg
        return (address < 0x100) ? BOOT_BANK : 0;
#endif  // MODEL_dmg
#if MODEL_cgb
        return ((address < 0x100) || ((0x200 <= address) && (address < 0x900))) ? BOOT_BANK : 0;
#endif  // MODEL_cgb
    }
    return (m.rom_low_base() >> 14) - 1;
}

GBX_INLINE int hook_place(Machine m, int rank) {
    return m.hook_places()[m.hook_order()[rank]];
}

GBX_INLINE int hooks_before(Machine m, int place) {
    int low = 0;
    int high = m.hook_count();
    while (low < high) {
        int middle = (low + high) >> 1;
        if (hook_place(m, middle) < place) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

GBX_INLINE bool may_be_hooked(Machine m, int address) {
    return ((m.hooked_pages() >> ((address >> 10) & 63 & 63)) & 1ull) != 0ull;
}

// These few bytes are all in one bank.
GBX_INLINE bool is_hook_among(Machine m, int address, int length) {
    if (!(may_be_hooked(m, address) || may_be_hooked(m, address + length))) {
        return false;
    }
    int place = (bank_at(m, address) << 16) | address;
    int rank = hooks_before(m, place);
    return (rank < m.hook_count()) && (hook_place(m, rank) < (place + length));
}

// Record the hooks at PC, and narrow the fetch window so that it holds none.
GBX_OUTLINE void visit_hooks(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    int bank = bank_at(m, m.pc()) << 16;
    int rank = hooks_before(m, bank | m.pc());
    int start = greater<int>(m.code_start(), m.pc() & -ROM_BANK_SIZE);
    int end = lesser<int>(m.code_end(), (m.pc() & -ROM_BANK_SIZE) + ROM_BANK_SIZE);
    m.code_start() = (rank != 0) ? greater<int>(start, (hook_place(m, rank - 1) - bank) + 1) : start;
    bool is_arriving = !m.halted() && !is_passing(m, bank | m.pc());
    while ((rank < m.hook_count()) && (hook_place(m, rank) == (bank | m.pc()))) {
        end = 0;
        if (is_arriving) {
            int hook = m.hook_order()[rank];
            if (hook < m.counted_hooks()) {
                record_hit(m, hook);
                stop_if_asked(m, hook);
            } else {
                spring_trap(m, hook - m.counted_hooks());
            }
        }
        rank += 1;
    }
    m.code_end() = (rank < m.hook_count()) ? lesser<int>(end, hook_place(m, rank) - bank) : end;
}

GBX_INLINE void record_hit(Machine m, int hook) {
    int* hits = row_of(m.hook_hits(), m.index(), m.counted_hooks());
    disturb(m);
    hits[hook] = count_one_more(hits[hook]);
    int total = m.ring_totals()[m.index()];
    m.ring_totals()[m.index()] = count_one_more(total);
    m.ring_overflows()[m.index()] = int(total >= m.ring_size());
    int width = 1 + m.capture_count();
    u8* ring = row_of(m.rings(), m.index(), wrapping_mul(m.ring_size(), width));
    int slot = wrapping_mul(floor_mod(total, m.ring_size()), width);
    ring[slot] = hook;
    GBX_ROLLED for (int byte = 0, byte_stop = m.capture_count(); byte < byte_stop; byte += 1) {
        int address = m.hook_captures()[wrapping_mul(hook, m.capture_count()) + byte];
        ring[slot + 1 + byte] = peek_place(m, address);
    }
}

GBX_INLINE void spring_trap(Machine m, int trap) {
    int* cells = row_of(m.traps(), m.index(), m.trap_width());
    disturb(m);
    cells[trap] = count_one_more(cells[trap]);
    GBX_ROLLED for (int cell = m.trap_plan()[trap], cell_stop = m.trap_plan()[trap + 1]; cell < cell_stop; cell += 1) {
        int place = m.trap_plan()[cell + 1];
        if (place != 0) {
            cells[cell] = peek_place(m, place);
            log_capture(m, cell, cells[trap] - 1, cells[cell]);
        } else {
            apply_patch(m, cells[cell]);
        }
    }
}

GBX_INLINE void log_capture(Machine m, int cell, int hit, int byte) {
    if (is_given(m.trap_log()) && ((0 <= hit) && (hit < LOGGED_HITS))) {
        int first = m.trap_plan()[0];
        u8* log = row_of(m.trap_log(), m.index(), (m.trap_width() - first) * LOGGED_HITS);
        log[((cell - first) * LOGGED_HITS) + hit] = byte;
    }
}

GBX_INLINE int count_one_more(int count) {
    return lesser<int>(count, 0x7FFFFFFE) + 1;
}

// Four words: the cycle; bank, PC and code; BC, DE, HL and SP; A and F.
GBX_OUTLINE void trace_instruction(GBX_HANDLE(m), int code) {
    GBX_OPEN(m);
    int total = m.trace_totals()[m.index()];
    m.trace_totals()[m.index()] = (total + 1) - ((total >= 0x40000000) ? m.trace_size() : 0);
    u64* trace = row_of(m.traces(), m.index(), m.trace_size() * TRACE_WORDS);
    int slot = floor_mod(total, m.trace_size()) * TRACE_WORDS;
    trace[slot] = m.cycles() + u64(m.now());
    trace[slot + 1] = (u64((bank_at(m, m.pc()) << 16) | m.pc()) << 32) | u64(code & 0xFFFFFF);
    trace[slot + 2] = pack_pairs(m.bc(), m.de(), m.hl(), m.sp());
    trace[slot + 3] = u64((m.a() << 8) | pack_flags(int(m.zf()), int(m.nf()), int(m.hf()), int(m.cf())));
}

GBX_INLINE u64 pack_pairs(int first, int second, int third, int fourth) {
    return (u64(first) << 48) | (u64(second) << 32) | (u64(third) << 16) | u64(fourth);
}
