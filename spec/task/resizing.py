"""Pictures as Atari agents get them: the extreme of two frames, at any size."""

from typing import NamedTuple

from machine.constants import HEIGHT, WIDTH
from machine.language import Bytes, Ints, Words, builtin, inline, kernel, u64
from task.observations import FRAME_WORDS, Share

POOL_COPY = 0
POOL_MAX = 1  # of the greys, so the lower shade
POOL_MIN = 2
LOWEST_BITS = 0x0101010101010101


class Resized(NamedTuple):
    """Each pixel is the mean of the area that it covers.

    Along each axis, pixel `p` takes `weights[tap, p]` of the screen's pixel `firsts[p] + tap`.
    Its weights add up to the screen's size.
    """

    pixels: Bytes  # [machine, depth, height, width]
    depth: int
    height: int
    width: int
    first_lines: Ints
    line_weights: Ints
    line_taps: int
    first_columns: Ints
    column_weights: Ints
    column_taps: int
    sums: Ints  # [machine, 2 * WIDTH] to work in, or none where each thread has only a few pixels


@kernel
def pool_screens(thread: int, screens: Words, pooled: Words, how: int, share: Share) -> None:
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    new = builtin.row(screens, i, FRAME_WORDS)
    old = builtin.row(pooled, i, FRAME_WORDS)
    if share.parts == 1:  # as a constant, so that the host's compiler vectorises
        pool_words(old, new, how, 0, 1)
    else:
        pool_words(old, new, how, thread % share.parts, share.parts)


@inline
def pool_words(old: Words, new: Words, how: int, part: int, parts: int) -> None:
    if how == POOL_COPY:
        for at in range(part, FRAME_WORDS, parts):
            old[at] = new[at]
    else:
        flip = LOWEST_BITS * 3 if how == POOL_MIN else u64(0)
        for at in range(part, FRAME_WORDS, parts):
            is_higher = ((old[at] | LOWEST_BITS * 4) - new[at]) >> 2 & LOWEST_BITS
            old[at] ^= (old[at] ^ new[at]) & ((is_higher | is_higher << 1) ^ flip)


@kernel
def observe_resized(thread: int, screens: Bytes, resized: Resized, share: Share) -> None:
    """Push the screen onto the stack, or fill that if the machines are fresh."""
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    screen = builtin.row(screens, i, HEIGHT * WIDTH)
    size = resized.height * resized.width
    stack = builtin.row(resized.pixels, i, resized.depth * size)
    newest = builtin.row(stack, resized.depth - 1, size)
    if resized.sums:
        for at in range((resized.depth - 1) * size):
            stack[at] = stack[at + size]
        for y in range(resized.height):
            sums = builtin.row(resized.sums, i, 2 * WIDTH)
            resize_row(builtin.row(newest, y, resized.width), screen, resized, y, sums)
        for level in range(resized.depth - 1 if share.fresh else 0):
            for at in range(size):
                stack[level * size + at] = newest[at]
    else:
        for at in range(thread % share.parts, size, share.parts):
            grey = resize_pixel(screen, resized, at // resized.width, at % resized.width)
            for level in range(resized.depth - 1):
                stack[level * size + at] = grey if share.fresh else stack[(level + 1) * size + at]
            newest[at] = grey


def resize_pixel(screen: Bytes, resized: Resized, y: int, x: int) -> int:
    total = 0
    for down in range(resized.line_taps):
        line = builtin.row(screen, resized.first_lines[y] + down, WIDTH)
        for across in range(resized.column_taps):
            weight = resized.line_weights[down * resized.height + y]
            weight *= resized.column_weights[across * resized.width + x]
            total += weight * line[resized.first_columns[x] + across]
    return grey_of(total)


def resize_row(row: Bytes, screen: Bytes, resized: Resized, y: int, sums: Ints) -> None:
    """The same, one axis at a time."""
    totals = builtin.row(sums, 1, WIDTH)
    for x in range(2 * WIDTH):
        sums[x] = 0
    for down in range(resized.line_taps):
        line = builtin.row(screen, resized.first_lines[y] + down, WIDTH)
        weight = resized.line_weights[down * resized.height + y]
        for x in range(WIDTH):
            sums[x] += weight * line[x]
    for across in range(resized.column_taps):
        weights = builtin.row(resized.column_weights, across, resized.width)
        for x in range(resized.width):
            totals[x] += weights[x] * sums[resized.first_columns[x] + across]
    for x in range(resized.width):
        row[x] = grey_of(totals[x])


def grey_of(total: int) -> int:
    return 255 - 85 * total // (HEIGHT * WIDTH)
