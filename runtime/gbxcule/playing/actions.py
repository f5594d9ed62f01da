"""Takes actions as callers give them: numbers, buttons, or rows of 0 and 1."""

from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array
from gbxcule.bindings import Column
from gbxcule.buttons import Button
from gbxcule.engines.base import Engine
from gbxcule.machines import inputs
from gbxcule.machines.inputs import own_column
from gbxcule.task.schema import Settings


class Actions:
    """Turns those of `count` machines into numbers, where a kernel can read them."""

    def __init__(self, settings: Settings, engine: Engine, count: int) -> None:
        self._engine, self._count, self._chords = engine, count, settings.actions
        self._width = len(settings.multi_binary.buttons) if settings.multi_binary else 0
        self._packed = engine.zeros(count, np.int32) if self._width else None

    def numbers(self, actions: Any) -> Column:
        """A `Column` has been through here already."""
        if isinstance(actions, Column):
            return actions
        if holds_buttons(actions):
            actions = self._of_buttons(actions)
        elif self._width and self._are_rows(actions):
            rows = inputs.rows_of_flags(self._engine, actions, self._count, self._width, "actions")
            self._engine.launch("access.pack_rows", self._count, rows, self._packed)
            return own_column(self._packed, np.int32)
        return inputs.column(
            self._engine, actions, self._count, "actions", 0, len(self._chords) - 1
        )

    def keep(self, actions: Any, kept: Array) -> None:
        """Copy their numbers into an int32 array that the caller cannot change."""
        self._engine.launch("access.store_column", self._count, self.numbers(actions), kept)

    def _are_rows(self, actions: Any) -> bool:
        shape = inputs.shape_of(actions, "actions")
        if shape == (self._count,) == (self._width,) and self._count > 1:
            raise GbxError(
                f"{self._count} actions could be one row of buttons, or a number for each machine. "
                f"Pass rows, of shape [{self._count}, {self._width}] or [1, {self._width}]."
            )
        return shape not in ((), (self._count,))

    def _of_buttons(self, buttons: Any) -> int | list[int]:
        if isinstance(buttons, Button):
            return self._pressing(buttons)
        if not all(isinstance(each, Button) for each in buttons):
            raise GbxError(
                "actions has both Buttons and numbers. Use one kind, with Button(0) for no button."
            )
        return [self._pressing(each) for each in buttons]

    def _pressing(self, buttons: Button) -> int:
        if buttons not in self._chords:
            raise GbxError(
                f"No action of this task presses just {buttons!r}. Pass an action's number, or add "
                "those buttons to the task's `actions`."
            )
        return self._chords.index(buttons)


def holds_buttons(actions: Any) -> bool:
    if isinstance(actions, np.ndarray):
        return actions.dtype.kind == "O" and actions.ndim == 1 and holds_buttons(list(actions))
    if isinstance(actions, list | tuple):
        return Button in map(type, actions)
    return isinstance(actions, Button)
