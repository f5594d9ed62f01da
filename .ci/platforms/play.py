"""Play that must be alike on every platform, bit for bit.

`record` writes ROMs and the digests of the interpreter's play on them to a folder. `repeat` holds
an installed platform wheel to those, with no compiler on PATH and an empty cache.
"""

import argparse
import hashlib
import json
import os
import tempfile
import time
from pathlib import Path

import numpy as np

import gbxcule

MACHINES = 6
ON_THREADS = {"target": "cpu", "threads": 3}
ROMS = {"dmg": ("demo", "flags", "mbc1", "raster"), "cgb": ("demo", "colours", "hdma")}
# Each task's steps. The second has every operator, reward and observation.
TASKS = {"demo": 60, Path(gbxcule.__file__).with_name("playing") / "proof.yaml": 20}


def digest(value):
    if isinstance(value, dict):
        value = sorted(value.items())
    if isinstance(value, list | tuple):
        return hashlib.sha256(" ".join(map(digest, value)).encode()).hexdigest()
    array = np.asarray(value)
    return hashlib.sha256(array.dtype.str.encode() + array.tobytes()).hexdigest()


def play(rom, model, translated=False):
    with gbxcule.Batch(rom, MACHINES, model=model, **ON_THREADS) as batch:
        assert not translated or (batch.translate() and batch.is_translated)
        screens = []
        for buttons in np.random.default_rng(0).integers(256, size=(10, MACHINES)):
            batch.step(buttons)
            screens.append(digest(batch.screen))
        return digest([screens, batch.get_states()])


def play_task(task, model, steps):
    """With noise in the memory that its expressions read."""
    chance, task = np.random.default_rng(0), gbxcule.Task.load(task).replace(model=model)
    with gbxcule.VecEnv(task, MACHINES, **ON_THREADS) as env:
        env.reset(seed=0)
        results = []
        for actions in chance.integers(env.num_actions, size=(steps, MACHINES)):
            env.batch.write_block(0xD000, chance.integers(256, size=(MACHINES, 64)))
            results.append(env.step(actions))
        assert np.ptp([result[1] for result in results]), "the task gave no reward"
        return digest([results, env.batch.get_states()])


def play_as_pyboy(rom, model):
    from gbxcule.pyboy import PyBoy

    machine = PyBoy(str(rom), window="null", cgb=model == "cgb")
    machine.tick(200)
    memory = [machine.memory[address] for address in range(0xC000, 0xE000)]
    return digest([np.array(memory, np.uint8), machine.screen.ndarray])


def digests(folder, with_pyboy):
    for model, names in ROMS.items():
        for name in names:
            yield f"{model} {name}", play(folder / f"{name}.gb", model)
        for task, steps in TASKS.items():
            yield f"{model} task {Path(task).stem}", play_task(task, model, steps)
        if with_pyboy:
            yield f"{model} pyboy", play_as_pyboy(folder / "demo.gb", model)


def record(folder, with_pyboy):
    from gbx_harness.suite import builtin_rom

    folder.mkdir(parents=True, exist_ok=True)
    for name in set().union(*ROMS.values()):
        (folder / f"{name}.gb").write_bytes(builtin_rom(name))
    (folder / "digests.json").write_text(json.dumps(dict(digests(folder, with_pyboy))), "utf-8")


def repeat(folder, with_pyboy):
    expected = json.loads((folder / "digests.json").read_bytes())

    def compare(name, found, how=""):
        assert found == expected[name], f"{name}{how} differs"
        print(f"{time.monotonic() - began:4.0f} s  {name}{how} is equal", flush=True)

    began = time.monotonic()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        os.environ.update(GBX_CACHE_DIR=cache, PATH=cache, CXX="", GBX_CXXFLAGS="")
        for name, found in digests(folder, with_pyboy):
            compare(name, found)
        assert not any(Path(cache).rglob("*.so")), "the wheel lacks a library, which was compiled"
        for model in ROMS:
            compare(f"{model} demo", play(folder / "demo.gb", model, True), ", translated,")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["record", "repeat"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pyboy", action="store_true", help="play through gbxcule.pyboy too")
    given = parser.parse_args()
    os.environ["GBX_AUTO_TRANSLATE"] = "0"
    {"record": record, "repeat": repeat}[given.action](given.folder, given.pyboy)
