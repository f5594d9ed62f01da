"""One translation being made in another process, which never outlives this one."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from gbx_common.errors import GbxError
from gbxcule.engines.cache import claimed, find, writable_folder

# The files of its entry in the cache.
SOURCE, PROFILE = "source.txt", "profile.json"


class Order(NamedTuple):
    key: str
    rom: bytes
    profile: str
    target: str
    switches: dict[str, bool]
    build: Path
    interpreter: Path  # the build's source for the target
    interpreter_text: str  # as the batch read it
    compile: Callable[[str], object] | None


class Job:
    """No process is started for what the cache holds, or while another's job is making it."""

    def __init__(self, order: Order) -> None:
        self.owner, self._order, self._found = os.getpid(), order, find(order.key)
        self._process: subprocess.Popen[bytes] | None = None
        self.cancel: Callable[[], object] = lambda: None
        self.is_done()

    def is_done(self) -> bool:
        if self._process is None and self._found is None:
            with claimed(self._order.key) as locks:
                self._found = find(self._order.key)
                if self._found is None and locks is not None:
                    self._start(locks)
        return self._process.poll() is not None if self._process else self._found is not None

    def _start(self, locks: Collection[int] = ()) -> "subprocess.Popen[bytes]":
        variables = {
            "GBX_CACHE_DIR": str(writable_folder()),
            "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
        }
        self._outputs = tempfile.TemporaryFile(), tempfile.TemporaryFile()  # noqa: SIM115
        with tempfile.TemporaryFile() as given:
            pickle.dump(self._order, given)
            given.seek(0)
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "gbxcule.translation.worker", str(self.owner)],
                stdin=given,
                stdout=self._outputs[0],
                stderr=self._outputs[1],
                env=os.environ | variables,
                pass_fds=locks,
                start_new_session=True,
            )
        self.cancel = weakref.finalize(self, _end, self._process, self._outputs, self.owner)
        return self._process

    def entry(self) -> Path:
        """Waits for it. However the wait ends, so does the process."""
        if self._found:
            return self._found
        try:
            status = (self._process or self._start()).wait()
            answer, complaint = map(_written, self._outputs)
        finally:
            self.cancel()
        if status or not answer:
            said = complaint.decode(errors="replace")[-2000:]
            raise GbxError(said or f"The translator ended with status {status}.")
        return Path(os.fsdecode(answer.rpartition(b"\n")[2]))


def _written(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read().strip()


def end_group(leader: int) -> None:
    """A worker, with the compilers that it started."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(leader, signal.SIGTERM)
        else:
            os.killpg(leader, signal.SIGKILL)


def _end(process: "subprocess.Popen[bytes]", outputs: Iterable[IO[bytes]], owner: int) -> None:
    if os.getpid() == owner and process.poll() is None:
        end_group(process.pid)
        process.wait()
    for output in outputs:
        output.close()
