"""What the page shows, by topic. A page that falls behind gets only the latest of each."""

import json
import threading
from collections.abc import Callable
from typing import Any


class Board:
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
