"""All that a user has made, as plain values: what Undo brings back, and what is kept on disk."""

from typing import Any, NamedTuple

from gbxcule.tooling import Look, Number

_MOST_CHANGES = 50


class Text(NamedTuple):
    file: str  # from whose folder its paths start
    text: str


class Shelved(NamedTuple):
    key: str
    label: str
    picture: bytes
    moment: bytes


class Search(NamedTuple):
    rom: str = ""
    types: tuple[str, ...] = ()
    looks: tuple[Look, ...] = ()
    proven: tuple[Number, ...] = ()
    size: int = 0  # of the RAM that `proven` counts in, which differs between the models
    picks: tuple[str, ...] = ()  # the readings that the user chose, the latest first


class Suggested(NamedTuple):
    rom: str = ""
    size: int = 0
    rows: tuple[tuple[Number, dict[str, Any]], ...] = ()


class Work(NamedTuple):
    """In a `Change`, the parts that it left alone are None."""

    text: Text | None = None
    shelf: tuple[Shelved, ...] | None = None
    search: Search | None = None
    suggested: Suggested | None = None
    play: tuple[bytes, ...] | None = None  # the moments to rewind to, and then the present
    files: tuple[tuple[str, bytes | None], ...] | None = None  # that were replaced or removed

    def besides(self, other: "Work") -> "Work":
        return Work._make(None if x == y else x for x, y in zip(self, other, strict=True))

    def among(self, other: "Work") -> "Work":
        return Work._make(None if y is None else x for x, y in zip(self, other, strict=True))

    def over(self, other: "Work") -> "Work":
        return Work._make(y if x is None else x for x, y in zip(self, other, strict=True))


class Change(NamedTuple):
    label: str
    other: Work  # what Undo or Redo brings


class History(NamedTuple):
    past: tuple[Change, ...] = ()
    future: tuple[Change, ...] = ()

    def after(self, label: str, lost: Work, goes_on: bool = False) -> "History":
        """With `goes_on`, a change of the same kind as the last is undone along with it."""
        if lost == Work():
            return self
        past = self.past
        if goes_on and past and past[-1].label == label and not self.future:
            past, lost = past[:-1], past[-1].other.over(lost)
        return History((*past, Change(label, lost))[-_MOST_CHANGES:])


class Record(NamedTuple):
    """What is stored. A new field goes at the end of its tuple, with a default."""

    now: Work
    history: History
    origin: str  # what the command line named
    is_unsaved: bool
    base: str | None  # these three are `Draft`'s
    sound: str | None
    spare: str | None
