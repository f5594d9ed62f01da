"""`gbx-harness prove`."""

import time

import click

from gbx_harness import options
from gbxcule import Options, VecEnv
from gbxcule.tooling import Unproved


class _Flags(options.Targets):
    model: str | None = options.MODEL


@click.command()
@options.taking(_Flags)
def command(flags: _Flags) -> None:
    """Compile each target's kernels, and hold those of a GPU to the host's.

    A first start does the same, so this leaves later ones nothing to wait for.
    """
    built, model = options.fresh_build(flags.build), flags.model
    for target in flags.targets():
        start, chosen = time.perf_counter(), Options(**target.options)
        place = target.name, target.place()
        try:
            with VecEnv("demo", 1, None, *place, build=built, options=chosen, model=model) as env:
                outcome = "equals the host" if env.engine.needs_proof else "is compiled"
        except Unproved as error:
            click.echo(f"FAILED: {error}")
            raise SystemExit(options.MISMATCH) from None
        click.echo(f"{target} {outcome}, after {time.perf_counter() - start:.1f} s.")
