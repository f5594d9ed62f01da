// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- shortcuts/dma_wait.py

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

// Between slices: perhaps ld a, n; then dec a or b; jump while not zero.
GBX_OUTLINE void skip_dma_wait(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    if ((m.pc() < HRAM_START) || !knows_instructions() || !is_transfer_unseen(m)) {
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
