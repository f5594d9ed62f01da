"""Gives a program the numbers that a build's kernels know its names by."""

from collections.abc import Sequence

import numpy as np

from gbxcule.arrays import HostArray
from gbxcule.builds import Build
from gbxcule.task.instructions import Instruction, Moment, Op, Slot
from gbxcule.task.program import Program


class Linker:
    def __init__(self, program: Program, build: Build) -> None:
        self._build = build
        self.moments = self.number("MOMENTS")
        common = sorted(Slot, key=lambda slot: self.number(f"SLOT_{slot.name}"))
        # Each slot's place among a machine's values.
        self.slots = {name: place for place, name in enumerate([*common, *program.own_slots])}
        self._cells = {name: cell for cell, name in enumerate(program.traps.cells)}
        self.tables = {table.slot: number for number, table in enumerate(program.tables.all)}
        self._kernels = {name: number for number, name in enumerate(program.kernels.values)}
        self._ops = {op: self.number(f"OP_{op.name}") for op in Op}
        self._moments = {moment: self.number(f"MOMENT_{moment.name}") for moment in Moment}
        self.now = self._moments[Moment.NOW]

    def number(self, name: str) -> int:
        """A constant of spec/services/task."""
        return int(self._build.constant(f"task.{name}"))

    def link(self, code: Sequence[Instruction]) -> tuple[HostArray, HostArray, int]:
        """The evaluator's `code`, `constants` and `length`."""
        rows = [(self._ops[each.op], self._operand(each), each.count) for each in code]
        constants = np.array([each.operand for each in code], np.float64)
        return np.array(rows, np.int32), constants, len(code)

    def _operand(self, instruction: Instruction) -> int:
        if instruction.op == Op.STORE:
            return self.slots[instruction.slot]
        if instruction.op in (Op.READ_TRAP, Op.ARM):
            return self._cells[instruction.slot]
        if instruction.op == Op.READ_KERNEL:
            return self._kernels[instruction.slot]
        if instruction.op == Op.VISIT:
            return self.tables[instruction.slot]
        if instruction.op == Op.LOAD:
            return self.slots[instruction.slot] * self.moments + self._moments[instruction.moment]
        return 0 if instruction.op == Op.CONSTANT else int(instruction.operand)
