// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/screen.py

#if MODEL_dmg
GBX_INLINE Planes planes_of(Machine m, int line, int span) {
    return Planes{m.picture(span_index(line, span)), m.picture(span_index(line, span) + 1)};
}
#endif  // MODEL_dmg

#if MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)
GBX_INLINE u64 shades_of(Planes planes, int word) {
    return (spread(planes.low, word) >> 7) | (spread(planes.high, word) >> 6);
}
#endif  // MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)

#if MODULE_access
// One GPU thread's work: every fourth word of some lines. Four threads fill a sector.
GBX_INLINE void unpack_share(Machine m, u64* screen, int part, int parts) {
#if MODEL_dmg
    int word = part & 3;
    GBX_ROLLED for (int line = part >> 2, line_step = parts >> 2; line_step > 0 ? line < HEIGHT : line_step < 0 && line > HEIGHT; line += line_step) {
        Planes left = planes_of(m, line, 0);
        Planes middle = planes_of(m, line, 1);
        Planes right = planes_of(m, line, 2);
        u64* words = row_of(screen, line, WORDS_PER_LINE);
        words[word] = shades_of(left, word);
        words[word + 4] = shades_of(left, word + 4);
        words[word + 8] = shades_of(middle, word);
        words[word + 12] = shades_of(middle, word + 4);
        words[word + 16] = shades_of(right, word);
    }
#endif  // MODEL_dmg
#if MODEL_cgb
    unpack_colour_share(m, screen, part, parts);
#endif  // MODEL_cgb
}
#endif  // MODULE_access

#if MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)
GBX_INLINE void unpack_planes(Planes planes, int line, int span, int words, u64* screen) {
    int first = (line * WORDS_PER_LINE) + (span * 8);
    if (!try_spread(screen, first, words, planes.low, planes.high)) {
        GBX_ROLLED for (int word = 0, word_stop = words; word < word_stop; word += 1) {
            screen[first + word] = shades_of(planes, word);
        }
    }
}
#endif  // MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)

#if MODULE_access || MODULE_machine
GBX_OUTLINE void unpack_screen(GBX_HANDLE(m), u64* screen) {
    GBX_OPEN(m);
#if MODEL_dmg
    GBX_ROLLED for (int line = 0; line < HEIGHT; line += 1) {
        unpack_planes(planes_of(m, line, 0), line, 0, 8, screen);
        unpack_planes(planes_of(m, line, 1), line, 1, 8, screen);
        unpack_planes(planes_of(m, line, 2), line, 2, 4, screen);
    }
#endif  // MODEL_dmg
#if MODEL_cgb
    unpack_colour_screen(m, screen);
#endif  // MODEL_cgb
}
#endif  // MODULE_access || MODULE_machine

#if MODEL_dmg && MODULE_access
// The low bits of eight pixels, as a plane's `word`th byte from the top.
GBX_INLINE u64 plane_byte(u64 pixels, int word) {
    return (((pixels & 0x0101010101010101ull) * 0x8040201008040201ull) >> 56) << ((56 - (8 * word)) & 63);
}
#endif  // MODEL_dmg && MODULE_access

#if MODULE_access
// The other way, into a `picture` of zeros.
GBX_INLINE void pack_screen(Machine m, u64* screen) {
#if MODEL_dmg
    GBX_ROLLED for (int index = 0; index < WORDS_PER_SCREEN; index += 1) {
        int word = floor_mod(index, WORDS_PER_LINE);
        int planes = span_index(floor_div(index, WORDS_PER_LINE), word >> 3);
        m.picture(planes) |= plane_byte(screen[index], word & 7);
        m.picture(planes + 1) |= plane_byte(screen[index] >> 1, word & 7);
    }
#endif  // MODEL_dmg
#if MODEL_cgb
    keep_pixels(m, screen);
#endif  // MODEL_cgb
}
#endif  // MODULE_access

#if MODEL_cgb
GBX_INLINE void unpack_colour_line(Machine m, u64* shades, int line, int first, int step) {
    GBX_ROLLED for (int count = 0, count_stop = floor_div(WORDS_PER_LINE, step); count < count_stop; count += 1) {
        int word = first + wrapping_mul(count, step);
        shades[(line * WORDS_PER_LINE) + word] = m.pixels(word_index(line, word)) & (3ull * EACH_BYTE);
    }
}
#endif  // MODEL_cgb

#if MODEL_cgb && MODULE_access
GBX_INLINE void unpack_colour_share(Machine m, u64* shades, int part, int parts) {
    GBX_ROLLED for (int line = part >> 2, line_step = parts >> 2; line_step > 0 ? line < HEIGHT : line_step < 0 && line > HEIGHT; line += line_step) {
        unpack_colour_line(m, shades, line, part & 3, THREADS_PER_LINE);
    }
}
#endif  // MODEL_cgb && MODULE_access

#if MODEL_cgb
GBX_OUTLINE void unpack_colour_screen(GBX_HANDLE(m), u64* shades) {
    GBX_OPEN(m);
    GBX_ROLLED for (int line = 0; line < HEIGHT; line += 1) {
        unpack_colour_line(m, shades, line, 0, 1);
    }
}
#endif  // MODEL_cgb

#if MODEL_cgb && MODULE_access
// They are stored as they are, with their shades in them.
GBX_INLINE void keep_pixels(Machine m, u64* shades) {
}
#endif  // MODEL_cgb && MODULE_access
