"""Finds the suites in folders and runs them on targets, and the ROMs on PyBoy too."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from gbx_common.errors import GbxError
from gbx_harness import oracle
from gbx_harness.conformance import single_step
from gbx_harness.conformance.results import PYBOY, Result
from gbx_harness.conformance.rom_tests import RomTest, recognise
from gbx_harness.games import file_subject
from gbx_harness.targets import Target
from gbx_harness.verify.plan import Plan
from gbx_harness.verify.reference import PyBoyProcess, ReferenceLost
from gbx_harness.verify.target import TargetSide
from gbx_harness.verify.translating import Preparation, translated
from gbxcule.builds import Build


def collect(folders: Sequence[Path], pattern: str) -> tuple[dict[str, Path], list[RomTest]]:
    """SingleStepTests files by opcode, and test ROMs, whose suite or name has `pattern` in it."""

    def is_wanted(suite: str, name: str) -> bool:
        return pattern.lower() in f"{suite} {name}".lower()

    files = sorted(file for folder in folders for file in folder.rglob("*") if file.is_file())
    opcodes = {
        opcode: file
        for file in files
        if (opcode := single_step.opcode_of(file)) and is_wanted(single_step.SUITE, opcode)
    }
    roms = {
        (test.suite, test.name): test
        for test in map(recognise, files)
        if test and is_wanted(test.suite, test.name)
    }
    if not (opcodes or roms):
        matching = f" that matches {pattern!r}" if pattern else ""
        raise GbxError(
            f"{', '.join(map(str, folders))} holds no test{matching}. Name a folder with "
            "SingleStepTests/sm83, or a suite of test ROMs in its own folders: see docs/harness.md."
        )
    return opcodes, [roms[key] for key in sorted(roms)]


def run_opcodes(
    files: dict[str, Path], targets: Sequence[Target], build: Build, cases: int | None = None
) -> Iterator[Result]:
    """PyBoy cannot take part: it has no flat bus and no single step."""
    if not files:
        return
    with ExitStack() as stack:
        batches = {str(x): stack.enter_context(single_step.open_batch(x, build)) for x in targets}
        for opcode, file in files.items():
            chosen = single_step.load_cases(file)[:cases]
            failures = {name: single_step.failures(each, chosen) for name, each in batches.items()}
            yield Result(single_step.SUITE, opcode, len(chosen), failures)


def run_roms(
    tests: Sequence[RomTest], targets: Sequence[Target], build: Build, pyboy: PyBoyProcess | None
) -> Generator[Result, None, None]:
    """Each emulator runs as it is shipped, with its own boot ROM."""
    twins = translated(targets, is_usual=False)
    builds = {model: Build.open(build, model) for model in {test.model for test in tests}}
    plans = [_plan(test, builds[test.model]) for test in tests]
    # What a test ROM is there for may run only once.
    with Preparation([(plan, twins) for plan in plans], coverage=1) as preparation:
        for test, plan in zip(tests, map(preparation.with_switches, plans), strict=True):
            outcomes = {}
            for target in (*targets, *twins):
                with TargetSide(target, plan, plan.machines) as ours:
                    outcomes[target.label] = test.failure(ours)
            if pyboy is not None:
                outcomes[PYBOY] = _failure_on_pyboy(test, plan, pyboy)
            failures = {name: [outcome] if outcome else [] for name, outcome in outcomes.items()}
            yield Result(test.suite, test.name, 1, failures)


def _plan(test: RomTest, build: Build) -> Plan:
    return Plan(file_subject(build, test.path), build, build.boot_rom, None, 1, (0,), test.beats)


def _failure_on_pyboy(test: RomTest, plan: Plan, process: PyBoyProcess) -> str | None:
    plan = replace(plan, bootrom=oracle.pyboy_boot_rom(test.model))
    try:
        return test.failure(process.side(plan, plan.machines))
    except ReferenceLost as error:
        return str(error)
