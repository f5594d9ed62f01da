"""Unpacks `picture` into a screen of one byte per pixel, eight pixels to a word."""

from gbx_state import Machine
from machine.constants import HEIGHT, WIDTH
from machine.language import Words, inline, outline, u64
from machine.renderer import span_index

WORDS_PER_LINE = WIDTH // 8
WORDS_PER_SCREEN = HEIGHT * WORDS_PER_LINE


@inline
def spread(plane: u64, word: int) -> u64:
    """The eight pixels of a plane's `word`th byte from the top, each in the top bit of a byte."""
    return (plane >> 56 - 8 * word & 0xFF) * 0x8040201008040201 & 0x8080808080808080


@inline
def eight_pixels(low: u64, high: u64, word: int) -> u64:
    return spread(low, word) >> 7 | spread(high, word) >> 6


@inline
def screen_word(m: Machine, index: int) -> u64:
    word = index % WORDS_PER_LINE
    planes = span_index(index // WORDS_PER_LINE, word >> 3)
    return eight_pixels(m.picture[planes], m.picture[planes + 1], word & 7)


@inline
def unpack_span(m: Machine, line: int, span: int, words: int, screen: Words) -> None:
    low = m.picture[span_index(line, span)]
    high = m.picture[span_index(line, span) + 1]
    for word in range(words):
        screen[line * WORDS_PER_LINE + span * 8 + word] = eight_pixels(low, high, word)


@outline
def unpack_screen(m: Machine, screen: Words) -> None:
    for line in range(HEIGHT):
        unpack_span(m, line, 0, 8, screen)
        unpack_span(m, line, 1, 8, screen)
        unpack_span(m, line, 2, 4, screen)


@inline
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
