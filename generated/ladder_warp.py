# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""The `warp` target. Memory is passed by address, so that no array's size limits a batch."""

from enum import IntEnum, auto

import warp as wp

wp.set_module_options({"enable_backward": False, "fuse_fp": False, "max_unroll": 0})

# A loader may put OPTIONS among this module's globals before it runs.
OPTIONS = globals().get("OPTIONS", {})
INTERLEAVED = bool(OPTIONS.get("INTERLEAVED", True))

Address = wp.uint64

# ---- The language's built-in functions


@wp.func(inline=True)
def load_u8(address: Address) -> int:
    return int(wp.array(ptr=address, shape=(1,), dtype=wp.uint8)[0])


@wp.func(inline=True)
def store_u8(address: Address, value: int):
    place = wp.array(ptr=address, shape=(1,), dtype=wp.uint8)
    place[0] = wp.uint8(value)


@wp.func(inline=True)
def load_u16(address: Address) -> int:
    return int(wp.array(ptr=address, shape=(1,), dtype=wp.uint16)[0])


@wp.func(inline=True)
def store_u16(address: Address, value: int):
    place = wp.array(ptr=address, shape=(1,), dtype=wp.uint16)
    place[0] = wp.uint16(value)


@wp.func(inline=True)
def load_u32(address: Address) -> wp.uint64:
    return wp.uint64(wp.array(ptr=address, shape=(1,), dtype=wp.uint32)[0])


@wp.func(inline=True)
def store_u32(address: Address, value: wp.uint64):
    place = wp.array(ptr=address, shape=(1,), dtype=wp.uint32)
    place[0] = wp.uint32(value)


@wp.func(inline=True)
def load_i32(address: Address) -> int:
    return int(wp.array(ptr=address, shape=(1,), dtype=wp.int32)[0])


@wp.func(inline=True)
def store_i32(address: Address, value: int):
    place = wp.array(ptr=address, shape=(1,), dtype=wp.int32)
    place[0] = wp.int32(value)


@wp.func(inline=True)
def load_u64(address: Address) -> wp.uint64:
    return wp.uint64(wp.array(ptr=address, shape=(1,), dtype=wp.uint64)[0])


@wp.func(inline=True)
def store_u64(address: Address, value: wp.uint64):
    place = wp.array(ptr=address, shape=(1,), dtype=wp.uint64)
    place[0] = wp.uint64(value)


@wp.func(inline=True)
def load_f32(address: Address) -> wp.float64:
    return wp.float64(wp.array(ptr=address, shape=(1,), dtype=wp.float32)[0])


@wp.func(inline=True)
def store_f32(address: Address, value: wp.float64):
    place = wp.array(ptr=address, shape=(1,), dtype=wp.float32)
    place[0] = wp.float32(value)


@wp.func(inline=True)
def load_f64(address: Address) -> wp.float64:
    return wp.float64(wp.array(ptr=address, shape=(1,), dtype=wp.float64)[0])


@wp.func(inline=True)
def store_f64(address: Address, value: wp.float64):
    place = wp.array(ptr=address, shape=(1,), dtype=wp.float64)
    place[0] = wp.float64(value)


@wp.func(inline=True)
def load_bool(address: Address) -> bool:
    return load_u8(address) != 0


@wp.func(inline=True)
def store_bool(address: Address, value: bool):
    store_u8(address, int(value))


@wp.func(inline=True)
def element_at(buffer: Address, index: int, size: int) -> Address:
    return buffer + wp.uint64(index) * wp.uint64(size)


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
    return 0 if b == 0 else int(wp.uint32(a) - wp.uint32(floor_div(a, b)) * wp.uint32(b))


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
    pairs = bits - ((bits >> wp.uint64(1)) & wp.uint64(0x5555555555555555))
    fours = (pairs & wp.uint64(0x3333333333333333)) + ((pairs >> wp.uint64(2)) & wp.uint64(0x3333333333333333))
    eights = (fours + (fours >> wp.uint64(4))) & wp.uint64(0x0F0F0F0F0F0F0F0F)
    return int((eights * wp.uint64(0x0101010101010101)) >> wp.uint64(56))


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
    A = 7368
    BC = 7348
    DE = 7350
    HL = 7352
    SP = 7354
    PC = 7356
    ZF = 7369
    NF = 7370
    HF = 7371
    CF = 7372
    NOW = 7224
    PRIOR = 7228
    LIMIT = 7232
    CODE_START = 7236
    CODE_SIZE = 7240
    CODE_BASE = 7244
    CYCLES = 7200
    FAULT = 7373
    HALTED = 7374
    HALT_REPEATS = 7375
    IME = 7376
    EI_DELAY = 7377
    INT_ENABLE = 7378
    INT_FLAGS = 7379
    BOOT_MAPPED = 7380
    INDEX = 7248
    ACCESS = 7252
    DEADLINE = 7256
    FRAME_LIMIT = 7260
    SLICE_OVER = 7381
    FRAME_DONE = 7382
    LCD_WATCHED = 7383
    QUIET_JUMPS = 7264
    LOOPED = 7384
    BUSY_LOOP = 7268
    STABLE_UNTIL = 7272
    LOOP_TIME = 7276
    LOOP_PAIRS = 7208
    LOOP_REST = 7216
    LCDC = 7385
    STAT = 7386
    SCY = 7387
    SCX = 7388
    LY = 7389
    LYC = 7390
    BGP = 7391
    OBP0 = 7392
    OBP1 = 7393
    WY = 7394
    WX = 7395
    LCD_CHANGE = 7396
    LCD_NEXT = 7280
    LCD_ORIGIN = 7284
    LCD_SEEN = 7288
    LCD_STARTING = 7397
    LCD_FIRST_FRAME = 7398
    LYC_SET_WHILE_OFF = 7399
    STAT_HIDES_MODE = 7400
    DRAWING = 7401
    BLANK_SHADE = 7402
    WINDOW_REACHED = 7403
    WINDOW_LINE = 7404
    BANDS_VALID = 7405
    DIVIDER = 7358
    TIMA = 7406
    TMA = 7407
    TAC = 7408
    TIMA_RELOAD = 7409
    TIMER_SEEN = 7292
    TIMER_NEXT = 7296
    BUTTONS = 7410
    P1 = 7411
    SC = 7412
    SERIAL_NEXT = 7300
    SERIAL_COUNT = 7360
    DMA_ACTIVE = 7413
    DMA_PAGE = 7414
    DMA_COPIED = 7415
    DMA_START = 7304
    CHANNELS_ON = 7416
    SOUND_SEEN = 7308
    SEQUENCER_NEXT = 7312
    SEQUENCER_STEP = 7417
    SEQUENCER_STALL = 7418
    DIV_WAS_RESET = 7419
    SWEEP_ON = 7420
    SWEEP_NEGATED = 7421
    SWEEP_TIMER = 7422
    SWEEP_PERIOD = 7362
    SWEEP_CHECK = 7316
    WAVE_TIMER = 7320
    WAVE_POSITION = 7423
    LENGTHS = 7340
    SOUND = 7435
    WAVE = 7467
    ROM_BANK = 7364
    RAM_BANK = 7424
    RAM_ENABLED = 7425
    MBC1_LOW = 7426
    MBC1_HIGH = 7427
    MBC1_MODE = 7428
    ROM_LOW_BASE = 7324
    ROM_HIGH_BASE = 7328
    RTC_SECONDS = 7429
    RTC_MINUTES = 7430
    RTC_HOURS = 7431
    RTC_DAYS = 7366
    RTC_HALTED = 7432
    RTC_CARRY = 7433
    RTC_CYCLES = 7332
    RTC_SEEN = 7336
    RTC_LATCH_HIGH = 7434
    RTC_LATCHED = 7483
    HRAM = 7552
    OAM = 7680
    WRAM = 7936
    VRAM = 16128
    SERIAL_LOG = 24320
    SPRITE_BANDS = 0
    OPAQUE = 256
    PICTURE = 288
    CART_RAM = 24576
    RAW_U64 = 0
    RAW_I32 = 7224
    RAW_U16 = 7340
    RAW_U8 = 7368
    RAW_REGIONS = 7552


class Shared(IntEnum):
    DECODE_TABLE = 0
    MAPPER = 72
    ROM_BANKS = 76
    RAM_BANKS = 80
    HAS_RAM = 100
    HAS_CLOCK = 101
    PLAIN_SCHEDULER = 102
    SKIP_IDLE = 103
    HOOK_COUNT = 84
    CAPTURE_COUNT = 88
    RING_SIZE = 92
    TRACE_SIZE = 96
    HOOK_PLACES = 8
    HOOK_CAPTURES = 16
    HOOK_HITS = 24
    RING_TOTALS = 32
    RING_OVERFLOWS = 40
    RINGS = 48
    TRACE_TOTALS = 56
    TRACES = 64
    ROM = 128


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
    code_size: int
    code_base: int


@wp.struct
class Machine:
    head: Address
    shared: Address
    regions: Address
    lane: wp.uint32
    count: wp.uint32


@wp.struct
class Machines:
    memory: Address
    shared: Address
    count: int
    size: int


HEAD_BYTES = 7552

if INTERLEAVED:
    # Heads are interleaved in groups of 32, which keeps each field's offset a constant. Regions
    # are interleaved across the whole batch, which makes each of them one strided array.
    @wp.func(inline=True)
    def machine_at(machines: Machines, index: int) -> Machine:
        head = row_of(machines.memory, index & ~31, HEAD_BYTES, 1)
        regions = row_of(machines.memory, (machines.count + 31) & ~31, HEAD_BYTES, 1) + wp.uint64(index)
        return Machine(head, machines.shared, regions, wp.uint32(index & 31), wp.uint32(machines.count))

    @wp.func(inline=True)
    def in_head(m: Machine, offset: int, size: int) -> Address:
        return m.head + wp.uint64(m.lane) * wp.uint64(size) + wp.uint64(offset * 32)

    @wp.func(inline=True)
    def in_region(m: Machine, offset: int) -> Address:
        return m.regions + wp.uint64(wp.uint32(offset - HEAD_BYTES)) * wp.uint64(m.count)

else:

    @wp.func(inline=True)
    def machine_at(machines: Machines, index: int) -> Machine:
        m = Machine()
        m.head = row_of(machines.memory, index, machines.size, 1)
        m.shared = machines.shared
        return m

    @wp.func(inline=True)
    def in_head(m: Machine, offset: int, size: int) -> Address:
        return m.head + wp.uint64(offset)

    @wp.func(inline=True)
    def in_region(m: Machine, offset: int) -> Address:
        return m.head + wp.uint64(offset)


@wp.func(inline=True)
def in_shared(m: Machine, offset: int) -> Address:
    return m.shared + wp.uint64(offset)


@wp.func(inline=True)
def load_cpu(m: Machine) -> Cpu:
    cpu = Cpu()
    cpu.a = load_u8(in_head(m, At.A, 1))
    cpu.bc = load_u16(in_head(m, At.BC, 2))
    cpu.de = load_u16(in_head(m, At.DE, 2))
    cpu.hl = load_u16(in_head(m, At.HL, 2))
    cpu.sp = load_u16(in_head(m, At.SP, 2))
    cpu.pc = load_u16(in_head(m, At.PC, 2))
    cpu.zf = load_bool(in_head(m, At.ZF, 1))
    cpu.nf = load_bool(in_head(m, At.NF, 1))
    cpu.hf = load_bool(in_head(m, At.HF, 1))
    cpu.cf = load_bool(in_head(m, At.CF, 1))
    cpu.now = load_i32(in_head(m, At.NOW, 4))
    cpu.prior = load_i32(in_head(m, At.PRIOR, 4))
    cpu.limit = load_i32(in_head(m, At.LIMIT, 4))
    cpu.code_start = load_i32(in_head(m, At.CODE_START, 4))
    cpu.code_size = load_i32(in_head(m, At.CODE_SIZE, 4))
    cpu.code_base = load_i32(in_head(m, At.CODE_BASE, 4))
    return cpu


@wp.func(inline=True)
def store_cpu(cpu: wp.ref[Cpu], m: Machine):
    store_u8(in_head(m, At.A, 1), cpu.a)
    store_u16(in_head(m, At.BC, 2), cpu.bc)
    store_u16(in_head(m, At.DE, 2), cpu.de)
    store_u16(in_head(m, At.HL, 2), cpu.hl)
    store_u16(in_head(m, At.SP, 2), cpu.sp)
    store_u16(in_head(m, At.PC, 2), cpu.pc)
    store_bool(in_head(m, At.ZF, 1), cpu.zf)
    store_bool(in_head(m, At.NF, 1), cpu.nf)
    store_bool(in_head(m, At.HF, 1), cpu.hf)
    store_bool(in_head(m, At.CF, 1), cpu.cf)
    store_i32(in_head(m, At.NOW, 4), cpu.now)
    store_i32(in_head(m, At.PRIOR, 4), cpu.prior)
    store_i32(in_head(m, At.LIMIT, 4), cpu.limit)
    store_i32(in_head(m, At.CODE_START, 4), cpu.code_start)
    store_i32(in_head(m, At.CODE_SIZE, 4), cpu.code_size)
    store_i32(in_head(m, At.CODE_BASE, 4), cpu.code_base)


@wp.func(inline=True)
def rom_word(m: Machine, index: int) -> int:
    low = in_shared(m, Shared.ROM + (index & ~3))
    pair = load_u32(low) | (load_u32(low + wp.uint64(4)) << wp.uint64(32))
    return int(pair >> wp.uint64(8 * (index & 3)))


# ---- Constants and records



# ---- ladder/counter.py


@wp.func
def count_step(index: int, counts: Address):
    store_i32(element_at(counts, index, 4), load_i32(element_at(counts, index, 4)) + 1)


# ---- Entry points. Each runs threads from `first_` on.


@wp.kernel
def launch_count_step(
    first_: int,
    counts: Address,
):
    count_step(
        first_ + wp.tid(),
        counts,
    )
