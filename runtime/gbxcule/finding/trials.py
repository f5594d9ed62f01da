"""Clones of one machine under random play, with every byte that changed written down.

An experiment then changes a number in a clone, and sees what the game makes of that.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

import numpy as np

from gbxcule.arrays import to_numpy
from gbxcule.batch import Batch
from gbxcule.finding.formats import Bytes, Flags, Format, Numbers, number_format
from gbxcule.finding.places import TILE_MAPS, Places
from gbxcule.snapshot import Snapshot

# Holding a button for a while gets a player further than jitter does.
_CHANCE_TO_REPEAT = 0.6
# How far below the stack pointer calls and interrupts are taken to reach between two looks.
_STACK_REACH = 16
_SCATTER = np.uint64(0x9E3779B97F4A7C15)
_LONGEST_NUMBER = 6

_LONGEST = {256: 4, 100: 4, 10: 8}
_MOMENTS = 3
_LONGEST_STEP, _POKES_AT_ONCE = 8, 26


class Number(NamedTuple):
    format: Format
    lowest: int  # the offset of its lowest byte

    @property
    def offsets(self) -> list[int]:
        return list(self.format.offsets(self.lowest).tolist())

    def read(self, ram: Bytes) -> int:
        return int(self.format.decode(ram[self.offsets])[0])


class Lead(NamedTuple):
    """A number that a search has found."""

    number: Number
    strength: float
    reason: str
    ends_at: int | None = None
    is_clock: bool = False


class Poke(NamedTuple):
    """Bytes to set in a clone just before one of its steps."""

    step: int
    clone: int
    values: dict[int, int]


def clones_of(batch: Batch, count: int, threads: int | None) -> Batch:
    same = batch.target, batch.device, batch.boot_rom, threads
    return Batch(
        batch.cartridge, count, *same, build=batch.build, options=batch.options, model=batch.model
    )


def random_play(actions: Sequence[int], steps: int, clones: int, seed: int) -> Bytes:
    random = np.random.default_rng(seed)
    buttons = random.choice(np.array(actions, np.uint8), (steps, clones))
    for step in range(1, steps):
        repeats = random.random(clones) < _CHANCE_TO_REPEAT
        buttons[step, repeats] = buttons[step - 1, repeats]
    return buttons


class Trials:
    """Offsets are those of `places`. After them comes a digest of each tile's picture."""

    def __init__(
        self, batch: Batch, start: Snapshot, places: Places, buttons: Bytes, frames: int, hold: int
    ) -> None:
        self.places, self.buttons = places, buttons
        self._batch, self._start, self._timing = batch, start, (frames, hold, False)

    def run(self, progress: Callable[[float], None]) -> None:
        self._batch.restore(self._start, attached=False)
        self.first = self._look()[0]
        has_changed = np.zeros(len(self.first), np.bool_)
        looks, pointers = [], set()
        self.looked_alike = True  # in the sprites, maps and tiles of all clones
        for step, buttons in enumerate(self.buttons, 1):
            progress(step / len(self.buttons))
            self._batch.step(buttons, *self._timing)
            ram = self._look()
            has_changed |= (ram != self.first).any(axis=0)
            looks.append((np.flatnonzero(has_changed), ram[:, has_changed].T))
            video = ram[:, self.places.sprites :]
            self.looked_alike &= bool((video == video[0]).all())
            pointers.update(to_numpy(self._batch.get_register("sp")).tolist())
        self._stack = {x for top in pointers for x in range(top - _STACK_REACH, top)}
        page = int(self._batch.get_states([0])["dma_page"][0])
        self._sprite_page = page - 0xC0 if page < 0xE0 else -1
        self.changing = np.flatnonzero(has_changed)
        self._row_of = np.where(has_changed, np.cumsum(has_changed) - 1, -1)
        # `[changing, steps + 1, clones]`
        self.log = np.empty((len(self.changing), len(looks) + 1, self._batch.num_envs), np.uint8)
        self.log[:] = self.first[self.changing, None, None]
        while looks:
            offsets, values = looks.pop()
            self.log[self._row_of[offsets], len(looks) + 1] = values

    @property
    def variables(self) -> Numbers:
        """The offsets that changed, but for video memory and the sprites on their way there."""
        is_sprite = (self.changing >> 8 == self._sprite_page) & (self.changing & 0xFF < 160)
        kept: Numbers = self.changing[(self.changing < self.places.sprites) & ~is_sprite]
        return kept

    def has_changed(self, offset: int) -> bool:
        return bool(self._row_of[offset] >= 0)

    def is_on_stack(self, number: Number) -> bool:
        """Whether it was ever free for any call to use, which the main loop's own never are."""
        return any(self.places.address(offset) in self._stack for offset in number.offsets)

    def series(self, offsets: Numbers | int, clones: int | None = None) -> Bytes:
        """`[..., steps + 1, clones]`"""
        rows = self._row_of[offsets]
        logged: Bytes = self.log[:, :, :clones][rows]
        if (rows >= 0).all():
            return logged
        return np.where((rows >= 0)[..., None, None], logged, self.first[offsets][..., None, None])

    def read(
        self, format: Format, lowest: Numbers | int, clones: int | None = None
    ) -> tuple[Numbers, Flags]:
        return format.decode(np.moveaxis(self.series(format.offsets(lowest), clones), -3, -1))

    def rerun(self, pokes: Sequence[Poke]) -> Bytes:
        """The RAM of each poke's clone at the end of that step."""
        count = self._batch.num_envs
        parts = [self._rerun(pokes[first : first + count]) for first in range(0, len(pokes), count)]
        return np.concatenate([np.zeros((0, self.places.size), np.uint8), *parts])

    def _rerun(self, pokes: Sequence[Poke]) -> Bytes:
        batch, used = self._batch, np.arange(len(pokes))
        steps, clones = (np.resize([poke[i] for poke in pokes], batch.num_envs) for i in (0, 1))
        # One machine plays up to each moment, and the others with that moment copy it.
        moments = (steps * batch.num_envs + clones)[used]
        _, leaders, led_by = np.unique(moments, return_index=True, return_inverse=True)
        batch.restore(self._start, attached=False)
        for step in range(steps.max()):
            playing = leaders[steps[leaders] > step]
            batch.step(self.buttons[step, clones], *self._timing, mask=playing)
        states = {name: rows[led_by] for name, rows in batch.get_states(leaders).items()}
        rows = self.places.join(states)
        for row, poke in zip(rows, pokes, strict=True):
            row[list(poke.values)] = list(poke.values.values())
        self.places.split(rows, states)
        batch.set_states(states, used)
        batch.step(self.buttons[steps, clones], *self._timing, mask=used)
        return self.places.of_all(self._batch)[used]

    def _look(self) -> Bytes:
        vram = to_numpy(self._batch.memory("vram"), copy=False)
        tiles = vram[:, :TILE_MAPS].copy().view(np.uint64)
        mixed = (tiles[:, ::2] * _SCATTER >> np.uint64(7) ^ tiles[:, 1::2]) * _SCATTER
        digests = (mixed >> np.uint64(56)).astype(np.uint8)
        return np.concatenate([self.places.of_all(self._batch), digests], axis=1)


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
    while len(offsets) < _LONGEST_NUMBER:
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


def doubted(trials: Trials, lead: Lead) -> Lead:
    """A function's own variable is right while it runs, and then holds whatever comes next."""
    if not trials.is_on_stack(lead.number):
        return lead
    return lead._replace(strength=lead.strength / 2, reason=f"{lead.reason}; on the stack")


def without_parts(numbers: list[Number]) -> list[Number]:
    """Leave out the higher bytes of other numbers."""
    higher = {offset for number in numbers for offset in number.offsets[1:]}
    return [number for number in numbers if number.lowest not in higher]


def copies_among(trials: Trials, numbers: Iterable[Number]) -> set[Number]:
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


def widths_of(trials: Trials, numbers: Iterable[Number]) -> dict[Number, Number]:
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


def widths_in_play(
    like: Batch, places: Places, plays: Iterable[tuple[Snapshot, bytes]], numbers: set[Number]
) -> Iterator[Number]:
    """`widths_of` those that rise in someone's play: a start, and each frame's buttons."""
    with clones_of(like, 1, 1) as one, clones_of(like, _POKES_AT_ONCE, 1) as many:
        for start, pressed in plays:
            one.restore(start, attached=False)
            for (_, buttons), run in groupby(enumerate(pressed), _step_of):
                if not numbers:
                    return
                frames, before, old = len(list(run)), one.snapshot(), places.of_all(one)[0]
                one.step(buttons, frames, frames, False)
                new = places.of_all(one)[0]
                if risen := {each for each in numbers if each.read(new) > each.read(old)}:
                    row = np.full((1, many.num_envs), buttons, np.uint8)
                    trials = Trials(many, before, places, row, frames, frames)
                    trials.run(lambda done: None)
                    yield from widths_of(trials, risen).values()
                    numbers = numbers - risen


def _step_of(press: tuple[int, int]) -> tuple[int, int]:
    return press[0] // _LONGEST_STEP, press[1]


def _earliest(flags: np.ndarray) -> list[tuple[int, int]]:
    """A few flagged steps, each with a clone."""
    steps = np.flatnonzero(flags.any(axis=1))[:_MOMENTS]
    return [(int(step), int(flags[step].argmax())) for step in steps]
