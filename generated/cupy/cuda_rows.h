// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// A byte for each cell, in words, so that one load fetches several.
struct alignas(16) Row {
    u32 words[(CELLS + 3) / 4];

    __host__ __device__ constexpr Row with(Cell cell, u32 value) const {
        Row row = *this;
        row.words[cell / 4] |= value << 8 * (cell % 4);
        return row;
    }
};
typedef const Row* RowAt;

GBX_INLINE int row_cell(RowAt row, Cell cell) { return row->words[cell / 4] >> 8 * (cell % 4) & 0xFF; }
