"""Reading and writing the address space of every machine at once."""

from machine.bus import peek, poke
from machine.columns import Column, value_at
from machine.language import Bytes, Ints, Machines, builtin, kernel
from machine.timer import plan_timer


@kernel
def read_bytes(
    thread: int, machines: Machines, address: int, length: int, parts: int, out: Bytes
) -> None:
    """`parts` threads share each machine's range."""
    index = thread // parts
    m = machines[index]
    values = builtin.row(out, index, length)
    for offset in range(thread % parts, length, parts):
        values[offset] = peek(m, address + offset)


@kernel
def write_byte(index: int, machines: Machines, address: int, values: Column, mask: Column) -> None:
    if value_at(mask, index):
        m = machines[index]
        poke(m, address, value_at(values, index) & 0xFF)
        plan_timer(m)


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
