"""What a search does to an environment between steps."""

import numpy as np
import pytest

from gbxcule import GbxError, VecEnv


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
