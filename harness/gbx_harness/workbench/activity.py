"""What the page shows, and long work beside the game that posts there."""

import json
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from gbx_harness.workbench.wording import explained

Item = TypeVar("Item")


class Board:
    """By topic. A page that falls behind gets only the latest of each."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._topics: dict[str, str] = {}
        self.on_change: Callable[[], object] = lambda: None

    def post(self, topic: str, value: Any) -> None:
        """From any thread."""
        text = json.dumps(value)
        with self._lock:
            is_new, self._topics[topic] = self._topics.get(topic) != text, text
        if is_new:
            self.on_change()

    def news(self, seen: dict[str, str]) -> str | None:
        """A JSON object of the topics that are not as in `seen`, which is brought up to date."""
        with self._lock:
            fresh = {topic: text for topic, text in self._topics.items() if seen.get(topic) != text}
        seen |= fresh
        members = ",".join(f'"{topic}":{text}' for topic, text in fresh.items())
        return f"{{{members}}}" if fresh else None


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

    def resting(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            self.rest()
            yield item

    def _run(self, work: Callable[[], None]) -> None:
        error = None
        try:
            work()
        except _Stopped:
            pass
        except Exception as fault:
            error = explained(fault)["error"]
        self.show(running=False, error=error)
