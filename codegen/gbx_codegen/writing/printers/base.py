"""What printing C++ and printing Python have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar

from gbx_codegen import ir
from gbx_codegen.ir import Expr

INDENT = "    "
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
    COMMENT: ClassVar[str]
    RESERVED: ClassVar[frozenset[str]]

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

    def function(self, function: ir.Function) -> str:
        doc = f"{self.comment(function.doc)}\n" if function.doc else ""
        return doc + "\n".join(self.definition(function))

    @abstractmethod
    def definition(self, function: ir.Function) -> Iterable[str]: ...

    @abstractmethod
    def type(self, kind: ir.Type) -> str: ...

    @abstractmethod
    def expr(self, value: Expr) -> str: ...

    @abstractmethod
    def statement(self, statement: ir.Stmt) -> Iterable[str]: ...

    @abstractmethod
    def rebuild(self, name: str, kind: ir.Type) -> str:
        """A kernel's parameter, from the scalars that it was flattened to."""
