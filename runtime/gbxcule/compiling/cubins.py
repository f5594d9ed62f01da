"""CUDA source for CuPy, in two steps: source to a cached file, and that file to its kernels."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gbx_common import nvrtc
from gbx_common.errors import GbxError
from gbxcule.compiling.cache import cached, digest
from gbxcule.compiling.children import a_core
from gbxcule.system.driver import current_gpu


def compile_source(
    source: str, capability: int, flags: Sequence[str] = (), what: str | None = None
) -> Path:
    """The cached file that `load` takes on a GPU of this capability, such as 90.

    This needs neither a GPU nor CuPy, and uses the NVRTC that CuPy would. A long wait is explained
    as compiling `what`, if that is given.
    """
    arch = nvrtc.architecture_for(capability)
    name = "kernels.cubin" if arch.startswith("sm_") else "kernels.ptx"

    def compile_into(folder: Path) -> None:
        with a_core():
            made = nvrtc.compile_cuda(source, arch, flags=flags)
        (folder / name).write_bytes(made.cubin or made.ptx.encode())

    key = digest(source, arch, *nvrtc.CUDA_FLAGS, *flags, nvrtc.identity())
    return cached(key, what, compile_into) / name


def load(path: Path, name: str, ordinal: int) -> Any:
    """The `cupy.RawKernel` of this name. The file's code is put on the GPU once, and stays."""
    import cupy

    try:
        with current_gpu(ordinal):
            return cupy.RawModule(path=str(path)).get_function(name)
    except RuntimeError as error:
        raise GbxError(
            f"The CUDA driver cannot load {name} from {path}: {error}. Install the extra that "
            "matches your driver, cuda12 or cuda13, or update the driver."
        ) from error
