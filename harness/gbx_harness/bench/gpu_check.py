"""Everything that needs a GPU, inside a time budget, in parts that can also run alone."""

import dataclasses
import io
import itertools
import sys
import tempfile
import zipfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from gbx_common import bundled
from gbx_common.atomic import write_atomically
from gbx_harness.bench import crossover, jobs
from gbx_harness.bench.cases import PYBOY_SINGLE, Case, distinct
from gbx_harness.bench.jobs import Job
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.ladder import Ladder
from gbx_harness.bench.results import engine_name
from gbx_harness.bench.runner import alternate
from gbx_harness.bench.timing import share_out
from gbx_harness.system import usable_cores
from gbx_harness.targets import Target

BUDGET_SECONDS = 440
PARTS = ("tests", "verify", "ladder", "games", "translation", "sweep")

# The checks are what is not timed: tests, verify and compiling. They may take so much of the time.
_MOST_FOR_CHECKS = 0.6
# How what they leave is shared out.
_SHARES = {"ladder": 50, "games": 15, "translation": 25, "sweep": 10}
_HARNESS = (sys.executable, "-m", "gbx_harness")
_BUILDS: list[dict[str, Any]] = [
    {"datapath": datapath, "layout": layout}
    for datapath, layout in itertools.product(("shared", "switch"), ("interleaved", "contiguous"))
]
_SWEEP_SIZES = (1024, 16384)
_VERIFIED_STEPS_OF_A_GAME = 8
# What the tests skip where a module is absent.
_TESTED_WITH = {"torch": "PyTorch", "gymnasium": "Gymnasium", "stable_baselines3": "SB3"}


@dataclasses.dataclass(frozen=True)
class GpuCheck:
    """`game_flags` tell `verify` of the user's own ROMs."""

    ladder: Ladder
    parts: Collection[str] = PARTS
    game_flags: Sequence[str] = ()

    def run(self, journal: Journal, deadline: float) -> None:
        ladder = self.ladder
        journal.run.left_out |= self.left_out()
        timed = [part for part in _SHARES if part in self.parts and part not in self.left_out()]
        if "ladder" in timed:
            ladder.announce(journal)
        shares = {"checks": _MOST_FOR_CHECKS, "timed": (1 - _MOST_FOR_CHECKS) * bool(timed)}
        _, end = next(share_out(shares, deadline))
        with ladder.translating(self._cases(timed), end):
            self._check(journal, end, deadline)
        for part, end in share_out({part: _SHARES[part] for part in timed}, deadline):
            if part == "ladder":
                ladder.climb(journal, end, deadline)
            elif part == "games":
                ladder.play_games(journal, end)
            elif part == "translation":
                crossover.sweep(ladder, journal, end)
            else:
                self._sweep(journal, end)

    def _cases(self, parts: Collection[str]) -> list[Case]:
        by_part = {
            "ladder": [self.ladder.all_cases()],
            "games": self.ladder.game_cases(),
            "translation": crossover.rounds(self.ladder),
        }
        return [case for part in parts for cases in by_part.get(part, ()) for case in cases]

    def left_out(self) -> dict[str, str]:
        found = {part: "it was not asked for" for part in PARTS if part not in self.parts}
        if "games" in self.parts and not self.ladder.games:
            found["games"] = "--rom names no more than the game of E5"
        can_translate = any(target.can_translate for target in self.ladder.contenders)
        if "translation" in self.parts and not can_translate:
            found["translation"] = "warp does not translate on the host"
        if "tests" in self.parts and (problem := self._tests_problem()):
            found["tests"] = problem
        elif "tests" in self.parts:
            absent = (name for module, name in _TESTED_WITH.items() if not find_spec(module))
            found |= {f"tests with {name}": "it is not installed" for name in absent}
        return found

    def _tests_problem(self) -> str | None:
        if not self.ladder.has_gpu:
            return "they need a GPU"
        if not bundled.IS_CHECKOUT:
            return "they come only with a checkout"
        absent = [name for name in ("pytest", "hypothesis") if not find_spec(name)]
        return f"they need {' and '.join(absent)}" if absent else None

    def _check(self, journal: Journal, deadline: float, last_deadline: float) -> None:
        click.echo("Running the checks, and compiling", err=True)
        required = ",".join(target.name for target in self.ladder.contenders)
        with tempfile.TemporaryDirectory() as scratch:
            checks = self.jobs(journal.path.parent, Path(scratch), deadline, last_deadline)
            jobs.run_together(list(checks), journal, {"GBX_REQUIRE_GPU": required})

    def jobs(
        self, folder: Path, scratch: Path, deadline: float, last_deadline: float
    ) -> Iterator[Job]:
        """They run at once, and leave the kernel caches warm for what is timed."""
        ladder = self.ladder
        if {"ladder", "games"} & {*self.parts}:
            # Nothing can be measured without these, so they may take longer.
            yield from (
                _compile(t, scratch, last_deadline) for t in (ladder.cpu, *ladder.contenders)
            )
        elif "translation" in self.parts:
            ours = (t for t in (ladder.cpu, *ladder.contenders) if t.can_translate)
            yield from (_compile(target, scratch, last_deadline) for target in ours)
        if "tests" in self.parts and not self._tests_problem():
            pytest = [sys.executable, "-m", "pytest", "-v", "-rfEs", "-p", "no:cacheprovider"]
            side_by_side = ["-n", str(min(usable_cores(), 8))] if find_spec("xdist") else []
            tests = [*pytest, "-m", "gpu", *side_by_side, str(bundled.ROOT / "tests")]
            yield Job("tests", tests, deadline)
        for target in ladder.contenders:
            if "verify" in self.parts:
                verify = [*_HARNESS, "verify", "--target", target.name, "--device", target.device]
                verify += ["--keep-going", "--no-ptx", f"--output-dir={folder}"]
                yield Job(f"verify {target}", verify, deadline)
                if self.game_flags:
                    games = [*verify, *self.game_flags, f"--steps={_VERIFIED_STEPS_OF_A_GAME}"]
                    games.append("--no-translate")  # what is timed has its RAM compared
                    yield Job(f"verify {target} on the games", games, deadline)
            if "sweep" in self.parts:
                yield from (_compile(target.with_options(**b), scratch, deadline) for b in _BUILDS)

    def _sweep(self, journal: Journal, deadline: float) -> None:
        click.echo("Sweeping the options", err=True)
        schedule = dataclasses.replace(self.ladder.schedule, repeats=2, deadline=deadline)
        # Compiling cannot be interrupted, so a variant that is not ready could overrun the budget.
        unready = {check.name for check in journal.run.checks if check.outcome != "passed"}
        cases = [case for case in sweep(self.ladder) if _compile_name(case.target) not in unready]
        alternate(cases, schedule, journal.run, journal.save, survive_gpu=True)


def run(ladder: Ladder, journal: Journal, start: float, budget: float) -> None:
    GpuCheck(ladder).run(journal, start + budget)


def commands(ladder: Ladder, folder: Path, scratch: Path) -> dict[str, list[str]]:
    """The checks' command lines, by name."""
    return {job.name: [*job.command] for job in GpuCheck(ladder).jobs(folder, scratch, 0, 0)}


def run_together(named: Mapping[str, Sequence[str]], journal: Journal, deadline: float) -> None:
    checks = [Job(name, command, deadline) for name, command in named.items()]
    jobs.run_together(checks, journal, {"GBX_REQUIRE_GPU": "1"})


def sweep(ladder: Ladder) -> list[Case]:
    """E5 interpreted, with every build at a large batch, and with emptier warps at a small one."""
    workload = ladder.workloads["E5"]
    sizes = ladder.sizes or _SWEEP_SIZES
    small, large = min(sizes), max(sizes)
    settings = [(large, build) for build in _BUILDS]
    settings += [(small, {"machines_per_warp": count}) for count in (32, 8, 1)]
    settings += [(large, {"machines_per_warp": count}) for count in (16, 8)]
    variants = [
        Case(workload, _interpreted(target).with_options(**options), size, rung="E5")
        for target in ladder.contenders
        for size, options in settings
    ]
    # PyBoy plays a few of the same games, which shows up a variant that is fast but wrong.
    return [Case(workload, PYBOY_SINGLE, 8, 1, "E5"), *distinct(variants)]


def _interpreted(target: Target) -> Target:
    return target.with_options(translate=False) if target.can_translate else target


def _compile(target: Target, scratch: Path, deadline: float) -> Job:
    flags = [f"--{key}={value}" for key, value in target.options.items()]
    flags += ["--backend", str(target), "--config", "debug", f"--output-dir={scratch}"]
    flags += ["--stage", "full_step,launch_only", "--observation", "stride", "--translate=false"]
    return Job(_compile_name(target), [*_HARNESS, "bench", *flags], deadline)


def _compile_name(target: Target) -> str:
    options = {key: value for key, value in target.options.items() if key != "translate"}
    return f"compile {engine_name(target.name, target.device, options)}"


def archive(journal: Journal) -> Path:
    """One file of the results, their report, the logs and any mismatch bundles."""
    folder, packed = journal.path.parent, io.BytesIO()
    if find_spec("matplotlib"):
        from gbx_harness.bench.report import write_report

        write_report([journal.run], folder / "report")
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as files:
        for path in sorted(folder.rglob("*")):
            files.write(path, journal.run.run_id / path.relative_to(folder))
    target = folder.with_name(f"{journal.run.run_id}.zip")
    write_atomically(target, packed.getvalue())
    return target
