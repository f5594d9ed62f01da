"""One module per subcommand, each exposing `command`, and the options that several share."""

from pathlib import Path

import click

from gbx_codegen.provenance import current_spec
from gbx_harness import oracle
from gbxcule.builds import Build
from gbxcule.tooling import DMG, MODEL_CHOICES, load_boot_rom
from gbxcule.tooling import TARGETS as TARGETS

MISMATCH = 1

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
POSITIVE = click.IntRange(min=1)
NOT_NEGATIVE = click.IntRange(min=0)

seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**63 - 1), default=0, help="Seed of the random buttons."
)
output_dir_option = click.option(
    "--output-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default="runs",
    help="Where results go.",
)
intro_option = click.option(
    "--intro",
    type=EXISTING_FILE,
    help="Button presses that reach gameplay, by ROM name, played before the steps.",
)
model_option = click.option(
    "--model",
    type=click.Choice(MODEL_CHOICES, case_sensitive=False),
    help="`auto` is colour wherever the header allows it.  [default: dmg, unless colour is needed]",
)
bootrom_option = click.option(
    "--bootrom",
    metavar="FILE|pyboy",
    help="A boot ROM in place of ours: a file, or `pyboy` for PyBoy's own.",
)


def fresh_build(folder: Path | None = None, spec: Path | None = None) -> Build:
    """Stops if the spec has changed since, as a verdict would then be on code that is gone."""
    build = Build.open(folder)
    current_spec(build.folder, spec)
    return build


def read_bootrom(choice: str | None, model: str = DMG) -> bytes | None:
    """The boot ROM that `--bootrom` names; None stands for ours."""
    if choice is None:
        return None
    return oracle.pyboy_boot_rom(model) if choice == "pyboy" else load_boot_rom(Path(choice), model)
