"""Which sprites a line has, and how long they hold up mode 3. A set of sprites is 40 bits."""

from gameboy.constants import SPRITES_ON, TALL_SPRITES
from gbx_state import Machine
from language import builtin, outline, u64

SPRITES = 40
SPRITES_PER_LINE = 10
LONGEST_SPRITE_DELAY = SPRITES_PER_LINE * 11 - 7
PAST_RIGHT_EDGE = 168

# In `sprite_tops` each Y has a spare bit above it, so one subtraction compares all in a word.
TOPS_PER_WORD = 7
TOP_WORDS = (SPRITES + TOPS_PER_WORD - 1) // TOPS_PER_WORD
EACH_TOP = u64(0x0040201008040201)
SPARE_BITS_TO_TOP_BYTE = u64(0x0001010101010101)


def sprite_height(m: Machine) -> int:
    return 16 if m.lcdc & TALL_SPRITES else 8


def sprite_row(m: Machine, sprite: int, line: int) -> int:
    return line + 16 - m.oam[4 * sprite]


def sprite_x(m: Machine, sprite: int) -> int:
    return m.oam[4 * sprite + 1]


def gather_sprite_tops(m: Machine) -> None:
    """Call this before asking for sprites."""
    if m.lcdc & SPRITES_ON and not m.bands_valid:
        read_sprite_tops(m)


@outline
def read_sprite_tops(m: Machine) -> None:
    bands = 0
    for first in range(0, SPRITES, TOPS_PER_WORD):
        tops = u64(0)
        for slot in range(TOPS_PER_WORD):
            y = m.oam[4 * (first + slot)]
            y = y if first + slot < SPRITES else 0
            tops |= u64(y) << 9 * slot
            bands |= 1 << (y + 7 >> 3)
        m.sprite_tops[first // TOPS_PER_WORD] = tops
    m.busy_bands = bands
    m.bands_valid = True


def sprites_crossing(m: Machine, first: int, end: int) -> u64:
    """All that are on any line from `first` up to `end`."""
    lowest = first + 17 - sprite_height(m)
    highest = end + 15
    nearby = m.busy_bands & (2 << (highest + 7 >> 3)) - (1 << (lowest + 7 >> 3))
    sprites = u64(0)
    if m.lcdc & SPRITES_ON and nearby:
        for word in range(TOP_WORDS):
            tops = m.sprite_tops[word]
            # A spare bit stays set if its Y is no greater than what it is taken from.
            differ = u64(256 + highest) * EACH_TOP - tops ^ u64(255 + lowest) * EACH_TOP - tops
            found = (differ & EACH_TOP << 8) * SPARE_BITS_TO_TOP_BYTE >> 56
            sprites |= found << word * TOPS_PER_WORD
    return sprites


def sprites_on_line(m: Machine, line: int) -> u64:
    """The first ten in OAM that cross it."""
    gather_sprite_tops(m)
    sprites = sprites_crossing(m, line, line + 1)
    surplus = u64(0)
    if builtin.count_bits(sprites) > SPRITES_PER_LINE:
        surplus = sprites
        for _ in range(SPRITES_PER_LINE):
            surplus &= surplus - 1
    return sprites ^ surplus


@outline
def sprite_delay(m: Machine, line: int) -> int:
    # PyBoy: each sprite costs 6 cycles, each distinct X up to 5 more by its place in a tile, and 7
    # cycles are free. Sprites that are all off the right edge make the line 4 cycles shorter.
    sprites = sprites_on_line(m, line)
    if not sprites:
        return 0
    delay = 0
    # The Xs that have cost more, as a bit for each tile: 21 for each place in one.
    seen_early = u64(0)
    seen_late = u64(0)
    while sprites:
        x = sprite_x(m, builtin.lowest_bit(sprites))
        sprites &= sprites - 1
        if x < PAST_RIGHT_EDGE:
            place = x + m.scx & 7
            bit = u64(1) << place * 21 + (x >> 3)
            is_new = (seen_early if place < 3 else seen_late) & bit == 0
            delay += 6 + (max(5 - place, 0) if is_new else 0)
            seen_early |= bit if place < 3 else 0
            seen_late |= bit if 3 <= place < 5 else 0
    return max(delay - 7, 0) if delay else -4
