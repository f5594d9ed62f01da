"""`simulate`, and the simulator under `verify`."""

import json
from pathlib import Path

import pytest

from gbx_harness.sim import compilers, sass
from gbx_harness.sim.device import SimDevice

# A translation is a long compile. test_issues.py and translation/ simulate some.
QUICK = ("--machines=3", "--warm-up=4", "--frames=1", "--no-translate")
SHORT = ("--steps=2", "--frames=2", "--no-translate")


def test_simulate_prints_only_json_whose_parts_add_up(harness, gpu_target):
    asked = ["--rom=demo", "--rom=divergence", "--by=function", "--by=opcode", "--json"]
    output = harness("simulate", "--target", gpu_target, *QUICK, *asked)
    report = json.loads(output[output.index("{") :])  # after any word of compiling, on stderr
    demo, divergence = report["games"].values()
    assert report["geometric_mean"]["issues"] ** 2 == pytest.approx(
        demo["issues"] * divergence["issues"]
    )
    for groups in (demo["parts"], *demo["by"].values()):
        assert sum(each["issues"] for each in groups.values()) == pytest.approx(demo["issues"])
    assert list(demo["parts"]) != ["loop"] and 1 < divergence["lanes"] < 32


@pytest.mark.usefixtures("nvrtc")
def test_simulate_names_lines_and_says_that_it_times_nothing(harness):
    output = harness("simulate", *QUICK, "--by=line", "--by=inlined", "--top=2")
    assert "not GPU timings" in output and "equal" in output
    assert output.count("sectors  line") == output.count("sectors  inlined") == 1


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.skipif(bool(sass.problem()), reason="needs ptxas and nvdisasm")
def test_machine_code_is_estimated(harness):
    assert "SASS for each PTX instruction" in harness("simulate", *QUICK, "--sass")


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        (["--rom=flags", "--mutate", "xor.b32", "or.b32"], 1, "DIFFERS"),
        (["--mutate", "ld.param.u64", "ld.param.u16"], 1, "PTX line"),
        (["--mutate", "no such text", ""], 2, "to replace"),
        (["--arch=hopper"], 2, "sm_90"),
        (["--machines-per-warp=3"], 2, "not an option"),
        (["--rom=dem"], 2, "demo"),
    ],
)
def test_simulate_can_fail(harness, flags, status, message):
    assert message in harness("simulate", *QUICK, *flags, status=status)


def test_verify_on_the_simulator(harness, gpu_target):
    output = harness("verify", "--target", gpu_target, "--device=sim", "--only=demo", *SHORT)
    assert f"No GPU ran the {gpu_target} target: its PTX for sm_90 ran in simulated" in output
    assert "1 of 1 ROMs equal" in output and "frames/s" not in output


def test_with_no_gpu_verify_runs_a_stretch_of_ptx(harness, gpu_target, monkeypatch):
    on_host = ["verify", "--target", gpu_target, "--device=cpu", "--only=demo", *SHORT]
    assert "last step (2 frames) of 3 machines on demo" in harness(*on_host)
    assert "PTX did not run" in harness(*on_host, "--no-ptx")
    monkeypatch.setattr(compilers, "problem", lambda _: "NVRTC is absent")
    assert "NVRTC is absent" in harness(*on_host)


@pytest.mark.usefixtures("nvrtc")
def test_a_fault_in_the_ptx_alone_is_a_mismatch(harness, monkeypatch):
    faulty = SimDevice(mutation=("xor.b32", "or.b32"))
    monkeypatch.setattr("gbx_harness.targets.SimDevice", lambda: faulty)
    on_host = ["verify", "--target=cupy", "--device=cpu", "--only=flags", "--steps=6", "--frames=2"]
    assert "MISMATCH: flags on cupy-sim" in harness(*on_host, "--no-narrow", status=1)
    (script,) = Path("runs/mismatch").glob("*/repro.sh")
    assert "--device=sim" in script.read_text()
