"""`gbx-harness fusions`"""

from pathlib import Path

import click
from tqdm import tqdm

from gbx_codegen.analysing.derive import analyse
from gbx_codegen.interpreting.handlers import build_handlers
from gbx_codegen.lowering.sources import load_program
from gbx_common import bundled
from gbx_harness import fusions


@click.command("fusions")
@click.argument("roms", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--count", type=click.IntRange(1, 4096), default=512, show_default=True)
def command(roms: tuple[Path, ...], count: int) -> None:
    """Print a spec/fusions.yaml made from the opcodes that these ROMs run most."""
    program = load_program(bundled.SPEC)
    enders = {code for code, item in build_handlers(analyse(program)).items() if item.ends_block}
    profiles = [fusions.profile(rom, program.isa, enders) for rom in tqdm(roms, disable=None)]
    click.echo(fusions.as_yaml(fusions.choose_runs(profiles, count), program.isa))
