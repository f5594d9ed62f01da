"""Environments under copy, pickle, fork and Ctrl-C, and their keywords."""

import copy
import importlib
import os
import pickle
import signal
import threading

import numpy as np
import pytest

from gbxcule import GbxError, Task, VecEnv
from gbxcule.builds import Build
from gbxcule.distributed import make_env

DUPLICATES = {"deepcopy": copy.deepcopy, "pickle": lambda env: pickle.loads(pickle.dumps(env))}
ADAPTERS = ["gym.Env", "gym.VectorEnv", "sb3.VecEnv"]


@pytest.fixture
def task():
    return Task.load("demo").replace(
        sticky_actions=0.4, novelty=["score"], max_steps=4, observation={"type": "mean", "stack": 2}
    )


@pytest.fixture(params=DUPLICATES.values(), ids=DUPLICATES)
def duplicate(request):
    return request.param


def adapter(name):
    module, kind = name.split(".")
    pytest.importorskip("stable_baselines3" if module == "sb3" else "gymnasium")
    return getattr(importlib.import_module(f"gbxcule.{module}"), kind)


@pytest.mark.parametrize("autoreset", ["same_step", "next_step"])
def test_a_copy_has_the_same_future(task, target, host, duplicate, autoreset):
    def future(env):
        steps = [host(env.reset(envs=[1])), *(host(env.step([n % 3, 1, 2])) for n in range(9))]
        return steps, env.batch.get_states()

    with VecEnv(task, 3, autoreset=autoreset, seed=5, **target) as env:
        env.batch.engine.copy_in(env.batch.attach("mine", (), np.int32), np.arange(3))
        for _ in range(4):
            env.step([0, 1, 2])
        with duplicate(env) as twin:
            np.testing.assert_equal(future(twin), future(env))


def test_a_copy_needs_none_of_the_files(probe_rom, probe_task, duplicate, host, tmp_path):
    with VecEnv(probe_task()) as env:
        env.step(3)
        env.batch.snapshot().save(tmp_path / "start")
    (tmp_path / "game.gb").write_bytes(probe_rom)
    (tmp_path / "boot").write_bytes(Build.open().boot_rom)
    files = {"rom": tmp_path / "game.gb", "bootrom": tmp_path / "boot"}
    with VecEnv(probe_task(start={"states": tmp_path / "start"}, **files)) as env:
        for path in tmp_path.iterdir():
            path.unlink()
        assert host(duplicate(env).reset())[1]["variables"]["total"][0] == 3
    with pytest.raises(GbxError, match="closed"):
        duplicate(env)


@pytest.mark.parametrize("name", ADAPTERS)
def test_a_copied_adapter_has_the_same_future(task, duplicate, name):
    def future(env):
        results = [env.step(1 if name == "gym.Env" else np.array([1]))[:3] for _ in range(6)]
        return results, env.reset()[0]

    env = adapter(name)(task)
    env.reset()
    future(env)
    env.step(2 if name == "gym.Env" else np.array([2]))
    np.testing.assert_equal(future(duplicate(env)), future(env))


@pytest.mark.parametrize(
    ("keyword", "advice"),
    [
        ("max_steps", r"replace\(max_steps="),
        ("skip_idle", r"Options\(skip_idle="),
        ("render_mode", "render=True"),
        ("thread", "Did you mean 'threads'"),
        ("num_env", "Did you mean 'num_envs'"),
    ],
)
def test_a_misplaced_keyword_is_told_where_it_goes(keyword, advice):
    with pytest.raises(GbxError, match=advice):
        VecEnv("demo", **{keyword: 1})


@pytest.mark.parametrize("name", ADAPTERS)
def test_an_adapter_names_a_misplaced_keyword(name):
    for keyword in ("reward", "autoreset", *(["num_envs"] if name == "gym.Env" else [])):
        with pytest.raises(GbxError, match=keyword):
            adapter(name)(**{keyword: 1})


def test_a_rank_names_a_misplaced_keyword():
    with pytest.raises(GbxError, match="first_index"):
        make_env("demo", 2, first_index=1)


def after_each_launch(env, monkeypatch, action):
    """Launches that were bound earlier share only this."""
    launch = type(env.player.referee.judge)
    run = launch.__call__
    monkeypatch.setattr(launch, "__call__", lambda self: (run(self), action()))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_waits_for_the_whole_step(task, host, monkeypatch, number):
    with VecEnv(task, 2, device="cpu") as env, VecEnv(task, 2, device="cpu") as twin:
        start = twin.batch.snapshot()
        calls = [lambda env: env.step(1)] * 5
        calls += [lambda env: env.batch.restore(start), lambda env: env.reset(3)]
        before = signal.signal(number, signal.default_int_handler)
        try:
            for call in calls:
                after_each_launch(env, monkeypatch, lambda: signal.raise_signal(number))
                with pytest.raises(KeyboardInterrupt):
                    call(env)
                monkeypatch.undo()
                call(twin)
                np.testing.assert_equal(env.batch.get_states(), twin.batch.get_states())
            assert signal.getsignal(number) is signal.default_int_handler
        finally:
            signal.signal(number, before)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_child_forked_during_a_step_has_the_whole_step(task, monkeypatch):
    env, inside = VecEnv(task, 64, device="cpu", threads=1), threading.Event()
    after_each_launch(env, monkeypatch, inside.set)
    stepping = threading.Thread(target=env.step, args=(0,))
    stepping.start()
    inside.wait()
    if not (child := os.fork()):
        status = 255
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(60)
            status = int(env.step(0)[4]["episode_length"][0])
        finally:
            os._exit(status)
    stepping.join()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 2
