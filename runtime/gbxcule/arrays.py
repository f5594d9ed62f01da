"""Arrays that may be on either side of the bus."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# np.ndarray on the CPU, and cupy.ndarray or warp.array on CUDA. All of them support DLPack.
Array = Any
HostArray = NDArray[Any]


def to_numpy(array: Array) -> HostArray:
    """The array on the host. From a GPU this waits and copies; from NumPy it does neither."""
    library = type(array).__module__.partition(".")[0]
    if library == "cupy":
        return np.asarray(array.get())
    if library == "torch":
        return np.asarray(array.detach().cpu().numpy())
    return np.asarray(array.numpy() if library == "warp" else array)
