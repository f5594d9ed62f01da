"""Compiles a build's GPU kernels with no GPU, and tabulates what they use."""

import re
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from gbx_common.build_folder import read_manifest
from gbx_common.build_sources import import_source, read_source
from gbx_common.errors import GbxError
from gbx_common.nvrtc import CudaReport, compile_cuda

ARCHITECTURES = ("sm_80", "sm_90", "sm_121")
TARGETS = ("cupy", "warp")
_ROW = "{:<6} {:<7} {:<28} {:>9} {:>6} {:>6} {:>8} {:>8}"


def compile_for_gpus(
    folder: Path, module: str, target: str, archs: Sequence[str], switches: Mapping[str, bool]
) -> Iterator[CudaReport]:
    for arch in archs:
        if not re.fullmatch(r"sm_[0-9]{2,3}", arch):
            raise GbxError(f"'{arch}' is not an architecture. Name one such as sm_90.")
    source = read_source(folder, module, target)
    if target == "cupy":
        defines = {f"GBX_{name}": on for name, on in switches.items()}
        yield from (compile_cuda(source, arch, defines) for arch in archs)
        return
    # Warp keeps its assembler's report to itself, so the CUDA that it writes is compiled again.
    source, headers = _through_warp(source, archs[0], switches)
    flags = [f"--include-path={headers}", "--device-as-default-execution-space", "-DNDEBUG"]
    for arch in archs:
        report = compile_cuda(source, arch, flags=flags, jump_tables=False)  # as Warp does
        kernels = {
            re.sub(r"_[0-9a-f]{8}_cuda_kernel_forward$", "", name): kernel
            for name, kernel in report.kernels.items()
        }
        yield replace(report, kernels=kernels)


def _through_warp(python: str, arch: str, switches: Mapping[str, bool]) -> tuple[str, Path]:
    """The CUDA source that Warp makes of a module, and the folder of its headers."""
    import warp

    with warp.ScopedLogLevel(warp.LOG_WARNING), tempfile.TemporaryDirectory() as scratch:
        name = f"gbx_report_{time.time_ns()}"
        module = import_source(name, python, Path(f"{name}.py"), switches)
        # What Warp compiles is thrown away, so it may as well be quick.
        warp.set_module_options({"optimization_level": 1}, module)
        warp.compile_aot_module(module, arch=int(arch[3:]), module_dir=scratch, use_ptx=True)
        source = next(Path(scratch).glob("*.cu")).read_text()
        return source, Path(warp.__file__).with_name("native")


def table(
    folder: Path,
    modules: Sequence[str],
    targets: Sequence[str],
    archs: Sequence[str],
    switches: Mapping[str, bool],
) -> Iterator[str]:
    """Stack, spills and code are in bytes. The time is NVRTC's, for a kernel's whole module."""
    known = list(read_manifest(folder)["options"])
    if unknown := [module for module in modules if module not in known]:
        raise GbxError(f"There is no module '{unknown[0]}'. Use one of {', '.join(known)}.")
    yield _ROW.format("target", "arch", "kernel", "registers", "stack", "spills", "code", "compile")
    for module in modules or sorted(known, key=lambda name: name != "machine"):
        for target in targets:
            for report in compile_for_gpus(folder, module, target, archs, switches):
                for name, used in sorted(report.kernels.items()):
                    kernel = f"{module}.{name.removeprefix('launch_')}"
                    sizes = used.registers, used.stack_bytes, used.spill_bytes, used.code_bytes
                    yield _ROW.format(
                        target, report.arch, kernel, *sizes, f"{report.seconds:.1f} s"
                    )
