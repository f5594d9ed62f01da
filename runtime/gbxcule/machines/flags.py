"""Tells indices from a flag for each machine that was not made boolean."""

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import HostArray
from gbxcule.engines.base import Borrowed


def mistaken_for_indices(name: str) -> str:
    return (
        f"{name} looks like a flag for each machine, but integers are taken as indices. "
        "Pass booleans, as in `flags != 0`, or name each machine once."
    )


def refuse_flags(indices: HostArray, rows: int, name: str, may_repeat: bool) -> None:
    """[0] of one machine and [0, 1] of two are indices, unless they are bytes."""
    if indices.shape != (rows,) or not rows:
        return
    if indices.itemsize == 1:
        are_flags = rows <= 2 or _has_repeats(indices)
    else:
        is_binary = not may_repeat and 0 <= indices.min() <= indices.max() <= 1
        are_flags = is_binary and (_has_repeats(indices) or indices.max() == rows)
    if are_flags:
        raise GbxError(mistaken_for_indices(name))


def refuse_bytes(indices: Borrowed, rows: int, name: str) -> None:
    """Wider integers may be all the indices, as `nonzero` gives them when every flag is set."""
    if indices.shape == (rows,) and indices.dtype.itemsize == 1:
        raise GbxError(mistaken_for_indices(name))


def _has_repeats(indices: HostArray) -> bool:
    return len(np.unique(indices)) < len(indices)
