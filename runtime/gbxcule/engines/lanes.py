"""Work that goes on beside the caller's: on a thread of the host, or on a stream of a GPU."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

from gbxcule.compiling.warp_modules import start_warp
from gbxcule.engines.base import Engine
from gbxcule.engines.cupy_target import CupyEngine
from gbxcule.engines.warp_target import WarpCudaEngine
from gbxcule.system.driver import current_gpu

Work = Callable[[], Any]


class Lane:
    """This one does the work at once."""

    def start(self, work: Work) -> "Future[Any]":
        """After all that the caller has done or queued so far."""
        outcome: Future[Any] = Future()
        outcome.set_result(work())
        return outcome

    def join(self) -> None:
        """Put all that the caller does or queues from now on after the lane's work."""


def open_lane(engine: Engine, threaded: bool) -> Lane:
    if isinstance(engine, CupyEngine):
        return _CupyLane(engine.device)
    if isinstance(engine, WarpCudaEngine):
        return _WarpLane(engine.device)
    return _ThreadLane() if threaded else Lane()


class _ThreadLane(Lane):
    def __init__(self) -> None:
        self._thread: tuple[int, ThreadPoolExecutor] | None = None
        self._latest: list[Future[Any]] = []

    def start(self, work: Work) -> "Future[Any]":
        # A forked child has none of its parent's threads.
        if self._thread is None or self._thread[0] != os.getpid():
            self._thread = os.getpid(), ThreadPoolExecutor(1, "gbxcule")
        self._latest = [self._thread[1].submit(work)]
        return self._latest[0]

    def join(self) -> None:
        wait(self._latest)


class _CupyLane(Lane):
    def __init__(self, device: str) -> None:
        import cupy

        self._cuda, self._ordinal = cupy.cuda, int(device.partition(":")[2])
        with current_gpu(self._ordinal):
            self._stream = self._cuda.Stream(non_blocking=True)

    def start(self, work: Work) -> "Future[Any]":
        with current_gpu(self._ordinal):
            self._stream.wait_event(self._cuda.get_current_stream().record())
            with self._stream:
                return super().start(work)

    def join(self) -> None:
        with current_gpu(self._ordinal):
            self._cuda.get_current_stream().wait_event(self._stream.record())


class _WarpLane(Lane):
    def __init__(self, device: str) -> None:
        self._wp = start_warp()
        self._stream = self._wp.Stream(device)

    def start(self, work: Work) -> "Future[Any]":
        with self._wp.ScopedStream(self._stream, sync_enter=True, sync_exit=False):
            return super().start(work)

    def join(self) -> None:
        self._stream.device.stream.wait_stream(self._stream)
