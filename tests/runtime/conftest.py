import os
import subprocess
import sys
import textwrap
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import mock_driver
from conftest import MOCK_CUPY, ON_GPUS, TARGETS, keywords_of
from gbxcule import Batch
from gbxcule.compiling.warp_modules import start_warp
from gbxcule.engines import choosing
from gbxcule.engines.warp_target import WarpCudaEngine
from runtime.programs import BOOT_FRAMES, FRAMES, counter_rom

MOCK = pytest.param("mock", id="warp-mock-cuda")


class MockCudaEngine(WarpCudaEngine):
    """The CUDA engine's own code, with Warp's arrays throughout, on Warp's CPU device."""

    def __init__(self, device, threads, build, options):
        options = replace(options, datapath=options.datapath or "shared")  # as the host compiles
        options = replace(options, translate=False)
        super().__init__(device, threads, build, options)

    def block_size(self, module, threads):
        return 1

    def compile_job(self, module):
        return None

    def _reported_free(self):
        return 8 << 30

    def _pinned(self, size):
        return np.empty(size, np.uint8)

    def _mark(self):
        return lambda: True


def _keywords(request, monkeypatch):
    if request.param != "mock":
        return keywords_of(request.param, monkeypatch)
    problem, warp = choosing.problem_of, start_warp()
    mock_driver.install(monkeypatch)
    monkeypatch.setitem(warp._src.context.runtime.device_map, "cuda:0", warp.get_device("cpu"))
    monkeypatch.setitem(choosing.ENGINES, ("warp", "cuda"), MockCudaEngine)
    monkeypatch.setattr(
        choosing, "problem_of", lambda name, *at: None if name == "warp" else problem(name, *at)
    )
    monkeypatch.setattr(warp.array, "__dlpack_device__", lambda _: (2, 0))
    return {"target": "warp", "device": "cuda"}


@pytest.fixture(params=[*TARGETS, MOCK, MOCK_CUPY])
def target(request, monkeypatch):
    """Each target on each device, and the mocks of a GPU."""
    return _keywords(request, monkeypatch)


@pytest.fixture(params=[*ON_GPUS, MOCK, MOCK_CUPY])
def device_target(request, monkeypatch):
    return _keywords(request, monkeypatch)


@pytest.fixture
def counter():
    """Makes batches of `counter_rom` that are past the boot ROM, and have counted no frame."""

    def make(num_envs=4, **keywords):
        batch = Batch(counter_rom(), num_envs, **{"device": "cpu", "threads": 2} | keywords)
        batch.step(0, BOOT_FRAMES)
        batch.write(FRAMES, np.zeros(num_envs, np.uint8))
        return batch

    return make


@pytest.fixture
def batch(counter, target):
    with counter(**target) as made:
        yield made


@pytest.fixture
def python(tmp_path):
    """Starts a script in a process of its own. Keywords are environment variables."""

    def start(script, **variables):
        paths = filter(None, [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")])
        return subprocess.Popen(
            [sys.executable, "-c", textwrap.dedent(script)],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)} | variables,
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    return start


@pytest.fixture
def finish():
    """Waits for such a process, and returns what it printed."""

    def wait(process, succeeds=True):
        try:
            output, _ = process.communicate(timeout=900)
        finally:
            process.kill()
        assert (process.returncode == 0) == succeeds, output
        return output

    return wait
