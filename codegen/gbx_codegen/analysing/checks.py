"""Refuses code that lowers well, but cannot mean what its author did."""

from collections.abc import Iterable

from gbx_codegen import flow, ir
from gbx_codegen.analysing.properties import Analysis
from gbx_codegen.diagnostics import SpecError, Where, unknown
from gbx_codegen.lowering.instructions import Instruction
from gbx_codegen.lowering.program import Program


def check_code(program: Program, instructions: list[Instruction], analysis: Analysis) -> None:
    for function in program.functions.values():
        check_call_order(function.body, analysis)
    for item in instructions:
        check_call_order(item.effect, analysis)
    _check_locals(program, instructions)
    for item in instructions:
        _check_terms(item, analysis)


def check_call_order(code: ir.Block, analysis: Analysis) -> None:
    """Targets make an expression's calls in different orders. So it may hold one that changes
    state, or several behind `and` and `or`."""

    def calls_of(node: ir.Node, where: Where) -> list[ir.Call]:
        parts = (part for part in node.children() if isinstance(part, ir.Expr))
        groups = [calls for part in parts if (calls := calls_of(part, where))]
        found = [call for calls in groups for call in calls]
        in_order = isinstance(node, ir.Select) or getattr(node, "op", None) in ("and", "or")
        # A chained comparison and `+=` use one of their operands twice.
        if (len(groups) > 1 and not in_order) or len(set(map(id, found))) < len(found):
            cause = f"{found[-1].function}() changes state, so give it a statement of its own"
            raise SpecError(where, f"unsupported construct: {cause}")
        if isinstance(node, ir.Call) and analysis.of_call(node.function).has_effects:
            found.append(node)
        return found

    for statement in ir.every(ir.Stmt, code):
        if len(flow.calls_in([statement])) > 1:
            calls_of(statement, statement.where)


def _check_locals(program: Program, instructions: list[Instruction]) -> None:
    """A value that nothing uses is how a misspelt register looks."""
    abi = program.abi
    registers = [*abi.registers, *abi.halves]
    # Opcodes share operations, so a line is dead only if it is in all that have it.
    dead: dict[tuple[Where, str], bool] = {}
    for item in instructions:
        later = flow.names_in([*item.write_backs.values(), *(w.data.value for w in item.writes)])
        unused = {flow.local_assigned(each) for each in _dead_assignments(item.effect, later)}
        for node in ir.every(ir.Assign, item.effect):
            if name := flow.local_assigned(node):
                dead[node.where, name] = dead.get((node.where, name), True) and name in unused
    for (where, name), is_dead in dead.items():
        if is_dead:
            cause = unknown("register", name, registers)
            raise SpecError(where, f"nothing uses the value given to '{name}': {cause}")
    for function in program.functions.values():
        for statement in _dead_assignments(function.body):
            if (name := flow.local_assigned(statement)) in (*abi.fields, *abi.halves):
                owner = "cpu" if name in registers else "m"
                cause = f"nothing uses the local '{name}'; did you mean `{owner}.{name}`?"
                raise SpecError(statement.where, cause)


def _check_terms(instruction: Instruction, analysis: Analysis) -> None:
    """Conditions, addresses and written values are worked out in no fixed order, if at all."""
    found = analysis.of(instruction.terms)
    hidden = found.stored_reads & analysis.abi.registers.keys() | analysis.times_read(found)
    if found.has_effects or hidden:
        cause = "changes state" if found.has_effects else f"reads `m.{min(hidden)}`"
        raise SpecError(
            instruction.opcode.where,
            f"a step of '{instruction.opcode.family}' {cause}. Do that in the effect, or use a "
            "register by its own name",
        )


def _dead_assignments(code: ir.Block, used_later: Iterable[str] = ()) -> list[ir.Stmt]:
    """Those to locals whose values reach nothing but other such locals."""
    needed, pending = set(used_later), []
    for head in flow.headers(code):
        if isinstance(head, ir.Assign | ir.Declare) and isinstance(head.target, ir.Name):
            pending.append((head.target.name, head))
            needed |= flow.names_in(ir.every(ir.Call, [head.value]))
        else:
            needed |= flow.names_in([head])
    while live := [head.value for name, head in pending if name in needed]:
        pending = [(name, head) for name, head in pending if name not in needed]
        needed |= flow.names_in(live)
    return sorted((head for _, head in pending), key=lambda head: head.where.line)
