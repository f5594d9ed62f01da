"""The workbench in Chromium, by mouse and keyboard alone."""

import base64
import json
import os
import re
import signal
import subprocess
import sys
import time
from urllib.parse import urlsplit

import numpy as np
import pytest

from gbx_codegen.asm import assemble
from gbx_harness.actions import ActionLog
from gbxcule import Batch, Button, Task, VecEnv

expect = pytest.importorskip("playwright.sync_api").expect

JOB = """
import time, numpy, gbxcule
env = gbxcule.VecEnv("windfall.yaml", 24, threads=1, options=gbxcule.Options(translate=False))
gbxcule.watch(env)
random = numpy.random.default_rng(0)
while True:
    env.step(random.integers(env.num_actions, size=24))
    time.sleep(0.003)
"""
COLOUR = """
title "<b>&amp;</b>"
colour_flag $80
org $0150
    ld a, $80 :: ldh [$FF68], a
    ld a, $1F :: ldh [$FF69], a :: xor a :: ldh [$FF69], a
Idle: jr Idle
"""


FEWER_CLONES = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        send.call(this, text.replace('"clones":256', '"clones":32'));
    };
}"""
UNREACHABLE = """() => [...document.querySelectorAll("button, select")].filter((each) => {
    const { left, right, bottom, width } = each.getBoundingClientRect();
    const isFixed = !each.closest("[role=tabpanel]");
    return width && (left < 0 || right > innerWidth || (isFixed && bottom > innerHeight));
}).map((each) => each.outerHTML)"""


def click(page, name, role="button"):
    page.get_by_role(role, name=name).click()


def check_fit(page):
    for width, height in [(1024, 700), (1366, 657)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(UNREACHABLE) == []
        for reason in page.locator(".reason:visible").all()[:1]:
            assert reason.bounding_box()["width"] > 150


def frame(page):
    return int(re.sub(r"\D", "", page.locator("#frame").inner_text()))


def pause(page):
    page.keyboard.press("Space")
    expect(page.locator("#paused")).to_be_visible()


def step(page, frames, key=None):
    """While paused, and with a key down."""
    wanted = frame(page) + frames
    key and page.keyboard.down(key)
    for _ in range(frames):
        page.keyboard.press("n")
    key and page.keyboard.up(key)
    expect(page.locator("#frame")).to_have_text(f"frame {wanted:,}")


def go(page, button, to_frame=0):
    click(page, button)
    expect(page.locator("#frame")).to_have_text(f"frame {to_frame}")


def photograph(page, name, after=0):
    """A picture for the manual, some frames on, if GBX_SCREENSHOTS names a folder for it."""
    if folder := os.environ.get("GBX_SCREENSHOTS"):
        page.set_viewport_size({"width": 1440, "height": 900})
        if after:
            step(page, after)
        page.evaluate("document.querySelector('#notices').replaceChildren()")
        page.screenshot(path=f"{folder}/workbench-{name}.png")


def wait_for_screen(page, canvas, rgb):
    """Until a canvas holds exactly these pixels."""
    is_equal = """([selector, base64]) => {
        const canvas = document.querySelector(selector), wanted = atob(base64);
        const data = canvas?.getContext("2d").getImageData(0, 0, 160, 144).data;
        return data?.every((value, i) => i % 4 == 3 || value == wanted.charCodeAt(i - (i >> 2)));
    }"""
    wanted, end = base64.b64encode(rgb.astype(np.uint8).tobytes()).decode(), time.monotonic() + 180
    while not page.evaluate(is_equal, [canvas, wanted]):
        assert time.monotonic() < end, f"{canvas} shows another picture"
        page.wait_for_timeout(50)


def add(page, heading, name):
    page.locator("section", has=page.get_by_role("heading", name=heading)).last.get_by_role(
        "button", name="Add"
    ).first.click()
    expect(page.get_by_label("Name", exact=True)).to_have_value(name)
    click(page, "Add to the task")
    expect(page.locator("#notices")).to_contain_text(f"Added the variable {name}.")


def edit(page, old, new):
    area = page.locator("#text")
    area.fill(area.input_value().replace(old, new))


def test_from_a_rom_to_a_task_that_is_trained_and_watched(folder, workbench, visit):
    bench = workbench("windfall.gb")
    page = visit(bench.url)
    pause(page)
    go(page, "Power on")
    step(page, 12)
    step(page, 5, "ArrowLeft")
    click(page, "Start episodes here")
    expect(page.locator("#text")).to_have_value(re.compile(r"presses: \[\[12, left\]\]\n  hold: 5"))

    page.get_by_label("How long each clone plays").select_option("for 20 s")
    if not os.environ.get("GBX_SCREENSHOTS"):
        page.evaluate(FEWER_CLONES)
    click(page, "Play 256 clones")
    add(page, "Only rises", "score")
    add(page, "Changes as the game ends", "game_over")
    add(page, "Follows left and right", "x")
    page.keyboard.press("s")
    expect(page.locator("#shelf li")).to_have_count(1)
    check_fit(page)
    photograph(page, "find", after=150)

    click(page, "Task", "tab")
    edit(page, "up, down, a, b]", "upp]")
    expect(page.locator("#verdict")).to_contain_text("Did you mean 'up'")
    expect(page.locator("#coloured .wrong")).to_contain_text("actions:")
    photograph(page, "mistake")
    edit(page, ", upp]", "]")
    expect(page.locator("#verdict")).to_contain_text("The task holds")
    page.keyboard.press("Escape")
    page.keyboard.down("f")
    expect(page.locator("#endings")).to_contain_text("terminated at step")
    page.keyboard.up("f")
    expect(page.locator("#episode")).to_have_text("terminated")
    expect(page.locator("#variables")).to_contain_text("game_over1")
    go(page, "Go to the start", 17)
    photograph(page, "task", after=200)

    click(page, "Try", "tab")
    click(page, "Try it")
    expect(page.locator("#trial-summary")).to_contain_text("terminated64")
    expect(page.locator("#trial-warnings")).to_be_empty()
    expect(page.locator("#trial-grid .terminated")).to_have_count(12)
    expect(page.locator("#trial-about")).to_have_text("64 episodes with seed 0.")
    expect(page.locator("#trial-grid p").first).to_contain_text("score 0 → ")
    check_fit(page)
    photograph(page, "try")

    click(page, "Save task")
    expect(page.locator("#saved")).to_have_text("Saved")
    made = Task.load(folder / "windfall.yaml")
    # The demo's own task reads the game's symbols.
    true = Task.load("demo").replace(start=made.settings.start, hold=made.settings.hold)
    with VecEnv(made, 16, threads=1) as ours, VecEnv(true, 16, threads=1) as theirs:
        actions = np.random.default_rng(0).integers(3, size=(150, 16))
        results = [[np.array(env.step(x)[1:4]) for x in actions] for env in (ours, theirs)]
    assert np.array_equal(*results) and np.sum(results[0], axis=(0, 2))[:2].all()

    click(page, "Watch", "tab")
    expect(page.locator("#no-job")).to_contain_text('VecEnv("windfall.yaml"')
    photograph(page, "no-job")
    with subprocess.Popen([sys.executable, "-c", JOB], cwd=folder) as job:
        try:
            expect(page.locator("#watch-grid canvas")).to_have_count(12)
            expect(page.locator("#learning .chart")).to_be_visible()
            photograph(page, "job")
            second = visit(bench.url + "?view=watch")
            click(second, "Find", "tab")
            second.close()
            steps = page.locator("#job-figures dd").nth(1)
            expect(steps).not_to_have_text(steps.inner_text())
        finally:
            job.kill()
    expect(page.locator("#job-state")).to_have_text("ended")
    expect(page.locator("#job-note")).to_contain_text("when it was last seen")
    page.locator("#watch-grid button").nth(3).click()
    expect(page.locator("#notices")).to_contain_text("a copy of machine 3")
    assert "unsaved" not in bench.end()
    assert sorted(x.name for x in folder.iterdir()) == [".gbxcule", "windfall.gb", "windfall.yaml"]


def test_play_rewind_snapshots_states_search_and_replay(folder, workbench, visit):
    batch = Batch(folder / "windfall.gb", threads=1)
    batch.step(0, frames=8)
    batch.step(Button.RIGHT, frames=10, hold=10)
    moved = batch.rgb[0]
    log = ActionLog(np.array([[Button.LEFT]] * 4, np.uint8), frames=6, hold=4)
    log.save(folder / "left.json")
    for move in log.moves(1):
        batch.step(*move)
    (folder / "late.state").write_bytes(batch.export_pyboy_state(0))

    page = visit(workbench("demo").url)
    expect(page.locator("#frame")).to_have_text(re.compile(r"frame \d\d"))  # it runs by itself
    pause(page)
    go(page, "Go to the start", 8)
    page.get_by_label("The number").fill("68")
    page.keyboard.press("Enter")
    expect(page.locator("#said")).to_contain_text("equals 68")
    step(page, 10, "ArrowRight")
    wait_for_screen(page, "#screen", moved)
    page.get_by_role("button", name="Went up").dblclick()
    expect(page.locator("#candidates tr").first).to_contain_text(re.compile("wPlayerX.*68 → 98"))
    expect(page.locator("#said .badge")).to_have_text(["equals 68", "up"])
    photograph(page, "narrow")
    page.locator("#candidates").get_by_role("button", name="Add").first.click()
    expect(page.get_by_label("The value that ends")).to_have_value("98")
    page.get_by_label("The value that ends").fill("2")
    page.get_by_label("Name", exact=True).fill("score")
    click(page, "Add to the task")
    expect(page.locator("#adding .error")).to_contain_text("another variable named score")
    page.get_by_label("Name", exact=True).fill("x")
    page.keyboard.press("Enter")
    expect(page.locator("#notices")).to_contain_text("ends when game_over or x == 2.")

    page.keyboard.press("s")
    wait_for_screen(page, "#shelf canvas", moved)
    step(page, 2)
    page.keyboard.down("r")
    expect(page.locator("#frame")).to_have_text("frame 8")
    page.keyboard.up("r")
    go(page, "Go to Frame 18", 18)
    wait_for_screen(page, "#screen", moved)

    click(page, "Replay", "tab")
    page.get_by_label("Where the log begins").select_option("From where I am")
    click(page, "Choose a file")
    photograph(page, "files")
    click(page, "left.json")
    expect(page.locator("#replay-place")).to_have_text("left.json · step 4 of 4")
    wait_for_screen(page, "#replay-grid canvas", batch.rgb[0])
    photograph(page, "replay")
    click(page, "Start recording")
    expect(page.locator("#demonstrated")).to_contain_text(re.compile(r"[1-9]\d* steps in all"))
    expect(page.locator("#start-here")).to_be_disabled()
    photograph(page, "demonstration")
    click(page, "Stop and save")
    expect(page.locator("#notices")).to_contain_text("as demo-demonstration.gbxrec")
    click(page, "Choose a file")
    click(page, "demo-demonstration.gbxrec")
    expect(page.locator("#replay-grid")).to_contain_text("return")
    expect(page.locator("#replay-place")).to_have_text(re.compile(r"step (\d+) of \1$"))
    photograph(page, "recording")

    click(page, "Load a state")
    click(page, "late.state")
    wait_for_screen(page, "#screen", batch.rgb[0])
    click(page, "Load a state")
    broken = {"name": "<i>.state", "mimeType": "text/plain", "buffer": b"no state"}
    page.locator("#choosing input").set_input_files(broken)
    expect(page.locator("#notices .error")).to_contain_text("<i>.state: ")
    expect(page.locator("#shelf li")).to_have_count(2)
    wait_for_screen(page, "#screen", batch.rgb[0])
    page.locator("#shelf .discard").first.dblclick()
    expect(page.locator("#notices")).to_contain_text("Discarded “late.state”")
    page.keyboard.press("Control+z")
    expect(page.locator("#notices")).to_have_text("Undid discarding a snapshot.")
    expect(page.locator("#shelf li")).to_have_count(2)
    check_fit(page)

    click(page, "Task", "tab")
    edit(page, "delta(score)", "123456")
    edit(page, "max_steps: 1000", "max_steps: 2")
    click(page, "Try", "tab")
    click(page, "Try it")
    caption = page.locator("#trial-grid .number").first
    expect(caption).to_have_text("return 246,912")
    assert caption.evaluate("text => text.scrollWidth <= text.clientWidth")
    expect(page.locator("#trial-warnings")).to_contain_text("Every return is 246,912")
    click(page, "Task", "tab")
    edit(page, "max_steps: 2", "\n" * 60 + "max_steps: [2")
    page.locator("#editor").evaluate("editor => editor.scrollTo(0, 0)")
    click(page, "Try", "tab")
    expect(page.locator("#trial-about")).to_contain_text("The task has changed since.")
    click(page, "Try it")
    click(page, "Show it")
    expect(page.locator("#coloured .wrong")).to_be_in_viewport()


def test_colour_odd_names_and_work_that_is_never_lost(folder, workbench, visit, forwarded):
    name = "<img src=x> 'a', #1"
    (folder / f"{name}.gbc").write_bytes(assemble(COLOUR).cartridge())
    (folder / "taken.yaml").write_text("mine")
    with Batch(folder / f"{name}.gbc", model="cgb") as batch:
        batch.step(0, frames=200)
        (folder / "red.state").write_bytes(batch.export_pyboy_state(0))
    bench = workbench(f"{name}.gbc")
    far, cut = forwarded(bench.url)
    page = visit(far + "?view=task")
    expect(page.locator("#title")).to_have_text("<b>&amp;</b>")
    expect(page.locator("#file")).to_have_value(f"{name}.yaml")
    red = np.broadcast_to([248, 0, 0], (144, 160, 3))
    wait_for_screen(page, "#screen", red)
    pause(page)
    click(page, "Grey")
    wait_for_screen(page, "#shelf canvas", red)
    expect(page.get_by_role("button", name="Grey")).to_have_attribute("aria-pressed", "true")
    click(page, "Load a state")
    click(page, "red.state")
    click(page, "Switch to colour")
    wait_for_screen(page, "#screen", red)

    edit(page, "reward: 0", "rewards: {<u>term</u>: 1}")
    expect(page.locator("#terms")).to_contain_text("<u>term</u>0")
    assert not page.locator("img[src=x], h1 b, u").count()
    page.locator("#file").fill("../outside.yaml")
    click(page, "Save task")
    expect(page.locator("#notices .error")).to_contain_text("is not a file inside")
    page.locator("#file").fill("taken.yaml")
    click(page, "Save task")
    expect(page.locator("#asking")).to_contain_text(re.compile("already exists.*mine", re.DOTALL))
    photograph(page, "asking")
    click(page, "Keep it")
    assert (folder / "taken.yaml").read_text() == "mine"
    click(page, "Save task")
    click(page, "Replace it")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert json.dumps(f"{name}.gbc") in (folder / "taken.yaml").read_text()

    (folder / "taken.yaml").write_text("theirs")
    expect(page.locator("#saved")).to_have_text("Changed on disk")
    page.keyboard.press("Control+S")  # as with Caps Lock
    expect(page.locator("#asking")).to_contain_text(re.compile("outside.*theirs", re.DOTALL))
    click(page, "Keep it")

    second = visit(bench.url + "?view=task")
    with page.expect_websocket():
        cut()
    expect(page.locator("#offline")).to_be_hidden()
    page.locator("#text").press("Control+End")
    page.keyboard.type("a: [b")
    expect(second.locator("#text")).to_have_value(re.compile(r"a: \[b$"))
    expect(second.locator("#task-alert")).to_be_visible()
    second.close()

    bench.process.kill()
    expect(page.locator("#offline")).to_contain_text("cannot be reached")
    expect(page.locator("#text")).not_to_be_editable()
    bench.process.wait()
    bench = workbench(f"{name}.gbc", "--port", str(urlsplit(bench.url).port))
    expect(page.locator("#offline")).to_contain_text("Open the new address that it printed")
    page = visit(bench.url + "?view=task")
    expect(page.locator("#text")).to_have_value(re.compile(r"a: \[b$"))
    expect(page.locator("#shelf li")).to_have_count(3)
    assert "taken.yaml has unsaved changes" in bench.end(signal.SIGTERM)
    assert not (folder.parent / "outside.yaml").exists()
