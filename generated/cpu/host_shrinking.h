// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- A screen at a smaller size, in 16-bit arithmetic. See `Axis` in spec/services/task/resizing.py.

namespace shrinking {

// A line is summed down first, and then across. Each half of a vector holds a group: up to eight
// pixels whose columns all lie in 16 bytes, so that one shuffle fetches a tap of them all.
typedef u8 Group __attribute__((vector_size(16)));
#define GBX_EVEN_FROM(n) n, n + 2, n + 4, n + 6, n + 8, n + 10, n + 12, n + 14, GBX_EIGHT(n)
#ifdef __AVX2__
constexpr int AT_ONCE = 2;
#define GBX_LOW_BYTES GBX_EVEN_FROM(0), GBX_EVEN_FROM(16)
#else
constexpr int AT_ONCE = 1;
#define GBX_LOW_BYTES GBX_EVEN_FROM(0)
#endif
typedef u16 Sums __attribute__((vector_size(16 * AT_ONCE)));
typedef u8 Bytes __attribute__((vector_size(16 * AT_ONCE)));
typedef u64 Words __attribute__((vector_size(16 * AT_ONCE)));
constexpr int LINES = 144, COLUMNS = 160, CACHE_LINE = 64, MOST_TAPS = sizeof(Group), USUAL_TAPS = 3;
// A group spans eight columns or more, unless the whole line has no more pixels than this.
constexpr int MOST_GROUPS = COLUMNS / 8;

struct Tap {
    Sums places, weights;
};

struct Groups {
    int vectors, firsts[MOST_GROUPS], counts[MOST_GROUPS];
    Tap taps[MOST_GROUPS / AT_ONCE][MOST_TAPS];
};

template <class Vector> GBX_INLINE Vector vector_at(const u8* bytes) {
    Vector loaded;
    __builtin_memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

// Of each group's bytes, those at `places`, modulo 16. The top bit of every place is set.
GBX_INLINE Sums picked(const u8* line, const int* firsts, Sums places) {
#ifdef __AVX2__
    typedef long long Half __attribute__((vector_size(16)));
    typedef char Both __attribute__((vector_size(32)));
    Half low = vector_at<Half>(line + firsts[0]), high = vector_at<Half>(line + firsts[1]);
#ifdef __clang__
    auto both = __builtin_shufflevector(low, high, 0, 1, 2, 3);
#else
    typedef int Quads __attribute__((vector_size(16)));
    typedef long long Whole __attribute__((vector_size(32)));
    Whole both = __builtin_ia32_insert128i256(Whole(__builtin_ia32_si256_si(Quads(low))), high, 1);
#endif
    return Sums(__builtin_ia32_pshufb256(Both(both), Both(places)));
#elif defined(__clang__)
    return Sums(__builtin_shufflevector(vector_at<Group>(line + *firsts), Group(places) & 15)) & 0xFF;
#else
    return Sums(__builtin_shuffle(vector_at<Group>(line + *firsts), Group(places))) & 0xFF;
#endif
}

GBX_INLINE void make_groups(Groups& groups, int width, const int* lefts, const u8* across, int taps) {
    u16 places[MOST_GROUPS * 8] = {};
    int group = 0;
    for (int x = 0; x < width || group % AT_ONCE; group++) {
        int first = groups.firsts[group] = x < width ? lesser(lefts[x], COLUMNS - MOST_TAPS) : 0, count = 0;
        for (; count < 8 && x < width && lesser(lefts[x] + taps, COLUMNS) <= first + MOST_TAPS; count++) {
            places[group * 8 + count] = lefts[x++] - first;
        }
        groups.counts[group] = count;
    }
    groups.vectors = group / AT_ONCE;
    for (int i = 0; i < groups.vectors; i++) {
        Sums starts = vector_at<Sums>(reinterpret_cast<u8*>(places) + i * sizeof(Sums)) | 0x8000;
        for (int tap = 0; tap < greater(taps, USUAL_TAPS); tap++) {
            Sums weights = tap < taps ? picked(across + tap * COLUMNS, groups.firsts + i * AT_ONCE, starts) : Sums{};
            groups.taps[i][tap] = {starts + u16(tap), weights};
        }
    }
}

// What lies past the screen's edge has no weight, here and across.
// With `weight >> shift & mask` for each line's weight, so that every sum fits a byte.
GBX_INLINE void sum_down(u8* mixed, const u8* screen, int top, const u8* weights, int taps, int shift, int mask) {
    constexpr int VECTORS = COLUMNS / sizeof(Sums);
    Sums sums[VECTORS];
    GBX_UNROLLED for (int i = 0; i < VECTORS; i++) sums[i] = Sums{};
    _Pragma("GCC unroll 3") for (int tap = 0; tap < taps; tap++) {
        if (weights[tap * LINES + top] == 0) break;
        u16 weight = weights[tap * LINES + top] >> shift & mask;
        const u8* line = screen + (top + tap) * COLUMNS;
        GBX_UNROLLED for (int i = 0; i < VECTORS; i++) sums[i] += vector_at<Sums>(line + i * sizeof(Sums)) * weight;
    }
    GBX_UNROLLED for (int i = 0; i < VECTORS; i++) __builtin_memcpy(mixed + i * sizeof(Sums), &sums[i], sizeof(Sums));
}

GBX_INLINE Sums sum_across(const u8* mixed, const Groups& groups, int i, int taps) {
    Sums sums = {};
    _Pragma("GCC unroll 3") for (int tap = 0; tap < taps; tap++) {
        sums += picked(mixed, groups.firsts + i * AT_ONCE, groups.taps[i][tap].places) * groups.taps[i][tap].weights;
    }
    return sums;
}

// 85 * (2 * twos + ones) / (LINES * COLUMNS), in steps that each fit.
GBX_INLINE Sums darkness(Sums twos, Sums ones) {
    Sums half = twos + (ones >> 1);
    return (half + ((half + ((ones & 1) << 3)) >> 4)) / LINES;
}

// Unless the height `is_odd`, no line's weight is.
GBX_INLINE void shrink(u8* picture, const u8* screen, int height, bool is_odd, const int* tops, const u8* downward,
                       int line_taps, const Groups& groups, int column_taps, const u8* stack, int stack_size) {
    // Each line is summed down a round early, since a load across two recent stores would stall.
    alignas(Sums) u8 mixed[2][2][COLUMNS];
    const u8* fetched = stack;
    for (int y = -1, share = stack_size / height; y < height; y++) {
        if (y + 1 < height) {
            sum_down(mixed[~y & 1][0], screen, tops[y + 1], downward, line_taps, 1, 0xFF);
            if (is_odd) sum_down(mixed[~y & 1][1], screen, tops[y + 1], downward, line_taps, 0, 1);
        }
        if (y < 0) continue;
        // The stack has left the cache since the last step, and comes back meanwhile.
        for (stack += share; fetched < stack; fetched += CACHE_LINE) __builtin_prefetch(fetched);
        for (int i = 0; i < groups.vectors; i++) {
            Sums twos = sum_across(mixed[y & 1][0], groups, i, column_taps);
            Sums ones = sum_across(mixed[y & 1][1], groups, i, is_odd ? column_taps : 0);
            Bytes greys = ~Bytes(darkness(twos, ones));
            Words packed = Words(GBX_SHUFFLE(greys, greys, GBX_LOW_BYTES));
            GBX_UNROLLED for (int half = 0; half < AT_ONCE; half++) {
                u64 pixels = packed[2 * half];
                __builtin_memcpy(picture, &pixels, sizeof pixels);
                picture += groups.counts[i * AT_ONCE + half];
            }
        }
    }
}

}  // namespace shrinking

GBX_INLINE bool try_shrink(u8* stack, int depth, u8* screen, int height, int* tops, u8* downward, int line_taps,
                           int width, int* lefts, u8* across, int column_taps) {
    using namespace shrinking;
    if (column_taps > MOST_TAPS || height == 1) return false;  // one line's sums would not fit bytes
    Groups groups;
    make_groups(groups, width, lefts, across, column_taps);
    // Whole groups are stored, and the last would reach into another machine's stack.
    alignas(CACHE_LINE) u8 picture[LINES * COLUMNS + 8];
    int size = height * width;
    auto shrink_with = [&](bool is_odd, int down, int across) __attribute__((always_inline)) {
        shrink(picture, screen, height, is_odd, tops, downward, down, groups, across, stack, depth * size);
    };
    // With constants, the compiler unrolls the loops over taps.
    if (height & 1) shrink_with(true, line_taps, column_taps);
    else if (line_taps == USUAL_TAPS && column_taps <= USUAL_TAPS) shrink_with(false, USUAL_TAPS, USUAL_TAPS);
    else shrink_with(false, line_taps, column_taps);
    __builtin_memmove(stack, stack + size, (depth - 1) * size);
    __builtin_memcpy(stack + (depth - 1) * size, picture, size);
    return true;
}
