"""`gbx-harness simulate`: count what the GPU kernels issue."""

import json
from pathlib import Path
from typing import Any, get_args

import click

from gbx_common.errors import GbxError
from gbx_harness import actions, options
from gbx_harness.bench.games import find_games
from gbx_harness.options import NOT_NEGATIVE, POSITIVE
from gbx_harness.sim import compilers, summary
from gbx_harness.sim.device import ARCH, SimDevice
from gbx_harness.sim.flow import Rejoin
from gbx_harness.sim.play import Stretch, play
from gbx_harness.sim.sass import problem as sass_problem


@click.command()
@click.option(
    "--rom", multiple=True, metavar="FILE|FOLDER|NAME", default=["demo"], help="Repeatable."
)
@options.intro_option
@options.bootrom_option
@options.model_option
@click.option("--target", type=click.Choice(compilers.TARGETS), default=Stretch.target)
@click.option("--machines", "--num-envs", type=POSITIVE, default=Stretch.machines)
@click.option(
    "--warm-up", type=NOT_NEGATIVE, default=Stretch.warm_up, help="Random steps on the cpu target."
)
@click.option("--steps", type=POSITIVE, default=Stretch.steps, help="Simulated steps after those.")
@click.option("--frames", type=click.IntRange(1, actions.MAX_FRAMES), default=Stretch.frames)
@options.seed_option
@options.variant_options
@options.build_option
@click.option("--arch", default=ARCH, help="The GPU to compile for.")
@click.option(
    "--rejoin",
    type=click.Choice(get_args(Rejoin)),
    default="ipdom",
    help="With `loops`, parted lanes meet in every round of a loop.",
)
@click.option(
    "--mutate", nargs=2, metavar="OLD NEW", help="Replace a text in the step kernel's PTX."
)
@click.option(
    "--by", type=click.Choice(list(summary.GROUPINGS)), multiple=True, help="Add a breakdown."
)
@click.option("--top", type=POSITIVE, default=20, help="Rows of each breakdown.")
@click.option("--sass", is_flag=True, help="Estimate the step kernel's machine code too.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
def command(
    rom: tuple[str, ...],
    intro: Path | None,
    bootrom: str | None,
    model: str | None,
    arch: str,
    rejoin: Rejoin,
    mutate: tuple[str, str] | None,
    by: tuple[str, ...],
    top: int,
    sass: bool,
    as_json: bool,
    **given: Any,
) -> None:
    """Play games on the compiled PTX in simulated warps, and count what a GPU would issue.

    It needs no GPU, and times nothing. Every field and pixel must equal the cpu target's.
    """
    options.fresh_build(given["build"])
    if sass and (problem := sass_problem()):
        raise GbxError(problem)
    stretch = Stretch(options=options.chosen_options(given), **given)
    device = SimDevice(arch, rejoin, mutate)
    games, results = find_games(rom, None, intro, bootrom, model), {}
    if not as_json:
        click.echo(summary.heading())
    for game in games:
        result = summary.summarise(play(game, stretch, device), by, arch if sass else None)
        results[game.name] = result
        if not as_json:
            click.echo("\n".join([summary.row(game.name, result), *summary.details(result, top)]))
    mean = summary.mean_of(results.values())
    if as_json:
        settings = click.get_current_context().params
        report = {"settings": settings, "games": results, "geometric_mean": mean}
        click.echo(json.dumps(report, default=str))
    else:
        click.echo(summary.row("geometric mean", mean))
    if any(result["differs"] for result in results.values()):
        raise SystemExit(options.MISMATCH)
