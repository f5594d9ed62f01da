"""Chooses a target and a device, and opens an engine for them."""

import os
import re
import warnings
from importlib.util import find_spec

from gbx_common import nvrtc
from gbx_common.errors import GbxError
from gbxcule.builds import Build
from gbxcule.engines import driver
from gbxcule.engines.base import Device, Engine
from gbxcule.engines.cpu import CpuEngine
from gbxcule.engines.cupy_target import CupyEngine, CupyHostEngine
from gbxcule.engines.driver import Gpu
from gbxcule.engines.host import usable_cores
from gbxcule.engines.toolchain import NO_COMPILER, compiler_problem
from gbxcule.engines.warp_modules import start_warp
from gbxcule.engines.warp_target import WarpCudaEngine, WarpHostEngine
from gbxcule.options import Options

__all__ = ["TARGETS", "Device", "Engine", "availability", "open_engine"]

TARGETS = ("cpu", "warp", "cupy")
# In the order that "auto" tries them.
_ENGINES: dict[tuple[str, str], type[Engine]] = {
    ("cupy", "cuda"): CupyEngine,
    ("warp", "cuda"): WarpCudaEngine,
    ("cpu", "cpu"): CpuEngine,
    ("warp", "cpu"): WarpHostEngine,
    ("cupy", "cpu"): CupyHostEngine,
}


def availability() -> list[tuple[str, str, str | None]]:
    """Each target and kind of device, with what stops it from working here, if anything."""
    return [(target, kind, _problem(target, kind, 0)) for target, kind in _ENGINES]


def open_engine(
    target: str = "auto",
    device: str | Device = "auto",
    threads: int | None = None,
    build: Build | None = None,
    options: Options | None = None,
) -> Engine:
    if not isinstance(target, str) or target not in (*TARGETS, "auto"):
        raise GbxError(f'There is no target {target!r}. Use "auto", "cpu", "warp" or "cupy".')
    if isinstance(device, Device):
        cores = threads or usable_cores()
        return device.open_engine(target, cores, Build.open(build), options or Options())
    named = re.fullmatch(r"auto|cpu|cuda(?::([0-9]{1,4}))?", str(device))
    if not named:
        raise GbxError(f'There is no device {device!r}. Use "auto", "cpu", "cuda" or "cuda:N".')
    wanted, ordinal = named[0].partition(":")[0], int(named[1] or 0)
    if (target, wanted) == ("cpu", "cuda"):
        raise GbxError('The cpu target runs on the CPU only. For CUDA, use "cupy" or "warp".')
    problems: list[str] = []
    passed_gpus: list[str] = []
    for (name, kind), engine in _ENGINES.items():
        if target not in ("auto", name) or wanted not in ("auto", kind):
            continue
        # Running CUDA source on the host is for testing, so it has to be asked for by name.
        if (name, kind) == ("cupy", "cpu") and (target, wanted) != (name, kind):
            continue
        problem = _problem(name, kind, ordinal)
        if problem is None:
            if kind == "cpu" and passed_gpus and _expects_gpu():
                reasons = " ".join(passed_gpus)
                message = f'Running on the CPU. {reasons} device="cpu" chooses it with no warning.'
                warnings.warn(message, stacklevel=3)
            place = f"cuda:{ordinal}" if kind == "cuda" else kind
            return engine(place, threads or usable_cores(), Build.open(build), options or Options())
        if (target, name) == ("auto", "cpu") and problem != NO_COMPILER:
            warnings.warn(f"Passing over the cpu target: {problem}.", stacklevel=3)
        problems.append(f"{name} on {kind}: {problem}.")
        if kind == "cuda":
            passed_gpus.append(problems[-1])
    remedy = ' With no GPU, pass device="cpu".' if wanted == "cuda" or target == "cupy" else ""
    raise GbxError(f"Cannot run target={target!r} on {device!r}. {' '.join(problems)}{remedy}")


def _expects_gpu() -> bool:
    """Whether there is a driver, whose GPUs nobody has hidden on purpose."""
    return driver.load_driver() is not None and os.environ.get("CUDA_VISIBLE_DEVICES") not in (
        "",
        "-1",
    )


def _problem(target: str, kind: str, ordinal: int) -> str | None:
    if target == "warp" and find_spec("warp") is None:
        return "Warp is not installed; run `pip install warp-lang`"
    if kind == "cpu":
        return None if target == "warp" else compiler_problem(needs_headers=target == "cupy")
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
