"""Gathers what each folder's kernels need into a module, the unit that a target compiles."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing.derive import Analysed, analyse
from gbx_codegen.diagnostics import SpecError
from gbx_codegen.interpreting import fusions
from gbx_codegen.interpreting.interpreter import (
    Interpreter,
    build_interpreter,
    code_of,
    instruction_length,
)
from gbx_codegen.lowering.scope import Program
from gbx_codegen.reading.definitions import module_of


@dataclass(frozen=True)
class Module:
    name: str
    kernels: list[ir.Function]
    functions: list[ir.Function]  # the kernels among them
    constants: list[ir.Const]  # those that its code uses
    exported: list[ir.Const]  # those that its folder defines, for the runtime
    records: list[ir.Type]
    options: list[str]  # the build options that change it
    interpreter: Interpreter | None = None

    @property
    def has_one_machine_a_lane(self) -> bool:
        """Its only kernel takes one machine, once, and interprets."""
        code = [statement for function in self.functions for statement in function.body]
        heads = [flow.header(statement) for statement in self.kernels[0].body]
        takes = [list(flow.calls_in(part)).count("machine_at") for part in (code, heads)]
        return self.interpreter is not None and len(self.kernels) == 1 and takes == [1, 1]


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
    spec = analyse(program)
    interpreter = build_interpreter(spec, runs)
    return [_module(spec, name, own, interpreter) for name, own in _kernels(spec).items()]


def interpreting_module(spec: Analysed, interpreter: Interpreter) -> Module:
    modules = (_module(spec, name, own, interpreter) for name, own in _kernels(spec).items())
    return next(module for module in modules if module.name == roles.MACHINE_MODULE)


def _kernels(spec: Analysed) -> dict[str, list[ir.Function]]:
    kernels: dict[str, list[ir.Function]] = {}
    for function in spec.program.functions.values():
        if function.mark == "kernel":
            kernels.setdefault(module_of(function.source), []).append(function)
    return kernels


def _module(
    spec: Analysed, name: str, kernels: list[ir.Function], interpreter: Interpreter
) -> Module:
    program, roots = spec.program, [kernel.name for kernel in kernels]
    if not any("execute" in spec.analysis.of_call(root).calls for root in roots):
        return gather_code(program, name, kernels, roots, [])
    if missing := [need for need in roles.FOR_INTERPRETING if need not in program.functions]:
        raise SpecError(kernels[0].where, f"dispatch needs a function named '{missing[0]}'")
    module = gather_code(program, name, kernels, roots, code_of(interpreter))
    options = [each for each in program.abi.options if each in {*module.options, "SHARED_DATAPATH"}]
    return replace(module, options=options, interpreter=interpreter)


def gather_code(
    program: Program,
    name: str,
    kernels: list[ir.Function],
    roots: Iterable[str],
    code: Sequence[ir.Stmt],
) -> Module:
    """A module with all that these functions and this further code reach."""
    length = instruction_length(program.isa)
    every = program.functions | {length.name: length}
    functions = flow.reachable(every, [*roots, *sorted(set(flow.calls_in(code)))])
    nodes = list(ir.walk([*code, *(part for function in functions for part in function.body)]))
    names = {node.name for node in nodes if isinstance(node, ir.Const | ir.Name)} | {"INTERLEAVED"}
    kinds = {kind for function in functions for kind in function.parameters.values()}
    kinds |= {node.type for node in nodes if isinstance(node, ir.Call)}
    return Module(
        name,
        kernels,
        functions,
        [constant for key, constant in program.constants.items() if key in names],
        program.constants_by_module.get(name, []),
        records_among(program, kinds),
        [option for option in program.abi.options if option in names],
    )


def records_among(program: Program, kinds: set[ir.Type]) -> list[ir.Type]:
    """The spec's own records, each after those that it holds."""
    records = [kind for kind in program.types.values() if kind.members and kind != ir.MACHINES]
    for record in reversed(records):
        if record in kinds:
            kinds = kinds | {kind for _, kind in record.members}
    return [record for record in records if record in kinds]
