import json
from pathlib import Path

import pytest

from gbx_harness.bench.results import Measurement


@pytest.fixture
def measurement():
    """Makes up a result, from its steps per second in each repeat."""

    def make(*samples, backend="cpu", device="cpu", threads=1, **changes):
        threads = None if device == "cuda" else threads
        fields = {
            "rom": "game",
            "rom_sha256": "0" * 64,
            "intro_frames": 0,
            "stage": "emulate_only",
            "observation": "screen",
            "frames_per_step": 24,
            "cores": threads,
            "options": {},
            "num_envs": 64,
            "warmup_steps": 1,
            "steps": 10,
            "setup_seconds": 0.5,
            "warmup_seconds": 0.1,
        }
        place = {"backend": backend, "device": device, "threads": threads}
        return Measurement(samples=samples, **place, **fields | changes)

    return make


@pytest.fixture
def saved_run():
    """The JSON of the one run that a command left."""

    def read(folder="runs"):
        (path,) = Path(folder).glob("*/*.json")
        run = json.loads(path.read_text())
        assert path.parts[-2:] == (run["started"], f"{run['run_id']}.json")
        return run

    return read
