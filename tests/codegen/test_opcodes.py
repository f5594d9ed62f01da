"""Editing sm83.yaml as a contributor would: small diffs, and a new instruction that runs."""

import difflib
import re
import shutil

import numpy as np
import pytest

from gbx_codegen.asm import assemble, disassemble
from gbx_codegen.reading.isa import PREFIXED, load_isa
from gbx_common import bundled
from gbxcule import Batch, to_numpy

ARTIFACTS = ["machine.cpp", "machine.cu", "machine_warp.py"]
UNUSED = {0xD3, 0xDB, 0xDD, 0xE3, 0xE4, 0xEB, 0xEC, 0xED, 0xF4, 0xFC, 0xFD}
# The entry and the program are those that docs/spec.md shows under "Add an opcode".
PAGE = (bundled.ROOT / "docs/spec.md").read_text().partition("## Add an opcode")[2]
ENTRY = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
PROGRAM = """
org $100
    jp start
org $150
start:
    ld hl, $C000
    mul [hl], 7
done:
    jr done
"""


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    def edit(change):
        spec = shutil.copytree(bundled.SPEC, tmp_path_factory.mktemp("edited") / "spec")
        isa = spec / "sm83.yaml"
        isa.write_text(change(isa.read_text()))
        return spec

    return edit


@pytest.fixture(scope="module")
def spec_with_mul(edited):
    return edited(lambda text: text + ENTRY)


@pytest.fixture(scope="module")
def build_with_mul(spec_with_mul, built):
    return built(spec_with_mul)


@pytest.fixture(scope="module")
def rom(spec_with_mul):
    return assemble(PROGRAM, load_isa(spec_with_mul)).cartridge()


def changes(build, name):
    """The lines that an artifact lost and gained, in runs."""
    old, new = ((folder / name).read_text().splitlines() for folder in (bundled.GENERATED, build))
    edits = difflib.SequenceMatcher(None, old, new).get_opcodes()
    return [(old[a:b], new[c:d]) for kind, a, b, c, d in edits if kind != "equal"]


def changed_files(contents, build):
    before = contents(bundled.GENERATED)
    return [name for name, data in sorted(contents(build).items()) if data != before[name]]


def test_the_spec_has_every_opcode():
    isa = load_isa()
    assert set(range(2 * PREFIXED)) - set(isa.opcodes) == UNUSED | {isa.prefix}


def test_changing_an_opcode_changes_only_its_lines(edited, built, contents):
    build = built(edited(lambda text: text.replace("effect: a = ~a", "effect: a ^= 0x5A")))
    assert changed_files(contents, build) == [*ARTIFACTS, "manifest.json"]
    for name in ARTIFACTS:
        for lost, gained in changes(build, name):
            assert len(lost) == len(gained) == 1
            assert "~cpu.a" in lost[0] and "0x5A" in gained[0]


def test_adding_an_opcode_adds_only_its_lines(build_with_mul, contents):
    assert changed_files(contents, build_with_mul) == [*ARTIFACTS, "manifest.json"]
    for name in ARTIFACTS:
        edits = changes(build_with_mul, name)
        for lost, gained in edits:
            assert re.search("D3|mul", "\n".join(gained)), (name, lost, gained)
            assert len(lost) <= 1, (name, lost)
        assert sum(len(gained) for _, gained in edits) < 80


def test_a_new_opcode_is_assembled_and_disassembled(spec_with_mul, rom):
    assert rom[0x153:0x155] == b"\xd3\x07"
    assert disassemble(rom[0x153:], 0x153, load_isa(spec_with_mul)) == ("mul [hl], $07", 2)


def test_a_new_opcode_runs(build_with_mul, rom, target):
    factors = np.array([0, 6, 37, 255])
    with Batch(rom, len(factors), build=build_with_mul, **target) as batch:
        batch.write(0xC000, factors)
        batch.step(0, frames=3)
        assert not to_numpy(batch.faults).any()
        assert to_numpy(batch.read(0xC000))[:, 0].tolist() == (factors * 7 % 256).tolist()
        states = [batch.get_cpu_state(i) for i in range(len(factors))]
    assert [state["a"] for state in states] == (factors * 7 // 256).tolist()
    assert [state["f"] & 0x90 for state in states] == [0x80, 0x00, 0x10, 0x10]
    assert {state["pc"] for state in states} == {0x155}


def test_the_projects_own_build_stops_at_it(rom):
    with Batch(rom, device="cpu") as batch:
        batch.step(0, frames=3)
        assert batch.faults.tolist() == [0xD3]
