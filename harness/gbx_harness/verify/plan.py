"""What a verification does: which ROM, which machines, which buttons, and where it failed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from gbx_harness.actions import Intro, Move
from gbx_harness.games import Subject
from gbx_harness.targets import Target
from gbx_harness.verify.observation import REGIONS, Difference, Observation, Window, differences
from gbxcule.builds import Build
from gbxcule.tooling import Profile

ALL_MEMORY = tuple(Window.parse(region) for region in REGIONS)
# Short enough to be searched frame by frame in a few seconds.
_LONGEST_INTRO_MOVE = 48


class Depth(IntEnum):
    """How much is compared after a move."""

    NOTHING = 0
    VISIBLE = 1
    HIDDEN = 2


class Beat(NamedTuple):
    """A move and the comparison after it. Steps count from 1; an intro is step 0."""

    move: Move
    depth: Depth
    step: int


@dataclass(frozen=True)
class Cadence:
    """Compare each of the `first` steps, then one in `every`, and the last."""

    first: int = 64
    every: int = 1
    hidden_every: int = 20

    def beats(self, intro: Intro | None, steps: list[Move]) -> list[Beat]:
        opening = intro.moves(_LONGEST_INTRO_MOVE) if intro else []
        return [
            *(Beat(move, depth, 0) for move, depth in self._depths(opening)),
            *(Beat(move, depth, n) for n, (move, depth) in enumerate(self._depths(steps), 1)),
        ]

    def _depths(self, moves: list[Move]) -> Iterator[tuple[Move, Depth]]:
        last_hidden = 0
        for number, move in enumerate(moves, 1):
            is_last = number == len(moves)
            if not (is_last or number <= self.first or number % self.every == 0):
                yield move, Depth.NOTHING
            elif self.hidden_every and (is_last or number - last_hidden >= self.hidden_every):
                last_hidden = number
                yield move, Depth.HIDDEN
            else:
                yield move, Depth.VISIBLE


def spread(count: int, num_envs: int) -> tuple[int, ...]:
    """Up to `count` machines, evenly apart, always with the last."""
    places = np.linspace(num_envs - 1, 0, min(count, num_envs))
    return tuple(sorted(round(place) for place in places.tolist()))


class Switch(NamedTuple):
    """After so many frames, translated targets go over to the code of this profile."""

    frame: int
    profile: Profile


@dataclass(frozen=True)
class Plan:
    subject: Subject
    build: Build
    bootrom: bytes
    state: bytes | None
    num_envs: int
    machines: tuple[int, ...]
    beats: list[Beat]
    windows: tuple[Window, ...] = ALL_MEMORY
    # Where the buttons came from, for the record.
    settings: dict[str, int | str | None] = field(default_factory=dict)
    switches: tuple[Switch, ...] = ()

    def with_progress(self) -> "tqdm[Beat]":
        """The beats, behind a bar that shows only on a terminal."""
        return tqdm(self.beats, self.subject.name, unit="step", leave=False, disable=None, delay=1)

    def frames_before(self, beat: int) -> int:
        return sum(earlier.move.frames for earlier in self.beats[:beat])


@dataclass(frozen=True)
class Mismatch:
    """`beat` is a place in the plan's beats."""

    plan: Plan
    target: Target
    machine: int
    beat: int
    ref: Observation
    dut: Observation

    @property
    def step(self) -> int:
        return self.plan.beats[self.beat].step

    @property
    def frame(self) -> int:
        return self.plan.frames_before(self.beat + 1)

    @property
    def differences(self) -> list[Difference]:
        return differences(self.ref, self.dut)
