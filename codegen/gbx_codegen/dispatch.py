"""Per-opcode dispatch: each opcode's stages in a row, with its own copy of the bus."""

from dataclasses import dataclass

from gbx_codegen import analysis, ir
from gbx_codegen.expressions import THE_CPU, THE_MACHINE
from gbx_codegen.instructions import CODE, Instruction, Transfer
from gbx_codegen.ir import INT, VOID, Block, Expr, Stmt
from gbx_codegen.isa import PREFIXED, Isa, Opcode

# What dispatch calls in the spec, beside what the effects do.
NEEDS = (
    "can_fetch_directly",
    "fetch_directly",
    "fetch_indirectly",
    "stop_at_illegal",
    "read",
    "write",
)


@dataclass(frozen=True)
class Handler:
    opcode: Opcode
    body: Block

    @property
    def label(self) -> str:
        return "op_" + self.opcode.encoding.hex("_").upper()


def handler(instruction: Instruction) -> Handler:
    opcode, where = instruction.opcode, instruction.opcode.where
    body: list[Stmt] = [_cpu_call(opcode, "advance", ir.number(opcode.length))]
    for name, value in instruction.registers.items():
        body.append(ir.Assign(where, ir.Name(INT, name), value))
    for name, term in instruction.inputs.items():
        bits = opcode.numbers.get(name)
        value = ir.number(bits.of(opcode.code)) if bits else term.value
        body.append(ir.Assign(where, ir.Name(INT, name), value))
    rest = (*_when_taken(instruction), _cpu_call(opcode, "finish", ir.number(opcode.cycles)))
    if instruction.condition:
        early = _cpu_call(opcode, "finish", ir.number(opcode.cycles_not_taken or 0))
        rest = (ir.If(where, instruction.condition.value, rest, (early,)),)
    return Handler(opcode, analysis.declare_locals((*body, *rest), [CODE.name]))


def _cpu_call(opcode: Opcode, function: str, amount: Expr) -> Stmt:
    return ir.Evaluate(opcode.where, ir.Call(VOID, function, (THE_CPU, amount)))


def _when_taken(instruction: Instruction) -> list[Stmt]:
    where = instruction.opcode.where
    body: list[Stmt] = []
    addresses: dict[Expr, ir.Name] = {}
    for transfer in (*instruction.reads, *instruction.writes):
        if transfer.address.value not in addresses:
            local = addresses[transfer.address.value] = ir.Name(INT, f"address_{len(addresses)}")
            body.append(ir.Assign(where, local, ir.masked(transfer.address.value, 0xFFFF)))

    def bus(kind: ir.Type, function: str, transfer: Transfer, *data: Expr) -> Expr:
        timing = ir.number(transfer.at), ir.number(transfer.lead)
        address = addresses[transfer.address.value]
        return ir.Call(kind, function, (THE_CPU, THE_MACHINE, address, *data, *timing))

    body += [
        ir.Assign(where, read.data.value, bus(INT, "read", read)) for read in instruction.reads
    ]
    body += [*instruction.effect, *instruction.write_backs.values()]
    for write in instruction.writes:
        body.append(ir.Evaluate(where, bus(VOID, "write", write, write.data.value)))
    return body


def length_by_opcode(isa: Isa) -> Block:
    """The body of `instruction_length(m, opcode)`."""
    where = next(iter(isa.opcodes.values())).where
    lengths = {code: opcode.length for code, opcode in isa.opcodes.items() if code < PREFIXED}
    lengths[isa.prefix] = 2
    cases = []
    for length in sorted(set(lengths.values()) - {1}):
        codes = tuple(ir.number(code, 2) for code in sorted(lengths) if lengths[code] == length)
        cases.append(ir.Case(codes, (ir.Return(where, ir.number(length)),)))
    return ir.Switch(where, ir.Name(INT, "opcode"), tuple(cases)), ir.Return(where, ir.number(1))
