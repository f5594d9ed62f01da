"""Processes that hold other emulators. No failure leaves the parent waiting or a worker running."""

import contextlib
import multiprocessing
import os
import signal
import threading
import time
import weakref
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from gbx_common.errors import GbxError

# A forked child would inherit this process's threads and CUDA context in a broken state.
CONTEXT = multiprocessing.get_context("spawn")
_AT_ONCE = 60  # Windows waits for no more pipes


class WorkerError(GbxError):
    """A worker died, failed or stopped answering, and all have been ended."""


class Hung(WorkerError):
    pass


class Refused(WorkerError):
    """It raised a `GbxError`."""


class Workers:
    """Each holds what its maker returns for `arguments`. Timeouts are in seconds."""

    def __init__(
        self, makers: Sequence[Callable[..., object]], *arguments: object, timeout: float
    ) -> None:
        self.processes: dict[Connection, BaseProcess] = {}
        self.close = weakref.finalize(self, _end, self.processes)
        with _interrupts_held():
            for make in makers:
                ours, theirs = CONTEXT.Pipe()
                process = CONTEXT.Process(target=_serve, args=(theirs, make), daemon=True)
                process.start()
                theirs.close()
                self.processes[ours] = process
        # Not among `args`, where `start` would wait for each worker to read a large ROM.
        self._ask(arguments, timeout)

    @property
    def closed(self) -> bool:
        return not self.close.alive

    def call(self, method: str, *arguments: object, timeout: float) -> list[Any]:
        """What that method returns in each."""
        return self._ask((method, arguments), timeout)

    def _ask(self, message: object, timeout: float) -> list[Any]:
        deadline, replies = time.monotonic() + timeout, dict[Connection, Any]()
        try:
            for pipe in self.processes:
                _send(pipe, message)
            while waiting := [pipe for pipe in self.processes if pipe not in replies]:
                if not (ready := wait(waiting[:_AT_ONCE], max(0, deadline - time.monotonic()))):
                    raise Hung(
                        f"A PyBoy worker gave no answer in {timeout:.0f} s. PyBoy hangs on an "
                        "illegal opcode: check this ROM with `gbx-harness verify --rom`."
                    )
                replies |= {pipe: self._receive(pipe) for pipe in waiting if pipe in ready}
        except BaseException:  # after which questions and answers are out of step for good
            self.close()
            raise
        return [replies[pipe] for pipe in self.processes]

    def _receive(self, pipe: Connection) -> Any:
        try:
            reply = pipe.recv()
        except (EOFError, OSError):
            self.processes[pipe].join(1)
            raise WorkerError(
                f"A PyBoy worker died with status {self.processes[pipe].exitcode}. "
                "If the system ran out of memory, use fewer machines."
            ) from None
        if isinstance(reply, WorkerError):
            raise reply
        return reply


def _send(pipe: Connection, message: object) -> None:
    """If the other side has died, the next read says so."""
    with contextlib.suppress(OSError):
        pipe.send(message)


def _end(processes: dict[Connection, BaseProcess]) -> None:
    """Workers hold nothing worth saving, and one stuck in PyBoy would ignore a request."""
    for process in processes.values():
        process.kill()
    for pipe, process in processes.items():
        process.join()
        pipe.close()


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


def _serve(pipe: Connection, make: Callable[..., object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C, and ends this process.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        held = make(*pipe.recv())
        pipe.send(None)
        while True:
            method, arguments = pipe.recv()
            pipe.send(getattr(held, method)(*arguments))
    except GbxError as error:
        _send(pipe, Refused(str(error)))
    except Exception as error:
        _send(pipe, WorkerError(f"A PyBoy worker failed: {error!r}"))
