"""`gbx-harness record`: what it films, and that a snapshot and a log replay exactly."""

import re
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image

import gbxcule
from gbx_harness.actions import ActionLog, load_action_log, random_buttons
from gbx_harness.suite import builtin_rom
from gbxcule import Snapshot


def last_picture(path):
    """In shades."""
    with Image.open(path) as film:
        film.seek(film.n_frames - 1)
        return (255 - np.asarray(film.convert("L"))) // 85


def states(path):
    return Snapshot.load(path).states()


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


def test_an_mp4_holds_every_frame(harness):
    assert "25 pictures" in harness("record", "my film.MP4", "--steps=3")
    with av.open("my film.MP4") as film:
        assert len(list(film.decode())) == 25


@pytest.mark.parametrize("source", ["--rom=demo", "--task=demo"])
def test_play_is_saved_as_a_recording_that_films_alike(harness, source):
    flags = ["--device=cpu", "--num-envs=3", "--steps=6", "--save-actions=run.gbxrec"]
    harness("record", "played.gif", source, *flags)
    assert [len(episode) for episode in gbxcule.Recording.load("run.gbxrec")] == [6] * 3
    harness("record", "again.gif", "--actions=run.gbxrec")
    assert Path("again.gif").read_bytes() == Path("played.gif").read_bytes()
    assert "of 322 by 144" in harness("record", "--actions=run.gbxrec", "--best=2")
    assert "Leave out --steps" in harness("record", "--actions=run.gbxrec", "--steps=2", status=2)


def test_a_step_that_is_too_long_for_a_task_is_played(harness):
    Path("log.yaml").write_text("{frames: 3601, hold: 20, buttons: [left]}")
    harness("record", "--rom=demo", "--actions=log.yaml", "--every=3601", "--save-snapshot=end")
    with gbxcule.Batch(builtin_rom("demo"), device="cpu") as batch:
        batch.step(gbxcule.Button.LEFT, 3601, 20)
        np.testing.assert_equal(states("end"), batch.get_states())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["film.avi"], ".gif or .mp4"),
        (["--num-envs=2", "--machine=2"], "no machine 2"),
        (["--scale=200"], "lower the scale"),
        (["--num-envs=400", "--steps=1000"], "too much for a GIF"),
        (["--task=demo", "--bootrom=pyboy"], "its own start"),
        (["--indices"], "--actions"),
    ],
)
def test_bad_requests_write_nothing(harness, flags, message):
    assert message in harness("record", *flags, status=2)
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("flags", "victim"),
    [
        (["--rom=roms/game.gb", "--save-snapshot=link"], "roms/game.gb"),
        (["--rom=roms", "--save-actions=roms/../roms/game.gb"], "roms/game.gb"),
        (["--task=task.yaml", "--save-actions=task.yaml"], "task.yaml"),
        (["--task=task.yaml", "--save-snapshot=roms/game.gb"], "roms/game.gb"),
        (["--task=task.yaml", "--save-snapshot=game.sym"], "game.sym"),
        (["--task=task.yaml", "--save-snapshot=start"], "start"),
        (["--snapshot=start", "--save-snapshot=start"], "start"),
        (["--actions=log.json", "--steps=1", "--save-actions=log.json"], "log.json"),
        (["--save-actions=new", "--save-snapshot=./new"], "new"),
        (["--save-snapshot=recording.gif"], "recording.gif"),
    ],
)
def test_no_output_takes_the_place_of_an_input_or_of_another(harness, flags, victim):
    Path("roms").mkdir()
    Path("roms/game.gb").write_bytes(builtin_rom("demo"))
    Path("link").symlink_to("roms/game.gb")
    Path("game.sym").write_text("00:c000 wX\n")
    Path("log.json").write_text('{"buttons": [1, 2]}')
    Path("task.yaml").write_text("{rom: roms/game.gb, symbols: game.sym, start: {states: [start]}}")
    with gbxcule.Batch("roms/game.gb", target="cpu") as batch:
        batch.snapshot().save("start")
    before = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    assert re.search(f"would write over .*{victim}", harness("record", *flags, status=2))
    assert {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()} == before


def test_an_output_that_cannot_be_written_is_found_before_playing(harness):
    Path("file").touch()
    assert "Cannot write file/end" in harness("record", "--save-snapshot=file/end", status=2)
    assert not Path("recording.gif").exists()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_explained_and_the_log_is_kept(harness):
    Path("film.gif").symlink_to("/dev/full")
    flags = ["--target=cpu", "--steps=25", "--save-actions=log.json"]
    assert "No space left" in harness("record", "film.gif", *flags, status=2)
    assert len(load_action_log(Path("log.json")).buttons) == 25


@pytest.mark.parametrize("name", ["log.json", "log.yaml", "log.NPY", "log"])
@pytest.mark.parametrize("shape", [(1, 1), (3, 2), (1200, 1024)])
def test_a_saved_log_of_any_name_and_size_is_read_back(tmp_path, name, shape):
    buttons = random_buttons(0, *shape, generator="chords")
    ActionLog(buttons).save(tmp_path / name)
    np.testing.assert_equal(load_action_log(tmp_path / name).buttons, buttons)


@pytest.mark.parametrize(
    ("row", "cause"), [("[256,0]", "no button mask"), ("[1]", "has 1 entries")]
)
def test_a_mistake_in_a_saved_log_is_found_by_its_line(tmp_path, row, cause):
    ActionLog(np.array([[1, 2], [3, 4]], np.uint8)).save(path := tmp_path / "log.json")
    path.write_text(path.read_text().replace("[3,4]", row))
    with pytest.raises(gbxcule.GbxError, match=rf"log\.json:3: .*{cause}"):
        load_action_log(path)


def test_a_log_that_states_the_default_timing_is_not_played_at_the_tasks(harness):
    Path("log.yaml").write_text("{frames: 24, hold: 8, buttons: [a]}")
    assert "24 frames a step" in harness("record", "--task=demo", "--actions=log.yaml", status=2)


def test_an_array_is_not_written_where_it_would_lose_the_timing(harness):
    Path("log.yaml").write_text("{frames: 6, hold: 2, buttons: [a]}")
    flags = ["--rom=demo", "--actions=log.yaml", "--save-actions=log.npy"]
    assert "6 frames" in harness("record", *flags, status=2)


def test_a_log_with_another_timing_than_the_tasks_is_refused(harness):
    Path("log.yaml").write_text("{frames: 7, hold: 3, buttons: [a]}")
    assert "7 frames a step" in harness("record", "--actions=log.yaml", status=2)
