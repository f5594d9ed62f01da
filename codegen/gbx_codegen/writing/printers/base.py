"""What printing C++ and printing Python have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import ClassVar

from gbx_codegen import ir
from gbx_codegen.ir import Expr

INDENT = "    "
# Not a kernel: if it were called, its arguments would leave constant memory for registers.
CALLED_ON_GPU = ("outline", "outline_on_gpu")
_ASSOCIATIVE = ("+", "&", "|", "^", "and", "or")


def indented(lines: Iterable[str]) -> Iterator[str]:
    return (INDENT + line for line in lines)


def digits(constant: ir.Const) -> str:
    if constant.type == ir.FLOAT:
        return repr(float(constant.value))
    if constant.hex_digits and constant.value >= 0:
        return f"0x{int(constant.value):0{constant.hex_digits}X}"
    return str(int(constant.value))


class Printer(ABC):
    RESERVED: ClassVar[frozenset[str]]
    # How the language writes these. Each {} is an expression, or a record's type and its members.
    COMMENT: ClassVar[str]
    END: ClassVar[str]
    TEST: ClassVar[str]
    SELECT: ClassVar[str]
    RECORD: ClassVar[str]
    WORDS: ClassVar[Mapping[str, str]]  # those that differ from the IR's

    def name(self, name: str) -> str:
        return f"{name}_" if name in self.RESERVED else name

    def comment(self, text: str) -> str:
        """The spec's words as a comment, with nothing in them that could end or continue it."""
        lines = ("".join(filter(str.isprintable, line)).rstrip("\\ ") for line in text.split("\n"))
        return "\n".join(f"{self.COMMENT} {line}".rstrip() for line in lines)

    def operand(self, value: Expr, after: str | None = None) -> str:
        """In brackets wherever a reader might wonder. `after` is the operator to its right."""
        text = self.expr(value)
        if isinstance(value, ir.Binary) and value.op == after and after in _ASSOCIATIVE:
            return text
        is_negative = isinstance(value, ir.Const) and text.startswith("-")
        is_not = isinstance(value, ir.Unary) and text.startswith("not ")
        is_compound = isinstance(value, ir.Binary | ir.Select) or is_negative or is_not
        return f"({text})" if is_compound else text

    def arguments(self, values: Iterable[Expr]) -> str:
        return ", ".join(map(self.expr, values))

    def block(self, body: ir.Block) -> list[str]:
        return [line for statement in body for line in self.statement(statement)]

    def code(self, body: ir.Block) -> str:
        return "\n".join(self.block(body))

    def titled(self, code: str, title: str) -> str:
        """With the title on every line, so that any hunk of a diff says whose it is."""
        return "\n".join(f"{line}  {self.comment(title)}" for line in code.split("\n"))

    def case_body(self, case: ir.Case) -> list[str]:
        lines = self.block(case.body)
        return [self.titled(line, case.title) for line in lines] if case.title else lines

    @classmethod
    @lru_cache(maxsize=2048)  # modules and targets share their functions
    def function(cls, function: ir.Function) -> str:
        doc = f"{cls().comment(function.doc)}\n" if function.doc else ""
        return doc + "\n".join(cls().definition(function))

    def launch_arguments(self, kernel: ir.Function) -> list[str]:
        """Its parameters after the first, from the scalars that they were flattened to."""

        def rebuilt(name: str, kind: ir.Type) -> str:
            members = ", ".join(rebuilt(f"{name}_{member}", each) for member, each in kind.members)
            return self.RECORD.format(kind, members) if members else self.name(name)

        return [rebuilt(*parameter) for parameter in kernel.parameters.items()][1:]

    def expr(self, value: Expr) -> str:
        """A language prints its own kinds first, and leaves these to this."""
        match value:
            case ir.Const(name=name):
                return self.name(name) if name else self.literal(value)
            case ir.Name(name=name):
                return self.name(name)
            case ir.Member(_, owner, name):
                return f"{self.expr(owner)}.{self.name(name)}"
            case ir.Unary(_, op, operand):
                inner = self.operand(operand)
                return self.WORDS.get(op, op) + (f"({inner})" if inner[0] == "-" else inner)
            case ir.Binary(_, op, left, right):
                return f"{self.operand(left, op)} {self.WORDS.get(op, op)} {self.operand(right)}"
            case ir.Select(_, condition, if_true, if_false):
                return self.SELECT.format(*map(self.operand, (condition, if_true, if_false)))
            case ir.Cast(kind, operand):
                return f"{self.type(kind)}({self.expr(operand)})"
            case ir.Call(kind, function, arguments) if function == kind.name:
                return self.RECORD.format(kind, self.arguments(arguments))
            case ir.Call(_, function, arguments):
                return f"{self.name(function)}({self.arguments(arguments)})"
        raise TypeError(value)

    def statement(self, statement: ir.Stmt) -> list[str]:
        """And likewise these."""
        match statement:
            case ir.Assign(_, target, value):
                return [f"{self.expr(target)} = {self.expr(value)}{self.END}"]
            case ir.Evaluate(_, value):
                return [self.expr(value) + self.END]
            case ir.If():
                return self.suites(*self._arms(statement, "if"))
            case ir.While(_, condition, body):
                return self.suites((f"while {self.TEST.format(self.expr(condition))}", body))
            case ir.Comment(_, text):
                return [self.comment(text)]
            case ir.Jump(_, keyword):
                return [keyword + self.END]
            case ir.Return(_, result):
                return [f"return {self.expr(result)}{self.END}" if result else f"return{self.END}"]
        raise TypeError(statement)

    def _arms(self, statement: ir.If, word: str) -> Iterator[tuple[str, ir.Block]]:
        yield f"{word} {self.TEST.format(self.expr(statement.condition))}", statement.body
        match statement.otherwise:
            case (ir.If() as chained,):
                yield from self._arms(chained, self.WORDS.get("elif", "elif"))
            case (_, *_):
                yield "else", statement.otherwise

    @abstractmethod
    def suites(self, *parts: tuple[str, ir.Block]) -> list[str]:
        """One statement, from its heads and the block under each."""

    @abstractmethod
    def definition(self, function: ir.Function) -> Iterable[str]: ...

    @abstractmethod
    def type(self, kind: ir.Type) -> str: ...

    @abstractmethod
    def literal(self, constant: ir.Const) -> str: ...
