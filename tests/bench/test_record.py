"""`gbx-harness record`: what it films, and that a snapshot and a log replay exactly."""

import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import gbxcule
from gbx_harness.actions import load_action_log
from gbx_harness.suite import builtin_rom
from gbxcule.files.snapshot_file import read_snapshot


def last_picture(path):
    """In shades."""
    with Image.open(path) as film:
        film.seek(film.n_frames - 1)
        return (255 - np.asarray(film.convert("L"))) // 85


def states(path):
    return read_snapshot(path).states


@pytest.mark.parametrize("source", ["--rom=demo", "--task=demo"])
def test_a_snapshot_and_a_log_replay_exactly(harness, on_target, source):
    harness("record", source, "--target=cpu", "--num-envs=3", "--steps=9", "--save-snapshot=start")
    played = ["--seed=5", "--steps=7", "--save-actions=log.json", "--save-snapshot=end"]
    harness("record", "played.gif", source, "--target=cpu", "--snapshot=start", *played)
    replayed = ["--actions=log.json", "--save-snapshot=again"]
    harness("record", "replayed.gif", source, *on_target, "--snapshot=start", *replayed)
    assert Path("replayed.gif").read_bytes() == Path("played.gif").read_bytes()
    np.testing.assert_equal(states("again"), states("end"))
    assert (states("end")["wram"] != states("start")["wram"]).any()


def test_filming_in_parts_shows_what_whole_steps_do(harness):
    flags = ["--num-envs=3", "--steps=5", "--every=5", "--scale=2", "--save-actions=log.json"]
    harness("record", "--rom=demo", "--device=cpu", *flags)
    with gbxcule.Batch(builtin_rom("demo"), 3, device="cpu") as batch:
        for move in load_action_log(Path("log.json")).moves(3):
            batch.step(*move)
        picture = last_picture("recording.gif")[::2, ::2]
        assert picture.shape == (290, 322)
        cells = [picture[:144, :160], picture[:144, -160:], picture[-144:, :160]]
        np.testing.assert_equal(np.array(cells), batch.screen)


def test_a_policys_log_replays_through_resets_and_sticky_actions(harness):
    Path("task.yaml").write_text(
        "{rom: builtin:demo, start: {frames: 8, noops: 30}, actions: [none, left, right], "
        "frames: 6, hold: 6, sticky_actions: 0.5, max_steps: 4, observation: screen}"
    )
    with gbxcule.VecEnv("task.yaml", 2, device="cpu", seed=3) as env:
        pressed = []
        for actions in np.random.default_rng(0).integers(0, 3, (11, 2)):
            env.step(actions)
            pressed.append(env.buttons.copy())
        np.save("log.npy", pressed)
        flags = ["--actions=log.npy", "--seed=3", "--machine=1", "--save-snapshot=end"]
        harness("record", "--task=task.yaml", "--device=cpu", *flags)
        np.testing.assert_equal(last_picture("recording.gif"), env.batch.screen[1])
        np.testing.assert_equal(states("end")["wram"], env.batch.read(0xC000, 0x2000))


def test_a_log_of_action_numbers(harness):
    np.save("log.npy", [1, 2, 0])
    harness("record", "--actions=log.npy", "--indices", "--save-actions=log.json")
    masks = load_action_log(Path("log.json")).buttons.ravel().tolist()
    assert masks == [gbxcule.Button.LEFT, gbxcule.Button.RIGHT, 0]


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg on PATH")
def test_an_mp4_holds_every_picture(harness):
    assert "9 pictures" in harness("record", "my film.MP4", "--steps=3")
    decode = ["ffmpeg", "-i", "my film.MP4", "-f", "rawvideo", "-pix_fmt", "gray", "-"]
    assert len(subprocess.run(decode, capture_output=True, check=True).stdout) == 9 * 144 * 160


def test_a_missing_or_failing_ffmpeg_keeps_the_old_file(harness, monkeypatch, tmp_path):
    film, ffmpeg = Path("film.mp4"), tmp_path / "ffmpeg"
    film.write_text("old")
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "which", lambda name, **_: None if name == "ffmpeg" else name)
        assert "not on PATH" in harness("record", film, status=2)
    ffmpeg.write_text("#!/bin/sh\necho no encoder >&2; exit 1\n")
    ffmpeg.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert "no encoder" in harness("record", film, "--steps=3", status=2)
    assert film.read_text() == "old"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["film.avi"], ".gif or .mp4"),
        (["--num-envs=2", "--machine=2"], "no machine 2"),
        (["--scale=200"], "lower --scale"),
        (["--num-envs=400", "--steps=1000"], "too much for a GIF"),
        (["--task=demo", "--bootrom=pyboy"], "its own start"),
        (["--indices"], "--actions"),
    ],
)
def test_bad_requests_write_nothing(harness, flags, message):
    assert message in harness("record", *flags, status=2)
    assert not list(Path().iterdir())
