"""`gbx-harness conformance`."""

from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path

import click
from tqdm import tqdm

from gbx_common.atomic import write_atomically
from gbx_common.documents import read_text
from gbx_common.errors import GbxError
from gbx_harness import options
from gbx_harness.conformance import results, runner
from gbx_harness.options import EXISTING_FILE, POSITIVE, option
from gbx_harness.verify.reference import PyBoyProcess

BEGIN, END = "<!-- conformance: generated -->\n", "<!-- conformance: end -->\n"


class _Flags(options.Targets):
    match: str = option("", "Run only tests whose suite or name contains this.")
    cases: int | None = option(None, "Run only this many cases of each opcode.", POSITIVE)
    no_pyboy: bool = option(False, "Leave out PyBoy's column.")
    known_failures: Path | None = option(None, "Reasons, in place of ours.", EXISTING_FILE)
    update: Path | None = option(None, "Put the tables in this Markdown page.", EXISTING_FILE)


@click.command()
@click.argument("folders", type=options.EXISTING_FOLDER, nargs=-1, required=True)
@options.taking(_Flags)
def command(flags: _Flags, folders: tuple[Path, ...]) -> None:
    """Run the public test suites that are found in FOLDERS, beside PyBoy.

    It knows SingleStepTests/sm83, Blargg, Mooneye and dmg-acid2, and for the colour machine also
    SameSuite and cgb-acid2. The exit status is 1 if a test fails that is not a known failure, or
    if a known failure passes. With --translate, the ROMs also run translated.
    """
    known = results.load_known_failures(flags.known_failures or results.KNOWN_FAILURES)
    page = _around_tables(flags.update) if flags.update else None
    built, (opcodes, roms) = options.fresh_build(flags.build), runner.collect(folders, flags.match)
    targets, total = flags.targets(), len(opcodes) + len(roms)
    finished: list[results.Result] = []
    with ExitStack() as stack:
        pyboy = _pyboy_if_installed(stack) if roms and not flags.no_pyboy else None
        played = stack.enter_context(closing(runner.run_roms(roms, targets, built, pyboy)))
        running = chain(runner.run_opcodes(opcodes, targets, built, flags.cases), played)
        try:
            finished.extend(tqdm(running, total=total, unit="test", leave=False, disable=None))
        finally:  # Ctrl-C still shows what has finished.
            if finished:
                click.echo(results.markdown(finished, known))

    if surprises := results.surprises(finished, known):
        click.echo("\n".join(f"FAILED: {surprise}" for surprise in surprises))
        raise SystemExit(options.MISMATCH)
    if flags.update and page:
        write_atomically(flags.update, results.markdown(finished, known).join(page).encode())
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
