"""Lowers Python statements to the IR."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field

from gbx_codegen import flow, ir
from gbx_codegen.diagnostics import Where
from gbx_codegen.ir import BOOL, CPU, INT, THE_CPU, Block, Expr, Stmt
from gbx_codegen.lowering import arithmetic
from gbx_codegen.lowering.arithmetic import WrongType, coerce
from gbx_codegen.lowering.expressions import Expressions
from gbx_codegen.reading.abi import RANGES, Field


@dataclass(eq=False)
class Statements(Expressions):
    returns: ir.Type | None = None
    _enclosing: list[type[ast.stmt]] = field(default_factory=list)
    _counters: set[str] = field(default_factory=set)

    def body_of(self, node: ast.FunctionDef, returns: ir.Type) -> Block:
        self.returns = returns
        body = self.block(node.body)
        if returns != ir.VOID and not flow.always_returns(body):
            raise self.error(node, f"{node.name}() can end without returning a value")
        return body

    def block(self, nodes: Sequence[ast.stmt], inside: ast.stmt | None = None) -> Block:
        self._enclosing += [type(inside)] if inside else []
        lowered: list[Stmt] = []
        for node in nodes:
            try:
                lowered += self._statement(node, self.where(node))
            except WrongType as cause:
                raise self.error(node, str(cause)) from None
        if inside:
            self._enclosing.pop()
        return tuple(lowered)

    def _statement(self, node: ast.stmt, where: Where) -> list[Stmt]:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant(str())):
                return []
            case ast.Expr(ast.Call(ast.Attribute(ast.Name("builtin"), "rebase_times")) as call):
                return self._rebase_times(call)
            case ast.Expr(ast.Call(keywords=[]) as call):
                return [ir.Evaluate(where, self.call(call))]
            case ast.Assign([target], value):
                return [self._assign(target, self.value(value))]
            case ast.AnnAssign(target, ast.Name(kind), ast.expr() as value) if (
                kind in self.program.types
            ):
                return [self._assign(target, self.value(value, self.program.types[kind]))]
            case ast.AugAssign(target, op, value):
                sides = self.value(target), self.value(value)
                return [self._assign(target, arithmetic.binary(self.operator(op, node), *sides))]
            case ast.If(test, body, otherwise):
                return [ir.If(where, self.condition(test), self.block(body), self.block(otherwise))]
            case ast.While(test, body, []):
                return [ir.While(where, self.condition(test), self.block(body, node))]
            case ast.For(ast.Name(counter), ast.Call(ast.Name("range"), bounds, []), _, []) if (
                1 <= len(bounds) <= 3
            ):
                return [self._for(node, counter, [self.value(bound, INT) for bound in bounds])]
            case ast.Match():
                return [self._match(node)]
            case ast.Break() | ast.Continue() if self._enclosing[-1:] in ([ast.While], [ast.For]):
                return [ir.Jump(where, ast.unparse(node))]
            case ast.Return(None) if self.returns == ir.VOID:
                return [ir.Return(where, None)]
            case ast.Return(value) if self.returns:
                if value is None:
                    raise WrongType(f"wrong type: this function must return {self.returns}")
                return [ir.Return(where, self.value(value, self.returns))]
        raise self.unsupported(node)

    def _rebase_times(self, call: ast.Call) -> list[Stmt]:
        m, cycles = self.arguments(call, "rebase_times", [ir.MACHINE, INT])
        if not isinstance(cycles, ir.Name | ir.Const):
            raise self.error(call, "unsupported construct: give rebase_times() a local")
        where, element = self.where(call), ir.Name(INT, "element")

        def rebase(time: Field) -> Stmt:
            place = ir.Stored(INT, m, time, element if time.count else None)
            step = ir.Assign(where, place, ir.Call(INT, "rebased_time", (place, cycles)))
            bounds = ir.number(0), ir.number(time.count or 1), ir.number(1)
            return ir.For(where, element.name, *bounds, (step,)) if time.count else step

        return [rebase(each) for each in self.abi.fields.values() if each.type == "time"]

    def _assign(self, target: ast.expr, value: Expr) -> Stmt:
        where = self.where(target)
        match target:
            case ast.Name(name) if name not in self.variables:
                if self.is_opcode and self.is_register(name):
                    return self.set_register(where, THE_CPU, name, value)
                self.introduce(target, name, INT if self.is_opcode else value.type)
            case ast.Name(name) if name in self._counters:
                raise self.error(target, f"unsupported construct: changing the counter '{name}'")
            case ast.Attribute(owner, name) if (cpu := self.value(owner)).type == CPU:
                self.value(target)
                return self.set_register(where, cpu, name, value)
        place = self.value(target)
        if isinstance(place, ir.Stored) and place.field.is_shared:
            raise self.error(target, f"'{place.field.name}' is shared, so it cannot be changed")
        if not isinstance(place, ir.Name | ir.Stored | ir.Element):
            raise self.error(target, f"`{ast.unparse(target)}` cannot be changed")
        return ir.Assign(where, place, coerce(value, place.type))

    def introduce(self, node: ast.AST, name: str, kind: ir.Type) -> None:
        if self.program.defines(name):
            raise self.error(node, f"'{name}' is already a function, constant or type")
        self.variables[self.spelt(node, name)] = kind

    def spelt(self, node: ast.AST, name: str) -> str:
        if not name.isascii():
            raise self.error(node, f"the name '{name}' must be ASCII")
        return name

    def set_register(self, where: Where, cpu: Expr, name: str, value: Expr) -> Stmt:
        """A register keeps as many low bits as it has. A flag is set by any non-zero value."""
        if half := self.abi.halves.get(name):
            pair = self.register(cpu, half.pair)
            kept, byte = ir.masked(pair, 0xFF00 >> half.shift), ir.masked(coerce(value, INT), 0xFF)
            placed = ir.Binary(INT, "<<", byte, ir.number(8)) if half.shift else byte
            return ir.Assign(where, pair, ir.Binary(INT, "|", kept, placed))
        register, kind = self.register(cpu, name), self.abi.registers[name].type
        value = arithmetic.truth(value) if register.type == BOOL else coerce(value, INT)
        if kind in ("u8", "u16"):
            value = ir.masked(value, RANGES[kind][1])
        return ir.Assign(where, register, value)

    def _for(self, node: ast.For, counter: str, bounds: list[Expr]) -> Stmt:
        if counter in self.variables:
            raise self.error(node, f"a loop's counter needs a name of its own, not '{counter}'")
        start, stop, step = ([ir.number(0)] * (len(bounds) == 1) + bounds + [ir.number(1)])[:3]
        if arithmetic.fold(step) == 0:
            raise self.error(node, "a loop's step cannot be 0")
        self.introduce(node, counter, INT)
        self._counters.add(counter)
        body = self.block(node.body, node)
        self._counters.remove(counter)
        del self.variables[counter]
        return ir.For(self.where(node), counter, start, stop, step, body)

    def _match(self, node: ast.Match) -> Stmt:
        subject = self.value(node.subject, INT)
        if flow.calls_in([subject]):
            raise self.error(node, "unsupported construct: a call in `match`; use a local")
        cases: list[ir.Case] = []
        seen: set[int | float | None] = set()
        for case in node.cases:
            if case.guard or (cases and not cases[-1].values):
                raise self.unsupported(case.guard or case.pattern)
            values = self._pattern(case.pattern)
            for value in map(arithmetic.fold, values):
                if value is None or value in seen:
                    raise self.error(case.pattern, "each case must be a different constant")
                seen.add(value)
            cases.append(ir.Case(values, self.block(case.body, node)))
        return ir.Switch(self.where(node), subject, tuple(cases))

    def _pattern(self, pattern: ast.pattern) -> tuple[Expr, ...]:
        match pattern:
            case ast.MatchValue(value):
                return (self.value(value, INT),)
            case ast.MatchOr(patterns):
                return tuple(value for part in patterns for value in self._pattern(part))
            case ast.MatchAs(None, None):
                return ()
        raise self.unsupported(pattern)
