"""PyTorch through DLPack, under torchrun, and in the PPO example."""

import json
import os
import runpy
import socket
import subprocess
import sys

import numpy as np
import pytest

from gbx_common import bundled
from gbxcule import Recording, Task, VecEnv

torch = pytest.importorskip("torch")

RANK_SCRIPT = """
import sys, numpy, torch, torch.distributed as dist
from gbxcule import Task
from gbxcule.distributed import make_env

dist.init_process_group("gloo")
task = Task.load("demo").replace(sticky_actions=0.5, max_steps=7)
env = make_env(task, 5, seed=3, device="cpu")
indices = env.first_index + torch.arange(env.num_envs)
pictures = [env.step((indices + step) % 3)[0].copy() for step in range(20)]
slices = [None, None]
dist.all_gather_object(slices, numpy.array(pictures))
if dist.get_rank() == 0:
    numpy.save(sys.argv[1], numpy.hstack(slices))
dist.destroy_process_group()
"""


def run_two_ranks(*arguments):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    command += ["--master-addr=127.0.0.1", f"--master-port={port}", *map(str, arguments)]
    settings = os.environ | {"GLOO_SOCKET_IFNAME": "lo", "CUDA_VISIBLE_DEVICES": ""}
    done = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_tensors_go_in_and_come_out_with_no_copy(probe_task, target):
    if target["device"] != "cpu" and not torch.cuda.is_available():
        pytest.skip("this PyTorch has no CUDA")
    task = probe_task(reward="pressed", observation={"type": "features", "values": ["total"]})
    with VecEnv(task, 3, **target, copy=False) as env:
        observation, reward, terminated, _, info = env.step(0)
        arrays = observation, reward, terminated, info["variables"]["total"]
        total, reward, terminated, variable = map(torch.from_dlpack, arrays)
        for dtype in (torch.int64, torch.uint8):
            env.step(torch.tensor([[1, 0], [2, 0], [3, 0]], dtype=dtype, device=total.device)[:, 0])
        assert total[:, 0].tolist() == variable.tolist() == [2, 4, 6]
        assert (reward.tolist(), terminated.dtype) == ([1, 2, 3], torch.bool)


def test_two_ranks_make_up_the_whole(tmp_path):
    (tmp_path / "rank.py").write_text(RANK_SCRIPT)
    run_two_ranks(tmp_path / "rank.py", tmp_path / "pictures.npy")
    task = Task.load("demo").replace(sticky_actions=0.5, max_steps=7)
    with VecEnv(task, 5, seed=3, device="cpu") as env:
        pictures = [env.step((np.arange(5) + step) % 3)[0].copy() for step in range(20)]
    np.testing.assert_array_equal(np.load(tmp_path / "pictures.npy"), pictures)


def test_the_ppo_example_runs_on_two_ranks(tmp_path):
    script = bundled.ROOT / "docs" / "examples" / "ppo.py"
    printed = run_two_ranks(script, "--envs=17", "--steps=1100", f"--save={tmp_path / 'agent.pt'}")
    assert json.loads(printed.splitlines()[-1])["random"] > 0
    assert all(weights.isfinite().all() for weights in torch.load(tmp_path / "agent.pt").values())


def test_the_ppo_example_evaluates_and_films_what_it_saved(tmp_path, monkeypatch, capsys):
    observations = {
        "grey": {"type": "mean", "stack": 2},
        "colour": "rgb_half",
        "ram": {"type": "ram", "at": 0xC000, "length": 64},
    }
    task = {"rom": "builtin:demo", "reward": "steps % 2 + ram(0xFE01)", "max_steps": 5}
    (tmp_path / "task.json").write_text(json.dumps(task | {"observations": observations}))
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["ppo.py", "task.json", "--episodes=4", *arguments])
        runpy.run_path(str(bundled.ROOT / "docs/examples/ppo.py"), run_name="__main__")
        return json.loads(capsys.readouterr().out.splitlines()[-1])

    trained = run("--envs=4", "--steps=128", "--save=first.pt")
    loaded = run("--envs=1", "--steps=0", "--load=first.pt", "--save=second.pt", "--film=a.gif")
    assert loaded["return"] == trained["return"] > 0
    torch.testing.assert_close(torch.load("second.pt"), torch.load("first.pt"), rtol=0, atol=0)
    with pytest.importorskip("PIL.Image").open("a.gif") as film:
        assert film.size == (4 * 162 - 2, 144) and film.n_frames > 100


def test_the_ppo_example_resumes_as_if_it_had_not_stopped(tmp_path, monkeypatch):
    ppo = runpy.run_path(str(bundled.ROOT / "docs/examples/ppo.py"))["main"].__globals__
    learn, rounds = ppo["learn"], iter(range(100))

    def run(folder, *more):
        flags = ["--observation=ram", "--envs=4", "--episodes=2", "--steps=256", *more]
        monkeypatch.setattr(sys, "argv", ["ppo.py", *flags, f"--run={tmp_path / folder}"])
        ppo["main"](options := ppo["parse_options"](), options.run)
        return torch.load(options.run / "checkpoint.pt")

    whole = run("whole")
    ppo["SECONDS_PER_CHECKPOINT"] = 0
    ppo["learn"] = lambda *given: sys.exit() if next(rounds) == 2 else learn(*given)
    with pytest.raises(SystemExit):
        run("parts")
    torch.testing.assert_close(run("parts")["agent"], whole["agent"], rtol=0, atol=0)
    assert next(rounds) == 5 and (tmp_path / "parts/curve.png").exists()
    assert len(Recording.load(tmp_path / "parts/best.gbxrec")) == 2
    with pytest.raises(SystemExit, match="holds a run with"):
        run("parts", "--seed=1")
