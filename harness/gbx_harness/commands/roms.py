"""`gbx-harness roms`: assemble a suite's ROMs into files."""

import hashlib
from pathlib import Path

import click

from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError
from gbx_harness.options import EXISTING_FILE, FOLDER
from gbx_harness.suite import load_suite


@click.command()
@click.argument("names", nargs=-1)
@click.option("--suite", type=EXISTING_FILE, help="A suite file in place of ours.")
@click.option("--output-dir", type=FOLDER, default="roms/build", help="For NAME.gb and NAME.sym.")
def command(names: tuple[str, ...], suite: Path | None, output_dir: Path) -> None:
    """Assemble the ROMs of a suite: all of them, or NAMES.

    ROM files that the suite lists are checked, and never copied.
    """
    roms = load_suite(suite, names)
    files: dict[Path, bytes] = {}
    for rom in roms:
        if rom.program:
            files[output_dir / f"{rom.name}.gb"] = rom.rom
            files[output_dir / f"{rom.name}.sym"] = rom.program.sym().encode()
    targets = {path.resolve() for path in files}
    for rom in roms:
        if rom.path and rom.path.resolve() in targets:
            raise GbxError(f"This would overwrite {rom.path}. Choose another --output-dir.")
    for path, content in files.items():
        write_atomically(path, content)

    width = max(len(rom.name) for rom in roms)
    for rom in roms:
        digest = hashlib.sha256(rom.rom).hexdigest()[:12]
        size = f"{len(rom.rom) // 1024} KiB"
        click.echo(f"{rom.name:{width}}  {size:>8}  {digest}  {rom.description}".rstrip())
    built = sum(rom.program is not None for rom in roms)
    click.echo(f"Built {built} of {len(roms)} into {output_dir}")
