"""ThreadSanitizer holds the pool to C++'s memory model, which is weaker than any processor's."""

import shutil
import subprocess
from pathlib import Path

import pytest

from gbxcule import engines

POOL = Path(engines.__file__).with_name("pool.cpp").read_text()
DRIVER = Path(__file__).with_name("pool_driver.cpp").read_text()


def sanitized(source, folder):
    compiler = shutil.which("g++") or pytest.skip("needs g++")
    command = [compiler, "-std=c++17", "-fsanitize=thread", "-pthread", "-x", "c++", "-"]
    built = subprocess.run([*command, "-o", folder / "run"], input=source, text=True)
    if built.returncode:
        return None
    return subprocess.run([folder / "run"], capture_output=True, text=True, timeout=120)


@pytest.fixture(scope="module", autouse=True)
def has_sanitizer(tmp_path_factory):
    done = sanitized("#include <semaphore.h>\nint main() {}", tmp_path_factory.mktemp("trial"))
    if not done or done.returncode:
        pytest.skip("ThreadSanitizer does not run here")


def test_every_share_runs_once_and_its_writes_reach_the_caller(tmp_path):
    done = sanitized(POOL + DRIVER, tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "in order\n", "")


def test_the_sanitizer_catches_a_caller_that_does_not_wait(tmp_path):
    done = sanitized(POOL.replace("working > 0;", "false;") + DRIVER, tmp_path)
    assert "ThreadSanitizer" in done.stderr
