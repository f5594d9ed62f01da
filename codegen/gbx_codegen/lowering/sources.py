"""Reads the spec's Python files into one program. Nothing in them is ever run."""

import ast
from pathlib import Path

from gbx_codegen import flow, ir
from gbx_codegen.diagnostics import SpecError, unknown
from gbx_codegen.lowering import arithmetic
from gbx_codegen.lowering.call_order import check_call_order
from gbx_codegen.lowering.inlining import mark_inlined
from gbx_codegen.lowering.models import definitions_for_model
from gbx_codegen.lowering.scope import Program, Scope
from gbx_codegen.lowering.statements import Statements
from gbx_codegen.lowering.wrapping import attach_wrappers
from gbx_codegen.reading.abi import Abi, load_abi
from gbx_codegen.reading.definitions import Definition, defined_twice, module_of
from gbx_codegen.reading.isa import load_isa
from gbx_codegen.reading.shortcuts import Ties
from gbx_codegen.reading.spec import Spec, open_spec

MARKS = ("kernel", "inline", "outline", "outline_on_host", "outline_on_gpu")


def load_program(spec_dir: Spec | Path, model: str | None = None) -> Program:
    """The whole spec in a folder, over the bundled one if it is an overlay, for one model."""
    spec = open_spec(spec_dir)
    program = Program(load_abi(spec, model), load_isa(spec))
    for name, value in program.abi.constants.items():
        program.constants[name] = ir.Const(ir.INT, value, name)
    for name, is_this in program.abi.model_flags.items():
        program.constants[name] = ir.Const(ir.BOOL, is_this, name)
    ties = Ties(spec, program.abi, program.isa)
    program.shortcuts_off = set(ties.edits)
    switches = [*program.abi.options, *program.abi.model_flags]
    definitions = attach_wrappers(ties.with_fallbacks(spec.definitions), switches)
    named = spec.names_in_use.union(*(each.names_read for each in definitions))
    add_definitions(program, definitions_for_model(definitions, program.abi, named))
    flow.reachable(program.functions, program.functions)
    mark_inlined(program.functions)
    code = tuple(
        statement for function in program.functions.values() for statement in function.body
    )
    check_call_order(program.functions, code)
    _check_mappers(program.abi, code)
    return program


def _check_mappers(abi: Abi, code: ir.Block) -> None:
    """A `match` on the mapper has a case for every one that state.yaml lists."""
    for switch in (node for node in ir.walk(code) if isinstance(node, ir.Switch)):
        values = (value for case in switch.cases for value in case.values)
        named = {value.name for value in values if isinstance(value, ir.Const)}
        missing = [name for name in abi.mappers if name not in named]
        on_mapper = isinstance(switch.subject, ir.Stored) and switch.subject.field.name == "mapper"
        if missing and (on_mapper or len(missing) < len(abi.mappers)):
            raise SpecError(
                switch.where,
                f"the mapper '{missing[0].lower()}' has no case here. A `match` on the mapper "
                f"names every one in `mappers`: add `case Mapper.{missing[0]}:`",
            )


def add_definitions(program: Program, definitions: list[Definition]) -> None:
    lowerings = [(_Lowering(program, each), each.node) for each in definitions]
    _define_constants_and_records(
        [(each, node) for each, node in lowerings if not isinstance(node, ast.FunctionDef)]
    )
    functions = [(each, node) for each, node in lowerings if isinstance(node, ast.FunctionDef)]
    for each, node, function in [(each, node, each.declare(node)) for each, node in functions]:
        each.define(node, function)


def _define_constants_and_records(
    waiting: list[tuple["_Lowering", ast.Assign | ast.ClassDef]],
) -> None:
    """One may use another from any file, so each waits for those that it names."""
    while waiting:
        missing = {each.definition.name for each, _ in waiting}
        ready = [item for item in waiting if not missing & item[0].definition.names_read]
        for each, node in ready or waiting[:1]:
            each.define_value(each.definition.name, node)
        waiting = [item for item in waiting if item not in ready] if ready else waiting[1:]


class _Lowering:
    def __init__(self, program: Program, definition: Definition) -> None:
        self.program, self.definition, self.source = program, definition, definition.source
        self.top = self._statements()

    def _statements(self) -> Statements:
        return Statements(Scope(self.program, self.definition.path, self.definition.lines))

    def _claim(self, node: ast.AST, name: str) -> None:
        if self.program.defines(name):
            raise defined_twice(self.definition)
        if not name.isascii():
            raise self.top.error(node, f"the name '{name}' must be ASCII")

    def _type(self, node: ast.AST, annotation: ast.expr | None) -> ir.Type:
        if annotation is None:
            raise self.top.error(node, "every parameter and result needs a type annotation")
        name = ast.unparse(annotation)
        if name not in self.program.types:
            raise self.top.error(node, unknown("type", name, self.program.types))
        return self.program.types[name]

    def define_value(self, name: str, node: ast.Assign | ast.ClassDef) -> None:
        self._claim(node, name)
        if isinstance(node, ast.ClassDef):
            self.program.types[name] = ir.Type(name, members=self._members(node))
            return
        value = self.top.value(node.value)
        try:
            known = arithmetic.fold(value)
        except arithmetic.WrongType as cause:
            raise self.top.error(node, str(cause)) from None
        if known is None:
            raise self.top.error(node, f"'{name}' must be a constant")
        parts = [part for part in ir.walk([value]) if isinstance(part, ir.Const)]
        digits = max(part.hex_digits for part in parts)
        self.program.constants[name] = constant = ir.Const(value.type, known, name, digits)
        self.program.constants_by_module.setdefault(module_of(self.source), []).append(constant)

    def _members(self, record: ast.ClassDef) -> tuple[tuple[str, ir.Type], ...]:
        members = []
        for node in record.body:
            match node:
                case ast.Expr(ast.Constant(str())):
                    pass
                case ast.AnnAssign(ast.Name(name), annotation, None):
                    members.append((name, self._type(node, annotation)))
                case _:
                    raise self.top.unsupported(node)
        return tuple(members)

    def declare(self, node: ast.FunctionDef) -> ir.Function:
        self._claim(node, node.name)
        marks = [ast.unparse(decorator) for decorator in node.decorator_list]
        is_quiet = "quiet" in marks
        marks = [mark for mark in marks if mark != "quiet"]
        if len(marks) > 1 or not set(marks) <= set(MARKS):
            raise self.top.error(node, f"a function takes one decorator of: {', '.join(MARKS)}")
        given = node.args
        if given.posonlyargs or given.kwonlyargs or given.vararg or given.kwarg or given.defaults:
            raise self.top.error(node, "unsupported construct: only plain parameters are allowed")
        parameters: dict[str, ir.Type] = {}
        for arg in given.args:
            if arg.arg in parameters:
                raise self.top.error(arg, f"two parameters are named '{arg.arg}'")
            if not arg.arg.isascii():
                raise self.top.error(arg, f"the name '{arg.arg}' must be ASCII")
            parameters[arg.arg] = self._type(arg, arg.annotation)
        mark = next(iter(marks), None)
        if mark == "kernel" and next(iter(parameters.values()), None) != ir.INT:
            raise self.top.error(node, "a kernel's first parameter is its thread's index, an int")
        if ir.CPU in parameters.values():
            if mark not in (None, "inline"):
                raise self.top.error(node, "a function that takes the Cpu is always inlined")
            mark = "inline"
        returns, doc = self._type(node, node.returns), ast.get_docstring(node) or ""
        where = self.top.where(node)
        function = ir.Function(node.name, where, self.source, parameters, returns, mark, doc)
        function.is_quiet = is_quiet
        self.program.functions[node.name] = function
        return function

    def define(self, node: ast.FunctionDef, function: ir.Function) -> None:
        lower = self._statements()
        lower.scope.returns = function.returns
        lower.scope.variables.update(function.parameters)
        body = lower.block(node.body)
        if function.returns != ir.VOID and not flow.always_returns(body):
            raise lower.error(node, f"{function.name}() can end without returning a value")
        function.body = flow.declare_locals(body, function.parameters)
