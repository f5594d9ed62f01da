"""Tells the spec's idle-loop check of every change that an instruction can make.

A loop may be skipped only if it changes nothing. So `disturb(m)` is put before each store that an
instruction reaches, unless state.yaml marks the field `quiet` or the store is made inside a
`@quiet` function. A new field or device is then safe with no thought given to it.
"""

from dataclasses import replace
from functools import cache

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing.properties import Analysis, own_properties
from gbx_codegen.ir import Block, Expr, Stmt
from gbx_codegen.reading.abi import Abi


class Disturbances:
    """Replaces entries of `functions` as code is found to reach them."""

    def __init__(self, abi: Abi, functions: dict[str, ir.Function]) -> None:
        self._functions, self._originals = functions, dict(functions)
        self._quiet_fields = {name for name, field in abi.fields.items() if field.quiet}
        quiet = [name for name, function in functions.items() if function.is_quiet]
        # These must not disturb for a quiet caller, so their other callers do it for them.
        self._left_alone = {function.name for function in flow.reachable(functions, quiet)}
        self._analysis = Analysis(abi, self._originals)
        self._marked: set[str] = set()
        self.function_disturbs = cache(self._function_disturbs)

    def _function_disturbs(self, name: str) -> bool:
        function = self._originals.get(name)
        return function is not None and not function.is_quiet and self.disturbs(function.body)

    def _is_loud(self, code: Block) -> bool:
        own = own_properties(code)
        if own.writes - self._quiet_fields or own.writes_buffers:
            return True
        looks = roles.ACCESS in own.reads
        return looks and any(map(self._only_looks_at_the_time, flow.headers(code)))

    def _only_looks_at_the_time(self, head: Stmt) -> bool:
        """No store then tells that a later round may see something else."""
        looks = roles.ACCESS in own_properties([head]).reads
        return looks and not self._analysis.of([head]).has_effects

    def disturbs(self, code: Block) -> bool:
        return self._is_loud(code) or any(map(self.function_disturbs, flow.calls_in(code)))

    def mark_function(self, name: str) -> None:
        if name not in self._marked and self.function_disturbs(name):
            self._marked.add(name)
            function = self._functions[name]
            body = self.mark(function.body, flow.parameter_of(function, ir.MACHINE))
            self._functions[name] = replace(function, body=body)

    def _can_be_marked(self, name: str) -> bool:
        has_machine = flow.parameter_of(self._functions[name], ir.MACHINE) is not None
        return has_machine and name not in self._left_alone

    def mark(self, body: Block, machine: Expr | None) -> Block:
        result: list[Stmt] = []
        for place, statement in enumerate(body):
            head = (flow.header(statement),)
            callees = sorted(set(filter(self.function_disturbs, flow.calls_in(head))))
            if self._is_loud(head) or not all(map(self._can_be_marked, callees)):
                assert machine
                return (*result, disturbance(statement, machine), *body[place:])
            for callee in callees:
                self.mark_function(callee)
            blocks = [self.mark(block, machine) for block in flow.blocks_of(statement)]
            result.append(_hoisted(flow.with_blocks(statement, blocks), result))
        return tuple(result)


def disturbance(beside: Stmt, machine: Expr) -> Stmt:
    return ir.Evaluate(beside.where, ir.Call(ir.VOID, roles.DISTURB, (machine,)))


def _hoisted(statement: Stmt, before: list[Stmt]) -> Stmt:
    """One call does for an `if` whose arms both begin with it."""
    match statement:
        case ir.If(
            body=(ir.Evaluate(value=ir.Call(function=roles.DISTURB)) as first, *body),
            otherwise=(second, *otherwise),
        ) if first == second:
            before.append(first)
            return replace(statement, body=tuple(body), otherwise=tuple(otherwise))
    return statement
