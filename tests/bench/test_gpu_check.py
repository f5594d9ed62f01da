"""The commands that a user with a GPU runs, on the mock GPU and the simulated one."""

import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

import mock_cupy
from gbx_harness.bench.ladder import has_strayed, keep_pace
from gbxcule.engines import choosing
from gbxcule.system import driver
from sim.conftest import require

QUICK = ["--steps=1", "--warmup-steps=0", "--repeats=1", "--translate=false", "--budget=3600"]


@pytest.fixture
def on_mock(tmp_path):
    pytest.importorskip("cupy"), require("cupy")
    paths = filter(None, [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")])
    usual = os.environ | {"PYTHONPATH": os.pathsep.join(paths), "MOCK_GPU": "Checked mock"}

    def start(*arguments, **variables):
        command = [sys.executable, "-m", "mock_harness", "ladder", "--target=cupy", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen(command, cwd=tmp_path, env=usual | variables, **pipes)

    return start


def sent(folder):
    """The one file, as its summary and its results."""
    (archive,) = folder.glob("runs/*.zip")
    assert archive.stat().st_size < 1 << 20
    with zipfile.ZipFile(archive) as files:
        summary, results = (
            files.read(f"{archive.stem}/{x}") for x in ("summary.txt", f"{archive.stem}.json")
        )
    return summary.decode(), json.loads(results)


def test_verify_runs_full_warps_and_single_lanes(harness, monkeypatch):
    gpu = mock_cupy.install(monkeypatch)
    output = harness("verify", "--target=cupy", "--only=divergence", "--steps=1", "--frames=2")
    assert "cupy-cuda (32 to a warp), cupy-cuda (1 to a warp)" in output and "OK: 1 of 1" in output
    assert gpu.blocks["launch_step", 67] == {1, 32}


def test_a_ram_mismatch_fails_the_check(on_mock, tmp_path):
    games = "--rom=demo", "--rom=joypad"
    check = on_mock("--part=games", *games, "--num-envs=68", *QUICK, MOCK_FAULT="1")
    output, _ = check.communicate(timeout=900)
    assert check.returncode == 1 and "FAILED: RAM of demo on cupy-cuda" in output, output
    summary, run = sent(tmp_path)
    assert {each["outcome"] for each in run["checks"]} == {"passed"}
    assert "Some machines ended unlike PyBoy's" in summary
    verdicts = {(each["backend"], each["equals_cpu"]) for each in run["results"]}
    assert {("cupy", False), ("cpu", True)} <= verdicts


@pytest.mark.parametrize(
    ("rom", "equals_pyboy", "equals_cpu", "strayed"),
    [
        ("yours", False, True, False),
        ("demo", False, True, True),
        ("yours", False, None, True),
        ("yours", False, False, True),
        ("yours", None, False, True),
        ("demo", True, True, False),
        ("demo", None, None, False),
    ],
)
def test_only_a_users_game_may_notice_pyboys_silence(rom, equals_pyboy, equals_cpu, strayed):
    result = SimpleNamespace(rom=rom, equals_pyboy=equals_pyboy, equals_cpu=equals_cpu)
    assert has_strayed(result) is strayed


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_check_that_is_stopped_leaves_its_file(on_mock, tmp_path, stop):
    check = on_mock("--part=ladder", "--num-envs=2", *QUICK, "--steps=100000")
    while check.poll() is None and not (
        any(tmp_path.glob("runs/*.zip")) and len(sent(tmp_path)[1]["checks"]) == 2
    ):
        time.sleep(0.1)
    check.send_signal(stop)
    check.communicate(timeout=60)
    summary, run = sent(tmp_path)
    assert "prove cupy-cuda" in summary and "cut short" in summary and not run["complete"]


def test_the_simulator_is_proved_and_never_timed(harness):
    output = harness(
        "ladder",
        "--part=proof",
        "--part=ladder",
        "--device=sim",
        f"--target={require('cupy')}",
        "--budget=3600",
    )
    _, run = sent(Path.cwd())
    outcomes = {each["name"]: each["outcome"] for each in run["checks"]}
    assert outcomes == {"prove cupy-sim": "passed", "prove cupy-sim model=cgb": "passed"}
    assert not run["results"] and "Left out ladder: the simulator's speed says nothing" in output


def test_what_the_ladder_measured_is_kept_for_auto(measurement, monkeypatch, tmp_path):
    mock_cupy.install(monkeypatch)
    for name in ("cache_folder", "writable_folder"):
        monkeypatch.setattr(choosing, name, lambda: tmp_path)
    on_gpu = {"backend": "cupy", "device": "cuda", "rung": "E5"}
    keep_pace(
        [
            measurement(80_000, threads=4, rung="E5"),
            measurement(1_000_000, num_envs=8000, **on_gpu),
            measurement(16_000, num_envs=64, **on_gpu),
            measurement(9e9, num_envs=512, equals_pyboy=False, **on_gpu),
            measurement(9e9, num_envs=256, options={"layout": "contiguous"}, **on_gpu),
        ]
    )
    assert choosing.pace_of(driver.describe(0)) == (50e-6, [64, 8000], [0.004, 0.008], True)


def test_the_tests_that_need_a_gpu_are_collected_without_the_trainers(tmp_path):
    absent = "gymnasium stable_baselines3 torchrl torch jax cv2 playwright stable_retro retro"
    script = f"import sys, pytest; sys.modules.update(dict.fromkeys({absent.split()}))\n"
    script += (
        "sys.exit(pytest.main(['-m', 'gpu', '--collect-only', '-q', '-p', 'no:cacheprovider']))"
    )
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert done.returncode == 0 and "cupy-cuda-one-lane" in done.stdout, done.stdout[-2000:]
