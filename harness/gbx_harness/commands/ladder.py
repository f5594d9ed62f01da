"""`gbx-harness ladder`: test the hypothesis that a GPU beats PyBoy on every core."""

import dataclasses
import signal
import time
from importlib.util import find_spec
from pathlib import Path

import click
from pydantic import BaseModel

from gbx_harness import options, oracle
from gbx_harness.bench import gpu_check as check
from gbx_harness.bench.cases import resolve
from gbx_harness.bench.config import load_config
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.ladder import SCHEDULE, Ladder, has_strayed, keep_pace
from gbx_harness.games import find_games, is_path
from gbx_harness.options import MISMATCH, NOT_NEGATIVE, POSITIVE, TARGET, option
from gbx_harness.sim.device import SIM
from gbx_harness.targets import select_targets

_CPU_BUDGET_SECONDS = 160


class _Flags(BaseModel):
    rom: tuple[str, ...] = option(
        ("demo",),
        "Repeatable. The first game is that of E5, and if there are more, each is measured.",
        metavar="FILE|FOLDER|NAME",
    )
    intro: Path | None = options.INTRO
    bootrom: str | None = options.BOOTROM
    target: tuple[str, ...] = option((), "Default: each that has a GPU.", TARGET)
    device: str | None = option(None, "Default: a GPU, if any.", metavar="cpu|cuda|cuda:N|sim")
    num_envs: tuple[str, ...] = option((), "Batch sizes for every rung.", metavar="N,...")
    translate: tuple[str, ...] = option((), "Try each of these.", metavar="true,false,always")
    warmup_steps: int = option(SCHEDULE.warmup_steps, "Untimed.", NOT_NEGATIVE)
    steps: int = option(SCHEDULE.steps, "Timed steps of each run.", POSITIVE)
    repeats: int = option(SCHEDULE.repeats, "Runs of each case.", POSITIVE)
    budget: int | None = option(
        None,
        f"Seconds in all. Default: {_CPU_BUDGET_SECONDS}, or {check.BUDGET_SECONDS} with a GPU.",
        click.IntRange(1, 86_400),
    )
    gpu_check: bool = option(
        False, "Also run the proof, sweeps and GPU tests. --device cpu or sim rehearses that."
    )
    part: tuple[str, ...] = option((), "Only this of the GPU check.", click.Choice(check.PARTS))
    seed: int = options.SEED
    output_dir: Path = options.OUTPUT_DIR


@click.command()
@options.taking(_Flags)
def command(flags: _Flags) -> None:
    """Run rungs E0 to E5 beside PyBoy, and give the verdict on the GPU."""
    start = time.perf_counter()
    options.fresh_build()
    oracle.require_pyboy()
    flags.gpu_check |= bool(flags.part)
    ladder, left_out = _ladder(flags)
    is_long = ladder.has_gpu or flags.gpu_check
    flags.budget = flags.budget or (check.BUDGET_SECONDS if is_long else _CPU_BUDGET_SECONDS)
    settings = dict(flags, duration=SCHEDULE.duration, sync_every=SCHEDULE.sync_every)
    journal = Journal("ladder", settings, flags.output_dir, ladder.has_gpu)
    try:
        if flags.gpu_check:
            journal.run.left_out |= {f"the {name} target": why for name, why in left_out.items()}
            gpu_check = check.GpuCheck(ladder, flags.part or check.PARTS, _game_flags(flags))
            _check(gpu_check, journal, start + flags.budget)
        else:
            with journal:
                ladder.run(journal, start + flags.budget)
    finally:
        keep_pace(journal.run.results)


def _check(gpu_check: check.GpuCheck, journal: Journal, deadline: float) -> None:
    journal.archive = journal.path.parent.with_name(f"{journal.run.run_id}.zip")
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
            journal.save()
            click.echo(f"Archive: {journal.archive}")
    failed = [each.name for each in journal.run.checks if each.outcome != "passed"]
    failed += [
        f"RAM of {each.subject} on {each.engine} x{each.num_envs}"
        for each in journal.run.results
        if has_strayed(each)
    ]
    if failed:
        click.echo(f"FAILED: {'; '.join(failed)}")
        click.get_current_context().exit(MISMATCH)


def _game_flags(flags: _Flags) -> list[str]:
    """The user's ROMs, in the words of `verify`, which checks our own anyway."""
    roms = [f"--rom={rom}" for rom in flags.rom if is_path(rom)]
    starts = [f"--{key}={value}" for key, value in flags if value and key in ("intro", "bootrom")]
    return [*roms, *starts] if roms else []


def _ladder(flags: _Flags) -> tuple[Ladder, dict[str, str]]:
    """Also the GPU targets that cannot run here, with the reason."""
    is_simulated = flags.gpu_check and flags.device == SIM
    keys = {"num_envs", "translate"} | (set() if is_simulated else {"device"})
    config = load_config(flags=flags.model_dump(include=keys))
    device = SIM if is_simulated else None if config.device == "auto" else config.device
    if flags.gpu_check:
        device = device or "cuda"
    contenders, left_out = select_targets(flags.target, device)
    if not flags.target:
        rehearsed = ("warp", "cupy") if flags.gpu_check else ()
        contenders = [each for each in contenders if each.is_gpu or each.name in rehearsed]
    timing = flags.model_dump(include={"warmup_steps", "steps", "repeats", "seed"})
    games = find_games(flags.rom, None, flags.intro, flags.bootrom)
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
