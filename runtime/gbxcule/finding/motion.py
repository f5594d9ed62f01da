"""Bytes that go one way while a direction is held, and the other way under its opposite."""

import numpy as np

from gbxcule.finding.formats import Format
from gbxcule.finding.trials import Number, Trials

_WEAKEST = 0.1


def followers(trials: Trials, forward: int, back: int) -> dict[Number, float]:
    """From -1 to 1: how surely each rises under `forward` and falls under `back`."""
    held = (trials.buttons & forward > 0).astype(np.int8) - (trials.buttons & back > 0)
    # A copy of the joypad changes only with the buttons, so count steps that repeat the last.
    held[1:] *= held[1:] == held[:-1]
    held[0] = 0
    if not (held > 0).any() or not (held < 0).any():
        return {}
    pulls = {}
    for offset in trials.variables.tolist():
        moves = np.sign(np.diff(trials.series(offset), axis=0).view(np.int8))
        if abs((moves * held).sum()) < _WEAKEST * np.count_nonzero(moves * held):
            continue
        # Once it has stopped for good, as when the game is over, a byte says nothing more.
        is_live = np.logical_or.accumulate(moves[::-1] != 0)[::-1]
        ahead, behind = moves[is_live & (held > 0)], moves[is_live & (held < 0)]
        # The constant keeps a few chance moves from counting for much.
        doubt = 10 + held.shape[1] / 2
        rise, fall = (each.sum() / (len(each) + doubt) for each in (ahead, behind))
        # The fraction of a position, or a speed, turns over in long jumps.
        jumps = np.abs(np.diff(trials.series(offset).astype(np.int16), axis=0))
        smoothness = 1 - np.count_nonzero(jumps > 64) / np.count_nonzero(jumps)
        if abs(pull := (rise - fall) / 2 * smoothness**2) > _WEAKEST:
            pulls[Number(Format("u8"), offset)] = float(pull)
    return pulls
