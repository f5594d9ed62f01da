"""What the spec's subset of Python has built in. docs/spec.md gives the rules.

The compiler never runs or reads this file: it is here for people and for the type checker.
"""

from collections.abc import Callable
from typing import Protocol, TypeVar

from gbx_state import Cpu, Machine

Function = TypeVar("Function", bound=Callable[..., object])
Element = TypeVar("Element", int, float)

# `int` is 32 bits and signed, `u64` is 64 bits and unsigned, and `float` is 64 bits.
# Convert between them with int(), u64() and float(). A literal takes the other operand's type.
u64 = int


class Buffer(Protocol[Element]):
    """An array that the runtime passes in. Indices are not checked. A null buffer is false."""

    def __getitem__(self, index: int) -> Element: ...
    def __setitem__(self, index: int, value: Element) -> None: ...


Bytes = Buffer[int]  # uint8, read as int
Ints = Buffer[int]  # int32
Longs = Buffer[int]  # int64, read as u64
Words = Buffer[int]  # uint64, read as u64
Floats = Buffer[float]  # float32, read as float
Doubles = Buffer[float]  # float64


class Machines(Protocol):
    """The memory of a batch or of a snapshot."""

    count: int
    size: int  # of one machine, in bytes

    def __getitem__(self, index: int) -> Machine: ...


def kernel(function: Function) -> Function:
    """Mark an entry point. Its first parameter is the thread's index."""
    return function


def inline(function: Function) -> Function:
    """Copy this function into every caller. Functions that take the `Cpu` always are."""
    return function


def outline(function: Function) -> Function:
    """Keep one copy of this function, to hold down code size and register use."""
    return function


def outline_on_host(function: Function) -> Function:
    """Keep it out of its caller's fast path on the host. On a GPU each call costs registers."""
    return function


def outline_on_gpu(function: Function) -> Function:
    """Inline it on the host. On a GPU, several copies at once would need too many registers."""
    return function


class Builtins(Protocol):
    def row(self, buffer: Buffer[Element], index: int, width: int) -> Buffer[Element]:
        """Row `index` of a buffer with `width` elements to a row, addressed with 64 bits."""

    def count_bits(self, bits: u64) -> int:
        """How many bits are set."""

    def lowest_bit(self, bits: u64) -> int:
        """The place of the lowest set bit, of which there must be one."""

    def floor(self, value: float) -> float:
        """Round down."""

    def sqrt(self, value: float) -> float:
        """The square root, correctly rounded."""

    def likely(self, condition: bool) -> bool:
        """The condition, with a hint to lay out code for it being true."""

    def rom_word(self, m: Machine, index: int) -> int:
        """Three bytes of `m.rom` from `index` on, the first lowest. The top byte is undefined."""

    def load_cpu(self, m: Machine) -> Cpu:
        """Take the CPU's fields out of memory, into registers."""

    def store_cpu(self, cpu: Cpu, m: Machine) -> None:
        """Put them back, for a call that looks at them or changes them."""

    def reload_cpu(self, cpu: Cpu, m: Machine) -> None:
        """Take them out again after that call, which then had all the registers to itself."""

    def execute(self, cpu: Cpu, m: Machine) -> None:
        """Run one instruction of sm83.yaml, and perhaps more while `cpu.now < cpu.limit`."""

    def encoding(self, syntax: str) -> int:
        """The opcode that is written this way, such as "dec b" or "cp a, {x}". A constant."""

    def cycles(self, syntax: str) -> int:
        """How long that instruction takes when its condition holds. A constant."""

    def length(self, m: Machine, opcode: int) -> int:
        """How many bytes the instruction that starts with this one has."""


builtin: Builtins
