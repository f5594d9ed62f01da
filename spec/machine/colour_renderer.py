"""Draws the colour machine's lines into `colours`, four pixels to a word, the leftmost lowest.

A palette is such a word too. A DMG cartridge's lines follow the DMG's rules, in fixed colours.
"""

from gbx_state import CGB, Machine
from machine import renderer
from machine.colour_ports import BACKGROUND_PALETTES, SPRITE_PALETTES
from machine.colour_screen import EACH_PIXEL, FULL_RANGE, QUADS_PER_LINE
from machine.constants import (
    BACKGROUND_MAP,
    BACKGROUND_ON,
    HEIGHT,
    UNSIGNED_TILES,
    WIDTH,
    WINDOW_MAP,
    WINDOW_ON,
)
from machine.language import builtin, inline, instead_of, outline, u64
from machine.memory import VRAM_BANK_SIZE
from machine.renderer import (
    BACKGROUND,
    BEHIND_BACKGROUND,
    FLIP_X,
    FLIP_Y,
    SECOND_PALETTE,
    SHOWS_PICTURE,
    WINDOW,
    catch_up_picture,
    mirror,
    rearmost_sprite,
)
from machine.sprites import sprite_height, sprite_row, sprite_x, sprites_on_line

# Further attributes, of sprites and of the tiles in a map.
SECOND_BANK = 0x08
PALETTE_NUMBER = 0x07
BEFORE_SPRITES = 0x80

# PyBoy: these are a DMG cartridge's colours, whatever the boot ROM has put in the palettes.
FIXED_BACKGROUND = 0x8000E1809BEFFFFF
FIXED_SPRITES = 0x80009CF2C21FFFFF

TILES_PER_LAYER = 32  # in `tile_covers`


@instead_of(renderer.draw_due_lines, CGB)
@inline
def draw_due_colour_lines(m: Machine) -> None:
    for line in range(m.lines_drawn, min(m.lines_due, HEIGHT)):
        draw_colour_line(m, line)
    m.lines_drawn = m.lines_due


@instead_of(renderer.finish_picture, CGB)
@inline
def finish_colour_picture(m: Machine) -> None:
    catch_up_picture(m)
    if m.blank_shade != SHOWS_PICTURE:
        fill_colour_lines(m, 0, HEIGHT, m.blank_shade)


@inline
def draw_colour_line(m: Machine, line: int) -> None:
    has_window = m.lcdc & WINDOW_ON != 0 and line >= m.window_top and m.wx - 7 < WIDTH
    window_x = m.wx - 7 if has_window else WIDTH
    if m.monochrome and not has_window and not m.lcdc & BACKGROUND_ON:
        fill_colour_lines(m, line, 1, m.bgp & 3)
        for tile in range(TILES_PER_LAYER):
            m.tile_covers[tile] = 0xFF
    elif window_x > 0:
        # The window starts from the word that it shares with the background.
        draw_colour_layer(m, line, BACKGROUND, min(window_x + 4, WIDTH))
    if has_window:
        draw_colour_layer(m, line, WINDOW, WIDTH)
        m.window_line += 1
    sprites = sprites_on_line(m, line)
    while sprites:
        sprite = rearmost_sprite(m, sprites) if m.monochrome else last_sprite(sprites)
        sprites ^= u64(1) << sprite
        draw_colour_sprite(m, line, sprite, window_x)


@outline
def fill_colour_lines(m: Machine, first: int, count: int, shade: int) -> None:
    for quad in range(first * QUADS_PER_LINE, (first + count) * QUADS_PER_LINE):
        m.colours[quad] = colour_in(FIXED_BACKGROUND, shade) * EACH_PIXEL


@inline
def colour_in(palette: u64, number: int) -> u64:
    return palette >> 16 * number & 0xFFFF


@inline
def through_shades(fixed: u64, shades: int) -> u64:
    palette = u64(0)
    for number in range(4):
        palette |= colour_in(fixed, shades >> 2 * number & 3) << 16 * number
    return palette


@inline
def palette_for(m: Machine, kind: int, attributes: int) -> u64:
    return m.palettes[kind * 8 + (attributes & PALETTE_NUMBER)] & ~(FULL_RANGE * EACH_PIXEL)


@inline
def quad_bits(plane: int, half: int) -> u64:
    """Four of a plane's eight pixels, each as the lowest bit of its place in a word."""
    return u64(plane) * 0x0008000400020001 >> 7 - 4 * half & EACH_PIXEL


@inline
def quad_of(planes: int, half: int, palette: u64) -> u64:
    """The colours of the left or right half of a row. Each product is a choice for four pixels."""
    low = quad_bits(planes & 0xFF, half)
    high = quad_bits(planes >> 8, half)
    by_low = palette ^ palette >> 16
    by_high = palette ^ palette >> 32
    by_both = by_low ^ by_low >> 32
    plain = colour_in(palette, 0) * EACH_PIXEL ^ colour_in(by_low, 0) * low
    return plain ^ colour_in(by_high, 0) * high ^ colour_in(by_both, 0) * (low & high)


@inline
def tile_planes(m: Machine, row: int, attributes: int) -> int:
    """The low plane of a row of pixels, and above it the high one."""
    start = row + (VRAM_BANK_SIZE if attributes & SECOND_BANK else 0)
    planes = m.vram[start] | m.vram[start + 1] << 8
    return mirror(planes) if attributes & FLIP_X else planes


@inline
def layer_left(m: Machine, layer: int) -> int:
    """Where on the line its first tile starts."""
    return m.wx - 7 if layer == WINDOW else -(m.scx & 7)


@outline
def draw_colour_layer(m: Machine, line: int, layer: int, end: int) -> None:
    left = layer_left(m, layer)
    column = 0 if layer == WINDOW else m.scx >> 3
    y = m.window_line if layer == WINDOW else line + m.scy
    second_map = m.lcdc & (WINDOW_MAP if layer == WINDOW else BACKGROUND_MAP)
    entries = (0x1C00 if second_map else 0x1800) + (y >> 3 & 31) * 32
    flip = 0 if m.lcdc & UNSIGNED_TILES else 0x80
    monochrome = m.monochrome
    palette = through_shades(FIXED_BACKGROUND, m.bgp) if monochrome else u64(0)
    start = line * QUADS_PER_LINE
    quad = left >> 2
    shift = 16 * (left & 3)
    spilt = m.colours[start + max(quad, 0)] & (u64(1) << shift) - 1
    for tile in range(end - left + 7 >> 3):
        entry = entries + (column + tile & 31)
        attributes = 0
        if not monochrome:
            attributes = m.vram[VRAM_BANK_SIZE + entry]
            palette = palette_for(m, BACKGROUND_PALETTES, attributes)
        row = (y ^ (7 if attributes & FLIP_Y else 0)) & 7
        planes = tile_planes(m, ((m.vram[entry] ^ flip) + flip) * 16 + row * 2, attributes)
        opaque = (planes | planes >> 8) & 0xFF
        cover = opaque * 0x101 if attributes & BEFORE_SPRITES else opaque
        m.tile_covers[layer * TILES_PER_LAYER + tile] = cover
        for half in range(2):
            pixels = quad_of(planes, half, palette)
            if 0 <= quad < QUADS_PER_LINE:
                m.colours[start + quad] = spilt | pixels << shift
            spilt = pixels >> 1 >> 63 - shift
            quad += 1


@inline
def last_sprite(sprites: u64) -> int:
    while sprites & sprites - 1:
        sprites &= sprites - 1
    return builtin.lowest_bit(sprites)


@inline
def layer_cover(m: Machine, layer: int, x: int, byte: int) -> int:
    """One byte of `tile_covers`, for the eight pixels from `x` on. Outside the layer it is junk."""
    offset = x - layer_left(m, layer)
    tile = layer * TILES_PER_LAYER + (offset >> 3)
    left = m.tile_covers[tile & 2 * TILES_PER_LAYER - 1] >> 8 * byte & 0xFF
    right = m.tile_covers[tile + 1 & 2 * TILES_PER_LAYER - 1] >> 8 * byte & 0xFF
    return (left << 8 | right) >> 8 - (offset & 7) & 0xFF


@inline
def hidden_pixels(m: Machine, x: int, attributes: int, window_x: int) -> int:
    if not m.monochrome and not m.lcdc & BACKGROUND_ON:
        return 0
    byte = 0 if attributes & BEHIND_BACKGROUND else 1
    hidden = layer_cover(m, BACKGROUND, x, byte)
    if x + 8 > window_x:
        in_window = 0xFF >> max(window_x - x, 0)
        hidden = hidden & ~in_window | layer_cover(m, WINDOW, x, byte) & in_window
    return hidden


@outline
def draw_colour_sprite(m: Machine, line: int, sprite: int, window_x: int) -> None:
    x = sprite_x(m, sprite) - 8
    if x <= -8 or x >= WIDTH:
        return
    attributes = m.oam[4 * sprite + 3]
    palette = palette_for(m, SPRITE_PALETTES, attributes)
    if m.monochrome:
        palette = through_shades(FIXED_SPRITES, m.obp1 if attributes & SECOND_PALETTE else m.obp0)
        attributes &= ~SECOND_BANK
    height = sprite_height(m)
    tile = m.oam[4 * sprite + 2] & (0xFE if height == 16 else 0xFF)
    row = sprite_row(m, sprite, line) ^ (height - 1 if attributes & FLIP_Y else 0)
    planes = tile_planes(m, tile * 16 + row * 2, attributes)
    # PyBoy: a sprite that the background hides lets the sprites behind it show.
    shown = (planes | planes >> 8) & 0xFF & ~hidden_pixels(m, x, attributes, window_x)
    for part in range(3):
        quad = (x >> 2) + part
        drop = 8 + (x & 3) - 4 * part
        covered = quad_bits(shown << 4 >> drop & 0x0F, 1) * 0xFFFF
        if covered and 0 <= quad < QUADS_PER_LINE:
            low = (planes & 0xFF) << 4 >> drop & 0x0F
            high = planes >> 8 << 4 >> drop & 0x0F
            index = line * QUADS_PER_LINE + quad
            pixels = quad_of(low | high << 8, 1, palette)
            m.colours[index] = m.colours[index] & ~covered | pixels & covered
