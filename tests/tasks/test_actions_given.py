"""The forms that actions come in, and what a step says of them."""

import itertools

import numpy as np
import pytest

import gbxcule
from gbxcule import Button, GbxError, VecEnv

RETRO = {
    "buttons": ["b", "none", "select", "start", "up", "down", "left", "right", "a"],
    "groups": [
        ["up", "down"],
        ["left", "right"],
        ["a", "b", "select", "a+b", "a+select", "b+select", "a+b+select"],
    ],
}


def test_ended_is_booleans_that_follow_a_restore(probe_task, target, host):
    env = VecEnv(probe_task(terminated="pressed"), 3, autoreset="disabled", **target)
    before = env.batch.snapshot()
    env.step([0, 1, 0])
    after = env.batch.snapshot()
    for snapshot, ended in [(before, [False] * 3), (after, [False, True, False])]:
        env.batch.restore(snapshot)
        assert host(env.ended).dtype == bool and host(env.ended).tolist() == ended
    env.reset(envs=env.ended)
    assert host(env.step(0)[4]["episode_length"]).tolist() == [2, 1, 2]


@pytest.mark.parametrize(
    ("autoreset", "pressed"),
    [("same_step", [16] * 4), ("next_step", [16, 16, 0, 16]), ("disabled", [16, 16, 0, 0])],
)
def test_buttons_are_what_each_step_pressed(probe_task, autoreset, pressed):
    env = VecEnv(probe_task(max_steps=2), autoreset=autoreset, device="cpu")
    assert [env.step(1) and int(env.buttons[0]) for _ in pressed] == pressed


def test_the_buttons_that_end_an_episode_do_not_stick_in_the_next(probe_task):
    env = VecEnv(probe_task(max_steps=1, sticky_actions=0.5), 200, device="cpu")
    for _ in range(6):
        seen = env.step(1)[4]["variables"]["pressed"]
        assert np.array_equal(env.buttons, 16 * seen) and 70 < seen.sum() < 130


def test_buttons_stand_for_the_actions_that_press_them(probe_task):
    env = VecEnv(probe_task(), 2, device="cpu")
    pair = [Button.A | Button.B, Button(0)]
    for given, pressed in [
        (Button.B, [32, 32]),
        (pair, [48, 0]),
        (np.array(pair, object), [48, 0]),
    ]:
        env.step(given)
        assert env.buttons.tolist() == pressed
    for given, cause in [(Button.LEFT, "No action .*LEFT"), ([Button.A, 1], "both Buttons")]:
        with pytest.raises(GbxError, match=cause):
            env.step(given)


def test_a_row_presses_its_buttons(probe_task, target, host):
    env = VecEnv(probe_task(multi_binary=["b", "none", "a"], reward="action"), 2, **target)
    rows = np.array([[1, 1, 0], [1, 0, 1]], np.int8)
    for given in (
        rows.tolist(),
        rows.astype(np.float32),
        rows > 0,
        env.engine.upload(rows),
        [3, 5],
    ):
        assert host(env.step(given)[1]).tolist() == [3, 5]
        assert host(env.buttons).tolist() == [32, 48]
    assert host(env.step([0, 0, 1])[1]).tolist() == [4, 4]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([0, 1], "could be one row"),
        ([[0, 2]], "from 0 to 1"),
        ([[0.5, 1]], "integers"),
        ([[1]], "2 flags"),
    ],
)
def test_bad_rows_are_refused(probe_task, given, cause):
    with pytest.raises(GbxError, match=cause):
        VecEnv(probe_task(multi_binary=["a", "b"]), 2, device="cpu").step(given)


def test_groups_filter_as_stable_retros_do():
    chords = gbxcule.Task(multi_binary=RETRO).settings.actions
    for number, row in enumerate(itertools.product((0, 1), repeat=9)):
        a, right, left, down, up, _, select, _, b = row
        pad = (right > left) + 2 * (left > right) + 4 * (up > down) + 8 * (down > up)
        assert chords[number] == pad + 16 * a + 32 * b + 64 * select


@pytest.mark.parametrize("autoreset", ["same_step", "next_step", "disabled"])
def test_machines_that_sit_a_step_out_stay_as_they_were(probe_task, target, autoreset):
    seen = {"type": "mean", "stack": 2, "pool": "max"}
    task = probe_task(terminated="pressed == 2", sticky_actions=0.1, observation=seen, frames=2)
    env = VecEnv(task, 4, autoreset=autoreset, **target)
    env.step([1, 2, 1, 2])
    before = env.batch.get_states()
    assert not gbxcule.to_numpy(env.step(3, envs=[2, 3])[1])[:2].any()
    after = env.batch.get_states()
    assert all(np.array_equal(before[name][:2], after[name][:2]) for name in before)
    assert after["cycles"][2] > before["cycles"][2]
