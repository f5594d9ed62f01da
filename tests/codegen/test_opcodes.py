"""Editing the spec as a contributor would gives a small diff that says what it is about."""

import difflib
import re
import shutil

import pytest

from codegen.recipes import MUL, MUL_CODE, MUL_ENTRY, append, follow
from gbx_codegen.reading.abi import load_abi
from gbx_codegen.reading.isa import load_isa
from gbx_codegen.writing.render import render_references
from gbx_common import bundled
from opcode_census import ALL_OPCODES

SOURCES = ["cpu/sm83.h", "cxx/sm83.h", "warp/sm83.py"]


@pytest.fixture
def spec(tmp_path):
    return shutil.copytree(bundled.SPEC, tmp_path / "spec")


def heading(lines, hunk):
    above = lines[: int(re.match(r"\d+", hunk)[0]) - 1]
    return "@@ " + next((line for line in reversed(above) if line[:1].isalpha()), "")


@pytest.fixture
def hunks(built, contents):
    """For each file that a spec changes, the lines of each hunk, as `git diff` shows them."""

    def of(spec):
        before, after = contents(bundled.GENERATED), contents(built(spec))
        before["abi.md"] = (bundled.ROOT / "docs/abi.md").read_bytes()
        after["abi.md"] = render_references(load_abi(spec))["docs/abi.md"].encode()
        found = {}
        for name in sorted(name for name in after if before[name] != after[name]):
            old, new = (each[name].decode().splitlines() for each in (before, after))
            _, *parts = "\n".join(difflib.unified_diff(old, new, lineterm="")).split("\n@@ -")
            found[name] = [[heading(old, part), *part.splitlines()[1:]] for part in parts]
        return found

    return of


def changed(hunks, signs="+-"):
    return [line for hunk in hunks for line in hunk if line[0] in signs]


def test_the_spec_has_every_opcode():
    assert load_isa().opcodes.keys() >= ALL_OPCODES


def test_changing_an_opcode_changes_only_its_lines(spec, edit, hunks):
    edit(spec / "sm83.yaml", "effect: a = ~a", "effect: a ^= 0x5A")
    found = hunks(spec)
    assert found.keys() == {*SOURCES[1:], "manifest.json"}
    for name in SOURCES[1:]:
        assert all("~" in line for line in changed(found[name], "-"))
        assert all("0x5A" in line for line in changed(found[name], "+"))


def test_every_hunk_of_a_changed_opcode_names_it(spec, edit, hunks):
    edit(spec / "sm83.yaml", "c: r > 0xFFFF}", "c: r > 0xFFFE}")
    edit(spec / "sm83.yaml", "effect: a = y; sp += 2", "effect: a = y; sp += 4")
    found = hunks(spec)
    for name in SOURCES:
        unnamed = [h for h in found[name] if not re.search("add.hl|pop.af", "\n".join(h))]
        assert unnamed == [], name


def test_adding_an_opcode_adds_only_its_lines(spec, hunks):
    append(spec / "sm83.yaml", MUL_ENTRY)
    found = hunks(spec)
    assert found.keys() == {*SOURCES, "manifest.json"}
    assert sum(len(changed(each)) for each in found.values()) <= 93
    for name in SOURCES:
        for hunk in found[name]:
            assert re.search(f"{MUL_CODE:02X}|{MUL}", "\n".join(changed([hunk], "+"))), (name, hunk)
            assert len(changed([hunk], "-")) <= 1, (name, hunk)


def test_adding_a_field_changes_under_150_lines(spec, hunks):
    follow("Add a field", spec)
    lines = {name: len(changed(each)) for name, each in hunks(spec).items()}
    assert 0 < sum(lines.values()) < 150, lines
