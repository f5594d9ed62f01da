# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/screen.py


if MODEL_dmg:
    @wp.func(inline=True)
    def planes_of(m: Machine, line: int, span: int) -> Planes:
        return Planes(load_u64(in_head(m, AT_picture, confine(span_index(line, span), 864) * 8), 0), load_u64(in_head(m, AT_picture, confine(span_index(line, span) + 1, 864) * 8), 0))


if MODEL_dmg and (MODULE_access or MODULE_machine or MODULE_task):
    @wp.func(inline=True)
    def shades_of(planes: Planes, word: int) -> wp.uint64:
        return (spread(planes.low, word) >> wp.uint64(7)) | (spread(planes.high, word) >> wp.uint64(6))


if MODULE_access:
    # One GPU thread's work: every fourth word of some lines. Four threads fill a sector.
    @wp.func(inline=True)
    def unpack_share(m: Machine, screen: Address, part: int, parts: int):
        if MODEL_dmg:
            word = part & 3
            for line in range(part >> 2, HEIGHT, parts >> 2):
                left = planes_of(m, line, 0)
                middle = planes_of(m, line, 1)
                right = planes_of(m, line, 2)
                words = row_of(screen, line, WORDS_PER_LINE, 8)
                store_u64(words, word, shades_of(left, word))
                store_u64(words, word + 4, shades_of(left, word + 4))
                store_u64(words, word + 8, shades_of(middle, word))
                store_u64(words, word + 12, shades_of(middle, word + 4))
                store_u64(words, word + 16, shades_of(right, word))
        if MODEL_cgb:
            unpack_colour_share(m, screen, part, parts)


if MODEL_dmg and (MODULE_access or MODULE_machine or MODULE_task):
    @wp.func(inline=True)
    def unpack_planes(planes: Planes, line: int, span: int, words: int, screen: Address):
        first = (line * WORDS_PER_LINE) + (span * 8)
        if not try_spread(screen, first, words, planes.low, planes.high):
            for word in range(0, words):
                store_u64(screen, first + word, shades_of(planes, word))


if MODULE_access or MODULE_machine:
    @wp.func(inline=False)
    def unpack_screen(m: Machine, screen: Address):
        if MODEL_dmg:
            for line in range(0, HEIGHT):
                unpack_planes(planes_of(m, line, 0), line, 0, 8, screen)
                unpack_planes(planes_of(m, line, 1), line, 1, 8, screen)
                unpack_planes(planes_of(m, line, 2), line, 2, 4, screen)
        if MODEL_cgb:
            unpack_colour_screen(m, screen)


if MODEL_dmg and MODULE_access:
    # The low bits of eight pixels, as a plane's `word`th byte from the top.
    @wp.func(inline=True)
    def plane_byte(pixels: wp.uint64, word: int) -> wp.uint64:
        return (((pixels & wp.uint64(0x0101010101010101)) * wp.uint64(0x8040201008040201)) >> wp.uint64(56)) << wp.uint64((56 - (8 * word)) & 63)


if MODULE_access:
    # The other way, into a `picture` of zeros.
    @wp.func(inline=True)
    def pack_screen(m: Machine, screen: Address):
        if MODEL_dmg:
            for index in range(0, WORDS_PER_SCREEN):
                word = floor_mod(index, WORDS_PER_LINE)
                planes = span_index(floor_div(index, WORDS_PER_LINE), word >> 3)
                store_u64(in_head(m, AT_picture, confine(planes, 864) * 8), 0, load_u64(in_head(m, AT_picture, confine(planes, 864) * 8), 0) | plane_byte(load_u64(screen, index), word & 7))
                store_u64(in_head(m, AT_picture, confine(planes + 1, 864) * 8), 0, load_u64(in_head(m, AT_picture, confine(planes + 1, 864) * 8), 0) | plane_byte(load_u64(screen, index) >> wp.uint64(1), word & 7))
        if MODEL_cgb:
            keep_pixels(m, screen)


if MODEL_cgb:
    @wp.func(inline=True)
    def unpack_colour_line(m: Machine, shades: Address, line: int, first: int, step: int):
        for count in range(0, floor_div(WORDS_PER_LINE, step)):
            word = first + wrapping_mul(count, step)
            store_u64(shades, (line * WORDS_PER_LINE) + word, load_u64(in_head(m, AT_pixels, confine(word_index(line, word), 3025) * 8), 0) & (wp.uint64(3) * EACH_BYTE))


if MODEL_cgb and MODULE_access:
    @wp.func(inline=True)
    def unpack_colour_share(m: Machine, shades: Address, part: int, parts: int):
        for line in range(part >> 2, HEIGHT, parts >> 2):
            unpack_colour_line(m, shades, line, part & 3, THREADS_PER_LINE)


if MODEL_cgb:
    @wp.func(inline=False)
    def unpack_colour_screen(m: Machine, shades: Address):
        for line in range(0, HEIGHT):
            unpack_colour_line(m, shades, line, 0, 1)


if MODEL_cgb and MODULE_access:
    # They are stored as they are, with their shades in them.
    @wp.func(inline=True)
    def keep_pixels(m: Machine, shades: Address):
        pass
