"""After any restore or load, a task's state describes the machine that is there."""

import gc
import json
import pickle
import weakref

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbxcule import Batch, GbxError, Snapshot, VecEnv
from gbxcule.files.snapshot_file import DESCRIPTION

VARIABLES = {
    "frames": 0xC000,
    "pressed": 0xC001,
    "total": 0xC002,
    "saved": 0xA000,
    "paid": {"value": "prev(paid) + steps"},
}
BUSY = {
    "variables": VARIABLES,
    "novelty": ["total"],
    "reward": "delta(total) + 10 * (total - peak(total)) + 100 * visits + delta(saved) + paid / 8",
    "max_steps": 9,
    "observations": {
        "seen": {"type": "packed", "stack": 2},
        "ram": {"type": "ram", "at": 0xC000, "length": 3},
        "features": {"type": "features", "values": ["total", "prev(total)", "cells"]},
    },
}


def played(task, steps=3, machines=2, **keywords):
    env = VecEnv(task, machines, autoreset="next_step", **keywords)
    for _ in range(steps):
        env.step(np.arange(machines) % 3 + 1)
    return env


def future(env, host, steps=8):
    return [host(env.observation), *(host(env.step(step % 3)) for step in range(steps))]


def without_task_state(states):
    return {name: each for name, each in states.items() if not name.startswith("attached/")}


def without_names(snapshot):
    """As the first release stored it."""
    states = {name: each for name, each in snapshot.states().items() if "contents" not in name}
    return Snapshot(snapshot.rom_sha256, snapshot.abi_version, states)


def bound_restore(batch, shelf):
    mask, rows = (batch.engine.upload(np.array(each)) for each in ([False, True], [0, 0]))
    batch.bind_restore(shelf.snapshot(), mask, rows)()


LOADS = {
    "restore": lambda batch, shelf: batch.restore(shelf.snapshot(), [1]),
    "rows": lambda batch, shelf: batch.restore(shelf.snapshot(), [1], rows=0),
    "bound": bound_restore,
    "unattached": lambda batch, _: batch.restore(batch.snapshot([0]), [1], attached=False),
    "states": lambda batch, _: batch.set_states(without_task_state(batch.get_states([0])), [1]),
    "pyboy": lambda batch, shelf: batch.load_pyboy_state(shelf.export_pyboy_state(0), [1]),
    "battery": lambda batch, _: batch.load_battery(b"\7" * 0x8000, [1]),
}


@pytest.mark.parametrize("load", LOADS.values(), ids=LOADS)
def test_a_load_with_no_task_state_begins_an_episode(probe_task, probe_rom, target, host, load):
    task = probe_task(**BUSY)
    with played(task, **target) as env, played(task, **target) as twin, Batch(probe_rom) as shelf:
        shelf.step(32, frames=30, hold=30)
        report = host(env.step(1)[1:])
        results = twin.step(1)
        load(env.batch, shelf)
        load(twin.batch, shelf)
        np.testing.assert_equal(host(results[1:]), report)
        twin.reset(envs=[1], restore=False)
        ours = future(env, host)
        np.testing.assert_equal(ours, future(twin, host))
        assert ours[1][4]["episode_length"].tolist() == [5, 1]
        assert ours[1][1][1] == 200 + 1 / 8


def test_a_load_revives_an_ended_machine(probe_task, host):
    with VecEnv(probe_task(max_steps=1), 2, autoreset="disabled") as env:
        start = env.batch.snapshot([0])
        env.step(0)
        env.batch.restore(start, [1], attached=False)
        assert host(env.ended).astype(bool).tolist() == [True, False]


def test_a_load_and_then_a_reset_count_one_visit(probe_task, host):
    with VecEnv(probe_task(novelty={"over": "total", "keep": True})) as env:
        env.batch.load_pyboy_state(env.batch.export_pyboy_state(0))
        assert host(env.reset(restore=False))[1]["variables"]["visits"][0] == 2


@settings(max_examples=10)
@given(st.permutations(list(VARIABLES)))
def test_the_order_of_variables_does_not_matter(probe_task, host, order):
    task = probe_task(**BUSY)
    edited = task.replace(variables={name: VARIABLES[name] for name in order})
    with played(task) as source, played(edited, steps=1) as resumed:
        resumed.batch.restore(source.batch.snapshot())
        np.testing.assert_equal(future(resumed, host), future(source, host))


def through_a_file(env, source, folder):
    source.batch.snapshot().save(folder / "saved")
    env.batch.restore(Snapshot.load(folder / "saved"), [1, 0])


WAYS = {
    "file": through_a_file,
    "pickle": lambda env, source, _: env.batch.restore(
        pickle.loads(pickle.dumps(source.batch.snapshot())), rows=[1, 0]
    ),
    "states": lambda env, source, _: env.batch.set_states(source.batch.get_states([1, 0])),
}


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_new_and_changed_variables_begin_from_the_machine(probe_task, target, host, tmp_path, way):
    before = {"total": 0xC002, "paid": VARIABLES["paid"], "x": 0xC001, "gone": 0xC001}
    before["twice"] = {"value": "2 * x"}
    after = {
        "new": 0xC002,
        "x": 0xC002,
        "twice": before["twice"],
        "count": {"value": "prev(count) + 1"},
    }
    after |= {"paid": before["paid"], "total": 0xC002}
    edited = probe_task(
        variables=after,
        novelty=["total"],
        reward="delta(new) + delta(x) + delta(twice) + new - peak(new)",
        observation={"type": "features", "values": ["twice", "delta(total)"]},
    )
    with played(probe_task(variables=before, reward=1)) as source, played(edited, **target) as env:
        way(env, source, tmp_path)
        assert host(env.observation).tolist() == [[12, 2], [6, 1]]
        _, reward, _, _, info = host(env.step(0))
    assert reward.tolist() == [0, 0]
    assert (info["episode_length"].tolist(), info["episode_return"].tolist()) == ([4, 4], [3, 3])
    first = {name: values[0] for name, values in info["variables"].items()}
    assert [first[name] for name in ("paid", "count", "visits", "cells")] == [10, 2, 2, 1]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"novelty": ["pressed"]}, "other variables"),
        ({"variables": VARIABLES | {"total": 0xC003}}, "other variables"),
        ({"novelty": {"over": "total", "capacity": 8}}, "`capacity`"),
        ({"observations": {"seen": {"type": "packed", "stack": 3}}}, "'seen' had another"),
    ],
)
def test_what_cannot_be_matched_is_refused(probe_task, host, edit, cause):
    task = probe_task(**BUSY | edit)
    with played(probe_task(**BUSY), 5) as source, played(task) as env, played(task) as untouched:
        with pytest.raises(GbxError, match=f"{cause}.*attached=False"):
            env.batch.restore(source.batch.snapshot())
        np.testing.assert_equal(future(env, host), future(untouched, host))


def test_state_with_no_names_goes_by_position(probe_task, target, host):
    task = probe_task(**BUSY)
    swapped = task.replace(variables={"total": 0xC002} | VARIABLES)
    with played(task) as source, played(task, 1, **target) as env:
        old = without_names(source.batch.snapshot())
        env.batch.restore(old)
        np.testing.assert_equal(future(env, host), future(source, host))
    recomputed = task.replace(variables=VARIABLES | {"paid": {"value": "prev(paid) - steps"}})
    for other, name in [(swapped, "total"), (recomputed, "paid")]:
        with played(other, **target) as env, pytest.raises(GbxError, match=f"no names.* '{name}'"):
            env.batch.restore(old)
    with played(task.replace(variables=VARIABLES | {"more": 0xC003})) as env:  # noqa: SIM117
        with pytest.raises(GbxError, match="no names"):
            env.batch.restore(old)


def test_damaged_names_are_refused(probe_task):
    with played(probe_task()) as env:
        states = env.batch.get_states()
        text = env.batch.snapshot().description
        more = text.replace('"slots":{', '"slots":{"more":"",')
        mixed = states[DESCRIPTION].copy()
        mixed[1, 12] ^= 1
        for damaged in (states[DESCRIPTION][:, :-1], [list(more.encode())] * len(mixed), mixed):
            with pytest.raises(GbxError, match="task state"):
                env.batch.set_states(states | {DESCRIPTION: np.array(damaged, np.uint8)})


def test_names_go_wherever_the_machines_go(probe_task, tmp_path):
    task = probe_task()
    with played(task) as env, played(task.replace(reward="2")) as edited:
        taken, count = env.batch.snapshot(), env.num_envs
        taken.save(tmp_path / "saved")
        plain = Batch(env.batch.cartridge, count, "cpu")
        plain.attach_like(taken)
        plain.restore(taken)
        plain.clone(0, 1)
        states = {name: rows[:1] for name, rows in env.batch.get_states().items()}
        for each in (
            Snapshot.load(tmp_path / "saved")[::-1],
            Snapshot.concatenate([taken[:0], taken[1]]),
            pickle.loads(pickle.dumps(taken[:0])),
            plain.snapshot(),
            Snapshot(taken.rom_sha256, taken.abi_version, states),
        ):
            assert each.description == taken.description
        assert "slots" in json.loads(taken.description)
        assert not [name for name in env.batch.attached if "contents" in name]
        with pytest.raises(GbxError, match="one task"):
            Snapshot.concatenate([taken, edited.batch.snapshot()])


def test_a_dropped_environment_lets_go_of_its_batch_at_once(probe_task):
    gc.disable()
    try:
        batch = weakref.ref(played(probe_task(**BUSY)).batch)
        assert batch() is None
    finally:
        gc.enable()
