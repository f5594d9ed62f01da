"""A workbench as users run it, in a process of its own, and real Chromium to look at it."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile

import pytest

from gbxcule.builds import Build

QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic"]
# A first run compiles, and CI's cores are shared.
PATIENCE = 180_000


class Workbench:
    def __init__(self, folder, *arguments):
        command = [sys.executable, "-m", "gbx_harness", "play", *arguments, "--port", "0"]
        self.process = subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, text=True, start_new_session=True
        )
        self.url = re.search(r"http://\S+", self.process.stdout.readline())[0]

    def end(self, how=signal.SIGINT):
        """Returns the rest of what it printed."""
        self.process.send_signal(how)
        printed = self.process.communicate(timeout=60)[0]
        assert self.process.returncode == 0
        with pytest.raises(ProcessLookupError):  # nothing is left in its process group
            os.killpg(self.process.pid, 0)
        return printed


@pytest.fixture(autouse=True)
def own_jobs(monkeypatch, tmp_path):
    """So that no test sees a real job. A socket's path must be shorter than `tmp_path` is."""
    with tempfile.TemporaryDirectory() as short:
        monkeypatch.setenv("TMPDIR", short)
        monkeypatch.setattr(tempfile, "tempdir", short)
        yield


@pytest.fixture
def folder(tmp_path):
    """Holds the demo's ROM, with no task and no symbols."""
    (tmp_path / "work").mkdir()
    (tmp_path / "work/windfall.gb").write_bytes(Build.open().demo_rom)
    return tmp_path / "work"


@pytest.fixture
def workbench(folder):
    pytest.importorskip("aiohttp")
    started = []
    yield lambda *arguments: started.append(Workbench(folder, *arguments)) or started[-1]
    for each in started:
        each.process.kill()
        each.process.communicate()


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    names = [os.environ.get("GBX_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("needs Chromium on PATH, or in GBX_CHROMIUM")
    api.expect.set_options(timeout=PATIENCE)
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)


@pytest.fixture
def visit(browser):
    """Opens a page, which must raise no error and ask for nothing from anywhere else."""
    context, faults = browser.new_context(viewport={"width": 1440, "height": 900}), []
    context.set_default_timeout(PATIENCE)

    def open_page(url):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("request", lambda x: x.url.startswith(url.split("?")[0]) or faults.append(x.url))
        page.goto(url)
        page.locator("#title:not(:empty)").wait_for()
        return page

    yield open_page
    context.close()
    assert [each for each in faults if "WebSocket connection" not in str(each)] == []
