"""Snapshots are indexed, joined and updated as NumPy arrays of machines would be."""

import numpy as np
import pytest

from gbxcule import Batch, GbxError, Snapshot
from gbxcule.files import snapshot_file
from runtime.programs import FRAMES, byte, differences, rows, suite_rom

COUNT = 6
KEYS = [
    *(0, -1, np.uint8(4), slice(None), slice(4, 0, -2), slice(3, 3), []),
    *([5, 0, 0, -2], range(1, 3), np.arange(COUNT) % 3 == 1),
]


@pytest.fixture
def tagged(counter):
    """Batches whose machine i has counted i + 1 frames, and has a tag of its own."""

    def make(**keywords):
        batch = counter(COUNT, **keywords)
        tags = np.arange(2 * COUNT).reshape(COUNT, 2)
        batch.engine.copy_in(batch.attach("tag", 2, np.int16), tags)
        batch.step(0, np.arange(COUNT) + 1)
        return batch

    return make


@pytest.fixture
def through_file(tmp_path, monkeypatch):
    monkeypatch.setattr(snapshot_file, "_SMALLEST_PIECE", 100_000)

    def reload(snapshot):
        snapshot.save(tmp_path / "saved")
        return Snapshot.load(tmp_path / "saved")

    return reload


def test_indexing(tagged, target, through_file):
    with tagged(**target) as batch:
        snapshot, wanted = batch.snapshot(), batch.get_states()
    loaded = through_file(snapshot)
    assert len(loaded._pieces) > 1
    for key in KEYS:
        chosen = np.atleast_1d(np.arange(COUNT)[key])
        for each in (snapshot, loaded):
            assert not differences(each[key].states(), rows(wanted, chosen)), key
    assert [each.states()["wram"][0, 0] for each in snapshot] == [1, 2, 3, 4, 5, 6]


def test_any_run_of_updates_equals_numpy(tagged, target, through_file):
    """Snapshots of two layouts and from files take each other's rows, and are restored."""
    rng = np.random.default_rng(0)
    with tagged(**target) as batch, tagged(target="cpu") as other:
        machines = batch.get_states()
        held = [batch.snapshot(), other.snapshot()]
        held += [through_file(held[0]), through_file(held[0]), through_file(held[0])]
        wanted = [np.arange(COUNT) for _ in held]
        for turn in range(16):
            first, second = (2, 3) if turn == 0 else rng.integers(len(held), size=2)
            targets = rng.integers(COUNT, size=rng.integers(5))
            picks = rng.integers(COUNT, size=len(targets) if turn % 4 else 1)
            held[first][targets] = held[second][picks]
            wanted[first][targets] = wanted[second][picks]
            for each in (batch, other)[: turn % 3]:
                each.restore(held[first])
                assert not differences(each.get_states(), rows(machines, wanted[first]))
        joined = Snapshot.concatenate([*held, held[0][:0]])
        held[0][:] = held[0][0]
        assert not differences(joined.states(), rows(machines, np.concatenate(wanted)))


def test_files_are_joined_with_no_batch(tagged, through_file):
    with tagged() as batch:
        joined = Snapshot.concatenate([through_file(batch.snapshot(x)) for x in ([4, 1], None)])
        assert not differences(joined.states(), batch.get_states([4, 1, *range(COUNT)]))


def test_an_update_is_in_place_and_may_overlap(tagged, target):
    with tagged(**target) as batch:
        archive, upload = batch.snapshot(), batch.engine.upload
        restore = batch.bind_restore(archive, upload(np.ones(COUNT, bool)), upload(np.arange(6)))
        archive[upload(np.array([1, 2, 3, 4, 5, 0]))] = archive
        restore()
        assert byte(batch, FRAMES) == [6, 1, 2, 3, 4, 5]


def test_mistakes_change_nothing(tagged, counter, through_file):
    with tagged() as batch, counter(1) as bare, Batch(suite_rom("demo"), 1, "cpu") as foreign:
        before = batch.get_states()
        for load in (lambda each: each, through_file):
            archive = load(batch.snapshot())
            for key in (COUNT, -7, [0, 6], [True], 1.0, "a", None, (0, 1), [[0]], slice(0, 1, 0)):
                with pytest.raises(GbxError, match=r"[Ss]napshot"):
                    archive[key]
                with pytest.raises(GbxError, match=r"[Ss]napshot"):
                    archive[key] = archive[0]
            with pytest.raises(GbxError, match="cannot be copied"):
                archive[:3] = archive[:2]
            for mention, source in [
                ("'tag'", load(bare.snapshot())),
                ("two ROMs", foreign.snapshot()),
                ("Only a Snapshot", batch),
            ]:
                with pytest.raises(GbxError, match=mention):
                    archive[:] = source
                with pytest.raises(GbxError, match=mention):
                    Snapshot.concatenate([archive, source])
            assert not differences(archive.states(), before)
        for bad in ([], None, [1]):
            with pytest.raises(GbxError, match="at least one"):
                Snapshot.concatenate(bad)


def test_copies_too_large_for_the_caches_are_whole(tagged, counter):
    """The host makes those with other instructions."""
    picks = np.random.default_rng(0).integers(COUNT, size=700)
    with tagged(target="cpu") as few, counter(len(picks), target="cpu") as many:
        assert len(picks) * many.machines[3] > many.build.constant("access.CACHED_BYTES")
        many.attach("tag", 2, np.int16)
        many.restore(few.snapshot(), rows=picks)
        for _ in range(2):
            assert not differences(many.get_states(), rows(few.get_states(), picks))
            few.step(0, 1)
            many.step(0, 1)
