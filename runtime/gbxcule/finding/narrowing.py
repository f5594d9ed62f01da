"""Narrow RAM down by saying what a number has done since the last look."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from gbx_common.errors import GbxError, suggestion
from gbx_common.reading import Source
from gbxcule.batch import Batch
from gbxcule.files.symbol_files import Symbols
from gbxcule.finding.formats import FORMATS, TILE_FORMATS, Bytes, Flags, Format, Numbers
from gbxcule.finding.places import Found, Places, resized
from gbxcule.finding.trials import Number, widths_in_play
from gbxcule.scalars import integer
from gbxcule.snapshot import Snapshot

TYPES = (*dict.fromkeys(each.type for each in FORMATS), "bit")
_LARGEST = 1 << 48
_TESTS = {"same": np.equal, "changed": np.not_equal, "up": np.less, "down": np.greater}
_TESTED = 8


@dataclass(frozen=True)
class Candidate:
    """A place that is left. Each of its `readings` fits all that was said, the plainest first."""

    readings: tuple[Found, ...]
    values: tuple[int, ...]  # of each reading, now
    history: tuple[int, ...]  # of the first, at each look

    @property
    def found(self) -> Found:
        return self.readings[0]

    def __repr__(self) -> str:
        return f"<{self.found} = {self.values[0]}>"


class Look(NamedTuple):
    """RAM, and what was said of it."""

    ram: bytes
    test: str = "same"
    number: int | None = None

    def keeps(self, before: Numbers, now: Numbers) -> Flags:
        if self.number is None:
            return _TESTS[self.test](before, now)
        moved = {"equals": now, "up": now - before, "down": before - now}[self.test]
        kept: Flags = moved == self.number
        return kept


class _Views(NamedTuple):
    """The numbers of one format that are left."""

    format: Format
    lowest: Numbers
    zero: Bytes

    def read(self, ram: Bytes) -> tuple[Numbers, Flags]:
        return self.format.decode(ram[self.format.offsets(self.lowest)], self.zero)

    def only(self, kept: Flags) -> "_Views":
        return _Views(self.format, self.lowest[kept], self.zero[kept])


class RamSearch:
    """Looks at one machine now, and again at each call that narrows. Those calls can be chained."""

    def __init__(
        self,
        batch: Batch,
        machine: int = 0,
        symbols: Source | Symbols | None = None,
        types: Iterable[str] = TYPES,
    ) -> None:
        self.batch, self.machine = batch, integer(machine, "machine", 0, batch.num_envs - 1)
        self._types = [types] if isinstance(types, str) else list(types)
        for each in self._types:
            if each not in TYPES:
                raise GbxError(f"Unknown type {each!r:.60}. {suggestion(each, TYPES)}")
        self._places = Places(batch, symbols)
        # All that it knows, so that a search can be stored and taken up again.
        self.looks: tuple[Look, ...] = ()
        self.proven: tuple[Number, ...] = ()
        self._sifted: object = None
        self._narrow("same")

    def equals(self, value: int) -> Self:
        """Keep the numbers that have this value now."""
        return self._narrow("equals", integer(value, "value", -_LARGEST, _LARGEST))

    def changed(self) -> Self:
        """Keep those that differ from the last look."""
        return self._narrow("changed")

    def same(self) -> Self:
        """Keep those that are as at the last look."""
        return self._narrow("same")

    def up(self, by: int | None = None) -> Self:
        """Keep those that have risen since the last look, or risen by just so much."""
        return self._narrow("up", None if by is None else integer(by, "by", 1, _LARGEST))

    def down(self, by: int | None = None) -> Self:
        """Keep those that have fallen since the last look, or fallen by just so much."""
        return self._narrow("down", None if by is None else integer(by, "by", 1, _LARGEST))

    def undo(self) -> Self:
        """Take the last narrowing back."""
        if len(self.looks) == 1:
            raise GbxError("The search has not been narrowed yet, so there is nothing to undo.")
        self.looks = self.looks[:-1]
        return self

    def test_carries(self, plays: Iterable[tuple[Snapshot, bytes]]) -> Self:
        """Find how far the plainest carry, in plays of a start and each frame's buttons."""
        plainest = {Number(x.found.format, x.found.lowest) for x in self.candidates(_TESTED)}
        untested = plainest - {*self.proven}
        self.proven += tuple(widths_in_play(self.batch, self._places, plays, untested))
        return self

    def __len__(self) -> int:
        self._sift()
        return len(self._ranked)

    def candidates(self, limit: int = 20) -> list[Candidate]:
        """The plainest places that are left."""
        self._sift()
        ram, chosen = self._read(), self._ranked[: integer(limit, "limit", 0, _LARGEST)]
        readings: dict[int, list[Found]] = {anchor: [] for anchor in chosen.tolist()}
        for (format, lowest, zero), anchors in self._left:
            for index in np.flatnonzero(np.isin(anchors, chosen)):
                found = self._places.found(format, lowest[index], int(zero[index]))
                readings[anchors[index]] += [found] * (found not in readings[anchors[index]])
        return [
            Candidate(tuple(each), tuple(found.read(ram) for found in each), self.history(each[0]))
            for each in readings.values()
        ]

    def history(self, found: Found) -> tuple[int, ...]:
        """Its value at each look."""
        self._sift()
        return tuple(map(found.read, self._rams))

    def _read(self) -> Bytes:
        ram: Bytes = self._places.join(self.batch.get_states([self.machine]))[0]
        return ram

    def _narrow(self, test: str, number: int | None = None) -> Self:
        self.looks += (Look(self._read().tobytes(), test, number),)
        return self

    def _sift(self) -> None:
        """Apply every look afresh: what `equals` says of tiles bears on the earlier ones too."""
        if self._sifted == (self.looks, self.proven):
            return
        self._sifted, size = (self.looks, self.proven), self._places.size
        self._rams = [resized(np.frombuffer(look.ram, np.uint8), size) for look in self.looks]
        has_changed = np.ptp(self._rams, axis=0) > 0
        self._left = []
        for views in self._all_views():
            before = None
            for look, ram in zip(self.looks, self._rams, strict=True):
                now, kept = views.read(ram)
                kept &= look.keeps(now if before is None else before, now)
                views, before = views.only(kept), now[kept]
            # Readings belong together if the lowest of their bytes that has changed is the same.
            offsets = views.format.offsets(views.lowest)
            anchors = offsets[np.arange(len(offsets)), has_changed[offsets].argmax(axis=1)]
            self._left.append((views, anchors))
        ranked = np.concatenate([np.zeros(0, np.int64), *(anchors for _, anchors in self._left)])
        self._ranked = ranked[np.sort(np.unique(ranked, return_index=True)[1])]

    def _all_views(self) -> Iterable[_Views]:
        offsets = np.arange(self._places.size)
        known = [(Format("i16le", 2), sorted(self._places.words))]
        for format, own in known + [(format, [lowest]) for format, lowest in self.proven]:
            if format.type in self._types:
                views = _Views(format, offsets[own], np.zeros(len(own), np.uint8))
                yield views.only(self._places.holds(format, views.lowest))
        for format in FORMATS:
            if (format.type if format.bit is None else "bit") in self._types:
                views = _Views(format, offsets, np.zeros(len(offsets), np.uint8))
                yield views.only(self._places.holds(format, offsets))
        # Any byte could be some digit's tile, so it takes two different digits to tell.
        looks = zip(self._rams, self.looks, strict=True)
        told = [(ram, look.number or 0) for ram, look in looks if look.test == "equals"]
        if len({digit for _, number in told for digit in str(number)}) > 1:
            ram, number = told[0]
            zero = ram - np.uint8(number % 10)
            for format in TILE_FORMATS:
                if format.type in self._types:
                    kept = self._places.holds(format, offsets) & (zero != 0)
                    yield _Views(format, offsets, zero).only(kept)
