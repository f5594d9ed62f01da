// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/profile.py

// Lanes of a warp choose the same frames, since all wait for the slowest.
GBX_INLINE void choose_to_profile(Machine m, int frame) {
    m.profiling() = false;
    if (m.index() < m.profiled_machines()) {
        int group = SPLIT_DRAW ? (m.index() >> 5) : m.index();
        u64 number = floor_div(m.cycles(), u64(FRAME_CYCLES)) + u64(frame + (group * 1009));
        if (floor_mod(int((number * 0x9E3779B97F4A7C15ull) >> 40), m.profile_period()) == 0) {
            m.profiling() = true;
            m.code_end() = 0;
            m.profile()[PROFILE_ROWS * PROFILE_WORDS] = m.profile()[PROFILE_ROWS * PROFILE_WORDS] + 1ull;
        }
    }
}

// Where PC's row starts, or -1 if there is no room. Neighbours in code stay neighbours.
GBX_INLINE int profile_row(Machine m) {
    int place = place_of(m, m.pc());
    int opcode = is_ram_code(m.pc()) ? ram_byte(m, m.pc()) : 0;
    u64 key = (u64(opcode) << 32) | u64(place + 1);
    int first = place + (((place >> 14) + opcode) * 4999);
    GBX_UNROLLED for (int probe = 0; probe < PROBES; probe += 1) {
        int row = ((first + (probe * 7919)) & 0x7FFF) * PROFILE_WORDS;
        if (m.profile()[row + PROFILE_PLACE] == 0ull) {
            m.profile()[row + PROFILE_PLACE] = key;
        }
        if (m.profile()[row + PROFILE_PLACE] == key) {
            return row;
        }
    }
    return -1;
}

GBX_OUTLINE void profile_instruction(GBX_HANDLE(m), int code) {
    GBX_OPEN(m);
    int row = profile_row(m);
    if ((row >= 0) && !m.boot_mapped() && !m.dma_active()) {
        int stack = area_of((m.sp() - 1) & 0xFFFF);
        u64 areas = pack_pairs(1 << (area_of(m.bc()) & 31), 1 << (area_of(m.de()) & 31), 1 << (area_of(m.hl()) & 31), 1 << (stack & 31));
        u64* words = row_of(m.profile(), row, 1);
        words[PROFILE_COUNT] = words[PROFILE_COUNT] + (1ull + (u64(m.now() == m.resumed()) << 32));
        words[PROFILE_AREAS] = words[PROFILE_AREAS] | areas;
        words[PROFILE_CODE] = words[PROFILE_CODE] | (u64(code & 0xFFFFFF) | (u64(~code & 0xFFFFFF) << 24));
    }
}

GBX_OUTLINE void profile_idle_loop(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    int row = profile_row(m);
    if (row >= 0) {
        m.profile()[row + PROFILE_CODE] = m.profile()[row + PROFILE_CODE] | PROFILE_WAS_IDLE;
    }
}
