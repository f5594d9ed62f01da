"""Takes actions and seeds as callers give them, and deals them out to several environments."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.arrays import Array
from gbxcule.bindings import Column
from gbxcule.buttons import Button
from gbxcule.engines.base import Engine
from gbxcule.machines import inputs
from gbxcule.machines.inputs import own_column
from gbxcule.scalars import LARGEST, integer
from gbxcule.task.schema import Settings

Seed = int | Sequence[int | None] | np.ndarray | None
Seeds = list[int | None] | Array | None  # checked, with one for each machine

LARGEST_SEED = (1 << 64) - 1


class Actions:
    """Turns numbers, buttons or rows of 0 and 1 into numbers, where a kernel can read them."""

    def __init__(self, settings: Settings, engine: Engine, count: int) -> None:
        self.settings, self.engine, self.count = settings, engine, count
        self._width = len(settings.multi_binary.buttons) if settings.multi_binary else 0
        self._packed = engine.zeros(count, np.int32) if self._width else None

    def numbers(self, actions: Any) -> Column:
        """A `Column` has been through here already."""
        if isinstance(actions, Column):
            return actions
        if _holds_buttons(actions):
            actions = self._of_buttons(actions)
        elif self._width and self._are_rows(actions):
            rows = inputs.rows_of_flags(self.engine, actions, self.count, self._width, "actions")
            bindings.pack_rows(self.engine, self.count, rows, self._packed)()
            return own_column(self._packed, np.int32)
        return inputs.column(
            self.engine, actions, self.count, "actions", 0, len(self.settings.actions) - 1
        )

    def keep(self, actions: Any, kept: Array) -> None:
        """Copy their numbers into an int32 array that the caller cannot change."""
        bindings.store_column(self.engine, self.count, self.numbers(actions), kept)()

    def _are_rows(self, actions: Any) -> bool:
        shape = inputs.shape_of(actions, "actions")
        if shape == (self.count,) == (self._width,) and self.count > 1:
            raise GbxError(
                f"{self.count} actions could be one row of buttons, or a number for each machine. "
                f"Pass rows, of shape [{self.count}, {self._width}] or [1, {self._width}]."
            )
        return shape not in ((), (self.count,))

    def _of_buttons(self, buttons: Any) -> int | list[int]:
        if isinstance(buttons, Button):
            return self._pressing(buttons)
        if not all(isinstance(each, Button) for each in buttons):
            raise GbxError(
                "actions has both Buttons and numbers. Use one kind, with Button(0) for no button."
            )
        return [self._pressing(each) for each in buttons]

    def _pressing(self, buttons: Button) -> int:
        if buttons not in self.settings.actions:
            raise GbxError(
                f"No action of this task presses just {buttons!r}. Pass an action's number, or add "
                "those buttons to the task's `actions`."
            )
        return self.settings.actions.index(buttons)


class KeptActions:
    """The checked numbers of some tasks' next actions, where the caller cannot change them."""

    def __init__(self, each: Sequence[Actions]) -> None:
        first, self._of_each = each[0], each
        self._machines = slices_of([own.count for own in each])
        self._of_all = Actions(first.settings, first.engine, self._machines[-1].stop)
        self._numbers = first.engine.zeros(self._of_all.count, np.int32)
        self.whole = own_column(self._numbers, np.int32)
        self.shares = [own_column(self._numbers[own], np.int32) for own in self._machines]

    def keep(self, actions: Any) -> None:
        if not _holds_buttons(actions):
            self._of_all.keep(actions, self._numbers)
            return
        # Each task has its own number for a button.
        count = self._of_all.count
        buttons = [actions] * count if isinstance(actions, Button) else actions
        if len(buttons) != count:
            raise GbxError(f"There are {len(buttons)} actions for {count} machines. Give one each.")
        for own, machines, share in zip(self._of_each, self._machines, self.shares, strict=True):
            own.keep(buttons[machines], share.data)


def seeds_of(seed: Seed, engine: Engine, count: int, first_index: int) -> Seeds:
    if seed is None:
        return None
    if inputs.is_on_gpu(seed):
        column = inputs.column(engine, seed, count, "seed", 0, LARGEST)
        if (column.size, column.stride) != (8, 8):
            raise GbxError("Seeds on a GPU must be contiguous 64-bit integers, one a machine.")
        return column.data
    if isinstance(seed, np.ndarray):
        seed = seed.tolist()
    if not isinstance(seed, list | tuple | range):
        first = integer(seed, "seed", 0, LARGEST_SEED) + first_index
        return [each & LARGEST_SEED for each in range(first, first + count)]
    if len(seed) != count:
        raise GbxError(f"There are {len(seed)} seeds for {count} machines. Give one each.")
    return [None if x is None else integer(x, "seed", 0, LARGEST_SEED) for x in seed]


def share_of(seeds: Seeds, machines: slice) -> Seeds:
    return None if seeds is None else seeds[machines]


def even_counts(total: Any, shares: int, what: str) -> list[int]:
    name = f"num_envs, of which each of {shares} {what} needs a machine,"
    each, extra = divmod(integer(total, name, shares, LARGEST), shares)
    return [each + (share < extra) for share in range(shares)]


def slices_of(counts: Sequence[int]) -> tuple[slice, ...]:
    return tuple(slice(*ends) for ends in pairwise(accumulate(counts, initial=0)))


def _holds_buttons(actions: Any) -> bool:
    if isinstance(actions, np.ndarray):
        return actions.dtype.kind == "O" and actions.ndim == 1 and _holds_buttons(list(actions))
    if isinstance(actions, list | tuple):
        return Button in map(type, actions)
    return isinstance(actions, Button)
