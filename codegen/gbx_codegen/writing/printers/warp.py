"""Prints the IR as Warp's subset of Python."""

import keyword
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from gbx_codegen import flow, ir
from gbx_codegen.ir import Expr
from gbx_codegen.lowering import arithmetic
from gbx_codegen.writing.printers.base import CALLED_ON_GPU, Printer, digits, indented

_TYPES = {"u64": "wp.uint64", "float": "wp.float64"}
_WORDS = {"not": "not "}


def _box(kind: ir.Type) -> str:
    return {ir.INT: "IntBox", ir.BOOL: "BoolBox", ir.FLOAT: "FloatBox"}.get(kind, "WordBox")


class WarpPrinter(Printer):
    COMMENT, END, TEST, SELECT, RECORD = "#", "", "{}", "{1} if {0} else {2}", "{}({})"
    WORDS = _WORDS
    RESERVED = frozenset([*keyword.kwlist, "wp", "int", "bool", "range", "ret"])

    def __init__(self, boxed: Iterable[str] = ()) -> None:
        """These locals are in boxes. The template says why."""
        self._boxed = frozenset(boxed)

    def function_body(self, body: ir.Block, parameters: Mapping[str, ir.Type]) -> str:
        inner = WarpPrinter(flow.set_in_branches(body))
        lines = [
            f"{self.name(name)}_box = {_box(kind)}({self.name(name)})"
            for name, kind in parameters.items()
            if inner._is_boxed(ir.Name(kind, name))
        ]
        return "\n".join([*lines, *inner.block(body)]) or "pass"

    def _is_boxed(self, local: ir.Name) -> bool:
        return local.name in self._boxed and not local.type.members and local.type != ir.CPU

    def type(self, kind: ir.Type) -> str:
        return "Address" if kind.element else _TYPES.get(kind.name, kind.name)

    def parameter_type(self, kind: ir.Type) -> str:
        return "wp.ref[Cpu]" if kind == ir.CPU else self.type(kind)

    def signature(self, function: ir.Function) -> str:
        parameters = ", ".join(
            f"{self.name(name)}: {self.parameter_type(kind)}"
            for name, kind in function.parameters.items()
        )
        returns = "" if function.returns == ir.VOID else f" -> {self.type(function.returns)}"
        inlining = f"(inline={function.mark not in CALLED_ON_GPU})" if function.mark else ""
        return f"@wp.func{inlining}\ndef {self.name(function.name)}({parameters}){returns}:"

    def definition(self, function: ir.Function) -> list[str]:
        body = self.function_body(function.body, function.parameters)
        return [self.signature(function), *indented(body.split("\n"))]

    def literal(self, constant: ir.Const) -> str:
        if constant.type == ir.BOOL:
            return str(bool(constant.value))
        if constant.type == ir.INT:
            return digits(constant)
        return f"{_TYPES.get(constant.type.name, 'wp.uint64')}({digits(constant)})"

    def expr(self, value: Expr) -> str:
        match value:
            case ir.Name(name=name) if self._is_boxed(value):
                return f"{self.name(name)}_box.value"
            case ir.Stored() | ir.Element():
                storage, address = self._place(value)
                return f"load_{storage}({address})"
            case ir.Unary(ir.FLOAT, "-", operand):
                # Warp subtracts from zero, which loses a zero's sign.
                return f"({self.operand(operand)} * wp.float64(-1.0))"
            case ir.Binary(ir.U64, "<<" | ">>" as op, left, right):
                count = arithmetic.convert(right, ir.U64)
                return f"{self.operand(left)} {op} {self.expr(count)}"
            case ir.Select(_, condition, first, second) if flow.is_harmless([first, second]):
                return f"wp.where({self.arguments([condition, first, second])})"
            case ir.Cast(kind, operand) if kind != ir.INT and (known := arithmetic.fold(value)):
                return self.literal(ir.Const(kind, known, hex_digits=2 * (kind == ir.U64)))
            case ir.Call(_, "likely", (condition,)):
                return self.operand(condition)
            case ir.Call(kind, "row_of", arguments):
                bits = int(ir.STORAGE[kind.name][1:])
                return f"row_of({self.arguments(arguments)}, {bits // 8})"
            case ir.Choice(group="Cell", name=name):
                return f"Cell.{name}"
            case ir.Choice(group=group, name=name):
                return f"{group}.{group.lower()}_{name}"
        return super().expr(value)

    def _place(self, value: ir.Stored | ir.Element) -> tuple[str, str]:
        """The kind of memory that a value is in, and its address and index."""
        if isinstance(value, ir.Element):
            return ir.STORAGE[value.buffer.type.name], self.arguments([value.buffer, value.index])
        field, m = value.field, self.expr(value.machine)
        storage = "u64" if field.type in ir.BUFFERS else field.type.replace("time", "i32")
        place = None
        if index := value.index:
            count = field.count or 0
            if field.open_ended:
                place = self.operand(index)
            elif count.bit_count() == 1:
                place = self.operand(ir.masked(index, count - 1))
            else:
                place = f"confine({self.expr(index)}, {count})"
        size, further = field.size, f" + {place}" if place else ""
        if field.is_shared:
            start = f"SHARED_{field.name}" + f" / {size}" * (size > 1)
            return storage, f"shared_block({m}), {start}{further}"
        if field.is_region:
            return storage, f"in_region({m}, AT_{field.name}{further}), 0"
        bytes_further = place + f" * {size}" * (size > 1) if place else "0"
        return storage, f"in_head({m}, AT_{field.name}, {bytes_further}), 0"

    def statement(self, statement: ir.Stmt) -> list[str]:
        match statement:
            case ir.Declare(_, target, value) if self._is_boxed(target):
                return [f"{self.name(target.name)}_box = {_box(target.type)}({self.expr(value)})"]
            case ir.Declare(_, target, value):
                text = self.expr(value)
                # A bare constant would stay one, and could not be changed in a loop.
                is_plain = target.type in (ir.INT, ir.BOOL) or getattr(value, "name", None)
                if is_plain and arithmetic.fold(value) is not None:
                    text = f"{self.type(target.type)}({text})"
                return [f"{self.expr(target)} = {text}"]
            case (
                ir.Return(value=ir.Select() as choice)
                | ir.Assign(target=ir.Stored() | ir.Element(), value=ir.Select() as choice)
            ) if not flow.is_harmless(values := [choice.if_true, choice.if_false]):
                # As a statement, so that there are no two values to choose between afterwards.
                arms = [(replace(statement, value=value),) for value in values]
                return self.statement(ir.If(statement.where, choice.condition, *arms))
            case ir.Assign(_, ir.Stored() | ir.Element() as target, value):
                storage, address = self._place(target)
                return [f"store_{storage}({address}, {self.expr(value)})"]
            case ir.For(_, counter, start, stop, step, body):
                bounds = self.arguments([start, stop] + [step] * (step != ir.number(1)))
                # A local that has the same name after the loop may be in a box.
                inner = WarpPrinter(self._boxed - {counter})
                return inner.suites((f"for {self.name(counter)} in range({bounds})", body))
            case ir.Switch():
                return [*self._switch(statement)]
        return super().statement(statement)

    def suites(self, *parts: tuple[str, ir.Block]) -> list[str]:
        suites = ([f"{head}:", *indented(self.block(body) or ["pass"])] for head, body in parts)
        return [line for suite in suites for line in suite]

    def _switch(self, switch: ir.Switch) -> Iterator[str]:
        """Warp has no `match`. Its compilers turn this chain back into a jump."""
        for place, case in enumerate(switch.cases):
            word = "elif" if place else "if"
            tests = [f"{self.operand(switch.subject)} == {self.expr(v)}" for v in case.values]
            if len(tests) > 1:
                yield from [f"{word} (", *indented([tests[0], *(f"or {t}" for t in tests[1:])])]
                yield "):"
            elif tests:
                yield f"{word} {tests[0]}:"
            else:
                yield "else:" if place else "if True:"
            yield from indented(self.case_body(case) or ["pass"])
