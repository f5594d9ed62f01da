"""Both compilers for the host: the system's, and where there is none, Warp's Clang."""

import ctypes
import shutil
from pathlib import Path

import numpy as np
import pytest

from gbxcule import GbxError, VecEnv
from gbxcule.compiling import toolchain
from gbxcule.engines import open_engine

EXTENSIONS = """
typedef int Four __attribute__((vector_size(16)));

extern "C" int run(int choice, const int* values, int count) {
    static const void* const arms[] = {&&doubled, &&wrapped};
    Four four = {};
    __builtin_memcpy(&four, values, count * sizeof(int));
    goto* arms[choice];
doubled:
    four += four;
    return four[0] + four[1] + four[2] + four[3] + OFFSET;
wrapped:
    return four[0] + 0x7FFFFFFF < four[0];
}
"""


@pytest.fixture
def no_compiler(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CXX", raising=False)


@pytest.fixture(params=["system", "warp"])
def compiler(request):
    if request.param == "warp":
        request.getfixturevalue("no_compiler")


def test_one_process_compiles_and_another_loads(compiler, python, finish):
    script = "from gbxcule.compiling.toolchain import compile_source as c; print(c({!r}, {}))"
    path = Path(finish(python(script.format(EXTENSIONS, ["-DOFFSET=100"]))).splitlines()[-1])
    assert path == toolchain.compile_source(EXTENSIONS, ["-DOFFSET=100"])
    library, values = toolchain.load(path), (ctypes.c_int * 4)(1, 2, 3, 4)
    run = library.function("run", ctypes.c_int, ctypes.c_int, ctypes.c_void_p, ctypes.c_int)
    assert [run(0, values, 3), run(1, values, 3)] == [112, 1]
    assert toolchain.load(path).address("run") == library.address("run")
    with pytest.raises(GbxError, match="no usable absent"):
        library.address("absent")


def test_the_compilers_complaint_is_passed_on(compiler):
    with pytest.raises(GbxError, match=r"(?s)could not compile a trial.*no_such_name"):
        toolchain.compile_source("int f() { return no_such_name; }", what="a trial")


def test_with_no_compiler_a_task_runs_on_the_cpu_target_and_its_threads(request):
    def play(**keywords):
        with VecEnv("demo", 9, device="cpu", **keywords) as env:
            moves = np.random.default_rng(0).integers(0, 3, (12, 9))
            results = [[each.copy() for each in env.step(move)[:4]] for move in moves]
            return env.batch.target, results, env.batch.get_states()

    wanted = play(target="cpu", threads=1)
    request.getfixturevalue("no_compiler")
    np.testing.assert_equal(play(threads=3), wanted)


def test_the_cuda_source_on_the_host_needs_the_systems_compiler(no_compiler):
    with pytest.raises(GbxError, match=r"install g\+\+"):
        open_engine("cupy", "cpu")


def test_auto_passes_over_a_warp_whose_linker_has_changed(no_compiler, monkeypatch):
    monkeypatch.setattr("gbxcule.compiling.warp_clang.start_warp", object)
    with pytest.warns(UserWarning, match=r"Install g\+\+"):
        assert open_engine("auto", "cpu").target == "warp"


@pytest.mark.parametrize("compiler", [shutil.which("false"), shutil.which("true"), "g++ 'open"])
def test_auto_passes_over_a_broken_compiler(monkeypatch, tmp_path, compiler):
    monkeypatch.setenv("CXX", compiler)
    monkeypatch.setenv("GBX_CACHE_DIR", str(tmp_path))
    with pytest.warns(UserWarning, match="CXX"):
        assert open_engine("auto", "cpu").target == "warp"
    with pytest.raises(GbxError, match="CXX"):
        open_engine("cpu")
