import numpy as np
import pytest

import mock_cupy
from gbxcule import GbxError, Task

gymnasium = pytest.importorskip("gymnasium")

from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402
from gymnasium.vector import AutoresetMode, SyncVectorEnv  # noqa: E402

from gbxcule import gym  # noqa: E402

MIXED = {
    "pixels": {"type": "stride", "stack": 2},
    "lives": {"type": "features", "values": ["lives"]},
}


def short_demo(**settings):
    ending = {"terminated": "x < 30", "max_steps": 6, "sticky_actions": 0.2, "reward": "x / 3"}
    return Task.load("demo").replace(
        variables={"x": "wPlayerX", "lives": "wLives"}, **ending, **settings
    )


def test_the_registered_env_passes_check_env():
    with gymnasium.make("gbxcule/Demo-v0", render_mode="rgb_array") as env:
        check_env(env.unwrapped)
        assert env.unwrapped.render().shape == (144, 160, 3)


@pytest.mark.parametrize("settings", [{"observations": MIXED}, {"observation": "none"}])
@pytest.mark.filterwarnings("ignore:.*Not able to test alternative render modes")
def test_other_observations_pass_check_env(settings):
    with gym.Env(short_demo(**settings)) as env:
        check_env(env)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("settings", [{}, {"observations": MIXED}])
def test_the_vector_env_equals_sync_vector_env(mode, settings):
    task = short_demo(**settings)
    ours = gym.VectorEnv(task, 3, autoreset_mode=mode, render_mode="rgb_array")
    theirs = SyncVectorEnv([lambda: gym.Env(task, "rgb_array")] * 3, autoreset_mode=mode)
    assert (ours.observation_space, ours.action_space, ours.metadata) == (
        theirs.observation_space,
        theirs.action_space,
        theirs.metadata,
    )

    def both(call):
        results = call(ours), call(theirs)
        assert data_equivalence(*results, exact=True), results
        return results[0]

    both(lambda env: env.reset(seed=11))
    endings = np.zeros(2)
    for step, actions in enumerate(np.random.default_rng(0).integers(0, 3, (60, 3))):
        _, _, terminated, truncated, _ = both(lambda env, actions=actions: env.step(actions))
        endings += terminated.sum(), truncated.sum()
        mask = (terminated | truncated) & (mode == AutoresetMode.DISABLED)
        mask[1] |= step % 7 == 5
        seed = [4, None, 2] if step > 40 else step if step > 20 else None
        if mask.any():
            both(lambda env, s=seed, m=mask: env.reset(seed=s, options={"reset_mask": m}))
    assert endings.all()
    both(lambda env: env.render())
    ours.close()
    theirs.close()


def test_make_vec_copies_unless_told_not_to():
    for copy in (True, False):
        envs = gymnasium.make_vec("gbxcule/Demo-v0", 2, copy=copy, device="cpu")
        assert isinstance(envs, gym.VectorEnv)
        first, _ = envs.reset(seed=0)
        second, *_ = envs.step(envs.action_space.sample())
        assert second in envs.observation_space
        assert np.shares_memory(first, second) != copy
        envs.close()


def test_gymnasiums_episode_statistics_agree_with_ours():
    envs = gymnasium.make_vec("gbxcule/Demo-v0", 4, max_episode_steps=30)
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    envs.reset(seed=0)
    for actions in np.random.default_rng(0).integers(0, 3, (30, 4)):
        *_, truncated, info = envs.step(actions)
    assert truncated.all()
    assert info["episode_return"].any()
    np.testing.assert_array_equal(info["episode"]["r"], info["episode_return"])
    envs.close()


@pytest.mark.parametrize("make", [gym.Env, gym.VectorEnv])
def test_a_numpy_integer_is_a_seed(make):
    env, draws = make(), []
    for seed in (5, np.int64(5), np.uint8(5), np.array(5)):
        env.reset(seed=seed)
        draws.append(env.np_random.random())
    assert len(set(draws)) == 1 and env.np_random_seed == 5
    with pytest.raises(GbxError, match="seed"):
        env.reset(seed=-1)


def test_one_env_leaves_the_gpu_alone_unless_asked(monkeypatch):
    mock_cupy.install(monkeypatch)
    asked = [{}, {"target": "auto"}, {"target": "cupy"}, {"device": "cuda"}]
    devices = [gym.Env(**settings).vec_env.device for settings in asked]
    assert devices == ["cpu", "cpu", "cuda:0", "cuda:0"]


def test_only_the_final_observations_that_exist_are_downloaded(target, monkeypatch):
    ours, reference = (
        gym.VectorEnv(short_demo(), 6, "SameStep", copy=False, seed=0, **place)
        for place in (target, {"target": "cpu"})
    )
    for step in range(5):
        for envs in (ours, reference):
            envs.step([0, 1, 2] * 2)
            if step == 2:
                envs.reset(options={"reset_mask": np.array([0, 1, 1, 0, 0, 1], bool)})
    wanted, shapes, download = reference.step([0] * 6)[4], [], gym.to_numpy
    monkeypatch.setattr(
        gym, "to_numpy", lambda x, **how: shapes.append(x.shape) or download(x, **how)
    )
    assert data_equivalence(ours.step([0] * 6)[4], wanted, exact=True)
    assert 0 < sum(shape[0] for shape in shapes if len(shape) > 1) == wanted["_final_obs"].sum() < 6


def test_misuse_is_refused():
    with pytest.raises(GbxError, match="Did you mean 'same_step'"):
        gym.VectorEnv(autoreset_mode="same")
    with pytest.raises(GbxError, match="rgb_array"):
        gym.Env(render_mode="human")
    envs = gym.VectorEnv("demo", 2, "Disabled", max_episode_steps=1)
    for mask in ([True, True], np.zeros(2, bool), np.ones(3, bool), np.ones(2, int)):
        with pytest.raises(GbxError, match="reset_mask"):
            envs.reset(options={"reset_mask": mask})
    envs.step([0, 0])
    with pytest.raises(GbxError, match="autoreset is disabled"):
        envs.step([0, 0])
    envs.close()
