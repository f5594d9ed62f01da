"""`gbx-harness bench`: time backends side by side."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click

from gbx_harness.actions import random_buttons
from gbx_harness.backends import BASELINES, Game
from gbx_harness.backends.targets import open_batch
from gbx_harness.backends.workload import Observation, Stage
from gbx_harness.bench.cases import plan, resolve
from gbx_harness.bench.config import Config, load_config
from gbx_harness.bench.games import find_games
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.runner import alternate
from gbx_harness.bench.timing import Schedule
from gbx_harness.commands import TARGETS

_WARP_LANES = 32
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
@click.option("--frames", type=int, help="Frames to a step.")
@click.option("--hold", type=int, help="Frames for which a button is down.")
@_list_option("--num-envs", "--batch-sizes", "num_envs", help="Batch sizes.")
@click.option("--pyboy-envs", type=int, help="The most emulators in one PyBoy process.")
@_list_option("--threads", help="Our threads, and PyBoy's workers. Default: every core.")
@_list_option("--datapath", metavar="shared,switch", help="Sweep this option.")
@_list_option("--layout", metavar="interleaved,contiguous", help="Sweep this option.")
@_list_option("--machines-per-warp", help="Sweep this option.")
@click.option("--steps", type=int, help="Timed steps of each run.")
@click.option("--duration", type=float, help="Seconds for each run.")
@click.option("--warmup-steps", type=int, help="Untimed steps before those.")
@click.option("--repeats", type=int, help="Runs of each case, in turn. Figures are medians.")
@click.option("--sync-every", type=int, help="Steps between waits for the GPU; 0 waits at the end.")
@click.option("--seed", type=int, help="Seed of the random buttons.")
@click.option("--output-dir", metavar="DIR", help="Where results go. Default: runs.")
@click.option("--divergence", is_flag=True, help="Estimate a GPU warp's divergence; time nothing.")
def command(config: str | None, target: tuple[str, ...], divergence: bool, **flags: Any) -> None:
    """Time our targets beside PyBoy, on the same stretch of the same games."""
    if target:
        flags["backend"] = (*target, *(flags["backend"] or BASELINES))
    settings = load_config(config, flags)
    roms = settings.rom or ([] if settings.suite else ["demo"])
    games = find_games(roms, settings.suite, settings.intro, settings.bootrom)
    if divergence:
        _estimate_divergence(settings, games, flags["steps"] or _DIVERGENCE_STEPS)
    else:
        _measure(settings, games)


def _measure(config: Config, games: list[Game]) -> None:
    targets = [resolve(name, config.device) for name in config.backend]
    timing = {"warmup_steps", "steps", "duration", "repeats", "sync_every", "seed"}
    schedule = Schedule(**config.model_dump(include=timing))
    with Journal("bench", config.model_dump(), Path(config.output_dir)) as journal:
        for number, game in enumerate(games, 1):
            click.echo(f"{game.name} ({number} of {len(games)})", err=True)
            alternate(plan(config, game, targets), schedule, journal.run, journal.save)


def _estimate_divergence(config: Config, games: list[Game], steps: int) -> None:
    from gbx_harness.divergence import measure

    actions = random_buttons(config.seed, config.warmup_steps + steps, _WARP_LANES)
    settings = config.model_dump() | {"steps": steps, "duration": None, "num_envs": [_WARP_LANES]}
    with Journal("bench", settings, Path(config.output_dir)) as journal:
        click.echo(f"An estimate, from {_WARP_LANES} machines on the host. It is not GPU speed.")
        for game in games:
            with open_batch(game, _WARP_LANES, device="cpu") as batch:
                for row in actions[: config.warmup_steps]:
                    batch.step(row, config.frames, config.hold)
                played = actions[config.warmup_steps :]
                estimate = measure(batch, played, config.frames, config.hold)
            journal.run.divergence_estimates[game.name] = dataclasses.asdict(estimate)
            journal.save()
            click.echo(f"\n{game.name}\n{estimate.table()}")
