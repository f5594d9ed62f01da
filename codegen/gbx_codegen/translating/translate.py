"""From a ROM and its profile to the source of a translation."""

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
from gbx_codegen.writing.translation import render_translation
from gbx_common.documents import read_text
from gbx_common.errors import GbxError
from gbx_common.reading import MIB, read_start

# The host's test of the limit is nearly free, and one that covers less fails later.
_CYCLES_A_TEST = {"cpu": 56, "cupy": 160}
_MOST_FOLLOWED = 4000
_LARGEST_ROM = 8 * MIB


def translate(
    program: Program, rom: bytes, profile: Profile | None, target: str, options: Mapping[str, bool]
) -> str:
    """For `cpu` a whole C++ unit, and for `cupy` what has to follow the build's machine.cu."""
    machine = Machine(analyse(program), options)
    profile = profile or follow_code(machine, rom, _MOST_FOLLOWED)
    regions = RegionWriter(machine, Sites(machine, rom, profile), _CYCLES_A_TEST[target]).regions()
    functions = machine.specialiser.functions
    return render_translation(machine.spec, functions, regions, profile.watch_key, target, options)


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
    source = translate(program, image, seen, target, options)
    return read_text(build / "machine.cu") + source if target == "cupy" else source
