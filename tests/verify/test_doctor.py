import re

from gbx_harness import system
from gbxcule.tooling import find_compiler

INSTALL = "pip install 'gbxcule[harness]'"


def test_doctor_works_in_a_base_install(base_install):
    done = base_install("doctor")
    assert done.returncode == 0, done.stderr
    assert re.search(r"warp on cpu +ready", done.stdout)
    assert re.search(rf"PyBoy, the reference +unavailable: .*{re.escape(INSTALL)}", done.stdout)


def test_a_base_install_lists_every_command_and_says_what_verify_needs(base_install):
    listing = base_install("--help").stdout
    for name in ("bench", "conformance", "doctor", "ladder", "record", "report", "roms", "trace"):
        assert f"\n  {name} " in listing
    done = base_install("verify")
    assert done.returncode == 2 and INSTALL in done.stderr and "Traceback" not in done.stderr


def test_doctor_runs_what_works_and_explains_the_rest(harness, monkeypatch):
    found = [("cpu", "cpu", None), ("cupy", "cuda", "Install a driver.")]
    monkeypatch.setattr("gbx_harness.commands.doctor.availability", lambda: found)
    output = harness("doctor", "--run")
    assert re.search(r"cpu on cpu +runs\n +cupy on cuda +unavailable: Install a driver\.", output)
    assert system.cpu_name() in output and find_compiler()[0] in output
