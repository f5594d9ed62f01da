"""Places in RAM, by address or by a name from an RGBDS `.sym` file."""

import re
from typing import NamedTuple

from gbx_common.documents import DocumentError, suggestion
from gbx_common.models import parse_integer

# The evaluator finds every bank of cartridge RAM from here on, whichever one is mapped.
BANKED_RAM = 0x10000
CARTRIDGE_RAM = range(0xA000, 0xC000)

_SYMBOL = re.compile(r"(?:([0-9a-f]+|boot):)?([0-9a-f]{1,4})\s+(\S+)(?:\s.*)?", re.IGNORECASE)
_CONSTANT = re.compile(r"[0-9a-f]+\s+\S+", re.IGNORECASE)


class Symbol(NamedTuple):
    bank: int | None
    address: int


Symbols = dict[str, set[Symbol]]


def parse_symbols(text: str, name: str) -> Symbols:
    """Read lines such as `00:c0a0 wScore ; comment`."""
    symbols: Symbols = {}
    in_labels = True
    for number, raw in enumerate(text.splitlines(), start=1):
        line = re.split(r";|^\s*#", raw)[0].strip()
        if line.startswith("["):  # WLA-DX and no$gmb split the same format into sections.
            in_labels = line.lower() == "[labels]"
        elif in_labels and (match := _SYMBOL.fullmatch(line)):
            bank, address, label = match.groups()
            banked = bank and bank.lower() != "boot"
            symbol = Symbol(int(bank, 16) if banked else None, int(address, 16))
            symbols.setdefault(label, set()).add(symbol)
        elif in_labels and line and not _CONSTANT.fullmatch(line):
            raise DocumentError(
                f"{name}:{number}: Expected a line such as `00:c0a0 wScore`, but found "
                f"{line!r:.60}. Pass the file that `rgblink --sym` writes."
            )
    if not symbols:
        raise DocumentError(f"{name} holds no symbols. Pass the file that `rgblink --sym` writes.")
    return symbols


def locate(place: str, size: int, symbols: Symbols) -> int:
    """Where the evaluator finds `size` bytes at `$C0A0` or `wScore + 1`. Raises ValueError."""
    base, *offsets = re.split(r"(?=[-+])", re.sub(r"\s*([-+])\s*", r"\1", place.strip()))
    if re.match(r"[0-9$%]|$", base):
        bank, address = None, parse_integer(base or place)
    else:
        bank, address = _look_up(base, symbols)
    address += sum(map(parse_integer, offsets))
    last = address + size - 1
    if address < 0x8000 or last > 0xFFFF:
        raise ValueError(
            f"{place!r:.60} covers {address:#06x} to {last:#06x}, but RAM is at 0x8000 to 0xffff. "
            "Check the address and the length"
        )
    if bank is not None and address in CARTRIDGE_RAM:
        if last not in CARTRIDGE_RAM or bank > 15:
            raise ValueError(f"{place!r:.60} runs out of cartridge RAM. Check its bank and length")
        return BANKED_RAM + bank * len(CARTRIDGE_RAM) + CARTRIDGE_RAM.index(address)
    if bank and address < 0xE000 and (bank > 1 or address < 0xA000):
        raise ValueError(
            f"{place!r:.60} is in bank {bank}, which only a Game Boy Color has. Choose another"
        )
    return address


def _look_up(name: str, symbols: Symbols) -> Symbol:
    found = symbols.get(name, set())
    if len(found) == 1:
        return next(iter(found))
    if found:
        raise ValueError(f"The symbol {name!r} stands for several places. Give its address")
    if re.fullmatch(r"[0-9A-Fa-f]{4}h?", name):
        raise ValueError(f"{name!r} is no symbol. If it is an address, write 0x{name[:4]}")
    if not symbols:
        raise ValueError(f"{name!r:.60} is no address. To use names, set `symbols` to a .sym file")
    advice = suggestion(name, symbols)
    if len(advice) > 300:
        advice = "Check it against the .sym file"
    raise ValueError(f"Unknown symbol {name!r:.60}. {advice}")
