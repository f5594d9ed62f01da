"""`gbx-harness ladder`: test the hypothesis that a GPU beats PyBoy on every core."""

import dataclasses
import time
from pathlib import Path
from typing import Any

import click

from gbx_harness import oracle
from gbx_harness.bench import gpu_check as check
from gbx_harness.bench.cases import resolve
from gbx_harness.bench.config import load_config
from gbx_harness.bench.games import find_game
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.ladder import SCHEDULE, Ladder
from gbx_harness.commands import (
    MISMATCH,
    POSITIVE,
    TARGETS,
    bootrom_option,
    intro_option,
    output_dir_option,
    seed_option,
)
from gbx_harness.targets import select_targets

_CPU_BUDGET_SECONDS = 160


@click.command()
@click.option("--rom", default="demo", metavar="FILE|NAME", help="The game of E5.")
@intro_option
@bootrom_option
@click.option(
    "--target", type=click.Choice(TARGETS), multiple=True, help="Default: each that has a GPU."
)
@click.option("--device", metavar="cpu|cuda|cuda:N", help="Default: a GPU if there is one.")
@click.option("--num-envs", multiple=True, metavar="N,...", help="Batch sizes for every rung.")
@click.option("--steps", type=POSITIVE, default=SCHEDULE.steps, help="Timed steps of each run.")
@click.option("--repeats", type=POSITIVE, default=SCHEDULE.repeats, help="Runs of each case.")
@click.option(
    "--budget",
    type=click.IntRange(1, 86_400),
    help=f"Seconds in all. Default: {_CPU_BUDGET_SECONDS}, or {check.BUDGET_SECONDS} with a GPU.",
)
@click.option(
    "--gpu-check",
    is_flag=True,
    help="Also run the GPU tests, verify and the option sweep. With --device cpu, rehearse that.",
)
@seed_option
@output_dir_option
def command(**flags: Any) -> None:
    """Run rungs E0 to E5 beside PyBoy, and give the verdict on the GPU."""
    start = time.perf_counter()
    oracle.require_pyboy()
    ladder = _ladder(flags)
    has_gpu = any(target.is_gpu for target in ladder.contenders)
    budget = flags["budget"] or (check.BUDGET_SECONDS if has_gpu else _CPU_BUDGET_SECONDS)
    settings = flags | dataclasses.asdict(ladder.schedule) | {"budget": budget}
    del settings["deadline"]
    with Journal("ladder", settings, Path(flags["output_dir"]), has_gpu) as journal:
        if flags["gpu_check"]:
            check.run(ladder, journal, start, budget)
        else:
            ladder.compile()
            ladder.climb(journal, start + budget)
    if any(each.outcome != "passed" for each in journal.run.checks):
        click.get_current_context().exit(MISMATCH)


def _ladder(flags: dict[str, Any]) -> Ladder:
    config = load_config(flags={key: flags[key] for key in ("device", "num_envs")})
    device = None if config.device == "auto" else config.device
    if flags["gpu_check"]:
        device = device or "cuda"
    contenders = select_targets(flags["target"], device).targets
    if not flags["target"]:
        rehearsed = ("warp", "cupy") if flags["gpu_check"] else ()
        contenders = [each for each in contenders if each.is_gpu or each.name in rehearsed]
    timing = {key: flags[key] for key in ("steps", "repeats", "seed")}
    return Ladder(
        game=find_game(flags["rom"], flags["intro"], flags["bootrom"]),
        cpu=resolve("auto", "cpu"),
        contenders=sorted(contenders, key=lambda target: target.name),
        schedule=dataclasses.replace(SCHEDULE, **timing),
        sizes=config.num_envs,
    )
