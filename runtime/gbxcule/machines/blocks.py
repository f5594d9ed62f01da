"""Reads and writes runs of bytes in every machine's address space."""

from collections.abc import Sized
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.arrays import Array
from gbxcule.machines import inputs
from gbxcule.machines.addresses import ADDRESSES, RAM_START, Addresses
from gbxcule.machines.inputs import Column, constant, integer
from gbxcule.machines.store import Store
from gbxcule.system.driver import WARP_SIZE


def read(store: Store, addresses: Addresses, address: Any, length: int) -> Array:
    length = integer(length, "The length of a read", 0, ADDRESSES)
    if (in_rom := addresses.in_rom(address, length)) is not None:
        return store.engine.upload(np.tile(np.frombuffer(in_rom, np.uint8), (store.count, 1)))
    starts = _starts(store, addresses, address, length, lowest=0)
    values = store.engine.zeros((store.count, length), np.uint8)
    parts = min(length, WARP_SIZE if store.engine.device != "cpu" else 1)
    arguments = store.machines, starts, length, parts, values
    store.engine.launch("access.read_block", store.count * parts, *arguments)
    return values


def write_byte(store: Store, addresses: Addresses, address: Any, values: Any, mask: Any) -> None:
    starts = _starts(store, addresses, address, 1, _first_writable(store))
    stored = inputs.column(store.engine, values, store.count, "values", 0, 0xFF)
    _write(store, starts, inputs.Block(stored, 1, 0), mask)


def write_block(store: Store, addresses: Addresses, address: Any, values: Any, mask: Any) -> None:
    block = inputs.block_of_bytes(store.engine, values, store.count, "values")
    starts = _starts(store, addresses, address, block.length, _first_writable(store))
    _write(store, starts, block, mask)


def _write(store: Store, starts: Column, block: inputs.Block, mask: Any) -> None:
    chosen = inputs.mask(store.engine, mask, store.count, "mask")
    store.engine.launch("access.write_block", store.count, store.machines, starts, block, chosen)


def _first_writable(store: Store) -> int:
    return 0 if store.engine.options.flat_bus else RAM_START


def _starts(store: Store, addresses: Addresses, address: Any, length: int, lowest: int) -> Column:
    if isinstance(address, str) or not (isinstance(address, Sized) or inputs.is_on_gpu(address)):
        first = last = addresses.place(address, length)
        starts = constant(first)
    elif inputs.is_on_gpu(address):
        highest = ADDRESSES - max(length, 1)
        return inputs.column(store.engine, address, store.count, "address", lowest, highest)
    else:
        starts = inputs.column(store.engine, address, store.count, "address", 0, ADDRESSES - 1)
        given = inputs.on_host(address, "address")
        first, last = int(given.min()), int(given.max())
    if first < lowest:
        raise GbxError(f"{first:04X} is ROM, which cannot be written. Use 8000 to FFFF.")
    if last < ADDRESSES < last + length:
        raise GbxError(f"A length of {length} from {last:04X} goes past FFFF. Use less.")
    return starts
