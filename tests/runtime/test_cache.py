"""The kernel cache. The ladder's kernel is the cheapest."""

import errno
import os
import shutil
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from gbxcule import GbxError
from gbxcule.compiling import cache, toolchain
from gbxcule.engines import open_engine
from gbxcule.system import file_locks

COUNT = """
    import numpy as np
    from gbxcule.engines import open_engine

    engine = open_engine("{}", "cpu", threads=1)
    counts = engine.zeros(3, np.int32)
    engine.bind("ladder.count_step", 3, counts)()
    print(engine.target, counts.tolist())
"""


def libraries(folder):
    return sorted(folder.glob("*/kernels.*"))


def test_eight_processes_start_on_a_cold_cache(python, finish, tmp_path):
    started = [
        python(COUNT.format("cpu"), GBX_CACHE_DIR=str(tmp_path / "new/cache")) for _ in range(8)
    ]
    assert all("cpu [1, 1, 1]" in finish(process) for process in started)
    # The kernel, the target's trial, and one for the choice of a compiler if there is a choice.
    assert len(libraries(tmp_path / "new/cache")) == 2 + (len(toolchain._compilers()) > 1)
    assert not list((tmp_path / "new/cache").glob("draft-*"))


@pytest.mark.parametrize("name", ["cpu", "warp"])
def test_a_cache_is_reused_and_mended(python, finish, tmp_path, name):
    def run():
        output = finish(python(COUNT.format(name), GBX_CACHE_DIR=str(tmp_path / "cache")))
        assert f"{name} [1, 1, 1]" in output and "CUDA driver" not in output
        return {path: path.stat().st_mtime_ns for path in tmp_path.glob("cache/*/*")}

    files = run()
    assert files and run() == files
    for path in files:
        path.write_bytes(path.read_bytes()[:40])
    assert run()


def test_a_cache_that_takes_no_files_is_passed_over(python, finish, tmp_path):
    """Under a file, since permissions do not stop root."""
    (tmp_path / "file").touch()
    (tmp_path / "temp").mkdir()
    folders = {"GBX_CACHE_DIR": str(tmp_path / "file/cache"), "TMPDIR": str(tmp_path / "temp")}
    output = finish(python(COUNT.format("cpu"), **folders))
    assert "cpu [1, 1, 1]" in output and output.count("set GBX_CACHE_DIR") == 1
    assert not list((tmp_path / "temp").iterdir())


def test_a_read_only_cache_is_still_read(tmp_path, monkeypatch):
    def count():
        engine, counts = open_engine("cpu", threads=1), np.zeros(3, np.int32)
        engine.bind("ladder.count_step", 3, counts)()
        return counts.tolist()

    monkeypatch.setenv("GBX_CACHE_DIR", str(tmp_path))
    count()
    monkeypatch.setattr("gbxcule.compiling.cache.writable_folder", None)
    assert count() == [1, 1, 1]


def entry_of(name, size=1 << 19):
    return cache.cached(cache.digest(name), None, lambda at: (at / name).write_bytes(bytes(size)))


def make_older(path, seconds):
    os.utime(path, (time.time() - seconds,) * 2)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GBX_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_the_least_recently_used_entries_make_way(folder, monkeypatch):
    monkeypatch.setenv("GBX_CACHE_MIB", "2")
    entries = {name: entry_of(name) for name in "abcd"}
    foreign = [folder / "draft-chapter1", folder / "notes.lock", folder / "my-data"]
    for path in foreign:
        path.mkdir()
        (path / "kept").write_bytes(bytes(1 << 20))
    for place, path in enumerate([*foreign, *entries.values()]):
        make_older(path, 10**6 - 1000 * place)
    assert cache.find(cache.digest("a")) == entries["a"]
    entries["e"], entries["f"] = entry_of("e"), entry_of("f")
    assert set(folder.iterdir()) == {*foreign, *(entries[name] for name in "adef")}
    assert cache.find(cache.digest("b")) is None


def test_an_entry_outlasts_the_limit_until_it_can_be_loaded(folder, monkeypatch):
    monkeypatch.setenv("GBX_CACHE_MIB", "0")
    first, second = entry_of("a"), entry_of("b")
    make_older(first, 100)
    assert {entry_of("c"), second} == set(folder.iterdir())


@pytest.mark.parametrize("limit", ["-1", "1.5", "2G", "\N{SUPERSCRIPT TWO}", "9" * 5000])
def test_a_bad_limit_is_refused(folder, monkeypatch, limit):
    monkeypatch.setenv("GBX_CACHE_MIB", limit)
    with pytest.raises(GbxError, match="GBX_CACHE_MIB"):
        entry_of("a")


def test_processes_make_each_entry_once_while_they_evict(folder, python, finish):
    for name in "uvwxyz":
        make_older(entry_of(name), 100)
    script = """
        from gbxcule.compiling.cache import cached, digest

        def make(draft):
            print("made")
            (draft / "f").write_text(name)

        for name in map(str, range(20)):
            entry = cached(digest(name), None, make)
            assert (entry / "f").read_text() == name
    """
    started = [python(script, GBX_CACHE_MIB="0") for _ in range(4)]
    assert sum(finish(process).count("made") for process in started) == 20
    assert len(list(folder.iterdir())) == 20


def test_a_draft_stays_only_while_its_process_lives(folder, python):
    process = python("""
        import time
        from gbxcule.compiling.cache import cached, digest

        cached(digest("slow"), None, lambda _: (print("making", flush=True), time.sleep(600)))
    """)
    try:
        assert process.stdout.readline() == "making\n"
        first = entry_of("a")
        assert len(list(folder.glob("draft-*"))) == 1
        assert cache.find(cache.digest("slow")) is None
    finally:
        process.kill()
        process.communicate()
    assert {first, entry_of("b")} == set(folder.iterdir())


@pytest.mark.parametrize("name", ["cpu", "warp", "auto"])
def test_a_cache_with_no_room_says_so(folder, python, finish, name):
    """A limit on the size of files stands in for a full disk."""
    limit = "\n    import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))"
    last_line = finish(python(limit + COUNT.format(name)), succeeds=False).splitlines()[-1]
    assert "GbxError" in last_line and f"{folder}, is full" in last_line
    assert not list(folder.iterdir())


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space"), GbxError("ld failed")])
def test_a_disk_that_fills_during_a_compile_is_blamed(folder, monkeypatch, error):
    def full_disk(*_):
        Path("/dev/full").write_bytes(b"more")

    def fill(draft):
        (draft / "half").touch()
        monkeypatch.setattr(cache, "try_writing", full_disk)
        raise error

    with pytest.raises(GbxError, match=r"is full.*GBX_CACHE_DIR"):
        cache.cached(cache.digest("a"), None, fill)
    assert not list(folder.iterdir())


@pytest.mark.parametrize("remakes_folder", [False, True])
def test_a_cache_that_is_deleted_during_a_compile_is_filled_again(folder, remakes_folder):
    def make(draft):
        (draft / "first").touch()
        if next(deletions, False):
            shutil.rmtree(folder)
        if remakes_folder:
            draft.mkdir(parents=True, exist_ok=True)
        (draft / "second").touch()

    deletions = iter([True] * (2 * cache.TRIES - 1))
    with pytest.raises(GbxError, match="deleted again and again"):
        cache.cached(cache.digest("a"), None, make)
    entry = cache.cached(cache.digest("a"), None, make)
    assert sorted(path.name for path in entry.iterdir()) == ["first", "second"]


@pytest.mark.skipif(sys.platform != "linux", reason="gives up root's rights")
def test_what_another_user_left_stops_nothing(folder, python, finish):
    private = entry_of("a", 1)
    private.chmod(0)
    for name, mode in [("a", 0o444), ("b", 0)]:
        (folder / f"{cache.digest(name)}.lock").touch(mode)
    script = """
        from gbxcule.compiling.cache import cached, digest

        for name in "abab":
            make = lambda draft: print("made") or (draft / name).write_bytes(bytes(1))
            assert (cached(digest(name), None, make) / name).read_bytes() == bytes(1)
    """
    as_a_user = f"""
        import ctypes, os, sys, textwrap
        for right_to_any_file in (1, 2):
            ctypes.CDLL(None).prctl(24, right_to_any_file, 0, 0, 0)
        os.execv(sys.executable, [sys.executable, "-c", textwrap.dedent({script!r})])
    """
    assert finish(python(as_a_user)).count("made") == 2
    private.chmod(0o755)


def test_a_wait_for_another_process_is_explained_and_has_an_end(folder, monkeypatch, capsys):
    monkeypatch.setattr(file_locks, "LONGEST_WAIT", 2)
    with cache.locks_for("a")[0] as theirs:
        assert theirs.take()
        entry = cache.cached(cache.digest("a"), "a trial", lambda draft: (draft / "f").touch())
    assert (entry / "f").exists()
    assert "waiting for another process, which is compiling a trial" in capsys.readouterr().err


@pytest.mark.parametrize("variables", [{}, {"XDG_CACHE_HOME": "~/x"}, {"GBX_CACHE_DIR": "~/x"}])
def test_with_no_home_a_temporary_folder_stands_in(monkeypatch, tmp_path, capsys, variables):
    for name in ("HOME", "XDG_CACHE_HOME", "GBX_CACHE_DIR"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    monkeypatch.setattr(cache, "_stand_ins", {})
    monkeypatch.chdir(tmp_path)
    assert entry_of("a") == cache.find(cache.digest("a"))
    assert not list(tmp_path.iterdir()) and capsys.readouterr().err.count("no home") == 1
