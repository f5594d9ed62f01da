"""What a kernel takes, and the check of what a launch gives it."""

import math
import operator
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

import numpy as np

from gbx_common.errors import GbxError

# Any array may be taken as Bytes or as Words.
_ELEMENTS = {
    "Ints": ("int32", "uint32"),
    "Longs": ("int64", "uint64"),
    "Floats": ("float32",),
    "Doubles": ("float64", "uint64"),  # a table holds both in one array
}


def scalars_of(
    kernel: str,
    parameters: Mapping[str, str],
    arguments: Iterable[object],
    address: Callable[[Any], int],
) -> list[int | float]:
    """A record is a tuple, and a buffer is an array, an address or None."""
    scalars: list[int | float] = []
    try:
        _flatten(arguments, [*parameters.values()], address, scalars)
        is_whole = len(scalars) == len(parameters)
    except IndexError:
        is_whole = False
    except (TypeError, AttributeError) as error:
        name, kind = [*parameters.items()][len(scalars)]
        raise GbxError(f"{kernel} takes {kind} as {name}: {error}. Convert it.") from None
    if not is_whole:
        raise GbxError(f"{kernel} takes {len(parameters)} values. Pass {', '.join(parameters)}.")
    return scalars


def _flatten(
    values: Iterable[Any], kinds: list[str], address: Callable[[Any], int], scalars: list[Any]
) -> None:
    for value in values:
        if type(value) is int:
            scalars.append(value)
        elif isinstance(value, tuple):
            _flatten(value, kinds, address, scalars)
        elif (kind := kinds[len(scalars)]) in ("int", "u64"):
            scalars.append(int(value) if type(value) is np.bool_ else operator.index(value))
        elif kind == "float":
            scalars.append(math.ldexp(value, 0))  # unlike float(), it takes no text
        elif value is None:
            scalars.append(0)
        else:
            dtype = value.dtype
            if kind in _ELEMENTS and _name_of(dtype) not in _ELEMENTS[kind]:
                raise TypeError(f"this array is of {_name_of(dtype)}")
            scalars.append(address(value))


@cache
def _name_of(dtype: Any) -> str:
    """Warp's element types are classes."""
    return dtype.__name__ if isinstance(dtype, type) else str(dtype)


def first_difference(given: Mapping[str, str], expected: Mapping[str, str]) -> str | None:
    """Between two lists of parameters, in words."""
    ours, theirs = ([*map(": ".join, each.items()), "nothing more"] for each in (given, expected))
    pairs = zip(ours, theirs, strict=False)
    return next((f"'{a}' where this runtime passes '{b}'" for a, b in pairs if a != b), None)
