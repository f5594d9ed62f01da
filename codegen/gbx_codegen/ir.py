"""The typed form that machine code and opcode effects are both lowered to."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, ClassVar, TypeVar, cast, dataclass_transform

from gbx_codegen.diagnostics import Where
from gbx_codegen.reading.abi import Field


@dataclass(frozen=True, eq=False)
class Type:
    name: str
    element: Type | None = None  # what a buffer's are read as
    members: tuple[tuple[str, Type], ...] = ()  # a record's

    def __str__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.name, self.element, self.members)


def _unpickled(name: str, *parts: Any) -> Type:
    """A type is known by its identity, so a built-in one has to be the reader's own."""
    return BUILT_IN_TYPES.get(name) or Type(name, *parts)


VOID, BOOL, INT, U64, FLOAT = map(Type, ("None", "bool", "int", "u64", "float"))
CPU, MACHINE = Type("Cpu"), Type("Machine")
# How the elements of each kind of buffer are stored, and what each kind of storage is read as.
STORAGE = {"Bytes": "u8", "Ints": "i32", "Longs": "u64", "Words": "u64"}
STORAGE |= {"Floats": "f32", "Doubles": "f64"}
_READ_AS = {"bool": BOOL, "u64": U64, "f32": FLOAT, "f64": FLOAT}
BUFFERS = {name: Type(name, _READ_AS.get(storage, INT)) for name, storage in STORAGE.items()}
_BYTES = BUFFERS["Bytes"]
MACHINES = Type(
    "Machines", members=(("memory", _BYTES), ("shared", _BYTES), ("count", INT), ("size", INT))
)
BUILT_IN_TYPES = {
    kind.name: kind for kind in (VOID, BOOL, INT, U64, FLOAT, CPU, MACHINE, MACHINES)
} | BUFFERS


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Node:
    """Each kind is a dataclass. It is frozen only to mypy, as a frozen one is slow to make."""

    PARTS: ClassVar[list[str]]  # its fields that hold nodes

    def __init_subclass__(cls) -> None:
        kind: Any = dataclass(unsafe_hash=True)(cls)
        holding = re.compile(r"\b(Expr|Name|Block|Case)\b")
        cls.PARTS = [part.name for part in fields(kind) if holding.search(str(part.type))]

    def children(self) -> list[Node]:
        found: list[Node] = []
        for name in self.PARTS:
            if child := getattr(self, name):
                found += child if type(child) is tuple else (child,)
        return found

    @cached_property
    def inside(self) -> list[Node]:
        return walk(self.children())


class Expr(Node):
    type: Type


class Const(Expr):
    value: int | float
    name: str | None = None
    hex_digits: int = 0  # as written, so that generated code reads like its source


class Name(Expr):
    """A local, a parameter or a build option."""

    name: str


class Member(Expr):
    """Of the CPU's registers or of a record."""

    owner: Expr
    name: str


class Stored(Expr):
    """A field in a machine's memory or in the shared block."""

    machine: Expr
    field: Field = field(hash=False)
    index: Expr | None = None
    is_in_bounds: bool = False  # the index is known to be, so nothing need confine it


class Element(Expr):
    buffer: Expr
    index: Expr


class Unary(Expr):
    op: str
    operand: Expr


class Binary(Expr):
    """Arithmetic, a comparison, `and` or `or`. Both sides have one type, but for a shift."""

    op: str
    left: Expr
    right: Expr


class Select(Expr):
    condition: Expr
    if_true: Expr
    if_false: Expr


class Cast(Expr):
    operand: Expr


class Call(Expr):
    """Of a spec function, of a function in the target's prelude, or of a record's constructor."""

    function: str
    arguments: tuple[Expr, ...]


class Choice(Expr):
    """A member of one of the shared datapath's enumerations."""

    group: str
    name: str


class Stmt(Node):
    where: Where = field(compare=False)


Block = tuple[Stmt, ...]


class Assign(Stmt):
    target: Expr
    value: Expr


class Declare(Stmt):
    target: Name
    value: Expr


class Evaluate(Stmt):
    value: Expr


class If(Stmt):
    condition: Expr
    body: Block
    otherwise: Block = ()


class While(Stmt):
    condition: Expr
    body: Block


class For(Stmt):
    counter: str
    start: Expr
    stop: Expr
    step: Expr
    body: Block


class Case(Node):
    values: tuple[Expr, ...]  # none for the default
    body: Block
    title: str = ""


class Switch(Stmt):
    subject: Expr
    cases: tuple[Case, ...]


class Jump(Stmt):
    keyword: str  # break or continue


class Return(Stmt):
    value: Expr | None


class Comment(Stmt):
    text: str


@dataclass(eq=False)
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

AnyNode = TypeVar("AnyNode", bound=Node)


def walk(nodes: Iterable[Node]) -> list[Node]:
    """These nodes and everything inside them, from the last to the first."""
    found: list[Node] = []
    for node in reversed([*nodes]):
        found.append(node)
        if node.PARTS:
            found += node.inside
    return found


def every(kind: type[AnyNode], nodes: Iterable[Node]) -> list[AnyNode]:
    return [node for node in walk(nodes) if isinstance(node, kind)]


def transformed(node: AnyNode, change: Callable[[Node], Node]) -> AnyNode:
    """With `change` applied to everything in it, from the inside out."""
    parts: dict[str, Any] = {}
    for name in node.PARTS:
        if isinstance(child := getattr(node, name), tuple):
            parts[name] = tuple(transformed(each, change) for each in child)
        elif child:
            parts[name] = transformed(child, change)
    return cast(AnyNode, change(replace(cast(Any, node), **parts) if parts else node))


def type_of(field: Field) -> Type:
    return BUFFERS.get(field.type) or _READ_AS.get(field.type, INT)


def homes_of(register: Field, cpu: Expr = THE_CPU, m: Expr = THE_MACHINE) -> tuple[Expr, Expr]:
    """Where it is held, and where it is stored."""
    return Member(type_of(register), cpu, register.name), Stored(type_of(register), m, register)


def number(value: int, hex_digits: int = 0) -> Const:
    return Const(INT, value, hex_digits=hex_digits)


def masked(value: Expr, mask: int) -> Expr:
    return Binary(value.type, "&", value, Const(value.type, mask, hex_digits=2 if mask > 63 else 0))
