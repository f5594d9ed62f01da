"""Renders a ROM's regions, with the functions that they call and the table that finds them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gbx_codegen import ir, roles
from gbx_codegen.analysing.derive import Analysed
from gbx_codegen.analysing.properties import Analysis
from gbx_codegen.lowering.program import Program
from gbx_codegen.translating.regions import Region
from gbx_codegen.translating.residence import fetched_registers, passed_registers, with_fetches
from gbx_codegen.writing.modules import gather_code, gather_modules
from gbx_codegen.writing.printers.cxx import CxxPrinter
from gbx_codegen.writing.printers.warp import WarpPrinter
from gbx_codegen.writing.render import environment, render_files
from gbx_common.build_sources import joined

PAGE = 256  # places


@dataclass(frozen=True)
class Translation:
    regions: Sequence[Region]
    watch_key: int
    pages: list[dict[int, int]]  # the regions in each by their offsets. The first has none.
    page_numbers: dict[int, int]


def render_translation(
    spec: Analysed,
    functions: dict[str, ir.Function],
    regions: Sequence[Region],
    watch_key: int,
    target: str,
    options: Mapping[str, bool],
) -> str:
    if target == "cpu":
        analysis = Analysis(spec.program.abi, functions)
        regions = [replace(each, body=with_fetches(each.body, analysis)) for each in regions]
    code = [statement for region in regions for statement in region.body]
    program = replace(spec.program, functions=functions)
    module = gather_code(program, "translation", [], code, roles.AROUND_REGIONS)
    if target == "cupy":
        known = next(each for each in gather_modules(spec) if each.name == roles.MACHINE_MODULE)
        names = {function.name for function in known.functions}
        module = replace(
            module,
            functions=[function for function in module.functions if function.name not in names],
            constants=[
                constant for constant in module.constants if constant not in known.constants
            ],
        )
    pages: dict[int, dict[int, int]] = {-1: {}}
    for region in sorted(regions, key=lambda region: region.place):
        pages.setdefault(region.place // PAGE, {})[region.place % PAGE] = region.number
    numbers = {page: number for number, page in enumerate(pages) if page >= 0}
    files = render_files(
        module,
        program.abi,
        target,
        f"{target}_translation.j2",
        translation=Translation(regions, watch_key, list(pages.values()), numbers),
        page_size=PAGE,
        passed=passed_registers(program.abi),
        fetched=fetched_registers(program.abi),
        defaults=[name for name, is_on in options.items() if is_on],
    )
    return joined(files, program.abi.model, module.name, target)


def embed_in_warp(program: Program, cuda: str, options: Mapping[str, bool]) -> str:
    """A Warp module whose step kernel is this whole CUDA source's."""
    kernel = program.functions[roles.STEP_KERNEL]
    template = environment().get_template("warp_translation.py.j2")
    printers = {"p": WarpPrinter(), "cxx": CxxPrinter()}
    return template.render(cuda=cuda, kernel=kernel, options=options, **printers)
