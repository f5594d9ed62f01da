// What each PTX instruction does to the lanes that run it, under its name from lowering.py.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>
#include <utility>

#include "warp.h"

namespace {

std::map<std::string, Operation> table;
using Name = const std::string&;

template <class T> constexpr u32 BITS = 8 * sizeof(T);
template <class T> using Limits = std::numeric_limits<T>;

// A register may be wider than its value: a read truncates, and a write extends by the type.
template <class T> T get(u64 bits) {
    if constexpr (std::is_same_v<T, bool>) return bits & 1;
    else if constexpr (std::is_same_v<T, float>) return std::bit_cast<T>(u32(bits));
    else if constexpr (std::is_same_v<T, double>) return std::bit_cast<T>(bits);
    else return T(bits);
}
template <class T> u64 put(T value) { return u64(value); }
u64 put(float value) { return std::bit_cast<u32>(value); }
u64 put(double value) { return std::bit_cast<u64>(value); }

template <class F, class R, class... A, size_t... N>
Handler lane_wise(R (F::*)(A...) const, std::index_sequence<N...>) {
    return [](Lanes& w, const Instruction& i, Mask mask) {
        u64* out = w.registers[i.r[0]];
        const u64* in[] = {w.registers[i.r[N + 1]]...};
        EACH_LANE(l, mask) out[l] = put(F{}(get<A>(in[N][l])...));
    };
}
template <class F, class R, class... A> auto places(R (F::*)(A...) const) { return std::index_sequence_for<A...>{}; }

// The function's own parameter and result types are those of the instruction's operands.
template <class F> void define(Name name, F) {
    table[name] = {PLAIN, lane_wise(&F::operator(), places(&F::operator()))};
}

#define R(n) w.registers[i.r[n]]
#define HANDLER [](Lanes & w, const Instruction& i, Mask mask)

// ---- Arithmetic

template <class T> void comparisons(Name t) {
    define("setp.eq" + t, [](T a, T b) { return a == b; });
    define("setp.ne" + t, [](T a, T b) { return a < b || a > b; });
    define("setp.lt" + t, [](T a, T b) { return a < b; });
    define("setp.le" + t, [](T a, T b) { return a <= b; });
    define("setp.gt" + t, [](T a, T b) { return a > b; });
    define("setp.ge" + t, [](T a, T b) { return a >= b; });
}

template <class T, class Wide> void integers(Name t) {
    comparisons<T>(t);
    define("add" + t, [](T a, T b) { return T(u64(a) + u64(b)); });
    define("sub" + t, [](T a, T b) { return T(u64(a) - u64(b)); });
    define("neg" + t, [](T a) { return T(-u64(a)); });
    define("abs" + t, [](T a) { return T(a < 0 ? -u64(a) : a); });
    define("min" + t, [](T a, T b) { return std::min(a, b); });
    define("max" + t, [](T a, T b) { return std::max(a, b); });
    define("mul.lo" + t, [](T a, T b) { return T(u64(a) * u64(b)); });
    define("mul.hi" + t, [](T a, T b) { return T(Wide(a) * Wide(b) >> BITS<T>); });
    define("mad.lo" + t, [](T a, T b, T c) { return T(u64(a) * u64(b) + u64(c)); });
    define("mad.hi" + t, [](T a, T b, T c) { return T((Wide(a) * Wide(b) >> BITS<T>) + c); });
    // PTX leaves division by zero to the machine, and it does not trap.
    define("div" + t, [](T a, T b) { return b ? T(Wide(a) / b) : T(-1); });
    define("rem" + t, [](T a, T b) { return b ? T(Wide(a) % b) : T(-1); });
    define("shl" + t, [](T a, u32 n) { return T(n < BITS<T> ? u64(a) << n : 0); });
    define("shr" + t, [](T a, u32 n) { return T(Wide(a) >> std::min(n, BITS<T>)); });
    if constexpr (sizeof(T) < 8) {
        define("mul.wide" + t, [](T a, T b) { return Wide(Wide(a) * Wide(b)); });
        define("mad.wide" + t, [](T a, T b, Wide c) { return Wide(Wide(a) * Wide(b) + c); });
    }
    if constexpr (sizeof(T) >= 4) {
        define("bfe" + t, [](T a, u8 start, u8 length) {
            u32 kept = std::min<u32>(length, BITS<T>), unused = BITS<Wide> - kept;
            return kept ? T(Wide(a) >> std::min<u32>(start, BITS<T>) << unused >> unused) : T(0);
        });
        define("bfind" + t, [](T a) { return u32(std::bit_width(u64(a < 0 ? ~a : a)) - 1); });
    }
}

template <class T> void bits(Name t) {
    define("popc" + t, [](T a) { return u32(std::popcount(a)); });
    define("clz" + t, [](T a) { return u32(std::countl_zero(a)); });
    define("bfind.shiftamt" + t, [](T a) { return u32(a ? std::countl_zero(a) : -1); });
    define("brev" + t, [](T a) {
        T reversed = 0;
        for (u32 n = 0; n < BITS<T>; n++) reversed = reversed << 1 | (a >> n & 1);
        return reversed;
    });
    define("bfi" + t, [](T field, T base, u8 start, u8 length) {
        if (start >= BITS<T>) return base;
        T chosen = (length >= BITS<T> ? ~T(0) : (T(1) << length) - 1) << start;
        return T((base & ~chosen) | (field << start & chosen));
    });
}

void words() {
    define("mov", [](u64 a) { return a; });
    define("selp", [](u64 a, u64 b, bool first) { return first ? a : b; });
    define("and", [](u64 a, u64 b) { return a & b; });
    define("or", [](u64 a, u64 b) { return a | b; });
    define("xor", [](u64 a, u64 b) { return a ^ b; });
    define("not", [](u64 a) { return ~a; });
    define("shf.l.wrap.u32", [](u32 a, u32 b, u32 n) { return u32((u64(b) << 32 | a) << (n & 31) >> 32); });
    define("shf.r.wrap.u32", [](u32 a, u32 b, u32 n) { return u32((u64(b) << 32 | a) >> (n & 31)); });
    define("shf.l.clamp.u32", [](u32 a, u32 b, u32 n) { return u32((u64(b) << 32 | a) << std::min(n, 32u) >> 32); });
    define("shf.r.clamp.u32", [](u32 a, u32 b, u32 n) { return u32((u64(b) << 32 | a) >> std::min(n, 32u)); });
    define("prmt.u32", [](u32 a, u32 b, u32 choice) {
        u32 result = 0;
        for (int n = 0; n < 4; n++, choice >>= 4) {
            u8 byte = (u64(b) << 32 | a) >> 8 * (choice & 7);
            result |= u32(choice & 8 ? u8(s8(byte) >> 7) : byte) << 8 * n;
        }
        return result;
    });
    define("lop3.u32", [](u32 a, u32 b, u32 c, u8 truth) {
        u32 result = 0;
        for (int n = 0; n < 8; n++) {
            if (truth >> n & 1) result |= (n & 4 ? a : ~a) & (n & 2 ? b : ~b) & (n & 1 ? c : ~c);
        }
        return result;
    });
}

template <class T> void floats(Name t) {
    comparisons<T>(t);
    define("setp.equ" + t, [](T a, T b) { return !(a < b || a > b); });
    define("setp.neu" + t, [](T a, T b) { return a != b; });
    define("setp.ltu" + t, [](T a, T b) { return !(a >= b); });
    define("setp.leu" + t, [](T a, T b) { return !(a > b); });
    define("setp.gtu" + t, [](T a, T b) { return !(a <= b); });
    define("setp.geu" + t, [](T a, T b) { return !(a < b); });
    define("setp.nan" + t, [](T a, T b) { return std::isunordered(a, b); });
    define("setp.num" + t, [](T a, T b) { return !std::isunordered(a, b); });
    define("add" + t, [](T a, T b) { return a + b; });
    define("sub" + t, [](T a, T b) { return a - b; });
    define("mul" + t, [](T a, T b) { return a * b; });
    define("div" + t, [](T a, T b) { return a / b; });
    define("min" + t, [](T a, T b) { return std::fmin(a, b); });
    define("max" + t, [](T a, T b) { return std::fmax(a, b); });
    define("fma" + t, [](T a, T b, T c) { return std::fma(a, b, c); });
    define("neg" + t, [](T a) { return -a; });
    define("abs" + t, [](T a) { return std::fabs(a); });
    define("rcp" + t, [](T a) { return 1 / a; });
    define("sqrt" + t, [](T a) { return std::sqrt(a); });
}

// ---- Conversions

template <class To, class From> To saturate(From a) {
    if constexpr (std::is_floating_point_v<To>) return a;
    else if (std::isnan(a)) return sizeof(To) == 8 || sizeof(From) == 8 ? To(1ull << (BITS<To> - 1)) : 0;
    else return a <= From(Limits<To>::min()) ? Limits<To>::min() : a >= From(Limits<To>::max()) ? Limits<To>::max() : To(a);
}

template <class To, class From> void roundings(Name types) {
    define("cvt.rzi" + types, [](From a) { return saturate<To>(std::trunc(a)); });
    define("cvt.rni" + types, [](From a) { return saturate<To>(std::nearbyint(a)); });
    define("cvt.rmi" + types, [](From a) { return saturate<To>(std::floor(a)); });
    define("cvt.rpi" + types, [](From a) { return saturate<To>(std::ceil(a)); });
}

template <class F> void each_integer(F visit) {
    visit(u8(), ".u8"), visit(u16(), ".u16"), visit(u32(), ".u32"), visit(u64(), ".u64");
    visit(s8(), ".s8"), visit(s16(), ".s16"), visit(s32(), ".s32"), visit(s64(), ".s64");
}

template <class To> void conversions_to(Name t) {
    each_integer([&]<class From>(From, Name f) { define("cvt" + t + f, [](From a) { return To(a); }); });
    if constexpr (sizeof(To) >= 4) roundings<To, float>(t + ".f32"), roundings<To, double>(t + ".f64");
}

// ---- Memory

// Makes the allocation that holds these bytes the most recent.
void find_allocation(Lanes& w, u64 address, u64 size) {
    std::swap(w.recent[0], w.recent[1]);
    if (w.recent[0].holds(address, size)) return;
    auto after = std::ranges::upper_bound(w.allocations, address, {}, &Allocation::start);
    if (after == w.allocations.begin() || !after[-1].holds(address, size)) {
        fail(address < 0x10000 ? "access through a null pointer at" : "access outside every allocation at", address);
    }
    w.recent[0] = after[-1];
}

// Visits each lane's bytes, and counts the 32-byte sectors of global memory among them.
template <u32 Size, class F> void access(Lanes& w, const Instruction& i, Mask mask, const u64* bases, F visit) {
    u64 sectors[32];
    int count = 0;
    EACH_LANE(l, mask) {
        u64 address = bases[l] + i.offset, space = i.space ? i.space : address >> SPACE_SHIFT;
        if (address % Size) fail("misaligned access at", address);
        if (space == GLOBAL) {
            if (!w.recent[0].holds(address, Size)) find_allocation(w, address, Size);
            if (std::find(sectors, sectors + count, address / 32) == sectors + count) sectors[count++] = address / 32;
            visit(l, reinterpret_cast<u8*>(address));
        } else {
            if (space > CONSTANT || u64(u32(address)) + Size > w.spaces[space].size) fail("access out of bounds at", address);
            visit(l, w.spaces[space].start + (space == LOCAL ? l * w.spaces[LOCAL].size : 0) + u32(address));
        }
    }
    w.count->accesses += count != 0;
    w.count->sectors += count;
}

template <class T, int N> void moves(Name t) {
    table["ld" + t] = {PLAIN, HANDLER {
        access<N * sizeof(T)>(w, i, mask, R(N), [&](u32 l, u8* at) {
            for (int n = 0; n < N; n++) R(n)[l] = put(reinterpret_cast<T*>(at)[n]);
        });
    }};
    table["st" + t] = {PLAIN, HANDLER {
        access<N * sizeof(T)>(w, i, mask, R(0), [&](u32 l, u8* at) {
            for (int n = 0; n < N; n++) reinterpret_cast<T*>(at)[n] = get<T>(R(n + 1)[l]);
        });
    }};
}

template <class T, int N> void packing(Name t) {
    table["pack" + t] = {PLAIN, HANDLER {
        EACH_LANE(l, mask) {
            u64 whole = 0;
            for (int n = 0; n < N; n++) whole |= u64(T(R(n + 1)[l])) << n * BITS<T>;
            R(0)[l] = whole;
        }
    }};
    table["unpack" + t] = {PLAIN, HANDLER {
        EACH_LANE(l, mask) {
            u64 whole = R(N)[l];
            for (int n = 0; n < N; n++) R(n)[l] = T(whole >> n * BITS<T>);
        }
    }};
}

// ---- Across lanes. The last register of a WARP_SYNC holds its member mask.

// All results are found before any is written, since a destination may be a source too.
template <class F> void collective(Name name, F) {
    table[name] = {WARP_SYNC, HANDLER {
        u64 results[32];
        EACH_LANE(l, mask) results[l] = F{}(R(1), Mask(mask & R(7)[l]));
        EACH_LANE(l, mask) R(0)[l] = results[l];
    }};
}

Mask ballot(const u64* votes, Mask mask) {
    Mask found = 0;
    EACH_LANE(l, mask) found |= Mask(get<bool>(votes[l])) << l;
    return found;
}

template <class T> u64 smallest(const u64* values, Mask mask) {
    T found = Limits<T>::max();
    EACH_LANE(l, mask) found = std::min(found, T(values[l]));
    return put(found);
}

void across_lanes() {
    collective("vote.sync.ballot.u32", [](const u64* v, Mask m) { return ballot(v, m); });
    collective("redux.sync.min.u32", [](const u64* v, Mask m) { return smallest<u32>(v, m); });
    collective("redux.sync.min.s32", [](const u64* v, Mask m) { return smallest<s32>(v, m); });
    table["shfl.sync.idx.u32"] = {WARP_SYNC, HANDLER {
        u64 values[32];
        memcpy(values, R(2), sizeof values);
        EACH_LANE(l, mask) {
            u32 segment = R(4)[l] >> 8 & 31, first = l & segment, from = first | (R(3)[l] & 31 & ~segment);
            R(1)[l] = from <= (first | (R(4)[l] & 31 & ~segment));
            R(0)[l] = !R(1)[l] ? values[l] : mask >> from & 1 ? values[from] : 0xCDCDCDCD;
        }
    }};
    table["activemask.u32"] = {PLAIN, HANDLER { EACH_LANE(l, mask) R(0)[l] = mask; }};
    table["bar.warp.sync"] = {WARP_SYNC, nullptr};
    table["bar.sync"] = {BLOCK_SYNC, nullptr};
}

}  // namespace

std::map<std::string, Operation> all_operations() {
    integers<u16, u32>(".u16"), integers<u32, u64>(".u32"), integers<u64, unsigned __int128>(".u64");
    integers<s16, s32>(".s16"), integers<s32, s64>(".s32"), integers<s64, __int128>(".s64");
    bits<u32>(".u32"), bits<u64>(".u64"), words();
    floats<float>(".f32"), floats<double>(".f64");
    each_integer([]<class T>(T, Name t) {
        conversions_to<T>(t);
        moves<T, 1>(t), moves<T, 2>(".v2" + t), moves<T, 4>(".v4" + t);
    });
    conversions_to<float>(".f32"), conversions_to<double>(".f64");
    define("cvt.f32.f64", [](double a) { return float(a); });
    define("cvt.f64.f32", [](float a) { return double(a); });
    packing<u8, 2>(".v2.u16"), packing<u16, 2>(".v2.u32"), packing<u32, 2>(".v2.u64");
    packing<u8, 4>(".v4.u32"), packing<u16, 4>(".v4.u64");
    across_lanes();
    table["trap"] = {PLAIN, [](Lanes&, const Instruction&, Mask mask) { fail("trap in lanes", mask); }};
    table["bra"] = {BRANCH, nullptr}, table["brx.idx"] = {INDEXED, nullptr};
    table["call"] = {CALL, nullptr}, table["ret"] = {RETURN, nullptr}, table["exit"] = {EXIT, nullptr};
    return std::move(table);
}
