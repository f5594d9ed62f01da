"""A run in words and tables, for the terminal and for Markdown alike."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from gbx_harness.bench.figures import (
    best_by_rom,
    crossover,
    geometric_mean,
    grouped,
    percentile,
    sized_on_gpu,
)
from gbx_harness.bench.results import Measurement, Run, Verdict

Columns = Mapping[str, Callable[[Any], str]]

_PERCENTILES = {"Lowest": 0, "10th percentile": 0.1, "Median": 0.5, "90th percentile": 0.9}
_FEWEST_FOR_PERCENTILES = 8


@dataclass(frozen=True)
class Table:
    """The first row is the header. The first `labels` columns are words, the rest figures."""

    title: str
    rows: list[list[str]]
    labels: int

    def text(self) -> str:
        lines = ["  ".join(row).rstrip() for row in self._padded(self.rows)]
        return "\n".join([self.title, *lines])

    def markdown(self) -> str:
        header, *body = self._padded([[escape(cell) for cell in row] for row in self.rows])
        rule = [
            "-" * (len(cell) + 1) + ("-" if index < self.labels else ":")
            for index, cell in enumerate(header)
        ]
        lines = [f"| {' | '.join(row)} |" for row in (header, *body)]
        lines.insert(1, f"|{'|'.join(rule)}|")
        return "\n".join([f"### {escape(self.title)}", "", *lines])

    def _padded(self, rows: list[list[str]]) -> list[list[str]]:
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return [
            [
                cell.ljust(width) if index < self.labels else cell.rjust(width)
                for index, (cell, width) in enumerate(zip(row, widths, strict=True))
            ]
            for row in rows
        ]


def escape(text: str) -> str:
    """A ROM's name stays text in Markdown, whatever it holds."""
    marks = r"[\\`*\[\]<>|&$~]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])"
    return re.sub(marks, r"\\\g<0>", " ".join(text.split()))


def _table(title: str, labels: Columns, figures: Columns, items: Sequence[Any]) -> Table:
    """Leaves out each column of figures that is empty."""
    filled = {name: show for name, show in figures.items() if any(map(show, items))}
    columns = {**labels, **filled}
    rows = [[show(item) for show in columns.values()] for item in items]
    return Table(title, [list(columns), *rows], len(labels))


def _number(value: float | None, scale: float = 1) -> str:
    """Three significant digits, and all of a larger number's."""
    if not value:
        return ""
    value *= scale
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2 if value >= 0.1 else 3}f}"


def _times(ratio: float | None) -> str:
    return f"{_number(ratio)}x" if ratio else ""


def _percent(share: float | None) -> str:
    if share is None:
        return ""
    return f"{share:.0%}" if share >= 0.095 else f"{share:.1%}"


def _count(count: int | None) -> str:
    return f"{count:,}" if count else ""


_SPEED: Columns = {
    "Machines": lambda r: _count(r.num_envs),
    "Translated": lambda r: {True: "yes", False: "no", None: ""}[r.translated],
    "Frames/s": lambda r: _number(r.frames_per_second),
    "Steps/s": lambda r: _number(r.steps_per_second),
    "Per machine": lambda r: _number(r.steps_per_second_per_machine),
    "µs/step": lambda r: _number(1e6 / r.steps_per_second),
    "Spread": lambda r: _percent(r.spread),
    "Of linear": lambda r: _percent(r.scaling_efficiency),
    "Thread gain": lambda r: _times(r.thread_speedup),
    "Of bare": lambda r: _percent(r.vs_emulate_only),
    "Of no hooks": lambda r: _percent(r.vs_no_hooks),
    "vs PyBoy": lambda r: _times(r.vs_pyboy),
    "vs our CPU": lambda r: _times(r.vs_cpu),
    "Per core": lambda r: _times(r.vs_pyboy_per_core),
}
_COSTS: Columns = {
    "Machines": lambda r: _count(r.num_envs),
    "Setup s": lambda r: _number(r.setup_seconds),
    "Warm-up s": lambda r: _number(r.warmup_seconds),
    "Idle step µs": lambda r: _number(r.idle_step_seconds, 1e6),
    "MiB": lambda r: _number(r.memory_bytes, 2**-20),
    "Distinct states": lambda r: _count(r.distinct_states),
    "Faulted": lambda r: _count(r.faulted),
    "Equals PyBoy": lambda r: {True: "yes", False: "NO", None: ""}[r.equals_pyboy],
}
_START_UP: Columns = {
    "Cold": lambda s: _number(s.cold_seconds) or f"over {s.watched_seconds:g}",
    "Warm": lambda s: _number(s.warm_seconds) or "not reached",
    "Full frames/s": lambda s: _number(s.frames_per_second),
}
_RUNG: Columns = {
    "PyBoy steps/s": lambda r: _number(r.pyboy_steps_per_second),
    "CPU steps/s": lambda r: _number(r.cpu_steps_per_second),
    "CPU vs PyBoy": lambda r: _times(r.cpu_vs_pyboy),
    "GPU steps/s": lambda r: _number(r.gpu_steps_per_second),
    "GPU vs CPU": lambda r: _times(r.gpu_vs_cpu),
    "GPU vs PyBoy": lambda r: _times(r.gpu_vs_pyboy),
    "Threshold": lambda r: f"{r.threshold}x" if r.threshold else "",
    "Outcome": lambda r: r.outcome if r.threshold else "",
    "Best GPU setting": lambda r: r.gpu or "",
}


def _details(results: Sequence[Measurement]) -> Iterator[Table]:
    """A label that all rows share goes in the title."""
    labels: Columns = {
        "ROM": lambda r: r.subject,
        "Stage": lambda r: r.work,
        "Backend": lambda r: r.contender,
    }
    shared = {name: show for name, show in labels.items() if len(set(map(show, results))) == 1}
    varying = {name: show for name, show in labels.items() if name not in shared}
    about = ", ".join(show(results[0]) for show in shared.values())
    for title, figures in (("Steady speed", _SPEED), ("Start-up, memory and states", _COSTS)):
        yield _table(f"{title}: {about}" if about else title, varying, figures, results)


def _by_rom(contender: str, work: str, best: Sequence[Measurement]) -> Table:
    """One target over the ROMs, beside the PyBoy figure that its ratio comes from."""
    per_core = all(result.cores for result in best)

    def figures(result: Measurement) -> list[float | None]:
        speed = result.frames_per_second / (result.cores or 1)
        ratio = result.vs_pyboy_per_core if per_core else result.vs_pyboy
        ratios = result.vs_cpu, result.thread_speedup, result.vs_emulate_only, result.vs_no_hooks
        return [result.frames_per_second, speed / ratio if ratio else None, ratio, *ratios]

    listed = [figures(result) for result in best]
    rows = [(r.rom, r.num_envs, r.spread, *each) for r, each in zip(best, listed, strict=True)]
    by_figure = list(zip(*listed, strict=True))
    rows.append(("Geometric mean", 0, None, *map(geometric_mean, by_figure)))
    for name, share in _PERCENTILES.items() if len(best) >= _FEWEST_FOR_PERCENTILES else ():
        rows.append((name, 0, None, *(percentile(each, share) for each in by_figure)))
    unit = " per core" if per_core else ""
    columns: Columns = {
        "Machines": lambda row: _count(row[1]),
        "Frames/s": lambda row: _number(row[3]),
        "Spread": lambda row: _percent(row[2]),
        f"PyBoy frames/s{unit}": lambda row: _number(row[4]),
        f"Ratio{unit}": lambda row: _times(row[5]),
        "vs our CPU": lambda row: _times(row[6]),
        "Thread gain": lambda row: _times(row[7]),
        "Of bare": lambda row: _percent(row[8]),
        "Of no hooks": lambda row: _percent(row[9]),
    }
    return _table(f"{contender}: {work}", {"ROM": lambda row: row[0]}, columns, rows)


def _translation(results: Sequence[Measurement]) -> Iterator[Table]:
    """Wherever the same was run both ways."""

    def setting(r: Measurement) -> tuple[str, str, str, int]:
        options = {key: value for key, value in r.options.items() if key != "translate"}
        return r.subject, r.work, r.model_copy(update={"options": options}).contender, r.num_envs

    rows = []
    for key, group in sorted(grouped(results, setting).items()):
        ways = {result.translated: result for result in group}
        if True in ways and False in ways:
            rows.append((*key, ways[False], ways[True]))
    labels: Columns = {"ROM": itemgetter(0), "Stage": itemgetter(1), "Backend": itemgetter(2)}
    figures: Columns = {
        "Machines": lambda row: _count(row[3]),
        "Interpreted frames/s": lambda row: _number(row[4].frames_per_second),
        "Translated frames/s": lambda row: _number(row[5].frames_per_second),
        "Gain": lambda row: _times(row[5].steps_per_second / row[4].steps_per_second),
        "Best vs our CPU": lambda row: _times(max(each.vs_cpu or 0 for each in row[4:])),
    }
    if rows:
        yield _table("Translated against interpreted", labels, figures, rows)


def _ladder(verdict: Verdict) -> Table:
    return _table("Ladder", {"Rung": lambda r: f"{r.name} {r.title}"}, _RUNG, verdict.rungs)


def tables(run: Run) -> list[Table]:
    """From the details to the conclusion."""
    found = list(_details(run.results)) if run.results else []
    for (contender, work), best in best_by_rom(run.results).items():
        if len(best) > 1 and not best[0].is_baseline:
            found.append(_by_rom(contender, work, best))
    found += _translation(run.results)
    if run.start_ups:
        title = "Seconds to 90% of full speed"
        found.append(_table(title, {"Case": lambda s: s.case}, _START_UP, run.start_ups))
    if run.checks:
        labels: Columns = {"Check": lambda c: c.name, "Outcome": lambda c: c.outcome}
        found.append(
            _table("Checks", labels, {"Seconds": lambda c: _number(c.seconds)}, run.checks)
        )
    if run.verdict:
        found.append(_ladder(run.verdict))
    return found


def hardware(run: Run) -> str:
    system = run.system
    gpus = ", ".join(system.gpus) or "no GPU"
    return f"{system.cpu}, {system.cores} core{'s' * (system.cores > 1)}, {gpus}"


def remarks(run: Run) -> Iterator[str]:
    """What a reader must know beside the tables, ending with the verdict."""
    if not run.complete:
        yield "This run was cut short: it holds only what had finished."
    for reason in dict.fromkeys(each.reason for each in run.skipped):
        cases = "; ".join(each.case for each in run.skipped if each.reason == reason)
        yield f"Skipped {cases} ({reason})."
    for what, reason in run.left_out.items():
        yield f"Left out {what}: {reason}."
    for check in run.checks:
        if check.outcome == "failed":
            last_line = check.output_tail.strip().rpartition("\n")[2]
            yield f"Failed {check.name}: {last_line}"
    if any(result.backend == "cupy" and not result.on_gpu for result in run.results):
        yield "cupy-cpu is the CUDA source compiled for the host. No GPU ran it."
    if any(result.equals_pyboy is False for result in run.results):
        yield (
            "Some machines ended unlike PyBoy's. PyBoy runs with sound off here, which a game "
            "can notice; `gbx-harness verify` compares with it on."
        )
    if any(result.faulted for result in run.results):
        yield "Some machines stopped at an illegal opcode and did no work after it."
    for (subject, work), group in sized_on_gpu(run.results).items():
        sizes = sorted({result.num_envs for result in group})
        if (first := crossover(group)) is None:
            finding = f"beats our cpu target at no size from {sizes[0]:,} to {sizes[-1]:,} machines"
        else:
            below = [f", and not at {size:,}" for size in sizes if size < first][-1:]
            finding = f"beats our cpu target from {first:,} machines{''.join(below)}"
        yield f"On {subject}, {work}, the GPU {finding}."
    if run.verdict:
        if ratios := [r.gpu_vs_cpu for r in run.verdict.rungs if r.threshold and r.gpu_vs_cpu]:
            span = f"{_times(min(ratios))} to {_times(max(ratios))}"
            yield f"Against our own cpu target on all cores, the GPU's rungs run at {span}."
        yield f"Verdict: {run.verdict.outcome}. {run.verdict.reason}"
