"""Python's threads, for kernels that let go of the GIL and cannot have the pool in pool.cpp."""

import os
from collections import deque
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise

from gbxcule.engines.base import Launch
from gbxcule.system.signals import Uninterrupted

_SHARES_PER_THREAD = 4


class Threads:
    def __init__(self, count: int) -> None:
        self._count = count
        self._helpers: tuple[int, ThreadPoolExecutor] | None = None

    def shares(self, total: int) -> list[tuple[int, int]]:
        """Ranges that make up `total`: several for each thread, so that uneven work evens out."""
        pieces = min(total, self._count * _SHARES_PER_THREAD if self._count > 1 else 1)
        return list(pairwise(total * piece // pieces for piece in range(pieces + 1)))

    def run(self, launches: Iterable[Launch]) -> None:
        """Each thread takes the next launch when it is done with its last. The caller works too."""
        waiting = deque(launches)
        # A forked child has none of its parent's threads.
        if self._helpers is None or self._helpers[0] != os.getpid():
            self._helpers = os.getpid(), ThreadPoolExecutor(self._count, "gbxcule")
        with Uninterrupted():  # a launch is whole, and uses the caller's memory
            helpers = min(len(waiting), self._count) - 1
            helping = [self._helpers[1].submit(_work, waiting) for _ in range(helpers)]
            try:
                _work(waiting)
            finally:
                wait(helping)
        for helper in helping:
            helper.result()


def _work(waiting: deque[Launch]) -> None:
    while True:
        try:
            launch = waiting.popleft()
        except IndexError:
            return
        launch()
