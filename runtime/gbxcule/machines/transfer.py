"""Moves machines between a store and host arrays in slices, so that nothing is held twice."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbx_common.reading import MIB
from gbxcule.abi.layout import States
from gbxcule.arrays import HostArray, to_numpy
from gbxcule.machines import inputs
from gbxcule.machines.inputs import OWN_INDEX
from gbxcule.machines.store import ATTACHED, Moves, Store
from gbxcule.system.host import host_room

# Converting a slice takes several times its size.
_SMALLEST_SLICE, _MOST_SLICES = 2 * MIB, 64

Machines = Store | States


def count_of(machines: Machines) -> int:
    if isinstance(machines, Store):
        return machines.count
    return max((len(each) for each in machines.values() if each.ndim), default=1)


def slices_of(machines: Machines, chosen: HostArray | None = None) -> Iterator[States]:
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
            yield {name: _rows(name, values, held)[rows] for name, values in machines.items()}


def to_host(count: int, slices: Iterable[States]) -> States:
    states: States = {}
    first = 0
    for part in slices:
        if not states:
            size = count * sum(math.prod(x.shape[1:]) * x.itemsize for x in part.values())
            with host_room(size, f"{count:,} machines"):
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
        moves = Moves(length, OWN_INDEX, length, OWN_INDEX._replace(start=first), store.count)
        for launch in store.bind_copy(staged, moves, attached=True):
            launch()
        model.engine.synchronize()  # before `staged` is let go
        first += length
    return store


def holding(model: Store, states: Any) -> Store:
    """A store of the machines that a caller's fields describe."""
    try:
        arrays = {name: to_numpy(values, copy=False) for name, values in states.items()}
    except (AttributeError, ValueError, TypeError):
        raise GbxError("states must be a dict of arrays, as get_states returns.") from None
    known = model.layout.power_on(0)
    for name in arrays:
        if name not in known and not (isinstance(name, str) and name.startswith(ATTACHED)):
            raise GbxError(f"There is no field {name!r} to set. docs/abi.md lists them.")
    return to_store(model, count_of(arrays), slices_of(arrays))


def _rows(name: str, values: HostArray, count: int) -> HostArray:
    if values.shape[:1] != (count,):
        raise GbxError(f"'{name}' must have a row for each of {count} machines.")
    return values
