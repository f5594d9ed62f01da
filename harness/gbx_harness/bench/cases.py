"""Turn settings into the list of things to time."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from gbx_harness.backends import RIVALS, Backend, Game, Workload, open_backend
from gbx_harness.backends.baselines import require_rival
from gbx_harness.bench.config import OPTIONS, Config
from gbx_harness.bench.results import engine_name
from gbx_harness.targets import Target, select_targets
from gbxcule.tooling import usable_cores

PYBOY_SINGLE, PYBOY_VEC_MP, RETRO = (Target(name, "cpu") for name in RIVALS)

_FASTEST_FIRST = ("cpu", "warp", "cupy"), ("cupy", "warp")  # on the host, and on a GPU
_MACHINES_PER_CORE = 32
_MACHINES_PER_GPU = 8192
# The cpu target has one datapath and one layout, and no warps.
_OPTIONS_OF = {"cpu": ("translate",), "warp-cpu": ("datapath", "layout", "machines_per_warp")}


@dataclass(frozen=True)
class Case:
    """`target` may be another emulator."""

    workload: Workload
    target: Target
    num_envs: int
    threads: int | None = None
    rung: str | None = None

    @property
    def is_baseline(self) -> bool:
        return self.target.name in RIVALS

    @property
    def cores(self) -> int | None:
        """How many cores can be at work; None on a GPU."""
        if self.target.is_gpu:
            return None
        return min(self.threads or usable_cores(), usable_cores(), self.num_envs)

    @property
    def translates(self) -> bool:
        return self.workload.emulates and not self.is_baseline and self.target.translates()

    def open(self) -> Backend:
        target = self.target
        if not (self.is_baseline or self.translates):
            target = target.with_options(translate=False)
        return open_backend(
            target.name, self.workload, self.num_envs, target.device, self.threads, target.options
        )

    def __str__(self) -> str:
        engine = engine_name(self.target.name, self.target.device, self.target.options)
        words = (self.rung, self.workload.game.name, self.workload.stage, engine)
        return f"{' '.join(filter(None, words))} x{self.num_envs}"


def resolve(backend: str, device: str = "auto", stages: Sequence[str] = ()) -> Target:
    """Where a backend such as `cupy` or `warp-cpu` runs: on the GPU if it can, else the host."""
    if backend in RIVALS:
        require_rival(backend, stages)
        return Target(backend, "cpu")
    name, *own_device = re.split("[-:]", backend, maxsplit=1)
    asked = own_device[0] if own_device else None if device == "auto" else device
    working = select_targets([] if name == "auto" else [name], asked)[0]
    return min(working, key=lambda x: (not x.is_gpu, _FASTEST_FIRST[x.is_gpu].index(x.name)))


def baseline_case(workload: Workload, target: Target, num_envs: int, cores: int, most: int) -> Case:
    """PyBoy gains nothing from more emulators, so it plays a batch's first `most` to a process."""
    workers = cores if target == PYBOY_VEC_MP else 1
    return Case(workload, target, min(num_envs, workers * most), workers)


def distinct(cases: Sequence[Case]) -> list[Case]:
    return [case for index, case in enumerate(cases) if case not in cases[:index]]


def swept(config: Config, target: Target) -> list[Target]:
    """With every combination of the options that were listed, and that this target has."""
    own = _OPTIONS_OF.get(str(target), OPTIONS)
    listed = [[(key, value) for value in values] for key in own if (values := getattr(config, key))]
    return [target.with_options(**dict(each)) for each in itertools.product(*listed)]


def plan(config: Config, game: Game, targets: Sequence[Target]) -> list[Case]:
    """Every case of one game."""
    thread_counts = config.threads or (usable_cores(),)
    cpu_sizes = config.num_envs or (_MACHINES_PER_CORE * max(thread_counts),)
    shapes = list(itertools.product(thread_counts, cpu_sizes))
    baselines = [each for each in (PYBOY_SINGLE, PYBOY_VEC_MP) if each in targets]
    ours = [x for target in targets if target.name not in RIVALS for x in swept(config, target)]
    cases = []
    for stage in config.stage:
        settings = (config.observation, config.render, config.frames, config.hold)
        workload = Workload(game, stage, *settings, config.episode_steps)
        for target in ours:
            if target.is_gpu:
                sizes = config.num_envs or (_MACHINES_PER_GPU,)
                cases += [Case(workload, target, size) for size in sizes]
            else:
                cases += [Case(workload, target, size, threads) for threads, size in shapes]
        for threads, size in shapes:
            # One worker would only repeat pyboy_single.
            for target in [PYBOY_SINGLE] if threads == 1 and len(baselines) > 1 else baselines:
                cases.append(baseline_case(workload, target, size, threads, config.pyboy_envs))
            if RETRO in targets:  # which has one machine to a process
                cases.append(Case(workload, RETRO, min(size, threads), threads))
    return distinct(cases)
