"""What step and run_until do, and what can be seen between them."""

import numpy as np
import pytest

from gbxcule import Batch, Button, GbxError
from gbxcule.core import stepping
from opcode_census import ILLEGAL
from runtime.programs import (
    FRAMES,
    FUSE,
    HELD,
    PRESSED,
    SCRATCH,
    byte,
    counter_rom,
    differences,
    everything,
    host,
    label,
    rows,
)

FRAME_CYCLES = 70224


def test_machines_start_at_power_on(target):
    with Batch(counter_rom(), 3, **target) as batch:
        assert (batch.num_envs, batch.target) == (3, target["target"])
        assert batch.device == {"cpu": "cpu", "cuda": "cuda:0"}[target["device"]]
        assert not differences(rows(batch.get_states(), 2), batch.layout.power_on(0x8000))
        assert host(batch.screen).shape == (3, 144, 160) and not host(batch.screen).any()


def test_a_boot_rom_of_ones_own_runs_first(target):
    load_b_and_spin = bytes([0x06, 0x5A, 0x18, 0xFE]).ljust(256, b"\0")
    with Batch(counter_rom(), 2, bootrom=load_b_and_spin, **target) as batch:
        batch.step(0, 1)
        assert (batch.get_cpu_state(1)["b"], batch.get_cpu_state(1)["pc"]) == (0x5A, 2)


def test_a_step_is_24_frames_with_buttons_held_for_8(batch):
    before = batch.get_cpu_state(3)["cycles"]
    batch.step(Button.A)
    assert (byte(batch, FRAMES), byte(batch, HELD)) == ([24] * 4, [8] * 4)
    assert abs(batch.get_cpu_state(3)["cycles"] - before - 24 * FRAME_CYCLES) < 24


@pytest.mark.parametrize(
    ("hold", "held", "left_down"), [(0, 0, 0), (2, 2, 0), (3, 3, 16), (9, 3, 16)]
)
def test_hold(batch, hold, held, left_down):
    batch.step(Button.A, 3, hold)
    assert byte(batch, HELD) == [held] * 4
    assert batch.get_states()["buttons"].tolist() == [left_down] * 4
    batch.step(0, 1)
    assert byte(batch, HELD) == [held] * 4


def test_buttons_may_be_integers_of_any_type(batch):
    wanted = np.array([16, 32, 64, 0])
    forms = [wanted.astype(kind) for kind in ("i1", "u1", "i2", ">u2", "i4", ">i8", "u8")]
    forms += [wanted.tolist(), tuple(map(Button, wanted.tolist())), wanted.repeat(2)[::2]]
    for mask in (None, [True] * 4):
        for buttons in forms:
            batch.write(PRESSED, 1)
            batch.step(buttons, 1, mask=mask)
            assert byte(batch, PRESSED) == wanted.tolist()
    batch.step(np.int16(128), np.uint8(1), np.int64(1), np.True_)
    assert byte(batch, PRESSED) == [128] * 4


@pytest.mark.parametrize(
    ("mask", "moved"),
    [
        ([False, True, False, True], [1, 3]),
        ([3, 1, 3], [1, 3]),
        (np.array([0, 1, 0]), [0, 1]),
        (2, [2]),
        ([], []),
    ],
)
def test_machines_outside_the_mask_do_not_move(batch, mask, moved):
    before, still = everything(batch), np.setdiff1d(range(4), moved)
    batch.step(Button.A, 3, mask=mask)
    assert byte(batch, FRAMES) == [3 * (i in moved) for i in range(4)]
    assert not differences(rows(everything(batch), still), rows(before, still))


def test_frames_for_each_machine(batch, counter):
    frames = [0, 1, 4, 7]
    batch.step(Button.B, frames, hold=2)
    assert (byte(batch, FRAMES), byte(batch, HELD)) == (frames, [0, 1, 2, 2])
    with counter(1) as alone:
        alone.step(Button.B, 4, hold=2)
        assert not differences(rows(everything(batch), [2]), everything(alone))


def test_the_screen_is_of_the_last_drawn_frame(batch):
    batch.step(0, 2)
    drawn = host(batch.screen)
    batch.step(0, 1, render=False)
    assert np.array_equal(host(batch.screen), drawn) and len(np.unique(drawn)) > 1
    assert np.array_equal(batch.get_states()["screen"], drawn)
    batch.step(0, 2)
    assert np.array_equal(host(batch.screen), np.roll(drawn, -3, axis=2))


@pytest.mark.parametrize(
    ("compare", "value", "frames"),
    [("==", 3, 3), ("!=", 0, 1), (">", 4, 5), (">=", 4, 4), ("<", 1, 0), ("<=", 0, 0), ("<", 0, 9)],
)
def test_run_until_compares(batch, compare, value, frames):
    assert host(batch.run_until(FRAMES, value, compare, max_frames=9)).tolist() == [frames] * 4
    assert byte(batch, FRAMES) == [frames] * 4


def test_run_until_equals_steps_of_the_frames_that_it_ran(batch, counter):
    settings = {"buttons": Button.A, "hold": 2}
    ran = batch.run_until(
        FRAMES, [4, 6, 6, 2], bits=6, max_frames=[9, 9, 3, 9], mask=[0, 1, 2], **settings
    )
    assert host(ran).tolist() == [4, 6, 3, 0]
    with counter() as twin:
        twin.step(frames=host(ran), **settings)
        assert not differences(everything(batch), everything(twin))


def test_a_long_run_in_pieces_equals_one_launch(counter, target, monkeypatch):
    def run(batch):
        batch.step(Button.A, 10, hold=7)
        batch.write(FUSE, 1, mask=[4])
        batch.step(Button.B, [1, 3, 8, 9, 9], hold=4, mask=[0, 1, 2, 4])
        first = everything(batch)
        ran = batch.run_until(FRAMES, [11, 19, 25, 99, 99], max_frames=11, buttons=16, hold=5)
        return first, everything(batch) | {"ran": host(ran)}

    whole = run(counter(5))
    monkeypatch.setattr(stepping, "_FRAMES_PER_PIECE", 1)
    monkeypatch.setattr(stepping, "_SHORTEST_PIECE", 3)
    monkeypatch.setattr(stepping, "_FRAMES_PER_GPU_PIECE", 3)
    assert list(map(differences, run(counter(5, **target)), whole)) == [[], []]
    assert whole[1]["ran"].tolist() == [0, 6, 7, 11, 0]


@pytest.mark.parametrize("frames", [1, 3], ids=["in the drawn frame", "before it"])
def test_a_fault_stops_one_machine_and_leaves_the_same_screen_everywhere(batch, counter, frames):
    reference = counter(target="cpu")
    for each in (batch, reference):
        each.step(0, 2)
        drawn = host(each.screen)
        each.write(FUSE, 1, mask=[1])
        each.step(0, frames)
    stopped = everything(batch)
    assert not differences(stopped, everything(reference))
    assert np.array_equal(stopped["screen"], stopped["shown"])
    assert frames == 1 or np.array_equal(stopped["shown"][1], drawn[1])
    assert host(batch.faults).tolist() == [0, ILLEGAL, 0, 0]
    assert batch.get_cpu_state(1)["pc"] == label("Fault")
    batch.step(Button.A, 2)
    assert not differences(rows(everything(batch), 1), rows(stopped, 1))
    assert byte(batch, FRAMES) == [4 + frames, 3, 4 + frames, 4 + frames]


def test_read_follows_banking_and_changes_nothing(batch):
    before = everything(batch)
    space = host(batch.read(0, 0x10000))
    assert space[3, :0x8000].tobytes() == counter_rom()[:0x4000] + counter_rom()[0x8000:0xC000]
    assert np.array_equal(space[:, 0xC000:0xE000], before["wram"])
    assert np.array_equal(space[:, 0xE000:0xFE00], before["wram"][:, :0x1E00])
    assert host(batch.read(0xFFFF, 0)).shape == (4, 0)
    assert not differences(everything(batch), before)


@pytest.mark.parametrize(
    ("region", "start"),
    [("vram", 0x8000), ("cart_ram", 0xA000), ("wram", 0xC000), ("oam", 0xFE00), ("hram", 0xFF80)],
)
def test_writes_show_in_reads_and_in_live_views(batch, region, start):
    view = batch.memory(region)
    batch.write(start + 9, [1, 2, 3, 4])
    batch.write(start + 9, 200, mask=[2])
    assert byte(batch, start + 9) == host(view)[:, 9].tolist() == [1, 2, 200, 4]


def test_a_write_to_a_port_acts_as_the_cpus_would(batch):
    assert all(byte(batch, 0xFF04))
    batch.write(0xFF04, 0x77)
    assert byte(batch, 0xFF04) == [0] * 4


def test_cpu_state(batch):
    fields = {"a": 1, "bc": 0x0203, "de": 0x0405, "hl": 0x0607, "sp": 8, "pc": 9, "cycles": 1 << 40}
    fields |= {"zf": 1, "cf": 1, "ime": 1, "halted": 1}
    batch.set_states({name: [value] for name, value in fields.items()}, 3)
    wanted = dict(zip("abcdehl", range(1, 8), strict=True), f=0x90, sp=8, pc=10, ime=1, halted=1)
    assert batch.get_cpu_state(3) == wanted | {"cycles": 1 << 40}
    assert {type(value) for value in batch.get_cpu_state(0).values()} == {int}


def test_serial_output_keeps_the_last_256_bytes(batch):
    for value in range(300):
        batch.write(0xFF01, value % 256, mask=[1])
    assert batch.serial_output(0) == b"!"
    assert batch.serial_output(1, last=256) == bytes(value % 256 for value in range(44, 300))
    assert (batch.serial_output(0, last=2), batch.serial_output(1, last=2)) == (b"!", b"*+")
    with pytest.raises(GbxError, match="last=256"):
        batch.serial_output(1)


def test_arrays_outlive_their_batch(batch):
    batch.step(0, 2)
    batch.write(SCRATCH, 7)
    screen, wram, snapshot, before = (
        batch.screen,
        batch.memory("wram"),
        batch.snapshot(),
        everything(batch),
    )
    batch.synchronize()
    batch.close()
    assert np.array_equal(host(screen), before["shown"])
    assert np.array_equal(host(wram), before["wram"])
    assert np.array_equal(snapshot.states()["wram"], before["wram"])
