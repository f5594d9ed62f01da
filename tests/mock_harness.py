"""`gbx-harness` on the mock GPU, as are the commands that it starts. For `python -m`."""

import ctypes
import os
import sys

import pytest

import mock_cupy
from gbx_harness.bench import gpu_check
from gbx_harness.cli import main


def spoil_ram_of_large_batches(arguments, _flags):
    """A fault that the proof's 67 machines do not meet."""
    if arguments["threads_"] > 67:
        size = int(arguments["machines_size"]) * int(arguments["threads_"])
        ctypes.memset(int(arguments["machines_memory"]) + size // 2, 0x5A, size // 8)


if __name__ == "__main__":
    gpu = mock_cupy.install(pytest.MonkeyPatch(), proved=True)
    gpu.driver.release = gpu.driver.name = os.environ["MOCK_GPU"]
    if os.environ.get("MOCK_FAULT"):
        gpu.faults["launch_step"] = spoil_ram_of_large_batches
    gpu_check.HARNESS = sys.executable, "-m", "mock_harness"
    main()
