"""Kernels compiled from C++, run on a pool of threads without the GIL."""

import os
import weakref
from ctypes import CDLL, CFUNCTYPE, c_int, c_void_p
from functools import partial
from pathlib import Path
from typing import Any

from gbxcule.builds import Build
from gbxcule.compiling.toolchain import find_compiler, load_library
from gbxcule.engines.host import HostEngine, Threads
from gbxcule.options import Options

# A C function that runs a range of a launch's threads or blocks.
NativeKernel = CFUNCTYPE(None, c_void_p, c_int, c_int)


class _NativePool:
    def __init__(self, cores: int) -> None:
        source = Path(__file__).with_name("pool.cpp").read_text()
        library = load_library(source, ["-pthread"], "the thread pool")
        library.pool_open.argtypes, library.pool_open.restype = [c_int], c_void_p
        library.pool_close.argtypes, library.pool_close.restype = [c_void_p], None
        library.pool_run.argtypes = [c_void_p, NativeKernel, c_void_p, c_int]
        self.owner, handle = os.getpid(), library.pool_open(cores)
        self.run = partial(library.pool_run, handle)
        # Not at exit, when a daemon thread may still be inside a launch.
        weakref.finalize(self, _close_pool, library, handle, self.owner).atexit = False


def _close_pool(library: CDLL, handle: int, owner: int) -> None:
    if os.getpid() == owner:
        library.pool_close(handle)


class _PythonPool:
    """Warp's Clang has no standard library to build the native pool with."""

    def __init__(self, cores: int) -> None:
        self.owner, self._threads = os.getpid(), Threads(cores)

    def run(self, entry_point: Any, arguments: object, count: int) -> None:
        shares = self._threads.shares(count)
        self._threads.run(partial(entry_point, arguments, *share) for share in shares)


class NativeEngine(HostEngine):
    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        super().__init__(device, threads, build, options)
        self._pool: _NativePool | _PythonPool | None = None

    def run(self, entry_point: Any, arguments: object, count: int) -> None:
        if self.threads == 1 or count == 1:
            entry_point(arguments, 0, count)
        else:
            self._own_pool().run(entry_point, arguments, count)

    def _own_pool(self) -> _NativePool | _PythonPool:
        pool = self._pool
        # A forked child has none of its parent's threads.
        if pool is None or pool.owner != os.getpid():
            pool = self._pool = (_NativePool if find_compiler() else _PythonPool)(self.threads)
        return pool

    def close(self) -> None:
        self._pool = None
