"""Every machine's picture in RGB."""

from machine.colour_screen import rgb_at
from machine.constants import HEIGHT, WIDTH
from machine.language import Bytes, Machines, builtin, kernel


@kernel
def show_rgb(thread: int, machines: Machines, screens: Bytes, parts: int, out: Bytes) -> None:
    """`parts` threads share each machine's pixels."""
    index = thread // parts
    m = machines[index]
    shades = builtin.row(screens, index, HEIGHT * WIDTH)
    channels = builtin.row(out, index, 3 * HEIGHT * WIDTH)
    for pixel in range(thread % parts, HEIGHT * WIDTH, parts):
        rgb = rgb_at(m, shades, pixel)
        for channel in range(3):
            channels[3 * pixel + channel] = rgb >> 8 * channel
