"""Attaches each `@around(f)` function: it takes the name `f`, and calls that one as `plain_f`."""

import ast
from copy import deepcopy
from dataclasses import replace

from gbx_codegen.diagnostics import SpecError, unknown
from gbx_codegen.reading.definitions import Definition, by_name


def attach_wrappers(definitions: list[Definition]) -> list[Definition]:
    """Of several around one function, the last in the spec is outermost."""
    result = list(definitions)
    places = {name: place for place, name in enumerate(by_name(definitions))}
    for place, wrapper in enumerate(definitions):
        for decorator in getattr(wrapper.node, "decorator_list", ()):
            match decorator:
                case ast.Call(ast.Name("around"), [ast.Name(name)]):
                    if name not in places:
                        raise SpecError(wrapper.where, unknown("function", name, places))
                    inner, plain = result[places[name]], f"plain_{name}"
                    if _types(inner) != _types(wrapper):
                        cause = f"wrong type: it must take and return what {name}() does"
                        raise SpecError(wrapper.where, cause)
                    while plain in places:
                        plain = f"plain_{plain}"
                    result[places[name]] = _renamed(inner, plain, {})
                    result[place] = _renamed(wrapper, name, {name: plain})
                    places[plain], places[name] = places[name], place
    return result


def _types(definition: Definition) -> list[str] | None:
    if not isinstance(node := definition.node, ast.FunctionDef):
        return None
    kinds = (*(arg.annotation for arg in node.args.args), node.returns)
    return [ast.unparse(kind) for kind in kinds if kind]


def _renamed(function: Definition, name: str, callees: dict[str, str]) -> Definition:
    node = deepcopy(function.node)
    assert isinstance(node, ast.FunctionDef)
    node.name = name
    marks = node.decorator_list
    node.decorator_list = [mark for mark in marks if not ast.unparse(mark).startswith("around(")]
    for part in ast.walk(node):
        if isinstance(part, ast.Call) and isinstance(part.func, ast.Name):
            part.func.id = callees.get(part.func.id, part.func.id)
    return replace(function, name=name, node=node)
