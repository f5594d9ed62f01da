"""The memory of some machines on a device: a batch's own, or a snapshot's."""

import math
from collections.abc import Collection, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.abi import ATTACHED, States
from gbxcule.arrays import Array, HostArray, to_numpy
from gbxcule.bindings import Column, Machines, Moves
from gbxcule.engines.base import Engine, Launch, keeping
from gbxcule.files.snapshot_file import DESCRIPTION
from gbxcule.machines.inputs import EVERY_ONE, OWN_INDEX
from gbxcule.scalars import integer

_THREADS_PER_COPY = 64
_THREADS_PER_SCREEN = 32  # a multiple of the four that share a line
_MOST_ROW_AXES = 4  # as a stack of RGB pictures has. On a GPU, Warp refuses the fourth.
_LARGEST_ROW = 1 << 30
_GROUP = 32  # machines whose heads are interleaved


@dataclass(frozen=True)
class Attached:
    array: Array
    shape: tuple[int, ...]  # of one machine's row
    dtype: np.dtype[Any]

    @property
    def width(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


class Store:
    def __init__(self, engine: Engine, count: int, cart_ram_size: int, shared: Array) -> None:
        self.engine, self.count, self.cart_ram_size = engine, count, cart_ram_size
        self.layout, self.shared = engine.build.layout, shared
        self.size = self.layout.fixed_size + cart_ram_size
        self.interleaved = engine.options.layout == "interleaved"
        self._rows = max(count, 1) + (-max(count, 1) % _GROUP if self.interleaved else 0)
        self.memory = engine.zeros((self._rows, self.size), np.uint8)
        self.attached: dict[str, Attached] = {}
        # This store keeps both addresses alive.
        self.machines = Machines(
            engine.address(self.memory), engine.address(shared), count, self.size
        )

    def alike(self, count: int, attached: bool = False) -> "Store":
        store = Store(self.engine, count, self.cart_ram_size, self.shared)
        for name, extra in self.attached.items() if attached else ():
            store.attach(name, extra.shape, extra.dtype)
        return store

    @property
    def row_size(self) -> int:
        """The bytes of one machine, with its attached rows."""
        return self.size + sum(extra.width for extra in self.attached.values())

    @cached_property
    def kind(self) -> Hashable:
        """Stores of one kind can be copied between directly."""
        fields = tuple((name, field.offset) for name, field in self.layout.fields.items())
        library = self.engine.target if self.engine.device != "cpu" else None
        return library, self.engine.device, self.interleaved, self.size, fields, self.layout.version

    def attach(self, name: str, shape: int | tuple[int, ...], dtype: DTypeLike) -> Array:
        is_free = isinstance(name, str) and name not in self.attached
        if not is_free or (ATTACHED + name).startswith(DESCRIPTION):
            raise GbxError(f"{name!r} is not a free name for an attached array. Choose another.")
        row, kind = _row_type(name, shape, dtype)
        self.attached[name] = Attached(self.engine.zeros((self.count, *row), kind), row, kind)
        return self.attached[name].array

    def view(self, region: str) -> Array:
        """A memory region of every machine, with no copy."""
        field, head = self.layout.fields[region], self.layout.head_size
        shape = (self.count, *field.shape(self.cart_ram_size))
        if not self.interleaved:
            return self.engine.view(self.memory, field.offset, shape, (self.size, 1))
        start = self._rows * head + (field.offset - head) * self.count
        return self.engine.view(self.memory, start, shape, (1, self.count))

    def _parts(self, memory: HostArray) -> tuple[HostArray, HostArray]:
        """Interleaved memory as heads [group, machine, word, 8] and regions [machine, byte]."""
        head, flat = self.layout.head_size, memory.reshape(-1)
        heads = flat[: self._rows * head].reshape(-1, head // 8, _GROUP, 8).swapaxes(1, 2)
        regions = flat[self._rows * head :][: (self.size - head) * self.count]
        return heads, regions.reshape(self.size - head, self.count).T

    def _in_rows(self, memory: HostArray) -> HostArray:
        """This store's memory on the host, with each machine in one piece."""
        if not self.interleaved:
            return memory[: self.count]
        heads, regions = self._parts(memory)
        return np.hstack([heads.reshape(self._rows, -1)[: self.count], regions])

    def _from_rows(self, rows: HostArray) -> HostArray:
        if not self.interleaved:
            return rows
        memory = np.zeros_like(rows)
        heads, regions = self._parts(memory)
        heads[...] = rows[:, : self.layout.head_size].reshape(heads.shape)
        regions[...] = rows[: self.count, self.layout.head_size :]
        return memory

    def _field(self, rows: HostArray, name: str) -> HostArray:
        field = self.layout.fields[name]
        shape = field.shape(self.cart_ram_size)
        part = rows[: self.count, field.offset :][:, : math.prod(shape) * field.dtype.itemsize]
        return part.view(field.dtype).reshape(self.count, *shape)

    def moves_from(
        self, source_rows: int, sources: Column = OWN_INDEX, mask: Column = EVERY_ONE
    ) -> Moves:
        """A move to each of these machines: `i` takes row `sources[i]`, if `mask[i]`."""
        return Moves(self.count, sources, source_rows, OWN_INDEX, self.count, mask, 0)

    def bind_copy(
        self, source: "Store", moves: Moves, attached: bool, left_out: Collection[str] = ()
    ) -> list[Launch]:
        parts = self.engine.parts(_THREADS_PER_COPY) if self.engine.device != "cpu" else 1
        engine, threads = self.engine, moves.length * parts
        copy = bindings.copy_machines(engine, threads, source.machines, self.machines, moves, parts)
        launches = [keeping(copy, source)]
        in_both = (self.attached.keys() & source.attached.keys()).difference(left_out)
        for name in sorted(in_both) if attached else ():
            old, new = source.attached[name], self.attached[name]
            if (old.shape, old.dtype) != (new.shape, new.dtype):
                raise GbxError(
                    f"The snapshot's '{name}' is {old.dtype}{list(old.shape)}, but this batch's is "
                    f"{new.dtype}{list(new.shape)}. Use the same task, or pass attached=False."
                )
            if new.width:
                arguments = old.array, new.array, new.width, moves, parts
                launches.append(bindings.copy_rows(engine, threads, *arguments))
        return launches

    def copy_from(self, source: "Store", moves: Moves) -> None:
        for launch in self.bind_copy(source, moves, attached=True):
            launch()

    def new_screens(self) -> Array:
        return self.engine.zeros((self.count, *self.layout.screen_shape), np.uint8)

    def bind_show(self, moves: Moves, screens: Array) -> Launch:
        """Refresh the screens of the machines that these moves end at."""
        parts = self.engine.parts(_THREADS_PER_SCREEN)
        arguments = self.machines, moves, parts, screens
        return bindings.show_pictures(self.engine, moves.length * parts, *arguments)

    def download(self, names: list[str] | None = None) -> States:
        """These fields, or else everything that a snapshot file holds."""
        rows = np.ascontiguousarray(self._in_rows(to_numpy(self.memory, copy=False)))
        stored = names or [name for name, field in self.layout.fields.items() if not field.scratch]
        states = {name: self._field(rows, name).copy() for name in stored}
        if names is None:
            screens = self.new_screens()
            self.bind_show(self.moves_from(self.count), screens)()
            states["screen"] = to_numpy(screens, copy=False)
            for name, extra in self.attached.items():
                states[ATTACHED + name] = to_numpy(extra.array)
        return states

    def upload(self, states: States) -> None:
        """Absent fields take their power-on values. A bad value changes nothing."""
        rows = np.zeros((self._rows, self.size), np.uint8)
        for name, initial in self.layout.power_on(self.cart_ram_size).items():
            values = states.get(name, initial)
            if name == "screen":
                if name in states:
                    _check(name, values, (self.count, *initial.shape), 0, self.layout.screen_max)
                continue
            field = self.layout.fields[name]
            if name in states:
                _check(name, values, (self.count, *initial.shape), field.low, field.high)
            self._field(rows, name)[...] = values
        self.engine.copy_in(self.memory, self._from_rows(rows))
        if "screen" in states:
            screens = self.engine.upload(np.ascontiguousarray(states["screen"], np.uint8))
            bindings.take_screens(self.engine, self.count, self.machines, screens)()
            self.engine.synchronize()  # before `screens` is freed
        bindings.rebuild_scratch(self.engine, self.count, self.machines)()
        for key, values in states.items():
            if key.startswith(ATTACHED):
                check_rows(key, values, self.count)
                array = self.attach(key.removeprefix(ATTACHED), values.shape[1:], values.dtype)
                self.engine.copy_in(array, values)

    def gather(self, length: int, indices: Column, attached: bool) -> "Store":
        """A copy of some of these machines."""
        copy = self.alike(length, attached)
        copy.copy_from(self, copy.moves_from(self.count, indices))
        return copy


def _row_type(name: str, shape: Any, dtype: DTypeLike) -> tuple[tuple[int, ...], np.dtype[Any]]:
    sizes = shape if isinstance(shape, tuple | list) else [shape]
    row = tuple(integer(size, f"A size of '{name}'", 0, _LARGEST_ROW) for size in sizes)
    try:
        kind = np.dtype(dtype).newbyteorder("=")
    except (TypeError, ValueError):
        raise GbxError(f"{dtype!r} is not a NumPy type. Use one such as np.int32.") from None
    if kind.kind not in "biuf" or kind.itemsize > 8:
        raise GbxError(f"'{name}' cannot hold {kind}. Use booleans, integers or floats.")
    if len(row) > _MOST_ROW_AXES or math.prod(row) * kind.itemsize > _LARGEST_ROW:
        raise GbxError(f"A row of '{name}' may have {_MOST_ROW_AXES} axes and 1 GiB. Use less.")
    return row, kind


def check_rows(name: str, values: HostArray, count: int) -> HostArray:
    if values.shape[:1] != (count,):
        raise GbxError(f"'{name}' must have a row for each of {count} machines.")
    return values


def _check(name: str, values: HostArray, shape: tuple[int, ...], low: int, high: int) -> None:
    remedy = "The state is damaged, or is not for this cartridge."
    if values.shape != shape or values.dtype.kind not in "iub":
        found = f"{values.dtype}{list(values.shape)}"
        raise GbxError(f"'{name}' must be integers of shape {list(shape)}, not {found}. {remedy}")
    if values.size and not low <= int(values.min()) <= int(values.max()) <= high:
        raise GbxError(f"'{name}' must be from {low} to {high}. {remedy}")


class Screens:
    """A batch's, which kernels unpack from its machines' pictures."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.array = store.new_screens()
        # Until someone may be looking, restores leave the array alone, and a task that pools frames
        # leaves its mixtures there. A GPU's steps may be in a graph by then, which cannot change.
        self.is_lent = store.engine.device != "cpu"
        self.may_be_stale = False
        # A task that observes no pixels draws none, unless a user holds the array.
        self.is_held = False
        self.are_undrawn = False

    def lend(self) -> Array:
        """The array, which from now on holds the last drawn frames after every step."""
        array = self.current()
        self.is_held = True
        return array

    def current(self) -> Array:
        if self.are_undrawn:
            raise GbxError(
                "The screens are from before the last step, since this task observes no pixels. "
                "Make the environment with render=True."
            )
        self.is_lent = True
        if self.may_be_stale:
            self.bind_show_among(EVERY_ONE)()
            self.may_be_stale = False
        return self.array

    def bind_show(self, moves: Moves) -> Launch:
        return self._store.bind_show(moves, self.array)

    def bind_show_among(self, mask: Column) -> Launch:
        return self.bind_show(self._store.moves_from(self._store.count, mask=mask))
