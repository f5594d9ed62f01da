"""`gbx-harness games`: the built-in tasks, and their ROMs."""

import json
from pathlib import Path
from typing import Any

import click
from tabulate import tabulate

from gbxcule import Task
from gbxcule.tooling import EDITIONS, LATEST, Edition, import_roms, rom_folder

_COLUMNS = ("name", "rom", "id", "genre", "model", "author", "licence")


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="Print all that is known of each, as JSON.")
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """List the built-in tasks, and import their ROMs."""
    if context.invoked_subcommand:
        return
    games = [_described(each) for each in LATEST.values()]
    if as_json:
        click.echo(json.dumps(games, indent=2))
        return
    _table([[key.upper() for key in _COLUMNS], *([x[key] for key in _COLUMNS] for x in games)])
    if missing := [[x["name"], x["download"]] for x in games if x["rom"] == "missing"]:
        click.echo("\nDownload the missing ROMs, and run: gbx-harness games import FOLDER")
        _table(missing)


@command.command("import")
@click.argument("folders", metavar="FOLDER...", nargs=-1, required=True, type=Path)
def import_command(folders: tuple[Path, ...]) -> None:
    """Find the games' ROMs by hash, at any depth, and keep copies in your data folder."""
    tasks = [Task.load(each.path) for each in EDITIONS]
    names = {task.settings.sha256: task.name for task in tasks if task.settings.sha256}
    found = {sha: path for x in folders for sha, path in import_roms(x, names).items()}
    if found:
        _table([[names[sha], click.format_filename(found[sha])] for sha in names if sha in found])
    click.echo(f"Found {len(found)} of the {len(names)} ROMs. Copies are kept in {rom_folder()}.")
    if missing := [task.name for task in tasks if task.rom is None]:
        click.echo(f"Still missing: {', '.join(missing)}. `gbx-harness games` says where they are.")


def _described(edition: Edition) -> dict[str, Any]:
    task = Task.load(edition.path)
    settings = task.settings
    assert settings.game
    return {
        "name": edition.name,
        "id": edition.gymnasium_id,
        "rom": "missing" if task.rom is None else "present",
        "model": settings.model or "dmg",
        **settings.game.model_dump(),
        "sha256": settings.sha256,
        "task_file": str(edition.path),
    }


def _table(rows: list[list[Any]]) -> None:
    click.echo(tabulate(rows, tablefmt="plain", missingval="-", disable_numparse=True))
