"""The `cpu` target."""

import struct
from ctypes import c_char_p, c_int, c_void_p
from functools import cached_property, partial
from typing import Any

import numpy as np

from gbxcule.arrays import Array
from gbxcule.builds import Build
from gbxcule.engines.base import Launch, Scalars
from gbxcule.engines.native import NativeEngine, NativeKernel
from gbxcule.engines.toolchain import Library, compile_source, load
from gbxcule.options import Options

_SLOTS = {"int": "i4x", "float": "d"}


class CpuEngine(NativeEngine):
    target = "cpu"

    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        super().__init__(device, threads, build, options)
        self._libraries: dict[str, Library] = {}
        self._kernels: dict[str, Any] = {}

    def library(self, module: str) -> Library:
        if module not in self._libraries:
            what = f"the {module} kernels for the cpu target"
            source = self.build.source(module, self.target)
            self._libraries[module] = load(compile_source(source, self.defines(module), what))
        return self._libraries[module]

    def entry_point(self, kernel: str) -> Any:
        if kernel not in self._kernels:
            module, name = kernel.split(".")
            self._kernels[kernel] = NativeKernel(self.library(module).address(f"launch_{name}"))
        return self._kernels[kernel]

    def decode_table(self, rom: bytes) -> Array:
        entries = self.zeros(len(rom), np.uint32)
        decode = self.library("machine").function(
            "decode_rom", None, c_char_p, c_int, c_void_p, c_void_p
        )
        decode(rom, len(rom), self.address(entries), None)
        return entries

    @cached_property
    def _packers(self) -> dict[str, struct.Struct]:
        return {
            kernel: struct.Struct("<" + "".join(_SLOTS.get(kind, "Q") for kind in kinds.values()))
            for kernel, kinds in self.build.kernels.items()
        }

    def _prepare(self, kernel: str, threads: int, scalars: Scalars) -> Launch:
        slots = self._packers[kernel].pack(*scalars)
        return partial(self.run, self.entry_point(kernel), slots, threads)
