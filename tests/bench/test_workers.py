"""However `pyboy_vec_mp` ends, nothing waits for ever and no worker is left."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gbx_codegen.asm import assemble
from gbx_harness.backends import Game, Workload
from gbx_harness.backends.baselines import RivalBackend
from gbx_harness.workers import WorkerError
from opcode_census import ILLEGAL

pytestmark = pytest.mark.skipif(not Path("/proc/self").exists(), reason="looks at /proc")

IDLE = Workload(Game("idle", assemble("Idle: jr Idle").cartridge()), render=False)
HANGING = Workload(Game("hanging", assemble(f"db {ILLEGAL}").cartridge()), render=False)

PARENT = f"""
from gbx_codegen.asm import assemble
from gbx_harness.backends import Game, Workload
from gbx_harness.backends.baselines import RivalBackend

hanging = Workload(Game("hanging", assemble("db {ILLEGAL}").cartridge()))
backend = RivalBackend("pyboy_vec_mp", hanging, 1, 1)
try:
    print(*(each.pid for each in backend.workers.processes.values()), flush=True)
    backend.step([0])
except KeyboardInterrupt:
    print("interrupted")
"""


def pids(backend):
    return [process.pid for process in backend.workers.processes.values()]


def state(pid):
    """R while it runs, S while it waits, and Z once it has ended."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return "Z"


def reaches(pid, wanted):
    for _ in range(3000):
        if state(pid) == wanted:
            return True
        time.sleep(0.01)
    return False


def test_a_dead_worker_is_an_error_and_ends_the_others():
    backend = RivalBackend("pyboy_vec_mp", IDLE, 3, 2)
    first, second = pids(backend)
    os.kill(second, signal.SIGKILL)
    with pytest.raises(WorkerError, match="died with status -9"):
        backend.step([0, 0, 0])
    assert state(first) == state(second) == "Z"


def test_a_stuck_worker_is_an_error_and_is_ended():
    backend = RivalBackend("pyboy_vec_mp", HANGING, 1, 1)
    backend.timeout = 0.2
    with pytest.raises(WorkerError, match="illegal opcode"):
        backend.step([0])
    assert state(*pids(backend)) == "Z"


def test_a_failure_while_starting_is_reported():
    rom = bytearray(IDLE.game.rom)
    rom[0x147] = 0x77  # No such cartridge type.
    with pytest.raises(WorkerError, match="PyBoy cannot load this ROM"):
        RivalBackend("pyboy_vec_mp", Workload(Game("unknown", bytes(rom))), 1, 1)


@pytest.mark.parametrize("ending", ["killed", "interrupted"])
def test_a_stuck_worker_does_not_outlive_its_parent(ending):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", PARENT], start_new_session=True, **pipes
    ) as parent:
        worker = int(parent.stdout.readline())
        assert reaches(worker, "R")
        if ending == "killed":
            parent.kill()
        else:
            os.killpg(parent.pid, signal.SIGINT)  # As a terminal sends Ctrl-C.
            assert parent.stdout.read() == "interrupted\n"
        assert reaches(worker, "Z")
