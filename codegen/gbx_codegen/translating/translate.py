"""From a ROM and its profile to the source of a translation."""

from collections.abc import Mapping

from gbx_codegen.analysing.derive import analyse
from gbx_codegen.lowering.scope import Program
from gbx_codegen.translating.machine import Machine
from gbx_codegen.translating.profile import Profile
from gbx_codegen.translating.regions import RegionWriter
from gbx_codegen.translating.sites import Sites, follow_code
from gbx_codegen.writing.translation import render_translation

TARGETS = ("cpu", "cupy")
# The host's test of the limit is nearly free, and one that covers less fails later.
_CYCLES_A_TEST = {"cpu": 56, "cupy": 160}
_MOST_FOLLOWED = 4000


def translate(
    program: Program, rom: bytes, profile: Profile | None, target: str, options: Mapping[str, bool]
) -> str:
    """For `cpu` a whole C++ unit, and for `cupy` what has to follow the build's machine.cu."""
    machine = Machine(analyse(program), options)
    profile = profile or follow_code(machine, rom, _MOST_FOLLOWED)
    regions = RegionWriter(machine, Sites(machine, rom, profile), _CYCLES_A_TEST[target]).regions()
    functions = machine.specialiser.functions
    return render_translation(machine.spec, functions, regions, profile.watch_key, target, options)
