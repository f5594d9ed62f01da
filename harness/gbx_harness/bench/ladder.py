"""The ladder: from the cheapest step to a real game, each on the GPU, our CPU target and PyBoy."""

import contextlib
import dataclasses
import functools
import time
from collections.abc import Sequence

import click

from gbx_harness.actions import Intro
from gbx_harness.backends import Game, Workload
from gbx_harness.bench.cases import PYBOY_SINGLE, PYBOY_VEC_MP, Case, baseline_case, distinct
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.runner import alternate
from gbx_harness.bench.timing import Schedule
from gbx_harness.bench.verdict import RUNGS
from gbx_harness.suite import builtin_rom
from gbx_harness.system import usable_cores
from gbx_harness.targets import Target

SCHEDULE = Schedule(warmup_steps=4, steps=8, duration=0.2, repeats=3)

_GPU_SIZES = (4096, 32768)
_GAME_GPU_SIZES = (64, 1024, 8192, 32768, 131072)
# Many machines to a core even out the work between cores, and few stay in its cache.
_MACHINES_PER_CORE, _FEW = 16, 2
# A launch takes microseconds, so it needs many to be timed.
_LAUNCH_STEPS = 500
# How the time is shared out. What a rung leaves goes to those after it.
_SHARES = {"E0": 2, "E1": 3, "E2": 3, "E3": 3, "E4": 3, "E5": 7}


@dataclasses.dataclass(frozen=True)
class Ladder:
    """`contenders` are the targets under test. `sizes` replaces their batch sizes."""

    game: Game
    cpu: Target
    contenders: Sequence[Target]
    schedule: Schedule = SCHEDULE
    sizes: Sequence[int] = ()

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
        """What the verdict needs comes first, so that little is lost if time runs out."""
        workload, cores = self.workloads[rung], usable_cores()
        most_on_cpu = cores * _MACHINES_PER_CORE
        cpu_sizes = [min(size, most_on_cpu) for size in self.sizes or (most_on_cpu, cores * _FEW)]
        gpu_sizes = self.sizes or (_GAME_GPU_SIZES if rung == "E5" else _GPU_SIZES)

        def pyboy(backend: Target, each: int) -> Case:
            return baseline_case(workload, backend, max(cpu_sizes), cores, each)

        on_cpu = [target for target in (self.cpu, *self.contenders) if not target.is_gpu]
        on_gpu = [target for target in self.contenders if target.is_gpu]
        descending = sorted(gpu_sizes, reverse=True)
        cases = [
            *(Case(workload, target, size, cores) for target in on_cpu for size in cpu_sizes),
            pyboy(PYBOY_VEC_MP, _MACHINES_PER_CORE),
            *(Case(workload, target, size) for size in descending for target in on_gpu),
            pyboy(PYBOY_SINGLE, _FEW),
            pyboy(PYBOY_VEC_MP, _FEW),
        ]
        return [dataclasses.replace(case, rung=rung) for case in distinct(cases)]

    def compile(self) -> None:
        """Compile every kernel now, so that no rung's share of the time goes on it."""
        for target in (self.cpu, *self.contenders):
            for rung in ("E0", "E5"):
                # A failure comes again on the rung, which knows whether to go on.
                with contextlib.suppress(Exception):
                    Case(self.workloads[rung], target, 1).open().close()

    def climb(self, journal: Journal, deadline: float) -> None:
        shares_left = sum(_SHARES.values())
        for name, title, _ in RUNGS:
            click.echo(f"{name}: {title}", err=True)
            now = time.perf_counter()
            end = now + (deadline - now) * _SHARES[name] / shares_left
            shares_left -= _SHARES[name]
            steps = _LAUNCH_STEPS if name == "E0" else self.schedule.steps
            schedule = dataclasses.replace(self.schedule, steps=steps, deadline=end)
            alternate(self.cases(name), schedule, journal.run, journal.save, survive_gpu=True)
