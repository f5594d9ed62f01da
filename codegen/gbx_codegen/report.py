"""Compiles a build's GPU kernels with no GPU, and tabulates what they use."""

import re
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path

import click

from gbx_common import bundled
from gbx_common.build_folder import read_manifest
from gbx_common.build_sources import import_source, read_source
from gbx_common.errors import GbxError
from gbx_common.nvrtc import CudaReport, compile_cuda

Names = Sequence[str]

BUILD_OPTION = click.option(
    "--build", "folder", type=Path, default=bundled.GENERATED, help="A build in place of our own."
)
_ARCHITECTURES = ("sm_80", "sm_90", "sm_121")
_TARGETS = ("cupy", "warp")
_HEADINGS = ("target", "arch", "kernel", "registers", "stack", "spills", "code", "compile")
_ROW = "{:<6} {:<7} {:<28} {:>9} {:>6} {:>6} {:>8} {:>8}"


def _compiled(
    source: str, target: str, archs: Names, switches: Mapping[str, bool]
) -> Iterator[CudaReport]:
    if target == "cupy":
        defines = {f"GBX_{name}": on for name, on in switches.items()}
        return (compile_cuda(source, arch, defines) for arch in archs)
    # Warp keeps its assembler's report to itself, so the CUDA that it writes is compiled again.
    cuda, headers = _through_warp(source, archs[0], switches)
    flags = [f"--include-path={headers}", "--device-as-default-execution-space", "-DNDEBUG"]
    return (compile_cuda(cuda, arch, flags=flags, jump_tables=False) for arch in archs)  # as Warp


def _through_warp(python: str, arch: str, switches: Mapping[str, bool]) -> tuple[str, Path]:
    """The CUDA source that Warp makes of a module, and the folder of its headers."""
    import warp

    with warp.ScopedLogLevel(warp.LOG_WARNING), tempfile.TemporaryDirectory() as scratch:
        name = f"gbx_report_{time.time_ns()}"
        module = import_source(name, python, Path(f"{name}.py"), switches)
        # What Warp compiles is thrown away, so it may as well be quick.
        warp.set_module_options({"optimization_level": 1}, module)
        warp.compile_aot_module(module, arch=int(arch[3:]), module_dir=scratch, use_ptx=True)
        source = next(Path(scratch).glob("*.cu")).read_text("utf-8")
        return source, Path(warp.__file__).with_name("native")


@click.command()
@click.option("--arch", "archs", multiple=True, default=_ARCHITECTURES, show_default=True)
@click.option("--target", "targets", multiple=True, type=click.Choice(_TARGETS), default=_TARGETS)
@click.option("--datapath", type=click.Choice(["shared", "switch"]), default="switch")
@click.option("--layout", type=click.Choice(["interleaved", "contiguous"]), default="interleaved")
@click.option("--module", "modules", multiple=True, help="Such as machine.  [default: all]")
@BUILD_OPTION
def report(
    archs: Names, targets: Names, datapath: str, layout: str, modules: Names, folder: Path
) -> None:
    """Print each GPU kernel's registers, stack, spills and code size. It needs no GPU.

    Sizes are in bytes. The time is NVRTC's, for a kernel's whole module.
    """
    switches = {"SHARED_DATAPATH": datapath == "shared", "INTERLEAVED": layout == "interleaved"}
    for arch in archs:
        if not re.fullmatch(r"sm_[0-9]{2,3}", arch):
            raise GbxError(f"'{arch}' is not an architecture. Name one such as sm_90.")
    known = list(read_manifest(folder)["options"])
    if unknown := [module for module in modules if module not in known]:
        raise GbxError(f"There is no module '{unknown[0]}'. Use one of {', '.join(known)}.")
    click.echo(_ROW.format(*_HEADINGS))
    in_order = modules or sorted(known, key=lambda name: name != "machine")
    for module, target in product(in_order, targets):
        for built in _compiled(read_source(folder, module, target), target, archs, switches):
            for name, used in sorted(built.kernels.items()):
                # Warp adds a hash and a suffix.
                kernel = re.sub(r"^launch_|_[0-9a-f]{8}_cuda_kernel_forward$", "", name)
                sizes = used.registers, used.stack_bytes, used.spill_bytes, used.code_bytes
                cells = target, built.arch, f"{module}.{kernel}", *sizes, f"{built.seconds:.1f} s"
                click.echo(_ROW.format(*cells))
