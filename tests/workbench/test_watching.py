"""A watched job shows its own machines and returns, and plays just as it would have."""

import pickle
import threading
from contextlib import closing

import numpy as np
import pytest

import gbxcule
from gbxcule import GbxError, VecEnv, to_numpy
from gbxcule.watching import Link, job_sockets


def test_a_glimpse_is_of_the_machines_between_two_steps(target):
    with gbxcule.watch(VecEnv("demo", 2, **target)) as env:
        (path,) = job_sockets()
        with closing(Link(path)) as link:
            glimpses, seen = [], []

            def ask():
                while not (glimpse := link.glimpse()).machines:
                    pass
                glimpses.append(glimpse)

            asking = threading.Thread(target=ask)
            asking.start()
            while asking.is_alive():
                env.step(1)
                seen.append(to_numpy(env.batch.memory("wram")).tobytes())
        assert (link.job.name, link.job.num_envs) == ("demo", 2)
        assert glimpses[0].machines.states["wram"].tobytes() in seen
    assert job_sockets() == []


def test_the_curve_counts_each_episode_once_and_changes_no_result():
    task = gbxcule.Task.load("demo").replace(max_steps=2, reward="steps", frames=1)
    with gbxcule.watch(VecEnv(task, 16)) as env, pickle.loads(pickle.dumps(env)) as unwatched:
        for _ in range(500):
            assert np.array_equal(env.step(1)[0], unwatched.step(1)[0])
        (path,) = job_sockets()
        with closing(Link(path)) as link:
            steps, curve, machines = link.glimpse()
    assert (steps, machines) == (8000, None) and len(curve) < 200
    assert np.sum(curve, axis=0)[1:].tolist() == [3 * 4000, 4000]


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
