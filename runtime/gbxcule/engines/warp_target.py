"""The `warp` target, on Warp's CUDA and CPU devices."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array, HostArray
from gbxcule.builds import Build
from gbxcule.compiling import warp_modules
from gbxcule.compiling.warp_modules import import_kernels, import_translation, start_warp
from gbxcule.engines.base import Engine, Launch, Scalars
from gbxcule.engines.cuda import CudaEngine, HasPassed
from gbxcule.engines.host import HostEngine, Threads
from gbxcule.engines.memory import Borrowed, out_of_memory
from gbxcule.engines.streams import Lane, Stream
from gbxcule.options import Options


class WarpEngine(Engine):
    target = "warp"

    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        super().__init__(device, threads, build, options)
        self._wp = start_warp()
        self._device = self._wp.get_device(device)
        self._block = warp_modules.block_size(self._device.is_cuda)
        self._loaded: dict[str, ModuleType] = {}

    def decode_table(self, rom: bytes) -> Array | None:
        kernels = import_kernels(self.build, "machine", self.switches("machine"))
        table = getattr(kernels, "DECODE_TABLE", None)
        return self.upload(np.frombuffer(table, np.uint8)) if table else None

    def _kernels(self, module: str) -> ModuleType:
        if module not in self._loaded:
            kernels = import_kernels(self.build, module, self.switches(module))
            self._loaded[module] = warp_modules.load(kernels, self._device, f"the {module} kernels")
        return self._loaded[module]

    def _record(
        self, kernels: ModuleType, name: str, first: int, count: int, scalars: Scalars
    ) -> Any:
        return self._wp.launch(
            getattr(kernels, f"launch_{name}"),
            count,
            [first, *scalars],
            device=self._device,
            block_dim=self._block,
            record_cmd=True,
        )


class WarpHostEngine(WarpEngine, HostEngine):
    """A launch on Warp's CPU device uses one thread and lets go of the GIL, so slices scale."""

    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        # This one compiles several times faster.
        options = replace(options, datapath=options.datapath or "shared")
        super().__init__(device, threads, build, options)
        self._threads = Threads(threads)

    def _prepare(self, kernel: str, threads: int, scalars: Scalars) -> Launch:
        module, name = kernel.split(".")
        launches: list[Launch] = [
            self._record(self._kernels(module), name, first, last - first, scalars).launch
            for first, last in self._threads.shares(threads)
        ]
        return launches[0] if len(launches) == 1 else partial(self._threads.run, launches)

    def close(self) -> None:
        self._threads = Threads(self.threads)


class WarpCudaEngine(CudaEngine, WarpEngine):
    def _prepare_from(
        self, translation: Any, kernel: str, threads: int, scalars: Scalars
    ) -> Launch:
        module, name = kernel.split(".")
        command = self._record(translation or self._kernels(module), name, 0, threads, scalars)
        # Asking `wp.launch` for this size would compile again, for tiles that we do not use.
        command.block_dim = self.block_size(module, threads)
        launch: Launch = command.launch
        return launch

    def _load_translation(self, source: str) -> ModuleType:
        return warp_modules.load(import_translation(source), self._device, "the game's hot code")

    def compile_job(self, module: str) -> Callable[[], Path]:
        wanted = self.build, module, self.switches(module), self.gpu.capability
        return partial(warp_modules.compile_kernels, *wanted)

    def translation_compiler(self) -> Callable[[str], Path]:
        return partial(warp_modules.compile_translation, capability=self.gpu.capability)

    def translation_identity(self) -> str:
        return f"{self.gpu.capability} Warp {self._wp.__version__}"

    def clear(self, array: Array) -> None:
        array.zero_()

    def duplicate(self, array: Array) -> Array:
        copy = self._empty(array.shape, self._dtype_of(array))
        self._wp.copy(copy, array)
        return copy

    def time_later(self, work: Callable[[], object]) -> Callable[[], float | None]:
        start, end = (self._wp.Event(self._device, enable_timing=True) for _ in range(2))
        self._device.stream.record_event(start)
        work()
        self._device.stream.record_event(end)
        milliseconds = partial(self._wp.get_event_elapsed_time, start, end, synchronize=False)
        return lambda: milliseconds() / 1000 if end.is_complete else None

    def is_capturing(self) -> bool:
        return bool(self._device.is_capturing)

    def address(self, array: Array) -> int:
        return int(array.ptr or 0)

    def _empty(self, shape: tuple[int, ...], dtype: np.dtype[Any]) -> Array:
        kind = self._wp.dtype_from_numpy(dtype)
        try:
            array = self._wp.empty(shape, dtype=kind, device=self._device)
        except RuntimeError as error:
            if "allocate" not in str(error):
                raise GbxError(f"Warp cannot make an array of shape {shape}: {error}") from error
            raise out_of_memory(self.device, shape, dtype) from error
        array.deleter = partial(_free_in_turn, self._device, array.deleter)
        return array

    def _dtype_of(self, array: Array) -> np.dtype[Any]:
        scalar: type[np.generic] = self._wp.dtype_to_numpy(array.dtype)
        return np.dtype(scalar)

    def _pinned(self, size: int) -> HostArray:
        with self._device.context_guard:  # or else pinning makes a context on GPU 0
            return np.asarray(self._wp.empty(size, self._wp.uint8, "cpu", pinned=True).numpy())

    def _send(self, array: Array, values: HostArray) -> None:
        array.assign(values)

    def _fetch(self, values: HostArray, array: Array) -> None:
        self._wp.copy(self._wp.array(values, array.dtype, device="cpu", copy=False), array)

    def _mark(self) -> HasPassed:
        event = self._device.stream.record_event()
        return lambda: bool(event.is_complete)

    @contextmanager
    def on_stream(self, stream: Stream) -> Iterator[None]:
        # A second wrapper around one of Warp's own streams would unregister it when it goes.
        known = [
            each
            for each in (stream.owner, self._device.stream)
            if isinstance(each, self._wp.Stream)
        ]
        inner = next((each for each in known if (each.cuda_stream or 0) == stream.handle), None)
        inner = inner or self._wp.Stream(self._device, cuda_stream=stream.handle)
        is_ordered = not inner.is_capturing
        with self._wp.ScopedStream(inner, sync_enter=is_ordered, sync_exit=is_ordered):
            yield

    def open_lane(self, threaded: bool) -> Lane:
        return _WarpLane(self._wp, self.device)

    def view(
        self, array: Array, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]
    ) -> Array:
        view = self._wp.array(
            ptr=array.ptr + offset,
            dtype=self._wp.uint8,
            shape=shape,
            strides=strides,
            device=self._device,
        )
        view._ref = array  # as Warp's own slices keep their base alive
        return view

    def borrow(self, array: Array) -> Borrowed:
        is_scalar = getattr(array, "shape", None) == ()  # which Warp has no array for
        flat = array.reshape(1) if is_scalar else array
        with self._wp.ScopedDevice(self._device):  # PyTorch exports from the current device only
            own = flat if isinstance(flat, self._wp.array) else self._wp.from_dlpack(flat)
        _hold_back_frees(self._device)  # the oldest of `recent_inputs` is about to go
        return Borrowed(own, () if is_scalar else own.shape, own.strides, self._dtype_of(own))

    def _reported_free(self) -> int:
        return int(self._device.free_memory)

    def synchronize(self) -> None:
        self._wp.synchronize_stream(self._device)


class _WarpLane(Lane):
    def __init__(self, warp: Any, device: str) -> None:
        self._wp, self._stream = warp, warp.Stream(device)

    def start(self, work: Callable[[], Any]) -> Future[Any]:
        with self._wp.ScopedStream(self._stream, sync_enter=True, sync_exit=False):
            return super().start(work)

    def join(self) -> None:
        self._stream.device.stream.wait_stream(self._stream)


def _hold_back_frees(device: Any) -> None:
    """Warp frees on the null stream, which does not wait for a non-blocking one, like PyTorch's."""
    if device.is_cuda and not (device.stream.is_blocking or device.stream.is_capturing):
        device.null_stream.wait_stream(device.stream)


def _free_in_turn(device: Any, free: Callable[[int, int], None], address: int, size: int) -> None:
    _hold_back_frees(device)
    free(address, size)
