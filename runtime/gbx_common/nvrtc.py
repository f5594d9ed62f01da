"""Compiles CUDA source with NVRTC, which needs no GPU, and reads what its assembler reports."""

import ctypes
import io
import re
import time
from collections.abc import Mapping, Sequence
from ctypes import byref, c_char_p, c_int, c_size_t, c_void_p
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from gbx_common.errors import GbxError

# Fused multiply-add would make rewards differ between targets.
CUDA_FLAGS = ("--std=c++17", "--fmad=false")


@dataclass(frozen=True)
class KernelReport:
    """The stack and the spills include those of the functions that the kernel calls."""

    registers: int
    stack_bytes: int
    spill_bytes: int
    name: str
    cubin: bytes = field(repr=False)

    @property
    def code_bytes(self) -> int:
        from elftools.elf.elffile import ELFFile  # only reports need it

        sections = ELFFile(io.BytesIO(self.cubin)).iter_sections()
        return next(int(each["sh_size"]) for each in sections if each.name == f".text.{self.name}")


@dataclass(frozen=True)
class CudaReport:
    arch: str
    seconds: float
    kernels: dict[str, KernelReport]
    ptx: str = field(repr=False)
    # Empty for an architecture such as "compute_90", which has only PTX.
    cubin: bytes = field(default=b"", repr=False)


@cache
def _path() -> str | None:
    """CuPy finds its NVRTC by the same call."""
    try:
        from cuda.pathfinder import load_nvidia_dynamic_lib

        return str(load_nvidia_dynamic_lib("nvrtc").abs_path)
    except (ImportError, RuntimeError):
        return None


def _library() -> ctypes.CDLL:
    if (path := _path()) is None:
        raise GbxError("NVRTC is not installed. Run `pip install nvidia-cuda-nvrtc`.")
    return ctypes.CDLL(path)


def installed() -> bool:
    return _path() is not None


def _version() -> tuple[int, int]:
    major, minor = c_int(), c_int()
    _library().nvrtcVersion(byref(major), byref(minor))
    return major.value, minor.value


def identity() -> str:
    """Tells one release of NVRTC from another."""
    return f"NVRTC {_version()} of {Path(_library()._name).stat().st_size} bytes"


@cache
def release() -> tuple[int, ...]:
    """Such as (13, 2, 86). Only what it writes has the last number."""
    ptx = compile_cuda("", f"compute_{max(capabilities())}").ptx
    return tuple(map(int, re.findall(r"V(\d+)\.(\d+)\.(\d+)", ptx)[0]))


def capabilities() -> list[int]:
    """Of the GPUs that it compiles for, such as 90."""
    library, count = _library(), c_int()
    library.nvrtcGetNumSupportedArchs(byref(count))
    known = (c_int * count.value)()
    library.nvrtcGetSupportedArchs(known)
    return list(known)


def architecture_for(capability: int) -> str:
    """A GPU's own or, if it is newer than NVRTC, the newest PTX, which its driver compiles."""
    nearest = max((each for each in capabilities() if each <= capability), default=capability)
    return f"sm_{nearest}" if nearest == capability else f"compute_{nearest}"


def compile_cuda(
    source: str,
    arch: str = "sm_90",
    defines: Mapping[str, int] | None = None,
    flags: Sequence[str] = (),
    jump_tables: bool = True,
) -> CudaReport:
    nvrtc = _library()
    options = [*CUDA_FLAGS, f"--gpu-architecture={arch}", "--ptxas-options=-v", *flags]
    if jump_tables and _version() >= (12, 4):  # or else a switch becomes a tree of comparisons
        options.append("--jump-table-density=0")
    options += [f"-D{name}={int(value)}" for name, value in (defines or {}).items()]
    program = c_void_p()
    nvrtc.nvrtcCreateProgram(byref(program), source.encode(), b"kernels.cu", 0, None, None)

    def result(kind: str) -> bytes:
        size = c_size_t()
        getattr(nvrtc, f"nvrtcGet{kind}Size")(program, byref(size))
        buffer = ctypes.create_string_buffer(size.value)
        getattr(nvrtc, f"nvrtcGet{kind}")(program, buffer)
        return buffer.raw

    try:
        started = time.perf_counter()
        encoded = (c_char_p * len(options))(*(option.encode() for option in options))
        failed = nvrtc.nvrtcCompileProgram(program, len(options), encoded)
        seconds = time.perf_counter() - started
        log = result("ProgramLog").decode(errors="replace").rstrip("\0")
        if failed:
            raise GbxError(f"NVRTC could not compile for {arch}:\n{log[:2000]}")
        ptx, cubin = result("PTX").decode().rstrip("\0"), result("CUBIN")
        return CudaReport(arch, seconds, _read_log(log, cubin), ptx, cubin)
    finally:
        nvrtc.nvrtcDestroyProgram(byref(program))


def _read_log(log: str, cubin: bytes) -> dict[str, KernelReport]:
    def numbers(pattern: str, text: str) -> list[int]:
        return [int(number) for number in re.findall(pattern, text)]

    kernels = {}
    for part in log.split("Compiling entry function '")[1:]:
        name = part.partition("'")[0]
        kernels[name] = KernelReport(
            registers=numbers(r"Used (\d+) registers", part)[0],
            stack_bytes=max(numbers(r"(\d+) bytes (?:stack frame|cumulative stack)", part)),
            spill_bytes=sum(numbers(r"(\d+) bytes spill stores", part)),
            name=name,
            cubin=cubin,
        )
    return kernels
