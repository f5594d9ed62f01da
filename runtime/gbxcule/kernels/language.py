"""The types and functions that a kernel may use. The compiler gives them their meaning."""

import math
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import numpy as np

from gbx_common.errors import GbxError

__all__ = [
    "Bytes",
    "Doubles",
    "FloatTable",
    "Floats",
    "Ints",
    "Longs",
    "Machine",
    "Screen",
    "Table",
    "Words",
    "address",
    "count_bits",
    "floor",
    "lowest_bit",
    "peek",
    "poke",
    "sqrt",
    "u64",
]

Element = TypeVar("Element", int, float)
ReadElement = TypeVar("ReadElement", int, float, covariant=True)

if TYPE_CHECKING:
    u64 = int
else:

    class u64(int):
        """Unsigned, of 64 bits. An `int` is signed, of 32."""


class Machine(Protocol):
    """One machine, with the stored fields of docs/abi.md, such as `m.wram[i]` and `m.hl`."""

    def __getattr__(self, name: str) -> Any: ...
    def __setattr__(self, name: str, value: int) -> None: ...


class _Constants(Protocol[ReadElement]):
    def __getitem__(self, index: int, /) -> ReadElement: ...
    def __len__(self) -> int: ...


class _Row(_Constants[Element], Protocol[Element]):
    """A machine's row of an array, flat. An index outside it is an error."""

    def __setitem__(self, index: int, value: Element, /) -> None: ...


class Bytes(_Row[int], Protocol):
    """uint8, read as int"""


class Ints(_Row[int], Protocol):
    """int32"""


class Longs(_Row[int], Protocol):
    """int64, read as u64"""


class Words(_Row[int], Protocol):
    """uint64, read as u64"""


class Floats(_Row[float], Protocol):
    """float32, read as float"""


class Doubles(_Row[float], Protocol):
    """float64"""


class Screen(_Constants[int], Protocol):
    """The shades of the machine's last drawn frame, line by line."""


class Table(_Constants[int], Protocol):
    """A constant list of integers or symbols, where a kernel passes one to a function."""


class FloatTable(_Constants[float], Protocol):
    """The same of floats."""


def _only_in_kernels() -> GbxError:
    return GbxError("This works only inside a kernel. Run that with `batch.run_kernel`.")


def peek(m: Machine, address: int | str) -> int:
    """The byte at an address or a symbol, as `Batch.read` gives it."""
    raise _only_in_kernels()


def poke(m: Machine, address: int | str, value: int) -> None:
    """Store the value's low byte, as `Batch.write` does."""
    raise _only_in_kernels()


def address(symbol: str) -> int:
    """A number to which offsets can be added. It keeps the symbol's bank."""
    raise _only_in_kernels()


def count_bits(bits: int) -> int:
    """How many are set."""
    raise _only_in_kernels()


def lowest_bit(bits: int) -> int:
    """The place of the lowest that is set, or -1."""
    raise _only_in_kernels()


def floor(value: float) -> float:
    """The value rounded down."""
    raise _only_in_kernels()


def sqrt(value: float) -> float:
    """The square root."""
    raise _only_in_kernels()


# What an array must hold, or a result is stored as.
DTYPES: dict[str, np.dtype[Any]] = {
    "Bytes": np.dtype(np.uint8),
    "Ints": np.dtype(np.int32),
    "Longs": np.dtype(np.int64),
    "Words": np.dtype(np.uint64),
    "Floats": np.dtype(np.float32),
    "Doubles": np.dtype(np.float64),
}
RESULT_DTYPES = {"bool": np.bool_, "int": np.int32, "u64": np.uint64, "float": np.float64}
TYPES: tuple[Any, ...] = (
    *(bool, int, u64, float, Machine),
    *(Bytes, Ints, Longs, Words, Floats, Doubles, Screen, Table, FloatTable),
)
FUNCTIONS: tuple[Any, ...] = (
    *(peek, poke, address, count_bits, lowest_bit, floor, sqrt, math.sqrt),
    *(bool, int, u64, float, min, max, abs, len),
)
