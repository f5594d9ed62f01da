"""Translated code against the interpreter on a GPU, at each batch size, beside our cpu target."""

import dataclasses

import click

from gbx_harness.backends import Workload
from gbx_harness.bench.cases import PYBOY_SINGLE, PYBOY_VEC_MP, Case, baseline_case
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.ladder import Ladder
from gbxcule.tooling import usable_cores

# Every game is tried at some sizes before any is at the next.
_SIZES = ((32768, 4096), (131072, 1024, 64), (16384, 8192, 2048))
_MACHINES_PER_CORE, _FEW = 16, 2
_MOST_STEPS = 4
_MOST_INSPECTED = 256


def rounds(ladder: Ladder) -> list[list[Case]]:
    """Each has the cases of one game. PyBoy leads, so that the others are compared with it."""
    cores = usable_cores()
    games = [Workload(game) for game in ladder.games or [ladder.game]]
    found = []
    for number, sizes in enumerate([ladder.sizes] if ladder.sizes else _SIZES):
        for workload in games:
            cases = [Case(workload, PYBOY_SINGLE, _FEW, 1)]
            if number == 0:
                on_cpu = cores * _MACHINES_PER_CORE
                cases = [
                    baseline_case(workload, PYBOY_VEC_MP, on_cpu, cores, _FEW),
                    Case(workload, ladder.cpu, on_cpu, cores),
                ]
            cases += [
                Case(workload, target.with_options(translate=choice), size)
                for size in sizes
                for target in ladder.contenders
                if target.can_translate
                for choice in ("always", False)
            ]
            found.append(cases)
    return found


def sweep(ladder: Ladder, journal: Journal, deadline: float) -> None:
    steps = min(ladder.schedule.steps or _MOST_STEPS, _MOST_STEPS)
    schedule = dataclasses.replace(
        ladder.schedule, steps=steps, repeats=1, deadline=deadline, most_inspected=_MOST_INSPECTED
    )
    for cases in rounds(ladder):
        click.echo(f"Translated against interpreted: {cases[0].workload.game.name}", err=True)
        ladder.time(cases, schedule, journal)
