"""Pictures as Atari agents get them: the extreme of two frames, at any size."""

from typing import NamedTuple

from machine.constants import HEIGHT, WIDTH
from machine.language import Bytes, Ints, Words, builtin, inline, kernel, u64
from task.observations import FRAME_WORDS, Share

POOL_COPY = 0
POOL_MAX = 1  # of the greys, so the lower shade
POOL_MIN = 2
LOWEST_BITS = 0x0101010101010101
TAP_BITS = 21  # enough for any weighted sum, and three fit a word
PADDED_WIDTH = WIDTH + 16


class Resized(NamedTuple):
    """Each pixel is the mean of the area that it covers.

    Along each axis, pixel `p` takes `weights[tap, p]` of the screen's pixel `firsts[p] + tap`.
    Its weights add up to the screen's size. Those of columns go three to a word, the first highest.
    """

    pixels: Bytes  # [machine, depth, height, width]
    depth: int
    height: int
    width: int
    first_lines: Ints
    line_weights: Ints
    line_taps: int
    first_columns: Ints
    column_weights: Words
    column_triples: int
    # For each machine to work in, or none where each thread has only a few pixels.
    sums: Ints  # [machine, 2, PADDED_WIDTH]
    triples: Words  # [machine, PADDED_WIDTH]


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
        for level in range(resized.depth - 1):
            copy_bytes(builtin.row(stack, level, size), builtin.row(stack, level + 1, size), size)
        for y in range(resized.height):
            resize_row(builtin.row(newest, y, resized.width), screen, resized, y, i)
        for level in range(resized.depth - 1 if share.fresh else 0):
            copy_bytes(builtin.row(stack, level, size), newest, size)
    else:
        for at in range(thread % share.parts, size, share.parts):
            grey = resize_pixel(screen, resized, at // resized.width, at % resized.width)
            for level in range(resized.depth - 1):
                stack[level * size + at] = grey if share.fresh else stack[(level + 1) * size + at]
            newest[at] = grey


def copy_bytes(target: Bytes, source: Bytes, size: int) -> None:
    for at in range(size):
        target[at] = source[at]


def resize_pixel(screen: Bytes, resized: Resized, y: int, x: int) -> int:
    total = 0
    for down in range(resized.line_taps):
        line = builtin.row(screen, resized.first_lines[y] + down, WIDTH)
        for triple in range(resized.column_triples):
            at = resized.first_columns[x] + 3 * triple
            shades = triple_of(line[at], line[min(at + 1, WIDTH - 1)], line[min(at + 2, WIDTH - 1)])
            across = weigh_triple(shades, resized.column_weights[triple * resized.width + x])
            total += resized.line_weights[down * resized.height + y] * across
    return grey_of(total)


def resize_row(row: Bytes, screen: Bytes, resized: Resized, y: int, i: int) -> None:
    """The same, one axis at a time."""
    sums = builtin.row(resized.sums, 2 * i, PADDED_WIDTH)
    totals = builtin.row(sums, 1, PADDED_WIDTH)
    triples = builtin.row(resized.triples, i, PADDED_WIDTH)
    for x in range(WIDTH):
        sums[x] = 0
        totals[x] = 0
    for down in range(resized.line_taps):
        line = builtin.row(screen, resized.first_lines[y] + down, WIDTH)
        weight = resized.line_weights[down * resized.height + y]
        for x in range(WIDTH):
            sums[x] += weight * line[x]
    for x in range(WIDTH):
        triples[x] = triple_of(sums[x], sums[x + 1], sums[x + 2])
    for triple in range(resized.column_triples):
        weights = builtin.row(resized.column_weights, triple, resized.width)
        shades = builtin.row(triples, triple, 3)
        for x in range(resized.width):
            totals[x] += weigh_triple(shades[resized.first_columns[x]], weights[x])
    for x in range(resized.width):
        row[x] = grey_of(totals[x])


@inline
def triple_of(first: int, second: int, third: int) -> u64:
    return u64(first) | u64(second) << TAP_BITS | u64(third) << 2 * TAP_BITS


@inline
def weigh_triple(values: u64, weights: u64) -> int:
    """One multiplication adds up three products."""
    return int(values * weights << 1 >> 2 * TAP_BITS + 1)


@inline
def grey_of(total: int) -> int:
    """`255 - 85 * total // (HEIGHT * WIDTH)`, with no division, so that it is vectorised."""
    return 255 - ((17 * total >> 9) * 7282 >> 16)
