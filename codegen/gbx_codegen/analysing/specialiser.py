"""Rewrites code for what is known about it: a partial evaluator over the IR.

Constants are folded, branches that cannot be taken go, and inline functions are opened up so that
the same happens inside them. A function that stays apart gets a copy for its constant arguments.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing import folding
from gbx_codegen.analysing.evaluator import CannotOpen, Evaluator, Names, chosen_case
from gbx_codegen.analysing.knowledge import (
    ANY_INT,
    TYPE_BOUNDS,
    Bounds,
    Knowledge,
    Place,
    place_of,
    split_sum,
)
from gbx_codegen.diagnostics import Where
from gbx_codegen.ir import BOOL, INT, THE_CPU, Block, Const, Expr, Stmt
from gbx_codegen.reading.abi import Abi

# Every instruction changes these and few read them, so they are assigned only when needed.
_DEFERRED = (roles.PC, roles.PRIOR, roles.NOW)


class Specialiser(Evaluator):
    """Its `functions` gain the copies."""

    def __init__(
        self, abi: Abi, functions: Mapping[str, ir.Function], options: Mapping[str, bool]
    ) -> None:
        super().__init__(abi, functions, options)
        # What every copy may take for granted, where its caller knows it.
        self.usual: dict[Place, Expr] = {}
        # A copy is also made for an argument that lies within one of these.
        self.ranges: list[Bounds] = []
        self.fixed_locals: set[str] = set()
        self.reassigned_in = cache(lambda function: frozenset(flow.assigned_in(function.body)))
        self._copies: dict[object, str] = {}
        self._serials = count()

    def restart_names(self) -> None:
        """For code in a scope of its own, so that its text does not depend on what came before."""
        self._serials, self.fixed_locals = count(), set()

    def fresh(self, name: str, kind: ir.Type = INT) -> ir.Name:
        return ir.Name(kind, f"{name.rstrip('_')}_{next(self._serials)}")

    def fix(self, name: str, value: Expr, known: Knowledge, where: Where) -> ir.Declare:
        """Of a new local that keeps this value for good."""
        local = self.fresh(name, value.type)
        self.fixed_locals.add(local.name)
        known.bounds[local.name] = self.folder.bounds(value, known)
        return ir.Declare(where, local, value)

    def is_fixed(self, value: Expr) -> bool:
        match value:
            case Const():
                return True
            case ir.Binary(op="&", left=inner, right=Const()):
                value = inner
        base = split_sum(value)[0]
        return isinstance(base, ir.Name) and base.name in self.fixed_locals

    def run(
        self, body: Block, names: Names, reassigned: frozenset[str], known: Knowledge
    ) -> list[Stmt]:
        """`names` gains the locals that it declares, and `known` becomes what holds after it."""
        return _Writer(self, names, reassigned, known).block(body)

    def copy_for(self, call: ir.Call, function: ir.Function, known: Knowledge) -> Expr:
        given = dict(zip(function.parameters, call.arguments, strict=True))
        passed = self.reassigned_in(function) | {roles.WRITTEN_VALUE}
        fixed = {n: v for n, v in given.items() if isinstance(v, Const) and n not in passed}
        if not fixed:
            return call
        rest = {name: value for name, value in given.items() if name not in fixed}
        granted = {place: v for place, v in self.usual.items() if known.values.get(place) == v}
        bounds = {
            name: wider
            for name, (low, high) in ((n, self.folder.bounds(v, known)) for n, v in rest.items())
            for wider in self.ranges
            if wider[0] <= low and high <= wider[1] and name not in passed
        }
        key = function.name, *((n, v.value) for n, v in fixed.items()), *bounds.items(), *granted
        if key not in self._copies:
            self._copies[key] = self._copy(function, fixed, Knowledge(granted, bounds))
        return ir.Call(call.type, self._copies[key], tuple(rest.values()))

    def _copy(self, function: ir.Function, fixed: Mapping[str, Const], known: Knowledge) -> str:
        words = [f"from_{low:X}" for low, _ in known.bounds.values() if low]
        words += [f"{int(value.value) & 0xFFFF:X}" for value in fixed.values()]
        outer = self._serials, self.fixed_locals
        self.restart_names()
        writer = _Writer(self, dict(fixed), self.reassigned_in(function), known, True)
        body = tuple(writer.block(function.body))
        self._serials, self.fixed_locals = outer
        name = "_".join([function.name, *words])
        while name in self.functions:
            name += "_too"
        rest = {n: kind for n, kind in function.parameters.items() if n not in fixed}
        self.functions[name] = replace(function, name=name, parameters=rest, body=body, doc="")
        return name


def save(known: Knowledge, where: Where, registers: Sequence[str] = _DEFERRED) -> list[Stmt]:
    """Make the assignments that were put off."""
    due = [name for name in registers if name in known.unsaved]
    known.unsaved -= {*due}
    return [ir.Assign(where, ir.Member(INT, THE_CPU, r), known.values["held", r]) for r in due]


@dataclass
class _Writer:
    """Writes one block of one function."""

    owner: Specialiser
    names: Names
    reassigned: frozenset[str]
    known: Knowledge
    keeps_returns: bool = False  # or else the function is being opened, and they go
    result: ir.Name | None = None
    unsaved_before_loop: frozenset[str] = frozenset()
    out: list[Stmt] = field(default_factory=list)

    def _inside(self, known: Knowledge) -> "_Writer":
        return replace(self, known=known, out=[])

    def _fold(self, value: Expr) -> Expr:
        return self.owner.fold(value, self.names, self.known)

    def _drops_a_return(self, statement: Stmt) -> bool:
        return not self.keeps_returns and bool(ir.every(ir.Return, [statement]))

    def put_off_in_loop(self) -> list[str]:
        return sorted(self.known.unsaved - self.unsaved_before_loop)

    def block(self, body: Block) -> list[Stmt]:
        while body:
            body = self._statement(body[0], body[1:])
        return self.out

    def _statement(self, statement: Stmt, rest: Block) -> Block:
        """Returns what is left to write."""
        where = statement.where
        match statement:
            case ir.Declare(_, local, value):
                self._declare(local, self._value(value, where), where)
            case ir.Assign(_, target, value):
                value = self._value(value, where)
                self._assign(self.owner.location(target, self.names, self.known), value, where)
            case ir.Evaluate(_, value):
                if isinstance(value := self._value(value, where), ir.Call):
                    self._emit(ir.Evaluate(where, value))
            case ir.Return(_, result):
                result = result and self._value(result, where)
                if self.keeps_returns:
                    self._emit(ir.Return(where, result))
                elif self.result and result:
                    self._assign(self.result, result, where)
                return ()
            case ir.If():
                return self._if(statement, rest)
            case ir.Switch(_, subject, cases) if isinstance(chosen := self._fold(subject), Const):
                return chosen_case(cases, chosen) + rest
            case ir.Switch() | ir.While() | ir.For():
                self._opaque(statement)
            case ir.Jump():
                self.out += [*save(self.known, where, self.put_off_in_loop()), statement]
                return ()
        return rest

    def _value(self, value: Expr, where: Where) -> Expr:
        """Fold a statement's value, and write out the inline function that it may be a call of."""
        value = self._fold(value)
        if not isinstance(value, ir.Call) or value.function not in self.owner.functions:
            return value
        function = self.owner.functions[value.function]
        has_news = len(value.arguments) > 1 or len(function.body) == 1 or flow.takes_cpu(value)
        is_plain = function.returns in (ir.VOID, INT, BOOL, ir.U64, ir.FLOAT)
        if function.mark != "inline" or not has_news or not is_plain:
            return value
        if self.owner.may_change(value.arguments):
            return value
        inner = _Writer(self.owner, {}, self.owner.reassigned_in(function), self.known.copy())
        for (name, kind), given in zip(function.parameters.items(), value.arguments, strict=True):
            inner._declare(ir.Name(kind, name), given, where)
        if function.returns != ir.VOID:
            inner.result = self.owner.fresh("result", function.returns)
            inner.out.append(ir.Declare(where, inner.result, Const(function.returns, 0)))
        try:
            self.out += inner.block(function.body)
        except CannotOpen:
            return value
        self.known.become(inner.known)
        return self.owner.fold(inner.result, {}, self.known) if inner.result else folding.FALSE

    def _declare(self, local: ir.Name, value: Expr, where: Where) -> None:
        is_constant = local.name not in self.reassigned
        is_handle = isinstance(value, ir.Name) and local.type in (ir.CPU, ir.MACHINE)
        if is_constant and (is_handle or self.owner.is_fixed(value)):
            self.names[local.name] = value
            return
        renamed = self.names[local.name] = self.owner.fresh(local.name, local.type)
        self._emit(ir.Declare(where, renamed, value))
        self._learn(renamed, value)
        if is_constant:
            self.owner.fixed_locals.add(renamed.name)

    def _assign(self, target: Expr, value: Expr, where: Where) -> None:
        place, known = place_of(target), self.known
        if isinstance(target, ir.Stored) and isinstance(value, Const) and value.type == INT:
            most = TYPE_BOUNDS.get(target.field.type, ANY_INT)[1]
            value = folding.constant(int(value.value) & most) if most < ANY_INT[1] else value
        if place and known.values.get(place) == value:
            return
        if place and place[0] == "held" and place[1] in _DEFERRED and self.owner.is_fixed(value):
            known.values[place], known.unsaved = value, known.unsaved | {place[1]}
            return
        self._emit(ir.Assign(where, target, value))
        self._learn(target, value)

    def _learn(self, target: Expr, value: Expr) -> None:
        if (place := place_of(target)) is None:
            return
        known, bounds = self.known, self.owner.folder.bounds
        low, high = bounds(value, known) if value.type == INT else ANY_INT
        known.values.pop(place, None)
        if place[0] == "local":
            known.bounds[place[1]] = low, high
        elif place[0] == "held":
            known.unsaved -= {place[1]}
        elif not isinstance(value, Const):
            return
        if self.owner.is_fixed(value):
            known.values[place] = value

    def _emit(self, statement: Stmt) -> None:
        self._prepare_calls(statement, statement.where)
        self.out.append(statement)

    def _prepare_calls(self, code: ir.Node, where: Where) -> None:
        calls = ir.every(ir.Call, [code])
        if any(map(flow.takes_cpu, calls)):
            self.out += save(self.known, where)
        for call in calls:
            self.known.forget(self.owner.analysis.of_call(call.function))

    def _if(self, statement: ir.If, rest: Block) -> Block:
        test, where = self._fold(statement.condition), statement.where
        arms = flow.blocks_of(statement)
        if isinstance(test, Const):
            return arms[not test.value] + rest
        if self._drops_a_return(statement):
            if rest and not any(map(flow.always_returns, arms)):
                raise CannotOpen
            arms, rest = [arm + rest for arm in arms], ()
        self._prepare_calls(test, where)
        # A call in the test may have changed what the rest of it read.
        is_lasting = not self.owner.may_change([test])
        first, second = (
            self._inside(self.known.assuming(test, holds) if is_lasting else self.known.copy())
            for holds in (True, False)
        )
        first.block(arms[0])
        second.block(arms[1])
        for name in _DEFERRED:
            states = {
                (arm.known.values.get(("held", name)), name in arm.known.unsaved)
                for arm in (first, second)
            }
            for arm in (first, second) if len(states) > 1 else ():
                arm.out += save(arm.known, where, [name])
        self.known.keep_common(first.known, second.known)
        if first.out:
            self.out.append(ir.If(where, test, tuple(first.out), tuple(second.out)))
        elif second.out or not is_lasting:
            self.out.append(ir.If(where, folding.negation(test), tuple(second.out)))
        return rest

    def _opaque(self, statement: Stmt) -> None:
        """A loop, or a `match` on something unknown: nothing that it may change stays known."""
        if self._drops_a_return(statement):
            raise CannotOpen
        known, changes = self.known, self.owner.analysis.of([statement])
        if changes.held_reads or changes.held_writes:
            self.out += save(known, statement.where)
        known.forget(changes)
        for name in flow.assigned_in([statement]):
            if isinstance(local := self.names.get(name, ir.Name(INT, name)), ir.Name):
                known.values.pop(("local", local.name), None)
                known.bounds.pop(local.name, None)
        if isinstance(statement, ir.For):
            counter = self.names[statement.counter] = self.owner.fresh(statement.counter)
            statement = replace(statement, counter=counter.name)
        parts = {n: self._fold(v) for n, v in vars(statement).items() if isinstance(v, Expr)}
        blocks = []
        for block in flow.blocks_of(statement):
            inner = replace(self._inside(known.copy()), unsaved_before_loop=known.unsaved)
            blocks.append(
                (*inner.block(block), *save(inner.known, statement.where, inner.put_off_in_loop()))
            )
        self.out.append(flow.with_blocks(replace(statement, **parts), blocks))  # type: ignore[arg-type]
