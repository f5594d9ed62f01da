"""Experiments on a number: change it in a clone, and see what the game makes of that."""

from collections.abc import Iterable
from itertools import product

import numpy as np

from gbxcule.finding.formats import number_format
from gbxcule.finding.trials import Number, Poke, Trials

_LONGEST = {256: 4, 100: 4, 10: 8}
_MOMENTS = 3


def copies(trials: Trials, numbers: Iterable[Number]) -> set[Number]:
    """Those that the game writes afresh from some other place, whatever they held."""
    pokes = [
        (number, Poke(step, clone, {number.lowest: int(series[step, clone]) ^ 1}), series)
        for number in numbers
        for series in [trials.series(number.lowest)]
        for step, clone in _earliest(np.diff(series, axis=0) != 0)
    ]
    after = trials.rerun([poke for _, poke, _ in pokes])
    lasting = {
        number
        for (number, poke, series), ram in zip(pokes, after, strict=True)
        if ram[number.lowest] != series[poke.step + 1, poke.clone]
    }
    return {number for number, _, _ in pokes} - lasting


def widths(trials: Trials, numbers: Iterable[Number]) -> dict[Number, Number]:
    """Each as wide as its carries go. Random play seldom scores enough to show that.

    Just before the number rises, its lower bytes are set to their top. A byte belongs to it if
    the whole then rises by as much as it did without.
    """
    tried: list[tuple[Number, Number, Poke]] = []
    for number in numbers:
        rises = _earliest(np.diff(trials.read(*number)[0], axis=0) > 0)[:1]
        for (step, clone), (base, longest), way in product(rises, _LONGEST.items(), (1, -1)):
            for length in range(2, longest + 1):
                wider = Number(number_format(base, way, length), number.lowest)
                if trials.places.holds(wider.format, np.array(wider.lowest)):
                    tops = dict.fromkeys(wider.offsets[:-1], wider.format.top)
                    tried.append((number, wider, Poke(step, clone, tops)))
    widest: dict[Number, Number] = {}
    for (number, wider, poke), ram in zip(tried, trials.rerun([x[2] for x in tried]), strict=True):
        without = trials.read(*wider)[0][poke.step : poke.step + 2, poke.clone]
        size = wider.format.base ** (wider.format.length - 1)
        expected = without[0] // size * size + size - 1 + without[1] - without[0]
        value, is_valid = wider.format.decode(ram[wider.offsets])
        if is_valid and value == expected and 0 < without[1] - without[0] < size:
            widest[number] = wider
    return {
        number: wider
        for number, wider in widest.items()
        if wider.format.length >= number.format.length
    }


def _earliest(flags: np.ndarray) -> list[tuple[int, int]]:
    """A few flagged steps, each with a clone."""
    steps = np.flatnonzero(flags.any(axis=1))[:_MOMENTS]
    return [(int(step), int(flags[step].argmax())) for step in steps]
