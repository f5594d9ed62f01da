"""The page is told what happened, in its own terms."""

import re

import numpy as np
import pytest

from gbx_codegen.asm import assemble
from gbxcule import Batch, Button, Recording

# Its score rises in every frame, and goes back to 0 at 100.
RUNNER = """
org $0150
    ld a, 1 :: ldh [$FFFF], a
Play:
    xor a :: ldh [$FF0F], a :: halt :: nop
    ld hl, $C100 :: inc [hl] :: ld a, [hl] :: sub 100 :: jr nz, Play
    ld [hl], a :: jr Play
"""


def test_adding_says_what_the_task_has_gained(opened):
    session = opened()

    def add(name, role, **more):
        return session("add_variable", name=name, definition="0xC0A2", role=role, **more)

    assert (
        add("lives", "ending") == "Added the variable lives. An episode now ends when lives == 0."
    )
    assert add("lives", "ending", value=2) == "An episode now ends when lives == 2."
    assert "nothing changed" in add("lives", "ending", value=2)
    assert add("hearts", "variable") == "Added the variable hearts."
    assert add("hearts", "reward") == "The reward now includes max(delta(hearts), 0)."
    told = session.refused("add_variable", name="lives", definition="{at: $C0A2}", role="reward")
    assert told["error"] == "The reward already uses this place, as hearts."
    session.retype("lives == 2", "(steps > 5 or lives == 1 or abs(steps) > 9) or lives == 2")
    assert add("lives", "ending").endswith("lives == 1 or abs(steps) > 9) or lives == 0.")


def test_narrowing_tests_carries_keeps_a_chosen_reading_and_needs_play_between_steps(opened):
    session = opened()
    session.play([0] * 10)
    session("search", types=[])
    while not session.player.batch.read(0xC0A0)[0]:
        session.player.advance(np.random.default_rng(session.player.frame // 20).integers(3).item())
    session("narrow", test="up", number=1)
    assert "has not moved" in session.refused("narrow", test="up")["error"]
    for _ in range(9):
        session.player.advance(0)
    session("narrow", test="equals", number=1)

    def score():
        return next(row for row in session.shown("search")["rows"] if row["at"] == "0xC0A0")

    assert (score()["type"], score()["is_proven"]) == ("u16le", True)
    session("pick", definition="{at: 0xC0A0, type: bcd}")
    session("narrow", test="same")
    assert score()["type"] == "bcd" and len(session.shown("search")["said"]) == 3


def test_a_trial_names_a_head_start_sees_a_quick_restart_and_knows_its_task(opened, folder):
    (folder / "runner.gb").write_bytes(assemble(RUNNER).cartridge())
    session = opened("runner.gb")
    session.retype(
        "variables: {}", "variables: {score: 0xC100, wobble: {value: steps % 7 - 9 * (steps % 2)}}"
    )
    session.retype("reward: 0", "reward: score - prev(score) + delta(wobble)")
    session.retype("max_steps: 2000", "max_steps: 16")
    session.retype("noops: 30", "frames: 4\n  noops: 3")
    session("try_task", machines=8, seed=5)
    view = session.finished(session.trial)
    name, first, last = view["scores"][0]
    assert name == "score" and (np.subtract(last, first) == 16 * 8 - 100).all()
    said = " ".join(view["warnings"])
    assert f"score is already {min(first):g} to {max(first):g}" in said and "noops: 3" in said
    assert "In 8 of 8 episodes, score fell back" in said and "wobble" not in said
    assert view["seed"] == 5
    session.retype("actions:", "# a remark\nactions:")
    assert view["edition"] == session.shown("draft")["edition"]
    session.retype("noops: 3", "noops: 0")
    assert view["edition"] != session.shown("draft")["edition"]


def test_a_trial_names_a_score_that_leaps_as_the_episode_ends(opened):
    session = opened()
    session.retype("variables: {}", "variables: {score: {value: 5000 if steps == 3 else steps}}")
    session.retype("reward: 0\nterminated: false", "reward: delta(score)\nterminated: steps == 3")
    session("try_task", machines=2)
    assert "score leaps by up to 4,998" in session.finished(session.trial)["warnings"][-1]


def test_a_key_that_is_tapped_while_paused_or_before_a_jump_is_never_pressed(opened):
    session = opened()
    for is_paused in (True, False):
        session("restart", at="start")
        session("pause", paused=is_paused)
        session("keys", buttons=Button.START)
        session("keys", buttons=0)
        if not is_paused:
            session("restart", at="start")
        session("step")
        assert session.player.moment().played == bytes(1)


def test_saving_leaves_the_episode_alone(opened):
    session = opened()
    session.play([0] * 24)
    session("save", name="elsewhere/task.yaml")
    assert session.shown("live")["steps"] == 3


def replayed(session, **arguments):
    session("replay_log", name="log.yaml", origin="start", **arguments)
    session("replay_speed", speed=64)
    return session.finished(session.replay)


def test_a_replay_keeps_to_the_logs_timing_and_meaning_and_reports_each_episode(opened, folder):
    session = opened()
    session.retype("reward: 0", "reward: action")
    session.retype("max_steps: 2000", "max_steps: 2")
    (folder / "log.yaml").write_text("{frames: 24, hold: 8, buttons: [right, right, left]}")
    told = session.refused("replay_log", name="log.yaml", origin="start")
    assert "24 frames a step" in told["error"]
    view = replayed(session, **told["offer"]["more"])
    assert view["timing"] == "24 frames a step, held for 8"
    assert (view["episodes"], view["returns"]) == ([[1, [[4, "truncated", 2]]]], [1])

    (folder / "log.yaml").write_text("buttons: [3]")
    told = session.refused("replay_log", name="log.yaml", origin="start")
    assert "presses right+left" in told["error"]
    view = replayed(session, **told["offer"]["more"])
    assert (view["returns"], view["timing"]) == ([3], "8 frames a step, held for 6")


def test_no_refusal_speaks_python_and_another_model_is_offered(opened, folder):
    session = opened()
    with Batch(folder / "windfall.gb", model="cgb") as batch:
        batch.snapshot().save(folder / "colour.gbxsnap")
        (folder / "colour.state").write_bytes(batch.export_pyboy_state(0))
    Batch(assemble(RUNNER).cartridge()).snapshot().save(folder / "other.gbxsnap")
    (folder / "cut.gbxsnap").write_bytes(b"GBXSNAP\n")
    session("search", types=[])
    told = [session.refused("load_state", name=x.name) for x in sorted(folder.glob("*.*s*[pe]"))]
    told += [session.refused("narrow", test="up", number=x) for x in (0, -3, 10**30, 0.5)]
    told += [session.refused("try_task", machines=2, seed=x) for x in (-1, 10**30)]
    text = session.draft.text
    for wrong in ("frames: 8", text.replace("noops: 30", "states: colour.state") + "model: dmg"):
        session.retype(session.draft.text, wrong)
        told += [session.draft.view()["mistake"]]
    for each in filter(None, told):
        assert not re.search(r"\w=|Snapshot\.|batch|Pass |\d{9}|Input|fault", each["error"]), each
    offers = [each["offer"] for each in told if each and each.get("offer")]
    assert offers == [{"label": "Switch to colour", "model": "cgb"}] * 3
    session("set_model", model="cgb")
    assert session.task.settings.start.states == ("colour.state",)
    assert session("load_state", name="colour.state").startswith("Put 1 machine of")


@pytest.mark.parametrize("linked", ["windfall.noi", "symbols.noi"])
def test_gb_studios_names_are_found_beside_the_rom(opened, folder, linked):
    (folder / linked).write_text("DEF _script_memory 0xC0A0")
    (folder / "globals.i").write_text("VAR_SCORE = 0\nVAR_X = 2\n")
    session = opened()
    session.play([0] * 10)
    session("search", types=[])
    session.play([1] * 4)
    session("narrow", test="up")
    assert session.shown("search")["rows"][0]["definition"] == "{at: VAR_X, type: i16le}"


def test_a_demonstration_is_in_the_tasks_own_actions_and_replays(opened, folder):
    session = opened()
    session.retype("reward: 0", "reward: 1")
    session.retype("max_steps: 2000", "max_steps: 3")
    session("demonstrate"), session("demonstrate")
    assert not list(folder.glob("*.gbxrec"))
    session("demonstrate")
    # A tap between two steps counts for the next, and a key that no action has is left out.
    session.play(
        [Button.LEFT] * 8 + [0, 0, Button.RIGHT] + [0] * 13 + [Button.A | Button.START] * 8
    )
    assert session.shown("demonstration") == {"episode": 2, "steps": 4, "return": 1}
    session("restart", at="start")
    assert session.shown("demonstration") is None and "Saved 4 steps" in str(
        session.shown("notice")
    )
    (name,) = (each for each in session("files", kind="log") if each.endswith(".gbxrec"))
    actions = np.array(session.task.settings.actions)
    played = [actions[episode.actions].tolist() for episode in Recording.load(folder / name)]
    assert played == [[Button.LEFT, 0, Button.RIGHT], [Button.A]]
    session("replay_log", name=name, origin="here")
    view = session.finished(session.replay)
    assert (view["episodes"], view["returns"]) == ([[1, [[3, "truncated", 3]]]], [1])
