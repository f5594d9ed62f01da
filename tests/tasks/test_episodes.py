"""VecEnv: starts, chance, endings, resets, and task state in snapshots."""

import collections
import gc
import hashlib
import os
import sys
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from gbxcule import Batch, GbxError, Snapshot, Task, VecEnv
from opcode_census import ILLEGAL

PAYS = {"reward": "pressed", "terminated": "total >= 4", "max_steps": 3}
TOTAL = {"type": "features", "values": ["total"]}


@pytest.fixture
def busy_task(probe_task):
    """Uses every kind of state that a task has."""
    return probe_task(
        start={"frames": 4, "noops": 5},
        sticky_actions=0.3,
        novelty=["total"],
        reward="0.1 * delta(total) + 1 / sqrt(visits) + peak(pressed)",
        terminated="total > 9",
        max_steps=7,
        observations={"frames": {"type": "ram", "at": 0xC000, "length": 1}, "total": TOTAL},
    )


def play(env, host, actions):
    """What each step returns. Only an ending's `final_obs` means anything."""
    results = [host(env.step(row)) for row in actions]
    for _, _, terminated, truncated, info in results:
        for final in info["final_obs"].values():
            final[~(terminated | truncated)] = 0
    return results


def random_actions(steps, machines, choices=4):
    return np.random.default_rng(0).integers(0, choices, (steps, machines))


@pytest.mark.parametrize(
    ("autoreset", "expected"),
    [
        # By step: total, reward, terminated, truncated and episode_return of machines 0 and 1.
        ("same_step", ["2 2 0 0 2|1 1 0 0 1", "0 2 1 0 4|2 1 0 0 2", "2 2 0 0 2|0 1 0 1 3"]),
        ("next_step", ["2 2 0 0 2|1 1 0 0 1", "4 2 1 0 4|2 1 0 0 2", "0 0 0 0 0|3 1 0 1 3"]),
        ("disabled", ["2 2 0 0 2|1 1 0 0 1", "4 2 1 0 4|2 1 0 0 2", "4 0 1 0 4|3 1 0 1 3"]),
    ],
)
def test_autoreset_modes(probe_task, target, host, autoreset, expected):
    with VecEnv(probe_task(observation=TOTAL, **PAYS), 2, autoreset=autoreset, **target) as env:
        for row in expected:
            total, *results, info = host(env.step([2, 1]))
            columns = np.stack([total[:, 0], *results, info["episode_return"]], axis=1)
            assert "|".join(" ".join(f"{x:g}" for x in each) for each in columns) == row


@pytest.mark.parametrize("envs", [[1], [False, True, False]])
def test_reset_touches_only_the_chosen(probe_task, target, host, envs):
    with VecEnv(probe_task(observation=TOTAL), 3, **target) as env:
        env.step(3)
        total, info = host(env.reset(envs=envs))
        assert total[:, 0].tolist() == [3, 0, 3]
        assert info["episode_length"].tolist() == [1, 0, 1]


def test_a_fault_ends_one_episode_and_the_rest_go_on(probe_task, target, host):
    with VecEnv(probe_task(), 3, **target) as env:
        _, _, terminated, _, info = host(env.step([1, 4, 1]))
        assert terminated.tolist() == [False, True, False]
        assert info["fault"].tolist() == [0, ILLEGAL, 0]
        info = host(env.step(1))[4]
        assert not info["fault"].any()
        assert info["variables"]["total"].tolist() == [2, 1, 2]


def test_sticky_actions_repeat_the_last_buttons_as_often_as_asked(probe_task, host):
    with VecEnv(probe_task(sticky_actions=0.25), 2000) as env:
        first, second = (host(env.step(a))[4]["variables"]["pressed"] for a in (1, 2))
        assert (host(env.buttons) == 16 * second).all()
    assert 0.22 < (first == 0).mean() < 0.28
    assert 0.22 < (second != 2).mean() < 0.28
    assert ((second == 2) | (second == first)).all()


def test_starts_are_spread_over_states_and_noops(probe_task, probe_rom, tmp_path, target, host):
    with Batch(probe_rom, 3, **target) as batch:
        batch.step(0, frames=4)
        batch.write(0xC000, [10, 20, 30])
        batch.snapshot([0, 1]).save(tmp_path / "two.snapshot")
        states = [tmp_path / "two.snapshot", batch.export_pyboy_state(2)]
        batch.write(0xC000, 40)
        states.append(batch.snapshot([0]))
    with VecEnv(probe_task(start={"states": states, "noops": 2}), 240, **target) as env:
        frames = collections.Counter(host(env.reset(3))[1]["variables"]["frames"])
    assert set(frames) == {start + noops for start in (10, 20, 30, 40) for noops in range(3)}
    assert max(frames.values()) < 40


def test_the_script_holds_overlapping_presses_together(probe_task, host):
    script = {"frames": 12, "presses": [[6, "b"], [5, "a"], [11, "a"]], "hold": 3}
    with VecEnv(probe_task(start=script)) as env:
        assert host(env.reset())[1]["variables"]["total"][0] == 1 + 3 + 3 + 2 + 1


@pytest.mark.parametrize("at", [0, 5, 6, 9, 12])
def test_noops_may_come_within_the_script(probe_task, host, at):
    script = {"frames": 12, "presses": [[5, "a"]], "hold": 3, "noops": 3, "noops_at": at}
    with VecEnv(probe_task(start=script), 40) as env:
        variables = host(env.reset())[1]["variables"]
    assert len(set(variables["frames"])) == 4
    # At 0, the wait moves the press, and at 6 it interrupts it.
    assert (variables["total"] == 3).all()


def test_a_press_after_the_noops_comes_later_by_them(probe_task, host):
    script = {"frames": 6, "presses": [[5, "a"]]}
    for noops, at, held in [(3, 5, {1}), (3, 6, {0, 1}), (0, 6, {1})]:
        with VecEnv(probe_task(start=script | {"noops": noops, "noops_at": at}), 40) as env:
            assert set(host(env.reset())[1]["variables"]["pressed"]) == held
    with pytest.raises(GbxError, match="noops_at"):
        probe_task(start=script | {"noops_at": 7})


def test_a_battery_save_is_there_from_power_on(probe_task, host):
    task = probe_task(start={"battery": bytes([9]) * 0x8000}, variables={"saved": 0xA123})
    with VecEnv(task) as env:
        assert host(env.reset())[1]["variables"]["saved"][0] == 9


@pytest.mark.parametrize("keep", [False, True])
def test_novelty_counts_like_a_dict(probe_task, target, host, keep):
    novelty = {"over": ["x", "y"], "capacity": 16, "keep": keep}
    task = probe_task(variables={"x": 0xC100, "y": 0xC101}, novelty=novelty, max_steps=40)
    counters = [collections.Counter([(0, 0)]) for _ in range(3)]
    with VecEnv(task, 3, **target) as env:
        for step, cells in enumerate(np.random.default_rng(0).integers(0, 5, (60, 3, 2)), 1):
            env.batch.write(0xC100, cells[:, 0])
            env.batch.write(0xC101, cells[:, 1])
            found = host(env.step(0))[4]["variables"]
            for i, (counter, cell) in enumerate(zip(counters, map(tuple, cells), strict=True)):
                if cell in counter or len(counter) < 16:
                    counter[cell] += 1
                expected = (counter[cell], counter[cell] == 1, len(counter))
                assert (found["visits"][i], found["novel"][i], found["cells"][i]) == expected
                if step == 40:
                    counters[i] = (
                        counter if keep else collections.Counter()
                    ) + collections.Counter([(0, 0)])
        assert host(env.reset(seed=1))[1]["variables"]["cells"].tolist() == [1, 1, 1]


def test_every_target_gives_the_results_of_cpu(busy_task, target, host):
    actions = random_actions(25, 5, choices=5)
    with VecEnv(busy_task, 5, **target) as env, VecEnv(busy_task, 5, target="cpu") as reference:
        np.testing.assert_equal(play(env, host, actions), play(reference, host, actions))


def test_results_depend_on_the_seed_and_the_global_index_alone(busy_task, host):
    actions = random_actions(30, 7)

    def rewards(first, end, seed):
        with VecEnv(busy_task, end - first, first_index=first, seed=99) as env:
            play(env, host, actions[:3, first:end])
            env.reset(seed)
            return np.array([step[1] for step in play(env, host, actions[:, first:end])])

    whole = rewards(0, 7, seed=5)
    np.testing.assert_equal(np.hstack([rewards(0, 3, 5), rewards(3, 7, 5)]), whole)
    assert (rewards(0, 7, seed=6) != whole).any()


def test_task_state_travels_with_files_and_clones(busy_task, target, host, tmp_path):
    actions = random_actions(20, 1).repeat(3, axis=1)
    with VecEnv(busy_task, 3, **target) as env, VecEnv(busy_task, 3, seed=8) as other:
        play(env, host, random_actions(4, 3))
        seen = host(env.observation)
        env.batch.snapshot().save(tmp_path / "saved")
        future = play(env, host, actions)
        other.batch.restore(Snapshot.load(tmp_path / "saved"))
        np.testing.assert_equal(host(other.observation), seen)
        np.testing.assert_equal(play(other, host, actions), future)

        assert any(len(set(step[1])) > 1 for step in future)
        env.batch.clone([2, 2], [0, 1])
        assert all(len(set(step[1])) == 1 for step in play(env, host, actions))


def test_noise_in_a_machines_task_state_stays_there(busy_task, target, host):
    actions, rng = random_actions(12, 3), np.random.default_rng(0)
    with VecEnv(busy_task, 3, **target) as env, VecEnv(busy_task, 3, **target) as untouched:
        for ended in (0, 0xFF):
            states = env.batch.get_states([1])
            for name, values in states.items():
                if name.startswith("attached/") and name != "attached/task.contents":
                    values[...] = np.frombuffer(rng.bytes(values.nbytes), values.dtype).reshape(
                        values.shape
                    )
            states["attached/task.ended"][0] = ended
            env.batch.set_states(states, [1])
            for ours, clean in zip(
                play(env, host, actions), play(untouched, host, actions), strict=True
            ):
                assert (ours[1][::2] == clean[1][::2]).all()


def test_a_task_that_cannot_fit_says_how_many_machines_would(probe_task, monkeypatch):
    monkeypatch.setattr("gbxcule.engines.host.HostEngine.free_memory", lambda _: 100 << 20)
    task = probe_task(novelty={"over": "total", "capacity": 1 << 20})
    with pytest.raises(GbxError, match="At most 6 machines"):
        VecEnv(task, 10, device="cpu")


def test_bad_input_changes_nothing(busy_task, target, host):
    with VecEnv(busy_task, 2, **target) as env, VecEnv(busy_task, 2, **target) as untouched:
        for actions in ([0, 5], [-1, 0], [0], [0.5, 1], "a", None):
            with pytest.raises(GbxError, match="actions"):
                env.step(actions)
        for keywords in ({"seed": -1}, {"seed": [1]}, {"seed": 0.5}, {"seed": 1, "envs": [2]}):
            with pytest.raises(GbxError):
                env.reset(**keywords)
        actions = random_actions(10, 2)
        np.testing.assert_equal(play(env, host, actions), play(untouched, host, actions))
    for call in (env.reset, lambda: env.step(0)):
        with pytest.raises(GbxError, match="closed"):
            call()


def test_the_rom_must_be_there_and_be_the_right_one(probe_task, probe_rom):
    padded = probe_rom + bytes(100)
    for known_as in (probe_rom, padded):
        VecEnv(probe_task(sha256=hashlib.sha256(known_as).hexdigest().upper()), rom=padded).close()
    with pytest.raises(GbxError, match="names no ROM"):
        VecEnv(Task())
    with pytest.raises(GbxError, match="SHA-256 0000"):
        VecEnv(probe_task(sha256="0" * 64))
    with pytest.raises(GbxError, match="Did you mean 'next_step'"):
        VecEnv(probe_task(), autoreset="next-step")


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's /proc")
def test_a_long_run_with_resets_does_not_grow_memory(busy_task):
    """GBX_LONG_RUN sets the number of steps, of 10 machines each."""

    def resident():
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    def run(steps):
        for step in range(steps):
            env.step(actions[step % len(actions)])
            if step % 100 == 0:
                env.reset(seed=step)
        gc.collect()
        return tracemalloc.get_traced_memory()[0], resident()

    actions = random_actions(64, 10, choices=5)
    with VecEnv(busy_task, 10) as env:
        tracemalloc.start()
        try:
            before, after = run(101), run(int(os.environ.get("GBX_LONG_RUN", "1500")))
        finally:
            tracemalloc.stop()
    # Python's and NumPy's caches come and go by some kilobytes. One object kept per step is more.
    assert after[0] - before[0] < 48_000
    assert after[1] - before[1] < 2_000_000
