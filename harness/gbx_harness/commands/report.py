"""`gbx-harness report`: charts and a Markdown summary of results."""

from pathlib import Path

import click

from gbx_harness.bench.report import write_report
from gbx_harness.bench.results import load_runs
from gbx_harness.options import FOLDER


@click.command()
@click.argument("runs", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--output-dir", type=FOLDER, help="Default: report/, in or beside the first of RUNS.")
def command(runs: tuple[Path, ...], output_dir: Path | None) -> None:
    """Write scaling charts and a Markdown summary.

    RUNS are JSON files of `bench` and `ladder`, or folders of them. The default is runs/.
    """
    paths = runs or (Path("runs"),)
    found = {run.run_id: run for path in paths for run in load_runs(path)}
    home = paths[0] if paths[0].is_dir() else paths[0].parent
    for path in write_report(list(found.values()), output_dir or home / "report"):
        click.echo(path)
