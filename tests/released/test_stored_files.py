"""What each release stored still opens, and means what it meant.

A folder's files were written by that release, from its `game.asm`. `played.json` is what its
`VecEnv` returned before and after it saved the snapshot. Its specs are in `gbx_codegen`, and
tests/codegen/test_overlays.py builds them.
"""

import hashlib
import json
import shlex
from pathlib import Path

import numpy as np
import pytest

from gbx_codegen.asm import assemble
from gbx_harness.actions import load_action_log
from gbx_harness.bench.results import load_runs
from gbxcule import Batch, Snapshot, Task, VecEnv, to_numpy

pytestmark = pytest.mark.filterwarnings("error::gbxcule.SaveWarning")

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/game.asm"))
SECOND = Path(__file__).with_name("0.1.1")


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def rom(folder, tmp_path):
    path = tmp_path / "game.gb"
    path.write_bytes(assemble(folder / "game.asm").cartridge())
    return path


def play(env, steps):
    played = []
    for step in range(steps):
        seen, reward, terminated, truncated, info = env.step([(step + i) % 4 for i in range(3)])
        content = b"".join(to_numpy(each).tobytes() for each in seen.values())
        played.append(
            {
                "reward": to_numpy(reward).tolist(),
                "ended": (to_numpy(terminated) | to_numpy(truncated)).tolist(),
                "length": to_numpy(info["episode_length"]).tolist(),
                "seen": hashlib.sha256(content).hexdigest()[:16],
            }
        )
    return played


def test_a_task_file_plays_as_it_did(folder, rom):
    before, after = json.loads((folder / "played.json").read_text()).values()
    with VecEnv(folder / "task.yaml", 3, rom, seed=7) as env:
        assert (play(env, len(before)), play(env, len(after))) == (before, after)


def test_a_snapshot_resumes_its_episodes(folder, rom, target):
    after = json.loads((folder / "played.json").read_text())["after"]
    with VecEnv(folder / "task.yaml", 3, rom, seed=99, **target) as env:
        env.batch.restore(Snapshot.load(folder / "mid-episode.gbxsnap"))
        assert play(env, len(after)) == after


def test_every_field_of_the_abi_keeps_its_name_and_value(folder, rom):
    snapshot = Snapshot.load(folder / "mid-episode.gbxsnap")
    stored = {name: each for name, each in snapshot.states().items() if "/" not in name}
    with Batch(rom, 3) as batch:
        batch.restore(snapshot)
        states = batch.get_states()
    np.testing.assert_equal({name: states[name] for name in stored}, stored)


def test_a_colour_snapshot_shows_its_picture_and_plays_on():
    """The numbers are those that its release gave."""
    with Batch(assemble(SECOND / "game.asm").cartridge(), 2) as batch:
        batch.restore(Snapshot.load(SECOND / "machines.gbxsnap"))
        assert to_numpy(batch.rgb)[:, 0, 0].tolist() == [[56, 192, 248], [168, 192, 248]]
        batch.step([32, 16], 2, 2)
        assert to_numpy(batch.rgb)[:, 0, 0].tolist() == [[80, 192, 248], [200, 192, 248]]
        assert to_numpy(batch.read("03:D000")).tolist() == [[12], [26]]


def test_task_state_goes_by_its_stored_names():
    task, snapshot = Task.load(SECOND / "task.yaml"), Snapshot.load(SECOND / "mid-episode.gbxsnap")
    edited = task.replace(variables={"spare": 0xC100, **task.settings.variables})
    after = json.loads((SECOND / "played.json").read_text())["after"]
    with VecEnv(edited, 3, assemble(SECOND / "game.asm").cartridge(), seed=99) as env:
        env.batch.restore(snapshot)
        assert play(env, len(after)) == after


@pytest.mark.parametrize("path", sorted(SECOND.glob("games/*")), ids=lambda path: path.stem)
def test_a_built_in_task_means_what_it_meant(path):
    stored, today = Task.load(path), Task.load(path.stem)
    assert stored.settings == today.settings


def test_action_logs(folder):
    for name, masks in {"in.yaml": [4, 16, 48, 0], "mismatch/actions.json": [4, 16, 48]}.items():
        log = load_action_log(folder / name)
        assert (log.buttons[:, 0].tolist(), log.frames, log.hold) == (masks, 4, 4)


def test_a_trace_checks(folder, rom, harness):
    harness("trace", "check", folder / "game.trace", "--rom", rom, "--target", "cpu")


def test_a_mismatch_bundles_command_runs(folder, rom, harness):
    """With today's build in place of the faulty one, which it names and does not hold."""
    pytest.importorskip("pyboy")
    words = shlex.split((folder / "mismatch/repro.sh").read_text().replace("\\\n", ""), True)
    command, *options = words[words.index("gbx_harness") + 1 : -2]
    paths = {"--rom": rom, "--actions": folder / "in.yaml"}
    given = dict(option.split("=") for option in options) | paths
    given = {name: value for name, value in given.items() if name not in ("--build", "--spec")}
    assert "1 of 1" in harness(command, *(f"{name}={value}" for name, value in given.items()))


def test_benchmark_results_load_whole_and_make_a_report(folder, harness):
    def holds(found, stored):
        if isinstance(stored, dict):
            return all(holds(found[key], value) for key, value in stored.items())
        if isinstance(stored, list):
            return all(holds(*pair) for pair in zip(found, stored, strict=True))
        return found == stored

    (run,) = load_runs(folder / "bench.json")
    assert holds(run.model_dump(mode="json"), json.loads((folder / "bench.json").read_text()))
    pytest.importorskip("matplotlib")
    harness("report", folder / "bench.json", "--output-dir", "report")
    assert "game" in "".join(path.read_text() for path in Path("report").glob("*.md"))
