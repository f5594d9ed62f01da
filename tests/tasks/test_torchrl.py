import numpy as np
import pytest

import gbxcule
from conftest import TARGETS
from gbxcule import GbxError, Task

pytest.importorskip("gymnasium")
pytest.importorskip("torchrl")

import torch
from torchrl.collectors import Collector
from torchrl.envs import GymWrapper, StepCounter, TransformedEnv, check_env_specs

import gbxcule.gym
import gbxcule.torchrl

FEATURES = {"type": "features", "values": ["total"]}


@pytest.mark.parametrize(
    "observed",
    [{"observation": "mean"}, {"observation": "none"}, {"observations": {"done": FEATURES}}],
    ids=["array", "nothing", "dict"],
)
def test_it_passes_check_env_specs(probe_task, observed):
    env = gbxcule.torchrl.VecEnv(probe_task(**observed), 3, device="cpu")
    check_env_specs(env, break_when_any_done="both")
    assert env.batch_size == (3,)
    env.close()


@pytest.mark.parametrize("target", TARGETS, indirect=True)
def test_a_rollout_equals_plain_stepping(probe_task, host, target):
    if target["device"] != "cpu" and not torch.cuda.is_available():
        pytest.skip("this PyTorch has no CUDA")
    task = probe_task(observation=FEATURES, reward="pressed", max_steps=4, sticky_actions=0.3)
    env = gbxcule.torchrl.VecEnv(task, 4, **target)
    env.set_seed(5)
    rollout = env.rollout(16, break_when_any_done=False).cpu()
    env.close()
    assert rollout["next", "terminated"].any() and rollout["next", "truncated"].any()
    with gbxcule.VecEnv(task, 4, seed=5, device="cpu") as plain:
        for now in rollout.unbind(1):
            np.testing.assert_equal(now["observation"].numpy(), plain.observation)
            observation, reward, terminated, truncated, info = host(plain.step(now["action"]))
            ended = terminated | truncated
            observation[ended] = info.pop("final_obs")[ended]
            flags = {"terminated": terminated, "truncated": truncated, "done": ended}
            wanted = {name: x[:, None] for name, x in (flags | {"reward": reward}).items()}
            info = {name: x for name, x in info.items() if len(x)}
            wanted |= {"observation": observation, "info": info}
            np.testing.assert_equal(now["next"].numpy(), wanted)


def test_a_collector_takes_it_with_a_transform_and_several_tasks(probe_task):
    tasks = [probe_task(actions=[name], reward="pressed") for name in ("a", "b")]
    env = TransformedEnv(gbxcule.torchrl.VecEnv(tasks, 2, device="cpu"), StepCounter(3))
    collector = Collector(env, frames_per_batch=14, total_frames=14)
    (following,) = (each["next"] for each in collector)
    collector.shutdown()
    assert following["info", "episode_length"].tolist() == [[1, 2, 3, 1, 2, 3, 1]] * 2
    assert following["reward"].mean((1, 2)).tolist() == [1, 2]


def test_its_gym_wrapper_takes_our_vector_env_with_autoreset_disabled():
    task = Task.load("demo").replace(max_steps=3)
    env = GymWrapper(gbxcule.gym.VectorEnv(task, 2, autoreset_mode="Disabled", device="cpu"))
    done = env.rollout(7, break_when_any_done=False)["next", "done"]
    assert done[0].nonzero()[:, 0].tolist() == [2, 5]
    env.close()


def test_autoreset_is_torchrls_business():
    with pytest.raises(GbxError, match="TorchRL resets"):
        gbxcule.torchrl.VecEnv(autoreset="same_step")
