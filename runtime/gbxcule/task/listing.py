"""A task's code as it is being written: its names, slots and statements."""

import contextlib
import keyword
import re
from collections.abc import Iterator
from functools import partial

from gbx_common.documents import Document
from gbxcule.files.cartridge import Cartridge
from gbxcule.files.symbol_files import Symbols
from gbxcule.files.symbols import (
    BANKED_ROM,
    RAM_START,
    check_bank,
    constant_of,
    locate,
    place_in_rom,
    split_place,
)
from gbxcule.task.expressions import compile_expression, value_of, without_comments
from gbxcule.task.given_kernels import GivenKernels
from gbxcule.task.instructions import (
    Code,
    Instruction,
    Op,
    Slot,
    Statement,
    constant,
    load,
    store,
    with_constant,
)
from gbxcule.task.schema import Writes

MAX_INSTRUCTIONS = 100_000

Keys = tuple[str | int, ...]
# Cartridge RAM and WRAM, HRAM, and all banks of the first two.
_WRITABLE = range(0xA000, 0xFE00), range(0xFF80, 0xFFFF), range(0x10000, 0x38000)


class Listing:
    def __init__(self, symbols: Symbols, document: Document, kernels: GivenKernels) -> None:
        self.kernels = kernels
        self.statements: list[Statement] = []
        self.own_slots: list[str] = []  # beside those of `Slot`
        # What expressions can use by now, and the slot of each.
        self.names: dict[str, str] = {"steps": Slot.STEPS}
        self.symbols = symbols
        self._length = 0
        self._places: list[tuple[Keys, int, int]] = []
        self._document = document

    def check_banks(self, cartridge: Cartridge, model: str) -> None:
        """Refuse a symbol in a bank that this cartridge or model does not have."""
        for keys, address, size in self._places:
            with self.blaming(*keys):
                check_bank(address, size, cartridge, model)

    def declare(self, name: str) -> str:
        """Give a name a slot of its own."""
        if name in self.own_slots:
            raise ValueError(f"Expressions would have two meanings for {name!r}. Rename one")
        self.names[name] = name
        self.own_slots.append(name)
        return name

    def compile(self, text: str, *keys: str | int) -> Code:
        if text in self.kernels.values:
            code = [Instruction(Op.READ_KERNEL, slot=text)]
            # Each adds nothing, and shows whatever follows loads that the kernel depends on it.
            for slot in self.kernels.find_variables(self.kernels.values[text], self.names):
                code += [load(slot), *with_constant(Op.MULTIPLY, 0), Instruction(Op.ADD)]
            return code
        finder = partial(self._find_symbol, keys) if self.symbols or ":" in text else None
        with self.blaming(*keys):
            return compile_expression(text, self.names, finder, self._find_constant)

    def locate(self, keys: Keys, place: str, size: int) -> int:
        address = locate(place, size, self.symbols)
        self._places.append((keys, address, size))
        return address

    def assign(self, slot: str, code: Code, *keys: str | int) -> None:
        self.statements.append(Statement(slot, self.counted([*code, store(slot)], *keys)))

    def assign_text(self, slot: str, text: str, *keys: str | int) -> None:
        self.assign(slot, self.compile(text, *keys), *keys)

    def counted(self, code: Code, *keys: str | int) -> Code:
        self._length += len(code)
        with self.blaming(*keys):
            if self._length > MAX_INSTRUCTIONS:
                raise ValueError(
                    f"The task passes {MAX_INSTRUCTIONS} operations a step. Shorten it"
                )
        return code

    @contextlib.contextmanager
    def blaming(self, *keys: str | int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            cause = str(error) if str(error).endswith((".", "?")) else f"{error}."
            raise self._document.error(keys, f"{'.'.join(map(str, keys))}: {cause}") from None

    def _find_constant(self, name: str) -> int | None:
        return None if name in self.names else constant_of(name, self.symbols)

    def _find_symbol(self, keys: Keys, name: str) -> tuple[int, int]:
        (bank, address), _ = split_place(name, self.symbols)
        is_in_rom = bank is not None and address < RAM_START
        place = place_in_rom(bank or 0, address) if is_in_rom else locate(name, 1, self.symbols)
        self._places.append((keys, place, 1))
        return address, place


def words_of(text: str) -> set[str]:
    """Whatever in an expression may be a name."""
    return set(re.findall(r"\b[A-Za-z_][\w.]*", without_comments(text)))


def check_name(name: str) -> None:
    if keyword.iskeyword(name):
        raise ValueError(f"Expressions give {name!r} a meaning of their own. Choose another name")
    if not (name.isascii() and name.isidentifier()):
        raise ValueError("A name is letters, digits and _, with no digit first. Rename it")


def compile_patches(listing: Listing, writes: Writes, condition: Code, keys: Keys) -> list[Code]:
    """For each byte, code that leaves its patch on the stack, or 0 unless the condition holds."""
    patches = []
    for place, values in writes.items():
        at = (*keys, "write", place)
        for offset, text in enumerate(values):
            byte = listing.compile(text, *at)
            with listing.blaming(*at):
                if (fixed := value_of(text)) is not None and fixed not in range(-0x80, 0x100):
                    raise ValueError(f"{text:.60} is no byte. For several, give a list of them")
                where = _place_of(listing, place, offset, at)
            patch = [*where, *with_constant(Op.MULTIPLY, 0x100), *byte]
            patch += [*with_constant(Op.BIT_AND, 0xFF), Instruction(Op.ADD)]
            patches.append([*condition, *patch, constant(0), Instruction(Op.SELECT)])
    return patches


def _place_of(listing: Listing, place: str, offset: int, keys: Keys) -> Code:
    if "(" not in place:
        byte = listing.locate(keys, place, offset + 1) + offset
        if not any(byte in each for each in _WRITABLE):
            raise ValueError("A task writes only to WRAM, HRAM and cartridge RAM. Check the place")
        return [constant(byte)]
    *address, read = listing.compile(place, *keys)
    if read.op != Op.READ_AT:
        raise ValueError("A computed place is written ram(address), with nothing around it")
    if read.operand >= BANKED_ROM:
        raise ValueError("ROM cannot be written. Use a symbol in WRAM, HRAM or cartridge RAM")
    locate = Instruction(Op.PLACE_AT, read.operand, read.count)
    return [*address, *with_constant(Op.ADD, offset), locate]
