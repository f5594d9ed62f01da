"""The `cpu` target."""

import struct
from collections.abc import Callable, Collection
from ctypes import c_char_p, c_int, c_void_p, cast
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from gbxcule.arrays import Array
from gbxcule.builds import Build
from gbxcule.compiling.children import side_by_side
from gbxcule.compiling.toolchain import Library, compile_source, identity
from gbxcule.engines.base import Bound, Launch, Scalars
from gbxcule.engines.code import Translating
from gbxcule.engines.host import NativeEngine, NativeKernel
from gbxcule.options import Options

_TRANSLATION_FLAGS: list[str] = []
_FIRST_MODULES = ("machine", "access")
_SLOTS = {"int": "i4x", "float": "d"}


@dataclass(frozen=True)
class _Packed:
    """A launch, in the parts that chain.cpp takes."""

    engine: NativeEngine
    entry_point: Any
    arguments: bytes
    threads: int

    def __call__(self) -> None:
        self.engine.run(self.entry_point, self.arguments, self.threads)


def _kernels_of(module: str) -> str:
    return f"the {module} kernels for the cpu target"


@cache
def _own_kernel(name: str) -> Any:
    source = Path(__file__).with_name("chain.cpp").read_text("utf-8")
    return NativeKernel(Library(compile_source(source)).address(name))


class CpuEngine(NativeEngine, Translating):
    target = "cpu"
    has_many_threads = False
    first_places = 1500

    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        super().__init__(device, threads, build, options)
        self._libraries: dict[str, Library] = {}
        self._kernels: dict[str, tuple[Any, struct.Struct]] = {}
        self._hooked: set[int] = set()
        self._starts_region: int | None = None

    def _library(self, module: str) -> Library:
        if module not in self._libraries:
            if module in _FIRST_MODULES:  # every batch needs both
                jobs = {_kernels_of(each): self.compile_job(each) for each in _FIRST_MODULES}
                paths = side_by_side(jobs).values()
                self._libraries.update(zip(_FIRST_MODULES, map(Library, paths), strict=True))
            else:
                self._libraries[module] = Library(self.compile_job(module)())
        return self._libraries[module]

    def compile_job(self, module: str) -> Callable[[], Path]:
        source, flags = self.build.source(module, self.target), self.defines(module)
        return partial(compile_source, source, flags, _kernels_of(module))

    def decode_table(self, rom: bytes) -> Array:
        self._rom, self._table = rom, self.zeros(len(rom), np.uint32)
        self._decode()
        return self._table

    def mark_hooks(self, indices: Collection[int]) -> None:
        if self._hooked != set(indices):
            self._hooked = set(indices)
            self._decode()

    def rewrite_rom(self, rom: bytes) -> None:
        self._rom = rom
        self._decode()

    def _decode(self) -> None:
        parameters = c_char_p, c_int, c_void_p, c_void_p, c_void_p
        decode = self._library("machine").function("decode_rom", None, *parameters)
        hooked = np.array([*sorted(self._hooked, reverse=True), -1], np.int32)
        table = self.address(self._table)
        decode(self._rom, len(self._rom), table, self._starts_region, self.address(hooked))

    def translation_compiler(self) -> Callable[[str], Path]:
        return partial(compile_source, flags=_TRANSLATION_FLAGS)

    def translation_identity(self) -> str:
        return identity()

    def use_translation(self, source: str | None) -> int:
        library = None if source is None else Library(self.translation_compiler()(source))
        self._starts_region = library.address("starts_region") if library else None
        self._decode()
        self.runs_translation = library is not None
        return library.address("run_translated") if library else 0

    def chain(self, *launches: Launch, among: Array | None = None, rounds: int = 1) -> Launch:
        """As one launch, where each has a thread for each machine."""
        links = [x.run for x in launches if isinstance(x, Bound) and isinstance(x.run, _Packed)]
        if len(links) < len(launches) or len({link.threads for link in links}) != 1:
            return super().chain(*launches, among=among, rounds=rounds)
        packed = struct.pack(
            "<Qii", 0 if among is None else self.address(among), rounds, len(links)
        )
        for link in links:
            pointers = link.entry_point, c_char_p(link.arguments)
            packed += struct.pack("<QQ", *(cast(each, c_void_p).value for each in pointers))
        run_chain = _own_kernel("run_chain")
        return Bound(_Packed(self, run_chain, packed, links[0].threads), (launches, among))

    def bind_copy(self, source: Array, target: Array) -> Launch:
        packed = struct.pack("<QQq", self.address(source), self.address(target), source[0].nbytes)
        copy_rows = _own_kernel("copy_rows")
        return Bound(_Packed(self, copy_rows, packed, len(source)), (source, target))

    def close(self) -> None:
        super().close()
        self._rom, self._table = b"", None

    def _prepare(self, kernel: str, threads: int, scalars: Scalars) -> Launch:
        if kernel not in self._kernels:
            module, name = kernel.split(".")
            slots = (_SLOTS.get(kind, "Q") for kind in self.build.kernels[kernel].values())
            address = self._library(module).address(f"launch_{name}")
            self._kernels[kernel] = NativeKernel(address), struct.Struct("<" + "".join(slots))
        if min(threads, self.threads) > 1:
            self._pool()  # it may have to be compiled, and a launch can hold Ctrl-C back
        entry_point, packer = self._kernels[kernel]
        return _Packed(self, entry_point, packer.pack(*scalars), threads)
