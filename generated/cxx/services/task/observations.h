// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/observations.py

// Push the screen onto the stack. A `fresh` episode's first screen fills it.
GBX_INLINE void observe_pixels(int thread, Machines machines, u64* screens, Frames frames, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    int rows = floor_div(frames.height, share.parts);
    int top = wrapping_mul(floor_mod(thread, share.parts), rows);
    int start = wrapping_mul(top, frames.width);
    int end = start + wrapping_mul(rows, frames.width);
    int size = wrapping_mul(frames.height, frames.width);
    int oldest = wrapping_mul(i, frames.depth);
    u64* newest = row_of(frames.pixels, (oldest + frames.depth) - 1, size);
    if (share.fresh == 0) {
        GBX_ROLLED for (int level = oldest, level_stop = (oldest + frames.depth) - 1; level < level_stop; level += 1) {
            u64* newer = row_of(frames.pixels, level + 1, size);
            copy_words(row_of(frames.pixels, level, size), newer, start, end);
        }
    }
    u64* screen = row_of(screens, i, FRAME_WORDS);
    if (frames.kind >= PIXELS_RGB) {
        write_rgb(newest, machine_at(machines, i), screen, frames.kind == PIXELS_RGB_HALF, start, end);
    } else {
        convert_rows(newest, screen, frames.kind, top, top + rows);
    }
    if (share.fresh != 0) {
        GBX_ROLLED for (int level = oldest, level_stop = (oldest + frames.depth) - 1; level < level_stop; level += 1) {
            copy_words(row_of(frames.pixels, level, size), newest, start, end);
        }
    }
}

GBX_INLINE void observe_features(int thread, Program program, int slot, int width, float* out, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    double* values = values_of(program, i);
    float* features = row_of(out, i, width);
    GBX_ROLLED for (int at = floor_mod(thread, share.parts), at_stop = width, at_step = share.parts; at_step > 0 ? at < at_stop : at_step < 0 && at > at_stop; at += at_step) {
        features[at] = values[(slot + at) * MOMENTS];
    }
}

GBX_INLINE void observe_ram(int thread, Machines machines, int place, int width, u8* out, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    Machine m = machine_at(machines, i);
    u8* window = row_of(out, i, width);
    GBX_ROLLED for (int at = floor_mod(thread, share.parts), at_stop = width, at_step = share.parts; at_step > 0 ? at < at_stop : at_step < 0 && at > at_stop; at += at_step) {
        window[at] = peek_place(m, place + at);
    }
}

GBX_INLINE void copy_words(u64* target, u64* source, int start, int end) {
    GBX_ROLLED for (int at = start, at_stop = end; at < at_stop; at += 1) {
        target[at] = source[at];
    }
}

GBX_INLINE void convert_rows(u64* picture, u64* screen, int kind, int top, int bottom) {
    if (kind == PIXELS_SCREEN) {
        GBX_ROLLED for (int at = top * LINE_WORDS, at_stop = bottom * LINE_WORDS; at < at_stop; at += 1) {
            picture[at] = ~(screen[at] * 85ull);
        }
    } else if (kind == PIXELS_PACKED) {
        GBX_ROLLED for (int at = (top * LINE_WORDS) >> 2, at_stop = (bottom * LINE_WORDS) >> 2; at < at_stop; at += 1) {
            u64 left = pack_shades(screen[4 * at]) | (pack_shades(screen[(4 * at) + 1]) << 16);
            u64 right = pack_shades(screen[(4 * at) + 2]) | (pack_shades(screen[(4 * at) + 3]) << 16);
            picture[at] = left | (right << 32);
        }
    } else {
        GBX_ROLLED for (int y = top, y_stop = bottom; y < y_stop; y += 1) {
            halve_lines(row_of(picture, y, LINE_WORDS >> 1), row_of(screen, y, 2 * LINE_WORDS), kind);
        }
    }
}

// One row of a 72x80 picture, from two lines of the screen.
GBX_INLINE void halve_lines(u64* row, u64* lines, int kind) {
    if (kind == PIXELS_STRIDE) {
        GBX_ROLLED for (int x = 0; x < (LINE_WORDS >> 1); x += 1) {
            row[x] = ~(even_nibbles(lines[2 * x], lines[(2 * x) + 1]) * 85ull);
        }
    } else {
        GBX_ROLLED for (int x = 0; x < (LINE_WORDS >> 1); x += 1) {
            u64 left = lines[2 * x] + lines[(2 * x) + LINE_WORDS];
            u64 right = lines[(2 * x) + 1] + lines[(2 * x) + 1 + LINE_WORDS];
            u64 sums = even_nibbles(left + (left >> 8), right + (right >> 8));
            row[x] = ~((sums * 21ull) + ((sums >> 2) & 0x0303030303030303ull));
        }
    }
}

// Every other byte of two words, in one word. Each must be under 16.
GBX_INLINE u64 even_nibbles(u64 left, u64 right) {
    u64 both = (left & EVEN_BYTES) | ((right & EVEN_BYTES) << 4);
    both = (both | (both >> 8)) & 0x0000FFFF0000FFFFull;
    both |= both >> 16;
    return (both & 0x0F0F0F0Full) | ((both & 0xF0F0F0F0ull) << 28);
}

// Eight shades in two bytes, the leftmost in the top bits of the first.
GBX_INLINE u64 pack_shades(u64 shades) {
    shades = ((shades << 2) | (shades >> 8)) & 0x000F000F000F000Full;
    shades = ((shades << 4) | (shades >> 16)) & 0x000000FF000000FFull;
    return (shades | (shades >> 24)) & 0xFFFFull;
}
