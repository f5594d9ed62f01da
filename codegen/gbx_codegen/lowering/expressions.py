"""Lowers Python expressions to the IR, checking names and types."""

import ast
import math
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path

from gbx_codegen import ir
from gbx_codegen.diagnostics import SpecError, Where, unknown
from gbx_codegen.ir import BOOL, CPU, FLOAT, INT, MACHINE, MACHINES, THE_CPU, U64, Expr
from gbx_codegen.lowering import arithmetic
from gbx_codegen.lowering.arithmetic import WrongType, coerce
from gbx_codegen.lowering.intrinsics import BUILTINS
from gbx_codegen.lowering.program import Program
from gbx_codegen.reading.abi import Abi, Field
from gbx_codegen.reading.isa import Opcode

OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.And: "and",
    ast.Or: "or",
    ast.USub: "-",
    ast.Invert: "~",
}
PYTHON_FUNCTIONS = ("bool", "int", "u64", "float", "min", "max", "abs")


@dataclass(eq=False)
class Expressions:
    """Of one function or opcode."""

    program: Program
    path: Path
    lines: list[str]
    first_line: int = 1
    variables: dict[str, ir.Type] = field(default_factory=dict)
    # In sm83.yaml a register needs no `cpu.`, and every local is an int.
    is_opcode: bool = False

    @property
    def abi(self) -> Abi:
        return self.program.abi

    def where(self, node: ast.AST) -> Where:
        return Where(self.path, self.first_line + getattr(node, "lineno", 1) - 1)

    def error(self, node: ast.AST, cause: str) -> SpecError:
        return SpecError(self.where(node), cause)

    def unsupported(self, node: ast.AST) -> SpecError:
        shown = ast.unparse(node).splitlines()[0][:60]
        advice = "; there are no tuples, so use locals" if isinstance(node, ast.Tuple) else ""
        return self.error(node, f"unsupported construct: `{shown}`{advice}")

    def value(self, node: ast.expr, kind: ir.Type | None = None) -> Expr:
        try:
            value = self._lower(node)
            if value.type == ir.VOID:
                raise WrongType(f"wrong type: `{ast.unparse(node)}` returns nothing")
            return coerce(value, kind) if kind else value
        except WrongType as cause:
            raise self.error(node, str(cause)) from None

    def condition(self, node: ast.expr) -> Expr:
        if isinstance(node, ast.BoolOp):
            return _chain(OPERATORS[type(node.op)], [self.condition(part) for part in node.values])
        try:
            return arithmetic.truth(self.value(node))
        except WrongType as cause:
            raise self.error(node, str(cause)) from None

    def operator(self, op: ast.AST, node: ast.AST) -> str:
        if type(op) not in OPERATORS:
            raise self.unsupported(node)
        return OPERATORS[type(op)]

    def _lower(self, node: ast.expr) -> Expr:
        match node:
            case ast.Constant(bool() as value):
                return ir.Const(BOOL, value)
            case ast.Constant(int() as value):
                return self._integer(node, value)
            case ast.Constant(float() as value) if math.isfinite(value):
                return ir.Const(FLOAT, value)
            case ast.Name(name):
                return self.name(node, name)
            case ast.Attribute(ast.Name("Mapper"), name):
                # A bare name in a `case` would capture, so Python needs the dot.
                if name not in self.abi.mappers:
                    raise self.error(node, unknown("mapper", name, self.abi.mappers))
                return self.program.constants[name]
            case ast.Attribute(owner, name):
                return self._attribute(node, self.value(owner), name)
            case ast.Subscript(owner, index):
                return self._subscript(node, owner, index)
            case ast.UnaryOp(ast.Not(), operand):
                return ir.Unary(BOOL, "not", self.condition(operand))
            case ast.UnaryOp(op, operand):
                return arithmetic.unary(self.operator(op, node), self.value(operand))
            case ast.BinOp(left, op, right):
                symbol = self.operator(op, node)
                return arithmetic.binary(symbol, self.value(left), self.value(right))
            case ast.BoolOp(op, values):
                # Python would give back an operand, so only bools may be used for their value.
                return _chain(OPERATORS[type(op)], [self.value(part, BOOL) for part in values])
            case ast.Compare(first, ops, rest):
                sides = [self.value(side) for side in (first, *rest)]
                tests = zip(ops, sides, sides[1:], strict=False)
                return _chain(
                    "and", [arithmetic.compare(self.operator(op, node), *two) for op, *two in tests]
                )
            case ast.IfExp(test, if_true, if_false):
                branches = arithmetic.unify(self.value(if_true), self.value(if_false))
                return ir.Select(branches[0].type, self.condition(test), *branches)
            case ast.Call(keywords=[]):
                return self.call(node)
        raise self.unsupported(node)

    def _integer(self, node: ast.expr, value: int) -> Expr:
        if value >= 1 << 64:
            raise WrongType(f"{value} does not fit in 64 bits")
        text = self.lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset]
        digits = len(text) - 2 if text[:2].lower() == b"0x" else 0
        return ir.Const(INT if value < 1 << 31 else U64, value, hex_digits=digits)

    def is_register(self, name: str) -> bool:
        return name in self.abi.halves or name in self.abi.registers

    def name(self, node: ast.AST, name: str) -> Expr:
        if name in self.variables:
            return ir.Name(self.variables[name], name)
        if self.is_opcode and self.is_register(name):
            return self.register(THE_CPU, name)
        if name in self.program.constants:
            return self.program.constants[name]
        if name in self.abi.options:
            return ir.Name(BOOL, name)
        known = [*self.variables, *self.program.constants]
        if self.is_opcode:
            known += [*self.abi.registers, *self.abi.halves]
        raise self.error(node, unknown("name", name, known))

    def register(self, cpu: Expr, name: str) -> Expr:
        if half := self.abi.halves.get(name):
            pair = self.register(cpu, half.pair)
            return ir.Binary(INT, ">>", pair, ir.number(8)) if half.shift else ir.masked(pair, 0xFF)
        return ir.Member(ir.type_of(self.abi.registers[name]), cpu, name)

    def _field(self, node: ast.AST, name: str) -> Field:
        for fields in (self.abi.fields, self.abi.shared, self.abi.raw):
            if name in fields:
                return fields[name]
        raise self.error(node, unknown("field", name, [*self.abi.fields, *self.abi.shared]))

    def _attribute(self, node: ast.AST, owner: Expr, name: str) -> Expr:
        if owner.type == MACHINE:
            field = self._field(node, name)
            if field.is_array:
                raise WrongType(f"wrong type: '{name}' is an array, and needs an index")
            return ir.Stored(ir.type_of(field), owner, field)
        if owner.type == CPU:
            if not self.is_register(name):
                raise self.error(node, unknown("register", name, self.abi.registers))
            return self.register(owner, name)
        members = dict(owner.type.members)
        if name not in members:
            raise self.error(node, unknown(f"member of {owner.type}", name, members))
        return ir.Member(members[name], owner, name)

    def _subscript(self, node: ast.AST, owner: ast.expr, index: ast.expr) -> Expr:
        if isinstance(owner, ast.Attribute) and (m := self.value(owner.value)).type == MACHINE:
            field = self._field(node, owner.attr)
            if field.is_array:
                return ir.Stored(ir.type_of(field), m, field, self.value(index, INT))
        container, place = self.value(owner), self.value(index)
        if container.type == MACHINES:
            return ir.Call(MACHINE, "machine_at", (container, coerce(place, INT)))
        if container.type.element is None:
            raise WrongType(f"wrong type: {container.type} cannot be indexed")
        return ir.Element(container.type.element, container, coerce(place, INT))

    def call(self, node: ast.Call) -> Expr:
        match node.func:
            case ast.Attribute(ast.Name("builtin"), name):
                return self.builtin(node, name)
            case ast.Name(name) if name in PYTHON_FUNCTIONS:
                return self.python_function(node, name)
            case ast.Name(name) if function := self.program.functions.get(name):
                if function.mark == "kernel":
                    raise self.error(node, f"'{name}' is a kernel, which only the host can launch")
                kinds = list(function.parameters.values())
                return ir.Call(function.returns, name, self.arguments(node, name, kinds))
            case ast.Name(name) if (record := self.program.types.get(name)) and record.members:
                kinds = [kind for _, kind in record.members]
                return ir.Call(record, name, self.arguments(node, name, kinds))
            case ast.Name(name):
                raise self.error(node, unknown("function", name, self.program.functions))
        raise self.unsupported(node)

    def arguments(self, node: ast.Call, name: str, kinds: list[ir.Type]) -> tuple[Expr, ...]:
        if len(node.args) != len(kinds):
            raise self.error(node, f"{name}() takes {len(kinds)} arguments, not {len(node.args)}")
        return tuple(self.value(given, kind) for given, kind in zip(node.args, kinds, strict=True))

    def python_function(self, node: ast.Call, name: str) -> Expr:
        if name in ("min", "max") and len(node.args) >= 2:
            values = [arithmetic.numeric(self.value(argument)) for argument in node.args]
            return reduce(lambda left, right: arithmetic.extreme(name, left, right), values)
        if name in ("min", "max") or len(node.args) != 1:
            raise self.error(node, f"wrong number of arguments to {name}()")
        if name == "bool":
            return self.condition(node.args[0])
        value = self.value(node.args[0])
        if name == "abs":
            value = arithmetic.numeric(value)
            return value if value.type == U64 else ir.Call(value.type, "magnitude", (value,))
        return arithmetic.convert(value, ir.BUILT_IN_TYPES[name])

    def builtin(self, node: ast.Call, name: str) -> Expr:
        def written_as(syntax: str) -> Opcode:
            if opcode := self.program.isa.written_as(syntax):
                return opcode
            raise self.error(node, unknown("instruction", syntax, self.program.isa.forms))

        if each := BUILTINS.get(name):
            return ir.Call(each.returns, each.function, self.arguments(node, name, each.parameters))
        match name, node.args:
            case "likely", [condition]:
                return ir.Call(BOOL, "likely", (self.condition(condition),))
            case "row", [buffer, _, _] if (kind := self.value(buffer).type).element:
                return ir.Call(kind, "row_of", self.arguments(node, name, [kind, INT, INT]))
            case (("encoding" | "cycles"), [ast.Constant(str() as syntax)]):
                opcode = written_as(syntax)
                return ir.number(opcode.cycles) if name == "cycles" else ir.number(opcode.code, 2)
            case "cycles_not_taken", [ast.Constant(str() as syntax)]:
                opcode = written_as(syntax)
                return ir.number(opcode.cycles_not_taken or opcode.cycles)
            case "unused_opcode", _:
                isa = self.program.isa
                return ir.number(max({*range(0x100)} - {isa.prefix, *isa.opcodes}, default=0), 2)
            case (("likely" | "row" | "encoding" | "cycles" | "cycles_not_taken"), _):
                raise self.error(node, f"wrong arguments to builtin.{name}()")
        raise self.error(node, unknown("builtin", name, BUILTINS))


def _chain(op: str, parts: list[Expr]) -> Expr:
    return reduce(lambda left, right: ir.Binary(BOOL, op, left, right), parts)
