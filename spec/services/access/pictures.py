"""Every machine's picture in RGB."""

from language import Machines, Words, builtin, kernel
from services.rgb import write_rgb
from services.screen import WORDS_PER_SCREEN


@kernel
def show_rgb(thread: int, machines: Machines, screens: Words, bands: int, out: Words) -> None:
    """`bands` threads to a machine, each with an equal share of its lines."""
    index = thread // bands
    share = 3 * WORDS_PER_SCREEN // bands
    first = thread % bands * share
    screen = builtin.row(screens, index, WORDS_PER_SCREEN)
    picture = builtin.row(out, index, 3 * WORDS_PER_SCREEN)
    write_rgb(picture, machines[index], screen, False, first, first + share)
