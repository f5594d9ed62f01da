"""Runs a batch's machines: for so many frames, or until a byte has a value."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any, NamedTuple

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array, to_numpy
from gbxcule.engines.base import Launch
from gbxcule.machines import inputs
from gbxcule.machines.inputs import EVERY_ONE, Column, constant, flag, integer, own_column
from gbxcule.machines.screen_array import Screens
from gbxcule.machines.store import Store

MOST_FRAMES = 1 << 24
# The bits of `Goal.accepts`: less, equal and greater.
_COMPARISONS = {"<": 1, "==": 2, "<=": 3, ">": 4, "!=": 5, ">=": 6}
# On the host a longer run goes in pieces, between which Ctrl-C gets through.
_FRAMES_PER_PIECE, _SHORTEST_PIECE = 20_000, 64
# A GPU that drives a display ends a launch after a few seconds, so there it goes in pieces too.
_FRAMES_PER_GPU_PIECE = 32
# The host cannot see when a GPU's machines are done, so it queues only so many pieces, of which the
# last takes the rest. It queues fewer when the counts of frames are out of its sight too.
_MOST_GPU_PIECES, _MOST_BLIND_PIECES = 4096, 32
_MOST_READY = 64


class Goal(NamedTuple):
    address: int = 0
    bits: int = 0
    accepts: int = 0


class Run(NamedTuple):
    """The arguments of the step kernel, in spec/services/step.py."""

    buttons: Column
    frames: Column
    mask: Column
    hold: int
    draws: bool = False
    screens: Array | None = None
    goal: Goal = Goal()
    goal_values: Column = constant(0)
    frames_run: Array | None = None
    first_frame: int = 0
    end_frame: int = MOST_FRAMES
    goes_on: bool = False


class Stepper:
    def __init__(self, store: Store, screens: Screens) -> None:
        self._store, self._screens = store, screens
        self._engine, self._count = store.engine, store.count
        self._on_host = self._engine.device == "cpu"
        self._piece = self._frames_per_piece()
        # Ordinary steps on the host are packed once, and read their buttons and frames from here.
        self._buttons = np.zeros(self._count, np.uint8)
        self._frames = np.zeros(self._count, np.int32)
        self._ready: dict[tuple[int, bool], list[Launch]] = {}
        # A step of no frames, so that compiling happens here and not in someone's timed loop.
        self._bind_step(Run(constant(0), constant(0), EVERY_ONE, 0))()

    def _frames_per_piece(self) -> int:
        if self._on_host:
            return max(_FRAMES_PER_PIECE // self._count, _SHORTEST_PIECE)
        at_once = self._engine.machines_at_once()
        return max(min(_FRAMES_PER_GPU_PIECE * at_once // self._count, _FRAMES_PER_GPU_PIECE), 1)

    def step(self, buttons: Any, frames: Any, hold: int, render: bool, mask: Any) -> None:
        pressed = inputs.column(self._engine, buttons, self._count, "buttons", 0, 0xFF)
        counts = self._step_frames(frames)
        longest = _longest(frames, counts)
        is_short = longest is not None and longest <= self._piece
        is_ordinary = mask is None and type(hold) is int and type(render) is bool
        if is_ordinary and self._on_host and is_short:
            launches = self._ready.get((hold, render)) or self._pack(hold, render)
            self._buttons[...], self._frames[...] = _on_host(pressed), _on_host(counts)
            for launch in launches:
                launch()
        else:
            self._perform(self._plan(pressed, counts, hold, render, mask), longest)
        if render and mask is None and counts.data is None:
            self._screens.are_undrawn = False

    def bind(
        self, buttons: Column, frames: int, hold: int, draws: bool, mask: Column, goes_on: bool
    ) -> Launch:
        """A link that leaves the screens alone. Nothing interrupts it, so only a GPU cuts it up."""
        run = Run(buttons, constant(frames), mask, min(hold, MOST_FRAMES), draws, goes_on=goes_on)
        starts = range(1) if self._on_host else self._piece_starts(frames)
        return self._engine.chain(*map(self._bind_step, _pieces(run, starts)))

    def run_until(
        self,
        address: int,
        value: Any,
        compare: str,
        bits: int,
        max_frames: Any,
        buttons: Any,
        hold: int,
        render: bool,
        mask: Any,
    ) -> Array:
        if not isinstance(compare, str) or compare not in _COMPARISONS:
            raise GbxError(f"compare must be one of {' '.join(_COMPARISONS)}, not {compare!r}.")
        bits = integer(bits, "bits", 0, 0xFF)
        pressed = self._column(buttons, "buttons", 0xFF)
        frames = self._column(max_frames, "max_frames", MOST_FRAMES)
        run = self._plan(pressed, frames, hold, render, mask)._replace(
            goal=Goal(address, bits, _COMPARISONS[compare]),
            goal_values=self._column(value, "value", 0xFF),
            frames_run=self._engine.zeros(self._count, np.int32),
        )
        self._perform(run, _longest(max_frames, frames))
        return run.frames_run

    def _column(self, values: Any, name: str, high: int) -> Column:
        return inputs.column(self._engine, values, self._count, name, 0, high)

    def _step_frames(self, frames: Any) -> Column:
        """One machine may stay where it is, but a whole step of no frames is a mistake."""
        counts = self._column(frames, "frames", MOST_FRAMES)
        if counts.data is None:
            integer(counts.start, "frames", 1, MOST_FRAMES)
        return counts

    def _plan(self, buttons: Column, frames: Column, hold: int, render: bool, mask: Any) -> Run:
        return Run(
            buttons,
            frames,
            inputs.mask(self._engine, mask, self._count, "mask"),
            min(integer(hold, "hold", 0, inputs.LARGEST), MOST_FRAMES),
            flag(render, "render"),
            self._screens.array if render else None,
        )

    def _pack(self, hold: int, render: bool) -> list[Launch]:
        buttons, frames = own_column(self._buttons, np.uint8), own_column(self._frames, np.int32)
        run = self._plan(buttons, frames, hold, render, None)
        launches = [self._bind_step(run), *self._bind_show(run)]
        if len(self._ready) >= _MOST_READY:
            self._ready.clear()
        self._ready[hold, render] = launches
        return launches

    def _bind_step(self, run: Run) -> Launch:
        return self._engine.bind("machine.step", self._count, self._store.machines, run)

    def _bind_show(self, run: Run) -> list[Launch]:
        shows = run.draws and self._engine.splits_draw
        return [self._screens.bind_show_among(run.mask)] if shows else []

    def _perform(self, run: Run, longest: int | None) -> None:
        starts = self._piece_starts(longest)
        is_watched = self._on_host and len(starts) > 1
        if is_watched and run.frames_run is None:
            run = run._replace(frames_run=self._engine.zeros(self._count, np.int32))
        try:
            for piece in _pieces(run, starts):
                self._bind_step(piece)()
                if is_watched and piece.end_frame not in to_numpy(run.frames_run):
                    break  # every machine has finished, faulted or reached its goal
        finally:
            for launch in self._bind_show(run):
                launch()

    def _piece_starts(self, longest: int | None) -> range:
        starts = range(0, MOST_FRAMES if longest is None else longest, self._piece)
        if self._on_host:
            return starts
        return starts[: _MOST_BLIND_PIECES if longest is None else _MOST_GPU_PIECES]


def _pieces(run: Run, starts: range) -> Iterator[Run]:
    for first, end in pairwise(chain(starts, [MOST_FRAMES])):
        yield run._replace(first_frame=first, end_frame=end)


def _longest(given: Any, frames: Column) -> int | None:
    """The most frames that any machine is to run, or None if finding out would wait for a GPU."""
    if frames.data is None:
        return frames.start
    return None if inputs.is_on_gpu(given) else int(inputs.on_host(given, "frames").max())


def _on_host(column: Column) -> Any:
    return column.start if column.data is None else column.data
