"""Pictures of any size."""

from typing import NamedTuple

from gameboy.constants import HEIGHT, WIDTH
from language import Bytes, Ints, builtin, kernel
from services.task.observations import Share


class Axis(NamedTuple):
    """A pixel that starts in the screen's pixel `p` takes `weights[tap, p]` of `p + tap`.

    Its weights add up to the screen's size, and are 0 past its edge.
    """

    size: int
    starts: Ints  # [pixel]
    weights: Bytes
    taps: int


class Resized(NamedTuple):
    """Each pixel is the mean of the area that it covers."""

    pixels: Bytes  # [machine, depth, line, column]
    depth: int
    lines: Axis
    columns: Axis


@kernel
def observe_resized(thread: int, screens: Bytes, resized: Resized, share: Share) -> None:
    """Push the screen onto the stack, or fill that if the machines are fresh."""
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    screen = builtin.row(screens, i, HEIGHT * WIDTH)
    size = resized.lines.size * resized.columns.size
    stack = builtin.row(resized.pixels, i, resized.depth * size)
    newest = builtin.row(stack, resized.depth - 1, size)
    if share.parts == 1 and try_push(stack, resized.depth, screen, resized.lines, resized.columns):
        for level in range(resized.depth - 1 if share.fresh else 0):
            older = builtin.row(stack, level, size)
            for at in range(size):
                older[at] = newest[at]
    else:
        for at in range(thread % share.parts, size, share.parts):
            grey = resize_pixel(screen, resized.lines, resized.columns, at)
            for level in range(resized.depth - 1):
                stack[level * size + at] = grey if share.fresh else stack[(level + 1) * size + at]
            newest[at] = grey


def try_push(stack: Bytes, depth: int, screen: Bytes, lines: Axis, columns: Axis) -> bool:
    return builtin.try_shrink(
        stack,
        depth,
        screen,
        lines.size,
        lines.starts,
        lines.weights,
        lines.taps,
        columns.size,
        columns.starts,
        columns.weights,
        columns.taps,
    )


def resize_pixel(screen: Bytes, lines: Axis, columns: Axis, at: int) -> int:
    top = lines.starts[at // columns.size]
    left = columns.starts[at % columns.size]
    total = 0
    for down in range(min(lines.taps, HEIGHT - top)):
        line = builtin.row(screen, top + down, WIDTH)
        weight = lines.weights[down * HEIGHT + top]
        for across in range(min(columns.taps, WIDTH - left)):
            total += weight * columns.weights[across * WIDTH + left] * line[left + across]
    return 255 - 85 * total // (HEIGHT * WIDTH)
