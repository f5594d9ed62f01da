"""Holds Ctrl-C and its like back while several launches have to happen together."""

# `signal` wraps these in conversions to enums, which cost as much as a small step.
import _signal  # type: ignore[import-not-found]
import signal
import threading
from collections.abc import Callable, Iterable
from types import FrameType

# Those whose handlers tend to raise, or to save a checkpoint.
_NAMES = ("SIGINT", "SIGTERM", "SIGALRM", "SIGUSR1", "SIGBREAK")
_SIGNALS = [int(getattr(signal, name)) for name in _NAMES if hasattr(signal, name)]

Handler = Callable[[int, FrameType | None], object]


class Uninterrupted:
    """Python's handlers of signals that arrive in this `with` block run when it ends."""

    def __init__(self) -> None:
        self._handlers: dict[int, Handler] = {}
        self._arrived: dict[int, FrameType | None] = {}
        self._is_holding = False

    def __enter__(self) -> None:
        if threading.current_thread() is not threading.main_thread():
            return  # handlers run only there
        for number in _SIGNALS:
            handler = _signal.getsignal(number)
            if callable(handler):
                self._handlers[number] = handler
                _signal.signal(number, self._receive)
        self._is_holding = True

    def __exit__(self, *_: object) -> None:
        self._is_holding = False
        for number, handler in self._handlers.items():
            _signal.signal(number, handler)
        self._deliver()

    def _receive(self, number: int, frame: FrameType | None) -> None:
        self._arrived[number] = frame
        if not self._is_holding:  # it came while the handlers were being swapped
            self.__exit__()

    def _deliver(self) -> None:
        if self._arrived:
            number, frame = self._arrived.popitem()
            try:
                self._handlers[number](number, frame)
            finally:
                self._deliver()


def run_together(launches: Iterable[Callable[[], object]]) -> None:
    with Uninterrupted():
        for launch in launches:
            launch()
