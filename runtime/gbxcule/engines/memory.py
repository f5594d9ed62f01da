"""An engine's arrays."""

import math
from abc import ABC, abstractmethod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from gbx_common.errors import GbxError, NoRoom
from gbxcule.arrays import Array, HostArray


class Borrowed(NamedTuple):
    """Someone's array, where a kernel can read it."""

    array: Array
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: np.dtype[Any]


class Memory(ABC):
    @abstractmethod
    def zeros(self, shape: int | tuple[int, ...], dtype: DTypeLike) -> Array: ...

    @abstractmethod
    def upload(self, values: HostArray) -> Array:
        """A copy on the device."""

    @abstractmethod
    def copy_in(self, array: Array, values: HostArray) -> None: ...

    @abstractmethod
    def view(
        self, array: Array, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]
    ) -> Array:
        """Bytes of an array, with no copy."""

    @abstractmethod
    def address(self, array: Array) -> int: ...

    @abstractmethod
    def free_memory(self) -> int: ...

    @abstractmethod
    def clear(self, array: Array) -> None:
        """Fill it with zeros, with no copy from the host."""

    @abstractmethod
    def duplicate(self, array: Array) -> Array:
        """A new array with its present values, with no visit to the host."""

    def within_reach(self, values: HostArray) -> Array:
        """These values where a kernel can read them: a copy, unless they are there already."""
        return self.upload(values)


def as_shape(shape: int | tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(int, shape)) if isinstance(shape, tuple) else (int(shape),)


def out_of_memory(device: str, shape: int | tuple[int, ...], dtype: DTypeLike) -> GbxError:
    size = math.prod(as_shape(shape)) * np.dtype(dtype).itemsize
    return NoRoom(
        f"There is no room for {size / 2**20:,.0f} MiB more on {device}. "
        "Use fewer machines, or let go of snapshots."
    )
