"""One translation being made in another process."""

import os
import time
from functools import partial
from pathlib import Path

from gbxcule.compiling.cache import find, locks_for
from gbxcule.compiling.side_by_side import Call
from gbxcule.jit.worker import Order, make
from gbxcule.system import file_locks


class Job:
    """No process is started for what the cache holds, or while another's job is making it."""

    def __init__(self, order: Order) -> None:
        self.owner, self._order, self._found = os.getpid(), order, find(order.key)
        self._call: Call[Path] | None = None
        (self._claim,) = locks_for(f"claim {order.key}")
        self._patient_until = time.monotonic() + file_locks.LONGEST_WAIT
        self.is_done()

    def is_done(self) -> bool:
        if self._call is None and self._found is None:
            is_our_turn = self._claim.take() or time.monotonic() > self._patient_until
            self._found = find(self._order.key)
            if self._found:
                self._claim.release()
            elif is_our_turn:
                self._call = self._start()
        return self._call.is_done() if self._call else self._found is not None

    def _start(self) -> Call[Path]:
        return Call(partial(make, self._order))

    def entry(self) -> Path:
        """Waits for it. However the wait ends, so does the process."""
        try:
            return self._found or (self._call or self._start()).result()
        finally:
            self.cancel()

    def cancel(self) -> None:
        if self._call:
            self._call.end()
        self._claim.release()
