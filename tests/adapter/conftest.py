import io
import warnings
from functools import cache
from pathlib import Path

import pytest

from gbx_codegen.asm import assemble

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # SDL announces where its binaries came from.
    pyboy = pytest.importorskip("pyboy")

from gbxcule.pyboy import PyBoy

BOTH = pyboy.PyBoy, PyBoy
BOOT_FRAMES = 66


@cache
def game(in_colour=False):
    return assemble(Path(__file__).with_name("game.asm"), defines={"IN_COLOUR": int(in_colour)})


def opened(kind, rom=None, **settings):
    return kind(io.BytesIO(rom or game().cartridge()), window="null", **settings)


def outcome(call, *arguments):
    """With its type, or else the type of the exception."""
    try:
        return repr(call(*arguments))
    except Exception as error:
        return type(error)


def on_both(play, rom=None, **settings):
    """Returns what `play` gave, which must be the same on PyBoy and on ours."""
    theirs, ours = (play(opened(kind, rom, **settings)) for kind in BOTH)
    assert ours == theirs
    return ours
