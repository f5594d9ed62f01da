"""Changes to a task's text that leave the rest of it, comments included, as it was typed."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from gbx_common.documents import parse_document
from gbx_common.errors import GbxError
from gbx_common.yaml_tree import with_plain_spaces
from gbxcule.tooling import Cartridge

_FIRST_DRAFT = """\
rom: {rom}
sha256: {sha256}
{more}
# "Start episodes here" writes your play into this.
start:
  noops: 30

actions: [none, left, right, up, down, a, b]
frames: 8
hold: 6

# The Find view fills these in.
variables: {{}}
reward: 0
terminated: false
max_steps: 2000

observation: {{type: mean, stack: 2}}
"""
_FILE_KEYS = [
    ("rom",),
    ("patch",),
    ("bootrom",),
    ("symbols",),
    ("start", "states"),
    ("start", "battery"),
]
_GAME_KEY = re.compile(
    r"""(?:^|[{,])[ \t]*"?(rom|sha256|model)"?[: \t]+"""
    r"""(?:"(.+?)"|["']?(.+?)["']?[ \t]*(?= #|[,}]|$))""",
    re.MULTILINE,
)


def first_draft(cartridge: Cartridge, rom: str, more: dict[str, str]) -> str:
    lines = "".join(f"{key}: {scalar(value)}\n" for key, value in more.items())
    return _FIRST_DRAFT.format(rom=scalar(rom), sha256=cartridge.sha256, more=lines)


def scalar(text: str) -> str:
    """As YAML that reads back as this text, also inside brackets."""
    is_plain = re.fullmatch(r"[\w.][\w./-]*\.[A-Za-z]\w*|cgb|dmg|auto", text, re.ASCII)
    return text if is_plain else _quoted(text)


def data_of(text: str, name: str = "") -> dict[str, Any]:
    """Refuses text whose parts cannot be told apart."""
    try:
        data = parse_document(text, name).data
    except GbxError as error:
        raise GbxError(f"Mend the task first. Line {str(error)[len(name) + 1 :]}") from None
    if not isinstance(data, dict):
        raise GbxError("The task is not a mapping of keys to values. Mend it in the editor first.")
    return data


def salvaged(text: str) -> dict[str, str]:
    """The keys that say what to play, even among slips."""
    return {match[1]: match[2] or match[3] for match in _GAME_KEY.finditer(text)}


def as_json(data: dict[str, Any]) -> str:
    return json.dumps(data, indent=2) + "\n"


def in_json(text: str) -> str:
    try:
        json.loads(text)
    except ValueError:
        return as_json(data_of(text))
    return text


def with_word(text: str, key: str, word: str) -> str:
    """`with_key` for one word, which can also be set in a text that has a slip."""
    try:
        return with_key(text, key, scalar(word))
    except GbxError:
        return f"{key}: {scalar(word)}\n" + re.sub(rf"(?m)^{key}:.*\n?", "", text)


def with_key(text: str, key: str, value: str, instead_of: str | None = None) -> str:
    """Set a top-level key. A `value` of several lines begins with a line break."""
    data, entry = data_of(text), f"{key}:{'' if value.startswith(chr(10)) else ' '}{value}"
    if _root(text).flow_style:
        data.pop(instead_of or "", None)
        return as_json(data | data_of(entry))
    for name, node in _root(text).value:
        if name.value in (key, instead_of):
            entry = entry.replace("\n", "\n" + " " * name.start_mark.column)
            return _checked(text[: name.start_mark.index] + entry + text[_end(text, name, node) :])
    name, node = _root(text).value[-1]
    return _checked(_inserted(text, name, node, entry))


def with_entry(text: str, key: str, name: str, value: str) -> str:
    """Add to the mapping under a top-level key."""
    present = data_of(text).get(key) or {}
    node = _child(_root(text), key)
    if present and isinstance(node, yaml.MappingNode) and not node.flow_style:
        last, its_value = node.value[-1]
        return _checked(_inserted(text, last, its_value, f"{name}: {value}"))
    if not isinstance(present, dict):
        raise GbxError(f"`{key}` is not a mapping of names. Mend it in the editor first.")
    lines = [f"{json.dumps(each)}: {json.dumps(old)}" for each, old in present.items()]
    return with_key(text, key, "".join(f"\n  {line}" for line in [*lines, f"{name}: {value}"]))


def relocated(text: str, old: Path, new: Path) -> str:
    """For a task that moves between folders, and must go on naming the same files."""
    if old == new:
        return text
    try:
        nodes = sorted(_file_names(_root(text)), key=lambda node: -node.start_mark.index)
    except GbxError:  # with a slip, only its ROM can be told
        rom = salvaged(text).get("rom", "builtin:")
        return (
            text
            if rom.startswith(("builtin:", "~/"))
            else with_word(text, "rom", relative(old / rom, new))
        )
    for node in nodes:
        if not (node.value.startswith(("builtin:", "~/")) or Path(node.value).is_absolute()):
            moved = _quoted(relative(old / node.value, new))
            text = text[: node.start_mark.index] + moved + text[node.end_mark.index :]
    return text


def relative(path: Path, folder: Path) -> str:
    path = path.parent.resolve() / path.name
    if path.drive != folder.resolve().drive:  # On Windows, no relative path leads to another.
        return str(path)
    steps = Path(os.path.relpath(path, folder)).as_posix()
    return str(path) if steps.startswith("../../../") else steps


def _quoted(text: str) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=1 << 30).rstrip("\n")


def _root(text: str) -> Any:
    try:
        return yaml.compose(with_plain_spaces(text), yaml.BaseLoader)
    except yaml.YAMLError:
        raise GbxError("The task's text cannot be changed for you. Edit it by hand.") from None


def _checked(text: str) -> str:
    data_of(text)
    return text


def _child(node: Any, key: str) -> Any:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((child for name, child in pairs if name.value == key), None)


def _file_names(root: Any) -> Iterator[Any]:
    for keys in _FILE_KEYS:
        node = root
        for key in keys:
            node = _child(node, key)
        for each in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            if isinstance(each, yaml.ScalarNode) and each.value not in ("", "null", "~"):
                yield each


def _end(text: str, name: Any, node: Any) -> int:
    """Of an entry's last value. A block's own mark is later, past comments and empty lines."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    if node.start_mark.index < name.start_mark.index:
        raise GbxError(f"`{name.value}` ends in an alias, so edit it by hand.")
    return len(text[: node.end_mark.index].rstrip())


def _inserted(text: str, name: Any, node: Any, entry: str) -> str:
    """On the line after another entry, and as far in."""
    end = (text + "\n").index("\n", _end(text, name, node))
    return text[:end] + f"\n{entry}".replace("\n", "\n" + " " * name.start_mark.column) + text[end:]
