# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""The `warp` target. Memory is passed by address, so that no array's size limits a batch."""

from enum import IntEnum, auto

import warp as wp

wp.set_module_options({"mode": "release", "enable_backward": False, "fuse_fp": False, "max_unroll": 0})

# A loader may put OPTIONS among this module's globals before it runs.
OPTIONS = globals().get("OPTIONS", {})
SHARED_DATAPATH = bool(OPTIONS.get("SHARED_DATAPATH", True))
INTERLEAVED = bool(OPTIONS.get("INTERLEAVED", True))
FLAT_BUS = bool(OPTIONS.get("FLAT_BUS", False))
SPLIT_DRAW = bool(OPTIONS.get("SPLIT_DRAW", True))

Address = wp.uint64

# After an `if`, Warp chooses between a local's values from both branches, one of which was never
# set. CUDA's assembler keeps a register for each such value throughout the kernel. So a local that
# a branch changes is kept in a box, which Warp changes in place.


@wp.struct
class IntBox:
    value: int


@wp.struct
class BoolBox:
    value: bool


@wp.struct
class WordBox:
    value: wp.uint64


@wp.struct
class FloatBox:
    value: wp.float64


# ---- The language's built-in functions
#
# Memory is an address and an index, since compilers fold a constant index into the access, but
# keep each sum of an address and a constant in registers of its own.


@wp.func(inline=True)
def load_u8(address: Address, index: int) -> int:
    return int(wp.array(ptr=address, shape=(0,), dtype=wp.uint8)[index])


@wp.func(inline=True)
def store_u8(address: Address, index: int, value: int):
    elements = wp.array(ptr=address, shape=(0,), dtype=wp.uint8)
    elements[index] = wp.uint8(value)


@wp.func(inline=True)
def load_u16(address: Address, index: int) -> int:
    return int(wp.array(ptr=address, shape=(0,), dtype=wp.uint16)[index])


@wp.func(inline=True)
def store_u16(address: Address, index: int, value: int):
    elements = wp.array(ptr=address, shape=(0,), dtype=wp.uint16)
    elements[index] = wp.uint16(value)


@wp.func(inline=True)
def load_u32(address: Address, index: int) -> wp.uint64:
    return wp.uint64(wp.array(ptr=address, shape=(0,), dtype=wp.uint32)[index])


@wp.func(inline=True)
def store_u32(address: Address, index: int, value: wp.uint64):
    elements = wp.array(ptr=address, shape=(0,), dtype=wp.uint32)
    elements[index] = wp.uint32(value)


@wp.func(inline=True)
def load_i32(address: Address, index: int) -> int:
    return int(wp.array(ptr=address, shape=(0,), dtype=wp.int32)[index])


@wp.func(inline=True)
def store_i32(address: Address, index: int, value: int):
    elements = wp.array(ptr=address, shape=(0,), dtype=wp.int32)
    elements[index] = wp.int32(value)


@wp.func(inline=True)
def load_u64(address: Address, index: int) -> wp.uint64:
    return wp.uint64(wp.array(ptr=address, shape=(0,), dtype=wp.uint64)[index])


@wp.func(inline=True)
def store_u64(address: Address, index: int, value: wp.uint64):
    elements = wp.array(ptr=address, shape=(0,), dtype=wp.uint64)
    elements[index] = wp.uint64(value)


@wp.func(inline=True)
def load_f32(address: Address, index: int) -> wp.float64:
    return wp.float64(wp.array(ptr=address, shape=(0,), dtype=wp.float32)[index])


@wp.func(inline=True)
def store_f32(address: Address, index: int, value: wp.float64):
    elements = wp.array(ptr=address, shape=(0,), dtype=wp.float32)
    elements[index] = wp.float32(value)


@wp.func(inline=True)
def load_f64(address: Address, index: int) -> wp.float64:
    return wp.float64(wp.array(ptr=address, shape=(0,), dtype=wp.float64)[index])


@wp.func(inline=True)
def store_f64(address: Address, index: int, value: wp.float64):
    elements = wp.array(ptr=address, shape=(0,), dtype=wp.float64)
    elements[index] = wp.float64(value)


@wp.func(inline=True)
def load_bool(address: Address, index: int) -> bool:
    return load_u8(address, index) != 0


@wp.func(inline=True)
def store_bool(address: Address, index: int, value: bool):
    store_u8(address, index, int(value))


@wp.func(inline=True)
def row_of(buffer: Address, index: int, width: int, size: int) -> Address:
    return buffer + wp.uint64(index) * wp.uint64(width) * wp.uint64(size)


@wp.func(inline=True)
def is_given(buffer: Address) -> bool:
    return buffer != wp.uint64(0)


@wp.func
def lesser(a: int, b: int) -> int:
    return wp.where(b < a, b, a)


@wp.func
def greater(a: int, b: int) -> int:
    return wp.where(b > a, b, a)


@wp.func
def lesser(a: wp.uint64, b: wp.uint64) -> wp.uint64:
    return wp.where(b < a, b, a)


@wp.func
def greater(a: wp.uint64, b: wp.uint64) -> wp.uint64:
    return wp.where(b > a, b, a)


@wp.func
def lesser(a: wp.float64, b: wp.float64) -> wp.float64:
    return wp.where(b < a, b, a)


@wp.func
def greater(a: wp.float64, b: wp.float64) -> wp.float64:
    return wp.where(b > a, b, a)


@wp.func
def magnitude(a: int) -> int:
    return wp.where(a < 0, wrapping_mul(a, -1), a)


@wp.func
def magnitude(a: wp.float64) -> wp.float64:
    return wp.where(a <= wp.float64(0.0), wp.float64(0.0) - a, a)


@wp.func
def wrapping_mul(a: int, b: int) -> int:
    return int(wp.uint32(a) * wp.uint32(b))


@wp.func
def confine(index: int, count: int) -> int:
    return int(wp.min(wp.uint32(index), wp.uint32(count - 1)))


@wp.func
def floor_div(a: wp.uint64, b: wp.uint64) -> wp.uint64:
    return wp.uint64(0) if b == wp.uint64(0) else a / b


@wp.func
def floor_mod(a: wp.uint64, b: wp.uint64) -> wp.uint64:
    return wp.uint64(0) if b == wp.uint64(0) else a % b


@wp.func
def floor_div(a: int, b: int) -> int:
    # Warp's / and % on integers round towards zero.
    if b == 0 or b == -1:
        return wrapping_mul(a, b)
    return a / b - int(a % b != 0 and (a ^ b) < 0)


@wp.func
def floor_mod(a: int, b: int) -> int:
    return wp.where(b == 0, 0, int(wp.uint32(a) - wp.uint32(floor_div(a, b)) * wp.uint32(b)))


# Out of range, hardware differs. These saturate, and take NaN to 0.
@wp.func
def float_to_int(a: wp.float64) -> int:
    if wp.isnan(a):
        return 0
    return int(wp.clamp(a, wp.float64(-2147483648.0), wp.float64(2147483647.0)))


@wp.func
def float_to_u64(a: wp.float64) -> wp.uint64:
    if a >= wp.float64(18446744073709551616.0):
        return wp.uint64(0xFFFFFFFFFFFFFFFF)
    return wp.uint64(a) if a > wp.float64(0.0) else wp.uint64(0)


@wp.func
def count_bits(bits: wp.uint64) -> int:
    return int(wp.bit_count(bits))


@wp.func
def lowest_bit(bits: wp.uint64) -> int:
    return count_bits(~bits & (bits - wp.uint64(1)))


@wp.func
def round_down(a: wp.float64) -> wp.float64:
    return wp.floor(a)


@wp.func
def square_root(a: wp.float64) -> wp.float64:
    return wp.sqrt(a)


# ---- state.yaml, version 1


class At(IntEnum):
    A = 7420
    BC = 7400
    DE = 7402
    HL = 7404
    SP = 7406
    PC = 7408
    ZF = 7421
    NF = 7422
    HF = 7423
    CF = 7424
    NOW = 7272
    PRIOR = 7276
    LIMIT = 7280
    CODE_START = 7284
    CODE_END = 7288
    CODE_BASE = 7292
    CYCLES = 7248
    FAULT = 7425
    HALTED = 7426
    HALT_REPEATS = 7427
    IME = 7428
    EI_DELAY = 7429
    INT_ENABLE = 7430
    INT_FLAGS = 7431
    BOOT_MAPPED = 7432
    INDEX = 7296
    ACCESS = 7300
    DEADLINE = 7304
    FRAME_LIMIT = 7308
    SLICE_OVER = 7433
    FRAME_DONE = 7434
    LCD_WATCHED = 7435
    QUIET_JUMPS = 7312
    LOOPED = 7436
    BUSY_LOOP = 7316
    STABLE_UNTIL = 7320
    LOOP_TIME = 7324
    LOOP_PAIRS = 7256
    LOOP_REST = 7264
    LCDC = 7437
    STAT = 7438
    SCY = 7439
    SCX = 7440
    LY = 7441
    LYC = 7442
    BGP = 7443
    OBP0 = 7444
    OBP1 = 7445
    WY = 7446
    WX = 7447
    LCD_CHANGE = 7448
    LCD_NEXT = 7328
    LCD_ORIGIN = 7332
    LCD_SEEN = 7336
    LCD_STARTING = 7449
    LCD_FIRST_FRAME = 7450
    LYC_SET_WHILE_OFF = 7451
    STAT_HIDES_MODE = 7452
    DRAWING = 7453
    BLANK_SHADE = 7454
    WINDOW_REACHED = 7455
    WINDOW_TOP = 7456
    LINES_DUE = 7457
    LINES_DRAWN = 7458
    WINDOW_LINE = 7459
    BANDS_VALID = 7460
    DIVIDER = 7410
    TIMA = 7461
    TMA = 7462
    TAC = 7463
    TIMA_RELOAD = 7464
    TIMER_SEEN = 7340
    TIMER_NEXT = 7344
    BUTTONS = 7465
    P1 = 7466
    SC = 7467
    SERIAL_NEXT = 7348
    SERIAL_COUNT = 7412
    DMA_ACTIVE = 7468
    DMA_PAGE = 7469
    DMA_COPIED = 7470
    DMA_START = 7352
    CHANNELS_ON = 7471
    SOUND_SEEN = 7356
    SEQUENCER_NEXT = 7360
    SEQUENCER_STEP = 7472
    SEQUENCER_STALL = 7473
    DIV_WAS_RESET = 7474
    SWEEP_ON = 7475
    SWEEP_NEGATED = 7476
    SWEEP_TIMER = 7477
    SWEEP_PERIOD = 7414
    SWEEP_CHECK = 7364
    WAVE_TIMER = 7368
    WAVE_POSITION = 7478
    LENGTHS = 7392
    SOUND = 7493
    WAVE = 7525
    ROM_BANK = 7416
    RAM_BANK = 7479
    RAM_ENABLED = 7480
    MBC1_LOW = 7481
    MBC1_HIGH = 7482
    MBC1_MODE = 7483
    ROM_LOW_BASE = 7372
    ROM_HIGH_BASE = 7376
    RAM_BASE = 7380
    RAM_KIND = 7484
    RAM_WRITABLE = 7485
    RAM_PLAIN = 7486
    RTC_SECONDS = 7487
    RTC_MINUTES = 7488
    RTC_HOURS = 7489
    RTC_DAYS = 7418
    RTC_HALTED = 7490
    RTC_CARRY = 7491
    RTC_CYCLES = 7384
    RTC_SEEN = 7388
    RTC_LATCH_HIGH = 7492
    RTC_LATCHED = 7541
    HRAM = 7552
    WRAM = 7680
    OAM = 15872
    VRAM = 16128
    SERIAL_LOG = 24320
    SPRITE_BANDS = 48
    OPAQUE = 304
    PICTURE = 336
    CART_RAM = 24576
    RAW_U64 = 48
    RAW_I32 = 7272
    RAW_U16 = 7392
    RAW_U8 = 7420
    RAW_REGIONS = 7552


class Shared(IntEnum):
    DECODE_TABLE = 0
    MAPPER = 112
    ROM_BANKS = 116
    RAM_BANKS = 120
    HAS_RAM = 140
    HAS_CLOCK = 141
    PLAIN_SCHEDULER = 142
    SKIP_IDLE = 143
    HOOK_COUNT = 124
    CAPTURE_COUNT = 128
    RING_SIZE = 132
    TRACE_SIZE = 136
    HOOK_PLACES = 48
    HOOK_CAPTURES = 56
    HOOK_HITS = 64
    RING_TOTALS = 72
    RING_OVERFLOWS = 80
    RINGS = 88
    TRACE_TOTALS = 96
    TRACES = 104
    ROM = 192


@wp.struct
class Cpu:
    a: int
    bc: int
    de: int
    hl: int
    sp: int
    pc: int
    zf: bool
    nf: bool
    hf: bool
    cf: bool
    now: int
    prior: int
    limit: int
    code_start: int
    code_end: int
    code_base: int


# A handle on one machine. Every function on a chain of calls holds a copy, so what it can look up
# in the machine's first bytes is there.
Machine = Address


class Own(IntEnum):
    SHARED_BLOCK = 0
    REGIONS = 8
    BATCH_SIZE = 16


@wp.struct
class Machines:
    memory: Address
    shared: Address
    count: int
    size: int


# Threads that share a machine may all fill in its first bytes, with the same values.
@wp.func(inline=True)
def fill_in(m: Machine, offset: int, value: wp.uint64):
    if load_u64(m, in_head(offset, 8)) != value:
        store_u64(m, in_head(offset, 8), value)


@wp.func(inline=True)
def shared_block(m: Machine) -> Address:
    return load_u64(m, in_head(Own.SHARED_BLOCK, 8))


HEAD_BYTES = 7552

if INTERLEAVED:
    # Heads are interleaved by 8-byte words in groups of 32, which keeps each field's offset a
    # constant. Regions are interleaved by bytes across the batch, so each is one strided array.
    @wp.func(inline=True)
    def in_head(offset: int, size: int) -> int:
        return ((offset & ~7) * 32 + (offset & 7)) / size

    @wp.func(inline=True)
    def in_region(m: Machine, offset: int) -> Address:
        batch_size = wp.uint32(load_u64(m, in_head(Own.BATCH_SIZE, 8)))
        return load_u64(m, in_head(Own.REGIONS, 8)) + wp.uint64(wp.uint32(offset - HEAD_BYTES)) * wp.uint64(batch_size)

    @wp.func(inline=True)
    def machine_at(machines: Machines, index: int) -> Machine:
        m = row_of(machines.memory, index & ~31, HEAD_BYTES, 1) + wp.uint64((index & 31) * 8)
        regions = row_of(machines.memory, (machines.count + 31) & ~31, HEAD_BYTES, 1)
        fill_in(m, Own.SHARED_BLOCK, machines.shared)
        fill_in(m, Own.REGIONS, regions + wp.uint64(index))
        fill_in(m, Own.BATCH_SIZE, wp.uint64(machines.count))
        return m

else:

    @wp.func(inline=True)
    def in_head(offset: int, size: int) -> int:
        return offset / size

    @wp.func(inline=True)
    def in_region(m: Machine, offset: int) -> Address:
        return m + wp.uint64(offset)

    @wp.func(inline=True)
    def machine_at(machines: Machines, index: int) -> Machine:
        m = row_of(machines.memory, index, machines.size, 1)
        fill_in(m, Own.SHARED_BLOCK, machines.shared)
        return m


@wp.func(inline=True)
def reload_cpu(cpu: wp.ref[Cpu], m: Machine):
    cpu.a = load_u8(m, in_head(At.A, 1))
    cpu.bc = load_u16(m, in_head(At.BC, 2))
    cpu.de = load_u16(m, in_head(At.DE, 2))
    cpu.hl = load_u16(m, in_head(At.HL, 2))
    cpu.sp = load_u16(m, in_head(At.SP, 2))
    cpu.pc = load_u16(m, in_head(At.PC, 2))
    cpu.zf = load_bool(m, in_head(At.ZF, 1))
    cpu.nf = load_bool(m, in_head(At.NF, 1))
    cpu.hf = load_bool(m, in_head(At.HF, 1))
    cpu.cf = load_bool(m, in_head(At.CF, 1))
    cpu.now = load_i32(m, in_head(At.NOW, 4))
    cpu.prior = load_i32(m, in_head(At.PRIOR, 4))
    cpu.limit = load_i32(m, in_head(At.LIMIT, 4))
    cpu.code_start = load_i32(m, in_head(At.CODE_START, 4))
    cpu.code_end = load_i32(m, in_head(At.CODE_END, 4))
    cpu.code_base = load_i32(m, in_head(At.CODE_BASE, 4))


@wp.func(inline=True)
def load_cpu(m: Machine) -> Cpu:
    cpu = Cpu()
    reload_cpu(cpu, m)
    return cpu


@wp.func(inline=True)
def store_cpu(cpu: wp.ref[Cpu], m: Machine):
    store_u8(m, in_head(At.A, 1), cpu.a)
    store_u16(m, in_head(At.BC, 2), cpu.bc)
    store_u16(m, in_head(At.DE, 2), cpu.de)
    store_u16(m, in_head(At.HL, 2), cpu.hl)
    store_u16(m, in_head(At.SP, 2), cpu.sp)
    store_u16(m, in_head(At.PC, 2), cpu.pc)
    store_bool(m, in_head(At.ZF, 1), cpu.zf)
    store_bool(m, in_head(At.NF, 1), cpu.nf)
    store_bool(m, in_head(At.HF, 1), cpu.hf)
    store_bool(m, in_head(At.CF, 1), cpu.cf)
    store_i32(m, in_head(At.NOW, 4), cpu.now)
    store_i32(m, in_head(At.PRIOR, 4), cpu.prior)
    store_i32(m, in_head(At.LIMIT, 4), cpu.limit)
    store_i32(m, in_head(At.CODE_START, 4), cpu.code_start)
    store_i32(m, in_head(At.CODE_END, 4), cpu.code_end)
    store_i32(m, in_head(At.CODE_BASE, 4), cpu.code_base)


@wp.func(inline=True)
def rom_word(m: Machine, index: int) -> int:
    word = (Shared.ROM + index) >> 2
    pair = load_u32(shared_block(m), word) | (load_u32(shared_block(m), word + 1) << wp.uint64(32))
    return int(pair >> wp.uint64(8 * (index & 3)))


# ---- Constants and records

ACTIONS_SELECTED = 0x10
ADVANCE_LY = 4
ALL_PIXELS = wp.uint64(0xFFFFFFFFFFFFFFFF)
BACKGROUND = 0
BACKGROUND_MAP = 0x08
BACKGROUND_ON = 0x01
BEHIND_BACKGROUND = 0x80
BOOT_BANK = 0x7FFF
BOOT_SWITCH = 0xFF50
BYTE_CYCLES = 1024
CARTRIDGE_RAM_START = 0xA000
CLEAR_OF_LINE_START = 32
CODE_BYTES = 7
COINCIDENCE = 0x04
COINCIDENCE_SOURCE = 0x40
CONTROL_REGISTER = 0x0C
DAYS_REGISTER = 0x0B
DIRECTIONS_SELECTED = 0x20
DISPATCH_CYCLES = 20
DIV_SOUND_BIT = 0x1000
ECHO_START = 0xE000
FLIP_X = 0x20
FLIP_Y = 0x40
FRAME_CYCLES = 70224
HBLANK = 0
HBLANK_SOURCE = 0x08
HEIGHT = 144
HIGH_CODE_END = 0x7FFE
HOURS_REGISTER = 0x0A
HRAM_START = 0xFF80
INTERRUPT_AT = 4
JOYPAD_INTERRUPT = 0x10
JUMP_TO_NEXT = 0x18
LARGEST_INT = 0x7FFFFFFF
LAST_LINE = 153
LCD_ON = 0x80
LENGTH_ON = 0x40
LINE_CYCLES = 456
LONGEST_ROUND = 6
LONG_COUNT_CYCLES = 16
LOW_CODE_END = 0x3FFE
LY_LEAD = 4
MBC1 = 1
MBC1_MULTICART = 2
MBC2 = 3
MBC3 = 4
MBC30 = 5
MBC5 = 6
MINUTES_REGISTER = 0x09
MOST_FRAMES = 16777216
MOST_PADDING = 16
NEVER = 1073741824
NIBBLE_COUNT = 0x200
NOP = 0x00
NO_MAPPER = 0
NR10 = 0x00
NR13 = 0x03
NR14 = 0x04
NR30 = 0x0A
NR33 = 0x0D
NR34 = 0x0E
NR50 = 0x14
NR52 = 0x16
OAM_BYTES = 160
OAM_START = 0xFE00
P1 = 0xFF00
PAST_RIGHT_EDGE = 168
PATIENCE = 8
PORTS_START = 0xFF00
POWER = 0x80
RAM_BANK_SIZE = 0x2000
RAM_IS_ABSENT = 3
RAM_IS_CLOCK = 2
RAM_KEY = 0x0A
RAM_OF_BYTES = 0
RAM_OF_NIBBLES = 1
RAW_OAM = 8320
RAW_WRAM = 128
READ_LY = 0x44F0
RELOAD_CYCLES = 8
ROM_BANK_SIZE = 0x4000
SCANNING = 2
SCANNING_CYCLES = 80
SCANNING_SOURCE = 0x20
SECONDS_REGISTER = 0x08
SECOND_CYCLES = 4194304
SECOND_PALETTE = 0x10
SELECT_LINES = 0x30
SERIAL_INTERRUPT = 0x08
SETTLE_AFTER = 268435456
SHORTEST_SLICE = 4
SHOWS_PICTURE = 4
SPANS = 3
SPRITES = 40
SPRITES_ON = 0x02
SPRITES_PER_LINE = 10
STAT_INTERRUPT = 0x02
STEP_CYCLES = 8192
SURELY_HBLANK = 363
SUSPECT_AFTER = 2
SWEEP_CHANNEL = 0
SWEEP_DOWN = 0x08
TALL_SPRITES = 0x04
TEST_B_C = 0xB178
TEST_C_B = 0xB079
TEST_D_E = 0xB37A
TEST_E_D = 0xB27B
TIMER_INTERRUPT = 0x04
TIMER_ON = 0x04
TOP_PERIOD = 0x7FF
TRACE_WORDS = 4
TRANSFER = 3
TRANSFERRING = 0x81
TRANSFER_CYCLES = 172
TRIGGER = 0x80
UNSIGNED_TILES = 0x10
VBLANK = 1
VBLANK_INTERRUPT = 0x01
VRAM_START = 0x8000
WAKE_MARGIN = 16
WAVE_CHANNEL = 2
WAVE_RAM = 0x20
WHEN_EQUAL = 2
WHEN_GREATER = 4
WHEN_LESS = 1
WIDTH = 160
WINDOW = 1
WINDOW_MAP = 0x40
WINDOW_ON = 0x20
WORDS_PER_LINE = 20
WORDS_PER_SCREEN = 2880
WRAM_START = 0xC000


@wp.struct
class Column:
    data: Address
    size: int
    stride: int
    is_signed: int
    start: int


@wp.struct
class TileRow:
    entries: int
    column: int
    tiles: int
    flip: int


@wp.struct
class Goal:
    address: int
    bits: int
    accepts: int


# ---- machine/bus.py


# During DMA even high RAM takes the slow path, since an access moves the transfer on.
@wp.func(inline=True)
def is_plain_hram(m: Machine, address: int) -> bool:
    return (HRAM_START <= address) and (address < 0xFFFF) and (not load_bool(m, in_head(At.DMA_ACTIVE, 1)))


@wp.func(inline=True)
def is_wram(address: int) -> bool:
    return (WRAM_START <= address) and (address < ECHO_START)


@wp.func(inline=True)
def can_read_directly(m: Machine, address: int, lead: int) -> bool:
    if FLAT_BUS or is_wram(address):
        return True
    if address < CARTRIDGE_RAM_START:
        return (address < VRAM_START) or (not (lead != 0)) or is_plain_vblank(m)
    return is_plain_hram(m, address)


@wp.func(inline=True)
def read_directly(m: Machine, address: int) -> int:
    if FLAT_BUS:
        return load_u8(in_region(m, At.CART_RAM + address), 0)
    if is_wram(address):
        return load_u8(in_region(m, At.WRAM + (address & 0x1FFF)), 0)
    if address < VRAM_START:
        return read_rom(m, address)
    return wp.where(address < CARTRIDGE_RAM_START, load_u8(in_region(m, At.VRAM + (address & 0x1FFF)), 0), load_u8(in_region(m, At.HRAM + (address & 0x7F)), 0))


@wp.func(inline=True)
def can_write_directly(m: Machine, address: int, lead: int) -> bool:
    if FLAT_BUS or is_wram(address) or is_plain_hram(m, address):
        return True
    is_vram = (VRAM_START <= address) and (address < CARTRIDGE_RAM_START)
    return is_vram and (is_plain_vblank(m) or (not ((lead != 0) or load_bool(m, in_head(At.DRAWING, 1)))))


@wp.func(inline=True)
def write_directly(m: Machine, address: int, value: int):
    if FLAT_BUS:
        store_u8(in_region(m, At.CART_RAM + address), 0, value)
    elif is_wram(address):
        store_u8(in_region(m, At.WRAM + (address & 0x1FFF)), 0, value)
    elif address >= CARTRIDGE_RAM_START:
        store_u8(in_region(m, At.HRAM + (address & 0x7F)), 0, value)
    else:
        store_u8(in_region(m, At.VRAM + (address & 0x1FFF)), 0, value)
    store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)


# For an instruction whose address is always in FF00-FFFF, which is how ports are polled.
@wp.func(inline=True)
def can_read_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> bool:
    if FLAT_BUS or is_plain_hram(m, address):
        return True
    return is_port_ready(m, address & 0xFF, cpu.now + at + lead)


@wp.func(inline=True)
def read_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> int:
    if FLAT_BUS or (address >= HRAM_START):
        return read_directly(m, address)
    return read_ready_port(m, address & 0xFF, cpu.now + at + lead)


@wp.func(inline=True)
def can_write_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> bool:
    return FLAT_BUS or is_plain_hram(m, address) or ((address == P1) and (not load_bool(m, in_head(At.LCD_WATCHED, 1))))


@wp.func(inline=True)
def write_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
    if FLAT_BUS or (address >= HRAM_START):
        write_directly(m, address, value)
    else:
        write_p1(m, value & 0xFF)


@wp.func(inline=True)
def read(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> int:
    if can_read_directly(m, address, lead):
        return read_directly(m, address)
    store_cpu(cpu, m)
    value = read_slowly(m, address, at, lead)
    reload_cpu(cpu, m)
    return value


@wp.func(inline=True)
def write(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
    if can_write_directly(m, address, lead):
        write_directly(m, address, value)
        return
    store_cpu(cpu, m)
    write_slowly(m, address, value & 0xFF, at, lead)
    reload_cpu(cpu, m)
    if (address < VRAM_START) or (address == BOOT_SWITCH):
        cpu.code_end = 0


@wp.func(inline=False)
def read_slowly(m: Machine, address: int, at: int, lead: int) -> int:
    store_i32(m, in_head(At.ACCESS, 4), load_i32(m, in_head(At.NOW, 4)) + at)
    if address >= PORTS_START:
        return read_port(m, address & 0xFF, lead)
    if address >= OAM_START:
        return read_oam(m, address, lead)
    if address >= WRAM_START:
        return load_u8(in_region(m, At.WRAM + (address & 0x1FFF)), 0)
    if address >= CARTRIDGE_RAM_START:
        return read_cartridge_ram(m, address)
    if address >= VRAM_START:
        return wp.where((lead != 0) and vram_read_locked(m, load_i32(m, in_head(At.ACCESS, 4)) + lead), 0xFF, load_u8(in_region(m, At.VRAM + (address & 0x1FFF)), 0))
    return read_rom(m, address)


@wp.func(inline=False)
def write_slowly(m: Machine, address: int, value: int, at: int, lead: int):
    store_i32(m, in_head(At.ACCESS, 4), load_i32(m, in_head(At.NOW, 4)) + at)
    if address >= PORTS_START:
        write_port(m, address & 0xFF, value, lead)
        return
    store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)
    if address < VRAM_START:
        write_mapper(m, address, value)
        end_watched_slice(m)
    elif address < CARTRIDGE_RAM_START:
        write_vram(m, address, value, lead)
    elif address < WRAM_START:
        write_cartridge_ram(m, address, value)
    elif address < OAM_START:
        store_u8(in_region(m, At.WRAM + (address & 0x1FFF)), 0, value)
    else:
        write_oam(m, address & 0xFF, value, lead)


@wp.func(inline=True)
def write_vram(m: Machine, address: int, value: int, lead: int):
    if load_bool(m, in_head(At.DRAWING, 1)):
        catch_up_lcd(m)
    if not ((lead != 0) and vram_write_locked(m, load_i32(m, in_head(At.ACCESS, 4)) + lead)):
        catch_up_picture(m)
        store_u8(in_region(m, At.VRAM + (address & 0x1FFF)), 0, value)


@wp.func(inline=True)
def read_oam(m: Machine, address: int, lead: int) -> int:
    if address < (OAM_START + OAM_BYTES):
        store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)
        if (lead != 0) and oam_read_locked(m, load_i32(m, in_head(At.ACCESS, 4)) + lead):
            return 0xFF
        if load_bool(m, in_head(At.DMA_ACTIVE, 1)) and ((load_i32(m, in_head(At.ACCESS, 4)) + lead) >= load_i32(m, in_head(At.DMA_START, 4))):
            sync_dma(m, load_i32(m, in_head(At.ACCESS, 4)) + (wp.where(address == load_u16(m, in_head(At.HL, 2)), greater(lead, 4), lead)), lead)
            if load_bool(m, in_head(At.DMA_ACTIVE, 1)):
                return 0xFF
    return load_u8(in_region(m, At.OAM + (address & 0xFF)), 0)


@wp.func(inline=True)
def write_oam(m: Machine, byte: int, value: int, lead: int):
    if byte < OAM_BYTES:
        catch_up_lcd(m)
        if (lead != 0) and oam_write_locked(m, load_i32(m, in_head(At.ACCESS, 4)) + lead):
            return
        if load_bool(m, in_head(At.DMA_ACTIVE, 1)):
            sync_dma(m, load_i32(m, in_head(At.ACCESS, 4)) + lead, lead)
        if load_bool(m, in_head(At.DMA_ACTIVE, 1)):
            return
        catch_up_picture(m)
        store_bool(m, in_head(At.BANDS_VALID, 1), False)
    store_u8(in_region(m, At.OAM + (byte & 0xFF)), 0, value)


# The byte at an address as now banked, with no side effect and no lock-out.
@wp.func(inline=False)
def peek(m: Machine, address: int) -> int:
    if FLAT_BUS:
        return load_u8(in_region(m, At.CART_RAM + (address & 0xFFFF)), 0)
    if (WRAM_START <= address) and (address < OAM_START):
        return load_u8(in_region(m, At.WRAM + (address & 0x1FFF)), 0)
    if address >= PORTS_START:
        return peek_port(m, address & 0xFF)
    if address >= OAM_START:
        return load_u8(in_region(m, At.OAM + (address & 0xFF)), 0)
    if address >= CARTRIDGE_RAM_START:
        return peek_cartridge_ram(m, address)
    if address >= VRAM_START:
        return load_u8(in_region(m, At.VRAM + (address & 0x1FFF)), 0)
    return read_rom(m, greater(address, 0))


# ---- machine/cartridge.py


@wp.func(inline=False)
def wrap_past_end(m: Machine, bank: int) -> int:
    return floor_mod(bank, load_i32(shared_block(m), Shared.ROM_BANKS / 4))


@wp.func(inline=True)
def wrap_rom_bank(m: Machine, bank: int) -> int:
    if bank < load_i32(shared_block(m), Shared.ROM_BANKS / 4):
        return bank
    else:
        return wrap_past_end(m, bank)


# All that a write has to do if it changes only the bank at 4000.
@wp.func(inline=True)
def switch_rom_bank(m: Machine, bank: int):
    wrapped = wrap_rom_bank(m, bank)
    store_u16(m, in_head(At.ROM_BANK, 2), wrapped)
    store_i32(m, in_head(At.ROM_HIGH_BASE, 4), wrapped * ROM_BANK_SIZE)


# `rom` starts with an extra bank, the copy of bank 0 that the boot ROM is laid over.
@wp.func(inline=True)
def show_rom(m: Machine, low_bank: int):
    if load_bool(m, in_head(At.BOOT_MAPPED, 1)):
        store_i32(m, in_head(At.ROM_LOW_BASE, 4), 0)
    else:
        store_i32(m, in_head(At.ROM_LOW_BASE, 4), (wrap_rom_bank(m, low_bank) + 1) * ROM_BANK_SIZE)
    store_i32(m, in_head(At.ROM_HIGH_BASE, 4), wrap_rom_bank(m, load_u16(m, in_head(At.ROM_BANK, 2))) * ROM_BANK_SIZE)


@wp.func(inline=True)
def show_ram(m: Machine, kind: int, bank: int):
    store_u8(m, in_head(At.RAM_KIND, 1), kind)
    store_i32(m, in_head(At.RAM_BASE, 4), (bank & (load_i32(shared_block(m), Shared.RAM_BANKS / 4) - 1)) * RAM_BANK_SIZE)
    store_bool(m, in_head(At.RAM_WRITABLE, 1), load_bool(m, in_head(At.RAM_ENABLED, 1)))
    store_bool(m, in_head(At.RAM_PLAIN, 1), load_bool(m, in_head(At.RAM_ENABLED, 1)) and (kind == RAM_OF_BYTES))


@wp.func(inline=True)
def read_rom(m: Machine, address: int) -> int:
    return load_u8(shared_block(m), Shared.ROM + (address + (wp.where(address < ROM_BANK_SIZE, load_i32(m, in_head(At.ROM_LOW_BASE, 4)), load_i32(m, in_head(At.ROM_HIGH_BASE, 4))))))


@wp.func(inline=True)
def ram_index(m: Machine, address: int) -> int:
    return load_i32(m, in_head(At.RAM_BASE, 4)) + (address & (RAM_BANK_SIZE - 1))


@wp.func(inline=True)
def peek_cartridge_ram(m: Machine, address: int) -> int:
    if load_u8(m, in_head(At.RAM_KIND, 1)) == RAM_OF_BYTES:
        return load_u8(in_region(m, At.CART_RAM + ram_index(m, address)), 0)
    if load_u8(m, in_head(At.RAM_KIND, 1)) == RAM_OF_NIBBLES:
        return load_u8(in_region(m, At.CART_RAM + (address & (NIBBLE_COUNT - 1))), 0) | 0xF0
    if load_u8(m, in_head(At.RAM_KIND, 1)) == RAM_IS_CLOCK:
        return clock_register(m, load_u8(m, in_head(At.RAM_BANK, 1)))
    else:
        return 0


@wp.func(inline=False)
def read_cartridge_ram(m: Machine, address: int) -> int:
    if not load_bool(m, in_head(At.RAM_ENABLED, 1)):
        return 0xFF
    if load_u8(m, in_head(At.RAM_KIND, 1)) == RAM_IS_CLOCK:
        sync_clock(m, load_i32(m, in_head(At.ACCESS, 4)))
        store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)
    return peek_cartridge_ram(m, address)


@wp.func(inline=True)
def poke_cartridge_ram(m: Machine, address: int, value: int):
    if load_u8(m, in_head(At.RAM_KIND, 1)) == RAM_OF_BYTES:
        store_u8(in_region(m, At.CART_RAM + ram_index(m, address)), 0, value)
    elif load_u8(m, in_head(At.RAM_KIND, 1)) == RAM_OF_NIBBLES:
        store_u8(in_region(m, At.CART_RAM + (address & (NIBBLE_COUNT - 1))), 0, value | 0xF0)
    elif load_u8(m, in_head(At.RAM_KIND, 1)) == RAM_IS_CLOCK:
        write_clock(m, load_u8(m, in_head(At.RAM_BANK, 1)), value)


@wp.func(inline=True)
def write_cartridge_ram(m: Machine, address: int, value: int):
    if load_bool(m, in_head(At.RAM_WRITABLE, 1)):
        poke_cartridge_ram(m, address, value)


# ---- machine/clock.py


@wp.func(inline=False)
def sync_clock(m: Machine, time: int):
    if load_bool(shared_block(m), Shared.HAS_CLOCK) and (not load_bool(m, in_head(At.RTC_HALTED, 1))):
        store_i32(m, in_head(At.RTC_CYCLES, 4), load_i32(m, in_head(At.RTC_CYCLES, 4)) + (time - load_i32(m, in_head(At.RTC_SEEN, 4))))
        while load_i32(m, in_head(At.RTC_CYCLES, 4)) >= SECOND_CYCLES:
            store_i32(m, in_head(At.RTC_CYCLES, 4), load_i32(m, in_head(At.RTC_CYCLES, 4)) - SECOND_CYCLES)
            count_second(m)
    store_i32(m, in_head(At.RTC_SEEN, 4), time)


# A counter that was set past its end wraps at its width, and carries nothing.
@wp.func(inline=True)
def count_second(m: Machine):
    if load_u8(m, in_head(At.RTC_SECONDS, 1)) != 59:
        store_u8(m, in_head(At.RTC_SECONDS, 1), (load_u8(m, in_head(At.RTC_SECONDS, 1)) + 1) & 0x3F)
        return
    store_u8(m, in_head(At.RTC_SECONDS, 1), 0)
    if load_u8(m, in_head(At.RTC_MINUTES, 1)) != 59:
        store_u8(m, in_head(At.RTC_MINUTES, 1), (load_u8(m, in_head(At.RTC_MINUTES, 1)) + 1) & 0x3F)
        return
    store_u8(m, in_head(At.RTC_MINUTES, 1), 0)
    if load_u8(m, in_head(At.RTC_HOURS, 1)) != 23:
        store_u8(m, in_head(At.RTC_HOURS, 1), (load_u8(m, in_head(At.RTC_HOURS, 1)) + 1) & 0x1F)
        return
    store_u8(m, in_head(At.RTC_HOURS, 1), 0)
    store_u16(m, in_head(At.RTC_DAYS, 2), (load_u16(m, in_head(At.RTC_DAYS, 2)) + 1) & 0x1FF)
    if load_u16(m, in_head(At.RTC_DAYS, 2)) == 0:
        store_bool(m, in_head(At.RTC_CARRY, 1), True)


@wp.func(inline=True)
def write_latch(m: Machine, value: int):
    if (value == 1) and (not load_bool(m, in_head(At.RTC_LATCH_HIGH, 1))):
        sync_clock(m, load_i32(m, in_head(At.ACCESS, 4)))
        store_u8(m, in_head(At.RTC_LATCHED + (0 & 7), 1), load_u8(m, in_head(At.RTC_SECONDS, 1)))
        store_u8(m, in_head(At.RTC_LATCHED + (1 & 7), 1), load_u8(m, in_head(At.RTC_MINUTES, 1)))
        store_u8(m, in_head(At.RTC_LATCHED + (2 & 7), 1), load_u8(m, in_head(At.RTC_HOURS, 1)))
        store_u8(m, in_head(At.RTC_LATCHED + (3 & 7), 1), load_u16(m, in_head(At.RTC_DAYS, 2)))
        store_u8(m, in_head(At.RTC_LATCHED + (4 & 7), 1), load_u16(m, in_head(At.RTC_DAYS, 2)) >> 8)
    if value <= 1:
        store_bool(m, in_head(At.RTC_LATCH_HIGH, 1), value == 1)


@wp.func(inline=True)
def clock_register(m: Machine, register: int) -> int:
    value = load_u8(m, in_head(At.RTC_LATCHED + ((register - SECONDS_REGISTER) & 7), 1))
    if register == CONTROL_REGISTER:
        return (value & 1) | (int(load_bool(m, in_head(At.RTC_HALTED, 1))) << 6) | (int(load_bool(m, in_head(At.RTC_CARRY, 1))) << 7)
    return value


@wp.func(inline=True)
def write_clock(m: Machine, register: int, value: int):
    sync_clock(m, load_i32(m, in_head(At.ACCESS, 4)))
    if register == SECONDS_REGISTER:
        store_u8(m, in_head(At.RTC_SECONDS, 1), value & 0x3F)
        store_i32(m, in_head(At.RTC_CYCLES, 4), 0)
    elif register == MINUTES_REGISTER:
        store_u8(m, in_head(At.RTC_MINUTES, 1), value & 0x3F)
    elif register == HOURS_REGISTER:
        store_u8(m, in_head(At.RTC_HOURS, 1), value & 0x1F)
    elif register == DAYS_REGISTER:
        store_u16(m, in_head(At.RTC_DAYS, 2), (load_u16(m, in_head(At.RTC_DAYS, 2)) & 0x100) | value)
    else:
        store_u16(m, in_head(At.RTC_DAYS, 2), (load_u16(m, in_head(At.RTC_DAYS, 2)) & 0xFF) | ((value & 1) << 8))
        store_bool(m, in_head(At.RTC_HALTED, 1), (value & 0x40) != 0)
        store_bool(m, in_head(At.RTC_CARRY, 1), (value & 0x80) != 0)


# ---- machine/columns.py


# Any negative element comes back as -1, and one that is too large as the largest int.
@wp.func(inline=True)
def value_at(column: Column, index: int) -> int:
    if not is_given(column.data):
        return column.start + wrapping_mul(column.stride, index)
    element = row_of(column.data, index, column.stride, 1)
    if (column.is_signed != 0) and ((load_u8(element, column.size - 1) & 0x80) != 0):
        return -1
    value = wp.uint64(0)
    for byte in range(0, column.size):
        value = value | (wp.uint64(load_u8(element, byte)) << wp.uint64((8 * byte) & 63))
    return int(lesser(value, wp.uint64(0x7FFFFFFF)))


# ---- machine/delays.py


# How many whole rounds fit before `time`, and leave the slice an instruction to run.
@wp.func(inline=True)
def rounds_before(m: Machine, time: int, period: int) -> int:
    return floor_div(greater(lesser(time, load_i32(m, in_head(At.DEADLINE, 4)) - 1) - load_i32(m, in_head(At.NOW, 4)), 0), period)


@wp.func(inline=True)
def pass_rounds(m: Machine, rounds: int, period: int):
    store_i32(m, in_head(At.NOW, 4), load_i32(m, in_head(At.NOW, 4)) + wrapping_mul(rounds, period))
    store_i32(m, in_head(At.PRIOR, 4), load_i32(m, in_head(At.PRIOR, 4)) + wrapping_mul(rounds, period))


# Seven bytes, the first lowest, or all ones where fetching them is not a plain read.
@wp.func(inline=False)
def code_from(m: Machine, address: int) -> wp.uint64:
    code_box = WordBox(wp.uint64(0))
    if (address < VRAM_START) and ((address & 0x3FFF) < ((ROM_BANK_SIZE - 2) - CODE_BYTES)):
        start = address + (wp.where(address < ROM_BANK_SIZE, load_i32(m, in_head(At.ROM_LOW_BASE, 4)), load_i32(m, in_head(At.ROM_HIGH_BASE, 4))))
        for byte in range(0, CODE_BYTES):
            code_box.value = code_box.value | (wp.uint64(load_u8(shared_block(m), Shared.ROM + (start + byte))) << wp.uint64((8 * byte) & 63))
    elif (HRAM_START <= address) and (address < (0xFFFF - CODE_BYTES)):
        for byte in range(0, CODE_BYTES):
            code_box.value = code_box.value | (wp.uint64(load_u8(in_region(m, At.HRAM + ((address + byte) & 0x7F)), 0)) << wp.uint64((8 * byte) & 63))
    elif (WRAM_START <= address) and (address < (OAM_START - CODE_BYTES)):
        for byte in range(0, CODE_BYTES):
            code_box.value = code_box.value | (wp.uint64(load_u8(in_region(m, At.WRAM + ((address + byte) & 0x1FFF)), 0)) << wp.uint64((8 * byte) & 63))
    else:
        code_box.value = ~code_box.value
    return code_box.value


# The cycles of the jump in `code`, `offset` bytes into the loop, if it goes back to the start
# while Z is clear, or while C is set. Otherwise 0.
@wp.func(inline=True)
def closing_cycles(m: Machine, code: wp.uint64, offset: int, on_carry: bool) -> int:
    short = wp.where(on_carry, 0x38, 0x20)
    long = wp.where(on_carry, 0xDA, 0xC2)
    if int(code & wp.uint64(0xFFFF)) == (((((-2) - offset) & 0xFF) << 8) | short):
        return 12
    return wp.where(int(code & wp.uint64(0xFFFFFF)) == ((load_u16(m, in_head(At.PC, 2)) << 8) | long), 16, 0)


@wp.func(inline=True)
def skip_known_loop(m: Machine) -> bool:
    for hook in range(0, load_i32(shared_block(m), Shared.HOOK_COUNT / 4)):
        if (0 <= ((load_i32(load_u64(shared_block(m), Shared.HOOK_PLACES / 8), hook) & 0xFFFF) - load_u16(m, in_head(At.PC, 2)))) and (((load_i32(load_u64(shared_block(m), Shared.HOOK_PLACES / 8), hook) & 0xFFFF) - load_u16(m, in_head(At.PC, 2))) < (MOST_PADDING + CODE_BYTES)):
            return False
    code = code_from(m, load_u16(m, in_head(At.PC, 2)))
    if int(code & wp.uint64(0xFFFF)) == READ_LY:
        return skip_line_wait(m, code >> wp.uint64(16))
    padding_box = IntBox(0)
    cycles_box = IntBox(0)
    while padding_box.value < MOST_PADDING:
        if int(code & wp.uint64(0xFF)) == NOP:
            padding_box.value = padding_box.value + 1
            cycles_box.value = cycles_box.value + 4
        elif int(code & wp.uint64(0xFFFF)) == JUMP_TO_NEXT:
            padding_box.value = padding_box.value + 2
            cycles_box.value = cycles_box.value + 12
        else:
            break
        code = code_from(m, load_u16(m, in_head(At.PC, 2)) + padding_box.value)
    closing = closing_cycles(m, code >> wp.uint64(8), padding_box.value + 1, False)
    if closing != 0:
        period = cycles_box.value + 4 + closing
        return skip_countdown(m, int(code & wp.uint64(0xFF)), period, int(padding_box.value != 0))
    closing = closing_cycles(m, code >> wp.uint64(24), padding_box.value + 3, False)
    return (closing != 0) and skip_long_countdown(m, code, cycles_box.value + LONG_COUNT_CYCLES + closing)


# Pass rounds, but never the last.
@wp.func(inline=True)
def count_down(m: Machine, counter: int, fitting: int, period: int) -> int:
    rounds = greater(lesser(counter - 1, fitting), 0)
    pass_rounds(m, rounds, period)
    return rounds


# dec r; jump while not zero. A spare round runs for real, and so puts the flags right.
@wp.func(inline=True)
def skip_countdown(m: Machine, opcode: int, period: int, spare_rounds: int) -> bool:
    fitting = rounds_before(m, NEVER, period) - spare_rounds
    if opcode == 0x3D:
        store_u8(m, in_head(At.A, 1), load_u8(m, in_head(At.A, 1)) - count_down(m, load_u8(m, in_head(At.A, 1)), fitting, period))
    elif opcode == 0x05:
        store_u16(m, in_head(At.BC, 2), load_u16(m, in_head(At.BC, 2)) - (count_down(m, load_u16(m, in_head(At.BC, 2)) >> 8, fitting, period) << 8))
    elif opcode == 0x0D:
        store_u16(m, in_head(At.BC, 2), load_u16(m, in_head(At.BC, 2)) - count_down(m, load_u16(m, in_head(At.BC, 2)) & 0xFF, fitting, period))
    elif opcode == 0x15:
        store_u16(m, in_head(At.DE, 2), load_u16(m, in_head(At.DE, 2)) - (count_down(m, load_u16(m, in_head(At.DE, 2)) >> 8, fitting, period) << 8))
    elif opcode == 0x1D:
        store_u16(m, in_head(At.DE, 2), load_u16(m, in_head(At.DE, 2)) - count_down(m, load_u16(m, in_head(At.DE, 2)) & 0xFF, fitting, period))
    elif opcode == 0x25:
        store_u16(m, in_head(At.HL, 2), load_u16(m, in_head(At.HL, 2)) - (count_down(m, load_u16(m, in_head(At.HL, 2)) >> 8, fitting, period) << 8))
    elif opcode == 0x2D:
        store_u16(m, in_head(At.HL, 2), load_u16(m, in_head(At.HL, 2)) - count_down(m, load_u16(m, in_head(At.HL, 2)) & 0xFF, fitting, period))
    else:
        return False
    return True


# dec rr; ld a, r; or a, r; jump while not zero
@wp.func(inline=True)
def skip_long_countdown(m: Machine, code: wp.uint64, period: int) -> bool:
    opcode = int(code & wp.uint64(0xFF))
    test = int((code >> wp.uint64(8)) & wp.uint64(0xFFFF))
    fitting = rounds_before(m, NEVER, period) - 1
    if (opcode == 0x0B) and ((test == TEST_B_C) or (test == TEST_C_B)):
        store_u16(m, in_head(At.BC, 2), load_u16(m, in_head(At.BC, 2)) - count_down(m, load_u16(m, in_head(At.BC, 2)), fitting, period))
    elif (opcode == 0x1B) and ((test == TEST_D_E) or (test == TEST_E_D)):
        store_u16(m, in_head(At.DE, 2), load_u16(m, in_head(At.DE, 2)) - count_down(m, load_u16(m, in_head(At.DE, 2)), fitting, period))
    else:
        return False
    return True


# ldh a, [LY]; then this code: cp a, line; jump while not equal, or while less
@wp.func(inline=True)
def skip_line_wait(m: Machine, code: wp.uint64) -> bool:
    line_box = IntBox(0)
    opcode = int(code & wp.uint64(0xFF))
    length_box = IntBox(1)
    period_box = IntBox(12 + 4)
    if opcode == 0xFE:
        line_box.value = int((code >> wp.uint64(8)) & wp.uint64(0xFF))
        length_box.value = 2
        period_box.value = 12 + 8
    elif opcode == 0xB8:
        line_box.value = load_u16(m, in_head(At.BC, 2)) >> 8
    elif opcode == 0xB9:
        line_box.value = load_u16(m, in_head(At.BC, 2)) & 0xFF
    else:
        return False
    jump_code = code >> wp.uint64((8 * length_box.value) & 63)
    closing = closing_cycles(m, jump_code, 2 + length_box.value, False)
    closing = closing + closing_cycles(m, jump_code, 2 + length_box.value, True)
    if (closing == 0) or load_bool(m, in_head(At.LCD_WATCHED, 1)) or (load_i32(m, in_head(At.NOW, 4)) >= time_of_ly(m, line_box.value)):
        return False
    period_box.value = period_box.value + closing
    pass_rounds(m, greater(rounds_before(m, time_of_ly(m, line_box.value), period_box.value) - 1, 0), period_box.value)
    return True


# ---- machine/dma.py


@wp.func(inline=True)
def start_dma(m: Machine, page: int):
    store_i32(m, in_head(At.DMA_START, 4), load_i32(m, in_head(At.ACCESS, 4)) + (wp.where(load_bool(m, in_head(At.DMA_ACTIVE, 1)) and (load_u8(m, in_head(At.DMA_COPIED, 1)) == 0), 8, 12)))
    store_bool(m, in_head(At.DMA_ACTIVE, 1), True)
    store_u8(m, in_head(At.DMA_PAGE, 1), page)
    store_u8(m, in_head(At.DMA_COPIED, 1), 0)


# Then it matters just when each byte is read, because the LCD may lock it out.
@wp.func(inline=True)
def dma_reads_vram(m: Machine) -> bool:
    return (0x80 <= load_u8(m, in_head(At.DMA_PAGE, 1))) and (load_u8(m, in_head(At.DMA_PAGE, 1)) < 0xA0)


# Copy what is due by `time`. `lead` is that of the bus access that is looking.
@wp.func(inline=False)
def sync_dma(m: Machine, time: int, lead: int):
    last = lesser((time - load_i32(m, in_head(At.DMA_START, 4))) >> 2, OAM_BYTES)
    if last > load_u8(m, in_head(At.DMA_COPIED, 1)):
        is_locked = (lead != 0) and dma_reads_vram(m) and vram_read_locked(m, load_i32(m, in_head(At.ACCESS, 4)) + lead)
        catch_up_picture(m)
        copy_to_oam(m, load_u8(m, in_head(At.DMA_COPIED, 1)), last, is_locked)
        store_bool(m, in_head(At.BANDS_VALID, 1), False)
        store_u8(m, in_head(At.DMA_COPIED, 1), last)
    store_bool(m, in_head(At.DMA_ACTIVE, 1), load_u8(m, in_head(At.DMA_COPIED, 1)) < OAM_BYTES)


@wp.func(inline=False)
def copy_to_oam(m: Machine, first: int, last: int, is_locked: bool):
    page = load_u8(m, in_head(At.DMA_PAGE, 1)) << 8
    if page >= 0xC000:
        for byte in range(first, last):
            store_u8(in_region(m, At.RAW_REGIONS + (RAW_OAM + byte)), 0, load_u8(in_region(m, At.RAW_REGIONS + (RAW_WRAM + (page & 0x1F00) + byte)), 0))
    else:
        for byte in range(first, last):
            if is_locked:
                store_u8(in_region(m, At.OAM + (byte & 0xFF)), 0, 0xFF)
            else:
                store_u8(in_region(m, At.OAM + (byte & 0xFF)), 0, read_for_dma(m, page + byte))


@wp.func(inline=True)
def read_for_dma(m: Machine, address: int) -> int:
    if address < 0x8000:
        return read_rom(m, address)
    if address < 0xA000:
        return load_u8(in_region(m, At.VRAM + (address & 0x1FFF)), 0)
    else:
        return read_cartridge_ram(m, address)


# ---- machine/fetch.py


@wp.func(inline=True)
def can_fetch_directly(cpu: wp.ref[Cpu]) -> bool:
    return (cpu.code_start <= cpu.pc) and (cpu.pc < cpu.code_end)


@wp.func(inline=True)
def fetch_directly(cpu: wp.ref[Cpu], m: Machine) -> int:
    return rom_word(m, cpu.code_base + cpu.pc)


@wp.func(inline=True)
def fetch_indirectly(cpu: wp.ref[Cpu], m: Machine) -> int:
    if FLAT_BUS:
        low_bytes = load_u8(in_region(m, At.CART_RAM + cpu.pc), 0) | (load_u8(in_region(m, At.CART_RAM + ((cpu.pc + 1) & 0xFFFF)), 0) << 8)
        return low_bytes | (load_u8(in_region(m, At.CART_RAM + ((cpu.pc + 2) & 0xFFFF)), 0) << 16)
    store_cpu(cpu, m)
    code = fetch_slowly(m)
    reload_cpu(cpu, m)
    if load_i32(shared_block(m), Shared.TRACE_SIZE / 4) != 0:
        trace_instruction(cpu, m, code)
    return code


@wp.func(inline=False)
def fetch_slowly(m: Machine) -> int:
    pc = load_u16(m, in_head(At.PC, 2))
    in_rom = (pc < HIGH_CODE_END) and (not load_bool(m, in_head(At.BOOT_MAPPED, 1)))
    store_i32(m, in_head(At.CODE_END, 4), 0)
    if in_rom:
        open_window(m, pc)
    if load_i32(shared_block(m), Shared.HOOK_COUNT / 4) != 0:
        visit_hooks(m)
    if in_rom:
        return rom_word(m, load_i32(m, in_head(At.CODE_BASE, 4)) + pc)
    if (WRAM_START <= pc) and (pc < (ECHO_START - 2)):
        return load_u8(in_region(m, At.WRAM + (pc & 0x1FFF)), 0) | (load_u8(in_region(m, At.WRAM + ((pc + 1) & 0x1FFF)), 0) << 8) | (load_u8(in_region(m, At.WRAM + ((pc + 2) & 0x1FFF)), 0) << 16)
    if (HRAM_START <= pc) and (pc < 0xFFFD) and (not (load_bool(m, in_head(At.DMA_ACTIVE, 1)) and dma_reads_vram(m))):
        code = load_u8(in_region(m, At.HRAM + (pc & 0x7F)), 0) | (load_u8(in_region(m, At.HRAM + ((pc + 1) & 0x7F)), 0) << 8) | (load_u8(in_region(m, At.HRAM + ((pc + 2) & 0x7F)), 0) << 16)
        if load_bool(m, in_head(At.DMA_ACTIVE, 1)):
            store_i32(m, in_head(At.ACCESS, 4), load_i32(m, in_head(At.NOW, 4)))
            sync_dma(m, load_i32(m, in_head(At.NOW, 4)) + (4 * (instruction_length(m, code & 0xFF) - 1)), 0)
        return code
    return fetch_through_bus(m, pc)


@wp.func(inline=True)
def fetch_through_bus(m: Machine, pc: int) -> int:
    code = read_slowly(m, pc, 0, 0)
    for byte in range(1, instruction_length(m, code)):
        code = code | (read_slowly(m, (pc + byte) & 0xFFFF, 0, 4 * byte) << ((8 * byte) & 31))
    return code


@wp.func(inline=True)
def open_window(m: Machine, pc: int):
    adjacent = load_i32(m, in_head(At.ROM_LOW_BASE, 4)) == load_i32(m, in_head(At.ROM_HIGH_BASE, 4))
    store_i32(m, in_head(At.CODE_BASE, 4), wp.where(pc < LOW_CODE_END, load_i32(m, in_head(At.ROM_LOW_BASE, 4)), load_i32(m, in_head(At.ROM_HIGH_BASE, 4))))
    if not (load_i32(shared_block(m), Shared.TRACE_SIZE / 4) != 0):
        store_i32(m, in_head(At.CODE_START, 4), wp.where((pc < LOW_CODE_END) or adjacent, 0, LOW_CODE_END))
        store_i32(m, in_head(At.CODE_END, 4), wp.where((pc < LOW_CODE_END) and (not adjacent), LOW_CODE_END, HIGH_CODE_END))


@wp.func(inline=True)
def stop_at_illegal(cpu: wp.ref[Cpu], m: Machine, opcode: int):
    store_u8(m, in_head(At.FAULT, 1), greater(opcode, 1))
    cpu.limit = 0


# ---- machine/idle.py


@wp.func(inline=True)
def jump(cpu: wp.ref[Cpu], m: Machine, target: int):
    if (target < cpu.pc) and (target != load_i32(m, in_head(At.BUSY_LOOP, 4))) and (not FLAT_BUS):
        store_i32(m, in_head(At.QUIET_JUMPS, 4), load_i32(m, in_head(At.QUIET_JUMPS, 4)) + 1)
        if load_i32(m, in_head(At.QUIET_JUMPS, 4)) >= SUSPECT_AFTER:
            store_bool(m, in_head(At.LOOPED, 1), True)
            cpu.limit = 0
    cpu.pc = target & 0xFFFF


# A slice often starts inside a loop that the last one ended in, so suspect the first jump.
@wp.func(inline=True)
def forget_loops(m: Machine):
    store_i32(m, in_head(At.QUIET_JUMPS, 4), SUSPECT_AFTER - 1)
    store_i32(m, in_head(At.BUSY_LOOP, 4), -1)


# PC has just jumped back, and nothing has been written since the jump before.
@wp.func(inline=False)
def skip_idle_loop(m: Machine):
    if not load_bool(shared_block(m), Shared.SKIP_IDLE):
        store_i32(m, in_head(At.QUIET_JUMPS, 4), -NEVER)
    elif skip_known_loop(m):
        store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)
    else:
        skip_repeating_loop(m)


@wp.func(inline=True)
def skip_repeating_loop(m: Machine):
    pairs = pack_pairs(load_u16(m, in_head(At.BC, 2)), load_u16(m, in_head(At.DE, 2)), load_u16(m, in_head(At.HL, 2)), load_u16(m, in_head(At.SP, 2)))
    flags = pack_flags(int(load_bool(m, in_head(At.ZF, 1))), int(load_bool(m, in_head(At.NF, 1))), int(load_bool(m, in_head(At.HF, 1))), int(load_bool(m, in_head(At.CF, 1)))) | int(load_bool(m, in_head(At.IME, 1)))
    rest = pack_pairs(load_u8(m, in_head(At.A, 1)), flags, load_u8(m, in_head(At.P1, 1)), load_u16(m, in_head(At.PC, 2)))
    if (load_i32(m, in_head(At.QUIET_JUMPS, 4)) > SUSPECT_AFTER) and (load_i32(m, in_head(At.NOW, 4)) <= load_i32(m, in_head(At.STABLE_UNTIL, 4))):
        if (pairs == load_u64(m, in_head(At.LOOP_PAIRS, 8))) and (rest == load_u64(m, in_head(At.LOOP_REST, 8))):
            period = load_i32(m, in_head(At.NOW, 4)) - load_i32(m, in_head(At.LOOP_TIME, 4))
            pass_rounds(m, rounds_before(m, load_i32(m, in_head(At.STABLE_UNTIL, 4)), period), period)
        elif (int(load_u64(m, in_head(At.LOOP_REST, 8)) & wp.uint64(0xFFFF)) != load_u16(m, in_head(At.PC, 2))) and (load_i32(m, in_head(At.QUIET_JUMPS, 4)) < (SUSPECT_AFTER + LONGEST_ROUND)):
            return
        elif load_i32(m, in_head(At.STABLE_UNTIL, 4)) == NEVER:
            store_i32(m, in_head(At.BUSY_LOOP, 4), load_u16(m, in_head(At.PC, 2)))
            store_i32(m, in_head(At.QUIET_JUMPS, 4), -PATIENCE)
            return
    store_i32(m, in_head(At.QUIET_JUMPS, 4), SUSPECT_AFTER)
    store_i32(m, in_head(At.STABLE_UNTIL, 4), NEVER)
    store_i32(m, in_head(At.LOOP_TIME, 4), load_i32(m, in_head(At.NOW, 4)))
    store_u64(m, in_head(At.LOOP_PAIRS, 8), pairs)
    store_u64(m, in_head(At.LOOP_REST, 8), rest)


# ---- machine/interrupts.py


@wp.func(inline=True)
def pending_interrupts(m: Machine) -> int:
    return load_u8(m, in_head(At.INT_FLAGS, 1)) & load_u8(m, in_head(At.INT_ENABLE, 1))


@wp.func(inline=True)
def disable_interrupts(m: Machine):
    store_bool(m, in_head(At.IME, 1), False)
    store_u8(m, in_head(At.EI_DELAY, 1), 0)


@wp.func(inline=True)
def enable_interrupts(cpu: wp.ref[Cpu], m: Machine):
    store_bool(m, in_head(At.IME, 1), True)
    store_u8(m, in_head(At.EI_DELAY, 1), 0)
    if pending_interrupts(m) != 0:
        store_bool(m, in_head(At.SLICE_OVER, 1), True)
        cpu.limit = 0


# EI takes effect once the instruction after it has ended.
@wp.func(inline=True)
def enable_interrupts_soon(cpu: wp.ref[Cpu], m: Machine):
    if load_u8(m, in_head(At.EI_DELAY, 1)) == 0:
        store_u8(m, in_head(At.EI_DELAY, 1), 2)
    cpu.limit = 0


@wp.func(inline=True)
def count_down_ei(m: Machine):
    store_u8(m, in_head(At.EI_DELAY, 1), load_u8(m, in_head(At.EI_DELAY, 1)) - 1)
    if load_u8(m, in_head(At.EI_DELAY, 1)) == 0:
        store_bool(m, in_head(At.IME, 1), True)
        store_bool(m, in_head(At.SLICE_OVER, 1), pending_interrupts(m) != 0)


@wp.func(inline=True)
def halt(cpu: wp.ref[Cpu], m: Machine):
    cpu.pc = (cpu.pc - 1) & 0xFFFF
    store_bool(m, in_head(At.HALTED, 1), True)
    store_bool(m, in_head(At.HALT_REPEATS, 1), load_u8(m, in_head(At.EI_DELAY, 1)) == 1)
    store_cpu(cpu, m)
    end_slice(m)
    reload_cpu(cpu, m)


# An enabled interrupt is pending: wake up, and take it if IME allows.
@wp.func(inline=True)
def answer_interrupt(m: Machine):
    if load_bool(m, in_head(At.HALTED, 1)) and (not load_bool(m, in_head(At.HALT_REPEATS, 1))):
        store_u16(m, in_head(At.PC, 2), load_u16(m, in_head(At.PC, 2)) + 1)
    store_bool(m, in_head(At.HALTED, 1), False)
    store_bool(m, in_head(At.HALT_REPEATS, 1), False)
    if not load_bool(m, in_head(At.IME, 1)):
        return
    store_bool(m, in_head(At.IME, 1), False)
    store_i32(m, in_head(At.CODE_END, 4), 0)
    push_for_interrupt(m, load_u16(m, in_head(At.SP, 2)) - 1, load_u16(m, in_head(At.PC, 2)) >> 8)
    pending = pending_interrupts(m)
    if pending == 0:
        store_u16(m, in_head(At.PC, 2), 0)
        return
    source = lowest_bit(wp.uint64(pending))
    store_u8(m, in_head(At.INT_FLAGS, 1), load_u8(m, in_head(At.INT_FLAGS, 1)) ^ (1 << (source & 31)))
    push_for_interrupt(m, load_u16(m, in_head(At.SP, 2)) - 2, load_u16(m, in_head(At.PC, 2)) & 0xFF)
    store_u16(m, in_head(At.SP, 2), load_u16(m, in_head(At.SP, 2)) - 2)
    store_u16(m, in_head(At.PC, 2), 0x40 + (8 * source))
    store_i32(m, in_head(At.PRIOR, 4), load_i32(m, in_head(At.NOW, 4)))
    store_i32(m, in_head(At.NOW, 4), load_i32(m, in_head(At.NOW, 4)) + DISPATCH_CYCLES)


@wp.func(inline=True)
def push_for_interrupt(m: Machine, address: int, value: int):
    if (0xC000 <= address) and (address < 0xE000):
        store_u8(in_region(m, At.WRAM + ((address - 0xC000) & 0x1FFF)), 0, value)
    else:
        write_slowly(m, address & 0xFFFF, value, 0, 0)


# ---- machine/joypad.py


@wp.func(inline=True)
def set_buttons(m: Machine, buttons: int):
    if (buttons & ~load_u8(m, in_head(At.BUTTONS, 1))) != 0:
        store_u8(m, in_head(At.INT_FLAGS, 1), load_u8(m, in_head(At.INT_FLAGS, 1)) | JOYPAD_INTERRUPT)
    store_u8(m, in_head(At.BUTTONS, 1), buttons)


@wp.func(inline=True)
def write_p1(m: Machine, value: int):
    selection = value & SELECT_LINES
    down_box = IntBox(0)
    if selection == DIRECTIONS_SELECTED:
        down_box.value = load_u8(m, in_head(At.BUTTONS, 1)) & 0x0F
    elif selection == ACTIONS_SELECTED:
        down_box.value = load_u8(m, in_head(At.BUTTONS, 1)) >> 4
    store_u8(m, in_head(At.P1, 1), 0xCF ^ down_box.value)


# ---- machine/lcd.py


# The level of the one line that all four sources share.
@wp.func(inline=True)
def stat_line(stat: int) -> bool:
    mode_source = (HBLANK_SOURCE << (stat & 3 & 31)) & 0x38
    return (stat & (mode_source | ((stat & COINCIDENCE) << 4))) != 0


@wp.func(inline=True)
def set_stat(m: Machine, stat: int):
    if stat_line(stat) and (not stat_line(load_u8(m, in_head(At.STAT, 1)))):
        store_u8(m, in_head(At.INT_FLAGS, 1), load_u8(m, in_head(At.INT_FLAGS, 1)) | STAT_INTERRUPT)
    store_u8(m, in_head(At.STAT, 1), stat)


@wp.func(inline=True)
def set_mode(m: Machine, mode: int):
    set_stat(m, (load_u8(m, in_head(At.STAT, 1)) & 0xFC) | mode)


@wp.func(inline=True)
def compare_lines(m: Machine):
    set_stat(m, (load_u8(m, in_head(At.STAT, 1)) & ~COINCIDENCE) | (wp.where(load_u8(m, in_head(At.LY, 1)) == load_u8(m, in_head(At.LYC, 1)), COINCIDENCE, 0)))


@wp.func(inline=True)
def tick_lcd(m: Machine, time: int):
    if time != load_i32(m, in_head(At.LCD_SEEN, 4)):
        store_i32(m, in_head(At.LCD_SEEN, 4), time)
        if time >= load_i32(m, in_head(At.LCD_NEXT, 4)):
            change_lcd(m, time)


@wp.func(inline=False)
def change_lcd(m: Machine, time: int):
    if not ((load_u8(m, in_head(At.LCDC, 1)) & LCD_ON) != 0):
        store_bool(m, in_head(At.FRAME_DONE, 1), True)
        store_i32(m, in_head(At.LCD_ORIGIN, 4), load_i32(m, in_head(At.LCD_ORIGIN, 4)) + wrapping_mul(floor_div(time - load_i32(m, in_head(At.LCD_ORIGIN, 4)), FRAME_CYCLES), FRAME_CYCLES))
        store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_ORIGIN, 4)) + FRAME_CYCLES)
        store_u8(m, in_head(At.BLANK_SHADE, 1), load_u8(m, in_head(At.BGP, 1)) & 3)
    elif load_bool(m, in_head(At.LCD_STARTING, 1)):
        store_bool(m, in_head(At.LCD_STARTING, 1), False)
        start_frame(m, time, HBLANK)
        store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_NEXT, 4)) - 4)
    elif load_u8(m, in_head(At.LY, 1)) == LAST_LINE:
        if load_bool(m, in_head(At.LCD_FIRST_FRAME, 1)) and (load_i32(m, in_head(At.LCD_NEXT, 4)) < (load_i32(m, in_head(At.LCD_ORIGIN, 4)) + FRAME_CYCLES)):
            store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_ORIGIN, 4)) + FRAME_CYCLES)
        else:
            store_bool(m, in_head(At.LCD_FIRST_FRAME, 1), False)
            start_frame(m, load_i32(m, in_head(At.LCD_NEXT, 4)), SCANNING)
    elif load_u8(m, in_head(At.LCD_CHANGE, 1)) == ADVANCE_LY:
        advance_ly(m)
    elif load_u8(m, in_head(At.LCD_CHANGE, 1)) == SCANNING:
        start_scanning(m)
    elif load_u8(m, in_head(At.LCD_CHANGE, 1)) == TRANSFER:
        start_transfer(m)
    elif load_u8(m, in_head(At.LCD_CHANGE, 1)) == HBLANK:
        set_mode(m, HBLANK)
        plan_hblank(m)
    else:
        start_vblank_line(m)


@wp.func(inline=True)
def start_frame(m: Machine, origin: int, mode: int):
    store_bool(m, in_head(At.FRAME_DONE, 1), True)
    store_u8(m, in_head(At.LY, 1), 0)
    store_i32(m, in_head(At.LCD_ORIGIN, 4), origin)
    store_i32(m, in_head(At.LCD_NEXT, 4), origin + SCANNING_CYCLES)
    store_u8(m, in_head(At.LCD_CHANGE, 1), TRANSFER)
    store_bool(m, in_head(At.WINDOW_REACHED, 1), load_u8(m, in_head(At.WY, 1)) == 0)
    set_mode(m, mode)
    compare_lines(m)


@wp.func(inline=True)
def advance_ly(m: Machine):
    store_u8(m, in_head(At.LY, 1), load_u8(m, in_head(At.LY, 1)) + 1)
    if load_bool(m, in_head(At.LCD_FIRST_FRAME, 1)):
        store_u8(m, in_head(At.STAT, 1), load_u8(m, in_head(At.STAT, 1)) & ~COINCIDENCE)
    else:
        compare_lines(m)
    store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_NEXT, 4)) + LY_LEAD)
    store_u8(m, in_head(At.LCD_CHANGE, 1), SCANNING)


@wp.func(inline=True)
def start_scanning(m: Machine):
    set_mode(m, SCANNING)
    if load_bool(m, in_head(At.LCD_FIRST_FRAME, 1)):
        compare_lines(m)
    reach_lines(m, load_u8(m, in_head(At.LY, 1)), load_u8(m, in_head(At.LY, 1)))
    store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_NEXT, 4)) + SCANNING_CYCLES)
    store_u8(m, in_head(At.LCD_CHANGE, 1), TRANSFER)


@wp.func(inline=True)
def start_transfer(m: Machine):
    store_u8(m, in_head(At.STAT, 1), load_u8(m, in_head(At.STAT, 1)) | TRANSFER)
    store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_NEXT, 4)) + TRANSFER_CYCLES)
    store_u8(m, in_head(At.LCD_CHANGE, 1), HBLANK)
    if load_i32(m, in_head(At.PRIOR, 4)) < (line_start(m, load_u8(m, in_head(At.LY, 1))) + SURELY_HBLANK):
        store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_NEXT, 4)) + sprite_delay(m, load_u8(m, in_head(At.LY, 1))))
        if not load_bool(m, in_head(At.LCD_FIRST_FRAME, 1)):
            store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_NEXT, 4)) + (((load_u8(m, in_head(At.SCX, 1)) & 7) + 3) & ~3))


@wp.func(inline=True)
def plan_hblank(m: Machine):
    if not load_bool(m, in_head(At.LCD_FIRST_FRAME, 1)):
        store_u8(m, in_head(At.LINES_DUE, 1), load_u8(m, in_head(At.LY, 1)) + 1)
    store_u8(m, in_head(At.LCD_CHANGE, 1), wp.where(load_u8(m, in_head(At.LY, 1)) < (HEIGHT - 1), ADVANCE_LY, VBLANK))
    store_i32(m, in_head(At.LCD_NEXT, 4), line_start(m, load_u8(m, in_head(At.LY, 1)) + 1))
    if load_bool(m, in_head(At.LCD_FIRST_FRAME, 1)):
        store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_NEXT, 4)) - (2 * LY_LEAD))
    elif load_u8(m, in_head(At.LCD_CHANGE, 1)) == ADVANCE_LY:
        store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_NEXT, 4)) - LY_LEAD)


@wp.func(inline=True)
def start_vblank_line(m: Machine):
    set_mode(m, VBLANK)
    store_u8(m, in_head(At.LY, 1), load_u8(m, in_head(At.LY, 1)) + 1)
    compare_lines(m)
    store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_NEXT, 4)) + LINE_CYCLES)
    if load_u8(m, in_head(At.LY, 1)) == HEIGHT:
        store_u8(m, in_head(At.INT_FLAGS, 1), load_u8(m, in_head(At.INT_FLAGS, 1)) | VBLANK_INTERRUPT)
        if ((load_u8(m, in_head(At.STAT, 1)) & SCANNING_SOURCE) != 0) and (not stat_line(load_u8(m, in_head(At.STAT, 1)))):
            store_u8(m, in_head(At.INT_FLAGS, 1), load_u8(m, in_head(At.INT_FLAGS, 1)) | STAT_INTERRUPT)
        store_bool(m, in_head(At.WINDOW_REACHED, 1), False)
        store_u8(m, in_head(At.BLANK_SHADE, 1), wp.where(load_bool(m, in_head(At.LCD_FIRST_FRAME, 1)), load_u8(m, in_head(At.BGP, 1)) & 3, SHOWS_PICTURE))


@wp.func(inline=True)
def line_start(m: Machine, line: int) -> int:
    return load_i32(m, in_head(At.LCD_ORIGIN, 4)) + (line * LINE_CYCLES)


# When LY takes this value, in any frame but the first.
@wp.func(inline=True)
def time_of_ly(m: Machine, line: int) -> int:
    return line_start(m, line) - (wp.where(line < HEIGHT, LY_LEAD, 0))


# Until the slice ends nothing is locked or left to draw, and a look would change nothing.
@wp.func(inline=True)
def is_plain_vblank(m: Machine) -> bool:
    return (load_u8(m, in_head(At.LY, 1)) >= HEIGHT) and (not load_bool(m, in_head(At.LCD_WATCHED, 1)))


# False once a request is waiting that the CPU will not take: another would change nothing.
@wp.func(inline=True)
def stat_can_interrupt(m: Machine) -> bool:
    return (load_u8(m, in_head(At.INT_FLAGS, 1)) & ~load_u8(m, in_head(At.INT_ENABLE, 1)) & STAT_INTERRUPT) == 0


@wp.func(inline=True)
def lcd_needs_watching(m: Machine) -> bool:
    if load_bool(m, in_head(At.LCD_FIRST_FRAME, 1)) or (not ((load_u8(m, in_head(At.LCDC, 1)) & LCD_ON) != 0)):
        return True
    return ((load_u8(m, in_head(At.STAT, 1)) & SCANNING_SOURCE) != 0) and (load_u8(m, in_head(At.LY, 1)) < HEIGHT) and stat_can_interrupt(m)


# The time of the first change that may interrupt or end the frame, or of one before it.
@wp.func(inline=True)
def next_lcd_alarm(m: Machine) -> int:
    alarm_box = IntBox(line_start(m, wp.where(load_u8(m, in_head(At.LY, 1)) < HEIGHT, HEIGHT, LAST_LINE + 1)))
    if ((load_u8(m, in_head(At.STAT, 1)) & (COINCIDENCE_SOURCE | HBLANK_SOURCE)) != 0) and stat_can_interrupt(m):
        if ((load_u8(m, in_head(At.STAT, 1)) & COINCIDENCE_SOURCE) != 0) and (load_u8(m, in_head(At.LYC, 1)) > load_u8(m, in_head(At.LY, 1))):
            alarm_box.value = lesser(alarm_box.value, time_of_ly(m, load_u8(m, in_head(At.LYC, 1))))
        if ((load_u8(m, in_head(At.STAT, 1)) & HBLANK_SOURCE) != 0) and (load_u8(m, in_head(At.LY, 1)) < HEIGHT):
            to_transfer_box = IntBox(wp.where(load_u8(m, in_head(At.LCD_CHANGE, 1)) == SCANNING, SCANNING_CYCLES, 0))
            if load_u8(m, in_head(At.LCD_CHANGE, 1)) == ADVANCE_LY:
                to_transfer_box.value = LY_LEAD + SCANNING_CYCLES
            alarm_box.value = lesser(alarm_box.value, load_i32(m, in_head(At.LCD_NEXT, 4)) + to_transfer_box.value)
    return alarm_box.value


# Make the changes that the plain scheduler would have made before this instruction.
@wp.func(inline=True)
def catch_up_lcd(m: Machine):
    if (not load_bool(m, in_head(At.LCD_WATCHED, 1))) and (load_i32(m, in_head(At.LCD_SEEN, 4)) < load_i32(m, in_head(At.NOW, 4))):
        store_i32(m, in_head(At.LCD_SEEN, 4), load_i32(m, in_head(At.NOW, 4)))
        if load_i32(m, in_head(At.LCD_NEXT, 4)) <= load_i32(m, in_head(At.NOW, 4)):
            replay_lcd(m)


@wp.func(inline=False)
def replay_lcd(m: Machine):
    line = lesser(floor_div(load_i32(m, in_head(At.PRIOR, 4)) - load_i32(m, in_head(At.LCD_ORIGIN, 4)), LINE_CYCLES), LAST_LINE)
    if line > load_u8(m, in_head(At.LY, 1)):
        leap_to_line(m, line)
    while (load_i32(m, in_head(At.LCD_NEXT, 4)) <= load_i32(m, in_head(At.NOW, 4))) and (not load_bool(m, in_head(At.FRAME_DONE, 1))):
        last = load_i32(m, in_head(At.LCD_NEXT, 4)) > load_i32(m, in_head(At.PRIOR, 4))
        change_lcd(m, load_i32(m, in_head(At.NOW, 4)))
        if last:
            break


# No interrupt is missed, because the slice would have ended at one.
@wp.func(inline=True)
def leap_to_line(m: Machine, line: int):
    mode_box = IntBox(VBLANK)
    if line >= HEIGHT:
        store_u8(m, in_head(At.LY, 1), line)
        store_i32(m, in_head(At.LCD_NEXT, 4), line_start(m, line + 1))
    else:
        reach_lines(m, wp.where(load_u8(m, in_head(At.LCD_CHANGE, 1)) == SCANNING, load_u8(m, in_head(At.LY, 1)), load_u8(m, in_head(At.LY, 1)) + 1), line)
        store_u8(m, in_head(At.LY, 1), line)
        if load_i32(m, in_head(At.PRIOR, 4)) >= (line_start(m, line) + SURELY_HBLANK):
            mode_box.value = HBLANK
            plan_hblank(m)
        else:
            mode_box.value = SCANNING
            store_u8(m, in_head(At.LINES_DUE, 1), line)
            store_i32(m, in_head(At.LCD_NEXT, 4), line_start(m, line) + SCANNING_CYCLES)
            store_u8(m, in_head(At.LCD_CHANGE, 1), TRANSFER)
    store_u8(m, in_head(At.STAT, 1), (load_u8(m, in_head(At.STAT, 1)) & 0xF8) | (wp.where(line == load_u8(m, in_head(At.LYC, 1)), COINCIDENCE, 0)) | mode_box.value)


@wp.func(inline=True)
def reach_lines(m: Machine, first: int, last: int):
    if (first <= load_u8(m, in_head(At.WY, 1))) and (load_u8(m, in_head(At.WY, 1)) <= last) and (not load_bool(m, in_head(At.WINDOW_REACHED, 1))):
        store_bool(m, in_head(At.WINDOW_REACHED, 1), True)
        store_u8(m, in_head(At.WINDOW_TOP, 1), load_u8(m, in_head(At.WY, 1)))


# From here on the slice ends where the plain scheduler's does.
@wp.func(inline=True)
def watch_lcd(m: Machine):
    if not load_bool(m, in_head(At.LCD_WATCHED, 1)):
        catch_up_lcd(m)
        store_bool(m, in_head(At.LCD_WATCHED, 1), True)
        store_i32(m, in_head(At.DEADLINE, 4), lesser(load_i32(m, in_head(At.DEADLINE, 4)), load_i32(m, in_head(At.LCD_NEXT, 4))))
        store_i32(m, in_head(At.LIMIT, 4), lesser(load_i32(m, in_head(At.LIMIT, 4)), load_i32(m, in_head(At.DEADLINE, 4))))


# ---- machine/lcd_ports.py


@wp.func(inline=True)
def look_at_lcd(m: Machine, time: int):
    if load_u8(m, in_head(At.EI_DELAY, 1)) != 0:
        watch_lcd(m)
    catch_up_lcd(m)
    tick_lcd(m, time)


@wp.func(inline=True)
def lcd_register(m: Machine, port: int) -> int:
    if port == 0x40:
        return load_u8(m, in_head(At.LCDC, 1))
    elif port == 0x41:
        return load_u8(m, in_head(At.STAT, 1))
    elif port == 0x42:
        return load_u8(m, in_head(At.SCY, 1))
    elif port == 0x43:
        return load_u8(m, in_head(At.SCX, 1))
    elif port == 0x44:
        return load_u8(m, in_head(At.LY, 1))
    elif port == 0x45:
        return load_u8(m, in_head(At.LYC, 1))
    elif port == 0x46:
        return load_u8(m, in_head(At.DMA_PAGE, 1))
    elif port == 0x47:
        return load_u8(m, in_head(At.BGP, 1))
    elif port == 0x48:
        return load_u8(m, in_head(At.OBP0, 1))
    elif port == 0x49:
        return load_u8(m, in_head(At.OBP1, 1))
    elif port == 0x4A:
        return load_u8(m, in_head(At.WY, 1))
    return load_u8(m, in_head(At.WX, 1))


@wp.func(inline=True)
def line_at(m: Machine, time: int) -> int:
    return floor_div((time + LY_LEAD) - load_i32(m, in_head(At.LCD_ORIGIN, 4)), LINE_CYCLES)


@wp.func(inline=True)
def can_compute_ly(m: Machine, time: int) -> bool:
    return (not load_bool(m, in_head(At.LCD_WATCHED, 1))) and (time >= (line_start(m, line_at(m, time)) + CLEAR_OF_LINE_START))


@wp.func(inline=True)
def compute_ly(m: Machine, time: int) -> int:
    line = line_at(m, time)
    store_i32(m, in_head(At.STABLE_UNTIL, 4), lesser(load_i32(m, in_head(At.STABLE_UNTIL, 4)), line_start(m, line + 1) - LY_LEAD))
    return line & 0xFF


@wp.func(inline=True)
def is_lcd_current(m: Machine, time: int) -> bool:
    return (time < load_i32(m, in_head(At.LCD_NEXT, 4))) and (not load_bool(m, in_head(At.STAT_HIDES_MODE, 1)))


# Tell the idle-loop check when the value may change. Within a line that is too soon to pay.
@wp.func(inline=True)
def note_lcd_read(m: Machine):
    store_i32(m, in_head(At.STABLE_UNTIL, 4), lesser(load_i32(m, in_head(At.STABLE_UNTIL, 4)), load_i32(m, in_head(At.LCD_NEXT, 4))))
    if (load_u8(m, in_head(At.LY, 1)) < HEIGHT) and ((load_u8(m, in_head(At.LCDC, 1)) & LCD_ON) != 0):
        store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)


@wp.func(inline=True)
def read_lcd(m: Machine, port: int, time: int) -> int:
    if (port == 0x44) and can_compute_ly(m, time):
        return compute_ly(m, time)
    look_at_lcd(m, time)
    note_lcd_read(m)
    if (port == 0x41) and load_bool(m, in_head(At.STAT_HIDES_MODE, 1)):
        store_bool(m, in_head(At.STAT_HIDES_MODE, 1), False)
        store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)
        return load_u8(m, in_head(At.STAT, 1)) & 0xFC
    return lcd_register(m, port)


@wp.func(inline=True)
def write_lcd(m: Machine, port: int, value: int):
    if (port == 0x41) or (port == 0x45) or (port == 0x46) or ((port == 0x40) and (((load_u8(m, in_head(At.LCDC, 1)) ^ value) & LCD_ON) != 0)):
        end_slice(m)
    look_at_lcd(m, load_i32(m, in_head(At.ACCESS, 4)))
    if (port != 0x41) and (port != 0x45):
        catch_up_picture(m)
    if port == 0x40:
        write_lcdc(m, value)
    elif port == 0x41:
        set_stat(m, (load_u8(m, in_head(At.STAT, 1)) & 0x87) | (value & 0x78))
    elif port == 0x42:
        store_u8(m, in_head(At.SCY, 1), value)
    elif port == 0x43:
        store_u8(m, in_head(At.SCX, 1), value)
    elif port == 0x44:
        return
    elif port == 0x45:
        store_u8(m, in_head(At.LYC, 1), value)
        if (load_u8(m, in_head(At.LCDC, 1)) & LCD_ON) != 0:
            compare_lines(m)
        else:
            store_bool(m, in_head(At.LYC_SET_WHILE_OFF, 1), True)
    elif port == 0x46:
        start_dma(m, value)
    elif port == 0x47:
        store_u8(m, in_head(At.BGP, 1), value)
    elif port == 0x48:
        store_u8(m, in_head(At.OBP0, 1), value)
    elif port == 0x49:
        store_u8(m, in_head(At.OBP1, 1), value)
    elif port == 0x4A:
        store_u8(m, in_head(At.WY, 1), value)
    elif port == 0x4B:
        store_u8(m, in_head(At.WX, 1), value)
    end_watched_slice(m)


@wp.func(inline=True)
def write_lcdc(m: Machine, value: int):
    switched = (load_u8(m, in_head(At.LCDC, 1)) ^ value) & LCD_ON
    store_u8(m, in_head(At.LCDC, 1), value)
    if not (switched != 0):
        return
    store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.ACCESS, 4)))
    if (value & LCD_ON) != 0:
        store_bool(m, in_head(At.LCD_STARTING, 1), True)
        store_bool(m, in_head(At.LCD_FIRST_FRAME, 1), True)
        if load_bool(m, in_head(At.LYC_SET_WHILE_OFF, 1)):
            store_bool(m, in_head(At.LYC_SET_WHILE_OFF, 1), False)
            store_bool(m, in_head(At.STAT_HIDES_MODE, 1), True)
        if (load_u8(m, in_head(At.STAT, 1)) & COINCIDENCE_SOURCE) != 0:
            compare_lines(m)
    else:
        store_i32(m, in_head(At.LCD_ORIGIN, 4), load_i32(m, in_head(At.ACCESS, 4)))
        store_u8(m, in_head(At.STAT, 1), load_u8(m, in_head(At.STAT, 1)) & 0xFC)
        store_u8(m, in_head(At.LY, 1), 0)


# The mode that a locked access meets. It is 0 while the LCD is off.
@wp.func(inline=True)
def mode_at(m: Machine, time: int) -> int:
    store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)
    look_at_lcd(m, time)
    return wp.where((load_u8(m, in_head(At.LCDC, 1)) & LCD_ON) != 0, load_u8(m, in_head(At.STAT, 1)) & 3, 0)


@wp.func(inline=True)
def mode_is_ending(m: Machine, time: int) -> bool:
    return (0 <= (load_i32(m, in_head(At.LCD_NEXT, 4)) - time)) and ((load_i32(m, in_head(At.LCD_NEXT, 4)) - time) <= 4)


@wp.func(inline=False)
def vram_read_locked(m: Machine, time: int) -> bool:
    mode = mode_at(m, time)
    return (mode == TRANSFER) or ((mode == SCANNING) and mode_is_ending(m, time))


@wp.func(inline=True)
def vram_write_locked(m: Machine, time: int) -> bool:
    return mode_at(m, time) == TRANSFER


@wp.func(inline=True)
def oam_read_locked(m: Machine, time: int) -> bool:
    if mode_at(m, time) >= SCANNING:
        return True
    return ((load_u8(m, in_head(At.LCDC, 1)) & LCD_ON) != 0) and load_bool(m, in_head(At.LCD_FIRST_FRAME, 1)) and (load_u8(m, in_head(At.LCD_CHANGE, 1)) == SCANNING)


@wp.func(inline=True)
def oam_write_locked(m: Machine, time: int) -> bool:
    mode = mode_at(m, time)
    if mode == SCANNING:
        return not (load_bool(m, in_head(At.LCD_FIRST_FRAME, 1)) and mode_is_ending(m, time))
    return mode == TRANSFER


# ---- machine/mappers.py


@wp.func(inline=True)
def write_mapper(m: Machine, address: int, value: int):
    if load_i32(shared_block(m), Shared.MAPPER / 4) == NO_MAPPER:
        write_no_mapper(m, address, value)
    elif (
        load_i32(shared_block(m), Shared.MAPPER / 4) == MBC1
        or load_i32(shared_block(m), Shared.MAPPER / 4) == MBC1_MULTICART
    ):
        write_mbc1(m, address, value)
    elif load_i32(shared_block(m), Shared.MAPPER / 4) == MBC2:
        write_mbc2(m, address, value)
    elif (
        load_i32(shared_block(m), Shared.MAPPER / 4) == MBC3
        or load_i32(shared_block(m), Shared.MAPPER / 4) == MBC30
    ):
        write_mbc3(m, address, value)
    elif load_i32(shared_block(m), Shared.MAPPER / 4) == MBC5:
        write_mbc5(m, address, value)


# For when a machine has been loaded, or the boot ROM has gone.
@wp.func(inline=True)
def map_banks(m: Machine):
    if load_i32(shared_block(m), Shared.MAPPER / 4) == NO_MAPPER:
        map_no_mapper(m)
    elif (
        load_i32(shared_block(m), Shared.MAPPER / 4) == MBC1
        or load_i32(shared_block(m), Shared.MAPPER / 4) == MBC1_MULTICART
    ):
        map_mbc1(m)
    elif load_i32(shared_block(m), Shared.MAPPER / 4) == MBC2:
        map_mbc2(m)
    elif (
        load_i32(shared_block(m), Shared.MAPPER / 4) == MBC3
        or load_i32(shared_block(m), Shared.MAPPER / 4) == MBC30
    ):
        map_mbc3(m)
    elif load_i32(shared_block(m), Shared.MAPPER / 4) == MBC5:
        map_mbc5(m)


@wp.func(inline=True)
def write_no_mapper(m: Machine, address: int, value: int):
    if (0x2000 <= address) and (address < 0x4000):
        switch_rom_bank(m, greater(value, 1) & 1)


@wp.func(inline=True)
def map_no_mapper(m: Machine):
    store_bool(m, in_head(At.RAM_ENABLED, 1), load_bool(shared_block(m), Shared.HAS_RAM))
    show_rom(m, 0)
    show_ram(m, RAM_OF_BYTES, load_u8(m, in_head(At.RAM_BANK, 1)))
    store_bool(m, in_head(At.RAM_WRITABLE, 1), True)


# A multicart leaves the fifth bit unconnected.
@wp.func(inline=True)
def mbc1_low_width(m: Machine) -> int:
    return wp.where(load_i32(shared_block(m), Shared.MAPPER / 4) == MBC1_MULTICART, 4, 5)


@wp.func(inline=True)
def write_mbc1(m: Machine, address: int, value: int):
    if (0x2000 <= address) and (address < 0x4000):
        store_u8(m, in_head(At.MBC1_LOW, 1), greater(value & 0x1F, 1))
    else:
        if address < 0x2000:
            store_bool(m, in_head(At.RAM_ENABLED, 1), (value & 0x0F) == RAM_KEY)
        elif address < 0x6000:
            store_u8(m, in_head(At.MBC1_HIGH, 1), value & 3)
        else:
            store_bool(m, in_head(At.MBC1_MODE, 1), (value & 1) != 0)
        map_mbc1(m)
    width = mbc1_low_width(m)
    switch_rom_bank(m, (load_u8(m, in_head(At.MBC1_HIGH, 1)) << (width & 31)) | (load_u8(m, in_head(At.MBC1_LOW, 1)) & ((1 << (width & 31)) - 1)))


@wp.func(inline=True)
def map_mbc1(m: Machine):
    high = wp.where(load_bool(m, in_head(At.MBC1_MODE, 1)), load_u8(m, in_head(At.MBC1_HIGH, 1)), 0)
    show_rom(m, high << (mbc1_low_width(m) & 31))
    show_ram(m, RAM_OF_BYTES, high)


@wp.func(inline=True)
def write_mbc2(m: Machine, address: int, value: int):
    if address >= 0x4000:
        return
    if (address & 0x100) != 0:
        switch_rom_bank(m, greater(value & 0x0F, 1))
    else:
        store_bool(m, in_head(At.RAM_ENABLED, 1), (value & 0x0F) == RAM_KEY)
        map_mbc2(m)


@wp.func(inline=True)
def map_mbc2(m: Machine):
    show_rom(m, 0)
    show_ram(m, RAM_OF_NIBBLES, 0)


@wp.func(inline=True)
def write_mbc3(m: Machine, address: int, value: int):
    if (0x2000 <= address) and (address < 0x4000):
        switch_rom_bank(m, greater(value & (wp.where(load_i32(shared_block(m), Shared.MAPPER / 4) == MBC30, 0xFF, 0x7F)), 1))
    elif address < 0x6000:
        if address < 0x2000:
            store_bool(m, in_head(At.RAM_ENABLED, 1), (value & 0x0F) == RAM_KEY)
        else:
            is_register = (SECONDS_REGISTER <= value) and (value <= CONTROL_REGISTER)
            store_u8(m, in_head(At.RAM_BANK, 1), wp.where(is_register, value, value & (load_i32(shared_block(m), Shared.RAM_BANKS / 4) - 1)))
        map_mbc3(m)
    elif load_bool(shared_block(m), Shared.HAS_CLOCK):
        write_latch(m, value)


@wp.func(inline=True)
def map_mbc3(m: Machine):
    kind_box = IntBox(RAM_OF_BYTES)
    if load_u8(m, in_head(At.RAM_BANK, 1)) >= SECONDS_REGISTER:
        kind_box.value = wp.where(load_bool(shared_block(m), Shared.HAS_CLOCK) and (load_u8(m, in_head(At.RAM_BANK, 1)) <= CONTROL_REGISTER), RAM_IS_CLOCK, RAM_IS_ABSENT)
    show_rom(m, 0)
    show_ram(m, kind_box.value, load_u8(m, in_head(At.RAM_BANK, 1)))


@wp.func(inline=True)
def write_mbc5(m: Machine, address: int, value: int):
    if (0x2000 <= address) and (address < 0x3000):
        switch_rom_bank(m, (load_u16(m, in_head(At.ROM_BANK, 2)) & 0x100) | value)
    elif (0x3000 <= address) and (address < 0x4000):
        switch_rom_bank(m, ((value & 1) << 8) | (load_u16(m, in_head(At.ROM_BANK, 2)) & 0xFF))
    elif address < 0x6000:
        if address < 0x2000:
            store_bool(m, in_head(At.RAM_ENABLED, 1), value == RAM_KEY)
        else:
            store_u8(m, in_head(At.RAM_BANK, 1), value & (load_i32(shared_block(m), Shared.RAM_BANKS / 4) - 1))
        map_mbc5(m)


@wp.func(inline=True)
def map_mbc5(m: Machine):
    show_rom(m, 0)
    show_ram(m, RAM_OF_BYTES, load_u8(m, in_head(At.RAM_BANK, 1)))


# ---- machine/ports.py


# What a port holds, as of when its device was last brought up to date.
@wp.func(inline=False)
def peek_port(m: Machine, port: int) -> int:
    if port >= 0x80:
        return wp.where(port == 0xFF, load_u8(m, in_head(At.INT_ENABLE, 1)), load_u8(in_region(m, At.HRAM + ((port - 0x80) & 0x7F)), 0))
    if port >= 0x4C:
        return 0xFF
    if port >= 0x40:
        return lcd_register(m, port)
    if port >= 0x10:
        return sound_register(m, port - 0x10)
    if port == 0x00:
        return load_u8(m, in_head(At.P1, 1))
    elif (
        port == 0x01
        or port == 0x02
    ):
        return serial_register(m, port)
    elif (
        port == 0x04
        or port == 0x05
        or port == 0x06
        or port == 0x07
    ):
        return timer_register(m, port)
    elif port == 0x0F:
        return load_u8(m, in_head(At.INT_FLAGS, 1)) | 0xE0
    return 0xFF


# The ports that programs poll, at the times when reading them would move no device on.
@wp.func(inline=True)
def is_port_ready(m: Machine, port: int, time: int) -> bool:
    if load_bool(m, in_head(At.DMA_ACTIVE, 1)):
        return False
    if (port == 0x44) and can_compute_ly(m, time):
        return True
    return (port == 0x00) or (((port == 0x41) or (port == 0x44)) and is_lcd_current(m, time))


@wp.func(inline=True)
def read_ready_port(m: Machine, port: int, time: int) -> int:
    if port == 0x00:
        return load_u8(m, in_head(At.P1, 1))
    if (port == 0x44) and can_compute_ly(m, time):
        return compute_ly(m, time)
    note_lcd_read(m)
    return wp.where(port == 0x41, load_u8(m, in_head(At.STAT, 1)), load_u8(m, in_head(At.LY, 1)))


@wp.func(inline=True)
def read_port(m: Machine, port: int, lead: int) -> int:
    if load_bool(m, in_head(At.DMA_ACTIVE, 1)):
        sync_dma(m, load_i32(m, in_head(At.ACCESS, 4)) + lead, lead)
    if port == 0x00:
        return load_u8(m, in_head(At.P1, 1))
    if (0x40 <= port) and (port < 0x4C):
        return read_lcd(m, port, load_i32(m, in_head(At.ACCESS, 4)) + lead)
    if (0x04 <= port) and (port < 0x08):
        return read_timer(m, port)
    if (0x10 <= port) and (port < 0x40):
        sync_sound(m, load_i32(m, in_head(At.ACCESS, 4)))
        store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)
    elif port <= 0x02:
        sync_serial(m, load_i32(m, in_head(At.ACCESS, 4)))
    return peek_port(m, port)


@wp.func(inline=True)
def write_port(m: Machine, port: int, value: int, lead: int):
    if load_bool(m, in_head(At.DMA_ACTIVE, 1)):
        sync_dma(m, load_i32(m, in_head(At.ACCESS, 4)) + lead, lead)
    if port == 0x00:
        write_p1(m, value)
        end_watched_slice(m)
        return
    store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)
    if port == 0xFF:
        end_slice(m)
        store_u8(m, in_head(At.INT_ENABLE, 1), value)
    elif port >= 0x80:
        store_u8(in_region(m, At.HRAM + ((port - 0x80) & 0x7F)), 0, value)
    elif port >= 0x4C:
        if (port == 0x50) and load_bool(m, in_head(At.BOOT_MAPPED, 1)) and ((value == 0x01) or (value == 0x11)):
            store_bool(m, in_head(At.BOOT_MAPPED, 1), False)
            map_banks(m)
            end_watched_slice(m)
    elif port >= 0x40:
        write_lcd(m, port, value)
    elif port >= 0x10:
        write_sound(m, port - 0x10, value)
        end_watched_slice(m)
    elif port == 0x0F:
        end_slice(m)
        store_u8(m, in_head(At.INT_FLAGS, 1), value & 0x1F)
    elif port <= 0x02:
        write_serial(m, port, value)
    elif (0x04 <= port) and (port < 0x08):
        write_timer(m, port, value)
    else:
        end_watched_slice(m)


# ---- machine/probes.py


# The ROM bank at an address. RAM counts as bank 0.
@wp.func(inline=True)
def bank_at(m: Machine, address: int) -> int:
    if address >= VRAM_START:
        return 0
    if address >= ROM_BANK_SIZE:
        return load_i32(m, in_head(At.ROM_HIGH_BASE, 4)) >> 14
    if load_bool(m, in_head(At.BOOT_MAPPED, 1)):
        return wp.where(address < 0x100, BOOT_BANK, 0)
    return (load_i32(m, in_head(At.ROM_LOW_BASE, 4)) >> 14) - 1


# Record the hooks at PC, and narrow the fetch window so that it holds none.
@wp.func(inline=False)
def visit_hooks(m: Machine):
    for hook in range(0, load_i32(shared_block(m), Shared.HOOK_COUNT / 4)):
        address = load_i32(load_u64(shared_block(m), Shared.HOOK_PLACES / 8), hook) & 0xFFFF
        if (load_i32(load_u64(shared_block(m), Shared.HOOK_PLACES / 8), hook) >> 16) != bank_at(m, address):
            continue
        if address < load_u16(m, in_head(At.PC, 2)):
            store_i32(m, in_head(At.CODE_START, 4), greater(load_i32(m, in_head(At.CODE_START, 4)), address + 1))
        elif address > load_u16(m, in_head(At.PC, 2)):
            store_i32(m, in_head(At.CODE_END, 4), lesser(load_i32(m, in_head(At.CODE_END, 4)), address))
        else:
            store_i32(m, in_head(At.CODE_END, 4), 0)
            if not load_bool(m, in_head(At.HALTED, 1)):
                record_hit(m, hook)


@wp.func(inline=True)
def record_hit(m: Machine, hook: int):
    store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)
    hits = row_of(load_u64(shared_block(m), Shared.HOOK_HITS / 8), load_i32(m, in_head(At.INDEX, 4)), load_i32(shared_block(m), Shared.HOOK_COUNT / 4), 4)
    store_i32(hits, hook, count_one_more(load_i32(hits, hook)))
    total = load_i32(load_u64(shared_block(m), Shared.RING_TOTALS / 8), load_i32(m, in_head(At.INDEX, 4)))
    store_i32(load_u64(shared_block(m), Shared.RING_TOTALS / 8), load_i32(m, in_head(At.INDEX, 4)), count_one_more(total))
    store_u8(load_u64(shared_block(m), Shared.RING_OVERFLOWS / 8), load_i32(m, in_head(At.INDEX, 4)), int(total >= load_i32(shared_block(m), Shared.RING_SIZE / 4)))
    width = 1 + load_i32(shared_block(m), Shared.CAPTURE_COUNT / 4)
    ring = row_of(load_u64(shared_block(m), Shared.RINGS / 8), load_i32(m, in_head(At.INDEX, 4)), wrapping_mul(load_i32(shared_block(m), Shared.RING_SIZE / 4), width), 1)
    slot = wrapping_mul(floor_mod(total, load_i32(shared_block(m), Shared.RING_SIZE / 4)), width)
    store_u8(ring, slot, hook)
    for byte in range(0, load_i32(shared_block(m), Shared.CAPTURE_COUNT / 4)):
        address = load_i32(load_u64(shared_block(m), Shared.HOOK_CAPTURES / 8), wrapping_mul(hook, load_i32(shared_block(m), Shared.CAPTURE_COUNT / 4)) + byte)
        if address >= 0:
            store_u8(ring, slot + 1 + byte, peek(m, address))
        else:
            store_u8(ring, slot + 1 + byte, 0)


@wp.func(inline=True)
def count_one_more(count: int) -> int:
    return lesser(count, 0x7FFFFFFE) + 1


# Four words: the cycle; bank, PC and code; BC, DE, HL and SP; A and F.
@wp.func(inline=True)
def trace_instruction(cpu: wp.ref[Cpu], m: Machine, code: int):
    total = load_i32(load_u64(shared_block(m), Shared.TRACE_TOTALS / 8), load_i32(m, in_head(At.INDEX, 4)))
    store_i32(load_u64(shared_block(m), Shared.TRACE_TOTALS / 8), load_i32(m, in_head(At.INDEX, 4)), (total + 1) - (wp.where(total >= 0x40000000, load_i32(shared_block(m), Shared.TRACE_SIZE / 4), 0)))
    trace = row_of(load_u64(shared_block(m), Shared.TRACES / 8), load_i32(m, in_head(At.INDEX, 4)), load_i32(shared_block(m), Shared.TRACE_SIZE / 4) * TRACE_WORDS, 8)
    slot = floor_mod(total, load_i32(shared_block(m), Shared.TRACE_SIZE / 4)) * TRACE_WORDS
    store_u64(trace, slot, load_u64(m, in_head(At.CYCLES, 8)) + wp.uint64(cpu.now))
    store_u64(trace, slot + 1, (wp.uint64((bank_at(m, cpu.pc) << 16) | cpu.pc) << wp.uint64(32)) | wp.uint64(code & 0xFFFFFF))
    store_u64(trace, slot + 2, pack_pairs(cpu.bc, cpu.de, cpu.hl, cpu.sp))
    store_u64(trace, slot + 3, wp.uint64((cpu.a << 8) | flag_byte(cpu)))


# ---- machine/registers.py


@wp.func(inline=True)
def signed(byte: int) -> int:
    return (byte ^ 0x80) - 0x80


@wp.func(inline=True)
def pack_flags(zero: int, subtract: int, half_carry: int, carry: int) -> int:
    return (zero << 7) | (subtract << 6) | (half_carry << 5) | (carry << 4)


@wp.func(inline=True)
def flag_byte(cpu: wp.ref[Cpu]) -> int:
    return pack_flags(int(cpu.zf), int(cpu.nf), int(cpu.hf), int(cpu.cf))


@wp.func(inline=True)
def pack_pairs(first: int, second: int, third: int, fourth: int) -> wp.uint64:
    return (wp.uint64(first) << wp.uint64(48)) | (wp.uint64(second) << wp.uint64(32)) | (wp.uint64(third) << wp.uint64(16)) | wp.uint64(fourth)


# ---- machine/renderer.py


# Where a span's low plane is in `picture`. Its high plane follows.
@wp.func(inline=True)
def span_index(line: int, span: int) -> int:
    return ((line * SPANS) + span) * 2


@wp.func(inline=True)
def fill(bit: int) -> wp.uint64:
    return wp.uint64(0) - wp.uint64(bit & 1)


@wp.func(inline=True)
def choose(mask: wp.uint64, where_set: wp.uint64, where_clear: wp.uint64) -> wp.uint64:
    return where_clear ^ ((where_clear ^ where_set) & mask)


# The low plane of these colours' shades. For the high plane, pass `palette >> 1`.
@wp.func(inline=True)
def shade_plane(low: wp.uint64, high: wp.uint64, palette: int) -> wp.uint64:
    lighter = choose(low, fill(palette >> 2), fill(palette))
    darker = choose(low, fill(palette >> 6), fill(palette >> 4))
    return choose(high, darker, lighter)


@wp.func(inline=True)
def begin_picture(m: Machine):
    store_u8(m, in_head(At.LINES_DUE, 1), 0)
    store_u8(m, in_head(At.LINES_DRAWN, 1), 0)
    store_u8(m, in_head(At.WINDOW_LINE, 1), 0)
    store_u8(m, in_head(At.WINDOW_TOP, 1), wp.where(load_bool(m, in_head(At.WINDOW_REACHED, 1)), 0, 0xFF))


# Call this before changing anything that the lines that are due would show.
@wp.func(inline=True)
def catch_up_picture(m: Machine):
    if load_bool(m, in_head(At.DRAWING, 1)) and (load_u8(m, in_head(At.LINES_DRAWN, 1)) < load_u8(m, in_head(At.LINES_DUE, 1))):
        draw_due_lines(m)


@wp.func(inline=False)
def draw_due_lines(m: Machine):
    for line in range(load_u8(m, in_head(At.LINES_DRAWN, 1)), lesser(load_u8(m, in_head(At.LINES_DUE, 1)), HEIGHT)):
        draw_line(m, line)
    store_u8(m, in_head(At.LINES_DRAWN, 1), load_u8(m, in_head(At.LINES_DUE, 1)))


@wp.func(inline=True)
def draw_line(m: Machine, line: int):
    window_x = load_u8(m, in_head(At.WX, 1)) - 7
    has_window = ((load_u8(m, in_head(At.LCDC, 1)) & WINDOW_ON) != 0) and (line >= load_u8(m, in_head(At.WINDOW_TOP, 1))) and (window_x < WIDTH)
    if has_window or ((load_u8(m, in_head(At.LCDC, 1)) & BACKGROUND_ON) != 0):
        first_layer = wp.where(has_window and (window_x <= 0), WINDOW, BACKGROUND)
        for layer in range(first_layer, (wp.where(has_window, WINDOW, BACKGROUND)) + 1):
            draw_layer(m, line, layer)
        store_u8(m, in_head(At.WINDOW_LINE, 1), load_u8(m, in_head(At.WINDOW_LINE, 1)) + int(has_window))
    else:
        fill_line(m, line, load_u8(m, in_head(At.BGP, 1)))
    if (load_u8(m, in_head(At.LCDC, 1)) & SPRITES_ON) != 0:
        draw_sprites(m, line)


@wp.func(inline=False)
def draw_sprites(m: Machine, line: int):
    sprites = sprites_on_line(m, line)
    while sprites != wp.uint64(0):
        sprite = rearmost_sprite(m, sprites)
        sprites = sprites ^ (wp.uint64(1) << wp.uint64(sprite & 63))
        draw_sprite(m, line, sprite)


@wp.func(inline=True)
def fill_line(m: Machine, line: int, shade: int):
    for span in range(0, SPANS):
        store_u64(m, in_head(At.PICTURE + confine(span_index(line, span), 864) * 8, 8), fill(shade))
        store_u64(m, in_head(At.PICTURE + confine(span_index(line, span) + 1, 864) * 8, 8), fill(shade >> 1))
        store_u64(m, in_head(At.OPAQUE + (span & 3) * 8, 8), ALL_PIXELS)


@wp.func(inline=True)
def finish_picture(m: Machine):
    catch_up_picture(m)
    if load_u8(m, in_head(At.BLANK_SHADE, 1)) != SHOWS_PICTURE:
        for line in range(0, HEIGHT):
            fill_line(m, line, load_u8(m, in_head(At.BLANK_SHADE, 1)))


# One plane of up to eight tiles, from the top byte down.
@wp.func(inline=False)
def fetch_plane(m: Machine, row: TileRow, first: int, count: int, plane: int) -> wp.uint64:
    pixels_box = WordBox(wp.uint64(0))
    for tile in range(0, 8):
        if tile < count:
            number = load_u8(in_region(m, At.VRAM + ((row.entries + ((row.column + first + tile) & 31)) & 0x1FFF)), 0) ^ row.flip
            pixels_box.value = pixels_box.value | (wp.uint64(load_u8(in_region(m, At.VRAM + ((row.tiles + (number * 16) + plane) & 0x1FFF)), 0)) << wp.uint64((56 - (8 * tile)) & 63))
    return pixels_box.value


@wp.func(inline=True)
def scroll(left: wp.uint64, right: wp.uint64, pixels: int) -> wp.uint64:
    return (left << wp.uint64(pixels & 63)) | ((right >> wp.uint64(1)) >> wp.uint64((63 - pixels) & 63))


@wp.func(inline=False)
def draw_layer(m: Machine, line: int, layer: int):
    x = wp.where(layer == WINDOW, 7 - load_u8(m, in_head(At.WX, 1)), load_u8(m, in_head(At.SCX, 1)))
    y = wp.where(layer == WINDOW, load_u8(m, in_head(At.WINDOW_LINE, 1)), line + load_u8(m, in_head(At.SCY, 1)))
    first_pixel = wp.where(layer == WINDOW, -x, 0)
    second_map = load_u8(m, in_head(At.LCDC, 1)) & (wp.where(layer == WINDOW, WINDOW_MAP, BACKGROUND_MAP))
    flip = wp.where((load_u8(m, in_head(At.LCDC, 1)) & UNSIGNED_TILES) != 0, 0, 0x80)
    entries = (wp.where(second_map != 0, 0x1C00, 0x1800)) + (((y >> 3) & 31) * 32)
    row = TileRow(entries, x >> 3, (flip * 16) + ((y & 7) * 2), flip)
    fine = x & 7
    palette = load_u8(m, in_head(At.BGP, 1))
    low = fetch_plane(m, row, 0, 8, 0)
    high = fetch_plane(m, row, 0, 8, 1)
    for span in range(0, SPANS):
        next_low = fetch_plane(m, row, (8 * span) + 8, 13 - (8 * span), 0)
        next_high = fetch_plane(m, row, (8 * span) + 8, 13 - (8 * span), 1)
        low = scroll(low, next_low, fine)
        high = scroll(high, next_high, fine)
        if first_pixel < ((span * 64) + 64):
            covered = ALL_PIXELS >> wp.uint64(greater(first_pixel - (span * 64), 0) & 63)
            store_u64(m, in_head(At.OPAQUE + (span & 3) * 8, 8), choose(covered, low | high, load_u64(m, in_head(At.OPAQUE + (span & 3) * 8, 8))))
            low_shades = shade_plane(low, high, palette)
            paint(m, line, span, covered, low_shades, shade_plane(low, high, palette >> 1))
        low = next_low
        high = next_high


@wp.func(inline=True)
def paint(m: Machine, line: int, span: int, covered: wp.uint64, low: wp.uint64, high: wp.uint64):
    index = span_index(line, span)
    store_u64(m, in_head(At.PICTURE + confine(index, 864) * 8, 8), choose(covered, low, load_u64(m, in_head(At.PICTURE + confine(index, 864) * 8, 8))))
    store_u64(m, in_head(At.PICTURE + confine(index + 1, 864) * 8, 8), choose(covered, high, load_u64(m, in_head(At.PICTURE + confine(index + 1, 864) * 8, 8))))


# The one furthest right, and of those the last in OAM.
@wp.func(inline=True)
def rearmost_sprite(m: Machine, sprites: wp.uint64) -> int:
    rank = int(0)
    while sprites != wp.uint64(0):
        sprite = lowest_bit(sprites)
        sprites = sprites & (sprites - wp.uint64(1))
        rank = greater(rank, (sprite_x(m, sprite) << 8) | sprite)
    return rank & 0xFF


# Reverse each of two bytes.
@wp.func(inline=True)
def mirror(bits: int) -> int:
    bits = ((bits >> 4) & 0x0F0F) | ((bits & 0x0F0F) << 4)
    bits = ((bits >> 2) & 0x3333) | ((bits & 0x3333) << 2)
    return ((bits >> 1) & 0x5555) | ((bits & 0x5555) << 1)


# Put eight pixels at `x` in a span, from -7 to 63. What sticks out is lost.
@wp.func(inline=True)
def place(bits: wp.uint64, x: int) -> wp.uint64:
    return wp.where(x <= 56, bits << wp.uint64((56 - x) & 63), bits >> wp.uint64((x - 56) & 63))


@wp.func(inline=True)
def draw_sprite(m: Machine, line: int, sprite: int):
    x = sprite_x(m, sprite) - 8
    if (x <= (-8)) or (x >= WIDTH):
        return
    attributes = load_u8(in_region(m, At.OAM + (((4 * sprite) + 3) & 0xFF)), 0)
    height = sprite_height(m)
    tile = load_u8(in_region(m, At.OAM + (((4 * sprite) + 2) & 0xFF)), 0) & (wp.where(height == 16, 0xFE, 0xFF))
    row = (tile * 16) + ((sprite_row(m, sprite, line) ^ (wp.where((attributes & FLIP_Y) != 0, height - 1, 0))) * 2)
    planes_box = IntBox(load_u8(in_region(m, At.VRAM + (row & 0x1FFF)), 0) | (load_u8(in_region(m, At.VRAM + ((row + 1) & 0x1FFF)), 0) << 8))
    if (attributes & FLIP_X) != 0:
        planes_box.value = mirror(planes_box.value)
    low = wp.uint64(planes_box.value & 0xFF)
    high = wp.uint64(planes_box.value >> 8)
    palette = wp.where((attributes & SECOND_PALETTE) != 0, load_u8(m, in_head(At.OBP1, 1)), load_u8(m, in_head(At.OBP0, 1)))
    low_shades = shade_plane(low, high, palette) & wp.uint64(0xFF)
    high_shades = shade_plane(low, high, palette >> 1) & wp.uint64(0xFF)
    for span in range(greater(x, 0) >> 6, ((x + 7) >> 6) + 1):
        offset = x - (span * 64)
        covered_box = WordBox(place(low | high, offset))
        if (attributes & BEHIND_BACKGROUND) != 0:
            covered_box.value = covered_box.value & ~load_u64(m, in_head(At.OPAQUE + (span & 3) * 8, 8))
        paint(m, line, span, covered_box.value, place(low_shades, offset), place(high_shades, offset))


# ---- machine/scheduler.py


@wp.func(inline=True)
def run_frame(m: Machine):
    store_bool(m, in_head(At.FRAME_DONE, 1), False)
    begin_picture(m)
    store_i32(m, in_head(At.FRAME_LIMIT, 4), load_i32(m, in_head(At.NOW, 4)) + (2 * FRAME_CYCLES))
    begin_slice(m)
    meeting = wp.where(SPLIT_DRAW and load_bool(m, in_head(At.DRAWING, 1)), load_i32(m, in_head(At.LCD_ORIGIN, 4)) + (HEIGHT * LINE_CYCLES), NEVER)
    cpu = load_cpu(m)
    running_box = BoolBox(True)
    while running_box.value:
        while running_box.value:
            if cpu.now < cpu.limit:
                execute(cpu, m)
            if cpu.now >= cpu.limit:
                if cpu.now >= meeting:
                    break
                store_cpu(cpu, m)
                running_box.value = attend(m)
                reload_cpu(cpu, m)
        meeting = NEVER


# The CPU has reached its limit. Set a new one, or return false at the end of the frame.
@wp.func(inline=False)
def attend(m: Machine) -> bool:
    if load_u8(m, in_head(At.FAULT, 1)) != 0:
        return False
    if load_u8(m, in_head(At.EI_DELAY, 1)) != 0:
        count_down_ei(m)
    if load_bool(m, in_head(At.SLICE_OVER, 1)) or (load_i32(m, in_head(At.NOW, 4)) >= load_i32(m, in_head(At.DEADLINE, 4))):
        update_devices(m)
        if load_bool(m, in_head(At.FRAME_DONE, 1)) or (load_i32(m, in_head(At.NOW, 4)) >= load_i32(m, in_head(At.FRAME_LIMIT, 4))):
            return False
        begin_slice(m)
    else:
        if load_bool(m, in_head(At.LOOPED, 1)) and (load_u8(m, in_head(At.EI_DELAY, 1)) == 0):
            skip_idle_loop(m)
        set_limit(m)
    return True


@wp.func(inline=True)
def set_limit(m: Machine):
    store_bool(m, in_head(At.LOOPED, 1), False)
    store_i32(m, in_head(At.LIMIT, 4), wp.where((load_u8(m, in_head(At.EI_DELAY, 1)) != 0) and (not load_bool(m, in_head(At.HALTED, 1))), load_i32(m, in_head(At.NOW, 4)) + 1, load_i32(m, in_head(At.DEADLINE, 4))))


@wp.func(inline=True)
def update_devices(m: Machine):
    if load_bool(m, in_head(At.DMA_ACTIVE, 1)):
        sync_dma(m, load_i32(m, in_head(At.NOW, 4)), 0)
    sync_serial(m, load_i32(m, in_head(At.NOW, 4)))
    if load_i32(m, in_head(At.NOW, 4)) >= load_i32(m, in_head(At.TIMER_NEXT, 4)):
        sync_timer(m, load_i32(m, in_head(At.NOW, 4)))
        plan_timer(m)
    catch_up_lcd(m)
    tick_lcd(m, load_i32(m, in_head(At.NOW, 4)))
    if load_u8(m, in_head(At.LY, 1)) >= HEIGHT:
        catch_up_picture(m)


@wp.func(inline=False)
def begin_slice(m: Machine):
    plan_slice(m)
    forget_loops(m)
    if (pending_interrupts(m) != 0) and (load_u8(m, in_head(At.EI_DELAY, 1)) == 0):
        answer_interrupt(m)
    elif load_bool(m, in_head(At.HALTED, 1)):
        store_i32(m, in_head(At.PRIOR, 4), load_i32(m, in_head(At.DEADLINE, 4)) - SHORTEST_SLICE)
        store_i32(m, in_head(At.NOW, 4), load_i32(m, in_head(At.DEADLINE, 4)))
    store_bool(m, in_head(At.SLICE_OVER, 1), False)
    set_limit(m)


@wp.func(inline=True)
def plan_slice(m: Machine):
    deadline_box = IntBox(lesser(load_i32(m, in_head(At.TIMER_NEXT, 4)), serial_deadline(m)))
    watched_box = BoolBox(load_bool(shared_block(m), Shared.PLAIN_SCHEDULER) or load_bool(m, in_head(At.DMA_ACTIVE, 1)) or lcd_needs_watching(m))
    if not watched_box.value:
        alarm = next_lcd_alarm(m)
        if load_bool(m, in_head(At.HALTED, 1)) and (not load_bool(shared_block(m), Shared.SKIP_IDLE)):
            watched_box.value = True
        elif (not load_bool(m, in_head(At.HALTED, 1))) or (alarm <= deadline_box.value):
            deadline_box.value = lesser(deadline_box.value, alarm)
        elif (deadline_box.value - WAKE_MARGIN) >= (load_i32(m, in_head(At.NOW, 4)) + SHORTEST_SLICE):
            deadline_box.value = deadline_box.value - WAKE_MARGIN
        else:
            watched_box.value = True
    if watched_box.value:
        deadline_box.value = lesser(lesser(deadline_box.value, load_i32(m, in_head(At.LCD_NEXT, 4))), early_deadline(m))
    store_bool(m, in_head(At.LCD_WATCHED, 1), watched_box.value)
    store_i32(m, in_head(At.DEADLINE, 4), greater(lesser(deadline_box.value, load_i32(m, in_head(At.FRAME_LIMIT, 4))), load_i32(m, in_head(At.NOW, 4)) + SHORTEST_SLICE))


@wp.func(inline=True)
def early_deadline(m: Machine) -> int:
    if (load_u64(m, in_head(At.CYCLES, 8)) >= wp.uint64(0x11250)) or (load_i32(m, in_head(At.NOW, 4)) >= FRAME_CYCLES):
        return NEVER
    age = int(load_u64(m, in_head(At.CYCLES, 8))) + load_i32(m, in_head(At.NOW, 4))
    samples = ((age * 375) >> 15) + 1
    return load_i32(m, in_head(At.NOW, 4)) + lesser(floor_div(wrapping_mul(samples, 32768) + 374, 375), (age | 0x1FFF) + 1)


# Bring every device up to date, and make the present time 0.
@wp.func(inline=False)
def settle(m: Machine):
    now = load_i32(m, in_head(At.NOW, 4))
    catch_up_lcd(m)
    sync_timer(m, now)
    sync_sound(m, now)
    sync_clock(m, now)
    store_u64(m, in_head(At.CYCLES, 8), load_u64(m, in_head(At.CYCLES, 8)) + wp.uint64(now))
    store_i32(m, in_head(At.LCD_NEXT, 4), load_i32(m, in_head(At.LCD_NEXT, 4)) - now)
    store_i32(m, in_head(At.LCD_ORIGIN, 4), load_i32(m, in_head(At.LCD_ORIGIN, 4)) - now)
    store_i32(m, in_head(At.SEQUENCER_NEXT, 4), load_i32(m, in_head(At.SEQUENCER_NEXT, 4)) - now)
    store_i32(m, in_head(At.SERIAL_NEXT, 4), wp.where(serial_deadline(m) == NEVER, 0, load_i32(m, in_head(At.SERIAL_NEXT, 4)) - now))
    store_i32(m, in_head(At.DMA_START, 4), wp.where(load_bool(m, in_head(At.DMA_ACTIVE, 1)), load_i32(m, in_head(At.DMA_START, 4)) - now, 0))
    start_clocks(m)


@wp.func(inline=True)
def start_clocks(m: Machine):
    store_i32(m, in_head(At.NOW, 4), 0)
    store_i32(m, in_head(At.PRIOR, 4), 0)
    store_i32(m, in_head(At.LCD_SEEN, 4), 0)
    store_i32(m, in_head(At.TIMER_SEEN, 4), 0)
    store_i32(m, in_head(At.SOUND_SEEN, 4), 0)
    store_i32(m, in_head(At.RTC_SEEN, 4), 0)
    plan_timer(m)


# ---- machine/screen.py


# The eight pixels of a plane's `word`th byte from the top, each in the top bit of a byte.
@wp.func(inline=True)
def spread(plane: wp.uint64, word: int) -> wp.uint64:
    return (((plane >> wp.uint64((56 - (8 * word)) & 63)) & wp.uint64(0xFF)) * wp.uint64(0x8040201008040201)) & wp.uint64(0x8080808080808080)


@wp.func(inline=True)
def eight_pixels(low: wp.uint64, high: wp.uint64, word: int) -> wp.uint64:
    return (spread(low, word) >> wp.uint64(7)) | (spread(high, word) >> wp.uint64(6))


@wp.func(inline=True)
def unpack_span(m: Machine, line: int, span: int, words: int, screen: Address):
    low = load_u64(m, in_head(At.PICTURE + confine(span_index(line, span), 864) * 8, 8))
    high = load_u64(m, in_head(At.PICTURE + confine(span_index(line, span) + 1, 864) * 8, 8))
    for word in range(0, words):
        store_u64(screen, (line * WORDS_PER_LINE) + (span * 8) + word, eight_pixels(low, high, word))


@wp.func(inline=False)
def unpack_screen(m: Machine, screen: Address):
    for line in range(0, HEIGHT):
        unpack_span(m, line, 0, 8, screen)
        unpack_span(m, line, 1, 8, screen)
        unpack_span(m, line, 2, 4, screen)


# ---- machine/serial.py


@wp.func(inline=True)
def serial_deadline(m: Machine) -> int:
    return wp.where((load_u8(m, in_head(At.SC, 1)) & TRANSFERRING) == TRANSFERRING, load_i32(m, in_head(At.SERIAL_NEXT, 4)), NEVER)


@wp.func(inline=True)
def sync_serial(m: Machine, time: int):
    if time >= serial_deadline(m):
        store_u8(m, in_head(At.SC, 1), load_u8(m, in_head(At.SC, 1)) & 0x7F)
        store_u8(m, in_head(At.INT_FLAGS, 1), load_u8(m, in_head(At.INT_FLAGS, 1)) | SERIAL_INTERRUPT)


@wp.func(inline=True)
def serial_register(m: Machine, port: int) -> int:
    return wp.where(port == 0x01, 0xFF, load_u8(m, in_head(At.SC, 1)))


@wp.func(inline=True)
def write_serial(m: Machine, port: int, value: int):
    sync_serial(m, load_i32(m, in_head(At.ACCESS, 4)))
    if port == 0x01:
        store_u8(in_region(m, At.SERIAL_LOG + (load_u16(m, in_head(At.SERIAL_COUNT, 2)) & 0xFF)), 0, value)
        store_u16(m, in_head(At.SERIAL_COUNT, 2), load_u16(m, in_head(At.SERIAL_COUNT, 2)) + 1)
        end_watched_slice(m)
    else:
        end_slice(m)
        store_u8(m, in_head(At.SC, 1), value | 0x7E)
        store_i32(m, in_head(At.SERIAL_NEXT, 4), load_i32(m, in_head(At.ACCESS, 4)) + BYTE_CYCLES)


# ---- machine/slices.py


# Call this before changing anything that the slice's deadline was worked out from.
@wp.func(inline=True)
def end_slice(m: Machine):
    watch_lcd(m)
    store_bool(m, in_head(At.SLICE_OVER, 1), True)
    store_i32(m, in_head(At.LIMIT, 4), 0)


# After a write that moves no deadline. Only a watched slice can show that it ended there.
@wp.func(inline=True)
def end_watched_slice(m: Machine):
    if load_bool(m, in_head(At.LCD_WATCHED, 1)):
        store_bool(m, in_head(At.SLICE_OVER, 1), True)
        store_i32(m, in_head(At.LIMIT, 4), 0)


# ---- machine/sound.py


@wp.func(inline=True)
def is_playing(m: Machine, channel: int) -> bool:
    return ((load_u8(m, in_head(At.CHANNELS_ON, 1)) >> (channel & 31)) & 1) != 0


@wp.func(inline=True)
def silence(m: Machine, channel: int):
    store_u8(m, in_head(At.CHANNELS_ON, 1), load_u8(m, in_head(At.CHANNELS_ON, 1)) & ~(1 << (channel & 31)))


@wp.func(inline=True)
def wave_cycles(m: Machine) -> int:
    return 2 * (0x800 - (((load_u8(m, in_head(At.SOUND + (NR34 & 31), 1)) & 7) << 8) | load_u8(m, in_head(At.SOUND + (NR33 & 31), 1))))


@wp.func(inline=True)
def sync_sound(m: Machine, time: int):
    if is_playing(m, WAVE_CHANNEL):
        store_i32(m, in_head(At.WAVE_TIMER, 4), load_i32(m, in_head(At.WAVE_TIMER, 4)) - (time - load_i32(m, in_head(At.SOUND_SEEN, 4))))
        if load_i32(m, in_head(At.WAVE_TIMER, 4)) <= 0:
            samples = floor_div(-load_i32(m, in_head(At.WAVE_TIMER, 4)), wave_cycles(m)) + 1
            store_i32(m, in_head(At.WAVE_TIMER, 4), load_i32(m, in_head(At.WAVE_TIMER, 4)) + wrapping_mul(samples, wave_cycles(m)))
            store_u8(m, in_head(At.WAVE_POSITION, 1), (load_u8(m, in_head(At.WAVE_POSITION, 1)) + samples) & 31)
    if (time >= load_i32(m, in_head(At.SEQUENCER_NEXT, 4))) or (load_i32(m, in_head(At.SWEEP_CHECK, 4)) != 0):
        run_sequencer(m, time)
    store_i32(m, in_head(At.SOUND_SEEN, 4), time)


@wp.func(inline=False)
def run_sequencer(m: Machine, time: int):
    while load_i32(m, in_head(At.SEQUENCER_NEXT, 4)) <= time:
        if not sequencer_has_work(m):
            steps = ((time - load_i32(m, in_head(At.SEQUENCER_NEXT, 4))) >> 13) + 1
            store_u8(m, in_head(At.SEQUENCER_STEP, 1), (load_u8(m, in_head(At.SEQUENCER_STEP, 1)) + steps) & 7)
            store_i32(m, in_head(At.SEQUENCER_NEXT, 4), load_i32(m, in_head(At.SEQUENCER_NEXT, 4)) + (steps * STEP_CYCLES))
            break
        count_down_sweep_check(m, load_i32(m, in_head(At.SEQUENCER_NEXT, 4)))
        step_sequencer(m)
        store_i32(m, in_head(At.SEQUENCER_NEXT, 4), load_i32(m, in_head(At.SEQUENCER_NEXT, 4)) + STEP_CYCLES)
    count_down_sweep_check(m, time)


@wp.func(inline=True)
def sequencer_has_work(m: Machine) -> bool:
    for channel in range(0, 4):
        if ((load_u8(m, in_head(At.SOUND + (((channel * 5) + 4) & 31), 1)) & LENGTH_ON) != 0) and (load_u16(m, in_head(At.LENGTHS + (channel & 3) * 2, 2)) != 0):
            return True
    return ((0 < load_u8(m, in_head(At.SEQUENCER_STALL, 1))) and (load_u8(m, in_head(At.SEQUENCER_STALL, 1)) < 3)) or (load_bool(m, in_head(At.SWEEP_ON, 1)) and is_playing(m, SWEEP_CHANNEL))


@wp.func(inline=False)
def step_sequencer(m: Machine):
    if load_u8(m, in_head(At.SEQUENCER_STALL, 1)) == 2:
        store_u8(m, in_head(At.SEQUENCER_STALL, 1), 1)
        return
    if load_u8(m, in_head(At.SEQUENCER_STALL, 1)) == 1:
        store_u8(m, in_head(At.SEQUENCER_STALL, 1), 3)
    else:
        store_u8(m, in_head(At.SEQUENCER_STEP, 1), (load_u8(m, in_head(At.SEQUENCER_STEP, 1)) + 1) & 7)
    if (load_u8(m, in_head(At.SEQUENCER_STEP, 1)) & 1) != 0:
        for channel in range(0, 4):
            count_down_length(m, channel)
    if ((load_u8(m, in_head(At.SEQUENCER_STEP, 1)) & 3) == 3) and load_bool(m, in_head(At.SWEEP_ON, 1)) and is_playing(m, SWEEP_CHANNEL):
        step_sweep(m)


# DIV is being cleared, and the sequencer runs on a falling edge of one of its bits.
@wp.func(inline=True)
def reset_sequencer(m: Machine):
    sync_sound(m, load_i32(m, in_head(At.ACCESS, 4)))
    if (load_u16(m, in_head(At.DIVIDER, 2)) & DIV_SOUND_BIT) != 0:
        store_bool(m, in_head(At.DIV_WAS_RESET, 1), True)
        step_sequencer(m)
    store_i32(m, in_head(At.SEQUENCER_NEXT, 4), load_i32(m, in_head(At.ACCESS, 4)) + STEP_CYCLES)


@wp.func(inline=True)
def count_down_length(m: Machine, channel: int):
    if ((load_u8(m, in_head(At.SOUND + (((channel * 5) + 4) & 31), 1)) & LENGTH_ON) != 0) and (load_u16(m, in_head(At.LENGTHS + (channel & 3) * 2, 2)) != 0):
        store_u16(m, in_head(At.LENGTHS + (channel & 3) * 2, 2), load_u16(m, in_head(At.LENGTHS + (channel & 3) * 2, 2)) - 1)
        if load_u16(m, in_head(At.LENGTHS + (channel & 3) * 2, 2)) == 0:
            silence(m, channel)


@wp.func(inline=True)
def sweep_pace(m: Machine) -> int:
    return (load_u8(m, in_head(At.SOUND + (NR10 & 31), 1)) >> 4) & 7


@wp.func(inline=True)
def sweep_shift(m: Machine) -> int:
    return load_u8(m, in_head(At.SOUND + (NR10 & 31), 1)) & 7


@wp.func(inline=True)
def restart_sweep_timer(m: Machine):
    if sweep_pace(m) != 0:
        store_u8(m, in_head(At.SWEEP_TIMER, 1), sweep_pace(m))
    else:
        store_u8(m, in_head(At.SWEEP_TIMER, 1), 8)


# The period that comes next. Going over the top stops the channel.
@wp.func(inline=True)
def try_sweep(m: Machine) -> int:
    change = load_u16(m, in_head(At.SWEEP_PERIOD, 2)) >> (sweep_shift(m) & 31)
    if (load_u8(m, in_head(At.SOUND + (NR10 & 31), 1)) & SWEEP_DOWN) != 0:
        store_bool(m, in_head(At.SWEEP_NEGATED, 1), True)
        return load_u16(m, in_head(At.SWEEP_PERIOD, 2)) - change
    if (load_u16(m, in_head(At.SWEEP_PERIOD, 2)) + change) > TOP_PERIOD:
        silence(m, SWEEP_CHANNEL)
    return load_u16(m, in_head(At.SWEEP_PERIOD, 2)) + change


@wp.func(inline=True)
def step_sweep(m: Machine):
    if load_u8(m, in_head(At.SWEEP_TIMER, 1)) > 1:
        store_u8(m, in_head(At.SWEEP_TIMER, 1), load_u8(m, in_head(At.SWEEP_TIMER, 1)) - 1)
        return
    restart_sweep_timer(m)
    if sweep_pace(m) == 0:
        return
    period = try_sweep(m)
    if (period <= TOP_PERIOD) and (sweep_shift(m) != 0):
        store_u16(m, in_head(At.SWEEP_PERIOD, 2), period)
        store_u8(m, in_head(At.SOUND + (NR13 & 31), 1), period)
        store_u8(m, in_head(At.SOUND + (NR14 & 31), 1), (load_u8(m, in_head(At.SOUND + (NR14 & 31), 1)) & 0xF8) | (period >> 8))
        if period == TOP_PERIOD:
            store_i32(m, in_head(At.SWEEP_CHECK, 4), 32)
        elif load_i32(m, in_head(At.SWEEP_CHECK, 4)) == 0:
            try_sweep(m)


@wp.func(inline=True)
def count_down_sweep_check(m: Machine, time: int):
    if load_i32(m, in_head(At.SWEEP_CHECK, 4)) != 0:
        store_i32(m, in_head(At.SWEEP_CHECK, 4), greater(load_i32(m, in_head(At.SWEEP_CHECK, 4)) - greater(time - load_i32(m, in_head(At.SOUND_SEEN, 4)), 0), 0))
        if (load_i32(m, in_head(At.SWEEP_CHECK, 4)) == 0) and (sweep_shift(m) != 0):
            try_sweep(m)
    store_i32(m, in_head(At.SOUND_SEEN, 4), time)


# The byte of wave RAM that an access reaches, or -1: only the one being played, if any.
@wp.func(inline=True)
def wave_index(m: Machine, register: int) -> int:
    if not is_playing(m, WAVE_CHANNEL):
        return register - WAVE_RAM
    return wp.where((0 <= (wave_cycles(m) - load_i32(m, in_head(At.WAVE_TIMER, 4)))) and ((wave_cycles(m) - load_i32(m, in_head(At.WAVE_TIMER, 4))) <= 1), load_u8(m, in_head(At.WAVE_POSITION, 1)) >> 1, -1)


@wp.func(inline=True)
def unreadable_bits(register: int) -> int:
    if (
        register == 0x02
        or register == 0x07
        or register == 0x11
        or register == 0x12
        or register == 0x14
        or register == 0x15
    ):
        return 0x00
    elif register == 0x00:
        return 0x80
    elif (
        register == 0x01
        or register == 0x06
    ):
        return 0x3F
    elif (
        register == 0x04
        or register == 0x09
        or register == 0x0E
        or register == 0x13
    ):
        return 0xBF
    elif register == 0x0A:
        return 0x7F
    elif register == 0x0C:
        return 0x9F
    return 0xFF


@wp.func(inline=True)
def sound_register(m: Machine, register: int) -> int:
    if register >= WAVE_RAM:
        index = wave_index(m, register)
        return wp.where(index >= 0, load_u8(m, in_head(At.WAVE + (index & 15), 1)), 0xFF)
    if register == NR52:
        return (load_u8(m, in_head(At.SOUND + (NR52 & 31), 1)) & POWER) | 0x70 | load_u8(m, in_head(At.CHANNELS_ON, 1))
    return load_u8(m, in_head(At.SOUND + (register & 31), 1)) | unreadable_bits(register)


@wp.func(inline=False)
def write_sound(m: Machine, register: int, value: int):
    sync_sound(m, load_i32(m, in_head(At.ACCESS, 4)))
    if register >= WAVE_RAM:
        index = wave_index(m, register)
        if index >= 0:
            store_u8(m, in_head(At.WAVE + (index & 15), 1), value)
    elif register == NR52:
        write_power(m, value & POWER)
    elif register < NR50:
        write_channel(m, floor_div(register, 5), floor_mod(register, 5), value)
    elif (register < NR52) and ((load_u8(m, in_head(At.SOUND + (NR52 & 31), 1)) & POWER) != 0):
        store_u8(m, in_head(At.SOUND + (register & 31), 1), value)


@wp.func(inline=True)
def write_power(m: Machine, power: int):
    if not (power != 0):
        for register in range(0, NR52):
            store_u8(m, in_head(At.SOUND + (register & 31), 1), 0)
        store_u8(m, in_head(At.CHANNELS_ON, 1), 0)
        store_u8(m, in_head(At.SEQUENCER_STALL, 1), 0)
        store_i32(m, in_head(At.SWEEP_CHECK, 4), 0)
    else:
        divider = (load_u16(m, in_head(At.DIVIDER, 2)) + load_i32(m, in_head(At.ACCESS, 4))) - load_i32(m, in_head(At.TIMER_SEEN, 4))
        if not ((load_u8(m, in_head(At.SOUND + (NR52 & 31), 1)) & POWER) != 0):
            store_u8(m, in_head(At.SEQUENCER_STALL, 1), wp.where(load_bool(m, in_head(At.DIV_WAS_RESET, 1)) and ((divider & DIV_SOUND_BIT) != 0), 2, 0))
            store_u8(m, in_head(At.SEQUENCER_STEP, 1), 0)
            store_i32(m, in_head(At.SEQUENCER_NEXT, 4), load_i32(m, in_head(At.ACCESS, 4)) + STEP_CYCLES)
        if load_u8(m, in_head(At.SEQUENCER_STALL, 1)) != 0:
            store_u8(m, in_head(At.SEQUENCER_STEP, 1), 1)
            store_i32(m, in_head(At.SEQUENCER_NEXT, 4), (load_i32(m, in_head(At.ACCESS, 4)) + STEP_CYCLES) - (divider & 0x1FFF))
    store_u8(m, in_head(At.SOUND + (NR52 & 31), 1), power)


@wp.func(inline=True)
def full_length(channel: int) -> int:
    return wp.where(channel == WAVE_CHANNEL, 256, 64)


@wp.func(inline=True)
def has_dac_on(m: Machine, channel: int) -> bool:
    if channel == WAVE_CHANNEL:
        return (load_u8(m, in_head(At.SOUND + (NR30 & 31), 1)) & POWER) != 0
    return (load_u8(m, in_head(At.SOUND + (((channel * 5) + 2) & 31), 1)) & 0xF8) != 0


@wp.func(inline=True)
def write_channel(m: Machine, channel: int, place: int, value: int):
    register = (channel * 5) + place
    if register == NR14:
        store_bool(m, in_head(At.DIV_WAS_RESET, 1), False)
    if place == 1:
        store_u16(m, in_head(At.LENGTHS + (channel & 3) * 2, 2), full_length(channel) - (value & (full_length(channel) - 1)))
    if not ((load_u8(m, in_head(At.SOUND + (NR52 & 31), 1)) & POWER) != 0):
        return
    before = load_u8(m, in_head(At.SOUND + (register & 31), 1))
    store_u8(m, in_head(At.SOUND + (register & 31), 1), value)
    if place == 4:
        extra_count = (load_u8(m, in_head(At.SEQUENCER_STEP, 1)) & 1) != 0
        if extra_count and (not ((before & LENGTH_ON) != 0)):
            count_down_length(m, channel)
        if (value & TRIGGER) != 0:
            trigger(m, channel)
            if load_u16(m, in_head(At.LENGTHS + (channel & 3) * 2, 2)) == 0:
                store_u16(m, in_head(At.LENGTHS + (channel & 3) * 2, 2), full_length(channel))
                if extra_count:
                    count_down_length(m, channel)
    elif (register == NR10) and ((before & ~value & SWEEP_DOWN) != 0) and load_bool(m, in_head(At.SWEEP_NEGATED, 1)):
        silence(m, channel)
    if not has_dac_on(m, channel):
        silence(m, channel)


@wp.func(inline=True)
def trigger(m: Machine, channel: int):
    if channel == WAVE_CHANNEL:
        if is_playing(m, channel) and (load_i32(m, in_head(At.WAVE_TIMER, 4)) == 1):
            corrupt_wave(m)
        store_i32(m, in_head(At.WAVE_TIMER, 4), wave_cycles(m) + 5)
        store_u8(m, in_head(At.WAVE_POSITION, 1), 0)
    store_u8(m, in_head(At.CHANNELS_ON, 1), load_u8(m, in_head(At.CHANNELS_ON, 1)) | (1 << (channel & 31)))
    if channel == SWEEP_CHANNEL:
        store_u16(m, in_head(At.SWEEP_PERIOD, 2), ((load_u8(m, in_head(At.SOUND + (NR14 & 31), 1)) & 7) << 8) | load_u8(m, in_head(At.SOUND + (NR13 & 31), 1)))
        store_bool(m, in_head(At.SWEEP_ON, 1), (load_u8(m, in_head(At.SOUND + (NR10 & 31), 1)) & 0x77) != 0)
        store_bool(m, in_head(At.SWEEP_NEGATED, 1), False)
        restart_sweep_timer(m)
        if load_i32(m, in_head(At.SWEEP_CHECK, 4)) != 0:
            store_i32(m, in_head(At.SWEEP_CHECK, 4), load_i32(m, in_head(At.SWEEP_CHECK, 4)) + 8)
        elif sweep_shift(m) != 0:
            try_sweep(m)


# Restarting channel 3 just as it reads copies what it was reading to the start.
@wp.func(inline=True)
def corrupt_wave(m: Machine):
    reading = ((load_u8(m, in_head(At.WAVE_POSITION, 1)) + 1) >> 1) & 0x0F
    if reading < 4:
        store_u8(m, in_head(At.WAVE + (0 & 15), 1), load_u8(m, in_head(At.WAVE + (reading & 15), 1)))
    else:
        for byte in range(0, 4):
            store_u8(m, in_head(At.WAVE + (byte & 15), 1), load_u8(m, in_head(At.WAVE + (((reading & 0x0C) + byte) & 15), 1)))


# ---- machine/sprites.py


@wp.func(inline=True)
def sprite_height(m: Machine) -> int:
    return wp.where((load_u8(m, in_head(At.LCDC, 1)) & TALL_SPRITES) != 0, 16, 8)


@wp.func(inline=True)
def sprite_row(m: Machine, sprite: int, line: int) -> int:
    return (line + 16) - load_u8(in_region(m, At.OAM + ((4 * sprite) & 0xFF)), 0)


@wp.func(inline=True)
def sprite_x(m: Machine, sprite: int) -> int:
    return load_u8(in_region(m, At.OAM + (((4 * sprite) + 1) & 0xFF)), 0)


@wp.func(inline=True)
def sort_sprites_into_bands(m: Machine):
    for band in range(0, 32):
        store_u64(m, in_head(At.SPRITE_BANDS + (band & 31) * 8, 8), wp.uint64(0))
    for sprite in range(0, SPRITES):
        store_u64(m, in_head(At.SPRITE_BANDS + ((load_u8(in_region(m, At.OAM + ((4 * sprite) & 0xFF)), 0) >> 3) & 31) * 8, 8), load_u64(m, in_head(At.SPRITE_BANDS + ((load_u8(in_region(m, At.OAM + ((4 * sprite) & 0xFF)), 0) >> 3) & 31) * 8, 8)) | (wp.uint64(1) << wp.uint64(sprite & 63)))
    store_bool(m, in_head(At.BANDS_VALID, 1), True)


# The first ten in OAM that cross it.
@wp.func(inline=True)
def sprites_on_line(m: Machine, line: int) -> wp.uint64:
    chosen_box = WordBox(wp.uint64(0))
    if not ((load_u8(m, in_head(At.LCDC, 1)) & SPRITES_ON) != 0):
        return chosen_box.value
    if not load_bool(m, in_head(At.BANDS_VALID, 1)):
        sort_sprites_into_bands(m)
    band = line >> 3
    nearby = load_u64(m, in_head(At.SPRITE_BANDS + (band & 31) * 8, 8)) | load_u64(m, in_head(At.SPRITE_BANDS + ((band + 1) & 31) * 8, 8)) | load_u64(m, in_head(At.SPRITE_BANDS + ((band + 2) & 31) * 8, 8))
    count_box = IntBox(0)
    while (nearby != wp.uint64(0)) and (count_box.value < SPRITES_PER_LINE):
        sprite = lowest_bit(nearby)
        nearby = nearby & (nearby - wp.uint64(1))
        if (0 <= sprite_row(m, sprite, line)) and (sprite_row(m, sprite, line) < sprite_height(m)):
            chosen_box.value = chosen_box.value | (wp.uint64(1) << wp.uint64(sprite & 63))
            count_box.value = count_box.value + 1
    return chosen_box.value


@wp.func(inline=True)
def any_sprite_at(m: Machine, sprites: wp.uint64, x: int) -> bool:
    while sprites != wp.uint64(0):
        if sprite_x(m, lowest_bit(sprites)) == x:
            return True
        sprites = sprites & (sprites - wp.uint64(1))
    return False


@wp.func(inline=False)
def sprite_delay(m: Machine, line: int) -> int:
    sprites = sprites_on_line(m, line)
    if not (sprites != wp.uint64(0)):
        return 0
    delay_box = IntBox(0)
    while sprites != wp.uint64(0):
        x = sprite_x(m, lowest_bit(sprites))
        sprites = sprites & (sprites - wp.uint64(1))
        if x < PAST_RIGHT_EDGE:
            delay_box.value = delay_box.value + 6
            if not any_sprite_at(m, sprites, x):
                delay_box.value = delay_box.value + greater(5 - ((x + load_u8(m, in_head(At.SCX, 1))) & 7), 0)
    return wp.where(delay_box.value != 0, greater(delay_box.value - 7, 0), -4)


# ---- machine/step.py


# Run the step's frames from `first_frame` up to `end_frame`: a long step takes many launches.
#
# Draw only if there are `screens`, and count into `frames_run` only if there is one.
@wp.func
def step(index: int, machines: Machines, buttons: Column, frames: Column, mask: Column, hold: int, screens: Address, goal: Goal, goal_values: Column, frames_run: Address, first_frame: int, end_frame: int):
    m = machine_at(machines, index)
    wanted_box = IntBox(lesser(value_at(frames, index), MOST_FRAMES))
    if not (value_at(mask, index) != 0):
        wanted_box.value = 0
    pressed = value_at(buttons, index) & 0xFF
    goal_value = value_at(goal_values, index)
    store_i32(m, in_head(At.INDEX, 4), index)
    store_i32(m, in_head(At.CODE_END, 4), 0)
    frame = first_frame
    while (frame < lesser(wanted_box.value, end_frame)) and (not (load_u8(m, in_head(At.FAULT, 1)) != 0)) and (not is_reached(m, goal, goal_value)):
        if FLAT_BUS:
            run_instruction(m)
        else:
            set_buttons(m, wp.where(frame < hold, pressed, 0))
            store_bool(m, in_head(At.DRAWING, 1), is_given(screens) and ((frame == (wanted_box.value - 1)) or (goal.accepts != 0)))
            run_frame(m)
            if (goal.accepts != 0) or (load_i32(m, in_head(At.NOW, 4)) > SETTLE_AFTER):
                settle(m)
        frame = frame + 1
    if is_given(frames_run) and (frame > first_frame):
        store_i32(frames_run, index, frame)
    if (frame > first_frame) and (not FLAT_BUS):
        settle(m)
        if load_bool(m, in_head(At.DRAWING, 1)):
            finish_picture(m)
            store_bool(m, in_head(At.DRAWING, 1), False)
            if not SPLIT_DRAW:
                unpack_screen(m, row_of(screens, index, WORDS_PER_SCREEN, 8))


@wp.func(inline=True)
def is_reached(m: Machine, goal: Goal, value: int) -> bool:
    if goal.accepts == 0:
        return False
    found = peek(m, goal.address) & goal.bits
    outcome = wp.where(found < value, WHEN_LESS, wp.where(found > value, WHEN_GREATER, WHEN_EQUAL))
    return (goal.accepts & outcome) != 0


@wp.func(inline=True)
def run_instruction(m: Machine):
    cpu = load_cpu(m)
    cpu.now = 0
    cpu.limit = 1
    execute(cpu, m)
    store_u64(m, in_head(At.CYCLES, 8), load_u64(m, in_head(At.CYCLES, 8)) + wp.uint64(cpu.now))
    store_cpu(cpu, m)


# ---- machine/timer.py


# TIMA counts every 2 ** this many cycles.
@wp.func(inline=True)
def timer_shift(tac: int) -> int:
    return wp.where((tac & 3) == 0, 10, 2 + (2 * (tac & 3)))


@wp.func(inline=True)
def timer_input(m: Machine) -> bool:
    return ((load_u8(m, in_head(At.TAC, 1)) & TIMER_ON) != 0) and (((load_u16(m, in_head(At.DIVIDER, 2)) >> ((timer_shift(load_u8(m, in_head(At.TAC, 1))) - 1) & 31)) & 1) != 0)


@wp.func(inline=True)
def cycles_to_overflow(m: Machine) -> int:
    if not ((load_u8(m, in_head(At.TAC, 1)) & TIMER_ON) != 0):
        return NEVER
    shift = timer_shift(load_u8(m, in_head(At.TAC, 1)))
    return ((0x100 - load_u8(m, in_head(At.TIMA, 1))) << (shift & 31)) - (load_u16(m, in_head(At.DIVIDER, 2)) & ((1 << (shift & 31)) - 1))


@wp.func(inline=True)
def add_to_tima(m: Machine, counts: int):
    if (load_u8(m, in_head(At.TIMA, 1)) + counts) > 0xFF:
        store_u8(m, in_head(At.TIMA, 1), load_u8(m, in_head(At.TMA, 1)))
        store_u8(m, in_head(At.TIMA_RELOAD, 1), RELOAD_CYCLES)
    else:
        store_u8(m, in_head(At.TIMA, 1), load_u8(m, in_head(At.TIMA, 1)) + counts)


@wp.func(inline=False)
def sync_timer(m: Machine, time: int):
    while load_i32(m, in_head(At.TIMER_SEEN, 4)) < time:
        cycles = lesser(time - load_i32(m, in_head(At.TIMER_SEEN, 4)), cycles_to_overflow(m))
        if (load_u8(m, in_head(At.TIMA_RELOAD, 1)) > INTERRUPT_AT) and (INTERRUPT_AT >= (load_u8(m, in_head(At.TIMA_RELOAD, 1)) - cycles)):
            store_u8(m, in_head(At.INT_FLAGS, 1), load_u8(m, in_head(At.INT_FLAGS, 1)) | TIMER_INTERRUPT)
        store_u8(m, in_head(At.TIMA_RELOAD, 1), greater(load_u8(m, in_head(At.TIMA_RELOAD, 1)) - cycles, 0))
        if (load_u8(m, in_head(At.TAC, 1)) & TIMER_ON) != 0:
            shift = timer_shift(load_u8(m, in_head(At.TAC, 1)))
            add_to_tima(m, ((load_u16(m, in_head(At.DIVIDER, 2)) + cycles) >> (shift & 31)) - (load_u16(m, in_head(At.DIVIDER, 2)) >> (shift & 31)))
        store_u16(m, in_head(At.DIVIDER, 2), load_u16(m, in_head(At.DIVIDER, 2)) + cycles)
        store_i32(m, in_head(At.TIMER_SEEN, 4), load_i32(m, in_head(At.TIMER_SEEN, 4)) + cycles)


@wp.func(inline=True)
def plan_timer(m: Machine):
    cycles_box = IntBox(cycles_to_overflow(m))
    if ((load_u8(m, in_head(At.TAC, 1)) & TIMER_ON) != 0) and (load_u8(m, in_head(At.TIMA_RELOAD, 1)) > INTERRUPT_AT):
        cycles_box.value = lesser(cycles_box.value, load_u8(m, in_head(At.TIMA_RELOAD, 1)) - INTERRUPT_AT)
    store_i32(m, in_head(At.TIMER_NEXT, 4), load_i32(m, in_head(At.TIMER_SEEN, 4)) + cycles_box.value)


@wp.func(inline=True)
def timer_register(m: Machine, port: int) -> int:
    if port == 0x04:
        return load_u16(m, in_head(At.DIVIDER, 2)) >> 8
    elif port == 0x05:
        return wp.where(load_u8(m, in_head(At.TIMA_RELOAD, 1)) > INTERRUPT_AT, 0, load_u8(m, in_head(At.TIMA, 1)))
    elif port == 0x06:
        return load_u8(m, in_head(At.TMA, 1))
    return load_u8(m, in_head(At.TAC, 1)) | 0xF8


@wp.func(inline=True)
def read_timer(m: Machine, port: int) -> int:
    sync_timer(m, load_i32(m, in_head(At.ACCESS, 4)))
    if port == 0x04:
        store_i32(m, in_head(At.STABLE_UNTIL, 4), lesser(load_i32(m, in_head(At.STABLE_UNTIL, 4)), (load_i32(m, in_head(At.ACCESS, 4)) + 0x100) - (load_u16(m, in_head(At.DIVIDER, 2)) & 0xFF)))
    else:
        store_i32(m, in_head(At.QUIET_JUMPS, 4), 0)
    return timer_register(m, port)


@wp.func(inline=True)
def write_timer(m: Machine, port: int, value: int):
    end_slice(m)
    sync_timer(m, load_i32(m, in_head(At.ACCESS, 4)))
    store_i32(m, in_head(At.TIMER_NEXT, 4), load_i32(m, in_head(At.ACCESS, 4)))
    was_high = timer_input(m)
    if port == 0x04:
        reset_sequencer(m)
        store_u16(m, in_head(At.DIVIDER, 2), 0)
    elif port == 0x05:
        if not ((0 < load_u8(m, in_head(At.TIMA_RELOAD, 1))) and (load_u8(m, in_head(At.TIMA_RELOAD, 1)) <= INTERRUPT_AT)):
            store_u8(m, in_head(At.TIMA, 1), value)
    elif port == 0x06:
        store_u8(m, in_head(At.TMA, 1), value)
        if load_u8(m, in_head(At.TIMA_RELOAD, 1)) != 0:
            store_u8(m, in_head(At.TIMA, 1), value)
    elif port == 0x07:
        store_u8(m, in_head(At.TAC, 1), value & 7)
    if was_high and (not timer_input(m)):
        add_to_tima(m, 1)


# ---- sm83.yaml


@wp.func(inline=True)
def advance(cpu: wp.ref[Cpu], length: int):
    cpu.pc = (cpu.pc + length) & 0xFFFF


@wp.func(inline=True)
def finish(cpu: wp.ref[Cpu], cycles: int):
    cpu.prior = cpu.now
    cpu.now = cpu.now + cycles


@wp.func
def instruction_length(m: Machine, opcode: int) -> int:
    if (
        opcode == 0x06
        or opcode == 0x0E
        or opcode == 0x10
        or opcode == 0x16
        or opcode == 0x18
        or opcode == 0x1E
        or opcode == 0x20
        or opcode == 0x26
        or opcode == 0x28
        or opcode == 0x2E
        or opcode == 0x30
        or opcode == 0x36
        or opcode == 0x38
        or opcode == 0x3E
        or opcode == 0xC6
        or opcode == 0xCB
        or opcode == 0xCE
        or opcode == 0xD6
        or opcode == 0xDE
        or opcode == 0xE0
        or opcode == 0xE6
        or opcode == 0xE8
        or opcode == 0xEE
        or opcode == 0xF0
        or opcode == 0xF6
        or opcode == 0xF8
        or opcode == 0xFE
    ):
        return 2
    elif (
        opcode == 0x01
        or opcode == 0x08
        or opcode == 0x11
        or opcode == 0x21
        or opcode == 0x31
        or opcode == 0xC2
        or opcode == 0xC3
        or opcode == 0xC4
        or opcode == 0xCA
        or opcode == 0xCC
        or opcode == 0xCD
        or opcode == 0xD2
        or opcode == 0xD4
        or opcode == 0xDA
        or opcode == 0xDC
        or opcode == 0xEA
        or opcode == 0xFA
    ):
        return 3
    return 1


@wp.func(inline=True)
def fetch_code(cpu: wp.ref[Cpu], m: Machine) -> int:
    if can_fetch_directly(cpu):
        return fetch_directly(cpu, m)
    return fetch_indirectly(cpu, m)


if SHARED_DATAPATH:
    # The register's place in the Cpu << 2, plus 1 for its high half or 2 for its low half.
    class Register(IntEnum):
        register_a = 4
        register_bc = 8
        register_de = 12
        register_hl = 16
        register_sp = 20
        register_pc = 24
        register_b = 9
        register_c = 10
        register_d = 13
        register_e = 14
        register_h = 17
        register_l = 18

    class Term(IntEnum):
        term_0xFF00_or_c = auto()
        term_0xFF00_or_n = auto()
        term_a = auto()
        term_bc = auto()
        term_bits_3_to_5 = auto()
        term_bits_8_to_15 = auto()
        term_bits_8_to_23 = auto()
        term_cf = auto()
        term_de = auto()
        term_flag_byte_cpu = auto()
        term_hl = auto()
        term_n = auto()
        term_n_plus_1 = auto()
        term_not_cf = auto()
        term_not_zf = auto()
        term_sp = auto()
        term_sp_minus_1 = auto()
        term_sp_minus_2 = auto()
        term_sp_plus_1 = auto()
        term_sp_shr_8 = auto()
        term_x = auto()
        term_x_shr_8 = auto()
        term_zf = auto()

    class Effect(IntEnum):
        effect_add_hl_rr = auto()
        effect_add_sp_e = auto()
        effect_alu_hl_adc = auto()
        effect_alu_hl_add = auto()
        effect_alu_hl_and = auto()
        effect_alu_hl_cp = auto()
        effect_alu_hl_or = auto()
        effect_alu_hl_sbc = auto()
        effect_alu_hl_sub = auto()
        effect_alu_hl_xor = auto()
        effect_alu_n_adc = auto()
        effect_alu_n_add = auto()
        effect_alu_n_and = auto()
        effect_alu_n_cp = auto()
        effect_alu_n_or = auto()
        effect_alu_n_sbc = auto()
        effect_alu_n_sub = auto()
        effect_alu_n_xor = auto()
        effect_alu_r_adc = auto()
        effect_alu_r_add = auto()
        effect_alu_r_and = auto()
        effect_alu_r_cp = auto()
        effect_alu_r_or = auto()
        effect_alu_r_sbc = auto()
        effect_alu_r_sub = auto()
        effect_alu_r_xor = auto()
        effect_bit_hl = auto()
        effect_bit_r = auto()
        effect_call = auto()
        effect_call_cc = auto()
        effect_ccf = auto()
        effect_change_bit_hl_res = auto()
        effect_change_bit_hl_set = auto()
        effect_change_bit_r_res = auto()
        effect_change_bit_r_set = auto()
        effect_count_hl_dec = auto()
        effect_count_hl_inc = auto()
        effect_count_r_dec = auto()
        effect_count_r_inc = auto()
        effect_cpl = auto()
        effect_daa = auto()
        effect_dec_rr = auto()
        effect_di = auto()
        effect_ei = auto()
        effect_halt = auto()
        effect_inc_rr = auto()
        effect_jp = auto()
        effect_jp_cc = auto()
        effect_jp_hl = auto()
        effect_jr = auto()
        effect_jr_cc = auto()
        effect_ld_a_bc = auto()
        effect_ld_a_de = auto()
        effect_ld_a_hl = auto()
        effect_ld_a_hld = auto()
        effect_ld_a_hli = auto()
        effect_ld_a_nn = auto()
        effect_ld_hl_sp_e = auto()
        effect_ld_hld_a = auto()
        effect_ld_hli_a = auto()
        effect_ld_r_hl = auto()
        effect_ld_r_n = auto()
        effect_ld_r_r = auto()
        effect_ld_rr_nn = auto()
        effect_ld_sp_hl = auto()
        effect_ldh_a_c = auto()
        effect_ldh_a_n = auto()
        effect_pop = auto()
        effect_pop_af = auto()
        effect_push = auto()
        effect_push_af = auto()
        effect_ret = auto()
        effect_ret_cc = auto()
        effect_reti = auto()
        effect_rotate_a_rla = auto()
        effect_rotate_a_rlca = auto()
        effect_rotate_a_rra = auto()
        effect_rotate_a_rrca = auto()
        effect_rst = auto()
        effect_scf = auto()
        effect_shift_hl_rl = auto()
        effect_shift_hl_rlc = auto()
        effect_shift_hl_rr = auto()
        effect_shift_hl_rrc = auto()
        effect_shift_hl_sla = auto()
        effect_shift_hl_sra = auto()
        effect_shift_hl_srl = auto()
        effect_shift_hl_swap = auto()
        effect_shift_r_rl = auto()
        effect_shift_r_rlc = auto()
        effect_shift_r_rr = auto()
        effect_shift_r_rrc = auto()
        effect_shift_r_sla = auto()
        effect_shift_r_sra = auto()
        effect_shift_r_srl = auto()
        effect_shift_r_swap = auto()

    class Cell(IntEnum):
        condition = 0
        cycles = auto()
        cycles_not_taken = auto()
        effect = auto()
        i_input = auto()
        length = auto()
        n_input = auto()
        read_0_address = auto()
        read_0_at = auto()
        read_0_lead = auto()
        read_1_address = auto()
        read_1_at = auto()
        read_1_lead = auto()
        reads = auto()
        write_0_address = auto()
        write_0_at = auto()
        write_0_lead = auto()
        write_0_value = auto()
        write_1_address = auto()
        write_1_at = auto()
        write_1_lead = auto()
        write_1_value = auto()
        writes = auto()
        x_from = auto()
        x_input = auto()
        x_read = auto()
        x_to = auto()
        y_from = auto()
        y_input = auto()
        y_read = auto()

    ROWS = {
        0x00: dict(cycles=4, length=1),  # nop
        0x01: dict(cycles=12, effect=Effect.effect_ld_rr_nn, length=3, x_from=Register.register_bc, x_to=Register.register_bc, y_input=Term.term_bits_8_to_23),  # ld bc, {y}
        0x02: dict(cycles=8, length=1, write_0_address=Term.term_bc, write_0_value=Term.term_a, writes=1),  # ld [bc], a
        0x03: dict(cycles=8, effect=Effect.effect_inc_rr, length=1, x_from=Register.register_bc, x_to=Register.register_bc),  # inc bc
        0x04: dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_b, x_to=Register.register_b),  # inc b
        0x05: dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_b, x_to=Register.register_b),  # dec b
        0x06: dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_b, x_to=Register.register_b, y_input=Term.term_bits_8_to_15),  # ld b, {y}
        0x07: dict(cycles=4, effect=Effect.effect_rotate_a_rlca, length=1),  # rlca
        0x08: dict(cycles=20, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_n, write_0_value=Term.term_sp, write_1_address=Term.term_n_plus_1, write_1_value=Term.term_sp_shr_8, writes=2),  # ld [{n}], sp
        0x09: dict(cycles=8, effect=Effect.effect_add_hl_rr, length=1, x_from=Register.register_bc),  # add hl, bc
        0x0A: dict(cycles=8, effect=Effect.effect_ld_a_bc, length=1, read_0_address=Term.term_bc, reads=1, x_read=1),  # ld a, [bc]
        0x0B: dict(cycles=8, effect=Effect.effect_dec_rr, length=1, x_from=Register.register_bc, x_to=Register.register_bc),  # dec bc
        0x0C: dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_c, x_to=Register.register_c),  # inc c
        0x0D: dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_c, x_to=Register.register_c),  # dec c
        0x0E: dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_c, x_to=Register.register_c, y_input=Term.term_bits_8_to_15),  # ld c, {y}
        0x0F: dict(cycles=4, effect=Effect.effect_rotate_a_rrca, length=1),  # rrca
        0x10: dict(cycles=4, length=2),  # stop
        0x11: dict(cycles=12, effect=Effect.effect_ld_rr_nn, length=3, x_from=Register.register_de, x_to=Register.register_de, y_input=Term.term_bits_8_to_23),  # ld de, {y}
        0x12: dict(cycles=8, length=1, write_0_address=Term.term_de, write_0_lead=4, write_0_value=Term.term_a, writes=1),  # ld [de], a
        0x13: dict(cycles=8, effect=Effect.effect_inc_rr, length=1, x_from=Register.register_de, x_to=Register.register_de),  # inc de
        0x14: dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_d, x_to=Register.register_d),  # inc d
        0x15: dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_d, x_to=Register.register_d),  # dec d
        0x16: dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_d, x_to=Register.register_d, y_input=Term.term_bits_8_to_15),  # ld d, {y}
        0x17: dict(cycles=4, effect=Effect.effect_rotate_a_rla, length=1),  # rla
        0x18: dict(cycles=12, effect=Effect.effect_jr, length=2, n_input=Term.term_bits_8_to_15),  # jr {n}
        0x19: dict(cycles=8, effect=Effect.effect_add_hl_rr, length=1, x_from=Register.register_de),  # add hl, de
        0x1A: dict(cycles=8, effect=Effect.effect_ld_a_de, length=1, read_0_address=Term.term_de, read_0_lead=4, reads=1, x_read=1),  # ld a, [de]
        0x1B: dict(cycles=8, effect=Effect.effect_dec_rr, length=1, x_from=Register.register_de, x_to=Register.register_de),  # dec de
        0x1C: dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_e, x_to=Register.register_e),  # inc e
        0x1D: dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_e, x_to=Register.register_e),  # dec e
        0x1E: dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_e, x_to=Register.register_e, y_input=Term.term_bits_8_to_15),  # ld e, {y}
        0x1F: dict(cycles=4, effect=Effect.effect_rotate_a_rra, length=1),  # rra
        0x20: dict(condition=Term.term_not_zf, cycles=12, cycles_not_taken=8, effect=Effect.effect_jr_cc, length=2, n_input=Term.term_bits_8_to_15),  # jr nz, {n}
        0x21: dict(cycles=12, effect=Effect.effect_ld_rr_nn, length=3, x_from=Register.register_hl, x_to=Register.register_hl, y_input=Term.term_bits_8_to_23),  # ld hl, {y}
        0x22: dict(cycles=8, effect=Effect.effect_ld_hli_a, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_a, writes=1),  # ld [hl+], a
        0x23: dict(cycles=8, effect=Effect.effect_inc_rr, length=1, x_from=Register.register_hl, x_to=Register.register_hl),  # inc hl
        0x24: dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_h, x_to=Register.register_h),  # inc h
        0x25: dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_h, x_to=Register.register_h),  # dec h
        0x26: dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_h, x_to=Register.register_h, y_input=Term.term_bits_8_to_15),  # ld h, {y}
        0x27: dict(cycles=4, effect=Effect.effect_daa, length=1),  # daa
        0x28: dict(condition=Term.term_zf, cycles=12, cycles_not_taken=8, effect=Effect.effect_jr_cc, length=2, n_input=Term.term_bits_8_to_15),  # jr z, {n}
        0x29: dict(cycles=8, effect=Effect.effect_add_hl_rr, length=1, x_from=Register.register_hl),  # add hl, hl
        0x2A: dict(cycles=8, effect=Effect.effect_ld_a_hli, length=1, read_0_address=Term.term_hl, reads=1, x_read=1),  # ld a, [hl+]
        0x2B: dict(cycles=8, effect=Effect.effect_dec_rr, length=1, x_from=Register.register_hl, x_to=Register.register_hl),  # dec hl
        0x2C: dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_l, x_to=Register.register_l),  # inc l
        0x2D: dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_l, x_to=Register.register_l),  # dec l
        0x2E: dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_l, x_to=Register.register_l, y_input=Term.term_bits_8_to_15),  # ld l, {y}
        0x2F: dict(cycles=4, effect=Effect.effect_cpl, length=1),  # cpl
        0x30: dict(condition=Term.term_not_cf, cycles=12, cycles_not_taken=8, effect=Effect.effect_jr_cc, length=2, n_input=Term.term_bits_8_to_15),  # jr nc, {n}
        0x31: dict(cycles=12, effect=Effect.effect_ld_rr_nn, length=3, x_from=Register.register_sp, x_to=Register.register_sp, y_input=Term.term_bits_8_to_23),  # ld sp, {y}
        0x32: dict(cycles=8, effect=Effect.effect_ld_hld_a, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_a, writes=1),  # ld [hl-], a
        0x33: dict(cycles=8, effect=Effect.effect_inc_rr, length=1, x_from=Register.register_sp, x_to=Register.register_sp),  # inc sp
        0x34: dict(cycles=12, effect=Effect.effect_count_hl_inc, length=1, read_0_address=Term.term_hl, reads=1, write_0_address=Term.term_hl, write_0_at=4, write_0_value=Term.term_x, writes=1, x_read=1),  # inc [hl]
        0x35: dict(cycles=12, effect=Effect.effect_count_hl_dec, length=1, read_0_address=Term.term_hl, reads=1, write_0_address=Term.term_hl, write_0_at=4, write_0_value=Term.term_x, writes=1, x_read=1),  # dec [hl]
        0x36: dict(cycles=12, length=2, write_0_address=Term.term_hl, write_0_at=4, write_0_value=Term.term_x, writes=1, x_input=Term.term_bits_8_to_15),  # ld [hl], {x}
        0x37: dict(cycles=4, effect=Effect.effect_scf, length=1),  # scf
        0x38: dict(condition=Term.term_cf, cycles=12, cycles_not_taken=8, effect=Effect.effect_jr_cc, length=2, n_input=Term.term_bits_8_to_15),  # jr c, {n}
        0x39: dict(cycles=8, effect=Effect.effect_add_hl_rr, length=1, x_from=Register.register_sp),  # add hl, sp
        0x3A: dict(cycles=8, effect=Effect.effect_ld_a_hld, length=1, read_0_address=Term.term_hl, reads=1, x_read=1),  # ld a, [hl-]
        0x3B: dict(cycles=8, effect=Effect.effect_dec_rr, length=1, x_from=Register.register_sp, x_to=Register.register_sp),  # dec sp
        0x3C: dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_a, x_to=Register.register_a),  # inc a
        0x3D: dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_a, x_to=Register.register_a),  # dec a
        0x3E: dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_a, x_to=Register.register_a, y_input=Term.term_bits_8_to_15),  # ld a, {y}
        0x3F: dict(cycles=4, effect=Effect.effect_ccf, length=1),  # ccf
        0x40: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_b),  # ld b, b
        0x41: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_c),  # ld b, c
        0x42: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_d),  # ld b, d
        0x43: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_e),  # ld b, e
        0x44: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_h),  # ld b, h
        0x45: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_l),  # ld b, l
        0x46: dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_b, x_to=Register.register_b, y_read=1),  # ld b, [hl]
        0x47: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_a),  # ld b, a
        0x48: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_b),  # ld c, b
        0x49: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_c),  # ld c, c
        0x4A: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_d),  # ld c, d
        0x4B: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_e),  # ld c, e
        0x4C: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_h),  # ld c, h
        0x4D: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_l),  # ld c, l
        0x4E: dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_c, x_to=Register.register_c, y_read=1),  # ld c, [hl]
        0x4F: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_a),  # ld c, a
        0x50: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_b),  # ld d, b
        0x51: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_c),  # ld d, c
        0x52: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_d),  # ld d, d
        0x53: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_e),  # ld d, e
        0x54: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_h),  # ld d, h
        0x55: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_l),  # ld d, l
        0x56: dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_d, x_to=Register.register_d, y_read=1),  # ld d, [hl]
        0x57: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_a),  # ld d, a
        0x58: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_b),  # ld e, b
        0x59: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_c),  # ld e, c
        0x5A: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_d),  # ld e, d
        0x5B: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_e),  # ld e, e
        0x5C: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_h),  # ld e, h
        0x5D: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_l),  # ld e, l
        0x5E: dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_e, x_to=Register.register_e, y_read=1),  # ld e, [hl]
        0x5F: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_a),  # ld e, a
        0x60: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_b),  # ld h, b
        0x61: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_c),  # ld h, c
        0x62: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_d),  # ld h, d
        0x63: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_e),  # ld h, e
        0x64: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_h),  # ld h, h
        0x65: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_l),  # ld h, l
        0x66: dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_h, x_to=Register.register_h, y_read=1),  # ld h, [hl]
        0x67: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_a),  # ld h, a
        0x68: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_b),  # ld l, b
        0x69: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_c),  # ld l, c
        0x6A: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_d),  # ld l, d
        0x6B: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_e),  # ld l, e
        0x6C: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_h),  # ld l, h
        0x6D: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_l),  # ld l, l
        0x6E: dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_l, x_to=Register.register_l, y_read=1),  # ld l, [hl]
        0x6F: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_a),  # ld l, a
        0x70: dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_b),  # ld [hl], b
        0x71: dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_c),  # ld [hl], c
        0x72: dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_d),  # ld [hl], d
        0x73: dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_e),  # ld [hl], e
        0x74: dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_h),  # ld [hl], h
        0x75: dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_l),  # ld [hl], l
        0x76: dict(cycles=4, effect=Effect.effect_halt, length=1),  # halt
        0x77: dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_a),  # ld [hl], a
        0x78: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_b),  # ld a, b
        0x79: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_c),  # ld a, c
        0x7A: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_d),  # ld a, d
        0x7B: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_e),  # ld a, e
        0x7C: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_h),  # ld a, h
        0x7D: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_l),  # ld a, l
        0x7E: dict(cycles=8, effect=Effect.effect_ld_a_hl, length=1, read_0_address=Term.term_hl, read_0_lead=4, reads=1, x_read=1),  # ld a, [hl]
        0x7F: dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_a),  # ld a, a
        0x80: dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_b),  # add a, b
        0x81: dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_c),  # add a, c
        0x82: dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_d),  # add a, d
        0x83: dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_e),  # add a, e
        0x84: dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_h),  # add a, h
        0x85: dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_l),  # add a, l
        0x86: dict(cycles=8, effect=Effect.effect_alu_hl_add, length=1, read_0_address=Term.term_hl, reads=1, x_read=1),  # add a, [hl]
        0x87: dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_a),  # add a, a
        0x88: dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_b),  # adc a, b
        0x89: dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_c),  # adc a, c
        0x8A: dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_d),  # adc a, d
        0x8B: dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_e),  # adc a, e
        0x8C: dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_h),  # adc a, h
        0x8D: dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_l),  # adc a, l
        0x8E: dict(cycles=8, effect=Effect.effect_alu_hl_adc, length=1, read_0_address=Term.term_hl, reads=1, x_read=1),  # adc a, [hl]
        0x8F: dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_a),  # adc a, a
        0x90: dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_b),  # sub a, b
        0x91: dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_c),  # sub a, c
        0x92: dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_d),  # sub a, d
        0x93: dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_e),  # sub a, e
        0x94: dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_h),  # sub a, h
        0x95: dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_l),  # sub a, l
        0x96: dict(cycles=8, effect=Effect.effect_alu_hl_sub, length=1, read_0_address=Term.term_hl, reads=1, x_read=1),  # sub a, [hl]
        0x97: dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_a),  # sub a, a
        0x98: dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_b),  # sbc a, b
        0x99: dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_c),  # sbc a, c
        0x9A: dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_d),  # sbc a, d
        0x9B: dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_e),  # sbc a, e
        0x9C: dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_h),  # sbc a, h
        0x9D: dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_l),  # sbc a, l
        0x9E: dict(cycles=8, effect=Effect.effect_alu_hl_sbc, length=1, read_0_address=Term.term_hl, reads=1, x_read=1),  # sbc a, [hl]
        0x9F: dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_a),  # sbc a, a
        0xA0: dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_b),  # and a, b
        0xA1: dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_c),  # and a, c
        0xA2: dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_d),  # and a, d
        0xA3: dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_e),  # and a, e
        0xA4: dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_h),  # and a, h
        0xA5: dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_l),  # and a, l
        0xA6: dict(cycles=8, effect=Effect.effect_alu_hl_and, length=1, read_0_address=Term.term_hl, reads=1, x_read=1),  # and a, [hl]
        0xA7: dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_a),  # and a, a
        0xA8: dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_b),  # xor a, b
        0xA9: dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_c),  # xor a, c
        0xAA: dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_d),  # xor a, d
        0xAB: dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_e),  # xor a, e
        0xAC: dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_h),  # xor a, h
        0xAD: dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_l),  # xor a, l
        0xAE: dict(cycles=8, effect=Effect.effect_alu_hl_xor, length=1, read_0_address=Term.term_hl, reads=1, x_read=1),  # xor a, [hl]
        0xAF: dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_a),  # xor a, a
        0xB0: dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_b),  # or a, b
        0xB1: dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_c),  # or a, c
        0xB2: dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_d),  # or a, d
        0xB3: dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_e),  # or a, e
        0xB4: dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_h),  # or a, h
        0xB5: dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_l),  # or a, l
        0xB6: dict(cycles=8, effect=Effect.effect_alu_hl_or, length=1, read_0_address=Term.term_hl, reads=1, x_read=1),  # or a, [hl]
        0xB7: dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_a),  # or a, a
        0xB8: dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_b),  # cp a, b
        0xB9: dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_c),  # cp a, c
        0xBA: dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_d),  # cp a, d
        0xBB: dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_e),  # cp a, e
        0xBC: dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_h),  # cp a, h
        0xBD: dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_l),  # cp a, l
        0xBE: dict(cycles=8, effect=Effect.effect_alu_hl_cp, length=1, read_0_address=Term.term_hl, reads=1, x_read=1),  # cp a, [hl]
        0xBF: dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_a),  # cp a, a
        0xC0: dict(condition=Term.term_not_zf, cycles=20, cycles_not_taken=8, effect=Effect.effect_ret_cc, length=1, read_0_address=Term.term_sp, read_0_at=8, read_1_address=Term.term_sp_plus_1, read_1_at=12, reads=2, x_read=1, y_read=2),  # ret nz
        0xC1: dict(cycles=12, effect=Effect.effect_pop, length=1, read_0_address=Term.term_sp, read_1_address=Term.term_sp_plus_1, read_1_at=4, reads=2, x_from=Register.register_bc, x_read=1, x_to=Register.register_bc, y_read=2),  # pop bc
        0xC2: dict(condition=Term.term_not_zf, cycles=16, cycles_not_taken=12, effect=Effect.effect_jp_cc, length=3, n_input=Term.term_bits_8_to_23),  # jp nz, {n}
        0xC3: dict(cycles=16, effect=Effect.effect_jp, length=3, n_input=Term.term_bits_8_to_23),  # jp {n}
        0xC4: dict(condition=Term.term_not_zf, cycles=24, cycles_not_taken=12, effect=Effect.effect_call_cc, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_sp_minus_1, write_0_at=16, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=20, write_1_value=Term.term_x, writes=2),  # call nz, {n}
        0xC5: dict(cycles=16, effect=Effect.effect_push, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2, x_from=Register.register_bc),  # push bc
        0xC6: dict(cycles=8, effect=Effect.effect_alu_n_add, length=2, x_input=Term.term_bits_8_to_15),  # add a, {x}
        0xC7: dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2),  # rst $00
        0xC8: dict(condition=Term.term_zf, cycles=20, cycles_not_taken=8, effect=Effect.effect_ret_cc, length=1, read_0_address=Term.term_sp, read_0_at=8, read_1_address=Term.term_sp_plus_1, read_1_at=12, reads=2, x_read=1, y_read=2),  # ret z
        0xC9: dict(cycles=16, effect=Effect.effect_ret, length=1, read_0_address=Term.term_sp, read_0_at=4, read_1_address=Term.term_sp_plus_1, read_1_at=8, reads=2, x_read=1, y_read=2),  # ret
        0xCA: dict(condition=Term.term_zf, cycles=16, cycles_not_taken=12, effect=Effect.effect_jp_cc, length=3, n_input=Term.term_bits_8_to_23),  # jp z, {n}
        0xCC: dict(condition=Term.term_zf, cycles=24, cycles_not_taken=12, effect=Effect.effect_call_cc, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_sp_minus_1, write_0_at=16, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=20, write_1_value=Term.term_x, writes=2),  # call z, {n}
        0xCD: dict(cycles=24, effect=Effect.effect_call, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_sp_minus_1, write_0_at=16, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=20, write_1_value=Term.term_x, writes=2),  # call {n}
        0xCE: dict(cycles=8, effect=Effect.effect_alu_n_adc, length=2, x_input=Term.term_bits_8_to_15),  # adc a, {x}
        0xCF: dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2),  # rst $08
        0xD0: dict(condition=Term.term_not_cf, cycles=20, cycles_not_taken=8, effect=Effect.effect_ret_cc, length=1, read_0_address=Term.term_sp, read_0_at=8, read_1_address=Term.term_sp_plus_1, read_1_at=12, reads=2, x_read=1, y_read=2),  # ret nc
        0xD1: dict(cycles=12, effect=Effect.effect_pop, length=1, read_0_address=Term.term_sp, read_1_address=Term.term_sp_plus_1, read_1_at=4, reads=2, x_from=Register.register_de, x_read=1, x_to=Register.register_de, y_read=2),  # pop de
        0xD2: dict(condition=Term.term_not_cf, cycles=16, cycles_not_taken=12, effect=Effect.effect_jp_cc, length=3, n_input=Term.term_bits_8_to_23),  # jp nc, {n}
        0xD4: dict(condition=Term.term_not_cf, cycles=24, cycles_not_taken=12, effect=Effect.effect_call_cc, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_sp_minus_1, write_0_at=16, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=20, write_1_value=Term.term_x, writes=2),  # call nc, {n}
        0xD5: dict(cycles=16, effect=Effect.effect_push, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2, x_from=Register.register_de),  # push de
        0xD6: dict(cycles=8, effect=Effect.effect_alu_n_sub, length=2, x_input=Term.term_bits_8_to_15),  # sub a, {x}
        0xD7: dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2),  # rst $10
        0xD8: dict(condition=Term.term_cf, cycles=20, cycles_not_taken=8, effect=Effect.effect_ret_cc, length=1, read_0_address=Term.term_sp, read_0_at=8, read_1_address=Term.term_sp_plus_1, read_1_at=12, reads=2, x_read=1, y_read=2),  # ret c
        0xD9: dict(cycles=16, effect=Effect.effect_reti, length=1, read_0_address=Term.term_sp, read_0_at=4, read_1_address=Term.term_sp_plus_1, read_1_at=8, reads=2, x_read=1, y_read=2),  # reti
        0xDA: dict(condition=Term.term_cf, cycles=16, cycles_not_taken=12, effect=Effect.effect_jp_cc, length=3, n_input=Term.term_bits_8_to_23),  # jp c, {n}
        0xDC: dict(condition=Term.term_cf, cycles=24, cycles_not_taken=12, effect=Effect.effect_call_cc, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_sp_minus_1, write_0_at=16, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=20, write_1_value=Term.term_x, writes=2),  # call c, {n}
        0xDE: dict(cycles=8, effect=Effect.effect_alu_n_sbc, length=2, x_input=Term.term_bits_8_to_15),  # sbc a, {x}
        0xDF: dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2),  # rst $18
        0xE0: dict(cycles=12, length=2, n_input=Term.term_bits_8_to_15, write_0_address=Term.term_0xFF00_or_n, write_0_at=4, write_0_value=Term.term_a, writes=1),  # ldh [{n}], a
        0xE1: dict(cycles=12, effect=Effect.effect_pop, length=1, read_0_address=Term.term_sp, read_1_address=Term.term_sp_plus_1, read_1_at=4, reads=2, x_from=Register.register_hl, x_read=1, x_to=Register.register_hl, y_read=2),  # pop hl
        0xE2: dict(cycles=8, length=1, write_0_address=Term.term_0xFF00_or_c, write_0_value=Term.term_a, writes=1),  # ldh [c], a
        0xE5: dict(cycles=16, effect=Effect.effect_push, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2, x_from=Register.register_hl),  # push hl
        0xE6: dict(cycles=8, effect=Effect.effect_alu_n_and, length=2, x_input=Term.term_bits_8_to_15),  # and a, {x}
        0xE7: dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2),  # rst $20
        0xE8: dict(cycles=16, effect=Effect.effect_add_sp_e, length=2, n_input=Term.term_bits_8_to_15),  # add sp, {n}
        0xE9: dict(cycles=4, effect=Effect.effect_jp_hl, length=1),  # jp hl
        0xEA: dict(cycles=16, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_n, write_0_at=8, write_0_value=Term.term_a, writes=1),  # ld [{n}], a
        0xEE: dict(cycles=8, effect=Effect.effect_alu_n_xor, length=2, x_input=Term.term_bits_8_to_15),  # xor a, {x}
        0xEF: dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2),  # rst $28
        0xF0: dict(cycles=12, effect=Effect.effect_ldh_a_n, length=2, n_input=Term.term_bits_8_to_15, read_0_address=Term.term_0xFF00_or_n, read_0_at=4, reads=1, x_read=1),  # ldh a, [{n}]
        0xF1: dict(cycles=12, effect=Effect.effect_pop_af, length=1, read_0_address=Term.term_sp, read_1_address=Term.term_sp_plus_1, read_1_at=4, reads=2, x_read=1, y_read=2),  # pop af
        0xF2: dict(cycles=8, effect=Effect.effect_ldh_a_c, length=1, read_0_address=Term.term_0xFF00_or_c, reads=1, x_read=1),  # ldh a, [c]
        0xF3: dict(cycles=4, effect=Effect.effect_di, length=1),  # di
        0xF5: dict(cycles=16, effect=Effect.effect_push_af, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_a, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_flag_byte_cpu, writes=2),  # push af
        0xF6: dict(cycles=8, effect=Effect.effect_alu_n_or, length=2, x_input=Term.term_bits_8_to_15),  # or a, {x}
        0xF7: dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2),  # rst $30
        0xF8: dict(cycles=12, effect=Effect.effect_ld_hl_sp_e, length=2, n_input=Term.term_bits_8_to_15),  # ld hl, sp{n}
        0xF9: dict(cycles=8, effect=Effect.effect_ld_sp_hl, length=1),  # ld sp, hl
        0xFA: dict(cycles=16, effect=Effect.effect_ld_a_nn, length=3, n_input=Term.term_bits_8_to_23, read_0_address=Term.term_n, read_0_at=8, reads=1, x_read=1),  # ld a, [{n}]
        0xFB: dict(cycles=4, effect=Effect.effect_ei, length=1),  # ei
        0xFE: dict(cycles=8, effect=Effect.effect_alu_n_cp, length=2, x_input=Term.term_bits_8_to_15),  # cp a, {x}
        0xFF: dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2),  # rst $38
        0x100: dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_b, x_to=Register.register_b),  # rlc b
        0x101: dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_c, x_to=Register.register_c),  # rlc c
        0x102: dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_d, x_to=Register.register_d),  # rlc d
        0x103: dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_e, x_to=Register.register_e),  # rlc e
        0x104: dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_h, x_to=Register.register_h),  # rlc h
        0x105: dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_l, x_to=Register.register_l),  # rlc l
        0x106: dict(cycles=16, effect=Effect.effect_shift_hl_rlc, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # rlc [hl]
        0x107: dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_a, x_to=Register.register_a),  # rlc a
        0x108: dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_b, x_to=Register.register_b),  # rrc b
        0x109: dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_c, x_to=Register.register_c),  # rrc c
        0x10A: dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_d, x_to=Register.register_d),  # rrc d
        0x10B: dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_e, x_to=Register.register_e),  # rrc e
        0x10C: dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_h, x_to=Register.register_h),  # rrc h
        0x10D: dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_l, x_to=Register.register_l),  # rrc l
        0x10E: dict(cycles=16, effect=Effect.effect_shift_hl_rrc, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # rrc [hl]
        0x10F: dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_a, x_to=Register.register_a),  # rrc a
        0x110: dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_b, x_to=Register.register_b),  # rl b
        0x111: dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_c, x_to=Register.register_c),  # rl c
        0x112: dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_d, x_to=Register.register_d),  # rl d
        0x113: dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_e, x_to=Register.register_e),  # rl e
        0x114: dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_h, x_to=Register.register_h),  # rl h
        0x115: dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_l, x_to=Register.register_l),  # rl l
        0x116: dict(cycles=16, effect=Effect.effect_shift_hl_rl, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # rl [hl]
        0x117: dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_a, x_to=Register.register_a),  # rl a
        0x118: dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_b, x_to=Register.register_b),  # rr b
        0x119: dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_c, x_to=Register.register_c),  # rr c
        0x11A: dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_d, x_to=Register.register_d),  # rr d
        0x11B: dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_e, x_to=Register.register_e),  # rr e
        0x11C: dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_h, x_to=Register.register_h),  # rr h
        0x11D: dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_l, x_to=Register.register_l),  # rr l
        0x11E: dict(cycles=16, effect=Effect.effect_shift_hl_rr, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # rr [hl]
        0x11F: dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_a, x_to=Register.register_a),  # rr a
        0x120: dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_b, x_to=Register.register_b),  # sla b
        0x121: dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_c, x_to=Register.register_c),  # sla c
        0x122: dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_d, x_to=Register.register_d),  # sla d
        0x123: dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_e, x_to=Register.register_e),  # sla e
        0x124: dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_h, x_to=Register.register_h),  # sla h
        0x125: dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_l, x_to=Register.register_l),  # sla l
        0x126: dict(cycles=16, effect=Effect.effect_shift_hl_sla, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # sla [hl]
        0x127: dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_a, x_to=Register.register_a),  # sla a
        0x128: dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_b, x_to=Register.register_b),  # sra b
        0x129: dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_c, x_to=Register.register_c),  # sra c
        0x12A: dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_d, x_to=Register.register_d),  # sra d
        0x12B: dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_e, x_to=Register.register_e),  # sra e
        0x12C: dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_h, x_to=Register.register_h),  # sra h
        0x12D: dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_l, x_to=Register.register_l),  # sra l
        0x12E: dict(cycles=16, effect=Effect.effect_shift_hl_sra, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # sra [hl]
        0x12F: dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_a, x_to=Register.register_a),  # sra a
        0x130: dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_b, x_to=Register.register_b),  # swap b
        0x131: dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_c, x_to=Register.register_c),  # swap c
        0x132: dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_d, x_to=Register.register_d),  # swap d
        0x133: dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_e, x_to=Register.register_e),  # swap e
        0x134: dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_h, x_to=Register.register_h),  # swap h
        0x135: dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_l, x_to=Register.register_l),  # swap l
        0x136: dict(cycles=16, effect=Effect.effect_shift_hl_swap, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # swap [hl]
        0x137: dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_a, x_to=Register.register_a),  # swap a
        0x138: dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_b, x_to=Register.register_b),  # srl b
        0x139: dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_c, x_to=Register.register_c),  # srl c
        0x13A: dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_d, x_to=Register.register_d),  # srl d
        0x13B: dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_e, x_to=Register.register_e),  # srl e
        0x13C: dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_h, x_to=Register.register_h),  # srl h
        0x13D: dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_l, x_to=Register.register_l),  # srl l
        0x13E: dict(cycles=16, effect=Effect.effect_shift_hl_srl, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # srl [hl]
        0x13F: dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_a, x_to=Register.register_a),  # srl a
        0x140: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b),  # bit 0, b
        0x141: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c),  # bit 0, c
        0x142: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d),  # bit 0, d
        0x143: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e),  # bit 0, e
        0x144: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h),  # bit 0, h
        0x145: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l),  # bit 0, l
        0x146: dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1),  # bit 0, [hl]
        0x147: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a),  # bit 0, a
        0x148: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b),  # bit 1, b
        0x149: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c),  # bit 1, c
        0x14A: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d),  # bit 1, d
        0x14B: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e),  # bit 1, e
        0x14C: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h),  # bit 1, h
        0x14D: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l),  # bit 1, l
        0x14E: dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1),  # bit 1, [hl]
        0x14F: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a),  # bit 1, a
        0x150: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b),  # bit 2, b
        0x151: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c),  # bit 2, c
        0x152: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d),  # bit 2, d
        0x153: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e),  # bit 2, e
        0x154: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h),  # bit 2, h
        0x155: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l),  # bit 2, l
        0x156: dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1),  # bit 2, [hl]
        0x157: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a),  # bit 2, a
        0x158: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b),  # bit 3, b
        0x159: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c),  # bit 3, c
        0x15A: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d),  # bit 3, d
        0x15B: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e),  # bit 3, e
        0x15C: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h),  # bit 3, h
        0x15D: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l),  # bit 3, l
        0x15E: dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1),  # bit 3, [hl]
        0x15F: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a),  # bit 3, a
        0x160: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b),  # bit 4, b
        0x161: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c),  # bit 4, c
        0x162: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d),  # bit 4, d
        0x163: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e),  # bit 4, e
        0x164: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h),  # bit 4, h
        0x165: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l),  # bit 4, l
        0x166: dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1),  # bit 4, [hl]
        0x167: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a),  # bit 4, a
        0x168: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b),  # bit 5, b
        0x169: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c),  # bit 5, c
        0x16A: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d),  # bit 5, d
        0x16B: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e),  # bit 5, e
        0x16C: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h),  # bit 5, h
        0x16D: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l),  # bit 5, l
        0x16E: dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1),  # bit 5, [hl]
        0x16F: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a),  # bit 5, a
        0x170: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b),  # bit 6, b
        0x171: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c),  # bit 6, c
        0x172: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d),  # bit 6, d
        0x173: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e),  # bit 6, e
        0x174: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h),  # bit 6, h
        0x175: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l),  # bit 6, l
        0x176: dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1),  # bit 6, [hl]
        0x177: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a),  # bit 6, a
        0x178: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b),  # bit 7, b
        0x179: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c),  # bit 7, c
        0x17A: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d),  # bit 7, d
        0x17B: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e),  # bit 7, e
        0x17C: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h),  # bit 7, h
        0x17D: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l),  # bit 7, l
        0x17E: dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1),  # bit 7, [hl]
        0x17F: dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a),  # bit 7, a
        0x180: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # res 0, b
        0x181: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # res 0, c
        0x182: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # res 0, d
        0x183: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # res 0, e
        0x184: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # res 0, h
        0x185: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # res 0, l
        0x186: dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # res 0, [hl]
        0x187: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # res 0, a
        0x188: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # res 1, b
        0x189: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # res 1, c
        0x18A: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # res 1, d
        0x18B: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # res 1, e
        0x18C: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # res 1, h
        0x18D: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # res 1, l
        0x18E: dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # res 1, [hl]
        0x18F: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # res 1, a
        0x190: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # res 2, b
        0x191: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # res 2, c
        0x192: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # res 2, d
        0x193: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # res 2, e
        0x194: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # res 2, h
        0x195: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # res 2, l
        0x196: dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # res 2, [hl]
        0x197: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # res 2, a
        0x198: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # res 3, b
        0x199: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # res 3, c
        0x19A: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # res 3, d
        0x19B: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # res 3, e
        0x19C: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # res 3, h
        0x19D: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # res 3, l
        0x19E: dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # res 3, [hl]
        0x19F: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # res 3, a
        0x1A0: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # res 4, b
        0x1A1: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # res 4, c
        0x1A2: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # res 4, d
        0x1A3: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # res 4, e
        0x1A4: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # res 4, h
        0x1A5: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # res 4, l
        0x1A6: dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # res 4, [hl]
        0x1A7: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # res 4, a
        0x1A8: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # res 5, b
        0x1A9: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # res 5, c
        0x1AA: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # res 5, d
        0x1AB: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # res 5, e
        0x1AC: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # res 5, h
        0x1AD: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # res 5, l
        0x1AE: dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # res 5, [hl]
        0x1AF: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # res 5, a
        0x1B0: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # res 6, b
        0x1B1: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # res 6, c
        0x1B2: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # res 6, d
        0x1B3: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # res 6, e
        0x1B4: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # res 6, h
        0x1B5: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # res 6, l
        0x1B6: dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # res 6, [hl]
        0x1B7: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # res 6, a
        0x1B8: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # res 7, b
        0x1B9: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # res 7, c
        0x1BA: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # res 7, d
        0x1BB: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # res 7, e
        0x1BC: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # res 7, h
        0x1BD: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # res 7, l
        0x1BE: dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # res 7, [hl]
        0x1BF: dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # res 7, a
        0x1C0: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # set 0, b
        0x1C1: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # set 0, c
        0x1C2: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # set 0, d
        0x1C3: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # set 0, e
        0x1C4: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # set 0, h
        0x1C5: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # set 0, l
        0x1C6: dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # set 0, [hl]
        0x1C7: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # set 0, a
        0x1C8: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # set 1, b
        0x1C9: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # set 1, c
        0x1CA: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # set 1, d
        0x1CB: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # set 1, e
        0x1CC: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # set 1, h
        0x1CD: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # set 1, l
        0x1CE: dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # set 1, [hl]
        0x1CF: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # set 1, a
        0x1D0: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # set 2, b
        0x1D1: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # set 2, c
        0x1D2: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # set 2, d
        0x1D3: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # set 2, e
        0x1D4: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # set 2, h
        0x1D5: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # set 2, l
        0x1D6: dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # set 2, [hl]
        0x1D7: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # set 2, a
        0x1D8: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # set 3, b
        0x1D9: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # set 3, c
        0x1DA: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # set 3, d
        0x1DB: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # set 3, e
        0x1DC: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # set 3, h
        0x1DD: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # set 3, l
        0x1DE: dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # set 3, [hl]
        0x1DF: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # set 3, a
        0x1E0: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # set 4, b
        0x1E1: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # set 4, c
        0x1E2: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # set 4, d
        0x1E3: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # set 4, e
        0x1E4: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # set 4, h
        0x1E5: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # set 4, l
        0x1E6: dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # set 4, [hl]
        0x1E7: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # set 4, a
        0x1E8: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # set 5, b
        0x1E9: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # set 5, c
        0x1EA: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # set 5, d
        0x1EB: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # set 5, e
        0x1EC: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # set 5, h
        0x1ED: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # set 5, l
        0x1EE: dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # set 5, [hl]
        0x1EF: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # set 5, a
        0x1F0: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # set 6, b
        0x1F1: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # set 6, c
        0x1F2: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # set 6, d
        0x1F3: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # set 6, e
        0x1F4: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # set 6, h
        0x1F5: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # set 6, l
        0x1F6: dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # set 6, [hl]
        0x1F7: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # set 6, a
        0x1F8: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b),  # set 7, b
        0x1F9: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c),  # set 7, c
        0x1FA: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d),  # set 7, d
        0x1FB: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e),  # set 7, e
        0x1FC: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h),  # set 7, h
        0x1FD: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l),  # set 7, l
        0x1FE: dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1),  # set 7, [hl]
        0x1FF: dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a),  # set 7, a
    }
    # The loader uploads this, and puts its address at Shared.DECODE_TABLE.
    ROW_SIZE = len(Cell) + -len(Cell) % 8
    DECODE_TABLE = b"".join(
        bytes(ROWS.get(opcode, {}).get(column.name, 0) for column in Cell).ljust(ROW_SIZE, b"\0")
        for opcode in range(512)
    )

    # Loads a whole word, which the compiler then shares between the cells in it.
    @wp.func(inline=True)
    def row_cell(row: Address, column: int) -> int:
        return (load_i32(row, column >> 2) >> (8 * (column & 3))) & 0xFF

    @wp.func(inline=True)
    def whole_register(cpu: wp.ref[Cpu], which: int) -> int:
        value = int(0)
        value = wp.where((which & ~3) == Register.register_a, cpu.a, value)
        value = wp.where((which & ~3) == Register.register_bc, cpu.bc, value)
        value = wp.where((which & ~3) == Register.register_de, cpu.de, value)
        value = wp.where((which & ~3) == Register.register_hl, cpu.hl, value)
        value = wp.where((which & ~3) == Register.register_sp, cpu.sp, value)
        value = wp.where((which & ~3) == Register.register_pc, cpu.pc, value)
        return value

    @wp.func(inline=True)
    def read_register(cpu: wp.ref[Cpu], which: int) -> int:
        return (whole_register(cpu, which) >> (8 * (which & 1))) & wp.where((which & 3) != 0, 0xFF, 0xFFFF)

    @wp.func(inline=True)
    def write_register(cpu: wp.ref[Cpu], which: int, value: int):
        bits = wp.where((which & 3) != 0, 0xFF, 0xFFFF) << (8 * (which & 1))
        merged = (whole_register(cpu, which) & ~bits) | ((value << (8 * (which & 1))) & bits)
        cpu.a = wp.where((which & ~3) == Register.register_a, merged & 0xFF, cpu.a)
        cpu.bc = wp.where((which & ~3) == Register.register_bc, merged, cpu.bc)
        cpu.de = wp.where((which & ~3) == Register.register_de, merged, cpu.de)
        cpu.hl = wp.where((which & ~3) == Register.register_hl, merged, cpu.hl)
        cpu.sp = wp.where((which & ~3) == Register.register_sp, merged, cpu.sp)
        cpu.pc = wp.where((which & ~3) == Register.register_pc, merged, cpu.pc)

    # One instruction, through stages that all lanes pass together.
    @wp.func(inline=True)
    def execute(cpu: wp.ref[Cpu], m: Machine):
        code = fetch_code(cpu, m)
        prefixed = (code & 0xFF) == 0xCB
        code = wp.where(prefixed, code >> 8, code)
        opcode = (code & 0xFF) | wp.where(prefixed, 0x100, 0)
        row = row_of(load_u64(shared_block(m), Shared.DECODE_TABLE), opcode, ROW_SIZE, 1)
        if row_cell(row, Cell.length) == 0:
            stop_at_illegal(cpu, m, wp.where(prefixed, 0xCB, opcode))
            return
        advance(cpu, row_cell(row, Cell.length))

        i_box = IntBox(0)
        n_box = IntBox(0)
        x_box = IntBox(read_register(cpu, row_cell(row, Cell.x_from)))
        y_box = IntBox(read_register(cpu, row_cell(row, Cell.y_from)))
        i_box.value = wp.where(row_cell(row, Cell.i_input) == Term.term_bits_3_to_5, (code >> 3) & 7, i_box.value)
        n_box.value = wp.where(row_cell(row, Cell.n_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, n_box.value)
        n_box.value = wp.where(row_cell(row, Cell.n_input) == Term.term_bits_8_to_23, (code >> 8) & 0xFFFF, n_box.value)
        x_box.value = wp.where(row_cell(row, Cell.x_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, x_box.value)
        y_box.value = wp.where(row_cell(row, Cell.y_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, y_box.value)
        y_box.value = wp.where(row_cell(row, Cell.y_input) == Term.term_bits_8_to_23, (code >> 8) & 0xFFFF, y_box.value)

        taken_box = BoolBox(True)
        taken_box.value = wp.where(row_cell(row, Cell.condition) == Term.term_cf, cpu.cf, taken_box.value)
        taken_box.value = wp.where(row_cell(row, Cell.condition) == Term.term_not_cf, not cpu.cf, taken_box.value)
        taken_box.value = wp.where(row_cell(row, Cell.condition) == Term.term_not_zf, not cpu.zf, taken_box.value)
        taken_box.value = wp.where(row_cell(row, Cell.condition) == Term.term_zf, cpu.zf, taken_box.value)
        if not taken_box.value:
            finish(cpu, row_cell(row, Cell.cycles_not_taken))
            return

        write_0_box = IntBox(0)
        write_1_box = IntBox(0)
        if row_cell(row, Cell.writes) != 0:
            write_0_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_0xFF00_or_c, 0xFF00 | (cpu.bc & 0xFF), write_0_box.value)
            write_0_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_0xFF00_or_n, 0xFF00 | n_box.value, write_0_box.value)
            write_0_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_bc, cpu.bc, write_0_box.value)
            write_0_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_de, cpu.de, write_0_box.value)
            write_0_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_hl, cpu.hl, write_0_box.value)
            write_0_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_n, n_box.value, write_0_box.value)
            write_0_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_sp_minus_1, cpu.sp - 1, write_0_box.value)
            write_1_box.value = wp.where(row_cell(row, Cell.write_1_address) == Term.term_n_plus_1, n_box.value + 1, write_1_box.value)
            write_1_box.value = wp.where(row_cell(row, Cell.write_1_address) == Term.term_sp_minus_2, cpu.sp - 2, write_1_box.value)
        if row_cell(row, Cell.reads) != 0:
            read_0_box = IntBox(0)
            read_1_box = IntBox(0)
            read_0_box.value = wp.where(row_cell(row, Cell.read_0_address) == Term.term_0xFF00_or_c, 0xFF00 | (cpu.bc & 0xFF), read_0_box.value)
            read_0_box.value = wp.where(row_cell(row, Cell.read_0_address) == Term.term_0xFF00_or_n, 0xFF00 | n_box.value, read_0_box.value)
            read_0_box.value = wp.where(row_cell(row, Cell.read_0_address) == Term.term_bc, cpu.bc, read_0_box.value)
            read_0_box.value = wp.where(row_cell(row, Cell.read_0_address) == Term.term_de, cpu.de, read_0_box.value)
            read_0_box.value = wp.where(row_cell(row, Cell.read_0_address) == Term.term_hl, cpu.hl, read_0_box.value)
            read_0_box.value = wp.where(row_cell(row, Cell.read_0_address) == Term.term_n, n_box.value, read_0_box.value)
            read_0_box.value = wp.where(row_cell(row, Cell.read_0_address) == Term.term_sp, cpu.sp, read_0_box.value)
            read_1_box.value = wp.where(row_cell(row, Cell.read_1_address) == Term.term_sp_plus_1, cpu.sp + 1, read_1_box.value)
            for access in range(row_cell(row, Cell.reads)):
                data = read(
                    cpu,
                    m,
                    (wp.where(access == 0, read_0_box.value, read_1_box.value)) & 0xFFFF,
                    row_cell(row, wp.where(access == 0, Cell.read_0_at, Cell.read_1_at)),
                    row_cell(row, wp.where(access == 0, Cell.read_0_lead, Cell.read_1_lead)),
                )
                x_box.value = wp.where(row_cell(row, Cell.x_read) == access + 1, data, x_box.value)
                y_box.value = wp.where(row_cell(row, Cell.y_read) == access + 1, data, y_box.value)

        if row_cell(row, Cell.effect) == Effect.effect_add_hl_rr:
            r = cpu.hl + x_box.value
            carries = cpu.hl ^ x_box.value ^ r
            cpu.hl = r & 0xFFFF
            cpu.nf = False
            cpu.hf = (carries & 0x1000) != 0
            cpu.cf = r > 0xFFFF
        elif row_cell(row, Cell.effect) == Effect.effect_add_sp_e:
            r = cpu.sp + signed(n_box.value)
            carries = cpu.sp ^ signed(n_box.value) ^ r
            cpu.sp = r & 0xFFFF
            cpu.zf = False
            cpu.nf = False
            cpu.hf = (carries & 0x10) != 0
            cpu.cf = (carries & 0x100) != 0
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_adc
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_adc
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_adc
        ):
            r = cpu.a + x_box.value + int(cpu.cf)
            carries = cpu.a ^ x_box.value ^ r
            cpu.a = r & 0xFF
            cpu.zf = cpu.a == 0
            cpu.nf = False
            cpu.hf = (carries & 0x10) != 0
            cpu.cf = r > 0xFF
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_add
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_add
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_add
        ):
            r = cpu.a + x_box.value
            carries = cpu.a ^ x_box.value ^ r
            cpu.a = r & 0xFF
            cpu.zf = cpu.a == 0
            cpu.nf = False
            cpu.hf = (carries & 0x10) != 0
            cpu.cf = r > 0xFF
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_and
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_and
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_and
        ):
            cpu.a = cpu.a & x_box.value & 0xFF
            cpu.zf = cpu.a == 0
            cpu.nf = False
            cpu.hf = True
            cpu.cf = False
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_cp
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_cp
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_cp
        ):
            cpu.zf = cpu.a == x_box.value
            cpu.nf = True
            cpu.hf = (cpu.a & 0xF) < (x_box.value & 0xF)
            cpu.cf = cpu.a < x_box.value
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_or
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_or
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_or
        ):
            cpu.a = (cpu.a | x_box.value) & 0xFF
            cpu.zf = cpu.a == 0
            cpu.nf = False
            cpu.hf = False
            cpu.cf = False
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_sbc
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_sbc
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_sbc
        ):
            r = (cpu.a - x_box.value) - int(cpu.cf)
            borrows = cpu.a ^ x_box.value ^ r
            cpu.a = r & 0xFF
            cpu.zf = cpu.a == 0
            cpu.nf = True
            cpu.hf = (borrows & 0x10) != 0
            cpu.cf = r < 0
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_sub
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_sub
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_sub
        ):
            r = cpu.a - x_box.value
            borrows = cpu.a ^ x_box.value ^ r
            cpu.a = r & 0xFF
            cpu.zf = cpu.a == 0
            cpu.nf = True
            cpu.hf = (borrows & 0x10) != 0
            cpu.cf = r < 0
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_xor
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_xor
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_xor
        ):
            cpu.a = (cpu.a ^ x_box.value) & 0xFF
            cpu.zf = cpu.a == 0
            cpu.nf = False
            cpu.hf = False
            cpu.cf = False
        elif (
            row_cell(row, Cell.effect) == Effect.effect_bit_hl
            or row_cell(row, Cell.effect) == Effect.effect_bit_r
        ):
            cpu.zf = ((x_box.value >> (i_box.value & 31)) & 1) == 0
            cpu.nf = False
            cpu.hf = True
        elif (
            row_cell(row, Cell.effect) == Effect.effect_call
            or row_cell(row, Cell.effect) == Effect.effect_call_cc
        ):
            x_box.value = cpu.pc
            cpu.pc = n_box.value & 0xFFFF
            cpu.sp = (cpu.sp - 2) & 0xFFFF
        elif row_cell(row, Cell.effect) == Effect.effect_ccf:
            cpu.nf = False
            cpu.hf = False
            cpu.cf = not cpu.cf
        elif (
            row_cell(row, Cell.effect) == Effect.effect_change_bit_hl_res
            or row_cell(row, Cell.effect) == Effect.effect_change_bit_r_res
        ):
            x_box.value = x_box.value & ~(1 << (i_box.value & 31))
        elif (
            row_cell(row, Cell.effect) == Effect.effect_change_bit_hl_set
            or row_cell(row, Cell.effect) == Effect.effect_change_bit_r_set
        ):
            x_box.value = x_box.value | (1 << (i_box.value & 31))
        elif (
            row_cell(row, Cell.effect) == Effect.effect_count_hl_dec
            or row_cell(row, Cell.effect) == Effect.effect_count_r_dec
        ):
            x_box.value = (x_box.value - 1) & 0xFF
            cpu.zf = x_box.value == 0
            cpu.nf = True
            cpu.hf = (x_box.value & 0xF) == 0xF
        elif (
            row_cell(row, Cell.effect) == Effect.effect_count_hl_inc
            or row_cell(row, Cell.effect) == Effect.effect_count_r_inc
        ):
            x_box.value = (x_box.value + 1) & 0xFF
            cpu.zf = x_box.value == 0
            cpu.nf = False
            cpu.hf = (x_box.value & 0xF) == 0
        elif row_cell(row, Cell.effect) == Effect.effect_cpl:
            cpu.a = ~cpu.a & 0xFF
            cpu.nf = True
            cpu.hf = True
        elif row_cell(row, Cell.effect) == Effect.effect_daa:
            ones = int(cpu.hf or ((not cpu.nf) and ((cpu.a & 0xF) > 9)))
            tens = int(cpu.cf or ((not cpu.nf) and (cpu.a > 0x99)))
            r = (wp.where(ones != 0, 0x06, 0)) | (wp.where(tens != 0, 0x60, 0))
            cpu.a = (wp.where(cpu.nf, cpu.a - r, cpu.a + r)) & 0xFF
            cpu.zf = cpu.a == 0
            cpu.hf = False
            cpu.cf = tens != 0
        elif row_cell(row, Cell.effect) == Effect.effect_dec_rr:
            x_box.value = x_box.value - 1
        elif row_cell(row, Cell.effect) == Effect.effect_di:
            disable_interrupts(m)
        elif row_cell(row, Cell.effect) == Effect.effect_ei:
            enable_interrupts_soon(cpu, m)
        elif row_cell(row, Cell.effect) == Effect.effect_halt:
            halt(cpu, m)
        elif row_cell(row, Cell.effect) == Effect.effect_inc_rr:
            x_box.value = x_box.value + 1
        elif (
            row_cell(row, Cell.effect) == Effect.effect_jp
            or row_cell(row, Cell.effect) == Effect.effect_jp_cc
        ):
            jump(cpu, m, n_box.value)
        elif row_cell(row, Cell.effect) == Effect.effect_jp_hl:
            cpu.pc = cpu.hl & 0xFFFF
        elif (
            row_cell(row, Cell.effect) == Effect.effect_jr
            or row_cell(row, Cell.effect) == Effect.effect_jr_cc
        ):
            jump(cpu, m, cpu.pc + signed(n_box.value))
        elif (
            row_cell(row, Cell.effect) == Effect.effect_ld_a_bc
            or row_cell(row, Cell.effect) == Effect.effect_ld_a_de
            or row_cell(row, Cell.effect) == Effect.effect_ld_a_hl
            or row_cell(row, Cell.effect) == Effect.effect_ld_a_nn
            or row_cell(row, Cell.effect) == Effect.effect_ldh_a_c
            or row_cell(row, Cell.effect) == Effect.effect_ldh_a_n
        ):
            cpu.a = x_box.value & 0xFF
        elif row_cell(row, Cell.effect) == Effect.effect_ld_a_hld:
            cpu.a = x_box.value & 0xFF
            cpu.hl = (cpu.hl - 1) & 0xFFFF
        elif row_cell(row, Cell.effect) == Effect.effect_ld_a_hli:
            cpu.a = x_box.value & 0xFF
            cpu.hl = (cpu.hl + 1) & 0xFFFF
        elif row_cell(row, Cell.effect) == Effect.effect_ld_hl_sp_e:
            cpu.hl = (cpu.sp + signed(n_box.value)) & 0xFFFF
            cpu.zf = False
            cpu.nf = False
            cpu.hf = ((cpu.sp & 0xF) + (n_box.value & 0xF)) > 0xF
            cpu.cf = ((cpu.sp & 0xFF) + n_box.value) > 0xFF
        elif row_cell(row, Cell.effect) == Effect.effect_ld_hld_a:
            cpu.hl = (cpu.hl - 1) & 0xFFFF
        elif row_cell(row, Cell.effect) == Effect.effect_ld_hli_a:
            cpu.hl = (cpu.hl + 1) & 0xFFFF
        elif (
            row_cell(row, Cell.effect) == Effect.effect_ld_r_hl
            or row_cell(row, Cell.effect) == Effect.effect_ld_r_n
            or row_cell(row, Cell.effect) == Effect.effect_ld_r_r
            or row_cell(row, Cell.effect) == Effect.effect_ld_rr_nn
        ):
            x_box.value = y_box.value
        elif row_cell(row, Cell.effect) == Effect.effect_ld_sp_hl:
            cpu.sp = cpu.hl & 0xFFFF
        elif row_cell(row, Cell.effect) == Effect.effect_pop:
            x_box.value = x_box.value | (y_box.value << 8)
            cpu.sp = (cpu.sp + 2) & 0xFFFF
        elif row_cell(row, Cell.effect) == Effect.effect_pop_af:
            cpu.a = y_box.value & 0xFF
            cpu.sp = (cpu.sp + 2) & 0xFFFF
            cpu.zf = (x_box.value & 0x80) != 0
            cpu.nf = (x_box.value & 0x40) != 0
            cpu.hf = (x_box.value & 0x20) != 0
            cpu.cf = (x_box.value & 0x10) != 0
        elif (
            row_cell(row, Cell.effect) == Effect.effect_push
            or row_cell(row, Cell.effect) == Effect.effect_push_af
        ):
            cpu.sp = (cpu.sp - 2) & 0xFFFF
        elif (
            row_cell(row, Cell.effect) == Effect.effect_ret
            or row_cell(row, Cell.effect) == Effect.effect_ret_cc
        ):
            cpu.pc = ((y_box.value << 8) | x_box.value) & 0xFFFF
            cpu.sp = (cpu.sp + 2) & 0xFFFF
        elif row_cell(row, Cell.effect) == Effect.effect_reti:
            cpu.pc = ((y_box.value << 8) | x_box.value) & 0xFFFF
            cpu.sp = (cpu.sp + 2) & 0xFFFF
            enable_interrupts(cpu, m)
        elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rla:
            out = cpu.a >> 7
            cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF
            cpu.zf = False
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0
        elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rlca:
            out = cpu.a >> 7
            cpu.a = ((cpu.a << 1) | out) & 0xFF
            cpu.zf = False
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0
        elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rra:
            out = cpu.a & 1
            cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF
            cpu.zf = False
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0
        elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rrca:
            out = cpu.a & 1
            cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF
            cpu.zf = False
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0
        elif row_cell(row, Cell.effect) == Effect.effect_rst:
            x_box.value = cpu.pc
            cpu.pc = (i_box.value * 8) & 0xFFFF
            cpu.sp = (cpu.sp - 2) & 0xFFFF
        elif row_cell(row, Cell.effect) == Effect.effect_scf:
            cpu.nf = False
            cpu.hf = False
            cpu.cf = True
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_rl
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_rl
        ):
            out = x_box.value >> 7
            x_box.value = (x_box.value << 1) | int(cpu.cf)
            cpu.zf = (x_box.value & 0xFF) == 0
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_rlc
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_rlc
        ):
            out = x_box.value >> 7
            x_box.value = (x_box.value << 1) | out
            cpu.zf = (x_box.value & 0xFF) == 0
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_rr
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_rr
        ):
            out = x_box.value & 1
            x_box.value = (x_box.value >> 1) | (int(cpu.cf) << 7)
            cpu.zf = (x_box.value & 0xFF) == 0
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_rrc
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_rrc
        ):
            out = x_box.value & 1
            x_box.value = (x_box.value >> 1) | (out << 7)
            cpu.zf = (x_box.value & 0xFF) == 0
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_sla
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_sla
        ):
            out = x_box.value >> 7
            x_box.value = x_box.value << 1
            cpu.zf = (x_box.value & 0xFF) == 0
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_sra
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_sra
        ):
            out = x_box.value & 1
            x_box.value = (x_box.value >> 1) | (x_box.value & 0x80)
            cpu.zf = (x_box.value & 0xFF) == 0
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_srl
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_srl
        ):
            out = x_box.value & 1
            x_box.value = x_box.value >> 1
            cpu.zf = (x_box.value & 0xFF) == 0
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_swap
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_swap
        ):
            out = int(0)
            x_box.value = (x_box.value >> 4) | (x_box.value << 4)
            cpu.zf = (x_box.value & 0xFF) == 0
            cpu.nf = False
            cpu.hf = False
            cpu.cf = out != 0

        write_register(cpu, row_cell(row, Cell.x_to), x_box.value)
        if row_cell(row, Cell.writes) != 0:
            value_0_box = IntBox(0)
            value_1_box = IntBox(0)
            value_0_box.value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_a, cpu.a, value_0_box.value)
            value_0_box.value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_sp, cpu.sp, value_0_box.value)
            value_0_box.value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_x, x_box.value, value_0_box.value)
            value_0_box.value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_x_shr_8, x_box.value >> 8, value_0_box.value)
            value_1_box.value = flag_byte(cpu) if (row_cell(row, Cell.write_1_value) == Term.term_flag_byte_cpu) else value_1_box.value
            value_1_box.value = wp.where(row_cell(row, Cell.write_1_value) == Term.term_sp_shr_8, cpu.sp >> 8, value_1_box.value)
            value_1_box.value = wp.where(row_cell(row, Cell.write_1_value) == Term.term_x, x_box.value, value_1_box.value)
            for access in range(row_cell(row, Cell.writes)):
                write(
                    cpu,
                    m,
                    (wp.where(access == 0, write_0_box.value, write_1_box.value)) & 0xFFFF,
                    wp.where(access == 0, value_0_box.value, value_1_box.value),
                    row_cell(row, wp.where(access == 0, Cell.write_0_at, Cell.write_1_at)),
                    row_cell(row, wp.where(access == 0, Cell.write_0_lead, Cell.write_1_lead)),
                )
        finish(cpu, row_cell(row, Cell.cycles))

else:
    # With a copy of the bus in each opcode, or all opcodes in one function, Warp compiles for many
    # minutes. The price of these calls is that the CPU's registers are in local memory.
    @wp.func(inline=False)
    def read_apart(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> int:
        return read(cpu, m, address, at, lead)

    @wp.func(inline=False)
    def write_apart(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
        write(cpu, m, address, value, at, lead)

    @wp.func(inline=False)
    def execute_from_00(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x08:
            if opcode < 0x04:
                if opcode < 0x02:
                    if opcode < 0x01:
                        # 00 nop
                        advance(cpu, 1)
                        finish(cpu, 4)
                    else:
                        # 01 ld bc, {y}
                        advance(cpu, 3)
                        x = cpu.bc
                        y = (code >> 8) & 0xFFFF
                        x = y
                        cpu.bc = x & 0xFFFF
                        finish(cpu, 12)
                else:
                    if opcode < 0x03:
                        # 02 ld [bc], a
                        advance(cpu, 1)
                        address_0 = cpu.bc & 0xFFFF
                        write_apart(cpu, m, address_0, cpu.a, 0, 0)
                        finish(cpu, 8)
                    else:
                        # 03 inc bc
                        advance(cpu, 1)
                        x = cpu.bc
                        x = x + 1
                        cpu.bc = x & 0xFFFF
                        finish(cpu, 8)
            else:
                if opcode < 0x06:
                    if opcode < 0x05:
                        # 04 inc b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        x = (x + 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = False
                        cpu.hf = (x & 0xF) == 0
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 05 dec b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        x = (x - 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = True
                        cpu.hf = (x & 0xF) == 0xF
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                else:
                    if opcode < 0x07:
                        # 06 ld b, {y}
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        y = (code >> 8) & 0xFF
                        x = y
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # 07 rlca
                        advance(cpu, 1)
                        out = cpu.a >> 7
                        cpu.a = ((cpu.a << 1) | out) & 0xFF
                        cpu.zf = False
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        finish(cpu, 4)
        else:
            if opcode < 0x0C:
                if opcode < 0x0A:
                    if opcode < 0x09:
                        # 08 ld [{n}], sp
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        address_0 = n & 0xFFFF
                        address_1 = (n + 1) & 0xFFFF
                        write_apart(cpu, m, address_0, cpu.sp, 0, 0)
                        write_apart(cpu, m, address_1, cpu.sp >> 8, 0, 0)
                        finish(cpu, 20)
                    else:
                        # 09 add hl, bc
                        advance(cpu, 1)
                        x = cpu.bc
                        r = cpu.hl + x
                        carries = cpu.hl ^ x ^ r
                        cpu.hl = r & 0xFFFF
                        cpu.nf = False
                        cpu.hf = (carries & 0x1000) != 0
                        cpu.cf = r > 0xFFFF
                        finish(cpu, 8)
                else:
                    if opcode < 0x0B:
                        # 0A ld a, [bc]
                        advance(cpu, 1)
                        address_0 = cpu.bc & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
                    else:
                        # 0B dec bc
                        advance(cpu, 1)
                        x = cpu.bc
                        x = x - 1
                        cpu.bc = x & 0xFFFF
                        finish(cpu, 8)
            else:
                if opcode < 0x0E:
                    if opcode < 0x0D:
                        # 0C inc c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        x = (x + 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = False
                        cpu.hf = (x & 0xF) == 0
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 0D dec c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        x = (x - 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = True
                        cpu.hf = (x & 0xF) == 0xF
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                else:
                    if opcode < 0x0F:
                        # 0E ld c, {y}
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        y = (code >> 8) & 0xFF
                        x = y
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                    else:
                        # 0F rrca
                        advance(cpu, 1)
                        out = cpu.a & 1
                        cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF
                        cpu.zf = False
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_10(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x18:
            if opcode < 0x14:
                if opcode < 0x12:
                    if opcode < 0x11:
                        # 10 stop
                        advance(cpu, 2)
                        finish(cpu, 4)
                    else:
                        # 11 ld de, {y}
                        advance(cpu, 3)
                        x = cpu.de
                        y = (code >> 8) & 0xFFFF
                        x = y
                        cpu.de = x & 0xFFFF
                        finish(cpu, 12)
                else:
                    if opcode < 0x13:
                        # 12 ld [de], a
                        advance(cpu, 1)
                        address_0 = cpu.de & 0xFFFF
                        write_apart(cpu, m, address_0, cpu.a, 0, 4)
                        finish(cpu, 8)
                    else:
                        # 13 inc de
                        advance(cpu, 1)
                        x = cpu.de
                        x = x + 1
                        cpu.de = x & 0xFFFF
                        finish(cpu, 8)
            else:
                if opcode < 0x16:
                    if opcode < 0x15:
                        # 14 inc d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        x = (x + 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = False
                        cpu.hf = (x & 0xF) == 0
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 15 dec d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        x = (x - 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = True
                        cpu.hf = (x & 0xF) == 0xF
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                else:
                    if opcode < 0x17:
                        # 16 ld d, {y}
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        y = (code >> 8) & 0xFF
                        x = y
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # 17 rla
                        advance(cpu, 1)
                        out = cpu.a >> 7
                        cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF
                        cpu.zf = False
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        finish(cpu, 4)
        else:
            if opcode < 0x1C:
                if opcode < 0x1A:
                    if opcode < 0x19:
                        # 18 jr {n}
                        advance(cpu, 2)
                        n = (code >> 8) & 0xFF
                        jump(cpu, m, cpu.pc + signed(n))
                        finish(cpu, 12)
                    else:
                        # 19 add hl, de
                        advance(cpu, 1)
                        x = cpu.de
                        r = cpu.hl + x
                        carries = cpu.hl ^ x ^ r
                        cpu.hl = r & 0xFFFF
                        cpu.nf = False
                        cpu.hf = (carries & 0x1000) != 0
                        cpu.cf = r > 0xFFFF
                        finish(cpu, 8)
                else:
                    if opcode < 0x1B:
                        # 1A ld a, [de]
                        advance(cpu, 1)
                        address_0 = cpu.de & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 4)
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
                    else:
                        # 1B dec de
                        advance(cpu, 1)
                        x = cpu.de
                        x = x - 1
                        cpu.de = x & 0xFFFF
                        finish(cpu, 8)
            else:
                if opcode < 0x1E:
                    if opcode < 0x1D:
                        # 1C inc e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        x = (x + 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = False
                        cpu.hf = (x & 0xF) == 0
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 1D dec e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        x = (x - 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = True
                        cpu.hf = (x & 0xF) == 0xF
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                else:
                    if opcode < 0x1F:
                        # 1E ld e, {y}
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        y = (code >> 8) & 0xFF
                        x = y
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                    else:
                        # 1F rra
                        advance(cpu, 1)
                        out = cpu.a & 1
                        cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF
                        cpu.zf = False
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_20(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x28:
            if opcode < 0x24:
                if opcode < 0x22:
                    if opcode < 0x21:
                        # 20 jr nz, {n}
                        advance(cpu, 2)
                        n = (code >> 8) & 0xFF
                        if not cpu.zf:
                            jump(cpu, m, cpu.pc + signed(n))
                            finish(cpu, 12)
                        else:
                            finish(cpu, 8)
                    else:
                        # 21 ld hl, {y}
                        advance(cpu, 3)
                        x = cpu.hl
                        y = (code >> 8) & 0xFFFF
                        x = y
                        cpu.hl = x & 0xFFFF
                        finish(cpu, 12)
                else:
                    if opcode < 0x23:
                        # 22 ld [hl+], a
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        cpu.hl = (cpu.hl + 1) & 0xFFFF
                        write_apart(cpu, m, address_0, cpu.a, 0, 0)
                        finish(cpu, 8)
                    else:
                        # 23 inc hl
                        advance(cpu, 1)
                        x = cpu.hl
                        x = x + 1
                        cpu.hl = x & 0xFFFF
                        finish(cpu, 8)
            else:
                if opcode < 0x26:
                    if opcode < 0x25:
                        # 24 inc h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        x = (x + 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = False
                        cpu.hf = (x & 0xF) == 0
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 25 dec h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        x = (x - 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = True
                        cpu.hf = (x & 0xF) == 0xF
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                else:
                    if opcode < 0x27:
                        # 26 ld h, {y}
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        y = (code >> 8) & 0xFF
                        x = y
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # 27 daa
                        advance(cpu, 1)
                        ones = int(cpu.hf or ((not cpu.nf) and ((cpu.a & 0xF) > 9)))
                        tens = int(cpu.cf or ((not cpu.nf) and (cpu.a > 0x99)))
                        r = (wp.where(ones != 0, 0x06, 0)) | (wp.where(tens != 0, 0x60, 0))
                        cpu.a = (wp.where(cpu.nf, cpu.a - r, cpu.a + r)) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.hf = False
                        cpu.cf = tens != 0
                        finish(cpu, 4)
        else:
            if opcode < 0x2C:
                if opcode < 0x2A:
                    if opcode < 0x29:
                        # 28 jr z, {n}
                        advance(cpu, 2)
                        n = (code >> 8) & 0xFF
                        if cpu.zf:
                            jump(cpu, m, cpu.pc + signed(n))
                            finish(cpu, 12)
                        else:
                            finish(cpu, 8)
                    else:
                        # 29 add hl, hl
                        advance(cpu, 1)
                        x = cpu.hl
                        r = cpu.hl + x
                        carries = cpu.hl ^ x ^ r
                        cpu.hl = r & 0xFFFF
                        cpu.nf = False
                        cpu.hf = (carries & 0x1000) != 0
                        cpu.cf = r > 0xFFFF
                        finish(cpu, 8)
                else:
                    if opcode < 0x2B:
                        # 2A ld a, [hl+]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        cpu.a = x & 0xFF
                        cpu.hl = (cpu.hl + 1) & 0xFFFF
                        finish(cpu, 8)
                    else:
                        # 2B dec hl
                        advance(cpu, 1)
                        x = cpu.hl
                        x = x - 1
                        cpu.hl = x & 0xFFFF
                        finish(cpu, 8)
            else:
                if opcode < 0x2E:
                    if opcode < 0x2D:
                        # 2C inc l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        x = (x + 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = False
                        cpu.hf = (x & 0xF) == 0
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 2D dec l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        x = (x - 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = True
                        cpu.hf = (x & 0xF) == 0xF
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                else:
                    if opcode < 0x2F:
                        # 2E ld l, {y}
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        y = (code >> 8) & 0xFF
                        x = y
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                    else:
                        # 2F cpl
                        advance(cpu, 1)
                        cpu.a = ~cpu.a & 0xFF
                        cpu.nf = True
                        cpu.hf = True
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_30(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x38:
            if opcode < 0x34:
                if opcode < 0x32:
                    if opcode < 0x31:
                        # 30 jr nc, {n}
                        advance(cpu, 2)
                        n = (code >> 8) & 0xFF
                        if not cpu.cf:
                            jump(cpu, m, cpu.pc + signed(n))
                            finish(cpu, 12)
                        else:
                            finish(cpu, 8)
                    else:
                        # 31 ld sp, {y}
                        advance(cpu, 3)
                        x = cpu.sp
                        y = (code >> 8) & 0xFFFF
                        x = y
                        cpu.sp = x & 0xFFFF
                        finish(cpu, 12)
                else:
                    if opcode < 0x33:
                        # 32 ld [hl-], a
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        cpu.hl = (cpu.hl - 1) & 0xFFFF
                        write_apart(cpu, m, address_0, cpu.a, 0, 0)
                        finish(cpu, 8)
                    else:
                        # 33 inc sp
                        advance(cpu, 1)
                        x = cpu.sp
                        x = x + 1
                        cpu.sp = x & 0xFFFF
                        finish(cpu, 8)
            else:
                if opcode < 0x36:
                    if opcode < 0x35:
                        # 34 inc [hl]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        x = (x + 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = False
                        cpu.hf = (x & 0xF) == 0
                        write_apart(cpu, m, address_0, x, 4, 0)
                        finish(cpu, 12)
                    else:
                        # 35 dec [hl]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        x = (x - 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = True
                        cpu.hf = (x & 0xF) == 0xF
                        write_apart(cpu, m, address_0, x, 4, 0)
                        finish(cpu, 12)
                else:
                    if opcode < 0x37:
                        # 36 ld [hl], {x}
                        advance(cpu, 2)
                        x = (code >> 8) & 0xFF
                        address_0 = cpu.hl & 0xFFFF
                        write_apart(cpu, m, address_0, x, 4, 0)
                        finish(cpu, 12)
                    else:
                        # 37 scf
                        advance(cpu, 1)
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = True
                        finish(cpu, 4)
        else:
            if opcode < 0x3C:
                if opcode < 0x3A:
                    if opcode < 0x39:
                        # 38 jr c, {n}
                        advance(cpu, 2)
                        n = (code >> 8) & 0xFF
                        if cpu.cf:
                            jump(cpu, m, cpu.pc + signed(n))
                            finish(cpu, 12)
                        else:
                            finish(cpu, 8)
                    else:
                        # 39 add hl, sp
                        advance(cpu, 1)
                        x = cpu.sp
                        r = cpu.hl + x
                        carries = cpu.hl ^ x ^ r
                        cpu.hl = r & 0xFFFF
                        cpu.nf = False
                        cpu.hf = (carries & 0x1000) != 0
                        cpu.cf = r > 0xFFFF
                        finish(cpu, 8)
                else:
                    if opcode < 0x3B:
                        # 3A ld a, [hl-]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        cpu.a = x & 0xFF
                        cpu.hl = (cpu.hl - 1) & 0xFFFF
                        finish(cpu, 8)
                    else:
                        # 3B dec sp
                        advance(cpu, 1)
                        x = cpu.sp
                        x = x - 1
                        cpu.sp = x & 0xFFFF
                        finish(cpu, 8)
            else:
                if opcode < 0x3E:
                    if opcode < 0x3D:
                        # 3C inc a
                        advance(cpu, 1)
                        x = cpu.a
                        x = (x + 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = False
                        cpu.hf = (x & 0xF) == 0
                        cpu.a = x & 0xFF
                        finish(cpu, 4)
                    else:
                        # 3D dec a
                        advance(cpu, 1)
                        x = cpu.a
                        x = (x - 1) & 0xFF
                        cpu.zf = x == 0
                        cpu.nf = True
                        cpu.hf = (x & 0xF) == 0xF
                        cpu.a = x & 0xFF
                        finish(cpu, 4)
                else:
                    if opcode < 0x3F:
                        # 3E ld a, {y}
                        advance(cpu, 2)
                        x = cpu.a
                        y = (code >> 8) & 0xFF
                        x = y
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
                    else:
                        # 3F ccf
                        advance(cpu, 1)
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = not cpu.cf
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_40(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x48:
            if opcode < 0x44:
                if opcode < 0x42:
                    if opcode < 0x41:
                        # 40 ld b, b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        y = cpu.bc >> 8
                        x = y
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 41 ld b, c
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        y = cpu.bc & 0xFF
                        x = y
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                else:
                    if opcode < 0x43:
                        # 42 ld b, d
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        y = cpu.de >> 8
                        x = y
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 43 ld b, e
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        y = cpu.de & 0xFF
                        x = y
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
            else:
                if opcode < 0x46:
                    if opcode < 0x45:
                        # 44 ld b, h
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        y = cpu.hl >> 8
                        x = y
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 45 ld b, l
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        y = cpu.hl & 0xFF
                        x = y
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                else:
                    if opcode < 0x47:
                        # 46 ld b, [hl]
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        address_0 = cpu.hl & 0xFFFF
                        y = read_apart(cpu, m, address_0, 0, 0)
                        x = y
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # 47 ld b, a
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        y = cpu.a
                        x = y
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
        else:
            if opcode < 0x4C:
                if opcode < 0x4A:
                    if opcode < 0x49:
                        # 48 ld c, b
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        y = cpu.bc >> 8
                        x = y
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 49 ld c, c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        y = cpu.bc & 0xFF
                        x = y
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                else:
                    if opcode < 0x4B:
                        # 4A ld c, d
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        y = cpu.de >> 8
                        x = y
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 4B ld c, e
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        y = cpu.de & 0xFF
                        x = y
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
            else:
                if opcode < 0x4E:
                    if opcode < 0x4D:
                        # 4C ld c, h
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        y = cpu.hl >> 8
                        x = y
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 4D ld c, l
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        y = cpu.hl & 0xFF
                        x = y
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                else:
                    if opcode < 0x4F:
                        # 4E ld c, [hl]
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        address_0 = cpu.hl & 0xFFFF
                        y = read_apart(cpu, m, address_0, 0, 0)
                        x = y
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                    else:
                        # 4F ld c, a
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        y = cpu.a
                        x = y
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_50(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x58:
            if opcode < 0x54:
                if opcode < 0x52:
                    if opcode < 0x51:
                        # 50 ld d, b
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        y = cpu.bc >> 8
                        x = y
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 51 ld d, c
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        y = cpu.bc & 0xFF
                        x = y
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                else:
                    if opcode < 0x53:
                        # 52 ld d, d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        y = cpu.de >> 8
                        x = y
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 53 ld d, e
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        y = cpu.de & 0xFF
                        x = y
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
            else:
                if opcode < 0x56:
                    if opcode < 0x55:
                        # 54 ld d, h
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        y = cpu.hl >> 8
                        x = y
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 55 ld d, l
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        y = cpu.hl & 0xFF
                        x = y
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                else:
                    if opcode < 0x57:
                        # 56 ld d, [hl]
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        address_0 = cpu.hl & 0xFFFF
                        y = read_apart(cpu, m, address_0, 0, 0)
                        x = y
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # 57 ld d, a
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        y = cpu.a
                        x = y
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
        else:
            if opcode < 0x5C:
                if opcode < 0x5A:
                    if opcode < 0x59:
                        # 58 ld e, b
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        y = cpu.bc >> 8
                        x = y
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 59 ld e, c
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        y = cpu.bc & 0xFF
                        x = y
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                else:
                    if opcode < 0x5B:
                        # 5A ld e, d
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        y = cpu.de >> 8
                        x = y
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 5B ld e, e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        y = cpu.de & 0xFF
                        x = y
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
            else:
                if opcode < 0x5E:
                    if opcode < 0x5D:
                        # 5C ld e, h
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        y = cpu.hl >> 8
                        x = y
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 5D ld e, l
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        y = cpu.hl & 0xFF
                        x = y
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                else:
                    if opcode < 0x5F:
                        # 5E ld e, [hl]
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        address_0 = cpu.hl & 0xFFFF
                        y = read_apart(cpu, m, address_0, 0, 0)
                        x = y
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                    else:
                        # 5F ld e, a
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        y = cpu.a
                        x = y
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_60(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x68:
            if opcode < 0x64:
                if opcode < 0x62:
                    if opcode < 0x61:
                        # 60 ld h, b
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        y = cpu.bc >> 8
                        x = y
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 61 ld h, c
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        y = cpu.bc & 0xFF
                        x = y
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                else:
                    if opcode < 0x63:
                        # 62 ld h, d
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        y = cpu.de >> 8
                        x = y
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 63 ld h, e
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        y = cpu.de & 0xFF
                        x = y
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
            else:
                if opcode < 0x66:
                    if opcode < 0x65:
                        # 64 ld h, h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        y = cpu.hl >> 8
                        x = y
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                    else:
                        # 65 ld h, l
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        y = cpu.hl & 0xFF
                        x = y
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
                else:
                    if opcode < 0x67:
                        # 66 ld h, [hl]
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        address_0 = cpu.hl & 0xFFFF
                        y = read_apart(cpu, m, address_0, 0, 0)
                        x = y
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # 67 ld h, a
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        y = cpu.a
                        x = y
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 4)
        else:
            if opcode < 0x6C:
                if opcode < 0x6A:
                    if opcode < 0x69:
                        # 68 ld l, b
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        y = cpu.bc >> 8
                        x = y
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 69 ld l, c
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        y = cpu.bc & 0xFF
                        x = y
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                else:
                    if opcode < 0x6B:
                        # 6A ld l, d
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        y = cpu.de >> 8
                        x = y
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 6B ld l, e
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        y = cpu.de & 0xFF
                        x = y
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
            else:
                if opcode < 0x6E:
                    if opcode < 0x6D:
                        # 6C ld l, h
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        y = cpu.hl >> 8
                        x = y
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                    else:
                        # 6D ld l, l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        y = cpu.hl & 0xFF
                        x = y
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)
                else:
                    if opcode < 0x6F:
                        # 6E ld l, [hl]
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        address_0 = cpu.hl & 0xFFFF
                        y = read_apart(cpu, m, address_0, 0, 0)
                        x = y
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                    else:
                        # 6F ld l, a
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        y = cpu.a
                        x = y
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_70(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x78:
            if opcode < 0x74:
                if opcode < 0x72:
                    if opcode < 0x71:
                        # 70 ld [hl], b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        address_0 = cpu.hl & 0xFFFF
                        write_apart(cpu, m, address_0, x, 0, 0)
                        finish(cpu, 8)
                    else:
                        # 71 ld [hl], c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        address_0 = cpu.hl & 0xFFFF
                        write_apart(cpu, m, address_0, x, 0, 0)
                        finish(cpu, 8)
                else:
                    if opcode < 0x73:
                        # 72 ld [hl], d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        address_0 = cpu.hl & 0xFFFF
                        write_apart(cpu, m, address_0, x, 0, 0)
                        finish(cpu, 8)
                    else:
                        # 73 ld [hl], e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        address_0 = cpu.hl & 0xFFFF
                        write_apart(cpu, m, address_0, x, 0, 0)
                        finish(cpu, 8)
            else:
                if opcode < 0x76:
                    if opcode < 0x75:
                        # 74 ld [hl], h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        address_0 = cpu.hl & 0xFFFF
                        write_apart(cpu, m, address_0, x, 0, 0)
                        finish(cpu, 8)
                    else:
                        # 75 ld [hl], l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        address_0 = cpu.hl & 0xFFFF
                        write_apart(cpu, m, address_0, x, 0, 0)
                        finish(cpu, 8)
                else:
                    if opcode < 0x77:
                        # 76 halt
                        advance(cpu, 1)
                        halt(cpu, m)
                        finish(cpu, 4)
                    else:
                        # 77 ld [hl], a
                        advance(cpu, 1)
                        x = cpu.a
                        address_0 = cpu.hl & 0xFFFF
                        write_apart(cpu, m, address_0, x, 0, 0)
                        finish(cpu, 8)
        else:
            if opcode < 0x7C:
                if opcode < 0x7A:
                    if opcode < 0x79:
                        # 78 ld a, b
                        advance(cpu, 1)
                        x = cpu.a
                        y = cpu.bc >> 8
                        x = y
                        cpu.a = x & 0xFF
                        finish(cpu, 4)
                    else:
                        # 79 ld a, c
                        advance(cpu, 1)
                        x = cpu.a
                        y = cpu.bc & 0xFF
                        x = y
                        cpu.a = x & 0xFF
                        finish(cpu, 4)
                else:
                    if opcode < 0x7B:
                        # 7A ld a, d
                        advance(cpu, 1)
                        x = cpu.a
                        y = cpu.de >> 8
                        x = y
                        cpu.a = x & 0xFF
                        finish(cpu, 4)
                    else:
                        # 7B ld a, e
                        advance(cpu, 1)
                        x = cpu.a
                        y = cpu.de & 0xFF
                        x = y
                        cpu.a = x & 0xFF
                        finish(cpu, 4)
            else:
                if opcode < 0x7E:
                    if opcode < 0x7D:
                        # 7C ld a, h
                        advance(cpu, 1)
                        x = cpu.a
                        y = cpu.hl >> 8
                        x = y
                        cpu.a = x & 0xFF
                        finish(cpu, 4)
                    else:
                        # 7D ld a, l
                        advance(cpu, 1)
                        x = cpu.a
                        y = cpu.hl & 0xFF
                        x = y
                        cpu.a = x & 0xFF
                        finish(cpu, 4)
                else:
                    if opcode < 0x7F:
                        # 7E ld a, [hl]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 4)
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
                    else:
                        # 7F ld a, a
                        advance(cpu, 1)
                        x = cpu.a
                        y = cpu.a
                        x = y
                        cpu.a = x & 0xFF
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_80(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x88:
            if opcode < 0x84:
                if opcode < 0x82:
                    if opcode < 0x81:
                        # 80 add a, b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        r = cpu.a + x
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
                    else:
                        # 81 add a, c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        r = cpu.a + x
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
                else:
                    if opcode < 0x83:
                        # 82 add a, d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        r = cpu.a + x
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
                    else:
                        # 83 add a, e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        r = cpu.a + x
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
            else:
                if opcode < 0x86:
                    if opcode < 0x85:
                        # 84 add a, h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        r = cpu.a + x
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
                    else:
                        # 85 add a, l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        r = cpu.a + x
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
                else:
                    if opcode < 0x87:
                        # 86 add a, [hl]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        r = cpu.a + x
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 8)
                    else:
                        # 87 add a, a
                        advance(cpu, 1)
                        x = cpu.a
                        r = cpu.a + x
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
        else:
            if opcode < 0x8C:
                if opcode < 0x8A:
                    if opcode < 0x89:
                        # 88 adc a, b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        r = cpu.a + x + int(cpu.cf)
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
                    else:
                        # 89 adc a, c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        r = cpu.a + x + int(cpu.cf)
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
                else:
                    if opcode < 0x8B:
                        # 8A adc a, d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        r = cpu.a + x + int(cpu.cf)
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
                    else:
                        # 8B adc a, e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        r = cpu.a + x + int(cpu.cf)
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
            else:
                if opcode < 0x8E:
                    if opcode < 0x8D:
                        # 8C adc a, h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        r = cpu.a + x + int(cpu.cf)
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
                    else:
                        # 8D adc a, l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        r = cpu.a + x + int(cpu.cf)
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)
                else:
                    if opcode < 0x8F:
                        # 8E adc a, [hl]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        r = cpu.a + x + int(cpu.cf)
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 8)
                    else:
                        # 8F adc a, a
                        advance(cpu, 1)
                        x = cpu.a
                        r = cpu.a + x + int(cpu.cf)
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_90(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x98:
            if opcode < 0x94:
                if opcode < 0x92:
                    if opcode < 0x91:
                        # 90 sub a, b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        r = cpu.a - x
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
                    else:
                        # 91 sub a, c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        r = cpu.a - x
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
                else:
                    if opcode < 0x93:
                        # 92 sub a, d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        r = cpu.a - x
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
                    else:
                        # 93 sub a, e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        r = cpu.a - x
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
            else:
                if opcode < 0x96:
                    if opcode < 0x95:
                        # 94 sub a, h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        r = cpu.a - x
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
                    else:
                        # 95 sub a, l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        r = cpu.a - x
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
                else:
                    if opcode < 0x97:
                        # 96 sub a, [hl]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        r = cpu.a - x
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 8)
                    else:
                        # 97 sub a, a
                        advance(cpu, 1)
                        x = cpu.a
                        r = cpu.a - x
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
        else:
            if opcode < 0x9C:
                if opcode < 0x9A:
                    if opcode < 0x99:
                        # 98 sbc a, b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        r = (cpu.a - x) - int(cpu.cf)
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
                    else:
                        # 99 sbc a, c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        r = (cpu.a - x) - int(cpu.cf)
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
                else:
                    if opcode < 0x9B:
                        # 9A sbc a, d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        r = (cpu.a - x) - int(cpu.cf)
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
                    else:
                        # 9B sbc a, e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        r = (cpu.a - x) - int(cpu.cf)
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
            else:
                if opcode < 0x9E:
                    if opcode < 0x9D:
                        # 9C sbc a, h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        r = (cpu.a - x) - int(cpu.cf)
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
                    else:
                        # 9D sbc a, l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        r = (cpu.a - x) - int(cpu.cf)
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)
                else:
                    if opcode < 0x9F:
                        # 9E sbc a, [hl]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        r = (cpu.a - x) - int(cpu.cf)
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 8)
                    else:
                        # 9F sbc a, a
                        advance(cpu, 1)
                        x = cpu.a
                        r = (cpu.a - x) - int(cpu.cf)
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_A0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0xA8:
            if opcode < 0xA4:
                if opcode < 0xA2:
                    if opcode < 0xA1:
                        # A0 and a, b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        cpu.a = cpu.a & x & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = True
                        cpu.cf = False
                        finish(cpu, 4)
                    else:
                        # A1 and a, c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        cpu.a = cpu.a & x & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = True
                        cpu.cf = False
                        finish(cpu, 4)
                else:
                    if opcode < 0xA3:
                        # A2 and a, d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        cpu.a = cpu.a & x & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = True
                        cpu.cf = False
                        finish(cpu, 4)
                    else:
                        # A3 and a, e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        cpu.a = cpu.a & x & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = True
                        cpu.cf = False
                        finish(cpu, 4)
            else:
                if opcode < 0xA6:
                    if opcode < 0xA5:
                        # A4 and a, h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        cpu.a = cpu.a & x & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = True
                        cpu.cf = False
                        finish(cpu, 4)
                    else:
                        # A5 and a, l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        cpu.a = cpu.a & x & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = True
                        cpu.cf = False
                        finish(cpu, 4)
                else:
                    if opcode < 0xA7:
                        # A6 and a, [hl]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        cpu.a = cpu.a & x & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = True
                        cpu.cf = False
                        finish(cpu, 8)
                    else:
                        # A7 and a, a
                        advance(cpu, 1)
                        x = cpu.a
                        cpu.a = cpu.a & x & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = True
                        cpu.cf = False
                        finish(cpu, 4)
        else:
            if opcode < 0xAC:
                if opcode < 0xAA:
                    if opcode < 0xA9:
                        # A8 xor a, b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        cpu.a = (cpu.a ^ x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
                    else:
                        # A9 xor a, c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        cpu.a = (cpu.a ^ x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
                else:
                    if opcode < 0xAB:
                        # AA xor a, d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        cpu.a = (cpu.a ^ x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
                    else:
                        # AB xor a, e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        cpu.a = (cpu.a ^ x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
            else:
                if opcode < 0xAE:
                    if opcode < 0xAD:
                        # AC xor a, h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        cpu.a = (cpu.a ^ x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
                    else:
                        # AD xor a, l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        cpu.a = (cpu.a ^ x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
                else:
                    if opcode < 0xAF:
                        # AE xor a, [hl]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        cpu.a = (cpu.a ^ x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 8)
                    else:
                        # AF xor a, a
                        advance(cpu, 1)
                        x = cpu.a
                        cpu.a = (cpu.a ^ x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_B0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0xB8:
            if opcode < 0xB4:
                if opcode < 0xB2:
                    if opcode < 0xB1:
                        # B0 or a, b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        cpu.a = (cpu.a | x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
                    else:
                        # B1 or a, c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        cpu.a = (cpu.a | x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
                else:
                    if opcode < 0xB3:
                        # B2 or a, d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        cpu.a = (cpu.a | x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
                    else:
                        # B3 or a, e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        cpu.a = (cpu.a | x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
            else:
                if opcode < 0xB6:
                    if opcode < 0xB5:
                        # B4 or a, h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        cpu.a = (cpu.a | x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
                    else:
                        # B5 or a, l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        cpu.a = (cpu.a | x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
                else:
                    if opcode < 0xB7:
                        # B6 or a, [hl]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        cpu.a = (cpu.a | x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 8)
                    else:
                        # B7 or a, a
                        advance(cpu, 1)
                        x = cpu.a
                        cpu.a = (cpu.a | x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 4)
        else:
            if opcode < 0xBC:
                if opcode < 0xBA:
                    if opcode < 0xB9:
                        # B8 cp a, b
                        advance(cpu, 1)
                        x = cpu.bc >> 8
                        cpu.zf = cpu.a == x
                        cpu.nf = True
                        cpu.hf = (cpu.a & 0xF) < (x & 0xF)
                        cpu.cf = cpu.a < x
                        finish(cpu, 4)
                    else:
                        # B9 cp a, c
                        advance(cpu, 1)
                        x = cpu.bc & 0xFF
                        cpu.zf = cpu.a == x
                        cpu.nf = True
                        cpu.hf = (cpu.a & 0xF) < (x & 0xF)
                        cpu.cf = cpu.a < x
                        finish(cpu, 4)
                else:
                    if opcode < 0xBB:
                        # BA cp a, d
                        advance(cpu, 1)
                        x = cpu.de >> 8
                        cpu.zf = cpu.a == x
                        cpu.nf = True
                        cpu.hf = (cpu.a & 0xF) < (x & 0xF)
                        cpu.cf = cpu.a < x
                        finish(cpu, 4)
                    else:
                        # BB cp a, e
                        advance(cpu, 1)
                        x = cpu.de & 0xFF
                        cpu.zf = cpu.a == x
                        cpu.nf = True
                        cpu.hf = (cpu.a & 0xF) < (x & 0xF)
                        cpu.cf = cpu.a < x
                        finish(cpu, 4)
            else:
                if opcode < 0xBE:
                    if opcode < 0xBD:
                        # BC cp a, h
                        advance(cpu, 1)
                        x = cpu.hl >> 8
                        cpu.zf = cpu.a == x
                        cpu.nf = True
                        cpu.hf = (cpu.a & 0xF) < (x & 0xF)
                        cpu.cf = cpu.a < x
                        finish(cpu, 4)
                    else:
                        # BD cp a, l
                        advance(cpu, 1)
                        x = cpu.hl & 0xFF
                        cpu.zf = cpu.a == x
                        cpu.nf = True
                        cpu.hf = (cpu.a & 0xF) < (x & 0xF)
                        cpu.cf = cpu.a < x
                        finish(cpu, 4)
                else:
                    if opcode < 0xBF:
                        # BE cp a, [hl]
                        advance(cpu, 1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        cpu.zf = cpu.a == x
                        cpu.nf = True
                        cpu.hf = (cpu.a & 0xF) < (x & 0xF)
                        cpu.cf = cpu.a < x
                        finish(cpu, 8)
                    else:
                        # BF cp a, a
                        advance(cpu, 1)
                        x = cpu.a
                        cpu.zf = cpu.a == x
                        cpu.nf = True
                        cpu.hf = (cpu.a & 0xF) < (x & 0xF)
                        cpu.cf = cpu.a < x
                        finish(cpu, 4)

    @wp.func(inline=False)
    def execute_from_C0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0xC8:
            if opcode < 0xC4:
                if opcode < 0xC2:
                    if opcode < 0xC1:
                        # C0 ret nz
                        advance(cpu, 1)
                        if not cpu.zf:
                            address_0 = cpu.sp & 0xFFFF
                            address_1 = (cpu.sp + 1) & 0xFFFF
                            x = read_apart(cpu, m, address_0, 8, 0)
                            y = read_apart(cpu, m, address_1, 12, 0)
                            cpu.pc = ((y << 8) | x) & 0xFFFF
                            cpu.sp = (cpu.sp + 2) & 0xFFFF
                            finish(cpu, 20)
                        else:
                            finish(cpu, 8)
                    else:
                        # C1 pop bc
                        advance(cpu, 1)
                        x = cpu.bc
                        address_0 = cpu.sp & 0xFFFF
                        address_1 = (cpu.sp + 1) & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        y = read_apart(cpu, m, address_1, 4, 0)
                        x = x | (y << 8)
                        cpu.sp = (cpu.sp + 2) & 0xFFFF
                        cpu.bc = x & 0xFFFF
                        finish(cpu, 12)
                else:
                    if opcode < 0xC3:
                        # C2 jp nz, {n}
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        if not cpu.zf:
                            jump(cpu, m, n)
                            finish(cpu, 16)
                        else:
                            finish(cpu, 12)
                    else:
                        # C3 jp {n}
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        jump(cpu, m, n)
                        finish(cpu, 16)
            else:
                if opcode < 0xC6:
                    if opcode < 0xC5:
                        # C4 call nz, {n}
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        if not cpu.zf:
                            address_0 = (cpu.sp - 1) & 0xFFFF
                            address_1 = (cpu.sp - 2) & 0xFFFF
                            x = cpu.pc
                            cpu.pc = n & 0xFFFF
                            cpu.sp = (cpu.sp - 2) & 0xFFFF
                            write_apart(cpu, m, address_0, x >> 8, 16, 0)
                            write_apart(cpu, m, address_1, x, 20, 0)
                            finish(cpu, 24)
                        else:
                            finish(cpu, 12)
                    else:
                        # C5 push bc
                        advance(cpu, 1)
                        x = cpu.bc
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 8, 0)
                        write_apart(cpu, m, address_1, x, 12, 0)
                        finish(cpu, 16)
                else:
                    if opcode < 0xC7:
                        # C6 add a, {x}
                        advance(cpu, 2)
                        x = (code >> 8) & 0xFF
                        r = cpu.a + x
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 8)
                    else:
                        # C7 rst $00
                        advance(cpu, 1)
                        i = int(0)
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        x = cpu.pc
                        cpu.pc = (i * 8) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 8, 0)
                        write_apart(cpu, m, address_1, x, 12, 0)
                        finish(cpu, 16)
        else:
            if opcode < 0xCC:
                if opcode < 0xCA:
                    if opcode < 0xC9:
                        # C8 ret z
                        advance(cpu, 1)
                        if cpu.zf:
                            address_0 = cpu.sp & 0xFFFF
                            address_1 = (cpu.sp + 1) & 0xFFFF
                            x = read_apart(cpu, m, address_0, 8, 0)
                            y = read_apart(cpu, m, address_1, 12, 0)
                            cpu.pc = ((y << 8) | x) & 0xFFFF
                            cpu.sp = (cpu.sp + 2) & 0xFFFF
                            finish(cpu, 20)
                        else:
                            finish(cpu, 8)
                    else:
                        # C9 ret
                        advance(cpu, 1)
                        address_0 = cpu.sp & 0xFFFF
                        address_1 = (cpu.sp + 1) & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        y = read_apart(cpu, m, address_1, 8, 0)
                        cpu.pc = ((y << 8) | x) & 0xFFFF
                        cpu.sp = (cpu.sp + 2) & 0xFFFF
                        finish(cpu, 16)
                else:
                    if opcode < 0xCB:
                        # CA jp z, {n}
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        if cpu.zf:
                            jump(cpu, m, n)
                            finish(cpu, 16)
                        else:
                            finish(cpu, 12)
                    else:
                        stop_at_illegal(cpu, m, 0xCB)
            else:
                if opcode < 0xCE:
                    if opcode < 0xCD:
                        # CC call z, {n}
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        if cpu.zf:
                            address_0 = (cpu.sp - 1) & 0xFFFF
                            address_1 = (cpu.sp - 2) & 0xFFFF
                            x = cpu.pc
                            cpu.pc = n & 0xFFFF
                            cpu.sp = (cpu.sp - 2) & 0xFFFF
                            write_apart(cpu, m, address_0, x >> 8, 16, 0)
                            write_apart(cpu, m, address_1, x, 20, 0)
                            finish(cpu, 24)
                        else:
                            finish(cpu, 12)
                    else:
                        # CD call {n}
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        x = cpu.pc
                        cpu.pc = n & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 16, 0)
                        write_apart(cpu, m, address_1, x, 20, 0)
                        finish(cpu, 24)
                else:
                    if opcode < 0xCF:
                        # CE adc a, {x}
                        advance(cpu, 2)
                        x = (code >> 8) & 0xFF
                        r = cpu.a + x + int(cpu.cf)
                        carries = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = r > 0xFF
                        finish(cpu, 8)
                    else:
                        # CF rst $08
                        advance(cpu, 1)
                        i = int(1)
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        x = cpu.pc
                        cpu.pc = (i * 8) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 8, 0)
                        write_apart(cpu, m, address_1, x, 12, 0)
                        finish(cpu, 16)

    @wp.func(inline=False)
    def execute_from_D0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0xD8:
            if opcode < 0xD4:
                if opcode < 0xD2:
                    if opcode < 0xD1:
                        # D0 ret nc
                        advance(cpu, 1)
                        if not cpu.cf:
                            address_0 = cpu.sp & 0xFFFF
                            address_1 = (cpu.sp + 1) & 0xFFFF
                            x = read_apart(cpu, m, address_0, 8, 0)
                            y = read_apart(cpu, m, address_1, 12, 0)
                            cpu.pc = ((y << 8) | x) & 0xFFFF
                            cpu.sp = (cpu.sp + 2) & 0xFFFF
                            finish(cpu, 20)
                        else:
                            finish(cpu, 8)
                    else:
                        # D1 pop de
                        advance(cpu, 1)
                        x = cpu.de
                        address_0 = cpu.sp & 0xFFFF
                        address_1 = (cpu.sp + 1) & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        y = read_apart(cpu, m, address_1, 4, 0)
                        x = x | (y << 8)
                        cpu.sp = (cpu.sp + 2) & 0xFFFF
                        cpu.de = x & 0xFFFF
                        finish(cpu, 12)
                else:
                    if opcode < 0xD3:
                        # D2 jp nc, {n}
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        if not cpu.cf:
                            jump(cpu, m, n)
                            finish(cpu, 16)
                        else:
                            finish(cpu, 12)
                    else:
                        stop_at_illegal(cpu, m, 0xD3)
            else:
                if opcode < 0xD6:
                    if opcode < 0xD5:
                        # D4 call nc, {n}
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        if not cpu.cf:
                            address_0 = (cpu.sp - 1) & 0xFFFF
                            address_1 = (cpu.sp - 2) & 0xFFFF
                            x = cpu.pc
                            cpu.pc = n & 0xFFFF
                            cpu.sp = (cpu.sp - 2) & 0xFFFF
                            write_apart(cpu, m, address_0, x >> 8, 16, 0)
                            write_apart(cpu, m, address_1, x, 20, 0)
                            finish(cpu, 24)
                        else:
                            finish(cpu, 12)
                    else:
                        # D5 push de
                        advance(cpu, 1)
                        x = cpu.de
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 8, 0)
                        write_apart(cpu, m, address_1, x, 12, 0)
                        finish(cpu, 16)
                else:
                    if opcode < 0xD7:
                        # D6 sub a, {x}
                        advance(cpu, 2)
                        x = (code >> 8) & 0xFF
                        r = cpu.a - x
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 8)
                    else:
                        # D7 rst $10
                        advance(cpu, 1)
                        i = int(2)
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        x = cpu.pc
                        cpu.pc = (i * 8) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 8, 0)
                        write_apart(cpu, m, address_1, x, 12, 0)
                        finish(cpu, 16)
        else:
            if opcode < 0xDC:
                if opcode < 0xDA:
                    if opcode < 0xD9:
                        # D8 ret c
                        advance(cpu, 1)
                        if cpu.cf:
                            address_0 = cpu.sp & 0xFFFF
                            address_1 = (cpu.sp + 1) & 0xFFFF
                            x = read_apart(cpu, m, address_0, 8, 0)
                            y = read_apart(cpu, m, address_1, 12, 0)
                            cpu.pc = ((y << 8) | x) & 0xFFFF
                            cpu.sp = (cpu.sp + 2) & 0xFFFF
                            finish(cpu, 20)
                        else:
                            finish(cpu, 8)
                    else:
                        # D9 reti
                        advance(cpu, 1)
                        address_0 = cpu.sp & 0xFFFF
                        address_1 = (cpu.sp + 1) & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        y = read_apart(cpu, m, address_1, 8, 0)
                        cpu.pc = ((y << 8) | x) & 0xFFFF
                        cpu.sp = (cpu.sp + 2) & 0xFFFF
                        enable_interrupts(cpu, m)
                        finish(cpu, 16)
                else:
                    if opcode < 0xDB:
                        # DA jp c, {n}
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        if cpu.cf:
                            jump(cpu, m, n)
                            finish(cpu, 16)
                        else:
                            finish(cpu, 12)
                    else:
                        stop_at_illegal(cpu, m, 0xDB)
            else:
                if opcode < 0xDE:
                    if opcode < 0xDD:
                        # DC call c, {n}
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        if cpu.cf:
                            address_0 = (cpu.sp - 1) & 0xFFFF
                            address_1 = (cpu.sp - 2) & 0xFFFF
                            x = cpu.pc
                            cpu.pc = n & 0xFFFF
                            cpu.sp = (cpu.sp - 2) & 0xFFFF
                            write_apart(cpu, m, address_0, x >> 8, 16, 0)
                            write_apart(cpu, m, address_1, x, 20, 0)
                            finish(cpu, 24)
                        else:
                            finish(cpu, 12)
                    else:
                        stop_at_illegal(cpu, m, 0xDD)
                else:
                    if opcode < 0xDF:
                        # DE sbc a, {x}
                        advance(cpu, 2)
                        x = (code >> 8) & 0xFF
                        r = (cpu.a - x) - int(cpu.cf)
                        borrows = cpu.a ^ x ^ r
                        cpu.a = r & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = True
                        cpu.hf = (borrows & 0x10) != 0
                        cpu.cf = r < 0
                        finish(cpu, 8)
                    else:
                        # DF rst $18
                        advance(cpu, 1)
                        i = int(3)
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        x = cpu.pc
                        cpu.pc = (i * 8) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 8, 0)
                        write_apart(cpu, m, address_1, x, 12, 0)
                        finish(cpu, 16)

    @wp.func(inline=False)
    def execute_from_E0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0xE8:
            if opcode < 0xE4:
                if opcode < 0xE2:
                    if opcode < 0xE1:
                        # E0 ldh [{n}], a
                        advance(cpu, 2)
                        n = (code >> 8) & 0xFF
                        address_0 = (0xFF00 | n) & 0xFFFF
                        write_apart(cpu, m, address_0, cpu.a, 4, 0)
                        finish(cpu, 12)
                    else:
                        # E1 pop hl
                        advance(cpu, 1)
                        x = cpu.hl
                        address_0 = cpu.sp & 0xFFFF
                        address_1 = (cpu.sp + 1) & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        y = read_apart(cpu, m, address_1, 4, 0)
                        x = x | (y << 8)
                        cpu.sp = (cpu.sp + 2) & 0xFFFF
                        cpu.hl = x & 0xFFFF
                        finish(cpu, 12)
                else:
                    if opcode < 0xE3:
                        # E2 ldh [c], a
                        advance(cpu, 1)
                        address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF
                        write_apart(cpu, m, address_0, cpu.a, 0, 0)
                        finish(cpu, 8)
                    else:
                        stop_at_illegal(cpu, m, 0xE3)
            else:
                if opcode < 0xE6:
                    if opcode < 0xE5:
                        stop_at_illegal(cpu, m, 0xE4)
                    else:
                        # E5 push hl
                        advance(cpu, 1)
                        x = cpu.hl
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 8, 0)
                        write_apart(cpu, m, address_1, x, 12, 0)
                        finish(cpu, 16)
                else:
                    if opcode < 0xE7:
                        # E6 and a, {x}
                        advance(cpu, 2)
                        x = (code >> 8) & 0xFF
                        cpu.a = cpu.a & x & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = True
                        cpu.cf = False
                        finish(cpu, 8)
                    else:
                        # E7 rst $20
                        advance(cpu, 1)
                        i = int(4)
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        x = cpu.pc
                        cpu.pc = (i * 8) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 8, 0)
                        write_apart(cpu, m, address_1, x, 12, 0)
                        finish(cpu, 16)
        else:
            if opcode < 0xEC:
                if opcode < 0xEA:
                    if opcode < 0xE9:
                        # E8 add sp, {n}
                        advance(cpu, 2)
                        n = (code >> 8) & 0xFF
                        r = cpu.sp + signed(n)
                        carries = cpu.sp ^ signed(n) ^ r
                        cpu.sp = r & 0xFFFF
                        cpu.zf = False
                        cpu.nf = False
                        cpu.hf = (carries & 0x10) != 0
                        cpu.cf = (carries & 0x100) != 0
                        finish(cpu, 16)
                    else:
                        # E9 jp hl
                        advance(cpu, 1)
                        cpu.pc = cpu.hl & 0xFFFF
                        finish(cpu, 4)
                else:
                    if opcode < 0xEB:
                        # EA ld [{n}], a
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        address_0 = n & 0xFFFF
                        write_apart(cpu, m, address_0, cpu.a, 8, 0)
                        finish(cpu, 16)
                    else:
                        stop_at_illegal(cpu, m, 0xEB)
            else:
                if opcode < 0xEE:
                    if opcode < 0xED:
                        stop_at_illegal(cpu, m, 0xEC)
                    else:
                        stop_at_illegal(cpu, m, 0xED)
                else:
                    if opcode < 0xEF:
                        # EE xor a, {x}
                        advance(cpu, 2)
                        x = (code >> 8) & 0xFF
                        cpu.a = (cpu.a ^ x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 8)
                    else:
                        # EF rst $28
                        advance(cpu, 1)
                        i = int(5)
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        x = cpu.pc
                        cpu.pc = (i * 8) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 8, 0)
                        write_apart(cpu, m, address_1, x, 12, 0)
                        finish(cpu, 16)

    @wp.func(inline=False)
    def execute_from_F0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0xF8:
            if opcode < 0xF4:
                if opcode < 0xF2:
                    if opcode < 0xF1:
                        # F0 ldh a, [{n}]
                        advance(cpu, 2)
                        n = (code >> 8) & 0xFF
                        address_0 = (0xFF00 | n) & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        cpu.a = x & 0xFF
                        finish(cpu, 12)
                    else:
                        # F1 pop af
                        advance(cpu, 1)
                        address_0 = cpu.sp & 0xFFFF
                        address_1 = (cpu.sp + 1) & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        y = read_apart(cpu, m, address_1, 4, 0)
                        cpu.a = y & 0xFF
                        cpu.sp = (cpu.sp + 2) & 0xFFFF
                        cpu.zf = (x & 0x80) != 0
                        cpu.nf = (x & 0x40) != 0
                        cpu.hf = (x & 0x20) != 0
                        cpu.cf = (x & 0x10) != 0
                        finish(cpu, 12)
                else:
                    if opcode < 0xF3:
                        # F2 ldh a, [c]
                        advance(cpu, 1)
                        address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF
                        x = read_apart(cpu, m, address_0, 0, 0)
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
                    else:
                        # F3 di
                        advance(cpu, 1)
                        disable_interrupts(m)
                        finish(cpu, 4)
            else:
                if opcode < 0xF6:
                    if opcode < 0xF5:
                        stop_at_illegal(cpu, m, 0xF4)
                    else:
                        # F5 push af
                        advance(cpu, 1)
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, cpu.a, 8, 0)
                        write_apart(cpu, m, address_1, flag_byte(cpu), 12, 0)
                        finish(cpu, 16)
                else:
                    if opcode < 0xF7:
                        # F6 or a, {x}
                        advance(cpu, 2)
                        x = (code >> 8) & 0xFF
                        cpu.a = (cpu.a | x) & 0xFF
                        cpu.zf = cpu.a == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = False
                        finish(cpu, 8)
                    else:
                        # F7 rst $30
                        advance(cpu, 1)
                        i = int(6)
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        x = cpu.pc
                        cpu.pc = (i * 8) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 8, 0)
                        write_apart(cpu, m, address_1, x, 12, 0)
                        finish(cpu, 16)
        else:
            if opcode < 0xFC:
                if opcode < 0xFA:
                    if opcode < 0xF9:
                        # F8 ld hl, sp{n}
                        advance(cpu, 2)
                        n = (code >> 8) & 0xFF
                        cpu.hl = (cpu.sp + signed(n)) & 0xFFFF
                        cpu.zf = False
                        cpu.nf = False
                        cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF
                        cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF
                        finish(cpu, 12)
                    else:
                        # F9 ld sp, hl
                        advance(cpu, 1)
                        cpu.sp = cpu.hl & 0xFFFF
                        finish(cpu, 8)
                else:
                    if opcode < 0xFB:
                        # FA ld a, [{n}]
                        advance(cpu, 3)
                        n = (code >> 8) & 0xFFFF
                        address_0 = n & 0xFFFF
                        x = read_apart(cpu, m, address_0, 8, 0)
                        cpu.a = x & 0xFF
                        finish(cpu, 16)
                    else:
                        # FB ei
                        advance(cpu, 1)
                        enable_interrupts_soon(cpu, m)
                        finish(cpu, 4)
            else:
                if opcode < 0xFE:
                    if opcode < 0xFD:
                        stop_at_illegal(cpu, m, 0xFC)
                    else:
                        stop_at_illegal(cpu, m, 0xFD)
                else:
                    if opcode < 0xFF:
                        # FE cp a, {x}
                        advance(cpu, 2)
                        x = (code >> 8) & 0xFF
                        cpu.zf = cpu.a == x
                        cpu.nf = True
                        cpu.hf = (cpu.a & 0xF) < (x & 0xF)
                        cpu.cf = cpu.a < x
                        finish(cpu, 8)
                    else:
                        # FF rst $38
                        advance(cpu, 1)
                        i = int(7)
                        address_0 = (cpu.sp - 1) & 0xFFFF
                        address_1 = (cpu.sp - 2) & 0xFFFF
                        x = cpu.pc
                        cpu.pc = (i * 8) & 0xFFFF
                        cpu.sp = (cpu.sp - 2) & 0xFFFF
                        write_apart(cpu, m, address_0, x >> 8, 8, 0)
                        write_apart(cpu, m, address_1, x, 12, 0)
                        finish(cpu, 16)

    @wp.func(inline=False)
    def execute_from_100(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x108:
            if opcode < 0x104:
                if opcode < 0x102:
                    if opcode < 0x101:
                        # CB_00 rlc b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        out = x >> 7
                        x = (x << 1) | out
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_01 rlc c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        out = x >> 7
                        x = (x << 1) | out
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x103:
                        # CB_02 rlc d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        out = x >> 7
                        x = (x << 1) | out
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_03 rlc e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        out = x >> 7
                        x = (x << 1) | out
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x106:
                    if opcode < 0x105:
                        # CB_04 rlc h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        out = x >> 7
                        x = (x << 1) | out
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_05 rlc l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        out = x >> 7
                        x = (x << 1) | out
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x107:
                        # CB_06 rlc [hl]
                        advance(cpu, 2)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        out = x >> 7
                        x = (x << 1) | out
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_07 rlc a
                        advance(cpu, 2)
                        x = cpu.a
                        out = x >> 7
                        x = (x << 1) | out
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x10C:
                if opcode < 0x10A:
                    if opcode < 0x109:
                        # CB_08 rrc b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        out = x & 1
                        x = (x >> 1) | (out << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_09 rrc c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        out = x & 1
                        x = (x >> 1) | (out << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x10B:
                        # CB_0A rrc d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        out = x & 1
                        x = (x >> 1) | (out << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_0B rrc e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        out = x & 1
                        x = (x >> 1) | (out << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x10E:
                    if opcode < 0x10D:
                        # CB_0C rrc h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        out = x & 1
                        x = (x >> 1) | (out << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_0D rrc l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        out = x & 1
                        x = (x >> 1) | (out << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x10F:
                        # CB_0E rrc [hl]
                        advance(cpu, 2)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        out = x & 1
                        x = (x >> 1) | (out << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_0F rrc a
                        advance(cpu, 2)
                        x = cpu.a
                        out = x & 1
                        x = (x >> 1) | (out << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_110(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x118:
            if opcode < 0x114:
                if opcode < 0x112:
                    if opcode < 0x111:
                        # CB_10 rl b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        out = x >> 7
                        x = (x << 1) | int(cpu.cf)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_11 rl c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        out = x >> 7
                        x = (x << 1) | int(cpu.cf)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x113:
                        # CB_12 rl d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        out = x >> 7
                        x = (x << 1) | int(cpu.cf)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_13 rl e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        out = x >> 7
                        x = (x << 1) | int(cpu.cf)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x116:
                    if opcode < 0x115:
                        # CB_14 rl h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        out = x >> 7
                        x = (x << 1) | int(cpu.cf)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_15 rl l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        out = x >> 7
                        x = (x << 1) | int(cpu.cf)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x117:
                        # CB_16 rl [hl]
                        advance(cpu, 2)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        out = x >> 7
                        x = (x << 1) | int(cpu.cf)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_17 rl a
                        advance(cpu, 2)
                        x = cpu.a
                        out = x >> 7
                        x = (x << 1) | int(cpu.cf)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x11C:
                if opcode < 0x11A:
                    if opcode < 0x119:
                        # CB_18 rr b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        out = x & 1
                        x = (x >> 1) | (int(cpu.cf) << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_19 rr c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        out = x & 1
                        x = (x >> 1) | (int(cpu.cf) << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x11B:
                        # CB_1A rr d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        out = x & 1
                        x = (x >> 1) | (int(cpu.cf) << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_1B rr e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        out = x & 1
                        x = (x >> 1) | (int(cpu.cf) << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x11E:
                    if opcode < 0x11D:
                        # CB_1C rr h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        out = x & 1
                        x = (x >> 1) | (int(cpu.cf) << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_1D rr l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        out = x & 1
                        x = (x >> 1) | (int(cpu.cf) << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x11F:
                        # CB_1E rr [hl]
                        advance(cpu, 2)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        out = x & 1
                        x = (x >> 1) | (int(cpu.cf) << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_1F rr a
                        advance(cpu, 2)
                        x = cpu.a
                        out = x & 1
                        x = (x >> 1) | (int(cpu.cf) << 7)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_120(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x128:
            if opcode < 0x124:
                if opcode < 0x122:
                    if opcode < 0x121:
                        # CB_20 sla b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        out = x >> 7
                        x = x << 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_21 sla c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        out = x >> 7
                        x = x << 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x123:
                        # CB_22 sla d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        out = x >> 7
                        x = x << 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_23 sla e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        out = x >> 7
                        x = x << 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x126:
                    if opcode < 0x125:
                        # CB_24 sla h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        out = x >> 7
                        x = x << 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_25 sla l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        out = x >> 7
                        x = x << 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x127:
                        # CB_26 sla [hl]
                        advance(cpu, 2)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        out = x >> 7
                        x = x << 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_27 sla a
                        advance(cpu, 2)
                        x = cpu.a
                        out = x >> 7
                        x = x << 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x12C:
                if opcode < 0x12A:
                    if opcode < 0x129:
                        # CB_28 sra b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        out = x & 1
                        x = (x >> 1) | (x & 0x80)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_29 sra c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        out = x & 1
                        x = (x >> 1) | (x & 0x80)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x12B:
                        # CB_2A sra d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        out = x & 1
                        x = (x >> 1) | (x & 0x80)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_2B sra e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        out = x & 1
                        x = (x >> 1) | (x & 0x80)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x12E:
                    if opcode < 0x12D:
                        # CB_2C sra h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        out = x & 1
                        x = (x >> 1) | (x & 0x80)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_2D sra l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        out = x & 1
                        x = (x >> 1) | (x & 0x80)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x12F:
                        # CB_2E sra [hl]
                        advance(cpu, 2)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        out = x & 1
                        x = (x >> 1) | (x & 0x80)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_2F sra a
                        advance(cpu, 2)
                        x = cpu.a
                        out = x & 1
                        x = (x >> 1) | (x & 0x80)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_130(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x138:
            if opcode < 0x134:
                if opcode < 0x132:
                    if opcode < 0x131:
                        # CB_30 swap b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        out = int(0)
                        x = (x >> 4) | (x << 4)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_31 swap c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        out = int(0)
                        x = (x >> 4) | (x << 4)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x133:
                        # CB_32 swap d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        out = int(0)
                        x = (x >> 4) | (x << 4)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_33 swap e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        out = int(0)
                        x = (x >> 4) | (x << 4)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x136:
                    if opcode < 0x135:
                        # CB_34 swap h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        out = int(0)
                        x = (x >> 4) | (x << 4)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_35 swap l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        out = int(0)
                        x = (x >> 4) | (x << 4)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x137:
                        # CB_36 swap [hl]
                        advance(cpu, 2)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        out = int(0)
                        x = (x >> 4) | (x << 4)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_37 swap a
                        advance(cpu, 2)
                        x = cpu.a
                        out = int(0)
                        x = (x >> 4) | (x << 4)
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x13C:
                if opcode < 0x13A:
                    if opcode < 0x139:
                        # CB_38 srl b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        out = x & 1
                        x = x >> 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_39 srl c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        out = x & 1
                        x = x >> 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x13B:
                        # CB_3A srl d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        out = x & 1
                        x = x >> 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_3B srl e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        out = x & 1
                        x = x >> 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x13E:
                    if opcode < 0x13D:
                        # CB_3C srl h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        out = x & 1
                        x = x >> 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_3D srl l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        out = x & 1
                        x = x >> 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x13F:
                        # CB_3E srl [hl]
                        advance(cpu, 2)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        out = x & 1
                        x = x >> 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_3F srl a
                        advance(cpu, 2)
                        x = cpu.a
                        out = x & 1
                        x = x >> 1
                        cpu.zf = (x & 0xFF) == 0
                        cpu.nf = False
                        cpu.hf = False
                        cpu.cf = out != 0
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_140(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x148:
            if opcode < 0x144:
                if opcode < 0x142:
                    if opcode < 0x141:
                        # CB_40 bit 0, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_41 bit 0, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x143:
                        # CB_42 bit 0, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_43 bit 0, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
            else:
                if opcode < 0x146:
                    if opcode < 0x145:
                        # CB_44 bit 0, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_45 bit 0, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x147:
                        # CB_46 bit 0, [hl]
                        advance(cpu, 2)
                        i = int(0)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 12)
                    else:
                        # CB_47 bit 0, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
        else:
            if opcode < 0x14C:
                if opcode < 0x14A:
                    if opcode < 0x149:
                        # CB_48 bit 1, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(1)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_49 bit 1, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(1)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x14B:
                        # CB_4A bit 1, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(1)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_4B bit 1, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(1)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
            else:
                if opcode < 0x14E:
                    if opcode < 0x14D:
                        # CB_4C bit 1, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(1)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_4D bit 1, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(1)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x14F:
                        # CB_4E bit 1, [hl]
                        advance(cpu, 2)
                        i = int(1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 12)
                    else:
                        # CB_4F bit 1, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(1)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_150(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x158:
            if opcode < 0x154:
                if opcode < 0x152:
                    if opcode < 0x151:
                        # CB_50 bit 2, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(2)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_51 bit 2, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(2)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x153:
                        # CB_52 bit 2, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(2)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_53 bit 2, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(2)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
            else:
                if opcode < 0x156:
                    if opcode < 0x155:
                        # CB_54 bit 2, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(2)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_55 bit 2, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(2)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x157:
                        # CB_56 bit 2, [hl]
                        advance(cpu, 2)
                        i = int(2)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 12)
                    else:
                        # CB_57 bit 2, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(2)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
        else:
            if opcode < 0x15C:
                if opcode < 0x15A:
                    if opcode < 0x159:
                        # CB_58 bit 3, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(3)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_59 bit 3, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(3)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x15B:
                        # CB_5A bit 3, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(3)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_5B bit 3, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(3)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
            else:
                if opcode < 0x15E:
                    if opcode < 0x15D:
                        # CB_5C bit 3, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(3)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_5D bit 3, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(3)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x15F:
                        # CB_5E bit 3, [hl]
                        advance(cpu, 2)
                        i = int(3)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 12)
                    else:
                        # CB_5F bit 3, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(3)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_160(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x168:
            if opcode < 0x164:
                if opcode < 0x162:
                    if opcode < 0x161:
                        # CB_60 bit 4, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(4)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_61 bit 4, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(4)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x163:
                        # CB_62 bit 4, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(4)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_63 bit 4, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(4)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
            else:
                if opcode < 0x166:
                    if opcode < 0x165:
                        # CB_64 bit 4, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(4)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_65 bit 4, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(4)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x167:
                        # CB_66 bit 4, [hl]
                        advance(cpu, 2)
                        i = int(4)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 12)
                    else:
                        # CB_67 bit 4, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(4)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
        else:
            if opcode < 0x16C:
                if opcode < 0x16A:
                    if opcode < 0x169:
                        # CB_68 bit 5, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(5)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_69 bit 5, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(5)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x16B:
                        # CB_6A bit 5, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(5)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_6B bit 5, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(5)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
            else:
                if opcode < 0x16E:
                    if opcode < 0x16D:
                        # CB_6C bit 5, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(5)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_6D bit 5, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(5)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x16F:
                        # CB_6E bit 5, [hl]
                        advance(cpu, 2)
                        i = int(5)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 12)
                    else:
                        # CB_6F bit 5, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(5)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_170(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x178:
            if opcode < 0x174:
                if opcode < 0x172:
                    if opcode < 0x171:
                        # CB_70 bit 6, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(6)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_71 bit 6, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(6)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x173:
                        # CB_72 bit 6, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(6)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_73 bit 6, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(6)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
            else:
                if opcode < 0x176:
                    if opcode < 0x175:
                        # CB_74 bit 6, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(6)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_75 bit 6, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(6)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x177:
                        # CB_76 bit 6, [hl]
                        advance(cpu, 2)
                        i = int(6)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 12)
                    else:
                        # CB_77 bit 6, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(6)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
        else:
            if opcode < 0x17C:
                if opcode < 0x17A:
                    if opcode < 0x179:
                        # CB_78 bit 7, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(7)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_79 bit 7, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(7)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x17B:
                        # CB_7A bit 7, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(7)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_7B bit 7, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(7)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
            else:
                if opcode < 0x17E:
                    if opcode < 0x17D:
                        # CB_7C bit 7, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(7)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                    else:
                        # CB_7D bit 7, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(7)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)
                else:
                    if opcode < 0x17F:
                        # CB_7E bit 7, [hl]
                        advance(cpu, 2)
                        i = int(7)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 12)
                    else:
                        # CB_7F bit 7, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(7)
                        cpu.zf = ((x >> (i & 31)) & 1) == 0
                        cpu.nf = False
                        cpu.hf = True
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_180(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x188:
            if opcode < 0x184:
                if opcode < 0x182:
                    if opcode < 0x181:
                        # CB_80 res 0, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(0)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_81 res 0, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(0)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x183:
                        # CB_82 res 0, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(0)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_83 res 0, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(0)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x186:
                    if opcode < 0x185:
                        # CB_84 res 0, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(0)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_85 res 0, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(0)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x187:
                        # CB_86 res 0, [hl]
                        advance(cpu, 2)
                        i = int(0)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x & ~(1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_87 res 0, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(0)
                        x = x & ~(1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x18C:
                if opcode < 0x18A:
                    if opcode < 0x189:
                        # CB_88 res 1, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(1)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_89 res 1, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(1)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x18B:
                        # CB_8A res 1, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(1)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_8B res 1, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(1)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x18E:
                    if opcode < 0x18D:
                        # CB_8C res 1, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(1)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_8D res 1, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(1)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x18F:
                        # CB_8E res 1, [hl]
                        advance(cpu, 2)
                        i = int(1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x & ~(1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_8F res 1, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(1)
                        x = x & ~(1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_190(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x198:
            if opcode < 0x194:
                if opcode < 0x192:
                    if opcode < 0x191:
                        # CB_90 res 2, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(2)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_91 res 2, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(2)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x193:
                        # CB_92 res 2, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(2)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_93 res 2, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(2)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x196:
                    if opcode < 0x195:
                        # CB_94 res 2, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(2)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_95 res 2, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(2)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x197:
                        # CB_96 res 2, [hl]
                        advance(cpu, 2)
                        i = int(2)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x & ~(1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_97 res 2, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(2)
                        x = x & ~(1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x19C:
                if opcode < 0x19A:
                    if opcode < 0x199:
                        # CB_98 res 3, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(3)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_99 res 3, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(3)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x19B:
                        # CB_9A res 3, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(3)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_9B res 3, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(3)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x19E:
                    if opcode < 0x19D:
                        # CB_9C res 3, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(3)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_9D res 3, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(3)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x19F:
                        # CB_9E res 3, [hl]
                        advance(cpu, 2)
                        i = int(3)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x & ~(1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_9F res 3, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(3)
                        x = x & ~(1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_1A0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x1A8:
            if opcode < 0x1A4:
                if opcode < 0x1A2:
                    if opcode < 0x1A1:
                        # CB_A0 res 4, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(4)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_A1 res 4, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(4)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1A3:
                        # CB_A2 res 4, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(4)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_A3 res 4, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(4)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1A6:
                    if opcode < 0x1A5:
                        # CB_A4 res 4, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(4)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_A5 res 4, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(4)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1A7:
                        # CB_A6 res 4, [hl]
                        advance(cpu, 2)
                        i = int(4)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x & ~(1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_A7 res 4, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(4)
                        x = x & ~(1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x1AC:
                if opcode < 0x1AA:
                    if opcode < 0x1A9:
                        # CB_A8 res 5, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(5)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_A9 res 5, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(5)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1AB:
                        # CB_AA res 5, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(5)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_AB res 5, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(5)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1AE:
                    if opcode < 0x1AD:
                        # CB_AC res 5, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(5)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_AD res 5, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(5)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1AF:
                        # CB_AE res 5, [hl]
                        advance(cpu, 2)
                        i = int(5)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x & ~(1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_AF res 5, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(5)
                        x = x & ~(1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_1B0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x1B8:
            if opcode < 0x1B4:
                if opcode < 0x1B2:
                    if opcode < 0x1B1:
                        # CB_B0 res 6, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(6)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_B1 res 6, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(6)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1B3:
                        # CB_B2 res 6, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(6)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_B3 res 6, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(6)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1B6:
                    if opcode < 0x1B5:
                        # CB_B4 res 6, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(6)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_B5 res 6, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(6)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1B7:
                        # CB_B6 res 6, [hl]
                        advance(cpu, 2)
                        i = int(6)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x & ~(1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_B7 res 6, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(6)
                        x = x & ~(1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x1BC:
                if opcode < 0x1BA:
                    if opcode < 0x1B9:
                        # CB_B8 res 7, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(7)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_B9 res 7, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(7)
                        x = x & ~(1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1BB:
                        # CB_BA res 7, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(7)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_BB res 7, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(7)
                        x = x & ~(1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1BE:
                    if opcode < 0x1BD:
                        # CB_BC res 7, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(7)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_BD res 7, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(7)
                        x = x & ~(1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1BF:
                        # CB_BE res 7, [hl]
                        advance(cpu, 2)
                        i = int(7)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x & ~(1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_BF res 7, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(7)
                        x = x & ~(1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_1C0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x1C8:
            if opcode < 0x1C4:
                if opcode < 0x1C2:
                    if opcode < 0x1C1:
                        # CB_C0 set 0, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(0)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_C1 set 0, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(0)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1C3:
                        # CB_C2 set 0, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(0)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_C3 set 0, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(0)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1C6:
                    if opcode < 0x1C5:
                        # CB_C4 set 0, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(0)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_C5 set 0, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(0)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1C7:
                        # CB_C6 set 0, [hl]
                        advance(cpu, 2)
                        i = int(0)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x | (1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_C7 set 0, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(0)
                        x = x | (1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x1CC:
                if opcode < 0x1CA:
                    if opcode < 0x1C9:
                        # CB_C8 set 1, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(1)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_C9 set 1, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(1)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1CB:
                        # CB_CA set 1, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(1)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_CB set 1, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(1)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1CE:
                    if opcode < 0x1CD:
                        # CB_CC set 1, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(1)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_CD set 1, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(1)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1CF:
                        # CB_CE set 1, [hl]
                        advance(cpu, 2)
                        i = int(1)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x | (1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_CF set 1, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(1)
                        x = x | (1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_1D0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x1D8:
            if opcode < 0x1D4:
                if opcode < 0x1D2:
                    if opcode < 0x1D1:
                        # CB_D0 set 2, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(2)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_D1 set 2, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(2)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1D3:
                        # CB_D2 set 2, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(2)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_D3 set 2, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(2)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1D6:
                    if opcode < 0x1D5:
                        # CB_D4 set 2, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(2)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_D5 set 2, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(2)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1D7:
                        # CB_D6 set 2, [hl]
                        advance(cpu, 2)
                        i = int(2)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x | (1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_D7 set 2, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(2)
                        x = x | (1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x1DC:
                if opcode < 0x1DA:
                    if opcode < 0x1D9:
                        # CB_D8 set 3, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(3)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_D9 set 3, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(3)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1DB:
                        # CB_DA set 3, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(3)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_DB set 3, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(3)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1DE:
                    if opcode < 0x1DD:
                        # CB_DC set 3, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(3)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_DD set 3, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(3)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1DF:
                        # CB_DE set 3, [hl]
                        advance(cpu, 2)
                        i = int(3)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x | (1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_DF set 3, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(3)
                        x = x | (1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_1E0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x1E8:
            if opcode < 0x1E4:
                if opcode < 0x1E2:
                    if opcode < 0x1E1:
                        # CB_E0 set 4, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(4)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_E1 set 4, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(4)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1E3:
                        # CB_E2 set 4, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(4)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_E3 set 4, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(4)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1E6:
                    if opcode < 0x1E5:
                        # CB_E4 set 4, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(4)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_E5 set 4, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(4)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1E7:
                        # CB_E6 set 4, [hl]
                        advance(cpu, 2)
                        i = int(4)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x | (1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_E7 set 4, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(4)
                        x = x | (1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x1EC:
                if opcode < 0x1EA:
                    if opcode < 0x1E9:
                        # CB_E8 set 5, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(5)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_E9 set 5, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(5)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1EB:
                        # CB_EA set 5, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(5)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_EB set 5, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(5)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1EE:
                    if opcode < 0x1ED:
                        # CB_EC set 5, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(5)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_ED set 5, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(5)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1EF:
                        # CB_EE set 5, [hl]
                        advance(cpu, 2)
                        i = int(5)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x | (1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_EF set 5, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(5)
                        x = x | (1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    @wp.func(inline=False)
    def execute_from_1F0(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x1F8:
            if opcode < 0x1F4:
                if opcode < 0x1F2:
                    if opcode < 0x1F1:
                        # CB_F0 set 6, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(6)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_F1 set 6, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(6)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1F3:
                        # CB_F2 set 6, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(6)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_F3 set 6, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(6)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1F6:
                    if opcode < 0x1F5:
                        # CB_F4 set 6, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(6)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_F5 set 6, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(6)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1F7:
                        # CB_F6 set 6, [hl]
                        advance(cpu, 2)
                        i = int(6)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x | (1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_F7 set 6, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(6)
                        x = x | (1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)
        else:
            if opcode < 0x1FC:
                if opcode < 0x1FA:
                    if opcode < 0x1F9:
                        # CB_F8 set 7, b
                        advance(cpu, 2)
                        x = cpu.bc >> 8
                        i = int(7)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_F9 set 7, c
                        advance(cpu, 2)
                        x = cpu.bc & 0xFF
                        i = int(7)
                        x = x | (1 << (i & 31))
                        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1FB:
                        # CB_FA set 7, d
                        advance(cpu, 2)
                        x = cpu.de >> 8
                        i = int(7)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_FB set 7, e
                        advance(cpu, 2)
                        x = cpu.de & 0xFF
                        i = int(7)
                        x = x | (1 << (i & 31))
                        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
            else:
                if opcode < 0x1FE:
                    if opcode < 0x1FD:
                        # CB_FC set 7, h
                        advance(cpu, 2)
                        x = cpu.hl >> 8
                        i = int(7)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)
                        finish(cpu, 8)
                    else:
                        # CB_FD set 7, l
                        advance(cpu, 2)
                        x = cpu.hl & 0xFF
                        i = int(7)
                        x = x | (1 << (i & 31))
                        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)
                        finish(cpu, 8)
                else:
                    if opcode < 0x1FF:
                        # CB_FE set 7, [hl]
                        advance(cpu, 2)
                        i = int(7)
                        address_0 = cpu.hl & 0xFFFF
                        x = read_apart(cpu, m, address_0, 4, 0)
                        x = x | (1 << (i & 31))
                        write_apart(cpu, m, address_0, x, 8, 0)
                        finish(cpu, 16)
                    else:
                        # CB_FF set 7, a
                        advance(cpu, 2)
                        x = cpu.a
                        i = int(7)
                        x = x | (1 << (i & 31))
                        cpu.a = x & 0xFF
                        finish(cpu, 8)

    # One instruction, by a binary search for its opcode: Warp cannot compile one long chain.
    @wp.func(inline=True)
    def execute(cpu: wp.ref[Cpu], m: Machine):
        code = fetch_code(cpu, m)
        prefixed = (code & 0xFF) == 0xCB
        code = wp.where(prefixed, code >> 8, code)
        opcode = (code & 0xFF) | wp.where(prefixed, 0x100, 0)
        if opcode < 0x100:
            if opcode < 0x80:
                if opcode < 0x40:
                    if opcode < 0x20:
                        if opcode < 0x10:
                            execute_from_00(cpu, m, opcode, code)
                        else:
                            execute_from_10(cpu, m, opcode, code)
                    else:
                        if opcode < 0x30:
                            execute_from_20(cpu, m, opcode, code)
                        else:
                            execute_from_30(cpu, m, opcode, code)
                else:
                    if opcode < 0x60:
                        if opcode < 0x50:
                            execute_from_40(cpu, m, opcode, code)
                        else:
                            execute_from_50(cpu, m, opcode, code)
                    else:
                        if opcode < 0x70:
                            execute_from_60(cpu, m, opcode, code)
                        else:
                            execute_from_70(cpu, m, opcode, code)
            else:
                if opcode < 0xC0:
                    if opcode < 0xA0:
                        if opcode < 0x90:
                            execute_from_80(cpu, m, opcode, code)
                        else:
                            execute_from_90(cpu, m, opcode, code)
                    else:
                        if opcode < 0xB0:
                            execute_from_A0(cpu, m, opcode, code)
                        else:
                            execute_from_B0(cpu, m, opcode, code)
                else:
                    if opcode < 0xE0:
                        if opcode < 0xD0:
                            execute_from_C0(cpu, m, opcode, code)
                        else:
                            execute_from_D0(cpu, m, opcode, code)
                    else:
                        if opcode < 0xF0:
                            execute_from_E0(cpu, m, opcode, code)
                        else:
                            execute_from_F0(cpu, m, opcode, code)
        else:
            if opcode < 0x180:
                if opcode < 0x140:
                    if opcode < 0x120:
                        if opcode < 0x110:
                            execute_from_100(cpu, m, opcode, code)
                        else:
                            execute_from_110(cpu, m, opcode, code)
                    else:
                        if opcode < 0x130:
                            execute_from_120(cpu, m, opcode, code)
                        else:
                            execute_from_130(cpu, m, opcode, code)
                else:
                    if opcode < 0x160:
                        if opcode < 0x150:
                            execute_from_140(cpu, m, opcode, code)
                        else:
                            execute_from_150(cpu, m, opcode, code)
                    else:
                        if opcode < 0x170:
                            execute_from_160(cpu, m, opcode, code)
                        else:
                            execute_from_170(cpu, m, opcode, code)
            else:
                if opcode < 0x1C0:
                    if opcode < 0x1A0:
                        if opcode < 0x190:
                            execute_from_180(cpu, m, opcode, code)
                        else:
                            execute_from_190(cpu, m, opcode, code)
                    else:
                        if opcode < 0x1B0:
                            execute_from_1A0(cpu, m, opcode, code)
                        else:
                            execute_from_1B0(cpu, m, opcode, code)
                else:
                    if opcode < 0x1E0:
                        if opcode < 0x1D0:
                            execute_from_1C0(cpu, m, opcode, code)
                        else:
                            execute_from_1D0(cpu, m, opcode, code)
                    else:
                        if opcode < 0x1F0:
                            execute_from_1E0(cpu, m, opcode, code)
                        else:
                            execute_from_1F0(cpu, m, opcode, code)


# ---- Entry points. Each runs threads from `first_` on.


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_step(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    buttons_data: Address,
    buttons_size: int,
    buttons_stride: int,
    buttons_is_signed: int,
    buttons_start: int,
    frames_data: Address,
    frames_size: int,
    frames_stride: int,
    frames_is_signed: int,
    frames_start: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
    hold: int,
    screens: Address,
    goal_address: int,
    goal_bits: int,
    goal_accepts: int,
    goal_values_data: Address,
    goal_values_size: int,
    goal_values_stride: int,
    goal_values_is_signed: int,
    goal_values_start: int,
    frames_run: Address,
    first_frame: int,
    end_frame: int,
):
    step(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Column(buttons_data, buttons_size, buttons_stride, buttons_is_signed, buttons_start),
        Column(frames_data, frames_size, frames_stride, frames_is_signed, frames_start),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
        hold,
        screens,
        Goal(goal_address, goal_bits, goal_accepts),
        Column(goal_values_data, goal_values_size, goal_values_stride, goal_values_is_signed, goal_values_start),
        frames_run,
        first_frame,
        end_frame,
    )
