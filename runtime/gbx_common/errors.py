"""The errors that a user can cause, and advice for their messages."""

import difflib
from collections.abc import Iterable


class GbxError(Exception):
    """Bad input or a missing prerequisite. The message names the cause and the remedy."""

    __module__ = "gbxcule"


class ArgumentError(GbxError):
    """Its remedy is an argument in Python. A page gives the `cause`, and a button for a `model`."""

    def __init__(self, cause: str, remedy: str = "", model: str | None = None) -> None:
        super().__init__(f"{cause} {remedy}".strip())
        self.cause, self.model = cause, model


class NoRoom(GbxError):
    """What was asked for does not fit in the device's memory."""


class Killed(GbxError):
    """A process of ours was ended from outside, so another try may do better."""


class DocumentError(GbxError):
    """A fault in a YAML or JSON file, as "file:line: cause"."""


def suggestion(word: object, choices: Iterable[object]) -> str:
    """A sentence that names the nearest of `choices`, or lists them."""
    names = {str(choice).lower(): str(choice) for choice in choices}
    if nearest := difflib.get_close_matches(str(word).lower()[:100], names, n=1):
        return f"Did you mean {names[nearest[0]]!r}?"
    return f"Choose from: {', '.join(names.values())}." if names else "Remove it."
