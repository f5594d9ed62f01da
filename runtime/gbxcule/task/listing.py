"""A task's code as it is being written: its names, slots and statements."""

import contextlib
import keyword
import re
from collections.abc import Iterator
from functools import partial

from gbx_common.documents import Document
from gbxcule.files.cartridge import DMG, ROM_BANK_SIZE, Cartridge
from gbxcule.files.symbols import (
    Symbols,
    check_bank,
    constant_of,
    locate,
    split_place,
)
from gbxcule.machines.addresses import BANKED_ROM, RAM_START, place_in_rom
from gbxcule.task.expressions import compile_expression, without_comments
from gbxcule.task.given_kernels import GivenKernels
from gbxcule.task.instructions import Instruction, Op, Slot, Statement

MAX_INSTRUCTIONS = 100_000

Keys = tuple[str | int, ...]
Code = list[Instruction]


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

    def check_banks(self, cartridge: Cartridge, model: str = DMG) -> None:
        """Refuse a symbol in a bank that this cartridge or model does not have."""
        for keys, address, size in self._places:
            with self.blaming(*keys):
                if address < BANKED_ROM:
                    check_bank(address, size, cartridge, model)
                elif address - BANKED_ROM >= cartridge.rom_banks * ROM_BANK_SIZE:
                    raise ValueError("It is in a bank that this ROM lacks. Use this ROM's symbols")

    def declare(self, name: str) -> str:
        """Give a name a slot of its own."""
        if name in self.own_slots:
            raise ValueError(f"Expressions would have two meanings for {name!r}. Rename one")
        self.names[name] = name
        self.own_slots.append(name)
        return name

    def compile(self, text: str, *keys: str | int) -> Code:
        if text in self.kernels.values:
            return [Instruction(Op.READ_KERNEL, slot=text)]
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


def load(slot: str) -> Instruction:
    return Instruction(Op.LOAD, slot=slot)


def store(slot: str) -> Instruction:
    return Instruction(Op.STORE, slot=slot)


def constant(value: float) -> Instruction:
    return Instruction(Op.CONSTANT, value)


def with_constant(op: Op, value: float) -> Code:
    return [constant(value), Instruction(op)]


def words_of(text: str) -> set[str]:
    """Whatever in an expression may be a name."""
    return set(re.findall(r"\b[A-Za-z_][\w.]*", without_comments(text)))


def check_name(name: str) -> None:
    if keyword.iskeyword(name):
        raise ValueError(f"Expressions give {name!r} a meaning of their own. Choose another name")
    if not (name.isascii() and name.isidentifier()):
        raise ValueError("A name is letters, digits and _, with no digit first. Rename it")
