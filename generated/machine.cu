// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cupy` target: CUDA C++ with no includes, for NVRTC or nvcc, with --fmad=false.

#define GBX_FUNCTION static __device__ inline
#define GBX_METHOD __device__ __forceinline__
#define GBX_INLINE static GBX_METHOD
#define GBX_OUTLINE static __device__ __noinline__
#define GBX_OUTLINE_ON_HOST GBX_INLINE
#define GBX_OUTLINE_ON_GPU GBX_OUTLINE
#define GBX_ANY_CPU
#define GBX_TABLE static __device__ const
#define GBX_UNROLLED
#ifdef __CUDACC__
// Unrolling long loops would cost registers, which every thread then pays for.
#define GBX_ROLLED _Pragma("unroll 1")
#define GBX_MOST_REGISTERS(count) __launch_bounds__(128, 65536 / 128 / count)
#else
#define GBX_ROLLED
#define GBX_MOST_REGISTERS(count)
#endif
#define GBX_ONE_MACHINE_A_LANE 1

#ifndef GBX_SHARED_DATAPATH
#define GBX_SHARED_DATAPATH 0
#endif
#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 1
#endif
#ifndef GBX_FLAT_BUS
#define GBX_FLAT_BUS 0
#endif
#ifndef GBX_SPLIT_DRAW
#define GBX_SPLIT_DRAW 1
#endif
#ifndef GBX_TRANSLATED
#define GBX_TRANSLATED 0
#endif

namespace gbx {

constexpr bool SHARED_DATAPATH = GBX_SHARED_DATAPATH;
constexpr bool INTERLEAVED = GBX_INTERLEAVED;
constexpr bool FLAT_BUS = GBX_FLAT_BUS;
constexpr bool SPLIT_DRAW = GBX_SPLIT_DRAW;
constexpr bool TRANSLATED = GBX_TRANSLATED;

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

// A lane has no vectors, and other lanes run while it waits for memory.
GBX_INLINE void prefetch_word(u64*, int) {}
GBX_INLINE bool try_transpose(Memory, int, int, int, int) { return false; }
GBX_INLINE bool try_shift(Memory, int, int, int, int) { return false; }
GBX_INLINE bool try_spread(u64*, int, int, u64, u64) { return false; }
GBX_INLINE bool try_ink(Memory, int, int, bool, u64, int, int) { return false; }
GBX_INLINE bool try_shrink(u8*, int, u8*, int, int*, u8*, int, int, int*, u8*, int) { return false; }
GBX_INLINE bool try_stream(Memory, Memory, int) { return false; }

GBX_INLINE bool needs_hook_check(Memory, int) { return true; }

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

struct Cpu {
    int a;
    int bc;
    int de;
    int hl;
    int sp;
    int pc;
    bool zf;
    bool nf;
    bool hf;
    bool cf;
    int now;
    int prior;
    int limit;
    int code_start;
    int code_end;
    int code_base;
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
constexpr int BANKED_PLACES = 0x10000;
constexpr int BANKED_RAM = 0x10000;
constexpr int BANKED_ROM = 0x40000;
constexpr int BANKED_ROM_START = 0x4000;
constexpr int BANKED_VRAM = 0x38000;
constexpr int BANKED_WRAM = 0x30000;
constexpr int BEHIND_BACKGROUND = 0x80;
constexpr int BOOT_BANK = 0x7FFF;
constexpr int BOOT_SWITCH = 0xFF50;
constexpr int BYTE_CYCLES = 1024;
constexpr int CARTRIDGE_RAM_START = 0xA000;
constexpr int CLEAR_OF_LINE_START = 32;
constexpr int CODE_BYTES = 7;
constexpr int COINCIDENCE = 0x04;
constexpr int COINCIDENCE_SOURCE = 0x40;
constexpr int CONTROL_REGISTER = 0x0C;
constexpr int COUNT_A = 0xFD203D;
constexpr int COUNT_B = 0xFD2005;
constexpr int DAYS_REGISTER = 0x0B;
constexpr int DIRECTIONS_SELECTED = 0x20;
constexpr int DISPATCH_CYCLES = 20;
constexpr int DIV_SOUND_BIT = 0x1000;
constexpr u64 EACH_BYTE = 0x0101010101010101ull;
constexpr u64 EACH_TOP = 0x0040201008040201ull;
constexpr int ECHO_START = 0xE000;
constexpr int FLIP_X = 0x20;
constexpr int FLIP_Y = 0x40;
constexpr int FRAME_CYCLES = 70224;
constexpr int HBLANK = 0;
constexpr int HBLANK_SOURCE = 0x08;
constexpr int HEIGHT = 144;
constexpr int HIGH_CODE_END = 0x7FFE;
constexpr int HOURS_REGISTER = 0x0A;
constexpr int HRAM_START = 0xFF80;
constexpr int IE_ADDRESS = 0xFFFF;
constexpr int INTERPRET_LAST = 0xFFFF;
constexpr int INTERPRET_NOW = 0;
constexpr int INTERRUPT_AT = 4;
constexpr int JOYPAD_INTERRUPT = 0x10;
constexpr int JUMP_TO_NEXT = 0x18;
constexpr int LARGEST_INT = 0x7FFFFFFF;
constexpr int LAST_JUMP_CYCLES = 8;
constexpr int LAST_LINE = 153;
constexpr int LCD_ON = 0x80;
constexpr int LENGTH_ON = 0x40;
constexpr int LINE_CYCLES = 456;
constexpr int LOGGED_HITS = 1024;
constexpr int LONGEST_ROUND = 6;
constexpr int LONG_COUNT_CYCLES = 16;
constexpr int LOW_CODE_END = 0x3FFE;
constexpr int LY_LEAD = 4;
constexpr int MBC1 = 1;
constexpr int MBC1_MULTICART = 2;
constexpr int MBC2 = 3;
constexpr int MBC3 = 4;
constexpr int MBC30 = 5;
constexpr int MBC5 = 6;
constexpr int MINUTES_REGISTER = 0x09;
constexpr int MOST_FRAMES = 16777216;
constexpr int MOST_PADDING = 16;
constexpr int MOST_TILES = 21;
constexpr int MOST_VOTES = 0x7FFF;
constexpr int NEVER = 1073741824;
constexpr int NIBBLE_COUNT = 0x200;
constexpr int NOP = 0x00;
constexpr int NOT_NOTING = 0xFF;
constexpr int NO_MAPPER = 0;
constexpr int NR10 = 0x00;
constexpr int NR13 = 0x03;
constexpr int NR14 = 0x04;
constexpr int NR30 = 0x0A;
constexpr int NR50 = 0x14;
constexpr int NR52 = 0x16;
constexpr int OAM_BYTES = 160;
constexpr int OAM_START = 0xFE00;
constexpr int P1 = 0xFF00;
constexpr int PAST_RIGHT_EDGE = 168;
constexpr int PATIENCE = 8;
constexpr int PLACES_END = 0x3C000;
constexpr int PLAIN_PALETTE = 0xE4;
constexpr int PORTS_START = 0xFF00;
constexpr int POWER = 0x80;
constexpr int PROBES = 4;
constexpr int PROFILE_AREAS = 2;
constexpr int PROFILE_CODE = 3;
constexpr int PROFILE_COUNT = 1;
constexpr int PROFILE_PLACE = 0;
constexpr int PROFILE_ROWS = 32768;
constexpr int PROFILE_VOTES = 49;
constexpr u64 PROFILE_WAS_IDLE = 281474976710656ull;
constexpr int PROFILE_WORDS = 4;
constexpr int RAM_BANK_SIZE = 0x2000;
constexpr int RAM_IS_ABSENT = 3;
constexpr int RAM_IS_CLOCK = 2;
constexpr int RAM_KEY = 0x0A;
constexpr int RAM_OF_BYTES = 0;
constexpr int RAM_OF_NIBBLES = 1;
constexpr int RAW_OAM = 8320;
constexpr int RAW_WRAM = 128;
constexpr int READ_LY = 0x44F0;
constexpr int RELOAD_CYCLES = 8;
constexpr int ROM_BANK_SIZE = 0x4000;
constexpr int ROUND_CYCLES = 16;
constexpr int SCANNING = 2;
constexpr int SCANNING_CYCLES = 80;
constexpr int SCANNING_SOURCE = 0x20;
constexpr int SCROLL_KNOWN = 0x10000;
constexpr int SECONDS_REGISTER = 0x08;
constexpr int SECOND_CYCLES = 4194304;
constexpr int SECOND_PALETTE = 0x10;
constexpr int SELECT_LINES = 0x30;
constexpr int SERIAL_INTERRUPT = 0x08;
constexpr int SETTLE_AFTER = 268435456;
constexpr int SHORTEST_SLICE = 4;
constexpr int SHOWS_PICTURE = 4;
constexpr int SLICE_ENDED = 0x10000;
constexpr int SPANS = 3;
constexpr u64 SPARE_BITS_TO_TOP_BYTE = 0x0001010101010101ull;
constexpr int SPRITES = 40;
constexpr int SPRITES_ON = 0x02;
constexpr int SPRITES_PER_LINE = 10;
constexpr int STAT_INTERRUPT = 0x02;
constexpr int STEP_CYCLES = 8192;
constexpr int SURELY_HBLANK = 363;
constexpr int SUSPECT_AFTER = 2;
constexpr int SWEEP_CHANNEL = 0;
constexpr int SWEEP_DOWN = 0x08;
constexpr int TALL_SPRITES = 0x04;
constexpr int TEST_B_C = 0xB178;
constexpr int TEST_C_B = 0xB079;
constexpr int TEST_D_E = 0xB37A;
constexpr int TEST_E_D = 0xB27B;
constexpr int TILE_BYTES = 16;
constexpr int TILE_ROWS = 18;
constexpr int TIMER_INTERRUPT = 0x04;
constexpr int TIMER_ON = 0x04;
constexpr int TOPS_PER_WORD = 7;
constexpr int TOP_PERIOD = 0x7FF;
constexpr int TOP_WORDS = 6;
constexpr int TRACE_WORDS = 4;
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
constexpr int WAKE_MARGIN = 16;
constexpr int WAVE_CHANNEL = 2;
constexpr int WAVE_RAM = 0x20;
constexpr int WHEN_EQUAL = 2;
constexpr int WHEN_GREATER = 4;
constexpr int WHEN_LESS = 1;
constexpr int WIDTH = 160;
constexpr int WINDOW = 1;
constexpr int WINDOW_MAP = 0x40;
constexpr int WINDOW_ON = 0x20;
constexpr int WORDS_PER_LINE = 20;
constexpr int WORDS_PER_SCREEN = 2880;
constexpr int WORTH_LEAVING = 400;
constexpr int WRAM_SPAN = 0x2000;
constexpr int WRAM_START = 0xC000;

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

struct Goal {
    int address;
    int bits;
    int accepts;
};

GBX_OUTLINE int read_slowly(Handle m_handle, int address, int at, int lead);
GBX_OUTLINE void write_slowly(Handle m_handle, int address, int value, int at, int lead);
GBX_INLINE void write_memory(Machine m, int address, int value, int lead);
GBX_INLINE void plain_write_vram(Machine m, int address, int value, int lead);
GBX_INLINE int read_directly(Machine m, int address);
GBX_INLINE void write_directly(Machine m, int address, int value);
GBX_OUTLINE_ON_HOST int read_oam(Machine m, int address, int lead);
GBX_INLINE void plain_write_oam(Machine m, int byte, int value, int lead);
GBX_OUTLINE int wrap_past_end(Handle m_handle, int bank);
GBX_INLINE int wrap_rom_bank(Machine m, int bank);
GBX_INLINE void switch_rom_bank(Machine m, int bank);
GBX_INLINE void show_rom(Machine m, int low_bank);
GBX_INLINE void show_ram(Machine m, int kind, int bank);
GBX_INLINE int read_rom(Machine m, int address);
GBX_INLINE bool is_ram_plain(Machine m);
GBX_INLINE int ram_index(Machine m, int address);
GBX_INLINE int peek_cartridge_ram(Machine m, int address);
GBX_OUTLINE int read_cartridge_ram(Handle m_handle, int address);
GBX_INLINE void poke_cartridge_ram(Machine m, int address, int value);
GBX_OUTLINE_ON_HOST void write_cartridge_ram(Machine m, int address, int value);
GBX_OUTLINE void sync_clock(Handle m_handle, int time);
GBX_INLINE void count_second(Machine m);
GBX_INLINE void write_latch(Machine m, int value);
GBX_INLINE int clock_register(Machine m, int register_);
GBX_INLINE void write_clock(Machine m, int register_, int value);
GBX_INLINE int in_cycles(Machine m, int dots);
GBX_INLINE int in_dots(Machine m, int cycles);
GBX_INLINE int signed_(int byte);
GBX_INLINE int pack_flags(int zero, int subtract, int half_carry, int carry);
GBX_ANY_CPU GBX_INLINE int flag_byte(Cpu& cpu);
GBX_INLINE int pending_interrupts(Machine m);
GBX_INLINE void disable_interrupts(Machine m);
GBX_ANY_CPU GBX_INLINE void enable_interrupts(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE void enable_interrupts_soon(Cpu& cpu, Machine m);
GBX_INLINE void count_down_ei(Machine m);
GBX_ANY_CPU GBX_INLINE void halt(Cpu& cpu, Machine m);
GBX_INLINE void answer_interrupt(Machine m);
GBX_INLINE void plain_push_for_interrupt(Machine m, int address, int value);
GBX_INLINE void start_dma(Machine m, int page);
GBX_INLINE bool dma_reads_vram(Machine m);
GBX_INLINE bool dma_reads_ports(Machine m);
GBX_OUTLINE void sync_dma(Handle m_handle, int time, int lead);
GBX_OUTLINE void copy_ports_to_oam(Handle m_handle, int last, int lead);
GBX_OUTLINE void copy_to_oam(Handle m_handle, int first, int last, bool is_locked);
GBX_INLINE int read_for_dma(Machine m, int address);
GBX_INLINE void set_buttons(Machine m, int buttons);
GBX_INLINE void write_p1(Machine m, int value);
GBX_INLINE bool stat_line(int stat);
GBX_INLINE void set_stat(Machine m, int stat);
GBX_INLINE void set_mode(Machine m, int mode);
GBX_INLINE void compare_lines(Machine m);
GBX_INLINE void tick_lcd(Machine m, int time);
GBX_INLINE int next_lcd_stop(Machine m);
GBX_OUTLINE void change_lcd(Handle m_handle, int time);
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
GBX_OUTLINE bool vram_read_locked(Handle m_handle, int time);
GBX_INLINE bool vram_write_locked(Machine m, int time);
GBX_INLINE bool oam_read_locked(Machine m, int time);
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
GBX_INLINE bool is_vram(int address);
GBX_INLINE bool is_cartridge_ram(int address);
GBX_INLINE int without_echo(int address);
GBX_INLINE bool is_wram(int address);
GBX_INLINE int wram_index(Machine m, int address);
GBX_INLINE int vram_index(Machine m, int address);
GBX_OUTLINE int peek_port(Handle m_handle, int port);
GBX_OUTLINE_ON_HOST int read_port(Machine m, int port, int lead);
GBX_INLINE int read_device(Machine m, int port, int lead);
GBX_OUTLINE_ON_HOST void write_port(Machine m, int port, int value, int lead);
GBX_INLINE int span_index(int line, int span);
GBX_INLINE u64 fill(int bit);
GBX_INLINE u64 choose(u64 mask, u64 where_set, u64 where_clear);
GBX_INLINE u64 shade_plane(u64 low, u64 high, int palette);
GBX_INLINE void begin_picture(Machine m);
GBX_INLINE void catch_up_picture(Machine m);
GBX_OUTLINE void draw_due_lines(Handle m_handle);
GBX_INLINE int due_end(Machine m);
GBX_INLINE int window_first(Machine m);
GBX_INLINE int layers_first(Machine m);
GBX_INLINE void fill_lines(Machine m, int first, int end, int shade);
GBX_INLINE void finish_picture(Machine m);
GBX_INLINE int layer_x(Machine m, bool is_window);
GBX_INLINE int layer_y(Machine m, bool is_window, int line);
GBX_INLINE int map_row(Machine m, bool is_window, int y);
GBX_INLINE int tile_number_flip(Machine m);
GBX_INLINE int tile_in_order(int number, int flip);
GBX_OUTLINE void draw_layer(Handle m_handle, int layer);
GBX_INLINE void fetch_tiles(Machine m, int entry, int span, int first_row, int end_row);
GBX_INLINE u64 scrolled(Machine m, int span, int row, int plane, int x);
GBX_INLINE int first_place(int line);
GBX_INLINE void copy_rows_out(Machine m, int top, int first_row, int end_row, int x);
GBX_INLINE void paint_rows(Machine m, int top, int first_row, int end_row, int x);
GBX_OUTLINE_ON_GPU void paint_span(Handle m_handle, int place, int left, u64 low, u64 high, int palette);
GBX_INLINE void paint(Machine m, int place, u64 covered, u64 low, u64 high);
GBX_INLINE int opaque_in_layer(Machine m, bool is_window, int line, int x);
GBX_OUTLINE int hiding_pixels(Handle m_handle, int line, int x);
GBX_OUTLINE void draw_sprites(Handle m_handle);
GBX_INLINE int rearmost_sprite(Machine m, u64 sprites);
GBX_INLINE int mirror(int bits);
GBX_OUTLINE bool is_crowded_out(Handle m_handle, int sprite, int first, int end);
GBX_INLINE int rows_shown(Machine m, int sprite, bool is_crowded);
GBX_INLINE u64 place_pixels(int pixels, int x);
GBX_INLINE int solid_row(int shade);
GBX_INLINE int shade_row(int planes, int palette);
GBX_INLINE int sprite_tile(Machine m, int sprite);
GBX_INLINE void draw_sprite(Machine m, int sprite, int rows);
GBX_INLINE void run_frame(Machine m);
GBX_INLINE void run_slice(Machine m);
GBX_ANY_CPU GBX_INLINE void run_cpu(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE bool carry_on(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE void plain_resume(Cpu& cpu, Machine m);
GBX_INLINE int limit_from(Machine m, int now);
GBX_INLINE void plain_end_slice(Machine m);
GBX_INLINE void plain_end_watched_slice(Machine m);
GBX_OUTLINE_ON_GPU bool finish_slice(Handle m_handle);
GBX_INLINE void plain_update_devices(Machine m);
GBX_INLINE void plain_begin_slice(Machine m);
GBX_INLINE void plain_plan_slice(Machine m);
GBX_INLINE int plain_next_event(Machine m);
GBX_INLINE int next_device_event(Machine m);
GBX_INLINE int early_deadline(Machine m);
GBX_INLINE void plain_settle(Machine m);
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
GBX_OUTLINE void run_sequencer(Handle m_handle, int time);
GBX_INLINE void plain_reach_next_step(Machine m, int time);
GBX_INLINE void pass_between_steps(Machine m, int time);
GBX_OUTLINE void step_sequencer(Handle m_handle);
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
GBX_OUTLINE void write_sound(Handle m_handle, int register_, int value);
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
GBX_OUTLINE void read_sprite_tops(Handle m_handle);
GBX_INLINE u64 sprites_crossing(Machine m, int first, int end);
GBX_INLINE u64 sprites_on_line(Machine m, int line);
GBX_OUTLINE int sprite_delay(Handle m_handle, int line);
GBX_INLINE int timer_shift(int tac);
GBX_INLINE bool timer_input(Machine m);
GBX_INLINE int cycles_to_overflow(Machine m);
GBX_INLINE void add_to_tima(Machine m, int counts);
GBX_OUTLINE void sync_timer(Handle m_handle, int time);
GBX_INLINE void plan_timer(Machine m);
GBX_INLINE int timer_register(Machine m, int port);
GBX_INLINE int plain_read_timer(Machine m, int port);
GBX_OUTLINE_ON_HOST void write_timer(Machine m, int port, int value);
GBX_OUTLINE int peek(Handle m_handle, int address);
GBX_INLINE bool is_in_rom(Machine m, int place);
GBX_INLINE int peek_place(Machine m, int place);
GBX_INLINE void apply_patch(Machine m, int patch);
GBX_INLINE int value_at(Column column, int index);
GBX_INLINE bool can_reach_flat(Machine m, int address, int lead);
GBX_ANY_CPU GBX_INLINE bool can_reach_flat_port(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_INLINE int read_flat(Machine m, int address);
GBX_INLINE void write_flat(Machine m, int address, int value);
GBX_ANY_CPU GBX_INLINE int read_flat_port(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write_flat_port(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_ANY_CPU GBX_INLINE int fetch_flat(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE void jump_flat(Cpu& cpu, Machine m, int target);
GBX_INLINE void run_instruction(Machine m, int buttons, bool is_seen);
GBX_INLINE void end_instructions(Machine m, u64* screens, bool is_last);
GBX_INLINE int bank_at(Machine m, int address);
GBX_INLINE int hook_place(Machine m, int rank);
GBX_INLINE int hooks_before(Machine m, int place);
GBX_INLINE bool may_be_hooked(Machine m, int address);
GBX_INLINE bool is_hook_among(Machine m, int address, int length);
GBX_OUTLINE void visit_hooks(Handle m_handle);
GBX_INLINE void record_hit(Machine m, int hook);
GBX_INLINE void spring_trap(Machine m, int trap);
GBX_INLINE void log_capture(Machine m, int cell, int hit, int byte);
GBX_INLINE int count_one_more(int count);
GBX_OUTLINE void trace_instruction(Handle m_handle, int code);
GBX_INLINE u64 pack_pairs(int first, int second, int third, int fourth);
GBX_INLINE void choose_to_profile(Machine m, int frame);
GBX_INLINE int profile_row(Machine m);
GBX_OUTLINE void profile_instruction(Handle m_handle, int code);
GBX_INLINE u64 with_code(u64 seen, int code);
GBX_OUTLINE void profile_idle_loop(Handle m_handle);
GBX_INLINE Planes planes_of(Machine m, int line, int span);
GBX_INLINE u64 spread(u64 plane, int word);
GBX_INLINE u64 shades_of(Planes planes, int word);
GBX_INLINE void unpack_planes(Planes planes, int line, int span, int words, u64* screen);
GBX_OUTLINE void unpack_screen(Handle m_handle, u64* screen);
GBX_INLINE void begin_scrolls(Machine m, bool may_be_last);
GBX_INLINE void plain_plain_set_lcd_register(Machine m, int port, int value);
GBX_INLINE void note_scroll(Machine m);
GBX_INLINE int present_scroll(Machine m);
GBX_INLINE void report_scrolls(Machine m);
GBX_INLINE void step(int index, Machines machines, Column buttons, Column frames, Column mask, int hold, int draws, u64* screens, Goal goal, Column goal_values, int* frames_run, int first_frame, int end_frame, int goes_on);
GBX_INLINE void play_frame(Machine m, int buttons, bool is_seen);
GBX_INLINE void end_frames(Machine m, u64* screens, bool is_last);
GBX_OUTLINE_ON_GPU int own_value(Handle m_handle, Column column);
GBX_INLINE bool is_reached(Machine m, Goal goal, Column values);
GBX_OUTLINE_ON_GPU bool is_accepted(Handle m_handle, Goal goal, int value);
GBX_INLINE bool knows_instructions();
GBX_INLINE bool knows_timing();
GBX_INLINE int rounds_before(Machine m, int time, int period);
GBX_INLINE void pass_rounds(Machine m, int rounds, int period);
GBX_OUTLINE u64 code_from(Handle m_handle, int address);
GBX_INLINE int closing_cycles(Machine m, u64 code, int offset, bool on_carry);
GBX_INLINE bool skip_known_loop(Machine m);
GBX_INLINE int count_down(Machine m, int counter, int fitting, int period);
GBX_INLINE bool skip_countdown(Machine m, int opcode, int period, int spare_rounds);
GBX_INLINE bool skip_long_countdown(Machine m, u64 code, int period);
GBX_INLINE bool skip_line_wait(Machine m, u64 code);
GBX_ANY_CPU GBX_INLINE int read(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write_indirectly(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_INLINE bool can_read_directly(Machine m, int address, int lead);
GBX_INLINE bool can_write_directly(Machine m, int address, int lead);
GBX_INLINE bool is_plain_hram(Machine m, int address);
GBX_ANY_CPU GBX_INLINE int read_high(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write_high(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_ANY_CPU GBX_INLINE bool can_read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE int read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE bool can_write_high_directly(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write_high_directly(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_INLINE bool is_port_ready(Machine m, int port, int time);
GBX_INLINE int read_ready_port(Machine m, int port, int time);
GBX_INLINE void push_for_interrupt(Machine m, int address, int value);
GBX_INLINE void plain_plain_plan_slice(Machine m);
GBX_INLINE bool is_transfer_unseen(Machine m);
GBX_OUTLINE void skip_dma_wait(Handle m_handle);
GBX_ANY_CPU GBX_INLINE bool can_fetch_directly(Cpu& cpu);
GBX_ANY_CPU GBX_INLINE int fetch_directly(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE int fetch_indirectly(Cpu& cpu, Machine m);
GBX_INLINE bool is_ram_code(int address);
GBX_INLINE int ram_byte(Machine m, int address);
GBX_OUTLINE int fetch_slowly(Handle m_handle);
GBX_INLINE bool must_look_for_hooks(Machine m, int pc);
GBX_INLINE void move_dma_on(Machine m, int code);
GBX_OUTLINE_ON_HOST int fetch_through_bus(Machine m, int pc);
GBX_INLINE void open_window(Machine m, int pc);
GBX_ANY_CPU GBX_INLINE void stop_at_illegal(Cpu& cpu, Machine m, int opcode);
GBX_ANY_CPU GBX_INLINE void jump(Cpu& cpu, Machine m, int target);
GBX_INLINE void disturb(Machine m);
GBX_ANY_CPU GBX_INLINE void resume(Cpu& cpu, Machine m);
GBX_OUTLINE_ON_GPU void begin_slice(Handle m_handle);
GBX_INLINE void plan_slice(Machine m);
GBX_INLINE void forget_loops(Machine m);
GBX_OUTLINE void skip_idle_loop(Handle m_handle);
GBX_INLINE void skip_repeating_loop(Machine m);
GBX_INLINE int read_timer(Machine m, int port);
GBX_INLINE void look_at_divider(Machine m);
GBX_INLINE void reach_next_step(Machine m, int time);
GBX_INLINE bool sequencer_has_work(Machine m);
GBX_INLINE void catch_up_lcd(Machine m);
GBX_INLINE void look_at_lcd(Machine m, int time);
GBX_OUTLINE void leap_lcd(Handle m_handle, int last_look, int time);
GBX_INLINE int leap_within_line(Machine m, int line, int cycles);
GBX_INLINE void watch_lcd(Machine m);
GBX_INLINE bool is_plain_vblank(Machine m);
GBX_INLINE int read_lcd(Machine m, int port, int time);
GBX_INLINE void look_at_lcd_register(Machine m, int time);
GBX_INLINE void note_lcd_read(Machine m);
GBX_INLINE bool is_lcd_current(Machine m, int time);
GBX_INLINE int line_at(Machine m, int time);
GBX_INLINE bool can_compute_ly(Machine m, int time);
GBX_INLINE int compute_ly(Machine m, int time);
GBX_OUTLINE_ON_HOST void write_vram(Machine m, int address, int value, int lead);
GBX_OUTLINE_ON_HOST void write_oam(Machine m, int byte, int value, int lead);
GBX_INLINE void update_devices(Machine m);
GBX_OUTLINE void settle(Handle m_handle);
GBX_INLINE int next_event(Machine m);
GBX_INLINE bool lcd_needs_watching(Machine m);
GBX_INLINE bool stat_can_interrupt(Machine m);
GBX_INLINE int next_lcd_alarm(Machine m);
GBX_INLINE int next_hblank_alarm(Machine m);
GBX_INLINE int time_of_ly(Machine m, int line);
GBX_INLINE void end_slice(Machine m);
GBX_INLINE void end_watched_slice(Machine m);
GBX_INLINE void set_lcd_register(Machine m, int port, int value);
GBX_INLINE void heed_new_alarm(Machine m);
GBX_INLINE bool is_banked(int address);
GBX_INLINE int place_of(Machine m, int address);
GBX_INLINE bool may_run_regions(Machine m);
GBX_ANY_CPU GBX_INLINE int region_here(Cpu& cpu, Machine m);
GBX_INLINE int area_of(int address);
GBX_ANY_CPU GBX_INLINE void take_turns(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE int interpret(Cpu& cpu, Machine m, int turn);
GBX_FUNCTION int instruction_length(Machine m, int opcode);

// ---- sm83.yaml

// A ROM's translation, which follows this file, gives the real ones.
#if GBX_TRANSLATED
GBX_INLINE int region_at(int place);
GBX_INLINE int run_region(Cpu& cpu, Machine m, int region);
GBX_INLINE int watch_key();
#else
GBX_INLINE int region_at(int) { return 0; }
GBX_INLINE int run_region(Cpu&, Machine, int) { return 0; }
GBX_INLINE int watch_key() { return 0; }
#endif

GBX_ANY_CPU GBX_INLINE void op_00(Cpu& cpu, Machine m, int code) {  // nop
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_01(Cpu& cpu, Machine m, int code) {  // ld bc, {y}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int x = cpu.bc;
    int y = (code >> 8) & 0xFFFF;
    x = y;
    cpu.bc = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_02(Cpu& cpu, Machine m, int code) {  // ld [bc], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.bc & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_03(Cpu& cpu, Machine m, int code) {  // inc bc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc;
    x += 1;
    cpu.bc = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_04(Cpu& cpu, Machine m, int code) {  // inc b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_05(Cpu& cpu, Machine m, int code) {  // dec b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_06(Cpu& cpu, Machine m, int code) {  // ld b, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_07(Cpu& cpu, Machine m, int code) {  // rlca
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int out = cpu.a >> 7;
    cpu.a = ((cpu.a << 1) | out) & 0xFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_08(Cpu& cpu, Machine m, int code) {  // ld [{n}], sp
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    int address_0 = n & 0xFFFF;
    int address_1 = (n + 1) & 0xFFFF;
    write(cpu, m, address_0, cpu.sp, 0, 0);
    write(cpu, m, address_1, cpu.sp >> 8, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 20;
}

GBX_ANY_CPU GBX_INLINE void op_09(Cpu& cpu, Machine m, int code) {  // add hl, bc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc;
    int r = cpu.hl + x;
    int carries = cpu.hl ^ x ^ r;
    cpu.hl = r & 0xFFFF;
    cpu.nf = false;
    cpu.hf = (carries & 0x1000) != 0;
    cpu.cf = r > 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_0A(Cpu& cpu, Machine m, int code) {  // ld a, [bc]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.bc & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_0B(Cpu& cpu, Machine m, int code) {  // dec bc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc;
    x -= 1;
    cpu.bc = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_0C(Cpu& cpu, Machine m, int code) {  // inc c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_0D(Cpu& cpu, Machine m, int code) {  // dec c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_0E(Cpu& cpu, Machine m, int code) {  // ld c, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_0F(Cpu& cpu, Machine m, int code) {  // rrca
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int out = cpu.a & 1;
    cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_10(Cpu& cpu, Machine m, int code) {  // stop
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_11(Cpu& cpu, Machine m, int code) {  // ld de, {y}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int x = cpu.de;
    int y = (code >> 8) & 0xFFFF;
    x = y;
    cpu.de = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_12(Cpu& cpu, Machine m, int code) {  // ld [de], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.de & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 0, 4);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_13(Cpu& cpu, Machine m, int code) {  // inc de
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de;
    x += 1;
    cpu.de = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_14(Cpu& cpu, Machine m, int code) {  // inc d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_15(Cpu& cpu, Machine m, int code) {  // dec d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_16(Cpu& cpu, Machine m, int code) {  // ld d, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_17(Cpu& cpu, Machine m, int code) {  // rla
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int out = cpu.a >> 7;
    cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_18(Cpu& cpu, Machine m, int code) {  // jr {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    jump(cpu, m, cpu.pc + signed_(n));
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_19(Cpu& cpu, Machine m, int code) {  // add hl, de
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de;
    int r = cpu.hl + x;
    int carries = cpu.hl ^ x ^ r;
    cpu.hl = r & 0xFFFF;
    cpu.nf = false;
    cpu.hf = (carries & 0x1000) != 0;
    cpu.cf = r > 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_1A(Cpu& cpu, Machine m, int code) {  // ld a, [de]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.de & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 4);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_1B(Cpu& cpu, Machine m, int code) {  // dec de
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de;
    x -= 1;
    cpu.de = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_1C(Cpu& cpu, Machine m, int code) {  // inc e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_1D(Cpu& cpu, Machine m, int code) {  // dec e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_1E(Cpu& cpu, Machine m, int code) {  // ld e, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_1F(Cpu& cpu, Machine m, int code) {  // rra
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int out = cpu.a & 1;
    cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_20(Cpu& cpu, Machine m, int code) {  // jr nz, {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    if (!cpu.zf) {
        jump(cpu, m, cpu.pc + signed_(n));
        cpu.prior = cpu.now;
        cpu.now += 12;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_21(Cpu& cpu, Machine m, int code) {  // ld hl, {y}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int x = cpu.hl;
    int y = (code >> 8) & 0xFFFF;
    x = y;
    cpu.hl = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_22(Cpu& cpu, Machine m, int code) {  // ld [hl+], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    cpu.hl = (cpu.hl + 1) & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_23(Cpu& cpu, Machine m, int code) {  // inc hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl;
    x += 1;
    cpu.hl = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_24(Cpu& cpu, Machine m, int code) {  // inc h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_25(Cpu& cpu, Machine m, int code) {  // dec h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_26(Cpu& cpu, Machine m, int code) {  // ld h, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_27(Cpu& cpu, Machine m, int code) {  // daa
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int ones = int(cpu.hf || (!cpu.nf && ((cpu.a & 0xF) > 9)));
    int tens = int(cpu.cf || (!cpu.nf && (cpu.a > 0x99)));
    int r = ((ones != 0) ? 0x06 : 0) | ((tens != 0) ? 0x60 : 0);
    cpu.a = (cpu.nf ? (cpu.a - r) : (cpu.a + r)) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.hf = false;
    cpu.cf = tens != 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_28(Cpu& cpu, Machine m, int code) {  // jr z, {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    if (cpu.zf) {
        jump(cpu, m, cpu.pc + signed_(n));
        cpu.prior = cpu.now;
        cpu.now += 12;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_29(Cpu& cpu, Machine m, int code) {  // add hl, hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl;
    int r = cpu.hl + x;
    int carries = cpu.hl ^ x ^ r;
    cpu.hl = r & 0xFFFF;
    cpu.nf = false;
    cpu.hf = (carries & 0x1000) != 0;
    cpu.cf = r > 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_2A(Cpu& cpu, Machine m, int code) {  // ld a, [hl+]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = x & 0xFF;
    cpu.hl = (cpu.hl + 1) & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_2B(Cpu& cpu, Machine m, int code) {  // dec hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl;
    x -= 1;
    cpu.hl = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_2C(Cpu& cpu, Machine m, int code) {  // inc l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_2D(Cpu& cpu, Machine m, int code) {  // dec l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_2E(Cpu& cpu, Machine m, int code) {  // ld l, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_2F(Cpu& cpu, Machine m, int code) {  // cpl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.a = ~cpu.a & 0xFF;
    cpu.nf = true;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_30(Cpu& cpu, Machine m, int code) {  // jr nc, {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    if (!cpu.cf) {
        jump(cpu, m, cpu.pc + signed_(n));
        cpu.prior = cpu.now;
        cpu.now += 12;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_31(Cpu& cpu, Machine m, int code) {  // ld sp, {y}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int x = cpu.sp;
    int y = (code >> 8) & 0xFFFF;
    x = y;
    cpu.sp = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_32(Cpu& cpu, Machine m, int code) {  // ld [hl-], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    cpu.hl = (cpu.hl - 1) & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_33(Cpu& cpu, Machine m, int code) {  // inc sp
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.sp;
    x += 1;
    cpu.sp = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_34(Cpu& cpu, Machine m, int code) {  // inc [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    write(cpu, m, address_0, x, 4, 0);
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_35(Cpu& cpu, Machine m, int code) {  // dec [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    write(cpu, m, address_0, x, 4, 0);
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_36(Cpu& cpu, Machine m, int code) {  // ld [hl], {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 4, 0);
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_37(Cpu& cpu, Machine m, int code) {  // scf
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = true;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_38(Cpu& cpu, Machine m, int code) {  // jr c, {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    if (cpu.cf) {
        jump(cpu, m, cpu.pc + signed_(n));
        cpu.prior = cpu.now;
        cpu.now += 12;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_39(Cpu& cpu, Machine m, int code) {  // add hl, sp
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.sp;
    int r = cpu.hl + x;
    int carries = cpu.hl ^ x ^ r;
    cpu.hl = r & 0xFFFF;
    cpu.nf = false;
    cpu.hf = (carries & 0x1000) != 0;
    cpu.cf = r > 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_3A(Cpu& cpu, Machine m, int code) {  // ld a, [hl-]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = x & 0xFF;
    cpu.hl = (cpu.hl - 1) & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_3B(Cpu& cpu, Machine m, int code) {  // dec sp
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.sp;
    x -= 1;
    cpu.sp = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_3C(Cpu& cpu, Machine m, int code) {  // inc a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_3D(Cpu& cpu, Machine m, int code) {  // dec a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_3E(Cpu& cpu, Machine m, int code) {  // ld a, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_3F(Cpu& cpu, Machine m, int code) {  // ccf
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = !cpu.cf;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_40(Cpu& cpu, Machine m, int code) {  // ld b, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.bc >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_41(Cpu& cpu, Machine m, int code) {  // ld b, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_42(Cpu& cpu, Machine m, int code) {  // ld b, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.de >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_43(Cpu& cpu, Machine m, int code) {  // ld b, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_44(Cpu& cpu, Machine m, int code) {  // ld b, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.hl >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_45(Cpu& cpu, Machine m, int code) {  // ld b, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_46(Cpu& cpu, Machine m, int code) {  // ld b, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_47(Cpu& cpu, Machine m, int code) {  // ld b, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.a;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_48(Cpu& cpu, Machine m, int code) {  // ld c, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.bc >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_49(Cpu& cpu, Machine m, int code) {  // ld c, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_4A(Cpu& cpu, Machine m, int code) {  // ld c, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.de >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_4B(Cpu& cpu, Machine m, int code) {  // ld c, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_4C(Cpu& cpu, Machine m, int code) {  // ld c, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.hl >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_4D(Cpu& cpu, Machine m, int code) {  // ld c, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_4E(Cpu& cpu, Machine m, int code) {  // ld c, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_4F(Cpu& cpu, Machine m, int code) {  // ld c, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.a;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_50(Cpu& cpu, Machine m, int code) {  // ld d, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.bc >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_51(Cpu& cpu, Machine m, int code) {  // ld d, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_52(Cpu& cpu, Machine m, int code) {  // ld d, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.de >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_53(Cpu& cpu, Machine m, int code) {  // ld d, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_54(Cpu& cpu, Machine m, int code) {  // ld d, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.hl >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_55(Cpu& cpu, Machine m, int code) {  // ld d, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_56(Cpu& cpu, Machine m, int code) {  // ld d, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_57(Cpu& cpu, Machine m, int code) {  // ld d, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.a;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_58(Cpu& cpu, Machine m, int code) {  // ld e, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.bc >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_59(Cpu& cpu, Machine m, int code) {  // ld e, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_5A(Cpu& cpu, Machine m, int code) {  // ld e, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.de >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_5B(Cpu& cpu, Machine m, int code) {  // ld e, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_5C(Cpu& cpu, Machine m, int code) {  // ld e, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.hl >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_5D(Cpu& cpu, Machine m, int code) {  // ld e, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_5E(Cpu& cpu, Machine m, int code) {  // ld e, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_5F(Cpu& cpu, Machine m, int code) {  // ld e, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.a;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_60(Cpu& cpu, Machine m, int code) {  // ld h, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.bc >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_61(Cpu& cpu, Machine m, int code) {  // ld h, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_62(Cpu& cpu, Machine m, int code) {  // ld h, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.de >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_63(Cpu& cpu, Machine m, int code) {  // ld h, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_64(Cpu& cpu, Machine m, int code) {  // ld h, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.hl >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_65(Cpu& cpu, Machine m, int code) {  // ld h, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_66(Cpu& cpu, Machine m, int code) {  // ld h, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_67(Cpu& cpu, Machine m, int code) {  // ld h, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.a;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_68(Cpu& cpu, Machine m, int code) {  // ld l, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.bc >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_69(Cpu& cpu, Machine m, int code) {  // ld l, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_6A(Cpu& cpu, Machine m, int code) {  // ld l, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.de >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_6B(Cpu& cpu, Machine m, int code) {  // ld l, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_6C(Cpu& cpu, Machine m, int code) {  // ld l, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.hl >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_6D(Cpu& cpu, Machine m, int code) {  // ld l, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_6E(Cpu& cpu, Machine m, int code) {  // ld l, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_6F(Cpu& cpu, Machine m, int code) {  // ld l, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.a;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_70(Cpu& cpu, Machine m, int code) {  // ld [hl], b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_71(Cpu& cpu, Machine m, int code) {  // ld [hl], c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_72(Cpu& cpu, Machine m, int code) {  // ld [hl], d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_73(Cpu& cpu, Machine m, int code) {  // ld [hl], e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_74(Cpu& cpu, Machine m, int code) {  // ld [hl], h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_75(Cpu& cpu, Machine m, int code) {  // ld [hl], l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_76(Cpu& cpu, Machine m, int code) {  // halt
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    disturb(m);
    halt(cpu, m);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_77(Cpu& cpu, Machine m, int code) {  // ld [hl], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_78(Cpu& cpu, Machine m, int code) {  // ld a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.bc >> 8;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_79(Cpu& cpu, Machine m, int code) {  // ld a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_7A(Cpu& cpu, Machine m, int code) {  // ld a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.de >> 8;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_7B(Cpu& cpu, Machine m, int code) {  // ld a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_7C(Cpu& cpu, Machine m, int code) {  // ld a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.hl >> 8;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_7D(Cpu& cpu, Machine m, int code) {  // ld a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_7E(Cpu& cpu, Machine m, int code) {  // ld a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 4);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_7F(Cpu& cpu, Machine m, int code) {  // ld a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.a;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_80(Cpu& cpu, Machine m, int code) {  // add a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_81(Cpu& cpu, Machine m, int code) {  // add a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_82(Cpu& cpu, Machine m, int code) {  // add a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_83(Cpu& cpu, Machine m, int code) {  // add a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_84(Cpu& cpu, Machine m, int code) {  // add a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_85(Cpu& cpu, Machine m, int code) {  // add a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_86(Cpu& cpu, Machine m, int code) {  // add a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_87(Cpu& cpu, Machine m, int code) {  // add a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_88(Cpu& cpu, Machine m, int code) {  // adc a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_89(Cpu& cpu, Machine m, int code) {  // adc a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_8A(Cpu& cpu, Machine m, int code) {  // adc a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_8B(Cpu& cpu, Machine m, int code) {  // adc a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_8C(Cpu& cpu, Machine m, int code) {  // adc a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_8D(Cpu& cpu, Machine m, int code) {  // adc a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_8E(Cpu& cpu, Machine m, int code) {  // adc a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_8F(Cpu& cpu, Machine m, int code) {  // adc a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_90(Cpu& cpu, Machine m, int code) {  // sub a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_91(Cpu& cpu, Machine m, int code) {  // sub a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_92(Cpu& cpu, Machine m, int code) {  // sub a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_93(Cpu& cpu, Machine m, int code) {  // sub a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_94(Cpu& cpu, Machine m, int code) {  // sub a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_95(Cpu& cpu, Machine m, int code) {  // sub a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_96(Cpu& cpu, Machine m, int code) {  // sub a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_97(Cpu& cpu, Machine m, int code) {  // sub a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_98(Cpu& cpu, Machine m, int code) {  // sbc a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_99(Cpu& cpu, Machine m, int code) {  // sbc a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_9A(Cpu& cpu, Machine m, int code) {  // sbc a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_9B(Cpu& cpu, Machine m, int code) {  // sbc a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_9C(Cpu& cpu, Machine m, int code) {  // sbc a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_9D(Cpu& cpu, Machine m, int code) {  // sbc a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_9E(Cpu& cpu, Machine m, int code) {  // sbc a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_9F(Cpu& cpu, Machine m, int code) {  // sbc a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A0(Cpu& cpu, Machine m, int code) {  // and a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A1(Cpu& cpu, Machine m, int code) {  // and a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A2(Cpu& cpu, Machine m, int code) {  // and a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A3(Cpu& cpu, Machine m, int code) {  // and a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A4(Cpu& cpu, Machine m, int code) {  // and a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A5(Cpu& cpu, Machine m, int code) {  // and a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A6(Cpu& cpu, Machine m, int code) {  // and a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_A7(Cpu& cpu, Machine m, int code) {  // and a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A8(Cpu& cpu, Machine m, int code) {  // xor a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A9(Cpu& cpu, Machine m, int code) {  // xor a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_AA(Cpu& cpu, Machine m, int code) {  // xor a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_AB(Cpu& cpu, Machine m, int code) {  // xor a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_AC(Cpu& cpu, Machine m, int code) {  // xor a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_AD(Cpu& cpu, Machine m, int code) {  // xor a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_AE(Cpu& cpu, Machine m, int code) {  // xor a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_AF(Cpu& cpu, Machine m, int code) {  // xor a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B0(Cpu& cpu, Machine m, int code) {  // or a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B1(Cpu& cpu, Machine m, int code) {  // or a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B2(Cpu& cpu, Machine m, int code) {  // or a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B3(Cpu& cpu, Machine m, int code) {  // or a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B4(Cpu& cpu, Machine m, int code) {  // or a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B5(Cpu& cpu, Machine m, int code) {  // or a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B6(Cpu& cpu, Machine m, int code) {  // or a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_B7(Cpu& cpu, Machine m, int code) {  // or a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B8(Cpu& cpu, Machine m, int code) {  // cp a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B9(Cpu& cpu, Machine m, int code) {  // cp a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_BA(Cpu& cpu, Machine m, int code) {  // cp a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_BB(Cpu& cpu, Machine m, int code) {  // cp a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_BC(Cpu& cpu, Machine m, int code) {  // cp a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_BD(Cpu& cpu, Machine m, int code) {  // cp a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_BE(Cpu& cpu, Machine m, int code) {  // cp a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_BF(Cpu& cpu, Machine m, int code) {  // cp a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_C0(Cpu& cpu, Machine m, int code) {  // ret nz
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    if (!cpu.zf) {
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 8, 0);
        int y = read(cpu, m, address_1, 12, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 20;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_C1(Cpu& cpu, Machine m, int code) {  // pop bc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    x = read(cpu, m, address_0, 0, 0);
    int y = read(cpu, m, address_1, 4, 0);
    x |= y << 8;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    cpu.bc = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_C2(Cpu& cpu, Machine m, int code) {  // jp nz, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (!cpu.zf) {
        jump(cpu, m, n);
        cpu.prior = cpu.now;
        cpu.now += 16;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_C3(Cpu& cpu, Machine m, int code) {  // jp {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    jump(cpu, m, n);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_C4(Cpu& cpu, Machine m, int code) {  // call nz, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (!cpu.zf) {
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 16, 0);
        write(cpu, m, address_1, x, 20, 0);
        cpu.prior = cpu.now;
        cpu.now += 24;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_C5(Cpu& cpu, Machine m, int code) {  // push bc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_C6(Cpu& cpu, Machine m, int code) {  // add a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_C7(Cpu& cpu, Machine m, int code) {  // rst $00
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 0;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_C8(Cpu& cpu, Machine m, int code) {  // ret z
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    if (cpu.zf) {
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 8, 0);
        int y = read(cpu, m, address_1, 12, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 20;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_C9(Cpu& cpu, Machine m, int code) {  // ret
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int y = read(cpu, m, address_1, 8, 0);
    cpu.pc = ((y << 8) | x) & 0xFFFF;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CA(Cpu& cpu, Machine m, int code) {  // jp z, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (cpu.zf) {
        jump(cpu, m, n);
        cpu.prior = cpu.now;
        cpu.now += 16;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_CC(Cpu& cpu, Machine m, int code) {  // call z, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (cpu.zf) {
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 16, 0);
        write(cpu, m, address_1, x, 20, 0);
        cpu.prior = cpu.now;
        cpu.now += 24;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_CD(Cpu& cpu, Machine m, int code) {  // call {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = n & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 16, 0);
    write(cpu, m, address_1, x, 20, 0);
    cpu.prior = cpu.now;
    cpu.now += 24;
}

GBX_ANY_CPU GBX_INLINE void op_CE(Cpu& cpu, Machine m, int code) {  // adc a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CF(Cpu& cpu, Machine m, int code) {  // rst $08
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 1;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_D0(Cpu& cpu, Machine m, int code) {  // ret nc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    if (!cpu.cf) {
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 8, 0);
        int y = read(cpu, m, address_1, 12, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 20;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_D1(Cpu& cpu, Machine m, int code) {  // pop de
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    x = read(cpu, m, address_0, 0, 0);
    int y = read(cpu, m, address_1, 4, 0);
    x |= y << 8;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    cpu.de = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_D2(Cpu& cpu, Machine m, int code) {  // jp nc, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (!cpu.cf) {
        jump(cpu, m, n);
        cpu.prior = cpu.now;
        cpu.now += 16;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_D4(Cpu& cpu, Machine m, int code) {  // call nc, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (!cpu.cf) {
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 16, 0);
        write(cpu, m, address_1, x, 20, 0);
        cpu.prior = cpu.now;
        cpu.now += 24;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_D5(Cpu& cpu, Machine m, int code) {  // push de
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_D6(Cpu& cpu, Machine m, int code) {  // sub a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_D7(Cpu& cpu, Machine m, int code) {  // rst $10
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 2;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_D8(Cpu& cpu, Machine m, int code) {  // ret c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    if (cpu.cf) {
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 8, 0);
        int y = read(cpu, m, address_1, 12, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 20;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_D9(Cpu& cpu, Machine m, int code) {  // reti
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int y = read(cpu, m, address_1, 8, 0);
    cpu.pc = ((y << 8) | x) & 0xFFFF;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    enable_interrupts(cpu, m);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_DA(Cpu& cpu, Machine m, int code) {  // jp c, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (cpu.cf) {
        jump(cpu, m, n);
        cpu.prior = cpu.now;
        cpu.now += 16;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_DC(Cpu& cpu, Machine m, int code) {  // call c, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (cpu.cf) {
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 16, 0);
        write(cpu, m, address_1, x, 20, 0);
        cpu.prior = cpu.now;
        cpu.now += 24;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_DE(Cpu& cpu, Machine m, int code) {  // sbc a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_DF(Cpu& cpu, Machine m, int code) {  // rst $18
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 3;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_E0(Cpu& cpu, Machine m, int code) {  // ldh [{n}], a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    int address_0 = (0xFF00 | n) & 0xFFFF;
    write_high(cpu, m, address_0, cpu.a, 4, 0);
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_E1(Cpu& cpu, Machine m, int code) {  // pop hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    x = read(cpu, m, address_0, 0, 0);
    int y = read(cpu, m, address_1, 4, 0);
    x |= y << 8;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    cpu.hl = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_E2(Cpu& cpu, Machine m, int code) {  // ldh [c], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
    write_high(cpu, m, address_0, cpu.a, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_E5(Cpu& cpu, Machine m, int code) {  // push hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_E6(Cpu& cpu, Machine m, int code) {  // and a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_E7(Cpu& cpu, Machine m, int code) {  // rst $20
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 4;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_E8(Cpu& cpu, Machine m, int code) {  // add sp, {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    int r = cpu.sp + signed_(n);
    int carries = cpu.sp ^ signed_(n) ^ r;
    cpu.sp = r & 0xFFFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = (carries & 0x100) != 0;
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_E9(Cpu& cpu, Machine m, int code) {  // jp hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.pc = cpu.hl & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_EA(Cpu& cpu, Machine m, int code) {  // ld [{n}], a
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    int address_0 = n & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_EE(Cpu& cpu, Machine m, int code) {  // xor a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_EF(Cpu& cpu, Machine m, int code) {  // rst $28
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 5;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_F0(Cpu& cpu, Machine m, int code) {  // ldh a, [{n}]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    int address_0 = (0xFF00 | n) & 0xFFFF;
    int x = read_high(cpu, m, address_0, 4, 0);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_F1(Cpu& cpu, Machine m, int code) {  // pop af
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    int y = read(cpu, m, address_1, 4, 0);
    cpu.a = y & 0xFF;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    cpu.zf = (x & 0x80) != 0;
    cpu.nf = (x & 0x40) != 0;
    cpu.hf = (x & 0x20) != 0;
    cpu.cf = (x & 0x10) != 0;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_F2(Cpu& cpu, Machine m, int code) {  // ldh a, [c]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
    int x = read_high(cpu, m, address_0, 0, 0);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_F3(Cpu& cpu, Machine m, int code) {  // di
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    disable_interrupts(m);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_F5(Cpu& cpu, Machine m, int code) {  // push af
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 8, 0);
    write(cpu, m, address_1, flag_byte(cpu), 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_F6(Cpu& cpu, Machine m, int code) {  // or a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_F7(Cpu& cpu, Machine m, int code) {  // rst $30
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 6;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_F8(Cpu& cpu, Machine m, int code) {  // ld hl, sp{n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    cpu.hl = (cpu.sp + signed_(n)) & 0xFFFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF;
    cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_F9(Cpu& cpu, Machine m, int code) {  // ld sp, hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.sp = cpu.hl & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_FA(Cpu& cpu, Machine m, int code) {  // ld a, [{n}]
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    int address_0 = n & 0xFFFF;
    int x = read(cpu, m, address_0, 8, 0);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_FB(Cpu& cpu, Machine m, int code) {  // ei
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    enable_interrupts_soon(cpu, m);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_FE(Cpu& cpu, Machine m, int code) {  // cp a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_FF(Cpu& cpu, Machine m, int code) {  // rst $38
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 7;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_00(Cpu& cpu, Machine m, int code) {  // rlc b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_01(Cpu& cpu, Machine m, int code) {  // rlc c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_02(Cpu& cpu, Machine m, int code) {  // rlc d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_03(Cpu& cpu, Machine m, int code) {  // rlc e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_04(Cpu& cpu, Machine m, int code) {  // rlc h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_05(Cpu& cpu, Machine m, int code) {  // rlc l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_06(Cpu& cpu, Machine m, int code) {  // rlc [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_07(Cpu& cpu, Machine m, int code) {  // rlc a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_08(Cpu& cpu, Machine m, int code) {  // rrc b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_09(Cpu& cpu, Machine m, int code) {  // rrc c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0A(Cpu& cpu, Machine m, int code) {  // rrc d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0B(Cpu& cpu, Machine m, int code) {  // rrc e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0C(Cpu& cpu, Machine m, int code) {  // rrc h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0D(Cpu& cpu, Machine m, int code) {  // rrc l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0E(Cpu& cpu, Machine m, int code) {  // rrc [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0F(Cpu& cpu, Machine m, int code) {  // rrc a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_10(Cpu& cpu, Machine m, int code) {  // rl b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_11(Cpu& cpu, Machine m, int code) {  // rl c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_12(Cpu& cpu, Machine m, int code) {  // rl d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_13(Cpu& cpu, Machine m, int code) {  // rl e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_14(Cpu& cpu, Machine m, int code) {  // rl h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_15(Cpu& cpu, Machine m, int code) {  // rl l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_16(Cpu& cpu, Machine m, int code) {  // rl [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_17(Cpu& cpu, Machine m, int code) {  // rl a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_18(Cpu& cpu, Machine m, int code) {  // rr b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_19(Cpu& cpu, Machine m, int code) {  // rr c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1A(Cpu& cpu, Machine m, int code) {  // rr d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1B(Cpu& cpu, Machine m, int code) {  // rr e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1C(Cpu& cpu, Machine m, int code) {  // rr h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1D(Cpu& cpu, Machine m, int code) {  // rr l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1E(Cpu& cpu, Machine m, int code) {  // rr [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1F(Cpu& cpu, Machine m, int code) {  // rr a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_20(Cpu& cpu, Machine m, int code) {  // sla b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_21(Cpu& cpu, Machine m, int code) {  // sla c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_22(Cpu& cpu, Machine m, int code) {  // sla d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_23(Cpu& cpu, Machine m, int code) {  // sla e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_24(Cpu& cpu, Machine m, int code) {  // sla h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_25(Cpu& cpu, Machine m, int code) {  // sla l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_26(Cpu& cpu, Machine m, int code) {  // sla [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_27(Cpu& cpu, Machine m, int code) {  // sla a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_28(Cpu& cpu, Machine m, int code) {  // sra b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_29(Cpu& cpu, Machine m, int code) {  // sra c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2A(Cpu& cpu, Machine m, int code) {  // sra d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2B(Cpu& cpu, Machine m, int code) {  // sra e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2C(Cpu& cpu, Machine m, int code) {  // sra h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2D(Cpu& cpu, Machine m, int code) {  // sra l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2E(Cpu& cpu, Machine m, int code) {  // sra [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2F(Cpu& cpu, Machine m, int code) {  // sra a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_30(Cpu& cpu, Machine m, int code) {  // swap b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_31(Cpu& cpu, Machine m, int code) {  // swap c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_32(Cpu& cpu, Machine m, int code) {  // swap d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_33(Cpu& cpu, Machine m, int code) {  // swap e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_34(Cpu& cpu, Machine m, int code) {  // swap h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_35(Cpu& cpu, Machine m, int code) {  // swap l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_36(Cpu& cpu, Machine m, int code) {  // swap [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_37(Cpu& cpu, Machine m, int code) {  // swap a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_38(Cpu& cpu, Machine m, int code) {  // srl b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_39(Cpu& cpu, Machine m, int code) {  // srl c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3A(Cpu& cpu, Machine m, int code) {  // srl d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3B(Cpu& cpu, Machine m, int code) {  // srl e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3C(Cpu& cpu, Machine m, int code) {  // srl h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3D(Cpu& cpu, Machine m, int code) {  // srl l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3E(Cpu& cpu, Machine m, int code) {  // srl [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3F(Cpu& cpu, Machine m, int code) {  // srl a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_40(Cpu& cpu, Machine m, int code) {  // bit 0, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_41(Cpu& cpu, Machine m, int code) {  // bit 0, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_42(Cpu& cpu, Machine m, int code) {  // bit 0, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_43(Cpu& cpu, Machine m, int code) {  // bit 0, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_44(Cpu& cpu, Machine m, int code) {  // bit 0, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_45(Cpu& cpu, Machine m, int code) {  // bit 0, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_46(Cpu& cpu, Machine m, int code) {  // bit 0, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 0;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_47(Cpu& cpu, Machine m, int code) {  // bit 0, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_48(Cpu& cpu, Machine m, int code) {  // bit 1, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_49(Cpu& cpu, Machine m, int code) {  // bit 1, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4A(Cpu& cpu, Machine m, int code) {  // bit 1, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4B(Cpu& cpu, Machine m, int code) {  // bit 1, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4C(Cpu& cpu, Machine m, int code) {  // bit 1, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4D(Cpu& cpu, Machine m, int code) {  // bit 1, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4E(Cpu& cpu, Machine m, int code) {  // bit 1, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 1;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4F(Cpu& cpu, Machine m, int code) {  // bit 1, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_50(Cpu& cpu, Machine m, int code) {  // bit 2, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_51(Cpu& cpu, Machine m, int code) {  // bit 2, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_52(Cpu& cpu, Machine m, int code) {  // bit 2, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_53(Cpu& cpu, Machine m, int code) {  // bit 2, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_54(Cpu& cpu, Machine m, int code) {  // bit 2, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_55(Cpu& cpu, Machine m, int code) {  // bit 2, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_56(Cpu& cpu, Machine m, int code) {  // bit 2, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 2;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_57(Cpu& cpu, Machine m, int code) {  // bit 2, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_58(Cpu& cpu, Machine m, int code) {  // bit 3, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_59(Cpu& cpu, Machine m, int code) {  // bit 3, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5A(Cpu& cpu, Machine m, int code) {  // bit 3, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5B(Cpu& cpu, Machine m, int code) {  // bit 3, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5C(Cpu& cpu, Machine m, int code) {  // bit 3, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5D(Cpu& cpu, Machine m, int code) {  // bit 3, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5E(Cpu& cpu, Machine m, int code) {  // bit 3, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 3;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5F(Cpu& cpu, Machine m, int code) {  // bit 3, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_60(Cpu& cpu, Machine m, int code) {  // bit 4, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_61(Cpu& cpu, Machine m, int code) {  // bit 4, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_62(Cpu& cpu, Machine m, int code) {  // bit 4, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_63(Cpu& cpu, Machine m, int code) {  // bit 4, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_64(Cpu& cpu, Machine m, int code) {  // bit 4, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_65(Cpu& cpu, Machine m, int code) {  // bit 4, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_66(Cpu& cpu, Machine m, int code) {  // bit 4, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 4;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_67(Cpu& cpu, Machine m, int code) {  // bit 4, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_68(Cpu& cpu, Machine m, int code) {  // bit 5, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_69(Cpu& cpu, Machine m, int code) {  // bit 5, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6A(Cpu& cpu, Machine m, int code) {  // bit 5, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6B(Cpu& cpu, Machine m, int code) {  // bit 5, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6C(Cpu& cpu, Machine m, int code) {  // bit 5, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6D(Cpu& cpu, Machine m, int code) {  // bit 5, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6E(Cpu& cpu, Machine m, int code) {  // bit 5, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 5;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6F(Cpu& cpu, Machine m, int code) {  // bit 5, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_70(Cpu& cpu, Machine m, int code) {  // bit 6, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_71(Cpu& cpu, Machine m, int code) {  // bit 6, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_72(Cpu& cpu, Machine m, int code) {  // bit 6, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_73(Cpu& cpu, Machine m, int code) {  // bit 6, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_74(Cpu& cpu, Machine m, int code) {  // bit 6, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_75(Cpu& cpu, Machine m, int code) {  // bit 6, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_76(Cpu& cpu, Machine m, int code) {  // bit 6, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 6;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_77(Cpu& cpu, Machine m, int code) {  // bit 6, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_78(Cpu& cpu, Machine m, int code) {  // bit 7, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_79(Cpu& cpu, Machine m, int code) {  // bit 7, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7A(Cpu& cpu, Machine m, int code) {  // bit 7, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7B(Cpu& cpu, Machine m, int code) {  // bit 7, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7C(Cpu& cpu, Machine m, int code) {  // bit 7, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7D(Cpu& cpu, Machine m, int code) {  // bit 7, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7E(Cpu& cpu, Machine m, int code) {  // bit 7, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 7;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7F(Cpu& cpu, Machine m, int code) {  // bit 7, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_80(Cpu& cpu, Machine m, int code) {  // res 0, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_81(Cpu& cpu, Machine m, int code) {  // res 0, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_82(Cpu& cpu, Machine m, int code) {  // res 0, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_83(Cpu& cpu, Machine m, int code) {  // res 0, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_84(Cpu& cpu, Machine m, int code) {  // res 0, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_85(Cpu& cpu, Machine m, int code) {  // res 0, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_86(Cpu& cpu, Machine m, int code) {  // res 0, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 0;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_87(Cpu& cpu, Machine m, int code) {  // res 0, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_88(Cpu& cpu, Machine m, int code) {  // res 1, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_89(Cpu& cpu, Machine m, int code) {  // res 1, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8A(Cpu& cpu, Machine m, int code) {  // res 1, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8B(Cpu& cpu, Machine m, int code) {  // res 1, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8C(Cpu& cpu, Machine m, int code) {  // res 1, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8D(Cpu& cpu, Machine m, int code) {  // res 1, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8E(Cpu& cpu, Machine m, int code) {  // res 1, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 1;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8F(Cpu& cpu, Machine m, int code) {  // res 1, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_90(Cpu& cpu, Machine m, int code) {  // res 2, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_91(Cpu& cpu, Machine m, int code) {  // res 2, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_92(Cpu& cpu, Machine m, int code) {  // res 2, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_93(Cpu& cpu, Machine m, int code) {  // res 2, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_94(Cpu& cpu, Machine m, int code) {  // res 2, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_95(Cpu& cpu, Machine m, int code) {  // res 2, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_96(Cpu& cpu, Machine m, int code) {  // res 2, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 2;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_97(Cpu& cpu, Machine m, int code) {  // res 2, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_98(Cpu& cpu, Machine m, int code) {  // res 3, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_99(Cpu& cpu, Machine m, int code) {  // res 3, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9A(Cpu& cpu, Machine m, int code) {  // res 3, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9B(Cpu& cpu, Machine m, int code) {  // res 3, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9C(Cpu& cpu, Machine m, int code) {  // res 3, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9D(Cpu& cpu, Machine m, int code) {  // res 3, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9E(Cpu& cpu, Machine m, int code) {  // res 3, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 3;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9F(Cpu& cpu, Machine m, int code) {  // res 3, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A0(Cpu& cpu, Machine m, int code) {  // res 4, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A1(Cpu& cpu, Machine m, int code) {  // res 4, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A2(Cpu& cpu, Machine m, int code) {  // res 4, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A3(Cpu& cpu, Machine m, int code) {  // res 4, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A4(Cpu& cpu, Machine m, int code) {  // res 4, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A5(Cpu& cpu, Machine m, int code) {  // res 4, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A6(Cpu& cpu, Machine m, int code) {  // res 4, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 4;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A7(Cpu& cpu, Machine m, int code) {  // res 4, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A8(Cpu& cpu, Machine m, int code) {  // res 5, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A9(Cpu& cpu, Machine m, int code) {  // res 5, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AA(Cpu& cpu, Machine m, int code) {  // res 5, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AB(Cpu& cpu, Machine m, int code) {  // res 5, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AC(Cpu& cpu, Machine m, int code) {  // res 5, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AD(Cpu& cpu, Machine m, int code) {  // res 5, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AE(Cpu& cpu, Machine m, int code) {  // res 5, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 5;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AF(Cpu& cpu, Machine m, int code) {  // res 5, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B0(Cpu& cpu, Machine m, int code) {  // res 6, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B1(Cpu& cpu, Machine m, int code) {  // res 6, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B2(Cpu& cpu, Machine m, int code) {  // res 6, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B3(Cpu& cpu, Machine m, int code) {  // res 6, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B4(Cpu& cpu, Machine m, int code) {  // res 6, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B5(Cpu& cpu, Machine m, int code) {  // res 6, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B6(Cpu& cpu, Machine m, int code) {  // res 6, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 6;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B7(Cpu& cpu, Machine m, int code) {  // res 6, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B8(Cpu& cpu, Machine m, int code) {  // res 7, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B9(Cpu& cpu, Machine m, int code) {  // res 7, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BA(Cpu& cpu, Machine m, int code) {  // res 7, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BB(Cpu& cpu, Machine m, int code) {  // res 7, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BC(Cpu& cpu, Machine m, int code) {  // res 7, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BD(Cpu& cpu, Machine m, int code) {  // res 7, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BE(Cpu& cpu, Machine m, int code) {  // res 7, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 7;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BF(Cpu& cpu, Machine m, int code) {  // res 7, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C0(Cpu& cpu, Machine m, int code) {  // set 0, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C1(Cpu& cpu, Machine m, int code) {  // set 0, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C2(Cpu& cpu, Machine m, int code) {  // set 0, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C3(Cpu& cpu, Machine m, int code) {  // set 0, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C4(Cpu& cpu, Machine m, int code) {  // set 0, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C5(Cpu& cpu, Machine m, int code) {  // set 0, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C6(Cpu& cpu, Machine m, int code) {  // set 0, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 0;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C7(Cpu& cpu, Machine m, int code) {  // set 0, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C8(Cpu& cpu, Machine m, int code) {  // set 1, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C9(Cpu& cpu, Machine m, int code) {  // set 1, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CA(Cpu& cpu, Machine m, int code) {  // set 1, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CB(Cpu& cpu, Machine m, int code) {  // set 1, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CC(Cpu& cpu, Machine m, int code) {  // set 1, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CD(Cpu& cpu, Machine m, int code) {  // set 1, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CE(Cpu& cpu, Machine m, int code) {  // set 1, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 1;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CF(Cpu& cpu, Machine m, int code) {  // set 1, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D0(Cpu& cpu, Machine m, int code) {  // set 2, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D1(Cpu& cpu, Machine m, int code) {  // set 2, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D2(Cpu& cpu, Machine m, int code) {  // set 2, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D3(Cpu& cpu, Machine m, int code) {  // set 2, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D4(Cpu& cpu, Machine m, int code) {  // set 2, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D5(Cpu& cpu, Machine m, int code) {  // set 2, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D6(Cpu& cpu, Machine m, int code) {  // set 2, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 2;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D7(Cpu& cpu, Machine m, int code) {  // set 2, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D8(Cpu& cpu, Machine m, int code) {  // set 3, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D9(Cpu& cpu, Machine m, int code) {  // set 3, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DA(Cpu& cpu, Machine m, int code) {  // set 3, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DB(Cpu& cpu, Machine m, int code) {  // set 3, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DC(Cpu& cpu, Machine m, int code) {  // set 3, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DD(Cpu& cpu, Machine m, int code) {  // set 3, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DE(Cpu& cpu, Machine m, int code) {  // set 3, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 3;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DF(Cpu& cpu, Machine m, int code) {  // set 3, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E0(Cpu& cpu, Machine m, int code) {  // set 4, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E1(Cpu& cpu, Machine m, int code) {  // set 4, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E2(Cpu& cpu, Machine m, int code) {  // set 4, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E3(Cpu& cpu, Machine m, int code) {  // set 4, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E4(Cpu& cpu, Machine m, int code) {  // set 4, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E5(Cpu& cpu, Machine m, int code) {  // set 4, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E6(Cpu& cpu, Machine m, int code) {  // set 4, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 4;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E7(Cpu& cpu, Machine m, int code) {  // set 4, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E8(Cpu& cpu, Machine m, int code) {  // set 5, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E9(Cpu& cpu, Machine m, int code) {  // set 5, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_EA(Cpu& cpu, Machine m, int code) {  // set 5, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_EB(Cpu& cpu, Machine m, int code) {  // set 5, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_EC(Cpu& cpu, Machine m, int code) {  // set 5, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_ED(Cpu& cpu, Machine m, int code) {  // set 5, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_EE(Cpu& cpu, Machine m, int code) {  // set 5, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 5;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_EF(Cpu& cpu, Machine m, int code) {  // set 5, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F0(Cpu& cpu, Machine m, int code) {  // set 6, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F1(Cpu& cpu, Machine m, int code) {  // set 6, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F2(Cpu& cpu, Machine m, int code) {  // set 6, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F3(Cpu& cpu, Machine m, int code) {  // set 6, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F4(Cpu& cpu, Machine m, int code) {  // set 6, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F5(Cpu& cpu, Machine m, int code) {  // set 6, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F6(Cpu& cpu, Machine m, int code) {  // set 6, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 6;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F7(Cpu& cpu, Machine m, int code) {  // set 6, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F8(Cpu& cpu, Machine m, int code) {  // set 7, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F9(Cpu& cpu, Machine m, int code) {  // set 7, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FA(Cpu& cpu, Machine m, int code) {  // set 7, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FB(Cpu& cpu, Machine m, int code) {  // set 7, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FC(Cpu& cpu, Machine m, int code) {  // set 7, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FD(Cpu& cpu, Machine m, int code) {  // set 7, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FE(Cpu& cpu, Machine m, int code) {  // set 7, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 7;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FF(Cpu& cpu, Machine m, int code) {  // set 7, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

#if GBX_SHARED_DATAPATH

// The register's place in the Cpu << 2, plus 1 for its high half or 2 for its low half.
enum Register : u8 {
    REGISTER_a = 4,
    REGISTER_bc = 8,
    REGISTER_de = 12,
    REGISTER_hl = 16,
    REGISTER_sp = 20,
    REGISTER_pc = 24,
    REGISTER_b = 9,
    REGISTER_c = 10,
    REGISTER_d = 13,
    REGISTER_e = 14,
    REGISTER_h = 17,
    REGISTER_l = 18,
};

enum Term : u8 {
    NO_TERM,
    TERM_0xFF00_or_c,
    TERM_0xFF00_or_n,
    TERM_a,
    TERM_bc,
    TERM_bits_3_to_5,
    TERM_bits_8_to_15,
    TERM_bits_8_to_23,
    TERM_cf,
    TERM_de,
    TERM_flag_byte_cpu,
    TERM_hl,
    TERM_n,
    TERM_n_plus_1,
    TERM_not_cf,
    TERM_not_zf,
    TERM_sp,
    TERM_sp_minus_1,
    TERM_sp_minus_2,
    TERM_sp_plus_1,
    TERM_sp_shr_8,
    TERM_x,
    TERM_x_shr_8,
    TERM_zf,
};

enum Effect : u8 {
    NO_EFFECT,
    EFFECT_add_hl_rr,
    EFFECT_add_sp_e,
    EFFECT_alu_hl_adc,
    EFFECT_alu_hl_add,
    EFFECT_alu_hl_and,
    EFFECT_alu_hl_cp,
    EFFECT_alu_hl_or,
    EFFECT_alu_hl_sbc,
    EFFECT_alu_hl_sub,
    EFFECT_alu_hl_xor,
    EFFECT_alu_n_adc,
    EFFECT_alu_n_add,
    EFFECT_alu_n_and,
    EFFECT_alu_n_cp,
    EFFECT_alu_n_or,
    EFFECT_alu_n_sbc,
    EFFECT_alu_n_sub,
    EFFECT_alu_n_xor,
    EFFECT_alu_r_adc,
    EFFECT_alu_r_add,
    EFFECT_alu_r_and,
    EFFECT_alu_r_cp,
    EFFECT_alu_r_or,
    EFFECT_alu_r_sbc,
    EFFECT_alu_r_sub,
    EFFECT_alu_r_xor,
    EFFECT_bit_hl,
    EFFECT_bit_r,
    EFFECT_call,
    EFFECT_call_cc,
    EFFECT_ccf,
    EFFECT_change_bit_hl_res,
    EFFECT_change_bit_hl_set,
    EFFECT_change_bit_r_res,
    EFFECT_change_bit_r_set,
    EFFECT_count_hl_dec,
    EFFECT_count_hl_inc,
    EFFECT_count_r_dec,
    EFFECT_count_r_inc,
    EFFECT_cpl,
    EFFECT_daa,
    EFFECT_dec_rr,
    EFFECT_di,
    EFFECT_ei,
    EFFECT_halt,
    EFFECT_inc_rr,
    EFFECT_jp,
    EFFECT_jp_cc,
    EFFECT_jp_hl,
    EFFECT_jr,
    EFFECT_jr_cc,
    EFFECT_ld_a_bc,
    EFFECT_ld_a_de,
    EFFECT_ld_a_hl,
    EFFECT_ld_a_hld,
    EFFECT_ld_a_hli,
    EFFECT_ld_a_nn,
    EFFECT_ld_hl_sp_e,
    EFFECT_ld_hld_a,
    EFFECT_ld_hli_a,
    EFFECT_ld_r_hl,
    EFFECT_ld_r_n,
    EFFECT_ld_r_r,
    EFFECT_ld_rr_nn,
    EFFECT_ld_sp_hl,
    EFFECT_ldh_a_c,
    EFFECT_ldh_a_n,
    EFFECT_pop,
    EFFECT_pop_af,
    EFFECT_push,
    EFFECT_push_af,
    EFFECT_ret,
    EFFECT_ret_cc,
    EFFECT_reti,
    EFFECT_rotate_a_rla,
    EFFECT_rotate_a_rlca,
    EFFECT_rotate_a_rra,
    EFFECT_rotate_a_rrca,
    EFFECT_rst,
    EFFECT_scf,
    EFFECT_shift_hl_rl,
    EFFECT_shift_hl_rlc,
    EFFECT_shift_hl_rr,
    EFFECT_shift_hl_rrc,
    EFFECT_shift_hl_sla,
    EFFECT_shift_hl_sra,
    EFFECT_shift_hl_srl,
    EFFECT_shift_hl_swap,
    EFFECT_shift_r_rl,
    EFFECT_shift_r_rlc,
    EFFECT_shift_r_rr,
    EFFECT_shift_r_rrc,
    EFFECT_shift_r_sla,
    EFFECT_shift_r_sra,
    EFFECT_shift_r_srl,
    EFFECT_shift_r_swap,
};

enum Cell {
    CELL_condition,
    CELL_cycles,
    CELL_cycles_not_taken,
    CELL_effect,
    CELL_i_input,
    CELL_length,
    CELL_n_input,
    CELL_read_0_address,
    CELL_read_0_at,
    CELL_read_0_lead,
    CELL_read_1_address,
    CELL_read_1_at,
    CELL_read_1_lead,
    CELL_reads,
    CELL_write_0_address,
    CELL_write_0_at,
    CELL_write_0_lead,
    CELL_write_0_value,
    CELL_write_1_address,
    CELL_write_1_at,
    CELL_write_1_lead,
    CELL_write_1_value,
    CELL_writes,
    CELL_x_from,
    CELL_x_input,
    CELL_x_read,
    CELL_x_to,
    CELL_y_from,
    CELL_y_input,
    CELL_y_read,
    CELLS
};

// A byte for each cell, in words, so that one load fetches several.
struct alignas(16) Row {
    u32 words[(CELLS + 3) / 4];

    __host__ __device__ constexpr Row with(Cell cell, u32 value) const {
        Row row = *this;
        row.words[cell / 4] |= value << 8 * (cell % 4);
        return row;
    }
};
typedef const Row* RowAt;

GBX_INLINE int row_cell(RowAt row, Cell cell) { return row->words[cell / 4] >> 8 * (cell % 4) & 0xFF; }

static __device__ const Row ROWS[512] = {
    Row{}.with(CELL_cycles, 4).with(CELL_length, 1),  // 00 nop
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ld_rr_nn).with(CELL_length, 3).with(CELL_x_from, REGISTER_bc).with(CELL_x_to, REGISTER_bc).with(CELL_y_input, TERM_bits_8_to_23),  // 01 ld bc, {y}
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_bc).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // 02 ld [bc], a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_inc_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_bc).with(CELL_x_to, REGISTER_bc),  // 03 inc bc
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // 04 inc b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // 05 dec b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_input, TERM_bits_8_to_15),  // 06 ld b, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_rotate_a_rlca).with(CELL_length, 1),  // 07 rlca
    Row{}.with(CELL_cycles, 20).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_n).with(CELL_write_0_value, TERM_sp).with(CELL_write_1_address, TERM_n_plus_1).with(CELL_write_1_value, TERM_sp_shr_8).with(CELL_writes, 2),  // 08 ld [{n}], sp
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_add_hl_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_bc),  // 09 add hl, bc
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_a_bc).with(CELL_length, 1).with(CELL_read_0_address, TERM_bc).with(CELL_reads, 1).with(CELL_x_read, 1),  // 0A ld a, [bc]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_dec_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_bc).with(CELL_x_to, REGISTER_bc),  // 0B dec bc
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // 0C inc c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // 0D dec c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_input, TERM_bits_8_to_15),  // 0E ld c, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_rotate_a_rrca).with(CELL_length, 1),  // 0F rrca
    Row{}.with(CELL_cycles, 4).with(CELL_length, 2),  // 10 stop
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ld_rr_nn).with(CELL_length, 3).with(CELL_x_from, REGISTER_de).with(CELL_x_to, REGISTER_de).with(CELL_y_input, TERM_bits_8_to_23),  // 11 ld de, {y}
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_de).with(CELL_write_0_lead, 4).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // 12 ld [de], a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_inc_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_de).with(CELL_x_to, REGISTER_de),  // 13 inc de
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // 14 inc d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // 15 dec d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_input, TERM_bits_8_to_15),  // 16 ld d, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_rotate_a_rla).with(CELL_length, 1),  // 17 rla
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_jr).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // 18 jr {n}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_add_hl_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_de),  // 19 add hl, de
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_a_de).with(CELL_length, 1).with(CELL_read_0_address, TERM_de).with(CELL_read_0_lead, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // 1A ld a, [de]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_dec_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_de).with(CELL_x_to, REGISTER_de),  // 1B dec de
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // 1C inc e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // 1D dec e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_input, TERM_bits_8_to_15),  // 1E ld e, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_rotate_a_rra).with(CELL_length, 1),  // 1F rra
    Row{}.with(CELL_condition, TERM_not_zf).with(CELL_cycles, 12).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_jr_cc).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // 20 jr nz, {n}
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ld_rr_nn).with(CELL_length, 3).with(CELL_x_from, REGISTER_hl).with(CELL_x_to, REGISTER_hl).with(CELL_y_input, TERM_bits_8_to_23),  // 21 ld hl, {y}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_hli_a).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // 22 ld [hl+], a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_inc_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_hl).with(CELL_x_to, REGISTER_hl),  // 23 inc hl
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // 24 inc h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // 25 dec h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_input, TERM_bits_8_to_15),  // 26 ld h, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_daa).with(CELL_length, 1),  // 27 daa
    Row{}.with(CELL_condition, TERM_zf).with(CELL_cycles, 12).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_jr_cc).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // 28 jr z, {n}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_add_hl_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_hl),  // 29 add hl, hl
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_a_hli).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 2A ld a, [hl+]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_dec_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_hl).with(CELL_x_to, REGISTER_hl),  // 2B dec hl
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // 2C inc l
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // 2D dec l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_input, TERM_bits_8_to_15),  // 2E ld l, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_cpl).with(CELL_length, 1),  // 2F cpl
    Row{}.with(CELL_condition, TERM_not_cf).with(CELL_cycles, 12).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_jr_cc).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // 30 jr nc, {n}
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ld_rr_nn).with(CELL_length, 3).with(CELL_x_from, REGISTER_sp).with(CELL_x_to, REGISTER_sp).with(CELL_y_input, TERM_bits_8_to_23),  // 31 ld sp, {y}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_hld_a).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // 32 ld [hl-], a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_inc_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_sp).with(CELL_x_to, REGISTER_sp),  // 33 inc sp
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_count_hl_inc).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 4).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // 34 inc [hl]
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_count_hl_dec).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 4).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // 35 dec [hl]
    Row{}.with(CELL_cycles, 12).with(CELL_length, 2).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 4).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_input, TERM_bits_8_to_15),  // 36 ld [hl], {x}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_scf).with(CELL_length, 1),  // 37 scf
    Row{}.with(CELL_condition, TERM_cf).with(CELL_cycles, 12).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_jr_cc).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // 38 jr c, {n}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_add_hl_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_sp),  // 39 add hl, sp
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_a_hld).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 3A ld a, [hl-]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_dec_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_sp).with(CELL_x_to, REGISTER_sp),  // 3B dec sp
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // 3C inc a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // 3D dec a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_input, TERM_bits_8_to_15),  // 3E ld a, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ccf).with(CELL_length, 1),  // 3F ccf
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_b),  // 40 ld b, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_c),  // 41 ld b, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_d),  // 42 ld b, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_e),  // 43 ld b, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_h),  // 44 ld b, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_l),  // 45 ld b, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_read, 1),  // 46 ld b, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_a),  // 47 ld b, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_b),  // 48 ld c, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_c),  // 49 ld c, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_d),  // 4A ld c, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_e),  // 4B ld c, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_h),  // 4C ld c, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_l),  // 4D ld c, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_read, 1),  // 4E ld c, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_a),  // 4F ld c, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_b),  // 50 ld d, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_c),  // 51 ld d, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_d),  // 52 ld d, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_e),  // 53 ld d, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_h),  // 54 ld d, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_l),  // 55 ld d, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_read, 1),  // 56 ld d, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_a),  // 57 ld d, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_b),  // 58 ld e, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_c),  // 59 ld e, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_d),  // 5A ld e, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_e),  // 5B ld e, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_h),  // 5C ld e, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_l),  // 5D ld e, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_read, 1),  // 5E ld e, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_a),  // 5F ld e, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_b),  // 60 ld h, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_c),  // 61 ld h, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_d),  // 62 ld h, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_e),  // 63 ld h, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_h),  // 64 ld h, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_l),  // 65 ld h, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_read, 1),  // 66 ld h, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_a),  // 67 ld h, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_b),  // 68 ld l, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_c),  // 69 ld l, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_d),  // 6A ld l, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_e),  // 6B ld l, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_h),  // 6C ld l, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_l),  // 6D ld l, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_read, 1),  // 6E ld l, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_a),  // 6F ld l, a
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_b),  // 70 ld [hl], b
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_c),  // 71 ld [hl], c
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_d),  // 72 ld [hl], d
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_e),  // 73 ld [hl], e
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_h),  // 74 ld [hl], h
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_l),  // 75 ld [hl], l
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_halt).with(CELL_length, 1),  // 76 halt
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_a),  // 77 ld [hl], a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_b),  // 78 ld a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_c),  // 79 ld a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_d),  // 7A ld a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_e),  // 7B ld a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_h),  // 7C ld a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_l),  // 7D ld a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_a_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_lead, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // 7E ld a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_a),  // 7F ld a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // 80 add a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // 81 add a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // 82 add a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // 83 add a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // 84 add a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // 85 add a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_add).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 86 add a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // 87 add a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // 88 adc a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // 89 adc a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // 8A adc a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // 8B adc a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // 8C adc a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // 8D adc a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_adc).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 8E adc a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // 8F adc a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // 90 sub a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // 91 sub a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // 92 sub a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // 93 sub a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // 94 sub a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // 95 sub a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_sub).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 96 sub a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // 97 sub a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // 98 sbc a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // 99 sbc a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // 9A sbc a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // 9B sbc a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // 9C sbc a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // 9D sbc a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_sbc).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 9E sbc a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // 9F sbc a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // A0 and a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // A1 and a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // A2 and a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // A3 and a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // A4 and a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // A5 and a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_and).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // A6 and a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // A7 and a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // A8 xor a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // A9 xor a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // AA xor a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // AB xor a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // AC xor a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // AD xor a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_xor).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // AE xor a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // AF xor a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // B0 or a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // B1 or a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // B2 or a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // B3 or a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // B4 or a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // B5 or a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_or).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // B6 or a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // B7 or a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // B8 cp a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // B9 cp a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // BA cp a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // BB cp a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // BC cp a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // BD cp a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_cp).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // BE cp a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // BF cp a, a
    Row{}.with(CELL_condition, TERM_not_zf).with(CELL_cycles, 20).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_ret_cc).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 8).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 12).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // C0 ret nz
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_pop).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 4).with(CELL_reads, 2).with(CELL_x_from, REGISTER_bc).with(CELL_x_read, 1).with(CELL_x_to, REGISTER_bc).with(CELL_y_read, 2),  // C1 pop bc
    Row{}.with(CELL_condition, TERM_not_zf).with(CELL_cycles, 16).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_jp_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23),  // C2 jp nz, {n}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_jp).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23),  // C3 jp {n}
    Row{}.with(CELL_condition, TERM_not_zf).with(CELL_cycles, 24).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_call_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 16).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 20).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // C4 call nz, {n}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_push).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2).with(CELL_x_from, REGISTER_bc),  // C5 push bc
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_add).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // C6 add a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // C7 rst $00
    Row{}.with(CELL_condition, TERM_zf).with(CELL_cycles, 20).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_ret_cc).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 8).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 12).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // C8 ret z
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_ret).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 4).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 8).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // C9 ret
    Row{}.with(CELL_condition, TERM_zf).with(CELL_cycles, 16).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_jp_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23),  // CA jp z, {n}
    Row{},  // CB
    Row{}.with(CELL_condition, TERM_zf).with(CELL_cycles, 24).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_call_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 16).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 20).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // CC call z, {n}
    Row{}.with(CELL_cycles, 24).with(CELL_effect, EFFECT_call).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 16).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 20).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // CD call {n}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_adc).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // CE adc a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // CF rst $08
    Row{}.with(CELL_condition, TERM_not_cf).with(CELL_cycles, 20).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_ret_cc).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 8).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 12).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // D0 ret nc
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_pop).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 4).with(CELL_reads, 2).with(CELL_x_from, REGISTER_de).with(CELL_x_read, 1).with(CELL_x_to, REGISTER_de).with(CELL_y_read, 2),  // D1 pop de
    Row{}.with(CELL_condition, TERM_not_cf).with(CELL_cycles, 16).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_jp_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23),  // D2 jp nc, {n}
    Row{},  // D3
    Row{}.with(CELL_condition, TERM_not_cf).with(CELL_cycles, 24).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_call_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 16).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 20).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // D4 call nc, {n}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_push).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2).with(CELL_x_from, REGISTER_de),  // D5 push de
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_sub).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // D6 sub a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // D7 rst $10
    Row{}.with(CELL_condition, TERM_cf).with(CELL_cycles, 20).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_ret_cc).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 8).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 12).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // D8 ret c
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_reti).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 4).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 8).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // D9 reti
    Row{}.with(CELL_condition, TERM_cf).with(CELL_cycles, 16).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_jp_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23),  // DA jp c, {n}
    Row{},  // DB
    Row{}.with(CELL_condition, TERM_cf).with(CELL_cycles, 24).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_call_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 16).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 20).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // DC call c, {n}
    Row{},  // DD
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_sbc).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // DE sbc a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // DF rst $18
    Row{}.with(CELL_cycles, 12).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15).with(CELL_write_0_address, TERM_0xFF00_or_n).with(CELL_write_0_at, 4).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // E0 ldh [{n}], a
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_pop).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 4).with(CELL_reads, 2).with(CELL_x_from, REGISTER_hl).with(CELL_x_read, 1).with(CELL_x_to, REGISTER_hl).with(CELL_y_read, 2),  // E1 pop hl
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_0xFF00_or_c).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // E2 ldh [c], a
    Row{},  // E3
    Row{},  // E4
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_push).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2).with(CELL_x_from, REGISTER_hl),  // E5 push hl
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_and).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // E6 and a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // E7 rst $20
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_add_sp_e).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // E8 add sp, {n}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_jp_hl).with(CELL_length, 1),  // E9 jp hl
    Row{}.with(CELL_cycles, 16).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_n).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // EA ld [{n}], a
    Row{},  // EB
    Row{},  // EC
    Row{},  // ED
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_xor).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // EE xor a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // EF rst $28
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ldh_a_n).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15).with(CELL_read_0_address, TERM_0xFF00_or_n).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // F0 ldh a, [{n}]
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_pop_af).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 4).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // F1 pop af
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ldh_a_c).with(CELL_length, 1).with(CELL_read_0_address, TERM_0xFF00_or_c).with(CELL_reads, 1).with(CELL_x_read, 1),  // F2 ldh a, [c]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_di).with(CELL_length, 1),  // F3 di
    Row{},  // F4
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_push_af).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_a).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_flag_byte_cpu).with(CELL_writes, 2),  // F5 push af
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_or).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // F6 or a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // F7 rst $30
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ld_hl_sp_e).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // F8 ld hl, sp{n}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_sp_hl).with(CELL_length, 1),  // F9 ld sp, hl
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_ld_a_nn).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_read_0_address, TERM_n).with(CELL_read_0_at, 8).with(CELL_reads, 1).with(CELL_x_read, 1),  // FA ld a, [{n}]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ei).with(CELL_length, 1),  // FB ei
    Row{},  // FC
    Row{},  // FD
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_cp).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // FE cp a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // FF rst $38
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 00 rlc b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 01 rlc c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 02 rlc d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 03 rlc e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 04 rlc h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 05 rlc l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rlc).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 06 rlc [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 07 rlc a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 08 rrc b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 09 rrc c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 0A rrc d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 0B rrc e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 0C rrc h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 0D rrc l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rrc).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 0E rrc [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 0F rrc a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 10 rl b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 11 rl c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 12 rl d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 13 rl e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 14 rl h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 15 rl l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rl).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 16 rl [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 17 rl a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 18 rr b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 19 rr c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 1A rr d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 1B rr e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 1C rr h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 1D rr l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rr).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 1E rr [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 1F rr a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 20 sla b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 21 sla c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 22 sla d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 23 sla e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 24 sla h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 25 sla l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_sla).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 26 sla [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 27 sla a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 28 sra b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 29 sra c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 2A sra d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 2B sra e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 2C sra h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 2D sra l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_sra).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 2E sra [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 2F sra a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 30 swap b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 31 swap c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 32 swap d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 33 swap e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 34 swap h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 35 swap l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_swap).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 36 swap [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 37 swap a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 38 srl b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 39 srl c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 3A srl d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 3B srl e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 3C srl h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 3D srl l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_srl).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 3E srl [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 3F srl a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 40 bit 0, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 41 bit 0, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 42 bit 0, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 43 bit 0, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 44 bit 0, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 45 bit 0, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 46 bit 0, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 47 bit 0, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 48 bit 1, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 49 bit 1, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 4A bit 1, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 4B bit 1, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 4C bit 1, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 4D bit 1, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 4E bit 1, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 4F bit 1, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 50 bit 2, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 51 bit 2, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 52 bit 2, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 53 bit 2, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 54 bit 2, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 55 bit 2, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 56 bit 2, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 57 bit 2, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 58 bit 3, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 59 bit 3, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 5A bit 3, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 5B bit 3, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 5C bit 3, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 5D bit 3, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 5E bit 3, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 5F bit 3, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 60 bit 4, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 61 bit 4, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 62 bit 4, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 63 bit 4, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 64 bit 4, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 65 bit 4, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 66 bit 4, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 67 bit 4, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 68 bit 5, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 69 bit 5, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 6A bit 5, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 6B bit 5, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 6C bit 5, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 6D bit 5, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 6E bit 5, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 6F bit 5, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 70 bit 6, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 71 bit 6, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 72 bit 6, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 73 bit 6, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 74 bit 6, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 75 bit 6, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 76 bit 6, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 77 bit 6, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 78 bit 7, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 79 bit 7, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 7A bit 7, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 7B bit 7, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 7C bit 7, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 7D bit 7, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 7E bit 7, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 7F bit 7, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 80 res 0, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 81 res 0, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 82 res 0, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 83 res 0, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 84 res 0, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 85 res 0, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 86 res 0, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 87 res 0, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 88 res 1, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 89 res 1, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 8A res 1, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 8B res 1, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 8C res 1, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 8D res 1, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 8E res 1, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 8F res 1, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 90 res 2, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 91 res 2, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 92 res 2, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 93 res 2, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 94 res 2, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 95 res 2, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 96 res 2, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 97 res 2, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 98 res 3, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 99 res 3, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 9A res 3, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 9B res 3, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 9C res 3, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 9D res 3, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 9E res 3, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 9F res 3, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB A0 res 4, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB A1 res 4, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB A2 res 4, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB A3 res 4, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB A4 res 4, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB A5 res 4, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB A6 res 4, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB A7 res 4, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB A8 res 5, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB A9 res 5, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB AA res 5, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB AB res 5, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB AC res 5, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB AD res 5, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB AE res 5, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB AF res 5, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB B0 res 6, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB B1 res 6, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB B2 res 6, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB B3 res 6, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB B4 res 6, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB B5 res 6, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB B6 res 6, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB B7 res 6, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB B8 res 7, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB B9 res 7, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB BA res 7, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB BB res 7, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB BC res 7, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB BD res 7, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB BE res 7, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB BF res 7, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB C0 set 0, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB C1 set 0, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB C2 set 0, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB C3 set 0, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB C4 set 0, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB C5 set 0, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB C6 set 0, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB C7 set 0, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB C8 set 1, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB C9 set 1, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB CA set 1, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB CB set 1, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB CC set 1, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB CD set 1, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB CE set 1, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB CF set 1, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB D0 set 2, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB D1 set 2, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB D2 set 2, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB D3 set 2, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB D4 set 2, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB D5 set 2, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB D6 set 2, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB D7 set 2, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB D8 set 3, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB D9 set 3, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB DA set 3, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB DB set 3, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB DC set 3, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB DD set 3, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB DE set 3, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB DF set 3, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB E0 set 4, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB E1 set 4, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB E2 set 4, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB E3 set 4, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB E4 set 4, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB E5 set 4, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB E6 set 4, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB E7 set 4, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB E8 set 5, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB E9 set 5, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB EA set 5, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB EB set 5, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB EC set 5, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB ED set 5, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB EE set 5, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB EF set 5, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB F0 set 6, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB F1 set 6, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB F2 set 6, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB F3 set 6, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB F4 set 6, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB F5 set 6, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB F6 set 6, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB F7 set 6, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB F8 set 7, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB F9 set 7, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB FA set 7, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB FB set 7, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB FC set 7, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB FD set 7, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB FE set 7, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB FF set 7, a
};

GBX_INLINE RowAt row_at(Machine, int opcode) { return &ROWS[opcode]; }

GBX_ANY_CPU GBX_INLINE int whole_register(Cpu& cpu, int which) {
    int value = 0;
    value = ((which & (-4)) == REGISTER_a) ? cpu.a : value;
    value = ((which & (-4)) == REGISTER_bc) ? cpu.bc : value;
    value = ((which & (-4)) == REGISTER_de) ? cpu.de : value;
    value = ((which & (-4)) == REGISTER_hl) ? cpu.hl : value;
    value = ((which & (-4)) == REGISTER_sp) ? cpu.sp : value;
    value = ((which & (-4)) == REGISTER_pc) ? cpu.pc : value;
    return value;
}

GBX_ANY_CPU GBX_INLINE int read_register(Cpu& cpu, int which) {
    return (whole_register(cpu, which) >> (8 * (which & 1))) & (((which & 3) != 0) ? 0xFF : 0xFFFF);
}

GBX_ANY_CPU GBX_INLINE void write_register(Cpu& cpu, int which, int value) {
    int bits = (((which & 3) != 0) ? 0xFF : 0xFFFF) << (8 * (which & 1));
    int merged = (whole_register(cpu, which) & ~bits) | (((value & 0xFFFF) << (8 * (which & 1))) & bits);
    cpu.a = ((which & (-4)) == REGISTER_a) ? (merged & 0xFF) : cpu.a;
    cpu.bc = ((which & (-4)) == REGISTER_bc) ? merged : cpu.bc;
    cpu.de = ((which & (-4)) == REGISTER_de) ? merged : cpu.de;
    cpu.hl = ((which & (-4)) == REGISTER_hl) ? merged : cpu.hl;
    cpu.sp = ((which & (-4)) == REGISTER_sp) ? merged : cpu.sp;
    cpu.pc = ((which & (-4)) == REGISTER_pc) ? merged : cpu.pc;
}

GBX_ANY_CPU GBX_INLINE void run_opcode(Cpu& cpu, Machine m, int opcode, int code) {
    RowAt row = row_at(m, opcode);
    if (row_cell(row, CELL_length) == 0) {
        stop_at_illegal(cpu, m, (opcode < 0x100) ? opcode : 0xCB);
        return;
    }
    cpu.pc = (cpu.pc + row_cell(row, CELL_length)) & 0xFFFF;
    int i = 0;
    int n = 0;
    int x = read_register(cpu, row_cell(row, CELL_x_from));
    int y = read_register(cpu, row_cell(row, CELL_y_from));
    i = (row_cell(row, CELL_i_input) == TERM_bits_3_to_5) ? ((code >> 3) & 7) : i;
    n = (row_cell(row, CELL_n_input) == TERM_bits_8_to_15) ? ((code >> 8) & 0xFF) : n;
    n = (row_cell(row, CELL_n_input) == TERM_bits_8_to_23) ? ((code >> 8) & 0xFFFF) : n;
    x = (row_cell(row, CELL_x_input) == TERM_bits_8_to_15) ? ((code >> 8) & 0xFF) : x;
    y = (row_cell(row, CELL_y_input) == TERM_bits_8_to_15) ? ((code >> 8) & 0xFF) : y;
    y = (row_cell(row, CELL_y_input) == TERM_bits_8_to_23) ? ((code >> 8) & 0xFFFF) : y;
    bool taken = true;
    taken = (row_cell(row, CELL_condition) == TERM_cf) ? cpu.cf : taken;
    taken = (row_cell(row, CELL_condition) == TERM_not_cf) ? !cpu.cf : taken;
    taken = (row_cell(row, CELL_condition) == TERM_not_zf) ? !cpu.zf : taken;
    taken = (row_cell(row, CELL_condition) == TERM_zf) ? cpu.zf : taken;
    if (!taken) {
        cpu.prior = cpu.now;
        cpu.now += row_cell(row, CELL_cycles_not_taken);
        return;
    }
    int write_0_address = 0;
    int write_1_address = 0;
    if (row_cell(row, CELL_writes) != 0) {
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_0xFF00_or_c) ? (0xFF00 | (cpu.bc & 0xFF)) : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_0xFF00_or_n) ? (0xFF00 | n) : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_bc) ? cpu.bc : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_de) ? cpu.de : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_hl) ? cpu.hl : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_n) ? n : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_sp_minus_1) ? (cpu.sp - 1) : write_0_address;
        write_1_address = (row_cell(row, CELL_write_1_address) == TERM_n_plus_1) ? (n + 1) : write_1_address;
        write_1_address = (row_cell(row, CELL_write_1_address) == TERM_sp_minus_2) ? (cpu.sp - 2) : write_1_address;
    }
    if (row_cell(row, CELL_reads) != 0) {
        int read_0_address = 0;
        int read_1_address = 0;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_0xFF00_or_c) ? (0xFF00 | (cpu.bc & 0xFF)) : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_0xFF00_or_n) ? (0xFF00 | n) : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_bc) ? cpu.bc : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_de) ? cpu.de : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_hl) ? cpu.hl : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_n) ? n : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_sp) ? cpu.sp : read_0_address;
        read_1_address = (row_cell(row, CELL_read_1_address) == TERM_sp_plus_1) ? (cpu.sp + 1) : read_1_address;
        GBX_ROLLED for (int access = 0, access_stop = row_cell(row, CELL_reads); access < access_stop; access += 1) {
            int data = read(cpu, m, ((access == 0) ? read_0_address : read_1_address) & 0xFFFF, (access == 0) ? row_cell(row, CELL_read_0_at) : row_cell(row, CELL_read_1_at), (access == 0) ? row_cell(row, CELL_read_0_lead) : row_cell(row, CELL_read_1_lead));
            x = (row_cell(row, CELL_x_read) == (access + 1)) ? data : x;
            y = (row_cell(row, CELL_y_read) == (access + 1)) ? data : y;
        }
    }
    switch (row_cell(row, CELL_effect)) {
    case EFFECT_add_hl_rr:
        {
            int r = cpu.hl + x;  // add_hl_rr
            int carries = cpu.hl ^ x ^ r;  // add_hl_rr
            cpu.hl = r & 0xFFFF;  // add_hl_rr
            cpu.nf = false;  // add_hl_rr
            cpu.hf = (carries & 0x1000) != 0;  // add_hl_rr
            cpu.cf = r > 0xFFFF;  // add_hl_rr
            break;
        }
    case EFFECT_add_sp_e:
        {
            int r = cpu.sp + signed_(n);  // add_sp_e
            int carries = cpu.sp ^ signed_(n) ^ r;  // add_sp_e
            cpu.sp = r & 0xFFFF;  // add_sp_e
            cpu.zf = false;  // add_sp_e
            cpu.nf = false;  // add_sp_e
            cpu.hf = (carries & 0x10) != 0;  // add_sp_e
            cpu.cf = (carries & 0x100) != 0;  // add_sp_e
            break;
        }
    case EFFECT_alu_hl_adc:
    case EFFECT_alu_n_adc:
    case EFFECT_alu_r_adc:
        {
            int r = cpu.a + x + int(cpu.cf);  // alu_hl_adc alu_n_adc alu_r_adc
            int carries = cpu.a ^ x ^ r;  // alu_hl_adc alu_n_adc alu_r_adc
            cpu.a = r & 0xFF;  // alu_hl_adc alu_n_adc alu_r_adc
            cpu.zf = cpu.a == 0;  // alu_hl_adc alu_n_adc alu_r_adc
            cpu.nf = false;  // alu_hl_adc alu_n_adc alu_r_adc
            cpu.hf = (carries & 0x10) != 0;  // alu_hl_adc alu_n_adc alu_r_adc
            cpu.cf = r > 0xFF;  // alu_hl_adc alu_n_adc alu_r_adc
            break;
        }
    case EFFECT_alu_hl_add:
    case EFFECT_alu_n_add:
    case EFFECT_alu_r_add:
        {
            int r = cpu.a + x;  // alu_hl_add alu_n_add alu_r_add
            int carries = cpu.a ^ x ^ r;  // alu_hl_add alu_n_add alu_r_add
            cpu.a = r & 0xFF;  // alu_hl_add alu_n_add alu_r_add
            cpu.zf = cpu.a == 0;  // alu_hl_add alu_n_add alu_r_add
            cpu.nf = false;  // alu_hl_add alu_n_add alu_r_add
            cpu.hf = (carries & 0x10) != 0;  // alu_hl_add alu_n_add alu_r_add
            cpu.cf = r > 0xFF;  // alu_hl_add alu_n_add alu_r_add
            break;
        }
    case EFFECT_alu_hl_and:
    case EFFECT_alu_n_and:
    case EFFECT_alu_r_and:
        cpu.a = cpu.a & x & 0xFF;  // alu_hl_and alu_n_and alu_r_and
        cpu.zf = cpu.a == 0;  // alu_hl_and alu_n_and alu_r_and
        cpu.nf = false;  // alu_hl_and alu_n_and alu_r_and
        cpu.hf = true;  // alu_hl_and alu_n_and alu_r_and
        cpu.cf = false;  // alu_hl_and alu_n_and alu_r_and
        break;
    case EFFECT_alu_hl_cp:
    case EFFECT_alu_n_cp:
    case EFFECT_alu_r_cp:
        cpu.zf = cpu.a == x;  // alu_hl_cp alu_n_cp alu_r_cp
        cpu.nf = true;  // alu_hl_cp alu_n_cp alu_r_cp
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);  // alu_hl_cp alu_n_cp alu_r_cp
        cpu.cf = cpu.a < x;  // alu_hl_cp alu_n_cp alu_r_cp
        break;
    case EFFECT_alu_hl_or:
    case EFFECT_alu_n_or:
    case EFFECT_alu_r_or:
        cpu.a = (cpu.a | x) & 0xFF;  // alu_hl_or alu_n_or alu_r_or
        cpu.zf = cpu.a == 0;  // alu_hl_or alu_n_or alu_r_or
        cpu.nf = false;  // alu_hl_or alu_n_or alu_r_or
        cpu.hf = false;  // alu_hl_or alu_n_or alu_r_or
        cpu.cf = false;  // alu_hl_or alu_n_or alu_r_or
        break;
    case EFFECT_alu_hl_sbc:
    case EFFECT_alu_n_sbc:
    case EFFECT_alu_r_sbc:
        {
            int r = (cpu.a - x) - int(cpu.cf);  // alu_hl_sbc alu_n_sbc alu_r_sbc
            int borrows = cpu.a ^ x ^ r;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.a = r & 0xFF;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.zf = cpu.a == 0;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.nf = true;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.hf = (borrows & 0x10) != 0;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.cf = r < 0;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            break;
        }
    case EFFECT_alu_hl_sub:
    case EFFECT_alu_n_sub:
    case EFFECT_alu_r_sub:
        {
            int r = cpu.a - x;  // alu_hl_sub alu_n_sub alu_r_sub
            int borrows = cpu.a ^ x ^ r;  // alu_hl_sub alu_n_sub alu_r_sub
            cpu.a = r & 0xFF;  // alu_hl_sub alu_n_sub alu_r_sub
            cpu.zf = cpu.a == 0;  // alu_hl_sub alu_n_sub alu_r_sub
            cpu.nf = true;  // alu_hl_sub alu_n_sub alu_r_sub
            cpu.hf = (borrows & 0x10) != 0;  // alu_hl_sub alu_n_sub alu_r_sub
            cpu.cf = r < 0;  // alu_hl_sub alu_n_sub alu_r_sub
            break;
        }
    case EFFECT_alu_hl_xor:
    case EFFECT_alu_n_xor:
    case EFFECT_alu_r_xor:
        cpu.a = (cpu.a ^ x) & 0xFF;  // alu_hl_xor alu_n_xor alu_r_xor
        cpu.zf = cpu.a == 0;  // alu_hl_xor alu_n_xor alu_r_xor
        cpu.nf = false;  // alu_hl_xor alu_n_xor alu_r_xor
        cpu.hf = false;  // alu_hl_xor alu_n_xor alu_r_xor
        cpu.cf = false;  // alu_hl_xor alu_n_xor alu_r_xor
        break;
    case EFFECT_bit_hl:
    case EFFECT_bit_r:
        cpu.zf = ((x >> (i & 31)) & 1) == 0;  // bit_hl bit_r
        cpu.nf = false;  // bit_hl bit_r
        cpu.hf = true;  // bit_hl bit_r
        break;
    case EFFECT_call:
    case EFFECT_call_cc:
        x = cpu.pc;  // call call_cc
        cpu.pc = n & 0xFFFF;  // call call_cc
        cpu.sp = (cpu.sp - 2) & 0xFFFF;  // call call_cc
        break;
    case EFFECT_ccf:
        cpu.nf = false;  // ccf
        cpu.hf = false;  // ccf
        cpu.cf = !cpu.cf;  // ccf
        break;
    case EFFECT_change_bit_hl_res:
    case EFFECT_change_bit_r_res:
        x &= ~(1 << (i & 31));  // change_bit_hl_res change_bit_r_res
        break;
    case EFFECT_change_bit_hl_set:
    case EFFECT_change_bit_r_set:
        x |= 1 << (i & 31);  // change_bit_hl_set change_bit_r_set
        break;
    case EFFECT_count_hl_dec:
    case EFFECT_count_r_dec:
        x = (x - 1) & 0xFF;  // count_hl_dec count_r_dec
        cpu.zf = x == 0;  // count_hl_dec count_r_dec
        cpu.nf = true;  // count_hl_dec count_r_dec
        cpu.hf = (x & 0xF) == 0xF;  // count_hl_dec count_r_dec
        break;
    case EFFECT_count_hl_inc:
    case EFFECT_count_r_inc:
        x = (x + 1) & 0xFF;  // count_hl_inc count_r_inc
        cpu.zf = x == 0;  // count_hl_inc count_r_inc
        cpu.nf = false;  // count_hl_inc count_r_inc
        cpu.hf = (x & 0xF) == 0;  // count_hl_inc count_r_inc
        break;
    case EFFECT_cpl:
        cpu.a = ~cpu.a & 0xFF;  // cpl
        cpu.nf = true;  // cpl
        cpu.hf = true;  // cpl
        break;
    case EFFECT_daa:
        {
            int ones = int(cpu.hf || (!cpu.nf && ((cpu.a & 0xF) > 9)));  // daa
            int tens = int(cpu.cf || (!cpu.nf && (cpu.a > 0x99)));  // daa
            int r = ((ones != 0) ? 0x06 : 0) | ((tens != 0) ? 0x60 : 0);  // daa
            cpu.a = (cpu.nf ? (cpu.a - r) : (cpu.a + r)) & 0xFF;  // daa
            cpu.zf = cpu.a == 0;  // daa
            cpu.hf = false;  // daa
            cpu.cf = tens != 0;  // daa
            break;
        }
    case EFFECT_dec_rr:
        x -= 1;  // dec_rr
        break;
    case EFFECT_di:
        disable_interrupts(m);  // di
        break;
    case EFFECT_ei:
        enable_interrupts_soon(cpu, m);  // ei
        break;
    case EFFECT_halt:
        disturb(m);  // halt
        halt(cpu, m);  // halt
        break;
    case EFFECT_inc_rr:
        x += 1;  // inc_rr
        break;
    case EFFECT_jp:
    case EFFECT_jp_cc:
        jump(cpu, m, n);  // jp jp_cc
        break;
    case EFFECT_jp_hl:
        cpu.pc = cpu.hl & 0xFFFF;  // jp_hl
        break;
    case EFFECT_jr:
    case EFFECT_jr_cc:
        jump(cpu, m, cpu.pc + signed_(n));  // jr jr_cc
        break;
    case EFFECT_ld_a_bc:
    case EFFECT_ld_a_de:
    case EFFECT_ld_a_hl:
    case EFFECT_ld_a_nn:
    case EFFECT_ldh_a_c:
    case EFFECT_ldh_a_n:
        cpu.a = x & 0xFF;  // ld_a_bc ld_a_de ld_a_hl ld_a_nn ldh_a_c ldh_a_n
        break;
    case EFFECT_ld_a_hld:
        cpu.a = x & 0xFF;  // ld_a_hld
        cpu.hl = (cpu.hl - 1) & 0xFFFF;  // ld_a_hld
        break;
    case EFFECT_ld_a_hli:
        cpu.a = x & 0xFF;  // ld_a_hli
        cpu.hl = (cpu.hl + 1) & 0xFFFF;  // ld_a_hli
        break;
    case EFFECT_ld_hl_sp_e:
        cpu.hl = (cpu.sp + signed_(n)) & 0xFFFF;  // ld_hl_sp_e
        cpu.zf = false;  // ld_hl_sp_e
        cpu.nf = false;  // ld_hl_sp_e
        cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF;  // ld_hl_sp_e
        cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF;  // ld_hl_sp_e
        break;
    case EFFECT_ld_hld_a:
        cpu.hl = (cpu.hl - 1) & 0xFFFF;  // ld_hld_a
        break;
    case EFFECT_ld_hli_a:
        cpu.hl = (cpu.hl + 1) & 0xFFFF;  // ld_hli_a
        break;
    case EFFECT_ld_r_hl:
    case EFFECT_ld_r_n:
    case EFFECT_ld_r_r:
    case EFFECT_ld_rr_nn:
        x = y;  // ld_r_hl ld_r_n ld_r_r ld_rr_nn
        break;
    case EFFECT_ld_sp_hl:
        cpu.sp = cpu.hl & 0xFFFF;  // ld_sp_hl
        break;
    case EFFECT_pop:
        x |= y << 8;  // pop
        cpu.sp = (cpu.sp + 2) & 0xFFFF;  // pop
        break;
    case EFFECT_pop_af:
        cpu.a = y & 0xFF;  // pop_af
        cpu.sp = (cpu.sp + 2) & 0xFFFF;  // pop_af
        cpu.zf = (x & 0x80) != 0;  // pop_af
        cpu.nf = (x & 0x40) != 0;  // pop_af
        cpu.hf = (x & 0x20) != 0;  // pop_af
        cpu.cf = (x & 0x10) != 0;  // pop_af
        break;
    case EFFECT_push:
    case EFFECT_push_af:
        cpu.sp = (cpu.sp - 2) & 0xFFFF;  // push push_af
        break;
    case EFFECT_ret:
    case EFFECT_ret_cc:
        cpu.pc = ((y << 8) | x) & 0xFFFF;  // ret ret_cc
        cpu.sp = (cpu.sp + 2) & 0xFFFF;  // ret ret_cc
        break;
    case EFFECT_reti:
        cpu.pc = ((y << 8) | x) & 0xFFFF;  // reti
        cpu.sp = (cpu.sp + 2) & 0xFFFF;  // reti
        enable_interrupts(cpu, m);  // reti
        break;
    case EFFECT_rotate_a_rla:
        {
            int out = cpu.a >> 7;  // rotate_a_rla
            cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF;  // rotate_a_rla
            cpu.zf = false;  // rotate_a_rla
            cpu.nf = false;  // rotate_a_rla
            cpu.hf = false;  // rotate_a_rla
            cpu.cf = out != 0;  // rotate_a_rla
            break;
        }
    case EFFECT_rotate_a_rlca:
        {
            int out = cpu.a >> 7;  // rotate_a_rlca
            cpu.a = ((cpu.a << 1) | out) & 0xFF;  // rotate_a_rlca
            cpu.zf = false;  // rotate_a_rlca
            cpu.nf = false;  // rotate_a_rlca
            cpu.hf = false;  // rotate_a_rlca
            cpu.cf = out != 0;  // rotate_a_rlca
            break;
        }
    case EFFECT_rotate_a_rra:
        {
            int out = cpu.a & 1;  // rotate_a_rra
            cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF;  // rotate_a_rra
            cpu.zf = false;  // rotate_a_rra
            cpu.nf = false;  // rotate_a_rra
            cpu.hf = false;  // rotate_a_rra
            cpu.cf = out != 0;  // rotate_a_rra
            break;
        }
    case EFFECT_rotate_a_rrca:
        {
            int out = cpu.a & 1;  // rotate_a_rrca
            cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF;  // rotate_a_rrca
            cpu.zf = false;  // rotate_a_rrca
            cpu.nf = false;  // rotate_a_rrca
            cpu.hf = false;  // rotate_a_rrca
            cpu.cf = out != 0;  // rotate_a_rrca
            break;
        }
    case EFFECT_rst:
        x = cpu.pc;  // rst
        cpu.pc = (i * 8) & 0xFFFF;  // rst
        cpu.sp = (cpu.sp - 2) & 0xFFFF;  // rst
        break;
    case EFFECT_scf:
        cpu.nf = false;  // scf
        cpu.hf = false;  // scf
        cpu.cf = true;  // scf
        break;
    case EFFECT_shift_hl_rl:
    case EFFECT_shift_r_rl:
        {
            int out = x >> 7;  // shift_hl_rl shift_r_rl
            x = (x << 1) | int(cpu.cf);  // shift_hl_rl shift_r_rl
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_rl shift_r_rl
            cpu.nf = false;  // shift_hl_rl shift_r_rl
            cpu.hf = false;  // shift_hl_rl shift_r_rl
            cpu.cf = out != 0;  // shift_hl_rl shift_r_rl
            break;
        }
    case EFFECT_shift_hl_rlc:
    case EFFECT_shift_r_rlc:
        {
            int out = x >> 7;  // shift_hl_rlc shift_r_rlc
            x = (x << 1) | out;  // shift_hl_rlc shift_r_rlc
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_rlc shift_r_rlc
            cpu.nf = false;  // shift_hl_rlc shift_r_rlc
            cpu.hf = false;  // shift_hl_rlc shift_r_rlc
            cpu.cf = out != 0;  // shift_hl_rlc shift_r_rlc
            break;
        }
    case EFFECT_shift_hl_rr:
    case EFFECT_shift_r_rr:
        {
            int out = x & 1;  // shift_hl_rr shift_r_rr
            x = (x >> 1) | (int(cpu.cf) << 7);  // shift_hl_rr shift_r_rr
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_rr shift_r_rr
            cpu.nf = false;  // shift_hl_rr shift_r_rr
            cpu.hf = false;  // shift_hl_rr shift_r_rr
            cpu.cf = out != 0;  // shift_hl_rr shift_r_rr
            break;
        }
    case EFFECT_shift_hl_rrc:
    case EFFECT_shift_r_rrc:
        {
            int out = x & 1;  // shift_hl_rrc shift_r_rrc
            x = (x >> 1) | (out << 7);  // shift_hl_rrc shift_r_rrc
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_rrc shift_r_rrc
            cpu.nf = false;  // shift_hl_rrc shift_r_rrc
            cpu.hf = false;  // shift_hl_rrc shift_r_rrc
            cpu.cf = out != 0;  // shift_hl_rrc shift_r_rrc
            break;
        }
    case EFFECT_shift_hl_sla:
    case EFFECT_shift_r_sla:
        {
            int out = x >> 7;  // shift_hl_sla shift_r_sla
            x <<= 1;  // shift_hl_sla shift_r_sla
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_sla shift_r_sla
            cpu.nf = false;  // shift_hl_sla shift_r_sla
            cpu.hf = false;  // shift_hl_sla shift_r_sla
            cpu.cf = out != 0;  // shift_hl_sla shift_r_sla
            break;
        }
    case EFFECT_shift_hl_sra:
    case EFFECT_shift_r_sra:
        {
            int out = x & 1;  // shift_hl_sra shift_r_sra
            x = (x >> 1) | (x & 0x80);  // shift_hl_sra shift_r_sra
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_sra shift_r_sra
            cpu.nf = false;  // shift_hl_sra shift_r_sra
            cpu.hf = false;  // shift_hl_sra shift_r_sra
            cpu.cf = out != 0;  // shift_hl_sra shift_r_sra
            break;
        }
    case EFFECT_shift_hl_srl:
    case EFFECT_shift_r_srl:
        {
            int out = x & 1;  // shift_hl_srl shift_r_srl
            x >>= 1;  // shift_hl_srl shift_r_srl
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_srl shift_r_srl
            cpu.nf = false;  // shift_hl_srl shift_r_srl
            cpu.hf = false;  // shift_hl_srl shift_r_srl
            cpu.cf = out != 0;  // shift_hl_srl shift_r_srl
            break;
        }
    case EFFECT_shift_hl_swap:
    case EFFECT_shift_r_swap:
        {
            int out = 0;  // shift_hl_swap shift_r_swap
            x = (x >> 4) | (x << 4);  // shift_hl_swap shift_r_swap
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_swap shift_r_swap
            cpu.nf = false;  // shift_hl_swap shift_r_swap
            cpu.hf = false;  // shift_hl_swap shift_r_swap
            cpu.cf = out != 0;  // shift_hl_swap shift_r_swap
            break;
        }
    }
    write_register(cpu, row_cell(row, CELL_x_to), x);
    if (row_cell(row, CELL_writes) != 0) {
        int write_0_value = 0;
        int write_1_value = 0;
        write_0_value = (row_cell(row, CELL_write_0_value) == TERM_a) ? cpu.a : write_0_value;
        write_0_value = (row_cell(row, CELL_write_0_value) == TERM_sp) ? cpu.sp : write_0_value;
        write_0_value = (row_cell(row, CELL_write_0_value) == TERM_x) ? x : write_0_value;
        write_0_value = (row_cell(row, CELL_write_0_value) == TERM_x_shr_8) ? (x >> 8) : write_0_value;
        write_1_value = (row_cell(row, CELL_write_1_value) == TERM_flag_byte_cpu) ? flag_byte(cpu) : write_1_value;
        write_1_value = (row_cell(row, CELL_write_1_value) == TERM_sp_shr_8) ? (cpu.sp >> 8) : write_1_value;
        write_1_value = (row_cell(row, CELL_write_1_value) == TERM_x) ? x : write_1_value;
        GBX_ROLLED for (int access = 0, access_stop = row_cell(row, CELL_writes); access < access_stop; access += 1) {
            write(cpu, m, ((access == 0) ? write_0_address : write_1_address) & 0xFFFF, (access == 0) ? write_0_value : write_1_value, (access == 0) ? row_cell(row, CELL_write_0_at) : row_cell(row, CELL_write_1_at), (access == 0) ? row_cell(row, CELL_write_0_lead) : row_cell(row, CELL_write_1_lead));
        }
    }
    cpu.prior = cpu.now;
    cpu.now += row_cell(row, CELL_cycles);
}

#else

GBX_ANY_CPU GBX_INLINE void run_opcode(Cpu& cpu, Machine m, int opcode, int code) {
    switch (opcode) {
    case 0x00:
        op_00(cpu, m, code);
        break;
    case 0x01:
        op_01(cpu, m, code);
        break;
    case 0x02:
        op_02(cpu, m, code);
        break;
    case 0x03:
        op_03(cpu, m, code);
        break;
    case 0x04:
        op_04(cpu, m, code);
        break;
    case 0x05:
        op_05(cpu, m, code);
        break;
    case 0x06:
        op_06(cpu, m, code);
        break;
    case 0x07:
        op_07(cpu, m, code);
        break;
    case 0x08:
        op_08(cpu, m, code);
        break;
    case 0x09:
        op_09(cpu, m, code);
        break;
    case 0x0A:
        op_0A(cpu, m, code);
        break;
    case 0x0B:
        op_0B(cpu, m, code);
        break;
    case 0x0C:
        op_0C(cpu, m, code);
        break;
    case 0x0D:
        op_0D(cpu, m, code);
        break;
    case 0x0E:
        op_0E(cpu, m, code);
        break;
    case 0x0F:
        op_0F(cpu, m, code);
        break;
    case 0x10:
        op_10(cpu, m, code);
        break;
    case 0x11:
        op_11(cpu, m, code);
        break;
    case 0x12:
        op_12(cpu, m, code);
        break;
    case 0x13:
        op_13(cpu, m, code);
        break;
    case 0x14:
        op_14(cpu, m, code);
        break;
    case 0x15:
        op_15(cpu, m, code);
        break;
    case 0x16:
        op_16(cpu, m, code);
        break;
    case 0x17:
        op_17(cpu, m, code);
        break;
    case 0x18:
        op_18(cpu, m, code);
        break;
    case 0x19:
        op_19(cpu, m, code);
        break;
    case 0x1A:
        op_1A(cpu, m, code);
        break;
    case 0x1B:
        op_1B(cpu, m, code);
        break;
    case 0x1C:
        op_1C(cpu, m, code);
        break;
    case 0x1D:
        op_1D(cpu, m, code);
        break;
    case 0x1E:
        op_1E(cpu, m, code);
        break;
    case 0x1F:
        op_1F(cpu, m, code);
        break;
    case 0x20:
        op_20(cpu, m, code);
        break;
    case 0x21:
        op_21(cpu, m, code);
        break;
    case 0x22:
        op_22(cpu, m, code);
        break;
    case 0x23:
        op_23(cpu, m, code);
        break;
    case 0x24:
        op_24(cpu, m, code);
        break;
    case 0x25:
        op_25(cpu, m, code);
        break;
    case 0x26:
        op_26(cpu, m, code);
        break;
    case 0x27:
        op_27(cpu, m, code);
        break;
    case 0x28:
        op_28(cpu, m, code);
        break;
    case 0x29:
        op_29(cpu, m, code);
        break;
    case 0x2A:
        op_2A(cpu, m, code);
        break;
    case 0x2B:
        op_2B(cpu, m, code);
        break;
    case 0x2C:
        op_2C(cpu, m, code);
        break;
    case 0x2D:
        op_2D(cpu, m, code);
        break;
    case 0x2E:
        op_2E(cpu, m, code);
        break;
    case 0x2F:
        op_2F(cpu, m, code);
        break;
    case 0x30:
        op_30(cpu, m, code);
        break;
    case 0x31:
        op_31(cpu, m, code);
        break;
    case 0x32:
        op_32(cpu, m, code);
        break;
    case 0x33:
        op_33(cpu, m, code);
        break;
    case 0x34:
        op_34(cpu, m, code);
        break;
    case 0x35:
        op_35(cpu, m, code);
        break;
    case 0x36:
        op_36(cpu, m, code);
        break;
    case 0x37:
        op_37(cpu, m, code);
        break;
    case 0x38:
        op_38(cpu, m, code);
        break;
    case 0x39:
        op_39(cpu, m, code);
        break;
    case 0x3A:
        op_3A(cpu, m, code);
        break;
    case 0x3B:
        op_3B(cpu, m, code);
        break;
    case 0x3C:
        op_3C(cpu, m, code);
        break;
    case 0x3D:
        op_3D(cpu, m, code);
        break;
    case 0x3E:
        op_3E(cpu, m, code);
        break;
    case 0x3F:
        op_3F(cpu, m, code);
        break;
    case 0x40:
        op_40(cpu, m, code);
        break;
    case 0x41:
        op_41(cpu, m, code);
        break;
    case 0x42:
        op_42(cpu, m, code);
        break;
    case 0x43:
        op_43(cpu, m, code);
        break;
    case 0x44:
        op_44(cpu, m, code);
        break;
    case 0x45:
        op_45(cpu, m, code);
        break;
    case 0x46:
        op_46(cpu, m, code);
        break;
    case 0x47:
        op_47(cpu, m, code);
        break;
    case 0x48:
        op_48(cpu, m, code);
        break;
    case 0x49:
        op_49(cpu, m, code);
        break;
    case 0x4A:
        op_4A(cpu, m, code);
        break;
    case 0x4B:
        op_4B(cpu, m, code);
        break;
    case 0x4C:
        op_4C(cpu, m, code);
        break;
    case 0x4D:
        op_4D(cpu, m, code);
        break;
    case 0x4E:
        op_4E(cpu, m, code);
        break;
    case 0x4F:
        op_4F(cpu, m, code);
        break;
    case 0x50:
        op_50(cpu, m, code);
        break;
    case 0x51:
        op_51(cpu, m, code);
        break;
    case 0x52:
        op_52(cpu, m, code);
        break;
    case 0x53:
        op_53(cpu, m, code);
        break;
    case 0x54:
        op_54(cpu, m, code);
        break;
    case 0x55:
        op_55(cpu, m, code);
        break;
    case 0x56:
        op_56(cpu, m, code);
        break;
    case 0x57:
        op_57(cpu, m, code);
        break;
    case 0x58:
        op_58(cpu, m, code);
        break;
    case 0x59:
        op_59(cpu, m, code);
        break;
    case 0x5A:
        op_5A(cpu, m, code);
        break;
    case 0x5B:
        op_5B(cpu, m, code);
        break;
    case 0x5C:
        op_5C(cpu, m, code);
        break;
    case 0x5D:
        op_5D(cpu, m, code);
        break;
    case 0x5E:
        op_5E(cpu, m, code);
        break;
    case 0x5F:
        op_5F(cpu, m, code);
        break;
    case 0x60:
        op_60(cpu, m, code);
        break;
    case 0x61:
        op_61(cpu, m, code);
        break;
    case 0x62:
        op_62(cpu, m, code);
        break;
    case 0x63:
        op_63(cpu, m, code);
        break;
    case 0x64:
        op_64(cpu, m, code);
        break;
    case 0x65:
        op_65(cpu, m, code);
        break;
    case 0x66:
        op_66(cpu, m, code);
        break;
    case 0x67:
        op_67(cpu, m, code);
        break;
    case 0x68:
        op_68(cpu, m, code);
        break;
    case 0x69:
        op_69(cpu, m, code);
        break;
    case 0x6A:
        op_6A(cpu, m, code);
        break;
    case 0x6B:
        op_6B(cpu, m, code);
        break;
    case 0x6C:
        op_6C(cpu, m, code);
        break;
    case 0x6D:
        op_6D(cpu, m, code);
        break;
    case 0x6E:
        op_6E(cpu, m, code);
        break;
    case 0x6F:
        op_6F(cpu, m, code);
        break;
    case 0x70:
        op_70(cpu, m, code);
        break;
    case 0x71:
        op_71(cpu, m, code);
        break;
    case 0x72:
        op_72(cpu, m, code);
        break;
    case 0x73:
        op_73(cpu, m, code);
        break;
    case 0x74:
        op_74(cpu, m, code);
        break;
    case 0x75:
        op_75(cpu, m, code);
        break;
    case 0x76:
        op_76(cpu, m, code);
        break;
    case 0x77:
        op_77(cpu, m, code);
        break;
    case 0x78:
        op_78(cpu, m, code);
        break;
    case 0x79:
        op_79(cpu, m, code);
        break;
    case 0x7A:
        op_7A(cpu, m, code);
        break;
    case 0x7B:
        op_7B(cpu, m, code);
        break;
    case 0x7C:
        op_7C(cpu, m, code);
        break;
    case 0x7D:
        op_7D(cpu, m, code);
        break;
    case 0x7E:
        op_7E(cpu, m, code);
        break;
    case 0x7F:
        op_7F(cpu, m, code);
        break;
    case 0x80:
        op_80(cpu, m, code);
        break;
    case 0x81:
        op_81(cpu, m, code);
        break;
    case 0x82:
        op_82(cpu, m, code);
        break;
    case 0x83:
        op_83(cpu, m, code);
        break;
    case 0x84:
        op_84(cpu, m, code);
        break;
    case 0x85:
        op_85(cpu, m, code);
        break;
    case 0x86:
        op_86(cpu, m, code);
        break;
    case 0x87:
        op_87(cpu, m, code);
        break;
    case 0x88:
        op_88(cpu, m, code);
        break;
    case 0x89:
        op_89(cpu, m, code);
        break;
    case 0x8A:
        op_8A(cpu, m, code);
        break;
    case 0x8B:
        op_8B(cpu, m, code);
        break;
    case 0x8C:
        op_8C(cpu, m, code);
        break;
    case 0x8D:
        op_8D(cpu, m, code);
        break;
    case 0x8E:
        op_8E(cpu, m, code);
        break;
    case 0x8F:
        op_8F(cpu, m, code);
        break;
    case 0x90:
        op_90(cpu, m, code);
        break;
    case 0x91:
        op_91(cpu, m, code);
        break;
    case 0x92:
        op_92(cpu, m, code);
        break;
    case 0x93:
        op_93(cpu, m, code);
        break;
    case 0x94:
        op_94(cpu, m, code);
        break;
    case 0x95:
        op_95(cpu, m, code);
        break;
    case 0x96:
        op_96(cpu, m, code);
        break;
    case 0x97:
        op_97(cpu, m, code);
        break;
    case 0x98:
        op_98(cpu, m, code);
        break;
    case 0x99:
        op_99(cpu, m, code);
        break;
    case 0x9A:
        op_9A(cpu, m, code);
        break;
    case 0x9B:
        op_9B(cpu, m, code);
        break;
    case 0x9C:
        op_9C(cpu, m, code);
        break;
    case 0x9D:
        op_9D(cpu, m, code);
        break;
    case 0x9E:
        op_9E(cpu, m, code);
        break;
    case 0x9F:
        op_9F(cpu, m, code);
        break;
    case 0xA0:
        op_A0(cpu, m, code);
        break;
    case 0xA1:
        op_A1(cpu, m, code);
        break;
    case 0xA2:
        op_A2(cpu, m, code);
        break;
    case 0xA3:
        op_A3(cpu, m, code);
        break;
    case 0xA4:
        op_A4(cpu, m, code);
        break;
    case 0xA5:
        op_A5(cpu, m, code);
        break;
    case 0xA6:
        op_A6(cpu, m, code);
        break;
    case 0xA7:
        op_A7(cpu, m, code);
        break;
    case 0xA8:
        op_A8(cpu, m, code);
        break;
    case 0xA9:
        op_A9(cpu, m, code);
        break;
    case 0xAA:
        op_AA(cpu, m, code);
        break;
    case 0xAB:
        op_AB(cpu, m, code);
        break;
    case 0xAC:
        op_AC(cpu, m, code);
        break;
    case 0xAD:
        op_AD(cpu, m, code);
        break;
    case 0xAE:
        op_AE(cpu, m, code);
        break;
    case 0xAF:
        op_AF(cpu, m, code);
        break;
    case 0xB0:
        op_B0(cpu, m, code);
        break;
    case 0xB1:
        op_B1(cpu, m, code);
        break;
    case 0xB2:
        op_B2(cpu, m, code);
        break;
    case 0xB3:
        op_B3(cpu, m, code);
        break;
    case 0xB4:
        op_B4(cpu, m, code);
        break;
    case 0xB5:
        op_B5(cpu, m, code);
        break;
    case 0xB6:
        op_B6(cpu, m, code);
        break;
    case 0xB7:
        op_B7(cpu, m, code);
        break;
    case 0xB8:
        op_B8(cpu, m, code);
        break;
    case 0xB9:
        op_B9(cpu, m, code);
        break;
    case 0xBA:
        op_BA(cpu, m, code);
        break;
    case 0xBB:
        op_BB(cpu, m, code);
        break;
    case 0xBC:
        op_BC(cpu, m, code);
        break;
    case 0xBD:
        op_BD(cpu, m, code);
        break;
    case 0xBE:
        op_BE(cpu, m, code);
        break;
    case 0xBF:
        op_BF(cpu, m, code);
        break;
    case 0xC0:
        op_C0(cpu, m, code);
        break;
    case 0xC1:
        op_C1(cpu, m, code);
        break;
    case 0xC2:
        op_C2(cpu, m, code);
        break;
    case 0xC3:
        op_C3(cpu, m, code);
        break;
    case 0xC4:
        op_C4(cpu, m, code);
        break;
    case 0xC5:
        op_C5(cpu, m, code);
        break;
    case 0xC6:
        op_C6(cpu, m, code);
        break;
    case 0xC7:
        op_C7(cpu, m, code);
        break;
    case 0xC8:
        op_C8(cpu, m, code);
        break;
    case 0xC9:
        op_C9(cpu, m, code);
        break;
    case 0xCA:
        op_CA(cpu, m, code);
        break;
    case 0xCC:
        op_CC(cpu, m, code);
        break;
    case 0xCD:
        op_CD(cpu, m, code);
        break;
    case 0xCE:
        op_CE(cpu, m, code);
        break;
    case 0xCF:
        op_CF(cpu, m, code);
        break;
    case 0xD0:
        op_D0(cpu, m, code);
        break;
    case 0xD1:
        op_D1(cpu, m, code);
        break;
    case 0xD2:
        op_D2(cpu, m, code);
        break;
    case 0xD4:
        op_D4(cpu, m, code);
        break;
    case 0xD5:
        op_D5(cpu, m, code);
        break;
    case 0xD6:
        op_D6(cpu, m, code);
        break;
    case 0xD7:
        op_D7(cpu, m, code);
        break;
    case 0xD8:
        op_D8(cpu, m, code);
        break;
    case 0xD9:
        op_D9(cpu, m, code);
        break;
    case 0xDA:
        op_DA(cpu, m, code);
        break;
    case 0xDC:
        op_DC(cpu, m, code);
        break;
    case 0xDE:
        op_DE(cpu, m, code);
        break;
    case 0xDF:
        op_DF(cpu, m, code);
        break;
    case 0xE0:
        op_E0(cpu, m, code);
        break;
    case 0xE1:
        op_E1(cpu, m, code);
        break;
    case 0xE2:
        op_E2(cpu, m, code);
        break;
    case 0xE5:
        op_E5(cpu, m, code);
        break;
    case 0xE6:
        op_E6(cpu, m, code);
        break;
    case 0xE7:
        op_E7(cpu, m, code);
        break;
    case 0xE8:
        op_E8(cpu, m, code);
        break;
    case 0xE9:
        op_E9(cpu, m, code);
        break;
    case 0xEA:
        op_EA(cpu, m, code);
        break;
    case 0xEE:
        op_EE(cpu, m, code);
        break;
    case 0xEF:
        op_EF(cpu, m, code);
        break;
    case 0xF0:
        op_F0(cpu, m, code);
        break;
    case 0xF1:
        op_F1(cpu, m, code);
        break;
    case 0xF2:
        op_F2(cpu, m, code);
        break;
    case 0xF3:
        op_F3(cpu, m, code);
        break;
    case 0xF5:
        op_F5(cpu, m, code);
        break;
    case 0xF6:
        op_F6(cpu, m, code);
        break;
    case 0xF7:
        op_F7(cpu, m, code);
        break;
    case 0xF8:
        op_F8(cpu, m, code);
        break;
    case 0xF9:
        op_F9(cpu, m, code);
        break;
    case 0xFA:
        op_FA(cpu, m, code);
        break;
    case 0xFB:
        op_FB(cpu, m, code);
        break;
    case 0xFE:
        op_FE(cpu, m, code);
        break;
    case 0xFF:
        op_FF(cpu, m, code);
        break;
    case 0x100:
        op_CB_00(cpu, m, code);
        break;
    case 0x101:
        op_CB_01(cpu, m, code);
        break;
    case 0x102:
        op_CB_02(cpu, m, code);
        break;
    case 0x103:
        op_CB_03(cpu, m, code);
        break;
    case 0x104:
        op_CB_04(cpu, m, code);
        break;
    case 0x105:
        op_CB_05(cpu, m, code);
        break;
    case 0x106:
        op_CB_06(cpu, m, code);
        break;
    case 0x107:
        op_CB_07(cpu, m, code);
        break;
    case 0x108:
        op_CB_08(cpu, m, code);
        break;
    case 0x109:
        op_CB_09(cpu, m, code);
        break;
    case 0x10A:
        op_CB_0A(cpu, m, code);
        break;
    case 0x10B:
        op_CB_0B(cpu, m, code);
        break;
    case 0x10C:
        op_CB_0C(cpu, m, code);
        break;
    case 0x10D:
        op_CB_0D(cpu, m, code);
        break;
    case 0x10E:
        op_CB_0E(cpu, m, code);
        break;
    case 0x10F:
        op_CB_0F(cpu, m, code);
        break;
    case 0x110:
        op_CB_10(cpu, m, code);
        break;
    case 0x111:
        op_CB_11(cpu, m, code);
        break;
    case 0x112:
        op_CB_12(cpu, m, code);
        break;
    case 0x113:
        op_CB_13(cpu, m, code);
        break;
    case 0x114:
        op_CB_14(cpu, m, code);
        break;
    case 0x115:
        op_CB_15(cpu, m, code);
        break;
    case 0x116:
        op_CB_16(cpu, m, code);
        break;
    case 0x117:
        op_CB_17(cpu, m, code);
        break;
    case 0x118:
        op_CB_18(cpu, m, code);
        break;
    case 0x119:
        op_CB_19(cpu, m, code);
        break;
    case 0x11A:
        op_CB_1A(cpu, m, code);
        break;
    case 0x11B:
        op_CB_1B(cpu, m, code);
        break;
    case 0x11C:
        op_CB_1C(cpu, m, code);
        break;
    case 0x11D:
        op_CB_1D(cpu, m, code);
        break;
    case 0x11E:
        op_CB_1E(cpu, m, code);
        break;
    case 0x11F:
        op_CB_1F(cpu, m, code);
        break;
    case 0x120:
        op_CB_20(cpu, m, code);
        break;
    case 0x121:
        op_CB_21(cpu, m, code);
        break;
    case 0x122:
        op_CB_22(cpu, m, code);
        break;
    case 0x123:
        op_CB_23(cpu, m, code);
        break;
    case 0x124:
        op_CB_24(cpu, m, code);
        break;
    case 0x125:
        op_CB_25(cpu, m, code);
        break;
    case 0x126:
        op_CB_26(cpu, m, code);
        break;
    case 0x127:
        op_CB_27(cpu, m, code);
        break;
    case 0x128:
        op_CB_28(cpu, m, code);
        break;
    case 0x129:
        op_CB_29(cpu, m, code);
        break;
    case 0x12A:
        op_CB_2A(cpu, m, code);
        break;
    case 0x12B:
        op_CB_2B(cpu, m, code);
        break;
    case 0x12C:
        op_CB_2C(cpu, m, code);
        break;
    case 0x12D:
        op_CB_2D(cpu, m, code);
        break;
    case 0x12E:
        op_CB_2E(cpu, m, code);
        break;
    case 0x12F:
        op_CB_2F(cpu, m, code);
        break;
    case 0x130:
        op_CB_30(cpu, m, code);
        break;
    case 0x131:
        op_CB_31(cpu, m, code);
        break;
    case 0x132:
        op_CB_32(cpu, m, code);
        break;
    case 0x133:
        op_CB_33(cpu, m, code);
        break;
    case 0x134:
        op_CB_34(cpu, m, code);
        break;
    case 0x135:
        op_CB_35(cpu, m, code);
        break;
    case 0x136:
        op_CB_36(cpu, m, code);
        break;
    case 0x137:
        op_CB_37(cpu, m, code);
        break;
    case 0x138:
        op_CB_38(cpu, m, code);
        break;
    case 0x139:
        op_CB_39(cpu, m, code);
        break;
    case 0x13A:
        op_CB_3A(cpu, m, code);
        break;
    case 0x13B:
        op_CB_3B(cpu, m, code);
        break;
    case 0x13C:
        op_CB_3C(cpu, m, code);
        break;
    case 0x13D:
        op_CB_3D(cpu, m, code);
        break;
    case 0x13E:
        op_CB_3E(cpu, m, code);
        break;
    case 0x13F:
        op_CB_3F(cpu, m, code);
        break;
    case 0x140:
        op_CB_40(cpu, m, code);
        break;
    case 0x141:
        op_CB_41(cpu, m, code);
        break;
    case 0x142:
        op_CB_42(cpu, m, code);
        break;
    case 0x143:
        op_CB_43(cpu, m, code);
        break;
    case 0x144:
        op_CB_44(cpu, m, code);
        break;
    case 0x145:
        op_CB_45(cpu, m, code);
        break;
    case 0x146:
        op_CB_46(cpu, m, code);
        break;
    case 0x147:
        op_CB_47(cpu, m, code);
        break;
    case 0x148:
        op_CB_48(cpu, m, code);
        break;
    case 0x149:
        op_CB_49(cpu, m, code);
        break;
    case 0x14A:
        op_CB_4A(cpu, m, code);
        break;
    case 0x14B:
        op_CB_4B(cpu, m, code);
        break;
    case 0x14C:
        op_CB_4C(cpu, m, code);
        break;
    case 0x14D:
        op_CB_4D(cpu, m, code);
        break;
    case 0x14E:
        op_CB_4E(cpu, m, code);
        break;
    case 0x14F:
        op_CB_4F(cpu, m, code);
        break;
    case 0x150:
        op_CB_50(cpu, m, code);
        break;
    case 0x151:
        op_CB_51(cpu, m, code);
        break;
    case 0x152:
        op_CB_52(cpu, m, code);
        break;
    case 0x153:
        op_CB_53(cpu, m, code);
        break;
    case 0x154:
        op_CB_54(cpu, m, code);
        break;
    case 0x155:
        op_CB_55(cpu, m, code);
        break;
    case 0x156:
        op_CB_56(cpu, m, code);
        break;
    case 0x157:
        op_CB_57(cpu, m, code);
        break;
    case 0x158:
        op_CB_58(cpu, m, code);
        break;
    case 0x159:
        op_CB_59(cpu, m, code);
        break;
    case 0x15A:
        op_CB_5A(cpu, m, code);
        break;
    case 0x15B:
        op_CB_5B(cpu, m, code);
        break;
    case 0x15C:
        op_CB_5C(cpu, m, code);
        break;
    case 0x15D:
        op_CB_5D(cpu, m, code);
        break;
    case 0x15E:
        op_CB_5E(cpu, m, code);
        break;
    case 0x15F:
        op_CB_5F(cpu, m, code);
        break;
    case 0x160:
        op_CB_60(cpu, m, code);
        break;
    case 0x161:
        op_CB_61(cpu, m, code);
        break;
    case 0x162:
        op_CB_62(cpu, m, code);
        break;
    case 0x163:
        op_CB_63(cpu, m, code);
        break;
    case 0x164:
        op_CB_64(cpu, m, code);
        break;
    case 0x165:
        op_CB_65(cpu, m, code);
        break;
    case 0x166:
        op_CB_66(cpu, m, code);
        break;
    case 0x167:
        op_CB_67(cpu, m, code);
        break;
    case 0x168:
        op_CB_68(cpu, m, code);
        break;
    case 0x169:
        op_CB_69(cpu, m, code);
        break;
    case 0x16A:
        op_CB_6A(cpu, m, code);
        break;
    case 0x16B:
        op_CB_6B(cpu, m, code);
        break;
    case 0x16C:
        op_CB_6C(cpu, m, code);
        break;
    case 0x16D:
        op_CB_6D(cpu, m, code);
        break;
    case 0x16E:
        op_CB_6E(cpu, m, code);
        break;
    case 0x16F:
        op_CB_6F(cpu, m, code);
        break;
    case 0x170:
        op_CB_70(cpu, m, code);
        break;
    case 0x171:
        op_CB_71(cpu, m, code);
        break;
    case 0x172:
        op_CB_72(cpu, m, code);
        break;
    case 0x173:
        op_CB_73(cpu, m, code);
        break;
    case 0x174:
        op_CB_74(cpu, m, code);
        break;
    case 0x175:
        op_CB_75(cpu, m, code);
        break;
    case 0x176:
        op_CB_76(cpu, m, code);
        break;
    case 0x177:
        op_CB_77(cpu, m, code);
        break;
    case 0x178:
        op_CB_78(cpu, m, code);
        break;
    case 0x179:
        op_CB_79(cpu, m, code);
        break;
    case 0x17A:
        op_CB_7A(cpu, m, code);
        break;
    case 0x17B:
        op_CB_7B(cpu, m, code);
        break;
    case 0x17C:
        op_CB_7C(cpu, m, code);
        break;
    case 0x17D:
        op_CB_7D(cpu, m, code);
        break;
    case 0x17E:
        op_CB_7E(cpu, m, code);
        break;
    case 0x17F:
        op_CB_7F(cpu, m, code);
        break;
    case 0x180:
        op_CB_80(cpu, m, code);
        break;
    case 0x181:
        op_CB_81(cpu, m, code);
        break;
    case 0x182:
        op_CB_82(cpu, m, code);
        break;
    case 0x183:
        op_CB_83(cpu, m, code);
        break;
    case 0x184:
        op_CB_84(cpu, m, code);
        break;
    case 0x185:
        op_CB_85(cpu, m, code);
        break;
    case 0x186:
        op_CB_86(cpu, m, code);
        break;
    case 0x187:
        op_CB_87(cpu, m, code);
        break;
    case 0x188:
        op_CB_88(cpu, m, code);
        break;
    case 0x189:
        op_CB_89(cpu, m, code);
        break;
    case 0x18A:
        op_CB_8A(cpu, m, code);
        break;
    case 0x18B:
        op_CB_8B(cpu, m, code);
        break;
    case 0x18C:
        op_CB_8C(cpu, m, code);
        break;
    case 0x18D:
        op_CB_8D(cpu, m, code);
        break;
    case 0x18E:
        op_CB_8E(cpu, m, code);
        break;
    case 0x18F:
        op_CB_8F(cpu, m, code);
        break;
    case 0x190:
        op_CB_90(cpu, m, code);
        break;
    case 0x191:
        op_CB_91(cpu, m, code);
        break;
    case 0x192:
        op_CB_92(cpu, m, code);
        break;
    case 0x193:
        op_CB_93(cpu, m, code);
        break;
    case 0x194:
        op_CB_94(cpu, m, code);
        break;
    case 0x195:
        op_CB_95(cpu, m, code);
        break;
    case 0x196:
        op_CB_96(cpu, m, code);
        break;
    case 0x197:
        op_CB_97(cpu, m, code);
        break;
    case 0x198:
        op_CB_98(cpu, m, code);
        break;
    case 0x199:
        op_CB_99(cpu, m, code);
        break;
    case 0x19A:
        op_CB_9A(cpu, m, code);
        break;
    case 0x19B:
        op_CB_9B(cpu, m, code);
        break;
    case 0x19C:
        op_CB_9C(cpu, m, code);
        break;
    case 0x19D:
        op_CB_9D(cpu, m, code);
        break;
    case 0x19E:
        op_CB_9E(cpu, m, code);
        break;
    case 0x19F:
        op_CB_9F(cpu, m, code);
        break;
    case 0x1A0:
        op_CB_A0(cpu, m, code);
        break;
    case 0x1A1:
        op_CB_A1(cpu, m, code);
        break;
    case 0x1A2:
        op_CB_A2(cpu, m, code);
        break;
    case 0x1A3:
        op_CB_A3(cpu, m, code);
        break;
    case 0x1A4:
        op_CB_A4(cpu, m, code);
        break;
    case 0x1A5:
        op_CB_A5(cpu, m, code);
        break;
    case 0x1A6:
        op_CB_A6(cpu, m, code);
        break;
    case 0x1A7:
        op_CB_A7(cpu, m, code);
        break;
    case 0x1A8:
        op_CB_A8(cpu, m, code);
        break;
    case 0x1A9:
        op_CB_A9(cpu, m, code);
        break;
    case 0x1AA:
        op_CB_AA(cpu, m, code);
        break;
    case 0x1AB:
        op_CB_AB(cpu, m, code);
        break;
    case 0x1AC:
        op_CB_AC(cpu, m, code);
        break;
    case 0x1AD:
        op_CB_AD(cpu, m, code);
        break;
    case 0x1AE:
        op_CB_AE(cpu, m, code);
        break;
    case 0x1AF:
        op_CB_AF(cpu, m, code);
        break;
    case 0x1B0:
        op_CB_B0(cpu, m, code);
        break;
    case 0x1B1:
        op_CB_B1(cpu, m, code);
        break;
    case 0x1B2:
        op_CB_B2(cpu, m, code);
        break;
    case 0x1B3:
        op_CB_B3(cpu, m, code);
        break;
    case 0x1B4:
        op_CB_B4(cpu, m, code);
        break;
    case 0x1B5:
        op_CB_B5(cpu, m, code);
        break;
    case 0x1B6:
        op_CB_B6(cpu, m, code);
        break;
    case 0x1B7:
        op_CB_B7(cpu, m, code);
        break;
    case 0x1B8:
        op_CB_B8(cpu, m, code);
        break;
    case 0x1B9:
        op_CB_B9(cpu, m, code);
        break;
    case 0x1BA:
        op_CB_BA(cpu, m, code);
        break;
    case 0x1BB:
        op_CB_BB(cpu, m, code);
        break;
    case 0x1BC:
        op_CB_BC(cpu, m, code);
        break;
    case 0x1BD:
        op_CB_BD(cpu, m, code);
        break;
    case 0x1BE:
        op_CB_BE(cpu, m, code);
        break;
    case 0x1BF:
        op_CB_BF(cpu, m, code);
        break;
    case 0x1C0:
        op_CB_C0(cpu, m, code);
        break;
    case 0x1C1:
        op_CB_C1(cpu, m, code);
        break;
    case 0x1C2:
        op_CB_C2(cpu, m, code);
        break;
    case 0x1C3:
        op_CB_C3(cpu, m, code);
        break;
    case 0x1C4:
        op_CB_C4(cpu, m, code);
        break;
    case 0x1C5:
        op_CB_C5(cpu, m, code);
        break;
    case 0x1C6:
        op_CB_C6(cpu, m, code);
        break;
    case 0x1C7:
        op_CB_C7(cpu, m, code);
        break;
    case 0x1C8:
        op_CB_C8(cpu, m, code);
        break;
    case 0x1C9:
        op_CB_C9(cpu, m, code);
        break;
    case 0x1CA:
        op_CB_CA(cpu, m, code);
        break;
    case 0x1CB:
        op_CB_CB(cpu, m, code);
        break;
    case 0x1CC:
        op_CB_CC(cpu, m, code);
        break;
    case 0x1CD:
        op_CB_CD(cpu, m, code);
        break;
    case 0x1CE:
        op_CB_CE(cpu, m, code);
        break;
    case 0x1CF:
        op_CB_CF(cpu, m, code);
        break;
    case 0x1D0:
        op_CB_D0(cpu, m, code);
        break;
    case 0x1D1:
        op_CB_D1(cpu, m, code);
        break;
    case 0x1D2:
        op_CB_D2(cpu, m, code);
        break;
    case 0x1D3:
        op_CB_D3(cpu, m, code);
        break;
    case 0x1D4:
        op_CB_D4(cpu, m, code);
        break;
    case 0x1D5:
        op_CB_D5(cpu, m, code);
        break;
    case 0x1D6:
        op_CB_D6(cpu, m, code);
        break;
    case 0x1D7:
        op_CB_D7(cpu, m, code);
        break;
    case 0x1D8:
        op_CB_D8(cpu, m, code);
        break;
    case 0x1D9:
        op_CB_D9(cpu, m, code);
        break;
    case 0x1DA:
        op_CB_DA(cpu, m, code);
        break;
    case 0x1DB:
        op_CB_DB(cpu, m, code);
        break;
    case 0x1DC:
        op_CB_DC(cpu, m, code);
        break;
    case 0x1DD:
        op_CB_DD(cpu, m, code);
        break;
    case 0x1DE:
        op_CB_DE(cpu, m, code);
        break;
    case 0x1DF:
        op_CB_DF(cpu, m, code);
        break;
    case 0x1E0:
        op_CB_E0(cpu, m, code);
        break;
    case 0x1E1:
        op_CB_E1(cpu, m, code);
        break;
    case 0x1E2:
        op_CB_E2(cpu, m, code);
        break;
    case 0x1E3:
        op_CB_E3(cpu, m, code);
        break;
    case 0x1E4:
        op_CB_E4(cpu, m, code);
        break;
    case 0x1E5:
        op_CB_E5(cpu, m, code);
        break;
    case 0x1E6:
        op_CB_E6(cpu, m, code);
        break;
    case 0x1E7:
        op_CB_E7(cpu, m, code);
        break;
    case 0x1E8:
        op_CB_E8(cpu, m, code);
        break;
    case 0x1E9:
        op_CB_E9(cpu, m, code);
        break;
    case 0x1EA:
        op_CB_EA(cpu, m, code);
        break;
    case 0x1EB:
        op_CB_EB(cpu, m, code);
        break;
    case 0x1EC:
        op_CB_EC(cpu, m, code);
        break;
    case 0x1ED:
        op_CB_ED(cpu, m, code);
        break;
    case 0x1EE:
        op_CB_EE(cpu, m, code);
        break;
    case 0x1EF:
        op_CB_EF(cpu, m, code);
        break;
    case 0x1F0:
        op_CB_F0(cpu, m, code);
        break;
    case 0x1F1:
        op_CB_F1(cpu, m, code);
        break;
    case 0x1F2:
        op_CB_F2(cpu, m, code);
        break;
    case 0x1F3:
        op_CB_F3(cpu, m, code);
        break;
    case 0x1F4:
        op_CB_F4(cpu, m, code);
        break;
    case 0x1F5:
        op_CB_F5(cpu, m, code);
        break;
    case 0x1F6:
        op_CB_F6(cpu, m, code);
        break;
    case 0x1F7:
        op_CB_F7(cpu, m, code);
        break;
    case 0x1F8:
        op_CB_F8(cpu, m, code);
        break;
    case 0x1F9:
        op_CB_F9(cpu, m, code);
        break;
    case 0x1FA:
        op_CB_FA(cpu, m, code);
        break;
    case 0x1FB:
        op_CB_FB(cpu, m, code);
        break;
    case 0x1FC:
        op_CB_FC(cpu, m, code);
        break;
    case 0x1FD:
        op_CB_FD(cpu, m, code);
        break;
    case 0x1FE:
        op_CB_FE(cpu, m, code);
        break;
    case 0x1FF:
        op_CB_FF(cpu, m, code);
        break;
    default:
        stop_at_illegal(cpu, m, (opcode < 0x100) ? opcode : 0xCB);
        break;
    }
}

#endif

// Run the instruction whose bytes these are, the first lowest.
GBX_ANY_CPU GBX_INLINE void run_code(Cpu& cpu, Machine m, int code) {
    bool is_prefixed = (code & 0xFF) == 0xCB;
    int rest = is_prefixed ? (code >> 8) : code;
    run_opcode(cpu, m, (rest & 0xFF) | (is_prefixed ? 0x100 : 0), rest);
}

GBX_ANY_CPU GBX_INLINE void execute(Cpu& cpu, Machine m) {
    int code = 0;
    if (likely(can_fetch_directly(cpu))) {
        code = fetch_directly(cpu, m);
    } else {
        code = fetch_indirectly(cpu, m);
    }
    run_code(cpu, m, code);
}

// ---- gameboy/bus.py

GBX_OUTLINE int read_slowly(Handle m_handle, int address, int at, int lead) {
    Machine m{Memory::of(m_handle)};
    m.access() = m.now() + at;
    if (address >= PORTS_START) {
        return read_port(m, address & 0xFF, lead);
    }
    if (address >= OAM_START) {
        return read_oam(m, address, lead);
    }
    if (is_cartridge_ram(address)) {
        disturb(m);
        return read_cartridge_ram(m, address);
    }
    disturb(m);
    if ((lead != 0) && is_vram(address) && vram_read_locked(m, m.access() + lead)) {
        return 0xFF;
    }
    return read_directly(m, without_echo(address));
}

GBX_OUTLINE void write_slowly(Handle m_handle, int address, int value, int at, int lead) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE_ON_HOST int read_oam(Machine m, int address, int lead) {
    if (address < (OAM_START + OAM_BYTES)) {
        if ((lead != 0) && oam_read_locked(m, m.access() + lead)) {
            return 0xFF;
        }
        disturb(m);
        if (m.dma_active() && ((m.access() + lead) >= m.dma_start())) {
            sync_dma(m, m.access() + ((address == m.hl()) ? greater<int>(lead, 4) : lead), lead);
            if (m.dma_active()) {
                return 0xFF;
            }
        }
    }
    return m.oam(address - OAM_START);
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

GBX_OUTLINE int wrap_past_end(Handle m_handle, int bank) {
    Machine m{Memory::of(m_handle)};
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

// Then a read or write of A000-BFFF is one of `cart_ram` at `ram_index`, and nothing more.
GBX_INLINE bool is_ram_plain(Machine m) {
    return m.ram_plain();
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

GBX_OUTLINE int read_cartridge_ram(Handle m_handle, int address) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE void sync_clock(Handle m_handle, int time) {
    Machine m{Memory::of(m_handle)};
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

GBX_INLINE int signed_(int byte) {
    return (byte ^ 0x80) - 0x80;
}

GBX_INLINE int pack_flags(int zero, int subtract, int half_carry, int carry) {
    return (zero << 7) | (subtract << 6) | (half_carry << 5) | (carry << 4);
}

GBX_ANY_CPU GBX_INLINE int flag_byte(Cpu& cpu) {
    return pack_flags(int(cpu.zf), int(cpu.nf), int(cpu.hf), int(cpu.cf));
}

GBX_INLINE int pending_interrupts(Machine m) {
    return m.int_flags() & m.int_enable();
}

GBX_INLINE void disable_interrupts(Machine m) {
    m.ime() = false;
    m.ei_delay() = 0;
}

GBX_ANY_CPU GBX_INLINE void enable_interrupts(Cpu& cpu, Machine m) {
    m.ime() = true;
    m.ei_delay() = 0;
    if (pending_interrupts(m) != 0) {
        m.slice_over() = true;
        cpu.limit = 0;
    }
}

// EI takes effect once the instruction after it has ended.
GBX_ANY_CPU GBX_INLINE void enable_interrupts_soon(Cpu& cpu, Machine m) {
    if (m.ei_delay() == 0) {
        m.ei_delay() = 2;
    }
    cpu.limit = 0;
}

GBX_INLINE void count_down_ei(Machine m) {
    m.ei_delay() -= 1;
    if (m.ei_delay() == 0) {
        m.ime() = true;
        m.slice_over() = pending_interrupts(m) != 0;
    }
}

GBX_ANY_CPU GBX_INLINE void halt(Cpu& cpu, Machine m) {
    cpu.pc = (cpu.pc - 1) & 0xFFFF;
    m.halted() = true;
    m.halt_repeats() = m.ei_delay() == 1;
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
    end_slice(m);
    cpu.limit = m.limit();
}

// An enabled interrupt is pending: wake up, and take it if IME allows.
GBX_INLINE void answer_interrupt(Machine m) {
    if (m.halted() && !m.halt_repeats()) {
        m.pc() += 1;
    }
    m.halted() = false;
    m.halt_repeats() = false;
    if (!m.ime()) {
        return;
    }
    m.ime() = false;
    push_for_interrupt(m, m.sp() - 1, m.pc() >> 8);
    int pending = pending_interrupts(m);
    if (pending == 0) {
        m.pc() = 0;
        return;
    }
    int source = lowest_bit(u64(pending));
    m.int_flags() ^= 1 << (source & 31);
    push_for_interrupt(m, m.sp() - 2, m.pc() & 0xFF);
    m.sp() -= 2;
    m.pc() = 0x40 + (8 * source);
    m.prior() = m.now();
    m.now() += DISPATCH_CYCLES;
}

GBX_INLINE void plain_push_for_interrupt(Machine m, int address, int value) {
    write_slowly(m, address & 0xFFFF, value, 0, 0);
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
GBX_OUTLINE void sync_dma(Handle m_handle, int time, int lead) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE void copy_ports_to_oam(Handle m_handle, int last, int lead) {
    Machine m{Memory::of(m_handle)};
    GBX_ROLLED for (int port = m.dma_copied(), port_stop = last; port < port_stop; port += 1) {
        m.oam(port) = read_device(m, port, lead);
    }
}

GBX_OUTLINE void copy_to_oam(Handle m_handle, int first, int last, bool is_locked) {
    Machine m{Memory::of(m_handle)};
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

GBX_INLINE void set_buttons(Machine m, int buttons) {
    if ((buttons & ~m.buttons()) != 0) {
        m.int_flags() |= JOYPAD_INTERRUPT;
    }
    m.buttons() = buttons;
}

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

GBX_OUTLINE void change_lcd(Handle m_handle, int time) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE bool vram_read_locked(Handle m_handle, int time) {
    Machine m{Memory::of(m_handle)};
    int mode = mode_at(m, time);
    return (mode == TRANSFER) || ((mode == SCANNING) && mode_is_ending(m, time));
}

GBX_INLINE bool vram_write_locked(Machine m, int time) {
    disturb(m);
    return mode_at(m, time) == TRANSFER;
}

GBX_INLINE bool oam_read_locked(Machine m, int time) {
    disturb(m);
    if (mode_at(m, time) >= SCANNING) {
        return true;
    }
    return ((m.lcdc() & LCD_ON) != 0) && m.lcd_first_frame() && (m.lcd_change() == SCANNING);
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

GBX_INLINE bool is_vram(int address) {
    return (VRAM_START <= address) && (address < CARTRIDGE_RAM_START);
}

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
GBX_OUTLINE int peek_port(Handle m_handle, int port) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE_ON_HOST int read_port(Machine m, int port, int lead) {
    if (m.dma_active()) {
        disturb(m);
        sync_dma(m, m.access() + lead, lead);
    }
    disturb(m);
    return read_device(m, port, lead);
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

GBX_INLINE void begin_picture(Machine m) {
    m.lines_due() = 0;
    m.lines_drawn() = 0;
    m.window_line() = 0;
    m.window_top() = m.window_reached() ? 0 : 0xFF;
    if (SPLIT_DRAW) {
        gather_sprite_tops(m);
    }
}

// Call this before changing anything that the lines that are due would show.
GBX_INLINE void catch_up_picture(Machine m) {
    if (m.drawing() && (m.lines_drawn() < m.lines_due())) {
        draw_due_lines(m);
    }
}

// Each pass is a call of its own, so that a GPU needs the registers of only one.
GBX_OUTLINE void draw_due_lines(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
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

GBX_INLINE void finish_picture(Machine m) {
    catch_up_picture(m);
    if (m.blank_shade() != SHOWS_PICTURE) {
        fill_lines(m, 0, HEIGHT, m.blank_shade());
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

GBX_OUTLINE void draw_layer(Handle m_handle, int layer) {
    Machine m{Memory::of(m_handle)};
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
GBX_OUTLINE_ON_GPU void paint_span(Handle m_handle, int place, int left, u64 low, u64 high, int palette) {
    Machine m{Memory::of(m_handle)};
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
GBX_OUTLINE int hiding_pixels(Handle m_handle, int line, int x) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE void draw_sprites(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE bool is_crowded_out(Handle m_handle, int sprite, int first, int end) {
    Machine m{Memory::of(m_handle)};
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

GBX_INLINE void run_frame(Machine m) {
    m.frame_done() = false;
    begin_picture(m);
    m.frame_limit() = m.now() + (2 * FRAME_CYCLES);
    int meeting = (SPLIT_DRAW && m.drawing()) ? line_start(m, HEIGHT) : NEVER;
    bool running = true;
    bool has_run = false;
    while (running) {
        while (running && (m.now() < meeting)) {
            running = !has_run || finish_slice(m);
            has_run = true;
            if (running) {
                begin_slice(m);
                run_slice(m);
            }
        }
        meeting = NEVER;
    }
}

GBX_INLINE void run_slice(Machine m) {
    Cpu cpu = load_cpu(m);
    run_cpu(cpu, m);
    store_cpu(cpu, m);
}

GBX_ANY_CPU GBX_INLINE void run_cpu(Cpu& cpu, Machine m) {
    if (TRANSLATED) {
        take_turns(cpu, m);
    } else {
        bool going = true;
        while (going) {
            if (cpu.now < cpu.limit) {
                execute(cpu, m);
            }
            if (cpu.now >= cpu.limit) {
                going = carry_on(cpu, m);
            }
        }
    }
}

// The CPU has reached its limit. Set a new one, unless the slice is over.
GBX_ANY_CPU GBX_INLINE bool carry_on(Cpu& cpu, Machine m) {
    if ((m.ei_delay() != 0) && !(m.fault() != 0)) {
        count_down_ei(m);
    }
    bool going = !(m.slice_over() || (cpu.now >= m.deadline()) || (m.fault() != 0));
    if (going) {
        resume(cpu, m);
    }
    return going;
}

GBX_ANY_CPU GBX_INLINE void plain_resume(Cpu& cpu, Machine m) {
    cpu.limit = limit_from(m, cpu.now);
}

GBX_INLINE int limit_from(Machine m, int now) {
    return ((m.ei_delay() != 0) && !m.halted()) ? (now + 1) : m.deadline();
}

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

// False at the end of the frame.
GBX_OUTLINE_ON_GPU bool finish_slice(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
    if (m.fault() != 0) {
        return false;
    }
    update_devices(m);
    return !m.frame_done() && (m.now() < m.frame_limit());
}

GBX_INLINE void plain_update_devices(Machine m) {
    if (m.dma_active()) {
        sync_dma(m, m.now(), 0);
    }
    sync_serial(m, m.now());
    if (m.now() >= m.timer_next()) {
        sync_timer(m, m.now());
        plan_timer(m);
    }
    tick_lcd(m, m.now());
    if (m.ly() >= HEIGHT) {
        catch_up_picture(m);
    }
}

GBX_INLINE void plain_begin_slice(Machine m) {
    plan_slice(m);
    if ((pending_interrupts(m) != 0) && (m.ei_delay() == 0)) {
        answer_interrupt(m);
    } else if (m.halted()) {
        m.prior() = m.deadline() - SHORTEST_SLICE;
        m.now() = m.deadline();
    }
    m.slice_over() = false;
    m.limit() = limit_from(m, m.now());
}

GBX_INLINE void plain_plan_slice(Machine m) {
    int event = next_event(m);
    m.deadline() = greater<int>(lesser<int>(event, m.frame_limit()), m.now() + SHORTEST_SLICE);
}

GBX_INLINE int plain_next_event(Machine m) {
    int event = lesser<int>(lesser<int>(next_device_event(m), next_lcd_stop(m)), early_deadline(m));
    return event;
}

// When a device other than the LCD may next interrupt.
GBX_INLINE int next_device_event(Machine m) {
    return lesser<int>(m.timer_next(), serial_deadline(m));
}

GBX_INLINE int early_deadline(Machine m) {
    if ((m.cycles() >= u64(FRAME_CYCLES)) || (m.now() >= FRAME_CYCLES)) {
        return NEVER;
    }
    int age = int(m.cycles()) + m.now();
    int samples = ((age * 375) >> 15) + 1;
    return m.now() + lesser<int>(floor_div(wrapping_mul(samples, 32768) + 374, 375), (age | 0x1FFF) + 1);
}

// Bring every device up to date, and make the present time 0.
GBX_INLINE void plain_settle(Machine m) {
    int now = m.now();
    sync_timer(m, now);
    sync_sound(m, now);
    sync_clock(m, now);
    m.cycles() += u64(now);
    m.now() = rebased_time(m.now(), now);
    m.prior() = rebased_time(m.prior(), now);
    m.limit() = rebased_time(m.limit(), now);
    m.access() = rebased_time(m.access(), now);
    m.deadline() = rebased_time(m.deadline(), now);
    m.frame_limit() = rebased_time(m.frame_limit(), now);
    m.resumed() = rebased_time(m.resumed(), now);
    m.stable_until() = rebased_time(m.stable_until(), now);
    m.loop_time() = rebased_time(m.loop_time(), now);
    m.lcd_next() = rebased_time(m.lcd_next(), now);
    m.lcd_origin() = rebased_time(m.lcd_origin(), now);
    m.lcd_seen() = rebased_time(m.lcd_seen(), now);
    m.timer_seen() = rebased_time(m.timer_seen(), now);
    m.timer_next() = rebased_time(m.timer_next(), now);
    m.serial_next() = rebased_time(m.serial_next(), now);
    m.dma_start() = rebased_time(m.dma_start(), now);
    m.sound_seen() = rebased_time(m.sound_seen(), now);
    m.sequencer_next() = rebased_time(m.sequencer_next(), now);
    m.rtc_seen() = rebased_time(m.rtc_seen(), now);
    if (serial_deadline(m) == NEVER) {
        m.serial_next() = 0;
    }
    if (!m.dma_active()) {
        m.dma_start() = 0;
    }
    start_clocks(m);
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

GBX_OUTLINE void run_sequencer(Handle m_handle, int time) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE void step_sequencer(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE void write_sound(Handle m_handle, int register_, int value) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE void read_sprite_tops(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE int sprite_delay(Handle m_handle, int line) {
    Machine m{Memory::of(m_handle)};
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

GBX_OUTLINE void sync_timer(Handle m_handle, int time) {
    Machine m{Memory::of(m_handle)};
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

// ---- services/banked.py

// The byte at an address as now banked, with no side effect and no lock-out.
GBX_OUTLINE int peek(Handle m_handle, int address) {
    Machine m{Memory::of(m_handle)};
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

GBX_INLINE bool can_reach_flat(Machine m, int address, int lead) {
    return true;
}

GBX_ANY_CPU GBX_INLINE bool can_reach_flat_port(Cpu& cpu, Machine m, int address, int at, int lead) {
    return true;
}

GBX_INLINE int read_flat(Machine m, int address) {
    return m.cart_ram(address & 0xFFFF);
}

GBX_INLINE void write_flat(Machine m, int address, int value) {
    disturb(m);
    m.cart_ram(address & 0xFFFF) = value;
}

GBX_ANY_CPU GBX_INLINE int read_flat_port(Cpu& cpu, Machine m, int address, int at, int lead) {
    return read_flat(m, address);
}

GBX_ANY_CPU GBX_INLINE void write_flat_port(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
    write_flat(m, address, value);
}

GBX_ANY_CPU GBX_INLINE int fetch_flat(Cpu& cpu, Machine m) {
    return read_flat(m, cpu.pc) | (read_flat(m, cpu.pc + 1) << 8) | (read_flat(m, cpu.pc + 2) << 16);
}

GBX_ANY_CPU GBX_INLINE void jump_flat(Cpu& cpu, Machine m, int target) {
    cpu.pc = target & 0xFFFF;
}

GBX_INLINE void run_instruction(Machine m, int buttons, bool is_seen) {
    Cpu cpu = load_cpu(m);
    cpu.now = 0;
    cpu.limit = 1;
    execute(cpu, m);
    m.cycles() += u64(cpu.now);
    cpu.now = 0;
    store_cpu(cpu, m);
}

GBX_INLINE void end_instructions(Machine m, u64* screens, bool is_last) {
}

// ---- services/probes.py

// The ROM bank at an address. RAM counts as bank 0, but for the colour machine's D000-DFFF.
GBX_INLINE int bank_at(Machine m, int address) {
    if (address >= VRAM_START) {
        return 0;
    }
    if (address >= ROM_BANK_SIZE) {
        return m.rom_high_base() >> 14;
    }
    if (m.boot_mapped()) {
        return (address < 0x100) ? BOOT_BANK : 0;
    }
    return (m.rom_low_base() >> 14) - 1;
}

GBX_INLINE int hook_place(Machine m, int rank) {
    return m.hook_places()[m.hook_order()[rank]];
}

GBX_INLINE int hooks_before(Machine m, int place) {
    int low = 0;
    int high = m.hook_count();
    while (low < high) {
        int middle = (low + high) >> 1;
        if (hook_place(m, middle) < place) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

GBX_INLINE bool may_be_hooked(Machine m, int address) {
    return ((m.hooked_pages() >> ((address >> 10) & 63 & 63)) & 1ull) != 0ull;
}

// These few bytes are all in one bank.
GBX_INLINE bool is_hook_among(Machine m, int address, int length) {
    if (!(may_be_hooked(m, address) || may_be_hooked(m, address + length))) {
        return false;
    }
    int place = (bank_at(m, address) << 16) | address;
    int rank = hooks_before(m, place);
    return (rank < m.hook_count()) && (hook_place(m, rank) < (place + length));
}

// Record the hooks at PC, and narrow the fetch window so that it holds none.
GBX_OUTLINE void visit_hooks(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
    int bank = bank_at(m, m.pc()) << 16;
    int rank = hooks_before(m, bank | m.pc());
    int start = greater<int>(m.code_start(), m.pc() & -ROM_BANK_SIZE);
    int end = lesser<int>(m.code_end(), (m.pc() & -ROM_BANK_SIZE) + ROM_BANK_SIZE);
    m.code_start() = (rank != 0) ? greater<int>(start, (hook_place(m, rank - 1) - bank) + 1) : start;
    while ((rank < m.hook_count()) && (hook_place(m, rank) == (bank | m.pc()))) {
        end = 0;
        if (!m.halted()) {
            int hook = m.hook_order()[rank];
            if (hook < m.counted_hooks()) {
                record_hit(m, hook);
            } else {
                spring_trap(m, hook - m.counted_hooks());
            }
        }
        rank += 1;
    }
    m.code_end() = (rank < m.hook_count()) ? lesser<int>(end, hook_place(m, rank) - bank) : end;
}

GBX_INLINE void record_hit(Machine m, int hook) {
    int* hits = row_of(m.hook_hits(), m.index(), m.counted_hooks());
    disturb(m);
    hits[hook] = count_one_more(hits[hook]);
    int total = m.ring_totals()[m.index()];
    m.ring_totals()[m.index()] = count_one_more(total);
    m.ring_overflows()[m.index()] = int(total >= m.ring_size());
    int width = 1 + m.capture_count();
    u8* ring = row_of(m.rings(), m.index(), wrapping_mul(m.ring_size(), width));
    int slot = wrapping_mul(floor_mod(total, m.ring_size()), width);
    ring[slot] = hook;
    GBX_ROLLED for (int byte = 0, byte_stop = m.capture_count(); byte < byte_stop; byte += 1) {
        int address = m.hook_captures()[wrapping_mul(hook, m.capture_count()) + byte];
        ring[slot + 1 + byte] = peek_place(m, address);
    }
}

GBX_INLINE void spring_trap(Machine m, int trap) {
    int* cells = row_of(m.traps(), m.index(), m.trap_width());
    disturb(m);
    cells[trap] = count_one_more(cells[trap]);
    GBX_ROLLED for (int cell = m.trap_plan()[trap], cell_stop = m.trap_plan()[trap + 1]; cell < cell_stop; cell += 1) {
        int place = m.trap_plan()[cell + 1];
        if (place != 0) {
            cells[cell] = peek_place(m, place);
            log_capture(m, cell, cells[trap] - 1, cells[cell]);
        } else {
            apply_patch(m, cells[cell]);
        }
    }
}

GBX_INLINE void log_capture(Machine m, int cell, int hit, int byte) {
    if (is_given(m.trap_log()) && ((0 <= hit) && (hit < LOGGED_HITS))) {
        int first = m.trap_plan()[0];
        u8* log = row_of(m.trap_log(), m.index(), (m.trap_width() - first) * LOGGED_HITS);
        log[((cell - first) * LOGGED_HITS) + hit] = byte;
    }
}

GBX_INLINE int count_one_more(int count) {
    return lesser<int>(count, 0x7FFFFFFE) + 1;
}

// Four words: the cycle; bank, PC and code; BC, DE, HL and SP; A and F.
GBX_OUTLINE void trace_instruction(Handle m_handle, int code) {
    Machine m{Memory::of(m_handle)};
    int total = m.trace_totals()[m.index()];
    m.trace_totals()[m.index()] = (total + 1) - ((total >= 0x40000000) ? m.trace_size() : 0);
    u64* trace = row_of(m.traces(), m.index(), m.trace_size() * TRACE_WORDS);
    int slot = floor_mod(total, m.trace_size()) * TRACE_WORDS;
    trace[slot] = m.cycles() + u64(m.now());
    trace[slot + 1] = (u64((bank_at(m, m.pc()) << 16) | m.pc()) << 32) | u64(code & 0xFFFFFF);
    trace[slot + 2] = pack_pairs(m.bc(), m.de(), m.hl(), m.sp());
    trace[slot + 3] = u64((m.a() << 8) | pack_flags(int(m.zf()), int(m.nf()), int(m.hf()), int(m.cf())));
}

GBX_INLINE u64 pack_pairs(int first, int second, int third, int fourth) {
    return (u64(first) << 48) | (u64(second) << 32) | (u64(third) << 16) | u64(fourth);
}

// ---- services/profile.py

// Lanes of a warp choose the same frames, since all wait for the slowest.
GBX_INLINE void choose_to_profile(Machine m, int frame) {
    m.profiling() = false;
    if (m.index() < m.profiled_machines()) {
        int group = SPLIT_DRAW ? (m.index() >> 5) : m.index();
        u64 number = floor_div(m.cycles(), u64(FRAME_CYCLES)) + u64(frame + (group * 1009));
        if (floor_mod(int((number * 0x9E3779B97F4A7C15ull) >> 40), m.profile_period()) == 0) {
            m.profiling() = true;
            m.code_end() = 0;
            m.profile()[PROFILE_ROWS * PROFILE_WORDS] = m.profile()[PROFILE_ROWS * PROFILE_WORDS] + 1ull;
        }
    }
}

// Where PC's row starts, or -1 if there is no room. Neighbours in code stay neighbours.
GBX_INLINE int profile_row(Machine m) {
    int place = place_of(m, m.pc());
    GBX_UNROLLED for (int probe = 0; probe < PROBES; probe += 1) {
        int row = ((place + ((place >> 14) * 4999) + (probe * 7919)) & 0x7FFF) * PROFILE_WORDS;
        if (m.profile()[row + PROFILE_PLACE] == 0ull) {
            m.profile()[row + PROFILE_PLACE] = u64(place + 1);
        }
        if (m.profile()[row + PROFILE_PLACE] == u64(place + 1)) {
            return row;
        }
    }
    return -1;
}

GBX_OUTLINE void profile_instruction(Handle m_handle, int code) {
    Machine m{Memory::of(m_handle)};
    int row = profile_row(m);
    if ((row >= 0) && !m.boot_mapped() && !m.dma_active()) {
        int stack = area_of((m.sp() - 1) & 0xFFFF);
        u64 areas = pack_pairs(1 << (area_of(m.bc()) & 31), 1 << (area_of(m.de()) & 31), 1 << (area_of(m.hl()) & 31), 1 << (stack & 31));
        u64* words = row_of(m.profile(), row, 1);
        words[PROFILE_COUNT] = words[PROFILE_COUNT] + (1ull + (u64(m.now() == m.resumed()) << 32));
        words[PROFILE_AREAS] = words[PROFILE_AREAS] | areas;
        words[PROFILE_CODE] = with_code(words[PROFILE_CODE], code);
    }
}

// Where RAM holds several routines in turn, a majority vote keeps the commonest opcode.
GBX_INLINE u64 with_code(u64 seen, int code) {
    u64 bits = u64(code & 0xFFFFFF) | (u64(~code & 0xFFFFFF) << 24);
    int votes = int(seen >> PROFILE_VOTES);
    if (votes == 0) {
        return bits | (seen & PROFILE_WAS_IDLE) | (1ull << PROFILE_VOTES);
    }
    if (int(seen & 0xFFull) != (code & 0xFF)) {
        return seen - (1ull << PROFILE_VOTES);
    }
    return (seen | bits) + (u64(votes < MOST_VOTES) << PROFILE_VOTES);
}

GBX_OUTLINE void profile_idle_loop(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
    int row = profile_row(m);
    if (row >= 0) {
        m.profile()[row + PROFILE_CODE] = m.profile()[row + PROFILE_CODE] | PROFILE_WAS_IDLE;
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

GBX_OUTLINE void unpack_screen(Handle m_handle, u64* screen) {
    Machine m{Memory::of(m_handle)};
    GBX_ROLLED for (int line = 0; line < HEIGHT; line += 1) {
        unpack_planes(planes_of(m, line, 0), line, 0, 8, screen);
        unpack_planes(planes_of(m, line, 1), line, 1, 8, screen);
        unpack_planes(planes_of(m, line, 2), line, 2, 4, screen);
    }
}

// ---- services/scrolls.py

// At the start of each frame of a step.
GBX_INLINE void begin_scrolls(Machine m, bool may_be_last) {
    m.rows_noted() = may_be_last ? 0 : NOT_NOTING;
}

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

// At the end of a step.
GBX_INLINE void report_scrolls(Machine m) {
    if (is_given(m.scrolls())) {
        int* rows = row_of(m.scrolls(), m.index(), TILE_ROWS);
        GBX_ROLLED for (int row = 0; row < TILE_ROWS; row += 1) {
            bool is_noted = (row < m.rows_noted()) && (m.rows_noted() != NOT_NOTING);
            rows[row] = (is_noted ? m.row_scrolls(row) : present_scroll(m)) | SCROLL_KNOWN;
        }
    }
}

// ---- services/step.py

// Run the step's frames from `first_frame` up to `end_frame`: a long step takes many launches.
//
// Unpack what it `draws` only if there are `screens`, and count only if there is a `frames_run`.
// If it `goes_on`, a task's step has more frames to come.
GBX_INLINE void step(int index, Machines machines, Column buttons, Column frames, Column mask, int hold, int draws, u64* screens, Goal goal, Column goal_values, int* frames_run, int first_frame, int end_frame, int goes_on) {
    Machine m = machine_at(machines, index);
    int wanted = lesser<int>(value_at(frames, index), MOST_FRAMES);
    if (!(value_at(mask, index) != 0)) {
        wanted = 0;
    }
    m.index() = index;
    m.code_end() = 0;
    int frame = first_frame;
    while ((frame < lesser<int>(wanted, end_frame)) && !(m.fault() != 0) && !is_reached(m, goal, goal_values)) {
        choose_to_profile(m, frame);
        bool may_be_last = (frame == (wanted - 1)) || (goal.accepts != 0);
        begin_scrolls(m, may_be_last && (goes_on == 0));
        int pressed = (frame < hold) ? (own_value(m, buttons) & 0xFF) : 0;
        play_frame(m, pressed, (draws != 0) && may_be_last);
        if ((goal.accepts != 0) || (m.now() > SETTLE_AFTER)) {
            end_frames(m, screens, false);
        }
        frame += 1;
    }
    if (frame > first_frame) {
        if (is_given(frames_run)) {
            frames_run[m.index()] = frame;
        }
        end_frames(m, screens, true);
        if ((goes_on == 0) || (m.fault() != 0)) {
            report_scrolls(m);
        }
    }
}

GBX_INLINE void play_frame(Machine m, int buttons, bool is_seen) {
    if (FLAT_BUS) {
        run_instruction(m, buttons, is_seen);
    } else {
        set_buttons(m, buttons);
        m.drawing() = is_seen;
        run_frame(m);
    }
}

GBX_INLINE void end_frames(Machine m, u64* screens, bool is_last) {
    if (FLAT_BUS) {
        end_instructions(m, screens, is_last);
    } else {
        settle(m);
        if (is_last && m.drawing()) {
            finish_picture(m);
            m.drawing() = false;
            if (!SPLIT_DRAW && is_given(screens)) {
                unpack_screen(m, row_of(screens, m.index(), WORDS_PER_SCREEN));
            }
        }
    }
}

// Read when it is needed, since to keep it would take a register from all of a frame's code.
GBX_OUTLINE_ON_GPU int own_value(Handle m_handle, Column column) {
    Machine m{Memory::of(m_handle)};
    return value_at(column, m.index());
}

GBX_INLINE bool is_reached(Machine m, Goal goal, Column values) {
    return (goal.accepts != 0) && is_accepted(m, goal, own_value(m, values));
}

GBX_OUTLINE_ON_GPU bool is_accepted(Handle m_handle, Goal goal, int value) {
    Machine m{Memory::of(m_handle)};
    int found = peek_place(m, goal.address) & goal.bits;
    int outcome = (found < value) ? WHEN_LESS : ((found > value) ? WHEN_GREATER : WHEN_EQUAL);
    return (goal.accepts & outcome) != 0;
}

// ---- shortcuts/delays.py

// What the arithmetic here takes for granted. After an edit to one, these loops just run.
GBX_INLINE bool knows_instructions() {
    return true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && knows_timing();
}

// That instructions which stand for each other here take equally long.
GBX_INLINE bool knows_timing() {
    int short_ = 4;
    return (short_ == 4) && (4 == 4) && (4 == 4) && ((short_ == 4) && (4 == 4) && (4 == 4)) && ((short_ == 4) && (4 == 4)) && ((short_ == 4) && (4 == 4)) && ((short_ == 4) && (4 == 4)) && ((short_ == 4) && (4 == 4)) && (4 == 4) && (8 == 8) && (12 == 12) && (16 == 16);
}

// How many whole rounds fit before `time`, and leave the slice an instruction to run.
GBX_INLINE int rounds_before(Machine m, int time, int period) {
    return floor_div(greater<int>(lesser<int>(time, m.deadline() - 1) - m.now(), 0), period);
}

GBX_INLINE void pass_rounds(Machine m, int rounds, int period) {
    m.now() += wrapping_mul(rounds, period);
    m.prior() += wrapping_mul(rounds, period);
}

// Seven bytes, the first lowest, or all ones where fetching them is not a plain read.
GBX_OUTLINE u64 code_from(Handle m_handle, int address) {
    Machine m{Memory::of(m_handle)};
    u64 code = 0ull;
    if ((address < VRAM_START) && ((address & 0x3FFF) < ((ROM_BANK_SIZE - 2) - CODE_BYTES))) {
        int start = address + ((address < ROM_BANK_SIZE) ? m.rom_low_base() : m.rom_high_base());
        GBX_UNROLLED for (int byte = 0; byte < CODE_BYTES; byte += 1) {
            code |= u64(m.rom(start + byte)) << ((8 * byte) & 63);
        }
    } else if ((HRAM_START <= address) && (address < (IE_ADDRESS - CODE_BYTES))) {
        GBX_UNROLLED for (int byte = 0; byte < CODE_BYTES; byte += 1) {
            code |= u64(m.hram((address + byte) - HRAM_START)) << ((8 * byte) & 63);
        }
    } else if ((WRAM_START <= address) && (address < (OAM_START - CODE_BYTES))) {
        GBX_UNROLLED for (int byte = 0; byte < CODE_BYTES; byte += 1) {
            code |= u64(m.wram(wram_index(m, address + byte))) << ((8 * byte) & 63);
        }
    } else {
        code = ~code;
    }
    return code;
}

// The cycles of the jump in `code`, `offset` bytes into the loop, if it goes back to the start
// while Z is clear, or while C is set. Otherwise 0.
GBX_INLINE int closing_cycles(Machine m, u64 code, int offset, bool on_carry) {
    int short_ = on_carry ? 0x38 : 0x20;
    int long_ = on_carry ? 0xDA : 0xC2;
    if (int(code & 0xFFFFull) == (((((-2) - offset) & 0xFF) << 8) | short_)) {
        return 12;
    }
    return (int(code & 0xFFFFFFull) == ((m.pc() << 8) | long_)) ? 16 : 0;
}

GBX_INLINE bool skip_known_loop(Machine m) {
    if (!knows_instructions() || is_hook_among(m, m.pc(), MOST_PADDING + CODE_BYTES)) {
        return false;
    }
    u64 code = code_from(m, m.pc());
    if (int(code & 0xFFFFull) == READ_LY) {
        return skip_line_wait(m, code >> 16);
    }
    int padding = 0;
    int cycles = 0;
    while (padding < MOST_PADDING) {
        if (int(code & 0xFFull) == NOP) {
            padding += 1;
            cycles += 4;
        } else if (int(code & 0xFFFFull) == JUMP_TO_NEXT) {
            padding += 2;
            cycles += 12;
        } else {
            break;
        }
        code = code_from(m, m.pc() + padding);
    }
    int closing = closing_cycles(m, code >> 8, padding + 1, false);
    if (closing != 0) {
        int period = cycles + 4 + closing;
        return skip_countdown(m, int(code & 0xFFull), period, int(padding != 0));
    }
    closing = closing_cycles(m, code >> 24, padding + 3, false);
    return (closing != 0) && skip_long_countdown(m, code, cycles + LONG_COUNT_CYCLES + closing);
}

// Pass rounds, but never the last.
GBX_INLINE int count_down(Machine m, int counter, int fitting, int period) {
    int rounds = greater<int>(lesser<int>(counter - 1, fitting), 0);
    pass_rounds(m, rounds, period);
    return rounds;
}

// dec r; jump while not zero. A spare round runs for real, and so puts the flags right.
GBX_INLINE bool skip_countdown(Machine m, int opcode, int period, int spare_rounds) {
    int fitting = rounds_before(m, NEVER, period) - spare_rounds;
    if (opcode == 0x3D) {
        m.a() -= count_down(m, m.a(), fitting, period);
    } else if (opcode == 0x05) {
        m.bc() -= count_down(m, m.bc() >> 8, fitting, period) << 8;
    } else if (opcode == 0x0D) {
        m.bc() -= count_down(m, m.bc() & 0xFF, fitting, period);
    } else if (opcode == 0x15) {
        m.de() -= count_down(m, m.de() >> 8, fitting, period) << 8;
    } else if (opcode == 0x1D) {
        m.de() -= count_down(m, m.de() & 0xFF, fitting, period);
    } else if (opcode == 0x25) {
        m.hl() -= count_down(m, m.hl() >> 8, fitting, period) << 8;
    } else if (opcode == 0x2D) {
        m.hl() -= count_down(m, m.hl() & 0xFF, fitting, period);
    } else {
        return false;
    }
    return true;
}

// dec rr; ld a, r; or a, r; jump while not zero
GBX_INLINE bool skip_long_countdown(Machine m, u64 code, int period) {
    int opcode = int(code & 0xFFull);
    int test = int((code >> 8) & 0xFFFFull);
    int fitting = rounds_before(m, NEVER, period) - 1;
    if ((opcode == 0x0B) && ((test == TEST_B_C) || (test == TEST_C_B))) {
        m.bc() -= count_down(m, m.bc(), fitting, period);
    } else if ((opcode == 0x1B) && ((test == TEST_D_E) || (test == TEST_E_D))) {
        m.de() -= count_down(m, m.de(), fitting, period);
    } else {
        return false;
    }
    return true;
}

// ldh a, [LY]; then this code: cp a, line; jump while not equal, or while less
GBX_INLINE bool skip_line_wait(Machine m, u64 code) {
    int line = 0;
    int opcode = int(code & 0xFFull);
    int length = 1;
    int period = 12 + 4;
    if (opcode == 0xFE) {
        line = int((code >> 8) & 0xFFull);
        length = 2;
        period = 12 + 8;
    } else if (opcode == 0xB8) {
        line = m.bc() >> 8;
    } else if (opcode == 0xB9) {
        line = m.bc() & 0xFF;
    } else {
        return false;
    }
    u64 jump_code = code >> ((8 * length) & 63);
    int closing = closing_cycles(m, jump_code, 2 + length, false);
    closing += closing_cycles(m, jump_code, 2 + length, true);
    if ((closing == 0) || m.lcd_watched() || (m.now() >= time_of_ly(m, line))) {
        return false;
    }
    period += closing;
    pass_rounds(m, greater<int>(rounds_before(m, time_of_ly(m, line), period) - 1, 0), period);
    return true;
}

// ---- shortcuts/direct_bus.py

GBX_ANY_CPU GBX_INLINE int read(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (can_read_directly(m, address, lead)) {
        return read_directly(m, address);
    }
    m.hl() = cpu.hl;
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
    int result_of_read_slowly = read_slowly(m, address, at, lead);
    cpu.limit = m.limit();
    return result_of_read_slowly;
}

GBX_ANY_CPU GBX_INLINE void write(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
    if (can_write_directly(m, address, lead)) {
        write_directly(m, address, value);
    } else {
        write_indirectly(cpu, m, address, value, at, lead);
    }
}

GBX_ANY_CPU GBX_INLINE void write_indirectly(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
    write_slowly(m, address, value & 0xFF, at, lead);
    cpu.limit = m.limit();
    if ((address < VRAM_START) || (address == BOOT_SWITCH)) {
        cpu.code_end = 0;
    }
}

GBX_INLINE bool can_read_directly(Machine m, int address, int lead) {
    if (FLAT_BUS) {
        return can_reach_flat(m, address, lead);
    }
    if (likely(is_wram(address)) || (address < VRAM_START)) {
        return true;
    }
    if (address < CARTRIDGE_RAM_START) {
        return !(lead != 0) || is_plain_vblank(m);
    }
    return (address < WRAM_START) ? is_ram_plain(m) : is_plain_hram(m, address);
}

GBX_INLINE bool can_write_directly(Machine m, int address, int lead) {
    if (FLAT_BUS) {
        return can_reach_flat(m, address, lead);
    }
    if (likely(is_wram(address))) {
        return true;
    }
    if (address < CARTRIDGE_RAM_START) {
        return (address >= VRAM_START) && (is_plain_vblank(m) || !((lead != 0) || m.drawing()));
    }
    return (address < WRAM_START) ? is_ram_plain(m) : is_plain_hram(m, address);
}

// During DMA even high RAM takes the slow path, since an access moves the transfer on.
GBX_INLINE bool is_plain_hram(Machine m, int address) {
    return (HRAM_START <= address) && (address < IE_ADDRESS) && !m.dma_active();
}

GBX_ANY_CPU GBX_INLINE int read_high(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (can_read_high_directly(cpu, m, address, at, lead)) {
        return read_high_directly(cpu, m, address, at, lead);
    }
    m.hl() = cpu.hl;
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
    int result_of_read_slowly = read_slowly(m, address, at, lead);
    cpu.limit = m.limit();
    return result_of_read_slowly;
}

GBX_ANY_CPU GBX_INLINE void write_high(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
    if (can_write_high_directly(cpu, m, address, at, lead)) {
        write_high_directly(cpu, m, address, value, at, lead);
    } else {
        write_indirectly(cpu, m, address, value, at, lead);
    }
}

// For an instruction whose address is always in FF00-FFFF, which is how ports are polled.
GBX_ANY_CPU GBX_INLINE bool can_read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (FLAT_BUS) {
        return can_reach_flat_port(cpu, m, address, at, lead);
    }
    return is_plain_hram(m, address) || is_port_ready(m, address & 0xFF, cpu.now + at + lead);
}

GBX_ANY_CPU GBX_INLINE int read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (FLAT_BUS) {
        return read_flat_port(cpu, m, address, at, lead);
    }
    if (address >= HRAM_START) {
        return m.hram(address - HRAM_START);
    }
    return read_ready_port(m, address & 0xFF, cpu.now + at + lead);
}

GBX_ANY_CPU GBX_INLINE bool can_write_high_directly(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (FLAT_BUS) {
        return can_reach_flat_port(cpu, m, address, at, lead);
    }
    return is_plain_hram(m, address) || ((address == P1) && !m.lcd_watched());
}

GBX_ANY_CPU GBX_INLINE void write_high_directly(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
    if (FLAT_BUS) {
        write_flat_port(cpu, m, address, value, at, lead);
    } else if (address >= HRAM_START) {
        disturb(m);
        m.hram(address - HRAM_START) = value;
    } else {
        write_p1(m, value & 0xFF);
    }
}

// The ports that programs poll, at the times when reading them would move no device on.
GBX_INLINE bool is_port_ready(Machine m, int port, int time) {
    if (m.dma_active()) {
        return false;
    }
    if ((port == 0x44) && can_compute_ly(m, time)) {
        return true;
    }
    return (port == 0x00) || (((port == 0x41) || (port == 0x44)) && is_lcd_current(m, time));
}

GBX_INLINE int read_ready_port(Machine m, int port, int time) {
    if (port == 0x00) {
        return m.p1();
    }
    if ((port == 0x44) && can_compute_ly(m, time)) {
        return compute_ly(m, time);
    }
    note_lcd_read(m);
    return (port == 0x41) ? m.stat() : m.ly();
}

GBX_INLINE void push_for_interrupt(Machine m, int address, int value) {
    if ((is_wram(address) || (address >= HRAM_START)) && can_write_directly(m, address, 0)) {
        write_directly(m, address, value);
    } else {
        m.code_end() = 0;
        plain_push_for_interrupt(m, address, value);
    }
}

// ---- shortcuts/dma_wait.py

GBX_INLINE void plain_plain_plan_slice(Machine m) {
    if (m.dma_active()) {
        skip_dma_wait(m);
    }
    plain_plan_slice(m);
}

// Then, while the CPU only counts, it does not matter when each byte is copied.
GBX_INLINE bool is_transfer_unseen(Machine m) {
    if (m.plain_scheduler() || !m.skip_idle() || (m.trace_size() != 0) || m.halted() || (m.ei_delay() != 0)) {
        return false;
    }
    if ((m.ly() < HEIGHT) || lcd_needs_watching(m) || (m.ime() && (pending_interrupts(m) != 0))) {
        return false;
    }
    return (WRAM_START <= (m.dma_page() << 8)) && ((m.dma_page() << 8) < ECHO_START);
}

// Between slices: perhaps ld a, n; then dec a or b; jump while not zero.
GBX_OUTLINE void skip_dma_wait(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
    if ((m.pc() < HRAM_START) || !knows_instructions() || !is_transfer_unseen(m)) {
        return;
    }
    u64 code = code_from(m, m.pc());
    int a = m.a();
    int length = 3;
    int cycles = LAST_JUMP_CYCLES - 12;
    if (int(code & 0xFFull) == 0x3E) {
        a = int((code >> 8) & 0xFFull);
        code >>= 16;
        length += 2;
        cycles += 8;
    }
    int loop = int(code & 0xFFFFFFull);
    int rounds = (loop == COUNT_A) ? a : ((loop == COUNT_B) ? (m.bc() >> 8) : 0);
    int end = m.now() + cycles + (rounds * ROUND_CYCLES);
    int event = lesser<int>(lesser<int>(next_device_event(m), next_lcd_alarm(m)), m.frame_limit());
    if ((rounds == 0) || (end >= event) || is_hook_among(m, m.pc(), length)) {
        return;
    }
    m.a() = (loop == COUNT_A) ? 0 : a;
    m.bc() &= (loop == COUNT_B) ? 0xFF : 0xFFFF;
    m.zf() = true;
    m.nf() = true;
    m.hf() = false;
    m.pc() += length;
    m.prior() = end - LAST_JUMP_CYCLES;
    m.now() = end;
    m.lcd_watched() = false;
    catch_up_lcd(m);
    sync_dma(m, end, 0);
}

// ---- shortcuts/fetch.py

GBX_ANY_CPU GBX_INLINE bool can_fetch_directly(Cpu& cpu) {
    return (cpu.code_start <= cpu.pc) && (cpu.pc < cpu.code_end);
}

GBX_ANY_CPU GBX_INLINE int fetch_directly(Cpu& cpu, Machine m) {
    return rom_word(m, cpu.code_base + cpu.pc);
}

GBX_ANY_CPU GBX_INLINE int fetch_indirectly(Cpu& cpu, Machine m) {
    if (FLAT_BUS) {
        return fetch_flat(cpu, m);
    }
    m.hl() = cpu.hl;
    m.pc() = cpu.pc;
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
    m.code_start() = cpu.code_start;
    m.code_end() = cpu.code_end;
    m.code_base() = cpu.code_base;
    int code = fetch_slowly(m);
    cpu.limit = m.limit();
    cpu.code_start = m.code_start();
    cpu.code_end = m.code_end();
    cpu.code_base = m.code_base();
    if (m.profiling()) {
        m.bc() = cpu.bc;
        m.de() = cpu.de;
        m.hl() = cpu.hl;
        m.sp() = cpu.sp;
        m.pc() = cpu.pc;
        m.now() = cpu.now;
        profile_instruction(m, code);
    }
    if (m.trace_size() != 0) {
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
        trace_instruction(m, code);
    }
    return code;
}

// Unless DMA is running, fetching from here is a plain read.
GBX_INLINE bool is_ram_code(int address) {
    return ((WRAM_START <= address) && (address < (ECHO_START - 2))) || ((HRAM_START <= address) && (address < (IE_ADDRESS - 2)));
}

GBX_INLINE int ram_byte(Machine m, int address) {
    return (address >= HRAM_START) ? m.hram(address - HRAM_START) : m.wram(wram_index(m, address));
}

GBX_OUTLINE int fetch_slowly(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
    int pc = m.pc();
    bool in_rom = (pc < HIGH_CODE_END) && !m.boot_mapped();
    m.code_end() = 0;
    if (in_rom) {
        open_window(m, pc);
    }
    if ((m.hook_count() != 0) && (in_rom ? must_look_for_hooks(m, pc) : may_be_hooked(m, pc))) {
        visit_hooks(m);
    }
    if (in_rom) {
        return rom_word(m, m.code_base() + pc);
    }
    bool moves_dma = (pc >= HRAM_START) && m.dma_active();
    if (!is_ram_code(pc) || (moves_dma && (dma_reads_vram(m) || dma_reads_ports(m)))) {
        return fetch_through_bus(m, pc);
    }
    int code = ram_byte(m, pc) | (ram_byte(m, pc + 1) << 8) | (ram_byte(m, pc + 2) << 16);
    if (moves_dma) {
        move_dma_on(m, code);
    }
    return code;
}

GBX_INLINE bool must_look_for_hooks(Machine m, int pc) {
    bool is_displaced = (LOW_CODE_END <= pc) && (pc < BANKED_ROM_START);
    return is_displaced || needs_hook_check(m, m.code_base() + pc);
}

// Each byte's fetch moves it on, so the last one's does for all.
GBX_INLINE void move_dma_on(Machine m, int code) {
    m.access() = m.now();
    sync_dma(m, m.now() + (4 * (instruction_length(m, code & 0xFF) - 1)), 0);
}

GBX_OUTLINE_ON_HOST int fetch_through_bus(Machine m, int pc) {
    int code = read_slowly(m, pc, 0, 0);
    GBX_ROLLED for (int byte = 1, byte_stop = instruction_length(m, code); byte < byte_stop; byte += 1) {
        code |= read_slowly(m, (pc + byte) & 0xFFFF, 0, 4 * byte) << ((8 * byte) & 31);
    }
    return code;
}

GBX_INLINE void open_window(Machine m, int pc) {
    bool adjacent = m.rom_low_base() == m.rom_high_base();
    m.code_base() = (pc < LOW_CODE_END) ? m.rom_low_base() : m.rom_high_base();
    if (!(m.trace_size() != 0) && !m.profiling()) {
        m.code_start() = ((pc < LOW_CODE_END) || adjacent) ? 0 : BANKED_ROM_START;
        m.code_end() = ((pc < LOW_CODE_END) && !adjacent) ? LOW_CODE_END : HIGH_CODE_END;
    }
}

GBX_ANY_CPU GBX_INLINE void stop_at_illegal(Cpu& cpu, Machine m, int opcode) {
    disturb(m);
    m.fault() = greater<int>(opcode, 1);
    cpu.limit = 0;
}

// ---- shortcuts/idle.py

GBX_ANY_CPU GBX_INLINE void jump(Cpu& cpu, Machine m, int target) {
    if (FLAT_BUS) {
        jump_flat(cpu, m, target);
    } else {
        if ((target < cpu.pc) && (target != m.busy_loop()) && may_idle()) {
            m.quiet_jumps() += 1;
            if (m.quiet_jumps() >= SUSPECT_AFTER) {
                m.looped() = true;
                cpu.limit = 0;
            }
        }
        cpu.pc = target & 0xFFFF;
    }
}

// The compiler calls this before each store that state.yaml does not mark as quiet.
GBX_INLINE void disturb(Machine m) {
    m.quiet_jumps() = 0;
}

GBX_ANY_CPU GBX_INLINE void resume(Cpu& cpu, Machine m) {
    if (m.looped() && (m.ei_delay() == 0)) {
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
        skip_idle_loop(m);
        cpu.a = m.a();
        cpu.bc = m.bc();
        cpu.de = m.de();
        cpu.hl = m.hl();
        cpu.now = m.now();
        cpu.prior = m.prior();
    }
    m.looped() = false;
    m.resumed() = cpu.now;
    plain_resume(cpu, m);
}

GBX_OUTLINE_ON_GPU void begin_slice(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
    plain_begin_slice(m);
    m.looped() = false;
    m.resumed() = m.now();
}

GBX_INLINE void plan_slice(Machine m) {
    plain_plain_plan_slice(m);
    forget_loops(m);
}

// A slice often starts inside a loop that the last one ended in, so suspect the first jump.
GBX_INLINE void forget_loops(Machine m) {
    m.quiet_jumps() = SUSPECT_AFTER - 1;
    m.busy_loop() = -1;
}

// PC has just jumped back, and nothing has been written since the jump before.
GBX_OUTLINE void skip_idle_loop(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
    int before = m.now();
    if (!m.skip_idle()) {
        m.quiet_jumps() = -NEVER;
    } else if (skip_known_loop(m)) {
        disturb(m);
    } else {
        skip_repeating_loop(m);
    }
    if (m.profiling() && ((m.now() - before) >= WORTH_LEAVING)) {
        profile_idle_loop(m);
    }
}

GBX_INLINE void skip_repeating_loop(Machine m) {
    u64 pairs = pack_pairs(m.bc(), m.de(), m.hl(), m.sp());
    int flags = pack_flags(int(m.zf()), int(m.nf()), int(m.hf()), int(m.cf())) | int(m.ime());
    u64 rest = pack_pairs(m.a(), flags, m.p1(), m.pc());
    if ((m.quiet_jumps() > SUSPECT_AFTER) && (m.now() <= m.stable_until())) {
        if ((pairs == m.loop_pairs()) && (rest == m.loop_rest())) {
            int period = m.now() - m.loop_time();
            pass_rounds(m, rounds_before(m, m.stable_until(), period), period);
        } else if ((int(m.loop_rest() & 0xFFFFull) != m.pc()) && (m.quiet_jumps() < (SUSPECT_AFTER + LONGEST_ROUND))) {
            return;
        } else if (m.stable_until() == NEVER) {
            m.busy_loop() = m.pc();
            m.quiet_jumps() = -PATIENCE;
            return;
        }
    }
    m.quiet_jumps() = SUSPECT_AFTER;
    m.stable_until() = NEVER;
    m.loop_time() = m.now();
    m.loop_pairs() = pairs;
    m.loop_rest() = rest;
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
GBX_OUTLINE void leap_lcd(Handle m_handle, int last_look, int time) {
    Machine m{Memory::of(m_handle)};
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

// Until the slice ends nothing is locked or left to draw, and a look would change nothing.
GBX_INLINE bool is_plain_vblank(Machine m) {
    return (m.ly() >= HEIGHT) && !m.lcd_watched();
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

GBX_INLINE bool is_lcd_current(Machine m, int time) {
    return (time < m.lcd_next()) && !m.stat_hides_mode();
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

GBX_INLINE void update_devices(Machine m) {
    catch_up_lcd(m);
    plain_update_devices(m);
}

GBX_OUTLINE void settle(Handle m_handle) {
    Machine m{Memory::of(m_handle)};
    catch_up_lcd(m);
    plain_settle(m);
}

// ---- shortcuts/lazy_slices.py

GBX_INLINE int next_event(Machine m) {
    int deadline = next_device_event(m);
    bool watched = m.plain_scheduler() || m.dma_active() || lcd_needs_watching(m);
    if (!watched) {
        int alarm = next_lcd_alarm(m);
        if (m.halted() && !m.skip_idle()) {
            watched = true;
        } else if (!m.halted() || (alarm <= deadline)) {
            deadline = lesser<int>(deadline, alarm);
        } else if ((deadline - WAKE_MARGIN) >= (m.now() + SHORTEST_SLICE)) {
            deadline -= WAKE_MARGIN;
        } else {
            watched = true;
        }
    }
    m.lcd_watched() = watched;
    return watched ? plain_next_event(m) : deadline;
}

GBX_INLINE bool lcd_needs_watching(Machine m) {
    if (m.lcd_first_frame() || !((m.lcdc() & LCD_ON) != 0)) {
        return true;
    }
    return ((m.stat() & SCANNING_SOURCE) != 0) && (m.ly() < HEIGHT) && stat_can_interrupt(m);
}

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

// ---- shortcuts/places.py

GBX_INLINE bool is_banked(int address) {
    return (BANKED_ROM_START <= address) && (address < VRAM_START);
}

GBX_INLINE int place_of(Machine m, int address) {
    int banked = m.rom_high_base() + (address + (BANKED_PLACES - BANKED_ROM_START));
    return is_banked(address) ? banked : address;
}

// Regions take all this for granted, and test it again after whatever may change it.
GBX_INLINE bool may_run_regions(Machine m) {
    return (m.rom_low_base() == ROM_BANK_SIZE) && !m.dma_active();
}

// The one that starts at PC, or 0. A translation leaves out the hooks that it was told of.
GBX_ANY_CPU GBX_INLINE int region_here(Cpu& cpu, Machine m) {
    if (!may_run_regions(m) || (m.watch_key() != watch_key())) {
        return 0;
    }
    return region_at(place_of(m, cpu.pc));
}

// Areas are numbered in order. The bus treats all addresses of one much alike.
GBX_INLINE int area_of(int address) {
    if (address < WRAM_START) {
        return (address < VRAM_START) ? (address >> 14) : ((address >> 13) - 2);
    }
    if (address < ECHO_START) {
        return 4;
    }
    if (address < PORTS_START) {
        return 0 + ((address < ECHO_START) ? 4 : 5);
    }
    return 0 + ((address < HRAM_START) ? 6 : ((address < IE_ADDRESS) ? 7 : 8));
}

// ---- shortcuts/turns.py

GBX_ANY_CPU GBX_INLINE void take_turns(Cpu& cpu, Machine m) {
    int team = warp_team();
    int turn = (cpu.now < cpu.limit) ? region_here(cpu, m) : INTERPRET_LAST;
    int first = least_in_team(team, turn);
    while (first != SLICE_ENDED) {
        if (turn == first) {
            if ((INTERPRET_NOW < first) && (first < INTERPRET_LAST)) {
                turn = run_region(cpu, m, first);
            } else {
                turn = interpret(cpu, m, first);
            }
        }
        first = least_in_team(team, turn);
    }
}

// One instruction. The last few of a slice go on to its end, whatever regions they meet.
GBX_ANY_CPU GBX_INLINE int interpret(Cpu& cpu, Machine m, int turn) {
    int next_turn = turn;
    if (cpu.now < cpu.limit) {
        execute(cpu, m);
    }
    if (cpu.now >= cpu.limit) {
        next_turn = carry_on(cpu, m) ? INTERPRET_NOW : SLICE_ENDED;
    }
    if (next_turn == INTERPRET_NOW) {
        next_turn = region_here(cpu, m);
    }
    return next_turn;
}

// ---- sm83.yaml

GBX_FUNCTION int instruction_length(Machine m, int opcode) {
    switch (opcode) {
    case 0x06:
    case 0x0E:
    case 0x10:
    case 0x16:
    case 0x18:
    case 0x1E:
    case 0x20:
    case 0x26:
    case 0x28:
    case 0x2E:
    case 0x30:
    case 0x36:
    case 0x38:
    case 0x3E:
    case 0xC6:
    case 0xCB:
    case 0xCE:
    case 0xD6:
    case 0xDE:
    case 0xE0:
    case 0xE6:
    case 0xE8:
    case 0xEE:
    case 0xF0:
    case 0xF6:
    case 0xF8:
    case 0xFE:
        return 2;
    case 0x01:
    case 0x08:
    case 0x11:
    case 0x21:
    case 0x31:
    case 0xC2:
    case 0xC3:
    case 0xC4:
    case 0xCA:
    case 0xCC:
    case 0xCD:
    case 0xD2:
    case 0xD4:
    case 0xDA:
    case 0xDC:
    case 0xEA:
    case 0xFA:
        return 3;
    }
    return 1;
}

}  // namespace gbx

using namespace gbx;

// ---- Entry points. Each runs threads 0 up to `threads_`.
#ifndef GBX_EMBEDDED

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_step(
    int threads_,
    u8* machines_memory,
    u8* machines_shared,
    int machines_count,
    int machines_size,
    u8* buttons_data,
    int buttons_size,
    int buttons_stride,
    int buttons_is_signed,
    int buttons_start,
    u8* frames_data,
    int frames_size,
    int frames_stride,
    int frames_is_signed,
    int frames_start,
    u8* mask_data,
    int mask_size,
    int mask_stride,
    int mask_is_signed,
    int mask_start,
    int hold,
    int draws,
    u64* screens,
    int goal_address,
    int goal_bits,
    int goal_accepts,
    u8* goal_values_data,
    int goal_values_size,
    int goal_values_stride,
    int goal_values_is_signed,
    int goal_values_start,
    int* frames_run,
    int first_frame,
    int end_frame,
    int goes_on) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::step(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{buttons_data, buttons_size, buttons_stride, buttons_is_signed, buttons_start},
            Column{frames_data, frames_size, frames_stride, frames_is_signed, frames_start},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            hold,
            draws,
            screens,
            Goal{goal_address, goal_bits, goal_accepts},
            Column{goal_values_data, goal_values_size, goal_values_stride, goal_values_is_signed, goal_values_start},
            frames_run,
            first_frame,
            end_frame,
            goes_on);
        leave_kernel();
    }
}
#endif
