// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/colour/renderer.py

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_OUTLINE_ON_HOST void draw_due_colour_lines(Machine m) {
    gather_sprite_tops(m);
    keep_palettes(m, m.lines_drawn(), due_end(m));
    int attributes = draw_colour_layers(m);
    draw_colour_sprites(m, (attributes & BEFORE_SPRITES) != 0);
    m.window_line() += due_end(m) - window_first(m);
    m.lines_drawn() = m.lines_due();
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if MODULE_machine
GBX_OUTLINE void finish_colour_picture(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    catch_up_picture(m);
    if ((m.blank_shade() != SHOWS_PICTURE) && !m.stopped()) {
        keep_blank_palettes(m);
        fill_colour_lines(m, 0, HEIGHT, m.blank_shade());
    }
    GBX_ROLLED for (int margin = 0; margin < (HEIGHT + 1); margin += 1) {
        m.pixels(margin * LINE_STRIDE) = 0ull;
    }
}
#endif  // MODULE_machine

GBX_INLINE int word_index(int line, int word) {
    return (line * LINE_STRIDE) + word + 1;
}

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void fill_colour_lines(Machine m, int first, int end, int pixel) {
    GBX_ROLLED for (int index = word_index(first, 0), index_stop = word_index(end, 0); index < index_stop; index += 1) {
        m.pixels(index) = u64(pixel) * EACH_BYTE;
    }
}

// Each product makes a choice for all eight.
GBX_INLINE u64 row_of_pixels(int planes, u64 inks) {
    u64 low = spread(u64(planes & 0xFF), 7) >> 7;
    u64 high = spread(u64(planes >> 8), 7) >> 7;
    u64 changes = (low * ((inks >> 8) & 0xFFull)) ^ (high * ((inks >> 16) & 0xFFull)) ^ ((low & high) * (inks >> 24));
    return ((inks & 0xFFull) * EACH_BYTE) ^ changes;
}

GBX_INLINE int tile_start(int tile, int attributes) {
    return (tile * TILE_BYTES) + (((attributes & SECOND_BANK) != 0) ? VRAM_BANK_SIZE : 0);
}

GBX_INLINE int flipped_row(Machine m, int tile, int row, int height, int attributes) {
    int start = tile_start(tile, attributes) + (2 * (row ^ (((attributes & FLIP_Y) != 0) ? (height - 1) : 0)));
    int planes = m.vram(start) | (m.vram(start + 1) << 8);
    return ((attributes & FLIP_X) != 0) ? mirror(planes) : planes;
}

GBX_INLINE int tile_attributes(Machine m, int entry) {
    return m.monochrome() ? 0 : m.vram(VRAM_BANK_SIZE + entry);
}

// Returns every attribute that some tile had.
GBX_OUTLINE int draw_colour_layers(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    int seen = 0;
    int line = m.lines_drawn();
    if (m.monochrome() && (line < layers_first(m))) {
        fill_colour_lines(m, line, layers_first(m), (SOLID_PALETTE << 4) | (1 << 2) | (m.bgp() & 3));
        line = layers_first(m);
    }
    GBX_UNROLLED for (int part = 0; part < 3; part += 1) {
        bool is_window = part == 2;
        line = (part != 0) ? window_first(m) : line;
        int end = (part != 0) ? due_end(m) : window_first(m);
        int right = (part == 1) ? (m.wx() - 7) : WIDTH;
        while ((line < end) && (right > 0)) {
            int lines = lesser<int>(8 - (layer_y(m, is_window, line) & 7), end - line);
            seen |= draw_row_of_tiles(m, is_window, line, lines, right);
            line += lines;
        }
    }
    return seen;
}

// From the left, each tile over whatever is from its own left edge on.
GBX_INLINE int draw_row_of_tiles(Machine m, bool is_window, int line, int lines, int right) {
    int seen = 0;
    int origin = layer_x(m, is_window);
    int left = is_window ? -origin : -(origin & 7);
    int y = layer_y(m, is_window, line);
    int entries = map_row(m, is_window, y);
    int flip = tile_number_flip(m);
    GBX_ROLLED for (int x = left, x_stop = right; x < x_stop; x += 8) {
        int entry = entries + (((x + origin) >> 3) & 31);
        int attributes = tile_attributes(m, entry);
        seen |= attributes;
        int tile = tile_in_order(m.vram(entry), flip);
        draw_tile(m, tile, attributes, y & 7, lines, word_index(line, x >> 3), left & 7);
    }
    return seen;
}

// Its rows from `first` on, starting `offset` pixels into a word of `pixels`.
GBX_INLINE void plain_draw_tile(Machine m, int tile, int attributes, int first, int lines, int index, int offset) {
    u64 inks = m.inks(attributes & PALETTE_NUMBER);
    GBX_ROLLED for (int line = 0, line_stop = lines; line < line_stop; line += 1) {
        u64 pixels = row_of_pixels(flipped_row(m, tile, first + line, 8, attributes), inks);
        if (offset != 0) {
            m.pixels(index + 1) = pixels >> ((64 - (8 * offset)) & 63);
            pixels = (pixels << ((8 * offset) & 63)) | (m.pixels(index) & ~(ALL_PIXELS << ((8 * offset) & 63)));
        }
        m.pixels(index) = pixels;
        index += LINE_STRIDE;
    }
}

// From the front, so that each still finds the background's pixels where it may show.
GBX_OUTLINE_ON_HOST void draw_colour_sprites(Machine m, bool has_tiles_before) {
    u64 sprites = sprites_crossing(m, m.lines_drawn(), due_end(m));
    bool is_crowded = count_bits(sprites) > SPRITES_PER_LINE;
    while (sprites != 0ull) {
        int sprite = m.monochrome() ? leftmost_sprite(m, sprites) : lowest_bit(sprites);
        sprites ^= 1ull << (sprite & 63);
        if ((0 < sprite_x(m, sprite)) && (sprite_x(m, sprite) < (WIDTH + 8))) {
            draw_colour_sprite(m, sprite, rows_shown(m, sprite, is_crowded), has_tiles_before);
        }
    }
}

GBX_INLINE int leftmost_sprite(Machine m, u64 sprites) {
    int rank = 0xFFFF;
    while (sprites != 0ull) {
        rank = lesser<int>(rank, (sprite_x(m, lowest_bit(sprites)) << 8) | lowest_bit(sprites));
        sprites &= sprites - 1ull;
    }
    return rank & 0xFF;
}

GBX_INLINE int sprite_attributes(Machine m, int sprite) {
    int attributes = m.oam((4 * sprite) + 3);
    if (m.monochrome()) {
        return (attributes & ~(SECOND_BANK | PALETTE_NUMBER)) | int((attributes & SECOND_PALETTE) != 0);
    }
    return attributes;
}

GBX_OUTLINE_ON_GPU void draw_colour_sprite(GBX_HANDLE(m), int sprite, int rows, bool has_tiles_before) {
    GBX_OPEN(m);
    int x = sprite_x(m, sprite) - 8;
    int attributes = sprite_attributes(m, sprite);
    int height = sprite_height(m);
    int tile = sprite_tile(m, sprite);
    u64 inks = m.inks(FIRST_SPRITE_PALETTE + (attributes & PALETTE_NUMBER));
    bool may_hide = m.monochrome() || ((m.lcdc() & BACKGROUND_ON) != 0);
    int shift = 8 * (x & 7);
    int top = -sprite_row(m, sprite, 0);
    while (rows != 0) {
        int row = lowest_bit(u64(rows));
        rows &= rows - 1;
        u64 pixels = row_of_pixels(flipped_row(m, tile, row, height, attributes), inks);
        GBX_UNROLLED for (int side = 0; side < 2; side += 1) {
            u64 part = (side != 0) ? ((pixels >> 1) >> ((63 - shift) & 63)) : (pixels << (shift & 63));
            int word = (x >> 3) + side;
            u64 below = m.pixels(word_index(top + row, word));
            u64 shown = opaque_pixels(part) & ~(below >> 7);
            if (may_hide && ((attributes & BEHIND_BACKGROUND) != 0)) {
                shown &= ~opaque_pixels(below);
            } else if (may_hide && has_tiles_before && ((0 <= word) && (word < WORDS_PER_LINE))) {
                shown ^= before_sprites(m, top + row, word, shown & opaque_pixels(below));
            }
            m.pixels(word_index(top + row, word)) = choose(shown * 0xFFull, part, below);
        }
    }
}

// Those that are not colour 0 of their palettes, as the lowest bit of each byte.
GBX_INLINE u64 opaque_pixels(u64 pixels) {
    return ((pixels >> 2) | (pixels >> 3)) & EACH_BYTE;
}

// Of those pixels of a word, the ones whose tiles have that attribute.
GBX_INLINE u64 before_sprites(Machine m, int line, int word, u64 asked) {
    u64 found = 0ull;
    while (asked != 0ull) {
        int x = (8 * word) + (lowest_bit(asked) >> 3);
        bool is_window = (line >= window_first(m)) && (x >= (m.wx() - 7));
        int entries = map_row(m, is_window, layer_y(m, is_window, line));
        if ((tile_attributes(m, entries + (((x + layer_x(m, is_window)) >> 3) & 31)) & BEFORE_SPRITES) != 0) {
            found |= asked & ~(asked - 1ull);
        }
        asked &= asked - 1ull;
    }
    return found;
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine
