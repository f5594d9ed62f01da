"""The lighter or the darker of a step's last two frames, mixed before they are unpacked."""

from gameboy.colour.renderer import LINE_STRIDE, WORDS_PER_LINE, word_index
from gameboy.constants import HEIGHT
from gameboy.renderer import EACH_BYTE, SPANS, choose, fill, span_index
from gbx_state import CGB, Machine
from language import Machines, Words, builtin, kernel, u64
from services.screen import WORDS_PER_SCREEN, Planes, planes_of, unpack_planes
from services.task.observations import Share

PICTURE_WORDS = HEIGHT * LINE_STRIDE + 1 if CGB else HEIGHT * SPANS * 2


@kernel
def remember_pictures(thread: int, machines: Machines, earlier: Words, share: Share) -> None:
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    old = builtin.row(earlier, i, PICTURE_WORDS)
    if share.parts == 1:  # as a constant, so that the host's compiler vectorises
        copy_picture(old, machines[i], 0, 1)
    else:
        copy_picture(old, machines[i], thread % share.parts, share.parts)


def copy_picture(old: Words, m: Machine, part: int, parts: int) -> None:
    for at in range(part, PICTURE_WORDS, parts):
        old[at] = m.pixels[at] if CGB else m.picture[at]


@kernel
def pool_pictures(
    thread: int, machines: Machines, earlier: Words, keeps_darker: int, screens: Words, share: Share
) -> None:
    i = thread // share.parts
    if share.chosen[i] == 0:
        return
    screen = builtin.row(screens, i, WORDS_PER_SCREEN)
    old = builtin.row(earlier, i, PICTURE_WORDS)
    flip = fill(keeps_darker)
    if share.parts == 1:
        pool_lines(machines[i], old, flip, screen, 0, 1)
    else:
        pool_lines(machines[i], old, flip, screen, thread % share.parts, share.parts)


def pool_lines(m: Machine, old: Words, flip: u64, screen: Words, part: int, parts: int) -> None:
    for line in range(part, HEIGHT, parts):
        if CGB:
            pool_pixels(m, line, old, flip, builtin.row(screen, line, WORDS_PER_LINE))
        else:
            unpack_planes(pooled_planes(m, line, 0, old, flip), line, 0, 8, screen)
            unpack_planes(pooled_planes(m, line, 1, old, flip), line, 1, 8, screen)
            unpack_planes(pooled_planes(m, line, 2, old, flip), line, 2, 4, screen)


def pooled_planes(m: Machine, line: int, span: int, old: Words, flip: u64) -> Planes:
    new = planes_of(m, line, span)
    low = old[span_index(line, span)]
    high = old[span_index(line, span) + 1]
    takes_new = choose(high ^ new.high, high, low) ^ flip  # where the old is darker, unless flipped
    return Planes(choose(takes_new, new.low, low), choose(takes_new, new.high, high))


def pool_pixels(m: Machine, line: int, old: Words, flip: u64, shades: Words) -> None:
    for word in range(WORDS_PER_LINE):
        before = old[word_index(line, word)] & 3 * EACH_BYTE
        after = m.pixels[word_index(line, word)] & 3 * EACH_BYTE
        was_darker = ((before | 4 * EACH_BYTE) - after) >> 2 & EACH_BYTE
        shades[word] = choose((was_darker | was_darker << 1) ^ flip, after, before)
