"""`gbx-harness play`: the workbench."""

import asyncio
from pathlib import Path
from urllib.parse import urlsplit

import click

from gbx_harness.options import EXISTING_FILE
from gbx_harness.workbench.folder import Folder
from gbx_harness.workbench.opening import open_session
from gbx_harness.workbench.server import DEFAULT_PORT, serve
from gbxcule.tooling import MODEL_CHOICES


@click.command()
@click.argument("subject", metavar="[ROM_OR_TASK]", default="demo")
@click.option("--rom", type=EXISTING_FILE, help="The ROM for a task.")
@click.option(
    "--model", type=click.Choice(MODEL_CHOICES), help="Default: colour if the ROM has it."
)
@click.option("--symbols", type=EXISTING_FILE, help="Default: a symbol file beside the ROM.")
@click.option("--port", type=click.IntRange(0, 65535), help=f"Default: {DEFAULT_PORT}, if free.")
def command(
    subject: str, rom: Path | None, model: str | None, symbols: Path | None, port: int | None
) -> None:
    """Play a game in the browser, make its task, and watch training."""
    session = open_session(subject, Folder(Path.cwd()), rom, model, symbols)
    try:
        asyncio.run(serve(session, port, _announce))
    finally:
        if parting := session.close():
            click.echo(parting)


def _announce(address: str) -> None:
    port = urlsplit(address).port
    click.echo(f"The workbench is at {address}")
    click.echo(f"From another computer, first run: ssh -L {port}:127.0.0.1:{port} THIS_HOST")
    click.echo("Ctrl-C ends it.")
