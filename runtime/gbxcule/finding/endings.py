"""Bytes that take a new value just when play stops, or before the game restarts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gbxcule.finding.formats import Flags, Format, Numbers
from gbxcule.finding.rising import resets_of
from gbxcule.finding.trials import Number, Trials

_MOST_VALUES = 12
# In steps: how soon a sign that comes early, or late, loses most of its worth.
_EARLY, _LATE = 8, 60


class Ending(NamedTuple):
    value: int
    clones: int  # in which it came
    strength: float


def endings(
    trials: Trials, scores: Sequence[Number], positions: Sequence[Number]
) -> dict[Number, Ending]:
    """Play is going on while one of the `scores` or `positions` moves."""
    if not scores and not positions:
        return {}
    steps, clones = trials.buttons.shape
    moving, restarting = np.zeros((2, steps, clones), np.bool_)
    for number in (*scores, *positions):
        values = trials.read(*number)[0]
        if number in scores:
            restarting |= resets_of(values)
        moving |= np.diff(values, axis=0) != 0
    restart = _first(restarting)
    moving &= np.arange(steps)[:, None] < restart
    stop = steps - _first(moving[::-1])
    # Stillness is an ending once it has lasted far longer than the pauses within play do.
    pause = stop.sum() / max(1, moving.sum())
    has_ended = (restart < steps) | (steps - stop > 10 + 6 * pause)
    if not has_ended.any():
        return {}

    found = {}
    for offset in trials.variables.tolist():
        series = trials.series(offset)
        taken = np.flatnonzero(np.bincount(series.ravel()))
        if len(taken) > _MOST_VALUES:
            continue
        options = []
        for value in taken[taken != series[0, 0]].tolist():
            when = _first(series[1:] == value)
            came = when < np.minimum(restart + 1, steps)
            lead = stop - 1 - when
            worth = np.exp(-np.where(lead > 0, lead / _EARLY, -lead / _LATE)) * (came & has_ended)
            # One that comes in a clone's last steps is neither borne out nor refuted.
            counted = has_ended | (came & (lead > _EARLY))
            options.append(Ending(value, int(came.sum()), worth.sum() / (counted.sum() + 1)))
        best = max(options, key=lambda ending: ending.strength)
        # A flag changes once, and lives count down. Other bytes only happen to be there.
        moves = np.diff(series.astype(np.int16), axis=0)[np.arange(steps)[:, None] < restart]
        is_plain = best.value <= 1 and (np.abs(moves) <= 1).all() and len(np.unique(moves)) < 3
        if best.strength > 0.2:
            strength = best.strength * (1.0 if is_plain else 0.7 if len(taken) == 2 else 0.6)
            found[Number(Format("u8"), offset)] = best._replace(strength=strength)
    return found


def _first(flags: Flags) -> Numbers:
    """For each clone, the first step that is flagged, or the number of steps."""
    return np.where(flags.any(axis=0), flags.argmax(axis=0), len(flags))
