"""The names in a linker's output: `.sym` files, GBDK's `.noi`, and `.map` from GBDK or RGBDS.

GB Studio's variables are not among them. Its `globals.i` numbers them within one array that is.
"""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from gbx_common.errors import DocumentError, GbxError
from gbx_common.reading import Source, name_of, read_text

_REMEDY = "Give the .sym, .noi or .map file that the game's linker writes."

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

_GLOBALS = "globals.i", "game_globals.i"
_GLOBAL = re.compile(r"([A-Za-z_]\w*)\s*=\s*([0-9]{1,9})")
_ARRAYS = "_script_memory", "_script_m"  # the second as a narrow .map file cuts it


class Symbol(NamedTuple):
    """A constant has no bank, and its value for an address."""

    bank: int | None
    address: int


class Word(Symbol):
    """A variable of GB Studio's, which is an `i16le`."""


Symbols = dict[str, set[Symbol]]
Entries = Iterator[tuple[str, Symbol]]


def read_symbols(symbols: Source | Symbols | None) -> Symbols:
    if isinstance(symbols, str | os.PathLike):
        return _with_companions(Path(symbols), read_text(symbols))
    if isinstance(symbols, bytes | bytearray | memoryview):
        return parse_symbols(read_text(symbols), name_of(symbols, "symbol file"))
    if isinstance(symbols, Mapping) and all(type(x) is set for x in symbols.values()):
        return symbols
    if symbols is not None:
        raise GbxError("symbols must be a symbol file's path or bytes, or `task.symbols`.")
    return {}


def is_word(place: str, symbols: Symbols) -> bool:
    return any(isinstance(each, Word) for each in symbols.get(place.strip(), ()))


def _with_companions(path: Path, text: str) -> Symbols:
    """Of GB Studio's two files, either brings the other from its folder."""
    folder = path.expanduser().parent
    if _are_globals(_lines(text)):
        linked = _linked_in(folder, path)
        return linked | dict(_from_globals(_lines(text), str(path), linked))
    symbols = parse_symbols(text, str(path))
    beside = next(filter(Path.is_file, map(folder.joinpath, _GLOBALS)), None)
    if beside and _array_of(symbols):
        symbols |= _from_globals(_lines(read_text(beside)), str(beside), symbols)
    return symbols


def _linked_in(folder: Path, name: Path) -> Symbols:
    for pattern in ("*.[nN][oO][iI]", "*.[mM][aA][pP]"):
        texts = {path: read_text(path) for path in sorted(folder.glob(pattern))}
        games = [parse_symbols(text, str(x)) for x, text in texts.items() if _ARRAYS[1] in text]
        if len(arrays := set(map(_array_of, games))) > 1:
            raise DocumentError(f"{name} has several games' symbols beside it. {_REMEDY}")
        if any(arrays):
            return games[0]
    raise _unplaced(str(name))


def _array_of(symbols: Symbols) -> Symbol | None:
    return next((min(symbols[x]) for x in _ARRAYS if len(symbols.get(x, ())) == 1), None)


def _are_globals(lines: list[str]) -> bool:
    return bool(_GLOBAL.fullmatch(next(filter(None, lines), "")))


def _from_globals(
    lines: list[str], name: str, linked: Symbols
) -> Iterator[tuple[str, set[Symbol]]]:
    bank, start = _array_of(linked) or Symbol(0, 0)
    for number, line in enumerate(lines, start=1):
        if match := _GLOBAL.fullmatch(line):
            label, value = match[1], int(match[2])
            is_variable = label.upper().startswith("VAR_")
            yield label, {Word(bank, start + 2 * value) if is_variable else Symbol(None, value)}
        elif line:
            raise _unexpected(name, number, line, "VAR_SCORE = 3")


def _unplaced(name: str) -> DocumentError:
    return DocumentError(
        f"{name} numbers GB Studio's variables, and only the .noi or .map file of the same build "
        "says where they begin. Put both in one folder, and give the path of either."
    )


def _lines(text: str) -> list[str]:
    return [re.split(r";|^\s*#", line)[0].strip() for line in text.splitlines()]


def parse_symbols(text: str, name: str) -> Symbols:
    """The content tells which kind of file it is."""
    lines = _lines(text)
    if _are_globals(lines):
        raise _unplaced(name)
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
