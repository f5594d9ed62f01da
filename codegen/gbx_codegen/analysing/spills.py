"""Keeps the registers in `cpu` and their fields in `m` in step, wherever code uses both.

Around a statement that reaches a register through `m`, however deeply, just that register is put
into memory beforehand, and taken out again if it may have changed.
"""

from dataclasses import replace

from gbx_codegen import flow, ir
from gbx_codegen.analysing.properties import Analysis, Names, own_properties
from gbx_codegen.diagnostics import SpecError
from gbx_codegen.ir import Block, Expr, Stmt

_BY_HAND = ("load_cpu", "store_cpu", "reload_cpu")


def add_spills(body: Block, cpu: Expr | None, analysis: Analysis) -> Block:
    """`cpu` is None until the code itself has loaded one."""
    result: list[Stmt] = []
    for statement in body:
        blocks = [add_spills(block, cpu, analysis) for block in flow.blocks_of(statement)]
        statement = flow.with_blocks(statement, blocks)
        result += _around(statement, cpu, analysis) if cpu else [statement]
        match statement:
            case ir.Declare(target=target) | ir.Assign(target=target) if target.type == ir.CPU:
                cpu = target
    return tuple(result)


def _in_memory(statement: Stmt, analysis: Analysis) -> tuple[Names, Names]:
    """The registers that the statement itself reads and writes through a machine."""
    head = flow.header(statement)
    found = own_properties([head])
    for call in ir.every(ir.Call, [head]):
        # A function that is handed the Cpu has spills of its own.
        if call.function not in _BY_HAND and not flow.takes_cpu(call):
            found |= analysis.of_call(call.function)
    registers = analysis.abi.registers.keys()
    return frozenset(found.stored_reads & registers), frozenset(found.stored_writes & registers)


def _around(statement: Stmt, cpu: Expr, analysis: Analysis) -> list[Stmt]:
    read, written = _in_memory(statement, analysis)
    if not read | written:
        return [statement]
    where, head = statement.where, flow.header(statement)
    machine = next((n for n in ir.every(ir.Name, [head]) if n.type == ir.MACHINE), None)
    calls = ir.every(ir.Call, [head])
    held = analysis.of(call for call in calls if flow.takes_cpu(call))
    beside = _held_outside_calls(head) | held.held_reads
    clash = written & beside or (read | written) & held.held_writes
    if machine is None or isinstance(statement, ir.While | ir.For) or clash:
        name = min(clash or read | written)
        cause = f"this uses the register {name} through `m`, so give that a statement of its own"
        raise SpecError(where, f"unsupported construct: {cause}")

    def places(names: Names) -> list[tuple[Expr, Expr]]:
        fields = [field for name, field in analysis.abi.registers.items() if name in names]
        return [ir.homes_of(field, cpu, machine) for field in fields]

    # One that is written only sometimes has to come back as it was.
    before: list[Stmt] = [ir.Assign(where, kept, held) for held, kept in places(read | written)]
    after: list[Stmt] = [ir.Assign(where, held, kept) for held, kept in places(written)]
    part = {ir.If: "condition", ir.Switch: "subject"}.get(type(statement), "value")
    target = getattr(statement, "target", None)
    if not after or isinstance(statement, ir.Evaluate) or isinstance(target, ir.Name | ir.Stored):
        return [*before, statement, *after]
    value = getattr(statement, part)
    result = ir.Name(value.type, f"result_of_{calls[0].function}")
    return [*before, ir.Assign(where, result, value), *after, replace(statement, **{part: result})]  # type: ignore[arg-type]


def _held_outside_calls(node: ir.Node) -> set[str]:
    """A call's arguments are read before it changes anything. The rest may be read after."""
    match node:
        case ir.Call():
            return set()
        case ir.Member(owner=owner, name=name) if owner.type == ir.CPU:
            return {name}
        case ir.Assign(target=ir.Member(), value=value):
            return _held_outside_calls(value)
    return {name for child in node.children() for name in _held_outside_calls(child)}
