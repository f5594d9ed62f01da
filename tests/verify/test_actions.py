import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbx_harness import actions
from gbx_harness.actions import ActionLog, Intro, Move
from gbxcule import Button, GbxError, Task
from gbxcule.task.values import parse_buttons

quick = settings(max_examples=40)


def test_generator_version_1_never_changes():
    assert actions.GENERATOR_VERSION == 1
    assert actions.random_buttons(0, 2, 8).tolist() == [
        [2, 2, 32, 4, 8, 8, 4, 64],
        [4, 4, 4, 1, 16, 4, 32, 8],
    ]


@quick
@given(st.integers(0, 2**63), st.integers(0, 9), st.integers(1, 9))
def test_buttons_do_not_depend_on_the_size_of_the_run(seed, first_step, machines):
    whole = actions.random_buttons(seed, 12, 10)
    part = actions.random_buttons(seed, 3, machines, first_step)
    assert np.array_equal(part, whole[first_step : first_step + 3, :machines])


def test_generators_cover_their_buttons():
    assert set(actions.random_buttons(1, 50, 8).flat) == set(Button)
    assert len(set(actions.random_buttons(1, 500, 8, generator="chords").flat)) == 256


def test_button_names_are_the_runtimes():
    for button in Button:
        assert parse_buttons(button.name) == button
    assert parse_buttons(" a + Right") == Button.A | Button.RIGHT


@pytest.mark.parametrize(
    ("written", "mask"),
    [
        *[(each, 0) for each in ("none", "NOOP", None, "-0", [])],
        *[(each, 17) for each in ("a+Right+a+none", ["a", "right"], [16, 1], 17.0)],
        *[(each, 17) for each in ("17", " +17", "$11", "%10001", "0x11", np.uint8(17))],
    ],
)
def test_intros_and_tasks_take_the_same_buttons(written, mask):
    assert Intro(frames=8, presses=[(0, written)]).presses == ((0, mask),)
    assert Task(actions=[written]).settings.actions == (mask,)


def test_a_log_survives_saving(tmp_path):
    log = ActionLog(actions.random_buttons(3, 5, 2, generator="chords"), frames=7, hold=9)
    log.save(tmp_path / "log.json")
    loaded = actions.load_action_log(tmp_path / "log.json")
    assert (loaded.buttons.tolist(), loaded.frames, loaded.hold) == (log.buttons.tolist(), 7, 9)


def test_a_log_as_a_person_or_numpy_writes_it(tmp_path):
    (tmp_path / "log.yaml").write_bytes(b"\xef\xbb\xbfbuttons: [START, none, a+B, 0x03, $80]\r\n")
    np.save(tmp_path / "log.npy", [128, 0, 48, 3, 128])
    for name in ("log.yaml", "log.npy"):
        moves = actions.load_action_log(tmp_path / name).moves(num_envs=5)
        assert moves == [Move(mask, 24, 8) for mask in (128, 0, 48, 3, 128)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("buttons: [jump]", "'jump' is no button"),
        ("buttons: [256]", "256 is no button"),
        ("buttons: [true]", "is no button"),
        ("buttons: []", "buttons"),
        ("buttons:\n- [1, 2]\n- [1]", r"log.yaml:3: .*one entry per machine"),
        ("buttons: [a]\nframe: 3", "frames"),
        ("buttons: [a]\nversion: 2", "version"),
    ],
)
def test_a_bad_log_is_refused(tmp_path, text, message):
    (tmp_path / "log.yaml").write_text(text)
    with pytest.raises(GbxError, match=message):
        actions.load_action_log(tmp_path / "log.yaml")


@pytest.mark.parametrize("array", [[0.5], [300], [[[1]]], [], np.array([None])])
def test_a_bad_array_is_refused(tmp_path, array):
    np.save(tmp_path / "log.npy", array)
    with pytest.raises(GbxError, match="integers from 0 to 255"):
        actions.load_action_log(tmp_path / "log.npy")


def test_a_log_must_suit_the_batch():
    with pytest.raises(GbxError, match="--num-envs 3"):
        ActionLog(np.zeros((1, 3), np.uint8)).moves(num_envs=4)


@quick
@given(st.lists(st.integers(8, 90), max_size=5), st.integers(0, 70), st.integers(9, 100))
def test_an_intro_presses_at_its_frames_however_it_is_cut(gaps, first, longest):
    *starts, end = np.cumsum([first, *gaps]).tolist()
    intro = Intro(frames=end, presses=[(start, "start") for start in starts])
    down = [frame.buttons for move in intro.moves(longest) for frame in move.frame_by_frame()]
    assert down == [128 * any(0 <= n - start < 8 for start in starts) for n in range(end)]


def test_overlapping_presses_are_refused(tmp_path):
    (tmp_path / "intros.yaml").write_text("2048: {frames: 99, presses: [[10, a], [14, b]]}")
    with pytest.raises(GbxError, match="press at frame 10"):
        actions.load_intros(tmp_path / "intros.yaml")
