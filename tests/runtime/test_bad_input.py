"""Each mistake gets a GbxError that names it, and leaves the batch as it was."""

import inspect
import pickle

import numpy as np
import pytest

from gbxcule import Batch, GbxError, Hook, Options, Snapshot
from gbxcule.engines import availability
from runtime.programs import counter_rom, differences, everything, host, label, suite_rom

NO_BYTES = [
    *(-1, 256, 10**5000, 1.0, "A", b"abcd", None, {}, object(), 1j, range(10**12)),
    *([1, 2, 3], [[1, 2, 3, 4]], [1, [2], 3, 4], [0, 0, 0, 256], [0, -1, 0, 0], [0, 0, 0, 1 << 70]),
    *([0, 0, 0, None], np.zeros(4), np.full(4, -128, np.int8), np.full(4, 1 << 63, np.uint64)),
]
NO_CHOICES = [4, -1, [0, 4], [True], True, [[0]], [0, [1]], [0.0], "all", slice(2), range(10**12)]
NO_NUMBERS = [-1, 1 << 64, 1.0, "1", None, True, [1]]

# What the message must mention, the values to try, and the call.
MISTAKES = [
    ("buttons", NO_BYTES, lambda b, bad: b.step(bad)),
    ("buttons", NO_BYTES, lambda b, bad: b.run_until(0xC000, 1, buttons=bad)),
    ("value", NO_BYTES, lambda b, bad: b.run_until(0xC000, bad)),
    ("values", NO_BYTES, lambda b, bad: b.write(0xC000, bad)),
    ("frames", [0, -1, 1 << 25, 1.0, None, [1, 2], [1, 1, 1, -1]], lambda b, bad: b.step(0, bad)),
    ("max_frames", [-1, 1 << 25, 0.5], lambda b, bad: b.run_until(0, 0, max_frames=bad)),
    ("hold", NO_NUMBERS, lambda b, bad: b.step(0, 1, bad)),
    ("render", ["no", None, np.ones(4, bool)], lambda b, bad: b.step(0, render=bad)),
    ("mask", NO_CHOICES, lambda b, bad: b.step(0, mask=bad)),
    ("mask", NO_CHOICES, lambda b, bad: b.write(0xC000, 1, bad)),
    ("envs", NO_CHOICES, lambda b, bad: b.snapshot(bad)),
    ("envs", NO_CHOICES, lambda b, bad: b.restore(b.snapshot(0), bad)),
    ("src", NO_CHOICES, lambda b, bad: b.clone(bad, 0)),
    ("dst", NO_CHOICES, lambda b, bad: b.clone(0, bad)),
    ("cannot be copied", [[0, 1], None], lambda b, bad: b.clone(bad, [1, 2, 3])),
    ("cannot be copied", [[0], None], lambda b, bad: b.restore(b.snapshot([0, 1]), bad)),
    ("rows", [2, [0, 0], [0, 0, 0, 2]], lambda b, bad: b.restore(b.snapshot([0, 1]), rows=bad)),
    ("Snapshot", [None, "file", {}], lambda b, bad: b.restore(bad)),
    ("another ROM", ["demo"], lambda b, bad: b.restore(Batch(suite_rom(bad), 1, "cpu").snapshot())),
    ("Upgrade", [99], lambda b, bad: b.restore(Snapshot(b.cartridge.sha256, bad, b.get_states()))),
    ("compare", ["=", None, []], lambda b, bad: b.run_until(0, 0, bad)),
    ("address", [*NO_NUMBERS, 0x10000], lambda b, bad: b.read(bad)),
    ("length", [*NO_NUMBERS, 3], lambda b, bad: b.read(0xFFFE, bad)),
    ("ROM", [0, 0x7FFF], lambda b, bad: b.write(bad, 0)),
    ("region", ["rom", 1, np.zeros(2)], lambda b, bad: b.memory(bad)),
    ("index", [*NO_NUMBERS, 4], lambda b, bad: b.get_cpu_state(bad)),
    ("index", [4], lambda b, bad: b.export_pyboy_state(bad)),
    ("dict", [None, [1], {"a": [1, [2]]}], lambda b, bad: b.set_states(bad)),
    ("no field", ["A", "now", 3], lambda b, bad: b.set_states({bad: [0]})),
    ("'ly'", [[154], [-1], [0.5], [[0]], 0], lambda b, bad: b.set_states({"ly": bad})),
    ("screen", [np.full((1, 144, 160), 4)], lambda b, bad: b.set_states({"screen": bad})),
    ("x'", [0, ["a"]], lambda b, bad: b.set_states({"attached/x": bad})),
    ("(?i)state", [b"", b"junk" * 99, "absent.state"], lambda b, bad: b.load_pyboy_state(bad)),
    ("(?i)save", [b"", b"junk", "absent.sav"], lambda b, bad: b.load_battery(bad)),
    ("'x'", [-1, 1.5, (1,) * 5, (1 << 20, 1 << 20)], lambda b, bad: b.attach("x", bad, int)),
    ("Use", [object, "text", complex], lambda b, bad: b.attach("x", 1, bad)),
    ("Hook", [None, Hook(0, 0), [0], [Hook(0, 0)] * 257], lambda b, bad: b.set_hooks(bad)),
    ("bank", [Hook(4, 0x4000), Hook(1, 0xC000)], lambda b, bad: b.set_hooks([bad])),
    ("capture", [[0], [0xFF44], 5, [0xC000] * 257], lambda b, bad: b.set_hooks([Hook(0, 0, bad)])),
    ("ring_size", [0, -1, 1 << 64, 1.0, "1", True, [1]], lambda b, bad: b.set_hooks([], bad)),
    ("size", NO_NUMBERS, lambda b, bad: b.trace(bad)),
    ("pickled", [None], lambda b, _: pickle.dumps(b)),
]


def test_a_mistake_is_named_and_changes_nothing(batch):
    batch.step(16, [1, 2, 3, 4])
    hooks, before = batch.set_hooks([Hook(0, label("Counted"))]), everything(batch)
    for mention, values, call in MISTAKES:
        for value in values:
            with pytest.raises(GbxError, match=mention):
                call(batch, value)
        assert not differences(everything(batch), before), mention
    batch.step(0, 2)
    assert host(hooks.counts).tolist() == [[2]] * 4


@pytest.mark.parametrize(
    ("keyword", "values", "mention"),
    [
        ("num_envs", [0, *NO_NUMBERS], "num_envs"),
        ("num_envs", [1 << 40], r"At most [\d,]+ machines"),
        ("threads", [0, 1.5], "threads"),
        ("target", ["gpu", None, []], "no target"),
        ("device", ["gpu", "cuda:", "cuda:-1", 0], "no device"),
        ("device", ["cuda:999"], "CUDA"),
        ("options", [{}], "Options"),
        ("build", [3, "absent"], "gbx-codegen build"),
        ("bootrom", [b"short", 3], "(?i)boot"),
        ("rom", [b"", None, "absent.gb"], "ROM"),
    ],
)
def test_a_batch_that_cannot_be_made(keyword, values, mention):
    for value in values:
        with pytest.raises(GbxError, match=mention):
            Batch(**{"rom": counter_rom(), keyword: value})


@pytest.mark.parametrize(
    "setting", [{"layout": "x"}, {"machines_per_warp": 3}, {"skip_idle": np.ones(2)}]
)
def test_an_option_that_does_not_exist(setting):
    with pytest.raises(GbxError, match=next(iter(setting))):
        Options(**setting)


def test_an_absent_gpu_is_never_replaced_by_the_cpu():
    with pytest.raises(GbxError, match="CPU only"):
        Batch(counter_rom(), target="cpu", device="cuda")
    if ("cupy", "cuda", None) not in availability():
        with pytest.raises(GbxError, match='device="cpu"'):
            Batch(counter_rom(), target="cupy")


def test_every_member_refuses_after_close(batch):
    batch.close()
    batch.close()
    for name in {name for name in dir(Batch) if name[0] != "_"} - {"close"}:
        with pytest.raises(GbxError, match="closed"):
            member = getattr(batch, name)
            member(*[0] * len(inspect.signature(member).parameters))


def test_a_host_with_no_room_for_a_conversion_is_named(counter, monkeypatch):
    def no_room(*_):
        raise MemoryError

    batch = counter()
    before = everything(batch)
    loaded = pickle.loads(pickle.dumps(batch.snapshot()))
    with monkeypatch.context() as patch, pytest.raises(GbxError, match="no room"):
        patch.setattr("gbxcule.machines.store.Store._from_rows", no_room)
        batch.restore(loaded)
    assert not differences(everything(batch), before)
