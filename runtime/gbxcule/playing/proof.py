"""The proof of the task kernels, on proof.yaml."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from gbxcule.compiling.cache import digest
from gbxcule.engines import Engine
from gbxcule.proofs.verdicts import MACHINES, Keywords, Results, compile_beside_host, prove
from gbxcule.task import Task

_TASK = Path(__file__).with_suffix(".yaml")
_NOISE, _TILES = range(0xD000, 0xD100), range(0x8000, 0x8400)
_STEPS = 4
_RESULTS = ("observation", "reward", "terminated", "truncated", "info", "notes")


def prepare_for_tasks(open_env: Callable[..., Any], engine: Engine) -> None:
    """Compile the task kernels for a GPU, and prove them. `open_env` is `VecEnv`."""
    if engine.gpu:
        compile_beside_host(engine, ["task"])
    if engine.needs_proof and not engine.options.flat_bus:
        code = " ".join(map(engine.fingerprint, ("task", "access")))
        code += digest(_TASK.read_bytes(), Path(__file__).read_bytes())
        prove(engine, "the task kernels", code, partial(_script, open_env))


def _script(open_env: Callable[..., Any], side: Keywords, _host: Keywords) -> Results:
    task, chance = Task.load(_TASK), np.random.default_rng(0)
    with open_env(task, MACHINES, **side) as env:
        upload, referee = env.engine.upload, env.player.referee
        referee.take_notes(True)

        def stir() -> None:
            for place in _NOISE, _TILES:
                noise = chance.integers(256, size=(MACHINES, len(place)))
                env.batch.write_block(place.start, noise)

        for step in range(_STEPS):
            stir()
            results = env.step(upload(chance.integers(env.num_actions, size=MACHINES)))
            yield f"step {step + 1}", dict(zip(_RESULTS, (*results, referee.notes), strict=True))
        stir()
        some = upload(chance.random(MACHINES) < 0.5)
        yield "a refresh", env.refresh(some)
        env.reseed(7, some)
        yield "a reset", dict(zip(("observation", "info"), env.reset(envs=some), strict=True))
        snapshot = env.batch.snapshot()
        yield "a reset", env.batch.attached

    with open_env(task.replace(reward="a", multi_binary=["up", "b"]), MACHINES, **side) as edited:
        edited.batch.restore(snapshot)
        yield "resuming under an edited task", edited.batch.attached
        edited.step(edited.engine.upload(chance.integers(2, size=(MACHINES, 2))))
        yield "a step by rows of flags", edited.batch.attached
