"""Numbers whose decimal digits the screen shows.

No shape is recognised. A digit is shown if some cell of a tile map, some sprite or some tile's
picture changes with it, and takes one content for each of its values.
"""

import numpy as np
from numpy.typing import NDArray

from gbxcule.finding.formats import Bytes, Flags, Numbers
from gbxcule.finding.movements import is_clock
from gbxcule.finding.trials import Lead, Trials, number_at, without_parts

_CLONES = 64
_MOST_CONTENTS = 14  # ten digits, a blank, and what other screens put there
_MOST_BYTES = 120
_SPRITE_TILE = 2
_LAGS = (0, 1)  # in steps


class _Cells:
    def __init__(self, trials: Trials) -> None:
        places, changing = trials.places, trials.changing
        is_tile = (changing >= places.maps) | ((changing - places.sprites) % 4 == _SPRITE_TILE)
        offsets = changing[(changing >= places.sprites) & is_tile]
        contents = trials.series(offsets, _CLONES)
        kept = np.array([_count_common(each) <= _MOST_CONTENTS for each in contents], np.bool_)
        self.offsets, self.contents = offsets[kept], contents[kept]
        self.changes = _changes(self.contents)
        self._counts = self.changes.sum(axis=1)

    def overlap(self, series: Bytes | Numbers) -> NDArray[np.float32]:
        """`[series, cells]`, from 0 to 1: how far they change in the same steps."""
        changes = _changes(series)
        both = changes @ self.changes.T
        share: NDArray[np.float32] = both / (changes.sum(axis=1)[:, None] + self._counts - both + 2)
        return share

    def mirror(self, series: Bytes) -> bool:
        """Whether some cell holds these very bytes, and they are not plain digits."""
        is_same = (self.contents[:, :, :8] == series[:, :8]).mean(axis=(1, 2)) > 0.9
        return bool(is_same.any() and series.min() > 9)


def displayed(trials: Trials) -> list[Lead]:
    cells, variables = _Cells(trials), trials.variables
    if not len(cells.offsets) or not len(variables):
        return []
    series = trials.series(variables, _CLONES)
    overlaps = np.max([cells.overlap(_late(series, lag)).max(axis=1) for lag in _LAGS], axis=0)
    likeliest = np.argsort(-overlaps, kind="stable")[:_MOST_BYTES]
    shown = {}
    for offset in variables[likeliest[overlaps[likeliest] > 0.3]].tolist():
        number = number_at(trials, offset)
        digits, bits = _display(trials.read(*number, _CLONES)[0], cells)
        # A game's own copy of its tile map matches too, but holds codes and not numbers.
        if bits > 0.5 and not cells.mirror(trials.series(offset, _CLONES)):
            ticks = is_clock(trials.read(*number)[0])
            reason = f"{digits} digit{'s' * (digits > 1)} matched" + ", of a clock" * ticks
            shown[number] = Lead(number, min(1.0, bits / 5), reason, is_clock=ticks)
    return [shown[number] for number in without_parts(list(shown))]


def _display(values: Numbers, cells: _Cells) -> tuple[int, float]:
    """Digits that match, and the bits that they tell. A late screen misses the lowest digits."""
    matches: dict[int, float] = {}
    for power in range(len(str(values.max()))):
        digit = (values // 10**power % 10).astype(np.uint8)
        if _count_common(digit) > 1:
            late = (_late(digit, lag) for lag in _LAGS)
            cell, bits = max((_match(each, cells) for each in late), key=lambda match: match[1])
            if bits:
                matches[cell] = bits
    total = sum(matches.values())
    # A lone digit that keeps changing is more likely the frame of an animation.
    is_restless = len(matches) == 1 and (np.diff(values, axis=0) != 0).mean() > 0.3
    return len(matches), total / 3 if is_restless else total


def _match(digit: Bytes, cells: _Cells) -> tuple[int, float]:
    """The cell that shows a digit, and the information in it, or 0."""
    overlaps = cells.overlap(digit[None])[0]
    # A game that is over may hide its score, so only look around the digit's changes.
    steps, clones = np.nonzero(digit[1:-1] != digit[:-2])
    steps, clones = np.r_[steps, steps + 1, steps + 2], np.tile(clones, 3)
    best = 0, 0.0
    for cell in np.argsort(-overlaps, kind="stable")[:4]:
        if overlaps[cell] < 0.25 or not len(steps):
            break
        pairs = digit[steps, clones].astype(np.intp) << 8 | cells.contents[cell][steps, clones]
        table = np.bincount(pairs, minlength=10 << 8).reshape(10, -1)
        if min(table.max(axis=1).sum(), table.max(axis=0).sum()) < 0.75 * len(pairs):
            continue
        seen = np.flatnonzero(table.sum(axis=1))
        shares = table.sum(axis=1)[seen] / len(pairs)
        # Fonts keep their digits in order, which other pictures seldom are. Some put 0 after 9.
        slopes = np.diff(table.argmax(axis=1)[seen]) / np.diff(seen)
        is_font = len(seen) > 2 and np.isin(slopes[1:], (1, 2, 4)).all()
        bits = -float(shares @ np.log2(shares)) * (1.0 if is_font or len(seen) == 10 else 0.3)
        best = max(best, (int(cells.offsets[cell]), bits), key=lambda match: match[1])
    return best


def _late(series: Bytes, lag: int) -> Bytes:
    return series[..., np.maximum(np.arange(series.shape[-2]) - lag, 0), :]


def _changes(series: Bytes | Numbers) -> NDArray[np.float32]:
    changed: Flags = series[:, 1:] != series[:, :-1]
    return changed.reshape(len(series), np.prod(changed.shape[1:])).astype(np.float32)


def _count_common(values: Bytes) -> int:
    return int((np.bincount(values.ravel()) > values.size / 2000).sum())
