"""Works out which machines go where in a snapshot, a restore or a clone, and moves them."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.engines.base import Launch
from gbxcule.machines import inputs
from gbxcule.machines.inputs import EVERY_ONE, OWN_INDEX, Column, constant, own_column
from gbxcule.machines.screen_array import Screens
from gbxcule.machines.store import Moves, Store
from gbxcule.system.signals import Uninterrupted

# A store, or several whose rows are numbered on from one to the next.
Pieces = Store | Sequence[Store]


class Arrival(NamedTuple):
    """The attached arrays that are not to be copied, and what is to follow the copy."""

    left_out: Collection[str] = ()
    launches: Sequence[Launch] = ()


class Follower(Protocol):
    """Has state of its own for each machine, which must go on describing that machine."""

    def plan_arrival(self, source: Store, moves: Moves, attached: bool) -> Arrival:
        """Nothing has moved yet, so it may refuse."""


class Copier:
    def __init__(self, store: Store, screens: Screens) -> None:
        self._store, self._screens = store, screens
        self._engine, self._count = store.engine, store.count
        self.follower: Follower | None = None

    def gather(self, envs: Any, name: str, may_repeat: bool = False) -> Store:
        """The host has to know how many machines are chosen, and that each of them exists."""
        if envs is None:
            return self._store.gather(self._count, OWN_INDEX, attached=True)
        picked = inputs.host_indices(envs, self._count, name, may_repeat)
        indices = inputs.from_host(self._engine, picked)
        return self._store.gather(len(picked), indices, attached=True)

    def scatter(self, source: Pieces, envs: Any, attached: bool = True) -> None:
        moves = self._plan(_rows_in(source), envs, "envs", may_be_whole=True)
        run_together(self._bind(source, moves, attached))

    def scatter_rows(self, source: Pieces, envs: Any, rows: Any, attached: bool) -> None:
        count = _rows_in(source)
        picks = inputs.column(self._engine, rows, self._count, "rows", 0, count - 1)
        mask = inputs.mask(self._engine, envs, self._count, "envs")
        run_together(self._bind(source, self._in_place(count, picks, mask), attached))

    def bind_rows(
        self, source: Pieces, mask: Any, rows: Any, attached: bool
    ) -> tuple[Launch, list[Launch]]:
        """What checks the rows that are then chosen, and what copies them."""
        count = _rows_in(source)
        picks = inputs.live_column(self._engine, rows, self._count, "rows", count - 1)
        chosen = inputs.live_mask(self._engine, mask, self._count)
        block, moves = inputs.Block(picks, 1, 0), self._in_place(count, picks, chosen)
        check = inputs.bind_check(self._engine, block, self._count, "rows", 0, count - 1, chosen)
        return check, self._bind(source, moves, attached, is_kept=True)

    def load_battery(self, saved: Store, envs: Any, with_clock: bool) -> None:
        """Copy only the cartridge's memory, from a store of one machine."""
        mask = inputs.mask(self._engine, envs, self._count, "envs")
        arguments = saved.machines, self._store.machines, mask, int(with_clock)
        arrival = self._arrival(saved, self._in_place(1, constant(0), mask), attached=False)
        load = self._engine.bind("access.load_battery", self._count, *arguments)
        run_together([load, *arrival.launches])

    def clone(self, src: Any, dst: Any) -> None:
        """By way of a copy, so that the two may overlap."""
        is_for_all = dst is None or inputs.shape_of(dst, "dst") == (self._count,)
        picked = inputs.choose(self._engine, src, self._count, "src", may_repeat=is_for_all)
        if not inputs.is_on_gpu(src) or picked.is_mask:
            source, exists = self.gather(src, "src", is_for_all), EVERY_ONE
        else:
            length = picked.length
            source = self._store.gather(length, picked.indices, attached=True)
            _, exists = self._claim(Moves(length, picked.indices, self._count, OWN_INDEX, length))
        moves = self._plan(source.count, dst, "dst", False, exists)
        run_together(self._bind(source, moves, attached=True))

    def _plan(
        self, rows: int, envs: Any, name: str, may_be_whole: bool, exists: Column = EVERY_ONE
    ) -> Moves:
        """`exists` tells which of the source's `rows` hold a machine."""
        targets = inputs.choose(self._engine, envs, self._count, name)
        is_whole = may_be_whole and rows == self._count
        if targets.is_mask:
            if rows == 1 or is_whole:
                return self._in_place(rows, self._rows_of(rows, exists), targets.mask)
            envs = inputs.host_indices(envs, self._count, name)
            targets = inputs.choose(self._engine, envs, self._count, name)
        if rows == 1:
            picks, exists = constant(0), exists._replace(stride=0)
        elif rows == targets.length:
            picks = OWN_INDEX
        elif is_whole:
            picks = targets.indices
        else:
            raise GbxError(
                f"{rows} machines cannot be copied over {targets.length}. "
                "Copy from one, or from as many."
            )
        moves = Moves(targets.length, picks, rows, targets.indices, self._count, exists)
        return moves if envs is None else self._one_move_each(moves, envs, name)

    def _rows_of(self, rows: int, exists: Column) -> Column:
        """Each machine's row of a source that has one row, or one for each."""
        if rows > 1:
            return OWN_INDEX
        if exists is EVERY_ONE:
            return constant(0)
        # Where the row holds no machine this stays -1, which moves nothing.
        row = self._engine.upload(np.full(1, -1, np.int32))
        claim = Moves(1, constant(0), 1, OWN_INDEX, 1, exists)
        self._engine.launch("access.claim_rows", 1, claim, row, exists.data)
        return own_column(row, np.int32)._replace(stride=0)

    def _one_move_each(self, moves: Moves, envs: Any, name: str) -> Moves:
        """Two moves to one machine would race, and leave it a mixture of both."""
        if not inputs.is_on_gpu(envs) and moves.mask is EVERY_ONE:
            indices = inputs.host_indices(envs, self._count, name)
            is_last = np.zeros(len(indices), np.bool_)
            is_last[-1 - np.unique(indices[::-1], return_index=True)[1]] = True
            return moves._replace(mask=inputs.from_host(self._engine, is_last))
        return self._in_place(moves.source_rows, *self._claim(moves))

    def _claim(self, moves: Moves) -> tuple[Column, Column]:
        """For each target row, the source of one move that ends there, and whether any does."""
        sources = self._engine.zeros(moves.target_rows, np.int32)
        claimed = self._engine.zeros(moves.target_rows, np.uint8)
        self._engine.launch("access.claim_rows", moves.length, moves, sources, claimed)
        return own_column(sources, np.int32), own_column(claimed, np.uint8)

    def _in_place(self, source_rows: int, picks: Column, mask: Column) -> Moves:
        """One move for each machine of the batch."""
        return Moves(self._count, picks, source_rows, OWN_INDEX, self._count, mask)

    def _bind(
        self, source: Pieces, moves: Moves, attached: bool, is_kept: bool = False
    ) -> list[Launch]:
        launches, first, screens = [], 0, self._screens
        for piece in _each(source):
            own = moves._replace(source_rows=piece.count, first_source=first)
            left_out, following = self._arrival(piece, own, attached)
            launches += self._store.bind_copy(piece, own, attached, left_out)
            launches += [screens.bind_show(own)] if is_kept else screens.bind_show_now(own)
            launches += following
            first += piece.count
        return launches

    def _arrival(self, source: Store, moves: Moves, attached: bool) -> Arrival:
        return self.follower.plan_arrival(source, moves, attached) if self.follower else Arrival()


def run_together(launches: Sequence[Launch]) -> None:
    with Uninterrupted():
        for launch in launches:
            launch()


def _rows_in(source: Pieces) -> int:
    return sum(piece.count for piece in _each(source))


def _each(source: Pieces) -> Sequence[Store]:
    return [source] if isinstance(source, Store) else source
