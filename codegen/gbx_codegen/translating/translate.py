"""From a ROM and its profile to the source of a translation."""

import math
from collections.abc import Iterable, Mapping
from pathlib import Path

from gbx_codegen.analysing.derive import analyse
from gbx_codegen.diagnostics import unknown
from gbx_codegen.lowering.program import Program
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.provenance import model_of_build, spec_of_build
from gbx_codegen.translating.machine import Machine
from gbx_codegen.translating.profile import Profile, read_profile
from gbx_codegen.translating.regions import RegionWriter
from gbx_codegen.translating.rendering import embed_in_warp, render_translation
from gbx_codegen.translating.sites import Sites, follow_code
from gbx_codegen.writing.render import default_options
from gbx_common.build_sources import read_source
from gbx_common.errors import GbxError
from gbx_common.reading import MIB, read_start

# That one test of the limit covers, at the least. A GPU's lanes share the cost of failing it.
_LEAST_CYCLES_A_TEST = {"cpu": 40, "cupy": 120}
# There all regions are one function, and NVRTC's time grows faster than its size.
_MOST_PLACES_ON_GPU = 4000
_MOST_FOLLOWED = 4000
_LARGEST_ROM = 8 * MIB


def translate(
    program: Program, rom: bytes, profile: Profile | None, target: str, options: Mapping[str, bool]
) -> str:
    """For `cpu` a whole C++ unit, and for `cupy` what has to follow the build's machine.cu."""
    machine = Machine(analyse(program), options)
    profile = profile or follow_code(machine, rom, _MOST_FOLLOWED)
    if target == "cupy":
        profile = profile.hottest(_MOST_PLACES_ON_GPU)
    cycles = int(_LEAST_CYCLES_A_TEST[target] * _stretch_of_tests(profile))
    regions = RegionWriter(machine, Sites(machine, rom, profile), cycles).regions()
    functions = machine.specialiser.functions
    return render_translation(machine.spec, functions, regions, profile.watch_key, target, options)


def _stretch_of_tests(profile: Profile) -> float:
    """A test of the limit that covers more is made less often, but leaves more of each slice's end
    to the interpreter. The two costs balance near the root of a slice's length."""
    runs = sum(sample.runs for sample in profile.samples)
    slices = 1 + sum(sample.resumptions for sample in profile.samples)
    return min(max(math.sqrt(runs / slices) / 5, 1), 5)


def translate_file(
    rom: Path, profile: Path | None, build: Path, target: str, switches: Iterable[str]
) -> str:
    """The whole source for a target. Each switch is NAME=0 or NAME=1."""
    image = read_start(rom, "ROM", _LARGEST_ROM)
    seen = read_profile(profile) if profile else None
    program = load_program(spec_of_build(build), model_of_build(build))
    options = {name: name in default_options(program.abi, target) for name in program.abi.options}
    for switch in switches:
        name, _, value = switch.upper().partition("=")
        if name not in options:
            raise GbxError(f"--switch {switch}: {unknown('option', name, options)}")
        if value not in ("0", "1"):
            raise GbxError(f"--switch {switch} has no value. Write {name}=0 or {name}=1.")
        options[name] = value == "1"
    if target == "cpu":
        return translate(program, image, seen, target, options)
    cuda = read_source(build, "machine", "cupy") + translate(program, image, seen, "cupy", options)
    return (
        cuda if target == "cupy" else embed_in_warp(program, cuda, options | {"TRANSLATED": True})
    )
