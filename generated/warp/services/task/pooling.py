# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/pooling.py


@wp.func(inline=True)
def remember_pictures(thread: int, machines: Machines, earlier: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    old = row_of(earlier, i, PICTURE_WORDS, 8)
    if share.parts == 1:
        copy_picture(old, machine_at(machines, i), 0, 1)
    else:
        copy_picture(old, machine_at(machines, i), floor_mod(thread, share.parts), share.parts)


@wp.func(inline=True)
def copy_picture(old: Address, m: Machine, part: int, parts: int):
    for at in range(part, PICTURE_WORDS, parts):
        if MODEL_dmg:
            store_u64(old, at, load_u64(in_head(m, AT_picture, confine(at, 864) * 8), 0))
        if MODEL_cgb:
            store_u64(old, at, load_u64(in_head(m, AT_pixels, confine(at, 3025) * 8), 0))


@wp.func(inline=True)
def pool_pictures(thread: int, machines: Machines, earlier: Address, keeps_darker: int, screens: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    screen = row_of(screens, i, WORDS_PER_SCREEN, 8)
    old = row_of(earlier, i, PICTURE_WORDS, 8)
    flip = fill(keeps_darker)
    if share.parts == 1:
        pool_lines(machine_at(machines, i), old, flip, screen, 0, 1)
    else:
        pool_lines(machine_at(machines, i), old, flip, screen, floor_mod(thread, share.parts), share.parts)


@wp.func(inline=True)
def pool_lines(m: Machine, old: Address, flip: wp.uint64, screen: Address, part: int, parts: int):
    for line in range(part, HEIGHT, parts):
        if MODEL_dmg:
            unpack_planes(pooled_planes(m, line, 0, old, flip), line, 0, 8, screen)
            unpack_planes(pooled_planes(m, line, 1, old, flip), line, 1, 8, screen)
            unpack_planes(pooled_planes(m, line, 2, old, flip), line, 2, 4, screen)
        if MODEL_cgb:
            pool_pixels(m, line, old, flip, row_of(screen, line, WORDS_PER_LINE, 8))


if MODEL_dmg:
    @wp.func(inline=True)
    def pooled_planes(m: Machine, line: int, span: int, old: Address, flip: wp.uint64) -> Planes:
        new = planes_of(m, line, span)
        low = load_u64(old, span_index(line, span))
        high = load_u64(old, span_index(line, span) + 1)
        takes_new = choose(high ^ new.high, high, low) ^ flip
        return Planes(choose(takes_new, new.low, low), choose(takes_new, new.high, high))


if MODEL_cgb:
    @wp.func(inline=True)
    def pool_pixels(m: Machine, line: int, old: Address, flip: wp.uint64, shades: Address):
        for word in range(0, WORDS_PER_LINE):
            before = load_u64(old, word_index(line, word)) & (wp.uint64(3) * EACH_BYTE)
            after = load_u64(in_head(m, AT_pixels, confine(word_index(line, word), 3025) * 8), 0) & (wp.uint64(3) * EACH_BYTE)
            was_darker = (((before | (wp.uint64(4) * EACH_BYTE)) - after) >> wp.uint64(2)) & EACH_BYTE
            store_u64(shades, word, choose((was_darker | (was_darker << wp.uint64(1))) ^ flip, after, before))
