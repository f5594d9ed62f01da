"""Looks into a batch's machines between steps, and writes to them."""

from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.abi.layout import State
from gbxcule.arrays import Array
from gbxcule.machines import blocks
from gbxcule.machines.addresses import NUMBERS_ONLY
from gbxcule.machines.inputs import constant, integer
from gbxcule.machines.store import Store

REGIONS = ("wram", "hram", "vram", "oam", "cart_ram")
_FLAGS = ["zf", "nf", "hf", "cf"]
_CPU_FIELDS = ["pc", "sp", "a", "bc", "de", "hl", *_FLAGS, "ime", "halted", "cycles"]


def faults(store: Store) -> Array:
    opcodes = store.engine.zeros(store.count, np.uint8)
    store.engine.launch("access.read_faults", store.count, store.machines, opcodes)
    return opcodes


def memory(store: Store, region: str) -> Array:
    if not isinstance(region, str) or region not in REGIONS:
        raise GbxError(f"There is no region {region!r}. Use one of {', '.join(REGIONS)}.")
    return store.view(region)


def read(store: Store, address: int, length: int) -> Array:
    return blocks.read(store, NUMBERS_ONLY, address, length)


def write(store: Store, address: int, values: Any, mask: Any) -> None:
    blocks.write_byte(store, NUMBERS_ONLY, address, values, mask)


def one_state(store: Store, i: int, names: list[str] | None = None) -> State:
    index = constant(integer(i, "The machine's index", 0, store.count - 1))
    states = store.gather(1, index, attached=False).download(names)
    return {name: values[0, ...] for name, values in states.items()}


def cpu_state(store: Store, i: int) -> dict[str, int]:
    state = {name: int(value) for name, value in one_state(store, i, _CPU_FIELDS).items()}
    flags = sum(state[flag] << 7 - place for place, flag in enumerate(_FLAGS))
    result = {"pc": state["pc"] + state["halted"] & 0xFFFF, "sp": state["sp"]}
    result |= {"a": state["a"], "f": flags}
    for pair in ("bc", "de", "hl"):
        result[pair[0]], result[pair[1]] = divmod(state[pair], 0x100)
    return result | {name: state[name] for name in ("ime", "halted", "cycles")}


def serial_output(store: Store, i: int, last: int | None) -> bytes:
    log, count = one_state(store, i, ["serial_log", "serial_count"]).values()
    # The count wraps too, and then only the rest of the log shows that it is full.
    has_wrapped = count > len(log) or log[count:].any()
    kept = bytes(np.roll(log, -int(count)) if has_wrapped else log[:count])
    if last is not None:
        return kept[-integer(last, "last", 1, len(log)) :]
    if has_wrapped:
        raise GbxError(
            f"Machine {i} has written more to its serial port than the {len(log)} bytes that it "
            f"keeps. For those, pass last={len(log)}."
        )
    return kept
