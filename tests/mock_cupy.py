"""CuPy with no driver, so that `CupyEngine` can run with no GPU. It shows nothing about a GPU.

The arrays are CuPy's own, over host memory. NVRTC compiles each module, and the host's build of the
same source runs in its place. Streams are as lazy as CUDA allows: work runs only when something
waits for it, so a missing wait gives a stale result.
"""

import ctypes
import pkgutil
import re
import threading
import weakref
from collections import defaultdict
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

import mock_driver
from gbxcule import engines
from gbxcule.compiling import cubins

_SCALARS = {"int": np.int32, "double": np.float64, "u64": np.uint64}
_MOST_THREADS = 128  # the source's launch bounds


class Event:
    def __init__(self, gpu):
        self.gpu, self.stream, self.end, self.time = gpu, None, 0, None

    def record(self, stream=None):
        self.stream = stream or self.gpu.current_stream()
        assert not self.stream.is_capturing(), "no other stream can wait for a captured one"
        self.stream.submit(lambda: setattr(self, "time", self.gpu.clock))
        self.end = len(self.stream.queue)
        return self

    @property
    def done(self):
        return self.time is not None


class Stream:
    """Also what `cupy.cuda.Stream` makes."""

    def __init__(self, gpu):
        self.gpu, self.ptr, self.device_id = gpu, next(gpu.handles), 0
        self.queue, self.done, self.captured = [], 0, None
        gpu.streams[self.ptr] = self

    def __cuda_stream__(self):
        return 0, self.ptr

    def __enter__(self):
        self.gpu.thread.streams.append(self)
        return self

    def __exit__(self, *_):
        self.gpu.thread.streams.pop()

    def submit(self, work):
        (self.captured if self.is_capturing() else self.queue).append(work)

    def run(self, end):
        with self.gpu.lock:
            while self.done < end:
                self.done += 1
                self.queue[self.done - 1]()

    def record(self):
        return Event(self.gpu).record(self)

    def wait_event(self, event):
        assert not self.is_capturing(), "a captured stream cannot wait for another"
        self.submit(lambda: event.stream.run(event.end))

    def synchronize(self):
        assert not self.is_capturing(), "a synchronisation cannot be captured"
        self.gpu.traffic.append("wait")
        self.run(len(self.queue))

    def is_capturing(self):
        return self.captured is not None

    def begin_capture(self):
        self.captured = []

    def end_capture(self):
        nodes, self.captured = self.captured, None
        return SimpleNamespace(launch=lambda: self.gpu.current_stream().queue.extend(nodes))


class _Thread(threading.local):
    def __init__(self):
        # The caller is using another GPU than the batch's.
        self.device, self.streams = 1, []


class MockGpu:
    def __init__(self, cupy, driver):
        self.driver = driver
        self.cupy, self.thread, self.lock = cupy, _Thread(), threading.RLock()
        self.handles, self.streams = count(0, 16), {}
        self.default_stream = Stream(self)
        self.allocations = []  # none is freed, as queued work may still use it
        self.sources = {}
        self.launches = []  # each kernel's name, and its arguments by name
        self._host = engines.open_engine("cupy", "cpu", threads=1)
        self.traffic = []  # each "wait", "upload" and "download"
        self.pinned = []
        self.blocks = defaultdict(set)  # the sizes of block, by a kernel's name and its threads
        self.faults = {}  # by a kernel's name: what befalls its arguments after it has run
        # A clock that only launches move, by whether their kernel is a translation.
        self.clock, self.milliseconds = 0.0, {True: 1.0, False: 2.0}

    def current_stream(self):
        return (self.thread.streams or [self.default_stream])[-1]

    def set_device(self, ordinal):
        self.thread.device = ordinal
        self.driver.contexts.add(ordinal)

    def pin(self, size):
        self._require_device()
        self.pinned.append(np.full(size, 0xA5, np.uint8))
        return self.pinned[-1]

    def _require_device(self):
        assert self.thread.device == 0, "the batch's device is not the current one"

    def allocate(self, shape, dtype, fill):
        self._require_device()
        assert not self.current_stream().is_capturing(), "an allocation cannot be captured"
        values = np.empty(shape, dtype)
        values.reshape(-1).view(np.uint8)[:] = fill
        self.allocations.append(values)
        cuda = self.cupy.cuda
        memory = cuda.UnownedMemory(values.ctypes.data, values.nbytes, values, device_id=0)
        return self.cupy.ndarray(values.shape, dtype, cuda.MemoryPointer(memory, 0))

    def get(self, array, out=None, blocking=True):
        assert not self.current_stream().is_capturing(), "a download cannot be captured"
        self.traffic.append("download")
        out = np.empty(array.shape, array.dtype) if out is None else out
        self.current_stream().submit(lambda: np.copyto(out, _on_host(array)))
        if blocking:
            self.current_stream().synchronize()
        return out

    def fill(self, target, value, size, stream):
        self._require_device()
        self.streams[stream].submit(lambda: ctypes.memset(target, value, size))

    def set(self, array, values):
        assert (array.shape, array.dtype) == (values.shape, values.dtype)
        assert array.flags.c_contiguous and not self.current_stream().is_capturing()
        self.traffic.append("upload")
        source, shape, dtype = values.ctypes.data, values.shape, values.dtype
        is_pinned = any(np.shares_memory(values, each) for each in self.pinned)
        is_alive = (lambda: True) if is_pinned else weakref.ref(values)

        def copy():
            assert is_alive() is not None, "the source was freed before it was copied"
            memory = (ctypes.c_uint8 * array.nbytes).from_address(source)
            np.copyto(_on_host(array), np.ndarray(shape, dtype, memory))

        self.current_stream().submit(copy)

    def copy_on_device(self, target, source, size, _kind, stream):
        self._require_device()
        self.streams[stream].submit(lambda: ctypes.memmove(target, source, size))

    def kernel(self, path, name):
        self._require_device()
        source, flags, cubin = self.sources[path]
        assert cubin is None or f".text.{name}\0".encode() in cubin
        signature = re.search(rf"__global__ void [^;{{]*?\b{name}\(([^)]*)\)", source)[1]
        kinds, names = zip(*(each.rsplit(None, 1) for each in signature.split(",")), strict=True)
        wanted = [np.uint64 if "*" in kind else _SCALARS[kind.strip()] for kind in kinds]
        on_host = self._host.load_kernel(source, name, flags, "the kernels")

        def run(*launch):
            on_host(*launch)
            if fault := self.faults.get(name):
                fault(dict(zip(names, launch[2], strict=True)), flags)
            self.clock += self.milliseconds["-DGBX_TRANSLATED=1" in flags]

        def launch(grid, block, arguments):
            self._require_device()
            assert [type(each) for each in arguments] == wanted, name
            assert 0 < block[0] <= _MOST_THREADS and 0 < arguments[0] <= grid[0] * block[0]
            self.launches.append((name, dict(zip(names, arguments, strict=True))))
            self.blocks[name, arguments[0]].add(block[0])
            self.current_stream().submit(lambda: run(grid, block, arguments))

        return launch


_compile_source = cubins.compile_source


def _is_the_step(flags):
    return any(flag.startswith("-DGBX_TRANSLATED=") for flag in flags)


def _compile(source, capability, flags=(), what=None):
    """Assembling the step kernel takes long, and test_gpu_builds.py does it."""
    only_checked = ["-fdevice-syntax-only"] * _is_the_step(flags)
    return _compile_source(source, capability, [*flags, *only_checked], what)


class _Compiler:
    """Notes what each file was made from, which another process has no need to."""

    def __init__(self, gpu):
        self._gpu = gpu

    def __call__(self, source, capability, flags=(), what=None):
        path = _compile(source, capability, flags, what)
        cubin = None if _is_the_step(flags) else path.read_bytes()
        self._gpu.sources[str(path)] = source, flags, cubin
        return path

    def __reduce__(self):
        return pkgutil.resolve_name, (f"{__name__}:_compile",)


def _on_host(array):
    if not array.size:
        return np.empty(array.shape, array.dtype)
    memory = (ctypes.c_uint8 * array.data.mem.size).from_address(array.data.mem.ptr)
    offset = array.data.ptr - array.data.mem.ptr
    return np.ndarray(array.shape, array.dtype, memory, offset, array.strides)


def install(monkeypatch, proved=False):
    """Until the test ends, `cupy` on "cuda" is the mock that this returns."""
    cupy = pytest.importorskip("cupy")
    if not cubins.nvrtc.installed():
        pytest.skip("needs nvidia-cuda-nvrtc")
    gpu = MockGpu(cupy, mock_driver.install(monkeypatch, proved))

    def make_stream(**_):
        return Stream(gpu)

    def make_module(path):
        return SimpleNamespace(get_function=lambda name: gpu.kernel(path, name))

    make_stream.from_external = lambda other: gpu.streams[other.__cuda_stream__()[1]]
    pool = SimpleNamespace(free_bytes=lambda: 0, free_all_blocks=lambda: None)
    for owner, name, stand_in in [
        (cubins, "compile_source", _Compiler(gpu)),
        (cupy, "RawModule", make_module),
        (cupy, "zeros", lambda shape, dtype: gpu.allocate(shape, dtype, 0)),
        (cupy, "empty", lambda shape, dtype: gpu.allocate(shape, dtype, 0xA5)),
        (cupy, "get_default_memory_pool", lambda: pool),
        (cupy.ndarray, "get", lambda array, **how: gpu.get(array, **how)),
        (cupy.cuda.runtime, "memsetAsync", gpu.fill),
        (cupy.ndarray, "set", lambda array, values: gpu.set(array, values)),
        (cupy.ndarray, "__dlpack_device__", lambda _: (2, 0)),
        (cupy.cuda.runtime, "memcpyAsync", gpu.copy_on_device),
        (cupy.cuda, "Stream", make_stream),
        (cupy.cuda, "get_current_stream", gpu.current_stream),
        (cupy.cuda, "Event", lambda: Event(gpu)),
        (cupy.cuda, "get_elapsed_time", lambda start, end: end.time - start.time),
        (cupy.cuda, "alloc_pinned_memory", gpu.pin),
        (cupy.cuda.runtime, "getDevice", lambda: gpu.thread.device),
        (cupy.cuda.runtime, "setDevice", gpu.set_device),
        (cupy.cuda.runtime, "memGetInfo", lambda: (8 << 30, 8 << 30)),
    ]:
        monkeypatch.setattr(owner, name, stand_in)
    return gpu
