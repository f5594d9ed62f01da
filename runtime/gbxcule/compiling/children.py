"""The one way to start a compiler: it never outlives its parent, and waits for a free core."""

import os
import signal
import socket
import sys
import tempfile
import weakref
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from subprocess import DEVNULL, PIPE, CompletedProcess, Popen
from typing import IO

from gbx_common.errors import GbxError, Killed
from gbxcule.compiling.cache import announced, locks_for
from gbxcule.system.file_locks import Lock, keep_from_forks, wait_for
from gbxcule.system.host import allowed_cores, usable_cores
from gbxcule.system.signals import Uninterrupted

# It leads the child's process group. Its input ends when the parent does, however that comes
# about, and then it kills the group. Windows has no groups, so there it is told whom to kill.
_GUARD = """import os, signal, sys
signal.signal(signal.SIGTERM, signal.SIG_IGN)
os.kill(int(sys.stdin.read() or 0), 9)"""
_KILLED = (-9, -15)


class Child:
    """A command with all that it starts. Ctrl-C reaches only the parent, which then calls `end`."""

    def __init__(self, command: Sequence[str], given: bytes = b"", **variables: str) -> None:
        self._name = command[0]
        variables["PYTHONPATH"] = os.pathsep.join(map(str, sys.path))
        with Uninterrupted(), ExitStack() as ending, tempfile.TemporaryFile() as stdin:
            stdin.write(given)
            stdin.seek(0)
            self._outputs = [ending.enter_context(tempfile.TemporaryFile()) for _ in range(2)]
            self._process = _start_guarded(command, stdin, self._outputs, variables, ending)
            self.end = weakref.finalize(self, ending.pop_all().close)

    def is_done(self) -> bool:
        return self._process.poll() is not None

    def result(self) -> CompletedProcess[bytes]:
        """Waits for it. However the wait ends, so does the child."""
        try:
            status = self._process.wait()
            stdout, stderr = map(_written, self._outputs)
        finally:
            self.end()
        if status in _KILLED:
            raise Killed(f"{self._name} was killed as it compiled. Give the job more memory.")
        return CompletedProcess(self._process.args, status, stdout, stderr)


def _start_guarded(
    command: Sequence[str],
    stdin: IO[bytes],
    outputs: Sequence[IO[bytes]],
    variables: dict[str, str],
    ending: ExitStack,
) -> Popen[bytes]:
    guarding = [sys.executable, "-I", "-S", "-c", _GUARD]
    guard = Popen(guarding, bufsize=0, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)
    assert guard.stdin
    ending.enter_context(keep_from_forks(guard.stdin))
    started = [guard]
    ending.callback(_kill, started, os.getpid())
    process = Popen(
        command,
        stdin=stdin,
        stdout=outputs[0],
        stderr=outputs[1],
        env=os.environ | variables,
        process_group=guard.pid,
    )
    started.append(process)
    if sys.platform == "win32":
        guard.stdin.write(b"%d" % process.pid)
    return process


def _kill(group: Sequence[Popen[bytes]], parent: int) -> None:
    if os.getpid() == parent:  # and not a fork of it
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(group[0].pid, signal.SIGKILL)
        for process in group:
            process.kill()
            process.wait()


def _written(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read()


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
