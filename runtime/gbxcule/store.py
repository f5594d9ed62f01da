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
from gbxcule.layout import SCREEN_SHAPE, States
from gbxcule.pictures import pack_screens, unpack_pictures

ATTACHED = "attached/"
_THREADS_PER_COPY = 64
_GROUP = 32  # machines whose heads are interleaved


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
        self._rows = count + -count % _GROUP if self.interleaved else count
        self.memory = engine.zeros((self._rows, self.size), np.uint8)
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

    def _geometry(self, name: str) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
        """A field's offset, shape and strides. An interleaved head has an axis for its groups."""
        field, head = self.layout.fields[name], self.layout.head_size
        shape, item = field.shape(self.cart_ram_size), field.dtype.itemsize
        if not self.interleaved:
            return field.offset, (self.count, *shape), (self.size, item)[: 1 + len(shape)]
        if field.offset >= head:
            start = self._rows * head + (field.offset - head) * self.count
            return start, (self.count, *shape), (1, self.count)
        strides = (_GROUP * head, item, _GROUP * item)[: 2 + len(shape)]
        return field.offset * _GROUP, (self._rows // _GROUP, _GROUP, *shape), strides

    def view(self, region: str) -> Array:
        """A memory region of every machine, with no copy."""
        return self.engine.view(self.memory, *self._geometry(region))

    def _host_view(self, memory: HostArray, name: str) -> HostArray:
        offset, shape, strides = self._geometry(name)
        return np.ndarray(shape, self.layout.fields[name].dtype, memory, offset, strides)

    def _get(self, memory: HostArray, name: str) -> HostArray:
        shape = self.layout.fields[name].shape(self.cart_ram_size)
        return self._host_view(memory, name).reshape(-1, *shape)[: self.count].copy()

    def _put(self, memory: HostArray, name: str, values: HostArray) -> None:
        place, shape = self._host_view(memory, name), self.layout.fields[name].shape(self.cart_ram_size)
        padded = np.zeros(place.shape, place.dtype)
        padded.reshape(-1, *shape)[: self.count] = values
        place[...] = padded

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
        states = {name: self._get(memory, name) for name in stored}
        if names is None:
            states["screen"] = unpack_pictures(self._get(memory, "picture"))
            for name, extra in self.attached.items():
                states[ATTACHED + name] = to_numpy(extra.array).copy()
        return states

    def upload(self, states: States) -> None:
        """Absent fields take their power-on values. A bad value changes nothing."""
        memory = np.zeros((self._rows, self.size), np.uint8)
        for name, initial in self.layout.power_on(self.cart_ram_size).items():
            values = states.get(name, initial)
            if name == "screen":
                if name in states:
                    _check(name, values, (self.count, *SCREEN_SHAPE), 0, 3)
                    self._put(memory, "picture", pack_screens(values))
                continue
            field = self.layout.fields[name]
            if name in states:
                _check(name, values, (self.count, *initial.shape), field.low, field.high)
            self._put(memory, name, values)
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
