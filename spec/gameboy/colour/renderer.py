"""Draws the colour machine's lines into `pixels`, eight to a word, the leftmost lowest.

Which lines are due, and which layers and sprites they have, is renderer.py's business. Here a tile
also has attributes, and a pixel keeps its palette. A DMG cartridge's tiles have none.
"""

from gameboy.colour.palettes import (
    FIRST_SPRITE_PALETTE,
    SOLID_PALETTE,
    keep_blank_palettes,
    keep_palettes,
)
from gameboy.constants import BACKGROUND_ON, HEIGHT, WIDTH
from gameboy.memory import VRAM_BANK_SIZE
from gameboy.renderer import (
    ALL_PIXELS,
    BEHIND_BACKGROUND,
    EACH_BYTE,
    FLIP_X,
    FLIP_Y,
    SECOND_PALETTE,
    SHOWS_PICTURE,
    TILE_BYTES,
    catch_up_picture,
    choose,
    draw_due_lines,
    due_end,
    finish_picture,
    layer_x,
    layer_y,
    layers_first,
    map_row,
    mirror,
    rows_shown,
    spread,
    sprite_tile,
    tile_in_order,
    tile_number_flip,
    window_first,
)
from gameboy.sprites import (
    SPRITES_PER_LINE,
    gather_sprite_tops,
    sprite_height,
    sprite_row,
    sprite_x,
    sprites_crossing,
)
from gbx_state import CGB, Machine
from language import builtin, instead_of, outline, outline_on_gpu, outline_on_host, u64

WORDS_PER_LINE = WIDTH // 8
# A word of margin between lines takes what sticks out of either.
LINE_STRIDE = WORDS_PER_LINE + 1

# Further attributes, of sprites and of the tiles in a map.
PALETTE_NUMBER = 0x07
SECOND_BANK = 0x08
BEFORE_SPRITES = 0x80


@instead_of(draw_due_lines, CGB)
@outline_on_host
def draw_due_colour_lines(m: Machine) -> None:
    gather_sprite_tops(m)
    keep_palettes(m, m.lines_drawn, due_end(m))
    attributes = draw_colour_layers(m)
    draw_colour_sprites(m, attributes & BEFORE_SPRITES != 0)
    m.window_line += due_end(m) - window_first(m)
    m.lines_drawn = m.lines_due


@instead_of(finish_picture, CGB)
@outline
def finish_colour_picture(m: Machine) -> None:
    catch_up_picture(m)
    if m.blank_shade != SHOWS_PICTURE and not m.stopped:
        keep_blank_palettes(m)
        fill_colour_lines(m, 0, HEIGHT, m.blank_shade)
    for margin in range(HEIGHT + 1):
        m.pixels[margin * LINE_STRIDE] = 0


def word_index(line: int, word: int) -> int:
    return line * LINE_STRIDE + word + 1


def fill_colour_lines(m: Machine, first: int, end: int, pixel: int) -> None:
    for index in range(word_index(first, 0), word_index(end, 0)):
        m.pixels[index] = u64(pixel) * EACH_BYTE


def row_of_pixels(planes: int, inks: u64) -> u64:
    """Each product makes a choice for all eight."""
    low = spread(u64(planes & 0xFF), 7) >> 7
    high = spread(u64(planes >> 8), 7) >> 7
    changes = low * (inks >> 8 & 0xFF) ^ high * (inks >> 16 & 0xFF) ^ (low & high) * (inks >> 24)
    return (inks & 0xFF) * EACH_BYTE ^ changes


def tile_start(tile: int, attributes: int) -> int:
    return tile * TILE_BYTES + (VRAM_BANK_SIZE if attributes & SECOND_BANK else 0)


def flipped_row(m: Machine, tile: int, row: int, height: int, attributes: int) -> int:
    start = tile_start(tile, attributes) + 2 * (row ^ (height - 1 if attributes & FLIP_Y else 0))
    planes = m.vram[start] | m.vram[start + 1] << 8
    return mirror(planes) if attributes & FLIP_X else planes


def tile_attributes(m: Machine, entry: int) -> int:
    return 0 if m.monochrome else m.vram[VRAM_BANK_SIZE + entry]


@outline
def draw_colour_layers(m: Machine) -> int:
    """Returns every attribute that some tile had."""
    seen = 0
    line = m.lines_drawn
    if m.monochrome and line < layers_first(m):
        fill_colour_lines(m, line, layers_first(m), SOLID_PALETTE << 4 | 1 << 2 | m.bgp & 3)
        line = layers_first(m)
    # The background above the window, the background beside it, and the window.
    for part in range(3):
        is_window = part == 2
        line = window_first(m) if part else line
        end = due_end(m) if part else window_first(m)
        right = m.wx - 7 if part == 1 else WIDTH
        while line < end and right > 0:
            lines = min(8 - (layer_y(m, is_window, line) & 7), end - line)
            seen |= draw_row_of_tiles(m, is_window, line, lines, right)
            line += lines
    return seen


def draw_row_of_tiles(m: Machine, is_window: bool, line: int, lines: int, right: int) -> int:
    """From the left, each tile over whatever is from its own left edge on."""
    seen = 0
    origin = layer_x(m, is_window)
    left = -origin if is_window else -(origin & 7)
    y = layer_y(m, is_window, line)
    entries = map_row(m, is_window, y)
    flip = tile_number_flip(m)
    for x in range(left, right, 8):
        entry = entries + (x + origin >> 3 & 31)
        attributes = tile_attributes(m, entry)
        seen |= attributes
        tile = tile_in_order(m.vram[entry], flip)
        draw_tile(m, tile, attributes, y & 7, lines, word_index(line, x >> 3), left & 7)
    return seen


def draw_tile(
    m: Machine, tile: int, attributes: int, first: int, lines: int, index: int, offset: int
) -> None:
    """Its rows from `first` on, starting `offset` pixels into a word of `pixels`."""
    inks = m.inks[attributes & PALETTE_NUMBER]
    for line in range(lines):
        pixels = row_of_pixels(flipped_row(m, tile, first + line, 8, attributes), inks)
        if offset:
            m.pixels[index + 1] = pixels >> 64 - 8 * offset
            pixels = pixels << 8 * offset | m.pixels[index] & ~(ALL_PIXELS << 8 * offset)
        m.pixels[index] = pixels
        index += LINE_STRIDE


@outline_on_host
def draw_colour_sprites(m: Machine, has_tiles_before: bool) -> None:
    """From the front, so that each still finds the background's pixels where it may show."""
    sprites = sprites_crossing(m, m.lines_drawn, due_end(m))
    is_crowded = builtin.count_bits(sprites) > SPRITES_PER_LINE
    while sprites:
        sprite = leftmost_sprite(m, sprites) if m.monochrome else builtin.lowest_bit(sprites)
        sprites ^= u64(1) << sprite
        if 0 < sprite_x(m, sprite) < WIDTH + 8:
            draw_colour_sprite(m, sprite, rows_shown(m, sprite, is_crowded), has_tiles_before)


def leftmost_sprite(m: Machine, sprites: u64) -> int:
    rank = 0xFFFF
    while sprites:
        rank = min(
            rank, sprite_x(m, builtin.lowest_bit(sprites)) << 8 | builtin.lowest_bit(sprites)
        )
        sprites &= sprites - 1
    return rank & 0xFF


def sprite_attributes(m: Machine, sprite: int) -> int:
    attributes = m.oam[4 * sprite + 3]
    if m.monochrome:
        return attributes & ~(SECOND_BANK | PALETTE_NUMBER) | (attributes & SECOND_PALETTE != 0)
    return attributes


@outline_on_gpu
def draw_colour_sprite(m: Machine, sprite: int, rows: int, has_tiles_before: bool) -> None:
    x = sprite_x(m, sprite) - 8
    attributes = sprite_attributes(m, sprite)
    height = sprite_height(m)
    tile = sprite_tile(m, sprite)
    inks = m.inks[FIRST_SPRITE_PALETTE + (attributes & PALETTE_NUMBER)]
    # In colour, LCDC bit 0 is what lets the background hide sprites.
    may_hide = m.monochrome or m.lcdc & BACKGROUND_ON != 0
    shift = 8 * (x & 7)
    top = -sprite_row(m, sprite, 0)
    while rows:
        row = builtin.lowest_bit(u64(rows))
        rows &= rows - 1
        pixels = row_of_pixels(flipped_row(m, tile, row, height, attributes), inks)
        for side in range(2):
            part = pixels >> 1 >> 63 - shift if side else pixels << shift
            word = (x >> 3) + side
            below = m.pixels[word_index(top + row, word)]
            # PyBoy: a sprite that the background hides lets the sprites behind it show.
            shown = opaque_pixels(part) & ~(below >> 7)
            if may_hide and attributes & BEHIND_BACKGROUND:
                shown &= ~opaque_pixels(below)
            elif may_hide and has_tiles_before and 0 <= word < WORDS_PER_LINE:
                shown ^= before_sprites(m, top + row, word, shown & opaque_pixels(below))
            m.pixels[word_index(top + row, word)] = choose(shown * 0xFF, part, below)


def opaque_pixels(pixels: u64) -> u64:
    """Those that are not colour 0 of their palettes, as the lowest bit of each byte."""
    return (pixels >> 2 | pixels >> 3) & EACH_BYTE


def before_sprites(m: Machine, line: int, word: int, asked: u64) -> u64:
    """Of those pixels of a word, the ones whose tiles have that attribute."""
    found = u64(0)
    while asked:
        x = 8 * word + (builtin.lowest_bit(asked) >> 3)
        is_window = line >= window_first(m) and x >= m.wx - 7
        entries = map_row(m, is_window, layer_y(m, is_window, line))
        if tile_attributes(m, entries + (x + layer_x(m, is_window) >> 3 & 31)) & BEFORE_SPRITES:
            found |= asked & ~(asked - 1)
        asked &= asked - 1
    return found
