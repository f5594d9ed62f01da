"""Arrays that may be on either side of the bus."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gbxcule.system.driver import current_gpu

# np.ndarray on the CPU, and cupy.ndarray or warp.array on CUDA. All of them support DLPack.
Array = Any
HostArray = NDArray[Any]


def to_numpy(array: Array, copy: bool = True) -> HostArray:
    """The array's present values on the host. From a GPU this waits.

    With `copy=False`, an array that is there already is shared, and may change.
    """
    library = type(array).__module__.partition(".")[0]
    if library == "cupy":
        with current_gpu(array.device.id):  # or else CuPy would make a context on GPU 0
            return np.asarray(array.get())
    if library == "torch":
        return np.asarray(array.detach().to("cpu", copy=copy).numpy())
    if library == "warp":
        array, copy = array.numpy(), copy and not array.device.is_cuda
    return np.array(array, copy=copy or None, order="C" if copy else "K")
