// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/notes.py

GBX_INLINE void note_standing(Notes notes, int i) {
    if (notes.is_wanted[0] != 0) {
        notes.ints[8 * i] = notes.ints[8 * i] & ~NOTE_MOVED;
    }
}

// A machine that is restored after its ending begins a new episode, however far on it is.
GBX_INLINE void note_action(Notes notes, int i, int action, bool is_first, int start, u64 chance) {
    if (notes.is_wanted[0] == 0) {
        return;
    }
    int* ints = row_of(notes.ints, i, 8);
    u64* words = row_of(notes.words, i, 4);
    if (is_first || ((ints[0] & NOTE_ENDED) != 0)) {
        ints[1] = 0;
        ints[2] = start;
        words[2] = chance;
        words[3] = 0ull;
    }
    ints[0] = action | NOTE_MOVED;
    ints[1] = ints[1] + 1;
}

// The checksum is of the machine alone, so that it holds under another reward too.
GBX_INLINE void note_outcome(Notes notes, int i, Machine m, int ended, double so_far) {
    if (notes.is_wanted[0] == 0) {
        return;
    }
    u64 checksum = scramble(notes.words[(4 * i) + 3] + m.cycles());
    checksum = scramble(checksum + ((u64(m.pc()) << 32) | (u64(m.sp()) << 16) | u64(m.a())));
    checksum = scramble(checksum + ((u64(m.bc()) << 32) | (u64(m.de()) << 16) | u64(m.hl())));
    if (ended != 0) {
#if MODEL_dmg
        GBX_ROLLED for (int at = 0; at < 0x2000; at += 1) {
#endif  // MODEL_dmg
#if MODEL_cgb
        GBX_ROLLED for (int at = 0; at < 0x8000; at += 1) {
#endif  // MODEL_cgb
            checksum += u64(wrapping_mul(m.wram(at), at + 1));
        }
    }
    notes.words[(4 * i) + 3] = checksum;
    notes.floats[(8 * i) + 3] = so_far;
    notes.ints[8 * i] = notes.ints[8 * i] | ((ended << NOTE_ENDED_SHIFT) | ((m.fault() != 0) ? NOTE_CRASHED : 0));
}
