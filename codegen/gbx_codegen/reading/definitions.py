"""Splits the spec's Python files into their functions, constants and records. None is ever run."""

import ast
import pickle
import re
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from gbx_codegen import roles
from gbx_codegen.diagnostics import SpecError, Where

LAYERS = ("gameboy", "shortcuts", "services")
_NOT_COMPILED = ("__init__.py", "language.py")


@dataclass(frozen=True, eq=False)
class Definition:
    name: str
    node: ast.FunctionDef | ast.Assign | ast.ClassDef
    source: str  # its file, from the top of the spec
    path: Path
    lines: list[str]  # of that whole file

    @property
    def where(self) -> Where:
        return Where(self.path, self.node.lineno)

    @cached_property
    def written(self) -> list[str]:
        first = min(part.lineno for part in (self.node, *getattr(self.node, "decorator_list", ())))
        return [line.rstrip() for line in self.lines[first - 1 : self.node.end_lineno]]

    @cached_property
    def text(self) -> str:
        """As written, but for blank lines and lines of comment."""
        return "\n".join(line for line in self.written if line.lstrip()[:1] not in ("", "#"))

    @cached_property
    def meaning(self) -> str:
        """Whatever its layout, comments, docstring, file and hints about inlining."""
        node = copy(self.node)
        if not isinstance(node, ast.Assign):
            node.body, node.decorator_list = node.body[bool(ast.get_docstring(node)) :], []
        marks = [mark for mark in self._marks if not mark.startswith(("inline", "outline"))]
        return "\n".join([*marks, ast.unparse(node)])

    @cached_property
    def _marks(self) -> list[str]:
        """Its decorators, with no function's file."""
        marks = map(ast.unparse, getattr(self.node, "decorator_list", ()))
        return [re.sub(r"\w+\.", "", mark) for mark in marks]

    @cached_property
    def parts(self) -> list[ast.AST]:
        return list(ast.walk(self.node))

    @cached_property
    def locals(self) -> set[str]:
        parts = self.parts if isinstance(self.node, ast.FunctionDef) else []
        names = (part for part in parts if isinstance(part, ast.Name))
        assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        return assigned | {part.arg for part in parts if isinstance(part, ast.arg)}

    @cached_property
    def names_read(self) -> set[str]:
        """Of other definitions."""
        names = (part for part in self.parts if isinstance(part, ast.Name))
        calls = (part.func for part in self.parts if isinstance(part, ast.Call))
        read = {name.id for name in names if isinstance(name.ctx, ast.Load)} - self.locals
        return read | {callee.id for callee in calls if isinstance(callee, ast.Name)}

    @cached_property
    def members(self) -> set[str]:
        """Such as `m.ly` and `builtin.row`."""
        parts = (part for part in self.parts if isinstance(part, ast.Attribute))
        return {
            f"{part.value.id}.{part.attr}" for part in parts if isinstance(part.value, ast.Name)
        }

    @cached_property
    def words(self) -> set[str]:
        """Every name in it, whether of a definition, a local or a member."""
        members = {member.partition(".")[2] for member in self.members}
        return self.names_read | self.locals | members

    @cached_property
    def instructions(self) -> set[str]:
        """The assembly forms that it asks built-ins about."""
        firsts = (part.args[0] for part in self.parts if isinstance(part, ast.Call) and part.args)
        values = (first.value for first in firsts if isinstance(first, ast.Constant))
        return {value for value in values if isinstance(value, str)}

    @property
    def is_kernel(self) -> bool:
        return "kernel" in self._marks

    @cached_property
    def stands_in_for(self) -> list[str]:
        """The functions whose callers may get this one."""
        return re.findall(r"(?:instead_of|around)\((\w+)", " ".join(self._marks))

    def copy_of_node(self) -> Any:
        return pickle.loads(pickle.dumps(self.node))  # several times as fast as deepcopy

    def with_other_locals(self, taken: set[str]) -> "Definition":
        """So that an overlay may give any name to what it adds."""
        if not taken or not (clashing := self.locals & taken):
            return self
        node = self.copy_of_node()
        for part in ast.walk(node):
            if isinstance(part, ast.arg) and part.arg in clashing:
                part.arg += "_local"
            elif isinstance(part, ast.Name) and part.id in clashing:
                part.id += "_local"
        return replace(self, node=node)


Named = dict[str, Definition]


def reached(names: Iterable[str], among: Named) -> Named:
    """These, and all that they name, however indirectly."""
    found: Named = {}
    waiting = sorted(names)
    for name in waiting:
        if name in among and name not in found:
            found[name] = among[name]
            waiting += sorted(among[name].names_read)
    return found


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
    if is_compiled(source) and not (folder.isidentifier() and folder.isascii()):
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


def by_name(definitions: Iterable[Definition]) -> Named:
    named: Named = {}
    for definition in definitions:
        if named.setdefault(definition.name, definition) is not definition:
            raise defined_twice(definition)
    return named


def defined_twice(definition: Definition, remedy: str = "") -> SpecError:
    cause = f"'{definition.name}' is defined twice; all files share one namespace"
    return SpecError(definition.where, cause + remedy)
