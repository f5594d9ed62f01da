import os
import shutil
import signal
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from gbx_codegen.asm import assemble
from gbx_common import bundled
from gbxcule.engines import availability
from gbxcule.engines.toolchain import NO_COMPILER, find_compiler

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A job in the background ignores Ctrl-C, and the processes that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

TARGETS = [
    pytest.param({"target": name, "device": device}, id=f"{name}-{device}", marks=marks)
    for device, names, marks in [
        ("cpu", ["cpu", "warp", "cupy"], ()),
        ("cuda", ["warp", "cupy"], pytest.mark.gpu),
    ]
    for name in names
]


def pytest_runtest_setup(item):
    if not item.get_closest_marker("gpu"):
        return
    problems = {name: problem for name, device, problem in availability() if device == "cuda"}
    asked = getattr(item, "callspec", None) and item.callspec.params.get("target")
    needed = [asked["target"]] if isinstance(asked, dict) else problems
    required = os.environ.get("GBX_REQUIRE_GPU", "")  # 1, or the targets that must work
    for name in filter(problems.get, needed):
        if required == "1" or name in required.split(","):
            pytest.fail(f"GBX_REQUIRE_GPU={required}, but {problems[name]}", pytrace=False)
        pytest.skip(problems[name])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """On a machine with no C++ compiler, a test that stops for want of one is skipped."""
    report = yield
    if report.failed and not find_compiler() and NO_COMPILER in report.longreprtext:
        report.outcome, report.longrepr = "skipped", (*item.location[:2], NO_COMPILER)
    return report


@pytest.fixture(params=TARGETS)
def target(request):
    """Keywords for Batch: each target on each device."""
    return request.param


@pytest.fixture
def on_target(target):
    """The `target` fixture as command-line options."""
    return [f"--{name}={value}" for name, value in target.items()]


def outside_folder(variable, default=None):
    folder = os.environ.get(variable) or default
    if not folder or not Path(folder).is_dir():
        pytest.skip(f"other people's test files are not in the project; set {variable} to them")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def public_roms():
    return outside_folder("GBX_ROMS")


@pytest.fixture(scope="session")
def sm83_cases():
    return outside_folder("GBX_SM83_TESTS", bundled.ROOT.parent / "shared/sm83/v1")


@pytest.fixture
def spec_copy(tmp_path):
    """Without its fused runs, which change no result and double the time to compile."""
    left_out = shutil.ignore_patterns("fusions.yaml")
    return Path(shutil.copytree(bundled.SPEC, tmp_path / "spec", ignore=left_out))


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
