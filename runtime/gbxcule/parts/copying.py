"""Works out which machines go where in a snapshot, a restore or a clone, and moves them."""

from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.engines.base import Launch
from gbxcule.parts import inputs
from gbxcule.parts.inputs import EVERY_ONE, OWN_INDEX, Column, constant, own_column
from gbxcule.parts.screen_array import Screens
from gbxcule.parts.store import Moves, Store


class Copier:
    def __init__(self, store: Store, screens: Screens) -> None:
        self._store, self._screens = store, screens
        self._engine, self._count = store.engine, store.count

    def gather(self, envs: Any, name: str) -> Store:
        """The host has to know how many machines are chosen, and that each of them exists."""
        if envs is not None:
            envs = inputs.host_indices(envs, self._count, name)
        chosen = inputs.choose(self._engine, envs, self._count, name)
        return self._store.gather(chosen.length, chosen.indices, attached=True)

    def scatter(self, source: Store, envs: Any, attached: bool = True) -> None:
        self._move(source, self._plan(source, envs, "envs", may_be_whole=True), attached)

    def scatter_rows(self, source: Store, envs: Any, rows: Any, attached: bool) -> None:
        picks = inputs.column(self._engine, rows, self._count, "rows", 0, source.count - 1)
        mask = inputs.mask(self._engine, envs, self._count, "envs")
        self._move(source, self._in_place(source.count, picks, mask), attached)

    def bind_rows(self, source: Store, mask: Any, rows: Any) -> list[Launch]:
        picks = inputs.live_column(self._engine, rows, self._count, "rows", source.count - 1)
        chosen = inputs.live_column(self._engine, mask, self._count, "mask", 1)
        return self._bind(source, self._in_place(source.count, picks, chosen), attached=False)

    def clone(self, src: Any, dst: Any) -> None:
        """By way of a copy, so that the two may overlap."""
        picked = inputs.choose(self._engine, src, self._count, "src")
        if not inputs.is_on_gpu(src) or picked.is_mask:
            source, exists = self.gather(src, "src"), EVERY_ONE
        else:
            length = picked.length
            source = self._store.gather(length, picked.indices, attached=True)
            _, exists = self._claim(Moves(length, picked.indices, self._count, OWN_INDEX, length))
        self._move(source, self._plan(source, dst, "dst", False, exists), attached=True)

    def _plan(
        self, source: Store, envs: Any, name: str, may_be_whole: bool, exists: Column = EVERY_ONE
    ) -> Moves:
        """`exists` tells which rows of the source hold a machine."""
        targets = inputs.choose(self._engine, envs, self._count, name)
        is_whole = may_be_whole and source.count == self._count
        if targets.is_mask:
            if source.count == 1 or is_whole:
                return self._in_place(source.count, self._rows_of(source, exists), targets.mask)
            envs = inputs.host_indices(envs, self._count, name)
            targets = inputs.choose(self._engine, envs, self._count, name)
        if source.count == 1:
            picks, exists = constant(0), exists._replace(stride=0)
        elif source.count == targets.length:
            picks = OWN_INDEX
        elif is_whole:
            picks = targets.indices
        else:
            raise GbxError(
                f"{source.count} machines cannot be copied over {targets.length}. "
                "Copy from one, or from as many."
            )
        moves = Moves(targets.length, picks, source.count, targets.indices, self._count, exists)
        return moves if envs is None else self._one_move_each(moves, envs, name)

    def _rows_of(self, source: Store, exists: Column) -> Column:
        """Each machine's row of a source that has one row, or one for each."""
        if source.count > 1:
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

    def _bind(self, source: Store, moves: Moves, attached: bool) -> list[Launch]:
        return [*self._store.bind_copy(source, moves, attached), self._screens.bind_show(moves)]

    def _move(self, source: Store, moves: Moves, attached: bool) -> None:
        for launch in self._bind(source, moves, attached):
            launch()
