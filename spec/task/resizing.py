"""Pictures as Atari agents get them: the extreme of two frames, at any size."""

from typing import NamedTuple

from machine.constants import HEIGHT, WIDTH
from machine.language import Bytes, Ints, Words, builtin, inline, kernel, u64
from task.observations import FRAME_WORDS, Share

POOL_COPY = 0
POOL_MAX = 1  # of the greys, so the lower shade
POOL_MIN = 2
LOWEST_BITS = 0x0101010101010101


class Axis(NamedTuple):
    """A pixel that starts in the screen's pixel `p` takes `weights[tap, p]` of `p + tap`.

    Its weights add up to the screen's size, and are 0 past its edge.
    """

    starts: Ints  # [pixel]
    weights: Ints
    taps: int


class Resized(NamedTuple):
    """Each pixel is the mean of the area that it covers."""

    pixels: Bytes  # [machine, depth, height, width]
    depth: int
    height: int
    width: int
    lines: Axis
    columns: Axis
    sums: Ints  # [machine, 3, WIDTH] to work in, or none where each thread has only a few pixels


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
    top = resized.lines.starts[y]
    left = resized.columns.starts[x]
    total = 0
    for down in range(min(resized.lines.taps, HEIGHT - top)):
        line = builtin.row(screen, top + down, WIDTH)
        weight = resized.lines.weights[down * HEIGHT + top]
        for across in range(min(resized.columns.taps, WIDTH - left)):
            total += weight * resized.columns.weights[across * WIDTH + left] * line[left + across]
    return grey_of(total)


def resize_row(row: Bytes, screen: Bytes, resized: Resized, y: int, i: int) -> None:
    """The same, for a pixel at every column, since the host can vectorise that."""
    totals = builtin.row(resized.sums, i, 3 * WIDTH)
    sums = builtin.row(totals, 1, WIDTH)  # and zeros follow
    for x in range(2 * WIDTH):
        totals[x] = 0
    top = resized.lines.starts[y]
    for down in range(min(resized.lines.taps, HEIGHT - top)):
        line = builtin.row(screen, top + down, WIDTH)
        weight = resized.lines.weights[down * HEIGHT + top]
        for x in range(WIDTH):
            sums[x] += weight * line[x]
    for across in range(resized.columns.taps):
        weights = builtin.row(resized.columns.weights, across, WIDTH)
        shifted = builtin.row(sums, across, 1)
        for x in range(WIDTH):
            totals[x] += weights[x] * shifted[x]
    for x in range(WIDTH):
        totals[x] = grey_of(totals[x])
    starts = resized.columns.starts
    for x in range(resized.width):
        row[x] = totals[starts[x]]


@inline
def grey_of(total: int) -> int:
    """`255 - 85 * total // (HEIGHT * WIDTH)`, with no division, so that it is vectorised."""
    return 255 - ((17 * total >> 9) * 7282 >> 16)
