"""`gbx-harness ladder`: test the hypothesis that a GPU beats PyBoy on every core."""

import dataclasses
import signal
import time
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from gbx_harness import oracle
from gbx_harness.bench import gpu_check as check
from gbx_harness.bench.cases import resolve
from gbx_harness.bench.config import load_config
from gbx_harness.bench.games import find_games, is_path
from gbx_harness.bench.journal import Journal, write_archive
from gbx_harness.bench.ladder import SCHEDULE, Ladder, has_strayed, keep_pace
from gbx_harness.bench.timing import share_out
from gbx_harness.options import (
    MISMATCH,
    NOT_NEGATIVE,
    POSITIVE,
    TARGETS,
    bootrom_option,
    fresh_build,
    intro_option,
    output_dir_option,
    seed_option,
)
from gbx_harness.sim.device import SIM
from gbx_harness.targets import select_targets

_CPU_BUDGET_SECONDS = 160


@click.command()
@click.option(
    "--rom",
    multiple=True,
    default=["demo"],
    metavar="FILE|FOLDER|NAME",
    help="Repeatable. The first game is that of E5, and if there are more, each is measured.",
)
@intro_option
@bootrom_option
@click.option(
    "--target", type=click.Choice(TARGETS), multiple=True, help="Default: each that has a GPU."
)
@click.option("--device", metavar="cpu|cuda|cuda:N|sim", help="Default: a GPU if there is one.")
@click.option("--num-envs", multiple=True, metavar="N,...", help="Batch sizes for every rung.")
@click.option(
    "--translate", multiple=True, metavar="true,false,always", help="Try each of these values."
)
@click.option("--warmup-steps", type=NOT_NEGATIVE, default=SCHEDULE.warmup_steps, help="Untimed.")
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
    help="Also run the proof, the sweeps and the GPU tests. --device cpu or sim rehearses that.",
)
@click.option(
    "--part",
    type=click.Choice(check.PARTS),
    multiple=True,
    help="Run only this part of the GPU check. Repeatable.",
)
@seed_option
@output_dir_option
def command(**flags: Any) -> None:
    """Run rungs E0 to E5 beside PyBoy, and give the verdict on the GPU."""
    start = time.perf_counter()
    fresh_build()
    oracle.require_pyboy()
    flags["gpu_check"] |= bool(flags["part"])
    ladder, left_out = _ladder(flags)
    is_long = ladder.has_gpu or flags["gpu_check"]
    budget = flags["budget"] or (check.BUDGET_SECONDS if is_long else _CPU_BUDGET_SECONDS)
    settings = flags | dataclasses.asdict(ladder.schedule) | {"budget": budget}
    del settings["deadline"], settings["repeats_until"], settings["most_inspected"]
    journal = Journal("ladder", settings, Path(flags["output_dir"]), ladder.has_gpu)
    try:
        if flags["gpu_check"]:
            journal.run.left_out |= {f"the {name} target": why for name, why in left_out.items()}
            gpu_check = check.GpuCheck(ladder, flags["part"] or check.PARTS, _game_flags(flags))
            _check(gpu_check, journal, start + budget)
        else:
            with journal:
                _climb(ladder, journal, start + budget)
    finally:
        keep_pace(journal.run.results)


def _climb(ladder: Ladder, journal: Journal, deadline: float) -> None:
    ladder.compile(deadline)
    _, end = next(share_out({"ladder": 2, "games": bool(ladder.games)}, deadline))
    ladder.climb(journal, end, deadline)
    ladder.play_games(journal, deadline)


def _check(gpu_check: check.GpuCheck, journal: Journal, deadline: float) -> None:
    journal.after_saving = write_archive
    # What a job's time limit sends. It ends the commands that are running too.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with journal:
            gpu_check.run(journal, deadline)
    finally:  # What a failed run left matters most.
        signal.signal(signal.SIGTERM, before)
        if journal.path.exists():
            if find_spec("matplotlib"):
                from gbx_harness.bench.report import write_report

                write_report([journal.run], journal.path.with_name("report"))
            click.echo(f"Archive: {write_archive(journal)}")
    failed = [each.name for each in journal.run.checks if each.outcome != "passed"]
    failed += [
        f"RAM of {each.subject} on {each.engine} x{each.num_envs}"
        for each in journal.run.results
        if has_strayed(each)
    ]
    if failed:
        click.echo(f"FAILED: {'; '.join(failed)}")
        click.get_current_context().exit(MISMATCH)


def _game_flags(flags: dict[str, Any]) -> list[str]:
    """The user's ROMs, in the words of `verify`, which checks our own anyway."""
    roms = [f"--rom={rom}" for rom in flags["rom"] if is_path(rom)]
    starts = [f"--{name}={flags[name]}" for name in ("intro", "bootrom") if flags[name]]
    return [*roms, *starts] if roms else []


def _ladder(flags: dict[str, Any]) -> tuple[Ladder, dict[str, str]]:
    """Also the GPU targets that cannot run here, with the reason."""
    is_simulated = flags["gpu_check"] and flags["device"] == SIM
    keys = ["num_envs", "translate"] + ["device"] * (not is_simulated)
    config = load_config(flags={key: flags[key] for key in keys})
    device = SIM if is_simulated else None if config.device == "auto" else config.device
    if flags["gpu_check"]:
        device = device or "cuda"
    contenders, left_out = select_targets(flags["target"], device)
    if not flags["target"]:
        rehearsed = ("warp", "cupy") if flags["gpu_check"] else ()
        contenders = [each for each in contenders if each.is_gpu or each.name in rehearsed]
    timing = {key: flags[key] for key in ("warmup_steps", "steps", "repeats", "seed")}
    games = find_games(flags["rom"], None, flags["intro"], flags["bootrom"])
    ladder = Ladder(
        game=games[0],
        cpu=resolve("auto", "cpu"),
        contenders=sorted(contenders, key=lambda target: target.name),
        schedule=dataclasses.replace(SCHEDULE, **timing),
        sizes=config.num_envs,
        games=games if len(games) > 1 else (),
        translate=config.translate,
    )
    return ladder, left_out
