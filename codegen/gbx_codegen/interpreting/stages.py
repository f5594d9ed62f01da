"""The stages of the shared datapath, which all lanes pass together."""

from collections.abc import Iterable, Sequence
from functools import reduce

from gbx_codegen import flow, ir, roles
from gbx_codegen.diagnostics import Where
from gbx_codegen.interpreting.datapath import HIGH_HALF, LOW_HALF, ROW, Datapath, cell
from gbx_codegen.interpreting.handlers import advance, finish
from gbx_codegen.ir import BOOL, INT, THE_CPU, THE_MACHINE, VOID, Block, Expr, Stmt
from gbx_codegen.lowering.instructions import CODE
from gbx_codegen.reading.isa import MOST_ACCESSES, PREFIXED

OPCODE = ir.Name(INT, "opcode")
_WHICH, _VALUE, _ACCESS = (ir.Name(INT, name) for name in ("which", "value", "access"))
_HALVES = HIGH_HALF | LOW_HALF


def made(
    where: Where,
    name: str,
    parameters: Sequence[ir.Name],
    body: Iterable[Stmt],
    returns: ir.Type = VOID,
    mark: str | None = "inline",
    doc: str = "",
) -> ir.Function:
    """A function that the compiler writes itself."""
    kinds = {parameter.name: parameter.type for parameter in parameters}
    declared = flow.declare_locals(tuple(body), kinds)
    return ir.Function(name, where, "sm83.yaml", kinds, returns, mark, doc, declared)


def stop_at_illegal(prefix: int, where: Where) -> Stmt:
    first_byte = ir.Select(INT, _test(OPCODE, "<", PREFIXED), OPCODE, ir.number(prefix, 2))
    call = ir.Call(VOID, roles.STOP_AT_ILLEGAL, (THE_CPU, THE_MACHINE, first_byte))
    return ir.Evaluate(where, call)


def shared_stages(datapath: Datapath, prefix: int, where: Where) -> list[ir.Function]:
    stages = _Stages(datapath, where)
    return [*stages.register_file(), stages.run_opcode(prefix)]


def _int(value: Expr | int) -> Expr:
    return value if isinstance(value, Expr) else ir.number(value, 2 * (value > 15))


def _op(left: Expr | int, op: str, right: Expr | int) -> Expr:
    return ir.Binary(INT, op, _int(left), _int(right))


def _test(left: Expr, op: str, right: Expr | int) -> Expr:
    return ir.Binary(BOOL, op, left, _int(right))


def _local(name: str) -> ir.Name:
    return ir.Name(INT, name)


class _Stages:
    def __init__(self, datapath: Datapath, where: Where) -> None:
        self.datapath, self.where = datapath, where

    def set(self, target: Expr, value: Expr | int) -> Stmt:
        return ir.Assign(self.where, target, _int(value))

    def set_if(self, target: Expr, test: Expr, value: Expr) -> Stmt:
        """With no branch."""
        return self.set(target, ir.Select(value.type, test, value, target))

    def select(self, target: ir.Name, column: str) -> list[Stmt]:
        return [*self.datapath.selection(column, target.name)]

    def register_file(self) -> list[ir.Function]:
        where, bits = self.where, _local("bits")
        registers = [
            (
                ir.Member(INT, THE_CPU, name),
                _test(_op(_WHICH, "&", ~_HALVES), "==", ir.Choice(INT, "Register", name)),
                mask,
            )
            for name, mask in self.datapath.whole_registers.items()
        ]
        whole = ir.Call(INT, "whole_register", (THE_CPU, _WHICH))
        shift = _op(8, "*", _op(_WHICH, "&", HIGH_HALF))
        width = ir.Select(INT, _test(_op(_WHICH, "&", _HALVES), "!=", 0), _int(0xFF), _int(0xFFFF))
        finding = [self.set_if(_VALUE, test, register) for register, test, _ in registers]
        finding = [self.set(_VALUE, 0), *finding, ir.Return(where, _VALUE)]
        reading = [ir.Return(where, _op(_op(whole, ">>", shift), "&", width))]
        kept = _op(whole, "&", ir.Unary(INT, "~", bits))
        placed = _op(_op(_op(_VALUE, "&", 0xFFFF), "<<", shift), "&", bits)
        merged = _local("merged")
        writing = [
            self.set(bits, _op(width, "<<", shift)),
            self.set(merged, _op(kept, "|", placed)),
        ]
        writing += [
            self.set_if(register, test, merged if mask == 0xFFFF else ir.masked(merged, mask))
            for register, test, mask in registers
        ]
        return [
            made(where, "whole_register", [THE_CPU, _WHICH], finding, INT),
            made(where, "read_register", [THE_CPU, _WHICH], reading, INT),
            made(where, "write_register", [THE_CPU, _WHICH, _VALUE], writing),
        ]

    def run_opcode(self, prefix: int) -> ir.Function:
        where, datapath, taken = self.where, self.datapath, ir.Name(BOOL, "taken")
        stop = ir.Return(where, None)
        not_taken = (*finish(where, cell("cycles_not_taken")), stop)
        write_addresses, choose_addresses = self.choose("write", "address")
        body = [
            self.set(ROW, ir.Call(ROW.type, "row_at", (THE_MACHINE, OPCODE))),
            ir.If(where, _test(cell("length"), "==", 0), (stop_at_illegal(prefix, where), stop)),
            advance(where, cell("length")),
            *self.operands(),
            ir.Assign(where, taken, ir.Const(BOOL, True)),
            *self.select(taken, "condition"),
            ir.If(where, ir.Unary(BOOL, "not", taken), not_taken),
            *(self.set(address, 0) for address in write_addresses),
            self.if_any("write", choose_addresses),
            self.if_any("read", self.reads()),
            datapath.effect,
            *map(self.write_back, datapath.to_registers),
            self.if_any("write", self.writes(write_addresses)),
            *finish(where, cell("cycles")),
        ]
        parameters = {each.name: each.type for each in (THE_CPU, THE_MACHINE, OPCODE, CODE)}
        own = [node.target.name for node in ir.walk(body) if isinstance(node, ir.Declare)]
        declared = flow.declare_locals(tuple(body), [*parameters, *own])
        return ir.Function(
            "run_opcode", where, "sm83.yaml", parameters, VOID, "inline", "", declared
        )

    def operands(self) -> list[Stmt]:
        def first(name: str) -> Expr | int:
            if name not in self.datapath.from_registers:
                return 0
            return ir.Call(INT, "read_register", (THE_CPU, cell(f"{name}_from")))

        body = [self.set(_local(name), first(name)) for name in self.datapath.variables]
        for name in self.datapath.inputs:
            body += self.select(_local(name), f"{name}_input")
        return body

    def write_back(self, name: str) -> Stmt:
        call = ir.Call(VOID, "write_register", (THE_CPU, cell(f"{name}_to"), _local(name)))
        return ir.Evaluate(self.where, call)

    def if_any(self, kind: str, body: Iterable[Stmt]) -> Stmt:
        return ir.If(self.where, _test(cell(f"{kind}s"), "!=", 0), tuple(body))

    def choose(self, kind: str, part: str) -> tuple[list[ir.Name], list[Stmt]]:
        """A local for each access, and the statements that select its value."""
        columns = [f"{kind}_{access}_{part}" for access in range(MOST_ACCESSES)]
        locals_ = [_local(column) for column in columns]
        return locals_, [step for local in locals_ for step in self.select(local, local.name)]

    def each_access(self, kind: str, body: Block) -> Stmt:
        return ir.For(self.where, _ACCESS.name, _int(0), cell(f"{kind}s"), _int(1), body)

    def transfer(self, kind: str, addresses: Sequence[Expr], *data: Expr) -> Expr:
        timing = [
            _of_this_access([cell(f"{kind}_{access}_{part}") for access in range(MOST_ACCESSES)])
            for part in ("at", "lead")
        ]
        address = ir.masked(_of_this_access(addresses), 0xFFFF)
        arguments = THE_CPU, THE_MACHINE, address, *data, *timing
        return ir.Call(VOID if data else INT, roles.bus_function(kind, "any"), arguments)

    def reads(self) -> list[Stmt]:
        (addresses, choosing), data = self.choose("read", "address"), _local("data")
        keeping = [
            self.set_if(_local(name), _test(cell(f"{name}_read"), "==", _op(_ACCESS, "+", 1)), data)
            for name in self.datapath.loaded
        ]
        loop = self.each_access(
            "read", (self.set(data, self.transfer("read", addresses)), *keeping)
        )
        return [*(self.set(address, 0) for address in addresses), *choosing, loop]

    def writes(self, addresses: Sequence[Expr]) -> list[Stmt]:
        values, choosing = self.choose("write", "value")
        call = self.transfer("write", addresses, _of_this_access(values))
        loop = self.each_access("write", (ir.Evaluate(self.where, call),))
        return [*(self.set(value, 0) for value in values), *choosing, loop]


def _of_this_access(values: Sequence[Expr]) -> Expr:
    return reduce(
        lambda rest, item: ir.Select(INT, _test(_ACCESS, "==", item[0]), item[1], rest),
        reversed(list(enumerate(values[:-1]))),
        values[-1],
    )
