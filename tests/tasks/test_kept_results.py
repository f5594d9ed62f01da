"""What an environment returns is the caller's, unless it is told not to copy."""

import copy
import pickle
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbxcule import AsyncVecEnv, Button, GbxError, Task, VecEnv, to_numpy
from gbxcule.arrays import arrays_in

# Few machines take plain copies, and many take memory that the caller has let go of.
FEW, MANY = 2, 16


def short_demo(**changes):
    features = {"type": "features", "values": ["steps"]}
    keys = {
        "observations": {"pixels": {"type": "mean", "stack": 2}, "numbers": features},
        "rewards": {"time": "steps", "points": "delta(score)"},
        "terminated": "steps >= 2 + 2 * action",
        "frames": 2,
    }
    return Task.load("demo").replace(**keys).replace(**changes)


def calls(count):
    """Each kind that returns something."""
    moves = np.random.default_rng(0).integers(3, size=(6, count))
    return [
        *(lambda env, move=move: env.step(move) for move in moves[:4]),
        lambda env: (env.buttons, env.ended, env.refresh()),
        lambda env: env.reset(envs=np.arange(count) % 2 == 0),
        *(lambda env, move=move: env.step(move) for move in moves[4:]),
        lambda env: env.reset(seed=3),
    ]


@pytest.mark.parametrize("count", [FEW, MANY])
@pytest.mark.parametrize("tasks", [short_demo(), [short_demo()] * 2], ids=["one", "mixed"])
def test_kept_results_stay_what_the_live_arrays_were(host, target, tasks, count):
    env, live = VecEnv(tasks, count, **target), VecEnv(tasks, count, device="cpu", copy=False)
    kept = [call(env) for call in calls(count)]
    env.close()
    np.testing.assert_equal(list(map(host, kept)), [host(call(live)) for call in calls(count)])
    assert {type(x) for _, x in arrays_in(tuple(kept))} == {type(env.engine.zeros(1, np.uint8))}


@pytest.mark.parametrize("count", [FEW, MANY])
def test_changing_results_changes_no_others(settled, count):
    env, twin = (VecEnv(short_demo(), count, device="cpu") for _ in range(2))
    for actions in np.random.default_rng(0).integers(3, size=(8, count)):
        results = env.step(actions)
        np.testing.assert_equal(settled(results), settled(twin.step(actions)))
        for _, array in arrays_in(results):
            array[...] = 1
        results[4]["variables"].clear()


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 7)), min_size=5, max_size=20))
def test_memory_is_used_again_only_when_no_view_of_it_is_left(plan):
    task = short_demo(start={})
    env, live = (VecEnv(task, MANY, device="cpu", threads=1, copy=x) for x in (True, False))
    held = []
    for now, (action, steps_held) in enumerate(plan):
        actions = (np.arange(MANY) + action) % 3
        ours, theirs = ((x[0], x[4]["final_obs"]) for x in (env.step(actions), live.step(actions)))
        for our, their in zip(ours, theirs, strict=True):
            held.append((now + steps_held, our["pixels"][1:].T, their["pixels"][1:].T.copy()))
        assert all(np.array_equal(view, wanted) for _, view, wanted in held)
        held = [each for each in held if each[0] > now]


@pytest.mark.parametrize("copies", [True, False])
def test_a_loop_that_keeps_nothing_allocates_no_pictures(copies):
    env = VecEnv(short_demo(), 4 * MANY, device="cpu", copy=copies)
    for _ in range(3):
        results = env.step(0)
    tracemalloc.start()
    for _ in range(5):
        results = env.step(0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < results[0]["pixels"].nbytes / 10


@pytest.mark.parametrize("tasks", [short_demo(), [short_demo()] * 2], ids=["one", "mixed"])
def test_the_live_arrays(tasks):
    env, plain = (VecEnv(tasks, FEW, device="cpu", copy=x) for x in (True, False))
    live, seen = env.observation["numbers"], to_numpy(env.observation["numbers"])
    env.step(2)
    assert (live.ravel().tolist(), seen.ravel().tolist()) == ([1, 1], [0, 0])
    first, second = (dict(arrays_in((plain.step(2), plain.ended))) for _ in range(2))
    assert all(first[path] is second[path] for path in first)
    assert pickle.loads(pickle.dumps(plain)).copy is False


@pytest.mark.parametrize("tasks", [short_demo(), [short_demo()] * 2], ids=["one", "mixed"])
def test_what_recv_gave_outlasts_the_next_send(host, target, tasks):
    def play(keep, **settings):
        with AsyncVecEnv(tasks, 2 * MANY, **settings) as env:
            kept = []
            for step in range(8):
                kept.append(keep(env.recv()))
                env.send(step % 3)
            return [(host(x[:4]), host(x[4]["episode_length"])) for x in kept]

    wanted = play(copy.deepcopy, device="cpu", copy=False)
    np.testing.assert_equal(play(lambda results: results, **target), wanted)


@pytest.mark.parametrize("tasks", [short_demo(), [short_demo()] * 2], ids=["one", "mixed"])
def test_ended_chooses_the_machines_that_ended(host, target, tasks):
    env = VecEnv(tasks, 4, autoreset="disabled", **target)
    for _ in range(2):
        env.step([1, 1, 1, 0])
    env.reset(envs=env.ended)
    assert host(env.step(2))[4]["episode_length"].tolist() == [3, 3, 3, 1]
    stepped = host(env.step(2, envs=[2, 3]))
    assert (stepped[4]["episode_length"].tolist(), stepped[1].tolist()) == (
        [3, 3, 4, 2],
        [0, 0, 4, 2],
    )


def test_each_task_plays_its_own_action_for_a_button():
    tasks = [short_demo(actions=order) for order in (["left", "right"], ["right", "left"])]
    env, groups = VecEnv(tasks, 2, device="cpu"), AsyncVecEnv(tasks, 4, device="cpu")
    env.step(Button.LEFT)
    assert env.buttons.tolist() == [Button.LEFT] * 2
    groups.recv()
    groups.send([Button.RIGHT, Button.RIGHT])
    groups.recv(), groups.recv()
    assert groups.groups[0].buttons.tolist() == [Button.RIGHT] * 2
    with pytest.raises(GbxError, match="3 actions for 2 machines"):
        env.step([Button.LEFT] * 3)


def test_rows_of_buttons_reach_mixed_tasks_and_groups(host, target):
    task, rows = short_demo(multi_binary=["left", "a"]), [[1, 0], [1, 1], [0, 1]]
    env, groups = VecEnv([task] * 2, 3, **target), AsyncVecEnv(task, 3, groups=1, **target)
    assert env.action_spec.shape == groups.action_spec.shape == (2,)
    env.step(rows), groups.recv(), groups.send(rows), groups.recv()
    for each in (env, groups.groups[0]):
        assert host(each.buttons).tolist() == [Button.LEFT, Button.LEFT | Button.A, Button.A]
    with pytest.raises(GbxError, match="multi_binary"):
        VecEnv([task, short_demo(actions=[0, 1, 2, 3])], 2, **target)


def test_render_shows_every_machine(host, target):
    task, actions = short_demo(observation="rgb", frames=8), np.array([1, 2, 2, 1])
    wanted = VecEnv(task, 4, device="cpu").step(actions)[0]
    blind, drawn = task.replace(observation="none"), target | {"render": True}
    for tasks in (blind, [blind] * 2):
        env = VecEnv(tasks, 4, **drawn)
        env.step(actions)
        np.testing.assert_equal(host(env.render()), wanted)
    with AsyncVecEnv(blind, 4, **drawn) as groups:
        for machines in groups.machines:
            groups.recv()
            groups.send(actions[machines])
        np.testing.assert_equal(host(groups.render()), wanted)


def test_a_screen_that_was_not_drawn_is_never_shown():
    task = short_demo(observation="none")
    env, watched, drawn = (VecEnv(task, device="cpu", render=x) for x in (False, False, True))
    np.testing.assert_equal(env.render(), drawn.render())
    screen = watched.batch.screen
    for each in (env, watched, drawn):
        each.step(1)
    np.testing.assert_equal(screen, drawn.batch.screen)
    for look in (env.render, lambda: env.batch.screen, copy.deepcopy(env).render):
        with pytest.raises(GbxError, match="render=True"):
            look()
    env.reset(seed=1), drawn.reset(seed=1)
    np.testing.assert_equal(env.render(), drawn.render())
