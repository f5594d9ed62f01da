"""Gathers what each folder's kernels need into a module, the unit that a target compiles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing.derive import Analysed
from gbx_codegen.diagnostics import SpecError
from gbx_codegen.interpreting.interpreter import Interpreter, instruction_length
from gbx_codegen.lowering.program import Program
from gbx_codegen.reading.definitions import module_of
from gbx_codegen.reading.isa import Run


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


def gather_modules(spec: Analysed, runs: Sequence[Run] = ()) -> Iterator[Module]:
    program, interpreter = spec.program, None
    by_module: dict[str, list[ir.Function]] = {}
    for function in program.functions.values():
        if function.mark == "kernel":
            by_module.setdefault(module_of(function.source), []).append(function)
    for name, kernels in by_module.items():
        if not any("execute" in spec.analysis.of_call(each.name).calls for each in kernels):
            yield gather_code(program, name, kernels)
            continue
        if missing := [need for need in roles.FOR_INTERPRETING if need not in program.functions]:
            raise SpecError(kernels[0].where, f"dispatch needs a function named '{missing[0]}'")
        interpreter = interpreter or Interpreter(spec, runs)
        module = gather_code(program, name, kernels, interpreter.code())
        options = [x for x in program.abi.options if x in {*module.options, "SHARED_DATAPATH"}]
        yield replace(module, options=options, interpreter=interpreter)


def gather_code(
    program: Program,
    name: str,
    kernels: list[ir.Function],
    code: Sequence[ir.Stmt] = (),
    called: Sequence[str] = (),
) -> Module:
    """A module with all that its kernels, this further code and these functions reach."""
    length = instruction_length(program.isa)
    every = program.functions | {length.name: length}
    roots = [*(kernel.name for kernel in kernels), *called, *sorted(set(flow.calls_in(code)))]
    functions = flow.reachable(every, roots)
    nodes = ir.walk([*code, *(part for function in functions for part in function.body)])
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
