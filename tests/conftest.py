import gc
import os
import re
import shutil
import signal
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

import mock_cupy
from gbx_codegen.asm import assemble
from gbx_common import bundled
from gbxcule.engines import availability
from gbxcule.engines.cuda import BlockEngine

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A job in the background ignores Ctrl-C, and the processes that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Or else a slow test would start compiling, and any test might find a translation in the cache.
os.environ["GBX_AUTO_TRANSLATE"] = "0"

QUICK = re.findall(r"^[^#\s]+", Path(__file__).with_name("quick.txt").read_text(), re.MULTILINE)
ON_ANOTHER_TARGET = re.compile(r"\[.*(warp|cupy|mock|sim)")
NO_PYBOY = "needs PyBoy 2.8.1, which is not installed"
# A machine compiles five times sooner, and runs far slower. The second flag undoes forced inlining.
UNOPTIMISED = "-O0 -Dalways_inline=unused"
GPU_TARGETS = ["warp", "cupy"]
# Left to itself, a test's small batch would have one machine to a warp, and so never diverge.
_GPU_CASES = [
    (name, f"{name}-cuda{ending}", pytest.mark.gpu(name, lanes=lanes))
    for name in GPU_TARGETS
    for lanes, ending in [(32, ""), (1, "-one-lane")]
]
ON_GPUS = [
    pytest.param({"target": name, "device": "cuda"}, id=label, marks=mark)
    for name, label, mark in _GPU_CASES
]
TARGETS = [
    *(pytest.param({"target": x, "device": "cpu"}, id=f"{x}-cpu") for x in ["cpu", *GPU_TARGETS]),
    *ON_GPUS,
]
MOCK_CUPY = pytest.param("mock-cupy", id="cupy-mock-cuda")


def on_each_gpu_target(test):
    """Gives a test the `name` of each target that runs on CUDA."""
    names = [pytest.param(name, id=label, marks=mark) for name, label, mark in _GPU_CASES]
    return pytest.mark.parametrize("name", names)(test)


@cache
def gpu_problems():
    return {name: problem for name, device, problem in availability() if device == "cuda"}


def required_gpu_targets():
    """GBX_REQUIRE_GPU names them. With 1, they are those that are installed, or all if none is."""
    asked = os.environ.get("GBX_REQUIRE_GPU", "")
    if asked == "1":
        return [name for name in GPU_TARGETS if find_spec(name)] or GPU_TARGETS
    return asked.split(",")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the tier of tests/quick.txt")


def pytest_ignore_collect(collection_path, config):
    """Importing the other files would take a good part of the tier's time."""
    if config.getoption("quick") and collection_path.name.startswith("test_"):
        return not any(map(collection_path.match, QUICK)) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        items[:] = [item for item in items if not ON_ANOTHER_TARGET.search(item.name)]


def pytest_collection_finish():
    """Or the collector walks all of PyTorch and JAX again and again while a test builds a spec."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_configure(config):
    """Tests start many Pythons. With no bytecode, each spends seconds compiling its imports."""
    if sys.dont_write_bytecode and hasattr(config, "cache"):
        sys.dont_write_bytecode, sys.pycache_prefix = False, str(config.cache.mkdir("bytecode"))
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=sys.pycache_prefix)


def pytest_runtest_setup(item):
    for marker in item.iter_markers("gpu"):
        (name,) = marker.args
        if problem := gpu_problems()[name]:
            if name in required_gpu_targets():
                pytest.fail(f"GBX_REQUIRE_GPU asks for {name}, but {problem}", pytrace=False)
            pytest.skip(problem)


@pytest.fixture(autouse=True)
def lanes(request, monkeypatch):
    """On a GPU, warps are full unless the test's mark or its own options say otherwise."""
    if marker := request.node.get_closest_marker("gpu"):
        monkeypatch.setattr(BlockEngine, "usual_lanes", lambda *_: marker.kwargs.get("lanes", 32))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A test that stops for want of PyBoy is skipped where there is none."""
    report = yield
    if report.failed and not find_spec("pyboy") and NO_PYBOY in report.longreprtext:
        report.outcome, report.longrepr = "skipped", (*item.location[:2], NO_PYBOY)
    return report


def keywords_of(parameter, monkeypatch):
    if parameter != "mock-cupy":
        return parameter
    mock_cupy.install(monkeypatch)
    return {"target": "cupy", "device": "cuda"}


@pytest.fixture(params=TARGETS)
def target(request, monkeypatch):
    """Keywords for Batch: each target on each device."""
    return keywords_of(request.param, monkeypatch)


@pytest.fixture
def on_target(target):
    """The `target` fixture as command-line options."""
    return [f"--{name}={value}" for name, value in target.items()]


def outside_folder(variable):
    folder = os.environ.get(variable)
    if not folder or not Path(folder).is_dir():
        pytest.skip(f"other people's test files are not in the project; set {variable} to them")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def public_roms():
    return outside_folder("GBX_ROMS")


@pytest.fixture(scope="session")
def sm83_cases():
    return outside_folder("GBX_SM83_TESTS")


@pytest.fixture
def unoptimised(monkeypatch):
    """For a machine that is compiled for the sake of a few frames."""
    monkeypatch.setenv("GBX_CXXFLAGS", f"{os.environ.get('GBX_CXXFLAGS', '')} {UNOPTIMISED}")


@pytest.fixture
def spec_copy(tmp_path):
    """Without its fused runs, which change no result and double the time to compile."""
    spec = Path(shutil.copytree(bundled.SPEC, tmp_path / "spec"))
    (spec / "fusions.yaml").write_text("runs: []\n")
    return spec


@pytest.fixture
def harness(tmp_path, monkeypatch):
    """Runs `gbx-harness` in an empty folder, and holds it to an exit status."""
    from gbx_harness.cli import main

    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture
def rom_file(tmp_path):
    """Assembles a ROM into a file."""

    def write(source, name="test.gb"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(assemble(source).cartridge())
        return path

    return write
