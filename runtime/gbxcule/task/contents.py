"""Says what a task's attached arrays hold, so that a snapshot fits an edited task by name.

It travels as the name of an attached array with no columns, which goes wherever the others go.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple, Self

from gbx_common.errors import GbxError
from gbxcule.task.instructions import Slot
from gbxcule.task.program import Observed, Program

_PREFIX = "task.contents "


class Contents(NamedTuple):
    """Each name with its definition. Two things match if both of those are equal."""

    slots: dict[str, str]  # in the order of their places
    observations: dict[str, str]

    @classmethod
    def of(cls, program: Program, slots: Iterable[str]) -> Self:
        defined = program.definitions()
        return cls(
            {str(slot): defined.get(slot, "") for slot in slots},
            {name or "": _definition(each) for name, each in program.observations.items()},
        )

    @classmethod
    def among(cls, attached: Iterable[str]) -> Self | None:
        """None for a snapshot of the first release, which stored no names."""
        labels = [name.removeprefix(_PREFIX) for name in attached if name.startswith(_PREFIX)]
        if not labels:
            return None
        try:
            (label,) = labels
            described = json.loads(label)
            return cls(*(dict(described[part].items()) for part in cls._fields))
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise GbxError(
                "The task state is damaged, or is a mixture of several tasks'. Leave it out."
            ) from None

    @property
    def label(self) -> str:
        return _PREFIX + json.dumps(self._asdict(), separators=(",", ":"))

    @property
    def novelty(self) -> str:
        """What makes a cell, or "" if no visits are counted."""
        return self.slots.get(Slot.VISITS, "")


def _definition(observed: Observed) -> str:
    """The slots of features hold the rest of their definition."""
    part, source = observed
    if part.length:
        return f"{part.type} {source} {part.length}"
    return f"{part.type} {len(part.values) or part.stack or 0}"
