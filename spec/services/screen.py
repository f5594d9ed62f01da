"""Unpacks `picture`, or the colour machine's `pixels`, into shades: eight to a word."""

from typing import NamedTuple

from gameboy.colour.renderer import WORDS_PER_LINE, word_index
from gameboy.constants import HEIGHT
from gameboy.renderer import EACH_BYTE, span_index, spread
from gbx_state import CGB, Machine
from language import Words, builtin, instead_of, outline, u64

WORDS_PER_SCREEN = HEIGHT * WORDS_PER_LINE
THREADS_PER_LINE = 4


class Planes(NamedTuple):
    low: u64
    high: u64


def planes_of(m: Machine, line: int, span: int) -> Planes:
    return Planes(m.picture[span_index(line, span)], m.picture[span_index(line, span) + 1])


def shades_of(planes: Planes, word: int) -> u64:
    return spread(planes.low, word) >> 7 | spread(planes.high, word) >> 6


def unpack_share(m: Machine, screen: Words, part: int, parts: int) -> None:
    """One GPU thread's work: every fourth word of some lines. Four threads fill a sector."""
    word = part % THREADS_PER_LINE
    for line in range(part // THREADS_PER_LINE, HEIGHT, parts // THREADS_PER_LINE):
        # All are loaded before any is stored, so that the waits overlap.
        left = planes_of(m, line, 0)
        middle = planes_of(m, line, 1)
        right = planes_of(m, line, 2)
        words = builtin.row(screen, line, WORDS_PER_LINE)
        words[word] = shades_of(left, word)
        words[word + 4] = shades_of(left, word + 4)
        words[word + 8] = shades_of(middle, word)
        words[word + 12] = shades_of(middle, word + 4)
        words[word + 16] = shades_of(right, word)


def unpack_planes(planes: Planes, line: int, span: int, words: int, screen: Words) -> None:
    first = line * WORDS_PER_LINE + span * 8
    if not builtin.try_spread(screen, first, words, planes.low, planes.high):
        for word in range(words):
            screen[first + word] = shades_of(planes, word)


@outline
def unpack_screen(m: Machine, screen: Words) -> None:
    for line in range(HEIGHT):
        unpack_planes(planes_of(m, line, 0), line, 0, 8, screen)
        unpack_planes(planes_of(m, line, 1), line, 1, 8, screen)
        unpack_planes(planes_of(m, line, 2), line, 2, 4, screen)


def plane_byte(pixels: u64, word: int) -> u64:
    """The low bits of eight pixels, as a plane's `word`th byte from the top."""
    return (pixels & 0x0101010101010101) * 0x8040201008040201 >> 56 << 56 - 8 * word


def pack_screen(m: Machine, screen: Words) -> None:
    """The other way, into a `picture` of zeros."""
    for index in range(WORDS_PER_SCREEN):
        word = index % WORDS_PER_LINE
        planes = span_index(index // WORDS_PER_LINE, word >> 3)
        m.picture[planes] |= plane_byte(screen[index], word & 7)
        m.picture[planes + 1] |= plane_byte(screen[index] >> 1, word & 7)


def unpack_colour_line(m: Machine, shades: Words, line: int, first: int, step: int) -> None:
    for count in range(WORDS_PER_LINE // step):
        word = first + count * step
        shades[line * WORDS_PER_LINE + word] = m.pixels[word_index(line, word)] & 3 * EACH_BYTE


@instead_of(unpack_share, CGB)
def unpack_colour_share(m: Machine, shades: Words, part: int, parts: int) -> None:
    for line in range(part // THREADS_PER_LINE, HEIGHT, parts // THREADS_PER_LINE):
        unpack_colour_line(m, shades, line, part % THREADS_PER_LINE, THREADS_PER_LINE)


@instead_of(unpack_screen, CGB)
@outline
def unpack_colour_screen(m: Machine, shades: Words) -> None:
    for line in range(HEIGHT):
        unpack_colour_line(m, shades, line, 0, 1)


@instead_of(pack_screen, CGB)
def keep_pixels(m: Machine, shades: Words) -> None:
    """They are stored as they are, with their shades in them."""
