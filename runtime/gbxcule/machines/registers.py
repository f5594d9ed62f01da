"""Reads and sets one of the CPU's registers on every machine."""

from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array
from gbxcule.machines import inputs
from gbxcule.machines.store import Store

_PAIRS = ("af", "bc", "de", "hl")
# The pair of spec/services/access/registers.py that each is in, its shift, and its largest value.
_REGISTERS = {
    **{
        half: (pair, shift, 0xFF) for pair in _PAIRS for half, shift in [(pair[0], 8), (pair[1], 0)]
    },
    **{name: (name, 0, 0xFFFF) for name in (*_PAIRS, "sp", "pc")},
    **{name: (name, 0, 1) for name in ("ime", "halted")},
}


def get(store: Store, name: str) -> Array:
    place, values = _place(store, name), store.engine.zeros(store.count, np.int32)
    store.engine.launch("access.get_register", store.count, store.machines, place, values)
    return values


def set_to(store: Store, name: str, values: Any, mask: Any) -> None:
    engine, place = store.engine, _place(store, name)
    stored = inputs.column(engine, values, store.count, f"A value of {name}", 0, place[-1])
    chosen = inputs.mask(engine, mask, store.count, "mask")
    engine.launch("access.set_register", store.count, store.machines, place, stored, chosen)


def _place(store: Store, name: str) -> tuple[int, int, int]:
    if not isinstance(name, str) or name.lower() not in _REGISTERS:
        raise GbxError(f"There is no register {name!r:.60}. Use one of {', '.join(_REGISTERS)}.")
    pair, shift, largest = _REGISTERS[name.lower()]
    return int(store.engine.build.constant(f"access.REGISTER_{pair.upper()}")), shift, largest
