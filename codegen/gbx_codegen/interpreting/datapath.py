"""The table that steers the shared datapath, with a row for each opcode.

Lanes that run different opcodes then differ only in what they select, and in a short effect. The
choices are named after what they hold, never numbered, so one opcode's change touches no other.
"""

import re
from collections import defaultdict

from gbx_codegen import flow, ir
from gbx_codegen.diagnostics import SpecError
from gbx_codegen.ir import INT, Block, Choice, Expr
from gbx_codegen.lowering.instructions import Instruction, Term, Transfer
from gbx_codegen.reading.abi import Abi
from gbx_codegen.reading.isa import MOST_ACCESSES, Opcode

MOST_CHOICES = 255
_HIGH_HALF, _LOW_HALF = 1, 2
_WORDS = {
    "+": "plus",
    "-": "minus",
    "|": "or",
    "&": "and",
    "^": "xor",
    "*": "times",
    "<<": "shl",
    ">>": "shr",
}
_ROW = ir.Name(ir.Type("RowAt"), "row")

Row = dict[str, Expr]


class Datapath:
    row_at_opcode = ir.Call(_ROW.type, "row_at", (ir.THE_MACHINE, ir.Name(INT, "opcode")))

    def __init__(self, abi: Abi, instructions: list[Instruction]) -> None:
        codes = {name: place << 2 for place, name in enumerate(abi.general_registers, 1)}
        for name, half in abi.halves.items():
            codes[name] = codes[half.pair] | (_HIGH_HALF if half.shift else _LOW_HALF)
        self.register_codes = codes
        self.muxes: dict[str, dict[str, Expr]] = defaultdict(dict)  # by column, then by term
        self._terms: dict[str, Expr] = {}
        self._effects: dict[Block, list[str]] = defaultdict(list)
        self.rows: dict[int, Row] = {item.opcode.code: self._row(item) for item in instructions}

        self.from_registers = sorted({name for item in instructions for name in item.registers})
        self.to_registers = sorted({name for item in instructions for name in item.write_backs})
        self.inputs = sorted({name for item in instructions for name in item.inputs})
        self.loaded = sorted({read.data.text for item in instructions for read in item.reads})
        stored = [write.data.value for item in instructions for write in item.writes]
        results = flow.names_in(stored) - {"cpu", "m"}
        self.variables = sorted({*self.from_registers, *self.inputs, *self.loaded, *results})

        self.terms = sorted(self._terms)
        self.effects = sorted(name for names in self._effects.values() for name in names)
        fixed = ["length", "cycles", "cycles_not_taken", "condition", "effect", "reads", "writes"]
        for access in range(MOST_ACCESSES):
            for kind in ("read", "write"):
                fixed += [f"{kind}_{access}_{part}" for part in ("address", "at", "lead")]
            fixed.append(f"write_{access}_value")
        self.columns = sorted({*fixed, *(column for row in self.rows.values() for column in row)})
        where = instructions[-1].opcode.where
        if max(len(self.terms), len(self.effects)) > MOST_CHOICES:
            raise SpecError(where, f"unsupported: more than {MOST_CHOICES} effects or expressions")
        self.effect = ir.Switch(where, self.cell("effect"), self._effect_cases())

    def cell(self, column: str) -> Expr:
        """A byte of the current opcode's row."""
        return ir.Call(INT, "row_cell", (_ROW, Choice(INT, "Cell", column)))

    def _row(self, instruction: Instruction) -> Row:
        opcode = instruction.opcode
        row: Row = {"length": ir.number(opcode.length), "cycles": ir.number(opcode.cycles)}
        for name, register in opcode.registers.items():
            row[f"{name}_from"] = Choice(INT, "Register", register)
            if name in instruction.write_backs:
                row[f"{name}_to"] = row[f"{name}_from"]
        for name, term in instruction.inputs.items():
            self._select(row, f"{name}_input", term)
        if instruction.condition:
            self._select(row, "condition", instruction.condition)
            row["cycles_not_taken"] = ir.number(opcode.cycles_not_taken or 0)
        for access, read in enumerate(instruction.reads):
            self._add_transfer(row, "read", access, read)
            row[f"{read.data.text}_read"] = ir.number(access + 1)
        for access, write in enumerate(instruction.writes):
            self._add_transfer(row, "write", access, write)
            self._select(row, f"write_{access}_value", write.data)
        if instruction.effect:
            row["effect"] = self._add_effect(opcode, instruction.effect)
        return dict(sorted(row.items()))

    def _add_transfer(self, row: Row, kind: str, access: int, transfer: Transfer) -> None:
        row[f"{kind}s"] = ir.number(access + 1)
        self._select(row, f"{kind}_{access}_address", transfer.address)
        for part, cycles in (("at", transfer.at), ("lead", transfer.lead)):
            if cycles:
                row[f"{kind}_{access}_{part}"] = ir.number(cycles)

    def _select(self, row: Row, column: str, term: Term) -> None:
        tokens = re.findall(r"[A-Za-z0-9]+|<<|>>|[-+|&^*]", term.text)
        name = "_".join(_WORDS.get(token, token) for token in tokens)
        while self._terms.setdefault(name, term.value) != term.value:
            name += "_too"
        self.muxes[column][name] = term.value
        row[column] = Choice(INT, "Term", name)

    def _add_effect(self, opcode: Opcode, effect: Block) -> Choice:
        name = "_".join(filter(None, [opcode.family, opcode.operation]))
        while any(name in names and body != effect for body, names in self._effects.items()):
            name += "_too"
        if name not in self._effects[effect]:
            self._effects[effect].append(name)
        return Choice(INT, "Effect", name)

    def _effect_cases(self) -> tuple[ir.Case, ...]:
        groups = sorted(
            ((sorted(names), body) for body, names in self._effects.items()), key=lambda g: g[0]
        )
        return tuple(
            ir.Case(
                tuple(Choice(INT, "Effect", name) for name in names),
                flow.declare_locals(body, self.variables),
                " ".join(names),
            )
            for names, body in groups
        )
