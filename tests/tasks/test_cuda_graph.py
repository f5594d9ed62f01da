"""A step with its reward and resets needs nothing from the host."""

import numpy as np
import pytest

from gbxcule import Task, VecEnv

ACTIONS = np.arange(64) % 3


@pytest.fixture
def task():
    return Task.load("demo").replace(
        sticky_actions=0.25,
        novelty=["score"],
        terminated="lives < 5",
        max_steps=12,
        observation={"type": "mean", "stack": 2},
    )


def capture_with_cupy(step):
    import cupy

    with cupy.cuda.Stream() as stream:
        stream.begin_capture()
        step()
        return stream.end_capture().launch


def capture_with_warp(step):
    import warp

    with warp.ScopedCapture("cuda:0", force_module_load=False) as capture:
        step()
    return lambda: warp.capture_launch(capture.graph)


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("name", "capture"), [("cupy", capture_with_cupy), ("warp", capture_with_warp)]
)
def test_a_captured_step_replays_as_the_cpu_steps(task, host, name, capture):
    """CUDA refuses to capture a synchronisation, and a replay would miss any work of the host's."""
    with VecEnv(task, 64, target=name, device="cuda") as env, VecEnv(task, 64, device="cpu") as cpu:
        actions = env.batch.engine.upload(ACTIONS)
        results = env.step(actions)
        cpu.step(ACTIONS)
        env.batch.synchronize()
        replay = capture(lambda: env.step(actions))
        for _ in range(30):
            replay()
            np.testing.assert_equal(host(results), host(cpu.step(ACTIONS)))


def test_every_step_of_the_cuda_source_makes_the_same_launches(task, monkeypatch):
    """What a graph relies on, as far as the host can show it."""
    launches, endings = [], set()
    with VecEnv(task, 4, target="cupy", device="cpu") as env:
        engine = env.batch.engine
        run = engine.run
        monkeypatch.setattr(
            engine, "run", lambda *call: (launches[-1].append(call[::2]), run(*call))
        )
        for forbidden in ("zeros", "upload", "copy_in", "synchronize"):
            monkeypatch.setattr(engine, forbidden, None)
        for _ in range(14):
            launches.append([])
            _, _, terminated, truncated, _ = env.step(1)
            endings.add(bool((terminated | truncated).any()))
        monkeypatch.undo()
    assert endings == {False, True}
    assert launches[0] and all(each == launches[0] for each in launches)
