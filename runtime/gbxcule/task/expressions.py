"""Compile a task's expressions to the stack code that spec/services/task/evaluator.py runs.

The text is only ever parsed. What reaches a kernel is a table of numbers, and every slot,
constant and stack place in it is in range by construction.
"""

import ast
import itertools
import re
from collections.abc import Callable, Iterator, Mapping

from gbx_common.errors import suggestion
from gbxcule.task.exactness import check_constants
from gbxcule.task.instructions import Instruction, Moment, Op, load

MAX_LENGTH = 10_000

# What an expression becomes: instructions, and the expressions whose code goes between them.
Parts = list[ast.expr | Instruction]
# Gives a symbol's address, and where the evaluator finds it in its own bank. Raises ValueError.
Finder = Callable[[str], tuple[int, int]]
# Gives the number that a name stands for, if it is a constant.
Constants = Callable[[str], int | None]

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
    "ram": "ram(address)",
}
TRUTHS = {"true": True, "false": False}

# $F0, and %101 where no operand stands before it.
_HEXADECIMAL = re.compile(r"(?<![\w.])\$(?=[0-9A-Fa-f])")
_BINARY = re.compile(r"((?:^|[-+*/%&|^<>=(\[,]|\b(?:and|or|not|if|else)\b)\s*+)%(?=[01])")
# 02:D000, which is parsed as a name.
_BANKED = re.compile(r"(?<![\w.])([0-9A-Fa-f]{1,3}):([0-9A-Fa-f]{4})\b")
_BANKED_NAME = re.compile(r"^_bank_([0-9A-Fa-f]+)_")
_NEXT_TERM = re.compile(r"(?<=\S) ++(?=[-+*/%&|^<>]|[=!]=|(?:and|or|if)\b)")
_MOST_TERMS_TRIED = 20


def without_comments(text: str) -> str:
    """The text on one line. A comment ends where its own line does."""
    return " ".join(part.partition("#")[0].strip() for part in text.splitlines()).strip()


def compile_expression(
    text: str,
    slots: Mapping[str, str],
    find_symbol: Finder | None = None,
    find_constant: Constants = lambda _: None,
) -> list[Instruction]:
    """Code that leaves the value of `text` on the stack. Raises ValueError."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"An expression has at most {MAX_LENGTH} characters. Split it up")
    line = without_comments(text)
    compiler = _Compiler(slots, find_symbol, find_constant)
    code = _compile(line, compiler)
    for term in itertools.islice(_terms_in_comments(text), _MOST_TERMS_TRIED):
        try:
            _compile(f"{line} {term}", compiler)
        except ValueError:
            continue
        raise ValueError(
            f"A comment hides {term!r:.60}, which may have been a line of its own. "
            "End the comment with a line break, or remove it"
        )
    return code


def value_of(text: str) -> float | None:
    """Of an expression that compiles, if it is a constant."""
    return check_constants(_parse(without_comments(text)))


def _parse(line: str) -> ast.expr:
    line = _BANKED.sub(r"_bank_\1_\2", line)
    return ast.parse(_BINARY.sub(r"\1 0b", _HEXADECIMAL.sub("0x", line)).strip(), mode="eval").body


def _terms_in_comments(text: str) -> Iterator[str]:
    """Another YAML reader may have joined the lines, and so run a comment into the next."""
    for comment in text.split("#")[1:] if len(text.strip().splitlines()) == 1 else ():
        yield from (comment[gap.end() :].strip() for gap in _NEXT_TERM.finditer(comment))


def _compile(line: str, compiler: "_Compiler") -> list[Instruction]:
    try:
        tree = _parse(line)
        check_constants(tree)
        # `in` and chained comparisons repeat an operand, so nesting them multiplies the code.
        instructions = list(itertools.islice(compiler.code(tree), MAX_LENGTH))
        if len(instructions) < MAX_LENGTH:
            return instructions
    except SyntaxError as error:
        raise ValueError(
            f"{line!r:.80} is no expression: {error.msg}. "
            "Write it as in Python, such as `delta(score) - 10 * (lives < prev(lives))`"
        ) from None
    except (RecursionError, MemoryError):
        pass
    raise ValueError("The expression is too long, or nests too deeply. Split it into variables")


class _Compiler:
    def __init__(
        self, slots: Mapping[str, str], find_symbol: Finder | None, find_constant: Constants
    ) -> None:
        self._slots, self._find_symbol, self._find_constant = slots, find_symbol, find_constant

    def code(self, tree: ast.expr) -> Iterator[Instruction]:
        """With no recursion, since a flat sum is a tree as deep as it is long."""
        pending: Parts = [tree]
        while pending:
            part = pending.pop()
            if isinstance(part, Instruction):
                yield part
            else:
                pending += reversed(self._parts(part))

    def _parts(self, node: ast.expr) -> Parts:
        match node:
            case ast.Constant(value=int(number) | float(number)):
                return [Instruction(Op.CONSTANT, float(number))]
            case ast.Name(id=name) if name in TRUTHS:
                return [Instruction(Op.CONSTANT, float(TRUTHS[name]))]
            case ast.Name(id=name) if (constant := self._find_constant(name)) is not None:
                return [Instruction(Op.CONSTANT, float(constant))]
            case ast.Name():
                return [self._load(node, Moment.NOW)]
            case ast.Attribute(value=ast.Name(id=owner)) if owner not in self._slots or any(
                x.startswith(f"{owner}.") for x in self._slots
            ):
                return [self._load(node, Moment.NOW)]
            case ast.UnaryOp(op=op, operand=operand) if type(op) in _OPERATORS:
                return _apply(_OPERATORS[type(op)], operand)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return _apply(_OPERATORS[type(op)], left, right)
            case ast.BoolOp(op=op, values=values):
                return _fold(_OPERATORS[type(op)], values)
            case ast.Compare(left=left, ops=[op], comparators=[right]):
                return _compare(left, op, right)
            case ast.Compare(left=left, ops=ops, comparators=rights):
                links = zip([left, *rights], ops, rights, strict=False)
                return _fold((Op.AND,), [ast.Compare(a, [op], [b]) for a, op, b in links])
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return _apply((Op.SELECT,), test, body, otherwise)
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                return self._call(name, arguments)
        raise _unsupported(node)

    def _call(self, name: str, arguments: list[ast.expr]) -> Parts:
        match arguments:
            case [ast.Name() | ast.Attribute() as variable] if name in _HISTORY:
                return [self._load(variable, _HISTORY[name])]
            case [ast.Name() | ast.Attribute() as variable] if name == "delta":
                now, before = (self._load(variable, at) for at in (Moment.NOW, Moment.PREVIOUS))
                return [now, before, Instruction(Op.SUBTRACT)]
            case [operand] if name in _UNARY:
                return _apply((_UNARY[name],), operand)
            case [_, _, *_] if name in _FOLDS:
                return _fold((_FOLDS[name],), arguments)
            case [value, low, high] if name == "clip":
                return _apply((Op.MAX,), value, low) + _apply((Op.MIN,), high)
            case [address] if name == "ram":
                return self._read_at(address)
            case _ if name in _USAGE:
                raise ValueError(f"Wrong arguments for {name}. Write {_USAGE[name]}")
        raise ValueError(f"Unknown function {name!r:.60}. {suggestion(name, _USAGE)}")

    def _read_at(self, address: ast.expr) -> Parts:
        """Only here is a symbol its address. Elsewhere it would be mistaken for its value."""
        banked: dict[int, tuple[int, int]] = {}

        def resolve(node: ast.expr) -> ast.expr:
            match node:
                case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as op, right=right):
                    return ast.BinOp(resolve(left), op, resolve(right))
                case ast.IfExp(test=test, body=body, orelse=otherwise):
                    return ast.IfExp(test, resolve(body), resolve(otherwise))
                case ast.Name() | ast.Attribute() if ast.unparse(node) in {*self._slots, *TRUTHS}:
                    return node
                case ast.Name(id=name) if (constant := self._find_constant(name)) is not None:
                    return ast.Constant(constant)
                case ast.Name() | ast.Attribute() if self._find_symbol:
                    symbol, place = self._find_symbol(_as_written(node))
                    if place != symbol:
                        banked[place - symbol] = place, symbol
                    return ast.Constant(symbol)
            return node

        resolved = resolve(address)
        if not 0 <= (check_constants(resolved) or 0) <= 0xFFFF:
            raise ValueError(f"{ast.unparse(address)!r:.60} is no address. Use 0 to 0xffff")
        if len(banked) > 1:
            raise ValueError("One ram() reads one bank. Use one for each of these symbols")
        return [resolved, Instruction(Op.READ_AT, *next(iter(banked.values()), (0, 0)))]

    def _load(self, name: ast.expr, moment: Moment) -> Instruction:
        return load(find_slot(_as_written(name), self._slots), moment)


def _as_written(name: ast.expr) -> str:
    return _BANKED_NAME.sub(r"\1:", ast.unparse(name))


def _apply(ops: tuple[Op, ...], *operands: ast.expr) -> Parts:
    return [*operands, *map(Instruction, ops)]


def _fold(ops: tuple[Op, ...], operands: list[ast.expr]) -> Parts:
    return [operands[0], *(part for operand in operands[1:] for part in _apply(ops, operand))]


def _compare(left: ast.expr, op: ast.cmpop, right: ast.expr) -> Parts:
    match op, right:
        case _ if type(op) in _OPERATORS:
            return _apply(_OPERATORS[type(op)], left, right)
        case ast.In() | ast.NotIn(), ast.Tuple(elts=[_, *_]) | ast.List(elts=[_, *_]):
            tests = _fold((Op.OR,), [ast.Compare(left, [ast.Eq()], [x]) for x in right.elts])
            return [*tests, Instruction(Op.NOT)] if isinstance(op, ast.NotIn) else tests
    raise _unsupported(ast.Compare(left, [op], [right]))


def find_slot(name: str, slots: Mapping[str, str]) -> str:
    if name not in slots:
        raise ValueError(f"No variable {name!r:.60} is defined by now. {suggestion(name, slots)}")
    return slots[name]


def _unsupported(node: ast.expr) -> ValueError:
    return ValueError(
        f"{ast.unparse(node)!r:.80} is not allowed in an expression. Use numbers, variables, "
        f"+ - * / // % & | ^ << >>, comparisons, in, and, or, not, if-else and {', '.join(_USAGE)}"
    )
