# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/colour_screen.py


@wp.func(inline=True)
def word_index(line: int, word: int) -> int:
    return (line * LINE_STRIDE) + word + 1


if MODULE_access or MODULE_machine:
    @wp.func(inline=True)
    def unpack_colour_line(m: Machine, shades: Address, line: int, first: int, step: int):
        for count in range(0, floor_div(WORDS_PER_LINE, step)):
            word = first + wrapping_mul(count, step)
            store_u64(shades, (line * WORDS_PER_LINE) + word, load_u64(in_head(m, AT_pixels, confine(word_index(line, word), 3025) * 8), 0) & (wp.uint64(3) * EACH_BYTE))


if MODULE_access:
    @wp.func(inline=True)
    def unpack_colour_share(m: Machine, shades: Address, part: int, parts: int):
        for line in range(part >> 2, HEIGHT, parts >> 2):
            unpack_colour_line(m, shades, line, part & 3, THREADS_PER_LINE)


if MODULE_access or MODULE_machine:
    @wp.func(inline=False)
    def unpack_colour_screen(m: Machine, shades: Address):
        for line in range(0, HEIGHT):
            unpack_colour_line(m, shades, line, 0, 1)


if MODULE_access:
    # They are stored as they are, with their shades in them.
    @wp.func(inline=True)
    def keep_pixels(m: Machine, shades: Address):
        pass
