"""The `gbx-codegen` command."""

import gc
import json
import pickle
import shlex
import sys
import warnings
from pathlib import Path
from typing import Any, cast

import click

from gbx_codegen import build as builder
from gbx_codegen.diagnostics import SpecWarning
from gbx_codegen.kernels.module import compile_kernels
from gbx_codegen.migrating import migrate_folder
from gbx_codegen.reading.shortcuts import vouch_for
from gbx_codegen.report import BUILD_OPTION, report
from gbx_codegen.translating.translate import prepare, translate_file
from gbx_common import bundled
from gbx_common.atomic import check_outputs, write_atomically
from gbx_common.build_sources import ENTRIES
from gbx_common.errors import GbxError
from gbx_common.kernel_order import MODULE

_FOLDER = click.Path(path_type=Path)


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    click.echo(f"warning: {message}", err=True)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if sys.platform == "win32":  # where a pipe's encoding lacks most letters
            cast(Any, sys.stdout).reconfigure(errors="backslashreplace")
        # The IR has no cycles, so searching it for them is time lost.
        gc.disable()
        ctx.call_on_close(gc.enable)
        try:
            with warnings.catch_warnings(action="default", category=SpecWarning):
                warnings.showwarning = _show_warning
                return super().invoke(ctx)
        except GbxError as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, commands=[report])
def main() -> None:
    """Compile the spec of the Game Boy for Warp, CuPy and the CPU."""


@main.command()
@click.option(
    "--spec", type=_FOLDER, help="A spec, or the files that differ from the project's own."
)
@click.option("--out", type=_FOLDER, help="The build's folder.  [default: the project's own]")
@click.option("--check", is_flag=True, help="Write nothing; exit 1 with a diff if it is stale.")
def build(spec: Path | None, out: Path | None, check: bool) -> None:
    """Check the spec, and generate every target from it."""
    folders = spec or bundled.SPEC, out or bundled.GENERATED
    if not check:
        if out is None and not bundled.IS_CHECKOUT:
            raise GbxError("An installed package is not changed in place. Pass --out FOLDER.")
        changed = builder.build(*folders)
        click.echo(f"{folders[1]}: {len(changed) or 'no'} files changed")
    elif diff := builder.stale_diff(*folders):
        given = [(flag, str(path)) for flag, path in (("--spec", spec), ("--out", out)) if path]
        command = shlex.join(["gbx-codegen", "build", *(word for pair in given for word in pair)])
        click.echo(f"{diff}\nThe generated files are stale. To fix them, run: {command}")
        raise SystemExit(1)
    else:
        click.echo(f"{folders[1]} is up to date")


@main.command()
@click.argument("shortcuts", nargs=-1)
@click.option("--spec", type=_FOLDER, help="A spec's folder.  [default: the project's own]")
def vouch(shortcuts: tuple[str, ...], spec: Path | None) -> None:
    """Turn on again these shortcuts, or all that edits have turned off."""
    if spec is None and not bundled.IS_CHECKOUT:
        raise GbxError("An installed package is not changed in place. Pass --spec FOLDER.")
    if names := vouch_for(spec or bundled.SPEC, list(shortcuts)):
        click.echo(f"Vouched for {', '.join(names)}. Build again, and run `gbx-harness verify`.")
    else:
        click.echo("Every shortcut is on.")


@main.command()
@click.argument("spec", type=_FOLDER)
@click.option("--out", type=_FOLDER, required=True, help="A new folder.")
@click.option("--partly", is_flag=True, help="Leave out the edits that need your hand.")
def migrate(spec: Path, out: Path, partly: bool) -> None:
    """Carry the edits in an earlier release's spec over to today's. SPEC is left as it is."""
    left = migrate_folder(spec, out, partly)
    command = shlex.join(["gbx-codegen", "build", "--spec", str(out), "--out", str(out / "build")])
    if left:
        click.echo("\n".join([f"Wrote {out}, but these need your hand:", *left]))
    click.echo(f"To build {out}, run: {command}")
    raise SystemExit(1 if left else 0)


@main.command()
@click.argument("rom", type=_FOLDER)
@click.option("--target", type=click.Choice(list(ENTRIES)), default="cpu", show_default=True)
@click.option(
    "--profile",
    type=_FOLDER,
    help="From `batch.profile().save(FILE)`.  [default: follow the jumps from the entry point]",
)
@BUILD_OPTION
@click.option("--switch", multiple=True, metavar="NAME=0|1", help="An option of state.yaml.")
@click.option("--out", type=_FOLDER, help="The file to write.  [default: standard output]")
@click.option("--prepared", type=_FOLDER, hidden=True)
def translate(
    rom: Path,
    target: str,
    profile: Path | None,
    folder: Path,
    switch: tuple[str, ...],
    out: Path | None,
    prepared: Path | None,
) -> None:
    """Write the source of a ROM's hot code, as the runtime compiles it."""
    check_outputs({"--out": out}, filter(None, [rom, profile]))
    spec = pickle.loads(prepared.read_bytes()) if prepared else prepare(folder)
    source = translate_file(rom, profile, folder, spec, target, list(switch))
    if out is None:
        click.echo(source, nl=False)
    else:
        write_atomically(out, source.encode())


@main.command("prepare", hidden=True)
@BUILD_OPTION
@click.option("--out", type=_FOLDER, required=True)
def prepare_spec(folder: Path, out: Path) -> None:
    """For the runtime: load a build's spec into the kernel cache, for `translate --prepared`."""
    write_atomically(out, pickle.dumps(prepare(folder)))


@main.command(hidden=True)
@BUILD_OPTION
@click.option("--out", type=_FOLDER, required=True)
def kernels(folder: Path, out: Path) -> None:
    """For the runtime: compile the users' kernels that standard input describes."""
    write_atomically(out / MODULE, compile_kernels(json.load(sys.stdin.buffer), folder).encode())
