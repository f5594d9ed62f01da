"""Reads the spec's Python files into one program. Nothing in them is ever run."""

import ast
from pathlib import Path

from gbx_codegen import ir
from gbx_codegen.analysing import flow
from gbx_codegen.analysing.call_order import check_call_order
from gbx_codegen.diagnostics import SpecError, Where, unknown
from gbx_codegen.lowering import arithmetic
from gbx_codegen.lowering.cases import check_cases_are_complete
from gbx_codegen.lowering.scope import Program, Scope
from gbx_codegen.lowering.statements import Statements
from gbx_codegen.reading.abi import load_abi
from gbx_codegen.reading.isa import load_isa
from gbx_common.documents import read_text

MARKS = ("kernel", "inline", "outline", "outline_on_host", "outline_on_gpu")
_NOT_COMPILED = ("__init__.py", "language.py")


def parse(text: str, where: Where) -> list[ast.stmt]:
    try:
        return ast.parse(text).body
    except SyntaxError as error:
        line = where.line + (error.lineno or 1) - 1
        raise SpecError(Where(where.path, line), f"invalid syntax: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise SpecError(where, f"invalid syntax: {error}") from None


def load_program(spec_dir: Path) -> Program:
    program = Program(load_abi(spec_dir), load_isa(spec_dir))
    for name, value in program.abi.constants.items():
        program.constants[name] = ir.Const(ir.INT, value, name)
    paths = sorted(spec_dir.glob("[!._]*/[!.]*.py"), key=lambda path: path.parts)
    files = [_File(program, spec_dir, path) for path in paths if path.name not in _NOT_COMPILED]
    _define_constants_and_records(files)
    bodies = [(file, node, file.declare(node)) for file in files for node in file.functions]
    for file, node, function in bodies:
        file.define(node, function)
    flow.reachable(program.functions, program.functions)
    code = tuple(
        statement for function in program.functions.values() for statement in function.body
    )
    check_call_order(program.functions, code)
    check_cases_are_complete(program.abi, code)
    return program


def _define_constants_and_records(files: list["_File"]) -> None:
    """One may use another from any file, so each waits for those that it names."""
    waiting = [(file, name, node) for file in files for name, node in file.definitions]
    while waiting:
        missing = {name for _, name, _ in waiting}
        ready = [item for item in waiting if not missing & _names_read(item[2])] or waiting[:1]
        for file, name, node in ready:
            file.define_value(name, node)
        waiting = [item for item in waiting if item not in ready]


def _names_read(node: ast.AST) -> set[str]:
    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


class _File:
    def __init__(self, program: Program, spec_dir: Path, path: Path) -> None:
        self.program, self.path = program, path
        self.source = path.relative_to(spec_dir).as_posix()
        if not (path.parent.name.isidentifier() and path.parent.name.isascii()):
            raise SpecError(Where(path, 1), "its folder's name must be letters, digits and _")
        text = read_text(path)
        self.lines = text.split("\n")
        self.top = self._lowering()
        self.functions: list[ast.FunctionDef] = []
        self.definitions: list[tuple[str, ast.Assign | ast.ClassDef]] = []
        for node in parse(text, Where(path, 1)):
            match node:
                case ast.ImportFrom() | ast.Expr(ast.Constant(str())):
                    pass
                case ast.FunctionDef():
                    self.functions.append(node)
                case ast.Assign([ast.Name(name)]) | ast.ClassDef(name, [ast.Name("NamedTuple")]):
                    self.definitions.append((name, node))
                case _:
                    raise self.top.unsupported(node)

    def _lowering(self) -> Statements:
        return Statements(Scope(self.program, self.path, self.lines))

    def _claim(self, node: ast.AST, name: str) -> None:
        if self.program.defines(name):
            raise self.top.error(node, f"'{name}' is defined twice; all files share one namespace")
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
        self.program.constants_by_folder.setdefault(self.path.parent.name, []).append(constant)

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
        self.program.functions[node.name] = function
        return function

    def define(self, node: ast.FunctionDef, function: ir.Function) -> None:
        lower = self._lowering()
        lower.scope.returns = function.returns
        lower.scope.variables.update(function.parameters)
        body = lower.block(node.body)
        if function.returns != ir.VOID and not flow.always_returns(body):
            raise lower.error(node, f"{function.name}() can end without returning a value")
        function.body = flow.declare_locals(body, function.parameters)
