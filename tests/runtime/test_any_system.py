"""What each operating system does its own way, tested by means that all of them have."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from ctypes import c_int
from pathlib import Path

import pytest

import gbxcule
from gbxcule.compiling import cache, toolchain
from gbxcule.compiling.children import Child
from gbxcule.system import private_sockets
from gbxcule.system.file_locks import Lock
from gbxcule.watching import Link, job_sockets
from runtime.programs import FRAMES, byte, count_on

psutil = pytest.importorskip("psutil")

# It starts another Python, which says who it is. In a venv on Windows, each is behind a launcher.
SLEEPER = "import os, time; os.mkdir(f'{os.getpid()}.id'); time.sleep(600)"
FAMILY = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {SLEEPER!r}])"


def eventually(condition):
    end = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < end
        time.sleep(0.05)
    return found


def grandchild_in(folder):
    return psutil.Process(int(eventually(lambda: next(folder.glob("*.id"), None)).stem))


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


def test_ending_a_child_ends_what_it_started(tmp_path):
    child = Child([sys.executable, "-c", FAMILY], b"", tmp_path)
    grandchild = grandchild_in(tmp_path)
    assert not child.is_done()
    child.end()
    eventually(lambda: has_ended(grandchild))


def test_so_does_killing_its_parent(python, tmp_path):
    imports = "import sys; from gbxcule.compiling.children import Child"
    with python(f"{imports}; Child([sys.executable, '-c', {FAMILY!r}]).result()") as parent:
        try:
            grandchild = grandchild_in(tmp_path)
        finally:
            parent.kill()
    eventually(lambda: has_ended(grandchild))


def test_a_lock_keeps_others_out_and_leaves_no_file(tmp_path):
    with Lock(tmp_path / "a.lock") as first, Lock(tmp_path / "a.lock") as second:
        assert first.take() and first.is_held and not second.take()
        first.release()
        assert second.take() and second.is_held
    assert not list(tmp_path.iterdir())


def test_a_library_runs_on_in_an_oddly_named_cache_that_evicts_it(monkeypatch, tmp_path):
    monkeypatch.setenv("GBX_CACHE_DIR", str(tmp_path / "José's 日本語, & more"))
    monkeypatch.setenv("GBX_CACHE_MIB", "0")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CXX", raising=False)
    # Its frame is several pages, which Windows has to be asked for in order.
    source = 'extern "C" int f(int at) { volatile int x[99999]; return x[at] = 7, x[at]; }'
    path = toolchain.compile_source(source)
    function = toolchain.Library(path).function("f", c_int, c_int)
    os.utime(path.parent, (0, 0))
    cache.cached(cache.digest("newer"), None, lambda folder: (folder / "a").write_bytes(b"a"))
    assert function(0) == 7 and path.exists() == (sys.platform == "win32")
    assert toolchain.compile_source(source).is_file()


def test_a_snapshot_goes_to_a_spawned_process(counter):
    batch = counter()
    batch.step(0, [1, 2, 3, 4])
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        batch.restore(pool.submit(count_on, batch.snapshot(), 2).result())
    assert byte(batch, FRAMES) == [3, 4, 5, 6]


def test_a_command_can_name_any_path_in_a_pipe(tmp_path):
    command = [sys.executable, "-m", "gbx_harness", "roms", "stack", "--output-dir"]
    done = subprocess.run([*command, tmp_path / "日本語 é"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"") and b"Built 1 of 1" in done.stdout


@pytest.fixture
def own_jobs(monkeypatch):
    """A socket's path must be shorter than `tmp_path` is."""
    with tempfile.TemporaryDirectory() as short:
        monkeypatch.setattr(private_sockets, "folder", lambda: Path(short, "jobs"))
        yield Path(short, "jobs")


def test_a_watched_job_answers_and_leaves_its_last_figures(own_jobs):
    with gbxcule.watch(gbxcule.VecEnv("demo", 2, target="cpu")) as env:
        (path,) = job_sockets()
        link = Link(path)
        env.step(0)
        assert (link.job.name, link.glimpse().steps) == ("demo", 2)
        env.step(0)
    with closing(link):
        last = link.glimpse()
    assert (last.steps, last.is_last, job_sockets()) == (4, True, [])


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere, the folder keeps strangers out")
def test_each_end_of_a_port_needs_its_password(own_jobs):
    with gbxcule.watch(gbxcule.VecEnv("demo", target="cpu")):
        (path,) = job_sockets()
        for place in (0, 16):
            forged = bytearray(path.read_bytes())
            forged[place] ^= 1
            with (own_jobs / "forged").open("wb", buffering=0) as file:
                file.write(forged)
                with pytest.raises(ConnectionError):
                    Link(own_jobs / "forged")
        with pytest.raises(FileNotFoundError):  # nobody holds it open, so its job was killed
            Link(own_jobs / "forged")
