"""`--spec DIR`: what a folder changes in the bundled spec, whichever release it was copied from."""

import json
import re
import shlex
import shutil
from itertools import count

import pytest

from gbx_codegen.analysing.derive import analyse
from gbx_codegen.diagnostics import SpecError, SpecWarning
from gbx_codegen.interpreting.fusions import load_fusions
from gbx_codegen.lowering.sources import load_program
from gbx_codegen.provenance import current_spec, spec_of_build
from gbx_codegen.reading.releases import releases
from gbx_codegen.reading.spec import Spec
from gbx_common import bundled
from gbx_common.build_folder import MANIFEST_FORMAT
from gbx_common.documents import DocumentError, read_document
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


@pytest.mark.parametrize("release", releases(), ids=lambda release: release.version)
def test_an_unchanged_release_is_the_bundled_spec(release, folder_of):
    assert Spec(folder_of(release.texts)).digest == BUNDLED.digest


def test_so_is_one_that_was_saved_as_json_and_on_windows(released):
    for path in released.glob("*.yaml"):
        path.with_suffix(".json").write_text(json.dumps(read_document(path).data))
        path.unlink()
    for path in released.rglob("*.py"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b" \r\n"))
    assert Spec(released).digest == BUNDLED.digest


def test_a_released_copy_changes_only_what_was_edited(released, edit):
    edit(released / "state.yaml", "    tma: {", "    mine: {type: u8, doc: Mine.}\n    tma: {")
    edit(
        released / "state.yaml",
        "  0x1E: {mapper: mbc5, ram: true, battery: true, rumble: true}\n",
        "",
    )
    edit(released / "machine/clock.py", "m.rtc_hours != 23", "m.rtc_hours != 11")
    program, before = load_program(released), load_program(BUNDLED)
    assert changed(released) == {"count_second"}
    assert program.abi.fields.keys() ^ before.abi.fields.keys() == {"mine"}
    assert before.abi.spec.cartridges.keys() - program.abi.spec.cartridges.keys() == {0x1E}
    assert program.functions["count_second"].where.path == released / "machine/clock.py"


def test_an_error_in_a_released_copy_names_its_own_line(released, edit):
    edit(released / "state.yaml", "tma: {type: u8,", "tma: {type: u9,")
    line = (released / "state.yaml").read_text().partition("u9")[0].count("\n") + 1
    with pytest.raises(DocumentError, match=re.escape(f"{released / 'state.yaml'}:{line}: ")):
        load_program(released)


def test_an_option_in_a_released_copy_is_false_with_a_warning(released, edit):
    edit(released / "state.yaml", "\noptions:\n", "\noptions:\n  turbo: Faster.\n")
    with pytest.warns(SpecWarning, match=r"state\.yaml:\d+: nothing sets the option 'turbo'"):
        assert load_program(released).abi.option_defaults == {"TURBO": False}


def test_an_edit_to_what_has_since_changed_is_used_with_a_warning(released, edit):
    edit(released / "machine/ports.py", "value == 0x01 or value == 0x11", "value == 0x01")
    with pytest.warns(SpecWarning, match=r"ports\.py:\d+: 'write_port' has changed since"):
        assert load_program(released).functions["write_port"].where.path.is_relative_to(released)


def test_a_name_that_a_later_release_took_stays_the_copys_own(released, edit):
    clock = released / "machine/clock.py"
    edit(clock, "    m.rtc_seconds = 0\n", "    m.rtc_seconds = map_banks()\n")
    clock.write_text(clock.read_text() + "def map_banks() -> int: return 0\n")
    functions = load_program(released).functions
    assert functions["map_banks"].parameters and not functions["map_banks_of_copy"].parameters


@pytest.mark.filterwarnings("ignore::gbx_codegen.diagnostics.SpecWarning")
@pytest.mark.parametrize("release", releases(), ids=lambda release: release.version)
def test_any_function_of_a_released_machine_can_still_be_edited(release, folder_of):
    """Every other one, and then the rest, so that old code both calls and is called by today's."""
    for half in (0, 1):
        places = count(half)
        edited = {
            name: re.sub(
                r"(?m)^def .*:$", lambda d, p=places: d[0] + "  # Edited." * (next(p) % 2), text
            )
            for name, text in release.texts.items()
            if name.startswith("machine/")
        }
        spec = folder_of(release.texts | edited)
        assert len(changed(spec)) > 50
        assert analyse(load_program(spec)).instructions


def test_a_local_and_a_function_from_different_releases_may_share_a_name(released, edit):
    assert "width" in texts(bundled.SPEC)["write_mbc1"]
    edit(
        released / "machine/clock.py",
        "    m.rtc_seconds = 0\n",
        "    show_ram = width()\n    m.rtc_seconds = show_ram\n",
    )
    with (released / "machine/clock.py").open("a") as file:
        file.write("def width() -> int: return 0\n")
    assert "width" in load_program(released).functions


def test_one_definition_replaces_its_namesake(folder_of):
    assert changed(folder_of({"machine/cartridge.py": WRAP})) == {"wrap_past_end"}


def test_but_not_by_accident_from_another_file(folder_of):
    with pytest.raises(SpecError, match=r"mine\.py:2: .* put it in machine/cartridge\.py"):
        load_program(folder_of({"machine/mine.py": WRAP}))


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
