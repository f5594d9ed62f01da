"""What is pressed, and when: seeded random buttons, action logs and intro scripts."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BeforeValidator, FailFast, Field, RootModel, model_validator

from gbx_common.atomic import write_atomically
from gbx_common.documents import parse_document, read_document, read_text
from gbx_common.errors import GbxError
from gbx_common.models import Integer, StrictModel
from gbx_common.reading import MAX_TEXT_SIZE, MIB, read_bytes
from gbxcule.tooling import Buttons as _Mask

Buttons = NDArray[np.uint8]

# "single" presses one of the eight buttons, "chords" any combination of them. "playing" is like
# "single", without Select and Start, which would pause a game.
GENERATORS = ("single", "chords", "playing")
PLAYING_BUTTONS = 6
# Raise it when the same seed comes to give other buttons.
GENERATOR_VERSION = 1

FRAMES = 24
HOLD = 8
MAX_FRAMES = 1_000_000

# A log as `ActionLog.save` writes it, which may be far too long for the YAML reader.
_LARGEST_LOG = 2048 * MIB
_SAVED_LOG = re.compile(
    rb'\{"version": 1, "frames": (\d{1,7}), "hold": (\d{1,7}), "buttons": \[\s([\d\s,\[\]]*)\]\}\s*'
)


class Move(NamedTuple):
    """The arguments of one `Batch.step`, in order: `batch.step(*move)`."""

    buttons: int | Buttons
    frames: int = FRAMES
    hold: int = HOLD

    def buttons_of(self, machine: int) -> int:
        return self.buttons if isinstance(self.buttons, int) else int(self.buttons[machine])

    def frame_by_frame(self) -> Iterator["Move"]:
        """The same move as steps of one frame."""
        for frame in range(self.frames):
            yield Move(self.buttons if frame < self.hold else 0, 1, 1)


def _mix(words: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """One round of SplitMix64."""
    words = words + np.uint64(0x9E3779B97F4A7C15)
    words = (words ^ words >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    words = (words ^ words >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return words ^ words >> np.uint64(31)


def random_buttons(
    seed: int, steps: int, num_envs: int, first_step: int = 0, generator: str = "single"
) -> Buttons:
    """`uint8 [steps, num_envs]`. Each entry depends only on the seed, its step and its machine."""
    stream = _mix(np.array([seed % 2**64], np.uint64))
    by_step = _mix(stream ^ np.arange(first_step, first_step + steps, dtype=np.uint64))
    words = _mix(by_step[:, None] ^ np.arange(num_envs, dtype=np.uint64))
    byte, buttons = words >> np.uint64(56), PLAYING_BUTTONS if generator == "playing" else 8
    return np.array(byte if generator == "chords" else 1 << (byte * buttons >> 8), np.uint8)


_Row = Annotated[
    list[_Mask],
    FailFast(),
    BeforeValidator(lambda row: row if isinstance(row, list) else [row]),
    Field(min_length=1),
]
_Frames = Annotated[Integer, Field(ge=0, le=MAX_FRAMES)]


@dataclass(frozen=True)
class ActionLog:
    """The buttons of every step: `uint8 [steps, machines]`. One column serves all machines."""

    buttons: Buttons
    frames: int = FRAMES
    hold: int = HOLD
    is_timed: bool = False  # its file says how long a step is

    @property
    def machines(self) -> int:
        return int(self.buttons.shape[1])

    def first(self, steps: int | None, name: object) -> Self:
        """None is all of them."""
        if (steps or 0) > len(self.buttons):
            raise GbxError(f"{name} has only {len(self.buttons)} steps. Lower --steps.")
        return replace(self, buttons=self.buttons[:steps])

    def check_fits(self, num_envs: int) -> None:
        if self.machines not in (1, num_envs):
            raise GbxError(
                f"The action log is for {self.machines} machines, not {num_envs}. "
                f"Run it with --num-envs {self.machines}."
            )

    def moves(self, num_envs: int) -> list[Move]:
        self.check_fits(num_envs)
        rows = self.buttons if self.machines > 1 else self.buttons[:, 0].tolist()
        return [Move(row, self.frames, self.hold) for row in rows]

    def save(self, path: Path) -> None:
        """As JSON, one step to a line. A `.npy` file gets the buttons alone."""
        if is_array_file(path):
            np.save(array := io.BytesIO(), self.buttons)
            write_atomically(path, array.getvalue())
            return
        head = f'{{"version": 1, "frames": {self.frames}, "hold": {self.hold}, "buttons": ['
        rows = (
            f"{',' if step else ''}\n{json.dumps(row.tolist(), separators=(',', ':'))}"
            for step, row in enumerate(self.buttons)
        )
        write_atomically(path, map(str.encode, chain([head], rows, ["\n]}\n"])))


def is_array_file(path: Path) -> bool:
    return path.suffix.lower() == ".npy"


class _LogFile(StrictModel):
    version: Literal[1] = 1
    frames: Annotated[_Frames, Field(ge=1)] = FRAMES
    hold: _Frames = HOLD
    buttons: Annotated[list[_Row], FailFast(), Field(min_length=1)]


def load_action_log(path: Path, content: bytes | None = None) -> ActionLog:
    """Read YAML or JSON as `ActionLog.save` writes it, or a `.npy` array of masks.

    With `content`, the path only names it.
    """
    data = read_bytes(path if content is None else content, "action log", _LARGEST_LOG)
    if saved := _as_saved(data):
        return saved
    if is_array_file(path) or data.startswith(np.lib.format.MAGIC_PREFIX):
        return ActionLog(_load_array(path, data))
    if len(data) > MAX_TEXT_SIZE:
        raise GbxError(
            f"{path} is over the limit of {MAX_TEXT_SIZE // MIB} MiB for a log that `record` did "
            "not write. Save its masks with numpy.save."
        )
    document = parse_document(read_text(data, str(path)), str(path))
    log = document.validate(_LogFile)
    machines = len(log.buttons[0])
    for index, row in enumerate(log.buttons):
        if len(row) != machines:
            raise document.error(
                ["buttons", index],
                f"this step has {len(row)} entries and the first has {machines}. "
                "Give every step one entry per machine.",
            )
    is_timed = bool(log.model_fields_set & {"frames", "hold"})
    return ActionLog(np.array(log.buttons, np.uint8), log.frames, log.hold, is_timed)


def _as_saved(data: bytes) -> ActionLog | None:
    """None for whatever is not just so, since the YAML reader explains a mistake."""
    if saved := _SAVED_LOG.fullmatch(data):
        frames, hold, rows = int(saved[1]), int(saved[2]), re.split(rb",\r?\n", saved[3])
        with suppress(ValueError, OverflowError, RecursionError):
            buttons = np.stack([np.array(json.loads(row), np.uint8) for row in rows])
            is_timed = 1 <= frames <= MAX_FRAMES and hold <= MAX_FRAMES
            if buttons.ndim == 2 and buttons.size and is_timed:
                return ActionLog(buttons, frames, hold, is_timed=True)
    return None


def _load_array(path: Path, content: bytes) -> Buttons:
    remedy = "Save integers from 0 to 255, shaped [steps] or [steps, machines], with numpy.save."
    try:
        masks: NDArray[Any] = np.lib.format.read_array(io.BytesIO(content))
    except (OSError, ValueError, MemoryError) as error:
        raise GbxError(f"{path} is not a readable array: {error}. {remedy}") from None
    is_integer_table = masks.dtype.kind in "iu" and masks.ndim in (1, 2) and masks.size > 0
    if not is_integer_table or masks.min() < 0 or masks.max() > 0xFF:
        raise GbxError(f"{path} does not hold button masks. {remedy}")
    return np.array(masks, np.uint8).reshape(len(masks), -1)


class Intro(StrictModel):
    """Presses of 8 frames each, by the frame at which they begin, and the frames in all."""

    frames: _Frames
    presses: Annotated[tuple[tuple[_Frames, _Mask], ...], FailFast()] = ()

    @model_validator(mode="after")
    def _presses_fit(self) -> Self:
        for start, end in self._spans():
            if start + HOLD > end:
                raise ValueError(
                    f"the press at frame {start} lasts {HOLD} frames, past frame {end}. "
                    "List presses in order, apart, and within `frames`"
                )
        return self

    def _spans(self) -> Iterator[tuple[int, int]]:
        return pairwise([*(start for start, _ in self.presses), self.frames])

    def moves(self, longest: int = MAX_FRAMES) -> list[Move]:
        """Steps of at most `longest` frames, which must exceed a press, for every machine."""
        first_press = self.presses[0][0] if self.presses else self.frames
        spans = [(0, first_press), *self._spans()]
        masks = [0, *(mask for _, mask in self.presses)]
        return [
            Move(mask if frame == start else 0, min(longest, end - frame))
            for (start, end), mask in zip(spans, masks, strict=True)
            for frame in range(start, end, longest)
        ]


class _IntroFile(RootModel[dict[Annotated[str, BeforeValidator(str)], Intro]]):
    """YAML reads the name of a game such as 2048 as a number."""


def load_intros(path: Path | None) -> dict[str, Intro]:
    """Intros by ROM name: its file's name without the ending. No file gives none."""
    return {} if path is None else read_document(path).validate(_IntroFile).root
