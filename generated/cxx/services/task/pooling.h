// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/pooling.py

GBX_INLINE void remember_pictures(int thread, Machines machines, u64* earlier, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    u64* old = row_of(earlier, i, PICTURE_WORDS);
    if (share.parts == 1) {
        copy_picture(old, machine_at(machines, i), 0, 1);
    } else {
        copy_picture(old, machine_at(machines, i), floor_mod(thread, share.parts), share.parts);
    }
}

GBX_INLINE void copy_picture(u64* old, Machine m, int part, int parts) {
    GBX_ROLLED for (int at = part, at_step = parts; at_step > 0 ? at < PICTURE_WORDS : at_step < 0 && at > PICTURE_WORDS; at += at_step) {
#if MODEL_dmg
        old[at] = m.picture(at);
#endif  // MODEL_dmg
#if MODEL_cgb
        old[at] = m.pixels(at);
#endif  // MODEL_cgb
    }
}

GBX_INLINE void pool_pictures(int thread, Machines machines, u64* earlier, int keeps_darker, u64* screens, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    u64* screen = row_of(screens, i, WORDS_PER_SCREEN);
    u64* old = row_of(earlier, i, PICTURE_WORDS);
    u64 flip = fill(keeps_darker);
    if (share.parts == 1) {
        pool_lines(machine_at(machines, i), old, flip, screen, 0, 1);
    } else {
        pool_lines(machine_at(machines, i), old, flip, screen, floor_mod(thread, share.parts), share.parts);
    }
}

GBX_INLINE void pool_lines(Machine m, u64* old, u64 flip, u64* screen, int part, int parts) {
    GBX_ROLLED for (int line = part, line_step = parts; line_step > 0 ? line < HEIGHT : line_step < 0 && line > HEIGHT; line += line_step) {
#if MODEL_dmg
        unpack_planes(pooled_planes(m, line, 0, old, flip), line, 0, 8, screen);
        unpack_planes(pooled_planes(m, line, 1, old, flip), line, 1, 8, screen);
        unpack_planes(pooled_planes(m, line, 2, old, flip), line, 2, 4, screen);
#endif  // MODEL_dmg
#if MODEL_cgb
        pool_pixels(m, line, old, flip, row_of(screen, line, WORDS_PER_LINE));
#endif  // MODEL_cgb
    }
}

#if MODEL_dmg
GBX_INLINE Planes pooled_planes(Machine m, int line, int span, u64* old, u64 flip) {
    Planes new_ = planes_of(m, line, span);
    u64 low = old[span_index(line, span)];
    u64 high = old[span_index(line, span) + 1];
    u64 takes_new = choose(high ^ new_.high, high, low) ^ flip;
    return Planes{choose(takes_new, new_.low, low), choose(takes_new, new_.high, high)};
}
#endif  // MODEL_dmg

#if MODEL_cgb
GBX_INLINE void pool_pixels(Machine m, int line, u64* old, u64 flip, u64* shades) {
    GBX_ROLLED for (int word = 0; word < WORDS_PER_LINE; word += 1) {
        u64 before = old[word_index(line, word)] & (3ull * EACH_BYTE);
        u64 after = m.pixels(word_index(line, word)) & (3ull * EACH_BYTE);
        u64 was_darker = (((before | (4ull * EACH_BYTE)) - after) >> 2) & EACH_BYTE;
        shades[word] = choose((was_darker | (was_darker << 1)) ^ flip, after, before);
    }
}
#endif  // MODEL_cgb
