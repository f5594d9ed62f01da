"""Checks the single values that a caller passes."""

import operator
from typing import Any

import numpy as np

from gbx_common.errors import GbxError

LARGEST = (1 << 63) - 1


def integer(value: Any, name: str, low: int, high: int) -> int:
    try:
        if isinstance(value, bool | np.bool_):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise GbxError(f"{name} must be an integer, not {type(value).__name__}.") from None
    if not low <= number <= high:
        raise out_of_range(name, number, low, high)
    return number


def flag(value: Any, name: str) -> bool:
    if not isinstance(value, int | np.bool_ | np.integer):
        raise GbxError(f"{name} must be True or False, not {type(value).__name__}.")
    return bool(value)


def out_of_range(name: str, value: int, low: int, high: int) -> GbxError:
    shown = value if value.bit_length() <= 128 else f"a number of {value.bit_length()} bits"
    return GbxError(f"{name} is out of range: it must be from {low} to {high}, not {shown}.")
