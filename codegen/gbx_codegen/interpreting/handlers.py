"""Per-opcode dispatch: each opcode's stages in a row, with its own copy of the bus."""

from functools import cached_property

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing.derive import Analysed
from gbx_codegen.analysing.folding import Folder
from gbx_codegen.analysing.knowledge import Knowledge
from gbx_codegen.ir import BOOL, INT, THE_CPU, THE_MACHINE, VOID, Block, Expr, Stmt
from gbx_codegen.lowering.instructions import CODE, Instruction, Transfer


class Handler:
    def __init__(self, item: Instruction, spec: Analysed) -> None:
        self.opcode, self._item, self._spec = item.opcode, item, spec
        self._does = spec.properties[item.opcode.code]
        self.label = "op_" + item.opcode.encoding.hex("_").upper()
        self.title = f"{item.opcode.encoding.hex(' ').upper()} {item.opcode.syntax}"
        # It may jump, vary in time or call for the scheduler, so what follows cannot be planned.
        self.ends_block = item.condition is not None or self._does.steers

    @cached_property
    def body(self) -> Block:
        return self._body("any")

    @cached_property
    def direct_body(self) -> Block:
        """If it uses the bus: the same for plain memory alone, which calls nothing and so saves no
        registers. For any other address it returns false, having changed nothing."""
        return self._body("direct") if self._does.touches_bus else ()

    def _body(self, path: str) -> Block:
        item, opcode, pc = self._item, self.opcode, ir.Member(INT, THE_CPU, roles.PC)
        rest = self._when_taken(path)
        if item.condition:
            early = self._finish(opcode.cycles_not_taken or 0)
            rest = (ir.If(opcode.where, item.condition.value, rest, early),)
        after = ir.masked(ir.Binary(INT, "+", pc, ir.number(opcode.length)), 0xFFFF)
        body = (ir.Assign(opcode.where, pc, after), *item.operands, *rest)
        return flow.declare_locals(body, [CODE.name])

    def _when_taken(self, path: str) -> Block:
        item, where = self._item, self.opcode.where
        distinct = dict.fromkeys(each.address.value for each in (*item.reads, *item.writes))
        addresses = {value: ir.Name(INT, f"address_{n}") for n, value in enumerate(distinct)}
        body: list[Stmt] = [
            ir.Assign(where, local, ir.masked(value, 0xFFFF)) for value, local in addresses.items()
        ]

        def call(kind: str, path: str, transfer: Transfer, *data: Expr) -> Expr:
            address = transfer.address.value
            return bus_call(kind, path, transfer, addresses[address], self._is_port(address), *data)

        for kind, transfers in (("read", item.reads), ("write", item.writes)):
            for transfer in transfers if path == "direct" else ():
                refused = ir.Unary(BOOL, "not", call(kind, "test", transfer))
                body.append(ir.If(where, refused, (ir.Return(where, ir.Const(BOOL, False)),)))
        body += [ir.Assign(where, read.data.value, call("read", path, read)) for read in item.reads]
        body += item.changes
        body += [ir.Evaluate(where, call("write", path, w, w.data.value)) for w in item.writes]
        return (*body, *self._finish(self.opcode.cycles))

    def _is_port(self, address: Expr) -> bool:
        folder, known = Folder(self._spec.program.abi), Knowledge()
        for operand in self._item.operands:
            known.bounds[operand.target.name] = folder.bounds(operand.value, known)
        low, high = folder.bounds(address, known)
        return is_port(self._spec, low) and high <= 0xFFFF

    def _finish(self, cycles: int) -> Block:
        now, prior = (ir.Member(INT, THE_CPU, name) for name in (roles.NOW, roles.PRIOR))
        later = ir.Binary(INT, "+", now, ir.number(cycles))
        return ir.Assign(self.opcode.where, prior, now), ir.Assign(self.opcode.where, now, later)


def build_handlers(spec: Analysed) -> dict[int, Handler]:
    return {code: Handler(item, spec) for code, item in spec.instructions.items()}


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
