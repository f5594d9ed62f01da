"""Pictures into an MP4 or a GIF, one by one, through PyAV."""

import math
import tempfile
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np

from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError
from gbx_common.reading import FilePath, blocks_of
from gbxcule.arrays import HostArray
from gbxcule.scalars import LARGEST, integer
from gbxcule.task.schema import FRAMES_PER_SECOND

_HEIGHT, _WIDTH, _LONGEST_SIDE = 144, 160, 16384
_GAP, _GAP_GREY = 2, 0x30  # even, because encoders want even sides
_MOST_GIF_PIXELS = 1 << 31  # viewers unpack a whole GIF in memory
_GIF_RATE = 50  # browsers slow down anything faster


class Grid:
    """Screens side by side, in a square unless there are `columns`."""

    def __init__(self, count: int, columns: int | None = None, scale: int = 1) -> None:
        count = integer(count, "The number of episodes in a video", 1, LARGEST)
        columns = math.ceil(math.sqrt(count)) if columns is None else columns
        self._across = min(integer(columns, "columns", 1, LARGEST), count)
        self._down = math.ceil(count / self._across)
        self._scale = integer(scale, "scale", 1, LARGEST)
        self.height = (self._down * (_HEIGHT + _GAP) - _GAP) * scale
        self.width = (self._across * (_WIDTH + _GAP) - _GAP) * scale
        if max(self.height, self.width) > _LONGEST_SIDE:
            raise GbxError(
                f"A picture would be {self.width} by {self.height} pixels, and the limit is "
                f"{_LONGEST_SIDE} a side. Show fewer machines, or lower the scale."
            )

    def picture(self, screens: HostArray) -> HostArray:
        shape = self._down, _HEIGHT + _GAP, self._across, _WIDTH + _GAP, 3
        cells = np.full(shape, _GAP_GREY, np.uint8)
        for place, screen in enumerate(screens):
            cells[place // self._across, :_HEIGHT, place % self._across, :_WIDTH] = screen
        joined = cells.reshape(self._down * (_HEIGHT + _GAP), -1, 3)[:-_GAP, :-_GAP]
        return joined.repeat(self._scale, axis=1).repeat(self._scale, axis=0)


def check(path: FilePath, pixels: int = 0) -> bool:
    """Refuses what cannot be written. Returns whether it is a GIF."""
    suffix = Path(path).suffix.lower()
    if suffix not in (".gif", ".mp4"):
        raise GbxError(f"{path} names no known format. End it in .gif or .mp4.")
    if suffix == ".gif" and pixels > _MOST_GIF_PIXELS:
        raise GbxError(f"{pixels:,} pixels in all are too much for a GIF. Write an .mp4.")
    return suffix == ".gif"


def write(path: FilePath, pictures: Iterable[HostArray], fps: float = FRAMES_PER_SECOND) -> int:
    """The file appears whole or not at all. Returns how many pictures it holds."""
    is_gif, count = check(path), 0
    try:
        import av
    except ImportError:
        raise GbxError("A video needs PyAV: pip install 'gbxcule[video]'") from None
    rate = Fraction(100 if is_gif else fps).limit_denominator(10_000)
    ticks = 100 / min(fps, _GIF_RATE) if is_gif else 1  # that a picture lasts
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "film.gif" if is_gif else "film.mp4")
        try:
            with av.open(draft, "w", options={} if is_gif else {"movflags": "faststart"}) as film:
                stream: Any = film.add_stream("gif" if is_gif else "h264", rate)
                stream.pix_fmt = "pal8" if is_gif else "yuv420p"
                stream.options = {} if is_gif else {"crf": "18"}
                for count, picture in enumerate(_indexed(pictures, fps) if is_gif else pictures, 1):
                    frame = av.VideoFrame.from_ndarray(picture, "pal8" if is_gif else "rgb24")
                    check(path, count * frame.height * frame.width)
                    if count == 1:
                        stream.height, stream.width = frame.height, frame.width
                    frame.pts = round((count - 1) * ticks)
                    for packet in stream.encode(frame):
                        packet.duration = round(ticks)
                        film.mux(packet)
                film.mux(stream.encode())
        except av.FFmpegError as error:
            raise GbxError(f"Cannot write the video: {error}. Make room in {folder}.") from None
        with draft.open("rb") as file:
            write_atomically(path, blocks_of(file, draft.stat().st_size))
    return count


def _indexed(pictures: Iterable[HostArray], fps: float) -> Iterator[Any]:
    """Those that a GIF has time for, each with its palette. That is exact, up to 255 colours."""
    palette, share = np.zeros(0, np.uint32), min(_GIF_RATE / fps, 1)
    for at, picture in enumerate(pictures):
        if math.floor(at * share) == math.floor((at - 1) * share):
            continue
        red, green, blue = np.moveaxis(picture.astype(np.uint32), 2, 0)
        pixels, bits = 0xFF000000 | red << 16 | green << 8 | blue, 0xFF
        while len(own := np.unique(pixels)) > 255:
            bits = bits << 1 & 0xFF
            pixels &= 0xFF000000 | bits * 0x010101
        # While the palette stays, the encoder stores only what moves.
        palette = both if len(both := np.union1d(palette, own)) <= 255 else own
        colours = np.resize(palette, 256).astype(">u4").view(np.uint8).reshape(256, 4)
        yield palette.searchsorted(pixels).astype(np.uint8), colours
