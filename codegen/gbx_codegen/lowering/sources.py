"""Reads the spec's Python files into one program. Nothing in them is ever run."""

import ast
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from gbx_codegen import flow, ir
from gbx_codegen.diagnostics import SpecError, unknown
from gbx_codegen.lowering import arithmetic
from gbx_codegen.lowering.models import definitions_for_model
from gbx_codegen.lowering.program import Program
from gbx_codegen.lowering.statements import Statements
from gbx_codegen.lowering.wrapping import attach_wrappers
from gbx_codegen.reading.abi import Abi, load_abi
from gbx_codegen.reading.definitions import Definition, defined_twice, module_of
from gbx_codegen.reading.isa import load_isa
from gbx_codegen.reading.shortcuts import Ties
from gbx_codegen.reading.spec import Spec, open_spec

MARKS = ("kernel", "inline", "outline", "outline_on_host", "outline_on_gpu")
_LARGE = 1200  # nodes, with all that is inlined into it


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
    _mark_inlined(program.functions)
    _check_mappers(program.abi, sum((each.body for each in program.functions.values()), ()))
    return program


def _mark_inlined(functions: dict[str, ir.Function]) -> None:
    """All but the marked, and the large with several callers: a target's compiler judges those."""
    callers = Counter(name for each in functions.values() for name in flow.calls_in(each.body))

    @cache
    def size_in_caller(name: str) -> int:
        function = functions[name]
        callees = (callee for callee in flow.calls_in(function.body) if callee in functions)
        size = len(ir.walk(function.body)) + sum(map(size_in_caller, callees))
        if function.mark is None and (size < _LARGE or callers[name] <= 1):
            function.mark = "inline"
        return size if function.mark == "inline" else 0

    for name in functions:
        size_in_caller(name)


def _check_mappers(abi: Abi, code: ir.Block) -> None:
    """A `match` on the mapper has a case for every one that state.yaml lists."""
    for switch in ir.every(ir.Switch, code):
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
    waiting = [each for each in definitions if not isinstance(each.node, ast.FunctionDef)]
    # A constant or a record may use another from any file, so each waits for those that it names.
    while waiting:
        missing = {each.name for each in waiting}
        ready = [each for each in waiting if not missing & each.names_read] or waiting[:1]
        for each in ready:
            Lowering(program, each).define_value()
        waiting = [each for each in waiting if each not in ready]
    add_functions([Lowering(program, each) for each in definitions])


def add_functions(lowerings: "Sequence[Lowering]") -> list[ir.Function]:
    """All are declared first, so that any may call any other."""
    declared = [
        (each, node, each.declare(node))
        for each in lowerings
        if isinstance(node := each.definition.node, ast.FunctionDef)
    ]
    for each, node, function in declared:
        body = each.body_of(node, function.returns)
        function.body = flow.declare_locals(body, function.parameters)
    return [function for *_, function in declared]


class Lowering(Statements):
    """Of one definition."""

    def __init__(self, program: Program, definition: Definition) -> None:
        super().__init__(program, definition.path, definition.lines)
        self.definition = definition

    def claim_name(self) -> str:
        if self.program.defines(self.definition.name):
            raise defined_twice(self.definition)
        return self.spelt(self.definition.node, self.definition.name)

    def _type(self, node: ast.AST, annotation: ast.expr | None) -> ir.Type:
        if annotation is None:
            raise self.error(node, "every parameter and result needs a type annotation")
        name = ast.unparse(annotation)
        if name not in self.program.types:
            raise self.error(node, unknown("type", name, self.program.types))
        return self.program.types[name]

    def define_value(self) -> None:
        name, node = self.claim_name(), self.definition.node
        if isinstance(node, ast.ClassDef):
            self.program.types[name] = ir.Type(name, members=self._members(node))
            return
        assert isinstance(node, ast.Assign)
        value = self.value(node.value)
        try:
            known = arithmetic.fold(value)
        except arithmetic.WrongType as cause:
            raise self.error(node, str(cause)) from None
        if known is None:
            raise self.error(node, f"'{name}' must be a constant")
        digits = max(part.hex_digits for part in ir.every(ir.Const, [value]))
        self.program.constants[name] = constant = ir.Const(value.type, known, name, digits)
        module = module_of(self.definition.source)
        self.program.constants_by_module.setdefault(module, []).append(constant)

    def _members(self, record: ast.ClassDef) -> tuple[tuple[str, ir.Type], ...]:
        members = []
        for node in record.body:
            match node:
                case ast.Expr(ast.Constant(str())):
                    pass
                case ast.AnnAssign(ast.Name(name), annotation, None):
                    members.append((name, self._type(node, annotation)))
                case _:
                    raise self.unsupported(node)
        return tuple(members)

    def declare(self, node: ast.FunctionDef) -> ir.Function:
        name = self.claim_name()
        marks = [ast.unparse(decorator) for decorator in node.decorator_list]
        is_quiet = "quiet" in marks
        marks = [mark for mark in marks if mark != "quiet"]
        if len(marks) > 1 or not set(marks) <= set(MARKS):
            raise self.error(node, f"a function takes one decorator of: {', '.join(MARKS)}")
        given = node.args
        if given.posonlyargs or given.kwonlyargs or given.vararg or given.kwarg or given.defaults:
            raise self.error(node, "unsupported construct: only plain parameters are allowed")
        parameters = self.variables
        for arg in given.args:
            if arg.arg in parameters:
                raise self.error(arg, f"two parameters are named '{arg.arg}'")
            parameters[self.spelt(arg, arg.arg)] = self._type(arg, arg.annotation)
        mark = next(iter(marks), None)
        if mark == "kernel" and next(iter(parameters.values()), None) != ir.INT:
            raise self.error(node, "a kernel's first parameter is its thread's index, an int")
        if ir.CPU in parameters.values():
            if mark not in (None, "inline"):
                raise self.error(node, "a function that takes the Cpu is always inlined")
            mark = "inline"
        returns, doc = self._type(node, node.returns), ast.get_docstring(node) or ""
        place = self.where(node), self.definition.source
        function = ir.Function(name, *place, dict(parameters), returns, mark, doc, (), is_quiet)
        self.program.functions[name] = function
        return function
