"""Which bytes make up one number, as far as play has shown."""

import numpy as np

from gbxcule.finding.formats import Format, number_format
from gbxcule.finding.trials import Number, Trials

_LONGEST = 6


def number_at(trials: Trials, lowest: int) -> Number:
    """A neighbour is the next byte if it moves by one when this one turns over."""
    offsets = max((_chain(trials, lowest, way) for way in (1, -1)), key=len)
    taken = np.flatnonzero(np.bincount(trials.series(np.array(offsets)).ravel()))
    base = 256
    if taken.max() <= 9 and len(offsets) > 1:
        base = 10
    elif taken.max() < 0xA0 and (taken & 15 < 10).all() and len(taken) > 10:
        base = 100
    way = offsets[1] - lowest if len(offsets) > 1 else 1
    return Number(number_format(base, way, len(offsets)), lowest)


def _chain(trials: Trials, lowest: int, way: int) -> list[int]:
    offsets = [lowest]
    while len(offsets) < _LONGEST:
        longer = Format("le" if way > 0 else "be", len(offsets) + 1)
        higher = offsets[-1] + way
        if not trials.places.holds(longer, np.array(lowest)) or not trials.has_changed(higher):
            break
        low, high = (
            np.diff(trials.series(x).astype(np.int16), axis=0) for x in (offsets[-1], higher)
        )
        ticks = np.abs(high) == 1
        carries = (low[ticks] * high[ticks] < 0).sum()
        # Most of its moves come between carries, unlike those of a byte that only mirrors it.
        if carries <= 0.7 * ticks.sum() or np.count_nonzero(low) < 3 * carries:
            break
        turns = min((low < 0).sum(), (low > 0).sum())
        if carries < turns / 3:
            break
        offsets.append(higher)
    return offsets


def without_parts(numbers: list[Number]) -> list[Number]:
    """Leave out the higher bytes of other numbers."""
    higher = {offset for number in numbers for offset in number.offsets[1:]}
    return [number for number in numbers if number.lowest not in higher]
