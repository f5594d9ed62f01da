"""What a verification does: which ROM, which machines, which buttons, and when it compares."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from gbx_harness.actions import Intro, Move
from gbx_harness.verify.observation import REGIONS, Window
from gbxcule.builds import Build
from gbxcule.tooling import Cartridge, Profile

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
class Subject:
    """A ROM to verify. `arguments` pick it out on the command line, from any folder."""

    name: str
    cartridge: Cartridge
    origin: str
    arguments: tuple[str, ...]
    is_usually_translated: bool = True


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
    switches: tuple[Switch, ...] = ()

    def frames_before(self, beat: int) -> int:
        return sum(earlier.move.frames for earlier in self.beats[:beat])
