"""Parses PTX text into functions, variables and instructions."""

import re
from collections import ChainMap
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gbx_harness.sim.errors import SimError


class Frame(NamedTuple):
    function: str
    line: int  # 0 without -lineinfo


@dataclass(frozen=True)
class Variable:
    name: str
    space: str
    align: int
    item_size: int
    size: int  # 0 for dynamic shared memory
    values: tuple[str, ...]


@dataclass(frozen=True)
class Instruction:
    name: str
    operands: tuple[str, ...]
    guard: str  # "", "%p" or "!%p"
    line: int  # in the PTX text
    source: tuple[Frame, ...]  # the function, and then those inlined into it


@dataclass
class Function:
    name: str
    is_kernel: bool
    results: list[Variable]
    parameters: list[Variable]
    variables: list[Variable] = field(default_factory=list)
    registers: set[str] = field(default_factory=set)
    labels: dict[str, int] = field(default_factory=dict)
    tables: dict[str, tuple[str, ...]] = field(default_factory=dict)
    body: list[Instruction] = field(default_factory=list)


@dataclass
class Module:
    functions: dict[str, Function] = field(default_factory=dict)
    variables: list[Variable] = field(default_factory=list)


_NAME = re.compile(r"(?<![\w$.])[A-Za-z_$%][\w$]*")
_TOKEN = re.compile(
    r"""\s*(?:
      (?P<ignored>\.(?:version|target|address_size|file)\b[^\n]*|\.section[^}]*\}|\.pragma[^;]*;)
    | (?P<location>\.loc\s[^\n]*)
    | (?P<header>(?:\.(?:visible|weak|extern)\s+)*\.(?:func|entry)\b[^{;]*[{;])
    | (?P<table>[\w$]+\s*:\s*\.(?:branchtargets|calltargets|callprototype)[^;]*;)
    | (?P<label>[\w$]+\s*:(?!:))
    | (?P<open>\{) | (?P<close>\})
    | (?P<declaration>\.[^;]*;)
    | (?P<instruction>[^;\s][^;]*;)
    | (?P<unknown>\S+))""",
    re.VERBOSE,
)
_HEADER = re.compile(r"\.(func|entry)\s*(?:\(([^)]*)\))?\s*([\w$]+)\s*(?:\(([^)]*)\))?")
_VARIABLE = re.compile(r"\.(global|const|shared|local|param)\b([^=]*?)([\w$]+)((?:\[\d*\])*)\s*$")
_LOCATION = re.compile(r"\.loc\s+(\d+ (\d+) \d+)(?:, function_name ([\w$]+).*_at (\d+ \d+ \d+))?")


def split(text: str) -> tuple[str, ...]:
    """A list's items. Commas inside brackets do not count."""
    return tuple(item.strip() for item in re.findall(r"(?:[^,({]|[({][^)}]*[)}])+", text.strip()))


def plain_name(symbol: str) -> str:
    """A C++ function's own name, without namespaces and parameters."""
    start = re.match(r"_Z(NK?|L)?", symbol)
    rest, name = symbol[start.end() :] if start else "", symbol
    while start and (length := re.match(r"L?(\d+)", rest)):
        end = length.end() + int(length[1])
        name, rest = rest[length.end() : end], rest[end:] if "N" in start[0] else ""
    return name


def _variable(text: str) -> Variable:
    declared, _, values = text.partition("=")
    found = _VARIABLE.search(declared)
    bits = found and re.search(r"\.[busf](\d+)\b", found[2])
    if not found or not bits:
        raise SimError(f"Cannot read the declaration {text.strip()[:100]!r}.")
    items = tuple(re.findall(r"[^\s,{}]+", values))
    size = item_size = int(bits[1]) // 8
    for count in re.findall(r"\[(\d*)\]", found[4]):
        size *= int(count or len(items))
    align = re.search(r"\.align (\d+)", found[2].partition(".ptr")[0])
    alignment = int(align[1]) if align else item_size
    return Variable(found[3], found[1], alignment, item_size, size, items)


def _function(header: str) -> Function:
    found = _HEADER.search(header)
    if not found:
        raise SimError(f"Cannot read the function {header[:100]!r}.")
    results, parameters = ([_variable(v) for v in split(found[n] or "")] for n in (2, 4))
    return Function(found[3], found[1] == "entry", results, parameters)


class _Body:
    """Reads one function. A name declared in an inner block gets a suffix that makes it unique."""

    def __init__(self, function: Function, inlined_names: dict[str, str]) -> None:
        self.function, self.inlined_names = function, inlined_names
        self.scopes: ChainMap[str, str] = ChainMap()
        self.source: tuple[Frame, ...] = (Frame(plain_name(function.name), 0),)
        self.sources: dict[str, tuple[Frame, ...]] = {}

    def read(self, kind: str, text: str, line: int) -> None:
        function = self.function
        match kind:
            case "location" if (found := _LOCATION.match(text)) and found[2] != "0":
                callers = self.sources.get(found[4], self.source[:1]) if found[3] else ()
                name = self.inlined_names[found[3]] if found[3] else self.source[0].function
                self.source = self.sources[found[1]] = (*callers, Frame(name, int(found[2])))
            case "table":
                name, _, targets = text.partition(":")
                function.tables[name.strip()] = split(targets.partition("targets")[2])
            case "label":
                if (name := text.rstrip(": \t")) in function.labels:
                    raise SimError(f"PTX line {line}: one function has the label {name} twice.")
                function.labels[name] = len(function.body)
            case "open" | "close":
                self.scopes = self.scopes.new_child() if kind == "open" else self.scopes.parents
            case "declaration" if text.startswith(".reg"):
                for name, count in re.findall(r"(?<![\w.])([%\w$]+)(?:<(\d+)>)?", text):
                    names = [f"{name}{n}" for n in range(int(count))] if count else [name]
                    function.registers.update(self._declare(each, line) for each in names)
            case "declaration":
                own = _variable(text)
                function.variables.append(replace(own, name=self._declare(own.name, line)))
            case "instruction":
                function.body.append(self._instruction(text, line))

    def _declare(self, name: str, line: int) -> str:
        if len(self.scopes.maps) > 1:
            self.scopes[name] = f"{name}${line}"
        return self.scopes.get(name, name)

    def _instruction(self, text: str, line: int) -> Instruction:
        words = text.split()
        guard = words.pop(0)[1:] if text.startswith("@") else ""
        rest = "".join(words[1:])
        if len(self.scopes.maps) > 1:
            guard, rest = (
                _NAME.sub(lambda name: self.scopes.get(name[0], name[0]), t) for t in (guard, rest)
            )
        return Instruction(words[0], split(rest), guard, line, self.source)


def parse(text: str) -> Module:
    text = re.sub(r'("[^"\n]*")|//[^\n]*', r"\1", text)
    inlined_names = {
        label: plain_name(bytes(map(int, re.findall(r"\b\d+", data))).decode().rstrip("\0"))
        for label, data in re.findall(r"([\w$]+):\n((?:\.b8 .*\n)+)", text)
    }
    module, body, line, seen = Module(), None, 1, 0
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup or "unknown"
        line, seen = line + text.count("\n", seen, token.start(kind)), token.start(kind)
        if kind == "ignored" or (kind == "header" and token[kind].endswith(";")):
            continue
        if kind == "header":
            body = _Body(_function(token[kind]), inlined_names)
            module.functions[body.function.name] = body.function
        elif body and kind == "close" and len(body.scopes.maps) == 1:
            body = None
        elif body and kind != "unknown":
            body.read(kind, token[kind].rstrip(";"), line)
        elif kind == "declaration":
            module.variables.append(_variable(token[kind].rstrip(";")))
        else:
            raise SimError(f"PTX line {line}: cannot read {token[kind][:100]!r}.")
    return module
