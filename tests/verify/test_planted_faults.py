"""Proof that verify can fail. One copy of the spec gets every fault; each ROM meets only one."""

import errno
import itertools
import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from gbx_codegen.build import build
from gbx_common import bundled
from gbx_harness.verify.plan import Cadence

pytestmark = pytest.mark.usefixtures("unoptimised")

CPU = ("--target", "cpu", "--no-translate")
AWKWARD = 'it\'s $HOME `x` [é] "q" -n;'

# The file, its right text and its wrong text.
FAULTS = [
    ("sm83.yaml", "flags: {n: 0, h: 0, c: not cf}", "flags: {n: 0, h: 0, c: cf}"),
    ("sm83.yaml", "steps: [idle]\n    effect: sp = hl", "steps: [idle, idle]\n    effect: sp = hl"),
    ("sm83.yaml", "x = x >> 1 | x & 0x80}", "x = x >> 1}"),
    ("gameboy/timer.py", "return 10 if tac & 3 == 0", "return 9 if tac & 3 == 0"),
    ("gameboy/renderer.py", "sprite_x(m, sprite) << 8 | sprite", "sprite"),
]

WAIT_FOR_A = """
Wait:
    ld a, $10 :: ldh [$FF00], a
    ldh a, [$FF00] :: and a, 1
    jr nz, Wait
"""
REST = "\nRest:\n    jr Rest\n"
ROMS = {
    "flag": f"{WAIT_FOR_A}\n scf :: ccf {REST}",
    "operation": f"{WAIT_FOR_A}\n ld b, $80 :: sra b {REST}",
    "cycles": f"{WAIT_FOR_A}\n ld hl, $D000 :: ld sp, hl :: ldh a, [$FF44] {REST}",
    "timer": f"{WAIT_FOR_A}\n ld a, 4 :: ldh [$FF07], a\nRead:\n ldh a, [$FF05] :: jr Read",
    # Two solid sprites overlap. The second in OAM is further left, so it belongs in front.
    "sprite": f"""{WAIT_FOR_A}
        xor a :: ldh [$FF40], a
        ld hl, $8010 :: ld a, $FF :: ld b, 16
    Fill:
        ld [hl+], a :: dec b :: jr nz, Fill
        ld hl, $FE00
        ld a, 40 :: ld [hl+], a :: ld a, 44 :: ld [hl+], a :: ld a, 1 :: ld [hl+], a :: inc l
        ld a, 40 :: ld [hl+], a :: ld [hl+], a :: ld a, 1 :: ld [hl+], a :: ld [hl], $10
        ld a, $55 :: ldh [$FF49], a
        ld a, $93 :: ldh [$FF40], a {REST}""",
}
# Only the last machine presses A, in the third step of four frames.
ACTIONS = "frames: 4\nbuttons: [[0, 0, 0], [up, b, 0], [0, 0, a], [0, 0, 0]]"


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faulty")
    spec = shutil.copytree(bundled.SPEC, folder / "spec")
    for name, right, wrong in FAULTS:
        text = (spec / name).read_text()
        assert text.count(right) == 1, f"{name} has changed: plant this fault another way"
        (spec / name).write_text(text.replace(right, wrong))
    (spec / "fusions.yaml").write_text("runs: []")
    build(spec, folder / "build")
    return folder


@pytest.fixture
def verify(harness, rom_file, tmp_path):
    (tmp_path / "actions.yaml").write_text(ACTIONS)

    def run(names, *options, status):
        for name in names:
            rom_file(ROMS[name], f"{AWKWARD}/{name}.gb")
        play = ["--rom", AWKWARD, "--actions", "actions.yaml", "--machines", 2]
        return harness("verify", *CPU, *play, *options, status=status)

    return run


@pytest.fixture
def catch(verify, faulty, tmp_path, metadata):
    """Verifies a ROM on the faulty build, and reproduces the mismatch from another folder."""

    def run(name):
        options = ["--build", faulty / "build", "--spec", faulty / "spec"]
        output = verify([name], *options, "--output-dir", f"{AWKWARD} runs", status=1)
        (bundle,) = (tmp_path / f"{AWKWARD} runs" / "mismatch").iterdir()
        assert bundle.name.endswith(f"_{name}_cpu")
        found = metadata(bundle)
        assert (found["mismatch_machine"], found["mismatch_step"]) == (2, 3)

        again = subprocess.run([bundle / "repro.sh"], cwd=faulty, capture_output=True, text=True)
        assert again.returncode == 1, again.stderr
        assert summary(again.stdout) == summary(output)
        return bundle, found

    return run


def summary(output):
    return output[output.index("MISMATCH") : output.index("Bundle:")]


def spec_line(instruction, key="spec"):
    file, _, line = instruction[key].rpartition(":")
    return Path(file).read_text().splitlines()[int(line) - 1].strip()


def test_the_real_spec_passes_these_roms(verify):
    assert "5 of 5" in verify(ROMS, status=0)


def test_a_flag(catch):
    bundle, found = catch("flag")
    assert found["first_frame"] == 9
    assert found["instruction"]["text"] == "ccf"
    assert spec_line(found["instruction"]) == "ccf:"
    assert json.loads((bundle / "diff.json").read_text()) == {"f": {"ref": 0x80, "dut": 0x90}}
    assert " ccf " in (bundle / "trace_tail.txt").read_text().splitlines()[-1]
    assert json.loads((bundle / "actions.json").read_text())["buttons"] == [[0], [0], [16]]
    assert {file.name for file in bundle.iterdir()} == {
        *("metadata.json", "ref_state.json", "dut_state.json", "diff.json", "actions.json"),
        *("ref_screen.png", "dut_screen.png", "diff_screen.png", "trace_tail.txt", "repro.sh"),
        "again",
    }


def test_an_operation_that_a_family_draws_on(catch):
    _, found = catch("operation")
    assert spec_line(found["instruction"]) == "shift_r:"
    assert spec_line(found["instruction"], "operation").startswith("sra: {effect:")


def test_a_cycle_count(catch):
    _, found = catch("cycles")
    assert spec_line(found["instruction"]) == "ld_sp_hl:"
    cycles = found["instruction"]["differences"]["cycles"]
    assert cycles["dut"] - cycles["ref"] == 4


def test_a_timer_period(catch):
    _, found = catch("timer")
    assert found["instruction"]["text"] == "ldh a, [$FF05]"
    assert "tima" in found["first_frame_diff"]


def test_a_sprite_priority(catch):
    bundle, found = catch("sprite")
    assert list(found["first_frame_diff"]) == ["screen"]
    assert found["instruction"] is None
    red = (np.asarray(Image.open(bundle / "diff_screen.png")) == (255, 0, 0)).all(axis=2)
    assert red[24:32, 36:40].all() and red.sum() == 32


def test_a_fault_that_only_a_save_state_shows(harness, rom_file, faulty):
    rom = rom_file(f"ld a, 4 :: ldh [$FF07], a {REST}")
    options = [*CPU, "--rom", rom, "--build", faulty / "build", "--no-narrow"]
    steps = ["--frames", 1, "--steps", Cadence.hidden_every + 5, "--machines", 1]
    output = harness("verify", *options, *steps, status=1)
    assert f"step {Cadence.hidden_every} " in output and "tima: " in output


def test_keep_going_reports_every_rom(verify, faulty):
    options = ["--build", faulty / "build", "--no-narrow", "--keep-going"]
    assert "FAILED: flag, timer" in verify(["flag", "timer"], *options, status=1)


def test_a_trace_catches_a_fault(harness, rom_file, faulty, tmp_path):
    rom = rom_file(f"scf :: ccf {REST}")
    harness("trace", "record", "t.trace", "--rom", rom, "--steps", 1, "--frames", 2)
    options = ["--rom", rom.name, *CPU, "--build", faulty / "build"]
    assert "f: PyBoy $80, ours $90" in harness("trace", "check", "t.trace", *options, status=1)
    (script,) = tmp_path.glob("runs/mismatch/*/repro.sh")
    again = subprocess.run([script], cwd=faulty, capture_output=True, text=True)
    assert again.returncode == 1 and "f: PyBoy $80, ours $90" in again.stdout


@pytest.mark.parametrize("written", [0, 3])
def test_a_full_disk_leaves_no_half_of_a_bundle(verify, faulty, tmp_path, monkeypatch, written):
    abandoned = tmp_path / "runs/mismatch/.bundle-draft-of-a-killed-process"
    abandoned.mkdir(parents=True)
    os.utime(abandoned, (0, 0))
    write_text, calls = Path.write_text, itertools.count()

    def fill_up(path, *arguments):
        if "mismatch" in path.parts and next(calls) >= written:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_text(path, *arguments)

    monkeypatch.setattr(Path, "write_text", fill_up)
    output = verify(["flag"], "--build", faulty / "build", "--no-narrow", status=1)
    assert "MISMATCH: flag" in output and "No space left on device" in output
    assert list((tmp_path / "runs/mismatch").iterdir()) == []
