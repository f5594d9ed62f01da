"""Deals a population's machines, and the arguments for them, out to several environments."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array
from gbxcule.engines.base import Engine
from gbxcule.parts import inputs
from gbxcule.parts.inputs import integer

_LARGEST_SEED = (1 << 64) - 1


def even_counts(total: Any, shares: int, what: str) -> list[int]:
    name = f"num_envs, of which each of {shares} {what} needs a machine,"
    each, extra = divmod(integer(total, name, shares, inputs.LARGEST), shares)
    return [each + (share < extra) for share in range(shares)]


def slices_of(counts: Sequence[int]) -> tuple[slice, ...]:
    return tuple(slice(*ends) for ends in pairwise(accumulate(counts, initial=0)))


def split_seed(seed: Any, machines: Sequence[slice], engine: Engine) -> list[Any]:
    """Each environment's, checked here so that a bad one resets none of them."""
    if seed is None:
        return [None] * len(machines)
    if inputs.is_on_gpu(seed):
        seed = inputs.column(engine, seed, machines[-1].stop, "seed", 0, _LARGEST_SEED).data
        return [seed[each] if seed.shape else seed for each in machines]
    if isinstance(seed, np.ndarray):
        seed = seed.tolist()
    if not isinstance(seed, list | tuple | range):
        return [integer(seed, "seed", 0, _LARGEST_SEED)] * len(machines)
    if len(seed) != (count := machines[-1].stop):
        raise GbxError(f"There are {len(seed)} seeds for {count} machines. Give one each.")
    seeds = [None if x is None else integer(x, "seed", 0, _LARGEST_SEED) for x in seed]
    return [seeds[each] for each in machines]


def keep_actions(engine: Engine, actions: Any, num_actions: int, kept: Array) -> None:
    """Check them, and copy them into an int32 array that the caller cannot change."""
    count = kept.shape[0]
    column = inputs.column(engine, actions, count, "actions", 0, num_actions - 1)
    engine.launch("access.store_column", count, column, kept)
