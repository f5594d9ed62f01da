"""Runs commands side by side, each with a log and a deadline."""

import os
import re
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple

import click
import psutil

from gbx_harness.bench.journal import Journal
from gbx_harness.bench.results import Check

_TAIL = 4000


class Job(NamedTuple):
    """`deadline` is a perf_counter."""

    name: str
    command: Sequence[str]
    deadline: float


def run_together(jobs: Sequence[Job], journal: Journal, **environment: str) -> None:
    """Each is ended at its deadline or on Ctrl-C. Its output goes beside the journal."""
    start, logs = time.perf_counter(), journal.path.with_name("logs")
    logs.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(max(len(jobs), 1)) as pool, ExitStack() as stack:
        waits = []
        for job in jobs:
            log = logs / (re.sub(r"\W+", "-", job.name) + ".log")
            with log.open("wb") as output:
                process = subprocess.Popen(
                    job.command,
                    env={**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", **environment},
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=subprocess.STDOUT,
                    start_new_session=True,
                )
            stack.callback(_end, process)
            waits.append(pool.submit(_outcome, job, process, log, start))
        for wait in as_completed(waits):
            check = wait.result()
            journal.run.checks.append(check)
            journal.save()
            click.echo(f"{check.name}: {check.outcome}", err=True)


def _outcome(job: Job, process: subprocess.Popen[bytes], log: Path, start: float) -> Check:
    outcome: Any
    try:
        status = process.wait(max(0, job.deadline - time.perf_counter()))
        outcome = "failed" if status else "passed"
    except subprocess.TimeoutExpired:
        _end(process)
        outcome = "out of time"
    return Check(
        name=job.name,
        command=list(job.command),
        outcome=outcome,
        seconds=time.perf_counter() - start,
        output_tail=log.read_text("utf-8", "replace")[-_TAIL:],
    )


def _end(process: subprocess.Popen[bytes]) -> None:
    """End a command together with the compilers and workers that it started."""
    if process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            command = psutil.Process(process.pid)
            for each in (command, *command.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    each.kill()
        process.wait()
