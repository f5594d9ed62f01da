// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
// The `cupy` target: CUDA C++ with no includes, for NVRTC or nvcc, with --fmad=false.

#define GBX_FUNCTION static __device__ inline
#define GBX_METHOD __device__ __forceinline__
#define GBX_INLINE static GBX_METHOD
#define GBX_OUTLINE static __device__ __noinline__
#define GBX_OUTLINE_ON_HOST GBX_INLINE
#define GBX_OUTLINE_ON_GPU GBX_OUTLINE
#define GBX_ANY_CPU
#define GBX_UNROLLED
// Unrolling long loops would cost registers, which every thread then pays for.
#ifdef __CUDACC__
#define GBX_ROLLED _Pragma("unroll 1")
#define GBX_MOST_REGISTERS __launch_bounds__(128, 4)  // 128 for each thread
#else
#define GBX_ROLLED
#define GBX_MOST_REGISTERS
#endif

#ifndef GBX_INTERLEAVED
#define GBX_INTERLEAVED 1
#endif

namespace gbx {

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;

constexpr bool INTERLEAVED = GBX_INTERLEAVED;

// ---- The language's built-in functions

#define likely(condition) __builtin_expect(condition, true)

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

// ---- state.yaml, version 1

// Indexed as an array, not as a pointer, a field's offset stays in the instruction that reads it.
template <class T> using Elements = T[1 << 24];

// A handle on one machine. An index into an array of fixed size cannot leave it. Every function
// on a chain of calls holds a copy, so what it can look up in the machine's first bytes is there.
struct Machine {
    u8* head_;
#if GBX_INTERLEAVED
    // Heads are interleaved by 8-byte words in groups of 32, which keeps each field's offset a
    // constant. Regions are interleaved by bytes across the batch, so each is one strided array.
    template <class T> GBX_METHOD T& at(int offset, int index = 0) const {
        u32 byte = offset + index * int(sizeof(T));
        return *reinterpret_cast<T*>(head_ + ((byte & ~7u) * 32 + (byte & 7)));
    }
    GBX_METHOD u8*& regions() const { return at<u8*>(8); }
    GBX_METHOD u64& batch_size() const { return at<u64>(16); }
    GBX_METHOD u8& in_region(int offset, int index) const {
        return regions()[u64(u32(offset - 7552 + index)) * u32(batch_size())];
    }
#else
    template <class T> GBX_METHOD T& at(int offset, int index = 0) const {
        return (*reinterpret_cast<Elements<T>*>(head_ + offset))[u32(index)];
    }
    GBX_METHOD u8& in_region(int offset, int index) const { return at<u8>(offset, index); }
#endif
    GBX_METHOD u8*& shared_block() const { return at<u8*>(0); }
    template <class T> GBX_METHOD T in_shared(int offset, int index = 0) const {
        return (*reinterpret_cast<Elements<T>*>(shared_block() + offset))[u32(index)];
    }

    GBX_METHOD u8& a() const { return at<u8>(7420); }
    GBX_METHOD u16& bc() const { return at<u16>(7400); }
    GBX_METHOD u16& de() const { return at<u16>(7402); }
    GBX_METHOD u16& hl() const { return at<u16>(7404); }
    GBX_METHOD u16& sp() const { return at<u16>(7406); }
    GBX_METHOD u16& pc() const { return at<u16>(7408); }
    GBX_METHOD bool& zf() const { return at<bool>(7421); }
    GBX_METHOD bool& nf() const { return at<bool>(7422); }
    GBX_METHOD bool& hf() const { return at<bool>(7423); }
    GBX_METHOD bool& cf() const { return at<bool>(7424); }
    GBX_METHOD int& now() const { return at<int>(7272); }
    GBX_METHOD int& prior() const { return at<int>(7276); }
    GBX_METHOD int& limit() const { return at<int>(7280); }
    GBX_METHOD int& code_start() const { return at<int>(7284); }
    GBX_METHOD int& code_end() const { return at<int>(7288); }
    GBX_METHOD int& code_base() const { return at<int>(7292); }
    GBX_METHOD u64& cycles() const { return at<u64>(7248); }
    GBX_METHOD u8& fault() const { return at<u8>(7425); }
    GBX_METHOD bool& halted() const { return at<bool>(7426); }
    GBX_METHOD bool& halt_repeats() const { return at<bool>(7427); }
    GBX_METHOD bool& ime() const { return at<bool>(7428); }
    GBX_METHOD u8& ei_delay() const { return at<u8>(7429); }
    GBX_METHOD u8& int_enable() const { return at<u8>(7430); }
    GBX_METHOD u8& int_flags() const { return at<u8>(7431); }
    GBX_METHOD bool& boot_mapped() const { return at<bool>(7432); }
    GBX_METHOD int& index() const { return at<int>(7296); }
    GBX_METHOD int& access() const { return at<int>(7300); }
    GBX_METHOD int& deadline() const { return at<int>(7304); }
    GBX_METHOD int& frame_limit() const { return at<int>(7308); }
    GBX_METHOD bool& slice_over() const { return at<bool>(7433); }
    GBX_METHOD bool& frame_done() const { return at<bool>(7434); }
    GBX_METHOD bool& lcd_watched() const { return at<bool>(7435); }
    GBX_METHOD int& quiet_jumps() const { return at<int>(7312); }
    GBX_METHOD bool& looped() const { return at<bool>(7436); }
    GBX_METHOD int& busy_loop() const { return at<int>(7316); }
    GBX_METHOD int& stable_until() const { return at<int>(7320); }
    GBX_METHOD int& loop_time() const { return at<int>(7324); }
    GBX_METHOD u64& loop_pairs() const { return at<u64>(7256); }
    GBX_METHOD u64& loop_rest() const { return at<u64>(7264); }
    GBX_METHOD u8& lcdc() const { return at<u8>(7437); }
    GBX_METHOD u8& stat() const { return at<u8>(7438); }
    GBX_METHOD u8& scy() const { return at<u8>(7439); }
    GBX_METHOD u8& scx() const { return at<u8>(7440); }
    GBX_METHOD u8& ly() const { return at<u8>(7441); }
    GBX_METHOD u8& lyc() const { return at<u8>(7442); }
    GBX_METHOD u8& bgp() const { return at<u8>(7443); }
    GBX_METHOD u8& obp0() const { return at<u8>(7444); }
    GBX_METHOD u8& obp1() const { return at<u8>(7445); }
    GBX_METHOD u8& wy() const { return at<u8>(7446); }
    GBX_METHOD u8& wx() const { return at<u8>(7447); }
    GBX_METHOD u8& lcd_change() const { return at<u8>(7448); }
    GBX_METHOD int& lcd_next() const { return at<int>(7328); }
    GBX_METHOD int& lcd_origin() const { return at<int>(7332); }
    GBX_METHOD int& lcd_seen() const { return at<int>(7336); }
    GBX_METHOD bool& lcd_starting() const { return at<bool>(7449); }
    GBX_METHOD bool& lcd_first_frame() const { return at<bool>(7450); }
    GBX_METHOD bool& lyc_set_while_off() const { return at<bool>(7451); }
    GBX_METHOD bool& stat_hides_mode() const { return at<bool>(7452); }
    GBX_METHOD bool& drawing() const { return at<bool>(7453); }
    GBX_METHOD u8& blank_shade() const { return at<u8>(7454); }
    GBX_METHOD bool& window_reached() const { return at<bool>(7455); }
    GBX_METHOD u8& window_top() const { return at<u8>(7456); }
    GBX_METHOD u8& lines_due() const { return at<u8>(7457); }
    GBX_METHOD u8& lines_drawn() const { return at<u8>(7458); }
    GBX_METHOD u8& window_line() const { return at<u8>(7459); }
    GBX_METHOD bool& bands_valid() const { return at<bool>(7460); }
    GBX_METHOD u16& divider() const { return at<u16>(7410); }
    GBX_METHOD u8& tima() const { return at<u8>(7461); }
    GBX_METHOD u8& tma() const { return at<u8>(7462); }
    GBX_METHOD u8& tac() const { return at<u8>(7463); }
    GBX_METHOD u8& tima_reload() const { return at<u8>(7464); }
    GBX_METHOD int& timer_seen() const { return at<int>(7340); }
    GBX_METHOD int& timer_next() const { return at<int>(7344); }
    GBX_METHOD u8& buttons() const { return at<u8>(7465); }
    GBX_METHOD u8& p1() const { return at<u8>(7466); }
    GBX_METHOD u8& sc() const { return at<u8>(7467); }
    GBX_METHOD int& serial_next() const { return at<int>(7348); }
    GBX_METHOD u16& serial_count() const { return at<u16>(7412); }
    GBX_METHOD bool& dma_active() const { return at<bool>(7468); }
    GBX_METHOD u8& dma_page() const { return at<u8>(7469); }
    GBX_METHOD u8& dma_copied() const { return at<u8>(7470); }
    GBX_METHOD int& dma_start() const { return at<int>(7352); }
    GBX_METHOD u8& channels_on() const { return at<u8>(7471); }
    GBX_METHOD int& sound_seen() const { return at<int>(7356); }
    GBX_METHOD int& sequencer_next() const { return at<int>(7360); }
    GBX_METHOD u8& sequencer_step() const { return at<u8>(7472); }
    GBX_METHOD u8& sequencer_stall() const { return at<u8>(7473); }
    GBX_METHOD bool& div_was_reset() const { return at<bool>(7474); }
    GBX_METHOD bool& sweep_on() const { return at<bool>(7475); }
    GBX_METHOD bool& sweep_negated() const { return at<bool>(7476); }
    GBX_METHOD u8& sweep_timer() const { return at<u8>(7477); }
    GBX_METHOD u16& sweep_period() const { return at<u16>(7414); }
    GBX_METHOD int& sweep_check() const { return at<int>(7364); }
    GBX_METHOD int& wave_timer() const { return at<int>(7368); }
    GBX_METHOD u8& wave_position() const { return at<u8>(7478); }
    GBX_METHOD u16& lengths(int i) const { return at<u16>(7392, i & 3); }
    GBX_METHOD u8& sound(int i) const { return at<u8>(7493, i & 31); }
    GBX_METHOD u8& wave(int i) const { return at<u8>(7525, i & 15); }
    GBX_METHOD u16& rom_bank() const { return at<u16>(7416); }
    GBX_METHOD u8& ram_bank() const { return at<u8>(7479); }
    GBX_METHOD bool& ram_enabled() const { return at<bool>(7480); }
    GBX_METHOD u8& mbc1_low() const { return at<u8>(7481); }
    GBX_METHOD u8& mbc1_high() const { return at<u8>(7482); }
    GBX_METHOD bool& mbc1_mode() const { return at<bool>(7483); }
    GBX_METHOD int& rom_low_base() const { return at<int>(7372); }
    GBX_METHOD int& rom_high_base() const { return at<int>(7376); }
    GBX_METHOD int& ram_base() const { return at<int>(7380); }
    GBX_METHOD u8& ram_kind() const { return at<u8>(7484); }
    GBX_METHOD bool& ram_writable() const { return at<bool>(7485); }
    GBX_METHOD bool& ram_plain() const { return at<bool>(7486); }
    GBX_METHOD u8& rtc_seconds() const { return at<u8>(7487); }
    GBX_METHOD u8& rtc_minutes() const { return at<u8>(7488); }
    GBX_METHOD u8& rtc_hours() const { return at<u8>(7489); }
    GBX_METHOD u16& rtc_days() const { return at<u16>(7418); }
    GBX_METHOD bool& rtc_halted() const { return at<bool>(7490); }
    GBX_METHOD bool& rtc_carry() const { return at<bool>(7491); }
    GBX_METHOD int& rtc_cycles() const { return at<int>(7384); }
    GBX_METHOD int& rtc_seen() const { return at<int>(7388); }
    GBX_METHOD bool& rtc_latch_high() const { return at<bool>(7492); }
    GBX_METHOD u8& rtc_latched(int i) const { return at<u8>(7541, i & 7); }
    GBX_METHOD u8& hram(int i) const { return in_region(7552, i & 127); }
    GBX_METHOD u8& wram(int i) const { return in_region(7680, i & 8191); }
    GBX_METHOD u8& oam(int i) const { return in_region(15872, i & 255); }
    GBX_METHOD u8& vram(int i) const { return in_region(16128, i & 8191); }
    GBX_METHOD u8& serial_log(int i) const { return in_region(24320, i & 255); }
    GBX_METHOD u64& sprite_bands(int i) const { return at<u64>(48, i & 31); }
    GBX_METHOD u64& opaque(int i) const { return at<u64>(304, i & 3); }
    GBX_METHOD u64& picture(int i) const { return at<u64>(336, confine(i, 864)); }
    GBX_METHOD u8& cart_ram(int i) const { return in_region(24576, i); }
    GBX_METHOD u64& raw_u64(int i) const { return at<u64>(48, i); }
    GBX_METHOD int& raw_i32(int i) const { return at<int>(7272, i); }
    GBX_METHOD u16& raw_u16(int i) const { return at<u16>(7392, i); }
    GBX_METHOD u8& raw_u8(int i) const { return at<u8>(7420, i); }
    GBX_METHOD u8& raw_regions(int i) const { return in_region(7552, i); }

    GBX_METHOD int mapper() const { return in_shared<int>(112); }
    GBX_METHOD int rom_banks() const { return in_shared<int>(116); }
    GBX_METHOD int ram_banks() const { return in_shared<int>(120); }
    GBX_METHOD bool has_ram() const { return in_shared<bool>(140); }
    GBX_METHOD bool has_clock() const { return in_shared<bool>(141); }
    GBX_METHOD bool plain_scheduler() const { return in_shared<bool>(142); }
    GBX_METHOD bool skip_idle() const { return in_shared<bool>(143); }
    GBX_METHOD int hook_count() const { return in_shared<int>(124); }
    GBX_METHOD int capture_count() const { return in_shared<int>(128); }
    GBX_METHOD int ring_size() const { return in_shared<int>(132); }
    GBX_METHOD int trace_size() const { return in_shared<int>(136); }
    GBX_METHOD int* hook_places() const { return in_shared<int*>(48); }
    GBX_METHOD int* hook_captures() const { return in_shared<int*>(56); }
    GBX_METHOD int* hook_hits() const { return in_shared<int*>(64); }
    GBX_METHOD int* ring_totals() const { return in_shared<int*>(72); }
    GBX_METHOD u8* ring_overflows() const { return in_shared<u8*>(80); }
    GBX_METHOD u8* rings() const { return in_shared<u8*>(88); }
    GBX_METHOD int* trace_totals() const { return in_shared<int*>(96); }
    GBX_METHOD u64* traces() const { return in_shared<u64*>(104); }
    GBX_METHOD u8 rom(int i) const { return in_shared<u8>(192, i); }
};

struct Machines {
    u8* memory;
    u8* shared;
    int count;
    int size;
};

// Threads that share a machine may all fill in its first bytes, with the same values.
GBX_INLINE Machine machine_at(Machines all, int index) {
#if GBX_INTERLEAVED
    Machine m{row_of(all.memory, index & ~31, 7552) + (index & 31) * 8};
    u8* regions = row_of(all.memory, (all.count + 31) & ~31, 7552) + index;
    if (m.regions() != regions) m.regions() = regions;
    if (m.batch_size() != u64(all.count)) m.batch_size() = all.count;
#else
    Machine m{row_of(all.memory, index, all.size)};
#endif
    if (m.shared_block() != all.shared) m.shared_block() = all.shared;
    return m;
}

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

GBX_INLINE void reload_cpu(Cpu& cpu, Machine m) {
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

GBX_INLINE Cpu load_cpu(Machine m) {
    Cpu cpu;
    reload_cpu(cpu, m);
    return cpu;
}

GBX_INLINE void store_cpu(Cpu& cpu, Machine m) {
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

GBX_INLINE int rom_word(Machine m, int index) {
    u64 low = m.in_shared<u32>(192, index >> 2);
    u64 high = m.in_shared<u32>(196, index >> 2);
    return int((high << 32 | low) >> 8 * (index & 3));
}

// ---- Constants, records and prototypes


GBX_INLINE void count_step(int index, int* counts);

// ---- ladder/counter.py

GBX_INLINE void count_step(int index, int* counts) {
    counts[index] = counts[index] + 1;
}

}  // namespace gbx

using namespace gbx;

// ---- Entry points. Each runs threads 0 up to `threads_`.

extern "C" __global__ void GBX_MOST_REGISTERS launch_count_step(
    int threads_,
    int* counts) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::count_step(
            int(thread_),
            counts);
    }
}
