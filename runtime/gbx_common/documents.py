"""Read the YAML and JSON files that users write, and report faults by file and line."""

import copy
import os
import re
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from gbx_common.errors import DocumentError, suggestion
from gbx_common.reading import FilePath, read_text
from gbx_common.yaml_tree import Node, parse_tree

__all__ = [
    "Document",
    "DocumentError",
    "parse_document",
    "read_document",
    "read_text",
    "suggestion",
    "validate_data",
]

Model = TypeVar("Model", bound=BaseModel)
Keys = Sequence[str | int]

_EXPECTED = {
    "model_type": "a mapping of keys to values",
    "dict_type": "a mapping of keys to values",
    "list_type": "a list",
    "tuple_type": "a list",
    "string_type": "text in quotes",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
}


class Document:
    """A file's plain `data`, which can say where each part of it stands."""

    def __init__(self, name: str, data: Any, tree: Node | None = None) -> None:
        self.name = name
        self.data = data
        self._tree = tree

    def origin(self, path: Keys) -> "Document":
        """The file that `path` stands in, which matters where several have been merged."""
        return self

    def line(self, path: Keys) -> int:
        """The line of the key or item at `path`, or of the nearest one above it."""
        return self._find(path)[1]

    def text_line(self, path: Keys) -> int:
        """The same, but for a block of text, which starts on the line after its `|`."""
        node, line = self._find(path)
        return node.line + 1 if node and node.is_block else line

    def error(self, path: Keys, message: str) -> DocumentError:
        where = f"{self.name}:{self.line(path)}" if self._tree else self.name
        return DocumentError(f"{where}: {message}")

    def validate(self, model: type[Model]) -> Model:
        data = self.data
        while True:
            try:
                return model.model_validate(data)
            except ValidationError as error:
                faults = error.errors(include_url=False)
            repaired = self._with_text_as_typed(data, faults)
            if repaired is None:
                raise self._explain(data, faults, model)
            data = repaired

    def _find(self, path: Keys) -> tuple[Node | None, int]:
        node = self._tree
        line = node.line if node else 1
        for key in path:
            if node is None or not _holds(node.value, key):
                return None, line
            child = node.value[key]
            node, line = child, node.key_lines.get(key, child.line)
        return node, line

    def _with_text_as_typed(self, data: Any, faults: list[ErrorDetails]) -> Any:
        """Where text is wanted, `name: 2048` and `pattern: 11000011` mean what was typed."""
        repaired = None
        for fault in faults:
            if fault["type"] != "string_type" or not isinstance(fault["input"], int | float):
                continue
            path = _place(data, fault)
            node = self._find(path)[0]
            if path and node and _value_at(data, path) is fault["input"]:
                repaired = copy.deepcopy(data) if repaired is None else repaired
                _value_at(repaired, path[:-1])[path[-1]] = node.text
        return repaired

    def _explain(self, data: Any, faults: list[ErrorDetails], model: type[Model]) -> DocumentError:
        # A misspelt key also leaves one missing, and a union fails once per member: the
        # unknown key, or else the deepest fault under the first key, is the one to fix.
        first = [fault for fault in faults if fault["loc"][:1] == faults[0]["loc"][:1]]
        unknown = [fault for fault in faults if fault["type"] == "extra_forbidden"]
        fault = max(unknown or first, key=lambda each: len(_place(data, each)))
        path = _place(data, fault)
        keys = path[:-1] if unknown else path
        where = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys)
        cause = _cause(fault, model)
        return self.error(path, f"{where.removeprefix('.')}: {cause}" if where else cause)


def read_document(path: FilePath) -> Document:
    """Read a YAML or JSON file. Only `true` and `false` are booleans, and `010` stays text."""
    return parse_document(read_text(path), os.fspath(path))


def parse_document(text: str, name: str) -> Document:
    tree = parse_tree(text, name)
    return Document(name, tree.plain(), tree)


def validate_data(model: type[Model], data: Any, name: str) -> Model:
    """Validate data that came from no file, with a file's messages."""
    return Document(name, data).validate(model)


def _holds(container: Any, key: str | int) -> bool:
    if isinstance(container, list | tuple):
        return isinstance(key, int) and 0 <= key < len(container)
    return isinstance(container, dict) and key in container


def _value_at(data: Any, path: Keys) -> Any:
    for key in path:
        data = data[key]
    return data


def _place(data: Any, fault: ErrorDetails) -> Keys:
    """The fault's path in the data, without the names that pydantic adds for unions."""
    path = []
    for key in fault["loc"]:
        if _holds(data, key):
            path.append(key)
            data = data[key]
    return path


def _cause(fault: ErrorDetails, model: type[BaseModel]) -> str:
    kind, value = fault["type"], fault["input"]
    if kind == "extra_forbidden":
        key = fault["loc"][-1]
        return f"Unknown key {key!r}. {suggestion(key, _keys_at(model, fault['loc'][:-1]))}"
    if kind == "missing":
        key = fault["loc"][-1]
        what = f"Item {key + 1}" if isinstance(key, int) else f"The key {key!r}"
        return f"{what} is missing. Add it."
    if kind in ("value_error", "assertion_error"):
        message = str(fault["ctx"]["error"])
        return message if message.endswith((".", "?")) else f"{message}."
    found = "nothing" if value is None else f"{value!r:.60}"
    if kind in ("literal_error", "enum"):
        choices = re.split(r", | or ", fault["ctx"]["expected"].replace("'", ""))
        if str(value) in choices:
            quotes = "without" if isinstance(value, str) else "in"
            return (
                f"Expected {fault['ctx']['expected']}, but found {found}. Write it {quotes} quotes."
            )
        return f"Unknown value {found}. {suggestion(value, choices)}"
    if kind in _EXPECTED:
        return f"Expected {_EXPECTED[kind]}, but found {found}."
    return f"{fault['msg'].replace('Input should', 'It should')}, but found {found}."


def _keys_at(model: type[BaseModel], location: Keys) -> list[str]:
    """The keys that the models at a pydantic location accept."""
    models = [model]
    for key in location:
        named = [each for each in models if each.__name__ == key]
        inner = [found for each in models for found in _models_in(_fields(each).get(key))]
        models = named or inner or models
    return [str(key) for each in models for key in _fields(each)]


def _fields(model: type[BaseModel]) -> dict[str | int, Any]:
    return {info.alias or name: info.annotation for name, info in model.model_fields.items()}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
