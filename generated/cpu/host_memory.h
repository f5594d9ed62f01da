// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// Where one machine is. It lies in one piece, and its first word points to the shared block.
struct Memory {
    // The pointer aims among the small fields, so that an instruction needs one byte to reach them.
    static constexpr int AIM = NEAR_START + 128;
    u8* aim_;

    template <class T> GBX_METHOD T& in_head(int offset, int index = 0) const {
        return (*reinterpret_cast<Elements<T>*>(aim_ + (offset - AIM)))[u32(index)];
    }
    GBX_METHOD u8& in_region(int offset, int index) const { return in_head<u8>(offset, index); }
    template <int OFFSET> GBX_METHOD u8& in_region(int index = 0) const { return in_region(OFFSET, index); }
    GBX_METHOD u8*& shared_block() const { return in_head<u8*>(0); }
    template <class T> GBX_METHOD T in_shared(int offset, int index = 0) const {
        return (*reinterpret_cast<Elements<T>*>(shared_block() + offset))[u32(index)];
    }

    GBX_INLINE Memory of(Machines all, int index) {
        Memory m{row_of(all.memory, index, all.size) + AIM};
        if (m.shared_block() != all.shared) m.shared_block() = all.shared;
        return m;
    }
};

GBX_INLINE int rom_word(Memory m, int index) {
    int word;
    __builtin_memcpy(&word, m.shared_block() + SHARED_rom + index, 4);
    return word;
}

// A thread has no neighbours to wait for.
GBX_INLINE int warp_team() { return 0; }
GBX_INLINE int least_in_team(int, int value) { return value; }
