# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/task/resizing.py


# Push the screen onto the stack, or fill that if the machines are fresh.
@wp.func(inline=True)
def observe_resized(thread: int, screens: Address, resized: Resized, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    screen = row_of(screens, i, HEIGHT * WIDTH, 1)
    size = wrapping_mul(resized.lines.size, resized.columns.size)
    stack = row_of(resized.pixels, i, wrapping_mul(resized.depth, size), 1)
    newest = row_of(stack, resized.depth - 1, size, 1)
    if (share.parts == 1) and try_push(stack, resized.depth, screen, resized.lines, resized.columns):
        for level in range(0, wp.where(share.fresh != 0, resized.depth - 1, 0)):
            older = row_of(stack, level, size, 1)
            for at in range(0, size):
                store_u8(older, at, load_u8(newest, at))
    else:
        for at in range(floor_mod(thread, share.parts), size, share.parts):
            grey = resize_pixel(screen, resized.lines, resized.columns, at)
            for level in range(0, resized.depth - 1):
                if share.fresh != 0:
                    store_u8(stack, wrapping_mul(level, size) + at, grey)
                else:
                    store_u8(stack, wrapping_mul(level, size) + at, load_u8(stack, wrapping_mul(level + 1, size) + at))
            store_u8(newest, at, grey)


@wp.func(inline=True)
def try_push(stack: Address, depth: int, screen: Address, lines: Axis, columns: Axis) -> bool:
    return try_shrink(stack, depth, screen, lines.size, lines.starts, lines.weights, lines.taps, columns.size, columns.starts, columns.weights, columns.taps)


@wp.func(inline=True)
def resize_pixel(screen: Address, lines: Axis, columns: Axis, at: int) -> int:
    top = load_i32(lines.starts, floor_div(at, columns.size))
    left = load_i32(columns.starts, floor_mod(at, columns.size))
    total = int(0)
    for down in range(0, lesser(lines.taps, HEIGHT - top)):
        line = row_of(screen, top + down, WIDTH, 1)
        weight = load_u8(lines.weights, (down * HEIGHT) + top)
        for across in range(0, lesser(columns.taps, WIDTH - left)):
            total = total + wrapping_mul(wrapping_mul(weight, load_u8(columns.weights, (across * WIDTH) + left)), load_u8(line, left + across))
    return 255 - floor_div(85 * total, HEIGHT * WIDTH)
