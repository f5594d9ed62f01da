"""Deals a population's machines, and the arguments for them, out to several environments."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.bindings import Column
from gbxcule.buttons import Button
from gbxcule.engines.base import Engine
from gbxcule.machines import inputs
from gbxcule.machines.inputs import own_column
from gbxcule.playing.actions import Actions, holds_buttons
from gbxcule.scalars import LARGEST, integer

if TYPE_CHECKING:
    from gbxcule.playing.vec_env import VecEnv

_LARGEST_SEED = (1 << 64) - 1


def even_counts(total: Any, shares: int, what: str) -> list[int]:
    name = f"num_envs, of which each of {shares} {what} needs a machine,"
    each, extra = divmod(integer(total, name, shares, LARGEST), shares)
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


class KeptActions:
    """The checked numbers of an environment's next actions, where the caller cannot change them."""

    def __init__(self, env: "VecEnv") -> None:
        engine, members = env.engine, env.members
        self._numbers = engine.zeros(env.num_envs, np.int32)
        self._machines = slices_of([each.num_envs for each in members])
        self._of_all = Actions(members[0].task.settings, engine, env.num_envs)
        self._of_each = [Actions(each.task.settings, engine, each.num_envs) for each in members]
        self.whole: Column = own_column(self._numbers, np.int32)
        self.shares = [own_column(self._numbers[each], np.int32) for each in self._machines]

    def keep(self, actions: Any) -> None:
        if not holds_buttons(actions):
            self._of_all.keep(actions, self._numbers)
            return
        # Each task has its own number for a button.
        count = self._machines[-1].stop
        buttons = [actions] * count if isinstance(actions, Button) else actions
        if len(buttons) != count:
            raise GbxError(f"There are {len(buttons)} actions for {count} machines. Give one each.")
        for own, machines, share in zip(self._of_each, self._machines, self.shares, strict=True):
            own.keep(buttons[machines], share.data)
