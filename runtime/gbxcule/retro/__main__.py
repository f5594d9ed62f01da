"""python -m gbxcule.retro FOLDER > task.yaml"""

from pathlib import Path

import click

from gbx_common.errors import GbxError
from gbxcule.retro import convert
from gbxcule.retro.conversion import ACTION_KINDS


@click.command()
@click.argument("data", type=Path)
@click.option("--scenario", type=Path, help="In place of the scenario.json beside the data.")
@click.option("--rom", type=Path, help="The game, which is checked against rom.sha.")
@click.option(
    "--actions",
    type=click.Choice(ACTION_KINDS, case_sensitive=False),
    default="discrete",
    help="Which of stable-retro's Actions. The last two are MultiBinary.",
)
def main(data: Path, scenario: Path | None, rom: Path | None, actions: str) -> None:
    """Print the task for DATA: a stable-retro integration's folder, or its data.json."""
    try:
        conversion = convert(data, scenario, rom, actions)
    except GbxError as error:
        raise click.ClickException(str(error)) from None
    click.echo(conversion.to_yaml(), nl=False)
    for line in conversion.left_out:
        click.echo(f"Not converted: {line}", err=True)
    if conversion.lacking:
        keys = ", ".join(f"`{key}`" for key in conversion.lacking)
        click.echo(f"The task loads once you have written its {keys}.", err=True)


if __name__ == "__main__":
    main()
