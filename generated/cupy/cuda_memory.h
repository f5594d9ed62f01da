// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

#if defined(__CUDACC__) && GBX_ONE_MACHINE_A_LANE && !defined(GBX_NEAR)
#define GBX_NEAR 1
#elif !defined(GBX_NEAR)
#define GBX_NEAR 0
#endif

// What a machine's first bytes hold, for a function that is given only its `Handle`.
enum : int { OWN_shared_block = 0, OWN_regions = 8, OWN_stride = 16, OWN_head = 24, OWN_END = 32 };

#if GBX_NEAR
// While a kernel runs, the head's small fields are in shared memory, with a bank for each lane.
// A block is then at most one warp.
constexpr int NEAR_WORDS = ROUND_UP(NEAR_END - NEAR_START, 4) / 4;
static __shared__ u32 near_words[NEAR_WORDS][32];
static __shared__ u64 near_own[OWN_END / 8][32];
struct Handle {};
#else
struct Handle {
    u8* head_;
};
#endif

template <class T> GBX_INLINE T* in_global_memory(T* address) {
#ifdef __CUDACC__
    __builtin_assume(__isGlobal(address));
#endif
    return address;
}

// Where one machine is. With INTERLEAVED, heads are interleaved by 8-byte words in groups of 32,
// which keeps each field's offset a constant. Regions are interleaved by bytes across the batch,
// so that each is one strided array.
struct Memory {
    u8* head_;
    u8* shared_;
    u8* regions_;
    u32 stride_;
    // A function that is not inlined looks those up as it goes. To keep them across its own calls
    // would take registers from every function below it.
    bool looks_up_ = false;

    GBX_METHOD u8* head() const { return GBX_NEAR && INTERLEAVED || looks_up_ ? own<u8*>(*this, OWN_head) : head_; }
    GBX_METHOD u8* shared() const { return looks_up_ ? own<u8*>(*this, OWN_shared_block) : shared_; }
    GBX_METHOD u8* regions() const { return looks_up_ ? own<u8*>(*this, OWN_regions) : regions_; }
    GBX_METHOD u32 stride() const { return looks_up_ ? own<u32>(*this, OWN_stride) : stride_; }

    template <class T> GBX_INLINE T& in_far_head(u8* head, u32 byte) {
        if (INTERLEAVED) byte = (byte & ~7u) * 32 + (byte & 7);
        return *reinterpret_cast<T*>(in_global_memory(head) + byte);
    }

    template <class T> GBX_METHOD T& in_head(int offset, int index = 0) const {
        u32 byte = offset + index * int(sizeof(T));
#if GBX_NEAR
        if (offset >= NEAR_START && offset < NEAR_END) {
            byte -= NEAR_START;
            return *reinterpret_cast<T*>(reinterpret_cast<u8*>(&near_words[byte / 4][threadIdx.x]) + byte % 4);
        }
#endif
        return in_far_head<T>(head(), byte);
    }

#ifdef __CUDACC__
    // Each step is one instruction, which the compiler also does not keep for each constant address.
    GBX_METHOD u64 address_of_row(u32 row) const {
        u64 address, first = __cvta_generic_to_global(regions());
        asm("mad.wide.u32 %0, %1, %2, %3;" : "=l"(address) : "r"(row), "r"(stride()), "l"(first));
        return address;
    }

    template <int OFFSET> GBX_METHOD u8& beyond(u64 row) const {
        u64 address;
        asm("mad.wide.s32 %0, %1, %2, %3;" : "=l"(address) : "r"(stride()), "n"(OFFSET - HEAD_BYTES), "l"(row));
        return *static_cast<u8*>(__cvta_global_to_generic(address));
    }
#endif

    GBX_METHOD u8& in_region(int offset, int index) const {
        if (!INTERLEAVED) return in_global_memory(head())[u32(offset + index)];
        u32 row = offset - HEAD_BYTES + index;
#ifdef __CUDACC__
        return *static_cast<u8*>(__cvta_global_to_generic(address_of_row(row)));
#else
        return regions()[u64(row) * stride()];
#endif
    }

    template <int OFFSET> GBX_METHOD u8& in_region(int index) const {
#ifdef __CUDACC__
        if (INTERLEAVED) return beyond<OFFSET>(address_of_row(index));
#endif
        return in_region(OFFSET, index);
    }

    template <int OFFSET> GBX_METHOD u8& in_region() const {
#ifdef __CUDACC__
        if (INTERLEAVED) return beyond<OFFSET>(__cvta_generic_to_global(regions()));
#endif
        return in_region(OFFSET, 0);
    }

    template <class T> GBX_METHOD T in_shared(int offset, int index = 0) const {
        return (*reinterpret_cast<Elements<T>*>(in_global_memory(shared()) + offset))[u32(index)];
    }

    template <class T> GBX_INLINE T& own(Handle handle, int offset) {
#if GBX_NEAR
        return *reinterpret_cast<T*>(&near_own[offset / 8][threadIdx.x]);
#else
        return in_far_head<T>(handle.head_, offset);
#endif
    }

    // Threads that share a machine may all fill these in, with the same values.
    template <class T> GBX_METHOD void fill_in(int offset, T value) const {
        if (own<T>(*this, offset) != value) own<T>(*this, offset) = value;
    }

    // A function that is not inlined takes this.
    GBX_METHOD operator Handle() const {
#if GBX_NEAR
        return {};
#else
        return {head_};
#endif
    }

    GBX_INLINE Memory of(Handle handle) {
#if GBX_NEAR
        return {nullptr, nullptr, nullptr, 0, true};
#else
        return {handle.head_, own<u8*>(handle, OWN_shared_block), own<u8*>(handle, OWN_regions), own<u32>(handle, OWN_stride)};
#endif
    }

    GBX_INLINE Memory of(Machines all, int index) {
        Memory m{row_of(all.memory, index, all.size), all.shared, nullptr, u32(all.count)};
        if (INTERLEAVED) {
            m.head_ = row_of(all.memory, index & ~31, HEAD_BYTES) + (index & 31) * 8;
            m.regions_ = row_of(all.memory, (all.count + 31) & ~31, HEAD_BYTES) + index;
        }
#if GBX_NEAR
        own<u8*>(m, OWN_head) = m.head_;
        own<u8*>(m, OWN_shared_block) = m.shared_;
        own<u8*>(m, OWN_regions) = m.regions_;
        own<u32>(m, OWN_stride) = m.stride_;
        for (int word = 0; word < NEAR_WORDS; word++) {
            near_words[word][threadIdx.x] = in_far_head<u32>(m.head_, NEAR_START + 4 * word);
        }
#else
        m.fill_in(OWN_shared_block, m.shared_);
        m.fill_in(OWN_regions, m.regions_);
        m.fill_in(OWN_stride, m.stride_);
#endif
        return m;
    }
};

GBX_INLINE void leave_kernel() {
#if GBX_NEAR
    Memory m = Memory::of(Handle{});
    constexpr int WHOLE_WORDS = (NEAR_END - NEAR_START) / 4;
    for (int word = 0; word < WHOLE_WORDS; word++) {
        Memory::in_far_head<u32>(m.head(), NEAR_START + 4 * word) = near_words[word][threadIdx.x];
    }
    for (int byte = NEAR_START + 4 * WHOLE_WORDS; byte < NEAR_END; byte++) {
        Memory::in_far_head<u8>(m.head(), byte) = m.in_head<u8>(byte);
    }
#endif
}

GBX_INLINE int rom_word(Memory m, int index) {
    const u32* words = reinterpret_cast<const u32*>(in_global_memory(m.shared()) + SHARED_rom + u32(index & ~3));
#ifdef __CUDACC__
    return __funnelshift_r(words[0], words[1], 8 * index);
#else
    return int((u64(words[1]) << 32 | words[0]) >> 8 * (index & 3));
#endif
}

// A team is the lanes that are together at some moment. All of them then make each vote.
#ifdef __CUDACC__
GBX_INLINE int warp_team() { return __activemask(); }

GBX_INLINE int least_in_team(int team, int value) {
#if __CUDA_ARCH__ >= 800
    return __reduce_min_sync(team, value);
#else
    int smallest = 0x7FFFFFFF;
    while (u32 smaller = __ballot_sync(team, value < smallest)) {
        smallest = __shfl_sync(team, value, __ffs(smaller) - 1);
    }
    return smallest;
#endif
}
#else
GBX_INLINE int warp_team() { return 0; }
GBX_INLINE int least_in_team(int, int value) { return value; }
#endif
