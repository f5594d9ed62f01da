// ---- Built-ins that use vector instructions, in the dialect that GCC and Clang share for any CPU

#ifdef __clang__
#define GBX_SHUFFLE(first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define GBX_SHUFFLE(first, second, ...) __builtin_shuffle(first, second, decltype(first){__VA_ARGS__})
#endif
#define GBX_EIGHT(byte) byte, byte, byte, byte, byte, byte, byte, byte
#define GBX_FROM_THE_TOP 128, 64, 32, 16, 8, 4, 2, 1

template <class Machine> GBX_INLINE bool try_transpose(Machine m, int start, u64 blocks, int word) {
    typedef u8 Block __attribute__((vector_size(16)));
    Block now[8], next[8];
    GBX_UNROLLED for (int i = 0; i < 8; i++) __builtin_memcpy(&now[i], &m.vram(start) + 16 * (blocks >> 8 * i & 0xFF), 16);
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

// ---- A screen at a smaller size, in 16-bit arithmetic. See `Axis` in spec/task/resizing.py.

namespace shrinking {

#ifdef __AVX2__
typedef u16 Pairs __attribute__((vector_size(32)));  // of pixels
#else
typedef u16 Pairs __attribute__((vector_size(16)));
#endif
typedef u8 Group __attribute__((vector_size(16)));
constexpr int LINES = 144, COLUMNS = 160, MOST_TAPS = 32, CACHE_LINE = 64;
constexpr int VECTORS = COLUMNS / sizeof(Pairs), GROUPS = COLUMNS / sizeof(Group);

// A number for each column.
struct Row {
    Pairs even[VECTORS], odd[VECTORS];
};

template <class Vector> GBX_INLINE Vector vector_at(const u8* bytes, int index) {
    Vector loaded;
    __builtin_memcpy(&loaded, bytes + index * sizeof loaded, sizeof loaded);
    return loaded;
}

// With `weight >> shift & mask` for each line's weight, so that every sum fits a byte.
GBX_INLINE void sum_down(u8* mixed, const u8* lines, const u8* weights, int taps, int shift, int mask) {
    Pairs sums[VECTORS];
    GBX_UNROLLED for (int i = 0; i < VECTORS; i++) sums[i] = Pairs{};
    for (int tap = 0; tap < taps; tap++) {
        u16 weight = weights[tap * LINES] >> shift & mask;
        GBX_UNROLLED for (int i = 0; i < VECTORS; i++) sums[i] += vector_at<Pairs>(lines + tap * COLUMNS, i) * weight;
    }
    GBX_UNROLLED for (int i = 0; i < VECTORS; i++) __builtin_memcpy(mixed + i * sizeof(Pairs), &sums[i], sizeof(Pairs));
}

// For a pixel that starts at each column. What lies past the line's end has no weight.
GBX_INLINE Row sum_across(const u8* mixed, const Row* weights, int taps) {
    Row sums;
    GBX_UNROLLED for (int i = 0; i < VECTORS; i++) sums.even[i] = sums.odd[i] = Pairs{};
    for (int tap = 0; tap < taps; tap++) {
        GBX_UNROLLED for (int i = 0; i < VECTORS; i++) {
            Pairs shades = vector_at<Pairs>(mixed + tap, i);
            sums.even[i] += (shades & 0xFF) * weights[tap].even[i];
            sums.odd[i] += (shades >> 8) * weights[tap].odd[i];
        }
    }
    return sums;
}

// 85 * (2 * twos + ones) / (LINES * COLUMNS), in steps that each fit.
GBX_INLINE Pairs darkness(Pairs twos, Pairs ones) {
    Pairs half = twos + (ones >> 1);
    return (half + ((half + ((ones & 1) << 3)) >> 4)) / LINES;
}

GBX_INLINE Group picked(Group bytes, Group places) {
#ifdef __clang__
    return __builtin_shufflevector(bytes, places);
#else
    return __builtin_shuffle(bytes, places);
#endif
}

// Unless the height is odd, no line's weight is.
template <bool IS_ODD>
GBX_INLINE void push(u8* stack, int depth, const u8* screen, int height, const int* tops, const u8* downward,
                     int line_taps, int width, const int* lefts, const u8* across, int column_taps) {
    Row weights[MOST_TAPS];
    for (int tap = 0; tap < column_taps; tap++) {
        for (int i = 0; i < VECTORS; i++) {
            Pairs both = vector_at<Pairs>(across + tap * COLUMNS, i);
            weights[tap].even[i] = both & 0xFF, weights[tap].odd[i] = both >> 8;
        }
    }
    // Of each group of columns: those at which a pixel starts, and how many.
    u8 places[COLUMNS] = {}, counts[GROUPS] = {};
    for (int x = 0; x < width; x++) {
        int group = lefts[x] / sizeof(Group);
        places[group * sizeof(Group) + counts[group]++] = lefts[x] % sizeof(Group);
    }
    // Whole groups are stored, and the last would reach into another machine's stack.
    u8 picture[LINES * COLUMNS + sizeof(Group)], *next = picture;
    // Each line is summed down a round early, since a load across two recent stores would stall.
    alignas(Pairs) u8 mixed[2][2][COLUMNS + MOST_TAPS] = {};
    int size = height * width, fetched = 0;
    for (int y = -1; y < height; y++) {
        if (y + 1 < height) {
            int top = tops[y + 1], taps = lesser(line_taps, LINES - top);
            sum_down(mixed[~y & 1][0], screen + top * COLUMNS, downward + top, taps, 1, 0xFF);
            if (IS_ODD) sum_down(mixed[~y & 1][1], screen + top * COLUMNS, downward + top, taps, 0, 1);
        }
        if (y < 0) continue;
        // The stack has left the cache since the last step, and comes back meanwhile.
        for (; fetched < (y + 1) * width * depth; fetched += CACHE_LINE) __builtin_prefetch(stack + fetched);
        Row twos = sum_across(mixed[y & 1][0], weights, column_taps);
        Row ones = sum_across(mixed[y & 1][1], weights, IS_ODD ? column_taps : 0);
        Pairs greys[VECTORS];
        GBX_UNROLLED for (int i = 0; i < VECTORS; i++) {
            greys[i] = ~(darkness(twos.even[i], ones.even[i]) | darkness(twos.odd[i], ones.odd[i]) << 8);
        }
        _Pragma("GCC unroll 10") for (int group = 0; group < GROUPS; group++) {
            Group pixels = picked(vector_at<Group>(reinterpret_cast<u8*>(greys), group), vector_at<Group>(places, group));
            __builtin_memcpy(next, &pixels, sizeof pixels);
            next += counts[group];
        }
    }
    __builtin_memmove(stack, stack + size, (depth - 1) * size);
    __builtin_memcpy(stack + (depth - 1) * size, picture, size);
}

}  // namespace shrinking

GBX_INLINE bool try_shrink(u8* stack, int depth, u8* screen, int height, int* tops, u8* downward, int line_taps,
                           int width, int* lefts, u8* across, int column_taps) {
    using namespace shrinking;
    if (greater(line_taps, column_taps) > MOST_TAPS) return false;
    if (height & 1) push<true>(stack, depth, screen, height, tops, downward, line_taps, width, lefts, across, column_taps);
    else push<false>(stack, depth, screen, height, tops, downward, line_taps, width, lefts, across, column_taps);
    return true;
}
