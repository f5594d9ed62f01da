"""The memory of some machines on a device: a batch's own, or a snapshot's."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array, HostArray, to_numpy
from gbxcule.engines.base import Engine
from gbxcule.inputs import EVERY_ONE, OWN_INDEX, Column
from gbxcule.layout import SCREEN_SHAPE, Field, States
from gbxcule.pictures import pack_screens, unpack_pictures

ATTACHED = "attached/"
_THREADS_PER_COPY = 64


class Moves(NamedTuple):
    """Move `k` copies row `sources[k]` over row `targets[k]`, if `mask[k]`."""

    length: int
    sources: Column
    source_rows: int
    targets: Column
    target_rows: int
    mask: Column = EVERY_ONE


@dataclass(frozen=True)
class Attached:
    array: Array
    shape: tuple[int, ...]  # of one machine's row
    dtype: np.dtype[Any]


class Store:
    def __init__(self, engine: Engine, count: int, cart_ram_size: int, shared: Array) -> None:
        self.engine, self.count, self.cart_ram_size = engine, count, cart_ram_size
        self.layout, self.shared = engine.build.layout, shared
        self.size = self.layout.fixed_size + cart_ram_size
        self.interleaved = engine.options.layout == "interleaved"
        self.memory = engine.zeros((count, self.size), np.uint8)
        self.attached: dict[str, Attached] = {}
        # The `Machines` argument of a kernel. This store keeps both addresses alive.
        self.machines = (engine.address(self.memory), engine.address(shared), count, self.size)

    def alike(self, count: int) -> "Store":
        return Store(self.engine, count, self.cart_ram_size, self.shared)

    @property
    def kind(self) -> Hashable:
        """Stores of one kind can be copied between directly."""
        fields = tuple((name, field.offset) for name, field in self.layout.fields.items())
        library = self.engine.target if self.engine.device != "cpu" else None
        return library, self.engine.device, self.interleaved, self.size, fields

    def attach(self, name: str, shape: tuple[int, ...], dtype: np.dtype[Any]) -> Array:
        self.attached[name] = Attached(self.engine.zeros((self.count, *shape), dtype), shape, dtype)
        return self.attached[name].array

    def _geometry(self, field: Field) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
        shape, item = (self.count, *field.shape(self.cart_ram_size)), field.dtype.itemsize
        if self.interleaved:
            return field.offset * self.count, shape, (item, item * self.count)[: len(shape)]
        return field.offset, shape, (self.size, item)[: len(shape)]

    def view(self, name: str) -> Array:
        """A field of bytes, for every machine, with no copy."""
        return self.engine.view(self.memory, *self._geometry(self.layout.fields[name]))

    def _host_view(self, memory: HostArray, name: str) -> HostArray:
        field = self.layout.fields[name]
        offset, shape, strides = self._geometry(field)
        return np.ndarray(shape, field.dtype, memory, offset, strides)

    def copy_from(self, source: "Store", moves: Moves, attached: bool) -> None:
        parts = _THREADS_PER_COPY if self.engine.device != "cpu" else 1
        threads, launch = moves.length * parts, self.engine.launch
        launch("access.copy_machines", threads, source.machines, self.machines, moves, parts)
        for name in self.attached.keys() & source.attached.keys() if attached else ():
            old, new = source.attached[name], self.attached[name]
            width = math.prod(new.shape) * new.dtype.itemsize
            launch("access.copy_rows", threads, old.array, new.array, width, moves, parts)

    def check_attached(self, source: "Store") -> None:
        for name in self.attached.keys() & source.attached.keys():
            old, new = source.attached[name], self.attached[name]
            if (old.shape, old.dtype) != (new.shape, new.dtype):
                raise GbxError(
                    f"The snapshot's '{name}' is {old.dtype}{list(old.shape)}, but this batch's is "
                    f"{new.dtype}{list(new.shape)}. Use the same task, or pass attached=False."
                )

    def download(self, names: list[str] | None = None) -> States:
        """These fields, or else everything that a snapshot file holds."""
        memory = to_numpy(self.memory)
        stored = names or [name for name, field in self.layout.fields.items() if not field.scratch]
        states = {name: self._host_view(memory, name).copy() for name in stored}
        if names is None:
            states["screen"] = unpack_pictures(self._host_view(memory, "picture"))
            for name, extra in self.attached.items():
                states[ATTACHED + name] = to_numpy(extra.array).copy()
        return states

    def upload(self, states: States) -> None:
        """Absent fields take their power-on values. A bad value changes nothing."""
        memory = np.zeros((self.count, self.size), np.uint8)
        for name, initial in self.layout.power_on(self.cart_ram_size).items():
            values = states.get(name, initial)
            if name == "screen":
                if name in states:
                    _check(name, values, (self.count, *SCREEN_SHAPE), 0, 3)
                    self._host_view(memory, "picture")[...] = pack_screens(values)
                continue
            field, place = self.layout.fields[name], self._host_view(memory, name)
            if name in states:
                _check(name, values, place.shape, field.low, field.high)
            place[...] = values
        self.engine.copy_in(self.memory, memory)
        self.engine.launch("access.rebuild_scratch", self.count, self.machines)
        for key, values in states.items():
            if key.startswith(ATTACHED):
                array = self.attach(key.removeprefix(ATTACHED), values.shape[1:], values.dtype)
                self.engine.copy_in(array, values)

    def gather(self, length: int, indices: Column, attached: bool) -> "Store":
        """A copy of some of these machines."""
        copy = self.alike(length)
        for name, extra in self.attached.items() if attached else ():
            copy.attach(name, extra.shape, extra.dtype)
        copy.copy_from(self, Moves(length, indices, self.count, OWN_INDEX, length), attached)
        return copy


def _check(name: str, values: HostArray, shape: tuple[int, ...], low: int, high: int) -> None:
    remedy = "The state is damaged, or is not for this cartridge."
    if values.shape != shape or values.dtype.kind not in "iub":
        found = f"{values.dtype}{list(values.shape)}"
        raise GbxError(f"'{name}' must be integers of shape {list(shape)}, not {found}. {remedy}")
    if values.size and not low <= int(values.min()) <= int(values.max()) <= high:
        raise GbxError(f"'{name}' must be from {low} to {high}. {remedy}")
