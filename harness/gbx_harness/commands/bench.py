"""`gbx-harness bench`: time backends side by side."""

import dataclasses
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from gbx_common.errors import GbxError
from gbx_harness.backends import BASELINES, RIVALS, Game
from gbx_harness.bench import start_up
from gbx_harness.bench.cases import plan, resolve, swept
from gbx_harness.bench.config import Config, load_config
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.results import engine_name
from gbx_harness.bench.runner import alternate
from gbx_harness.bench.timing import Schedule
from gbx_harness.bench.translating import compiling, with_hooks
from gbx_harness.games import find_games
from gbx_harness.options import TARGET, fresh_build, taking
from gbx_harness.sim import compilers, summary
from gbx_harness.sim.device import SIM, SimDevice
from gbx_harness.sim.play import Stretch, play
from gbx_harness.targets import select_targets

_DIVERGENCE_STEPS = 8


@click.command()
@click.option("--config", metavar="FILE|default|debug", help="Settings, which flags override.")
@click.option("--target", type=TARGET, multiple=True, help="Time it beside PyBoy.")
@taking(Config)
@click.option("--divergence", is_flag=True, help="Count what simulated warps issue; time nothing.")
def command(typed: Config, config: str | None, target: tuple[str, ...], divergence: bool) -> None:
    """Time our targets beside PyBoy, on the same stretch of the same games."""
    flags = {name: getattr(typed, name) for name in typed.model_fields_set}
    if target:
        flags["backend"] = (*target, *flags.get("backend", BASELINES))
    fresh_build()
    settings = load_config(config, flags)
    roms = settings.rom or ([] if settings.suite else ["demo"])
    games = find_games(roms, settings.suite, settings.intro, settings.bootrom, settings.model)
    if divergence:
        _count_divergence(settings, games, flags.get("steps", _DIVERGENCE_STEPS))
    elif settings.start_up:
        _time_start_ups(settings, games, settings.start_up)
    else:
        _measure(settings, games)


def _measure(config: Config, games: list[Game]) -> None:
    targets = [resolve(name, config.device, config.stage) for name in config.backend]
    timing = {"warmup_steps", "steps", "duration", "repeats", "sync_every", "seed"}
    schedule = Schedule(**config.model_dump(include=timing))
    with Journal("bench", config.model_dump(), Path(config.output_dir)) as journal:
        plans = [with_hooks(plan(config, g, targets), config.hooks, schedule) for g in games]
        with compiling([case for cases in plans for case in cases], schedule):
            pass
        for number, (game, cases) in enumerate(zip(games, plans, strict=True), 1):
            click.echo(f"{game.name} ({number} of {len(games)})", err=True)
            alternate(cases, schedule, journal)


def _time_start_ups(config: Config, games: list[Game], seconds: float) -> None:
    targets = [resolve(name, config.device) for name in config.backend if name not in RIVALS]
    if config.hooks or not targets or not all(target.translates_unasked for target in targets):
        raise GbxError(
            "--start-up times a target that translates unasked, which is cpu, or cupy on a GPU. "
            "It takes no --hooks, and GBX_AUTO_TRANSLATE must not be 0."
        )
    journal = Journal("bench", config.model_dump(), Path(config.output_dir))
    with journal, TemporaryDirectory(ignore_cleanup_errors=True) as caches:
        for case in (case for game in games for case in plan(config, game, targets)):
            click.echo(f"Starting {case}", err=True)
            journal.run.start_ups.append(start_up.measure(case, seconds, Path(caches)))
            journal.save()


def _count_divergence(config: Config, games: list[Game], steps: int) -> None:
    named = [name for name in compilers.TARGETS if any(b.startswith(name) for b in config.backend)]
    working = select_targets(named, SIM)[0]
    targets = working if named else working[-1:]
    timing = config.model_dump(include={"frames", "hold", "seed"})
    stretch = Stretch(warm_up=config.warmup_steps, steps=steps, **timing)
    changed = {"steps": steps, "duration": None, "num_envs": [stretch.machines]}
    with Journal("bench", config.model_dump() | changed, Path(config.output_dir)) as journal:
        click.echo(f"From {stretch.machines} machines in simulated warps. It is not GPU speed.")
        for target in (each for plain in targets for each in swept(config, plain)):
            engine = engine_name(target.name, SIM, target.options)
            click.echo(f"\n{engine}\n{summary.heading()}")
            variant = dataclasses.replace(stretch, target=target.name, options=target.options)
            for game in games:
                figures = summary.summarise(play(game, variant, SimDevice()))
                journal.run.divergence_estimates.setdefault(game.name, {})[engine] = figures
                journal.save()
                click.echo(summary.row(game.name, figures))
