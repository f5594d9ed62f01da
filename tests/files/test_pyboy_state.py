import io
import json
import random

import numpy as np
import pytest

from files.samples import DATA, busy_rom, differences, layout, load, old_state
from gbx_common.errors import GbxError
from gbx_harness import oracle
from gbxcule import Batch
from gbxcule.files.pyboy_state import comparable, export_state, parse_state, read_state_file

# What each release's own API showed when it saved its state.
SEEN = json.loads((DATA / "pyboy-seen.json").read_text())
CARTRIDGES = {
    "no mapper": (0x09, 1),
    "mbc1": (0x03, 4),
    "mbc2": (0x06, 0),
    "mbc3": (0x13, 4),
    "mbc3 with a clock": (0x10, 4),
    "mbc5": (0x1B, 4),
    "mbc5 with rumble": (0x1E, 16),
}


def parse(data, rom=None):
    return parse_state(data, load(rom or busy_rom()), layout())


def saved(pyboy):
    file = io.BytesIO()
    pyboy.save_state(file)
    return read_state_file(file)


def machine(batch):
    return {name: rows[0] for name, rows in batch.get_states().items()}


def play_alike(batch, pyboy, rom, rng):
    held = int(machine(batch)["buttons"])
    for _ in range(4):
        move = (rng.randrange(256), rng.randint(2, 12), rng.randint(0, 12))
        batch.step(*move)
        held = oracle.step(pyboy, held, *move)
    assert np.array_equal(batch.screen[0], oracle.shades(pyboy))
    ours, theirs = machine(batch), parse(saved(pyboy), rom)
    assert not differences(comparable(ours), comparable(theirs))


@pytest.mark.parametrize("name", CARTRIDGES)
@pytest.mark.filterwarnings("ignore:.*of which it reaches")
def test_play_goes_on_alike_after_import_and_after_export(name):
    rom, rng = busy_rom(*CARTRIDGES[name]), random.Random(name)
    with Batch(rom, target="cpu") as batch:
        pyboy = oracle.open_pyboy(rom)
        oracle.step(pyboy, 0, rng.randrange(256), rng.randint(10, 90), hold=99)
        state = saved(pyboy)
        pyboy = reopened(state, rom)
        batch.load_pyboy_state(state)
        assert np.array_equal(batch.screen[0], oracle.shades(pyboy))
        play_alike(batch, pyboy, rom, rng)

        pyboy = reopened(batch.export_pyboy_state(0), rom)
        assert np.array_equal(batch.screen[0], oracle.shades(pyboy))
        play_alike(batch, pyboy, rom, rng)


def reopened(state, rom):
    """A new PyBoy, which knows only what the state holds."""
    pyboy = oracle.open_pyboy(rom)
    pyboy.load_state(io.BytesIO(state))
    return pyboy


def test_states_from_boot_with_the_lcd_off_and_from_mid_frame():
    rom, rng, states = busy_rom(), random.Random(0), []
    pyboy = oracle.open_pyboy(rom)
    for _ in range(10):
        states.append(saved(pyboy))
        pyboy.tick()
    pyboy.hook_register(0, 0x50, lambda _: states.append(saved(pyboy)), None)
    pyboy.tick()
    at_boot, mid_frame = states[:10], states[10:]
    with Batch(rom, target="cpu") as batch:
        for state in at_boot + mid_frame[:: -(-len(mid_frame) // 6)]:
            batch.load_pyboy_state(state)
            exported = batch.export_pyboy_state(0)
            play_alike(batch, reopened(state, rom), rom, rng)
            batch.load_pyboy_state(state)
            play_alike(batch, reopened(exported, rom), rom, rng)


def test_the_clock_runs_on_in_pyboy_from_where_it_was():
    rom = busy_rom(0x10, 4)
    with Batch(rom, target="cpu") as batch:
        batch.step(0, frames=400)
        pyboy = reopened(batch.export_pyboy_state(0), rom)
    pyboy.tick(50)
    pyboy.memory[0x6000] = 1
    pyboy.memory[0x4000] = 8
    assert pyboy.memory[0xA000] == 450 * 70224 // 4194304


def test_an_export_reads_back_at_every_frame_from_power_on():
    rom = busy_rom(0x10, 4)
    with Batch(rom, target="cpu") as batch:
        for frame in range(40):
            ours = machine(batch)
            read = parse(batch.export_pyboy_state(0), rom)
            assert not differences(comparable(ours), comparable(read)), frame
            assert ours["rtc_cycles"] == read["rtc_cycles"]
            assert not ours["halted"] or ours["halt_repeats"] == read["halt_repeats"]
            batch.step(frame, frames=1)


@pytest.mark.parametrize("release", SEEN)
def test_each_release_loads_and_plays_on(release):
    seen = SEEN[release]
    assert old_state(release)[0] == seen["version"]
    with Batch(busy_rom(), target="cpu") as batch:
        batch.load_pyboy_state(old_state(release))
        assert {key: batch.read(int(key, 16))[0, 0] for key in seen["memory"]} == seen["memory"]
        assert np.bincount(batch.screen.ravel()).tolist() == seen["shades"]
        batch.step(0, frames=1)
        (frames,), cycles = batch.read(0xC000)[0], batch.get_cpu_state(0)["cycles"]
        batch.step(0, frames=50)
        assert batch.read(0xC000)[0, 0] == frames + 50
        assert batch.get_cpu_state(0)["cycles"] - cycles == pytest.approx(50 * 70224, abs=48)


@pytest.mark.parametrize(
    "palette", [(0x9BBC0F, 0x8BAC0F, 0x306230, 0x0F380F), (0xF00000, 0x900000, 0x500000, 0x100000)]
)
def test_pyboys_settings_do_not_matter(palette):
    plain = oracle.open_pyboy(busy_rom())
    other = oracle.open_pyboy(busy_rom(), color_palette=palette, sound_sample_rate=24000)
    plain.tick(20)
    other.tick(20)
    assert not differences(parse(saved(plain)), parse(saved(other)))


def test_a_state_saved_without_sound_loads():
    pyboy = oracle.open_pyboy(busy_rom(), sound=False)
    pyboy.tick(20)
    assert parse(saved(pyboy))["wram"][:4].tolist() == pyboy.memory[0xC000:0xC004]


def edited(position, value):
    data = bytearray(old_state("2.8.1"))
    data[position] = value
    return bytes(data)


REFUSALS = {
    "is empty": lambda: b"",
    "not a PyBoy state": lambda: b"<html>",
    "version 30 is newer": lambda: edited(0, 30),
    "version 5 is not supported": lambda: edited(0, 5),
    "model='cgb'": lambda: edited(5, 1),
    "damaged .* ei_delay 9": lambda: edited(19, 9),
    "cut off": lambda: old_state("2.8.1")[:-1],
    "cut off, damaged": lambda: old_state("2.6.1")[:-1],
    "from another ROM": lambda: old_state("2.4.0") + bytes(2),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_other_files_are_refused_by_name(message):
    with pytest.raises(GbxError, match=message):
        parse(REFUSALS[message]())


def test_a_bank_that_pyboy_cannot_save_is_refused():
    state = parse(old_state("2.8.1")) | {"rom_bank": np.array(256)}
    with pytest.raises(GbxError, match="none above 255"):
        export_state(state, load(busy_rom()))
