# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/columns.py


# Any negative element comes back as -1, and one that is too large as the largest int.
@wp.func(inline=True)
def value_at(column: Column, index: int) -> int:
    if not is_given(column.data):
        return column.start + wrapping_mul(column.stride, index)
    element = row_of(column.data, index, column.stride, 1)
    if (column.is_signed != 0) and ((load_u8(element, column.size - 1) & 0x80) != 0):
        return -1
    value = wp.uint64(0)
    for byte in range(0, column.size):
        value = value | (wp.uint64(load_u8(element, byte)) << wp.uint64((8 * byte) & 63))
    return int(lesser(value, wp.uint64(0x7FFFFFFF)))
