"""The `cpu` target."""

import struct
from ctypes import c_void_p
from functools import cached_property, partial

import numpy as np

from gbxcule.arrays import Array
from gbxcule.engines.base import Launch, Scalars
from gbxcule.engines.native import NativeEngine

_SLOTS = {"int": "i4x", "float": "d"}


class CpuEngine(NativeEngine):
    target = "cpu"

    def host_source(self, module: str) -> str:
        return self.build.source(module, self.target)

    def decode_table(self, rom: bytes) -> Array:
        entries = self.zeros(len(rom), np.uint32)
        self.library("machine").decode_rom(rom, len(rom), c_void_p(self.address(entries)))
        return entries

    @cached_property
    def _packers(self) -> dict[str, struct.Struct]:
        return {
            kernel: struct.Struct("<" + "".join(_SLOTS.get(kind, "Q") for kind in kinds.values()))
            for kernel, kinds in self.build.kernels.items()
        }

    def _prepare(self, kernel: str, threads: int, scalars: Scalars) -> Launch:
        slots = self._packers[kernel].pack(*scalars)
        return partial(self.run, self.entry_point(kernel, "launch_"), slots, threads)
