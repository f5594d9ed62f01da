"""Time one run of one backend. Only steady stepping is inside the clock."""

import contextlib
import math
import statistics
import time
import timeit
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple, TypeVar

from gbx_harness.backends import Backend, Workload
from gbx_harness.backends.targets import BatchBackend
from gbx_harness.in_play import steps_in_play
from gbxcule.tooling import Array

Key = TypeVar("Key")

_FITTED_STEPS = range(4, 201)
_IDLE_STEPS = 201


class OutOfTime(Exception):
    """The run would not end before its deadline."""


@dataclass(frozen=True)
class Schedule:
    """`steps` is the timed stretch; None fits it to `duration`.

    Nothing runs past `deadline`, and nothing is repeated past `repeats_until`: two perf_counters.
    """

    warmup_steps: int
    steps: int | None
    duration: float | None = None
    repeats: int = 1
    sync_every: int = 0
    seed: int = 0
    deadline: float = math.inf
    repeats_until: float = math.inf
    most_inspected: int | None = None  # machines, whose RAM is fetched afterwards

    def require_time(self, seconds: float = 0) -> None:
        if time.perf_counter() + seconds > self.deadline:
            raise OutOfTime

    def fitted(self, step_seconds: float) -> "Schedule":
        """With the stretch that the slowest case plays in about the duration."""
        steps = round((self.duration or 0) / max(step_seconds, 1e-9))
        return replace(self, steps=min(max(steps, _FITTED_STEPS[0]), _FITTED_STEPS[-1]))

    def early_play(self, workload: Workload) -> range | None:
        """The steps in which the machines are in play, if that stops before the stretch's end."""
        if not workload.emulates:
            return None
        game, steps = workload.game, self.warmup_steps + (self.steps or _FITTED_STEPS[-1])
        play = steps_in_play(game, steps, workload.frames, workload.hold, self.seed, game.buttons)
        return play if play.stop < steps else None

    def in_play(self, workload: Workload) -> "Schedule":
        """With the stretch moved earlier, and cut if need be, so that it ends where play does."""
        if not (play := self.early_play(workload)):
            return self
        earliest = min(self.warmup_steps, play.start)
        first = max(play.stop - (self.steps or _FITTED_STEPS[-1]), earliest)
        return replace(self, warmup_steps=first, steps=play.stop - first)


def share_out(shares: Mapping[Key, float], deadline: float) -> Iterator[tuple[Key, float]]:
    """When each in turn should end. What one leaves of its share goes to those after it."""
    left = sum(shares.values())
    for key, share in shares.items():
        now = time.perf_counter()
        yield key, now + (deadline - now) * share / left
        left -= share


class Timing(NamedTuple):
    steps: int
    seconds: float
    first_warmup_seconds: float


def time_run(backend: Backend, actions: Sequence[Array], schedule: Schedule, label: str) -> Timing:
    """Play `actions` from the start, again and again until the schedule's duration is over.

    A faster backend so plays the same stretch of the game more often, never a later one.
    """
    warmup, stretch = actions[: schedule.warmup_steps], actions[schedule.warmup_steps :]
    end = min(time.perf_counter() + (schedule.duration or 0), schedule.deadline)
    unhurried = replace(schedule, deadline=math.inf)
    warmups: list[float] = []
    seconds = 0.0
    while not warmups or time.perf_counter() < end:
        # Once there is a result, the deadline must not throw it away.
        step_seconds = warm_up(backend, warmup, unhurried if warmups else schedule)
        if not warmups and len(step_seconds) > 1:
            schedule.require_time(min(step_seconds) * len(stretch))
        warmups.append(sum(step_seconds))
        with _nvtx_range(backend, label):
            seconds += _time_steps(backend, stretch, schedule.sync_every)
    return Timing(len(warmups) * len(stretch), seconds, warmups[0])


def warm_up(backend: Backend, actions: Sequence[Array], schedule: Schedule) -> list[float]:
    """Reset, then play `actions`. Returns the seconds that each step took."""
    backend.reset(schedule.seed)
    seconds = []
    for row in actions:
        schedule.require_time()
        seconds.append(_time_steps(backend, [row], 0))
    return seconds


def idle_step_seconds(backend: BatchBackend, actions: Array) -> float:
    """The median time for which a step that moves no machine holds its caller."""
    seconds = timeit.repeat(partial(backend.step_no_machine, actions), repeat=_IDLE_STEPS, number=1)
    backend.synchronize()
    return statistics.median(seconds)


def _time_steps(backend: Backend, actions: Sequence[Array], sync_every: int) -> float:
    backend.synchronize()
    start = time.perf_counter()
    for count, row in enumerate(actions, 1):
        backend.step(row)
        if sync_every and count % sync_every == 0:
            backend.synchronize()
    backend.synchronize()
    return time.perf_counter() - start


def _nvtx_range(backend: Backend, label: str) -> Any:
    """Shows the timed region by name in Nsight."""
    if backend.device.startswith("cuda") and find_spec("nvtx"):
        return import_module("nvtx").annotate(label, domain="gbxcule")
    return contextlib.nullcontext()
