"""How soon a program that only steps is at full speed, with an empty cache and then a warm one."""

import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gbx_common.errors import GbxError
from gbx_harness.actions import random_buttons
from gbx_harness.backends import Backend
from gbx_harness.backends.targets import BatchBackend
from gbx_harness.bench.cases import Case
from gbx_harness.bench.results import StartUp
from gbx_harness.workers import CONTEXT

NEARLY_FULL = 0.9
_LONGEST_WARM_WATCH = 10.0
_SECONDS_HELD = 1.0  # for which a speed must last
_STEPS_A_LAP = 40


class Lap(NamedTuple):
    end: float  # since the process was started
    seconds: float


def measure(case: Case, seconds: float) -> StartUp:
    """Each start is a process of its own. The cold one is watched for so many seconds."""
    with tempfile.TemporaryDirectory() as folder:
        cold, _ = _watch(case, Path(folder), seconds, then_translate=False)
        warm, full = _watch(case, Path(folder), min(seconds, _LONGEST_WARM_WATCH), True)
    lap_seconds = _mean_seconds(full)
    return StartUp(
        case=str(case),
        watched_seconds=seconds,
        cold_seconds=time_to_reach(cold, lap_seconds / NEARLY_FULL),
        warm_seconds=time_to_reach(warm, lap_seconds / NEARLY_FULL),
        frames_per_second=_STEPS_A_LAP * case.workload.frames * case.num_envs / lap_seconds,
    )


def time_to_reach(laps: Sequence[Lap], lap_seconds: float) -> float | None:
    """The end of the first lap from which they are this short for a while."""
    for index, first in enumerate(laps):
        held = [lap for lap in laps[index:] if lap.end <= first.end + _SECONDS_HELD]
        if max(first.seconds, _mean_seconds(held)) <= lap_seconds:
            return first.end
    return None


def _mean_seconds(laps: Sequence[Lap]) -> float:
    return sum(lap.seconds for lap in laps) / len(laps)


def _watch(
    case: Case, folder: Path, seconds: float, then_translate: bool
) -> tuple[list[Lap], list[Lap]]:
    with ProcessPoolExecutor(1, CONTEXT) as process:
        playing = process.submit(_play, case, folder, time.time(), seconds, then_translate)
    if cause := playing.exception():
        raise GbxError(f"The start-up of {case} could not be timed: {cause}")
    return playing.result()


def _play(
    case: Case, folder: Path, began: float, seconds: float, then_translate: bool
) -> tuple[list[Lap], list[Lap]]:
    """The laps that come unasked, and then those at full speed."""
    os.environ.update(GBX_CACHE_DIR=str(folder / "cache"), GBX_AUTO_TRANSLATE="1")
    with closing(case.open()) as backend:
        assert isinstance(backend, BatchBackend)
        unasked = list(_laps(backend, began, began + seconds))
        if not then_translate:
            return unasked, []
        if not backend.batch.translate():
            raise GbxError("it could not be translated")
        return unasked, list(_laps(backend, began, time.time() + 2 * _SECONDS_HELD))


def _laps(backend: Backend, began: float, end: float) -> Iterator[Lap]:
    """Each is from the start of play, with buttons that no other had. There is at least one."""
    for seed in count(int((time.time() - began) * 1000) << 20):
        rows = random_buttons(seed, _STEPS_A_LAP, backend.num_envs)
        actions = [backend.upload(row) for row in rows]
        backend.reset(0)
        start = time.perf_counter()
        for row in actions:
            backend.step(row)
        backend.synchronize()
        yield Lap(time.time() - began, time.perf_counter() - start)
        if time.time() >= end:
            return
