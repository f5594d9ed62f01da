// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- shortcuts/drawing.py

#if MODULE_machine
GBX_INLINE void run_slices(Machine m, bool is_in_slice) {
    if (SPLIT_DRAW) {
        run_slices_and_meet(m, is_in_slice);
    } else {
        plain_run_slices(m, is_in_slice);
    }
}

// Lanes that reach VBlank wait for each other, and then draw their pictures side by side.
GBX_INLINE void run_slices_and_meet(Machine m, bool is_in_slice) {
    gather_sprite_tops(m);
    int meeting = m.drawing() ? line_start(m, HEIGHT) : NEVER;
    bool running = true;
    bool has_run = false;
    bool is_begun = is_in_slice;
    while (running) {
        while (running && (m.now() < meeting)) {
            running = !has_run || finish_slice(m);
            has_run = true;
            if (running) {
                if (!is_begun) {
                    begin_slice(m);
                }
                is_begun = false;
                run_slice(m);
            }
        }
        meeting = NEVER;
    }
}
#endif  // MODULE_machine

#if MODEL_dmg
GBX_INLINE void fetch_tiles(Machine m, int entry, int span, int first_row, int end_row) {
    if (!try_transpose(m, entry, tiles_in(span), tile_number_flip(m), span * TILE_BYTES)) {
        plain_fetch_tiles(m, entry, span, first_row, end_row);
    }
}

GBX_INLINE void paint_rows(Machine m, int top, int first_row, int end_row, int x) {
    if ((m.bgp() == PLAIN_PALETTE) && (x >= 0)) {
        copy_rows_out(m, top, first_row, end_row, x);
    } else {
        plain_paint_rows(m, top, first_row, end_row, x);
    }
}

GBX_INLINE void copy_rows_out(Machine m, int top, int first_row, int end_row, int x) {
    int start = 2 * first_place(top + first_row);
    if (try_shift(m, 2 * first_row, end_row - first_row, x & 7, start)) {
        return;
    }
    GBX_ROLLED for (int row = first_row, row_stop = end_row; row < row_stop; row += 1) {
        GBX_UNROLLED for (int span = 0; span < SPANS; span += 1) {
            int place = first_place(top + row) + span;
            m.picture(2 * place) = scrolled(m, span, row, 0, x);
            m.picture((2 * place) + 1) = scrolled(m, span, row, 1, x);
        }
    }
}
#endif  // MODEL_dmg

#if MODEL_cgb
GBX_OUTLINE_ON_GPU void draw_tile(GBX_HANDLE(m), int tile, int attributes, int first, int lines, int index, int offset) {
    GBX_OPEN(m);
    u64 inks = m.inks(attributes & PALETTE_NUMBER);
    bool is_upended = (attributes & FLIP_Y) != 0;
    int start = tile_start(tile, attributes) + (2 * (is_upended ? ((8 - first) - lines) : first));
    int byte = (8 * (is_upended ? (index + ((lines - 1) * LINE_STRIDE)) : index)) + offset;
    int stride = 8 * (is_upended ? -LINE_STRIDE : LINE_STRIDE);
    if (!try_ink(m, start, lines, (attributes & FLIP_X) != 0, inks, byte, stride)) {
        plain_draw_tile(m, tile, attributes, first, lines, index, offset);
    }
}
#endif  // MODEL_cgb
