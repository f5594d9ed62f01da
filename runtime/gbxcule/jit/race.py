"""Times translated code against the interpreter on a GPU, in the batch's own steps.

Translated code issues fewer instructions but is far larger, and only the device can tell which
counts for more. Both give the same results, so they simply take turns.
"""

import statistics
from collections.abc import Callable, Hashable
from contextlib import suppress

from gbx_common.errors import GbxError
from gbxcule.compiling.cache import cached, digest, find
from gbxcule.engines.cuda import CudaEngine

_LAPS = 3
_MOST_FALSE_STARTS = 8
_TRANSLATED, _INTERPRETED = "translated", "interpreted"


class Race:
    """The outcome is remembered for this source, device, warp and rough size of batch."""

    def __init__(self, engine: CudaEngine, source: str, machines: int) -> None:
        self._engine = engine
        shape = machines.bit_length(), engine.block_size("machine", machines)
        settings = repr([engine.switches("machine"), engine.translation_identity(), shape])
        self._key = digest("race", source, engine.gpu.name, settings)
        self._laps: list[Callable[[], float | None]] = []
        self._work: Hashable = None
        self._false_starts = 0
        entry = find(self._key)
        self.translated_wins: bool | None = (entry / _TRANSLATED).exists() if entry else None

    def run(self, step: Callable[[], object], work: Hashable) -> None:
        """One step. Only steps of the same `work` are compared."""
        if work != self._work and len(self._laps) < 2 * _LAPS:
            self._false_starts += bool(self._laps)
            self._work, self._laps = work, []
        if len(self._laps) < 2 * _LAPS:
            self._engine.runs_translation = len(self._laps) % 2 == 0
            try:
                self._laps.append(self._engine.time_later(step))
            finally:
                self._engine.runs_translation = True
        else:
            step()
        self._judge()

    def _judge(self) -> None:
        seconds = [time for lap in self._laps if (time := lap()) is not None]
        if self._false_starts > _MOST_FALSE_STARTS:
            self.translated_wins = True
        elif len(seconds) == 2 * _LAPS:
            wins = statistics.median(seconds[::2]) <= statistics.median(seconds[1::2])
            self.translated_wins, name = wins, _TRANSLATED if wins else _INTERPRETED
            with suppress(GbxError, OSError):  # then the next batch has a race of its own
                cached(self._key, None, lambda folder: (folder / name).touch())
