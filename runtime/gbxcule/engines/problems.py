"""What stops a target from working on a device here, in words that name the remedy."""

from importlib.util import find_spec

from gbx_common import nvrtc
from gbx_common.errors import GbxError
from gbxcule.compiling.toolchain import compiler_problem
from gbxcule.compiling.warp_modules import start_warp
from gbxcule.system import driver
from gbxcule.system.driver import Gpu


def problem_of(target: str, kind: str, ordinal: int) -> str | None:
    if target == "warp" and find_spec("warp") is None:
        return "Warp is not installed; run `pip install warp-lang`"
    if kind == "cpu":
        return None if target == "warp" else compiler_problem()
    if driver.load_driver() is None:
        return "there is no CUDA driver, so no GPU; CUDA needs an NVIDIA GPU and its driver"
    if target == "cupy" and find_spec("cupy") is None:
        return "CuPy is not installed; install the cuda12 or cuda13 extra, to match your driver"
    try:
        gpu = driver.describe(ordinal)
        return _warp_problem(gpu) if target == "warp" else _cupy_problem(gpu)
    except GbxError as error:
        return str(error).removesuffix(".")
    except (ImportError, RuntimeError) as error:
        return f"CUDA does not start ({error}); check the GPU's driver"


def doubt_of_nvrtc(gpu: Gpu) -> str | None:
    """NVIDIA's fix 6111901 changes all of our kernels for its newest GPUs. Warp's NVRTC has it."""
    if gpu.capability < 100 or not (12, 8) <= nvrtc.release() < (13, 2, 86):
        return None
    return f"CuPy's NVRTC {'.'.join(map(str, nvrtc.release()))} may miscompile for this GPU"


def _warp_problem(gpu: Gpu) -> str | None:
    warp = start_warp()
    toolkit = warp.get_cuda_toolkit_version()
    if toolkit is None:
        return "this build of Warp has no CUDA; use the cupy target"
    remedy = "use the cupy target with the extra that matches the driver"
    oldest = min(warp.get_cuda_supported_archs(), default=0)
    return _old_driver("Warp", toolkit[0], remedy) or _old_gpu("Warp", gpu, oldest)


def _cupy_problem(gpu: Gpu) -> str | None:
    import cupy

    major = cupy.cuda.driver.get_build_version() // 1000
    remedy = "install the extra that matches the driver, cuda12 or cuda13"
    if problem := _old_driver("CuPy", major, remedy):
        return problem
    if not nvrtc.installed():
        return f"NVRTC is not installed; install the cuda{major} extra"
    return _old_gpu("NVRTC", gpu, min(nvrtc.capabilities()))


def _old_driver(library: str, needed: int, remedy: str) -> str | None:
    major, minor = driver.driver_version()
    if major >= needed:
        return None
    return (
        f"this {library} needs a driver for CUDA {needed}, and the driver is for CUDA "
        f"{major}.{minor}; update it, or {remedy}"
    )


def _old_gpu(compiler: str, gpu: Gpu, oldest: int) -> str | None:
    if gpu.capability >= oldest:
        return None
    return (
        f"this {compiler} compiles for sm_{oldest} and later, and the {gpu.name} is "
        f"sm_{gpu.capability}; the cupy target with the cuda12 extra knows older GPUs"
    )
