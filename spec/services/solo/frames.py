"""What is done around each frame that the step kernel runs, to keep PyBoy's own records of it.

Those are a screen in RGBA, which frames that are not drawn may blank too, and each line's scroll.
"""

from typing import NamedTuple

from gameboy.colour.palettes import (
    FIRST_SPRITE_PALETTE,
    FIXED_BACKGROUND,
    FIXED_SPRITES,
    FULL_RANGE,
    colour_in,
    colour_of,
)
from gameboy.colour.renderer import WORDS_PER_LINE, word_index
from gameboy.colour.sound import catch_up_noise
from gameboy.constants import HEIGHT, WIDTH
from gameboy.renderer import SHOWS_PICTURE
from gameboy.scheduler import begin_frame
from gameboy.timer import plan_timer
from gbx_state import CGB, Machine
from language import Bytes, Ints, Machines, Words, builtin, instead_of, kernel, u64
from services.banked import peek
from services.rgb import spaced_channels
from services.screen import planes_of
from services.scrolls import note_lines

# The caller's cells.
TURN_FRAME = 0  # how many are over
TURN_END = 1
TURN_DRAWN = 2  # the frame to draw
TURN_OPCODE = 3  # that the breakpoint at PC hides, or -1
# These kernels' own.
TURN_WINDOW_LINE = 4  # PyBoy: only a drawn line 143 puts this back to 0.
TURN_PAINTED = 5  # lines
TURN_CELLS = 6

OPAQUE = u64(0xFF000000)


class Turn(NamedTuple):
    """Each flag is the mask of a launch: of another round, and of a step that draws or does not."""

    cells: Ints
    goes_on: Bytes
    draws: Bytes
    skips: Bytes


class Canvas(NamedTuple):
    pairs: Words  # [HEIGHT, WIDTH / 2] of pixels
    shades: Words  # [3, 4]: the colours of BGP, OBP0 and OBP1
    inks: Words  # [256, 2]: four pixels, by their nibbles of the two planes. In colour, scratch.


@kernel
def before_frame(index: int, machines: Machines, turn: Turn) -> None:
    m = machines[index]
    cells = turn.cells
    m.index = index
    if not m.stopped:
        begin_frame(m)
        m.stopped = True
        m.slice_over = True
        m.window_line = cells[TURN_WINDOW_LINE]
        m.lines_noted = m.ly  # 0, unless a state was saved in mid-frame
        cells[TURN_PAINTED] = m.ly
    if cells[TURN_OPCODE] >= 0:
        operands = peek(m, m.pc + 1 & 0xFFFF) | peek(m, m.pc + 2 & 0xFFFF) << 8
        m.given_code = 1 << 24 | operands << 8 | cells[TURN_OPCODE]
        cells[TURN_OPCODE] = -1
    plan_timer(m)
    turn.draws[0] = int(cells[TURN_FRAME] == cells[TURN_DRAWN])
    turn.skips[0] = 1 - turn.draws[0]


@kernel
def after_frame(index: int, machines: Machines, turn: Turn, canvas: Canvas) -> None:
    """Or after a part of one, up to a stop."""
    m = machines[index]
    cells = turn.cells
    m.given_code = 0
    is_over = not m.stopped and m.fault == 0
    if m.blank_shade != SHOWS_PICTURE:
        blank = canvas.shades[m.blank_shade] * 0x100000001
        for pair in range(HEIGHT * WIDTH // 2):
            canvas.pairs[pair] = blank
        m.blank_shade = SHOWS_PICTURE
        cells[TURN_PAINTED] = HEIGHT
    elif turn.draws[0]:
        paint_lines(m, canvas, cells[TURN_PAINTED], min(m.lines_drawn, HEIGHT))
        cells[TURN_PAINTED] = max(m.lines_drawn, cells[TURN_PAINTED])
    note_lines(m)
    if is_over:
        if turn.draws[0]:
            cells[TURN_WINDOW_LINE] = 0 if m.lines_due >= HEIGHT else m.window_line
        cells[TURN_FRAME] += 1
    turn.goes_on[0] = int(is_over and cells[TURN_FRAME] < cells[TURN_END])
    if CGB and not turn.goes_on[0]:
        catch_up_noise(m)


def paint_lines(m: Machine, canvas: Canvas, first: int, end: int) -> None:
    for line in range(first, end):
        for span in range(3):
            planes = planes_of(m, line, span)
            pairs = builtin.row(canvas.pairs, line * WIDTH // 2 + span * 32, 1)
            for four in range(16 if span < 2 else 8):
                shift = 60 - 4 * four
                ink = 2 * int((planes.high >> shift & 15) << 4 | planes.low >> shift & 15)
                pairs[2 * four] = canvas.inks[ink]
                pairs[2 * four + 1] = canvas.inks[ink + 1]


@instead_of(paint_lines, CGB)
def paint_colour_lines(m: Machine, canvas: Canvas, first: int, end: int) -> None:
    for line in range(first, end):
        if line == first or m.palette_lines[line] != m.palette_lines[line - 1]:
            for ink in range(64):
                canvas.inks[ink] = rgba_of(colour_of(m, line, ink << 2), ink >> 2, canvas.shades)
        for word in range(WORDS_PER_LINE):
            eight = m.pixels[word_index(line, word)]
            pairs = builtin.row(canvas.pairs, line * WORDS_PER_LINE + word, 4)
            for pair in range(4):
                left = canvas.inks[int(eight >> 16 * pair + 2 & 63)]
                pairs[pair] = left | canvas.inks[int(eight >> 16 * pair + 10 & 63)] << 32


def rgba_of(colour: int, palette: int, shades: Words) -> u64:
    """A DMG cartridge's fixed colours stand for the caller's."""
    if not colour & FULL_RANGE:
        return u64(spaced_channels(colour)) | OPAQUE
    is_sprites = palette >= FIRST_SPRITE_PALETTE
    shade = 0
    for other in range(4):
        if int(colour_in(FIXED_SPRITES if is_sprites else FIXED_BACKGROUND, other)) == colour:
            shade = other
    return shades[(4 + 4 * (palette & 1) if is_sprites else 0) + shade]
