"""Expands the families of sm83.yaml into single opcodes, and reads the runs of them to fuse."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from gbx_codegen.diagnostics import SpecError, Where, place_of, unknown
from gbx_codegen.reading.definitions import parse
from gbx_codegen.reading.schema.isa import Family, InstructionSet, Operation
from gbx_codegen.reading.spec import Spec, open_spec
from gbx_common import bundled
from gbx_common.documents import Document
from gbx_common.models import Integer, StrictModel

PREFIXED = 0x100
MOST_ACCESSES = 2
MOST_BYTES = 3
IMMEDIATE_STYLES = ("plain", "relative", "signed", "offset", "high")
_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")

Key = tuple[str | int, ...]
LONGEST_RUN = 8
Code = Annotated[Integer, Field(ge=0, le=0x1FF)]
Run = tuple[int, ...]
_RunOfCodes = Annotated[list[Code], Field(min_length=2, max_length=LONGEST_RUN)]


@dataclass(frozen=True)
class Snippet:
    """Python text inside the YAML file."""

    text: str
    where: Where


@dataclass(frozen=True)
class Immediate:
    name: str
    size: int
    style: str


@dataclass(frozen=True)
class Access:
    address: Snippet
    data: Snippet  # the name that a read goes to, or the value that a write stores
    at: int
    locked: bool


@dataclass(frozen=True)
class BitField:
    shift: int
    width: int

    def of(self, code: int) -> int:
        return code >> self.shift & (1 << self.width) - 1


@dataclass
class Opcode:
    code: int
    encoding: bytes
    family: str
    where: Where
    padding: int
    syntax: str = ""
    operation: str | None = None
    table_entries: list[Where] = field(default_factory=list)  # its operation's and condition's
    registers: dict[str, str] = field(default_factory=dict)
    numbers: dict[str, BitField] = field(default_factory=dict)
    immediates: tuple[Immediate, ...] = ()
    condition: Snippet | None = None
    reads: list[Access] = field(default_factory=list)
    writes: list[Access] = field(default_factory=list)
    effects: list[Snippet] = field(default_factory=list)
    flags: dict[str, Snippet] = field(default_factory=dict)
    cycles: int = 0
    cycles_not_taken: int | None = None

    @property
    def length(self) -> int:
        return len(self.encoding) + sum(value.size for value in self.immediates) + self.padding

    @cached_property
    def meaning(self) -> str:
        accesses = [*self.reads, *self.writes]
        code = [self.condition, *self.effects, *self.flags.values()]
        code += [part for access in accesses for part in (access.address, access.data)]
        shape = self.code, self.length, self.cycles, self.cycles_not_taken, self.registers
        timing = [(access.at, access.locked) for access in accesses]
        texts = [
            each and ast.unparse(ast.Module(parse(each.text, each.where), [])) for each in code
        ]
        return repr([shape, timing, list(self.flags), texts])


@dataclass(frozen=True, eq=False)
class Isa:
    prefix: int
    opcodes: dict[int, Opcode]

    @cached_property
    def forms(self) -> dict[str, Opcode]:
        return {_PLACEHOLDER.sub("{n}", each.syntax): each for each in self.opcodes.values()}

    def decode(self, code: int) -> Opcode | None:
        """From an instruction's bytes, the first lowest."""
        first, second = code & 0xFF, code >> 8 & 0xFF
        return self.opcodes.get(PREFIXED | second if first == self.prefix else first)

    def written_as(self, syntax: str) -> Opcode | None:
        """What an opcode calls its fetched values does not matter."""
        return self.forms.get(_PLACEHOLDER.sub("{n}", syntax))


def load_isa(spec_dir: Spec | Path = bundled.SPEC) -> Isa:
    return _expanded(open_spec(spec_dir).document("sm83"))


@lru_cache(maxsize=4)
def _expanded(document: Document) -> Isa:
    spec = document.validate(InstructionSet)
    opcodes: dict[int, Opcode] = {}
    for name, family in spec.instructions.items():
        for opcode in _Expansion(document, spec, name, family).opcodes():
            _claim(opcodes, opcode, spec.prefix)
    return Isa(spec.prefix, dict(sorted(opcodes.items())))


def _claim(opcodes: dict[int, Opcode], opcode: Opcode, prefix: int) -> None:
    shown = opcode.encoding.hex(" ").upper()
    if opcode.code == prefix:
        raise SpecError(opcode.where, f"'{opcode.family}' overlaps the prefix, {shown}")
    if other := opcodes.get(opcode.code):
        raise SpecError(
            opcode.where,
            f"patterns overlap: '{opcode.family}' and '{other.family}' ({other.where}) both "
            f"claim opcode {shown}. Narrow one, or list the opcode under its `except`",
        )
    opcodes[opcode.code] = opcode


class _Expansion:
    """One family, and the tables that it draws on."""

    def __init__(self, document: Document, spec: InstructionSet, name: str, family: Family) -> None:
        self.document, self.spec, self.name, self.family = document, spec, name, family
        self.key: Key = ("instructions", name)

    def opcodes(self) -> Iterator[Opcode]:
        prefixed, fixed, fields = self._pattern()
        self._check_operands(fields)
        free = sum((1 << bits.width) - 1 << bits.shift for bits in fields.values())
        for byte in self.family.excluded:
            if byte & ~free != fixed:
                raise self._error(("except",), f"the pattern does not match ${byte:02X}")
        for byte in range(0x100):
            if byte & ~free != fixed or byte in self.family.excluded:
                continue
            opcode = Opcode(
                code=byte + PREFIXED * prefixed,
                encoding=bytes([self.spec.prefix, byte] if prefixed else [byte]),
                family=self.name,
                where=place_of(self.document, self.key),
                padding=self.family.padding,
            )
            if self._fill(opcode, fields):
                yield opcode

    def _error(self, key: Key, cause: str) -> SpecError:
        return SpecError(place_of(self.document, self.key + key), f"{self.name}: {cause}")

    def _snippet(self, text: str | None, key: Key) -> Snippet:
        path = place_of(self.document, key).path
        return Snippet(text or "", Where(path, self.document.text_line(key)))

    def _pattern(self) -> tuple[bool, int, dict[str, BitField]]:
        bits = self.family.pattern.replace(" ", "").replace("_", "")
        prefix = f"{self.spec.prefix:02X}"
        prefixed = len(bits) == 10 and bits[:2].upper() == prefix
        bits = bits[2:] if prefixed else bits
        if not re.fullmatch(r"[01a-z]{8}", bits):
            raise self._error(
                ("pattern",),
                f"the pattern '{self.family.pattern}' must be eight bits in quotes, each 0, 1 or "
                f"an operand's letter, with {prefix} in front for a prefixed opcode",
            )
        fields: dict[str, BitField] = {}
        for run in re.finditer(r"([a-z])\1*", bits):
            if run[1] in fields:
                raise self._error(("pattern",), f"the bits of '{run[1]}' must be side by side")
            fields[run[1]] = BitField(8 - run.end(), len(run[0]))
        return prefixed, int(re.sub("[a-z]", "0", bits), 2), fields

    def _check_operands(self, fields: dict[str, BitField]) -> None:
        tables = {**self.spec.registers, **self.spec.conditions, **self.spec.operations}
        for letter, table in self.family.operands.items():
            key = ("operands", letter)
            if letter not in fields:
                raise self._error(key, f"the pattern has no bits named '{letter}'")
            if table not in tables:
                raise self._error(key, unknown("table", table, tables))
            choices, size = 1 << fields[letter].width, len(tables[table])
            if size != choices:
                raise self._error(key, f"'{letter}' has {choices} values, but '{table}' has {size}")

    def _fill(self, opcode: Opcode, fields: dict[str, BitField]) -> bool:
        """Work out one opcode. False if a table has a hole there."""
        words: dict[str, str] = {}
        conditions: dict[str, Snippet] = {}
        for letter, bits in fields.items():
            table, choice = self.family.operands.get(letter), bits.of(opcode.code)
            if table is None:
                opcode.numbers[letter], words[letter] = bits, str(choice)
            elif table in self.spec.registers:
                register = self.spec.registers[table][choice]
                if register is None:
                    return False
                opcode.registers[letter] = words[letter] = register
            elif table in self.spec.conditions:
                words[letter], test = list(self.spec.conditions[table].items())[choice]
                key = "conditions", table, words[letter]
                conditions[letter] = self._snippet(test, key)
                opcode.table_entries.append(place_of(self.document, key))
            else:
                words[letter], operation = list(self.spec.operations[table].items())[choice]
                key = "operations", table, words[letter]
                opcode.operation = "_".join(filter(None, [opcode.operation, words[letter]]))
                self._add_effect(opcode, operation, key)
                opcode.table_entries.append(place_of(self.document, key))
        self._add_effect(opcode, self.family, self.key)
        self._add_syntax(opcode, words, self._add_steps(opcode, conditions))
        if opcode.length > MOST_BYTES:
            raise self._error(("steps",), f"an instruction has at most {MOST_BYTES} bytes")
        return True

    def _add_effect(self, opcode: Opcode, source: Operation, key: Key) -> None:
        if source.effect:
            opcode.effects.append(self._snippet(source.effect, (*key, "effect")))
        for flag, value in source.flags:
            if value is not None:
                opcode.flags[flag] = self._snippet(value, (*key, "flags", flag))

    def _add_steps(self, opcode: Opcode, conditions: dict[str, Snippet]) -> dict[str, int]:
        """Add up the timing, and return the size of each immediate."""
        sizes: dict[str, int] = {}
        cycle, reached = 4 * len(opcode.encoding), 0
        for index, step in enumerate(self.family.steps):
            key = (*self.key, "steps", index)
            at = cycle if step.at is None else step.at
            rank = reached
            if name := step.fetch or step.fetch16:
                if name in (*sizes, *opcode.registers, *opcode.numbers):
                    raise self._error(key[2:], f"'{name}' is already an operand")
                rank, sizes[name] = 0, 2 if step.fetch16 else 1
            elif step.only_if is not None:
                rank = -1 if opcode.condition else 1
                opcode.condition = conditions.get(step.only_if, self._snippet(step.only_if, key))
                opcode.cycles_not_taken = cycle
            elif not step.idle:
                rank, accesses = (2, opcode.reads) if step.to else (3, opcode.writes)
                address = self._snippet(step.read or step.write, key)
                data = self._snippet(step.to or step.value, key)
                accesses.append(Access(address, data, at, bool(step.locked)))
                if len(accesses) > MOST_ACCESSES:
                    raise self._error(key[2:], "unsupported: more than two reads or two writes")
                if at > cycle:
                    raise self._error(key[2:], f"`at` is later than this step's cycle, {cycle}")
            if rank < reached:
                raise self._error(key[2:], "steps go in the order: fetch, one only_if, read, write")
            reached = rank
            cycle += 8 if step.fetch16 else 0 if step.only_if is not None else 4
        opcode.cycles = cycle
        if cycle > 64:
            raise self._error(("steps",), "unsupported: an instruction of more than 64 cycles")
        return sizes

    def _add_syntax(self, opcode: Opcode, words: dict[str, str], sizes: dict[str, int]) -> None:
        styles: dict[str, str] = {}

        def fill(placeholder: re.Match[str]) -> str:
            name, style = placeholder[1], placeholder[2]
            if name in sizes and (style or "plain") in IMMEDIATE_STYLES:
                styles[name] = style or "plain"
                return f"{{{name}}}"
            if name in opcode.numbers and style == "vector":
                return f"${int(words[name]) * 8:02X}"
            if name not in words and name not in sizes:
                raise self._error(("syntax",), unknown("operand", name, [*words, *sizes]))
            if style:
                raise self._error(("syntax",), unknown("style", style, IMMEDIATE_STYLES))
            return words[name]

        opcode.syntax = _PLACEHOLDER.sub(fill, self.family.syntax.strip())
        if missing := sizes.keys() - styles.keys():
            raise self._error(("syntax",), f"the syntax must show {{{min(missing)}}}")
        opcode.immediates = tuple(Immediate(n, size, styles[n]) for n, size in sizes.items())


class Fusions(StrictModel):
    runs: list[_RunOfCodes] = Field(max_length=4096)


def load_fusions(spec_dir: Spec | Path) -> list[Run]:
    spec = open_spec(spec_dir)
    runs = spec.document("fusions").validate(Fusions).runs if spec.has("fusions") else []
    return list(map(tuple, runs))
