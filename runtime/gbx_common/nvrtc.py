"""Compiles CUDA source with NVRTC, which needs no GPU, and reads what its assembler reports."""

import ctypes
import ctypes.util
import re
import struct
import sys
import time
from collections.abc import Mapping, Sequence
from ctypes import byref, c_char_p, c_size_t, c_void_p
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
    code_bytes: int


@dataclass(frozen=True)
class CudaReport:
    arch: str
    seconds: float
    kernels: dict[str, KernelReport]
    ptx: str = field(repr=False)


@cache
def _library() -> ctypes.CDLL | None:
    """From NVIDIA's wheels, or else from the system."""
    folders = [lib for entry in sys.path for lib in Path(entry).glob("nvidia/*/lib")]
    paths = [path for lib in folders for path in lib.glob("libnvrtc.so.*")]
    for path in sorted(paths, key=lambda path: path.name, reverse=True):
        try:
            # NVRTC looks for its built-in functions by name alone, so they are loaded first.
            for builtins in path.parent.glob("libnvrtc-builtins.so.*"):
                ctypes.CDLL(str(builtins))
            return ctypes.CDLL(str(path))
        except OSError:
            continue
    name = ctypes.util.find_library("nvrtc")
    return ctypes.CDLL(name) if name else None


def installed() -> bool:
    return _library() is not None


def compile_cuda(
    source: str,
    arch: str = "sm_90",
    defines: Mapping[str, int] | None = None,
    flags: Sequence[str] = (),
) -> CudaReport:
    nvrtc = _library()
    if nvrtc is None:
        raise GbxError("NVRTC is not installed. Run `pip install nvidia-cuda-nvrtc`.")
    options = [*CUDA_FLAGS, f"--gpu-architecture={arch}", "--ptxas-options=-v", *flags]
    options.append("-ftz=true")  # as CuPy does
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
        kernels = _read_log(log, _section_sizes(result("CUBIN")))
        return CudaReport(arch, seconds, kernels, result("PTX").decode().rstrip("\0"))
    finally:
        nvrtc.nvrtcDestroyProgram(byref(program))


def _read_log(log: str, sections: dict[str, int]) -> dict[str, KernelReport]:
    def numbers(pattern: str, text: str) -> list[int]:
        return [int(number) for number in re.findall(pattern, text)]

    kernels = {}
    for part in log.split("Compiling entry function '")[1:]:
        name = part.partition("'")[0]
        kernels[name] = KernelReport(
            registers=numbers(r"Used (\d+) registers", part)[0],
            stack_bytes=max(numbers(r"(\d+) bytes (?:stack frame|cumulative stack)", part)),
            spill_bytes=sum(numbers(r"(\d+) bytes spill stores", part)),
            code_bytes=sections[f".text.{name}"],
        )
    return kernels


def _section_sizes(elf: bytes) -> dict[str, int]:
    (table,) = struct.unpack_from("<Q", elf, 0x28)
    entry_size, count, names_index = struct.unpack_from("<HHH", elf, 0x3A)
    headers = [struct.unpack_from("<I20xQQ", elf, table + n * entry_size) for n in range(count)]
    names = elf[headers[names_index][1] :]
    return {names[name : names.index(b"\0", name)].decode(): size for name, _, size in headers}
