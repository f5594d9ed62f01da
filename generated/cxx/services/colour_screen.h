// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/colour_screen.py

GBX_INLINE int word_index(int line, int word) {
    return (line * LINE_STRIDE) + word + 1;
}

#if MODULE_access || MODULE_machine
GBX_INLINE void unpack_colour_line(Machine m, u64* shades, int line, int first, int step) {
    GBX_ROLLED for (int count = 0, count_stop = floor_div(WORDS_PER_LINE, step); count < count_stop; count += 1) {
        int word = first + wrapping_mul(count, step);
        shades[(line * WORDS_PER_LINE) + word] = m.pixels(word_index(line, word)) & (3ull * EACH_BYTE);
    }
}
#endif  // MODULE_access || MODULE_machine

#if MODULE_access
GBX_INLINE void unpack_colour_share(Machine m, u64* shades, int part, int parts) {
    GBX_ROLLED for (int line = part >> 2, line_step = parts >> 2; line_step > 0 ? line < HEIGHT : line_step < 0 && line > HEIGHT; line += line_step) {
        unpack_colour_line(m, shades, line, part & 3, THREADS_PER_LINE);
    }
}
#endif  // MODULE_access

#if MODULE_access || MODULE_machine
GBX_OUTLINE void unpack_colour_screen(GBX_HANDLE(m), u64* shades) {
    GBX_OPEN(m);
    GBX_ROLLED for (int line = 0; line < HEIGHT; line += 1) {
        unpack_colour_line(m, shades, line, 0, 1);
    }
}
#endif  // MODULE_access || MODULE_machine

#if MODULE_access
// They are stored as they are, with their shades in them.
GBX_INLINE void keep_pixels(Machine m, u64* shades) {
}
#endif  // MODULE_access
