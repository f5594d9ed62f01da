"""`gbx-harness bench`: time backends side by side."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click

from gbx_common.errors import GbxError
from gbx_harness.backends import BASELINES, Game
from gbx_harness.backends.workload import Observation, Stage
from gbx_harness.bench import start_up
from gbx_harness.bench.cases import option_sweep, plan, resolve
from gbx_harness.bench.config import Config, load_config
from gbx_harness.bench.games import find_games
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.results import engine_name
from gbx_harness.bench.runner import alternate
from gbx_harness.bench.timing import Schedule
from gbx_harness.bench.translating import compiling, with_hooks
from gbx_harness.options import TARGETS, fresh_build, model_option
from gbx_harness.sim import compilers, summary
from gbx_harness.sim.device import SIM, SimDevice
from gbx_harness.sim.play import Stretch, play
from gbx_harness.targets import select_targets

_DIVERGENCE_STEPS = 8


def _list_option(*names: str, help: str, metavar: str = "N,...") -> Callable[[Any], Any]:
    return click.option(*names, multiple=True, metavar=metavar, help=help)


@click.command()
@click.option("--config", metavar="FILE|default|debug", help="Settings, which flags override.")
@click.option(
    "--rom", multiple=True, metavar="FILE|FOLDER|NAME", help="Repeatable. Default: the demo game."
)
@click.option("--suite", metavar="FILE", help="Every ROM of a suite file.")
@click.option("--intro", metavar="FILE", help="Presses that reach gameplay, by ROM name.")
@click.option("--bootrom", metavar="FILE|pyboy", help="A boot ROM in place of ours.")
@model_option
@click.option("--target", type=click.Choice(TARGETS), multiple=True, help="Time it beside PyBoy.")
@click.option("--device", metavar="cpu|cuda|cuda:N", help="Default: a GPU if the target has one.")
@_list_option(
    "--backend",
    metavar="NAME,...",
    help=f"Time just these: {', '.join(BASELINES)}, auto, a target, or TARGET-DEVICE.",
)
@_list_option("--stage", metavar="NAME,...", help=f"{', '.join(get_args(Stage))}.")
@click.option("--render/--no-render", default=None, help="Whether emulate_only draws.")
@click.option("--observation", type=click.Choice(get_args(Observation)), help="Of a task's stages.")
@click.option("--episode-steps", type=int, help="A task's stages reset after this many steps.")
@_list_option("--hooks", help="Also time our targets with so many hooks.")
@click.option("--frames", type=int, help="Frames to a step.")
@click.option("--hold", type=int, help="Frames for which a button is down.")
@_list_option("--num-envs", "--batch-sizes", "num_envs", help="Batch sizes.")
@click.option("--pyboy-envs", type=int, help="The most emulators in one PyBoy process.")
@_list_option("--threads", help="Our threads, and PyBoy's workers. Default: every core.")
@_list_option("--datapath", metavar="shared,switch", help="Sweep this option.")
@_list_option("--layout", metavar="interleaved,contiguous", help="Sweep this option.")
@_list_option("--machines-per-warp", help="Sweep this option.")
@_list_option("--translate", metavar="true,false,always", help="Sweep this option.")
@click.option("--steps", type=int, help="Timed steps of each run.")
@click.option("--duration", type=float, help="Seconds for each run.")
@click.option("--warmup-steps", type=int, help="Untimed steps before those.")
@click.option("--repeats", type=int, help="Runs of each case, in turn. Figures are medians.")
@click.option("--sync-every", type=int, help="Steps between waits for the GPU; 0 waits at the end.")
@click.option("--seed", type=int, help="Seed of the random buttons.")
@click.option("--output-dir", metavar="DIR", help="Where results go. Default: runs.")
@click.option(
    "--start-up", metavar="SECONDS", help="Time a cold start, for so long at most, and a warm one."
)
@click.option("--divergence", is_flag=True, help="Count what simulated warps issue; time nothing.")
def command(config: str | None, target: tuple[str, ...], divergence: bool, **flags: Any) -> None:
    """Time our targets beside PyBoy, on the same stretch of the same games."""
    if target:
        flags["backend"] = (*target, *(flags["backend"] or BASELINES))
    fresh_build()
    settings = load_config(config, flags)
    roms = settings.rom or ([] if settings.suite else ["demo"])
    games = find_games(roms, settings.suite, settings.intro, settings.bootrom, settings.model)
    if divergence:
        _count_divergence(settings, games, flags["steps"] or _DIVERGENCE_STEPS)
    elif settings.start_up:
        _time_start_ups(settings, games, settings.start_up)
    else:
        _measure(settings, games)


def _measure(config: Config, games: list[Game]) -> None:
    targets = [resolve(name, config.device) for name in config.backend]
    timing = {"warmup_steps", "steps", "duration", "repeats", "sync_every", "seed"}
    schedule = Schedule(**config.model_dump(include=timing))
    with Journal("bench", config.model_dump(), Path(config.output_dir)) as journal:
        plans = [with_hooks(plan(config, g, targets), config.hooks, schedule) for g in games]
        with compiling([case for cases in plans for case in cases], schedule):
            pass
        for number, (game, cases) in enumerate(zip(games, plans, strict=True), 1):
            click.echo(f"{game.name} ({number} of {len(games)})", err=True)
            alternate(cases, schedule, journal.run, journal.save)


def _time_start_ups(config: Config, games: list[Game], seconds: float) -> None:
    targets = [resolve(name, config.device) for name in config.backend if name not in BASELINES]
    if config.hooks or not targets or not all(target.translates_unasked for target in targets):
        raise GbxError(
            "--start-up times a target that translates unasked, which is cpu, or cupy on a GPU. "
            "It takes no --hooks, and GBX_AUTO_TRANSLATE must not be 0."
        )
    with Journal("bench", config.model_dump(), Path(config.output_dir)) as journal:
        for case in (case for game in games for case in plan(config, game, targets)):
            click.echo(f"Starting {case}", err=True)
            journal.run.start_ups.append(start_up.measure(case, seconds))
            journal.save()


def _count_divergence(config: Config, games: list[Game], steps: int) -> None:
    named = [name for name in compilers.TARGETS if any(b.startswith(name) for b in config.backend)]
    working = select_targets(named, SIM).targets
    targets = working if named else working[-1:]
    stretch = Stretch(
        warm_up=config.warmup_steps,
        steps=steps,
        frames=config.frames,
        hold=config.hold,
        seed=config.seed,
    )
    changed = {"steps": steps, "duration": None, "num_envs": [stretch.machines]}
    with Journal("bench", config.model_dump() | changed, Path(config.output_dir)) as journal:
        click.echo(f"From {stretch.machines} machines in simulated warps. It is not GPU speed.")
        for target, options in ((t, each) for t in targets for each in option_sweep(config, t)):
            engine = engine_name(target.name, SIM, options)
            click.echo(f"\n{engine}\n{summary.heading()}")
            variant = dataclasses.replace(stretch, target=target.name, options=options)
            for game in games:
                figures = summary.summarise(play(game, variant, SimDevice()))
                journal.run.divergence_estimates.setdefault(game.name, {})[engine] = figures
                journal.save()
                click.echo(summary.row(game.name, figures))
