"""Where the host's code comes from: a wheel, the system's compiler, or the bundled one."""

import ctypes
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from gbxcule import GbxError
from gbxcule.compiling import toolchain, zig
from gbxcule.engines import open_engine
from gbxcule.system import host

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
GCC, CLANG = 0, 1
WHO = """extern "C" int answer() {
#ifdef __clang__
    return 1;
#endif
    return 0;
}
"""


@pytest.fixture
def no_compiler(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CXX", raising=False)


@pytest.fixture(params=["system", "bundled"])
def compiler(request):
    if request.param == "bundled":
        request.getfixturevalue("no_compiler")


def test_one_process_compiles_and_another_loads(compiler, python, finish):
    script = "from gbxcule.compiling.toolchain import compile_source as c; print(c({!r}, {}))"
    path = Path(finish(python(script.format(EXTENSIONS, ["-DOFFSET=100"]))).splitlines()[-1])
    assert path == toolchain.compile_source(EXTENSIONS, ["-DOFFSET=100"])
    library, values = toolchain.Library(path), (ctypes.c_int * 4)(1, 2, 3, 4)
    run = library.function("run", ctypes.c_int, ctypes.c_int, ctypes.c_void_p, ctypes.c_int)
    assert [run(0, values, 3), run(1, values, 3)] == [112, 1]
    assert toolchain.Library(path).address("run") == library.address("run")
    with pytest.raises(GbxError, match="no usable absent"):
        library.address("absent")


def test_the_compilers_complaint_is_passed_on(compiler):
    with pytest.raises(GbxError, match=r"(?s)could not compile a trial.*no_such_name"):
        toolchain.compile_source("int f() { return no_such_name; }", what="a trial")


def answer_of(path):
    return toolchain.Library(path).function("answer", ctypes.c_int)()


def test_with_no_compiler_kernels_and_threads_run_and_warp_stays_out(no_compiler, python, finish):
    script = """
        import sys
        import numpy as np
        from gbxcule.engines import open_engine

        counts = np.zeros(1000, np.int32)
        open_engine("cpu", threads=3).bind("ladder.count_step", 1000, counts)()
        assert set(counts) == {1} and "warp" not in sys.modules
    """
    finish(python(script))


def test_the_bundled_compiler_takes_thread_local_variables_too(no_compiler):
    source = 'thread_local int calls; extern "C" int count() { return ++calls; }'
    library = toolchain.load_library(source, [], "a trial")
    assert [library.count(), library.count()] == [1, 2]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("g++"), reason="needs GCC on Linux")
def test_gcc_is_preferred(monkeypatch):
    monkeypatch.delenv("CXX", raising=False)
    assert answer_of(toolchain.compile_source(WHO)) == GCC


@pytest.mark.skipif(sys.platform == "win32", reason="the compiler is a shell script")
@pytest.mark.parametrize(
    "script",
    [
        "#!/bin/sh\necho 'xcode-select: note: No developer tools were found' >&2; exit 1",
        "#!/bin/sh\nexit 0",
        '#!/bin/sh\nwhile [ $# -gt 0 ]; do [ "$1" = -o ] && echo junk >"$2"; shift; done; exit 0',
        "no program",
    ],
    ids=["stub", "silent", "for another machine", "not runnable"],
)
def test_a_broken_compiler_gives_way_unless_it_was_named(
    no_compiler, monkeypatch, tmp_path, script
):
    (tmp_path / "g++").write_text(script)
    (tmp_path / "g++").chmod(0o755)
    monkeypatch.setenv("GBX_CACHE_DIR", str(tmp_path / "cache"))
    assert answer_of(toolchain.compile_source(WHO)) == CLANG
    monkeypatch.setenv("CXX", "g++")
    with pytest.raises(GbxError, match=r"g\+\+|Cannot load"):
        answer_of(toolchain.compile_source(WHO))


def test_with_no_compiler_at_all_the_remedy_is_named(no_compiler, monkeypatch):
    monkeypatch.setattr(zig, "find_spec", lambda _: None)
    with pytest.raises(GbxError, match="pip install ziglang"):
        toolchain.compile_source(WHO)


@pytest.mark.parametrize(
    ("system", "text", "words"),
    [
        ("win32", r"C:\mingw\bin\g++.exe -m64", [r"C:\mingw\bin\g++.exe", "-m64"]),
        ("win32", r'"C:\Program Files\g++.exe" -I\a#1', [r"C:\Program Files\g++.exe", r"-I\a#1"]),
        ("linux", r"/my\ tools/g++ '-DA=1 2'", ["/my tools/g++", "-DA=1 2"]),
    ],
)
def test_a_variable_is_split_as_its_system_would(monkeypatch, system, text, words):
    monkeypatch.setenv("CXX", text)
    monkeypatch.setattr(toolchain, "sys", SimpleNamespace(platform=system))
    assert toolchain._words_of("CXX") == words


def test_a_path_with_spaces_needs_no_quotes(monkeypatch, tmp_path):
    (program := tmp_path / "my compiler.exe").touch(0o755)
    monkeypatch.setenv("CXX", str(program))
    assert toolchain.find_compiler()[0] == str(program)


@pytest.fixture
def shipped(no_compiler, monkeypatch, tmp_path):
    """Puts in the wheel's folder, under the name of WHO, a library that gives `answer`."""

    def ship(platform, answer):
        path = toolchain.PREBUILT / toolchain.prebuilt_name(platform, WHO, ["-DA"])
        path.parent.mkdir(parents=True, exist_ok=True)
        source = f'extern "C" int answer() {{ return {answer}; }}'
        shutil.copy(toolchain.compile_with(zig.command(platform), source), path)

    monkeypatch.delenv("GBX_CXXFLAGS", raising=False)
    monkeypatch.setattr(toolchain, "PREBUILT", tmp_path / "prebuilt")
    return ship


def test_a_prebuilt_library_serves_only_its_own_source_and_settings(shipped, monkeypatch):
    shipped(host.own_platform(), 7)
    assert answer_of(toolchain.compile_source(WHO, ["-DA"])) == 7
    assert answer_of(toolchain.compile_source(WHO + "// edited", ["-DA"])) == CLANG
    assert answer_of(toolchain.compile_source(WHO, ["-DB"])) == CLANG
    monkeypatch.setenv("GBX_CXXFLAGS", "-O1")
    assert answer_of(toolchain.compile_source(WHO, ["-DA"])) == CLANG
    monkeypatch.delenv("GBX_CXXFLAGS")
    monkeypatch.setenv("CXX", "absent")
    with pytest.raises(GbxError, match="CXX names absent"):
        toolchain.compile_source(WHO, ["-DA"])


@pytest.mark.skipif(host.own_platform().level != "x86_64_v3", reason="needs AVX2")
def test_the_processor_picks_its_vector_instructions(shipped, monkeypatch):
    for number in (2, 3):
        shipped(host.own_platform()._replace(level=f"x86_64_v{number}"), number)
    monkeypatch.delitem(host._multiarray_umath.__cpu_features__, "X86_V3", raising=False)
    for lacking, answer in ("AVX512F", 3), ("FMA3", 2), ("SSE42", CLANG):
        monkeypatch.setitem(host._multiarray_umath.__cpu_features__, lacking, False)
        assert answer_of(toolchain.compile_source(WHO, ["-DA"])) == answer


@pytest.mark.parametrize(
    "compiler", [shutil.which("false"), shutil.which("true"), "g++ 'open", "absent"]
)
def test_auto_passes_over_a_broken_compiler(monkeypatch, tmp_path, compiler):
    monkeypatch.setenv("CXX", compiler)
    monkeypatch.setenv("GBX_CACHE_DIR", str(tmp_path))
    with pytest.warns(UserWarning, match="CXX"):
        assert open_engine("auto", "cpu").target == "warp"
    with pytest.raises(GbxError, match="CXX"):
        open_engine("cpu")


def test_environments_share_a_cache_whichever_copy_of_zig_they_have(monkeypatch, tmp_path):
    def identity_in(environment, program):
        (folder := tmp_path / environment).mkdir()
        (folder / "zig").write_bytes(program)
        command = [str(folder / "zig"), "c++", "--target=x86_64-linux-gnu"]
        monkeypatch.setattr(toolchain.zig, "command", lambda platform: command)
        return toolchain.identity()

    monkeypatch.delenv("CXX", raising=False)
    assert identity_in("one", b"old") == identity_in("two", b"old") != identity_in("new", b"newer")
