"""A variable of stable-retro as a task's, with the same value for any bytes in RAM."""

import re
from typing import Any

from gbxcule.retro.schema import Variable

# What its Game Boy shows to data.json, but for the ROM. Work RAM is in one piece there.
_REGIONS = (
    range(0x8000, 0xA000),
    range(0xA000, 0xC000),
    range(0xC000, 0xE000),
    range(0xFE00, 0xFEA0),
    range(0xFF80, 0x10000),
)
# It shows the first bank of these, whichever is mapped.
_FIRST_BANKS = {range(0x8000, 0xC000): "00:", range(0xD000, 0xE000): "01:"}
# Unsigned, signed, two decimal digits a byte, and one.
_BASES = {"u": 256, "i": 256, "d": 100, "n": 10}
_EXACT = 1 << 53


class Unconvertible(Exception):
    """Its text says why."""


def task_variable(variable: Variable) -> dict[str, Any]:
    found = re.fullmatch(r"([<>=|]|>[<=]|<[>=])([uidn])([1-8])", variable.type)
    if not found:
        raise Unconvertible(f"{variable.type!r:.20} is no type of stable-retro's")
    order, kind, size = found[1], found[2], int(found[3])
    first, last = variable.address, variable.address + size - 1
    if not any(first in region and last in region for region in _REGIONS):
        raise Unconvertible(f"{first:#x} to {last:#x} is not within one of the Game Boy's RAMs")
    if _BASES[kind] ** size > _EXACT:
        raise Unconvertible(f"a task's numbers cannot hold every {variable.type} exactly")
    if len(order) == 2 and size % 2:
        raise Unconvertible(f"{variable.type} does not have two equal halves")

    mask = variable.mask
    is_plain = mask is None and len(order) == 1 and _bank(first) == _bank(last)
    if is_plain and (known := _known_type(order, kind, size)):
        return {"at": _place(first)} | known
    addresses = [first + offset for offset in _lowest_first(order, size)]
    value = _number(kind, addresses)
    if mask is None:
        return {"value": value}
    if kind != "i":
        mask %= _EXACT
    elif not 0 <= mask < _EXACT:
        raise Unconvertible("a task's numbers cannot hold a negative one under that mask exactly")
    return {"value": f"({value}) & {mask:#x}"}


def _bank(address: int) -> str | None:
    return next((bank for region, bank in _FIRST_BANKS.items() if address in region), None)


def _place(address: int) -> str:
    return f"{_bank(address) or '0x'}{address:04X}"


def _known_type(order: str, kind: str, size: int) -> dict[str, Any] | None:
    """Decimal ones are not among them: stable-retro takes each digit modulo 10."""
    ending = "be" if order == ">" else "le"
    if kind in "ui" and size <= 2:
        return {"type": f"{kind}8" if size == 1 else f"{kind}16{ending}"}
    return {"type": ending, "length": size} if kind == "u" else None


def _lowest_first(order: str, size: int) -> list[int]:
    """With two signs, the first orders the halves, and the second the bytes within each."""
    offsets = list(range(size))
    middle = offsets[size // 2 :] + offsets[: size // 2]
    return {">": offsets[::-1], "><": middle, ">=": middle, "<>": middle[::-1]}.get(order, offsets)


def _number(kind: str, addresses: list[int]) -> str:
    terms = []
    for place, address in enumerate(addresses):
        part = byte = f"ram({_place(address)})"
        if kind == "i" and address == addresses[-1]:
            part = f"(({byte} ^ 128) - 128)"
        elif kind == "n":
            part = f"({byte} % 16 % 10)"
        elif kind == "d":
            part = f"({byte} % 16 % 10 + {byte} // 16 % 10 * 10)"
        terms.append(f"{_BASES[kind] ** place} * {part}" if place else part)
    return " + ".join(terms)
