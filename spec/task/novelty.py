"""Visits to cells, counted in a hash table per machine.

An entry is the top 40 bits of its cell's hash over a 24-bit count. Zero is a free entry.
"""

from machine.language import Words, u64

VISIT_BITS = 0xFFFFFF


def count_visit(table: Words, size: int, cell: u64, has_room: bool) -> int:
    """The visits to `cell`, this one included, or 0 if it is new and there is no room."""
    mark = cell >> 24 << 24
    first = int(cell & VISIT_BITS)
    for probe in range(size):
        at = (first + probe) & (size - 1)
        entry = table[at]
        if entry == 0:
            if not has_room:
                return 0
            table[at] = mark | 1
            return 1
        if entry >> 24 << 24 == mark:
            visits = min(int(entry & VISIT_BITS) + 1, VISIT_BITS)
            table[at] = mark | u64(visits)
            return visits
    return 0


def forget_visits(table: Words, size: int) -> None:
    for at in range(size):
        table[at] = 0
