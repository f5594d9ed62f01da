"""A workbench as users run it, in a process of its own, and real Chromium to look at it."""

import json
import os
import re
import shutil
import signal
import socket
import socketserver
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from gbxcule import GbxError
from gbxcule.builds import Build

QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic"]
# A first run compiles, and CI's cores are shared.
PATIENCE = 180_000
LASTING_NOTICES = """{
    const wait = setTimeout;
    window.setTimeout = (then, delay) => delay < 3000 && wait(then, delay);
}"""
LOST_LINE = "WebSocket connection|Failed to load resource: (net::|.* 403)"


class Workbench:
    def __init__(self, folder, *arguments):
        command = [sys.executable, "-m", "gbx_harness", "play", "--port", "0", *arguments]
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
def opened(folder):
    """Sessions, with no server. Each is called as `session("command", argument=...)`."""
    pytest.importorskip("PIL")
    from gbx_harness.workbench.folder import Folder
    from gbx_harness.workbench.opening import open_session

    started = []

    def start(subject="windfall.gb", **options):
        started.append(Driven(open_session(str(folder / subject), Folder(folder), **options)))
        return started[-1]

    yield start
    for each in started:
        each.kill()


class Driven:
    def __init__(self, session):
        self.session = session

    def __getattr__(self, name):
        return getattr(self.session, name)

    def __call__(self, command, **arguments):
        return self.session.obey(command, arguments)

    def shown(self, topic):
        return json.loads(self.board.news({}))[topic]

    def refused(self, command, **arguments):
        """As the page is told."""
        from gbx_harness.workbench.wording import explained

        with pytest.raises((GbxError, ValueError)) as refusal:
            self(command, **arguments)
        return explained(refusal.value)

    def play(self, buttons):
        self("pause", paused=False)
        for each in buttons:
            self("keys", buttons=int(each))
            self.tick()

    def retype(self, old, new):
        assert old in self.draft.text
        self("type", text=self.draft.text.replace(old, new), author="a page")
        self("check")

    def finished(self, activity):
        activity._thread.join()
        assert activity.view["error"] is None
        return activity.view

    def kill(self):
        """It writes nothing more."""
        self.session._keeper.close()


@pytest.fixture
def forwarded():
    """Another local port that leads to an address, as with `ssh -L`, and a way to cut its lines."""
    lines, servers = [], []

    def pump(source, target):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    def cut():
        while lines:
            with suppress(OSError):
                lines.pop().shutdown(socket.SHUT_RDWR)

    def forward(url):
        port = urlsplit(url).port

        def join(near, *_):
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as far:
                lines.extend([near, far])
                threading.Thread(target=pump, args=(near, far), daemon=True).start()
                pump(far, near)

        servers.append(server := socketserver.ThreadingTCPServer(("127.0.0.1", 0), join))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return url.replace(f"127.0.0.1:{port}", f"localhost:{server.server_address[1]}"), cut

    yield forward
    for server in servers:
        server.shutdown()
        cut()
        server.server_close()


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
    context, faults = browser.new_context(viewport={"width": 1366, "height": 657}), []
    context.set_default_timeout(PATIENCE)
    context.add_init_script(LASTING_NOTICES)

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
    assert [each for each in faults if not re.search(LOST_LINE, str(each))] == []
