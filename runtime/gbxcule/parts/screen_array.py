"""A batch's screens, which kernels unpack from its machines' pictures."""

from gbxcule.engines.base import Launch
from gbxcule.parts.store import Moves, Store


class Screens:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.array = store.new_screens()

    def bind_show(self, moves: Moves) -> Launch:
        return self._store.bind_show(moves, self.array)
