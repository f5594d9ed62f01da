"""Only steps in which the machines differ are measured, on every backend."""

import contextlib

import numpy as np
import pytest

from gbx_codegen.asm import assemble
from gbx_common.errors import GbxError
from gbx_harness.actions import Intro, random_buttons
from gbx_harness.backends import Game, Workload, baselines, open_backend
from gbx_harness.bench.timing import Schedule
from gbx_harness.sim.device import SimDevice
from gbx_harness.sim.play import Stretch, play
from gbxcule import Batch, Button
from sim.conftest import require

# Its screen shows a hash of the buttons so far, and from this step on is blank.
OVER = 10
SOURCE = f"""
    ld a, 1 :: ldh [$FFFF], a
    ld a, $E4 :: ldh [$FF47], a
    ld hl, $8000 :: ld bc, {24 * OVER + 12}
Frame:
    xor a :: ldh [$FF0F], a :: halt
    ld a, $20 :: ldh [$FF00], a :: ldh a, [$FF00] :: cpl :: and 15 :: ld d, a
    ld a, $10 :: ldh [$FF00], a :: ldh a, [$FF00] :: cpl :: and 15 :: swap a :: or d
    jr z, Held
    ld d, a :: ld a, b :: add a :: add b :: add d :: inc a :: ld b, a
Held:
    ld [hl], b :: dec c
    jr nz, Frame
    ld [hl], c
Over:
    xor a :: ldh [$FF0F], a :: halt
    jr Over
"""
ENDING = Workload(Game("ending", assemble(SOURCE).cartridge()))


@pytest.mark.parametrize(
    ("asked", "timed"),
    [
        ((2, 5), (2, 5)),
        ((2, OVER - 2), (2, OVER - 2)),
        ((20, 3), (OVER - 3, 3)),
        ((20, 40), (0, OVER)),
        ((4, None), (0, OVER)),
    ],
)
def test_the_stretch_ends_where_play_does(asked, timed):
    schedule = Schedule(*asked).in_play(ENDING)
    assert (schedule.warmup_steps, schedule.steps) == timed
    assert schedule.in_play(ENDING) == schedule


@pytest.mark.parametrize(("presses", "steps"), [([(0, "a")], OVER - 1), ([], 20)])
def test_a_menu_with_other_tiles_ends_the_play_that_an_intro_began(presses, steps):
    """At the end its tiles are wiped, and the screens go on differing."""
    fill = "    ld hl, $9000\n{0}:\n    ld a, {1} :: ld [hl+], a :: bit 3, h\n    jr z, {0}\n"
    dark = "    xor a :: ldh [$FF40], a\n{}    ld a, $91 :: ldh [$FF40], a :: ld hl, $8000\n"
    playing = SOURCE.partition("    ld [hl], c")[0]
    source = f"{dark.format(fill.format('Fill', 1))}{playing}{dark.format(fill.format('Wipe', 0))}"
    rom = assemble(f"{source}    jp Frame").cartridge()
    game = Game("menu", rom, intro=Intro(frames=24, presses=presses))
    assert Schedule(0, 20).in_play(Workload(game)).steps == steps


def test_every_backend_is_timed_before_the_end_and_the_bench_says_so(harness, rom_file, saved_run):
    flags = "--backend=cpu,pyboy_single", "--num-envs=2", "--repeats=1", "--steps=3"
    path = rom_file(SOURCE)
    output = harness("bench", f"--rom={path}", "--rom=alu_loop", "--warmup-steps=11", *flags)
    run = saved_run()
    assert run["play_ends"] == {path.stem: OVER, "alu_loop": 0}
    assert [each["warmup_steps"] for each in run["results"]] == [OVER - 3] * 2 + [11] * 2
    assert run["results"][0]["equals_pyboy"]
    assert f"{path.stem} after {OVER}" in output and "been in play: alu_loop" in output


def test_simulated_machines_go_back_to_the_start_at_different_times(monkeypatch):
    states, get_states = [], Batch.get_states
    monkeypatch.setattr(Batch, "get_states", lambda b: states.append(get_states(b)) or states[-1])
    stretch = Stretch(require("cupy"), 5, warm_up=3 * OVER, frames=1, options={"translate": False})
    played = play(ENDING.game, stretch, SimDevice())
    assert played.play_ends == OVER and not played.differs
    assert (states[-1]["cycles"] // (24 * 70224)).tolist() == [0, 2, 4, 6, 8]


def test_a_game_that_an_intro_has_begun_is_never_paused():
    def pressed(intro):
        buttons = Game("game", b"", intro=intro).buttons
        return set(random_buttons(0, 50, 8, generator=buttons).flat)

    assert pressed(Intro(frames=9)) == set(Button)
    begun = pressed(Intro(frames=9, presses=[(0, "start")]))
    assert set(Button) - begun == {Button.START, Button.SELECT}


def test_gambatte_shows_what_we_do():
    pytest.importorskip("stable_retro")
    intro = Intro(frames=20, presses=[(6, "a")])
    dual_mode = bytearray(ENDING.game.rom)
    dual_mode[0x143] = 0x80

    def screens(name):
        workload = Workload(Game("game", bytes(dual_mode), intro=intro), frames=4, hold=2)
        with contextlib.closing(open_backend(name, workload, 1, "cpu")) as backend:
            backend.step([Button.B])
            backend.reset()
            # Gambatte leaves a logo in the middle.
            return [np.array(backend.step([button])[0][:, :40]) for button in Button]

    ours = screens("cpu")
    np.testing.assert_equal(screens("gambatte"), ours)
    assert len({screen.tobytes() for screen in ours}) > len(Button) / 2


def test_gambatte_is_refused_with_a_cause(harness, monkeypatch):
    flags = "bench", "--backend=gambatte"
    assert "no stage but emulate_only" in harness(*flags, "--stage=full_step", status=2)
    monkeypatch.setattr(baselines, "find_spec", lambda _: None)
    with pytest.raises(GbxError, match="pip install stable-retro"):
        open_backend("gambatte", ENDING, 1)
