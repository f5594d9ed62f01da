"""Gets a case's code translated and settled, so that nothing but stepping is left to time."""

import math
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import takewhile

import click

from gbx_common.errors import GbxError
from gbx_harness.actions import random_buttons
from gbx_harness.backends import Game
from gbx_harness.backends.targets import INTERPRETED, BatchBackend, open_batch
from gbx_harness.bench.cases import Case, distinct
from gbx_harness.bench.timing import Schedule
from gbx_harness.translations import Workshop
from gbxcule.builds import Build
from gbxcule.tooling import FRAMES, ROM_BANK_SIZE, Array, Profile, load_cartridge

_PROFILED_MACHINES = 8


def profile_for(case: Case, schedule: Schedule) -> Profile:
    """From where the warm-up ends, with buttons of the profiler's own.

    One thread of the cpu target takes it, so that every size and repeat has the same.
    """
    workload = case.workload
    # A task's episodes go back to the start.
    steps = 0 if workload.step_limit else schedule.in_play(workload).warmup_steps
    return _profile(workload.game, steps, workload.frames, workload.hold, schedule.seed)


def with_hooks(cases: Sequence[Case], counts: Sequence[int], schedule: Schedule) -> list[Case]:
    """After each of our cases that emulates, the same with so many hooks."""
    found = []
    for case in cases:
        found.append(case)
        if not case.is_baseline and case.workload.emulates:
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
        for row in random_buttons(seed, steps, count, generator=game.buttons):
            batch.step(row, frames, hold, render=False)
        return batch.profile()


def translate(backend: BatchBackend, case: Case, actions: list[Array], schedule: Schedule) -> None:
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
    compiles: dict[tuple[object, ...], Future[None]] = {}
    wanted = [case for case in cases if case.translates]
    unready: list[Case] = []
    with Workshop() as workshop:
        # CUDA takes longest.
        for case in sorted(wanted, key=lambda case: case.target.name == "cpu"):
            if (key := _code_of(case)) not in compiles:
                compiles[key] = workshop.submit(_compile, workshop, case, schedule)
        if compiles:
            click.echo(f"Translating: {len(compiles)} to compile, or to find cached", err=True)
        yield unready
        seconds = None if deadline == math.inf else max(deadline - time.perf_counter(), 0)
        done, _ = wait(compiles.values(), seconds)
        unready += [case for case in wanted if compiles[_code_of(case)] not in done]


def _code_of(case: Case) -> tuple[object, ...]:
    """Cases that agree in this run the same translation."""
    work, switches = case.workload, map(case.target.options.get, ("datapath", "layout"))
    play = work.game, work.frames, work.hold, bool(work.step_limit)
    return *play, work.hooks, str(case.target), *switches


def _compile(workshop: Workshop, case: Case, schedule: Schedule) -> None:
    game, build = case.workload.game, Build.open(model=case.workload.game.model)
    rom = load_cartridge(game.rom, build.layout).data
    workshop.compile(case.target, build, rom, profile_for(case, schedule), case.workload.hooks)


def choose_hooks(profile: Profile, count: int) -> tuple[tuple[int, int], ...]:
    """Banks and addresses, spread evenly from the rarest hot code to what runs once a frame."""
    banked = int(Build.open().constant("machine.BANKED_PLACES"))
    by_runs = sorted(profile.samples.values(), key=lambda sample: (sample.runs, sample.place))
    candidates = by_runs[: max(sum(sample.runs <= FRAMES for sample in by_runs), count)]
    places = {candidates[len(candidates) * n // count].place for n in range(count) if candidates}

    def located(place: int) -> tuple[int, int]:
        place &= 0xFFFFFFFF  # without an opcode
        bank, offset = divmod(place - banked, ROM_BANK_SIZE)
        return (0, place) if place < banked else (bank, ROM_BANK_SIZE + offset)

    return tuple(sorted({*map(located, places)}))
