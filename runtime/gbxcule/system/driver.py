"""Asks the CUDA driver directly, which is much quicker than importing CuPy or Warp to ask."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from gbx_common.errors import GbxError

WARP_SIZE = 32
ORDINARY_BLOCK = 128  # threads, for a kernel with no reason to choose
# The driver's numbers for a device's attributes.
_ATTRIBUTES = {
    "multiprocessors": 16,
    "is_integrated": 18,
    "shared_bytes": 81,
    "registers": 82,
    "most_blocks": 106,
    "shared_bytes_reserved": 111,
}
_MAJOR, _MINOR = 75, 76
_NAME_SIZE, _UUID_SIZE = 256, 16


@dataclass(frozen=True)
class Gpu:
    ordinal: int
    name: str
    identity: str  # of this very card, and of its driver's release
    capability: int  # such as 90
    multiprocessors: int
    is_integrated: int  # it shares the host's memory
    # What each multiprocessor has, and the shared memory that it sets aside for each block.
    shared_bytes: int
    registers: int
    most_blocks: int
    shared_bytes_reserved: int

    def blocks_at_once(self, shared_bytes: int, registers: int) -> int:
        """On one multiprocessor, of blocks that need so much each."""
        by_memory = self.shared_bytes // (shared_bytes + self.shared_bytes_reserved)
        return max(min(by_memory, self.registers // registers, self.most_blocks), 1)


def load_driver() -> ctypes.CDLL | None:
    """Loading does not start CUDA, so this is safe before a fork."""
    try:
        return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return None


def _call(function: str, *arguments: object) -> None:
    if status := getattr(load_driver(), function)(*arguments):
        raise GbxError(f"CUDA does not start ({function} gave error {status}); check its driver")


def _number(function: str, *arguments: object) -> int:
    number = ctypes.c_int()
    _call(function, ctypes.pointer(number), *arguments)
    return number.value


def driver_version() -> tuple[int, int]:
    """The newest CUDA that the driver runs."""
    version = _number("cuDriverGetVersion")
    return version // 1000, version % 1000 // 10


def driver_release() -> str:
    """Many releases run the same CUDA, and only the library's file tells them apart."""
    from cuda.pathfinder import load_nvidia_dynamic_lib

    library = Path(str(load_nvidia_dynamic_lib("cuda").abs_path)).resolve()
    return f"{library.name} of {library.stat().st_size} bytes"


def describe(ordinal: int) -> Gpu:
    """This starts CUDA, and makes no context."""
    _call("cuInit", 0)
    if ordinal >= (count := _number("cuDeviceGetCount")):
        raise GbxError(f"there is no CUDA device {ordinal}, only {count} GPUs")
    device = _number("cuDeviceGet", ordinal)
    name, uuid = ctypes.create_string_buffer(_NAME_SIZE), ctypes.create_string_buffer(_UUID_SIZE)
    _call("cuDeviceGetName", name, _NAME_SIZE, device)
    _call("cuDeviceGetUuid_v2", uuid, device)

    def attribute(number: int) -> int:
        return _number("cuDeviceGetAttribute", number, device)

    return Gpu(
        ordinal,
        name.value.decode(errors="replace"),
        f"{uuid.raw.hex()} {driver_release()}",
        attribute(_MAJOR) * 10 + attribute(_MINOR),
        **{field: attribute(number) for field, number in _ATTRIBUTES.items()},
    )


def has_context(ordinal: int) -> bool:
    """Whether anything in this process has used that GPU."""
    flags, is_active = ctypes.pointer(ctypes.c_uint()), ctypes.pointer(ctypes.c_int())
    _call("cuDevicePrimaryCtxGetState", _number("cuDeviceGet", ordinal), flags, is_active)
    return bool(is_active.contents.value)


@contextmanager
def current_gpu(ordinal: int) -> Iterator[None]:
    """For CuPy, whose own `Device` goes back even to a GPU that the process has never used.

    That would make a context there, which takes hundreds of MiB: on GPU 0, for each rank of a job.
    """
    from cupy.cuda import runtime

    before = runtime.getDevice()
    runtime.setDevice(ordinal)
    try:
        yield
    finally:
        if before != ordinal and has_context(before):
            runtime.setDevice(before)
