# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""The `warp` target. Memory is passed by address, so that no array's size limits a batch."""

from enum import IntEnum, auto

import warp as wp

wp.set_module_options({"mode": "release", "enable_backward": False, "fuse_fp": False, "max_unroll": 0})

# A loader may put OPTIONS among this module's globals before it runs.
OPTIONS = globals().get("OPTIONS", {})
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


@wp.func(inline=True)
def may_idle() -> bool:
    return True


# Only translated code votes.
@wp.func(inline=True)
def warp_team() -> int:
    return 0


@wp.func(inline=True)
def least_in_team(lanes: int, value: int) -> int:
    return value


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


def round_up(offset, multiple):
    return offset + -offset % multiple


# Each offset follows from the one before, so that a new field changes few lines.
RESERVED_BYTES = 48
AT_sprite_tops = RESERVED_BYTES
AT_tile_rows = AT_sprite_tops + 48
AT_picture = AT_tile_rows + 384
AT_cycles = AT_picture + 6912
AT_loop_pairs = AT_cycles + 8
AT_loop_rest = AT_loop_pairs + 8
AT_now = AT_loop_rest + 8
AT_prior = AT_now + 4
AT_limit = AT_prior + 4
AT_code_start = AT_limit + 4
AT_code_end = AT_code_start + 4
AT_code_base = AT_code_end + 4
AT_index = AT_code_base + 4
AT_access = AT_index + 4
AT_deadline = AT_access + 4
AT_frame_limit = AT_deadline + 4
AT_resumed = AT_frame_limit + 4
AT_quiet_jumps = AT_resumed + 4
AT_busy_loop = AT_quiet_jumps + 4
AT_stable_until = AT_busy_loop + 4
AT_loop_time = AT_stable_until + 4
AT_lcd_next = AT_loop_time + 4
AT_lcd_origin = AT_lcd_next + 4
AT_lcd_seen = AT_lcd_origin + 4
AT_busy_bands = AT_lcd_seen + 4
AT_timer_seen = AT_busy_bands + 4
AT_timer_next = AT_timer_seen + 4
AT_serial_next = AT_timer_next + 4
AT_dma_start = AT_serial_next + 4
AT_sound_seen = AT_dma_start + 4
AT_sequencer_next = AT_sound_seen + 4
AT_sweep_check = AT_sequencer_next + 4
AT_wave_timer = AT_sweep_check + 4
AT_rom_low_base = AT_wave_timer + 4
AT_rom_high_base = AT_rom_low_base + 4
AT_ram_base = AT_rom_high_base + 4
AT_rtc_cycles = AT_ram_base + 4
AT_rtc_seen = AT_rtc_cycles + 4
AT_row_scrolls = AT_rtc_seen + 4
AT_lengths = AT_row_scrolls + 36
AT_bc = AT_lengths + 8
AT_de = AT_bc + 2
AT_hl = AT_de + 2
AT_sp = AT_hl + 2
AT_pc = AT_sp + 2
AT_divider = AT_pc + 2
AT_serial_count = AT_divider + 2
AT_sweep_period = AT_serial_count + 2
AT_rom_bank = AT_sweep_period + 2
AT_rtc_days = AT_rom_bank + 2
AT_a = AT_rtc_days + 2
AT_zf = AT_a + 1
AT_nf = AT_zf + 1
AT_hf = AT_nf + 1
AT_cf = AT_hf + 1
AT_fault = AT_cf + 1
AT_halted = AT_fault + 1
AT_halt_repeats = AT_halted + 1
AT_ime = AT_halt_repeats + 1
AT_ei_delay = AT_ime + 1
AT_int_enable = AT_ei_delay + 1
AT_int_flags = AT_int_enable + 1
AT_boot_mapped = AT_int_flags + 1
AT_slice_over = AT_boot_mapped + 1
AT_frame_done = AT_slice_over + 1
AT_lcd_watched = AT_frame_done + 1
AT_profiling = AT_lcd_watched + 1
AT_looped = AT_profiling + 1
AT_lcdc = AT_looped + 1
AT_stat = AT_lcdc + 1
AT_scy = AT_stat + 1
AT_scx = AT_scy + 1
AT_ly = AT_scx + 1
AT_lyc = AT_ly + 1
AT_bgp = AT_lyc + 1
AT_obp0 = AT_bgp + 1
AT_obp1 = AT_obp0 + 1
AT_wy = AT_obp1 + 1
AT_wx = AT_wy + 1
AT_lcd_change = AT_wx + 1
AT_lcd_starting = AT_lcd_change + 1
AT_lcd_first_frame = AT_lcd_starting + 1
AT_lyc_set_while_off = AT_lcd_first_frame + 1
AT_stat_hides_mode = AT_lyc_set_while_off + 1
AT_drawing = AT_stat_hides_mode + 1
AT_blank_shade = AT_drawing + 1
AT_window_reached = AT_blank_shade + 1
AT_window_top = AT_window_reached + 1
AT_lines_due = AT_window_top + 1
AT_lines_drawn = AT_lines_due + 1
AT_rows_noted = AT_lines_drawn + 1
AT_window_line = AT_rows_noted + 1
AT_bands_valid = AT_window_line + 1
AT_tima = AT_bands_valid + 1
AT_tma = AT_tima + 1
AT_tac = AT_tma + 1
AT_tima_reload = AT_tac + 1
AT_buttons = AT_tima_reload + 1
AT_p1 = AT_buttons + 1
AT_sc = AT_p1 + 1
AT_dma_active = AT_sc + 1
AT_dma_page = AT_dma_active + 1
AT_dma_copied = AT_dma_page + 1
AT_channels_on = AT_dma_copied + 1
AT_sequencer_step = AT_channels_on + 1
AT_sequencer_stall = AT_sequencer_step + 1
AT_div_was_reset = AT_sequencer_stall + 1
AT_sweep_on = AT_div_was_reset + 1
AT_sweep_negated = AT_sweep_on + 1
AT_sweep_timer = AT_sweep_negated + 1
AT_wave_position = AT_sweep_timer + 1
AT_ram_bank = AT_wave_position + 1
AT_ram_enabled = AT_ram_bank + 1
AT_mbc1_low = AT_ram_enabled + 1
AT_mbc1_high = AT_mbc1_low + 1
AT_mbc1_mode = AT_mbc1_high + 1
AT_ram_kind = AT_mbc1_mode + 1
AT_ram_writable = AT_ram_kind + 1
AT_ram_plain = AT_ram_writable + 1
AT_rtc_seconds = AT_ram_plain + 1
AT_rtc_minutes = AT_rtc_seconds + 1
AT_rtc_hours = AT_rtc_minutes + 1
AT_rtc_halted = AT_rtc_hours + 1
AT_rtc_carry = AT_rtc_halted + 1
AT_rtc_latch_high = AT_rtc_carry + 1
AT_sound = AT_rtc_latch_high + 1
AT_wave = AT_sound + 32
AT_rtc_latched = AT_wave + 16
AT_hram = round_up(AT_rtc_latched + 8, 64)
AT_wram = round_up(AT_hram + 128, 64)
AT_oam = round_up(AT_wram + 8192, 64)
AT_vram = round_up(AT_oam + 256, 64)
AT_serial_log = round_up(AT_vram + 8192, 64)
AT_cart_ram = round_up(AT_serial_log + 256, 64)
AT_raw_u64 = AT_sprite_tops
AT_raw_i32 = AT_now
AT_raw_u16 = AT_row_scrolls
AT_raw_u8 = AT_a
AT_raw_regions = AT_hram
HEAD_BYTES = AT_hram
NEAR_START = AT_now
NEAR_END = AT_rtc_latch_high + 1
SHARED_hooked_pages = RESERVED_BYTES
SHARED_profile = SHARED_hooked_pages + 8
SHARED_hook_order = SHARED_profile + 8
SHARED_hook_places = SHARED_hook_order + 8
SHARED_hook_captures = SHARED_hook_places + 8
SHARED_hook_hits = SHARED_hook_captures + 8
SHARED_ring_totals = SHARED_hook_hits + 8
SHARED_ring_overflows = SHARED_ring_totals + 8
SHARED_rings = SHARED_ring_overflows + 8
SHARED_trap_plan = SHARED_rings + 8
SHARED_traps = SHARED_trap_plan + 8
SHARED_trap_log = SHARED_traps + 8
SHARED_scrolls = SHARED_trap_log + 8
SHARED_trace_totals = SHARED_scrolls + 8
SHARED_traces = SHARED_trace_totals + 8
SHARED_mapper = SHARED_traces + 8
SHARED_rom_banks = SHARED_mapper + 4
SHARED_ram_banks = SHARED_rom_banks + 4
SHARED_hook_count = SHARED_ram_banks + 4
SHARED_counted_hooks = SHARED_hook_count + 4
SHARED_trap_width = SHARED_counted_hooks + 4
SHARED_capture_count = SHARED_trap_width + 4
SHARED_ring_size = SHARED_capture_count + 4
SHARED_trace_size = SHARED_ring_size + 4
SHARED_watch_key = SHARED_trace_size + 4
SHARED_profiled_machines = SHARED_watch_key + 4
SHARED_profile_period = SHARED_profiled_machines + 4
SHARED_has_ram = SHARED_profile_period + 4
SHARED_has_clock = SHARED_has_ram + 1
SHARED_plain_scheduler = SHARED_has_clock + 1
SHARED_skip_idle = SHARED_plain_scheduler + 1
SHARED_rom = round_up(SHARED_skip_idle + 1, 64)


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
IF_HEAD_IS_NEAR = "#if defined(__CUDA_ARCH__) && 0"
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


# A lane has no vectors.
@wp.func(inline=True)
def try_transpose(m: Machine, entry: int, count: int, flip: int, word: int) -> bool:
    return False


@wp.func(inline=True)
def try_shift(m: Machine, word: int, rows: int, bits: int, target: int) -> bool:
    return False


@wp.func(inline=True)
def try_spread(target: Address, word: int, words: int, low: wp.uint64, high: wp.uint64) -> bool:
    return False


@wp.func(inline=True)
def try_ink(m: Machine, start: int, rows: int, mirrored: bool, inks: wp.uint64, byte: int, stride: int) -> bool:
    return False


@wp.func(inline=True)
def try_shrink(
    stack: Address, depth: int, screen: Address,
    height: int, tops: Address, downward: Address, line_taps: int,
    width: int, lefts: Address, across: Address, column_taps: int,
) -> bool:
    return False


@wp.func(inline=True)
def prefetch_word(words: Address, index: int):
    return


@wp.func(inline=True)
def needs_hook_check(m: Machine, index: int) -> bool:
    return True


@wp.func(inline=True)
def try_stream(source: Machine, target: Machine, size: int) -> bool:
    return False


# ---- Constants and records

ACTIONS_SELECTED = 0x10
ADVANCE_LY = 4
ALL_PIXELS = wp.uint64(0xFFFFFFFFFFFFFFFF)
BACKGROUND = 0
BACKGROUND_MAP = 0x08
BACKGROUND_ON = 0x01
BANKED_RAM = 0x10000
BANKED_ROM = 0x40000
BANKED_VRAM = 0x38000
BANKED_WRAM = 0x30000
BEHIND_BACKGROUND = 0x80
BYTE_CYCLES = 1024
CACHED_BYTES = 16777216
CARTRIDGE_RAM_START = 0xA000
CLEAR_OF_LINE_START = 32
COINCIDENCE = 0x04
COINCIDENCE_SOURCE = 0x40
CONTROL_REGISTER = 0x0C
DAYS_REGISTER = 0x0B
DIRECTIONS_SELECTED = 0x20
DIV_SOUND_BIT = 0x1000
EACH_BYTE = wp.uint64(0x0101010101010101)
EACH_TOP = wp.uint64(0x0040201008040201)
ECHO_START = 0xE000
FLIP_X = 0x20
FLIP_Y = 0x40
FRAME_CYCLES = 70224
GREYS = 0x005599FF
HBLANK = 0
HBLANK_SOURCE = 0x08
HEAD_SIZE = 7744
HEIGHT = 144
HOURS_REGISTER = 0x0A
HRAM_START = 0xFF80
INTERRUPT_AT = 4
LARGEST_INT = 0x7FFFFFFF
LAST_LINE = 153
LCD_ON = 0x80
LENGTH_ON = 0x40
LINE_CYCLES = 456
LY_LEAD = 4
MBC1 = 1
MBC1_MULTICART = 2
MBC2 = 3
MBC3 = 4
MBC30 = 5
MBC5 = 6
MINUTES_REGISTER = 0x09
MOST_TILES = 21
NEIGHBOURS = 4
NEVER = 1073741824
NIBBLE_COUNT = 0x200
NO_MAPPER = 0
NR10 = 0x00
NR13 = 0x03
NR14 = 0x04
NR30 = 0x0A
NR50 = 0x14
NR52 = 0x16
OAM_BYTES = 160
OAM_START = 0xFE00
PAST_RIGHT_EDGE = 168
PLACES_END = 0x3C000
PLAIN_PALETTE = 0xE4
PORTS_START = 0xFF00
POWER = 0x80
RAM_BANK_SIZE = 0x2000
RAM_IS_ABSENT = 3
RAM_IS_CLOCK = 2
RAM_KEY = 0x0A
RAM_OF_BYTES = 0
RAM_OF_NIBBLES = 1
RAW_I32_COUNT = 32
RAW_OAM = 8320
RAW_U16_COUNT = 32
RAW_U64_COUNT = 921
RAW_U8_COUNT = 131
RAW_WRAM = 128
RED_AND_BLUE = 0xFF00FF
REGISTER_AF = 0
REGISTER_BC = 1
REGISTER_DE = 2
REGISTER_HL = 3
REGISTER_IME = 6
REGISTER_PC = 5
REGISTER_SP = 4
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
SHOWS_PICTURE = 4
SPANS = 3
SPARE_BITS_TO_TOP_BYTE = wp.uint64(0x0001010101010101)
SPRITES = 40
SPRITES_ON = 0x02
SPRITES_PER_LINE = 10
STAT_INTERRUPT = 0x02
STEP_CYCLES = 8192
SURELY_HBLANK = 363
SWEEP_CHANNEL = 0
SWEEP_DOWN = 0x08
TALL_SPRITES = 0x04
TILE_BYTES = 16
TIMER_INTERRUPT = 0x04
TIMER_ON = 0x04
TOPS_PER_WORD = 7
TOP_PERIOD = 0x7FF
TOP_WORDS = 6
TRANSFER = 3
TRANSFERRING = 0x81
TRANSFER_CYCLES = 172
TRIGGER = 0x80
UNSIGNED_TILES = 0x10
USUAL_LY_LEAD = 4
USUAL_TRANSFER_CYCLES = 172
VBLANK = 1
VBLANK_INTERRUPT = 0x01
VRAM_START = 0x8000
WAVE_CHANNEL = 2
WAVE_RAM = 0x20
WIDTH = 160
WINDOW = 1
WINDOW_MAP = 0x40
WINDOW_ON = 0x20
WORDS_PER_LINE = 20
WORDS_PER_SCREEN = 2880
WRAM_SPAN = 0x2000
WRAM_START = 0xC000


@wp.struct
class Alarm:
    words: Address
    number: int


@wp.struct
class Column:
    data: Address
    size: int
    stride: int
    is_signed: int
    start: int


@wp.struct
class Planes:
    low: wp.uint64
    high: wp.uint64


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


# ---- gameboy/bus.py


@wp.func(inline=False)
def write_slowly(m: Machine, address: int, value: int, at: int, lead: int):
    store_i32(in_head(m, AT_access, 0), 0, load_i32(in_head(m, AT_now, 0), 0) + at)
    if address >= PORTS_START:
        write_port(m, address & 0xFF, value, lead)
    else:
        write_memory(m, address, value, lead)


@wp.func(inline=True)
def write_memory(m: Machine, address: int, value: int, lead: int):
    if address < VRAM_START:
        write_mapper(m, address, value)
        end_watched_slice(m)
    elif address < CARTRIDGE_RAM_START:
        write_vram(m, address, value, lead)
    elif address < WRAM_START:
        write_cartridge_ram(m, address, value)
    elif address < OAM_START:
        write_directly(m, without_echo(address), value)
    else:
        write_oam(m, address & 0xFF, value, lead)


@wp.func(inline=True)
def plain_write_vram(m: Machine, address: int, value: int, lead: int):
    if not ((lead != 0) and vram_write_locked(m, load_i32(in_head(m, AT_access, 0), 0) + lead)):
        disturb(m)
        catch_up_picture(m)
        write_directly(m, address, value)


# From the memory chip at that address, when no device has a say.
@wp.func(inline=True)
def read_directly(m: Machine, address: int) -> int:
    if FLAT_BUS:
        return read_flat(m, address)
    if is_wram(address):
        return load_u8(in_region(m, AT_wram + (wram_index(m, address) & 0x1FFF)), 0)
    if address < VRAM_START:
        return read_rom(m, address)
    if address < CARTRIDGE_RAM_START:
        return load_u8(in_region(m, AT_vram + (vram_index(m, address) & 0x1FFF)), 0)
    if address < WRAM_START:
        return load_u8(in_region(m, AT_cart_ram + ram_index(m, address)), 0)
    return load_u8(in_region(m, AT_hram + ((address - HRAM_START) & 0x7F)), 0)


@wp.func(inline=True)
def write_directly(m: Machine, address: int, value: int):
    if FLAT_BUS:
        write_flat(m, address, value)
    else:
        disturb(m)
        if is_wram(address):
            store_u8(in_region(m, AT_wram + (wram_index(m, address) & 0x1FFF)), 0, value)
        elif address < CARTRIDGE_RAM_START:
            store_u8(in_region(m, AT_vram + (vram_index(m, address) & 0x1FFF)), 0, value)
        elif address < WRAM_START:
            store_u8(in_region(m, AT_cart_ram + ram_index(m, address)), 0, value)
        else:
            store_u8(in_region(m, AT_hram + ((address - HRAM_START) & 0x7F)), 0, value)


@wp.func(inline=True)
def plain_write_oam(m: Machine, byte: int, value: int, lead: int):
    if byte < OAM_BYTES:
        if (lead != 0) and oam_write_locked(m, load_i32(in_head(m, AT_access, 0), 0) + lead):
            return
        if load_bool(in_head(m, AT_dma_active, 0), 0):
            disturb(m)
            sync_dma(m, load_i32(in_head(m, AT_access, 0), 0) + lead, lead)
        if load_bool(in_head(m, AT_dma_active, 0), 0):
            return
        disturb(m)
        catch_up_picture(m)
        store_bool(in_head(m, AT_bands_valid, 0), 0, False)
    disturb(m)
    store_u8(in_region(m, AT_oam + (byte & 0xFF)), 0, value)


# ---- gameboy/cartridge.py


@wp.func(inline=False)
def wrap_past_end(m: Machine, bank: int) -> int:
    return floor_mod(bank, load_i32(shared_block(m), SHARED_rom_banks / 4))


@wp.func(inline=True)
def wrap_rom_bank(m: Machine, bank: int) -> int:
    if bank < load_i32(shared_block(m), SHARED_rom_banks / 4):
        return bank
    else:
        return wrap_past_end(m, bank)


# All that a write has to do if it changes only the bank at 4000.
@wp.func(inline=True)
def switch_rom_bank(m: Machine, bank: int):
    wrapped = wrap_rom_bank(m, bank)
    disturb(m)
    store_u16(in_head(m, AT_rom_bank, 0), 0, wrapped)
    store_i32(in_head(m, AT_rom_high_base, 0), 0, wrapped * ROM_BANK_SIZE)


# `rom` starts with an extra bank, the copy of bank 0 that the boot ROM is laid over.
@wp.func(inline=True)
def show_rom(m: Machine, low_bank: int):
    disturb(m)
    if load_bool(in_head(m, AT_boot_mapped, 0), 0):
        store_i32(in_head(m, AT_rom_low_base, 0), 0, 0)
    else:
        store_i32(in_head(m, AT_rom_low_base, 0), 0, (wrap_rom_bank(m, low_bank) + 1) * ROM_BANK_SIZE)
    store_i32(in_head(m, AT_rom_high_base, 0), 0, wrap_rom_bank(m, load_u16(in_head(m, AT_rom_bank, 0), 0)) * ROM_BANK_SIZE)


@wp.func(inline=True)
def show_ram(m: Machine, kind: int, bank: int):
    disturb(m)
    store_u8(in_head(m, AT_ram_kind, 0), 0, kind)
    store_i32(in_head(m, AT_ram_base, 0), 0, (bank & (load_i32(shared_block(m), SHARED_ram_banks / 4) - 1)) * RAM_BANK_SIZE)
    store_bool(in_head(m, AT_ram_writable, 0), 0, load_bool(in_head(m, AT_ram_enabled, 0), 0))
    store_bool(in_head(m, AT_ram_plain, 0), 0, load_bool(in_head(m, AT_ram_enabled, 0), 0) and (kind == RAM_OF_BYTES))


@wp.func(inline=True)
def read_rom(m: Machine, address: int) -> int:
    return load_u8(shared_block(m), SHARED_rom + (address + (wp.where(address < ROM_BANK_SIZE, load_i32(in_head(m, AT_rom_low_base, 0), 0), load_i32(in_head(m, AT_rom_high_base, 0), 0)))))


@wp.func(inline=True)
def ram_index(m: Machine, address: int) -> int:
    return load_i32(in_head(m, AT_ram_base, 0), 0) + (address & (RAM_BANK_SIZE - 1))


@wp.func(inline=True)
def peek_cartridge_ram(m: Machine, address: int) -> int:
    if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_BYTES:
        return load_u8(in_region(m, AT_cart_ram + ram_index(m, address)), 0)
    if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_NIBBLES:
        return load_u8(in_region(m, AT_cart_ram + (address & (NIBBLE_COUNT - 1))), 0) | 0xF0
    if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_IS_CLOCK:
        return clock_register(m, load_u8(in_head(m, AT_ram_bank, 0), 0))
    else:
        return 0


@wp.func(inline=False)
def read_cartridge_ram(m: Machine, address: int) -> int:
    if not load_bool(in_head(m, AT_ram_enabled, 0), 0):
        return 0xFF
    if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_IS_CLOCK:
        sync_clock(m, load_i32(in_head(m, AT_access, 0), 0))
    return peek_cartridge_ram(m, address)


@wp.func(inline=True)
def poke_cartridge_ram(m: Machine, address: int, value: int):
    if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_BYTES:
        disturb(m)
        store_u8(in_region(m, AT_cart_ram + ram_index(m, address)), 0, value)
    elif load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_NIBBLES:
        disturb(m)
        store_u8(in_region(m, AT_cart_ram + (address & (NIBBLE_COUNT - 1))), 0, value | 0xF0)
    elif load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_IS_CLOCK:
        write_clock(m, load_u8(in_head(m, AT_ram_bank, 0), 0), value)


@wp.func(inline=True)
def write_cartridge_ram(m: Machine, address: int, value: int):
    if load_bool(in_head(m, AT_ram_writable, 0), 0):
        poke_cartridge_ram(m, address, value)


# ---- gameboy/clock.py


@wp.func(inline=False)
def sync_clock(m: Machine, time: int):
    if load_bool(shared_block(m), SHARED_has_clock) and (not load_bool(in_head(m, AT_rtc_halted, 0), 0)):
        store_i32(in_head(m, AT_rtc_cycles, 0), 0, load_i32(in_head(m, AT_rtc_cycles, 0), 0) + (time - load_i32(in_head(m, AT_rtc_seen, 0), 0)))
        while load_i32(in_head(m, AT_rtc_cycles, 0), 0) >= SECOND_CYCLES:
            store_i32(in_head(m, AT_rtc_cycles, 0), 0, load_i32(in_head(m, AT_rtc_cycles, 0), 0) - SECOND_CYCLES)
            count_second(m)
    store_i32(in_head(m, AT_rtc_seen, 0), 0, time)


# A counter that was set past its end wraps at its width, and carries nothing.
@wp.func(inline=True)
def count_second(m: Machine):
    if load_u8(in_head(m, AT_rtc_seconds, 0), 0) != 59:
        store_u8(in_head(m, AT_rtc_seconds, 0), 0, (load_u8(in_head(m, AT_rtc_seconds, 0), 0) + 1) & 0x3F)
        return
    store_u8(in_head(m, AT_rtc_seconds, 0), 0, 0)
    if load_u8(in_head(m, AT_rtc_minutes, 0), 0) != 59:
        store_u8(in_head(m, AT_rtc_minutes, 0), 0, (load_u8(in_head(m, AT_rtc_minutes, 0), 0) + 1) & 0x3F)
        return
    store_u8(in_head(m, AT_rtc_minutes, 0), 0, 0)
    if load_u8(in_head(m, AT_rtc_hours, 0), 0) != 23:
        store_u8(in_head(m, AT_rtc_hours, 0), 0, (load_u8(in_head(m, AT_rtc_hours, 0), 0) + 1) & 0x1F)
        return
    store_u8(in_head(m, AT_rtc_hours, 0), 0, 0)
    store_u16(in_head(m, AT_rtc_days, 0), 0, (load_u16(in_head(m, AT_rtc_days, 0), 0) + 1) & 0x1FF)
    if load_u16(in_head(m, AT_rtc_days, 0), 0) == 0:
        store_bool(in_head(m, AT_rtc_carry, 0), 0, True)


@wp.func(inline=True)
def write_latch(m: Machine, value: int):
    if (value == 1) and (not load_bool(in_head(m, AT_rtc_latch_high, 0), 0)):
        disturb(m)
        sync_clock(m, load_i32(in_head(m, AT_access, 0), 0))
        store_u8(in_head(m, AT_rtc_latched, (0 & 7)), 0, load_u8(in_head(m, AT_rtc_seconds, 0), 0))
        store_u8(in_head(m, AT_rtc_latched, (1 & 7)), 0, load_u8(in_head(m, AT_rtc_minutes, 0), 0))
        store_u8(in_head(m, AT_rtc_latched, (2 & 7)), 0, load_u8(in_head(m, AT_rtc_hours, 0), 0))
        store_u8(in_head(m, AT_rtc_latched, (3 & 7)), 0, load_u16(in_head(m, AT_rtc_days, 0), 0))
        store_u8(in_head(m, AT_rtc_latched, (4 & 7)), 0, load_u16(in_head(m, AT_rtc_days, 0), 0) >> 8)
    if value <= 1:
        disturb(m)
        store_bool(in_head(m, AT_rtc_latch_high, 0), 0, value == 1)


@wp.func(inline=True)
def clock_register(m: Machine, register: int) -> int:
    value = load_u8(in_head(m, AT_rtc_latched, ((register - SECONDS_REGISTER) & 7)), 0)
    if register == CONTROL_REGISTER:
        return (value & 1) | (int(load_bool(in_head(m, AT_rtc_halted, 0), 0)) << 6) | (int(load_bool(in_head(m, AT_rtc_carry, 0), 0)) << 7)
    return value


@wp.func(inline=True)
def write_clock(m: Machine, register: int, value: int):
    disturb(m)
    sync_clock(m, load_i32(in_head(m, AT_access, 0), 0))
    if register == SECONDS_REGISTER:
        store_u8(in_head(m, AT_rtc_seconds, 0), 0, value & 0x3F)
        store_i32(in_head(m, AT_rtc_cycles, 0), 0, 0)
    elif register == MINUTES_REGISTER:
        store_u8(in_head(m, AT_rtc_minutes, 0), 0, value & 0x3F)
    elif register == HOURS_REGISTER:
        store_u8(in_head(m, AT_rtc_hours, 0), 0, value & 0x1F)
    elif register == DAYS_REGISTER:
        store_u16(in_head(m, AT_rtc_days, 0), 0, (load_u16(in_head(m, AT_rtc_days, 0), 0) & 0x100) | value)
    else:
        store_u16(in_head(m, AT_rtc_days, 0), 0, (load_u16(in_head(m, AT_rtc_days, 0), 0) & 0xFF) | ((value & 1) << 8))
        store_bool(in_head(m, AT_rtc_halted, 0), 0, (value & 0x40) != 0)
        store_bool(in_head(m, AT_rtc_carry, 0), 0, (value & 0x80) != 0)


# ---- gameboy/colour/speed.py


@wp.func(inline=True)
def in_cycles(m: Machine, dots: int) -> int:
    return dots


@wp.func(inline=True)
def in_dots(m: Machine, cycles: int) -> int:
    return cycles


# ---- gameboy/cpu.py


@wp.func(inline=True)
def pack_flags(zero: int, subtract: int, half_carry: int, carry: int) -> int:
    return (zero << 7) | (subtract << 6) | (half_carry << 5) | (carry << 4)


# ---- gameboy/dma.py


@wp.func(inline=True)
def start_dma(m: Machine, page: int):
    store_i32(in_head(m, AT_dma_start, 0), 0, load_i32(in_head(m, AT_access, 0), 0) + (wp.where(load_bool(in_head(m, AT_dma_active, 0), 0) and (load_u8(in_head(m, AT_dma_copied, 0), 0) == 0), 8, 12)))
    store_bool(in_head(m, AT_dma_active, 0), 0, True)
    store_u8(in_head(m, AT_dma_page, 0), 0, page)
    store_u8(in_head(m, AT_dma_copied, 0), 0, 0)


# Then it matters just when each byte is read, because the LCD may lock it out.
@wp.func(inline=True)
def dma_reads_vram(m: Machine) -> bool:
    return (0x80 <= load_u8(in_head(m, AT_dma_page, 0), 0)) and (load_u8(in_head(m, AT_dma_page, 0), 0) < 0xA0)


@wp.func(inline=True)
def dma_reads_ports(m: Machine) -> bool:
    return False


# Copy what is due by `time`. `lead` is that of the bus access that is looking.
@wp.func(inline=False)
def sync_dma(m: Machine, time: int, lead: int):
    last = lesser((time - load_i32(in_head(m, AT_dma_start, 0), 0)) >> 2, OAM_BYTES)
    if last > load_u8(in_head(m, AT_dma_copied, 0), 0):
        is_locked = (lead != 0) and dma_reads_vram(m) and vram_read_locked(m, load_i32(in_head(m, AT_access, 0), 0) + lead)
        catch_up_picture(m)
        if dma_reads_ports(m):
            store_i32(in_head(m, AT_access, 0), 0, time - lead)
            copy_ports_to_oam(m, last, lead)
        else:
            copy_to_oam(m, load_u8(in_head(m, AT_dma_copied, 0), 0), last, is_locked)
        store_bool(in_head(m, AT_bands_valid, 0), 0, False)
        store_u8(in_head(m, AT_dma_copied, 0), 0, last)
    store_bool(in_head(m, AT_dma_active, 0), 0, load_u8(in_head(m, AT_dma_copied, 0), 0) < OAM_BYTES)


@wp.func(inline=False)
def copy_ports_to_oam(m: Machine, last: int, lead: int):
    for port in range(load_u8(in_head(m, AT_dma_copied, 0), 0), last):
        store_u8(in_region(m, AT_oam + (port & 0xFF)), 0, read_device(m, port, lead))


@wp.func(inline=False)
def copy_to_oam(m: Machine, first: int, last: int, is_locked: bool):
    page = load_u8(in_head(m, AT_dma_page, 0), 0) << 8
    if page >= WRAM_START:
        source = RAW_WRAM + (wram_index(m, page) & 0x7F00)
        for byte in range(first, last):
            store_u8(in_region(m, AT_raw_regions + (RAW_OAM + byte)), 0, load_u8(in_region(m, AT_raw_regions + (source + byte)), 0))
    elif page < WRAM_START:
        for byte in range(first, last):
            if is_locked:
                store_u8(in_region(m, AT_oam + (byte & 0xFF)), 0, 0xFF)
            else:
                store_u8(in_region(m, AT_oam + (byte & 0xFF)), 0, read_for_dma(m, page + byte))


@wp.func(inline=True)
def read_for_dma(m: Machine, address: int) -> int:
    if is_cartridge_ram(address):
        return read_cartridge_ram(m, address)
    else:
        return read_directly(m, address)


# ---- gameboy/joypad.py


@wp.func(inline=True)
def write_p1(m: Machine, value: int):
    selection = value & SELECT_LINES
    down_box = IntBox(0)
    if selection == DIRECTIONS_SELECTED:
        down_box.value = load_u8(in_head(m, AT_buttons, 0), 0) & 0x0F
    elif selection == ACTIONS_SELECTED:
        down_box.value = load_u8(in_head(m, AT_buttons, 0), 0) >> 4
    store_u8(in_head(m, AT_p1, 0), 0, 0xCF ^ down_box.value)


# ---- gameboy/lcd.py


# The level of the one line that all four sources share.
@wp.func(inline=True)
def stat_line(stat: int) -> bool:
    mode_source = (HBLANK_SOURCE << (stat & 3 & 31)) & 0x38
    return (stat & (mode_source | ((stat & COINCIDENCE) << 4))) != 0


@wp.func(inline=True)
def set_stat(m: Machine, stat: int):
    if stat_line(stat) and (not stat_line(load_u8(in_head(m, AT_stat, 0), 0))):
        store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | STAT_INTERRUPT)
    store_u8(in_head(m, AT_stat, 0), 0, stat)


@wp.func(inline=True)
def set_mode(m: Machine, mode: int):
    set_stat(m, (load_u8(in_head(m, AT_stat, 0), 0) & 0xFC) | mode)


@wp.func(inline=True)
def compare_lines(m: Machine):
    if load_u8(in_head(m, AT_ly, 0), 0) == load_u8(in_head(m, AT_lyc, 0), 0):
        set_stat(m, load_u8(in_head(m, AT_stat, 0), 0) | COINCIDENCE)
    else:
        store_u8(in_head(m, AT_stat, 0), 0, load_u8(in_head(m, AT_stat, 0), 0) & ~COINCIDENCE)


@wp.func(inline=True)
def tick_lcd(m: Machine, time: int):
    if time != load_i32(in_head(m, AT_lcd_seen, 0), 0):
        store_i32(in_head(m, AT_lcd_seen, 0), 0, time)
        if time >= load_i32(in_head(m, AT_lcd_next, 0), 0):
            change_lcd(m, time)


# When the scheduler next ends a slice for the LCD.
@wp.func(inline=True)
def next_lcd_stop(m: Machine) -> int:
    return load_i32(in_head(m, AT_lcd_next, 0), 0)


@wp.func(inline=False)
def change_lcd(m: Machine, time: int):
    if not ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0):
        store_bool(in_head(m, AT_frame_done, 0), 0, True)
        store_i32(in_head(m, AT_lcd_origin, 0), 0, load_i32(in_head(m, AT_lcd_origin, 0), 0) + in_cycles(m, wrapping_mul(floor_div(in_dots(m, time - load_i32(in_head(m, AT_lcd_origin, 0), 0)), FRAME_CYCLES), FRAME_CYCLES)))
        store_i32(in_head(m, AT_lcd_next, 0), 0, line_start(m, LAST_LINE + 1))
        store_u8(in_head(m, AT_blank_shade, 0), 0, load_u8(in_head(m, AT_bgp, 0), 0) & 3)
    elif load_bool(in_head(m, AT_lcd_starting, 0), 0):
        store_bool(in_head(m, AT_lcd_starting, 0), 0, False)
        start_frame(m, time, HBLANK)
        store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) - in_cycles(m, 4))
    elif load_u8(in_head(m, AT_ly, 0), 0) == LAST_LINE:
        if load_bool(in_head(m, AT_lcd_first_frame, 0), 0) and (load_i32(in_head(m, AT_lcd_next, 0), 0) < line_start(m, LAST_LINE + 1)):
            store_i32(in_head(m, AT_lcd_next, 0), 0, line_start(m, LAST_LINE + 1))
        else:
            store_bool(in_head(m, AT_lcd_first_frame, 0), 0, False)
            start_frame(m, load_i32(in_head(m, AT_lcd_next, 0), 0), SCANNING)
    elif load_u8(in_head(m, AT_lcd_change, 0), 0) == ADVANCE_LY:
        advance_ly(m)
    elif load_u8(in_head(m, AT_lcd_change, 0), 0) == SCANNING:
        start_scanning(m)
    elif load_u8(in_head(m, AT_lcd_change, 0), 0) == TRANSFER:
        start_transfer(m)
    elif load_u8(in_head(m, AT_lcd_change, 0), 0) == HBLANK:
        start_hblank(m)
    else:
        start_vblank_line(m)


@wp.func(inline=True)
def start_frame(m: Machine, origin: int, mode: int):
    store_bool(in_head(m, AT_frame_done, 0), 0, True)
    store_u8(in_head(m, AT_ly, 0), 0, 0)
    store_i32(in_head(m, AT_lcd_origin, 0), 0, origin)
    store_i32(in_head(m, AT_lcd_next, 0), 0, origin)
    plan_scanning(m)
    store_bool(in_head(m, AT_window_reached, 0), 0, load_u8(in_head(m, AT_wy, 0), 0) == 0)
    set_mode(m, mode)
    compare_lines(m)


@wp.func(inline=True)
def advance_ly(m: Machine):
    store_u8(in_head(m, AT_ly, 0), 0, load_u8(in_head(m, AT_ly, 0), 0) + 1)
    if load_bool(in_head(m, AT_lcd_first_frame, 0), 0):
        store_u8(in_head(m, AT_stat, 0), 0, load_u8(in_head(m, AT_stat, 0), 0) & ~COINCIDENCE)
    else:
        compare_lines(m)
    store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + in_cycles(m, LY_LEAD))
    store_u8(in_head(m, AT_lcd_change, 0), 0, SCANNING)


@wp.func(inline=True)
def start_scanning(m: Machine):
    set_mode(m, SCANNING)
    if load_bool(in_head(m, AT_lcd_first_frame, 0), 0):
        compare_lines(m)
    reach_lines(m, load_u8(in_head(m, AT_ly, 0), 0), load_u8(in_head(m, AT_ly, 0), 0))
    plan_scanning(m)


@wp.func(inline=True)
def plan_scanning(m: Machine):
    store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + in_cycles(m, SCANNING_CYCLES))
    store_u8(in_head(m, AT_lcd_change, 0), 0, TRANSFER)


@wp.func(inline=True)
def start_transfer(m: Machine):
    store_u8(in_head(m, AT_stat, 0), 0, load_u8(in_head(m, AT_stat, 0), 0) | TRANSFER)
    plan_transfer(m)


@wp.func(inline=True)
def plan_transfer(m: Machine):
    store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + in_cycles(m, wp.where(load_bool(in_head(m, AT_lcd_first_frame, 0), 0), TRANSFER_CYCLES, USUAL_TRANSFER_CYCLES)))
    store_u8(in_head(m, AT_lcd_change, 0), 0, HBLANK)
    store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + in_cycles(m, mode_3_delay(m, load_u8(in_head(m, AT_ly, 0), 0))))


@wp.func(inline=True)
def mode_3_delay(m: Machine, line: int) -> int:
    delay = sprite_delay(m, line)
    return wp.where(load_bool(in_head(m, AT_lcd_first_frame, 0), 0), delay, delay + (((load_u8(in_head(m, AT_scx, 0), 0) & 7) + 3) & ~3))


@wp.func(inline=True)
def start_hblank(m: Machine):
    set_mode(m, HBLANK)
    plan_hblank(m)


@wp.func(inline=True)
def plan_hblank(m: Machine):
    if not load_bool(in_head(m, AT_lcd_first_frame, 0), 0):
        store_u8(in_head(m, AT_lines_due, 0), 0, load_u8(in_head(m, AT_ly, 0), 0) + 1)
    store_u8(in_head(m, AT_lcd_change, 0), 0, wp.where(load_u8(in_head(m, AT_ly, 0), 0) < (HEIGHT - 1), ADVANCE_LY, VBLANK))
    store_i32(in_head(m, AT_lcd_next, 0), 0, line_start(m, load_u8(in_head(m, AT_ly, 0), 0) + 1))
    if load_bool(in_head(m, AT_lcd_first_frame, 0), 0):
        store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) - in_cycles(m, 2 * LY_LEAD))
    elif load_u8(in_head(m, AT_lcd_change, 0), 0) == ADVANCE_LY:
        store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) - USUAL_LY_LEAD)


@wp.func(inline=True)
def start_vblank_line(m: Machine):
    set_mode(m, VBLANK)
    store_u8(in_head(m, AT_ly, 0), 0, load_u8(in_head(m, AT_ly, 0), 0) + 1)
    compare_lines(m)
    store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + in_cycles(m, LINE_CYCLES))
    if load_u8(in_head(m, AT_ly, 0), 0) == HEIGHT:
        store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | VBLANK_INTERRUPT)
        if ((load_u8(in_head(m, AT_stat, 0), 0) & SCANNING_SOURCE) != 0) and (not stat_line(load_u8(in_head(m, AT_stat, 0), 0))):
            store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | STAT_INTERRUPT)
        store_bool(in_head(m, AT_window_reached, 0), 0, False)
        store_u8(in_head(m, AT_blank_shade, 0), 0, wp.where(load_bool(in_head(m, AT_lcd_first_frame, 0), 0), load_u8(in_head(m, AT_bgp, 0), 0) & 3, SHOWS_PICTURE))


@wp.func(inline=True)
def line_start(m: Machine, line: int) -> int:
    return load_i32(in_head(m, AT_lcd_origin, 0), 0) + in_cycles(m, line * LINE_CYCLES)


@wp.func(inline=True)
def reach_lines(m: Machine, first: int, last: int):
    if (first <= load_u8(in_head(m, AT_wy, 0), 0)) and (load_u8(in_head(m, AT_wy, 0), 0) <= last) and (not load_bool(in_head(m, AT_window_reached, 0), 0)):
        store_bool(in_head(m, AT_window_reached, 0), 0, True)
        store_u8(in_head(m, AT_window_top, 0), 0, load_u8(in_head(m, AT_wy, 0), 0))


# ---- gameboy/lcd_ports.py


# The CPU reaches for one of its registers, or for memory that it may have locked.
@wp.func(inline=True)
def plain_look_at_lcd(m: Machine, time: int):
    tick_lcd(m, time)


@wp.func(inline=True)
def lcd_register(m: Machine, port: int) -> int:
    if port == 0x40:
        return load_u8(in_head(m, AT_lcdc, 0), 0)
    elif port == 0x41:
        return load_u8(in_head(m, AT_stat, 0), 0)
    elif port == 0x42:
        return load_u8(in_head(m, AT_scy, 0), 0)
    elif port == 0x43:
        return load_u8(in_head(m, AT_scx, 0), 0)
    elif port == 0x44:
        return load_u8(in_head(m, AT_ly, 0), 0)
    elif port == 0x45:
        return load_u8(in_head(m, AT_lyc, 0), 0)
    elif port == 0x46:
        return load_u8(in_head(m, AT_dma_page, 0), 0)
    elif port == 0x47:
        return load_u8(in_head(m, AT_bgp, 0), 0)
    elif port == 0x48:
        return load_u8(in_head(m, AT_obp0, 0), 0)
    elif port == 0x49:
        return load_u8(in_head(m, AT_obp1, 0), 0)
    elif port == 0x4A:
        return load_u8(in_head(m, AT_wy, 0), 0)
    return load_u8(in_head(m, AT_wx, 0), 0)


@wp.func(inline=True)
def plain_look_at_lcd_register(m: Machine, time: int):
    look_at_lcd(m, time)


@wp.func(inline=True)
def plain_read_lcd(m: Machine, port: int, time: int) -> int:
    look_at_lcd_register(m, time)
    if (port == 0x41) and load_bool(in_head(m, AT_stat_hides_mode, 0), 0):
        store_bool(in_head(m, AT_stat_hides_mode, 0), 0, False)
        return load_u8(in_head(m, AT_stat, 0), 0) & 0xFC
    return lcd_register(m, port)


@wp.func(inline=True)
def write_lcd(m: Machine, port: int, value: int):
    if (port == 0x41) or (port == 0x46) or ((port == 0x40) and (((load_u8(in_head(m, AT_lcdc, 0), 0) ^ value) & LCD_ON) != 0)):
        end_slice(m)
    disturb(m)
    look_at_lcd(m, load_i32(in_head(m, AT_access, 0), 0))
    if (port != 0x41) and (port != 0x45) and load_bool(in_head(m, AT_drawing, 0), 0) and (value != lcd_register(m, port)):
        catch_up_picture(m)
    if port != 0x44:
        set_lcd_register(m, port, value)
        end_watched_slice(m)


@wp.func(inline=True)
def plain_set_lcd_register(m: Machine, port: int, value: int):
    if port == 0x40:
        write_lcdc(m, value)
    elif port == 0x41:
        set_stat(m, (load_u8(in_head(m, AT_stat, 0), 0) & 0x87) | (value & 0x78))
    elif port == 0x42:
        store_u8(in_head(m, AT_scy, 0), 0, value)
    elif port == 0x43:
        store_u8(in_head(m, AT_scx, 0), 0, value)
    elif port == 0x45:
        store_u8(in_head(m, AT_lyc, 0), 0, value)
        if (load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0:
            compare_lines(m)
        else:
            store_bool(in_head(m, AT_lyc_set_while_off, 0), 0, True)
    elif port == 0x46:
        start_dma(m, value)
    elif port == 0x47:
        store_u8(in_head(m, AT_bgp, 0), 0, value)
    elif port == 0x48:
        store_u8(in_head(m, AT_obp0, 0), 0, value)
    elif port == 0x49:
        store_u8(in_head(m, AT_obp1, 0), 0, value)
    elif port == 0x4A:
        store_u8(in_head(m, AT_wy, 0), 0, value)
    elif port == 0x4B:
        store_u8(in_head(m, AT_wx, 0), 0, value)


@wp.func(inline=True)
def write_lcdc(m: Machine, value: int):
    switched = (load_u8(in_head(m, AT_lcdc, 0), 0) ^ value) & LCD_ON
    store_u8(in_head(m, AT_lcdc, 0), 0, value)
    if not (switched != 0):
        return
    store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0))
    if (value & LCD_ON) != 0:
        store_bool(in_head(m, AT_lcd_starting, 0), 0, True)
        store_bool(in_head(m, AT_lcd_first_frame, 0), 0, True)
        if load_bool(in_head(m, AT_lyc_set_while_off, 0), 0):
            store_bool(in_head(m, AT_lyc_set_while_off, 0), 0, False)
            store_bool(in_head(m, AT_stat_hides_mode, 0), 0, True)
        if (load_u8(in_head(m, AT_stat, 0), 0) & COINCIDENCE_SOURCE) != 0:
            compare_lines(m)
    else:
        store_i32(in_head(m, AT_lcd_origin, 0), 0, load_i32(in_head(m, AT_access, 0), 0))
        store_u8(in_head(m, AT_stat, 0), 0, load_u8(in_head(m, AT_stat, 0), 0) & 0xFC)
        store_u8(in_head(m, AT_ly, 0), 0, 0)


# The mode that a locked access meets. It is 0 while the LCD is off.
@wp.func(inline=True)
def mode_at(m: Machine, time: int) -> int:
    look_at_lcd(m, time)
    return wp.where((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0, load_u8(in_head(m, AT_stat, 0), 0) & 3, 0)


@wp.func(inline=True)
def mode_is_ending(m: Machine, time: int) -> bool:
    return (0 <= (load_i32(in_head(m, AT_lcd_next, 0), 0) - time)) and ((load_i32(in_head(m, AT_lcd_next, 0), 0) - time) <= in_cycles(m, 4))


@wp.func(inline=False)
def vram_read_locked(m: Machine, time: int) -> bool:
    mode = mode_at(m, time)
    return (mode == TRANSFER) or ((mode == SCANNING) and mode_is_ending(m, time))


@wp.func(inline=True)
def vram_write_locked(m: Machine, time: int) -> bool:
    disturb(m)
    return mode_at(m, time) == TRANSFER


@wp.func(inline=True)
def oam_write_locked(m: Machine, time: int) -> bool:
    disturb(m)
    mode = mode_at(m, time)
    if mode == SCANNING:
        return not (load_bool(in_head(m, AT_lcd_first_frame, 0), 0) and mode_is_ending(m, time))
    return mode == TRANSFER


# ---- gameboy/mappers.py


@wp.func(inline=True)
def write_mapper(m: Machine, address: int, value: int):
    if load_i32(shared_block(m), SHARED_mapper / 4) == NO_MAPPER:
        write_no_mapper(m, address, value)
    elif (
        load_i32(shared_block(m), SHARED_mapper / 4) == MBC1
        or load_i32(shared_block(m), SHARED_mapper / 4) == MBC1_MULTICART
    ):
        write_mbc1(m, address, value)
    elif load_i32(shared_block(m), SHARED_mapper / 4) == MBC2:
        write_mbc2(m, address, value)
    elif (
        load_i32(shared_block(m), SHARED_mapper / 4) == MBC3
        or load_i32(shared_block(m), SHARED_mapper / 4) == MBC30
    ):
        write_mbc3(m, address, value)
    elif load_i32(shared_block(m), SHARED_mapper / 4) == MBC5:
        write_mbc5(m, address, value)


# For when a machine has been loaded, or the boot ROM has gone.
@wp.func(inline=True)
def map_banks(m: Machine):
    if load_i32(shared_block(m), SHARED_mapper / 4) == NO_MAPPER:
        map_no_mapper(m)
    elif (
        load_i32(shared_block(m), SHARED_mapper / 4) == MBC1
        or load_i32(shared_block(m), SHARED_mapper / 4) == MBC1_MULTICART
    ):
        map_mbc1(m)
    elif load_i32(shared_block(m), SHARED_mapper / 4) == MBC2:
        map_mbc2(m)
    elif (
        load_i32(shared_block(m), SHARED_mapper / 4) == MBC3
        or load_i32(shared_block(m), SHARED_mapper / 4) == MBC30
    ):
        map_mbc3(m)
    elif load_i32(shared_block(m), SHARED_mapper / 4) == MBC5:
        map_mbc5(m)


@wp.func(inline=True)
def write_no_mapper(m: Machine, address: int, value: int):
    if (0x2000 <= address) and (address < 0x4000):
        switch_rom_bank(m, greater(value, 1) & 1)


@wp.func(inline=True)
def map_no_mapper(m: Machine):
    store_bool(in_head(m, AT_ram_enabled, 0), 0, load_bool(shared_block(m), SHARED_has_ram))
    show_rom(m, 0)
    show_ram(m, RAM_OF_BYTES, load_u8(in_head(m, AT_ram_bank, 0), 0))
    store_bool(in_head(m, AT_ram_writable, 0), 0, True)


# A multicart leaves the fifth bit unconnected.
@wp.func(inline=True)
def mbc1_low_width(m: Machine) -> int:
    return wp.where(load_i32(shared_block(m), SHARED_mapper / 4) == MBC1_MULTICART, 4, 5)


@wp.func(inline=True)
def write_mbc1(m: Machine, address: int, value: int):
    disturb(m)
    if (0x2000 <= address) and (address < 0x4000):
        store_u8(in_head(m, AT_mbc1_low, 0), 0, greater(value & 0x1F, 1))
    else:
        if address < 0x2000:
            store_bool(in_head(m, AT_ram_enabled, 0), 0, (value & 0x0F) == RAM_KEY)
        elif address < 0x6000:
            store_u8(in_head(m, AT_mbc1_high, 0), 0, value & 3)
        else:
            store_bool(in_head(m, AT_mbc1_mode, 0), 0, (value & 1) != 0)
        map_mbc1(m)
    width = mbc1_low_width(m)
    switch_rom_bank(m, (load_u8(in_head(m, AT_mbc1_high, 0), 0) << (width & 31)) | (load_u8(in_head(m, AT_mbc1_low, 0), 0) & ((1 << (width & 31)) - 1)))


@wp.func(inline=True)
def map_mbc1(m: Machine):
    high = wp.where(load_bool(in_head(m, AT_mbc1_mode, 0), 0), load_u8(in_head(m, AT_mbc1_high, 0), 0), 0)
    show_rom(m, high << (mbc1_low_width(m) & 31))
    show_ram(m, RAM_OF_BYTES, high)


@wp.func(inline=True)
def write_mbc2(m: Machine, address: int, value: int):
    if address >= 0x4000:
        return
    if (address & 0x100) != 0:
        switch_rom_bank(m, greater(value & 0x0F, 1))
    else:
        disturb(m)
        store_bool(in_head(m, AT_ram_enabled, 0), 0, (value & 0x0F) == RAM_KEY)
        map_mbc2(m)


@wp.func(inline=True)
def map_mbc2(m: Machine):
    show_rom(m, 0)
    show_ram(m, RAM_OF_NIBBLES, 0)


@wp.func(inline=True)
def write_mbc3(m: Machine, address: int, value: int):
    if (0x2000 <= address) and (address < 0x4000):
        switch_rom_bank(m, greater(value & (wp.where(load_i32(shared_block(m), SHARED_mapper / 4) == MBC30, 0xFF, 0x7F)), 1))
    elif address < 0x6000:
        if address < 0x2000:
            disturb(m)
            store_bool(in_head(m, AT_ram_enabled, 0), 0, (value & 0x0F) == RAM_KEY)
        else:
            is_register = (SECONDS_REGISTER <= value) and (value <= CONTROL_REGISTER)
            disturb(m)
            store_u8(in_head(m, AT_ram_bank, 0), 0, wp.where(is_register, value, value & (load_i32(shared_block(m), SHARED_ram_banks / 4) - 1)))
        map_mbc3(m)
    elif load_bool(shared_block(m), SHARED_has_clock):
        write_latch(m, value)


@wp.func(inline=True)
def map_mbc3(m: Machine):
    kind_box = IntBox(RAM_OF_BYTES)
    if load_u8(in_head(m, AT_ram_bank, 0), 0) >= SECONDS_REGISTER:
        kind_box.value = wp.where(load_bool(shared_block(m), SHARED_has_clock) and (load_u8(in_head(m, AT_ram_bank, 0), 0) <= CONTROL_REGISTER), RAM_IS_CLOCK, RAM_IS_ABSENT)
    show_rom(m, 0)
    show_ram(m, kind_box.value, load_u8(in_head(m, AT_ram_bank, 0), 0))


@wp.func(inline=True)
def write_mbc5(m: Machine, address: int, value: int):
    if (0x2000 <= address) and (address < 0x3000):
        switch_rom_bank(m, (load_u16(in_head(m, AT_rom_bank, 0), 0) & 0x100) | value)
    elif (0x3000 <= address) and (address < 0x4000):
        switch_rom_bank(m, ((value & 1) << 8) | (load_u16(in_head(m, AT_rom_bank, 0), 0) & 0xFF))
    elif address < 0x6000:
        disturb(m)
        if address < 0x2000:
            store_bool(in_head(m, AT_ram_enabled, 0), 0, value == RAM_KEY)
        else:
            store_u8(in_head(m, AT_ram_bank, 0), 0, value & (load_i32(shared_block(m), SHARED_ram_banks / 4) - 1))
        map_mbc5(m)


@wp.func(inline=True)
def map_mbc5(m: Machine):
    show_rom(m, 0)
    show_ram(m, RAM_OF_BYTES, load_u8(in_head(m, AT_ram_bank, 0), 0))


# ---- gameboy/memory.py


@wp.func(inline=True)
def is_cartridge_ram(address: int) -> bool:
    return (CARTRIDGE_RAM_START <= address) and (address < WRAM_START)


# E000-FDFF is C000-DDFF again.
@wp.func(inline=True)
def without_echo(address: int) -> int:
    return wp.where(address >= ECHO_START, address - WRAM_SPAN, address)


@wp.func(inline=True)
def is_wram(address: int) -> bool:
    return (WRAM_START <= address) and (address < ECHO_START)


# Of C000-DFFF, or of its echo.
@wp.func(inline=True)
def wram_index(m: Machine, address: int) -> int:
    return (address - WRAM_START) & 0x1FFF


@wp.func(inline=True)
def vram_index(m: Machine, address: int) -> int:
    return address - VRAM_START


# ---- gameboy/ports.py


# What a port holds, as of when its device was last brought up to date.
@wp.func(inline=False)
def peek_port(m: Machine, port: int) -> int:
    if port >= 0x80:
        return wp.where(port == 0xFF, load_u8(in_head(m, AT_int_enable, 0), 0), load_u8(in_region(m, AT_hram + ((port - 0x80) & 0x7F)), 0))
    if port >= 0x4C:
        return 0xFF
    if port >= 0x40:
        return lcd_register(m, port)
    if port >= 0x10:
        return sound_register(m, port - 0x10)
    if port == 0x00:
        return load_u8(in_head(m, AT_p1, 0), 0)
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
        return load_u8(in_head(m, AT_int_flags, 0), 0) | 0xE0
    return 0xFF


@wp.func(inline=True)
def read_device(m: Machine, port: int, lead: int) -> int:
    if port == 0x00:
        return load_u8(in_head(m, AT_p1, 0), 0)
    if (0x40 <= port) and (port < 0x4C):
        return read_lcd(m, port, load_i32(in_head(m, AT_access, 0), 0) + lead)
    if (0x04 <= port) and (port < 0x08):
        return read_timer(m, port)
    if (0x10 <= port) and (port < 0x40):
        sync_sound(m, load_i32(in_head(m, AT_access, 0), 0))
    elif port <= 0x02:
        sync_serial(m, load_i32(in_head(m, AT_access, 0), 0))
    return peek_port(m, port)


@wp.func(inline=True)
def write_port(m: Machine, port: int, value: int, lead: int):
    if load_bool(in_head(m, AT_dma_active, 0), 0):
        disturb(m)
        sync_dma(m, load_i32(in_head(m, AT_access, 0), 0) + lead, lead)
    if port == 0x00:
        write_p1(m, value)
        end_watched_slice(m)
        return
    if port == 0xFF:
        end_slice(m)
        disturb(m)
        store_u8(in_head(m, AT_int_enable, 0), 0, value)
    elif port >= 0x80:
        disturb(m)
        store_u8(in_region(m, AT_hram + ((port - 0x80) & 0x7F)), 0, value)
    elif port >= 0x4C:
        if (port == 0x50) and load_bool(in_head(m, AT_boot_mapped, 0), 0) and ((value == 0x01) or (value == 0x11)):
            disturb(m)
            store_bool(in_head(m, AT_boot_mapped, 0), 0, False)
            map_banks(m)
            end_watched_slice(m)
    elif port >= 0x40:
        write_lcd(m, port, value)
    elif port >= 0x10:
        write_sound(m, port - 0x10, value)
        end_watched_slice(m)
    elif port == 0x0F:
        end_slice(m)
        disturb(m)
        store_u8(in_head(m, AT_int_flags, 0), 0, value & 0x1F)
    elif port <= 0x02:
        write_serial(m, port, value)
    elif (0x04 <= port) and (port < 0x08):
        write_timer(m, port, value)
    else:
        end_watched_slice(m)


# ---- gameboy/renderer.py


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


# Call this before changing anything that the lines that are due would show.
@wp.func(inline=True)
def catch_up_picture(m: Machine):
    if load_bool(in_head(m, AT_drawing, 0), 0) and (load_u8(in_head(m, AT_lines_drawn, 0), 0) < load_u8(in_head(m, AT_lines_due, 0), 0)):
        draw_due_lines(m)


# Each pass is a call of its own, so that a GPU needs the registers of only one.
@wp.func(inline=False)
def draw_due_lines(m: Machine):
    gather_sprite_tops(m)
    fill_lines(m, load_u8(in_head(m, AT_lines_drawn, 0), 0), layers_first(m), load_u8(in_head(m, AT_bgp, 0), 0))
    draw_layer(m, BACKGROUND)
    if window_first(m) < due_end(m):
        draw_layer(m, WINDOW)
    draw_sprites(m)
    store_u8(in_head(m, AT_window_line, 0), 0, load_u8(in_head(m, AT_window_line, 0), 0) + (due_end(m) - window_first(m)))
    store_u8(in_head(m, AT_lines_drawn, 0), 0, load_u8(in_head(m, AT_lines_due, 0), 0))


@wp.func(inline=True)
def due_end(m: Machine) -> int:
    return lesser(load_u8(in_head(m, AT_lines_due, 0), 0), HEIGHT)


# The first due line that has the window, or else the end of them.
@wp.func(inline=True)
def window_first(m: Machine) -> int:
    has_window = ((load_u8(in_head(m, AT_lcdc, 0), 0) & WINDOW_ON) != 0) and ((load_u8(in_head(m, AT_wx, 0), 0) - 7) < WIDTH)
    return lesser(greater(wp.where(has_window, load_u8(in_head(m, AT_window_top, 0), 0), HEIGHT), load_u8(in_head(m, AT_lines_drawn, 0), 0)), due_end(m))


@wp.func(inline=True)
def layers_first(m: Machine) -> int:
    if (load_u8(in_head(m, AT_lcdc, 0), 0) & BACKGROUND_ON) != 0:
        return load_u8(in_head(m, AT_lines_drawn, 0), 0)
    else:
        return window_first(m)


@wp.func(inline=True)
def fill_lines(m: Machine, first: int, end: int, shade: int):
    for place in range(first * SPANS, end * SPANS):
        store_u64(in_head(m, AT_picture, confine(2 * place, 864) * 8), 0, fill(shade))
        store_u64(in_head(m, AT_picture, confine((2 * place) + 1, 864) * 8), 0, fill(shade >> 1))


# The point of its tile map that is at the screen's left edge.
@wp.func(inline=True)
def layer_x(m: Machine, is_window: bool) -> int:
    return wp.where(is_window, 7 - load_u8(in_head(m, AT_wx, 0), 0), load_u8(in_head(m, AT_scx, 0), 0))


@wp.func(inline=True)
def layer_y(m: Machine, is_window: bool, line: int) -> int:
    return line + ((load_u8(in_head(m, AT_window_line, 0), 0) - window_first(m)) if is_window else load_u8(in_head(m, AT_scy, 0), 0))


# Where its 32 tile numbers are in VRAM.
@wp.func(inline=True)
def map_row(m: Machine, is_window: bool, y: int) -> int:
    second_map = load_u8(in_head(m, AT_lcdc, 0), 0) & (wp.where(is_window, WINDOW_MAP, BACKGROUND_MAP))
    return (wp.where(second_map != 0, 0x1C00, 0x1800)) + (((y >> 3) & 31) * 32)


# Flipping the top bit puts signed tile numbers in order, from 8800 up.
@wp.func(inline=True)
def tile_number_flip(m: Machine) -> int:
    return wp.where((load_u8(in_head(m, AT_lcdc, 0), 0) & UNSIGNED_TILES) != 0, 0, 0x80)


# Which of VRAM's tiles a map's entry names.
@wp.func(inline=True)
def tile_in_order(number: int, flip: int) -> int:
    return (number ^ flip) + flip


@wp.func(inline=False)
def draw_layer(m: Machine, layer: int):
    is_window = layer == WINDOW
    line = window_first(m) if is_window else layers_first(m)
    end = due_end(m) if (is_window or (load_u8(in_head(m, AT_wx, 0), 0) > 7)) else window_first(m)
    x = layer_x(m, is_window)
    y = layer_y(m, is_window, line)
    while line < end:
        first_row = y & 7
        end_row = lesser((first_row + end) - line, 8)
        for span in range(0, SPANS):
            if (x + (span * 64) + 64) > 0:
                entry = map_row(m, is_window, y) + (((x >> 3) + (8 * span)) & 31)
                fetch_tiles(m, entry, span, first_row, end_row)
        if (load_u8(in_head(m, AT_bgp, 0), 0) == PLAIN_PALETTE) and (x >= 0):
            copy_rows_out(m, line - first_row, first_row, end_row, x)
        else:
            paint_rows(m, line - first_row, first_row, end_row, x)
        line = line + (end_row - first_row)
        y = y + (end_row - first_row)


# Into `tile_rows`, from this entry of a map on.
@wp.func(inline=True)
def fetch_tiles(m: Machine, entry: int, span: int, first_row: int, end_row: int):
    count = lesser(MOST_TILES - (8 * span), 8)
    flip = tile_number_flip(m)
    if try_transpose(m, entry, count, flip, span * TILE_BYTES):
        return
    numbers_box = WordBox(wp.uint64(0))
    for tile in range(0, 8):
        if tile < count:
            numbers_box.value = numbers_box.value | (wp.uint64(load_u8(in_region(m, AT_vram + (((entry & ~31) | ((entry + tile) & 31)) & 0x1FFF)), 0)) << wp.uint64((56 - (8 * tile)) & 63))
    numbers_box.value = numbers_box.value ^ (wp.uint64(flip) * EACH_BYTE)
    for byte in range(2 * first_row, 2 * end_row):
        plane_box = WordBox(wp.uint64(0))
        for tile in range(0, 8):
            if tile < count:
                start = (int((numbers_box.value >> wp.uint64((56 - (8 * tile)) & 63)) & wp.uint64(0xFF)) + flip) * TILE_BYTES
                plane_box.value = plane_box.value | (wp.uint64(load_u8(in_region(m, AT_vram + ((start + byte) & 0x1FFF)), 0)) << wp.uint64((56 - (8 * tile)) & 63))
        store_u64(in_head(m, AT_tile_rows, confine((span * TILE_BYTES) + byte, 48) * 8), 0, plane_box.value)


@wp.func(inline=True)
def scrolled(m: Machine, span: int, row: int, plane: int, x: int) -> wp.uint64:
    word = (span * TILE_BYTES) + ((row & 7) * 2) + plane
    beyond = wp.where(span < (SPANS - 1), (load_u64(in_head(m, AT_tile_rows, confine(word + TILE_BYTES, 48) * 8), 0) >> wp.uint64(1)) >> wp.uint64((63 - (x & 7)) & 63), wp.uint64(0))
    return (load_u64(in_head(m, AT_tile_rows, confine(word, 48) * 8), 0) << wp.uint64(x & 7 & 63)) | beyond


# Counting spans from the picture's start. A compiler can see that it needs no check.
@wp.func(inline=True)
def first_place(line: int) -> int:
    return lesser(line & 0xFF, HEIGHT - 1) * SPANS


@wp.func(inline=True)
def copy_rows_out(m: Machine, top: int, first_row: int, end_row: int, x: int):
    start = 2 * first_place(top + first_row)
    if try_shift(m, 2 * first_row, end_row - first_row, x & 7, start):
        return
    for row in range(first_row, end_row):
        for span in range(0, SPANS):
            place = first_place(top + row) + span
            store_u64(in_head(m, AT_picture, confine(2 * place, 864) * 8), 0, scrolled(m, span, row, 0, x))
            store_u64(in_head(m, AT_picture, confine((2 * place) + 1, 864) * 8), 0, scrolled(m, span, row, 1, x))


@wp.func(inline=True)
def paint_rows(m: Machine, top: int, first_row: int, end_row: int, x: int):
    palette = load_u8(in_head(m, AT_bgp, 0), 0)
    for span in range(0, SPANS):
        left = -x - (span * 64)
        for row in range(wp.where(left < 64, first_row, end_row), end_row):
            low = scrolled(m, span, row, 0, x)
            high = scrolled(m, span, row, 1, x)
            paint_span(m, first_place(top + row) + span, left, low, high, palette)


# Inlined, the palette's masks would hold 16 of a GPU's registers throughout the layer.
@wp.func(inline=False)
def paint_span(m: Machine, place: int, left: int, low: wp.uint64, high: wp.uint64, palette: int):
    low_shades = shade_plane(low, high, palette)
    high_shades = shade_plane(low, high, palette >> 1)
    if left > 0:
        paint(m, place, ALL_PIXELS >> wp.uint64(left & 63), low_shades, high_shades)
    else:
        store_u64(in_head(m, AT_picture, confine(2 * place, 864) * 8), 0, low_shades)
        store_u64(in_head(m, AT_picture, confine((2 * place) + 1, 864) * 8), 0, high_shades)


@wp.func(inline=True)
def paint(m: Machine, place: int, covered: wp.uint64, low: wp.uint64, high: wp.uint64):
    old_low = load_u64(in_head(m, AT_picture, confine(2 * place, 864) * 8), 0)
    old_high = load_u64(in_head(m, AT_picture, confine((2 * place) + 1, 864) * 8), 0)
    store_u64(in_head(m, AT_picture, confine(2 * place, 864) * 8), 0, choose(covered, low, old_low))
    store_u64(in_head(m, AT_picture, confine((2 * place) + 1, 864) * 8), 0, choose(covered, high, old_high))


# Of the eight pixels from `x` on, those that are not colour 0.
@wp.func(inline=True)
def opaque_in_layer(m: Machine, is_window: bool, line: int, x: int) -> int:
    y = layer_y(m, is_window, line)
    point = x + layer_x(m, is_window)
    flip = tile_number_flip(m)
    pixels = int(0)
    for column in range(0, 2):
        number = load_u8(in_region(m, AT_vram + ((map_row(m, is_window, y) + (((point >> 3) + column) & 31)) & 0x1FFF)), 0)
        start = (tile_in_order(number, flip) * TILE_BYTES) + (2 * (y & 7))
        pixels = (pixels << 8) | load_u8(in_region(m, AT_vram + (start & 0x1FFF)), 0) | load_u8(in_region(m, AT_vram + ((start + 1) & 0x1FFF)), 0)
    return (pixels >> ((8 - (point & 7)) & 31)) & 0xFF


# Of the eight from `x` on, those that hide a sprite that is behind the background.
@wp.func(inline=False)
def hiding_pixels(m: Machine, line: int, x: int) -> int:
    if line < layers_first(m):
        return 0xFF
    pixels_box = IntBox(opaque_in_layer(m, False, line, x))
    if line >= window_first(m):
        in_window = 0xFF >> (lesser(greater((load_u8(in_head(m, AT_wx, 0), 0) - 7) - x, 0), 8) & 31)
        pixels_box.value = (pixels_box.value & ~in_window) | (opaque_in_layer(m, True, line, x) & in_window)
    return pixels_box.value


@wp.func(inline=False)
def draw_sprites(m: Machine):
    sprites = sprites_crossing(m, load_u8(in_head(m, AT_lines_drawn, 0), 0), due_end(m))
    is_crowded = count_bits(sprites) > SPRITES_PER_LINE
    while sprites != wp.uint64(0):
        sprite = rearmost_sprite(m, sprites)
        sprites = sprites ^ (wp.uint64(1) << wp.uint64(sprite & 63))
        if (0 < sprite_x(m, sprite)) and (sprite_x(m, sprite) < (WIDTH + 8)):
            draw_sprite(m, sprite, rows_shown(m, sprite, is_crowded))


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


@wp.func(inline=False)
def is_crowded_out(m: Machine, sprite: int, first: int, end: int) -> bool:
    earlier = sprites_crossing(m, first, end) & ((wp.uint64(1) << wp.uint64(sprite & 63)) - wp.uint64(1))
    return count_bits(earlier) >= SPRITES_PER_LINE


# A bit for each of its rows that is on a due line, and among that line's ten.
@wp.func(inline=True)
def rows_shown(m: Machine, sprite: int, is_crowded: bool) -> int:
    top = -sprite_row(m, sprite, 0)
    first = greater(load_u8(in_head(m, AT_lines_drawn, 0), 0), top)
    end = lesser(due_end(m), top + sprite_height(m))
    rows_box = IntBox((1 << ((end - top) & 31)) - (1 << ((first - top) & 31)))
    if is_crowded and (sprite >= SPRITES_PER_LINE) and is_crowded_out(m, sprite, first, end):
        for line in range(first, end):
            rows_box.value = rows_box.value ^ (int(is_crowded_out(m, sprite, line, line + 1)) << ((line - top) & 31))
    return rows_box.value


# Put eight pixels at `x` in a span. What sticks out comes round to its left edge.
@wp.func(inline=True)
def place_pixels(pixels: int, x: int) -> wp.uint64:
    return (wp.uint64(pixels) << wp.uint64((56 - x) & 63)) | (wp.uint64(pixels) >> wp.uint64((x - 56) & 63))


@wp.func(inline=True)
def solid_row(shade: int) -> int:
    return (((shade & 3) * 0x81) & 0x101) * 0xFF


# Of a sprite, whose colour 0 is never seen.
@wp.func(inline=True)
def shade_row(planes: int, palette: int) -> int:
    low = (planes & 0xFF) * 0x101
    high = (planes >> 8) * 0x101
    darker = (solid_row(palette >> 6) & low) | (solid_row(palette >> 4) & ~low)
    return (darker & high) | (solid_row(palette >> 2) & ~high)


@wp.func(inline=True)
def sprite_tile(m: Machine, sprite: int) -> int:
    return load_u8(in_region(m, AT_oam + (((4 * sprite) + 2) & 0xFF)), 0) & (wp.where(sprite_height(m) == 16, 0xFE, 0xFF))


@wp.func(inline=True)
def draw_sprite(m: Machine, sprite: int, rows: int):
    x = sprite_x(m, sprite) - 8
    attributes = load_u8(in_region(m, AT_oam + (((4 * sprite) + 3) & 0xFF)), 0)
    height = sprite_height(m)
    tile = sprite_tile(m, sprite)
    flip = wp.where((attributes & FLIP_Y) != 0, height - 1, 0)
    palette = wp.where((attributes & SECOND_PALETTE) != 0, load_u8(in_head(m, AT_obp1, 0), 0), load_u8(in_head(m, AT_obp0, 0), 0))
    top = -sprite_row(m, sprite, 0)
    while rows != 0:
        row = lowest_bit(wp.uint64(rows))
        rows = rows & (rows - 1)
        start = (tile * TILE_BYTES) + ((row ^ flip) * 2)
        planes_box = IntBox(load_u8(in_region(m, AT_vram + (start & 0x1FFF)), 0) | (load_u8(in_region(m, AT_vram + ((start + 1) & 0x1FFF)), 0) << 8))
        if (attributes & FLIP_X) != 0:
            planes_box.value = mirror(planes_box.value)
        opaque_box = IntBox((planes_box.value | (planes_box.value >> 8)) & 0xFF)
        if (attributes & BEHIND_BACKGROUND) != 0:
            opaque_box.value = opaque_box.value & ~hiding_pixels(m, top + row, x)
        shown = place_pixels(opaque_box.value, x)
        planes_box.value = shade_row(planes_box.value, palette)
        low = place_pixels(planes_box.value & 0xFF, x)
        high = place_pixels(planes_box.value >> 8, x)
        for side in range(0, 2):
            covered = shown & ((ALL_PIXELS >> wp.uint64(x & 63)) ^ fill(side))
            if (covered != wp.uint64(0)) and ((x + (side * 8)) >= 0):
                paint(m, ((top + row) * SPANS) + (x >> 6) + side, covered, low, high)


# ---- gameboy/scheduler.py


# Call this before changing anything that the slice's deadline was worked out from.
@wp.func(inline=True)
def plain_end_slice(m: Machine):
    store_bool(in_head(m, AT_slice_over, 0), 0, True)
    store_i32(in_head(m, AT_limit, 0), 0, 0)


# After a write that moves no deadline. That shows only while the LCD is closely watched.
@wp.func(inline=True)
def plain_end_watched_slice(m: Machine):
    store_bool(in_head(m, AT_slice_over, 0), 0, True)
    store_i32(in_head(m, AT_limit, 0), 0, 0)


@wp.func(inline=True)
def start_clocks(m: Machine):
    store_i32(in_head(m, AT_now, 0), 0, 0)
    store_i32(in_head(m, AT_prior, 0), 0, 0)
    store_i32(in_head(m, AT_lcd_seen, 0), 0, 0)
    store_i32(in_head(m, AT_timer_seen, 0), 0, 0)
    store_i32(in_head(m, AT_sound_seen, 0), 0, 0)
    store_i32(in_head(m, AT_rtc_seen, 0), 0, 0)
    plan_timer(m)


# ---- gameboy/serial.py


@wp.func(inline=True)
def serial_deadline(m: Machine) -> int:
    return wp.where((load_u8(in_head(m, AT_sc, 0), 0) & TRANSFERRING) == TRANSFERRING, load_i32(in_head(m, AT_serial_next, 0), 0), NEVER)


@wp.func(inline=True)
def sync_serial(m: Machine, time: int):
    if time >= serial_deadline(m):
        store_u8(in_head(m, AT_sc, 0), 0, load_u8(in_head(m, AT_sc, 0), 0) & 0x7F)
        store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | SERIAL_INTERRUPT)


@wp.func(inline=True)
def serial_register(m: Machine, port: int) -> int:
    return wp.where(port == 0x01, 0xFF, load_u8(in_head(m, AT_sc, 0), 0))


@wp.func(inline=True)
def write_serial(m: Machine, port: int, value: int):
    disturb(m)
    sync_serial(m, load_i32(in_head(m, AT_access, 0), 0))
    if port == 0x01:
        store_u8(in_region(m, AT_serial_log + (load_u16(in_head(m, AT_serial_count, 0), 0) & 0xFF)), 0, value)
        store_u16(in_head(m, AT_serial_count, 0), 0, load_u16(in_head(m, AT_serial_count, 0), 0) + 1)
        end_watched_slice(m)
    else:
        end_slice(m)
        store_u8(in_head(m, AT_sc, 0), 0, value | 0x7E)
        store_i32(in_head(m, AT_serial_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0) + BYTE_CYCLES)


# ---- gameboy/sound.py


@wp.func(inline=True)
def is_playing(m: Machine, channel: int) -> bool:
    return ((load_u8(in_head(m, AT_channels_on, 0), 0) >> (channel & 31)) & 1) != 0


@wp.func(inline=True)
def silence(m: Machine, channel: int):
    store_u8(in_head(m, AT_channels_on, 0), 0, load_u8(in_head(m, AT_channels_on, 0), 0) & ~(1 << (channel & 31)))


@wp.func(inline=True)
def period_of(m: Machine, channel: int) -> int:
    return ((load_u8(in_head(m, AT_sound, (((channel * 5) + 4) & 31)), 0) & 7) << 8) | load_u8(in_head(m, AT_sound, (((channel * 5) + 3) & 31)), 0)


@wp.func(inline=True)
def wave_cycles(m: Machine) -> int:
    return 2 * (0x800 - period_of(m, WAVE_CHANNEL))


@wp.func(inline=True)
def sync_sound(m: Machine, time: int):
    if is_playing(m, WAVE_CHANNEL):
        store_i32(in_head(m, AT_wave_timer, 0), 0, load_i32(in_head(m, AT_wave_timer, 0), 0) - in_dots(m, time - load_i32(in_head(m, AT_sound_seen, 0), 0)))
        if load_i32(in_head(m, AT_wave_timer, 0), 0) <= 0:
            samples = floor_div(-load_i32(in_head(m, AT_wave_timer, 0), 0), wave_cycles(m)) + 1
            store_i32(in_head(m, AT_wave_timer, 0), 0, load_i32(in_head(m, AT_wave_timer, 0), 0) + wrapping_mul(samples, wave_cycles(m)))
            store_u8(in_head(m, AT_wave_position, 0), 0, (load_u8(in_head(m, AT_wave_position, 0), 0) + samples) & 31)
    if (time >= load_i32(in_head(m, AT_sequencer_next, 0), 0)) or (load_i32(in_head(m, AT_sweep_check, 0), 0) != 0):
        run_sequencer(m, time)
    store_i32(in_head(m, AT_sound_seen, 0), 0, time)


@wp.func(inline=False)
def run_sequencer(m: Machine, time: int):
    while load_i32(in_head(m, AT_sequencer_next, 0), 0) <= time:
        reach_next_step(m, time)
    pass_between_steps(m, time)


@wp.func(inline=True)
def plain_reach_next_step(m: Machine, time: int):
    pass_between_steps(m, load_i32(in_head(m, AT_sequencer_next, 0), 0))
    step_sequencer(m)
    store_i32(in_head(m, AT_sequencer_next, 0), 0, load_i32(in_head(m, AT_sequencer_next, 0), 0) + in_cycles(m, STEP_CYCLES))


@wp.func(inline=True)
def pass_between_steps(m: Machine, time: int):
    count_down_sweep_check(m, greater(time - load_i32(in_head(m, AT_sound_seen, 0), 0), 0))
    store_i32(in_head(m, AT_sound_seen, 0), 0, time)


@wp.func(inline=False)
def step_sequencer(m: Machine):
    if load_u8(in_head(m, AT_sequencer_stall, 0), 0) == 2:
        store_u8(in_head(m, AT_sequencer_stall, 0), 0, 1)
        return
    if load_u8(in_head(m, AT_sequencer_stall, 0), 0) == 1:
        store_u8(in_head(m, AT_sequencer_stall, 0), 0, 3)
    else:
        store_u8(in_head(m, AT_sequencer_step, 0), 0, (load_u8(in_head(m, AT_sequencer_step, 0), 0) + 1) & 7)
    if (load_u8(in_head(m, AT_sequencer_step, 0), 0) & 1) != 0:
        for channel in range(0, 4):
            count_down_length(m, channel)
    if ((load_u8(in_head(m, AT_sequencer_step, 0), 0) & 3) == 3) and load_bool(in_head(m, AT_sweep_on, 0), 0) and is_playing(m, SWEEP_CHANNEL):
        step_sweep(m)


# DIV is being cleared, and the sequencer runs on a falling edge of one of its bits.
@wp.func(inline=True)
def reset_sequencer(m: Machine):
    sync_sound(m, load_i32(in_head(m, AT_access, 0), 0))
    if (load_u16(in_head(m, AT_divider, 0), 0) & in_cycles(m, DIV_SOUND_BIT)) != 0:
        store_bool(in_head(m, AT_div_was_reset, 0), 0, True)
        step_sequencer(m)
    store_i32(in_head(m, AT_sequencer_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0) + in_cycles(m, STEP_CYCLES))


@wp.func(inline=True)
def count_down_length(m: Machine, channel: int):
    if ((load_u8(in_head(m, AT_sound, (((channel * 5) + 4) & 31)), 0) & LENGTH_ON) != 0) and (load_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0) != 0):
        store_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0, load_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0) - 1)
        if load_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0) == 0:
            silence(m, channel)


@wp.func(inline=True)
def sweep_pace(m: Machine) -> int:
    return (load_u8(in_head(m, AT_sound, (NR10 & 31)), 0) >> 4) & 7


@wp.func(inline=True)
def sweep_shift(m: Machine) -> int:
    return load_u8(in_head(m, AT_sound, (NR10 & 31)), 0) & 7


@wp.func(inline=True)
def restart_sweep_timer(m: Machine):
    if sweep_pace(m) != 0:
        store_u8(in_head(m, AT_sweep_timer, 0), 0, sweep_pace(m))
    else:
        store_u8(in_head(m, AT_sweep_timer, 0), 0, 8)


# The period that comes next. Going over the top stops the channel.
@wp.func(inline=True)
def try_sweep(m: Machine) -> int:
    change = load_u16(in_head(m, AT_sweep_period, 0), 0) >> (sweep_shift(m) & 31)
    if (load_u8(in_head(m, AT_sound, (NR10 & 31)), 0) & SWEEP_DOWN) != 0:
        store_bool(in_head(m, AT_sweep_negated, 0), 0, True)
        return load_u16(in_head(m, AT_sweep_period, 0), 0) - change
    if (load_u16(in_head(m, AT_sweep_period, 0), 0) + change) > TOP_PERIOD:
        silence(m, SWEEP_CHANNEL)
    return load_u16(in_head(m, AT_sweep_period, 0), 0) + change


@wp.func(inline=True)
def step_sweep(m: Machine):
    if load_u8(in_head(m, AT_sweep_timer, 0), 0) > 1:
        store_u8(in_head(m, AT_sweep_timer, 0), 0, load_u8(in_head(m, AT_sweep_timer, 0), 0) - 1)
        return
    restart_sweep_timer(m)
    if sweep_pace(m) == 0:
        return
    turn_sweep(m)


@wp.func(inline=True)
def turn_sweep(m: Machine):
    period = try_sweep(m)
    if (period <= TOP_PERIOD) and (sweep_shift(m) != 0):
        store_u16(in_head(m, AT_sweep_period, 0), 0, period)
        store_u8(in_head(m, AT_sound, (NR13 & 31)), 0, period)
        store_u8(in_head(m, AT_sound, (NR14 & 31)), 0, (load_u8(in_head(m, AT_sound, (NR14 & 31)), 0) & 0xF8) | (period >> 8))
        if period == TOP_PERIOD:
            store_i32(in_head(m, AT_sweep_check, 0), 0, 32)
        elif load_i32(in_head(m, AT_sweep_check, 0), 0) == 0:
            try_sweep(m)


@wp.func(inline=True)
def count_down_sweep_check(m: Machine, dots: int):
    if load_i32(in_head(m, AT_sweep_check, 0), 0) != 0:
        store_i32(in_head(m, AT_sweep_check, 0), 0, greater(load_i32(in_head(m, AT_sweep_check, 0), 0) - dots, 0))
        if (load_i32(in_head(m, AT_sweep_check, 0), 0) == 0) and (sweep_shift(m) != 0):
            try_sweep(m)


# The byte of wave RAM that an access reaches, or -1: only the one being played, if any.
@wp.func(inline=True)
def wave_index(m: Machine, register: int) -> int:
    if not is_playing(m, WAVE_CHANNEL):
        return register - WAVE_RAM
    return wp.where((0 <= (wave_cycles(m) - load_i32(in_head(m, AT_wave_timer, 0), 0))) and ((wave_cycles(m) - load_i32(in_head(m, AT_wave_timer, 0), 0)) <= 1), load_u8(in_head(m, AT_wave_position, 0), 0) >> 1, -1)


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
        return wp.where(index >= 0, load_u8(in_head(m, AT_wave, (index & 15)), 0), 0xFF)
    if register == NR52:
        return (load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) | 0x70 | load_u8(in_head(m, AT_channels_on, 0), 0)
    return load_u8(in_head(m, AT_sound, (register & 31)), 0) | unreadable_bits(register)


@wp.func(inline=False)
def write_sound(m: Machine, register: int, value: int):
    disturb(m)
    sync_sound(m, load_i32(in_head(m, AT_access, 0), 0))
    if register >= WAVE_RAM:
        index = wave_index(m, register)
        if index >= 0:
            store_u8(in_head(m, AT_wave, (index & 15)), 0, value)
    elif register == NR52:
        write_power(m, value & POWER)
    elif register < NR50:
        write_channel(m, floor_div(register, 5), floor_mod(register, 5), value)
    elif (register < NR52) and ((load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) != 0):
        store_u8(in_head(m, AT_sound, (register & 31)), 0, value)


@wp.func(inline=True)
def write_power(m: Machine, power: int):
    if not (power != 0):
        for register in range(0, NR52):
            store_u8(in_head(m, AT_sound, (register & 31)), 0, 0)
        store_u8(in_head(m, AT_channels_on, 0), 0, 0)
        store_u8(in_head(m, AT_sequencer_stall, 0), 0, 0)
        store_i32(in_head(m, AT_sweep_check, 0), 0, 0)
    else:
        divider = (load_u16(in_head(m, AT_divider, 0), 0) + load_i32(in_head(m, AT_access, 0), 0)) - load_i32(in_head(m, AT_timer_seen, 0), 0)
        if not ((load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) != 0):
            is_in_step = load_bool(in_head(m, AT_div_was_reset, 0), 0)
            store_u8(in_head(m, AT_sequencer_stall, 0), 0, wp.where(is_in_step and ((divider & in_cycles(m, DIV_SOUND_BIT)) != 0), 2, 0))
            store_u8(in_head(m, AT_sequencer_step, 0), 0, 0)
            store_i32(in_head(m, AT_sequencer_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0) + in_cycles(m, STEP_CYCLES))
        if load_u8(in_head(m, AT_sequencer_stall, 0), 0) != 0:
            store_u8(in_head(m, AT_sequencer_step, 0), 0, 1)
            until_edge = in_cycles(m, STEP_CYCLES) - (divider & (in_cycles(m, STEP_CYCLES) - 1))
            store_i32(in_head(m, AT_sequencer_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0) + in_cycles(m, in_dots(m, until_edge)))
    store_u8(in_head(m, AT_sound, (NR52 & 31)), 0, power)


@wp.func(inline=True)
def full_length(channel: int) -> int:
    return wp.where(channel == WAVE_CHANNEL, 256, 64)


@wp.func(inline=True)
def has_dac_on(m: Machine, channel: int) -> bool:
    if channel == WAVE_CHANNEL:
        return (load_u8(in_head(m, AT_sound, (NR30 & 31)), 0) & POWER) != 0
    return (load_u8(in_head(m, AT_sound, (((channel * 5) + 2) & 31)), 0) & 0xF8) != 0


@wp.func(inline=True)
def write_channel(m: Machine, channel: int, place: int, value: int):
    register = (channel * 5) + place
    if register == NR14:
        store_bool(in_head(m, AT_div_was_reset, 0), 0, False)
    if place == 1:
        store_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0, full_length(channel) - (value & (full_length(channel) - 1)))
    if not ((load_u8(in_head(m, AT_sound, (NR52 & 31)), 0) & POWER) != 0):
        return
    before = load_u8(in_head(m, AT_sound, (register & 31)), 0)
    store_u8(in_head(m, AT_sound, (register & 31)), 0, value)
    if place == 4:
        extra_count = (load_u8(in_head(m, AT_sequencer_step, 0), 0) & 1) != 0
        if extra_count and (not ((before & LENGTH_ON) != 0)):
            count_down_length(m, channel)
        if (value & TRIGGER) != 0:
            trigger(m, channel)
            if load_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0) == 0:
                store_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0, full_length(channel))
                if extra_count:
                    count_down_length(m, channel)
    elif (register == NR10) and ((before & ~value & SWEEP_DOWN) != 0) and load_bool(in_head(m, AT_sweep_negated, 0), 0):
        silence(m, channel)
    if not has_dac_on(m, channel):
        silence(m, channel)


@wp.func(inline=True)
def trigger(m: Machine, channel: int):
    if channel == WAVE_CHANNEL:
        if is_playing(m, channel) and (load_i32(in_head(m, AT_wave_timer, 0), 0) == 1):
            corrupt_wave(m)
        store_i32(in_head(m, AT_wave_timer, 0), 0, wave_cycles(m) + 5)
        store_u8(in_head(m, AT_wave_position, 0), 0, 0)
    store_u8(in_head(m, AT_channels_on, 0), 0, load_u8(in_head(m, AT_channels_on, 0), 0) | (1 << (channel & 31)))
    if channel == SWEEP_CHANNEL:
        store_u16(in_head(m, AT_sweep_period, 0), 0, period_of(m, channel))
        store_bool(in_head(m, AT_sweep_on, 0), 0, (load_u8(in_head(m, AT_sound, (NR10 & 31)), 0) & 0x77) != 0)
        store_bool(in_head(m, AT_sweep_negated, 0), 0, False)
        restart_sweep_timer(m)
        if load_i32(in_head(m, AT_sweep_check, 0), 0) != 0:
            store_i32(in_head(m, AT_sweep_check, 0), 0, load_i32(in_head(m, AT_sweep_check, 0), 0) + 8)
        elif sweep_shift(m) != 0:
            try_sweep(m)


# Restarting channel 3 just as it reads copies what it was reading to the start.
@wp.func(inline=True)
def corrupt_wave(m: Machine):
    reading = ((load_u8(in_head(m, AT_wave_position, 0), 0) + 1) >> 1) & 0x0F
    if reading < 4:
        store_u8(in_head(m, AT_wave, (0 & 15)), 0, load_u8(in_head(m, AT_wave, (reading & 15)), 0))
    else:
        for byte in range(0, 4):
            store_u8(in_head(m, AT_wave, (byte & 15)), 0, load_u8(in_head(m, AT_wave, (((reading & 0x0C) + byte) & 15)), 0))


# ---- gameboy/sprites.py


@wp.func(inline=True)
def sprite_height(m: Machine) -> int:
    return wp.where((load_u8(in_head(m, AT_lcdc, 0), 0) & TALL_SPRITES) != 0, 16, 8)


@wp.func(inline=True)
def sprite_row(m: Machine, sprite: int, line: int) -> int:
    return (line + 16) - load_u8(in_region(m, AT_oam + ((4 * sprite) & 0xFF)), 0)


@wp.func(inline=True)
def sprite_x(m: Machine, sprite: int) -> int:
    return load_u8(in_region(m, AT_oam + (((4 * sprite) + 1) & 0xFF)), 0)


# Call this before asking for sprites.
@wp.func(inline=True)
def gather_sprite_tops(m: Machine):
    if ((load_u8(in_head(m, AT_lcdc, 0), 0) & SPRITES_ON) != 0) and (not load_bool(in_head(m, AT_bands_valid, 0), 0)):
        read_sprite_tops(m)


@wp.func(inline=False)
def read_sprite_tops(m: Machine):
    bands = int(0)
    for first in range(0, SPRITES, TOPS_PER_WORD):
        tops = wp.uint64(0)
        for slot in range(0, TOPS_PER_WORD):
            y = load_u8(in_region(m, AT_oam + ((4 * (first + slot)) & 0xFF)), 0)
            y = wp.where((first + slot) < SPRITES, y, 0)
            tops = tops | (wp.uint64(y) << wp.uint64((9 * slot) & 63))
            bands = bands | (1 << (((y + 7) >> 3) & 31))
        store_u64(in_head(m, AT_sprite_tops, confine(floor_div(first, TOPS_PER_WORD), 6) * 8), 0, tops)
    store_i32(in_head(m, AT_busy_bands, 0), 0, bands)
    store_bool(in_head(m, AT_bands_valid, 0), 0, True)


# All that are on any line from `first` up to `end`.
@wp.func(inline=True)
def sprites_crossing(m: Machine, first: int, end: int) -> wp.uint64:
    lowest = (first + 17) - sprite_height(m)
    highest = end + 15
    nearby = load_i32(in_head(m, AT_busy_bands, 0), 0) & ((2 << (((highest + 7) >> 3) & 31)) - (1 << (((lowest + 7) >> 3) & 31)))
    sprites_box = WordBox(wp.uint64(0))
    if ((load_u8(in_head(m, AT_lcdc, 0), 0) & SPRITES_ON) != 0) and (nearby != 0):
        for word in range(0, TOP_WORDS):
            tops = load_u64(in_head(m, AT_sprite_tops, confine(word, 6) * 8), 0)
            differ = ((wp.uint64(256 + highest) * EACH_TOP) - tops) ^ ((wp.uint64(255 + lowest) * EACH_TOP) - tops)
            found = ((differ & (EACH_TOP << wp.uint64(8))) * SPARE_BITS_TO_TOP_BYTE) >> wp.uint64(56)
            sprites_box.value = sprites_box.value | (found << wp.uint64((word * TOPS_PER_WORD) & 63))
    return sprites_box.value


# The first ten in OAM that cross it.
@wp.func(inline=True)
def sprites_on_line(m: Machine, line: int) -> wp.uint64:
    gather_sprite_tops(m)
    sprites = sprites_crossing(m, line, line + 1)
    surplus_box = WordBox(wp.uint64(0))
    if count_bits(sprites) > SPRITES_PER_LINE:
        surplus_box.value = sprites
        for _ in range(0, SPRITES_PER_LINE):
            surplus_box.value = surplus_box.value & (surplus_box.value - wp.uint64(1))
    return sprites ^ surplus_box.value


@wp.func(inline=False)
def sprite_delay(m: Machine, line: int) -> int:
    sprites = sprites_on_line(m, line)
    if not (sprites != wp.uint64(0)):
        return 0
    delay_box = IntBox(0)
    seen_early_box = WordBox(wp.uint64(0))
    seen_late_box = WordBox(wp.uint64(0))
    while sprites != wp.uint64(0):
        x = sprite_x(m, lowest_bit(sprites))
        sprites = sprites & (sprites - wp.uint64(1))
        if x < PAST_RIGHT_EDGE:
            place = (x + load_u8(in_head(m, AT_scx, 0), 0)) & 7
            bit = wp.uint64(1) << wp.uint64(((place * 21) + (x >> 3)) & 63)
            is_new = ((wp.where(place < 3, seen_early_box.value, seen_late_box.value)) & bit) == wp.uint64(0)
            delay_box.value = delay_box.value + (6 + (wp.where(is_new, greater(5 - place, 0), 0)))
            seen_early_box.value = seen_early_box.value | (wp.where(place < 3, bit, wp.uint64(0)))
            seen_late_box.value = seen_late_box.value | (wp.where((3 <= place) and (place < 5), bit, wp.uint64(0)))
    return wp.where(delay_box.value != 0, greater(delay_box.value - 7, 0), -4)


# ---- gameboy/timer.py


# TIMA counts every 2 ** this many cycles.
@wp.func(inline=True)
def timer_shift(tac: int) -> int:
    return wp.where((tac & 3) == 0, 10, 2 + (2 * (tac & 3)))


@wp.func(inline=True)
def timer_input(m: Machine) -> bool:
    return ((load_u8(in_head(m, AT_tac, 0), 0) & TIMER_ON) != 0) and (((load_u16(in_head(m, AT_divider, 0), 0) >> ((timer_shift(load_u8(in_head(m, AT_tac, 0), 0)) - 1) & 31)) & 1) != 0)


@wp.func(inline=True)
def cycles_to_overflow(m: Machine) -> int:
    if not ((load_u8(in_head(m, AT_tac, 0), 0) & TIMER_ON) != 0):
        return NEVER
    shift = timer_shift(load_u8(in_head(m, AT_tac, 0), 0))
    return ((0x100 - load_u8(in_head(m, AT_tima, 0), 0)) << (shift & 31)) - (load_u16(in_head(m, AT_divider, 0), 0) & ((1 << (shift & 31)) - 1))


@wp.func(inline=True)
def add_to_tima(m: Machine, counts: int):
    if (load_u8(in_head(m, AT_tima, 0), 0) + counts) > 0xFF:
        store_u8(in_head(m, AT_tima, 0), 0, load_u8(in_head(m, AT_tma, 0), 0))
        store_u8(in_head(m, AT_tima_reload, 0), 0, RELOAD_CYCLES)
    else:
        store_u8(in_head(m, AT_tima, 0), 0, load_u8(in_head(m, AT_tima, 0), 0) + counts)


@wp.func(inline=False)
def sync_timer(m: Machine, time: int):
    while load_i32(in_head(m, AT_timer_seen, 0), 0) < time:
        cycles = lesser(time - load_i32(in_head(m, AT_timer_seen, 0), 0), cycles_to_overflow(m))
        if (load_u8(in_head(m, AT_tima_reload, 0), 0) > INTERRUPT_AT) and (INTERRUPT_AT >= (load_u8(in_head(m, AT_tima_reload, 0), 0) - cycles)):
            store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | TIMER_INTERRUPT)
        store_u8(in_head(m, AT_tima_reload, 0), 0, greater(load_u8(in_head(m, AT_tima_reload, 0), 0) - cycles, 0))
        if (load_u8(in_head(m, AT_tac, 0), 0) & TIMER_ON) != 0:
            shift = timer_shift(load_u8(in_head(m, AT_tac, 0), 0))
            add_to_tima(m, ((load_u16(in_head(m, AT_divider, 0), 0) + cycles) >> (shift & 31)) - (load_u16(in_head(m, AT_divider, 0), 0) >> (shift & 31)))
        store_u16(in_head(m, AT_divider, 0), 0, load_u16(in_head(m, AT_divider, 0), 0) + cycles)
        store_i32(in_head(m, AT_timer_seen, 0), 0, load_i32(in_head(m, AT_timer_seen, 0), 0) + cycles)


@wp.func(inline=True)
def plan_timer(m: Machine):
    cycles_box = IntBox(cycles_to_overflow(m))
    if ((load_u8(in_head(m, AT_tac, 0), 0) & TIMER_ON) != 0) and (load_u8(in_head(m, AT_tima_reload, 0), 0) > INTERRUPT_AT):
        cycles_box.value = lesser(cycles_box.value, load_u8(in_head(m, AT_tima_reload, 0), 0) - INTERRUPT_AT)
    store_i32(in_head(m, AT_timer_next, 0), 0, load_i32(in_head(m, AT_timer_seen, 0), 0) + cycles_box.value)


@wp.func(inline=True)
def timer_register(m: Machine, port: int) -> int:
    if port == 0x04:
        return load_u16(in_head(m, AT_divider, 0), 0) >> 8
    elif port == 0x05:
        return wp.where(load_u8(in_head(m, AT_tima_reload, 0), 0) > INTERRUPT_AT, 0, load_u8(in_head(m, AT_tima, 0), 0))
    elif port == 0x06:
        return load_u8(in_head(m, AT_tma, 0), 0)
    return load_u8(in_head(m, AT_tac, 0), 0) | 0xF8


@wp.func(inline=True)
def plain_read_timer(m: Machine, port: int) -> int:
    sync_timer(m, load_i32(in_head(m, AT_access, 0), 0))
    return timer_register(m, port)


@wp.func(inline=True)
def write_timer(m: Machine, port: int, value: int):
    end_slice(m)
    disturb(m)
    sync_timer(m, load_i32(in_head(m, AT_access, 0), 0))
    store_i32(in_head(m, AT_timer_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0))
    was_high = timer_input(m)
    if port == 0x04:
        reset_sequencer(m)
        store_u16(in_head(m, AT_divider, 0), 0, 0)
    elif port == 0x05:
        if not ((0 < load_u8(in_head(m, AT_tima_reload, 0), 0)) and (load_u8(in_head(m, AT_tima_reload, 0), 0) <= INTERRUPT_AT)):
            store_u8(in_head(m, AT_tima, 0), 0, value)
    elif port == 0x06:
        store_u8(in_head(m, AT_tma, 0), 0, value)
        if load_u8(in_head(m, AT_tima_reload, 0), 0) != 0:
            store_u8(in_head(m, AT_tima, 0), 0, value)
    elif port == 0x07:
        store_u8(in_head(m, AT_tac, 0), 0, value & 7)
    if was_high and (not timer_input(m)):
        add_to_tima(m, 1)


# ---- services/access/copies.py


@wp.func(inline=True)
def source_row(moves: Moves, move: int) -> int:
    return value_at(moves.sources, move) - moves.first_source


# An index from the device may be out of range, and then it moves nothing.
@wp.func(inline=True)
def is_wanted(moves: Moves, move: int) -> bool:
    return (value_at(moves.mask, move) != 0) and ((0 <= source_row(moves, move)) and (source_row(moves, move) < moves.source_rows)) and ((0 <= value_at(moves.targets, move)) and (value_at(moves.targets, move) < moves.target_rows))


# Give each target row one source, so that moves to the same row cannot mix machines.
@wp.func(inline=True)
def claim_rows(move: int, moves: Moves, sources: Address, claimed: Address):
    if is_wanted(moves, move):
        row = value_at(moves.targets, move)
        store_i32(sources, row, source_row(moves, move))
        store_u8(claimed, row, 1)


@wp.func(inline=True)
def copy_machines(thread: int, source: Machines, target: Machines, moves: Moves, parts: int):
    move = floor_mod(thread, moves.length) if INTERLEAVED else floor_div(thread, parts)
    part = floor_div(thread, moves.length) if INTERLEAVED else floor_mod(thread, parts)
    if is_wanted(moves, move):
        old = machine_at(source, source_row(moves, move))
        new = machine_at(target, value_at(moves.targets, move))
        size = source.size
        if parts != 1:
            copy_share(old, new, size, part, parts)
        elif not (outgrows_caches(moves, size) and try_stream(old, new, size)):
            copy_share(old, new, size, 0, 1)


# A mask may choose only a few, as when episodes restart.
@wp.func(inline=True)
def outgrows_caches(moves: Moves, size: int) -> bool:
    return (not is_given(moves.mask.data)) and (moves.length > floor_div(CACHED_BYTES, size))


@wp.func(inline=True)
def copy_share(old: Machine, new: Machine, size: int, part: int, parts: int):
    for word in range(part, RAW_U64_COUNT, parts):
        store_u64(in_head(new, AT_raw_u64, word * 8), 0, load_u64(in_head(old, AT_raw_u64, word * 8), 0))
    for word in range(part, RAW_I32_COUNT, parts):
        store_i32(in_head(new, AT_raw_i32, word * 4), 0, load_i32(in_head(old, AT_raw_i32, word * 4), 0))
    for word in range(part, RAW_U16_COUNT, parts):
        store_u16(in_head(new, AT_raw_u16, word * 2), 0, load_u16(in_head(old, AT_raw_u16, word * 2), 0))
    for byte in range(part, RAW_U8_COUNT, parts):
        store_u8(in_head(new, AT_raw_u8, byte), 0, load_u8(in_head(old, AT_raw_u8, byte), 0))
    for byte in range(part, size - HEAD_SIZE, parts):
        store_u8(in_region(new, AT_raw_regions + byte), 0, load_u8(in_region(old, AT_raw_regions + byte), 0))


@wp.func(inline=True)
def copy_rows(thread: int, source: Address, target: Address, width: int, moves: Moves, parts: int):
    move = floor_div(thread, parts)
    if is_wanted(moves, move):
        old = row_of(source, source_row(moves, move), width, 1)
        new = row_of(target, value_at(moves.targets, move), width, 1)
        if parts == 1:
            for byte in range(0, width):
                store_u8(new, byte, load_u8(old, byte))
        else:
            for byte in range(floor_mod(thread, parts), width, parts):
                store_u8(new, byte, load_u8(old, byte))


# Unpack the pictures of the machines that these moves end at.
@wp.func(inline=True)
def show_pictures(thread: int, machines: Machines, moves: Moves, parts: int, screens: Address):
    first = (floor_div(thread, parts) >> 2) * NEIGHBOURS
    together = lesser(moves.length - first, NEIGHBOURS)
    move = first + floor_mod(thread - wrapping_mul(first, parts), together)
    part = floor_div(thread - wrapping_mul(first, parts), together)
    if is_wanted(moves, move):
        index = value_at(moves.targets, move)
        m = machine_at(machines, index)
        screen = row_of(screens, index, WORDS_PER_SCREEN, 8)
        if SPLIT_DRAW:
            unpack_share(m, screen, part, parts)
        elif part == 0:
            unpack_screen(m, screen)


# Give machines that the host has filled in the pictures that their screens show.
@wp.func(inline=True)
def take_screens(index: int, machines: Machines, screens: Address):
    pack_screen(machine_at(machines, index), row_of(screens, index, WORDS_PER_SCREEN, 8))


# Finish machines that the host has filled in, with zeros in their scratch fields.
@wp.func(inline=True)
def rebuild_scratch(index: int, machines: Machines):
    m = machine_at(machines, index)
    map_banks(m)
    start_clocks(m)


# What a cartridge's battery keeps, from the one machine in `saved`.
@wp.func(inline=True)
def load_battery(index: int, saved: Machines, machines: Machines, mask: Column, with_clock: int):
    if value_at(mask, index) != 0:
        old = machine_at(saved, 0)
        m = machine_at(machines, index)
        for at in range(0, load_i32(shared_block(m), SHARED_ram_banks / 4) * RAM_BANK_SIZE):
            store_u8(in_region(m, AT_cart_ram + at), 0, load_u8(in_region(old, AT_cart_ram + at), 0))
        if with_clock != 0:
            copy_clock(old, m)


@wp.func(inline=True)
def copy_clock(old: Machine, new: Machine):
    store_u8(in_head(new, AT_rtc_seconds, 0), 0, load_u8(in_head(old, AT_rtc_seconds, 0), 0))
    store_u8(in_head(new, AT_rtc_minutes, 0), 0, load_u8(in_head(old, AT_rtc_minutes, 0), 0))
    store_u8(in_head(new, AT_rtc_hours, 0), 0, load_u8(in_head(old, AT_rtc_hours, 0), 0))
    store_u16(in_head(new, AT_rtc_days, 0), 0, load_u16(in_head(old, AT_rtc_days, 0), 0))
    store_bool(in_head(new, AT_rtc_halted, 0), 0, load_bool(in_head(old, AT_rtc_halted, 0), 0))
    store_bool(in_head(new, AT_rtc_carry, 0), 0, load_bool(in_head(old, AT_rtc_carry, 0), 0))
    store_i32(in_head(new, AT_rtc_cycles, 0), 0, load_i32(in_head(old, AT_rtc_cycles, 0), 0))
    for register in range(0, 8):
        store_u8(in_head(new, AT_rtc_latched, (register & 7)), 0, load_u8(in_head(old, AT_rtc_latched, (register & 7)), 0))


# Every picture in RGB: `bands` threads to a machine, each with a share of its lines.
@wp.func(inline=True)
def show_rgb(thread: int, machines: Machines, screens: Address, bands: int, out: Address):
    index = floor_div(thread, bands)
    share = floor_div(3 * WORDS_PER_SCREEN, bands)
    first = wrapping_mul(floor_mod(thread, bands), share)
    screen = row_of(screens, index, WORDS_PER_SCREEN, 8)
    picture = row_of(out, index, 3 * WORDS_PER_SCREEN, 8)
    write_rgb(picture, machine_at(machines, index), screen, False, first, first + share)


# ---- services/access/memory.py


@wp.func(inline=True)
def value_in(block: Block, index: int, offset: int) -> int:
    first = block.first
    data = row_of(first.data, offset, block.spacing, 1)
    return value_at(Column(data, first.size, first.stride, first.is_signed, first.start), index)


# An address from the device may be out of range. Then it is -1, and no place.
@wp.func(inline=True)
def place_in_block(starts: Column, index: int, offset: int) -> int:
    start = value_at(starts, index)
    has_bank = (start >= BANKED_RAM) and (not is_given(starts.data))
    return wp.where(has_bank or ((0 <= start) and (start < (BANKED_RAM - offset))), start + offset, -1)


# `parts` threads share each machine's range.
@wp.func(inline=True)
def read_block(thread: int, machines: Machines, starts: Column, length: int, parts: int, out: Address):
    index = floor_div(thread, parts)
    m = machine_at(machines, index)
    values = row_of(out, index, length, 1)
    for offset in range(floor_mod(thread, parts), length, parts):
        store_u8(values, offset, peek_place(m, place_in_block(starts, index, offset)))


@wp.func(inline=True)
def write_block(index: int, machines: Machines, starts: Column, block: Block, mask: Column):
    if value_at(mask, index) != 0:
        m = machine_at(machines, index)
        for offset in range(0, block.length):
            poke_place(m, place_in_block(starts, index, offset), value_in(block, index, offset))


# Each row as a binary number, with its first flag lowest.
@wp.func(inline=True)
def pack_rows(index: int, rows: Block, numbers: Address):
    number = int(0)
    for offset in range(0, rows.length):
        number = number | (int(value_in(rows, index, offset) != 0) << (offset & 31))
    store_i32(numbers, index, number)


@wp.func(inline=True)
def read_faults(index: int, machines: Machines, faults: Address):
    store_u8(faults, index, load_u8(in_head(machine_at(machines, index), AT_fault, 0), 0))


@wp.func(inline=True)
def clear_hooks(index: int, hook_count: int, hits: Address, totals: Address, overflows: Address):
    counts = row_of(hits, index, hook_count, 4)
    for hook in range(0, hook_count):
        store_i32(counts, hook, 0)
    store_i32(totals, index, 0)
    store_u8(overflows, index, 0)


# Turn indices into a mask. One that is out of range marks nothing.
@wp.func(inline=True)
def mark_rows(thread: int, indices: Column, rows: int, flags: Address):
    row = value_at(indices, thread)
    if (0 <= row) and (row < rows):
        store_u8(flags, row, 1)


@wp.func(inline=True)
def store_column(index: int, values: Column, out: Address):
    store_i32(out, index, value_at(values, index))


# What the host checks in its own arrays, for those that it cannot see without waiting.
@wp.func(inline=True)
def check_range(index: int, block: Block, mask: Column, low: int, high: int, alarm: Alarm):
    if value_at(mask, index) != 0:
        for offset in range(0, block.length):
            value = value_in(block, index, offset)
            if (value < low) or (value > high):
                ring_alarm(alarm, index, value)


# One thread will do, since true indices show themselves within the first few.
@wp.func(inline=True)
def check_not_flags(thread: int, indices: Column, length: int, alarm: Alarm):
    for at in range(0, length):
        if not ((0 <= value_at(indices, at)) and (value_at(indices, at) <= 1)):
            return
    if (length > 2) or (value_at(indices, 0) == value_at(indices, 1)):
        ring_alarm(alarm, thread, 0)


# ---- services/access/registers.py


@wp.func(inline=True)
def get_register(index: int, machines: Machines, pair: int, shift: int, bits: int, out: Address):
    store_i32(out, index, (register_pair(machine_at(machines, index), pair) >> (shift & 31)) & bits)


@wp.func(inline=True)
def set_register(index: int, machines: Machines, pair: int, shift: int, bits: int, values: Column, mask: Column):
    if value_at(mask, index) != 0:
        m = machine_at(machines, index)
        kept = register_pair(m, pair) & ~(bits << (shift & 31))
        set_register_pair(m, pair, kept | ((value_at(values, index) & bits) << (shift & 31)))


# PC is the next instruction, where a halted machine's field is its HALT.
@wp.func(inline=True)
def register_pair(m: Machine, pair: int) -> int:
    if pair == REGISTER_AF:
        return (load_u8(in_head(m, AT_a, 0), 0) << 8) | pack_flags(int(load_bool(in_head(m, AT_zf, 0), 0)), int(load_bool(in_head(m, AT_nf, 0), 0)), int(load_bool(in_head(m, AT_hf, 0), 0)), int(load_bool(in_head(m, AT_cf, 0), 0)))
    if pair == REGISTER_BC:
        return load_u16(in_head(m, AT_bc, 0), 0)
    if pair == REGISTER_DE:
        return load_u16(in_head(m, AT_de, 0), 0)
    if pair == REGISTER_HL:
        return load_u16(in_head(m, AT_hl, 0), 0)
    if pair == REGISTER_SP:
        return load_u16(in_head(m, AT_sp, 0), 0)
    if pair == REGISTER_PC:
        return (load_u16(in_head(m, AT_pc, 0), 0) + int(load_bool(in_head(m, AT_halted, 0), 0))) & 0xFFFF
    return int(wp.where(pair == REGISTER_IME, load_bool(in_head(m, AT_ime, 0), 0), load_bool(in_head(m, AT_halted, 0), 0)))


@wp.func(inline=True)
def set_register_pair(m: Machine, pair: int, value: int):
    if pair == REGISTER_AF:
        store_u8(in_head(m, AT_a, 0), 0, value >> 8)
        store_bool(in_head(m, AT_zf, 0), 0, (value & 0x80) != 0)
        store_bool(in_head(m, AT_nf, 0), 0, (value & 0x40) != 0)
        store_bool(in_head(m, AT_hf, 0), 0, (value & 0x20) != 0)
        store_bool(in_head(m, AT_cf, 0), 0, (value & 0x10) != 0)
    elif pair == REGISTER_BC:
        store_u16(in_head(m, AT_bc, 0), 0, value)
    elif pair == REGISTER_DE:
        store_u16(in_head(m, AT_de, 0), 0, value)
    elif pair == REGISTER_HL:
        store_u16(in_head(m, AT_hl, 0), 0, value)
    elif pair == REGISTER_SP:
        store_u16(in_head(m, AT_sp, 0), 0, value)
    elif pair == REGISTER_PC:
        store_u16(in_head(m, AT_pc, 0), 0, value - int(load_bool(in_head(m, AT_halted, 0), 0)))
        store_bool(in_head(m, AT_halt_repeats, 0), 0, False)
    elif pair == REGISTER_IME:
        store_bool(in_head(m, AT_ime, 0), 0, value != 0)
        store_u8(in_head(m, AT_ei_delay, 0), 0, 0)
    elif value != int(load_bool(in_head(m, AT_halted, 0), 0)):
        store_u16(in_head(m, AT_pc, 0), 0, load_u16(in_head(m, AT_pc, 0), 0) + (int(load_bool(in_head(m, AT_halted, 0), 0)) - value))
        store_bool(in_head(m, AT_halted, 0), 0, value != 0)
        store_bool(in_head(m, AT_halt_repeats, 0), 0, False)


# ---- services/alarms.py


# This one, or any other.
@wp.func(inline=True)
def has_rung(alarm: Alarm) -> bool:
    return load_i32(alarm.words, 0) != 0


# The first is kept, since those after it may only be its effects.
@wp.func(inline=True)
def ring_alarm(alarm: Alarm, index: int, value: int):
    if not has_rung(alarm):
        store_i32(alarm.words, 1, index)
        store_i32(alarm.words, 2, value)
        store_i32(alarm.words, 0, alarm.number)


# ---- services/banked.py


# The byte at an address as now banked, with no side effect and no lock-out.
@wp.func(inline=False)
def peek(m: Machine, address: int) -> int:
    if FLAT_BUS:
        return read_flat(m, address)
    if address >= PORTS_START:
        return peek_port(m, address & 0xFF)
    if address >= OAM_START:
        return load_u8(in_region(m, AT_oam + ((address - OAM_START) & 0xFF)), 0)
    if is_cartridge_ram(address):
        return peek_cartridge_ram(m, address)
    return read_directly(m, without_echo(greater(address, 0)))


# Between steps, store into RAM directly or into a port as the CPU would.
@wp.func(inline=True)
def poke(m: Machine, address: int, value: int):
    if FLAT_BUS:
        write_flat(m, address, value)
    else:
        store_i32(in_head(m, AT_access, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
        if (OAM_START <= address) and (address < PORTS_START):
            store_u8(in_region(m, AT_oam + ((address - OAM_START) & 0xFF)), 0, value)
            store_bool(in_head(m, AT_bands_valid, 0), 0, False)
        elif (CARTRIDGE_RAM_START <= address) and (address < WRAM_START):
            poke_cartridge_ram(m, address, value)
        else:
            write_slowly(m, address, value, 0, 0)


@wp.func(inline=True)
def is_in_rom(m: Machine, place: int) -> bool:
    return (BANKED_ROM <= place) and (place < (BANKED_ROM + (load_i32(shared_block(m), SHARED_rom_banks / 4) * ROM_BANK_SIZE)))


# Any number will do: what is no place reads as 0.
@wp.func(inline=True)
def peek_place(m: Machine, place: int) -> int:
    if place < BANKED_RAM:
        if place >= 0:
            return peek(m, place)
        else:
            return 0
    if place < BANKED_WRAM:
        return load_u8(in_region(m, AT_cart_ram + ((place - BANKED_RAM) & ((load_i32(shared_block(m), SHARED_ram_banks / 4) * RAM_BANK_SIZE) - 1))), 0)
    if place < BANKED_VRAM:
        return load_u8(in_region(m, AT_wram + ((place - BANKED_WRAM) & 0x1FFF)), 0)
    if place < PLACES_END:
        return load_u8(in_region(m, AT_vram + ((place - BANKED_VRAM) & 0x1FFF)), 0)
    if is_in_rom(m, place):
        return load_u8(shared_block(m), SHARED_rom + ((place - BANKED_ROM) + ROM_BANK_SIZE))
    else:
        return 0


# Between steps. ROM, and what is no place, are left alone.
@wp.func(inline=True)
def poke_place(m: Machine, place: int, value: int):
    byte = value & 0xFF
    if place < BANKED_RAM:
        if place >= (wp.where(FLAT_BUS, 0, VRAM_START)):
            poke(m, place, byte)
            plan_timer(m)
    elif place < BANKED_WRAM:
        stored = wp.where(load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_NIBBLES, byte | 0xF0, byte)
        store_u8(in_region(m, AT_cart_ram + ((place - BANKED_RAM) & ((load_i32(shared_block(m), SHARED_ram_banks / 4) * RAM_BANK_SIZE) - 1))), 0, stored)
    elif place < BANKED_VRAM:
        store_u8(in_region(m, AT_wram + ((place - BANKED_WRAM) & 0x1FFF)), 0, byte)
    elif place < PLACES_END:
        store_u8(in_region(m, AT_vram + ((place - BANKED_VRAM) & 0x1FFF)), 0, byte)


# ---- services/columns.py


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


# ---- services/flat_bus.py


@wp.func(inline=True)
def read_flat(m: Machine, address: int) -> int:
    return load_u8(in_region(m, AT_cart_ram + (address & 0xFFFF)), 0)


@wp.func(inline=True)
def write_flat(m: Machine, address: int, value: int):
    disturb(m)
    store_u8(in_region(m, AT_cart_ram + (address & 0xFFFF)), 0, value)


# ---- services/rgb.py


@wp.func(inline=True)
def eight_to_show(m: Machine, screen: Address, line: int, word: int) -> wp.uint64:
    return load_u64(screen, (line * WORDS_PER_LINE) + word)


# Red is lowest.
@wp.func(inline=True)
def rgb_of(m: Machine, line: int, pixels: wp.uint64, place: int) -> int:
    pixel = int((pixels >> wp.uint64((8 * place) & 63)) & wp.uint64(0xFF))
    return wrapping_mul((GREYS >> ((8 * pixel) & 31)) & 0xFF, 0x010101)


# Of the four pixels that make one of a picture of half the size, rounded to the nearest.
@wp.func(inline=True)
def mean_rgb(m: Machine, screen: Address, line: int, word: int, place: int) -> int:
    outer = int(0x020002)
    green = int(0x000200)
    for part in range(0, 4):
        whole_line = (2 * line) + (part >> 1)
        pixels = eight_to_show(m, screen, whole_line, (2 * word) + (place >> 2))
        rgb = rgb_of(m, whole_line, pixels, (2 * (place & 3)) + (part & 1))
        outer = outer + (rgb & RED_AND_BLUE)
        green = green + (rgb & ~RED_AND_BLUE)
    return ((outer >> 2) & RED_AND_BLUE) | ((green >> 2) & 0x00FF00)


@wp.func(inline=True)
def rgb_pair(m: Machine, screen: Address, is_half: bool, line: int, word: int, pair: int) -> wp.uint64:
    if is_half:
        left = mean_rgb(m, screen, line, word, 2 * pair)
        return wp.uint64(left) | (wp.uint64(mean_rgb(m, screen, line, word, (2 * pair) + 1)) << wp.uint64(24))
    pixels = eight_to_show(m, screen, line, word)
    return wp.uint64(rgb_of(m, line, pixels, 2 * pair)) | (wp.uint64(rgb_of(m, line, pixels, (2 * pair) + 1)) << wp.uint64(24))


# These words of the picture. Three of them hold eight pixels, and both are multiples of 3.
@wp.func(inline=True)
def write_rgb(picture: Address, m: Machine, screen: Address, is_half: bool, first: int, end: int):
    for eight in range(floor_div(first, 3), floor_div(end, 3)):
        line = floor_div(wp.where(is_half, 2 * eight, eight), WORDS_PER_LINE)
        word = eight - wrapping_mul(line, wp.where(is_half, WORDS_PER_LINE >> 1, WORDS_PER_LINE))
        before = rgb_pair(m, screen, is_half, line, word, 0)
        for third in range(0, 3):
            pair = rgb_pair(m, screen, is_half, line, word, third + 1)
            store_u64(picture, (3 * eight) + third, (before >> wp.uint64((16 * third) & 63)) | (pair << wp.uint64((48 - (16 * third)) & 63)))
            before = pair


# ---- services/screen.py


@wp.func(inline=True)
def planes_of(m: Machine, line: int, span: int) -> Planes:
    return Planes(load_u64(in_head(m, AT_picture, confine(span_index(line, span), 864) * 8), 0), load_u64(in_head(m, AT_picture, confine(span_index(line, span) + 1, 864) * 8), 0))


# The eight pixels of a plane's `word`th byte from the top, each in the top bit of a byte.
@wp.func(inline=True)
def spread(plane: wp.uint64, word: int) -> wp.uint64:
    return (((plane >> wp.uint64((56 - (8 * word)) & 63)) & wp.uint64(0xFF)) * wp.uint64(0x8040201008040201)) & wp.uint64(0x8080808080808080)


@wp.func(inline=True)
def shades_of(planes: Planes, word: int) -> wp.uint64:
    return (spread(planes.low, word) >> wp.uint64(7)) | (spread(planes.high, word) >> wp.uint64(6))


# One GPU thread's work: every fourth word of some lines. Four threads fill a sector.
@wp.func(inline=True)
def unpack_share(m: Machine, screen: Address, part: int, parts: int):
    word = part & 3
    for line in range(part >> 2, HEIGHT, parts >> 2):
        left = planes_of(m, line, 0)
        middle = planes_of(m, line, 1)
        right = planes_of(m, line, 2)
        words = row_of(screen, line, WORDS_PER_LINE, 8)
        store_u64(words, word, shades_of(left, word))
        store_u64(words, word + 4, shades_of(left, word + 4))
        store_u64(words, word + 8, shades_of(middle, word))
        store_u64(words, word + 12, shades_of(middle, word + 4))
        store_u64(words, word + 16, shades_of(right, word))


@wp.func(inline=True)
def unpack_planes(planes: Planes, line: int, span: int, words: int, screen: Address):
    first = (line * WORDS_PER_LINE) + (span * 8)
    if not try_spread(screen, first, words, planes.low, planes.high):
        for word in range(0, words):
            store_u64(screen, first + word, shades_of(planes, word))


@wp.func(inline=False)
def unpack_screen(m: Machine, screen: Address):
    for line in range(0, HEIGHT):
        unpack_planes(planes_of(m, line, 0), line, 0, 8, screen)
        unpack_planes(planes_of(m, line, 1), line, 1, 8, screen)
        unpack_planes(planes_of(m, line, 2), line, 2, 4, screen)


# The low bits of eight pixels, as a plane's `word`th byte from the top.
@wp.func(inline=True)
def plane_byte(pixels: wp.uint64, word: int) -> wp.uint64:
    return (((pixels & wp.uint64(0x0101010101010101)) * wp.uint64(0x8040201008040201)) >> wp.uint64(56)) << wp.uint64((56 - (8 * word)) & 63)


# The other way, into a `picture` of zeros.
@wp.func(inline=True)
def pack_screen(m: Machine, screen: Address):
    for index in range(0, WORDS_PER_SCREEN):
        word = floor_mod(index, WORDS_PER_LINE)
        planes = span_index(floor_div(index, WORDS_PER_LINE), word >> 3)
        store_u64(in_head(m, AT_picture, confine(planes, 864) * 8), 0, load_u64(in_head(m, AT_picture, confine(planes, 864) * 8), 0) | plane_byte(load_u64(screen, index), word & 7))
        store_u64(in_head(m, AT_picture, confine(planes + 1, 864) * 8), 0, load_u64(in_head(m, AT_picture, confine(planes + 1, 864) * 8), 0) | plane_byte(load_u64(screen, index) >> wp.uint64(1), word & 7))


# ---- services/scrolls.py


@wp.func(inline=True)
def plain_plain_set_lcd_register(m: Machine, port: int, value: int):
    if (port == 0x42) or (port == 0x43):
        note_scroll(m)
    plain_set_lcd_register(m, port, value)


@wp.func(inline=True)
def note_scroll(m: Machine):
    if is_given(load_u64(shared_block(m), SHARED_scrolls / 8)):
        while (load_u8(in_head(m, AT_rows_noted, 0), 0) * 8) < load_u8(in_head(m, AT_lines_due, 0), 0):
            store_u16(in_head(m, AT_row_scrolls, confine(load_u8(in_head(m, AT_rows_noted, 0), 0), 18) * 2), 0, present_scroll(m))
            store_u8(in_head(m, AT_rows_noted, 0), 0, load_u8(in_head(m, AT_rows_noted, 0), 0) + 1)


@wp.func(inline=True)
def present_scroll(m: Machine) -> int:
    return (load_u8(in_head(m, AT_scy, 0), 0) << 8) | load_u8(in_head(m, AT_scx, 0), 0)


# ---- shortcuts/idle.py


# The compiler calls this before each store that state.yaml does not mark as quiet.
@wp.func(inline=True)
def disturb(m: Machine):
    store_i32(in_head(m, AT_quiet_jumps, 0), 0, 0)


@wp.func(inline=True)
def read_timer(m: Machine, port: int) -> int:
    if port != 0x04:
        return plain_read_timer(m, port)
    look_at_divider(m)
    return timer_register(m, port)


@wp.func(inline=True)
def look_at_divider(m: Machine):
    sync_timer(m, load_i32(in_head(m, AT_access, 0), 0))
    store_i32(in_head(m, AT_stable_until, 0), 0, lesser(load_i32(in_head(m, AT_stable_until, 0), 0), (load_i32(in_head(m, AT_access, 0), 0) + 0x100) - (load_u16(in_head(m, AT_divider, 0), 0) & 0xFF)))


# The sound's sequencer idles too.
@wp.func(inline=True)
def reach_next_step(m: Machine, time: int):
    if sequencer_has_work(m):
        plain_reach_next_step(m, time)
    else:
        steps = (in_dots(m, time - load_i32(in_head(m, AT_sequencer_next, 0), 0)) >> 13) + 1
        store_u8(in_head(m, AT_sequencer_step, 0), 0, (load_u8(in_head(m, AT_sequencer_step, 0), 0) + steps) & 7)
        store_i32(in_head(m, AT_sequencer_next, 0), 0, load_i32(in_head(m, AT_sequencer_next, 0), 0) + in_cycles(m, steps * STEP_CYCLES))


@wp.func(inline=True)
def sequencer_has_work(m: Machine) -> bool:
    for channel in range(0, 4):
        if ((load_u8(in_head(m, AT_sound, (((channel * 5) + 4) & 31)), 0) & LENGTH_ON) != 0) and (load_u16(in_head(m, AT_lengths, (channel & 3) * 2), 0) != 0):
            return True
    return ((0 < load_u8(in_head(m, AT_sequencer_stall, 0), 0)) and (load_u8(in_head(m, AT_sequencer_stall, 0), 0) < 3)) or (load_bool(in_head(m, AT_sweep_on, 0), 0) and is_playing(m, SWEEP_CHANNEL))


# ---- shortcuts/lazy_lcd.py


# Make the changes that scheduler.py would have made before this instruction.
@wp.func(inline=True)
def catch_up_lcd(m: Machine):
    if (not load_bool(in_head(m, AT_lcd_watched, 0), 0)) and (load_i32(in_head(m, AT_lcd_seen, 0), 0) < load_i32(in_head(m, AT_now, 0), 0)):
        store_i32(in_head(m, AT_lcd_seen, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
        if load_i32(in_head(m, AT_lcd_next, 0), 0) <= load_i32(in_head(m, AT_prior, 0), 0):
            leap_lcd(m, load_i32(in_head(m, AT_prior, 0), 0), load_i32(in_head(m, AT_prior, 0), 0))
        if (load_i32(in_head(m, AT_lcd_next, 0), 0) <= load_i32(in_head(m, AT_now, 0), 0)) and (not load_bool(in_head(m, AT_frame_done, 0), 0)):
            change_lcd(m, load_i32(in_head(m, AT_now, 0), 0))


@wp.func(inline=True)
def look_at_lcd(m: Machine, time: int):
    if load_u8(in_head(m, AT_ei_delay, 0), 0) != 0:
        watch_lcd(m)
    last_look = greater(load_i32(in_head(m, AT_now, 0), 0), load_i32(in_head(m, AT_lcd_seen, 0), 0))
    if (not load_bool(in_head(m, AT_lcd_watched, 0), 0)) and ((last_look < time) and (time < load_i32(in_head(m, AT_deadline, 0), 0))):
        store_i32(in_head(m, AT_lcd_seen, 0), 0, time)
        if time >= load_i32(in_head(m, AT_lcd_next, 0), 0):
            leap_lcd(m, last_look, time)
    else:
        catch_up_lcd(m)
        plain_look_at_lcd(m, time)


# Straight to what a look at `time` leaves. The slice would have ended at any interrupt.
@wp.func(inline=False)
def leap_lcd(m: Machine, last_look: int, time: int):
    lead = wp.where(load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT, USUAL_LY_LEAD, 0)
    line = floor_div(in_dots(m, (time + lead) - load_i32(in_head(m, AT_lcd_origin, 0), 0)), LINE_CYCLES)
    line = lesser(line, wp.where(load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT, HEIGHT - 1, LAST_LINE))
    start = line_start(m, line)
    unreached = wp.where(load_u8(in_head(m, AT_lcd_change, 0), 0) == SCANNING, load_u8(in_head(m, AT_ly, 0), 0), load_u8(in_head(m, AT_ly, 0), 0) + 1)
    mode_box = IntBox(HBLANK)
    if line >= HEIGHT:
        mode_box.value = VBLANK
        store_i32(in_head(m, AT_lcd_next, 0), 0, line_start(m, line + 1))
    elif (lead != 0) and ((time < start) or ((line > load_u8(in_head(m, AT_ly, 0), 0)) and (last_look < (start - lead)))):
        reach_lines(m, unreached, line - 1)
        store_u8(in_head(m, AT_lines_due, 0), 0, line)
        store_u8(in_head(m, AT_lcd_change, 0), 0, SCANNING)
        store_i32(in_head(m, AT_lcd_next, 0), 0, start)
    else:
        reach_lines(m, unreached, line)
        mode_box.value = leap_within_line(m, line, time - start)
    store_u8(in_head(m, AT_ly, 0), 0, line)
    store_u8(in_head(m, AT_stat, 0), 0, (load_u8(in_head(m, AT_stat, 0), 0) & 0xF8) | (wp.where(line == load_u8(in_head(m, AT_lyc, 0), 0), COINCIDENCE, 0)) | mode_box.value)


# Plans the line's modes in turn, as far as the one that it returns.
@wp.func(inline=True)
def leap_within_line(m: Machine, line: int, cycles: int) -> int:
    start = line_start(m, line)
    may_transfer = cycles < in_cycles(m, SURELY_HBLANK)
    may_transfer = may_transfer and (not ((line == load_u8(in_head(m, AT_ly, 0), 0)) and (load_u8(in_head(m, AT_lcd_change, 0), 0) == HBLANK)))
    store_u8(in_head(m, AT_ly, 0), 0, line)
    store_u8(in_head(m, AT_lines_due, 0), 0, line)
    store_i32(in_head(m, AT_lcd_next, 0), 0, start)
    plan_scanning(m)
    if (start + cycles) < load_i32(in_head(m, AT_lcd_next, 0), 0):
        return SCANNING
    if may_transfer:
        plan_transfer(m)
        if (start + cycles) < load_i32(in_head(m, AT_lcd_next, 0), 0):
            return TRANSFER
    plan_hblank(m)
    return HBLANK


# From here on the slice ends where scheduler.py's does.
@wp.func(inline=True)
def watch_lcd(m: Machine):
    if not load_bool(in_head(m, AT_lcd_watched, 0), 0):
        catch_up_lcd(m)
        store_bool(in_head(m, AT_lcd_watched, 0), 0, True)
        store_i32(in_head(m, AT_deadline, 0), 0, lesser(load_i32(in_head(m, AT_deadline, 0), 0), next_lcd_stop(m)))
        store_i32(in_head(m, AT_limit, 0), 0, lesser(load_i32(in_head(m, AT_limit, 0), 0), load_i32(in_head(m, AT_deadline, 0), 0)))


@wp.func(inline=True)
def read_lcd(m: Machine, port: int, time: int) -> int:
    if (port == 0x44) and can_compute_ly(m, time):
        return compute_ly(m, time)
    if (port != 0x41) and (port != 0x44) and (not load_bool(in_head(m, AT_lcd_watched, 0), 0)) and (not (load_u8(in_head(m, AT_ei_delay, 0), 0) != 0)):
        return lcd_register(m, port)
    return plain_read_lcd(m, port, time)


@wp.func(inline=True)
def look_at_lcd_register(m: Machine, time: int):
    plain_look_at_lcd_register(m, time)
    note_lcd_read(m)


# Tell the idle-loop check when the value may change. Within a line that is too soon to pay.
@wp.func(inline=True)
def note_lcd_read(m: Machine):
    store_i32(in_head(m, AT_stable_until, 0), 0, lesser(load_i32(in_head(m, AT_stable_until, 0), 0), load_i32(in_head(m, AT_lcd_next, 0), 0)))
    if (load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT) and ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0):
        disturb(m)


@wp.func(inline=True)
def line_at(m: Machine, time: int) -> int:
    return floor_div(in_dots(m, (time + USUAL_LY_LEAD) - load_i32(in_head(m, AT_lcd_origin, 0), 0)), LINE_CYCLES)


@wp.func(inline=True)
def can_compute_ly(m: Machine, time: int) -> bool:
    return (not load_bool(in_head(m, AT_lcd_watched, 0), 0)) and (time >= (line_start(m, line_at(m, time)) + CLEAR_OF_LINE_START))


@wp.func(inline=True)
def compute_ly(m: Machine, time: int) -> int:
    line = line_at(m, time)
    store_i32(in_head(m, AT_stable_until, 0), 0, lesser(load_i32(in_head(m, AT_stable_until, 0), 0), line_start(m, line + 1) - USUAL_LY_LEAD))
    return line & 0xFF


@wp.func(inline=True)
def write_vram(m: Machine, address: int, value: int, lead: int):
    if load_bool(in_head(m, AT_drawing, 0), 0):
        disturb(m)
        catch_up_lcd(m)
    plain_write_vram(m, address, value, lead)


@wp.func(inline=True)
def write_oam(m: Machine, byte: int, value: int, lead: int):
    if byte < OAM_BYTES:
        disturb(m)
        catch_up_lcd(m)
    plain_write_oam(m, byte, value, lead)


# ---- shortcuts/lazy_slices.py


# False once a request is waiting that the CPU will not take: another would change nothing.
@wp.func(inline=True)
def stat_can_interrupt(m: Machine) -> bool:
    return (load_u8(in_head(m, AT_int_flags, 0), 0) & ~load_u8(in_head(m, AT_int_enable, 0), 0) & STAT_INTERRUPT) == 0


# The time of the first change that may interrupt or end the frame, or of one before it.
@wp.func(inline=True)
def next_lcd_alarm(m: Machine) -> int:
    alarm_box = IntBox(line_start(m, wp.where(load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT, HEIGHT, LAST_LINE + 1)))
    if ((load_u8(in_head(m, AT_stat, 0), 0) & (COINCIDENCE_SOURCE | HBLANK_SOURCE)) != 0) and stat_can_interrupt(m):
        if ((load_u8(in_head(m, AT_stat, 0), 0) & COINCIDENCE_SOURCE) != 0) and (load_u8(in_head(m, AT_lyc, 0), 0) > load_u8(in_head(m, AT_ly, 0), 0)):
            alarm_box.value = lesser(alarm_box.value, time_of_ly(m, load_u8(in_head(m, AT_lyc, 0), 0)))
        if ((load_u8(in_head(m, AT_stat, 0), 0) & HBLANK_SOURCE) != 0) and (load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT):
            alarm_box.value = lesser(alarm_box.value, next_hblank_alarm(m))
    return alarm_box.value


# When mode 0 starts is known once mode 3 has, or if the CPU will sleep and change nothing.
@wp.func(inline=True)
def next_hblank_alarm(m: Machine) -> int:
    if (load_u8(in_head(m, AT_lcd_change, 0), 0) == HBLANK) or (load_u8(in_head(m, AT_lcd_change, 0), 0) == VBLANK):
        return load_i32(in_head(m, AT_lcd_next, 0), 0)
    line = load_u8(in_head(m, AT_ly, 0), 0) + int(load_u8(in_head(m, AT_lcd_change, 0), 0) == ADVANCE_LY)
    dots_box = IntBox(SCANNING_CYCLES)
    if load_bool(in_head(m, AT_halted, 0), 0) and (not ((load_u8(in_head(m, AT_int_flags, 0), 0) & load_u8(in_head(m, AT_int_enable, 0), 0)) != 0)):
        dots_box.value = dots_box.value + (USUAL_TRANSFER_CYCLES + mode_3_delay(m, line))
    return line_start(m, line) + in_cycles(m, dots_box.value)


# When LY takes this value, in any frame but the first.
@wp.func(inline=True)
def time_of_ly(m: Machine, line: int) -> int:
    return line_start(m, line) - (wp.where(line < HEIGHT, USUAL_LY_LEAD, 0))


@wp.func(inline=True)
def end_slice(m: Machine):
    disturb(m)
    watch_lcd(m)
    plain_end_slice(m)


@wp.func(inline=True)
def end_watched_slice(m: Machine):
    if load_bool(in_head(m, AT_lcd_watched, 0), 0):
        plain_end_watched_slice(m)


@wp.func(inline=True)
def set_lcd_register(m: Machine, port: int, value: int):
    plain_plain_set_lcd_register(m, port, value)
    if (port == 0x45) and ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0):
        heed_new_alarm(m)


# After a write that may have raised the LCD's interrupt, or brought its next one forward.
@wp.func(inline=True)
def heed_new_alarm(m: Machine):
    if (load_u8(in_head(m, AT_int_flags, 0), 0) & load_u8(in_head(m, AT_int_enable, 0), 0)) != 0:
        end_slice(m)
    elif not load_bool(in_head(m, AT_lcd_watched, 0), 0):
        store_i32(in_head(m, AT_deadline, 0), 0, lesser(load_i32(in_head(m, AT_deadline, 0), 0), next_lcd_alarm(m)))
        store_i32(in_head(m, AT_limit, 0), 0, lesser(load_i32(in_head(m, AT_limit, 0), 0), load_i32(in_head(m, AT_deadline, 0), 0)))


# ---- Entry points. Each runs threads from `first_` on.


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_claim_rows(
    first_: int,
    moves_length: int,
    moves_sources_data: Address,
    moves_sources_size: int,
    moves_sources_stride: int,
    moves_sources_is_signed: int,
    moves_sources_start: int,
    moves_source_rows: int,
    moves_targets_data: Address,
    moves_targets_size: int,
    moves_targets_stride: int,
    moves_targets_is_signed: int,
    moves_targets_start: int,
    moves_target_rows: int,
    moves_mask_data: Address,
    moves_mask_size: int,
    moves_mask_stride: int,
    moves_mask_is_signed: int,
    moves_mask_start: int,
    moves_first_source: int,
    sources: Address,
    claimed: Address,
):
    claim_rows(
        first_ + wp.tid(),
        Moves(moves_length, Column(moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start), moves_source_rows, Column(moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start), moves_target_rows, Column(moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start), moves_first_source),
        sources,
        claimed,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_copy_machines(
    first_: int,
    source_memory: Address,
    source_shared: Address,
    source_count: int,
    source_size: int,
    target_memory: Address,
    target_shared: Address,
    target_count: int,
    target_size: int,
    moves_length: int,
    moves_sources_data: Address,
    moves_sources_size: int,
    moves_sources_stride: int,
    moves_sources_is_signed: int,
    moves_sources_start: int,
    moves_source_rows: int,
    moves_targets_data: Address,
    moves_targets_size: int,
    moves_targets_stride: int,
    moves_targets_is_signed: int,
    moves_targets_start: int,
    moves_target_rows: int,
    moves_mask_data: Address,
    moves_mask_size: int,
    moves_mask_stride: int,
    moves_mask_is_signed: int,
    moves_mask_start: int,
    moves_first_source: int,
    parts: int,
):
    copy_machines(
        first_ + wp.tid(),
        Machines(source_memory, source_shared, source_count, source_size),
        Machines(target_memory, target_shared, target_count, target_size),
        Moves(moves_length, Column(moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start), moves_source_rows, Column(moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start), moves_target_rows, Column(moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start), moves_first_source),
        parts,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_copy_rows(
    first_: int,
    source: Address,
    target: Address,
    width: int,
    moves_length: int,
    moves_sources_data: Address,
    moves_sources_size: int,
    moves_sources_stride: int,
    moves_sources_is_signed: int,
    moves_sources_start: int,
    moves_source_rows: int,
    moves_targets_data: Address,
    moves_targets_size: int,
    moves_targets_stride: int,
    moves_targets_is_signed: int,
    moves_targets_start: int,
    moves_target_rows: int,
    moves_mask_data: Address,
    moves_mask_size: int,
    moves_mask_stride: int,
    moves_mask_is_signed: int,
    moves_mask_start: int,
    moves_first_source: int,
    parts: int,
):
    copy_rows(
        first_ + wp.tid(),
        source,
        target,
        width,
        Moves(moves_length, Column(moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start), moves_source_rows, Column(moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start), moves_target_rows, Column(moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start), moves_first_source),
        parts,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_show_pictures(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    moves_length: int,
    moves_sources_data: Address,
    moves_sources_size: int,
    moves_sources_stride: int,
    moves_sources_is_signed: int,
    moves_sources_start: int,
    moves_source_rows: int,
    moves_targets_data: Address,
    moves_targets_size: int,
    moves_targets_stride: int,
    moves_targets_is_signed: int,
    moves_targets_start: int,
    moves_target_rows: int,
    moves_mask_data: Address,
    moves_mask_size: int,
    moves_mask_stride: int,
    moves_mask_is_signed: int,
    moves_mask_start: int,
    moves_first_source: int,
    parts: int,
    screens: Address,
):
    show_pictures(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Moves(moves_length, Column(moves_sources_data, moves_sources_size, moves_sources_stride, moves_sources_is_signed, moves_sources_start), moves_source_rows, Column(moves_targets_data, moves_targets_size, moves_targets_stride, moves_targets_is_signed, moves_targets_start), moves_target_rows, Column(moves_mask_data, moves_mask_size, moves_mask_stride, moves_mask_is_signed, moves_mask_start), moves_first_source),
        parts,
        screens,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_take_screens(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    screens: Address,
):
    take_screens(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        screens,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_rebuild_scratch(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
):
    rebuild_scratch(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_load_battery(
    first_: int,
    saved_memory: Address,
    saved_shared: Address,
    saved_count: int,
    saved_size: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
    with_clock: int,
):
    load_battery(
        first_ + wp.tid(),
        Machines(saved_memory, saved_shared, saved_count, saved_size),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
        with_clock,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_show_rgb(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    screens: Address,
    bands: int,
    out: Address,
):
    show_rgb(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        screens,
        bands,
        out,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_read_block(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    starts_data: Address,
    starts_size: int,
    starts_stride: int,
    starts_is_signed: int,
    starts_start: int,
    length: int,
    parts: int,
    out: Address,
):
    read_block(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Column(starts_data, starts_size, starts_stride, starts_is_signed, starts_start),
        length,
        parts,
        out,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_write_block(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    starts_data: Address,
    starts_size: int,
    starts_stride: int,
    starts_is_signed: int,
    starts_start: int,
    block_first_data: Address,
    block_first_size: int,
    block_first_stride: int,
    block_first_is_signed: int,
    block_first_start: int,
    block_length: int,
    block_spacing: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
):
    write_block(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Column(starts_data, starts_size, starts_stride, starts_is_signed, starts_start),
        Block(Column(block_first_data, block_first_size, block_first_stride, block_first_is_signed, block_first_start), block_length, block_spacing),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_pack_rows(
    first_: int,
    rows_first_data: Address,
    rows_first_size: int,
    rows_first_stride: int,
    rows_first_is_signed: int,
    rows_first_start: int,
    rows_length: int,
    rows_spacing: int,
    numbers: Address,
):
    pack_rows(
        first_ + wp.tid(),
        Block(Column(rows_first_data, rows_first_size, rows_first_stride, rows_first_is_signed, rows_first_start), rows_length, rows_spacing),
        numbers,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_read_faults(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    faults: Address,
):
    read_faults(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        faults,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_clear_hooks(
    first_: int,
    hook_count: int,
    hits: Address,
    totals: Address,
    overflows: Address,
):
    clear_hooks(
        first_ + wp.tid(),
        hook_count,
        hits,
        totals,
        overflows,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_mark_rows(
    first_: int,
    indices_data: Address,
    indices_size: int,
    indices_stride: int,
    indices_is_signed: int,
    indices_start: int,
    rows: int,
    flags: Address,
):
    mark_rows(
        first_ + wp.tid(),
        Column(indices_data, indices_size, indices_stride, indices_is_signed, indices_start),
        rows,
        flags,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_store_column(
    first_: int,
    values_data: Address,
    values_size: int,
    values_stride: int,
    values_is_signed: int,
    values_start: int,
    out: Address,
):
    store_column(
        first_ + wp.tid(),
        Column(values_data, values_size, values_stride, values_is_signed, values_start),
        out,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_check_range(
    first_: int,
    block_first_data: Address,
    block_first_size: int,
    block_first_stride: int,
    block_first_is_signed: int,
    block_first_start: int,
    block_length: int,
    block_spacing: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
    low: int,
    high: int,
    alarm_words: Address,
    alarm_number: int,
):
    check_range(
        first_ + wp.tid(),
        Block(Column(block_first_data, block_first_size, block_first_stride, block_first_is_signed, block_first_start), block_length, block_spacing),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
        low,
        high,
        Alarm(alarm_words, alarm_number),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_check_not_flags(
    first_: int,
    indices_data: Address,
    indices_size: int,
    indices_stride: int,
    indices_is_signed: int,
    indices_start: int,
    length: int,
    alarm_words: Address,
    alarm_number: int,
):
    check_not_flags(
        first_ + wp.tid(),
        Column(indices_data, indices_size, indices_stride, indices_is_signed, indices_start),
        length,
        Alarm(alarm_words, alarm_number),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_get_register(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    pair: int,
    shift: int,
    bits: int,
    out: Address,
):
    get_register(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        pair,
        shift,
        bits,
        out,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_set_register(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    pair: int,
    shift: int,
    bits: int,
    values_data: Address,
    values_size: int,
    values_stride: int,
    values_is_signed: int,
    values_start: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
):
    set_register(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        pair,
        shift,
        bits,
        Column(values_data, values_size, values_stride, values_is_signed, values_start),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
    )
    leave_kernel()
