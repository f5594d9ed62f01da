"""Compile a task's expressions to the stack code that spec/task/evaluator.py runs.

The text is only ever parsed. What reaches a kernel is a table of numbers, and every slot,
constant and stack place in it is in range by construction.
"""

import ast
import enum
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from gbx_common.documents import suggestion

MAX_LENGTH = 10_000
LARGEST = 1e38


class Op(enum.IntEnum):
    """The evaluator's operations, grouped by how many values they take off the stack."""

    CONSTANT = 0
    LOAD = 1
    READ_LE = 2
    READ_BCD_LE = 3
    READ_BCD_BE = 4
    READ_BE = 5
    READ_BIT_COUNT = 6

    STORE = 7
    VISIT = 8

    NEGATE = 9
    NOT = 10
    ABS = 11
    FLOOR = 12
    SQRT = 13

    ADD = 14
    SUBTRACT = 15
    MULTIPLY = 16
    DIVIDE = 17
    MODULO = 18
    MIN = 19
    MAX = 20
    EQUAL = 21
    LESS = 22
    GREATER = 23
    AND = 24
    OR = 25
    BIT_AND = 26
    BIT_OR = 27
    BIT_XOR = 28
    SHIFT_LEFT = 29
    SHIFT_RIGHT = 30

    SELECT = 31


class Moment(enum.IntEnum):
    """A machine keeps each slot three times over, side by side."""

    NOW = 0
    PREVIOUS = 1
    PEAK = 2


@dataclass(frozen=True)
class Instruction:
    op: Op
    operand: float = 0  # a constant, a place among the machine's values, or an address
    count: int = 0  # bytes to read, or values that name a cell

    @property
    def stack_change(self) -> int:
        if self.op == Op.VISIT:
            return -self.count
        if self.op == Op.SELECT:
            return -2
        if self.op == Op.STORE or self.op >= Op.ADD:
            return -1
        return 1 if self.op < Op.STORE else 0


Code = Iterator[Instruction]

_OPERATORS: dict[type[ast.AST], tuple[Op, ...]] = {
    ast.UAdd: (),
    ast.USub: (Op.NEGATE,),
    ast.Not: (Op.NOT,),
    ast.Add: (Op.ADD,),
    ast.Sub: (Op.SUBTRACT,),
    ast.Mult: (Op.MULTIPLY,),
    ast.Div: (Op.DIVIDE,),
    ast.FloorDiv: (Op.DIVIDE, Op.FLOOR),
    ast.Mod: (Op.MODULO,),
    ast.BitAnd: (Op.BIT_AND,),
    ast.BitOr: (Op.BIT_OR,),
    ast.BitXor: (Op.BIT_XOR,),
    ast.LShift: (Op.SHIFT_LEFT,),
    ast.RShift: (Op.SHIFT_RIGHT,),
    ast.And: (Op.AND,),
    ast.Or: (Op.OR,),
    ast.Eq: (Op.EQUAL,),
    ast.NotEq: (Op.EQUAL, Op.NOT),
    ast.Lt: (Op.LESS,),
    ast.Gt: (Op.GREATER,),
    ast.LtE: (Op.GREATER, Op.NOT),
    ast.GtE: (Op.LESS, Op.NOT),
}
_UNARY = {"abs": Op.ABS, "floor": Op.FLOOR, "sqrt": Op.SQRT}
_FOLDS = {"min": Op.MIN, "max": Op.MAX}
_HISTORY = {"prev": Moment.PREVIOUS, "peak": Moment.PEAK}
_USAGE = {
    **{name: f"{name}(x)" for name in _UNARY},
    **{name: f"{name}(x, y, ...)" for name in _FOLDS},
    **{name: f"{name}(variable)" for name in (*_HISTORY, "delta")},
    "clip": "clip(x, low, high)",
}
TRUTHS = {"true": True, "false": False}


def place(slot: int, moment: Moment = Moment.NOW) -> int:
    return slot * len(Moment) + moment


def compile_expression(text: str, slots: dict[str, int]) -> list[Instruction]:
    """Code that leaves the value of `text` on the stack. Raises ValueError."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"An expression has at most {MAX_LENGTH} characters. Split it up")
    line = " ".join(part.partition("#")[0].strip() for part in text.splitlines()).strip()
    try:
        code = _Compiler(slots).code(ast.parse(line, mode="eval").body)
        # `in` and chained comparisons repeat an operand, so nesting them multiplies the code.
        instructions = list(itertools.islice(code, MAX_LENGTH))
        if len(instructions) < MAX_LENGTH:
            return instructions
    except SyntaxError as error:
        raise ValueError(
            f"{line!r:.80} is no expression: {error.msg}. "
            "Write it as in Python, such as `delta(score) - 10 * (lives < prev(lives))`"
        ) from None
    except (RecursionError, MemoryError):
        pass
    raise ValueError("The expression nests too deeply. Split it into variables")


class _Compiler:
    def __init__(self, slots: dict[str, int]) -> None:
        self._slots = slots

    def code(self, node: ast.expr) -> Code:
        match node:
            case ast.Constant(value=int(number) | float(number)):
                if abs(number) > LARGEST:
                    raise ValueError(f"A number is at most {LARGEST}. Use a smaller one")
                yield Instruction(Op.CONSTANT, float(number))
            case ast.Name(id=name) if name in TRUTHS:
                yield Instruction(Op.CONSTANT, float(TRUTHS[name]))
            case ast.Name(id=name):
                yield self._load(name, Moment.NOW)
            case ast.UnaryOp(op=op, operand=operand) if type(op) in _OPERATORS:
                yield from self._apply(_OPERATORS[type(op)], operand)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                yield from self._apply(_OPERATORS[type(op)], left, right)
            case ast.BoolOp(op=op, values=values):
                yield from self._fold(_OPERATORS[type(op)], values)
            case ast.Compare(left=left, ops=[op], comparators=[right]):
                yield from self._compare(left, op, right)
            case ast.Compare(left=left, ops=ops, comparators=rights):
                links = zip([left, *rights], ops, rights, strict=False)
                yield from self._fold((Op.AND,), [ast.Compare(a, [op], [b]) for a, op, b in links])
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                yield from self._apply((Op.SELECT,), test, body, otherwise)
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                yield from self._call(name, arguments)
            case _:
                raise _unsupported(node)

    def _apply(self, ops: tuple[Op, ...], *operands: ast.expr) -> Code:
        for operand in operands:
            yield from self.code(operand)
        yield from map(Instruction, ops)

    def _fold(self, ops: tuple[Op, ...], operands: list[ast.expr]) -> Code:
        yield from self.code(operands[0])
        for operand in operands[1:]:
            yield from self._apply(ops, operand)

    def _compare(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> Code:
        match op, right:
            case _ if type(op) in _OPERATORS:
                yield from self._apply(_OPERATORS[type(op)], left, right)
            case ast.In() | ast.NotIn(), ast.Tuple(elts=[_, *_]) | ast.List(elts=[_, *_]):
                tests: list[ast.expr] = [ast.Compare(left, [ast.Eq()], [x]) for x in right.elts]
                yield from self._fold((Op.OR,), tests)
                if isinstance(op, ast.NotIn):
                    yield Instruction(Op.NOT)
            case _:
                raise _unsupported(ast.Compare(left, [op], [right]))

    def _call(self, name: str, arguments: list[ast.expr]) -> Code:
        match arguments:
            case [ast.Name(id=variable)] if name in _HISTORY:
                yield self._load(variable, _HISTORY[name])
            case [ast.Name(id=variable)] if name == "delta":
                yield self._load(variable, Moment.NOW)
                yield self._load(variable, Moment.PREVIOUS)
                yield Instruction(Op.SUBTRACT)
            case [operand] if name in _UNARY:
                yield from self._apply((_UNARY[name],), operand)
            case [_, _, *_] if name in _FOLDS:
                yield from self._fold((_FOLDS[name],), arguments)
            case [value, low, high] if name == "clip":
                yield from self._apply((Op.MAX,), value, low)
                yield from self._apply((Op.MIN,), high)
            case _ if name in _USAGE:
                raise ValueError(f"Wrong arguments for {name}. Write {_USAGE[name]}")
            case _:
                raise ValueError(f"Unknown function {name!r:.60}. {suggestion(name, _USAGE)}")

    def _load(self, name: str, moment: Moment) -> Instruction:
        return Instruction(Op.LOAD, place(find_slot(name, self._slots), moment))


def find_slot(name: str, slots: dict[str, int]) -> int:
    if name not in slots:
        raise ValueError(f"No variable {name!r:.60} is defined by now. {suggestion(name, slots)}")
    return slots[name]


def _unsupported(node: ast.expr) -> ValueError:
    return ValueError(
        f"{ast.unparse(node)!r:.80} is not allowed in an expression. Use numbers, variables, "
        f"+ - * / // % & | ^ << >>, comparisons, in, and, or, not, if-else and {', '.join(_USAGE)}"
    )
