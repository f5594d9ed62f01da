"""A batch's screens, which kernels unpack from its machines' pictures."""

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array
from gbxcule.engines.base import Launch
from gbxcule.machines.inputs import EVERY_ONE, OWN_INDEX, Column
from gbxcule.machines.store import Moves, Store


class Screens:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.array = store.new_screens()
        # Until someone may be looking, restores leave the array alone, and a task that pools frames
        # leaves its mixtures there. A GPU's steps may be in a graph by then, which cannot change.
        self.is_lent = store.engine.device != "cpu"
        self.may_be_stale = False
        # A task that observes no pixels draws none, unless a user holds the array.
        self.is_held = False
        self.are_undrawn = False

    def lend(self) -> Array:
        """The array, which from now on holds the last drawn frames after every step."""
        array = self._current()
        self.is_held = True
        return array

    def _current(self) -> Array:
        if self.are_undrawn:
            raise GbxError(
                "The screens are from before the last step, since this task observes no pixels. "
                "Make the environment with render=True."
            )
        self.is_lent = True
        if self.may_be_stale:
            self.bind_show_among(EVERY_ONE)()
            self.may_be_stale = False
        return self.array

    def bind_show(self, moves: Moves) -> Launch:
        return self._store.bind_show(moves, self.array)

    def bind_show_now(self, moves: Moves) -> list[Launch]:
        """For launches that run at once and are not kept, so that they may leave it to `lend`."""
        self.may_be_stale |= not self.is_lent
        return [self.bind_show(moves)] if self.is_lent else []

    def bind_show_among(self, mask: Column) -> Launch:
        count = self._store.count
        return self.bind_show(Moves(count, OWN_INDEX, count, OWN_INDEX, count, mask))

    def rgb(self) -> Array:
        store, engine = self._store, self._store.engine
        pictures = engine.zeros((store.count, *store.layout.screen_shape, 3), np.uint8)
        bands = store.layout.screen_shape[0] if engine.splits_draw else 1
        arguments = store.machines, self._current(), bands, pictures
        engine.launch("access.show_rgb", store.count * bands, *arguments)
        return pictures
