"""`python -m gbxcule.pyboy` and `gbx-harness shadow`."""

import subprocess
import sys
from pathlib import Path

import pytest

from adapter.conftest import game
from gbxcule.pyboy import PyBoyMemoryView

FAMILY = """
import multiprocessing, subprocess, sys
import pyboy.api.memory_scanner
from pyboy.plugins.base_plugin import PyBoyGameWrapper
from pyboy.pyboy import PyBoy

def whose():
    print(PyBoy.__module__, PyBoyGameWrapper.__module__, sys.argv[1:], flush=True)

if __name__ == "__main__":
    whose()
    if sys.argv[1:] == ["--children"]:
        (child := multiprocessing.get_context("spawn").Process(target=whose)).start()
        child.join()
        subprocess.run([sys.executable, __file__])
    sys.exit(7)
"""
PROGRAM = f"""
import io, sys
from pyboy import PyBoy
from pyboy.utils import PyBoyException

def at_hit(pyboy):
    pyboy.memory[0xD100] = pyboy.memory[0xFF44] + pyboy.get_sprite(1).tiles[0].shape[0]
    pyboy.register_file.B += 1
    hits.append(pyboy.frame_count)

hits, state = [], io.BytesIO()
with PyBoy(sys.argv[1]) as pyboy:
    screen = pyboy.screen.ndarray
    pyboy.tick(90)
    pyboy.game_wrapper.start_game()
    pyboy.hook_register(*{tuple(game().symbols["Looked"])}, at_hit, pyboy)
    pyboy.save_state(state)
    for _ in range(3):
        try:
            pyboy.button("a"), pyboy.tick(5), pyboy.game_area(), pyboy.memory[0xFF90]
            pyboy.button("nothing")
        except PyBoyException:
            state.seek(0), pyboy.load_state(state)
print(len(hits) > 0, screen.shape, sys.argv[2:])
"""


def run(folder, *arguments):
    command = [sys.executable, "-m", "gbxcule.pyboy", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize(
    "arguments, count", [(["family.py", "--children"], 3), (["-m", "family"], 1)]
)
def test_a_program_and_its_children_get_ours(tmp_path, arguments, count):
    (tmp_path / "family.py").write_text(FAMILY)
    done = run(tmp_path, *arguments)
    assert done.stdout.count("gbxcule.pyboy.emulator gbxcule.pyboy.plugins") == count, done.stderr
    assert done.returncode == 7 and done.stdout.count("['--children']") == count - 1


def test_a_missing_script_is_named(tmp_path):
    done = run(tmp_path, "absent.py")
    assert done.returncode == 2 and "no script at absent.py" in done.stderr


@pytest.fixture
def shadow(harness, monkeypatch):
    monkeypatch.setattr(sys, "argv", sys.argv), monkeypatch.setattr(sys, "path", sys.path[:])
    Path("game.gb").write_bytes(game().cartridge())
    Path("program.py").write_text(PROGRAM)
    return lambda status: harness("shadow", "program.py", "game.gb", "--own", status=status)


def test_shadow_reports_where_the_time_went(shadow):
    report = shadow(0)
    assert "True (144, 160, 4) ['--own']" in report and "Equal in all" in report
    assert "pyboy.tick()" in report and "A task" in report


@pytest.mark.parametrize("address", [0xFF90, 0xFF44], ids=["between ticks", "in a callback"])
def test_shadow_stops_at_the_first_difference(shadow, monkeypatch, address):
    read = PyBoyMemoryView._read
    monkeypatch.setattr(PyBoyMemoryView, "_read", lambda m, at: read(m, at) + (at == address))
    report = shadow(1)
    assert f"DIFFERENT: pyboy.memory[] with ({address},)" in report and "True" not in report


def test_shadow_needs_a_pyboy(shadow):
    Path("program.py").write_text("")
    assert "made no PyBoy" in shadow(2)
