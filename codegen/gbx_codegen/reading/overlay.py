"""Lays a folder's definitions and YAML entries over the bundled spec's."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gbx_codegen.reading.definitions import Definition, Named, defined_twice, reached
from gbx_common.documents import Document, DocumentError
from gbx_common.reading import parse_integer
from gbx_common.yaml_tree import Node

Key = tuple[str | int, ...]
Entries = dict[Key, Any]


def edited(own: Named, base: Named) -> Named:
    """Or added."""
    return {n: each for n, each in own.items() if n not in base or base[n].text != each.text}


def left_out(own: Named, base: Named) -> Named:
    """Of the files that are copies, which shows in their holding something unchanged."""
    copies = {own[name].source for name in own.keys() - edited(own, base).keys()}
    return {name: each for name, each in base.items() if each.source in copies and name not in own}


def overlay_code(own: Named, today: Named, is_whole: bool, in_yaml: set[str]) -> list[Definition]:
    """`is_whole` says that `own` is a copy of a whole spec, in which definitions may have moved."""
    edits, spare = edited(own, today), left_out(own, today)
    added = edits.keys() - today.keys()
    chosen = {name: each.with_other_locals(added) for name, each in today.items()} | edits
    for name in sorted(edits.keys() - added):
        source = today[name].source
        if not is_whole and edits[name].source != source:
            raise defined_twice(edits[name], f". To replace the bundled one, put it in {source}")
        # A replacement takes the place of what it replaces, which keeps the generated diff small.
        chosen[name] = replace(edits[name], source=source)
    named = in_yaml.union(*(each.names_read for name, each in chosen.items() if name not in spare))
    dropped = spare.keys() - reached(named, spare).keys()
    kept = (each for name, each in chosen.items() if name not in dropped)
    return sorted(kept, key=lambda definition: definition.source.split("/"))


class Merged(Document):
    """Each entry still stands in the file that it came from."""

    def __init__(self, own: Document, bundled: Document, base: Any) -> None:
        self._own, self._bundled = own, bundled
        before, after = entries(base), entries(own.data)
        self._edits = {
            key: value
            for key, value in after.items()
            if key not in before or canonical(before[key]) != canonical(value)
        }
        today = entries(bundled.data)
        kept = {key: value for key, value in today.items() if key in after or key not in before}
        data: dict[Any, Any] = {section: {} for section in bundled.data}
        data |= nested(kept | self._edits)
        if isinstance(added := self._edits.get(("mappers",)), list):
            known = bundled.data["mappers"]
            data["mappers"] = [*known, *(name for name in added if name not in known)]
        super().__init__(own.name, data)

    def origin(self, path: Sequence[str | int]) -> Document:
        key = tuple(map(_key, path))
        is_own = any(key[: len(edit)] == edit[: len(key)] for edit in self._edits)
        return self._own if is_own else self._bundled

    def error(self, path: Sequence[str | int], message: str) -> DocumentError:
        return self.origin(path).error(path, message)

    def _find(self, path: Sequence[str | int]) -> tuple[Node | None, int]:
        return self.origin(path)._find(path)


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


def entries(data: dict[Any, Any], above: Key = ()) -> Entries:
    """A field, a family, a table and so on are each taken whole, from one file or the other."""
    found: Entries = {}
    for name, value in data.items():
        key = (*above, _key(name))
        if isinstance(value, dict) and len(key) < (3 if key[0] == "machine" else 2):
            found |= entries(value, key)
        else:
            found[key] = value
    return found


def nested(flat: Entries) -> dict[Any, Any]:
    data: dict[Any, Any] = {}
    for (*above, name), value in flat.items():
        section = data
        for key in above:
            section = section.setdefault(key, {})
        section[name] = value
    return data
