"""Gets a case's code translated and settled, so that nothing but stepping is left to time."""

import math
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from itertools import takewhile

import click

from gbx_common.errors import GbxError
from gbx_harness.actions import random_buttons
from gbx_harness.backends import Game
from gbx_harness.backends.protocol import Array
from gbx_harness.backends.targets import INTERPRETED, BatchBackend, TaskBackend, open_batch
from gbx_harness.bench.cases import Case, distinct
from gbx_harness.bench.timing import Schedule
from gbx_harness.translations import Workshop
from gbxcule.builds import Build
from gbxcule.tooling import FRAMES, ROM_BANK_SIZE, Profile, Watched, load_cartridge

_PROFILED_MACHINES = 8


def profile_for(case: Case, schedule: Schedule) -> Profile:
    """From where the warm-up ends, with buttons of the profiler's own.

    One thread of the cpu target takes it, so that every size and repeat has the same.
    """
    workload = case.workload
    steps = 0 if workload.step_limit else schedule.warmup_steps  # episodes go back to the start
    return _profile(workload.game, steps, workload.frames, workload.hold, schedule.seed)


def with_hooks(cases: Sequence[Case], counts: Sequence[int], schedule: Schedule) -> list[Case]:
    """After each of our cases that emulates, the same with so many hooks."""
    found = []
    for case in cases:
        found.append(case)
        if not case.is_baseline and case.workload.stage != "launch_only":
            for count in filter(None, counts):
                hooks = choose_hooks(profile_for(case, schedule), count)
                found.append(replace(case, workload=replace(case.workload, hooks=hooks)))
    return distinct(found)


@cache
def _profile(game: Game, steps: int, frames: int, hold: int, seed: int) -> Profile:
    count = _PROFILED_MACHINES
    with open_batch(
        game, count, device="cpu", target="cpu", threads=1, options=INTERPRETED
    ) as batch:
        for row in random_buttons(seed, steps, count):
            batch.step(row, frames, hold, render=False)
        return batch.profile()


def translate(
    backend: BatchBackend | TaskBackend, case: Case, actions: Sequence[Array], schedule: Schedule
) -> None:
    """A batch that is given its profile compiles nothing more by itself."""
    if not backend.batch.translate(profile_for(case, schedule)):
        raise GbxError(f"{case} could not be translated. Pass --translate false.")
    while backend.batch.is_racing:
        backend.reset(schedule.seed)
        for row in takewhile(lambda _: backend.batch.is_racing, actions):
            schedule.require_time()
            backend.step(row)
            backend.synchronize()


@contextmanager
def compiling(
    cases: Sequence[Case], schedule: Schedule, deadline: float = math.inf
) -> Iterator[list[Case]]:
    """Side by side, meanwhile and until the deadline. The list then has the cases left unready."""
    profiles: dict[tuple[object, ...], Future[Profile]] = {}
    compiles: dict[tuple[object, ...], Future[None]] = {}
    wanted = [case for case in cases if case.translates]
    unready: list[Case] = []
    with Workshop() as workshop:
        for case in wanted:
            if (key := _play_of(case)) not in profiles:
                profiles[key] = workshop.submit(partial(profile_for, case, schedule))
        # CUDA takes longest.
        for case in sorted(wanted, key=lambda case: case.target.name == "cpu"):
            if (key := _code_of(case)) not in compiles:
                profile = profiles[_play_of(case)]
                compiles[key] = workshop.submit(partial(_compile, workshop, case, profile))
        if compiles:
            click.echo(f"Translating: {len(compiles)} to compile, or to find cached", err=True)
        yield unready
        seconds = None if deadline == math.inf else max(deadline - time.perf_counter(), 0)
        done, _ = wait(compiles.values(), seconds)
        unready += [case for case in wanted if compiles[_code_of(case)] not in done]


def _play_of(case: Case) -> tuple[object, ...]:
    workload = case.workload
    return workload.game, workload.frames, workload.hold, bool(workload.step_limit)


def _code_of(case: Case) -> tuple[object, ...]:
    target = case.target
    switches = map(target.options.get, ("datapath", "layout"))
    return *_play_of(case), case.workload.hooks, str(target), *switches


def _compile(workshop: Workshop, case: Case, profile: Future[Profile]) -> None:
    game, watched = case.workload.game, Watched(case.workload.hooks)
    build = Build.open(model=game.model)
    rom = load_cartridge(game.rom, build.layout).data
    workshop.compile(case.target, build, rom, profile.result(), watched)


def choose_hooks(profile: Profile, count: int) -> tuple[tuple[int, int], ...]:
    """Banks and addresses, spread evenly from the rarest hot code to what runs once a frame."""
    banked = int(Build.open().constant("machine.BANKED_PLACES"))
    by_runs = sorted(profile.samples.values(), key=lambda sample: (sample.runs, sample.place))
    candidates = by_runs[: max(sum(sample.runs <= FRAMES for sample in by_runs), count)]
    places = {candidates[len(candidates) * n // count].place for n in range(count) if candidates}

    def located(place: int) -> tuple[int, int]:
        bank, offset = divmod(place - banked, ROM_BANK_SIZE)
        return (0, place) if place < banked else (bank, ROM_BANK_SIZE + offset)

    return tuple(sorted(map(located, places)))
