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

namespace gbx {

constexpr bool INTERLEAVED = GBX_INTERLEAVED;
constexpr bool FLAT_BUS = GBX_FLAT_BUS;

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

constexpr int AGE_BITS = 10;
constexpr int AGE_DIGITS = 3;
constexpr int AGE_MASK = 1023;
constexpr int BACKGROUND_MAP = 0x08;
constexpr int BANKED_RAM = 0x10000;
constexpr int BANKED_ROM = 0x40000;
constexpr int BANKED_VRAM = 0x38000;
constexpr int BANKED_WRAM = 0x30000;
constexpr int CARTRIDGE_RAM_START = 0xA000;
constexpr int CONTROL_REGISTER = 0x0C;
constexpr u64 COUNTER_STRIDE = 0x9E3779B97F4A7C15ull;
constexpr int ECHO_START = 0xE000;
constexpr int ENDED_TERMINATED = 1;
constexpr int ENDED_TRUNCATED = 2;
constexpr u64 EVEN_BYTES = 0x00FF00FF00FF00FFull;
constexpr int FRAME_WORDS = 2880;
constexpr int GREYS = 0x005599FF;
constexpr int HEIGHT = 144;
constexpr int HRAM_START = 0xFF80;
constexpr int IE_ADDRESS = 0xFFFF;
constexpr int INTERRUPT_AT = 4;
constexpr double LARGEST = 1e+38;
constexpr int LARGEST_INT = 0x7FFFFFFF;
constexpr int LCD_ON = 0x80;
constexpr int LINE_WORDS = 20;
constexpr int LOGGED_HITS = 1024;
constexpr int MOMENTS = 3;
constexpr int MOMENT_PEAK = 2;
constexpr int MOMENT_PREVIOUS = 1;
constexpr int NIBBLE_COUNT = 0x200;
constexpr int NR52 = 0x16;
constexpr int OAM_ENTRIES = 40;
constexpr int OAM_START = 0xFE00;
constexpr int OP_ABS = 19;
constexpr int OP_ADD = 22;
constexpr int OP_AND = 32;
constexpr int OP_BIT_AND = 34;
constexpr int OP_BIT_OR = 35;
constexpr int OP_CONSTANT = 0;
constexpr int OP_DIVIDE = 25;
constexpr int OP_EQUAL = 29;
constexpr int OP_FLOOR = 20;
constexpr int OP_GREATER = 31;
constexpr int OP_LESS = 30;
constexpr int OP_LOAD = 1;
constexpr int OP_MAX = 28;
constexpr int OP_MIN = 27;
constexpr int OP_MODULO = 26;
constexpr int OP_MULTIPLY = 24;
constexpr int OP_NEGATE = 17;
constexpr int OP_NOT = 18;
constexpr int OP_OR = 33;
constexpr int OP_READ_AT = 14;
constexpr int OP_READ_BCD_BE = 4;
constexpr int OP_READ_BCD_LE = 3;
constexpr int OP_READ_BIT_COUNT = 6;
constexpr int OP_READ_DIGITS_LE = 15;
constexpr int OP_READ_KERNEL = 8;
constexpr int OP_READ_TRAP = 7;
constexpr int OP_SELECT = 39;
constexpr int OP_SHIFT_LEFT = 37;
constexpr int OP_STORE = 9;
constexpr int OP_SUBTRACT = 23;
constexpr int OP_VISIT = 12;
constexpr int OP_WRITE = 10;
constexpr int PICTURE_WORDS = 864;
constexpr int PIXELS_PACKED = 3;
constexpr int PIXELS_RGB = 4;
constexpr int PIXELS_RGB_HALF = 5;
constexpr int PIXELS_SCREEN = 0;
constexpr int PIXELS_STRIDE = 2;
constexpr int PLACES_END = 0x3C000;
constexpr int PLAN_FIELDS = 8;
constexpr int PORTS_START = 0xFF00;
constexpr int POWER = 0x80;
constexpr int RAM_BANK_SIZE = 0x2000;
constexpr int RAM_IS_CLOCK = 2;
constexpr int RAM_OF_BYTES = 0;
constexpr int RAM_OF_NIBBLES = 1;
constexpr int RAW_VRAM = 8576;
constexpr int RED_AND_BLUE = 0xFF00FF;
constexpr int RESET_NEXT_STEP = 1;
constexpr int RESET_SAME_STEP = 0;
constexpr int ROM_BANK_SIZE = 0x4000;
constexpr int SCROLL_KNOWN = 0x10000;
constexpr int SECONDS_REGISTER = 0x08;
constexpr int SLOT_CELLS = 3;
constexpr int SLOT_NOVEL = 2;
constexpr int SLOT_RETURN = 6;
constexpr int SLOT_REWARD = 4;
constexpr int SLOT_STEPS = 0;
constexpr int SLOT_TERMINATED = 5;
constexpr int SLOT_VISITS = 1;
constexpr int SPANS = 3;
constexpr int SPRITE_FIELDS = 5;
constexpr int TALL_SPRITES = 0x04;
constexpr int TILES_IN_BANK = 384;
constexpr int TILE_ROWS = 18;
constexpr double TWO_TO_THE_53 = 9007199254740992.0;
constexpr int UNSIGNED_TILES = 0x10;
constexpr int VISIT_BITS = 0xFFFFFF;
constexpr int VRAM_START = 0x8000;
constexpr int WAVE_CHANNEL = 2;
constexpr int WAVE_RAM = 0x20;
constexpr int WIDTH = 160;
constexpr int WINDOW_MAP = 0x40;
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

struct Rules {
    u8* action_table;
    int action_count;
    double stickiness;
    int max_steps;
    int start_count;
    int action_slot;
    u8* kept_slots;
    int autoreset;
};

struct Episodes {
    u64* counters;
    u8* pressed;
    u8* ended;
    u8* is_over;
    u8* chosen;
    u8* running;
    u8* restarting;
    int* start_rows;
};

struct Report {
    float* reward;
    u8* terminated;
    u8* truncated;
    u8* fault;
    float* episode_return;
    int* episode_length;
    double* variables;
    float* terms;
    int* variable_slots;
    int variable_count;
    int first_term;
    int term_count;
};

struct Tables {
    u64* words;
    double* floats;
    int width;
    int* plans;
    double* floors;
    double* powers;
    int length;
    u64* taken;
    int taken_width;
    double* carried;
    int* alarms;
};

struct Table {
    u64* entries;
    double* fading;
    int size;
    int capacity;
    int keep;
    int slot;
    int condition;
    double floor;
    double* powers;
    u64* taken;
    int taken_words;
};

struct Share {
    u8* chosen;
    int parts;
    int fresh;
};

struct Frames {
    u64* pixels;
    int kind;
    int depth;
    int height;
    int width;
};

struct Axis {
    int size;
    int* starts;
    u8* weights;
    int taps;
};

struct Saved {
    double* values;
    int slots;
    int* rows;
    int* places;
    u64* tables;
    int table_width;
    int* table_starts;
    int* traps;
    int trap_width;
    int* cells;
};

struct Cues {
    int* plans;
    int stages;
    u8* buttons;
    u8* moving;
    int machines;
};

struct TileArea {
    int left;
    int top;
    int width;
    int height;
    int follows_scroll;
    int of_window;
    int* mapping;
    int sprite_offset;
};

struct Surroundings {
    int table;
    int* slots;
    int slot_count;
    int across;
    int down;
    int height;
    int width;
    int scale;
};

struct CellRow {
    u64 after_x;
    u64 left;
    u64 down;
};

struct Program {
    int* code;
    double* constants;
    int length;
    double* stacks;
    int stack_depth;
    double* values;
    int slots;
    Tables tables;
    double* results;
    int result_count;
    int* traps;
    int trap_width;
    int trap_count;
};

struct Logged {
    u8* log;
    int trap;
    int first;
    int end;
    Alarm lost;
};

struct Resized {
    u8* pixels;
    int depth;
    Axis lines;
    Axis columns;
};

GBX_INLINE int read_directly(Machine m, int address);
GBX_INLINE int read_rom(Machine m, int address);
GBX_INLINE int ram_index(Machine m, int address);
GBX_INLINE int peek_cartridge_ram(Machine m, int address);
GBX_INLINE int clock_register(Machine m, int register_);
GBX_INLINE int lcd_register(Machine m, int port);
GBX_INLINE bool is_cartridge_ram(int address);
GBX_INLINE int without_echo(int address);
GBX_INLINE bool is_wram(int address);
GBX_INLINE int wram_index(Machine m, int address);
GBX_INLINE int vram_index(Machine m, int address);
GBX_OUTLINE int peek_port(Machine m, int port);
GBX_INLINE int span_index(int line, int span);
GBX_INLINE u64 fill(int bit);
GBX_INLINE u64 choose(u64 mask, u64 where_set, u64 where_clear);
GBX_INLINE int tile_number_flip(Machine m);
GBX_INLINE int tile_in_order(int number, int flip);
GBX_INLINE int serial_register(Machine m, int port);
GBX_INLINE bool is_playing(Machine m, int channel);
GBX_INLINE int period_of(Machine m, int channel);
GBX_INLINE int wave_cycles(Machine m);
GBX_INLINE int wave_index(Machine m, int register_);
GBX_INLINE int unreadable_bits(int register_);
GBX_INLINE int sound_register(Machine m, int register_);
GBX_INLINE int sprite_height(Machine m);
GBX_INLINE int timer_register(Machine m, int port);
GBX_INLINE bool has_rung(Alarm alarm);
GBX_INLINE void ring_alarm(Alarm alarm, int index, int value);
GBX_OUTLINE int peek(Machine m, int address);
GBX_INLINE bool is_in_rom(Machine m, int place);
GBX_INLINE int peek_place(Machine m, int place);
GBX_INLINE void apply_patch(Machine m, int patch);
GBX_INLINE int value_at(Column column, int index);
GBX_INLINE int read_flat(Machine m, int address);
GBX_INLINE u64 eight_to_show(Machine m, u64* screen, int line, int word);
GBX_INLINE int rgb_of(Machine m, int line, u64 pixels, int place);
GBX_INLINE int mean_rgb(Machine m, u64* screen, int line, int word, int place);
GBX_INLINE u64 rgb_pair(Machine m, u64* screen, bool is_half, int line, int word, int pair);
GBX_INLINE void write_rgb(u64* picture, Machine m, u64* screen, bool is_half, int first, int end);
GBX_INLINE Planes planes_of(Machine m, int line, int span);
GBX_INLINE u64 spread(u64 plane, int word);
GBX_INLINE u64 shades_of(Planes planes, int word);
GBX_INLINE void unpack_planes(Planes planes, int line, int span, int words, u64* screen);
GBX_INLINE int present_scroll(Machine m);
GBX_INLINE u64 scramble(u64 bits);
GBX_INLINE double draw_chance(u64* counters, int i);
GBX_INLINE void reseed(int i, Column chosen, u64* seeds, u8* seeded, u64* counters);
GBX_INLINE void choose_buttons(int i, Column actions, Column mask, Program program, Rules rules, Episodes episodes);
GBX_INLINE void judge_step(int i, Machines machines, Program program, Rules rules, Episodes episodes, Report report);
GBX_INLINE void choose_resets(int i, Column chosen, u64* seeds, u8* seeded, Program program, Rules rules, Episodes episodes);
GBX_INLINE void begin_episode(int i, Machines machines, Program program, Rules rules, Episodes episodes, Report report, int reporting);
GBX_INLINE void note_endings(int i, Episodes episodes);
GBX_INLINE void set_ended(Episodes episodes, int i, int how);
GBX_INLINE void plan_restart(int i, bool restarting, Rules rules, Episodes episodes);
GBX_INLINE void forget_tables(Program program, int i, int keep);
GBX_INLINE void forget_cells(Program program, int i, Table table);
GBX_INLINE void publish(int i, Machines machines, Program program, Episodes episodes, Report report, bool is_paid);
GBX_INLINE double* values_of(Program program, int i);
GBX_INLINE int* traps_of(Program program, int i);
GBX_INLINE void clear_hits(Program program, int i);
GBX_FUNCTION void evaluate(Program program, Machine m, int i, bool first);
GBX_INLINE void store_value(double* values, int slot, double value, bool first);
GBX_INLINE void age_values(double* values, int slots);
GBX_INLINE void visit_cell(Program program, int i, int number, u64 cell, bool first);
GBX_INLINE int novel_slot(Table table);
GBX_INLINE int cells_slot(Table table);
GBX_INLINE double read_number(Machine m, int op, int address, int count);
GBX_INLINE int place_at(double address, int symbol, int banked);
GBX_INLINE int bank_window(int address);
GBX_INLINE double read_digits(Machine m, bool lowest_first, int address, int count, int zero);
GBX_INLINE double apply_unary(int op, double x);
GBX_INLINE double apply_binary(int op, double x, double y);
GBX_INLINE double truth(bool condition);
GBX_INLINE double bounded(double x);
GBX_INLINE u64 whole_bits(double x);
GBX_INLINE double apply_bitwise(int op, double x, double y);
GBX_INLINE u8* log_of(Program program, Logged logged, int i, int cell);
GBX_INLINE void visit_earlier_hits(int i, Machines machines, Program program, int number, Logged logged, u8* running);
GBX_INLINE void log_latest_hit(int i, Program program, Logged logged, u8* chosen);
GBX_INLINE Table table_of(Tables tables, int i, int number);
GBX_INLINE void report_full(Tables tables, int i, int number);
GBX_INLINE bool decays(Table table);
GBX_INLINE int words_in(Table table);
GBX_INLINE u64 hash_on(u64 cell, u64 value);
GBX_INLINE int home_of(Table table, u64 cell);
GBX_INLINE int find_entry(Table table, u64 cell);
GBX_INLINE double memory_of(Table table, int at);
GBX_INLINE double visits_at(Table table, int at, double memory);
GBX_INLINE void tick_table(Table table, double steps);
GBX_INLINE double count_visit(Table table, int at, u64 cell, double before);
GBX_INLINE void forget_visits(Table table);
GBX_INLINE void note_taken(Table table, int at);
GBX_INLINE void forget_taken(Table table);
GBX_INLINE void observe_pixels(int thread, Machines machines, u64* screens, Frames frames, Share share);
GBX_INLINE void observe_features(int thread, Program program, int slot, int width, float* out, Share share);
GBX_INLINE void observe_ram(int thread, Machines machines, int place, int width, u8* out, Share share);
GBX_INLINE void copy_words(u64* target, u64* source, int start, int end);
GBX_INLINE void convert_rows(u64* picture, u64* screen, int kind, int top, int bottom);
GBX_INLINE void halve_lines(u64* row, u64* lines, int kind);
GBX_INLINE u64 even_nibbles(u64 left, u64 right);
GBX_INLINE u64 pack_shades(u64 shades);
GBX_INLINE void remember_pictures(int thread, Machines machines, u64* earlier, Share share);
GBX_INLINE void copy_picture(u64* old, Machine m, int part, int parts);
GBX_INLINE void pool_pictures(int thread, Machines machines, u64* earlier, int keeps_darker, u64* screens, Share share);
GBX_INLINE void pool_lines(Machine m, u64* old, u64 flip, u64* screen, int part, int parts);
GBX_INLINE Planes pooled_planes(Machine m, int line, int span, u64* old, u64 flip);
GBX_INLINE void choose_machines(int i, Column mask, u8* chosen);
GBX_INLINE void evaluate_again(int i, Machines machines, Program program, double* actual, u8* chosen);
GBX_INLINE void observe_resized(int thread, u8* screens, Resized resized, Share share);
GBX_INLINE bool try_push(u8* stack, int depth, u8* screen, Axis lines, Axis columns);
GBX_INLINE int resize_pixel(u8* screen, Axis lines, Axis columns, int at);
GBX_INLINE void choose_none(int i, u8* chosen);
GBX_INLINE void resume_episode(int i, Machines machines, Program program, Saved saved, u8* chosen);
GBX_INLINE void cue_sequence(int i, Program program, int slot, u8* running, Cues cues);
GBX_INLINE void follow_rules(int i, Machines machines, Program program, u8* among, int slot, u8* pressing);
GBX_INLINE void observe_tiles(int thread, Machines machines, TileArea area, int* out, Share share);
GBX_INLINE void read_tiles(int* tiles, Machine m, int entry, int count);
GBX_INLINE int mapped_tile(TileArea area, int tile);
GBX_INLINE void observe_sprites(int thread, Machines machines, int* out, Share share);
GBX_INLINE int sprite_left(Machine m, int sprite);
GBX_INLINE int sprite_top(Machine m, int sprite);
GBX_INLINE int sprite_tile_number(Machine m, int sprite);
GBX_INLINE bool is_on_screen(Machine m, int sprite);
GBX_INLINE void observe_bits(int thread, Machines machines, int place, int length, u64* out, Share share);
GBX_INLINE void observe_visits(int thread, Program program, Surroundings near, u8* out, Share share);
GBX_INLINE void mark_taken(u8* pixels, Table table, double* values, Surroundings near, int y);
GBX_INLINE void light_marked(u8* pixels, Table table, double* values, Surroundings near, int y);
GBX_INLINE CellRow row_of_cells(double* values, Surroundings near, int y);
GBX_INLINE u64 cell_at(double* values, Surroundings near, CellRow row, int x);
GBX_INLINE u64 hash_between(u64 cell, double* values, Surroundings near, int first, int end, u64 down);
GBX_INLINE void observe_actions(int i, Program program, int slot, int length, int* out, Share share);

// ---- gameboy/bus.py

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

// ---- gameboy/cartridge.py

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

// ---- gameboy/clock.py

GBX_INLINE int clock_register(Machine m, int register_) {
    int value = m.rtc_latched(register_ - SECONDS_REGISTER);
    if (register_ == CONTROL_REGISTER) {
        return (value & 1) | (int(m.rtc_halted()) << 6) | (int(m.rtc_carry()) << 7);
    }
    return value;
}

// ---- gameboy/lcd_ports.py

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

// Flipping the top bit puts signed tile numbers in order, from 8800 up.
GBX_INLINE int tile_number_flip(Machine m) {
    return ((m.lcdc() & UNSIGNED_TILES) != 0) ? 0 : 0x80;
}

// Which of VRAM's tiles a map's entry names.
GBX_INLINE int tile_in_order(int number, int flip) {
    return (number ^ flip) + flip;
}

// ---- gameboy/serial.py

GBX_INLINE int serial_register(Machine m, int port) {
    return (port == 0x01) ? 0xFF : m.sc();
}

// ---- gameboy/sound.py

GBX_INLINE bool is_playing(Machine m, int channel) {
    return ((m.channels_on() >> (channel & 31)) & 1) != 0;
}

GBX_INLINE int period_of(Machine m, int channel) {
    return ((m.sound((channel * 5) + 4) & 7) << 8) | m.sound((channel * 5) + 3);
}

GBX_INLINE int wave_cycles(Machine m) {
    return 2 * (0x800 - period_of(m, WAVE_CHANNEL));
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

// ---- gameboy/sprites.py

GBX_INLINE int sprite_height(Machine m) {
    return ((m.lcdc() & TALL_SPRITES) != 0) ? 16 : 8;
}

// ---- gameboy/timer.py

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

// A task's store, `place << 8 | byte`. It may come in mid-frame, so only RAM that no device
// sees takes it.
GBX_INLINE void apply_patch(Machine m, int patch) {
    int place = patch >> 8;
    int byte = patch & 0xFF;
    int in_cartridge = (m.ram_kind() == RAM_OF_NIBBLES) ? (byte | 0xF0) : byte;
    if ((BANKED_WRAM <= place) && (place < BANKED_VRAM)) {
        m.wram(place - BANKED_WRAM) = byte;
    } else if ((BANKED_RAM <= place) && (place < BANKED_WRAM)) {
        m.cart_ram((place - BANKED_RAM) & ((m.ram_banks() * RAM_BANK_SIZE) - 1)) = in_cartridge;
    } else if ((HRAM_START <= place) && (place < IE_ADDRESS)) {
        m.hram(place - HRAM_START) = byte;
    } else if ((WRAM_START <= place) && (place < OAM_START)) {
        m.wram(wram_index(m, place)) = byte;
    } else if ((CARTRIDGE_RAM_START <= place) && (place < WRAM_START)) {
        if (m.ram_kind() == RAM_OF_BYTES) {
            m.cart_ram(ram_index(m, place)) = byte;
        } else if (m.ram_kind() == RAM_OF_NIBBLES) {
            m.cart_ram(place & (NIBBLE_COUNT - 1)) = in_cartridge;
        }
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

GBX_INLINE void unpack_planes(Planes planes, int line, int span, int words, u64* screen) {
    int first = (line * WORDS_PER_LINE) + (span * 8);
    if (!try_spread(screen, first, words, planes.low, planes.high)) {
        GBX_ROLLED for (int word = 0, word_stop = words; word < word_stop; word += 1) {
            screen[first + word] = shades_of(planes, word);
        }
    }
}

// ---- services/scrolls.py

GBX_INLINE int present_scroll(Machine m) {
    return (m.scy() << 8) | m.scx();
}

// ---- services/task/chance.py

GBX_INLINE u64 scramble(u64 bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ull;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBull;
    return bits ^ (bits >> 31);
}

// Machine `i`'s next number, from 0 up to but not including 1.
GBX_INLINE double draw_chance(u64* counters, int i) {
    counters[i] = counters[i] + COUNTER_STRIDE;
    return double(scramble(counters[i]) >> 11) / TWO_TO_THE_53;
}

GBX_INLINE void reseed(int i, Column chosen, u64* seeds, u8* seeded, u64* counters) {
    if ((value_at(chosen, i) != 0) && (seeded[i] != 0)) {
        counters[i] = scramble(seeds[i]);
    }
}

// ---- services/task/episodes.py

// Begins a step.
GBX_INLINE void choose_buttons(int i, Column actions, Column mask, Program program, Rules rules, Episodes episodes) {
    bool chosen = value_at(mask, i) != 0;
    episodes.chosen[i] = int(chosen);
    episodes.running[i] = int(chosen && (episodes.ended[i] == 0));
    double* values = values_of(program, i);
    if (chosen && ((episodes.ended[i] != 0) || (values[SLOT_STEPS * MOMENTS] == 0.0))) {
        episodes.pressed[i] = 0;
    }
    if (episodes.running[i] == 0) {
        return;
    }
    age_values(values, program.slots);
    values[SLOT_STEPS * MOMENTS] = values[SLOT_STEPS * MOMENTS] + 1.0;
    int taken = rules.action_slot * MOMENTS;
    if (taken != 0) {
        values[taken] = double(greater<int>(0, lesser<int>(float_to_int(values[taken]), rules.action_count)));
    }
    if ((rules.stickiness > 0.0) && (draw_chance(episodes.counters, i) < rules.stickiness)) {
        return;
    }
    int action = greater<int>(0, lesser<int>(value_at(actions, i), rules.action_count - 1));
    episodes.pressed[i] = rules.action_table[action];
    if (taken != 0) {
        values[taken] = double(action + 1);
    }
}

GBX_INLINE void judge_step(int i, Machines machines, Program program, Rules rules, Episodes episodes, Report report) {
    Machine m = machine_at(machines, i);
    double* values = values_of(program, i);
    double reward = 0.0;
    bool restarting = rules.autoreset == RESET_NEXT_STEP;
    if (episodes.running[i] != 0) {
        evaluate(program, m, i, false);
        clear_hits(program, i);
        reward = values[SLOT_REWARD * MOMENTS];
        values[SLOT_RETURN * MOMENTS] = bounded(values[SLOT_RETURN * MOMENTS] + reward);
        GBX_ROLLED for (int term = report.first_term, term_stop = report.first_term + report.term_count; term < term_stop; term += 1) {
            int total = (term + report.term_count) * MOMENTS;
            values[total] = bounded(values[total] + values[term * MOMENTS]);
        }
        int ended = 0;
        if ((values[SLOT_TERMINATED * MOMENTS] != 0.0) || (m.fault() != 0)) {
            ended = ENDED_TERMINATED;
        }
        if ((rules.max_steps != 0) && (values[SLOT_STEPS * MOMENTS] >= double(rules.max_steps))) {
            ended |= ENDED_TRUNCATED;
        }
        set_ended(episodes, i, ended);
        restarting = false;
    }
    if (rules.autoreset == RESET_SAME_STEP) {
        restarting = episodes.ended[i] != 0;
    }
    report.reward[i] = reward;
    publish(i, machines, program, episodes, report, episodes.running[i] != 0);
    plan_restart(i, restarting && (episodes.chosen[i] != 0), rules, episodes);
}

GBX_INLINE void choose_resets(int i, Column chosen, u64* seeds, u8* seeded, Program program, Rules rules, Episodes episodes) {
    bool restarting = value_at(chosen, i) != 0;
    if (restarting && (seeded[i] != 0)) {
        episodes.counters[i] = scramble(seeds[i]);
        forget_tables(program, i, 1);
    }
    plan_restart(i, restarting, rules, episodes);
}

// Follows the restoring. When a step restarts a machine, its report stays the ending's.
GBX_INLINE void begin_episode(int i, Machines machines, Program program, Rules rules, Episodes episodes, Report report, int reporting) {
    if (episodes.restarting[i] == 0) {
        return;
    }
    forget_tables(program, i, 0);
    double* values = values_of(program, i);
    GBX_ROLLED for (int slot = 0, slot_stop = program.slots; slot < slot_stop; slot += 1) {
        GBX_ROLLED for (int moment = rules.kept_slots[slot]; moment < MOMENTS; moment += 1) {
            values[(slot * MOMENTS) + moment] = 0.0;
        }
    }
    clear_hits(program, i);
    evaluate(program, machine_at(machines, i), i, true);
    set_ended(episodes, i, 0);
    if (reporting != 0) {
        episodes.pressed[i] = 0;
        publish(i, machines, program, episodes, report, false);
    }
}

// For machines that have come from a snapshot.
GBX_INLINE void note_endings(int i, Episodes episodes) {
    set_ended(episodes, i, episodes.ended[i]);
}

GBX_INLINE void set_ended(Episodes episodes, int i, int how) {
    episodes.ended[i] = how;
    episodes.is_over[i] = int(how != 0);
}

GBX_INLINE void plan_restart(int i, bool restarting, Rules rules, Episodes episodes) {
    episodes.restarting[i] = int(restarting);
    if (restarting) {
        episodes.start_rows[i] = float_to_int(draw_chance(episodes.counters, i) * double(rules.start_count));
    }
}

// Those that outlast an episode, or else the others.
GBX_INLINE void forget_tables(Program program, int i, int keep) {
    GBX_ROLLED for (int number = 0, number_stop = program.tables.length; number < number_stop; number += 1) {
        Table table = table_of(program.tables, i, number);
        if (table.keep == keep) {
            forget_cells(program, i, table);
        }
    }
}

GBX_INLINE void forget_cells(Program program, int i, Table table) {
    forget_visits(table);
    double* values = values_of(program, i);
    values[cells_slot(table) * MOMENTS] = 0.0;
}

GBX_INLINE void publish(int i, Machines machines, Program program, Episodes episodes, Report report, bool is_paid) {
    Machine m = machine_at(machines, i);
    double* values = values_of(program, i);
    report.terminated[i] = int((episodes.ended[i] & ENDED_TERMINATED) != 0);
    report.truncated[i] = int((episodes.ended[i] & ENDED_TRUNCATED) != 0);
    report.fault[i] = m.fault();
    report.episode_return[i] = values[SLOT_RETURN * MOMENTS];
    report.episode_length[i] = int(whole_bits(values[SLOT_STEPS * MOMENTS]) & 0x7FFFFFFFull);
    GBX_ROLLED for (int variable = 0, variable_stop = report.variable_count; variable < variable_stop; variable += 1) {
        double* column = row_of(report.variables, variable, machines.count);
        column[i] = values[report.variable_slots[variable] * MOMENTS];
    }
    GBX_ROLLED for (int term = 0, term_stop = 2 * report.term_count; term < term_stop; term += 1) {
        float* parts = row_of(report.terms, term, machines.count);
        bool is_shown = is_paid || (term >= report.term_count);
        parts[i] = is_shown ? values[(report.first_term + term) * MOMENTS] : 0.0;
    }
}

// ---- services/task/evaluator.py

GBX_INLINE double* values_of(Program program, int i) {
    return row_of(program.values, i, program.slots * MOMENTS);
}

GBX_INLINE int* traps_of(Program program, int i) {
    return row_of(program.traps, i, program.trap_width);
}

GBX_INLINE void clear_hits(Program program, int i) {
    int* traps = traps_of(program, i);
    GBX_ROLLED for (int trap = 0, trap_stop = program.trap_count; trap < trap_stop; trap += 1) {
        traps[trap] = 0;
    }
}

// Bring machine `i`'s values up to date. The `first` of an episode are their own past.
GBX_FUNCTION void evaluate(Program program, Machine m, int i, bool first) {
    double* values = values_of(program, i);
    double* stack = row_of(program.stacks, i, program.stack_depth);
    int* traps = traps_of(program, i);
    int top = -1;
    GBX_ROLLED for (int at = 0, at_stop = program.length; at < at_stop; at += 1) {
        int op = program.code[3 * at];
        int operand = program.code[(3 * at) + 1];
        int count = program.code[(3 * at) + 2];
        if (op < OP_STORE) {
            top += 1;
            if (op == OP_CONSTANT) {
                stack[top] = program.constants[at];
            } else if (op == OP_LOAD) {
                stack[top] = values[operand];
            } else if (op == OP_READ_TRAP) {
                stack[top] = double(traps[operand]);
            } else if (op == OP_READ_KERNEL) {
                double result = row_of(program.results, i, program.result_count)[operand];
                stack[top] = (result == result) ? bounded(result) : 0.0;
            } else {
                stack[top] = read_number(m, op, operand, count);
            }
        } else if (op < OP_VISIT) {
            if (op == OP_STORE) {
                store_value(values, operand, stack[top], first);
            } else if (op == OP_WRITE) {
                apply_patch(m, float_to_int(stack[top]));
            } else {
                traps[operand] = float_to_int(stack[top]);
            }
            top -= 1;
        } else if (op == OP_VISIT) {
            u64 cell = 0ull;
            GBX_ROLLED for (int _ = 0, __stop = count; _ < __stop; _ += 1) {
                cell = hash_on(cell, whole_bits(stack[top]));
                top -= 1;
            }
            visit_cell(program, i, operand, cell, first);
        } else if (op <= OP_READ_AT) {
            int place = place_at(stack[top], count, operand);
            stack[top] = double((op == OP_READ_AT) ? peek_place(m, place) : greater<int>(place, 0));
        } else if (op < OP_NEGATE) {
            stack[top] = read_digits(m, op == OP_READ_DIGITS_LE, operand, count, float_to_int(stack[top]));
        } else if (op < OP_ADD) {
            stack[top] = apply_unary(op, stack[top]);
        } else if (op < OP_SELECT) {
            top -= 1;
            stack[top] = bounded(apply_binary(op, stack[top], stack[top + 1]));
        } else {
            top -= 2;
            stack[top] = (stack[top] != 0.0) ? stack[top + 1] : stack[top + 2];
        }
    }
}

GBX_INLINE void store_value(double* values, int slot, double value, bool first) {
    values[slot * MOMENTS] = value;
    if (first) {
        values[(slot * MOMENTS) + MOMENT_PREVIOUS] = value;
        values[(slot * MOMENTS) + MOMENT_PEAK] = value;
    }
}

// Make the present the past.
GBX_INLINE void age_values(double* values, int slots) {
    GBX_ROLLED for (int slot = 0, slot_stop = slots; slot < slot_stop; slot += 1) {
        int at = slot * MOMENTS;
        values[at + MOMENT_PREVIOUS] = values[at];
        if (values[at] > values[at + MOMENT_PEAK]) {
            values[at + MOMENT_PEAK] = values[at];
        }
    }
}

GBX_INLINE void visit_cell(Program program, int i, int number, u64 cell, bool first) {
    double* values = values_of(program, i);
    Table table = table_of(program.tables, i, number);
    tick_table(table, 1.0);
    int at = find_entry(table, cell);
    double memory = memory_of(table, at);
    double visits = visits_at(table, at, memory);
    double* carried = row_of(program.tables.carried, i, program.tables.length);
    double novel = carried[number];
    carried[number] = 0.0;
    double cells = values[cells_slot(table) * MOMENTS];
    bool counts = (table.condition == 0) || (values[table.condition * MOMENTS] != 0.0);
    if (counts && ((table.entries[at] != 0ull) || (cells < double(table.capacity)))) {
        cells += truth(table.entries[at] == 0ull);
        visits = count_visit(table, at, cell, visits);
        novel += 1.0 - memory;
    } else if (counts) {
        report_full(program.tables, i, number);
    }
    store_value(values, table.slot, visits, first);
    store_value(values, novel_slot(table), novel, first);
    store_value(values, cells_slot(table), cells, first);
}

GBX_INLINE int novel_slot(Table table) {
    return (table.slot + SLOT_NOVEL) - SLOT_VISITS;
}

GBX_INLINE int cells_slot(Table table) {
    return (table.slot + SLOT_CELLS) - SLOT_VISITS;
}

GBX_INLINE double read_number(Machine m, int op, int address, int count) {
    bool lowest_first = op <= OP_READ_BCD_LE;
    u64 number = 0ull;
    GBX_ROLLED for (int offset = 0, offset_stop = count; offset < offset_stop; offset += 1) {
        u64 byte = u64(peek_place(m, address + (lowest_first ? ((count - 1) - offset) : offset)));
        if (op == OP_READ_BIT_COUNT) {
            number += u64(count_bits(byte));
        } else if ((OP_READ_BCD_LE <= op) && (op <= OP_READ_BCD_BE)) {
            number = (number * 100ull) + ((byte >> 4) * 10ull) + (byte & 15ull);
        } else {
            number = (number << 8) | byte;
        }
    }
    return double(number);
}

// Near a `symbol` with a bank of its own, which is found at `banked`, it is in that bank.
GBX_INLINE int place_at(double address, int symbol, int banked) {
    if ((address < 0.0) || (address >= double(BANKED_RAM))) {
        return -1;
    }
    int at = float_to_int(address);
    return ((banked != 0) && (bank_window(at) == bank_window(symbol))) ? ((at + banked) - symbol) : at;
}

GBX_INLINE int bank_window(int address) {
    if (address < VRAM_START) {
        return address >> 14;
    }
    return (address >= WRAM_START) ? (address >> 12) : (address >> 13);
}

// A byte that is no digit's code, such as a blank tile, is a 0.
GBX_INLINE double read_digits(Machine m, bool lowest_first, int address, int count, int zero) {
    u64 number = 0ull;
    GBX_ROLLED for (int offset = 0, offset_stop = count; offset < offset_stop; offset += 1) {
        int byte = peek_place(m, address + (lowest_first ? ((count - 1) - offset) : offset));
        int digit = (byte - zero) & 0xFF;
        number = (number * 10ull) + u64((digit < 10) ? digit : 0);
    }
    return double(number);
}

GBX_INLINE double apply_unary(int op, double x) {
    if (op == OP_NEGATE) {
        return 0.0 - x;
    }
    if (op == OP_ABS) {
        return magnitude(x);
    }
    if (op == OP_NOT) {
        return truth(x == 0.0);
    }
    if (op == OP_FLOOR) {
        return round_down(x);
    }
    return (x > 0.0) ? square_root(x) : 0.0;
}

GBX_INLINE double apply_binary(int op, double x, double y) {
    if (op == OP_ADD) {
        return x + y;
    }
    if (op == OP_SUBTRACT) {
        return x - y;
    }
    if (op == OP_MULTIPLY) {
        return x * y;
    }
    if (op == OP_DIVIDE) {
        return (y != 0.0) ? (x / y) : 0.0;
    }
    if (op == OP_MODULO) {
        return (y != 0.0) ? (x - (round_down(x / y) * y)) : 0.0;
    }
    if (op == OP_MIN) {
        return (y < x) ? y : x;
    }
    if (op == OP_MAX) {
        return (y > x) ? y : x;
    }
    if (op == OP_EQUAL) {
        return truth(x == y);
    }
    if (op == OP_LESS) {
        return truth(x < y);
    }
    if (op == OP_GREATER) {
        return truth(x > y);
    }
    if (op == OP_AND) {
        return (x != 0.0) ? y : x;
    }
    if (op == OP_OR) {
        return (x != 0.0) ? x : y;
    }
    return apply_bitwise(op, x, y);
}

GBX_INLINE double truth(bool condition) {
    return condition ? 1.0 : 0.0;
}

GBX_INLINE double bounded(double x) {
    if (x > LARGEST) {
        return LARGEST;
    }
    return (x < -LARGEST) ? -LARGEST : x;
}

// `x` rounded down, in two's complement. It is 0 where a float64 skips whole numbers.
GBX_INLINE u64 whole_bits(double x) {
    double whole = round_down(x);
    if ((whole >= 0.0) && (whole < TWO_TO_THE_53)) {
        return float_to_u64(whole);
    }
    if ((whole < 0.0) && (whole > -TWO_TO_THE_53)) {
        return ~float_to_u64((-1.0) - whole);
    }
    return 0ull;
}

GBX_INLINE double apply_bitwise(int op, double x, double y) {
    if (op >= OP_SHIFT_LEFT) {
        double scale = (y > 0.0) ? double(1ull << (int(lesser<u64>(whole_bits(y), 63ull)) & 63)) : 1.0;
        return (op == OP_SHIFT_LEFT) ? (round_down(x) * scale) : round_down(x / scale);
    }
    u64 bits = whole_bits(x) ^ whole_bits(y);
    if (op == OP_BIT_AND) {
        bits = whole_bits(x) & whole_bits(y);
    } else if (op == OP_BIT_OR) {
        bits = whole_bits(x) | whole_bits(y);
    }
    return ((bits >> 63) != 0ull) ? ((-1.0) - double(~bits)) : double(bits);
}

// ---- services/task/hits.py

GBX_INLINE u8* log_of(Program program, Logged logged, int i, int cell) {
    u8* rows = row_of(logged.log, i, (program.trap_width - program.trap_count) * LOGGED_HITS);
    return row_of(rows, cell - program.trap_count, LOGGED_HITS);
}

// `program` works out a cell of table `number`, and visits it. The last hit is left to come.
GBX_INLINE void visit_earlier_hits(int i, Machines machines, Program program, int number, Logged logged, u8* running) {
    int* cells = traps_of(program, i);
    int hits = (running[i] != 0) ? cells[logged.trap] : 0;
    if (hits > LOGGED_HITS) {
        ring_alarm(logged.lost, i, hits);
        return;
    }
    Table table = table_of(program.tables, i, number);
    double* carried = row_of(program.tables.carried, i, program.tables.length);
    GBX_ROLLED for (int hit = 0, hit_stop = hits; hit < hit_stop; hit += 1) {
        GBX_ROLLED for (int cell = logged.first, cell_stop = logged.end; cell < cell_stop; cell += 1) {
            cells[cell] = log_of(program, logged, i, cell)[hit];
        }
        if (hit < (hits - 1)) {
            evaluate(program, machine_at(machines, i), i, false);
            tick_table(table, -1.0);
            carried[number] = values_of(program, i)[novel_slot(table) * MOMENTS];
        }
    }
}

// For machines from a snapshot, which holds no other.
GBX_INLINE void log_latest_hit(int i, Program program, Logged logged, u8* chosen) {
    if (chosen[i] != 0) {
        int* cells = traps_of(program, i);
        if (cells[logged.trap] > 1) {
            ring_alarm(logged.lost, i, cells[logged.trap]);
        }
        GBX_ROLLED for (int cell = logged.first, cell_stop = logged.end; cell < cell_stop; cell += 1) {
            u8* log = log_of(program, logged, i, cell);
            log[0] = cells[cell];
        }
    }
}

// ---- services/task/novelty.py

GBX_INLINE Table table_of(Tables tables, int i, int number) {
    int* plan = row_of(tables.plans, number, PLAN_FIELDS);
    u64* entries = row_of(row_of(tables.words, i, tables.width), plan[0], 1);
    double* fading = row_of(row_of(tables.floats, i, tables.width), plan[0] + plan[1], 1);
    double* powers = row_of(tables.powers, number, AGE_DIGITS << AGE_BITS);
    double floor = tables.floors[number];
    u64* taken = row_of(row_of(tables.taken, i, tables.taken_width), plan[6], 1);
    int words = (tables.taken_width != 0) ? ((plan[1] + 63) >> 6) : 0;
    return Table{entries, fading, plan[1], plan[2], plan[3], plan[4], plan[5], floor, powers, taken, words};
}

// A table whose capacity was chosen has no alarm.
GBX_INLINE void report_full(Tables tables, int i, int number) {
    int alarm = tables.plans[(number * PLAN_FIELDS) + 7];
    if (alarm != 0) {
        ring_alarm(Alarm{tables.alarms, alarm}, i, 0);
    }
}

GBX_INLINE bool decays(Table table) {
    return table.powers[1] < 1.0;
}

GBX_INLINE int words_in(Table table) {
    return decays(table) ? ((3 * table.size) + 1) : table.size;
}

// A cell's hash takes in its values from the last to the first.
GBX_INLINE u64 hash_on(u64 cell, u64 value) {
    return scramble((cell ^ value) + COUNTER_STRIDE);
}

// Where the search for a cell begins.
GBX_INLINE int home_of(Table table, u64 cell) {
    return int(cell & u64(VISIT_BITS)) & (table.size - 1);
}

// The cell's, or a free one. Only a damaged table has neither.
GBX_INLINE int find_entry(Table table, u64 cell) {
    int at = home_of(table, cell);
    GBX_ROLLED for (int _ = 0, __stop = table.size; _ < __stop; _ += 1) {
        if ((table.entries[at] == 0ull) || ((table.entries[at] >> 24) == (cell >> 24))) {
            return at;
        }
        at = (at + 1) & (table.size - 1);
    }
    return at;
}

// How much is left of the last visit: from 1 down to 0 for none.
GBX_INLINE double memory_of(Table table, int at) {
    if (table.entries[at] == 0ull) {
        return 0.0;
    }
    if (!decays(table)) {
        return 1.0;
    }
    int age = float_to_int(table.fading[2 * table.size] - table.fading[table.size + at]);
    age = lesser<int>(greater<int>(age, 0), (1 << (AGE_DIGITS * AGE_BITS)) - 1);
    double left = table.powers[age & AGE_MASK];
    GBX_UNROLLED for (int digit = 1; digit < AGE_DIGITS; digit += 1) {
        left *= table.powers[(digit << AGE_BITS) + ((age >> ((digit * AGE_BITS) & 31)) & AGE_MASK)];
    }
    return (left > table.floor) ? left : table.floor;
}

GBX_INLINE double visits_at(Table table, int at, double memory) {
    if (decays(table) && (table.entries[at] != 0ull)) {
        return table.fading[at] * memory;
    }
    return double(table.entries[at] & u64(VISIT_BITS));
}

GBX_INLINE void tick_table(Table table, double steps) {
    if (decays(table)) {
        table.fading[2 * table.size] = table.fading[2 * table.size] + steps;
    }
}

// Returns the visits, this one included.
GBX_INLINE double count_visit(Table table, int at, u64 cell, double before) {
    int count = lesser<int>(int(table.entries[at] & u64(VISIT_BITS)) + 1, VISIT_BITS);
    table.entries[at] = ((cell >> 24) << 24) | u64(count);
    note_taken(table, at);
    if (!decays(table)) {
        return double(count);
    }
    table.fading[at] = before + 1.0;
    table.fading[table.size + at] = table.fading[2 * table.size];
    return before + 1.0;
}

GBX_INLINE void forget_visits(Table table) {
    GBX_ROLLED for (int at = 0, at_stop = words_in(table); at < at_stop; at += 1) {
        table.entries[at] = 0ull;
    }
    forget_taken(table);
}

GBX_INLINE void note_taken(Table table, int at) {
    if (table.taken_words != 0) {
        table.taken[at >> 6] = table.taken[at >> 6] | (u64(table.entries[at] != 0ull) << (at & 63 & 63));
    }
}

GBX_INLINE void forget_taken(Table table) {
    GBX_ROLLED for (int word = 0, word_stop = table.taken_words; word < word_stop; word += 1) {
        table.taken[word] = 0ull;
    }
}

// ---- services/task/observations.py

// Push the screen onto the stack. A `fresh` episode's first screen fills it.
GBX_INLINE void observe_pixels(int thread, Machines machines, u64* screens, Frames frames, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    int rows = floor_div(frames.height, share.parts);
    int top = wrapping_mul(floor_mod(thread, share.parts), rows);
    int start = wrapping_mul(top, frames.width);
    int end = start + wrapping_mul(rows, frames.width);
    int size = wrapping_mul(frames.height, frames.width);
    int oldest = wrapping_mul(i, frames.depth);
    u64* newest = row_of(frames.pixels, (oldest + frames.depth) - 1, size);
    if (share.fresh == 0) {
        GBX_ROLLED for (int level = oldest, level_stop = (oldest + frames.depth) - 1; level < level_stop; level += 1) {
            u64* newer = row_of(frames.pixels, level + 1, size);
            copy_words(row_of(frames.pixels, level, size), newer, start, end);
        }
    }
    u64* screen = row_of(screens, i, FRAME_WORDS);
    if (frames.kind >= PIXELS_RGB) {
        write_rgb(newest, machine_at(machines, i), screen, frames.kind == PIXELS_RGB_HALF, start, end);
    } else {
        convert_rows(newest, screen, frames.kind, top, top + rows);
    }
    if (share.fresh != 0) {
        GBX_ROLLED for (int level = oldest, level_stop = (oldest + frames.depth) - 1; level < level_stop; level += 1) {
            copy_words(row_of(frames.pixels, level, size), newest, start, end);
        }
    }
}

GBX_INLINE void observe_features(int thread, Program program, int slot, int width, float* out, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    double* values = values_of(program, i);
    float* features = row_of(out, i, width);
    GBX_ROLLED for (int at = floor_mod(thread, share.parts), at_stop = width, at_step = share.parts; at_step > 0 ? at < at_stop : at_step < 0 && at > at_stop; at += at_step) {
        features[at] = values[(slot + at) * MOMENTS];
    }
}

GBX_INLINE void observe_ram(int thread, Machines machines, int place, int width, u8* out, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    Machine m = machine_at(machines, i);
    u8* window = row_of(out, i, width);
    GBX_ROLLED for (int at = floor_mod(thread, share.parts), at_stop = width, at_step = share.parts; at_step > 0 ? at < at_stop : at_step < 0 && at > at_stop; at += at_step) {
        window[at] = peek_place(m, place + at);
    }
}

GBX_INLINE void copy_words(u64* target, u64* source, int start, int end) {
    GBX_ROLLED for (int at = start, at_stop = end; at < at_stop; at += 1) {
        target[at] = source[at];
    }
}

GBX_INLINE void convert_rows(u64* picture, u64* screen, int kind, int top, int bottom) {
    if (kind == PIXELS_SCREEN) {
        GBX_ROLLED for (int at = top * LINE_WORDS, at_stop = bottom * LINE_WORDS; at < at_stop; at += 1) {
            picture[at] = ~(screen[at] * 85ull);
        }
    } else if (kind == PIXELS_PACKED) {
        GBX_ROLLED for (int at = (top * LINE_WORDS) >> 2, at_stop = (bottom * LINE_WORDS) >> 2; at < at_stop; at += 1) {
            u64 left = pack_shades(screen[4 * at]) | (pack_shades(screen[(4 * at) + 1]) << 16);
            u64 right = pack_shades(screen[(4 * at) + 2]) | (pack_shades(screen[(4 * at) + 3]) << 16);
            picture[at] = left | (right << 32);
        }
    } else {
        GBX_ROLLED for (int y = top, y_stop = bottom; y < y_stop; y += 1) {
            halve_lines(row_of(picture, y, LINE_WORDS >> 1), row_of(screen, y, 2 * LINE_WORDS), kind);
        }
    }
}

// One row of a 72x80 picture, from two lines of the screen.
GBX_INLINE void halve_lines(u64* row, u64* lines, int kind) {
    if (kind == PIXELS_STRIDE) {
        GBX_ROLLED for (int x = 0; x < (LINE_WORDS >> 1); x += 1) {
            row[x] = ~(even_nibbles(lines[2 * x], lines[(2 * x) + 1]) * 85ull);
        }
    } else {
        GBX_ROLLED for (int x = 0; x < (LINE_WORDS >> 1); x += 1) {
            u64 left = lines[2 * x] + lines[(2 * x) + LINE_WORDS];
            u64 right = lines[(2 * x) + 1] + lines[(2 * x) + 1 + LINE_WORDS];
            u64 sums = even_nibbles(left + (left >> 8), right + (right >> 8));
            row[x] = ~((sums * 21ull) + ((sums >> 2) & 0x0303030303030303ull));
        }
    }
}

// Every other byte of two words, in one word. Each must be under 16.
GBX_INLINE u64 even_nibbles(u64 left, u64 right) {
    u64 both = (left & EVEN_BYTES) | ((right & EVEN_BYTES) << 4);
    both = (both | (both >> 8)) & 0x0000FFFF0000FFFFull;
    both |= both >> 16;
    return (both & 0x0F0F0F0Full) | ((both & 0xF0F0F0F0ull) << 28);
}

// Eight shades in two bytes, the leftmost in the top bits of the first.
GBX_INLINE u64 pack_shades(u64 shades) {
    shades = ((shades << 2) | (shades >> 8)) & 0x000F000F000F000Full;
    shades = ((shades << 4) | (shades >> 16)) & 0x000000FF000000FFull;
    return (shades | (shades >> 24)) & 0xFFFFull;
}

// ---- services/task/pooling.py

GBX_INLINE void remember_pictures(int thread, Machines machines, u64* earlier, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    u64* old = row_of(earlier, i, PICTURE_WORDS);
    if (share.parts == 1) {
        copy_picture(old, machine_at(machines, i), 0, 1);
    } else {
        copy_picture(old, machine_at(machines, i), floor_mod(thread, share.parts), share.parts);
    }
}

GBX_INLINE void copy_picture(u64* old, Machine m, int part, int parts) {
    GBX_ROLLED for (int at = part, at_step = parts; at_step > 0 ? at < PICTURE_WORDS : at_step < 0 && at > PICTURE_WORDS; at += at_step) {
        old[at] = m.picture(at);
    }
}

GBX_INLINE void pool_pictures(int thread, Machines machines, u64* earlier, int keeps_darker, u64* screens, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    u64* screen = row_of(screens, i, WORDS_PER_SCREEN);
    u64* old = row_of(earlier, i, PICTURE_WORDS);
    u64 flip = fill(keeps_darker);
    if (share.parts == 1) {
        pool_lines(machine_at(machines, i), old, flip, screen, 0, 1);
    } else {
        pool_lines(machine_at(machines, i), old, flip, screen, floor_mod(thread, share.parts), share.parts);
    }
}

GBX_INLINE void pool_lines(Machine m, u64* old, u64 flip, u64* screen, int part, int parts) {
    GBX_ROLLED for (int line = part, line_step = parts; line_step > 0 ? line < HEIGHT : line_step < 0 && line > HEIGHT; line += line_step) {
        unpack_planes(pooled_planes(m, line, 0, old, flip), line, 0, 8, screen);
        unpack_planes(pooled_planes(m, line, 1, old, flip), line, 1, 8, screen);
        unpack_planes(pooled_planes(m, line, 2, old, flip), line, 2, 4, screen);
    }
}

GBX_INLINE Planes pooled_planes(Machine m, int line, int span, u64* old, u64 flip) {
    Planes new_ = planes_of(m, line, span);
    u64 low = old[span_index(line, span)];
    u64 high = old[span_index(line, span) + 1];
    u64 takes_new = choose(high ^ new_.high, high, low) ^ flip;
    return Planes{choose(takes_new, new_.low, low), choose(takes_new, new_.high, high)};
}

// ---- services/task/refreshing.py

GBX_INLINE void choose_machines(int i, Column mask, u8* chosen) {
    chosen[i] = int(value_at(mask, i) != 0);
}

// As if the last step had ended here, or with no step yet, the episode had begun here.
GBX_INLINE void evaluate_again(int i, Machines machines, Program program, double* actual, u8* chosen) {
    if (chosen[i] == 0) {
        return;
    }
    double* values = values_of(program, i);
    double* old = row_of(actual, i, program.slots * MOMENTS);
    GBX_ROLLED for (int at = 0, at_stop = program.slots * MOMENTS; at < at_stop; at += 1) {
        values[at] = old[at];
    }
    bool first = values[SLOT_STEPS * MOMENTS] == 0.0;
    GBX_ROLLED for (int at = 0, at_stop = first ? program.length : 0; at < at_stop; at += 1) {
        if (program.code[3 * at] == OP_STORE) {
            int slot = program.code[(3 * at) + 1];
            values[(slot * MOMENTS) + MOMENT_PREVIOUS] = 0.0;
            values[(slot * MOMENTS) + MOMENT_PEAK] = 0.0;
        }
    }
    evaluate(program, machine_at(machines, i), i, first);
}

// ---- services/task/resizing.py

// Push the screen onto the stack, or fill that if the machines are fresh.
GBX_INLINE void observe_resized(int thread, u8* screens, Resized resized, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    u8* screen = row_of(screens, i, HEIGHT * WIDTH);
    int size = wrapping_mul(resized.lines.size, resized.columns.size);
    u8* stack = row_of(resized.pixels, i, wrapping_mul(resized.depth, size));
    u8* newest = row_of(stack, resized.depth - 1, size);
    if ((share.parts == 1) && try_push(stack, resized.depth, screen, resized.lines, resized.columns)) {
        GBX_ROLLED for (int level = 0, level_stop = (share.fresh != 0) ? (resized.depth - 1) : 0; level < level_stop; level += 1) {
            u8* older = row_of(stack, level, size);
            GBX_ROLLED for (int at = 0, at_stop = size; at < at_stop; at += 1) {
                older[at] = newest[at];
            }
        }
    } else {
        GBX_ROLLED for (int at = floor_mod(thread, share.parts), at_stop = size, at_step = share.parts; at_step > 0 ? at < at_stop : at_step < 0 && at > at_stop; at += at_step) {
            int grey = resize_pixel(screen, resized.lines, resized.columns, at);
            GBX_ROLLED for (int level = 0, level_stop = resized.depth - 1; level < level_stop; level += 1) {
                stack[wrapping_mul(level, size) + at] = (share.fresh != 0) ? grey : stack[wrapping_mul(level + 1, size) + at];
            }
            newest[at] = grey;
        }
    }
}

GBX_INLINE bool try_push(u8* stack, int depth, u8* screen, Axis lines, Axis columns) {
    return try_shrink(stack, depth, screen, lines.size, lines.starts, lines.weights, lines.taps, columns.size, columns.starts, columns.weights, columns.taps);
}

GBX_INLINE int resize_pixel(u8* screen, Axis lines, Axis columns, int at) {
    int top = lines.starts[floor_div(at, columns.size)];
    int left = columns.starts[floor_mod(at, columns.size)];
    int total = 0;
    GBX_ROLLED for (int down = 0, down_stop = lesser<int>(lines.taps, HEIGHT - top); down < down_stop; down += 1) {
        u8* line = row_of(screen, top + down, WIDTH);
        int weight = lines.weights[(down * HEIGHT) + top];
        GBX_ROLLED for (int across = 0, across_stop = lesser<int>(columns.taps, WIDTH - left); across < across_stop; across += 1) {
            total += wrapping_mul(wrapping_mul(weight, columns.weights[(across * WIDTH) + left]), line[left + across]);
        }
    }
    return 255 - floor_div(85 * total, HEIGHT * WIDTH);
}

// ---- services/task/resuming.py

GBX_INLINE void choose_none(int i, u8* chosen) {
    chosen[i] = 0;
}

// `program` sets just the new slots, which begin as they would in a new episode.
GBX_INLINE void resume_episode(int i, Machines machines, Program program, Saved saved, u8* chosen) {
    if (chosen[i] == 0) {
        return;
    }
    double* values = values_of(program, i);
    double* old = row_of(saved.values, saved.rows[i], saved.slots * MOMENTS);
    GBX_ROLLED for (int slot = 0, slot_stop = program.slots; slot < slot_stop; slot += 1) {
        int origin = saved.places[slot];
        GBX_UNROLLED for (int moment = 0; moment < MOMENTS; moment += 1) {
            values[(slot * MOMENTS) + moment] = 0.0;
            if (origin >= 0) {
                values[(slot * MOMENTS) + moment] = old[(origin * MOMENTS) + moment];
            }
        }
    }
    GBX_ROLLED for (int number = 0, number_stop = program.tables.length; number < number_stop; number += 1) {
        Table table = table_of(program.tables, i, number);
        int start = saved.table_starts[number];
        if (start < 0) {
            forget_cells(program, i, table);
        } else {
            u64* words = row_of(saved.tables, saved.rows[i], saved.table_width);
            GBX_ROLLED for (int at = 0, at_stop = words_in(table); at < at_stop; at += 1) {
                table.entries[at] = words[start + at];
            }
            forget_taken(table);
            GBX_ROLLED for (int at = 0, at_stop = table.size; at < at_stop; at += 1) {
                note_taken(table, at);
            }
        }
    }
    int* cells = traps_of(program, i);
    GBX_ROLLED for (int cell = 0, cell_stop = program.trap_width; cell < cell_stop; cell += 1) {
        cells[cell] = 0;
    }
    evaluate(program, machine_at(machines, i), i, true);
    int* old_cells = row_of(saved.traps, saved.rows[i], saved.trap_width);
    GBX_ROLLED for (int cell = 0, cell_stop = program.trap_width; cell < cell_stop; cell += 1) {
        if (saved.cells[cell] >= 0) {
            cells[cell] = old_cells[saved.cells[cell]];
        }
    }
}

// ---- services/task/rules.py

// `slot` holds the row of `plans`, which `choose_buttons` has checked.
GBX_INLINE void cue_sequence(int i, Program program, int slot, u8* running, Cues cues) {
    double* values = values_of(program, i);
    int* plan = row_of(cues.plans, (running[i] != 0) ? float_to_int(values[slot * MOMENTS]) : 0, cues.stages);
    GBX_ROLLED for (int stage = 0, stage_stop = cues.stages; stage < stage_stop; stage += 1) {
        u8* buttons = row_of(cues.buttons, stage, cues.machines);
        u8* moving = row_of(cues.moving, stage, cues.machines);
        buttons[i] = greater<int>(plan[stage], 0);
        moving[i] = int((running[i] != 0) && (plan[stage] >= 0));
    }
}

// Run some rules' code, which leaves in `slot` whether the machine is to press buttons.
GBX_INLINE void follow_rules(int i, Machines machines, Program program, u8* among, int slot, u8* pressing) {
    bool wanted = false;
    if (among[i] != 0) {
        evaluate(program, machine_at(machines, i), i, false);
        double* values = values_of(program, i);
        wanted = values[slot * MOMENTS] != 0.0;
    }
    pressing[i] = int(wanted);
}

// ---- services/task/views.py

// PyBoy's game area: a tile map, with the sprites laid over it in the order of OAM.
GBX_INLINE void observe_tiles(int thread, Machines machines, TileArea area, int* out, Share share) {
    int sprite = 0;
    int y = 0;
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    Machine m = machine_at(machines, i);
    int* cells = row_of(out, i, wrapping_mul(area.height, area.width));
    int top = floor_div(wrapping_mul(floor_mod(thread, share.parts), area.height), share.parts);
    int bottom = floor_div(wrapping_mul(floor_mod(thread, share.parts) + 1, area.height), share.parts);
    int tile_map = ((m.lcdc() & ((area.of_window != 0) ? WINDOW_MAP : BACKGROUND_MAP)) != 0) ? 0x1C00 : 0x1800;
    GBX_ROLLED for (int y = top, y_stop = bottom; y < y_stop; y += 1) {
        int offsets = 0;
        if ((area.follows_scroll != 0) && ((m.lcdc() & LCD_ON) != 0)) {
            int* rows = row_of(m.scrolls(), i, TILE_ROWS);
            int noted = rows[area.top + y];
            offsets = ((noted & SCROLL_KNOWN) != 0) ? (noted - SCROLL_KNOWN) : present_scroll(m);
        }
        int entries = tile_map + (((area.top + y + (offsets >> 11)) & 31) * 32);
        int* row = row_of(cells, y, area.width);
        int left = (area.left + (offsets >> 3)) & 31;
        int unwrapped = lesser<int>(area.width, 32 - left);
        read_tiles(row, m, entries + left, unwrapped);
        read_tiles(row_of(row, unwrapped, 1), m, entries, area.width - unwrapped);
    }
    GBX_ROLLED for (int cell = wrapping_mul(top, area.width), cell_stop = is_given(area.mapping) ? wrapping_mul(bottom, area.width) : 0; cell < cell_stop; cell += 1) {
        cells[cell] = area.mapping[cells[cell]];
    }
    u64 shown = 0ull;
    GBX_ROLLED for (int sprite = 0; sprite < OAM_ENTRIES; sprite += 1) {
        shown |= u64(is_on_screen(m, sprite)) << (sprite & 63);
    }
    while (shown != 0ull) {
        sprite = lowest_bit(shown);
        shown &= shown - 1ull;
        int x = (sprite_left(m, sprite) >> 3) - area.left;
        GBX_ROLLED for (int half = 0, half_stop = sprite_height(m) >> 3; half < half_stop; half += 1) {
            y = ((sprite_top(m, sprite) >> 3) - area.top) + half;
            if ((top <= y) && (y < bottom) && ((0 <= x) && (x < area.width))) {
                int tile = mapped_tile(area, sprite_tile_number(m, sprite) + half);
                cells[wrapping_mul(y, area.width) + x] = tile + area.sprite_offset;
            }
        }
    }
}

// Indexed raw, so that a host's compiler can read several at once.
GBX_INLINE void read_tiles(int* tiles, Machine m, int entry, int count) {
    int flip = tile_number_flip(m);
    GBX_ROLLED for (int at = 0, at_stop = count; at < at_stop; at += 1) {
        tiles[at] = tile_in_order(m.raw_regions(RAW_VRAM + entry + at), flip);
    }
}

GBX_INLINE int mapped_tile(TileArea area, int tile) {
    return is_given(area.mapping) ? area.mapping[tile] : tile;
}

GBX_INLINE void observe_sprites(int thread, Machines machines, int* out, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    Machine m = machine_at(machines, i);
    GBX_ROLLED for (int sprite = floor_mod(thread, share.parts), sprite_step = share.parts; sprite_step > 0 ? sprite < OAM_ENTRIES : sprite_step < 0 && sprite > OAM_ENTRIES; sprite += sprite_step) {
        int* fields = row_of(out, (i * OAM_ENTRIES) + sprite, SPRITE_FIELDS);
        fields[0] = sprite_left(m, sprite);
        fields[1] = sprite_top(m, sprite);
        fields[2] = sprite_tile_number(m, sprite);
        fields[3] = m.oam((4 * sprite) + 3);
        fields[4] = int(is_on_screen(m, sprite));
    }
}

GBX_INLINE int sprite_left(Machine m, int sprite) {
    return m.oam((4 * sprite) + 1) - 8;
}

GBX_INLINE int sprite_top(Machine m, int sprite) {
    return m.oam(4 * sprite) - 16;
}

GBX_INLINE int sprite_tile_number(Machine m, int sprite) {
    bool in_second_bank = false;
    return m.oam((4 * sprite) + 2) + (in_second_bank ? TILES_IN_BANK : 0);
}

GBX_INLINE bool is_on_screen(Machine m, int sprite) {
    int top = sprite_top(m, sprite);
    int left = sprite_left(m, sprite);
    return lesser<int>(lesser<int>(lesser<int>(top + sprite_height(m), HEIGHT - top), left + 8), WIDTH - left) > 0;
}

// A word for each byte, the highest bit first.
GBX_INLINE void observe_bits(int thread, Machines machines, int place, int length, u64* out, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    Machine m = machine_at(machines, i);
    u64* bits = row_of(out, i, length);
    GBX_ROLLED for (int at = floor_mod(thread, share.parts), at_stop = length, at_step = share.parts; at_step > 0 ? at < at_stop : at_step < 0 && at > at_stop; at += at_step) {
        bits[at] = spread(u64(peek_place(m, place + at)), 7) >> 7;
    }
}

GBX_INLINE void observe_visits(int thread, Program program, Surroundings near, u8* out, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    double* values = values_of(program, i);
    Table table = table_of(program.tables, i, near.table);
    int stride = wrapping_mul(near.width, near.scale);
    u8* picture = row_of(out, i, wrapping_mul(wrapping_mul(near.height, near.scale), stride));
    GBX_ROLLED for (int y = floor_mod(thread, share.parts), y_stop = near.height, y_step = share.parts; y_step > 0 ? y < y_stop : y_step < 0 && y > y_stop; y += y_step) {
        mark_taken(row_of(picture, wrapping_mul(y, near.scale), stride), table, values, near, y);
    }
    GBX_ROLLED for (int y = floor_mod(thread, share.parts), y_stop = near.height, y_step = share.parts; y_step > 0 ? y < y_stop : y_step < 0 && y > y_stop; y += y_step) {
        u8* pixels = row_of(picture, wrapping_mul(y, near.scale), stride);
        light_marked(pixels, table, values, near, y);
        GBX_ROLLED for (int back = 0, back_stop = (near.scale > 1) ? near.width : 0; back < back_stop; back += 1) {
            int x = (near.width - 1) - back;
            int brightness = pixels[x];
            GBX_ROLLED for (int column = wrapping_mul(x, near.scale), column_stop = wrapping_mul(x + 1, near.scale); column < column_stop; column += 1) {
                pixels[column] = brightness;
            }
        }
        GBX_ROLLED for (int line = 1, line_stop = near.scale; line < line_stop; line += 1) {
            u8* copy = row_of(pixels, line, stride);
            GBX_ROLLED for (int column = 0, column_stop = stride; column < column_stop; column += 1) {
                copy[column] = pixels[column];
            }
        }
    }
}

// A first look, with no branch on what it finds, so that the waits for entries overlap.
GBX_INLINE void mark_taken(u8* pixels, Table table, double* values, Surroundings near, int y) {
    CellRow row = row_of_cells(values, near, y);
    int times = decays(table) ? (2 * table.size) : 0;
    GBX_ROLLED for (int x = 0, x_stop = near.width; x < x_stop; x += 1) {
        int home = home_of(table, cell_at(values, near, row, x));
        int is_taken = int((table.taken[home >> 6] >> (home & 63 & 63)) & 1ull);
        pixels[x] = is_taken;
        prefetch_word(table.entries, wrapping_mul(is_taken, home));
        prefetch_word(table.entries, wrapping_mul(is_taken, home + times));
    }
}

GBX_INLINE void light_marked(u8* pixels, Table table, double* values, Surroundings near, int y) {
    CellRow row = row_of_cells(values, near, y);
    GBX_ROLLED for (int x = 0, x_stop = near.width; x < x_stop; x += 1) {
        if (pixels[x] != 0) {
            double memory = memory_of(table, find_entry(table, cell_at(values, near, row, x)));
            pixels[x] = float_to_int((255.0 * memory) + 0.5);
        }
    }
}

GBX_INLINE CellRow row_of_cells(double* values, Surroundings near, int y) {
    u64 down = u64(y) - u64(near.height >> 1);
    u64 after_x = hash_between(0ull, values, near, near.across + 1, near.slot_count, down);
    u64 left = whole_bits(values[near.slots[near.across] * MOMENTS]) - u64(near.width >> 1);
    return CellRow{after_x, left, down};
}

GBX_INLINE u64 cell_at(double* values, Surroundings near, CellRow row, int x) {
    u64 cell = hash_on(row.after_x, row.left + u64(x));
    return hash_between(cell, values, near, 0, near.across, row.down);
}

// Take in these of a cell's values, with y moved `down`.
GBX_INLINE u64 hash_between(u64 cell, double* values, Surroundings near, int first, int end, u64 down) {
    GBX_ROLLED for (int back = 0, back_stop = end - first; back < back_stop; back += 1) {
        int which = (end - 1) - back;
        u64 value = whole_bits(values[near.slots[which] * MOMENTS]);
        cell = hash_on(cell, (which == near.down) ? (value + down) : value);
    }
    return cell;
}

// `slot` holds the last action plus one.
GBX_INLINE void observe_actions(int i, Program program, int slot, int length, int* out, Share share) {
    if (share.chosen[i] == 0) {
        return;
    }
    double* values = values_of(program, i);
    int* recent = row_of(out, i, length);
    GBX_ROLLED for (int at = 0, at_stop = length - 1; at < at_stop; at += 1) {
        recent[at] = (share.fresh != 0) ? (-1) : recent[at + 1];
    }
    recent[length - 1] = float_to_int(values[slot * MOMENTS]) - 1;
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

extern "C" void launch_reseed(const Slot* slots_, int first_, int last_) {
    u8* chosen_data = static_cast<u8*>(slots_[0].address);
    int chosen_size = slots_[1].as_int;
    int chosen_stride = slots_[2].as_int;
    int chosen_is_signed = slots_[3].as_int;
    int chosen_start = slots_[4].as_int;
    u64* seeds = static_cast<u64*>(slots_[5].address);
    u8* seeded = static_cast<u8*>(slots_[6].address);
    u64* counters = static_cast<u64*>(slots_[7].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::reseed(
            thread_,
            Column{chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start},
            seeds,
            seeded,
            counters);
    }
}

extern "C" void launch_choose_buttons(const Slot* slots_, int first_, int last_) {
    u8* actions_data = static_cast<u8*>(slots_[0].address);
    int actions_size = slots_[1].as_int;
    int actions_stride = slots_[2].as_int;
    int actions_is_signed = slots_[3].as_int;
    int actions_start = slots_[4].as_int;
    u8* mask_data = static_cast<u8*>(slots_[5].address);
    int mask_size = slots_[6].as_int;
    int mask_stride = slots_[7].as_int;
    int mask_is_signed = slots_[8].as_int;
    int mask_start = slots_[9].as_int;
    int* program_code = static_cast<int*>(slots_[10].address);
    double* program_constants = static_cast<double*>(slots_[11].address);
    int program_length = slots_[12].as_int;
    double* program_stacks = static_cast<double*>(slots_[13].address);
    int program_stack_depth = slots_[14].as_int;
    double* program_values = static_cast<double*>(slots_[15].address);
    int program_slots = slots_[16].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[17].address);
    double* program_tables_floats = static_cast<double*>(slots_[18].address);
    int program_tables_width = slots_[19].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[20].address);
    double* program_tables_floors = static_cast<double*>(slots_[21].address);
    double* program_tables_powers = static_cast<double*>(slots_[22].address);
    int program_tables_length = slots_[23].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[24].address);
    int program_tables_taken_width = slots_[25].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[26].address);
    int* program_tables_alarms = static_cast<int*>(slots_[27].address);
    double* program_results = static_cast<double*>(slots_[28].address);
    int program_result_count = slots_[29].as_int;
    int* program_traps = static_cast<int*>(slots_[30].address);
    int program_trap_width = slots_[31].as_int;
    int program_trap_count = slots_[32].as_int;
    u8* rules_action_table = static_cast<u8*>(slots_[33].address);
    int rules_action_count = slots_[34].as_int;
    double rules_stickiness = slots_[35].as_float;
    int rules_max_steps = slots_[36].as_int;
    int rules_start_count = slots_[37].as_int;
    int rules_action_slot = slots_[38].as_int;
    u8* rules_kept_slots = static_cast<u8*>(slots_[39].address);
    int rules_autoreset = slots_[40].as_int;
    u64* episodes_counters = static_cast<u64*>(slots_[41].address);
    u8* episodes_pressed = static_cast<u8*>(slots_[42].address);
    u8* episodes_ended = static_cast<u8*>(slots_[43].address);
    u8* episodes_is_over = static_cast<u8*>(slots_[44].address);
    u8* episodes_chosen = static_cast<u8*>(slots_[45].address);
    u8* episodes_running = static_cast<u8*>(slots_[46].address);
    u8* episodes_restarting = static_cast<u8*>(slots_[47].address);
    int* episodes_start_rows = static_cast<int*>(slots_[48].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::choose_buttons(
            thread_,
            Column{actions_data, actions_size, actions_stride, actions_is_signed, actions_start},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows});
    }
}

extern "C" void launch_judge_step(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    u8* rules_action_table = static_cast<u8*>(slots_[27].address);
    int rules_action_count = slots_[28].as_int;
    double rules_stickiness = slots_[29].as_float;
    int rules_max_steps = slots_[30].as_int;
    int rules_start_count = slots_[31].as_int;
    int rules_action_slot = slots_[32].as_int;
    u8* rules_kept_slots = static_cast<u8*>(slots_[33].address);
    int rules_autoreset = slots_[34].as_int;
    u64* episodes_counters = static_cast<u64*>(slots_[35].address);
    u8* episodes_pressed = static_cast<u8*>(slots_[36].address);
    u8* episodes_ended = static_cast<u8*>(slots_[37].address);
    u8* episodes_is_over = static_cast<u8*>(slots_[38].address);
    u8* episodes_chosen = static_cast<u8*>(slots_[39].address);
    u8* episodes_running = static_cast<u8*>(slots_[40].address);
    u8* episodes_restarting = static_cast<u8*>(slots_[41].address);
    int* episodes_start_rows = static_cast<int*>(slots_[42].address);
    float* report_reward = static_cast<float*>(slots_[43].address);
    u8* report_terminated = static_cast<u8*>(slots_[44].address);
    u8* report_truncated = static_cast<u8*>(slots_[45].address);
    u8* report_fault = static_cast<u8*>(slots_[46].address);
    float* report_episode_return = static_cast<float*>(slots_[47].address);
    int* report_episode_length = static_cast<int*>(slots_[48].address);
    double* report_variables = static_cast<double*>(slots_[49].address);
    float* report_terms = static_cast<float*>(slots_[50].address);
    int* report_variable_slots = static_cast<int*>(slots_[51].address);
    int report_variable_count = slots_[52].as_int;
    int report_first_term = slots_[53].as_int;
    int report_term_count = slots_[54].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::judge_step(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows},
            Report{report_reward, report_terminated, report_truncated, report_fault, report_episode_return, report_episode_length, report_variables, report_terms, report_variable_slots, report_variable_count, report_first_term, report_term_count});
    }
}

extern "C" void launch_choose_resets(const Slot* slots_, int first_, int last_) {
    u8* chosen_data = static_cast<u8*>(slots_[0].address);
    int chosen_size = slots_[1].as_int;
    int chosen_stride = slots_[2].as_int;
    int chosen_is_signed = slots_[3].as_int;
    int chosen_start = slots_[4].as_int;
    u64* seeds = static_cast<u64*>(slots_[5].address);
    u8* seeded = static_cast<u8*>(slots_[6].address);
    int* program_code = static_cast<int*>(slots_[7].address);
    double* program_constants = static_cast<double*>(slots_[8].address);
    int program_length = slots_[9].as_int;
    double* program_stacks = static_cast<double*>(slots_[10].address);
    int program_stack_depth = slots_[11].as_int;
    double* program_values = static_cast<double*>(slots_[12].address);
    int program_slots = slots_[13].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[14].address);
    double* program_tables_floats = static_cast<double*>(slots_[15].address);
    int program_tables_width = slots_[16].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[17].address);
    double* program_tables_floors = static_cast<double*>(slots_[18].address);
    double* program_tables_powers = static_cast<double*>(slots_[19].address);
    int program_tables_length = slots_[20].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[21].address);
    int program_tables_taken_width = slots_[22].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[23].address);
    int* program_tables_alarms = static_cast<int*>(slots_[24].address);
    double* program_results = static_cast<double*>(slots_[25].address);
    int program_result_count = slots_[26].as_int;
    int* program_traps = static_cast<int*>(slots_[27].address);
    int program_trap_width = slots_[28].as_int;
    int program_trap_count = slots_[29].as_int;
    u8* rules_action_table = static_cast<u8*>(slots_[30].address);
    int rules_action_count = slots_[31].as_int;
    double rules_stickiness = slots_[32].as_float;
    int rules_max_steps = slots_[33].as_int;
    int rules_start_count = slots_[34].as_int;
    int rules_action_slot = slots_[35].as_int;
    u8* rules_kept_slots = static_cast<u8*>(slots_[36].address);
    int rules_autoreset = slots_[37].as_int;
    u64* episodes_counters = static_cast<u64*>(slots_[38].address);
    u8* episodes_pressed = static_cast<u8*>(slots_[39].address);
    u8* episodes_ended = static_cast<u8*>(slots_[40].address);
    u8* episodes_is_over = static_cast<u8*>(slots_[41].address);
    u8* episodes_chosen = static_cast<u8*>(slots_[42].address);
    u8* episodes_running = static_cast<u8*>(slots_[43].address);
    u8* episodes_restarting = static_cast<u8*>(slots_[44].address);
    int* episodes_start_rows = static_cast<int*>(slots_[45].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::choose_resets(
            thread_,
            Column{chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start},
            seeds,
            seeded,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows});
    }
}

extern "C" void launch_begin_episode(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    u8* rules_action_table = static_cast<u8*>(slots_[27].address);
    int rules_action_count = slots_[28].as_int;
    double rules_stickiness = slots_[29].as_float;
    int rules_max_steps = slots_[30].as_int;
    int rules_start_count = slots_[31].as_int;
    int rules_action_slot = slots_[32].as_int;
    u8* rules_kept_slots = static_cast<u8*>(slots_[33].address);
    int rules_autoreset = slots_[34].as_int;
    u64* episodes_counters = static_cast<u64*>(slots_[35].address);
    u8* episodes_pressed = static_cast<u8*>(slots_[36].address);
    u8* episodes_ended = static_cast<u8*>(slots_[37].address);
    u8* episodes_is_over = static_cast<u8*>(slots_[38].address);
    u8* episodes_chosen = static_cast<u8*>(slots_[39].address);
    u8* episodes_running = static_cast<u8*>(slots_[40].address);
    u8* episodes_restarting = static_cast<u8*>(slots_[41].address);
    int* episodes_start_rows = static_cast<int*>(slots_[42].address);
    float* report_reward = static_cast<float*>(slots_[43].address);
    u8* report_terminated = static_cast<u8*>(slots_[44].address);
    u8* report_truncated = static_cast<u8*>(slots_[45].address);
    u8* report_fault = static_cast<u8*>(slots_[46].address);
    float* report_episode_return = static_cast<float*>(slots_[47].address);
    int* report_episode_length = static_cast<int*>(slots_[48].address);
    double* report_variables = static_cast<double*>(slots_[49].address);
    float* report_terms = static_cast<float*>(slots_[50].address);
    int* report_variable_slots = static_cast<int*>(slots_[51].address);
    int report_variable_count = slots_[52].as_int;
    int report_first_term = slots_[53].as_int;
    int report_term_count = slots_[54].as_int;
    int reporting = slots_[55].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::begin_episode(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Rules{rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset},
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows},
            Report{report_reward, report_terminated, report_truncated, report_fault, report_episode_return, report_episode_length, report_variables, report_terms, report_variable_slots, report_variable_count, report_first_term, report_term_count},
            reporting);
    }
}

extern "C" void launch_note_endings(const Slot* slots_, int first_, int last_) {
    u64* episodes_counters = static_cast<u64*>(slots_[0].address);
    u8* episodes_pressed = static_cast<u8*>(slots_[1].address);
    u8* episodes_ended = static_cast<u8*>(slots_[2].address);
    u8* episodes_is_over = static_cast<u8*>(slots_[3].address);
    u8* episodes_chosen = static_cast<u8*>(slots_[4].address);
    u8* episodes_running = static_cast<u8*>(slots_[5].address);
    u8* episodes_restarting = static_cast<u8*>(slots_[6].address);
    int* episodes_start_rows = static_cast<int*>(slots_[7].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::note_endings(
            thread_,
            Episodes{episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows});
    }
}

extern "C" void launch_visit_earlier_hits(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    int number = slots_[27].as_int;
    u8* logged_log = static_cast<u8*>(slots_[28].address);
    int logged_trap = slots_[29].as_int;
    int logged_first = slots_[30].as_int;
    int logged_end = slots_[31].as_int;
    int* logged_lost_words = static_cast<int*>(slots_[32].address);
    int logged_lost_number = slots_[33].as_int;
    u8* running = static_cast<u8*>(slots_[34].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::visit_earlier_hits(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            number,
            Logged{logged_log, logged_trap, logged_first, logged_end, Alarm{logged_lost_words, logged_lost_number}},
            running);
    }
}

extern "C" void launch_log_latest_hit(const Slot* slots_, int first_, int last_) {
    int* program_code = static_cast<int*>(slots_[0].address);
    double* program_constants = static_cast<double*>(slots_[1].address);
    int program_length = slots_[2].as_int;
    double* program_stacks = static_cast<double*>(slots_[3].address);
    int program_stack_depth = slots_[4].as_int;
    double* program_values = static_cast<double*>(slots_[5].address);
    int program_slots = slots_[6].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[7].address);
    double* program_tables_floats = static_cast<double*>(slots_[8].address);
    int program_tables_width = slots_[9].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[10].address);
    double* program_tables_floors = static_cast<double*>(slots_[11].address);
    double* program_tables_powers = static_cast<double*>(slots_[12].address);
    int program_tables_length = slots_[13].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[14].address);
    int program_tables_taken_width = slots_[15].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[16].address);
    int* program_tables_alarms = static_cast<int*>(slots_[17].address);
    double* program_results = static_cast<double*>(slots_[18].address);
    int program_result_count = slots_[19].as_int;
    int* program_traps = static_cast<int*>(slots_[20].address);
    int program_trap_width = slots_[21].as_int;
    int program_trap_count = slots_[22].as_int;
    u8* logged_log = static_cast<u8*>(slots_[23].address);
    int logged_trap = slots_[24].as_int;
    int logged_first = slots_[25].as_int;
    int logged_end = slots_[26].as_int;
    int* logged_lost_words = static_cast<int*>(slots_[27].address);
    int logged_lost_number = slots_[28].as_int;
    u8* chosen = static_cast<u8*>(slots_[29].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::log_latest_hit(
            thread_,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Logged{logged_log, logged_trap, logged_first, logged_end, Alarm{logged_lost_words, logged_lost_number}},
            chosen);
    }
}

extern "C" void launch_observe_pixels(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u64* screens = static_cast<u64*>(slots_[4].address);
    u64* frames_pixels = static_cast<u64*>(slots_[5].address);
    int frames_kind = slots_[6].as_int;
    int frames_depth = slots_[7].as_int;
    int frames_height = slots_[8].as_int;
    int frames_width = slots_[9].as_int;
    u8* share_chosen = static_cast<u8*>(slots_[10].address);
    int share_parts = slots_[11].as_int;
    int share_fresh = slots_[12].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_pixels(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            screens,
            Frames{frames_pixels, frames_kind, frames_depth, frames_height, frames_width},
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_features(const Slot* slots_, int first_, int last_) {
    int* program_code = static_cast<int*>(slots_[0].address);
    double* program_constants = static_cast<double*>(slots_[1].address);
    int program_length = slots_[2].as_int;
    double* program_stacks = static_cast<double*>(slots_[3].address);
    int program_stack_depth = slots_[4].as_int;
    double* program_values = static_cast<double*>(slots_[5].address);
    int program_slots = slots_[6].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[7].address);
    double* program_tables_floats = static_cast<double*>(slots_[8].address);
    int program_tables_width = slots_[9].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[10].address);
    double* program_tables_floors = static_cast<double*>(slots_[11].address);
    double* program_tables_powers = static_cast<double*>(slots_[12].address);
    int program_tables_length = slots_[13].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[14].address);
    int program_tables_taken_width = slots_[15].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[16].address);
    int* program_tables_alarms = static_cast<int*>(slots_[17].address);
    double* program_results = static_cast<double*>(slots_[18].address);
    int program_result_count = slots_[19].as_int;
    int* program_traps = static_cast<int*>(slots_[20].address);
    int program_trap_width = slots_[21].as_int;
    int program_trap_count = slots_[22].as_int;
    int slot = slots_[23].as_int;
    int width = slots_[24].as_int;
    float* out = static_cast<float*>(slots_[25].address);
    u8* share_chosen = static_cast<u8*>(slots_[26].address);
    int share_parts = slots_[27].as_int;
    int share_fresh = slots_[28].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_features(
            thread_,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            slot,
            width,
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_ram(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int place = slots_[4].as_int;
    int width = slots_[5].as_int;
    u8* out = static_cast<u8*>(slots_[6].address);
    u8* share_chosen = static_cast<u8*>(slots_[7].address);
    int share_parts = slots_[8].as_int;
    int share_fresh = slots_[9].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_ram(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            place,
            width,
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_remember_pictures(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u64* earlier = static_cast<u64*>(slots_[4].address);
    u8* share_chosen = static_cast<u8*>(slots_[5].address);
    int share_parts = slots_[6].as_int;
    int share_fresh = slots_[7].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::remember_pictures(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            earlier,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_pool_pictures(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u64* earlier = static_cast<u64*>(slots_[4].address);
    int keeps_darker = slots_[5].as_int;
    u64* screens = static_cast<u64*>(slots_[6].address);
    u8* share_chosen = static_cast<u8*>(slots_[7].address);
    int share_parts = slots_[8].as_int;
    int share_fresh = slots_[9].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::pool_pictures(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            earlier,
            keeps_darker,
            screens,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_choose_machines(const Slot* slots_, int first_, int last_) {
    u8* mask_data = static_cast<u8*>(slots_[0].address);
    int mask_size = slots_[1].as_int;
    int mask_stride = slots_[2].as_int;
    int mask_is_signed = slots_[3].as_int;
    int mask_start = slots_[4].as_int;
    u8* chosen = static_cast<u8*>(slots_[5].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::choose_machines(
            thread_,
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            chosen);
    }
}

extern "C" void launch_evaluate_again(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    double* actual = static_cast<double*>(slots_[27].address);
    u8* chosen = static_cast<u8*>(slots_[28].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::evaluate_again(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            actual,
            chosen);
    }
}

extern "C" void launch_observe_resized(const Slot* slots_, int first_, int last_) {
    u8* screens = static_cast<u8*>(slots_[0].address);
    u8* resized_pixels = static_cast<u8*>(slots_[1].address);
    int resized_depth = slots_[2].as_int;
    int resized_lines_size = slots_[3].as_int;
    int* resized_lines_starts = static_cast<int*>(slots_[4].address);
    u8* resized_lines_weights = static_cast<u8*>(slots_[5].address);
    int resized_lines_taps = slots_[6].as_int;
    int resized_columns_size = slots_[7].as_int;
    int* resized_columns_starts = static_cast<int*>(slots_[8].address);
    u8* resized_columns_weights = static_cast<u8*>(slots_[9].address);
    int resized_columns_taps = slots_[10].as_int;
    u8* share_chosen = static_cast<u8*>(slots_[11].address);
    int share_parts = slots_[12].as_int;
    int share_fresh = slots_[13].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_resized(
            thread_,
            screens,
            Resized{resized_pixels, resized_depth, Axis{resized_lines_size, resized_lines_starts, resized_lines_weights, resized_lines_taps}, Axis{resized_columns_size, resized_columns_starts, resized_columns_weights, resized_columns_taps}},
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_choose_none(const Slot* slots_, int first_, int last_) {
    u8* chosen = static_cast<u8*>(slots_[0].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::choose_none(
            thread_,
            chosen);
    }
}

extern "C" void launch_resume_episode(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    double* saved_values = static_cast<double*>(slots_[27].address);
    int saved_slots = slots_[28].as_int;
    int* saved_rows = static_cast<int*>(slots_[29].address);
    int* saved_places = static_cast<int*>(slots_[30].address);
    u64* saved_tables = static_cast<u64*>(slots_[31].address);
    int saved_table_width = slots_[32].as_int;
    int* saved_table_starts = static_cast<int*>(slots_[33].address);
    int* saved_traps = static_cast<int*>(slots_[34].address);
    int saved_trap_width = slots_[35].as_int;
    int* saved_cells = static_cast<int*>(slots_[36].address);
    u8* chosen = static_cast<u8*>(slots_[37].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::resume_episode(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Saved{saved_values, saved_slots, saved_rows, saved_places, saved_tables, saved_table_width, saved_table_starts, saved_traps, saved_trap_width, saved_cells},
            chosen);
    }
}

extern "C" void launch_cue_sequence(const Slot* slots_, int first_, int last_) {
    int* program_code = static_cast<int*>(slots_[0].address);
    double* program_constants = static_cast<double*>(slots_[1].address);
    int program_length = slots_[2].as_int;
    double* program_stacks = static_cast<double*>(slots_[3].address);
    int program_stack_depth = slots_[4].as_int;
    double* program_values = static_cast<double*>(slots_[5].address);
    int program_slots = slots_[6].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[7].address);
    double* program_tables_floats = static_cast<double*>(slots_[8].address);
    int program_tables_width = slots_[9].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[10].address);
    double* program_tables_floors = static_cast<double*>(slots_[11].address);
    double* program_tables_powers = static_cast<double*>(slots_[12].address);
    int program_tables_length = slots_[13].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[14].address);
    int program_tables_taken_width = slots_[15].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[16].address);
    int* program_tables_alarms = static_cast<int*>(slots_[17].address);
    double* program_results = static_cast<double*>(slots_[18].address);
    int program_result_count = slots_[19].as_int;
    int* program_traps = static_cast<int*>(slots_[20].address);
    int program_trap_width = slots_[21].as_int;
    int program_trap_count = slots_[22].as_int;
    int slot = slots_[23].as_int;
    u8* running = static_cast<u8*>(slots_[24].address);
    int* cues_plans = static_cast<int*>(slots_[25].address);
    int cues_stages = slots_[26].as_int;
    u8* cues_buttons = static_cast<u8*>(slots_[27].address);
    u8* cues_moving = static_cast<u8*>(slots_[28].address);
    int cues_machines = slots_[29].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::cue_sequence(
            thread_,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            slot,
            running,
            Cues{cues_plans, cues_stages, cues_buttons, cues_moving, cues_machines});
    }
}

extern "C" void launch_follow_rules(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* program_code = static_cast<int*>(slots_[4].address);
    double* program_constants = static_cast<double*>(slots_[5].address);
    int program_length = slots_[6].as_int;
    double* program_stacks = static_cast<double*>(slots_[7].address);
    int program_stack_depth = slots_[8].as_int;
    double* program_values = static_cast<double*>(slots_[9].address);
    int program_slots = slots_[10].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[11].address);
    double* program_tables_floats = static_cast<double*>(slots_[12].address);
    int program_tables_width = slots_[13].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[14].address);
    double* program_tables_floors = static_cast<double*>(slots_[15].address);
    double* program_tables_powers = static_cast<double*>(slots_[16].address);
    int program_tables_length = slots_[17].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[18].address);
    int program_tables_taken_width = slots_[19].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[20].address);
    int* program_tables_alarms = static_cast<int*>(slots_[21].address);
    double* program_results = static_cast<double*>(slots_[22].address);
    int program_result_count = slots_[23].as_int;
    int* program_traps = static_cast<int*>(slots_[24].address);
    int program_trap_width = slots_[25].as_int;
    int program_trap_count = slots_[26].as_int;
    u8* among = static_cast<u8*>(slots_[27].address);
    int slot = slots_[28].as_int;
    u8* pressing = static_cast<u8*>(slots_[29].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::follow_rules(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            among,
            slot,
            pressing);
    }
}

extern "C" void launch_observe_tiles(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int area_left = slots_[4].as_int;
    int area_top = slots_[5].as_int;
    int area_width = slots_[6].as_int;
    int area_height = slots_[7].as_int;
    int area_follows_scroll = slots_[8].as_int;
    int area_of_window = slots_[9].as_int;
    int* area_mapping = static_cast<int*>(slots_[10].address);
    int area_sprite_offset = slots_[11].as_int;
    int* out = static_cast<int*>(slots_[12].address);
    u8* share_chosen = static_cast<u8*>(slots_[13].address);
    int share_parts = slots_[14].as_int;
    int share_fresh = slots_[15].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_tiles(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            TileArea{area_left, area_top, area_width, area_height, area_follows_scroll, area_of_window, area_mapping, area_sprite_offset},
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_sprites(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int* out = static_cast<int*>(slots_[4].address);
    u8* share_chosen = static_cast<u8*>(slots_[5].address);
    int share_parts = slots_[6].as_int;
    int share_fresh = slots_[7].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_sprites(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_bits(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    int place = slots_[4].as_int;
    int length = slots_[5].as_int;
    u64* out = static_cast<u64*>(slots_[6].address);
    u8* share_chosen = static_cast<u8*>(slots_[7].address);
    int share_parts = slots_[8].as_int;
    int share_fresh = slots_[9].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_bits(
            thread_,
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            place,
            length,
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_visits(const Slot* slots_, int first_, int last_) {
    int* program_code = static_cast<int*>(slots_[0].address);
    double* program_constants = static_cast<double*>(slots_[1].address);
    int program_length = slots_[2].as_int;
    double* program_stacks = static_cast<double*>(slots_[3].address);
    int program_stack_depth = slots_[4].as_int;
    double* program_values = static_cast<double*>(slots_[5].address);
    int program_slots = slots_[6].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[7].address);
    double* program_tables_floats = static_cast<double*>(slots_[8].address);
    int program_tables_width = slots_[9].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[10].address);
    double* program_tables_floors = static_cast<double*>(slots_[11].address);
    double* program_tables_powers = static_cast<double*>(slots_[12].address);
    int program_tables_length = slots_[13].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[14].address);
    int program_tables_taken_width = slots_[15].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[16].address);
    int* program_tables_alarms = static_cast<int*>(slots_[17].address);
    double* program_results = static_cast<double*>(slots_[18].address);
    int program_result_count = slots_[19].as_int;
    int* program_traps = static_cast<int*>(slots_[20].address);
    int program_trap_width = slots_[21].as_int;
    int program_trap_count = slots_[22].as_int;
    int near_table = slots_[23].as_int;
    int* near_slots = static_cast<int*>(slots_[24].address);
    int near_slot_count = slots_[25].as_int;
    int near_across = slots_[26].as_int;
    int near_down = slots_[27].as_int;
    int near_height = slots_[28].as_int;
    int near_width = slots_[29].as_int;
    int near_scale = slots_[30].as_int;
    u8* out = static_cast<u8*>(slots_[31].address);
    u8* share_chosen = static_cast<u8*>(slots_[32].address);
    int share_parts = slots_[33].as_int;
    int share_fresh = slots_[34].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_visits(
            thread_,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            Surroundings{near_table, near_slots, near_slot_count, near_across, near_down, near_height, near_width, near_scale},
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}

extern "C" void launch_observe_actions(const Slot* slots_, int first_, int last_) {
    int* program_code = static_cast<int*>(slots_[0].address);
    double* program_constants = static_cast<double*>(slots_[1].address);
    int program_length = slots_[2].as_int;
    double* program_stacks = static_cast<double*>(slots_[3].address);
    int program_stack_depth = slots_[4].as_int;
    double* program_values = static_cast<double*>(slots_[5].address);
    int program_slots = slots_[6].as_int;
    u64* program_tables_words = static_cast<u64*>(slots_[7].address);
    double* program_tables_floats = static_cast<double*>(slots_[8].address);
    int program_tables_width = slots_[9].as_int;
    int* program_tables_plans = static_cast<int*>(slots_[10].address);
    double* program_tables_floors = static_cast<double*>(slots_[11].address);
    double* program_tables_powers = static_cast<double*>(slots_[12].address);
    int program_tables_length = slots_[13].as_int;
    u64* program_tables_taken = static_cast<u64*>(slots_[14].address);
    int program_tables_taken_width = slots_[15].as_int;
    double* program_tables_carried = static_cast<double*>(slots_[16].address);
    int* program_tables_alarms = static_cast<int*>(slots_[17].address);
    double* program_results = static_cast<double*>(slots_[18].address);
    int program_result_count = slots_[19].as_int;
    int* program_traps = static_cast<int*>(slots_[20].address);
    int program_trap_width = slots_[21].as_int;
    int program_trap_count = slots_[22].as_int;
    int slot = slots_[23].as_int;
    int length = slots_[24].as_int;
    int* out = static_cast<int*>(slots_[25].address);
    u8* share_chosen = static_cast<u8*>(slots_[26].address);
    int share_parts = slots_[27].as_int;
    int share_fresh = slots_[28].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::observe_actions(
            thread_,
            Program{program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables{program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms}, program_results, program_result_count, program_traps, program_trap_width, program_trap_count},
            slot,
            length,
            out,
            Share{share_chosen, share_parts, share_fresh});
    }
}
