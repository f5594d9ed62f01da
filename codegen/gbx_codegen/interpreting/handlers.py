"""Per-opcode dispatch: each opcode's stages in a row, with its own copy of the bus."""

from dataclasses import dataclass

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing.derive import Analysed
from gbx_codegen.analysing.folding import Folder
from gbx_codegen.analysing.knowledge import Knowledge
from gbx_codegen.diagnostics import Where
from gbx_codegen.ir import BOOL, INT, THE_CPU, THE_MACHINE, VOID, Block, Expr, Stmt
from gbx_codegen.lowering.instructions import CODE, Instruction, Transfer
from gbx_codegen.reading.isa import Opcode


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

    @property
    def title(self) -> str:
        return f"{self.opcode.encoding.hex(' ').upper()} {self.opcode.syntax}"


def build_handlers(spec: Analysed) -> dict[int, Handler]:
    return {
        code: Handler(
            item.opcode,
            _body(item, spec, direct=False),
            _body(item, spec, direct=True) if spec.properties[code].touches_bus else None,
            item.condition is not None or spec.properties[code].steers,
        )
        for code, item in spec.instructions.items()
    }


def _finish(where: Where, cycles: Expr) -> Block:
    now, prior = (ir.Member(INT, THE_CPU, name) for name in (roles.NOW, roles.PRIOR))
    return ir.Assign(where, prior, now), ir.Assign(where, now, ir.Binary(INT, "+", now, cycles))


def bus_call(
    kind: str, path: str, transfer: Transfer, address: Expr, is_port: bool = False, *data: Expr
) -> ir.Call:
    """Of the spec's function for one way of making a read or write. roles.py lists the ways."""
    at, lead = ir.number(transfer.at), ir.number(transfer.lead)
    name = roles.bus_function(kind, path, is_port)
    returns = BOOL if path == "test" else INT if kind == "read" else VOID
    given = (address,) if path == "test" else (address, *data)
    if is_port or path == "any":
        return ir.Call(returns, name, (THE_CPU, THE_MACHINE, *given, at, lead))
    return ir.Call(returns, name, (THE_MACHINE, *given, *[lead] * (path == "test")))


def is_port(spec: Analysed, lowest_address: int) -> bool:
    first = spec.program.constants.get(roles.PORTS_START)
    return first is not None and lowest_address >= first.value


def _body(item: Instruction, spec: Analysed, direct: bool) -> Block:
    opcode, where = item.opcode, item.opcode.where
    rest = _when_taken(item, spec, direct)
    if item.condition:
        early = _finish(where, ir.number(opcode.cycles_not_taken or 0))
        rest = (ir.If(where, item.condition.value, rest, early),)
    pc = ir.Member(INT, THE_CPU, roles.PC)
    after = ir.masked(ir.Binary(INT, "+", pc, ir.number(opcode.length)), 0xFFFF)
    body = (ir.Assign(where, pc, after), *item.operands, *rest)
    return flow.declare_locals(body, [CODE.name])


def _is_at_port(item: Instruction, transfer: Transfer, spec: Analysed) -> bool:
    folder, known = Folder(spec.program.abi), Knowledge()
    for name, value in {**item.registers, **{n: t.value for n, t in item.inputs.items()}}.items():
        known.bounds[name] = folder.bounds(value, known)
    low, high = folder.bounds(transfer.address.value, known)
    return is_port(spec, low) and high <= 0xFFFF


def _when_taken(item: Instruction, spec: Analysed, direct: bool) -> Block:
    where = item.opcode.where
    body: list[Stmt] = []
    addresses: dict[Expr, ir.Name] = {}
    for transfer in (*item.reads, *item.writes):
        if transfer.address.value not in addresses:
            local = addresses[transfer.address.value] = ir.Name(INT, f"address_{len(addresses)}")
            body.append(ir.Assign(where, local, ir.masked(transfer.address.value, 0xFFFF)))

    def call(kind: str, path: str, transfer: Transfer, *data: Expr) -> Expr:
        at_port = _is_at_port(item, transfer, spec)
        return bus_call(kind, path, transfer, addresses[transfer.address.value], at_port, *data)

    path = "direct" if direct else "any"
    for kind, transfers in (("read", item.reads), ("write", item.writes)) if direct else ():
        for transfer in transfers:
            refused = ir.Unary(BOOL, "not", call(kind, "test", transfer))
            body.append(ir.If(where, refused, (ir.Return(where, ir.Const(BOOL, False)),)))
    body += [ir.Assign(where, read.data.value, call("read", path, read)) for read in item.reads]
    body += item.changes
    body += [ir.Evaluate(where, call("write", path, w, w.data.value)) for w in item.writes]
    return (*body, *_finish(where, ir.number(item.opcode.cycles)))
