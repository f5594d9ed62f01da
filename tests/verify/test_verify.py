import io
import json
import multiprocessing
from functools import cache
from pathlib import Path

import pytest

from gbx_harness import oracle
from gbx_harness.actions import Move, random_buttons
from gbx_harness.random_programs import random_program
from gbx_harness.suite import builtin_rom
from gbx_harness.verify import reference
from gbx_harness.verify.reference import PyBoyProcess, ReferenceLost
from gbxcule import Batch
from gbxcule.engines import availability
from opcode_census import ALL_OPCODES, SETUP_FRAMES, UNUSED, opcodes_run

CPU = ("--target", "cpu", "--no-translate")
SEEDS, STEPS, FRAMES = range(4), 6, 8


@cache
def opcodes_of_the_random_play():
    moves = [Move(row, FRAMES, 2) for row in random_buttons(0, STEPS, 2, generator="chords")]
    opening = Move(0, SETUP_FRAMES)
    batches = (Batch(random_program(seed), 2, "cpu") for seed in SEEDS)
    return set().union(*(opcodes_run(batch, [opening, *moves]) for batch in batches))


def test_random_programs_equal_pyboy_on_every_opcode(harness, on_target, tmp_path):
    intros = {f"random-{seed}": {"frames": SETUP_FRAMES} for seed in SEEDS}
    (tmp_path / "intros.json").write_text(json.dumps(intros))
    start = ["--random-programs", len(SEEDS), "--intro", "intros.json", "--num-envs", 2]
    play = ["--steps", STEPS, "--frames", FRAMES, "--hold", 2, "--generator", "chords"]
    output = harness("verify", *on_target, *start, *play, "--no-ptx")
    assert output.count(f"equal for the intro and {STEPS} steps\n") == len(SEEDS)
    assert opcodes_of_the_random_play() >= ALL_OPCODES and "frames/s" in output
    is_gpu_code_on_host = on_target[0] != "--target=cpu" and "--device=cpu" in on_target
    assert ("No GPU ran" in output) == is_gpu_code_on_host


def test_an_intro_and_pyboys_boot_rom(harness, tmp_path):
    (tmp_path / "intros.json").write_text('{"demo": {"frames": 90, "presses": [[70, "Left"]]}}')
    start = ["--intro", "intros.json", "--bootrom", "pyboy"]
    output = harness("verify", *CPU, "--only", "demo", *start, "--steps", 2, "--machines", 1)
    assert "equal for the intro and 2 steps" in output


def test_play_goes_on_from_a_save_state_with_a_button_down(harness, tmp_path):
    pyboy = oracle.open_pyboy(builtin_rom("demo"))
    oracle.step(pyboy, 0, *Move(2, frames=50, hold=50))
    saved = io.BytesIO()
    pyboy.save_state(saved)
    (tmp_path / "demo.state").write_bytes(saved.getvalue())
    play = ["--steps", 6, "--frames", 1, "--machines", 2]
    assert "6 steps" in harness("verify", *CPU, "--only", "demo", "--state", "demo.state", *play)


@pytest.mark.parametrize("opcode", UNUSED[:2])
def test_both_sides_stop_at_an_illegal_opcode(harness, rom_file, opcode):
    rom = rom_file(f"ld a, 7 :: ld [$C000], a\n db {opcode}")
    output = harness("verify", *CPU, "--rom", rom, "--steps", 5, "--machines", 1)
    assert "equal for 1 steps; both sides stop at an illegal opcode on machine 3" in output


def test_a_wrong_header_is_no_obstacle_and_nothing_is_written_beside_a_rom(harness, rom_file):
    rom = rom_file("cartridge_type $03\nram_banks 1\nRest:\n jr Rest", "roms/test.gb")
    image = bytearray(rom.read_bytes())
    image[0x149] = 0x77
    rom.write_bytes(image)
    Path(f"{rom}.ram").write_bytes(b"\x55" * 0x8000)
    with pytest.warns(UserWarning):
        harness("verify", *CPU, "--rom", rom.parent, "--steps", 1, "--machines", 1)
    assert sorted(file.name for file in rom.parent.iterdir()) == ["test.gb", "test.gb.ram"]


def test_a_pyboy_that_does_not_answer_is_ended(monkeypatch):
    monkeypatch.setattr(reference, "_PATIENCE_SECONDS", 0)
    before = set(multiprocessing.active_children())
    with PyBoyProcess() as process:
        with pytest.raises(ReferenceLost, match="PyBoy hung"):
            process.ask("observe", 0)
        assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--only", "alu_lop"], "alu_loop"),
        (["--rom", "."], "holds no .gb"),
        (["--rom", "text"], "text"),
        (["--rom", "absent.gb"], "does not exist"),
        (["--rom", "text", "--suite", "text"], "alternatives"),
        (["--random-programs", 2, "--state", "text"], "belongs to one ROM"),
        (["--only", "demo", "--state", "text"], "state"),
        (["--only", "demo", "--bootrom", "text"], "boot ROM"),
        (["--only", "demo", "--actions", "text", "--steps", 3], "has only 2 steps"),
        (["--only", "demo", "--memory", "0000-00FF"], "no memory window"),
        (["--device", "tpu"], "tpu"),
        (["--steps", 0], "--steps"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(harness, tmp_path, arguments, message):
    (tmp_path / "text").write_text("buttons: [a, b]\n")
    assert message in harness("verify", *CPU, *arguments, status=2)
    assert list(tmp_path.iterdir()) == [tmp_path / "text"]


def test_cuda_without_a_gpu_fails(harness):
    if any(device == "cuda" and not problem for _, device, problem in availability()):
        pytest.skip("this computer has a GPU")
    assert "cannot run here" in harness("verify", "--target", "cupy", "--device", "cuda", status=2)


def test_a_missing_compiler_leaves_its_targets_out(harness, monkeypatch):
    found = [("warp", "cpu", "No compiler."), ("cpu", "cpu", None)]
    monkeypatch.setattr("gbx_harness.targets.availability", lambda: found)
    output = harness("verify", "--only", "flags", "--steps", 1, "--machines", 1)
    assert "Target warp is left out: No compiler." in output
    assert "No compiler." in harness("verify", "--target", "warp", status=2)


@pytest.mark.parametrize("folder", ["games", "wide"])
def test_public_games_equal_pyboy(harness, public_roms, folder):
    play = ["--steps", 12, "--num-envs", 2, "--machines", 1, "--keep-going"]
    output = harness("verify", "--target=cpu", "--rom", public_roms / folder, *play)
    assert output.count("equal for") == len(list((public_roms / folder).glob("*.gb")))
