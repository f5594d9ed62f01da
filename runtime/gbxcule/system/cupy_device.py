"""Makes a GPU CuPy's current one."""

from collections.abc import Iterator
from contextlib import contextmanager

from gbxcule.system import driver


@contextmanager
def current_gpu(ordinal: int) -> Iterator[None]:
    """Unlike `cupy.cuda.Device`, this does not go back to a GPU that the process has never used.

    That would make a context there, which takes hundreds of MiB: on GPU 0, for each rank of a job.
    """
    from cupy.cuda import runtime

    before = runtime.getDevice()
    runtime.setDevice(ordinal)
    try:
        yield
    finally:
        if before != ordinal and driver.has_context(before):
            runtime.setDevice(before)
