"""Long work beside the game, in a thread that can be stopped."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any

from gbx_common.errors import GbxError
from gbx_harness.workbench.board import Board


class _Stopped(Exception):
    pass


class Activity:
    """Runs one piece of work at a time, and posts its `view` under a topic."""

    def __init__(self, board: Board, topic: str) -> None:
        self._board, self._topic = board, topic
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None
        self.view: dict[str, Any] = {}
        self.show()

    def start(self, work: Callable[[], None], **view: Any) -> None:
        self.stop()
        self._stopping.clear()
        self.view = {}
        self.show(**view | {"running": True})
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread:
            self._thread.join()

    def show(self, **changes: Any) -> None:
        self.view = self.view | changes
        self._shown_at = time.monotonic()
        self._board.post(self._topic, self.view)

    def is_due(self, seconds: float = 0.1) -> bool:
        return time.monotonic() - self._shown_at >= seconds

    def rest(self, seconds: float = 0.0) -> None:
        """The work calls this often, since it is where it can be stopped."""
        if self._stopping.wait(max(0.0, seconds)):
            raise _Stopped

    def _run(self, work: Callable[[], None]) -> None:
        error = None
        try:
            work()
        except _Stopped:
            pass
        except Exception as fault:
            error = explained(fault)
        self.show(running=False, error=error)


def explained(error: Exception) -> str:
    if isinstance(error, GbxError | OSError):
        return str(error)
    logging.getLogger(__name__).exception("The workbench met a fault of its own")
    return f"The workbench met a fault of its own, and its terminal has the rest: {error!r}"
