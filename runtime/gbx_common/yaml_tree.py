"""Turn YAML or JSON into a tree of plain values that remember their lines.

PyYAML does the parsing. Values are built here from its events, because its own loaders read
`no` as false and `010` as eight, keep the last of two equal keys, and have no budgets.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import yaml

from gbx_common.errors import DocumentError
from gbx_common.reading import UNREADABLE

MAX_DEPTH = 32
MAX_ALIASED_VALUES = 100_000

_TOO_DEEP = f"Nesting is over the limit of {MAX_DEPTH} levels. Flatten it."
_NO_QUOTE = "A quote here is never closed. Close it."
_NO_COLON = "This line has no key. Put a colon and a space after its name."
_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_DIGITS = r"(?:0|[1-9](?:_?[0-9]){0,99})"
_INTEGER = re.compile(rf"[-+]?(?:{_DIGITS}|0x(?:_?[0-9a-f]){{1,99}}|0b(?:_?[01]){{1,99}})")
_FLOAT = re.compile(rf"[-+]?(?:{_DIGITS}\.[0-9]*|\.[0-9]+|{_DIGITS}(?=e))(?:e[-+]?[0-9]+)?")
_JSON_PIECE = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|//.*|/\*(?s:.*?)(?:\*/|\Z)|\t')
# Text copied from a web page has no-break spaces in its indentation and after its keys.
_PASTED_SPACES = re.compile(r"""^[- \xa0]*+(?:["']?\w++["']?:[ \xa0]*+)?""", re.MULTILINE)
_SURROGATE_PAIR = re.compile(r"\\\\|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


class TextWithLines(str):
    """Text with a `#` in it. YAML joins the lines of most text, and `lines` has them apart."""

    lines: str


@dataclass(slots=True)
class Node:
    """A scalar, or a list or dict of nodes."""

    value: Any
    line: int
    text: str = ""
    size: int = 1
    height: int = 0
    key_lines: dict[Any, int] = field(default_factory=dict)
    is_block: bool = False

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: child.plain() for key, child in self.value.items()}
        if isinstance(self.value, list):
            return [child.plain() for child in self.value]
        return self.value

    def hold(self, child: "Node") -> None:
        self.size += child.size
        self.height = max(self.height, child.height + 1)


def parse_tree(text: str, name: str) -> Node:
    if name.lower().endswith((".json", ".jsonc")):
        text = _JSON_PIECE.sub(_json_piece_as_yaml, text)
    text = with_plain_spaces(text)
    try:
        return _Builder(text, name).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, name) from None
    except (yaml.YAMLError, ValueError):
        lines = text.split("\n")
        odd = (n for n, line in enumerate(lines, 1) if not line.expandtabs().isprintable())
        raise DocumentError(
            f"{name}:{next(odd, 1)}: YAML does not allow a character here. Remove it."
        ) from None


def with_plain_spaces(text: str) -> str:
    return _PASTED_SPACES.sub(lambda match: match[0].replace("\xa0", " "), text)


def _json_piece_as_yaml(match: re.Match[str]) -> str:
    """YAML reads all of JSON but its tabs, its editors' comments and its surrogate pairs."""
    piece = match[0]
    if not piece.startswith('"'):
        return " " + "\n" * piece.count("\n")
    return _SURROGATE_PAIR.sub(lambda m: m[0] if m[0] == r"\\" else json.loads(f'"{m[0]}"'), piece)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, name: str) -> DocumentError:
    lines = text.rstrip("\n").split("\n")
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    if "nesting depth" in str(error.problem):  # libyaml looks ahead, and may meet its own limit.
        return DocumentError(f"{name}:{line}: {_TOO_DEEP}")
    if re.match(r" *\t", lines[line - 1]):
        return DocumentError(f"{name}:{line}: {error.problem}. Indent with spaces, not tabs.")
    if any(lines[each].startswith("```") for each in (0, line - 1)):
        return DocumentError(f"{name}:{line}: {error.problem}. Remove the Markdown fence.")
    if slip := _slip(error, text):
        return DocumentError(f"{name}:{slip[0].line + 1}: {slip[1]}")
    context = ""
    if error.context and error.context_mark:
        context = f" ({error.context} from line {error.context_mark.line + 1})"
    remedy = "Check the indentation, brackets and quotes."
    return DocumentError(f"{name}:{line}: {error.problem}{context}. {remedy}")


def _slip(error: yaml.MarkedYAMLError, text: str) -> tuple[Any, str] | None:
    """The mark where something was left out, which a parser notices only further on."""
    problem, context = error.problem_mark, error.context or ""
    if problem is None:
        return None
    last, brackets, is_first = _tokens_before(problem, text)
    runs_on = isinstance(last, yaml.ScalarToken) and last.start_mark.line < last.end_mark.line
    if runs_on and last.style in ("'", '"') and problem.line - last.end_mark.line < 2:
        return last.start_mark, _NO_QUOTE
    if "quoted scalar" in context and "escape" not in str(error.problem):
        return error.context_mark, _NO_QUOTE
    if brackets and sum(map(text.count, "[{")) > sum(map(text.count, "]}")):
        return brackets[-1].start_mark, f"A {brackets[-1].id} here is never closed. Close it."
    if brackets and isinstance(error, yaml.parser.ParserError):
        return last.start_mark, "A comma, colon or bracket is missing or out of place. Mend it."
    if "simple key" in context:
        return error.context_mark, _NO_COLON
    return (last.start_mark, _NO_COLON) if runs_on and is_first else None


def _tokens_before(mark: Any, text: str) -> tuple[Any, list[Any], bool]:
    """The last one, the brackets that are open, and whether the last is first on its line."""
    last, brackets, is_first = None, [], True
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, _PARSER):
            start = token.start_mark
            if (start.line, start.column) >= (mark.line, mark.column):
                break
            if isinstance(token, yaml.FlowSequenceStartToken | yaml.FlowMappingStartToken):
                brackets.append(token)
            elif isinstance(token, yaml.FlowSequenceEndToken | yaml.FlowMappingEndToken):
                del brackets[-1:]
            if start.index < token.end_mark.index:  # the others only stand for indentation
                last, is_first = token, last is None or last.end_mark.line < start.line
    return last, brackets, is_first


def _scalar_value(text: str) -> Any:
    lowered = text.lower()
    if lowered in _WORDS:
        return _WORDS[lowered]
    if _INTEGER.fullmatch(lowered):
        return int(lowered, 0)
    return float(lowered) if _FLOAT.fullmatch(lowered) else text


def _unfolded_scalars(text: str) -> Iterator[str]:
    """Every scalar in turn. YAML keeps a line break if an empty line follows it."""
    for event in yaml.parse(re.sub(r"\r\n|[\r\n\x85]", "\n\n", text), _PARSER):
        if isinstance(event, yaml.ScalarEvent):
            yield event.value


class _Builder:
    def __init__(self, text: str, name: str) -> None:
        self._events: Iterator[Any] = yaml.parse(text, _PARSER)
        self._unfolded = enumerate(_unfolded_scalars(text), 1)
        self._scalar_count = 0
        self._name = name
        self._anchors: dict[str, Node] = {}
        self._aliased_values = 0

    def document(self) -> Node:
        root = None
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self._node(event, depth=0)
            if node.value is None:
                continue
            if root is not None:
                raise self._error(node.line, "A second document starts here. Keep one per file.")
            root = node
        if root is None:
            raise self._error(1, "The file is empty. Check that it is the right one, and saved.")
        return root

    def _error(self, line: int, message: str) -> DocumentError:
        return DocumentError(f"{self._name}:{line}: {message}")

    def _check_depth(self, depth: int, line: int) -> None:
        if depth > MAX_DEPTH:
            raise self._error(line, _TOO_DEEP)

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        self._check_depth(depth, line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor, line, depth)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self._error(
                line, f"YAML reads {event.tag!r} as a tag. Remove it, or put the text in quotes."
            )
        if isinstance(event, yaml.ScalarEvent):
            if UNREADABLE in event.value:
                raise self._error(line, f"{event.value!r:.60} is not UTF-8. Save the file as that.")
            is_text = event.style or event.tag
            node = Node(event.value if is_text else _scalar_value(event.value), line, event.value)
            self._scalar_count += 1
            if "#" in event.value:
                node.value = self._with_lines(event)
            node.is_block = event.style in ("|", ">")
            # Long text counts as many values, or aliases could repeat it into gigabytes.
            node.size += len(event.value) // 64
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([], line)
            for child in self._children(depth):
                node.value.append(child)
                node.hold(child)
        else:
            node = self._mapping(line, depth)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _with_lines(self, event: Any) -> TextWithLines:
        text = TextWithLines(event.value)
        text.lines = event.value
        if event.start_mark.line != event.end_mark.line:
            text.lines = next(lines for n, lines in self._unfolded if n == self._scalar_count)
        return text

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _alias(self, anchor: str | None, line: int, depth: int) -> Node:
        if anchor not in self._anchors:
            raise self._error(line, f"No &{anchor} comes before *{anchor}. Define it, or quote it.")
        node = self._anchors[anchor]
        self._check_depth(depth + node.height, line)
        self._aliased_values += node.size
        if self._aliased_values > MAX_ALIASED_VALUES:
            raise self._error(
                line, f"Aliases repeat more than {MAX_ALIASED_VALUES:,} values. Use fewer."
            )
        return node

    def _mapping(self, line: int, depth: int) -> Node:
        node = Node({}, line)
        merged: list[Node] = []
        children = self._children(depth)
        for key in children:
            child = next(children)
            node.hold(child)
            if isinstance(key.value, dict | list):
                raise self._error(key.line, "A key must be a name or a number. Put it in quotes.")
            name = key.value if type(key.value) is int else key.text
            if name == "<<":
                merged += child.value if isinstance(child.value, list) else [child]
            elif name in node.value:
                raise self._error(
                    key.line,
                    f"Duplicate key {key.text!r}: it is also on line {node.key_lines[name]}. "
                    "Remove or rename one.",
                )
            else:
                node.value[name] = child
                node.key_lines[name] = key.line
        for base in merged:
            if not isinstance(base.value, dict):
                raise self._error(base.line, "Only a mapping can be merged. Give `<<` one.")
            for name, child in base.value.items():
                node.value.setdefault(name, child)
                node.key_lines.setdefault(name, base.key_lines[name])
        return node
