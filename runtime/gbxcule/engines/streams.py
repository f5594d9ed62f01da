"""The order of an engine's work, and a caller's CUDA stream, from any library."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

from gbx_common.errors import GbxError
from gbxcule.arrays import Array, HostArray, to_numpy


class Stream(NamedTuple):
    handle: int
    owner: Any

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, self.handle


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

    def download_later(self, array: Array) -> Callable[[], HostArray | None]:
        """The call gives None until the array's present values have reached the host."""
        values = to_numpy(array)
        return lambda: values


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
