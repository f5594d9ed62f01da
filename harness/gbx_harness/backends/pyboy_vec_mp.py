"""PyBoy on every core: a worker process to a core, many emulators to a worker.

Actions and results pass through shared memory, so a step costs each worker one short message
each way. No failure leaves the parent waiting or a worker running.
"""

import contextlib
import functools
import multiprocessing
import os
import signal
import threading
import time
import weakref
from collections.abc import Iterable, Iterator
from itertools import pairwise
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from gbx_common.errors import GbxError
from gbx_harness import oracle
from gbx_harness.backends.emulators import Buffers, Emulators, allocate
from gbx_harness.backends.pyboy_single import PyBoyBackend
from gbx_harness.backends.workload import Workload

# A forked child would inherit this process's threads and CUDA context in a broken state.
_CONTEXT = multiprocessing.get_context("spawn")
_START_SECONDS = 60
# A working PyBoy is many times faster than a real Game Boy, even on a crowded machine.
_SECONDS_PER_FRAME = 1 / 60


class WorkerError(GbxError):
    """A worker died, failed or stopped answering. The backend has closed itself."""


class _Worker(NamedTuple):
    process: BaseProcess
    pipe: Connection


class PyBoyVecMp(PyBoyBackend):
    """`timeout` is how many seconds a step may take; by default it follows from the work."""

    name = "pyboy_vec_mp"

    def __init__(
        self, workload: Workload, num_envs: int, workers: int, timeout: float | None = None
    ) -> None:
        oracle.require_pyboy()
        workers = min(workers, num_envs)
        edges = [num_envs * worker // workers for worker in range(workers + 1)]
        groups = [range(*pair) for pair in pairwise(edges)]
        blocks = allocate(workload, num_envs, functools.partial(_CONTEXT.RawArray, "B"))
        super().__init__(workload, Buffers.over(blocks, workload, num_envs), groups)

        share = max(map(len, groups))
        self._timeout = timeout or 30 + share * workload.frames * _SECONDS_PER_FRAME
        self._workers: list[_Worker] = []
        self._end_workers = weakref.finalize(self, _end, self._workers)
        with self._closing_on_failure():
            with _interrupts_held():
                for machines in groups:
                    self._workers.append(_start(blocks, num_envs, machines))
            # Not among `_start`'s arguments: it would wait for each worker to read a large ROM.
            for worker in self._workers:
                _send(worker.pipe, workload)
            intro_seconds = workload.game.intro.frames * _SECONDS_PER_FRAME
            self._replies(self._workers, _START_SECONDS + share + intro_seconds)

    @property
    def worker_pids(self) -> list[int | None]:
        return [worker.process.pid for worker in self._workers]

    def memory_bytes(self) -> int | None:
        sizes = self._call_all("resident_bytes")
        return None if None in sizes else sum(sizes)

    def close(self) -> None:
        self._closed = True
        self._end_workers()

    def _call(self, groups: Iterable[int], method: str, *arguments: int) -> list[Any]:
        workers = [self._workers[group] for group in groups]
        with self._closing_on_failure():
            for worker in workers:
                _send(worker.pipe, (method, arguments))
            return self._replies(workers, self._timeout)

    def _replies(self, workers: list[_Worker], timeout: float) -> list[Any]:
        deadline = time.monotonic() + timeout
        waiting = {worker.pipe: worker for worker in workers}
        replies = {}
        while waiting:
            ready = wait(list(waiting), max(0, deadline - time.monotonic()))
            if not ready:
                raise WorkerError(
                    f"A PyBoy worker gave no answer in {timeout:.0f} s. PyBoy hangs on an illegal "
                    "opcode: check this ROM with `gbx-harness verify --rom`."
                )
            for pipe in waiting.keys() & ready:
                replies[pipe] = _receive(waiting.pop(pipe))
        return [replies[worker.pipe] for worker in workers]

    @contextlib.contextmanager
    def _closing_on_failure(self) -> Iterator[None]:
        """After an error or Ctrl-C, questions and answers are out of step for good."""
        try:
            yield
        except BaseException:
            self.close()
            raise


def _start(blocks: list[Any], num_envs: int, machines: range) -> _Worker:
    ours, theirs = _CONTEXT.Pipe()
    process = _CONTEXT.Process(
        target=_serve, args=(theirs, blocks, num_envs, machines), daemon=True
    )
    process.start()
    theirs.close()
    return _Worker(process, ours)


def _send(pipe: Connection, message: object) -> None:
    """If the other side has died, the next read says so."""
    with contextlib.suppress(OSError):
        pipe.send(message)


def _receive(worker: _Worker) -> Any:
    try:
        reply = worker.pipe.recv()
    except (EOFError, OSError):
        worker.process.join(1)
        raise WorkerError(
            f"A PyBoy worker died with status {worker.process.exitcode}. "
            "If the system ran out of memory, use fewer machines."
        ) from None
    if isinstance(reply, WorkerError):
        raise reply
    return reply


def _end(workers: list[_Worker]) -> None:
    """Workers hold nothing worth saving, and one stuck in PyBoy would ignore a request."""
    for worker in workers:
        worker.process.kill()
    for worker in workers:
        worker.process.join()
        worker.pipe.close()


@contextlib.contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers started here never see Ctrl-C, and the parent sees it when they have started."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # Starting it would let the signal through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _exit_with_parent() -> None:
    """Runs in a thread, which PyBoy lets run even while it is stuck in a frame."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _serve(pipe: Connection, blocks: list[Any], num_envs: int, machines: range) -> None:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        workload = pipe.recv()
        emulators = Emulators(workload, Buffers.over(blocks, workload, num_envs).rows(machines))
        pipe.send(None)
        while True:
            method, arguments = pipe.recv()
            pipe.send(getattr(emulators, method)(*arguments))
    except Exception as error:
        _send(pipe, WorkerError(f"A PyBoy worker failed: {error!r}"))
