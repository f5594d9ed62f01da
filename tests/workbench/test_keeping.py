"""Nothing that a user made is lost: not by a restart, a crash, a button or another program."""

import json
import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from gbx_codegen.asm import assemble
from gbxcule import Task

# It counts frames, in grey or in colour.
BOTH = """
colour_flag $80
org $0150
    ld a, 1 :: ldh [$FFFF], a
Play:
    xor a :: ldh [$FF0F], a :: halt :: nop
    ld hl, $FF90 :: inc [hl]
    ld a, $20 :: ldh [$FF00], a :: ldh a, [$FF00] :: and 1 :: jr nz, Play
    ld hl, $D100 :: inc [hl] :: jr Play
"""


def state(session):
    shown = {x: session.shown(x) for x in ("shelf", "search", "suggestions", "screen")}
    return shown, session.draft.text, session.player.play()


def busy(session):
    session("add_variable", name="score", definition="0xC0A0", role="reward")
    session.play([0] * 12)
    session("search", types=["u8"])
    session.play([1] * 12)
    session("narrow", test="up")
    session("keep")
    session("suggest", clones=4, steps=20)
    session.finished(session.finder.clones)
    session("pause", paused=True)
    assert session.shown("suggestions") and session.shown("search")["rows"]
    return session


@pytest.mark.parametrize("ending", ["kill", "close"])
def test_all_of_it_is_there_at_the_next_start(opened, ending):
    first = busy(opened())
    first.retype("max_steps: 2000", "max_steps: [half typed")
    before, live = state(first), first.shown("live")
    getattr(first, ending)()
    second = opened()
    assert state(second) == before and second.shown("live") == live
    assert second.shown("game")["paused"] and "is back" in second.shown("notice")["result"]
    assert second("undo") == "Undid the typing." and second.draft.error is None
    second.player.rewind()
    assert second.player.frame == 18


def test_play_is_kept_as_it_goes_on(opened):
    first = opened()
    first.play([0] * 70)
    first.kill()
    assert opened().player.frame == 60


def test_every_discarding_action_is_undone_and_redone(opened):
    session = busy(opened())
    key = session.shelf.items[0].key
    session.play([2] * 7)
    for command, arguments in [
        ("discard", {"key": key}),
        ("recall", {"key": key}),
        ("restart", {"at": "power-on"}),
        ("search", {"types": []}),
        ("narrow", {"test": "undo"}),
        ("start_here", {}),
        ("type", {"text": "", "author": "me"}),
        ("set_model", {"model": "cgb"}),
    ]:
        before = state(session)
        session(command, **arguments)
        after = state(session)
        session("undo")
        assert state(session) == before != after, command
        session("redo")
        assert state(session) == after, command
        session("undo")


def test_a_rewind_passes_through_jumps_and_is_undone(opened):
    session = opened()
    session.play([1] * 20)
    session("restart", at="power-on")
    session("keys", buttons=0, winding="back")
    frames = {session.tick() or session.player.frame for _ in range(6)}
    assert frames == {20, 18, 12} and session.player.moment().played == bytes([1] * 12)
    session("keys", buttons=0)
    assert session("undo") == "Undid the rewind." and session.player.frame == 0


def test_typing_is_undone_in_runs_that_end_where_much_was_erased(opened):
    session = opened()
    first = session.draft.text
    for text in (first + "# a", first + "# ab", "", "r"):
        session("type", text=text, author="me")
    assert [session("undo") and session.draft.text for _ in range(2)] == [first + "# ab", first]


def test_findings_and_snapshots_outlast_a_change_of_model(opened, folder):
    (folder / "both.gb").write_bytes(assemble(BOTH).cartridge())
    session = busy(opened("both.gb"))
    found = (
        [row["history"] for row in session.shown("search")["rows"]],
        session.shown("suggestions"),
    )
    counted = session.shown("values")["01:D100"], session.shown("values")["0xFF90"]
    assert session("set_model", model="dmg") == "The game is in grey."
    rows = session.shown("search")["rows"]
    assert ([row["history"] for row in rows], session.shown("suggestions")) == found
    assert {"0xD100", "0xFF90"} <= {row["at"] for row in rows}
    assert session.shelf.items[-1].label == "Before the change"
    assert session("recall", key=session.shelf.items[-1].key) == "The game is in colour."
    assert (session.shown("values")["01:D100"], session.shown("values")["0xFF90"]) == counted


def test_the_status_follows_the_disk_and_the_text_outlasts_the_file(opened, folder):
    (path := folder / "task.yaml").write_text("rom: windfall.gb\n")
    session = opened("task.yaml")
    session.retype("\n", "\nframes: 5\n")
    assert session("save", name="task.yaml") == "Saved task.yaml."  # with no question
    ours, theirs = session.draft.text, "rom: windfall.gb\nframes: 6\n"
    path.write_text(theirs)
    session.play([0] * 60)
    assert session.shown("draft")["status"] == "changed"
    told = session.refused("save", name="task.yaml")
    assert "changed outside" in told["error"] and told["theirs"] == theirs
    session("reopen", name="task.yaml")
    assert (session.task.settings.frames, session.draft.status) == (6, "saved")
    session("undo")
    path.write_text("third")
    session("save", name="task.yaml", overwrite=True)
    session("undo")
    assert path.read_text() == "third" and session.draft.text == ours
    (folder / "other.yaml").write_text("x")
    assert "already exists" in session.refused("save", name="other.yaml")["error"]
    path.unlink()
    assert "task.yaml has unsaved changes" in session.close()
    again = opened("task.yaml")
    assert (again.draft.text, again.draft.status) == (ours, "deleted")


def test_a_file_that_was_edited_between_two_starts_wins_over_saved_text(opened, folder):
    session = opened()
    session("keep")
    session("save", name="tasks/mine.yaml")
    saved = session.draft.text
    assert session.close() == ""
    (folder / "tasks/mine.yaml").write_text(saved.replace("frames: 8", "frames: 9"))
    for subject in ("tasks/mine.yaml", "windfall.gb"):
        again = opened(subject)
        assert (again.task.settings.frames, len(again.shelf.items)) == (9, 1)
        again.kill()
    again = opened()
    assert again("undo") and again.draft.text == saved


def test_a_rebuilt_rom_keeps_the_text_and_does_not_block_undo(opened, folder):
    (folder / "both.gb").write_bytes(assemble(BOTH).cartridge())
    session = opened("both.gb")
    session.retype("sha256:", "# sha256:")
    session("keep")
    session("restart", at="power-on")
    session.close()
    (folder / "both.gb").write_bytes(assemble(BOTH + "halt").cartridge())
    session = opened("both.gb")
    assert "starts anew" in session.shown("notice")["result"] and "# sha256" in session.draft.text
    assert "another ROM" in session.refused("recall", key=session.shelf.items[0].key)["error"]
    assert [session("undo") for _ in range(3)][-1] == "Undid the typing."


def test_two_workbenches_on_one_task_both_keep_their_work(opened):
    both = [opened(), opened()]
    for frames, session in enumerate(both, 1):
        session("keep")
        session.retype("frames: 8", f"frames: {frames}")
    for session in both:
        session.close()
    session = opened()
    assert (len(session.shelf.items), session.task.settings.frames) == (2, 2)
    assert session("undo") and session.task.settings.frames == 1


def test_work_that_cannot_be_read_or_written_is_spoken_of(opened, folder):
    session = opened()
    session("keep")
    shutil.rmtree(folder / ".gbxcule")
    session.close()
    (newer,) = folder.glob(".gbxcule/*.sqlite")
    with closing(sqlite3.connect(newer)) as db, db:
        db.execute("UPDATE work SET data = '[2' || substr(data, 3) WHERE id = 0")
    newer.with_name("a.sqlite").write_text("damaged")
    session = opened()
    said = session.shown("notice")["result"]
    assert "a.sqlite cannot be read" in said and "newer release" in said
    session("keep")
    assert newer.exists()
    shutil.rmtree(folder / ".gbxcule")
    (folder / ".gbxcule").touch()
    session.retype("frames: 8", "frames: 77")
    assert "not being kept" in session.shown("trouble") and "frames: 77" in session.close()


def test_a_new_start_keeps_its_pause_and_uses_one_file_until_it_is_saved(opened, folder):
    session = opened()
    session.retype("noops: 30", "frames: 9\n  noops: 30\n  noops_at: 4")
    session("restart", at="start")
    session.play([1] * 3)
    assert session("start_here") == "Episodes start 12 frames after power-on."
    assert session.task.settings.start.noops_at == 4

    def start_later():
        session.play(np.random.default_rng(0).integers(3, size=120))
        return session("start_here")

    assert "no frame 4" in start_later()
    first = (folder / "windfall-start.gbxsnap").read_bytes()
    assert start_later() == "Episodes start from the machine in windfall-start.gbxsnap."
    session("undo")
    assert [x.read_bytes() for x in folder.glob("*.gbxsnap")] == [first]
    session("save", name="windfall.yaml")
    start_later()
    assert len([*folder.glob("*.gbxsnap")]) == 2
    session("restart", at="power-on")
    session("start_here")
    assert [x.read_bytes() for x in folder.glob("*.gbxsnap")] == [first]


@pytest.mark.parametrize("subject", ["windfall.gb", "windfall.yaml"])
@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("rom: windfall.gb\nactions: [a, b\nframes: 4\n", 2),
        ("frames: 4\nrom windfall.gb\nhold: 2\n", 2),
        ('rom: "./windfall.gb\nhold: 2\n', 1),
        ("{rom: windfall.gb, actions: [a}", 1),
        ("rom: windfall.gb\nmodel: grey\n", 2),
        ("rom: ./windfall.gb  # with no sha256\nframes: 4\n", None),
    ],
)
def test_a_saved_task_opens_even_with_a_slip(opened, folder, subject, text, line):
    (folder / "windfall.yaml").write_text(text)
    view = opened(subject).shown("draft")
    assert (view["file"], view["text"], view["status"]) == ("windfall.yaml", text, "saved")
    assert (view["mistake"] or {}).get("line") == line


def test_a_json_file_gets_json(opened, folder):
    session = opened()
    session("save", name="task.json")
    session("add_variable", name="lives", definition="0xC0A2", role="ending")
    session("save", name="task.json")
    assert json.loads((folder / "task.json").read_text())["terminated"] == "lives == 0"
    assert Task.load(folder / "task.json").settings == session.task.settings
