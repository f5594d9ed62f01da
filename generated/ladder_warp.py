# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""The `warp` target. Memory is passed by address, so that no array's size limits a batch."""

from enum import IntEnum, auto

import warp as wp

wp.set_module_options({"mode": "release", "enable_backward": False, "fuse_fp": False, "max_unroll": 0})

# A loader may put OPTIONS among this module's globals before it runs.
OPTIONS = globals().get("OPTIONS", {})
INTERLEAVED = bool(OPTIONS.get("INTERLEAVED", True))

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



# ---- ladder/counter.py


@wp.func
def count_step(index: int, counts: Address):
    store_i32(counts, index, load_i32(counts, index) + 1)


# ---- Entry points. Each runs threads from `first_` on.


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_count_step(
    first_: int,
    counts: Address,
):
    count_step(
        first_ + wp.tid(),
        counts,
    )
