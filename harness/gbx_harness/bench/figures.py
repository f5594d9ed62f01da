"""The figures that come from setting one run's measurements against each other."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter
from typing import Any, TypeVar

import numpy as np

from gbx_harness.backends.gambatte import GAMBATTE
from gbx_harness.bench.results import Mean, Measurement

Key = TypeVar("Key", bound=Hashable)
_SPEED = attrgetter("steps_per_second")


def grouped(
    results: Iterable[Measurement], key: Callable[[Measurement], Key]
) -> dict[Key, list[Measurement]]:
    groups = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return dict(groups)


def fastest(results: Iterable[Measurement]) -> Measurement | None:
    return max(results, key=_SPEED, default=None)


def ratio(one: Measurement | None, other: Measurement | None) -> float | None:
    return one.steps_per_second / other.steps_per_second if one and other else None


def compare(results: Sequence[Measurement]) -> None:
    """Fill in each measurement's ratios."""
    for series in _sharing(results, "work", "contender"):
        # Linear means that each machine keeps the pace that it has in the smallest batch.
        pace = min(series, key=lambda result: result.num_envs).steps_per_second_per_machine
        for result in series:
            result.scaling_efficiency = result.steps_per_second_per_machine / pace
    for series in _sharing(results, "work", "engine", "num_envs"):
        fewest = min(series, key=lambda result: result.threads or 1)
        for result in series:
            result.thread_speedup = speedup = result.steps_per_second / fewest.steps_per_second
            result.thread_efficiency = speedup * (fewest.threads or 1) / (result.threads or 1)
    for rivals in grouped(results, attrgetter("subject", "work")).values():
        _set_against_pyboy(rivals)
        _set_against_others(rivals)
    for stages in _sharing(results, "contender", "num_envs"):
        _set_against_emulation(stages)


def _sharing(results: Iterable[Measurement], *names: str) -> list[list[Measurement]]:
    """Each set of two or more of one subject that agree in these attributes."""
    return [x for x in grouped(results, attrgetter("subject", *names)).values() if len(x) > 1]


def _per_core(result: Measurement) -> float:
    return result.steps_per_second / (result.cores or 1)


def _set_against_pyboy(rivals: list[Measurement]) -> None:
    """PyBoy always gets its best figure: over batch sizes, and over its two backends."""
    baselines = [result for result in rivals if result.is_baseline]
    for result in rivals:
        if result.is_baseline or not baselines:
            continue
        if result.cores is None:
            equals = baselines
        else:
            result.vs_pyboy_per_core = _per_core(result) / max(map(_per_core, baselines))
            equals = [each for each in baselines if (each.cores or 1) <= result.cores]
        # Against a PyBoy that was given fewer cores, a ratio of totals would flatter us.
        has_equal = result.cores is None or any(each.cores == result.cores for each in equals)
        result.vs_pyboy = ratio(result, fastest(equals)) if has_equal else None


def _set_against_others(rivals: list[Measurement]) -> None:
    """A GPU's real rival is our own cpu target, at its best. Gambatte is met core for core."""
    cpu = fastest(result for result in rivals if result.backend == "cpu")
    best = max((_per_core(each) for each in rivals if each.backend == GAMBATTE), default=None)
    for result in rivals:
        result.vs_cpu = ratio(result, cpu) if result.on_gpu else None
        result.vs_gambatte = _per_core(result) / best if best and result.cores else None


def _set_against_emulation(stages: list[Measurement]) -> None:
    unhooked = {result.stage: result for result in stages if not result.hooks}
    bare = fastest(r for r in stages if r.stage == "emulate_only" and not r.hooks)
    for result in stages:
        if result.hooks:
            result.vs_no_hooks = ratio(result, unhooked.get(result.stage))
        if result.stage not in ("emulate_only", "launch_only"):
            result.vs_emulate_only = ratio(result, bare)


def best_by_rom(results: Iterable[Measurement]) -> dict[tuple[str, str], list[Measurement]]:
    """For each contender and kind of work: every ROM's measurement at its best batch size."""
    emulated = (result for result in results if result.frames_per_step and not result.rung)
    series = grouped(emulated, lambda r: (r.contender, r.work))
    by_rom = {key: grouped(group, lambda r: r.rom).values() for key, group in series.items()}
    return {key: [max(sizes, key=_SPEED) for sizes in roms] for key, roms in by_rom.items()}


def sized_on_gpu(results: Iterable[Measurement]) -> dict[tuple[str, str], list[Measurement]]:
    """By ROM and work, where a GPU ran it at several sizes beside our cpu target."""
    compared = (result for result in results if result.vs_cpu and result.frames_per_step)
    groups = grouped(compared, lambda r: (r.subject, r.work))
    return {key: group for key, group in groups.items() if len({r.num_envs for r in group}) > 1}


def crossover(results: Iterable[Measurement]) -> int | None:
    """The smallest batch in which a GPU beat our cpu target."""
    return min((each.num_envs for each in results if (each.vs_cpu or 0) > 1), default=None)


def geometric_mean(values: Sequence[Any]) -> float | None:
    """None unless every value is there: a mean over some ROMs would pass for one over all."""
    return statistics.geometric_mean(values) if all(values) else None


def percentile(values: Sequence[Any], share: float) -> float | None:
    """The value that this share of them do not exceed, or None unless every value is there."""
    return float(np.quantile(values, share, method="inverted_cdf")) if all(values) else None


def means(results: Iterable[Measurement]) -> list[Mean]:
    return [
        Mean(
            contender=contender,
            work=work,
            roms=len(best),
            frames_per_second=statistics.geometric_mean(each.frames_per_second for each in best),
            vs_pyboy=geometric_mean([each.vs_pyboy for each in best]),
            vs_pyboy_per_core=geometric_mean([each.vs_pyboy_per_core for each in best]),
            vs_cpu=geometric_mean([each.vs_cpu for each in best]),
        )
        for (contender, work), best in best_by_rom(results).items()
    ]
