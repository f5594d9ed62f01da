"""Simplifies one operation whose operands are simple already, by their values and their bounds."""

import operator
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gbx_codegen import flow, ir
from gbx_codegen.analysing.knowledge import (
    ANY_INT,
    OPPOSITES,
    TYPE_BOUNDS,
    Bounds,
    Knowledge,
    split_sum,
)
from gbx_codegen.ir import BOOL, INT, Const, Expr
from gbx_codegen.lowering import arithmetic
from gbx_codegen.reading.abi import Abi

TRUE, FALSE = Const(BOOL, True), Const(BOOL, False)
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def constant(value: int | float, kind: ir.Type = INT) -> Const:
    return Const(kind, value, hex_digits=4 * (kind == INT and value > 0xFF))


def plus(value: Expr, offset: int) -> Expr:
    if isinstance(value, Const):
        return constant(arithmetic.wrap(value.value + offset, INT))
    base, earlier = split_sum(value)
    total = earlier + offset
    return ir.Binary(INT, "+" if total > 0 else "-", base, constant(abs(total))) if total else base


def negation(condition: Expr) -> Expr:
    match condition:
        case Const():
            return FALSE if condition.value else TRUE
        case ir.Unary(op="not", operand=inner):
            return inner
        case ir.Binary(op=op, left=left) if op in OPPOSITES and left.type != ir.FLOAT:
            return replace(condition, op=OPPOSITES[op])
    return ir.Unary(BOOL, "not", condition)


def logic(op: str, left: Expr, right: Expr) -> Expr:
    """`and` or `or`. A left side that calls something is never dropped."""
    decides = op == "or"
    if isinstance(left, Const):
        return left if bool(left.value) == decides else right
    if isinstance(right, Const):
        if bool(right.value) != decides:
            return left
        if not _calls(left):
            return right
    return ir.Binary(BOOL, op, left, right)


def choice(condition: Expr, if_true: Expr, if_false: Expr) -> Expr:
    if if_true.type == BOOL and isinstance(if_true, Const):
        if if_true.value:
            return logic("or", condition, if_false)
        return logic("and", negation(condition), if_false)
    if if_false == FALSE:
        return logic("and", condition, if_true)
    return ir.Select(if_true.type, condition, if_true, if_false)


def _calls(value: Expr) -> bool:
    return any(name != "likely" for name in flow.calls_in([value]))


class Folder:
    def __init__(self, abi: Abi) -> None:
        self._registers = abi.registers

    def bounds(self, value: Expr, known: Knowledge) -> Bounds:
        match value:
            case Const():
                return int(value.value), int(value.value)
            case ir.Name() if value.type == INT:
                return known.bounds.get(value.name, ANY_INT)
            case ir.Binary() if value.type == INT:
                sides = self.bounds(value.left, known), self.bounds(value.right, known)
                low, high = _bounds_of(value.op, *sides)
                return (low, high) if ANY_INT[0] <= low and high <= ANY_INT[1] else ANY_INT
            case ir.Member() if value.owner.type == ir.CPU:
                return TYPE_BOUNDS.get(self._registers[value.name].type, ANY_INT)
            case ir.Stored():
                return TYPE_BOUNDS.get(value.field.type, ANY_INT)
            case ir.Cast() if value.operand.type == BOOL:
                return 0, 1
            case ir.Select() if value.type == INT:
                first, second = (self.bounds(v, known) for v in (value.if_true, value.if_false))
                return min(first[0], second[0]), max(first[1], second[1])
        return ANY_INT

    def binary(self, kind: ir.Type, op: str, left: Expr, right: Expr, known: Knowledge) -> Expr:
        whole = ir.Binary(kind, op, left, right)
        if isinstance(left, Const) and isinstance(right, Const):
            if op in COMPARISONS:
                return TRUE if COMPARISONS[op](left.value, right.value) else FALSE
            return computed(whole)
        if left.type != INT:
            return whole
        if op in COMPARISONS:
            outcome = _compare(op, self.bounds(left, known), self.bounds(right, known))
            return whole if outcome is None or _calls(whole) else Const(BOOL, outcome)
        if isinstance(left, Const) and op in ("+", "&", "|", "^"):
            left, right = right, left
        if not isinstance(right, Const):
            return whole
        number = int(right.value)
        if op in ("+", "-") and abs(number) + abs(split_sum(left)[1]) <= ANY_INT[1]:
            return plus(left, number if op == "+" else -number)
        if op == "&" and number >= 0 and number & number + 1 == 0:
            return self._masked(left, right, known)
        return left if number == 0 and op in ("|", "^", "<<", ">>") else whole

    def _masked(self, value: Expr, mask: Const, known: Knowledge) -> Expr:
        """By so many low bits."""
        size = int(mask.value) + 1
        base, offset = split_sum(value)
        match base:
            case ir.Binary(op="&", left=inner, right=Const(value=wider)) if wider == mask.value:
                value = plus(inner, offset)
        low, high = self.bounds(value, known)
        if low // size == high // size:
            return plus(value, -(low // size * size))
        return ir.Binary(INT, "&", value, mask)


def computed(operation: Expr) -> Expr:
    """Its operands are constants."""
    match operation:
        case ir.Call(function="lesser" | "greater" as name, arguments=(Const() as a, Const() as b)):
            takes_second = b.value < a.value if name == "lesser" else b.value > a.value
            return b if takes_second else a
        case ir.Call(function="floor_div" | "floor_mod", arguments=(_, Const(value=0) as zero)):
            return zero
    if operation.type == ir.FLOAT:
        return operation
    value = arithmetic.fold(operation)
    return operation if value is None else constant(value, operation.type)


def _bounds_of(op: str, left: Bounds, right: Bounds) -> Bounds:
    (a, b), (c, d) = left, right
    if op == "+":
        return a + c, b + d
    if op == "-":
        return a - d, b - c
    if op == "&" and (a >= 0 or c >= 0):
        return 0, min(high for low, high in (left, right) if low >= 0)
    if min(a, c) >= 0:
        if op in ("|", "^"):
            return max(a, c) * (op == "|"), (1 << max(b, d).bit_length()) - 1
        if op == "*":
            return a * c, b * d
        if op == "<<" and d < 32:
            return a << c, b << d
        if op == ">>" and d < 32:
            return a >> d, b >> c
    return ANY_INT


def _compare(op: str, left: Bounds, right: Bounds) -> bool | None:
    if op in ("==", "!="):
        return op == "!=" if left[1] < right[0] or right[1] < left[0] else None
    test = COMPARISONS[op]
    first, second = test(left[0], right[1]), test(left[1], right[0])
    return first if first == second else None
