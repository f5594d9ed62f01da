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
#define GBX_ONE_MACHINE_A_LANE 0

#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 1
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
    AT_palettes = AT_sprite_tops + 48,
    AT_pixels = AT_palettes + 128,
    AT_shown_palettes = AT_pixels + 24200,
    AT_inks = AT_shown_palettes + 18432,
    AT_cycles = AT_inks + 128,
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
    AT_wram_base = AT_rtc_seen + 4,
    AT_noise_owed = AT_wram_base + 4,
    AT_row_scrolls = AT_noise_owed + 4,
    AT_lengths = AT_row_scrolls + 36,
    AT_pulse_timers = AT_lengths + 8,
    AT_bc = AT_pulse_timers + 4,
    AT_de = AT_bc + 2,
    AT_hl = AT_de + 2,
    AT_sp = AT_hl + 2,
    AT_pc = AT_sp + 2,
    AT_divider = AT_pc + 2,
    AT_serial_count = AT_divider + 2,
    AT_sweep_period = AT_serial_count + 2,
    AT_rom_bank = AT_sweep_period + 2,
    AT_rtc_days = AT_rom_bank + 2,
    AT_hdma_source = AT_rtc_days + 2,
    AT_hdma_target = AT_hdma_source + 2,
    AT_noise_bits = AT_hdma_target + 2,
    AT_noise_counter = AT_noise_bits + 2,
    AT_noise_timer = AT_noise_counter + 2,
    AT_div_edge_recency = AT_noise_timer + 2,
    AT_power_off_recency = AT_div_edge_recency + 2,
    AT_a = AT_power_off_recency + 2,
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
    AT_key0 = AT_rtc_latch_high + 1,
    AT_monochrome = AT_key0 + 1,
    AT_key1 = AT_monochrome + 1,
    AT_double_speed = AT_key1 + 1,
    AT_vram_bank = AT_double_speed + 1,
    AT_wram_bank = AT_vram_bank + 1,
    AT_opri = AT_wram_bank + 1,
    AT_vblank_announced = AT_opri + 1,
    AT_hdma_active = AT_vblank_announced + 1,
    AT_hdma_length = AT_hdma_active + 1,
    AT_sweep_delay = AT_hdma_length + 1,
    AT_sweep_hold = AT_sweep_delay + 1,
    AT_wave_output = AT_sweep_hold + 1,
    AT_noise_counting = AT_wave_output + 1,
    AT_noise_phase = AT_noise_counting + 1,
    AT_sound = AT_noise_phase + 1,
    AT_wave = AT_sound + 32,
    AT_rtc_latched = AT_wave + 16,
    AT_spare_ports = AT_rtc_latched + 8,
    AT_palette_indices = AT_spare_ports + 4,
    AT_volumes = AT_palette_indices + 2,
    AT_envelope_timers = AT_volumes + 4,
    AT_pulse_phases = AT_envelope_timers + 4,
    AT_pulse_duties = AT_pulse_phases + 2,
    AT_pulses_muted = AT_pulse_duties + 2,
    AT_hram = ROUND_UP(AT_pulses_muted + 2, 64),
    AT_wram = ROUND_UP(AT_hram + 128, 64),
    AT_oam = ROUND_UP(AT_wram + 32768, 64),
    AT_vram = ROUND_UP(AT_oam + 256, 64),
    AT_serial_log = ROUND_UP(AT_vram + 16384, 64),
    AT_palette_lines = ROUND_UP(AT_serial_log + 256, 64),
    AT_cart_ram = ROUND_UP(AT_palette_lines + 144, 64),
    AT_raw_u64 = AT_sprite_tops,
    AT_raw_i32 = AT_now,
    AT_raw_u16 = AT_row_scrolls,
    AT_raw_u8 = AT_a,
    AT_raw_regions = AT_hram,
    HEAD_BYTES = AT_hram,
    NEAR_START = AT_now,
    NEAR_END = AT_noise_phase + 1,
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
    GBX_METHOD u8& wram(int i) const { return in_region(AT_wram, i & 32767); }
    GBX_METHOD u8& oam(int i) const { return in_region(AT_oam, i & 255); }
    GBX_METHOD u8& vram(int i) const { return in_region(AT_vram, i & 16383); }
    GBX_METHOD u8& serial_log(int i) const { return in_region(AT_serial_log, i & 255); }
    GBX_METHOD u64& sprite_tops(int i) const { return in_head<u64>(AT_sprite_tops, confine(i, 6)); }
    GBX_METHOD u8& key0() const { return in_head<u8>(AT_key0); }
    GBX_METHOD bool& monochrome() const { return in_head<bool>(AT_monochrome); }
    GBX_METHOD u8& key1() const { return in_head<u8>(AT_key1); }
    GBX_METHOD bool& double_speed() const { return in_head<bool>(AT_double_speed); }
    GBX_METHOD u8& vram_bank() const { return in_head<u8>(AT_vram_bank); }
    GBX_METHOD u8& wram_bank() const { return in_head<u8>(AT_wram_bank); }
    GBX_METHOD int& wram_base() const { return in_head<int>(AT_wram_base); }
    GBX_METHOD u8& opri() const { return in_head<u8>(AT_opri); }
    GBX_METHOD u8& spare_ports(int i) const { return in_head<u8>(AT_spare_ports, i & 3); }
    GBX_METHOD bool& vblank_announced() const { return in_head<bool>(AT_vblank_announced); }
    GBX_METHOD bool& hdma_active() const { return in_head<bool>(AT_hdma_active); }
    GBX_METHOD u8& hdma_length() const { return in_head<u8>(AT_hdma_length); }
    GBX_METHOD u16& hdma_source() const { return in_head<u16>(AT_hdma_source); }
    GBX_METHOD u16& hdma_target() const { return in_head<u16>(AT_hdma_target); }
    GBX_METHOD u8& palette_indices(int i) const { return in_head<u8>(AT_palette_indices, i & 1); }
    GBX_METHOD u64& palettes(int i) const { return in_head<u64>(AT_palettes, i & 15); }
    GBX_METHOD u64& pixels(int i) const { return in_head<u64>(AT_pixels, confine(i, 3025)); }
    GBX_METHOD u8& palette_lines(int i) const { return in_region(AT_palette_lines, confine(i, 144)); }
    GBX_METHOD u64& shown_palettes(int i) const { return in_head<u64>(AT_shown_palettes, confine(i, 2304)); }
    GBX_METHOD u64& inks(int i) const { return in_head<u64>(AT_inks, i & 15); }
    GBX_METHOD u8& volumes(int i) const { return in_head<u8>(AT_volumes, i & 3); }
    GBX_METHOD u8& envelope_timers(int i) const { return in_head<u8>(AT_envelope_timers, i & 3); }
    GBX_METHOD u16& pulse_timers(int i) const { return in_head<u16>(AT_pulse_timers, i & 1); }
    GBX_METHOD u8& pulse_phases(int i) const { return in_head<u8>(AT_pulse_phases, i & 1); }
    GBX_METHOD u8& pulse_duties(int i) const { return in_head<u8>(AT_pulse_duties, i & 1); }
    GBX_METHOD u8& pulses_muted(int i) const { return in_head<u8>(AT_pulses_muted, i & 1); }
    GBX_METHOD u8& sweep_delay() const { return in_head<u8>(AT_sweep_delay); }
    GBX_METHOD u8& sweep_hold() const { return in_head<u8>(AT_sweep_hold); }
    GBX_METHOD u8& wave_output() const { return in_head<u8>(AT_wave_output); }
    GBX_METHOD u16& noise_bits() const { return in_head<u16>(AT_noise_bits); }
    GBX_METHOD int& noise_owed() const { return in_head<int>(AT_noise_owed); }
    GBX_METHOD u16& noise_counter() const { return in_head<u16>(AT_noise_counter); }
    GBX_METHOD u16& noise_timer() const { return in_head<u16>(AT_noise_timer); }
    GBX_METHOD bool& noise_counting() const { return in_head<bool>(AT_noise_counting); }
    GBX_METHOD u8& noise_phase() const { return in_head<u8>(AT_noise_phase); }
    GBX_METHOD u16& div_edge_recency() const { return in_head<u16>(AT_div_edge_recency); }
    GBX_METHOD u16& power_off_recency() const { return in_head<u16>(AT_power_off_recency); }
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


GBX_INLINE void count_step(int index, int* counts);

// ---- services/ladder/counter.py

GBX_INLINE void count_step(int index, int* counts) {
    counts[index] = counts[index] + 1;
}

}  // namespace gbx

using namespace gbx;

// ---- Entry points. Each runs threads 0 up to `threads_`.
#ifndef GBX_EMBEDDED

extern "C" __global__ void GBX_MOST_REGISTERS(128) launch_count_step(
    int threads_,
    int* counts) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::count_step(
            int(thread_),
            counts);
        leave_kernel();
    }
}
#endif
