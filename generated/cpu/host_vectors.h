// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- Built-ins that use vector instructions, in the dialect that GCC and Clang share for any CPU

#ifdef __clang__
#define GBX_SHUFFLE(first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define GBX_SHUFFLE(first, second, ...) __builtin_shuffle(first, second, decltype(first){__VA_ARGS__})
#endif
#define GBX_EIGHT(byte) byte, byte, byte, byte, byte, byte, byte, byte
#define GBX_FROM_THE_TOP 128, 64, 32, 16, 8, 4, 2, 1

template <class Machine> GBX_INLINE bool try_transpose(Machine m, int entry, int count, int flip, int word) {
    typedef u8 Block __attribute__((vector_size(16)));
    Block now[8], next[8];
    const u8 *numbers = &m.vram(entry & ~31), *blocks = &m.vram(16 * flip);
    GBX_UNROLLED for (int i = 0; i < 8; i++) {
        now[7 - i] = Block{};
        if (i < count) __builtin_memcpy(&now[7 - i], blocks + 16 * u64(numbers[u32(entry + i) % 32] ^ flip), 16);
    }
    // Each round turns a byte's number among the 128 one bit to the left.
    GBX_UNROLLED for (int round = 0; round < 3; round++) {
        GBX_UNROLLED for (int i = 0; i < 4; i++) {
            Block a = now[i], b = now[i + 4];
            next[2 * i] = GBX_SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            next[2 * i + 1] = GBX_SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        }
        GBX_UNROLLED for (int i = 0; i < 8; i++) now[i] = next[i];
    }
    GBX_UNROLLED for (int i = 0; i < 8; i++) __builtin_memcpy(&m.tile_rows(word) + 2 * i, &now[i], 16);
    return true;
}

template <class Machine> GBX_INLINE bool try_shift(Machine m, int word, int rows, int bits, int target) {
    typedef u64 Pair __attribute__((vector_size(16)));
    const u64* from = &m.tile_rows(word);
    for (u64* to = &m.picture(target); rows > 0; rows--, from += 2, to += 6) {
        Pair pairs[3];
        GBX_UNROLLED for (int i = 0; i < 3; i++) __builtin_memcpy(&pairs[i], from + 16 * i, sizeof(Pair));
        GBX_UNROLLED for (int i = 0; i < 3; i++) {
            Pair shifted = pairs[i] << (Pair{} + bits) | (i < 2 ? pairs[i + 1] >> 1 >> (Pair{} + (63 - bits)) : Pair{});
            __builtin_memcpy(to + 2 * i, &shifted, sizeof shifted);
        }
    }
    return true;
}

// Without a shuffle of bytes, which the first x86-64 lacked, multiplying is faster.
#if defined(__SSSE3__) || defined(__ARM_NEON)
#ifdef __AVX2__
typedef u8 Pixels_ __attribute__((vector_size(32)));
// Every quad is the same, so no byte needs to come from the vector's other half.
#define GBX_TOP_BYTES GBX_EIGHT(3), GBX_EIGHT(2), GBX_EIGHT(17), GBX_EIGHT(16)
#define GBX_PLANE(n) GBX_EIGHT(n), GBX_EIGHT(n + 2), GBX_EIGHT(n + 20), GBX_EIGHT(n + 22)
#define GBX_IN_EACH_WORD(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#else
typedef u8 Pixels_ __attribute__((vector_size(16)));
#define GBX_TOP_BYTES GBX_EIGHT(3), GBX_EIGHT(2)
#define GBX_PLANE(n) GBX_EIGHT(n), GBX_EIGHT(n + 2)
#define GBX_IN_EACH_WORD(...) __VA_ARGS__, __VA_ARGS__
#endif

// A byte of -1 for each of the top bits that is set.
GBX_INLINE Pixels_ bits_as_bytes_(u64 bits) {
    typedef u32 Quads __attribute__((vector_size(sizeof(Pixels_))));
    Pixels_ copies = Pixels_(Quads{} + u32(bits >> 32)), own = {GBX_IN_EACH_WORD(GBX_FROM_THE_TOP)};
    return Pixels_((GBX_SHUFFLE(copies, copies, GBX_TOP_BYTES) & own) == own);
}

GBX_INLINE bool try_spread(u64* target, int word, int words, u64 low, u64 high) {
    GBX_UNROLLED for (u32 done = 0; done < 8u * words; done += sizeof(Pixels_)) {
        Pixels_ ones = bits_as_bytes_(low << done), twos = bits_as_bytes_(high << done);
        Pixels_ sums = -(ones + twos + twos);
        __builtin_memcpy(target + word + done / 8, &sums, sizeof sums);
    }
    return true;
}

template <class Machine>
GBX_INLINE bool try_ink(Machine m, int start, int rows, bool mirrored, u64 inks, int byte, int stride) {
    typedef u64 Rows __attribute__((vector_size(sizeof(Pixels_))));
    constexpr int AT_ONCE = sizeof(Rows) / 8;
    Pixels_ own = Pixels_(Rows{} + (mirrored ? 0x8040201008040201 : 0x0102040810204080));
    u8* target = reinterpret_cast<u8*>(&m.pixels(0)) + byte;
    for (const u8* source = &m.vram(start); rows > 0; rows -= AT_ONCE, source += 2 * AT_ONCE) {
        u64 planes;
        __builtin_memcpy(&planes, source, sizeof planes);
        Pixels_ copies = Pixels_(Rows{} + planes);
        Pixels_ low = Pixels_((GBX_SHUFFLE(copies, copies, GBX_PLANE(0)) & own) == own);
        Pixels_ high = Pixels_((GBX_SHUFFLE(copies, copies, GBX_PLANE(1)) & own) == own);
        Pixels_ darker = high & ((low & u8(inks >> 24)) ^ u8(inks >> 16));
        Rows inked = Rows((low & u8(inks >> 8)) ^ darker ^ u8(inks));
        GBX_UNROLLED for (int row = 0; row < AT_ONCE; row++) {
            u64 pixels = inked[row];
            if (row < rows) __builtin_memcpy(target, &pixels, sizeof pixels), target += stride;
        }
    }
    return true;
}
#else
GBX_INLINE bool try_spread(u64*, int, int, u64, u64) { return false; }
GBX_INLINE bool try_ink(Memory, int, int, bool, u64, int, int) { return false; }
#endif

GBX_INLINE void prefetch_word(u64* words, int index) {
    __builtin_prefetch(words + index);
    asm volatile("");  // GCC drops a loop that only prefetches
}

// An ordinary store first reads its line from memory, which these do not.
#ifdef __SSE2__
GBX_INLINE bool try_stream(Memory source, Memory target, int size) {
    typedef long long Piece __attribute__((vector_size(16)));
    constexpr int LINE = 64;
    u8 *from = &source.in_head<u8>(RESERVED_BYTES), *to = &target.in_head<u8>(RESERVED_BYTES);
    int length = size - RESERVED_BYTES, first = lesser(int(-u64(to) % LINE), length);
    // Memory serves two runs sooner than one.
    int half = (length - first) / (2 * LINE) * LINE, end = first + 2 * half;
    __builtin_memmove(to, from, first);
    for (int line = first; line < first + half; line += LINE) {
        GBX_UNROLLED for (int i = 0; i < 8; i++) {
            int at = line + i / 4 * half + i % 4 * sizeof(Piece);
            Piece piece;
            __builtin_memcpy(&piece, from + at, sizeof piece);
#ifdef __clang__
            __builtin_nontemporal_store(piece, reinterpret_cast<Piece*>(to + at));
#else
            __builtin_ia32_movntdq(reinterpret_cast<Piece*>(to + at), piece);
#endif
        }
    }
    __builtin_memmove(to + end, from + end, length - end);
    __builtin_ia32_sfence();
    return true;
}
#else
GBX_INLINE bool try_stream(Memory, Memory, int) { return false; }
#endif
