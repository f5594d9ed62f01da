// A lane has no vectors, and other lanes run while it waits for memory.
GBX_INLINE void prefetch_word(u64*, int) {}
GBX_INLINE bool try_transpose(Memory, int, int, int, int) { return false; }
GBX_INLINE bool try_shift(Memory, int, int, int, int) { return false; }
GBX_INLINE bool try_spread(u64*, int, int, u64, u64) { return false; }
GBX_INLINE bool try_ink(Memory, int, int, bool, u64, int, int) { return false; }
GBX_INLINE bool try_shrink(u8*, int, u8*, int, int*, u8*, int, int, int*, u8*, int) { return false; }
GBX_INLINE bool try_stream(Memory, Memory, int) { return false; }

GBX_INLINE bool needs_hook_check(Memory, int) { return true; }
