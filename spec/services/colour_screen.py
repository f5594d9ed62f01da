"""From the colour machine's `pixels` to a screen of their shades."""

from gameboy.constants import HEIGHT
from gameboy.renderer import EACH_BYTE
from gbx_state import CGB, Machine
from language import Words, instead_of, outline
from services import screen
from services.screen import THREADS_PER_LINE, WORDS_PER_LINE

# A word of margin between lines takes what sticks out of either.
LINE_STRIDE = WORDS_PER_LINE + 1


def word_index(line: int, word: int) -> int:
    return line * LINE_STRIDE + word + 1


def unpack_colour_line(m: Machine, shades: Words, line: int, first: int, step: int) -> None:
    for count in range(WORDS_PER_LINE // step):
        word = first + count * step
        shades[line * WORDS_PER_LINE + word] = m.pixels[word_index(line, word)] & 3 * EACH_BYTE


@instead_of(screen.unpack_share, CGB)
def unpack_colour_share(m: Machine, shades: Words, part: int, parts: int) -> None:
    for line in range(part // THREADS_PER_LINE, HEIGHT, parts // THREADS_PER_LINE):
        unpack_colour_line(m, shades, line, part % THREADS_PER_LINE, THREADS_PER_LINE)


@instead_of(screen.unpack_screen, CGB)
@outline
def unpack_colour_screen(m: Machine, shades: Words) -> None:
    for line in range(HEIGHT):
        unpack_colour_line(m, shades, line, 0, 1)


@instead_of(screen.pack_screen, CGB)
def keep_pixels(m: Machine, shades: Words) -> None:
    """They are stored as they are, with their shades in them."""
