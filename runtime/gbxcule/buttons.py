"""The eight buttons."""

from enum import IntFlag


class Button(IntFlag):
    """Join several with `|`."""

    RIGHT = 1
    LEFT = 2
    UP = 4
    DOWN = 8
    A = 16
    B = 32
    SELECT = 64
    START = 128
