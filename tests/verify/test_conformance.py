import gzip
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from gbx_harness.conformance.rom_tests import recognise
from opcode_census import ILLEGAL

CPU = ("--target", "cpu")
REST = "\nRest:\n jr Rest"


def push_bc(name="C5 0", cycles=4, **final):
    """A case of our own, in the format of SingleStepTests."""
    registers = {"a": 1, "b": 2, "c": 3, "d": 4, "e": 5, "f": 0xA0, "h": 6, "l": 7, "ime": 0}
    stack = [[0x3FFF, 2], [0x3FFE, 3]]
    return {
        "name": name,
        "initial": {**registers, "pc": 0xFF44, "sp": 0x4000, "ram": [[0xFF44, 0xC5]]},
        "final": {**registers, "pc": 0xFF45, "sp": 0x3FFE, "ram": stack, **final},
        "cycles": [None] * cycles,
    }


def mooneye(*registers):
    return "".join(f"\n ld {r}, {n}" for r, n in zip("bcdehl", registers, strict=True)) + REST


def blargg(word):
    stores = "".join(f"\n ld a, {ord(letter)} :: ld [hl+], a" for letter in word)
    return f"xor a :: ldh [$FF40], a :: ld hl, $9860 {stores} {REST}"


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"f": 0xB0}, "f is 160, not 176"),
        ({"cycles": 3}, "cycles is 16, not 12"),
        ({"ram": [[0x3FFF, 2]]}, "[3FFE] is 3, not 0"),
    ],
)
def test_a_wrong_case_fails_wherever_it_is(harness, tmp_path, wrong, message, unoptimised):
    cases = [*[push_bc()] * 101, push_bc("C5 last", **wrong)]
    (tmp_path / "c5.json.gz").write_bytes(gzip.compress(json.dumps(cases).encode()))
    output = harness("conformance", ".", *CPU, status=1)
    assert "| 102   | 101 |" in output and f"C5 last: {message}" in output


@pytest.mark.parametrize("text", ["", "[]", "[{}]", json.dumps([push_bc(pc=0x10000)])])
def test_a_damaged_file_of_cases_is_refused(harness, tmp_path, text, unoptimised):
    (tmp_path / "c5.json").write_text(text)
    assert "not a SingleStepTests file" in harness("conformance", ".", *CPU, status=2)


def test_roms_are_judged_beside_pyboy_and_the_page_is_updated(harness, rom_file, tmp_path):
    rom_file(mooneye(3, 5, 8, 13, 21, 34), "acceptance/good.gb")
    rom_file(mooneye(*[0x42] * 6), "acceptance/timer/bad-GS.gb")
    rom_file(blargg("Passed"), "cpu_instrs/individual/01.gb")
    rom_file(blargg("Failed"), "halt_bug.gb")
    rom_file(f"ld a, $55 :: ldh [$FF47], a {REST}", "dmg-acid2.gb")
    Image.fromarray(np.full((144, 160), 0xAA, np.uint8)).save(tmp_path / "reference-dmg.png")
    (tmp_path / "known.yaml").write_text(
        "Mooneye: {acceptance/timer/bad-GS.gb: On | purpose.}\nBlargg: {halt_bug.gb: That too.}"
    )
    page = tmp_path / "page.md"
    begin, end = "Above\n<!-- conformance: generated -->\n", "<!-- conformance: end -->\nBelow\n"
    page.write_text(f"{begin}stale\n{end}")
    harness("conformance", ".", *CPU, "--known-failures", "known.yaml", "--update", page)
    tables = """\
| Suite     | Cases | cpu | PyBoy |
| --------- | ----- | --- | ----- |
| Blargg    | 2     | 1   | 1     |
| Mooneye   | 2     | 1   | 1     |
| dmg-acid2 | 1     | 1   | 1     |

| Test                                 | Failed by  | Why we fail it |
| ------------------------------------ | ---------- | -------------- |
| Blargg `halt_bug.gb`                 | cpu, PyBoy | That too.      |
| Mooneye `acceptance/timer/bad-GS.gb` | cpu, PyBoy | On \\| purpose. |
"""
    assert page.read_text() == begin + tables + end


def test_every_surprise_is_reported(harness, rom_file, tmp_path):
    rom_file(blargg("Passed"), "halt_bug.gb")
    rom_file(f"db {ILLEGAL}", "acceptance/crash.gb")
    rom_file(REST, "dmg-acid2.gb")
    Image.fromarray(np.zeros((144, 160), np.uint8)).save(tmp_path / "reference-dmg.png")
    output = harness("conformance", ".", *CPU, "--no-pyboy", status=1)
    assert "halt_bug.gb on cpu passes, but is a known failure" in output
    assert "crash.gb on cpu fails: it met an illegal opcode at 0150" in output
    assert "dmg-acid2.gb on cpu fails: it has not passed after" in output


def test_a_folder_without_tests_is_refused(harness):
    assert "holds no test" in harness("conformance", ".", status=2)


@pytest.mark.parametrize(
    ("suffix", "is_ours"),
    [("", 1), ("-GS", 1), ("-dmgABCmgb", 1), ("-dmg0", 0), ("-S", 0), ("-sgb2", 0), ("-C", 0)],
)
def test_mooneye_roms_for_other_models_are_left_out(suffix, is_ours):
    assert bool(recognise(Path(f"mts/acceptance/boot{suffix}.gb"))) == is_ours


def test_single_step_tests(harness, on_target, sm83_cases, unoptimised):
    output = harness("conformance", sm83_cases, *on_target, "--cases", 10)
    assert "| SingleStepTests | 5,000 | 4,980 " in output


def test_public_test_roms(harness, public_roms):
    output = harness("conformance", public_roms / "tests", *CPU, "--no-pyboy")
    assert all(f"| {suite} " in output for suite in ("Blargg", "Mooneye", "dmg-acid2"))
