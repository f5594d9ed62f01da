"""Takes machines out of a batch, and puts them back.

Every way in makes a `Snapshot`, plans `Moves` from its rows to machines, and runs `_bind_moves`.
"""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from gbx_common.errors import ArgumentError, GbxError
from gbx_common.reading import Source
from gbxcule import bindings
from gbxcule.abi import ATTACHED, State, States
from gbxcule.arrays import Array, to_numpy
from gbxcule.bindings import Block, Column, Moves
from gbxcule.core.base import Base, while_open
from gbxcule.engines.base import Launch
from gbxcule.files.battery import read_battery
from gbxcule.files.pyboy_state import parse_state, read_state_file
from gbxcule.files.snapshot_file import mixture_of, with_description
from gbxcule.machines import inputs, pieces
from gbxcule.machines.inputs import EVERY_ONE, OWN_INDEX, constant, own_column
from gbxcule.machines.pieces import Piece
from gbxcule.machines.store import Store
from gbxcule.scalars import flag
from gbxcule.snapshot import Snapshot
from gbxcule.system.signals import run_together


class Arrival(NamedTuple):
    """The attached arrays that are not to be copied, and what is to follow the copy."""

    left_out: Collection[str] = ()
    launches: Sequence[Launch] = ()


class Follower:
    """Has state of its own for each machine, which must go on describing that machine."""

    def plan_arrival(
        self, source: Store, description: str | None, moves: Moves, attached: bool
    ) -> Arrival:
        """Nothing has moved yet, so it may refuse."""
        return Arrival()


_NOBODY = Follower()


class Restoring(Base):
    _follower = _NOBODY
    _description: str | None = None  # of the task whose state is attached

    @while_open
    def restore(
        self, snapshot: Snapshot, envs: Any = None, rows: Any = None, attached: bool = True
    ) -> None:
        """Load a snapshot of one machine, of as many as are chosen, or of the whole batch.

        Args:
            snapshot: Of this ROM and model, from any target.
            envs: The machines to load. The default is all of them.
            rows: With these, machine `i` takes row `rows[i]` of a snapshot of any size.
            attached: Load the attached arrays too. Without them a task begins new episodes.
        """
        self._restore(self._checked(snapshot), envs, rows, flag(attached, "attached"))

    @while_open
    def bind_restore(
        self, snapshot: Snapshot, mask: Array, rows: Array, attached: bool = False
    ) -> Callable[[], None]:
        """`restore(snapshot, mask, rows, attached)`, checked and packed once.

        `mask` and `rows` are arrays on the batch's device, and each call reads them afresh.
        """
        moves = self._plan_live(len(self._checked(snapshot)), mask, rows)
        limits = self.num_envs, "rows", 0, len(snapshot) - 1
        check = inputs.bind_check(self.engine, Block(moves.sources, 1, 0), *limits, moves.mask)
        copies = self._bind_moves(snapshot, moves, flag(attached, "attached"), is_kept=True)
        return self._guarded(partial(run_together, [check, self.engine.alarms.check, *copies]))

    @while_open
    def clone(self, src: Any, dst: Any) -> None:
        """Copy machines `src`, one or as many as `dst`, over machines `dst`. They may overlap."""
        is_for_all = dst is None or inputs.shape_of(dst, "dst") == (self.num_envs,)
        picked = inputs.choose(self.engine, src, self.num_envs, "src", may_repeat=is_for_all)
        if picked.is_mask:  # on a GPU, and the host has to know how many it chooses
            return self.clone(to_numpy(src), dst)
        copy, exists = self._store.gather(picked.length, picked.indices, attached=True), EVERY_ONE
        if inputs.is_on_gpu(src):  # where an index may be out of range
            _, exists = self._claim(copy.moves_from(self.num_envs, picked.indices))
        moves = self._plan_moves(copy.count, dst, "dst", False, exists)
        run_together(self._bind_moves(self._holding(copy, self._description), moves, True))

    @while_open
    def set_states(self, states: States, envs: Any = None) -> None:
        """`restore` from fields as `get_states` gives them, each checked for its range.

        Absent fields take their power-on values.
        """
        try:
            arrays = {name: to_numpy(values, copy=False) for name, values in states.items()}
        except (AttributeError, ValueError, TypeError):
            raise GbxError("states must be a dict of arrays, as get_states returns.") from None
        known = self.layout.power_on(0)
        for name in arrays:
            if name not in known and not (isinstance(name, str) and name.startswith(ATTACHED)):
                raise GbxError(f"There is no field {name!r} to set. docs/abi.md lists them.")
        self._restore(self._holding(arrays), envs)

    @while_open
    def load_pyboy_state(self, state: Source, envs: Any = None) -> None:
        """Load a PyBoy save state, from a path or bytes, into these machines or into all."""
        parsed = parse_state(read_state_file(state), self.cartridge, self.layout)
        self._restore(self._holding(_one_row(parsed)), envs)

    @while_open
    def load_battery(self, save: Source, envs: Any = None) -> None:
        """Load cartridge RAM, and any clock, from a .sav or .ram file. All else stays."""
        saved = read_battery(save, self.cartridge)
        (source,) = self._holding(_one_row(saved)).stores_like(self._store)
        moves = self._store.moves_from(1, constant(0), self._mask(envs, "envs"))
        arguments = source.machines, self._store.machines, moves.mask, "rtc_seconds" in saved
        load = bindings.load_battery(self.engine, self.num_envs, *arguments)
        run_together(
            [load, *self._follower.plan_arrival(source, None, moves, attached=False).launches]
        )

    # The one way in

    def _restore(
        self, snapshot: Snapshot, envs: Any, rows: Any = None, attached: bool = True
    ) -> None:
        count = len(snapshot)
        if rows is None:
            moves = self._plan_moves(count, envs, "envs", may_be_whole=True)
        else:
            picks = self._column(rows, "rows", count - 1)
            moves = self._store.moves_from(count, picks, self._mask(envs, "envs"))
        run_together(self._bind_moves(snapshot, moves, attached))

    def _bind_moves(
        self, snapshot: Snapshot, moves: Moves, attached: bool, is_kept: bool = False
    ) -> list[Launch]:
        """For each piece of the snapshot: copy, show the screens, and let the follower catch up."""
        launches, first = [], 0
        for source in snapshot.stores_like(self._store):
            is_all = source.count == moves.source_rows
            own = moves if is_all else moves._replace(source_rows=source.count, first_source=first)
            left_out, following = self._follower.plan_arrival(
                source, snapshot.description, own, attached
            )
            launches += self._store.bind_copy(source, own, attached, left_out)
            if is_kept or self._screens.is_lent:
                launches.append(self._screens.bind_show(own))
            else:
                self._screens.may_be_stale = True
            launches += following
            first += source.count
        return launches

    def _checked(self, snapshot: Snapshot) -> Snapshot:
        if not isinstance(snapshot, Snapshot):
            raise GbxError("restore takes a Snapshot. Read a file with Snapshot.load first.")
        if snapshot.rom_sha256 != self.cartridge.sha256:
            raise ArgumentError(
                f"The snapshot is of another ROM (SHA-256 {snapshot.rom_sha256[:12]}, not "
                f"{self.cartridge.sha256[:12]}).",
                "Make the batch with the ROM that it was taken on.",
            )
        if snapshot.model != self.model:
            model = snapshot.model
            cause = f"The snapshot is of the model {model!r}, and the one here is {self.model!r}."
            raise ArgumentError(cause, f"Make the batch with model={model!r}.", model)
        return snapshot

    # Which rows go where

    def _plan_live(self, count: int, mask: Array, rows: Array) -> Moves:
        """By what these arrays hold whenever the moves are made."""
        picks = inputs.live_column(self.engine, rows, self.num_envs, "rows", count - 1)
        chosen = inputs.live_mask(self.engine, mask, self.num_envs)
        return self._store.moves_from(count, picks, chosen)

    def _plan_moves(
        self, rows: int, envs: Any, name: str, may_be_whole: bool, exists: Column = EVERY_ONE
    ) -> Moves:
        """`exists` tells which of the source's `rows` hold a machine."""
        targets = inputs.choose(self.engine, envs, self.num_envs, name)
        is_whole = may_be_whole and rows == self.num_envs
        if targets.is_mask:
            if rows == 1 or is_whole:
                return self._store.moves_from(rows, self._rows_of(rows, exists), targets.mask)
            return self._plan_moves(rows, to_numpy(envs), name, may_be_whole, exists)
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
        moves = Moves(targets.length, picks, rows, targets.indices, self.num_envs, exists, 0)
        return moves if envs is None else self._one_move_each(moves, envs, name)

    def _rows_of(self, rows: int, exists: Column) -> Column:
        """Each machine's row of a source that has one row, or one for each."""
        if rows > 1:
            return OWN_INDEX
        if exists is EVERY_ONE:
            return constant(0)
        # Where the row holds no machine this stays -1, which moves nothing.
        row = self.engine.upload(np.full(1, -1, np.int32))
        claim = Moves(1, constant(0), 1, OWN_INDEX, 1, exists, 0)
        bindings.claim_rows(self.engine, 1, claim, row, exists.data)()
        return own_column(row, np.int32)._replace(stride=0)

    def _one_move_each(self, moves: Moves, envs: Any, name: str) -> Moves:
        """Two moves to one machine would race, and leave it a mixture of both."""
        if not inputs.is_on_gpu(envs) and moves.mask is EVERY_ONE:
            if moves.length == 1:
                return moves
            indices = inputs.host_indices(envs, self.num_envs, name)
            is_last = np.zeros(len(indices), np.bool_)
            is_last[-1 - np.unique(indices[::-1], return_index=True)[1]] = True
            return moves._replace(mask=inputs.from_host(self.engine, is_last))
        return self._store.moves_from(moves.source_rows, *self._claim(moves))

    def _claim(self, moves: Moves) -> tuple[Column, Column]:
        """For each target row, the source of one move that ends there, and whether any does."""
        sources = self.engine.zeros(moves.target_rows, np.int32)
        claimed = self.engine.zeros(moves.target_rows, np.uint8)
        bindings.claim_rows(self.engine, moves.length, moves, sources, claimed)()
        return own_column(sources, np.int32), own_column(claimed, np.uint8)

    # Out of the batch

    @while_open
    def snapshot(self, envs: Any = None) -> Snapshot:
        """A copy of these machines, or of all, with their screens and attached rows.

        It stays on the device.
        """
        known = None if envs is None else inputs.on_host(envs, "envs")
        picked = inputs.choose(self.engine, known, self.num_envs, "envs")
        copy = self._store.gather(picked.length, picked.indices, attached=True)
        return self._holding(copy, self._description)

    @while_open
    def get_states(self, envs: Any = None) -> States:
        """Every stored field of the ABI, `screen` and `attached/NAME`, for these machines or all.

        Each is a host array with a row for each machine.
        """
        chosen = None if envs is None else inputs.host_indices(envs, self.num_envs, "envs")
        count = self.num_envs if chosen is None else len(chosen)
        states = pieces.to_host(count, pieces.slices_of(self._store, chosen))
        return with_description(states, self._description)

    def _holding(self, held: Piece, description: str | None = None) -> Snapshot:
        return Snapshot(self.cartridge.sha256, self.layout.version, held, self.model, description)

    # Arrays that go along

    @while_open
    def attach(self, name: str, shape: int | tuple[int, ...], dtype: DTypeLike) -> Array:
        """A zeroed device array [N, *shape], whose rows travel with snapshots and clones."""
        return self._store.attach(name, shape, dtype)

    @property
    @while_open
    def attached(self) -> dict[str, Array]:
        """The attached arrays by name."""
        return {name: extra.array for name, extra in self._store.attached.items()}

    @while_open
    def attach_like(self, snapshot: Snapshot) -> None:
        """Attach each of the snapshot's arrays that this batch lacks."""
        source = self._checked(snapshot).stores_like(self._store)[0]
        for name, extra in source.attached.items():
            if name not in self._store.attached:
                self._store.attach(name, extra.shape, extra.dtype)
        if self._follower is _NOBODY:
            self._description = mixture_of([self._description, snapshot.description])


def _one_row(state: State) -> States:
    return {name: np.asarray(values)[None] for name, values in state.items()}
