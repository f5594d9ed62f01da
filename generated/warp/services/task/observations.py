# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/observations.py


# Push the screen onto the stack. A `fresh` episode's first screen fills it.
@wp.func(inline=True)
def observe_pixels(thread: int, machines: Machines, screens: Address, frames: Frames, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    rows = floor_div(frames.height, share.parts)
    top = wrapping_mul(floor_mod(thread, share.parts), rows)
    start = wrapping_mul(top, frames.width)
    end = start + wrapping_mul(rows, frames.width)
    size = wrapping_mul(frames.height, frames.width)
    oldest = wrapping_mul(i, frames.depth)
    newest = row_of(frames.pixels, (oldest + frames.depth) - 1, size, 8)
    if share.fresh == 0:
        for level in range(oldest, (oldest + frames.depth) - 1):
            newer = row_of(frames.pixels, level + 1, size, 8)
            copy_words(row_of(frames.pixels, level, size, 8), newer, start, end)
    screen = row_of(screens, i, FRAME_WORDS, 8)
    if frames.kind >= PIXELS_RGB:
        write_rgb(newest, machine_at(machines, i), screen, frames.kind == PIXELS_RGB_HALF, start, end)
    else:
        convert_rows(newest, screen, frames.kind, top, top + rows)
    if share.fresh != 0:
        for level in range(oldest, (oldest + frames.depth) - 1):
            copy_words(row_of(frames.pixels, level, size, 8), newest, start, end)


@wp.func(inline=True)
def observe_features(thread: int, program: Program, slot: int, width: int, out: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    values = values_of(program, i)
    features = row_of(out, i, width, 4)
    for at in range(floor_mod(thread, share.parts), width, share.parts):
        store_f32(features, at, load_f64(values, (slot + at) * MOMENTS))


@wp.func(inline=True)
def observe_ram(thread: int, machines: Machines, place: int, width: int, out: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    m = machine_at(machines, i)
    window = row_of(out, i, width, 1)
    for at in range(floor_mod(thread, share.parts), width, share.parts):
        store_u8(window, at, peek_place(m, place + at))


@wp.func(inline=True)
def copy_words(target: Address, source: Address, start: int, end: int):
    for at in range(start, end):
        store_u64(target, at, load_u64(source, at))


@wp.func(inline=True)
def convert_rows(picture: Address, screen: Address, kind: int, top: int, bottom: int):
    if kind == PIXELS_SCREEN:
        for at in range(top * LINE_WORDS, bottom * LINE_WORDS):
            store_u64(picture, at, ~(load_u64(screen, at) * wp.uint64(85)))
    elif kind == PIXELS_PACKED:
        for at in range((top * LINE_WORDS) >> 2, (bottom * LINE_WORDS) >> 2):
            left = pack_shades(load_u64(screen, 4 * at)) | (pack_shades(load_u64(screen, (4 * at) + 1)) << wp.uint64(16))
            right = pack_shades(load_u64(screen, (4 * at) + 2)) | (pack_shades(load_u64(screen, (4 * at) + 3)) << wp.uint64(16))
            store_u64(picture, at, left | (right << wp.uint64(32)))
    else:
        for y in range(top, bottom):
            halve_lines(row_of(picture, y, LINE_WORDS >> 1, 8), row_of(screen, y, 2 * LINE_WORDS, 8), kind)


# One row of a 72x80 picture, from two lines of the screen.
@wp.func(inline=True)
def halve_lines(row: Address, lines: Address, kind: int):
    if kind == PIXELS_STRIDE:
        for x in range(0, LINE_WORDS >> 1):
            store_u64(row, x, ~(even_nibbles(load_u64(lines, 2 * x), load_u64(lines, (2 * x) + 1)) * wp.uint64(85)))
    else:
        for x in range(0, LINE_WORDS >> 1):
            left = load_u64(lines, 2 * x) + load_u64(lines, (2 * x) + LINE_WORDS)
            right = load_u64(lines, (2 * x) + 1) + load_u64(lines, (2 * x) + 1 + LINE_WORDS)
            sums = even_nibbles(left + (left >> wp.uint64(8)), right + (right >> wp.uint64(8)))
            store_u64(row, x, ~((sums * wp.uint64(21)) + ((sums >> wp.uint64(2)) & wp.uint64(0x0303030303030303))))


# Every other byte of two words, in one word. Each must be under 16.
@wp.func(inline=True)
def even_nibbles(left: wp.uint64, right: wp.uint64) -> wp.uint64:
    both = (left & EVEN_BYTES) | ((right & EVEN_BYTES) << wp.uint64(4))
    both = (both | (both >> wp.uint64(8))) & wp.uint64(0x0000FFFF0000FFFF)
    both = both | (both >> wp.uint64(16))
    return (both & wp.uint64(0x0F0F0F0F)) | ((both & wp.uint64(0xF0F0F0F0)) << wp.uint64(28))


# Eight shades in two bytes, the leftmost in the top bits of the first.
@wp.func(inline=True)
def pack_shades(shades: wp.uint64) -> wp.uint64:
    shades = ((shades << wp.uint64(2)) | (shades >> wp.uint64(8))) & wp.uint64(0x000F000F000F000F)
    shades = ((shades << wp.uint64(4)) | (shades >> wp.uint64(16))) & wp.uint64(0x000000FF000000FF)
    return (shades | (shades >> wp.uint64(24))) & wp.uint64(0xFFFF)
