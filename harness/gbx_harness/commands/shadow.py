"""`gbx-harness shadow`."""

from contextlib import ExitStack, suppress
from importlib import import_module
from unittest.mock import patch

import click
from tabulate import tabulate

from gbx_common.errors import GbxError
from gbx_harness.options import EXISTING_FILE, MISMATCH
from gbx_harness.shadow import COMPARING, OURS, PROGRAM, PYBOY, Difference, Shadow, twin_class

_ROWS = 12


@click.command(context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False})
@click.argument("script", type=EXISTING_FILE)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(script: str, arguments: tuple[str, ...]) -> None:
    """Run a PyBoy program on PyBoy and on gbxcule.pyboy in step, and compare every result."""
    modules = [import_module(name) for name in ("gbxcule.pyboy", "pyboy", "pyboy.pyboy")]
    shadow, status = Shadow(), None
    twin = twin_class(shadow, (modules[1].PyBoy, modules[0].PyBoy))
    with ExitStack() as patches, suppress(Difference):
        for module in modules:
            patches.enter_context(patch.object(module, "PyBoy", twin))
        try:
            import_module("gbxcule.pyboy.__main__").run_program([str(script), *arguments])
        except SystemExit as ending:
            status = ending.code
    shadow.charge(COMPARING)
    if shadow.difference:
        click.echo(f"DIFFERENT: {shadow.difference}")
        raise SystemExit(MISMATCH)
    if not shadow.calls and not status:
        raise GbxError(f"{script} made no PyBoy in its own process. Run it with one environment.")
    shadow.discount_watching()
    click.echo(_report(shadow))
    raise SystemExit(status)


def _report(shadow: Shadow) -> str:
    seconds, names = shadow.seconds, [name for name in shadow.calls if name.startswith("pyboy")]
    names.sort(key=lambda name: -seconds[name, PYBOY] - seconds[name, OURS])
    own, ticks = seconds[PROGRAM], seconds["pyboy.tick()", OURS]
    theirs, ours = (own + sum(seconds[name, side] for name in names) for side in (PYBOY, OURS))
    rows = [(x, shadow.calls[x], seconds[x, PYBOY], seconds[x, OURS]) for x in names[:_ROWS]]
    totals = [("The program's own code", None, own, own), ("All", None, theirs, ours)]
    headings = ["Use", "Count", "PyBoy, s", "Ours, s"]
    return (
        f"Equal in all {sum(shadow.calls[name] for name in names):,} uses.\n\n"
        f"{tabulate([*rows, *totals], headings, floatfmt='.3f', intfmt=',')}\n\n"
        f"With gbxcule.pyboy it is {theirs / ours:.1f} times as fast. A task keeps only the time "
        f"in tick(), so it would save up to {1 - ticks / ours:.0%} of what is left."
    )
