"""Renders a spec to the text of every generated file."""

from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import jinja2

from gbx_codegen import ir
from gbx_codegen.analysing.derive import analyse
from gbx_codegen.asm import assemble
from gbx_codegen.lowering.intrinsics import BUILTINS
from gbx_codegen.lowering.program import Program
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.reading.abi import RESERVED, Abi, Field
from gbx_codegen.reading.isa import Isa, load_fusions
from gbx_codegen.reading.schema.isa import InstructionSet
from gbx_codegen.reading.schema.state import State
from gbx_codegen.reading.spec import Spec
from gbx_codegen.writing.manifest import MOST_REGISTERS, offsets, render_manifest
from gbx_codegen.writing.modules import Module, gather_modules, launch_parameters, records_among
from gbx_codegen.writing.printers.cxx import CxxPrinter
from gbx_codegen.writing.printers.warp import WarpPrinter
from gbx_codegen.writing.schemas import render_schema
from gbx_codegen.writing.tree import Files, Reader, merged
from gbx_common import bundled
from gbx_common.build_sources import ENTRIES, NOTICE, flags, joined

_GPU_DEFAULTS = ("INTERLEAVED", "SPLIT_DRAW")
_HEX_LINE = 32
_TEMPLATES = {"cpu": "cpu.cpp.j2", "cupy": "cupy.cu.j2", "warp": "warp.py.j2"}
_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters.update(name=CxxPrinter().name)
_ENVIRONMENT.globals.update(
    p=WarpPrinter(),
    cxx=CxxPrinter(),
    notice=NOTICE,
    builtins=BUILTINS.values(),
    offsets=offsets,
    reserved=RESERVED,
    most_registers=MOST_REGISTERS,
    launch_parameters=launch_parameters,
)


def default_options(abi: Abi, target: str) -> list[str]:
    """Those that are on unless set."""
    declared = [name for name, is_on in abi.option_defaults.items() if is_on]
    return declared if target == "cpu" else [*_GPU_DEFAULTS, *declared]


def render_build(spec: Spec, models: list[str]) -> dict[str, str]:
    """By path. The first model's manifest and ROMs are at the top, and others' in a subfolder."""
    files: dict[str, str] = {}
    versions: dict[str, dict[Reader, str]] = {}
    for model in models:
        program = load_program(spec, model)
        abi, modules = program.abi, list(gather_modules(analyse(program), load_fusions(spec)))
        if model == models[0]:
            files |= _for_python(program, modules)
            # The runtime has no assembler. Our cartridges use the bundled instructions in any spec.
            cartridges = _cartridges(program.isa if spec.is_bundled else None)
        own = cartridges | {"boot.hex": _hex_dump(assemble(spec.boot_of(model), program.isa).image)}
        own["manifest.json"] = render_manifest(abi, modules, spec.digest, models)
        files |= {f"{model}/" * (model != models[0]) + name: text for name, text in own.items()}
        for module, target in product(modules, ENTRIES):
            for path, text in _files(module, abi, target).items():
                versions.setdefault(path, {})[flags(model, module.name)] = text
    names = {name: None for readers in versions.values() for who in readers for name in who}
    files["warp/choices.py"] = render("warp_choices.py.j2", flags=names)
    return files | {path: merged(path, each) for path, each in versions.items()}


def _for_python(program: Program, modules: list[Module]) -> dict[str, str]:
    taken = {kind for each in modules for k in each.kernels for kind in k.parameters.values()}
    records = [ir.MACHINES, *records_among(program, taken)]
    return {
        "bindings.py": render("bindings.py.j2", modules=modules, records=records),
        "gbx_state.pyi": render("gbx_state.pyi.j2", abi=program.abi),
    }


def _cartridges(isa: Isa | None) -> dict[str, str]:
    demo, proof = (assemble(bundled.ROMS / f"{name}.asm", isa) for name in ("demo", "proof"))
    images = {"demo.hex": _hex_dump(demo.cartridge()), "proof.hex": _hex_dump(proof.cartridge())}
    return images | {"demo.sym": demo.sym()}


def _hex_dump(image: bytes) -> str:
    """Lines of an offset and its bytes. Lines of zeros are left out, but for the last."""
    starts = range(0, len(image), _HEX_LINE)
    rows = [(start, image[start : start + _HEX_LINE]) for start in starts]
    kept = [row for row in rows[:-1] if any(row[1])] + rows[-1:]
    return f"# {NOTICE}\n" + "".join(f"{start:06X}: {row.hex()}\n" for start, row in kept)


def render(template: str, **values: Any) -> str:
    return _ENVIRONMENT.get_template(template).render(values)


def _files(
    module: Module, abi: Abi, target: str, template: str = "", **values: Any
) -> dict[str, str]:
    """The files of one module for one model and target, as if there were no other."""
    entry = ENTRIES[target].format(module.name)
    files = Files(entry)

    def native(folder: str, name: str) -> str:
        """Hand-written C++, which goes into the build as it is."""
        path = Path(__file__).with_name("native") / name
        return files.file(f"{folder}/{name}", caller=partial(path.read_text, "utf-8")).rstrip()

    usual = {
        "p": WarpPrinter() if target == "warp" else CxxPrinter(),
        "defaults": default_options(abi, target),
        "model_flags": [flags(model, module.name)[0] for model in abi.spec.models],
        "module_flag": flags(abi.model, module.name)[1],
    }
    given = {"module": module, "abi": abi, "target": target, "file": files.file, "native": native}
    files[entry] = render(template or _TEMPLATES[target], **usual | given | values)
    return files


def render_module(module: Module, abi: Abi, target: str, **values: Any) -> str:
    return joined(_files(module, abi, target, **values), abi.model, module.name, target)


def render_references(abi: Abi) -> dict[str, str]:
    """The generated files that a checkout keeps outside its build folder, by path from its top."""
    groups: dict[str, list[Field]] = {}
    for field in (*abi.fields.values(), *abi.shared.values()):
        groups.setdefault(field.group, []).append(field)
    drawing_bytes = sum(f.size * (f.count or 1) for f in groups.get("drawing_buffers", []))
    return {
        "docs/abi.md": render("abi.md.j2", abi=abi, groups=groups, drawing_bytes=drawing_bytes),
        "spec/sm83.schema.json": render_schema(InstructionSet),
        "spec/state.schema.json": render_schema(State),
    }
