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

namespace gbx {

constexpr bool INTERLEAVED = GBX_INTERLEAVED;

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


GBX_INLINE void count_step(int index, int* counts);

// ---- services/ladder/counter.py

GBX_INLINE void count_step(int index, int* counts) {
    counts[index] = counts[index] + 1;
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

extern "C" void launch_count_step(const Slot* slots_, int first_, int last_) {
    int* counts = static_cast<int*>(slots_[0].address);
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::count_step(
            thread_,
            counts);
    }
}
