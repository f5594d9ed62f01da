"""A step with its reward and resets needs nothing from the host."""

import numpy as np
import pytest

from conftest import MOCK_CUPY, ON_GPUS
from gbxcule import GbxError, Task, VecEnv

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


@pytest.mark.parametrize("target", [*ON_GPUS, MOCK_CUPY], indirect=True)
def test_a_captured_step_replays_as_the_cpu_steps(task, host, target):
    """CUDA refuses to capture a synchronisation, and a replay would miss any work of the host's."""
    capture = {"cupy": capture_with_cupy, "warp": capture_with_warp}[target["target"]]
    with VecEnv(task, 64, **target, copy=False) as env, VecEnv(task, 64, device="cpu") as cpu:
        actions = env.batch.engine.upload(ACTIONS)
        results = env.step(actions)
        cpu.step(ACTIONS)
        env.batch.synchronize()
        replay = capture(lambda: env.step(actions))
        for _ in range(30):
            replay()
            np.testing.assert_equal(host(results), host(cpu.step(ACTIONS)))


@pytest.mark.parametrize("target", [*ON_GPUS, MOCK_CUPY], indirect=True)
@pytest.mark.parametrize("tasks", [1, 2])
def test_copies_cannot_be_captured(task, host, target, tasks):
    capture = {"cupy": capture_with_cupy, "warp": capture_with_warp}[target["target"]]
    with VecEnv([task] * tasks if tasks > 1 else task, 64, **target) as env:
        actions = env.engine.upload(ACTIONS)

        def refused():
            for call in (lambda: env.step(actions), env.reset, env.refresh):
                with pytest.raises(GbxError, match="copy=False"):
                    call()

        capture(refused)
        assert host(env.step(actions))[4]["episode_length"].tolist() == [1] * 64


@pytest.fixture
def torch():
    torch = pytest.importorskip("torch")
    return torch if torch.cuda.is_available() else pytest.skip("this PyTorch has no CUDA")


@pytest.mark.parametrize("target", ON_GPUS, indirect=True)
def test_pytorch_captures_a_policy_and_its_step(task, host, target, torch):
    """As docs/training.md shows it."""
    with VecEnv(task, 64, **target, copy=False) as env, VecEnv(task, 64, device="cpu") as cpu:
        counts = torch.from_numpy(ACTIONS).cuda()
        results = env.step(counts % 3)
        reward = torch.from_dlpack(results[1])
        total = reward.clone()
        wanted = cpu.step(ACTIONS)[1].copy()
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph), env.batch.on_stream(torch.cuda.current_stream()):
            counts += 1
            env.step(counts % 3)
            total += reward
        for step in range(1, 31):
            graph.replay()
            torch.cuda.synchronize()
            expected = host(cpu.step((ACTIONS + step) % 3))
            np.testing.assert_equal(host(results), expected)
            wanted += expected[1]
        np.testing.assert_equal(total.cpu().numpy(), wanted)


@pytest.mark.parametrize("target", ON_GPUS, indirect=True)
def test_steps_keep_their_order_on_a_stream_of_pytorchs(task, target, torch):
    with VecEnv(task, 64, **target, copy=False) as env, VecEnv(task, 64, device="cpu") as cpu:
        pixels, stream = torch.from_dlpack(env.observation), torch.cuda.Stream()
        env.step(ACTIONS)
        with torch.cuda.stream(stream), env.batch.on_stream(stream):
            env.step(torch.arange(64, device="cuda") % 3)
            seen = pixels.clone()
        env.step(ACTIONS)
        wanted = [cpu.step(ACTIONS)[0] for _ in range(3)]
        torch.cuda.synchronize()
        np.testing.assert_equal([seen.cpu().numpy(), pixels.cpu().numpy()], wanted[1:])


def test_every_step_of_the_cuda_source_makes_the_same_launches(task, monkeypatch):
    """What a graph relies on, as far as the host can show it."""
    launches, endings = [], set()
    with VecEnv(task, 4, target="cupy", device="cpu", copy=False) as env:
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
