# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/solo/frames.py


@wp.func(inline=True)
def before_frame(index: int, machines: Machines, turn: Turn):
    m = machine_at(machines, index)
    cells = turn.cells
    store_i32(in_head(m, AT_index, 0), 0, index)
    if not load_bool(in_head(m, AT_stopped, 0), 0):
        begin_frame(m)
        store_bool(in_head(m, AT_stopped, 0), 0, True)
        store_bool(in_head(m, AT_slice_over, 0), 0, True)
        store_u8(in_head(m, AT_window_line, 0), 0, load_i32(cells, TURN_WINDOW_LINE))
        store_u8(in_head(m, AT_lines_noted, 0), 0, load_u8(in_head(m, AT_ly, 0), 0))
        store_i32(cells, TURN_PAINTED, load_u8(in_head(m, AT_ly, 0), 0))
    if load_i32(cells, TURN_OPCODE) >= 0:
        operands = peek(m, (load_u16(in_head(m, AT_pc, 0), 0) + 1) & 0xFFFF) | (peek(m, (load_u16(in_head(m, AT_pc, 0), 0) + 2) & 0xFFFF) << 8)
        store_i32(in_head(m, AT_given_code, 0), 0, (1 << 24) | (operands << 8) | load_i32(cells, TURN_OPCODE))
        store_i32(cells, TURN_OPCODE, -1)
    plan_timer(m)
    store_u8(turn.draws, 0, int(load_i32(cells, TURN_FRAME) == load_i32(cells, TURN_DRAWN)))
    store_u8(turn.skips, 0, 1 - load_u8(turn.draws, 0))


# Or after a part of one, up to a stop.
@wp.func(inline=True)
def after_frame(index: int, machines: Machines, turn: Turn, canvas: Canvas):
    m = machine_at(machines, index)
    cells = turn.cells
    store_i32(in_head(m, AT_given_code, 0), 0, 0)
    is_over = (not load_bool(in_head(m, AT_stopped, 0), 0)) and (load_u8(in_head(m, AT_fault, 0), 0) == 0)
    if load_u8(in_head(m, AT_blank_shade, 0), 0) != SHOWS_PICTURE:
        blank = load_u64(canvas.shades, load_u8(in_head(m, AT_blank_shade, 0), 0)) * wp.uint64(0x100000001)
        for pair in range(0, (HEIGHT * WIDTH) >> 1):
            store_u64(canvas.pairs, pair, blank)
        store_u8(in_head(m, AT_blank_shade, 0), 0, SHOWS_PICTURE)
        store_i32(cells, TURN_PAINTED, HEIGHT)
    elif load_u8(turn.draws, 0) != 0:
        paint_lines(m, canvas, load_i32(cells, TURN_PAINTED), lesser(load_u8(in_head(m, AT_lines_drawn, 0), 0), HEIGHT))
        store_i32(cells, TURN_PAINTED, greater(load_u8(in_head(m, AT_lines_drawn, 0), 0), load_i32(cells, TURN_PAINTED)))
    note_lines(m)
    if is_over:
        if load_u8(turn.draws, 0) != 0:
            store_i32(cells, TURN_WINDOW_LINE, wp.where(load_u8(in_head(m, AT_lines_due, 0), 0) >= HEIGHT, 0, load_u8(in_head(m, AT_window_line, 0), 0)))
        store_i32(cells, TURN_FRAME, load_i32(cells, TURN_FRAME) + 1)
    store_u8(turn.goes_on, 0, int(is_over and (load_i32(cells, TURN_FRAME) < load_i32(cells, TURN_END))))
    if MODEL_cgb:
        if not (load_u8(turn.goes_on, 0) != 0):
            catch_up_noise(m)


@wp.func(inline=True)
def paint_lines(m: Machine, canvas: Canvas, first: int, end: int):
    if MODEL_dmg:
        for line in range(first, end):
            for span in range(0, 3):
                planes = planes_of(m, line, span)
                pairs = row_of(canvas.pairs, ((line * WIDTH) >> 1) + (span * 32), 1, 8)
                for four in range(0, wp.where(span < 2, 16, 8)):
                    shift = 60 - (4 * four)
                    ink = 2 * int((((planes.high >> wp.uint64(shift & 63)) & wp.uint64(15)) << wp.uint64(4)) | ((planes.low >> wp.uint64(shift & 63)) & wp.uint64(15)))
                    store_u64(pairs, 2 * four, load_u64(canvas.inks, ink))
                    store_u64(pairs, (2 * four) + 1, load_u64(canvas.inks, ink + 1))
    if MODEL_cgb:
        paint_colour_lines(m, canvas, first, end)


if MODEL_cgb:
    @wp.func(inline=True)
    def paint_colour_lines(m: Machine, canvas: Canvas, first: int, end: int):
        for line in range(first, end):
            if (line == first) or (load_u8(in_region(m, AT_palette_lines + confine(line, 144)), 0) != load_u8(in_region(m, AT_palette_lines + confine(line - 1, 144)), 0)):
                for ink in range(0, 64):
                    store_u64(canvas.inks, ink, rgba_of(colour_of(m, line, ink << 2), ink >> 2, canvas.shades))
            for word in range(0, WORDS_PER_LINE):
                eight = load_u64(in_head(m, AT_pixels, confine(word_index(line, word), 3025) * 8), 0)
                pairs = row_of(canvas.pairs, (line * WORDS_PER_LINE) + word, 4, 8)
                for pair in range(0, 4):
                    left = load_u64(canvas.inks, int((eight >> wp.uint64(((16 * pair) + 2) & 63)) & wp.uint64(63)))
                    store_u64(pairs, pair, left | (load_u64(canvas.inks, int((eight >> wp.uint64(((16 * pair) + 10) & 63)) & wp.uint64(63))) << wp.uint64(32)))


    # A DMG cartridge's fixed colours stand for the caller's.
    @wp.func(inline=True)
    def rgba_of(colour: int, palette: int, shades: Address) -> wp.uint64:
        if not ((colour & FULL_RANGE) != 0):
            return wp.uint64(spaced_channels(colour)) | OPAQUE
        is_sprites = palette >= FIRST_SPRITE_PALETTE
        shade_box = IntBox(0)
        for other in range(0, 4):
            if int(colour_in(wp.where(is_sprites, FIXED_SPRITES, FIXED_BACKGROUND), other)) == colour:
                shade_box.value = other
        return load_u64(shades, (wp.where(is_sprites, 4 + (4 * (palette & 1)), 0)) + shade_box.value)
