"""Reading and writing the address space of every machine at once."""

from typing import NamedTuple

from language import Bytes, Ints, Machines, builtin, kernel
from services.alarms import Alarm, ring_alarm
from services.banked import BANKED_RAM, peek_place, poke_place
from services.columns import Column, value_at


class Block(NamedTuple):
    """Some bytes for each machine: the first in a column, and the others `spacing` bytes on."""

    first: Column
    length: int
    spacing: int


def value_in(block: Block, index: int, offset: int) -> int:
    first = block.first
    data = builtin.row(first.data, offset, block.spacing)
    return value_at(Column(data, first.size, first.stride, first.is_signed, first.start), index)


def place_in_block(starts: Column, index: int, offset: int) -> int:
    """An address from the device may be out of range. Then it is -1, and no place."""
    start = value_at(starts, index)
    has_bank = start >= BANKED_RAM and not starts.data
    return start + offset if has_bank or 0 <= start < BANKED_RAM - offset else -1


@kernel
def read_block(
    thread: int, machines: Machines, starts: Column, length: int, parts: int, out: Bytes
) -> None:
    """`parts` threads share each machine's range."""
    index = thread // parts
    m = machines[index]
    values = builtin.row(out, index, length)
    for offset in range(thread % parts, length, parts):
        values[offset] = peek_place(m, place_in_block(starts, index, offset))


@kernel
def read_places(
    thread: int, machines: Machines, chosen: Column, places: Column, length: int, out: Bytes
) -> None:
    """The same scattered bytes of each chosen machine."""
    m = machines[value_at(chosen, thread)]
    values = builtin.row(out, thread, length)
    for at in range(length):
        values[at] = peek_place(m, value_at(places, at))


@kernel
def write_block(index: int, machines: Machines, starts: Column, block: Block, mask: Column) -> None:
    if value_at(mask, index):
        m = machines[index]
        for offset in range(block.length):
            poke_place(m, place_in_block(starts, index, offset), value_in(block, index, offset))


@kernel
def pack_rows(index: int, rows: Block, numbers: Ints) -> None:
    """Each row as a binary number, with its first flag lowest."""
    number = 0
    for offset in range(rows.length):
        number |= int(value_in(rows, index, offset) != 0) << offset
    numbers[index] = number


@kernel
def read_faults(index: int, machines: Machines, faults: Bytes) -> None:
    faults[index] = machines[index].fault


@kernel
def clear_hooks(index: int, hook_count: int, hits: Ints, totals: Ints, overflows: Bytes) -> None:
    counts = builtin.row(hits, index, hook_count)
    for hook in range(hook_count):
        counts[hook] = 0
    totals[index] = 0
    overflows[index] = 0


@kernel
def mark_rows(thread: int, indices: Column, rows: int, flags: Bytes) -> None:
    """Turn indices into a mask. One that is out of range marks nothing."""
    row = value_at(indices, thread)
    if 0 <= row < rows:
        flags[row] = 1


@kernel
def store_column(index: int, values: Column, out: Ints) -> None:
    out[index] = value_at(values, index)


@kernel
def check_range(index: int, block: Block, mask: Column, low: int, high: int, alarm: Alarm) -> None:
    """What the host checks in its own arrays, for those that it cannot see without waiting."""
    if value_at(mask, index):
        for offset in range(block.length):
            value = value_in(block, index, offset)
            if value < low or value > high:
                ring_alarm(alarm, index, value)


@kernel
def check_not_flags(thread: int, indices: Column, length: int, alarm: Alarm) -> None:
    """One thread will do, since true indices show themselves within the first few."""
    for at in range(length):
        if not 0 <= value_at(indices, at) <= 1:
            return
    if length > 2 or value_at(indices, 0) == value_at(indices, 1):
        ring_alarm(alarm, thread, 0)
