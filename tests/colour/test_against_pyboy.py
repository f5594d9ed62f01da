import json
from pathlib import Path

import numpy as np
import pytest

from gbx_harness import oracle
from gbx_harness.suite import COLOUR_SUITE, builtin_rom, load_suite
from gbxcule import Batch, Options
from sim.conftest import require

OURS = [entry.name for entry in load_suite(COLOUR_SUITE)]
IN_COLOUR = ("--model", "cgb", "--num-envs", 2, "--machines", 1, "--no-ptx")
CPU = ("--target", "cpu")


def only(*names):
    return [f"--only={name}" for name in names]


def test_our_colour_roms_on_every_target(harness, on_target):
    play = ["--steps", 5, "--frames", 16, "--no-translate"]
    output = harness("verify", *on_target, *IN_COLOUR, *only(*OURS), *play)
    assert output.count("equal for 5 steps") == len(OURS) >= 5


def test_random_programs(harness):
    play = ["--random-programs", 4, "--steps", 4, "--generator", "chords", "--no-translate"]
    assert harness("verify", *CPU, *IN_COLOUR, *play).count("equal for 4 steps") == 4


def test_dmg_cartridges_keep_colour_timing(harness):
    names = only("raster", "sprites", "window", "stat", "locks", "lcd_power", "sound", "dma")
    output = harness("verify", *CPU, *IN_COLOUR, *names, "--steps", 6)
    assert output.count("equal for 6 steps") == len(names)


def test_pyboys_boot_rom(harness):
    play = ["--bootrom", "pyboy", "--steps", 4, "--no-translate"]
    assert (
        harness("verify", *CPU, *IN_COLOUR, *only("speed", "demo"), *play).count("equal for") == 2
    )


def test_translated_code_follows_banks_and_speed(harness):
    output = harness("verify", *CPU, *IN_COLOUR, *only("banks"), "--steps", 6, "--translate")
    assert "translated" in output and "No code was translated" not in output


@pytest.mark.parametrize("name", ["speed", "hdma", "colours", "banks"])
def test_short_cuts_change_nothing(name):
    ends = []
    for options in (Options(), Options(plain_scheduler=True, skip_idle=False)):
        with Batch(builtin_rom(name), 3, "cpu", options=options) as batch:
            for step in range(6):
                batch.step([1 << step, 3, 0], frames=12, hold=5)
            ends.append({name: batch.memory(name).copy() for name in ("wram", "vram", "hram")})
            ends[-1] |= {"rgb": batch.rgb, "cycles": batch.get_states()["cycles"]}
    np.testing.assert_equal(*ends)


def test_a_state_does_not_depend_on_which_earlier_frames_were_drawn():
    with Batch(builtin_rom("colours"), 2, "cpu") as batch:
        most_palettes = 0
        for _ in range(8):
            batch.step(0, frames=9, mask=[0])
            for _ in range(9):
                batch.step(0, frames=1, mask=[1])
            states = batch.get_states()
            for name in ("pixels", "palette_lines", "shown_palettes"):
                np.testing.assert_array_equal(*states[name], name)
            most_palettes = max(most_palettes, len(np.unique(states["palette_lines"])))
    assert most_palettes > 1


def test_a_trace_keeps_its_model(harness):
    harness("trace", "record", "hdma.trace", "--only", "hdma", "--steps", 2, "--machines", 1)
    check = ["trace", "check", "hdma.trace", *CPU, "--no-translate"]
    assert "equal for 2 steps" in harness(*check)


def test_one_wrong_colour_is_a_mismatch_with_a_bundle(harness, monkeypatch):
    true_rgb = Batch.rgb.fget

    def tinted(batch):
        pictures = true_rgb(batch)
        pictures[:, 5, 7, 2] ^= 8
        return pictures

    monkeypatch.setattr(Batch, "rgb", property(tinted))
    play = ["--steps", 1, "--no-narrow"]
    assert "screen" in harness("verify", *CPU, *IN_COLOUR, *only("colours"), *play, status=1)
    (metadata,) = Path("runs").rglob("metadata.json")
    assert json.loads(metadata.read_text())["model"] == "cgb"
    assert "cgb" in metadata.with_name("repro.sh").read_text()


def test_a_dmg_has_pyboys_greys():
    pyboy = oracle.open_pyboy(builtin_rom("sprites"))
    oracle.step(pyboy, 0, 0, 30, draw_every_frame=True)
    with Batch(builtin_rom("sprites"), 2, "cpu") as batch:
        batch.step(0, 30)
        assert len(np.unique(batch.screen)) == 4
        np.testing.assert_array_equal(batch.rgb[1], oracle.rgb(pyboy))


@pytest.mark.parametrize("folder", ["colour-games", "colour-wide"])
def test_public_games(harness, public_roms, folder):
    play = ["--steps", 12, "--keep-going", "--no-translate"]
    output = harness("verify", *CPU, *IN_COLOUR, "--rom", public_roms / folder, *play)
    assert output.count("equal for") == len(list((public_roms / folder).glob("*.gb*")))


@pytest.mark.parametrize("name", ["cupy", "warp"])
def test_the_compiled_ptx(harness, name):
    play = [*only("banks", "speed", "hdma", "colours"), "--steps=2", "--frames=12"]
    place = f"--target={require(name)}", "--device=sim", "--no-translate"
    output = harness("verify", *place, *IN_COLOUR, *play)
    assert "OK: 4 of 4" in output and "ran in simulated warps" in output
