"""`gbx-harness prove`."""

import time
from pathlib import Path
from typing import Any

import click

from gbx_harness import options
from gbxcule import Options, VecEnv
from gbxcule.tooling import Unproved


@click.command()
@options.target_options
@options.model_option
@options.build_option
def command(model: str | None, build: Path | None, **given: Any) -> None:
    """Compile each target's kernels, and hold those of a GPU to the host's.

    A first start does the same, so this leaves later ones nothing to wait for.
    """
    built = options.fresh_build(build)
    for target in options.chosen_targets(given):
        start, chosen = time.perf_counter(), Options(**target.options)
        place = target.name, target.place()
        try:
            with VecEnv("demo", 1, None, *place, build=built, options=chosen, model=model) as env:
                outcome = "equals the host" if env.engine.needs_proof else "is compiled"
        except Unproved as error:
            click.echo(f"FAILED: {error}")
            raise SystemExit(options.MISMATCH) from None
        click.echo(f"{target} {outcome}, after {time.perf_counter() - start:.1f} s.")
