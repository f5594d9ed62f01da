"""PTX from the GPU targets' own compilers, neither of which needs a GPU."""

import tempfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from gbx_common import nvrtc
from gbxcule.tooling import ORDINARY_BLOCK, cached, compiler_problem, digest, start_warp

TARGETS = ("warp", "cupy")
_FILE = "kernels.ptx"


def problem(target: str) -> str | None:
    """What stops this target from being simulated here, if anything."""
    if target == "cupy" and not nvrtc.installed():
        return "NVRTC is not installed; run `pip install nvidia-cuda-nvrtc`"
    if target == "warp" and find_spec("warp") is None:
        return "Warp is not installed; run `pip install warp-lang`"
    return compiler_problem()


def from_cuda(source: str, flags: Sequence[str], arch: str, what: str) -> str:
    flags = ["-lineinfo", *flags]

    def make(folder: Path) -> None:
        virtual = arch.replace("sm_", "compute_")  # which stops at the PTX
        (folder / _FILE).write_text(nvrtc.compile_cuda(source, virtual, flags=flags).ptx, "utf-8")

    key = digest("ptx", source, arch, *nvrtc.CUDA_FLAGS, *flags, nvrtc.identity())
    return (cached(key, f"{what} for {arch}", make) / _FILE).read_text("utf-8")


def from_warp(kernels: ModuleType, arch: str, what: str) -> str:
    warp = start_warp()

    def make(folder: Path) -> None:
        warp.get_module(kernels.__name__).options["block_dim"] = ORDINARY_BLOCK
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            number = int(arch.removeprefix("sm_"))
            warp.compile_aot_module(kernels, arch=number, module_dir=scratch, use_ptx=True)
            next(Path(scratch).glob("*.ptx")).replace(folder / _FILE)

    key = digest("ptx", kernels.__name__, arch, warp.__version__)
    return (cached(key, f"{what} of the warp target for {arch}", make) / _FILE).read_text("utf-8")
