"""The kernel cache, and hosts with no working compiler. The ladder's kernel is the cheapest."""

import shutil

import numpy as np
import pytest

from gbxcule import GbxError
from gbxcule.engines import open_engine

COUNT = """
    import numpy as np
    from gbxcule.engines import open_engine

    engine = open_engine("{}", "cpu", threads=1)
    counts = engine.zeros(3, np.int32)
    engine.launch("ladder.count_step", 3, counts)
    print(engine.target, counts.tolist())
"""


def libraries(folder):
    return sorted(folder.glob("*/kernels.so"))


def test_eight_processes_start_on_a_cold_cache(python, finish, tmp_path):
    started = [
        python(COUNT.format("cpu"), GBX_CACHE_DIR=str(tmp_path / "new/cache")) for _ in range(8)
    ]
    assert all("cpu [1, 1, 1]" in finish(process) for process in started)
    assert len(libraries(tmp_path / "new/cache")) == 2  # the compiler's trial, and the kernel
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
        engine.launch("ladder.count_step", 3, counts)
        return counts.tolist()

    monkeypatch.setenv("GBX_CACHE_DIR", str(tmp_path))
    count()
    monkeypatch.setattr("gbxcule.engines.cache.writable_folder", None)
    assert count() == [1, 1, 1]


def test_auto_needs_no_compiler(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CXX", raising=False)
    assert open_engine("auto", "cpu").target == "warp"
    with pytest.raises(GbxError, match=r"install g\+\+"):
        open_engine("cpu")


@pytest.mark.parametrize("compiler", [shutil.which("false"), shutil.which("true"), "g++ 'open"])
def test_auto_passes_over_a_broken_compiler(monkeypatch, tmp_path, compiler):
    monkeypatch.setenv("CXX", compiler)
    monkeypatch.setenv("GBX_CACHE_DIR", str(tmp_path))
    with pytest.warns(UserWarning, match="CXX"):
        assert open_engine("auto", "cpu").target == "warp"
    with pytest.raises(GbxError, match="CXX"):
        open_engine("cpu")
