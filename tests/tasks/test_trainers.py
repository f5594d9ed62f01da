"""Each library's own checker and common wrappers, over every kind of observation and action."""

import pickle

import numpy as np
import pytest

from gbxcule import Button, GbxError, Task, VecEnv

gymnasium = pytest.importorskip("gymnasium")

from gymnasium import wrappers  # noqa: E402
from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402

from gbxcule import gym  # noqa: E402

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::DeprecationWarning")

PICTURES = {
    **{kind: kind for kind in ("screen", "mean", "stride", "packed", "rgb", "rgb_half")},
    "grey stack": {"type": "screen", "size": [40, 48], "stack": 3},
    "colour stack": {"type": "rgb_half", "stack": 2},
    "visits": {"type": "visits", "size": [9, 11], "scale": 4},
}
OTHERS = {
    "few visits": {"type": "visits", "size": [3, 5]},
    "features": {"type": "features", "values": ["x", "lives"]},
    "ram": {"type": "ram", "at": 0xC000, "length": 8},
    "bits": {"type": "bits", "at": 0xC000, "length": 2},
    "actions": {"type": "actions", "length": 3},
    "tiles": "tiles",
    "sprites": "sprites",
}
KINDS = {
    **{name: {"observation": each} for name, each in (PICTURES | OTHERS).items()},
    "none": {"observation": "none"},
    "dict": {
        "observations": {name.replace(" ", "_"): x for name, x in (PICTURES | OTHERS).items()}
    },
    "multi_binary": {"multi_binary": ["left", "right", "a"]},
}
every_kind = pytest.mark.parametrize("kind", KINDS)
HOST = {"device": "cpu", "threads": 1}


def task_of(kind="mean", **changes):
    keys = {
        "start": {"frames": 8, "noops": 2},
        "variables": {"x": "wPlayerX", "lives": "wLives"},
        "novelty": ["x", "lives"],
        "reward": "novel",
        "terminated": "false",
        "max_steps": 3,
    }
    return Task.load("demo").replace(**keys | KINDS[kind]).replace(**changes)


@pytest.fixture
def sb3():
    pytest.importorskip("stable_baselines3")
    return pytest.importorskip("gbxcule.sb3")


@pytest.fixture
def torchrl():
    pytest.importorskip("torchrl")
    return pytest.importorskip("gbxcule.torchrl")


@every_kind
def test_gymnasium(kind):
    def make():
        return gym.Env(task_of(kind), "rgb_array", **HOST)

    check_env(make(), skip_close_check=True)
    one = wrappers.FlattenObservation(wrappers.FrameStackObservation(make(), 2))
    one = wrappers.RenderCollection(wrappers.Autoreset(wrappers.RecordEpisodeStatistics(one)))
    one.reset(seed=0)
    assert all(one.step(one.action_space.sample())[0] in one.observation_space for _ in range(5))

    def wrapped(envs):
        envs = wrappers.vector.NormalizeReward(wrappers.vector.FlattenObservation(envs))
        return wrappers.vector.DictInfoToList(envs)

    ours = wrapped(gym.VectorEnv(task_of(kind), 2, **HOST))
    theirs = wrapped(gymnasium.vector.SyncVectorEnv([make] * 2))
    assert ours.action_space == theirs.action_space
    assert data_equivalence(ours.reset(seed=1), theirs.reset(seed=1), exact=True)
    moves = [ours.action_space.sample() for _ in range(5)]
    assert data_equivalence(*([env.step(x) for x in moves] for env in (ours, theirs)), exact=True)


@every_kind
def test_stable_baselines3(sb3, kind):
    from stable_baselines3 import PPO
    from stable_baselines3.common import env_checker, vec_env
    from stable_baselines3.common.preprocessing import is_image_space

    env_checker.check_env(gym.Env(task_of(kind), **HOST), warn=False)
    env = sb3.VecEnv(task_of(kind), 2, **HOST)
    env_checker.check_env(env.envs[1], warn=False)
    is_image = is_image_space(env.observation_space)
    assert is_image == (kind in PICTURES or kind == "multi_binary")
    wrapped = vec_env.VecCheckNan(vec_env.VecMonitor(env), raise_exception=True)
    if kind != "none":
        wrapped = vec_env.VecNormalize(vec_env.VecFrameStack(wrapped, 2), norm_obs=kind in OTHERS)
    policy = "MultiInputPolicy" if kind == "dict" else "CnnPolicy" if is_image else "MlpPolicy"
    small = {"features_extractor_kwargs": {"features_dim": 4}} if is_image else {}
    model = PPO(policy, wrapped, n_steps=3, batch_size=6, n_epochs=1, policy_kwargs=small).learn(6)
    assert [episode["l"] for episode in model.ep_info_buffer] == [3, 3]


@every_kind
def test_torchrl(torchrl, kind):
    from torchrl import envs

    env = torchrl.VecEnv(task_of(kind), 2, **HOST)
    transforms = [envs.RewardSum(), envs.StepCounter(), envs.InitTracker(), envs.DoubleToFloat()]
    if kind.startswith("rgb"):
        keys = {"in_keys": ["observation"]}
        transforms += [
            envs.ToTensorImage(**keys),
            envs.GrayScale(**keys),
            envs.CatFrames(2, -3, **keys),
        ]
    wrapped = envs.TransformedEnv(env, envs.Compose(*transforms))
    envs.check_env_specs(wrapped, break_when_any_done=False)
    following = wrapped.rollout(5, break_when_any_done=False)["next"]
    assert following["info", "episode_length"].tolist() == [[1, 2, 3, 1, 2]] * 2
    assert (following["episode_reward"][..., 0] == following["info", "episode_return"]).all()


def test_torchrl_leaves_the_machines_outside_its_step_mask(torchrl):
    import torch

    env = torchrl.VecEnv(task_of("features", reward="1"), 3, render=True, **HOST)
    data = env.reset().set("action", torch.tensor([1, 1, 1]))
    following = env.step(data.clone().set("_step", torch.tensor([False, True, False])))["next"]
    assert following["reward"].ravel().tolist() == [0, 1, 0]
    assert (following["observation"] != data["observation"]).any(1).tolist() == [False, True, False]
    assert np.array_equal(env.render(), env.vec_env.render())


def test_sb3_gets_the_same_pixels_as_images(sb3):
    env, plain = (make(task_of("dict"), 2, seed=0, **HOST) for make in (sb3.VecEnv, VecEnv))
    for _ in range(3):
        (*_, infos), (*_, info) = (each.step(np.array([1, 2])) for each in (env, plain))
    ours, theirs = infos[1]["terminal_observation"], info["final_obs"]
    assert ours in env.observation_space
    np.testing.assert_equal(ours["visits"][0], theirs["visits"][1])
    np.testing.assert_equal(ours["colour_stack"][3 + 2], theirs["colour_stack"][1, 1, :, :, 2])


@pytest.mark.parametrize("resumed_in", ["itself", "a pickle", "a new one"])
def test_sb3s_seeds_leave_kept_tables_alone(sb3, resumed_in):
    def paid(env):
        env.seed(0)
        env.reset()
        return [env.step(np.array([0]))[1].item() for _ in range(3)]

    table = {"over": ["x"], "keep": True}
    task = task_of("none", variables={"x": {"value": "steps"}}, novelty=table, reward="visits")
    env = sb3.VecEnv(task, **HOST)
    assert paid(env) == [1, 1, 1]
    if resumed_in == "a pickle":
        env = pickle.loads(pickle.dumps(env))
    elif resumed_in == "a new one":
        machines, env = env.vec_env.batch.snapshot(), sb3.VecEnv(task, **HOST)
        env.vec_env.batch.restore(machines)
    assert paid(env) == [2, 2, 2]


def test_a_new_sb3_run_depends_on_its_seed_alone(sb3):
    task = task_of("features", novelty={"over": ["x"], "keep": True}, reward="visits")
    env, plain = sb3.VecEnv(task, 2, **HOST), VecEnv(task, 2, seed=5, **HOST)
    env.reset()
    env.seed(5)
    env.reset()
    np.testing.assert_equal(*(each.step(np.array([0, 0]))[:2] for each in (env, plain)))


@pytest.mark.parametrize(
    ("own", "asked", "length"), [(3, 5, 3), (3, 2, 2), (None, 4, 4), (3, -1, 3)]
)
def test_a_time_limit_is_the_same_in_one_and_in_many(own, asked, length):
    keys = {"task": task_of(max_steps=own), "max_episode_steps": asked, **HOST}
    for mode in ("sync", "vector_entry_point"):
        envs = gymnasium.make_vec("gbxcule/Demo-v1", 1, mode, **keys)
        envs.reset()
        assert [envs.step([0])[3].item() for _ in range(length)] == [0] * (length - 1) + [1]


@pytest.mark.parametrize("kind", ["features", "multi_binary"])
def test_calls_reach_each_machine_as_in_a_sync_vector_env(kind):
    tasks = [task_of(kind, name=name, max_steps=None) for name in "ab"]
    ours = gym.VectorEnv(tasks, 4, render_mode="rgb_array", **HOST)
    makers = [lambda x=x: gym.Env(x, "rgb_array", **HOST) for x in tasks for _ in range(2)]
    theirs = gymnasium.vector.SyncVectorEnv(makers)
    moves, move = ours.action_space.sample(), ours.single_action_space.sample()
    for call in [
        lambda env: env.reset(seed=0),
        lambda env: env.step(moves)[:4],
        lambda env: env.call("render"),
        lambda env: env.call("step", move),
        lambda env: env.call("reset", seed=4),
        lambda env: env.set_attr("level", [1, 2, 3, 4]) or env.get_attr("level"),
        lambda env: (env.get_attr("name"), env.call("get_action_meanings")),
        lambda env: env.step(moves)[:4],
    ]:
        assert data_equivalence(call(ours), call(theirs), exact=True)
    with pytest.raises(GbxError, match="2 values for 4 machines"):
        ours.set_attr("level", [1, 2])


def test_sb3_reaches_chosen_machines(sb3):
    env = sb3.VecEnv(task_of(), 3, "rgb_array", **HOST)
    env.step(np.array([0, 1, 2]))
    np.testing.assert_equal(env.env_method("render", indices=[2, 1]), env.get_images()[:0:-1])
    assert not env.has_attr("level")
    env.set_attr("level", 1)
    env.set_attr("level", 2, np.int64(1))
    assert env.get_attr("level") == [1, 2, 1]
    with pytest.raises(GbxError, match="booleans"):
        env.get_attr("level", [False, True, False])


@pytest.mark.parametrize("kind", ["rgb", "rgb_half", "screen", "mean"])
def test_atari_preprocessing_sees_the_screen_and_the_lives(kind):
    cv2 = pytest.importorskip("cv2")
    inner = gym.Env(task_of(kind, frames=1, hold=1, max_steps=None), **HOST)
    env = wrappers.AtariPreprocessing(inner, 2, screen_size=(40, 36), terminal_on_life_loss=True)
    picture, _ = env.reset(seed=0)
    grey = inner.vec_env.render()[0, :, :, 0]
    wanted = cv2.resize(grey, (40, 36), interpolation=cv2.INTER_AREA)
    assert np.abs(picture.astype(int) - wanted).max() <= 1 < np.ptp(picture)
    assert not env.step(1)[2]
    inner.vec_env.batch.write("wLives", 3)
    assert env.step(1)[2] and inner.ale.lives() == 3


def test_an_atari_wrapper_is_refused_a_screen_of_another_shape():
    pytest.importorskip("cv2")
    env = wrappers.AtariPreprocessing(gym.Env(task_of("grey stack"), **HOST), frame_skip=1)
    with pytest.raises(GbxError, match="observation: rgb"):
        env.reset()


def test_sb3s_helpers_take_the_demo_by_its_id(sb3):
    pytest.importorskip("cv2")
    from stable_baselines3.common.env_util import make_atari_env, make_vec_env
    from stable_baselines3.common.preprocessing import is_image_space

    assert is_image_space(make_vec_env("gbxcule/Demo", env_kwargs=HOST).observation_space)
    env = make_atari_env("gbxcule/Demo-v1", env_kwargs=HOST, wrapper_kwargs={"noop_max": 2})
    assert env.reset().shape == env.step([1])[0].shape == (1, 84, 84, 1)
    first, second = (Task.load(f"demo-v{version}") for version in (0, 1))
    assert (
        second.replace(observation="mean").settings == first.settings == Task.load("demo").settings
    )


def test_actions_have_meanings():
    actions = ["none", Button.RIGHT | Button.A, {"sequence": ["start", "none"]}]
    assert gym.Env(task_of(actions=actions)).get_action_meanings() == [
        "NOOP",
        "RIGHT+A",
        "START NOOP",
    ]
