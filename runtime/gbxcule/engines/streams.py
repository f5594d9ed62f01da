"""The order of an engine's work, and a caller's CUDA stream, from any library."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any, NamedTuple

from gbx_common.errors import GbxError
from gbxcule.system.forks import per_process


class Stream(NamedTuple):
    handle: int
    owner: Any

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, self.handle


class Lane:
    """Work beside the caller's, on a thread or a stream. This one does it at once."""

    def start(self, work: Callable[[], Any]) -> Future[Any]:
        """After all that the caller has done or queued so far."""
        outcome: Future[Any] = Future()
        outcome.set_result(work())
        return outcome

    def join(self) -> None:
        """Put all that the caller does or queues from now on after the lane's work."""


class _ThreadLane(Lane):
    def __init__(self) -> None:
        self._thread = per_process(partial(ThreadPoolExecutor, 1, "gbxcule"))
        self._latest: list[Future[Any]] = []

    def start(self, work: Callable[[], Any]) -> Future[Any]:
        self._latest = [self._thread().submit(work)]
        return self._latest[0]

    def join(self) -> None:
        wait(self._latest)


class Queue:
    """As the host has it, where a launch has ended when it returns. A GPU's engine waits."""

    def synchronize(self) -> None:
        """Wait for all that has been queued."""

    def on_stream(self, stream: Stream) -> AbstractContextManager[None]:
        """Queue work on a caller's stream: after all earlier work, and before all later work.

        A stream that is being captured cannot be ordered with others.
        """
        return nullcontext()

    def is_capturing(self) -> bool:
        """Launches are going into a graph, and nothing else may be queued."""
        return False

    def open_lane(self, threaded: bool) -> Lane:
        return _ThreadLane() if threaded else Lane()


def take_stream(stream: Any, device: str) -> Stream:
    if hasattr(stream, "__cuda_stream__"):
        handle = stream.__cuda_stream__()[1]
    else:
        handle = getattr(stream, "cuda_stream", stream)
    if type(handle) is not int or not 0 <= handle < 1 << 63:
        raise GbxError(
            f"stream must be a CUDA stream of PyTorch, CuPy or Warp, or its handle, not {stream!r}."
        )
    ordinal = getattr(stream, "device_id", -1)
    where = f"cuda:{ordinal}" if ordinal >= 0 else str(getattr(stream, "device", device))
    if device.startswith("cuda") and where.startswith("cuda:") and where != device:
        raise GbxError(f"The stream is on {where}, but the batch is on {device}. Use one there.")
    return Stream(handle, stream)
