"""Machines set aside, on the device or in a file."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np

from gbx_common.errors import GbxError, NoRoom
from gbx_common.reading import FilePath, Source
from gbxcule.abi.layout import States
from gbxcule.abi.migrations import migrate
from gbxcule.arrays import HostArray
from gbxcule.engines.base import Launch
from gbxcule.files.snapshot_file import FIRST_MODEL, SnapshotData, read_pieces, write_snapshot
from gbxcule.machines import rows, transfer
from gbxcule.machines.copying import run_together
from gbxcule.machines.store import ATTACHED, Store
from gbxcule.machines.transfer import Machines


@contextmanager
def _explaining_no_room() -> Iterator[None]:
    """A small file may name very many machines."""
    try:
        yield
    except MemoryError:
        raise NoRoom("The host has no room for so many machines. Use a smaller snapshot.") from None


class Snapshot:
    """From `Batch.snapshot` or `Snapshot.load`. It fits any batch of the same ROM."""

    def __init__(
        self, rom_sha256: str, abi_version: int, held: Machines, model: str = FIRST_MODEL
    ) -> None:
        self.rom_sha256, self.abi_version, self.model = rom_sha256, abi_version, model
        # A large file comes in several, so that they can change form one at a time.
        self._pieces = [held]
        # A copy of each, in the form of the last other kind of batch that it was restored into.
        self._converted: dict[int, Store] = {}

    @classmethod
    def load(cls, path: Source) -> "Snapshot":
        first, *others = read_pieces(path)
        snapshot = cls(first.rom_sha256, first.abi_version, first.states, first.model)
        snapshot._pieces += [each.states for each in others]
        return snapshot

    def save(self, path: FilePath) -> None:
        write_snapshot(
            path, SnapshotData(self.rom_sha256, self.abi_version, self.states(), self.model)
        )

    def states(self) -> States:
        """Every field by name, on the host."""
        slices = (part for piece in self._pieces for part in transfer.slices_of(piece))
        return transfer.to_host(len(self), slices)

    def __len__(self) -> int:
        return sum(map(transfer.count_of, self._pieces))

    @property
    def num_envs(self) -> int:
        return len(self)

    @_explaining_no_room()
    def __getitem__(self, key: Any) -> "Snapshot":
        """A copy of a machine, or of a slice, indices or a mask of them, where this one is."""
        chosen, stores = rows.chosen_by(key, len(self)), self._on_device()
        if stores:
            return self._holding(rows.gathered(stores, chosen))
        return self._holding(rows.gathered_on_host(self._pieces, chosen))

    @_explaining_no_room()
    def __setitem__(self, key: Any, source: "Snapshot") -> None:
        """Overwrite those machines with one, or with as many. Of two for a row, the last counts."""
        self._check_joins(source)
        chosen = rows.chosen_by(key, len(self))
        if len(source) not in (1, len(chosen)):
            raise GbxError(
                f"{len(source)} machines cannot be copied over {len(chosen)}. "
                "Copy from one, or from as many."
            )
        if source is self:
            source = self[:]
        targets, from_end = np.unique(chosen[::-1], return_index=True)
        picks = (len(chosen) - 1 - from_end) % max(len(source), 1)
        # A loaded file goes to the device for good, so that later updates need no host.
        stores = self._on_device()
        if not stores and (theirs := source._on_device()):
            stores = self.stores_like(theirs[0])
        pieces: list[Machines] = [*stores] or self._pieces
        launches = []
        for index, places, own in rows.by_piece(pieces, targets):
            forms = [pieces[index]]
            if self._converted.get(index, forms[0]) is not forms[0]:
                forms.append(self._converted[index])
            for form in forms:
                launches += self._bind_update(form, own, source, picks[places])
        if stores:
            self._pieces, self.abi_version = pieces, stores[0].layout.version
        run_together(launches)

    def _bind_update(
        self, piece: Machines, own: HostArray, source: "Snapshot", picks: HostArray
    ) -> list[Launch]:
        if isinstance(piece, Store):
            stores = source.stores_like(piece)
            rows.check_alike(piece, stores[0])
            return rows.bind_moves(stores, picks, piece, own)
        self._check_version(source)
        states = rows.gathered_on_host(source._pieces, picks)
        rows.check_alike(piece, states)
        return [partial(piece[name].__setitem__, own, values) for name, values in states.items()]

    @classmethod
    @_explaining_no_room()
    def concatenate(cls, snapshots: Iterable["Snapshot"]) -> "Snapshot":
        """A copy of all their machines in order, on the device of the first that is on one."""
        parts = list(snapshots) if isinstance(snapshots, Iterable) else []
        if not (parts and isinstance(first := parts[0], Snapshot)):
            raise GbxError("concatenate takes a list of at least one Snapshot.")
        for part in parts:
            first._check_joins(part)
        every_row = np.arange(sum(map(len, parts)))
        if devices := next(filter(None, (part._on_device() for part in parts)), None):
            stores = [store for part in parts for store in part.stores_like(devices[0])]
            for store in stores:
                rows.check_alike(stores[0], store)
            return first._holding(rows.gathered(stores, every_row))
        none_of_first = rows.gathered_on_host(first._pieces, every_row[:0])
        for part in parts:
            first._check_version(part)
            rows.check_alike(none_of_first, rows.gathered_on_host(part._pieces, every_row[:0]))
        pieces = [piece for part in parts for piece in part._pieces]
        return first._holding(rows.gathered_on_host(pieces, every_row))

    def _holding(self, held: Machines) -> "Snapshot":
        version = held.layout.version if isinstance(held, Store) else self.abi_version
        return Snapshot(self.rom_sha256, version, held, self.model)

    def _on_device(self) -> list[Store]:
        """Every piece as a store of one kind that lacks nothing, or else none of them."""
        stores = []
        for index, piece in enumerate(self._pieces):
            converted = self._converted.get(index)
            if isinstance(piece, Store):
                stores.append(piece)
            elif converted and self._is_whole(piece, converted):
                stores.append(converted)
        is_whole = len(stores) == len(self._pieces)
        return stores if is_whole and all(x.kind == stores[0].kind for x in stores[1:]) else []

    def _check_joins(self, other: object) -> None:
        if not isinstance(other, Snapshot):
            raise GbxError(f"Only a Snapshot can go into a snapshot, not {type(other).__name__}.")
        for what, ours, theirs in [
            ("ROMs", self.rom_sha256, other.rom_sha256),
            ("models", self.model, other.model),
        ]:
            if ours != theirs:
                raise GbxError(
                    f"The snapshots are of two {what}, {ours[:12]} and {theirs[:12]}. "
                    "Keep a snapshot for each."
                )

    def _check_version(self, other: "Snapshot") -> None:
        if other.abi_version != self.abi_version:
            raise GbxError(
                f"The snapshots are of ABI versions {self.abi_version} and {other.abi_version}. "
                "Restore the older into a batch, and take it again."
            )

    def __reduce__(self) -> tuple[type["Snapshot"], tuple[str, int, States, str]]:
        """Another process cannot use this one's device memory."""
        return Snapshot, (self.rom_sha256, self.abi_version, self.states(), self.model)

    def stores_like(self, model: Store) -> list[Store]:
        """These machines in order, in memory that `model` can copy from."""
        return [self.store_like(model, index) for index in range(len(self._pieces))]

    def store_like(self, model: Store, index: int = 0) -> Store:
        """The same of one piece."""
        if self.model != model.layout.model:
            raise GbxError(
                f"The snapshot is of the model {self.model!r}, and this batch is of "
                f"{model.layout.model!r}. Make the batch with model={self.model!r}."
            )
        piece = self._pieces[index]
        for store in (piece, self._converted.get(index)):
            if isinstance(store, Store) and (
                store.engine is model.engine or store.kind == model.kind
            ):
                return store
        slices = (migrate(x, self.abi_version, model.layout) for x in transfer.slices_of(piece))
        converted = transfer.to_store(model, transfer.count_of(piece), slices)
        is_large_on_host = len(self._pieces) > 1 and model.engine.device == "cpu"
        if is_large_on_host and self._is_whole(piece, converted):
            self._pieces[index] = converted  # so that the host does not hold the file twice
        else:
            self._converted[index] = converted
        return converted

    def _is_whole(self, piece: Machines, store: Store) -> bool:
        """Whether the store has just the fields that the piece has, with the same meaning."""
        names = {*store.layout.power_on(0), *(ATTACHED + name for name in store.attached)}
        is_alike = isinstance(piece, dict) and piece.keys() == names
        return is_alike and self.abi_version == store.layout.version
