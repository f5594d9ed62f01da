"""Fits results into 32 bits, for JAX, so that no whole number changes on the way."""

from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.playing.results import Path
from gbxcule.playing.vec_env import VecEnv
from gbxcule.task.schema import Variable

_EXACT_TO = {np.float32: 1 << 24, np.int32: 1 << 31, np.uint32: 1 << 32}
_WHOLE_TO = 2.0**53


def types_that_hold(env: VecEnv) -> dict[Path, Any]:
    """For each variable that some type of 32 bits holds whatever is in RAM, the first that does."""
    ends: dict[str, float] = {}
    for member in env.members:
        for name, variable in member.task.settings.variables.items():
            ends[name] = max(ends.get(name, 0), _end_of(variable))
    return {
        ("variables", name): next(kind for kind, most in _EXACT_TO.items() if end <= most)
        for name, end in ends.items()
        if end <= max(_EXACT_TO.values())
    }


def _end_of(variable: Variable) -> float:
    """A number above all that it can be."""
    if variable.value is not None:
        return np.inf
    if variable.type == "bit_count":
        return 8 * variable.size + 1
    if variable.type.startswith("bcd"):  # whose digits go up to 15 in RAM that holds no number
        return float(2 * 100**variable.size)
    return float((10 if variable.type.startswith("digits") else 256) ** variable.size)


def changes(wide: Any, narrow: Any) -> Any:
    """Where a whole number is another in its narrow form. A fraction may be rounded."""
    differs = narrow.astype(wide.dtype) != wide
    if wide.dtype.kind != "f":
        return differs
    return differs & (wide.round() == wide) & (abs(wide) <= _WHOLE_TO)


def check_fits(path: Path, wide: Any, dtype: Any) -> None:
    narrow = wide.astype(dtype)
    if (narrow != wide).any() and (changed := wide[changes(wide, narrow)]).size:
        raise too_wide(path, f"is {int(changed[0]):,}, which {np.dtype(dtype)} cannot hold")


def too_wide(path: Path, problem: str) -> GbxError:
    what = repr(path[-1]) if isinstance(path[-1], str) else "The observation"
    return GbxError(
        f"{what} {problem}. Turn on JAX's 64 bits: jax.config.update('jax_enable_x64', True)."
    )
