import gzip
import io
import json
import random

import numpy as np
import pytest

from files.samples import DATA, busy_rom, differences
from gbx_harness import oracle
from gbx_harness.suite import builtin_rom
from gbxcule import Batch, GbxError
from gbxcule.files.pyboy_state import comparable, parse_state

# What each release's own API showed when it saved a state, with `cgb=True`.
# 1.5.1 and 1.6.9 gave their channels in reverse, and 1.6.9 read FF69 wrongly.
SEEN = json.loads((DATA / "colour" / "pyboy-seen.json").read_text())
ROMS = {"colour": busy_rom(colour_flag=0x80), "grey": busy_rom()}


def saved(pyboy):
    file = io.BytesIO()
    pyboy.save_state(file)
    return file.getvalue()


def play_alike(batch, state, rom, rng):
    pyboy = oracle.open_pyboy(rom, model="cgb")
    pyboy.load_state(io.BytesIO(state))
    np.testing.assert_array_equal(batch.rgb[0], oracle.rgb(pyboy))
    held = int(batch.get_states()["buttons"][0])
    for _ in range(3):
        move = (rng.randrange(256), rng.randint(2, 8), rng.randint(0, 8))
        batch.step(*move)
        held = oracle.step(pyboy, held, *move, draw_every_frame=True)
    np.testing.assert_array_equal(batch.rgb[0], oracle.rgb(pyboy))
    ours = {name: rows[0] for name, rows in batch.get_states().items()}
    theirs = parse_state(saved(pyboy), batch.cartridge, batch.layout)
    assert not differences(comparable(ours), comparable(theirs))


@pytest.mark.parametrize("name", [*ROMS, "colours", "speed", "hdma"])
def test_play_goes_on_alike_after_import_and_after_export(name):
    rom, rng = ROMS.get(name) or builtin_rom(name), random.Random(name)
    pyboy = oracle.open_pyboy(rom, model="cgb")
    oracle.step(pyboy, 0, rng.randrange(256), rng.randint(20, 60), hold=99)
    with Batch(rom, target="cpu", model="cgb") as batch:
        batch.load_pyboy_state(saved(pyboy))
        play_alike(batch, saved(pyboy), rom, rng)
        play_alike(batch, batch.export_pyboy_state(0), rom, rng)


@pytest.mark.parametrize("name", SEEN)
def test_each_release_loads_and_plays_on(name):
    seen, kind = SEEN[name], name.split("-")[1]
    state = gzip.decompress((DATA / "colour" / f"pyboy-{name}.state.gz").read_bytes())
    assert state[0] == seen["version"]
    with Batch(ROMS[kind], target="cpu", model="cgb") as batch:
        batch.load_pyboy_state(state)
        assert {key: batch.read(int(key, 16))[0, 0] for key in seen["memory"]} == seen["memory"]
        assert batch.rgb.sum((0, 1, 2)).tolist() == seen["channel_sums"]
        batch.step(0, frames=1)
        (frames,), cycles = batch.read(0xC000)[0], batch.get_cpu_state(0)["cycles"]
        batch.step(0, frames=20)
        assert batch.read(0xC000)[0, 0] == frames + 20
        frame_cycles = 70224 * (2 if kind == "colour" else 1)
        assert batch.get_cpu_state(0)["cycles"] - cycles == pytest.approx(
            20 * frame_cycles, rel=0.002
        )
        colours = np.unique(batch.rgb.reshape(-1, 3), axis=0)
        if kind == "colour":
            assert len(colours) > 8 and batch.read("03:D000")[0, 0] == 0x33
        else:
            assert [0x7B, 0xFF, 0x31] in colours.tolist()


def test_the_other_models_state_says_what_to_pass():
    rom = ROMS["colour"]
    with Batch(rom, target="cpu") as grey, Batch(rom, target="cpu", model="cgb") as colour:
        for batch, other in ((grey, colour), (colour, grey)):
            with pytest.raises(GbxError, match=f"Pass model='{other.model}'"):
                batch.load_pyboy_state(other.export_pyboy_state(0))
