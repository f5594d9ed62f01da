"""The colours that the colour machine's pixels stand for.

A colour is five bits each of red, green and blue, red lowest, and a palette is four in a word.
A pixel is a byte: from the top, its palette, its colour's number there, and that colour's shade.
Palettes may change between lines, so the picture keeps those of each line.
"""

from gameboy.constants import HEIGHT
from gbx_state import Machine
from language import outline, u64

PALETTES = 16
FIRST_SPRITE_PALETTE = 8
EACH_COLOUR = u64(0x0001000100010001)
EACH_CHANNEL = 0x1F * EACH_COLOUR
# PyBoy: a channel's five bits become the top of its byte, except in a DMG cartridge's fixed
# colours, where 31 is 255. Those have this bit set.
FULL_RANGE = 0x8000
WHITE = u64(0xFFFFFFFFFFFFFFFF)

# PyBoy: these are a DMG cartridge's colours, whatever the boot ROM has put in the palettes.
FIXED_BACKGROUND = u64(0x8000E1809BEFFFFF)
FIXED_SPRITES = u64(0x80009CF2C21FFFFF)
SOLID_PALETTE = 1  # for its lines with no background


def colour_in(palette: u64, number: int) -> u64:
    return palette >> 16 * number & 0xFFFF


def colour_of(m: Machine, line: int, pixel: int) -> int:
    palette = m.shown_palettes[m.palette_lines[line] * PALETTES + (pixel >> 4)]
    return int(colour_in(palette, pixel >> 2 & 3))


def palette_in_use(m: Machine, palette: int) -> u64:
    if not m.monochrome:
        return m.palettes[palette] & ~(FULL_RANGE * EACH_COLOUR)
    if palette % FIRST_SPRITE_PALETTE > 1:
        return WHITE
    fixed = FIXED_SPRITES
    shades = m.obp1 if palette & 1 else m.obp0
    if palette < FIRST_SPRITE_PALETTE:
        fixed = FIXED_BACKGROUND
        shades = (m.bgp & 3) * 0x55 if palette == SOLID_PALETTE else m.bgp
    colours = u64(0)
    for number in range(4):
        colours |= colour_in(fixed, shades >> 2 * number & 3) << 16 * number
    return colours


def shades_by_brightness(palette: u64) -> u64:
    """Weighted as for television."""
    brightness = (palette & EACH_CHANNEL) * 77 + (palette >> 5 & EACH_CHANNEL) * 150
    return ~(brightness + (palette >> 10 & EACH_CHANNEL) * 29) >> 11 & 3 * EACH_COLOUR


def inks_of(palette: int, colours: u64) -> u64:
    """Colour 0's pixel, and above it the bits that the low plane flips, the high, and both."""
    pixels = (
        shades_by_brightness(colours) | u64(0x000C000800040000) | u64(palette) * EACH_COLOUR << 4
    )
    pixels ^= pixels << 16 & u64(0xFFFF0000FFFF0000)
    pixels ^= pixels << 32
    pixels = (pixels | pixels >> 8) & u64(0x0000FFFF0000FFFF)
    return (pixels | pixels >> 16) & 0xFFFFFFFF


@outline
def keep_palettes(m: Machine, first: int, end: int) -> None:
    """For these lines, and in `inks`. Lines share the palettes of the one above where they can."""
    owner = m.palette_lines[first - 1] if first else 0
    differences = u64(first == 0)
    for palette in range(PALETTES if first else 0):
        differences |= palette_in_use(m, palette) ^ m.shown_palettes[owner * PALETTES + palette]
    if differences:
        owner = first
        for palette in range(PALETTES):
            colours = palette_in_use(m, palette)
            m.shown_palettes[owner * PALETTES + palette] = colours
            m.inks[palette] = inks_of(palette, colours)
    share_palettes(m, owner, first, end)


def keep_blank_palettes(m: Machine) -> None:
    for palette in range(PALETTES):
        m.shown_palettes[palette] = colour_in(FIXED_BACKGROUND, m.blank_shade) * EACH_COLOUR
    share_palettes(m, 0, 0, HEIGHT)


def share_palettes(m: Machine, owner: int, first: int, end: int) -> None:
    for line in range(first, end):
        # Or else a machine's state would depend on which earlier frames were drawn.
        if m.palette_lines[line] == line and line != owner:
            for palette in range(PALETTES):
                m.shown_palettes[line * PALETTES + palette] = WHITE
        m.palette_lines[line] = owner
