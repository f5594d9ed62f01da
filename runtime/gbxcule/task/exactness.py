"""Refuses constants that the evaluator's float64 arithmetic would get wrong."""

import ast
import math
import operator
from collections.abc import Callable
from typing import Any

LARGEST = 1e38
_BITS_END = 1 << 53
_LONGEST_SHIFT = 63

_ARITHMETIC: dict[type[ast.AST], Callable[[Any, Any], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_SHIFTS = {ast.LShift: operator.lshift, ast.RShift: operator.rshift}
_MASKS = {ast.BitAnd: operator.and_, ast.BitOr: operator.or_, ast.BitXor: operator.xor}


def check_constants(tree: ast.expr) -> float | None:
    """Work out each constant part as Python does, and the whole if it is one. Raises ValueError."""
    known: dict[ast.AST, float] = {}
    for node in reversed(list(ast.walk(tree))):
        value = _value(node, known)
        if value is None or abs(value) > LARGEST:  # results stop there, as documented
            continue
        if float(value) != value:
            raise _inexact(node, f"the nearest float64 is {float(value)!r}. Write that")
        known[node] = value
    return known.get(tree)


def _value(node: ast.AST, known: dict[ast.AST, float]) -> float | None:
    match node:
        case ast.Constant(value=int(number) | float(number)):
            if abs(number) > LARGEST:
                raise ValueError(f"A number is at most {LARGEST}. Use a smaller one")
            return number
        case ast.UnaryOp(op=ast.UAdd() | ast.USub() as sign, operand=operand) if operand in known:
            return -known[operand] if isinstance(sign, ast.USub) else known[operand]
        case ast.BinOp(left=left, right=right):
            return _combine(node, known.get(left), known.get(right))
    return None


def _combine(node: ast.BinOp, x: float | None, y: float | None) -> float | None:
    kind = type(node.op)
    if kind in _MASKS and max(abs(x or 0), abs(y or 0)) >= _BITS_END:
        raise _inexact(node, "& | and ^ work on numbers below 2**53. Use fewer bits")
    # Shifting right by more changes nothing, once every bit has gone.
    has_bits_left = kind is ast.LShift or abs(x or 0) >= 1 << _LONGEST_SHIFT
    if kind in _SHIFTS and y and (y < 0 or (y > _LONGEST_SHIFT and has_bits_left)):
        raise _inexact(node, f"a shift is by 0 to {_LONGEST_SHIFT} bits. Multiply or divide")
    if x is None or y is None:
        return None
    if on_bits := (_MASKS | _SHIFTS).get(kind):
        return int(on_bits(math.floor(x), math.floor(y)))
    if kind not in _ARITHMETIC or (y == 0 and kind in (ast.Div, ast.FloorDiv, ast.Mod)):
        return None
    if kind in (ast.FloorDiv, ast.Mod) and abs(x / y) <= LARGEST:
        quotient = float(math.floor(x / y))
        ours = quotient if kind is ast.FloorDiv else x - quotient * y
        pythons = _ARITHMETIC[kind](x, y)
        if not math.isclose(ours, pythons, rel_tol=1e-9 * isinstance(pythons, float)):
            raise _inexact(node, f"it is {ours!r} here and {pythons!r} in Python. Write the number")
    return _ARITHMETIC[kind](x, y)


def _inexact(node: ast.AST, reason: str) -> ValueError:
    return ValueError(f"{ast.unparse(node)!r:.80} cannot be exact: {reason}")
