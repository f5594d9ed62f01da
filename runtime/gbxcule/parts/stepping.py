"""Runs a batch's machines: for so many frames, or until a byte has a value."""

from typing import Any, NamedTuple

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array
from gbxcule.engines.base import Launch
from gbxcule.parts import inputs
from gbxcule.parts.inputs import EVERY_ONE, OWN_INDEX, Column, constant, flag, integer, own_column
from gbxcule.parts.screen_array import Screens
from gbxcule.parts.store import Moves, Store

MOST_FRAMES = 1 << 24
# The bits of `Goal.accepts`: less, equal and greater.
_COMPARISONS = {"<": 1, "==": 2, "<=": 3, ">": 4, "!=": 5, ">=": 6}
# On the host a longer run goes in pieces, between which Ctrl-C gets through.
_FRAMES_PER_PIECE, _SHORTEST_PIECE = 20_000, 64
_MOST_READY = 64


class Goal(NamedTuple):
    address: int = 0
    bits: int = 0
    accepts: int = 0


class Run(NamedTuple):
    """The arguments of the step kernel, in spec/machine/step.py."""

    buttons: Column
    frames: Column
    mask: Column
    hold: int
    screens: Array | None
    goal: Goal = Goal()
    goal_values: Column = constant(0)
    frames_run: Array | None = None


class Stepper:
    def __init__(self, store: Store, screens: Screens) -> None:
        self._store, self._screens = store, screens
        self._engine, self._count = store.engine, store.count
        self._on_host = self._engine.device == "cpu"
        self._piece = max(_FRAMES_PER_PIECE // self._count, _SHORTEST_PIECE)
        # Ordinary steps on the host are packed once, and read their buttons and frames from here.
        self._buttons = np.zeros(self._count, np.uint8)
        self._frames = np.zeros(self._count, np.int32)
        self._ready: dict[tuple[int, bool], list[Launch]] = {}
        # A step of no frames, so that compiling happens here and not in someone's timed loop.
        self._launch(Run(constant(0), constant(0), EVERY_ONE, 0, None))

    def step(self, buttons: Any, frames: Any, hold: int, render: bool, mask: Any) -> None:
        pressed = inputs.column(self._engine, buttons, self._count, "buttons", 0, 0xFF)
        counts = self._step_frames(frames)
        is_ordinary = mask is None and type(hold) is int and type(render) is bool
        if is_ordinary and self._on_host and not self._is_long(counts):
            launches = self._ready.get((hold, render)) or self._pack(hold, render)
            self._buttons[...], self._frames[...] = _on_host(pressed), _on_host(counts)
            for launch in launches:
                launch()
        else:
            self._perform(self._plan(pressed, counts, hold, render, mask))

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
        address, bits = integer(address, "address", 0, 0xFFFF), integer(bits, "bits", 0, 0xFF)
        pressed = self._column(buttons, "buttons", 0xFF)
        frames = self._column(max_frames, "max_frames", MOST_FRAMES)
        run = self._plan(pressed, frames, hold, render, mask)._replace(
            goal=Goal(address, bits, _COMPARISONS[compare]),
            goal_values=self._column(value, "value", 0xFF),
            frames_run=self._engine.zeros(self._count, np.int32),
        )
        self._perform(run)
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
            self._screens.array if flag(render, "render") else None,
        )

    def _is_long(self, frames: Column) -> bool:
        return bool((frames.start if frames.data is None else frames.data.max()) > self._piece)

    def _pack(self, hold: int, render: bool) -> list[Launch]:
        buttons, frames = own_column(self._buttons, np.uint8), own_column(self._frames, np.int32)
        launches = self._bind(self._plan(buttons, frames, hold, render, None))
        if len(self._ready) >= _MOST_READY:
            self._ready.clear()
        self._ready[hold, render] = launches
        return launches

    def _bind(self, run: Run) -> list[Launch]:
        count = self._count
        launches = [self._engine.bind("machine.step", count, self._store.machines, run)]
        if run.screens is not None and self._engine.splits_draw:
            moved = Moves(count, OWN_INDEX, count, OWN_INDEX, count, run.mask)
            launches.append(self._screens.bind_show(moved))
        return launches

    def _launch(self, run: Run) -> None:
        for launch in self._bind(run):
            launch()

    def _perform(self, run: Run) -> None:
        if self._on_host and self._is_long(run.frames):
            self._launch_in_pieces(run)
        else:
            self._launch(run)

    def _launch_in_pieces(self, run: Run) -> None:
        wanted = np.broadcast_to(_on_host(run.frames), self._count).astype(np.int32)
        left = np.where(_on_host(run.mask), wanted, 0)
        ran, hold = np.zeros(self._count, np.int32), run.hold
        while left.any():
            frames = np.minimum(left, self._piece)
            # Any frame may reach a goal. Otherwise only a machine's last piece is drawn.
            drawn = (left == frames) | bool(run.goal.accepts)
            for chosen, screens in ((drawn, run.screens), (~drawn, None)):
                share = np.where(chosen, frames, 0).astype(np.int32)
                if share.any():
                    counts = own_column(share, np.int32)
                    self._launch(
                        run._replace(frames=counts, hold=hold, screens=screens, frames_run=ran)
                    )
                    # One that stopped short has faulted, or reached its goal.
                    left = np.where(ran < share, 0, left - share)
                    if run.frames_run is not None:
                        run.frames_run[...] += ran
            hold = max(hold - self._piece, 0)


def _on_host(column: Column) -> Any:
    return column.start if column.data is None else column.data
