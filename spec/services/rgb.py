"""Either model's picture in PyBoy's colours, three bytes to a pixel."""

from gameboy.colour.palettes import FULL_RANGE, colour_of
from gameboy.colour.renderer import WORDS_PER_LINE, word_index
from gbx_state import CGB, Machine
from language import Words, u64

# PyBoy's shades of grey, the darkest highest.
GREYS = 0x005599FF
RED_AND_BLUE = 0xFF00FF


def eight_to_show(m: Machine, screen: Words, line: int, word: int) -> u64:
    return m.pixels[word_index(line, word)] if CGB else screen[line * WORDS_PER_LINE + word]


def rgb_of(m: Machine, line: int, pixels: u64, place: int) -> int:
    """Red is lowest."""
    pixel = int(pixels >> 8 * place & 0xFF)
    if not CGB:
        return (GREYS >> 8 * pixel & 0xFF) * 0x010101
    colour = colour_of(m, line, pixel)
    if not colour & FULL_RANGE:
        return spaced_channels(colour)
    rgb = 0
    for channel in range(3):
        rgb |= ((colour >> 5 * channel & 0x1F) * 255 + 15) // 31 << 8 * channel
    return rgb


def spaced_channels(colour: int) -> int:
    return (colour & 0x1F) << 3 | (colour & 0x3E0) << 6 | (colour & 0x7C00) << 9


def mean_rgb(m: Machine, screen: Words, line: int, word: int, place: int) -> int:
    """Of the four pixels that make one of a picture of half the size, rounded to the nearest."""
    outer = 0x020002
    green = 0x000200
    for part in range(4):
        whole_line = 2 * line + (part >> 1)
        pixels = eight_to_show(m, screen, whole_line, 2 * word + (place >> 2))
        rgb = rgb_of(m, whole_line, pixels, 2 * (place & 3) + (part & 1))
        outer += rgb & RED_AND_BLUE
        green += rgb & ~RED_AND_BLUE
    return outer >> 2 & RED_AND_BLUE | green >> 2 & 0x00FF00


def rgb_pair(m: Machine, screen: Words, is_half: bool, line: int, word: int, pair: int) -> u64:
    if is_half:
        left = mean_rgb(m, screen, line, word, 2 * pair)
        return u64(left) | u64(mean_rgb(m, screen, line, word, 2 * pair + 1)) << 24
    pixels = eight_to_show(m, screen, line, word)
    return u64(rgb_of(m, line, pixels, 2 * pair)) | u64(rgb_of(m, line, pixels, 2 * pair + 1)) << 24


def write_rgb(
    picture: Words, m: Machine, screen: Words, is_half: bool, first: int, end: int
) -> None:
    """These words of the picture. Three of them hold eight pixels, and both are multiples of 3."""
    for eight in range(first // 3, end // 3):
        line = (2 * eight if is_half else eight) // WORDS_PER_LINE
        word = eight - line * (WORDS_PER_LINE // 2 if is_half else WORDS_PER_LINE)
        before = rgb_pair(m, screen, is_half, line, word, 0)
        for third in range(3):
            pair = rgb_pair(m, screen, is_half, line, word, third + 1)
            picture[3 * eight + third] = before >> 16 * third | pair << 48 - 16 * third
            before = pair
