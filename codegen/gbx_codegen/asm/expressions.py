"""Integer expressions, with the operators and precedence of RGBDS."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache

from gbx_codegen.analysing.folding import COMPARISONS
from gbx_codegen.asm.source import STRING, StatementError, unquote

NAME = r"\.?[A-Za-z_]\w*(?:\.\w+)?"
_TOKEN = re.compile(rf"{STRING}|{NAME}|\$?\w+|%[01][01_]*|<<|>>|[<>=!]=|&&|\|\||\S")
_BASES = {"$": 16, "0x": 16, "%": 2, "0b": 2}
_MAX_TOKENS = 200
_MAX_BITS = 64

# Gives a name's value. The bank of a label is asked for as "bank(name)".
Lookup = Callable[[str], int]

_LOOSEST_FIRST: list[dict[str, Callable[[int, int], int]]] = [
    {"||": lambda x, y: bool(x or y)},
    {"&&": lambda x, y: bool(x and y)},
    COMPARISONS,
    {"+": operator.add, "-": operator.sub},
    {"&": operator.and_, "|": operator.or_, "^": operator.xor},
    {"<<": lambda x, y: x << min(y, _MAX_BITS + 1), ">>": operator.rshift},
    {"*": operator.mul, "/": operator.floordiv, "%": operator.mod},
]
_PRECEDENCE = {sign: level for level, signs in enumerate(_LOOSEST_FIRST) for sign in signs}
_UNARY: dict[str, Callable[[int], int]] = {
    "+": operator.pos,
    "-": operator.neg,
    "~": operator.invert,
    "!": operator.not_,
}
_FUNCTIONS: dict[str, Callable[[int], int]] = {
    "low": lambda x: x & 0xFF,
    "high": lambda x: x >> 8 & 0xFF,
}


@lru_cache(maxsize=4096)
def tokens(text: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(text))


@lru_cache(maxsize=4096)
def is_name(token: str) -> bool:
    return re.fullmatch(NAME, token) is not None


@lru_cache(maxsize=4096)
def number(token: str) -> int | None:
    """The value of 42, $2A, 0x2A or %101010, or None if the token does not start like one."""
    prefix = next((p for p in _BASES if token.lower().startswith(p) and token != p), "")
    if not prefix and not token[0].isdigit():
        return None
    try:
        return int(token[len(prefix) :], _BASES.get(prefix, 10))
    except ValueError:
        raise StatementError(f"'{token}' is not a number; write 42, $2A or %101010") from None


def evaluate(text: str, lookup: Lookup) -> int:
    parser = _Parser(text, lookup)
    if len(parser.ahead) > _MAX_TOKENS:
        raise StatementError("the expression is too long; name its parts with equ")
    value = parser.binary(0)
    if parser.ahead:
        raise parser.unexpected(parser.ahead[-1])
    return value


class _Parser:
    def __init__(self, text: str, lookup: Lookup) -> None:
        self.text = text
        self.lookup = lookup
        self.ahead = list(reversed(tokens(text)))

    def binary(self, level: int) -> int:
        value = self.operand()
        while self.ahead and _PRECEDENCE.get(self.ahead[-1], -1) >= level:
            sign = self.take()
            right = self.binary(_PRECEDENCE[sign] + 1)
            try:
                value = self.fitting(int(_LOOSEST_FIRST[_PRECEDENCE[sign]][sign](value, right)))
            except (ZeroDivisionError, ValueError):
                raise StatementError(f"cannot compute {value} {sign} {right}") from None
        return value

    def operand(self) -> int:
        token = self.take()
        if token in _UNARY:
            return int(_UNARY[token](self.operand()))
        if token == "(":
            value = self.binary(0)
            self.take(")")
            return value
        if self.ahead[-1:] == ["("] and token.lower() in _FUNCTIONS:
            return _FUNCTIONS[token.lower()](self.operand())
        if self.ahead[-1:] == ["("] and token.lower() == "bank":
            return self.lookup("bank" + self.take("(") + self.take() + self.take(")"))
        if token.startswith('"') and len(character := unquote(token)) == 1:
            return ord(character)
        if token == "@" or is_name(token):
            return self.lookup(token)
        if (literal := number(token)) is None:
            raise self.unexpected(token)
        return self.fitting(literal)

    def take(self, expected: str | None = None) -> str:
        if not self.ahead:
            raise StatementError(f"the expression '{self.text}' is incomplete")
        if expected not in (None, self.ahead[-1]):
            raise self.unexpected(self.ahead[-1])
        return self.ahead.pop()

    def fitting(self, value: int) -> int:
        if value.bit_length() > _MAX_BITS:
            raise StatementError(f"'{self.text}' does not fit in {_MAX_BITS} bits")
        return value

    def unexpected(self, token: str) -> StatementError:
        return StatementError(f"unexpected '{token}' in the expression '{self.text}'")
