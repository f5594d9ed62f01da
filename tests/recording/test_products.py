"""Video, datasets and visits."""

import sys
from collections import Counter
from types import ModuleType

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbxcule import Batch, GbxError, Recorder, Recording, VecEnv
from gbxcule.recording import video


def frame_by_frame(env, presses):
    """What a plain batch shows, from where the environment's first machine stands."""
    with Batch(env.batch.cartridge, device="cpu") as batch:
        batch.restore(env.batch.snapshot([0]), attached=False)
        return [batch.rgb[0], *(batch.step(x, 1, 1) or batch.rgb[0] for x in presses)]


def test_frames_are_every_frame_of_sequences_and_rules(short, path):
    task = short.replace(
        actions=["left", {"sequence": [{"press": "right", "frames": 5, "hold": 3}, "left"]}],
        rules={
            "more": {"when": "steps == 2", "press": "right", "frames": 2, "until": 0, "limit": 3}
        },
        observation={"type": "mean", "pool": "min"},
        start={"frames": 60},
        sticky_actions=0,
        max_steps=3,
    )
    with VecEnv(task, device="cpu") as env, Recorder(env, path):
        expected = frame_by_frame(env, [2] * 8 + [1, 1, 1, 0, 0] + [2] * 8 + [1] * 6 + [2] * 8)
        env.step(0), env.step(1), env.step(0)
    np.testing.assert_equal(list(Recording.load(path)[0].frames()), expected)
    assert len({each.tobytes() for each in expected}) > 20


def test_an_mp4_has_every_frame_at_the_consoles_rate(short, record, tmp_path):
    av = pytest.importorskip("av")
    episode = record(short.replace(max_steps=4), steps=4)[0]
    episode.save_video(tmp_path / "my film.MP4", scale=2)
    with av.open(tmp_path / "my film.MP4") as film:
        assert float(film.streams[0].average_rate) == pytest.approx(59.7275, abs=1e-3)
        pictures = np.array([each.to_ndarray(format="rgb24") for each in film.decode()], int)
    assert pictures.shape == (33, 288, 320, 3)
    assert abs(pictures[:, ::2, ::2] - list(episode.frames())).mean() < 3


@settings(max_examples=20)
@given(st.lists(st.integers(0, 3), min_size=1, max_size=20), st.sampled_from([0.5, 19.9, 59.7]))
def test_a_gif_is_exact_and_keeps_real_time(tmp_path_factory, order, fps):
    pytest.importorskip("av")
    from PIL import Image, ImageSequence

    scenes = np.zeros((4, 6, 8, 3), np.uint8)
    scenes[1, 2:4, 3], scenes[2, 5, 7] = (1, 2, 3), 255
    scenes[3] = np.random.default_rng(0).integers(256, size=(6, 8, 3))
    video.write(path := tmp_path_factory.mktemp("gif") / "a.gif", scenes[order], fps)
    with Image.open(path) as film:
        stills = [
            (np.array(x.convert("RGB")), x.info["duration"]) for x in ImageSequence.Iterator(film)
        ]
    shown, durations = zip(*stills, strict=True)
    assert min(durations) >= 20 and sum(durations) / 1000 == pytest.approx(
        len(order) / fps, abs=0.03
    )
    due = np.ceil(np.arange(len(shown)) * max(fps / 50, 1)).astype(int)
    np.testing.assert_equal(shown, scenes[order][due])


def test_a_gif_of_too_many_colours_is_near(tmp_path):
    pytest.importorskip("av")
    from PIL import Image

    picture = np.random.default_rng(0).integers(64, size=(40, 40, 3), dtype=np.uint8)
    video.write(tmp_path / "a.gif", [picture])
    with Image.open(tmp_path / "a.gif") as film:
        assert abs(np.array(film.convert("RGB"), int) - picture).max() < 16


def test_gymnasium_gets_every_frame(short, tmp_path, monkeypatch):
    gym = pytest.importorskip("gbxcule.gym", exc_type=GbxError)
    monkeypatch.setitem(sys.modules, "moviepy", ModuleType("moviepy"))  # which only writes the file
    task = short.replace(sticky_actions=0)
    plain = gym.Env(task)
    wrapped = gym.RecordVideo(gym.Env(task, "rgb_array"), str(tmp_path / "videos"), lambda _: True)
    for env in plain, wrapped:
        env.reset(seed=3)
    expected = frame_by_frame(plain.vec_env, [2] * 8 + [1] * 8)
    for action in 1, 2:
        np.testing.assert_equal(wrapped.step(action), plain.step(action))
    np.testing.assert_equal(wrapped.recorded_frames, expected)
    assert wrapped.frames_per_sec == video.FRAMES_PER_SECOND
    wrapped.recorded_frames = []


def test_minari_loads_the_dataset_and_rebuilds_its_environment(
    village, record, tmp_path, monkeypatch
):
    minari = pytest.importorskip("minari")
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "minari"))
    (rom := tmp_path / "village.gb").write_bytes(village.rom)
    task = village.replace(rom=rom, max_steps=3, sticky_actions=0, start={"frames": 16})
    recording = record(task, machines=1, steps=5, unfinished=True)
    changes = {"observations": {"screen": "rgb", "met": {"type": "ram", "at": "wX", "length": 2}}}
    about = dict.fromkeys(["author", "author_email", "code_permalink", "algorithm_name"], "us")
    recording.to_minari("village/random-v0", changes, description="Random play", **about)
    with pytest.raises(GbxError, match="already"):
        recording.to_minari("village/random-v0")
    dataset = minari.load_dataset("village/random-v0")
    assert (dataset.total_episodes, dataset.total_steps) == (2, 5) and dataset[1].truncations[-1]
    with dataset.recover_environment() as env:
        assert (env.observation_space, env.action_space) == (
            dataset.observation_space,
            dataset.action_space,
        )
        seen = [env.reset(seed=0)[0]]
        for action, reward in zip(dataset[0].actions, dataset[0].rewards, strict=True):
            observation, paid, *_ = env.step(action)
            assert paid == reward
            seen.append(observation)
    np.testing.assert_equal(dataset[0].observations, {x: [y[x] for y in seen] for x in seen[0]})
    recording[1].take = recording[1].take._replace(checksum=0)
    with pytest.raises(GbxError, match="departs"):
        recording.to_minari("village/broken-v0", **about)
    assert [*minari.list_local_datasets()] == ["village/random-v0"]


def test_visits_are_those_of_every_machine(short, path, tmp_path):
    variables = {"x": "wPlayerX", "column": {"value": "x / 16"}, "lives": "wLives"}
    novelty = {"over": ["lives", "column", "steps"], "when": "steps != 2"}
    task, counts = short.replace(variables=variables, novelty=novelty, reward=0), Counter()
    with VecEnv(task, 5, device="cpu", autoreset="disabled") as env, Recorder(env, path):
        info, moved, random = env.reset()[1], np.ones(5, bool), np.random.default_rng(0)
        while moved.any():
            cells = info["variables"]["lives"], info["variables"]["x"] // 16, info["episode_length"]
            counts.update(map(tuple, np.transpose(cells)[moved & (cells[2] != 2)].tolist()))
            moved, info = ~env.ended, env.step(random.integers(3, size=5))[4]
    visits = Recording.load(path, device="cpu").visits()
    assert dict(zip(map(tuple, visits.cells.tolist()), visits.counts, strict=True)) == counts
    brightness = visits.picture(scale=1).sum(2)
    assert ((brightness > 80) & (brightness < 3 * 255)).sum() == len(counts)
    visits.save(tmp_path / "visits.png", around=["steps", "column"])
    assert (tmp_path / "visits.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(GbxError, match="no table 'land'"):
        Recording.load(path).visits("land")
