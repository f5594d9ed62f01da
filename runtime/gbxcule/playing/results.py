"""What a step returns, as a tree of arrays, and copies of those that stay on the device."""

import ctypes
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.arrays import Array
from gbxcule.engines.base import Engine, Launch
from gbxcule.engines.memory import Borrowed
from gbxcule.machines.inputs import EVERY_ONE, OWN_INDEX

Info = dict[str, Any]
Results = tuple[Any, Any, Any, Any, Info]
Path = tuple[int | str, ...]

_THREADS_PER_ROW = 256


class Live(NamedTuple):
    """The arrays that kernels write to."""

    observation: Any
    reward: Array
    terminated: Array
    truncated: Array
    info: Info
    buttons: Array
    ended: Array


def map_arrays(change: Callable[[Array], Any], tree: Any) -> Any:
    if isinstance(tree, dict):
        return {name: map_arrays(change, each) for name, each in tree.items()}
    if isinstance(tree, tuple):
        return tuple(map_arrays(change, each) for each in tree)
    return None if tree is None else change(tree)


def arrays_in(tree: Any, path: Path = ()) -> Iterator[tuple[Path, Array]]:
    if isinstance(tree, dict | tuple):
        for key, each in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from arrays_in(each, (*path, key))
    elif tree is not None:
        yield path, tree


def described(engine: Engine, array: Array) -> Borrowed:
    """One of an engine's arrays, with NumPy's words for its shape and type."""
    if isinstance(array, np.ndarray):
        return Borrowed(array, array.shape, array.strides, array.dtype)
    return engine.borrow(array)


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
