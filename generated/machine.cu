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

#ifndef GBX_SHARED_DATAPATH
#define GBX_SHARED_DATAPATH 1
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

namespace gbx {

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;

constexpr bool SHARED_DATAPATH = GBX_SHARED_DATAPATH;
constexpr bool INTERLEAVED = GBX_INTERLEAVED;
constexpr bool FLAT_BUS = GBX_FLAT_BUS;
constexpr bool SPLIT_DRAW = GBX_SPLIT_DRAW;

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

constexpr int ACTIONS_SELECTED = 0x10;
constexpr int ADVANCE_LY = 4;
constexpr u64 ALL_PIXELS = 0xFFFFFFFFFFFFFFFFull;
constexpr int BACKGROUND = 0;
constexpr int BACKGROUND_MAP = 0x08;
constexpr int BACKGROUND_ON = 0x01;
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
constexpr int DAYS_REGISTER = 0x0B;
constexpr int DIRECTIONS_SELECTED = 0x20;
constexpr int DISPATCH_CYCLES = 20;
constexpr int DIV_SOUND_BIT = 0x1000;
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
constexpr int INTERRUPT_AT = 4;
constexpr int JOYPAD_INTERRUPT = 0x10;
constexpr int JUMP_TO_NEXT = 0x18;
constexpr int LARGEST_INT = 0x7FFFFFFF;
constexpr int LAST_LINE = 153;
constexpr int LCD_ON = 0x80;
constexpr int LENGTH_ON = 0x40;
constexpr int LINE_CYCLES = 456;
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
constexpr int NEVER = 1073741824;
constexpr int NIBBLE_COUNT = 0x200;
constexpr int NOP = 0x00;
constexpr int NO_MAPPER = 0;
constexpr int NR10 = 0x00;
constexpr int NR13 = 0x03;
constexpr int NR14 = 0x04;
constexpr int NR30 = 0x0A;
constexpr int NR33 = 0x0D;
constexpr int NR34 = 0x0E;
constexpr int NR50 = 0x14;
constexpr int NR52 = 0x16;
constexpr int OAM_BYTES = 160;
constexpr int OAM_START = 0xFE00;
constexpr int P1 = 0xFF00;
constexpr int PAST_RIGHT_EDGE = 168;
constexpr int PATIENCE = 8;
constexpr int PORTS_START = 0xFF00;
constexpr int POWER = 0x80;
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
constexpr int SCANNING = 2;
constexpr int SCANNING_CYCLES = 80;
constexpr int SCANNING_SOURCE = 0x20;
constexpr int SECONDS_REGISTER = 0x08;
constexpr int SECOND_CYCLES = 4194304;
constexpr int SECOND_PALETTE = 0x10;
constexpr int SELECT_LINES = 0x30;
constexpr int SERIAL_INTERRUPT = 0x08;
constexpr int SETTLE_AFTER = 268435456;
constexpr int SHORTEST_SLICE = 4;
constexpr int SHOWS_PICTURE = 4;
constexpr int SPANS = 3;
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
constexpr int TIMER_INTERRUPT = 0x04;
constexpr int TIMER_ON = 0x04;
constexpr int TOP_PERIOD = 0x7FF;
constexpr int TRACE_WORDS = 4;
constexpr int TRANSFER = 3;
constexpr int TRANSFERRING = 0x81;
constexpr int TRANSFER_CYCLES = 172;
constexpr int TRIGGER = 0x80;
constexpr int UNSIGNED_TILES = 0x10;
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
constexpr int WRAM_START = 0xC000;

struct Column {
    u8* data;
    int size;
    int stride;
    int is_signed;
    int start;
};

struct TileRow {
    int entries;
    int column;
    int tiles;
    int flip;
};

struct Goal {
    int address;
    int bits;
    int accepts;
};

GBX_INLINE bool is_plain_hram(Machine m, int address);
GBX_INLINE bool is_wram(int address);
GBX_INLINE bool can_read_directly(Machine m, int address, int lead);
GBX_INLINE int read_directly(Machine m, int address);
GBX_INLINE bool can_write_directly(Machine m, int address, int lead);
GBX_INLINE void write_directly(Machine m, int address, int value);
GBX_ANY_CPU GBX_INLINE bool can_read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE int read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE bool can_write_high_directly(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write_high_directly(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_ANY_CPU GBX_INLINE int read(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_OUTLINE int read_slowly(Machine m, int address, int at, int lead);
GBX_OUTLINE void write_slowly(Machine m, int address, int value, int at, int lead);
GBX_OUTLINE_ON_HOST void write_vram(Machine m, int address, int value, int lead);
GBX_OUTLINE_ON_HOST int read_oam(Machine m, int address, int lead);
GBX_OUTLINE_ON_HOST void write_oam(Machine m, int byte, int value, int lead);
GBX_OUTLINE int peek(Machine m, int address);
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
GBX_INLINE int value_at(Column column, int index);
GBX_INLINE int rounds_before(Machine m, int time, int period);
GBX_INLINE void pass_rounds(Machine m, int rounds, int period);
GBX_OUTLINE u64 code_from(Machine m, int address);
GBX_INLINE int closing_cycles(Machine m, u64 code, int offset, bool on_carry);
GBX_INLINE bool skip_known_loop(Machine m);
GBX_INLINE int count_down(Machine m, int counter, int fitting, int period);
GBX_INLINE bool skip_countdown(Machine m, int opcode, int period, int spare_rounds);
GBX_INLINE bool skip_long_countdown(Machine m, u64 code, int period);
GBX_INLINE bool skip_line_wait(Machine m, u64 code);
GBX_INLINE void start_dma(Machine m, int page);
GBX_INLINE bool dma_reads_vram(Machine m);
GBX_OUTLINE void sync_dma(Machine m, int time, int lead);
GBX_OUTLINE void copy_to_oam(Machine m, int first, int last, bool is_locked);
GBX_INLINE int read_for_dma(Machine m, int address);
GBX_ANY_CPU GBX_INLINE bool can_fetch_directly(Cpu& cpu);
GBX_ANY_CPU GBX_INLINE int fetch_directly(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE int fetch_indirectly(Cpu& cpu, Machine m);
GBX_OUTLINE int fetch_slowly(Machine m);
GBX_OUTLINE_ON_HOST int fetch_through_bus(Machine m, int pc);
GBX_INLINE void open_window(Machine m, int pc);
GBX_ANY_CPU GBX_INLINE void stop_at_illegal(Cpu& cpu, Machine m, int opcode);
GBX_ANY_CPU GBX_INLINE void jump(Cpu& cpu, Machine m, int target);
GBX_INLINE void forget_loops(Machine m);
GBX_OUTLINE void skip_idle_loop(Machine m);
GBX_INLINE void skip_repeating_loop(Machine m);
GBX_INLINE int pending_interrupts(Machine m);
GBX_INLINE void disable_interrupts(Machine m);
GBX_ANY_CPU GBX_INLINE void enable_interrupts(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE void enable_interrupts_soon(Cpu& cpu, Machine m);
GBX_INLINE void count_down_ei(Machine m);
GBX_ANY_CPU GBX_INLINE void halt(Cpu& cpu, Machine m);
GBX_INLINE void answer_interrupt(Machine m);
GBX_INLINE void push_for_interrupt(Machine m, int address, int value);
GBX_INLINE void set_buttons(Machine m, int buttons);
GBX_INLINE void write_p1(Machine m, int value);
GBX_INLINE bool stat_line(int stat);
GBX_INLINE void set_stat(Machine m, int stat);
GBX_INLINE void set_mode(Machine m, int mode);
GBX_INLINE void compare_lines(Machine m);
GBX_INLINE void tick_lcd(Machine m, int time);
GBX_OUTLINE void change_lcd(Machine m, int time);
GBX_INLINE void start_frame(Machine m, int origin, int mode);
GBX_INLINE void advance_ly(Machine m);
GBX_INLINE void start_scanning(Machine m);
GBX_INLINE void start_transfer(Machine m);
GBX_INLINE void plan_hblank(Machine m);
GBX_INLINE void start_vblank_line(Machine m);
GBX_INLINE int line_start(Machine m, int line);
GBX_INLINE int time_of_ly(Machine m, int line);
GBX_INLINE bool is_plain_vblank(Machine m);
GBX_INLINE bool stat_can_interrupt(Machine m);
GBX_INLINE bool lcd_needs_watching(Machine m);
GBX_INLINE int next_lcd_alarm(Machine m);
GBX_INLINE void catch_up_lcd(Machine m);
GBX_OUTLINE void replay_lcd(Machine m);
GBX_INLINE void leap_to_line(Machine m, int line);
GBX_INLINE void reach_lines(Machine m, int first, int last);
GBX_INLINE void watch_lcd(Machine m);
GBX_INLINE void look_at_lcd(Machine m, int time);
GBX_INLINE int lcd_register(Machine m, int port);
GBX_INLINE int line_at(Machine m, int time);
GBX_INLINE bool can_compute_ly(Machine m, int time);
GBX_INLINE int compute_ly(Machine m, int time);
GBX_INLINE bool is_lcd_current(Machine m, int time);
GBX_INLINE void note_lcd_read(Machine m);
GBX_INLINE int read_lcd(Machine m, int port, int time);
GBX_OUTLINE_ON_HOST void write_lcd(Machine m, int port, int value);
GBX_INLINE void write_lcdc(Machine m, int value);
GBX_INLINE int mode_at(Machine m, int time);
GBX_INLINE bool mode_is_ending(Machine m, int time);
GBX_OUTLINE bool vram_read_locked(Machine m, int time);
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
GBX_OUTLINE int peek_port(Machine m, int port);
GBX_INLINE bool is_port_ready(Machine m, int port, int time);
GBX_INLINE int read_ready_port(Machine m, int port, int time);
GBX_OUTLINE_ON_HOST int read_port(Machine m, int port, int lead);
GBX_OUTLINE_ON_HOST void write_port(Machine m, int port, int value, int lead);
GBX_INLINE int bank_at(Machine m, int address);
GBX_OUTLINE void visit_hooks(Machine m);
GBX_INLINE void record_hit(Machine m, int hook);
GBX_INLINE int count_one_more(int count);
GBX_ANY_CPU GBX_INLINE void trace_instruction(Cpu& cpu, Machine m, int code);
GBX_INLINE int signed_(int byte);
GBX_INLINE int pack_flags(int zero, int subtract, int half_carry, int carry);
GBX_ANY_CPU GBX_INLINE int flag_byte(Cpu& cpu);
GBX_INLINE u64 pack_pairs(int first, int second, int third, int fourth);
GBX_INLINE int span_index(int line, int span);
GBX_INLINE u64 fill(int bit);
GBX_INLINE u64 choose(u64 mask, u64 where_set, u64 where_clear);
GBX_INLINE u64 shade_plane(u64 low, u64 high, int palette);
GBX_INLINE void begin_picture(Machine m);
GBX_INLINE void catch_up_picture(Machine m);
GBX_OUTLINE void draw_due_lines(Machine m);
GBX_INLINE void draw_line(Machine m, int line);
GBX_OUTLINE void draw_sprites(Machine m, int line);
GBX_INLINE void fill_line(Machine m, int line, int shade);
GBX_INLINE void finish_picture(Machine m);
GBX_OUTLINE_ON_GPU u64 fetch_plane(Machine m, TileRow row, int first, int count, int plane);
GBX_INLINE u64 scroll(u64 left, u64 right, int pixels);
GBX_OUTLINE void draw_layer(Machine m, int line, int layer);
GBX_INLINE void paint(Machine m, int line, int span, u64 covered, u64 low, u64 high);
GBX_INLINE int rearmost_sprite(Machine m, u64 sprites);
GBX_INLINE int mirror(int bits);
GBX_INLINE u64 place(u64 bits, int x);
GBX_INLINE void draw_sprite(Machine m, int line, int sprite);
GBX_INLINE void run_frame(Machine m);
GBX_OUTLINE bool attend(Machine m);
GBX_INLINE void set_limit(Machine m);
GBX_INLINE void update_devices(Machine m);
GBX_OUTLINE void begin_slice(Machine m);
GBX_INLINE void plan_slice(Machine m);
GBX_INLINE int early_deadline(Machine m);
GBX_OUTLINE void settle(Machine m);
GBX_INLINE void start_clocks(Machine m);
GBX_INLINE u64 spread(u64 plane, int word);
GBX_INLINE u64 eight_pixels(u64 low, u64 high, int word);
GBX_INLINE void unpack_span(Machine m, int line, int span, int words, u64* screen);
GBX_OUTLINE void unpack_screen(Machine m, u64* screen);
GBX_INLINE int serial_deadline(Machine m);
GBX_INLINE void sync_serial(Machine m, int time);
GBX_INLINE int serial_register(Machine m, int port);
GBX_INLINE void write_serial(Machine m, int port, int value);
GBX_INLINE void end_slice(Machine m);
GBX_INLINE void end_watched_slice(Machine m);
GBX_INLINE bool is_playing(Machine m, int channel);
GBX_INLINE void silence(Machine m, int channel);
GBX_INLINE int wave_cycles(Machine m);
GBX_INLINE void sync_sound(Machine m, int time);
GBX_OUTLINE void run_sequencer(Machine m, int time);
GBX_INLINE bool sequencer_has_work(Machine m);
GBX_OUTLINE void step_sequencer(Machine m);
GBX_INLINE void reset_sequencer(Machine m);
GBX_INLINE void count_down_length(Machine m, int channel);
GBX_INLINE int sweep_pace(Machine m);
GBX_INLINE int sweep_shift(Machine m);
GBX_INLINE void restart_sweep_timer(Machine m);
GBX_INLINE int try_sweep(Machine m);
GBX_INLINE void step_sweep(Machine m);
GBX_INLINE void count_down_sweep_check(Machine m, int time);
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
GBX_INLINE void sort_sprites_into_bands(Machine m);
GBX_INLINE u64 sprites_on_line(Machine m, int line);
GBX_INLINE bool any_sprite_at(Machine m, u64 sprites, int x);
GBX_OUTLINE int sprite_delay(Machine m, int line);
GBX_INLINE void step(int index, Machines machines, Column buttons, Column frames, Column mask, int hold, u64* screens, Goal goal, Column goal_values, int* frames_run, int first_frame, int end_frame);
GBX_INLINE bool is_reached(Machine m, Goal goal, int value);
GBX_INLINE void run_instruction(Machine m);
GBX_INLINE int timer_shift(int tac);
GBX_INLINE bool timer_input(Machine m);
GBX_INLINE int cycles_to_overflow(Machine m);
GBX_INLINE void add_to_tima(Machine m, int counts);
GBX_OUTLINE void sync_timer(Machine m, int time);
GBX_INLINE void plan_timer(Machine m);
GBX_INLINE int timer_register(Machine m, int port);
GBX_INLINE int read_timer(Machine m, int port);
GBX_OUTLINE_ON_HOST void write_timer(Machine m, int port, int value);

// ---- sm83.yaml

GBX_ANY_CPU GBX_INLINE void advance(Cpu& cpu, int bytes) { cpu.pc = (cpu.pc + bytes) & 0xFFFF; }

GBX_ANY_CPU GBX_INLINE void finish(Cpu& cpu, int cycles) {
    cpu.prior = cpu.now;
    cpu.now += cycles;
}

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

// Returns the opcode, plus 0x100 after the prefix, and leaves it in the low byte of `code`.
GBX_INLINE int decode(Cpu& cpu, Machine m, int& code) {
    code = likely(can_fetch_directly(cpu)) ? fetch_directly(cpu, m) : fetch_indirectly(cpu, m);
    bool prefixed = (code & 0xFF) == 0xCB;
    code = prefixed ? code >> 8 : code;
    return (code & 0xFF) | (prefixed ? 0x100 : 0);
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
    GBX_METHOD int operator[](Cell cell) const { return words[cell / 4] >> 8 * (cell % 4) & 0xFF; }
};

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
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_00 rlc b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_01 rlc c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_02 rlc d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_03 rlc e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_04 rlc h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_05 rlc l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rlc).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_06 rlc [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_07 rlc a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_08 rrc b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_09 rrc c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_0A rrc d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_0B rrc e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_0C rrc h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_0D rrc l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rrc).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_0E rrc [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_0F rrc a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_10 rl b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_11 rl c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_12 rl d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_13 rl e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_14 rl h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_15 rl l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rl).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_16 rl [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_17 rl a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_18 rr b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_19 rr c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_1A rr d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_1B rr e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_1C rr h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_1D rr l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rr).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_1E rr [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_1F rr a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_20 sla b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_21 sla c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_22 sla d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_23 sla e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_24 sla h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_25 sla l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_sla).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_26 sla [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_27 sla a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_28 sra b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_29 sra c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_2A sra d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_2B sra e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_2C sra h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_2D sra l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_sra).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_2E sra [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_2F sra a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_30 swap b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_31 swap c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_32 swap d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_33 swap e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_34 swap h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_35 swap l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_swap).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_36 swap [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_37 swap a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_38 srl b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_39 srl c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_3A srl d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_3B srl e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_3C srl h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_3D srl l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_srl).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_3E srl [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_3F srl a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB_40 bit 0, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB_41 bit 0, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB_42 bit 0, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB_43 bit 0, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB_44 bit 0, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB_45 bit 0, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB_46 bit 0, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB_47 bit 0, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB_48 bit 1, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB_49 bit 1, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB_4A bit 1, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB_4B bit 1, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB_4C bit 1, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB_4D bit 1, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB_4E bit 1, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB_4F bit 1, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB_50 bit 2, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB_51 bit 2, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB_52 bit 2, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB_53 bit 2, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB_54 bit 2, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB_55 bit 2, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB_56 bit 2, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB_57 bit 2, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB_58 bit 3, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB_59 bit 3, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB_5A bit 3, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB_5B bit 3, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB_5C bit 3, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB_5D bit 3, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB_5E bit 3, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB_5F bit 3, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB_60 bit 4, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB_61 bit 4, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB_62 bit 4, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB_63 bit 4, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB_64 bit 4, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB_65 bit 4, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB_66 bit 4, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB_67 bit 4, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB_68 bit 5, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB_69 bit 5, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB_6A bit 5, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB_6B bit 5, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB_6C bit 5, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB_6D bit 5, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB_6E bit 5, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB_6F bit 5, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB_70 bit 6, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB_71 bit 6, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB_72 bit 6, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB_73 bit 6, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB_74 bit 6, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB_75 bit 6, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB_76 bit 6, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB_77 bit 6, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB_78 bit 7, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB_79 bit 7, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB_7A bit 7, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB_7B bit 7, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB_7C bit 7, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB_7D bit 7, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB_7E bit 7, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB_7F bit 7, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_80 res 0, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_81 res 0, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_82 res 0, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_83 res 0, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_84 res 0, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_85 res 0, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_86 res 0, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_87 res 0, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_88 res 1, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_89 res 1, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_8A res 1, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_8B res 1, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_8C res 1, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_8D res 1, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_8E res 1, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_8F res 1, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_90 res 2, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_91 res 2, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_92 res 2, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_93 res 2, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_94 res 2, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_95 res 2, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_96 res 2, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_97 res 2, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_98 res 3, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_99 res 3, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_9A res 3, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_9B res 3, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_9C res 3, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_9D res 3, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_9E res 3, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_9F res 3, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_A0 res 4, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_A1 res 4, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_A2 res 4, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_A3 res 4, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_A4 res 4, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_A5 res 4, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_A6 res 4, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_A7 res 4, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_A8 res 5, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_A9 res 5, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_AA res 5, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_AB res 5, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_AC res 5, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_AD res 5, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_AE res 5, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_AF res 5, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_B0 res 6, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_B1 res 6, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_B2 res 6, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_B3 res 6, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_B4 res 6, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_B5 res 6, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_B6 res 6, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_B7 res 6, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_B8 res 7, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_B9 res 7, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_BA res 7, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_BB res 7, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_BC res 7, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_BD res 7, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_BE res 7, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_BF res 7, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_C0 set 0, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_C1 set 0, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_C2 set 0, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_C3 set 0, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_C4 set 0, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_C5 set 0, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_C6 set 0, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_C7 set 0, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_C8 set 1, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_C9 set 1, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_CA set 1, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_CB set 1, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_CC set 1, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_CD set 1, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_CE set 1, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_CF set 1, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_D0 set 2, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_D1 set 2, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_D2 set 2, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_D3 set 2, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_D4 set 2, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_D5 set 2, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_D6 set 2, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_D7 set 2, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_D8 set 3, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_D9 set 3, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_DA set 3, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_DB set 3, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_DC set 3, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_DD set 3, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_DE set 3, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_DF set 3, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_E0 set 4, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_E1 set 4, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_E2 set 4, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_E3 set 4, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_E4 set 4, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_E5 set 4, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_E6 set 4, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_E7 set 4, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_E8 set 5, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_E9 set 5, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_EA set 5, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_EB set 5, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_EC set 5, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_ED set 5, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_EE set 5, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_EF set 5, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_F0 set 6, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_F1 set 6, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_F2 set 6, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_F3 set 6, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_F4 set 6, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_F5 set 6, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_F6 set 6, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_F7 set 6, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB_F8 set 7, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB_F9 set 7, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB_FA set 7, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB_FB set 7, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB_FC set 7, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB_FD set 7, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB_FE set 7, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB_FF set 7, a
};

GBX_INLINE int whole_register(Cpu& cpu, int which) {
    int value = 0;
    value = (which & ~3) == REGISTER_a ? cpu.a : value;
    value = (which & ~3) == REGISTER_bc ? cpu.bc : value;
    value = (which & ~3) == REGISTER_de ? cpu.de : value;
    value = (which & ~3) == REGISTER_hl ? cpu.hl : value;
    value = (which & ~3) == REGISTER_sp ? cpu.sp : value;
    value = (which & ~3) == REGISTER_pc ? cpu.pc : value;
    return value;
}

GBX_INLINE int read_register(Cpu& cpu, int which) {
    return whole_register(cpu, which) >> 8 * (which & 1) & (which & 3 ? 0xFF : 0xFFFF);
}

GBX_INLINE void write_register(Cpu& cpu, int which, int value) {
    int bits = (which & 3 ? 0xFF : 0xFFFF) << 8 * (which & 1);
    value = (whole_register(cpu, which) & ~bits) | (value << 8 * (which & 1) & bits);
    cpu.a = (which & ~3) == REGISTER_a ? value & 0xFF : cpu.a;
    cpu.bc = (which & ~3) == REGISTER_bc ? value : cpu.bc;
    cpu.de = (which & ~3) == REGISTER_de ? value : cpu.de;
    cpu.hl = (which & ~3) == REGISTER_hl ? value : cpu.hl;
    cpu.sp = (which & ~3) == REGISTER_sp ? value : cpu.sp;
    cpu.pc = (which & ~3) == REGISTER_pc ? value : cpu.pc;
}

// One instruction, through stages that all lanes pass together.
GBX_INLINE void execute(Cpu& cpu, Machine m) {
    int code;
    int opcode = decode(cpu, m, code);
    const Row& row = ROWS[opcode];
    if (row[CELL_length] == 0) {
        stop_at_illegal(cpu, m, opcode < 0x100 ? opcode : 0xCB);
        return;
    }
    advance(cpu, row[CELL_length]);

    int i = 0;
    int n = 0;
    int x = read_register(cpu, row[CELL_x_from]);
    int y = read_register(cpu, row[CELL_y_from]);
    i = (row[CELL_i_input] == TERM_bits_3_to_5) ? ((code >> 3) & 7) : i;
    n = (row[CELL_n_input] == TERM_bits_8_to_15) ? ((code >> 8) & 0xFF) : n;
    n = (row[CELL_n_input] == TERM_bits_8_to_23) ? ((code >> 8) & 0xFFFF) : n;
    x = (row[CELL_x_input] == TERM_bits_8_to_15) ? ((code >> 8) & 0xFF) : x;
    y = (row[CELL_y_input] == TERM_bits_8_to_15) ? ((code >> 8) & 0xFF) : y;
    y = (row[CELL_y_input] == TERM_bits_8_to_23) ? ((code >> 8) & 0xFFFF) : y;

    bool taken = true;
    taken = (row[CELL_condition] == TERM_cf) ? cpu.cf : taken;
    taken = (row[CELL_condition] == TERM_not_cf) ? !cpu.cf : taken;
    taken = (row[CELL_condition] == TERM_not_zf) ? !cpu.zf : taken;
    taken = (row[CELL_condition] == TERM_zf) ? cpu.zf : taken;
    if (!taken) {
        finish(cpu, row[CELL_cycles_not_taken]);
        return;
    }

    int write_0_ = 0, write_1_ = 0;
    if (row[CELL_writes]) {
        write_0_ = (row[CELL_write_0_address] == TERM_0xFF00_or_c) ? (0xFF00 | (cpu.bc & 0xFF)) : write_0_;
        write_0_ = (row[CELL_write_0_address] == TERM_0xFF00_or_n) ? (0xFF00 | n) : write_0_;
        write_0_ = (row[CELL_write_0_address] == TERM_bc) ? cpu.bc : write_0_;
        write_0_ = (row[CELL_write_0_address] == TERM_de) ? cpu.de : write_0_;
        write_0_ = (row[CELL_write_0_address] == TERM_hl) ? cpu.hl : write_0_;
        write_0_ = (row[CELL_write_0_address] == TERM_n) ? n : write_0_;
        write_0_ = (row[CELL_write_0_address] == TERM_sp_minus_1) ? (cpu.sp - 1) : write_0_;
        write_1_ = (row[CELL_write_1_address] == TERM_n_plus_1) ? (n + 1) : write_1_;
        write_1_ = (row[CELL_write_1_address] == TERM_sp_minus_2) ? (cpu.sp - 2) : write_1_;
    }
    if (row[CELL_reads]) {
        int read_0_ = 0, read_1_ = 0;
        read_0_ = (row[CELL_read_0_address] == TERM_0xFF00_or_c) ? (0xFF00 | (cpu.bc & 0xFF)) : read_0_;
        read_0_ = (row[CELL_read_0_address] == TERM_0xFF00_or_n) ? (0xFF00 | n) : read_0_;
        read_0_ = (row[CELL_read_0_address] == TERM_bc) ? cpu.bc : read_0_;
        read_0_ = (row[CELL_read_0_address] == TERM_de) ? cpu.de : read_0_;
        read_0_ = (row[CELL_read_0_address] == TERM_hl) ? cpu.hl : read_0_;
        read_0_ = (row[CELL_read_0_address] == TERM_n) ? n : read_0_;
        read_0_ = (row[CELL_read_0_address] == TERM_sp) ? cpu.sp : read_0_;
        read_1_ = (row[CELL_read_1_address] == TERM_sp_plus_1) ? (cpu.sp + 1) : read_1_;
        GBX_ROLLED for (int access = 0; access < row[CELL_reads]; access++) {
            int data = read(cpu, m, (access == 0 ? read_0_ : read_1_) & 0xFFFF,
                            access == 0 ? row[CELL_read_0_at] : row[CELL_read_1_at],
                            access == 0 ? row[CELL_read_0_lead] : row[CELL_read_1_lead]);
            x = row[CELL_x_read] == access + 1 ? data : x;
            y = row[CELL_y_read] == access + 1 ? data : y;
        }
    }

    switch (row[CELL_effect]) {
    case EFFECT_add_hl_rr:
        {
            int r = cpu.hl + x;
            int carries = cpu.hl ^ x ^ r;
            cpu.hl = r & 0xFFFF;
            cpu.nf = false;
            cpu.hf = (carries & 0x1000) != 0;
            cpu.cf = r > 0xFFFF;
            break;
        }
    case EFFECT_add_sp_e:
        {
            int r = cpu.sp + signed_(n);
            int carries = cpu.sp ^ signed_(n) ^ r;
            cpu.sp = r & 0xFFFF;
            cpu.zf = false;
            cpu.nf = false;
            cpu.hf = (carries & 0x10) != 0;
            cpu.cf = (carries & 0x100) != 0;
            break;
        }
    case EFFECT_alu_hl_adc:
    case EFFECT_alu_n_adc:
    case EFFECT_alu_r_adc:
        {
            int r = cpu.a + x + int(cpu.cf);
            int carries = cpu.a ^ x ^ r;
            cpu.a = r & 0xFF;
            cpu.zf = cpu.a == 0;
            cpu.nf = false;
            cpu.hf = (carries & 0x10) != 0;
            cpu.cf = r > 0xFF;
            break;
        }
    case EFFECT_alu_hl_add:
    case EFFECT_alu_n_add:
    case EFFECT_alu_r_add:
        {
            int r = cpu.a + x;
            int carries = cpu.a ^ x ^ r;
            cpu.a = r & 0xFF;
            cpu.zf = cpu.a == 0;
            cpu.nf = false;
            cpu.hf = (carries & 0x10) != 0;
            cpu.cf = r > 0xFF;
            break;
        }
    case EFFECT_alu_hl_and:
    case EFFECT_alu_n_and:
    case EFFECT_alu_r_and:
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        break;
    case EFFECT_alu_hl_cp:
    case EFFECT_alu_n_cp:
    case EFFECT_alu_r_cp:
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        break;
    case EFFECT_alu_hl_or:
    case EFFECT_alu_n_or:
    case EFFECT_alu_r_or:
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        break;
    case EFFECT_alu_hl_sbc:
    case EFFECT_alu_n_sbc:
    case EFFECT_alu_r_sbc:
        {
            int r = (cpu.a - x) - int(cpu.cf);
            int borrows = cpu.a ^ x ^ r;
            cpu.a = r & 0xFF;
            cpu.zf = cpu.a == 0;
            cpu.nf = true;
            cpu.hf = (borrows & 0x10) != 0;
            cpu.cf = r < 0;
            break;
        }
    case EFFECT_alu_hl_sub:
    case EFFECT_alu_n_sub:
    case EFFECT_alu_r_sub:
        {
            int r = cpu.a - x;
            int borrows = cpu.a ^ x ^ r;
            cpu.a = r & 0xFF;
            cpu.zf = cpu.a == 0;
            cpu.nf = true;
            cpu.hf = (borrows & 0x10) != 0;
            cpu.cf = r < 0;
            break;
        }
    case EFFECT_alu_hl_xor:
    case EFFECT_alu_n_xor:
    case EFFECT_alu_r_xor:
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        break;
    case EFFECT_bit_hl:
    case EFFECT_bit_r:
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        break;
    case EFFECT_call:
    case EFFECT_call_cc:
        x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        break;
    case EFFECT_ccf:
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = !cpu.cf;
        break;
    case EFFECT_change_bit_hl_res:
    case EFFECT_change_bit_r_res:
        x &= ~(1 << (i & 31));
        break;
    case EFFECT_change_bit_hl_set:
    case EFFECT_change_bit_r_set:
        x |= 1 << (i & 31);
        break;
    case EFFECT_count_hl_dec:
    case EFFECT_count_r_dec:
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        break;
    case EFFECT_count_hl_inc:
    case EFFECT_count_r_inc:
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        break;
    case EFFECT_cpl:
        cpu.a = ~cpu.a & 0xFF;
        cpu.nf = true;
        cpu.hf = true;
        break;
    case EFFECT_daa:
        {
            int ones = int(cpu.hf || (!cpu.nf && ((cpu.a & 0xF) > 9)));
            int tens = int(cpu.cf || (!cpu.nf && (cpu.a > 0x99)));
            int r = ((ones != 0) ? 0x06 : 0) | ((tens != 0) ? 0x60 : 0);
            cpu.a = (cpu.nf ? (cpu.a - r) : (cpu.a + r)) & 0xFF;
            cpu.zf = cpu.a == 0;
            cpu.hf = false;
            cpu.cf = tens != 0;
            break;
        }
    case EFFECT_dec_rr:
        x -= 1;
        break;
    case EFFECT_di:
        disable_interrupts(m);
        break;
    case EFFECT_ei:
        enable_interrupts_soon(cpu, m);
        break;
    case EFFECT_halt:
        halt(cpu, m);
        break;
    case EFFECT_inc_rr:
        x += 1;
        break;
    case EFFECT_jp:
    case EFFECT_jp_cc:
        jump(cpu, m, n);
        break;
    case EFFECT_jp_hl:
        cpu.pc = cpu.hl & 0xFFFF;
        break;
    case EFFECT_jr:
    case EFFECT_jr_cc:
        jump(cpu, m, cpu.pc + signed_(n));
        break;
    case EFFECT_ld_a_bc:
    case EFFECT_ld_a_de:
    case EFFECT_ld_a_hl:
    case EFFECT_ld_a_nn:
    case EFFECT_ldh_a_c:
    case EFFECT_ldh_a_n:
        cpu.a = x & 0xFF;
        break;
    case EFFECT_ld_a_hld:
        cpu.a = x & 0xFF;
        cpu.hl = (cpu.hl - 1) & 0xFFFF;
        break;
    case EFFECT_ld_a_hli:
        cpu.a = x & 0xFF;
        cpu.hl = (cpu.hl + 1) & 0xFFFF;
        break;
    case EFFECT_ld_hl_sp_e:
        cpu.hl = (cpu.sp + signed_(n)) & 0xFFFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF;
        cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF;
        break;
    case EFFECT_ld_hld_a:
        cpu.hl = (cpu.hl - 1) & 0xFFFF;
        break;
    case EFFECT_ld_hli_a:
        cpu.hl = (cpu.hl + 1) & 0xFFFF;
        break;
    case EFFECT_ld_r_hl:
    case EFFECT_ld_r_n:
    case EFFECT_ld_r_r:
    case EFFECT_ld_rr_nn:
        x = y;
        break;
    case EFFECT_ld_sp_hl:
        cpu.sp = cpu.hl & 0xFFFF;
        break;
    case EFFECT_pop:
        x |= y << 8;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        break;
    case EFFECT_pop_af:
        cpu.a = y & 0xFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.zf = (x & 0x80) != 0;
        cpu.nf = (x & 0x40) != 0;
        cpu.hf = (x & 0x20) != 0;
        cpu.cf = (x & 0x10) != 0;
        break;
    case EFFECT_push:
    case EFFECT_push_af:
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        break;
    case EFFECT_ret:
    case EFFECT_ret_cc:
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        break;
    case EFFECT_reti:
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        enable_interrupts(cpu, m);
        break;
    case EFFECT_rotate_a_rla:
        {
            int out = cpu.a >> 7;
            cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF;
            cpu.zf = false;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    case EFFECT_rotate_a_rlca:
        {
            int out = cpu.a >> 7;
            cpu.a = ((cpu.a << 1) | out) & 0xFF;
            cpu.zf = false;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    case EFFECT_rotate_a_rra:
        {
            int out = cpu.a & 1;
            cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF;
            cpu.zf = false;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    case EFFECT_rotate_a_rrca:
        {
            int out = cpu.a & 1;
            cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF;
            cpu.zf = false;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    case EFFECT_rst:
        x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        break;
    case EFFECT_scf:
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = true;
        break;
    case EFFECT_shift_hl_rl:
    case EFFECT_shift_r_rl:
        {
            int out = x >> 7;
            x = (x << 1) | int(cpu.cf);
            cpu.zf = (x & 0xFF) == 0;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    case EFFECT_shift_hl_rlc:
    case EFFECT_shift_r_rlc:
        {
            int out = x >> 7;
            x = (x << 1) | out;
            cpu.zf = (x & 0xFF) == 0;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    case EFFECT_shift_hl_rr:
    case EFFECT_shift_r_rr:
        {
            int out = x & 1;
            x = (x >> 1) | (int(cpu.cf) << 7);
            cpu.zf = (x & 0xFF) == 0;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    case EFFECT_shift_hl_rrc:
    case EFFECT_shift_r_rrc:
        {
            int out = x & 1;
            x = (x >> 1) | (out << 7);
            cpu.zf = (x & 0xFF) == 0;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    case EFFECT_shift_hl_sla:
    case EFFECT_shift_r_sla:
        {
            int out = x >> 7;
            x <<= 1;
            cpu.zf = (x & 0xFF) == 0;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    case EFFECT_shift_hl_sra:
    case EFFECT_shift_r_sra:
        {
            int out = x & 1;
            x = (x >> 1) | (x & 0x80);
            cpu.zf = (x & 0xFF) == 0;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    case EFFECT_shift_hl_srl:
    case EFFECT_shift_r_srl:
        {
            int out = x & 1;
            x >>= 1;
            cpu.zf = (x & 0xFF) == 0;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    case EFFECT_shift_hl_swap:
    case EFFECT_shift_r_swap:
        {
            int out = 0;
            x = (x >> 4) | (x << 4);
            cpu.zf = (x & 0xFF) == 0;
            cpu.nf = false;
            cpu.hf = false;
            cpu.cf = out != 0;
            break;
        }
    }

    write_register(cpu, row[CELL_x_to], x);
    if (row[CELL_writes]) {
        int value_0_ = 0, value_1_ = 0;
        value_0_ = (row[CELL_write_0_value] == TERM_a) ? cpu.a : value_0_;
        value_0_ = (row[CELL_write_0_value] == TERM_sp) ? cpu.sp : value_0_;
        value_0_ = (row[CELL_write_0_value] == TERM_x) ? x : value_0_;
        value_0_ = (row[CELL_write_0_value] == TERM_x_shr_8) ? (x >> 8) : value_0_;
        value_1_ = (row[CELL_write_1_value] == TERM_flag_byte_cpu) ? flag_byte(cpu) : value_1_;
        value_1_ = (row[CELL_write_1_value] == TERM_sp_shr_8) ? (cpu.sp >> 8) : value_1_;
        value_1_ = (row[CELL_write_1_value] == TERM_x) ? x : value_1_;
        GBX_ROLLED for (int access = 0; access < row[CELL_writes]; access++) {
            write(cpu, m, (access == 0 ? write_0_ : write_1_) & 0xFFFF,
                  access == 0 ? value_0_ : value_1_,
                  access == 0 ? row[CELL_write_0_at] : row[CELL_write_1_at],
                  access == 0 ? row[CELL_write_0_lead] : row[CELL_write_1_lead]);
        }
    }
    finish(cpu, row[CELL_cycles]);
}

#else

// One instruction, by a switch on its opcode.
GBX_INLINE void execute(Cpu& cpu, Machine m) {
    int code;
    int opcode = decode(cpu, m, code);
    switch (opcode) {
    case 0x00: {  // nop
        advance(cpu, 1);
        finish(cpu, 4);
        break;
    }
    case 0x01: {  // ld bc, {y}
        advance(cpu, 3);
        int x = cpu.bc;
        int y = (code >> 8) & 0xFFFF;
        x = y;
        cpu.bc = x & 0xFFFF;
        finish(cpu, 12);
        break;
    }
    case 0x02: {  // ld [bc], a
        advance(cpu, 1);
        int address_0 = cpu.bc & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 0, 0);
        finish(cpu, 8);
        break;
    }
    case 0x03: {  // inc bc
        advance(cpu, 1);
        int x = cpu.bc;
        x += 1;
        cpu.bc = x & 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x04: {  // inc b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x05: {  // dec b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x06: {  // ld b, {y}
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x07: {  // rlca
        advance(cpu, 1);
        int out = cpu.a >> 7;
        cpu.a = ((cpu.a << 1) | out) & 0xFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        finish(cpu, 4);
        break;
    }
    case 0x08: {  // ld [{n}], sp
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        int address_1 = (n + 1) & 0xFFFF;
        write(cpu, m, address_0, cpu.sp, 0, 0);
        write(cpu, m, address_1, cpu.sp >> 8, 0, 0);
        finish(cpu, 20);
        break;
    }
    case 0x09: {  // add hl, bc
        advance(cpu, 1);
        int x = cpu.bc;
        int r = cpu.hl + x;
        int carries = cpu.hl ^ x ^ r;
        cpu.hl = r & 0xFFFF;
        cpu.nf = false;
        cpu.hf = (carries & 0x1000) != 0;
        cpu.cf = r > 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x0A: {  // ld a, [bc]
        advance(cpu, 1);
        int address_0 = cpu.bc & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x0B: {  // dec bc
        advance(cpu, 1);
        int x = cpu.bc;
        x -= 1;
        cpu.bc = x & 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x0C: {  // inc c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x0D: {  // dec c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x0E: {  // ld c, {y}
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x0F: {  // rrca
        advance(cpu, 1);
        int out = cpu.a & 1;
        cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        finish(cpu, 4);
        break;
    }
    case 0x10: {  // stop
        advance(cpu, 2);
        finish(cpu, 4);
        break;
    }
    case 0x11: {  // ld de, {y}
        advance(cpu, 3);
        int x = cpu.de;
        int y = (code >> 8) & 0xFFFF;
        x = y;
        cpu.de = x & 0xFFFF;
        finish(cpu, 12);
        break;
    }
    case 0x12: {  // ld [de], a
        advance(cpu, 1);
        int address_0 = cpu.de & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 0, 4);
        finish(cpu, 8);
        break;
    }
    case 0x13: {  // inc de
        advance(cpu, 1);
        int x = cpu.de;
        x += 1;
        cpu.de = x & 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x14: {  // inc d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x15: {  // dec d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x16: {  // ld d, {y}
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x17: {  // rla
        advance(cpu, 1);
        int out = cpu.a >> 7;
        cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        finish(cpu, 4);
        break;
    }
    case 0x18: {  // jr {n}
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        jump(cpu, m, cpu.pc + signed_(n));
        finish(cpu, 12);
        break;
    }
    case 0x19: {  // add hl, de
        advance(cpu, 1);
        int x = cpu.de;
        int r = cpu.hl + x;
        int carries = cpu.hl ^ x ^ r;
        cpu.hl = r & 0xFFFF;
        cpu.nf = false;
        cpu.hf = (carries & 0x1000) != 0;
        cpu.cf = r > 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x1A: {  // ld a, [de]
        advance(cpu, 1);
        int address_0 = cpu.de & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 4);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1B: {  // dec de
        advance(cpu, 1);
        int x = cpu.de;
        x -= 1;
        cpu.de = x & 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x1C: {  // inc e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x1D: {  // dec e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x1E: {  // ld e, {y}
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1F: {  // rra
        advance(cpu, 1);
        int out = cpu.a & 1;
        cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        finish(cpu, 4);
        break;
    }
    case 0x20: {  // jr nz, {n}
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        if (!cpu.zf) {
            jump(cpu, m, cpu.pc + signed_(n));
            finish(cpu, 12);
        } else {
            finish(cpu, 8);
        }
        break;
    }
    case 0x21: {  // ld hl, {y}
        advance(cpu, 3);
        int x = cpu.hl;
        int y = (code >> 8) & 0xFFFF;
        x = y;
        cpu.hl = x & 0xFFFF;
        finish(cpu, 12);
        break;
    }
    case 0x22: {  // ld [hl+], a
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        cpu.hl = (cpu.hl + 1) & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 0, 0);
        finish(cpu, 8);
        break;
    }
    case 0x23: {  // inc hl
        advance(cpu, 1);
        int x = cpu.hl;
        x += 1;
        cpu.hl = x & 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x24: {  // inc h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x25: {  // dec h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x26: {  // ld h, {y}
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x27: {  // daa
        advance(cpu, 1);
        int ones = int(cpu.hf || (!cpu.nf && ((cpu.a & 0xF) > 9)));
        int tens = int(cpu.cf || (!cpu.nf && (cpu.a > 0x99)));
        int r = ((ones != 0) ? 0x06 : 0) | ((tens != 0) ? 0x60 : 0);
        cpu.a = (cpu.nf ? (cpu.a - r) : (cpu.a + r)) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.hf = false;
        cpu.cf = tens != 0;
        finish(cpu, 4);
        break;
    }
    case 0x28: {  // jr z, {n}
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        if (cpu.zf) {
            jump(cpu, m, cpu.pc + signed_(n));
            finish(cpu, 12);
        } else {
            finish(cpu, 8);
        }
        break;
    }
    case 0x29: {  // add hl, hl
        advance(cpu, 1);
        int x = cpu.hl;
        int r = cpu.hl + x;
        int carries = cpu.hl ^ x ^ r;
        cpu.hl = r & 0xFFFF;
        cpu.nf = false;
        cpu.hf = (carries & 0x1000) != 0;
        cpu.cf = r > 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x2A: {  // ld a, [hl+]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = x & 0xFF;
        cpu.hl = (cpu.hl + 1) & 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x2B: {  // dec hl
        advance(cpu, 1);
        int x = cpu.hl;
        x -= 1;
        cpu.hl = x & 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x2C: {  // inc l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x2D: {  // dec l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x2E: {  // ld l, {y}
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x2F: {  // cpl
        advance(cpu, 1);
        cpu.a = ~cpu.a & 0xFF;
        cpu.nf = true;
        cpu.hf = true;
        finish(cpu, 4);
        break;
    }
    case 0x30: {  // jr nc, {n}
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        if (!cpu.cf) {
            jump(cpu, m, cpu.pc + signed_(n));
            finish(cpu, 12);
        } else {
            finish(cpu, 8);
        }
        break;
    }
    case 0x31: {  // ld sp, {y}
        advance(cpu, 3);
        int x = cpu.sp;
        int y = (code >> 8) & 0xFFFF;
        x = y;
        cpu.sp = x & 0xFFFF;
        finish(cpu, 12);
        break;
    }
    case 0x32: {  // ld [hl-], a
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        cpu.hl = (cpu.hl - 1) & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 0, 0);
        finish(cpu, 8);
        break;
    }
    case 0x33: {  // inc sp
        advance(cpu, 1);
        int x = cpu.sp;
        x += 1;
        cpu.sp = x & 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x34: {  // inc [hl]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        write(cpu, m, address_0, x, 4, 0);
        finish(cpu, 12);
        break;
    }
    case 0x35: {  // dec [hl]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        write(cpu, m, address_0, x, 4, 0);
        finish(cpu, 12);
        break;
    }
    case 0x36: {  // ld [hl], {x}
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 4, 0);
        finish(cpu, 12);
        break;
    }
    case 0x37: {  // scf
        advance(cpu, 1);
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = true;
        finish(cpu, 4);
        break;
    }
    case 0x38: {  // jr c, {n}
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        if (cpu.cf) {
            jump(cpu, m, cpu.pc + signed_(n));
            finish(cpu, 12);
        } else {
            finish(cpu, 8);
        }
        break;
    }
    case 0x39: {  // add hl, sp
        advance(cpu, 1);
        int x = cpu.sp;
        int r = cpu.hl + x;
        int carries = cpu.hl ^ x ^ r;
        cpu.hl = r & 0xFFFF;
        cpu.nf = false;
        cpu.hf = (carries & 0x1000) != 0;
        cpu.cf = r > 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x3A: {  // ld a, [hl-]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = x & 0xFF;
        cpu.hl = (cpu.hl - 1) & 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x3B: {  // dec sp
        advance(cpu, 1);
        int x = cpu.sp;
        x -= 1;
        cpu.sp = x & 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0x3C: {  // inc a
        advance(cpu, 1);
        int x = cpu.a;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x3D: {  // dec a
        advance(cpu, 1);
        int x = cpu.a;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x3E: {  // ld a, {y}
        advance(cpu, 2);
        int x = cpu.a;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x3F: {  // ccf
        advance(cpu, 1);
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = !cpu.cf;
        finish(cpu, 4);
        break;
    }
    case 0x40: {  // ld b, b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.bc >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x41: {  // ld b, c
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x42: {  // ld b, d
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.de >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x43: {  // ld b, e
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x44: {  // ld b, h
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.hl >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x45: {  // ld b, l
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x46: {  // ld b, [hl]
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x47: {  // ld b, a
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.a;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x48: {  // ld c, b
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.bc >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x49: {  // ld c, c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x4A: {  // ld c, d
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.de >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x4B: {  // ld c, e
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x4C: {  // ld c, h
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.hl >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x4D: {  // ld c, l
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x4E: {  // ld c, [hl]
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x4F: {  // ld c, a
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.a;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x50: {  // ld d, b
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.bc >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x51: {  // ld d, c
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x52: {  // ld d, d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.de >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x53: {  // ld d, e
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x54: {  // ld d, h
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.hl >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x55: {  // ld d, l
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x56: {  // ld d, [hl]
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x57: {  // ld d, a
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.a;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x58: {  // ld e, b
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.bc >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x59: {  // ld e, c
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x5A: {  // ld e, d
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.de >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x5B: {  // ld e, e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x5C: {  // ld e, h
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.hl >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x5D: {  // ld e, l
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x5E: {  // ld e, [hl]
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x5F: {  // ld e, a
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.a;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x60: {  // ld h, b
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.bc >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x61: {  // ld h, c
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x62: {  // ld h, d
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.de >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x63: {  // ld h, e
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x64: {  // ld h, h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.hl >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x65: {  // ld h, l
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x66: {  // ld h, [hl]
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x67: {  // ld h, a
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.a;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        break;
    }
    case 0x68: {  // ld l, b
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.bc >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x69: {  // ld l, c
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x6A: {  // ld l, d
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.de >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x6B: {  // ld l, e
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x6C: {  // ld l, h
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.hl >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x6D: {  // ld l, l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x6E: {  // ld l, [hl]
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x6F: {  // ld l, a
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.a;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        break;
    }
    case 0x70: {  // ld [hl], b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
        break;
    }
    case 0x71: {  // ld [hl], c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
        break;
    }
    case 0x72: {  // ld [hl], d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
        break;
    }
    case 0x73: {  // ld [hl], e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
        break;
    }
    case 0x74: {  // ld [hl], h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
        break;
    }
    case 0x75: {  // ld [hl], l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
        break;
    }
    case 0x76: {  // halt
        advance(cpu, 1);
        halt(cpu, m);
        finish(cpu, 4);
        break;
    }
    case 0x77: {  // ld [hl], a
        advance(cpu, 1);
        int x = cpu.a;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
        break;
    }
    case 0x78: {  // ld a, b
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.bc >> 8;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x79: {  // ld a, c
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x7A: {  // ld a, d
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.de >> 8;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x7B: {  // ld a, e
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x7C: {  // ld a, h
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.hl >> 8;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x7D: {  // ld a, l
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x7E: {  // ld a, [hl]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 4);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x7F: {  // ld a, a
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.a;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x80: {  // add a, b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int r = cpu.a + x;
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x81: {  // add a, c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int r = cpu.a + x;
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x82: {  // add a, d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int r = cpu.a + x;
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x83: {  // add a, e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int r = cpu.a + x;
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x84: {  // add a, h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int r = cpu.a + x;
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x85: {  // add a, l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int r = cpu.a + x;
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x86: {  // add a, [hl]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        int r = cpu.a + x;
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x87: {  // add a, a
        advance(cpu, 1);
        int x = cpu.a;
        int r = cpu.a + x;
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x88: {  // adc a, b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int r = cpu.a + x + int(cpu.cf);
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x89: {  // adc a, c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int r = cpu.a + x + int(cpu.cf);
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x8A: {  // adc a, d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int r = cpu.a + x + int(cpu.cf);
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x8B: {  // adc a, e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int r = cpu.a + x + int(cpu.cf);
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x8C: {  // adc a, h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int r = cpu.a + x + int(cpu.cf);
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x8D: {  // adc a, l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int r = cpu.a + x + int(cpu.cf);
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x8E: {  // adc a, [hl]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        int r = cpu.a + x + int(cpu.cf);
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x8F: {  // adc a, a
        advance(cpu, 1);
        int x = cpu.a;
        int r = cpu.a + x + int(cpu.cf);
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 4);
        break;
    }
    case 0x90: {  // sub a, b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int r = cpu.a - x;
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x91: {  // sub a, c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int r = cpu.a - x;
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x92: {  // sub a, d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int r = cpu.a - x;
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x93: {  // sub a, e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int r = cpu.a - x;
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x94: {  // sub a, h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int r = cpu.a - x;
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x95: {  // sub a, l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int r = cpu.a - x;
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x96: {  // sub a, [hl]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        int r = cpu.a - x;
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 8);
        break;
    }
    case 0x97: {  // sub a, a
        advance(cpu, 1);
        int x = cpu.a;
        int r = cpu.a - x;
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x98: {  // sbc a, b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int r = (cpu.a - x) - int(cpu.cf);
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x99: {  // sbc a, c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int r = (cpu.a - x) - int(cpu.cf);
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x9A: {  // sbc a, d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int r = (cpu.a - x) - int(cpu.cf);
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x9B: {  // sbc a, e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int r = (cpu.a - x) - int(cpu.cf);
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x9C: {  // sbc a, h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int r = (cpu.a - x) - int(cpu.cf);
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x9D: {  // sbc a, l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int r = (cpu.a - x) - int(cpu.cf);
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0x9E: {  // sbc a, [hl]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        int r = (cpu.a - x) - int(cpu.cf);
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 8);
        break;
    }
    case 0x9F: {  // sbc a, a
        advance(cpu, 1);
        int x = cpu.a;
        int r = (cpu.a - x) - int(cpu.cf);
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 4);
        break;
    }
    case 0xA0: {  // and a, b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xA1: {  // and a, c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xA2: {  // and a, d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xA3: {  // and a, e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xA4: {  // and a, h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xA5: {  // and a, l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xA6: {  // and a, [hl]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 8);
        break;
    }
    case 0xA7: {  // and a, a
        advance(cpu, 1);
        int x = cpu.a;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xA8: {  // xor a, b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xA9: {  // xor a, c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xAA: {  // xor a, d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xAB: {  // xor a, e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xAC: {  // xor a, h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xAD: {  // xor a, l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xAE: {  // xor a, [hl]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 8);
        break;
    }
    case 0xAF: {  // xor a, a
        advance(cpu, 1);
        int x = cpu.a;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xB0: {  // or a, b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xB1: {  // or a, c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xB2: {  // or a, d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xB3: {  // or a, e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xB4: {  // or a, h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xB5: {  // or a, l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xB6: {  // or a, [hl]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 8);
        break;
    }
    case 0xB7: {  // or a, a
        advance(cpu, 1);
        int x = cpu.a;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        break;
    }
    case 0xB8: {  // cp a, b
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        break;
    }
    case 0xB9: {  // cp a, c
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        break;
    }
    case 0xBA: {  // cp a, d
        advance(cpu, 1);
        int x = cpu.de >> 8;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        break;
    }
    case 0xBB: {  // cp a, e
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        break;
    }
    case 0xBC: {  // cp a, h
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        break;
    }
    case 0xBD: {  // cp a, l
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        break;
    }
    case 0xBE: {  // cp a, [hl]
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 8);
        break;
    }
    case 0xBF: {  // cp a, a
        advance(cpu, 1);
        int x = cpu.a;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        break;
    }
    case 0xC0: {  // ret nz
        advance(cpu, 1);
        if (!cpu.zf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            int x = read(cpu, m, address_0, 8, 0);
            int y = read(cpu, m, address_1, 12, 0);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            finish(cpu, 20);
        } else {
            finish(cpu, 8);
        }
        break;
    }
    case 0xC1: {  // pop bc
        advance(cpu, 1);
        int x = cpu.bc;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        x = read(cpu, m, address_0, 0, 0);
        int y = read(cpu, m, address_1, 4, 0);
        x |= y << 8;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.bc = x & 0xFFFF;
        finish(cpu, 12);
        break;
    }
    case 0xC2: {  // jp nz, {n}
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (!cpu.zf) {
            jump(cpu, m, n);
            finish(cpu, 16);
        } else {
            finish(cpu, 12);
        }
        break;
    }
    case 0xC3: {  // jp {n}
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        jump(cpu, m, n);
        finish(cpu, 16);
        break;
    }
    case 0xC4: {  // call nz, {n}
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (!cpu.zf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write(cpu, m, address_0, x >> 8, 16, 0);
            write(cpu, m, address_1, x, 20, 0);
            finish(cpu, 24);
        } else {
            finish(cpu, 12);
        }
        break;
    }
    case 0xC5: {  // push bc
        advance(cpu, 1);
        int x = cpu.bc;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0xC6: {  // add a, {x}
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        int r = cpu.a + x;
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0xC7: {  // rst $00
        advance(cpu, 1);
        int i = 0;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0xC8: {  // ret z
        advance(cpu, 1);
        if (cpu.zf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            int x = read(cpu, m, address_0, 8, 0);
            int y = read(cpu, m, address_1, 12, 0);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            finish(cpu, 20);
        } else {
            finish(cpu, 8);
        }
        break;
    }
    case 0xC9: {  // ret
        advance(cpu, 1);
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int y = read(cpu, m, address_1, 8, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        finish(cpu, 16);
        break;
    }
    case 0xCA: {  // jp z, {n}
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (cpu.zf) {
            jump(cpu, m, n);
            finish(cpu, 16);
        } else {
            finish(cpu, 12);
        }
        break;
    }
    case 0xCC: {  // call z, {n}
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (cpu.zf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write(cpu, m, address_0, x >> 8, 16, 0);
            write(cpu, m, address_1, x, 20, 0);
            finish(cpu, 24);
        } else {
            finish(cpu, 12);
        }
        break;
    }
    case 0xCD: {  // call {n}
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 16, 0);
        write(cpu, m, address_1, x, 20, 0);
        finish(cpu, 24);
        break;
    }
    case 0xCE: {  // adc a, {x}
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        int r = cpu.a + x + int(cpu.cf);
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0xCF: {  // rst $08
        advance(cpu, 1);
        int i = 1;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0xD0: {  // ret nc
        advance(cpu, 1);
        if (!cpu.cf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            int x = read(cpu, m, address_0, 8, 0);
            int y = read(cpu, m, address_1, 12, 0);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            finish(cpu, 20);
        } else {
            finish(cpu, 8);
        }
        break;
    }
    case 0xD1: {  // pop de
        advance(cpu, 1);
        int x = cpu.de;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        x = read(cpu, m, address_0, 0, 0);
        int y = read(cpu, m, address_1, 4, 0);
        x |= y << 8;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.de = x & 0xFFFF;
        finish(cpu, 12);
        break;
    }
    case 0xD2: {  // jp nc, {n}
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (!cpu.cf) {
            jump(cpu, m, n);
            finish(cpu, 16);
        } else {
            finish(cpu, 12);
        }
        break;
    }
    case 0xD4: {  // call nc, {n}
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (!cpu.cf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write(cpu, m, address_0, x >> 8, 16, 0);
            write(cpu, m, address_1, x, 20, 0);
            finish(cpu, 24);
        } else {
            finish(cpu, 12);
        }
        break;
    }
    case 0xD5: {  // push de
        advance(cpu, 1);
        int x = cpu.de;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0xD6: {  // sub a, {x}
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        int r = cpu.a - x;
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 8);
        break;
    }
    case 0xD7: {  // rst $10
        advance(cpu, 1);
        int i = 2;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0xD8: {  // ret c
        advance(cpu, 1);
        if (cpu.cf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            int x = read(cpu, m, address_0, 8, 0);
            int y = read(cpu, m, address_1, 12, 0);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            finish(cpu, 20);
        } else {
            finish(cpu, 8);
        }
        break;
    }
    case 0xD9: {  // reti
        advance(cpu, 1);
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int y = read(cpu, m, address_1, 8, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        enable_interrupts(cpu, m);
        finish(cpu, 16);
        break;
    }
    case 0xDA: {  // jp c, {n}
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (cpu.cf) {
            jump(cpu, m, n);
            finish(cpu, 16);
        } else {
            finish(cpu, 12);
        }
        break;
    }
    case 0xDC: {  // call c, {n}
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (cpu.cf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write(cpu, m, address_0, x >> 8, 16, 0);
            write(cpu, m, address_1, x, 20, 0);
            finish(cpu, 24);
        } else {
            finish(cpu, 12);
        }
        break;
    }
    case 0xDE: {  // sbc a, {x}
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        int r = (cpu.a - x) - int(cpu.cf);
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 8);
        break;
    }
    case 0xDF: {  // rst $18
        advance(cpu, 1);
        int i = 3;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0xE0: {  // ldh [{n}], a
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        int address_0 = (0xFF00 | n) & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 4, 0);
        finish(cpu, 12);
        break;
    }
    case 0xE1: {  // pop hl
        advance(cpu, 1);
        int x = cpu.hl;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        x = read(cpu, m, address_0, 0, 0);
        int y = read(cpu, m, address_1, 4, 0);
        x |= y << 8;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.hl = x & 0xFFFF;
        finish(cpu, 12);
        break;
    }
    case 0xE2: {  // ldh [c], a
        advance(cpu, 1);
        int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 0, 0);
        finish(cpu, 8);
        break;
    }
    case 0xE5: {  // push hl
        advance(cpu, 1);
        int x = cpu.hl;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0xE6: {  // and a, {x}
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 8);
        break;
    }
    case 0xE7: {  // rst $20
        advance(cpu, 1);
        int i = 4;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0xE8: {  // add sp, {n}
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        int r = cpu.sp + signed_(n);
        int carries = cpu.sp ^ signed_(n) ^ r;
        cpu.sp = r & 0xFFFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = (carries & 0x100) != 0;
        finish(cpu, 16);
        break;
    }
    case 0xE9: {  // jp hl
        advance(cpu, 1);
        cpu.pc = cpu.hl & 0xFFFF;
        finish(cpu, 4);
        break;
    }
    case 0xEA: {  // ld [{n}], a
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0xEE: {  // xor a, {x}
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 8);
        break;
    }
    case 0xEF: {  // rst $28
        advance(cpu, 1);
        int i = 5;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0xF0: {  // ldh a, [{n}]
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        int address_0 = (0xFF00 | n) & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.a = x & 0xFF;
        finish(cpu, 12);
        break;
    }
    case 0xF1: {  // pop af
        advance(cpu, 1);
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
        finish(cpu, 12);
        break;
    }
    case 0xF2: {  // ldh a, [c]
        advance(cpu, 1);
        int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0xF3: {  // di
        advance(cpu, 1);
        disable_interrupts(m);
        finish(cpu, 4);
        break;
    }
    case 0xF5: {  // push af
        advance(cpu, 1);
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 8, 0);
        write(cpu, m, address_1, flag_byte(cpu), 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0xF6: {  // or a, {x}
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 8);
        break;
    }
    case 0xF7: {  // rst $30
        advance(cpu, 1);
        int i = 6;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0xF8: {  // ld hl, sp{n}
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        cpu.hl = (cpu.sp + signed_(n)) & 0xFFFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF;
        cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF;
        finish(cpu, 12);
        break;
    }
    case 0xF9: {  // ld sp, hl
        advance(cpu, 1);
        cpu.sp = cpu.hl & 0xFFFF;
        finish(cpu, 8);
        break;
    }
    case 0xFA: {  // ld a, [{n}]
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        int x = read(cpu, m, address_0, 8, 0);
        cpu.a = x & 0xFF;
        finish(cpu, 16);
        break;
    }
    case 0xFB: {  // ei
        advance(cpu, 1);
        enable_interrupts_soon(cpu, m);
        finish(cpu, 4);
        break;
    }
    case 0xFE: {  // cp a, {x}
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 8);
        break;
    }
    case 0xFF: {  // rst $38
        advance(cpu, 1);
        int i = 7;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
        break;
    }
    case 0x100: {  // rlc b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int out = x >> 7;
        x = (x << 1) | out;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x101: {  // rlc c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int out = x >> 7;
        x = (x << 1) | out;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x102: {  // rlc d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int out = x >> 7;
        x = (x << 1) | out;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x103: {  // rlc e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int out = x >> 7;
        x = (x << 1) | out;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x104: {  // rlc h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int out = x >> 7;
        x = (x << 1) | out;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x105: {  // rlc l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int out = x >> 7;
        x = (x << 1) | out;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x106: {  // rlc [hl]
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int out = x >> 7;
        x = (x << 1) | out;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x107: {  // rlc a
        advance(cpu, 2);
        int x = cpu.a;
        int out = x >> 7;
        x = (x << 1) | out;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x108: {  // rrc b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int out = x & 1;
        x = (x >> 1) | (out << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x109: {  // rrc c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int out = x & 1;
        x = (x >> 1) | (out << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x10A: {  // rrc d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int out = x & 1;
        x = (x >> 1) | (out << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x10B: {  // rrc e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int out = x & 1;
        x = (x >> 1) | (out << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x10C: {  // rrc h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int out = x & 1;
        x = (x >> 1) | (out << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x10D: {  // rrc l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int out = x & 1;
        x = (x >> 1) | (out << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x10E: {  // rrc [hl]
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int out = x & 1;
        x = (x >> 1) | (out << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x10F: {  // rrc a
        advance(cpu, 2);
        int x = cpu.a;
        int out = x & 1;
        x = (x >> 1) | (out << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x110: {  // rl b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int out = x >> 7;
        x = (x << 1) | int(cpu.cf);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x111: {  // rl c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int out = x >> 7;
        x = (x << 1) | int(cpu.cf);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x112: {  // rl d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int out = x >> 7;
        x = (x << 1) | int(cpu.cf);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x113: {  // rl e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int out = x >> 7;
        x = (x << 1) | int(cpu.cf);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x114: {  // rl h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int out = x >> 7;
        x = (x << 1) | int(cpu.cf);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x115: {  // rl l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int out = x >> 7;
        x = (x << 1) | int(cpu.cf);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x116: {  // rl [hl]
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int out = x >> 7;
        x = (x << 1) | int(cpu.cf);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x117: {  // rl a
        advance(cpu, 2);
        int x = cpu.a;
        int out = x >> 7;
        x = (x << 1) | int(cpu.cf);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x118: {  // rr b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int out = x & 1;
        x = (x >> 1) | (int(cpu.cf) << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x119: {  // rr c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int out = x & 1;
        x = (x >> 1) | (int(cpu.cf) << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x11A: {  // rr d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int out = x & 1;
        x = (x >> 1) | (int(cpu.cf) << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x11B: {  // rr e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int out = x & 1;
        x = (x >> 1) | (int(cpu.cf) << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x11C: {  // rr h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int out = x & 1;
        x = (x >> 1) | (int(cpu.cf) << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x11D: {  // rr l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int out = x & 1;
        x = (x >> 1) | (int(cpu.cf) << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x11E: {  // rr [hl]
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int out = x & 1;
        x = (x >> 1) | (int(cpu.cf) << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x11F: {  // rr a
        advance(cpu, 2);
        int x = cpu.a;
        int out = x & 1;
        x = (x >> 1) | (int(cpu.cf) << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x120: {  // sla b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int out = x >> 7;
        x <<= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x121: {  // sla c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int out = x >> 7;
        x <<= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x122: {  // sla d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int out = x >> 7;
        x <<= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x123: {  // sla e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int out = x >> 7;
        x <<= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x124: {  // sla h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int out = x >> 7;
        x <<= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x125: {  // sla l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int out = x >> 7;
        x <<= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x126: {  // sla [hl]
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int out = x >> 7;
        x <<= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x127: {  // sla a
        advance(cpu, 2);
        int x = cpu.a;
        int out = x >> 7;
        x <<= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x128: {  // sra b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int out = x & 1;
        x = (x >> 1) | (x & 0x80);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x129: {  // sra c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int out = x & 1;
        x = (x >> 1) | (x & 0x80);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x12A: {  // sra d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int out = x & 1;
        x = (x >> 1) | (x & 0x80);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x12B: {  // sra e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int out = x & 1;
        x = (x >> 1) | (x & 0x80);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x12C: {  // sra h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int out = x & 1;
        x = (x >> 1) | (x & 0x80);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x12D: {  // sra l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int out = x & 1;
        x = (x >> 1) | (x & 0x80);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x12E: {  // sra [hl]
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int out = x & 1;
        x = (x >> 1) | (x & 0x80);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x12F: {  // sra a
        advance(cpu, 2);
        int x = cpu.a;
        int out = x & 1;
        x = (x >> 1) | (x & 0x80);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x130: {  // swap b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int out = 0;
        x = (x >> 4) | (x << 4);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x131: {  // swap c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int out = 0;
        x = (x >> 4) | (x << 4);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x132: {  // swap d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int out = 0;
        x = (x >> 4) | (x << 4);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x133: {  // swap e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int out = 0;
        x = (x >> 4) | (x << 4);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x134: {  // swap h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int out = 0;
        x = (x >> 4) | (x << 4);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x135: {  // swap l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int out = 0;
        x = (x >> 4) | (x << 4);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x136: {  // swap [hl]
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int out = 0;
        x = (x >> 4) | (x << 4);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x137: {  // swap a
        advance(cpu, 2);
        int x = cpu.a;
        int out = 0;
        x = (x >> 4) | (x << 4);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x138: {  // srl b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int out = x & 1;
        x >>= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x139: {  // srl c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int out = x & 1;
        x >>= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x13A: {  // srl d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int out = x & 1;
        x >>= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x13B: {  // srl e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int out = x & 1;
        x >>= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x13C: {  // srl h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int out = x & 1;
        x >>= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x13D: {  // srl l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int out = x & 1;
        x >>= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x13E: {  // srl [hl]
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int out = x & 1;
        x >>= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x13F: {  // srl a
        advance(cpu, 2);
        int x = cpu.a;
        int out = x & 1;
        x >>= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x140: {  // bit 0, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x141: {  // bit 0, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x142: {  // bit 0, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x143: {  // bit 0, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x144: {  // bit 0, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x145: {  // bit 0, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x146: {  // bit 0, [hl]
        advance(cpu, 2);
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        break;
    }
    case 0x147: {  // bit 0, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x148: {  // bit 1, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x149: {  // bit 1, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x14A: {  // bit 1, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x14B: {  // bit 1, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x14C: {  // bit 1, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x14D: {  // bit 1, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x14E: {  // bit 1, [hl]
        advance(cpu, 2);
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        break;
    }
    case 0x14F: {  // bit 1, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x150: {  // bit 2, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x151: {  // bit 2, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x152: {  // bit 2, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x153: {  // bit 2, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x154: {  // bit 2, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x155: {  // bit 2, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x156: {  // bit 2, [hl]
        advance(cpu, 2);
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        break;
    }
    case 0x157: {  // bit 2, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x158: {  // bit 3, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x159: {  // bit 3, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x15A: {  // bit 3, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x15B: {  // bit 3, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x15C: {  // bit 3, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x15D: {  // bit 3, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x15E: {  // bit 3, [hl]
        advance(cpu, 2);
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        break;
    }
    case 0x15F: {  // bit 3, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x160: {  // bit 4, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x161: {  // bit 4, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x162: {  // bit 4, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x163: {  // bit 4, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x164: {  // bit 4, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x165: {  // bit 4, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x166: {  // bit 4, [hl]
        advance(cpu, 2);
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        break;
    }
    case 0x167: {  // bit 4, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x168: {  // bit 5, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x169: {  // bit 5, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x16A: {  // bit 5, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x16B: {  // bit 5, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x16C: {  // bit 5, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x16D: {  // bit 5, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x16E: {  // bit 5, [hl]
        advance(cpu, 2);
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        break;
    }
    case 0x16F: {  // bit 5, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x170: {  // bit 6, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x171: {  // bit 6, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x172: {  // bit 6, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x173: {  // bit 6, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x174: {  // bit 6, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x175: {  // bit 6, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x176: {  // bit 6, [hl]
        advance(cpu, 2);
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        break;
    }
    case 0x177: {  // bit 6, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x178: {  // bit 7, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x179: {  // bit 7, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x17A: {  // bit 7, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x17B: {  // bit 7, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x17C: {  // bit 7, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x17D: {  // bit 7, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x17E: {  // bit 7, [hl]
        advance(cpu, 2);
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        break;
    }
    case 0x17F: {  // bit 7, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        break;
    }
    case 0x180: {  // res 0, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x181: {  // res 0, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x182: {  // res 0, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x183: {  // res 0, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x184: {  // res 0, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x185: {  // res 0, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x186: {  // res 0, [hl]
        advance(cpu, 2);
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x187: {  // res 0, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x188: {  // res 1, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x189: {  // res 1, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x18A: {  // res 1, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x18B: {  // res 1, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x18C: {  // res 1, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x18D: {  // res 1, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x18E: {  // res 1, [hl]
        advance(cpu, 2);
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x18F: {  // res 1, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x190: {  // res 2, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x191: {  // res 2, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x192: {  // res 2, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x193: {  // res 2, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x194: {  // res 2, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x195: {  // res 2, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x196: {  // res 2, [hl]
        advance(cpu, 2);
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x197: {  // res 2, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x198: {  // res 3, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x199: {  // res 3, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x19A: {  // res 3, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x19B: {  // res 3, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x19C: {  // res 3, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x19D: {  // res 3, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x19E: {  // res 3, [hl]
        advance(cpu, 2);
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x19F: {  // res 3, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1A0: {  // res 4, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1A1: {  // res 4, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1A2: {  // res 4, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1A3: {  // res 4, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1A4: {  // res 4, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1A5: {  // res 4, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1A6: {  // res 4, [hl]
        advance(cpu, 2);
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1A7: {  // res 4, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1A8: {  // res 5, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1A9: {  // res 5, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1AA: {  // res 5, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1AB: {  // res 5, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1AC: {  // res 5, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1AD: {  // res 5, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1AE: {  // res 5, [hl]
        advance(cpu, 2);
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1AF: {  // res 5, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1B0: {  // res 6, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1B1: {  // res 6, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1B2: {  // res 6, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1B3: {  // res 6, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1B4: {  // res 6, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1B5: {  // res 6, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1B6: {  // res 6, [hl]
        advance(cpu, 2);
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1B7: {  // res 6, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1B8: {  // res 7, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1B9: {  // res 7, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1BA: {  // res 7, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1BB: {  // res 7, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1BC: {  // res 7, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1BD: {  // res 7, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1BE: {  // res 7, [hl]
        advance(cpu, 2);
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1BF: {  // res 7, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1C0: {  // set 0, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1C1: {  // set 0, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1C2: {  // set 0, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1C3: {  // set 0, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1C4: {  // set 0, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1C5: {  // set 0, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1C6: {  // set 0, [hl]
        advance(cpu, 2);
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1C7: {  // set 0, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1C8: {  // set 1, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1C9: {  // set 1, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1CA: {  // set 1, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1CB: {  // set 1, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1CC: {  // set 1, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1CD: {  // set 1, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1CE: {  // set 1, [hl]
        advance(cpu, 2);
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1CF: {  // set 1, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1D0: {  // set 2, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1D1: {  // set 2, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1D2: {  // set 2, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1D3: {  // set 2, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1D4: {  // set 2, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1D5: {  // set 2, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1D6: {  // set 2, [hl]
        advance(cpu, 2);
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1D7: {  // set 2, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1D8: {  // set 3, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1D9: {  // set 3, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1DA: {  // set 3, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1DB: {  // set 3, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1DC: {  // set 3, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1DD: {  // set 3, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1DE: {  // set 3, [hl]
        advance(cpu, 2);
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1DF: {  // set 3, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1E0: {  // set 4, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1E1: {  // set 4, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1E2: {  // set 4, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1E3: {  // set 4, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1E4: {  // set 4, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1E5: {  // set 4, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1E6: {  // set 4, [hl]
        advance(cpu, 2);
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1E7: {  // set 4, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1E8: {  // set 5, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1E9: {  // set 5, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1EA: {  // set 5, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1EB: {  // set 5, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1EC: {  // set 5, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1ED: {  // set 5, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1EE: {  // set 5, [hl]
        advance(cpu, 2);
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1EF: {  // set 5, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1F0: {  // set 6, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1F1: {  // set 6, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1F2: {  // set 6, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1F3: {  // set 6, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1F4: {  // set 6, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1F5: {  // set 6, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1F6: {  // set 6, [hl]
        advance(cpu, 2);
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1F7: {  // set 6, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    case 0x1F8: {  // set 7, b
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1F9: {  // set 7, c
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1FA: {  // set 7, d
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1FB: {  // set 7, e
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1FC: {  // set 7, h
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        break;
    }
    case 0x1FD: {  // set 7, l
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        break;
    }
    case 0x1FE: {  // set 7, [hl]
        advance(cpu, 2);
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
        break;
    }
    case 0x1FF: {  // set 7, a
        advance(cpu, 2);
        int x = cpu.a;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        break;
    }
    default:
        stop_at_illegal(cpu, m, opcode < 0x100 ? opcode : 0xCB);
    }
}

#endif

// ---- machine/bus.py

// During DMA even high RAM takes the slow path, since an access moves the transfer on.
GBX_INLINE bool is_plain_hram(Machine m, int address) {
    return (HRAM_START <= address) && (address < 0xFFFF) && !m.dma_active();
}

GBX_INLINE bool is_wram(int address) {
    return (WRAM_START <= address) && (address < ECHO_START);
}

GBX_INLINE bool can_read_directly(Machine m, int address, int lead) {
    if (FLAT_BUS || likely(is_wram(address))) {
        return true;
    }
    if (address < CARTRIDGE_RAM_START) {
        return (address < VRAM_START) || !(lead != 0) || is_plain_vblank(m);
    }
    return is_plain_hram(m, address);
}

GBX_INLINE int read_directly(Machine m, int address) {
    if (FLAT_BUS) {
        return m.cart_ram(address);
    }
    if (likely(is_wram(address))) {
        return m.wram(address);
    }
    if (address < VRAM_START) {
        return read_rom(m, address);
    }
    return (address < CARTRIDGE_RAM_START) ? m.vram(address) : m.hram(address);
}

GBX_INLINE bool can_write_directly(Machine m, int address, int lead) {
    if (FLAT_BUS || likely(is_wram(address)) || is_plain_hram(m, address)) {
        return true;
    }
    bool is_vram = (VRAM_START <= address) && (address < CARTRIDGE_RAM_START);
    return is_vram && (is_plain_vblank(m) || !((lead != 0) || m.drawing()));
}

GBX_INLINE void write_directly(Machine m, int address, int value) {
    if (FLAT_BUS) {
        m.cart_ram(address) = value;
    } else if (likely(is_wram(address))) {
        m.wram(address) = value;
    } else if (address >= CARTRIDGE_RAM_START) {
        m.hram(address) = value;
    } else {
        m.vram(address) = value;
    }
    m.quiet_jumps() = 0;
}

// For an instruction whose address is always in FF00-FFFF, which is how ports are polled.
GBX_ANY_CPU GBX_INLINE bool can_read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (FLAT_BUS || is_plain_hram(m, address)) {
        return true;
    }
    return is_port_ready(m, address & 0xFF, cpu.now + at + lead);
}

GBX_ANY_CPU GBX_INLINE int read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (FLAT_BUS || (address >= HRAM_START)) {
        return read_directly(m, address);
    }
    return read_ready_port(m, address & 0xFF, cpu.now + at + lead);
}

GBX_ANY_CPU GBX_INLINE bool can_write_high_directly(Cpu& cpu, Machine m, int address, int at, int lead) {
    return FLAT_BUS || is_plain_hram(m, address) || ((address == P1) && !m.lcd_watched());
}

GBX_ANY_CPU GBX_INLINE void write_high_directly(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
    if (FLAT_BUS || (address >= HRAM_START)) {
        write_directly(m, address, value);
    } else {
        write_p1(m, value & 0xFF);
    }
}

GBX_ANY_CPU GBX_INLINE int read(Cpu& cpu, Machine m, int address, int at, int lead) {
    if (can_read_directly(m, address, lead)) {
        return read_directly(m, address);
    }
    store_cpu(cpu, m);
    int value = read_slowly(m, address, at, lead);
    reload_cpu(cpu, m);
    return value;
}

GBX_ANY_CPU GBX_INLINE void write(Cpu& cpu, Machine m, int address, int value, int at, int lead) {
    if (can_write_directly(m, address, lead)) {
        write_directly(m, address, value);
        return;
    }
    store_cpu(cpu, m);
    write_slowly(m, address, value & 0xFF, at, lead);
    reload_cpu(cpu, m);
    if ((address < VRAM_START) || (address == BOOT_SWITCH)) {
        cpu.code_end = 0;
    }
}

GBX_OUTLINE int read_slowly(Machine m, int address, int at, int lead) {
    m.access() = m.now() + at;
    if (address >= PORTS_START) {
        return read_port(m, address & 0xFF, lead);
    }
    if (address >= OAM_START) {
        return read_oam(m, address, lead);
    }
    if (address >= WRAM_START) {
        return m.wram(address);
    }
    if (address >= CARTRIDGE_RAM_START) {
        return read_cartridge_ram(m, address);
    }
    if (address >= VRAM_START) {
        return ((lead != 0) && vram_read_locked(m, m.access() + lead)) ? 0xFF : m.vram(address);
    }
    return read_rom(m, address);
}

GBX_OUTLINE void write_slowly(Machine m, int address, int value, int at, int lead) {
    m.access() = m.now() + at;
    if (address >= PORTS_START) {
        write_port(m, address & 0xFF, value, lead);
        return;
    }
    m.quiet_jumps() = 0;
    if (address < VRAM_START) {
        write_mapper(m, address, value);
        end_watched_slice(m);
    } else if (address < CARTRIDGE_RAM_START) {
        write_vram(m, address, value, lead);
    } else if (address < WRAM_START) {
        write_cartridge_ram(m, address, value);
    } else if (address < OAM_START) {
        m.wram(address) = value;
    } else {
        write_oam(m, address & 0xFF, value, lead);
    }
}

GBX_OUTLINE_ON_HOST void write_vram(Machine m, int address, int value, int lead) {
    if (m.drawing()) {
        catch_up_lcd(m);
    }
    if (!((lead != 0) && vram_write_locked(m, m.access() + lead))) {
        catch_up_picture(m);
        m.vram(address) = value;
    }
}

GBX_OUTLINE_ON_HOST int read_oam(Machine m, int address, int lead) {
    if (address < (OAM_START + OAM_BYTES)) {
        m.quiet_jumps() = 0;
        if ((lead != 0) && oam_read_locked(m, m.access() + lead)) {
            return 0xFF;
        }
        if (m.dma_active() && ((m.access() + lead) >= m.dma_start())) {
            sync_dma(m, m.access() + ((address == m.hl()) ? greater<int>(lead, 4) : lead), lead);
            if (m.dma_active()) {
                return 0xFF;
            }
        }
    }
    return m.oam(address);
}

GBX_OUTLINE_ON_HOST void write_oam(Machine m, int byte, int value, int lead) {
    if (byte < OAM_BYTES) {
        catch_up_lcd(m);
        if ((lead != 0) && oam_write_locked(m, m.access() + lead)) {
            return;
        }
        if (m.dma_active()) {
            sync_dma(m, m.access() + lead, lead);
        }
        if (m.dma_active()) {
            return;
        }
        catch_up_picture(m);
        m.bands_valid() = false;
    }
    m.oam(byte) = value;
}

// The byte at an address as now banked, with no side effect and no lock-out.
GBX_OUTLINE int peek(Machine m, int address) {
    if (FLAT_BUS) {
        return m.cart_ram(address & 0xFFFF);
    }
    if ((WRAM_START <= address) && (address < OAM_START)) {
        return m.wram(address);
    }
    if (address >= PORTS_START) {
        return peek_port(m, address & 0xFF);
    }
    if (address >= OAM_START) {
        return m.oam(address);
    }
    if (address >= CARTRIDGE_RAM_START) {
        return peek_cartridge_ram(m, address);
    }
    if (address >= VRAM_START) {
        return m.vram(address);
    }
    return read_rom(m, greater<int>(address, 0));
}

// ---- machine/cartridge.py

GBX_OUTLINE int wrap_past_end(Machine m, int bank) {
    return floor_mod(bank, m.rom_banks());
}

GBX_INLINE int wrap_rom_bank(Machine m, int bank) {
    return (bank < m.rom_banks()) ? bank : wrap_past_end(m, bank);
}

// All that a write has to do if it changes only the bank at 4000.
GBX_INLINE void switch_rom_bank(Machine m, int bank) {
    int wrapped = wrap_rom_bank(m, bank);
    m.rom_bank() = wrapped;
    m.rom_high_base() = wrapped * ROM_BANK_SIZE;
}

// `rom` starts with an extra bank, the copy of bank 0 that the boot ROM is laid over.
GBX_INLINE void show_rom(Machine m, int low_bank) {
    m.rom_low_base() = m.boot_mapped() ? 0 : ((wrap_rom_bank(m, low_bank) + 1) * ROM_BANK_SIZE);
    m.rom_high_base() = wrap_rom_bank(m, m.rom_bank()) * ROM_BANK_SIZE;
}

GBX_INLINE void show_ram(Machine m, int kind, int bank) {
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
        m.quiet_jumps() = 0;
    }
    return peek_cartridge_ram(m, address);
}

GBX_INLINE void poke_cartridge_ram(Machine m, int address, int value) {
    if (m.ram_kind() == RAM_OF_BYTES) {
        m.cart_ram(ram_index(m, address)) = value;
    } else if (m.ram_kind() == RAM_OF_NIBBLES) {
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

// ---- machine/clock.py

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
        sync_clock(m, m.access());
        m.rtc_latched(0) = m.rtc_seconds();
        m.rtc_latched(1) = m.rtc_minutes();
        m.rtc_latched(2) = m.rtc_hours();
        m.rtc_latched(3) = m.rtc_days();
        m.rtc_latched(4) = m.rtc_days() >> 8;
    }
    if (value <= 1) {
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

// ---- machine/columns.py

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

// ---- machine/delays.py

// How many whole rounds fit before `time`, and leave the slice an instruction to run.
GBX_INLINE int rounds_before(Machine m, int time, int period) {
    return floor_div(greater<int>(lesser<int>(time, m.deadline() - 1) - m.now(), 0), period);
}

GBX_INLINE void pass_rounds(Machine m, int rounds, int period) {
    m.now() += wrapping_mul(rounds, period);
    m.prior() += wrapping_mul(rounds, period);
}

// Seven bytes, the first lowest, or all ones where fetching them is not a plain read.
GBX_OUTLINE u64 code_from(Machine m, int address) {
    u64 code = 0ull;
    if ((address < VRAM_START) && ((address & 0x3FFF) < ((ROM_BANK_SIZE - 2) - CODE_BYTES))) {
        int start = address + ((address < ROM_BANK_SIZE) ? m.rom_low_base() : m.rom_high_base());
        GBX_UNROLLED for (int byte = 0; byte < CODE_BYTES; byte += 1) {
            code |= u64(m.rom(start + byte)) << ((8 * byte) & 63);
        }
    } else if ((HRAM_START <= address) && (address < (0xFFFF - CODE_BYTES))) {
        GBX_UNROLLED for (int byte = 0; byte < CODE_BYTES; byte += 1) {
            code |= u64(m.hram(address + byte)) << ((8 * byte) & 63);
        }
    } else if ((WRAM_START <= address) && (address < (OAM_START - CODE_BYTES))) {
        GBX_UNROLLED for (int byte = 0; byte < CODE_BYTES; byte += 1) {
            code |= u64(m.wram(address + byte)) << ((8 * byte) & 63);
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
    GBX_ROLLED for (int hook = 0, hook_stop = m.hook_count(); hook < hook_stop; hook += 1) {
        if ((0 <= ((m.hook_places()[hook] & 0xFFFF) - m.pc())) && (((m.hook_places()[hook] & 0xFFFF) - m.pc()) < (MOST_PADDING + CODE_BYTES))) {
            return false;
        }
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

// ---- machine/dma.py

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

// Copy what is due by `time`. `lead` is that of the bus access that is looking.
GBX_OUTLINE void sync_dma(Machine m, int time, int lead) {
    int last = lesser<int>((time - m.dma_start()) >> 2, OAM_BYTES);
    if (last > m.dma_copied()) {
        bool is_locked = (lead != 0) && dma_reads_vram(m) && vram_read_locked(m, m.access() + lead);
        catch_up_picture(m);
        copy_to_oam(m, m.dma_copied(), last, is_locked);
        m.bands_valid() = false;
        m.dma_copied() = last;
    }
    m.dma_active() = m.dma_copied() < OAM_BYTES;
}

GBX_OUTLINE void copy_to_oam(Machine m, int first, int last, bool is_locked) {
    int page = m.dma_page() << 8;
    if (page >= 0xC000) {
        GBX_ROLLED for (int byte = first, byte_stop = last; byte < byte_stop; byte += 1) {
            m.raw_regions(RAW_OAM + byte) = m.raw_regions(RAW_WRAM + (page & 0x1F00) + byte);
        }
    } else {
        GBX_ROLLED for (int byte = first, byte_stop = last; byte < byte_stop; byte += 1) {
            m.oam(byte) = is_locked ? 0xFF : read_for_dma(m, page + byte);
        }
    }
}

GBX_INLINE int read_for_dma(Machine m, int address) {
    if (address < 0x8000) {
        return read_rom(m, address);
    }
    return (address < 0xA000) ? m.vram(address) : read_cartridge_ram(m, address);
}

// ---- machine/fetch.py

GBX_ANY_CPU GBX_INLINE bool can_fetch_directly(Cpu& cpu) {
    return (cpu.code_start <= cpu.pc) && (cpu.pc < cpu.code_end);
}

GBX_ANY_CPU GBX_INLINE int fetch_directly(Cpu& cpu, Machine m) {
    return rom_word(m, cpu.code_base + cpu.pc);
}

GBX_ANY_CPU GBX_INLINE int fetch_indirectly(Cpu& cpu, Machine m) {
    if (FLAT_BUS) {
        int low_bytes = m.cart_ram(cpu.pc) | (m.cart_ram((cpu.pc + 1) & 0xFFFF) << 8);
        return low_bytes | (m.cart_ram((cpu.pc + 2) & 0xFFFF) << 16);
    }
    store_cpu(cpu, m);
    int code = fetch_slowly(m);
    reload_cpu(cpu, m);
    if (m.trace_size() != 0) {
        trace_instruction(cpu, m, code);
    }
    return code;
}

GBX_OUTLINE int fetch_slowly(Machine m) {
    int pc = m.pc();
    bool in_rom = (pc < HIGH_CODE_END) && !m.boot_mapped();
    m.code_end() = 0;
    if (in_rom) {
        open_window(m, pc);
    }
    if (m.hook_count() != 0) {
        visit_hooks(m);
    }
    if (in_rom) {
        return rom_word(m, m.code_base() + pc);
    }
    if ((WRAM_START <= pc) && (pc < (ECHO_START - 2))) {
        return m.wram(pc) | (m.wram(pc + 1) << 8) | (m.wram(pc + 2) << 16);
    }
    if ((HRAM_START <= pc) && (pc < 0xFFFD) && !(m.dma_active() && dma_reads_vram(m))) {
        int code = m.hram(pc) | (m.hram(pc + 1) << 8) | (m.hram(pc + 2) << 16);
        if (m.dma_active()) {
            m.access() = m.now();
            sync_dma(m, m.now() + (4 * (instruction_length(m, code & 0xFF) - 1)), 0);
        }
        return code;
    }
    return fetch_through_bus(m, pc);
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
    if (!(m.trace_size() != 0)) {
        m.code_start() = ((pc < LOW_CODE_END) || adjacent) ? 0 : LOW_CODE_END;
        m.code_end() = ((pc < LOW_CODE_END) && !adjacent) ? LOW_CODE_END : HIGH_CODE_END;
    }
}

GBX_ANY_CPU GBX_INLINE void stop_at_illegal(Cpu& cpu, Machine m, int opcode) {
    m.fault() = greater<int>(opcode, 1);
    cpu.limit = 0;
}

// ---- machine/idle.py

GBX_ANY_CPU GBX_INLINE void jump(Cpu& cpu, Machine m, int target) {
    if ((target < cpu.pc) && (target != m.busy_loop()) && !FLAT_BUS) {
        m.quiet_jumps() += 1;
        if (m.quiet_jumps() >= SUSPECT_AFTER) {
            m.looped() = true;
            cpu.limit = 0;
        }
    }
    cpu.pc = target & 0xFFFF;
}

// A slice often starts inside a loop that the last one ended in, so suspect the first jump.
GBX_INLINE void forget_loops(Machine m) {
    m.quiet_jumps() = SUSPECT_AFTER - 1;
    m.busy_loop() = -1;
}

// PC has just jumped back, and nothing has been written since the jump before.
GBX_OUTLINE void skip_idle_loop(Machine m) {
    if (!m.skip_idle()) {
        m.quiet_jumps() = -NEVER;
    } else if (skip_known_loop(m)) {
        m.quiet_jumps() = 0;
    } else {
        skip_repeating_loop(m);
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

// ---- machine/interrupts.py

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
    store_cpu(cpu, m);
    end_slice(m);
    reload_cpu(cpu, m);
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
    m.code_end() = 0;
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

GBX_INLINE void push_for_interrupt(Machine m, int address, int value) {
    if ((0xC000 <= address) && (address < 0xE000)) {
        m.wram(address - 0xC000) = value;
    } else {
        write_slowly(m, address & 0xFFFF, value, 0, 0);
    }
}

// ---- machine/joypad.py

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

// ---- machine/lcd.py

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
    set_stat(m, (m.stat() & ~COINCIDENCE) | ((m.ly() == m.lyc()) ? COINCIDENCE : 0));
}

GBX_INLINE void tick_lcd(Machine m, int time) {
    if (time != m.lcd_seen()) {
        m.lcd_seen() = time;
        if (time >= m.lcd_next()) {
            change_lcd(m, time);
        }
    }
}

GBX_OUTLINE void change_lcd(Machine m, int time) {
    if (!((m.lcdc() & LCD_ON) != 0)) {
        m.frame_done() = true;
        m.lcd_origin() += wrapping_mul(floor_div(time - m.lcd_origin(), FRAME_CYCLES), FRAME_CYCLES);
        m.lcd_next() = m.lcd_origin() + FRAME_CYCLES;
        m.blank_shade() = m.bgp() & 3;
    } else if (m.lcd_starting()) {
        m.lcd_starting() = false;
        start_frame(m, time, HBLANK);
        m.lcd_next() -= 4;
    } else if (m.ly() == LAST_LINE) {
        if (m.lcd_first_frame() && (m.lcd_next() < (m.lcd_origin() + FRAME_CYCLES))) {
            m.lcd_next() = m.lcd_origin() + FRAME_CYCLES;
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
        set_mode(m, HBLANK);
        plan_hblank(m);
    } else {
        start_vblank_line(m);
    }
}

GBX_INLINE void start_frame(Machine m, int origin, int mode) {
    m.frame_done() = true;
    m.ly() = 0;
    m.lcd_origin() = origin;
    m.lcd_next() = origin + SCANNING_CYCLES;
    m.lcd_change() = TRANSFER;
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
    m.lcd_next() += LY_LEAD;
    m.lcd_change() = SCANNING;
}

GBX_INLINE void start_scanning(Machine m) {
    set_mode(m, SCANNING);
    if (m.lcd_first_frame()) {
        compare_lines(m);
    }
    reach_lines(m, m.ly(), m.ly());
    m.lcd_next() += SCANNING_CYCLES;
    m.lcd_change() = TRANSFER;
}

GBX_INLINE void start_transfer(Machine m) {
    m.stat() |= TRANSFER;
    m.lcd_next() += TRANSFER_CYCLES;
    m.lcd_change() = HBLANK;
    if (m.prior() < (line_start(m, m.ly()) + SURELY_HBLANK)) {
        m.lcd_next() += sprite_delay(m, m.ly());
        if (!m.lcd_first_frame()) {
            m.lcd_next() += ((m.scx() & 7) + 3) & ~3;
        }
    }
}

GBX_INLINE void plan_hblank(Machine m) {
    if (!m.lcd_first_frame()) {
        m.lines_due() = m.ly() + 1;
    }
    m.lcd_change() = (m.ly() < (HEIGHT - 1)) ? ADVANCE_LY : VBLANK;
    m.lcd_next() = line_start(m, m.ly() + 1);
    if (m.lcd_first_frame()) {
        m.lcd_next() -= 2 * LY_LEAD;
    } else if (m.lcd_change() == ADVANCE_LY) {
        m.lcd_next() -= LY_LEAD;
    }
}

GBX_INLINE void start_vblank_line(Machine m) {
    set_mode(m, VBLANK);
    m.ly() += 1;
    compare_lines(m);
    m.lcd_next() += LINE_CYCLES;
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
    return m.lcd_origin() + (line * LINE_CYCLES);
}

// When LY takes this value, in any frame but the first.
GBX_INLINE int time_of_ly(Machine m, int line) {
    return line_start(m, line) - ((line < HEIGHT) ? LY_LEAD : 0);
}

// Until the slice ends nothing is locked or left to draw, and a look would change nothing.
GBX_INLINE bool is_plain_vblank(Machine m) {
    return (m.ly() >= HEIGHT) && !m.lcd_watched();
}

// False once a request is waiting that the CPU will not take: another would change nothing.
GBX_INLINE bool stat_can_interrupt(Machine m) {
    return (m.int_flags() & ~m.int_enable() & STAT_INTERRUPT) == 0;
}

GBX_INLINE bool lcd_needs_watching(Machine m) {
    if (m.lcd_first_frame() || !((m.lcdc() & LCD_ON) != 0)) {
        return true;
    }
    return ((m.stat() & SCANNING_SOURCE) != 0) && (m.ly() < HEIGHT) && stat_can_interrupt(m);
}

// The time of the first change that may interrupt or end the frame, or of one before it.
GBX_INLINE int next_lcd_alarm(Machine m) {
    int alarm = line_start(m, (m.ly() < HEIGHT) ? HEIGHT : (LAST_LINE + 1));
    if (((m.stat() & (COINCIDENCE_SOURCE | HBLANK_SOURCE)) != 0) && stat_can_interrupt(m)) {
        if (((m.stat() & COINCIDENCE_SOURCE) != 0) && (m.lyc() > m.ly())) {
            alarm = lesser<int>(alarm, time_of_ly(m, m.lyc()));
        }
        if (((m.stat() & HBLANK_SOURCE) != 0) && (m.ly() < HEIGHT)) {
            int to_transfer = (m.lcd_change() == SCANNING) ? SCANNING_CYCLES : 0;
            if (m.lcd_change() == ADVANCE_LY) {
                to_transfer = LY_LEAD + SCANNING_CYCLES;
            }
            alarm = lesser<int>(alarm, m.lcd_next() + to_transfer);
        }
    }
    return alarm;
}

// Make the changes that the plain scheduler would have made before this instruction.
GBX_INLINE void catch_up_lcd(Machine m) {
    if (!m.lcd_watched() && (m.lcd_seen() < m.now())) {
        m.lcd_seen() = m.now();
        if (m.lcd_next() <= m.now()) {
            replay_lcd(m);
        }
    }
}

GBX_OUTLINE void replay_lcd(Machine m) {
    int line = lesser<int>(floor_div(m.prior() - m.lcd_origin(), LINE_CYCLES), LAST_LINE);
    if (line > m.ly()) {
        leap_to_line(m, line);
    }
    while ((m.lcd_next() <= m.now()) && !m.frame_done()) {
        bool last = m.lcd_next() > m.prior();
        change_lcd(m, m.now());
        if (last) {
            break;
        }
    }
}

// No interrupt is missed, because the slice would have ended at one.
GBX_INLINE void leap_to_line(Machine m, int line) {
    int mode = VBLANK;
    if (line >= HEIGHT) {
        m.ly() = line;
        m.lcd_next() = line_start(m, line + 1);
    } else {
        reach_lines(m, (m.lcd_change() == SCANNING) ? m.ly() : (m.ly() + 1), line);
        m.ly() = line;
        if (m.prior() >= (line_start(m, line) + SURELY_HBLANK)) {
            mode = HBLANK;
            plan_hblank(m);
        } else {
            mode = SCANNING;
            m.lines_due() = line;
            m.lcd_next() = line_start(m, line) + SCANNING_CYCLES;
            m.lcd_change() = TRANSFER;
        }
    }
    m.stat() = (m.stat() & 0xF8) | ((line == m.lyc()) ? COINCIDENCE : 0) | mode;
}

GBX_INLINE void reach_lines(Machine m, int first, int last) {
    if ((first <= m.wy()) && (m.wy() <= last) && !m.window_reached()) {
        m.window_reached() = true;
        m.window_top() = m.wy();
    }
}

// From here on the slice ends where the plain scheduler's does.
GBX_INLINE void watch_lcd(Machine m) {
    if (!m.lcd_watched()) {
        catch_up_lcd(m);
        m.lcd_watched() = true;
        m.deadline() = lesser<int>(m.deadline(), m.lcd_next());
        m.limit() = lesser<int>(m.limit(), m.deadline());
    }
}

// ---- machine/lcd_ports.py

GBX_INLINE void look_at_lcd(Machine m, int time) {
    if (m.ei_delay() != 0) {
        watch_lcd(m);
    }
    catch_up_lcd(m);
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

GBX_INLINE int line_at(Machine m, int time) {
    return floor_div((time + LY_LEAD) - m.lcd_origin(), LINE_CYCLES);
}

GBX_INLINE bool can_compute_ly(Machine m, int time) {
    return !m.lcd_watched() && (time >= (line_start(m, line_at(m, time)) + CLEAR_OF_LINE_START));
}

GBX_INLINE int compute_ly(Machine m, int time) {
    int line = line_at(m, time);
    m.stable_until() = lesser<int>(m.stable_until(), line_start(m, line + 1) - LY_LEAD);
    return line & 0xFF;
}

GBX_INLINE bool is_lcd_current(Machine m, int time) {
    return (time < m.lcd_next()) && !m.stat_hides_mode();
}

// Tell the idle-loop check when the value may change. Within a line that is too soon to pay.
GBX_INLINE void note_lcd_read(Machine m) {
    m.stable_until() = lesser<int>(m.stable_until(), m.lcd_next());
    if ((m.ly() < HEIGHT) && ((m.lcdc() & LCD_ON) != 0)) {
        m.quiet_jumps() = 0;
    }
}

GBX_INLINE int read_lcd(Machine m, int port, int time) {
    if ((port == 0x44) && can_compute_ly(m, time)) {
        return compute_ly(m, time);
    }
    look_at_lcd(m, time);
    note_lcd_read(m);
    if ((port == 0x41) && m.stat_hides_mode()) {
        m.stat_hides_mode() = false;
        m.quiet_jumps() = 0;
        return m.stat() & 0xFC;
    }
    return lcd_register(m, port);
}

GBX_OUTLINE_ON_HOST void write_lcd(Machine m, int port, int value) {
    if ((port == 0x41) || (port == 0x45) || (port == 0x46) || ((port == 0x40) && (((m.lcdc() ^ value) & LCD_ON) != 0))) {
        end_slice(m);
    }
    look_at_lcd(m, m.access());
    if ((port != 0x41) && (port != 0x45)) {
        catch_up_picture(m);
    }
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
    case 0x44:
        return;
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
    end_watched_slice(m);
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
    m.quiet_jumps() = 0;
    look_at_lcd(m, time);
    return ((m.lcdc() & LCD_ON) != 0) ? (m.stat() & 3) : 0;
}

GBX_INLINE bool mode_is_ending(Machine m, int time) {
    return (0 <= (m.lcd_next() - time)) && ((m.lcd_next() - time) <= 4);
}

GBX_OUTLINE bool vram_read_locked(Machine m, int time) {
    int mode = mode_at(m, time);
    return (mode == TRANSFER) || ((mode == SCANNING) && mode_is_ending(m, time));
}

GBX_INLINE bool vram_write_locked(Machine m, int time) {
    return mode_at(m, time) == TRANSFER;
}

GBX_INLINE bool oam_read_locked(Machine m, int time) {
    if (mode_at(m, time) >= SCANNING) {
        return true;
    }
    return ((m.lcdc() & LCD_ON) != 0) && m.lcd_first_frame() && (m.lcd_change() == SCANNING);
}

GBX_INLINE bool oam_write_locked(Machine m, int time) {
    int mode = mode_at(m, time);
    if (mode == SCANNING) {
        return !(m.lcd_first_frame() && mode_is_ending(m, time));
    }
    return mode == TRANSFER;
}

// ---- machine/mappers.py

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
            m.ram_enabled() = (value & 0x0F) == RAM_KEY;
        } else {
            bool is_register = (SECONDS_REGISTER <= value) && (value <= CONTROL_REGISTER);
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

// ---- machine/ports.py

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

GBX_OUTLINE_ON_HOST int read_port(Machine m, int port, int lead) {
    if (m.dma_active()) {
        sync_dma(m, m.access() + lead, lead);
    }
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
        m.quiet_jumps() = 0;
    } else if (port <= 0x02) {
        sync_serial(m, m.access());
    }
    return peek_port(m, port);
}

GBX_OUTLINE_ON_HOST void write_port(Machine m, int port, int value, int lead) {
    if (m.dma_active()) {
        sync_dma(m, m.access() + lead, lead);
    }
    if (port == 0x00) {
        write_p1(m, value);
        end_watched_slice(m);
        return;
    }
    m.quiet_jumps() = 0;
    if (port == 0xFF) {
        end_slice(m);
        m.int_enable() = value;
    } else if (port >= 0x80) {
        m.hram(port - 0x80) = value;
    } else if (port >= 0x4C) {
        if ((port == 0x50) && m.boot_mapped() && ((value == 0x01) || (value == 0x11))) {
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
        m.int_flags() = value & 0x1F;
    } else if (port <= 0x02) {
        write_serial(m, port, value);
    } else if ((0x04 <= port) && (port < 0x08)) {
        write_timer(m, port, value);
    } else {
        end_watched_slice(m);
    }
}

// ---- machine/probes.py

// The ROM bank at an address. RAM counts as bank 0.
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

// Record the hooks at PC, and narrow the fetch window so that it holds none.
GBX_OUTLINE void visit_hooks(Machine m) {
    GBX_ROLLED for (int hook = 0, hook_stop = m.hook_count(); hook < hook_stop; hook += 1) {
        int address = m.hook_places()[hook] & 0xFFFF;
        if ((m.hook_places()[hook] >> 16) != bank_at(m, address)) {
            continue;
        }
        if (address < m.pc()) {
            m.code_start() = greater<int>(m.code_start(), address + 1);
        } else if (address > m.pc()) {
            m.code_end() = lesser<int>(m.code_end(), address);
        } else {
            m.code_end() = 0;
            if (!m.halted()) {
                record_hit(m, hook);
            }
        }
    }
}

GBX_INLINE void record_hit(Machine m, int hook) {
    m.quiet_jumps() = 0;
    int* hits = row_of(m.hook_hits(), m.index(), m.hook_count());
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
        ring[slot + 1 + byte] = (address >= 0) ? peek(m, address) : 0;
    }
}

GBX_INLINE int count_one_more(int count) {
    return lesser<int>(count, 0x7FFFFFFE) + 1;
}

// Four words: the cycle; bank, PC and code; BC, DE, HL and SP; A and F.
GBX_ANY_CPU GBX_INLINE void trace_instruction(Cpu& cpu, Machine m, int code) {
    int total = m.trace_totals()[m.index()];
    m.trace_totals()[m.index()] = (total + 1) - ((total >= 0x40000000) ? m.trace_size() : 0);
    u64* trace = row_of(m.traces(), m.index(), m.trace_size() * TRACE_WORDS);
    int slot = floor_mod(total, m.trace_size()) * TRACE_WORDS;
    trace[slot] = m.cycles() + u64(cpu.now);
    trace[slot + 1] = (u64((bank_at(m, cpu.pc) << 16) | cpu.pc) << 32) | u64(code & 0xFFFFFF);
    trace[slot + 2] = pack_pairs(cpu.bc, cpu.de, cpu.hl, cpu.sp);
    trace[slot + 3] = u64((cpu.a << 8) | flag_byte(cpu));
}

// ---- machine/registers.py

GBX_INLINE int signed_(int byte) {
    return (byte ^ 0x80) - 0x80;
}

GBX_INLINE int pack_flags(int zero, int subtract, int half_carry, int carry) {
    return (zero << 7) | (subtract << 6) | (half_carry << 5) | (carry << 4);
}

GBX_ANY_CPU GBX_INLINE int flag_byte(Cpu& cpu) {
    return pack_flags(int(cpu.zf), int(cpu.nf), int(cpu.hf), int(cpu.cf));
}

GBX_INLINE u64 pack_pairs(int first, int second, int third, int fourth) {
    return (u64(first) << 48) | (u64(second) << 32) | (u64(third) << 16) | u64(fourth);
}

// ---- machine/renderer.py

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
}

// Call this before changing anything that the lines that are due would show.
GBX_INLINE void catch_up_picture(Machine m) {
    if (m.drawing() && (m.lines_drawn() < m.lines_due())) {
        draw_due_lines(m);
    }
}

GBX_OUTLINE void draw_due_lines(Machine m) {
    GBX_ROLLED for (int line = m.lines_drawn(), line_stop = lesser<int>(m.lines_due(), HEIGHT); line < line_stop; line += 1) {
        draw_line(m, line);
    }
    m.lines_drawn() = m.lines_due();
}

GBX_INLINE void draw_line(Machine m, int line) {
    int window_x = m.wx() - 7;
    bool has_window = ((m.lcdc() & WINDOW_ON) != 0) && (line >= m.window_top()) && (window_x < WIDTH);
    if (has_window || ((m.lcdc() & BACKGROUND_ON) != 0)) {
        int first_layer = (has_window && (window_x <= 0)) ? WINDOW : BACKGROUND;
        GBX_ROLLED for (int layer = first_layer, layer_stop = (has_window ? WINDOW : BACKGROUND) + 1; layer < layer_stop; layer += 1) {
            draw_layer(m, line, layer);
        }
        m.window_line() += int(has_window);
    } else {
        fill_line(m, line, m.bgp());
    }
    if ((m.lcdc() & SPRITES_ON) != 0) {
        draw_sprites(m, line);
    }
}

GBX_OUTLINE void draw_sprites(Machine m, int line) {
    u64 sprites = sprites_on_line(m, line);
    while (sprites != 0ull) {
        int sprite = rearmost_sprite(m, sprites);
        sprites ^= 1ull << (sprite & 63);
        draw_sprite(m, line, sprite);
    }
}

GBX_INLINE void fill_line(Machine m, int line, int shade) {
    GBX_UNROLLED for (int span = 0; span < SPANS; span += 1) {
        m.picture(span_index(line, span)) = fill(shade);
        m.picture(span_index(line, span) + 1) = fill(shade >> 1);
        m.opaque(span) = ALL_PIXELS;
    }
}

GBX_INLINE void finish_picture(Machine m) {
    catch_up_picture(m);
    if (m.blank_shade() != SHOWS_PICTURE) {
        GBX_ROLLED for (int line = 0; line < HEIGHT; line += 1) {
            fill_line(m, line, m.blank_shade());
        }
    }
}

// One plane of up to eight tiles, from the top byte down.
GBX_OUTLINE_ON_GPU u64 fetch_plane(Machine m, TileRow row, int first, int count, int plane) {
    u64 pixels = 0ull;
    GBX_UNROLLED for (int tile = 0; tile < 8; tile += 1) {
        if (tile < count) {
            int number = m.vram(row.entries + ((row.column + first + tile) & 31)) ^ row.flip;
            pixels |= u64(m.vram(row.tiles + (number * 16) + plane)) << ((56 - (8 * tile)) & 63);
        }
    }
    return pixels;
}

GBX_INLINE u64 scroll(u64 left, u64 right, int pixels) {
    return (left << (pixels & 63)) | ((right >> 1) >> ((63 - pixels) & 63));
}

GBX_OUTLINE void draw_layer(Machine m, int line, int layer) {
    int x = (layer == WINDOW) ? (7 - m.wx()) : m.scx();
    int y = (layer == WINDOW) ? m.window_line() : (line + m.scy());
    int first_pixel = (layer == WINDOW) ? -x : 0;
    int second_map = m.lcdc() & ((layer == WINDOW) ? WINDOW_MAP : BACKGROUND_MAP);
    int flip = ((m.lcdc() & UNSIGNED_TILES) != 0) ? 0 : 0x80;
    int entries = ((second_map != 0) ? 0x1C00 : 0x1800) + (((y >> 3) & 31) * 32);
    TileRow row = TileRow{entries, x >> 3, (flip * 16) + ((y & 7) * 2), flip};
    int fine = x & 7;
    int palette = m.bgp();
    u64 low = fetch_plane(m, row, 0, 8, 0);
    u64 high = fetch_plane(m, row, 0, 8, 1);
    GBX_UNROLLED for (int span = 0; span < SPANS; span += 1) {
        u64 next_low = fetch_plane(m, row, (8 * span) + 8, 13 - (8 * span), 0);
        u64 next_high = fetch_plane(m, row, (8 * span) + 8, 13 - (8 * span), 1);
        low = scroll(low, next_low, fine);
        high = scroll(high, next_high, fine);
        if (first_pixel < ((span * 64) + 64)) {
            u64 covered = ALL_PIXELS >> (greater<int>(first_pixel - (span * 64), 0) & 63);
            m.opaque(span) = choose(covered, low | high, m.opaque(span));
            u64 low_shades = shade_plane(low, high, palette);
            paint(m, line, span, covered, low_shades, shade_plane(low, high, palette >> 1));
        }
        low = next_low;
        high = next_high;
    }
}

GBX_INLINE void paint(Machine m, int line, int span, u64 covered, u64 low, u64 high) {
    int index = span_index(line, span);
    m.picture(index) = choose(covered, low, m.picture(index));
    m.picture(index + 1) = choose(covered, high, m.picture(index + 1));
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

// Put eight pixels at `x` in a span, from -7 to 63. What sticks out is lost.
GBX_INLINE u64 place(u64 bits, int x) {
    return (x <= 56) ? (bits << ((56 - x) & 63)) : (bits >> ((x - 56) & 63));
}

GBX_INLINE void draw_sprite(Machine m, int line, int sprite) {
    int x = sprite_x(m, sprite) - 8;
    if ((x <= (-8)) || (x >= WIDTH)) {
        return;
    }
    int attributes = m.oam((4 * sprite) + 3);
    int height = sprite_height(m);
    int tile = m.oam((4 * sprite) + 2) & ((height == 16) ? 0xFE : 0xFF);
    int row = (tile * 16) + ((sprite_row(m, sprite, line) ^ (((attributes & FLIP_Y) != 0) ? (height - 1) : 0)) * 2);
    int planes = m.vram(row) | (m.vram(row + 1) << 8);
    if ((attributes & FLIP_X) != 0) {
        planes = mirror(planes);
    }
    u64 low = u64(planes & 0xFF);
    u64 high = u64(planes >> 8);
    int palette = ((attributes & SECOND_PALETTE) != 0) ? m.obp1() : m.obp0();
    u64 low_shades = shade_plane(low, high, palette) & 0xFFull;
    u64 high_shades = shade_plane(low, high, palette >> 1) & 0xFFull;
    GBX_ROLLED for (int span = greater<int>(x, 0) >> 6, span_stop = ((x + 7) >> 6) + 1; span < span_stop; span += 1) {
        int offset = x - (span * 64);
        u64 covered = place(low | high, offset);
        if ((attributes & BEHIND_BACKGROUND) != 0) {
            covered &= ~m.opaque(span);
        }
        paint(m, line, span, covered, place(low_shades, offset), place(high_shades, offset));
    }
}

// ---- machine/scheduler.py

GBX_INLINE void run_frame(Machine m) {
    m.frame_done() = false;
    begin_picture(m);
    m.frame_limit() = m.now() + (2 * FRAME_CYCLES);
    begin_slice(m);
    int meeting = (SPLIT_DRAW && m.drawing()) ? (m.lcd_origin() + (HEIGHT * LINE_CYCLES)) : NEVER;
    Cpu cpu = load_cpu(m);
    bool running = true;
    while (running) {
        while (running) {
            if (cpu.now < cpu.limit) {
                execute(cpu, m);
            }
            if (cpu.now >= cpu.limit) {
                if (cpu.now >= meeting) {
                    break;
                }
                store_cpu(cpu, m);
                running = attend(m);
                reload_cpu(cpu, m);
            }
        }
        meeting = NEVER;
    }
}

// The CPU has reached its limit. Set a new one, or return false at the end of the frame.
GBX_OUTLINE bool attend(Machine m) {
    if (m.fault() != 0) {
        return false;
    }
    if (m.ei_delay() != 0) {
        count_down_ei(m);
    }
    if (m.slice_over() || (m.now() >= m.deadline())) {
        update_devices(m);
        if (m.frame_done() || (m.now() >= m.frame_limit())) {
            return false;
        }
        begin_slice(m);
    } else {
        if (m.looped() && (m.ei_delay() == 0)) {
            skip_idle_loop(m);
        }
        set_limit(m);
    }
    return true;
}

GBX_INLINE void set_limit(Machine m) {
    m.looped() = false;
    m.limit() = ((m.ei_delay() != 0) && !m.halted()) ? (m.now() + 1) : m.deadline();
}

GBX_INLINE void update_devices(Machine m) {
    if (m.dma_active()) {
        sync_dma(m, m.now(), 0);
    }
    sync_serial(m, m.now());
    if (m.now() >= m.timer_next()) {
        sync_timer(m, m.now());
        plan_timer(m);
    }
    catch_up_lcd(m);
    tick_lcd(m, m.now());
    if (m.ly() >= HEIGHT) {
        catch_up_picture(m);
    }
}

GBX_OUTLINE void begin_slice(Machine m) {
    plan_slice(m);
    forget_loops(m);
    if ((pending_interrupts(m) != 0) && (m.ei_delay() == 0)) {
        answer_interrupt(m);
    } else if (m.halted()) {
        m.prior() = m.deadline() - SHORTEST_SLICE;
        m.now() = m.deadline();
    }
    m.slice_over() = false;
    set_limit(m);
}

GBX_INLINE void plan_slice(Machine m) {
    int deadline = lesser<int>(m.timer_next(), serial_deadline(m));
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
    if (watched) {
        deadline = lesser<int>(lesser<int>(deadline, m.lcd_next()), early_deadline(m));
    }
    m.lcd_watched() = watched;
    m.deadline() = greater<int>(lesser<int>(deadline, m.frame_limit()), m.now() + SHORTEST_SLICE);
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
GBX_OUTLINE void settle(Machine m) {
    int now = m.now();
    catch_up_lcd(m);
    sync_timer(m, now);
    sync_sound(m, now);
    sync_clock(m, now);
    m.cycles() += u64(now);
    m.lcd_next() -= now;
    m.lcd_origin() -= now;
    m.sequencer_next() -= now;
    m.serial_next() = (serial_deadline(m) == NEVER) ? 0 : (m.serial_next() - now);
    m.dma_start() = m.dma_active() ? (m.dma_start() - now) : 0;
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

// ---- machine/screen.py

// The eight pixels of a plane's `word`th byte from the top, each in the top bit of a byte.
GBX_INLINE u64 spread(u64 plane, int word) {
    return (((plane >> ((56 - (8 * word)) & 63)) & 0xFFull) * 0x8040201008040201ull) & 0x8080808080808080ull;
}

GBX_INLINE u64 eight_pixels(u64 low, u64 high, int word) {
    return (spread(low, word) >> 7) | (spread(high, word) >> 6);
}

GBX_INLINE void unpack_span(Machine m, int line, int span, int words, u64* screen) {
    u64 low = m.picture(span_index(line, span));
    u64 high = m.picture(span_index(line, span) + 1);
    GBX_ROLLED for (int word = 0, word_stop = words; word < word_stop; word += 1) {
        screen[(line * WORDS_PER_LINE) + (span * 8) + word] = eight_pixels(low, high, word);
    }
}

GBX_OUTLINE void unpack_screen(Machine m, u64* screen) {
    GBX_ROLLED for (int line = 0; line < HEIGHT; line += 1) {
        unpack_span(m, line, 0, 8, screen);
        unpack_span(m, line, 1, 8, screen);
        unpack_span(m, line, 2, 4, screen);
    }
}

// ---- machine/serial.py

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

// ---- machine/slices.py

// Call this before changing anything that the slice's deadline was worked out from.
GBX_INLINE void end_slice(Machine m) {
    watch_lcd(m);
    m.slice_over() = true;
    m.limit() = 0;
}

// After a write that moves no deadline. Only a watched slice can show that it ended there.
GBX_INLINE void end_watched_slice(Machine m) {
    if (m.lcd_watched()) {
        m.slice_over() = true;
        m.limit() = 0;
    }
}

// ---- machine/sound.py

GBX_INLINE bool is_playing(Machine m, int channel) {
    return ((m.channels_on() >> (channel & 31)) & 1) != 0;
}

GBX_INLINE void silence(Machine m, int channel) {
    m.channels_on() &= ~(1 << (channel & 31));
}

GBX_INLINE int wave_cycles(Machine m) {
    return 2 * (0x800 - (((m.sound(NR34) & 7) << 8) | m.sound(NR33)));
}

GBX_INLINE void sync_sound(Machine m, int time) {
    if (is_playing(m, WAVE_CHANNEL)) {
        m.wave_timer() -= time - m.sound_seen();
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
        if (!sequencer_has_work(m)) {
            int steps = ((time - m.sequencer_next()) >> 13) + 1;
            m.sequencer_step() = (m.sequencer_step() + steps) & 7;
            m.sequencer_next() += steps * STEP_CYCLES;
            break;
        }
        count_down_sweep_check(m, m.sequencer_next());
        step_sequencer(m);
        m.sequencer_next() += STEP_CYCLES;
    }
    count_down_sweep_check(m, time);
}

GBX_INLINE bool sequencer_has_work(Machine m) {
    GBX_UNROLLED for (int channel = 0; channel < 4; channel += 1) {
        if (((m.sound((channel * 5) + 4) & LENGTH_ON) != 0) && (m.lengths(channel) != 0)) {
            return true;
        }
    }
    return ((0 < m.sequencer_stall()) && (m.sequencer_stall() < 3)) || (m.sweep_on() && is_playing(m, SWEEP_CHANNEL));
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
    if ((m.divider() & DIV_SOUND_BIT) != 0) {
        m.div_was_reset() = true;
        step_sequencer(m);
    }
    m.sequencer_next() = m.access() + STEP_CYCLES;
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

GBX_INLINE void count_down_sweep_check(Machine m, int time) {
    if (m.sweep_check() != 0) {
        m.sweep_check() = greater<int>(m.sweep_check() - greater<int>(time - m.sound_seen(), 0), 0);
        if ((m.sweep_check() == 0) && (sweep_shift(m) != 0)) {
            try_sweep(m);
        }
    }
    m.sound_seen() = time;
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
            m.sequencer_stall() = (m.div_was_reset() && ((divider & DIV_SOUND_BIT) != 0)) ? 2 : 0;
            m.sequencer_step() = 0;
            m.sequencer_next() = m.access() + STEP_CYCLES;
        }
        if (m.sequencer_stall() != 0) {
            m.sequencer_step() = 1;
            m.sequencer_next() = (m.access() + STEP_CYCLES) - (divider & 0x1FFF);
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
        m.sweep_period() = ((m.sound(NR14) & 7) << 8) | m.sound(NR13);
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

// ---- machine/sprites.py

GBX_INLINE int sprite_height(Machine m) {
    return ((m.lcdc() & TALL_SPRITES) != 0) ? 16 : 8;
}

GBX_INLINE int sprite_row(Machine m, int sprite, int line) {
    return (line + 16) - m.oam(4 * sprite);
}

GBX_INLINE int sprite_x(Machine m, int sprite) {
    return m.oam((4 * sprite) + 1);
}

GBX_INLINE void sort_sprites_into_bands(Machine m) {
    GBX_ROLLED for (int band = 0; band < 32; band += 1) {
        m.sprite_bands(band) = 0ull;
    }
    GBX_ROLLED for (int sprite = 0; sprite < SPRITES; sprite += 1) {
        m.sprite_bands(m.oam(4 * sprite) >> 3) |= 1ull << (sprite & 63);
    }
    m.bands_valid() = true;
}

// The first ten in OAM that cross it.
GBX_INLINE u64 sprites_on_line(Machine m, int line) {
    u64 chosen = 0ull;
    if (!((m.lcdc() & SPRITES_ON) != 0)) {
        return chosen;
    }
    if (!m.bands_valid()) {
        sort_sprites_into_bands(m);
    }
    int band = line >> 3;
    u64 nearby = m.sprite_bands(band) | m.sprite_bands(band + 1) | m.sprite_bands(band + 2);
    int count = 0;
    while ((nearby != 0ull) && (count < SPRITES_PER_LINE)) {
        int sprite = lowest_bit(nearby);
        nearby &= nearby - 1ull;
        if ((0 <= sprite_row(m, sprite, line)) && (sprite_row(m, sprite, line) < sprite_height(m))) {
            chosen |= 1ull << (sprite & 63);
            count += 1;
        }
    }
    return chosen;
}

GBX_INLINE bool any_sprite_at(Machine m, u64 sprites, int x) {
    while (sprites != 0ull) {
        if (sprite_x(m, lowest_bit(sprites)) == x) {
            return true;
        }
        sprites &= sprites - 1ull;
    }
    return false;
}

GBX_OUTLINE int sprite_delay(Machine m, int line) {
    u64 sprites = sprites_on_line(m, line);
    if (!(sprites != 0ull)) {
        return 0;
    }
    int delay = 0;
    while (sprites != 0ull) {
        int x = sprite_x(m, lowest_bit(sprites));
        sprites &= sprites - 1ull;
        if (x < PAST_RIGHT_EDGE) {
            delay += 6;
            if (!any_sprite_at(m, sprites, x)) {
                delay += greater<int>(5 - ((x + m.scx()) & 7), 0);
            }
        }
    }
    return (delay != 0) ? greater<int>(delay - 7, 0) : (-4);
}

// ---- machine/step.py

// Run the step's frames from `first_frame` up to `end_frame`: a long step takes many launches.
//
// Draw only if there are `screens`, and count into `frames_run` only if there is one.
GBX_INLINE void step(int index, Machines machines, Column buttons, Column frames, Column mask, int hold, u64* screens, Goal goal, Column goal_values, int* frames_run, int first_frame, int end_frame) {
    Machine m = machine_at(machines, index);
    int wanted = lesser<int>(value_at(frames, index), MOST_FRAMES);
    if (!(value_at(mask, index) != 0)) {
        wanted = 0;
    }
    int pressed = value_at(buttons, index) & 0xFF;
    int goal_value = value_at(goal_values, index);
    m.index() = index;
    m.code_end() = 0;
    int frame = first_frame;
    while ((frame < lesser<int>(wanted, end_frame)) && !(m.fault() != 0) && !is_reached(m, goal, goal_value)) {
        if (FLAT_BUS) {
            run_instruction(m);
        } else {
            set_buttons(m, (frame < hold) ? pressed : 0);
            m.drawing() = is_given(screens) && ((frame == (wanted - 1)) || (goal.accepts != 0));
            run_frame(m);
            if ((goal.accepts != 0) || (m.now() > SETTLE_AFTER)) {
                settle(m);
            }
        }
        frame += 1;
    }
    if (is_given(frames_run) && (frame > first_frame)) {
        frames_run[index] = frame;
    }
    if ((frame > first_frame) && !FLAT_BUS) {
        settle(m);
        if (m.drawing()) {
            finish_picture(m);
            m.drawing() = false;
            if (!SPLIT_DRAW) {
                unpack_screen(m, row_of(screens, index, WORDS_PER_SCREEN));
            }
        }
    }
}

GBX_INLINE bool is_reached(Machine m, Goal goal, int value) {
    if (goal.accepts == 0) {
        return false;
    }
    int found = peek(m, goal.address) & goal.bits;
    int outcome = (found < value) ? WHEN_LESS : ((found > value) ? WHEN_GREATER : WHEN_EQUAL);
    return (goal.accepts & outcome) != 0;
}

GBX_INLINE void run_instruction(Machine m) {
    Cpu cpu = load_cpu(m);
    cpu.now = 0;
    cpu.limit = 1;
    execute(cpu, m);
    m.cycles() += u64(cpu.now);
    store_cpu(cpu, m);
}

// ---- machine/timer.py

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

GBX_INLINE int read_timer(Machine m, int port) {
    sync_timer(m, m.access());
    if (port == 0x04) {
        m.stable_until() = lesser<int>(m.stable_until(), (m.access() + 0x100) - (m.divider() & 0xFF));
    } else {
        m.quiet_jumps() = 0;
    }
    return timer_register(m, port);
}

GBX_OUTLINE_ON_HOST void write_timer(Machine m, int port, int value) {
    end_slice(m);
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

}  // namespace gbx

using namespace gbx;

// ---- Entry points. Each runs threads 0 up to `threads_`.

extern "C" __global__ void GBX_MOST_REGISTERS launch_step(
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
    int end_frame) {
    u32 thread_ = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread_ < u32(threads_)) {
        gbx::step(
            int(thread_),
            Machines{machines_memory, machines_shared, machines_count, machines_size},
            Column{buttons_data, buttons_size, buttons_stride, buttons_is_signed, buttons_start},
            Column{frames_data, frames_size, frames_stride, frames_is_signed, frames_start},
            Column{mask_data, mask_size, mask_stride, mask_is_signed, mask_start},
            hold,
            screens,
            Goal{goal_address, goal_bits, goal_accepts},
            Column{goal_values_data, goal_values_size, goal_values_stride, goal_values_is_signed, goal_values_start},
            frames_run,
            first_frame,
            end_frame);
    }
}
