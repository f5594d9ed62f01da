"""A copy of a machine has the same screen and the same future."""

import gc
import pickle
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbxcule import Batch, GbxError, Snapshot
from gbxcule.files.pyboy_state import comparable
from runtime.programs import (
    FRAMES,
    FUSE,
    byte,
    counter_rom,
    differences,
    everything,
    host,
    play,
    rows,
    suite_rom,
)


@pytest.fixture
def numbered(batch):
    """Machine i has counted i + 1 frames."""
    batch.step(0, [1, 2, 3, 4])
    return batch


@pytest.mark.parametrize("name", ["demo", "dma", "clock", "lcd_power", "sound"])
def test_a_snapshot_has_the_same_future_on_every_target(target, name, tmp_path):
    rng = np.random.default_rng(len(name))
    with Batch(suite_rom(name), 3, "cpu") as origin, Batch(suite_rom(name), 3, **target) as other:
        for seed in range(3):
            origin.step(rng.integers(0, 256, 3), rng.integers(1, 20, 3), hold=10)
            snapshot = origin.snapshot()
            if seed == 1:
                snapshot.save(tmp_path / "saved")
                snapshot = Snapshot.load(tmp_path / "saved")
            other.step(255, 2)
            other.restore(snapshot)
            assert not differences(everything(other), everything(origin))
            own = other.snapshot()
            play(origin, seed, steps=2, frames=3)
            for _ in range(2):
                other.restore(own)
                play(other, seed, steps=2, frames=3)
                assert not differences(everything(other), everything(origin))
            origin.restore(pickle.loads(pickle.dumps(other.snapshot())))


@pytest.mark.parametrize(
    ("taken", "envs", "wanted"),
    [
        (3, None, [4, 4, 4, 4]),
        ([3], [True, False, True, False], [4, 0, 4, 0]),
        ([2, 0], [1, 3], [0, 3, 0, 1]),
        ([False, True, True, False], [True, False, False, True], [2, 0, 0, 3]),
        (None, [2, 1], [0, 2, 3, 0]),
        (None, [3, 2, 1, 0], [4, 3, 2, 1]),
        ([0, 1, 2], [3, 3, 3], [0, 0, 0, 3]),
        ([], [], [0, 0, 0, 0]),
    ],
)
def test_which_machine_goes_where(numbered, taken, envs, wanted):
    snapshot = numbered.snapshot(taken)
    assert len(snapshot) == snapshot.num_envs == len(snapshot.states()["pc"])
    numbered.write(FRAMES, 0)
    numbered.restore(snapshot, envs)
    assert byte(numbered, FRAMES) == wanted


def test_restore_by_rows(numbered):
    numbered.restore(numbered.snapshot([3, 2]), [0, 1, 3], rows=[1, 0, 0, 1])
    assert byte(numbered, FRAMES) == [3, 4, 3, 3]


def test_a_bound_restore_reads_its_arrays_each_time(numbered):
    engine, before = numbered.engine, everything(numbered)
    mask, picks = engine.zeros(4, np.bool_), engine.zeros(4, np.int32)
    restore = numbered.bind_restore(numbered.snapshot([3, 2]), mask, picks)
    restore()
    assert not differences(everything(numbered), before)
    engine.copy_in(mask, np.array([True, True, True, False]))
    engine.copy_in(picks, np.array([1, 0, 1, 2], np.int32))  # there is no row 2
    restore()
    assert not differences(everything(numbered), rows(before, [2, 3, 2, 3]))
    engine.copy_in(mask, np.ones(4, bool))
    with pytest.raises(GbxError, match=r"rows is out of range.* entry 3"):
        restore(), numbered.synchronize()
    with pytest.raises(GbxError, match="contiguous array"):
        numbered.bind_restore(numbered.snapshot(), [True] * 4, picks)
    numbered.close()
    with pytest.raises(GbxError, match="closed"):
        restore()


def test_clones_act_as_numpy_assignment_does(numbered):
    tags = numbered.attach("tag", (), np.int64)
    numbered.engine.copy_in(tags, np.arange(4))
    start, before = numbered.snapshot(), everything(numbered)

    @settings(max_examples=12)
    @given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=9))
    def check(pairs):
        sources, targets = np.array(pairs).T
        numbered.restore(start)
        numbered.clone(sources, targets)
        wanted = np.arange(4)
        wanted[targets] = sources
        assert not differences(everything(numbered), rows(before, wanted))

    check()


def test_many_moves_to_one_machine_do_not_mix(counter):
    with counter(64, threads=4) as batch:
        batch.memory("wram")[:] = np.arange(64)[:, None]
        batch.clone(np.tile(np.arange(1, 64), 8), [0] * 504)
        assert set(batch.memory("wram")[0]) == {63}


def test_restoring_revives_a_faulted_machine(batch):
    batch.write(FUSE, 1, mask=[2])
    batch.step(0, 1)
    assert host(batch.faults)[2]
    batch.clone(0, 2)
    batch.step(0, 1)
    assert byte(batch, FRAMES) == [2] * 4 and not host(batch.faults).any()


def test_attached_rows_travel_through_files(batch, counter, tmp_path):
    values = np.arange(24, dtype=np.float32).reshape(4, 2, 3)
    batch.engine.copy_in(batch.attach("memory", (2, 3), np.float32), values)
    batch.snapshot([3, 1]).save(tmp_path / "saved")
    snapshot, other, unlike = Snapshot.load(tmp_path / "saved"), counter(2), counter(2)
    theirs = other.attach("memory", (2, 3), np.float32)
    other.restore(snapshot, attached=False)
    assert not theirs.any()
    other.restore(snapshot)
    assert np.array_equal(theirs, values[[3, 1]])
    unlike.attach("memory", 6, np.float32)
    unlike.step(0, 1)
    with pytest.raises(GbxError, match="attached=False"):
        unlike.restore(snapshot)
    assert byte(unlike, FRAMES) == [1, 1]


def test_states_round_trip_and_absent_fields_power_on(numbered):
    before = everything(numbered)
    numbered.set_states(numbered.get_states([3, 0]), [0, 3])
    assert not differences(everything(numbered), rows(before, [3, 1, 2, 0]))
    numbered.set_states({"a": [7]}, 1)
    assert differences(rows(numbered.get_states(), 1), numbered.layout.power_on(0x8000)) == ["a"]


def test_pyboy_states_round_trip(numbered):
    numbered.load_pyboy_state(numbered.export_pyboy_state(3), [0])
    numbered.step(0, 2)
    states = numbered.get_states()
    assert not differences(comparable(rows(states, 0)), comparable(rows(states, 3)))
    assert byte(numbered, FRAMES) == [6, 4, 5, 6]


def test_a_battery_save_replaces_only_cartridge_ram(numbered):
    save, before = np.random.default_rng(0).bytes(0x8000), everything(numbered)
    numbered.load_battery(save, [1, 2])
    assert [numbered.export_battery(i) == save for i in range(4)] == [False, True, True, False]
    assert differences(everything(numbered), before) == ["cart_ram"]


def test_steps_and_resets_do_not_grow_memory():
    with Batch(counter_rom(), 2, "cpu", threads=1) as batch:
        start = batch.snapshot()

        def allocated_after(holds):
            for hold in holds:
                batch.step([0, 16], 1, hold)
                batch.restore(start, [hold % 2])
            gc.collect()
            return tracemalloc.get_traced_memory()[0]

        tracemalloc.start()
        try:
            # The first rounds fill the bounded table of packed steps.
            *_, first, second = (allocated_after(range(n, n + 128)) for n in range(512, 1024, 128))
        finally:
            tracemalloc.stop()
    assert second - first < 5_000
