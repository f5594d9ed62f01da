"""Splits the spec's Python files into their functions, constants and records. None is ever run."""

import ast
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from gbx_codegen import roles
from gbx_codegen.diagnostics import SpecError, Where

LAYERS = ("gameboy", "shortcuts", "services")
_NOT_COMPILED = ("__init__.py", "language.py")
_OF_COPY = "_of_copy"


@dataclass(frozen=True, eq=False)
class Definition:
    name: str
    node: ast.FunctionDef | ast.Assign | ast.ClassDef
    source: str  # its file, from the top of the spec
    path: Path
    lines: list[str]  # of that whole file
    # If it is an old version of what has since changed: the models that its release had.
    known_models: tuple[str, ...] = ()

    @property
    def where(self) -> Where:
        return Where(self.path, self.node.lineno)

    @cached_property
    def text(self) -> str:
        """As written, but for blank lines, lines of comment and spaces at the ends of lines."""
        first = min(part.lineno for part in (self.node, *getattr(self.node, "decorator_list", ())))
        lines = (line.rstrip() for line in self.lines[first - 1 : self.node.end_lineno])
        return "\n".join(line for line in lines if line and not line.lstrip().startswith("#"))

    @cached_property
    def locals(self) -> set[str]:
        parts = list(ast.walk(self.node)) if isinstance(self.node, ast.FunctionDef) else []
        names = (part for part in parts if isinstance(part, ast.Name))
        assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        return assigned | {part.arg for part in parts if isinstance(part, ast.arg)}

    @cached_property
    def names_read(self) -> set[str]:
        """Of other definitions."""
        names = (part for part in ast.walk(self.node) if isinstance(part, ast.Name))
        calls = (part.func for part in ast.walk(self.node) if isinstance(part, ast.Call))
        read = {name.id for name in names if isinstance(name.ctx, ast.Load)} - self.locals
        return read | {callee.id for callee in calls if isinstance(callee, ast.Name)}

    @property
    def is_kernel(self) -> bool:
        return "kernel" in map(ast.unparse, getattr(self.node, "decorator_list", ()))

    @property
    def signature(self) -> list[str] | None:
        if not isinstance(self.node, ast.FunctionDef):
            return None
        types = (*(arg.annotation for arg in self.node.args.args), self.node.returns)
        return [ast.unparse(kind) for kind in types if kind]

    def renamed(self, definitions: set[str], locals_: set[str]) -> "Definition":
        """Where names from different releases would clash."""
        if not locals_ and not definitions & {self.name, *self.names_read}:
            return self
        node = deepcopy(self.node)
        called = {part.func for part in ast.walk(node) if isinstance(part, ast.Call)}
        for part in ast.walk(node):
            if isinstance(part, ast.arg) and part.arg in locals_:
                part.arg += "_local"
            elif isinstance(part, ast.Name) and part.id in self.locals and part not in called:
                part.id += "_local" * (part.id in locals_)
            elif isinstance(part, ast.Name) and part.id in definitions:
                part.id += _OF_COPY
        name = self.name + _OF_COPY * (self.name in definitions)
        if not isinstance(node, ast.Assign):
            node.name = name
        return replace(self, name=name, node=node)


def is_compiled(source: str) -> bool:
    *folders, name = source.split("/")
    is_hidden = any(folder.startswith((".", "_")) for folder in folders) or name.startswith(".")
    return bool(folders) and name.endswith(".py") and name not in _NOT_COMPILED and not is_hidden


def module_of(source: str) -> str:
    """The module that a file's kernels are compiled into, and its constants exported from."""
    match source.split("/"):
        case ["services", service, _]:
            return service
        case [folder, *_] if folder not in LAYERS:
            return folder
    return roles.MACHINE_MODULE


def parse(text: str, where: Where) -> list[ast.stmt]:
    try:
        return ast.parse(text).body
    except SyntaxError as error:
        line = where.line + (error.lineno or 1) - 1
        raise SpecError(Where(where.path, line), f"invalid syntax: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise SpecError(where, f"invalid syntax: {error}") from None


def definitions_in(text: str, source: str, path: Path) -> list[Definition]:
    folder = module_of(source)
    if not (folder.isidentifier() and folder.isascii()):
        raise SpecError(Where(path, 1), "its folder's name must be letters, digits and _")
    found, lines = [], text.split("\n")
    for node in parse(text, Where(path, 1)):
        match node:
            case ast.ImportFrom() | ast.Expr(ast.Constant(str())):
                pass
            case (
                ast.FunctionDef(name)
                | ast.Assign([ast.Name(name)])
                | ast.ClassDef(name, [ast.Name("NamedTuple")])
            ):
                found.append(Definition(name, node, source, path, lines))
            case _:
                shown = ast.unparse(node).splitlines()[0][:60]
                raise SpecError(Where(path, node.lineno), f"unsupported construct: `{shown}`")
    return found


def by_name(definitions: list[Definition]) -> dict[str, Definition]:
    named: dict[str, Definition] = {}
    for definition in definitions:
        if named.setdefault(definition.name, definition) is not definition:
            raise defined_twice(definition)
    return named


def defined_twice(definition: Definition, remedy: str = "") -> SpecError:
    cause = f"'{definition.name}' is defined twice; all files share one namespace"
    return SpecError(definition.where, cause + remedy)
