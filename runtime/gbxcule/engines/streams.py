"""A caller's CUDA stream, from any library."""

from typing import Any, NamedTuple

from gbx_common.errors import GbxError

CAPTURE_OF_HOST_VALUES = (
    "A CUDA graph is being captured, and its replays could not read values from the host. "
    "Pass arrays that are on the GPU, or plain integers."
)


class Stream(NamedTuple):
    handle: int
    owner: Any

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, self.handle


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
