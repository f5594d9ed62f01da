"""The `cupy` target: CUDA source in a `cupy.RawKernel`, or the same source built for the host."""

import ctypes
import re
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from gbx_common import nvrtc
from gbxcule.arrays import Array, HostArray
from gbxcule.builds import Build
from gbxcule.compiling import cubins
from gbxcule.compiling.toolchain import load_library
from gbxcule.engines.base import Launch, Scalars
from gbxcule.engines.cuda import BlockEngine, CudaEngine, HasPassed
from gbxcule.engines.host import NativeEngine, NativeKernel
from gbxcule.engines.memory import Borrowed, out_of_memory
from gbxcule.engines.streams import Lane, Stream
from gbxcule.options import Options
from gbxcule.system.driver import current_gpu

# Called as a RawKernel is: with a grid, a block and the arguments.
RawKernel = Callable[[tuple[int], tuple[int], tuple[np.generic, ...]], object]
_SCALARS: dict[str, Callable[[Any], np.generic]] = {"int": np.int32, "float": np.float64}
_TRANSLATED = "-DGBX_TRANSLATED="
_KERNEL_NAME = re.compile(r"__global__ void [^;{]*?\b(launch_\w+)\(")


class CudaSourceEngine(BlockEngine):
    """Launch geometry and argument packing, which are the same with or without a GPU."""

    target = "cupy"

    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        super().__init__(device, threads, build, options)
        self._kernels: dict[str, RawKernel] = {}

    @abstractmethod
    def load_kernel(self, source: str, name: str, flags: Sequence[str], what: str) -> RawKernel:
        """Compile any CUDA source for its kernel `name`. Messages call the source `what`."""

    def raw_kernel(self, kernel: str) -> RawKernel:
        if kernel not in self._kernels:
            module, name = kernel.split(".")
            source, what = self.build.source(module, self.target), f"the {module} kernels"
            flags = self.defines(module)
            self._kernels[kernel] = self.load_kernel(source, f"launch_{name}", flags, what)
        return self._kernels[kernel]

    def translation_flags(self) -> list[str]:
        usual = [flag for flag in self.defines("machine") if not flag.startswith(_TRANSLATED)]
        return [*usual, f"{_TRANSLATED}1"]

    def _load_translation(self, source: str) -> RawKernel:
        return self.load_kernel(
            source, "launch_step", self.translation_flags(), "the game's hot code"
        )

    def _prepare_from(
        self, translation: Any, kernel: str, threads: int, scalars: Scalars
    ) -> Launch:
        # CuPy passes a NumPy scalar at its own width, so an address goes as a uint64.
        kinds = self.build.kernels[kernel].values()
        arguments = [_SCALARS.get(k, np.uint64)(v) for k, v in zip(kinds, scalars, strict=True)]
        block = self.block_size(kernel.partition(".")[0], threads)
        grid = -(-threads // block)
        launch = translation or self.raw_kernel(kernel)
        return partial(launch, (grid,), (block,), (np.int32(threads), *arguments))


class _HostLaunch(ctypes.Structure):
    _fields_ = (("arguments", ctypes.POINTER(ctypes.c_void_p)), ("block_size", ctypes.c_uint))


def _for_host(source: str) -> str:
    shim = Path(__file__).with_name("cuda_on_host.h").read_text("utf-8")
    exports = "".join(f"GBX_RUN_ON_HOST({each})\n" for each in _KERNEL_NAME.findall(source))
    return shim + source + exports


class CupyHostEngine(CudaSourceEngine, NativeEngine):
    def load_kernel(self, source: str, name: str, flags: Sequence[str], what: str) -> RawKernel:
        # NVRTC assumes that signed integers never overflow, so a sanitizer has to see it.
        # This build is for checks, which -O1 starts in half the time.
        flags = [*flags, "-fno-wrapv", "-O1"]
        library = load_library(_for_host(source), flags, f"{what} for the cupy target")
        entry_point = NativeKernel((f"blocks_{name}", library))

        def launch(grid: tuple[int], block: tuple[int], arguments: tuple[np.generic, ...]) -> None:
            slots = np.frombuffer(b"".join(a.tobytes().ljust(8, b"\0") for a in arguments), "u8")
            start = self.address(slots)
            addresses = (ctypes.c_void_p * len(slots))(*range(start, start + slots.nbytes, 8))
            self.run(entry_point, ctypes.byref(_HostLaunch(addresses, block[0])), grid[0])

        return launch


class CupyEngine(CudaEngine, CudaSourceEngine):
    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        import cupy

        super().__init__(device, threads, build, options)
        self._cupy = cupy

    def _on_device(self) -> AbstractContextManager[None]:
        return current_gpu(self.gpu.ordinal)

    def load_kernel(self, source: str, name: str, flags: Sequence[str], what: str) -> RawKernel:
        path = cubins.compile_source(source, self.gpu.capability, flags, f"{what} for the GPU")
        kernel: RawKernel = cubins.load(path, name, self.gpu.ordinal)
        return current_gpu(self.gpu.ordinal)(kernel)

    def compile_job(self, module: str) -> Callable[[], Path]:
        source = self.build.source(module, self.target)
        return partial(cubins.compile_source, source, self.gpu.capability, self.defines(module))

    def translation_compiler(self) -> Callable[[str], Path]:
        flags = self.translation_flags()
        return partial(cubins.compile_source, capability=self.gpu.capability, flags=flags)

    def translation_identity(self) -> str:
        return f"{self.gpu.capability} {nvrtc.identity()}"

    def clear(self, array: Array) -> None:
        """By the driver, since CuPy would first compile a kernel for `array.fill`."""
        with self._on_device():
            runtime, stream = self._cupy.cuda.runtime, self._cupy.cuda.get_current_stream()
            if array.nbytes:
                runtime.memsetAsync(self.address(array), 0, array.nbytes, stream.ptr)

    def duplicate(self, array: Array) -> Array:
        """By a copy of memory, since CuPy would first compile a kernel for `array.copy()`."""
        if not array.flags.c_contiguous:
            with self._on_device():
                return array.copy()
        copy = self._empty(array.shape, array.dtype)
        with self._on_device():
            runtime, stream = self._cupy.cuda.runtime, self._cupy.cuda.get_current_stream()
            addresses = self.address(copy), self.address(array)
            runtime.memcpyAsync(*addresses, array.nbytes, runtime.memcpyDeviceToDevice, stream.ptr)
        return copy

    def time_later(self, work: Callable[[], object]) -> Callable[[], float | None]:
        cuda = self._cupy.cuda
        with self._on_device():
            start, end = cuda.Event(), cuda.Event()
            start.record()
            work()
            end.record()
        return lambda: cuda.get_elapsed_time(start, end) / 1000 if end.done else None

    def is_capturing(self) -> bool:
        with self._on_device():
            return bool(self._cupy.cuda.get_current_stream().is_capturing())

    def address(self, array: Array) -> int:
        return int(array.data.ptr)

    def _empty(self, shape: tuple[int, ...], dtype: np.dtype[Any]) -> Array:
        try:
            with self._on_device():
                return self._cupy.empty(shape, dtype)
        except MemoryError:
            raise out_of_memory(self.device, shape, dtype) from None

    def _pinned(self, size: int) -> HostArray:
        with self._on_device():
            return np.frombuffer(self._cupy.cuda.alloc_pinned_memory(size), np.uint8, size)

    def _send(self, array: Array, values: HostArray) -> None:
        with self._on_device():
            array.set(values)

    def _fetch(self, values: HostArray, array: Array) -> None:
        with self._on_device():
            array.get(out=values, blocking=False)

    def _mark(self) -> HasPassed:
        with self._on_device():
            event = self._cupy.cuda.get_current_stream().record()
        return lambda: bool(event.done)

    @contextmanager
    def on_stream(self, stream: Stream) -> Iterator[None]:
        cuda = self._cupy.cuda
        with self._on_device():
            outer, inner = cuda.get_current_stream(), cuda.Stream.from_external(stream)
            is_ordered = not inner.is_capturing()
            if is_ordered:
                inner.wait_event(outer.record())
            try:
                with inner:
                    yield
            finally:
                if is_ordered:
                    outer.wait_event(inner.record())

    def open_lane(self, threaded: bool) -> Lane:
        return _CupyLane(self._cupy.cuda, self.gpu.ordinal)

    def view(
        self, array: Array, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]
    ) -> Array:
        with self._on_device():
            return self._cupy.ndarray(shape, np.uint8, array.data + offset, strides)

    def borrow(self, array: Array) -> Borrowed:
        with self._on_device():
            own = array if isinstance(array, self._cupy.ndarray) else self._cupy.from_dlpack(array)
        return Borrowed(own, own.shape, own.strides, own.dtype)

    def _reported_free(self) -> int:
        with self._on_device():
            pooled = self._cupy.get_default_memory_pool().free_bytes()
            return int(self._cupy.cuda.runtime.memGetInfo()[0] + pooled)

    def close(self) -> None:
        """CuPy's pool would keep the batch's memory from Warp and PyTorch."""
        super().close()
        with self._on_device():
            self._cupy.get_default_memory_pool().free_all_blocks()

    def synchronize(self) -> None:
        with self._on_device():
            self._cupy.cuda.get_current_stream().synchronize()


class _CupyLane(Lane):
    def __init__(self, cuda: Any, ordinal: int) -> None:
        self._cuda, self._ordinal = cuda, ordinal
        with current_gpu(ordinal):
            self._stream = cuda.Stream(non_blocking=True)

    def start(self, work: Callable[[], Any]) -> Future[Any]:
        with current_gpu(self._ordinal):
            self._stream.wait_event(self._cuda.get_current_stream().record())
            with self._stream:
                return super().start(work)

    def join(self) -> None:
        with current_gpu(self._ordinal):
            self._cuda.get_current_stream().wait_event(self._stream.record())
