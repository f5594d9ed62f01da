# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- gameboy/colour/palettes.py


@wp.func(inline=True)
def colour_in(palette: wp.uint64, number: int) -> wp.uint64:
    return (palette >> wp.uint64((16 * number) & 63)) & wp.uint64(0xFFFF)


if MODULE_access or MODULE_solo or MODULE_task:
    @wp.func(inline=True)
    def colour_of(m: Machine, line: int, pixel: int) -> int:
        palette = load_u64(in_head(m, AT_shown_palettes, confine((load_u8(in_region(m, AT_palette_lines + confine(line, 144)), 0) * PALETTES) + (pixel >> 4), 2304) * 8), 0)
        return int(colour_in(palette, (pixel >> 2) & 3))


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def palette_in_use(m: Machine, palette: int) -> wp.uint64:
        if not load_bool(in_head(m, AT_monochrome, 0), 0):
            return load_u64(in_head(m, AT_palettes, (palette & 15) * 8), 0) & ~(wp.uint64(0x8000) * EACH_COLOUR)
        if (palette & 7) > 1:
            return WHITE
        fixed_box = WordBox(FIXED_SPRITES)
        shades_box = IntBox(wp.where((palette & 1) != 0, load_u8(in_head(m, AT_obp1, 0), 0), load_u8(in_head(m, AT_obp0, 0), 0)))
        if palette < FIRST_SPRITE_PALETTE:
            fixed_box.value = FIXED_BACKGROUND
            shades_box.value = wp.where(palette == SOLID_PALETTE, (load_u8(in_head(m, AT_bgp, 0), 0) & 3) * 0x55, load_u8(in_head(m, AT_bgp, 0), 0))
        colours = wp.uint64(0)
        for number in range(0, 4):
            colours = colours | (colour_in(fixed_box.value, (shades_box.value >> ((2 * number) & 31)) & 3) << wp.uint64((16 * number) & 63))
        return colours


    # Weighted as for television.
    @wp.func(inline=True)
    def shades_by_brightness(palette: wp.uint64) -> wp.uint64:
        brightness = ((palette & EACH_CHANNEL) * wp.uint64(77)) + (((palette >> wp.uint64(5)) & EACH_CHANNEL) * wp.uint64(150))
        return (~(brightness + (((palette >> wp.uint64(10)) & EACH_CHANNEL) * wp.uint64(29))) >> wp.uint64(11)) & (wp.uint64(3) * EACH_COLOUR)


    # Colour 0's pixel, and above it the bits that the low plane flips, the high, and both.
    @wp.func(inline=True)
    def inks_of(palette: int, colours: wp.uint64) -> wp.uint64:
        pixels = shades_by_brightness(colours) | wp.uint64(0x000C000800040000) | ((wp.uint64(palette) * EACH_COLOUR) << wp.uint64(4))
        pixels = pixels ^ ((pixels << wp.uint64(16)) & wp.uint64(0xFFFF0000FFFF0000))
        pixels = pixels ^ (pixels << wp.uint64(32))
        pixels = (pixels | (pixels >> wp.uint64(8))) & wp.uint64(0x0000FFFF0000FFFF)
        return (pixels | (pixels >> wp.uint64(16))) & wp.uint64(0xFFFFFFFF)


    # For these lines, and in `inks`. Lines share the palettes of the one above where they can.
    @wp.func(inline=False)
    def keep_palettes(m: Machine, first: int, end: int):
        owner_box = IntBox(wp.where(first != 0, load_u8(in_region(m, AT_palette_lines + confine(first - 1, 144)), 0), 0))
        differences = wp.uint64(first == 0)
        for palette in range(0, wp.where(first != 0, PALETTES, 0)):
            differences = differences | (palette_in_use(m, palette) ^ load_u64(in_head(m, AT_shown_palettes, confine((owner_box.value * PALETTES) + palette, 2304) * 8), 0))
        if differences != wp.uint64(0):
            owner_box.value = first
            for palette in range(0, PALETTES):
                colours = palette_in_use(m, palette)
                store_u64(in_head(m, AT_shown_palettes, confine((owner_box.value * PALETTES) + palette, 2304) * 8), 0, colours)
                store_u64(in_head(m, AT_inks, (palette & 15) * 8), 0, inks_of(palette, colours))
        share_palettes(m, owner_box.value, first, end)


if MODULE_machine:
    @wp.func(inline=True)
    def keep_blank_palettes(m: Machine):
        for palette in range(0, PALETTES):
            store_u64(in_head(m, AT_shown_palettes, confine(palette, 2304) * 8), 0, colour_in(FIXED_BACKGROUND, load_u8(in_head(m, AT_blank_shade, 0), 0)) * EACH_COLOUR)
        share_palettes(m, 0, 0, HEIGHT)


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def share_palettes(m: Machine, owner: int, first: int, end: int):
        for line in range(first, end):
            if (load_u8(in_region(m, AT_palette_lines + confine(line, 144)), 0) == line) and (line != owner):
                for palette in range(0, PALETTES):
                    store_u64(in_head(m, AT_shown_palettes, confine((line * PALETTES) + palette, 2304) * 8), 0, WHITE)
            store_u8(in_region(m, AT_palette_lines + confine(line, 144)), 0, owner)
