"""Observations of the screen, of features and of RAM.

Pixels are worked on eight at a time, as the bytes of a word, leftmost lowest.
"""

from typing import NamedTuple

from language import Bytes, Floats, Machines, Words, builtin, kernel, u64
from services.banked import peek_place
from services.rgb import write_rgb
from services.task.evaluator import MOMENTS, Program, values_of

PIXELS_SCREEN = 0
PIXELS_MEAN = 1
PIXELS_STRIDE = 2
PIXELS_PACKED = 3
PIXELS_RGB = 4
PIXELS_RGB_HALF = 5

LINE_WORDS = 20
FRAME_WORDS = 144 * LINE_WORDS
EVEN_BYTES = 0x00FF00FF00FF00FF


class Share(NamedTuple):
    """An observing kernel updates the `chosen` machines, with `parts` threads to a machine."""

    chosen: Bytes
    parts: int
    fresh: int  # the machines have just arrived, or begun an episode


class Frames(NamedTuple):
    """Each machine's latest pictures, the oldest first."""

    pixels: Words  # [machine, depth, height, width]
    kind: int
    depth: int
    height: int
    width: int


@kernel
def observe_pixels(
    thread: int, machines: Machines, screens: Words, frames: Frames, share: Share
) -> None:
    """Push the screen onto the stack. A `fresh` episode's first screen fills it."""
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    rows = frames.height // share.parts
    top = thread % share.parts * rows
    start = top * frames.width
    end = start + rows * frames.width
    size = frames.height * frames.width
    oldest = i * frames.depth
    newest = builtin.row(frames.pixels, oldest + frames.depth - 1, size)
    if share.fresh == 0:
        for level in range(oldest, oldest + frames.depth - 1):
            newer = builtin.row(frames.pixels, level + 1, size)
            copy_words(builtin.row(frames.pixels, level, size), newer, start, end)
    screen = builtin.row(screens, i, FRAME_WORDS)
    if frames.kind >= PIXELS_RGB:
        write_rgb(newest, machines[i], screen, frames.kind == PIXELS_RGB_HALF, start, end)
    else:
        convert_rows(newest, screen, frames.kind, top, top + rows)
    if share.fresh != 0:
        for level in range(oldest, oldest + frames.depth - 1):
            copy_words(builtin.row(frames.pixels, level, size), newest, start, end)


@kernel
def observe_features(
    thread: int, program: Program, slot: int, width: int, out: Floats, share: Share
) -> None:
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    values = values_of(program, i)
    features = builtin.row(out, i, width)
    for at in range(thread % share.parts, width, share.parts):
        features[at] = values[(slot + at) * MOMENTS]


@kernel
def observe_ram(
    thread: int, machines: Machines, place: int, width: int, out: Bytes, share: Share
) -> None:
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    m = machines[i]
    window = builtin.row(out, i, width)
    for at in range(thread % share.parts, width, share.parts):
        window[at] = peek_place(m, place + at)


def copy_words(target: Words, source: Words, start: int, end: int) -> None:
    for at in range(start, end):
        target[at] = source[at]


def convert_rows(picture: Words, screen: Words, kind: int, top: int, bottom: int) -> None:
    if kind == PIXELS_SCREEN:
        for at in range(top * LINE_WORDS, bottom * LINE_WORDS):
            picture[at] = ~(screen[at] * 85)
    elif kind == PIXELS_PACKED:
        for at in range(top * LINE_WORDS // 4, bottom * LINE_WORDS // 4):
            left = pack_shades(screen[4 * at]) | pack_shades(screen[4 * at + 1]) << 16
            right = pack_shades(screen[4 * at + 2]) | pack_shades(screen[4 * at + 3]) << 16
            picture[at] = left | right << 32
    else:
        for y in range(top, bottom):
            halve_lines(
                builtin.row(picture, y, LINE_WORDS // 2),
                builtin.row(screen, y, 2 * LINE_WORDS),
                kind,
            )


def halve_lines(row: Words, lines: Words, kind: int) -> None:
    """One row of a 72x80 picture, from two lines of the screen."""
    if kind == PIXELS_STRIDE:
        for x in range(LINE_WORDS // 2):
            row[x] = ~(even_nibbles(lines[2 * x], lines[2 * x + 1]) * 85)
    else:
        for x in range(LINE_WORDS // 2):
            left = lines[2 * x] + lines[2 * x + LINE_WORDS]
            right = lines[2 * x + 1] + lines[2 * x + 1 + LINE_WORDS]
            sums = even_nibbles(left + (left >> 8), right + (right >> 8))
            # Four shades add up to 12 at most, and 85 / 4 is 21 and a quarter.
            row[x] = ~(sums * 21 + (sums >> 2 & 0x0303030303030303))


def even_nibbles(left: u64, right: u64) -> u64:
    """Every other byte of two words, in one word. Each must be under 16."""
    both = left & EVEN_BYTES | (right & EVEN_BYTES) << 4
    both = (both | both >> 8) & 0x0000FFFF0000FFFF
    both |= both >> 16
    return both & 0x0F0F0F0F | (both & 0xF0F0F0F0) << 28


def pack_shades(shades: u64) -> u64:
    """Eight shades in two bytes, the leftmost in the top bits of the first."""
    shades = (shades << 2 | shades >> 8) & 0x000F000F000F000F
    shades = (shades << 4 | shades >> 16) & 0x000000FF000000FF
    return (shades | shades >> 24) & 0xFFFF
