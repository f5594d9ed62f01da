"""Attaches a function to the one that its `@around` or `@instead_of` names."""

import ast
from collections.abc import Collection
from dataclasses import replace

from gbx_codegen.diagnostics import SpecError, Where, unknown
from gbx_codegen.reading.definitions import Definition, by_name


def attach_wrappers(definitions: list[Definition], options: Collection[str]) -> list[Definition]:
    """Of several that are attached to one function, the last in the spec comes first."""
    spec = _Attaching(definitions)
    for place, definition in enumerate(definitions):
        for mark in getattr(definition.node, "decorator_list", ()):
            match mark:
                case ast.Call(ast.Name("around"), [ast.Name(name)]):
                    spec.wrap(name, place, mark)
                case ast.Call(
                    ast.Name("instead_of"),
                    [ast.Name(name) | ast.Attribute(_, name), ast.Name(option)],
                ):
                    if option not in options:
                        where = Where(definition.path, mark.lineno)
                        raise SpecError(where, unknown("option", option, options))
                    spec.stand_in(name, option, place, mark)
    return spec.definitions


class _Attaching:
    def __init__(self, definitions: list[Definition]) -> None:
        self.definitions = list(definitions)
        self._places = {name: place for place, name in enumerate(by_name(definitions))}

    def wrap(self, name: str, place: int, mark: ast.expr) -> None:
        """The wrapper takes the name, and calls what had it as `plain_` and that name."""
        inner, wrapper = self._pair(name, place, mark)
        while inner.name in self._places:
            inner.name = f"plain_{inner.name}"
        wrapper.name = name
        for part in ast.walk(wrapper):
            match part:
                case ast.Call(ast.Name() as callee) if callee.id == name:
                    callee.id = inner.name
        self._keep(self._places[name], inner)
        self._keep(place, wrapper)

    def stand_in(self, name: str, option: str, place: int, mark: ast.expr) -> None:
        """The usual function begins with a test of the option, and a call of the other."""
        usual, other = self._pair(name, place, mark)
        call = f"{other.name}({', '.join(parameter.arg for parameter in usual.args.args)})"
        has_result = _types(usual)[-1:] != ["None"]
        (test,) = ast.parse(f"if {option}: {'return ' * has_result}{call}").body
        assert isinstance(test, ast.If)
        ast.increment_lineno(test, usual.lineno - 1)
        first = int(ast.get_docstring(usual) is not None)
        if has_result:
            usual.body.insert(first, test)
        else:
            test.orelse, usual.body[first:] = usual.body[first:], [test]
        self._keep(self._places[name], usual)
        self._keep(place, other)

    def _pair(self, name: str, at: int, mark: ast.expr) -> tuple[ast.FunctionDef, ast.FunctionDef]:
        """Copies of the function that is named, and of the marked one without that mark."""
        marked = self.definitions[at]
        named = name in self._places and self.definitions[self._places[name]].copy_of_node()
        if not isinstance(named, ast.FunctionDef):
            raise SpecError(marked.where, unknown("function", name, self._places))
        node = marked.copy_of_node()
        if _types(named) != _types(node):
            raise SpecError(marked.where, f"wrong type: it must take and return what {name}() does")
        node.decorator_list = [each for each in node.decorator_list if each.lineno != mark.lineno]
        return named, node

    def _keep(self, place: int, node: ast.FunctionDef) -> None:
        self.definitions[place] = replace(self.definitions[place], name=node.name, node=node)
        self._places[node.name] = place


def _types(node: ast.FunctionDef) -> list[str]:
    kinds = (*(arg.annotation for arg in node.args.args), node.returns)
    return [ast.unparse(kind) for kind in kinds if kind]
