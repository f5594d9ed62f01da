"""Both GPU artifacts compile for an H100 with no GPU, and keep within its budget."""

import re
import subprocess

import pytest
from cuda.pathfinder import find_nvidia_binary_utility

from gbx_common import nvrtc
from gbx_harness.sim.compilers import TARGETS
from gbx_harness.sim.device import SimDevice
from gbxcule import Options
from gbxcule.builds import Build

pytestmark = pytest.mark.skipif(not nvrtc.installed(), reason="needs nvidia-cuda-nvrtc")

BUILD = Build.open()
# Bytes. Warp's code keeps more values alive than the same spec does as CUDA source.
MOST_SPILLED = {("warp", "machine"): 24, ("warp", "task"): 8}


@pytest.fixture
def assembled(tmp_path):
    """Each kernel's report, from the very PTX that the simulator's tests run."""
    ptxas = find_nvidia_binary_utility("ptxas") or pytest.skip("needs nvidia-cuda-nvcc")

    def assemble(target, module, build=BUILD):
        ptx = SimDevice().open_engine(target, 1, build, Options())._ptx(module, None)
        (tmp_path / "kernels.ptx").write_text(re.sub(r"(?m)^\s*\.loc\s.*", "", ptx))
        command = [ptxas, "-v", "-arch=sm_90", "--fmad=false", "kernels.ptx"]
        log = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
        kernels = nvrtc._read_log(log.stderr, b"").items()
        return {re.sub(r"_[0-9a-f]{8}_cuda_kernel_forward$", "", name): x for name, x in kernels}

    return assemble


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("module", [x for x in BUILD.options if x != "solo"])  # the host's alone
def test_every_kernel_keeps_to_its_registers(assembled, module, target):
    kernels = assembled(target, module)
    names = [name.split(".")[1] for name in BUILD.kernels if name.startswith(f"{module}.")]
    assert set(kernels) == {f"launch_{name}" for name in names}
    most = MOST_SPILLED.get((target, module), 0)
    assert max(kernel.spill_bytes for kernel in kernels.values()) <= most
    if module == "machine":
        step = kernels["launch_step"]
        assert step.registers <= 128
        # A `Cpu` whose address escaped to a call would show as a stack frame.
        assert step.stack_bytes <= most


def test_the_colour_interpreter_spills_only_what_its_loop_over_frames_keeps(assembled):
    step = assembled("cupy", "machine", Build.open(model="cgb"))["launch_step"]
    assert step.registers <= 128 and step.spill_bytes <= 48


def test_the_report_has_a_row_for_each_target_and_architecture(codegen):
    rows = [line.split() for line in codegen("report", "--module", "ladder").splitlines()[1:]]
    assert [row[:3] for row in rows] == [
        [target, arch, "ladder.count_step"]
        for target in ("cupy", "warp")
        for arch in ("sm_80", "sm_90", "sm_121")
    ]
    for registers, stack, spills, code in (map(int, row[3:7]) for row in rows):
        assert 0 < registers < 32 and stack == spills == 0 and code > 0


def test_the_report_shows_local_memory_where_there_is_some():
    source = """extern "C" __global__ void indexed(int* data) {
        int local[1024];
        for (int i = 0; i < 1024; i++) local[i] = data[i];
        local[data[64] & 1023] = 0;
        data[0] = local[data[65] & 1023];
    }"""
    assert nvrtc.compile_cuda(source).kernels["indexed"].stack_bytes >= 4096


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--arch=h100", "not an architecture"), ("--module=machin", "no module 'machin'")],
)
def test_the_report_refuses_bad_options(codegen, option, cause):
    assert cause in codegen("report", option, status=2)
