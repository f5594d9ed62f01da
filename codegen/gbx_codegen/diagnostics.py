"""Places in the spec, and errors that point at them."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from gbx_common.documents import Document
from gbx_common.errors import GbxError


@dataclass(frozen=True)
class Where:
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class SpecError(GbxError):
    def __init__(self, where: Where, cause: str) -> None:
        super().__init__(f"{where}: {cause}")


class SpecWarning(UserWarning):
    """The spec builds, but its author should look at this line."""


def warn(where: Where, cause: str) -> None:
    warnings.warn(f"{where}: {cause}", SpecWarning, stacklevel=1)


def place_of(document: Document, key: Sequence[str | int]) -> Where:
    return Where(Path(document.origin(key).name), document.line(key))


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, and which known one was probably meant."""
    close = get_close_matches(name, sorted(known), n=1)
    return f"unknown {kind} '{name}'" + (f"; did you mean '{close[0]}'?" if close else "")
