"""What each operator means for each type, in terms that every target agrees on."""

import operator
from collections.abc import Callable
from typing import Any

from gbx_codegen import ir
from gbx_codegen.ir import BOOL, FLOAT, INT, U64, Expr, Type

BITS = {INT: 32, U64: 64}
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "wrapping_mul": operator.mul,
    "/": operator.truediv,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
    "floor_div": operator.floordiv,
    "floor_mod": operator.mod,
}


class WrongType(Exception):
    """The cause of a type error. Whoever catches it knows the place."""


def wrap(value: int | float, kind: Type) -> int | float:
    if kind == FLOAT:
        return float(value)
    if kind == U64:
        return int(value) % (1 << 64)
    return (int(value) + (1 << 31)) % (1 << 32) - (1 << 31)


def fold(value: Expr) -> int | float | None:
    """The value of a constant expression, or None if it is not one."""
    match value:
        case ir.Const():
            return value.value
        case ir.Cast(kind, operand) if (inner := fold(operand)) is not None:
            return wrap(inner, kind)
        case ir.Unary(kind, "-" | "~" as op, operand) if (inner := fold(operand)) is not None:
            return wrap(-inner if op == "-" else ~int(inner), kind)
        case ir.Binary(kind, op, left, right) | ir.Call(kind, op, (left, right)) if op in OPERATORS:
            first, second = fold(left), fold(right)
            if first is None or second is None:
                return None
            try:
                return wrap(OPERATORS[op](first, second), kind)
            except ZeroDivisionError:
                raise WrongType("division by zero") from None
    return None


def convert(value: Expr, kind: Type) -> Expr:
    """What int(), u64() and float() do."""
    if value.type == kind:
        return value
    if value.type not in (BOOL, INT, U64, FLOAT):
        raise WrongType(f"wrong type: cannot convert {value.type} to {kind}")
    if value.type == FLOAT:
        return ir.Call(kind, f"float_to_{kind}", (value,))
    if isinstance(value, ir.Const) and value.name is None:
        return ir.Const(kind, wrap(value.value, kind), hex_digits=value.hex_digits)
    return ir.Cast(kind, value)


def coerce(value: Expr, kind: Type) -> Expr:
    """The conversions that need no asking: bool to int, and a constant to a wider type."""
    if value.type == kind:
        return value
    is_constant = value.type == INT and kind in (U64, FLOAT) and fold(value) is not None
    if is_constant or (value.type, kind) == (BOOL, INT):
        return convert(value, kind)
    if isinstance(value, ir.Select):
        branches = coerce(value.if_true, kind), coerce(value.if_false, kind)
        return ir.Select(kind, value.condition, *branches)
    remedy = f"; convert it with {kind}()" if kind in (BOOL, INT, U64, FLOAT) else ""
    raise WrongType(f"wrong type: expected {kind}, found {value.type}{remedy}")


def unify(left: Expr, right: Expr) -> tuple[Expr, Expr]:
    kinds = (left.type, right.type)
    kind = next((kind for kind in (FLOAT, U64, INT) if kind in kinds), left.type)
    return coerce(left, kind), coerce(right, kind)


def numeric(value: Expr) -> Expr:
    return value if value.type in (U64, FLOAT) else coerce(value, INT)


def truth(value: Expr) -> Expr:
    if value.type == BOOL:
        return value
    if isinstance(value, ir.Const) and value.name is None:
        return ir.Const(BOOL, bool(value.value))
    if value.type.element:
        return ir.Call(BOOL, "is_given", (value,))
    return compare("!=", value, ir.number(0))


def compare(op: str, left: Expr, right: Expr) -> Expr:
    return ir.Binary(BOOL, op, *unify(numeric(left), numeric(right)))


def extreme(name: str, left: Expr, right: Expr) -> Expr:
    pair = unify(left, right)
    return ir.Call(pair[0].type, "lesser" if name == "min" else "greater", pair)


def unary(op: str, operand: Expr) -> Expr:
    operand = numeric(operand)
    if op == "~" and operand.type == FLOAT:
        raise WrongType("wrong type: ~ needs an integer, not a float")
    if op == "-" and isinstance(operand, ir.Const) and operand.name is None:
        return ir.Const(operand.type, wrap(-operand.value, operand.type))
    if op == "-" and operand.type == U64:
        return ir.Binary(U64, "-", ir.Const(U64, 0), operand)
    return ir.Unary(operand.type, op, operand)


def binary(op: str, left: Expr, right: Expr) -> Expr:
    if op in ("<<", ">>"):
        return _shift(op, numeric(left), numeric(right))
    left, right = unify(numeric(left), numeric(right))
    kind = left.type
    if op == "/" and kind != FLOAT:
        raise WrongType("wrong type: / needs floats; divide integers with //")
    if kind == FLOAT and op not in ("+", "-", "*", "/"):
        raise WrongType(f"wrong type: {op} needs integers, not floats")
    if op in ("//", "%"):
        return _divide(op, left, right)
    if op == "*" and kind == INT and not (_is_small(left) or _is_small(right)):
        return ir.Call(INT, "wrapping_mul", (left, right))
    return ir.Binary(kind, op, left, right)


def _is_small(factor: Expr) -> bool:
    """A constant by which any 16-bit value can be multiplied without overflow."""
    known = fold(factor)
    return known is not None and abs(known) <= 0x7FFF


def _shift(op: str, value: Expr, count: Expr) -> Expr:
    if FLOAT in (value.type, count.type):
        raise WrongType(f"wrong type: {op} needs integers, not floats")
    bits, known = BITS[value.type], fold(count)
    if known is None:
        count = ir.masked(convert(count, INT), bits - 1)
    elif not 0 <= known < bits:
        raise WrongType(f"a shift of {value.type} must be by 0 to {bits - 1}, not {known}")
    return ir.Binary(value.type, op, value, convert(count, INT))


def _divide(op: str, left: Expr, right: Expr) -> Expr:
    divisor = fold(right)
    if divisor == 0:
        raise WrongType("division by zero")
    if isinstance(divisor, int) and divisor > 0 and divisor.bit_count() == 1:
        if op == "%":
            return ir.masked(left, divisor - 1)
        return ir.Binary(left.type, ">>", left, ir.number(divisor.bit_length() - 1))
    return ir.Call(left.type, "floor_div" if op == "//" else "floor_mod", (left, right))
