import numpy as np
import pytest
from PIL import Image

from files.samples import busy_rom
from gbx_codegen.asm import assemble
from gbx_harness import oracle
from gbx_harness.suite import builtin_rom
from gbxcule import Batch, GbxError, Hook, Snapshot, Task, VecEnv, to_numpy

DMG_ONLY, DUAL_MODE, COLOUR_ONLY = (busy_rom(colour_flag=flag) for flag in (0, 0x80, 0xC0))

# Each frame calls `ret` at D000 in bank 2, and counts at D001 in bank 3, which it leaves mapped.
BANKED = assemble("""
colour_flag $80
org $0040
    reti
org $0150
    ld a, 2 :: ldh [$FF70], a :: ld a, $C9 :: ld [$D000], a :: ld [$D001], a
    ld a, 1 :: ldh [$FFFF], a :: ei
Frame:
    ld a, 2 :: ldh [$FF70], a :: call $D000
    ld a, 3 :: ldh [$FF70], a :: ld hl, $D001 :: inc [hl]
    halt
    jr Frame
""").cartridge()


@pytest.mark.parametrize(
    ("model", "chosen"),
    [(None, "dmg dmg cgb"), ("auto", "dmg cgb cgb"), ("cgb", "cgb cgb cgb"), ("dmg", "dmg dmg")],
)
def test_which_model_a_cartridge_gets(model, chosen):
    for rom, expected in zip((DMG_ONLY, DUAL_MODE, COLOUR_ONLY), chosen.split(), strict=False):
        with Batch(rom, 1, "cpu", model=model) as batch:
            assert batch.model == expected
            assert batch.memory("wram").shape[1] == (0x8000 if expected == "cgb" else 0x2000)


@pytest.mark.parametrize(
    ("rom", "keywords", "message"),
    [
        (COLOUR_ONLY, {"model": "dmg"}, "Pass model='cgb'"),
        (DUAL_MODE, {"model": "gbc"}, "cgb"),
        (DUAL_MODE, {"model": True}, "model must be"),
        (DUAL_MODE, {"bootrom": bytes(2304)}, "Pass model='cgb'"),
    ],
    ids=["colour only", "misspelt", "not text", "colour boot ROM"],
)
def test_a_model_that_does_not_fit_is_refused(rom, keywords, message):
    with pytest.raises(GbxError, match=message):
        Batch(rom, 1, "cpu", **keywords)


def test_a_dmg_boot_rom_is_refused_in_colour():
    with pytest.raises(GbxError, match="is a DMG's boot ROM"):
        Batch(COLOUR_ONLY, 1, "cpu", bootrom=oracle.pyboy_boot_rom())


def test_a_snapshot_keeps_its_model_and_its_colours(tmp_path):
    with Batch(DUAL_MODE, 2, "cpu", model="cgb") as batch, Batch(DUAL_MODE, 1, "cpu") as grey:
        batch.step([1, 2], frames=20)
        rgb, screen = batch.rgb, batch.screen.copy()
        batch.snapshot().save(tmp_path / "colour.gbxsnap")
        batch.step(4, frames=3)
        later = batch.get_states()
        assert (batch.rgb != rgb).any()

        batch.restore(Snapshot.load(tmp_path / "colour.gbxsnap"))
        np.testing.assert_equal([batch.rgb, batch.screen], [rgb, screen])
        batch.step(4, frames=3)
        np.testing.assert_equal(batch.get_states(), later)
        with pytest.raises(GbxError, match="model='cgb'"):
            grey.restore(batch.snapshot([0]))
        with pytest.raises(GbxError, match="model='dmg'"):
            batch.restore(grey.snapshot())


def test_addresses_and_hooks_reach_banked_wram():
    with Batch(BANKED, 1, "cpu", model="cgb") as batch:
        batch.step(0, 5)
        batch.write(0xD001, 0)
        hooks = batch.set_hooks([Hook(bank, 0xD000) for bank in (1, 2, 3)])
        batch.step(0, 4)
        assert hooks.counts.tolist() == [[0, 4, 0]]
        assert [batch.read(at)[0, 0] for at in (0xD001, 0xF001, "02:D001")] == [4, 4, 0xC9]
        assert batch.memory("wram")[0, [0x2001, 0x3001]].tolist() == [0xC9, 4]


def test_variables_reach_banked_wram():
    task = Task(
        rom=BANKED,
        start={"frames": 5},
        frames=3,
        variables={"mapped": 0xD001, "hidden": "02:D001"},
        reward="1000 * delta(mapped) + hidden",
    )
    with VecEnv(task.replace(model="cgb"), 1, target="cpu") as env:
        assert env.step(0)[1].tolist() == [3000 + 0xC9]
    with pytest.raises(GbxError, match="only a Game Boy Color has"):
        VecEnv(task, 1, target="cpu")


def test_colour_start_states_choose_the_model():
    with Batch(DUAL_MODE, 1, "cpu", model="cgb") as batch:
        batch.step(0, 20)
        for state in (batch.snapshot(), batch.export_pyboy_state(0)):
            with VecEnv(Task(rom=DUAL_MODE, start={"states": [state]}), 1, target="cpu") as env:
                assert env.batch.model == "cgb"
                np.testing.assert_equal(
                    [env.batch.rgb, env.batch.screen], [batch.rgb, batch.screen]
                )


@pytest.mark.parametrize("rom", ["colours", "sprites"])
def test_observations_in_colour_and_in_grey(target, rom):
    kinds = {"rgb": {"type": "rgb", "stack": 2}, "half": "rgb_half", "grey": "screen"}
    task = Task(rom=builtin_rom(rom), start={"frames": 20}, frames=3, observations=kinds)
    with VecEnv(task, 2, **target) as env:
        env.reset()
        before = to_numpy(env.batch.rgb)
        seen = {name: to_numpy(each) for name, each in env.step([1, 5])[0].items()}
        rgb = to_numpy(env.batch.rgb).astype(int)
    assert (rgb != before).any()
    np.testing.assert_array_equal(seen["rgb"], np.stack([before, rgb], axis=1))
    blocks = rgb.reshape(2, 72, 2, 80, 2, 3).sum((2, 4))
    np.testing.assert_array_equal(seen["half"], (blocks + 2) // 4)
    if rom == "colours":
        np.testing.assert_array_equal(seen["grey"], 85 * ((rgb >> 3) @ [77, 150, 29] >> 11))
        assert len(np.unique(seen["grey"])) == 4


def test_a_recording_is_in_colour(harness):
    harness("record", "film.gif", "--rom", "colours", "--steps", 2)
    with Image.open("film.gif") as film:
        film.seek(film.n_frames - 1)
        assert np.ptp(np.asarray(film.convert("RGB")), axis=-1).any()
