"""Chosen rows of machines that are held in pieces, for indexing, joining and updating snapshots."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.abi.layout import States
from gbxcule.arrays import HostArray
from gbxcule.engines.base import Launch
from gbxcule.machines import inputs, transfer
from gbxcule.machines.flags import refuse_flags
from gbxcule.machines.store import ATTACHED, Moves, Store
from gbxcule.machines.transfer import Machines


class NoSuchRow(GbxError, IndexError):
    """An IndexError too, as a sequence's is."""


def chosen_by(key: Any, count: int) -> HostArray:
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


def by_piece(
    pieces: Sequence[Machines], rows: HostArray
) -> Iterator[tuple[int, HostArray, HostArray]]:
    """For each piece that has any of the rows: where they are in `rows`, and where in the piece."""
    first = 0
    for index, piece in enumerate(pieces):
        end = first + transfer.count_of(piece)
        places = np.flatnonzero((first <= rows) & (rows < end))
        if places.size:
            yield index, places, rows[places] - first
        first = end


def bind_moves(
    sources: Sequence[Store], source_rows: HostArray, target: Store, target_rows: HostArray
) -> list[Launch]:
    engine = target.engine
    launches: list[Launch] = []
    for index, places, own in by_piece(sources, source_rows):
        source = sources[index]
        picks, targets = (inputs.from_host(engine, x) for x in (own, target_rows[places]))
        moves = Moves(len(own), picks, source.count, targets, target.count)
        launches.append(partial(_run, target.bind_copy(source, moves, attached=True), source))
    return launches


def _run(launches: list[Launch], _kept_alive: Store) -> None:
    for launch in launches:
        launch()


def gathered(sources: Sequence[Store], rows: HostArray) -> Store:
    copy = sources[0].alike(len(rows), attached=True)
    for launch in bind_moves(sources, rows, copy, np.arange(len(rows))):
        launch()
    return copy


def gathered_on_host(pieces: Sequence[Machines], rows: HostArray) -> States:
    shares = list(by_piece(pieces, rows)) or [(0, rows, rows)]
    slices = (part for index, _, own in shares for part in transfer.slices_of(pieces[index], own))
    states = transfer.to_host(len(rows), slices)
    order = np.argsort(np.concatenate([places for _, places, _ in shares]))
    for values in states.values() if len(shares) > 1 else ():
        values[...] = values[order]
    return states


def check_alike(first: Machines, other: Machines) -> None:
    """Or a row would keep part of the machine that was there before, such as its task's state."""
    ours, theirs = _forms(first), _forms(other)
    differing = [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
    if differing:
        name = differing[0]
        one, another = (forms.get(name, "absent") for forms in (ours, theirs))
        raise GbxError(
            f"The snapshots differ in {name.removeprefix(ATTACHED)!r:.60}, which is {one} in one "
            f"and {another} in another. Take them under one task, with the same attached arrays."
        )


def _forms(machines: Machines) -> dict[str, str]:
    """Stores that can be copied between differ in nothing but what is attached."""
    if isinstance(machines, Store):
        return {name: f"{x.dtype}{list(x.shape)}" for name, x in machines.attached.items()}
    return {name: f"{x.dtype}{list(x.shape[1:])}" for name, x in machines.items()}
