// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/solo/frames.py

GBX_INLINE void before_frame(int index, Machines machines, Turn turn) {
    Machine m = machine_at(machines, index);
    int* cells = turn.cells;
    m.index() = index;
    if (!m.stopped()) {
        begin_frame(m);
        m.stopped() = true;
        m.slice_over() = true;
        m.window_line() = cells[TURN_WINDOW_LINE];
        m.lines_noted() = m.ly();
        cells[TURN_PAINTED] = m.ly();
    }
    if (cells[TURN_OPCODE] >= 0) {
        int operands = peek(m, (m.pc() + 1) & 0xFFFF) | (peek(m, (m.pc() + 2) & 0xFFFF) << 8);
        m.given_code() = (1 << 24) | (operands << 8) | cells[TURN_OPCODE];
        cells[TURN_OPCODE] = -1;
    }
    plan_timer(m);
    turn.draws[0] = int(cells[TURN_FRAME] == cells[TURN_DRAWN]);
    turn.skips[0] = 1 - turn.draws[0];
}

// Or after a part of one, up to a stop.
GBX_INLINE void after_frame(int index, Machines machines, Turn turn, Canvas canvas) {
    Machine m = machine_at(machines, index);
    int* cells = turn.cells;
    m.given_code() = 0;
    bool is_over = !m.stopped() && (m.fault() == 0);
    if (m.blank_shade() != SHOWS_PICTURE) {
        u64 blank = canvas.shades[m.blank_shade()] * 0x100000001ull;
        GBX_ROLLED for (int pair = 0; pair < ((HEIGHT * WIDTH) >> 1); pair += 1) {
            canvas.pairs[pair] = blank;
        }
        m.blank_shade() = SHOWS_PICTURE;
        cells[TURN_PAINTED] = HEIGHT;
    } else if (turn.draws[0] != 0) {
        paint_lines(m, canvas, cells[TURN_PAINTED], lesser<int>(m.lines_drawn(), HEIGHT));
        cells[TURN_PAINTED] = greater<int>(m.lines_drawn(), cells[TURN_PAINTED]);
    }
    note_lines(m);
    if (is_over) {
        if (turn.draws[0] != 0) {
            cells[TURN_WINDOW_LINE] = (m.lines_due() >= HEIGHT) ? 0 : m.window_line();
        }
        cells[TURN_FRAME] = cells[TURN_FRAME] + 1;
    }
    turn.goes_on[0] = int(is_over && (cells[TURN_FRAME] < cells[TURN_END]));
#if MODEL_cgb
    if (!(turn.goes_on[0] != 0)) {
        catch_up_noise(m);
    }
#endif  // MODEL_cgb
}

GBX_INLINE void paint_lines(Machine m, Canvas canvas, int first, int end) {
#if MODEL_dmg
    GBX_ROLLED for (int line = first, line_stop = end; line < line_stop; line += 1) {
        GBX_UNROLLED for (int span = 0; span < 3; span += 1) {
            Planes planes = planes_of(m, line, span);
            u64* pairs = row_of(canvas.pairs, ((line * WIDTH) >> 1) + (span * 32), 1);
            GBX_ROLLED for (int four = 0, four_stop = (span < 2) ? 16 : 8; four < four_stop; four += 1) {
                int shift = 60 - (4 * four);
                int ink = 2 * int((((planes.high >> (shift & 63)) & 15ull) << 4) | ((planes.low >> (shift & 63)) & 15ull));
                pairs[2 * four] = canvas.inks[ink];
                pairs[(2 * four) + 1] = canvas.inks[ink + 1];
            }
        }
    }
#endif  // MODEL_dmg
#if MODEL_cgb
    paint_colour_lines(m, canvas, first, end);
#endif  // MODEL_cgb
}

#if MODEL_cgb
GBX_INLINE void paint_colour_lines(Machine m, Canvas canvas, int first, int end) {
    GBX_ROLLED for (int line = first, line_stop = end; line < line_stop; line += 1) {
        if ((line == first) || (m.palette_lines(line) != m.palette_lines(line - 1))) {
            GBX_ROLLED for (int ink = 0; ink < 64; ink += 1) {
                canvas.inks[ink] = rgba_of(colour_of(m, line, ink << 2), ink >> 2, canvas.shades);
            }
        }
        GBX_ROLLED for (int word = 0; word < WORDS_PER_LINE; word += 1) {
            u64 eight = m.pixels(word_index(line, word));
            u64* pairs = row_of(canvas.pairs, (line * WORDS_PER_LINE) + word, 4);
            GBX_UNROLLED for (int pair = 0; pair < 4; pair += 1) {
                u64 left = canvas.inks[int((eight >> (((16 * pair) + 2) & 63)) & 63ull)];
                pairs[pair] = left | (canvas.inks[int((eight >> (((16 * pair) + 10) & 63)) & 63ull)] << 32);
            }
        }
    }
}

// A DMG cartridge's fixed colours stand for the caller's.
GBX_INLINE u64 rgba_of(int colour, int palette, u64* shades) {
    if (!((colour & FULL_RANGE) != 0)) {
        return u64(spaced_channels(colour)) | OPAQUE;
    }
    bool is_sprites = palette >= FIRST_SPRITE_PALETTE;
    int shade = 0;
    GBX_UNROLLED for (int other = 0; other < 4; other += 1) {
        if (int(colour_in(is_sprites ? FIXED_SPRITES : FIXED_BACKGROUND, other)) == colour) {
            shade = other;
        }
    }
    return shades[(is_sprites ? (4 + (4 * (palette & 1))) : 0) + shade];
}
#endif  // MODEL_cgb
