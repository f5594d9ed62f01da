"""Inputs that are already on the GPU, which no one range-checks before a kernel reads them."""

import numpy as np
import pytest

from conftest import on_each_gpu_target
from gbxcule import Batch, GbxError, VecEnv
from runtime.programs import FRAMES, PRESSED, byte, counter_rom, differences, everything, host, rows
from tasks import test_cuda_graph


@pytest.fixture
def batch(counter, device_target, monkeypatch):
    """Machine i has counted i + 1 frames. No input may come to the host."""
    with counter(**device_target) as made:
        made.step(0, [1, 2, 3, 4])
        monkeypatch.setattr("gbxcule.parts.inputs.to_numpy", None)
        yield made


@pytest.fixture
def put(batch):
    return lambda values, kind=None: batch.engine.upload(np.array(values, kind))


@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"])
def test_any_integer_type_will_do(batch, put, kind):
    buttons = put([16, 1, 32, 1, 64, 1, 0, 1], kind)[::2]
    batch.step(buttons, put([1, 2, 1, 2], kind), mask=put([0, 1, 2], kind))
    assert (byte(batch, PRESSED), byte(batch, FRAMES)) == ([16, 32, 64, 0], [2, 4, 4, 4])


def test_values_out_of_range_are_made_safe(batch, put):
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
