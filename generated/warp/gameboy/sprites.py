# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/sprites.py


@wp.func(inline=True)
def sprite_height(m: Machine) -> int:
    return wp.where((load_u8(in_head(m, AT_lcdc, 0), 0) & TALL_SPRITES) != 0, 16, 8)


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def sprite_row(m: Machine, sprite: int, line: int) -> int:
        return (line + 16) - load_u8(in_region(m, AT_oam + ((4 * sprite) & 0xFF)), 0)


    @wp.func(inline=True)
    def sprite_x(m: Machine, sprite: int) -> int:
        return load_u8(in_region(m, AT_oam + (((4 * sprite) + 1) & 0xFF)), 0)


    # Call this before asking for sprites.
    @wp.func(inline=True)
    def gather_sprite_tops(m: Machine):
        if ((load_u8(in_head(m, AT_lcdc, 0), 0) & SPRITES_ON) != 0) and (not load_bool(in_head(m, AT_bands_valid, 0), 0)):
            read_sprite_tops(m)


    @wp.func(inline=False)
    def read_sprite_tops(m: Machine):
        bands = int(0)
        for first in range(0, SPRITES, TOPS_PER_WORD):
            tops = wp.uint64(0)
            for slot in range(0, TOPS_PER_WORD):
                y = load_u8(in_region(m, AT_oam + ((4 * (first + slot)) & 0xFF)), 0)
                y = wp.where((first + slot) < SPRITES, y, 0)
                tops = tops | (wp.uint64(y) << wp.uint64((9 * slot) & 63))
                bands = bands | (1 << (((y + 7) >> 3) & 31))
            store_u64(in_head(m, AT_sprite_tops, confine(floor_div(first, TOPS_PER_WORD), 6) * 8), 0, tops)
        store_i32(in_head(m, AT_busy_bands, 0), 0, bands)
        store_bool(in_head(m, AT_bands_valid, 0), 0, True)


    # All that are on any line from `first` up to `end`.
    @wp.func(inline=True)
    def sprites_crossing(m: Machine, first: int, end: int) -> wp.uint64:
        lowest = (first + 17) - sprite_height(m)
        highest = end + 15
        nearby = load_i32(in_head(m, AT_busy_bands, 0), 0) & ((2 << (((highest + 7) >> 3) & 31)) - (1 << (((lowest + 7) >> 3) & 31)))
        sprites_box = WordBox(wp.uint64(0))
        if ((load_u8(in_head(m, AT_lcdc, 0), 0) & SPRITES_ON) != 0) and (nearby != 0):
            for word in range(0, TOP_WORDS):
                tops = load_u64(in_head(m, AT_sprite_tops, confine(word, 6) * 8), 0)
                differ = ((wp.uint64(256 + highest) * EACH_TOP) - tops) ^ ((wp.uint64(255 + lowest) * EACH_TOP) - tops)
                found = ((differ & (EACH_TOP << wp.uint64(8))) * SPARE_BITS_TO_TOP_BYTE) >> wp.uint64(56)
                sprites_box.value = sprites_box.value | (found << wp.uint64((word * TOPS_PER_WORD) & 63))
        return sprites_box.value


    # The first ten in OAM that cross it.
    @wp.func(inline=True)
    def sprites_on_line(m: Machine, line: int) -> wp.uint64:
        gather_sprite_tops(m)
        sprites = sprites_crossing(m, line, line + 1)
        surplus_box = WordBox(wp.uint64(0))
        if count_bits(sprites) > SPRITES_PER_LINE:
            surplus_box.value = sprites
            for _ in range(0, SPRITES_PER_LINE):
                surplus_box.value = surplus_box.value & (surplus_box.value - wp.uint64(1))
        return sprites ^ surplus_box.value


    @wp.func(inline=False)
    def sprite_delay(m: Machine, line: int) -> int:
        sprites = sprites_on_line(m, line)
        if not (sprites != wp.uint64(0)):
            return 0
        delay_box = IntBox(0)
        seen_early_box = WordBox(wp.uint64(0))
        seen_late_box = WordBox(wp.uint64(0))
        while sprites != wp.uint64(0):
            x = sprite_x(m, lowest_bit(sprites))
            sprites = sprites & (sprites - wp.uint64(1))
            if x < PAST_RIGHT_EDGE:
                place = (x + load_u8(in_head(m, AT_scx, 0), 0)) & 7
                bit = wp.uint64(1) << wp.uint64(((place * 21) + (x >> 3)) & 63)
                is_new = ((wp.where(place < 3, seen_early_box.value, seen_late_box.value)) & bit) == wp.uint64(0)
                delay_box.value = delay_box.value + (6 + (wp.where(is_new, greater(5 - place, 0), 0)))
                seen_early_box.value = seen_early_box.value | (wp.where(place < 3, bit, wp.uint64(0)))
                seen_late_box.value = seen_late_box.value | (wp.where((3 <= place) and (place < 5), bit, wp.uint64(0)))
        return wp.where(delay_box.value != 0, greater(delay_box.value - 7, 0), -4)
