"""Arrays that may be on either side of the bus, and trees of them."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gbxcule.system.driver import current_gpu

# np.ndarray on the CPU, and cupy.ndarray or warp.array on CUDA. All of them support DLPack.
Array = Any
HostArray = NDArray[Any]
Path = tuple[int | str, ...]  # within a tree of dicts and tuples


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


def map_arrays(change: Callable[[Array], Any], tree: Any) -> Any:
    if isinstance(tree, dict):
        return {name: map_arrays(change, each) for name, each in tree.items()}
    if isinstance(tree, tuple):
        return tuple(map_arrays(change, each) for each in tree)
    return None if tree is None else change(tree)


def arrays_in(tree: Any, path: Path = ()) -> Iterator[tuple[Path, Array]]:
    if isinstance(tree, dict | tuple):
        for key, each in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from arrays_in(each, (*path, key))
    elif tree is not None:
        yield path, tree
