"""From a ROM and its profile to the source of a translation."""

import math
from collections.abc import Iterable, Mapping
from pathlib import Path

from gbx_codegen.analysing.derive import analyse
from gbx_codegen.diagnostics import unknown
from gbx_codegen.lowering.scope import Program
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.provenance import model_of_build, spec_of_build
from gbx_codegen.translating.machine import Machine
from gbx_codegen.translating.profile import Profile, read_profile
from gbx_codegen.translating.regions import RegionWriter
from gbx_codegen.translating.sites import Sites, follow_code
from gbx_codegen.writing.render import default_options
from gbx_codegen.writing.translation import embed_in_warp, render_translation
from gbx_common.documents import read_text
from gbx_common.errors import GbxError
from gbx_common.reading import MIB, read_start

_CYCLES_A_TEST_ON_GPU = 160
_CYCLES_A_TEST_ON_HOST = range(40, 200)
_MOST_FOLLOWED = 4000
_LARGEST_ROM = 8 * MIB


def translate(
    program: Program, rom: bytes, profile: Profile | None, target: str, options: Mapping[str, bool]
) -> str:
    """For `cpu` a whole C++ unit, and for `cupy` what has to follow the build's machine.cu."""
    machine = Machine(analyse(program), options)
    profile = profile or follow_code(machine, rom, _MOST_FOLLOWED)
    cycles = _CYCLES_A_TEST_ON_GPU if target == "cupy" else _cycles_a_test_on_host(profile)
    regions = RegionWriter(machine, Sites(machine, rom, profile), cycles).regions()
    functions = machine.specialiser.functions
    return render_translation(machine.spec, functions, regions, profile.watch_key, target, options)


def _cycles_a_test_on_host(profile: Profile) -> int:
    """A test of the limit that covers more is made less often, but leaves more of each slice's end
    to the interpreter. The two costs balance near the root of a slice's length."""
    runs = sum(sample.runs for sample in profile.samples)
    slices = 1 + sum(sample.resumptions for sample in profile.samples)
    best = int(8 * math.sqrt(runs / slices))
    return min(max(best, _CYCLES_A_TEST_ON_HOST.start), _CYCLES_A_TEST_ON_HOST.stop)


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
    cuda = read_text(build / "machine.cu") + translate(program, image, seen, "cupy", options)
    return (
        cuda if target == "cupy" else embed_in_warp(program, cuda, options | {"TRANSLATED": True})
    )
