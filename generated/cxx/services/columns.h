// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/columns.py

// Any negative element comes back as -1, and one that is too large as the largest int.
GBX_INLINE int value_at(Column column, int index) {
    if (!is_given(column.data)) {
        return column.start + wrapping_mul(column.stride, index);
    }
    u8* element = row_of(column.data, index, column.stride);
    if ((column.is_signed != 0) && ((element[column.size - 1] & 0x80) != 0)) {
        return -1;
    }
    u64 value = 0ull;
    GBX_ROLLED for (int byte = 0, byte_stop = column.size; byte < byte_stop; byte += 1) {
        value |= u64(element[byte]) << ((8 * byte) & 63);
    }
    return int(lesser<u64>(value, u64(LARGEST_INT)));
}
