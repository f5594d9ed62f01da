"""Folds expressions by what is known, looking inside the functions that they call."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gbx_codegen import flow, ir
from gbx_codegen.analysing import folding
from gbx_codegen.analysing.folding import Folder
from gbx_codegen.analysing.knowledge import Knowledge
from gbx_codegen.analysing.properties import Analysis
from gbx_codegen.ir import BOOL, INT, THE_CPU, Block, Const, Expr
from gbx_codegen.reading.abi import Abi

Names = dict[str, Expr]  # what a function's locals have become


class CannotOpen(Exception):
    """A function's shape does not allow it to be written out at its call."""


class Evaluator(ABC):
    def __init__(
        self, abi: Abi, functions: Mapping[str, ir.Function], options: Mapping[str, bool]
    ) -> None:
        self.functions = dict(functions)
        self.analysis = Analysis(abi, self.functions)
        self.folder = Folder(abi)
        # The answers of built-ins that take no arguments.
        self.hints: dict[str, Expr] = {}
        self._options = {name: Const(BOOL, options.get(name, False)) for name in abi.options}

    @abstractmethod
    def copy_for(self, call: ir.Call, function: ir.Function, known: Knowledge) -> Expr:
        """The call to make of a function that stays apart, some of whose arguments are constant."""

    def ask(self, function: str, arguments: Sequence[Expr], known: Knowledge) -> Expr:
        call = ir.Call(self.functions[function].returns, function, tuple(arguments))
        return self.fold(call, {}, known)

    def fold(self, value: Expr, names: Names, known: Knowledge) -> Expr:
        match value:
            case Const():
                return value
            case ir.Name():
                value = names.get(value.name) or self._options.get(value.name, value)
                if isinstance(value, ir.Name):
                    return known.values.get(("local", value.name), value)
                return self._refolded(value, known)
            case ir.Binary():
                op, left = value.op, self.fold(value.left, names, known)
                if op not in ("and", "or"):
                    right = self.fold(value.right, names, known)
                    return self.folder.binary(value.type, op, left, right, known)
                if not isinstance(left, Const):
                    known = self._after(left, known, op == "and")
                elif bool(left.value) == (op == "or"):
                    return left
                return folding.logic(op, left, self.fold(value.right, names, known))
            case ir.Member(kind, owner, name):
                if owner.type != ir.CPU:
                    return ir.Member(kind, self.fold(owner, names, known), name)
                held = known.values.get(("held", name))
                return self._refolded(held, known) if held else ir.Member(kind, THE_CPU, name)
            case ir.Stored(index=None) if stored := known.values.get(("stored", value.field.name)):
                return stored
            case ir.Stored() | ir.Element():
                return self.location(value, names, known)
            case ir.Unary(op="not"):
                return folding.negation(self.fold(value.operand, names, known))
            case ir.Unary() | ir.Cast():
                value = replace(value, operand=self.fold(value.operand, names, known))
                return folding.computed(value) if isinstance(value.operand, Const) else value
            case ir.Select(_, condition, if_true, if_false):
                test = self.fold(condition, names, known)
                if isinstance(test, Const):
                    return self.fold(if_true if test.value else if_false, names, known)
                first = self.fold(if_true, names, self._after(test, known, True))
                second = self.fold(if_false, names, self._after(test, known, False))
                return folding.choice(test, first, second)
            case ir.Call():
                arguments = tuple(self.fold(each, names, known) for each in value.arguments)
                return self._call(ir.Call(value.type, value.function, arguments), known)
        return value

    def _refolded(self, value: Expr, known: Knowledge) -> Expr:
        """A guard may since have shown that a remembered value cannot wrap."""
        match value:
            case ir.Binary(kind, "&", left, Const() as mask):
                return self.folder.binary(kind, "&", left, mask, known)
        return value

    def _after(self, test: Expr, known: Knowledge, holds: bool) -> Knowledge:
        later = known.assuming(test, holds)
        if self.may_change([test]):
            later.forget(self.analysis.of([test]))
        return later

    def location(self, value: Expr, names: Names, known: Knowledge) -> Expr:
        match value:
            case ir.Element(kind, buffer, index):
                parts = (self.fold(part, names, known) for part in (buffer, index))
                return ir.Element(kind, *parts)
            case ir.Stored(kind, machine, stored, None):
                return ir.Stored(kind, self.fold(machine, names, known), stored)
            case ir.Stored(kind, machine, stored, ir.Expr() as index):
                index = self.fold(index, names, known)
                if (size := stored.count or 0).bit_count() == 1 and not stored.open_ended:
                    wrapped = self.folder.binary(INT, "&", index, ir.number(size - 1), known)
                    index = index if getattr(wrapped, "op", None) == "&" else wrapped
                low, high = self.folder.bounds(index, known)
                machine = self.fold(machine, names, known)
                return ir.Stored(kind, machine, stored, index, low >= 0 and high < size)
            case ir.Member(kind, _, name):
                return ir.Member(kind, THE_CPU, name)
        assert isinstance(value, ir.Name)
        return names.get(value.name, value)

    def _call(self, call: ir.Call, known: Knowledge) -> Expr:
        function = self.functions.get(call.function)
        if function is None:
            if call.function == "likely" and isinstance(call.arguments[0], Const):
                return call.arguments[0]
            return self.hints.get(call.function) or folding.computed(call)
        has_constants = any(isinstance(argument, Const) for argument in call.arguments)
        if call.type != ir.VOID and (function.mark == "inline" or has_constants):
            names = dict(zip(function.parameters, call.arguments, strict=True))
            try:
                if not self.may_change(call.arguments):
                    return self._as_value(function.body, names, known)
            except CannotOpen:
                pass
        if has_constants and function.mark != "inline":
            return self.copy_for(call, function, known)
        return call

    def may_change(self, values: Sequence[Expr]) -> bool:
        return any(self.analysis.of_call(name).has_effects for name in flow.calls_in(values))

    def _as_value(self, body: Block, names: Names, known: Knowledge) -> Expr:
        """What this code returns, as one expression that changes nothing."""
        for place, statement in enumerate(body):
            match statement:
                case ir.Return(value=ir.Expr() as value):
                    return self._unchanging(value, names, known)
                case ir.Declare(_, ir.Name(name=name), value) | ir.Assign(
                    _, ir.Name(name=name), value
                ):
                    names = names | {name: self._unchanging(value, names, known)}
                case ir.If(_, condition, first, second):
                    test, rest = self._unchanging(condition, names, known), body[place + 1 :]
                    if isinstance(test, Const):
                        return self._as_value(
                            (first if test.value else second) + rest, names, known
                        )
                    if_true = self._as_value(first + rest, names, known.assuming(test))
                    if_false = self._as_value(second + rest, names, known.assuming(test, False))
                    return folding.choice(test, if_true, if_false)
                case ir.Switch(_, subject, cases) if isinstance(
                    chosen := self.fold(subject, names, known), Const
                ):
                    return self._as_value(
                        chosen_case(cases, chosen) + body[place + 1 :], names, known
                    )
                case _:
                    break
        raise CannotOpen

    def _unchanging(self, value: Expr, names: Names, known: Knowledge) -> Expr:
        value = self.fold(value, names, known)
        if not isinstance(value, Const) and self.may_change([value]):
            raise CannotOpen
        return value


def chosen_case(cases: Sequence[ir.Case], chosen: Const) -> Block:
    for case in cases:
        values = (folding.computed(value) for value in case.values)
        if not case.values or any(getattr(v, "value", None) == chosen.value for v in values):
            return case.body
    return ()
