// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/colour/palettes.py

GBX_INLINE u64 colour_in(u64 palette, int number) {
    return (palette >> ((16 * number) & 63)) & 0xFFFFull;
}

#if MODULE_access || MODULE_solo || MODULE_task
GBX_INLINE int colour_of(Machine m, int line, int pixel) {
    u64 palette = m.shown_palettes((m.palette_lines(line) * PALETTES) + (pixel >> 4));
    return int(colour_in(palette, (pixel >> 2) & 3));
}
#endif  // MODULE_access || MODULE_solo || MODULE_task

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE u64 palette_in_use(Machine m, int palette) {
    if (!m.monochrome()) {
        return m.palettes(palette) & ~(u64(FULL_RANGE) * EACH_COLOUR);
    }
    if ((palette & 7) > 1) {
        return WHITE;
    }
    u64 fixed = FIXED_SPRITES;
    int shades = ((palette & 1) != 0) ? m.obp1() : m.obp0();
    if (palette < FIRST_SPRITE_PALETTE) {
        fixed = FIXED_BACKGROUND;
        shades = (palette == SOLID_PALETTE) ? ((m.bgp() & 3) * 0x55) : m.bgp();
    }
    u64 colours = 0ull;
    GBX_UNROLLED for (int number = 0; number < 4; number += 1) {
        colours |= colour_in(fixed, (shades >> ((2 * number) & 31)) & 3) << ((16 * number) & 63);
    }
    return colours;
}

// Weighted as for television.
GBX_INLINE u64 shades_by_brightness(u64 palette) {
    u64 brightness = ((palette & EACH_CHANNEL) * 77ull) + (((palette >> 5) & EACH_CHANNEL) * 150ull);
    return (~(brightness + (((palette >> 10) & EACH_CHANNEL) * 29ull)) >> 11) & (3ull * EACH_COLOUR);
}

// Colour 0's pixel, and above it the bits that the low plane flips, the high, and both.
GBX_INLINE u64 inks_of(int palette, u64 colours) {
    u64 pixels = shades_by_brightness(colours) | 0x000C000800040000ull | ((u64(palette) * EACH_COLOUR) << 4);
    pixels ^= (pixels << 16) & 0xFFFF0000FFFF0000ull;
    pixels ^= pixels << 32;
    pixels = (pixels | (pixels >> 8)) & 0x0000FFFF0000FFFFull;
    return (pixels | (pixels >> 16)) & 0xFFFFFFFFull;
}

// For these lines, and in `inks`. Lines share the palettes of the one above where they can.
GBX_OUTLINE void keep_palettes(GBX_HANDLE(m), int first, int end) {
    GBX_OPEN(m);
    int owner = (first != 0) ? m.palette_lines(first - 1) : 0;
    u64 differences = u64(first == 0);
    GBX_ROLLED for (int palette = 0, palette_stop = (first != 0) ? PALETTES : 0; palette < palette_stop; palette += 1) {
        differences |= palette_in_use(m, palette) ^ m.shown_palettes((owner * PALETTES) + palette);
    }
    if (differences != 0ull) {
        owner = first;
        GBX_ROLLED for (int palette = 0; palette < PALETTES; palette += 1) {
            u64 colours = palette_in_use(m, palette);
            m.shown_palettes((owner * PALETTES) + palette) = colours;
            m.inks(palette) = inks_of(palette, colours);
        }
    }
    share_palettes(m, owner, first, end);
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if MODULE_machine
GBX_INLINE void keep_blank_palettes(Machine m) {
    GBX_ROLLED for (int palette = 0; palette < PALETTES; palette += 1) {
        m.shown_palettes(palette) = colour_in(FIXED_BACKGROUND, m.blank_shade()) * EACH_COLOUR;
    }
    share_palettes(m, 0, 0, HEIGHT);
}
#endif  // MODULE_machine

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void share_palettes(Machine m, int owner, int first, int end) {
    GBX_ROLLED for (int line = first, line_stop = end; line < line_stop; line += 1) {
        if ((m.palette_lines(line) == line) && (line != owner)) {
            GBX_ROLLED for (int palette = 0; palette < PALETTES; palette += 1) {
                m.shown_palettes((line * PALETTES) + palette) = WHITE;
            }
        }
        m.palette_lines(line) = owner;
    }
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
