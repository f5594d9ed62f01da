import numpy as np
import pytest

from conftest import MOCK_CUPY, TARGETS, keywords_of
from gbx_harness.suite import builtin
from gbxcule import Recorder, Recording, Task, VecEnv


@pytest.fixture(params=[*TARGETS, MOCK_CUPY])
def target(request, monkeypatch):
    """Each target on each device, and CuPy with no driver."""
    return keywords_of(request.param, monkeypatch)


@pytest.fixture(scope="session")
def short():
    return Task.load("demo").replace(terminated="lives < 5", max_steps=20, sticky_actions=0.25)


@pytest.fixture(scope="session")
def village():
    """The example with every feature, in short episodes."""
    from gbx_common import bundled
    from gbx_common.documents import read_document

    game = builtin("village")
    settings = read_document(bundled.ROOT / "docs/examples/village.yaml").data
    return Task(**settings | {"rom": game.rom, "symbols": game.program.sym().encode()})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.gbxrec"


@pytest.fixture
def record(path):
    """Random play of a task, as a recording."""

    def play(task, machines=3, steps=45, **choice):
        with VecEnv(task, machines, device="cpu") as env, Recorder(env, path, **choice):
            for actions in np.random.default_rng(0).integers(0, env.num_actions, (steps, machines)):
                env.step(actions)
        return Recording.load(path, task.rom, device="cpu")

    return play
