"""Places in RAM, by address or by a name from a linker's symbol or map file."""

import re

from gbx_common.documents import suggestion
from gbx_common.models import parse_integer
from gbxcule.files.cartridge import Cartridge
from gbxcule.task.symbol_files import Symbol, Symbols, parse_symbols

__all__ = ["BANKED_RAM", "Symbol", "Symbols", "check_bank", "locate", "parse_symbols"]

# The evaluator finds every bank of cartridge RAM from here on, whichever one is mapped.
BANKED_RAM = 0x10000
CARTRIDGE_RAM = range(0xA000, 0xC000)

_MAP_NAME_LENGTHS = (9, 32)


def locate(place: str, size: int, symbols: Symbols) -> int:
    """Where the evaluator finds `size` bytes at `$C0A0` or `wScore + 1`. Raises ValueError."""
    base, *offsets = re.split(r"(?=[-+])", "".join(map(str.strip, re.split(r"([-+])", place))))
    if re.match(r"[0-9$%]|$", base):
        bank, address = None, parse_integer(base or place)
    else:
        bank, address = _look_up(base, symbols)
    offset = sum(map(parse_integer, offsets))
    if (address in CARTRIDGE_RAM) != (address + offset in CARTRIDGE_RAM) and bank:
        raise ValueError(f"{place!r:.60} runs out of its symbol's bank. Check the offset")
    address += offset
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


def locate_symbol(name: str, symbols: Symbols) -> tuple[int, int]:
    """A symbol's address, and where the evaluator finds it. Raises ValueError."""
    place = locate(name, 1, symbols)
    return _look_up(name, symbols)[1], place


def check_bank(address: int, size: int, cartridge: Cartridge) -> None:
    """Whether the cartridge has the bytes that `locate` found. Raises ValueError."""
    if address + size > BANKED_RAM + cartridge.usable_ram_size:
        bank, offset = divmod(address - BANKED_RAM, len(CARTRIDGE_RAM))
        raise ValueError(
            f"It is at {CARTRIDGE_RAM[offset]:#06x} in bank {bank} of cartridge RAM, but this "
            f"cartridge has {cartridge.usable_ram_size:,} bytes. Use the symbols of this ROM"
        )


def _look_up(name: str, symbols: Symbols) -> Symbol:
    found = symbols.get(name, set())
    if len(found) == 1:
        return next(iter(found))
    if found:
        raise ValueError(f"The symbol {name!r} stands for several places. Give its address")
    if re.fullmatch(r"[0-9A-Fa-f]{4}h?", name):
        raise ValueError(f"{name!r} is no symbol. If it is an address, write 0x{name[:4]}")
    if not symbols:
        raise ValueError(f"{name!r:.60} is no address. To use names, set `symbols` to their file")
    advice = suggestion(name, symbols)
    if len(advice) > 300:
        advice = "Check it against the symbol file."
    if any(name[:length] in symbols for length in _MAP_NAME_LENGTHS):
        advice += " GBDK's .map files cut long names short, and its .noi files do not"
    raise ValueError(f"Unknown symbol {name!r:.60}. {advice}")
