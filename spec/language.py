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
    """Copy it into every caller even if it is large and has several. Any other is, unasked."""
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


def quiet(function: Function) -> Function:
    """What it stores does not keep a loop from being idle: it only follows from the time.

    Before a program can see the result change, `stable_until` or the slice must have passed.
    """
    return function


def instead_of(usual: Callable[..., object], option: bool) -> Callable[[Function], Function]:
    """While that option is on, this function is called in place of `usual`."""
    return lambda function: function


def around(plain: Function) -> Callable[[Function], Function]:
    """This function runs wherever `plain` is called. Only its own calls reach `plain` itself."""
    return lambda function: function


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

    def needs_hook_check(self, m: Machine, index: int) -> bool:
        """False if this byte of `m.rom` has no hook, and the target stops at all that have one."""

    def try_transpose(self, m: Machine, entry: int, count: int, flip: int, word: int) -> bool:
        """Fill 16 of `m.tile_rows` from `word` on, if the target has vector instructions for it.

        The nth word gets the nth byte of each of `count` tiles, as `fetch_tiles` in renderer.py
        would give it. Nothing is checked.
        """

    def try_shift(self, m: Machine, word: int, rows: int, bits: int, target: int) -> bool:
        """Fill lines of `m.picture` from `target` on, if the target has vector instructions for it.

        Each is a row of `m.tile_rows`, from `word` on, moved left by `bits`. Nothing is checked.
        """

    def try_spread(self, target: Words, word: int, words: int, low: u64, high: u64) -> bool:
        """Fill 4 or 8 words from `word` on, if the target has vector instructions for it.

        The nth byte gets the nth bit from the top of `low`, and above it that of `high`.
        """

    def try_ink(
        self, m: Machine, start: int, rows: int, mirrored: bool, inks: u64, byte: int, stride: int
    ) -> bool:
        """Draw a tile's rows from `m.vram[start]` on, if the target has vector instructions.

        Each fills eight bytes of `m.pixels`: the first from `byte` on, and the next `stride` later.
        colour/palettes.py explains `inks`. Nothing is checked.
        """

    def try_shrink(
        self,
        stack: Bytes,
        depth: int,
        screen: Bytes,
        height: int,
        tops: Ints,
        downward: Bytes,
        line_taps: int,
        width: int,
        lefts: Ints,
        across: Bytes,
        column_taps: int,
    ) -> bool:
        """Push a picture as task/resizing.py would, if the target can do that with vectors."""

    def try_stream(self, source: Machine, target: Machine, size: int) -> bool:
        """Copy a machine past the caches, if the target has instructions for it."""

    def prefetch(self, words: Words, index: int) -> None:
        """A hint that this word will soon be read."""

    def load_cpu(self, m: Machine) -> Cpu:
        """Take the CPU's fields out of memory, into registers."""

    def store_cpu(self, cpu: Cpu, m: Machine) -> None:
        """Put them all back. Around a call that uses some through `m`, the compiler does."""

    def reload_cpu(self, cpu: Cpu, m: Machine) -> None:
        """Take them all out again."""

    def execute(self, cpu: Cpu, m: Machine) -> None:
        """Run one instruction of sm83.yaml, and perhaps more while `cpu.now < cpu.limit`."""

    def encoding(self, syntax: str) -> int:
        """The opcode that is written this way, such as "dec b" or "cp a, {n}". A constant."""

    def unused_opcode(self) -> int:
        """The last byte that starts no instruction, or 0 if all do. A constant."""

    def cycles(self, syntax: str) -> int:
        """How long that instruction takes when its condition holds. A constant."""

    def cycles_not_taken(self, syntax: str) -> int:
        """How long it takes when its condition does not hold. A constant."""

    def rebase_times(self, m: Machine, cycles: int) -> None:
        """Take this from every `time` field. NEVER stays, and none goes below -NEVER."""

    def may_idle(self) -> bool:
        """False in translated code, at a jump whose loop the profile never saw skipped."""

    def region_at(self, place: int) -> int:
        """The translated region that starts there, or 0."""

    def run_region(self, cpu: Cpu, m: Machine, region: int) -> int:
        """Run it, and return this lane's next turn."""

    def watch_key(self) -> int:
        """The `watch_key` of the batch that the translation was made for."""

    def team(self) -> int:
        """The lanes of this warp that are here together."""

    def least(self, team: int, value: int) -> int:
        """The least of the team's values. Every lane of it must make the same calls."""

    def length(self, m: Machine, opcode: int) -> int:
        """How many bytes the instruction that starts with this one has."""


builtin: Builtins
