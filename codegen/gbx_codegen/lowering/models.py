"""Drops the code that is for other models, before it is lowered, since their fields are absent."""

import ast
from dataclasses import replace
from typing import TypeVar

from gbx_codegen.diagnostics import SpecError, Where
from gbx_codegen.reading.abi import Abi
from gbx_codegen.reading.definitions import Definition

Tree = TypeVar("Tree", bound=ast.AST)
_FROM_MODEL = "model"
_LEAVING = (ast.Return, ast.Break, ast.Continue)


def statements_for_model(statements: list[ast.stmt], abi: Abi) -> list[ast.stmt]:
    return _Pruner(abi.model_flags).generic_visit(ast.Module(statements, [])).body


def definitions_for_model(
    definitions: list[Definition], abi: Abi, named: set[str]
) -> list[Definition]:
    """A function that needs another model's field, through any calls, is left out."""
    pruner = _Pruner(abi.model_flags)
    pruned = [
        replace(each, node=pruner.visit(each.copy_of_node()))
        if each.names_read & abi.model_flags.keys()
        else each
        for each in definitions
    ]
    foreign = abi.foreign_fields
    # For each such function: the field, the line that uses it, and the calls that lead there.
    needs = {
        each.name: (part.attr, Where(each.path, part.lineno), [each.name])
        for each in (pruned if foreign else ())
        for part in each.parts
        if isinstance(part, ast.Attribute) and part.attr in foreign
        if ast.unparse(part.value) not in _records_in(each)
    }
    while callers := [
        each for each in pruned if each.name not in needs and each.names_read & needs.keys()
    ]:
        for caller in callers:
            field, where, calls = needs[min(caller.names_read & needs.keys())]
            needs[caller.name] = field, where, [caller.name, *calls]
    # What nothing names is an entry point: a kernel, or a part of dispatch.
    for name in sorted(needs.keys() - named):
        field, where, calls = needs[name]
        raise SpecError(
            where,
            f"the model '{abi.model}' has no field '{field}'. Put this, or a call in "
            f"{' -> '.join(calls)}, under `if not {abi.model.upper()}:`",
        )
    return [each for each in pruned if each.name not in needs]


def _records_in(function: Definition) -> set[str]:
    """Names that are not machines, whose members may be called the same as a field."""
    names = set()
    for part in function.parts:
        match part:
            case ast.arg(name, ast.Name(kind)) if kind != "Machine":
                names.add(name)
            case ast.Assign([ast.Name(name)], ast.Call()):
                names.add(name)
    return names


def _known(truth: bool, node: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Constant(truth, _FROM_MODEL), node)


def _truth(node: ast.expr) -> bool | None:
    """If it follows from the model. One that the spec spells out is left as it is."""
    return bool(node.value) if isinstance(node, ast.Constant) and node.kind == _FROM_MODEL else None


class _Pruner(ast.NodeTransformer):
    def __init__(self, flags: dict[str, bool]) -> None:
        self.flags = flags

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self.flags and isinstance(node.ctx, ast.Load):
            return _known(self.flags[node.id], node)
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.Not) and _truth(node.operand) is not None:
            return _known(not _truth(node.operand), node)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        self.generic_visit(node)
        deciding, kept = isinstance(node.op, ast.Or), []
        for value in node.values:
            if _truth(value) is None:
                kept.append(value)
            elif _truth(value) == deciding:
                # What comes before it is still run, unless that can have no effect.
                calls = any(isinstance(part, ast.Call) for each in kept for part in ast.walk(each))
                kept = [*kept, value] if calls else [value]
                break
        node.values = kept
        if not kept:
            return _known(not deciding, node)
        return kept[0] if len(kept) == 1 and _truth(kept[0]) is not None else node

    def visit_If(self, node: ast.If | ast.IfExp) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if _truth(node.test) is not None:
            return node.body if _truth(node.test) else node.orelse
        return node

    visit_IfExp = visit_If

    def generic_visit(self, node: Tree) -> Tree:
        """A branch that is now always taken may leave its block early."""
        super().generic_visit(node)
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            if isinstance(block, list):
                ends = [place for place, each in enumerate(block) if isinstance(each, _LEAVING)]
                del block[ends[0] + 1 if ends else len(block) :]
        return node
