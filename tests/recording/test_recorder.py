"""Which episodes reach the file, when, and what the file is."""

import gzip
import hashlib
import json
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

import mock_cupy
from gbxcule import GbxError, Recorder, Recording, Task, VecEnv
from gbxcule.recording import recorder

SAMPLE = Path(__file__).with_name("version-1.gbxrec")
KILLED = """
import sys, time, gbxcule
env = gbxcule.VecEnv(gbxcule.Task.load("demo").replace(max_steps=5), 4, device="cpu", threads=1)
gbxcule.Recorder(env, sys.argv[1], best=int(sys.argv[2]) or None)
for step in range(1, 10**9):
    env.step([0, 1, 2, 1])
    if step == 50:
        print(flush=True)
        time.sleep(float(sys.argv[3]))
"""


def takes(episodes):
    return [episode.take for episode in episodes]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def hasty(monkeypatch):
    """So that episodes straddle many writes."""
    monkeypatch.setattr(recorder, "_SECONDS_PER_WRITE", 0.001)


def test_recording_changes_no_result_and_an_episode_is_small(short, path):
    with VecEnv(short, 8, device="cpu") as env, VecEnv(short, 8, device="cpu") as plain:
        with Recorder(env, path) as recorded:
            for actions in np.random.default_rng(0).integers(0, 3, (80, 8)):
                np.testing.assert_equal(recorded.step(actions), plain.step(actions))
        np.testing.assert_equal(env.step(1), plain.step(1))
        np.testing.assert_equal(env.batch.get_states(), plain.batch.get_states())
    recording = Recording.load(path)
    assert recording.is_whole and len(recording) >= 32
    assert path.stat().st_size < 100 * len(recording)


def test_the_best_few_every_nth_and_the_unfinished(short, record, hasty):
    task = short.replace(reward="ram(wPlayerX) % 7")
    everything = record(task)
    assert takes(record(task, every=3, existing="replace")) == takes(everything[::3])
    best = record(task, best=3, existing="replace")
    assert takes(best) == [x.take for x in everything if x in everything.best(3)]
    assert min(x.episode_return for x in best) == sorted(x.episode_return for x in everything)[-3]
    whole = record(task, unfinished=True, existing="replace")
    assert sum(map(len, whole)) == 3 * 45 > sum(map(len, everything))
    assert takes(x for x in whole if x.terminated or x.truncated) == takes(everything)
    assert sum(len(batch.reward) for batch in whole.transitions()) == 3 * 45


def test_a_reset_cuts_an_episode_short(short, path):
    with VecEnv(short, 2, device="cpu") as env, Recorder(env, path, unfinished=True):
        env.step(1), env.step(2), env.reset(envs=[1]), env.step(0)
    played = [(x.machine, [step[1] for step in x.replay()]) for x in Recording.load(path)]
    assert played == [(1, [1, 2]), (0, [1, 2, 0]), (1, [0])]


def test_a_file_that_is_there_is_kept_unless_told(short, record, path):
    first, content = record(short), path.read_bytes()
    with pytest.raises(GbxError, match="exists"):
        record(short)
    assert path.read_bytes() == content
    both = record(short.replace(name="second", max_steps=2), steps=2, existing="append")
    assert takes(both[:-3]) == takes(first) and both[-1].task.name == "second"
    assert [len(list(episode.replay())) for episode in both[-4:]] == [len(first[-1]), 2, 2, 2]


@pytest.mark.parametrize(("best", "pause"), [(0, 0), (0, 600), (7, 600)])
def test_a_killed_run_leaves_its_episodes(path, best, pause):
    """Also one that had stopped stepping. The margin on the second is for a busy host."""
    command = [sys.executable, "-c", KILLED, path, str(best), str(pause)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            time.sleep(1)
            wait_for(lambda: len(Recording.load(path)) >= (best or 40))
        finally:
            process.kill()
    recording = Recording.load(path, device="cpu")
    assert not recording.is_whole and len(recording) >= (best or 40)
    assert sum(len(batch.reward) for batch in recording[-40:].transitions()) == 5 * (best or 40)


def test_a_file_cut_anywhere_gives_its_whole_lines_and_damage_is_an_error(short, record, path):
    whole, content = takes(record(short)), path.read_bytes()
    for size in range(0, len(content), 7):
        with suppress(GbxError):
            cut = Recording.load(content[:size])
            assert takes(cut) == whole[: len(cut)] and not cut.is_whole
        with suppress(GbxError):
            flipped = Recording.load(
                content[:size] + bytes([content[size] ^ 4]) + content[size + 1 :]
            )
            assert takes(flipped) == whole or not flipped.is_whole
    assert takes(Recording.load(content[:-15])) == whole
    newer = gzip.decompress(content).replace(b'"version":1', b'"version":2')
    for data, cause in (gzip.compress(newer), "Upgrade"), (b"buttons: [a]", "not a recording"):
        with pytest.raises(GbxError, match=cause):
            Recording.load(data)


def test_a_file_holds_no_rom(village, record, path):
    record(village.replace(max_steps=3), steps=3)
    (task,) = json.loads(gzip.decompress(path.read_bytes()).splitlines()[0])["tasks"]
    assert task["rom"] == hashlib.sha256(village.rom).hexdigest()
    assert not {"rom", "symbols"} & task["settings"].keys() and path.stat().st_size < 3000


def test_a_failing_disk_stops_the_steps_and_loses_nothing(short, path, hasty):
    def is_refused():
        try:
            return not env.step(0, envs=[])
        except GbxError as error:
            return "Cannot write" in str(error)

    with VecEnv(short.replace(max_steps=1), device="cpu") as env, Recorder(env, path):
        away = path.rename(path.with_name("away"))
        env.step(1)
        wait_for(is_refused)
        away.rename(path)
        wait_for(lambda: not is_refused())
        env.step(2)
    assert [x.actions.tolist() for x in Recording.load(path)] == [[1], [2]]


def test_mistakes_change_nothing(short, path):
    with VecEnv(short, device="cpu") as env:
        for wrong in {"best": 0}, {"every": 1.5}, {"existing": "add"}, {"path": 3}, {"env": "demo"}:
            with pytest.raises(GbxError):
                Recorder(**{"env": env, "path": path} | wrong)
        with pytest.raises(GbxError, match="Cannot write"):
            Recorder(env, path.parent)
        assert not path.exists()
        with Recorder(env, path), pytest.raises(GbxError, match="already"):
            Recorder(env, path.with_name("other"))
    with pytest.raises(GbxError, match="closed"):
        Recorder(env, path)


@pytest.mark.parametrize("adapter", ["gym", "sb3", "torchrl", "jax"])
def test_adapters_are_recorded_even_if_they_close_first(short, path, adapter):
    module = pytest.importorskip(f"gbxcule.{adapter}", exc_type=GbxError)
    task, actions = short.replace(max_steps=2), np.array([1, 2])
    env = (module.VectorEnv if adapter == "gym" else module.VecEnv)(task, 2, device="cpu")
    with Recorder(env, path) as recorded:
        state = recorded.reset()
        if adapter == "torchrl":
            recorded.rollout(2)
        elif adapter == "jax":
            recorded.step(recorded.step(state[0], actions)[0], actions)
        else:
            recorded.step(actions), recorded.step(actions)
        recorded.close()
    assert [len(list(episode.replay())) for episode in Recording.load(path)] == [2, 2]
    assert not any(episode.take.changes for episode in Recording.load(path))


def test_a_gpu_is_never_waited_for(short, path, monkeypatch):
    gpu = mock_cupy.install(monkeypatch)
    with VecEnv(short.replace(max_steps=2), 4, target="cupy", device="cuda", copy=False) as env:
        actions, some = env.engine.upload(np.arange(4) % 3), env.engine.upload(np.arange(4) > 1)
        with Recorder(env, path):
            queued, done = len(gpu.default_stream.queue), gpu.default_stream.done
            for _ in range(5):
                env.step(actions), env.reset(envs=some)
            assert len(gpu.default_stream.queue) > queued and gpu.default_stream.done == done
            with gpu.cupy.cuda.Stream() as stream:
                stream.begin_capture()
                with pytest.raises(GbxError, match="CUDA graph"):
                    env.step(actions)
                stream.end_capture()
    assert [x.machine for x in Recording.load(path)] == [0, 1, 0, 1]


def test_the_first_version_of_the_format_replays():
    """Never write the sample again. It is of the demo, with every kind of change."""
    recording = Recording.load(SAMPLE, device="cpu")
    kinds = {change.kind for x in recording for _, change in x.take.changes}
    assert kinds == {"state", "write", "step", "refresh", "table"}
    assert recording[0].task.settings.actions == Task.load("demo").settings.actions
    played = [(x.machine, len(x), float(sum(step[2] for step in x.replay()))) for x in recording]
    assert played == [
        (0, 12, 290),
        (1, 12, 439),
        (0, 12, 762),
        (1, 12, 1029),
        (1, 6, 660),
        (0, 12, 919),
    ]
