// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/chance.py

GBX_INLINE u64 scramble(u64 bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ull;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBull;
    return bits ^ (bits >> 31);
}

// Machine `i`'s next number, from 0 up to but not including 1.
GBX_INLINE double draw_chance(u64* counters, int i) {
    counters[i] = counters[i] + COUNTER_STRIDE;
    return double(scramble(counters[i]) >> 11) / TWO_TO_THE_53;
}

GBX_INLINE void reseed(int i, Column chosen, u64* seeds, u8* seeded, u64* counters) {
    if ((value_at(chosen, i) != 0) && (seeded[i] != 0)) {
        counters[i] = scramble(seeds[i]);
    }
}
