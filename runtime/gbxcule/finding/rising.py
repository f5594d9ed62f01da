"""Numbers that only rise, but for going back to where they began."""

from typing import NamedTuple

import numpy as np

from gbxcule.finding.formats import Flags, Numbers
from gbxcule.finding.trials import Number, Trials, number_at, without_parts


class Rise(NamedTuple):
    rises: float  # in a clone, on average
    resets: float

    @property
    def strength(self) -> float:
        often = min(1.0, float(np.log1p(self.rises) / np.log(20)))
        return often / (1 + self.resets**2 / 4)


def resets_of(values: Numbers) -> Flags:
    """`[steps, clones]`: where a number fell to its first value or below."""
    fell: Flags = (values[1:] < values[:-1]) & (values[1:] <= values[0])
    return fell


def risers(trials: Trials) -> dict[Number, Rise]:
    found = {}
    for offset in trials.variables.tolist():
        series = trials.series(offset)
        # Even the lowest byte of a longer number rises more often than it falls.
        if np.count_nonzero(series[1:] > series[:-1]) > 1.3 * (series[1:] < series[:-1]).sum():
            number = number_at(trials, offset)
            if rise := _rise(trials.read(*number)[0]):
                found[number] = rise
    return {number: found[number] for number in without_parts(list(found))}


def _rise(values: Numbers) -> Rise | None:
    moves, clones = np.diff(values, axis=0), values.shape[1]
    rises, resets = int((moves > 0).sum()), int(resets_of(values).sum())
    # A look can come in the middle of a carry, so a rare fall is let pass.
    if (moves < 0).sum() - resets > rises / 100 or resets >= rises / 2:
        return None
    if len(np.unique(values[1:][moves > 0])) < 2:
        return None
    return Rise(rises / clones, resets / clones)


def is_clock(values: Numbers) -> bool:
    """Whatever was pressed, the clones have moved it about as far, before any game is over."""
    for step in (len(values) // 16 + 1, len(values) // 4):
        gains = np.abs(values[step] - values[0])
        if np.median(gains) >= 4 and _agree(gains):
            return True
    return False


def ignores_play(values: Numbers) -> bool:
    """A clock that runs on alike in all clones, unlike one that stops with each clone's game."""
    return is_clock(values) and _agree(np.abs(values - values[0])).mean() > 0.98


def _agree(gains: Numbers) -> Flags:
    """Over the last axis, which is that of the clones."""
    usual = np.median(gains, axis=-1, keepdims=True)
    agree: Flags = (np.abs(gains - usual) <= np.maximum(1, usual / 20)).mean(axis=-1) > 0.9
    return agree
