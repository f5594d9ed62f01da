"""The proofs of what is compiled for one game, on copies of a batch's own machines."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from gbxcule.buttons import Button
from gbxcule.machines.inputs import from_host
from gbxcule.machines.shared_block import Watched
from gbxcule.machines.store import Store
from gbxcule.proofs.verdicts import MACHINES, Keywords, Results, prove

if TYPE_CHECKING:
    from gbxcule.batch import Batch

# The host takes each copy on for up to so many steps, since the batch may not have left its title.
_MOST_STEPS_AHEAD, _FRAMES_A_STEP = 40, 24
_STEPS, _FRAMES = 3, 8


@dataclass(frozen=True)
class Game:
    store: Store
    # Of so many machines with the batch's cartridge, boot ROM and symbols.
    open_batch: Callable[..., "Batch"]

    def prove_translation(self, source: str, watched: Watched) -> None:
        """The one that the engine is using, which was made for these hooks."""
        engine = self.store.engine
        if engine.needs_proof:
            code, script = engine.fingerprint("machine", source), partial(self._play, watched)
            prove(engine, "the game's translated code", code, script, "--rom=GAME")

    def parted_copies(self, side: Keywords, host: Keywords) -> "Batch":
        """Of the batch's machines, in many parts of the game."""
        chosen = np.linspace(0, self.store.count - 1, MACHINES).astype(np.int32)
        chance = np.random.default_rng(0)
        with self.open_batch(MACHINES, **host) as scout:
            copies = self.store.gather(MACHINES, from_host(self.store.engine, chosen), False)
            scout.set_states(copies.download())
            steps = chance.integers(_MOST_STEPS_AHEAD + 1, size=MACHINES)
            for step in range(_MOST_STEPS_AHEAD):
                scout.step(_buttons(chance), _FRAMES_A_STEP, mask=steps > step)
            batch = self.open_batch(MACHINES, **side)
            batch.set_states(scout.get_states())
            return batch

    def _play(self, watched: Watched, side: Keywords, host: Keywords) -> Results:
        chance = np.random.default_rng(1)
        with self.parted_copies(side, host) as batch:
            # The kernel takes the translation for these hooks, though none is set.
            batch.links.shared.watched = watched
            batch.links.shared.update()
            for step in range(_STEPS):
                batch.step(_buttons(chance), _FRAMES, hold=_FRAMES // 2)
                yield f"step {step + 1}", batch.get_states() | {"shown": batch.screen}


def _buttons(chance: np.random.Generator) -> np.ndarray:
    return chance.choice([button.value for button in Button], MACHINES)
