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
// Handlers keep some of the CPU in the host's registers, under a type of their own.
#define GBX_ANY_CPU template <class Cpu>

#ifndef GBX_SHARED_DATAPATH
#define GBX_SHARED_DATAPATH 0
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
    template <class T> GBX_METHOD T& at(int offset, int index = 0) const {
        return (*reinterpret_cast<Elements<T>*>(head_ + offset))[u32(index)];
    }
    GBX_METHOD u8& in_region(int offset, int index) const { return at<u8>(offset, index); }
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

GBX_INLINE Machine machine_at(Machines all, int index) {
    Machine m{row_of(all.memory, index, all.size)};
    if (m.shared_block() != all.shared) m.shared_block() = all.shared;
    return m;
}

// Outside the handlers the CPU stays in memory, so loading and storing it cost nothing.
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
    return Cpu{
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

GBX_INLINE void store_cpu(Cpu&, Machine) {}
GBX_INLINE void reload_cpu(Cpu&, Machine) {}

GBX_INLINE int rom_word(Machine m, int index) {
    int word;
    __builtin_memcpy(&word, m.shared_block() + 192 + index, 4);
    return word;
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

// The ROM is decoded once for a batch, into an entry for each byte. A block is a run of
// instructions up to one that may jump. Its time is added, and the limit and the fetch window are
// checked, once as it is entered; inside it, each handler only jumps to the next.
struct Entry {
    u16 handler;
    u8 next_byte;
    u8 steps_to_end;
    // From this instruction's start to the start of the block's last.
    GBX_METHOD int cycles_to_end() const { return 4 * steps_to_end; }
};

constexpr int MOST_BYTES_IN_BLOCK = 160;

// The bytes of a machine that belong to this target.
struct Place {
    const u8* shared_block;
    const Entry* origin;  // the entry that address 0 would have, among those that are running
    int last_cycles;      // of the instruction before
    Entry single[4];      // one instruction and the end of a block, for what cannot run as a block
};
static_assert(sizeof(Place) <= 48, "the ABI reserves no more");
GBX_INLINE Place& place(Machine m) { return *reinterpret_cast<Place*>(m.head_); }
GBX_INLINE const Entry* decoded_rom(Machine m) { return m.in_shared<const Entry*>(0); }

// Handlers pass the hot registers as arguments, which keeps them in the host's.
// PC and the clock are worked out only by a handler that looks at them.
struct RunningCpu {
    int a;
    u16& bc;
    u16& de;
    int hl;
    int sp;
    int pc;
    bool& zf;
    bool& nf;
    bool& hf;
    bool& cf;
    int now;
    int prior;
    int& limit;
    int& code_start;
    int& code_end;
    int& code_base;
};

GBX_INLINE void store_cpu(RunningCpu& cpu, Machine m) {
    m.a() = cpu.a;
    m.hl() = cpu.hl;
    m.sp() = cpu.sp;
    m.pc() = cpu.pc;
    m.now() = cpu.now;
    m.prior() = cpu.prior;
}

GBX_INLINE void reload_cpu(RunningCpu& cpu, Machine m) {
    cpu.a = m.a();
    cpu.hl = m.hl();
    cpu.sp = m.sp();
    cpu.pc = m.pc();
    cpu.now = m.now();
    cpu.prior = m.prior();
}

#define PARAMETERS Machine m, const Entry* entry, int a_, int hl_, int sp_
#define ARGUMENTS m, entry, a_, hl_, sp_
#define KEEP_HOT(cpu) a_ = cpu.a, hl_ = cpu.hl, sp_ = cpu.sp
// GCC would drop unused arguments, and every caller would then have to shuffle its own.
#ifdef __clang__
#define HANDLER static __attribute__((noinline)) void
#else
#define HANDLER static __attribute__((noipa)) void
#endif

typedef void (*Handler)(PARAMETERS);
extern const Handler HANDLERS[] __attribute__((visibility("hidden")));

// While a block runs, the machine's `now` is when its last instruction starts.
GBX_INLINE RunningCpu cpu_at_entry(PARAMETERS) {
    int pc = int(entry - place(m).origin);
    int now = m.now() - entry->cycles_to_end();
    int prior = now - place(m).last_cycles;
    return {
        a_,
        m.bc(),
        m.de(),
        hl_,
        sp_,
        pc,
        m.zf(),
        m.nf(),
        m.hf(),
        m.cf(),
        now,
        prior,
        m.limit(),
        m.code_start(),
        m.code_end(),
        m.code_base(),
    };
}

// Back to `execute`, with PC and the clock in the machine.
GBX_INLINE void pause(PARAMETERS) {
    m.a() = a_;
    m.hl() = hl_;
    m.sp() = sp_;
}

// Go on with the block at PC, if it starts in the window and ends before the limit.
#define NEXT_BLOCK(cpu)                                                           \
    KEEP_HOT(cpu);                                                                \
    place(m).last_cycles = cpu.now - cpu.prior;                                   \
    if (likely(can_fetch_directly(cpu))) {                                        \
        entry = place(m).origin + u32(cpu.pc);                                    \
        m.now() = cpu.now + entry->cycles_to_end();                                 \
        if (likely(m.now() < cpu.limit)) return HANDLERS[entry->handler](ARGUMENTS); \
    }                                                                             \
    m.pc() = cpu.pc;                                                              \
    m.now() = cpu.now;                                                            \
    return pause(ARGUMENTS)

template <class Op> GBX_INLINE int code_at(const Entry* entry) {
    return entry[Op::PREFIXED].next_byte << 8 | entry[Op::PREFIXED + 1].next_byte << 16;
}

// For an address that is not plain memory. A device may move the limit, so the block ends here.
template <class Op> HANDLER run_anywhere(PARAMETERS) {
    RunningCpu cpu = cpu_at_entry(ARGUMENTS);
    Op::anywhere(cpu, m, code_at<Op>(entry));
    NEXT_BLOCK(cpu);
}

// One or more instructions as one handler, so that the compiler drops flags that nothing reads.
#define RUN_FIRST(Op)                                                                    \
    RunningCpu cpu = cpu_at_entry(ARGUMENTS);                                            \
    if constexpr (Op::ENDS_BLOCK) cpu.now = m.now();                                     \
    if (!likely(Op::run(cpu, m, code_at<Op>(entry)))) {                                  \
        if constexpr (Op::USES_BUS) return run_anywhere<Op>(ARGUMENTS);                  \
    }                                                                                    \
    if constexpr (Op::ENDS_BLOCK) {                                                      \
        NEXT_BLOCK(cpu);                                                                 \
    }                                                                                    \
    KEEP_HOT(cpu);                                                                       \
    place(m).last_cycles = Op::CYCLES;                                                   \
    entry += Op::LENGTH

template <class Op, class... Rest> GBX_INLINE void run_inline(PARAMETERS) {
    RUN_FIRST(Op);
    if constexpr (sizeof...(Rest) > 0) return run_inline<Rest...>(ARGUMENTS);
    else return HANDLERS[entry->handler](ARGUMENTS);
}

template <class... Ops> HANDLER run(PARAMETERS) { return run_inline<Ops...>(ARGUMENTS); }

HANDLER end_of_block(PARAMETERS) {
    m.pc() = int(entry - place(m).origin);
    pause(ARGUMENTS);
}

struct Shape {
    u8 length, steps;  // no length for an illegal opcode, and no steps for one that ends a block
};

template <int Prefixed, int Length, int Cycles, bool EndsBlock, bool UsesBus> struct Opcode {
    static constexpr int PREFIXED = Prefixed, LENGTH = Length, CYCLES = Cycles;
    static constexpr bool ENDS_BLOCK = EndsBlock, USES_BUS = UsesBus;
    static constexpr Shape SHAPE = {Length, EndsBlock ? 0 : Cycles / 4};
};

struct op_00 : Opcode<0, 1, 4, false, false> {  // nop
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        finish(cpu, 4);
        return true;
    }
};

struct op_01 : Opcode<0, 3, 12, false, false> {  // ld bc, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int x = cpu.bc;
        int y = (code >> 8) & 0xFFFF;
        x = y;
        cpu.bc = x & 0xFFFF;
        finish(cpu, 12);
        return true;
    }
};

struct op_02 : Opcode<0, 1, 8, false, true> {  // ld [bc], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.bc & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, cpu.a);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.bc & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 0, 0);
        finish(cpu, 8);
    }
};

struct op_03 : Opcode<0, 1, 8, false, false> {  // inc bc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc;
        x += 1;
        cpu.bc = x & 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_04 : Opcode<0, 1, 4, false, false> {  // inc b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_05 : Opcode<0, 1, 4, false, false> {  // dec b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_06 : Opcode<0, 2, 8, false, false> {  // ld b, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_07 : Opcode<0, 1, 4, false, false> {  // rlca
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int out = cpu.a >> 7;
        cpu.a = ((cpu.a << 1) | out) & 0xFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        finish(cpu, 4);
        return true;
    }
};

struct op_08 : Opcode<0, 3, 20, false, true> {  // ld [{n}], sp
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        int address_1 = (n + 1) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        write_directly(m, address_0, cpu.sp);
        write_directly(m, address_1, cpu.sp >> 8);
        finish(cpu, 20);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        int address_1 = (n + 1) & 0xFFFF;
        write(cpu, m, address_0, cpu.sp, 0, 0);
        write(cpu, m, address_1, cpu.sp >> 8, 0, 0);
        finish(cpu, 20);
    }
};

struct op_09 : Opcode<0, 1, 8, false, false> {  // add hl, bc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc;
        int r = cpu.hl + x;
        int carries = cpu.hl ^ x ^ r;
        cpu.hl = r & 0xFFFF;
        cpu.nf = false;
        cpu.hf = (carries & 0x1000) != 0;
        cpu.cf = r > 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_0A : Opcode<0, 1, 8, false, true> {  // ld a, [bc]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.bc & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.bc & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
    }
};

struct op_0B : Opcode<0, 1, 8, false, false> {  // dec bc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc;
        x -= 1;
        cpu.bc = x & 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_0C : Opcode<0, 1, 4, false, false> {  // inc c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_0D : Opcode<0, 1, 4, false, false> {  // dec c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_0E : Opcode<0, 2, 8, false, false> {  // ld c, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_0F : Opcode<0, 1, 4, false, false> {  // rrca
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int out = cpu.a & 1;
        cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        finish(cpu, 4);
        return true;
    }
};

struct op_10 : Opcode<0, 2, 4, false, false> {  // stop
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        finish(cpu, 4);
        return true;
    }
};

struct op_11 : Opcode<0, 3, 12, false, false> {  // ld de, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int x = cpu.de;
        int y = (code >> 8) & 0xFFFF;
        x = y;
        cpu.de = x & 0xFFFF;
        finish(cpu, 12);
        return true;
    }
};

struct op_12 : Opcode<0, 1, 8, false, true> {  // ld [de], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.de & 0xFFFF;
        if (!can_write_directly(m, address_0, 4)) {
            return false;
        }
        write_directly(m, address_0, cpu.a);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.de & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 0, 4);
        finish(cpu, 8);
    }
};

struct op_13 : Opcode<0, 1, 8, false, false> {  // inc de
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de;
        x += 1;
        cpu.de = x & 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_14 : Opcode<0, 1, 4, false, false> {  // inc d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_15 : Opcode<0, 1, 4, false, false> {  // dec d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_16 : Opcode<0, 2, 8, false, false> {  // ld d, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_17 : Opcode<0, 1, 4, false, false> {  // rla
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int out = cpu.a >> 7;
        cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        finish(cpu, 4);
        return true;
    }
};

struct op_18 : Opcode<0, 2, 12, true, false> {  // jr {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        jump(cpu, m, cpu.pc + signed_(n));
        finish(cpu, 12);
        return true;
    }
};

struct op_19 : Opcode<0, 1, 8, false, false> {  // add hl, de
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de;
        int r = cpu.hl + x;
        int carries = cpu.hl ^ x ^ r;
        cpu.hl = r & 0xFFFF;
        cpu.nf = false;
        cpu.hf = (carries & 0x1000) != 0;
        cpu.cf = r > 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_1A : Opcode<0, 1, 8, false, true> {  // ld a, [de]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.de & 0xFFFF;
        if (!can_read_directly(m, address_0, 4)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.de & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 4);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
    }
};

struct op_1B : Opcode<0, 1, 8, false, false> {  // dec de
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de;
        x -= 1;
        cpu.de = x & 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_1C : Opcode<0, 1, 4, false, false> {  // inc e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_1D : Opcode<0, 1, 4, false, false> {  // dec e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_1E : Opcode<0, 2, 8, false, false> {  // ld e, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_1F : Opcode<0, 1, 4, false, false> {  // rra
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int out = cpu.a & 1;
        cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        finish(cpu, 4);
        return true;
    }
};

struct op_20 : Opcode<0, 2, 12, true, false> {  // jr nz, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        if (!cpu.zf) {
            jump(cpu, m, cpu.pc + signed_(n));
            finish(cpu, 12);
        } else {
            finish(cpu, 8);
        }
        return true;
    }
};

struct op_21 : Opcode<0, 3, 12, false, false> {  // ld hl, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int x = cpu.hl;
        int y = (code >> 8) & 0xFFFF;
        x = y;
        cpu.hl = x & 0xFFFF;
        finish(cpu, 12);
        return true;
    }
};

struct op_22 : Opcode<0, 1, 8, false, true> {  // ld [hl+], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        cpu.hl = (cpu.hl + 1) & 0xFFFF;
        write_directly(m, address_0, cpu.a);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        cpu.hl = (cpu.hl + 1) & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 0, 0);
        finish(cpu, 8);
    }
};

struct op_23 : Opcode<0, 1, 8, false, false> {  // inc hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl;
        x += 1;
        cpu.hl = x & 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_24 : Opcode<0, 1, 4, false, false> {  // inc h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_25 : Opcode<0, 1, 4, false, false> {  // dec h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_26 : Opcode<0, 2, 8, false, false> {  // ld h, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_27 : Opcode<0, 1, 4, false, false> {  // daa
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int ones = int(cpu.hf || (!cpu.nf && ((cpu.a & 0xF) > 9)));
        int tens = int(cpu.cf || (!cpu.nf && (cpu.a > 0x99)));
        int r = ((ones != 0) ? 0x06 : 0) | ((tens != 0) ? 0x60 : 0);
        cpu.a = (cpu.nf ? (cpu.a - r) : (cpu.a + r)) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.hf = false;
        cpu.cf = tens != 0;
        finish(cpu, 4);
        return true;
    }
};

struct op_28 : Opcode<0, 2, 12, true, false> {  // jr z, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        if (cpu.zf) {
            jump(cpu, m, cpu.pc + signed_(n));
            finish(cpu, 12);
        } else {
            finish(cpu, 8);
        }
        return true;
    }
};

struct op_29 : Opcode<0, 1, 8, false, false> {  // add hl, hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl;
        int r = cpu.hl + x;
        int carries = cpu.hl ^ x ^ r;
        cpu.hl = r & 0xFFFF;
        cpu.nf = false;
        cpu.hf = (carries & 0x1000) != 0;
        cpu.cf = r > 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_2A : Opcode<0, 1, 8, false, true> {  // ld a, [hl+]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        cpu.hl = (cpu.hl + 1) & 0xFFFF;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = x & 0xFF;
        cpu.hl = (cpu.hl + 1) & 0xFFFF;
        finish(cpu, 8);
    }
};

struct op_2B : Opcode<0, 1, 8, false, false> {  // dec hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl;
        x -= 1;
        cpu.hl = x & 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_2C : Opcode<0, 1, 4, false, false> {  // inc l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_2D : Opcode<0, 1, 4, false, false> {  // dec l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_2E : Opcode<0, 2, 8, false, false> {  // ld l, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_2F : Opcode<0, 1, 4, false, false> {  // cpl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        cpu.a = ~cpu.a & 0xFF;
        cpu.nf = true;
        cpu.hf = true;
        finish(cpu, 4);
        return true;
    }
};

struct op_30 : Opcode<0, 2, 12, true, false> {  // jr nc, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        if (!cpu.cf) {
            jump(cpu, m, cpu.pc + signed_(n));
            finish(cpu, 12);
        } else {
            finish(cpu, 8);
        }
        return true;
    }
};

struct op_31 : Opcode<0, 3, 12, false, false> {  // ld sp, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int x = cpu.sp;
        int y = (code >> 8) & 0xFFFF;
        x = y;
        cpu.sp = x & 0xFFFF;
        finish(cpu, 12);
        return true;
    }
};

struct op_32 : Opcode<0, 1, 8, false, true> {  // ld [hl-], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        cpu.hl = (cpu.hl - 1) & 0xFFFF;
        write_directly(m, address_0, cpu.a);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        cpu.hl = (cpu.hl - 1) & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 0, 0);
        finish(cpu, 8);
    }
};

struct op_33 : Opcode<0, 1, 8, false, false> {  // inc sp
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.sp;
        x += 1;
        cpu.sp = x & 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_34 : Opcode<0, 1, 12, false, true> {  // inc [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        write_directly(m, address_0, x);
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        write(cpu, m, address_0, x, 4, 0);
        finish(cpu, 12);
    }
};

struct op_35 : Opcode<0, 1, 12, false, true> {  // dec [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        write_directly(m, address_0, x);
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        write(cpu, m, address_0, x, 4, 0);
        finish(cpu, 12);
    }
};

struct op_36 : Opcode<0, 2, 12, false, true> {  // ld [hl], {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 4, 0);
        finish(cpu, 12);
    }
};

struct op_37 : Opcode<0, 1, 4, false, false> {  // scf
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = true;
        finish(cpu, 4);
        return true;
    }
};

struct op_38 : Opcode<0, 2, 12, true, false> {  // jr c, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        if (cpu.cf) {
            jump(cpu, m, cpu.pc + signed_(n));
            finish(cpu, 12);
        } else {
            finish(cpu, 8);
        }
        return true;
    }
};

struct op_39 : Opcode<0, 1, 8, false, false> {  // add hl, sp
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.sp;
        int r = cpu.hl + x;
        int carries = cpu.hl ^ x ^ r;
        cpu.hl = r & 0xFFFF;
        cpu.nf = false;
        cpu.hf = (carries & 0x1000) != 0;
        cpu.cf = r > 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_3A : Opcode<0, 1, 8, false, true> {  // ld a, [hl-]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        cpu.hl = (cpu.hl - 1) & 0xFFFF;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = x & 0xFF;
        cpu.hl = (cpu.hl - 1) & 0xFFFF;
        finish(cpu, 8);
    }
};

struct op_3B : Opcode<0, 1, 8, false, false> {  // dec sp
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.sp;
        x -= 1;
        cpu.sp = x & 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_3C : Opcode<0, 1, 4, false, false> {  // inc a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        return true;
    }
};

struct op_3D : Opcode<0, 1, 4, false, false> {  // dec a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        return true;
    }
};

struct op_3E : Opcode<0, 2, 8, false, false> {  // ld a, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int y = (code >> 8) & 0xFF;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_3F : Opcode<0, 1, 4, false, false> {  // ccf
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = !cpu.cf;
        finish(cpu, 4);
        return true;
    }
};

struct op_40 : Opcode<0, 1, 4, false, false> {  // ld b, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.bc >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_41 : Opcode<0, 1, 4, false, false> {  // ld b, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_42 : Opcode<0, 1, 4, false, false> {  // ld b, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.de >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_43 : Opcode<0, 1, 4, false, false> {  // ld b, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_44 : Opcode<0, 1, 4, false, false> {  // ld b, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.hl >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_45 : Opcode<0, 1, 4, false, false> {  // ld b, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_46 : Opcode<0, 1, 8, false, true> {  // ld b, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
    }
};

struct op_47 : Opcode<0, 1, 4, false, false> {  // ld b, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int y = cpu.a;
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_48 : Opcode<0, 1, 4, false, false> {  // ld c, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.bc >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_49 : Opcode<0, 1, 4, false, false> {  // ld c, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_4A : Opcode<0, 1, 4, false, false> {  // ld c, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.de >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_4B : Opcode<0, 1, 4, false, false> {  // ld c, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_4C : Opcode<0, 1, 4, false, false> {  // ld c, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.hl >> 8;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_4D : Opcode<0, 1, 4, false, false> {  // ld c, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_4E : Opcode<0, 1, 8, false, true> {  // ld c, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
    }
};

struct op_4F : Opcode<0, 1, 4, false, false> {  // ld c, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int y = cpu.a;
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_50 : Opcode<0, 1, 4, false, false> {  // ld d, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.bc >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_51 : Opcode<0, 1, 4, false, false> {  // ld d, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_52 : Opcode<0, 1, 4, false, false> {  // ld d, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.de >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_53 : Opcode<0, 1, 4, false, false> {  // ld d, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_54 : Opcode<0, 1, 4, false, false> {  // ld d, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.hl >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_55 : Opcode<0, 1, 4, false, false> {  // ld d, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_56 : Opcode<0, 1, 8, false, true> {  // ld d, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
    }
};

struct op_57 : Opcode<0, 1, 4, false, false> {  // ld d, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int y = cpu.a;
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_58 : Opcode<0, 1, 4, false, false> {  // ld e, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.bc >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_59 : Opcode<0, 1, 4, false, false> {  // ld e, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_5A : Opcode<0, 1, 4, false, false> {  // ld e, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.de >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_5B : Opcode<0, 1, 4, false, false> {  // ld e, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_5C : Opcode<0, 1, 4, false, false> {  // ld e, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.hl >> 8;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_5D : Opcode<0, 1, 4, false, false> {  // ld e, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_5E : Opcode<0, 1, 8, false, true> {  // ld e, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
    }
};

struct op_5F : Opcode<0, 1, 4, false, false> {  // ld e, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int y = cpu.a;
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_60 : Opcode<0, 1, 4, false, false> {  // ld h, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.bc >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_61 : Opcode<0, 1, 4, false, false> {  // ld h, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_62 : Opcode<0, 1, 4, false, false> {  // ld h, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.de >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_63 : Opcode<0, 1, 4, false, false> {  // ld h, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_64 : Opcode<0, 1, 4, false, false> {  // ld h, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.hl >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_65 : Opcode<0, 1, 4, false, false> {  // ld h, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_66 : Opcode<0, 1, 8, false, true> {  // ld h, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
    }
};

struct op_67 : Opcode<0, 1, 4, false, false> {  // ld h, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int y = cpu.a;
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 4);
        return true;
    }
};

struct op_68 : Opcode<0, 1, 4, false, false> {  // ld l, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.bc >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_69 : Opcode<0, 1, 4, false, false> {  // ld l, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_6A : Opcode<0, 1, 4, false, false> {  // ld l, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.de >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_6B : Opcode<0, 1, 4, false, false> {  // ld l, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_6C : Opcode<0, 1, 4, false, false> {  // ld l, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.hl >> 8;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_6D : Opcode<0, 1, 4, false, false> {  // ld l, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_6E : Opcode<0, 1, 8, false, true> {  // ld l, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        int y = read(cpu, m, address_0, 0, 0);
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
    }
};

struct op_6F : Opcode<0, 1, 4, false, false> {  // ld l, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int y = cpu.a;
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 4);
        return true;
    }
};

struct op_70 : Opcode<0, 1, 8, false, true> {  // ld [hl], b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
    }
};

struct op_71 : Opcode<0, 1, 8, false, true> {  // ld [hl], c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
    }
};

struct op_72 : Opcode<0, 1, 8, false, true> {  // ld [hl], d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
    }
};

struct op_73 : Opcode<0, 1, 8, false, true> {  // ld [hl], e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
    }
};

struct op_74 : Opcode<0, 1, 8, false, true> {  // ld [hl], h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
    }
};

struct op_75 : Opcode<0, 1, 8, false, true> {  // ld [hl], l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
    }
};

struct op_76 : Opcode<0, 1, 4, true, false> {  // halt
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        halt(cpu, m);
        finish(cpu, 4);
        return true;
    }
};

struct op_77 : Opcode<0, 1, 8, false, true> {  // ld [hl], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        int address_0 = cpu.hl & 0xFFFF;
        write(cpu, m, address_0, x, 0, 0);
        finish(cpu, 8);
    }
};

struct op_78 : Opcode<0, 1, 4, false, false> {  // ld a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.bc >> 8;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        return true;
    }
};

struct op_79 : Opcode<0, 1, 4, false, false> {  // ld a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.bc & 0xFF;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        return true;
    }
};

struct op_7A : Opcode<0, 1, 4, false, false> {  // ld a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.de >> 8;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        return true;
    }
};

struct op_7B : Opcode<0, 1, 4, false, false> {  // ld a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.de & 0xFF;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        return true;
    }
};

struct op_7C : Opcode<0, 1, 4, false, false> {  // ld a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.hl >> 8;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        return true;
    }
};

struct op_7D : Opcode<0, 1, 4, false, false> {  // ld a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.hl & 0xFF;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        return true;
    }
};

struct op_7E : Opcode<0, 1, 8, false, true> {  // ld a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 4)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 4);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
    }
};

struct op_7F : Opcode<0, 1, 4, false, false> {  // ld a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        int y = cpu.a;
        x = y;
        cpu.a = x & 0xFF;
        finish(cpu, 4);
        return true;
    }
};

struct op_80 : Opcode<0, 1, 4, false, false> {  // add a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_81 : Opcode<0, 1, 4, false, false> {  // add a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_82 : Opcode<0, 1, 4, false, false> {  // add a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_83 : Opcode<0, 1, 4, false, false> {  // add a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_84 : Opcode<0, 1, 4, false, false> {  // add a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_85 : Opcode<0, 1, 4, false, false> {  // add a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_86 : Opcode<0, 1, 8, false, true> {  // add a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int r = cpu.a + x;
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_87 : Opcode<0, 1, 4, false, false> {  // add a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_88 : Opcode<0, 1, 4, false, false> {  // adc a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_89 : Opcode<0, 1, 4, false, false> {  // adc a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_8A : Opcode<0, 1, 4, false, false> {  // adc a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_8B : Opcode<0, 1, 4, false, false> {  // adc a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_8C : Opcode<0, 1, 4, false, false> {  // adc a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_8D : Opcode<0, 1, 4, false, false> {  // adc a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_8E : Opcode<0, 1, 8, false, true> {  // adc a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int r = cpu.a + x + int(cpu.cf);
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_8F : Opcode<0, 1, 4, false, false> {  // adc a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_90 : Opcode<0, 1, 4, false, false> {  // sub a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_91 : Opcode<0, 1, 4, false, false> {  // sub a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_92 : Opcode<0, 1, 4, false, false> {  // sub a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_93 : Opcode<0, 1, 4, false, false> {  // sub a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_94 : Opcode<0, 1, 4, false, false> {  // sub a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_95 : Opcode<0, 1, 4, false, false> {  // sub a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_96 : Opcode<0, 1, 8, false, true> {  // sub a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int r = cpu.a - x;
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_97 : Opcode<0, 1, 4, false, false> {  // sub a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_98 : Opcode<0, 1, 4, false, false> {  // sbc a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_99 : Opcode<0, 1, 4, false, false> {  // sbc a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_9A : Opcode<0, 1, 4, false, false> {  // sbc a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_9B : Opcode<0, 1, 4, false, false> {  // sbc a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_9C : Opcode<0, 1, 4, false, false> {  // sbc a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_9D : Opcode<0, 1, 4, false, false> {  // sbc a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_9E : Opcode<0, 1, 8, false, true> {  // sbc a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int r = (cpu.a - x) - int(cpu.cf);
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_9F : Opcode<0, 1, 4, false, false> {  // sbc a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_A0 : Opcode<0, 1, 4, false, false> {  // and a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_A1 : Opcode<0, 1, 4, false, false> {  // and a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_A2 : Opcode<0, 1, 4, false, false> {  // and a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_A3 : Opcode<0, 1, 4, false, false> {  // and a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_A4 : Opcode<0, 1, 4, false, false> {  // and a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_A5 : Opcode<0, 1, 4, false, false> {  // and a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_A6 : Opcode<0, 1, 8, false, true> {  // and a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 8);
    }
};

struct op_A7 : Opcode<0, 1, 4, false, false> {  // and a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_A8 : Opcode<0, 1, 4, false, false> {  // xor a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_A9 : Opcode<0, 1, 4, false, false> {  // xor a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_AA : Opcode<0, 1, 4, false, false> {  // xor a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_AB : Opcode<0, 1, 4, false, false> {  // xor a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_AC : Opcode<0, 1, 4, false, false> {  // xor a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_AD : Opcode<0, 1, 4, false, false> {  // xor a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_AE : Opcode<0, 1, 8, false, true> {  // xor a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 8);
    }
};

struct op_AF : Opcode<0, 1, 4, false, false> {  // xor a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_B0 : Opcode<0, 1, 4, false, false> {  // or a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_B1 : Opcode<0, 1, 4, false, false> {  // or a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_B2 : Opcode<0, 1, 4, false, false> {  // or a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_B3 : Opcode<0, 1, 4, false, false> {  // or a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_B4 : Opcode<0, 1, 4, false, false> {  // or a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_B5 : Opcode<0, 1, 4, false, false> {  // or a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_B6 : Opcode<0, 1, 8, false, true> {  // or a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 8);
    }
};

struct op_B7 : Opcode<0, 1, 4, false, false> {  // or a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 4);
        return true;
    }
};

struct op_B8 : Opcode<0, 1, 4, false, false> {  // cp a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc >> 8;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        return true;
    }
};

struct op_B9 : Opcode<0, 1, 4, false, false> {  // cp a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc & 0xFF;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        return true;
    }
};

struct op_BA : Opcode<0, 1, 4, false, false> {  // cp a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de >> 8;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        return true;
    }
};

struct op_BB : Opcode<0, 1, 4, false, false> {  // cp a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de & 0xFF;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        return true;
    }
};

struct op_BC : Opcode<0, 1, 4, false, false> {  // cp a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl >> 8;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        return true;
    }
};

struct op_BD : Opcode<0, 1, 4, false, false> {  // cp a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl & 0xFF;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        return true;
    }
};

struct op_BE : Opcode<0, 1, 8, false, true> {  // cp a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 8);
    }
};

struct op_BF : Opcode<0, 1, 4, false, false> {  // cp a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.a;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 4);
        return true;
    }
};

struct op_C0 : Opcode<0, 1, 20, true, true> {  // ret nz
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        if (!cpu.zf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            if (!can_read_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_read_directly(m, address_1, 0)) {
                return false;
            }
            int x = read_directly(m, address_0);
            int y = read_directly(m, address_1);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            finish(cpu, 20);
        } else {
            finish(cpu, 8);
        }
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_C1 : Opcode<0, 1, 12, false, true> {  // pop bc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        x |= y << 8;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.bc = x & 0xFFFF;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_C2 : Opcode<0, 3, 16, true, false> {  // jp nz, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (!cpu.zf) {
            jump(cpu, m, n);
            finish(cpu, 16);
        } else {
            finish(cpu, 12);
        }
        return true;
    }
};

struct op_C3 : Opcode<0, 3, 16, true, false> {  // jp {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        jump(cpu, m, n);
        finish(cpu, 16);
        return true;
    }
};

struct op_C4 : Opcode<0, 3, 24, true, true> {  // call nz, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (!cpu.zf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            if (!can_write_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_write_directly(m, address_1, 0)) {
                return false;
            }
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write_directly(m, address_0, x >> 8);
            write_directly(m, address_1, x);
            finish(cpu, 24);
        } else {
            finish(cpu, 12);
        }
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_C5 : Opcode<0, 1, 16, false, true> {  // push bc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.bc;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
    }
};

struct op_C6 : Opcode<0, 2, 8, false, false> {  // add a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_C7 : Opcode<0, 1, 16, true, true> {  // rst $00
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int i = 0;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_C8 : Opcode<0, 1, 20, true, true> {  // ret z
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        if (cpu.zf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            if (!can_read_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_read_directly(m, address_1, 0)) {
                return false;
            }
            int x = read_directly(m, address_0);
            int y = read_directly(m, address_1);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            finish(cpu, 20);
        } else {
            finish(cpu, 8);
        }
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_C9 : Opcode<0, 1, 16, true, true> {  // ret
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int y = read(cpu, m, address_1, 8, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        finish(cpu, 16);
    }
};

struct op_CA : Opcode<0, 3, 16, true, false> {  // jp z, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (cpu.zf) {
            jump(cpu, m, n);
            finish(cpu, 16);
        } else {
            finish(cpu, 12);
        }
        return true;
    }
};

struct op_CC : Opcode<0, 3, 24, true, true> {  // call z, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (cpu.zf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            if (!can_write_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_write_directly(m, address_1, 0)) {
                return false;
            }
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write_directly(m, address_0, x >> 8);
            write_directly(m, address_1, x);
            finish(cpu, 24);
        } else {
            finish(cpu, 12);
        }
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_CD : Opcode<0, 3, 24, true, true> {  // call {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 24);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_CE : Opcode<0, 2, 8, false, false> {  // adc a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CF : Opcode<0, 1, 16, true, true> {  // rst $08
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int i = 1;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_D0 : Opcode<0, 1, 20, true, true> {  // ret nc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        if (!cpu.cf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            if (!can_read_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_read_directly(m, address_1, 0)) {
                return false;
            }
            int x = read_directly(m, address_0);
            int y = read_directly(m, address_1);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            finish(cpu, 20);
        } else {
            finish(cpu, 8);
        }
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_D1 : Opcode<0, 1, 12, false, true> {  // pop de
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        x |= y << 8;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.de = x & 0xFFFF;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_D2 : Opcode<0, 3, 16, true, false> {  // jp nc, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (!cpu.cf) {
            jump(cpu, m, n);
            finish(cpu, 16);
        } else {
            finish(cpu, 12);
        }
        return true;
    }
};

struct op_D4 : Opcode<0, 3, 24, true, true> {  // call nc, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (!cpu.cf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            if (!can_write_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_write_directly(m, address_1, 0)) {
                return false;
            }
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write_directly(m, address_0, x >> 8);
            write_directly(m, address_1, x);
            finish(cpu, 24);
        } else {
            finish(cpu, 12);
        }
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_D5 : Opcode<0, 1, 16, false, true> {  // push de
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.de;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
    }
};

struct op_D6 : Opcode<0, 2, 8, false, false> {  // sub a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_D7 : Opcode<0, 1, 16, true, true> {  // rst $10
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int i = 2;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_D8 : Opcode<0, 1, 20, true, true> {  // ret c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        if (cpu.cf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            if (!can_read_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_read_directly(m, address_1, 0)) {
                return false;
            }
            int x = read_directly(m, address_0);
            int y = read_directly(m, address_1);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            finish(cpu, 20);
        } else {
            finish(cpu, 8);
        }
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_D9 : Opcode<0, 1, 16, true, true> {  // reti
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        enable_interrupts(cpu, m);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        int y = read(cpu, m, address_1, 8, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        enable_interrupts(cpu, m);
        finish(cpu, 16);
    }
};

struct op_DA : Opcode<0, 3, 16, true, false> {  // jp c, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (cpu.cf) {
            jump(cpu, m, n);
            finish(cpu, 16);
        } else {
            finish(cpu, 12);
        }
        return true;
    }
};

struct op_DC : Opcode<0, 3, 24, true, true> {  // call c, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        if (cpu.cf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            if (!can_write_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_write_directly(m, address_1, 0)) {
                return false;
            }
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write_directly(m, address_0, x >> 8);
            write_directly(m, address_1, x);
            finish(cpu, 24);
        } else {
            finish(cpu, 12);
        }
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_DE : Opcode<0, 2, 8, false, false> {  // sbc a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_DF : Opcode<0, 1, 16, true, true> {  // rst $18
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int i = 3;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_E0 : Opcode<0, 2, 12, false, true> {  // ldh [{n}], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        int address_0 = (0xFF00 | n) & 0xFFFF;
        if (!can_write_high_directly(cpu, m, address_0, 4, 0)) {
            return false;
        }
        write_high_directly(cpu, m, address_0, cpu.a, 4, 0);
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        int address_0 = (0xFF00 | n) & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 4, 0);
        finish(cpu, 12);
    }
};

struct op_E1 : Opcode<0, 1, 12, false, true> {  // pop hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        x |= y << 8;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.hl = x & 0xFFFF;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_E2 : Opcode<0, 1, 8, false, true> {  // ldh [c], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
        if (!can_write_high_directly(cpu, m, address_0, 0, 0)) {
            return false;
        }
        write_high_directly(cpu, m, address_0, cpu.a, 0, 0);
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 0, 0);
        finish(cpu, 8);
    }
};

struct op_E5 : Opcode<0, 1, 16, false, true> {  // push hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int x = cpu.hl;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 8, 0);
        write(cpu, m, address_1, x, 12, 0);
        finish(cpu, 16);
    }
};

struct op_E6 : Opcode<0, 2, 8, false, false> {  // and a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        finish(cpu, 8);
        return true;
    }
};

struct op_E7 : Opcode<0, 1, 16, true, true> {  // rst $20
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int i = 4;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_E8 : Opcode<0, 2, 16, false, false> {  // add sp, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_E9 : Opcode<0, 1, 4, true, false> {  // jp hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        cpu.pc = cpu.hl & 0xFFFF;
        finish(cpu, 4);
        return true;
    }
};

struct op_EA : Opcode<0, 3, 16, false, true> {  // ld [{n}], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, cpu.a);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 8, 0);
        finish(cpu, 16);
    }
};

struct op_EE : Opcode<0, 2, 8, false, false> {  // xor a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 8);
        return true;
    }
};

struct op_EF : Opcode<0, 1, 16, true, true> {  // rst $28
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int i = 5;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_F0 : Opcode<0, 2, 12, false, true> {  // ldh a, [{n}]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        int address_0 = (0xFF00 | n) & 0xFFFF;
        if (!can_read_high_directly(cpu, m, address_0, 4, 0)) {
            return false;
        }
        int x = read_high_directly(cpu, m, address_0, 4, 0);
        cpu.a = x & 0xFF;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        int address_0 = (0xFF00 | n) & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.a = x & 0xFF;
        finish(cpu, 12);
    }
};

struct op_F1 : Opcode<0, 1, 12, false, true> {  // pop af
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        cpu.a = y & 0xFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.zf = (x & 0x80) != 0;
        cpu.nf = (x & 0x40) != 0;
        cpu.hf = (x & 0x20) != 0;
        cpu.cf = (x & 0x10) != 0;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_F2 : Opcode<0, 1, 8, false, true> {  // ldh a, [c]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
        if (!can_read_high_directly(cpu, m, address_0, 0, 0)) {
            return false;
        }
        int x = read_high_directly(cpu, m, address_0, 0, 0);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
        int x = read(cpu, m, address_0, 0, 0);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
    }
};

struct op_F3 : Opcode<0, 1, 4, false, false> {  // di
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        disable_interrupts(m);
        finish(cpu, 4);
        return true;
    }
};

struct op_F5 : Opcode<0, 1, 16, false, true> {  // push af
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, cpu.a);
        write_directly(m, address_1, flag_byte(cpu));
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, cpu.a, 8, 0);
        write(cpu, m, address_1, flag_byte(cpu), 12, 0);
        finish(cpu, 16);
    }
};

struct op_F6 : Opcode<0, 2, 8, false, false> {  // or a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        finish(cpu, 8);
        return true;
    }
};

struct op_F7 : Opcode<0, 1, 16, true, true> {  // rst $30
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int i = 6;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_F8 : Opcode<0, 2, 12, false, false> {  // ld hl, sp{n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int n = (code >> 8) & 0xFF;
        cpu.hl = (cpu.sp + signed_(n)) & 0xFFFF;
        cpu.zf = false;
        cpu.nf = false;
        cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF;
        cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF;
        finish(cpu, 12);
        return true;
    }
};

struct op_F9 : Opcode<0, 1, 8, false, false> {  // ld sp, hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        cpu.sp = cpu.hl & 0xFFFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_FA : Opcode<0, 3, 16, false, true> {  // ld a, [{n}]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 3);
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        int x = read(cpu, m, address_0, 8, 0);
        cpu.a = x & 0xFF;
        finish(cpu, 16);
    }
};

struct op_FB : Opcode<0, 1, 4, true, false> {  // ei
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        enable_interrupts_soon(cpu, m);
        finish(cpu, 4);
        return true;
    }
};

struct op_FE : Opcode<0, 2, 8, false, false> {  // cp a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = (code >> 8) & 0xFF;
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        finish(cpu, 8);
        return true;
    }
};

struct op_FF : Opcode<0, 1, 16, true, true> {  // rst $38
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 1);
        int i = 7;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_CB_00 : Opcode<1, 2, 8, false, false> {  // rlc b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_01 : Opcode<1, 2, 8, false, false> {  // rlc c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_02 : Opcode<1, 2, 8, false, false> {  // rlc d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_03 : Opcode<1, 2, 8, false, false> {  // rlc e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_04 : Opcode<1, 2, 8, false, false> {  // rlc h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_05 : Opcode<1, 2, 8, false, false> {  // rlc l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_06 : Opcode<1, 2, 16, false, true> {  // rlc [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x >> 7;
        x = (x << 1) | out;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_CB_07 : Opcode<1, 2, 8, false, false> {  // rlc a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_08 : Opcode<1, 2, 8, false, false> {  // rrc b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_09 : Opcode<1, 2, 8, false, false> {  // rrc c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_0A : Opcode<1, 2, 8, false, false> {  // rrc d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_0B : Opcode<1, 2, 8, false, false> {  // rrc e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_0C : Opcode<1, 2, 8, false, false> {  // rrc h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_0D : Opcode<1, 2, 8, false, false> {  // rrc l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_0E : Opcode<1, 2, 16, false, true> {  // rrc [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x & 1;
        x = (x >> 1) | (out << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_CB_0F : Opcode<1, 2, 8, false, false> {  // rrc a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_10 : Opcode<1, 2, 8, false, false> {  // rl b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_11 : Opcode<1, 2, 8, false, false> {  // rl c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_12 : Opcode<1, 2, 8, false, false> {  // rl d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_13 : Opcode<1, 2, 8, false, false> {  // rl e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_14 : Opcode<1, 2, 8, false, false> {  // rl h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_15 : Opcode<1, 2, 8, false, false> {  // rl l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_16 : Opcode<1, 2, 16, false, true> {  // rl [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x >> 7;
        x = (x << 1) | int(cpu.cf);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_CB_17 : Opcode<1, 2, 8, false, false> {  // rl a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_18 : Opcode<1, 2, 8, false, false> {  // rr b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_19 : Opcode<1, 2, 8, false, false> {  // rr c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_1A : Opcode<1, 2, 8, false, false> {  // rr d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_1B : Opcode<1, 2, 8, false, false> {  // rr e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_1C : Opcode<1, 2, 8, false, false> {  // rr h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_1D : Opcode<1, 2, 8, false, false> {  // rr l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_1E : Opcode<1, 2, 16, false, true> {  // rr [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x & 1;
        x = (x >> 1) | (int(cpu.cf) << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_CB_1F : Opcode<1, 2, 8, false, false> {  // rr a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_20 : Opcode<1, 2, 8, false, false> {  // sla b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_21 : Opcode<1, 2, 8, false, false> {  // sla c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_22 : Opcode<1, 2, 8, false, false> {  // sla d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_23 : Opcode<1, 2, 8, false, false> {  // sla e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_24 : Opcode<1, 2, 8, false, false> {  // sla h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_25 : Opcode<1, 2, 8, false, false> {  // sla l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_26 : Opcode<1, 2, 16, false, true> {  // sla [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x >> 7;
        x <<= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_CB_27 : Opcode<1, 2, 8, false, false> {  // sla a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_28 : Opcode<1, 2, 8, false, false> {  // sra b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_29 : Opcode<1, 2, 8, false, false> {  // sra c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_2A : Opcode<1, 2, 8, false, false> {  // sra d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_2B : Opcode<1, 2, 8, false, false> {  // sra e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_2C : Opcode<1, 2, 8, false, false> {  // sra h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_2D : Opcode<1, 2, 8, false, false> {  // sra l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_2E : Opcode<1, 2, 16, false, true> {  // sra [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x & 1;
        x = (x >> 1) | (x & 0x80);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_CB_2F : Opcode<1, 2, 8, false, false> {  // sra a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_30 : Opcode<1, 2, 8, false, false> {  // swap b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_31 : Opcode<1, 2, 8, false, false> {  // swap c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_32 : Opcode<1, 2, 8, false, false> {  // swap d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_33 : Opcode<1, 2, 8, false, false> {  // swap e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_34 : Opcode<1, 2, 8, false, false> {  // swap h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_35 : Opcode<1, 2, 8, false, false> {  // swap l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_36 : Opcode<1, 2, 16, false, true> {  // swap [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = 0;
        x = (x >> 4) | (x << 4);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_CB_37 : Opcode<1, 2, 8, false, false> {  // swap a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_38 : Opcode<1, 2, 8, false, false> {  // srl b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_39 : Opcode<1, 2, 8, false, false> {  // srl c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_3A : Opcode<1, 2, 8, false, false> {  // srl d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_3B : Opcode<1, 2, 8, false, false> {  // srl e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_3C : Opcode<1, 2, 8, false, false> {  // srl h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_3D : Opcode<1, 2, 8, false, false> {  // srl l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_3E : Opcode<1, 2, 16, false, true> {  // srl [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x & 1;
        x >>= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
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
    }
};

struct op_CB_3F : Opcode<1, 2, 8, false, false> {  // srl a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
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
        return true;
    }
};

struct op_CB_40 : Opcode<1, 2, 8, false, false> {  // bit 0, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_41 : Opcode<1, 2, 8, false, false> {  // bit 0, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_42 : Opcode<1, 2, 8, false, false> {  // bit 0, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_43 : Opcode<1, 2, 8, false, false> {  // bit 0, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_44 : Opcode<1, 2, 8, false, false> {  // bit 0, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_45 : Opcode<1, 2, 8, false, false> {  // bit 0, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_46 : Opcode<1, 2, 12, false, true> {  // bit 0, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
    }
};

struct op_CB_47 : Opcode<1, 2, 8, false, false> {  // bit 0, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 0;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_48 : Opcode<1, 2, 8, false, false> {  // bit 1, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_49 : Opcode<1, 2, 8, false, false> {  // bit 1, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_4A : Opcode<1, 2, 8, false, false> {  // bit 1, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_4B : Opcode<1, 2, 8, false, false> {  // bit 1, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_4C : Opcode<1, 2, 8, false, false> {  // bit 1, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_4D : Opcode<1, 2, 8, false, false> {  // bit 1, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_4E : Opcode<1, 2, 12, false, true> {  // bit 1, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
    }
};

struct op_CB_4F : Opcode<1, 2, 8, false, false> {  // bit 1, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 1;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_50 : Opcode<1, 2, 8, false, false> {  // bit 2, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_51 : Opcode<1, 2, 8, false, false> {  // bit 2, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_52 : Opcode<1, 2, 8, false, false> {  // bit 2, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_53 : Opcode<1, 2, 8, false, false> {  // bit 2, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_54 : Opcode<1, 2, 8, false, false> {  // bit 2, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_55 : Opcode<1, 2, 8, false, false> {  // bit 2, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_56 : Opcode<1, 2, 12, false, true> {  // bit 2, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
    }
};

struct op_CB_57 : Opcode<1, 2, 8, false, false> {  // bit 2, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 2;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_58 : Opcode<1, 2, 8, false, false> {  // bit 3, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_59 : Opcode<1, 2, 8, false, false> {  // bit 3, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_5A : Opcode<1, 2, 8, false, false> {  // bit 3, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_5B : Opcode<1, 2, 8, false, false> {  // bit 3, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_5C : Opcode<1, 2, 8, false, false> {  // bit 3, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_5D : Opcode<1, 2, 8, false, false> {  // bit 3, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_5E : Opcode<1, 2, 12, false, true> {  // bit 3, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
    }
};

struct op_CB_5F : Opcode<1, 2, 8, false, false> {  // bit 3, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 3;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_60 : Opcode<1, 2, 8, false, false> {  // bit 4, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_61 : Opcode<1, 2, 8, false, false> {  // bit 4, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_62 : Opcode<1, 2, 8, false, false> {  // bit 4, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_63 : Opcode<1, 2, 8, false, false> {  // bit 4, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_64 : Opcode<1, 2, 8, false, false> {  // bit 4, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_65 : Opcode<1, 2, 8, false, false> {  // bit 4, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_66 : Opcode<1, 2, 12, false, true> {  // bit 4, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
    }
};

struct op_CB_67 : Opcode<1, 2, 8, false, false> {  // bit 4, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 4;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_68 : Opcode<1, 2, 8, false, false> {  // bit 5, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_69 : Opcode<1, 2, 8, false, false> {  // bit 5, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_6A : Opcode<1, 2, 8, false, false> {  // bit 5, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_6B : Opcode<1, 2, 8, false, false> {  // bit 5, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_6C : Opcode<1, 2, 8, false, false> {  // bit 5, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_6D : Opcode<1, 2, 8, false, false> {  // bit 5, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_6E : Opcode<1, 2, 12, false, true> {  // bit 5, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
    }
};

struct op_CB_6F : Opcode<1, 2, 8, false, false> {  // bit 5, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 5;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_70 : Opcode<1, 2, 8, false, false> {  // bit 6, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_71 : Opcode<1, 2, 8, false, false> {  // bit 6, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_72 : Opcode<1, 2, 8, false, false> {  // bit 6, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_73 : Opcode<1, 2, 8, false, false> {  // bit 6, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_74 : Opcode<1, 2, 8, false, false> {  // bit 6, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_75 : Opcode<1, 2, 8, false, false> {  // bit 6, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_76 : Opcode<1, 2, 12, false, true> {  // bit 6, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
    }
};

struct op_CB_77 : Opcode<1, 2, 8, false, false> {  // bit 6, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 6;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_78 : Opcode<1, 2, 8, false, false> {  // bit 7, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_79 : Opcode<1, 2, 8, false, false> {  // bit 7, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_7A : Opcode<1, 2, 8, false, false> {  // bit 7, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_7B : Opcode<1, 2, 8, false, false> {  // bit 7, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_7C : Opcode<1, 2, 8, false, false> {  // bit 7, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_7D : Opcode<1, 2, 8, false, false> {  // bit 7, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_7E : Opcode<1, 2, 12, false, true> {  // bit 7, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 12);
    }
};

struct op_CB_7F : Opcode<1, 2, 8, false, false> {  // bit 7, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 7;
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_80 : Opcode<1, 2, 8, false, false> {  // res 0, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_81 : Opcode<1, 2, 8, false, false> {  // res 0, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_82 : Opcode<1, 2, 8, false, false> {  // res 0, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_83 : Opcode<1, 2, 8, false, false> {  // res 0, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_84 : Opcode<1, 2, 8, false, false> {  // res 0, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_85 : Opcode<1, 2, 8, false, false> {  // res 0, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_86 : Opcode<1, 2, 16, false, true> {  // res 0, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_87 : Opcode<1, 2, 8, false, false> {  // res 0, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 0;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_88 : Opcode<1, 2, 8, false, false> {  // res 1, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_89 : Opcode<1, 2, 8, false, false> {  // res 1, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_8A : Opcode<1, 2, 8, false, false> {  // res 1, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_8B : Opcode<1, 2, 8, false, false> {  // res 1, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_8C : Opcode<1, 2, 8, false, false> {  // res 1, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_8D : Opcode<1, 2, 8, false, false> {  // res 1, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_8E : Opcode<1, 2, 16, false, true> {  // res 1, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_8F : Opcode<1, 2, 8, false, false> {  // res 1, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 1;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_90 : Opcode<1, 2, 8, false, false> {  // res 2, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_91 : Opcode<1, 2, 8, false, false> {  // res 2, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_92 : Opcode<1, 2, 8, false, false> {  // res 2, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_93 : Opcode<1, 2, 8, false, false> {  // res 2, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_94 : Opcode<1, 2, 8, false, false> {  // res 2, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_95 : Opcode<1, 2, 8, false, false> {  // res 2, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_96 : Opcode<1, 2, 16, false, true> {  // res 2, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_97 : Opcode<1, 2, 8, false, false> {  // res 2, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 2;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_98 : Opcode<1, 2, 8, false, false> {  // res 3, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_99 : Opcode<1, 2, 8, false, false> {  // res 3, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_9A : Opcode<1, 2, 8, false, false> {  // res 3, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_9B : Opcode<1, 2, 8, false, false> {  // res 3, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_9C : Opcode<1, 2, 8, false, false> {  // res 3, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_9D : Opcode<1, 2, 8, false, false> {  // res 3, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_9E : Opcode<1, 2, 16, false, true> {  // res 3, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_9F : Opcode<1, 2, 8, false, false> {  // res 3, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 3;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_A0 : Opcode<1, 2, 8, false, false> {  // res 4, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_A1 : Opcode<1, 2, 8, false, false> {  // res 4, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_A2 : Opcode<1, 2, 8, false, false> {  // res 4, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_A3 : Opcode<1, 2, 8, false, false> {  // res 4, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_A4 : Opcode<1, 2, 8, false, false> {  // res 4, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_A5 : Opcode<1, 2, 8, false, false> {  // res 4, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_A6 : Opcode<1, 2, 16, false, true> {  // res 4, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_A7 : Opcode<1, 2, 8, false, false> {  // res 4, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 4;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_A8 : Opcode<1, 2, 8, false, false> {  // res 5, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_A9 : Opcode<1, 2, 8, false, false> {  // res 5, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_AA : Opcode<1, 2, 8, false, false> {  // res 5, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_AB : Opcode<1, 2, 8, false, false> {  // res 5, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_AC : Opcode<1, 2, 8, false, false> {  // res 5, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_AD : Opcode<1, 2, 8, false, false> {  // res 5, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_AE : Opcode<1, 2, 16, false, true> {  // res 5, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_AF : Opcode<1, 2, 8, false, false> {  // res 5, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 5;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_B0 : Opcode<1, 2, 8, false, false> {  // res 6, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_B1 : Opcode<1, 2, 8, false, false> {  // res 6, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_B2 : Opcode<1, 2, 8, false, false> {  // res 6, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_B3 : Opcode<1, 2, 8, false, false> {  // res 6, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_B4 : Opcode<1, 2, 8, false, false> {  // res 6, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_B5 : Opcode<1, 2, 8, false, false> {  // res 6, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_B6 : Opcode<1, 2, 16, false, true> {  // res 6, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_B7 : Opcode<1, 2, 8, false, false> {  // res 6, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 6;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_B8 : Opcode<1, 2, 8, false, false> {  // res 7, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_B9 : Opcode<1, 2, 8, false, false> {  // res 7, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_BA : Opcode<1, 2, 8, false, false> {  // res 7, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_BB : Opcode<1, 2, 8, false, false> {  // res 7, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_BC : Opcode<1, 2, 8, false, false> {  // res 7, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_BD : Opcode<1, 2, 8, false, false> {  // res 7, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_BE : Opcode<1, 2, 16, false, true> {  // res 7, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x &= ~(1 << (i & 31));
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_BF : Opcode<1, 2, 8, false, false> {  // res 7, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 7;
        x &= ~(1 << (i & 31));
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_C0 : Opcode<1, 2, 8, false, false> {  // set 0, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_C1 : Opcode<1, 2, 8, false, false> {  // set 0, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_C2 : Opcode<1, 2, 8, false, false> {  // set 0, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_C3 : Opcode<1, 2, 8, false, false> {  // set 0, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_C4 : Opcode<1, 2, 8, false, false> {  // set 0, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_C5 : Opcode<1, 2, 8, false, false> {  // set 0, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_C6 : Opcode<1, 2, 16, false, true> {  // set 0, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_C7 : Opcode<1, 2, 8, false, false> {  // set 0, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 0;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_C8 : Opcode<1, 2, 8, false, false> {  // set 1, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_C9 : Opcode<1, 2, 8, false, false> {  // set 1, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_CA : Opcode<1, 2, 8, false, false> {  // set 1, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_CB : Opcode<1, 2, 8, false, false> {  // set 1, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_CC : Opcode<1, 2, 8, false, false> {  // set 1, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_CD : Opcode<1, 2, 8, false, false> {  // set 1, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_CE : Opcode<1, 2, 16, false, true> {  // set 1, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_CF : Opcode<1, 2, 8, false, false> {  // set 1, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 1;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_D0 : Opcode<1, 2, 8, false, false> {  // set 2, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_D1 : Opcode<1, 2, 8, false, false> {  // set 2, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_D2 : Opcode<1, 2, 8, false, false> {  // set 2, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_D3 : Opcode<1, 2, 8, false, false> {  // set 2, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_D4 : Opcode<1, 2, 8, false, false> {  // set 2, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_D5 : Opcode<1, 2, 8, false, false> {  // set 2, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_D6 : Opcode<1, 2, 16, false, true> {  // set 2, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_D7 : Opcode<1, 2, 8, false, false> {  // set 2, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 2;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_D8 : Opcode<1, 2, 8, false, false> {  // set 3, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_D9 : Opcode<1, 2, 8, false, false> {  // set 3, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_DA : Opcode<1, 2, 8, false, false> {  // set 3, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_DB : Opcode<1, 2, 8, false, false> {  // set 3, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_DC : Opcode<1, 2, 8, false, false> {  // set 3, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_DD : Opcode<1, 2, 8, false, false> {  // set 3, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_DE : Opcode<1, 2, 16, false, true> {  // set 3, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_DF : Opcode<1, 2, 8, false, false> {  // set 3, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 3;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_E0 : Opcode<1, 2, 8, false, false> {  // set 4, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_E1 : Opcode<1, 2, 8, false, false> {  // set 4, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_E2 : Opcode<1, 2, 8, false, false> {  // set 4, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_E3 : Opcode<1, 2, 8, false, false> {  // set 4, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_E4 : Opcode<1, 2, 8, false, false> {  // set 4, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_E5 : Opcode<1, 2, 8, false, false> {  // set 4, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_E6 : Opcode<1, 2, 16, false, true> {  // set 4, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_E7 : Opcode<1, 2, 8, false, false> {  // set 4, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 4;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_E8 : Opcode<1, 2, 8, false, false> {  // set 5, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_E9 : Opcode<1, 2, 8, false, false> {  // set 5, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_EA : Opcode<1, 2, 8, false, false> {  // set 5, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_EB : Opcode<1, 2, 8, false, false> {  // set 5, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_EC : Opcode<1, 2, 8, false, false> {  // set 5, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_ED : Opcode<1, 2, 8, false, false> {  // set 5, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_EE : Opcode<1, 2, 16, false, true> {  // set 5, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_EF : Opcode<1, 2, 8, false, false> {  // set 5, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 5;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_F0 : Opcode<1, 2, 8, false, false> {  // set 6, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_F1 : Opcode<1, 2, 8, false, false> {  // set 6, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_F2 : Opcode<1, 2, 8, false, false> {  // set 6, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_F3 : Opcode<1, 2, 8, false, false> {  // set 6, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_F4 : Opcode<1, 2, 8, false, false> {  // set 6, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_F5 : Opcode<1, 2, 8, false, false> {  // set 6, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_F6 : Opcode<1, 2, 16, false, true> {  // set 6, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_F7 : Opcode<1, 2, 8, false, false> {  // set 6, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 6;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_F8 : Opcode<1, 2, 8, false, false> {  // set 7, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc >> 8;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_F9 : Opcode<1, 2, 8, false, false> {  // set 7, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.bc & 0xFF;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_FA : Opcode<1, 2, 8, false, false> {  // set 7, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de >> 8;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_FB : Opcode<1, 2, 8, false, false> {  // set 7, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.de & 0xFF;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_FC : Opcode<1, 2, 8, false, false> {  // set 7, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl >> 8;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_FD : Opcode<1, 2, 8, false, false> {  // set 7, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.hl & 0xFF;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        finish(cpu, 8);
        return true;
    }
};

struct op_CB_FE : Opcode<1, 2, 16, false, true> {  // set 7, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        finish(cpu, 16);
        return true;
    }
    GBX_INLINE void anywhere(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        int x = read(cpu, m, address_0, 4, 0);
        x |= 1 << (i & 31);
        write(cpu, m, address_0, x, 8, 0);
        finish(cpu, 16);
    }
};

struct op_CB_FF : Opcode<1, 2, 8, false, false> {  // set 7, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        advance(cpu, 2);
        int x = cpu.a;
        int i = 7;
        x |= 1 << (i & 31);
        cpu.a = x & 0xFF;
        finish(cpu, 8);
        return true;
    }
};

// By opcode, plus 0x100 after the prefix; then the end of a block; then the runs of fusions.yaml.
constexpr int END_OF_BLOCK = 512, FIRST_RUN = 513;
const Handler HANDLERS[] = {
    run<op_00>,
    run<op_01>,
    run<op_02>,
    run<op_03>,
    run<op_04>,
    run<op_05>,
    run<op_06>,
    run<op_07>,
    run<op_08>,
    run<op_09>,
    run<op_0A>,
    run<op_0B>,
    run<op_0C>,
    run<op_0D>,
    run<op_0E>,
    run<op_0F>,
    run<op_10>,
    run<op_11>,
    run<op_12>,
    run<op_13>,
    run<op_14>,
    run<op_15>,
    run<op_16>,
    run<op_17>,
    run<op_18>,
    run<op_19>,
    run<op_1A>,
    run<op_1B>,
    run<op_1C>,
    run<op_1D>,
    run<op_1E>,
    run<op_1F>,
    run<op_20>,
    run<op_21>,
    run<op_22>,
    run<op_23>,
    run<op_24>,
    run<op_25>,
    run<op_26>,
    run<op_27>,
    run<op_28>,
    run<op_29>,
    run<op_2A>,
    run<op_2B>,
    run<op_2C>,
    run<op_2D>,
    run<op_2E>,
    run<op_2F>,
    run<op_30>,
    run<op_31>,
    run<op_32>,
    run<op_33>,
    run<op_34>,
    run<op_35>,
    run<op_36>,
    run<op_37>,
    run<op_38>,
    run<op_39>,
    run<op_3A>,
    run<op_3B>,
    run<op_3C>,
    run<op_3D>,
    run<op_3E>,
    run<op_3F>,
    run<op_40>,
    run<op_41>,
    run<op_42>,
    run<op_43>,
    run<op_44>,
    run<op_45>,
    run<op_46>,
    run<op_47>,
    run<op_48>,
    run<op_49>,
    run<op_4A>,
    run<op_4B>,
    run<op_4C>,
    run<op_4D>,
    run<op_4E>,
    run<op_4F>,
    run<op_50>,
    run<op_51>,
    run<op_52>,
    run<op_53>,
    run<op_54>,
    run<op_55>,
    run<op_56>,
    run<op_57>,
    run<op_58>,
    run<op_59>,
    run<op_5A>,
    run<op_5B>,
    run<op_5C>,
    run<op_5D>,
    run<op_5E>,
    run<op_5F>,
    run<op_60>,
    run<op_61>,
    run<op_62>,
    run<op_63>,
    run<op_64>,
    run<op_65>,
    run<op_66>,
    run<op_67>,
    run<op_68>,
    run<op_69>,
    run<op_6A>,
    run<op_6B>,
    run<op_6C>,
    run<op_6D>,
    run<op_6E>,
    run<op_6F>,
    run<op_70>,
    run<op_71>,
    run<op_72>,
    run<op_73>,
    run<op_74>,
    run<op_75>,
    run<op_76>,
    run<op_77>,
    run<op_78>,
    run<op_79>,
    run<op_7A>,
    run<op_7B>,
    run<op_7C>,
    run<op_7D>,
    run<op_7E>,
    run<op_7F>,
    run<op_80>,
    run<op_81>,
    run<op_82>,
    run<op_83>,
    run<op_84>,
    run<op_85>,
    run<op_86>,
    run<op_87>,
    run<op_88>,
    run<op_89>,
    run<op_8A>,
    run<op_8B>,
    run<op_8C>,
    run<op_8D>,
    run<op_8E>,
    run<op_8F>,
    run<op_90>,
    run<op_91>,
    run<op_92>,
    run<op_93>,
    run<op_94>,
    run<op_95>,
    run<op_96>,
    run<op_97>,
    run<op_98>,
    run<op_99>,
    run<op_9A>,
    run<op_9B>,
    run<op_9C>,
    run<op_9D>,
    run<op_9E>,
    run<op_9F>,
    run<op_A0>,
    run<op_A1>,
    run<op_A2>,
    run<op_A3>,
    run<op_A4>,
    run<op_A5>,
    run<op_A6>,
    run<op_A7>,
    run<op_A8>,
    run<op_A9>,
    run<op_AA>,
    run<op_AB>,
    run<op_AC>,
    run<op_AD>,
    run<op_AE>,
    run<op_AF>,
    run<op_B0>,
    run<op_B1>,
    run<op_B2>,
    run<op_B3>,
    run<op_B4>,
    run<op_B5>,
    run<op_B6>,
    run<op_B7>,
    run<op_B8>,
    run<op_B9>,
    run<op_BA>,
    run<op_BB>,
    run<op_BC>,
    run<op_BD>,
    run<op_BE>,
    run<op_BF>,
    run<op_C0>,
    run<op_C1>,
    run<op_C2>,
    run<op_C3>,
    run<op_C4>,
    run<op_C5>,
    run<op_C6>,
    run<op_C7>,
    run<op_C8>,
    run<op_C9>,
    run<op_CA>,
    nullptr,
    run<op_CC>,
    run<op_CD>,
    run<op_CE>,
    run<op_CF>,
    run<op_D0>,
    run<op_D1>,
    run<op_D2>,
    nullptr,
    run<op_D4>,
    run<op_D5>,
    run<op_D6>,
    run<op_D7>,
    run<op_D8>,
    run<op_D9>,
    run<op_DA>,
    nullptr,
    run<op_DC>,
    nullptr,
    run<op_DE>,
    run<op_DF>,
    run<op_E0>,
    run<op_E1>,
    run<op_E2>,
    nullptr,
    nullptr,
    run<op_E5>,
    run<op_E6>,
    run<op_E7>,
    run<op_E8>,
    run<op_E9>,
    run<op_EA>,
    nullptr,
    nullptr,
    nullptr,
    run<op_EE>,
    run<op_EF>,
    run<op_F0>,
    run<op_F1>,
    run<op_F2>,
    run<op_F3>,
    nullptr,
    run<op_F5>,
    run<op_F6>,
    run<op_F7>,
    run<op_F8>,
    run<op_F9>,
    run<op_FA>,
    run<op_FB>,
    nullptr,
    nullptr,
    run<op_FE>,
    run<op_FF>,
    run<op_CB_00>,
    run<op_CB_01>,
    run<op_CB_02>,
    run<op_CB_03>,
    run<op_CB_04>,
    run<op_CB_05>,
    run<op_CB_06>,
    run<op_CB_07>,
    run<op_CB_08>,
    run<op_CB_09>,
    run<op_CB_0A>,
    run<op_CB_0B>,
    run<op_CB_0C>,
    run<op_CB_0D>,
    run<op_CB_0E>,
    run<op_CB_0F>,
    run<op_CB_10>,
    run<op_CB_11>,
    run<op_CB_12>,
    run<op_CB_13>,
    run<op_CB_14>,
    run<op_CB_15>,
    run<op_CB_16>,
    run<op_CB_17>,
    run<op_CB_18>,
    run<op_CB_19>,
    run<op_CB_1A>,
    run<op_CB_1B>,
    run<op_CB_1C>,
    run<op_CB_1D>,
    run<op_CB_1E>,
    run<op_CB_1F>,
    run<op_CB_20>,
    run<op_CB_21>,
    run<op_CB_22>,
    run<op_CB_23>,
    run<op_CB_24>,
    run<op_CB_25>,
    run<op_CB_26>,
    run<op_CB_27>,
    run<op_CB_28>,
    run<op_CB_29>,
    run<op_CB_2A>,
    run<op_CB_2B>,
    run<op_CB_2C>,
    run<op_CB_2D>,
    run<op_CB_2E>,
    run<op_CB_2F>,
    run<op_CB_30>,
    run<op_CB_31>,
    run<op_CB_32>,
    run<op_CB_33>,
    run<op_CB_34>,
    run<op_CB_35>,
    run<op_CB_36>,
    run<op_CB_37>,
    run<op_CB_38>,
    run<op_CB_39>,
    run<op_CB_3A>,
    run<op_CB_3B>,
    run<op_CB_3C>,
    run<op_CB_3D>,
    run<op_CB_3E>,
    run<op_CB_3F>,
    run<op_CB_40>,
    run<op_CB_41>,
    run<op_CB_42>,
    run<op_CB_43>,
    run<op_CB_44>,
    run<op_CB_45>,
    run<op_CB_46>,
    run<op_CB_47>,
    run<op_CB_48>,
    run<op_CB_49>,
    run<op_CB_4A>,
    run<op_CB_4B>,
    run<op_CB_4C>,
    run<op_CB_4D>,
    run<op_CB_4E>,
    run<op_CB_4F>,
    run<op_CB_50>,
    run<op_CB_51>,
    run<op_CB_52>,
    run<op_CB_53>,
    run<op_CB_54>,
    run<op_CB_55>,
    run<op_CB_56>,
    run<op_CB_57>,
    run<op_CB_58>,
    run<op_CB_59>,
    run<op_CB_5A>,
    run<op_CB_5B>,
    run<op_CB_5C>,
    run<op_CB_5D>,
    run<op_CB_5E>,
    run<op_CB_5F>,
    run<op_CB_60>,
    run<op_CB_61>,
    run<op_CB_62>,
    run<op_CB_63>,
    run<op_CB_64>,
    run<op_CB_65>,
    run<op_CB_66>,
    run<op_CB_67>,
    run<op_CB_68>,
    run<op_CB_69>,
    run<op_CB_6A>,
    run<op_CB_6B>,
    run<op_CB_6C>,
    run<op_CB_6D>,
    run<op_CB_6E>,
    run<op_CB_6F>,
    run<op_CB_70>,
    run<op_CB_71>,
    run<op_CB_72>,
    run<op_CB_73>,
    run<op_CB_74>,
    run<op_CB_75>,
    run<op_CB_76>,
    run<op_CB_77>,
    run<op_CB_78>,
    run<op_CB_79>,
    run<op_CB_7A>,
    run<op_CB_7B>,
    run<op_CB_7C>,
    run<op_CB_7D>,
    run<op_CB_7E>,
    run<op_CB_7F>,
    run<op_CB_80>,
    run<op_CB_81>,
    run<op_CB_82>,
    run<op_CB_83>,
    run<op_CB_84>,
    run<op_CB_85>,
    run<op_CB_86>,
    run<op_CB_87>,
    run<op_CB_88>,
    run<op_CB_89>,
    run<op_CB_8A>,
    run<op_CB_8B>,
    run<op_CB_8C>,
    run<op_CB_8D>,
    run<op_CB_8E>,
    run<op_CB_8F>,
    run<op_CB_90>,
    run<op_CB_91>,
    run<op_CB_92>,
    run<op_CB_93>,
    run<op_CB_94>,
    run<op_CB_95>,
    run<op_CB_96>,
    run<op_CB_97>,
    run<op_CB_98>,
    run<op_CB_99>,
    run<op_CB_9A>,
    run<op_CB_9B>,
    run<op_CB_9C>,
    run<op_CB_9D>,
    run<op_CB_9E>,
    run<op_CB_9F>,
    run<op_CB_A0>,
    run<op_CB_A1>,
    run<op_CB_A2>,
    run<op_CB_A3>,
    run<op_CB_A4>,
    run<op_CB_A5>,
    run<op_CB_A6>,
    run<op_CB_A7>,
    run<op_CB_A8>,
    run<op_CB_A9>,
    run<op_CB_AA>,
    run<op_CB_AB>,
    run<op_CB_AC>,
    run<op_CB_AD>,
    run<op_CB_AE>,
    run<op_CB_AF>,
    run<op_CB_B0>,
    run<op_CB_B1>,
    run<op_CB_B2>,
    run<op_CB_B3>,
    run<op_CB_B4>,
    run<op_CB_B5>,
    run<op_CB_B6>,
    run<op_CB_B7>,
    run<op_CB_B8>,
    run<op_CB_B9>,
    run<op_CB_BA>,
    run<op_CB_BB>,
    run<op_CB_BC>,
    run<op_CB_BD>,
    run<op_CB_BE>,
    run<op_CB_BF>,
    run<op_CB_C0>,
    run<op_CB_C1>,
    run<op_CB_C2>,
    run<op_CB_C3>,
    run<op_CB_C4>,
    run<op_CB_C5>,
    run<op_CB_C6>,
    run<op_CB_C7>,
    run<op_CB_C8>,
    run<op_CB_C9>,
    run<op_CB_CA>,
    run<op_CB_CB>,
    run<op_CB_CC>,
    run<op_CB_CD>,
    run<op_CB_CE>,
    run<op_CB_CF>,
    run<op_CB_D0>,
    run<op_CB_D1>,
    run<op_CB_D2>,
    run<op_CB_D3>,
    run<op_CB_D4>,
    run<op_CB_D5>,
    run<op_CB_D6>,
    run<op_CB_D7>,
    run<op_CB_D8>,
    run<op_CB_D9>,
    run<op_CB_DA>,
    run<op_CB_DB>,
    run<op_CB_DC>,
    run<op_CB_DD>,
    run<op_CB_DE>,
    run<op_CB_DF>,
    run<op_CB_E0>,
    run<op_CB_E1>,
    run<op_CB_E2>,
    run<op_CB_E3>,
    run<op_CB_E4>,
    run<op_CB_E5>,
    run<op_CB_E6>,
    run<op_CB_E7>,
    run<op_CB_E8>,
    run<op_CB_E9>,
    run<op_CB_EA>,
    run<op_CB_EB>,
    run<op_CB_EC>,
    run<op_CB_ED>,
    run<op_CB_EE>,
    run<op_CB_EF>,
    run<op_CB_F0>,
    run<op_CB_F1>,
    run<op_CB_F2>,
    run<op_CB_F3>,
    run<op_CB_F4>,
    run<op_CB_F5>,
    run<op_CB_F6>,
    run<op_CB_F7>,
    run<op_CB_F8>,
    run<op_CB_F9>,
    run<op_CB_FA>,
    run<op_CB_FB>,
    run<op_CB_FC>,
    run<op_CB_FD>,
    run<op_CB_FE>,
    run<op_CB_FF>,
    end_of_block,
    run<op_00, op_18>,
    run<op_00, op_F0>,
    run<op_00, op_F0, op_B7, op_28>,
    run<op_00, op_FA>,
    run<op_01, op_09>,
    run<op_01, op_0A>,
    run<op_01, op_B7>,
    run<op_02, op_03>,
    run<op_02, op_C9>,
    run<op_03, op_03>,
    run<op_05, op_20>,
    run<op_05, op_C2>,
    run<op_06, op_09>,
    run<op_06, op_18>,
    run<op_06, op_50>,
    run<op_07, op_9F>,
    run<op_07, op_9F, op_57>,
    run<op_07, op_9F, op_67>,
    run<op_09, op_2A>,
    run<op_0A, op_22>,
    run<op_0A, op_22, op_03>,
    run<op_0A, op_22, op_03, op_15, op_20>,
    run<op_0A, op_E0>,
    run<op_0A, op_F8, op_77>,
    run<op_0C, op_0C>,
    run<op_0D, op_20>,
    run<op_0D, op_C2>,
    run<op_0E, op_21>,
    run<op_11, op_19>,
    run<op_11, op_1A>,
    run<op_11, op_CD>,
    run<op_11, op_D5>,
    run<op_11, op_F8>,
    run<op_12, op_13>,
    run<op_12, op_1C>,
    run<op_12, op_1C, op_2A>,
    run<op_12, op_C9>,
    run<op_13, op_1A>,
    run<op_13, op_1A, op_77>,
    run<op_13, op_78>,
    run<op_15, op_20>,
    run<op_17, op_30>,
    run<op_19, op_05, op_20>,
    run<op_19, op_5D, op_54>,
    run<op_19, op_7E>,
    run<op_1A, op_13>,
    run<op_1A, op_22>,
    run<op_1A, op_47>,
    run<op_1A, op_4F>,
    run<op_1A, op_5F>,
    run<op_1A, op_F8, op_77>,
    run<op_1B, op_7A, op_B3>,
    run<op_1B, op_7A, op_B3, op_20>,
    run<op_1B, op_7B, op_B2>,
    run<op_1B, op_7B, op_B2, op_C8>,
    run<op_1D, op_20>,
    run<op_1D, op_C2>,
    run<op_1E, op_C9>,
    run<op_1F, op_30>,
    run<op_21, op_06>,
    run<op_21, op_09>,
    run<op_21, op_11>,
    run<op_21, op_19>,
    run<op_21, op_19, op_7E>,
    run<op_21, op_22>,
    run<op_21, op_2A>,
    run<op_21, op_2A, op_4F, op_46>,
    run<op_21, op_2A, op_66, op_6F>,
    run<op_21, op_34>,
    run<op_21, op_34, op_20>,
    run<op_21, op_36>,
    run<op_21, op_39>,
    run<op_21, op_3A>,
    run<op_21, op_3E>,
    run<op_21, op_46>,
    run<op_21, op_4E>,
    run<op_21, op_5E>,
    run<op_21, op_71>,
    run<op_21, op_73>,
    run<op_21, op_77>,
    run<op_21, op_7B>,
    run<op_21, op_7E>,
    run<op_21, op_7E, op_B7, op_C2>,
    run<op_21, op_86>,
    run<op_21, op_96>,
    run<op_21, op_A6>,
    run<op_21, op_BE>,
    run<op_21, op_BE, op_20>,
    run<op_21, op_C3>,
    run<op_21, op_CD>,
    run<op_21, op_E5>,
    run<op_21, op_E5, op_CD>,
    run<op_21, op_FA>,
    run<op_21, op_CB_21, op_CB_21>,
    run<op_21, op_CB_21, op_CB_21, op_06, op_09>,
    run<op_22, op_03>,
    run<op_22, op_23>,
    run<op_22, op_36>,
    run<op_22, op_7E>,
    run<op_22, op_C9>,
    run<op_23, op_23>,
    run<op_23, op_36>,
    run<op_23, op_46>,
    run<op_23, op_4E>,
    run<op_23, op_56>,
    run<op_23, op_5E, op_CD>,
    run<op_23, op_70>,
    run<op_23, op_77>,
    run<op_23, op_78>,
    run<op_23, op_7E>,
    run<op_23, op_CB_2E>,
    run<op_23, op_CB_2E, op_2B, op_CB_1E>,
    run<op_26, op_6F>,
    run<op_29, op_09>,
    run<op_29, op_29>,
    run<op_29, op_29, op_09>,
    run<op_29, op_29, op_29>,
    run<op_29, op_3D, op_20>,
    run<op_2A, op_02>,
    run<op_2A, op_12, op_13>,
    run<op_2A, op_23>,
    run<op_2A, op_4F>,
    run<op_2A, op_4F, op_46>,
    run<op_2A, op_57>,
    run<op_2A, op_5F>,
    run<op_2A, op_5F, op_56>,
    run<op_2A, op_66, op_6F>,
    run<op_2A, op_B6, op_28>,
    run<op_2A, op_E0>,
    run<op_2A, op_EA>,
    run<op_2A, op_FE, op_28>,
    run<op_2B, op_2B>,
    run<op_2B, op_3A>,
    run<op_2B, op_4E>,
    run<op_2B, op_5E>,
    run<op_2B, op_5E, op_23, op_56>,
    run<op_2B, op_77>,
    run<op_2B, op_7E>,
    run<op_2B, op_CB_1E>,
    run<op_2B, op_CB_1E, op_23, op_CB_2E>,
    run<op_2F, op_5F>,
    run<op_2F, op_5F, op_3E, op_E0>,
    run<op_2F, op_E6>,
    run<op_2F, op_E6, op_CB_37, op_47, op_3E>,
    run<op_33, op_33>,
    run<op_33, op_C9>,
    run<op_33, op_CD>,
    run<op_34, op_20>,
    run<op_3A, op_47>,
    run<op_3A, op_6E>,
    run<op_3A, op_6E, op_67>,
    run<op_3C, op_E6>,
    run<op_3C, op_EA>,
    run<op_3D, op_20>,
    run<op_3D, op_28>,
    run<op_3E, op_17>,
    run<op_3E, op_18>,
    run<op_3E, op_3D, op_20>,
    run<op_3E, op_88>,
    run<op_3E, op_90>,
    run<op_3E, op_A3, op_5F>,
    run<op_3E, op_BE>,
    run<op_3E, op_CD>,
    run<op_3E, op_CE>,
    run<op_3E, op_E0>,
    run<op_3E, op_E0, op_3E, op_3D, op_20>,
    run<op_3E, op_E0, op_7B, op_C9>,
    run<op_3E, op_E0, op_C9>,
    run<op_3E, op_E0, op_F0, op_F0>,
    run<op_3E, op_EA>,
    run<op_3E, op_EA, op_C9>,
    run<op_3E, op_EA, op_CD>,
    run<op_3E, op_F5, op_33>,
    run<op_3E, op_F5, op_33, op_CD>,
    run<op_3F, op_38>,
    run<op_44, op_4D>,
    run<op_44, op_B7, op_C9>,
    run<op_46, op_23>,
    run<op_47, op_0A>,
    run<op_47, op_3E>,
    run<op_47, op_3E, op_E0, op_78>,
    run<op_47, op_79>,
    run<op_47, op_CD>,
    run<op_47, op_FA>,
    run<op_4D, op_44>,
    run<op_4D, op_44, op_0A>,
    run<op_4D, op_CB_14>,
    run<op_4D, op_CB_14, op_44>,
    run<op_4E, op_06>,
    run<op_4F, op_06>,
    run<op_4F, op_3E>,
    run<op_4F, op_46>,
    run<op_4F, op_78>,
    run<op_4F, op_78, op_9A, op_47>,
    run<op_4F, op_78, op_9A, op_47, op_3F, op_38>,
    run<op_4F, op_7A>,
    run<op_4F, op_7B>,
    run<op_4F, op_BB>,
    run<op_4F, op_FA>,
    run<op_50, op_59>,
    run<op_50, op_59, op_CB_15>,
    run<op_54, op_5D>,
    run<op_56, op_5F>,
    run<op_57, op_1A>,
    run<op_57, op_96>,
    run<op_59, op_50>,
    run<op_59, op_CB_15>,
    run<op_5D, op_54>,
    run<op_5E, op_CD>,
    run<op_5F, op_16>,
    run<op_5F, op_56>,
    run<op_5F, op_78>,
    run<op_5F, op_79>,
    run<op_5F, op_7A>,
    run<op_5F, op_7A, op_9C>,
    run<op_5F, op_C9>,
    run<op_60, op_69>,
    run<op_66, op_6F>,
    run<op_69, op_26>,
    run<op_69, op_60>,
    run<op_6B, op_62>,
    run<op_6E, op_26>,
    run<op_6F, op_26>,
    run<op_72, op_19>,
    run<op_77, op_18>,
    run<op_77, op_C9>,
    run<op_78, op_17>,
    run<op_78, op_22>,
    run<op_78, op_8A>,
    run<op_78, op_E6>,
    run<op_79, op_12>,
    run<op_79, op_22>,
    run<op_79, op_22, op_70>,
    run<op_79, op_93>,
    run<op_79, op_96>,
    run<op_79, op_C6, op_4F>,
    run<op_79, op_D6>,
    run<op_79, op_E0>,
    run<op_79, op_E6>,
    run<op_79, op_F5, op_33>,
    run<op_7A, op_77, op_C9>,
    run<op_7A, op_B3>,
    run<op_7A, op_B3, op_20>,
    run<op_7B, op_22>,
    run<op_7B, op_22, op_7A>,
    run<op_7B, op_22, op_7A, op_22, op_C9>,
    run<op_7B, op_95>,
    run<op_7B, op_B2>,
    run<op_7B, op_B2, op_20>,
    run<op_7B, op_B2, op_C8>,
    run<op_7B, op_BA>,
    run<op_7B, op_C9>,
    run<op_7B, op_E0>,
    run<op_7B, op_EA>,
    run<op_7C, op_EA>,
    run<op_7D, op_54>,
    run<op_7D, op_54, op_F8, op_22, op_72>,
    run<op_7D, op_EA>,
    run<op_7E, op_12>,
    run<op_7E, op_12, op_C9>,
    run<op_7E, op_5F>,
    run<op_7E, op_6F>,
    run<op_7E, op_CE>,
    run<op_7E, op_D6>,
    run<op_7E, op_E0>,
    run<op_7E, op_E1>,
    run<op_7E, op_E1, op_C9>,
    run<op_7E, op_E6>,
    run<op_7E, op_EA>,
    run<op_7E, op_FE, op_C2>,
    run<op_80, op_47>,
    run<op_81, op_4F>,
    run<op_81, op_5F>,
    run<op_83, op_5F>,
    run<op_85, op_6F>,
    run<op_85, op_6F, op_8C>,
    run<op_86, op_4F>,
    run<op_86, op_E0>,
    run<op_87, op_87>,
    run<op_87, op_D0>,
    run<op_8C, op_95, op_67>,
    run<op_91, op_20>,
    run<op_91, op_57>,
    run<op_93, op_57>,
    run<op_95, op_67>,
    run<op_96, op_23>,
    run<op_98, op_30>,
    run<op_9A, op_47>,
    run<op_9B, op_4F, op_78>,
    run<op_A0, op_28>,
    run<op_A3, op_5F>,
    run<op_A3, op_5F, op_FE, op_CA>,
    run<op_A7, op_C4>,
    run<op_A8, op_A0>,
    run<op_AF, op_21, op_22>,
    run<op_AF, op_E0>,
    run<op_AF, op_EA>,
    run<op_AF, op_EA, op_C9>,
    run<op_AF, op_F5, op_33>,
    run<op_B0, op_CB_37>,
    run<op_B0, op_CB_37, op_47, op_3E>,
    run<op_B1, op_20>,
    run<op_B3, op_2F, op_5F>,
    run<op_B4, op_28>,
    run<op_B5, op_28>,
    run<op_B6, op_28>,
    run<op_B6, op_C2>,
    run<op_B6, op_CA>,
    run<op_B7, op_20>,
    run<op_B7, op_28>,
    run<op_B7, op_C0>,
    run<op_B7, op_C2>,
    run<op_B7, op_C8>,
    run<op_B7, op_C9>,
    run<op_B7, op_CA>,
    run<op_B8, op_28>,
    run<op_BB, op_D2>,
    run<op_BE, op_20>,
    run<op_BE, op_28>,
    run<op_BF, op_18>,
    run<op_C1, op_18>,
    run<op_C1, op_C9>,
    run<op_C1, op_F1, op_3D>,
    run<op_C5, op_3E, op_E0, op_F0, op_F0>,
    run<op_C5, op_79>,
    run<op_C5, op_79, op_9B>,
    run<op_C5, op_CD>,
    run<op_C5, op_D5>,
    run<op_C5, op_F8, op_4E>,
    run<op_C5, op_F8, op_4E, op_23, op_56>,
    run<op_C6, op_47>,
    run<op_C6, op_4F>,
    run<op_C6, op_5F>,
    run<op_C6, op_6F>,
    run<op_C6, op_BD>,
    run<op_C6, op_EA>,
    run<op_D1, op_C1>,
    run<op_D1, op_C1, op_F1>,
    run<op_D1, op_D5>,
    run<op_D5, op_CD>,
    run<op_D6, op_20>,
    run<op_DE, op_38>,
    run<op_E0, op_78>,
    run<op_E0, op_78, op_C1, op_C9>,
    run<op_E0, op_C9>,
    run<op_E0, op_F0>,
    run<op_E0, op_F0, op_F0, op_F0, op_F0, op_F0>,
    run<op_E0, op_FA>,
    run<op_E1, op_23>,
    run<op_E1, op_23, op_18>,
    run<op_E1, op_7C>,
    run<op_E1, op_C1>,
    run<op_E1, op_D1, op_C1>,
    run<op_E1, op_D9>,
    run<op_E1, op_E5>,
    run<op_E1, op_F0, op_E6, op_20>,
    run<op_E5, op_21>,
    run<op_E5, op_21, op_C3>,
    run<op_E5, op_3A, op_6E, op_67>,
    run<op_E5, op_3A, op_6E, op_67, op_CD>,
    run<op_E5, op_7D>,
    run<op_E5, op_7D, op_F8, op_77>,
    run<op_E5, op_CD>,
    run<op_E5, op_F0>,
    run<op_E5, op_F8>,
    run<op_E6, op_20>,
    run<op_E6, op_28>,
    run<op_E6, op_5F>,
    run<op_E6, op_CB_37>,
    run<op_E6, op_CB_37, op_B3>,
    run<op_E8, op_21, op_7E>,
    run<op_E8, op_3E, op_F5, op_33>,
    run<op_E8, op_AF>,
    run<op_E8, op_C9>,
    run<op_E8, op_CD>,
    run<op_E8, op_F8, op_7E>,
    run<op_E8, op_FA>,
    run<op_EA, op_21>,
    run<op_EA, op_78>,
    run<op_EA, op_C9>,
    run<op_EA, op_CD>,
    run<op_EA, op_E7>,
    run<op_EA, op_FA>,
    run<op_EA, op_CB_15, op_CB_14>,
    run<op_EA, op_CB_15, op_CB_14, op_CB_11, op_CB_10>,
    run<op_EA, op_CB_15, op_CB_14, op_CB_11, op_CB_10, op_C5, op_79, op_9B>,
    run<op_EE, op_57>,
    run<op_F0, op_2F, op_E6>,
    run<op_F0, op_2F, op_E6, op_B0, op_CB_37, op_47, op_3E>,
    run<op_F0, op_5F>,
    run<op_F0, op_87, op_D0>,
    run<op_F0, op_B8>,
    run<op_F0, op_C6>,
    run<op_F0, op_D6>,
    run<op_F0, op_E6>,
    run<op_F0, op_E6, op_20>,
    run<op_F0, op_E6, op_28>,
    run<op_F0, op_F0>,
    run<op_F0, op_F0, op_F0>,
    run<op_F0, op_F0, op_F0, op_F0>,
    run<op_F0, op_F5>,
    run<op_F0, op_F6>,
    run<op_F1, op_3D>,
    run<op_F1, op_C9>,
    run<op_F1, op_D9>,
    run<op_F1, op_E0>,
    run<op_F1, op_E1, op_D9>,
    run<op_F1, op_EA>,
    run<op_F5, op_33>,
    run<op_F5, op_33, op_CD>,
    run<op_F5, op_C5>,
    run<op_F5, op_C5, op_D5>,
    run<op_F5, op_E5>,
    run<op_F5, op_E5, op_C5, op_D5>,
    run<op_F8, op_22>,
    run<op_F8, op_22, op_72>,
    run<op_F8, op_2A>,
    run<op_F8, op_2A, op_5F, op_56>,
    run<op_F8, op_2A, op_66, op_6F>,
    run<op_F8, op_32>,
    run<op_F8, op_32, op_73>,
    run<op_F8, op_34>,
    run<op_F8, op_35>,
    run<op_F8, op_36>,
    run<op_F8, op_3A>,
    run<op_F8, op_3E, op_BE>,
    run<op_F8, op_4E>,
    run<op_F8, op_4E, op_06>,
    run<op_F8, op_5E>,
    run<op_F8, op_5E, op_23, op_56>,
    run<op_F8, op_5E, op_3E>,
    run<op_F8, op_5E, op_7B>,
    run<op_F8, op_71>,
    run<op_F8, op_73>,
    run<op_F8, op_77>,
    run<op_F8, op_77, op_AF>,
    run<op_F8, op_77, op_F8, op_7E>,
    run<op_F8, op_7B, op_22>,
    run<op_F8, op_7E>,
    run<op_F8, op_7E, op_D6>,
    run<op_F8, op_7E, op_F5, op_33>,
    run<op_F8, op_96>,
    run<op_FA, op_21, op_96>,
    run<op_FA, op_3C>,
    run<op_FA, op_3C, op_EA>,
    run<op_FA, op_3D>,
    run<op_FA, op_3D, op_20>,
    run<op_FA, op_47>,
    run<op_FA, op_47, op_FA>,
    run<op_FA, op_4F>,
    run<op_FA, op_57>,
    run<op_FA, op_57, op_FA, op_5F>,
    run<op_FA, op_5F>,
    run<op_FA, op_5F, op_16>,
    run<op_FA, op_67>,
    run<op_FA, op_6F>,
    run<op_FA, op_86>,
    run<op_FA, op_A7>,
    run<op_FA, op_A7, op_C8>,
    run<op_FA, op_B7, op_20>,
    run<op_FA, op_B7, op_28>,
    run<op_FA, op_B7, op_C8>,
    run<op_FA, op_C6>,
    run<op_FA, op_CD>,
    run<op_FA, op_D6>,
    run<op_FA, op_D6, op_20>,
    run<op_FA, op_E0>,
    run<op_FA, op_E6>,
    run<op_FA, op_E6, op_20>,
    run<op_FA, op_EA, op_FA>,
    run<op_FA, op_F5>,
    run<op_FA, op_F8, op_77>,
    run<op_FA, op_FE, op_20>,
    run<op_FA, op_FE, op_28>,
    run<op_FA, op_FE, op_C2>,
    run<op_FA, op_FE, op_CA>,
    run<op_FE, op_20>,
    run<op_FE, op_28>,
    run<op_FE, op_30>,
    run<op_FE, op_38>,
    run<op_FE, op_C2>,
    run<op_FE, op_CA>,
    run<op_FE, op_D2>,
    run<op_FE, op_DA>,
    run<op_CB_11, op_CB_10>,
    run<op_CB_11, op_CB_10, op_C5, op_79, op_9B>,
    run<op_CB_14, op_CB_11>,
    run<op_CB_15, op_4D, op_CB_14>,
    run<op_CB_15, op_CB_14>,
    run<op_CB_15, op_CB_14, op_CB_11, op_CB_10>,
    run<op_CB_21, op_CB_10>,
    run<op_CB_21, op_CB_21>,
    run<op_CB_23, op_CB_12>,
    run<op_CB_23, op_CB_12, op_30>,
    run<op_CB_27, op_CB_27>,
    run<op_CB_28, op_CB_19>,
    run<op_CB_28, op_CB_19, op_CB_28, op_CB_19>,
    run<op_CB_2A, op_CB_1B>,
    run<op_CB_2F, op_CB_2F>,
    run<op_CB_37, op_47, op_3E>,
    run<op_CB_37, op_47, op_3E, op_E0, op_F0>,
    run<op_CB_38, op_CB_19>,
    run<op_CB_3A, op_CB_1B>,
    run<op_CB_3F, op_CB_3F>,
    run<op_CB_46, op_28>,
    run<op_CB_5C, op_28>,
    run<op_CB_7A, op_20>,
    run<op_CB_7A, op_28>,
    run<op_CB_7B, op_28>,
    run<op_CB_7E, op_28>,
    run<op_CB_7F, op_20>,
    run<op_CB_7F, op_28>,
};

constexpr Shape SHAPES[512] = {
    op_00::SHAPE,
    op_01::SHAPE,
    op_02::SHAPE,
    op_03::SHAPE,
    op_04::SHAPE,
    op_05::SHAPE,
    op_06::SHAPE,
    op_07::SHAPE,
    op_08::SHAPE,
    op_09::SHAPE,
    op_0A::SHAPE,
    op_0B::SHAPE,
    op_0C::SHAPE,
    op_0D::SHAPE,
    op_0E::SHAPE,
    op_0F::SHAPE,
    op_10::SHAPE,
    op_11::SHAPE,
    op_12::SHAPE,
    op_13::SHAPE,
    op_14::SHAPE,
    op_15::SHAPE,
    op_16::SHAPE,
    op_17::SHAPE,
    op_18::SHAPE,
    op_19::SHAPE,
    op_1A::SHAPE,
    op_1B::SHAPE,
    op_1C::SHAPE,
    op_1D::SHAPE,
    op_1E::SHAPE,
    op_1F::SHAPE,
    op_20::SHAPE,
    op_21::SHAPE,
    op_22::SHAPE,
    op_23::SHAPE,
    op_24::SHAPE,
    op_25::SHAPE,
    op_26::SHAPE,
    op_27::SHAPE,
    op_28::SHAPE,
    op_29::SHAPE,
    op_2A::SHAPE,
    op_2B::SHAPE,
    op_2C::SHAPE,
    op_2D::SHAPE,
    op_2E::SHAPE,
    op_2F::SHAPE,
    op_30::SHAPE,
    op_31::SHAPE,
    op_32::SHAPE,
    op_33::SHAPE,
    op_34::SHAPE,
    op_35::SHAPE,
    op_36::SHAPE,
    op_37::SHAPE,
    op_38::SHAPE,
    op_39::SHAPE,
    op_3A::SHAPE,
    op_3B::SHAPE,
    op_3C::SHAPE,
    op_3D::SHAPE,
    op_3E::SHAPE,
    op_3F::SHAPE,
    op_40::SHAPE,
    op_41::SHAPE,
    op_42::SHAPE,
    op_43::SHAPE,
    op_44::SHAPE,
    op_45::SHAPE,
    op_46::SHAPE,
    op_47::SHAPE,
    op_48::SHAPE,
    op_49::SHAPE,
    op_4A::SHAPE,
    op_4B::SHAPE,
    op_4C::SHAPE,
    op_4D::SHAPE,
    op_4E::SHAPE,
    op_4F::SHAPE,
    op_50::SHAPE,
    op_51::SHAPE,
    op_52::SHAPE,
    op_53::SHAPE,
    op_54::SHAPE,
    op_55::SHAPE,
    op_56::SHAPE,
    op_57::SHAPE,
    op_58::SHAPE,
    op_59::SHAPE,
    op_5A::SHAPE,
    op_5B::SHAPE,
    op_5C::SHAPE,
    op_5D::SHAPE,
    op_5E::SHAPE,
    op_5F::SHAPE,
    op_60::SHAPE,
    op_61::SHAPE,
    op_62::SHAPE,
    op_63::SHAPE,
    op_64::SHAPE,
    op_65::SHAPE,
    op_66::SHAPE,
    op_67::SHAPE,
    op_68::SHAPE,
    op_69::SHAPE,
    op_6A::SHAPE,
    op_6B::SHAPE,
    op_6C::SHAPE,
    op_6D::SHAPE,
    op_6E::SHAPE,
    op_6F::SHAPE,
    op_70::SHAPE,
    op_71::SHAPE,
    op_72::SHAPE,
    op_73::SHAPE,
    op_74::SHAPE,
    op_75::SHAPE,
    op_76::SHAPE,
    op_77::SHAPE,
    op_78::SHAPE,
    op_79::SHAPE,
    op_7A::SHAPE,
    op_7B::SHAPE,
    op_7C::SHAPE,
    op_7D::SHAPE,
    op_7E::SHAPE,
    op_7F::SHAPE,
    op_80::SHAPE,
    op_81::SHAPE,
    op_82::SHAPE,
    op_83::SHAPE,
    op_84::SHAPE,
    op_85::SHAPE,
    op_86::SHAPE,
    op_87::SHAPE,
    op_88::SHAPE,
    op_89::SHAPE,
    op_8A::SHAPE,
    op_8B::SHAPE,
    op_8C::SHAPE,
    op_8D::SHAPE,
    op_8E::SHAPE,
    op_8F::SHAPE,
    op_90::SHAPE,
    op_91::SHAPE,
    op_92::SHAPE,
    op_93::SHAPE,
    op_94::SHAPE,
    op_95::SHAPE,
    op_96::SHAPE,
    op_97::SHAPE,
    op_98::SHAPE,
    op_99::SHAPE,
    op_9A::SHAPE,
    op_9B::SHAPE,
    op_9C::SHAPE,
    op_9D::SHAPE,
    op_9E::SHAPE,
    op_9F::SHAPE,
    op_A0::SHAPE,
    op_A1::SHAPE,
    op_A2::SHAPE,
    op_A3::SHAPE,
    op_A4::SHAPE,
    op_A5::SHAPE,
    op_A6::SHAPE,
    op_A7::SHAPE,
    op_A8::SHAPE,
    op_A9::SHAPE,
    op_AA::SHAPE,
    op_AB::SHAPE,
    op_AC::SHAPE,
    op_AD::SHAPE,
    op_AE::SHAPE,
    op_AF::SHAPE,
    op_B0::SHAPE,
    op_B1::SHAPE,
    op_B2::SHAPE,
    op_B3::SHAPE,
    op_B4::SHAPE,
    op_B5::SHAPE,
    op_B6::SHAPE,
    op_B7::SHAPE,
    op_B8::SHAPE,
    op_B9::SHAPE,
    op_BA::SHAPE,
    op_BB::SHAPE,
    op_BC::SHAPE,
    op_BD::SHAPE,
    op_BE::SHAPE,
    op_BF::SHAPE,
    op_C0::SHAPE,
    op_C1::SHAPE,
    op_C2::SHAPE,
    op_C3::SHAPE,
    op_C4::SHAPE,
    op_C5::SHAPE,
    op_C6::SHAPE,
    op_C7::SHAPE,
    op_C8::SHAPE,
    op_C9::SHAPE,
    op_CA::SHAPE,
    {},
    op_CC::SHAPE,
    op_CD::SHAPE,
    op_CE::SHAPE,
    op_CF::SHAPE,
    op_D0::SHAPE,
    op_D1::SHAPE,
    op_D2::SHAPE,
    {},
    op_D4::SHAPE,
    op_D5::SHAPE,
    op_D6::SHAPE,
    op_D7::SHAPE,
    op_D8::SHAPE,
    op_D9::SHAPE,
    op_DA::SHAPE,
    {},
    op_DC::SHAPE,
    {},
    op_DE::SHAPE,
    op_DF::SHAPE,
    op_E0::SHAPE,
    op_E1::SHAPE,
    op_E2::SHAPE,
    {},
    {},
    op_E5::SHAPE,
    op_E6::SHAPE,
    op_E7::SHAPE,
    op_E8::SHAPE,
    op_E9::SHAPE,
    op_EA::SHAPE,
    {},
    {},
    {},
    op_EE::SHAPE,
    op_EF::SHAPE,
    op_F0::SHAPE,
    op_F1::SHAPE,
    op_F2::SHAPE,
    op_F3::SHAPE,
    {},
    op_F5::SHAPE,
    op_F6::SHAPE,
    op_F7::SHAPE,
    op_F8::SHAPE,
    op_F9::SHAPE,
    op_FA::SHAPE,
    op_FB::SHAPE,
    {},
    {},
    op_FE::SHAPE,
    op_FF::SHAPE,
    op_CB_00::SHAPE,
    op_CB_01::SHAPE,
    op_CB_02::SHAPE,
    op_CB_03::SHAPE,
    op_CB_04::SHAPE,
    op_CB_05::SHAPE,
    op_CB_06::SHAPE,
    op_CB_07::SHAPE,
    op_CB_08::SHAPE,
    op_CB_09::SHAPE,
    op_CB_0A::SHAPE,
    op_CB_0B::SHAPE,
    op_CB_0C::SHAPE,
    op_CB_0D::SHAPE,
    op_CB_0E::SHAPE,
    op_CB_0F::SHAPE,
    op_CB_10::SHAPE,
    op_CB_11::SHAPE,
    op_CB_12::SHAPE,
    op_CB_13::SHAPE,
    op_CB_14::SHAPE,
    op_CB_15::SHAPE,
    op_CB_16::SHAPE,
    op_CB_17::SHAPE,
    op_CB_18::SHAPE,
    op_CB_19::SHAPE,
    op_CB_1A::SHAPE,
    op_CB_1B::SHAPE,
    op_CB_1C::SHAPE,
    op_CB_1D::SHAPE,
    op_CB_1E::SHAPE,
    op_CB_1F::SHAPE,
    op_CB_20::SHAPE,
    op_CB_21::SHAPE,
    op_CB_22::SHAPE,
    op_CB_23::SHAPE,
    op_CB_24::SHAPE,
    op_CB_25::SHAPE,
    op_CB_26::SHAPE,
    op_CB_27::SHAPE,
    op_CB_28::SHAPE,
    op_CB_29::SHAPE,
    op_CB_2A::SHAPE,
    op_CB_2B::SHAPE,
    op_CB_2C::SHAPE,
    op_CB_2D::SHAPE,
    op_CB_2E::SHAPE,
    op_CB_2F::SHAPE,
    op_CB_30::SHAPE,
    op_CB_31::SHAPE,
    op_CB_32::SHAPE,
    op_CB_33::SHAPE,
    op_CB_34::SHAPE,
    op_CB_35::SHAPE,
    op_CB_36::SHAPE,
    op_CB_37::SHAPE,
    op_CB_38::SHAPE,
    op_CB_39::SHAPE,
    op_CB_3A::SHAPE,
    op_CB_3B::SHAPE,
    op_CB_3C::SHAPE,
    op_CB_3D::SHAPE,
    op_CB_3E::SHAPE,
    op_CB_3F::SHAPE,
    op_CB_40::SHAPE,
    op_CB_41::SHAPE,
    op_CB_42::SHAPE,
    op_CB_43::SHAPE,
    op_CB_44::SHAPE,
    op_CB_45::SHAPE,
    op_CB_46::SHAPE,
    op_CB_47::SHAPE,
    op_CB_48::SHAPE,
    op_CB_49::SHAPE,
    op_CB_4A::SHAPE,
    op_CB_4B::SHAPE,
    op_CB_4C::SHAPE,
    op_CB_4D::SHAPE,
    op_CB_4E::SHAPE,
    op_CB_4F::SHAPE,
    op_CB_50::SHAPE,
    op_CB_51::SHAPE,
    op_CB_52::SHAPE,
    op_CB_53::SHAPE,
    op_CB_54::SHAPE,
    op_CB_55::SHAPE,
    op_CB_56::SHAPE,
    op_CB_57::SHAPE,
    op_CB_58::SHAPE,
    op_CB_59::SHAPE,
    op_CB_5A::SHAPE,
    op_CB_5B::SHAPE,
    op_CB_5C::SHAPE,
    op_CB_5D::SHAPE,
    op_CB_5E::SHAPE,
    op_CB_5F::SHAPE,
    op_CB_60::SHAPE,
    op_CB_61::SHAPE,
    op_CB_62::SHAPE,
    op_CB_63::SHAPE,
    op_CB_64::SHAPE,
    op_CB_65::SHAPE,
    op_CB_66::SHAPE,
    op_CB_67::SHAPE,
    op_CB_68::SHAPE,
    op_CB_69::SHAPE,
    op_CB_6A::SHAPE,
    op_CB_6B::SHAPE,
    op_CB_6C::SHAPE,
    op_CB_6D::SHAPE,
    op_CB_6E::SHAPE,
    op_CB_6F::SHAPE,
    op_CB_70::SHAPE,
    op_CB_71::SHAPE,
    op_CB_72::SHAPE,
    op_CB_73::SHAPE,
    op_CB_74::SHAPE,
    op_CB_75::SHAPE,
    op_CB_76::SHAPE,
    op_CB_77::SHAPE,
    op_CB_78::SHAPE,
    op_CB_79::SHAPE,
    op_CB_7A::SHAPE,
    op_CB_7B::SHAPE,
    op_CB_7C::SHAPE,
    op_CB_7D::SHAPE,
    op_CB_7E::SHAPE,
    op_CB_7F::SHAPE,
    op_CB_80::SHAPE,
    op_CB_81::SHAPE,
    op_CB_82::SHAPE,
    op_CB_83::SHAPE,
    op_CB_84::SHAPE,
    op_CB_85::SHAPE,
    op_CB_86::SHAPE,
    op_CB_87::SHAPE,
    op_CB_88::SHAPE,
    op_CB_89::SHAPE,
    op_CB_8A::SHAPE,
    op_CB_8B::SHAPE,
    op_CB_8C::SHAPE,
    op_CB_8D::SHAPE,
    op_CB_8E::SHAPE,
    op_CB_8F::SHAPE,
    op_CB_90::SHAPE,
    op_CB_91::SHAPE,
    op_CB_92::SHAPE,
    op_CB_93::SHAPE,
    op_CB_94::SHAPE,
    op_CB_95::SHAPE,
    op_CB_96::SHAPE,
    op_CB_97::SHAPE,
    op_CB_98::SHAPE,
    op_CB_99::SHAPE,
    op_CB_9A::SHAPE,
    op_CB_9B::SHAPE,
    op_CB_9C::SHAPE,
    op_CB_9D::SHAPE,
    op_CB_9E::SHAPE,
    op_CB_9F::SHAPE,
    op_CB_A0::SHAPE,
    op_CB_A1::SHAPE,
    op_CB_A2::SHAPE,
    op_CB_A3::SHAPE,
    op_CB_A4::SHAPE,
    op_CB_A5::SHAPE,
    op_CB_A6::SHAPE,
    op_CB_A7::SHAPE,
    op_CB_A8::SHAPE,
    op_CB_A9::SHAPE,
    op_CB_AA::SHAPE,
    op_CB_AB::SHAPE,
    op_CB_AC::SHAPE,
    op_CB_AD::SHAPE,
    op_CB_AE::SHAPE,
    op_CB_AF::SHAPE,
    op_CB_B0::SHAPE,
    op_CB_B1::SHAPE,
    op_CB_B2::SHAPE,
    op_CB_B3::SHAPE,
    op_CB_B4::SHAPE,
    op_CB_B5::SHAPE,
    op_CB_B6::SHAPE,
    op_CB_B7::SHAPE,
    op_CB_B8::SHAPE,
    op_CB_B9::SHAPE,
    op_CB_BA::SHAPE,
    op_CB_BB::SHAPE,
    op_CB_BC::SHAPE,
    op_CB_BD::SHAPE,
    op_CB_BE::SHAPE,
    op_CB_BF::SHAPE,
    op_CB_C0::SHAPE,
    op_CB_C1::SHAPE,
    op_CB_C2::SHAPE,
    op_CB_C3::SHAPE,
    op_CB_C4::SHAPE,
    op_CB_C5::SHAPE,
    op_CB_C6::SHAPE,
    op_CB_C7::SHAPE,
    op_CB_C8::SHAPE,
    op_CB_C9::SHAPE,
    op_CB_CA::SHAPE,
    op_CB_CB::SHAPE,
    op_CB_CC::SHAPE,
    op_CB_CD::SHAPE,
    op_CB_CE::SHAPE,
    op_CB_CF::SHAPE,
    op_CB_D0::SHAPE,
    op_CB_D1::SHAPE,
    op_CB_D2::SHAPE,
    op_CB_D3::SHAPE,
    op_CB_D4::SHAPE,
    op_CB_D5::SHAPE,
    op_CB_D6::SHAPE,
    op_CB_D7::SHAPE,
    op_CB_D8::SHAPE,
    op_CB_D9::SHAPE,
    op_CB_DA::SHAPE,
    op_CB_DB::SHAPE,
    op_CB_DC::SHAPE,
    op_CB_DD::SHAPE,
    op_CB_DE::SHAPE,
    op_CB_DF::SHAPE,
    op_CB_E0::SHAPE,
    op_CB_E1::SHAPE,
    op_CB_E2::SHAPE,
    op_CB_E3::SHAPE,
    op_CB_E4::SHAPE,
    op_CB_E5::SHAPE,
    op_CB_E6::SHAPE,
    op_CB_E7::SHAPE,
    op_CB_E8::SHAPE,
    op_CB_E9::SHAPE,
    op_CB_EA::SHAPE,
    op_CB_EB::SHAPE,
    op_CB_EC::SHAPE,
    op_CB_ED::SHAPE,
    op_CB_EE::SHAPE,
    op_CB_EF::SHAPE,
    op_CB_F0::SHAPE,
    op_CB_F1::SHAPE,
    op_CB_F2::SHAPE,
    op_CB_F3::SHAPE,
    op_CB_F4::SHAPE,
    op_CB_F5::SHAPE,
    op_CB_F6::SHAPE,
    op_CB_F7::SHAPE,
    op_CB_F8::SHAPE,
    op_CB_F9::SHAPE,
    op_CB_FA::SHAPE,
    op_CB_FB::SHAPE,
    op_CB_FC::SHAPE,
    op_CB_FD::SHAPE,
    op_CB_FE::SHAPE,
    op_CB_FF::SHAPE,
};

// Each run's length and opcodes, in order. An empty one closes the list.
constexpr u16 RUNS[][9] = {
    {2, 0x00, 0x18},
    {2, 0x00, 0xF0},
    {4, 0x00, 0xF0, 0xB7, 0x28},
    {2, 0x00, 0xFA},
    {2, 0x01, 0x09},
    {2, 0x01, 0x0A},
    {2, 0x01, 0xB7},
    {2, 0x02, 0x03},
    {2, 0x02, 0xC9},
    {2, 0x03, 0x03},
    {2, 0x05, 0x20},
    {2, 0x05, 0xC2},
    {2, 0x06, 0x09},
    {2, 0x06, 0x18},
    {2, 0x06, 0x50},
    {2, 0x07, 0x9F},
    {3, 0x07, 0x9F, 0x57},
    {3, 0x07, 0x9F, 0x67},
    {2, 0x09, 0x2A},
    {2, 0x0A, 0x22},
    {3, 0x0A, 0x22, 0x03},
    {5, 0x0A, 0x22, 0x03, 0x15, 0x20},
    {2, 0x0A, 0xE0},
    {3, 0x0A, 0xF8, 0x77},
    {2, 0x0C, 0x0C},
    {2, 0x0D, 0x20},
    {2, 0x0D, 0xC2},
    {2, 0x0E, 0x21},
    {2, 0x11, 0x19},
    {2, 0x11, 0x1A},
    {2, 0x11, 0xCD},
    {2, 0x11, 0xD5},
    {2, 0x11, 0xF8},
    {2, 0x12, 0x13},
    {2, 0x12, 0x1C},
    {3, 0x12, 0x1C, 0x2A},
    {2, 0x12, 0xC9},
    {2, 0x13, 0x1A},
    {3, 0x13, 0x1A, 0x77},
    {2, 0x13, 0x78},
    {2, 0x15, 0x20},
    {2, 0x17, 0x30},
    {3, 0x19, 0x05, 0x20},
    {3, 0x19, 0x5D, 0x54},
    {2, 0x19, 0x7E},
    {2, 0x1A, 0x13},
    {2, 0x1A, 0x22},
    {2, 0x1A, 0x47},
    {2, 0x1A, 0x4F},
    {2, 0x1A, 0x5F},
    {3, 0x1A, 0xF8, 0x77},
    {3, 0x1B, 0x7A, 0xB3},
    {4, 0x1B, 0x7A, 0xB3, 0x20},
    {3, 0x1B, 0x7B, 0xB2},
    {4, 0x1B, 0x7B, 0xB2, 0xC8},
    {2, 0x1D, 0x20},
    {2, 0x1D, 0xC2},
    {2, 0x1E, 0xC9},
    {2, 0x1F, 0x30},
    {2, 0x21, 0x06},
    {2, 0x21, 0x09},
    {2, 0x21, 0x11},
    {2, 0x21, 0x19},
    {3, 0x21, 0x19, 0x7E},
    {2, 0x21, 0x22},
    {2, 0x21, 0x2A},
    {4, 0x21, 0x2A, 0x4F, 0x46},
    {4, 0x21, 0x2A, 0x66, 0x6F},
    {2, 0x21, 0x34},
    {3, 0x21, 0x34, 0x20},
    {2, 0x21, 0x36},
    {2, 0x21, 0x39},
    {2, 0x21, 0x3A},
    {2, 0x21, 0x3E},
    {2, 0x21, 0x46},
    {2, 0x21, 0x4E},
    {2, 0x21, 0x5E},
    {2, 0x21, 0x71},
    {2, 0x21, 0x73},
    {2, 0x21, 0x77},
    {2, 0x21, 0x7B},
    {2, 0x21, 0x7E},
    {4, 0x21, 0x7E, 0xB7, 0xC2},
    {2, 0x21, 0x86},
    {2, 0x21, 0x96},
    {2, 0x21, 0xA6},
    {2, 0x21, 0xBE},
    {3, 0x21, 0xBE, 0x20},
    {2, 0x21, 0xC3},
    {2, 0x21, 0xCD},
    {2, 0x21, 0xE5},
    {3, 0x21, 0xE5, 0xCD},
    {2, 0x21, 0xFA},
    {3, 0x21, 0x121, 0x121},
    {5, 0x21, 0x121, 0x121, 0x06, 0x09},
    {2, 0x22, 0x03},
    {2, 0x22, 0x23},
    {2, 0x22, 0x36},
    {2, 0x22, 0x7E},
    {2, 0x22, 0xC9},
    {2, 0x23, 0x23},
    {2, 0x23, 0x36},
    {2, 0x23, 0x46},
    {2, 0x23, 0x4E},
    {2, 0x23, 0x56},
    {3, 0x23, 0x5E, 0xCD},
    {2, 0x23, 0x70},
    {2, 0x23, 0x77},
    {2, 0x23, 0x78},
    {2, 0x23, 0x7E},
    {2, 0x23, 0x12E},
    {4, 0x23, 0x12E, 0x2B, 0x11E},
    {2, 0x26, 0x6F},
    {2, 0x29, 0x09},
    {2, 0x29, 0x29},
    {3, 0x29, 0x29, 0x09},
    {3, 0x29, 0x29, 0x29},
    {3, 0x29, 0x3D, 0x20},
    {2, 0x2A, 0x02},
    {3, 0x2A, 0x12, 0x13},
    {2, 0x2A, 0x23},
    {2, 0x2A, 0x4F},
    {3, 0x2A, 0x4F, 0x46},
    {2, 0x2A, 0x57},
    {2, 0x2A, 0x5F},
    {3, 0x2A, 0x5F, 0x56},
    {3, 0x2A, 0x66, 0x6F},
    {3, 0x2A, 0xB6, 0x28},
    {2, 0x2A, 0xE0},
    {2, 0x2A, 0xEA},
    {3, 0x2A, 0xFE, 0x28},
    {2, 0x2B, 0x2B},
    {2, 0x2B, 0x3A},
    {2, 0x2B, 0x4E},
    {2, 0x2B, 0x5E},
    {4, 0x2B, 0x5E, 0x23, 0x56},
    {2, 0x2B, 0x77},
    {2, 0x2B, 0x7E},
    {2, 0x2B, 0x11E},
    {4, 0x2B, 0x11E, 0x23, 0x12E},
    {2, 0x2F, 0x5F},
    {4, 0x2F, 0x5F, 0x3E, 0xE0},
    {2, 0x2F, 0xE6},
    {5, 0x2F, 0xE6, 0x137, 0x47, 0x3E},
    {2, 0x33, 0x33},
    {2, 0x33, 0xC9},
    {2, 0x33, 0xCD},
    {2, 0x34, 0x20},
    {2, 0x3A, 0x47},
    {2, 0x3A, 0x6E},
    {3, 0x3A, 0x6E, 0x67},
    {2, 0x3C, 0xE6},
    {2, 0x3C, 0xEA},
    {2, 0x3D, 0x20},
    {2, 0x3D, 0x28},
    {2, 0x3E, 0x17},
    {2, 0x3E, 0x18},
    {3, 0x3E, 0x3D, 0x20},
    {2, 0x3E, 0x88},
    {2, 0x3E, 0x90},
    {3, 0x3E, 0xA3, 0x5F},
    {2, 0x3E, 0xBE},
    {2, 0x3E, 0xCD},
    {2, 0x3E, 0xCE},
    {2, 0x3E, 0xE0},
    {5, 0x3E, 0xE0, 0x3E, 0x3D, 0x20},
    {4, 0x3E, 0xE0, 0x7B, 0xC9},
    {3, 0x3E, 0xE0, 0xC9},
    {4, 0x3E, 0xE0, 0xF0, 0xF0},
    {2, 0x3E, 0xEA},
    {3, 0x3E, 0xEA, 0xC9},
    {3, 0x3E, 0xEA, 0xCD},
    {3, 0x3E, 0xF5, 0x33},
    {4, 0x3E, 0xF5, 0x33, 0xCD},
    {2, 0x3F, 0x38},
    {2, 0x44, 0x4D},
    {3, 0x44, 0xB7, 0xC9},
    {2, 0x46, 0x23},
    {2, 0x47, 0x0A},
    {2, 0x47, 0x3E},
    {4, 0x47, 0x3E, 0xE0, 0x78},
    {2, 0x47, 0x79},
    {2, 0x47, 0xCD},
    {2, 0x47, 0xFA},
    {2, 0x4D, 0x44},
    {3, 0x4D, 0x44, 0x0A},
    {2, 0x4D, 0x114},
    {3, 0x4D, 0x114, 0x44},
    {2, 0x4E, 0x06},
    {2, 0x4F, 0x06},
    {2, 0x4F, 0x3E},
    {2, 0x4F, 0x46},
    {2, 0x4F, 0x78},
    {4, 0x4F, 0x78, 0x9A, 0x47},
    {6, 0x4F, 0x78, 0x9A, 0x47, 0x3F, 0x38},
    {2, 0x4F, 0x7A},
    {2, 0x4F, 0x7B},
    {2, 0x4F, 0xBB},
    {2, 0x4F, 0xFA},
    {2, 0x50, 0x59},
    {3, 0x50, 0x59, 0x115},
    {2, 0x54, 0x5D},
    {2, 0x56, 0x5F},
    {2, 0x57, 0x1A},
    {2, 0x57, 0x96},
    {2, 0x59, 0x50},
    {2, 0x59, 0x115},
    {2, 0x5D, 0x54},
    {2, 0x5E, 0xCD},
    {2, 0x5F, 0x16},
    {2, 0x5F, 0x56},
    {2, 0x5F, 0x78},
    {2, 0x5F, 0x79},
    {2, 0x5F, 0x7A},
    {3, 0x5F, 0x7A, 0x9C},
    {2, 0x5F, 0xC9},
    {2, 0x60, 0x69},
    {2, 0x66, 0x6F},
    {2, 0x69, 0x26},
    {2, 0x69, 0x60},
    {2, 0x6B, 0x62},
    {2, 0x6E, 0x26},
    {2, 0x6F, 0x26},
    {2, 0x72, 0x19},
    {2, 0x77, 0x18},
    {2, 0x77, 0xC9},
    {2, 0x78, 0x17},
    {2, 0x78, 0x22},
    {2, 0x78, 0x8A},
    {2, 0x78, 0xE6},
    {2, 0x79, 0x12},
    {2, 0x79, 0x22},
    {3, 0x79, 0x22, 0x70},
    {2, 0x79, 0x93},
    {2, 0x79, 0x96},
    {3, 0x79, 0xC6, 0x4F},
    {2, 0x79, 0xD6},
    {2, 0x79, 0xE0},
    {2, 0x79, 0xE6},
    {3, 0x79, 0xF5, 0x33},
    {3, 0x7A, 0x77, 0xC9},
    {2, 0x7A, 0xB3},
    {3, 0x7A, 0xB3, 0x20},
    {2, 0x7B, 0x22},
    {3, 0x7B, 0x22, 0x7A},
    {5, 0x7B, 0x22, 0x7A, 0x22, 0xC9},
    {2, 0x7B, 0x95},
    {2, 0x7B, 0xB2},
    {3, 0x7B, 0xB2, 0x20},
    {3, 0x7B, 0xB2, 0xC8},
    {2, 0x7B, 0xBA},
    {2, 0x7B, 0xC9},
    {2, 0x7B, 0xE0},
    {2, 0x7B, 0xEA},
    {2, 0x7C, 0xEA},
    {2, 0x7D, 0x54},
    {5, 0x7D, 0x54, 0xF8, 0x22, 0x72},
    {2, 0x7D, 0xEA},
    {2, 0x7E, 0x12},
    {3, 0x7E, 0x12, 0xC9},
    {2, 0x7E, 0x5F},
    {2, 0x7E, 0x6F},
    {2, 0x7E, 0xCE},
    {2, 0x7E, 0xD6},
    {2, 0x7E, 0xE0},
    {2, 0x7E, 0xE1},
    {3, 0x7E, 0xE1, 0xC9},
    {2, 0x7E, 0xE6},
    {2, 0x7E, 0xEA},
    {3, 0x7E, 0xFE, 0xC2},
    {2, 0x80, 0x47},
    {2, 0x81, 0x4F},
    {2, 0x81, 0x5F},
    {2, 0x83, 0x5F},
    {2, 0x85, 0x6F},
    {3, 0x85, 0x6F, 0x8C},
    {2, 0x86, 0x4F},
    {2, 0x86, 0xE0},
    {2, 0x87, 0x87},
    {2, 0x87, 0xD0},
    {3, 0x8C, 0x95, 0x67},
    {2, 0x91, 0x20},
    {2, 0x91, 0x57},
    {2, 0x93, 0x57},
    {2, 0x95, 0x67},
    {2, 0x96, 0x23},
    {2, 0x98, 0x30},
    {2, 0x9A, 0x47},
    {3, 0x9B, 0x4F, 0x78},
    {2, 0xA0, 0x28},
    {2, 0xA3, 0x5F},
    {4, 0xA3, 0x5F, 0xFE, 0xCA},
    {2, 0xA7, 0xC4},
    {2, 0xA8, 0xA0},
    {3, 0xAF, 0x21, 0x22},
    {2, 0xAF, 0xE0},
    {2, 0xAF, 0xEA},
    {3, 0xAF, 0xEA, 0xC9},
    {3, 0xAF, 0xF5, 0x33},
    {2, 0xB0, 0x137},
    {4, 0xB0, 0x137, 0x47, 0x3E},
    {2, 0xB1, 0x20},
    {3, 0xB3, 0x2F, 0x5F},
    {2, 0xB4, 0x28},
    {2, 0xB5, 0x28},
    {2, 0xB6, 0x28},
    {2, 0xB6, 0xC2},
    {2, 0xB6, 0xCA},
    {2, 0xB7, 0x20},
    {2, 0xB7, 0x28},
    {2, 0xB7, 0xC0},
    {2, 0xB7, 0xC2},
    {2, 0xB7, 0xC8},
    {2, 0xB7, 0xC9},
    {2, 0xB7, 0xCA},
    {2, 0xB8, 0x28},
    {2, 0xBB, 0xD2},
    {2, 0xBE, 0x20},
    {2, 0xBE, 0x28},
    {2, 0xBF, 0x18},
    {2, 0xC1, 0x18},
    {2, 0xC1, 0xC9},
    {3, 0xC1, 0xF1, 0x3D},
    {5, 0xC5, 0x3E, 0xE0, 0xF0, 0xF0},
    {2, 0xC5, 0x79},
    {3, 0xC5, 0x79, 0x9B},
    {2, 0xC5, 0xCD},
    {2, 0xC5, 0xD5},
    {3, 0xC5, 0xF8, 0x4E},
    {5, 0xC5, 0xF8, 0x4E, 0x23, 0x56},
    {2, 0xC6, 0x47},
    {2, 0xC6, 0x4F},
    {2, 0xC6, 0x5F},
    {2, 0xC6, 0x6F},
    {2, 0xC6, 0xBD},
    {2, 0xC6, 0xEA},
    {2, 0xD1, 0xC1},
    {3, 0xD1, 0xC1, 0xF1},
    {2, 0xD1, 0xD5},
    {2, 0xD5, 0xCD},
    {2, 0xD6, 0x20},
    {2, 0xDE, 0x38},
    {2, 0xE0, 0x78},
    {4, 0xE0, 0x78, 0xC1, 0xC9},
    {2, 0xE0, 0xC9},
    {2, 0xE0, 0xF0},
    {6, 0xE0, 0xF0, 0xF0, 0xF0, 0xF0, 0xF0},
    {2, 0xE0, 0xFA},
    {2, 0xE1, 0x23},
    {3, 0xE1, 0x23, 0x18},
    {2, 0xE1, 0x7C},
    {2, 0xE1, 0xC1},
    {3, 0xE1, 0xD1, 0xC1},
    {2, 0xE1, 0xD9},
    {2, 0xE1, 0xE5},
    {4, 0xE1, 0xF0, 0xE6, 0x20},
    {2, 0xE5, 0x21},
    {3, 0xE5, 0x21, 0xC3},
    {4, 0xE5, 0x3A, 0x6E, 0x67},
    {5, 0xE5, 0x3A, 0x6E, 0x67, 0xCD},
    {2, 0xE5, 0x7D},
    {4, 0xE5, 0x7D, 0xF8, 0x77},
    {2, 0xE5, 0xCD},
    {2, 0xE5, 0xF0},
    {2, 0xE5, 0xF8},
    {2, 0xE6, 0x20},
    {2, 0xE6, 0x28},
    {2, 0xE6, 0x5F},
    {2, 0xE6, 0x137},
    {3, 0xE6, 0x137, 0xB3},
    {3, 0xE8, 0x21, 0x7E},
    {4, 0xE8, 0x3E, 0xF5, 0x33},
    {2, 0xE8, 0xAF},
    {2, 0xE8, 0xC9},
    {2, 0xE8, 0xCD},
    {3, 0xE8, 0xF8, 0x7E},
    {2, 0xE8, 0xFA},
    {2, 0xEA, 0x21},
    {2, 0xEA, 0x78},
    {2, 0xEA, 0xC9},
    {2, 0xEA, 0xCD},
    {2, 0xEA, 0xE7},
    {2, 0xEA, 0xFA},
    {3, 0xEA, 0x115, 0x114},
    {5, 0xEA, 0x115, 0x114, 0x111, 0x110},
    {8, 0xEA, 0x115, 0x114, 0x111, 0x110, 0xC5, 0x79, 0x9B},
    {2, 0xEE, 0x57},
    {3, 0xF0, 0x2F, 0xE6},
    {7, 0xF0, 0x2F, 0xE6, 0xB0, 0x137, 0x47, 0x3E},
    {2, 0xF0, 0x5F},
    {3, 0xF0, 0x87, 0xD0},
    {2, 0xF0, 0xB8},
    {2, 0xF0, 0xC6},
    {2, 0xF0, 0xD6},
    {2, 0xF0, 0xE6},
    {3, 0xF0, 0xE6, 0x20},
    {3, 0xF0, 0xE6, 0x28},
    {2, 0xF0, 0xF0},
    {3, 0xF0, 0xF0, 0xF0},
    {4, 0xF0, 0xF0, 0xF0, 0xF0},
    {2, 0xF0, 0xF5},
    {2, 0xF0, 0xF6},
    {2, 0xF1, 0x3D},
    {2, 0xF1, 0xC9},
    {2, 0xF1, 0xD9},
    {2, 0xF1, 0xE0},
    {3, 0xF1, 0xE1, 0xD9},
    {2, 0xF1, 0xEA},
    {2, 0xF5, 0x33},
    {3, 0xF5, 0x33, 0xCD},
    {2, 0xF5, 0xC5},
    {3, 0xF5, 0xC5, 0xD5},
    {2, 0xF5, 0xE5},
    {4, 0xF5, 0xE5, 0xC5, 0xD5},
    {2, 0xF8, 0x22},
    {3, 0xF8, 0x22, 0x72},
    {2, 0xF8, 0x2A},
    {4, 0xF8, 0x2A, 0x5F, 0x56},
    {4, 0xF8, 0x2A, 0x66, 0x6F},
    {2, 0xF8, 0x32},
    {3, 0xF8, 0x32, 0x73},
    {2, 0xF8, 0x34},
    {2, 0xF8, 0x35},
    {2, 0xF8, 0x36},
    {2, 0xF8, 0x3A},
    {3, 0xF8, 0x3E, 0xBE},
    {2, 0xF8, 0x4E},
    {3, 0xF8, 0x4E, 0x06},
    {2, 0xF8, 0x5E},
    {4, 0xF8, 0x5E, 0x23, 0x56},
    {3, 0xF8, 0x5E, 0x3E},
    {3, 0xF8, 0x5E, 0x7B},
    {2, 0xF8, 0x71},
    {2, 0xF8, 0x73},
    {2, 0xF8, 0x77},
    {3, 0xF8, 0x77, 0xAF},
    {4, 0xF8, 0x77, 0xF8, 0x7E},
    {3, 0xF8, 0x7B, 0x22},
    {2, 0xF8, 0x7E},
    {3, 0xF8, 0x7E, 0xD6},
    {4, 0xF8, 0x7E, 0xF5, 0x33},
    {2, 0xF8, 0x96},
    {3, 0xFA, 0x21, 0x96},
    {2, 0xFA, 0x3C},
    {3, 0xFA, 0x3C, 0xEA},
    {2, 0xFA, 0x3D},
    {3, 0xFA, 0x3D, 0x20},
    {2, 0xFA, 0x47},
    {3, 0xFA, 0x47, 0xFA},
    {2, 0xFA, 0x4F},
    {2, 0xFA, 0x57},
    {4, 0xFA, 0x57, 0xFA, 0x5F},
    {2, 0xFA, 0x5F},
    {3, 0xFA, 0x5F, 0x16},
    {2, 0xFA, 0x67},
    {2, 0xFA, 0x6F},
    {2, 0xFA, 0x86},
    {2, 0xFA, 0xA7},
    {3, 0xFA, 0xA7, 0xC8},
    {3, 0xFA, 0xB7, 0x20},
    {3, 0xFA, 0xB7, 0x28},
    {3, 0xFA, 0xB7, 0xC8},
    {2, 0xFA, 0xC6},
    {2, 0xFA, 0xCD},
    {2, 0xFA, 0xD6},
    {3, 0xFA, 0xD6, 0x20},
    {2, 0xFA, 0xE0},
    {2, 0xFA, 0xE6},
    {3, 0xFA, 0xE6, 0x20},
    {3, 0xFA, 0xEA, 0xFA},
    {2, 0xFA, 0xF5},
    {3, 0xFA, 0xF8, 0x77},
    {3, 0xFA, 0xFE, 0x20},
    {3, 0xFA, 0xFE, 0x28},
    {3, 0xFA, 0xFE, 0xC2},
    {3, 0xFA, 0xFE, 0xCA},
    {2, 0xFE, 0x20},
    {2, 0xFE, 0x28},
    {2, 0xFE, 0x30},
    {2, 0xFE, 0x38},
    {2, 0xFE, 0xC2},
    {2, 0xFE, 0xCA},
    {2, 0xFE, 0xD2},
    {2, 0xFE, 0xDA},
    {2, 0x111, 0x110},
    {5, 0x111, 0x110, 0xC5, 0x79, 0x9B},
    {2, 0x114, 0x111},
    {3, 0x115, 0x4D, 0x114},
    {2, 0x115, 0x114},
    {4, 0x115, 0x114, 0x111, 0x110},
    {2, 0x121, 0x110},
    {2, 0x121, 0x121},
    {2, 0x123, 0x112},
    {3, 0x123, 0x112, 0x30},
    {2, 0x127, 0x127},
    {2, 0x128, 0x119},
    {4, 0x128, 0x119, 0x128, 0x119},
    {2, 0x12A, 0x11B},
    {2, 0x12F, 0x12F},
    {3, 0x137, 0x47, 0x3E},
    {5, 0x137, 0x47, 0x3E, 0xE0, 0xF0},
    {2, 0x138, 0x119},
    {2, 0x13A, 0x11B},
    {2, 0x13F, 0x13F},
    {2, 0x146, 0x28},
    {2, 0x15C, 0x28},
    {2, 0x17A, 0x20},
    {2, 0x17A, 0x28},
    {2, 0x17B, 0x28},
    {2, 0x17E, 0x28},
    {2, 0x17F, 0x20},
    {2, 0x17F, 0x28},
    {},
};

GBX_INLINE int opcode_of(int code) { return (code & 0xFF) == 0xCB ? 0x100 | (code >> 8 & 0xFF) : code & 0xFF; }

// Run blocks until the limit, and single instructions where a block does not fit.
GBX_INLINE void execute(Cpu& cpu, Machine m) {
    place(m).last_cycles = cpu.now - cpu.prior;
    do {
        int code;
        if (can_fetch_directly(cpu)) {
            code = fetch_directly(cpu, m);
        } else {
            cpu.prior = cpu.now - place(m).last_cycles;
            code = fetch_indirectly(cpu, m);
            cpu.code_end -= MOST_BYTES_IN_BLOCK;  // so that a block that starts in the window stays in it
        }
        const Entry* entry = nullptr;
        int handler = END_OF_BLOCK;
        if (can_fetch_directly(cpu)) {
            entry = (place(m).origin = decoded_rom(m) + cpu.code_base) + cpu.pc;
            if (cpu.now + entry->cycles_to_end() < cpu.limit) handler = entry->handler;
        }
        int code_start = cpu.code_start;
        if (handler == END_OF_BLOCK) {
            handler = opcode_of(code);
            if (SHAPES[handler].length == 0) {
                stop_at_illegal(cpu, m, code & 0xFF);
                break;
            }
            Entry* single = place(m).single;
            single[0] = {0, u8(code >> 8), SHAPES[handler].steps};
            single[1] = {END_OF_BLOCK, u8(code >> 16), 0};
            single[2] = single[3] = {END_OF_BLOCK, 0, 0};
            place(m).origin = (entry = single) - cpu.pc;
            cpu.code_start = 0x10000;  // a jump must not go on from this origin
        }
        cpu.now += entry->cycles_to_end();
        HANDLERS[handler](m, entry, cpu.a, cpu.hl, cpu.sp);
        cpu.code_start = code_start;
    } while (cpu.now < cpu.limit);
    cpu.prior = cpu.now - place(m).last_cycles;
}

// The longest run that the instructions from `index` on begin with, or else the first of them.
static int choose_handler(const u8* rom, const Entry* entries, int index, int opcode, const u16* first_runs) {
    int handler = opcode, longest = 1;
    for (int run = first_runs[opcode]; RUNS[run][0] && RUNS[run][1] == opcode; run++) {
        int count = 1;
        for (int at = index; count < RUNS[run][0]; count++) {
            at += SHAPES[RUNS[run][count]].length;
            if (entries[at].handler == END_OF_BLOCK || opcode_of(rom[at] | rom[at + 1] << 8) != RUNS[run][count + 1]) break;
        }
        if (count == RUNS[run][0] && count > longest) handler = FIRST_RUN + run, longest = count;
    }
    return handler;
}

// Fills in `size` entries. The loader puts their address in the first word of the shared block.
extern "C" void decode_rom(const u8* rom, int size, Entry* entries) {
    constexpr int RUN_COUNT = sizeof(RUNS) / sizeof(RUNS[0]) - 1;
    u16 first_runs[512];
    for (u16& run : first_runs) run = RUN_COUNT;
    for (int run = RUN_COUNT - 1; run >= 0; run--) first_runs[RUNS[run][1]] = run;

    int bytes_to_end[4] = {};  // of the last few entries
    for (int index = size - 1; index >= 0; index--) {
        entries[index] = {END_OF_BLOCK, index + 1 < size ? rom[index + 1] : u8(0), 0};
        bytes_to_end[index & 3] = 0;
        if (index + 4 >= size) continue;
        int opcode = opcode_of(rom[index] | rom[index + 1] << 8);
        Shape shape = SHAPES[opcode];
        int steps = shape.steps ? shape.steps + entries[index + shape.length].steps_to_end : 0;
        int bytes = shape.length + (shape.steps ? bytes_to_end[(index + shape.length) & 3] : 0);
        if (shape.length == 0 || steps > 0xFF || bytes > MOST_BYTES_IN_BLOCK) continue;
        entries[index].handler = choose_handler(rom, entries, index, opcode, first_runs);
        entries[index].steps_to_end = steps;
        bytes_to_end[index & 3] = bytes;
    }
}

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

// ---- Entry points. Each runs threads `first_` up to `last_`, with one 64-bit slot per argument.

union Slot {
    int as_int;
    u64 as_u64;
    double as_float;
    void* address;
};

extern "C" void launch_step(const Slot* slots_, int first_, int last_) {
    u8* machines_memory = static_cast<u8*>(slots_[0].address);
    u8* machines_shared = static_cast<u8*>(slots_[1].address);
    int machines_count = slots_[2].as_int;
    int machines_size = slots_[3].as_int;
    u8* buttons_data = static_cast<u8*>(slots_[4].address);
    int buttons_size = slots_[5].as_int;
    int buttons_stride = slots_[6].as_int;
    int buttons_is_signed = slots_[7].as_int;
    int buttons_start = slots_[8].as_int;
    u8* frames_data = static_cast<u8*>(slots_[9].address);
    int frames_size = slots_[10].as_int;
    int frames_stride = slots_[11].as_int;
    int frames_is_signed = slots_[12].as_int;
    int frames_start = slots_[13].as_int;
    u8* mask_data = static_cast<u8*>(slots_[14].address);
    int mask_size = slots_[15].as_int;
    int mask_stride = slots_[16].as_int;
    int mask_is_signed = slots_[17].as_int;
    int mask_start = slots_[18].as_int;
    int hold = slots_[19].as_int;
    u64* screens = static_cast<u64*>(slots_[20].address);
    int goal_address = slots_[21].as_int;
    int goal_bits = slots_[22].as_int;
    int goal_accepts = slots_[23].as_int;
    u8* goal_values_data = static_cast<u8*>(slots_[24].address);
    int goal_values_size = slots_[25].as_int;
    int goal_values_stride = slots_[26].as_int;
    int goal_values_is_signed = slots_[27].as_int;
    int goal_values_start = slots_[28].as_int;
    int* frames_run = static_cast<int*>(slots_[29].address);
    int first_frame = slots_[30].as_int;
    int end_frame = slots_[31].as_int;
    for (int thread_ = first_; thread_ < last_; thread_++) {
        gbx::step(
            thread_,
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
