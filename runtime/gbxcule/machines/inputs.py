"""Checks what a caller passes, and puts it in the form that kernels take."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.arrays import Array, HostArray, to_numpy
from gbxcule.bindings import Block, Column
from gbxcule.engines.base import Engine, Launch
from gbxcule.engines.cuda import CudaEngine
from gbxcule.engines.memory import Borrowed
from gbxcule.scalars import integer, out_of_range

_LONGEST_LIST = 1 << 24
_DLPACK_CUDA, _DLPACK_CUDA_MANAGED = 2, 13
_LARGEST_IN_KERNELS = (1 << 31) - 1
_FOUND_LATE = " The GPU found this in work that was already queued, whose results are wrong."


def constant(value: int) -> Column:
    return Column(None, 0, 0, 0, value)


def own_column(array: Array, dtype: DTypeLike) -> Column:
    """Of a contiguous array that is on the engine's device."""
    kind = np.dtype(dtype)
    return Column(array, kind.itemsize, kind.itemsize, kind.kind == "i", 0)


EVERY_ONE = constant(1)
OWN_INDEX = Column(None, 0, 1, 0, 0)


class Choice(NamedTuple):
    """Machines `indices[k]`, for each `k` below `length` where `mask[k]`."""

    length: int
    indices: Column
    mask: Column = EVERY_ONE

    @property
    def is_mask(self) -> bool:
        return self.mask.data is not None


def is_on_gpu(values: Any) -> bool:
    if isinstance(values, np.ndarray) or not hasattr(values, "__dlpack_device__"):
        return False
    return values.__dlpack_device__()[0] in (_DLPACK_CUDA, _DLPACK_CUDA_MANAGED)


def on_host(values: Any, name: str) -> HostArray:
    """A scalar or a vector of integers or booleans."""
    array = _any_on_host(values, name)
    _check_type(array.dtype, name)
    return array


def shape_of(values: Any, name: str) -> tuple[int, ...]:
    return tuple(values.shape) if is_on_gpu(values) else _any_on_host(values, name).shape


def _any_on_host(values: Any, name: str) -> HostArray:
    array = values
    if not isinstance(values, np.ndarray):
        try:
            if is_on_gpu(values):
                array = to_numpy(values)
            elif isinstance(values, Sequence) and len(values) > _LONGEST_LIST:
                raise ValueError(f"there are {len(values):,} of them.")
            elif hasattr(values, "__dlpack__") and not hasattr(values, "__array__"):
                array = np.from_dlpack(values)
            else:
                array = np.asarray(values)
        except (ValueError, TypeError, RuntimeError, BufferError, OverflowError) as error:
            raise GbxError(f"{name} must be integers in a flat list or array: {error}") from None
        if array.size == 0:
            array = array.astype(np.int64)
    return np.asarray(array)


def _check_type(dtype: np.dtype[Any], name: str) -> None:
    if dtype.kind not in "iub":
        raise GbxError(f"{name} must be integers of at most 64 bits, not {dtype}. Convert them.")


def _check_range(array: HostArray, name: str, low: int, high: int) -> None:
    if low == 0 and high >= 0xFF and array.dtype == np.uint8:
        return
    # One pass settles the usual case, as no value is greater than all of them ORed together.
    if array.size and not (low == 0 <= int(np.bitwise_or.reduce(array, None)) <= high):
        for extreme in (int(array.min()), int(array.max())):
            if not low <= extreme <= high:
                raise out_of_range(name, extreme, low, high)


def bind_check(
    engine: Engine, block: Block, count: int, name: str, low: int, high: int, mask: Column
) -> Launch:
    """Rings an alarm if a value is out of range."""
    cause = f"{name} is out of range: it must be from {low} to {high}, and entry $index is not."
    alarm = engine.alarms.saying(cause + _FOUND_LATE * (engine.device != "cpu"))
    bounds = max(low, -1), min(high, _LARGEST_IN_KERNELS)
    return bindings.check_range(engine, count, block, mask, *bounds, alarm)


def _check_on_gpu(
    engine: Engine, held: Borrowed, block: Block, name: str, low: int, high: int
) -> Block:
    largest = {np.dtype(np.bool_): 1, np.dtype(np.uint8): 0xFF}.get(held.dtype)
    if largest is None or not low <= 0 <= largest <= high:
        count = math.prod(held.shape) // max(block.length, 1)
        bind_check(engine, block, count, name, low, high, EVERY_ONE)()
    return block


def _checked_column(engine: Engine, held: Borrowed, name: str, low: int, high: int) -> Column:
    return _check_on_gpu(engine, held, Block(_as_column(held), 1, 0), name, low, high).first


def borrow(engine: Engine, values: Any, name: str) -> Borrowed:
    where = f"cuda:{values.__dlpack_device__()[1]}"
    if engine.device not in ("cpu", where):
        raise GbxError(f"{name} is on {where}, but the batch is on {engine.device}. Move it there.")
    if not isinstance(engine, CudaEngine):
        raise GbxError(
            "This array is on a GPU, but the batch is on the CPU. Move it to the host first, "
            'or make the batch with device="cuda".'
        )
    try:
        borrowed = engine.borrow(values)
    except (ValueError, TypeError, RuntimeError, BufferError) as error:
        raise GbxError(f"{name} cannot be taken through DLPack: {error}") from None
    engine.recent_inputs.append(borrowed.array)
    return borrowed


def _borrow(engine: Engine, values: Any, name: str) -> Borrowed:
    borrowed = borrow(engine, values, name)
    _check_type(borrowed.dtype, name)
    return borrowed


def _as_column(borrowed: Borrowed) -> Column:
    stride = borrowed.strides[0] if borrowed.shape else 0
    return Column(borrowed.array, borrowed.dtype.itemsize, stride, borrowed.dtype.kind == "i", 0)


def from_host(engine: Engine, array: HostArray) -> Column:
    if array.ndim == 0:
        return constant(int(array))
    if not (array.dtype.isnative and array.flags.c_contiguous):
        array = np.ascontiguousarray(array, array.dtype.newbyteorder("="))
    return own_column(engine.within_reach(array), array.dtype)


def _check_length(shape: tuple[int, ...], count: int, name: str) -> None:
    if shape not in ((), (count,)):
        raise GbxError(
            f"{name} has shape {list(shape)}. Pass one value, or one for each of {count} machines."
        )


def column(engine: Engine, values: Any, count: int, name: str, low: int, high: int) -> Column:
    """Values on the host are range-checked at once, and those on a GPU by a kernel."""
    if isinstance(values, int):
        return constant(integer(int(values), name, low, high))
    if is_on_gpu(values):
        borrowed = _borrow(engine, values, name)
        _check_length(borrowed.shape, count, name)
        return _checked_column(engine, borrowed, name, low, high)
    array = on_host(values, name)
    _check_length(array.shape, count, name)
    _check_range(array, name, low, high)
    return from_host(engine, array)


def block_of_bytes(engine: Engine, values: Any, count: int, name: str) -> Block:
    """One run of bytes for all machines, or a row for each."""
    values = memoryview(values) if isinstance(values, bytes) else values
    if not (shape := shape_of(values, name)) or shape[:-1] not in ((), (count,)):
        raise GbxError(
            f"{name} has shape {list(shape)}. Pass a list of bytes, or a row of them for each "
            f"of {count} machines."
        )
    return _block(engine, values, name, 0xFF)


def rows_of_flags(engine: Engine, values: Any, count: int, width: int, name: str) -> Block:
    """One row of 0 and 1 for all machines, or one for each."""
    if (shape := shape_of(values, name)) not in ((width,), (1, width), (count, width)):
        raise GbxError(
            f"{name} has shape {list(shape)}. Pass a row of {width} flags for each of {count} "
            "machines."
        )
    # Policies sample their flags as floats.
    if not is_on_gpu(values) and np.isin(array := _any_on_host(values, name), (0, 1)).all():
        values = array.astype(np.uint8)
    return _block(engine, values, name, 1)


def _block(engine: Engine, values: Any, name: str, high: int) -> Block:
    if is_on_gpu(values):
        held = _borrow(engine, values, name)
        return _check_on_gpu(engine, held, _as_block(held), name, 0, high)
    array = on_host(values, name)
    _check_range(array, name, 0, high)
    array = np.array(array, np.uint8, order="C")
    return _as_block(Borrowed(engine.within_reach(array), array.shape, array.strides, array.dtype))


def _as_block(held: Borrowed) -> Block:
    is_shared = held.shape[:-1] in ((), (1,))
    first = _as_column(held)._replace(stride=0 if is_shared else held.strides[0])
    return Block(first, held.shape[-1], held.strides[-1])


def live_column(engine: Engine, array: Array, count: int, name: str, high: int) -> Column:
    """The array itself, so that a bound launch reads what it holds when it runs."""
    live = column(engine, array, count, name, 0, high)
    if live.data is not array and not is_on_gpu(array):
        raise GbxError(f"{name} must be a contiguous array on {engine.device}. Copy it there.")
    return live


def live_mask(engine: Engine, array: Array | None, count: int) -> Column:
    if array is None:
        return EVERY_ONE
    live = live_column(engine, array, count, "mask", 1)
    if live.size != 1 or not live.stride:
        raise GbxError(f"mask must be an array of {count} booleans, one for each machine.")
    return live


def choose(engine: Engine, envs: Any, rows: int, name: str, may_repeat: bool = False) -> Choice:
    """Booleans are a mask, and integers are indices. Only a mask on a GPU stays a mask.

    Where it makes sense that indices `may_repeat`, a 0 or 1 for each machine is taken as indices.
    """
    if envs is None:
        return Choice(rows, OWN_INDEX)
    if not is_on_gpu(envs):
        picked = host_indices(envs, rows, name, may_repeat)
        return Choice(len(picked), from_host(engine, picked))
    borrowed = _borrow(engine, envs, name)
    if _is_mask(borrowed, rows, name):
        return Choice(rows, OWN_INDEX, _as_column(borrowed))
    # Wider integers may be all the indices, as `nonzero` gives them when every flag is set.
    if borrowed.shape == (rows,) and borrowed.dtype.itemsize == 1:
        raise GbxError(_mistaken_for_indices(name))
    if borrowed.shape == (rows,) and rows > 1 and not may_repeat:
        alarm = engine.alarms.saying(_mistaken_for_indices(name) + _FOUND_LATE)
        bindings.check_not_flags(engine, 1, _as_column(borrowed), rows, alarm)()
    indices = _checked_column(engine, borrowed, f"An index in {name}", 0, rows - 1)
    return Choice(math.prod(borrowed.shape), indices)


def host_indices(envs: Any, rows: int, name: str, may_repeat: bool = False) -> HostArray:
    array = on_host(envs, name)
    if _is_mask(array, rows, name):
        return np.flatnonzero(array)
    refuse_flags(array, rows, name, may_repeat)
    _check_range(array, f"An index in {name}", 0, rows - 1)
    return array.reshape(-1)


def mask(engine: Engine, envs: Any, rows: int, name: str) -> Column:
    """The same choice, as one flag for each machine."""
    if envs is None:
        return EVERY_ONE
    if is_on_gpu(envs):
        chosen = choose(engine, envs, rows, name)
        if chosen.indices is OWN_INDEX:
            return chosen.mask
        flags = engine.zeros(rows, np.bool_)
        bindings.mark_rows(engine, chosen.length, chosen.indices, rows, flags)()
        return own_column(flags, np.uint8)
    flags = np.zeros(rows, np.bool_)
    flags[host_indices(envs, rows, name)] = 1
    return from_host(engine, flags)


def _is_mask(given: Borrowed | HostArray, rows: int, name: str) -> bool:
    """Or else it is indices."""
    shape, is_mask = list(given.shape), given.dtype.kind == "b"
    if is_mask and shape != [rows]:
        raise GbxError(f"{name} has shape {shape}. A mask needs {rows} booleans, one each.")
    if len(shape) > 1:
        raise GbxError(f"{name} has shape {shape}. Pass a flat list of indices, or a mask.")
    return is_mask


def _mistaken_for_indices(name: str) -> str:
    return (
        f"{name} looks like a flag for each machine, but integers are taken as indices. "
        "Pass booleans, as in `flags != 0`, or name each machine once."
    )


def refuse_flags(indices: HostArray, rows: int, name: str, may_repeat: bool) -> None:
    """[0] of one machine and [0, 1] of two are indices, unless they are bytes."""
    if indices.shape != (rows,) or not rows:
        return
    if indices.itemsize == 1:
        are_flags = rows <= 2 or len(np.unique(indices)) < rows
    else:
        is_binary = not may_repeat and 0 <= indices.min() <= indices.max() <= 1
        are_flags = is_binary and (len(np.unique(indices)) < rows or indices.max() == rows)
    if are_flags:
        raise GbxError(_mistaken_for_indices(name))
