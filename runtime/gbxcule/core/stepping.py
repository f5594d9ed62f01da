"""Runs a batch's machines: for so many frames, or until a byte has a value."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import chain, count, pairwise
from typing import Any, NamedTuple

import numpy as np

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.arrays import Array, HostArray, to_numpy
from gbxcule.bindings import Column, Goal
from gbxcule.core.base import Base, while_open
from gbxcule.engines.base import Launch, machines_at_once
from gbxcule.machines import inputs
from gbxcule.machines.inputs import EVERY_ONE, constant, own_column
from gbxcule.machines.store import Store
from gbxcule.scalars import LARGEST, flag, integer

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
_MOST_PACKED = 64


class Run(NamedTuple):
    """What the step kernel is asked for. Left to itself, it runs all the frames and draws none."""

    buttons: Column
    frames: Column
    mask: Column
    hold: int
    draws: bool = False
    screens: Array | None = None
    goal: Goal = Goal(0, 0, 0)
    goal_values: Column = constant(0)
    frames_run: Array | None = None
    first_frame: int = 0
    end_frame: int = MOST_FRAMES
    goes_on: bool = False

    def bind(self, store: Store) -> Launch:
        return bindings.step(store.engine, store.count, store.machines, *self)

    def in_pieces(self, starts: range) -> Iterator["Run"]:
        for first, end in pairwise(chain(starts, [MOST_FRAMES])):
            yield self._replace(first_frame=first, end_frame=end)


class Stepping(Base):
    _callbacks: Sequence[tuple[int, Callable[[HostArray], object]]] = ()  # with their places
    _stops: Array | None = None
    _is_stopped = False

    @while_open
    def step(
        self, buttons: Any, frames: Any = 24, hold: int = 8, render: bool = True, mask: Any = None
    ) -> None:
        """Press `buttons`, release them after `hold` frames, and run `frames` in all.

        Args:
            buttons: `Button`s joined with `|`: one value, or one for each machine.
            frames: At least 1, or a count for each machine, where 0 leaves that one alone.
            hold: From `frames` up, the buttons stay down until a later step leaves them out.
            render: Draw the last frame. Without it the screen keeps its picture.
            mask: The machines that step. The default is all of them.
        """
        pressed = self._column(buttons, "buttons", 0xFF)
        counts = self._column(frames, "frames", MOST_FRAMES)
        if counts.data is None:  # One machine may stay where it is, but not all of them.
            integer(counts.start, "frames", 1, MOST_FRAMES)
        longest = _longest(frames, counts)
        is_short = longest is not None and longest <= self._piece
        is_ordinary = mask is None and type(hold) is int and type(render) is bool
        can_stop, chosen = self._callbacks or self._is_stopped, EVERY_ONE
        if is_ordinary and is_short and self.device == "cpu" and not can_stop:
            self._buttons[...], self._frames[...] = _on_host(pressed), _on_host(counts)
            launch = self._packed.get((hold, render)) or self._pack(hold, render)
        else:
            run = self._plan(pressed, counts, hold, render, mask)
            launch, chosen = partial(self._run, run, longest), run.mask
        self._hands.touch(chosen, "step", pressed, counts, hold, render)
        work = frames if type(frames) is int else None, mask is None
        self._drive(launch, None if can_stop else work)
        if render and mask is None and counts.data is None:
            self._screens.are_undrawn = False

    @while_open
    def run_until(
        self,
        address: int | str,
        value: Any,
        compare: str = "==",
        bits: int = 0xFF,
        max_frames: Any = 600,
        buttons: Any = 0,
        hold: int = 0,
        render: bool = True,
        mask: Any = None,
    ) -> Array:
        """Run each machine until `read(address) & bits` compares so with `value`, or to the cap.

        The byte is tested before each frame, by one of `== != < <= > >=`. Any frame may be the
        last, so `render` draws them all. The other arguments are as in `step`.

        Returns:
            int32 [N]: how many frames each machine ran.
        """
        place = self._addresses.place_of_byte(address)
        if not isinstance(compare, str) or compare not in _COMPARISONS:
            raise GbxError(f"compare must be one of {' '.join(_COMPARISONS)}, not {compare!r}.")
        bits = integer(bits, "bits", 0, 0xFF)
        pressed = self._column(buttons, "buttons", 0xFF)
        frames = self._column(max_frames, "max_frames", MOST_FRAMES)
        run = self._plan(pressed, frames, hold, render, mask)._replace(
            goal=Goal(place, bits, _COMPARISONS[compare]),
            goal_values=self._column(value, "value", 0xFF),
            frames_run=self.engine.zeros(self.num_envs, np.int32),
        )
        self._hands.touch(run.mask)
        self._drive(partial(self._run, run, _longest(max_frames, frames)), None)
        return run.frames_run

    def _drive(self, launch: Launch, work: Hashable) -> None:
        """Every step goes through here. Those of the same `work`, if any, take about as long."""
        launch()

    def _prepare_steps(self) -> None:
        if self.engine.gpu:
            share = machines_at_once(self.engine.gpu, self.build) / self.num_envs
            self._piece = max(int(_FRAMES_PER_GPU_PIECE * min(share, 1)), 1)
        else:
            self._piece = max(_FRAMES_PER_PIECE // self.num_envs, _SHORTEST_PIECE)
        # Ordinary steps on the host are packed once, and read their buttons and frames from here.
        self._buttons = np.zeros(self.num_envs, np.uint8)
        self._frames = np.zeros(self.num_envs, np.int32)
        self._packed: dict[tuple[int, bool], Launch] = {}
        # A step of no frames, so that compiling happens here and not in someone's timed loop.
        Run(constant(0), constant(0), EVERY_ONE, 0).bind(self._store)()

    def _plan(self, buttons: Column, frames: Column, hold: int, render: bool, mask: Any) -> Run:
        chosen = self._mask(mask, "mask")
        hold = min(integer(hold, "hold", 0, LARGEST), MOST_FRAMES)
        draws = flag(render, "render")
        return Run(buttons, frames, chosen, hold, draws, self._screens.array if draws else None)

    def _pack(self, hold: int, render: bool) -> Launch:
        buttons, frames = own_column(self._buttons, np.uint8), own_column(self._frames, np.int32)
        run = self._plan(buttons, frames, hold, render, None)
        if len(self._packed) >= _MOST_PACKED:
            self._packed.clear()
        step, shows = run.bind(self._store), self._bind_show(run)
        self._packed[hold, render] = self.engine.chain(step, *shows) if shows else step
        return self._packed[hold, render]

    def _run(self, run: Run, longest: int | None) -> None:
        if self._is_stopped:
            raise GbxError("A hook's callback cannot step. Return from it, and the step goes on.")
        if self._callbacks:
            return self._run_with_stops(run)
        starts = self._piece_starts(longest)
        is_watched = self.device == "cpu" and len(starts) > 1
        if is_watched and run.frames_run is None:
            run = run._replace(frames_run=self.engine.zeros(self.num_envs, np.int32))
        try:
            for piece in run.in_pieces(starts):
                piece.bind(self._store)()
                if is_watched and piece.end_frame not in to_numpy(run.frames_run):
                    break  # every machine has finished, faulted or reached its goal
        finally:
            for launch in self._bind_show(run):
                launch()

    def _prepare_stops(self) -> None:
        if not self.build.constant("machine.NO_INSTRUCTION"):
            raise GbxError("A callback needs an illegal opcode, and this build has none. Free one.")
        if self._stops is None:
            self._stops = self.engine.zeros(self.num_envs, np.int32)
            self._shared.update(stops=self._stops)

    def _run_with_stops(self, run: Run) -> None:
        """A frame at a time, so that the machines that meet a hook in it are stopped together."""
        if run.frames_run is None:
            run = run._replace(frames_run=self.engine.zeros(self.num_envs, np.int32))
        self._is_stopped = True
        try:
            for frame in count():
                self._finish_frame(run._replace(first_frame=frame, end_frame=frame + 1))
                if frame + 1 not in to_numpy(run.frames_run):
                    break
        finally:
            self._is_stopped = False

    def _finish_frame(self, run: Run) -> None:
        """See `stops` in docs/abi.md."""
        self.engine.clear(self._stops)
        while True:
            for launch in (run.bind(self._store), *self._bind_show(run)):
                launch()
            stops = np.maximum(to_numpy(self._stops), 0)
            if not stops.any():
                return
            for place, callback in self._callbacks:
                if (here := stops == place + 1).any():
                    callback(here)
            self.engine.copy_in(self._stops, -stops)
            run = run._replace(mask=inputs.from_host(self.engine, stops != 0))

    def _bind_show(self, run: Run) -> list[Launch]:
        shows = run.draws and self.engine.splits_draw
        return [self._screens.bind_show_among(run.mask)] if shows else []

    def _piece_starts(self, longest: int | None) -> range:
        starts = range(0, MOST_FRAMES if longest is None else longest, self._piece)
        if self.device == "cpu":
            return starts
        return starts[: _MOST_BLIND_PIECES if longest is None else _MOST_GPU_PIECES]


def _longest(given: Any, frames: Column) -> int | None:
    """The most frames that any machine is to run, or None if finding out would wait for a GPU."""
    if frames.data is None:
        return frames.start
    return None if inputs.is_on_gpu(given) else int(inputs.on_host(given, "frames").max())


def _on_host(column: Column) -> Any:
    return column.start if column.data is None else column.data
