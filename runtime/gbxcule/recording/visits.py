"""The cells that a novelty table has visited. It holds only hashes, so a replay finds them."""

import io
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError
from gbx_common.reading import FilePath
from gbxcule.arrays import HostArray, to_numpy
from gbxcule.playing.referee import VALUES
from gbxcule.recording.playback import Playback

_MOST_PIXELS, _USUAL_SIDE = 1 << 26, 512
_GAP, _UNVISITED = (255, 255, 255), (24, 24, 32)
_SHADES = [(50, 70, 160), (40, 170, 150), (255, 230, 70)]  # from the fewest visits to the most


class Visits(NamedTuple):
    """`cells` is int64 `[K, len(names)]`, in order, and `counts` has the visits to each."""

    names: tuple[str, ...]
    cells: HostArray
    counts: HostArray

    def picture(self, around: Sequence[str] | None = None, scale: int | None = None) -> HostArray:
        """RGB, brighter for more visits. `around` runs across and down, by default the last two.

        Each combination of the other variables, such as a room, has a panel, in their order.
        """
        around = tuple(around or self.names[-2:])
        if not set(around) <= set(self.names) or len(around) > 2 or not len(self.cells):
            raise GbxError(f"A picture needs visits, and one or two of {self.names} as `around`.")
        axes = [self.names.index(name) for name in around]
        spots = np.zeros((len(self.cells), 2), int)
        spots[:, : len(axes)] = self.cells[:, axes] - self.cells[:, axes].min(0)
        panels = np.unique(np.delete(self.cells, axes, 1), axis=0, return_inverse=True)[1].ravel()
        (width, height), count = (spots.max(0) + 2).tolist(), int(panels.max()) + 1
        across = min(math.ceil(math.sqrt(count * height / width)), count)
        down = math.ceil(count / across)
        scale = scale or max(_USUAL_SIDE // max(across * width, down * height), 1)
        if down * height * across * width * scale**2 > _MOST_PIXELS:
            raise GbxError("The cells lie too far apart for a picture. Use `cells` and `counts`.")
        picture = np.full((down * across, height, width, 3), _GAP, np.uint8)
        picture[:count, :-1, :-1] = _UNVISITED
        heat = np.log(self.counts) / max(np.log(self.counts.max()), 1)
        colours = [np.interp(heat, [0, 0.5, 1], channel) for channel in zip(*_SHADES, strict=True)]
        picture[panels, spots[:, 1], spots[:, 0]] = np.transpose(colours)
        rows = picture.reshape(down, across, height, width, 3).swapaxes(1, 2)
        return rows.reshape(down * height, -1, 3)[:-1, :-1].repeat(scale, 0).repeat(scale, 1)

    def save(self, path: FilePath, around: Sequence[str] | None = None) -> None:
        """The picture, as a PNG."""
        try:
            from PIL import Image
        except ImportError:
            raise GbxError("A PNG needs Pillow: pip install 'gbxcule[video]'") from None
        Image.fromarray(self.picture(around)).save(data := io.BytesIO(), "png")
        write_atomically(path, data.getvalue())


def count_visits(playbacks: Iterable[Playback], name: str | None) -> Visits:
    counts, names = Counter[tuple[int, ...]](), set()
    for playback in playbacks:
        program, linker = playback.env.task.program, playback.env.players[0].referee.linker
        try:
            table = program.tables.named(name)
        except ValueError as error:
            raise GbxError(f"{str(error).rstrip('.')}.") from None
        names.add(table.settings.over)
        # A table that is full leaves a new cell with no visits.
        tests = table.slot, table.condition_slot or table.slot
        cell = [program.names[each] for each in table.settings.over]
        slots = [linker.slots[each] for each in (*tests, *cell)]
        values = playback.env.batch.attached[VALUES]
        for step in range(playback.steps):
            begun = playback.prepare(step)
            before = to_numpy(values, copy=False)[begun]
            playback.advance(step, copy=False)
            rows = np.concatenate([before, to_numpy(values, copy=False)[playback.lengths > step]])
            rows = rows[:, slots, linker.now]
            cells = np.floor(rows[rows[:, :2].all(1), 2:])
            counts.update(map(tuple, np.where(abs(cells) < 2**53, cells, 0).astype(int).tolist()))
    if len(names) != 1:
        raise GbxError("Visits need episodes whose tasks have the same table. Pick some.")
    over, found = names.pop(), sorted(counts)
    visits = np.array([counts[cell] for cell in found], np.int64)
    return Visits(over, np.array(found, np.int64).reshape(-1, len(over)), visits)
