"""The one way to start a compiler, or a Python function that compiles, in another process.

It never outlives its parent, and waits for a free core.
"""

import os
import pickle
import socket
import sys
import tempfile
import time
import weakref
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from subprocess import CompletedProcess
from typing import Generic, TypeVar

from gbx_common.errors import GbxError, Killed
from gbxcule.compiling.cache import TRIES, announced, if_cached, locks_for, writable_folder
from gbxcule.system import process_groups
from gbxcule.system.file_locks import Lock, wait_for
from gbxcule.system.host import allowed_cores, usable_cores
from gbxcule.system.signals import Uninterrupted

_KILLED = (-9, -15)

Result = TypeVar("Result")

_SECONDS_BETWEEN_LOOKS = 0.02
_ANSWER = b"\n\0the answer:"  # a compiler may print before it, or after


class Child:
    """A command with all that it starts. Ctrl-C reaches only the parent, which then calls `end`."""

    def __init__(
        self, command: Sequence[str], given: bytes = b"", cwd: Path | None = None, /, **env: str
    ) -> None:
        self._name = command[0]
        env = os.environ | env | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))}
        with Uninterrupted(), ExitStack() as ending, tempfile.TemporaryFile() as stdin:
            stdin.write(given)
            stdin.seek(0)
            self._outputs = [ending.enter_context(tempfile.TemporaryFile()) for _ in range(2)]
            files = {"stdin": stdin, "stdout": self._outputs[0], "stderr": self._outputs[1]}
            self._process = process_groups.start(command, ending, cwd=cwd, env=env, **files)
            self.end = weakref.finalize(self, ending.pop_all().close)

    def is_done(self) -> bool:
        return self._process.poll() is not None

    def result(self) -> CompletedProcess[bytes]:
        """Waits for it. However the wait ends, so does the child."""
        try:
            status = self._process.wait()
            for file in self._outputs:
                file.seek(0)
            stdout, stderr = (file.read() for file in self._outputs)
        finally:
            self.end()
        if status in _KILLED:
            raise Killed(f"{self._name} was killed as it compiled. Give the job more memory.")
        return CompletedProcess(self._process.args, status, stdout, stderr)


def run_codegen(*arguments: str, given: bytes = b"") -> None:
    command = [sys.executable, "-P", "-m", "gbx_codegen", *arguments]
    with a_core():
        done = Child(command, given, PYTHONIOENCODING="utf-8").result()
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise GbxError(
            cause.removeprefix("error: ") or f"gbx-codegen ended with status {done.returncode}."
        )


@contextmanager
def a_core() -> Iterator[None]:
    """Around compiling. The processes of a job that share a cache take turns at its cores.

    Ask for nothing from the cache meanwhile: whoever is making that may be waiting for this core.
    """
    with _cores() as cores:
        if not any(map(Lock.take, cores)):
            with announced("waiting for a core, since each has a compiler at work."):
                wait_for(lambda: any(map(Lock.take, cores)))
        yield


@contextmanager
def spare_cores(most: int) -> Iterator[int]:
    """Takes those that are free now, for a compiler that can use several."""
    with _cores() as cores:
        yield len(list(islice(filter(Lock.take, cores), most)))


@contextmanager
def _cores() -> Iterator[list[Lock]]:
    job = f"{socket.gethostname()} {allowed_cores()}"
    locks = locks_for(*(f"{job} {core}" for core in range(usable_cores())))
    with ExitStack() as held:
        yield [held.enter_context(lock) for lock in locks]


def side_by_side(jobs: Mapping[str, Callable[[], Result]]) -> dict[str, Result]:
    """The results of picklable jobs, which compile through `cached`. Each key says what.

    A job is tried here first, and starts no process if the cache has all that it asks for. The
    others start in their order. The first error, or Ctrl-C, ends them all.
    """
    found = {what: result for what, job in jobs.items() if (result := if_cached(job))}
    if len(found) == len(jobs):
        return found
    _fill_cache({what: job for what, job in jobs.items() if what not in found})
    # All are asked again, since the cache may have been deleted while the last was at work.
    return {what: job() for what, job in jobs.items()}


def _fill_cache(jobs: Mapping[str, Callable[[], object]]) -> None:
    waiting, tries, cores = deque(jobs), Counter[str](), usable_cores()
    running: dict[str, Call[object]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < cores:
                what = waiting.popleft()
                running[what] = Call(jobs[what])
                tries[what] += 1
            done = len(jobs) - len(waiting) - len(running)
            news = f"compiling {', and '.join(running)} ({done} of {len(jobs)} done)."
            with announced(news if done else f"{news} Later starts will find it cached."):
                while not (over := [what for what, call in running.items() if call.is_done()]):
                    time.sleep(_SECONDS_BETWEEN_LOOKS)
            what = over[0]
            try:
                running.pop(what).result()
            except Killed:
                if tries[what] == TRIES:
                    raise
                waiting.append(what)
    finally:
        for call in running.values():
            call.end()


class Call(Generic[Result]):
    """One job, which starts at once and shares this process's cache."""

    def __init__(self, job: Callable[[], Result]) -> None:
        command = [sys.executable, "-P", "-c", f"from {__name__} import answer; answer()"]
        self._child = Child(command, pickle.dumps(job), GBX_CACHE_DIR=str(writable_folder()))
        self.is_done, self.end = self._child.is_done, self._child.end

    def result(self) -> Result:
        """Waits for it, and raises what it raised."""
        done = self._child.result()
        if _ANSWER not in done.stdout:
            said = done.stderr.decode(errors="replace").strip()[-2000:]
            raise GbxError(f"A compiling process ended with status {done.returncode}. {said}")
        outcome: Result | GbxError = pickle.loads(done.stdout.partition(_ANSWER)[2])
        if isinstance(outcome, GbxError):
            raise outcome
        return outcome


def answer() -> None:
    """The child's side."""
    try:
        outcome = pickle.load(sys.stdin.buffer)()
    except (GbxError, OSError) as error:
        outcome = GbxError(str(error))
    sys.stdout.buffer.write(_ANSWER + pickle.dumps(outcome))
