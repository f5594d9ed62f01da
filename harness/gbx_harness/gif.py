"""A GIF, picture by picture.

Pillow's own writer holds the whole film in memory, and fails on a picture that stays for minutes.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

# Shades, or RGB along a third axis.
Picture = NDArray[np.uint8]

# In hundredths of a second. Browsers slow down anything shorter.
_SHORTEST, _LONGEST = 2, 0xFFFF
_KEEP = 1  # what becomes of a picture under the next
_END = b";"


def encode(pictures: Iterable[Picture], fps: float, shades: bytes) -> Iterator[bytes]:
    """`shades` has the RGB of each."""
    from PIL import GifImagePlugin, Image

    shown: Picture | None = None  # from which every pixel differs
    for picture, hundredths in _stills(pictures, max(100 / fps, _SHORTEST)):
        if shown is None:
            canvas = Image.new("P", picture.shape[1::-1])
            canvas.putpalette(shades + bytes(3))
            yield from GifImagePlugin.getheader(canvas, info={"loop": 0, "optimize": False})[0]
        changed = np.asarray(np.atleast_3d(picture != shown).any(axis=2))
        box = rows, columns = _span(changed), _span(changed.T)
        settings = {"duration": 10 * hundredths, "disposal": _KEEP}
        if picture.ndim == 3:  # exact, unless the box has over 256 colours
            part = Image.fromarray(picture[box]).quantize()
            settings["include_color_table"] = True
        else:
            settings["transparency"] = clear = len(shades) // 3
            part = Image.fromarray(np.where(changed[box], picture[box], clear))
        yield from GifImagePlugin.getdata(part, (columns.start, rows.start), **settings)
        shown = picture
    yield _END


def _stills(pictures: Iterable[Picture], interval: float) -> Iterator[tuple[Picture, int]]:
    """Each picture that differs from the last, and how long it stays. No rounding adds up."""
    count = 0
    for (shape, pixels), alike in groupby(pictures, lambda each: (each.shape, each.tobytes())):
        picture, start = np.frombuffer(pixels, np.uint8).reshape(shape), round(count * interval)
        count += sum(1 for _ in alike)
        end = round(count * interval)
        for at in range(start, end, _LONGEST):
            yield picture, max(min(end - at, _LONGEST), _SHORTEST)


def _span(changed: NDArray[np.bool_]) -> slice:
    """From the first row that has changed to the last. A GIF wants at least one."""
    places = np.flatnonzero(changed.any(axis=1)).tolist() or [0]
    return slice(places[0], places[-1] + 1)
