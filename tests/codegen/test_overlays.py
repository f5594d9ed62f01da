"""`--spec DIR`: what a folder changes in the bundled spec."""

import shlex
import shutil

import pytest

from gbx_codegen.diagnostics import SpecError
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.provenance import current_spec, spec_of_build
from gbx_codegen.reading.isa import load_fusions
from gbx_codegen.reading.spec import Spec
from gbx_common import bundled
from gbx_common.build_folder import MANIFEST_FORMAT
from gbxcule import GbxError
from gbxcule.builds import Build

BUNDLED = Spec(bundled.SPEC)
KERNEL = "@kernel\ndef count(index: int, counts: Ints) -> None:\n    counts[index] += 1\n"
WRAP = "@outline\ndef wrap_past_end(m: Machine, bank: int) -> int:\n    return 1\n"


def texts(spec):
    return {definition.name: definition.text for definition in Spec(spec).definitions}


def changed(spec):
    before, after = texts(bundled.SPEC), texts(spec)
    return {name for name in before | after if before.get(name) != after.get(name)}


def test_an_overlay_may_take_the_name_of_a_bundled_local(folder_of):
    assert "width" in texts(bundled.SPEC)["write_mbc1"]
    spec = folder_of({"gameboy/mine.py": "def width() -> int: return 0\n"})
    assert "width" in load_program(spec).functions


def test_one_definition_replaces_its_namesake(folder_of):
    assert changed(folder_of({"gameboy/cartridge.py": WRAP})) == {"wrap_past_end"}


def test_but_not_by_accident_from_another_file(folder_of):
    with pytest.raises(SpecError, match=r"mine\.py:2: .* put it in gameboy/cartridge\.py"):
        load_program(folder_of({"gameboy/mine.py": WRAP}))


def test_a_copy_can_rename_a_function(spec_copy, edit):
    edit(spec_copy / "gameboy/clock.py", "count_second", "tick", times=2)
    assert changed(spec_copy) == {"count_second", "tick", "sync_clock"}


def test_a_yaml_file_may_hold_only_its_entries(folder_of):
    state = "machine: {timer: {mine: {type: u8, doc: Mine.}}}\ncartridges: {0x22: {mapper: mbc5}}"
    isa = 'instructions: {ccf: {pattern: "00111111", syntax: flip}}'
    spec = folder_of({"state.yaml": state, "sm83.yaml": isa})
    program = load_program(spec)
    assert {"mine", "tima"} <= program.abi.fields.keys()
    assert {0x00, 0x22} <= program.abi.spec.cartridges.keys()
    assert [program.isa.opcodes[code].syntax for code in (0x3F, 0x76)] == ["flip", "halt"]
    assert [program.isa.opcodes[code].where.path.parent for code in (0x3F, 0x76)] == [
        spec,
        bundled.SPEC,
    ]
    assert load_fusions(spec) == load_fusions(BUNDLED)


def test_a_build_carries_its_spec(tiny_spec, built):
    spec = tiny_spec(KERNEL)
    out, digest = built(spec), Spec(spec).digest
    assert current_spec(out) == spec
    shutil.rmtree(spec)
    assert current_spec(out) == spec_of_build(out)
    assert Spec(spec_of_build(out)).digest == digest
    assert list(load_program(spec_of_build(out)).functions) == ["count"]
    assert spec_of_build(bundled.GENERATED) == bundled.SPEC


def test_a_build_can_be_made_inside_its_spec_and_again_from_its_copy(tiny_spec, codegen):
    spec = tiny_spec(KERNEL)
    codegen("build", "--spec", spec, "--out", spec / "build")
    codegen("build", "--spec", spec, "--out", spec / "build", "--check")
    codegen("build", "--spec", spec_of_build(spec / "build"), "--out", spec / "build")
    assert list(load_program(spec_of_build(spec / "build")).functions) == ["count"]


def fixing_command(message):
    program, *arguments = shlex.split(str(message).rpartition("run: ")[2])
    assert program == "gbx-codegen"
    return arguments


@pytest.mark.parametrize(
    "command", ["verify", "conformance .", "trace check t", "simulate --rom demo"]
)
def test_the_harness_stops_on_a_stale_build(command, tiny_spec, codegen, harness, edit, tmp_path):
    spec, out = tiny_spec(KERNEL), tmp_path / "my build"
    codegen("build", "--spec", spec, "--out", out)
    edit(spec / "tiny/code.py", "    counts[", "    # A comment changes nothing.\n    counts[")
    assert current_spec(out) == spec

    edit(spec / "tiny/code.py", "+= 1", "+= 2")
    (tmp_path / "t").touch()
    message = harness(*command.split(), "--build", out, status=2)
    assert "is stale" in message
    codegen(*fixing_command(message))
    assert current_spec(out) == spec


@pytest.mark.parametrize("command", ["verify", "bench", "ladder", "trace record t --only demo"])
def test_and_when_the_bundled_spec_has_changed(command, harness, spec_copy, monkeypatch):
    monkeypatch.setattr(bundled, "SPEC", spec_copy)
    assert fixing_command(harness(*command.split(), status=2)) == ["build"]


def test_an_old_build_is_refused_with_the_command_that_rebuilds_it(tiny_spec, built, codegen, edit):
    out = built(tiny_spec(KERNEL))
    edit(out / "manifest.json", f'"format": {MANIFEST_FORMAT}', '"format": 1')
    with pytest.raises(GbxError, match="older") as refusal:
        Build.open(out)
    codegen(*fixing_command(refusal.value))
    assert list(Build.open(out).kernels) == ["tiny.count"]
