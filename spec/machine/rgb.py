"""Either model's picture in PyBoy's colours, three bytes to a pixel."""

from gbx_state import CGB, Machine
from machine.colour_screen import FULL_RANGE
from machine.constants import WIDTH
from machine.language import Words, inline, u64

# PyBoy's shades of grey, the darkest highest.
GREYS = 0x005599FF
RED_AND_BLUE = 0xFF00FF


@inline
def rgb_at(m: Machine, screen: Words, pixel: int) -> int:
    """Red is lowest."""
    if not CGB:
        return (GREYS >> 8 * int(screen[pixel >> 3] >> 8 * (pixel & 7) & 3) & 0xFF) * 0x010101
    colour = int(m.colours[pixel >> 2] >> 16 * (pixel & 3) & 0xFFFF)
    if not colour & FULL_RANGE:
        return (colour & 0x1F) << 3 | (colour & 0x3E0) << 6 | (colour & 0x7C00) << 9
    rgb = 0
    for channel in range(3):
        rgb |= ((colour >> 5 * channel & 0x1F) * 255 + 15) // 31 << 8 * channel
    return rgb


@inline
def mean_rgb_at(m: Machine, screen: Words, place: int) -> int:
    """Of the four pixels that make one of a picture of half the size, rounded to the nearest."""
    corner = place // (WIDTH // 2) * WIDTH + 2 * place
    outer = 0x020002
    green = 0x000200
    for part in range(4):
        rgb = rgb_at(m, screen, corner + (part >> 1) * WIDTH + (part & 1))
        outer += rgb & RED_AND_BLUE
        green += rgb & ~RED_AND_BLUE
    return outer >> 2 & RED_AND_BLUE | green >> 2 & 0x00FF00


def write_rgb(
    picture: Words, m: Machine, screen: Words, is_half: bool, first: int, end: int
) -> None:
    """These words of the picture. Three of them hold eight pixels, and both are multiples of 3."""
    at = first
    word = u64(0)
    filled = 0
    for place in range(first // 3 * 8, end // 3 * 8):
        rgb = u64(mean_rgb_at(m, screen, place) if is_half else rgb_at(m, screen, place))
        word |= rgb << filled
        filled += 24
        if filled >= 64:
            picture[at] = word
            at += 1
            filled -= 64
            word = rgb >> 24 - filled
