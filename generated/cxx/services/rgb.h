// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/rgb.py

#if MODULE_access || MODULE_task
GBX_INLINE u64 eight_to_show(Machine m, u64* screen, int line, int word) {
#if MODEL_dmg
    return screen[(line * WORDS_PER_LINE) + word];
#endif  // MODEL_dmg
#if MODEL_cgb
    return m.pixels(word_index(line, word));
#endif  // MODEL_cgb
}

// Red is lowest.
GBX_INLINE int rgb_of(Machine m, int line, u64 pixels, int place) {
    int pixel = int((pixels >> ((8 * place) & 63)) & 0xFFull);
#if MODEL_dmg
    return wrapping_mul((GREYS >> ((8 * pixel) & 31)) & 0xFF, 0x010101);
#endif  // MODEL_dmg
#if MODEL_cgb
    int colour = colour_of(m, line, pixel);
    if (!((colour & FULL_RANGE) != 0)) {
        return spaced_channels(colour);
    }
    int rgb = 0;
    GBX_UNROLLED for (int channel = 0; channel < 3; channel += 1) {
        rgb |= floor_div((((colour >> ((5 * channel) & 31)) & 0x1F) * 255) + 15, 31) << ((8 * channel) & 31);
    }
    return rgb;
#endif  // MODEL_cgb
}
#endif  // MODULE_access || MODULE_task

#if MODEL_cgb
GBX_INLINE int spaced_channels(int colour) {
    return ((colour & 0x1F) << 3) | ((colour & 0x3E0) << 6) | ((colour & 0x7C00) << 9);
}
#endif  // MODEL_cgb

#if MODULE_access || MODULE_task
// Of the four pixels that make one of a picture of half the size, rounded to the nearest.
GBX_INLINE int mean_rgb(Machine m, u64* screen, int line, int word, int place) {
    int outer = 0x020002;
    int green = 0x000200;
    GBX_UNROLLED for (int part = 0; part < 4; part += 1) {
        int whole_line = (2 * line) + (part >> 1);
        u64 pixels = eight_to_show(m, screen, whole_line, (2 * word) + (place >> 2));
        int rgb = rgb_of(m, whole_line, pixels, (2 * (place & 3)) + (part & 1));
        outer += rgb & RED_AND_BLUE;
        green += rgb & ~RED_AND_BLUE;
    }
    return ((outer >> 2) & RED_AND_BLUE) | ((green >> 2) & 0x00FF00);
}

GBX_INLINE u64 rgb_pair(Machine m, u64* screen, bool is_half, int line, int word, int pair) {
    if (is_half) {
        int left = mean_rgb(m, screen, line, word, 2 * pair);
        return u64(left) | (u64(mean_rgb(m, screen, line, word, (2 * pair) + 1)) << 24);
    }
    u64 pixels = eight_to_show(m, screen, line, word);
    return u64(rgb_of(m, line, pixels, 2 * pair)) | (u64(rgb_of(m, line, pixels, (2 * pair) + 1)) << 24);
}
#endif  // MODULE_access || MODULE_task

#if MODEL_dmg
// These words of the picture. Three of them hold eight pixels, and both are multiples of 3.
GBX_INLINE void write_rgb(u64* picture, Machine m, u64* screen, bool is_half, int first, int end) {
    GBX_ROLLED for (int eight = floor_div(first, 3), eight_stop = floor_div(end, 3); eight < eight_stop; eight += 1) {
        int line = floor_div(is_half ? (2 * eight) : eight, WORDS_PER_LINE);
        int word = eight - wrapping_mul(line, is_half ? (WORDS_PER_LINE >> 1) : WORDS_PER_LINE);
        u64 before = rgb_pair(m, screen, is_half, line, word, 0);
        GBX_UNROLLED for (int third = 0; third < 3; third += 1) {
            u64 pair = rgb_pair(m, screen, is_half, line, word, third + 1);
            picture[(3 * eight) + third] = (before >> ((16 * third) & 63)) | (pair << ((48 - (16 * third)) & 63));
            before = pair;
        }
    }
}
#endif  // MODEL_dmg

#if MODEL_cgb && (MODULE_access || MODULE_task)
// These words of the picture. Three of them hold eight pixels, and both are multiples of 3.
GBX_FUNCTION void write_rgb(u64* picture, Machine m, u64* screen, bool is_half, int first, int end) {
    GBX_ROLLED for (int eight = floor_div(first, 3), eight_stop = floor_div(end, 3); eight < eight_stop; eight += 1) {
        int line = floor_div(is_half ? (2 * eight) : eight, WORDS_PER_LINE);
        int word = eight - wrapping_mul(line, is_half ? (WORDS_PER_LINE >> 1) : WORDS_PER_LINE);
        u64 before = rgb_pair(m, screen, is_half, line, word, 0);
        GBX_UNROLLED for (int third = 0; third < 3; third += 1) {
            u64 pair = rgb_pair(m, screen, is_half, line, word, third + 1);
            picture[(3 * eight) + third] = (before >> ((16 * third) & 63)) | (pair << ((48 - (16 * third)) & 63));
            before = pair;
        }
    }
}
#endif  // MODEL_cgb && (MODULE_access || MODULE_task)
