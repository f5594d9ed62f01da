"""Film machines as they play, one or a grid of them, into a GIF or an MP4."""

import math
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any

import numpy as np

import gbxcule
from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError
from gbx_common.reading import blocks_of
from gbx_harness import gif
from gbx_harness.actions import ActionLog, Move
from gbx_harness.gif import Picture
from gbxcule.tooling import CGB

FRAMES_PER_SECOND = 4194304 / 70224
# Shades 0 to 3, and then the lines of a grid.
PALETTES = {
    "grey": ("ffffff", "aaaaaa", "555555", "000000", "303030"),
    "green": ("e0f0d0", "88b870", "386850", "0c1c20", "0c1c20"),
}

_HEIGHT, _WIDTH = 144, 160
_GAP = 2  # Even, because video encoders want even sides.
_LONGEST_SIDE = 16384
_GRID_SHADE, _GRID_GREY = 4, 0x30
# Viewers unpack a whole GIF in memory.
_MOST_GIF_PIXELS = 1 << 31


def replaying(task: gbxcule.Task, log: ActionLog, name: object) -> tuple[gbxcule.Task, ActionLog]:
    """A task whose actions are the log's entries, and the log with that task's timing.

    A log holds button masks, but for a task that goes by its actions' numbers.
    """
    frames, hold = task.settings.frames, task.settings.hold
    if log.is_timed and (log.frames, log.hold) != (frames, hold):
        raise GbxError(
            f"{name} has {log.frames} frames a step and a hold of {log.hold}, and the task has "
            f"{frames} and {hold}. Use the task that made the log, or play it with no task."
        )
    if not task.program.knows_actions:
        task = task.replace(actions=list(range(256)))
    elif log.buttons.max() >= len(task.settings.actions):
        raise GbxError(f"This task goes by its actions' numbers, and {name} holds others.")
    return task, ActionLog(log.buttons, frames, hold)


@dataclass
class Camera:
    """Takes a picture of some `machines` once in `every` frames."""

    machines: Sequence[int]
    columns: int | None = None
    scale: int = 1
    every: int = 3
    frame: int = 0

    @property
    def grid(self) -> tuple[int, int]:
        across = min(self.columns or math.ceil(math.sqrt(len(self.machines))), len(self.machines))
        return math.ceil(len(self.machines) / across), across

    @property
    def shape(self) -> tuple[int, int]:
        down, across = self.grid
        height, width = down * (_HEIGHT + _GAP) - _GAP, across * (_WIDTH + _GAP) - _GAP
        return height * self.scale, width * self.scale

    def follow(self, batch: gbxcule.Batch, move: Move) -> Iterator[Picture]:
        """Play the move in parts. The machines end just as after one `batch.step(*move)`."""
        done = 0
        while done < move.frames:
            frames = min(self.every - self.frame % self.every, move.frames - done)
            batch.step(move.buttons, frames, max(0, move.hold - done))
            done += frames
            self.frame += frames
            if self.frame % self.every == 0:
                yield self.picture(batch)

    def follow_task(
        self, env: gbxcule.VecEnv, move: Move, note: Callable[[Any], object] = id
    ) -> Iterator[Picture]:
        """A task's step cannot be split, so take and `note` it whole, then go back to film it."""
        if env.task.settings.rules or env.task.settings.has_sequences:  # only its end can be seen
            note(env.step(move.buttons))
            first, self.frame = self.frame, self.frame + move.frames
            yield from [self.picture(env.batch)] * (self.frame // self.every - first // self.every)
            return
        before = env.batch.snapshot()
        note(env.step(move.buttons))
        after, pressed = env.batch.snapshot(), gbxcule.to_numpy(env.buttons)
        env.batch.restore(before)
        yield from self.follow(env.batch, move._replace(buttons=pressed))
        env.batch.restore(after)

    def picture(self, batch: gbxcule.Batch) -> Picture:
        is_colour = batch.model == CGB
        screens = gbxcule.to_numpy(batch.rgb if is_colour else batch.screen, copy=False)
        down, across = self.grid
        channels = screens.shape[3:]
        shape = down, _HEIGHT + _GAP, across, _WIDTH + _GAP, *channels
        cells = np.full(shape, _GRID_GREY if is_colour else _GRID_SHADE, np.uint8)
        for place, machine in enumerate(self.machines):
            cells[place // across, :_HEIGHT, place % across, :_WIDTH] = screens[machine]
        joined = cells.reshape(down * (_HEIGHT + _GAP), -1, *channels)[:-_GAP, :-_GAP]
        return joined.repeat(self.scale, axis=0).repeat(self.scale, axis=1)


@dataclass(frozen=True)
class Film:
    path: Path
    shape: tuple[int, int]
    length: int
    fps: float
    palette: str = "grey"

    def __post_init__(self) -> None:
        """Refuse what cannot be written before anything is played."""
        height, width = self.shape
        if self.path.suffix.lower() not in (".gif", ".mp4"):
            raise GbxError(f"{self.path} names no known format. End it in .gif or .mp4.")
        if max(self.shape) > _LONGEST_SIDE:
            raise GbxError(
                f"A picture would be {width} by {height} pixels, and the limit is {_LONGEST_SIDE} "
                "a side. Show fewer machines, or lower --scale."
            )
        if self._is_gif and height * width * self.length > _MOST_GIF_PIXELS:
            raise GbxError(
                f"{self.length:,} pictures of {width} by {height} pixels are too much for a GIF. "
                "Write an .mp4, or raise --every."
            )
        if not self._is_gif and not shutil.which("ffmpeg"):
            raise GbxError(
                "An MP4 needs ffmpeg, which is not on PATH. Install it, or write a .gif."
            )

    def write(self, pictures: Iterable[Picture]) -> None:
        """The file appears whole or not at all."""
        encode = gif.encode if self._is_gif else self._encode_mp4
        colours = bytes.fromhex("".join(PALETTES[self.palette]))
        write_atomically(self.path, encode(pictures, self.fps, colours))

    @property
    def _is_gif(self) -> bool:
        return self.path.suffix.lower() == ".gif"

    def _encode_mp4(
        self, pictures: Iterable[Picture], fps: float, shades: bytes
    ) -> Iterator[bytes]:
        """Through a file, since ffmpeg goes back to put the index first."""
        colours, (height, width) = np.frombuffer(shades, np.uint8).reshape(-1, 3), self.shape
        source = f"-f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {fps:.5f} -i -"
        command = f"ffmpeg -loglevel error {source} -pix_fmt yuv420p -movflags +faststart".split()
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
            draft, is_whole = Path(folder, "film.mp4"), False
            ffmpeg = Popen([*command, draft], bufsize=0, stdin=PIPE, stderr=log)
            with ffmpeg, suppress(BrokenPipeError):
                assert ffmpeg.stdin
                for each in pictures:
                    ffmpeg.stdin.write((each if each.ndim == 3 else colours[each]).tobytes())
                is_whole = True
            if ffmpeg.returncode or not is_whole:
                log.seek(0)
                cause = log.read().decode(errors="replace").strip()[-500:]
                raise GbxError(
                    f"ffmpeg could not write the video: {cause}. Check that {draft.parents[1]} "
                    "has room, or write a .gif."
                )
            with draft.open("rb") as file:
                yield from blocks_of(file, draft.stat().st_size)
