"""Renders a spec to the text of every generated file."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from gbx_codegen import ir
from gbx_codegen.interpreting.fusions import load_fusions
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.reading.abi import RESERVED, Abi, Field
from gbx_codegen.reading.schema.isa import InstructionSet
from gbx_codegen.reading.schema.state import State
from gbx_codegen.reading.spec import Spec, open_spec
from gbx_codegen.writing.manifest import MOST_REGISTERS, render_manifest
from gbx_codegen.writing.modules import Module, gather_modules, launch_parameters, records_among
from gbx_codegen.writing.offsets import offsets
from gbx_codegen.writing.printers.base import Printer
from gbx_codegen.writing.printers.cxx import CxxPrinter
from gbx_codegen.writing.printers.warp import WarpPrinter

NOTICE = "Generated from the spec by `gbx-codegen build`. Edit the spec and run that again."
_GPU_DEFAULTS = ("INTERLEAVED", "SPLIT_DRAW")
# The template, the file's ending, and the printer.
TARGETS: dict[str, tuple[str, str, Printer]] = {
    "cpu": ("cpu.cpp.j2", ".cpp", CxxPrinter()),
    "cupy": ("cupy.cu.j2", ".cu", CxxPrinter(on_gpu=True)),
    "warp": ("warp.py.j2", "_warp.py", WarpPrinter()),
}


def _native(name: str) -> str:
    """Hand-written C++, which goes into the generated file as it is."""
    return (Path(__file__).with_name("native") / name).read_text().rstrip("\n")


@cache
def environment() -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.filters.update(name=CxxPrinter().name)
    made.globals.update(
        notice=NOTICE,
        native=_native,
        offsets=offsets,
        reserved=RESERVED,
        most_registers=MOST_REGISTERS,
        launch_parameters=launch_parameters,
    )
    return made


def default_options(abi: Abi, target: str) -> list[str]:
    """Those that are on unless set."""
    declared = [name for name, is_on in abi.option_defaults.items() if is_on]
    return declared if target == "cpu" else [*_GPU_DEFAULTS, *declared]


def models_to_build(spec: Spec, abi: Abi) -> list[str]:
    first, *others = abi.spec.models
    return [first, *(model for model in others if not spec.predating(model))]


def render_build(spec_dir: Spec | Path, model: str | None = None) -> dict[str, str]:
    """One model's sources and manifest, by name."""
    spec = open_spec(spec_dir)
    program = load_program(spec, model)
    modules = gather_modules(program, load_fusions(spec))
    templates = environment()
    files = {
        "manifest.json": render_manifest(
            program.abi, modules, spec.digest, models_to_build(spec, program.abi)
        ),
        "gbx_state.pyi": templates.get_template("gbx_state.pyi.j2").render(
            abi=program.abi, p=WarpPrinter()
        ),
    }
    if program.abi.model == next(iter(program.abi.spec.models)):
        taken = {kind for each in modules for k in each.kernels for kind in k.parameters.values()}
        files["bindings.py"] = templates.get_template("bindings.py.j2").render(
            modules=modules, records=[ir.MACHINES, *records_among(program, taken)], p=WarpPrinter()
        )
    for module in modules:
        for target, (_, ending, _) in TARGETS.items():
            files[module.name + ending] = render_module(module, program.abi, target)
    return files


def render_module(module: Module, abi: Abi, target: str) -> str:
    template, _, printer = TARGETS[target]
    defaults = default_options(abi, target)
    page = environment().get_template(template)
    return page.render(module=module, abi=abi, target=target, p=printer, defaults=defaults)


def render_references(abi: Abi) -> dict[str, str]:
    """The generated files that a checkout keeps outside its build folder, by path from its top."""
    groups: dict[str, list[Field]] = {}
    for field in (*abi.fields.values(), *abi.shared.values()):
        groups.setdefault(field.group, []).append(field)
    drawing_bytes = sum(f.size * (f.count or 1) for f in groups.get("drawing_buffers", []))
    page = environment().get_template("abi.md.j2")
    return {
        "docs/abi.md": page.render(abi=abi, groups=groups, drawing_bytes=drawing_bytes),
        "spec/sm83.schema.json": _schema(InstructionSet.model_json_schema()),
        "spec/state.schema.json": _schema(State.model_json_schema()),
    }


def _schema(schema: dict[str, Any]) -> str:
    return json.dumps({"$comment": NOTICE, **schema}, indent=2, sort_keys=True) + "\n"
