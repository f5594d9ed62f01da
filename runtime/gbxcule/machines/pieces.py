"""Machines that are set aside in pieces, each on a device or on the host.

They go from one to the other in slices, so that nothing is held twice.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from gbx_common.errors import GbxError
from gbx_common.reading import MIB
from gbxcule.abi import ATTACHED, States
from gbxcule.arrays import HostArray
from gbxcule.bindings import Moves
from gbxcule.engines.base import Launch
from gbxcule.machines import inputs
from gbxcule.machines.inputs import EVERY_ONE, OWN_INDEX
from gbxcule.machines.store import Store, check_rows
from gbxcule.system.host import HostRoom

# Converting a slice takes several times its size.
_SMALLEST_SLICE, _MOST_SLICES = 2 * MIB, 64

Piece = Store | States


def count_of(machines: Piece) -> int:
    if isinstance(machines, Store):
        return machines.count
    return max((len(each) for each in machines.values() if each.ndim), default=1)


def slices_of(machines: Piece, chosen: HostArray | None = None) -> Iterator[States]:
    """All of them in order, or the `chosen` ones. There is always a first slice."""
    count = count_of(machines) if chosen is None else len(chosen)
    if isinstance(machines, Store):
        row_size = machines.row_size
    else:
        row_size = sum(math.prod(each.shape[1:]) * each.itemsize for each in machines.values())
    length = max(_SMALLEST_SLICE // max(row_size, 1), count // _MOST_SLICES, 1)
    if count <= length and chosen is None:
        yield machines.download() if isinstance(machines, Store) else machines
        return
    for first in range(0, max(count, 1), length):
        part = slice(first, min(first + length, count))
        rows = np.arange(part.start, part.stop) if chosen is None else chosen[part]
        if isinstance(machines, Store):
            indices = inputs.from_host(machines.engine, rows)
            yield machines.gather(len(rows), indices, attached=True).download()
        else:
            held = count_of(machines)
            yield {name: check_rows(name, values, held)[rows] for name, values in machines.items()}


def to_host(count: int, slices: Iterable[States]) -> States:
    states: States = {}
    first = 0
    for part in slices:
        if not states:
            size = count * sum(math.prod(x.shape[1:]) * x.itemsize for x in part.values())
            with HostRoom(size, f"{count:,} machines"):
                states = {n: np.empty((count, *x.shape[1:]), x.dtype) for n, x in part.items()}
        for name, values in part.items():
            states[name][first : first + len(values)] = values
        first += count_of(part)
    return states


def to_store(model: Store, count: int, slices: Iterable[States]) -> Store:
    """A store like `model`. Absent fields take their power-on values."""
    store, first = model.alike(count), 0
    for part in slices:
        length = count_of(part)
        if length == count:
            store.upload(part)
            break
        staged = model.alike(length)
        staged.upload(part)
        for name, extra in staged.attached.items() if first == 0 else ():
            store.attach(name, extra.shape, extra.dtype)
        targets = OWN_INDEX._replace(start=first)
        store.copy_from(staged, Moves(length, OWN_INDEX, length, targets, count, EVERY_ONE, 0))
        model.engine.synchronize()  # before `staged` is let go
        first += length
    return store


def by_piece(
    pieces: Sequence[Piece], rows: HostArray
) -> Iterator[tuple[int, HostArray, HostArray]]:
    """For each piece that has any of the rows: where they are in `rows`, and where in the piece."""
    first = 0
    for index, piece in enumerate(pieces):
        end = first + count_of(piece)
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
        moves = Moves(len(own), picks, source.count, targets, target.count, EVERY_ONE, 0)
        launches += target.bind_copy(source, moves, attached=True)
    return launches


def gathered(sources: Sequence[Store], rows: HostArray) -> Store:
    copy = sources[0].alike(len(rows), attached=True)
    for launch in bind_moves(sources, rows, copy, np.arange(len(rows))):
        launch()
    return copy


def gathered_on_host(pieces: Sequence[Piece], rows: HostArray) -> States:
    shares = list(by_piece(pieces, rows)) or [(0, rows, rows)]
    slices = (part for index, _, own in shares for part in slices_of(pieces[index], own))
    states = to_host(len(rows), slices)
    order = np.argsort(np.concatenate([places for _, places, _ in shares]))
    for values in states.values() if len(shares) > 1 else ():
        values[...] = values[order]
    return states


def check_alike(first: Piece, other: Piece) -> None:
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


def _forms(machines: Piece) -> dict[str, str]:
    """Stores that can be copied between differ in nothing but what is attached."""
    if isinstance(machines, Store):
        return {name: f"{x.dtype}{list(x.shape)}" for name, x in machines.attached.items()}
    return {name: f"{x.dtype}{list(x.shape[1:])}" for name, x in machines.items()}
