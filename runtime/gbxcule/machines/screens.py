"""A batch's screens, which kernels unpack from its machines' pictures."""

from gbx_common.errors import GbxError
from gbxcule.arrays import Array
from gbxcule.bindings import Column, Moves
from gbxcule.engines.base import Launch
from gbxcule.machines.inputs import EVERY_ONE
from gbxcule.machines.store import Store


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
        array = self.current()
        self.is_held = True
        return array

    def current(self) -> Array:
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

    def bind_show_among(self, mask: Column) -> Launch:
        return self.bind_show(self._store.moves_from(self._store.count, mask=mask))
