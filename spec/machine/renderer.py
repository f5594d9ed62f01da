"""Draws lines into `picture`, 64 pixels at a time, and as late as it can.

Pixels stay in two bit planes, as they are in VRAM, so that scrolling is a shift and palettes and
priority are bitwise logic. A span is 64 pixels, with the leftmost in the top bit.
"""

from typing import NamedTuple

from gbx_state import Machine
from machine.constants import (
    BACKGROUND_MAP,
    BACKGROUND_ON,
    HEIGHT,
    SPRITES_ON,
    UNSIGNED_TILES,
    WIDTH,
    WINDOW_MAP,
    WINDOW_ON,
)
from machine.language import builtin, inline, outline, outline_on_gpu, u64
from machine.sprites import sprite_height, sprite_row, sprite_x, sprites_on_line

SPANS = 3
BACKGROUND = 0
WINDOW = 1
SHOWS_PICTURE = 4  # in `blank_shade`
ALL_PIXELS = u64(0xFFFFFFFFFFFFFFFF)

# A sprite's attributes.
BEHIND_BACKGROUND = 0x80
FLIP_Y = 0x40
FLIP_X = 0x20
SECOND_PALETTE = 0x10


@inline
def span_index(line: int, span: int) -> int:
    """Where a span's low plane is in `picture`. Its high plane follows."""
    return (line * SPANS + span) * 2


@inline
def fill(bit: int) -> u64:
    return u64(0) - u64(bit & 1)


@inline
def choose(mask: u64, where_set: u64, where_clear: u64) -> u64:
    return where_clear ^ (where_clear ^ where_set) & mask


@inline
def shade_plane(low: u64, high: u64, palette: int) -> u64:
    """The low plane of these colours' shades. For the high plane, pass `palette >> 1`."""
    lighter = choose(low, fill(palette >> 2), fill(palette))
    darker = choose(low, fill(palette >> 6), fill(palette >> 4))
    return choose(high, darker, lighter)


@inline
def begin_picture(m: Machine) -> None:
    m.lines_due = 0
    m.lines_drawn = 0
    m.window_line = 0
    m.window_top = 0 if m.window_reached else 0xFF


@inline
def catch_up_picture(m: Machine) -> None:
    """Call this before changing anything that the lines that are due would show."""
    if m.drawing and m.lines_drawn < m.lines_due:
        draw_due_lines(m)


@outline
def draw_due_lines(m: Machine) -> None:
    for line in range(m.lines_drawn, min(m.lines_due, HEIGHT)):
        draw_line(m, line)
    m.lines_drawn = m.lines_due


@inline
def draw_line(m: Machine, line: int) -> None:
    window_x = m.wx - 7
    has_window = m.lcdc & WINDOW_ON != 0 and line >= m.window_top and window_x < WIDTH
    # PyBoy: LCDC bit 0 blanks only lines without the window, and then also hides the sprites that
    # are behind the background.
    if has_window or m.lcdc & BACKGROUND_ON:
        first_layer = WINDOW if has_window and window_x <= 0 else BACKGROUND
        for layer in range(first_layer, (WINDOW if has_window else BACKGROUND) + 1):
            draw_layer(m, line, layer)
        m.window_line += has_window
    else:
        fill_line(m, line, m.bgp)
    if m.lcdc & SPRITES_ON:
        draw_sprites(m, line)


@outline
def draw_sprites(m: Machine, line: int) -> None:
    sprites = sprites_on_line(m, line)
    while sprites:
        sprite = rearmost_sprite(m, sprites)
        sprites ^= u64(1) << sprite
        draw_sprite(m, line, sprite)


@inline
def fill_line(m: Machine, line: int, shade: int) -> None:
    for span in range(SPANS):
        m.picture[span_index(line, span)] = fill(shade)
        m.picture[span_index(line, span) + 1] = fill(shade >> 1)
        m.opaque[span] = ALL_PIXELS


@inline
def finish_picture(m: Machine) -> None:
    catch_up_picture(m)
    # PyBoy: an LCD that is off, or in its first frame, shows BGP's colour 0.
    if m.blank_shade != SHOWS_PICTURE:
        for line in range(HEIGHT):
            fill_line(m, line, m.blank_shade)


class TileRow(NamedTuple):
    """One row of pixels through a tile map."""

    entries: int  # where its 32 tile numbers are in VRAM
    column: int  # the one at the left edge
    tiles: int  # where that row of the lowest tile is
    flip: int


@outline_on_gpu
def fetch_plane(m: Machine, row: TileRow, first: int, count: int, plane: int) -> u64:
    """One plane of up to eight tiles, from the top byte down."""
    pixels = u64(0)
    for tile in range(8):
        if tile < count:
            number = m.vram[row.entries + (row.column + first + tile & 31)] ^ row.flip
            pixels |= u64(m.vram[row.tiles + number * 16 + plane]) << 56 - 8 * tile
    return pixels


@inline
def scroll(left: u64, right: u64, pixels: int) -> u64:
    return left << pixels | right >> 1 >> 63 - pixels


@outline
def draw_layer(m: Machine, line: int, layer: int) -> None:
    # The point of the layer's tile map that is at the left edge.
    x = 7 - m.wx if layer == WINDOW else m.scx
    y = m.window_line if layer == WINDOW else line + m.scy
    first_pixel = -x if layer == WINDOW else 0
    second_map = m.lcdc & (WINDOW_MAP if layer == WINDOW else BACKGROUND_MAP)
    # Flipping the top bit puts signed tile numbers in order, from 8800 up.
    flip = 0 if m.lcdc & UNSIGNED_TILES else 0x80
    entries = (0x1C00 if second_map else 0x1800) + (y >> 3 & 31) * 32
    row = TileRow(entries, x >> 3, flip * 16 + (y & 7) * 2, flip)
    fine = x & 7
    palette = m.bgp
    low = fetch_plane(m, row, 0, 8, 0)
    high = fetch_plane(m, row, 0, 8, 1)
    for span in range(SPANS):
        # 160 pixels touch 21 tiles at most.
        next_low = fetch_plane(m, row, 8 * span + 8, 13 - 8 * span, 0)
        next_high = fetch_plane(m, row, 8 * span + 8, 13 - 8 * span, 1)
        low = scroll(low, next_low, fine)
        high = scroll(high, next_high, fine)
        if first_pixel < span * 64 + 64:
            covered = ALL_PIXELS >> max(first_pixel - span * 64, 0)
            m.opaque[span] = choose(covered, low | high, m.opaque[span])
            low_shades = shade_plane(low, high, palette)
            paint(m, line, span, covered, low_shades, shade_plane(low, high, palette >> 1))
        low = next_low
        high = next_high


@inline
def paint(m: Machine, line: int, span: int, covered: u64, low: u64, high: u64) -> None:
    index = span_index(line, span)
    m.picture[index] = choose(covered, low, m.picture[index])
    m.picture[index + 1] = choose(covered, high, m.picture[index + 1])


@inline
def rearmost_sprite(m: Machine, sprites: u64) -> int:
    """The one furthest right, and of those the last in OAM."""
    rank = 0
    while sprites:
        sprite = builtin.lowest_bit(sprites)
        sprites &= sprites - 1
        rank = max(rank, sprite_x(m, sprite) << 8 | sprite)
    return rank & 0xFF


@inline
def mirror(bits: int) -> int:
    """Reverse each of two bytes."""
    bits = bits >> 4 & 0x0F0F | (bits & 0x0F0F) << 4
    bits = bits >> 2 & 0x3333 | (bits & 0x3333) << 2
    return bits >> 1 & 0x5555 | (bits & 0x5555) << 1


@inline
def place_pixels(bits: u64, x: int) -> u64:
    """Put eight pixels at `x` in a span, from -7 to 63. What sticks out is lost."""
    return bits << 56 - x if x <= 56 else bits >> x - 56


@inline
def draw_sprite(m: Machine, line: int, sprite: int) -> None:
    x = sprite_x(m, sprite) - 8
    if x <= -8 or x >= WIDTH:
        return
    attributes = m.oam[4 * sprite + 3]
    height = sprite_height(m)
    tile = m.oam[4 * sprite + 2] & (0xFE if height == 16 else 0xFF)
    row = tile * 16 + (sprite_row(m, sprite, line) ^ (height - 1 if attributes & FLIP_Y else 0)) * 2
    planes = m.vram[row] | m.vram[row + 1] << 8
    if attributes & FLIP_X:
        planes = mirror(planes)
    low = u64(planes & 0xFF)
    high = u64(planes >> 8)
    palette = m.obp1 if attributes & SECOND_PALETTE else m.obp0
    low_shades = shade_plane(low, high, palette) & 0xFF
    high_shades = shade_plane(low, high, palette >> 1) & 0xFF
    for span in range(max(x, 0) >> 6, (x + 7 >> 6) + 1):
        offset = x - span * 64
        covered = place_pixels(low | high, offset)
        # PyBoy: a sprite that the background hides lets the sprites behind it show.
        if attributes & BEHIND_BACKGROUND:
            covered &= ~m.opaque[span]
        paint(
            m,
            line,
            span,
            covered,
            place_pixels(low_shades, offset),
            place_pixels(high_shades, offset),
        )
