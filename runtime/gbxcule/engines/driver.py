"""Asks the CUDA driver directly, which is much quicker than importing CuPy or Warp to ask."""

import ctypes
import sys

from gbxcule.engines.host import free_host_memory

_IS_INTEGRATED = 18  # CU_DEVICE_ATTRIBUTE_INTEGRATED


def load_driver() -> ctypes.CDLL | None:
    """Loading does not start CUDA, so this is safe before a fork."""
    try:
        return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return None


def driver_version() -> tuple[int, int]:
    """The newest CUDA that the driver runs, or (0, 0) if it does not say."""
    driver, version = load_driver(), ctypes.c_int()
    if driver:
        driver.cuDriverGetVersion(ctypes.byref(version))
    return version.value // 1000, version.value % 1000 // 10


def usable_memory(ordinal: int, reported: int) -> int:
    """A GPU that shares the host's memory does not report the page cache, which would make way."""
    driver, device, integrated = load_driver(), ctypes.c_int(), ctypes.c_int()
    if driver and not driver.cuDeviceGet(ctypes.byref(device), ordinal):
        driver.cuDeviceGetAttribute(ctypes.byref(integrated), _IS_INTEGRATED, device)
    return max(reported, free_host_memory()) if integrated.value else reported
