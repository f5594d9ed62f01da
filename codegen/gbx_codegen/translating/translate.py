"""From a ROM and its profile to the source of a translation."""

import math
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from gbx_codegen import roles
from gbx_codegen.analysing.derive import Analysed, analyse
from gbx_codegen.diagnostics import unknown
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.provenance import model_of_build, spec_of_build
from gbx_codegen.translating.machine import Machine
from gbx_codegen.translating.profile import Profile, read_profile
from gbx_codegen.translating.regions import Region, RegionWriter
from gbx_codegen.translating.residence import fetched_registers, passed_registers, with_fetches
from gbx_codegen.translating.sites import Sites, follow_code
from gbx_codegen.writing.modules import gather_code, gather_modules
from gbx_codegen.writing.render import default_options, render, render_module
from gbx_common.build_sources import read_source
from gbx_common.errors import GbxError
from gbx_common.reading import MIB, read_start

# That one test of the limit covers, at the least. A GPU's lanes share the cost of failing it.
_LEAST_CYCLES_A_TEST = {"cpu": 40, "cupy": 120}
# There all regions are one function, and NVRTC's time grows faster than its size.
_MOST_PLACES_ON_GPU = 4000
_MOST_FOLLOWED = 4000
_LARGEST_ROM = 8 * MIB
_PAGE = 256  # places, in the table that finds regions


def translate(
    spec: Analysed, rom: bytes, profile: Profile | None, target: str, options: Mapping[str, bool]
) -> str:
    """For `cpu` a whole C++ unit, and for `cupy` what has to follow the build's machine.cu."""
    machine = Machine(spec, options)
    profile = profile or follow_code(machine, rom, _MOST_FOLLOWED)
    if target == "cupy":
        profile = profile.hottest(_MOST_PLACES_ON_GPU)
    cycles = int(_LEAST_CYCLES_A_TEST[target] * _stretch_of_tests(profile))
    regions = RegionWriter(machine, Sites(machine, rom, profile), cycles).regions()
    return _render(machine, regions, profile.watch_key, target, options)


def _render(
    machine: Machine, regions: list[Region], key: int, target: str, options: Mapping[str, bool]
) -> str:
    """With the functions that the regions call, and the table that finds them."""
    specialiser = machine.specialiser
    if target == "cpu":
        regions = [replace(r, body=with_fetches(r.body, specialiser.analysis)) for r in regions]
    code = [statement for region in regions for statement in region.body]
    program = replace(machine.spec.program, functions=specialiser.functions)
    module = gather_code(program, "translation", [], code, roles.AROUND_REGIONS)
    if target == "cupy":
        known = next(m for m in gather_modules(machine.spec) if m.name == roles.MACHINE_MODULE)
        names = {function.name for function in known.functions}
        functions = [each for each in module.functions if each.name not in names]
        constants = [each for each in module.constants if each not in known.constants]
        module = replace(module, functions=functions, constants=constants)
    pages: dict[int, dict[int, int]] = {}  # the regions in each, by their offsets
    for region in sorted(regions, key=lambda region: region.place):
        pages.setdefault(region.place // _PAGE, {})[region.place % _PAGE] = region.number
    return render_module(
        module,
        program.abi,
        target,
        template=f"{target}_translation.j2",
        regions=regions,
        watch_key=key,
        pages=pages,
        page_size=_PAGE,
        passed=passed_registers(program.abi),
        fetched=fetched_registers(program.abi),
        defaults=[name for name, is_on in options.items() if is_on],
    )


def _stretch_of_tests(profile: Profile) -> float:
    """A test of the limit that covers more is made less often, but leaves more of each slice's end
    to the interpreter. The two costs balance near the root of a slice's length."""
    runs = sum(sample.runs for sample in profile.samples)
    slices = 1 + sum(sample.resumptions for sample in profile.samples)
    return min(max(math.sqrt(runs / slices) / 5, 1), 5)


def prepare(build: Path) -> Analysed:
    """All that can be done before the ROM is known."""
    return analyse(load_program(spec_of_build(build), model_of_build(build)))


def translate_file(
    rom: Path, profile: Path | None, build: Path, spec: Analysed, target: str, switches: list[str]
) -> str:
    """The whole source for a target. Each switch is NAME=0 or NAME=1."""
    image, program = read_start(rom, "ROM", _LARGEST_ROM), spec.program
    seen = read_profile(profile) if profile else None
    options = {name: name in default_options(program.abi, target) for name in program.abi.options}
    for switch in switches:
        name, _, value = switch.upper().partition("=")
        if name not in options:
            raise GbxError(f"--switch {switch}: {unknown('option', name, options)}")
        if value not in ("0", "1"):
            raise GbxError(f"--switch {switch} has no value. Write {name}=0 or {name}=1.")
        options[name] = value == "1"
    if target == "cpu":
        return translate(spec, image, seen, target, options)
    cuda = read_source(build, "machine", "cupy") + translate(spec, image, seen, "cupy", options)
    if target == "cupy":
        return cuda
    kernel, options["TRANSLATED"] = program.functions[roles.STEP_KERNEL], True
    return render("warp_translation.py.j2", cuda=cuda, kernel=kernel, options=options)
