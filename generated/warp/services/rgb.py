# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/rgb.py


if MODULE_access or MODULE_task:
    @wp.func(inline=True)
    def eight_to_show(m: Machine, screen: Address, line: int, word: int) -> wp.uint64:
        if MODEL_dmg:
            return load_u64(screen, (line * WORDS_PER_LINE) + word)
        if MODEL_cgb:
            return load_u64(in_head(m, AT_pixels, confine(word_index(line, word), 3025) * 8), 0)


    # Red is lowest.
    @wp.func(inline=True)
    def rgb_of(m: Machine, line: int, pixels: wp.uint64, place: int) -> int:
        pixel = int((pixels >> wp.uint64((8 * place) & 63)) & wp.uint64(0xFF))
        if MODEL_dmg:
            return wrapping_mul((GREYS >> ((8 * pixel) & 31)) & 0xFF, 0x010101)
        if MODEL_cgb:
            colour = colour_of(m, line, pixel)
            if not ((colour & FULL_RANGE) != 0):
                return spaced_channels(colour)
            rgb = int(0)
            for channel in range(0, 3):
                rgb = rgb | (floor_div((((colour >> ((5 * channel) & 31)) & 0x1F) * 255) + 15, 31) << ((8 * channel) & 31))
            return rgb


if MODEL_cgb:
    @wp.func(inline=True)
    def spaced_channels(colour: int) -> int:
        return ((colour & 0x1F) << 3) | ((colour & 0x3E0) << 6) | ((colour & 0x7C00) << 9)


if MODULE_access or MODULE_task:
    # Of the four pixels that make one of a picture of half the size, rounded to the nearest.
    @wp.func(inline=True)
    def mean_rgb(m: Machine, screen: Address, line: int, word: int, place: int) -> int:
        outer = int(0x020002)
        green = int(0x000200)
        for part in range(0, 4):
            whole_line = (2 * line) + (part >> 1)
            pixels = eight_to_show(m, screen, whole_line, (2 * word) + (place >> 2))
            rgb = rgb_of(m, whole_line, pixels, (2 * (place & 3)) + (part & 1))
            outer = outer + (rgb & RED_AND_BLUE)
            green = green + (rgb & ~RED_AND_BLUE)
        return ((outer >> 2) & RED_AND_BLUE) | ((green >> 2) & 0x00FF00)


    @wp.func(inline=True)
    def rgb_pair(m: Machine, screen: Address, is_half: bool, line: int, word: int, pair: int) -> wp.uint64:
        if is_half:
            left = mean_rgb(m, screen, line, word, 2 * pair)
            return wp.uint64(left) | (wp.uint64(mean_rgb(m, screen, line, word, (2 * pair) + 1)) << wp.uint64(24))
        pixels = eight_to_show(m, screen, line, word)
        return wp.uint64(rgb_of(m, line, pixels, 2 * pair)) | (wp.uint64(rgb_of(m, line, pixels, (2 * pair) + 1)) << wp.uint64(24))


    if MODEL_dmg:
        # These words of the picture. Three of them hold eight pixels, and both are multiples of 3.
        @wp.func(inline=True)
        def write_rgb(picture: Address, m: Machine, screen: Address, is_half: bool, first: int, end: int):
            for eight in range(floor_div(first, 3), floor_div(end, 3)):
                line = floor_div(wp.where(is_half, 2 * eight, eight), WORDS_PER_LINE)
                word = eight - wrapping_mul(line, wp.where(is_half, WORDS_PER_LINE >> 1, WORDS_PER_LINE))
                before = rgb_pair(m, screen, is_half, line, word, 0)
                for third in range(0, 3):
                    pair = rgb_pair(m, screen, is_half, line, word, third + 1)
                    store_u64(picture, (3 * eight) + third, (before >> wp.uint64((16 * third) & 63)) | (pair << wp.uint64((48 - (16 * third)) & 63)))
                    before = pair


    if MODEL_cgb:
        # These words of the picture. Three of them hold eight pixels, and both are multiples of 3.
        @wp.func
        def write_rgb(picture: Address, m: Machine, screen: Address, is_half: bool, first: int, end: int):
            for eight in range(floor_div(first, 3), floor_div(end, 3)):
                line = floor_div(wp.where(is_half, 2 * eight, eight), WORDS_PER_LINE)
                word = eight - wrapping_mul(line, wp.where(is_half, WORDS_PER_LINE >> 1, WORDS_PER_LINE))
                before = rgb_pair(m, screen, is_half, line, word, 0)
                for third in range(0, 3):
                    pair = rgb_pair(m, screen, is_half, line, word, third + 1)
                    store_u64(picture, (3 * eight) + third, (before >> wp.uint64((16 * third) & 63)) | (pair << wp.uint64((48 - (16 * third)) & 63)))
                    before = pair
