// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- The language's types and built-in functions

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;

#define likely(condition) __builtin_expect(condition, true)
#define unlikely(condition) __builtin_expect(condition, false)

template <class T> GBX_INLINE T lesser(T a, T b) { return b < a ? b : a; }
template <class T> GBX_INLINE T greater(T a, T b) { return b > a ? b : a; }
template <class T> GBX_INLINE bool is_given(T* buffer) { return buffer != nullptr; }
template <class T> GBX_INLINE T* row_of(T* buffer, int index, int width) { return buffer + (long long)index * width; }
GBX_INLINE int magnitude(int a) { return a < 0 ? int(0u - u32(a)) : a; }
GBX_INLINE double magnitude(double a) { return a <= 0.0 ? 0.0 - a : a; }
GBX_INLINE int wrapping_mul(int a, int b) { return int(u32(a) * u32(b)); }
GBX_INLINE int confine(int index, int count) { return int(lesser(u32(index), u32(count - 1))); }
GBX_INLINE u64 floor_div(u64 a, u64 b) { return b == 0 ? 0 : a / b; }
GBX_INLINE u64 floor_mod(u64 a, u64 b) { return b == 0 ? 0 : a % b; }

GBX_INLINE int floor_div(int a, int b) {
    if (likely(a >= 0 && b > 0)) return int(u32(a) / u32(b));
    if (b == 0 || b == -1) return wrapping_mul(a, b);
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

GBX_INLINE int floor_mod(int a, int b) {
    return b == 0 ? 0 : int(u32(a) - u32(floor_div(a, b)) * u32(b));
}

// A time of 2 ** 30 or more is never, and stays so. One long past stops at minus that.
GBX_INLINE int rebased_time(int time, int cycles) {
    return time >= 1 << 30 ? time : greater(time, cycles - (1 << 30)) - cycles;
}

// Out of range, hardware differs. These saturate, and take NaN to 0.
GBX_INLINE int float_to_int(double a) {
    return a >= 2147483647.0 ? 2147483647 : a > -2147483648.0 ? int(a) : a < 0.0 ? int(0x80000000) : 0;
}

GBX_INLINE u64 float_to_u64(double a) {
    return a >= 18446744073709551616.0 ? ~0ull : a > 0.0 ? u64(a) : 0;
}

#ifdef __CUDACC__
GBX_INLINE int count_bits(u64 bits) { return __popcll(bits); }
GBX_INLINE int lowest_bit(u64 bits) { return __ffsll(bits) - 1; }
GBX_INLINE double round_down(double a) { return ::floor(a); }
GBX_INLINE double square_root(double a) { return ::sqrt(a); }
#else
GBX_INLINE int count_bits(u64 bits) { return __builtin_popcountll(bits); }
GBX_INLINE int lowest_bit(u64 bits) { return __builtin_ctzll(bits); }
GBX_INLINE double round_down(double a) { return __builtin_floor(a); }
GBX_INLINE double square_root(double a) { return __builtin_sqrt(a); }
#endif

// Indexed as an array, not as a pointer, a field's offset stays in the instruction that reads it.
template <class T> using Elements = T[1 << 24];

#define ROUND_UP(offset, multiple) (((offset) + (multiple) - 1) / (multiple) * (multiple))

struct Machines {
    u8* memory;
    u8* shared;
    int count;
    int size;
};

// The interpreter has no profile to say otherwise.
GBX_INLINE bool may_idle() { return true; }
