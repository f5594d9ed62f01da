"""Kernels compiled by the host's C++ compiler, run on a pool of threads without the GIL."""

import ctypes
import os
import weakref
from ctypes import c_int, c_void_p
from pathlib import Path
from typing import Any

from gbxcule.builds import Build
from gbxcule.engines.host import HostEngine
from gbxcule.engines.toolchain import load_library
from gbxcule.options import Options

# A C function that runs a range of a launch's threads or blocks.
NativeKernel = ctypes.CFUNCTYPE(None, c_void_p, c_int, c_int)


class _Pool:
    def __init__(self, cores: int) -> None:
        source = Path(__file__).with_name("pool.cpp").read_text()
        library = load_library(source, ["-pthread"], "the thread pool")
        library.pool_open.argtypes, library.pool_open.restype = [c_int], c_void_p
        library.pool_close.argtypes, library.pool_close.restype = [c_void_p], None
        library.pool_run.argtypes = [c_void_p, NativeKernel, c_void_p, c_int]
        self.run, self.handle, self.owner = library.pool_run, library.pool_open(cores), os.getpid()
        # Not at exit, when a daemon thread may still be inside a launch.
        weakref.finalize(self, _close_pool, library, self.handle, self.owner).atexit = False


def _close_pool(library: ctypes.CDLL, handle: int, owner: int) -> None:
    if os.getpid() == owner:
        library.pool_close(handle)


class NativeEngine(HostEngine):
    def __init__(self, device: str, threads: int, build: Build, options: Options) -> None:
        super().__init__(device, threads, build, options)
        self._pool: _Pool | None = None

    def run(self, entry_point: Any, arguments: object, count: int) -> None:
        if self.threads == 1 or count == 1:
            entry_point(arguments, 0, count)
            return
        pool = self._pool
        # A forked child has none of its parent's threads.
        if pool is None or pool.owner != os.getpid():
            pool = self._pool = _Pool(self.threads)
        pool.run(pool.handle, entry_point, arguments, count)

    def close(self) -> None:
        self._pool = None
