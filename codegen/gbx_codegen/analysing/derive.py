"""Completes a lowered spec with all that follows from it, so that its author need not remember."""

from dataclasses import dataclass, replace

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing.claims import settle_claims
from gbx_codegen.analysing.dead_locals import dead_assignments
from gbx_codegen.analysing.disturbances import Disturbances, disturbance
from gbx_codegen.analysing.properties import Analysis, Properties
from gbx_codegen.analysing.spills import add_spills
from gbx_codegen.diagnostics import SpecError, Where, unknown
from gbx_codegen.ir import THE_CPU, THE_MACHINE
from gbx_codegen.lowering.instructions import Instruction, lower_instructions
from gbx_codegen.lowering.scope import Program


@dataclass(frozen=True)
class Analysed:
    """An instruction's properties leave out its steps' use of the bus, but for naming the calls."""

    program: Program
    instructions: dict[int, Instruction]
    properties: dict[int, Properties]
    analysis: Analysis


def analyse(program: Program) -> Analysed:
    abi, instructions = program.abi, lower_instructions(program)
    functions = dict(program.functions)
    as_written = Analysis(abi, dict(functions))
    _check_locals(program, instructions)
    for instruction in instructions:
        _check_terms(instruction, as_written)

    if roles.DISTURB in functions:
        disturbances = Disturbances(abi, functions)
        for name in roles.FOR_INTERPRETING:
            disturbances.mark_function(name)
        instructions = [_disturbing(item, disturbances, as_written) for item in instructions]

    unspilled = Analysis(abi, dict(functions))
    for name, function in functions.items():
        if ir.CPU in function.parameters.values() or "load_cpu" in flow.calls_in(function.body):
            body = add_spills(function.body, flow.parameter_of(function, ir.CPU), unspilled)
            functions[name] = replace(function, body=flow.declare_new_locals(body, function))
    instructions = [
        replace(item, effect=add_spills(item.effect, THE_CPU, unspilled)) for item in instructions
    ]
    by_code = {item.opcode.code: item for item in instructions}
    program = settle_claims(replace(program, functions=functions), by_code)
    analysis = Analysis(abi, program.functions)
    properties = {code: _properties(item, analysis) for code, item in by_code.items()}
    return Analysed(program, by_code, properties, analysis)


def _properties(instruction: Instruction, analysis: Analysis) -> Properties:
    kinds = ["read"] * bool(instruction.reads) + ["write"] * bool(instruction.writes)
    bus = Properties(calls=frozenset(roles.bus_function(kind, "any") for kind in kinds))
    code: list[ir.Node] = [*instruction.operands, *instruction.terms, *instruction.changes]
    return analysis.of(code) | bus


def _check_locals(program: Program, instructions: list[Instruction]) -> None:
    abi = program.abi
    registers = [*abi.registers, *abi.halves]
    # Opcodes share operations, so a line is dead only if it is in all that have it.
    dead: dict[tuple[Where, str], bool] = {}
    for item in instructions:
        later = flow.names_in([*item.write_backs.values(), *(w.data.value for w in item.writes)])
        unused = {flow.local_assigned(each) for each in dead_assignments(item.effect, later)}
        for node in ir.walk(item.effect):
            if isinstance(node, ir.Assign) and (name := flow.local_assigned(node)):
                dead[node.where, name] = dead.get((node.where, name), True) and name in unused
    for (where, name), is_dead in dead.items():
        if is_dead:
            cause = unknown("register", name, registers)
            raise SpecError(where, f"nothing uses the value given to '{name}': {cause}")
    for function in program.functions.values():
        for statement in dead_assignments(function.body):
            if (name := flow.local_assigned(statement)) in (*abi.fields, *abi.halves):
                owner = "cpu" if name in registers else "m"
                cause = f"nothing uses the local '{name}'; did you mean `{owner}.{name}`?"
                raise SpecError(statement.where, cause)


def _check_terms(instruction: Instruction, analysis: Analysis) -> None:
    """Conditions, addresses and written values are worked out in no fixed order, if at all."""
    found = analysis.of(instruction.terms)
    hidden = found.stored_reads & analysis.abi.registers.keys() | _times(found, analysis)
    if found.has_effects or hidden:
        cause = "changes state" if found.has_effects else f"reads `m.{min(hidden)}`"
        raise SpecError(
            instruction.opcode.where,
            f"a step of '{instruction.opcode.family}' {cause}. Do that in the effect, or use a "
            "register by its own name",
        )


def _times(properties: Properties, analysis: Analysis) -> set[str]:
    fields = analysis.abi.fields
    return {name for name in properties.reads & fields.keys() if fields[name].type == "time"}


def _disturbing(item: Instruction, disturbances: Disturbances, analysis: Analysis) -> Instruction:
    """An effect that looks at the time may give something else in each round of a loop."""
    if _times(analysis.of(item.effect), analysis) or disturbances.disturbs(
        tuple(item.write_backs.values())
    ):
        return replace(item, effect=(disturbance(item.changes[0], THE_MACHINE), *item.effect))
    return replace(item, effect=disturbances.mark(item.effect, THE_MACHINE))
