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
    A = 7384
    BC = 7364
    DE = 7366
    HL = 7368
    SP = 7370
    PC = 7372
    ZF = 7385
    NF = 7386
    HF = 7387
    CF = 7388
    NOW = 7240
    PRIOR = 7244
    LIMIT = 7248
    CODE_START = 7252
    CODE_END = 7256
    CODE_BASE = 7260
    CYCLES = 7216
    FAULT = 7389
    HALTED = 7390
    HALT_REPEATS = 7391
    IME = 7392
    EI_DELAY = 7393
    INT_ENABLE = 7394
    INT_FLAGS = 7395
    BOOT_MAPPED = 7396
    INDEX = 7264
    ACCESS = 7268
    DEADLINE = 7272
    FRAME_LIMIT = 7276
    SLICE_OVER = 7397
    FRAME_DONE = 7398
    LCD_WATCHED = 7399
    QUIET_JUMPS = 7280
    LOOPED = 7400
    BUSY_LOOP = 7284
    STABLE_UNTIL = 7288
    LOOP_TIME = 7292
    LOOP_PAIRS = 7224
    LOOP_REST = 7232
    LCDC = 7401
    STAT = 7402
    SCY = 7403
    SCX = 7404
    LY = 7405
    LYC = 7406
    BGP = 7407
    OBP0 = 7408
    OBP1 = 7409
    WY = 7410
    WX = 7411
    LCD_CHANGE = 7412
    LCD_NEXT = 7296
    LCD_ORIGIN = 7300
    LCD_SEEN = 7304
    LCD_STARTING = 7413
    LCD_FIRST_FRAME = 7414
    LYC_SET_WHILE_OFF = 7415
    STAT_HIDES_MODE = 7416
    DRAWING = 7417
    BLANK_SHADE = 7418
    WINDOW_REACHED = 7419
    WINDOW_LINE = 7420
    BANDS_VALID = 7421
    DIVIDER = 7374
    TIMA = 7422
    TMA = 7423
    TAC = 7424
    TIMA_RELOAD = 7425
    TIMER_SEEN = 7308
    TIMER_NEXT = 7312
    BUTTONS = 7426
    P1 = 7427
    SC = 7428
    SERIAL_NEXT = 7316
    SERIAL_COUNT = 7376
    DMA_ACTIVE = 7429
    DMA_PAGE = 7430
    DMA_COPIED = 7431
    DMA_START = 7320
    CHANNELS_ON = 7432
    SOUND_SEEN = 7324
    SEQUENCER_NEXT = 7328
    SEQUENCER_STEP = 7433
    SEQUENCER_STALL = 7434
    DIV_WAS_RESET = 7435
    SWEEP_ON = 7436
    SWEEP_NEGATED = 7437
    SWEEP_TIMER = 7438
    SWEEP_PERIOD = 7378
    SWEEP_CHECK = 7332
    WAVE_TIMER = 7336
    WAVE_POSITION = 7439
    LENGTHS = 7356
    SOUND = 7451
    WAVE = 7483
    ROM_BANK = 7380
    RAM_BANK = 7440
    RAM_ENABLED = 7441
    MBC1_LOW = 7442
    MBC1_HIGH = 7443
    MBC1_MODE = 7444
    ROM_LOW_BASE = 7340
    ROM_HIGH_BASE = 7344
    RTC_SECONDS = 7445
    RTC_MINUTES = 7446
    RTC_HOURS = 7447
    RTC_DAYS = 7382
    RTC_HALTED = 7448
    RTC_CARRY = 7449
    RTC_CYCLES = 7348
    RTC_SEEN = 7352
    RTC_LATCH_HIGH = 7450
    RTC_LATCHED = 7499
    HRAM = 7552
    OAM = 7680
    WRAM = 7936
    VRAM = 16128
    SERIAL_LOG = 24320
    SPRITE_BANDS = 16
    OPAQUE = 272
    PICTURE = 304
    CART_RAM = 24576
    RAW_U64 = 16
    RAW_I32 = 7240
    RAW_U16 = 7356
    RAW_U8 = 7384
    RAW_REGIONS = 7552


class Shared(IntEnum):
    DECODE_TABLE = 0
    MAPPER = 80
    ROM_BANKS = 84
    RAM_BANKS = 88
    HAS_RAM = 108
    HAS_CLOCK = 109
    PLAIN_SCHEDULER = 110
    SKIP_IDLE = 111
    HOOK_COUNT = 92
    CAPTURE_COUNT = 96
    RING_SIZE = 100
    TRACE_SIZE = 104
    HOOK_PLACES = 16
    HOOK_CAPTURES = 24
    HOOK_HITS = 32
    RING_TOTALS = 40
    RING_OVERFLOWS = 48
    RINGS = 56
    TRACE_TOTALS = 64
    TRACES = 72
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
    code_end: int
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
    cpu.code_end = load_i32(in_head(m, At.CODE_END, 4))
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
    store_i32(in_head(m, At.CODE_END, 4), cpu.code_end)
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
