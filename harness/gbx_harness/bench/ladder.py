"""The ladder: from the cheapest step to a real game, each on the GPU, our CPU target and PyBoy."""

import contextlib
import dataclasses
import functools
from collections.abc import Iterator, Sequence
from itertools import chain, product

import click

from gbx_harness.actions import Intro
from gbx_harness.backends import Game, Workload
from gbx_harness.bench.cases import PYBOY_SINGLE, PYBOY_VEC_MP, Case, baseline_case, distinct
from gbx_harness.bench.figures import fastest, grouped
from gbx_harness.bench.journal import NOT_REACHED, Journal
from gbx_harness.bench.results import Measurement
from gbx_harness.bench.runner import alternate, skipped
from gbx_harness.bench.timing import Schedule, share_out
from gbx_harness.bench.translating import compiling
from gbx_harness.bench.verdict import RUNGS
from gbx_harness.suite import builtin_rom, load_suite
from gbx_harness.targets import Target
from gbxcule.tooling import Pace, describe_gpu, usable_cores

SCHEDULE = Schedule(warmup_steps=4, steps=8, duration=0.2, repeats=3)

# The first size is large enough to fill a GPU, and most often settles a rung.
_GPU_SIZES = (32768, 4096)
_GAME_GPU_SIZES = (32768, 131072, 8192, 1024, 64)
# Many machines to a core even out the work between cores, and few stay in its cache.
MACHINES_PER_CORE, FEW = 16, 2
# A launch takes microseconds, so it needs many to be timed.
_LAUNCH_STEPS = 500
# How the time is shared out: between the rungs, and between the two climbs.
_SHARES = {"E0": 2, "E1": 3, "E2": 3, "E3": 3, "E4": 3, "E5": 7}
_CLIMBS = {"deciding": 2, "others": 1}
_TITLES = {rung.name: rung.title for rung in RUNGS}


@dataclasses.dataclass(frozen=True)
class Ladder:
    """`contenders` are the targets under test, and `sizes` replaces their batch sizes.

    `game` is that of E5. `games` are measured too, and have no part in the verdict.
    """

    game: Game
    cpu: Target
    contenders: Sequence[Target]
    schedule: Schedule = SCHEDULE
    sizes: Sequence[int] = ()
    games: Sequence[Game] = ()
    translate: Sequence[bool | str] = ()
    # Those whose translations were not compiled in time.
    unready: list[Case] = dataclasses.field(default_factory=list)

    @functools.cached_property
    def workloads(self) -> dict[str, Workload]:
        alu_loop, divergence, memory = (
            Game(name, builtin_rom(name), intro=Intro(frames=2))
            for name in ("alu_loop", "divergence", "memory")
        )
        return {
            "E0": Workload(dataclasses.replace(alu_loop, name="counter"), "launch_only"),
            "E1": Workload(alu_loop, render=False),
            "E2": Workload(divergence, render=False),
            "E3": Workload(memory, render=False),
            "E4": Workload(divergence, "full_step", "features"),
            "E5": Workload(self.game, "full_step", "stride"),
        }

    def cases(self, rung: str) -> list[Case]:
        return list(chain(*self._cases(self.workloads[rung], rung)))

    def _cases(self, workload: Workload, rung: str | None) -> tuple[list[Case], list[Case]]:
        """Those that can show that a rung is met, and the others."""
        cores = usable_cores()
        most_on_cpu = cores * MACHINES_PER_CORE
        asked = sorted(self.sizes, reverse=True)
        cpu_sizes = [min(size, most_on_cpu) for size in asked or (most_on_cpu, cores * FEW)]
        gpu_sizes = asked or (_GAME_GPU_SIZES if rung == "E5" else _GPU_SIZES)

        def pyboy(backend: Target, each: int) -> Case:
            return baseline_case(workload, backend, cpu_sizes[0], cores, each)

        def ours(target: Target) -> list[Case]:
            if target.is_gpu:
                return [Case(workload, target, size) for size in gpu_sizes]
            return [Case(workload, target, size, cores) for size in cpu_sizes]

        by_target = [ours(x) for each in (*self.contenders, self.cpu) for x in self._variants(each)]
        first = [pyboy(PYBOY_VEC_MP, MACHINES_PER_CORE), *(cases[0] for cases in by_target)]
        if rung:  # The verdict gives PyBoy every chance.
            first.append(pyboy(PYBOY_VEC_MP, FEW))
        # One core of PyBoy leads, so that the machines of the others are compared with its own.
        later = [pyboy(PYBOY_SINGLE, FEW), *(case for cases in by_target for case in cases)]
        cases = [dataclasses.replace(case, rung=rung) for case in distinct([*first, *later])]
        count = len(distinct(first))
        return cases[:count], cases[count:]

    def _variants(self, target: Target) -> list[Target]:
        values = self.translate if target.can_translate else ()
        return [target.with_options(translate=value) for value in values] or [target]

    def all_cases(self) -> list[Case]:
        return [case for rung in _TITLES for case in self.cases(rung)]

    def game_cases(self) -> list[list[Case]]:
        """The work of E5 on each game: the contenders, our cpu target and PyBoy, on all cores."""
        workloads = (dataclasses.replace(self.workloads["E5"], game=game) for game in self.games)
        return [self._cases(workload, None)[0] for workload in workloads]

    @contextlib.contextmanager
    def translating(self, cases: Sequence[Case], deadline: float) -> Iterator[None]:
        """Their code is compiled meanwhile. A case that the deadline leaves without is skipped."""
        with compiling(cases, self.schedule, deadline) as unready:
            yield
        self.unready.extend(unready)

    def run(self, journal: Journal, deadline: float) -> None:
        # Compile every kernel now, so that no rung's share of the time goes on it.
        with self.translating([*self.all_cases(), *chain(*self.game_cases())], deadline):
            for target, rung in product((self.cpu, *self.contenders), ("E0", "E5")):
                # A failure comes again on the rung, which knows whether to go on.
                with contextlib.suppress(Exception):
                    Case(self.workloads[rung], target, 1).open().close()
        _, end = next(share_out({"ladder": 2, "games": bool(self.games)}, deadline))
        self.climb(journal, end, deadline)
        self.play_games(journal, deadline)

    def announce(self, journal: Journal) -> None:
        """List every case as not reached, so that a run cut short gives no false verdict."""
        waiting = [skipped(case, NOT_REACHED) for case in self.all_cases()]
        journal.run.skipped += [each for each in waiting if each not in journal.run.skipped]

    def climb(self, journal: Journal, deadline: float, last_deadline: float | None = None) -> None:
        """Twice: first for what the verdict needs, which may go on until `last_deadline`."""
        self.announce(journal)
        climbs = share_out(_CLIMBS, deadline)
        judged = {rung.name: _SHARES[rung.name] for rung in RUNGS if rung.threshold}
        for rung, end in share_out(judged, next(climbs)[1]):
            cases, _ = self._cases(self.workloads[rung], rung)
            self._measure(cases, journal, end, last_deadline or deadline)

        # A rung is missed only when all its batch sizes have been tried, so the open ones lead.
        assert journal.run.verdict
        met = {rung.name for rung in journal.run.verdict.rungs if rung.outcome == "met"}
        order = [*sorted(judged, key=lambda rung: rung in met), "E0"]
        for rung, end in share_out({rung: _SHARES[rung] for rung in order}, deadline):
            deciding, others = self._cases(self.workloads[rung], rung)
            is_open = rung in judged and rung not in met and self.has_gpu
            limit = (last_deadline or deadline) if is_open else deadline
            self._measure(others if rung in judged else deciding + others, journal, end, limit)

    def play_games(self, journal: Journal, deadline: float) -> None:
        by_game = self.game_cases()
        for number, end in share_out(dict.fromkeys(range(len(by_game)), 1), deadline):
            self._measure(by_game[number], journal, end, deadline)

    @property
    def has_gpu(self) -> bool:
        return any(target.is_gpu for target in self.contenders)

    def _measure(self, cases: list[Case], journal: Journal, end: float, deadline: float) -> None:
        """Repeats stop at `end`. A case's first run may go on until the deadline."""
        rung = cases[0].rung
        click.echo(f"{rung}: {_TITLES[rung]}" if rung else cases[0].workload.game.name, err=True)
        steps = _LAUNCH_STEPS if rung == "E0" else self.schedule.steps
        schedule = dataclasses.replace(
            self.schedule, steps=steps, deadline=deadline, repeats_until=end
        )
        self.time(cases, schedule, journal)

    def time(self, cases: Sequence[Case], schedule: Schedule, journal: Journal) -> None:
        for case in cases:
            if case in self.unready:
                journal.settle(case, skipped(case, "not translated in time"))
        if ready := [case for case in cases if case not in self.unready]:
            alternate(ready, schedule, journal)


def has_strayed(result: Measurement) -> bool:
    """PyBoy is timed with its sound off, which a user's game may notice. Then `cpu` judges."""
    if result.equals_cpu and result.equals_pyboy is False:
        return result.rom in {rom.name for rom in load_suite()}
    return False in (result.equals_cpu, result.equals_pyboy)


def keep_pace(results: Sequence[Measurement]) -> None:
    """Of the real game, as a batch with no options plays it on the target that `auto` takes."""
    usual = [r for r in results if r.rung == "E5" and not r.options and not has_strayed(r)]
    on_host = fastest(result for result in usual if result.backend == "cpu")
    on_gpus = grouped([result for result in usual if result.on_gpu], lambda result: result.backend)
    if on_host and on_gpus:
        on_gpu = sorted(on_gpus.get("cupy") or on_gpus["warp"], key=lambda result: result.num_envs)
        pace = Pace(
            (on_host.cores or 1) / on_host.steps_per_second,
            [result.num_envs for result in on_gpu],
            [1 / result.steps_per_second_per_machine for result in on_gpu],
        )
        pace.save(describe_gpu(int(on_gpu[0].device.partition(":")[2] or 0)))
