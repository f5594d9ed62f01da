"""What the page's commands do to the task, the machine and the folder."""

import json
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

pytest.importorskip("PIL")

from gbx_common.bundled import ROOT
from gbx_common.documents import parse_document
from gbx_harness.suite import builtin
from gbx_harness.workbench import drafting, script
from gbx_harness.workbench.authoring import with_variable
from gbx_harness.workbench.draft import Draft
from gbx_harness.workbench.folder import Folder
from gbxcule import GbxError, Task, VecEnv
from gbxcule.task.schema import Start


@given(st.lists(st.tuples(st.sampled_from([0, 1, 16, 17, 128]), st.integers(1, 12)), max_size=8))
def test_a_script_presses_just_what_was_played(runs):
    played = b"".join(bytes([buttons]) * frames for buttons, frames in runs)
    if start := script.script_of(played, Start(noops=3)):
        written = parse_document(script.as_yaml(start), "start").validate(Start)
        assert script.played_by(written) == played and written.noops == 3
    else:
        assert len(played) > 24


@given(st.text(min_size=1))
def test_any_name_stays_text(name):
    assert drafting.data_of(f"a: [{drafting.scalar(name)}]") == {"a": [name]}


@pytest.mark.parametrize(
    "text",
    [
        "variables:\n  x: 0xC0A4  # é🙂 kept\n\n# too\nreward: >\n  delta(x)\n\nterminated: x > 9",
        "reward: delta(x)\nterminated: x > 9  # kept\nvariables: {x: 0xC0A4}\n",
        " variables:\n    x:\n      at: 0xC0A4\n rewards:\n    a: delta(x)\n terminated: x > 9",
        "variables:\n\xa0\xa0x:\xa00xC0A4\nreward:\xa0delta(x)\nterminated: x > 9",
        '{"variables": {"x": 49316}, "reward": "delta(x)", "terminated": "x > 9"}',
    ],
)
def test_the_buttons_add_to_a_task_in_any_style(text, folder):
    draft = Draft(Folder(folder), folder / "task.yaml", text)
    draft.text = with_variable(draft, "score", "{at: 0xC0A0, type: u16le}", "reward", "")
    draft.text = with_variable(draft, "lives", "0xC0A2", "ending", "== 0")
    draft.text = with_variable(draft, "again", "0xC0A2", "ending", "!= 7")
    settings = Task.parse(draft.text, "task.yaml").settings
    assert list(settings.variables) == ["x", "score", "lives", "again"]
    assert [x.strip() for x in settings.rewards.values()] == ["delta(x)", "max(delta(score), 0)"]
    assert settings.terminated == "x > 9 or again != 7"
    assert draft.text.count("#") == text.count("#")
    with pytest.raises(GbxError, match="another variable named x"):
        with_variable(draft, "x", "0xC000", "variable", "")


@pytest.mark.parametrize(("frames", "is_script"), [(12, True), (200, False)])
def test_episodes_start_where_play_stood(opened, folder, frames, is_script):
    session = opened()
    session.play(np.random.default_rng(0).integers(3, size=frames + 9))
    session.player.rewind()
    (folder / "windfall-start.gbxsnap").write_text("mine")
    session.obey("start_here", {})
    session.obey("save", {"name": "tasks/mine.yaml"})
    task = Task.load(folder / "tasks/mine.yaml")
    assert task.settings.start.states == (() if is_script else ("../windfall-start-2.gbxsnap",))
    start = task.settings.start.model_copy(update={"noops": 0})
    with VecEnv(task.replace(start=start)) as env:
        assert np.array_equal(env.batch.memory("wram"), session.player.batch.memory("wram"))
    assert (folder / "windfall-start.gbxsnap").read_text() == "mine"


def test_play_by_hand_is_scored_as_the_task_would_and_rewinds_with_its_score(opened, folder):
    (folder / "demo.yaml").write_text(Task.find("demo").read_text().replace("noops: 30", ""))
    session, env, returns = opened("demo.yaml"), VecEnv(folder / "demo.yaml"), [0]
    for action in np.random.default_rng(2).integers(3, size=25):
        session.play([env.task.settings.actions[action]] * 8)
        returns.append(env.step(action)[4]["episode_return"][0])
        assert session.player.report()["return"] == returns[-1]
    assert returns[-1] > 0
    while session.player.frame > 8:
        session.player.rewind()
        assert session.player.report()["return"] == returns[session.player.frame // 8 - 1]


def test_an_ended_episode_keeps_its_figures_while_the_game_stays_over(opened, folder):
    (folder / "task.yaml").write_text(
        "rom: windfall.gb\nframes: 8\nvariables: {x: 0xC0A4}\nreward: 1\nterminated: x > 90"
    )
    session = opened("task.yaml")
    session.play([0] * 8 + [1] * 80)
    report = session.player.report()
    assert report["ending"] == "terminated" and 1 < report["return"] == report["steps"] < 9
    assert [each["return"] for each in report["endings"]] == report["curve"][-1:]
    session.play([2] * 64)
    report = session.player.report()
    assert report["ending"] is None and report["curve"] == list(range(1, report["steps"] + 1))


def test_a_task_with_a_mistake_opens_and_each_mistake_has_its_line(opened, folder):
    (folder / "task.yaml").write_text("rom: windfall.gb\nreward: delta(nothing)\n")
    session = opened("task.yaml")
    assert session.draft.view()["mistake"]["line"] == 2
    for line in ["start: {states: [no.state]}", f"sha256: {'a' * 64}", "bootrom: no.bin", "a: ["]:
        session.obey("type", {"text": f"rom: windfall.gb\nframes: 4\n{line}", "author": "me"})
        session.obey("check", {})
        assert session.draft.view()["mistake"]["line"] == 3
        with pytest.raises(GbxError, match="has a mistake"):
            session.obey("try_task", {"machines": 4})


def test_a_button_that_would_break_the_task_changes_nothing(opened, folder):
    session = opened()
    before = session.draft.text
    with pytest.raises(GbxError, match="a meaning of their own"):
        session.obey("add_variable", {"name": "steps", "definition": "0xC000"})
    assert session.draft.text == before and not session.history.past


def test_it_stays_inside_its_folder_and_asks_before_replacing(opened, folder):
    (folder / "door").symlink_to(folder.parent)
    (folder / "link.yaml").symlink_to(folder.parent / "far.yaml")
    session = opened()
    for name in [
        "../a.yaml",
        str(folder.parent / "a.yaml"),
        "door/a.yaml",
        "link.yaml",
        "~/t.yaml",
        "",
        "\0",
    ]:
        for command, more in [("save", {"overwrite": True}), ("load_state", {})]:
            with pytest.raises(GbxError, match=r"inside|cannot be a file's name"):
                session.obey(command, {"name": name, **more})
    with pytest.raises(GbxError, match=r"ends in \.yaml"):
        session.obey("save", {"name": "windfall.gb", "overwrite": True})
    session.obey("save", {"name": "a.yaml"})
    session.obey("save", {"name": "a.yaml"})
    (folder / "a.yaml").write_text("edited elsewhere")
    with pytest.raises(GbxError, match="changed outside"):
        session.obey("save", {"name": "a.yaml"})
    assert (folder / "a.yaml").read_text() == "edited elsewhere"
    assert [each.name for each in folder.parent.iterdir()] == ["work"]
    assert not (folder / "~").exists()


def test_a_task_with_every_feature_is_played_and_replayed_as_it_is_trained(opened, folder):
    village = builtin("village")
    (folder / "village.gb").write_bytes(village.rom)
    (folder / "village.sym").write_text(village.program.sym())
    text = (ROOT / "docs/examples/village.yaml").read_text().replace("../../roms/build/", "")
    text = text.replace("noops: 7", "noops: 0").replace("sticky_actions: 0.1", "")
    (folder / "village.yaml").write_text(text)
    session, env = opened("village.yaml"), VecEnv(folder / "village.yaml")
    actions = np.random.default_rng(0).integers(4, size=40)
    for action in actions:
        session.play([env.task.settings.actions[action]] * 8 + [0] * 16)
        info = env.step(action)[4]
    report = session.player.report()
    assert dict(report["variables"]) == {x: each[0] for x, each in info["variables"].items()}
    assert report["return"] == info["episode_return"][0] != 0
    assert [each["name"] for each in report["observations"]] == list(env.observation)

    np.save(folder / "log.npy", actions)
    session.obey("replay_log", {"name": "log.npy", "origin": "start", "holds": "numbers"})
    session.obey("replay_speed", {"speed": 64})
    assert session.finished(session.replay)["returns"] == [report["return"]]


def test_a_rom_opens_its_own_saved_task_and_an_outside_task_keeps_its_files(opened, folder):
    session = opened()
    session.obey("add_variable", {"name": "lives", "definition": "0xC0A2"})
    session.obey("save", {"name": "windfall.yaml"})
    session.kill()
    shutil.rmtree(folder / ".gbxcule")
    assert list(opened().task.settings.variables) == ["lives"]
    (folder / "windfall.yaml").write_text("another's")
    session = opened()
    assert session.draft.name == "windfall-2.yaml" and "new one" in str(session.shown("notice"))

    (folder.parent / "far.json").write_text('{\n\t"rom": "work/windfall.gb" // ours\n}')
    opened("../far.json").obey("save", {"name": "far.json"})
    assert json.loads((folder / "far.json").read_text()) == {"rom": "windfall.gb"}


def test_a_patched_game_is_played_under_the_hash_of_its_original(opened, folder):
    (folder / "title.ips").write_bytes(b"PATCH\0\x01\x34\0\x01KEOF")
    session = opened()
    session.retype("frames: 8", "patch: title.ips\nframes: 8")
    session("restart", at="start")
    assert session.shown("game")["title"] == "KINDFALL"


def test_a_comment_in_another_encoding_is_not_saved_over(opened, folder):
    original = "rom: windfall.gb\n# café\n".encode("cp1252")
    (folder / "old.yaml").write_bytes(original)
    with pytest.raises(GbxError, match="Line 2 had a character that was not UTF-8"):
        opened("old.yaml").draft.save("old.yaml", overwrite=True)
    assert (folder / "old.yaml").read_bytes() == original
