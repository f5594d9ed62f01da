"""Gathers what each folder's kernels need into a module, the unit that a target compiles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gbx_codegen import ir
from gbx_codegen.analysing import flow
from gbx_codegen.diagnostics import SpecError
from gbx_codegen.interpreting import fusions
from gbx_codegen.interpreting.datapath import Datapath
from gbx_codegen.interpreting.handlers import NEEDS, Handler, handler, length_by_opcode
from gbx_codegen.lowering.instructions import lower_instructions
from gbx_codegen.lowering.scope import Program


@dataclass(frozen=True)
class Interpreter:
    prefix: int
    handlers: dict[int, Handler]
    fused: list[list[Handler]]
    datapath: Datapath
    lengths: ir.Block


@dataclass(frozen=True)
class Module:
    name: str
    kernels: list[ir.Function]
    functions: list[ir.Function]  # the kernels among them
    constants: list[ir.Const]  # those that its code uses
    exported: list[ir.Const]  # those that its folder defines, for the runtime
    records: list[ir.Type]
    options: list[str]  # the build options that change it
    interpreter: Interpreter | None


def flatten(name: str, kind: ir.Type) -> Iterator[tuple[str, ir.Type]]:
    """A kernel's parameter as the scalars and addresses that a launch passes."""
    if not kind.members:
        yield name, kind
    for member, member_kind in kind.members:
        yield from flatten(f"{name}_{member}", member_kind)


def launch_parameters(kernel: ir.Function) -> list[tuple[str, ir.Type]]:
    given = list(kernel.parameters.items())[1:]
    flat = [scalar for name, kind in given for scalar in flatten(name, kind)]
    for name, kind in flat:
        if kind not in (ir.INT, ir.U64, ir.FLOAT) and not kind.element:
            raise SpecError(kernel.where, f"wrong type: a launch cannot pass '{name}', a {kind}")
    return flat


def gather_modules(program: Program, runs: Sequence[fusions.Run] = ()) -> list[Module]:
    instructions = lower_instructions(program)
    handlers = {item.opcode.code: handler(item, program.functions) for item in instructions}
    interpreter = Interpreter(
        program.isa.prefix,
        handlers,
        fusions.usable(list(runs), handlers),
        Datapath(program, instructions),
        length_by_opcode(program.isa),
    )
    kernels: dict[str, list[ir.Function]] = {}
    for function in program.functions.values():
        if function.mark == "kernel":
            kernels.setdefault(function.source.split("/")[0], []).append(function)
    return [_gather(program, name, own, interpreter) for name, own in kernels.items()]


def _gather(
    program: Program, name: str, kernels: list[ir.Function], interpreter: Interpreter
) -> Module:
    roots = [kernel.name for kernel in kernels]
    functions = flow.reachable(program.functions, roots)
    code = [statement for function in functions for statement in function.body]
    interprets = "execute" in flow.calls_in(code)
    if interprets:
        if missing := [need for need in NEEDS if need not in program.functions]:
            raise SpecError(kernels[0].where, f"dispatch needs a function named '{missing[0]}'")
        code = [part for each in interpreter.handlers.values() for part in each.body]
        roots += [*NEEDS, *sorted(set(flow.calls_in(code)))]
        functions = flow.reachable(program.functions, roots)
        code += [statement for function in functions for statement in function.body]
    nodes = list(ir.walk(code))
    names = {node.name for node in nodes if isinstance(node, ir.Const | ir.Name)}
    names |= {"INTERLEAVED", "SHARED_DATAPATH"} if interprets else {"INTERLEAVED"}
    kinds = {kind for function in functions for kind in function.parameters.values()}
    kinds |= {node.type for node in nodes if isinstance(node, ir.Call)}
    return Module(
        name,
        kernels,
        functions,
        [constant for key, constant in sorted(program.constants.items()) if key in names],
        program.constants_by_folder.get(name, []),
        _records_among(program, kinds),
        [option for option in program.abi.options if option in names],
        interpreter if interprets else None,
    )


def _records_among(program: Program, kinds: set[ir.Type]) -> list[ir.Type]:
    """The spec's own records, each after those that it holds."""
    records = [kind for kind in program.types.values() if kind.members and kind != ir.MACHINES]
    for record in reversed(records):
        if record in kinds:
            kinds = kinds | {kind for _, kind in record.members}
    return [record for record in records if record in kinds]
