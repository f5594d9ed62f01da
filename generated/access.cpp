// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cpu` target: C++17 for GCC or Clang, to be compiled with -fwrapv -ffp-contract=off.

#define GBX_FUNCTION static inline
#define GBX_METHOD inline __attribute__((always_inline))
#define GBX_INLINE static GBX_METHOD
#define GBX_OUTLINE static __attribute__((noinline))
#define GBX_OUTLINE_ON_HOST GBX_OUTLINE
#define GBX_OUTLINE_ON_GPU GBX_INLINE
#define GBX_ROLLED
#define GBX_UNROLLED _Pragma("GCC unroll 8")
// Handlers and regions keep some of the CPU in the host's registers, under types of their own.
#define GBX_ANY_CPU template <class Cpu>
#define GBX_TABLE static const
// GCC would drop unused arguments, and every caller would then have to shuffle its own.
#ifdef __clang__
#define GBX_WITH_ALL_ARGUMENTS static __attribute__((noinline))
#else
#define GBX_WITH_ALL_ARGUMENTS static __attribute__((noipa))
#endif

#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 0
#endif
#ifndef GBX_FLAT_BUS
#define GBX_FLAT_BUS 0
#endif
#ifndef GBX_SPLIT_DRAW
#define GBX_SPLIT_DRAW 0
#endif

namespace gbx {

constexpr bool INTERLEAVED = GBX_INTERLEAVED;
constexpr bool FLAT_BUS = GBX_FLAT_BUS;
constexpr bool SPLIT_DRAW = GBX_SPLIT_DRAW;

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

// ---- state.yaml, version 1

// Each offset follows from the one before, so that a new field changes few lines.
enum : int {
    RESERVED_BYTES = 48,
    AT_sprite_tops = RESERVED_BYTES,
    AT_tile_rows = AT_sprite_tops + 48,
    AT_picture = AT_tile_rows + 384,
    AT_cycles = AT_picture + 6912,
    AT_loop_pairs = AT_cycles + 8,
    AT_loop_rest = AT_loop_pairs + 8,
    AT_now = AT_loop_rest + 8,
    AT_prior = AT_now + 4,
    AT_limit = AT_prior + 4,
    AT_code_start = AT_limit + 4,
    AT_code_end = AT_code_start + 4,
    AT_code_base = AT_code_end + 4,
    AT_index = AT_code_base + 4,
    AT_access = AT_index + 4,
    AT_deadline = AT_access + 4,
    AT_frame_limit = AT_deadline + 4,
    AT_resumed = AT_frame_limit + 4,
    AT_quiet_jumps = AT_resumed + 4,
    AT_busy_loop = AT_quiet_jumps + 4,
    AT_stable_until = AT_busy_loop + 4,
    AT_loop_time = AT_stable_until + 4,
    AT_lcd_next = AT_loop_time + 4,
    AT_lcd_origin = AT_lcd_next + 4,
    AT_lcd_seen = AT_lcd_origin + 4,
    AT_busy_bands = AT_lcd_seen + 4,
    AT_timer_seen = AT_busy_bands + 4,
    AT_timer_next = AT_timer_seen + 4,
    AT_serial_next = AT_timer_next + 4,
    AT_dma_start = AT_serial_next + 4,
    AT_sound_seen = AT_dma_start + 4,
    AT_sequencer_next = AT_sound_seen + 4,
    AT_sweep_check = AT_sequencer_next + 4,
    AT_wave_timer = AT_sweep_check + 4,
    AT_rom_low_base = AT_wave_timer + 4,
    AT_rom_high_base = AT_rom_low_base + 4,
    AT_ram_base = AT_rom_high_base + 4,
    AT_rtc_cycles = AT_ram_base + 4,
    AT_rtc_seen = AT_rtc_cycles + 4,
    AT_row_scrolls = AT_rtc_seen + 4,
    AT_lengths = AT_row_scrolls + 36,
    AT_bc = AT_lengths + 8,
    AT_de = AT_bc + 2,
    AT_hl = AT_de + 2,
    AT_sp = AT_hl + 2,
    AT_pc = AT_sp + 2,
    AT_divider = AT_pc + 2,
    AT_serial_count = AT_divider + 2,
    AT_sweep_period = AT_serial_count + 2,
    AT_rom_bank = AT_sweep_period + 2,
    AT_rtc_days = AT_rom_bank + 2,
    AT_a = AT_rtc_days + 2,
    AT_zf = AT_a + 1,
    AT_nf = AT_zf + 1,
    AT_hf = AT_nf + 1,
    AT_cf = AT_hf + 1,
    AT_fault = AT_cf + 1,
    AT_halted = AT_fault + 1,
    AT_halt_repeats = AT_halted + 1,
    AT_ime = AT_halt_repeats + 1,
    AT_ei_delay = AT_ime + 1,
    AT_int_enable = AT_ei_delay + 1,
    AT_int_flags = AT_int_enable + 1,
    AT_boot_mapped = AT_int_flags + 1,
    AT_slice_over = AT_boot_mapped + 1,
    AT_frame_done = AT_slice_over + 1,
    AT_lcd_watched = AT_frame_done + 1,
    AT_profiling = AT_lcd_watched + 1,
    AT_looped = AT_profiling + 1,
    AT_lcdc = AT_looped + 1,
    AT_stat = AT_lcdc + 1,
    AT_scy = AT_stat + 1,
    AT_scx = AT_scy + 1,
    AT_ly = AT_scx + 1,
    AT_lyc = AT_ly + 1,
    AT_bgp = AT_lyc + 1,
    AT_obp0 = AT_bgp + 1,
    AT_obp1 = AT_obp0 + 1,
    AT_wy = AT_obp1 + 1,
    AT_wx = AT_wy + 1,
    AT_lcd_change = AT_wx + 1,
    AT_lcd_starting = AT_lcd_change + 1,
    AT_lcd_first_frame = AT_lcd_starting + 1,
    AT_lyc_set_while_off = AT_lcd_first_frame + 1,
    AT_stat_hides_mode = AT_lyc_set_while_off + 1,
    AT_drawing = AT_stat_hides_mode + 1,
    AT_blank_shade = AT_drawing + 1,
    AT_window_reached = AT_blank_shade + 1,
    AT_window_top = AT_window_reached + 1,
    AT_lines_due = AT_window_top + 1,
    AT_lines_drawn = AT_lines_due + 1,
    AT_rows_noted = AT_lines_drawn + 1,
    AT_window_line = AT_rows_noted + 1,
    AT_bands_valid = AT_window_line + 1,
    AT_tima = AT_bands_valid + 1,
    AT_tma = AT_tima + 1,
    AT_tac = AT_tma + 1,
    AT_tima_reload = AT_tac + 1,
    AT_buttons = AT_tima_reload + 1,
    AT_p1 = AT_buttons + 1,
    AT_sc = AT_p1 + 1,
    AT_dma_active = AT_sc + 1,
    AT_dma_page = AT_dma_active + 1,
    AT_dma_copied = AT_dma_page + 1,
    AT_channels_on = AT_dma_copied + 1,
    AT_sequencer_step = AT_channels_on + 1,
    AT_sequencer_stall = AT_sequencer_step + 1,
    AT_div_was_reset = AT_sequencer_stall + 1,
    AT_sweep_on = AT_div_was_reset + 1,
    AT_sweep_negated = AT_sweep_on + 1,
    AT_sweep_timer = AT_sweep_negated + 1,
    AT_wave_position = AT_sweep_timer + 1,
    AT_ram_bank = AT_wave_position + 1,
    AT_ram_enabled = AT_ram_bank + 1,
    AT_mbc1_low = AT_ram_enabled + 1,
    AT_mbc1_high = AT_mbc1_low + 1,
    AT_mbc1_mode = AT_mbc1_high + 1,
    AT_ram_kind = AT_mbc1_mode + 1,
    AT_ram_writable = AT_ram_kind + 1,
    AT_ram_plain = AT_ram_writable + 1,
    AT_rtc_seconds = AT_ram_plain + 1,
    AT_rtc_minutes = AT_rtc_seconds + 1,
    AT_rtc_hours = AT_rtc_minutes + 1,
    AT_rtc_halted = AT_rtc_hours + 1,
    AT_rtc_carry = AT_rtc_halted + 1,
    AT_rtc_latch_high = AT_rtc_carry + 1,
    AT_sound = AT_rtc_latch_high + 1,
    AT_wave = AT_sound + 32,
    AT_rtc_latched = AT_wave + 16,
    AT_hram = ROUND_UP(AT_rtc_latched + 8, 64),
    AT_wram = ROUND_UP(AT_hram + 128, 64),
    AT_oam = ROUND_UP(AT_wram + 8192, 64),
    AT_vram = ROUND_UP(AT_oam + 256, 64),
    AT_serial_log = ROUND_UP(AT_vram + 8192, 64),
    AT_cart_ram = ROUND_UP(AT_serial_log + 256, 64),
    AT_raw_u64 = AT_sprite_tops,
    AT_raw_i32 = AT_now,
    AT_raw_u16 = AT_row_scrolls,
    AT_raw_u8 = AT_a,
    AT_raw_regions = AT_hram,
    HEAD_BYTES = AT_hram,
    NEAR_START = AT_now,
    NEAR_END = AT_rtc_latch_high + 1,
    SHARED_hooked_pages = RESERVED_BYTES,
    SHARED_profile = SHARED_hooked_pages + 8,
    SHARED_hook_order = SHARED_profile + 8,
    SHARED_hook_places = SHARED_hook_order + 8,
    SHARED_hook_captures = SHARED_hook_places + 8,
    SHARED_hook_hits = SHARED_hook_captures + 8,
    SHARED_ring_totals = SHARED_hook_hits + 8,
    SHARED_ring_overflows = SHARED_ring_totals + 8,
    SHARED_rings = SHARED_ring_overflows + 8,
    SHARED_trap_plan = SHARED_rings + 8,
    SHARED_traps = SHARED_trap_plan + 8,
    SHARED_trap_log = SHARED_traps + 8,
    SHARED_scrolls = SHARED_trap_log + 8,
    SHARED_trace_totals = SHARED_scrolls + 8,
    SHARED_traces = SHARED_trace_totals + 8,
    SHARED_mapper = SHARED_traces + 8,
    SHARED_rom_banks = SHARED_mapper + 4,
    SHARED_ram_banks = SHARED_rom_banks + 4,
    SHARED_hook_count = SHARED_ram_banks + 4,
    SHARED_counted_hooks = SHARED_hook_count + 4,
    SHARED_trap_width = SHARED_counted_hooks + 4,
    SHARED_capture_count = SHARED_trap_width + 4,
    SHARED_ring_size = SHARED_capture_count + 4,
    SHARED_trace_size = SHARED_ring_size + 4,
    SHARED_watch_key = SHARED_trace_size + 4,
    SHARED_profiled_machines = SHARED_watch_key + 4,
    SHARED_profile_period = SHARED_profiled_machines + 4,
    SHARED_has_ram = SHARED_profile_period + 4,
    SHARED_has_clock = SHARED_has_ram + 1,
    SHARED_plain_scheduler = SHARED_has_clock + 1,
    SHARED_skip_idle = SHARED_plain_scheduler + 1,
    SHARED_rom = ROUND_UP(SHARED_skip_idle + 1, 64),
};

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

// An index into an array of fixed size cannot leave it, unless the compiler knows that it does not.
struct Machine : Memory {
    GBX_METHOD u8& a() const { return in_head<u8>(AT_a); }
    GBX_METHOD u16& bc() const { return in_head<u16>(AT_bc); }
    GBX_METHOD u16& de() const { return in_head<u16>(AT_de); }
    GBX_METHOD u16& hl() const { return in_head<u16>(AT_hl); }
    GBX_METHOD u16& sp() const { return in_head<u16>(AT_sp); }
    GBX_METHOD u16& pc() const { return in_head<u16>(AT_pc); }
    GBX_METHOD bool& zf() const { return in_head<bool>(AT_zf); }
    GBX_METHOD bool& nf() const { return in_head<bool>(AT_nf); }
    GBX_METHOD bool& hf() const { return in_head<bool>(AT_hf); }
    GBX_METHOD bool& cf() const { return in_head<bool>(AT_cf); }
    GBX_METHOD int& now() const { return in_head<int>(AT_now); }
    GBX_METHOD int& prior() const { return in_head<int>(AT_prior); }
    GBX_METHOD int& limit() const { return in_head<int>(AT_limit); }
    GBX_METHOD int& code_start() const { return in_head<int>(AT_code_start); }
    GBX_METHOD int& code_end() const { return in_head<int>(AT_code_end); }
    GBX_METHOD int& code_base() const { return in_head<int>(AT_code_base); }
    GBX_METHOD u64& cycles() const { return in_head<u64>(AT_cycles); }
    GBX_METHOD u8& fault() const { return in_head<u8>(AT_fault); }
    GBX_METHOD bool& halted() const { return in_head<bool>(AT_halted); }
    GBX_METHOD bool& halt_repeats() const { return in_head<bool>(AT_halt_repeats); }
    GBX_METHOD bool& ime() const { return in_head<bool>(AT_ime); }
    GBX_METHOD u8& ei_delay() const { return in_head<u8>(AT_ei_delay); }
    GBX_METHOD u8& int_enable() const { return in_head<u8>(AT_int_enable); }
    GBX_METHOD u8& int_flags() const { return in_head<u8>(AT_int_flags); }
    GBX_METHOD bool& boot_mapped() const { return in_head<bool>(AT_boot_mapped); }
    GBX_METHOD int& index() const { return in_head<int>(AT_index); }
    GBX_METHOD int& access() const { return in_head<int>(AT_access); }
    GBX_METHOD int& deadline() const { return in_head<int>(AT_deadline); }
    GBX_METHOD int& frame_limit() const { return in_head<int>(AT_frame_limit); }
    GBX_METHOD bool& slice_over() const { return in_head<bool>(AT_slice_over); }
    GBX_METHOD bool& frame_done() const { return in_head<bool>(AT_frame_done); }
    GBX_METHOD bool& lcd_watched() const { return in_head<bool>(AT_lcd_watched); }
    GBX_METHOD int& resumed() const { return in_head<int>(AT_resumed); }
    GBX_METHOD bool& profiling() const { return in_head<bool>(AT_profiling); }
    GBX_METHOD int& quiet_jumps() const { return in_head<int>(AT_quiet_jumps); }
    GBX_METHOD bool& looped() const { return in_head<bool>(AT_looped); }
    GBX_METHOD int& busy_loop() const { return in_head<int>(AT_busy_loop); }
    GBX_METHOD int& stable_until() const { return in_head<int>(AT_stable_until); }
    GBX_METHOD int& loop_time() const { return in_head<int>(AT_loop_time); }
    GBX_METHOD u64& loop_pairs() const { return in_head<u64>(AT_loop_pairs); }
    GBX_METHOD u64& loop_rest() const { return in_head<u64>(AT_loop_rest); }
    GBX_METHOD u8& lcdc() const { return in_head<u8>(AT_lcdc); }
    GBX_METHOD u8& stat() const { return in_head<u8>(AT_stat); }
    GBX_METHOD u8& scy() const { return in_head<u8>(AT_scy); }
    GBX_METHOD u8& scx() const { return in_head<u8>(AT_scx); }
    GBX_METHOD u8& ly() const { return in_head<u8>(AT_ly); }
    GBX_METHOD u8& lyc() const { return in_head<u8>(AT_lyc); }
    GBX_METHOD u8& bgp() const { return in_head<u8>(AT_bgp); }
    GBX_METHOD u8& obp0() const { return in_head<u8>(AT_obp0); }
    GBX_METHOD u8& obp1() const { return in_head<u8>(AT_obp1); }
    GBX_METHOD u8& wy() const { return in_head<u8>(AT_wy); }
    GBX_METHOD u8& wx() const { return in_head<u8>(AT_wx); }
    GBX_METHOD u8& lcd_change() const { return in_head<u8>(AT_lcd_change); }
    GBX_METHOD int& lcd_next() const { return in_head<int>(AT_lcd_next); }
    GBX_METHOD int& lcd_origin() const { return in_head<int>(AT_lcd_origin); }
    GBX_METHOD int& lcd_seen() const { return in_head<int>(AT_lcd_seen); }
    GBX_METHOD bool& lcd_starting() const { return in_head<bool>(AT_lcd_starting); }
    GBX_METHOD bool& lcd_first_frame() const { return in_head<bool>(AT_lcd_first_frame); }
    GBX_METHOD bool& lyc_set_while_off() const { return in_head<bool>(AT_lyc_set_while_off); }
    GBX_METHOD bool& stat_hides_mode() const { return in_head<bool>(AT_stat_hides_mode); }
    GBX_METHOD bool& drawing() const { return in_head<bool>(AT_drawing); }
    GBX_METHOD u8& blank_shade() const { return in_head<u8>(AT_blank_shade); }
    GBX_METHOD bool& window_reached() const { return in_head<bool>(AT_window_reached); }
    GBX_METHOD u8& window_top() const { return in_head<u8>(AT_window_top); }
    GBX_METHOD u8& lines_due() const { return in_head<u8>(AT_lines_due); }
    GBX_METHOD u8& lines_drawn() const { return in_head<u8>(AT_lines_drawn); }
    GBX_METHOD u8& rows_noted() const { return in_head<u8>(AT_rows_noted); }
    GBX_METHOD u16& row_scrolls(int i) const { return in_head<u16>(AT_row_scrolls, confine(i, 18)); }
    GBX_METHOD u8& window_line() const { return in_head<u8>(AT_window_line); }
    GBX_METHOD bool& bands_valid() const { return in_head<bool>(AT_bands_valid); }
    GBX_METHOD int& busy_bands() const { return in_head<int>(AT_busy_bands); }
    GBX_METHOD u16& divider() const { return in_head<u16>(AT_divider); }
    GBX_METHOD u8& tima() const { return in_head<u8>(AT_tima); }
    GBX_METHOD u8& tma() const { return in_head<u8>(AT_tma); }
    GBX_METHOD u8& tac() const { return in_head<u8>(AT_tac); }
    GBX_METHOD u8& tima_reload() const { return in_head<u8>(AT_tima_reload); }
    GBX_METHOD int& timer_seen() const { return in_head<int>(AT_timer_seen); }
    GBX_METHOD int& timer_next() const { return in_head<int>(AT_timer_next); }
    GBX_METHOD u8& buttons() const { return in_head<u8>(AT_buttons); }
    GBX_METHOD u8& p1() const { return in_head<u8>(AT_p1); }
    GBX_METHOD u8& sc() const { return in_head<u8>(AT_sc); }
    GBX_METHOD int& serial_next() const { return in_head<int>(AT_serial_next); }
    GBX_METHOD u16& serial_count() const { return in_head<u16>(AT_serial_count); }
    GBX_METHOD bool& dma_active() const { return in_head<bool>(AT_dma_active); }
    GBX_METHOD u8& dma_page() const { return in_head<u8>(AT_dma_page); }
    GBX_METHOD u8& dma_copied() const { return in_head<u8>(AT_dma_copied); }
    GBX_METHOD int& dma_start() const { return in_head<int>(AT_dma_start); }
    GBX_METHOD u8& channels_on() const { return in_head<u8>(AT_channels_on); }
    GBX_METHOD int& sound_seen() const { return in_head<int>(AT_sound_seen); }
    GBX_METHOD int& sequencer_next() const { return in_head<int>(AT_sequencer_next); }
    GBX_METHOD u8& sequencer_step() const { return in_head<u8>(AT_sequencer_step); }
    GBX_METHOD u8& sequencer_stall() const { return in_head<u8>(AT_sequencer_stall); }
    GBX_METHOD bool& div_was_reset() const { return in_head<bool>(AT_div_was_reset); }
    GBX_METHOD bool& sweep_on() const { return in_head<bool>(AT_sweep_on); }
    GBX_METHOD bool& sweep_negated() const { return in_head<bool>(AT_sweep_negated); }
    GBX_METHOD u8& sweep_timer() const { return in_head<u8>(AT_sweep_timer); }
    GBX_METHOD u16& sweep_period() const { return in_head<u16>(AT_sweep_period); }
    GBX_METHOD int& sweep_check() const { return in_head<int>(AT_sweep_check); }
    GBX_METHOD int& wave_timer() const { return in_head<int>(AT_wave_timer); }
    GBX_METHOD u8& wave_position() const { return in_head<u8>(AT_wave_position); }
    GBX_METHOD u16& lengths(int i) const { return in_head<u16>(AT_lengths, i & 3); }
    GBX_METHOD u8& sound(int i) const { return in_head<u8>(AT_sound, i & 31); }
    GBX_METHOD u8& wave(int i) const { return in_head<u8>(AT_wave, i & 15); }
    GBX_METHOD u16& rom_bank() const { return in_head<u16>(AT_rom_bank); }
    GBX_METHOD u8& ram_bank() const { return in_head<u8>(AT_ram_bank); }
    GBX_METHOD bool& ram_enabled() const { return in_head<bool>(AT_ram_enabled); }
    GBX_METHOD u8& mbc1_low() const { return in_head<u8>(AT_mbc1_low); }
    GBX_METHOD u8& mbc1_high() const { return in_head<u8>(AT_mbc1_high); }
    GBX_METHOD bool& mbc1_mode() const { return in_head<bool>(AT_mbc1_mode); }
    GBX_METHOD int& rom_low_base() const { return in_head<int>(AT_rom_low_base); }
    GBX_METHOD int& rom_high_base() const { return in_head<int>(AT_rom_high_base); }
    GBX_METHOD int& ram_base() const { return in_head<int>(AT_ram_base); }
    GBX_METHOD u8& ram_kind() const { return in_head<u8>(AT_ram_kind); }
    GBX_METHOD bool& ram_writable() const { return in_head<bool>(AT_ram_writable); }
    GBX_METHOD bool& ram_plain() const { return in_head<bool>(AT_ram_plain); }
    GBX_METHOD u8& rtc_seconds() const { return in_head<u8>(AT_rtc_seconds); }
    GBX_METHOD u8& rtc_minutes() const { return in_head<u8>(AT_rtc_minutes); }
    GBX_METHOD u8& rtc_hours() const { return in_head<u8>(AT_rtc_hours); }
    GBX_METHOD u16& rtc_days() const { return in_head<u16>(AT_rtc_days); }
    GBX_METHOD bool& rtc_halted() const { return in_head<bool>(AT_rtc_halted); }
    GBX_METHOD bool& rtc_carry() const { return in_head<bool>(AT_rtc_carry); }
    GBX_METHOD int& rtc_cycles() const { return in_head<int>(AT_rtc_cycles); }
    GBX_METHOD int& rtc_seen() const { return in_head<int>(AT_rtc_seen); }
    GBX_METHOD bool& rtc_latch_high() const { return in_head<bool>(AT_rtc_latch_high); }
    GBX_METHOD u8& rtc_latched(int i) const { return in_head<u8>(AT_rtc_latched, i & 7); }
    GBX_METHOD u8& hram(int i) const { return in_region(AT_hram, i & 127); }
    GBX_METHOD u8& wram(int i) const { return in_region(AT_wram, i & 8191); }
    GBX_METHOD u8& oam(int i) const { return in_region(AT_oam, i & 255); }
    GBX_METHOD u8& vram(int i) const { return in_region(AT_vram, i & 8191); }
    GBX_METHOD u8& serial_log(int i) const { return in_region(AT_serial_log, i & 255); }
    GBX_METHOD u64& sprite_tops(int i) const { return in_head<u64>(AT_sprite_tops, confine(i, 6)); }
    GBX_METHOD u64& tile_rows(int i) const { return in_head<u64>(AT_tile_rows, confine(i, 48)); }
    GBX_METHOD u64& picture(int i) const { return in_head<u64>(AT_picture, confine(i, 864)); }
    GBX_METHOD u8& cart_ram(int i) const { return in_region(AT_cart_ram, i); }
    GBX_METHOD u64& raw_u64(int i) const { return in_head<u64>(AT_raw_u64, i); }
    GBX_METHOD int& raw_i32(int i) const { return in_head<int>(AT_raw_i32, i); }
    GBX_METHOD u16& raw_u16(int i) const { return in_head<u16>(AT_raw_u16, i); }
    GBX_METHOD u8& raw_u8(int i) const { return in_head<u8>(AT_raw_u8, i); }
    GBX_METHOD u8& raw_regions(int i) const { return in_region(AT_raw_regions, i); }

    GBX_METHOD int mapper() const { return in_shared<int>(SHARED_mapper); }
    GBX_METHOD int rom_banks() const { return in_shared<int>(SHARED_rom_banks); }
    GBX_METHOD int ram_banks() const { return in_shared<int>(SHARED_ram_banks); }
    GBX_METHOD bool has_ram() const { return in_shared<bool>(SHARED_has_ram); }
    GBX_METHOD bool has_clock() const { return in_shared<bool>(SHARED_has_clock); }
    GBX_METHOD bool plain_scheduler() const { return in_shared<bool>(SHARED_plain_scheduler); }
    GBX_METHOD bool skip_idle() const { return in_shared<bool>(SHARED_skip_idle); }
    GBX_METHOD int hook_count() const { return in_shared<int>(SHARED_hook_count); }
    GBX_METHOD int counted_hooks() const { return in_shared<int>(SHARED_counted_hooks); }
    GBX_METHOD u64 hooked_pages() const { return in_shared<u64>(SHARED_hooked_pages); }
    GBX_METHOD int trap_width() const { return in_shared<int>(SHARED_trap_width); }
    GBX_METHOD int capture_count() const { return in_shared<int>(SHARED_capture_count); }
    GBX_METHOD int ring_size() const { return in_shared<int>(SHARED_ring_size); }
    GBX_METHOD int trace_size() const { return in_shared<int>(SHARED_trace_size); }
    GBX_METHOD int watch_key() const { return in_shared<int>(SHARED_watch_key); }
    GBX_METHOD int profiled_machines() const { return in_shared<int>(SHARED_profiled_machines); }
    GBX_METHOD int profile_period() const { return in_shared<int>(SHARED_profile_period); }
    GBX_METHOD u64* profile() const { return in_shared<u64*>(SHARED_profile); }
    GBX_METHOD int* hook_order() const { return in_shared<int*>(SHARED_hook_order); }
    GBX_METHOD int* hook_places() const { return in_shared<int*>(SHARED_hook_places); }
    GBX_METHOD int* hook_captures() const { return in_shared<int*>(SHARED_hook_captures); }
    GBX_METHOD int* hook_hits() const { return in_shared<int*>(SHARED_hook_hits); }
    GBX_METHOD int* ring_totals() const { return in_shared<int*>(SHARED_ring_totals); }
    GBX_METHOD u8* ring_overflows() const { return in_shared<u8*>(SHARED_ring_overflows); }
    GBX_METHOD u8* rings() const { return in_shared<u8*>(SHARED_rings); }
    GBX_METHOD int* trap_plan() const { return in_shared<int*>(SHARED_trap_plan); }
    GBX_METHOD int* traps() const { return in_shared<int*>(SHARED_traps); }
    GBX_METHOD u8* trap_log() const { return in_shared<u8*>(SHARED_trap_log); }
    GBX_METHOD int* scrolls() const { return in_shared<int*>(SHARED_scrolls); }
    GBX_METHOD int* trace_totals() const { return in_shared<int*>(SHARED_trace_totals); }
    GBX_METHOD u64* traces() const { return in_shared<u64*>(SHARED_traces); }
    GBX_METHOD u8 rom(int i) const { return in_shared<u8>(SHARED_rom, i); }
};

GBX_INLINE Machine machine_at(Machines all, int index) { return {Memory::of(all, index)}; }

// Outside handlers and regions the CPU stays in memory, so loading and storing it cost nothing.
struct Cpu {
    u8& a;
    u16& bc;
    u16& de;
    u16& hl;
    u16& sp;
    u16& pc;
    bool& zf;
    bool& nf;
    bool& hf;
    bool& cf;
    int& now;
    int& prior;
    int& limit;
    int& code_start;
    int& code_end;
    int& code_base;
};

GBX_INLINE Cpu load_cpu(Machine m) {
    return {
        m.a(),
        m.bc(),
        m.de(),
        m.hl(),
        m.sp(),
        m.pc(),
        m.zf(),
        m.nf(),
        m.hf(),
        m.cf(),
        m.now(),
        m.prior(),
        m.limit(),
        m.code_start(),
        m.code_end(),
        m.code_base(),
    };
}

GBX_ANY_CPU GBX_INLINE void store_cpu(Cpu& cpu, Machine m) {
    m.a() = cpu.a;
    m.bc() = cpu.bc;
    m.de() = cpu.de;
    m.hl() = cpu.hl;
    m.sp() = cpu.sp;
    m.pc() = cpu.pc;
    m.zf() = cpu.zf;
    m.nf() = cpu.nf;
    m.hf() = cpu.hf;
    m.cf() = cpu.cf;
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
    m.code_start() = cpu.code_start;
    m.code_end() = cpu.code_end;
    m.code_base() = cpu.code_base;
}

GBX_ANY_CPU GBX_INLINE void reload_cpu(Cpu& cpu, Machine m) {
    cpu.a = m.a();
    cpu.bc = m.bc();
    cpu.de = m.de();
    cpu.hl = m.hl();
    cpu.sp = m.sp();
    cpu.pc = m.pc();
    cpu.zf = m.zf();
    cpu.nf = m.nf();
    cpu.hf = m.hf();
    cpu.cf = m.cf();
    cpu.now = m.now();
    cpu.prior = m.prior();
    cpu.limit = m.limit();
    cpu.code_start = m.code_start();
    cpu.code_end = m.code_end();
    cpu.code_base = m.code_base();
}

// ---- Constants, records and prototypes

constexpr int ACTIONS_SELECTED = 0x10;
constexpr int ADVANCE_LY = 4;
constexpr u64 ALL_PIXELS = 0xFFFFFFFFFFFFFFFFull;
constexpr int BACKGROUND = 0;
constexpr int BACKGROUND_MAP = 0x08;
constexpr int BACKGROUND_ON = 0x01;
constexpr int BANKED_RAM = 0x10000;
constexpr int BANKED_ROM = 0x40000;
constexpr int BANKED_VRAM = 0x38000;
constexpr int BANKED_WRAM = 0x30000;
constexpr int BEHIND_BACKGROUND = 0x80;
constexpr int BYTE_CYCLES = 1024;
constexpr int CACHED_BYTES = 16777216;
constexpr int CARTRIDGE_RAM_START = 0xA000;
constexpr int CLEAR_OF_LINE_START = 32;
constexpr int COINCIDENCE = 0x04;
constexpr int COINCIDENCE_SOURCE = 0x40;
constexpr int CONTROL_REGISTER = 0x0C;
constexpr int DAYS_REGISTER = 0x0B;
constexpr int DIRECTIONS_SELECTED = 0x20;
constexpr int DIV_SOUND_BIT = 0x1000;
constexpr u64 EACH_BYTE = 0x0101010101010101ull;
constexpr u64 EACH_TOP = 0x0040201008040201ull;
constexpr int ECHO_START = 0xE000;
constexpr int FLIP_X = 0x20;
constexpr int FLIP_Y = 0x40;
constexpr int FRAME_CYCLES = 70224;
constexpr int GREYS = 0x005599FF;
constexpr int HBLANK = 0;
constexpr int HBLANK_SOURCE = 0x08;
constexpr int HEAD_SIZE = 7744;
constexpr int HEIGHT = 144;
constexpr int HOURS_REGISTER = 0x0A;
constexpr int HRAM_START = 0xFF80;
constexpr int INTERRUPT_AT = 4;
constexpr int LARGEST_INT = 0x7FFFFFFF;
constexpr int LAST_LINE = 153;
constexpr int LCD_ON = 0x80;
constexpr int LENGTH_ON = 0x40;
constexpr int LINE_CYCLES = 456;
constexpr int LY_LEAD = 4;
constexpr int MBC1 = 1;
constexpr int MBC1_MULTICART = 2;
constexpr int MBC2 = 3;
constexpr int MBC3 = 4;
constexpr int MBC30 = 5;
constexpr int MBC5 = 6;
constexpr int MINUTES_REGISTER = 0x09;
constexpr int MOST_TILES = 21;
constexpr int NEIGHBOURS = 4;
constexpr int NEVER = 1073741824;
constexpr int NIBBLE_COUNT = 0x200;
constexpr int NO_MAPPER = 0;
constexpr int NR10 = 0x00;
constexpr int NR13 = 0x03;
constexpr int NR14 = 0x04;
constexpr int NR30 = 0x0A;
constexpr int NR50 = 0x14;
constexpr int NR52 = 0x16;
constexpr int OAM_BYTES = 160;
constexpr int OAM_START = 0xFE00;
constexpr int PAST_RIGHT_EDGE = 168;
constexpr int PLACES_END = 0x3C000;
constexpr int PLAIN_PALETTE = 0xE4;
constexpr int PORTS_START = 0xFF00;
constexpr int POWER = 0x80;
constexpr int RAM_BANK_SIZE = 0x2000;
constexpr int RAM_IS_ABSENT = 3;
constexpr int RAM_IS_CLOCK = 2;
constexpr int RAM_KEY = 0x0A;
constexpr int RAM_OF_BYTES = 0;
constexpr int RAM_OF_NIBBLES = 1;
constexpr int RAW_I32_COUNT = 32;
constexpr int RAW_OAM = 8320;
constexpr int RAW_U16_COUNT = 32;
constexpr int RAW_U64_COUNT = 921;
constexpr int RAW_U8_COUNT = 131;
constexpr int RAW_WRAM = 128;
constexpr int RED_AND_BLUE = 0xFF00FF;
constexpr int REGISTER_AF = 0;
constexpr int REGISTER_BC = 1;
constexpr int REGISTER_DE = 2;
constexpr int REGISTER_HL = 3;
constexpr int REGISTER_IME = 6;
constexpr int REGISTER_PC = 5;
constexpr int REGISTER_SP = 4;
constexpr int RELOAD_CYCLES = 8;
constexpr int ROM_BANK_SIZE = 0x4000;
constexpr int SCANNING = 2;
constexpr int SCANNING_CYCLES = 80;
constexpr int SCANNING_SOURCE = 0x20;
constexpr int SECONDS_REGISTER = 0x08;
constexpr int SECOND_CYCLES = 4194304;
constexpr int SECOND_PALETTE = 0x10;
constexpr int SELECT_LINES = 0x30;
constexpr int SERIAL_INTERRUPT = 0x08;
constexpr int SHOWS_PICTURE = 4;
constexpr int SPANS = 3;
constexpr u64 SPARE_BITS_TO_TOP_BYTE = 0x0001010101010101ull;
constexpr int SPRITES = 40;
constexpr int SPRITES_ON = 0x02;
constexpr int SPRITES_PER_LINE = 10;
constexpr int STAT_INTERRUPT = 0x02;
constexpr int STEP_CYCLES = 8192;
constexpr int SURELY_HBLANK = 363;
constexpr int SWEEP_CHANNEL = 0;
constexpr int SWEEP_DOWN = 0x08;
constexpr int TALL_SPRITES = 0x04;
constexpr int TILE_BYTES = 16;
constexpr int TIMER_INTERRUPT = 0x04;
constexpr int TIMER_ON = 0x04;
constexpr int TOPS_PER_WORD = 7;
constexpr int TOP_PERIOD = 0x7FF;
constexpr int TOP_WORDS = 6;
constexpr int TRANSFER = 3;
constexpr int TRANSFERRING = 0x81;
constexpr int TRANSFER_CYCLES = 172;
constexpr int TRIGGER = 0x80;
constexpr int UNSIGNED_TILES = 0x10;
constexpr int USUAL_LY_LEAD = 4;
constexpr int USUAL_TRANSFER_CYCLES = 172;
constexpr int VBLANK = 1;
constexpr int VBLANK_INTERRUPT = 0x01;
constexpr int VRAM_START = 0x8000;
constexpr int WAVE_CHANNEL = 2;
constexpr int WAVE_RAM = 0x20;
constexpr int WIDTH = 160;
constexpr int WINDOW = 1;
constexpr int WINDOW_MAP = 0x40;
constexpr int WINDOW_ON = 0x20;
constexpr int WORDS_PER_LINE = 20;
constexpr int WORDS_PER_SCREEN = 2880;
constexpr int WRAM_SPAN = 0x2000;
constexpr int WRAM_START = 0xC000;

struct Alarm {
    int* words;
    int number;
};

struct Column {
    u8* data;
    int size;
    int stride;
    int is_signed;
    int start;
};

struct Planes {
    u64 low;
    u64 high;
};

struct Moves {
    int length;
    Column sources;
    int source_rows;
    Column targets;
    int target_rows;
    Column mask;
    int first_source;
};

struct Block {
    Column first;
    int length;
    int spacing;
};

GBX_OUTLINE void write_slowly(Machine m, int address, int value, int at, int lead);
GBX_INLINE void write_memory(Machine m, int address, int value, int lead);
GBX_INLINE void plain_write_vram(Machine m, int address, int value, int lead);
GBX_INLINE int read_directly(Machine m, int address);
GBX_INLINE void write_directly(Machine m, int address, int value);
GBX_INLINE void plain_write_oam(Machine m, int byte, int value, int lead);
GBX_OUTLINE int wrap_past_end(Machine m, int bank);
GBX_INLINE int wrap_rom_bank(Machine m, int bank);
GBX_INLINE void switch_rom_bank(Machine m, int bank);
GBX_INLINE void show_rom(Machine m, int low_bank);
GBX_INLINE void show_ram(Machine m, int kind, int bank);
GBX_INLINE int read_rom(Machine m, int address);
GBX_INLINE int ram_index(Machine m, int address);
GBX_INLINE int peek_cartridge_ram(Machine m, int address);
GBX_OUTLINE int read_cartridge_ram(Machine m, int address);
GBX_INLINE void poke_cartridge_ram(Machine m, int address, int value);
GBX_OUTLINE_ON_HOST void write_cartridge_ram(Machine m, int address, int value);
GBX_OUTLINE void sync_clock(Machine m, int time);
GBX_INLINE void count_second(Machine m);
GBX_INLINE void write_latch(Machine m, int value);
GBX_INLINE int clock_register(Machine m, int register_);
GBX_INLINE void write_clock(Machine m, int register_, int value);
GBX_INLINE int in_cycles(Machine m, int dots);
GBX_INLINE int in_dots(Machine m, int cycles);
GBX_INLINE int pack_flags(int zero, int subtract, int half_carry, int carry);
GBX_INLINE void start_dma(Machine m, int page);
GBX_INLINE bool dma_reads_vram(Machine m);
GBX_INLINE bool dma_reads_ports(Machine m);
GBX_OUTLINE void sync_dma(Machine m, int time, int lead);
GBX_OUTLINE void copy_ports_to_oam(Machine m, int last, int lead);
GBX_OUTLINE void copy_to_oam(Machine m, int first, int last, bool is_locked);
GBX_INLINE int read_for_dma(Machine m, int address);
GBX_INLINE void write_p1(Machine m, int value);
GBX_INLINE bool stat_line(int stat);
GBX_INLINE void set_stat(Machine m, int stat);
GBX_INLINE void set_mode(Machine m, int mode);
GBX_INLINE void compare_lines(Machine m);
GBX_INLINE void tick_lcd(Machine m, int time);
GBX_INLINE int next_lcd_stop(Machine m);
GBX_OUTLINE void change_lcd(Machine m, int time);
GBX_INLINE void start_frame(Machine m, int origin, int mode);
GBX_INLINE void advance_ly(Machine m);
GBX_INLINE void start_scanning(Machine m);
GBX_INLINE void plan_scanning(Machine m);
GBX_INLINE void start_transfer(Machine m);
GBX_INLINE void plan_transfer(Machine m);
GBX_INLINE int mode_3_delay(Machine m, int line);
GBX_INLINE void start_hblank(Machine m);
GBX_INLINE void plan_hblank(Machine m);
GBX_INLINE void start_vblank_line(Machine m);
GBX_INLINE int line_start(Machine m, int line);
GBX_INLINE void reach_lines(Machine m, int first, int last);
GBX_INLINE void plain_look_at_lcd(Machine m, int time);
GBX_INLINE int lcd_register(Machine m, int port);
GBX_INLINE void plain_look_at_lcd_register(Machine m, int time);
GBX_INLINE int plain_read_lcd(Machine m, int port, int time);
GBX_OUTLINE_ON_HOST void write_lcd(Machine m, int port, int value);
GBX_INLINE void plain_set_lcd_register(Machine m, int port, int value);
GBX_INLINE void write_lcdc(Machine m, int value);
GBX_INLINE int mode_at(Machine m, int time);
GBX_INLINE bool mode_is_ending(Machine m, int time);
GBX_OUTLINE bool vram_read_locked(Machine m, int time);
GBX_INLINE bool vram_write_locked(Machine m, int time);
GBX_INLINE bool oam_write_locked(Machine m, int time);
GBX_OUTLINE_ON_HOST void write_mapper(Machine m, int address, int value);
GBX_OUTLINE_ON_HOST void map_banks(Machine m);
GBX_INLINE void write_no_mapper(Machine m, int address, int value);
GBX_INLINE void map_no_mapper(Machine m);
GBX_INLINE int mbc1_low_width(Machine m);
GBX_INLINE void write_mbc1(Machine m, int address, int value);
GBX_INLINE void map_mbc1(Machine m);
GBX_INLINE void write_mbc2(Machine m, int address, int value);
GBX_INLINE void map_mbc2(Machine m);
GBX_INLINE void write_mbc3(Machine m, int address, int value);
GBX_INLINE void map_mbc3(Machine m);
GBX_INLINE void write_mbc5(Machine m, int address, int value);
GBX_INLINE void map_mbc5(Machine m);
GBX_INLINE bool is_cartridge_ram(int address);
GBX_INLINE int without_echo(int address);
GBX_INLINE bool is_wram(int address);
GBX_INLINE int wram_index(Machine m, int address);
GBX_INLINE int vram_index(Machine m, int address);
GBX_OUTLINE int peek_port(Machine m, int port);
GBX_INLINE int read_device(Machine m, int port, int lead);
GBX_OUTLINE_ON_HOST void write_port(Machine m, int port, int value, int lead);
GBX_INLINE int span_index(int line, int span);
GBX_INLINE u64 fill(int bit);
GBX_INLINE u64 choose(u64 mask, u64 where_set, u64 where_clear);
GBX_INLINE u64 shade_plane(u64 low, u64 high, int palette);
GBX_INLINE void catch_up_picture(Machine m);
GBX_OUTLINE void draw_due_lines(Machine m);
GBX_INLINE int due_end(Machine m);
GBX_INLINE int window_first(Machine m);
GBX_INLINE int layers_first(Machine m);
GBX_INLINE void fill_lines(Machine m, int first, int end, int shade);
GBX_INLINE int layer_x(Machine m, bool is_window);
GBX_INLINE int layer_y(Machine m, bool is_window, int line);
GBX_INLINE int map_row(Machine m, bool is_window, int y);
GBX_INLINE int tile_number_flip(Machine m);
GBX_INLINE int tile_in_order(int number, int flip);
GBX_OUTLINE void draw_layer(Machine m, int layer);
GBX_INLINE void fetch_tiles(Machine m, int entry, int span, int first_row, int end_row);
GBX_INLINE u64 scrolled(Machine m, int span, int row, int plane, int x);
GBX_INLINE int first_place(int line);
GBX_INLINE void copy_rows_out(Machine m, int top, int first_row, int end_row, int x);
GBX_INLINE void paint_rows(Machine m, int top, int first_row, int end_row, int x);
GBX_OUTLINE_ON_GPU void paint_span(Machine m, int place, int left, u64 low, u64 high, int palette);
GBX_INLINE void paint(Machine m, int place, u64 covered, u64 low, u64 high);
GBX_INLINE int opaque_in_layer(Machine m, bool is_window, int line, int x);
GBX_OUTLINE int hiding_pixels(Machine m, int line, int x);
GBX_OUTLINE void draw_sprites(Machine m);
GBX_INLINE int rearmost_sprite(Machine m, u64 sprites);
GBX_INLINE int mirror(int bits);
GBX_OUTLINE bool is_crowded_out(Machine m, int sprite, int first, int end);
GBX_INLINE int rows_shown(Machine m, int sprite, bool is_crowded);
GBX_INLINE u64 place_pixels(int pixels, int x);
GBX_INLINE int solid_row(int shade);
GBX_INLINE int shade_row(int planes, int palette);
GBX_INLINE int sprite_tile(Machine m, int sprite);
GBX_INLINE void draw_sprite(Machine m, int sprite, int rows);
GBX_INLINE void plain_end_slice(Machine m);
GBX_INLINE void plain_end_watched_slice(Machine m);
GBX_INLINE void start_clocks(Machine m);
GBX_INLINE int serial_deadline(Machine m);
GBX_INLINE void sync_serial(Machine m, int time);
GBX_INLINE int serial_register(Machine m, int port);
GBX_INLINE void write_serial(Machine m, int port, int value);
GBX_INLINE bool is_playing(Machine m, int channel);
GBX_INLINE void silence(Machine m, int channel);
GBX_INLINE int period_of(Machine m, int channel);
GBX_INLINE int wave_cycles(Machine m);
GBX_INLINE void sync_sound(Machine m, int time);
GBX_OUTLINE void run_sequencer(Machine m, int time);
GBX_INLINE void plain_reach_next_step(Machine m, int time);
GBX_INLINE void pass_between_steps(Machine m, int time);
GBX_OUTLINE void step_sequencer(Machine m);
GBX_INLINE void reset_sequencer(Machine m);
GBX_INLINE void count_down_length(Machine m, int channel);
GBX_INLINE int sweep_pace(Machine m);
GBX_INLINE int sweep_shift(Machine m);
GBX_INLINE void restart_sweep_timer(Machine m);
GBX_INLINE int try_sweep(Machine m);
GBX_INLINE void step_sweep(Machine m);
GBX_INLINE void turn_sweep(Machine m);
GBX_INLINE void count_down_sweep_check(Machine m, int dots);
GBX_INLINE int wave_index(Machine m, int register_);
GBX_INLINE int unreadable_bits(int register_);
GBX_INLINE int sound_register(Machine m, int register_);
GBX_OUTLINE void write_sound(Machine m, int register_, int value);
GBX_INLINE void write_power(Machine m, int power);
GBX_INLINE int full_length(int channel);
GBX_INLINE bool has_dac_on(Machine m, int channel);
GBX_INLINE void write_channel(Machine m, int channel, int place, int value);
GBX_INLINE void trigger(Machine m, int channel);
GBX_INLINE void corrupt_wave(Machine m);
GBX_INLINE int sprite_height(Machine m);
GBX_INLINE int sprite_row(Machine m, int sprite, int line);
GBX_INLINE int sprite_x(Machine m, int sprite);
GBX_INLINE void gather_sprite_tops(Machine m);
GBX_OUTLINE void read_sprite_tops(Machine m);
GBX_INLINE u64 sprites_crossing(Machine m, int first, int end);
GBX_INLINE u64 sprites_on_line(Machine m, int line);
GBX_OUTLINE int sprite_delay(Machine m, int line);
GBX_INLINE int timer_shift(int tac);
GBX_INLINE bool timer_input(Machine m);
GBX_INLINE int cycles_to_overflow(Machine m);
GBX_INLINE void add_to_tima(Machine m, int counts);
GBX_OUTLINE void sync_timer(Machine m, int time);
GBX_INLINE void plan_timer(Machine m);
GBX_INLINE int timer_register(Machine m, int port);
GBX_INLINE int plain_read_timer(Machine m, int port);
GBX_OUTLINE_ON_HOST void write_timer(Machine m, int port, int value);
GBX_INLINE int source_row(Moves moves, int move);
GBX_INLINE bool is_wanted(Moves moves, int move);
GBX_INLINE void claim_rows(int move, Moves moves, int* sources, u8* claimed);
GBX_INLINE void copy_machines(int thread, Machines source, Machines target, Moves moves, int parts);
GBX_INLINE bool outgrows_caches(Moves moves, int size);
GBX_INLINE void copy_share(Machine old, Machine new_, int size, int part, int parts);
GBX_INLINE void copy_rows(int thread, u8* source, u8* target, int width, Moves moves, int parts);
GBX_INLINE void show_pictures(int thread, Machines machines, Moves moves, int parts, u64* screens);
GBX_INLINE void take_screens(int index, Machines machines, u64* screens);
GBX_INLINE void rebuild_scratch(int index, Machines machines);
GBX_INLINE void load_battery(int index, Machines saved, Machines machines, Column mask, int with_clock);
GBX_INLINE void copy_clock(Machine old, Machine new_);
GBX_INLINE void show_rgb(int thread, Machines machines, u64* screens, int bands, u64* out);
GBX_INLINE int value_in(Block block, int index, int offset);
GBX_INLINE int place_in_block(Column starts, int index, int offset);
GBX_INLINE void read_block(int thread, Machines machines, Column starts, int length, int parts, u8* out);
GBX_INLINE void write_block(int index, Machines machines, Column starts, Block block, Column mask);
GBX_INLINE void pack_rows(int index, Block rows, int* numbers);
GBX_INLINE void read_faults(int index, Machines machines, u8* faults);
GBX_INLINE void clear_hooks(int index, int hook_count, int* hits, int* totals, u8* overflows);
GBX_INLINE void mark_rows(int thread, Column indices, int rows, u8* flags);
GBX_INLINE void store_column(int index, Column values, int* out);
GBX_INLINE void check_range(int index, Block block, Column mask, int low, int high, Alarm alarm);
GBX_INLINE void check_not_flags(int thread, Column indices, int length, Alarm alarm);
GBX_INLINE void get_register(int index, Machines machines, int pair, int shift, int bits, int* out);
GBX_INLINE void set_register(int index, Machines machines, int pair, int shift, int bits, Column values, Column mask);
GBX_INLINE int register_pair(Machine m, int pair);
GBX_INLINE void set_register_pair(Machine m, int pair, int value);
GBX_INLINE bool has_rung(Alarm alarm);
GBX_INLINE void ring_alarm(Alarm alarm, int index, int value);
GBX_OUTLINE int peek(Machine m, int address);
GBX_INLINE void poke(Machine m, int address, int value);
GBX_INLINE bool is_in_rom(Machine m, int place);
GBX_INLINE int peek_place(Machine m, int place);
GBX_INLINE void poke_place(Machine m, int place, int value);
GBX_INLINE int value_at(Column column, int index);
GBX_INLINE int read_flat(Machine m, int address);
GBX_INLINE void write_flat(Machine m, int address, int value);
GBX_INLINE u64 eight_to_show(Machine m, u64* screen, int line, int word);
GBX_INLINE int rgb_of(Machine m, int line, u64 pixels, int place);
GBX_INLINE int mean_rgb(Machine m, u64* screen, int line, int word, int place);
GBX_INLINE u64 rgb_pair(Machine m, u64* screen, bool is_half, int line, int word, int pair);
GBX_INLINE void write_rgb(u64* picture, Machine m, u64* screen, bool is_half, int first, int end);
GBX_INLINE Planes planes_of(Machine m, int line, int span);
GBX_INLINE u64 spread(u64 plane, int word);
GBX_INLINE u64 shades_of(Planes planes, int word);
GBX_INLINE void unpack_share(Machine m, u64* screen, int part, int parts);
GBX_INLINE void unpack_planes(Planes planes, int line, int span, int words, u64* screen);
GBX_OUTLINE void unpack_screen(Machine m, u64* screen);
GBX_INLINE u64 plane_byte(u64 pixels, int word);
GBX_INLINE void pack_screen(Machine m, u64* screen);
GBX_INLINE void plain_plain_set_lcd_register(Machine m, int port, int value);
GBX_INLINE void note_scroll(Machine m);
GBX_INLINE int present_scroll(Machine m);
GBX_INLINE void disturb(Machine m);
GBX_INLINE int read_timer(Machine m, int port);
GBX_INLINE void look_at_divider(Machine m);
GBX_INLINE void reach_next_step(Machine m, int time);
GBX_INLINE bool sequencer_has_work(Machine m);
GBX_INLINE void catch_up_lcd(Machine m);
GBX_INLINE void look_at_lcd(Machine m, int time);
GBX_OUTLINE void leap_lcd(Machine m, int last_look, int time);
GBX_INLINE int leap_within_line(Machine m, int line, int cycles);
GBX_INLINE void watch_lcd(Machine m);
GBX_INLINE int read_lcd(Machine m, int port, int time);
GBX_INLINE void look_at_lcd_register(Machine m, int time);
GBX_INLINE void note_lcd_read(Machine m);
GBX_INLINE int line_at(Machine m, int time);
GBX_INLINE bool can_compute_ly(Machine m, int time);
GBX_INLINE int compute_ly(Machine m, int time);
GBX_OUTLINE_ON_HOST void write_vram(Machine m, int address, int value, int lead);
GBX_OUTLINE_ON_HOST void write_oam(Machine m, int byte, int value, int lead);
GBX_INLINE bool stat_can_interrupt(Machine m);
GBX_INLINE int next_lcd_alarm(Machine m);
GBX_INLINE int next_hblank_alarm(Machine m);
GBX_INLINE int time_of_ly(Machine m, int line);
GBX_INLINE void end_slice(Machine m);
GBX_INLINE void end_watched_slice(Machine m);
GBX_INLINE void set_lcd_register(Machine m, int port, int value);
GBX_INLINE void heed_new_alarm(Machine m);

// ---- gameboy/bus.py

GBX_OUTLINE void write_slowly(Machine m, int address, int value, int at, int lead) {
    m.access() = m.now() + at;
    if (address >= PORTS_START) {
        write_port(m, address & 0xFF, value, lead);
    } else {
        write_memory(m, address, value, lead);
    }
}

GBX_INLINE void write_memory(Machine m, int address, int value, int lead) {
    if (address < VRAM_START) {
        write_mapper(m, address, value);
        end_watched_slice(m);
    } else if (address < CARTRIDGE_RAM_START) {
        write_vram(m, address, value, lead);
    } else if (address < WRAM_START) {
        write_cartridge_ram(m, address, value);
    } else if (address < OAM_START) {
        write_directly(m, without_echo(address), value);
    } else {
        write_oam(m, address & 0xFF, value, lead);
    }
}

GBX_INLINE void plain_write_vram(Machine m, int address, int value, int lead) {
    if (!((lead != 0) && vram_write_locked(m, m.access() + lead))) {
        disturb(m);
        catch_up_picture(m);
        write_directly(m, address, value);
    }
}

// From the memory chip at that address, when no device has a say.
GBX_INLINE int read_directly(Machine m, int address) {
    if (FLAT_BUS) {
        return read_flat(m, address);
    }
    if (likely(is_wram(address))) {
        return m.wram(wram_index(m, address));
    }
    if (address < VRAM_START) {
        return read_rom(m, address);
    }
    if (address < CARTRIDGE_RAM_START) {
        return m.vram(vram_index(m, address));
    }
    if (address < WRAM_START) {
        return m.cart_ram(ram_index(m, address));
    }
    return m.hram(address - HRAM_START);
}

GBX_INLINE void write_directly(Machine m, int address, int value) {
    if (FLAT_BUS) {
        write_flat(m, address, value);
    } else {
        disturb(m);
        if (likely(is_wram(address))) {
            m.wram(wram_index(m, address)) = value;
        } else if (address < CARTRIDGE_RAM_START) {
            m.vram(vram_index(m, address)) = value;
        } else if (address < WRAM_START) {
            m.cart_ram(ram_index(m, address)) = value;
        } else {
            m.hram(address - HRAM_START) = value;
        }
    }
}

GBX_INLINE void plain_write_oam(Machine m, int byte, int value, int lead) {
    if (byte < OAM_BYTES) {
        if ((lead != 0) && oam_write_locked(m, m.access() + lead)) {
            return;
        }
        if (m.dma_active()) {
            disturb(m);
            sync_dma(m, m.access() + lead, lead);
        }
        if (m.dma_active()) {
            return;
        }
        disturb(m);
        catch_up_picture(m);
        m.bands_valid() = false;
    }
    disturb(m);
    m.oam(byte) = value;
}

// ---- gameboy/cartridge.py

GBX_OUTLINE int wrap_past_end(Machine m, int bank) {
    return floor_mod(bank, m.rom_banks());
}

GBX_INLINE int wrap_rom_bank(Machine m, int bank) {
    return (bank < m.rom_banks()) ? bank : wrap_past_end(m, bank);
}

// All that a write has to do if it changes only the bank at 4000.
GBX_INLINE void switch_rom_bank(Machine m, int bank) {
    int wrapped = wrap_rom_bank(m, bank);
    disturb(m);
    m.rom_bank() = wrapped;
    m.rom_high_base() = wrapped * ROM_BANK_SIZE;
}

// `rom` starts with an extra bank, the copy of bank 0 that the boot ROM is laid over.
GBX_INLINE void show_rom(Machine m, int low_bank) {
    disturb(m);
    m.rom_low_base() = m.boot_mapped() ? 0 : ((wrap_rom_bank(m, low_bank) + 1) * ROM_BANK_SIZE);
    m.rom_high_base() = wrap_rom_bank(m, m.rom_bank()) * ROM_BANK_SIZE;
}

GBX_INLINE void show_ram(Machine m, int kind, int bank) {
    disturb(m);
    m.ram_kind() = kind;
    m.ram_base() = (bank & (m.ram_banks() - 1)) * RAM_BANK_SIZE;
    m.ram_writable() = m.ram_enabled();
    m.ram_plain() = m.ram_enabled() && (kind == RAM_OF_BYTES);
}

GBX_INLINE int read_rom(Machine m, int address) {
    return m.rom(address + ((address < ROM_BANK_SIZE) ? m.rom_low_base() : m.rom_high_base()));
}

GBX_INLINE int ram_index(Machine m, int address) {
    return m.ram_base() + (address & (RAM_BANK_SIZE - 1));
}

GBX_INLINE int peek_cartridge_ram(Machine m, int address) {
    if (m.ram_kind() == RAM_OF_BYTES) {
        return m.cart_ram(ram_index(m, address));
    }
    if (m.ram_kind() == RAM_OF_NIBBLES) {
        return m.cart_ram(address & (NIBBLE_COUNT - 1)) | 0xF0;
    }
    return (m.ram_kind() == RAM_IS_CLOCK) ? clock_register(m, m.ram_bank()) : 0;
}

GBX_OUTLINE int read_cartridge_ram(Machine m, int address) {
    if (!m.ram_enabled()) {
        return 0xFF;
    }
    if (m.ram_kind() == RAM_IS_CLOCK) {
        sync_clock(m, m.access());
    }
    return peek_cartridge_ram(m, address);
}

GBX_INLINE void poke_cartridge_ram(Machine m, int address, int value) {
    if (m.ram_kind() == RAM_OF_BYTES) {
        disturb(m);
        m.cart_ram(ram_index(m, address)) = value;
    } else if (m.ram_kind() == RAM_OF_NIBBLES) {
        disturb(m);
        m.cart_ram(address & (NIBBLE_COUNT - 1)) = value | 0xF0;
    } else if (m.ram_kind() == RAM_IS_CLOCK) {
        write_clock(m, m.ram_bank(), value);
    }
}

GBX_OUTLINE_ON_HOST void write_cartridge_ram(Machine m, int address, int value) {
    if (m.ram_writable()) {
        poke_cartridge_ram(m, address, value);
    }
}

// ---- gameboy/clock.py

GBX_OUTLINE void sync_clock(Machine m, int time) {
    if (m.has_clock() && !m.rtc_halted()) {
        m.rtc_cycles() += time - m.rtc_seen();
        while (m.rtc_cycles() >= SECOND_CYCLES) {
            m.rtc_cycles() -= SECOND_CYCLES;
            count_second(m);
        }
    }
    m.rtc_seen() = time;
}

// A counter that was set past its end wraps at its width, and carries nothing.
GBX_INLINE void count_second(Machine m) {
    if (m.rtc_seconds() != 59) {
        m.rtc_seconds() = (m.rtc_seconds() + 1) & 0x3F;
        return;
    }
    m.rtc_seconds() = 0;
    if (m.rtc_minutes() != 59) {
        m.rtc_minutes() = (m.rtc_minutes() + 1) & 0x3F;
        return;
    }
    m.rtc_minutes() = 0;
    if (m.rtc_hours() != 23) {
        m.rtc_hours() = (m.rtc_hours() + 1) & 0x1F;
        return;
    }
    m.rtc_hours() = 0;
    m.rtc_days() = (m.rtc_days() + 1) & 0x1FF;
    if (m.rtc_days() == 0) {
        m.rtc_carry() = true;
    }
}

GBX_INLINE void write_latch(Machine m, int value) {
    if ((value == 1) && !m.rtc_latch_high()) {
        disturb(m);
        sync_clock(m, m.access());
        m.rtc_latched(0) = m.rtc_seconds();
        m.rtc_latched(1) = m.rtc_minutes();
        m.rtc_latched(2) = m.rtc_hours();
        m.rtc_latched(3) = m.rtc_days();
        m.rtc_latched(4) = m.rtc_days() >> 8;
    }
    if (value <= 1) {
        disturb(m);
        m.rtc_latch_high() = value == 1;
    }
}

GBX_INLINE int clock_register(Machine m, int register_) {
    int value = m.rtc_latched(register_ - SECONDS_REGISTER);
    if (register_ == CONTROL_REGISTER) {
        return (value & 1) | (int(m.rtc_halted()) << 6) | (int(m.rtc_carry()) << 7);
    }
    return value;
}

GBX_INLINE void write_clock(Machine m, int register_, int value) {
    disturb(m);
    sync_clock(m, m.access());
    if (register_ == SECONDS_REGISTER) {
        m.rtc_seconds() = value & 0x3F;
        m.rtc_cycles() = 0;
    } else if (register_ == MINUTES_REGISTER) {
        m.rtc_minutes() = value & 0x3F;
    } else if (register_ == HOURS_REGISTER) {
        m.rtc_hours() = value & 0x1F;
    } else if (register_ == DAYS_REGISTER) {
        m.rtc_days() = (m.rtc_days() & 0x100) | value;
    } else {
        m.rtc_days() = (m.rtc_days() & 0xFF) | ((value & 1) << 8);
        m.rtc_halted() = (value & 0x40) != 0;
        m.rtc_carry() = (value & 0x80) != 0;
    }
}

// ---- gameboy/colour/speed.py

GBX_INLINE int in_cycles(Machine m, int dots) {
    return dots;
}

GBX_INLINE int in_dots(Machine m, int cycles) {
    return cycles;
}

// ---- gameboy/cpu.py

GBX_INLINE int pack_flags(int zero, int subtract, int half_carry, int carry) {
    return (zero << 7) | (subtract << 6) | (half_carry << 5) | (carry << 4);
}

// ---- gameboy/dma.py

GBX_INLINE void start_dma(Machine m, int page) {
    m.dma_start() = m.access() + ((m.dma_active() && (m.dma_copied() == 0)) ? 8 : 12);
    m.dma_active() = true;
    m.dma_page() = page;
    m.dma_copied() = 0;
}

// Then it matters just when each byte is read, because the LCD may lock it out.
GBX_INLINE bool dma_reads_vram(Machine m) {
    return (0x80 <= m.dma_page()) && (m.dma_page() < 0xA0);
}

GBX_INLINE bool dma_reads_ports(Machine m) {
    return false;
}

// Copy what is due by `time`. `lead` is that of the bus access that is looking.
GBX_OUTLINE void sync_dma(Machine m, int time, int lead) {
    int last = lesser<int>((time - m.dma_start()) >> 2, OAM_BYTES);
    if (last > m.dma_copied()) {
        bool is_locked = (lead != 0) && dma_reads_vram(m) && vram_read_locked(m, m.access() + lead);
        catch_up_picture(m);
        if (dma_reads_ports(m)) {
            m.access() = time - lead;
            copy_ports_to_oam(m, last, lead);
        } else {
            copy_to_oam(m, m.dma_copied(), last, is_locked);
        }
        m.bands_valid() = false;
        m.dma_copied() = last;
    }
    m.dma_active() = m.dma_copied() < OAM_BYTES;
}

GBX_OUTLINE void copy_ports_to_oam(Machine m, int last, int lead) {
    GBX_ROLLED for (int port = m.dma_copied(), port_stop = last; port < port_stop; port += 1) {
        m.oam(port) = read_device(m, port, lead);
    }
}

GBX_OUTLINE void copy_to_oam(Machine m, int first, int last, bool is_locked) {
    int page = m.dma_page() << 8;
    if (page >= WRAM_START) {
        int source = RAW_WRAM + (wram_index(m, page) & 0x7F00);
        GBX_ROLLED for (int byte = first, byte_stop = last; byte < byte_stop; byte += 1) {
            m.raw_regions(RAW_OAM + byte) = m.raw_regions(source + byte);
        }
    } else if (page < WRAM_START) {
        GBX_ROLLED for (int byte = first, byte_stop = last; byte < byte_stop; byte += 1) {
            m.oam(byte) = is_locked ? 0xFF : read_for_dma(m, page + byte);
        }
    }
}

GBX_INLINE int read_for_dma(Machine m, int address) {
    return is_cartridge_ram(address) ? read_cartridge_ram(m, address) : read_directly(m, address);
}

// ---- gameboy/joypad.py

GBX_INLINE void write_p1(Machine m, int value) {
    int selection = value & SELECT_LINES;
    int down = 0;
    if (selection == DIRECTIONS_SELECTED) {
        down = m.buttons() & 0x0F;
    } else if (selection == ACTIONS_SELECTED) {
        down = m.buttons() >> 4;
    }
    m.p1() = 0xCF ^ down;
}

// ---- gameboy/lcd.py

// The level of the one line that all four sources share.
GBX_INLINE bool stat_line(int stat) {
    int mode_source = (HBLANK_SOURCE << (stat & 3 & 31)) & 0x38;
    return (stat & (mode_source | ((stat & COINCIDENCE) << 4))) != 0;
}

GBX_INLINE void set_stat(Machine m, int stat) {
    if (stat_line(stat) && !stat_line(m.stat())) {
        m.int_flags() |= STAT_INTERRUPT;
    }
    m.stat() = stat;
}

GBX_INLINE void set_mode(Machine m, int mode) {
    set_stat(m, (m.stat() & 0xFC) | mode);
}

GBX_INLINE void compare_lines(Machine m) {
    if (m.ly() == m.lyc()) {
        set_stat(m, m.stat() | COINCIDENCE);
    } else {
        m.stat() &= ~COINCIDENCE;
    }
}

GBX_INLINE void tick_lcd(Machine m, int time) {
    if (time != m.lcd_seen()) {
        m.lcd_seen() = time;
        if (time >= m.lcd_next()) {
            change_lcd(m, time);
        }
    }
}

// When the scheduler next ends a slice for the LCD.
GBX_INLINE int next_lcd_stop(Machine m) {
    return m.lcd_next();
}

GBX_OUTLINE void change_lcd(Machine m, int time) {
    if (!((m.lcdc() & LCD_ON) != 0)) {
        m.frame_done() = true;
        m.lcd_origin() += in_cycles(m, wrapping_mul(floor_div(in_dots(m, time - m.lcd_origin()), FRAME_CYCLES), FRAME_CYCLES));
        m.lcd_next() = line_start(m, LAST_LINE + 1);
        m.blank_shade() = m.bgp() & 3;
    } else if (m.lcd_starting()) {
        m.lcd_starting() = false;
        start_frame(m, time, HBLANK);
        m.lcd_next() -= in_cycles(m, 4);
    } else if (m.ly() == LAST_LINE) {
        if (m.lcd_first_frame() && (m.lcd_next() < line_start(m, LAST_LINE + 1))) {
            m.lcd_next() = line_start(m, LAST_LINE + 1);
        } else {
            m.lcd_first_frame() = false;
            start_frame(m, m.lcd_next(), SCANNING);
        }
    } else if (m.lcd_change() == ADVANCE_LY) {
        advance_ly(m);
    } else if (m.lcd_change() == SCANNING) {
        start_scanning(m);
    } else if (m.lcd_change() == TRANSFER) {
        start_transfer(m);
    } else if (m.lcd_change() == HBLANK) {
        start_hblank(m);
    } else {
        start_vblank_line(m);
    }
}

GBX_INLINE void start_frame(Machine m, int origin, int mode) {
    m.frame_done() = true;
    m.ly() = 0;
    m.lcd_origin() = origin;
    m.lcd_next() = origin;
    plan_scanning(m);
    m.window_reached() = m.wy() == 0;
    set_mode(m, mode);
    compare_lines(m);
}

GBX_INLINE void advance_ly(Machine m) {
    m.ly() += 1;
    if (m.lcd_first_frame()) {
        m.stat() &= ~COINCIDENCE;
    } else {
        compare_lines(m);
    }
    m.lcd_next() += in_cycles(m, LY_LEAD);
    m.lcd_change() = SCANNING;
}

GBX_INLINE void start_scanning(Machine m) {
    set_mode(m, SCANNING);
    if (m.lcd_first_frame()) {
        compare_lines(m);
    }
    reach_lines(m, m.ly(), m.ly());
    plan_scanning(m);
}

GBX_INLINE void plan_scanning(Machine m) {
    m.lcd_next() += in_cycles(m, SCANNING_CYCLES);
    m.lcd_change() = TRANSFER;
}

GBX_INLINE void start_transfer(Machine m) {
    m.stat() |= TRANSFER;
    plan_transfer(m);
}

GBX_INLINE void plan_transfer(Machine m) {
    m.lcd_next() += in_cycles(m, m.lcd_first_frame() ? TRANSFER_CYCLES : USUAL_TRANSFER_CYCLES);
    m.lcd_change() = HBLANK;
    m.lcd_next() += in_cycles(m, mode_3_delay(m, m.ly()));
}

GBX_INLINE int mode_3_delay(Machine m, int line) {
    int delay = sprite_delay(m, line);
    return m.lcd_first_frame() ? delay : (delay + (((m.scx() & 7) + 3) & ~3));
}

GBX_INLINE void start_hblank(Machine m) {
    set_mode(m, HBLANK);
    plan_hblank(m);
}

GBX_INLINE void plan_hblank(Machine m) {
    if (!m.lcd_first_frame()) {
        m.lines_due() = m.ly() + 1;
    }
    m.lcd_change() = (m.ly() < (HEIGHT - 1)) ? ADVANCE_LY : VBLANK;
    m.lcd_next() = line_start(m, m.ly() + 1);
    if (m.lcd_first_frame()) {
        m.lcd_next() -= in_cycles(m, 2 * LY_LEAD);
    } else if (m.lcd_change() == ADVANCE_LY) {
        m.lcd_next() -= USUAL_LY_LEAD;
    }
}

GBX_INLINE void start_vblank_line(Machine m) {
    set_mode(m, VBLANK);
    m.ly() += 1;
    compare_lines(m);
    m.lcd_next() += in_cycles(m, LINE_CYCLES);
    if (m.ly() == HEIGHT) {
        m.int_flags() |= VBLANK_INTERRUPT;
        if (((m.stat() & SCANNING_SOURCE) != 0) && !stat_line(m.stat())) {
            m.int_flags() |= STAT_INTERRUPT;
        }
        m.window_reached() = false;
        m.blank_shade() = m.lcd_first_frame() ? (m.bgp() & 3) : SHOWS_PICTURE;
    }
}

GBX_INLINE int line_start(Machine m, int line) {
    return m.lcd_origin() + in_cycles(m, line * LINE_CYCLES);
}

GBX_INLINE void reach_lines(Machine m, int first, int last) {
    if ((first <= m.wy()) && (m.wy() <= last) && !m.window_reached()) {
        m.window_reached() = true;
        m.window_top() = m.wy();
    }
}

// ---- gameboy/lcd_ports.py

// The CPU reaches for one of its registers, or for memory that it may have locked.
GBX_INLINE void plain_look_at_lcd(Machine m, int time) {
    tick_lcd(m, time);
}

GBX_INLINE int lcd_register(Machine m, int port) {
    switch (port) {
    case 0x40:
        return m.lcdc();
    case 0x41:
        return m.stat();
    case 0x42:
        return m.scy();
    case 0x43:
        return m.scx();
    case 0x44:
        return m.ly();
    case 0x45:
        return m.lyc();
    case 0x46:
        return m.dma_page();
    case 0x47:
        return m.bgp();
    case 0x48:
        return m.obp0();
    case 0x49:
        return m.obp1();
    case 0x4A:
        return m.wy();
    }
    return m.wx();
}

GBX_INLINE void plain_look_at_lcd_register(Machine m, int time) {
    look_at_lcd(m, time);
}

GBX_INLINE int plain_read_lcd(Machine m, int port, int time) {
    look_at_lcd_register(m, time);
    if ((port == 0x41) && m.stat_hides_mode()) {
        m.stat_hides_mode() = false;
        return m.stat() & 0xFC;
    }
    return lcd_register(m, port);
}

GBX_OUTLINE_ON_HOST void write_lcd(Machine m, int port, int value) {
    if ((port == 0x41) || (port == 0x46) || ((port == 0x40) && (((m.lcdc() ^ value) & LCD_ON) != 0))) {
        end_slice(m);
    }
    disturb(m);
    look_at_lcd(m, m.access());
    if ((port != 0x41) && (port != 0x45) && m.drawing() && (value != lcd_register(m, port))) {
        catch_up_picture(m);
    }
    if (port != 0x44) {
        set_lcd_register(m, port, value);
        end_watched_slice(m);
    }
}

GBX_INLINE void plain_set_lcd_register(Machine m, int port, int value) {
    switch (port) {
    case 0x40:
        write_lcdc(m, value);
        break;
    case 0x41:
        set_stat(m, (m.stat() & 0x87) | (value & 0x78));
        break;
    case 0x42:
        m.scy() = value;
        break;
    case 0x43:
        m.scx() = value;
        break;
    case 0x45:
        m.lyc() = value;
        if ((m.lcdc() & LCD_ON) != 0) {
            compare_lines(m);
        } else {
            m.lyc_set_while_off() = true;
        }
        break;
    case 0x46:
        start_dma(m, value);
        break;
    case 0x47:
        m.bgp() = value;
        break;
    case 0x48:
        m.obp0() = value;
        break;
    case 0x49:
        m.obp1() = value;
        break;
    case 0x4A:
        m.wy() = value;
        break;
    case 0x4B:
        m.wx() = value;
        break;
    }
}

GBX_INLINE void write_lcdc(Machine m, int value) {
    int switched = (m.lcdc() ^ value) & LCD_ON;
    m.lcdc() = value;
    if (!(switched != 0)) {
        return;
    }
    m.lcd_next() = m.access();
    if ((value & LCD_ON) != 0) {
        m.lcd_starting() = true;
        m.lcd_first_frame() = true;
        if (m.lyc_set_while_off()) {
            m.lyc_set_while_off() = false;
            m.stat_hides_mode() = true;
        }
        if ((m.stat() & COINCIDENCE_SOURCE) != 0) {
            compare_lines(m);
        }
    } else {
        m.lcd_origin() = m.access();
        m.stat() &= 0xFC;
        m.ly() = 0;
    }
}

// The mode that a locked access meets. It is 0 while the LCD is off.
GBX_INLINE int mode_at(Machine m, int time) {
    look_at_lcd(m, time);
    return ((m.lcdc() & LCD_ON) != 0) ? (m.stat() & 3) : 0;
}

GBX_INLINE bool mode_is_ending(Machine m, int time) {
    return (0 <= (m.lcd_next() - time)) && ((m.lcd_next() - time) <= in_cycles(m, 4));
}

GBX_OUTLINE bool vram_read_locked(Machine m, int time) {
    int mode = mode_at(m, time);
    return (mode == TRANSFER) || ((mode == SCANNING) && mode_is_ending(m, time));
}

GBX_INLINE bool vram_write_locked(Machine m, int time) {
    disturb(m);
    return mode_at(m, time) == TRANSFER;
}

GBX_INLINE bool oam_write_locked(Machine m, int time) {
    disturb(m);
    int mode = mode_at(m, time);
    if (mode == SCANNING) {
        return !(m.lcd_first_frame() && mode_is_ending(m, time));
    }
    return mode == TRANSFER;
}

// ---- gameboy/mappers.py

GBX_OUTLINE_ON_HOST void write_mapper(Machine m, int address, int value) {
    switch (m.mapper()) {
    case NO_MAPPER:
        write_no_mapper(m, address, value);
        break;
    case MBC1:
    case MBC1_MULTICART:
        write_mbc1(m, address, value);
        break;
    case MBC2:
        write_mbc2(m, address, value);
        break;
    case MBC3:
    case MBC30:
        write_mbc3(m, address, value);
        break;
    case MBC5:
        write_mbc5(m, address, value);
        break;
    }
}

// For when a machine has been loaded, or the boot ROM has gone.
GBX_OUTLINE_ON_HOST void map_banks(Machine m) {
    switch (m.mapper()) {
    case NO_MAPPER:
        map_no_mapper(m);
        break;
    case MBC1:
    case MBC1_MULTICART:
        map_mbc1(m);
        break;
    case MBC2:
        map_mbc2(m);
        break;
    case MBC3:
    case MBC30:
        map_mbc3(m);
        break;
    case MBC5:
        map_mbc5(m);
        break;
    }
}

GBX_INLINE void write_no_mapper(Machine m, int address, int value) {
    if ((0x2000 <= address) && (address < 0x4000)) {
        switch_rom_bank(m, greater<int>(value, 1) & 1);
    }
}

GBX_INLINE void map_no_mapper(Machine m) {
    m.ram_enabled() = m.has_ram();
    show_rom(m, 0);
    show_ram(m, RAM_OF_BYTES, m.ram_bank());
    m.ram_writable() = true;
}

// A multicart leaves the fifth bit unconnected.
GBX_INLINE int mbc1_low_width(Machine m) {
    return (m.mapper() == MBC1_MULTICART) ? 4 : 5;
}

GBX_INLINE void write_mbc1(Machine m, int address, int value) {
    disturb(m);
    if ((0x2000 <= address) && (address < 0x4000)) {
        m.mbc1_low() = greater<int>(value & 0x1F, 1);
    } else {
        if (address < 0x2000) {
            m.ram_enabled() = (value & 0x0F) == RAM_KEY;
        } else if (address < 0x6000) {
            m.mbc1_high() = value & 3;
        } else {
            m.mbc1_mode() = (value & 1) != 0;
        }
        map_mbc1(m);
    }
    int width = mbc1_low_width(m);
    switch_rom_bank(m, (m.mbc1_high() << (width & 31)) | (m.mbc1_low() & ((1 << (width & 31)) - 1)));
}

GBX_INLINE void map_mbc1(Machine m) {
    int high = m.mbc1_mode() ? m.mbc1_high() : 0;
    show_rom(m, high << (mbc1_low_width(m) & 31));
    show_ram(m, RAM_OF_BYTES, high);
}

GBX_INLINE void write_mbc2(Machine m, int address, int value) {
    if (address >= 0x4000) {
        return;
    }
    if ((address & 0x100) != 0) {
        switch_rom_bank(m, greater<int>(value & 0x0F, 1));
    } else {
        disturb(m);
        m.ram_enabled() = (value & 0x0F) == RAM_KEY;
        map_mbc2(m);
    }
}

GBX_INLINE void map_mbc2(Machine m) {
    show_rom(m, 0);
    show_ram(m, RAM_OF_NIBBLES, 0);
}

GBX_INLINE void write_mbc3(Machine m, int address, int value) {
    if ((0x2000 <= address) && (address < 0x4000)) {
        switch_rom_bank(m, greater<int>(value & ((m.mapper() == MBC30) ? 0xFF : 0x7F), 1));
    } else if (address < 0x6000) {
        if (address < 0x2000) {
            disturb(m);
            m.ram_enabled() = (value & 0x0F) == RAM_KEY;
        } else {
            bool is_register = (SECONDS_REGISTER <= value) && (value <= CONTROL_REGISTER);
            disturb(m);
            m.ram_bank() = is_register ? value : (value & (m.ram_banks() - 1));
        }
        map_mbc3(m);
    } else if (m.has_clock()) {
        write_latch(m, value);
    }
}

GBX_INLINE void map_mbc3(Machine m) {
    int kind = RAM_OF_BYTES;
    if (m.ram_bank() >= SECONDS_REGISTER) {
        kind = (m.has_clock() && (m.ram_bank() <= CONTROL_REGISTER)) ? RAM_IS_CLOCK : RAM_IS_ABSENT;
    }
    show_rom(m, 0);
    show_ram(m, kind, m.ram_bank());
}

GBX_INLINE void write_mbc5(Machine m, int address, int value) {
    if ((0x2000 <= address) && (address < 0x3000)) {
        switch_rom_bank(m, (m.rom_bank() & 0x100) | value);
    } else if ((0x3000 <= address) && (address < 0x4000)) {
        switch_rom_bank(m, ((value & 1) << 8) | (m.rom_bank() & 0xFF));
    } else if (address < 0x6000) {
        disturb(m);
        if (address < 0x2000) {
            m.ram_enabled() = value == RAM_KEY;
        } else {
            m.ram_bank() = value & (m.ram_banks() - 1);
        }
        map_mbc5(m);
    }
}

GBX_INLINE void map_mbc5(Machine m) {
    show_rom(m, 0);
    show_ram(m, RAM_OF_BYTES, m.ram_bank());
}

// ---- gameboy/memory.py

GBX_INLINE bool is_cartridge_ram(int address) {
    return (CARTRIDGE_RAM_START <= address) && (address < WRAM_START);
}

// E000-FDFF is C000-DDFF again.
GBX_INLINE int without_echo(int address) {
    return (address >= ECHO_START) ? (address - WRAM_SPAN) : address;
}

GBX_INLINE bool is_wram(int address) {
    return (WRAM_START <= address) && (address < ECHO_START);
}

// Of C000-DFFF, or of its echo.
GBX_INLINE int wram_index(Machine m, int address) {
    return (address - WRAM_START) & 0x1FFF;
}

GBX_INLINE int vram_index(Machine m, int address) {
    return address - VRAM_START;
}

// ---- gameboy/ports.py

// What a port holds, as of when its device was last brought up to date.
GBX_OUTLINE int peek_port(Machine m, int port) {
    if (port >= 0x80) {
        return (port == 0xFF) ? m.int_enable() : m.hram(port - 0x80);
    }
    if (port >= 0x4C) {
        return 0xFF;
    }
    if (port >= 0x40) {
        return lcd_register(m, port);
    }
    if (port >= 0x10) {
        return sound_register(m, port - 0x10);
    }
    switch (port) {
    case 0x00:
        return m.p1();
    case 0x01:
    case 0x02:
        return serial_register(m, port);
    case 0x04:
    case 0x05:
    case 0x06:
    case 0x07:
        return timer_register(m, port);
    case 0x0F:
        return m.int_flags() | 0xE0;
    }
    return 0xFF;
}

GBX_INLINE int read_device(Machine m, int port, int lead) {
    if (port == 0x00) {
        return m.p1();
    }
    if ((0x40 <= port) && (port < 0x4C)) {
        return read_lcd(m, port, m.access() + lead);
    }
    if ((0x04 <= port) && (port < 0x08)) {
        return read_timer(m, port);
    }
    if ((0x10 <= port) && (port < 0x40)) {
        sync_sound(m, m.access());
    } else if (port <= 0x02) {
        sync_serial(m, m.access());
    }
    return peek_port(m, port);
}

GBX_OUTLINE_ON_HOST void write_port(Machine m, int port, int value, int lead) {
    if (m.dma_active()) {
        disturb(m);
        sync_dma(m, m.access() + lead, lead);
    }
    if (port == 0x00) {
        write_p1(m, value);
        end_watched_slice(m);
        return;
    }
    if (port == 0xFF) {
        end_slice(m);
        disturb(m);
        m.int_enable() = value;
    } else if (port >= 0x80) {
        disturb(m);
        m.hram(port - 0x80) = value;
    } else if (port >= 0x4C) {
        if ((port == 0x50) && m.boot_mapped() && ((value == 0x01) || (value == 0x11))) {
            disturb(m);
            m.boot_mapped() = false;
            map_banks(m);
            end_watched_slice(m);
        }
    } else if (port >= 0x40) {
        write_lcd(m, port, value);
    } else if (port >= 0x10) {
        write_sound(m, port - 0x10, value);
        end_watched_slice(m);
    } else if (port == 0x0F) {
        end_slice(m);
        disturb(m);
        m.int_flags() = value & 0x1F;
    } else if (port <= 0x02) {
        write_serial(m, port, value);
    } else if ((0x04 <= port) && (port < 0x08)) {
        write_timer(m, port, value);
    } else {
        end_watched_slice(m);
    }
}

// ---- gameboy/renderer.py

// Where a span's low plane is in `picture`. Its high plane follows.
GBX_INLINE int span_index(int line, int span) {
    return ((line * SPANS) + span) * 2;
}

GBX_INLINE u64 fill(int bit) {
    return 0ull - u64(bit & 1);
}

GBX_INLINE u64 choose(u64 mask, u64 where_set, u64 where_clear) {
    return where_clear ^ ((where_clear ^ where_set) & mask);
}

// The low plane of these colours' shades. For the high plane, pass `palette >> 1`.
GBX_INLINE u64 shade_plane(u64 low, u64 high, int palette) {
    u64 lighter = choose(low, fill(palette >> 2), fill(palette));
    u64 darker = choose(low, fill(palette >> 6), fill(palette >> 4));
    return choose(high, darker, lighter);
}

// Call this before changing anything that the lines that are due would show.
GBX_INLINE void catch_up_picture(Machine m) {
    if (m.drawing() && (m.lines_drawn() < m.lines_due())) {
        draw_due_lines(m);
    }
}

// Each pass is a call of its own, so that a GPU needs the registers of only one.
GBX_OUTLINE void draw_due_lines(Machine m) {
    gather_sprite_tops(m);
    fill_lines(m, m.lines_drawn(), layers_first(m), m.bgp());
    draw_layer(m, BACKGROUND);
    if (window_first(m) < due_end(m)) {
        draw_layer(m, WINDOW);
    }
    draw_sprites(m);
    m.window_line() += due_end(m) - window_first(m);
    m.lines_drawn() = m.lines_due();
}

GBX_INLINE int due_end(Machine m) {
    return lesser<int>(m.lines_due(), HEIGHT);
}

// The first due line that has the window, or else the end of them.
GBX_INLINE int window_first(Machine m) {
    bool has_window = ((m.lcdc() & WINDOW_ON) != 0) && ((m.wx() - 7) < WIDTH);
    return lesser<int>(greater<int>(has_window ? m.window_top() : HEIGHT, m.lines_drawn()), due_end(m));
}

GBX_INLINE int layers_first(Machine m) {
    return ((m.lcdc() & BACKGROUND_ON) != 0) ? m.lines_drawn() : window_first(m);
}

GBX_INLINE void fill_lines(Machine m, int first, int end, int shade) {
    GBX_ROLLED for (int place = first * SPANS, place_stop = end * SPANS; place < place_stop; place += 1) {
        m.picture(2 * place) = fill(shade);
        m.picture((2 * place) + 1) = fill(shade >> 1);
    }
}

// The point of its tile map that is at the screen's left edge.
GBX_INLINE int layer_x(Machine m, bool is_window) {
    return is_window ? (7 - m.wx()) : m.scx();
}

GBX_INLINE int layer_y(Machine m, bool is_window, int line) {
    return line + (is_window ? (m.window_line() - window_first(m)) : m.scy());
}

// Where its 32 tile numbers are in VRAM.
GBX_INLINE int map_row(Machine m, bool is_window, int y) {
    int second_map = m.lcdc() & (is_window ? WINDOW_MAP : BACKGROUND_MAP);
    return ((second_map != 0) ? 0x1C00 : 0x1800) + (((y >> 3) & 31) * 32);
}

// Flipping the top bit puts signed tile numbers in order, from 8800 up.
GBX_INLINE int tile_number_flip(Machine m) {
    return ((m.lcdc() & UNSIGNED_TILES) != 0) ? 0 : 0x80;
}

// Which of VRAM's tiles a map's entry names.
GBX_INLINE int tile_in_order(int number, int flip) {
    return (number ^ flip) + flip;
}

GBX_OUTLINE void draw_layer(Machine m, int layer) {
    bool is_window = layer == WINDOW;
    int line = is_window ? window_first(m) : layers_first(m);
    int end = (is_window || (m.wx() > 7)) ? due_end(m) : window_first(m);
    int x = layer_x(m, is_window);
    int y = layer_y(m, is_window, line);
    while (line < end) {
        int first_row = y & 7;
        int end_row = lesser<int>((first_row + end) - line, 8);
        GBX_UNROLLED for (int span = 0; span < SPANS; span += 1) {
            if ((x + (span * 64) + 64) > 0) {
                int entry = map_row(m, is_window, y) + (((x >> 3) + (8 * span)) & 31);
                fetch_tiles(m, entry, span, first_row, end_row);
            }
        }
        if ((m.bgp() == PLAIN_PALETTE) && (x >= 0)) {
            copy_rows_out(m, line - first_row, first_row, end_row, x);
        } else {
            paint_rows(m, line - first_row, first_row, end_row, x);
        }
        line += end_row - first_row;
        y += end_row - first_row;
    }
}

// Into `tile_rows`, from this entry of a map on.
GBX_INLINE void fetch_tiles(Machine m, int entry, int span, int first_row, int end_row) {
    int count = lesser<int>(MOST_TILES - (8 * span), 8);
    int flip = tile_number_flip(m);
    if (try_transpose(m, entry, count, flip, span * TILE_BYTES)) {
        return;
    }
    u64 numbers = 0ull;
    GBX_UNROLLED for (int tile = 0; tile < 8; tile += 1) {
        if (tile < count) {
            numbers |= u64(m.vram((entry & ~31) | ((entry + tile) & 31))) << ((56 - (8 * tile)) & 63);
        }
    }
    numbers ^= u64(flip) * EACH_BYTE;
    GBX_ROLLED for (int byte = 2 * first_row, byte_stop = 2 * end_row; byte < byte_stop; byte += 1) {
        u64 plane = 0ull;
        GBX_UNROLLED for (int tile = 0; tile < 8; tile += 1) {
            if (tile < count) {
                int start = (int((numbers >> ((56 - (8 * tile)) & 63)) & 0xFFull) + flip) * TILE_BYTES;
                plane |= u64(m.vram(start + byte)) << ((56 - (8 * tile)) & 63);
            }
        }
        m.tile_rows((span * TILE_BYTES) + byte) = plane;
    }
}

GBX_INLINE u64 scrolled(Machine m, int span, int row, int plane, int x) {
    int word = (span * TILE_BYTES) + ((row & 7) * 2) + plane;
    u64 beyond = (span < (SPANS - 1)) ? ((m.tile_rows(word + TILE_BYTES) >> 1) >> ((63 - (x & 7)) & 63)) : 0ull;
    return (m.tile_rows(word) << (x & 7 & 63)) | beyond;
}

// Counting spans from the picture's start. A compiler can see that it needs no check.
GBX_INLINE int first_place(int line) {
    return lesser<int>(line & 0xFF, HEIGHT - 1) * SPANS;
}

GBX_INLINE void copy_rows_out(Machine m, int top, int first_row, int end_row, int x) {
    int start = 2 * first_place(top + first_row);
    if (try_shift(m, 2 * first_row, end_row - first_row, x & 7, start)) {
        return;
    }
    GBX_ROLLED for (int row = first_row, row_stop = end_row; row < row_stop; row += 1) {
        GBX_UNROLLED for (int span = 0; span < SPANS; span += 1) {
            int place = first_place(top + row) + span;
            m.picture(2 * place) = scrolled(m, span, row, 0, x);
            m.picture((2 * place) + 1) = scrolled(m, span, row, 1, x);
        }
    }
}

GBX_INLINE void paint_rows(Machine m, int top, int first_row, int end_row, int x) {
    int palette = m.bgp();
    GBX_UNROLLED for (int span = 0; span < SPANS; span += 1) {
        int left = -x - (span * 64);
        GBX_ROLLED for (int row = (left < 64) ? first_row : end_row, row_stop = end_row; row < row_stop; row += 1) {
            u64 low = scrolled(m, span, row, 0, x);
            u64 high = scrolled(m, span, row, 1, x);
            paint_span(m, first_place(top + row) + span, left, low, high, palette);
        }
    }
}

// Inlined, the palette's masks would hold 16 of a GPU's registers throughout the layer.
GBX_OUTLINE_ON_GPU void paint_span(Machine m, int place, int left, u64 low, u64 high, int palette) {
    u64 low_shades = shade_plane(low, high, palette);
    u64 high_shades = shade_plane(low, high, palette >> 1);
    if (left > 0) {
        paint(m, place, ALL_PIXELS >> (left & 63), low_shades, high_shades);
    } else {
        m.picture(2 * place) = low_shades;
        m.picture((2 * place) + 1) = high_shades;
    }
}

GBX_INLINE void paint(Machine m, int place, u64 covered, u64 low, u64 high) {
    u64 old_low = m.picture(2 * place);
    u64 old_high = m.picture((2 * place) + 1);
    m.picture(2 * place) = choose(covered, low, old_low);
    m.picture((2 * place) + 1) = choose(covered, high, old_high);
}

// Of the eight pixels from `x` on, those that are not colour 0.
GBX_INLINE int opaque_in_layer(Machine m, bool is_window, int line, int x) {
    int y = layer_y(m, is_window, line);
    int point = x + layer_x(m, is_window);
    int flip = tile_number_flip(m);
    int pixels = 0;
    GBX_UNROLLED for (int column = 0; column < 2; column += 1) {
        int number = m.vram(map_row(m, is_window, y) + (((point >> 3) + column) & 31));
        int start = (tile_in_order(number, flip) * TILE_BYTES) + (2 * (y & 7));
        pixels = (pixels << 8) | m.vram(start) | m.vram(start + 1);
    }
    return (pixels >> ((8 - (point & 7)) & 31)) & 0xFF;
}

// Of the eight from `x` on, those that hide a sprite that is behind the background.
GBX_OUTLINE int hiding_pixels(Machine m, int line, int x) {
    if (line < layers_first(m)) {
        return 0xFF;
    }
    int pixels = opaque_in_layer(m, false, line, x);
    if (line >= window_first(m)) {
        int in_window = 0xFF >> (lesser<int>(greater<int>((m.wx() - 7) - x, 0), 8) & 31);
        pixels = (pixels & ~in_window) | (opaque_in_layer(m, true, line, x) & in_window);
    }
    return pixels;
}

GBX_OUTLINE void draw_sprites(Machine m) {
    u64 sprites = sprites_crossing(m, m.lines_drawn(), due_end(m));
    bool is_crowded = count_bits(sprites) > SPRITES_PER_LINE;
    while (sprites != 0ull) {
        int sprite = rearmost_sprite(m, sprites);
        sprites ^= 1ull << (sprite & 63);
        if ((0 < sprite_x(m, sprite)) && (sprite_x(m, sprite) < (WIDTH + 8))) {
            draw_sprite(m, sprite, rows_shown(m, sprite, is_crowded));
        }
    }
}

// The one furthest right, and of those the last in OAM.
GBX_INLINE int rearmost_sprite(Machine m, u64 sprites) {
    int rank = 0;
    while (sprites != 0ull) {
        int sprite = lowest_bit(sprites);
        sprites &= sprites - 1ull;
        rank = greater<int>(rank, (sprite_x(m, sprite) << 8) | sprite);
    }
    return rank & 0xFF;
}

// Reverse each of two bytes.
GBX_INLINE int mirror(int bits) {
    bits = ((bits >> 4) & 0x0F0F) | ((bits & 0x0F0F) << 4);
    bits = ((bits >> 2) & 0x3333) | ((bits & 0x3333) << 2);
    return ((bits >> 1) & 0x5555) | ((bits & 0x5555) << 1);
}

GBX_OUTLINE bool is_crowded_out(Machine m, int sprite, int first, int end) {
    u64 earlier = sprites_crossing(m, first, end) & ((1ull << (sprite & 63)) - 1ull);
    return count_bits(earlier) >= SPRITES_PER_LINE;
}

// A bit for each of its rows that is on a due line, and among that line's ten.
GBX_INLINE int rows_shown(Machine m, int sprite, bool is_crowded) {
    int top = -sprite_row(m, sprite, 0);
    int first = greater<int>(m.lines_drawn(), top);
    int end = lesser<int>(due_end(m), top + sprite_height(m));
    int rows = (1 << ((end - top) & 31)) - (1 << ((first - top) & 31));
    if (is_crowded && (sprite >= SPRITES_PER_LINE) && is_crowded_out(m, sprite, first, end)) {
        GBX_ROLLED for (int line = first, line_stop = end; line < line_stop; line += 1) {
            rows ^= int(is_crowded_out(m, sprite, line, line + 1)) << ((line - top) & 31);
        }
    }
    return rows;
}

// Put eight pixels at `x` in a span. What sticks out comes round to its left edge.
GBX_INLINE u64 place_pixels(int pixels, int x) {
    return (u64(pixels) << ((56 - x) & 63)) | (u64(pixels) >> ((x - 56) & 63));
}

GBX_INLINE int solid_row(int shade) {
    return (((shade & 3) * 0x81) & 0x101) * 0xFF;
}

// Of a sprite, whose colour 0 is never seen.
GBX_INLINE int shade_row(int planes, int palette) {
    int low = (planes & 0xFF) * 0x101;
    int high = (planes >> 8) * 0x101;
    int darker = (solid_row(palette >> 6) & low) | (solid_row(palette >> 4) & ~low);
    return (darker & high) | (solid_row(palette >> 2) & ~high);
}

GBX_INLINE int sprite_tile(Machine m, int sprite) {
    return m.oam((4 * sprite) + 2) & ((sprite_height(m) == 16) ? 0xFE : 0xFF);
}

GBX_INLINE void draw_sprite(Machine m, int sprite, int rows) {
    int x = sprite_x(m, sprite) - 8;
    int attributes = m.oam((4 * sprite) + 3);
    int height = sprite_height(m);
    int tile = sprite_tile(m, sprite);
    int flip = ((attributes & FLIP_Y) != 0) ? (height - 1) : 0;
    int palette = ((attributes & SECOND_PALETTE) != 0) ? m.obp1() : m.obp0();
    int top = -sprite_row(m, sprite, 0);
    while (rows != 0) {
        int row = lowest_bit(u64(rows));
        rows &= rows - 1;
        int start = (tile * TILE_BYTES) + ((row ^ flip) * 2);
        int planes = m.vram(start) | (m.vram(start + 1) << 8);
        if ((attributes & FLIP_X) != 0) {
            planes = mirror(planes);
        }
        int opaque = (planes | (planes >> 8)) & 0xFF;
        if ((attributes & BEHIND_BACKGROUND) != 0) {
            opaque &= ~hiding_pixels(m, top + row, x);
        }
        u64 shown = place_pixels(opaque, x);
        planes = shade_row(planes, palette);
        u64 low = place_pixels(planes & 0xFF, x);
        u64 high = place_pixels(planes >> 8, x);
        GBX_UNROLLED for (int side = 0; side < 2; side += 1) {
            u64 covered = shown & ((ALL_PIXELS >> (x & 63)) ^ fill(side));
            if ((covered != 0ull) && ((x + (side * 8)) >= 0)) {
                paint(m, ((top + row) * SPANS) + (x >> 6) + side, covered, low, high);
            }
        }
    }
}

// ---- gameboy/scheduler.py

// Call this before changing anything that the slice's deadline was worked out from.
GBX_INLINE void plain_end_slice(Machine m) {
    m.slice_over() = true;
    m.limit() = 0;
}

// After a write that moves no deadline. That shows only while the LCD is closely watched.
GBX_INLINE void plain_end_watched_slice(Machine m) {
    m.slice_over() = true;
    m.limit() = 0;
}

GBX_INLINE void start_clocks(Machine m) {
    m.now() = 0;
    m.prior() = 0;
    m.lcd_seen() = 0;
    m.timer_seen() = 0;
    m.sound_seen() = 0;
    m.rtc_seen() = 0;
    plan_timer(m);
}

// ---- gameboy/serial.py

GBX_INLINE int serial_deadline(Machine m) {
    return ((m.sc() & TRANSFERRING) == TRANSFERRING) ? m.serial_next() : NEVER;
}

GBX_INLINE void sync_serial(Machine m, int time) {
    if (time >= serial_deadline(m)) {
        m.sc() &= 0x7F;
        m.int_flags() |= SERIAL_INTERRUPT;
    }
}

GBX_INLINE int serial_register(Machine m, int port) {
    return (port == 0x01) ? 0xFF : m.sc();
}

GBX_INLINE void write_serial(Machine m, int port, int value) {
    disturb(m);
    sync_serial(m, m.access());
    if (port == 0x01) {
        m.serial_log(m.serial_count()) = value;
        m.serial_count() += 1;
        end_watched_slice(m);
    } else {
        end_slice(m);
        m.sc() = value | 0x7E;
        m.serial_next() = m.access() + BYTE_CYCLES;
    }
}

// ---- gameboy/sound.py

GBX_INLINE bool is_playing(Machine m, int channel) {
    return ((m.channels_on() >> (channel & 31)) & 1) != 0;
}

GBX_INLINE void silence(Machine m, int channel) {
    m.channels_on() &= ~(1 << (channel & 31));
}

GBX_INLINE int period_of(Machine m, int channel) {
    return ((m.sound((channel * 5) + 4) & 7) << 8) | m.sound((channel * 5) + 3);
}

GBX_INLINE int wave_cycles(Machine m) {
    return 2 * (0x800 - period_of(m, WAVE_CHANNEL));
}

GBX_INLINE void sync_sound(Machine m, int time) {
    if (is_playing(m, WAVE_CHANNEL)) {
        m.wave_timer() -= in_dots(m, time - m.sound_seen());
        if (m.wave_timer() <= 0) {
            int samples = floor_div(-m.wave_timer(), wave_cycles(m)) + 1;
            m.wave_timer() += wrapping_mul(samples, wave_cycles(m));
            m.wave_position() = (m.wave_position() + samples) & 31;
        }
    }
    if ((time >= m.sequencer_next()) || (m.sweep_check() != 0)) {
        run_sequencer(m, time);
    }
    m.sound_seen() = time;
}

GBX_OUTLINE void run_sequencer(Machine m, int time) {
    while (m.sequencer_next() <= time) {
        reach_next_step(m, time);
    }
    pass_between_steps(m, time);
}

GBX_INLINE void plain_reach_next_step(Machine m, int time) {
    pass_between_steps(m, m.sequencer_next());
    step_sequencer(m);
    m.sequencer_next() += in_cycles(m, STEP_CYCLES);
}

GBX_INLINE void pass_between_steps(Machine m, int time) {
    count_down_sweep_check(m, greater<int>(time - m.sound_seen(), 0));
    m.sound_seen() = time;
}

GBX_OUTLINE void step_sequencer(Machine m) {
    if (m.sequencer_stall() == 2) {
        m.sequencer_stall() = 1;
        return;
    }
    if (m.sequencer_stall() == 1) {
        m.sequencer_stall() = 3;
    } else {
        m.sequencer_step() = (m.sequencer_step() + 1) & 7;
    }
    if ((m.sequencer_step() & 1) != 0) {
        GBX_UNROLLED for (int channel = 0; channel < 4; channel += 1) {
            count_down_length(m, channel);
        }
    }
    if (((m.sequencer_step() & 3) == 3) && m.sweep_on() && is_playing(m, SWEEP_CHANNEL)) {
        step_sweep(m);
    }
}

// DIV is being cleared, and the sequencer runs on a falling edge of one of its bits.
GBX_INLINE void reset_sequencer(Machine m) {
    sync_sound(m, m.access());
    if ((m.divider() & in_cycles(m, DIV_SOUND_BIT)) != 0) {
        m.div_was_reset() = true;
        step_sequencer(m);
    }
    m.sequencer_next() = m.access() + in_cycles(m, STEP_CYCLES);
}

GBX_INLINE void count_down_length(Machine m, int channel) {
    if (((m.sound((channel * 5) + 4) & LENGTH_ON) != 0) && (m.lengths(channel) != 0)) {
        m.lengths(channel) -= 1;
        if (m.lengths(channel) == 0) {
            silence(m, channel);
        }
    }
}

GBX_INLINE int sweep_pace(Machine m) {
    return (m.sound(NR10) >> 4) & 7;
}

GBX_INLINE int sweep_shift(Machine m) {
    return m.sound(NR10) & 7;
}

GBX_INLINE void restart_sweep_timer(Machine m) {
    m.sweep_timer() = (sweep_pace(m) != 0) ? sweep_pace(m) : 8;
}

// The period that comes next. Going over the top stops the channel.
GBX_INLINE int try_sweep(Machine m) {
    int change = m.sweep_period() >> (sweep_shift(m) & 31);
    if ((m.sound(NR10) & SWEEP_DOWN) != 0) {
        m.sweep_negated() = true;
        return m.sweep_period() - change;
    }
    if ((m.sweep_period() + change) > TOP_PERIOD) {
        silence(m, SWEEP_CHANNEL);
    }
    return m.sweep_period() + change;
}

GBX_INLINE void step_sweep(Machine m) {
    if (m.sweep_timer() > 1) {
        m.sweep_timer() -= 1;
        return;
    }
    restart_sweep_timer(m);
    if (sweep_pace(m) == 0) {
        return;
    }
    turn_sweep(m);
}

GBX_INLINE void turn_sweep(Machine m) {
    int period = try_sweep(m);
    if ((period <= TOP_PERIOD) && (sweep_shift(m) != 0)) {
        m.sweep_period() = period;
        m.sound(NR13) = period;
        m.sound(NR14) = (m.sound(NR14) & 0xF8) | (period >> 8);
        if (period == TOP_PERIOD) {
            m.sweep_check() = 32;
        } else if (m.sweep_check() == 0) {
            try_sweep(m);
        }
    }
}

GBX_INLINE void count_down_sweep_check(Machine m, int dots) {
    if (m.sweep_check() != 0) {
        m.sweep_check() = greater<int>(m.sweep_check() - dots, 0);
        if ((m.sweep_check() == 0) && (sweep_shift(m) != 0)) {
            try_sweep(m);
        }
    }
}

// The byte of wave RAM that an access reaches, or -1: only the one being played, if any.
GBX_INLINE int wave_index(Machine m, int register_) {
    if (!is_playing(m, WAVE_CHANNEL)) {
        return register_ - WAVE_RAM;
    }
    return ((0 <= (wave_cycles(m) - m.wave_timer())) && ((wave_cycles(m) - m.wave_timer()) <= 1)) ? (m.wave_position() >> 1) : (-1);
}

GBX_INLINE int unreadable_bits(int register_) {
    switch (register_) {
    case 0x02:
    case 0x07:
    case 0x11:
    case 0x12:
    case 0x14:
    case 0x15:
        return 0x00;
    case 0x00:
        return 0x80;
    case 0x01:
    case 0x06:
        return 0x3F;
    case 0x04:
    case 0x09:
    case 0x0E:
    case 0x13:
        return 0xBF;
    case 0x0A:
        return 0x7F;
    case 0x0C:
        return 0x9F;
    }
    return 0xFF;
}

GBX_INLINE int sound_register(Machine m, int register_) {
    if (register_ >= WAVE_RAM) {
        int index = wave_index(m, register_);
        return (index >= 0) ? m.wave(index) : 0xFF;
    }
    if (register_ == NR52) {
        return (m.sound(NR52) & POWER) | 0x70 | m.channels_on();
    }
    return m.sound(register_) | unreadable_bits(register_);
}

GBX_OUTLINE void write_sound(Machine m, int register_, int value) {
    disturb(m);
    sync_sound(m, m.access());
    if (register_ >= WAVE_RAM) {
        int index = wave_index(m, register_);
        if (index >= 0) {
            m.wave(index) = value;
        }
    } else if (register_ == NR52) {
        write_power(m, value & POWER);
    } else if (register_ < NR50) {
        write_channel(m, floor_div(register_, 5), floor_mod(register_, 5), value);
    } else if ((register_ < NR52) && ((m.sound(NR52) & POWER) != 0)) {
        m.sound(register_) = value;
    }
}

GBX_INLINE void write_power(Machine m, int power) {
    if (!(power != 0)) {
        GBX_ROLLED for (int register_ = 0; register_ < NR52; register_ += 1) {
            m.sound(register_) = 0;
        }
        m.channels_on() = 0;
        m.sequencer_stall() = 0;
        m.sweep_check() = 0;
    } else {
        int divider = (m.divider() + m.access()) - m.timer_seen();
        if (!((m.sound(NR52) & POWER) != 0)) {
            bool is_in_step = m.div_was_reset();
            m.sequencer_stall() = (is_in_step && ((divider & in_cycles(m, DIV_SOUND_BIT)) != 0)) ? 2 : 0;
            m.sequencer_step() = 0;
            m.sequencer_next() = m.access() + in_cycles(m, STEP_CYCLES);
        }
        if (m.sequencer_stall() != 0) {
            m.sequencer_step() = 1;
            int until_edge = in_cycles(m, STEP_CYCLES) - (divider & (in_cycles(m, STEP_CYCLES) - 1));
            m.sequencer_next() = m.access() + in_cycles(m, in_dots(m, until_edge));
        }
    }
    m.sound(NR52) = power;
}

GBX_INLINE int full_length(int channel) {
    return (channel == WAVE_CHANNEL) ? 256 : 64;
}

GBX_INLINE bool has_dac_on(Machine m, int channel) {
    if (channel == WAVE_CHANNEL) {
        return (m.sound(NR30) & POWER) != 0;
    }
    return (m.sound((channel * 5) + 2) & 0xF8) != 0;
}

GBX_INLINE void write_channel(Machine m, int channel, int place, int value) {
    int register_ = (channel * 5) + place;
    if (register_ == NR14) {
        m.div_was_reset() = false;
    }
    if (place == 1) {
        m.lengths(channel) = full_length(channel) - (value & (full_length(channel) - 1));
    }
    if (!((m.sound(NR52) & POWER) != 0)) {
        return;
    }
    int before = m.sound(register_);
    m.sound(register_) = value;
    if (place == 4) {
        bool extra_count = (m.sequencer_step() & 1) != 0;
        if (extra_count && !((before & LENGTH_ON) != 0)) {
            count_down_length(m, channel);
        }
        if ((value & TRIGGER) != 0) {
            trigger(m, channel);
            if (m.lengths(channel) == 0) {
                m.lengths(channel) = full_length(channel);
                if (extra_count) {
                    count_down_length(m, channel);
                }
            }
        }
    } else if ((register_ == NR10) && ((before & ~value & SWEEP_DOWN) != 0) && m.sweep_negated()) {
        silence(m, channel);
    }
    if (!has_dac_on(m, channel)) {
        silence(m, channel);
    }
}

GBX_INLINE void trigger(Machine m, int channel) {
    if (channel == WAVE_CHANNEL) {
        if (is_playing(m, channel) && (m.wave_timer() == 1)) {
            corrupt_wave(m);
        }
        m.wave_timer() = wave_cycles(m) + 5;
        m.wave_position() = 0;
    }
    m.channels_on() |= 1 << (channel & 31);
    if (channel == SWEEP_CHANNEL) {
        m.sweep_period() = period_of(m, channel);
        m.sweep_on() = (m.sound(NR10) & 0x77) != 0;
        m.sweep_negated() = false;
        restart_sweep_timer(m);
        if (m.sweep_check() != 0) {
            m.sweep_check() += 8;
        } else if (sweep_shift(m) != 0) {
            try_sweep(m);
        }
    }
}

// Restarting channel 3 just as it reads copies what it was reading to the start.
GBX_INLINE void corrupt_wave(Machine m) {
    int reading = ((m.wave_position() + 1) >> 1) & 0x0F;
    if (reading < 4) {
        m.wave(0) = m.wave(reading);
    } else {
        GBX_UNROLLED for (int byte = 0; byte < 4; byte += 1) {
            m.wave(byte) = m.wave((reading & 0x0C) + byte);
        }
    }
}

// ---- gameboy/sprites.py

GBX_INLINE int sprite_height(Machine m) {
    return ((m.lcdc() & TALL_SPRITES) != 0) ? 16 : 8;
}

GBX_INLINE int sprite_row(Machine m, int sprite, int line) {
    return (line + 16) - m.oam(4 * sprite);
}

GBX_INLINE int sprite_x(Machine m, int sprite) {
    return m.oam((4 * sprite) + 1);
}

// Call this before asking for sprites.
GBX_INLINE void gather_sprite_tops(Machine m) {
    if (((m.lcdc() & SPRITES_ON) != 0) && !m.bands_valid()) {
        read_sprite_tops(m);
    }
}

GBX_OUTLINE void read_sprite_tops(Machine m) {
    int bands = 0;
    GBX_ROLLED for (int first = 0; first < SPRITES; first += TOPS_PER_WORD) {
        u64 tops = 0ull;
        GBX_UNROLLED for (int slot = 0; slot < TOPS_PER_WORD; slot += 1) {
            int y = m.oam(4 * (first + slot));
            y = ((first + slot) < SPRITES) ? y : 0;
            tops |= u64(y) << ((9 * slot) & 63);
            bands |= 1 << (((y + 7) >> 3) & 31);
        }
        m.sprite_tops(floor_div(first, TOPS_PER_WORD)) = tops;
    }
    m.busy_bands() = bands;
    m.bands_valid() = true;
}

// All that are on any line from `first` up to `end`.
GBX_INLINE u64 sprites_crossing(Machine m, int first, int end) {
    int lowest = (first + 17) - sprite_height(m);
    int highest = end + 15;
    int nearby = m.busy_bands() & ((2 << (((highest + 7) >> 3) & 31)) - (1 << (((lowest + 7) >> 3) & 31)));
    u64 sprites = 0ull;
    if (((m.lcdc() & SPRITES_ON) != 0) && (nearby != 0)) {
        GBX_UNROLLED for (int word = 0; word < TOP_WORDS; word += 1) {
            u64 tops = m.sprite_tops(word);
            u64 differ = ((u64(256 + highest) * EACH_TOP) - tops) ^ ((u64(255 + lowest) * EACH_TOP) - tops);
            u64 found = ((differ & (EACH_TOP << 8)) * SPARE_BITS_TO_TOP_BYTE) >> 56;
            sprites |= found << ((word * TOPS_PER_WORD) & 63);
        }
    }
    return sprites;
}

// The first ten in OAM that cross it.
GBX_INLINE u64 sprites_on_line(Machine m, int line) {
    gather_sprite_tops(m);
    u64 sprites = sprites_crossing(m, line, line + 1);
    u64 surplus = 0ull;
    if (count_bits(sprites) > SPRITES_PER_LINE) {
        surplus = sprites;
        GBX_ROLLED for (int _ = 0; _ < SPRITES_PER_LINE; _ += 1) {
            surplus &= surplus - 1ull;
        }
    }
    return sprites ^ surplus;
}

GBX_OUTLINE int sprite_delay(Machine m, int line) {
    u64 sprites = sprites_on_line(m, line);
    if (!(sprites != 0ull)) {
        return 0;
    }
    int delay = 0;
    u64 seen_early = 0ull;
    u64 seen_late = 0ull;
    while (sprites != 0ull) {
        int x = sprite_x(m, lowest_bit(sprites));
        sprites &= sprites - 1ull;
        if (x < PAST_RIGHT_EDGE) {
            int place = (x + m.scx()) & 7;
            u64 bit = 1ull << (((place * 21) + (x >> 3)) & 63);
            bool is_new = (((place < 3) ? seen_early : seen_late) & bit) == 0ull;
            delay += 6 + (is_new ? greater<int>(5 - place, 0) : 0);
            seen_early |= (place < 3) ? bit : 0ull;
            seen_late |= ((3 <= place) && (place < 5)) ? bit : 0ull;
        }
    }
    return (delay != 0) ? greater<int>(delay - 7, 0) : (-4);
}

// ---- gameboy/timer.py

// TIMA counts every 2 ** this many cycles.
GBX_INLINE int timer_shift(int tac) {
    return ((tac & 3) == 0) ? 10 : (2 + (2 * (tac & 3)));
}

GBX_INLINE bool timer_input(Machine m) {
    return ((m.tac() & TIMER_ON) != 0) && (((m.divider() >> ((timer_shift(m.tac()) - 1) & 31)) & 1) != 0);
}

GBX_INLINE int cycles_to_overflow(Machine m) {
    if (!((m.tac() & TIMER_ON) != 0)) {
        return NEVER;
    }
    int shift = timer_shift(m.tac());
    return ((0x100 - m.tima()) << (shift & 31)) - (m.divider() & ((1 << (shift & 31)) - 1));
}

GBX_INLINE void add_to_tima(Machine m, int counts) {
    if ((m.tima() + counts) > 0xFF) {
        m.tima() = m.tma();
        m.tima_reload() = RELOAD_CYCLES;
    } else {
        m.tima() += counts;
    }
}

GBX_OUTLINE void sync_timer(Machine m, int time) {
    while (m.timer_seen() < time) {
        int cycles = lesser<int>(time - m.timer_seen(), cycles_to_overflow(m));
        if ((m.tima_reload() > INTERRUPT_AT) && (INTERRUPT_AT >= (m.tima_reload() - cycles))) {
            m.int_flags() |= TIMER_INTERRUPT;
        }
        m.tima_reload() = greater<int>(m.tima_reload() - cycles, 0);
        if ((m.tac() & TIMER_ON) != 0) {
            int shift = timer_shift(m.tac());
            add_to_tima(m, ((m.divider() + cycles) >> (shift & 31)) - (m.divider() >> (shift & 31)));
        }
        m.divider() += cycles;
        m.timer_seen() += cycles;
    }
}

GBX_INLINE void plan_timer(Machine m) {
    int cycles = cycles_to_overflow(m);
    if (((m.tac() & TIMER_ON) != 0) && (m.tima_reload() > INTERRUPT_AT)) {
        cycles = lesser<int>(cycles, m.tima_reload() - INTERRUPT_AT);
    }
    m.timer_next() = m.timer_seen() + cycles;
}

GBX_INLINE int timer_register(Machine m, int port) {
    switch (port) {
    case 0x04:
        return m.divider() >> 8;
    case 0x05:
        return (m.tima_reload() > INTERRUPT_AT) ? 0 : m.tima();
    case 0x06:
        return m.tma();
    }
    return m.tac() | 0xF8;
}

GBX_INLINE int plain_read_timer(Machine m, int port) {
    sync_timer(m, m.access());
    return timer_register(m, port);
}

GBX_OUTLINE_ON_HOST void write_timer(Machine m, int port, int value) {
    end_slice(m);
    disturb(m);
    sync_timer(m, m.access());
    m.timer_next() = m.access();
    bool was_high = timer_input(m);
    switch (port) {
    case 0x04:
        reset_sequencer(m);
        m.divider() = 0;
        break;
    case 0x05:
        if (!((0 < m.tima_reload()) && (m.tima_reload() <= INTERRUPT_AT))) {
            m.tima() = value;
        }
        break;
    case 0x06:
        m.tma() = value;
        if (m.tima_reload() != 0) {
            m.tima() = value;
        }
        break;
    case 0x07:
        m.tac() = value & 7;
        break;
    }
    if (was_high && !timer_input(m)) {
        add_to_tima(m, 1);
    }
}

// ---- services/access/copies.py

GBX_INLINE int source_row(Moves moves, int move) {
    return value_at(moves.sources, move) - moves.first_source;
}

// An index from the device may be out of range, and then it moves nothing.
GBX_INLINE bool is_wanted(Moves moves, int move) {
    return (value_at(moves.mask, move) != 0) && ((0 <= source_row(moves, move)) && (source_row(moves, move) < moves.source_rows)) && ((0 <= value_at(moves.targets, move)) && (value_at(moves.targets, move) < moves.target_rows));
}

// Give each target row one source, so that moves to the same row cannot mix machines.
GBX_INLINE void claim_rows(int move, Moves moves, int* sources, u8* claimed) {
    if (is_wanted(moves, move)) {
        int row = value_at(moves.targets, move);
        sources[row] = source_row(moves, move);
        claimed[row] = 1;
    }
}

GBX_INLINE void copy_machines(int thread, Machines source, Machines target, Moves moves, int parts) {
    int move = INTERLEAVED ? floor_mod(thread, moves.length) : floor_div(thread, parts);
    int part = INTERLEAVED ? floor_div(thread, moves.length) : floor_mod(thread, parts);
    if (is_wanted(moves, move)) {
        Machine old = machine_at(source, source_row(moves, move));
        Machine new_ = machine_at(target, value_at(moves.targets, move));
        int size = source.size;
        if (parts != 1) {
            copy_share(old, new_, size, part, parts);
        } else if (!(outgrows_caches(moves, size) && try_stream(old, new_, size))) {
            copy_share(old, new_, size, 0, 1);
        }
    }
}

// A mask may choose only a few, as when episodes restart.
GBX_INLINE bool outgrows_caches(Moves moves, int size) {
    return !is_given(moves.mask.data) && (moves.length > floor_div(CACHED_BYTES, size));
}

GBX_INLINE void copy_share(Machine old, Machine new_, int size, int part, int parts) {
    GBX_ROLLED for (int word = part, word_step = parts; word_step > 0 ? word < RAW_U64_COUNT : word_step < 0 && word > RAW_U64_COUNT; word += word_step) {
        new_.raw_u64(word) = old.raw_u64(word);
    }
    GBX_ROLLED for (int word = part, word_step = parts; word_step > 0 ? word < RAW_I32_COUNT : word_step < 0 && word > RAW_I32_COUNT; word += word_step) {
        new_.raw_i32(word) = old.raw_i32(word);
    }
    GBX_ROLLED for (int word = part, word_step = parts; word_step > 0 ? word < RAW_U16_COUNT : word_step < 0 && word > RAW_U16_COUNT; word += word_step) {
        new_.raw_u16(word) = old.raw_u16(word);
    }
    GBX_ROLLED for (int byte = part, byte_step = parts; byte_step > 0 ? byte < RAW_U8_COUNT : byte_step < 0 && byte > RAW_U8_COUNT; byte += byte_step) {
        new_.raw_u8(byte) = old.raw_u8(byte);
    }
    GBX_ROLLED for (int byte = part, byte_stop = size - HEAD_SIZE, byte_step = parts; byte_step > 0 ? byte < byte_stop : byte_step < 0 && byte > byte_stop; byte += byte_step) {
        new_.raw_regions(byte) = old.raw_regions(byte);
    }
}

GBX_INLINE void copy_rows(int thread, u8* source, u8* target, int width, Moves moves, int parts) {
    int move = floor_div(thread, parts);
    if (is_wanted(moves, move)) {
        u8* old = row_of(source, source_row(moves, move), width);
        u8* new_ = row_of(target, value_at(moves.targets, move), width);
        if (parts == 1) {
            GBX_ROLLED for (int byte = 0, byte_stop = width; byte < byte_stop; byte += 1) {
                new_[byte] = old[byte];
            }
        } else {
            GBX_ROLLED for (int byte = floor_mod(thread, parts), byte_stop = width, byte_step = parts; byte_step > 0 ? byte < byte_stop : byte_step < 0 && byte > byte_stop; byte += byte_step) {
                new_[byte] = old[byte];
            }
        }
    }
}

// Unpack the pictures of the machines that these moves end at.
GBX_INLINE void show_pictures(int thread, Machines machines, Moves moves, int parts, u64* screens) {
    int first = (floor_div(thread, parts) >> 2) * NEIGHBOURS;
    int together = lesser<int>(moves.length - first, NEIGHBOURS);
    int move = first + floor_mod(thread - wrapping_mul(first, parts), together);
    int part = floor_div(thread - wrapping_mul(first, parts), together);
    if (is_wanted(moves, move)) {
        int index = value_at(moves.targets, move);
        Machine m = machine_at(machines, index);
        u64* screen = row_of(screens, index, WORDS_PER_SCREEN);
        if (SPLIT_DRAW) {
            unpack_share(m, screen, part, parts);
        } else if (part == 0) {
            unpack_screen(m, screen);
        }
    }
}

// Give machines that the host has filled in the pictures that their screens show.
GBX_INLINE void take_screens(int index, Machines machines, u64* screens) {
    pack_screen(machine_at(machines, index), row_of(screens, index, WORDS_PER_SCREEN));
}

// Finish machines that the host has filled in, with zeros in their scratch fields.
GBX_INLINE void rebuild_scratch(int index, Machines machines) {
    Machine m = machine_at(machines, index);
    map_banks(m);
    start_clocks(m);
}

// What a cartridge's battery keeps, from the one machine in `saved`.
GBX_INLINE void load_battery(int index, Machines saved, Machines machines, Column mask, int with_clock) {
    if (value_at(mask, index) != 0) {
        Machine old = machine_at(saved, 0);
        Machine m = machine_at(machines, index);
        GBX_ROLLED for (int at = 0, at_stop = m.ram_banks() * RAM_BANK_SIZE; at < at_stop; at += 1) {
            m.cart_ram(at) = old.cart_ram(at);
        }
        if (with_clock != 0) {
            copy_clock(old, m);
        }
    }
}

GBX_INLINE void copy_clock(Machine old, Machine new_) {
    new_.rtc_seconds() = old.rtc_seconds();
    new_.rtc_minutes() = old.rtc_minutes();
    new_.rtc_hours() = old.rtc_hours();
    new_.rtc_days() = old.rtc_days();
    new_.rtc_halted() = old.rtc_halted();
    new_.rtc_carry() = old.rtc_carry();
    new_.rtc_cycles() = old.rtc_cycles();
    GBX_UNROLLED for (int register_ = 0; register_ < 8; register_ += 1) {
        new_.rtc_latched(register_) = old.rtc_latched(register_);
    }
}

// Every picture in RGB: `bands` threads to a machine, each with a share of its lines.
GBX_INLINE void show_rgb(int thread, Machines machines, u64* screens, int bands, u64* out) {
    int index = floor_div(thread, bands);
    int share = floor_div(3 * WORDS_PER_SCREEN, bands);
    int first = wrapping_mul(floor_mod(thread, bands), share);
    u64* screen = row_of(screens, index, WORDS_PER_SCREEN);
    u64* picture = row_of(out, index, 3 * WORDS_PER_SCREEN);
    write_rgb(picture, machine_at(machines, index), screen, false, first, first + share);
}

// ---- services/access/memory.py

GBX_INLINE int value_in(Block block, int index, int offset) {
    Column first = block.first;
    u8* data = row_of(first.data, offset, block.spacing);
    return value_at(Column{data, first.size, first.stride, first.is_signed, first.start}, index);
}

// An address from the device may be out of range. Then it is -1, and no place.
GBX_INLINE int place_in_block(Column starts, int index, int offset) {
    int start = value_at(starts, index);
    bool has_bank = (start >= BANKED_RAM) && !is_given(starts.data);
    return (has_bank || ((0 <= start) && (start < (BANKED_RAM - offset)))) ? (start + offset) : (-1);
}

// `parts` threads share each machine's range.
GBX_INLINE void read_block(int thread, Machines machines, Column starts, int length, int parts, u8* out) {
    int index = floor_div(thread, parts);
    Machine m = machine_at(machines, index);
    u8* values = row_of(out, index, length);
    GBX_ROLLED for (int offset = floor_mod(thread, parts), offset_stop = length, offset_step = parts; offset_step > 0 ? offset < offset_stop : offset_step < 0 && offset > offset_stop; offset += offset_step) {
        values[offset] = peek_place(m, place_in_block(starts, index, offset));
    }
}

GBX_INLINE void write_block(int index, Machines machines, Column starts, Block block, Column mask) {
    if (value_at(mask, index) != 0) {
        Machine m = machine_at(machines, index);
        GBX_ROLLED for (int offset = 0, offset_stop = block.length; offset < offset_stop; offset += 1) {
            poke_place(m, place_in_block(starts, index, offset), value_in(block, index, offset));
        }
    }
}

// Each row as a binary number, with its first flag lowest.
GBX_INLINE void pack_rows(int index, Block rows, int* numbers) {
    int number = 0;
    GBX_ROLLED for (int offset = 0, offset_stop = rows.length; offset < offset_stop; offset += 1) {
        number |= int(value_in(rows, index, offset) != 0) << (offset & 31);
    }
    numbers[index] = number;
}

GBX_INLINE void read_faults(int index, Machines machines, u8* faults) {
    faults[index] = machine_at(machines, index).fault();
}

GBX_INLINE void clear_hooks(int index, int hook_count, int* hits, int* totals, u8* overflows) {
    int* counts = row_of(hits, index, hook_count);
    GBX_ROLLED for (int hook = 0, hook_stop = hook_count; hook < hook_stop; hook += 1) {
        counts[hook] = 0;
    }
    totals[index] = 0;
    overflows[index] = 0;
}

// Turn indices into a mask. One that is out of range marks nothing.
GBX_INLINE void mark_rows(int thread, Column indices, int rows, u8* flags) {
    int row = value_at(indices, thread);
    if ((0 <= row) && (row < rows)) {
        flags[row] = 1;
    }
}

GBX_INLINE void store_column(int index, Column values, int* out) {
    out[index] = value_at(values, index);
}

// What the host checks in its own arrays, for those that it cannot see without waiting.
GBX_INLINE void check_range(int index, Block block, Column mask, int low, int high, Alarm alarm) {
    if (value_at(mask, index) != 0) {
        GBX_ROLLED for (int offset = 0, offset_stop = block.length; offset < offset_stop; offset += 1) {
            int value = value_in(block, index, offset);
            if ((value < low) || (value > high)) {
                ring_alarm(alarm, index, value);
            }
        }
    }
}

// One thread will do, since true indices show themselves within the first few.
GBX_INLINE void check_not_flags(int thread, Column indices, int length, Alarm alarm) {
    GBX_ROLLED for (int at = 0, at_stop = length; at < at_stop; at += 1) {
        if (!((0 <= value_at(indices, at)) && (value_at(indices, at) <= 1))) {
            return;
        }
    }
    if ((length > 2) || (value_at(indices, 0) == value_at(indices, 1))) {
        ring_alarm(alarm, thread, 0);
    }
}

// ---- services/access/registers.py

GBX_INLINE void get_register(int index, Machines machines, int pair, int shift, int bits, int* out) {
    out[index] = (register_pair(machine_at(machines, index), pair) >> (shift & 31)) & bits;
}

GBX_INLINE void set_register(int index, Machines machines, int pair, int shift, int bits, Column values, Column mask) {
    if (value_at(mask, index) != 0) {
        Machine m = machine_at(machines, index);
        int kept = register_pair(m, pair) & ~(bits << (shift & 31));
        set_register_pair(m, pair, kept | ((value_at(values, index) & bits) << (shift & 31)));
    }
}

// PC is the next instruction, where a halted machine's field is its HALT.
GBX_INLINE int register_pair(Machine m, int pair) {
    if (pair == REGISTER_AF) {
        return (m.a() << 8) | pack_flags(int(m.zf()), int(m.nf()), int(m.hf()), int(m.cf()));
    }
    if (pair == REGISTER_BC) {
        return m.bc();
    }
    if (pair == REGISTER_DE) {
        return m.de();
    }
    if (pair == REGISTER_HL) {
        return m.hl();
    }
    if (pair == REGISTER_SP) {
        return m.sp();
    }
    if (pair == REGISTER_PC) {
        return (m.pc() + int(m.halted())) & 0xFFFF;
    }
    return int((pair == REGISTER_IME) ? m.ime() : m.halted());
}

GBX_INLINE void set_register_pair(Machine m, int pair, int value) {
    if (pair == REGISTER_AF) {
        m.a() = value >> 8;
        m.zf() = (value & 0x80) != 0;
        m.nf() = (value & 0x40) != 0;
        m.hf() = (value & 0x20) != 0;
        m.cf() = (value & 0x10) != 0;
    } else if (pair == REGISTER_BC) {
        m.bc() = value;
    } else if (pair == REGISTER_DE) {
        m.de() = value;
    } else if (pair == REGISTER_HL) {
        m.hl() = value;
    } else if (pair == REGISTER_SP) {
        m.sp() = value;
    } else if (pair == REGISTER_PC) {
        m.pc() = value - int(m.halted());
        m.halt_repeats() = false;
    } else if (pair == REGISTER_IME) {
        m.ime() = value != 0;
        m.ei_delay() = 0;
    } else if (value != int(m.halted())) {
        m.pc() += int(m.halted()) - value;
        m.halted() = value != 0;
        m.halt_repeats() = false;
    }
}

// ---- services/alarms.py

// This one, or any other.
GBX_INLINE bool has_rung(Alarm alarm) {
    return alarm.words[0] != 0;
}

// The first is kept, since those after it may only be its effects.
GBX_INLINE void ring_alarm(Alarm alarm, int index, int value) {
    if (!has_rung(alarm)) {
        alarm.words[1] = index;
        alarm.words[2] = value;
        alarm.words[0] = alarm.number;
    }
}

// ---- services/banked.py

// The byte at an address as now banked, with no side effect and no lock-out.
GBX_OUTLINE int peek(Machine m, int address) {
    if (FLAT_BUS) {
        return read_flat(m, address);
    }
    if (address >= PORTS_START) {
        return peek_port(m, address & 0xFF);
    }
    if (address >= OAM_START) {
        return m.oam(address - OAM_START);
    }
    if (is_cartridge_ram(address)) {
        return peek_cartridge_ram(m, address);
    }
    return read_directly(m, without_echo(greater<int>(address, 0)));
}

// Between steps, store into RAM directly or into a port as the CPU would.
GBX_INLINE void poke(Machine m, int address, int value) {
    if (FLAT_BUS) {
        write_flat(m, address, value);
    } else {
        m.access() = m.now();
        if ((OAM_START <= address) && (address < PORTS_START)) {
            m.oam(address - OAM_START) = value;
            m.bands_valid() = false;
        } else if ((CARTRIDGE_RAM_START <= address) && (address < WRAM_START)) {
            poke_cartridge_ram(m, address, value);
        } else {
            write_slowly(m, address, value, 0, 0);
        }
    }
}

GBX_INLINE bool is_in_rom(Machine m, int place) {
    return (BANKED_ROM <= place) && (place < (BANKED_ROM + (m.rom_banks() * ROM_BANK_SIZE)));
}

// Any number will do: what is no place reads as 0.
GBX_INLINE int peek_place(Machine m, int place) {
    if (place < BANKED_RAM) {
        return (place >= 0) ? peek(m, place) : 0;
    }
    if (place < BANKED_WRAM) {
        return m.cart_ram((place - BANKED_RAM) & ((m.ram_banks() * RAM_BANK_SIZE) - 1));
    }
    if (place < BANKED_VRAM) {
        return m.wram(place - BANKED_WRAM);
    }
    if (place < PLACES_END) {
        return m.vram(place - BANKED_VRAM);
    }
    return is_in_rom(m, place) ? m.rom((place - BANKED_ROM) + ROM_BANK_SIZE) : 0;
}

// Between steps. ROM, and what is no place, are left alone.
GBX_INLINE void poke_place(Machine m, int place, int value) {
    int byte = value & 0xFF;
    if (place < BANKED_RAM) {
        if (place >= (FLAT_BUS ? 0 : VRAM_START)) {
            poke(m, place, byte);
            plan_timer(m);
        }
    } else if (place < BANKED_WRAM) {
        int stored = (m.ram_kind() == RAM_OF_NIBBLES) ? (byte | 0xF0) : byte;
        m.cart_ram((place - BANKED_RAM) & ((m.ram_banks() * RAM_BANK_SIZE) - 1)) = stored;
    } else if (place < BANKED_VRAM) {
        m.wram(place - BANKED_WRAM) = byte;
    } else if (place < PLACES_END) {
        m.vram(place - BANKED_VRAM) = byte;
    }
}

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

// ---- services/flat_bus.py

GBX_INLINE int read_flat(Machine m, int address) {
    return m.cart_ram(address & 0xFFFF);
}

GBX_INLINE void write_flat(Machine m, int address, int value) {
    disturb(m);
    m.cart_ram(address & 0xFFFF) = value;
}

// ---- services/rgb.py

GBX_INLINE u64 eight_to_show(Machine m, u64* screen, int line, int word) {
    return screen[(line * WORDS_PER_LINE) + word];
}

// Red is lowest.
GBX_INLINE int rgb_of(Machine m, int line, u64 pixels, int place) {
    int pixel = int((pixels >> ((8 * place) & 63)) & 0xFFull);
    return wrapping_mul((GREYS >> ((8 * pixel) & 31)) & 0xFF, 0x010101);
}

// Of the four pixels that make one of a picture of half the size, rounded to the nearest.
GBX_INLINE int mean_rgb(Machine m, u64* screen, int line, int word, int place) {
    int outer = 0x020002;
    int green = 0x000200;
    GBX_UNROLLED for (int part = 0; part < 4; part += 1) {
        int whole_line = (2 * line) + (part >> 1);
        u64 pixels = eight_to_show(m, screen, whole_line, (2 * word) + (place >> 2));
        int rgb = rgb_of(m, whole_line, pixels, (2 * (place & 3)) + (part & 1));
        outer += rgb & RED_AND_BLUE;
        green += rgb & ~RED_AND_BLUE;
    }
    return ((outer >> 2) & RED_AND_BLUE) | ((green >> 2) & 0x00FF00);
}

GBX_INLINE u64 rgb_pair(Machine m, u64* screen, bool is_half, int line, int word, int pair) {
    if (is_half) {
        int left = mean_rgb(m, screen, line, word, 2 * pair);
        return u64(left) | (u64(mean_rgb(m, screen, line, word, (2 * pair) + 1)) << 24);
    }
    u64 pixels = eight_to_show(m, screen, line, word);
    return u64(rgb_of(m, line, pixels, 2 * pair)) | (u64(rgb_of(m, line, pixels, (2 * pair) + 1)) << 24);
}

// These words of the picture. Three of them hold eight pixels, and both are multiples of 3.
GBX_INLINE void write_rgb(u64* picture, Machine m, u64* screen, bool is_half, int first, int end) {
    GBX_ROLLED for (int eight = floor_div(first, 3), eight_stop = floor_div(end, 3); eight < eight_stop; eight += 1) {
        int line = floor_div(is_half ? (2 * eight) : eight, WORDS_PER_LINE);
        int word = eight - wrapping_mul(line, is_half ? (WORDS_PER_LINE >> 1) : WORDS_PER_LINE);
        u64 before = rgb_pair(m, screen, is_half, line, word, 0);
        GBX_UNROLLED for (int third = 0; third < 3; third += 1) {
            u64 pair = rgb_pair(m, screen, is_half, line, word, third + 1);
            picture[(3 * eight) + third] = (before >> ((16 * third) & 63)) | (pair << ((48 - (16 * third)) & 63));
            before = pair;
        }
    }
}

// ---- services/screen.py

GBX_INLINE Planes planes_of(Machine m, int line, int span) {
    return Planes{m.picture(span_index(line, span)), m.picture(span_index(line, span) + 1)};
}

// The eight pixels of a plane's `word`th byte from the top, each in the top bit of a byte.
GBX_INLINE u64 spread(u64 plane, int word) {
    return (((plane >> ((56 - (8 * word)) & 63)) & 0xFFull) * 0x8040201008040201ull) & 0x8080808080808080ull;
}

GBX_INLINE u64 shades_of(Planes planes, int word) {
    return (spread(planes.low, word) >> 7) | (spread(planes.high, word) >> 6);
}

// One GPU thread's work: every fourth word of some lines. Four threads fill a sector.
GBX_INLINE void unpack_share(Machine m, u64* screen, int part, int parts) {
    int word = part & 3;
    GBX_ROLLED for (int line = part >> 2, line_step = parts >> 2; line_step > 0 ? line < HEIGHT : line_step < 0 && line > HEIGHT; line += line_step) {
        Planes left = planes_of(m, line, 0);
        Planes middle = planes_of(m, line, 1);
        Planes right = planes_of(m, line, 2);
        u64* words = row_of(screen, line, WORDS_PER_LINE);
        words[word] = shades_of(left, word);
        words[word + 4] = shades_of(left, word + 4);
        words[word + 8] = shades_of(middle, word);
        words[word + 12] = shades_of(middle, word + 4);
        words[word + 16] = shades_of(right, word);
    }
}

GBX_INLINE void unpack_planes(Planes planes, int line, int span, int words, u64* screen) {
    int first = (line * WORDS_PER_LINE) + (span * 8);
    if (!try_spread(screen, first, words, planes.low, planes.high)) {
        GBX_ROLLED for (int word = 0, word_stop = words; word < word_stop; word += 1) {
            screen[first + word] = shades_of(planes, word);
        }
    }
}

GBX_OUTLINE void unpack_screen(Machine m, u64* screen) {
    GBX_ROLLED for (int line = 0; line < HEIGHT; line += 1) {
        unpack_planes(planes_of(m, line, 0), line, 0, 8, screen);
        unpack_planes(planes_of(m, line, 1), line, 1, 8, screen);
        unpack_planes(planes_of(m, line, 2), line, 2, 4, screen);
    }
}

// The low bits of eight pixels, as a plane's `word`th byte from the top.
GBX_INLINE u64 plane_byte(u64 pixels, int word) {
    return (((pixels & 0x0101010101010101ull) * 0x8040201008040201ull) >> 56) << ((56 - (8 * word)) & 63);
}

// The other way, into a `picture` of zeros.
GBX_INLINE void pack_screen(Machine m, u64* screen) {
    GBX_ROLLED for (int index = 0; index < WORDS_PER_SCREEN; index += 1) {
        int word = floor_mod(index, WORDS_PER_LINE);
        int planes = span_index(floor_div(index, WORDS_PER_LINE), word >> 3);
        m.picture(planes) |= plane_byte(screen[index], word & 7);
        m.picture(planes + 1) |= plane_byte(screen[index] >> 1, word & 7);
    }
}

// ---- services/scrolls.py

GBX_INLINE void plain_plain_set_lcd_register(Machine m, int port, int value) {
    if ((port == 0x42) || (port == 0x43)) {
        note_scroll(m);
    }
    plain_set_lcd_register(m, port, value);
}

GBX_INLINE void note_scroll(Machine m) {
    if (is_given(m.scrolls())) {
        while ((m.rows_noted() * 8) < m.lines_due()) {
            m.row_scrolls(m.rows_noted()) = present_scroll(m);
            m.rows_noted() += 1;
        }
    }
}

GBX_INLINE int present_scroll(Machine m) {
    return (m.scy() << 8) | m.scx();
}

// ---- shortcuts/idle.py

// The compiler calls this before each store that state.yaml does not mark as quiet.
GBX_INLINE void disturb(Machine m) {
    m.quiet_jumps() = 0;
}

GBX_INLINE int read_timer(Machine m, int port) {
    if (port != 0x04) {
        return plain_read_timer(m, port);
    }
    look_at_divider(m);
    return timer_register(m, port);
}

GBX_INLINE void look_at_divider(Machine m) {
    sync_timer(m, m.access());
    m.stable_until() = lesser<int>(m.stable_until(), (m.access() + 0x100) - (m.divider() & 0xFF));
}

// The sound's sequencer idles too.
GBX_INLINE void reach_next_step(Machine m, int time) {
    if (sequencer_has_work(m)) {
        plain_reach_next_step(m, time);
    } else {
        int steps = (in_dots(m, time - m.sequencer_next()) >> 13) + 1;
        m.sequencer_step() = (m.sequencer_step() + steps) & 7;
        m.sequencer_next() += in_cycles(m, steps * STEP_CYCLES);
    }
}

GBX_INLINE bool sequencer_has_work(Machine m) {
    GBX_UNROLLED for (int channel = 0; channel < 4; channel += 1) {
        if (((m.sound((channel * 5) + 4) & LENGTH_ON) != 0) && (m.lengths(channel) != 0)) {
            return true;
        }
    }
    return ((0 < m.sequencer_stall()) && (m.sequencer_stall() < 3)) || (m.sweep_on() && is_playing(m, SWEEP_CHANNEL));
}

// ---- shortcuts/lazy_lcd.py

// Make the changes that scheduler.py would have made before this instruction.
GBX_INLINE void catch_up_lcd(Machine m) {
    if (!m.lcd_watched() && (m.lcd_seen() < m.now())) {
        m.lcd_seen() = m.now();
        if (m.lcd_next() <= m.prior()) {
            leap_lcd(m, m.prior(), m.prior());
        }
        if ((m.lcd_next() <= m.now()) && !m.frame_done()) {
            change_lcd(m, m.now());
        }
    }
}

GBX_INLINE void look_at_lcd(Machine m, int time) {
    if (m.ei_delay() != 0) {
        watch_lcd(m);
    }
    int last_look = greater<int>(m.now(), m.lcd_seen());
    if (!m.lcd_watched() && ((last_look < time) && (time < m.deadline()))) {
        m.lcd_seen() = time;
        if (time >= m.lcd_next()) {
            leap_lcd(m, last_look, time);
        }
    } else {
        catch_up_lcd(m);
        plain_look_at_lcd(m, time);
    }
}

// Straight to what a look at `time` leaves. The slice would have ended at any interrupt.
GBX_OUTLINE void leap_lcd(Machine m, int last_look, int time) {
    int lead = (m.ly() < HEIGHT) ? USUAL_LY_LEAD : 0;
    int line = floor_div(in_dots(m, (time + lead) - m.lcd_origin()), LINE_CYCLES);
    line = lesser<int>(line, (m.ly() < HEIGHT) ? (HEIGHT - 1) : LAST_LINE);
    int start = line_start(m, line);
    int unreached = (m.lcd_change() == SCANNING) ? m.ly() : (m.ly() + 1);
    int mode = HBLANK;
    if (line >= HEIGHT) {
        mode = VBLANK;
        m.lcd_next() = line_start(m, line + 1);
    } else if ((lead != 0) && ((time < start) || ((line > m.ly()) && (last_look < (start - lead))))) {
        reach_lines(m, unreached, line - 1);
        m.lines_due() = line;
        m.lcd_change() = SCANNING;
        m.lcd_next() = start;
    } else {
        reach_lines(m, unreached, line);
        mode = leap_within_line(m, line, time - start);
    }
    m.ly() = line;
    m.stat() = (m.stat() & 0xF8) | ((line == m.lyc()) ? COINCIDENCE : 0) | mode;
}

// Plans the line's modes in turn, as far as the one that it returns.
GBX_INLINE int leap_within_line(Machine m, int line, int cycles) {
    int start = line_start(m, line);
    bool may_transfer = cycles < in_cycles(m, SURELY_HBLANK);
    may_transfer = may_transfer && !((line == m.ly()) && (m.lcd_change() == HBLANK));
    m.ly() = line;
    m.lines_due() = line;
    m.lcd_next() = start;
    plan_scanning(m);
    if ((start + cycles) < m.lcd_next()) {
        return SCANNING;
    }
    if (may_transfer) {
        plan_transfer(m);
        if ((start + cycles) < m.lcd_next()) {
            return TRANSFER;
        }
    }
    plan_hblank(m);
    return HBLANK;
}

// From here on the slice ends where scheduler.py's does.
GBX_INLINE void watch_lcd(Machine m) {
    if (!m.lcd_watched()) {
        catch_up_lcd(m);
        m.lcd_watched() = true;
        m.deadline() = lesser<int>(m.deadline(), next_lcd_stop(m));
        m.limit() = lesser<int>(m.limit(), m.deadline());
    }
}

GBX_INLINE int read_lcd(Machine m, int port, int time) {
    if ((port == 0x44) && can_compute_ly(m, time)) {
        return compute_ly(m, time);
    }
    if ((port != 0x41) && (port != 0x44) && !m.lcd_watched() && !(m.ei_delay() != 0)) {
        return lcd_register(m, port);
    }
    return plain_read_lcd(m, port, time);
}

GBX_INLINE void look_at_lcd_register(Machine m, int time) {
    plain_look_at_lcd_register(m, time);
    note_lcd_read(m);
}

// Tell the idle-loop check when the value may change. Within a line that is too soon to pay.
GBX_INLINE void note_lcd_read(Machine m) {
    m.stable_until() = lesser<int>(m.stable_until(), m.lcd_next());
    if ((m.ly() < HEIGHT) && ((m.lcdc() & LCD_ON) != 0)) {
        disturb(m);
    }
}

GBX_INLINE int line_at(Machine m, int time) {
    return floor_div(in_dots(m, (time + USUAL_LY_LEAD) - m.lcd_origin()), LINE_CYCLES);
}

GBX_INLINE bool can_compute_ly(Machine m, int time) {
    return !m.lcd_watched() && (time >= (line_start(m, line_at(m, time)) + CLEAR_OF_LINE_START));
}

GBX_INLINE int compute_ly(Machine m, int time) {
    int line = line_at(m, time);
    m.stable_until() = lesser<int>(m.stable_until(), line_start(m, line + 1) - USUAL_LY_LEAD);
    return line & 0xFF;
}

GBX_OUTLINE_ON_HOST void write_vram(Machine m, int address, int value, int lead) {
    if (m.drawing()) {
        disturb(m);
        catch_up_lcd(m);
    }
    plain_write_vram(m, address, value, lead);
}

GBX_OUTLINE_ON_HOST void write_oam(Machine m, int byte, int value, int lead) {
    if (byte < OAM_BYTES) {
        disturb(m);
        catch_up_lcd(m);
    }
    plain_write_oam(m, byte, value, lead);
}

// ---- shortcuts/lazy_slices.py

// False once a request is waiting that the CPU will not take: another would change nothing.
GBX_INLINE bool stat_can_interrupt(Machine m) {
    return (m.int_flags() & ~m.int_enable() & STAT_INTERRUPT) == 0;
}

// The time of the first change that may interrupt or end the frame, or of one before it.
GBX_INLINE int next_lcd_alarm(Machine m) {
    int alarm = line_start(m, (m.ly() < HEIGHT) ? HEIGHT : (LAST_LINE + 1));
    if (((m.stat() & (COINCIDENCE_SOURCE | HBLANK_SOURCE)) != 0) && stat_can_interrupt(m)) {
        if (((m.stat() & COINCIDENCE_SOURCE) != 0) && (m.lyc() > m.ly())) {
            alarm = lesser<int>(alarm, time_of_ly(m, m.lyc()));
        }
        if (((m.stat() & HBLANK_SOURCE) != 0) && (m.ly() < HEIGHT)) {
            alarm = lesser<int>(alarm, next_hblank_alarm(m));
        }
    }
    return alarm;
}

// When mode 0 starts is known once mode 3 has, or if the CPU will sleep and change nothing.
GBX_INLINE int next_hblank_alarm(Machine m) {
    if ((m.lcd_change() == HBLANK) || (m.lcd_change() == VBLANK)) {
        return m.lcd_next();
    }
    int line = m.ly() + int(m.lcd_change() == ADVANCE_LY);
    int dots = SCANNING_CYCLES;
    if (m.halted() && !((m.int_flags() & m.int_enable()) != 0)) {
        dots += USUAL_TRANSFER_CYCLES + mode_3_delay(m, line);
    }
    return line_start(m, line) + in_cycles(m, dots);
}

// When LY takes this value, in any frame but the first.
GBX_INLINE int time_of_ly(Machine m, int line) {
    return line_start(m, line) - ((line < HEIGHT) ? USUAL_LY_LEAD : 0);
}

GBX_INLINE void end_slice(Machine m) {
    disturb(m);
    watch_lcd(m);
    plain_end_slice(m);
}

GBX_INLINE void end_watched_slice(Machine m) {
    if (m.lcd_watched()) {
        plain_end_watched_slice(m);
    }
}

GBX_INLINE void set_lcd_register(Machine m, int port, int value) {
    plain_plain_set_lcd_register(m, port, value);
    if ((port == 0x45) && ((m.lcdc() & LCD_ON) != 0)) {
        heed_new_alarm(m);
    }
}

// After a write that may have raised the LCD's interrupt, or brought its next one forward.
GBX_INLINE void heed_new_alarm(Machine m) {
    if ((m.int_flags() & m.int_enable()) != 0) {
        end_slice(m);
    } else if (!m.lcd_watched()) {
        m.deadline() = lesser<int>(m.deadline(), next_lcd_alarm(m));
        m.limit() = lesser<int>(m.limit(), m.deadline());
    }
}

}  // namespace gbx

using namespace gbx;

// ---- Entry points. Each runs threads `first_` up to `last_`, with one 64-bit slot per argument.

union Slot {
    int as_int;
    u64 as_u64;
    double as_float;
    void* address;
};

extern "C" void launch_claim_rows(const Slot* slots_, int first_, int last_) {
    int moves_length = slots_[0].as_int;
    u8* moves_sources_data = static_cast<u8*>(slots_[1].address);
    int moves_sources_size = slots_[2].as_int;
    int moves_sources_stride = slots_[3].as_int;
    int moves_sources_is_signed = slots_[4].as_int;
    int moves_sources_start = slots_[5].as_int;
    int moves_source_rows = slots_[6].as_int;
    u8* moves_targets_data = static_cast<u8*>(slots_[7].address);
    int moves_targets_size = slots_[8].as_int;
    int moves_targets_stride = slots_[9].as_int;
    int moves_targets_is_signed = slots_[10].as_int;
    int moves_targets_start = slots_[11].as_int;
    int moves_target_rows = slots_[12].as_int;
    u8* moves_mask_data = static_cast<u8*>(slots_[13].address);
    int moves_mask_size = slots_[14].as_int;
    int moves_mask_stride = slots_[15].as_int;
    int moves_mask_is_signed = slots_[16].as_int;
    int moves_mask_start = slots_[17].as_int;
    int moves_first_source = slots_[18].as_int;
    int* sources = static_cast<int*>(slots_[19].address);
    u8* claimed = static_cast<u8*>(slots_[20].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::claim_rows(
            thread_,
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            sources,
            claimed);
    }
}

extern "C" void launch_copy_machines(const Slot* slots_, int first_, int last_) {
    u8* source_memory = static_cast<u8*>(slots_[0].address);
    u8* source_shared = static_cast<u8*>(slots_[1].address);
    int source_count = slots_[2].as_int;
    int source_size = slots_[3].as_int;
    u8* target_memory = static_cast<u8*>(slots_[4].address);
    u8* target_shared = static_cast<u8*>(slots_[5].address);
    int target_count = slots_[6].as_int;
    int target_size = slots_[7].as_int;
    int moves_length = slots_[8].as_int;
    u8* moves_sources_data = static_cast<u8*>(slots_[9].address);
    int moves_sources_size = slots_[10].as_int;
    int moves_sources_stride = slots_[11].as_int;
    int moves_sources_is_signed = slots_[12].as_int;
    int moves_sources_start = slots_[13].as_int;
    int moves_source_rows = slots_[14].as_int;
    u8* moves_targets_data = static_cast<u8*>(slots_[15].address);
    int moves_targets_size = slots_[16].as_int;
    int moves_targets_stride = slots_[17].as_int;
    int moves_targets_is_signed = slots_[18].as_int;
    int moves_targets_start = slots_[19].as_int;
    int moves_target_rows = slots_[20].as_int;
    u8* moves_mask_data = static_cast<u8*>(slots_[21].address);
    int moves_mask_size = slots_[22].as_int;
    int moves_mask_stride = slots_[23].as_int;
    int moves_mask_is_signed = slots_[24].as_int;
    int moves_mask_start = slots_[25].as_int;
    int moves_first_source = slots_[26].as_int;
    int parts = slots_[27].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::copy_machines(
            thread_,
            Machines{source_memory, source_shared, source_count, source_size},
            Machines{target_memory, target_shared, target_count, target_size},
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            parts);
    }
}

extern "C" void launch_copy_rows(const Slot* slots_, int first_, int last_) {
    u8* source = static_cast<u8*>(slots_[0].address);
    u8* target = static_cast<u8*>(slots_[1].address);
    int width = slots_[2].as_int;
    int moves_length = slots_[3].as_int;
    u8* moves_sources_data = static_cast<u8*>(slots_[4].address);
    int moves_sources_size = slots_[5].as_int;
    int moves_sources_stride = slots_[6].as_int;
    int moves_sources_is_signed = slots_[7].as_int;
    int moves_sources_start = slots_[8].as_int;
    int moves_source_rows = slots_[9].as_int;
    u8* moves_targets_data = static_cast<u8*>(slots_[10].address);
    int moves_targets_size = slots_[11].as_int;
    int moves_targets_stride = slots_[12].as_int;
    int moves_targets_is_signed = slots_[13].as_int;
    int moves_targets_start = slots_[14].as_int;
    int moves_target_rows = slots_[15].as_int;
    u8* moves_mask_data = static_cast<u8*>(slots_[16].address);
    int moves_mask_size = slots_[17].as_int;
    int moves_mask_stride = slots_[18].as_int;
    int moves_mask_is_signed = slots_[19].as_int;
    int moves_mask_start = slots_[20].as_int;
    int moves_first_source = slots_[21].as_int;
    int parts = slots_[22].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::copy_rows(
            thread_,
            source,
            target,
            width,
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            parts);
    }
}

extern "C" void launch_show_pictures(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int moves_length = slots_[4].as_int;
    u8* moves_sources_data = static_cast<u8*>(slots_[5].address);
    int moves_sources_size = slots_[6].as_int;
    int moves_sources_stride = slots_[7].as_int;
    int moves_sources_is_signed = slots_[8].as_int;
    int moves_sources_start = slots_[9].as_int;
    int moves_source_rows = slots_[10].as_int;
    u8* moves_targets_data = static_cast<u8*>(slots_[11].address);
    int moves_targets_size = slots_[12].as_int;
    int moves_targets_stride = slots_[13].as_int;
    int moves_targets_is_signed = slots_[14].as_int;
    int moves_targets_start = slots_[15].as_int;
    int moves_target_rows = slots_[16].as_int;
    u8* moves_mask_data = static_cast<u8*>(slots_[17].address);
    int moves_mask_size = slots_[18].as_int;
    int moves_mask_stride = slots_[19].as_int;
    int moves_mask_is_signed = slots_[20].as_int;
    int moves_mask_start = slots_[21].as_int;
    int moves_first_source = slots_[22].as_int;
    int parts = slots_[23].as_int;
    u64* screens = static_cast<u64*>(slots_[24].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::show_pictures(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Moves{moves_length, Column{moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start}, moves_source_rows, Column{moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start}, moves_target_rows, Column{moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start}, moves_first_source},
            parts,
            screens);
    }
}

extern "C" void launch_take_screens(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u64* screens = static_cast<u64*>(slots_[4].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::take_screens(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            screens);
    }
}

extern "C" void launch_rebuild_scratch(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::rebuild_scratch(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size});
    }
}

extern "C" void launch_load_battery(const Slot* slots_, int first_, int last_) {
    u8* saved_memory = static_cast<u8*>(slots_[0].address);
    u8* saved_shared = static_cast<u8*>(slots_[1].address);
    int saved_count = slots_[2].as_int;
    int saved_size = slots_[3].as_int;
    u8* machines_memory = static_cast<u8*>(slots_[4].address);
    u8* machines_shared = static_cast<u8*>(slots_[5].address);
    int machines_count = slots_[6].as_int;
    int machines_size = slots_[7].as_int;
    u8* mask_data = static_cast<u8*>(slots_[8].address);
    int mask_size = slots_[9].as_int;
    int mask_stride = slots_[10].as_int;
    int mask_is_signed = slots_[11].as_int;
    int mask_start = slots_[12].as_int;
    int with_clock = slots_[13].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::load_battery(
            thread_,
            Machines{saved_memory, saved_shared, saved_count, saved_size},
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            with_clock);
    }
}

extern "C" void launch_show_rgb(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u64* screens = static_cast<u64*>(slots_[4].address);
    int bands = slots_[5].as_int;
    u64* out = static_cast<u64*>(slots_[6].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::show_rgb(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            screens,
            bands,
            out);
    }
}

extern "C" void launch_read_block(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u8* starts_data = static_cast<u8*>(slots_[4].address);
    int starts_size = slots_[5].as_int;
    int starts_stride = slots_[6].as_int;
    int starts_is_signed = slots_[7].as_int;
    int starts_start = slots_[8].as_int;
    int length = slots_[9].as_int;
    int parts = slots_[10].as_int;
    u8* out = static_cast<u8*>(slots_[11].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::read_block(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{starts_data, starts_size, starts_stride, starts_is_signed, starts_start},
            length,
            parts,
            out);
    }
}

extern "C" void launch_write_block(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u8* starts_data = static_cast<u8*>(slots_[4].address);
    int starts_size = slots_[5].as_int;
    int starts_stride = slots_[6].as_int;
    int starts_is_signed = slots_[7].as_int;
    int starts_start = slots_[8].as_int;
    u8* block_first_data = static_cast<u8*>(slots_[9].address);
    int block_first_size = slots_[10].as_int;
    int block_first_stride = slots_[11].as_int;
    int block_first_is_signed = slots_[12].as_int;
    int block_first_start = slots_[13].as_int;
    int block_length = slots_[14].as_int;
    int block_spacing = slots_[15].as_int;
    u8* mask_data = static_cast<u8*>(slots_[16].address);
    int mask_size = slots_[17].as_int;
    int mask_stride = slots_[18].as_int;
    int mask_is_signed = slots_[19].as_int;
    int mask_start = slots_[20].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::write_block(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{starts_data, starts_size, starts_stride, starts_is_signed, starts_start},
            Block{Column{block_first_data, block_first_size, block_first_stride, block_first_is_signed, block_first_start}, block_length, block_spacing},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start});
    }
}

extern "C" void launch_pack_rows(const Slot* slots_, int first_, int last_) {
    u8* rows_first_data = static_cast<u8*>(slots_[0].address);
    int rows_first_size = slots_[1].as_int;
    int rows_first_stride = slots_[2].as_int;
    int rows_first_is_signed = slots_[3].as_int;
    int rows_first_start = slots_[4].as_int;
    int rows_length = slots_[5].as_int;
    int rows_spacing = slots_[6].as_int;
    int* numbers = static_cast<int*>(slots_[7].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::pack_rows(
            thread_,
            Block{Column{rows_first_data, rows_first_size, rows_first_stride, rows_first_is_signed, rows_first_start}, rows_length, rows_spacing},
            numbers);
    }
}

extern "C" void launch_read_faults(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u8* faults = static_cast<u8*>(slots_[4].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::read_faults(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            faults);
    }
}

extern "C" void launch_clear_hooks(const Slot* slots_, int first_, int last_) {
    int hook_count = slots_[0].as_int;
    int* hits = static_cast<int*>(slots_[1].address);
    int* totals = static_cast<int*>(slots_[2].address);
    u8* overflows = static_cast<u8*>(slots_[3].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::clear_hooks(
            thread_,
            hook_count,
            hits,
            totals,
            overflows);
    }
}

extern "C" void launch_mark_rows(const Slot* slots_, int first_, int last_) {
    u8* indices_data = static_cast<u8*>(slots_[0].address);
    int indices_size = slots_[1].as_int;
    int indices_stride = slots_[2].as_int;
    int indices_is_signed = slots_[3].as_int;
    int indices_start = slots_[4].as_int;
    int rows = slots_[5].as_int;
    u8* flags = static_cast<u8*>(slots_[6].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::mark_rows(
            thread_,
            Column{indices_data, indices_size, indices_stride, indices_is_signed, indices_start},
            rows,
            flags);
    }
}

extern "C" void launch_store_column(const Slot* slots_, int first_, int last_) {
    u8* values_data = static_cast<u8*>(slots_[0].address);
    int values_size = slots_[1].as_int;
    int values_stride = slots_[2].as_int;
    int values_is_signed = slots_[3].as_int;
    int values_start = slots_[4].as_int;
    int* out = static_cast<int*>(slots_[5].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::store_column(
            thread_,
            Column{values_data, values_size, values_stride, values_is_signed, values_start},
            out);
    }
}

extern "C" void launch_check_range(const Slot* slots_, int first_, int last_) {
    u8* block_first_data = static_cast<u8*>(slots_[0].address);
    int block_first_size = slots_[1].as_int;
    int block_first_stride = slots_[2].as_int;
    int block_first_is_signed = slots_[3].as_int;
    int block_first_start = slots_[4].as_int;
    int block_length = slots_[5].as_int;
    int block_spacing = slots_[6].as_int;
    u8* mask_data = static_cast<u8*>(slots_[7].address);
    int mask_size = slots_[8].as_int;
    int mask_stride = slots_[9].as_int;
    int mask_is_signed = slots_[10].as_int;
    int mask_start = slots_[11].as_int;
    int low = slots_[12].as_int;
    int high = slots_[13].as_int;
    int* alarm_words = static_cast<int*>(slots_[14].address);
    int alarm_number = slots_[15].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::check_range(
            thread_,
            Block{Column{block_first_data, block_first_size, block_first_stride, block_first_is_signed, block_first_start}, block_length, block_spacing},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            low,
            high,
            Alarm{alarm_words, alarm_number});
    }
}

extern "C" void launch_check_not_flags(const Slot* slots_, int first_, int last_) {
    u8* indices_data = static_cast<u8*>(slots_[0].address);
    int indices_size = slots_[1].as_int;
    int indices_stride = slots_[2].as_int;
    int indices_is_signed = slots_[3].as_int;
    int indices_start = slots_[4].as_int;
    int length = slots_[5].as_int;
    int* alarm_words = static_cast<int*>(slots_[6].address);
    int alarm_number = slots_[7].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::check_not_flags(
            thread_,
            Column{indices_data, indices_size, indices_stride, indices_is_signed, indices_start},
            length,
            Alarm{alarm_words, alarm_number});
    }
}

extern "C" void launch_get_register(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int pair = slots_[4].as_int;
    int shift = slots_[5].as_int;
    int bits = slots_[6].as_int;
    int* out = static_cast<int*>(slots_[7].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::get_register(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            pair,
            shift,
            bits,
            out);
    }
}

extern "C" void launch_set_register(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int pair = slots_[4].as_int;
    int shift = slots_[5].as_int;
    int bits = slots_[6].as_int;
    u8* values_data = static_cast<u8*>(slots_[7].address);
    int values_size = slots_[8].as_int;
    int values_stride = slots_[9].as_int;
    int values_is_signed = slots_[10].as_int;
    int values_start = slots_[11].as_int;
    u8* mask_data = static_cast<u8*>(slots_[12].address);
    int mask_size = slots_[13].as_int;
    int mask_stride = slots_[14].as_int;
    int mask_is_signed = slots_[15].as_int;
    int mask_start = slots_[16].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::set_register(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            pair,
            shift,
            bits,
            Column{values_data, values_size, values_stride, values_is_signed, values_start},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start});
    }
}
