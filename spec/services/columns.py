"""One integer for each thread, from an array of any integer type or from a formula."""

from typing import NamedTuple

from language import Bytes, builtin, u64

LARGEST_INT = 0x7FFFFFFF


class Column(NamedTuple):
    """Elements of `size` bytes, `stride` bytes apart. With no data, `start + stride * index`."""

    data: Bytes
    size: int
    stride: int
    is_signed: int
    start: int


def value_at(column: Column, index: int) -> int:
    """Any negative element comes back as -1, and one that is too large as the largest int."""
    if not column.data:
        return column.start + column.stride * index
    element = builtin.row(column.data, index, column.stride)
    if column.is_signed and element[column.size - 1] & 0x80:
        return -1
    value = u64(0)
    for byte in range(column.size):
        value |= u64(element[byte]) << 8 * byte
    return int(min(value, LARGEST_INT))
