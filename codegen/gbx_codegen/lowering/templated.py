"""Lowers the functions that the compiler writes itself, as templates in the spec's language."""

import ast
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, cast

import jinja2

from gbx_codegen import ir
from gbx_codegen.diagnostics import Where
from gbx_codegen.lowering.program import Program
from gbx_codegen.lowering.sources import Lowering, add_functions
from gbx_codegen.reading.definitions import Definition, definitions_in


@cache
def _template(path: Path) -> jinja2.Template:
    environment = jinja2.Environment(trim_blocks=True, undefined=jinja2.StrictUndefined)
    return environment.from_string(path.read_text("utf-8"))


def definitions_from(template: Path, source: str, **values: Any) -> list[Definition]:
    return definitions_in(_template(template).render(values), source, template)


def functions_from(program: Program, path: Path, source: str, **values: Any) -> list[ir.Function]:
    """They may call the program's, and do not join it. `{{ ir(x) }}` stands for x as it is."""
    lowered: dict[str, Any] = {}

    def stand_in(code: ir.Node) -> str:
        lowered[name := f"_{len(lowered)}"] = code
        return name

    class Trusted(Lowering):
        """Its names are the compiler's own, and it never shifts too far."""

        def claim_name(self) -> str:
            return self.definition.name

        def introduce(self, node: ast.AST, name: str, kind: ir.Type) -> None:
            self.variables[name] = kind

        def _lower(self, node: ast.expr) -> ir.Expr:
            match node:
                case ast.Name(name) if name in lowered:
                    return cast(ir.Expr, lowered[name])
                case ast.BinOp(left, ast.LShift() | ast.RShift() as op, right):
                    sides = self.value(left), self.value(right)
                    return ir.Binary(ir.INT, self.operator(op, node), *sides)
            return super()._lower(node)

        def _statement(self, node: ast.stmt, where: Where) -> list[ir.Stmt]:
            match node:
                case ast.Expr(ast.Name(name)):
                    return [lowered[name]]
                case ast.Assign([ast.Name(name)], value) if name in lowered:
                    return [ir.Assign(where, lowered[name], self.value(value))]
            return super()._statement(node, where)

    program = replace(program, functions=dict(program.functions))
    definitions = definitions_from(path, source, ir=stand_in, **values)
    return add_functions([Trusted(program, each) for each in definitions])
