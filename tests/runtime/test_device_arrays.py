"""Inputs that are already on the GPU, whose values only kernels can check."""

from contextlib import nullcontext

import numpy as np
import pytest

from conftest import on_each_gpu_target
from gbxcule import Batch, GbxError, VecEnv
from runtime.programs import (
    FRAMES,
    PRESSED,
    byte,
    counter_rom,
    differences,
    everything,
    found_late,
    host,
    rows,
)
from tasks import test_cuda_graph


@pytest.fixture
def batch(counter, device_target, monkeypatch):
    """Machine i has counted i + 1 frames. No input may come to the host."""
    with counter(**device_target) as made:
        made.step(0, [1, 2, 3, 4])
        monkeypatch.setattr("gbxcule.machines.inputs.to_numpy", None)
        yield made


@pytest.fixture
def put(batch):
    return lambda values, kind=None: batch.engine.upload(np.array(values, kind))


@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"])
def test_any_integer_type_will_do(batch, put, kind):
    buttons = put([16, 1, 32, 1, 64, 1, 0, 1], kind)[::2]
    batch.step(buttons, put([1, 2, 1, 2], kind), mask=put([0, 1, 2], kind))
    assert (byte(batch, PRESSED), byte(batch, FRAMES)) == ([16, 32, 64, 0], [2, 4, 4, 4])


def test_what_the_host_would_refuse_is_raised_at_the_next_chance(batch, put):
    snapshot = batch.snapshot([0, 1])
    for cause, call in [
        ("buttons .* 0 to 255, and entry 2", lambda: batch.step(put([0, 0, 256, 0]), 1)),
        ("frames .* entry 1", lambda: batch.step(0, put([1, -1, 1, 1], np.int8))),
        ("value .* entry 0", lambda: batch.run_until(0xC000, put([-1] * 4), max_frames=1)),
        ("values .* entry 3", lambda: batch.write(0xC000, put([0, 0, 0, 1 << 32]))),
        ("values .* entry 1", lambda: batch.write_block(0xC000, put([[0, 0], [0, 300]] * 2))),
        ("address .* 0 to 65534", lambda: batch.read(put([0, 0, 0, 0xFFFF]), 2)),
        ("address .* 32768 to", lambda: batch.write(put([0xC000, 0x2000] * 2), 0)),
        ("value of ime", lambda: batch.set_register("ime", put([0, 1, 2, 0], np.uint8))),
        ("index in mask", lambda: batch.step(0, 1, mask=put([4]))),
        ("index in dst", lambda: batch.clone(0, put([-1]))),
        ("rows .* 0 to 1", lambda: batch.restore(snapshot, rows=put([0, 1, 2, 0]))),
        ("mask .* booleans", lambda: batch.write(0xC000, 0, put([0, 1, 0, 1]))),
        ("dst .* booleans", lambda: batch.clone(0, put([0] * 4, np.int32))),
    ]:
        with found_late(batch, cause):
            call()
    batch.step(put([255] * 4), put([0, 1, 1, 1]), mask=put([3, 2, 1, 0]))
    batch.clone(put([0, 0, 1, 1]), put([0, 1, 2, 3]))
    batch.synchronize()


def test_bytes_for_each_machine_are_refused_as_indices_at_once(batch):
    before = everything(batch)
    with pytest.raises(GbxError, match="booleans"):
        batch.write(0xC000, 0, mask=batch.faults)
    assert not differences(everything(batch), before)


def test_closing_is_the_last_chance(counter, device_target):
    with pytest.raises(GbxError, match="buttons"), counter(**device_target) as batch:
        batch.step(batch.engine.upload(np.full(4, -1)), 1)
    assert batch.closed


def test_actions_and_seeds_are_checked(device_target):
    with VecEnv("demo", 2, **device_target) as env:
        with found_late(env.batch, "actions .* 0 to 2, and entry 1"):
            env.step(env.engine.upload(np.array([0, 3])))
        with found_late(env.batch, "seed"):
            env.reset(env.engine.upload(np.array([0, -3])))


def test_values_out_of_range_reach_no_other_machine(batch, put):
    with found_late(batch, "buttons"):
        batch.step(put([0x110] * 4), put([1, -5, 1, 1]), mask=put([0, 1, 4, -1, 1 << 32 | 2]))
    assert (byte(batch, PRESSED), byte(batch, FRAMES)) == ([16, 0, 0, 0], [2, 2, 3, 4])


def test_shapes_and_types_are_checked(batch, put):
    for bad in (put([0] * 3), put([[0] * 4]), put([0.0] * 4, np.float32)):
        with pytest.raises(GbxError, match="buttons"):
            batch.step(bad)
    with pytest.raises(GbxError, match="host"):
        Batch(counter_rom(), 4, "cpu").step(put([0] * 4))


def test_restore_by_mask_and_rows(batch, put):
    before, whole, one = everything(batch), batch.snapshot(), batch.snapshot(3)
    batch.restore(one, put([True, True, False, False]))
    assert byte(batch, FRAMES) == [4, 4, 3, 4]
    batch.restore(whole, put([False, True, False, False]))
    with found_late(batch, "rows"):
        batch.restore(whole, put([True, False, True, True]), rows=put([4, 0, 0, -1]))
    assert not differences(everything(batch), rows(before, [3, 1, 0, 3]))


@pytest.mark.parametrize(
    ("src", "dst", "wanted"),
    [
        ([0, 1], [1, 0], [1, 0, 2, 3]),
        ([3], [0, 0, 2, 9], [3, 1, 3, 3]),
        ([3, 4, -1], [0, 1, 2], [3, 1, 2, 3]),
        ([2], [True, True, False, False], [2, 2, 2, 3]),
        ([7], [True, True, False, False], [0, 1, 2, 3]),
        ([7], [0, 1], [0, 1, 2, 3]),
    ],
)
def test_clone_by_device_indices(batch, put, src, dst, wanted):
    before = everything(batch)
    with nullcontext() if max(src + dst) < 4 else found_late(batch, "An index"):
        batch.clone(put(src), put(dst))
    assert not differences(everything(batch), rows(before, wanted))


def test_a_repeated_destination_takes_one_source_whole(batch, put):
    before = everything(batch)
    batch.clone(put([1, 2, 3] * 20), put([0] * 60))
    winner = byte(batch, FRAMES)[0] - 1
    assert winner and not differences(everything(batch), rows(before, [winner, 1, 2, 3]))


def test_a_task_runs_on_device_arrays(device_target):
    with VecEnv("demo", 2, **device_target) as env, VecEnv("demo", 2, target="cpu") as reference:
        for actions in np.random.default_rng(0).integers(0, 3, (6, 2)):
            ours, theirs = env.step(env.batch.engine.upload(actions)), reference.step(actions)
            np.testing.assert_equal([host(each) for each in ours[:4]], list(theirs[:4]))


@on_each_gpu_target
def test_a_step_can_be_captured_in_a_graph(counter, name):
    """CUDA refuses to capture a synchronisation."""
    with counter(64, target=name, device="cuda") as batch, counter(64) as reference:
        pressed = np.arange(64) * 4
        buttons, mask = batch.engine.upload(pressed), batch.engine.upload(pressed % 3 > 0)
        batch.synchronize()
        capture = getattr(test_cuda_graph, f"capture_with_{name}")
        replay = capture(lambda: batch.step(buttons, mask=mask))
        for _ in range(3):
            replay()
            reference.step(pressed, mask=pressed % 3 > 0)
        assert not differences(everything(batch), everything(reference))
