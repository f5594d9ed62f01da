"""Prints the IR as C++, for the host and for CUDA alike."""

from collections.abc import Iterator
from dataclasses import replace

from gbx_codegen import ir
from gbx_codegen.analysing.knowledge import split_sum
from gbx_codegen.ir import Expr
from gbx_codegen.lowering import arithmetic
from gbx_codegen.writing.printers.base import CALLED_ON_GPU, Printer, digits, indented

# Those that C++ calls something else.
_TYPES = {"None": "void", "float": "double"}
_STORAGE = {"i32": "int", "time": "int", "f32": "float", "f64": "double"}
_WORDS = {"and": "&&", "or": "||", "not": "!", "elif": "else if"}
_MARKS = {None: "function", "kernel": "inline"}
_KEYWORDS = """
    alignas alignof asm auto bitand bitor bool case catch char class compl concept const constexpr
    decltype default delete do double enum explicit export extern false float friend goto inline int
    long mutable namespace new noexcept nullptr operator private protected public register requires
    short signed sizeof static struct switch template this throw true typedef typeid typename union
    unsigned using virtual void volatile xor linux unix errno u8 u16 u32 u64 and_eq not_eq or_eq
    char16_t char32_t wchar_t const_cast dynamic_cast reinterpret_cast static_cast static_assert
    thread_local typeof xor_eq
"""


class CxxPrinter(Printer):
    COMMENT, END, TEST, SELECT, RECORD = "//", ";", "({})", "{} ? {} : {}", "{}{{{}}}"
    WORDS = _WORDS
    RESERVED = frozenset(_KEYWORDS.split())

    def type(self, kind: ir.Type) -> str:
        return self.storage(kind.name) if kind.element else _TYPES.get(kind.name, kind.name)

    def storage(self, name: str) -> str:
        is_buffer, name = name in ir.STORAGE, ir.STORAGE.get(name, name)
        return _STORAGE.get(name, name) + "*" * is_buffer

    def signature(self, function: ir.Function) -> str:
        handles = self._handles(function)
        parameters = ", ".join(
            f"GBX_HANDLE({self.name(name)})"
            if name in handles
            else f"{self.type(kind)}{'&' * (kind == ir.CPU)} {self.name(name)}"
            for name, kind in function.parameters.items()
        )
        mark = f"GBX_{_MARKS.get(function.mark, function.mark)}".upper()
        if ir.CPU in function.parameters.values():
            mark = f"GBX_ANY_CPU {mark}"
        return f"{mark} {self.type(function.returns)} {self.name(function.name)}({parameters})"

    def _handles(self, function: ir.Function) -> list[str]:
        machines = [name for name, kind in function.parameters.items() if kind == ir.MACHINE]
        return machines if function.mark in CALLED_ON_GPU else []

    def definition(self, function: ir.Function) -> list[str]:
        machines = [f"GBX_OPEN({self.name(name)});" for name in self._handles(function)]
        body = [*machines, *self.block(function.body)]
        return [f"{self.signature(function)} {{", *indented(body), "}"]

    def literal(self, constant: ir.Const) -> str:
        if constant.type == ir.BOOL:
            return "true" if constant.value else "false"
        if constant.type.element:
            return "nullptr"
        if constant.value == -(1 << 31) and constant.type == ir.INT:
            return "int(0x80000000)"
        return digits(constant) + ("ull" if constant.type == ir.U64 else "")

    def expr(self, value: Expr) -> str:
        match value:
            case ir.Stored(_, machine, field, ir.Expr() as index, True) if field.is_region:
                return f"{self.expr(machine)}.in_region{self._in_region(field.name, index)}"
            case ir.Stored(_, machine, field, ir.Expr() as index, True):
                reach = f"in_head<{self.storage(field.type)}>"
                return f"{self.expr(machine)}.{reach}(AT_{field.name}, {self.expr(index)})"
            case ir.Stored(machine=machine, field=field, index=index):
                place = self.expr(index) if index else ""
                return f"{self.expr(machine)}.{self.name(field.name)}({place})"
            case ir.Element(kind, buffer, index):
                element = f"{self.operand(buffer)}[{self.expr(index)}]"
                return f"double({element})" if buffer.type.name == "Floats" else element
            case ir.Call(kind, "lesser" | "greater" as function, arguments):
                return f"{function}<{self.type(kind)}>({self.arguments(arguments)})"
            case ir.Choice(group=group, name=name):
                return f"{group.upper()}_{name}"
        return super().expr(value)

    def _in_region(self, field: str, index: Expr) -> str:
        """A constant that stands beside the field's own offset costs no instruction."""
        base, offset = split_sum(index)
        if isinstance(index, ir.Const):
            return f"<AT_{field} + {self.expr(index)}>()"
        if offset < 0:
            return f"<AT_{field} - 0x{-offset:X}>({self.expr(base)})"
        return f"(AT_{field}, {self.expr(index)})"

    def statement(self, statement: ir.Stmt) -> list[str]:
        match statement:
            case ir.Declare(_, target, value):
                return [f"{self.type(target.type)} {self.expr(target)} = {self.expr(value)};"]
            case ir.Assign(_, ir.Element(_, buffer, index), value):
                return [f"{self.operand(buffer)}[{self.expr(index)}] = {self.expr(value)};"]
            case ir.Assign(_, target, ir.Binary(kind, op, left, right)) if (
                left == target and kind != ir.BOOL
            ):
                return [f"{self.expr(target)} {op}= {self.expr(right)};"]
            case ir.For():
                return self.suites((self._for(statement), statement.body))
            case ir.Switch():
                return [*self._switch(statement)]
        return super().statement(statement)

    def suites(self, *parts: tuple[str, ir.Block]) -> list[str]:
        lines: list[str] = []
        for head, body in parts:
            lines += ["} " * bool(lines) + head + " {", *indented(self.block(body))]
        return [*lines, "}"]

    def _for(self, loop: ir.For) -> str:
        counter = self.name(loop.counter)
        start = f"int {counter} = {self.expr(loop.start)}"
        # Python works out the bounds once.
        for part in ("stop", "step"):
            if arithmetic.fold(getattr(loop, part)) is None:
                start += f", {counter}_{part} = {self.expr(getattr(loop, part))}"
                loop = replace(loop, **{part: ir.Name(ir.INT, f"{counter}_{part}")})  # type: ignore[arg-type]
        stop, step = self.operand(loop.stop), self.expr(loop.step)
        rising, falling = f"{counter} < {stop}", f"{counter} > {stop}"
        if (stride := arithmetic.fold(loop.step)) is None:
            test = f"{step} > 0 ? {rising} : {step} < 0 && {falling}"
        else:
            test = rising if stride > 0 else falling
        start_at, stop_at = arithmetic.fold(loop.start), arithmetic.fold(loop.stop)
        is_short = start_at is not None and stop_at is not None and abs(stop_at - start_at) <= 8
        hint = "GBX_UNROLLED" if is_short else "GBX_ROLLED"
        return f"{hint} for ({start}; {test}; {counter} += {step})"

    def _switch(self, switch: ir.Switch) -> Iterator[str]:
        yield f"switch ({self.expr(switch.subject)}) {{"
        for case in switch.cases:
            yield from [f"case {self.expr(value)}:" for value in case.values] or ["default:"]
            body = self.case_body(case)
            if not (case.body and isinstance(case.body[-1], ir.Return)):
                body.append("break;")
            if any(isinstance(statement, ir.Declare) for statement in case.body):
                body = ["{", *indented(body), "}"]
            yield from indented(body)
        yield "}"
