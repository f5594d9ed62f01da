"""Which sprites a line has, and how long they hold up mode 3. A set of sprites is 40 bits."""

from gbx_state import Machine
from machine.constants import SPRITES_ON, TALL_SPRITES
from machine.language import builtin, inline, outline, u64

SPRITES = 40
SPRITES_PER_LINE = 10
LONGEST_SPRITE_DELAY = SPRITES_PER_LINE * 11 - 7
PAST_RIGHT_EDGE = 168


@inline
def sprite_height(m: Machine) -> int:
    return 16 if m.lcdc & TALL_SPRITES else 8


@inline
def sprite_row(m: Machine, sprite: int, line: int) -> int:
    return line + 16 - m.oam[4 * sprite]


@inline
def sprite_x(m: Machine, sprite: int) -> int:
    return m.oam[4 * sprite + 1]


@inline
def sort_sprites_into_bands(m: Machine) -> None:
    for band in range(32):
        m.sprite_bands[band] = 0
    for sprite in range(SPRITES):
        m.sprite_bands[m.oam[4 * sprite] >> 3] |= u64(1) << sprite
    m.bands_valid = True


@inline
def sprites_on_line(m: Machine, line: int) -> u64:
    """The first ten in OAM that cross it."""
    chosen = u64(0)
    if not m.lcdc & SPRITES_ON:
        return chosen
    if not m.bands_valid:
        sort_sprites_into_bands(m)
    band = line >> 3
    nearby = m.sprite_bands[band] | m.sprite_bands[band + 1] | m.sprite_bands[band + 2]
    count = 0
    while nearby and count < SPRITES_PER_LINE:
        sprite = builtin.lowest_bit(nearby)
        nearby &= nearby - 1
        if 0 <= sprite_row(m, sprite, line) < sprite_height(m):
            chosen |= u64(1) << sprite
            count += 1
    return chosen


@inline
def any_sprite_at(m: Machine, sprites: u64, x: int) -> bool:
    while sprites:
        if sprite_x(m, builtin.lowest_bit(sprites)) == x:
            return True
        sprites &= sprites - 1
    return False


@outline
def sprite_delay(m: Machine, line: int) -> int:
    # PyBoy: each sprite costs 6 cycles, each distinct X up to 5 more by its place in a tile, and 7
    # cycles are free. Sprites that are all off the right edge make the line 4 cycles shorter.
    sprites = sprites_on_line(m, line)
    if not sprites:
        return 0
    delay = 0
    while sprites:
        x = sprite_x(m, builtin.lowest_bit(sprites))
        sprites &= sprites - 1
        if x < PAST_RIGHT_EDGE:
            delay += 6
            if not any_sprite_at(m, sprites, x):
                delay += max(5 - (x + m.scx & 7), 0)
    return max(delay - 7, 0) if delay else -4
