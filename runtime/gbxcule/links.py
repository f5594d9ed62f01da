"""What a task needs of a batch to join its own kernels to the batch's steps."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gbxcule.arrays import Array
from gbxcule.engines.base import Launch, keeping
from gbxcule.jit.translator import Translator
from gbxcule.kernels.running import Runner
from gbxcule.machines.copying import Copier
from gbxcule.machines.screen_array import Screens
from gbxcule.machines.shared_block import SharedBlock
from gbxcule.machines.stepping import Stepper
from gbxcule.machines.store import Store
from gbxcule.snapshot import Snapshot
from gbxcule.system.signals import Uninterrupted


@dataclass(frozen=True)
class Links:
    """Nothing here takes the batch's lock, and keeping it keeps the batch's memory."""

    store: Store
    shared: SharedBlock
    screens: Screens
    copier: Copier
    stepper: Stepper
    runner: Runner
    translator: Translator

    def set_traps(self, places: Sequence[tuple[int, int]], **fields: int | Array) -> None:
        """A task's hooks, which `set_hooks` leaves alone. See `traps` in docs/abi.md."""
        with Uninterrupted():
            self.shared.watch("traps", places, **fields)
            self.translator.hooks_changed()

    def note_scrolls(self, name: str) -> Array:
        """Attach an array under this name, which steps fill as spec/services/scrolls.py says."""
        length = int(self.store.engine.build.constant("machine.TILE_ROWS"))
        rows = self.store.attach(name, length, np.int32)
        self.shared.update(scrolls=rows)
        return rows

    def bind_restart(self, starts: Snapshot, mask: Array, rows: Array) -> Launch:
        """A restore with attached arrays, as a link for `Engine.chain`."""
        source = starts.stores_like(self.store)
        _, copies = self.copier.bind_rows(source, mask, rows, attached=True)
        return keeping(self.store.engine.chain(*copies), source)
