"""From a user's functions to a module for a target, with an entry point for each kernel."""

import json
import re
from dataclasses import replace
from pathlib import Path

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing.derive import analyse
from gbx_codegen.diagnostics import SpecError
from gbx_codegen.ir import BOOL, FLOAT, INT, U64
from gbx_codegen.kernels import lowering
from gbx_codegen.kernels.lowering import TABLES
from gbx_codegen.lowering import arithmetic
from gbx_codegen.lowering.call_order import check_call_order
from gbx_codegen.lowering.expressions import type_of
from gbx_codegen.lowering.scope import Program
from gbx_codegen.lowering.sources import add_definitions, load_program
from gbx_codegen.provenance import model_of_build, spec_of_build
from gbx_codegen.reading.definitions import definitions_in
from gbx_codegen.writing.modules import Module, gather_code, launch_parameters
from gbx_codegen.writing.render import environment, render_module
from gbx_common import kernel_order
from gbx_common.build_sources import ENTRIES
from gbx_common.errors import GbxError
from gbx_common.kernel_order import Order

_SUPPORT = "kernel_support.py.j2"
# They change nothing that a kernel can see, so the order of their calls does not matter.
_WATCHING = ("user_must_stop", "user_is_inside", "user_peek")
_RESULTS = {BOOL: "Bytes", INT: "Ints", U64: "Words", FLOAT: "Doubles"}


def compile_kernels(order: Order, build: Path) -> str:
    """The text of `kernel_order.MODULE`. A GPU's kernels are held to the host's, so it has all."""
    program = load_program(spec_of_build(build), model_of_build(build))
    try:
        module = _module(program, order)
    except SpecError as error:
        raise GbxError(re.sub(r"\buser[0-9]+_", "", str(error))) from None
    except RecursionError:
        raise GbxError("An expression in a kernel is nested too deeply. Split it.") from None
    kernels = {
        kernel.name: {name: kind.name for name, kind in launch_parameters(kernel)}
        for kernel in module.kernels
    }
    sources = {target: render_module(module, program.abi, target) for target in ENTRIES}
    return json.dumps({"sources": sources, "kernels": kernels, "options": module.options})


def _module(program: Program, order: Order) -> Module:
    _add_support(program)
    given = order["functions"]
    functions = [lowering.declare(program, place, each) for place, each in enumerate(given)]
    for each, function in zip(given, functions, strict=True):
        lowering.define(program, each, function, functions)
    own = {function.name: function for function in functions}
    flow.reachable(own, own)
    heeded = {name: each for name, each in program.functions.items() if name not in _WATCHING}
    check_call_order(heeded | own, sum((each.body for each in functions), ()))
    entries = [_entry(program, n, functions[place]) for n, place in enumerate(order["kernels"])]
    own |= {entry.name: entry for entry in entries}
    whole = replace(program, functions=analyse(program).program.functions | own)
    return gather_code(whole, "user", entries, [entry.name for entry in entries], [])


def _add_support(program: Program) -> None:
    template = environment().get_template(_SUPPORT)
    fields = program.abi.fields.values()
    text = template.render(
        rows=kernel_order.ROWS,
        read_only=kernel_order.READ_ONLY_ROWS,
        arrays=[(each, type_of(each)) for each in fields if each.is_array and not each.scratch],
        open_length=roles.CARTRIDGE_RAM_SIZE,
        roles=roles.FOR_KERNELS,
        rounds_apart=kernel_order.ROUNDS_APART,
        unwatched_rounds=kernel_order.UNWATCHED_ROUNDS,
        most_rounds=kernel_order.MOST_ROUNDS,
    )
    add_definitions(program, definitions_in(text, "user/support.py", Path(_SUPPORT)))


def _entry(program: Program, number: int, function: ir.Function) -> ir.Function:
    """Runs the function on each machine of a mask, and stores every `spacing` elements its result.

    The result goes to `results` in its own type, and to `values` as a float, where they are given.
    """
    where, index = function.where, ir.Name(INT, "index")
    machines, mask = ir.Name(ir.MACHINES, "machines"), ir.Name(program.types["Column"], "mask")
    results = ir.Name(ir.BUFFERS[_RESULTS.get(function.returns, "Bytes")], "results")
    values, spacing = ir.Name(ir.BUFFERS["Doubles"], "values"), ir.Name(INT, "spacing")
    given_guard = ir.Name(program.types["UserGuard"], "guards")
    guard = ir.Call(given_guard.type, "user_begin", (given_guard, index))
    parameters = [index, machines, mask, TABLES, given_guard, results, values, spacing]
    arguments: list[ir.Expr] = [ir.Call(ir.MACHINE, "machine_at", (machines, index))]
    for place, kind in enumerate([*function.parameters.values()][1:-2]):
        given = ir.Name(INT if kind == BOOL else kind, f"given{place}")
        parameters.append(given)
        if kind.members:
            data, length = (ir.Member(inner, given, name) for name, inner in kind.members)
            row = ir.Call(data.type, "row_of", (data, index, length))
            arguments.append(ir.Call(kind, kind.name, (row, length)))
        else:
            arguments.append(arithmetic.truth(given) if kind == BOOL else given)
    call = ir.Call(function.returns, function.name, (*arguments, TABLES, guard))
    body: ir.Block = (ir.Evaluate(where, call),)
    if function.returns != ir.VOID:
        result = ir.Name(function.returns, "result")
        as_number = arithmetic.numeric(result)
        body = (
            ir.Declare(where, result, call),
            _store_if_given(function, results, index, ir.number(1), as_number),
            _store_if_given(function, values, index, spacing, arithmetic.convert(as_number, FLOAT)),
        )
    is_chosen = arithmetic.truth(ir.Call(INT, roles.VALUE_AT, (mask, index)))
    named = {each.name: each.type for each in parameters}
    entry = ir.Function(f"user_entry{number}", where, lowering.SOURCE, named, ir.VOID, "kernel")
    entry.body = (ir.If(where, is_chosen, body),)
    return entry


def _store_if_given(
    function: ir.Function, buffer: ir.Expr, index: ir.Expr, spacing: ir.Expr, value: ir.Expr
) -> ir.Stmt:
    row = ir.Call(buffer.type, "row_of", (buffer, index, spacing))
    store = ir.Assign(function.where, ir.Element(value.type, row, ir.number(0)), value)
    return ir.If(function.where, arithmetic.truth(buffer), (store,))
