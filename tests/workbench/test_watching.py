"""A watched job shows its own machines and returns, and plays just as it would have."""

import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import numpy as np
import pytest

import gbxcule
import mock_cupy
from conftest import MOCK_CUPY, TARGETS
from gbxcule import GbxError, VecEnv, to_numpy
from gbxcule.watching import Link, job_sockets


def stepping_until(is_done, step):
    """A job's loop runs here, while the workbench's end runs beside it."""
    with ThreadPoolExecutor(1) as beside:
        outcome = beside.submit(is_done)
        while not outcome.done():
            step()
        return outcome.result()


def answer(link, has_machines=False):
    while True:
        with suppress(TimeoutError):
            if (glimpse := link.glimpse()).machines or not has_machines:
                return glimpse


def linked(path):
    while True:
        with suppress(TimeoutError):
            return closing(Link(path))


def look_until(watch, state):
    while watch.view.get("state") != state:
        watch.look()
        watch.choose()
    return watch.view


@pytest.fixture
def watch():
    pytest.importorskip("PIL")
    from gbx_harness.workbench.activity import Board
    from gbx_harness.workbench.jobs import Watch

    return Watch(Board())


@pytest.mark.parametrize("target", [*TARGETS, MOCK_CUPY], indirect=True)
def test_a_glimpse_is_of_the_machines_between_two_steps(target):
    with gbxcule.watch(VecEnv("demo", 2, **target)) as env:
        (path,), seen = job_sockets(), []

        def step():
            env.step(1)
            seen.append(to_numpy(env.batch.memory("wram")).tobytes())

        with linked(path) as link:
            glimpse = stepping_until(lambda: answer(link, has_machines=True), step)
        assert (link.job.name, link.job.num_envs) == ("demo", 2)
        assert glimpse.machines.states["wram"].tobytes() in seen
    assert job_sockets() == []


def test_the_curve_counts_each_episode_once_and_changes_no_result():
    task = gbxcule.Task.load("demo").replace(max_steps=2, reward="steps", frames=1)
    with gbxcule.watch(VecEnv(task, 16)) as env, pickle.loads(pickle.dumps(env)) as unwatched:
        for _ in range(500):
            assert np.array_equal(env.step(1)[0], unwatched.step(1)[0])
        (path,) = job_sockets()
        with linked(path) as link:
            steps, curve, machines, _ = answer(link)
    assert (steps, machines) == (8000, None) and len(curve) < 200
    assert np.sum(curve, axis=0)[1:].tolist() == [3 * 4000, 4000]


SHORT = gbxcule.Task.load("demo").replace(max_steps=2, reward="steps", frames=1)


@pytest.mark.parametrize("kind", ["plain", "async", "adapter", "mixed", "mock-cuda"])
def test_the_view_shows_each_job_with_its_own_screens_and_last_figures(kind, watch, monkeypatch):
    if kind == "mock-cuda":
        mock_cupy.install(monkeypatch)
    env = {
        "plain": lambda: VecEnv(SHORT, 3),
        "async": lambda: gbxcule.AsyncVecEnv(SHORT, 6),
        "adapter": lambda: pytest.importorskip("gbxcule.gym").VectorEnv(SHORT, 3),
        "mixed": lambda: VecEnv([SHORT, SHORT.replace(name="other")], 6),
        "mock-cuda": lambda: VecEnv(SHORT, 3, target="cupy", device="cuda"),
    }[kind]()
    gbxcule.watch(env)
    steps = []

    def step():
        if kind == "async":
            for _ in env.groups:
                env.send(0, env.recv()[4]["group"])
        else:
            env.step(np.zeros(env.num_envs, int))
        steps.append(3)

    if kind == "adapter":
        env.reset()
    view = stepping_until(lambda: look_until(watch, "running"), step)
    assert view["machines"] == len(view["returns"]) == 3 and view["picture"]
    assert view["device"].startswith("cuda" if kind == "mock-cuda" else "cpu")
    for _ in range(12):  # with nobody looking
        step()
    assert look_until(watch, "paused")["rate"] >= 0
    env.close()
    while watch.view["state"] == "paused":
        watch.look()
    assert (watch.view["state"], watch.view["steps"]) == ("ended", sum(steps))
    if kind != "mock-cuda":
        assert watch.view["episodes"] >= 16 and watch.view["curve"][-1][1] == 3

    with gbxcule.watch(VecEnv(SHORT.replace(name="next"))):
        view = look_until(watch, "paused")
        assert view["name"].startswith("next") and "picture" not in view and view["steps"] == 0


JOB = """
import gbxcule
env = gbxcule.watch(gbxcule.VecEnv("demo", threads=1))
while True:
    env.step(0)
"""


def test_a_stopped_job_is_paused_and_a_killed_one_leaves_no_last_figures(watch):
    with subprocess.Popen([sys.executable, "-c", JOB]) as job:
        try:
            while not job_sockets():
                with pytest.raises(subprocess.TimeoutExpired):
                    job.wait(0.05)
            chosen = look_until(watch, "running")["chosen"]
            job.send_signal(signal.SIGSTOP)
            look_until(watch, "paused")
            watch.look()
            assert watch.view["state"] == "paused"
            job.send_signal(signal.SIGCONT)
            assert look_until(watch, "running")["chosen"] == chosen
        finally:
            job.kill()
    look_until(watch, "lost")


def test_it_takes_adapters_and_mixtures_and_nothing_else():
    gym = pytest.importorskip("gbxcule.gym")
    envs = [gym.VectorEnv("demo", 2), VecEnv(["demo"] * 2, 2), gbxcule.AsyncVecEnv("demo", 2)]
    assert [gbxcule.watch(gbxcule.watch(env)) for env in envs] == envs
    folder = job_sockets()[0].parent
    assert len(job_sockets()) == 5
    for env in envs:
        env.close()
    with pytest.raises(GbxError, match="not a str"):
        gbxcule.watch("demo")
    folder.chmod(0o777)
    with pytest.raises(GbxError, match="yours alone"):
        gbxcule.watch(VecEnv("demo"))
