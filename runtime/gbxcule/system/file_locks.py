"""Locks between processes. They only save work, so whoever cannot have one goes on without."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Self

from gbxcule.system.forks import keep_from_forks

# After this, a lock's holder is taken to be suspended or stuck.
LONGEST_WAIT = 600.0
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.01, 0.25


class Lock:
    """It ends with its process or its `with` block, and then its file goes too."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: IO[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    @property
    def is_held(self) -> bool:
        return self._file is not None and not self._file.closed

    def take(self) -> bool:
        """False if another holds it. Where there are no locks, True with nothing held."""
        from filelock import lock_descriptor  # slow to import, and only compiling needs it

        try:
            self._file = file = keep_from_forks(self._open())
            with suppress(FileNotFoundError):  # its last holder has removed this file
                is_free = lock_descriptor(file.fileno(), blocking=False)
                if is_free and os.path.samestat(os.fstat(file.fileno()), self._path.stat()):
                    return True
        except OSError:
            self._close()
            return True
        except BaseException:
            self._close()
            raise
        self._close()
        return False

    def release(self) -> None:
        if self.is_held:
            if sys.platform == "win32":  # which removes only a file that nobody has open
                self._close()
            with suppress(OSError):
                self._path.unlink()
        self._close()

    def _open(self) -> IO[bytes]:
        """Other users of a shared folder have to lock it too, and NFS wants it open for writing."""
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(exist_ok=False)
            self._path.chmod(0o666)
        try:
            return self._path.open("ab", buffering=0)
        except PermissionError:
            return self._path.open("rb", buffering=0)

    def _close(self) -> None:
        if self._file:
            self._file.close()


def wait_for(take: Callable[[], object]) -> None:
    """Until `take` succeeds, or for the longest wait."""
    end, pause = time.monotonic() + LONGEST_WAIT, _SHORTEST_PAUSE
    while not take() and time.monotonic() < end:
        time.sleep(pause)
        pause = min(pause * 1.2, _LONGEST_PAUSE)  # the folder may be on a busy file server
