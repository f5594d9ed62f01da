"""How soon a program that only steps is at full speed: with a new game, and then again."""

import os
import shutil
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from gbx_common.errors import GbxError
from gbx_harness.actions import random_buttons
from gbx_harness.backends import Backend
from gbx_harness.backends.targets import BatchBackend
from gbx_harness.bench.cases import Case
from gbx_harness.bench.results import StartUp
from gbx_harness.bench.timing import Schedule
from gbx_harness.workers import CONTEXT
from gbxcule.tooling import digest

_LONGEST_WARM_WATCH = 3.0
_SECONDS_HELD = 1.0  # for which a speed must last
_STEPS_A_LAP = 40
_compiling: dict[Path, float] = {}  # the seconds that each cache of interpreters took to fill


class Lap(NamedTuple):
    end: float  # since the process was started
    seconds: float


def measure(case: Case, seconds: float, top: Path) -> StartUp:
    """Each start is a process of its own, with a cache under `top`."""
    work = case.workload
    steps = Schedule(0, _STEPS_A_LAP).in_play(work).steps or _STEPS_A_LAP
    kernels = top / digest(repr([case.target, case.threads, work.stage, work.game.model]))
    if kernels not in _compiling:
        cold, warm = (_watch(case, steps, kernels, 0)[0][0].end for _ in range(2))
        _compiling[kernels] = cold - warm
    folder = shutil.copytree(kernels, top / digest(repr(case)))
    new, _ = _watch(case, steps, folder, seconds)
    later, full = _watch(case, steps, folder, min(seconds, _LONGEST_WARM_WATCH), True)
    lap_seconds = fmean(lap.seconds for lap in full)
    reached = {percent: time_to_reach(new, lap_seconds * 100 / percent) for percent in (75, 90)}
    return StartUp(
        case=str(case),
        watched_seconds=seconds,
        new_game_seconds=reached,
        cold_seconds=reached[90] and reached[90] + _compiling[kernels],
        warm_seconds=time_to_reach(later, lap_seconds / 0.9),
        frames_per_second=steps * work.frames * case.num_envs / lap_seconds,
    )


def time_to_reach(laps: Sequence[Lap], lap_seconds: float) -> float | None:
    """The end of the first lap from which they are this short for a while."""
    for index, first in enumerate(laps):
        held = [lap.seconds for lap in laps[index:] if lap.end <= first.end + _SECONDS_HELD]
        if max(first.seconds, fmean(held)) <= lap_seconds:
            return first.end
    return None


def _watch(
    case: Case, steps: int, folder: Path, seconds: float, then_translate: bool = False
) -> tuple[list[Lap], list[Lap]]:
    with ProcessPoolExecutor(1, CONTEXT) as process:
        playing = process.submit(_play, case, steps, folder, time.time(), seconds, then_translate)
    if cause := playing.exception():
        raise GbxError(f"The start-up of {case} could not be timed: {cause}")
    return playing.result()


def _play(
    case: Case, steps: int, folder: Path, began: float, seconds: float, then_translate: bool
) -> tuple[list[Lap], list[Lap]]:
    """The laps that come unasked, and then those at full speed. In no seconds, none translates."""
    os.environ.update(GBX_CACHE_DIR=str(folder / "cache"), GBX_AUTO_TRANSLATE=f"{seconds > 0:d}")
    with closing(case.open()) as backend:
        assert isinstance(backend, BatchBackend)
        laps = partial(_laps, backend, steps, case.workload.game.buttons, began)
        unasked = list(laps(began + seconds))
        if not then_translate:
            return unasked, []
        if not backend.batch.translate():
            raise GbxError("it could not be translated")
        return unasked, list(laps(time.time() + 2 * _SECONDS_HELD))


def _laps(backend: Backend, steps: int, buttons: str, began: float, end: float) -> Iterator[Lap]:
    """Each is from the start of play, with buttons that no other had. There is at least one."""
    for seed in count(int((time.time() - began) * 1000) << 20):
        rows = random_buttons(seed, steps, backend.num_envs, generator=buttons)
        actions = [backend.upload(row) for row in rows]
        backend.reset(0)
        start = time.perf_counter()
        for row in actions:
            backend.step(row)
        backend.synchronize()
        yield Lap(time.time() - began, time.perf_counter() - start)
        if time.time() >= end:
            return
