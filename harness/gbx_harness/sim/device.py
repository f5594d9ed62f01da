"""The simulated GPU, as a device for a `Batch`: every launch runs its target's compiled PTX."""

import re
import struct
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from types import ModuleType
from typing import NamedTuple

from numpy.typing import DTypeLike

from gbx_harness.sim import compilers, memory
from gbx_harness.sim.counts import Profile
from gbx_harness.sim.errors import SimError
from gbx_harness.sim.flow import Rejoin
from gbx_harness.sim.simulator import Argument, Simulator
from gbxcule import Options
from gbxcule.arrays import Array, HostArray
from gbxcule.builds import Build
from gbxcule.compiling.cache import digest
from gbxcule.compiling.warp_modules import import_kernels, import_translation
from gbxcule.engines import Device, Engine
from gbxcule.engines.base import Launch, Scalars
from gbxcule.engines.cuda import BlockEngine
from gbxcule.engines.cupy_target import CudaSourceEngine, RawKernel
from gbxcule.engines.host import HostEngine
from gbxcule.engines.memory import out_of_memory
from gbxcule.engines.warp_target import WarpEngine
from gbxcule.system.driver import WARP_SIZE, Gpu

SIM = "sim"
ARCH = "sm_90"

# Its sizes are an H100's, so that a batch divides its work as it would there.
_H100 = Gpu(0, SIM, "", 90, 132, False, 228 << 10, 1 << 16, 32, 1 << 10)
_load = lru_cache(maxsize=16)(Simulator)
_WARP_FORMATS = {"int": "i", "float": "d"}

Kernel = Callable[[tuple[int], tuple[int], Sequence[Argument]], None]


class Counted(NamedTuple):
    """One launch, with the PTX that its kernel is in."""

    kernel: str
    ptx: str
    profile: Profile


@dataclass
class SimDevice(Device):
    """To plant a fault, `mutation` replaces a text in the PTX of the kernels named `mutated`."""

    arch: str = ARCH
    rejoin: Rejoin = "ipdom"
    mutation: tuple[str, str] | None = None
    mutated: str = "step"  # a part of their names

    def __post_init__(self) -> None:
        if not re.fullmatch(r"sm_[0-9]{2,3}", self.arch):
            raise SimError(f"{self.arch!r} is no GPU architecture. Name one such as {ARCH}.")
        self._counted: list[Counted] | None = None

    def open_engine(self, target: str, threads: int, build: Build, options: Options) -> Engine:
        target = "cupy" if target == "auto" else target
        if target not in compilers.TARGETS:
            raise SimError(f'The {target} target has no PTX to simulate. Use "cupy" or "warp".')
        if problem := compilers.problem(target):
            raise SimError(f"Cannot simulate the {target} target: {problem}.")
        # Full warps, as a batch that fills a GPU has.
        options = replace(options, machines_per_warp=options.machines_per_warp or WARP_SIZE)
        return (_CupyEngine if target == "cupy" else _WarpEngine)(self, build, options)

    @contextmanager
    def counting(self) -> Iterator[list[Counted]]:
        """The launches made in here."""
        self._counted = []
        try:
            yield self._counted
        finally:
            self._counted = None

    def mutate(self, ptx: str, name: str) -> str:
        if not (self.mutation and self.mutated in name):
            return ptx
        if self.mutation[0] not in ptx:
            raise SimError(f"The PTX of {name} has no {self.mutation[0]!r} to replace.")
        return ptx.replace(*self.mutation)

    def kernel(self, ptx: str, name: str) -> Kernel:
        simulator = _load(ptx := self.mutate(ptx, name), self.rejoin)
        # Warp adds a hash and a suffix.
        pattern = rf"{re.escape(name)}(_[0-9a-f]+_cuda_kernel_forward)?"
        entry = next((each for each in simulator.kernels if re.fullmatch(pattern, each)), name)

        def launch(grid: tuple[int], block: tuple[int], arguments: Sequence[Argument]) -> None:
            profile = simulator.launch(entry, *grid, *block, arguments)
            if self._counted is not None:
                self._counted.append(Counted(name, ptx, profile))

        return launch


class _SimEngine(HostEngine):
    """Its arrays are NumPy's. Its device is not "cpu", so a batch launches as it does on a GPU."""

    def __init__(self, simulated: SimDevice, build: Build, options: Options) -> None:
        super().__init__("cpu", 1, build, options)
        self.simulated, self.device, self.gpu = simulated, SIM, _H100

    @abstractmethod
    def _ptx(self, module: str, translation: str | None) -> str: ...

    def fingerprint(self, module: str, translation: str | None = None) -> str:
        ptx = self._ptx(module, translation)
        kernels = (each.partition(".") for each in self.build.kernels)
        names = [f"launch_{name}" for own, _, name in kernels if own == module]
        texts = dict.fromkeys(self.simulated.mutate(ptx, name) for name in names)
        return digest(*texts, self.simulated.rejoin, self.simulated.mutated)

    def zeros(self, shape: int | tuple[int, ...], dtype: DTypeLike) -> Array:
        try:
            return memory.allocate(shape, dtype)
        except MemoryError:
            raise out_of_memory(self.device, shape, dtype) from None

    def upload(self, values: HostArray) -> Array:
        array = self.zeros(values.shape, values.dtype)
        array[...] = values
        return array

    def within_reach(self, values: HostArray) -> Array:
        return values if memory.is_allocated(values) else self.upload(values)


class _CupyEngine(_SimEngine, CudaSourceEngine):
    def _ptx(self, module: str, translation: str | None) -> str:
        source = translation or self.build.source(module, self.target)
        flags = self.translation_flags() if translation else self.defines(module)
        return compilers.from_cuda(source, flags, self.simulated.arch, f"the {module} kernels")

    def load_kernel(self, source: str, name: str, flags: Sequence[str], what: str) -> RawKernel:
        ptx = compilers.from_cuda(source, flags, self.simulated.arch, what)
        return self.simulated.kernel(ptx, name)


class _WarpEngine(_SimEngine, WarpEngine, BlockEngine):
    def __init__(self, simulated: SimDevice, build: Build, options: Options) -> None:
        super().__init__(simulated, build, options)
        self._entries: dict[tuple[ModuleType, str], Kernel] = {}

    def _kernels(self, module: str) -> ModuleType:
        return import_kernels(self.build, module, self.switches(module))

    def _ptx(self, module: str, translation: str | None) -> str:
        kernels = import_translation(translation) if translation else self._kernels(module)
        return compilers.from_warp(kernels, self.simulated.arch, f"the {module} kernels")

    def _load_translation(self, source: str) -> ModuleType:
        return import_translation(source)

    def _prepare_from(
        self, translation: ModuleType | None, kernel: str, threads: int, scalars: Scalars
    ) -> Launch:
        module, name = kernel.split(".")
        kernels = translation or self._kernels(module)
        if (kernels, name) not in self._entries:
            ptx = compilers.from_warp(kernels, self.simulated.arch, f"the {module} kernels")
            self._entries[kernels, name] = self.simulated.kernel(ptx, f"launch_{name}")
        formats = (_WARP_FORMATS.get(kind, "Q") for kind in self.build.kernels[kernel].values())
        bounds = struct.pack("IQQ", threads, threads, 1)  # Warp's launch_bounds_t<1>
        first_thread = struct.pack("i", 0)
        arguments = bounds, first_thread, *map(struct.pack, formats, scalars)
        block = self.block_size(module, threads)
        return partial(self._entries[kernels, name], (-(-threads // block),), (block,), arguments)
