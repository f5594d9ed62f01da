# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from .constants import *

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


@wp.func_native("return ((wp::uint8*)address)[index];")
def load_u8(address: Address, index: int) -> int: ...


@wp.func_native("((wp::uint8*)address)[index] = value;")
def store_u8(address: Address, index: int, value: int): ...


@wp.func_native("return ((wp::uint16*)address)[index];")
def load_u16(address: Address, index: int) -> int: ...


@wp.func_native("((wp::uint16*)address)[index] = value;")
def store_u16(address: Address, index: int, value: int): ...


@wp.func_native("return ((wp::uint32*)address)[index];")
def load_u32(address: Address, index: int) -> wp.uint64: ...


@wp.func_native("((wp::uint32*)address)[index] = value;")
def store_u32(address: Address, index: int, value: wp.uint64): ...


@wp.func_native("return ((wp::int32*)address)[index];")
def load_i32(address: Address, index: int) -> int: ...


@wp.func_native("((wp::int32*)address)[index] = value;")
def store_i32(address: Address, index: int, value: int): ...


@wp.func_native("return ((wp::uint64*)address)[index];")
def load_u64(address: Address, index: int) -> wp.uint64: ...


@wp.func_native("((wp::uint64*)address)[index] = value;")
def store_u64(address: Address, index: int, value: wp.uint64): ...


@wp.func_native("return ((wp::float32*)address)[index];")
def load_f32(address: Address, index: int) -> wp.float64: ...


@wp.func_native("((wp::float32*)address)[index] = value;")
def store_f32(address: Address, index: int, value: wp.float64): ...


@wp.func_native("return ((wp::float64*)address)[index];")
def load_f64(address: Address, index: int) -> wp.float64: ...


@wp.func_native("((wp::float64*)address)[index] = value;")
def store_f64(address: Address, index: int, value: wp.float64): ...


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


# A time of 2 ** 30 or more is never, and stays so. One long past stops at minus that.
@wp.func
def rebased_time(time: int, cycles: int) -> int:
    return wp.where(time >= 0x40000000, time, wp.max(time, cycles - 0x40000000) - cycles)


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


# ---- A machine's memory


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
OWN_shared_block, OWN_regions, OWN_stride, OWN_head, OWN_END = 0, 8, 16, 24, 32


@wp.struct
class Machines:
    memory: Address
    shared: Address
    count: int
    size: int


# With INTERLEAVED, heads are interleaved by 8-byte words in groups of 32, which keeps each field's
# offset a constant. Regions are interleaved by bytes across the batch, so each is one strided array.
IN_FAR_HEAD = f"""
    if ({INTERLEAVED:d}) byte = (byte & ~7u) * 32 + (byte & 7);
    char* head = (char*)m;
#ifdef __CUDA_ARCH__
    __builtin_assume(__isGlobal(head));
#endif
    return (wp::uint64)(head + byte);
"""
# While such a kernel runs, the head's small fields are in shared memory, with a bank for each lane.
# A block is then at most one warp.
IF_HEAD_IS_NEAR = f"#if defined(__CUDA_ARCH__) && {ONE_MACHINE_A_LANE}"
NEAR_WORDS = round_up(NEAR_END - NEAR_START, 4) // 4
NEAR_WORDS_END = NEAR_END - NEAR_END % 4


@wp.func_native(f"""
{IF_HEAD_IS_NEAR}
    return true;
#endif
    return false;
""")
def head_is_near() -> bool: ...


@wp.func_native(IN_FAR_HEAD)
def in_far_head(m: Machine, byte: int) -> Address: ...


@wp.func_native(f"""
    unsigned byte = field + further;
{IF_HEAD_IS_NEAR}
    __shared__ wp::uint64 own[{OWN_END // 8}][32];
    __shared__ wp::uint32 words[{NEAR_WORDS}][32];
    if (field < {OWN_END}) return (wp::uint64)&own[field / 8][threadIdx.x];
    if (field >= {NEAR_START} && field < {NEAR_END})
        return (wp::uint64)((char*)&words[(byte - {NEAR_START}) / 4][threadIdx.x] + byte % 4);
    m = own[{OWN_head // 8}][threadIdx.x];
#endif
{IN_FAR_HEAD}""")
def in_head(m: Machine, field: int, further: int) -> Address: ...


@wp.func_native("""
    char* address;
#ifdef __CUDA_ARCH__
    // As one instruction, which the compiler also does not keep for each constant address.
    asm("mad.wide.u32 %0, %1, %2, %3;" : "=l"(address) : "r"(row), "r"(stride), "l"(start));
    __builtin_assume(__isGlobal(address));
#else
    address = (char*)start + (wp::uint64)(unsigned)row * (unsigned)stride;
#endif
    return (wp::uint64)address;
""")
def in_strided(start: Address, row: int, stride: int) -> Address: ...


@wp.func_native("""
    char* address = (char*)start;
#ifdef __CUDA_ARCH__
    __builtin_assume(__isGlobal(address));
#endif
    return (wp::uint64)address;
""")
def in_global_memory(start: Address) -> Address: ...


# Threads that share a machine may all fill in its first bytes, with the same values.
@wp.func(inline=True)
def fill_in(m: Machine, field: int, value: wp.uint64):
    if head_is_near() or load_u64(in_head(m, field, 0), 0) != value:
        store_u64(in_head(m, field, 0), 0, value)


@wp.func(inline=True)
def shared_block(m: Machine) -> Address:
    return in_global_memory(load_u64(in_head(m, OWN_shared_block, 0), 0))


@wp.func
def in_region(m: Machine, offset: int) -> Address:
    if INTERLEAVED:
        stride = int(load_u64(in_head(m, OWN_stride, 0), 0))
        return in_strided(load_u64(in_head(m, OWN_regions, 0), 0), offset - HEAD_BYTES, stride)
    return in_head(m, HEAD_BYTES, offset - HEAD_BYTES)


@wp.func(inline=True)
def machine_at(machines: Machines, index: int) -> Machine:
    m = row_of(machines.memory, index, machines.size, 1)
    if INTERLEAVED:
        m = row_of(machines.memory, index & ~31, HEAD_BYTES, 1) + wp.uint64((index & 31) * 8)
        regions = row_of(machines.memory, (machines.count + 31) & ~31, HEAD_BYTES, 1)
        fill_in(m, OWN_regions, regions + wp.uint64(index))
        fill_in(m, OWN_stride, wp.uint64(machines.count))
    fill_in(m, OWN_shared_block, machines.shared)
    if head_is_near():
        fill_in(m, OWN_head, m)
        for word in range(NEAR_WORDS):
            value = load_i32(in_far_head(m, NEAR_START + 4 * word), 0)
            store_i32(in_head(m, NEAR_START, 4 * word), 0, value)
    return m


@wp.func(inline=True)
def leave_kernel():
    if head_is_near():
        m = load_u64(in_head(Address(0), OWN_head, 0), 0)
        for byte in range(NEAR_START, NEAR_WORDS_END, 4):
            store_i32(in_far_head(m, byte), 0, load_i32(in_head(m, NEAR_START, byte - NEAR_START), 0))
        for byte in range(NEAR_WORDS_END, NEAR_END):
            store_u8(in_far_head(m, byte), 0, load_u8(in_head(m, NEAR_START, byte - NEAR_START), 0))


@wp.func(inline=True)
def reload_cpu(cpu: wp.ref[Cpu], m: Machine):
    cpu.a = load_u8(in_head(m, AT_a, 0), 0)
    cpu.bc = load_u16(in_head(m, AT_bc, 0), 0)
    cpu.de = load_u16(in_head(m, AT_de, 0), 0)
    cpu.hl = load_u16(in_head(m, AT_hl, 0), 0)
    cpu.sp = load_u16(in_head(m, AT_sp, 0), 0)
    cpu.pc = load_u16(in_head(m, AT_pc, 0), 0)
    cpu.zf = load_bool(in_head(m, AT_zf, 0), 0)
    cpu.nf = load_bool(in_head(m, AT_nf, 0), 0)
    cpu.hf = load_bool(in_head(m, AT_hf, 0), 0)
    cpu.cf = load_bool(in_head(m, AT_cf, 0), 0)
    cpu.now = load_i32(in_head(m, AT_now, 0), 0)
    cpu.prior = load_i32(in_head(m, AT_prior, 0), 0)
    cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)
    cpu.code_start = load_i32(in_head(m, AT_code_start, 0), 0)
    cpu.code_end = load_i32(in_head(m, AT_code_end, 0), 0)
    cpu.code_base = load_i32(in_head(m, AT_code_base, 0), 0)


@wp.func(inline=True)
def load_cpu(m: Machine) -> Cpu:
    cpu = Cpu()
    reload_cpu(cpu, m)
    return cpu


@wp.func(inline=True)
def store_cpu(cpu: wp.ref[Cpu], m: Machine):
    store_u8(in_head(m, AT_a, 0), 0, cpu.a)
    store_u16(in_head(m, AT_bc, 0), 0, cpu.bc)
    store_u16(in_head(m, AT_de, 0), 0, cpu.de)
    store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
    store_u16(in_head(m, AT_sp, 0), 0, cpu.sp)
    store_u16(in_head(m, AT_pc, 0), 0, cpu.pc)
    store_bool(in_head(m, AT_zf, 0), 0, cpu.zf)
    store_bool(in_head(m, AT_nf, 0), 0, cpu.nf)
    store_bool(in_head(m, AT_hf, 0), 0, cpu.hf)
    store_bool(in_head(m, AT_cf, 0), 0, cpu.cf)
    store_i32(in_head(m, AT_now, 0), 0, cpu.now)
    store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
    store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
    store_i32(in_head(m, AT_code_start, 0), 0, cpu.code_start)
    store_i32(in_head(m, AT_code_end, 0), 0, cpu.code_end)
    store_i32(in_head(m, AT_code_base, 0), 0, cpu.code_base)


@wp.func_native(f"""
    const unsigned* words = (const unsigned*)((char*)shared + {SHARED_rom} + (unsigned)(index & ~3));
#ifdef __CUDA_ARCH__
    return __funnelshift_r(words[0], words[1], 8 * index);
#else
    return ((wp::uint64)words[1] << 32 | words[0]) >> 8 * (index & 3);
#endif
""")
def rom_word_in(shared: Address, index: int) -> int: ...


@wp.func(inline=True)
def rom_word(m: Machine, index: int) -> int:
    return rom_word_in(shared_block(m), index)


# ---- The built-ins that only the host, or only a translation, has a use for


@wp.func(inline=True)
def needs_hook_check(given1: Machine, given2: int) -> bool:
    return True


@wp.func(inline=True)
def try_transpose(given1: Machine, given2: int, given3: int, given4: int, given5: int) -> bool:
    return False


@wp.func(inline=True)
def try_shift(given1: Machine, given2: int, given3: int, given4: int, given5: int) -> bool:
    return False


@wp.func(inline=True)
def try_spread(given1: Address, given2: int, given3: int, given4: wp.uint64, given5: wp.uint64) -> bool:
    return False


@wp.func(inline=True)
def try_ink(given1: Machine, given2: int, given3: int, given4: bool, given5: wp.uint64, given6: int, given7: int) -> bool:
    return False


@wp.func(inline=True)
def try_shrink(given1: Address, given2: int, given3: Address, given4: int, given5: Address, given6: Address, given7: int, given8: int, given9: Address, given10: Address, given11: int) -> bool:
    return False


@wp.func(inline=True)
def try_stream(given1: Machine, given2: Machine, given3: int) -> bool:
    return False


@wp.func(inline=True)
def prefetch_word(given1: Address, given2: int):
    return


@wp.func(inline=True)
def warp_team() -> int:
    return 0


@wp.func(inline=True)
def least_in_team(given1: int, given2: int) -> int:
    return given2


@wp.func(inline=True)
def may_idle() -> bool:
    return True


@wp.func(inline=True)
def watch_key() -> int:
    return 0


@wp.func(inline=True)
def region_at(given1: int) -> int:
    return 0


@wp.func(inline=True)
def run_region(given1: wp.ref[Cpu], given2: Machine, given3: int) -> int:
    return 0


if MODULE_access or MODULE_task:
    @wp.struct
    class Alarm:
        words: Address
        number: int


if MODULE_access or MODULE_machine or MODULE_task:
    @wp.struct
    class Column:
        data: Address
        size: int
        stride: int
        is_signed: int
        start: int


if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task):
    @wp.struct
    class Planes:
        low: wp.uint64
        high: wp.uint64


if MODULE_access:
    @wp.struct
    class Moves:
        length: int
        sources: Column
        source_rows: int
        targets: Column
        target_rows: int
        mask: Column
        first_source: int


    @wp.struct
    class Block:
        first: Column
        length: int
        spacing: int


if MODULE_solo:
    @wp.struct
    class Turn:
        cells: Address
        goes_on: Address
        draws: Address
        skips: Address


    @wp.struct
    class Canvas:
        pairs: Address
        shades: Address
        inks: Address


if MODULE_machine:
    @wp.struct
    class Goal:
        address: int
        bits: int
        accepts: int


if MODULE_task:
    @wp.struct
    class Rules:
        action_table: Address
        action_count: int
        stickiness: wp.float64
        max_steps: int
        start_count: int
        action_slot: int
        kept_slots: Address
        autoreset: int


    @wp.struct
    class Report:
        reward: Address
        terminated: Address
        truncated: Address
        fault: Address
        episode_return: Address
        episode_length: Address
        variables: Address
        terms: Address
        variable_slots: Address
        variable_count: int
        first_term: int
        term_count: int


    @wp.struct
    class Cues:
        plans: Address
        stages: int
        buttons: Address
        moving: Address
        machines: int


    @wp.struct
    class Notes:
        is_wanted: Address
        ints: Address
        floats: Address
        words: Address


    @wp.struct
    class Tables:
        words: Address
        floats: Address
        width: int
        plans: Address
        floors: Address
        powers: Address
        length: int
        taken: Address
        taken_width: int
        carried: Address
        alarms: Address


    @wp.struct
    class Table:
        entries: Address
        fading: Address
        size: int
        capacity: int
        keep: int
        slot: int
        condition: int
        floor: wp.float64
        powers: Address
        taken: Address
        taken_words: int


    @wp.struct
    class Share:
        chosen: Address
        parts: int
        fresh: int


    @wp.struct
    class Frames:
        pixels: Address
        kind: int
        depth: int
        height: int
        width: int


    @wp.struct
    class Axis:
        size: int
        starts: Address
        weights: Address
        taps: int


    @wp.struct
    class Saved:
        values: Address
        slots: int
        rows: Address
        places: Address
        tables: Address
        table_width: int
        table_starts: Address
        traps: Address
        trap_width: int
        cells: Address


    @wp.struct
    class TileArea:
        left: int
        top: int
        width: int
        height: int
        follows_scroll: int
        of_window: int
        mapping: Address
        sprite_offset: int


    @wp.struct
    class Surroundings:
        table: int
        slots: Address
        slot_count: int
        across: int
        down: int
        height: int
        width: int
        scale: int


    @wp.struct
    class CellRow:
        after_x: wp.uint64
        left: wp.uint64
        down: wp.uint64


    @wp.struct
    class Episodes:
        counters: Address
        pressed: Address
        ended: Address
        is_over: Address
        chosen: Address
        running: Address
        restarting: Address
        start_rows: Address
        notes: Notes


    @wp.struct
    class Program:
        code: Address
        constants: Address
        length: int
        stacks: Address
        stack_depth: int
        values: Address
        slots: int
        tables: Tables
        results: Address
        result_count: int
        traps: Address
        trap_width: int
        trap_count: int


    @wp.struct
    class Logged:
        log: Address
        trap: int
        first: int
        end: int
        lost: Alarm


    @wp.struct
    class Resized:
        pixels: Address
        depth: int
        lines: Axis
        columns: Axis
