"""From the colour machine's `colours` to shades.

A colour is five bits each of red, green and blue, red lowest.
"""

from gbx_state import CGB, Machine
from machine import screen
from machine.constants import WIDTH
from machine.language import Words, inline, instead_of, u64
from machine.screen import WORDS_PER_SCREEN

QUADS_PER_LINE = WIDTH // 4
EACH_PIXEL = 0x0001000100010001
EACH_CHANNEL = 0x1F * EACH_PIXEL
# PyBoy: a channel's five bits become the top of its byte, except in a DMG cartridge's fixed
# colours, where 31 is 255. Those have this bit set.
FULL_RANGE = 0x8000


@inline
def quad_shades(colours: u64) -> u64:
    """By brightness, weighted as for television. A byte each, in the low half of the result."""
    brightness = (colours & EACH_CHANNEL) * 77 + (colours >> 5 & EACH_CHANNEL) * 150
    brightness += (colours >> 10 & EACH_CHANNEL) * 29
    shades = ~brightness >> 11 & 3 * EACH_PIXEL
    shades = (shades | shades >> 8) & 0x0000FFFF0000FFFF
    return (shades | shades >> 16) & 0xFFFFFFFF


@instead_of(screen.unpack_share, CGB)
@inline
def unpack_colour_share(m: Machine, shades: Words, part: int, parts: int) -> None:
    for word in range(part, WORDS_PER_SCREEN, parts):
        shades[word] = quad_shades(m.colours[2 * word]) | quad_shades(m.colours[2 * word + 1]) << 32


@instead_of(screen.unpack_screen, CGB)
@inline
def unpack_colour_screen(m: Machine, shades: Words) -> None:
    unpack_colour_share(m, shades, 0, 1)


@instead_of(screen.pack_screen, CGB)
@inline
def keep_colours(m: Machine, shades: Words) -> None:
    """They are stored as they are, and the shades follow from them."""
