"""What a search does to an environment between steps."""

import re
import runpy

import numpy as np
import pytest

from gbx_common import bundled
from gbxcule import Button, GbxError, Task, VecEnv


def presses(env, host, steps=24):
    history = []
    for step in range(steps):
        env.step(step % 4)
        history.append(host(env.buttons))
    return np.array(history).T.tolist()


def test_reseeding_parts_clones_and_keeps_their_episodes(probe_task, target, host):
    with VecEnv(probe_task(sticky_actions=0.5, reward="1"), 4, **target) as env:
        presses(env, host, 3)
        env.batch.clone(0, [1, 2, 3])
        env.reseed([None, 7, 7, 8], envs=[0, 1, 2])
        first, second, third, fourth = presses(env, host)
        assert first == fourth != second == third
        assert host(env.step(0)[4]["episode_return"]).tolist() == [28] * 4
        with pytest.raises(GbxError, match="needs a seed"):
            env.reseed(None)


def test_a_mixed_environment_is_reseeded_as_a_plain_one(probe_task, host):
    task, histories = probe_task(sticky_actions=0.5), []
    for tasks, seed in [(task, 5), ([task, task], 5), (task, 6)]:
        with VecEnv(tasks, 4, device="cpu") as env:
            env.reseed(seed, envs=[1, 2])
            histories.append(presses(env, host))
    assert histories[0] == histories[1]
    assert [a == b for a, b in zip(*histories[1:], strict=True)] == [True, False, False, True]


def test_a_refresh_shows_what_a_step_would_and_keeps_the_reward(target, host):
    observations = {
        "stack": {"type": "mean", "stack": 3},
        "small": {"type": "screen", "size": [20, 30]},
        "ram": {"type": "ram", "at": "wPlayerX", "length": 1},
        "actions": {"type": "actions", "length": 2},
        "features": {"type": "features", "values": ["x", "delta(x)", "sum", "cells"]},
        "map": {"type": "visits", "size": [1, 99]},
    }
    variables = {"x": "wPlayerX", "lives": "wLives", "sum": {"value": "prev(sum) + x"}}
    task = Task.load("demo").replace(
        variables=variables,
        novelty=["x", "lives"],
        observations=observations,
        reward="delta(x)",
        terminated=False,
        start={"frames": 8},
    )
    with VecEnv(task, 2, **target) as env, VecEnv(task, 2, None, "cpu") as stepped:
        env.batch.write("wPlayerX", 20, [1])
        assert host(env.refresh())["features"].tolist() == [[68, 0, 68, 1], [20, 0, 20, 1]]
        env.reset()
        before = host(env.step(1)[0])
        stepped.step(1)
        wanted = host(stepped.step(1)[0])
        env.batch.step(Button.LEFT, 8, 8)
        after = host(env.refresh([1]))
        for name in observations:
            assert np.array_equal(after[name][0], before[name][0]), name
        assert np.array_equal(after["stack"][1], [*before["stack"][1, :2], wanted["stack"][1, 2]])
        assert not np.array_equal(after["stack"][1], before["stack"][1])
        assert all(np.array_equal(after[x][1], wanted[x][1]) for x in ("small", "ram"))
        assert np.array_equal(after["actions"], before["actions"])
        x, last = int(wanted["ram"][1, 0]), int(before["ram"][1, 0])
        assert after["features"][1].tolist() == [x, x - 68, 68 + x, 2]
        assert np.flatnonzero(after["map"][1]).tolist() == [49 + last - x, 49 + 68 - x]

        observation, reward, *_ = host(env.step(0))
        assert reward.tolist() == (observation["ram"][:, 0] - float(last)).tolist()


def test_a_mixed_environment_is_refreshed():
    task = Task.load("demo").replace(observation={"type": "features", "values": ["lives"]})
    with VecEnv([task, task], 4, device="cpu") as env:
        for member in env.members:
            member.batch.write("wLives", 2)
        assert env.refresh([0, 3])[:, 0].tolist() == [2, 5, 5, 2]


def test_go_explore_reaches_more_cells_than_random_play(monkeypatch, capsys):
    options = ["--machines=16", "--rounds=40", "--device=cpu"]
    monkeypatch.setattr("sys.argv", ["go_explore.py", *options])
    runpy.run_path(str(bundled.ROOT / "docs/examples/go_explore.py"), run_name="__main__")
    random_play, go_explore = map(int, re.findall(r"(\d+) cells", capsys.readouterr().out))
    assert go_explore > 1.5 * random_play > 0
