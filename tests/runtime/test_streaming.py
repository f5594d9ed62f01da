"""Large snapshots and saves take little memory beside themselves, and arrive whole."""

import tracemalloc

import numpy as np
import pytest

from gbxcule import Batch, GbxError, Snapshot, VecEnv
from gbxcule.files import snapshot_file
from gbxcule.machines import pieces
from runtime.programs import FRAMES, byte, counter_rom, differences, everything, rows


def peak_of(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.fixture
def in_small_pieces(monkeypatch):
    monkeypatch.setattr(snapshot_file, "_SMALLEST_PIECE", 200_000)
    monkeypatch.setattr(pieces, "_SMALLEST_SLICE", 150_000)


def test_loads_and_saves_stay_near_the_size_of_their_data(tmp_path):
    rng = np.random.default_rng(0)
    with Batch(counter_rom(), 1024, "cpu") as batch:
        save = rng.bytes(0x8000)
        assert peak_of(lambda: batch.load_battery(save)) < 1 << 20
        batch.load_battery(bytes(0x8000), range(64, 1024))
        snapshot = batch.snapshot()
        size = sum(each.nbytes for each in snapshot.states().values())

        def load():
            loaded = Snapshot.load(tmp_path / "saved")
            batch.restore(loaded)
            batch.restore(loaded, rows=np.arange(1024)[::-1])

        assert peak_of(lambda: snapshot.save(tmp_path / "saved")) < 1.5 * size
        assert peak_of(batch.get_states) < 1.5 * size
        assert peak_of(load) < 1.5 * size
        assert [batch.export_battery(i) == save for i in (0, 959, 960)] == [False, False, True]


def test_a_snapshot_in_pieces_restores_as_a_whole_one(counter, target, tmp_path, in_small_pieces):
    with counter(16) as origin, counter(16, **target) as batch:
        origin.attach("tag", 2, np.int16)[:] = np.arange(32).reshape(16, 2)
        batch.attach("tag", 2, np.int16)
        origin.step(0, np.arange(16) + 1)
        origin.snapshot().save(tmp_path / "saved")
        snapshot, wanted = Snapshot.load(tmp_path / "saved"), everything(origin)
        assert len(snapshot._pieces) == 5 and len(snapshot) == 16

        order = np.random.default_rng(0).permutation(16)
        batch.restore(snapshot, rows=order)
        assert not differences(everything(batch), rows(wanted, order))
        batch.restore(snapshot, envs=order)
        assert not differences(rows(everything(batch), order), wanted)
        batch.write(FRAMES, 0)
        batch.restore(snapshot, envs=[15, 2])
        assert byte(batch, FRAMES) == [0, 0, 3, *[0] * 12, 16]
        assert not differences(snapshot.states(), origin.get_states())
        batch.set_states(origin.get_states(order))
        assert not differences(everything(batch), rows(wanted, order))


def test_task_state_in_pieces_fits_an_edited_task(tmp_path, in_small_pieces):
    with VecEnv("demo", 16, device="cpu") as source:
        source.step(0)
        source.reset(envs=range(0, 16, 3))
        source.batch.snapshot().save(tmp_path / "saved")
        variables = {"more": 0xDF00, **source.task.settings.variables}
        with VecEnv(source.task.replace(variables=variables), 16, device="cpu") as env:
            env.batch.restore(Snapshot.load(tmp_path / "saved"), rows=np.arange(16)[::-1])
            lengths = env.step(0)[4]["episode_length"]
        assert lengths[::-1].tolist() == source.step(0)[4]["episode_length"].tolist()


def test_a_bad_value_in_a_late_slice_changes_nothing(counter, in_small_pieces):
    with counter(16) as batch:
        before, states = everything(batch), batch.get_states()
        states["a"] += 1
        for name, bad in (("ly", np.arange(16) * 11), ("ly", states["ly"][:2])):
            with pytest.raises(GbxError, match=name):
                batch.set_states(states | {name: bad})
        assert not differences(everything(batch), before)


def test_what_cannot_fit_is_refused(counter, tmp_path, monkeypatch):
    with counter(512) as batch:
        batch.snapshot().save(tmp_path / "saved")
        loaded = Snapshot.load(tmp_path / "saved")
        monkeypatch.setattr("gbxcule.system.host.free_host_memory", lambda: 1 << 20)
        for call in (
            lambda: Snapshot.load(tmp_path / "saved"),
            lambda: batch.restore(loaded),
            batch.snapshot,
            batch.get_states,
        ):
            with pytest.raises(GbxError, match="no room"):
                call()
