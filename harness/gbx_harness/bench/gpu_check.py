"""Everything that needs a GPU, inside a time budget, with the most valuable results first."""

import dataclasses
import itertools
import sys
from collections.abc import Collection, Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from gbx_common import bundled
from gbx_harness.backends import Workload
from gbx_harness.bench import jobs
from gbx_harness.bench.cases import PYBOY_SINGLE, PYBOY_VEC_MP, Case, baseline_case, distinct
from gbx_harness.bench.jobs import Job
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.ladder import FEW, MACHINES_PER_CORE, Ladder
from gbx_harness.bench.results import engine_name
from gbx_harness.bench.runner import alternate
from gbx_harness.bench.timing import share_out
from gbx_harness.targets import Target
from gbxcule.builds import Build
from gbxcule.tooling import usable_cores

BUDGET_SECONDS = 540
# In their order. The first two run side by side.
PARTS = ("proof", "verify", "ladder", "games", "translation", "sweep", "tests")

_TIMED = ("ladder", "games", "translation", "sweep")
# Of the budget, so that the verdict is in after five minutes. What one leaves goes to the others.
_SHARES = {"proof": 160, "ladder": 130, "games": 25, "translation": 55, "sweep": 70, "tests": 100}
HARNESS = (sys.executable, "-m", "gbx_harness")
_BUILDS: list[dict[str, Any]] = [
    {"datapath": datapath, "layout": layout}
    for datapath, layout in itertools.product(("shared", "switch"), ("interleaved", "contiguous"))
]
_SWEEP_SIZES = (1024, 16384)
_VERIFIED_STEPS_OF_A_GAME, _SIMULATED_STEPS = 8, 1
# What the tests skip where a module is absent.
_TESTED_WITH = {"torch": "PyTorch", "gymnasium": "Gymnasium", "stable_baselines3": "SB3"}
# Every game is tried at some sizes before any is at the next.
_TRANSLATED_SIZES = ((32768, 4096), (131072, 1024, 64), (16384, 8192, 2048))
_MOST_STEPS = 4
_MOST_INSPECTED = 256


@dataclasses.dataclass(frozen=True)
class GpuCheck:
    """`game_flags` tell `verify` of the user's own ROMs."""

    ladder: Ladder
    parts: Collection[str] = PARTS
    game_flags: Sequence[str] = ()

    def run(self, journal: Journal, deadline: float) -> None:
        ladder, left_out = self.ladder, self.left_out()
        journal.run.left_out |= left_out
        if "ladder" not in left_out:
            ladder.announce(journal)
        # Even alone, a timed part begins with the proof, which compiles its kernels.
        shares = {part: n for part, n in _SHARES.items() if part == "proof" or part not in left_out}
        for part, end in share_out(shares, deadline):
            if part == "proof":
                click.echo("Compiling, and proving the kernels", err=True)
                with ladder.translating(self._cases(shares), end):
                    jobs.run_together([*self.proofs(journal.path.parent, end, deadline)], journal)
            elif part == "ladder":
                ladder.climb(journal, end, deadline)
            elif part == "games":
                ladder.play_games(journal, end)
            elif part == "translation":
                sweep_translation(ladder, journal, end)
            elif part == "sweep":
                self._sweep(journal, end)
            else:
                required = ",".join(target.name for target in ladder.contenders)
                jobs.run_together([tests(end)], journal, GBX_REQUIRE_GPU=required)

    def _cases(self, parts: Collection[str]) -> list[Case]:
        by_part = {
            "ladder": [self.ladder.all_cases()],
            "games": self.ladder.game_cases(),
            "translation": translation_rounds(self.ladder),
        }
        return [case for part in parts for cases in by_part.get(part, ()) for case in cases]

    def left_out(self) -> dict[str, str]:
        contenders = self.ladder.contenders
        reasons = {"tests": self._tests_problem()}
        if not self.ladder.games:
            reasons["games"] = "--rom names no more than the game of E5"
        if not any(target.can_translate for target in contenders):
            reasons["translation"] = "warp does not translate on the host"
        if any(target.is_simulated for target in contenders):
            reasons |= dict.fromkeys(_TIMED, "the simulator's speed says nothing of a GPU's")
        reasons |= {part: "it was not asked for" for part in PARTS if part not in self.parts}
        found = {part: reason for part in PARTS if (reason := reasons.get(part))}
        if "tests" not in found:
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

    def proofs(self, folder: Path, deadline: float, last_deadline: float) -> Iterator[Job]:
        """They run at once, and leave the kernel cache warm for what is timed."""
        ladder = self.ladder
        is_timed = any(part not in self.left_out() for part in _TIMED)
        # Nothing can be measured without these, so they may take longer.
        needed = [*ladder.contenders] if is_timed or "proof" in self.parts else []
        yield from (_proof(target, last_deadline) for target in needed + [ladder.cpu] * is_timed)
        for target in ladder.contenders:
            for model in Build.open().models[1:] if "proof" in self.parts else ():
                yield _proof(target.with_options(model=model), deadline)
            if "verify" in self.parts:
                verify = [*HARNESS, "verify", "--target", target.name, "--device", target.device]
                verify += ["--keep-going", "--no-ptx", f"--output-dir={folder}"]
                briefly = [f"--steps={_SIMULATED_STEPS}"] * target.is_simulated
                yield Job(f"verify {target}", [*verify, *briefly], deadline)
                if self.game_flags:
                    games = [*verify, *self.game_flags, f"--steps={_VERIFIED_STEPS_OF_A_GAME}"]
                    games.append("--no-translate")  # what is timed has its RAM compared
                    yield Job(f"verify {target} on the games", games, deadline)

    def _sweep(self, journal: Journal, deadline: float) -> None:
        click.echo("Sweeping the options", err=True)
        variants = [t.with_options(**build) for t in self.ladder.contenders for build in _BUILDS]
        _, end = next(share_out({"compiling": 3, "timing": 1}, deadline))
        jobs.run_together([_proof(variant, end) for variant in variants], journal)
        schedule = dataclasses.replace(self.ladder.schedule, repeats=2, deadline=deadline)
        # A variant that is not ready would overrun the budget as it compiled.
        unready = {check.name for check in journal.run.checks if check.outcome != "passed"}
        cases = [case for case in sweep(self.ladder) if _proof_name(case.target) not in unready]
        alternate(cases, schedule, journal)


def tests(deadline: float) -> Job:
    pytest = [sys.executable, "-m", "pytest", "-v", "-rfEs", "-p", "no:cacheprovider", "-m", "gpu"]
    side_by_side = ["-n", str(min(usable_cores(), 8))] if find_spec("xdist") else []
    return Job("tests", [*pytest, *side_by_side, str(bundled.ROOT / "tests")], deadline)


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


def _proof(target: Target, deadline: float) -> Job:
    flags = [f"--{key}={value}" for key, value in target.options.items()]
    place = ["--target", target.name, "--device", target.device]
    return Job(_proof_name(target), [*HARNESS, "prove", *place, *flags], deadline)


def _proof_name(target: Target) -> str:
    options = {key: value for key, value in target.options.items() if key != "translate"}
    verb = "compile" if target.device == "cpu" else "prove"
    return f"{verb} {engine_name(target.name, target.device, options)}"


def translation_rounds(ladder: Ladder) -> list[list[Case]]:
    """Each has the cases of one game. PyBoy leads, so that the others are compared with it."""
    cores = usable_cores()
    games = [Workload(game) for game in ladder.games or [ladder.game]]
    found = []
    for number, sizes in enumerate([ladder.sizes] if ladder.sizes else _TRANSLATED_SIZES):
        for workload in games:
            cases = [Case(workload, PYBOY_SINGLE, FEW, 1)]
            if number == 0:
                on_cpu = cores * MACHINES_PER_CORE
                cases = [
                    baseline_case(workload, PYBOY_VEC_MP, on_cpu, cores, FEW),
                    Case(workload, ladder.cpu, on_cpu, cores),
                ]
            cases += [
                Case(workload, target.with_options(translate=choice), size)
                for size in sizes
                for target in ladder.contenders
                if target.can_translate
                for choice in ("always", False)
            ]
            found.append(cases)
    return found


def sweep_translation(ladder: Ladder, journal: Journal, deadline: float) -> None:
    """Translated code against the interpreter, at each batch size, beside our cpu target."""
    steps = min(ladder.schedule.steps or _MOST_STEPS, _MOST_STEPS)
    schedule = dataclasses.replace(
        ladder.schedule, steps=steps, repeats=1, deadline=deadline, most_inspected=_MOST_INSPECTED
    )
    for cases in translation_rounds(ladder):
        click.echo(f"Translated against interpreted: {cases[0].workload.game.name}", err=True)
        ladder.time(cases, schedule, journal)
