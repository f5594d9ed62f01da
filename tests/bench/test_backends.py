"""Every backend does the same work, so that their speeds can be compared."""

import contextlib
import functools
import signal

import numpy as np
import pytest

import gbxcule
from gbx_harness.actions import Intro, random_buttons
from gbx_harness.backends import Game, Workload, open_backend
from gbx_harness.suite import builtin_rom

MACHINES = 3
STEPS = 5
REGISTERS = ("sp", "a", "f", "b", "c", "d", "e", "h", "l")
GAME = Game("demo", builtin_rom("demo"), intro=Intro(frames=60, presses=[(20, "left")]))
WORKLOADS = {
    "screen": Workload(GAME),
    "undrawn": Workload(GAME, render=False),
    "features": Workload(GAME, "full_step", "features"),
    "stride with resets": Workload(GAME, "full_step", "stride", episode_steps=2),
    "mean": Workload(GAME, "obs_only", "mean"),
    "reward": Workload(GAME, "reward_only", frames=5, hold=5),
    "counter": Workload(GAME, "launch_only"),
}


def copied(array):
    return None if array is None else np.array(gbxcule.to_numpy(array))


def play(name, workload, **placement):
    """All that a backend shows over a few steps, after an earlier episode and a reset."""
    with contextlib.closing(open_backend(name, workload, MACHINES, **placement)) as backend:
        backend.step(backend.upload(np.full(MACHINES, gbxcule.Button.RIGHT, np.uint8)))
        first, info = backend.reset(0)
        assert isinstance(info, dict)
        seen = {"first": copied(first), "steps": []}
        for buttons in random_buttons(1, STEPS, MACHINES, generator="chords"):
            *arrays, _ = backend.step(backend.upload(buttons))
            seen["steps"].append([copied(array) for array in arrays])
        spec, obs = backend.observation_spec, seen["steps"][-1][0]
        assert (spec and ((MACHINES, *spec.shape), spec.dtype)) == (
            None if obs is None else (obs.shape, obs.dtype)
        )
        state = backend.get_cpu_state(MACHINES - 1)
        seen["registers"] = [state[name] for name in REGISTERS]
        seen["fingerprints"] = backend.fingerprints()
        return seen


@functools.cache
def on_pyboy(work):
    return play("pyboy_single", WORKLOADS[work])


@pytest.mark.parametrize("work", WORKLOADS)
def test_a_target_shows_what_pyboy_does(target, work):
    ours = play(target["target"], WORKLOADS[work], device=target["device"])
    np.testing.assert_equal(ours, on_pyboy(work))


@pytest.mark.parametrize("work", ["screen", "stride with resets"])
def test_workers_show_what_one_process_does(work):
    np.testing.assert_equal(play("pyboy_vec_mp", WORKLOADS[work], threads=2), on_pyboy(work))


def test_what_they_agree_on_is_not_trivial():
    obs, reward, done, trunc = map(np.array, zip(*on_pyboy("features")["steps"], strict=True))
    before = np.concatenate([[on_pyboy("features")["first"]], obs[:-1]])
    assert reward.any()
    np.testing.assert_equal(reward, abs(obs - before).sum(axis=2) / 256)
    assert not (done | trunc).any()
    assert len(set(on_pyboy("screen")["fingerprints"])) > 1
    assert set(np.unique(on_pyboy("screen")["steps"][-1][0])) == {0, 1, 2, 3}
    truncated = [step[3].all() for step in on_pyboy("stride with resets")["steps"]]
    assert truncated == [False, True, False, True, False]
    assert on_pyboy("counter")["steps"][-1][0].tolist() == [STEPS] * MACHINES


@pytest.mark.parametrize("name", ["pyboy_single", "cpu"])
def test_misuse_is_refused(name):
    backend = open_backend(name, WORKLOADS["undrawn"], 2, "cpu")
    for actions in ([1, 2, 3], [1, 256], [-1, 0], [0.5, 1]):
        with pytest.raises(gbxcule.GbxError):
            backend.step(actions)
    with pytest.raises(gbxcule.GbxError):
        backend.get_cpu_state(2)
    backend.close()
    with pytest.raises(gbxcule.GbxError, match="close"):
        backend.step([0, 0])


def test_ctrl_c_gets_out_of_pyboy_which_swallows_it(monkeypatch):
    def swallowing(*_):
        with contextlib.suppress(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
        return 0

    monkeypatch.setattr("gbx_harness.oracle.step", swallowing)
    workload = Workload(Game("demo", GAME.rom))
    with contextlib.closing(open_backend("pyboy_single", workload, 1)) as backend:
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            with pytest.raises(KeyboardInterrupt):
                backend.step([0])
        finally:
            signal.signal(signal.SIGINT, before)
