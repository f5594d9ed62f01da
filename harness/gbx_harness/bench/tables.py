"""A run in words and tables, for the terminal and for Markdown alike."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from tabulate import tabulate

from gbx_harness.bench import figures
from gbx_harness.bench.results import Measurement, Run, RungResult, StartUp

Row = dict[str, str]

_PERCENTILES = {"Lowest": 0, "10th percentile": 0.1, "Median": 0.5, "90th percentile": 0.9}
_FEWEST_FOR_PERCENTILES = 8


class Table(NamedTuple):
    """The first `labels` columns are words. The rest are figures, and are left out if empty."""

    title: str
    labels: int
    rows: Sequence[Row]

    def text(self) -> str:
        return f"{self.title}\n{self._laid_out('plain', str)}"

    def markdown(self) -> str:
        return f"### {escape(self.title)}\n\n{self._laid_out('pipe', escape)}"

    def _laid_out(self, style: str, quote: Callable[[str], str]) -> str:
        names = [*self.rows[0]]
        names[self.labels :] = [x for x in names[self.labels :] if any(r[x] for r in self.rows)]
        cells = [[quote(row[name]) for name in names] for row in self.rows]
        sides = ["left" if index < self.labels else "right" for index in range(len(names))]
        return tabulate(cells, names, style, disable_numparse=True, colalign=sides)


def escape(text: str) -> str:
    """A ROM's name stays text in Markdown, whatever it holds."""
    marks = r"[\\`*\[\]<>|&$~]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])"
    return re.sub(marks, r"\\\g<0>", " ".join(text.split()))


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


def _speed(r: Measurement) -> Row:
    return {
        "Machines": _count(r.num_envs),
        "Translated": {True: "yes", False: "no", None: ""}[r.translated],
        "Frames/s": _number(r.frames_per_second),
        "Steps/s": _number(r.steps_per_second),
        "Per machine": _number(r.steps_per_second_per_machine),
        "µs/step": _number(1e6 / r.steps_per_second),
        "Spread": _percent(r.spread),
        "Of linear": _percent(r.scaling_efficiency),
        "Thread gain": _times(r.thread_speedup),
        "Of bare": _percent(r.vs_emulate_only),
        "Of no hooks": _percent(r.vs_no_hooks),
        "vs PyBoy": _times(r.vs_pyboy),
        "vs our CPU": _times(r.vs_cpu),
        "Per core": _times(r.vs_pyboy_per_core),
        "vs Gambatte": _times(r.vs_gambatte),
    }


def _costs(r: Measurement) -> Row:
    return {
        "Machines": _count(r.num_envs),
        "Setup s": _number(r.setup_seconds),
        "Warm-up s": _number(r.warmup_seconds),
        "Idle step µs": _number(r.idle_step_seconds, 1e6),
        "MiB": _number(r.memory_bytes, 2**-20),
        "Distinct states": _count(r.distinct_states),
        "Faulted": _count(r.faulted),
        "Equals PyBoy": {True: "yes", False: "NO", None: ""}[r.equals_pyboy],
    }


def _start_up(s: StartUp) -> Row:
    late = f"over {s.watched_seconds:g}"
    return {
        "Case": s.case,
        **{f"New game: {share}%": _number(x) or late for share, x in s.new_game_seconds.items()},
        "Empty cache: 90%": _number(s.cold_seconds) or late,
        "Later start: 90%": _number(s.warm_seconds) or "not reached",
        "Full frames/s": _number(s.frames_per_second),
    }


def _rung(r: RungResult) -> Row:
    return {
        "Rung": f"{r.name} {r.title}",
        "PyBoy steps/s": _number(r.pyboy_steps_per_second),
        "CPU steps/s": _number(r.cpu_steps_per_second),
        "CPU vs PyBoy": _times(r.cpu_vs_pyboy),
        "GPU steps/s": _number(r.gpu_steps_per_second),
        "GPU vs CPU": _times(r.gpu_vs_cpu),
        "GPU vs PyBoy": _times(r.gpu_vs_pyboy),
        "Threshold": f"{r.threshold}x" if r.threshold else "",
        "Outcome": r.outcome if r.threshold else "",
        "Best GPU setting": r.gpu or "",
    }


def _labels(r: Measurement) -> Row:
    return {"ROM": r.subject, "Stage": r.work, "Backend": r.contender}


def _details(title: str, show: Callable[[Measurement], Row], results: list[Measurement]) -> Table:
    """A label that all rows share goes in the title."""
    rows = [_labels(result) | show(result) for result in results]
    labels = _labels(results[0]) if results else {}
    shared = {name: text for name, text in labels.items() if all(r[name] == text for r in rows)}
    rows = [{name: row[name] for name in row if name not in shared} for row in rows]
    about = f": {', '.join(shared.values())}" if shared else ""
    return Table(title + about, len(labels) - len(shared), rows)


def _by_rom(title: str, best: Sequence[Measurement]) -> Table:
    """One target over the ROMs, beside the PyBoy figure that its ratio comes from."""
    unit = " per core" if all(result.cores for result in best) else ""
    ratios = [r.vs_pyboy_per_core if unit else r.vs_pyboy for r in best]
    ours = (r.frames_per_second / (r.cores or 1) for r in best)
    pyboy = [ratio and speed / ratio for speed, ratio in zip(ours, ratios, strict=True)]
    shares = _PERCENTILES if len(best) >= _FEWEST_FOR_PERCENTILES else {}

    def summed_up(show: Callable[[float | None], str], values: Sequence[float | None]) -> list[str]:
        percentiles = (figures.percentile(values, share) for share in shares.values())
        return [*map(show, [*values, figures.geometric_mean(values), *percentiles])]

    columns = {
        "ROM": [*(r.rom for r in best), "Geometric mean", *shares],
        "Machines": [_count(r.num_envs) for r in best],
        "Frames/s": summed_up(_number, [r.frames_per_second for r in best]),
        "Spread": [_percent(r.spread) for r in best],
        f"PyBoy frames/s{unit}": summed_up(_number, pyboy),
        f"Ratio{unit}": summed_up(_times, ratios),
        "vs Gambatte": summed_up(_times, [r.vs_gambatte for r in best]),
        "vs our CPU": summed_up(_times, [r.vs_cpu for r in best]),
        "Thread gain": summed_up(_times, [r.thread_speedup for r in best]),
        "Of bare": summed_up(_percent, [r.vs_emulate_only for r in best]),
        "Of no hooks": summed_up(_percent, [r.vs_no_hooks for r in best]),
    }
    rows = zip_longest(*columns.values(), fillvalue="")
    return Table(title, 1, [dict(zip(columns, row, strict=True)) for row in rows])


def _translation(results: Sequence[Measurement]) -> Iterator[Row]:
    """Wherever the same was run both ways."""

    def setting(r: Measurement) -> tuple[str, str, str, int]:
        options = {key: value for key, value in r.options.items() if key != "translate"}
        return r.subject, r.work, r.model_copy(update={"options": options}).contender, r.num_envs

    groups = figures.grouped(results, setting)
    for (subject, work, contender, size), group in sorted(groups.items()):
        ways = {result.translated: result for result in group}
        if (plain := ways.get(False)) and (translated := ways.get(True)):
            yield {"ROM": subject, "Stage": work, "Backend": contender} | {
                "Machines": _count(size),
                "Interpreted frames/s": _number(plain.frames_per_second),
                "Translated frames/s": _number(translated.frames_per_second),
                "Gain": _times(translated.steps_per_second / plain.steps_per_second),
                "Best vs our CPU": _times(max(plain.vs_cpu or 0, translated.vs_cpu or 0)),
            }


def tables(run: Run) -> list[Table]:
    """From the details to the conclusion."""
    checks = [
        {"Check": c.name, "Outcome": c.outcome, "Seconds": _number(c.seconds)} for c in run.checks
    ]
    found = [
        _details("Steady speed", _speed, run.results),
        _details("Start-up, memory and states", _costs, run.results),
        *(
            _by_rom(f"{contender}: {work}", best)
            for (contender, work), best in figures.best_by_rom(run.results).items()
            if len(best) > 1 and not best[0].is_baseline
        ),
        Table("Translated against interpreted", 3, list(_translation(run.results))),
        Table("Seconds to a share of full speed", 1, list(map(_start_up, run.start_ups))),
        Table("Checks", 2, checks),
        Table("Ladder", 1, list(map(_rung, run.verdict.rungs if run.verdict else ()))),
    ]
    return [table for table in found if table.rows]


def remarks(run: Run) -> Iterator[str]:
    """What a reader must know beside the tables, ending with the verdict."""
    if not run.complete:
        yield "This run was cut short: it holds only what had finished."
    for reason in dict.fromkeys(each.reason for each in run.skipped):
        cases = "; ".join(each.case for each in run.skipped if each.reason == reason)
        yield f"Skipped {cases} ({reason})."
    for what, reason in run.left_out.items():
        yield f"Left out {what}: {reason}."
    if ends := [f"{rom} after {n} steps" for rom, n in run.play_ends.items() if n]:
        yield f"Timing ended where machines stopped differing or left play: {', '.join(ends)}."
    if alike := [rom for rom, steps in run.play_ends.items() if not steps]:
        yield f"Machines never differed, so these may not have been in play: {', '.join(alike)}."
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
    for (subject, work), group in figures.sized_on_gpu(run.results).items():
        sizes = sorted({result.num_envs for result in group})
        if (first := figures.crossover(group)) is None:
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
