"""Observations against NumPy, on screens of noise and of the demo."""

import numpy as np
import pytest

from gbxcule import Task, VecEnv

PICTURES = {
    "screen": lambda shades: 255 - 85 * shades,
    "mean": lambda shades: 255 - 85 * shades.reshape(-1, 72, 2, 80, 2).sum((2, 4)) // 4,
    "stride": lambda shades: 255 - 85 * shades[:, ::2, ::2],
    "packed": lambda shades: shades.reshape(-1, 144, 40, 4) @ [64, 16, 4, 1],
}


def test_every_kind_of_picture(probe_task, target, host):
    shades = np.random.default_rng(0).integers(0, 4, (3, 144, 160), np.uint8)
    with VecEnv(probe_task(observations={kind: kind for kind in PICTURES}), 3, **target) as env:
        env.batch.set_states(env.batch.get_states() | {"screen": shades})
        seen = host(env.reset(restore=False))[0]
        for kind, convert in PICTURES.items():
            np.testing.assert_array_equal(seen[kind], convert(shades), kind)
            spec = env.observation_spec[kind]
            assert (seen[kind].shape[1:], seen[kind].dtype) == (spec.shape, spec.dtype)


@pytest.mark.parametrize("kind", ["mean", "packed"])
def test_a_stack_holds_the_last_pictures_of_this_episode(target, host, kind):
    task = Task.load("demo").replace(
        observation={"type": kind, "stack": 3}, frames=2, start={"frames": 8}, max_steps=5
    )
    with VecEnv(task, 2, autoreset="next_step", **target) as env:
        for step in range(9):
            seen = host(env.step([1, 2]) if step else env.reset())[0]
            picture = PICTURES[kind](host(env.batch.screen))
            if step % 6 == 0:
                stack = [picture] * 3
            stack = [*stack[1:], picture]
            np.testing.assert_array_equal(seen, np.stack(stack, axis=1))
        assert (seen[:, 1] != seen[:, 2]).any()


def test_features_and_ram(probe_task, target, host):
    observations = {
        "features": {"type": "features", "values": ["total / 4", "steps", 0.5]},
        "ram": {"type": "ram", "at": "$C001", "length": 2},
    }
    with VecEnv(probe_task(observations=observations, max_steps=2), 2, **target) as env:
        first, last = host(env.step([1, 3])), host(env.step([2, 3]))
    assert first[0]["features"].dtype == np.float32
    np.testing.assert_equal(
        [first[0], last[4]["final_obs"], last[0]],
        [
            {"features": [[0.25, 1, 0.5], [0.75, 1, 0.5]], "ram": [[1, 1], [3, 3]]},
            {"features": [[0.75, 2, 0.5], [1.5, 2, 0.5]], "ram": [[2, 3], [3, 6]]},
            {"features": [[0, 0, 0.5]] * 2, "ram": [[0, 0]] * 2},
        ],
    )


@pytest.mark.parametrize(
    "picture", [{"type": "mean", "stack": 2}, {"type": "screen", "pool": "max"}], ids=str
)
def test_nothing_depends_on_when_the_screens_are_first_looked_at(picture):
    task = Task.load("demo").replace(observation=picture, max_steps=9)
    moves = [
        lambda env, old, mask: env.step(mask + 1),
        lambda env, old, mask: env.batch.step(0, mask=mask),
        lambda env, old, mask: env.batch.restore(old, mask),
        lambda env, old, mask: env.batch.restore(old, rows=[3, 2, 1, 0], attached=False),
        lambda env, old, mask: env.batch.clone([1], mask),
        lambda env, old, mask: env.refresh(mask),
        lambda env, old, mask: env.reset(envs=mask, restore=False),
    ]
    rng = np.random.default_rng(0)
    with VecEnv(task, 4, target="cpu") as watched, VecEnv(task, 4, target="cpu") as unwatched:
        screens, old = watched.batch.screen, watched.batch.snapshot()
        for _ in range(200):
            if rng.random() < 0.1:
                old = watched.batch.snapshot()
            move, mask = moves[rng.integers(len(moves))], rng.random(4) < 0.6
            for env in (watched, unwatched):
                move(env, old, mask)
            np.testing.assert_array_equal(unwatched.observation, watched.observation)
        for env in (watched, unwatched):
            env.batch.step(0, 30)
            env.batch.restore(old)
        np.testing.assert_array_equal(unwatched.batch.screen, screens)
