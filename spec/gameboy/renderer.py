"""Draws lines into `picture`, 64 pixels at a time, and as late as it can.

Pixels stay in two bit planes, as they are in VRAM, so that scrolling is a shift and palettes and
priority are bitwise logic. A span is 64 pixels, with the leftmost in the top bit.
All the lines that are due show the same registers and memory, so they are drawn as one run: a row
of tiles at a time, and then a sprite at a time.
"""

from gameboy.constants import (
    BACKGROUND_MAP,
    BACKGROUND_ON,
    HEIGHT,
    UNSIGNED_TILES,
    WIDTH,
    WINDOW_MAP,
    WINDOW_ON,
)
from gameboy.sprites import (
    SPRITES_PER_LINE,
    gather_sprite_tops,
    sprite_height,
    sprite_row,
    sprite_x,
    sprites_crossing,
)
from gbx_state import Machine
from language import builtin, outline, outline_on_gpu, u64

SPANS = 3
BACKGROUND = 0
WINDOW = 1
SHOWS_PICTURE = 4  # in `blank_shade`
ALL_PIXELS = u64(0xFFFFFFFFFFFFFFFF)
EACH_BYTE = u64(0x0101010101010101)
TILE_BYTES = 16
MOST_TILES = WIDTH // 8 + 1  # that a scrolled line touches

# A sprite's attributes.
BEHIND_BACKGROUND = 0x80
FLIP_Y = 0x40
FLIP_X = 0x20
SECOND_PALETTE = 0x10


def span_index(line: int, span: int) -> int:
    """Where a span's low plane is in `picture`. Its high plane follows."""
    return (line * SPANS + span) * 2


def fill(bit: int) -> u64:
    return u64(0) - u64(bit & 1)


def choose(mask: u64, where_set: u64, where_clear: u64) -> u64:
    return where_clear ^ (where_clear ^ where_set) & mask


def spread(plane: u64, word: int) -> u64:
    """The eight pixels of a plane's `word`th byte from the top, each in the top bit of a byte."""
    return (plane >> 56 - 8 * word & 0xFF) * 0x8040201008040201 & 0x8080808080808080


def shade_plane(low: u64, high: u64, palette: int) -> u64:
    """The low plane of these colours' shades. For the high plane, pass `palette >> 1`."""
    lighter = choose(low, fill(palette >> 2), fill(palette))
    darker = choose(low, fill(palette >> 6), fill(palette >> 4))
    return choose(high, darker, lighter)


def begin_picture(m: Machine) -> None:
    m.lines_due = 0
    m.lines_drawn = 0
    m.window_line = 0
    m.window_top = 0 if m.window_reached else 0xFF


def catch_up_picture(m: Machine) -> None:
    """Call this before changing anything that the lines that are due would show."""
    if m.drawing and m.lines_drawn < m.lines_due:
        draw_due_lines(m)


@outline
def draw_due_lines(m: Machine) -> None:
    """Each pass is a call of its own, so that a GPU needs the registers of only one."""
    gather_sprite_tops(m)
    fill_lines(m, m.lines_drawn, layers_first(m), m.bgp)
    draw_layer(m, BACKGROUND)
    if window_first(m) < due_end(m):
        draw_layer(m, WINDOW)
    draw_sprites(m)
    m.window_line += due_end(m) - window_first(m)
    m.lines_drawn = m.lines_due


def due_end(m: Machine) -> int:
    return min(m.lines_due, HEIGHT)


def window_first(m: Machine) -> int:
    """The first due line that has the window, or else the end of them."""
    has_window = m.lcdc & WINDOW_ON != 0 and m.wx - 7 < WIDTH
    return min(max(m.window_top if has_window else HEIGHT, m.lines_drawn), due_end(m))


def layers_first(m: Machine) -> int:
    # PyBoy: LCDC bit 0 blanks only lines without the window, and then also hides the sprites that
    # are behind the background.
    return m.lines_drawn if m.lcdc & BACKGROUND_ON else window_first(m)


def fill_lines(m: Machine, first: int, end: int, shade: int) -> None:
    for place in range(first * SPANS, end * SPANS):
        m.picture[2 * place] = fill(shade)
        m.picture[2 * place + 1] = fill(shade >> 1)


def finish_picture(m: Machine) -> None:
    catch_up_picture(m)
    # PyBoy: an LCD that is off, or in its first frame, shows BGP's colour 0.
    if m.blank_shade != SHOWS_PICTURE and not m.stopped:
        fill_lines(m, 0, HEIGHT, m.blank_shade)


def layer_x(m: Machine, is_window: bool) -> int:
    """The point of its tile map that is at the screen's left edge."""
    return 7 - m.wx if is_window else m.scx


def layer_y(m: Machine, is_window: bool, line: int) -> int:
    return line + (m.window_line - window_first(m) if is_window else m.scy)


def map_row(m: Machine, is_window: bool, y: int) -> int:
    """Where its 32 tile numbers are in VRAM."""
    second_map = m.lcdc & (WINDOW_MAP if is_window else BACKGROUND_MAP)
    return (0x1C00 if second_map else 0x1800) + (y >> 3 & 31) * 32


def tile_number_flip(m: Machine) -> int:
    """Flipping the top bit puts signed tile numbers in order, from 8800 up."""
    return 0 if m.lcdc & UNSIGNED_TILES else 0x80


def tile_in_order(number: int, flip: int) -> int:
    """Which of VRAM's tiles a map's entry names."""
    return (number ^ flip) + flip


@outline
def draw_layer(m: Machine, layer: int) -> None:
    is_window = layer == WINDOW
    line = window_first(m) if is_window else layers_first(m)
    end = due_end(m) if is_window or m.wx > 7 else window_first(m)
    x = layer_x(m, is_window)
    y = layer_y(m, is_window, line)
    while line < end:
        first_row = y & 7
        end_row = min(first_row + end - line, 8)
        for span in range(SPANS):
            if x + span * 64 + 64 > 0:
                entry = map_row(m, is_window, y) + ((x >> 3) + 8 * span & 31)
                fetch_tiles(m, entry, span, first_row, end_row)
        paint_rows(m, line - first_row, first_row, end_row, x)
        line += end_row - first_row
        y += end_row - first_row


def tiles_in(span: int) -> int:
    return min(MOST_TILES - 8 * span, 8)


def fetch_tiles(m: Machine, entry: int, span: int, first_row: int, end_row: int) -> None:
    """Into `tile_rows`, from this entry of a map on."""
    count = tiles_in(span)
    flip = tile_number_flip(m)
    numbers = u64(0)
    for tile in range(8):
        if tile < count:
            numbers |= u64(m.vram[entry & ~31 | entry + tile & 31]) << 56 - 8 * tile
    numbers ^= u64(flip) * EACH_BYTE
    for byte in range(2 * first_row, 2 * end_row):
        plane = u64(0)
        for tile in range(8):
            if tile < count:
                start = (int(numbers >> 56 - 8 * tile & 0xFF) + flip) * TILE_BYTES
                plane |= u64(m.vram[start + byte]) << 56 - 8 * tile
        m.tile_rows[span * TILE_BYTES + byte] = plane


def scrolled(m: Machine, span: int, row: int, plane: int, x: int) -> u64:
    word = span * TILE_BYTES + (row & 7) * 2 + plane
    beyond = m.tile_rows[word + TILE_BYTES] >> 1 >> 63 - (x & 7) if span < SPANS - 1 else u64(0)
    return m.tile_rows[word] << (x & 7) | beyond


def first_place(line: int) -> int:
    """Counting spans from the picture's start. A compiler can see that it needs no check."""
    return min(line & 0xFF, HEIGHT - 1) * SPANS


def paint_rows(m: Machine, top: int, first_row: int, end_row: int, x: int) -> None:
    palette = m.bgp
    for span in range(SPANS):
        left = -x - span * 64
        for row in range(first_row if left < 64 else end_row, end_row):
            low = scrolled(m, span, row, 0, x)
            high = scrolled(m, span, row, 1, x)
            paint_span(m, first_place(top + row) + span, left, low, high, palette)


@outline_on_gpu
def paint_span(m: Machine, place: int, left: int, low: u64, high: u64, palette: int) -> None:
    """Inlined, the palette's masks would hold 16 of a GPU's registers throughout the layer."""
    low_shades = shade_plane(low, high, palette)
    high_shades = shade_plane(low, high, palette >> 1)
    if left > 0:
        paint(m, place, ALL_PIXELS >> left, low_shades, high_shades)
    else:
        m.picture[2 * place] = low_shades
        m.picture[2 * place + 1] = high_shades


def paint(m: Machine, place: int, covered: u64, low: u64, high: u64) -> None:
    old_low = m.picture[2 * place]
    old_high = m.picture[2 * place + 1]
    m.picture[2 * place] = choose(covered, low, old_low)
    m.picture[2 * place + 1] = choose(covered, high, old_high)


def opaque_in_layer(m: Machine, is_window: bool, line: int, x: int) -> int:
    """Of the eight pixels from `x` on, those that are not colour 0."""
    y = layer_y(m, is_window, line)
    point = x + layer_x(m, is_window)
    flip = tile_number_flip(m)
    pixels = 0
    for column in range(2):
        number = m.vram[map_row(m, is_window, y) + ((point >> 3) + column & 31)]
        start = tile_in_order(number, flip) * TILE_BYTES + 2 * (y & 7)
        pixels = pixels << 8 | m.vram[start] | m.vram[start + 1]
    return pixels >> 8 - (point & 7) & 0xFF


@outline
def hiding_pixels(m: Machine, line: int, x: int) -> int:
    """Of the eight from `x` on, those that hide a sprite that is behind the background."""
    if line < layers_first(m):
        return 0xFF
    pixels = opaque_in_layer(m, False, line, x)
    if line >= window_first(m):
        in_window = 0xFF >> min(max(m.wx - 7 - x, 0), 8)
        pixels = pixels & ~in_window | opaque_in_layer(m, True, line, x) & in_window
    return pixels


@outline
def draw_sprites(m: Machine) -> None:
    sprites = sprites_crossing(m, m.lines_drawn, due_end(m))
    is_crowded = builtin.count_bits(sprites) > SPRITES_PER_LINE
    while sprites:
        sprite = rearmost_sprite(m, sprites)
        sprites ^= u64(1) << sprite
        if 0 < sprite_x(m, sprite) < WIDTH + 8:
            draw_sprite(m, sprite, rows_shown(m, sprite, is_crowded))


def rearmost_sprite(m: Machine, sprites: u64) -> int:
    """The one furthest right, and of those the last in OAM."""
    rank = 0
    while sprites:
        sprite = builtin.lowest_bit(sprites)
        sprites &= sprites - 1
        rank = max(rank, sprite_x(m, sprite) << 8 | sprite)
    return rank & 0xFF


def mirror(bits: int) -> int:
    """Reverse each of two bytes."""
    bits = bits >> 4 & 0x0F0F | (bits & 0x0F0F) << 4
    bits = bits >> 2 & 0x3333 | (bits & 0x3333) << 2
    return bits >> 1 & 0x5555 | (bits & 0x5555) << 1


@outline
def is_crowded_out(m: Machine, sprite: int, first: int, end: int) -> bool:
    earlier = sprites_crossing(m, first, end) & (u64(1) << sprite) - 1
    return builtin.count_bits(earlier) >= SPRITES_PER_LINE


def rows_shown(m: Machine, sprite: int, is_crowded: bool) -> int:
    """A bit for each of its rows that is on a due line, and among that line's ten."""
    top = -sprite_row(m, sprite, 0)
    first = max(m.lines_drawn, top)
    end = min(due_end(m), top + sprite_height(m))
    rows = (1 << end - top) - (1 << first - top)
    if is_crowded and sprite >= SPRITES_PER_LINE and is_crowded_out(m, sprite, first, end):
        for line in range(first, end):
            rows ^= is_crowded_out(m, sprite, line, line + 1) << line - top
    return rows


def place_pixels(pixels: int, x: int) -> u64:
    """Put eight pixels at `x` in a span. What sticks out comes round to its left edge."""
    return u64(pixels) << 56 - x | u64(pixels) >> x - 56


def solid_row(shade: int) -> int:
    return ((shade & 3) * 0x81 & 0x101) * 0xFF


def shade_row(planes: int, palette: int) -> int:
    """Of a sprite, whose colour 0 is never seen."""
    low = (planes & 0xFF) * 0x101
    high = (planes >> 8) * 0x101
    darker = solid_row(palette >> 6) & low | solid_row(palette >> 4) & ~low
    return darker & high | solid_row(palette >> 2) & ~high


def sprite_tile(m: Machine, sprite: int) -> int:
    return m.oam[4 * sprite + 2] & (0xFE if sprite_height(m) == 16 else 0xFF)


def draw_sprite(m: Machine, sprite: int, rows: int) -> None:
    x = sprite_x(m, sprite) - 8
    attributes = m.oam[4 * sprite + 3]
    height = sprite_height(m)
    tile = sprite_tile(m, sprite)
    flip = height - 1 if attributes & FLIP_Y else 0
    palette = m.obp1 if attributes & SECOND_PALETTE else m.obp0
    top = -sprite_row(m, sprite, 0)
    while rows:
        row = builtin.lowest_bit(u64(rows))
        rows &= rows - 1
        start = tile * TILE_BYTES + (row ^ flip) * 2
        planes = m.vram[start] | m.vram[start + 1] << 8
        if attributes & FLIP_X:
            planes = mirror(planes)
        opaque = (planes | planes >> 8) & 0xFF
        # PyBoy: a sprite that the background hides lets the sprites behind it show.
        if attributes & BEHIND_BACKGROUND:
            opaque &= ~hiding_pixels(m, top + row, x)
        shown = place_pixels(opaque, x)
        planes = shade_row(planes, palette)
        low = place_pixels(planes & 0xFF, x)
        high = place_pixels(planes >> 8, x)
        for side in range(2):
            covered = shown & (ALL_PIXELS >> x ^ fill(side))
            if covered and x + side * 8 >= 0:
                paint(m, (top + row) * SPANS + (x >> 6) + side, covered, low, high)
