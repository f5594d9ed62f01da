// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- shortcuts/delays.py

// How many whole rounds fit before `time`, and leave the slice an instruction to run.
GBX_INLINE int rounds_before(Machine m, int time, int period) {
    return floor_div(greater<int>(lesser<int>(time, m.deadline() - 1) - m.now(), 0), period);
}

GBX_INLINE void pass_rounds(Machine m, int rounds, int period) {
    m.now() += wrapping_mul(rounds, period);
    m.prior() += wrapping_mul(rounds, period);
}

// Seven bytes, the first lowest, or all ones where fetching them is not a plain read.
GBX_OUTLINE u64 code_from(GBX_HANDLE(m), int address) {
    GBX_OPEN(m);
    u64 code = 0ull;
    if ((address < VRAM_START) && ((address & 0x3FFF) < ((ROM_BANK_SIZE - 2) - CODE_BYTES))) {
        int start = rom_index(m, address);
        GBX_UNROLLED for (int byte = 0; byte < CODE_BYTES; byte += 1) {
            code |= u64(m.rom(start + byte)) << ((8 * byte) & 63);
        }
    } else if ((HRAM_START <= address) && (address < (IE_ADDRESS - CODE_BYTES))) {
        GBX_UNROLLED for (int byte = 0; byte < CODE_BYTES; byte += 1) {
            code |= u64(m.hram((address + byte) - HRAM_START)) << ((8 * byte) & 63);
        }
    } else if ((WRAM_START <= address) && (address < (OAM_START - CODE_BYTES))) {
        GBX_UNROLLED for (int byte = 0; byte < CODE_BYTES; byte += 1) {
            code |= u64(m.wram(wram_index(m, address + byte))) << ((8 * byte) & 63);
        }
    } else {
        code = ~code;
    }
    return code;
}

// The cycles of the jump in `code`, `offset` bytes into the loop, if it goes back to the start
// while Z is clear, or while C is set. Otherwise 0.
GBX_INLINE int closing_cycles(Machine m, u64 code, int offset, bool on_carry) {
    int short_ = on_carry ? 0x38 : 0x20;
    int long_ = on_carry ? 0xDA : 0xC2;
    if (int(code & 0xFFFFull) == (((((-2) - offset) & 0xFF) << 8) | short_)) {
        return 12;
    }
    return (int(code & 0xFFFFFFull) == ((m.pc() << 8) | long_)) ? 16 : 0;
}

GBX_INLINE bool skip_known_loop(Machine m) {
    if (is_hook_among(m, m.pc(), MOST_PADDING + CODE_BYTES)) {
        return false;
    }
    u64 code = code_from(m, m.pc());
    if (int(code & 0xFFFFull) == READ_LY) {
        return skip_line_wait(m, code >> 16);
    }
    int padding = 0;
    int cycles = 0;
    while (padding < MOST_PADDING) {
        if (int(code & 0xFFull) == NOP) {
            padding += 1;
            cycles += 4;
        } else if (int(code & 0xFFFFull) == JUMP_TO_NEXT) {
            padding += 2;
            cycles += 12;
        } else {
            break;
        }
        code = code_from(m, m.pc() + padding);
    }
    int closing = closing_cycles(m, code >> 8, padding + 1, false);
    if (closing != 0) {
        int period = cycles + 4 + closing;
        return skip_countdown(m, int(code & 0xFFull), period, int(padding != 0));
    }
    closing = closing_cycles(m, code >> 24, padding + 3, false);
    return (closing != 0) && skip_long_countdown(m, code, cycles + LONG_COUNT_CYCLES + closing);
}

// Pass rounds, but never the last.
GBX_INLINE int count_down(Machine m, int counter, int fitting, int period) {
    int rounds = greater<int>(lesser<int>(counter - 1, fitting), 0);
    pass_rounds(m, rounds, period);
    return rounds;
}

// dec r; jump while not zero. A spare round runs for real, and so puts the flags right.
GBX_INLINE bool skip_countdown(Machine m, int opcode, int period, int spare_rounds) {
    int fitting = rounds_before(m, NEVER, period) - spare_rounds;
    if (opcode == 0x3D) {
        m.a() -= count_down(m, m.a(), fitting, period);
    } else if (opcode == 0x05) {
        m.bc() -= count_down(m, m.bc() >> 8, fitting, period) << 8;
    } else if (opcode == 0x0D) {
        m.bc() -= count_down(m, m.bc() & 0xFF, fitting, period);
    } else if (opcode == 0x15) {
        m.de() -= count_down(m, m.de() >> 8, fitting, period) << 8;
    } else if (opcode == 0x1D) {
        m.de() -= count_down(m, m.de() & 0xFF, fitting, period);
    } else if (opcode == 0x25) {
        m.hl() -= count_down(m, m.hl() >> 8, fitting, period) << 8;
    } else if (opcode == 0x2D) {
        m.hl() -= count_down(m, m.hl() & 0xFF, fitting, period);
    } else {
        return false;
    }
    return true;
}

// dec rr; ld a, r; or a, r; jump while not zero
GBX_INLINE bool skip_long_countdown(Machine m, u64 code, int period) {
    int opcode = int(code & 0xFFull);
    int test = int((code >> 8) & 0xFFFFull);
    int fitting = rounds_before(m, NEVER, period) - 1;
    if ((opcode == 0x0B) && ((test == TEST_B_C) || (test == TEST_C_B))) {
        m.bc() -= count_down(m, m.bc(), fitting, period);
    } else if ((opcode == 0x1B) && ((test == TEST_D_E) || (test == TEST_E_D))) {
        m.de() -= count_down(m, m.de(), fitting, period);
    } else {
        return false;
    }
    return true;
}

// ldh a, [LY]; then this code: cp a, line; jump while not equal, or while less
GBX_INLINE bool skip_line_wait(Machine m, u64 code) {
    int line = 0;
    int opcode = int(code & 0xFFull);
    int length = 1;
    int period = 12 + 4;
    if (opcode == 0xFE) {
        line = int((code >> 8) & 0xFFull);
        length = 2;
        period = 12 + 8;
    } else if (opcode == 0xB8) {
        line = m.bc() >> 8;
    } else if (opcode == 0xB9) {
        line = m.bc() & 0xFF;
    } else {
        return false;
    }
    u64 jump_code = code >> ((8 * length) & 63);
    int closing = closing_cycles(m, jump_code, 2 + length, false);
    closing += closing_cycles(m, jump_code, 2 + length, true);
    if ((closing == 0) || m.lcd_watched() || (m.now() >= time_of_ly(m, line))) {
        return false;
    }
    period += closing;
    pass_rounds(m, greater<int>(rounds_before(m, time_of_ly(m, line), period) - 1, 0), period);
    return true;
}

GBX_INLINE void plain_plain_plan_slice(Machine m) {
    if (m.dma_active()) {
        skip_dma_wait(m);
    }
    plain_plan_slice(m);
}

// Then, while the CPU only counts, it does not matter when each byte is copied.
GBX_INLINE bool is_transfer_unseen(Machine m) {
    if (m.plain_scheduler() || !m.skip_idle() || (m.trace_size() != 0) || m.halted() || (m.ei_delay() != 0)) {
        return false;
    }
    if ((m.ly() < HEIGHT) || lcd_needs_watching(m) || (m.ime() && (pending_interrupts(m) != 0))) {
        return false;
    }
    return (WRAM_START <= (m.dma_page() << 8)) && ((m.dma_page() << 8) < ECHO_START);
}

// Between slices, in high RAM: perhaps ld a, n; then dec a or b; jump while not zero.
GBX_OUTLINE void skip_dma_wait(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    if ((m.pc() < HRAM_START) || !is_transfer_unseen(m)) {
        return;
    }
    u64 code = code_from(m, m.pc());
    int a = m.a();
    int length = 3;
    int cycles = LAST_JUMP_CYCLES - 12;
    if (int(code & 0xFFull) == 0x3E) {
        a = int((code >> 8) & 0xFFull);
        code >>= 16;
        length += 2;
        cycles += 8;
    }
    int loop = int(code & 0xFFFFFFull);
    int rounds = (loop == COUNT_A) ? a : ((loop == COUNT_B) ? (m.bc() >> 8) : 0);
    int end = m.now() + cycles + (rounds * ROUND_CYCLES);
    int event = lesser<int>(lesser<int>(next_device_event(m), next_lcd_alarm(m)), m.frame_limit());
    if ((rounds == 0) || (end >= event) || is_hook_among(m, m.pc(), length)) {
        return;
    }
    m.a() = (loop == COUNT_A) ? 0 : a;
    m.bc() &= (loop == COUNT_B) ? 0xFF : 0xFFFF;
    m.zf() = true;
    m.nf() = true;
    m.hf() = false;
    m.pc() += length;
    m.prior() = end - LAST_JUMP_CYCLES;
    m.now() = end;
    m.lcd_watched() = false;
    catch_up_lcd(m);
    sync_dma(m, end, 0);
}
