"""`gbx-harness simulate`: count what the GPU kernels issue."""

import json
from pathlib import Path
from typing import get_args

import click

from gbx_common.errors import GbxError
from gbx_harness import actions, options
from gbx_harness.games import find_games
from gbx_harness.options import NOT_NEGATIVE, POSITIVE, option
from gbx_harness.sim import compilers, summary
from gbx_harness.sim.device import ARCH, SimDevice
from gbx_harness.sim.flow import Rejoin
from gbx_harness.sim.play import Stretch, play
from gbx_harness.sim.sass import problem as sass_problem


class _Flags(options.Variant):
    rom: tuple[str, ...] = option(("demo",), "Repeatable.", metavar="FILE|FOLDER|NAME")
    intro: Path | None = options.INTRO
    bootrom: str | None = options.BOOTROM
    model: str | None = options.MODEL
    target: str = option(Stretch.target, "Whose PTX runs.", click.Choice(compilers.TARGETS))
    machines: int = option(Stretch.machines, "How many play.", POSITIVE, alias=["--num-envs"])
    warm_up: int = option(Stretch.warm_up, "Random steps on the cpu target.", NOT_NEGATIVE)
    steps: int = option(Stretch.steps, "Simulated steps after those.", POSITIVE)
    frames: int = option(Stretch.frames, "To a step.", click.IntRange(1, actions.MAX_FRAMES))
    seed: int = options.SEED
    arch: str = option(ARCH, "The GPU to compile for.")
    rejoin: Rejoin = option(
        "ipdom", "With `loops`, parted lanes meet in every round.", click.Choice(get_args(Rejoin))
    )
    mutate: tuple[str, str] | None = option(
        None, "Replace a text in the step kernel's PTX.", nargs=2, metavar="OLD NEW"
    )
    by: tuple[str, ...] = option((), "Add a breakdown.", click.Choice(list(summary.GROUPINGS)))
    top: int = option(20, "Rows of each breakdown.", POSITIVE)
    sass: bool = option(False, "Estimate the step kernel's machine code too.")


@click.command()
@options.taking(_Flags)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
def command(flags: _Flags, as_json: bool) -> None:
    """Play games on the compiled PTX in simulated warps, and count what a GPU would issue.

    It needs no GPU, and times nothing. Every field and pixel must equal the cpu target's.
    """
    options.fresh_build(flags.build)
    if flags.sass and (problem := sass_problem()):
        raise GbxError(problem)
    stretch = Stretch(options=flags.options(), **flags.model_dump(include={*vars(Stretch())}))
    device = SimDevice(flags.arch, flags.rejoin, flags.mutate)
    games, results = find_games(flags.rom, None, flags.intro, flags.bootrom, flags.model), {}
    say = (lambda _: None) if as_json else click.echo
    say(summary.heading())
    for game in games:
        played, arch = play(game, stretch, device), flags.arch if flags.sass else None
        results[game.name] = result = summary.summarise(played, flags.by, arch)
        say("\n".join([summary.row(game.name, result), *summary.details(result, flags.top)]))
    mean = summary.mean_of(results.values())
    settings = click.get_current_context().params
    report = {"settings": settings, "games": results, "geometric_mean": mean}
    click.echo(json.dumps(report, default=str) if as_json else summary.row("geometric mean", mean))
    if any(result["differs"] for result in results.values()):
        raise SystemExit(options.MISMATCH)
