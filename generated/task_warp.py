# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""The `warp` target. Memory is passed by address, so that no array's size limits a batch."""

from enum import IntEnum, auto

import warp as wp

wp.set_module_options({"mode": "release", "enable_backward": False, "fuse_fp": False, "max_unroll": 0})

# A loader may put OPTIONS among this module's globals before it runs.
OPTIONS = globals().get("OPTIONS", {})
INTERLEAVED = bool(OPTIONS.get("INTERLEAVED", True))
FLAT_BUS = bool(OPTIONS.get("FLAT_BUS", False))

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

AGE_BITS = 10
AGE_DIGITS = 3
AGE_MASK = 1023
BACKGROUND_MAP = 0x08
BANKED_RAM = 0x10000
BANKED_ROM = 0x40000
BANKED_VRAM = 0x38000
BANKED_WRAM = 0x30000
CARTRIDGE_RAM_START = 0xA000
CONTROL_REGISTER = 0x0C
COUNTER_STRIDE = wp.uint64(0x9E3779B97F4A7C15)
ECHO_START = 0xE000
ENDED_TERMINATED = 1
ENDED_TRUNCATED = 2
EVEN_BYTES = wp.uint64(0x00FF00FF00FF00FF)
FRAME_WORDS = 2880
GREYS = 0x005599FF
HEIGHT = 144
HRAM_START = 0xFF80
IE_ADDRESS = 0xFFFF
INTERRUPT_AT = 4
LARGEST = wp.float64(1e+38)
LARGEST_INT = 0x7FFFFFFF
LCD_ON = 0x80
LINE_WORDS = 20
LOGGED_HITS = 1024
MOMENTS = 3
MOMENT_PEAK = 2
MOMENT_PREVIOUS = 1
NIBBLE_COUNT = 0x200
NR52 = 0x16
OAM_ENTRIES = 40
OAM_START = 0xFE00
OP_ABS = 19
OP_ADD = 22
OP_AND = 32
OP_BIT_AND = 34
OP_BIT_OR = 35
OP_CONSTANT = 0
OP_DIVIDE = 25
OP_EQUAL = 29
OP_FLOOR = 20
OP_GREATER = 31
OP_LESS = 30
OP_LOAD = 1
OP_MAX = 28
OP_MIN = 27
OP_MODULO = 26
OP_MULTIPLY = 24
OP_NEGATE = 17
OP_NOT = 18
OP_OR = 33
OP_READ_AT = 14
OP_READ_BCD_BE = 4
OP_READ_BCD_LE = 3
OP_READ_BIT_COUNT = 6
OP_READ_DIGITS_LE = 15
OP_READ_KERNEL = 8
OP_READ_TRAP = 7
OP_SELECT = 39
OP_SHIFT_LEFT = 37
OP_STORE = 9
OP_SUBTRACT = 23
OP_VISIT = 12
OP_WRITE = 10
PICTURE_WORDS = 864
PIXELS_PACKED = 3
PIXELS_RGB = 4
PIXELS_RGB_HALF = 5
PIXELS_SCREEN = 0
PIXELS_STRIDE = 2
PLACES_END = 0x3C000
PLAN_FIELDS = 8
PORTS_START = 0xFF00
POWER = 0x80
RAM_BANK_SIZE = 0x2000
RAM_IS_CLOCK = 2
RAM_OF_BYTES = 0
RAM_OF_NIBBLES = 1
RAW_VRAM = 8576
RED_AND_BLUE = 0xFF00FF
RESET_NEXT_STEP = 1
RESET_SAME_STEP = 0
ROM_BANK_SIZE = 0x4000
SCROLL_KNOWN = 0x10000
SECONDS_REGISTER = 0x08
SLOT_CELLS = 3
SLOT_NOVEL = 2
SLOT_RETURN = 6
SLOT_REWARD = 4
SLOT_STEPS = 0
SLOT_TERMINATED = 5
SLOT_VISITS = 1
SPANS = 3
SPRITE_FIELDS = 5
TALL_SPRITES = 0x04
TILES_IN_BANK = 384
TILE_ROWS = 18
TWO_TO_THE_53 = wp.float64(9007199254740992.0)
UNSIGNED_TILES = 0x10
VISIT_BITS = 0xFFFFFF
VRAM_START = 0x8000
WAVE_CHANNEL = 2
WAVE_RAM = 0x20
WIDTH = 160
WINDOW_MAP = 0x40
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
class Episodes:
    counters: Address
    pressed: Address
    ended: Address
    is_over: Address
    chosen: Address
    running: Address
    restarting: Address
    start_rows: Address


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
class Cues:
    plans: Address
    stages: int
    buttons: Address
    moving: Address
    machines: int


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


# ---- gameboy/bus.py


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


# ---- gameboy/cartridge.py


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


# ---- gameboy/clock.py


@wp.func(inline=True)
def clock_register(m: Machine, register: int) -> int:
    value = load_u8(in_head(m, AT_rtc_latched, ((register - SECONDS_REGISTER) & 7)), 0)
    if register == CONTROL_REGISTER:
        return (value & 1) | (int(load_bool(in_head(m, AT_rtc_halted, 0), 0)) << 6) | (int(load_bool(in_head(m, AT_rtc_carry, 0), 0)) << 7)
    return value


# ---- gameboy/lcd_ports.py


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


# Flipping the top bit puts signed tile numbers in order, from 8800 up.
@wp.func(inline=True)
def tile_number_flip(m: Machine) -> int:
    return wp.where((load_u8(in_head(m, AT_lcdc, 0), 0) & UNSIGNED_TILES) != 0, 0, 0x80)


# Which of VRAM's tiles a map's entry names.
@wp.func(inline=True)
def tile_in_order(number: int, flip: int) -> int:
    return (number ^ flip) + flip


# ---- gameboy/serial.py


@wp.func(inline=True)
def serial_register(m: Machine, port: int) -> int:
    return wp.where(port == 0x01, 0xFF, load_u8(in_head(m, AT_sc, 0), 0))


# ---- gameboy/sound.py


@wp.func(inline=True)
def is_playing(m: Machine, channel: int) -> bool:
    return ((load_u8(in_head(m, AT_channels_on, 0), 0) >> (channel & 31)) & 1) != 0


@wp.func(inline=True)
def period_of(m: Machine, channel: int) -> int:
    return ((load_u8(in_head(m, AT_sound, (((channel * 5) + 4) & 31)), 0) & 7) << 8) | load_u8(in_head(m, AT_sound, (((channel * 5) + 3) & 31)), 0)


@wp.func(inline=True)
def wave_cycles(m: Machine) -> int:
    return 2 * (0x800 - period_of(m, WAVE_CHANNEL))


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


# ---- gameboy/sprites.py


@wp.func(inline=True)
def sprite_height(m: Machine) -> int:
    return wp.where((load_u8(in_head(m, AT_lcdc, 0), 0) & TALL_SPRITES) != 0, 16, 8)


# ---- gameboy/timer.py


@wp.func(inline=True)
def timer_register(m: Machine, port: int) -> int:
    if port == 0x04:
        return load_u16(in_head(m, AT_divider, 0), 0) >> 8
    elif port == 0x05:
        return wp.where(load_u8(in_head(m, AT_tima_reload, 0), 0) > INTERRUPT_AT, 0, load_u8(in_head(m, AT_tima, 0), 0))
    elif port == 0x06:
        return load_u8(in_head(m, AT_tma, 0), 0)
    return load_u8(in_head(m, AT_tac, 0), 0) | 0xF8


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


# A task's store, `place << 8 | byte`. It may come in mid-frame, so only RAM that no device
# sees takes it.
@wp.func(inline=True)
def apply_patch(m: Machine, patch: int):
    place = patch >> 8
    byte = patch & 0xFF
    in_cartridge = wp.where(load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_NIBBLES, byte | 0xF0, byte)
    if (BANKED_WRAM <= place) and (place < BANKED_VRAM):
        store_u8(in_region(m, AT_wram + ((place - BANKED_WRAM) & 0x1FFF)), 0, byte)
    elif (BANKED_RAM <= place) and (place < BANKED_WRAM):
        store_u8(in_region(m, AT_cart_ram + ((place - BANKED_RAM) & ((load_i32(shared_block(m), SHARED_ram_banks / 4) * RAM_BANK_SIZE) - 1))), 0, in_cartridge)
    elif (HRAM_START <= place) and (place < IE_ADDRESS):
        store_u8(in_region(m, AT_hram + ((place - HRAM_START) & 0x7F)), 0, byte)
    elif (WRAM_START <= place) and (place < OAM_START):
        store_u8(in_region(m, AT_wram + (wram_index(m, place) & 0x1FFF)), 0, byte)
    elif (CARTRIDGE_RAM_START <= place) and (place < WRAM_START):
        if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_BYTES:
            store_u8(in_region(m, AT_cart_ram + ram_index(m, place)), 0, byte)
        elif load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_NIBBLES:
            store_u8(in_region(m, AT_cart_ram + (place & (NIBBLE_COUNT - 1))), 0, in_cartridge)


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


@wp.func(inline=True)
def unpack_planes(planes: Planes, line: int, span: int, words: int, screen: Address):
    first = (line * WORDS_PER_LINE) + (span * 8)
    if not try_spread(screen, first, words, planes.low, planes.high):
        for word in range(0, words):
            store_u64(screen, first + word, shades_of(planes, word))


# ---- services/scrolls.py


@wp.func(inline=True)
def present_scroll(m: Machine) -> int:
    return (load_u8(in_head(m, AT_scy, 0), 0) << 8) | load_u8(in_head(m, AT_scx, 0), 0)


# ---- services/task/chance.py


@wp.func(inline=True)
def scramble(bits: wp.uint64) -> wp.uint64:
    bits = (bits ^ (bits >> wp.uint64(30))) * wp.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> wp.uint64(27))) * wp.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> wp.uint64(31))


# Machine `i`'s next number, from 0 up to but not including 1.
@wp.func(inline=True)
def draw_chance(counters: Address, i: int) -> wp.float64:
    store_u64(counters, i, load_u64(counters, i) + COUNTER_STRIDE)
    return wp.float64(scramble(load_u64(counters, i)) >> wp.uint64(11)) / TWO_TO_THE_53


@wp.func(inline=True)
def reseed(i: int, chosen: Column, seeds: Address, seeded: Address, counters: Address):
    if (value_at(chosen, i) != 0) and (load_u8(seeded, i) != 0):
        store_u64(counters, i, scramble(load_u64(seeds, i)))


# ---- services/task/episodes.py


# Begins a step.
@wp.func(inline=True)
def choose_buttons(i: int, actions: Column, mask: Column, program: Program, rules: Rules, episodes: Episodes):
    chosen = value_at(mask, i) != 0
    store_u8(episodes.chosen, i, int(chosen))
    store_u8(episodes.running, i, int(chosen and (load_u8(episodes.ended, i) == 0)))
    values = values_of(program, i)
    if chosen and ((load_u8(episodes.ended, i) != 0) or (load_f64(values, SLOT_STEPS * MOMENTS) == wp.float64(0.0))):
        store_u8(episodes.pressed, i, 0)
    if load_u8(episodes.running, i) == 0:
        return
    age_values(values, program.slots)
    store_f64(values, SLOT_STEPS * MOMENTS, load_f64(values, SLOT_STEPS * MOMENTS) + wp.float64(1.0))
    taken = rules.action_slot * MOMENTS
    if taken != 0:
        store_f64(values, taken, wp.float64(greater(0, lesser(float_to_int(load_f64(values, taken)), rules.action_count))))
    if (rules.stickiness > wp.float64(0.0)) and (draw_chance(episodes.counters, i) < rules.stickiness):
        return
    action = greater(0, lesser(value_at(actions, i), rules.action_count - 1))
    store_u8(episodes.pressed, i, load_u8(rules.action_table, action))
    if taken != 0:
        store_f64(values, taken, wp.float64(action + 1))


@wp.func(inline=True)
def judge_step(i: int, machines: Machines, program: Program, rules: Rules, episodes: Episodes, report: Report):
    m = machine_at(machines, i)
    values = values_of(program, i)
    reward_box = FloatBox(wp.float64(0.0))
    restarting_box = BoolBox(rules.autoreset == RESET_NEXT_STEP)
    if load_u8(episodes.running, i) != 0:
        evaluate(program, m, i, False)
        clear_hits(program, i)
        reward_box.value = load_f64(values, SLOT_REWARD * MOMENTS)
        store_f64(values, SLOT_RETURN * MOMENTS, bounded(load_f64(values, SLOT_RETURN * MOMENTS) + reward_box.value))
        for term in range(report.first_term, report.first_term + report.term_count):
            total = (term + report.term_count) * MOMENTS
            store_f64(values, total, bounded(load_f64(values, total) + load_f64(values, term * MOMENTS)))
        ended_box = IntBox(0)
        if (load_f64(values, SLOT_TERMINATED * MOMENTS) != wp.float64(0.0)) or (load_u8(in_head(m, AT_fault, 0), 0) != 0):
            ended_box.value = ENDED_TERMINATED
        if (rules.max_steps != 0) and (load_f64(values, SLOT_STEPS * MOMENTS) >= wp.float64(rules.max_steps)):
            ended_box.value = ended_box.value | ENDED_TRUNCATED
        set_ended(episodes, i, ended_box.value)
        restarting_box.value = False
    if rules.autoreset == RESET_SAME_STEP:
        restarting_box.value = load_u8(episodes.ended, i) != 0
    store_f32(report.reward, i, reward_box.value)
    publish(i, machines, program, episodes, report, load_u8(episodes.running, i) != 0)
    plan_restart(i, restarting_box.value and (load_u8(episodes.chosen, i) != 0), rules, episodes)


@wp.func(inline=True)
def choose_resets(i: int, chosen: Column, seeds: Address, seeded: Address, program: Program, rules: Rules, episodes: Episodes):
    restarting = value_at(chosen, i) != 0
    if restarting and (load_u8(seeded, i) != 0):
        store_u64(episodes.counters, i, scramble(load_u64(seeds, i)))
        forget_tables(program, i, 1)
    plan_restart(i, restarting, rules, episodes)


# Follows the restoring. When a step restarts a machine, its report stays the ending's.
@wp.func(inline=True)
def begin_episode(i: int, machines: Machines, program: Program, rules: Rules, episodes: Episodes, report: Report, reporting: int):
    if load_u8(episodes.restarting, i) == 0:
        return
    forget_tables(program, i, 0)
    values = values_of(program, i)
    for slot in range(0, program.slots):
        for moment in range(load_u8(rules.kept_slots, slot), MOMENTS):
            store_f64(values, (slot * MOMENTS) + moment, wp.float64(0.0))
    clear_hits(program, i)
    evaluate(program, machine_at(machines, i), i, True)
    set_ended(episodes, i, 0)
    if reporting != 0:
        store_u8(episodes.pressed, i, 0)
        publish(i, machines, program, episodes, report, False)


# For machines that have come from a snapshot.
@wp.func(inline=True)
def note_endings(i: int, episodes: Episodes):
    set_ended(episodes, i, load_u8(episodes.ended, i))


@wp.func(inline=True)
def set_ended(episodes: Episodes, i: int, how: int):
    store_u8(episodes.ended, i, how)
    store_u8(episodes.is_over, i, int(how != 0))


@wp.func(inline=True)
def plan_restart(i: int, restarting: bool, rules: Rules, episodes: Episodes):
    store_u8(episodes.restarting, i, int(restarting))
    if restarting:
        store_i32(episodes.start_rows, i, float_to_int(draw_chance(episodes.counters, i) * wp.float64(rules.start_count)))


# Those that outlast an episode, or else the others.
@wp.func(inline=True)
def forget_tables(program: Program, i: int, keep: int):
    for number in range(0, program.tables.length):
        table = table_of(program.tables, i, number)
        if table.keep == keep:
            forget_cells(program, i, table)


@wp.func(inline=True)
def forget_cells(program: Program, i: int, table: Table):
    forget_visits(table)
    values = values_of(program, i)
    store_f64(values, cells_slot(table) * MOMENTS, wp.float64(0.0))


@wp.func(inline=True)
def publish(i: int, machines: Machines, program: Program, episodes: Episodes, report: Report, is_paid: bool):
    m = machine_at(machines, i)
    values = values_of(program, i)
    store_u8(report.terminated, i, int((load_u8(episodes.ended, i) & ENDED_TERMINATED) != 0))
    store_u8(report.truncated, i, int((load_u8(episodes.ended, i) & ENDED_TRUNCATED) != 0))
    store_u8(report.fault, i, load_u8(in_head(m, AT_fault, 0), 0))
    store_f32(report.episode_return, i, load_f64(values, SLOT_RETURN * MOMENTS))
    store_i32(report.episode_length, i, int(whole_bits(load_f64(values, SLOT_STEPS * MOMENTS)) & wp.uint64(0x7FFFFFFF)))
    for variable in range(0, report.variable_count):
        column = row_of(report.variables, variable, machines.count, 8)
        store_f64(column, i, load_f64(values, load_i32(report.variable_slots, variable) * MOMENTS))
    for term in range(0, 2 * report.term_count):
        parts = row_of(report.terms, term, machines.count, 4)
        is_shown = is_paid or (term >= report.term_count)
        if is_shown:
            store_f32(parts, i, load_f64(values, (report.first_term + term) * MOMENTS))
        else:
            store_f32(parts, i, wp.float64(0.0))


# ---- services/task/evaluator.py


@wp.func(inline=True)
def values_of(program: Program, i: int) -> Address:
    return row_of(program.values, i, program.slots * MOMENTS, 8)


@wp.func(inline=True)
def traps_of(program: Program, i: int) -> Address:
    return row_of(program.traps, i, program.trap_width, 4)


@wp.func(inline=True)
def clear_hits(program: Program, i: int):
    traps = traps_of(program, i)
    for trap in range(0, program.trap_count):
        store_i32(traps, trap, 0)


# Bring machine `i`'s values up to date. The `first` of an episode are their own past.
@wp.func
def evaluate(program: Program, m: Machine, i: int, first: bool):
    values = values_of(program, i)
    stack = row_of(program.stacks, i, program.stack_depth, 8)
    traps = traps_of(program, i)
    top_box = IntBox(-1)
    for at in range(0, program.length):
        op = load_i32(program.code, 3 * at)
        operand = load_i32(program.code, (3 * at) + 1)
        count = load_i32(program.code, (3 * at) + 2)
        if op < OP_STORE:
            top_box.value = top_box.value + 1
            if op == OP_CONSTANT:
                store_f64(stack, top_box.value, load_f64(program.constants, at))
            elif op == OP_LOAD:
                store_f64(stack, top_box.value, load_f64(values, operand))
            elif op == OP_READ_TRAP:
                store_f64(stack, top_box.value, wp.float64(load_i32(traps, operand)))
            elif op == OP_READ_KERNEL:
                result = load_f64(row_of(program.results, i, program.result_count, 8), operand)
                if result == result:
                    store_f64(stack, top_box.value, bounded(result))
                else:
                    store_f64(stack, top_box.value, wp.float64(0.0))
            else:
                store_f64(stack, top_box.value, read_number(m, op, operand, count))
        elif op < OP_VISIT:
            if op == OP_STORE:
                store_value(values, operand, load_f64(stack, top_box.value), first)
            elif op == OP_WRITE:
                apply_patch(m, float_to_int(load_f64(stack, top_box.value)))
            else:
                store_i32(traps, operand, float_to_int(load_f64(stack, top_box.value)))
            top_box.value = top_box.value - 1
        elif op == OP_VISIT:
            cell = wp.uint64(0)
            for _ in range(0, count):
                cell = hash_on(cell, whole_bits(load_f64(stack, top_box.value)))
                top_box.value = top_box.value - 1
            visit_cell(program, i, operand, cell, first)
        elif op <= OP_READ_AT:
            place = place_at(load_f64(stack, top_box.value), count, operand)
            store_f64(stack, top_box.value, wp.float64(peek_place(m, place) if (op == OP_READ_AT) else greater(place, 0)))
        elif op < OP_NEGATE:
            store_f64(stack, top_box.value, read_digits(m, op == OP_READ_DIGITS_LE, operand, count, float_to_int(load_f64(stack, top_box.value))))
        elif op < OP_ADD:
            store_f64(stack, top_box.value, apply_unary(op, load_f64(stack, top_box.value)))
        elif op < OP_SELECT:
            top_box.value = top_box.value - 1
            store_f64(stack, top_box.value, bounded(apply_binary(op, load_f64(stack, top_box.value), load_f64(stack, top_box.value + 1))))
        else:
            top_box.value = top_box.value - 2
            if load_f64(stack, top_box.value) != wp.float64(0.0):
                store_f64(stack, top_box.value, load_f64(stack, top_box.value + 1))
            else:
                store_f64(stack, top_box.value, load_f64(stack, top_box.value + 2))


@wp.func(inline=True)
def store_value(values: Address, slot: int, value: wp.float64, first: bool):
    store_f64(values, slot * MOMENTS, value)
    if first:
        store_f64(values, (slot * MOMENTS) + MOMENT_PREVIOUS, value)
        store_f64(values, (slot * MOMENTS) + MOMENT_PEAK, value)


# Make the present the past.
@wp.func(inline=True)
def age_values(values: Address, slots: int):
    for slot in range(0, slots):
        at = slot * MOMENTS
        store_f64(values, at + MOMENT_PREVIOUS, load_f64(values, at))
        if load_f64(values, at) > load_f64(values, at + MOMENT_PEAK):
            store_f64(values, at + MOMENT_PEAK, load_f64(values, at))


@wp.func(inline=True)
def visit_cell(program: Program, i: int, number: int, cell: wp.uint64, first: bool):
    values = values_of(program, i)
    table = table_of(program.tables, i, number)
    tick_table(table, wp.float64(1.0))
    at = find_entry(table, cell)
    memory = memory_of(table, at)
    visits_box = FloatBox(visits_at(table, at, memory))
    carried = row_of(program.tables.carried, i, program.tables.length, 8)
    novel_box = FloatBox(load_f64(carried, number))
    store_f64(carried, number, wp.float64(0.0))
    cells_box = FloatBox(load_f64(values, cells_slot(table) * MOMENTS))
    counts = (table.condition == 0) or (load_f64(values, table.condition * MOMENTS) != wp.float64(0.0))
    if counts and ((load_u64(table.entries, at) != wp.uint64(0)) or (cells_box.value < wp.float64(table.capacity))):
        cells_box.value = cells_box.value + truth(load_u64(table.entries, at) == wp.uint64(0))
        visits_box.value = count_visit(table, at, cell, visits_box.value)
        novel_box.value = novel_box.value + (wp.float64(1.0) - memory)
    elif counts:
        report_full(program.tables, i, number)
    store_value(values, table.slot, visits_box.value, first)
    store_value(values, novel_slot(table), novel_box.value, first)
    store_value(values, cells_slot(table), cells_box.value, first)


@wp.func(inline=True)
def novel_slot(table: Table) -> int:
    return (table.slot + SLOT_NOVEL) - SLOT_VISITS


@wp.func(inline=True)
def cells_slot(table: Table) -> int:
    return (table.slot + SLOT_CELLS) - SLOT_VISITS


@wp.func(inline=True)
def read_number(m: Machine, op: int, address: int, count: int) -> wp.float64:
    lowest_first = op <= OP_READ_BCD_LE
    number_box = WordBox(wp.uint64(0))
    for offset in range(0, count):
        byte = wp.uint64(peek_place(m, address + (wp.where(lowest_first, (count - 1) - offset, offset))))
        if op == OP_READ_BIT_COUNT:
            number_box.value = number_box.value + wp.uint64(count_bits(byte))
        elif (OP_READ_BCD_LE <= op) and (op <= OP_READ_BCD_BE):
            number_box.value = (number_box.value * wp.uint64(100)) + ((byte >> wp.uint64(4)) * wp.uint64(10)) + (byte & wp.uint64(15))
        else:
            number_box.value = (number_box.value << wp.uint64(8)) | byte
    return wp.float64(number_box.value)


# Near a `symbol` with a bank of its own, which is found at `banked`, it is in that bank.
@wp.func(inline=True)
def place_at(address: wp.float64, symbol: int, banked: int) -> int:
    if (address < wp.float64(0.0)) or (address >= wp.float64(65536.0)):
        return -1
    at = float_to_int(address)
    return wp.where((banked != 0) and (bank_window(at) == bank_window(symbol)), (at + banked) - symbol, at)


@wp.func(inline=True)
def bank_window(address: int) -> int:
    if address < VRAM_START:
        return address >> 14
    return wp.where(address >= WRAM_START, address >> 12, address >> 13)


# A byte that is no digit's code, such as a blank tile, is a 0.
@wp.func(inline=True)
def read_digits(m: Machine, lowest_first: bool, address: int, count: int, zero: int) -> wp.float64:
    number = wp.uint64(0)
    for offset in range(0, count):
        byte = peek_place(m, address + (wp.where(lowest_first, (count - 1) - offset, offset)))
        digit = (byte - zero) & 0xFF
        number = (number * wp.uint64(10)) + wp.uint64(wp.where(digit < 10, digit, 0))
    return wp.float64(number)


@wp.func(inline=True)
def apply_unary(op: int, x: wp.float64) -> wp.float64:
    if op == OP_NEGATE:
        return wp.float64(0.0) - x
    if op == OP_ABS:
        return magnitude(x)
    if op == OP_NOT:
        return truth(x == wp.float64(0.0))
    if op == OP_FLOOR:
        return round_down(x)
    if x > wp.float64(0.0):
        return square_root(x)
    else:
        return wp.float64(0.0)


@wp.func(inline=True)
def apply_binary(op: int, x: wp.float64, y: wp.float64) -> wp.float64:
    if op == OP_ADD:
        return x + y
    if op == OP_SUBTRACT:
        return x - y
    if op == OP_MULTIPLY:
        return x * y
    if op == OP_DIVIDE:
        return wp.where(y != wp.float64(0.0), x / y, wp.float64(0.0))
    if op == OP_MODULO:
        if y != wp.float64(0.0):
            return x - (round_down(x / y) * y)
        else:
            return wp.float64(0.0)
    if op == OP_MIN:
        return wp.where(y < x, y, x)
    if op == OP_MAX:
        return wp.where(y > x, y, x)
    if op == OP_EQUAL:
        return truth(x == y)
    if op == OP_LESS:
        return truth(x < y)
    if op == OP_GREATER:
        return truth(x > y)
    if op == OP_AND:
        return wp.where(x != wp.float64(0.0), y, x)
    if op == OP_OR:
        return wp.where(x != wp.float64(0.0), x, y)
    return apply_bitwise(op, x, y)


@wp.func(inline=True)
def truth(condition: bool) -> wp.float64:
    return wp.where(condition, wp.float64(1.0), wp.float64(0.0))


@wp.func(inline=True)
def bounded(x: wp.float64) -> wp.float64:
    if x > LARGEST:
        return LARGEST
    return wp.where(x < (LARGEST * wp.float64(-1.0)), (LARGEST * wp.float64(-1.0)), x)


# `x` rounded down, in two's complement. It is 0 where a float64 skips whole numbers.
@wp.func(inline=True)
def whole_bits(x: wp.float64) -> wp.uint64:
    whole = round_down(x)
    if (whole >= wp.float64(0.0)) and (whole < TWO_TO_THE_53):
        return float_to_u64(whole)
    if (whole < wp.float64(0.0)) and (whole > (TWO_TO_THE_53 * wp.float64(-1.0))):
        return ~float_to_u64(wp.float64(-1.0) - whole)
    return wp.uint64(0)


@wp.func(inline=True)
def apply_bitwise(op: int, x: wp.float64, y: wp.float64) -> wp.float64:
    if op >= OP_SHIFT_LEFT:
        scale = wp.float64(wp.uint64(1) << wp.uint64(int(lesser(whole_bits(y), wp.uint64(63))) & 63)) if (y > wp.float64(0.0)) else wp.float64(1.0)
        if op == OP_SHIFT_LEFT:
            return round_down(x) * scale
        else:
            return round_down(x / scale)
    bits_box = WordBox(whole_bits(x) ^ whole_bits(y))
    if op == OP_BIT_AND:
        bits_box.value = whole_bits(x) & whole_bits(y)
    elif op == OP_BIT_OR:
        bits_box.value = whole_bits(x) | whole_bits(y)
    return wp.where((bits_box.value >> wp.uint64(63)) != wp.uint64(0), wp.float64(-1.0) - wp.float64(~bits_box.value), wp.float64(bits_box.value))


# ---- services/task/hits.py


@wp.func(inline=True)
def log_of(program: Program, logged: Logged, i: int, cell: int) -> Address:
    rows = row_of(logged.log, i, (program.trap_width - program.trap_count) * LOGGED_HITS, 1)
    return row_of(rows, cell - program.trap_count, LOGGED_HITS, 1)


# `program` works out a cell of table `number`, and visits it. The last hit is left to come.
@wp.func(inline=True)
def visit_earlier_hits(i: int, machines: Machines, program: Program, number: int, logged: Logged, running: Address):
    cells = traps_of(program, i)
    hits = load_i32(cells, logged.trap) if (load_u8(running, i) != 0) else 0
    if hits > LOGGED_HITS:
        ring_alarm(logged.lost, i, hits)
        return
    table = table_of(program.tables, i, number)
    carried = row_of(program.tables.carried, i, program.tables.length, 8)
    for hit in range(0, hits):
        for cell in range(logged.first, logged.end):
            store_i32(cells, cell, load_u8(log_of(program, logged, i, cell), hit))
        if hit < (hits - 1):
            evaluate(program, machine_at(machines, i), i, False)
            tick_table(table, wp.float64(-1.0))
            store_f64(carried, number, load_f64(values_of(program, i), novel_slot(table) * MOMENTS))


# For machines from a snapshot, which holds no other.
@wp.func(inline=True)
def log_latest_hit(i: int, program: Program, logged: Logged, chosen: Address):
    if load_u8(chosen, i) != 0:
        cells = traps_of(program, i)
        if load_i32(cells, logged.trap) > 1:
            ring_alarm(logged.lost, i, load_i32(cells, logged.trap))
        for cell in range(logged.first, logged.end):
            log = log_of(program, logged, i, cell)
            store_u8(log, 0, load_i32(cells, cell))


# ---- services/task/novelty.py


@wp.func(inline=True)
def table_of(tables: Tables, i: int, number: int) -> Table:
    plan = row_of(tables.plans, number, PLAN_FIELDS, 4)
    entries = row_of(row_of(tables.words, i, tables.width, 8), load_i32(plan, 0), 1, 8)
    fading = row_of(row_of(tables.floats, i, tables.width, 8), load_i32(plan, 0) + load_i32(plan, 1), 1, 8)
    powers = row_of(tables.powers, number, AGE_DIGITS << AGE_BITS, 8)
    floor = load_f64(tables.floors, number)
    taken = row_of(row_of(tables.taken, i, tables.taken_width, 8), load_i32(plan, 6), 1, 8)
    words = ((load_i32(plan, 1) + 63) >> 6) if (tables.taken_width != 0) else 0
    return Table(entries, fading, load_i32(plan, 1), load_i32(plan, 2), load_i32(plan, 3), load_i32(plan, 4), load_i32(plan, 5), floor, powers, taken, words)


# A table whose capacity was chosen has no alarm.
@wp.func(inline=True)
def report_full(tables: Tables, i: int, number: int):
    alarm = load_i32(tables.plans, (number * PLAN_FIELDS) + 7)
    if alarm != 0:
        ring_alarm(Alarm(tables.alarms, alarm), i, 0)


@wp.func(inline=True)
def decays(table: Table) -> bool:
    return load_f64(table.powers, 1) < wp.float64(1.0)


@wp.func(inline=True)
def words_in(table: Table) -> int:
    return wp.where(decays(table), (3 * table.size) + 1, table.size)


# A cell's hash takes in its values from the last to the first.
@wp.func(inline=True)
def hash_on(cell: wp.uint64, value: wp.uint64) -> wp.uint64:
    return scramble((cell ^ value) + COUNTER_STRIDE)


# Where the search for a cell begins.
@wp.func(inline=True)
def home_of(table: Table, cell: wp.uint64) -> int:
    return int(cell & wp.uint64(0xFFFFFF)) & (table.size - 1)


# The cell's, or a free one. Only a damaged table has neither.
@wp.func(inline=True)
def find_entry(table: Table, cell: wp.uint64) -> int:
    at = home_of(table, cell)
    for _ in range(0, table.size):
        if (load_u64(table.entries, at) == wp.uint64(0)) or ((load_u64(table.entries, at) >> wp.uint64(24)) == (cell >> wp.uint64(24))):
            return at
        at = (at + 1) & (table.size - 1)
    return at


# How much is left of the last visit: from 1 down to 0 for none.
@wp.func(inline=True)
def memory_of(table: Table, at: int) -> wp.float64:
    if load_u64(table.entries, at) == wp.uint64(0):
        return wp.float64(0.0)
    if not decays(table):
        return wp.float64(1.0)
    age = float_to_int(load_f64(table.fading, 2 * table.size) - load_f64(table.fading, table.size + at))
    age = lesser(greater(age, 0), (1 << (AGE_DIGITS * AGE_BITS)) - 1)
    left = load_f64(table.powers, age & AGE_MASK)
    for digit in range(1, AGE_DIGITS):
        left = left * load_f64(table.powers, (digit << AGE_BITS) + ((age >> ((digit * AGE_BITS) & 31)) & AGE_MASK))
    return wp.where(left > table.floor, left, table.floor)


@wp.func(inline=True)
def visits_at(table: Table, at: int, memory: wp.float64) -> wp.float64:
    if decays(table) and (load_u64(table.entries, at) != wp.uint64(0)):
        return load_f64(table.fading, at) * memory
    return wp.float64(load_u64(table.entries, at) & wp.uint64(0xFFFFFF))


@wp.func(inline=True)
def tick_table(table: Table, steps: wp.float64):
    if decays(table):
        store_f64(table.fading, 2 * table.size, load_f64(table.fading, 2 * table.size) + steps)


# Returns the visits, this one included.
@wp.func(inline=True)
def count_visit(table: Table, at: int, cell: wp.uint64, before: wp.float64) -> wp.float64:
    count = lesser(int(load_u64(table.entries, at) & wp.uint64(0xFFFFFF)) + 1, VISIT_BITS)
    store_u64(table.entries, at, ((cell >> wp.uint64(24)) << wp.uint64(24)) | wp.uint64(count))
    note_taken(table, at)
    if not decays(table):
        return wp.float64(count)
    store_f64(table.fading, at, before + wp.float64(1.0))
    store_f64(table.fading, table.size + at, load_f64(table.fading, 2 * table.size))
    return before + wp.float64(1.0)


@wp.func(inline=True)
def forget_visits(table: Table):
    for at in range(0, words_in(table)):
        store_u64(table.entries, at, wp.uint64(0))
    forget_taken(table)


@wp.func(inline=True)
def note_taken(table: Table, at: int):
    if table.taken_words != 0:
        store_u64(table.taken, at >> 6, load_u64(table.taken, at >> 6) | (wp.uint64(load_u64(table.entries, at) != wp.uint64(0)) << wp.uint64(at & 63 & 63)))


@wp.func(inline=True)
def forget_taken(table: Table):
    for word in range(0, table.taken_words):
        store_u64(table.taken, word, wp.uint64(0))


# ---- services/task/observations.py


# Push the screen onto the stack. A `fresh` episode's first screen fills it.
@wp.func(inline=True)
def observe_pixels(thread: int, machines: Machines, screens: Address, frames: Frames, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    rows = floor_div(frames.height, share.parts)
    top = wrapping_mul(floor_mod(thread, share.parts), rows)
    start = wrapping_mul(top, frames.width)
    end = start + wrapping_mul(rows, frames.width)
    size = wrapping_mul(frames.height, frames.width)
    oldest = wrapping_mul(i, frames.depth)
    newest = row_of(frames.pixels, (oldest + frames.depth) - 1, size, 8)
    if share.fresh == 0:
        for level in range(oldest, (oldest + frames.depth) - 1):
            newer = row_of(frames.pixels, level + 1, size, 8)
            copy_words(row_of(frames.pixels, level, size, 8), newer, start, end)
    screen = row_of(screens, i, FRAME_WORDS, 8)
    if frames.kind >= PIXELS_RGB:
        write_rgb(newest, machine_at(machines, i), screen, frames.kind == PIXELS_RGB_HALF, start, end)
    else:
        convert_rows(newest, screen, frames.kind, top, top + rows)
    if share.fresh != 0:
        for level in range(oldest, (oldest + frames.depth) - 1):
            copy_words(row_of(frames.pixels, level, size, 8), newest, start, end)


@wp.func(inline=True)
def observe_features(thread: int, program: Program, slot: int, width: int, out: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    values = values_of(program, i)
    features = row_of(out, i, width, 4)
    for at in range(floor_mod(thread, share.parts), width, share.parts):
        store_f32(features, at, load_f64(values, (slot + at) * MOMENTS))


@wp.func(inline=True)
def observe_ram(thread: int, machines: Machines, place: int, width: int, out: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    m = machine_at(machines, i)
    window = row_of(out, i, width, 1)
    for at in range(floor_mod(thread, share.parts), width, share.parts):
        store_u8(window, at, peek_place(m, place + at))


@wp.func(inline=True)
def copy_words(target: Address, source: Address, start: int, end: int):
    for at in range(start, end):
        store_u64(target, at, load_u64(source, at))


@wp.func(inline=True)
def convert_rows(picture: Address, screen: Address, kind: int, top: int, bottom: int):
    if kind == PIXELS_SCREEN:
        for at in range(top * LINE_WORDS, bottom * LINE_WORDS):
            store_u64(picture, at, ~(load_u64(screen, at) * wp.uint64(85)))
    elif kind == PIXELS_PACKED:
        for at in range((top * LINE_WORDS) >> 2, (bottom * LINE_WORDS) >> 2):
            left = pack_shades(load_u64(screen, 4 * at)) | (pack_shades(load_u64(screen, (4 * at) + 1)) << wp.uint64(16))
            right = pack_shades(load_u64(screen, (4 * at) + 2)) | (pack_shades(load_u64(screen, (4 * at) + 3)) << wp.uint64(16))
            store_u64(picture, at, left | (right << wp.uint64(32)))
    else:
        for y in range(top, bottom):
            halve_lines(row_of(picture, y, LINE_WORDS >> 1, 8), row_of(screen, y, 2 * LINE_WORDS, 8), kind)


# One row of a 72x80 picture, from two lines of the screen.
@wp.func(inline=True)
def halve_lines(row: Address, lines: Address, kind: int):
    if kind == PIXELS_STRIDE:
        for x in range(0, LINE_WORDS >> 1):
            store_u64(row, x, ~(even_nibbles(load_u64(lines, 2 * x), load_u64(lines, (2 * x) + 1)) * wp.uint64(85)))
    else:
        for x in range(0, LINE_WORDS >> 1):
            left = load_u64(lines, 2 * x) + load_u64(lines, (2 * x) + LINE_WORDS)
            right = load_u64(lines, (2 * x) + 1) + load_u64(lines, (2 * x) + 1 + LINE_WORDS)
            sums = even_nibbles(left + (left >> wp.uint64(8)), right + (right >> wp.uint64(8)))
            store_u64(row, x, ~((sums * wp.uint64(21)) + ((sums >> wp.uint64(2)) & wp.uint64(0x0303030303030303))))


# Every other byte of two words, in one word. Each must be under 16.
@wp.func(inline=True)
def even_nibbles(left: wp.uint64, right: wp.uint64) -> wp.uint64:
    both = (left & EVEN_BYTES) | ((right & EVEN_BYTES) << wp.uint64(4))
    both = (both | (both >> wp.uint64(8))) & wp.uint64(0x0000FFFF0000FFFF)
    both = both | (both >> wp.uint64(16))
    return (both & wp.uint64(0x0F0F0F0F)) | ((both & wp.uint64(0xF0F0F0F0)) << wp.uint64(28))


# Eight shades in two bytes, the leftmost in the top bits of the first.
@wp.func(inline=True)
def pack_shades(shades: wp.uint64) -> wp.uint64:
    shades = ((shades << wp.uint64(2)) | (shades >> wp.uint64(8))) & wp.uint64(0x000F000F000F000F)
    shades = ((shades << wp.uint64(4)) | (shades >> wp.uint64(16))) & wp.uint64(0x000000FF000000FF)
    return (shades | (shades >> wp.uint64(24))) & wp.uint64(0xFFFF)


# ---- services/task/pooling.py


@wp.func(inline=True)
def remember_pictures(thread: int, machines: Machines, earlier: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    old = row_of(earlier, i, PICTURE_WORDS, 8)
    if share.parts == 1:
        copy_picture(old, machine_at(machines, i), 0, 1)
    else:
        copy_picture(old, machine_at(machines, i), floor_mod(thread, share.parts), share.parts)


@wp.func(inline=True)
def copy_picture(old: Address, m: Machine, part: int, parts: int):
    for at in range(part, PICTURE_WORDS, parts):
        store_u64(old, at, load_u64(in_head(m, AT_picture, confine(at, 864) * 8), 0))


@wp.func(inline=True)
def pool_pictures(thread: int, machines: Machines, earlier: Address, keeps_darker: int, screens: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    screen = row_of(screens, i, WORDS_PER_SCREEN, 8)
    old = row_of(earlier, i, PICTURE_WORDS, 8)
    flip = fill(keeps_darker)
    if share.parts == 1:
        pool_lines(machine_at(machines, i), old, flip, screen, 0, 1)
    else:
        pool_lines(machine_at(machines, i), old, flip, screen, floor_mod(thread, share.parts), share.parts)


@wp.func(inline=True)
def pool_lines(m: Machine, old: Address, flip: wp.uint64, screen: Address, part: int, parts: int):
    for line in range(part, HEIGHT, parts):
        unpack_planes(pooled_planes(m, line, 0, old, flip), line, 0, 8, screen)
        unpack_planes(pooled_planes(m, line, 1, old, flip), line, 1, 8, screen)
        unpack_planes(pooled_planes(m, line, 2, old, flip), line, 2, 4, screen)


@wp.func(inline=True)
def pooled_planes(m: Machine, line: int, span: int, old: Address, flip: wp.uint64) -> Planes:
    new = planes_of(m, line, span)
    low = load_u64(old, span_index(line, span))
    high = load_u64(old, span_index(line, span) + 1)
    takes_new = choose(high ^ new.high, high, low) ^ flip
    return Planes(choose(takes_new, new.low, low), choose(takes_new, new.high, high))


# ---- services/task/refreshing.py


@wp.func(inline=True)
def choose_machines(i: int, mask: Column, chosen: Address):
    store_u8(chosen, i, int(value_at(mask, i) != 0))


# As if the last step had ended here, or with no step yet, the episode had begun here.
@wp.func(inline=True)
def evaluate_again(i: int, machines: Machines, program: Program, actual: Address, chosen: Address):
    if load_u8(chosen, i) == 0:
        return
    values = values_of(program, i)
    old = row_of(actual, i, program.slots * MOMENTS, 8)
    for at in range(0, program.slots * MOMENTS):
        store_f64(values, at, load_f64(old, at))
    first = load_f64(values, SLOT_STEPS * MOMENTS) == wp.float64(0.0)
    for at in range(0, wp.where(first, program.length, 0)):
        if load_i32(program.code, 3 * at) == OP_STORE:
            slot = load_i32(program.code, (3 * at) + 1)
            store_f64(values, (slot * MOMENTS) + MOMENT_PREVIOUS, wp.float64(0.0))
            store_f64(values, (slot * MOMENTS) + MOMENT_PEAK, wp.float64(0.0))
    evaluate(program, machine_at(machines, i), i, first)


# ---- services/task/resizing.py


# Push the screen onto the stack, or fill that if the machines are fresh.
@wp.func(inline=True)
def observe_resized(thread: int, screens: Address, resized: Resized, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    screen = row_of(screens, i, HEIGHT * WIDTH, 1)
    size = wrapping_mul(resized.lines.size, resized.columns.size)
    stack = row_of(resized.pixels, i, wrapping_mul(resized.depth, size), 1)
    newest = row_of(stack, resized.depth - 1, size, 1)
    if (share.parts == 1) and try_push(stack, resized.depth, screen, resized.lines, resized.columns):
        for level in range(0, wp.where(share.fresh != 0, resized.depth - 1, 0)):
            older = row_of(stack, level, size, 1)
            for at in range(0, size):
                store_u8(older, at, load_u8(newest, at))
    else:
        for at in range(floor_mod(thread, share.parts), size, share.parts):
            grey = resize_pixel(screen, resized.lines, resized.columns, at)
            for level in range(0, resized.depth - 1):
                if share.fresh != 0:
                    store_u8(stack, wrapping_mul(level, size) + at, grey)
                else:
                    store_u8(stack, wrapping_mul(level, size) + at, load_u8(stack, wrapping_mul(level + 1, size) + at))
            store_u8(newest, at, grey)


@wp.func(inline=True)
def try_push(stack: Address, depth: int, screen: Address, lines: Axis, columns: Axis) -> bool:
    return try_shrink(stack, depth, screen, lines.size, lines.starts, lines.weights, lines.taps, columns.size, columns.starts, columns.weights, columns.taps)


@wp.func(inline=True)
def resize_pixel(screen: Address, lines: Axis, columns: Axis, at: int) -> int:
    top = load_i32(lines.starts, floor_div(at, columns.size))
    left = load_i32(columns.starts, floor_mod(at, columns.size))
    total = int(0)
    for down in range(0, lesser(lines.taps, HEIGHT - top)):
        line = row_of(screen, top + down, WIDTH, 1)
        weight = load_u8(lines.weights, (down * HEIGHT) + top)
        for across in range(0, lesser(columns.taps, WIDTH - left)):
            total = total + wrapping_mul(wrapping_mul(weight, load_u8(columns.weights, (across * WIDTH) + left)), load_u8(line, left + across))
    return 255 - floor_div(85 * total, HEIGHT * WIDTH)


# ---- services/task/resuming.py


@wp.func(inline=True)
def choose_none(i: int, chosen: Address):
    store_u8(chosen, i, 0)


# `program` sets just the new slots, which begin as they would in a new episode.
@wp.func(inline=True)
def resume_episode(i: int, machines: Machines, program: Program, saved: Saved, chosen: Address):
    if load_u8(chosen, i) == 0:
        return
    values = values_of(program, i)
    old = row_of(saved.values, load_i32(saved.rows, i), saved.slots * MOMENTS, 8)
    for slot in range(0, program.slots):
        origin = load_i32(saved.places, slot)
        for moment in range(0, MOMENTS):
            store_f64(values, (slot * MOMENTS) + moment, wp.float64(0.0))
            if origin >= 0:
                store_f64(values, (slot * MOMENTS) + moment, load_f64(old, (origin * MOMENTS) + moment))
    for number in range(0, program.tables.length):
        table = table_of(program.tables, i, number)
        start = load_i32(saved.table_starts, number)
        if start < 0:
            forget_cells(program, i, table)
        else:
            words = row_of(saved.tables, load_i32(saved.rows, i), saved.table_width, 8)
            for at in range(0, words_in(table)):
                store_u64(table.entries, at, load_u64(words, start + at))
            forget_taken(table)
            for at in range(0, table.size):
                note_taken(table, at)
    cells = traps_of(program, i)
    for cell in range(0, program.trap_width):
        store_i32(cells, cell, 0)
    evaluate(program, machine_at(machines, i), i, True)
    old_cells = row_of(saved.traps, load_i32(saved.rows, i), saved.trap_width, 4)
    for cell in range(0, program.trap_width):
        if load_i32(saved.cells, cell) >= 0:
            store_i32(cells, cell, load_i32(old_cells, load_i32(saved.cells, cell)))


# ---- services/task/rules.py


# `slot` holds the row of `plans`, which `choose_buttons` has checked.
@wp.func(inline=True)
def cue_sequence(i: int, program: Program, slot: int, running: Address, cues: Cues):
    values = values_of(program, i)
    plan = row_of(cues.plans, float_to_int(load_f64(values, slot * MOMENTS)) if (load_u8(running, i) != 0) else 0, cues.stages, 4)
    for stage in range(0, cues.stages):
        buttons = row_of(cues.buttons, stage, cues.machines, 1)
        moving = row_of(cues.moving, stage, cues.machines, 1)
        store_u8(buttons, i, greater(load_i32(plan, stage), 0))
        store_u8(moving, i, int((load_u8(running, i) != 0) and (load_i32(plan, stage) >= 0)))


# Run some rules' code, which leaves in `slot` whether the machine is to press buttons.
@wp.func(inline=True)
def follow_rules(i: int, machines: Machines, program: Program, among: Address, slot: int, pressing: Address):
    wanted_box = BoolBox(False)
    if load_u8(among, i) != 0:
        evaluate(program, machine_at(machines, i), i, False)
        values = values_of(program, i)
        wanted_box.value = load_f64(values, slot * MOMENTS) != wp.float64(0.0)
    store_u8(pressing, i, int(wanted_box.value))


# ---- services/task/views.py


# PyBoy's game area: a tile map, with the sprites laid over it in the order of OAM.
@wp.func(inline=True)
def observe_tiles(thread: int, machines: Machines, area: TileArea, out: Address, share: Share):
    sprite = int(0)
    y = int(0)
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    m = machine_at(machines, i)
    cells = row_of(out, i, wrapping_mul(area.height, area.width), 4)
    top = floor_div(wrapping_mul(floor_mod(thread, share.parts), area.height), share.parts)
    bottom = floor_div(wrapping_mul(floor_mod(thread, share.parts) + 1, area.height), share.parts)
    tile_map = wp.where((load_u8(in_head(m, AT_lcdc, 0), 0) & (wp.where(area.of_window != 0, WINDOW_MAP, BACKGROUND_MAP))) != 0, 0x1C00, 0x1800)
    for y in range(top, bottom):
        offsets_box = IntBox(0)
        if (area.follows_scroll != 0) and ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0):
            rows = row_of(load_u64(shared_block(m), SHARED_scrolls / 8), i, TILE_ROWS, 4)
            noted = load_i32(rows, area.top + y)
            offsets_box.value = (noted - SCROLL_KNOWN) if ((noted & SCROLL_KNOWN) != 0) else present_scroll(m)
        entries = tile_map + (((area.top + y + (offsets_box.value >> 11)) & 31) * 32)
        row = row_of(cells, y, area.width, 4)
        left = (area.left + (offsets_box.value >> 3)) & 31
        unwrapped = lesser(area.width, 32 - left)
        read_tiles(row, m, entries + left, unwrapped)
        read_tiles(row_of(row, unwrapped, 1, 4), m, entries, area.width - unwrapped)
    for cell in range(wrapping_mul(top, area.width), wrapping_mul(bottom, area.width) if is_given(area.mapping) else 0):
        store_i32(cells, cell, load_i32(area.mapping, load_i32(cells, cell)))
    shown = wp.uint64(0)
    for sprite in range(0, OAM_ENTRIES):
        shown = shown | (wp.uint64(is_on_screen(m, sprite)) << wp.uint64(sprite & 63))
    while shown != wp.uint64(0):
        sprite = lowest_bit(shown)
        shown = shown & (shown - wp.uint64(1))
        x = (sprite_left(m, sprite) >> 3) - area.left
        for half in range(0, sprite_height(m) >> 3):
            y = ((sprite_top(m, sprite) >> 3) - area.top) + half
            if (top <= y) and (y < bottom) and ((0 <= x) and (x < area.width)):
                tile = mapped_tile(area, sprite_tile_number(m, sprite) + half)
                store_i32(cells, wrapping_mul(y, area.width) + x, tile + area.sprite_offset)


# Indexed raw, so that a host's compiler can read several at once.
@wp.func(inline=True)
def read_tiles(tiles: Address, m: Machine, entry: int, count: int):
    flip = tile_number_flip(m)
    for at in range(0, count):
        store_i32(tiles, at, tile_in_order(load_u8(in_region(m, AT_raw_regions + (RAW_VRAM + entry + at)), 0), flip))


@wp.func(inline=True)
def mapped_tile(area: TileArea, tile: int) -> int:
    if is_given(area.mapping):
        return load_i32(area.mapping, tile)
    else:
        return tile


@wp.func(inline=True)
def observe_sprites(thread: int, machines: Machines, out: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    m = machine_at(machines, i)
    for sprite in range(floor_mod(thread, share.parts), OAM_ENTRIES, share.parts):
        fields = row_of(out, (i * OAM_ENTRIES) + sprite, SPRITE_FIELDS, 4)
        store_i32(fields, 0, sprite_left(m, sprite))
        store_i32(fields, 1, sprite_top(m, sprite))
        store_i32(fields, 2, sprite_tile_number(m, sprite))
        store_i32(fields, 3, load_u8(in_region(m, AT_oam + (((4 * sprite) + 3) & 0xFF)), 0))
        store_i32(fields, 4, int(is_on_screen(m, sprite)))


@wp.func(inline=True)
def sprite_left(m: Machine, sprite: int) -> int:
    return load_u8(in_region(m, AT_oam + (((4 * sprite) + 1) & 0xFF)), 0) - 8


@wp.func(inline=True)
def sprite_top(m: Machine, sprite: int) -> int:
    return load_u8(in_region(m, AT_oam + ((4 * sprite) & 0xFF)), 0) - 16


@wp.func(inline=True)
def sprite_tile_number(m: Machine, sprite: int) -> int:
    in_second_bank = bool(False)
    return load_u8(in_region(m, AT_oam + (((4 * sprite) + 2) & 0xFF)), 0) + (wp.where(in_second_bank, TILES_IN_BANK, 0))


@wp.func(inline=True)
def is_on_screen(m: Machine, sprite: int) -> bool:
    top = sprite_top(m, sprite)
    left = sprite_left(m, sprite)
    return lesser(lesser(lesser(top + sprite_height(m), HEIGHT - top), left + 8), WIDTH - left) > 0


# A word for each byte, the highest bit first.
@wp.func(inline=True)
def observe_bits(thread: int, machines: Machines, place: int, length: int, out: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    m = machine_at(machines, i)
    bits = row_of(out, i, length, 8)
    for at in range(floor_mod(thread, share.parts), length, share.parts):
        store_u64(bits, at, spread(wp.uint64(peek_place(m, place + at)), 7) >> wp.uint64(7))


@wp.func(inline=True)
def observe_visits(thread: int, program: Program, near: Surroundings, out: Address, share: Share):
    i = floor_div(thread, share.parts)
    if load_u8(share.chosen, i) == 0:
        return
    values = values_of(program, i)
    table = table_of(program.tables, i, near.table)
    stride = wrapping_mul(near.width, near.scale)
    picture = row_of(out, i, wrapping_mul(wrapping_mul(near.height, near.scale), stride), 1)
    for y in range(floor_mod(thread, share.parts), near.height, share.parts):
        mark_taken(row_of(picture, wrapping_mul(y, near.scale), stride, 1), table, values, near, y)
    for y in range(floor_mod(thread, share.parts), near.height, share.parts):
        pixels = row_of(picture, wrapping_mul(y, near.scale), stride, 1)
        light_marked(pixels, table, values, near, y)
        for back in range(0, wp.where(near.scale > 1, near.width, 0)):
            x = (near.width - 1) - back
            brightness = load_u8(pixels, x)
            for column in range(wrapping_mul(x, near.scale), wrapping_mul(x + 1, near.scale)):
                store_u8(pixels, column, brightness)
        for line in range(1, near.scale):
            copy = row_of(pixels, line, stride, 1)
            for column in range(0, stride):
                store_u8(copy, column, load_u8(pixels, column))


# A first look, with no branch on what it finds, so that the waits for entries overlap.
@wp.func(inline=True)
def mark_taken(pixels: Address, table: Table, values: Address, near: Surroundings, y: int):
    row = row_of_cells(values, near, y)
    times = wp.where(decays(table), 2 * table.size, 0)
    for x in range(0, near.width):
        home = home_of(table, cell_at(values, near, row, x))
        is_taken = int((load_u64(table.taken, home >> 6) >> wp.uint64(home & 63 & 63)) & wp.uint64(1))
        store_u8(pixels, x, is_taken)
        prefetch_word(table.entries, wrapping_mul(is_taken, home))
        prefetch_word(table.entries, wrapping_mul(is_taken, home + times))


@wp.func(inline=True)
def light_marked(pixels: Address, table: Table, values: Address, near: Surroundings, y: int):
    row = row_of_cells(values, near, y)
    for x in range(0, near.width):
        if load_u8(pixels, x) != 0:
            memory = memory_of(table, find_entry(table, cell_at(values, near, row, x)))
            store_u8(pixels, x, float_to_int((wp.float64(255.0) * memory) + wp.float64(0.5)))


@wp.func(inline=True)
def row_of_cells(values: Address, near: Surroundings, y: int) -> CellRow:
    down = wp.uint64(y) - wp.uint64(near.height >> 1)
    after_x = hash_between(wp.uint64(0), values, near, near.across + 1, near.slot_count, down)
    left = whole_bits(load_f64(values, load_i32(near.slots, near.across) * MOMENTS)) - wp.uint64(near.width >> 1)
    return CellRow(after_x, left, down)


@wp.func(inline=True)
def cell_at(values: Address, near: Surroundings, row: CellRow, x: int) -> wp.uint64:
    cell = hash_on(row.after_x, row.left + wp.uint64(x))
    return hash_between(cell, values, near, 0, near.across, row.down)


# Take in these of a cell's values, with y moved `down`.
@wp.func(inline=True)
def hash_between(cell: wp.uint64, values: Address, near: Surroundings, first: int, end: int, down: wp.uint64) -> wp.uint64:
    for back in range(0, end - first):
        which = (end - 1) - back
        value = whole_bits(load_f64(values, load_i32(near.slots, which) * MOMENTS))
        cell = hash_on(cell, wp.where(which == near.down, value + down, value))
    return cell


# `slot` holds the last action plus one.
@wp.func(inline=True)
def observe_actions(i: int, program: Program, slot: int, length: int, out: Address, share: Share):
    if load_u8(share.chosen, i) == 0:
        return
    values = values_of(program, i)
    recent = row_of(out, i, length, 4)
    for at in range(0, length - 1):
        if share.fresh != 0:
            store_i32(recent, at, -1)
        else:
            store_i32(recent, at, load_i32(recent, at + 1))
    store_i32(recent, length - 1, float_to_int(load_f64(values, slot * MOMENTS)) - 1)


# ---- Entry points. Each runs threads from `first_` on.


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_reseed(
    first_: int,
    chosen_data: Address,
    chosen_size: int,
    chosen_stride: int,
    chosen_is_signed: int,
    chosen_start: int,
    seeds: Address,
    seeded: Address,
    counters: Address,
):
    reseed(
        first_ + wp.tid(),
        Column(chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start),
        seeds,
        seeded,
        counters,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_choose_buttons(
    first_: int,
    actions_data: Address,
    actions_size: int,
    actions_stride: int,
    actions_is_signed: int,
    actions_start: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    rules_action_table: Address,
    rules_action_count: int,
    rules_stickiness: wp.float64,
    rules_max_steps: int,
    rules_start_count: int,
    rules_action_slot: int,
    rules_kept_slots: Address,
    rules_autoreset: int,
    episodes_counters: Address,
    episodes_pressed: Address,
    episodes_ended: Address,
    episodes_is_over: Address,
    episodes_chosen: Address,
    episodes_running: Address,
    episodes_restarting: Address,
    episodes_start_rows: Address,
):
    choose_buttons(
        first_ + wp.tid(),
        Column(actions_data, actions_size, actions_stride, actions_is_signed, actions_start),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Rules(rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset),
        Episodes(episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_judge_step(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    rules_action_table: Address,
    rules_action_count: int,
    rules_stickiness: wp.float64,
    rules_max_steps: int,
    rules_start_count: int,
    rules_action_slot: int,
    rules_kept_slots: Address,
    rules_autoreset: int,
    episodes_counters: Address,
    episodes_pressed: Address,
    episodes_ended: Address,
    episodes_is_over: Address,
    episodes_chosen: Address,
    episodes_running: Address,
    episodes_restarting: Address,
    episodes_start_rows: Address,
    report_reward: Address,
    report_terminated: Address,
    report_truncated: Address,
    report_fault: Address,
    report_episode_return: Address,
    report_episode_length: Address,
    report_variables: Address,
    report_terms: Address,
    report_variable_slots: Address,
    report_variable_count: int,
    report_first_term: int,
    report_term_count: int,
):
    judge_step(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Rules(rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset),
        Episodes(episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows),
        Report(report_reward, report_terminated, report_truncated, report_fault, report_episode_return, report_episode_length, report_variables, report_terms, report_variable_slots, report_variable_count, report_first_term, report_term_count),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_choose_resets(
    first_: int,
    chosen_data: Address,
    chosen_size: int,
    chosen_stride: int,
    chosen_is_signed: int,
    chosen_start: int,
    seeds: Address,
    seeded: Address,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    rules_action_table: Address,
    rules_action_count: int,
    rules_stickiness: wp.float64,
    rules_max_steps: int,
    rules_start_count: int,
    rules_action_slot: int,
    rules_kept_slots: Address,
    rules_autoreset: int,
    episodes_counters: Address,
    episodes_pressed: Address,
    episodes_ended: Address,
    episodes_is_over: Address,
    episodes_chosen: Address,
    episodes_running: Address,
    episodes_restarting: Address,
    episodes_start_rows: Address,
):
    choose_resets(
        first_ + wp.tid(),
        Column(chosen_data, chosen_size, chosen_stride, chosen_is_signed, chosen_start),
        seeds,
        seeded,
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Rules(rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset),
        Episodes(episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_begin_episode(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    rules_action_table: Address,
    rules_action_count: int,
    rules_stickiness: wp.float64,
    rules_max_steps: int,
    rules_start_count: int,
    rules_action_slot: int,
    rules_kept_slots: Address,
    rules_autoreset: int,
    episodes_counters: Address,
    episodes_pressed: Address,
    episodes_ended: Address,
    episodes_is_over: Address,
    episodes_chosen: Address,
    episodes_running: Address,
    episodes_restarting: Address,
    episodes_start_rows: Address,
    report_reward: Address,
    report_terminated: Address,
    report_truncated: Address,
    report_fault: Address,
    report_episode_return: Address,
    report_episode_length: Address,
    report_variables: Address,
    report_terms: Address,
    report_variable_slots: Address,
    report_variable_count: int,
    report_first_term: int,
    report_term_count: int,
    reporting: int,
):
    begin_episode(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Rules(rules_action_table, rules_action_count, rules_stickiness, rules_max_steps, rules_start_count, rules_action_slot, rules_kept_slots, rules_autoreset),
        Episodes(episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows),
        Report(report_reward, report_terminated, report_truncated, report_fault, report_episode_return, report_episode_length, report_variables, report_terms, report_variable_slots, report_variable_count, report_first_term, report_term_count),
        reporting,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_note_endings(
    first_: int,
    episodes_counters: Address,
    episodes_pressed: Address,
    episodes_ended: Address,
    episodes_is_over: Address,
    episodes_chosen: Address,
    episodes_running: Address,
    episodes_restarting: Address,
    episodes_start_rows: Address,
):
    note_endings(
        first_ + wp.tid(),
        Episodes(episodes_counters, episodes_pressed, episodes_ended, episodes_is_over, episodes_chosen, episodes_running, episodes_restarting, episodes_start_rows),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_visit_earlier_hits(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    number: int,
    logged_log: Address,
    logged_trap: int,
    logged_first: int,
    logged_end: int,
    logged_lost_words: Address,
    logged_lost_number: int,
    running: Address,
):
    visit_earlier_hits(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        number,
        Logged(logged_log, logged_trap, logged_first, logged_end, Alarm(logged_lost_words, logged_lost_number)),
        running,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_log_latest_hit(
    first_: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    logged_log: Address,
    logged_trap: int,
    logged_first: int,
    logged_end: int,
    logged_lost_words: Address,
    logged_lost_number: int,
    chosen: Address,
):
    log_latest_hit(
        first_ + wp.tid(),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Logged(logged_log, logged_trap, logged_first, logged_end, Alarm(logged_lost_words, logged_lost_number)),
        chosen,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_pixels(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    screens: Address,
    frames_pixels: Address,
    frames_kind: int,
    frames_depth: int,
    frames_height: int,
    frames_width: int,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_pixels(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        screens,
        Frames(frames_pixels, frames_kind, frames_depth, frames_height, frames_width),
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_features(
    first_: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    slot: int,
    width: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_features(
        first_ + wp.tid(),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        slot,
        width,
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_ram(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    place: int,
    width: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_ram(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        place,
        width,
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_remember_pictures(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    earlier: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    remember_pictures(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        earlier,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_pool_pictures(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    earlier: Address,
    keeps_darker: int,
    screens: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    pool_pictures(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        earlier,
        keeps_darker,
        screens,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_choose_machines(
    first_: int,
    mask_data: Address,
    mask_size: int,
    mask_stride: int,
    mask_is_signed: int,
    mask_start: int,
    chosen: Address,
):
    choose_machines(
        first_ + wp.tid(),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
        chosen,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_evaluate_again(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    actual: Address,
    chosen: Address,
):
    evaluate_again(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        actual,
        chosen,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_resized(
    first_: int,
    screens: Address,
    resized_pixels: Address,
    resized_depth: int,
    resized_lines_size: int,
    resized_lines_starts: Address,
    resized_lines_weights: Address,
    resized_lines_taps: int,
    resized_columns_size: int,
    resized_columns_starts: Address,
    resized_columns_weights: Address,
    resized_columns_taps: int,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_resized(
        first_ + wp.tid(),
        screens,
        Resized(resized_pixels, resized_depth, Axis(resized_lines_size, resized_lines_starts, resized_lines_weights, resized_lines_taps), Axis(resized_columns_size, resized_columns_starts, resized_columns_weights, resized_columns_taps)),
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_choose_none(
    first_: int,
    chosen: Address,
):
    choose_none(
        first_ + wp.tid(),
        chosen,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_resume_episode(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    saved_values: Address,
    saved_slots: int,
    saved_rows: Address,
    saved_places: Address,
    saved_tables: Address,
    saved_table_width: int,
    saved_table_starts: Address,
    saved_traps: Address,
    saved_trap_width: int,
    saved_cells: Address,
    chosen: Address,
):
    resume_episode(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Saved(saved_values, saved_slots, saved_rows, saved_places, saved_tables, saved_table_width, saved_table_starts, saved_traps, saved_trap_width, saved_cells),
        chosen,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_cue_sequence(
    first_: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    slot: int,
    running: Address,
    cues_plans: Address,
    cues_stages: int,
    cues_buttons: Address,
    cues_moving: Address,
    cues_machines: int,
):
    cue_sequence(
        first_ + wp.tid(),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        slot,
        running,
        Cues(cues_plans, cues_stages, cues_buttons, cues_moving, cues_machines),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_follow_rules(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    among: Address,
    slot: int,
    pressing: Address,
):
    follow_rules(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        among,
        slot,
        pressing,
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_tiles(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    area_left: int,
    area_top: int,
    area_width: int,
    area_height: int,
    area_follows_scroll: int,
    area_of_window: int,
    area_mapping: Address,
    area_sprite_offset: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_tiles(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        TileArea(area_left, area_top, area_width, area_height, area_follows_scroll, area_of_window, area_mapping, area_sprite_offset),
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_sprites(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_sprites(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_bits(
    first_: int,
    machines_memory: Address,
    machines_shared: Address,
    machines_count: int,
    machines_size: int,
    place: int,
    length: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_bits(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        place,
        length,
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_visits(
    first_: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    near_table: int,
    near_slots: Address,
    near_slot_count: int,
    near_across: int,
    near_down: int,
    near_height: int,
    near_width: int,
    near_scale: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_visits(
        first_ + wp.tid(),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        Surroundings(near_table, near_slots, near_slot_count, near_across, near_down, near_height, near_width, near_scale),
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()


@wp.kernel(launch_bounds=(128, 4), grid_stride=False)
def launch_observe_actions(
    first_: int,
    program_code: Address,
    program_constants: Address,
    program_length: int,
    program_stacks: Address,
    program_stack_depth: int,
    program_values: Address,
    program_slots: int,
    program_tables_words: Address,
    program_tables_floats: Address,
    program_tables_width: int,
    program_tables_plans: Address,
    program_tables_floors: Address,
    program_tables_powers: Address,
    program_tables_length: int,
    program_tables_taken: Address,
    program_tables_taken_width: int,
    program_tables_carried: Address,
    program_tables_alarms: Address,
    program_results: Address,
    program_result_count: int,
    program_traps: Address,
    program_trap_width: int,
    program_trap_count: int,
    slot: int,
    length: int,
    out: Address,
    share_chosen: Address,
    share_parts: int,
    share_fresh: int,
):
    observe_actions(
        first_ + wp.tid(),
        Program(program_code, program_constants, program_length, program_stacks, program_stack_depth, program_values, program_slots, Tables(program_tables_words, program_tables_floats, program_tables_width, program_tables_plans, program_tables_floors, program_tables_powers, program_tables_length, program_tables_taken, program_tables_taken_width, program_tables_carried, program_tables_alarms), program_results, program_result_count, program_traps, program_trap_width, program_trap_count),
        slot,
        length,
        out,
        Share(share_chosen, share_parts, share_fresh),
    )
    leave_kernel()
