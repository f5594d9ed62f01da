"""Runs one round of a loop for every value that a register can start with, all at once.

Each result notes the registers that it came from. Where that is only one, its table is the whole
truth about it, whatever instructions made it.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gbx_codegen import ir, roles
from gbx_codegen.analysing.folding import COMPARISONS
from gbx_codegen.analysing.knowledge import TYPE_BOUNDS
from gbx_codegen.lowering.arithmetic import OPERATORS
from gbx_codegen.lowering.instructions import CODE, Transfer
from gbx_codegen.translating.machine import ADDRESSES, Machine
from gbx_codegen.translating.sites import Site

EVERY = np.arange(ADDRESSES, dtype=np.int32)
BYTE_READ = "the byte read"
_OPERATORS = {op: OPERATORS[op] for op in ("+", "-", "&", "|", "^", "<<", ">>")} | COMPARISONS
_OPERATORS |= {"and": np.logical_and, "or": np.logical_or}


class Irregular(Exception):
    """The loop does more than can be told from its tables."""


class Table(NamedTuple):
    values: NDArray[Any]
    sources: frozenset[str] = frozenset()

    @property
    def source(self) -> str:
        if len(self.sources) != 1:
            raise Irregular
        return min(self.sources)


class Move(NamedTuple):
    address: Table
    byte: Table
    transfer: Transfer


class Round:
    """Of straight code that ends in a conditional jump back to its start."""

    def __init__(self, machine: Machine, loop: list[Site]) -> None:
        own = (x for x in machine.registers.values() if not x.scratch and x.name != roles.PC)
        self.before = {x.name: _unknown(x.name, TYPE_BOUNDS[x.type][1]) for x in own}
        self.after, self._locals = dict(self.before), dict[str, Table]()
        self.reads: list[Move] = []
        self.writes: list[Move] = []
        *straight, last = loop
        for site in straight:
            self._run(site)
        jump, fields = last.instruction, machine.spec.program.abi.fields
        changed = machine.spec.properties[jump.opcode.code].writes
        is_plain = {x for x in changed if not fields[x].scratch} == {roles.PC}
        if not is_plain or jump.condition is None or jump.reads or jump.writes:
            raise Irregular
        self._load_operands(last)
        self.goes_on = self._table(jump.condition.value)

    def _load_operands(self, site: Site) -> None:
        code = site.code >> 8 * (len(site.instruction.opcode.encoding) - 1)
        self._locals = {CODE.name: Table(np.full_like(EVERY, code))}
        self._assign(site.instruction.operands)

    def _run(self, site: Site) -> None:
        item = site.instruction
        if item.condition:
            raise Irregular
        self._load_operands(site)
        sources, targets = (
            [self._table(ir.masked(each.address.value, ADDRESSES - 1)) for each in transfers]
            for transfers in (item.reads, item.writes)
        )
        for read, address in zip(item.reads, sources, strict=True):
            byte = self._locals[read.data.text] = _unknown(BYTE_READ, 0xFF)
            self.reads.append(Move(address, byte, read))
        self._assign(item.changes)
        for write, address in zip(item.writes, targets, strict=True):
            self.writes.append(Move(address, self._table(ir.masked(write.data.value, 0xFF)), write))

    def _assign(self, statements: Iterable[ir.Stmt]) -> None:
        for statement in statements:
            match statement:
                case ir.Assign(_, ir.Name(_, name), value) | ir.Declare(_, ir.Name(_, name), value):
                    self._locals[name] = self._table(value)
                case ir.Assign(_, ir.Member(_, ir.THE_CPU, name), value) if name in self.after:
                    self.after[name] = self._table(value)
                case _:
                    raise Irregular

    def _table(self, value: ir.Expr) -> Table:
        match value:
            case ir.Const(ir.INT | ir.BOOL, number):
                return Table(np.full_like(EVERY, number))
            case ir.Name(_, name) if name in self._locals:
                return self._locals[name]
            case ir.Member(_, ir.THE_CPU, name) if name in self.after:
                return self.after[name]
            case ir.Cast(ir.INT, operand):
                return self._table(operand)
            case ir.Unary(_, "not", operand):
                return self._table(ir.Binary(ir.BOOL, "==", operand, ir.number(0)))
            case ir.Binary(_, op, left, right) if op in _OPERATORS:
                first, second = self._table(left), self._table(right)
                result = np.asarray(_OPERATORS[op](first.values, second.values), np.int32)
                sources = first.sources | second.sources
                return Table(result, sources if len(sources) > 1 or np.ptp(result) else frozenset())
        raise Irregular


def _unknown(name: str, largest: int) -> Table:
    return Table(EVERY & largest, frozenset({name}))
