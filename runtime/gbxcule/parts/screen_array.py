"""A batch's screens, which kernels unpack from its machines' pictures."""

import numpy as np

from gbxcule.engines.base import Launch
from gbxcule.parts.layout import SCREEN_SHAPE
from gbxcule.parts.store import Moves, Store

_THREADS_PER_SCREEN = 160


class Screens:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.array = store.engine.zeros((store.count, *SCREEN_SHAPE), np.uint8)

    def bind_show(self, moves: Moves) -> Launch:
        """Refresh the screens of the machines that these moves end at."""
        engine = self._store.engine
        parts = _THREADS_PER_SCREEN if engine.splits_draw else 1
        arguments = self._store.machines, moves, parts, self.array
        return engine.bind("access.show_pictures", moves.length * parts, *arguments)
