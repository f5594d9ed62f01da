"""Draws with the host's vector instructions or a GPU's lanes together, and skips plain palettes."""

from gameboy.colour.renderer import LINE_STRIDE, PALETTE_NUMBER, draw_tile, tile_start
from gameboy.constants import HEIGHT, NEVER
from gameboy.lcd import line_start
from gameboy.renderer import (
    FLIP_X,
    FLIP_Y,
    SPANS,
    TILE_BYTES,
    fetch_tiles,
    first_place,
    paint_rows,
    scrolled,
    tile_number_flip,
    tiles_in,
)
from gameboy.scheduler import begin_slice, finish_slice, run_slice, run_slices
from gameboy.sprites import gather_sprite_tops
from gbx_state import SPLIT_DRAW, Machine
from language import around, builtin, outline_on_gpu

PLAIN_PALETTE = 0xE4  # each colour is its own shade


@around(run_slices)
def run_lanes_together(m: Machine, is_in_slice: bool) -> None:
    if SPLIT_DRAW:
        run_slices_and_meet(m, is_in_slice)
    else:
        run_slices(m, is_in_slice)


def run_slices_and_meet(m: Machine, is_in_slice: bool) -> None:
    """Lanes that reach VBlank wait for each other, and then draw their pictures side by side."""
    gather_sprite_tops(m)  # they are all together here, and seldom are when the LCD first asks
    meeting = line_start(m, HEIGHT) if m.drawing else NEVER
    # No loop here has a `break`, which would keep the lanes apart until the loop had ended.
    running = True
    has_run = False
    is_begun = is_in_slice
    while running:
        while running and m.now < meeting:
            running = not has_run or finish_slice(m)
            has_run = True
            if running:
                if not is_begun:
                    begin_slice(m)
                is_begun = False
                run_slice(m)
        meeting = NEVER


@around(fetch_tiles)
def transpose_tiles(m: Machine, entry: int, span: int, first_row: int, end_row: int) -> None:
    if not builtin.try_transpose(m, entry, tiles_in(span), tile_number_flip(m), span * TILE_BYTES):
        fetch_tiles(m, entry, span, first_row, end_row)


@around(paint_rows)
def copy_plain_rows(m: Machine, top: int, first_row: int, end_row: int, x: int) -> None:
    if m.bgp == PLAIN_PALETTE and x >= 0:
        copy_rows_out(m, top, first_row, end_row, x)
    else:
        paint_rows(m, top, first_row, end_row, x)


def copy_rows_out(m: Machine, top: int, first_row: int, end_row: int, x: int) -> None:
    start = 2 * first_place(top + first_row)
    if builtin.try_shift(m, 2 * first_row, end_row - first_row, x & 7, start):
        return
    for row in range(first_row, end_row):
        for span in range(SPANS):
            place = first_place(top + row) + span
            m.picture[2 * place] = scrolled(m, span, row, 0, x)
            m.picture[2 * place + 1] = scrolled(m, span, row, 1, x)


@around(draw_tile)
@outline_on_gpu
def ink_tile(
    m: Machine, tile: int, attributes: int, first: int, lines: int, index: int, offset: int
) -> None:
    inks = m.inks[attributes & PALETTE_NUMBER]
    is_upended = attributes & FLIP_Y != 0
    start = tile_start(tile, attributes) + 2 * (8 - first - lines if is_upended else first)
    byte = 8 * (index + (lines - 1) * LINE_STRIDE if is_upended else index) + offset
    stride = 8 * (-LINE_STRIDE if is_upended else LINE_STRIDE)
    if not builtin.try_ink(m, start, lines, attributes & FLIP_X != 0, inks, byte, stride):
        draw_tile(m, tile, attributes, first, lines, index, offset)
