"""Finds the opcode that a statement spells, by the syntax that the spec gives each one."""

import re
from collections import defaultdict
from collections.abc import Callable
from difflib import get_close_matches
from functools import cached_property, lru_cache

from gbx_codegen.asm.expressions import is_name, number, tokens
from gbx_codegen.asm.source import STRING, StatementError
from gbx_codegen.reading.isa import Immediate, Isa, Opcode

HIGH_PAGE = 0xFF00
_PIECE = re.compile(r"\{\w+\}|\$?\w+|\S")
_EXPRESSION = rf'((?:{STRING}|[^,\[\]"])+?)'
_ACCUMULATOR = ["a", ","]

# An opcode that a statement fits, with each hole of its spelling and the text that fills it.
_Candidate = tuple[Opcode, list[tuple[str, str]]]


class _Spelling:
    """One way to write an opcode. Its numbers, like the 3 of `bit 3, a`, may be expressions."""

    def __init__(self, opcode: Opcode, pieces: list[str]) -> None:
        self.opcode = opcode
        self.pieces = pieces
        self.holes = [p for p in pieces if p.startswith("{") or number(p) is not None]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        parts = (_EXPRESSION if p in self.holes else re.escape(p) for p in self.pieces)
        return re.compile(" ?".join(parts), re.IGNORECASE)


class Encoder:
    def __init__(self, isa: Isa) -> None:
        self._spellings: dict[str, list[_Spelling]] = defaultdict(list)
        for opcode in isa.opcodes.values():
            mnemonic, _, operands = opcode.syntax.partition(" ")
            self._spellings[mnemonic.lower()].append(_Spelling(opcode, _PIECE.findall(operands)))
        for spellings in self._spellings.values():
            spellings += _without_accumulator(spellings)
            spellings.sort(key=lambda spelling: len(spelling.holes))
        self._candidates = lru_cache(maxsize=4096)(self._find_candidates)
        self.mnemonics = frozenset(self._spellings)
        self.reserved = frozenset(
            piece.lower()
            for spellings in self._spellings.values()
            for spelling in spellings
            for piece in spelling.pieces
            if is_name(piece)
        )

    def match(
        self, mnemonic: str, operands: str, evaluate: Callable[[str], int]
    ) -> tuple[Opcode, dict[str, str]]:
        """With each immediate's expression, by name."""
        for opcode, filled in self._candidates(mnemonic, operands):
            if all(hole[0] == "{" or number(hole) == evaluate(text) for hole, text in filled):
                return opcode, {hole[1:-1]: text for hole, text in filled if hole[0] == "{"}
        statement = f"{mnemonic} {operands}".strip()
        forms = sorted({spelling.opcode.syntax for spelling in self._spellings[mnemonic]})
        nearest = " / ".join(get_close_matches(statement.lower(), forms, n=3, cutoff=0))
        raise StatementError(f"the spec has no instruction '{statement}'; nearest: {nearest}")

    def _find_candidates(self, mnemonic: str, operands: str) -> list[_Candidate]:
        operands = re.sub(rf"({STRING})|\s+", lambda m: m[1] or " ", operands)
        return [
            (spelling.opcode, list(zip(spelling.holes, found.groups(), strict=True)))
            for spelling in self._spellings[mnemonic]
            if (found := spelling.pattern.fullmatch(operands))
            and not any(self._names_register(text) for text in found.groups())
        ]

    def _names_register(self, expression: str) -> bool:
        return not self.reserved.isdisjoint(tokens(expression.lower()))


def _without_accumulator(spellings: list[_Spelling]) -> list[_Spelling]:
    """`xor b` for `xor a, b`, unless the mnemonic also takes `a` as a source for something else."""
    implied = [s for s in spellings if s.pieces[:2] == _ACCUMULATOR]
    if any(s.pieces[-1:] == ["a"] and s not in implied for s in spellings):
        return []
    return [_Spelling(s.opcode, s.pieces[2:]) for s in implied]


def encode_integer(value: int, size: int) -> bytes:
    """Little-endian bytes of a value that fits as either signed or unsigned."""
    limit = 1 << 8 * size
    if not -limit // 2 <= value < limit:
        raise StatementError(f"{value} does not fit in {8 * size} bits")
    return (value % limit).to_bytes(size, "little")


def encode_immediate(immediate: Immediate, value: int, next_address: int) -> bytes:
    if immediate.style == "high":
        if value >> 8 not in (0, HIGH_PAGE >> 8):
            raise StatementError(f"the address ${value:04X} is not between $FF00 and $FFFF")
        value &= 0xFF
    elif immediate.style != "plain":
        what = "the operand"
        if immediate.style == "relative":
            what = "the distance to the target"
            value = (value - next_address + 0x8000) % 0x10000 - 0x8000
        half = 1 << 8 * immediate.size - 1
        if not -half <= value < half:
            raise StatementError(f"{what} is {value}, outside {-half} to {half - 1}")
    return encode_integer(value, immediate.size)
