import threading

import numpy as np
import pytest

from gbxcule import AsyncVecEnv, GbxError, Task, VecEnv
from gbxcule.arrays import map_arrays

ACTIONS = np.random.default_rng(0).integers(3, size=(12, 5))


@pytest.fixture
def env(probe_task):
    with AsyncVecEnv(probe_task(reward="pressed"), 4, device="cpu") as env:
        yield env


@pytest.mark.parametrize("groups", [2, 3])
def test_the_groups_make_up_one_batch(host, settled, target, groups):
    task = Task.load("demo").replace(sticky_actions=0.25, reward="steps", max_steps=5)
    with VecEnv(task, 5, seed=3, first_index=2, device="cpu") as whole:
        observation, info = host(whole.reset(envs=[]))
        zeros = np.zeros(5)
        wanted = [(observation, zeros, zeros, zeros, info | {"final_obs": observation})]
        wanted += [settled(whole.step(actions)) for actions in ACTIONS]
    with AsyncVecEnv(task, 5, groups=groups, seed=3, first_index=2, **target) as env:
        for results, actions in zip(wanted, [*ACTIONS, ACTIONS[0]], strict=True):
            for group, machines in enumerate(env.machines):
                ours = env.recv()
                assert ours[4].pop("group") == group
                rows = map_arrays(lambda array, machines=machines: array[machines], results)
                np.testing.assert_equal(settled(ours), rows)
                sent = env.groups[0].engine.upload(actions[machines])
                env.send(sent)
                env.groups[0].engine.copy_in(sent, np.zeros(1, np.int64))


def test_the_caller_goes_on_while_a_group_steps(env, monkeypatch):
    may_step, step = threading.Event(), env.groups[0].step
    monkeypatch.setattr(env.groups[0], "step", lambda x: may_step.wait(60) and step(x))
    env.recv()
    env.send([1, 2])
    assert env.recv()[4]["group"] == 1
    env.send(3)
    may_step.set()
    assert [env.recv()[1].tolist() for _ in range(2)] == [[1, 2], [3, 3]]


def test_groups_come_back_in_the_order_that_they_were_sent(env):
    env.recv(), env.recv()
    env.send(1, group=1)
    env.send(2)
    assert [(x[4]["group"], x[1][0]) for x in (env.recv(), env.recv())] == [(1, 1), (0, 2)]


def test_a_reset_follows_the_steps_that_are_under_way(env):
    env.recv()
    env.send(1)
    env.async_reset(seed=1)
    for group in range(2):
        _, reward, *_, info = env.recv()
        assert (info["group"], reward.any(), info["episode_length"].any()) == (group, False, False)


def test_calls_out_of_turn_are_refused_and_change_nothing(env):
    def refused(call, cause):
        with pytest.raises(GbxError, match=cause):
            call()

    refused(lambda: env.send(0), "Every group is under way")
    env.recv()
    refused(lambda: env.send(0, group=1), "Group 1 is under way")
    refused(lambda: env.send([0, 5]), "actions is out of range")
    refused(lambda: env.send([0] * 4), "each of 2 machines")
    refused(lambda: env.async_reset([1, 2, 3, -4]), "seed is out of range")
    env.recv()
    refused(env.recv, "Every group has been received")
    env.send([1, 2])
    assert env.recv()[1].tolist() == [1, 2]
    env.close()
    refused(env.recv, "closed")
    refused(lambda: AsyncVecEnv("demo", 1), "each of 2 groups needs a machine")


def test_a_step_that_fails_raises_from_recv(env):
    env.recv(), env.recv()
    env.groups[0].close()
    env.send(0)
    with pytest.raises(GbxError, match="closed"):
        env.recv()
