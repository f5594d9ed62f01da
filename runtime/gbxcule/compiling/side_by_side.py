"""Python functions that compile, each run in a child process."""

import pickle
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Generic, TypeVar

from gbx_common.errors import GbxError, Killed
from gbxcule.compiling.cache import TRIES, NotCached, announced, only_finding, writable_folder
from gbxcule.compiling.children import Child
from gbxcule.system.host import usable_cores

Result = TypeVar("Result")

_SECONDS_BETWEEN_LOOKS = 0.02
_ANSWER = b"\n\0the answer:"  # a compiler may print before it, or after


def side_by_side(jobs: Mapping[str, Callable[[], Result]]) -> dict[str, Result]:
    """The results of picklable jobs, which compile through `cached`. Each key says what.

    A job is tried here first, and starts no process if the cache has all that it asks for. The
    others start in their order. The first error, or Ctrl-C, ends them all.
    """
    found: dict[str, Result] = {}
    for what, job in jobs.items():
        with suppress(NotCached), only_finding():
            found[what] = job()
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
            with announced(_progress(list(running), done, len(jobs))):
                what = _first_done(running)
            try:
                running.pop(what).result()
            except Killed:
                if tries[what] == TRIES:
                    raise
                waiting.append(what)
    finally:
        for call in running.values():
            call.end()


def _progress(running: list[str], done: int, total: int) -> str:
    promise = "" if done else " Later starts will find it cached."
    return f"compiling {', and '.join(running)} ({done} of {total} done).{promise}"


def _first_done(calls: "Mapping[str, Call[object]]") -> str:
    while not (done := [what for what, call in calls.items() if call.is_done()]):
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return done[0]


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
