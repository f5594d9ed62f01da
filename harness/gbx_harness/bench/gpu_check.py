"""Everything that needs a GPU, inside a time budget: tests, verify, the ladder, the sweep."""

import contextlib
import dataclasses
import itertools
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from gbx_common import bundled
from gbx_harness.bench.cases import PYBOY_SINGLE, Case, distinct
from gbx_harness.bench.journal import Journal
from gbx_harness.bench.ladder import Ladder
from gbx_harness.bench.results import Check, engine_name
from gbx_harness.bench.runner import alternate
from gbx_harness.system import usable_cores
from gbx_harness.targets import Target

BUDGET_SECONDS = 440
# When the checks and the ladder must end, as shares of the budget. The sweep has the rest.
_CHECKS_END = 0.36
_LADDER_END = 0.82

_HARNESS = (sys.executable, "-m", "gbx_harness")
_BUILDS: list[dict[str, Any]] = [
    {"datapath": datapath, "layout": layout}
    for datapath, layout in itertools.product(("shared", "switch"), ("interleaved", "contiguous"))
]
_SWEEP_SIZES = (1024, 16384)


def run(ladder: Ladder, journal: Journal, start: float, budget: float) -> None:
    click.echo("Running the tests and verify, and compiling each variant", err=True)
    with tempfile.TemporaryDirectory() as scratch:
        named = commands(ladder, journal.path.parent, Path(scratch))
        run_together(named, journal, start + budget * _CHECKS_END)
    ladder.climb(journal, start + budget * _LADDER_END)
    click.echo("Sweeping the options", err=True)
    schedule = dataclasses.replace(ladder.schedule, repeats=2, deadline=start + budget)
    # Compiling cannot be interrupted, so a variant that is not ready could overrun the budget.
    unready = {check.name for check in journal.run.checks if check.outcome != "passed"}
    cases = [case for case in sweep(ladder) if _compile_job(case.target) not in unready]
    alternate(cases, schedule, journal.run, journal.save, survive_gpu=True)


def sweep(ladder: Ladder) -> list[Case]:
    """E5 with every build at a large batch, and with emptier warps at a small one."""
    workload = ladder.workloads["E5"]
    sizes = ladder.sizes or _SWEEP_SIZES
    small, large = min(sizes), max(sizes)
    settings = [(large, build) for build in _BUILDS]
    settings += [(small, {"machines_per_warp": count}) for count in (32, 8, 1)]
    settings += [(large, {"machines_per_warp": count}) for count in (16, 8)]
    variants = [
        Case(workload, target.with_options(**options), size, rung="E5")
        for target in ladder.contenders
        for size, options in settings
    ]
    # PyBoy plays a few of the same games, which shows up a variant that is fast but wrong.
    return [Case(workload, PYBOY_SINGLE, 8, 1, "E5"), *distinct(variants)]


def commands(ladder: Ladder, folder: Path, scratch: Path) -> dict[str, list[str]]:
    """None of these is timed, so they run at once. They leave the kernel caches warm."""
    found = {}
    if bundled.IS_CHECKOUT and any(target.is_gpu for target in ladder.contenders):
        tests = ["pytest", "-q", "-m", "gpu", "-p", "no:cacheprovider", str(bundled.ROOT / "tests")]
        side_by_side = ["-n", str(min(usable_cores(), 8))] if find_spec("xdist") else []
        found["tests"] = [sys.executable, "-m", *tests, *side_by_side]
    for target in ladder.contenders:
        where = ["--target", target.name, "--device", target.device]
        found[f"verify {target}"] = [*_HARNESS, "verify", *where, f"--output-dir={folder}"]
        for build in _BUILDS:
            flags = [word for key, value in build.items() for word in (f"--{key}", value)]
            flags += ["--backend", str(target), "--backend", "pyboy_single", "--config", "debug"]
            flags += ["--stage", "full_step,launch_only", "--observation", "stride"]
            flags.append(f"--output-dir={scratch}")
            found[_compile_job(target.with_options(**build))] = [*_HARNESS, "bench", *flags]
    return found


def _compile_job(target: Target) -> str:
    return f"compile {engine_name(target.name, target.device, target.options)}"


def run_together(named: Mapping[str, Sequence[str]], journal: Journal, deadline: float) -> None:
    """Run commands side by side, ending those that are left at the deadline or on Ctrl-C."""
    start = time.perf_counter()
    environment = os.environ | {"GBX_REQUIRE_GPU": "1"}
    with ThreadPoolExecutor(len(named)) as pool, contextlib.ExitStack() as stack:
        waits = []
        for name, command in named.items():
            process = subprocess.Popen(
                command,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                start_new_session=True,
            )
            stack.callback(_end, process)
            waits.append(pool.submit(_outcome, name, list(command), process, start, deadline))
        for wait in waits:
            check = wait.result()
            journal.run.checks.append(check)
            journal.save()
            click.echo(f"{check.name}: {check.outcome}", err=True)


def _outcome(
    name: str, command: list[str], process: subprocess.Popen[str], start: float, deadline: float
) -> Check:
    outcome: Any
    try:
        output, _ = process.communicate(timeout=max(0, deadline - time.perf_counter()))
        outcome = "failed" if process.returncode else "passed"
    except subprocess.TimeoutExpired:
        _end(process)
        output, outcome = process.communicate()[0], "out of time"
    seconds = time.perf_counter() - start
    return Check(
        name=name, command=command, outcome=outcome, seconds=seconds, output_tail=output[-4000:]
    )


def _end(process: subprocess.Popen[str]) -> None:
    """End a command together with the compilers and workers that it started."""
    if process.returncode is None:
        with contextlib.suppress(ProcessLookupError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)
