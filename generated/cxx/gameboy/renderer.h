// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- gameboy/renderer.py

#if MODEL_dmg
// Where a span's low plane is in `picture`. Its high plane follows.
GBX_INLINE int span_index(int line, int span) {
    return ((line * SPANS) + span) * 2;
}
#endif  // MODEL_dmg

#if (MODEL_dmg) || (MODEL_cgb && MODULE_task)
GBX_INLINE u64 fill(int bit) {
    return 0ull - u64(bit & 1);
}
#endif  // (MODEL_dmg) || (MODEL_cgb && MODULE_task)

GBX_INLINE u64 choose(u64 mask, u64 where_set, u64 where_clear) {
    return where_clear ^ ((where_clear ^ where_set) & mask);
}

#if (MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)) || (MODEL_cgb)
// The eight pixels of a plane's `word`th byte from the top, each in the top bit of a byte.
GBX_INLINE u64 spread(u64 plane, int word) {
    return (((plane >> ((56 - (8 * word)) & 63)) & 0xFFull) * 0x8040201008040201ull) & 0x8080808080808080ull;
}
#endif  // (MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)) || (MODEL_cgb)

#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
// The low plane of these colours' shades. For the high plane, pass `palette >> 1`.
GBX_INLINE u64 shade_plane(u64 low, u64 high, int palette) {
    u64 lighter = choose(low, fill(palette >> 2), fill(palette));
    u64 darker = choose(low, fill(palette >> 6), fill(palette >> 4));
    return choose(high, darker, lighter);
}
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)

#if MODULE_solo || MODULE_machine
GBX_INLINE void begin_picture(Machine m) {
    m.lines_due() = 0;
    m.lines_drawn() = 0;
    m.window_line() = 0;
    m.window_top() = m.window_reached() ? 0 : 0xFF;
}
#endif  // MODULE_solo || MODULE_machine

#if MODULE_access || MODULE_solo || MODULE_machine
// Call this before changing anything that the lines that are due would show.
GBX_INLINE void catch_up_picture(Machine m) {
    if (m.drawing() && (m.lines_drawn() < m.lines_due())) {
        draw_due_lines(m);
    }
}

// Each pass is a call of its own, so that a GPU needs the registers of only one.
GBX_OUTLINE void draw_due_lines(GBX_HANDLE(m)) {
    GBX_OPEN(m);
#if MODEL_dmg
    gather_sprite_tops(m);
    fill_lines(m, m.lines_drawn(), layers_first(m), m.bgp());
    draw_layer(m, BACKGROUND);
    if (window_first(m) < due_end(m)) {
        draw_layer(m, WINDOW);
    }
    draw_sprites(m);
    m.window_line() += due_end(m) - window_first(m);
    m.lines_drawn() = m.lines_due();
#endif  // MODEL_dmg
#if MODEL_cgb
    draw_due_colour_lines(m);
#endif  // MODEL_cgb
}

GBX_INLINE int due_end(Machine m) {
    return lesser<int>(m.lines_due(), HEIGHT);
}

// The first due line that has the window, or else the end of them.
GBX_INLINE int window_first(Machine m) {
    bool has_window = ((m.lcdc() & WINDOW_ON) != 0) && ((m.wx() - 7) < WIDTH);
    return lesser<int>(greater<int>(has_window ? m.window_top() : HEIGHT, m.lines_drawn()), due_end(m));
}

GBX_INLINE int layers_first(Machine m) {
    return ((m.lcdc() & BACKGROUND_ON) != 0) ? m.lines_drawn() : window_first(m);
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void fill_lines(Machine m, int first, int end, int shade) {
    GBX_ROLLED for (int place = first * SPANS, place_stop = end * SPANS; place < place_stop; place += 1) {
        m.picture(2 * place) = fill(shade);
        m.picture((2 * place) + 1) = fill(shade >> 1);
    }
}
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)

#if MODULE_machine
GBX_INLINE void finish_picture(Machine m) {
#if MODEL_dmg
    catch_up_picture(m);
    if ((m.blank_shade() != SHOWS_PICTURE) && !m.stopped()) {
        fill_lines(m, 0, HEIGHT, m.blank_shade());
    }
#endif  // MODEL_dmg
#if MODEL_cgb
    finish_colour_picture(m);
#endif  // MODEL_cgb
}
#endif  // MODULE_machine

#if MODULE_access || MODULE_solo || MODULE_machine
// The point of its tile map that is at the screen's left edge.
GBX_INLINE int layer_x(Machine m, bool is_window) {
    return is_window ? (7 - m.wx()) : m.scx();
}

GBX_INLINE int layer_y(Machine m, bool is_window, int line) {
    return line + (is_window ? (m.window_line() - window_first(m)) : m.scy());
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

// Where its 32 tile numbers are in VRAM.
GBX_INLINE int map_row(Machine m, bool is_window, int y) {
    int second_map = m.lcdc() & (is_window ? WINDOW_MAP : BACKGROUND_MAP);
    return ((second_map != 0) ? 0x1C00 : 0x1800) + (((y >> 3) & 31) * 32);
}

// Flipping the top bit puts signed tile numbers in order, from 8800 up.
GBX_INLINE int tile_number_flip(Machine m) {
    return ((m.lcdc() & UNSIGNED_TILES) != 0) ? 0 : 0x80;
}

// Which of VRAM's tiles a map's entry names.
GBX_INLINE int tile_in_order(int number, int flip) {
    return (number ^ flip) + flip;
}

#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_OUTLINE void draw_layer(GBX_HANDLE(m), int layer) {
    GBX_OPEN(m);
    bool is_window = layer == WINDOW;
    int line = is_window ? window_first(m) : layers_first(m);
    int end = (is_window || (m.wx() > 7)) ? due_end(m) : window_first(m);
    int x = layer_x(m, is_window);
    int y = layer_y(m, is_window, line);
    while (line < end) {
        int first_row = y & 7;
        int end_row = lesser<int>((first_row + end) - line, 8);
        GBX_UNROLLED for (int span = 0; span < SPANS; span += 1) {
            if ((x + (span * 64) + 64) > 0) {
                int entry = map_row(m, is_window, y) + (((x >> 3) + (8 * span)) & 31);
                fetch_tiles(m, entry, span, first_row, end_row);
            }
        }
        paint_rows(m, line - first_row, first_row, end_row, x);
        line += end_row - first_row;
        y += end_row - first_row;
    }
}

GBX_INLINE int tiles_in(int span) {
    return lesser<int>(MOST_TILES - (8 * span), 8);
}

// Into `tile_rows`, from this entry of a map on.
GBX_INLINE void plain_fetch_tiles(Machine m, int entry, int span, int first_row, int end_row) {
    int count = tiles_in(span);
    int flip = tile_number_flip(m);
    u64 numbers = 0ull;
    GBX_UNROLLED for (int tile = 0; tile < 8; tile += 1) {
        if (tile < count) {
            numbers |= u64(m.vram((entry & ~31) | ((entry + tile) & 31))) << ((56 - (8 * tile)) & 63);
        }
    }
    numbers ^= u64(flip) * EACH_BYTE;
    GBX_ROLLED for (int byte = 2 * first_row, byte_stop = 2 * end_row; byte < byte_stop; byte += 1) {
        u64 plane = 0ull;
        GBX_UNROLLED for (int tile = 0; tile < 8; tile += 1) {
            if (tile < count) {
                int start = (int((numbers >> ((56 - (8 * tile)) & 63)) & 0xFFull) + flip) * TILE_BYTES;
                plane |= u64(m.vram(start + byte)) << ((56 - (8 * tile)) & 63);
            }
        }
        m.tile_rows((span * TILE_BYTES) + byte) = plane;
    }
}

GBX_INLINE u64 scrolled(Machine m, int span, int row, int plane, int x) {
    int word = (span * TILE_BYTES) + ((row & 7) * 2) + plane;
    u64 beyond = (span < (SPANS - 1)) ? ((m.tile_rows(word + TILE_BYTES) >> 1) >> ((63 - (x & 7)) & 63)) : 0ull;
    return (m.tile_rows(word) << (x & 7 & 63)) | beyond;
}

// Counting spans from the picture's start. A compiler can see that it needs no check.
GBX_INLINE int first_place(int line) {
    return lesser<int>(line & 0xFF, HEIGHT - 1) * SPANS;
}

GBX_INLINE void plain_paint_rows(Machine m, int top, int first_row, int end_row, int x) {
    int palette = m.bgp();
    GBX_UNROLLED for (int span = 0; span < SPANS; span += 1) {
        int left = -x - (span * 64);
        GBX_ROLLED for (int row = (left < 64) ? first_row : end_row, row_stop = end_row; row < row_stop; row += 1) {
            u64 low = scrolled(m, span, row, 0, x);
            u64 high = scrolled(m, span, row, 1, x);
            paint_span(m, first_place(top + row) + span, left, low, high, palette);
        }
    }
}

// Inlined, the palette's masks would hold 16 of a GPU's registers throughout the layer.
GBX_OUTLINE_ON_GPU void paint_span(GBX_HANDLE(m), int place, int left, u64 low, u64 high, int palette) {
    GBX_OPEN(m);
    u64 low_shades = shade_plane(low, high, palette);
    u64 high_shades = shade_plane(low, high, palette >> 1);
    if (left > 0) {
        paint(m, place, ALL_PIXELS >> (left & 63), low_shades, high_shades);
    } else {
        m.picture(2 * place) = low_shades;
        m.picture((2 * place) + 1) = high_shades;
    }
}

GBX_INLINE void paint(Machine m, int place, u64 covered, u64 low, u64 high) {
    u64 old_low = m.picture(2 * place);
    u64 old_high = m.picture((2 * place) + 1);
    m.picture(2 * place) = choose(covered, low, old_low);
    m.picture((2 * place) + 1) = choose(covered, high, old_high);
}

// Of the eight pixels from `x` on, those that are not colour 0.
GBX_INLINE int opaque_in_layer(Machine m, bool is_window, int line, int x) {
    int y = layer_y(m, is_window, line);
    int point = x + layer_x(m, is_window);
    int flip = tile_number_flip(m);
    int pixels = 0;
    GBX_UNROLLED for (int column = 0; column < 2; column += 1) {
        int number = m.vram(map_row(m, is_window, y) + (((point >> 3) + column) & 31));
        int start = (tile_in_order(number, flip) * TILE_BYTES) + (2 * (y & 7));
        pixels = (pixels << 8) | m.vram(start) | m.vram(start + 1);
    }
    return (pixels >> ((8 - (point & 7)) & 31)) & 0xFF;
}

// Of the eight from `x` on, those that hide a sprite that is behind the background.
GBX_OUTLINE int hiding_pixels(GBX_HANDLE(m), int line, int x) {
    GBX_OPEN(m);
    if (line < layers_first(m)) {
        return 0xFF;
    }
    int pixels = opaque_in_layer(m, false, line, x);
    if (line >= window_first(m)) {
        int in_window = 0xFF >> (lesser<int>(greater<int>((m.wx() - 7) - x, 0), 8) & 31);
        pixels = (pixels & ~in_window) | (opaque_in_layer(m, true, line, x) & in_window);
    }
    return pixels;
}

GBX_OUTLINE void draw_sprites(GBX_HANDLE(m)) {
    GBX_OPEN(m);
    u64 sprites = sprites_crossing(m, m.lines_drawn(), due_end(m));
    bool is_crowded = count_bits(sprites) > SPRITES_PER_LINE;
    while (sprites != 0ull) {
        int sprite = rearmost_sprite(m, sprites);
        sprites ^= 1ull << (sprite & 63);
        if ((0 < sprite_x(m, sprite)) && (sprite_x(m, sprite) < (WIDTH + 8))) {
            draw_sprite(m, sprite, rows_shown(m, sprite, is_crowded));
        }
    }
}

// The one furthest right, and of those the last in OAM.
GBX_INLINE int rearmost_sprite(Machine m, u64 sprites) {
    int rank = 0;
    while (sprites != 0ull) {
        int sprite = lowest_bit(sprites);
        sprites &= sprites - 1ull;
        rank = greater<int>(rank, (sprite_x(m, sprite) << 8) | sprite);
    }
    return rank & 0xFF;
}
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)

#if MODULE_access || MODULE_solo || MODULE_machine
// Reverse each of two bytes.
GBX_INLINE int mirror(int bits) {
    bits = ((bits >> 4) & 0x0F0F) | ((bits & 0x0F0F) << 4);
    bits = ((bits >> 2) & 0x3333) | ((bits & 0x3333) << 2);
    return ((bits >> 1) & 0x5555) | ((bits & 0x5555) << 1);
}

GBX_OUTLINE bool is_crowded_out(GBX_HANDLE(m), int sprite, int first, int end) {
    GBX_OPEN(m);
    u64 earlier = sprites_crossing(m, first, end) & ((1ull << (sprite & 63)) - 1ull);
    return count_bits(earlier) >= SPRITES_PER_LINE;
}

// A bit for each of its rows that is on a due line, and among that line's ten.
GBX_INLINE int rows_shown(Machine m, int sprite, bool is_crowded) {
    int top = -sprite_row(m, sprite, 0);
    int first = greater<int>(m.lines_drawn(), top);
    int end = lesser<int>(due_end(m), top + sprite_height(m));
    int rows = (1 << ((end - top) & 31)) - (1 << ((first - top) & 31));
    if (is_crowded && (sprite >= SPRITES_PER_LINE) && is_crowded_out(m, sprite, first, end)) {
        GBX_ROLLED for (int line = first, line_stop = end; line < line_stop; line += 1) {
            rows ^= int(is_crowded_out(m, sprite, line, line + 1)) << ((line - top) & 31);
        }
    }
    return rows;
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
// Put eight pixels at `x` in a span. What sticks out comes round to its left edge.
GBX_INLINE u64 place_pixels(int pixels, int x) {
    return (u64(pixels) << ((56 - x) & 63)) | (u64(pixels) >> ((x - 56) & 63));
}

GBX_INLINE int solid_row(int shade) {
    return (((shade & 3) * 0x81) & 0x101) * 0xFF;
}

// Of a sprite, whose colour 0 is never seen.
GBX_INLINE int shade_row(int planes, int palette) {
    int low = (planes & 0xFF) * 0x101;
    int high = (planes >> 8) * 0x101;
    int darker = (solid_row(palette >> 6) & low) | (solid_row(palette >> 4) & ~low);
    return (darker & high) | (solid_row(palette >> 2) & ~high);
}
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)

#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int sprite_tile(Machine m, int sprite) {
    return m.oam((4 * sprite) + 2) & ((sprite_height(m) == 16) ? 0xFE : 0xFF);
}
#endif  // MODULE_access || MODULE_solo || MODULE_machine

#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void draw_sprite(Machine m, int sprite, int rows) {
    int x = sprite_x(m, sprite) - 8;
    int attributes = m.oam((4 * sprite) + 3);
    int height = sprite_height(m);
    int tile = sprite_tile(m, sprite);
    int flip = ((attributes & FLIP_Y) != 0) ? (height - 1) : 0;
    int palette = ((attributes & SECOND_PALETTE) != 0) ? m.obp1() : m.obp0();
    int top = -sprite_row(m, sprite, 0);
    while (rows != 0) {
        int row = lowest_bit(u64(rows));
        rows &= rows - 1;
        int start = (tile * TILE_BYTES) + ((row ^ flip) * 2);
        int planes = m.vram(start) | (m.vram(start + 1) << 8);
        if ((attributes & FLIP_X) != 0) {
            planes = mirror(planes);
        }
        int opaque = (planes | (planes >> 8)) & 0xFF;
        if ((attributes & BEHIND_BACKGROUND) != 0) {
            opaque &= ~hiding_pixels(m, top + row, x);
        }
        u64 shown = place_pixels(opaque, x);
        planes = shade_row(planes, palette);
        u64 low = place_pixels(planes & 0xFF, x);
        u64 high = place_pixels(planes >> 8, x);
        GBX_UNROLLED for (int side = 0; side < 2; side += 1) {
            u64 covered = shown & ((ALL_PIXELS >> (x & 63)) ^ fill(side));
            if ((covered != 0ull) && ((x + (side * 8)) >= 0)) {
                paint(m, ((top + row) * SPANS) + (x >> 6) + side, covered, low, high);
            }
        }
    }
}
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
