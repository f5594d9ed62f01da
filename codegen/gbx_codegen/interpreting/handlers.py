"""Per-opcode dispatch: each opcode's stages in a row, with its own copy of the bus."""

from dataclasses import dataclass

from gbx_codegen import ir
from gbx_codegen.analysing import flow
from gbx_codegen.ir import BOOL, INT, VOID, Block, Expr, Stmt
from gbx_codegen.lowering.expressions import THE_CPU, THE_MACHINE
from gbx_codegen.lowering.instructions import CODE, Instruction, Transfer
from gbx_codegen.reading.isa import PREFIXED, Isa, Opcode

# What dispatch calls in the spec, beside what the effects do.
NEEDS = (
    "can_fetch_directly",
    "fetch_directly",
    "fetch_indirectly",
    "stop_at_illegal",
    *(
        form.format(kind)
        for kind in ("read", "write")
        for form in (
            "{}",
            "can_{}_directly",
            "{}_directly",
            "can_{}_high_directly",
            "{}_high_directly",
        )
    ),
)


@dataclass(frozen=True)
class Handler:
    opcode: Opcode
    body: Block
    # For an opcode that uses the bus: the same for plain memory alone, which calls nothing and so
    # saves no registers. For any other address it returns false, having changed nothing.
    direct_body: Block | None
    # It may jump, vary in time or call for the scheduler, so what follows cannot be planned for.
    ends_block: bool

    @property
    def label(self) -> str:
        return "op_" + self.opcode.encoding.hex("_").upper()


def handler(instruction: Instruction, functions: dict[str, ir.Function]) -> Handler:
    uses_bus = instruction.reads or instruction.writes
    return Handler(
        instruction.opcode,
        _body(instruction, direct=False),
        _body(instruction, direct=True) if uses_bus else None,
        instruction.condition is not None or _steers(instruction, functions),
    )


def _body(instruction: Instruction, direct: bool) -> Block:
    opcode, where = instruction.opcode, instruction.opcode.where
    body: list[Stmt] = [_cpu_call(opcode, "advance", ir.number(opcode.length))]
    for name, value in instruction.registers.items():
        body.append(ir.Assign(where, ir.Name(INT, name), value))
    for name, term in instruction.inputs.items():
        bits = opcode.numbers.get(name)
        value = ir.number(bits.of(opcode.code)) if bits else term.value
        body.append(ir.Assign(where, ir.Name(INT, name), value))
    rest = _when_taken(instruction, direct)
    if instruction.condition:
        early = _cpu_call(opcode, "finish", ir.number(opcode.cycles_not_taken or 0))
        rest = (ir.If(where, instruction.condition.value, rest, (early,)),)
    return flow.declare_locals((*body, *rest), [CODE.name])


def _steers(instruction: Instruction, functions: dict[str, ir.Function]) -> bool:
    code = [*instruction.effect, *instruction.write_backs.values()]
    called = flow.reachable(functions, flow.calls_in(code))
    code += [statement for function in called for statement in function.body]
    targets = (node.target for node in ir.walk(code) if isinstance(node, ir.Assign))
    names = (t.field.name if isinstance(t, ir.Stored) else getattr(t, "name", "") for t in targets)
    return "store_cpu" in flow.calls_in(code) or any(
        name in ("pc", "now", "limit", "code_end") for name in names
    )


def _cpu_call(opcode: Opcode, function: str, amount: Expr) -> Stmt:
    return ir.Evaluate(opcode.where, ir.Call(VOID, function, (THE_CPU, amount)))


def _bus_call(
    kind: str, transfer: Transfer, address: Expr, direct: bool, *data: Expr
) -> tuple[Expr, Expr]:
    """Whether a read or write can be made directly, and the call that makes it."""
    at, lead = ir.number(transfer.at), ir.number(transfer.lead)
    returns, place = INT if kind == "read" else VOID, (THE_MACHINE, address)
    match transfer.address.value:
        case ir.Binary(op="|", left=ir.Const(value=0xFF00)):
            name = f"{kind}_high_directly"
            test = ir.Call(BOOL, f"can_{name}", (THE_CPU, *place, at, lead))
            access = ir.Call(returns, name, (THE_CPU, *place, *data, at, lead))
        case _:
            test = ir.Call(BOOL, f"can_{kind}_directly", (*place, lead))
            access = ir.Call(returns, f"{kind}_directly", (*place, *data))
    return test, access if direct else ir.Call(returns, kind, (THE_CPU, *place, *data, at, lead))


def _when_taken(instruction: Instruction, direct: bool) -> Block:
    opcode, where = instruction.opcode, instruction.opcode.where
    body: list[Stmt] = []
    addresses: dict[Expr, ir.Name] = {}
    for transfer in (*instruction.reads, *instruction.writes):
        if transfer.address.value not in addresses:
            local = addresses[transfer.address.value] = ir.Name(INT, f"address_{len(addresses)}")
            body.append(ir.Assign(where, local, ir.masked(transfer.address.value, 0xFFFF)))
    reads = [
        _bus_call("read", read, addresses[read.address.value], direct) for read in instruction.reads
    ]
    writes = [
        _bus_call("write", write, addresses[write.address.value], direct, write.data.value)
        for write in instruction.writes
    ]
    for test, _ in (*reads, *writes) if direct else ():
        refusal = ir.Return(where, ir.Const(BOOL, False))
        body.append(ir.If(where, ir.Unary(BOOL, "not", test), (refusal,)))
    for read, (_, call) in zip(instruction.reads, reads, strict=True):
        body.append(ir.Assign(where, read.data.value, call))
    body += [*instruction.effect, *instruction.write_backs.values()]
    body += [ir.Evaluate(where, call) for _, call in writes]
    return (*body, _cpu_call(opcode, "finish", ir.number(opcode.cycles)))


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
