"""The names in a linker's output: `.sym` files, GBDK's `.noi`, and `.map` from GBDK or RGBDS."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gbx_common.errors import DocumentError, GbxError
from gbx_common.reading import Source, name_of, read_text

_REMEDY = "Pass the .sym, .noi or .map file that the game's linker writes."

_SYMBOL = re.compile(r"(?:([0-9a-f]+|boot):)?([0-9a-f]{1,4})\s+(\S+)(?:\s.*)?", re.IGNORECASE)
_CONSTANT = re.compile(r"([0-9a-f]+)\s+(\S+)", re.IGNORECASE)
_LABELS, _CONSTANTS = "[labels]", "[definitions]"

_NOI_DEFINITION = re.compile(r"DEF\s+(\S+)\s+(?:([0-9a-f]+):)?0x([0-9a-f]+)", re.IGNORECASE)
# With debugging on, NoICE's other commands stand between the definitions.
_NOI_COMMAND = re.compile(r"(?:LOAD|FILE|LINE|S?FUNC|ENDF\w*|DEFS|LASTFILELOADED|CLEAR\w+)\b.*")

_RADIXES = {"Hexadecimal": 16, "Decimal": 10, "Octal": 8}
_GBDK_HEADING = re.compile(r"Value\s+Global\b.*")
_GBDK_ENTRY = re.compile(r"(?:[A-Z]:\s+)?([0-9A-F]{4,11})\s+([^\s=]+)(?:\s+\S+)?")

_RGBDS_BANK = re.compile(r"[A-Z]{3,4}[0X]?(?: [Bb]ank #([0-9]{1,5})(?: \(HOME\))?)?:")
_RGBDS_ENTRY = re.compile(r"\$([0-9A-Fa-f]{4}) = (\S+)")


class Symbol(NamedTuple):
    """A constant has no bank, and its value for an address."""

    bank: int | None
    address: int


Symbols = dict[str, set[Symbol]]
Entries = Iterator[tuple[str, Symbol]]


def read_symbols(symbols: Source | Symbols | None) -> Symbols:
    if isinstance(symbols, str | os.PathLike | bytes | bytearray | memoryview):
        return parse_symbols(read_text(symbols), name_of(symbols, "symbol file"))
    if isinstance(symbols, Mapping) and all(type(x) is set for x in symbols.values()):
        return symbols
    if symbols is not None:
        raise GbxError("symbols must be a symbol file's path or bytes, or `task.symbols`.")
    return {}


def parse_symbols(text: str, name: str) -> Symbols:
    """The content tells which kind of file it is."""
    lines = [re.split(r";|^\s*#", line)[0].strip() for line in text.splitlines()]
    if any(map(_NOI_DEFINITION.fullmatch, lines)):
        entries = _from_noi(lines, name)
    elif any(map(_GBDK_HEADING.fullmatch, lines)):
        entries = _from_gbdk_map(lines)
    elif any(line.startswith("SECTION: $") for line in lines):
        entries = _from_rgbds_map(lines)
    else:
        entries = _from_sym(lines, name)
    symbols: Symbols = {}
    for label, symbol in entries:
        symbols.setdefault(label, set()).add(symbol)
    if not symbols:
        raise DocumentError(f"{name} holds no symbols. {_REMEDY}")
    return symbols


def _from_sym(lines: list[str], name: str) -> Entries:
    section = _LABELS
    for number, line in enumerate(lines, start=1):
        if line.startswith("["):  # WLA-DX and no$gmb split the same format into sections.
            section = line.lower()
        elif section == _LABELS and line[:4] != "DEF " and (match := _SYMBOL.fullmatch(line)):
            bank, address, label = match.groups()
            banked = bank and bank.lower() != "boot"
            yield label, Symbol(int(bank, 16) if banked else None, int(address, 16))
        elif section in (_LABELS, _CONSTANTS) and (match := _CONSTANT.fullmatch(line)):
            value = int(match[1], 16)  # linkers write a negative one in 32 bits
            yield match[2], Symbol(None, value - (value >> 31 << 32))
        elif section == _LABELS and line:
            raise _unexpected(name, number, line, "00:c0a0 wScore")


def _from_noi(lines: list[str], name: str) -> Entries:
    for number, line in enumerate(lines, start=1):
        if match := _NOI_DEFINITION.fullmatch(line):
            label, page, value = match.groups()
            yield label, _banked(int(page or "0", 16) << 16 | int(value, 16))
        elif line and not _NOI_COMMAND.fullmatch(line):
            raise _unexpected(name, number, line, "DEF _score 0xC0A0")


def _from_gbdk_map(lines: list[str]) -> Entries:
    """Tables under `Value  Global`, with one entry to a line, or three between bars."""
    radix, in_table = 16, False
    for line in lines:
        radix = _RADIXES.get(line.partition(" ")[0], radix)
        if _GBDK_HEADING.fullmatch(line) or line.startswith(("Area ", "Files ", "Libraries ")):
            in_table = line.startswith("Value")
        for cell in line.split("|") if in_table else ():
            match = _GBDK_ENTRY.fullmatch(cell.strip())
            if match and int(max(match[1]), 16) < radix:
                yield match[2], _banked(int(match[1], radix))


def _from_rgbds_map(lines: list[str]) -> Entries:
    bank = 0
    for line in lines:
        if heading := _RGBDS_BANK.fullmatch(line):
            bank = int(heading[1] or 0)
        elif entry := _RGBDS_ENTRY.fullmatch(line):
            yield entry[2], Symbol(bank, int(entry[1], 16))


def _banked(value: int) -> Symbol:
    """GBDK keeps the bank above an address's 16 bits."""
    return Symbol(value >> 16, value & 0xFFFF)


def _unexpected(name: str, number: int, line: str, example: str) -> DocumentError:
    return DocumentError(
        f"{name}:{number}: Expected a line such as `{example}`, but found {line!r:.60}. {_REMEDY}"
    )
