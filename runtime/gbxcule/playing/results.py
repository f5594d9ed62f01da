"""What a step returns: the live arrays, or copies on the same device that are the caller's."""

import ctypes
import math
import weakref
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.arrays import Array, HostArray, arrays_in, map_arrays
from gbxcule.engines.base import Engine, Launch
from gbxcule.engines.cuda import CudaEngine
from gbxcule.engines.host import HostEngine
from gbxcule.engines.memory import Borrowed
from gbxcule.machines.inputs import EVERY_ONE, OWN_INDEX

Info = dict[str, Any]
Results = tuple[Any, Any, Any, Any, Info]

_THREADS_PER_ROW = 256

Copier = Callable[[], Any]

# From this many bytes of observations on, new memory costs more than keeping track of old.
_LARGE = 64 << 10
_MOST_ROOMS = 4


class Live(NamedTuple):
    """The arrays that kernels write to."""

    observation: Any
    reward: Array
    terminated: Array
    truncated: Array
    info: Info
    buttons: Array
    ended: Array


def described(engine: Engine, array: Array) -> Borrowed:
    """One of an engine's arrays, with NumPy's words for its shape and type."""
    if isinstance(engine, CudaEngine):
        return engine.borrow(array)
    return Borrowed(array, array.shape, array.strides, array.dtype)


def row_size(array: Borrowed) -> int:
    return math.prod(array.shape[1:]) * array.dtype.itemsize


def joined(engine: Engine, parts: Sequence[Array]) -> Array:
    """An array of all their rows."""
    if len(parts) == 1:
        return parts[0]
    own = [described(engine, each) for each in parts]
    whole = engine.zeros((sum(x.shape[0] for x in own), *own[0].shape[1:]), own[0].dtype)
    address = engine.address(whole)
    for each in own:
        bind_copy(engine, each.array, address, each)()
        address += each.shape[0] * row_size(each)
    return whole


def bind_copy(engine: Engine, source: Array | int, target: Array | int, like: Borrowed) -> Launch:
    """Copy what is laid out `like` that into contiguous rows.

    Each end is an array or an address, whose memory the caller keeps alive.
    """
    count, width = like.shape[0], row_size(like)
    if not width:
        return lambda: None
    spacing, rest = divmod(like.strides[0], width) if count > 1 else (1, 0)
    if rest or spacing < 1:
        raise GbxError(f"An array with strides {like.strides} cannot be copied by rows.")
    if engine.device == "cpu" and spacing == 1:
        first, second = (x if isinstance(x, int) else engine.address(x) for x in (target, source))
        return partial(ctypes.memmove, first, second, count * width)
    sources = OWN_INDEX._replace(stride=spacing)
    moves = bindings.Moves(count, sources, count * spacing, OWN_INDEX, count, EVERY_ONE, 0)
    parts = 1 if engine.device == "cpu" else engine.parts(min(width, _THREADS_PER_ROW))
    return bindings.copy_rows(engine, count * parts, source, target, width, moves, parts)


class Handover:
    """`blocks` has, for some of the dicts in `info`, an array whose rows are its values."""

    def __init__(self, engine: Engine, live: Live, blocks: Mapping[str, Array]) -> None:
        self._engine, self._live, self._blocks = engine, live, blocks
        arrays = [array for _, array in arrays_in(live.observation)]
        self._is_large = sum(x.nbytes for x in arrays if isinstance(x, np.ndarray)) > _LARGE
        self._spares: dict[int, _Spares] = {}  # by the id of the live array
        self._finals: list[_Spares] = []
        self._chains: dict[tuple[Launch, ...], Launch] = {}
        self._copy_observation = _of_tree(live.observation, self._of_observation)
        self._columns = [*map(self._of_array, (live.reward, live.terminated, live.truncated))]
        self._info = [(key, self._of_entry(key, each)) for key, each in live.info.items()]

    def observation(self, copy: bool = False) -> Any:
        return self._copy_observation() if copy else _lent(self._live.observation)

    def observing(self, steps: Launch, copy: bool) -> tuple[Launch, Copier]:
        """What to run in place of `steps`, and what then gives the observation.

        A large one is copied within the step: on every core, and while it is in the cache.
        """
        if not (copy and self._is_large):
            return steps, self._copy_observation if copy else self.observation
        rooms = {key: spares.free_room() for key, spares in self._spares.items()}
        links = steps, *(room.fill for room in rooms.values())
        if links not in self._chains:
            if len(self._chains) == _MOST_ROOMS:  # each keeps its rooms' memory
                self._chains.clear()
            self._chains[links] = self._engine.chain(*links)
        live = self._live.observation
        return self._chains[links], lambda: map_arrays(lambda x: rooms[id(x)].lend(), live)

    def report(self, copy: bool) -> tuple[Any, Any, Any, Info]:
        """All that a step returns after its observation."""
        if not copy:
            _, reward, terminated, truncated, info, _, _ = self._live
            return reward, terminated, truncated, {key: _lent(each) for key, each in info.items()}
        reward, terminated, truncated = self._columns
        return reward(), terminated(), truncated(), {key: each() for key, each in self._info}

    def of_reset(self, copy: bool) -> tuple[Any, Info]:
        live, entries = self._live.info, (x for x in self._info if x[0] != "final_obs")
        info = {key: each() if copy else _lent(live[key]) for key, each in entries}
        return self.observation(copy), info

    def note_restarts(self, flags: Array) -> None:
        """These machines' rows of `final_obs` have been written."""
        if self._finals and _has_any(flags):
            for spares in self._finals:
                spares.outdate(flags)

    def _of_array(self, array: Array) -> Copier:
        if isinstance(array, np.ndarray):
            return array.copy
        return partial(self._engine.duplicate, array)

    def _of_observation(self, array: Array) -> Copier:
        if not self._is_large:
            return self._of_array(array)
        spares = self._spares[id(array)] = _Spares(self._engine, array, whole=True)
        return spares.copy

    def _of_final(self, array: Array) -> Copier:
        if not self._is_large:
            return self._of_array(array)
        self._finals.append(_Spares(self._engine, array, whole=False))
        return self._finals[-1].copy

    def _of_entry(self, key: str, entry: Any) -> Copier:
        if key not in self._blocks:
            return _of_tree(entry, self._of_final if key == "final_obs" else self._of_array)
        copy, names = self._of_array(self._blocks[key]), tuple(entry)
        return lambda: dict(zip(names, copy()))  # noqa: B905


def _lent(entry: Any) -> Any:
    """In a dict that the caller may change."""
    return entry.copy() if type(entry) is dict else entry


def _of_tree(tree: Any, of_array: Callable[[Array], Copier]) -> Copier:
    if isinstance(tree, dict):
        copiers = [(name, _of_tree(each, of_array)) for name, each in tree.items()]
        return lambda: {name: copy() for name, copy in copiers}
    return (lambda: None) if tree is None else of_array(tree)


def _has_any(flags: HostArray) -> bool:
    return 1 in flags.tobytes()  # much faster than `any`, on a few


@dataclass
class _Room:
    memory: HostArray
    fill: Launch
    outdated: HostArray  # rows
    borrower: Callable[[], HostArray | None] = lambda: None

    def lend(self) -> HostArray:
        # Over a memoryview, NumPy makes this array the base of its views, so it outlives them all.
        array = np.asarray(self.memory.data)
        self.borrower = weakref.ref(array)
        return array


class _Spares:
    """Memory for copies of an array on the host. A room is used again once nobody can see it.

    Unless each copy is `whole`, a room takes only the rows that were outdated since its last.
    """

    def __init__(self, engine: Engine, live: HostArray, whole: bool) -> None:
        assert isinstance(engine, HostEngine)
        self._engine, self._live, self._whole = engine, live, whole
        self._rooms: deque[_Room] = deque(maxlen=_MOST_ROOMS)

    def copy(self) -> HostArray:
        room = self.free_room()
        if self._whole or _has_any(room.outdated):
            room.fill()
            room.outdated.fill(False)
        return room.lend()

    def outdate(self, flags: HostArray) -> None:
        for room in self._rooms:
            room.outdated |= flags

    def free_room(self) -> _Room:
        for room in self._rooms:
            if room.borrower() is None:
                return room
        engine, live = self._engine, self._live
        memory, outdated = engine.zeros(live.shape, live.dtype), engine.zeros(len(live), np.bool_)
        outdated.fill(True)
        fill = engine.bind_copy(live, memory)
        fill = fill if self._whole else engine.chain(fill, among=outdated)
        self._rooms.append(_Room(memory, fill, outdated))
        return self._rooms[-1]
