"""A Markdown summary of runs, with their charts beside it."""

import io
import itertools
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, LogLocator, NullFormatter

from gbx_common.atomic import write_atomically
from gbx_harness.bench.figures import best_by_rom, grouped
from gbx_harness.bench.results import Measurement, Run
from gbx_harness.bench.tables import escape, remarks, tables

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "0.9",
    "legend.frameon": False,
}
# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
_GREYS = ("0.55", "0.2", "0.7")
_PANELS_ACROSS = 3

Look = dict[str, Any]  # keywords of a line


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
    yield escape(f"Measured on {system} ({system.platform}), with {versions}.{commit}")
    yield f"{fence}sh\n{run.command}\n{fence}"
    yield from map(escape, remarks(run))
    yield from (f"![{Path(name).stem}]({name})" for name in pictures)
    yield from (table.markdown() for table in tables(run))


def charts(run: Run) -> dict[str, bytes]:
    """PNG files by name: speed against batch size, and over several ROMs speed by ROM."""
    with matplotlib.rc_context(_STYLE):
        figures = {"scaling": _scaling(run.results)} if run.results else {}
        series = best_by_rom(run.results)
        if any(len(best) > 1 for best in series.values()):
            figures["roms"] = _by_rom(run.results, series)
        return {name: _png(figure, str(run.system)) for name, figure in figures.items()}


def _looks(results: Sequence[Measurement]) -> dict[str, Look]:
    """PyBoy is grey and dashed in every chart."""
    ours = itertools.cycle(itertools.product("osD^v", _COLOURS))
    theirs = itertools.cycle(_GREYS)
    looks: dict[str, Look] = {}
    for contender, (result, *_) in grouped(results, lambda r: r.contender).items():
        marker, colour = ("x", next(theirs)) if result.is_baseline else next(ours)
        style = "--" if result.is_baseline else "-"
        looks[contender] = {"color": colour, "marker": marker, "linestyle": style}
    return looks


def _scaling(results: Sequence[Measurement]) -> Figure:
    panels = grouped(results, lambda r: f"{r.subject}: {r.work}")
    across = 2 if len(panels) == 4 else min(len(panels), _PANELS_ACROSS)
    down = math.ceil(len(panels) / across)
    size = (7.5, 4.6) if len(panels) == 1 else (4.2 * across, 3.1 * down + 0.9)
    figure = Figure(size, layout="constrained")
    looks = _looks(results)
    for index, (title, panel) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(down, across, index)
        axes.set_title(title, fontsize=10)
        _draw_scaling(axes, panel, looks)
    _add_legend(figure)
    return figure


def _draw_scaling(axes: Axes, results: Sequence[Measurement], looks: Mapping[str, Look]) -> None:
    frames = results[0].frames_per_step
    scale = frames or 1
    for contender, series in grouped(results, lambda r: r.contender).items():
        series.sort(key=lambda result: result.num_envs)
        sizes = [result.num_envs for result in series]
        speeds = [result.steps_per_second * scale for result in series]
        colour = looks[contender]["color"]
        axes.plot(sizes, speeds, label=contender, **looks[contender])
        slowest, quickest = ([pick(r.samples) * scale for r in series] for pick in (min, max))
        axes.vlines(sizes, slowest, quickest, color=colour, linewidth=1)
        if series[0].is_baseline:
            axes.axhline(max(speeds), color=colour, linestyle="--", linewidth=1)
    axes.set_xscale("log", base=2)
    axes.set_yscale("log")
    sizes = sorted({result.num_envs for result in results})
    shown = sizes[:: -math.ceil(len(sizes) / 7)]
    axes.set_xticks(shown, [f"{size:,}" for size in shown])
    low, high = axes.get_ylim()
    axes.set_ylim(low / 2.25, high * 2.25)  # so that even a flat line has two ticks
    axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if high < 300 * low else (1,)))
    axes.yaxis.set_major_formatter(EngFormatter(sep=""))
    axes.yaxis.set_minor_formatter(NullFormatter())
    axes.tick_params(which="minor", length=0)
    axes.set(xlabel="Machines", ylabel="Frames/s" if frames else "Steps/s")
    axes.grid()


def _by_rom(
    results: Sequence[Measurement], series: Mapping[tuple[str, str], Sequence[Measurement]]
) -> Figure:
    roms = list(grouped(results, lambda r: r.rom))
    figure = Figure((7.5, 1.8 + len(roms) * (0.1 + 0.17 * len(series))), layout="constrained")
    axes = figure.add_subplot()
    looks = _looks(results)
    works = list(dict.fromkeys(work for _, work in series))
    height = 0.8 / len(series)
    for index, ((contender, work), best) in enumerate(series.items()):
        bars = axes.barh(
            [roms.index(result.rom) - 0.4 + (index + 0.5) * height for result in best],
            [result.frames_per_second for result in best],
            height,
            color=looks[contender]["color"],
            alpha=0.7 ** works.index(work),
            label=f"{contender}: {work}" if len(works) > 1 else contender,
        )
        ratios = [f"{result.vs_pyboy:.1f}x" if result.vs_pyboy else "" for result in best]
        axes.bar_label(bars, ratios, padding=3, fontsize=8)
    axes.set_yticks(range(len(roms)), roms)
    axes.invert_yaxis()
    axes.margins(x=0.08, y=0.02)
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.set_xlabel("Frames/s at the best batch size, and the ratio to PyBoy")
    axes.grid(axis="x")
    _add_legend(figure)
    return figure


def _add_legend(figure: Figure) -> None:
    entries: dict[str, Any] = {}
    for axes in figure.axes:
        handles, labels = axes.get_legend_handles_labels()
        entries.update(zip(labels, handles, strict=True))
    fitting = int(figure.get_figwidth() * 12 / (max(map(len, entries)) + 6))
    columns = math.ceil(len(entries) / math.ceil(len(entries) / max(1, fitting)))
    figure.legend(list(entries.values()), list(entries), loc="outside lower center", ncols=columns)


def _png(figure: Figure, title: str) -> bytes:
    figure.suptitle(title, fontsize=9, color="0.35")
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=130)
    return picture.getvalue()
