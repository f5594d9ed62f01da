# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- shortcuts/drawing.py


if MODULE_machine:
    @wp.func(inline=True)
    def run_slices(m: Machine, is_in_slice: bool):
        if SPLIT_DRAW:
            run_slices_and_meet(m, is_in_slice)
        else:
            plain_run_slices(m, is_in_slice)


    # Lanes that reach VBlank wait for each other, and then draw their pictures side by side.
    @wp.func(inline=True)
    def run_slices_and_meet(m: Machine, is_in_slice: bool):
        gather_sprite_tops(m)
        meeting = line_start(m, HEIGHT) if load_bool(in_head(m, AT_drawing, 0), 0) else NEVER
        running = bool(True)
        has_run = bool(False)
        is_begun_box = BoolBox(is_in_slice)
        while running:
            while running and (load_i32(in_head(m, AT_now, 0), 0) < meeting):
                running = (not has_run) or finish_slice(m)
                has_run = True
                if running:
                    if not is_begun_box.value:
                        begin_slice(m)
                    is_begun_box.value = False
                    run_slice(m)
            meeting = NEVER


if MODEL_dmg:
    @wp.func(inline=True)
    def fetch_tiles(m: Machine, entry: int, span: int, first_row: int, end_row: int):
        if not try_transpose(m, entry, tiles_in(span), tile_number_flip(m), span * TILE_BYTES):
            plain_fetch_tiles(m, entry, span, first_row, end_row)


    @wp.func(inline=True)
    def paint_rows(m: Machine, top: int, first_row: int, end_row: int, x: int):
        if (load_u8(in_head(m, AT_bgp, 0), 0) == PLAIN_PALETTE) and (x >= 0):
            copy_rows_out(m, top, first_row, end_row, x)
        else:
            plain_paint_rows(m, top, first_row, end_row, x)


    @wp.func(inline=True)
    def copy_rows_out(m: Machine, top: int, first_row: int, end_row: int, x: int):
        start = 2 * first_place(top + first_row)
        if try_shift(m, 2 * first_row, end_row - first_row, x & 7, start):
            return
        for row in range(first_row, end_row):
            for span in range(0, SPANS):
                place = first_place(top + row) + span
                store_u64(in_head(m, AT_picture, confine(2 * place, 864) * 8), 0, scrolled(m, span, row, 0, x))
                store_u64(in_head(m, AT_picture, confine((2 * place) + 1, 864) * 8), 0, scrolled(m, span, row, 1, x))


if MODEL_cgb:
    @wp.func(inline=False)
    def draw_tile(m: Machine, tile: int, attributes: int, first: int, lines: int, index: int, offset: int):
        inks = load_u64(in_head(m, AT_inks, (attributes & PALETTE_NUMBER & 15) * 8), 0)
        is_upended = (attributes & FLIP_Y) != 0
        start = tile_start(tile, attributes) + (2 * (wp.where(is_upended, (8 - first) - lines, first)))
        byte = (8 * (wp.where(is_upended, index + ((lines - 1) * LINE_STRIDE), index))) + offset
        stride = 8 * (wp.where(is_upended, -LINE_STRIDE, LINE_STRIDE))
        if not try_ink(m, start, lines, (attributes & FLIP_X) != 0, inks, byte, stride):
            plain_draw_tile(m, tile, attributes, first, lines, index, offset)
