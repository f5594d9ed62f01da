"""One translation being made in another process, which never outlives this one."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from gbx_common.errors import GbxError
from gbxcule.engines.cache import writable_folder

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
    def __init__(self, order: Order) -> None:
        self.owner = os.getpid()
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        variables = {
            "GBX_CACHE_DIR": str(writable_folder()),
            "PYTHONPATH": os.pathsep.join(sys.path),
        }
        with tempfile.TemporaryFile() as given:
            pickle.dump(order, given)
            given.seek(0)
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "gbxcule.translation.worker", str(self.owner)],
                stdin=given,
                stdout=self._output,
                stderr=subprocess.STDOUT,
                env=os.environ | variables,
                start_new_session=True,
            )
        self.cancel = weakref.finalize(self, _end, self._process, self._output, self.owner)

    def is_done(self) -> bool:
        return self._process.poll() is not None

    def entry(self) -> Path:
        """Waits for it."""
        status = self._process.wait()
        self._output.seek(0)
        said = self._output.read().decode(errors="replace").strip()
        if status:
            raise GbxError(said[-2000:] or f"The translator ended with status {status}.")
        return Path(said.rpartition("\n")[2])


def end_group(leader: int) -> None:
    """A worker, with the compilers that it started."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(leader, signal.SIGTERM)
        else:
            os.killpg(leader, signal.SIGKILL)


def _end(process: "subprocess.Popen[bytes]", output: IO[bytes], owner: int) -> None:
    if os.getpid() == owner and process.poll() is None:
        end_group(process.pid)
        process.wait()
    output.close()
