"""The typed form that machine code and opcode effects are both lowered to."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, TypeVar, cast

from gbx_codegen.diagnostics import Where
from gbx_codegen.reading.abi import Field


@dataclass(frozen=True)
class Type:
    name: str
    element: Type | None = field(default=None, compare=False)  # what a buffer's are read as
    members: tuple[tuple[str, Type], ...] = field(default=(), compare=False)  # a record's

    def __str__(self) -> str:
        return self.name


VOID, BOOL, INT, U64, FLOAT = map(Type, ("None", "bool", "int", "u64", "float"))
CPU, MACHINE = Type("Cpu"), Type("Machine")
BUFFERS = {
    name: Type(name, element)
    for name, element in [
        ("Bytes", INT),
        ("Ints", INT),
        ("Longs", U64),
        ("Words", U64),
        ("Floats", FLOAT),
        ("Doubles", FLOAT),
    ]
}
_BYTES = BUFFERS["Bytes"]
MACHINES = Type(
    "Machines", members=(("memory", _BYTES), ("shared", _BYTES), ("count", INT), ("size", INT))
)
BUILT_IN_TYPES = {
    kind.name: kind for kind in (VOID, BOOL, INT, U64, FLOAT, CPU, MACHINE, MACHINES)
} | BUFFERS


@dataclass(frozen=True)
class Expr:
    type: Type


@dataclass(frozen=True)
class Const(Expr):
    value: int | float
    name: str | None = None
    hex_digits: int = 0  # as written, so that generated code reads like its source


@dataclass(frozen=True)
class Name(Expr):
    """A local, a parameter or a build option."""

    name: str


@dataclass(frozen=True)
class Member(Expr):
    """Of the CPU's registers or of a record."""

    owner: Expr
    name: str


@dataclass(frozen=True)
class Stored(Expr):
    """A field in a machine's memory or in the shared block."""

    machine: Expr
    field: Field = field(hash=False)
    index: Expr | None = None
    is_in_bounds: bool = False  # the index is known to be, so nothing need confine it


@dataclass(frozen=True)
class Element(Expr):
    buffer: Expr
    index: Expr


@dataclass(frozen=True)
class Unary(Expr):
    op: str
    operand: Expr


@dataclass(frozen=True)
class Binary(Expr):
    """Arithmetic, a comparison, `and` or `or`. Both sides have one type, but for a shift."""

    op: str
    left: Expr
    right: Expr


@dataclass(frozen=True)
class Select(Expr):
    condition: Expr
    if_true: Expr
    if_false: Expr


@dataclass(frozen=True)
class Cast(Expr):
    operand: Expr


@dataclass(frozen=True)
class Call(Expr):
    """Of a spec function, of a function in the target's prelude, or of a record's constructor."""

    function: str
    arguments: tuple[Expr, ...]


@dataclass(frozen=True)
class Claim(Expr):
    """That an opcode has this effect. The analysis replaces it with the answer."""

    opcode: int
    effect: str
    where: Where


@dataclass(frozen=True)
class Choice(Expr):
    """A member of one of the shared datapath's enumerations."""

    group: str
    name: str


@dataclass(frozen=True)
class Stmt:
    where: Where = field(compare=False)


Block = tuple[Stmt, ...]


@dataclass(frozen=True)
class Assign(Stmt):
    target: Expr
    value: Expr


@dataclass(frozen=True)
class Declare(Stmt):
    target: Name
    value: Expr


@dataclass(frozen=True)
class Evaluate(Stmt):
    value: Expr


@dataclass(frozen=True)
class If(Stmt):
    condition: Expr
    body: Block
    otherwise: Block = ()


@dataclass(frozen=True)
class While(Stmt):
    condition: Expr
    body: Block


@dataclass(frozen=True)
class For(Stmt):
    counter: str
    start: Expr
    stop: Expr
    step: Expr
    body: Block


@dataclass(frozen=True)
class Case:
    values: tuple[Expr, ...]  # none for the default
    body: Block
    title: str = ""


@dataclass(frozen=True)
class Switch(Stmt):
    subject: Expr
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class Jump(Stmt):
    keyword: str  # break or continue


@dataclass(frozen=True)
class Return(Stmt):
    value: Expr | None


@dataclass(frozen=True)
class Comment(Stmt):
    text: str


@dataclass
class Function:
    name: str
    where: Where
    source: str  # its file, from the top of the spec
    parameters: dict[str, Type]
    returns: Type
    mark: str | None  # its decorator
    doc: str = ""
    body: Block = ()
    is_quiet: bool = False


THE_CPU = Name(CPU, "cpu")
THE_MACHINE = Name(MACHINE, "m")

Node = Expr | Stmt | Case
AnyNode = TypeVar("AnyNode", bound=Node)


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    """These nodes and everything inside them."""
    waiting = list(nodes)
    while waiting:
        node = waiting.pop()
        yield node
        waiting += children(node)


def children(node: Node) -> list[Node]:
    found: list[Node] = []
    kind: Any = type(node)
    for name in _parts_of(kind):
        child = getattr(node, name)
        if type(child) is tuple:
            found += child
        elif child is not None:
            found.append(child)
    return found


@cache
def _parts_of(kind: Any) -> list[str]:
    """The fields that hold nodes."""
    holding = re.compile(r"\b(Expr|Name|Block|Case)\b")
    return [part.name for part in fields(kind) if holding.search(str(part.type))]


def transformed(node: AnyNode, change: Callable[[Node], Node]) -> AnyNode:
    """With `change` applied to everything in it, from the inside out."""
    parts: dict[str, Any] = {}
    for name, child in vars(node).items():
        if isinstance(child, tuple):
            parts[name] = tuple(transformed(each, change) for each in child)
        elif isinstance(child, Expr):
            parts[name] = transformed(child, change)
    return cast(AnyNode, change(replace(node, **parts) if parts else node))


def number(value: int, hex_digits: int = 0) -> Const:
    return Const(INT, value, hex_digits=hex_digits)


def masked(value: Expr, mask: int) -> Expr:
    return Binary(value.type, "&", value, Const(value.type, mask, hex_digits=2 if mask > 63 else 0))
