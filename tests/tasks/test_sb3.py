import time

import numpy as np
import pytest

from gbxcule import GbxError, Task

stable_baselines3 = pytest.importorskip("stable_baselines3")

from stable_baselines3.common.evaluation import evaluate_policy  # noqa: E402
from stable_baselines3.common.monitor import Monitor  # noqa: E402
from stable_baselines3.common.vec_env import DummyVecEnv  # noqa: E402

from gbxcule import gym, sb3  # noqa: E402


def test_it_equals_dummy_vec_env():
    task = Task.load("demo").replace(terminated="lives < 5", max_steps=12, sticky_actions=0.2)
    with_channel = task.replace(observation={"type": "mean", "stack": 1})
    began = time.time()
    ours = sb3.VecEnv(task, 3)
    theirs = DummyVecEnv([lambda: Monitor(gym.Env(with_channel))] * 3)
    assert ours.observation_space == theirs.observation_space
    assert ours.metadata == theirs.metadata and ours.get_attr("metadata", 0) == [ours.metadata]
    assert ours.seed(3) == theirs.seed(3)
    np.testing.assert_equal(ours.reset(), theirs.reset())
    timeouts = set()
    for actions in np.random.default_rng(0).integers(0, 3, (60, 3)):
        expected = theirs.step(actions)
        found = ours.step(actions)
        for info in [*expected[3], *found[3]]:
            if "episode" in info:
                assert 0 < info["episode"].pop("t") <= time.time() - began + 1e-6
                timeouts.add(info["TimeLimit.truncated"])
        np.testing.assert_equal(found, expected)
    assert timeouts == {False, True}
    assert ours.get_attr("name", [0, 2]) == ["demo", "demo"]
    for call in [("reset",), ("step", 1), ("step", 2)]:
        np.testing.assert_equal(*(env.env_method(*call, indices=1) for env in (ours, theirs)))
    np.testing.assert_equal(*(env.step(np.array([0, 1, 2]))[:3] for env in (ours, theirs)))
    ours.close()
    theirs.close()


def test_a_render_mode_that_is_set_takes_effect():
    task = Task.load("demo").replace(observation="none")
    ours, drawn = sb3.VecEnv(task, 2, seed=0), sb3.VecEnv(task, 2, "rgb_array", seed=0)
    with pytest.raises(GbxError, match="rgb_array"):
        ours.set_attr("render_mode", "human")
    assert ours.get_attr("render_mode") == [None] * 2
    ours.set_attr("render_mode", "rgb_array")
    assert ours.get_attr("render_mode") == ["rgb_array"] * 2
    for env in (ours, drawn):
        env.step(np.array([1, 2]))
    np.testing.assert_equal(ours.render(), drawn.render())


@pytest.mark.parametrize(
    ("policy", "settings"),
    [
        ("CnnPolicy", {}),
        ("CnnPolicy", {"observation": "rgb_half"}),
        (
            "MultiInputPolicy",
            {"observations": {"a": "stride", "b": {"type": "features", "values": ["lives"]}}},
        ),
    ],
)
def test_its_ppo_trains_and_is_evaluated(policy, settings):
    env = sb3.VecEnv(Task.load("demo").replace(max_steps=5, **settings), 2, "rgb_array")
    model = stable_baselines3.PPO(policy, env, n_steps=8, batch_size=16, n_epochs=1, seed=0)
    model.learn(16)
    assert [episode["l"] for episode in model.ep_info_buffer] == [5, 5]
    assert evaluate_policy(model, env, 2, return_episode_rewards=True)[1] == [5, 5]
    assert env.render().shape == (288, 160, 3)
    env.close()
