"""From a user's functions to a module for a target, with an entry point for each kernel."""

import json
import re
from dataclasses import replace
from pathlib import Path

from gbx_codegen import flow, ir, roles
from gbx_codegen.analysing.checks import check_call_order
from gbx_codegen.analysing.derive import analyse
from gbx_codegen.analysing.properties import Analysis
from gbx_codegen.diagnostics import SpecError
from gbx_codegen.kernels import lowering
from gbx_codegen.lowering.program import Program
from gbx_codegen.lowering.sources import add_definitions, load_program
from gbx_codegen.lowering.templated import definitions_from, functions_from
from gbx_codegen.provenance import model_of_build, spec_of_build
from gbx_codegen.writing.modules import Module, gather_code, launch_parameters
from gbx_codegen.writing.render import render_module
from gbx_common import kernel_order
from gbx_common.build_sources import ENTRIES
from gbx_common.errors import GbxError
from gbx_common.kernel_order import Order

_SUPPORT, _ENTRY = (Path(__file__).with_name(f"{name}.py.j2") for name in ("support", "entry"))
# They change nothing that a kernel can see, so the order of their calls does not matter.
_WATCHING = ("user_must_stop", "user_is_inside", "user_peek")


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
    arrays = [each for each in program.abi.fields.values() if each.is_array and not each.scratch]
    facts = {"order": kernel_order, "roles": roles, "arrays": arrays, "type_of": ir.type_of}
    add_definitions(program, definitions_from(_SUPPORT, "user/support.py", **facts))
    given = order["functions"]
    functions = [lowering.declare(program, place, each) for place, each in enumerate(given)]
    for each, function in zip(given, functions, strict=True):
        lowering.define(program, each, function, functions)
    own = {function.name: function for function in functions}
    flow.reachable(own, own)
    heeded = {name: each for name, each in program.functions.items() if name not in _WATCHING}
    check_call_order(
        sum((each.body for each in functions), ()), Analysis(program.abi, heeded | own)
    )
    program = replace(program, functions=analyse(program).program.functions | own)
    kernels = [functions[place] for place in order["kernels"]]
    entries = functions_from(program, _ENTRY, lowering.SOURCE, kernels=kernels)
    program.functions |= {entry.name: entry for entry in entries}
    return gather_code(program, "user", entries)
