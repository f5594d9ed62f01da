"""Pinned host memory, through which values reach a GPU and come back with no wait.

A buffer is lent again once its copy is done. It is never freed, since that waits for the GPU, and
a copy may still be queued when its batch has gone.
"""

import math
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from gbxcule.arrays import HostArray
from gbxcule.system.locks import fork_safe_lock

HasPassed = Callable[[], bool]


class _Loan(NamedTuple):
    memory: HostArray
    borrower: "weakref.ref[HostArray]"
    is_copied: HasPassed


_SMALLEST = 1 << 10
_lock = fork_safe_lock()
_loans: defaultdict[int, list[_Loan]] = defaultdict(list)  # by size, oldest first


@contextmanager
def lent(
    shape: tuple[int, ...],
    dtype: DTypeLike,
    allocate: Callable[[int], HostArray],
    mark: Callable[[], HasPassed],
) -> Iterator[HostArray]:
    """For the copy that is queued in here, and for as long after it as the array is kept."""
    wanted = max(math.prod(shape) * np.dtype(dtype).itemsize, _SMALLEST)
    size = 1 << (wanted - 1).bit_length()
    with _lock:
        loans = _loans[size]
        over = (at for at, loan in enumerate(loans) if loan.borrower() is None and loan.is_copied())
        memory = allocate(size) if (at := next(over, None)) is None else loans.pop(at).memory
        array = np.ndarray(shape, dtype, memory)
        try:
            yield array
        finally:
            loans.append(_Loan(memory, weakref.ref(array), mark()))
