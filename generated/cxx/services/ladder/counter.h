// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/ladder/counter.py

GBX_INLINE void count_step(int index, int* counts) {
    counts[index] = counts[index] + 1;
}
