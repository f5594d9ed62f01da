"""Asks the spec about the machine, so that the translator itself knows nothing of it."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cache

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing import folding
from gbx_codegen.analysing.derive import Analysed
from gbx_codegen.analysing.knowledge import Bounds, Knowledge
from gbx_codegen.analysing.specialiser import Specialiser
from gbx_codegen.ir import INT, THE_CPU, THE_MACHINE, Block, Expr
from gbx_codegen.lowering.instructions import CODE, Instruction
from gbx_common.errors import GbxError

ADDRESSES = 0x10000


class Machine:
    def __init__(self, spec: Analysed, options: Mapping[str, bool]) -> None:
        program = spec.program
        if missing := [name for name in roles.FOR_TRANSLATING if name not in program.functions]:
            raise GbxError(f"Translation needs a function named '{missing[0]}' in the spec.")
        if roles.TRANSLATION in program.shortcuts_off:
            raise GbxError(
                "Translation is off, since code that it stands for has been edited. "
                "`gbx-codegen build` names the edit, and says how to vouch for it."
            )
        self.spec, self.registers = spec, program.abi.registers
        self.specialiser = Specialiser(program.abi, program.functions, options)
        self.pointers = [n for n, f in self.registers.items() if f.type == "u16" and n != roles.PC]
        self.paired = {half.pair for half in program.abi.halves.values()}
        self.answer, self.changes = cache(self._answer), cache(self._changes)
        self.areas = self.specialiser.ranges = self._areas()
        # What holds wherever a region runs.
        self.usual = Knowledge()
        self.usual.assume(self.specialiser.ask(roles.MAY_RUN_REGIONS, [THE_MACHINE], self.usual))
        self.specialiser.usual = self.usual.values

    def _answer(self, function: str, *numbers: int) -> int:
        value = self.specialiser.ask(function, [ir.number(each) for each in numbers], Knowledge())
        if not isinstance(value, ir.Const):
            where = self.spec.program.functions[function].where
            raise GbxError(f"{where}: {function}() must follow from its arguments alone.")
        return int(value.value)

    def _areas(self) -> list[Bounds]:
        def start(area: int) -> int:
            return bisect_left(range(ADDRESSES), area, key=lambda a: self.answer(roles.AREA_OF, a))

        count = self.answer(roles.AREA_OF, ADDRESSES - 1) + 1
        return [(start(area), start(area + 1) - 1) for area in range(count)]

    def place_of(self, address: int, known: Knowledge) -> Expr:
        return self.specialiser.ask(roles.PLACE_OF, [THE_MACHINE, folding.constant(address)], known)

    def knowledge_at(self, place: int) -> Knowledge:
        """That this place is being run says which bank is mapped."""
        known, address = self.usual.copy(), self.answer(roles.ADDRESS_AT, place)
        known.assume(ir.Binary(ir.BOOL, "==", self.place_of(address, known), ir.number(place)))
        return known

    def names_for(self, item: Instruction, code: Expr, known: Knowledge) -> dict[str, Expr]:
        """What an instruction's stages start from. `code` is all of its bytes."""
        skipped = ir.number(8 * (len(item.opcode.encoding) - 1))
        rest = self.specialiser.folder.binary(INT, ">>", code, skipped, known)
        return {THE_CPU.name: THE_CPU, THE_MACHINE.name: THE_MACHINE, CODE.name: rest}

    def _changes(self, opcode: int) -> tuple[Block, frozenset[str]]:
        """Its effect with each local declared, and the locals that are set more than once."""
        item = self.spec.instructions[opcode]
        given = [*item.registers, *item.inputs, *(read.data.text for read in item.reads)]
        later = tuple(ir.Evaluate(item.opcode.where, write.data.value) for write in item.writes)
        body = flow.declare_locals((*item.changes, *later), given)
        body = body[: len(body) - len(later)]
        return body, frozenset(flow.assigned_in(body))

    def load_operands(self, item: Instruction, names: dict[str, Expr], known: Knowledge) -> Block:
        reassigned = self.changes(item.opcode.code)[1]
        return tuple(self.specialiser.run(item.operands, names, reassigned, known))
