// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/sprites.py

GBX_INLINE int sprite_height(Machine m) {
    return ((m.lcdc() & TALL_SPRITES) != 0) ? 16 : 8;
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int sprite_row(Machine m, int sprite, int line) {
    return (line + 16) - m.oam(4 * sprite);
}

GBX_INLINE int sprite_x(Machine m, int sprite) {
    return m.oam((4 * sprite) + 1);
}

// Call this before asking for sprites.
GBX_INLINE void gather_sprite_tops(Machine m) {
    if (((m.lcdc() & SPRITES_ON) != 0) && !m.bands_valid()) {
        read_sprite_tops(m);
    }
}

GBX_OUTLINE void read_sprite_tops(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    int bands = 0;
    GBX_ROLLED for (int first = 0; first < SPRITES; first += TOPS_PER_WORD) {
        u64 tops = 0ull;
        GBX_UNROLLED for (int slot = 0; slot < TOPS_PER_WORD; slot += 1) {
            int y = m.oam(4 * (first + slot));
            y = ((first + slot) < SPRITES) ? y : 0;
            tops |= u64(y) << ((9 * slot) & 63);
            bands |= 1 << (((y + 7) >> 3) & 31);
        }
        m.sprite_tops(floor_div(first, TOPS_PER_WORD)) = tops;
    }
    m.busy_bands() = bands;
    m.bands_valid() = true;
}

// All that are on any line from `first` up to `end`.
GBX_INLINE u64 sprites_crossing(Machine m, int first, int end) {
    int lowest = (first + 17) - sprite_height(m);
    int highest = end + 15;
    int nearby = m.busy_bands() & ((2 << (((highest + 7) >> 3) & 31)) - (1 << (((lowest + 7) >> 3) & 31)));
    u64 sprites = 0ull;
    if (((m.lcdc() & SPRITES_ON) != 0) && (nearby != 0)) {
        GBX_UNROLLED for (int word = 0; word < TOP_WORDS; word += 1) {
            u64 tops = m.sprite_tops(word);
            u64 differ = ((u64(256 + highest) * EACH_TOP) - tops) ^ ((u64(255 + lowest) * EACH_TOP) - tops);
            u64 found = ((differ & (EACH_TOP << 8)) * SPARE_BITS_TO_TOP_BYTE) >> 56;
            sprites |= found << ((word * TOPS_PER_WORD) & 63);
        }
    }
    return sprites;
}

// The first ten in OAM that cross it.
GBX_INLINE u64 sprites_on_line(Machine m, int line) {
    gather_sprite_tops(m);
    u64 sprites = sprites_crossing(m, line, line + 1);
    u64 surplus = 0ull;
    if (count_bits(sprites) > SPRITES_PER_LINE) {
        surplus = sprites;
        GBX_ROLLED for (int _ = 0; _ < SPRITES_PER_LINE; _ += 1) {
            surplus &= surplus - 1ull;
        }
    }
    return sprites ^ surplus;
}

GBX_OUTLINE int sprite_delay(GBX_HANDLE(m), int line) {
    GBX_OPEN(m);
    u64 sprites = sprites_on_line(m, line);
    if (!(sprites != 0ull)) {
        return 0;
    }
    int delay = 0;
    u64 seen_early = 0ull;
    u64 seen_late = 0ull;
    while (sprites != 0ull) {
        int x = sprite_x(m, lowest_bit(sprites));
        sprites &= sprites - 1ull;
        if (x < PAST_RIGHT_EDGE) {
            int place = (x + m.scx()) & 7;
            u64 bit = 1ull << (((place * 21) + (x >> 3)) & 63);
            bool is_new = (((place < 3) ? seen_early : seen_late) & bit) == 0ull;
            delay += 6 + (is_new ? greater<int>(5 - place, 0) : 0);
            seen_early |= (place < 3) ? bit : 0ull;
            seen_late |= ((3 <= place) && (place < 5)) ? bit : 0ull;
        }
    }
    return (delay != 0) ? greater<int>(delay - 7, 0) : (-4);
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
