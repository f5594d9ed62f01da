"""A Markdown summary of runs, with their charts beside it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from gbx_common.atomic import write_atomically
from gbx_harness.bench.charts import charts
from gbx_harness.bench.results import Run
from gbx_harness.bench.tables import escape, hardware, remarks, tables


def write_report(runs: Sequence[Run], folder: Path) -> list[Path]:
    """Each run has its own section: figures from different runs are never set side by side."""
    files: dict[str, bytes] = {}
    blocks = ["# Benchmark summary"]
    for run in runs:
        suffix = f"-{run.run_id}" if len(runs) > 1 else ""
        pictures = {f"{name}{suffix}.png": png for name, png in charts(run).items()}
        files |= pictures
        blocks += _section(run, list(pictures))
    files["summary.md"] = ("\n\n".join(blocks) + "\n").encode(errors="replace")
    for name, data in files.items():
        write_atomically(folder / name, data)
    return [folder / name for name in files]


def _section(run: Run, pictures: Sequence[str]) -> Iterator[str]:
    system = run.system
    versions = ", ".join(f"{name} {version}" for name, version in system.versions.items())
    commit = f" Commit {system.git_commit}." if system.git_commit else ""
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", run.command))])
    yield f"## {run.run_id}, {escape(run.started)}"
    yield escape(f"Measured on {hardware(run)} ({system.platform}), with {versions}.{commit}")
    yield f"{fence}sh\n{run.command}\n{fence}"
    yield from map(escape, remarks(run))
    yield from (f"![{Path(name).stem}]({name})" for name in pictures)
    yield from (table.markdown() for table in tables(run))
