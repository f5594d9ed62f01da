"""The built-in games, by play. The pixels of each score are the check on its place in RAM."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
import yaml

from gbxcule import Task, VecEnv, builtin_tasks
from gbxcule.games.shelf import import_roms

GAMES = builtin_tasks()[1:]
PLAYS = yaml.safe_load(Path(__file__).with_name("game_plays.yaml").read_text())
# The variable that the screen shows, and where.
SHOWN = {
    "2048": ("score", np.s_[136:144, 24:72]),
    "adjustris": ("score", np.s_[72:80, 112:152]),
    "domination": ("wins", np.s_[48:56, 0:28]),
    "gbc-spelunky": ("money", np.s_[8:16, 24:72]),
    "geometrix": ("score", np.s_[132:142, 48:88]),
    "libbet": ("tracks", np.s_[136:144, 112:128]),
    "petris": ("score", np.s_[56:64, 8:48]),
    "shock-lobster": ("damage", np.s_[0:8, 0:48]),
}
NEVER_LOST = {"libbet", "slime-trials"}


@pytest.fixture(scope="module", autouse=True)
def imported(public_roms, tmp_path_factory):
    wanted = {Task.load(name).settings.sha256 for name in GAMES}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GBX_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        assert import_roms(public_roms, wanted).keys() == wanted
        yield


def open_game(name, count):
    return VecEnv(name, count, device="cpu", threads=1, autoreset="disabled", render=True)


def replay(name, writes=None):
    """`writes` has an address and a byte for some of the steps."""
    with open_game(name, 1) as env:
        for step, action in enumerate("".join(PLAYS[name].split())):
            if step in (writes or {}):
                env.batch.write(*writes[step])
            _, _, terminated, _, info = env.step(int(action, 36))
        terms = {term: total[0] for term, total in info.get("episode_rewards", {}).items()}
        return terms or info["episode_return"][0], terminated[0]


@pytest.mark.parametrize("name", GAMES)
def test_random_play_is_paid_what_the_screen_shows_and_ends(name):
    variable, area = SHOWN.get(name, (None, None))
    pictures, random = defaultdict(list), np.random.default_rng(0)
    with open_game(name, 4) as env:
        for _ in range(200 if name in NEVER_LOST else 3000):
            playing = np.flatnonzero(env.ended == 0)
            _, reward, terminated, _, info = env.step(random.integers(env.num_actions, size=4))
            assert (reward >= 0).all() or name == "domination"
            for i in playing if variable else ():
                value = info["variables"][variable][i]
                pictures[value].append(env.batch.screen[i][area].tobytes())
                assert info["episode_return"][i] == value or name == "domination"
            if terminated.all():
                break
    assert (terminated != (name in NEVER_LOST)).all() and not info["fault"].any()
    if variable:
        # The screen may be a step behind RAM, so a value is judged by its usual picture.
        lasting = [each for each in pictures.values() if len(each) > 4 or name == "domination"]
        usual = [max(set(each), key=each.count) for each in lasting]
        assert len(set(usual)) == len(usual) > 1


@pytest.mark.parametrize(
    ("name", "paid", "is_over"),
    [
        # The results screen lists these tracks for the five floors.
        ("libbet", {"tracks": 15 + 17 + 28 + 44 + 67, "floors": 50}, True),
        ("slime-trials", 1, False),
        ("sushi-nights", {"pickups": 2, "deliveries": 1}, False),
        ("tobu", {"height": 112, "portal": 10}, True),
    ],
)
def test_good_play_is_paid(name, paid, is_over):
    assert replay(name) == (paid, is_over)


@pytest.mark.parametrize(
    ("name", "writes"), [("slime-trials", {50: (0xC148, 9)}), ("sushi-nights", {60: (0xC8B4, 8)})]
)
def test_finishing_the_last_level_ends_the_episode(name, writes):
    assert replay(name, writes)[1]
