"""Says what a task's attached arrays hold, so that a snapshot fits an edited task by name.

It travels as `Snapshot.description`.
"""

import json
import zlib
from collections.abc import Iterable
from typing import NamedTuple, Self

from gbx_common.errors import GbxError
from gbxcule.task.program import Observed, Program


class Contents(NamedTuple):
    """Each name with its definition. Two things match if both of those are equal."""

    slots: dict[str, str]  # in the order of their places
    observations: dict[str, str]
    tables: dict[str, int]  # by its first slot, the words of each, in the order of their places

    @classmethod
    def of(cls, program: Program, slots: Iterable[str]) -> Self:
        defined = program.definitions()
        return cls(
            {str(slot): defined.get(slot, "") for slot in slots},
            {name or "": _definition(each) for name, each in program.observations.items()},
            {str(table.slot): table.words for table in program.tables.all},
        )

    @classmethod
    def parse(cls, description: str) -> Self:
        try:
            described = json.loads(description)
            contents = cls(*(dict(described[part].items()) for part in cls._fields))
            if all(type(words) is int and words > 0 for words in contents.tables.values()):
                return contents
            raise ValueError
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise GbxError(
                "The task state is damaged, or is a mixture of several tasks'. Leave it out."
            ) from None

    @property
    def hooks(self) -> dict[str, list[str]]:
        """Each one's slots: its hits, its total and its captures."""
        names = [slot.removesuffix(".hits") for slot in self.slots if slot.endswith(".hits")]
        return {
            name: [slot for slot in self.slots if slot.startswith(f"{name}.")]
            for name in names
            if name.isidentifier() and f"{name}.total" in self.slots
        }

    def as_json(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":"))


def _definition(observed: Observed) -> str:
    """The slots of features and the table of a map hold the rest of their definitions."""
    part, source = observed
    keys = part.model_dump_json(exclude_defaults=True, exclude={"at", "values"})
    return f"{part.type} {source} {zlib.crc32(keys.encode()):08x}"
