"""Completes a lowered spec with all that follows from it, so that its author need not remember."""

from dataclasses import dataclass, replace

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing.checks import check_code
from gbx_codegen.analysing.disturbances import Disturbances, disturbance
from gbx_codegen.analysing.properties import Analysis, Properties
from gbx_codegen.analysing.spills import add_spills
from gbx_codegen.ir import THE_CPU, THE_MACHINE
from gbx_codegen.lowering.instructions import Instruction, lower_instructions
from gbx_codegen.lowering.program import Program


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
    check_code(program, instructions, as_written)

    if roles.DISTURB in functions:
        disturbances = Disturbances(abi, functions)
        for name in roles.FOR_INTERPRETING:
            disturbances.mark_function(name)
        instructions = [_disturbing(item, disturbances, as_written) for item in instructions]

    unspilled = Analysis(abi, dict(functions))
    for name, function in functions.items():
        if ir.CPU in function.parameters.values() or "load_cpu" in flow.calls_in(function.body):
            body = add_spills(function.body, flow.parameter_of(function, ir.CPU), unspilled)
            functions[name] = replace(function, body=flow.declare_locals(body, function.parameters))
    by_code = {
        item.opcode.code: replace(item, effect=add_spills(item.effect, THE_CPU, unspilled))
        for item in instructions
    }
    program = replace(program, functions=functions)
    analysis = Analysis(abi, program.functions)
    properties = {code: _properties(item, analysis) for code, item in by_code.items()}
    return Analysed(program, by_code, properties, analysis)


def _properties(instruction: Instruction, analysis: Analysis) -> Properties:
    kinds = ["read"] * bool(instruction.reads) + ["write"] * bool(instruction.writes)
    bus = Properties(calls=frozenset(roles.bus_function(kind, "any") for kind in kinds))
    code: list[ir.Node] = [*instruction.operands, *instruction.terms, *instruction.changes]
    return analysis.of(code) | bus


def _disturbing(item: Instruction, disturbances: Disturbances, analysis: Analysis) -> Instruction:
    """An effect that looks at the time may give something else in each round of a loop."""
    looks = analysis.times_read(analysis.of(item.effect))
    if looks or disturbances.disturbs(tuple(item.write_backs.values())):
        return replace(item, effect=(disturbance(item.changes[0], THE_MACHINE), *item.effect))
    return replace(item, effect=disturbances.mark(item.effect, THE_MACHINE))
