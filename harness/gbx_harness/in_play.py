"""Which steps of random play are worth measuring. The cpu target plays ahead to see."""

from functools import cache

import numpy as np

from gbx_harness.actions import random_buttons
from gbx_harness.backends.targets import INTERPRETED, open_batch
from gbx_harness.games import Game

_SCOUTS = 16
_LONGEST_LULL = 8  # steps, as in a fade between two levels
_TILES = slice(0x1800)  # of VRAM
_NEW_SCENE = 0.2  # of the tiles' bytes in use. Animation replaces fewer.


@cache
def steps_in_play(game: Game, steps: int, frames: int, hold: int, seed: int, buttons: str) -> range:
    """Of so many: from the first with two screens, to the last with over half as many as ever.

    They differ in menus too, so the play that an intro began ends when half have left its scene.
    """
    screens: dict[int, int] = {}
    rows = random_buttons(seed, steps + _LONGEST_LULL, _SCOUTS, generator=buttons)
    with open_batch(game, _SCOUTS, device="cpu", options=INTERPRETED) as batch:
        for step, row in enumerate(rows):
            batch.step(row, frames, hold)
            tiles = batch.get_states()["vram"][:, _TILES]
            if not screens:
                scene = tiles
            have_left = (tiles != scene).sum(1) > _NEW_SCENE * np.count_nonzero(scene, 1)
            if game.intro.presses and have_left.mean() >= 0.5:
                break
            if (count := len({screen.tobytes() for screen in batch.screen})) > 1:
                screens[step] = count
    lively = [step for step, count in screens.items() if 2 * count > max(screens.values())]
    return range(min(screens), min(lively[-1] + 1, steps)) if screens else range(0)
