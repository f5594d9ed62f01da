"""Applies what a folder's YAML file changes to the bundled spec's file."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from gbx_codegen.reading.releases import releases
from gbx_common.documents import Document, DocumentError, parse_document
from gbx_common.models import parse_integer
from gbx_common.yaml_tree import Node

Key = tuple[str | int, ...]
Entries = dict[Key, Any]

# A file that lacks one of these is not a copy: it holds only the entries to add or replace.
_KEYS_OF_A_COPY = {"state": {"version", "cpu", "shared"}, "sm83": {"prefix"}}


class Merged(Document):
    """Each entry still stands in the file that it came from."""

    def __init__(self, own: Document, bundled: Document, base: Any) -> None:
        self._own, self._bundled = own, bundled
        before, edited = _entries(base), _entries(own.data)
        self._edits = {
            key: value
            for key, value in edited.items()
            if key not in before or canonical(before[key]) != canonical(value)
        }
        today = _entries(bundled.data)
        entries = {key: value for key, value in today.items() if key in edited or key not in before}
        for key, value in self._edits.items():
            entries[key] = _carried_over(key, before.get(key), value, today.get(key))
        data: dict[Any, Any] = {section: {} for section in bundled.data}
        for key, value in entries.items():
            _put(data, key, value)
        super().__init__(own.name, data)

    def origin(self, path: Sequence[str | int]) -> Document:
        key = tuple(map(_key, path))
        is_own = any(key[: len(edit)] == edit[: len(key)] for edit in self._edits)
        return self._own if is_own else self._bundled

    def error(self, path: Sequence[str | int], message: str) -> DocumentError:
        return self.origin(path).error(path, message)

    def _find(self, path: Sequence[str | int]) -> tuple[Node | None, int]:
        return self.origin(path)._find(path)


def _carried_over(key: Key, old: Any, edited: Any, current: Any) -> Any:
    """Mappers are added to, and a field keeps what later releases have said about it."""
    if key == ("mappers",) and isinstance(edited, list):
        return [*current, *(name for name in edited if name not in [*current, *(old or ())])]
    if key[0] in ("cpu", "machine") and all(isinstance(v, dict) for v in (old, edited, current)):
        return {name: value for name, value in current.items() if name not in old} | edited
    return edited


def overlay_yaml(stem: str, own: Document, bundled: Document) -> tuple[Document, bool]:
    """The document to compile, and whether `own` is a copy from an earlier release."""
    if not isinstance(own.data, dict):
        return own, False
    released = [parse_document(each.texts[f"{stem}.yaml"], stem).data for each in releases()]
    if stem not in _KEYS_OF_A_COPY:
        is_unchanged = canonical(own.data) in map(canonical, released)
        return bundled if is_unchanged else own, False
    if not _KEYS_OF_A_COPY[stem] <= own.data.keys():
        return Merged(own, bundled, {}), False
    base = min([bundled.data, *released], key=lambda data: _distance(own.data, data))
    return (own, False) if base is bundled.data else (Merged(own, bundled, base), True)


def canonical(value: Any) -> Any:
    """The same for data that means the same, whether it was saved as JSON or on Windows."""
    if isinstance(value, dict):
        return {str(_key(key)): canonical(item) for key, item in value.items()}
    if isinstance(value, list):
        return [canonical(item) for item in value]
    if isinstance(value, str):
        return _key(re.sub(r"(?<=\S) +(?= |$)", "", value, flags=re.MULTILINE).rstrip())
    return value


def _key(key: str | int) -> str | int:
    """JSON has no keys but text, and no hexadecimal."""
    with suppress(ValueError):
        return parse_integer(key)
    return key


def _entries(data: dict[Any, Any], above: Key = ()) -> Entries:
    """A field, a family, a table and so on are each taken whole, from one file or the other."""
    entries: Entries = {}
    for name, value in data.items():
        key = (*above, _key(name))
        if isinstance(value, dict) and len(key) < (3 if key[0] == "machine" else 2):
            entries |= _entries(value, key)
        else:
            entries[key] = value
    return entries


def _put(data: dict[Any, Any], key: Key, value: Any) -> None:
    for name in key[:-1]:
        data = data.setdefault(name, {})
    data[key[-1]] = value


def _distance(first: dict[Any, Any], second: dict[Any, Any]) -> int:
    one, other = _entries(first), _entries(second)
    return sum(canonical(one.get(key)) != canonical(other.get(key)) for key in one | other)
