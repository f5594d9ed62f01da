"""Machines set aside, on the device or in a file."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np

from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError, NoRoom
from gbx_common.reading import FilePath, Source
from gbxcule.abi import ATTACHED, States, migrate
from gbxcule.arrays import HostArray
from gbxcule.engines.base import Launch
from gbxcule.files.snapshot_file import (
    FIRST_MODEL,
    Header,
    encode_snapshot,
    part_description,
    read_snapshot,
    with_description,
)
from gbxcule.machines import inputs, pieces
from gbxcule.machines.inputs import refuse_flags
from gbxcule.machines.pieces import Piece
from gbxcule.machines.store import Store
from gbxcule.system.signals import run_together


class NoSuchRow(GbxError, IndexError):
    """An IndexError too, as a sequence's is."""


@contextmanager
def _explaining_no_room() -> Iterator[None]:
    """A small file may name very many machines."""
    try:
        yield
    except MemoryError:
        raise NoRoom("The host has no room for so many machines. Use a smaller snapshot.") from None


class Snapshot:
    """Machines set aside by `Batch.snapshot`, or read by `Snapshot.load`.

    It fits any batch of the same ROM and model, on any target, and can be pickled. It is indexed
    as a NumPy array of machines would be, and attached arrays and task state go along.

    Attributes:
        rom_sha256: Identifies the ROM that it was taken on.
        model: "dmg" or "cgb".
        description: The names and definitions of its task's state as JSON, or None with no task.
    """

    def __init__(
        self,
        rom_sha256: str,
        abi_version: int,
        held: Piece,
        model: str = FIRST_MODEL,
        description: str | None = None,
    ) -> None:
        if isinstance(held, dict) and description is None:
            held, description = part_description(held)
        self.rom_sha256, self.abi_version, self.model = rom_sha256, abi_version, model
        self.description = description
        # A large file comes in several, so that they can change form one at a time.
        self._pieces = [held]
        # A copy of each, in the form of the last other kind of batch that it was restored into.
        self._converted: dict[int, Store] = {}

    @classmethod
    def load(cls, path: Source) -> "Snapshot":
        """Read a file that `save` wrote, in this release or an earlier one, or its bytes."""
        (sha256, version, model, description), held = read_snapshot(path)
        snapshot = cls(sha256, version, held[0], model, description)
        snapshot._pieces += held[1:]
        return snapshot

    def save(self, path: FilePath) -> None:
        """Write a file that every target reads. It appears whole or not at all."""
        write_atomically(path, self._encoded())

    def __bytes__(self) -> bytes:
        """What `save` writes."""
        return b"".join(self._encoded())

    def _encoded(self) -> Iterator[bytes]:
        header = Header(self.rom_sha256, self.abi_version, self.model, self.description)
        return encode_snapshot(header, self._fields())

    def states(self) -> States:
        """Every field by name, on the host, as `Batch.get_states` gives them."""
        return with_description(self._fields(), self.description)

    def _fields(self) -> States:
        slices = (part for piece in self._pieces for part in pieces.slices_of(piece))
        return pieces.to_host(len(self), slices)

    def __len__(self) -> int:
        return sum(map(pieces.count_of, self._pieces))

    @property
    def num_envs(self) -> int:
        """How many machines it holds, which is also its `len`."""
        return len(self)

    @_explaining_no_room()
    def __getitem__(self, key: Any) -> "Snapshot":
        """A copy of a machine, or of a slice, indices or a mask of them, where this one is."""
        chosen, stores = _chosen_by(key, len(self)), self._on_device()
        if stores:
            return self._holding(pieces.gathered(stores, chosen))
        return self._holding(pieces.gathered_on_host(self._pieces, chosen))

    @_explaining_no_room()
    def __setitem__(self, key: Any, source: "Snapshot") -> None:
        """Overwrite those machines with one, or with as many. Of two for a row, the last counts."""
        self._check_joins(source)
        chosen = _chosen_by(key, len(self))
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
        held: list[Piece] = [*stores] or self._pieces
        launches = []
        for index, places, own in pieces.by_piece(held, targets):
            forms = [held[index]]
            if self._converted.get(index, forms[0]) is not forms[0]:
                forms.append(self._converted[index])
            for form in forms:
                launches += self._bind_update(form, own, source, picks[places])
        if stores:
            self._pieces, self.abi_version = held, stores[0].layout.version
        run_together(launches)

    def _bind_update(
        self, piece: Piece, own: HostArray, source: "Snapshot", picks: HostArray
    ) -> list[Launch]:
        if isinstance(piece, Store):
            stores = source.stores_like(piece)
            pieces.check_alike(piece, stores[0])
            return pieces.bind_moves(stores, picks, piece, own)
        self._check_version(source)
        states = pieces.gathered_on_host(source._pieces, picks)
        pieces.check_alike(piece, states)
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
                pieces.check_alike(stores[0], store)
            return first._holding(pieces.gathered(stores, every_row))
        none_of_first = pieces.gathered_on_host(first._pieces, every_row[:0])
        for part in parts:
            first._check_version(part)
            pieces.check_alike(none_of_first, pieces.gathered_on_host(part._pieces, every_row[:0]))
        held = [piece for part in parts for piece in part._pieces]
        return first._holding(pieces.gathered_on_host(held, every_row))

    def _holding(self, held: Piece) -> "Snapshot":
        version = held.layout.version if isinstance(held, Store) else self.abi_version
        return Snapshot(self.rom_sha256, version, held, self.model, self.description)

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
        if other.description != self.description:
            raise GbxError("The snapshots differ in their task's state. Take them under one task.")

    def _check_version(self, other: "Snapshot") -> None:
        if other.abi_version != self.abi_version:
            raise GbxError(
                f"The snapshots are of ABI versions {self.abi_version} and {other.abi_version}. "
                "Restore the older into a batch, and take it again."
            )

    def __reduce__(self) -> tuple[type["Snapshot"], tuple[object, ...]]:
        """Another process cannot use this one's device memory."""
        held = self._fields()
        return Snapshot, (self.rom_sha256, self.abi_version, held, self.model, self.description)

    def stores_like(self, model: Store) -> list[Store]:
        """These machines in order, in memory that `model` can copy from."""
        return [self._store_like(model, index) for index in range(len(self._pieces))]

    def _store_like(self, model: Store, index: int) -> Store:
        piece = self._pieces[index]
        for store in (piece, self._converted.get(index)):
            if isinstance(store, Store) and (
                store.engine is model.engine or store.kind == model.kind
            ):
                return store
        slices = (migrate(x, self.abi_version, model.layout) for x in pieces.slices_of(piece))
        converted = pieces.to_store(model, pieces.count_of(piece), slices)
        is_large_on_host = len(self._pieces) > 1 and model.engine.device == "cpu"
        if is_large_on_host and self._is_whole(piece, converted):
            self._pieces[index] = converted  # so that the host does not hold the file twice
        else:
            self._converted[index] = converted
        return converted

    def _is_whole(self, piece: Piece, store: Store) -> bool:
        """Whether the store has just the fields that the piece has, with the same meaning."""
        names = {*store.layout.power_on(0), *(ATTACHED + name for name in store.attached)}
        is_alike = isinstance(piece, dict) and piece.keys() == names
        return is_alike and self.abi_version == store.layout.version


def _chosen_by(key: Any, count: int) -> HostArray:
    """As NumPy has it: an index, a slice, indices or a mask, where negatives count from the end."""
    if isinstance(key, slice):
        try:
            return np.arange(*key.indices(count))
        except (TypeError, ValueError) as error:
            raise GbxError(f"That is no slice of a snapshot: {error}.") from None
    if isinstance(key, tuple):
        raise GbxError("A snapshot has one axis. Give several indices in a list.")
    name = "A snapshot's index"
    given = inputs.on_host(key, name)
    if given.dtype.kind == "b" or given.ndim > 1:
        return inputs.host_indices(given, count, name)
    refuse_flags(given, count, name, may_repeat=True)
    for extreme in (int(given.min()), int(given.max())) if given.size else ():
        if not -count <= extreme < count:
            raise NoSuchRow(f"There is no machine {extreme} in a snapshot of {count:,}.")
    return given.reshape(-1).astype(np.int64) % max(count, 1)
