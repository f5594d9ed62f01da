"""Lowers each opcode to the stages that both kinds of dispatch are assembled from."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from keyword import iskeyword

from gbx_codegen import flow, ir
from gbx_codegen.diagnostics import SpecError, unknown
from gbx_codegen.ir import INT, THE_CPU, THE_MACHINE, Block, Expr, Stmt
from gbx_codegen.lowering.models import statements_for_model
from gbx_codegen.lowering.program import Program
from gbx_codegen.lowering.statements import Statements
from gbx_codegen.reading.definitions import parse
from gbx_codegen.reading.isa import Access, Opcode, Snippet

# The instruction's bytes, from the opcode (after any prefix) up. The top byte is undefined.
CODE = ir.Name(INT, "code")
LOCK_LEAD = 4
_GIVEN = {THE_CPU.name: ir.CPU, THE_MACHINE.name: ir.MACHINE}
# Dispatch has locals of its own by these names.
_RESERVED = ("code", "row", "opcode", "cycles", "taken", "access", "data")


@dataclass(frozen=True)
class Term:
    """An expression, and the text that it is known by."""

    text: str
    value: Expr


@dataclass(frozen=True)
class Transfer:
    address: Term
    data: Term  # the local that a read goes to, or the value that a write stores
    at: int
    lead: int


@dataclass
class Instruction:
    """The stages in their order. All addresses are worked out before the first read."""

    opcode: Opcode
    inputs: dict[str, Term] = field(default_factory=dict)  # immediates and numbers
    registers: dict[str, Expr] = field(default_factory=dict)
    condition: Term | None = None
    reads: list[Transfer] = field(default_factory=list)
    effect: Block = ()
    write_backs: dict[str, Stmt] = field(default_factory=dict)
    writes: list[Transfer] = field(default_factory=list)

    @property
    def terms(self) -> list[Expr]:
        """The condition, the addresses and the values to write."""
        transfers = (*self.reads, *self.writes)
        terms = [self.condition, *(t.address for t in transfers), *(t.data for t in self.writes)]
        return [term.value for term in terms if term]

    @cached_property
    def operands(self) -> tuple[ir.Declare, ...]:
        """Loads the registers, fetched values and numbers that its other stages name."""
        opcode, values = self.opcode, dict(self.registers)
        for name, term in self.inputs.items():
            bits = opcode.numbers.get(name)
            values[name] = ir.number(bits.of(opcode.code)) if bits else term.value
        return tuple(ir.Declare(opcode.where, ir.Name(INT, n), v) for n, v in values.items())

    @property
    def changes(self) -> Block:
        return (*self.effect, *self.write_backs.values())


def lower_instructions(program: Program) -> list[Instruction]:
    parsed = cache(partial(_parsed, program))  # a family's opcodes share their texts
    return [_Lowering(program, opcode, parsed).run() for opcode in program.isa.opcodes.values()]


def _parsed(program: Program, snippet: Snippet) -> list[ast.stmt]:
    return statements_for_model(parse(snippet.text, snippet.where), program.abi)


class _Lowering(Statements):
    def __init__(
        self, program: Program, opcode: Opcode, parsed: Callable[[Snippet], list[ast.stmt]]
    ) -> None:
        super().__init__(program, opcode.where.path, [], variables=dict(_GIVEN), is_opcode=True)
        self.opcode, self._parsed = opcode, parsed

    def run(self) -> Instruction:
        opcode, result = self.opcode, Instruction(self.opcode)
        self._add_operands(result)
        if opcode.condition:
            test = self.condition(self._expression(opcode.condition))
            result.condition = Term(opcode.condition.text, test)
        read_addresses = [self._term(access.address) for access in opcode.reads]
        write_addresses = [self._term(access.address) for access in opcode.writes]
        for access, address in zip(opcode.reads, read_addresses, strict=True):
            self._add_local(access.data.text)
            result.reads.append(self._transfer(access, address))
        result.effect = self._effect()
        changed = flow.assigned_in(result.effect)
        for name in changed:
            self._check_free(name)
        for name, register in opcode.registers.items():
            if name in changed:
                store = self.set_register(opcode.where, THE_CPU, register, changed[name])
                result.write_backs[name] = store
        for access, address in zip(opcode.writes, write_addresses, strict=True):
            result.writes.append(self._transfer(access, address))
        return result

    def _add_operands(self, result: Instruction) -> None:
        opcode, abi = self.opcode, self.abi
        for name, register in opcode.registers.items():
            if register not in abi.halves and register not in abi.general_registers:
                known = [*abi.halves, *abi.registers]
                raise SpecError(opcode.where, unknown("register", register, known))
            result.registers[name] = self.register(THE_CPU, register)
        for name, bits in opcode.numbers.items():
            result.inputs[name] = _bits_of_code(bits.shift, bits.width)
        shift = 8
        for immediate in opcode.immediates:
            result.inputs[immediate.name] = _bits_of_code(shift, 8 * immediate.size)
            shift += 8 * immediate.size
        for name in (*result.registers, *result.inputs):
            self._add_local(name)

    def _check_free(self, name: str) -> None:
        is_taken = self.is_register(name) or self.program.defines(name)
        if is_taken or iskeyword(name) or name in (*_RESERVED, *_GIVEN):
            raise SpecError(self.opcode.where, f"the name '{name}' is taken; use one such as x")

    def _add_local(self, name: str) -> None:
        self._check_free(name)
        self.variables[name] = INT

    def _parse(self, snippet: Snippet) -> list[ast.stmt]:
        self.lines, self.first_line = snippet.text.split("\n"), snippet.where.line
        return self._parsed(snippet)

    def _expression(self, snippet: Snippet) -> ast.expr:
        match self._parse(snippet):
            case [ast.Expr(value)]:
                return value
        raise SpecError(snippet.where, f"expected one expression, not `{snippet.text}`")

    def _term(self, snippet: Snippet) -> Term:
        return Term(snippet.text, self.value(self._expression(snippet), INT))

    def _transfer(self, access: Access, address: Term) -> Transfer:
        return Transfer(address, self._term(access.data), access.at, LOCK_LEAD * access.locked)

    def _effect(self) -> Block:
        effect: list[Stmt] = []
        for snippet in self.opcode.effects:
            effect += self.block(self._parse(snippet))
        for flag, snippet in sorted(self.opcode.flags.items(), key=lambda f: "znhc".index(f[0])):
            value = self.condition(self._expression(snippet))
            effect.append(self.set_register(snippet.where, THE_CPU, f"{flag}f", value))
        return tuple(effect)


def _bits_of_code(shift: int, width: int) -> Term:
    shifted = ir.Binary(INT, ">>", CODE, ir.number(shift)) if shift else CODE
    return Term(f"bits {shift} to {shift + width - 1}", ir.masked(shifted, (1 << width) - 1))
