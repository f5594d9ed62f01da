"""`gbx-harness conformance`."""

from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from gbx_common.atomic import write_atomically
from gbx_common.documents import read_text
from gbx_common.errors import GbxError
from gbx_harness import options
from gbx_harness.conformance import results, runner
from gbx_harness.verify.reference import PyBoyProcess

BEGIN, END = "<!-- conformance: generated -->\n", "<!-- conformance: end -->\n"


@click.command()
@click.argument("folders", type=options.EXISTING_FOLDER, nargs=-1, required=True)
@options.target_options
@options.build_option
@click.option("--match", default="", help="Run only tests whose suite or name contains this.")
@click.option("--cases", type=options.POSITIVE, help="Run only this many cases of each opcode.")
@click.option("--no-pyboy", is_flag=True, help="Leave out PyBoy's column.")
@click.option(
    "--known-failures",
    type=options.EXISTING_FILE,
    help="Reasons by suite and test, in place of ours.",
)
@click.option("--update", type=options.EXISTING_FILE, help="Put the tables in this Markdown page.")
def command(
    folders: tuple[Path, ...],
    build: Path | None,
    match: str,
    cases: int | None,
    no_pyboy: bool,
    known_failures: Path | None,
    update: Path | None,
    **given: Any,
) -> None:
    """Run the public test suites that are found in FOLDERS, beside PyBoy.

    It knows SingleStepTests/sm83, Blargg, Mooneye and dmg-acid2, and for the colour machine also
    SameSuite and cgb-acid2. The exit status is 1 if a test fails that is not a known failure, or
    if a known failure passes. With --translate, the ROMs also run translated.
    """
    known = results.load_known_failures(known_failures or results.KNOWN_FAILURES)
    page = _around_tables(update) if update else None
    built, tests = options.fresh_build(build), runner.collect(folders, match)
    targets = options.chosen_targets(given)
    finished: list[results.Result] = []
    with ExitStack() as stack:
        pyboy = _pyboy_if_installed(stack) if tests.roms and not no_pyboy else None
        roms = stack.enter_context(closing(runner.run_roms(tests.roms, targets, built, pyboy)))
        running = chain(runner.run_opcodes(tests.opcodes, targets, built, cases), roms)
        try:
            finished.extend(tqdm(running, total=len(tests), unit="test", leave=False, disable=None))
        finally:  # Ctrl-C still shows what has finished.
            if finished:
                click.echo(results.markdown(finished, known))

    if surprises := results.surprises(finished, known):
        click.echo("\n".join(f"FAILED: {surprise}" for surprise in surprises))
        raise SystemExit(options.MISMATCH)
    if update and page:
        write_atomically(update, results.markdown(finished, known).join(page).encode())
    click.echo("OK: every failure of ours is a known one.")


def _pyboy_if_installed(stack: ExitStack) -> PyBoyProcess | None:
    try:
        return stack.enter_context(PyBoyProcess())
    except GbxError as error:
        click.echo(f"PyBoy's column is left out. {error}")
        return None


def _around_tables(page: Path) -> tuple[str, str]:
    before, _, rest = read_text(page).partition(BEGIN)
    _, end, after = rest.partition(END)
    if not end:
        raise GbxError(
            f"{page} has no place for the tables. Add the lines {BEGIN.strip()} and {END.strip()}."
        )
    return before + BEGIN, END + after
