"""Lowers each opcode to the stages that both kinds of dispatch are assembled from."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field

from gbx_codegen import flow, ir
from gbx_codegen.diagnostics import SpecError, Where, unknown
from gbx_codegen.ir import INT, THE_CPU, THE_MACHINE, Block, Expr, Stmt
from gbx_codegen.lowering.call_order import check_call_order
from gbx_codegen.lowering.models import statements_for_model
from gbx_codegen.lowering.scope import Program, Scope
from gbx_codegen.lowering.statements import Statements
from gbx_codegen.reading.definitions import parse
from gbx_codegen.reading.isa import Access, Opcode, Snippet

# The instruction's bytes, from the opcode (after any prefix) up. The top byte is undefined.
CODE = ir.Name(INT, "code")
LOCK_LEAD = 4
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

    @property
    def operands(self) -> Block:
        """Loads the registers, fetched values and numbers that its other stages name."""
        opcode, values = self.opcode, dict(self.registers)
        for name, term in self.inputs.items():
            bits = opcode.numbers.get(name)
            values[name] = ir.number(bits.of(opcode.code)) if bits else term.value
        return tuple(ir.Assign(opcode.where, ir.Name(INT, n), value) for n, value in values.items())

    @property
    def changes(self) -> Block:
        return (*self.effect, *self.write_backs.values())


def lower_instructions(program: Program) -> list[Instruction]:
    instructions = [_Lowering(program, opcode).run() for opcode in program.isa.opcodes.values()]
    effects = dict.fromkeys(statement for item in instructions for statement in item.effect)
    check_call_order(program.functions, tuple(effects))
    return instructions


def lower_effect(program: Program, text: str, where: Where, inputs: Iterable[str]) -> Block:
    """Statements in the language of sm83.yaml, from elsewhere."""
    variables = {THE_CPU.name: ir.CPU, THE_MACHINE.name: ir.MACHINE} | dict.fromkeys(inputs, INT)
    scope = Scope(program, where.path, text.split("\n"), where.line, variables, is_opcode=True)
    return Statements(scope).block(parse(text, where))


class _Lowering:
    def __init__(self, program: Program, opcode: Opcode) -> None:
        self.opcode = opcode
        variables = {THE_CPU.name: ir.CPU, THE_MACHINE.name: ir.MACHINE}
        self.scope = Scope(program, opcode.where.path, [], variables=variables, is_opcode=True)
        self.lower = Statements(self.scope)

    def run(self) -> Instruction:
        opcode, result = self.opcode, Instruction(self.opcode)
        self._add_operands(result)
        if opcode.condition:
            test = self.lower.condition(self._expression(opcode.condition))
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
                store = self.lower.set_register(opcode.where, THE_CPU, register, changed[name])
                result.write_backs[name] = store
        for access, address in zip(opcode.writes, write_addresses, strict=True):
            result.writes.append(self._transfer(access, address))
        return result

    def _add_operands(self, result: Instruction) -> None:
        opcode, abi = self.opcode, self.scope.program.abi
        for name, register in opcode.registers.items():
            if register not in abi.halves and register not in general_registers(self.scope.program):
                known = [*abi.halves, *abi.registers]
                raise SpecError(opcode.where, unknown("register", register, known))
            result.registers[name] = self.lower.register(THE_CPU, register)
        for name, bits in opcode.numbers.items():
            result.inputs[name] = _bits_of_code(bits.shift, bits.width)
        shift = 8
        for immediate in opcode.immediates:
            result.inputs[immediate.name] = _bits_of_code(shift, 8 * immediate.size)
            shift += 8 * immediate.size
        for name in (*result.registers, *result.inputs):
            self._add_local(name)

    def _check_free(self, name: str) -> None:
        is_taken = self.lower.is_register(name) or self.scope.program.defines(name)
        if is_taken or name in (*_RESERVED, THE_CPU.name, THE_MACHINE.name):
            raise SpecError(self.opcode.where, f"the name '{name}' is taken; use one such as x")

    def _add_local(self, name: str) -> None:
        self._check_free(name)
        self.scope.variables[name] = INT

    def _parse(self, snippet: Snippet) -> list[ast.stmt]:
        self.scope.lines, self.scope.first_line = snippet.text.split("\n"), snippet.where.line
        return statements_for_model(parse(snippet.text, snippet.where), self.scope.program.abi)

    def _expression(self, snippet: Snippet) -> ast.expr:
        match self._parse(snippet):
            case [ast.Expr(value)]:
                return value
        raise SpecError(snippet.where, f"expected one expression, not `{snippet.text}`")

    def _term(self, snippet: Snippet) -> Term:
        return Term(snippet.text, self.lower.value(self._expression(snippet), INT))

    def _transfer(self, access: Access, address: Term) -> Transfer:
        return Transfer(address, self._term(access.data), access.at, LOCK_LEAD * access.locked)

    def _effect(self) -> Block:
        effect: list[Stmt] = []
        for snippet in self.opcode.effects:
            effect += self.lower.block(self._parse(snippet))
        for flag, snippet in sorted(self.opcode.flags.items(), key=lambda f: "znhc".index(f[0])):
            value = self.lower.condition(self._expression(snippet))
            effect.append(self.lower.set_register(snippet.where, THE_CPU, f"{flag}f", value))
        return tuple(effect)


def general_registers(program: Program) -> list[str]:
    """The whole registers that an operand table may name, or name half of."""
    return [name for name, field in program.abi.registers.items() if field.type in ("u8", "u16")]


def _bits_of_code(shift: int, width: int) -> Term:
    shifted = ir.Binary(INT, ">>", CODE, ir.number(shift)) if shift else CODE
    return Term(f"bits {shift} to {shift + width - 1}", ir.masked(shifted, (1 << width) - 1))
