# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""The `warp` target. Memory is passed by address, so that no array's size limits a batch."""

from enum import IntEnum, auto

import warp as wp

wp.set_module_options({"mode": "release", "enable_backward": False, "fuse_fp": False, "max_unroll": 0})

# A loader may put OPTIONS among this module's globals before it runs.
OPTIONS = globals().get("OPTIONS", {})
SHARED_DATAPATH = bool(OPTIONS.get("SHARED_DATAPATH", False))
INTERLEAVED = bool(OPTIONS.get("INTERLEAVED", True))
FLAT_BUS = bool(OPTIONS.get("FLAT_BUS", False))
SPLIT_DRAW = bool(OPTIONS.get("SPLIT_DRAW", True))
TRANSLATED = bool(OPTIONS.get("TRANSLATED", False))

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
IF_HEAD_IS_NEAR = "#if defined(__CUDA_ARCH__) && 1"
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
BANKED_PLACES = 0x10000
BANKED_RAM = 0x10000
BANKED_ROM = 0x40000
BANKED_ROM_START = 0x4000
BANKED_VRAM = 0x38000
BANKED_WRAM = 0x30000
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
COUNT_A = 0xFD203D
COUNT_B = 0xFD2005
DAYS_REGISTER = 0x0B
DIRECTIONS_SELECTED = 0x20
DISPATCH_CYCLES = 20
DIV_SOUND_BIT = 0x1000
EACH_BYTE = wp.uint64(0x0101010101010101)
EACH_TOP = wp.uint64(0x0040201008040201)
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
IE_ADDRESS = 0xFFFF
INTERPRET_LAST = 0xFFFF
INTERPRET_NOW = 0
INTERRUPT_AT = 4
JOYPAD_INTERRUPT = 0x10
JUMP_TO_NEXT = 0x18
LARGEST_INT = 0x7FFFFFFF
LAST_JUMP_CYCLES = 8
LAST_LINE = 153
LCD_ON = 0x80
LENGTH_ON = 0x40
LINE_CYCLES = 456
LOGGED_HITS = 1024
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
MOST_TILES = 21
MOST_VOTES = 0x7FFF
NEVER = 1073741824
NIBBLE_COUNT = 0x200
NOP = 0x00
NOT_NOTING = 0xFF
NO_MAPPER = 0
NR10 = 0x00
NR13 = 0x03
NR14 = 0x04
NR30 = 0x0A
NR50 = 0x14
NR52 = 0x16
OAM_BYTES = 160
OAM_START = 0xFE00
P1 = 0xFF00
PAST_RIGHT_EDGE = 168
PATIENCE = 8
PLACES_END = 0x3C000
PLAIN_PALETTE = 0xE4
PORTS_START = 0xFF00
POWER = 0x80
PROBES = 4
PROFILE_AREAS = 2
PROFILE_CODE = 3
PROFILE_COUNT = 1
PROFILE_PLACE = 0
PROFILE_ROWS = 32768
PROFILE_VOTES = 49
PROFILE_WAS_IDLE = wp.uint64(281474976710656)
PROFILE_WORDS = 4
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
ROUND_CYCLES = 16
SCANNING = 2
SCANNING_CYCLES = 80
SCANNING_SOURCE = 0x20
SCROLL_KNOWN = 0x10000
SECONDS_REGISTER = 0x08
SECOND_CYCLES = 4194304
SECOND_PALETTE = 0x10
SELECT_LINES = 0x30
SERIAL_INTERRUPT = 0x08
SETTLE_AFTER = 268435456
SHORTEST_SLICE = 4
SHOWS_PICTURE = 4
SLICE_ENDED = 0x10000
SPANS = 3
SPARE_BITS_TO_TOP_BYTE = wp.uint64(0x0001010101010101)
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
TILE_BYTES = 16
TILE_ROWS = 18
TIMER_INTERRUPT = 0x04
TIMER_ON = 0x04
TOPS_PER_WORD = 7
TOP_PERIOD = 0x7FF
TOP_WORDS = 6
TRACE_WORDS = 4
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
WORTH_LEAVING = 400
WRAM_SPAN = 0x2000
WRAM_START = 0xC000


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
class Goal:
    address: int
    bits: int
    accepts: int


# ---- gameboy/bus.py


@wp.func(inline=False)
def read_slowly(m: Machine, address: int, at: int, lead: int) -> int:
    store_i32(in_head(m, AT_access, 0), 0, load_i32(in_head(m, AT_now, 0), 0) + at)
    if address >= PORTS_START:
        return read_port(m, address & 0xFF, lead)
    if address >= OAM_START:
        return read_oam(m, address, lead)
    if is_cartridge_ram(address):
        disturb(m)
        return read_cartridge_ram(m, address)
    disturb(m)
    if (lead != 0) and is_vram(address) and vram_read_locked(m, load_i32(in_head(m, AT_access, 0), 0) + lead):
        return 0xFF
    return read_directly(m, without_echo(address))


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
def read_oam(m: Machine, address: int, lead: int) -> int:
    if address < (OAM_START + OAM_BYTES):
        if (lead != 0) and oam_read_locked(m, load_i32(in_head(m, AT_access, 0), 0) + lead):
            return 0xFF
        disturb(m)
        if load_bool(in_head(m, AT_dma_active, 0), 0) and ((load_i32(in_head(m, AT_access, 0), 0) + lead) >= load_i32(in_head(m, AT_dma_start, 0), 0)):
            sync_dma(m, load_i32(in_head(m, AT_access, 0), 0) + (wp.where(address == load_u16(in_head(m, AT_hl, 0), 0), greater(lead, 4), lead)), lead)
            if load_bool(in_head(m, AT_dma_active, 0), 0):
                return 0xFF
    return load_u8(in_region(m, AT_oam + ((address - OAM_START) & 0xFF)), 0)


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


# Then a read or write of A000-BFFF is one of `cart_ram` at `ram_index`, and nothing more.
@wp.func(inline=True)
def is_ram_plain(m: Machine) -> bool:
    return load_bool(in_head(m, AT_ram_plain, 0), 0)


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
def signed(byte: int) -> int:
    return (byte ^ 0x80) - 0x80


@wp.func(inline=True)
def pack_flags(zero: int, subtract: int, half_carry: int, carry: int) -> int:
    return (zero << 7) | (subtract << 6) | (half_carry << 5) | (carry << 4)


@wp.func(inline=True)
def flag_byte(cpu: wp.ref[Cpu]) -> int:
    return pack_flags(int(cpu.zf), int(cpu.nf), int(cpu.hf), int(cpu.cf))


@wp.func(inline=True)
def pending_interrupts(m: Machine) -> int:
    return load_u8(in_head(m, AT_int_flags, 0), 0) & load_u8(in_head(m, AT_int_enable, 0), 0)


@wp.func(inline=True)
def disable_interrupts(m: Machine):
    store_bool(in_head(m, AT_ime, 0), 0, False)
    store_u8(in_head(m, AT_ei_delay, 0), 0, 0)


@wp.func(inline=True)
def enable_interrupts(cpu: wp.ref[Cpu], m: Machine):
    store_bool(in_head(m, AT_ime, 0), 0, True)
    store_u8(in_head(m, AT_ei_delay, 0), 0, 0)
    if pending_interrupts(m) != 0:
        store_bool(in_head(m, AT_slice_over, 0), 0, True)
        cpu.limit = 0


# EI takes effect once the instruction after it has ended.
@wp.func(inline=True)
def enable_interrupts_soon(cpu: wp.ref[Cpu], m: Machine):
    if load_u8(in_head(m, AT_ei_delay, 0), 0) == 0:
        store_u8(in_head(m, AT_ei_delay, 0), 0, 2)
    cpu.limit = 0


@wp.func(inline=True)
def count_down_ei(m: Machine):
    store_u8(in_head(m, AT_ei_delay, 0), 0, load_u8(in_head(m, AT_ei_delay, 0), 0) - 1)
    if load_u8(in_head(m, AT_ei_delay, 0), 0) == 0:
        store_bool(in_head(m, AT_ime, 0), 0, True)
        store_bool(in_head(m, AT_slice_over, 0), 0, pending_interrupts(m) != 0)


@wp.func(inline=True)
def halt(cpu: wp.ref[Cpu], m: Machine):
    cpu.pc = (cpu.pc - 1) & 0xFFFF
    store_bool(in_head(m, AT_halted, 0), 0, True)
    store_bool(in_head(m, AT_halt_repeats, 0), 0, load_u8(in_head(m, AT_ei_delay, 0), 0) == 1)
    store_i32(in_head(m, AT_now, 0), 0, cpu.now)
    store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
    store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
    end_slice(m)
    cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)


# An enabled interrupt is pending: wake up, and take it if IME allows.
@wp.func(inline=True)
def answer_interrupt(m: Machine):
    if load_bool(in_head(m, AT_halted, 0), 0) and (not load_bool(in_head(m, AT_halt_repeats, 0), 0)):
        store_u16(in_head(m, AT_pc, 0), 0, load_u16(in_head(m, AT_pc, 0), 0) + 1)
    store_bool(in_head(m, AT_halted, 0), 0, False)
    store_bool(in_head(m, AT_halt_repeats, 0), 0, False)
    if not load_bool(in_head(m, AT_ime, 0), 0):
        return
    store_bool(in_head(m, AT_ime, 0), 0, False)
    push_for_interrupt(m, load_u16(in_head(m, AT_sp, 0), 0) - 1, load_u16(in_head(m, AT_pc, 0), 0) >> 8)
    pending = pending_interrupts(m)
    if pending == 0:
        store_u16(in_head(m, AT_pc, 0), 0, 0)
        return
    source = lowest_bit(wp.uint64(pending))
    store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) ^ (1 << (source & 31)))
    push_for_interrupt(m, load_u16(in_head(m, AT_sp, 0), 0) - 2, load_u16(in_head(m, AT_pc, 0), 0) & 0xFF)
    store_u16(in_head(m, AT_sp, 0), 0, load_u16(in_head(m, AT_sp, 0), 0) - 2)
    store_u16(in_head(m, AT_pc, 0), 0, 0x40 + (8 * source))
    store_i32(in_head(m, AT_prior, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
    store_i32(in_head(m, AT_now, 0), 0, load_i32(in_head(m, AT_now, 0), 0) + DISPATCH_CYCLES)


@wp.func(inline=True)
def plain_push_for_interrupt(m: Machine, address: int, value: int):
    write_slowly(m, address & 0xFFFF, value, 0, 0)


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
def set_buttons(m: Machine, buttons: int):
    if (buttons & ~load_u8(in_head(m, AT_buttons, 0), 0)) != 0:
        store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | JOYPAD_INTERRUPT)
    store_u8(in_head(m, AT_buttons, 0), 0, buttons)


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
def oam_read_locked(m: Machine, time: int) -> bool:
    disturb(m)
    if mode_at(m, time) >= SCANNING:
        return True
    return ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0) and load_bool(in_head(m, AT_lcd_first_frame, 0), 0) and (load_u8(in_head(m, AT_lcd_change, 0), 0) == SCANNING)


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
def is_vram(address: int) -> bool:
    return (VRAM_START <= address) and (address < CARTRIDGE_RAM_START)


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
def read_port(m: Machine, port: int, lead: int) -> int:
    if load_bool(in_head(m, AT_dma_active, 0), 0):
        disturb(m)
        sync_dma(m, load_i32(in_head(m, AT_access, 0), 0) + lead, lead)
    disturb(m)
    return read_device(m, port, lead)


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


@wp.func(inline=True)
def begin_picture(m: Machine):
    store_u8(in_head(m, AT_lines_due, 0), 0, 0)
    store_u8(in_head(m, AT_lines_drawn, 0), 0, 0)
    store_u8(in_head(m, AT_window_line, 0), 0, 0)
    store_u8(in_head(m, AT_window_top, 0), 0, wp.where(load_bool(in_head(m, AT_window_reached, 0), 0), 0, 0xFF))
    if SPLIT_DRAW:
        gather_sprite_tops(m)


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


@wp.func(inline=True)
def finish_picture(m: Machine):
    catch_up_picture(m)
    if load_u8(in_head(m, AT_blank_shade, 0), 0) != SHOWS_PICTURE:
        fill_lines(m, 0, HEIGHT, load_u8(in_head(m, AT_blank_shade, 0), 0))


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


@wp.func(inline=True)
def run_frame(m: Machine):
    store_bool(in_head(m, AT_frame_done, 0), 0, False)
    begin_picture(m)
    store_i32(in_head(m, AT_frame_limit, 0), 0, load_i32(in_head(m, AT_now, 0), 0) + (2 * FRAME_CYCLES))
    meeting = line_start(m, HEIGHT) if (SPLIT_DRAW and load_bool(in_head(m, AT_drawing, 0), 0)) else NEVER
    running = bool(True)
    has_run = bool(False)
    while running:
        while running and (load_i32(in_head(m, AT_now, 0), 0) < meeting):
            running = (not has_run) or finish_slice(m)
            has_run = True
            if running:
                begin_slice(m)
                run_slice(m)
        meeting = NEVER


@wp.func(inline=True)
def run_slice(m: Machine):
    cpu = load_cpu(m)
    run_cpu(cpu, m)
    store_cpu(cpu, m)


@wp.func(inline=True)
def run_cpu(cpu: wp.ref[Cpu], m: Machine):
    if TRANSLATED:
        take_turns(cpu, m)
    else:
        going_box = BoolBox(True)
        while going_box.value:
            if cpu.now < cpu.limit:
                execute(cpu, m)
            if cpu.now >= cpu.limit:
                going_box.value = carry_on(cpu, m)


# The CPU has reached its limit. Set a new one, unless the slice is over.
@wp.func(inline=True)
def carry_on(cpu: wp.ref[Cpu], m: Machine) -> bool:
    if (load_u8(in_head(m, AT_ei_delay, 0), 0) != 0) and (not (load_u8(in_head(m, AT_fault, 0), 0) != 0)):
        count_down_ei(m)
    going = not (load_bool(in_head(m, AT_slice_over, 0), 0) or (cpu.now >= load_i32(in_head(m, AT_deadline, 0), 0)) or (load_u8(in_head(m, AT_fault, 0), 0) != 0))
    if going:
        resume(cpu, m)
    return going


@wp.func(inline=True)
def plain_resume(cpu: wp.ref[Cpu], m: Machine):
    cpu.limit = limit_from(m, cpu.now)


@wp.func(inline=True)
def limit_from(m: Machine, now: int) -> int:
    return wp.where((load_u8(in_head(m, AT_ei_delay, 0), 0) != 0) and (not load_bool(in_head(m, AT_halted, 0), 0)), now + 1, load_i32(in_head(m, AT_deadline, 0), 0))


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


# False at the end of the frame.
@wp.func(inline=False)
def finish_slice(m: Machine) -> bool:
    if load_u8(in_head(m, AT_fault, 0), 0) != 0:
        return False
    update_devices(m)
    return (not load_bool(in_head(m, AT_frame_done, 0), 0)) and (load_i32(in_head(m, AT_now, 0), 0) < load_i32(in_head(m, AT_frame_limit, 0), 0))


@wp.func(inline=True)
def plain_update_devices(m: Machine):
    if load_bool(in_head(m, AT_dma_active, 0), 0):
        sync_dma(m, load_i32(in_head(m, AT_now, 0), 0), 0)
    sync_serial(m, load_i32(in_head(m, AT_now, 0), 0))
    if load_i32(in_head(m, AT_now, 0), 0) >= load_i32(in_head(m, AT_timer_next, 0), 0):
        sync_timer(m, load_i32(in_head(m, AT_now, 0), 0))
        plan_timer(m)
    tick_lcd(m, load_i32(in_head(m, AT_now, 0), 0))
    if load_u8(in_head(m, AT_ly, 0), 0) >= HEIGHT:
        catch_up_picture(m)


@wp.func(inline=True)
def plain_begin_slice(m: Machine):
    plan_slice(m)
    if (pending_interrupts(m) != 0) and (load_u8(in_head(m, AT_ei_delay, 0), 0) == 0):
        answer_interrupt(m)
    elif load_bool(in_head(m, AT_halted, 0), 0):
        store_i32(in_head(m, AT_prior, 0), 0, load_i32(in_head(m, AT_deadline, 0), 0) - SHORTEST_SLICE)
        store_i32(in_head(m, AT_now, 0), 0, load_i32(in_head(m, AT_deadline, 0), 0))
    store_bool(in_head(m, AT_slice_over, 0), 0, False)
    store_i32(in_head(m, AT_limit, 0), 0, limit_from(m, load_i32(in_head(m, AT_now, 0), 0)))


@wp.func(inline=True)
def plain_plan_slice(m: Machine):
    event = next_event(m)
    store_i32(in_head(m, AT_deadline, 0), 0, greater(lesser(event, load_i32(in_head(m, AT_frame_limit, 0), 0)), load_i32(in_head(m, AT_now, 0), 0) + SHORTEST_SLICE))


@wp.func(inline=True)
def plain_next_event(m: Machine) -> int:
    event = lesser(lesser(next_device_event(m), next_lcd_stop(m)), early_deadline(m))
    return event


# When a device other than the LCD may next interrupt.
@wp.func(inline=True)
def next_device_event(m: Machine) -> int:
    return lesser(load_i32(in_head(m, AT_timer_next, 0), 0), serial_deadline(m))


@wp.func(inline=True)
def early_deadline(m: Machine) -> int:
    if (load_u64(in_head(m, AT_cycles, 0), 0) >= wp.uint64(0x11250)) or (load_i32(in_head(m, AT_now, 0), 0) >= FRAME_CYCLES):
        return NEVER
    age = int(load_u64(in_head(m, AT_cycles, 0), 0)) + load_i32(in_head(m, AT_now, 0), 0)
    samples = ((age * 375) >> 15) + 1
    return load_i32(in_head(m, AT_now, 0), 0) + lesser(floor_div(wrapping_mul(samples, 32768) + 374, 375), (age | 0x1FFF) + 1)


# Bring every device up to date, and make the present time 0.
@wp.func(inline=True)
def plain_settle(m: Machine):
    now = load_i32(in_head(m, AT_now, 0), 0)
    sync_timer(m, now)
    sync_sound(m, now)
    sync_clock(m, now)
    store_u64(in_head(m, AT_cycles, 0), 0, load_u64(in_head(m, AT_cycles, 0), 0) + wp.uint64(now))
    store_i32(in_head(m, AT_now, 0), 0, rebased_time(load_i32(in_head(m, AT_now, 0), 0), now))
    store_i32(in_head(m, AT_prior, 0), 0, rebased_time(load_i32(in_head(m, AT_prior, 0), 0), now))
    store_i32(in_head(m, AT_limit, 0), 0, rebased_time(load_i32(in_head(m, AT_limit, 0), 0), now))
    store_i32(in_head(m, AT_access, 0), 0, rebased_time(load_i32(in_head(m, AT_access, 0), 0), now))
    store_i32(in_head(m, AT_deadline, 0), 0, rebased_time(load_i32(in_head(m, AT_deadline, 0), 0), now))
    store_i32(in_head(m, AT_frame_limit, 0), 0, rebased_time(load_i32(in_head(m, AT_frame_limit, 0), 0), now))
    store_i32(in_head(m, AT_resumed, 0), 0, rebased_time(load_i32(in_head(m, AT_resumed, 0), 0), now))
    store_i32(in_head(m, AT_stable_until, 0), 0, rebased_time(load_i32(in_head(m, AT_stable_until, 0), 0), now))
    store_i32(in_head(m, AT_loop_time, 0), 0, rebased_time(load_i32(in_head(m, AT_loop_time, 0), 0), now))
    store_i32(in_head(m, AT_lcd_next, 0), 0, rebased_time(load_i32(in_head(m, AT_lcd_next, 0), 0), now))
    store_i32(in_head(m, AT_lcd_origin, 0), 0, rebased_time(load_i32(in_head(m, AT_lcd_origin, 0), 0), now))
    store_i32(in_head(m, AT_lcd_seen, 0), 0, rebased_time(load_i32(in_head(m, AT_lcd_seen, 0), 0), now))
    store_i32(in_head(m, AT_timer_seen, 0), 0, rebased_time(load_i32(in_head(m, AT_timer_seen, 0), 0), now))
    store_i32(in_head(m, AT_timer_next, 0), 0, rebased_time(load_i32(in_head(m, AT_timer_next, 0), 0), now))
    store_i32(in_head(m, AT_serial_next, 0), 0, rebased_time(load_i32(in_head(m, AT_serial_next, 0), 0), now))
    store_i32(in_head(m, AT_dma_start, 0), 0, rebased_time(load_i32(in_head(m, AT_dma_start, 0), 0), now))
    store_i32(in_head(m, AT_sound_seen, 0), 0, rebased_time(load_i32(in_head(m, AT_sound_seen, 0), 0), now))
    store_i32(in_head(m, AT_sequencer_next, 0), 0, rebased_time(load_i32(in_head(m, AT_sequencer_next, 0), 0), now))
    store_i32(in_head(m, AT_rtc_seen, 0), 0, rebased_time(load_i32(in_head(m, AT_rtc_seen, 0), 0), now))
    if serial_deadline(m) == NEVER:
        store_i32(in_head(m, AT_serial_next, 0), 0, 0)
    if not load_bool(in_head(m, AT_dma_active, 0), 0):
        store_i32(in_head(m, AT_dma_start, 0), 0, 0)
    start_clocks(m)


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
def can_reach_flat(m: Machine, address: int, lead: int) -> bool:
    return True


@wp.func(inline=True)
def can_reach_flat_port(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> bool:
    return True


@wp.func(inline=True)
def read_flat(m: Machine, address: int) -> int:
    return load_u8(in_region(m, AT_cart_ram + (address & 0xFFFF)), 0)


@wp.func(inline=True)
def write_flat(m: Machine, address: int, value: int):
    disturb(m)
    store_u8(in_region(m, AT_cart_ram + (address & 0xFFFF)), 0, value)


@wp.func(inline=True)
def read_flat_port(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> int:
    return read_flat(m, address)


@wp.func(inline=True)
def write_flat_port(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
    write_flat(m, address, value)


@wp.func(inline=True)
def fetch_flat(cpu: wp.ref[Cpu], m: Machine) -> int:
    return read_flat(m, cpu.pc) | (read_flat(m, cpu.pc + 1) << 8) | (read_flat(m, cpu.pc + 2) << 16)


@wp.func(inline=True)
def jump_flat(cpu: wp.ref[Cpu], m: Machine, target: int):
    cpu.pc = target & 0xFFFF


@wp.func(inline=True)
def run_instruction(m: Machine, buttons: int, is_seen: bool):
    cpu = load_cpu(m)
    cpu.now = 0
    cpu.limit = 1
    execute(cpu, m)
    store_u64(in_head(m, AT_cycles, 0), 0, load_u64(in_head(m, AT_cycles, 0), 0) + wp.uint64(cpu.now))
    cpu.now = 0
    store_cpu(cpu, m)


@wp.func(inline=True)
def end_instructions(m: Machine, screens: Address, is_last: bool):
    pass


# ---- services/probes.py


# The ROM bank at an address. RAM counts as bank 0, but for the colour machine's D000-DFFF.
@wp.func(inline=True)
def bank_at(m: Machine, address: int) -> int:
    if address >= VRAM_START:
        return 0
    if address >= ROM_BANK_SIZE:
        return load_i32(in_head(m, AT_rom_high_base, 0), 0) >> 14
    if load_bool(in_head(m, AT_boot_mapped, 0), 0):
        return wp.where(address < 0x100, BOOT_BANK, 0)
    return (load_i32(in_head(m, AT_rom_low_base, 0), 0) >> 14) - 1


@wp.func(inline=True)
def hook_place(m: Machine, rank: int) -> int:
    return load_i32(load_u64(shared_block(m), SHARED_hook_places / 8), load_i32(load_u64(shared_block(m), SHARED_hook_order / 8), rank))


@wp.func(inline=True)
def hooks_before(m: Machine, place: int) -> int:
    low_box = IntBox(0)
    high_box = IntBox(load_i32(shared_block(m), SHARED_hook_count / 4))
    while low_box.value < high_box.value:
        middle = (low_box.value + high_box.value) >> 1
        if hook_place(m, middle) < place:
            low_box.value = middle + 1
        else:
            high_box.value = middle
    return low_box.value


@wp.func(inline=True)
def may_be_hooked(m: Machine, address: int) -> bool:
    return ((load_u64(shared_block(m), SHARED_hooked_pages / 8) >> wp.uint64((address >> 10) & 63 & 63)) & wp.uint64(1)) != wp.uint64(0)


# These few bytes are all in one bank.
@wp.func(inline=True)
def is_hook_among(m: Machine, address: int, length: int) -> bool:
    if not (may_be_hooked(m, address) or may_be_hooked(m, address + length)):
        return False
    place = (bank_at(m, address) << 16) | address
    rank = hooks_before(m, place)
    return (rank < load_i32(shared_block(m), SHARED_hook_count / 4)) and (hook_place(m, rank) < (place + length))


# Record the hooks at PC, and narrow the fetch window so that it holds none.
@wp.func(inline=False)
def visit_hooks(m: Machine):
    bank = bank_at(m, load_u16(in_head(m, AT_pc, 0), 0)) << 16
    rank = hooks_before(m, bank | load_u16(in_head(m, AT_pc, 0), 0))
    start = greater(load_i32(in_head(m, AT_code_start, 0), 0), load_u16(in_head(m, AT_pc, 0), 0) & -ROM_BANK_SIZE)
    end = lesser(load_i32(in_head(m, AT_code_end, 0), 0), (load_u16(in_head(m, AT_pc, 0), 0) & -ROM_BANK_SIZE) + ROM_BANK_SIZE)
    if rank != 0:
        store_i32(in_head(m, AT_code_start, 0), 0, greater(start, (hook_place(m, rank - 1) - bank) + 1))
    else:
        store_i32(in_head(m, AT_code_start, 0), 0, start)
    while (rank < load_i32(shared_block(m), SHARED_hook_count / 4)) and (hook_place(m, rank) == (bank | load_u16(in_head(m, AT_pc, 0), 0))):
        end = 0
        if not load_bool(in_head(m, AT_halted, 0), 0):
            hook = load_i32(load_u64(shared_block(m), SHARED_hook_order / 8), rank)
            if hook < load_i32(shared_block(m), SHARED_counted_hooks / 4):
                record_hit(m, hook)
            else:
                spring_trap(m, hook - load_i32(shared_block(m), SHARED_counted_hooks / 4))
        rank = rank + 1
    if rank < load_i32(shared_block(m), SHARED_hook_count / 4):
        store_i32(in_head(m, AT_code_end, 0), 0, lesser(end, hook_place(m, rank) - bank))
    else:
        store_i32(in_head(m, AT_code_end, 0), 0, end)


@wp.func(inline=True)
def record_hit(m: Machine, hook: int):
    hits = row_of(load_u64(shared_block(m), SHARED_hook_hits / 8), load_i32(in_head(m, AT_index, 0), 0), load_i32(shared_block(m), SHARED_counted_hooks / 4), 4)
    disturb(m)
    store_i32(hits, hook, count_one_more(load_i32(hits, hook)))
    total = load_i32(load_u64(shared_block(m), SHARED_ring_totals / 8), load_i32(in_head(m, AT_index, 0), 0))
    store_i32(load_u64(shared_block(m), SHARED_ring_totals / 8), load_i32(in_head(m, AT_index, 0), 0), count_one_more(total))
    store_u8(load_u64(shared_block(m), SHARED_ring_overflows / 8), load_i32(in_head(m, AT_index, 0), 0), int(total >= load_i32(shared_block(m), SHARED_ring_size / 4)))
    width = 1 + load_i32(shared_block(m), SHARED_capture_count / 4)
    ring = row_of(load_u64(shared_block(m), SHARED_rings / 8), load_i32(in_head(m, AT_index, 0), 0), wrapping_mul(load_i32(shared_block(m), SHARED_ring_size / 4), width), 1)
    slot = wrapping_mul(floor_mod(total, load_i32(shared_block(m), SHARED_ring_size / 4)), width)
    store_u8(ring, slot, hook)
    for byte in range(0, load_i32(shared_block(m), SHARED_capture_count / 4)):
        address = load_i32(load_u64(shared_block(m), SHARED_hook_captures / 8), wrapping_mul(hook, load_i32(shared_block(m), SHARED_capture_count / 4)) + byte)
        store_u8(ring, slot + 1 + byte, peek_place(m, address))


@wp.func(inline=True)
def spring_trap(m: Machine, trap: int):
    cells = row_of(load_u64(shared_block(m), SHARED_traps / 8), load_i32(in_head(m, AT_index, 0), 0), load_i32(shared_block(m), SHARED_trap_width / 4), 4)
    disturb(m)
    store_i32(cells, trap, count_one_more(load_i32(cells, trap)))
    for cell in range(load_i32(load_u64(shared_block(m), SHARED_trap_plan / 8), trap), load_i32(load_u64(shared_block(m), SHARED_trap_plan / 8), trap + 1)):
        place = load_i32(load_u64(shared_block(m), SHARED_trap_plan / 8), cell + 1)
        if place != 0:
            store_i32(cells, cell, peek_place(m, place))
            log_capture(m, cell, load_i32(cells, trap) - 1, load_i32(cells, cell))
        else:
            apply_patch(m, load_i32(cells, cell))


@wp.func(inline=True)
def log_capture(m: Machine, cell: int, hit: int, byte: int):
    if is_given(load_u64(shared_block(m), SHARED_trap_log / 8)) and ((0 <= hit) and (hit < LOGGED_HITS)):
        first = load_i32(load_u64(shared_block(m), SHARED_trap_plan / 8), 0)
        log = row_of(load_u64(shared_block(m), SHARED_trap_log / 8), load_i32(in_head(m, AT_index, 0), 0), (load_i32(shared_block(m), SHARED_trap_width / 4) - first) * LOGGED_HITS, 1)
        store_u8(log, ((cell - first) * LOGGED_HITS) + hit, byte)


@wp.func(inline=True)
def count_one_more(count: int) -> int:
    return lesser(count, 0x7FFFFFFE) + 1


# Four words: the cycle; bank, PC and code; BC, DE, HL and SP; A and F.
@wp.func(inline=False)
def trace_instruction(m: Machine, code: int):
    total = load_i32(load_u64(shared_block(m), SHARED_trace_totals / 8), load_i32(in_head(m, AT_index, 0), 0))
    store_i32(load_u64(shared_block(m), SHARED_trace_totals / 8), load_i32(in_head(m, AT_index, 0), 0), (total + 1) - (wp.where(total >= 0x40000000, load_i32(shared_block(m), SHARED_trace_size / 4), 0)))
    trace = row_of(load_u64(shared_block(m), SHARED_traces / 8), load_i32(in_head(m, AT_index, 0), 0), load_i32(shared_block(m), SHARED_trace_size / 4) * TRACE_WORDS, 8)
    slot = floor_mod(total, load_i32(shared_block(m), SHARED_trace_size / 4)) * TRACE_WORDS
    store_u64(trace, slot, load_u64(in_head(m, AT_cycles, 0), 0) + wp.uint64(load_i32(in_head(m, AT_now, 0), 0)))
    store_u64(trace, slot + 1, (wp.uint64((bank_at(m, load_u16(in_head(m, AT_pc, 0), 0)) << 16) | load_u16(in_head(m, AT_pc, 0), 0)) << wp.uint64(32)) | wp.uint64(code & 0xFFFFFF))
    store_u64(trace, slot + 2, pack_pairs(load_u16(in_head(m, AT_bc, 0), 0), load_u16(in_head(m, AT_de, 0), 0), load_u16(in_head(m, AT_hl, 0), 0), load_u16(in_head(m, AT_sp, 0), 0)))
    store_u64(trace, slot + 3, wp.uint64((load_u8(in_head(m, AT_a, 0), 0) << 8) | pack_flags(int(load_bool(in_head(m, AT_zf, 0), 0)), int(load_bool(in_head(m, AT_nf, 0), 0)), int(load_bool(in_head(m, AT_hf, 0), 0)), int(load_bool(in_head(m, AT_cf, 0), 0)))))


@wp.func(inline=True)
def pack_pairs(first: int, second: int, third: int, fourth: int) -> wp.uint64:
    return (wp.uint64(first) << wp.uint64(48)) | (wp.uint64(second) << wp.uint64(32)) | (wp.uint64(third) << wp.uint64(16)) | wp.uint64(fourth)


# ---- services/profile.py


# Lanes of a warp choose the same frames, since all wait for the slowest.
@wp.func(inline=True)
def choose_to_profile(m: Machine, frame: int):
    store_bool(in_head(m, AT_profiling, 0), 0, False)
    if load_i32(in_head(m, AT_index, 0), 0) < load_i32(shared_block(m), SHARED_profiled_machines / 4):
        group = wp.where(SPLIT_DRAW, load_i32(in_head(m, AT_index, 0), 0) >> 5, load_i32(in_head(m, AT_index, 0), 0))
        number = floor_div(load_u64(in_head(m, AT_cycles, 0), 0), wp.uint64(0x11250)) + wp.uint64(frame + (group * 1009))
        if floor_mod(int((number * wp.uint64(0x9E3779B97F4A7C15)) >> wp.uint64(40)), load_i32(shared_block(m), SHARED_profile_period / 4)) == 0:
            store_bool(in_head(m, AT_profiling, 0), 0, True)
            store_i32(in_head(m, AT_code_end, 0), 0, 0)
            store_u64(load_u64(shared_block(m), SHARED_profile / 8), PROFILE_ROWS * PROFILE_WORDS, load_u64(load_u64(shared_block(m), SHARED_profile / 8), PROFILE_ROWS * PROFILE_WORDS) + wp.uint64(1))


# Where PC's row starts, or -1 if there is no room. Neighbours in code stay neighbours.
@wp.func(inline=True)
def profile_row(m: Machine) -> int:
    place = place_of(m, load_u16(in_head(m, AT_pc, 0), 0))
    for probe in range(0, PROBES):
        row = ((place + ((place >> 14) * 4999) + (probe * 7919)) & 0x7FFF) * PROFILE_WORDS
        if load_u64(load_u64(shared_block(m), SHARED_profile / 8), row + PROFILE_PLACE) == wp.uint64(0):
            store_u64(load_u64(shared_block(m), SHARED_profile / 8), row + PROFILE_PLACE, wp.uint64(place + 1))
        if load_u64(load_u64(shared_block(m), SHARED_profile / 8), row + PROFILE_PLACE) == wp.uint64(place + 1):
            return row
    return -1


@wp.func(inline=False)
def profile_instruction(m: Machine, code: int):
    row = profile_row(m)
    if (row >= 0) and (not load_bool(in_head(m, AT_boot_mapped, 0), 0)) and (not load_bool(in_head(m, AT_dma_active, 0), 0)):
        stack = area_of((load_u16(in_head(m, AT_sp, 0), 0) - 1) & 0xFFFF)
        areas = pack_pairs(1 << (area_of(load_u16(in_head(m, AT_bc, 0), 0)) & 31), 1 << (area_of(load_u16(in_head(m, AT_de, 0), 0)) & 31), 1 << (area_of(load_u16(in_head(m, AT_hl, 0), 0)) & 31), 1 << (stack & 31))
        words = row_of(load_u64(shared_block(m), SHARED_profile / 8), row, 1, 8)
        store_u64(words, PROFILE_COUNT, load_u64(words, PROFILE_COUNT) + (wp.uint64(1) + (wp.uint64(load_i32(in_head(m, AT_now, 0), 0) == load_i32(in_head(m, AT_resumed, 0), 0)) << wp.uint64(32))))
        store_u64(words, PROFILE_AREAS, load_u64(words, PROFILE_AREAS) | areas)
        store_u64(words, PROFILE_CODE, with_code(load_u64(words, PROFILE_CODE), code))


# Where RAM holds several routines in turn, a majority vote keeps the commonest opcode.
@wp.func(inline=True)
def with_code(seen: wp.uint64, code: int) -> wp.uint64:
    bits = wp.uint64(code & 0xFFFFFF) | (wp.uint64(~code & 0xFFFFFF) << wp.uint64(24))
    votes = int(seen >> wp.uint64(0x31))
    if votes == 0:
        return bits | (seen & PROFILE_WAS_IDLE) | (wp.uint64(1) << wp.uint64(0x31))
    if int(seen & wp.uint64(0xFF)) != (code & 0xFF):
        return seen - (wp.uint64(1) << wp.uint64(0x31))
    return (seen | bits) + (wp.uint64(votes < MOST_VOTES) << wp.uint64(0x31))


@wp.func(inline=False)
def profile_idle_loop(m: Machine):
    row = profile_row(m)
    if row >= 0:
        store_u64(load_u64(shared_block(m), SHARED_profile / 8), row + PROFILE_CODE, load_u64(load_u64(shared_block(m), SHARED_profile / 8), row + PROFILE_CODE) | PROFILE_WAS_IDLE)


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


@wp.func(inline=False)
def unpack_screen(m: Machine, screen: Address):
    for line in range(0, HEIGHT):
        unpack_planes(planes_of(m, line, 0), line, 0, 8, screen)
        unpack_planes(planes_of(m, line, 1), line, 1, 8, screen)
        unpack_planes(planes_of(m, line, 2), line, 2, 4, screen)


# ---- services/scrolls.py


# At the start of each frame of a step.
@wp.func(inline=True)
def begin_scrolls(m: Machine, may_be_last: bool):
    store_u8(in_head(m, AT_rows_noted, 0), 0, wp.where(may_be_last, 0, NOT_NOTING))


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


# At the end of a step.
@wp.func(inline=True)
def report_scrolls(m: Machine):
    if is_given(load_u64(shared_block(m), SHARED_scrolls / 8)):
        rows = row_of(load_u64(shared_block(m), SHARED_scrolls / 8), load_i32(in_head(m, AT_index, 0), 0), TILE_ROWS, 4)
        for row in range(0, TILE_ROWS):
            is_noted = (row < load_u8(in_head(m, AT_rows_noted, 0), 0)) and (load_u8(in_head(m, AT_rows_noted, 0), 0) != NOT_NOTING)
            store_i32(rows, row, (load_u16(in_head(m, AT_row_scrolls, confine(row, 18) * 2), 0) if is_noted else present_scroll(m)) | SCROLL_KNOWN)


# ---- services/step.py


# Run the step's frames from `first_frame` up to `end_frame`: a long step takes many launches.
#
# Unpack what it `draws` only if there are `screens`, and count only if there is a `frames_run`.
# If it `goes_on`, a task's step has more frames to come.
@wp.func(inline=True)
def step(index: int, machines: Machines, buttons: Column, frames: Column, mask: Column, hold: int, draws: int, screens: Address, goal: Goal, goal_values: Column, frames_run: Address, first_frame: int, end_frame: int, goes_on: int):
    m = machine_at(machines, index)
    wanted_box = IntBox(lesser(value_at(frames, index), MOST_FRAMES))
    if not (value_at(mask, index) != 0):
        wanted_box.value = 0
    store_i32(in_head(m, AT_index, 0), 0, index)
    store_i32(in_head(m, AT_code_end, 0), 0, 0)
    frame = first_frame
    while (frame < lesser(wanted_box.value, end_frame)) and (not (load_u8(in_head(m, AT_fault, 0), 0) != 0)) and (not is_reached(m, goal, goal_values)):
        choose_to_profile(m, frame)
        may_be_last = (frame == (wanted_box.value - 1)) or (goal.accepts != 0)
        begin_scrolls(m, may_be_last and (goes_on == 0))
        pressed = (own_value(m, buttons) & 0xFF) if (frame < hold) else 0
        play_frame(m, pressed, (draws != 0) and may_be_last)
        if (goal.accepts != 0) or (load_i32(in_head(m, AT_now, 0), 0) > SETTLE_AFTER):
            end_frames(m, screens, False)
        frame = frame + 1
    if frame > first_frame:
        if is_given(frames_run):
            store_i32(frames_run, load_i32(in_head(m, AT_index, 0), 0), frame)
        end_frames(m, screens, True)
        if (goes_on == 0) or (load_u8(in_head(m, AT_fault, 0), 0) != 0):
            report_scrolls(m)


@wp.func(inline=True)
def play_frame(m: Machine, buttons: int, is_seen: bool):
    if FLAT_BUS:
        run_instruction(m, buttons, is_seen)
    else:
        set_buttons(m, buttons)
        store_bool(in_head(m, AT_drawing, 0), 0, is_seen)
        run_frame(m)


@wp.func(inline=True)
def end_frames(m: Machine, screens: Address, is_last: bool):
    if FLAT_BUS:
        end_instructions(m, screens, is_last)
    else:
        settle(m)
        if is_last and load_bool(in_head(m, AT_drawing, 0), 0):
            finish_picture(m)
            store_bool(in_head(m, AT_drawing, 0), 0, False)
            if (not SPLIT_DRAW) and is_given(screens):
                unpack_screen(m, row_of(screens, load_i32(in_head(m, AT_index, 0), 0), WORDS_PER_SCREEN, 8))


# Read when it is needed, since to keep it would take a register from all of a frame's code.
@wp.func(inline=False)
def own_value(m: Machine, column: Column) -> int:
    return value_at(column, load_i32(in_head(m, AT_index, 0), 0))


@wp.func(inline=True)
def is_reached(m: Machine, goal: Goal, values: Column) -> bool:
    return (goal.accepts != 0) and is_accepted(m, goal, own_value(m, values))


@wp.func(inline=False)
def is_accepted(m: Machine, goal: Goal, value: int) -> bool:
    found = peek_place(m, goal.address) & goal.bits
    outcome = wp.where(found < value, WHEN_LESS, wp.where(found > value, WHEN_GREATER, WHEN_EQUAL))
    return (goal.accepts & outcome) != 0


# ---- shortcuts/delays.py


# What the arithmetic here takes for granted. After an edit to one, these loops just run.
@wp.func(inline=True)
def knows_instructions() -> bool:
    return True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and True and knows_timing()


# That instructions which stand for each other here take equally long.
@wp.func(inline=True)
def knows_timing() -> bool:
    short = int(4)
    return (short == 4) and (4 == 4) and (4 == 4) and ((short == 4) and (4 == 4) and (4 == 4)) and ((short == 4) and (4 == 4)) and ((short == 4) and (4 == 4)) and ((short == 4) and (4 == 4)) and ((short == 4) and (4 == 4)) and (4 == 4) and (8 == 8) and (12 == 12) and (16 == 16)


# How many whole rounds fit before `time`, and leave the slice an instruction to run.
@wp.func(inline=True)
def rounds_before(m: Machine, time: int, period: int) -> int:
    return floor_div(greater(lesser(time, load_i32(in_head(m, AT_deadline, 0), 0) - 1) - load_i32(in_head(m, AT_now, 0), 0), 0), period)


@wp.func(inline=True)
def pass_rounds(m: Machine, rounds: int, period: int):
    store_i32(in_head(m, AT_now, 0), 0, load_i32(in_head(m, AT_now, 0), 0) + wrapping_mul(rounds, period))
    store_i32(in_head(m, AT_prior, 0), 0, load_i32(in_head(m, AT_prior, 0), 0) + wrapping_mul(rounds, period))


# Seven bytes, the first lowest, or all ones where fetching them is not a plain read.
@wp.func(inline=False)
def code_from(m: Machine, address: int) -> wp.uint64:
    code_box = WordBox(wp.uint64(0))
    if (address < VRAM_START) and ((address & 0x3FFF) < ((ROM_BANK_SIZE - 2) - CODE_BYTES)):
        start = address + (wp.where(address < ROM_BANK_SIZE, load_i32(in_head(m, AT_rom_low_base, 0), 0), load_i32(in_head(m, AT_rom_high_base, 0), 0)))
        for byte in range(0, CODE_BYTES):
            code_box.value = code_box.value | (wp.uint64(load_u8(shared_block(m), SHARED_rom + (start + byte))) << wp.uint64((8 * byte) & 63))
    elif (HRAM_START <= address) and (address < (IE_ADDRESS - CODE_BYTES)):
        for byte in range(0, CODE_BYTES):
            code_box.value = code_box.value | (wp.uint64(load_u8(in_region(m, AT_hram + (((address + byte) - HRAM_START) & 0x7F)), 0)) << wp.uint64((8 * byte) & 63))
    elif (WRAM_START <= address) and (address < (OAM_START - CODE_BYTES)):
        for byte in range(0, CODE_BYTES):
            code_box.value = code_box.value | (wp.uint64(load_u8(in_region(m, AT_wram + (wram_index(m, address + byte) & 0x1FFF)), 0)) << wp.uint64((8 * byte) & 63))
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
    return wp.where(int(code & wp.uint64(0xFFFFFF)) == ((load_u16(in_head(m, AT_pc, 0), 0) << 8) | long), 16, 0)


@wp.func(inline=True)
def skip_known_loop(m: Machine) -> bool:
    if (not knows_instructions()) or is_hook_among(m, load_u16(in_head(m, AT_pc, 0), 0), MOST_PADDING + CODE_BYTES):
        return False
    code = code_from(m, load_u16(in_head(m, AT_pc, 0), 0))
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
        code = code_from(m, load_u16(in_head(m, AT_pc, 0), 0) + padding_box.value)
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
        store_u8(in_head(m, AT_a, 0), 0, load_u8(in_head(m, AT_a, 0), 0) - count_down(m, load_u8(in_head(m, AT_a, 0), 0), fitting, period))
    elif opcode == 0x05:
        store_u16(in_head(m, AT_bc, 0), 0, load_u16(in_head(m, AT_bc, 0), 0) - (count_down(m, load_u16(in_head(m, AT_bc, 0), 0) >> 8, fitting, period) << 8))
    elif opcode == 0x0D:
        store_u16(in_head(m, AT_bc, 0), 0, load_u16(in_head(m, AT_bc, 0), 0) - count_down(m, load_u16(in_head(m, AT_bc, 0), 0) & 0xFF, fitting, period))
    elif opcode == 0x15:
        store_u16(in_head(m, AT_de, 0), 0, load_u16(in_head(m, AT_de, 0), 0) - (count_down(m, load_u16(in_head(m, AT_de, 0), 0) >> 8, fitting, period) << 8))
    elif opcode == 0x1D:
        store_u16(in_head(m, AT_de, 0), 0, load_u16(in_head(m, AT_de, 0), 0) - count_down(m, load_u16(in_head(m, AT_de, 0), 0) & 0xFF, fitting, period))
    elif opcode == 0x25:
        store_u16(in_head(m, AT_hl, 0), 0, load_u16(in_head(m, AT_hl, 0), 0) - (count_down(m, load_u16(in_head(m, AT_hl, 0), 0) >> 8, fitting, period) << 8))
    elif opcode == 0x2D:
        store_u16(in_head(m, AT_hl, 0), 0, load_u16(in_head(m, AT_hl, 0), 0) - count_down(m, load_u16(in_head(m, AT_hl, 0), 0) & 0xFF, fitting, period))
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
        store_u16(in_head(m, AT_bc, 0), 0, load_u16(in_head(m, AT_bc, 0), 0) - count_down(m, load_u16(in_head(m, AT_bc, 0), 0), fitting, period))
    elif (opcode == 0x1B) and ((test == TEST_D_E) or (test == TEST_E_D)):
        store_u16(in_head(m, AT_de, 0), 0, load_u16(in_head(m, AT_de, 0), 0) - count_down(m, load_u16(in_head(m, AT_de, 0), 0), fitting, period))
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
        line_box.value = load_u16(in_head(m, AT_bc, 0), 0) >> 8
    elif opcode == 0xB9:
        line_box.value = load_u16(in_head(m, AT_bc, 0), 0) & 0xFF
    else:
        return False
    jump_code = code >> wp.uint64((8 * length_box.value) & 63)
    closing = closing_cycles(m, jump_code, 2 + length_box.value, False)
    closing = closing + closing_cycles(m, jump_code, 2 + length_box.value, True)
    if (closing == 0) or load_bool(in_head(m, AT_lcd_watched, 0), 0) or (load_i32(in_head(m, AT_now, 0), 0) >= time_of_ly(m, line_box.value)):
        return False
    period_box.value = period_box.value + closing
    pass_rounds(m, greater(rounds_before(m, time_of_ly(m, line_box.value), period_box.value) - 1, 0), period_box.value)
    return True


# ---- shortcuts/direct_bus.py


@wp.func(inline=True)
def read(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> int:
    if can_read_directly(m, address, lead):
        return read_directly(m, address)
    store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
    store_i32(in_head(m, AT_now, 0), 0, cpu.now)
    store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
    store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
    result_of_read_slowly = read_slowly(m, address, at, lead)
    cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)
    return result_of_read_slowly


@wp.func(inline=True)
def write(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
    if can_write_directly(m, address, lead):
        write_directly(m, address, value)
    else:
        write_indirectly(cpu, m, address, value, at, lead)


@wp.func(inline=True)
def write_indirectly(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
    store_i32(in_head(m, AT_now, 0), 0, cpu.now)
    store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
    store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
    write_slowly(m, address, value & 0xFF, at, lead)
    cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)
    if (address < VRAM_START) or (address == BOOT_SWITCH):
        cpu.code_end = 0


@wp.func(inline=True)
def can_read_directly(m: Machine, address: int, lead: int) -> bool:
    if FLAT_BUS:
        return can_reach_flat(m, address, lead)
    if is_wram(address) or (address < VRAM_START):
        return True
    if address < CARTRIDGE_RAM_START:
        return (not (lead != 0)) or is_plain_vblank(m)
    if address < WRAM_START:
        return is_ram_plain(m)
    else:
        return is_plain_hram(m, address)


@wp.func(inline=True)
def can_write_directly(m: Machine, address: int, lead: int) -> bool:
    if FLAT_BUS:
        return can_reach_flat(m, address, lead)
    if is_wram(address):
        return True
    if address < CARTRIDGE_RAM_START:
        return (address >= VRAM_START) and (is_plain_vblank(m) or (not ((lead != 0) or load_bool(in_head(m, AT_drawing, 0), 0))))
    if address < WRAM_START:
        return is_ram_plain(m)
    else:
        return is_plain_hram(m, address)


# During DMA even high RAM takes the slow path, since an access moves the transfer on.
@wp.func(inline=True)
def is_plain_hram(m: Machine, address: int) -> bool:
    return (HRAM_START <= address) and (address < IE_ADDRESS) and (not load_bool(in_head(m, AT_dma_active, 0), 0))


@wp.func(inline=True)
def read_high(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> int:
    if can_read_high_directly(cpu, m, address, at, lead):
        return read_high_directly(cpu, m, address, at, lead)
    store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
    store_i32(in_head(m, AT_now, 0), 0, cpu.now)
    store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
    store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
    result_of_read_slowly = read_slowly(m, address, at, lead)
    cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)
    return result_of_read_slowly


@wp.func(inline=True)
def write_high(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
    if can_write_high_directly(cpu, m, address, at, lead):
        write_high_directly(cpu, m, address, value, at, lead)
    else:
        write_indirectly(cpu, m, address, value, at, lead)


# For an instruction whose address is always in FF00-FFFF, which is how ports are polled.
@wp.func(inline=True)
def can_read_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> bool:
    if FLAT_BUS:
        return can_reach_flat_port(cpu, m, address, at, lead)
    return is_plain_hram(m, address) or is_port_ready(m, address & 0xFF, cpu.now + at + lead)


@wp.func(inline=True)
def read_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> int:
    if FLAT_BUS:
        return read_flat_port(cpu, m, address, at, lead)
    if address >= HRAM_START:
        return load_u8(in_region(m, AT_hram + ((address - HRAM_START) & 0x7F)), 0)
    return read_ready_port(m, address & 0xFF, cpu.now + at + lead)


@wp.func(inline=True)
def can_write_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, at: int, lead: int) -> bool:
    if FLAT_BUS:
        return can_reach_flat_port(cpu, m, address, at, lead)
    return is_plain_hram(m, address) or ((address == P1) and (not load_bool(in_head(m, AT_lcd_watched, 0), 0)))


@wp.func(inline=True)
def write_high_directly(cpu: wp.ref[Cpu], m: Machine, address: int, value: int, at: int, lead: int):
    if FLAT_BUS:
        write_flat_port(cpu, m, address, value, at, lead)
    elif address >= HRAM_START:
        disturb(m)
        store_u8(in_region(m, AT_hram + ((address - HRAM_START) & 0x7F)), 0, value)
    else:
        write_p1(m, value & 0xFF)


# The ports that programs poll, at the times when reading them would move no device on.
@wp.func(inline=True)
def is_port_ready(m: Machine, port: int, time: int) -> bool:
    if load_bool(in_head(m, AT_dma_active, 0), 0):
        return False
    if (port == 0x44) and can_compute_ly(m, time):
        return True
    return (port == 0x00) or (((port == 0x41) or (port == 0x44)) and is_lcd_current(m, time))


@wp.func(inline=True)
def read_ready_port(m: Machine, port: int, time: int) -> int:
    if port == 0x00:
        return load_u8(in_head(m, AT_p1, 0), 0)
    if (port == 0x44) and can_compute_ly(m, time):
        return compute_ly(m, time)
    note_lcd_read(m)
    return wp.where(port == 0x41, load_u8(in_head(m, AT_stat, 0), 0), load_u8(in_head(m, AT_ly, 0), 0))


@wp.func(inline=True)
def push_for_interrupt(m: Machine, address: int, value: int):
    if (is_wram(address) or (address >= HRAM_START)) and can_write_directly(m, address, 0):
        write_directly(m, address, value)
    else:
        store_i32(in_head(m, AT_code_end, 0), 0, 0)
        plain_push_for_interrupt(m, address, value)


# ---- shortcuts/dma_wait.py


@wp.func(inline=True)
def plain_plain_plan_slice(m: Machine):
    if load_bool(in_head(m, AT_dma_active, 0), 0):
        skip_dma_wait(m)
    plain_plan_slice(m)


# Then, while the CPU only counts, it does not matter when each byte is copied.
@wp.func(inline=True)
def is_transfer_unseen(m: Machine) -> bool:
    if load_bool(shared_block(m), SHARED_plain_scheduler) or (not load_bool(shared_block(m), SHARED_skip_idle)) or (load_i32(shared_block(m), SHARED_trace_size / 4) != 0) or load_bool(in_head(m, AT_halted, 0), 0) or (load_u8(in_head(m, AT_ei_delay, 0), 0) != 0):
        return False
    if (load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT) or lcd_needs_watching(m) or (load_bool(in_head(m, AT_ime, 0), 0) and (pending_interrupts(m) != 0)):
        return False
    return (WRAM_START <= (load_u8(in_head(m, AT_dma_page, 0), 0) << 8)) and ((load_u8(in_head(m, AT_dma_page, 0), 0) << 8) < ECHO_START)


# Between slices: perhaps ld a, n; then dec a or b; jump while not zero.
@wp.func(inline=False)
def skip_dma_wait(m: Machine):
    if (load_u16(in_head(m, AT_pc, 0), 0) < HRAM_START) or (not knows_instructions()) or (not is_transfer_unseen(m)):
        return
    code_box = WordBox(code_from(m, load_u16(in_head(m, AT_pc, 0), 0)))
    a_box = IntBox(load_u8(in_head(m, AT_a, 0), 0))
    length_box = IntBox(3)
    cycles_box = IntBox(LAST_JUMP_CYCLES - 12)
    if int(code_box.value & wp.uint64(0xFF)) == 0x3E:
        a_box.value = int((code_box.value >> wp.uint64(8)) & wp.uint64(0xFF))
        code_box.value = code_box.value >> wp.uint64(16)
        length_box.value = length_box.value + 2
        cycles_box.value = cycles_box.value + 8
    loop = int(code_box.value & wp.uint64(0xFFFFFF))
    rounds = wp.where(loop == COUNT_A, a_box.value, wp.where(loop == COUNT_B, load_u16(in_head(m, AT_bc, 0), 0) >> 8, 0))
    end = load_i32(in_head(m, AT_now, 0), 0) + cycles_box.value + (rounds * ROUND_CYCLES)
    event = lesser(lesser(next_device_event(m), next_lcd_alarm(m)), load_i32(in_head(m, AT_frame_limit, 0), 0))
    if (rounds == 0) or (end >= event) or is_hook_among(m, load_u16(in_head(m, AT_pc, 0), 0), length_box.value):
        return
    store_u8(in_head(m, AT_a, 0), 0, wp.where(loop == COUNT_A, 0, a_box.value))
    store_u16(in_head(m, AT_bc, 0), 0, load_u16(in_head(m, AT_bc, 0), 0) & (wp.where(loop == COUNT_B, 0xFF, 0xFFFF)))
    store_bool(in_head(m, AT_zf, 0), 0, True)
    store_bool(in_head(m, AT_nf, 0), 0, True)
    store_bool(in_head(m, AT_hf, 0), 0, False)
    store_u16(in_head(m, AT_pc, 0), 0, load_u16(in_head(m, AT_pc, 0), 0) + length_box.value)
    store_i32(in_head(m, AT_prior, 0), 0, end - LAST_JUMP_CYCLES)
    store_i32(in_head(m, AT_now, 0), 0, end)
    store_bool(in_head(m, AT_lcd_watched, 0), 0, False)
    catch_up_lcd(m)
    sync_dma(m, end, 0)


# ---- shortcuts/fetch.py


@wp.func(inline=True)
def can_fetch_directly(cpu: wp.ref[Cpu]) -> bool:
    return (cpu.code_start <= cpu.pc) and (cpu.pc < cpu.code_end)


@wp.func(inline=True)
def fetch_directly(cpu: wp.ref[Cpu], m: Machine) -> int:
    return rom_word(m, cpu.code_base + cpu.pc)


@wp.func(inline=True)
def fetch_indirectly(cpu: wp.ref[Cpu], m: Machine) -> int:
    if FLAT_BUS:
        return fetch_flat(cpu, m)
    store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
    store_u16(in_head(m, AT_pc, 0), 0, cpu.pc)
    store_i32(in_head(m, AT_now, 0), 0, cpu.now)
    store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
    store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
    store_i32(in_head(m, AT_code_start, 0), 0, cpu.code_start)
    store_i32(in_head(m, AT_code_end, 0), 0, cpu.code_end)
    store_i32(in_head(m, AT_code_base, 0), 0, cpu.code_base)
    code = fetch_slowly(m)
    cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)
    cpu.code_start = load_i32(in_head(m, AT_code_start, 0), 0)
    cpu.code_end = load_i32(in_head(m, AT_code_end, 0), 0)
    cpu.code_base = load_i32(in_head(m, AT_code_base, 0), 0)
    if load_bool(in_head(m, AT_profiling, 0), 0):
        store_u16(in_head(m, AT_bc, 0), 0, cpu.bc)
        store_u16(in_head(m, AT_de, 0), 0, cpu.de)
        store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
        store_u16(in_head(m, AT_sp, 0), 0, cpu.sp)
        store_u16(in_head(m, AT_pc, 0), 0, cpu.pc)
        store_i32(in_head(m, AT_now, 0), 0, cpu.now)
        profile_instruction(m, code)
    if load_i32(shared_block(m), SHARED_trace_size / 4) != 0:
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
        trace_instruction(m, code)
    return code


# Unless DMA is running, fetching from here is a plain read.
@wp.func(inline=True)
def is_ram_code(address: int) -> bool:
    return ((WRAM_START <= address) and (address < (ECHO_START - 2))) or ((HRAM_START <= address) and (address < (IE_ADDRESS - 2)))


@wp.func(inline=True)
def ram_byte(m: Machine, address: int) -> int:
    if address >= HRAM_START:
        return load_u8(in_region(m, AT_hram + ((address - HRAM_START) & 0x7F)), 0)
    else:
        return load_u8(in_region(m, AT_wram + (wram_index(m, address) & 0x1FFF)), 0)


@wp.func(inline=False)
def fetch_slowly(m: Machine) -> int:
    pc = load_u16(in_head(m, AT_pc, 0), 0)
    in_rom = (pc < HIGH_CODE_END) and (not load_bool(in_head(m, AT_boot_mapped, 0), 0))
    store_i32(in_head(m, AT_code_end, 0), 0, 0)
    if in_rom:
        open_window(m, pc)
    if (load_i32(shared_block(m), SHARED_hook_count / 4) != 0) and (must_look_for_hooks(m, pc) if in_rom else may_be_hooked(m, pc)):
        visit_hooks(m)
    if in_rom:
        return rom_word(m, load_i32(in_head(m, AT_code_base, 0), 0) + pc)
    moves_dma = (pc >= HRAM_START) and load_bool(in_head(m, AT_dma_active, 0), 0)
    if (not is_ram_code(pc)) or (moves_dma and (dma_reads_vram(m) or dma_reads_ports(m))):
        return fetch_through_bus(m, pc)
    code = ram_byte(m, pc) | (ram_byte(m, pc + 1) << 8) | (ram_byte(m, pc + 2) << 16)
    if moves_dma:
        move_dma_on(m, code)
    return code


@wp.func(inline=True)
def must_look_for_hooks(m: Machine, pc: int) -> bool:
    is_displaced = (LOW_CODE_END <= pc) and (pc < BANKED_ROM_START)
    return is_displaced or needs_hook_check(m, load_i32(in_head(m, AT_code_base, 0), 0) + pc)


# Each byte's fetch moves it on, so the last one's does for all.
@wp.func(inline=True)
def move_dma_on(m: Machine, code: int):
    store_i32(in_head(m, AT_access, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
    sync_dma(m, load_i32(in_head(m, AT_now, 0), 0) + (4 * (instruction_length(m, code & 0xFF) - 1)), 0)


@wp.func(inline=True)
def fetch_through_bus(m: Machine, pc: int) -> int:
    code = read_slowly(m, pc, 0, 0)
    for byte in range(1, instruction_length(m, code)):
        code = code | (read_slowly(m, (pc + byte) & 0xFFFF, 0, 4 * byte) << ((8 * byte) & 31))
    return code


@wp.func(inline=True)
def open_window(m: Machine, pc: int):
    adjacent = load_i32(in_head(m, AT_rom_low_base, 0), 0) == load_i32(in_head(m, AT_rom_high_base, 0), 0)
    store_i32(in_head(m, AT_code_base, 0), 0, wp.where(pc < LOW_CODE_END, load_i32(in_head(m, AT_rom_low_base, 0), 0), load_i32(in_head(m, AT_rom_high_base, 0), 0)))
    if (not (load_i32(shared_block(m), SHARED_trace_size / 4) != 0)) and (not load_bool(in_head(m, AT_profiling, 0), 0)):
        store_i32(in_head(m, AT_code_start, 0), 0, wp.where((pc < LOW_CODE_END) or adjacent, 0, BANKED_ROM_START))
        store_i32(in_head(m, AT_code_end, 0), 0, wp.where((pc < LOW_CODE_END) and (not adjacent), LOW_CODE_END, HIGH_CODE_END))


@wp.func(inline=True)
def stop_at_illegal(cpu: wp.ref[Cpu], m: Machine, opcode: int):
    disturb(m)
    store_u8(in_head(m, AT_fault, 0), 0, greater(opcode, 1))
    cpu.limit = 0


# ---- shortcuts/idle.py


@wp.func(inline=True)
def jump(cpu: wp.ref[Cpu], m: Machine, target: int):
    if FLAT_BUS:
        jump_flat(cpu, m, target)
    else:
        if (target < cpu.pc) and (target != load_i32(in_head(m, AT_busy_loop, 0), 0)) and may_idle():
            store_i32(in_head(m, AT_quiet_jumps, 0), 0, load_i32(in_head(m, AT_quiet_jumps, 0), 0) + 1)
            if load_i32(in_head(m, AT_quiet_jumps, 0), 0) >= SUSPECT_AFTER:
                store_bool(in_head(m, AT_looped, 0), 0, True)
                cpu.limit = 0
        cpu.pc = target & 0xFFFF


# The compiler calls this before each store that state.yaml does not mark as quiet.
@wp.func(inline=True)
def disturb(m: Machine):
    store_i32(in_head(m, AT_quiet_jumps, 0), 0, 0)


@wp.func(inline=True)
def resume(cpu: wp.ref[Cpu], m: Machine):
    if load_bool(in_head(m, AT_looped, 0), 0) and (load_u8(in_head(m, AT_ei_delay, 0), 0) == 0):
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
        skip_idle_loop(m)
        cpu.a = load_u8(in_head(m, AT_a, 0), 0)
        cpu.bc = load_u16(in_head(m, AT_bc, 0), 0)
        cpu.de = load_u16(in_head(m, AT_de, 0), 0)
        cpu.hl = load_u16(in_head(m, AT_hl, 0), 0)
        cpu.now = load_i32(in_head(m, AT_now, 0), 0)
        cpu.prior = load_i32(in_head(m, AT_prior, 0), 0)
    store_bool(in_head(m, AT_looped, 0), 0, False)
    store_i32(in_head(m, AT_resumed, 0), 0, cpu.now)
    plain_resume(cpu, m)


@wp.func(inline=False)
def begin_slice(m: Machine):
    plain_begin_slice(m)
    store_bool(in_head(m, AT_looped, 0), 0, False)
    store_i32(in_head(m, AT_resumed, 0), 0, load_i32(in_head(m, AT_now, 0), 0))


@wp.func(inline=True)
def plan_slice(m: Machine):
    plain_plain_plan_slice(m)
    forget_loops(m)


# A slice often starts inside a loop that the last one ended in, so suspect the first jump.
@wp.func(inline=True)
def forget_loops(m: Machine):
    store_i32(in_head(m, AT_quiet_jumps, 0), 0, SUSPECT_AFTER - 1)
    store_i32(in_head(m, AT_busy_loop, 0), 0, -1)


# PC has just jumped back, and nothing has been written since the jump before.
@wp.func(inline=False)
def skip_idle_loop(m: Machine):
    before = load_i32(in_head(m, AT_now, 0), 0)
    if not load_bool(shared_block(m), SHARED_skip_idle):
        store_i32(in_head(m, AT_quiet_jumps, 0), 0, -NEVER)
    elif skip_known_loop(m):
        disturb(m)
    else:
        skip_repeating_loop(m)
    if load_bool(in_head(m, AT_profiling, 0), 0) and ((load_i32(in_head(m, AT_now, 0), 0) - before) >= WORTH_LEAVING):
        profile_idle_loop(m)


@wp.func(inline=True)
def skip_repeating_loop(m: Machine):
    pairs = pack_pairs(load_u16(in_head(m, AT_bc, 0), 0), load_u16(in_head(m, AT_de, 0), 0), load_u16(in_head(m, AT_hl, 0), 0), load_u16(in_head(m, AT_sp, 0), 0))
    flags = pack_flags(int(load_bool(in_head(m, AT_zf, 0), 0)), int(load_bool(in_head(m, AT_nf, 0), 0)), int(load_bool(in_head(m, AT_hf, 0), 0)), int(load_bool(in_head(m, AT_cf, 0), 0))) | int(load_bool(in_head(m, AT_ime, 0), 0))
    rest = pack_pairs(load_u8(in_head(m, AT_a, 0), 0), flags, load_u8(in_head(m, AT_p1, 0), 0), load_u16(in_head(m, AT_pc, 0), 0))
    if (load_i32(in_head(m, AT_quiet_jumps, 0), 0) > SUSPECT_AFTER) and (load_i32(in_head(m, AT_now, 0), 0) <= load_i32(in_head(m, AT_stable_until, 0), 0)):
        if (pairs == load_u64(in_head(m, AT_loop_pairs, 0), 0)) and (rest == load_u64(in_head(m, AT_loop_rest, 0), 0)):
            period = load_i32(in_head(m, AT_now, 0), 0) - load_i32(in_head(m, AT_loop_time, 0), 0)
            pass_rounds(m, rounds_before(m, load_i32(in_head(m, AT_stable_until, 0), 0), period), period)
        elif (int(load_u64(in_head(m, AT_loop_rest, 0), 0) & wp.uint64(0xFFFF)) != load_u16(in_head(m, AT_pc, 0), 0)) and (load_i32(in_head(m, AT_quiet_jumps, 0), 0) < (SUSPECT_AFTER + LONGEST_ROUND)):
            return
        elif load_i32(in_head(m, AT_stable_until, 0), 0) == NEVER:
            store_i32(in_head(m, AT_busy_loop, 0), 0, load_u16(in_head(m, AT_pc, 0), 0))
            store_i32(in_head(m, AT_quiet_jumps, 0), 0, -PATIENCE)
            return
    store_i32(in_head(m, AT_quiet_jumps, 0), 0, SUSPECT_AFTER)
    store_i32(in_head(m, AT_stable_until, 0), 0, NEVER)
    store_i32(in_head(m, AT_loop_time, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
    store_u64(in_head(m, AT_loop_pairs, 0), 0, pairs)
    store_u64(in_head(m, AT_loop_rest, 0), 0, rest)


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


# Until the slice ends nothing is locked or left to draw, and a look would change nothing.
@wp.func(inline=True)
def is_plain_vblank(m: Machine) -> bool:
    return (load_u8(in_head(m, AT_ly, 0), 0) >= HEIGHT) and (not load_bool(in_head(m, AT_lcd_watched, 0), 0))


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
def is_lcd_current(m: Machine, time: int) -> bool:
    return (time < load_i32(in_head(m, AT_lcd_next, 0), 0)) and (not load_bool(in_head(m, AT_stat_hides_mode, 0), 0))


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


@wp.func(inline=True)
def update_devices(m: Machine):
    catch_up_lcd(m)
    plain_update_devices(m)


@wp.func(inline=False)
def settle(m: Machine):
    catch_up_lcd(m)
    plain_settle(m)


# ---- shortcuts/lazy_slices.py


@wp.func(inline=True)
def next_event(m: Machine) -> int:
    deadline_box = IntBox(next_device_event(m))
    watched_box = BoolBox(load_bool(shared_block(m), SHARED_plain_scheduler) or load_bool(in_head(m, AT_dma_active, 0), 0) or lcd_needs_watching(m))
    if not watched_box.value:
        alarm = next_lcd_alarm(m)
        if load_bool(in_head(m, AT_halted, 0), 0) and (not load_bool(shared_block(m), SHARED_skip_idle)):
            watched_box.value = True
        elif (not load_bool(in_head(m, AT_halted, 0), 0)) or (alarm <= deadline_box.value):
            deadline_box.value = lesser(deadline_box.value, alarm)
        elif (deadline_box.value - WAKE_MARGIN) >= (load_i32(in_head(m, AT_now, 0), 0) + SHORTEST_SLICE):
            deadline_box.value = deadline_box.value - WAKE_MARGIN
        else:
            watched_box.value = True
    store_bool(in_head(m, AT_lcd_watched, 0), 0, watched_box.value)
    if watched_box.value:
        return plain_next_event(m)
    else:
        return deadline_box.value


@wp.func(inline=True)
def lcd_needs_watching(m: Machine) -> bool:
    if load_bool(in_head(m, AT_lcd_first_frame, 0), 0) or (not ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0)):
        return True
    return ((load_u8(in_head(m, AT_stat, 0), 0) & SCANNING_SOURCE) != 0) and (load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT) and stat_can_interrupt(m)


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


# ---- shortcuts/places.py


@wp.func(inline=True)
def is_banked(address: int) -> bool:
    return (BANKED_ROM_START <= address) and (address < VRAM_START)


@wp.func(inline=True)
def place_of(m: Machine, address: int) -> int:
    banked = load_i32(in_head(m, AT_rom_high_base, 0), 0) + (address + (BANKED_PLACES - BANKED_ROM_START))
    return wp.where(is_banked(address), banked, address)


# Regions take all this for granted, and test it again after whatever may change it.
@wp.func(inline=True)
def may_run_regions(m: Machine) -> bool:
    return (load_i32(in_head(m, AT_rom_low_base, 0), 0) == ROM_BANK_SIZE) and (not load_bool(in_head(m, AT_dma_active, 0), 0))


# The one that starts at PC, or 0. A translation leaves out the hooks that it was told of.
@wp.func(inline=True)
def region_here(cpu: wp.ref[Cpu], m: Machine) -> int:
    if (not may_run_regions(m)) or (load_i32(shared_block(m), SHARED_watch_key / 4) != watch_key()):
        return 0
    return region_at(place_of(m, cpu.pc))


# Areas are numbered in order. The bus treats all addresses of one much alike.
@wp.func(inline=True)
def area_of(address: int) -> int:
    if address < WRAM_START:
        return wp.where(address < VRAM_START, address >> 14, (address >> 13) - 2)
    if address < ECHO_START:
        return 4
    if address < PORTS_START:
        return 0 + (wp.where(address < ECHO_START, 4, 5))
    return 0 + (wp.where(address < HRAM_START, 6, wp.where(address < IE_ADDRESS, 7, 8)))


# ---- shortcuts/turns.py


@wp.func(inline=True)
def take_turns(cpu: wp.ref[Cpu], m: Machine):
    team = warp_team()
    turn_box = IntBox(region_here(cpu, m) if (cpu.now < cpu.limit) else INTERPRET_LAST)
    first = least_in_team(team, turn_box.value)
    while first != SLICE_ENDED:
        if turn_box.value == first:
            if (INTERPRET_NOW < first) and (first < INTERPRET_LAST):
                turn_box.value = run_region(cpu, m, first)
            else:
                turn_box.value = interpret(cpu, m, first)
        first = least_in_team(team, turn_box.value)


# One instruction. The last few of a slice go on to its end, whatever regions they meet.
@wp.func(inline=True)
def interpret(cpu: wp.ref[Cpu], m: Machine, turn: int) -> int:
    next_turn_box = IntBox(turn)
    if cpu.now < cpu.limit:
        execute(cpu, m)
    if cpu.now >= cpu.limit:
        next_turn_box.value = wp.where(carry_on(cpu, m), INTERPRET_NOW, SLICE_ENDED)
    if next_turn_box.value == INTERPRET_NOW:
        next_turn_box.value = region_here(cpu, m)
    return next_turn_box.value


# ---- sm83.yaml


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


# ---- sm83.yaml


# A translation is a module of its own.
@wp.func(inline=True)
def region_at(place: int) -> int:
    return 0


@wp.func(inline=True)
def run_region(cpu: wp.ref[Cpu], m: Machine, region: int) -> int:
    return 0


@wp.func(inline=True)
def watch_key() -> int:
    return 0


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
    # The loader uploads this, and puts its address in the shared block.
    OWN_DECODE_TABLE = 0
    ROW_SIZE = len(Cell) + -len(Cell) % 8
    DECODE_TABLE = b"".join(
        bytes(ROWS.get(opcode, {}).get(column.name, 0) for column in Cell).ljust(ROW_SIZE, b"\0")
        for opcode in range(512)
    )

    # Loads a whole word, which the compiler then shares between the cells in it.
    @wp.func(inline=True)
    def row_cell(row: Address, column: int) -> int:
        return (load_i32(row, column >> 2) >> (8 * (column & 3))) & 0xFF

    RowAt = Address

    @wp.func(inline=True)
    def row_at(m: Machine, opcode: int) -> RowAt:
        return row_of(load_u64(shared_block(m), OWN_DECODE_TABLE), opcode, ROW_SIZE, 1)

    @wp.func(inline=True)
    def whole_register(cpu: wp.ref[Cpu], which: int) -> int:
        value = int(0)
        value = wp.where((which & (-4)) == Register.register_a, cpu.a, value)
        value = wp.where((which & (-4)) == Register.register_bc, cpu.bc, value)
        value = wp.where((which & (-4)) == Register.register_de, cpu.de, value)
        value = wp.where((which & (-4)) == Register.register_hl, cpu.hl, value)
        value = wp.where((which & (-4)) == Register.register_sp, cpu.sp, value)
        value = wp.where((which & (-4)) == Register.register_pc, cpu.pc, value)
        return value

    @wp.func(inline=True)
    def read_register(cpu: wp.ref[Cpu], which: int) -> int:
        return (whole_register(cpu, which) >> (8 * (which & 1))) & (wp.where((which & 3) != 0, 0xFF, 0xFFFF))

    @wp.func(inline=True)
    def write_register(cpu: wp.ref[Cpu], which: int, value: int):
        bits = (wp.where((which & 3) != 0, 0xFF, 0xFFFF)) << (8 * (which & 1))
        merged = (whole_register(cpu, which) & ~bits) | (((value & 0xFFFF) << (8 * (which & 1))) & bits)
        cpu.a = wp.where((which & (-4)) == Register.register_a, merged & 0xFF, cpu.a)
        cpu.bc = wp.where((which & (-4)) == Register.register_bc, merged, cpu.bc)
        cpu.de = wp.where((which & (-4)) == Register.register_de, merged, cpu.de)
        cpu.hl = wp.where((which & (-4)) == Register.register_hl, merged, cpu.hl)
        cpu.sp = wp.where((which & (-4)) == Register.register_sp, merged, cpu.sp)
        cpu.pc = wp.where((which & (-4)) == Register.register_pc, merged, cpu.pc)

    @wp.func(inline=True)
    def run_opcode(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        row = row_at(m, opcode)
        if row_cell(row, Cell.length) == 0:
            stop_at_illegal(cpu, m, wp.where(opcode < 0x100, opcode, 0xCB))
            return
        cpu.pc = (cpu.pc + row_cell(row, Cell.length)) & 0xFFFF
        i = int(0)
        n = int(0)
        x_box = IntBox(read_register(cpu, row_cell(row, Cell.x_from)))
        y_box = IntBox(read_register(cpu, row_cell(row, Cell.y_from)))
        i = wp.where(row_cell(row, Cell.i_input) == Term.term_bits_3_to_5, (code >> 3) & 7, i)
        n = wp.where(row_cell(row, Cell.n_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, n)
        n = wp.where(row_cell(row, Cell.n_input) == Term.term_bits_8_to_23, (code >> 8) & 0xFFFF, n)
        x_box.value = wp.where(row_cell(row, Cell.x_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, x_box.value)
        y_box.value = wp.where(row_cell(row, Cell.y_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, y_box.value)
        y_box.value = wp.where(row_cell(row, Cell.y_input) == Term.term_bits_8_to_23, (code >> 8) & 0xFFFF, y_box.value)
        taken = bool(True)
        taken = wp.where(row_cell(row, Cell.condition) == Term.term_cf, cpu.cf, taken)
        taken = wp.where(row_cell(row, Cell.condition) == Term.term_not_cf, not cpu.cf, taken)
        taken = wp.where(row_cell(row, Cell.condition) == Term.term_not_zf, not cpu.zf, taken)
        taken = wp.where(row_cell(row, Cell.condition) == Term.term_zf, cpu.zf, taken)
        if not taken:
            cpu.prior = cpu.now
            cpu.now = cpu.now + row_cell(row, Cell.cycles_not_taken)
            return
        write_0_address_box = IntBox(0)
        write_1_address_box = IntBox(0)
        if row_cell(row, Cell.writes) != 0:
            write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_0xFF00_or_c, 0xFF00 | (cpu.bc & 0xFF), write_0_address_box.value)
            write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_0xFF00_or_n, 0xFF00 | n, write_0_address_box.value)
            write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_bc, cpu.bc, write_0_address_box.value)
            write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_de, cpu.de, write_0_address_box.value)
            write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_hl, cpu.hl, write_0_address_box.value)
            write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_n, n, write_0_address_box.value)
            write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_sp_minus_1, cpu.sp - 1, write_0_address_box.value)
            write_1_address_box.value = wp.where(row_cell(row, Cell.write_1_address) == Term.term_n_plus_1, n + 1, write_1_address_box.value)
            write_1_address_box.value = wp.where(row_cell(row, Cell.write_1_address) == Term.term_sp_minus_2, cpu.sp - 2, write_1_address_box.value)
        if row_cell(row, Cell.reads) != 0:
            read_0_address = int(0)
            read_1_address = int(0)
            read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_0xFF00_or_c, 0xFF00 | (cpu.bc & 0xFF), read_0_address)
            read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_0xFF00_or_n, 0xFF00 | n, read_0_address)
            read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_bc, cpu.bc, read_0_address)
            read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_de, cpu.de, read_0_address)
            read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_hl, cpu.hl, read_0_address)
            read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_n, n, read_0_address)
            read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_sp, cpu.sp, read_0_address)
            read_1_address = wp.where(row_cell(row, Cell.read_1_address) == Term.term_sp_plus_1, cpu.sp + 1, read_1_address)
            for access in range(0, row_cell(row, Cell.reads)):
                data = read(cpu, m, (wp.where(access == 0, read_0_address, read_1_address)) & 0xFFFF, row_cell(row, Cell.read_0_at) if (access == 0) else row_cell(row, Cell.read_1_at), row_cell(row, Cell.read_0_lead) if (access == 0) else row_cell(row, Cell.read_1_lead))
                x_box.value = wp.where(row_cell(row, Cell.x_read) == (access + 1), data, x_box.value)
                y_box.value = wp.where(row_cell(row, Cell.y_read) == (access + 1), data, y_box.value)
        if row_cell(row, Cell.effect) == Effect.effect_add_hl_rr:
            r = cpu.hl + x_box.value  # add_hl_rr
            carries = cpu.hl ^ x_box.value ^ r  # add_hl_rr
            cpu.hl = r & 0xFFFF  # add_hl_rr
            cpu.nf = False  # add_hl_rr
            cpu.hf = (carries & 0x1000) != 0  # add_hl_rr
            cpu.cf = r > 0xFFFF  # add_hl_rr
        elif row_cell(row, Cell.effect) == Effect.effect_add_sp_e:
            r = cpu.sp + signed(n)  # add_sp_e
            carries = cpu.sp ^ signed(n) ^ r  # add_sp_e
            cpu.sp = r & 0xFFFF  # add_sp_e
            cpu.zf = False  # add_sp_e
            cpu.nf = False  # add_sp_e
            cpu.hf = (carries & 0x10) != 0  # add_sp_e
            cpu.cf = (carries & 0x100) != 0  # add_sp_e
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_adc
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_adc
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_adc
        ):
            r = cpu.a + x_box.value + int(cpu.cf)  # alu_hl_adc alu_n_adc alu_r_adc
            carries = cpu.a ^ x_box.value ^ r  # alu_hl_adc alu_n_adc alu_r_adc
            cpu.a = r & 0xFF  # alu_hl_adc alu_n_adc alu_r_adc
            cpu.zf = cpu.a == 0  # alu_hl_adc alu_n_adc alu_r_adc
            cpu.nf = False  # alu_hl_adc alu_n_adc alu_r_adc
            cpu.hf = (carries & 0x10) != 0  # alu_hl_adc alu_n_adc alu_r_adc
            cpu.cf = r > 0xFF  # alu_hl_adc alu_n_adc alu_r_adc
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_add
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_add
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_add
        ):
            r = cpu.a + x_box.value  # alu_hl_add alu_n_add alu_r_add
            carries = cpu.a ^ x_box.value ^ r  # alu_hl_add alu_n_add alu_r_add
            cpu.a = r & 0xFF  # alu_hl_add alu_n_add alu_r_add
            cpu.zf = cpu.a == 0  # alu_hl_add alu_n_add alu_r_add
            cpu.nf = False  # alu_hl_add alu_n_add alu_r_add
            cpu.hf = (carries & 0x10) != 0  # alu_hl_add alu_n_add alu_r_add
            cpu.cf = r > 0xFF  # alu_hl_add alu_n_add alu_r_add
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_and
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_and
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_and
        ):
            cpu.a = cpu.a & x_box.value & 0xFF  # alu_hl_and alu_n_and alu_r_and
            cpu.zf = cpu.a == 0  # alu_hl_and alu_n_and alu_r_and
            cpu.nf = False  # alu_hl_and alu_n_and alu_r_and
            cpu.hf = True  # alu_hl_and alu_n_and alu_r_and
            cpu.cf = False  # alu_hl_and alu_n_and alu_r_and
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_cp
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_cp
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_cp
        ):
            cpu.zf = cpu.a == x_box.value  # alu_hl_cp alu_n_cp alu_r_cp
            cpu.nf = True  # alu_hl_cp alu_n_cp alu_r_cp
            cpu.hf = (cpu.a & 0xF) < (x_box.value & 0xF)  # alu_hl_cp alu_n_cp alu_r_cp
            cpu.cf = cpu.a < x_box.value  # alu_hl_cp alu_n_cp alu_r_cp
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_or
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_or
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_or
        ):
            cpu.a = (cpu.a | x_box.value) & 0xFF  # alu_hl_or alu_n_or alu_r_or
            cpu.zf = cpu.a == 0  # alu_hl_or alu_n_or alu_r_or
            cpu.nf = False  # alu_hl_or alu_n_or alu_r_or
            cpu.hf = False  # alu_hl_or alu_n_or alu_r_or
            cpu.cf = False  # alu_hl_or alu_n_or alu_r_or
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_sbc
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_sbc
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_sbc
        ):
            r = (cpu.a - x_box.value) - int(cpu.cf)  # alu_hl_sbc alu_n_sbc alu_r_sbc
            borrows = cpu.a ^ x_box.value ^ r  # alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.a = r & 0xFF  # alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.zf = cpu.a == 0  # alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.nf = True  # alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.hf = (borrows & 0x10) != 0  # alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.cf = r < 0  # alu_hl_sbc alu_n_sbc alu_r_sbc
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_sub
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_sub
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_sub
        ):
            r = cpu.a - x_box.value  # alu_hl_sub alu_n_sub alu_r_sub
            borrows = cpu.a ^ x_box.value ^ r  # alu_hl_sub alu_n_sub alu_r_sub
            cpu.a = r & 0xFF  # alu_hl_sub alu_n_sub alu_r_sub
            cpu.zf = cpu.a == 0  # alu_hl_sub alu_n_sub alu_r_sub
            cpu.nf = True  # alu_hl_sub alu_n_sub alu_r_sub
            cpu.hf = (borrows & 0x10) != 0  # alu_hl_sub alu_n_sub alu_r_sub
            cpu.cf = r < 0  # alu_hl_sub alu_n_sub alu_r_sub
        elif (
            row_cell(row, Cell.effect) == Effect.effect_alu_hl_xor
            or row_cell(row, Cell.effect) == Effect.effect_alu_n_xor
            or row_cell(row, Cell.effect) == Effect.effect_alu_r_xor
        ):
            cpu.a = (cpu.a ^ x_box.value) & 0xFF  # alu_hl_xor alu_n_xor alu_r_xor
            cpu.zf = cpu.a == 0  # alu_hl_xor alu_n_xor alu_r_xor
            cpu.nf = False  # alu_hl_xor alu_n_xor alu_r_xor
            cpu.hf = False  # alu_hl_xor alu_n_xor alu_r_xor
            cpu.cf = False  # alu_hl_xor alu_n_xor alu_r_xor
        elif (
            row_cell(row, Cell.effect) == Effect.effect_bit_hl
            or row_cell(row, Cell.effect) == Effect.effect_bit_r
        ):
            cpu.zf = ((x_box.value >> (i & 31)) & 1) == 0  # bit_hl bit_r
            cpu.nf = False  # bit_hl bit_r
            cpu.hf = True  # bit_hl bit_r
        elif (
            row_cell(row, Cell.effect) == Effect.effect_call
            or row_cell(row, Cell.effect) == Effect.effect_call_cc
        ):
            x_box.value = cpu.pc  # call call_cc
            cpu.pc = n & 0xFFFF  # call call_cc
            cpu.sp = (cpu.sp - 2) & 0xFFFF  # call call_cc
        elif row_cell(row, Cell.effect) == Effect.effect_ccf:
            cpu.nf = False  # ccf
            cpu.hf = False  # ccf
            cpu.cf = not cpu.cf  # ccf
        elif (
            row_cell(row, Cell.effect) == Effect.effect_change_bit_hl_res
            or row_cell(row, Cell.effect) == Effect.effect_change_bit_r_res
        ):
            x_box.value = x_box.value & ~(1 << (i & 31))  # change_bit_hl_res change_bit_r_res
        elif (
            row_cell(row, Cell.effect) == Effect.effect_change_bit_hl_set
            or row_cell(row, Cell.effect) == Effect.effect_change_bit_r_set
        ):
            x_box.value = x_box.value | (1 << (i & 31))  # change_bit_hl_set change_bit_r_set
        elif (
            row_cell(row, Cell.effect) == Effect.effect_count_hl_dec
            or row_cell(row, Cell.effect) == Effect.effect_count_r_dec
        ):
            x_box.value = (x_box.value - 1) & 0xFF  # count_hl_dec count_r_dec
            cpu.zf = x_box.value == 0  # count_hl_dec count_r_dec
            cpu.nf = True  # count_hl_dec count_r_dec
            cpu.hf = (x_box.value & 0xF) == 0xF  # count_hl_dec count_r_dec
        elif (
            row_cell(row, Cell.effect) == Effect.effect_count_hl_inc
            or row_cell(row, Cell.effect) == Effect.effect_count_r_inc
        ):
            x_box.value = (x_box.value + 1) & 0xFF  # count_hl_inc count_r_inc
            cpu.zf = x_box.value == 0  # count_hl_inc count_r_inc
            cpu.nf = False  # count_hl_inc count_r_inc
            cpu.hf = (x_box.value & 0xF) == 0  # count_hl_inc count_r_inc
        elif row_cell(row, Cell.effect) == Effect.effect_cpl:
            cpu.a = ~cpu.a & 0xFF  # cpl
            cpu.nf = True  # cpl
            cpu.hf = True  # cpl
        elif row_cell(row, Cell.effect) == Effect.effect_daa:
            ones = int(cpu.hf or ((not cpu.nf) and ((cpu.a & 0xF) > 9)))  # daa
            tens = int(cpu.cf or ((not cpu.nf) and (cpu.a > 0x99)))  # daa
            r = (wp.where(ones != 0, 0x06, 0)) | (wp.where(tens != 0, 0x60, 0))  # daa
            cpu.a = (wp.where(cpu.nf, cpu.a - r, cpu.a + r)) & 0xFF  # daa
            cpu.zf = cpu.a == 0  # daa
            cpu.hf = False  # daa
            cpu.cf = tens != 0  # daa
        elif row_cell(row, Cell.effect) == Effect.effect_dec_rr:
            x_box.value = x_box.value - 1  # dec_rr
        elif row_cell(row, Cell.effect) == Effect.effect_di:
            disable_interrupts(m)  # di
        elif row_cell(row, Cell.effect) == Effect.effect_ei:
            enable_interrupts_soon(cpu, m)  # ei
        elif row_cell(row, Cell.effect) == Effect.effect_halt:
            disturb(m)  # halt
            halt(cpu, m)  # halt
        elif row_cell(row, Cell.effect) == Effect.effect_inc_rr:
            x_box.value = x_box.value + 1  # inc_rr
        elif (
            row_cell(row, Cell.effect) == Effect.effect_jp
            or row_cell(row, Cell.effect) == Effect.effect_jp_cc
        ):
            jump(cpu, m, n)  # jp jp_cc
        elif row_cell(row, Cell.effect) == Effect.effect_jp_hl:
            cpu.pc = cpu.hl & 0xFFFF  # jp_hl
        elif (
            row_cell(row, Cell.effect) == Effect.effect_jr
            or row_cell(row, Cell.effect) == Effect.effect_jr_cc
        ):
            jump(cpu, m, cpu.pc + signed(n))  # jr jr_cc
        elif (
            row_cell(row, Cell.effect) == Effect.effect_ld_a_bc
            or row_cell(row, Cell.effect) == Effect.effect_ld_a_de
            or row_cell(row, Cell.effect) == Effect.effect_ld_a_hl
            or row_cell(row, Cell.effect) == Effect.effect_ld_a_nn
            or row_cell(row, Cell.effect) == Effect.effect_ldh_a_c
            or row_cell(row, Cell.effect) == Effect.effect_ldh_a_n
        ):
            cpu.a = x_box.value & 0xFF  # ld_a_bc ld_a_de ld_a_hl ld_a_nn ldh_a_c ldh_a_n
        elif row_cell(row, Cell.effect) == Effect.effect_ld_a_hld:
            cpu.a = x_box.value & 0xFF  # ld_a_hld
            cpu.hl = (cpu.hl - 1) & 0xFFFF  # ld_a_hld
        elif row_cell(row, Cell.effect) == Effect.effect_ld_a_hli:
            cpu.a = x_box.value & 0xFF  # ld_a_hli
            cpu.hl = (cpu.hl + 1) & 0xFFFF  # ld_a_hli
        elif row_cell(row, Cell.effect) == Effect.effect_ld_hl_sp_e:
            cpu.hl = (cpu.sp + signed(n)) & 0xFFFF  # ld_hl_sp_e
            cpu.zf = False  # ld_hl_sp_e
            cpu.nf = False  # ld_hl_sp_e
            cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF  # ld_hl_sp_e
            cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF  # ld_hl_sp_e
        elif row_cell(row, Cell.effect) == Effect.effect_ld_hld_a:
            cpu.hl = (cpu.hl - 1) & 0xFFFF  # ld_hld_a
        elif row_cell(row, Cell.effect) == Effect.effect_ld_hli_a:
            cpu.hl = (cpu.hl + 1) & 0xFFFF  # ld_hli_a
        elif (
            row_cell(row, Cell.effect) == Effect.effect_ld_r_hl
            or row_cell(row, Cell.effect) == Effect.effect_ld_r_n
            or row_cell(row, Cell.effect) == Effect.effect_ld_r_r
            or row_cell(row, Cell.effect) == Effect.effect_ld_rr_nn
        ):
            x_box.value = y_box.value  # ld_r_hl ld_r_n ld_r_r ld_rr_nn
        elif row_cell(row, Cell.effect) == Effect.effect_ld_sp_hl:
            cpu.sp = cpu.hl & 0xFFFF  # ld_sp_hl
        elif row_cell(row, Cell.effect) == Effect.effect_pop:
            x_box.value = x_box.value | (y_box.value << 8)  # pop
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # pop
        elif row_cell(row, Cell.effect) == Effect.effect_pop_af:
            cpu.a = y_box.value & 0xFF  # pop_af
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # pop_af
            cpu.zf = (x_box.value & 0x80) != 0  # pop_af
            cpu.nf = (x_box.value & 0x40) != 0  # pop_af
            cpu.hf = (x_box.value & 0x20) != 0  # pop_af
            cpu.cf = (x_box.value & 0x10) != 0  # pop_af
        elif (
            row_cell(row, Cell.effect) == Effect.effect_push
            or row_cell(row, Cell.effect) == Effect.effect_push_af
        ):
            cpu.sp = (cpu.sp - 2) & 0xFFFF  # push push_af
        elif (
            row_cell(row, Cell.effect) == Effect.effect_ret
            or row_cell(row, Cell.effect) == Effect.effect_ret_cc
        ):
            cpu.pc = ((y_box.value << 8) | x_box.value) & 0xFFFF  # ret ret_cc
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # ret ret_cc
        elif row_cell(row, Cell.effect) == Effect.effect_reti:
            cpu.pc = ((y_box.value << 8) | x_box.value) & 0xFFFF  # reti
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # reti
            enable_interrupts(cpu, m)  # reti
        elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rla:
            out = cpu.a >> 7  # rotate_a_rla
            cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF  # rotate_a_rla
            cpu.zf = False  # rotate_a_rla
            cpu.nf = False  # rotate_a_rla
            cpu.hf = False  # rotate_a_rla
            cpu.cf = out != 0  # rotate_a_rla
        elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rlca:
            out = cpu.a >> 7  # rotate_a_rlca
            cpu.a = ((cpu.a << 1) | out) & 0xFF  # rotate_a_rlca
            cpu.zf = False  # rotate_a_rlca
            cpu.nf = False  # rotate_a_rlca
            cpu.hf = False  # rotate_a_rlca
            cpu.cf = out != 0  # rotate_a_rlca
        elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rra:
            out = cpu.a & 1  # rotate_a_rra
            cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF  # rotate_a_rra
            cpu.zf = False  # rotate_a_rra
            cpu.nf = False  # rotate_a_rra
            cpu.hf = False  # rotate_a_rra
            cpu.cf = out != 0  # rotate_a_rra
        elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rrca:
            out = cpu.a & 1  # rotate_a_rrca
            cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF  # rotate_a_rrca
            cpu.zf = False  # rotate_a_rrca
            cpu.nf = False  # rotate_a_rrca
            cpu.hf = False  # rotate_a_rrca
            cpu.cf = out != 0  # rotate_a_rrca
        elif row_cell(row, Cell.effect) == Effect.effect_rst:
            x_box.value = cpu.pc  # rst
            cpu.pc = (i * 8) & 0xFFFF  # rst
            cpu.sp = (cpu.sp - 2) & 0xFFFF  # rst
        elif row_cell(row, Cell.effect) == Effect.effect_scf:
            cpu.nf = False  # scf
            cpu.hf = False  # scf
            cpu.cf = True  # scf
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_rl
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_rl
        ):
            out = x_box.value >> 7  # shift_hl_rl shift_r_rl
            x_box.value = (x_box.value << 1) | int(cpu.cf)  # shift_hl_rl shift_r_rl
            cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rl shift_r_rl
            cpu.nf = False  # shift_hl_rl shift_r_rl
            cpu.hf = False  # shift_hl_rl shift_r_rl
            cpu.cf = out != 0  # shift_hl_rl shift_r_rl
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_rlc
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_rlc
        ):
            out = x_box.value >> 7  # shift_hl_rlc shift_r_rlc
            x_box.value = (x_box.value << 1) | out  # shift_hl_rlc shift_r_rlc
            cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rlc shift_r_rlc
            cpu.nf = False  # shift_hl_rlc shift_r_rlc
            cpu.hf = False  # shift_hl_rlc shift_r_rlc
            cpu.cf = out != 0  # shift_hl_rlc shift_r_rlc
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_rr
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_rr
        ):
            out = x_box.value & 1  # shift_hl_rr shift_r_rr
            x_box.value = (x_box.value >> 1) | (int(cpu.cf) << 7)  # shift_hl_rr shift_r_rr
            cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rr shift_r_rr
            cpu.nf = False  # shift_hl_rr shift_r_rr
            cpu.hf = False  # shift_hl_rr shift_r_rr
            cpu.cf = out != 0  # shift_hl_rr shift_r_rr
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_rrc
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_rrc
        ):
            out = x_box.value & 1  # shift_hl_rrc shift_r_rrc
            x_box.value = (x_box.value >> 1) | (out << 7)  # shift_hl_rrc shift_r_rrc
            cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rrc shift_r_rrc
            cpu.nf = False  # shift_hl_rrc shift_r_rrc
            cpu.hf = False  # shift_hl_rrc shift_r_rrc
            cpu.cf = out != 0  # shift_hl_rrc shift_r_rrc
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_sla
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_sla
        ):
            out = x_box.value >> 7  # shift_hl_sla shift_r_sla
            x_box.value = x_box.value << 1  # shift_hl_sla shift_r_sla
            cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_sla shift_r_sla
            cpu.nf = False  # shift_hl_sla shift_r_sla
            cpu.hf = False  # shift_hl_sla shift_r_sla
            cpu.cf = out != 0  # shift_hl_sla shift_r_sla
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_sra
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_sra
        ):
            out = x_box.value & 1  # shift_hl_sra shift_r_sra
            x_box.value = (x_box.value >> 1) | (x_box.value & 0x80)  # shift_hl_sra shift_r_sra
            cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_sra shift_r_sra
            cpu.nf = False  # shift_hl_sra shift_r_sra
            cpu.hf = False  # shift_hl_sra shift_r_sra
            cpu.cf = out != 0  # shift_hl_sra shift_r_sra
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_srl
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_srl
        ):
            out = x_box.value & 1  # shift_hl_srl shift_r_srl
            x_box.value = x_box.value >> 1  # shift_hl_srl shift_r_srl
            cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_srl shift_r_srl
            cpu.nf = False  # shift_hl_srl shift_r_srl
            cpu.hf = False  # shift_hl_srl shift_r_srl
            cpu.cf = out != 0  # shift_hl_srl shift_r_srl
        elif (
            row_cell(row, Cell.effect) == Effect.effect_shift_hl_swap
            or row_cell(row, Cell.effect) == Effect.effect_shift_r_swap
        ):
            out = int(0)  # shift_hl_swap shift_r_swap
            x_box.value = (x_box.value >> 4) | (x_box.value << 4)  # shift_hl_swap shift_r_swap
            cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_swap shift_r_swap
            cpu.nf = False  # shift_hl_swap shift_r_swap
            cpu.hf = False  # shift_hl_swap shift_r_swap
            cpu.cf = out != 0  # shift_hl_swap shift_r_swap
        write_register(cpu, row_cell(row, Cell.x_to), x_box.value)
        if row_cell(row, Cell.writes) != 0:
            write_0_value = int(0)
            write_1_value = int(0)
            write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_a, cpu.a, write_0_value)
            write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_sp, cpu.sp, write_0_value)
            write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_x, x_box.value, write_0_value)
            write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_x_shr_8, x_box.value >> 8, write_0_value)
            write_1_value = flag_byte(cpu) if (row_cell(row, Cell.write_1_value) == Term.term_flag_byte_cpu) else write_1_value
            write_1_value = wp.where(row_cell(row, Cell.write_1_value) == Term.term_sp_shr_8, cpu.sp >> 8, write_1_value)
            write_1_value = wp.where(row_cell(row, Cell.write_1_value) == Term.term_x, x_box.value, write_1_value)
            for access in range(0, row_cell(row, Cell.writes)):
                write(cpu, m, (wp.where(access == 0, write_0_address_box.value, write_1_address_box.value)) & 0xFFFF, wp.where(access == 0, write_0_value, write_1_value), row_cell(row, Cell.write_0_at) if (access == 0) else row_cell(row, Cell.write_1_at), row_cell(row, Cell.write_0_lead) if (access == 0) else row_cell(row, Cell.write_1_lead))
        cpu.prior = cpu.now
        cpu.now = cpu.now + row_cell(row, Cell.cycles)

else:

    @wp.func(inline=True)
    def op_00(cpu: wp.ref[Cpu], m: Machine, code: int):  # nop
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 00 nop
        cpu.prior = cpu.now  # 00 nop
        cpu.now = cpu.now + 4  # 00 nop

    @wp.func(inline=True)
    def op_01(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld bc, {y}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # 01 ld bc, {y}
        x = cpu.bc  # 01 ld bc, {y}
        y = (code >> 8) & 0xFFFF  # 01 ld bc, {y}
        x = y  # 01 ld bc, {y}
        cpu.bc = x & 0xFFFF  # 01 ld bc, {y}
        cpu.prior = cpu.now  # 01 ld bc, {y}
        cpu.now = cpu.now + 12  # 01 ld bc, {y}

    @wp.func(inline=True)
    def op_02(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [bc], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 02 ld [bc], a
        address_0 = cpu.bc & 0xFFFF  # 02 ld [bc], a
        write(cpu, m, address_0, cpu.a, 0, 0)  # 02 ld [bc], a
        cpu.prior = cpu.now  # 02 ld [bc], a
        cpu.now = cpu.now + 8  # 02 ld [bc], a

    @wp.func(inline=True)
    def op_03(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc bc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 03 inc bc
        x = cpu.bc  # 03 inc bc
        x = x + 1  # 03 inc bc
        cpu.bc = x & 0xFFFF  # 03 inc bc
        cpu.prior = cpu.now  # 03 inc bc
        cpu.now = cpu.now + 8  # 03 inc bc

    @wp.func(inline=True)
    def op_04(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 04 inc b
        x = cpu.bc >> 8  # 04 inc b
        x = (x + 1) & 0xFF  # 04 inc b
        cpu.zf = x == 0  # 04 inc b
        cpu.nf = False  # 04 inc b
        cpu.hf = (x & 0xF) == 0  # 04 inc b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 04 inc b
        cpu.prior = cpu.now  # 04 inc b
        cpu.now = cpu.now + 4  # 04 inc b

    @wp.func(inline=True)
    def op_05(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 05 dec b
        x = cpu.bc >> 8  # 05 dec b
        x = (x - 1) & 0xFF  # 05 dec b
        cpu.zf = x == 0  # 05 dec b
        cpu.nf = True  # 05 dec b
        cpu.hf = (x & 0xF) == 0xF  # 05 dec b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 05 dec b
        cpu.prior = cpu.now  # 05 dec b
        cpu.now = cpu.now + 4  # 05 dec b

    @wp.func(inline=True)
    def op_06(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 06 ld b, {y}
        x = cpu.bc >> 8  # 06 ld b, {y}
        y = (code >> 8) & 0xFF  # 06 ld b, {y}
        x = y  # 06 ld b, {y}
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 06 ld b, {y}
        cpu.prior = cpu.now  # 06 ld b, {y}
        cpu.now = cpu.now + 8  # 06 ld b, {y}

    @wp.func(inline=True)
    def op_07(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlca
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 07 rlca
        out = cpu.a >> 7  # 07 rlca
        cpu.a = ((cpu.a << 1) | out) & 0xFF  # 07 rlca
        cpu.zf = False  # 07 rlca
        cpu.nf = False  # 07 rlca
        cpu.hf = False  # 07 rlca
        cpu.cf = out != 0  # 07 rlca
        cpu.prior = cpu.now  # 07 rlca
        cpu.now = cpu.now + 4  # 07 rlca

    @wp.func(inline=True)
    def op_08(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [{n}], sp
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # 08 ld [{n}], sp
        n = (code >> 8) & 0xFFFF  # 08 ld [{n}], sp
        address_0 = n & 0xFFFF  # 08 ld [{n}], sp
        address_1 = (n + 1) & 0xFFFF  # 08 ld [{n}], sp
        write(cpu, m, address_0, cpu.sp, 0, 0)  # 08 ld [{n}], sp
        write(cpu, m, address_1, cpu.sp >> 8, 0, 0)  # 08 ld [{n}], sp
        cpu.prior = cpu.now  # 08 ld [{n}], sp
        cpu.now = cpu.now + 20  # 08 ld [{n}], sp

    @wp.func(inline=True)
    def op_09(cpu: wp.ref[Cpu], m: Machine, code: int):  # add hl, bc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 09 add hl, bc
        x = cpu.bc  # 09 add hl, bc
        r = cpu.hl + x  # 09 add hl, bc
        carries = cpu.hl ^ x ^ r  # 09 add hl, bc
        cpu.hl = r & 0xFFFF  # 09 add hl, bc
        cpu.nf = False  # 09 add hl, bc
        cpu.hf = (carries & 0x1000) != 0  # 09 add hl, bc
        cpu.cf = r > 0xFFFF  # 09 add hl, bc
        cpu.prior = cpu.now  # 09 add hl, bc
        cpu.now = cpu.now + 8  # 09 add hl, bc

    @wp.func(inline=True)
    def op_0A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [bc]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 0A ld a, [bc]
        address_0 = cpu.bc & 0xFFFF  # 0A ld a, [bc]
        x = read(cpu, m, address_0, 0, 0)  # 0A ld a, [bc]
        cpu.a = x & 0xFF  # 0A ld a, [bc]
        cpu.prior = cpu.now  # 0A ld a, [bc]
        cpu.now = cpu.now + 8  # 0A ld a, [bc]

    @wp.func(inline=True)
    def op_0B(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec bc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 0B dec bc
        x = cpu.bc  # 0B dec bc
        x = x - 1  # 0B dec bc
        cpu.bc = x & 0xFFFF  # 0B dec bc
        cpu.prior = cpu.now  # 0B dec bc
        cpu.now = cpu.now + 8  # 0B dec bc

    @wp.func(inline=True)
    def op_0C(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 0C inc c
        x = cpu.bc & 0xFF  # 0C inc c
        x = (x + 1) & 0xFF  # 0C inc c
        cpu.zf = x == 0  # 0C inc c
        cpu.nf = False  # 0C inc c
        cpu.hf = (x & 0xF) == 0  # 0C inc c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 0C inc c
        cpu.prior = cpu.now  # 0C inc c
        cpu.now = cpu.now + 4  # 0C inc c

    @wp.func(inline=True)
    def op_0D(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 0D dec c
        x = cpu.bc & 0xFF  # 0D dec c
        x = (x - 1) & 0xFF  # 0D dec c
        cpu.zf = x == 0  # 0D dec c
        cpu.nf = True  # 0D dec c
        cpu.hf = (x & 0xF) == 0xF  # 0D dec c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 0D dec c
        cpu.prior = cpu.now  # 0D dec c
        cpu.now = cpu.now + 4  # 0D dec c

    @wp.func(inline=True)
    def op_0E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 0E ld c, {y}
        x = cpu.bc & 0xFF  # 0E ld c, {y}
        y = (code >> 8) & 0xFF  # 0E ld c, {y}
        x = y  # 0E ld c, {y}
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 0E ld c, {y}
        cpu.prior = cpu.now  # 0E ld c, {y}
        cpu.now = cpu.now + 8  # 0E ld c, {y}

    @wp.func(inline=True)
    def op_0F(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrca
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 0F rrca
        out = cpu.a & 1  # 0F rrca
        cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF  # 0F rrca
        cpu.zf = False  # 0F rrca
        cpu.nf = False  # 0F rrca
        cpu.hf = False  # 0F rrca
        cpu.cf = out != 0  # 0F rrca
        cpu.prior = cpu.now  # 0F rrca
        cpu.now = cpu.now + 4  # 0F rrca

    @wp.func(inline=True)
    def op_10(cpu: wp.ref[Cpu], m: Machine, code: int):  # stop
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 10 stop
        cpu.prior = cpu.now  # 10 stop
        cpu.now = cpu.now + 4  # 10 stop

    @wp.func(inline=True)
    def op_11(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld de, {y}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # 11 ld de, {y}
        x = cpu.de  # 11 ld de, {y}
        y = (code >> 8) & 0xFFFF  # 11 ld de, {y}
        x = y  # 11 ld de, {y}
        cpu.de = x & 0xFFFF  # 11 ld de, {y}
        cpu.prior = cpu.now  # 11 ld de, {y}
        cpu.now = cpu.now + 12  # 11 ld de, {y}

    @wp.func(inline=True)
    def op_12(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [de], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 12 ld [de], a
        address_0 = cpu.de & 0xFFFF  # 12 ld [de], a
        write(cpu, m, address_0, cpu.a, 0, 4)  # 12 ld [de], a
        cpu.prior = cpu.now  # 12 ld [de], a
        cpu.now = cpu.now + 8  # 12 ld [de], a

    @wp.func(inline=True)
    def op_13(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc de
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 13 inc de
        x = cpu.de  # 13 inc de
        x = x + 1  # 13 inc de
        cpu.de = x & 0xFFFF  # 13 inc de
        cpu.prior = cpu.now  # 13 inc de
        cpu.now = cpu.now + 8  # 13 inc de

    @wp.func(inline=True)
    def op_14(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 14 inc d
        x = cpu.de >> 8  # 14 inc d
        x = (x + 1) & 0xFF  # 14 inc d
        cpu.zf = x == 0  # 14 inc d
        cpu.nf = False  # 14 inc d
        cpu.hf = (x & 0xF) == 0  # 14 inc d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 14 inc d
        cpu.prior = cpu.now  # 14 inc d
        cpu.now = cpu.now + 4  # 14 inc d

    @wp.func(inline=True)
    def op_15(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 15 dec d
        x = cpu.de >> 8  # 15 dec d
        x = (x - 1) & 0xFF  # 15 dec d
        cpu.zf = x == 0  # 15 dec d
        cpu.nf = True  # 15 dec d
        cpu.hf = (x & 0xF) == 0xF  # 15 dec d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 15 dec d
        cpu.prior = cpu.now  # 15 dec d
        cpu.now = cpu.now + 4  # 15 dec d

    @wp.func(inline=True)
    def op_16(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 16 ld d, {y}
        x = cpu.de >> 8  # 16 ld d, {y}
        y = (code >> 8) & 0xFF  # 16 ld d, {y}
        x = y  # 16 ld d, {y}
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 16 ld d, {y}
        cpu.prior = cpu.now  # 16 ld d, {y}
        cpu.now = cpu.now + 8  # 16 ld d, {y}

    @wp.func(inline=True)
    def op_17(cpu: wp.ref[Cpu], m: Machine, code: int):  # rla
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 17 rla
        out = cpu.a >> 7  # 17 rla
        cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF  # 17 rla
        cpu.zf = False  # 17 rla
        cpu.nf = False  # 17 rla
        cpu.hf = False  # 17 rla
        cpu.cf = out != 0  # 17 rla
        cpu.prior = cpu.now  # 17 rla
        cpu.now = cpu.now + 4  # 17 rla

    @wp.func(inline=True)
    def op_18(cpu: wp.ref[Cpu], m: Machine, code: int):  # jr {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 18 jr {n}
        n = (code >> 8) & 0xFF  # 18 jr {n}
        jump(cpu, m, cpu.pc + signed(n))  # 18 jr {n}
        cpu.prior = cpu.now  # 18 jr {n}
        cpu.now = cpu.now + 12  # 18 jr {n}

    @wp.func(inline=True)
    def op_19(cpu: wp.ref[Cpu], m: Machine, code: int):  # add hl, de
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 19 add hl, de
        x = cpu.de  # 19 add hl, de
        r = cpu.hl + x  # 19 add hl, de
        carries = cpu.hl ^ x ^ r  # 19 add hl, de
        cpu.hl = r & 0xFFFF  # 19 add hl, de
        cpu.nf = False  # 19 add hl, de
        cpu.hf = (carries & 0x1000) != 0  # 19 add hl, de
        cpu.cf = r > 0xFFFF  # 19 add hl, de
        cpu.prior = cpu.now  # 19 add hl, de
        cpu.now = cpu.now + 8  # 19 add hl, de

    @wp.func(inline=True)
    def op_1A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [de]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 1A ld a, [de]
        address_0 = cpu.de & 0xFFFF  # 1A ld a, [de]
        x = read(cpu, m, address_0, 0, 4)  # 1A ld a, [de]
        cpu.a = x & 0xFF  # 1A ld a, [de]
        cpu.prior = cpu.now  # 1A ld a, [de]
        cpu.now = cpu.now + 8  # 1A ld a, [de]

    @wp.func(inline=True)
    def op_1B(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec de
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 1B dec de
        x = cpu.de  # 1B dec de
        x = x - 1  # 1B dec de
        cpu.de = x & 0xFFFF  # 1B dec de
        cpu.prior = cpu.now  # 1B dec de
        cpu.now = cpu.now + 8  # 1B dec de

    @wp.func(inline=True)
    def op_1C(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 1C inc e
        x = cpu.de & 0xFF  # 1C inc e
        x = (x + 1) & 0xFF  # 1C inc e
        cpu.zf = x == 0  # 1C inc e
        cpu.nf = False  # 1C inc e
        cpu.hf = (x & 0xF) == 0  # 1C inc e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 1C inc e
        cpu.prior = cpu.now  # 1C inc e
        cpu.now = cpu.now + 4  # 1C inc e

    @wp.func(inline=True)
    def op_1D(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 1D dec e
        x = cpu.de & 0xFF  # 1D dec e
        x = (x - 1) & 0xFF  # 1D dec e
        cpu.zf = x == 0  # 1D dec e
        cpu.nf = True  # 1D dec e
        cpu.hf = (x & 0xF) == 0xF  # 1D dec e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 1D dec e
        cpu.prior = cpu.now  # 1D dec e
        cpu.now = cpu.now + 4  # 1D dec e

    @wp.func(inline=True)
    def op_1E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 1E ld e, {y}
        x = cpu.de & 0xFF  # 1E ld e, {y}
        y = (code >> 8) & 0xFF  # 1E ld e, {y}
        x = y  # 1E ld e, {y}
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 1E ld e, {y}
        cpu.prior = cpu.now  # 1E ld e, {y}
        cpu.now = cpu.now + 8  # 1E ld e, {y}

    @wp.func(inline=True)
    def op_1F(cpu: wp.ref[Cpu], m: Machine, code: int):  # rra
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 1F rra
        out = cpu.a & 1  # 1F rra
        cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF  # 1F rra
        cpu.zf = False  # 1F rra
        cpu.nf = False  # 1F rra
        cpu.hf = False  # 1F rra
        cpu.cf = out != 0  # 1F rra
        cpu.prior = cpu.now  # 1F rra
        cpu.now = cpu.now + 4  # 1F rra

    @wp.func(inline=True)
    def op_20(cpu: wp.ref[Cpu], m: Machine, code: int):  # jr nz, {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 20 jr nz, {n}
        n = (code >> 8) & 0xFF  # 20 jr nz, {n}
        if not cpu.zf:  # 20 jr nz, {n}
            jump(cpu, m, cpu.pc + signed(n))  # 20 jr nz, {n}
            cpu.prior = cpu.now  # 20 jr nz, {n}
            cpu.now = cpu.now + 12  # 20 jr nz, {n}
        else:  # 20 jr nz, {n}
            cpu.prior = cpu.now  # 20 jr nz, {n}
            cpu.now = cpu.now + 8  # 20 jr nz, {n}

    @wp.func(inline=True)
    def op_21(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld hl, {y}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # 21 ld hl, {y}
        x = cpu.hl  # 21 ld hl, {y}
        y = (code >> 8) & 0xFFFF  # 21 ld hl, {y}
        x = y  # 21 ld hl, {y}
        cpu.hl = x & 0xFFFF  # 21 ld hl, {y}
        cpu.prior = cpu.now  # 21 ld hl, {y}
        cpu.now = cpu.now + 12  # 21 ld hl, {y}

    @wp.func(inline=True)
    def op_22(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl+], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 22 ld [hl+], a
        address_0 = cpu.hl & 0xFFFF  # 22 ld [hl+], a
        cpu.hl = (cpu.hl + 1) & 0xFFFF  # 22 ld [hl+], a
        write(cpu, m, address_0, cpu.a, 0, 0)  # 22 ld [hl+], a
        cpu.prior = cpu.now  # 22 ld [hl+], a
        cpu.now = cpu.now + 8  # 22 ld [hl+], a

    @wp.func(inline=True)
    def op_23(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 23 inc hl
        x = cpu.hl  # 23 inc hl
        x = x + 1  # 23 inc hl
        cpu.hl = x & 0xFFFF  # 23 inc hl
        cpu.prior = cpu.now  # 23 inc hl
        cpu.now = cpu.now + 8  # 23 inc hl

    @wp.func(inline=True)
    def op_24(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 24 inc h
        x = cpu.hl >> 8  # 24 inc h
        x = (x + 1) & 0xFF  # 24 inc h
        cpu.zf = x == 0  # 24 inc h
        cpu.nf = False  # 24 inc h
        cpu.hf = (x & 0xF) == 0  # 24 inc h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 24 inc h
        cpu.prior = cpu.now  # 24 inc h
        cpu.now = cpu.now + 4  # 24 inc h

    @wp.func(inline=True)
    def op_25(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 25 dec h
        x = cpu.hl >> 8  # 25 dec h
        x = (x - 1) & 0xFF  # 25 dec h
        cpu.zf = x == 0  # 25 dec h
        cpu.nf = True  # 25 dec h
        cpu.hf = (x & 0xF) == 0xF  # 25 dec h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 25 dec h
        cpu.prior = cpu.now  # 25 dec h
        cpu.now = cpu.now + 4  # 25 dec h

    @wp.func(inline=True)
    def op_26(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 26 ld h, {y}
        x = cpu.hl >> 8  # 26 ld h, {y}
        y = (code >> 8) & 0xFF  # 26 ld h, {y}
        x = y  # 26 ld h, {y}
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 26 ld h, {y}
        cpu.prior = cpu.now  # 26 ld h, {y}
        cpu.now = cpu.now + 8  # 26 ld h, {y}

    @wp.func(inline=True)
    def op_27(cpu: wp.ref[Cpu], m: Machine, code: int):  # daa
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 27 daa
        ones = int(cpu.hf or ((not cpu.nf) and ((cpu.a & 0xF) > 9)))  # 27 daa
        tens = int(cpu.cf or ((not cpu.nf) and (cpu.a > 0x99)))  # 27 daa
        r = (wp.where(ones != 0, 0x06, 0)) | (wp.where(tens != 0, 0x60, 0))  # 27 daa
        cpu.a = (wp.where(cpu.nf, cpu.a - r, cpu.a + r)) & 0xFF  # 27 daa
        cpu.zf = cpu.a == 0  # 27 daa
        cpu.hf = False  # 27 daa
        cpu.cf = tens != 0  # 27 daa
        cpu.prior = cpu.now  # 27 daa
        cpu.now = cpu.now + 4  # 27 daa

    @wp.func(inline=True)
    def op_28(cpu: wp.ref[Cpu], m: Machine, code: int):  # jr z, {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 28 jr z, {n}
        n = (code >> 8) & 0xFF  # 28 jr z, {n}
        if cpu.zf:  # 28 jr z, {n}
            jump(cpu, m, cpu.pc + signed(n))  # 28 jr z, {n}
            cpu.prior = cpu.now  # 28 jr z, {n}
            cpu.now = cpu.now + 12  # 28 jr z, {n}
        else:  # 28 jr z, {n}
            cpu.prior = cpu.now  # 28 jr z, {n}
            cpu.now = cpu.now + 8  # 28 jr z, {n}

    @wp.func(inline=True)
    def op_29(cpu: wp.ref[Cpu], m: Machine, code: int):  # add hl, hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 29 add hl, hl
        x = cpu.hl  # 29 add hl, hl
        r = cpu.hl + x  # 29 add hl, hl
        carries = cpu.hl ^ x ^ r  # 29 add hl, hl
        cpu.hl = r & 0xFFFF  # 29 add hl, hl
        cpu.nf = False  # 29 add hl, hl
        cpu.hf = (carries & 0x1000) != 0  # 29 add hl, hl
        cpu.cf = r > 0xFFFF  # 29 add hl, hl
        cpu.prior = cpu.now  # 29 add hl, hl
        cpu.now = cpu.now + 8  # 29 add hl, hl

    @wp.func(inline=True)
    def op_2A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [hl+]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 2A ld a, [hl+]
        address_0 = cpu.hl & 0xFFFF  # 2A ld a, [hl+]
        x = read(cpu, m, address_0, 0, 0)  # 2A ld a, [hl+]
        cpu.a = x & 0xFF  # 2A ld a, [hl+]
        cpu.hl = (cpu.hl + 1) & 0xFFFF  # 2A ld a, [hl+]
        cpu.prior = cpu.now  # 2A ld a, [hl+]
        cpu.now = cpu.now + 8  # 2A ld a, [hl+]

    @wp.func(inline=True)
    def op_2B(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 2B dec hl
        x = cpu.hl  # 2B dec hl
        x = x - 1  # 2B dec hl
        cpu.hl = x & 0xFFFF  # 2B dec hl
        cpu.prior = cpu.now  # 2B dec hl
        cpu.now = cpu.now + 8  # 2B dec hl

    @wp.func(inline=True)
    def op_2C(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 2C inc l
        x = cpu.hl & 0xFF  # 2C inc l
        x = (x + 1) & 0xFF  # 2C inc l
        cpu.zf = x == 0  # 2C inc l
        cpu.nf = False  # 2C inc l
        cpu.hf = (x & 0xF) == 0  # 2C inc l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 2C inc l
        cpu.prior = cpu.now  # 2C inc l
        cpu.now = cpu.now + 4  # 2C inc l

    @wp.func(inline=True)
    def op_2D(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 2D dec l
        x = cpu.hl & 0xFF  # 2D dec l
        x = (x - 1) & 0xFF  # 2D dec l
        cpu.zf = x == 0  # 2D dec l
        cpu.nf = True  # 2D dec l
        cpu.hf = (x & 0xF) == 0xF  # 2D dec l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 2D dec l
        cpu.prior = cpu.now  # 2D dec l
        cpu.now = cpu.now + 4  # 2D dec l

    @wp.func(inline=True)
    def op_2E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 2E ld l, {y}
        x = cpu.hl & 0xFF  # 2E ld l, {y}
        y = (code >> 8) & 0xFF  # 2E ld l, {y}
        x = y  # 2E ld l, {y}
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 2E ld l, {y}
        cpu.prior = cpu.now  # 2E ld l, {y}
        cpu.now = cpu.now + 8  # 2E ld l, {y}

    @wp.func(inline=True)
    def op_2F(cpu: wp.ref[Cpu], m: Machine, code: int):  # cpl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 2F cpl
        cpu.a = ~cpu.a & 0xFF  # 2F cpl
        cpu.nf = True  # 2F cpl
        cpu.hf = True  # 2F cpl
        cpu.prior = cpu.now  # 2F cpl
        cpu.now = cpu.now + 4  # 2F cpl

    @wp.func(inline=True)
    def op_30(cpu: wp.ref[Cpu], m: Machine, code: int):  # jr nc, {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 30 jr nc, {n}
        n = (code >> 8) & 0xFF  # 30 jr nc, {n}
        if not cpu.cf:  # 30 jr nc, {n}
            jump(cpu, m, cpu.pc + signed(n))  # 30 jr nc, {n}
            cpu.prior = cpu.now  # 30 jr nc, {n}
            cpu.now = cpu.now + 12  # 30 jr nc, {n}
        else:  # 30 jr nc, {n}
            cpu.prior = cpu.now  # 30 jr nc, {n}
            cpu.now = cpu.now + 8  # 30 jr nc, {n}

    @wp.func(inline=True)
    def op_31(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld sp, {y}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # 31 ld sp, {y}
        x = cpu.sp  # 31 ld sp, {y}
        y = (code >> 8) & 0xFFFF  # 31 ld sp, {y}
        x = y  # 31 ld sp, {y}
        cpu.sp = x & 0xFFFF  # 31 ld sp, {y}
        cpu.prior = cpu.now  # 31 ld sp, {y}
        cpu.now = cpu.now + 12  # 31 ld sp, {y}

    @wp.func(inline=True)
    def op_32(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl-], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 32 ld [hl-], a
        address_0 = cpu.hl & 0xFFFF  # 32 ld [hl-], a
        cpu.hl = (cpu.hl - 1) & 0xFFFF  # 32 ld [hl-], a
        write(cpu, m, address_0, cpu.a, 0, 0)  # 32 ld [hl-], a
        cpu.prior = cpu.now  # 32 ld [hl-], a
        cpu.now = cpu.now + 8  # 32 ld [hl-], a

    @wp.func(inline=True)
    def op_33(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc sp
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 33 inc sp
        x = cpu.sp  # 33 inc sp
        x = x + 1  # 33 inc sp
        cpu.sp = x & 0xFFFF  # 33 inc sp
        cpu.prior = cpu.now  # 33 inc sp
        cpu.now = cpu.now + 8  # 33 inc sp

    @wp.func(inline=True)
    def op_34(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 34 inc [hl]
        address_0 = cpu.hl & 0xFFFF  # 34 inc [hl]
        x = read(cpu, m, address_0, 0, 0)  # 34 inc [hl]
        x = (x + 1) & 0xFF  # 34 inc [hl]
        cpu.zf = x == 0  # 34 inc [hl]
        cpu.nf = False  # 34 inc [hl]
        cpu.hf = (x & 0xF) == 0  # 34 inc [hl]
        write(cpu, m, address_0, x, 4, 0)  # 34 inc [hl]
        cpu.prior = cpu.now  # 34 inc [hl]
        cpu.now = cpu.now + 12  # 34 inc [hl]

    @wp.func(inline=True)
    def op_35(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 35 dec [hl]
        address_0 = cpu.hl & 0xFFFF  # 35 dec [hl]
        x = read(cpu, m, address_0, 0, 0)  # 35 dec [hl]
        x = (x - 1) & 0xFF  # 35 dec [hl]
        cpu.zf = x == 0  # 35 dec [hl]
        cpu.nf = True  # 35 dec [hl]
        cpu.hf = (x & 0xF) == 0xF  # 35 dec [hl]
        write(cpu, m, address_0, x, 4, 0)  # 35 dec [hl]
        cpu.prior = cpu.now  # 35 dec [hl]
        cpu.now = cpu.now + 12  # 35 dec [hl]

    @wp.func(inline=True)
    def op_36(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 36 ld [hl], {x}
        x = (code >> 8) & 0xFF  # 36 ld [hl], {x}
        address_0 = cpu.hl & 0xFFFF  # 36 ld [hl], {x}
        write(cpu, m, address_0, x, 4, 0)  # 36 ld [hl], {x}
        cpu.prior = cpu.now  # 36 ld [hl], {x}
        cpu.now = cpu.now + 12  # 36 ld [hl], {x}

    @wp.func(inline=True)
    def op_37(cpu: wp.ref[Cpu], m: Machine, code: int):  # scf
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 37 scf
        cpu.nf = False  # 37 scf
        cpu.hf = False  # 37 scf
        cpu.cf = True  # 37 scf
        cpu.prior = cpu.now  # 37 scf
        cpu.now = cpu.now + 4  # 37 scf

    @wp.func(inline=True)
    def op_38(cpu: wp.ref[Cpu], m: Machine, code: int):  # jr c, {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 38 jr c, {n}
        n = (code >> 8) & 0xFF  # 38 jr c, {n}
        if cpu.cf:  # 38 jr c, {n}
            jump(cpu, m, cpu.pc + signed(n))  # 38 jr c, {n}
            cpu.prior = cpu.now  # 38 jr c, {n}
            cpu.now = cpu.now + 12  # 38 jr c, {n}
        else:  # 38 jr c, {n}
            cpu.prior = cpu.now  # 38 jr c, {n}
            cpu.now = cpu.now + 8  # 38 jr c, {n}

    @wp.func(inline=True)
    def op_39(cpu: wp.ref[Cpu], m: Machine, code: int):  # add hl, sp
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 39 add hl, sp
        x = cpu.sp  # 39 add hl, sp
        r = cpu.hl + x  # 39 add hl, sp
        carries = cpu.hl ^ x ^ r  # 39 add hl, sp
        cpu.hl = r & 0xFFFF  # 39 add hl, sp
        cpu.nf = False  # 39 add hl, sp
        cpu.hf = (carries & 0x1000) != 0  # 39 add hl, sp
        cpu.cf = r > 0xFFFF  # 39 add hl, sp
        cpu.prior = cpu.now  # 39 add hl, sp
        cpu.now = cpu.now + 8  # 39 add hl, sp

    @wp.func(inline=True)
    def op_3A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [hl-]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 3A ld a, [hl-]
        address_0 = cpu.hl & 0xFFFF  # 3A ld a, [hl-]
        x = read(cpu, m, address_0, 0, 0)  # 3A ld a, [hl-]
        cpu.a = x & 0xFF  # 3A ld a, [hl-]
        cpu.hl = (cpu.hl - 1) & 0xFFFF  # 3A ld a, [hl-]
        cpu.prior = cpu.now  # 3A ld a, [hl-]
        cpu.now = cpu.now + 8  # 3A ld a, [hl-]

    @wp.func(inline=True)
    def op_3B(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec sp
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 3B dec sp
        x = cpu.sp  # 3B dec sp
        x = x - 1  # 3B dec sp
        cpu.sp = x & 0xFFFF  # 3B dec sp
        cpu.prior = cpu.now  # 3B dec sp
        cpu.now = cpu.now + 8  # 3B dec sp

    @wp.func(inline=True)
    def op_3C(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 3C inc a
        x = cpu.a  # 3C inc a
        x = (x + 1) & 0xFF  # 3C inc a
        cpu.zf = x == 0  # 3C inc a
        cpu.nf = False  # 3C inc a
        cpu.hf = (x & 0xF) == 0  # 3C inc a
        cpu.a = x & 0xFF  # 3C inc a
        cpu.prior = cpu.now  # 3C inc a
        cpu.now = cpu.now + 4  # 3C inc a

    @wp.func(inline=True)
    def op_3D(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 3D dec a
        x = cpu.a  # 3D dec a
        x = (x - 1) & 0xFF  # 3D dec a
        cpu.zf = x == 0  # 3D dec a
        cpu.nf = True  # 3D dec a
        cpu.hf = (x & 0xF) == 0xF  # 3D dec a
        cpu.a = x & 0xFF  # 3D dec a
        cpu.prior = cpu.now  # 3D dec a
        cpu.now = cpu.now + 4  # 3D dec a

    @wp.func(inline=True)
    def op_3E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 3E ld a, {y}
        x = cpu.a  # 3E ld a, {y}
        y = (code >> 8) & 0xFF  # 3E ld a, {y}
        x = y  # 3E ld a, {y}
        cpu.a = x & 0xFF  # 3E ld a, {y}
        cpu.prior = cpu.now  # 3E ld a, {y}
        cpu.now = cpu.now + 8  # 3E ld a, {y}

    @wp.func(inline=True)
    def op_3F(cpu: wp.ref[Cpu], m: Machine, code: int):  # ccf
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 3F ccf
        cpu.nf = False  # 3F ccf
        cpu.hf = False  # 3F ccf
        cpu.cf = not cpu.cf  # 3F ccf
        cpu.prior = cpu.now  # 3F ccf
        cpu.now = cpu.now + 4  # 3F ccf

    @wp.func(inline=True)
    def op_40(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 40 ld b, b
        x = cpu.bc >> 8  # 40 ld b, b
        y = cpu.bc >> 8  # 40 ld b, b
        x = y  # 40 ld b, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 40 ld b, b
        cpu.prior = cpu.now  # 40 ld b, b
        cpu.now = cpu.now + 4  # 40 ld b, b

    @wp.func(inline=True)
    def op_41(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 41 ld b, c
        x = cpu.bc >> 8  # 41 ld b, c
        y = cpu.bc & 0xFF  # 41 ld b, c
        x = y  # 41 ld b, c
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 41 ld b, c
        cpu.prior = cpu.now  # 41 ld b, c
        cpu.now = cpu.now + 4  # 41 ld b, c

    @wp.func(inline=True)
    def op_42(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 42 ld b, d
        x = cpu.bc >> 8  # 42 ld b, d
        y = cpu.de >> 8  # 42 ld b, d
        x = y  # 42 ld b, d
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 42 ld b, d
        cpu.prior = cpu.now  # 42 ld b, d
        cpu.now = cpu.now + 4  # 42 ld b, d

    @wp.func(inline=True)
    def op_43(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 43 ld b, e
        x = cpu.bc >> 8  # 43 ld b, e
        y = cpu.de & 0xFF  # 43 ld b, e
        x = y  # 43 ld b, e
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 43 ld b, e
        cpu.prior = cpu.now  # 43 ld b, e
        cpu.now = cpu.now + 4  # 43 ld b, e

    @wp.func(inline=True)
    def op_44(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 44 ld b, h
        x = cpu.bc >> 8  # 44 ld b, h
        y = cpu.hl >> 8  # 44 ld b, h
        x = y  # 44 ld b, h
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 44 ld b, h
        cpu.prior = cpu.now  # 44 ld b, h
        cpu.now = cpu.now + 4  # 44 ld b, h

    @wp.func(inline=True)
    def op_45(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 45 ld b, l
        x = cpu.bc >> 8  # 45 ld b, l
        y = cpu.hl & 0xFF  # 45 ld b, l
        x = y  # 45 ld b, l
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 45 ld b, l
        cpu.prior = cpu.now  # 45 ld b, l
        cpu.now = cpu.now + 4  # 45 ld b, l

    @wp.func(inline=True)
    def op_46(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 46 ld b, [hl]
        x = cpu.bc >> 8  # 46 ld b, [hl]
        address_0 = cpu.hl & 0xFFFF  # 46 ld b, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 46 ld b, [hl]
        x = y  # 46 ld b, [hl]
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 46 ld b, [hl]
        cpu.prior = cpu.now  # 46 ld b, [hl]
        cpu.now = cpu.now + 8  # 46 ld b, [hl]

    @wp.func(inline=True)
    def op_47(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 47 ld b, a
        x = cpu.bc >> 8  # 47 ld b, a
        y = cpu.a  # 47 ld b, a
        x = y  # 47 ld b, a
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 47 ld b, a
        cpu.prior = cpu.now  # 47 ld b, a
        cpu.now = cpu.now + 4  # 47 ld b, a

    @wp.func(inline=True)
    def op_48(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 48 ld c, b
        x = cpu.bc & 0xFF  # 48 ld c, b
        y = cpu.bc >> 8  # 48 ld c, b
        x = y  # 48 ld c, b
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 48 ld c, b
        cpu.prior = cpu.now  # 48 ld c, b
        cpu.now = cpu.now + 4  # 48 ld c, b

    @wp.func(inline=True)
    def op_49(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 49 ld c, c
        x = cpu.bc & 0xFF  # 49 ld c, c
        y = cpu.bc & 0xFF  # 49 ld c, c
        x = y  # 49 ld c, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 49 ld c, c
        cpu.prior = cpu.now  # 49 ld c, c
        cpu.now = cpu.now + 4  # 49 ld c, c

    @wp.func(inline=True)
    def op_4A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4A ld c, d
        x = cpu.bc & 0xFF  # 4A ld c, d
        y = cpu.de >> 8  # 4A ld c, d
        x = y  # 4A ld c, d
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4A ld c, d
        cpu.prior = cpu.now  # 4A ld c, d
        cpu.now = cpu.now + 4  # 4A ld c, d

    @wp.func(inline=True)
    def op_4B(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4B ld c, e
        x = cpu.bc & 0xFF  # 4B ld c, e
        y = cpu.de & 0xFF  # 4B ld c, e
        x = y  # 4B ld c, e
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4B ld c, e
        cpu.prior = cpu.now  # 4B ld c, e
        cpu.now = cpu.now + 4  # 4B ld c, e

    @wp.func(inline=True)
    def op_4C(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4C ld c, h
        x = cpu.bc & 0xFF  # 4C ld c, h
        y = cpu.hl >> 8  # 4C ld c, h
        x = y  # 4C ld c, h
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4C ld c, h
        cpu.prior = cpu.now  # 4C ld c, h
        cpu.now = cpu.now + 4  # 4C ld c, h

    @wp.func(inline=True)
    def op_4D(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4D ld c, l
        x = cpu.bc & 0xFF  # 4D ld c, l
        y = cpu.hl & 0xFF  # 4D ld c, l
        x = y  # 4D ld c, l
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4D ld c, l
        cpu.prior = cpu.now  # 4D ld c, l
        cpu.now = cpu.now + 4  # 4D ld c, l

    @wp.func(inline=True)
    def op_4E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4E ld c, [hl]
        x = cpu.bc & 0xFF  # 4E ld c, [hl]
        address_0 = cpu.hl & 0xFFFF  # 4E ld c, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 4E ld c, [hl]
        x = y  # 4E ld c, [hl]
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4E ld c, [hl]
        cpu.prior = cpu.now  # 4E ld c, [hl]
        cpu.now = cpu.now + 8  # 4E ld c, [hl]

    @wp.func(inline=True)
    def op_4F(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4F ld c, a
        x = cpu.bc & 0xFF  # 4F ld c, a
        y = cpu.a  # 4F ld c, a
        x = y  # 4F ld c, a
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4F ld c, a
        cpu.prior = cpu.now  # 4F ld c, a
        cpu.now = cpu.now + 4  # 4F ld c, a

    @wp.func(inline=True)
    def op_50(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 50 ld d, b
        x = cpu.de >> 8  # 50 ld d, b
        y = cpu.bc >> 8  # 50 ld d, b
        x = y  # 50 ld d, b
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 50 ld d, b
        cpu.prior = cpu.now  # 50 ld d, b
        cpu.now = cpu.now + 4  # 50 ld d, b

    @wp.func(inline=True)
    def op_51(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 51 ld d, c
        x = cpu.de >> 8  # 51 ld d, c
        y = cpu.bc & 0xFF  # 51 ld d, c
        x = y  # 51 ld d, c
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 51 ld d, c
        cpu.prior = cpu.now  # 51 ld d, c
        cpu.now = cpu.now + 4  # 51 ld d, c

    @wp.func(inline=True)
    def op_52(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 52 ld d, d
        x = cpu.de >> 8  # 52 ld d, d
        y = cpu.de >> 8  # 52 ld d, d
        x = y  # 52 ld d, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 52 ld d, d
        cpu.prior = cpu.now  # 52 ld d, d
        cpu.now = cpu.now + 4  # 52 ld d, d

    @wp.func(inline=True)
    def op_53(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 53 ld d, e
        x = cpu.de >> 8  # 53 ld d, e
        y = cpu.de & 0xFF  # 53 ld d, e
        x = y  # 53 ld d, e
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 53 ld d, e
        cpu.prior = cpu.now  # 53 ld d, e
        cpu.now = cpu.now + 4  # 53 ld d, e

    @wp.func(inline=True)
    def op_54(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 54 ld d, h
        x = cpu.de >> 8  # 54 ld d, h
        y = cpu.hl >> 8  # 54 ld d, h
        x = y  # 54 ld d, h
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 54 ld d, h
        cpu.prior = cpu.now  # 54 ld d, h
        cpu.now = cpu.now + 4  # 54 ld d, h

    @wp.func(inline=True)
    def op_55(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 55 ld d, l
        x = cpu.de >> 8  # 55 ld d, l
        y = cpu.hl & 0xFF  # 55 ld d, l
        x = y  # 55 ld d, l
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 55 ld d, l
        cpu.prior = cpu.now  # 55 ld d, l
        cpu.now = cpu.now + 4  # 55 ld d, l

    @wp.func(inline=True)
    def op_56(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 56 ld d, [hl]
        x = cpu.de >> 8  # 56 ld d, [hl]
        address_0 = cpu.hl & 0xFFFF  # 56 ld d, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 56 ld d, [hl]
        x = y  # 56 ld d, [hl]
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 56 ld d, [hl]
        cpu.prior = cpu.now  # 56 ld d, [hl]
        cpu.now = cpu.now + 8  # 56 ld d, [hl]

    @wp.func(inline=True)
    def op_57(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 57 ld d, a
        x = cpu.de >> 8  # 57 ld d, a
        y = cpu.a  # 57 ld d, a
        x = y  # 57 ld d, a
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 57 ld d, a
        cpu.prior = cpu.now  # 57 ld d, a
        cpu.now = cpu.now + 4  # 57 ld d, a

    @wp.func(inline=True)
    def op_58(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 58 ld e, b
        x = cpu.de & 0xFF  # 58 ld e, b
        y = cpu.bc >> 8  # 58 ld e, b
        x = y  # 58 ld e, b
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 58 ld e, b
        cpu.prior = cpu.now  # 58 ld e, b
        cpu.now = cpu.now + 4  # 58 ld e, b

    @wp.func(inline=True)
    def op_59(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 59 ld e, c
        x = cpu.de & 0xFF  # 59 ld e, c
        y = cpu.bc & 0xFF  # 59 ld e, c
        x = y  # 59 ld e, c
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 59 ld e, c
        cpu.prior = cpu.now  # 59 ld e, c
        cpu.now = cpu.now + 4  # 59 ld e, c

    @wp.func(inline=True)
    def op_5A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5A ld e, d
        x = cpu.de & 0xFF  # 5A ld e, d
        y = cpu.de >> 8  # 5A ld e, d
        x = y  # 5A ld e, d
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5A ld e, d
        cpu.prior = cpu.now  # 5A ld e, d
        cpu.now = cpu.now + 4  # 5A ld e, d

    @wp.func(inline=True)
    def op_5B(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5B ld e, e
        x = cpu.de & 0xFF  # 5B ld e, e
        y = cpu.de & 0xFF  # 5B ld e, e
        x = y  # 5B ld e, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5B ld e, e
        cpu.prior = cpu.now  # 5B ld e, e
        cpu.now = cpu.now + 4  # 5B ld e, e

    @wp.func(inline=True)
    def op_5C(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5C ld e, h
        x = cpu.de & 0xFF  # 5C ld e, h
        y = cpu.hl >> 8  # 5C ld e, h
        x = y  # 5C ld e, h
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5C ld e, h
        cpu.prior = cpu.now  # 5C ld e, h
        cpu.now = cpu.now + 4  # 5C ld e, h

    @wp.func(inline=True)
    def op_5D(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5D ld e, l
        x = cpu.de & 0xFF  # 5D ld e, l
        y = cpu.hl & 0xFF  # 5D ld e, l
        x = y  # 5D ld e, l
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5D ld e, l
        cpu.prior = cpu.now  # 5D ld e, l
        cpu.now = cpu.now + 4  # 5D ld e, l

    @wp.func(inline=True)
    def op_5E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5E ld e, [hl]
        x = cpu.de & 0xFF  # 5E ld e, [hl]
        address_0 = cpu.hl & 0xFFFF  # 5E ld e, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 5E ld e, [hl]
        x = y  # 5E ld e, [hl]
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5E ld e, [hl]
        cpu.prior = cpu.now  # 5E ld e, [hl]
        cpu.now = cpu.now + 8  # 5E ld e, [hl]

    @wp.func(inline=True)
    def op_5F(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5F ld e, a
        x = cpu.de & 0xFF  # 5F ld e, a
        y = cpu.a  # 5F ld e, a
        x = y  # 5F ld e, a
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5F ld e, a
        cpu.prior = cpu.now  # 5F ld e, a
        cpu.now = cpu.now + 4  # 5F ld e, a

    @wp.func(inline=True)
    def op_60(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 60 ld h, b
        x = cpu.hl >> 8  # 60 ld h, b
        y = cpu.bc >> 8  # 60 ld h, b
        x = y  # 60 ld h, b
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 60 ld h, b
        cpu.prior = cpu.now  # 60 ld h, b
        cpu.now = cpu.now + 4  # 60 ld h, b

    @wp.func(inline=True)
    def op_61(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 61 ld h, c
        x = cpu.hl >> 8  # 61 ld h, c
        y = cpu.bc & 0xFF  # 61 ld h, c
        x = y  # 61 ld h, c
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 61 ld h, c
        cpu.prior = cpu.now  # 61 ld h, c
        cpu.now = cpu.now + 4  # 61 ld h, c

    @wp.func(inline=True)
    def op_62(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 62 ld h, d
        x = cpu.hl >> 8  # 62 ld h, d
        y = cpu.de >> 8  # 62 ld h, d
        x = y  # 62 ld h, d
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 62 ld h, d
        cpu.prior = cpu.now  # 62 ld h, d
        cpu.now = cpu.now + 4  # 62 ld h, d

    @wp.func(inline=True)
    def op_63(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 63 ld h, e
        x = cpu.hl >> 8  # 63 ld h, e
        y = cpu.de & 0xFF  # 63 ld h, e
        x = y  # 63 ld h, e
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 63 ld h, e
        cpu.prior = cpu.now  # 63 ld h, e
        cpu.now = cpu.now + 4  # 63 ld h, e

    @wp.func(inline=True)
    def op_64(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 64 ld h, h
        x = cpu.hl >> 8  # 64 ld h, h
        y = cpu.hl >> 8  # 64 ld h, h
        x = y  # 64 ld h, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 64 ld h, h
        cpu.prior = cpu.now  # 64 ld h, h
        cpu.now = cpu.now + 4  # 64 ld h, h

    @wp.func(inline=True)
    def op_65(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 65 ld h, l
        x = cpu.hl >> 8  # 65 ld h, l
        y = cpu.hl & 0xFF  # 65 ld h, l
        x = y  # 65 ld h, l
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 65 ld h, l
        cpu.prior = cpu.now  # 65 ld h, l
        cpu.now = cpu.now + 4  # 65 ld h, l

    @wp.func(inline=True)
    def op_66(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 66 ld h, [hl]
        x = cpu.hl >> 8  # 66 ld h, [hl]
        address_0 = cpu.hl & 0xFFFF  # 66 ld h, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 66 ld h, [hl]
        x = y  # 66 ld h, [hl]
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 66 ld h, [hl]
        cpu.prior = cpu.now  # 66 ld h, [hl]
        cpu.now = cpu.now + 8  # 66 ld h, [hl]

    @wp.func(inline=True)
    def op_67(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 67 ld h, a
        x = cpu.hl >> 8  # 67 ld h, a
        y = cpu.a  # 67 ld h, a
        x = y  # 67 ld h, a
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 67 ld h, a
        cpu.prior = cpu.now  # 67 ld h, a
        cpu.now = cpu.now + 4  # 67 ld h, a

    @wp.func(inline=True)
    def op_68(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 68 ld l, b
        x = cpu.hl & 0xFF  # 68 ld l, b
        y = cpu.bc >> 8  # 68 ld l, b
        x = y  # 68 ld l, b
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 68 ld l, b
        cpu.prior = cpu.now  # 68 ld l, b
        cpu.now = cpu.now + 4  # 68 ld l, b

    @wp.func(inline=True)
    def op_69(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 69 ld l, c
        x = cpu.hl & 0xFF  # 69 ld l, c
        y = cpu.bc & 0xFF  # 69 ld l, c
        x = y  # 69 ld l, c
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 69 ld l, c
        cpu.prior = cpu.now  # 69 ld l, c
        cpu.now = cpu.now + 4  # 69 ld l, c

    @wp.func(inline=True)
    def op_6A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6A ld l, d
        x = cpu.hl & 0xFF  # 6A ld l, d
        y = cpu.de >> 8  # 6A ld l, d
        x = y  # 6A ld l, d
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6A ld l, d
        cpu.prior = cpu.now  # 6A ld l, d
        cpu.now = cpu.now + 4  # 6A ld l, d

    @wp.func(inline=True)
    def op_6B(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6B ld l, e
        x = cpu.hl & 0xFF  # 6B ld l, e
        y = cpu.de & 0xFF  # 6B ld l, e
        x = y  # 6B ld l, e
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6B ld l, e
        cpu.prior = cpu.now  # 6B ld l, e
        cpu.now = cpu.now + 4  # 6B ld l, e

    @wp.func(inline=True)
    def op_6C(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6C ld l, h
        x = cpu.hl & 0xFF  # 6C ld l, h
        y = cpu.hl >> 8  # 6C ld l, h
        x = y  # 6C ld l, h
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6C ld l, h
        cpu.prior = cpu.now  # 6C ld l, h
        cpu.now = cpu.now + 4  # 6C ld l, h

    @wp.func(inline=True)
    def op_6D(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6D ld l, l
        x = cpu.hl & 0xFF  # 6D ld l, l
        y = cpu.hl & 0xFF  # 6D ld l, l
        x = y  # 6D ld l, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6D ld l, l
        cpu.prior = cpu.now  # 6D ld l, l
        cpu.now = cpu.now + 4  # 6D ld l, l

    @wp.func(inline=True)
    def op_6E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6E ld l, [hl]
        x = cpu.hl & 0xFF  # 6E ld l, [hl]
        address_0 = cpu.hl & 0xFFFF  # 6E ld l, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 6E ld l, [hl]
        x = y  # 6E ld l, [hl]
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6E ld l, [hl]
        cpu.prior = cpu.now  # 6E ld l, [hl]
        cpu.now = cpu.now + 8  # 6E ld l, [hl]

    @wp.func(inline=True)
    def op_6F(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6F ld l, a
        x = cpu.hl & 0xFF  # 6F ld l, a
        y = cpu.a  # 6F ld l, a
        x = y  # 6F ld l, a
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6F ld l, a
        cpu.prior = cpu.now  # 6F ld l, a
        cpu.now = cpu.now + 4  # 6F ld l, a

    @wp.func(inline=True)
    def op_70(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 70 ld [hl], b
        x = cpu.bc >> 8  # 70 ld [hl], b
        address_0 = cpu.hl & 0xFFFF  # 70 ld [hl], b
        write(cpu, m, address_0, x, 0, 0)  # 70 ld [hl], b
        cpu.prior = cpu.now  # 70 ld [hl], b
        cpu.now = cpu.now + 8  # 70 ld [hl], b

    @wp.func(inline=True)
    def op_71(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 71 ld [hl], c
        x = cpu.bc & 0xFF  # 71 ld [hl], c
        address_0 = cpu.hl & 0xFFFF  # 71 ld [hl], c
        write(cpu, m, address_0, x, 0, 0)  # 71 ld [hl], c
        cpu.prior = cpu.now  # 71 ld [hl], c
        cpu.now = cpu.now + 8  # 71 ld [hl], c

    @wp.func(inline=True)
    def op_72(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 72 ld [hl], d
        x = cpu.de >> 8  # 72 ld [hl], d
        address_0 = cpu.hl & 0xFFFF  # 72 ld [hl], d
        write(cpu, m, address_0, x, 0, 0)  # 72 ld [hl], d
        cpu.prior = cpu.now  # 72 ld [hl], d
        cpu.now = cpu.now + 8  # 72 ld [hl], d

    @wp.func(inline=True)
    def op_73(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 73 ld [hl], e
        x = cpu.de & 0xFF  # 73 ld [hl], e
        address_0 = cpu.hl & 0xFFFF  # 73 ld [hl], e
        write(cpu, m, address_0, x, 0, 0)  # 73 ld [hl], e
        cpu.prior = cpu.now  # 73 ld [hl], e
        cpu.now = cpu.now + 8  # 73 ld [hl], e

    @wp.func(inline=True)
    def op_74(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 74 ld [hl], h
        x = cpu.hl >> 8  # 74 ld [hl], h
        address_0 = cpu.hl & 0xFFFF  # 74 ld [hl], h
        write(cpu, m, address_0, x, 0, 0)  # 74 ld [hl], h
        cpu.prior = cpu.now  # 74 ld [hl], h
        cpu.now = cpu.now + 8  # 74 ld [hl], h

    @wp.func(inline=True)
    def op_75(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 75 ld [hl], l
        x = cpu.hl & 0xFF  # 75 ld [hl], l
        address_0 = cpu.hl & 0xFFFF  # 75 ld [hl], l
        write(cpu, m, address_0, x, 0, 0)  # 75 ld [hl], l
        cpu.prior = cpu.now  # 75 ld [hl], l
        cpu.now = cpu.now + 8  # 75 ld [hl], l

    @wp.func(inline=True)
    def op_76(cpu: wp.ref[Cpu], m: Machine, code: int):  # halt
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 76 halt
        disturb(m)  # 76 halt
        halt(cpu, m)  # 76 halt
        cpu.prior = cpu.now  # 76 halt
        cpu.now = cpu.now + 4  # 76 halt

    @wp.func(inline=True)
    def op_77(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 77 ld [hl], a
        x = cpu.a  # 77 ld [hl], a
        address_0 = cpu.hl & 0xFFFF  # 77 ld [hl], a
        write(cpu, m, address_0, x, 0, 0)  # 77 ld [hl], a
        cpu.prior = cpu.now  # 77 ld [hl], a
        cpu.now = cpu.now + 8  # 77 ld [hl], a

    @wp.func(inline=True)
    def op_78(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 78 ld a, b
        x = cpu.a  # 78 ld a, b
        y = cpu.bc >> 8  # 78 ld a, b
        x = y  # 78 ld a, b
        cpu.a = x & 0xFF  # 78 ld a, b
        cpu.prior = cpu.now  # 78 ld a, b
        cpu.now = cpu.now + 4  # 78 ld a, b

    @wp.func(inline=True)
    def op_79(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 79 ld a, c
        x = cpu.a  # 79 ld a, c
        y = cpu.bc & 0xFF  # 79 ld a, c
        x = y  # 79 ld a, c
        cpu.a = x & 0xFF  # 79 ld a, c
        cpu.prior = cpu.now  # 79 ld a, c
        cpu.now = cpu.now + 4  # 79 ld a, c

    @wp.func(inline=True)
    def op_7A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7A ld a, d
        x = cpu.a  # 7A ld a, d
        y = cpu.de >> 8  # 7A ld a, d
        x = y  # 7A ld a, d
        cpu.a = x & 0xFF  # 7A ld a, d
        cpu.prior = cpu.now  # 7A ld a, d
        cpu.now = cpu.now + 4  # 7A ld a, d

    @wp.func(inline=True)
    def op_7B(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7B ld a, e
        x = cpu.a  # 7B ld a, e
        y = cpu.de & 0xFF  # 7B ld a, e
        x = y  # 7B ld a, e
        cpu.a = x & 0xFF  # 7B ld a, e
        cpu.prior = cpu.now  # 7B ld a, e
        cpu.now = cpu.now + 4  # 7B ld a, e

    @wp.func(inline=True)
    def op_7C(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7C ld a, h
        x = cpu.a  # 7C ld a, h
        y = cpu.hl >> 8  # 7C ld a, h
        x = y  # 7C ld a, h
        cpu.a = x & 0xFF  # 7C ld a, h
        cpu.prior = cpu.now  # 7C ld a, h
        cpu.now = cpu.now + 4  # 7C ld a, h

    @wp.func(inline=True)
    def op_7D(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7D ld a, l
        x = cpu.a  # 7D ld a, l
        y = cpu.hl & 0xFF  # 7D ld a, l
        x = y  # 7D ld a, l
        cpu.a = x & 0xFF  # 7D ld a, l
        cpu.prior = cpu.now  # 7D ld a, l
        cpu.now = cpu.now + 4  # 7D ld a, l

    @wp.func(inline=True)
    def op_7E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7E ld a, [hl]
        address_0 = cpu.hl & 0xFFFF  # 7E ld a, [hl]
        x = read(cpu, m, address_0, 0, 4)  # 7E ld a, [hl]
        cpu.a = x & 0xFF  # 7E ld a, [hl]
        cpu.prior = cpu.now  # 7E ld a, [hl]
        cpu.now = cpu.now + 8  # 7E ld a, [hl]

    @wp.func(inline=True)
    def op_7F(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7F ld a, a
        x = cpu.a  # 7F ld a, a
        y = cpu.a  # 7F ld a, a
        x = y  # 7F ld a, a
        cpu.a = x & 0xFF  # 7F ld a, a
        cpu.prior = cpu.now  # 7F ld a, a
        cpu.now = cpu.now + 4  # 7F ld a, a

    @wp.func(inline=True)
    def op_80(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 80 add a, b
        x = cpu.bc >> 8  # 80 add a, b
        r = cpu.a + x  # 80 add a, b
        carries = cpu.a ^ x ^ r  # 80 add a, b
        cpu.a = r & 0xFF  # 80 add a, b
        cpu.zf = cpu.a == 0  # 80 add a, b
        cpu.nf = False  # 80 add a, b
        cpu.hf = (carries & 0x10) != 0  # 80 add a, b
        cpu.cf = r > 0xFF  # 80 add a, b
        cpu.prior = cpu.now  # 80 add a, b
        cpu.now = cpu.now + 4  # 80 add a, b

    @wp.func(inline=True)
    def op_81(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 81 add a, c
        x = cpu.bc & 0xFF  # 81 add a, c
        r = cpu.a + x  # 81 add a, c
        carries = cpu.a ^ x ^ r  # 81 add a, c
        cpu.a = r & 0xFF  # 81 add a, c
        cpu.zf = cpu.a == 0  # 81 add a, c
        cpu.nf = False  # 81 add a, c
        cpu.hf = (carries & 0x10) != 0  # 81 add a, c
        cpu.cf = r > 0xFF  # 81 add a, c
        cpu.prior = cpu.now  # 81 add a, c
        cpu.now = cpu.now + 4  # 81 add a, c

    @wp.func(inline=True)
    def op_82(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 82 add a, d
        x = cpu.de >> 8  # 82 add a, d
        r = cpu.a + x  # 82 add a, d
        carries = cpu.a ^ x ^ r  # 82 add a, d
        cpu.a = r & 0xFF  # 82 add a, d
        cpu.zf = cpu.a == 0  # 82 add a, d
        cpu.nf = False  # 82 add a, d
        cpu.hf = (carries & 0x10) != 0  # 82 add a, d
        cpu.cf = r > 0xFF  # 82 add a, d
        cpu.prior = cpu.now  # 82 add a, d
        cpu.now = cpu.now + 4  # 82 add a, d

    @wp.func(inline=True)
    def op_83(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 83 add a, e
        x = cpu.de & 0xFF  # 83 add a, e
        r = cpu.a + x  # 83 add a, e
        carries = cpu.a ^ x ^ r  # 83 add a, e
        cpu.a = r & 0xFF  # 83 add a, e
        cpu.zf = cpu.a == 0  # 83 add a, e
        cpu.nf = False  # 83 add a, e
        cpu.hf = (carries & 0x10) != 0  # 83 add a, e
        cpu.cf = r > 0xFF  # 83 add a, e
        cpu.prior = cpu.now  # 83 add a, e
        cpu.now = cpu.now + 4  # 83 add a, e

    @wp.func(inline=True)
    def op_84(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 84 add a, h
        x = cpu.hl >> 8  # 84 add a, h
        r = cpu.a + x  # 84 add a, h
        carries = cpu.a ^ x ^ r  # 84 add a, h
        cpu.a = r & 0xFF  # 84 add a, h
        cpu.zf = cpu.a == 0  # 84 add a, h
        cpu.nf = False  # 84 add a, h
        cpu.hf = (carries & 0x10) != 0  # 84 add a, h
        cpu.cf = r > 0xFF  # 84 add a, h
        cpu.prior = cpu.now  # 84 add a, h
        cpu.now = cpu.now + 4  # 84 add a, h

    @wp.func(inline=True)
    def op_85(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 85 add a, l
        x = cpu.hl & 0xFF  # 85 add a, l
        r = cpu.a + x  # 85 add a, l
        carries = cpu.a ^ x ^ r  # 85 add a, l
        cpu.a = r & 0xFF  # 85 add a, l
        cpu.zf = cpu.a == 0  # 85 add a, l
        cpu.nf = False  # 85 add a, l
        cpu.hf = (carries & 0x10) != 0  # 85 add a, l
        cpu.cf = r > 0xFF  # 85 add a, l
        cpu.prior = cpu.now  # 85 add a, l
        cpu.now = cpu.now + 4  # 85 add a, l

    @wp.func(inline=True)
    def op_86(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 86 add a, [hl]
        address_0 = cpu.hl & 0xFFFF  # 86 add a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # 86 add a, [hl]
        r = cpu.a + x  # 86 add a, [hl]
        carries = cpu.a ^ x ^ r  # 86 add a, [hl]
        cpu.a = r & 0xFF  # 86 add a, [hl]
        cpu.zf = cpu.a == 0  # 86 add a, [hl]
        cpu.nf = False  # 86 add a, [hl]
        cpu.hf = (carries & 0x10) != 0  # 86 add a, [hl]
        cpu.cf = r > 0xFF  # 86 add a, [hl]
        cpu.prior = cpu.now  # 86 add a, [hl]
        cpu.now = cpu.now + 8  # 86 add a, [hl]

    @wp.func(inline=True)
    def op_87(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 87 add a, a
        x = cpu.a  # 87 add a, a
        r = cpu.a + x  # 87 add a, a
        carries = cpu.a ^ x ^ r  # 87 add a, a
        cpu.a = r & 0xFF  # 87 add a, a
        cpu.zf = cpu.a == 0  # 87 add a, a
        cpu.nf = False  # 87 add a, a
        cpu.hf = (carries & 0x10) != 0  # 87 add a, a
        cpu.cf = r > 0xFF  # 87 add a, a
        cpu.prior = cpu.now  # 87 add a, a
        cpu.now = cpu.now + 4  # 87 add a, a

    @wp.func(inline=True)
    def op_88(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 88 adc a, b
        x = cpu.bc >> 8  # 88 adc a, b
        r = cpu.a + x + int(cpu.cf)  # 88 adc a, b
        carries = cpu.a ^ x ^ r  # 88 adc a, b
        cpu.a = r & 0xFF  # 88 adc a, b
        cpu.zf = cpu.a == 0  # 88 adc a, b
        cpu.nf = False  # 88 adc a, b
        cpu.hf = (carries & 0x10) != 0  # 88 adc a, b
        cpu.cf = r > 0xFF  # 88 adc a, b
        cpu.prior = cpu.now  # 88 adc a, b
        cpu.now = cpu.now + 4  # 88 adc a, b

    @wp.func(inline=True)
    def op_89(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 89 adc a, c
        x = cpu.bc & 0xFF  # 89 adc a, c
        r = cpu.a + x + int(cpu.cf)  # 89 adc a, c
        carries = cpu.a ^ x ^ r  # 89 adc a, c
        cpu.a = r & 0xFF  # 89 adc a, c
        cpu.zf = cpu.a == 0  # 89 adc a, c
        cpu.nf = False  # 89 adc a, c
        cpu.hf = (carries & 0x10) != 0  # 89 adc a, c
        cpu.cf = r > 0xFF  # 89 adc a, c
        cpu.prior = cpu.now  # 89 adc a, c
        cpu.now = cpu.now + 4  # 89 adc a, c

    @wp.func(inline=True)
    def op_8A(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8A adc a, d
        x = cpu.de >> 8  # 8A adc a, d
        r = cpu.a + x + int(cpu.cf)  # 8A adc a, d
        carries = cpu.a ^ x ^ r  # 8A adc a, d
        cpu.a = r & 0xFF  # 8A adc a, d
        cpu.zf = cpu.a == 0  # 8A adc a, d
        cpu.nf = False  # 8A adc a, d
        cpu.hf = (carries & 0x10) != 0  # 8A adc a, d
        cpu.cf = r > 0xFF  # 8A adc a, d
        cpu.prior = cpu.now  # 8A adc a, d
        cpu.now = cpu.now + 4  # 8A adc a, d

    @wp.func(inline=True)
    def op_8B(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8B adc a, e
        x = cpu.de & 0xFF  # 8B adc a, e
        r = cpu.a + x + int(cpu.cf)  # 8B adc a, e
        carries = cpu.a ^ x ^ r  # 8B adc a, e
        cpu.a = r & 0xFF  # 8B adc a, e
        cpu.zf = cpu.a == 0  # 8B adc a, e
        cpu.nf = False  # 8B adc a, e
        cpu.hf = (carries & 0x10) != 0  # 8B adc a, e
        cpu.cf = r > 0xFF  # 8B adc a, e
        cpu.prior = cpu.now  # 8B adc a, e
        cpu.now = cpu.now + 4  # 8B adc a, e

    @wp.func(inline=True)
    def op_8C(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8C adc a, h
        x = cpu.hl >> 8  # 8C adc a, h
        r = cpu.a + x + int(cpu.cf)  # 8C adc a, h
        carries = cpu.a ^ x ^ r  # 8C adc a, h
        cpu.a = r & 0xFF  # 8C adc a, h
        cpu.zf = cpu.a == 0  # 8C adc a, h
        cpu.nf = False  # 8C adc a, h
        cpu.hf = (carries & 0x10) != 0  # 8C adc a, h
        cpu.cf = r > 0xFF  # 8C adc a, h
        cpu.prior = cpu.now  # 8C adc a, h
        cpu.now = cpu.now + 4  # 8C adc a, h

    @wp.func(inline=True)
    def op_8D(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8D adc a, l
        x = cpu.hl & 0xFF  # 8D adc a, l
        r = cpu.a + x + int(cpu.cf)  # 8D adc a, l
        carries = cpu.a ^ x ^ r  # 8D adc a, l
        cpu.a = r & 0xFF  # 8D adc a, l
        cpu.zf = cpu.a == 0  # 8D adc a, l
        cpu.nf = False  # 8D adc a, l
        cpu.hf = (carries & 0x10) != 0  # 8D adc a, l
        cpu.cf = r > 0xFF  # 8D adc a, l
        cpu.prior = cpu.now  # 8D adc a, l
        cpu.now = cpu.now + 4  # 8D adc a, l

    @wp.func(inline=True)
    def op_8E(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8E adc a, [hl]
        address_0 = cpu.hl & 0xFFFF  # 8E adc a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # 8E adc a, [hl]
        r = cpu.a + x + int(cpu.cf)  # 8E adc a, [hl]
        carries = cpu.a ^ x ^ r  # 8E adc a, [hl]
        cpu.a = r & 0xFF  # 8E adc a, [hl]
        cpu.zf = cpu.a == 0  # 8E adc a, [hl]
        cpu.nf = False  # 8E adc a, [hl]
        cpu.hf = (carries & 0x10) != 0  # 8E adc a, [hl]
        cpu.cf = r > 0xFF  # 8E adc a, [hl]
        cpu.prior = cpu.now  # 8E adc a, [hl]
        cpu.now = cpu.now + 8  # 8E adc a, [hl]

    @wp.func(inline=True)
    def op_8F(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8F adc a, a
        x = cpu.a  # 8F adc a, a
        r = cpu.a + x + int(cpu.cf)  # 8F adc a, a
        carries = cpu.a ^ x ^ r  # 8F adc a, a
        cpu.a = r & 0xFF  # 8F adc a, a
        cpu.zf = cpu.a == 0  # 8F adc a, a
        cpu.nf = False  # 8F adc a, a
        cpu.hf = (carries & 0x10) != 0  # 8F adc a, a
        cpu.cf = r > 0xFF  # 8F adc a, a
        cpu.prior = cpu.now  # 8F adc a, a
        cpu.now = cpu.now + 4  # 8F adc a, a

    @wp.func(inline=True)
    def op_90(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 90 sub a, b
        x = cpu.bc >> 8  # 90 sub a, b
        r = cpu.a - x  # 90 sub a, b
        borrows = cpu.a ^ x ^ r  # 90 sub a, b
        cpu.a = r & 0xFF  # 90 sub a, b
        cpu.zf = cpu.a == 0  # 90 sub a, b
        cpu.nf = True  # 90 sub a, b
        cpu.hf = (borrows & 0x10) != 0  # 90 sub a, b
        cpu.cf = r < 0  # 90 sub a, b
        cpu.prior = cpu.now  # 90 sub a, b
        cpu.now = cpu.now + 4  # 90 sub a, b

    @wp.func(inline=True)
    def op_91(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 91 sub a, c
        x = cpu.bc & 0xFF  # 91 sub a, c
        r = cpu.a - x  # 91 sub a, c
        borrows = cpu.a ^ x ^ r  # 91 sub a, c
        cpu.a = r & 0xFF  # 91 sub a, c
        cpu.zf = cpu.a == 0  # 91 sub a, c
        cpu.nf = True  # 91 sub a, c
        cpu.hf = (borrows & 0x10) != 0  # 91 sub a, c
        cpu.cf = r < 0  # 91 sub a, c
        cpu.prior = cpu.now  # 91 sub a, c
        cpu.now = cpu.now + 4  # 91 sub a, c

    @wp.func(inline=True)
    def op_92(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 92 sub a, d
        x = cpu.de >> 8  # 92 sub a, d
        r = cpu.a - x  # 92 sub a, d
        borrows = cpu.a ^ x ^ r  # 92 sub a, d
        cpu.a = r & 0xFF  # 92 sub a, d
        cpu.zf = cpu.a == 0  # 92 sub a, d
        cpu.nf = True  # 92 sub a, d
        cpu.hf = (borrows & 0x10) != 0  # 92 sub a, d
        cpu.cf = r < 0  # 92 sub a, d
        cpu.prior = cpu.now  # 92 sub a, d
        cpu.now = cpu.now + 4  # 92 sub a, d

    @wp.func(inline=True)
    def op_93(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 93 sub a, e
        x = cpu.de & 0xFF  # 93 sub a, e
        r = cpu.a - x  # 93 sub a, e
        borrows = cpu.a ^ x ^ r  # 93 sub a, e
        cpu.a = r & 0xFF  # 93 sub a, e
        cpu.zf = cpu.a == 0  # 93 sub a, e
        cpu.nf = True  # 93 sub a, e
        cpu.hf = (borrows & 0x10) != 0  # 93 sub a, e
        cpu.cf = r < 0  # 93 sub a, e
        cpu.prior = cpu.now  # 93 sub a, e
        cpu.now = cpu.now + 4  # 93 sub a, e

    @wp.func(inline=True)
    def op_94(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 94 sub a, h
        x = cpu.hl >> 8  # 94 sub a, h
        r = cpu.a - x  # 94 sub a, h
        borrows = cpu.a ^ x ^ r  # 94 sub a, h
        cpu.a = r & 0xFF  # 94 sub a, h
        cpu.zf = cpu.a == 0  # 94 sub a, h
        cpu.nf = True  # 94 sub a, h
        cpu.hf = (borrows & 0x10) != 0  # 94 sub a, h
        cpu.cf = r < 0  # 94 sub a, h
        cpu.prior = cpu.now  # 94 sub a, h
        cpu.now = cpu.now + 4  # 94 sub a, h

    @wp.func(inline=True)
    def op_95(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 95 sub a, l
        x = cpu.hl & 0xFF  # 95 sub a, l
        r = cpu.a - x  # 95 sub a, l
        borrows = cpu.a ^ x ^ r  # 95 sub a, l
        cpu.a = r & 0xFF  # 95 sub a, l
        cpu.zf = cpu.a == 0  # 95 sub a, l
        cpu.nf = True  # 95 sub a, l
        cpu.hf = (borrows & 0x10) != 0  # 95 sub a, l
        cpu.cf = r < 0  # 95 sub a, l
        cpu.prior = cpu.now  # 95 sub a, l
        cpu.now = cpu.now + 4  # 95 sub a, l

    @wp.func(inline=True)
    def op_96(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 96 sub a, [hl]
        address_0 = cpu.hl & 0xFFFF  # 96 sub a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # 96 sub a, [hl]
        r = cpu.a - x  # 96 sub a, [hl]
        borrows = cpu.a ^ x ^ r  # 96 sub a, [hl]
        cpu.a = r & 0xFF  # 96 sub a, [hl]
        cpu.zf = cpu.a == 0  # 96 sub a, [hl]
        cpu.nf = True  # 96 sub a, [hl]
        cpu.hf = (borrows & 0x10) != 0  # 96 sub a, [hl]
        cpu.cf = r < 0  # 96 sub a, [hl]
        cpu.prior = cpu.now  # 96 sub a, [hl]
        cpu.now = cpu.now + 8  # 96 sub a, [hl]

    @wp.func(inline=True)
    def op_97(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 97 sub a, a
        x = cpu.a  # 97 sub a, a
        r = cpu.a - x  # 97 sub a, a
        borrows = cpu.a ^ x ^ r  # 97 sub a, a
        cpu.a = r & 0xFF  # 97 sub a, a
        cpu.zf = cpu.a == 0  # 97 sub a, a
        cpu.nf = True  # 97 sub a, a
        cpu.hf = (borrows & 0x10) != 0  # 97 sub a, a
        cpu.cf = r < 0  # 97 sub a, a
        cpu.prior = cpu.now  # 97 sub a, a
        cpu.now = cpu.now + 4  # 97 sub a, a

    @wp.func(inline=True)
    def op_98(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 98 sbc a, b
        x = cpu.bc >> 8  # 98 sbc a, b
        r = (cpu.a - x) - int(cpu.cf)  # 98 sbc a, b
        borrows = cpu.a ^ x ^ r  # 98 sbc a, b
        cpu.a = r & 0xFF  # 98 sbc a, b
        cpu.zf = cpu.a == 0  # 98 sbc a, b
        cpu.nf = True  # 98 sbc a, b
        cpu.hf = (borrows & 0x10) != 0  # 98 sbc a, b
        cpu.cf = r < 0  # 98 sbc a, b
        cpu.prior = cpu.now  # 98 sbc a, b
        cpu.now = cpu.now + 4  # 98 sbc a, b

    @wp.func(inline=True)
    def op_99(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 99 sbc a, c
        x = cpu.bc & 0xFF  # 99 sbc a, c
        r = (cpu.a - x) - int(cpu.cf)  # 99 sbc a, c
        borrows = cpu.a ^ x ^ r  # 99 sbc a, c
        cpu.a = r & 0xFF  # 99 sbc a, c
        cpu.zf = cpu.a == 0  # 99 sbc a, c
        cpu.nf = True  # 99 sbc a, c
        cpu.hf = (borrows & 0x10) != 0  # 99 sbc a, c
        cpu.cf = r < 0  # 99 sbc a, c
        cpu.prior = cpu.now  # 99 sbc a, c
        cpu.now = cpu.now + 4  # 99 sbc a, c

    @wp.func(inline=True)
    def op_9A(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9A sbc a, d
        x = cpu.de >> 8  # 9A sbc a, d
        r = (cpu.a - x) - int(cpu.cf)  # 9A sbc a, d
        borrows = cpu.a ^ x ^ r  # 9A sbc a, d
        cpu.a = r & 0xFF  # 9A sbc a, d
        cpu.zf = cpu.a == 0  # 9A sbc a, d
        cpu.nf = True  # 9A sbc a, d
        cpu.hf = (borrows & 0x10) != 0  # 9A sbc a, d
        cpu.cf = r < 0  # 9A sbc a, d
        cpu.prior = cpu.now  # 9A sbc a, d
        cpu.now = cpu.now + 4  # 9A sbc a, d

    @wp.func(inline=True)
    def op_9B(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9B sbc a, e
        x = cpu.de & 0xFF  # 9B sbc a, e
        r = (cpu.a - x) - int(cpu.cf)  # 9B sbc a, e
        borrows = cpu.a ^ x ^ r  # 9B sbc a, e
        cpu.a = r & 0xFF  # 9B sbc a, e
        cpu.zf = cpu.a == 0  # 9B sbc a, e
        cpu.nf = True  # 9B sbc a, e
        cpu.hf = (borrows & 0x10) != 0  # 9B sbc a, e
        cpu.cf = r < 0  # 9B sbc a, e
        cpu.prior = cpu.now  # 9B sbc a, e
        cpu.now = cpu.now + 4  # 9B sbc a, e

    @wp.func(inline=True)
    def op_9C(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9C sbc a, h
        x = cpu.hl >> 8  # 9C sbc a, h
        r = (cpu.a - x) - int(cpu.cf)  # 9C sbc a, h
        borrows = cpu.a ^ x ^ r  # 9C sbc a, h
        cpu.a = r & 0xFF  # 9C sbc a, h
        cpu.zf = cpu.a == 0  # 9C sbc a, h
        cpu.nf = True  # 9C sbc a, h
        cpu.hf = (borrows & 0x10) != 0  # 9C sbc a, h
        cpu.cf = r < 0  # 9C sbc a, h
        cpu.prior = cpu.now  # 9C sbc a, h
        cpu.now = cpu.now + 4  # 9C sbc a, h

    @wp.func(inline=True)
    def op_9D(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9D sbc a, l
        x = cpu.hl & 0xFF  # 9D sbc a, l
        r = (cpu.a - x) - int(cpu.cf)  # 9D sbc a, l
        borrows = cpu.a ^ x ^ r  # 9D sbc a, l
        cpu.a = r & 0xFF  # 9D sbc a, l
        cpu.zf = cpu.a == 0  # 9D sbc a, l
        cpu.nf = True  # 9D sbc a, l
        cpu.hf = (borrows & 0x10) != 0  # 9D sbc a, l
        cpu.cf = r < 0  # 9D sbc a, l
        cpu.prior = cpu.now  # 9D sbc a, l
        cpu.now = cpu.now + 4  # 9D sbc a, l

    @wp.func(inline=True)
    def op_9E(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9E sbc a, [hl]
        address_0 = cpu.hl & 0xFFFF  # 9E sbc a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # 9E sbc a, [hl]
        r = (cpu.a - x) - int(cpu.cf)  # 9E sbc a, [hl]
        borrows = cpu.a ^ x ^ r  # 9E sbc a, [hl]
        cpu.a = r & 0xFF  # 9E sbc a, [hl]
        cpu.zf = cpu.a == 0  # 9E sbc a, [hl]
        cpu.nf = True  # 9E sbc a, [hl]
        cpu.hf = (borrows & 0x10) != 0  # 9E sbc a, [hl]
        cpu.cf = r < 0  # 9E sbc a, [hl]
        cpu.prior = cpu.now  # 9E sbc a, [hl]
        cpu.now = cpu.now + 8  # 9E sbc a, [hl]

    @wp.func(inline=True)
    def op_9F(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9F sbc a, a
        x = cpu.a  # 9F sbc a, a
        r = (cpu.a - x) - int(cpu.cf)  # 9F sbc a, a
        borrows = cpu.a ^ x ^ r  # 9F sbc a, a
        cpu.a = r & 0xFF  # 9F sbc a, a
        cpu.zf = cpu.a == 0  # 9F sbc a, a
        cpu.nf = True  # 9F sbc a, a
        cpu.hf = (borrows & 0x10) != 0  # 9F sbc a, a
        cpu.cf = r < 0  # 9F sbc a, a
        cpu.prior = cpu.now  # 9F sbc a, a
        cpu.now = cpu.now + 4  # 9F sbc a, a

    @wp.func(inline=True)
    def op_A0(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A0 and a, b
        x = cpu.bc >> 8  # A0 and a, b
        cpu.a = cpu.a & x & 0xFF  # A0 and a, b
        cpu.zf = cpu.a == 0  # A0 and a, b
        cpu.nf = False  # A0 and a, b
        cpu.hf = True  # A0 and a, b
        cpu.cf = False  # A0 and a, b
        cpu.prior = cpu.now  # A0 and a, b
        cpu.now = cpu.now + 4  # A0 and a, b

    @wp.func(inline=True)
    def op_A1(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A1 and a, c
        x = cpu.bc & 0xFF  # A1 and a, c
        cpu.a = cpu.a & x & 0xFF  # A1 and a, c
        cpu.zf = cpu.a == 0  # A1 and a, c
        cpu.nf = False  # A1 and a, c
        cpu.hf = True  # A1 and a, c
        cpu.cf = False  # A1 and a, c
        cpu.prior = cpu.now  # A1 and a, c
        cpu.now = cpu.now + 4  # A1 and a, c

    @wp.func(inline=True)
    def op_A2(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A2 and a, d
        x = cpu.de >> 8  # A2 and a, d
        cpu.a = cpu.a & x & 0xFF  # A2 and a, d
        cpu.zf = cpu.a == 0  # A2 and a, d
        cpu.nf = False  # A2 and a, d
        cpu.hf = True  # A2 and a, d
        cpu.cf = False  # A2 and a, d
        cpu.prior = cpu.now  # A2 and a, d
        cpu.now = cpu.now + 4  # A2 and a, d

    @wp.func(inline=True)
    def op_A3(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A3 and a, e
        x = cpu.de & 0xFF  # A3 and a, e
        cpu.a = cpu.a & x & 0xFF  # A3 and a, e
        cpu.zf = cpu.a == 0  # A3 and a, e
        cpu.nf = False  # A3 and a, e
        cpu.hf = True  # A3 and a, e
        cpu.cf = False  # A3 and a, e
        cpu.prior = cpu.now  # A3 and a, e
        cpu.now = cpu.now + 4  # A3 and a, e

    @wp.func(inline=True)
    def op_A4(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A4 and a, h
        x = cpu.hl >> 8  # A4 and a, h
        cpu.a = cpu.a & x & 0xFF  # A4 and a, h
        cpu.zf = cpu.a == 0  # A4 and a, h
        cpu.nf = False  # A4 and a, h
        cpu.hf = True  # A4 and a, h
        cpu.cf = False  # A4 and a, h
        cpu.prior = cpu.now  # A4 and a, h
        cpu.now = cpu.now + 4  # A4 and a, h

    @wp.func(inline=True)
    def op_A5(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A5 and a, l
        x = cpu.hl & 0xFF  # A5 and a, l
        cpu.a = cpu.a & x & 0xFF  # A5 and a, l
        cpu.zf = cpu.a == 0  # A5 and a, l
        cpu.nf = False  # A5 and a, l
        cpu.hf = True  # A5 and a, l
        cpu.cf = False  # A5 and a, l
        cpu.prior = cpu.now  # A5 and a, l
        cpu.now = cpu.now + 4  # A5 and a, l

    @wp.func(inline=True)
    def op_A6(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A6 and a, [hl]
        address_0 = cpu.hl & 0xFFFF  # A6 and a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # A6 and a, [hl]
        cpu.a = cpu.a & x & 0xFF  # A6 and a, [hl]
        cpu.zf = cpu.a == 0  # A6 and a, [hl]
        cpu.nf = False  # A6 and a, [hl]
        cpu.hf = True  # A6 and a, [hl]
        cpu.cf = False  # A6 and a, [hl]
        cpu.prior = cpu.now  # A6 and a, [hl]
        cpu.now = cpu.now + 8  # A6 and a, [hl]

    @wp.func(inline=True)
    def op_A7(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A7 and a, a
        x = cpu.a  # A7 and a, a
        cpu.a = cpu.a & x & 0xFF  # A7 and a, a
        cpu.zf = cpu.a == 0  # A7 and a, a
        cpu.nf = False  # A7 and a, a
        cpu.hf = True  # A7 and a, a
        cpu.cf = False  # A7 and a, a
        cpu.prior = cpu.now  # A7 and a, a
        cpu.now = cpu.now + 4  # A7 and a, a

    @wp.func(inline=True)
    def op_A8(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A8 xor a, b
        x = cpu.bc >> 8  # A8 xor a, b
        cpu.a = (cpu.a ^ x) & 0xFF  # A8 xor a, b
        cpu.zf = cpu.a == 0  # A8 xor a, b
        cpu.nf = False  # A8 xor a, b
        cpu.hf = False  # A8 xor a, b
        cpu.cf = False  # A8 xor a, b
        cpu.prior = cpu.now  # A8 xor a, b
        cpu.now = cpu.now + 4  # A8 xor a, b

    @wp.func(inline=True)
    def op_A9(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A9 xor a, c
        x = cpu.bc & 0xFF  # A9 xor a, c
        cpu.a = (cpu.a ^ x) & 0xFF  # A9 xor a, c
        cpu.zf = cpu.a == 0  # A9 xor a, c
        cpu.nf = False  # A9 xor a, c
        cpu.hf = False  # A9 xor a, c
        cpu.cf = False  # A9 xor a, c
        cpu.prior = cpu.now  # A9 xor a, c
        cpu.now = cpu.now + 4  # A9 xor a, c

    @wp.func(inline=True)
    def op_AA(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AA xor a, d
        x = cpu.de >> 8  # AA xor a, d
        cpu.a = (cpu.a ^ x) & 0xFF  # AA xor a, d
        cpu.zf = cpu.a == 0  # AA xor a, d
        cpu.nf = False  # AA xor a, d
        cpu.hf = False  # AA xor a, d
        cpu.cf = False  # AA xor a, d
        cpu.prior = cpu.now  # AA xor a, d
        cpu.now = cpu.now + 4  # AA xor a, d

    @wp.func(inline=True)
    def op_AB(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AB xor a, e
        x = cpu.de & 0xFF  # AB xor a, e
        cpu.a = (cpu.a ^ x) & 0xFF  # AB xor a, e
        cpu.zf = cpu.a == 0  # AB xor a, e
        cpu.nf = False  # AB xor a, e
        cpu.hf = False  # AB xor a, e
        cpu.cf = False  # AB xor a, e
        cpu.prior = cpu.now  # AB xor a, e
        cpu.now = cpu.now + 4  # AB xor a, e

    @wp.func(inline=True)
    def op_AC(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AC xor a, h
        x = cpu.hl >> 8  # AC xor a, h
        cpu.a = (cpu.a ^ x) & 0xFF  # AC xor a, h
        cpu.zf = cpu.a == 0  # AC xor a, h
        cpu.nf = False  # AC xor a, h
        cpu.hf = False  # AC xor a, h
        cpu.cf = False  # AC xor a, h
        cpu.prior = cpu.now  # AC xor a, h
        cpu.now = cpu.now + 4  # AC xor a, h

    @wp.func(inline=True)
    def op_AD(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AD xor a, l
        x = cpu.hl & 0xFF  # AD xor a, l
        cpu.a = (cpu.a ^ x) & 0xFF  # AD xor a, l
        cpu.zf = cpu.a == 0  # AD xor a, l
        cpu.nf = False  # AD xor a, l
        cpu.hf = False  # AD xor a, l
        cpu.cf = False  # AD xor a, l
        cpu.prior = cpu.now  # AD xor a, l
        cpu.now = cpu.now + 4  # AD xor a, l

    @wp.func(inline=True)
    def op_AE(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AE xor a, [hl]
        address_0 = cpu.hl & 0xFFFF  # AE xor a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # AE xor a, [hl]
        cpu.a = (cpu.a ^ x) & 0xFF  # AE xor a, [hl]
        cpu.zf = cpu.a == 0  # AE xor a, [hl]
        cpu.nf = False  # AE xor a, [hl]
        cpu.hf = False  # AE xor a, [hl]
        cpu.cf = False  # AE xor a, [hl]
        cpu.prior = cpu.now  # AE xor a, [hl]
        cpu.now = cpu.now + 8  # AE xor a, [hl]

    @wp.func(inline=True)
    def op_AF(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AF xor a, a
        x = cpu.a  # AF xor a, a
        cpu.a = (cpu.a ^ x) & 0xFF  # AF xor a, a
        cpu.zf = cpu.a == 0  # AF xor a, a
        cpu.nf = False  # AF xor a, a
        cpu.hf = False  # AF xor a, a
        cpu.cf = False  # AF xor a, a
        cpu.prior = cpu.now  # AF xor a, a
        cpu.now = cpu.now + 4  # AF xor a, a

    @wp.func(inline=True)
    def op_B0(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B0 or a, b
        x = cpu.bc >> 8  # B0 or a, b
        cpu.a = (cpu.a | x) & 0xFF  # B0 or a, b
        cpu.zf = cpu.a == 0  # B0 or a, b
        cpu.nf = False  # B0 or a, b
        cpu.hf = False  # B0 or a, b
        cpu.cf = False  # B0 or a, b
        cpu.prior = cpu.now  # B0 or a, b
        cpu.now = cpu.now + 4  # B0 or a, b

    @wp.func(inline=True)
    def op_B1(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B1 or a, c
        x = cpu.bc & 0xFF  # B1 or a, c
        cpu.a = (cpu.a | x) & 0xFF  # B1 or a, c
        cpu.zf = cpu.a == 0  # B1 or a, c
        cpu.nf = False  # B1 or a, c
        cpu.hf = False  # B1 or a, c
        cpu.cf = False  # B1 or a, c
        cpu.prior = cpu.now  # B1 or a, c
        cpu.now = cpu.now + 4  # B1 or a, c

    @wp.func(inline=True)
    def op_B2(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B2 or a, d
        x = cpu.de >> 8  # B2 or a, d
        cpu.a = (cpu.a | x) & 0xFF  # B2 or a, d
        cpu.zf = cpu.a == 0  # B2 or a, d
        cpu.nf = False  # B2 or a, d
        cpu.hf = False  # B2 or a, d
        cpu.cf = False  # B2 or a, d
        cpu.prior = cpu.now  # B2 or a, d
        cpu.now = cpu.now + 4  # B2 or a, d

    @wp.func(inline=True)
    def op_B3(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B3 or a, e
        x = cpu.de & 0xFF  # B3 or a, e
        cpu.a = (cpu.a | x) & 0xFF  # B3 or a, e
        cpu.zf = cpu.a == 0  # B3 or a, e
        cpu.nf = False  # B3 or a, e
        cpu.hf = False  # B3 or a, e
        cpu.cf = False  # B3 or a, e
        cpu.prior = cpu.now  # B3 or a, e
        cpu.now = cpu.now + 4  # B3 or a, e

    @wp.func(inline=True)
    def op_B4(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B4 or a, h
        x = cpu.hl >> 8  # B4 or a, h
        cpu.a = (cpu.a | x) & 0xFF  # B4 or a, h
        cpu.zf = cpu.a == 0  # B4 or a, h
        cpu.nf = False  # B4 or a, h
        cpu.hf = False  # B4 or a, h
        cpu.cf = False  # B4 or a, h
        cpu.prior = cpu.now  # B4 or a, h
        cpu.now = cpu.now + 4  # B4 or a, h

    @wp.func(inline=True)
    def op_B5(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B5 or a, l
        x = cpu.hl & 0xFF  # B5 or a, l
        cpu.a = (cpu.a | x) & 0xFF  # B5 or a, l
        cpu.zf = cpu.a == 0  # B5 or a, l
        cpu.nf = False  # B5 or a, l
        cpu.hf = False  # B5 or a, l
        cpu.cf = False  # B5 or a, l
        cpu.prior = cpu.now  # B5 or a, l
        cpu.now = cpu.now + 4  # B5 or a, l

    @wp.func(inline=True)
    def op_B6(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B6 or a, [hl]
        address_0 = cpu.hl & 0xFFFF  # B6 or a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # B6 or a, [hl]
        cpu.a = (cpu.a | x) & 0xFF  # B6 or a, [hl]
        cpu.zf = cpu.a == 0  # B6 or a, [hl]
        cpu.nf = False  # B6 or a, [hl]
        cpu.hf = False  # B6 or a, [hl]
        cpu.cf = False  # B6 or a, [hl]
        cpu.prior = cpu.now  # B6 or a, [hl]
        cpu.now = cpu.now + 8  # B6 or a, [hl]

    @wp.func(inline=True)
    def op_B7(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B7 or a, a
        x = cpu.a  # B7 or a, a
        cpu.a = (cpu.a | x) & 0xFF  # B7 or a, a
        cpu.zf = cpu.a == 0  # B7 or a, a
        cpu.nf = False  # B7 or a, a
        cpu.hf = False  # B7 or a, a
        cpu.cf = False  # B7 or a, a
        cpu.prior = cpu.now  # B7 or a, a
        cpu.now = cpu.now + 4  # B7 or a, a

    @wp.func(inline=True)
    def op_B8(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B8 cp a, b
        x = cpu.bc >> 8  # B8 cp a, b
        cpu.zf = cpu.a == x  # B8 cp a, b
        cpu.nf = True  # B8 cp a, b
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # B8 cp a, b
        cpu.cf = cpu.a < x  # B8 cp a, b
        cpu.prior = cpu.now  # B8 cp a, b
        cpu.now = cpu.now + 4  # B8 cp a, b

    @wp.func(inline=True)
    def op_B9(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B9 cp a, c
        x = cpu.bc & 0xFF  # B9 cp a, c
        cpu.zf = cpu.a == x  # B9 cp a, c
        cpu.nf = True  # B9 cp a, c
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # B9 cp a, c
        cpu.cf = cpu.a < x  # B9 cp a, c
        cpu.prior = cpu.now  # B9 cp a, c
        cpu.now = cpu.now + 4  # B9 cp a, c

    @wp.func(inline=True)
    def op_BA(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BA cp a, d
        x = cpu.de >> 8  # BA cp a, d
        cpu.zf = cpu.a == x  # BA cp a, d
        cpu.nf = True  # BA cp a, d
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BA cp a, d
        cpu.cf = cpu.a < x  # BA cp a, d
        cpu.prior = cpu.now  # BA cp a, d
        cpu.now = cpu.now + 4  # BA cp a, d

    @wp.func(inline=True)
    def op_BB(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BB cp a, e
        x = cpu.de & 0xFF  # BB cp a, e
        cpu.zf = cpu.a == x  # BB cp a, e
        cpu.nf = True  # BB cp a, e
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BB cp a, e
        cpu.cf = cpu.a < x  # BB cp a, e
        cpu.prior = cpu.now  # BB cp a, e
        cpu.now = cpu.now + 4  # BB cp a, e

    @wp.func(inline=True)
    def op_BC(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BC cp a, h
        x = cpu.hl >> 8  # BC cp a, h
        cpu.zf = cpu.a == x  # BC cp a, h
        cpu.nf = True  # BC cp a, h
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BC cp a, h
        cpu.cf = cpu.a < x  # BC cp a, h
        cpu.prior = cpu.now  # BC cp a, h
        cpu.now = cpu.now + 4  # BC cp a, h

    @wp.func(inline=True)
    def op_BD(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BD cp a, l
        x = cpu.hl & 0xFF  # BD cp a, l
        cpu.zf = cpu.a == x  # BD cp a, l
        cpu.nf = True  # BD cp a, l
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BD cp a, l
        cpu.cf = cpu.a < x  # BD cp a, l
        cpu.prior = cpu.now  # BD cp a, l
        cpu.now = cpu.now + 4  # BD cp a, l

    @wp.func(inline=True)
    def op_BE(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BE cp a, [hl]
        address_0 = cpu.hl & 0xFFFF  # BE cp a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # BE cp a, [hl]
        cpu.zf = cpu.a == x  # BE cp a, [hl]
        cpu.nf = True  # BE cp a, [hl]
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BE cp a, [hl]
        cpu.cf = cpu.a < x  # BE cp a, [hl]
        cpu.prior = cpu.now  # BE cp a, [hl]
        cpu.now = cpu.now + 8  # BE cp a, [hl]

    @wp.func(inline=True)
    def op_BF(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BF cp a, a
        x = cpu.a  # BF cp a, a
        cpu.zf = cpu.a == x  # BF cp a, a
        cpu.nf = True  # BF cp a, a
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BF cp a, a
        cpu.cf = cpu.a < x  # BF cp a, a
        cpu.prior = cpu.now  # BF cp a, a
        cpu.now = cpu.now + 4  # BF cp a, a

    @wp.func(inline=True)
    def op_C0(cpu: wp.ref[Cpu], m: Machine, code: int):  # ret nz
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C0 ret nz
        if not cpu.zf:  # C0 ret nz
            address_0 = cpu.sp & 0xFFFF  # C0 ret nz
            address_1 = (cpu.sp + 1) & 0xFFFF  # C0 ret nz
            x = read(cpu, m, address_0, 8, 0)  # C0 ret nz
            y = read(cpu, m, address_1, 12, 0)  # C0 ret nz
            cpu.pc = ((y << 8) | x) & 0xFFFF  # C0 ret nz
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # C0 ret nz
            cpu.prior = cpu.now  # C0 ret nz
            cpu.now = cpu.now + 20  # C0 ret nz
        else:  # C0 ret nz
            cpu.prior = cpu.now  # C0 ret nz
            cpu.now = cpu.now + 8  # C0 ret nz

    @wp.func(inline=True)
    def op_C1(cpu: wp.ref[Cpu], m: Machine, code: int):  # pop bc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C1 pop bc
        x = cpu.bc  # C1 pop bc
        address_0 = cpu.sp & 0xFFFF  # C1 pop bc
        address_1 = (cpu.sp + 1) & 0xFFFF  # C1 pop bc
        x = read(cpu, m, address_0, 0, 0)  # C1 pop bc
        y = read(cpu, m, address_1, 4, 0)  # C1 pop bc
        x = x | (y << 8)  # C1 pop bc
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # C1 pop bc
        cpu.bc = x & 0xFFFF  # C1 pop bc
        cpu.prior = cpu.now  # C1 pop bc
        cpu.now = cpu.now + 12  # C1 pop bc

    @wp.func(inline=True)
    def op_C2(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp nz, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # C2 jp nz, {n}
        n = (code >> 8) & 0xFFFF  # C2 jp nz, {n}
        if not cpu.zf:  # C2 jp nz, {n}
            jump(cpu, m, n)  # C2 jp nz, {n}
            cpu.prior = cpu.now  # C2 jp nz, {n}
            cpu.now = cpu.now + 16  # C2 jp nz, {n}
        else:  # C2 jp nz, {n}
            cpu.prior = cpu.now  # C2 jp nz, {n}
            cpu.now = cpu.now + 12  # C2 jp nz, {n}

    @wp.func(inline=True)
    def op_C3(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # C3 jp {n}
        n = (code >> 8) & 0xFFFF  # C3 jp {n}
        jump(cpu, m, n)  # C3 jp {n}
        cpu.prior = cpu.now  # C3 jp {n}
        cpu.now = cpu.now + 16  # C3 jp {n}

    @wp.func(inline=True)
    def op_C4(cpu: wp.ref[Cpu], m: Machine, code: int):  # call nz, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # C4 call nz, {n}
        n = (code >> 8) & 0xFFFF  # C4 call nz, {n}
        if not cpu.zf:  # C4 call nz, {n}
            address_0 = (cpu.sp - 1) & 0xFFFF  # C4 call nz, {n}
            address_1 = (cpu.sp - 2) & 0xFFFF  # C4 call nz, {n}
            x = cpu.pc  # C4 call nz, {n}
            cpu.pc = n & 0xFFFF  # C4 call nz, {n}
            cpu.sp = (cpu.sp - 2) & 0xFFFF  # C4 call nz, {n}
            write(cpu, m, address_0, x >> 8, 16, 0)  # C4 call nz, {n}
            write(cpu, m, address_1, x, 20, 0)  # C4 call nz, {n}
            cpu.prior = cpu.now  # C4 call nz, {n}
            cpu.now = cpu.now + 24  # C4 call nz, {n}
        else:  # C4 call nz, {n}
            cpu.prior = cpu.now  # C4 call nz, {n}
            cpu.now = cpu.now + 12  # C4 call nz, {n}

    @wp.func(inline=True)
    def op_C5(cpu: wp.ref[Cpu], m: Machine, code: int):  # push bc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C5 push bc
        x = cpu.bc  # C5 push bc
        address_0 = (cpu.sp - 1) & 0xFFFF  # C5 push bc
        address_1 = (cpu.sp - 2) & 0xFFFF  # C5 push bc
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # C5 push bc
        write(cpu, m, address_0, x >> 8, 8, 0)  # C5 push bc
        write(cpu, m, address_1, x, 12, 0)  # C5 push bc
        cpu.prior = cpu.now  # C5 push bc
        cpu.now = cpu.now + 16  # C5 push bc

    @wp.func(inline=True)
    def op_C6(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # C6 add a, {x}
        x = (code >> 8) & 0xFF  # C6 add a, {x}
        r = cpu.a + x  # C6 add a, {x}
        carries = cpu.a ^ x ^ r  # C6 add a, {x}
        cpu.a = r & 0xFF  # C6 add a, {x}
        cpu.zf = cpu.a == 0  # C6 add a, {x}
        cpu.nf = False  # C6 add a, {x}
        cpu.hf = (carries & 0x10) != 0  # C6 add a, {x}
        cpu.cf = r > 0xFF  # C6 add a, {x}
        cpu.prior = cpu.now  # C6 add a, {x}
        cpu.now = cpu.now + 8  # C6 add a, {x}

    @wp.func(inline=True)
    def op_C7(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $00
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C7 rst $00
        i = int(0)  # C7 rst $00
        address_0 = (cpu.sp - 1) & 0xFFFF  # C7 rst $00
        address_1 = (cpu.sp - 2) & 0xFFFF  # C7 rst $00
        x = cpu.pc  # C7 rst $00
        cpu.pc = (i * 8) & 0xFFFF  # C7 rst $00
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # C7 rst $00
        write(cpu, m, address_0, x >> 8, 8, 0)  # C7 rst $00
        write(cpu, m, address_1, x, 12, 0)  # C7 rst $00
        cpu.prior = cpu.now  # C7 rst $00
        cpu.now = cpu.now + 16  # C7 rst $00

    @wp.func(inline=True)
    def op_C8(cpu: wp.ref[Cpu], m: Machine, code: int):  # ret z
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C8 ret z
        if cpu.zf:  # C8 ret z
            address_0 = cpu.sp & 0xFFFF  # C8 ret z
            address_1 = (cpu.sp + 1) & 0xFFFF  # C8 ret z
            x = read(cpu, m, address_0, 8, 0)  # C8 ret z
            y = read(cpu, m, address_1, 12, 0)  # C8 ret z
            cpu.pc = ((y << 8) | x) & 0xFFFF  # C8 ret z
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # C8 ret z
            cpu.prior = cpu.now  # C8 ret z
            cpu.now = cpu.now + 20  # C8 ret z
        else:  # C8 ret z
            cpu.prior = cpu.now  # C8 ret z
            cpu.now = cpu.now + 8  # C8 ret z

    @wp.func(inline=True)
    def op_C9(cpu: wp.ref[Cpu], m: Machine, code: int):  # ret
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C9 ret
        address_0 = cpu.sp & 0xFFFF  # C9 ret
        address_1 = (cpu.sp + 1) & 0xFFFF  # C9 ret
        x = read(cpu, m, address_0, 4, 0)  # C9 ret
        y = read(cpu, m, address_1, 8, 0)  # C9 ret
        cpu.pc = ((y << 8) | x) & 0xFFFF  # C9 ret
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # C9 ret
        cpu.prior = cpu.now  # C9 ret
        cpu.now = cpu.now + 16  # C9 ret

    @wp.func(inline=True)
    def op_CA(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp z, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # CA jp z, {n}
        n = (code >> 8) & 0xFFFF  # CA jp z, {n}
        if cpu.zf:  # CA jp z, {n}
            jump(cpu, m, n)  # CA jp z, {n}
            cpu.prior = cpu.now  # CA jp z, {n}
            cpu.now = cpu.now + 16  # CA jp z, {n}
        else:  # CA jp z, {n}
            cpu.prior = cpu.now  # CA jp z, {n}
            cpu.now = cpu.now + 12  # CA jp z, {n}

    @wp.func(inline=True)
    def op_CC(cpu: wp.ref[Cpu], m: Machine, code: int):  # call z, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # CC call z, {n}
        n = (code >> 8) & 0xFFFF  # CC call z, {n}
        if cpu.zf:  # CC call z, {n}
            address_0 = (cpu.sp - 1) & 0xFFFF  # CC call z, {n}
            address_1 = (cpu.sp - 2) & 0xFFFF  # CC call z, {n}
            x = cpu.pc  # CC call z, {n}
            cpu.pc = n & 0xFFFF  # CC call z, {n}
            cpu.sp = (cpu.sp - 2) & 0xFFFF  # CC call z, {n}
            write(cpu, m, address_0, x >> 8, 16, 0)  # CC call z, {n}
            write(cpu, m, address_1, x, 20, 0)  # CC call z, {n}
            cpu.prior = cpu.now  # CC call z, {n}
            cpu.now = cpu.now + 24  # CC call z, {n}
        else:  # CC call z, {n}
            cpu.prior = cpu.now  # CC call z, {n}
            cpu.now = cpu.now + 12  # CC call z, {n}

    @wp.func(inline=True)
    def op_CD(cpu: wp.ref[Cpu], m: Machine, code: int):  # call {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # CD call {n}
        n = (code >> 8) & 0xFFFF  # CD call {n}
        address_0 = (cpu.sp - 1) & 0xFFFF  # CD call {n}
        address_1 = (cpu.sp - 2) & 0xFFFF  # CD call {n}
        x = cpu.pc  # CD call {n}
        cpu.pc = n & 0xFFFF  # CD call {n}
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # CD call {n}
        write(cpu, m, address_0, x >> 8, 16, 0)  # CD call {n}
        write(cpu, m, address_1, x, 20, 0)  # CD call {n}
        cpu.prior = cpu.now  # CD call {n}
        cpu.now = cpu.now + 24  # CD call {n}

    @wp.func(inline=True)
    def op_CE(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CE adc a, {x}
        x = (code >> 8) & 0xFF  # CE adc a, {x}
        r = cpu.a + x + int(cpu.cf)  # CE adc a, {x}
        carries = cpu.a ^ x ^ r  # CE adc a, {x}
        cpu.a = r & 0xFF  # CE adc a, {x}
        cpu.zf = cpu.a == 0  # CE adc a, {x}
        cpu.nf = False  # CE adc a, {x}
        cpu.hf = (carries & 0x10) != 0  # CE adc a, {x}
        cpu.cf = r > 0xFF  # CE adc a, {x}
        cpu.prior = cpu.now  # CE adc a, {x}
        cpu.now = cpu.now + 8  # CE adc a, {x}

    @wp.func(inline=True)
    def op_CF(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $08
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # CF rst $08
        i = int(1)  # CF rst $08
        address_0 = (cpu.sp - 1) & 0xFFFF  # CF rst $08
        address_1 = (cpu.sp - 2) & 0xFFFF  # CF rst $08
        x = cpu.pc  # CF rst $08
        cpu.pc = (i * 8) & 0xFFFF  # CF rst $08
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # CF rst $08
        write(cpu, m, address_0, x >> 8, 8, 0)  # CF rst $08
        write(cpu, m, address_1, x, 12, 0)  # CF rst $08
        cpu.prior = cpu.now  # CF rst $08
        cpu.now = cpu.now + 16  # CF rst $08

    @wp.func(inline=True)
    def op_D0(cpu: wp.ref[Cpu], m: Machine, code: int):  # ret nc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D0 ret nc
        if not cpu.cf:  # D0 ret nc
            address_0 = cpu.sp & 0xFFFF  # D0 ret nc
            address_1 = (cpu.sp + 1) & 0xFFFF  # D0 ret nc
            x = read(cpu, m, address_0, 8, 0)  # D0 ret nc
            y = read(cpu, m, address_1, 12, 0)  # D0 ret nc
            cpu.pc = ((y << 8) | x) & 0xFFFF  # D0 ret nc
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # D0 ret nc
            cpu.prior = cpu.now  # D0 ret nc
            cpu.now = cpu.now + 20  # D0 ret nc
        else:  # D0 ret nc
            cpu.prior = cpu.now  # D0 ret nc
            cpu.now = cpu.now + 8  # D0 ret nc

    @wp.func(inline=True)
    def op_D1(cpu: wp.ref[Cpu], m: Machine, code: int):  # pop de
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D1 pop de
        x = cpu.de  # D1 pop de
        address_0 = cpu.sp & 0xFFFF  # D1 pop de
        address_1 = (cpu.sp + 1) & 0xFFFF  # D1 pop de
        x = read(cpu, m, address_0, 0, 0)  # D1 pop de
        y = read(cpu, m, address_1, 4, 0)  # D1 pop de
        x = x | (y << 8)  # D1 pop de
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # D1 pop de
        cpu.de = x & 0xFFFF  # D1 pop de
        cpu.prior = cpu.now  # D1 pop de
        cpu.now = cpu.now + 12  # D1 pop de

    @wp.func(inline=True)
    def op_D2(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp nc, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # D2 jp nc, {n}
        n = (code >> 8) & 0xFFFF  # D2 jp nc, {n}
        if not cpu.cf:  # D2 jp nc, {n}
            jump(cpu, m, n)  # D2 jp nc, {n}
            cpu.prior = cpu.now  # D2 jp nc, {n}
            cpu.now = cpu.now + 16  # D2 jp nc, {n}
        else:  # D2 jp nc, {n}
            cpu.prior = cpu.now  # D2 jp nc, {n}
            cpu.now = cpu.now + 12  # D2 jp nc, {n}

    @wp.func(inline=True)
    def op_D4(cpu: wp.ref[Cpu], m: Machine, code: int):  # call nc, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # D4 call nc, {n}
        n = (code >> 8) & 0xFFFF  # D4 call nc, {n}
        if not cpu.cf:  # D4 call nc, {n}
            address_0 = (cpu.sp - 1) & 0xFFFF  # D4 call nc, {n}
            address_1 = (cpu.sp - 2) & 0xFFFF  # D4 call nc, {n}
            x = cpu.pc  # D4 call nc, {n}
            cpu.pc = n & 0xFFFF  # D4 call nc, {n}
            cpu.sp = (cpu.sp - 2) & 0xFFFF  # D4 call nc, {n}
            write(cpu, m, address_0, x >> 8, 16, 0)  # D4 call nc, {n}
            write(cpu, m, address_1, x, 20, 0)  # D4 call nc, {n}
            cpu.prior = cpu.now  # D4 call nc, {n}
            cpu.now = cpu.now + 24  # D4 call nc, {n}
        else:  # D4 call nc, {n}
            cpu.prior = cpu.now  # D4 call nc, {n}
            cpu.now = cpu.now + 12  # D4 call nc, {n}

    @wp.func(inline=True)
    def op_D5(cpu: wp.ref[Cpu], m: Machine, code: int):  # push de
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D5 push de
        x = cpu.de  # D5 push de
        address_0 = (cpu.sp - 1) & 0xFFFF  # D5 push de
        address_1 = (cpu.sp - 2) & 0xFFFF  # D5 push de
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # D5 push de
        write(cpu, m, address_0, x >> 8, 8, 0)  # D5 push de
        write(cpu, m, address_1, x, 12, 0)  # D5 push de
        cpu.prior = cpu.now  # D5 push de
        cpu.now = cpu.now + 16  # D5 push de

    @wp.func(inline=True)
    def op_D6(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # D6 sub a, {x}
        x = (code >> 8) & 0xFF  # D6 sub a, {x}
        r = cpu.a - x  # D6 sub a, {x}
        borrows = cpu.a ^ x ^ r  # D6 sub a, {x}
        cpu.a = r & 0xFF  # D6 sub a, {x}
        cpu.zf = cpu.a == 0  # D6 sub a, {x}
        cpu.nf = True  # D6 sub a, {x}
        cpu.hf = (borrows & 0x10) != 0  # D6 sub a, {x}
        cpu.cf = r < 0  # D6 sub a, {x}
        cpu.prior = cpu.now  # D6 sub a, {x}
        cpu.now = cpu.now + 8  # D6 sub a, {x}

    @wp.func(inline=True)
    def op_D7(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $10
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D7 rst $10
        i = int(2)  # D7 rst $10
        address_0 = (cpu.sp - 1) & 0xFFFF  # D7 rst $10
        address_1 = (cpu.sp - 2) & 0xFFFF  # D7 rst $10
        x = cpu.pc  # D7 rst $10
        cpu.pc = (i * 8) & 0xFFFF  # D7 rst $10
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # D7 rst $10
        write(cpu, m, address_0, x >> 8, 8, 0)  # D7 rst $10
        write(cpu, m, address_1, x, 12, 0)  # D7 rst $10
        cpu.prior = cpu.now  # D7 rst $10
        cpu.now = cpu.now + 16  # D7 rst $10

    @wp.func(inline=True)
    def op_D8(cpu: wp.ref[Cpu], m: Machine, code: int):  # ret c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D8 ret c
        if cpu.cf:  # D8 ret c
            address_0 = cpu.sp & 0xFFFF  # D8 ret c
            address_1 = (cpu.sp + 1) & 0xFFFF  # D8 ret c
            x = read(cpu, m, address_0, 8, 0)  # D8 ret c
            y = read(cpu, m, address_1, 12, 0)  # D8 ret c
            cpu.pc = ((y << 8) | x) & 0xFFFF  # D8 ret c
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # D8 ret c
            cpu.prior = cpu.now  # D8 ret c
            cpu.now = cpu.now + 20  # D8 ret c
        else:  # D8 ret c
            cpu.prior = cpu.now  # D8 ret c
            cpu.now = cpu.now + 8  # D8 ret c

    @wp.func(inline=True)
    def op_D9(cpu: wp.ref[Cpu], m: Machine, code: int):  # reti
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D9 reti
        address_0 = cpu.sp & 0xFFFF  # D9 reti
        address_1 = (cpu.sp + 1) & 0xFFFF  # D9 reti
        x = read(cpu, m, address_0, 4, 0)  # D9 reti
        y = read(cpu, m, address_1, 8, 0)  # D9 reti
        cpu.pc = ((y << 8) | x) & 0xFFFF  # D9 reti
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # D9 reti
        enable_interrupts(cpu, m)  # D9 reti
        cpu.prior = cpu.now  # D9 reti
        cpu.now = cpu.now + 16  # D9 reti

    @wp.func(inline=True)
    def op_DA(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp c, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # DA jp c, {n}
        n = (code >> 8) & 0xFFFF  # DA jp c, {n}
        if cpu.cf:  # DA jp c, {n}
            jump(cpu, m, n)  # DA jp c, {n}
            cpu.prior = cpu.now  # DA jp c, {n}
            cpu.now = cpu.now + 16  # DA jp c, {n}
        else:  # DA jp c, {n}
            cpu.prior = cpu.now  # DA jp c, {n}
            cpu.now = cpu.now + 12  # DA jp c, {n}

    @wp.func(inline=True)
    def op_DC(cpu: wp.ref[Cpu], m: Machine, code: int):  # call c, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # DC call c, {n}
        n = (code >> 8) & 0xFFFF  # DC call c, {n}
        if cpu.cf:  # DC call c, {n}
            address_0 = (cpu.sp - 1) & 0xFFFF  # DC call c, {n}
            address_1 = (cpu.sp - 2) & 0xFFFF  # DC call c, {n}
            x = cpu.pc  # DC call c, {n}
            cpu.pc = n & 0xFFFF  # DC call c, {n}
            cpu.sp = (cpu.sp - 2) & 0xFFFF  # DC call c, {n}
            write(cpu, m, address_0, x >> 8, 16, 0)  # DC call c, {n}
            write(cpu, m, address_1, x, 20, 0)  # DC call c, {n}
            cpu.prior = cpu.now  # DC call c, {n}
            cpu.now = cpu.now + 24  # DC call c, {n}
        else:  # DC call c, {n}
            cpu.prior = cpu.now  # DC call c, {n}
            cpu.now = cpu.now + 12  # DC call c, {n}

    @wp.func(inline=True)
    def op_DE(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # DE sbc a, {x}
        x = (code >> 8) & 0xFF  # DE sbc a, {x}
        r = (cpu.a - x) - int(cpu.cf)  # DE sbc a, {x}
        borrows = cpu.a ^ x ^ r  # DE sbc a, {x}
        cpu.a = r & 0xFF  # DE sbc a, {x}
        cpu.zf = cpu.a == 0  # DE sbc a, {x}
        cpu.nf = True  # DE sbc a, {x}
        cpu.hf = (borrows & 0x10) != 0  # DE sbc a, {x}
        cpu.cf = r < 0  # DE sbc a, {x}
        cpu.prior = cpu.now  # DE sbc a, {x}
        cpu.now = cpu.now + 8  # DE sbc a, {x}

    @wp.func(inline=True)
    def op_DF(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $18
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # DF rst $18
        i = int(3)  # DF rst $18
        address_0 = (cpu.sp - 1) & 0xFFFF  # DF rst $18
        address_1 = (cpu.sp - 2) & 0xFFFF  # DF rst $18
        x = cpu.pc  # DF rst $18
        cpu.pc = (i * 8) & 0xFFFF  # DF rst $18
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # DF rst $18
        write(cpu, m, address_0, x >> 8, 8, 0)  # DF rst $18
        write(cpu, m, address_1, x, 12, 0)  # DF rst $18
        cpu.prior = cpu.now  # DF rst $18
        cpu.now = cpu.now + 16  # DF rst $18

    @wp.func(inline=True)
    def op_E0(cpu: wp.ref[Cpu], m: Machine, code: int):  # ldh [{n}], a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # E0 ldh [{n}], a
        n = (code >> 8) & 0xFF  # E0 ldh [{n}], a
        address_0 = (0xFF00 | n) & 0xFFFF  # E0 ldh [{n}], a
        write_high(cpu, m, address_0, cpu.a, 4, 0)  # E0 ldh [{n}], a
        cpu.prior = cpu.now  # E0 ldh [{n}], a
        cpu.now = cpu.now + 12  # E0 ldh [{n}], a

    @wp.func(inline=True)
    def op_E1(cpu: wp.ref[Cpu], m: Machine, code: int):  # pop hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # E1 pop hl
        x = cpu.hl  # E1 pop hl
        address_0 = cpu.sp & 0xFFFF  # E1 pop hl
        address_1 = (cpu.sp + 1) & 0xFFFF  # E1 pop hl
        x = read(cpu, m, address_0, 0, 0)  # E1 pop hl
        y = read(cpu, m, address_1, 4, 0)  # E1 pop hl
        x = x | (y << 8)  # E1 pop hl
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # E1 pop hl
        cpu.hl = x & 0xFFFF  # E1 pop hl
        cpu.prior = cpu.now  # E1 pop hl
        cpu.now = cpu.now + 12  # E1 pop hl

    @wp.func(inline=True)
    def op_E2(cpu: wp.ref[Cpu], m: Machine, code: int):  # ldh [c], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # E2 ldh [c], a
        address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF  # E2 ldh [c], a
        write_high(cpu, m, address_0, cpu.a, 0, 0)  # E2 ldh [c], a
        cpu.prior = cpu.now  # E2 ldh [c], a
        cpu.now = cpu.now + 8  # E2 ldh [c], a

    @wp.func(inline=True)
    def op_E5(cpu: wp.ref[Cpu], m: Machine, code: int):  # push hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # E5 push hl
        x = cpu.hl  # E5 push hl
        address_0 = (cpu.sp - 1) & 0xFFFF  # E5 push hl
        address_1 = (cpu.sp - 2) & 0xFFFF  # E5 push hl
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # E5 push hl
        write(cpu, m, address_0, x >> 8, 8, 0)  # E5 push hl
        write(cpu, m, address_1, x, 12, 0)  # E5 push hl
        cpu.prior = cpu.now  # E5 push hl
        cpu.now = cpu.now + 16  # E5 push hl

    @wp.func(inline=True)
    def op_E6(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # E6 and a, {x}
        x = (code >> 8) & 0xFF  # E6 and a, {x}
        cpu.a = cpu.a & x & 0xFF  # E6 and a, {x}
        cpu.zf = cpu.a == 0  # E6 and a, {x}
        cpu.nf = False  # E6 and a, {x}
        cpu.hf = True  # E6 and a, {x}
        cpu.cf = False  # E6 and a, {x}
        cpu.prior = cpu.now  # E6 and a, {x}
        cpu.now = cpu.now + 8  # E6 and a, {x}

    @wp.func(inline=True)
    def op_E7(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $20
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # E7 rst $20
        i = int(4)  # E7 rst $20
        address_0 = (cpu.sp - 1) & 0xFFFF  # E7 rst $20
        address_1 = (cpu.sp - 2) & 0xFFFF  # E7 rst $20
        x = cpu.pc  # E7 rst $20
        cpu.pc = (i * 8) & 0xFFFF  # E7 rst $20
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # E7 rst $20
        write(cpu, m, address_0, x >> 8, 8, 0)  # E7 rst $20
        write(cpu, m, address_1, x, 12, 0)  # E7 rst $20
        cpu.prior = cpu.now  # E7 rst $20
        cpu.now = cpu.now + 16  # E7 rst $20

    @wp.func(inline=True)
    def op_E8(cpu: wp.ref[Cpu], m: Machine, code: int):  # add sp, {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # E8 add sp, {n}
        n = (code >> 8) & 0xFF  # E8 add sp, {n}
        r = cpu.sp + signed(n)  # E8 add sp, {n}
        carries = cpu.sp ^ signed(n) ^ r  # E8 add sp, {n}
        cpu.sp = r & 0xFFFF  # E8 add sp, {n}
        cpu.zf = False  # E8 add sp, {n}
        cpu.nf = False  # E8 add sp, {n}
        cpu.hf = (carries & 0x10) != 0  # E8 add sp, {n}
        cpu.cf = (carries & 0x100) != 0  # E8 add sp, {n}
        cpu.prior = cpu.now  # E8 add sp, {n}
        cpu.now = cpu.now + 16  # E8 add sp, {n}

    @wp.func(inline=True)
    def op_E9(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # E9 jp hl
        cpu.pc = cpu.hl & 0xFFFF  # E9 jp hl
        cpu.prior = cpu.now  # E9 jp hl
        cpu.now = cpu.now + 4  # E9 jp hl

    @wp.func(inline=True)
    def op_EA(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [{n}], a
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # EA ld [{n}], a
        n = (code >> 8) & 0xFFFF  # EA ld [{n}], a
        address_0 = n & 0xFFFF  # EA ld [{n}], a
        write(cpu, m, address_0, cpu.a, 8, 0)  # EA ld [{n}], a
        cpu.prior = cpu.now  # EA ld [{n}], a
        cpu.now = cpu.now + 16  # EA ld [{n}], a

    @wp.func(inline=True)
    def op_EE(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # EE xor a, {x}
        x = (code >> 8) & 0xFF  # EE xor a, {x}
        cpu.a = (cpu.a ^ x) & 0xFF  # EE xor a, {x}
        cpu.zf = cpu.a == 0  # EE xor a, {x}
        cpu.nf = False  # EE xor a, {x}
        cpu.hf = False  # EE xor a, {x}
        cpu.cf = False  # EE xor a, {x}
        cpu.prior = cpu.now  # EE xor a, {x}
        cpu.now = cpu.now + 8  # EE xor a, {x}

    @wp.func(inline=True)
    def op_EF(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $28
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # EF rst $28
        i = int(5)  # EF rst $28
        address_0 = (cpu.sp - 1) & 0xFFFF  # EF rst $28
        address_1 = (cpu.sp - 2) & 0xFFFF  # EF rst $28
        x = cpu.pc  # EF rst $28
        cpu.pc = (i * 8) & 0xFFFF  # EF rst $28
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # EF rst $28
        write(cpu, m, address_0, x >> 8, 8, 0)  # EF rst $28
        write(cpu, m, address_1, x, 12, 0)  # EF rst $28
        cpu.prior = cpu.now  # EF rst $28
        cpu.now = cpu.now + 16  # EF rst $28

    @wp.func(inline=True)
    def op_F0(cpu: wp.ref[Cpu], m: Machine, code: int):  # ldh a, [{n}]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # F0 ldh a, [{n}]
        n = (code >> 8) & 0xFF  # F0 ldh a, [{n}]
        address_0 = (0xFF00 | n) & 0xFFFF  # F0 ldh a, [{n}]
        x = read_high(cpu, m, address_0, 4, 0)  # F0 ldh a, [{n}]
        cpu.a = x & 0xFF  # F0 ldh a, [{n}]
        cpu.prior = cpu.now  # F0 ldh a, [{n}]
        cpu.now = cpu.now + 12  # F0 ldh a, [{n}]

    @wp.func(inline=True)
    def op_F1(cpu: wp.ref[Cpu], m: Machine, code: int):  # pop af
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F1 pop af
        address_0 = cpu.sp & 0xFFFF  # F1 pop af
        address_1 = (cpu.sp + 1) & 0xFFFF  # F1 pop af
        x = read(cpu, m, address_0, 0, 0)  # F1 pop af
        y = read(cpu, m, address_1, 4, 0)  # F1 pop af
        cpu.a = y & 0xFF  # F1 pop af
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # F1 pop af
        cpu.zf = (x & 0x80) != 0  # F1 pop af
        cpu.nf = (x & 0x40) != 0  # F1 pop af
        cpu.hf = (x & 0x20) != 0  # F1 pop af
        cpu.cf = (x & 0x10) != 0  # F1 pop af
        cpu.prior = cpu.now  # F1 pop af
        cpu.now = cpu.now + 12  # F1 pop af

    @wp.func(inline=True)
    def op_F2(cpu: wp.ref[Cpu], m: Machine, code: int):  # ldh a, [c]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F2 ldh a, [c]
        address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF  # F2 ldh a, [c]
        x = read_high(cpu, m, address_0, 0, 0)  # F2 ldh a, [c]
        cpu.a = x & 0xFF  # F2 ldh a, [c]
        cpu.prior = cpu.now  # F2 ldh a, [c]
        cpu.now = cpu.now + 8  # F2 ldh a, [c]

    @wp.func(inline=True)
    def op_F3(cpu: wp.ref[Cpu], m: Machine, code: int):  # di
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F3 di
        disable_interrupts(m)  # F3 di
        cpu.prior = cpu.now  # F3 di
        cpu.now = cpu.now + 4  # F3 di

    @wp.func(inline=True)
    def op_F5(cpu: wp.ref[Cpu], m: Machine, code: int):  # push af
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F5 push af
        address_0 = (cpu.sp - 1) & 0xFFFF  # F5 push af
        address_1 = (cpu.sp - 2) & 0xFFFF  # F5 push af
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # F5 push af
        write(cpu, m, address_0, cpu.a, 8, 0)  # F5 push af
        write(cpu, m, address_1, flag_byte(cpu), 12, 0)  # F5 push af
        cpu.prior = cpu.now  # F5 push af
        cpu.now = cpu.now + 16  # F5 push af

    @wp.func(inline=True)
    def op_F6(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # F6 or a, {x}
        x = (code >> 8) & 0xFF  # F6 or a, {x}
        cpu.a = (cpu.a | x) & 0xFF  # F6 or a, {x}
        cpu.zf = cpu.a == 0  # F6 or a, {x}
        cpu.nf = False  # F6 or a, {x}
        cpu.hf = False  # F6 or a, {x}
        cpu.cf = False  # F6 or a, {x}
        cpu.prior = cpu.now  # F6 or a, {x}
        cpu.now = cpu.now + 8  # F6 or a, {x}

    @wp.func(inline=True)
    def op_F7(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $30
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F7 rst $30
        i = int(6)  # F7 rst $30
        address_0 = (cpu.sp - 1) & 0xFFFF  # F7 rst $30
        address_1 = (cpu.sp - 2) & 0xFFFF  # F7 rst $30
        x = cpu.pc  # F7 rst $30
        cpu.pc = (i * 8) & 0xFFFF  # F7 rst $30
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # F7 rst $30
        write(cpu, m, address_0, x >> 8, 8, 0)  # F7 rst $30
        write(cpu, m, address_1, x, 12, 0)  # F7 rst $30
        cpu.prior = cpu.now  # F7 rst $30
        cpu.now = cpu.now + 16  # F7 rst $30

    @wp.func(inline=True)
    def op_F8(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld hl, sp{n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # F8 ld hl, sp{n}
        n = (code >> 8) & 0xFF  # F8 ld hl, sp{n}
        cpu.hl = (cpu.sp + signed(n)) & 0xFFFF  # F8 ld hl, sp{n}
        cpu.zf = False  # F8 ld hl, sp{n}
        cpu.nf = False  # F8 ld hl, sp{n}
        cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF  # F8 ld hl, sp{n}
        cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF  # F8 ld hl, sp{n}
        cpu.prior = cpu.now  # F8 ld hl, sp{n}
        cpu.now = cpu.now + 12  # F8 ld hl, sp{n}

    @wp.func(inline=True)
    def op_F9(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld sp, hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F9 ld sp, hl
        cpu.sp = cpu.hl & 0xFFFF  # F9 ld sp, hl
        cpu.prior = cpu.now  # F9 ld sp, hl
        cpu.now = cpu.now + 8  # F9 ld sp, hl

    @wp.func(inline=True)
    def op_FA(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [{n}]
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # FA ld a, [{n}]
        n = (code >> 8) & 0xFFFF  # FA ld a, [{n}]
        address_0 = n & 0xFFFF  # FA ld a, [{n}]
        x = read(cpu, m, address_0, 8, 0)  # FA ld a, [{n}]
        cpu.a = x & 0xFF  # FA ld a, [{n}]
        cpu.prior = cpu.now  # FA ld a, [{n}]
        cpu.now = cpu.now + 16  # FA ld a, [{n}]

    @wp.func(inline=True)
    def op_FB(cpu: wp.ref[Cpu], m: Machine, code: int):  # ei
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # FB ei
        enable_interrupts_soon(cpu, m)  # FB ei
        cpu.prior = cpu.now  # FB ei
        cpu.now = cpu.now + 4  # FB ei

    @wp.func(inline=True)
    def op_FE(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # FE cp a, {x}
        x = (code >> 8) & 0xFF  # FE cp a, {x}
        cpu.zf = cpu.a == x  # FE cp a, {x}
        cpu.nf = True  # FE cp a, {x}
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # FE cp a, {x}
        cpu.cf = cpu.a < x  # FE cp a, {x}
        cpu.prior = cpu.now  # FE cp a, {x}
        cpu.now = cpu.now + 8  # FE cp a, {x}

    @wp.func(inline=True)
    def op_FF(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $38
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # FF rst $38
        i = int(7)  # FF rst $38
        address_0 = (cpu.sp - 1) & 0xFFFF  # FF rst $38
        address_1 = (cpu.sp - 2) & 0xFFFF  # FF rst $38
        x = cpu.pc  # FF rst $38
        cpu.pc = (i * 8) & 0xFFFF  # FF rst $38
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # FF rst $38
        write(cpu, m, address_0, x >> 8, 8, 0)  # FF rst $38
        write(cpu, m, address_1, x, 12, 0)  # FF rst $38
        cpu.prior = cpu.now  # FF rst $38
        cpu.now = cpu.now + 16  # FF rst $38

    @wp.func(inline=True)
    def op_CB_00(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 00 rlc b
        x = cpu.bc >> 8  # CB 00 rlc b
        out = x >> 7  # CB 00 rlc b
        x = (x << 1) | out  # CB 00 rlc b
        cpu.zf = (x & 0xFF) == 0  # CB 00 rlc b
        cpu.nf = False  # CB 00 rlc b
        cpu.hf = False  # CB 00 rlc b
        cpu.cf = out != 0  # CB 00 rlc b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 00 rlc b
        cpu.prior = cpu.now  # CB 00 rlc b
        cpu.now = cpu.now + 8  # CB 00 rlc b

    @wp.func(inline=True)
    def op_CB_01(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 01 rlc c
        x = cpu.bc & 0xFF  # CB 01 rlc c
        out = x >> 7  # CB 01 rlc c
        x = (x << 1) | out  # CB 01 rlc c
        cpu.zf = (x & 0xFF) == 0  # CB 01 rlc c
        cpu.nf = False  # CB 01 rlc c
        cpu.hf = False  # CB 01 rlc c
        cpu.cf = out != 0  # CB 01 rlc c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 01 rlc c
        cpu.prior = cpu.now  # CB 01 rlc c
        cpu.now = cpu.now + 8  # CB 01 rlc c

    @wp.func(inline=True)
    def op_CB_02(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 02 rlc d
        x = cpu.de >> 8  # CB 02 rlc d
        out = x >> 7  # CB 02 rlc d
        x = (x << 1) | out  # CB 02 rlc d
        cpu.zf = (x & 0xFF) == 0  # CB 02 rlc d
        cpu.nf = False  # CB 02 rlc d
        cpu.hf = False  # CB 02 rlc d
        cpu.cf = out != 0  # CB 02 rlc d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 02 rlc d
        cpu.prior = cpu.now  # CB 02 rlc d
        cpu.now = cpu.now + 8  # CB 02 rlc d

    @wp.func(inline=True)
    def op_CB_03(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 03 rlc e
        x = cpu.de & 0xFF  # CB 03 rlc e
        out = x >> 7  # CB 03 rlc e
        x = (x << 1) | out  # CB 03 rlc e
        cpu.zf = (x & 0xFF) == 0  # CB 03 rlc e
        cpu.nf = False  # CB 03 rlc e
        cpu.hf = False  # CB 03 rlc e
        cpu.cf = out != 0  # CB 03 rlc e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 03 rlc e
        cpu.prior = cpu.now  # CB 03 rlc e
        cpu.now = cpu.now + 8  # CB 03 rlc e

    @wp.func(inline=True)
    def op_CB_04(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 04 rlc h
        x = cpu.hl >> 8  # CB 04 rlc h
        out = x >> 7  # CB 04 rlc h
        x = (x << 1) | out  # CB 04 rlc h
        cpu.zf = (x & 0xFF) == 0  # CB 04 rlc h
        cpu.nf = False  # CB 04 rlc h
        cpu.hf = False  # CB 04 rlc h
        cpu.cf = out != 0  # CB 04 rlc h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 04 rlc h
        cpu.prior = cpu.now  # CB 04 rlc h
        cpu.now = cpu.now + 8  # CB 04 rlc h

    @wp.func(inline=True)
    def op_CB_05(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 05 rlc l
        x = cpu.hl & 0xFF  # CB 05 rlc l
        out = x >> 7  # CB 05 rlc l
        x = (x << 1) | out  # CB 05 rlc l
        cpu.zf = (x & 0xFF) == 0  # CB 05 rlc l
        cpu.nf = False  # CB 05 rlc l
        cpu.hf = False  # CB 05 rlc l
        cpu.cf = out != 0  # CB 05 rlc l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 05 rlc l
        cpu.prior = cpu.now  # CB 05 rlc l
        cpu.now = cpu.now + 8  # CB 05 rlc l

    @wp.func(inline=True)
    def op_CB_06(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 06 rlc [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 06 rlc [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 06 rlc [hl]
        out = x >> 7  # CB 06 rlc [hl]
        x = (x << 1) | out  # CB 06 rlc [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 06 rlc [hl]
        cpu.nf = False  # CB 06 rlc [hl]
        cpu.hf = False  # CB 06 rlc [hl]
        cpu.cf = out != 0  # CB 06 rlc [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 06 rlc [hl]
        cpu.prior = cpu.now  # CB 06 rlc [hl]
        cpu.now = cpu.now + 16  # CB 06 rlc [hl]

    @wp.func(inline=True)
    def op_CB_07(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 07 rlc a
        x = cpu.a  # CB 07 rlc a
        out = x >> 7  # CB 07 rlc a
        x = (x << 1) | out  # CB 07 rlc a
        cpu.zf = (x & 0xFF) == 0  # CB 07 rlc a
        cpu.nf = False  # CB 07 rlc a
        cpu.hf = False  # CB 07 rlc a
        cpu.cf = out != 0  # CB 07 rlc a
        cpu.a = x & 0xFF  # CB 07 rlc a
        cpu.prior = cpu.now  # CB 07 rlc a
        cpu.now = cpu.now + 8  # CB 07 rlc a

    @wp.func(inline=True)
    def op_CB_08(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 08 rrc b
        x = cpu.bc >> 8  # CB 08 rrc b
        out = x & 1  # CB 08 rrc b
        x = (x >> 1) | (out << 7)  # CB 08 rrc b
        cpu.zf = (x & 0xFF) == 0  # CB 08 rrc b
        cpu.nf = False  # CB 08 rrc b
        cpu.hf = False  # CB 08 rrc b
        cpu.cf = out != 0  # CB 08 rrc b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 08 rrc b
        cpu.prior = cpu.now  # CB 08 rrc b
        cpu.now = cpu.now + 8  # CB 08 rrc b

    @wp.func(inline=True)
    def op_CB_09(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 09 rrc c
        x = cpu.bc & 0xFF  # CB 09 rrc c
        out = x & 1  # CB 09 rrc c
        x = (x >> 1) | (out << 7)  # CB 09 rrc c
        cpu.zf = (x & 0xFF) == 0  # CB 09 rrc c
        cpu.nf = False  # CB 09 rrc c
        cpu.hf = False  # CB 09 rrc c
        cpu.cf = out != 0  # CB 09 rrc c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 09 rrc c
        cpu.prior = cpu.now  # CB 09 rrc c
        cpu.now = cpu.now + 8  # CB 09 rrc c

    @wp.func(inline=True)
    def op_CB_0A(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0A rrc d
        x = cpu.de >> 8  # CB 0A rrc d
        out = x & 1  # CB 0A rrc d
        x = (x >> 1) | (out << 7)  # CB 0A rrc d
        cpu.zf = (x & 0xFF) == 0  # CB 0A rrc d
        cpu.nf = False  # CB 0A rrc d
        cpu.hf = False  # CB 0A rrc d
        cpu.cf = out != 0  # CB 0A rrc d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 0A rrc d
        cpu.prior = cpu.now  # CB 0A rrc d
        cpu.now = cpu.now + 8  # CB 0A rrc d

    @wp.func(inline=True)
    def op_CB_0B(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0B rrc e
        x = cpu.de & 0xFF  # CB 0B rrc e
        out = x & 1  # CB 0B rrc e
        x = (x >> 1) | (out << 7)  # CB 0B rrc e
        cpu.zf = (x & 0xFF) == 0  # CB 0B rrc e
        cpu.nf = False  # CB 0B rrc e
        cpu.hf = False  # CB 0B rrc e
        cpu.cf = out != 0  # CB 0B rrc e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 0B rrc e
        cpu.prior = cpu.now  # CB 0B rrc e
        cpu.now = cpu.now + 8  # CB 0B rrc e

    @wp.func(inline=True)
    def op_CB_0C(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0C rrc h
        x = cpu.hl >> 8  # CB 0C rrc h
        out = x & 1  # CB 0C rrc h
        x = (x >> 1) | (out << 7)  # CB 0C rrc h
        cpu.zf = (x & 0xFF) == 0  # CB 0C rrc h
        cpu.nf = False  # CB 0C rrc h
        cpu.hf = False  # CB 0C rrc h
        cpu.cf = out != 0  # CB 0C rrc h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 0C rrc h
        cpu.prior = cpu.now  # CB 0C rrc h
        cpu.now = cpu.now + 8  # CB 0C rrc h

    @wp.func(inline=True)
    def op_CB_0D(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0D rrc l
        x = cpu.hl & 0xFF  # CB 0D rrc l
        out = x & 1  # CB 0D rrc l
        x = (x >> 1) | (out << 7)  # CB 0D rrc l
        cpu.zf = (x & 0xFF) == 0  # CB 0D rrc l
        cpu.nf = False  # CB 0D rrc l
        cpu.hf = False  # CB 0D rrc l
        cpu.cf = out != 0  # CB 0D rrc l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 0D rrc l
        cpu.prior = cpu.now  # CB 0D rrc l
        cpu.now = cpu.now + 8  # CB 0D rrc l

    @wp.func(inline=True)
    def op_CB_0E(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0E rrc [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 0E rrc [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 0E rrc [hl]
        out = x & 1  # CB 0E rrc [hl]
        x = (x >> 1) | (out << 7)  # CB 0E rrc [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 0E rrc [hl]
        cpu.nf = False  # CB 0E rrc [hl]
        cpu.hf = False  # CB 0E rrc [hl]
        cpu.cf = out != 0  # CB 0E rrc [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 0E rrc [hl]
        cpu.prior = cpu.now  # CB 0E rrc [hl]
        cpu.now = cpu.now + 16  # CB 0E rrc [hl]

    @wp.func(inline=True)
    def op_CB_0F(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0F rrc a
        x = cpu.a  # CB 0F rrc a
        out = x & 1  # CB 0F rrc a
        x = (x >> 1) | (out << 7)  # CB 0F rrc a
        cpu.zf = (x & 0xFF) == 0  # CB 0F rrc a
        cpu.nf = False  # CB 0F rrc a
        cpu.hf = False  # CB 0F rrc a
        cpu.cf = out != 0  # CB 0F rrc a
        cpu.a = x & 0xFF  # CB 0F rrc a
        cpu.prior = cpu.now  # CB 0F rrc a
        cpu.now = cpu.now + 8  # CB 0F rrc a

    @wp.func(inline=True)
    def op_CB_10(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 10 rl b
        x = cpu.bc >> 8  # CB 10 rl b
        out = x >> 7  # CB 10 rl b
        x = (x << 1) | int(cpu.cf)  # CB 10 rl b
        cpu.zf = (x & 0xFF) == 0  # CB 10 rl b
        cpu.nf = False  # CB 10 rl b
        cpu.hf = False  # CB 10 rl b
        cpu.cf = out != 0  # CB 10 rl b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 10 rl b
        cpu.prior = cpu.now  # CB 10 rl b
        cpu.now = cpu.now + 8  # CB 10 rl b

    @wp.func(inline=True)
    def op_CB_11(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 11 rl c
        x = cpu.bc & 0xFF  # CB 11 rl c
        out = x >> 7  # CB 11 rl c
        x = (x << 1) | int(cpu.cf)  # CB 11 rl c
        cpu.zf = (x & 0xFF) == 0  # CB 11 rl c
        cpu.nf = False  # CB 11 rl c
        cpu.hf = False  # CB 11 rl c
        cpu.cf = out != 0  # CB 11 rl c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 11 rl c
        cpu.prior = cpu.now  # CB 11 rl c
        cpu.now = cpu.now + 8  # CB 11 rl c

    @wp.func(inline=True)
    def op_CB_12(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 12 rl d
        x = cpu.de >> 8  # CB 12 rl d
        out = x >> 7  # CB 12 rl d
        x = (x << 1) | int(cpu.cf)  # CB 12 rl d
        cpu.zf = (x & 0xFF) == 0  # CB 12 rl d
        cpu.nf = False  # CB 12 rl d
        cpu.hf = False  # CB 12 rl d
        cpu.cf = out != 0  # CB 12 rl d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 12 rl d
        cpu.prior = cpu.now  # CB 12 rl d
        cpu.now = cpu.now + 8  # CB 12 rl d

    @wp.func(inline=True)
    def op_CB_13(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 13 rl e
        x = cpu.de & 0xFF  # CB 13 rl e
        out = x >> 7  # CB 13 rl e
        x = (x << 1) | int(cpu.cf)  # CB 13 rl e
        cpu.zf = (x & 0xFF) == 0  # CB 13 rl e
        cpu.nf = False  # CB 13 rl e
        cpu.hf = False  # CB 13 rl e
        cpu.cf = out != 0  # CB 13 rl e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 13 rl e
        cpu.prior = cpu.now  # CB 13 rl e
        cpu.now = cpu.now + 8  # CB 13 rl e

    @wp.func(inline=True)
    def op_CB_14(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 14 rl h
        x = cpu.hl >> 8  # CB 14 rl h
        out = x >> 7  # CB 14 rl h
        x = (x << 1) | int(cpu.cf)  # CB 14 rl h
        cpu.zf = (x & 0xFF) == 0  # CB 14 rl h
        cpu.nf = False  # CB 14 rl h
        cpu.hf = False  # CB 14 rl h
        cpu.cf = out != 0  # CB 14 rl h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 14 rl h
        cpu.prior = cpu.now  # CB 14 rl h
        cpu.now = cpu.now + 8  # CB 14 rl h

    @wp.func(inline=True)
    def op_CB_15(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 15 rl l
        x = cpu.hl & 0xFF  # CB 15 rl l
        out = x >> 7  # CB 15 rl l
        x = (x << 1) | int(cpu.cf)  # CB 15 rl l
        cpu.zf = (x & 0xFF) == 0  # CB 15 rl l
        cpu.nf = False  # CB 15 rl l
        cpu.hf = False  # CB 15 rl l
        cpu.cf = out != 0  # CB 15 rl l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 15 rl l
        cpu.prior = cpu.now  # CB 15 rl l
        cpu.now = cpu.now + 8  # CB 15 rl l

    @wp.func(inline=True)
    def op_CB_16(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 16 rl [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 16 rl [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 16 rl [hl]
        out = x >> 7  # CB 16 rl [hl]
        x = (x << 1) | int(cpu.cf)  # CB 16 rl [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 16 rl [hl]
        cpu.nf = False  # CB 16 rl [hl]
        cpu.hf = False  # CB 16 rl [hl]
        cpu.cf = out != 0  # CB 16 rl [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 16 rl [hl]
        cpu.prior = cpu.now  # CB 16 rl [hl]
        cpu.now = cpu.now + 16  # CB 16 rl [hl]

    @wp.func(inline=True)
    def op_CB_17(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 17 rl a
        x = cpu.a  # CB 17 rl a
        out = x >> 7  # CB 17 rl a
        x = (x << 1) | int(cpu.cf)  # CB 17 rl a
        cpu.zf = (x & 0xFF) == 0  # CB 17 rl a
        cpu.nf = False  # CB 17 rl a
        cpu.hf = False  # CB 17 rl a
        cpu.cf = out != 0  # CB 17 rl a
        cpu.a = x & 0xFF  # CB 17 rl a
        cpu.prior = cpu.now  # CB 17 rl a
        cpu.now = cpu.now + 8  # CB 17 rl a

    @wp.func(inline=True)
    def op_CB_18(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 18 rr b
        x = cpu.bc >> 8  # CB 18 rr b
        out = x & 1  # CB 18 rr b
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 18 rr b
        cpu.zf = (x & 0xFF) == 0  # CB 18 rr b
        cpu.nf = False  # CB 18 rr b
        cpu.hf = False  # CB 18 rr b
        cpu.cf = out != 0  # CB 18 rr b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 18 rr b
        cpu.prior = cpu.now  # CB 18 rr b
        cpu.now = cpu.now + 8  # CB 18 rr b

    @wp.func(inline=True)
    def op_CB_19(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 19 rr c
        x = cpu.bc & 0xFF  # CB 19 rr c
        out = x & 1  # CB 19 rr c
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 19 rr c
        cpu.zf = (x & 0xFF) == 0  # CB 19 rr c
        cpu.nf = False  # CB 19 rr c
        cpu.hf = False  # CB 19 rr c
        cpu.cf = out != 0  # CB 19 rr c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 19 rr c
        cpu.prior = cpu.now  # CB 19 rr c
        cpu.now = cpu.now + 8  # CB 19 rr c

    @wp.func(inline=True)
    def op_CB_1A(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1A rr d
        x = cpu.de >> 8  # CB 1A rr d
        out = x & 1  # CB 1A rr d
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1A rr d
        cpu.zf = (x & 0xFF) == 0  # CB 1A rr d
        cpu.nf = False  # CB 1A rr d
        cpu.hf = False  # CB 1A rr d
        cpu.cf = out != 0  # CB 1A rr d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 1A rr d
        cpu.prior = cpu.now  # CB 1A rr d
        cpu.now = cpu.now + 8  # CB 1A rr d

    @wp.func(inline=True)
    def op_CB_1B(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1B rr e
        x = cpu.de & 0xFF  # CB 1B rr e
        out = x & 1  # CB 1B rr e
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1B rr e
        cpu.zf = (x & 0xFF) == 0  # CB 1B rr e
        cpu.nf = False  # CB 1B rr e
        cpu.hf = False  # CB 1B rr e
        cpu.cf = out != 0  # CB 1B rr e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 1B rr e
        cpu.prior = cpu.now  # CB 1B rr e
        cpu.now = cpu.now + 8  # CB 1B rr e

    @wp.func(inline=True)
    def op_CB_1C(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1C rr h
        x = cpu.hl >> 8  # CB 1C rr h
        out = x & 1  # CB 1C rr h
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1C rr h
        cpu.zf = (x & 0xFF) == 0  # CB 1C rr h
        cpu.nf = False  # CB 1C rr h
        cpu.hf = False  # CB 1C rr h
        cpu.cf = out != 0  # CB 1C rr h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 1C rr h
        cpu.prior = cpu.now  # CB 1C rr h
        cpu.now = cpu.now + 8  # CB 1C rr h

    @wp.func(inline=True)
    def op_CB_1D(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1D rr l
        x = cpu.hl & 0xFF  # CB 1D rr l
        out = x & 1  # CB 1D rr l
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1D rr l
        cpu.zf = (x & 0xFF) == 0  # CB 1D rr l
        cpu.nf = False  # CB 1D rr l
        cpu.hf = False  # CB 1D rr l
        cpu.cf = out != 0  # CB 1D rr l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 1D rr l
        cpu.prior = cpu.now  # CB 1D rr l
        cpu.now = cpu.now + 8  # CB 1D rr l

    @wp.func(inline=True)
    def op_CB_1E(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1E rr [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 1E rr [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 1E rr [hl]
        out = x & 1  # CB 1E rr [hl]
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1E rr [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 1E rr [hl]
        cpu.nf = False  # CB 1E rr [hl]
        cpu.hf = False  # CB 1E rr [hl]
        cpu.cf = out != 0  # CB 1E rr [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 1E rr [hl]
        cpu.prior = cpu.now  # CB 1E rr [hl]
        cpu.now = cpu.now + 16  # CB 1E rr [hl]

    @wp.func(inline=True)
    def op_CB_1F(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1F rr a
        x = cpu.a  # CB 1F rr a
        out = x & 1  # CB 1F rr a
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1F rr a
        cpu.zf = (x & 0xFF) == 0  # CB 1F rr a
        cpu.nf = False  # CB 1F rr a
        cpu.hf = False  # CB 1F rr a
        cpu.cf = out != 0  # CB 1F rr a
        cpu.a = x & 0xFF  # CB 1F rr a
        cpu.prior = cpu.now  # CB 1F rr a
        cpu.now = cpu.now + 8  # CB 1F rr a

    @wp.func(inline=True)
    def op_CB_20(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 20 sla b
        x = cpu.bc >> 8  # CB 20 sla b
        out = x >> 7  # CB 20 sla b
        x = x << 1  # CB 20 sla b
        cpu.zf = (x & 0xFF) == 0  # CB 20 sla b
        cpu.nf = False  # CB 20 sla b
        cpu.hf = False  # CB 20 sla b
        cpu.cf = out != 0  # CB 20 sla b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 20 sla b
        cpu.prior = cpu.now  # CB 20 sla b
        cpu.now = cpu.now + 8  # CB 20 sla b

    @wp.func(inline=True)
    def op_CB_21(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 21 sla c
        x = cpu.bc & 0xFF  # CB 21 sla c
        out = x >> 7  # CB 21 sla c
        x = x << 1  # CB 21 sla c
        cpu.zf = (x & 0xFF) == 0  # CB 21 sla c
        cpu.nf = False  # CB 21 sla c
        cpu.hf = False  # CB 21 sla c
        cpu.cf = out != 0  # CB 21 sla c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 21 sla c
        cpu.prior = cpu.now  # CB 21 sla c
        cpu.now = cpu.now + 8  # CB 21 sla c

    @wp.func(inline=True)
    def op_CB_22(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 22 sla d
        x = cpu.de >> 8  # CB 22 sla d
        out = x >> 7  # CB 22 sla d
        x = x << 1  # CB 22 sla d
        cpu.zf = (x & 0xFF) == 0  # CB 22 sla d
        cpu.nf = False  # CB 22 sla d
        cpu.hf = False  # CB 22 sla d
        cpu.cf = out != 0  # CB 22 sla d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 22 sla d
        cpu.prior = cpu.now  # CB 22 sla d
        cpu.now = cpu.now + 8  # CB 22 sla d

    @wp.func(inline=True)
    def op_CB_23(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 23 sla e
        x = cpu.de & 0xFF  # CB 23 sla e
        out = x >> 7  # CB 23 sla e
        x = x << 1  # CB 23 sla e
        cpu.zf = (x & 0xFF) == 0  # CB 23 sla e
        cpu.nf = False  # CB 23 sla e
        cpu.hf = False  # CB 23 sla e
        cpu.cf = out != 0  # CB 23 sla e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 23 sla e
        cpu.prior = cpu.now  # CB 23 sla e
        cpu.now = cpu.now + 8  # CB 23 sla e

    @wp.func(inline=True)
    def op_CB_24(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 24 sla h
        x = cpu.hl >> 8  # CB 24 sla h
        out = x >> 7  # CB 24 sla h
        x = x << 1  # CB 24 sla h
        cpu.zf = (x & 0xFF) == 0  # CB 24 sla h
        cpu.nf = False  # CB 24 sla h
        cpu.hf = False  # CB 24 sla h
        cpu.cf = out != 0  # CB 24 sla h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 24 sla h
        cpu.prior = cpu.now  # CB 24 sla h
        cpu.now = cpu.now + 8  # CB 24 sla h

    @wp.func(inline=True)
    def op_CB_25(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 25 sla l
        x = cpu.hl & 0xFF  # CB 25 sla l
        out = x >> 7  # CB 25 sla l
        x = x << 1  # CB 25 sla l
        cpu.zf = (x & 0xFF) == 0  # CB 25 sla l
        cpu.nf = False  # CB 25 sla l
        cpu.hf = False  # CB 25 sla l
        cpu.cf = out != 0  # CB 25 sla l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 25 sla l
        cpu.prior = cpu.now  # CB 25 sla l
        cpu.now = cpu.now + 8  # CB 25 sla l

    @wp.func(inline=True)
    def op_CB_26(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 26 sla [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 26 sla [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 26 sla [hl]
        out = x >> 7  # CB 26 sla [hl]
        x = x << 1  # CB 26 sla [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 26 sla [hl]
        cpu.nf = False  # CB 26 sla [hl]
        cpu.hf = False  # CB 26 sla [hl]
        cpu.cf = out != 0  # CB 26 sla [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 26 sla [hl]
        cpu.prior = cpu.now  # CB 26 sla [hl]
        cpu.now = cpu.now + 16  # CB 26 sla [hl]

    @wp.func(inline=True)
    def op_CB_27(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 27 sla a
        x = cpu.a  # CB 27 sla a
        out = x >> 7  # CB 27 sla a
        x = x << 1  # CB 27 sla a
        cpu.zf = (x & 0xFF) == 0  # CB 27 sla a
        cpu.nf = False  # CB 27 sla a
        cpu.hf = False  # CB 27 sla a
        cpu.cf = out != 0  # CB 27 sla a
        cpu.a = x & 0xFF  # CB 27 sla a
        cpu.prior = cpu.now  # CB 27 sla a
        cpu.now = cpu.now + 8  # CB 27 sla a

    @wp.func(inline=True)
    def op_CB_28(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 28 sra b
        x = cpu.bc >> 8  # CB 28 sra b
        out = x & 1  # CB 28 sra b
        x = (x >> 1) | (x & 0x80)  # CB 28 sra b
        cpu.zf = (x & 0xFF) == 0  # CB 28 sra b
        cpu.nf = False  # CB 28 sra b
        cpu.hf = False  # CB 28 sra b
        cpu.cf = out != 0  # CB 28 sra b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 28 sra b
        cpu.prior = cpu.now  # CB 28 sra b
        cpu.now = cpu.now + 8  # CB 28 sra b

    @wp.func(inline=True)
    def op_CB_29(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 29 sra c
        x = cpu.bc & 0xFF  # CB 29 sra c
        out = x & 1  # CB 29 sra c
        x = (x >> 1) | (x & 0x80)  # CB 29 sra c
        cpu.zf = (x & 0xFF) == 0  # CB 29 sra c
        cpu.nf = False  # CB 29 sra c
        cpu.hf = False  # CB 29 sra c
        cpu.cf = out != 0  # CB 29 sra c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 29 sra c
        cpu.prior = cpu.now  # CB 29 sra c
        cpu.now = cpu.now + 8  # CB 29 sra c

    @wp.func(inline=True)
    def op_CB_2A(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2A sra d
        x = cpu.de >> 8  # CB 2A sra d
        out = x & 1  # CB 2A sra d
        x = (x >> 1) | (x & 0x80)  # CB 2A sra d
        cpu.zf = (x & 0xFF) == 0  # CB 2A sra d
        cpu.nf = False  # CB 2A sra d
        cpu.hf = False  # CB 2A sra d
        cpu.cf = out != 0  # CB 2A sra d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 2A sra d
        cpu.prior = cpu.now  # CB 2A sra d
        cpu.now = cpu.now + 8  # CB 2A sra d

    @wp.func(inline=True)
    def op_CB_2B(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2B sra e
        x = cpu.de & 0xFF  # CB 2B sra e
        out = x & 1  # CB 2B sra e
        x = (x >> 1) | (x & 0x80)  # CB 2B sra e
        cpu.zf = (x & 0xFF) == 0  # CB 2B sra e
        cpu.nf = False  # CB 2B sra e
        cpu.hf = False  # CB 2B sra e
        cpu.cf = out != 0  # CB 2B sra e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 2B sra e
        cpu.prior = cpu.now  # CB 2B sra e
        cpu.now = cpu.now + 8  # CB 2B sra e

    @wp.func(inline=True)
    def op_CB_2C(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2C sra h
        x = cpu.hl >> 8  # CB 2C sra h
        out = x & 1  # CB 2C sra h
        x = (x >> 1) | (x & 0x80)  # CB 2C sra h
        cpu.zf = (x & 0xFF) == 0  # CB 2C sra h
        cpu.nf = False  # CB 2C sra h
        cpu.hf = False  # CB 2C sra h
        cpu.cf = out != 0  # CB 2C sra h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 2C sra h
        cpu.prior = cpu.now  # CB 2C sra h
        cpu.now = cpu.now + 8  # CB 2C sra h

    @wp.func(inline=True)
    def op_CB_2D(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2D sra l
        x = cpu.hl & 0xFF  # CB 2D sra l
        out = x & 1  # CB 2D sra l
        x = (x >> 1) | (x & 0x80)  # CB 2D sra l
        cpu.zf = (x & 0xFF) == 0  # CB 2D sra l
        cpu.nf = False  # CB 2D sra l
        cpu.hf = False  # CB 2D sra l
        cpu.cf = out != 0  # CB 2D sra l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 2D sra l
        cpu.prior = cpu.now  # CB 2D sra l
        cpu.now = cpu.now + 8  # CB 2D sra l

    @wp.func(inline=True)
    def op_CB_2E(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2E sra [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 2E sra [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 2E sra [hl]
        out = x & 1  # CB 2E sra [hl]
        x = (x >> 1) | (x & 0x80)  # CB 2E sra [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 2E sra [hl]
        cpu.nf = False  # CB 2E sra [hl]
        cpu.hf = False  # CB 2E sra [hl]
        cpu.cf = out != 0  # CB 2E sra [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 2E sra [hl]
        cpu.prior = cpu.now  # CB 2E sra [hl]
        cpu.now = cpu.now + 16  # CB 2E sra [hl]

    @wp.func(inline=True)
    def op_CB_2F(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2F sra a
        x = cpu.a  # CB 2F sra a
        out = x & 1  # CB 2F sra a
        x = (x >> 1) | (x & 0x80)  # CB 2F sra a
        cpu.zf = (x & 0xFF) == 0  # CB 2F sra a
        cpu.nf = False  # CB 2F sra a
        cpu.hf = False  # CB 2F sra a
        cpu.cf = out != 0  # CB 2F sra a
        cpu.a = x & 0xFF  # CB 2F sra a
        cpu.prior = cpu.now  # CB 2F sra a
        cpu.now = cpu.now + 8  # CB 2F sra a

    @wp.func(inline=True)
    def op_CB_30(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 30 swap b
        x = cpu.bc >> 8  # CB 30 swap b
        out = int(0)  # CB 30 swap b
        x = (x >> 4) | (x << 4)  # CB 30 swap b
        cpu.zf = (x & 0xFF) == 0  # CB 30 swap b
        cpu.nf = False  # CB 30 swap b
        cpu.hf = False  # CB 30 swap b
        cpu.cf = out != 0  # CB 30 swap b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 30 swap b
        cpu.prior = cpu.now  # CB 30 swap b
        cpu.now = cpu.now + 8  # CB 30 swap b

    @wp.func(inline=True)
    def op_CB_31(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 31 swap c
        x = cpu.bc & 0xFF  # CB 31 swap c
        out = int(0)  # CB 31 swap c
        x = (x >> 4) | (x << 4)  # CB 31 swap c
        cpu.zf = (x & 0xFF) == 0  # CB 31 swap c
        cpu.nf = False  # CB 31 swap c
        cpu.hf = False  # CB 31 swap c
        cpu.cf = out != 0  # CB 31 swap c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 31 swap c
        cpu.prior = cpu.now  # CB 31 swap c
        cpu.now = cpu.now + 8  # CB 31 swap c

    @wp.func(inline=True)
    def op_CB_32(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 32 swap d
        x = cpu.de >> 8  # CB 32 swap d
        out = int(0)  # CB 32 swap d
        x = (x >> 4) | (x << 4)  # CB 32 swap d
        cpu.zf = (x & 0xFF) == 0  # CB 32 swap d
        cpu.nf = False  # CB 32 swap d
        cpu.hf = False  # CB 32 swap d
        cpu.cf = out != 0  # CB 32 swap d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 32 swap d
        cpu.prior = cpu.now  # CB 32 swap d
        cpu.now = cpu.now + 8  # CB 32 swap d

    @wp.func(inline=True)
    def op_CB_33(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 33 swap e
        x = cpu.de & 0xFF  # CB 33 swap e
        out = int(0)  # CB 33 swap e
        x = (x >> 4) | (x << 4)  # CB 33 swap e
        cpu.zf = (x & 0xFF) == 0  # CB 33 swap e
        cpu.nf = False  # CB 33 swap e
        cpu.hf = False  # CB 33 swap e
        cpu.cf = out != 0  # CB 33 swap e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 33 swap e
        cpu.prior = cpu.now  # CB 33 swap e
        cpu.now = cpu.now + 8  # CB 33 swap e

    @wp.func(inline=True)
    def op_CB_34(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 34 swap h
        x = cpu.hl >> 8  # CB 34 swap h
        out = int(0)  # CB 34 swap h
        x = (x >> 4) | (x << 4)  # CB 34 swap h
        cpu.zf = (x & 0xFF) == 0  # CB 34 swap h
        cpu.nf = False  # CB 34 swap h
        cpu.hf = False  # CB 34 swap h
        cpu.cf = out != 0  # CB 34 swap h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 34 swap h
        cpu.prior = cpu.now  # CB 34 swap h
        cpu.now = cpu.now + 8  # CB 34 swap h

    @wp.func(inline=True)
    def op_CB_35(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 35 swap l
        x = cpu.hl & 0xFF  # CB 35 swap l
        out = int(0)  # CB 35 swap l
        x = (x >> 4) | (x << 4)  # CB 35 swap l
        cpu.zf = (x & 0xFF) == 0  # CB 35 swap l
        cpu.nf = False  # CB 35 swap l
        cpu.hf = False  # CB 35 swap l
        cpu.cf = out != 0  # CB 35 swap l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 35 swap l
        cpu.prior = cpu.now  # CB 35 swap l
        cpu.now = cpu.now + 8  # CB 35 swap l

    @wp.func(inline=True)
    def op_CB_36(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 36 swap [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 36 swap [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 36 swap [hl]
        out = int(0)  # CB 36 swap [hl]
        x = (x >> 4) | (x << 4)  # CB 36 swap [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 36 swap [hl]
        cpu.nf = False  # CB 36 swap [hl]
        cpu.hf = False  # CB 36 swap [hl]
        cpu.cf = out != 0  # CB 36 swap [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 36 swap [hl]
        cpu.prior = cpu.now  # CB 36 swap [hl]
        cpu.now = cpu.now + 16  # CB 36 swap [hl]

    @wp.func(inline=True)
    def op_CB_37(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 37 swap a
        x = cpu.a  # CB 37 swap a
        out = int(0)  # CB 37 swap a
        x = (x >> 4) | (x << 4)  # CB 37 swap a
        cpu.zf = (x & 0xFF) == 0  # CB 37 swap a
        cpu.nf = False  # CB 37 swap a
        cpu.hf = False  # CB 37 swap a
        cpu.cf = out != 0  # CB 37 swap a
        cpu.a = x & 0xFF  # CB 37 swap a
        cpu.prior = cpu.now  # CB 37 swap a
        cpu.now = cpu.now + 8  # CB 37 swap a

    @wp.func(inline=True)
    def op_CB_38(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 38 srl b
        x = cpu.bc >> 8  # CB 38 srl b
        out = x & 1  # CB 38 srl b
        x = x >> 1  # CB 38 srl b
        cpu.zf = (x & 0xFF) == 0  # CB 38 srl b
        cpu.nf = False  # CB 38 srl b
        cpu.hf = False  # CB 38 srl b
        cpu.cf = out != 0  # CB 38 srl b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 38 srl b
        cpu.prior = cpu.now  # CB 38 srl b
        cpu.now = cpu.now + 8  # CB 38 srl b

    @wp.func(inline=True)
    def op_CB_39(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 39 srl c
        x = cpu.bc & 0xFF  # CB 39 srl c
        out = x & 1  # CB 39 srl c
        x = x >> 1  # CB 39 srl c
        cpu.zf = (x & 0xFF) == 0  # CB 39 srl c
        cpu.nf = False  # CB 39 srl c
        cpu.hf = False  # CB 39 srl c
        cpu.cf = out != 0  # CB 39 srl c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 39 srl c
        cpu.prior = cpu.now  # CB 39 srl c
        cpu.now = cpu.now + 8  # CB 39 srl c

    @wp.func(inline=True)
    def op_CB_3A(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3A srl d
        x = cpu.de >> 8  # CB 3A srl d
        out = x & 1  # CB 3A srl d
        x = x >> 1  # CB 3A srl d
        cpu.zf = (x & 0xFF) == 0  # CB 3A srl d
        cpu.nf = False  # CB 3A srl d
        cpu.hf = False  # CB 3A srl d
        cpu.cf = out != 0  # CB 3A srl d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 3A srl d
        cpu.prior = cpu.now  # CB 3A srl d
        cpu.now = cpu.now + 8  # CB 3A srl d

    @wp.func(inline=True)
    def op_CB_3B(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3B srl e
        x = cpu.de & 0xFF  # CB 3B srl e
        out = x & 1  # CB 3B srl e
        x = x >> 1  # CB 3B srl e
        cpu.zf = (x & 0xFF) == 0  # CB 3B srl e
        cpu.nf = False  # CB 3B srl e
        cpu.hf = False  # CB 3B srl e
        cpu.cf = out != 0  # CB 3B srl e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 3B srl e
        cpu.prior = cpu.now  # CB 3B srl e
        cpu.now = cpu.now + 8  # CB 3B srl e

    @wp.func(inline=True)
    def op_CB_3C(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3C srl h
        x = cpu.hl >> 8  # CB 3C srl h
        out = x & 1  # CB 3C srl h
        x = x >> 1  # CB 3C srl h
        cpu.zf = (x & 0xFF) == 0  # CB 3C srl h
        cpu.nf = False  # CB 3C srl h
        cpu.hf = False  # CB 3C srl h
        cpu.cf = out != 0  # CB 3C srl h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 3C srl h
        cpu.prior = cpu.now  # CB 3C srl h
        cpu.now = cpu.now + 8  # CB 3C srl h

    @wp.func(inline=True)
    def op_CB_3D(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3D srl l
        x = cpu.hl & 0xFF  # CB 3D srl l
        out = x & 1  # CB 3D srl l
        x = x >> 1  # CB 3D srl l
        cpu.zf = (x & 0xFF) == 0  # CB 3D srl l
        cpu.nf = False  # CB 3D srl l
        cpu.hf = False  # CB 3D srl l
        cpu.cf = out != 0  # CB 3D srl l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 3D srl l
        cpu.prior = cpu.now  # CB 3D srl l
        cpu.now = cpu.now + 8  # CB 3D srl l

    @wp.func(inline=True)
    def op_CB_3E(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3E srl [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 3E srl [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 3E srl [hl]
        out = x & 1  # CB 3E srl [hl]
        x = x >> 1  # CB 3E srl [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 3E srl [hl]
        cpu.nf = False  # CB 3E srl [hl]
        cpu.hf = False  # CB 3E srl [hl]
        cpu.cf = out != 0  # CB 3E srl [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 3E srl [hl]
        cpu.prior = cpu.now  # CB 3E srl [hl]
        cpu.now = cpu.now + 16  # CB 3E srl [hl]

    @wp.func(inline=True)
    def op_CB_3F(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3F srl a
        x = cpu.a  # CB 3F srl a
        out = x & 1  # CB 3F srl a
        x = x >> 1  # CB 3F srl a
        cpu.zf = (x & 0xFF) == 0  # CB 3F srl a
        cpu.nf = False  # CB 3F srl a
        cpu.hf = False  # CB 3F srl a
        cpu.cf = out != 0  # CB 3F srl a
        cpu.a = x & 0xFF  # CB 3F srl a
        cpu.prior = cpu.now  # CB 3F srl a
        cpu.now = cpu.now + 8  # CB 3F srl a

    @wp.func(inline=True)
    def op_CB_40(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 40 bit 0, b
        x = cpu.bc >> 8  # CB 40 bit 0, b
        i = int(0)  # CB 40 bit 0, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 40 bit 0, b
        cpu.nf = False  # CB 40 bit 0, b
        cpu.hf = True  # CB 40 bit 0, b
        cpu.prior = cpu.now  # CB 40 bit 0, b
        cpu.now = cpu.now + 8  # CB 40 bit 0, b

    @wp.func(inline=True)
    def op_CB_41(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 41 bit 0, c
        x = cpu.bc & 0xFF  # CB 41 bit 0, c
        i = int(0)  # CB 41 bit 0, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 41 bit 0, c
        cpu.nf = False  # CB 41 bit 0, c
        cpu.hf = True  # CB 41 bit 0, c
        cpu.prior = cpu.now  # CB 41 bit 0, c
        cpu.now = cpu.now + 8  # CB 41 bit 0, c

    @wp.func(inline=True)
    def op_CB_42(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 42 bit 0, d
        x = cpu.de >> 8  # CB 42 bit 0, d
        i = int(0)  # CB 42 bit 0, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 42 bit 0, d
        cpu.nf = False  # CB 42 bit 0, d
        cpu.hf = True  # CB 42 bit 0, d
        cpu.prior = cpu.now  # CB 42 bit 0, d
        cpu.now = cpu.now + 8  # CB 42 bit 0, d

    @wp.func(inline=True)
    def op_CB_43(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 43 bit 0, e
        x = cpu.de & 0xFF  # CB 43 bit 0, e
        i = int(0)  # CB 43 bit 0, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 43 bit 0, e
        cpu.nf = False  # CB 43 bit 0, e
        cpu.hf = True  # CB 43 bit 0, e
        cpu.prior = cpu.now  # CB 43 bit 0, e
        cpu.now = cpu.now + 8  # CB 43 bit 0, e

    @wp.func(inline=True)
    def op_CB_44(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 44 bit 0, h
        x = cpu.hl >> 8  # CB 44 bit 0, h
        i = int(0)  # CB 44 bit 0, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 44 bit 0, h
        cpu.nf = False  # CB 44 bit 0, h
        cpu.hf = True  # CB 44 bit 0, h
        cpu.prior = cpu.now  # CB 44 bit 0, h
        cpu.now = cpu.now + 8  # CB 44 bit 0, h

    @wp.func(inline=True)
    def op_CB_45(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 45 bit 0, l
        x = cpu.hl & 0xFF  # CB 45 bit 0, l
        i = int(0)  # CB 45 bit 0, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 45 bit 0, l
        cpu.nf = False  # CB 45 bit 0, l
        cpu.hf = True  # CB 45 bit 0, l
        cpu.prior = cpu.now  # CB 45 bit 0, l
        cpu.now = cpu.now + 8  # CB 45 bit 0, l

    @wp.func(inline=True)
    def op_CB_46(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 46 bit 0, [hl]
        i = int(0)  # CB 46 bit 0, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 46 bit 0, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 46 bit 0, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 46 bit 0, [hl]
        cpu.nf = False  # CB 46 bit 0, [hl]
        cpu.hf = True  # CB 46 bit 0, [hl]
        cpu.prior = cpu.now  # CB 46 bit 0, [hl]
        cpu.now = cpu.now + 12  # CB 46 bit 0, [hl]

    @wp.func(inline=True)
    def op_CB_47(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 47 bit 0, a
        x = cpu.a  # CB 47 bit 0, a
        i = int(0)  # CB 47 bit 0, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 47 bit 0, a
        cpu.nf = False  # CB 47 bit 0, a
        cpu.hf = True  # CB 47 bit 0, a
        cpu.prior = cpu.now  # CB 47 bit 0, a
        cpu.now = cpu.now + 8  # CB 47 bit 0, a

    @wp.func(inline=True)
    def op_CB_48(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 48 bit 1, b
        x = cpu.bc >> 8  # CB 48 bit 1, b
        i = int(1)  # CB 48 bit 1, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 48 bit 1, b
        cpu.nf = False  # CB 48 bit 1, b
        cpu.hf = True  # CB 48 bit 1, b
        cpu.prior = cpu.now  # CB 48 bit 1, b
        cpu.now = cpu.now + 8  # CB 48 bit 1, b

    @wp.func(inline=True)
    def op_CB_49(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 49 bit 1, c
        x = cpu.bc & 0xFF  # CB 49 bit 1, c
        i = int(1)  # CB 49 bit 1, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 49 bit 1, c
        cpu.nf = False  # CB 49 bit 1, c
        cpu.hf = True  # CB 49 bit 1, c
        cpu.prior = cpu.now  # CB 49 bit 1, c
        cpu.now = cpu.now + 8  # CB 49 bit 1, c

    @wp.func(inline=True)
    def op_CB_4A(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4A bit 1, d
        x = cpu.de >> 8  # CB 4A bit 1, d
        i = int(1)  # CB 4A bit 1, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4A bit 1, d
        cpu.nf = False  # CB 4A bit 1, d
        cpu.hf = True  # CB 4A bit 1, d
        cpu.prior = cpu.now  # CB 4A bit 1, d
        cpu.now = cpu.now + 8  # CB 4A bit 1, d

    @wp.func(inline=True)
    def op_CB_4B(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4B bit 1, e
        x = cpu.de & 0xFF  # CB 4B bit 1, e
        i = int(1)  # CB 4B bit 1, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4B bit 1, e
        cpu.nf = False  # CB 4B bit 1, e
        cpu.hf = True  # CB 4B bit 1, e
        cpu.prior = cpu.now  # CB 4B bit 1, e
        cpu.now = cpu.now + 8  # CB 4B bit 1, e

    @wp.func(inline=True)
    def op_CB_4C(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4C bit 1, h
        x = cpu.hl >> 8  # CB 4C bit 1, h
        i = int(1)  # CB 4C bit 1, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4C bit 1, h
        cpu.nf = False  # CB 4C bit 1, h
        cpu.hf = True  # CB 4C bit 1, h
        cpu.prior = cpu.now  # CB 4C bit 1, h
        cpu.now = cpu.now + 8  # CB 4C bit 1, h

    @wp.func(inline=True)
    def op_CB_4D(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4D bit 1, l
        x = cpu.hl & 0xFF  # CB 4D bit 1, l
        i = int(1)  # CB 4D bit 1, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4D bit 1, l
        cpu.nf = False  # CB 4D bit 1, l
        cpu.hf = True  # CB 4D bit 1, l
        cpu.prior = cpu.now  # CB 4D bit 1, l
        cpu.now = cpu.now + 8  # CB 4D bit 1, l

    @wp.func(inline=True)
    def op_CB_4E(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4E bit 1, [hl]
        i = int(1)  # CB 4E bit 1, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 4E bit 1, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 4E bit 1, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4E bit 1, [hl]
        cpu.nf = False  # CB 4E bit 1, [hl]
        cpu.hf = True  # CB 4E bit 1, [hl]
        cpu.prior = cpu.now  # CB 4E bit 1, [hl]
        cpu.now = cpu.now + 12  # CB 4E bit 1, [hl]

    @wp.func(inline=True)
    def op_CB_4F(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4F bit 1, a
        x = cpu.a  # CB 4F bit 1, a
        i = int(1)  # CB 4F bit 1, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4F bit 1, a
        cpu.nf = False  # CB 4F bit 1, a
        cpu.hf = True  # CB 4F bit 1, a
        cpu.prior = cpu.now  # CB 4F bit 1, a
        cpu.now = cpu.now + 8  # CB 4F bit 1, a

    @wp.func(inline=True)
    def op_CB_50(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 50 bit 2, b
        x = cpu.bc >> 8  # CB 50 bit 2, b
        i = int(2)  # CB 50 bit 2, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 50 bit 2, b
        cpu.nf = False  # CB 50 bit 2, b
        cpu.hf = True  # CB 50 bit 2, b
        cpu.prior = cpu.now  # CB 50 bit 2, b
        cpu.now = cpu.now + 8  # CB 50 bit 2, b

    @wp.func(inline=True)
    def op_CB_51(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 51 bit 2, c
        x = cpu.bc & 0xFF  # CB 51 bit 2, c
        i = int(2)  # CB 51 bit 2, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 51 bit 2, c
        cpu.nf = False  # CB 51 bit 2, c
        cpu.hf = True  # CB 51 bit 2, c
        cpu.prior = cpu.now  # CB 51 bit 2, c
        cpu.now = cpu.now + 8  # CB 51 bit 2, c

    @wp.func(inline=True)
    def op_CB_52(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 52 bit 2, d
        x = cpu.de >> 8  # CB 52 bit 2, d
        i = int(2)  # CB 52 bit 2, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 52 bit 2, d
        cpu.nf = False  # CB 52 bit 2, d
        cpu.hf = True  # CB 52 bit 2, d
        cpu.prior = cpu.now  # CB 52 bit 2, d
        cpu.now = cpu.now + 8  # CB 52 bit 2, d

    @wp.func(inline=True)
    def op_CB_53(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 53 bit 2, e
        x = cpu.de & 0xFF  # CB 53 bit 2, e
        i = int(2)  # CB 53 bit 2, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 53 bit 2, e
        cpu.nf = False  # CB 53 bit 2, e
        cpu.hf = True  # CB 53 bit 2, e
        cpu.prior = cpu.now  # CB 53 bit 2, e
        cpu.now = cpu.now + 8  # CB 53 bit 2, e

    @wp.func(inline=True)
    def op_CB_54(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 54 bit 2, h
        x = cpu.hl >> 8  # CB 54 bit 2, h
        i = int(2)  # CB 54 bit 2, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 54 bit 2, h
        cpu.nf = False  # CB 54 bit 2, h
        cpu.hf = True  # CB 54 bit 2, h
        cpu.prior = cpu.now  # CB 54 bit 2, h
        cpu.now = cpu.now + 8  # CB 54 bit 2, h

    @wp.func(inline=True)
    def op_CB_55(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 55 bit 2, l
        x = cpu.hl & 0xFF  # CB 55 bit 2, l
        i = int(2)  # CB 55 bit 2, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 55 bit 2, l
        cpu.nf = False  # CB 55 bit 2, l
        cpu.hf = True  # CB 55 bit 2, l
        cpu.prior = cpu.now  # CB 55 bit 2, l
        cpu.now = cpu.now + 8  # CB 55 bit 2, l

    @wp.func(inline=True)
    def op_CB_56(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 56 bit 2, [hl]
        i = int(2)  # CB 56 bit 2, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 56 bit 2, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 56 bit 2, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 56 bit 2, [hl]
        cpu.nf = False  # CB 56 bit 2, [hl]
        cpu.hf = True  # CB 56 bit 2, [hl]
        cpu.prior = cpu.now  # CB 56 bit 2, [hl]
        cpu.now = cpu.now + 12  # CB 56 bit 2, [hl]

    @wp.func(inline=True)
    def op_CB_57(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 57 bit 2, a
        x = cpu.a  # CB 57 bit 2, a
        i = int(2)  # CB 57 bit 2, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 57 bit 2, a
        cpu.nf = False  # CB 57 bit 2, a
        cpu.hf = True  # CB 57 bit 2, a
        cpu.prior = cpu.now  # CB 57 bit 2, a
        cpu.now = cpu.now + 8  # CB 57 bit 2, a

    @wp.func(inline=True)
    def op_CB_58(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 58 bit 3, b
        x = cpu.bc >> 8  # CB 58 bit 3, b
        i = int(3)  # CB 58 bit 3, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 58 bit 3, b
        cpu.nf = False  # CB 58 bit 3, b
        cpu.hf = True  # CB 58 bit 3, b
        cpu.prior = cpu.now  # CB 58 bit 3, b
        cpu.now = cpu.now + 8  # CB 58 bit 3, b

    @wp.func(inline=True)
    def op_CB_59(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 59 bit 3, c
        x = cpu.bc & 0xFF  # CB 59 bit 3, c
        i = int(3)  # CB 59 bit 3, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 59 bit 3, c
        cpu.nf = False  # CB 59 bit 3, c
        cpu.hf = True  # CB 59 bit 3, c
        cpu.prior = cpu.now  # CB 59 bit 3, c
        cpu.now = cpu.now + 8  # CB 59 bit 3, c

    @wp.func(inline=True)
    def op_CB_5A(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5A bit 3, d
        x = cpu.de >> 8  # CB 5A bit 3, d
        i = int(3)  # CB 5A bit 3, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5A bit 3, d
        cpu.nf = False  # CB 5A bit 3, d
        cpu.hf = True  # CB 5A bit 3, d
        cpu.prior = cpu.now  # CB 5A bit 3, d
        cpu.now = cpu.now + 8  # CB 5A bit 3, d

    @wp.func(inline=True)
    def op_CB_5B(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5B bit 3, e
        x = cpu.de & 0xFF  # CB 5B bit 3, e
        i = int(3)  # CB 5B bit 3, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5B bit 3, e
        cpu.nf = False  # CB 5B bit 3, e
        cpu.hf = True  # CB 5B bit 3, e
        cpu.prior = cpu.now  # CB 5B bit 3, e
        cpu.now = cpu.now + 8  # CB 5B bit 3, e

    @wp.func(inline=True)
    def op_CB_5C(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5C bit 3, h
        x = cpu.hl >> 8  # CB 5C bit 3, h
        i = int(3)  # CB 5C bit 3, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5C bit 3, h
        cpu.nf = False  # CB 5C bit 3, h
        cpu.hf = True  # CB 5C bit 3, h
        cpu.prior = cpu.now  # CB 5C bit 3, h
        cpu.now = cpu.now + 8  # CB 5C bit 3, h

    @wp.func(inline=True)
    def op_CB_5D(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5D bit 3, l
        x = cpu.hl & 0xFF  # CB 5D bit 3, l
        i = int(3)  # CB 5D bit 3, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5D bit 3, l
        cpu.nf = False  # CB 5D bit 3, l
        cpu.hf = True  # CB 5D bit 3, l
        cpu.prior = cpu.now  # CB 5D bit 3, l
        cpu.now = cpu.now + 8  # CB 5D bit 3, l

    @wp.func(inline=True)
    def op_CB_5E(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5E bit 3, [hl]
        i = int(3)  # CB 5E bit 3, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 5E bit 3, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 5E bit 3, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5E bit 3, [hl]
        cpu.nf = False  # CB 5E bit 3, [hl]
        cpu.hf = True  # CB 5E bit 3, [hl]
        cpu.prior = cpu.now  # CB 5E bit 3, [hl]
        cpu.now = cpu.now + 12  # CB 5E bit 3, [hl]

    @wp.func(inline=True)
    def op_CB_5F(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5F bit 3, a
        x = cpu.a  # CB 5F bit 3, a
        i = int(3)  # CB 5F bit 3, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5F bit 3, a
        cpu.nf = False  # CB 5F bit 3, a
        cpu.hf = True  # CB 5F bit 3, a
        cpu.prior = cpu.now  # CB 5F bit 3, a
        cpu.now = cpu.now + 8  # CB 5F bit 3, a

    @wp.func(inline=True)
    def op_CB_60(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 60 bit 4, b
        x = cpu.bc >> 8  # CB 60 bit 4, b
        i = int(4)  # CB 60 bit 4, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 60 bit 4, b
        cpu.nf = False  # CB 60 bit 4, b
        cpu.hf = True  # CB 60 bit 4, b
        cpu.prior = cpu.now  # CB 60 bit 4, b
        cpu.now = cpu.now + 8  # CB 60 bit 4, b

    @wp.func(inline=True)
    def op_CB_61(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 61 bit 4, c
        x = cpu.bc & 0xFF  # CB 61 bit 4, c
        i = int(4)  # CB 61 bit 4, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 61 bit 4, c
        cpu.nf = False  # CB 61 bit 4, c
        cpu.hf = True  # CB 61 bit 4, c
        cpu.prior = cpu.now  # CB 61 bit 4, c
        cpu.now = cpu.now + 8  # CB 61 bit 4, c

    @wp.func(inline=True)
    def op_CB_62(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 62 bit 4, d
        x = cpu.de >> 8  # CB 62 bit 4, d
        i = int(4)  # CB 62 bit 4, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 62 bit 4, d
        cpu.nf = False  # CB 62 bit 4, d
        cpu.hf = True  # CB 62 bit 4, d
        cpu.prior = cpu.now  # CB 62 bit 4, d
        cpu.now = cpu.now + 8  # CB 62 bit 4, d

    @wp.func(inline=True)
    def op_CB_63(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 63 bit 4, e
        x = cpu.de & 0xFF  # CB 63 bit 4, e
        i = int(4)  # CB 63 bit 4, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 63 bit 4, e
        cpu.nf = False  # CB 63 bit 4, e
        cpu.hf = True  # CB 63 bit 4, e
        cpu.prior = cpu.now  # CB 63 bit 4, e
        cpu.now = cpu.now + 8  # CB 63 bit 4, e

    @wp.func(inline=True)
    def op_CB_64(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 64 bit 4, h
        x = cpu.hl >> 8  # CB 64 bit 4, h
        i = int(4)  # CB 64 bit 4, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 64 bit 4, h
        cpu.nf = False  # CB 64 bit 4, h
        cpu.hf = True  # CB 64 bit 4, h
        cpu.prior = cpu.now  # CB 64 bit 4, h
        cpu.now = cpu.now + 8  # CB 64 bit 4, h

    @wp.func(inline=True)
    def op_CB_65(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 65 bit 4, l
        x = cpu.hl & 0xFF  # CB 65 bit 4, l
        i = int(4)  # CB 65 bit 4, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 65 bit 4, l
        cpu.nf = False  # CB 65 bit 4, l
        cpu.hf = True  # CB 65 bit 4, l
        cpu.prior = cpu.now  # CB 65 bit 4, l
        cpu.now = cpu.now + 8  # CB 65 bit 4, l

    @wp.func(inline=True)
    def op_CB_66(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 66 bit 4, [hl]
        i = int(4)  # CB 66 bit 4, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 66 bit 4, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 66 bit 4, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 66 bit 4, [hl]
        cpu.nf = False  # CB 66 bit 4, [hl]
        cpu.hf = True  # CB 66 bit 4, [hl]
        cpu.prior = cpu.now  # CB 66 bit 4, [hl]
        cpu.now = cpu.now + 12  # CB 66 bit 4, [hl]

    @wp.func(inline=True)
    def op_CB_67(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 67 bit 4, a
        x = cpu.a  # CB 67 bit 4, a
        i = int(4)  # CB 67 bit 4, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 67 bit 4, a
        cpu.nf = False  # CB 67 bit 4, a
        cpu.hf = True  # CB 67 bit 4, a
        cpu.prior = cpu.now  # CB 67 bit 4, a
        cpu.now = cpu.now + 8  # CB 67 bit 4, a

    @wp.func(inline=True)
    def op_CB_68(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 68 bit 5, b
        x = cpu.bc >> 8  # CB 68 bit 5, b
        i = int(5)  # CB 68 bit 5, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 68 bit 5, b
        cpu.nf = False  # CB 68 bit 5, b
        cpu.hf = True  # CB 68 bit 5, b
        cpu.prior = cpu.now  # CB 68 bit 5, b
        cpu.now = cpu.now + 8  # CB 68 bit 5, b

    @wp.func(inline=True)
    def op_CB_69(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 69 bit 5, c
        x = cpu.bc & 0xFF  # CB 69 bit 5, c
        i = int(5)  # CB 69 bit 5, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 69 bit 5, c
        cpu.nf = False  # CB 69 bit 5, c
        cpu.hf = True  # CB 69 bit 5, c
        cpu.prior = cpu.now  # CB 69 bit 5, c
        cpu.now = cpu.now + 8  # CB 69 bit 5, c

    @wp.func(inline=True)
    def op_CB_6A(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6A bit 5, d
        x = cpu.de >> 8  # CB 6A bit 5, d
        i = int(5)  # CB 6A bit 5, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6A bit 5, d
        cpu.nf = False  # CB 6A bit 5, d
        cpu.hf = True  # CB 6A bit 5, d
        cpu.prior = cpu.now  # CB 6A bit 5, d
        cpu.now = cpu.now + 8  # CB 6A bit 5, d

    @wp.func(inline=True)
    def op_CB_6B(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6B bit 5, e
        x = cpu.de & 0xFF  # CB 6B bit 5, e
        i = int(5)  # CB 6B bit 5, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6B bit 5, e
        cpu.nf = False  # CB 6B bit 5, e
        cpu.hf = True  # CB 6B bit 5, e
        cpu.prior = cpu.now  # CB 6B bit 5, e
        cpu.now = cpu.now + 8  # CB 6B bit 5, e

    @wp.func(inline=True)
    def op_CB_6C(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6C bit 5, h
        x = cpu.hl >> 8  # CB 6C bit 5, h
        i = int(5)  # CB 6C bit 5, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6C bit 5, h
        cpu.nf = False  # CB 6C bit 5, h
        cpu.hf = True  # CB 6C bit 5, h
        cpu.prior = cpu.now  # CB 6C bit 5, h
        cpu.now = cpu.now + 8  # CB 6C bit 5, h

    @wp.func(inline=True)
    def op_CB_6D(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6D bit 5, l
        x = cpu.hl & 0xFF  # CB 6D bit 5, l
        i = int(5)  # CB 6D bit 5, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6D bit 5, l
        cpu.nf = False  # CB 6D bit 5, l
        cpu.hf = True  # CB 6D bit 5, l
        cpu.prior = cpu.now  # CB 6D bit 5, l
        cpu.now = cpu.now + 8  # CB 6D bit 5, l

    @wp.func(inline=True)
    def op_CB_6E(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6E bit 5, [hl]
        i = int(5)  # CB 6E bit 5, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 6E bit 5, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 6E bit 5, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6E bit 5, [hl]
        cpu.nf = False  # CB 6E bit 5, [hl]
        cpu.hf = True  # CB 6E bit 5, [hl]
        cpu.prior = cpu.now  # CB 6E bit 5, [hl]
        cpu.now = cpu.now + 12  # CB 6E bit 5, [hl]

    @wp.func(inline=True)
    def op_CB_6F(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6F bit 5, a
        x = cpu.a  # CB 6F bit 5, a
        i = int(5)  # CB 6F bit 5, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6F bit 5, a
        cpu.nf = False  # CB 6F bit 5, a
        cpu.hf = True  # CB 6F bit 5, a
        cpu.prior = cpu.now  # CB 6F bit 5, a
        cpu.now = cpu.now + 8  # CB 6F bit 5, a

    @wp.func(inline=True)
    def op_CB_70(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 70 bit 6, b
        x = cpu.bc >> 8  # CB 70 bit 6, b
        i = int(6)  # CB 70 bit 6, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 70 bit 6, b
        cpu.nf = False  # CB 70 bit 6, b
        cpu.hf = True  # CB 70 bit 6, b
        cpu.prior = cpu.now  # CB 70 bit 6, b
        cpu.now = cpu.now + 8  # CB 70 bit 6, b

    @wp.func(inline=True)
    def op_CB_71(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 71 bit 6, c
        x = cpu.bc & 0xFF  # CB 71 bit 6, c
        i = int(6)  # CB 71 bit 6, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 71 bit 6, c
        cpu.nf = False  # CB 71 bit 6, c
        cpu.hf = True  # CB 71 bit 6, c
        cpu.prior = cpu.now  # CB 71 bit 6, c
        cpu.now = cpu.now + 8  # CB 71 bit 6, c

    @wp.func(inline=True)
    def op_CB_72(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 72 bit 6, d
        x = cpu.de >> 8  # CB 72 bit 6, d
        i = int(6)  # CB 72 bit 6, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 72 bit 6, d
        cpu.nf = False  # CB 72 bit 6, d
        cpu.hf = True  # CB 72 bit 6, d
        cpu.prior = cpu.now  # CB 72 bit 6, d
        cpu.now = cpu.now + 8  # CB 72 bit 6, d

    @wp.func(inline=True)
    def op_CB_73(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 73 bit 6, e
        x = cpu.de & 0xFF  # CB 73 bit 6, e
        i = int(6)  # CB 73 bit 6, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 73 bit 6, e
        cpu.nf = False  # CB 73 bit 6, e
        cpu.hf = True  # CB 73 bit 6, e
        cpu.prior = cpu.now  # CB 73 bit 6, e
        cpu.now = cpu.now + 8  # CB 73 bit 6, e

    @wp.func(inline=True)
    def op_CB_74(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 74 bit 6, h
        x = cpu.hl >> 8  # CB 74 bit 6, h
        i = int(6)  # CB 74 bit 6, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 74 bit 6, h
        cpu.nf = False  # CB 74 bit 6, h
        cpu.hf = True  # CB 74 bit 6, h
        cpu.prior = cpu.now  # CB 74 bit 6, h
        cpu.now = cpu.now + 8  # CB 74 bit 6, h

    @wp.func(inline=True)
    def op_CB_75(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 75 bit 6, l
        x = cpu.hl & 0xFF  # CB 75 bit 6, l
        i = int(6)  # CB 75 bit 6, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 75 bit 6, l
        cpu.nf = False  # CB 75 bit 6, l
        cpu.hf = True  # CB 75 bit 6, l
        cpu.prior = cpu.now  # CB 75 bit 6, l
        cpu.now = cpu.now + 8  # CB 75 bit 6, l

    @wp.func(inline=True)
    def op_CB_76(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 76 bit 6, [hl]
        i = int(6)  # CB 76 bit 6, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 76 bit 6, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 76 bit 6, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 76 bit 6, [hl]
        cpu.nf = False  # CB 76 bit 6, [hl]
        cpu.hf = True  # CB 76 bit 6, [hl]
        cpu.prior = cpu.now  # CB 76 bit 6, [hl]
        cpu.now = cpu.now + 12  # CB 76 bit 6, [hl]

    @wp.func(inline=True)
    def op_CB_77(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 77 bit 6, a
        x = cpu.a  # CB 77 bit 6, a
        i = int(6)  # CB 77 bit 6, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 77 bit 6, a
        cpu.nf = False  # CB 77 bit 6, a
        cpu.hf = True  # CB 77 bit 6, a
        cpu.prior = cpu.now  # CB 77 bit 6, a
        cpu.now = cpu.now + 8  # CB 77 bit 6, a

    @wp.func(inline=True)
    def op_CB_78(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 78 bit 7, b
        x = cpu.bc >> 8  # CB 78 bit 7, b
        i = int(7)  # CB 78 bit 7, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 78 bit 7, b
        cpu.nf = False  # CB 78 bit 7, b
        cpu.hf = True  # CB 78 bit 7, b
        cpu.prior = cpu.now  # CB 78 bit 7, b
        cpu.now = cpu.now + 8  # CB 78 bit 7, b

    @wp.func(inline=True)
    def op_CB_79(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 79 bit 7, c
        x = cpu.bc & 0xFF  # CB 79 bit 7, c
        i = int(7)  # CB 79 bit 7, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 79 bit 7, c
        cpu.nf = False  # CB 79 bit 7, c
        cpu.hf = True  # CB 79 bit 7, c
        cpu.prior = cpu.now  # CB 79 bit 7, c
        cpu.now = cpu.now + 8  # CB 79 bit 7, c

    @wp.func(inline=True)
    def op_CB_7A(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7A bit 7, d
        x = cpu.de >> 8  # CB 7A bit 7, d
        i = int(7)  # CB 7A bit 7, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7A bit 7, d
        cpu.nf = False  # CB 7A bit 7, d
        cpu.hf = True  # CB 7A bit 7, d
        cpu.prior = cpu.now  # CB 7A bit 7, d
        cpu.now = cpu.now + 8  # CB 7A bit 7, d

    @wp.func(inline=True)
    def op_CB_7B(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7B bit 7, e
        x = cpu.de & 0xFF  # CB 7B bit 7, e
        i = int(7)  # CB 7B bit 7, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7B bit 7, e
        cpu.nf = False  # CB 7B bit 7, e
        cpu.hf = True  # CB 7B bit 7, e
        cpu.prior = cpu.now  # CB 7B bit 7, e
        cpu.now = cpu.now + 8  # CB 7B bit 7, e

    @wp.func(inline=True)
    def op_CB_7C(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7C bit 7, h
        x = cpu.hl >> 8  # CB 7C bit 7, h
        i = int(7)  # CB 7C bit 7, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7C bit 7, h
        cpu.nf = False  # CB 7C bit 7, h
        cpu.hf = True  # CB 7C bit 7, h
        cpu.prior = cpu.now  # CB 7C bit 7, h
        cpu.now = cpu.now + 8  # CB 7C bit 7, h

    @wp.func(inline=True)
    def op_CB_7D(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7D bit 7, l
        x = cpu.hl & 0xFF  # CB 7D bit 7, l
        i = int(7)  # CB 7D bit 7, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7D bit 7, l
        cpu.nf = False  # CB 7D bit 7, l
        cpu.hf = True  # CB 7D bit 7, l
        cpu.prior = cpu.now  # CB 7D bit 7, l
        cpu.now = cpu.now + 8  # CB 7D bit 7, l

    @wp.func(inline=True)
    def op_CB_7E(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7E bit 7, [hl]
        i = int(7)  # CB 7E bit 7, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 7E bit 7, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 7E bit 7, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7E bit 7, [hl]
        cpu.nf = False  # CB 7E bit 7, [hl]
        cpu.hf = True  # CB 7E bit 7, [hl]
        cpu.prior = cpu.now  # CB 7E bit 7, [hl]
        cpu.now = cpu.now + 12  # CB 7E bit 7, [hl]

    @wp.func(inline=True)
    def op_CB_7F(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7F bit 7, a
        x = cpu.a  # CB 7F bit 7, a
        i = int(7)  # CB 7F bit 7, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7F bit 7, a
        cpu.nf = False  # CB 7F bit 7, a
        cpu.hf = True  # CB 7F bit 7, a
        cpu.prior = cpu.now  # CB 7F bit 7, a
        cpu.now = cpu.now + 8  # CB 7F bit 7, a

    @wp.func(inline=True)
    def op_CB_80(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 80 res 0, b
        x = cpu.bc >> 8  # CB 80 res 0, b
        i = int(0)  # CB 80 res 0, b
        x = x & ~(1 << (i & 31))  # CB 80 res 0, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 80 res 0, b
        cpu.prior = cpu.now  # CB 80 res 0, b
        cpu.now = cpu.now + 8  # CB 80 res 0, b

    @wp.func(inline=True)
    def op_CB_81(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 81 res 0, c
        x = cpu.bc & 0xFF  # CB 81 res 0, c
        i = int(0)  # CB 81 res 0, c
        x = x & ~(1 << (i & 31))  # CB 81 res 0, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 81 res 0, c
        cpu.prior = cpu.now  # CB 81 res 0, c
        cpu.now = cpu.now + 8  # CB 81 res 0, c

    @wp.func(inline=True)
    def op_CB_82(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 82 res 0, d
        x = cpu.de >> 8  # CB 82 res 0, d
        i = int(0)  # CB 82 res 0, d
        x = x & ~(1 << (i & 31))  # CB 82 res 0, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 82 res 0, d
        cpu.prior = cpu.now  # CB 82 res 0, d
        cpu.now = cpu.now + 8  # CB 82 res 0, d

    @wp.func(inline=True)
    def op_CB_83(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 83 res 0, e
        x = cpu.de & 0xFF  # CB 83 res 0, e
        i = int(0)  # CB 83 res 0, e
        x = x & ~(1 << (i & 31))  # CB 83 res 0, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 83 res 0, e
        cpu.prior = cpu.now  # CB 83 res 0, e
        cpu.now = cpu.now + 8  # CB 83 res 0, e

    @wp.func(inline=True)
    def op_CB_84(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 84 res 0, h
        x = cpu.hl >> 8  # CB 84 res 0, h
        i = int(0)  # CB 84 res 0, h
        x = x & ~(1 << (i & 31))  # CB 84 res 0, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 84 res 0, h
        cpu.prior = cpu.now  # CB 84 res 0, h
        cpu.now = cpu.now + 8  # CB 84 res 0, h

    @wp.func(inline=True)
    def op_CB_85(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 85 res 0, l
        x = cpu.hl & 0xFF  # CB 85 res 0, l
        i = int(0)  # CB 85 res 0, l
        x = x & ~(1 << (i & 31))  # CB 85 res 0, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 85 res 0, l
        cpu.prior = cpu.now  # CB 85 res 0, l
        cpu.now = cpu.now + 8  # CB 85 res 0, l

    @wp.func(inline=True)
    def op_CB_86(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 86 res 0, [hl]
        i = int(0)  # CB 86 res 0, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 86 res 0, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 86 res 0, [hl]
        x = x & ~(1 << (i & 31))  # CB 86 res 0, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 86 res 0, [hl]
        cpu.prior = cpu.now  # CB 86 res 0, [hl]
        cpu.now = cpu.now + 16  # CB 86 res 0, [hl]

    @wp.func(inline=True)
    def op_CB_87(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 87 res 0, a
        x = cpu.a  # CB 87 res 0, a
        i = int(0)  # CB 87 res 0, a
        x = x & ~(1 << (i & 31))  # CB 87 res 0, a
        cpu.a = x & 0xFF  # CB 87 res 0, a
        cpu.prior = cpu.now  # CB 87 res 0, a
        cpu.now = cpu.now + 8  # CB 87 res 0, a

    @wp.func(inline=True)
    def op_CB_88(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 88 res 1, b
        x = cpu.bc >> 8  # CB 88 res 1, b
        i = int(1)  # CB 88 res 1, b
        x = x & ~(1 << (i & 31))  # CB 88 res 1, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 88 res 1, b
        cpu.prior = cpu.now  # CB 88 res 1, b
        cpu.now = cpu.now + 8  # CB 88 res 1, b

    @wp.func(inline=True)
    def op_CB_89(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 89 res 1, c
        x = cpu.bc & 0xFF  # CB 89 res 1, c
        i = int(1)  # CB 89 res 1, c
        x = x & ~(1 << (i & 31))  # CB 89 res 1, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 89 res 1, c
        cpu.prior = cpu.now  # CB 89 res 1, c
        cpu.now = cpu.now + 8  # CB 89 res 1, c

    @wp.func(inline=True)
    def op_CB_8A(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8A res 1, d
        x = cpu.de >> 8  # CB 8A res 1, d
        i = int(1)  # CB 8A res 1, d
        x = x & ~(1 << (i & 31))  # CB 8A res 1, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 8A res 1, d
        cpu.prior = cpu.now  # CB 8A res 1, d
        cpu.now = cpu.now + 8  # CB 8A res 1, d

    @wp.func(inline=True)
    def op_CB_8B(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8B res 1, e
        x = cpu.de & 0xFF  # CB 8B res 1, e
        i = int(1)  # CB 8B res 1, e
        x = x & ~(1 << (i & 31))  # CB 8B res 1, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 8B res 1, e
        cpu.prior = cpu.now  # CB 8B res 1, e
        cpu.now = cpu.now + 8  # CB 8B res 1, e

    @wp.func(inline=True)
    def op_CB_8C(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8C res 1, h
        x = cpu.hl >> 8  # CB 8C res 1, h
        i = int(1)  # CB 8C res 1, h
        x = x & ~(1 << (i & 31))  # CB 8C res 1, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 8C res 1, h
        cpu.prior = cpu.now  # CB 8C res 1, h
        cpu.now = cpu.now + 8  # CB 8C res 1, h

    @wp.func(inline=True)
    def op_CB_8D(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8D res 1, l
        x = cpu.hl & 0xFF  # CB 8D res 1, l
        i = int(1)  # CB 8D res 1, l
        x = x & ~(1 << (i & 31))  # CB 8D res 1, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 8D res 1, l
        cpu.prior = cpu.now  # CB 8D res 1, l
        cpu.now = cpu.now + 8  # CB 8D res 1, l

    @wp.func(inline=True)
    def op_CB_8E(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8E res 1, [hl]
        i = int(1)  # CB 8E res 1, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 8E res 1, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 8E res 1, [hl]
        x = x & ~(1 << (i & 31))  # CB 8E res 1, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 8E res 1, [hl]
        cpu.prior = cpu.now  # CB 8E res 1, [hl]
        cpu.now = cpu.now + 16  # CB 8E res 1, [hl]

    @wp.func(inline=True)
    def op_CB_8F(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8F res 1, a
        x = cpu.a  # CB 8F res 1, a
        i = int(1)  # CB 8F res 1, a
        x = x & ~(1 << (i & 31))  # CB 8F res 1, a
        cpu.a = x & 0xFF  # CB 8F res 1, a
        cpu.prior = cpu.now  # CB 8F res 1, a
        cpu.now = cpu.now + 8  # CB 8F res 1, a

    @wp.func(inline=True)
    def op_CB_90(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 90 res 2, b
        x = cpu.bc >> 8  # CB 90 res 2, b
        i = int(2)  # CB 90 res 2, b
        x = x & ~(1 << (i & 31))  # CB 90 res 2, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 90 res 2, b
        cpu.prior = cpu.now  # CB 90 res 2, b
        cpu.now = cpu.now + 8  # CB 90 res 2, b

    @wp.func(inline=True)
    def op_CB_91(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 91 res 2, c
        x = cpu.bc & 0xFF  # CB 91 res 2, c
        i = int(2)  # CB 91 res 2, c
        x = x & ~(1 << (i & 31))  # CB 91 res 2, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 91 res 2, c
        cpu.prior = cpu.now  # CB 91 res 2, c
        cpu.now = cpu.now + 8  # CB 91 res 2, c

    @wp.func(inline=True)
    def op_CB_92(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 92 res 2, d
        x = cpu.de >> 8  # CB 92 res 2, d
        i = int(2)  # CB 92 res 2, d
        x = x & ~(1 << (i & 31))  # CB 92 res 2, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 92 res 2, d
        cpu.prior = cpu.now  # CB 92 res 2, d
        cpu.now = cpu.now + 8  # CB 92 res 2, d

    @wp.func(inline=True)
    def op_CB_93(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 93 res 2, e
        x = cpu.de & 0xFF  # CB 93 res 2, e
        i = int(2)  # CB 93 res 2, e
        x = x & ~(1 << (i & 31))  # CB 93 res 2, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 93 res 2, e
        cpu.prior = cpu.now  # CB 93 res 2, e
        cpu.now = cpu.now + 8  # CB 93 res 2, e

    @wp.func(inline=True)
    def op_CB_94(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 94 res 2, h
        x = cpu.hl >> 8  # CB 94 res 2, h
        i = int(2)  # CB 94 res 2, h
        x = x & ~(1 << (i & 31))  # CB 94 res 2, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 94 res 2, h
        cpu.prior = cpu.now  # CB 94 res 2, h
        cpu.now = cpu.now + 8  # CB 94 res 2, h

    @wp.func(inline=True)
    def op_CB_95(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 95 res 2, l
        x = cpu.hl & 0xFF  # CB 95 res 2, l
        i = int(2)  # CB 95 res 2, l
        x = x & ~(1 << (i & 31))  # CB 95 res 2, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 95 res 2, l
        cpu.prior = cpu.now  # CB 95 res 2, l
        cpu.now = cpu.now + 8  # CB 95 res 2, l

    @wp.func(inline=True)
    def op_CB_96(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 96 res 2, [hl]
        i = int(2)  # CB 96 res 2, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 96 res 2, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 96 res 2, [hl]
        x = x & ~(1 << (i & 31))  # CB 96 res 2, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 96 res 2, [hl]
        cpu.prior = cpu.now  # CB 96 res 2, [hl]
        cpu.now = cpu.now + 16  # CB 96 res 2, [hl]

    @wp.func(inline=True)
    def op_CB_97(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 97 res 2, a
        x = cpu.a  # CB 97 res 2, a
        i = int(2)  # CB 97 res 2, a
        x = x & ~(1 << (i & 31))  # CB 97 res 2, a
        cpu.a = x & 0xFF  # CB 97 res 2, a
        cpu.prior = cpu.now  # CB 97 res 2, a
        cpu.now = cpu.now + 8  # CB 97 res 2, a

    @wp.func(inline=True)
    def op_CB_98(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 98 res 3, b
        x = cpu.bc >> 8  # CB 98 res 3, b
        i = int(3)  # CB 98 res 3, b
        x = x & ~(1 << (i & 31))  # CB 98 res 3, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 98 res 3, b
        cpu.prior = cpu.now  # CB 98 res 3, b
        cpu.now = cpu.now + 8  # CB 98 res 3, b

    @wp.func(inline=True)
    def op_CB_99(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 99 res 3, c
        x = cpu.bc & 0xFF  # CB 99 res 3, c
        i = int(3)  # CB 99 res 3, c
        x = x & ~(1 << (i & 31))  # CB 99 res 3, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 99 res 3, c
        cpu.prior = cpu.now  # CB 99 res 3, c
        cpu.now = cpu.now + 8  # CB 99 res 3, c

    @wp.func(inline=True)
    def op_CB_9A(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9A res 3, d
        x = cpu.de >> 8  # CB 9A res 3, d
        i = int(3)  # CB 9A res 3, d
        x = x & ~(1 << (i & 31))  # CB 9A res 3, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 9A res 3, d
        cpu.prior = cpu.now  # CB 9A res 3, d
        cpu.now = cpu.now + 8  # CB 9A res 3, d

    @wp.func(inline=True)
    def op_CB_9B(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9B res 3, e
        x = cpu.de & 0xFF  # CB 9B res 3, e
        i = int(3)  # CB 9B res 3, e
        x = x & ~(1 << (i & 31))  # CB 9B res 3, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 9B res 3, e
        cpu.prior = cpu.now  # CB 9B res 3, e
        cpu.now = cpu.now + 8  # CB 9B res 3, e

    @wp.func(inline=True)
    def op_CB_9C(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9C res 3, h
        x = cpu.hl >> 8  # CB 9C res 3, h
        i = int(3)  # CB 9C res 3, h
        x = x & ~(1 << (i & 31))  # CB 9C res 3, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 9C res 3, h
        cpu.prior = cpu.now  # CB 9C res 3, h
        cpu.now = cpu.now + 8  # CB 9C res 3, h

    @wp.func(inline=True)
    def op_CB_9D(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9D res 3, l
        x = cpu.hl & 0xFF  # CB 9D res 3, l
        i = int(3)  # CB 9D res 3, l
        x = x & ~(1 << (i & 31))  # CB 9D res 3, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 9D res 3, l
        cpu.prior = cpu.now  # CB 9D res 3, l
        cpu.now = cpu.now + 8  # CB 9D res 3, l

    @wp.func(inline=True)
    def op_CB_9E(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9E res 3, [hl]
        i = int(3)  # CB 9E res 3, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 9E res 3, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 9E res 3, [hl]
        x = x & ~(1 << (i & 31))  # CB 9E res 3, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 9E res 3, [hl]
        cpu.prior = cpu.now  # CB 9E res 3, [hl]
        cpu.now = cpu.now + 16  # CB 9E res 3, [hl]

    @wp.func(inline=True)
    def op_CB_9F(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9F res 3, a
        x = cpu.a  # CB 9F res 3, a
        i = int(3)  # CB 9F res 3, a
        x = x & ~(1 << (i & 31))  # CB 9F res 3, a
        cpu.a = x & 0xFF  # CB 9F res 3, a
        cpu.prior = cpu.now  # CB 9F res 3, a
        cpu.now = cpu.now + 8  # CB 9F res 3, a

    @wp.func(inline=True)
    def op_CB_A0(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A0 res 4, b
        x = cpu.bc >> 8  # CB A0 res 4, b
        i = int(4)  # CB A0 res 4, b
        x = x & ~(1 << (i & 31))  # CB A0 res 4, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB A0 res 4, b
        cpu.prior = cpu.now  # CB A0 res 4, b
        cpu.now = cpu.now + 8  # CB A0 res 4, b

    @wp.func(inline=True)
    def op_CB_A1(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A1 res 4, c
        x = cpu.bc & 0xFF  # CB A1 res 4, c
        i = int(4)  # CB A1 res 4, c
        x = x & ~(1 << (i & 31))  # CB A1 res 4, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB A1 res 4, c
        cpu.prior = cpu.now  # CB A1 res 4, c
        cpu.now = cpu.now + 8  # CB A1 res 4, c

    @wp.func(inline=True)
    def op_CB_A2(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A2 res 4, d
        x = cpu.de >> 8  # CB A2 res 4, d
        i = int(4)  # CB A2 res 4, d
        x = x & ~(1 << (i & 31))  # CB A2 res 4, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB A2 res 4, d
        cpu.prior = cpu.now  # CB A2 res 4, d
        cpu.now = cpu.now + 8  # CB A2 res 4, d

    @wp.func(inline=True)
    def op_CB_A3(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A3 res 4, e
        x = cpu.de & 0xFF  # CB A3 res 4, e
        i = int(4)  # CB A3 res 4, e
        x = x & ~(1 << (i & 31))  # CB A3 res 4, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB A3 res 4, e
        cpu.prior = cpu.now  # CB A3 res 4, e
        cpu.now = cpu.now + 8  # CB A3 res 4, e

    @wp.func(inline=True)
    def op_CB_A4(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A4 res 4, h
        x = cpu.hl >> 8  # CB A4 res 4, h
        i = int(4)  # CB A4 res 4, h
        x = x & ~(1 << (i & 31))  # CB A4 res 4, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB A4 res 4, h
        cpu.prior = cpu.now  # CB A4 res 4, h
        cpu.now = cpu.now + 8  # CB A4 res 4, h

    @wp.func(inline=True)
    def op_CB_A5(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A5 res 4, l
        x = cpu.hl & 0xFF  # CB A5 res 4, l
        i = int(4)  # CB A5 res 4, l
        x = x & ~(1 << (i & 31))  # CB A5 res 4, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB A5 res 4, l
        cpu.prior = cpu.now  # CB A5 res 4, l
        cpu.now = cpu.now + 8  # CB A5 res 4, l

    @wp.func(inline=True)
    def op_CB_A6(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A6 res 4, [hl]
        i = int(4)  # CB A6 res 4, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB A6 res 4, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB A6 res 4, [hl]
        x = x & ~(1 << (i & 31))  # CB A6 res 4, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB A6 res 4, [hl]
        cpu.prior = cpu.now  # CB A6 res 4, [hl]
        cpu.now = cpu.now + 16  # CB A6 res 4, [hl]

    @wp.func(inline=True)
    def op_CB_A7(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A7 res 4, a
        x = cpu.a  # CB A7 res 4, a
        i = int(4)  # CB A7 res 4, a
        x = x & ~(1 << (i & 31))  # CB A7 res 4, a
        cpu.a = x & 0xFF  # CB A7 res 4, a
        cpu.prior = cpu.now  # CB A7 res 4, a
        cpu.now = cpu.now + 8  # CB A7 res 4, a

    @wp.func(inline=True)
    def op_CB_A8(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A8 res 5, b
        x = cpu.bc >> 8  # CB A8 res 5, b
        i = int(5)  # CB A8 res 5, b
        x = x & ~(1 << (i & 31))  # CB A8 res 5, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB A8 res 5, b
        cpu.prior = cpu.now  # CB A8 res 5, b
        cpu.now = cpu.now + 8  # CB A8 res 5, b

    @wp.func(inline=True)
    def op_CB_A9(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A9 res 5, c
        x = cpu.bc & 0xFF  # CB A9 res 5, c
        i = int(5)  # CB A9 res 5, c
        x = x & ~(1 << (i & 31))  # CB A9 res 5, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB A9 res 5, c
        cpu.prior = cpu.now  # CB A9 res 5, c
        cpu.now = cpu.now + 8  # CB A9 res 5, c

    @wp.func(inline=True)
    def op_CB_AA(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AA res 5, d
        x = cpu.de >> 8  # CB AA res 5, d
        i = int(5)  # CB AA res 5, d
        x = x & ~(1 << (i & 31))  # CB AA res 5, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB AA res 5, d
        cpu.prior = cpu.now  # CB AA res 5, d
        cpu.now = cpu.now + 8  # CB AA res 5, d

    @wp.func(inline=True)
    def op_CB_AB(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AB res 5, e
        x = cpu.de & 0xFF  # CB AB res 5, e
        i = int(5)  # CB AB res 5, e
        x = x & ~(1 << (i & 31))  # CB AB res 5, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB AB res 5, e
        cpu.prior = cpu.now  # CB AB res 5, e
        cpu.now = cpu.now + 8  # CB AB res 5, e

    @wp.func(inline=True)
    def op_CB_AC(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AC res 5, h
        x = cpu.hl >> 8  # CB AC res 5, h
        i = int(5)  # CB AC res 5, h
        x = x & ~(1 << (i & 31))  # CB AC res 5, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB AC res 5, h
        cpu.prior = cpu.now  # CB AC res 5, h
        cpu.now = cpu.now + 8  # CB AC res 5, h

    @wp.func(inline=True)
    def op_CB_AD(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AD res 5, l
        x = cpu.hl & 0xFF  # CB AD res 5, l
        i = int(5)  # CB AD res 5, l
        x = x & ~(1 << (i & 31))  # CB AD res 5, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB AD res 5, l
        cpu.prior = cpu.now  # CB AD res 5, l
        cpu.now = cpu.now + 8  # CB AD res 5, l

    @wp.func(inline=True)
    def op_CB_AE(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AE res 5, [hl]
        i = int(5)  # CB AE res 5, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB AE res 5, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB AE res 5, [hl]
        x = x & ~(1 << (i & 31))  # CB AE res 5, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB AE res 5, [hl]
        cpu.prior = cpu.now  # CB AE res 5, [hl]
        cpu.now = cpu.now + 16  # CB AE res 5, [hl]

    @wp.func(inline=True)
    def op_CB_AF(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AF res 5, a
        x = cpu.a  # CB AF res 5, a
        i = int(5)  # CB AF res 5, a
        x = x & ~(1 << (i & 31))  # CB AF res 5, a
        cpu.a = x & 0xFF  # CB AF res 5, a
        cpu.prior = cpu.now  # CB AF res 5, a
        cpu.now = cpu.now + 8  # CB AF res 5, a

    @wp.func(inline=True)
    def op_CB_B0(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B0 res 6, b
        x = cpu.bc >> 8  # CB B0 res 6, b
        i = int(6)  # CB B0 res 6, b
        x = x & ~(1 << (i & 31))  # CB B0 res 6, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB B0 res 6, b
        cpu.prior = cpu.now  # CB B0 res 6, b
        cpu.now = cpu.now + 8  # CB B0 res 6, b

    @wp.func(inline=True)
    def op_CB_B1(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B1 res 6, c
        x = cpu.bc & 0xFF  # CB B1 res 6, c
        i = int(6)  # CB B1 res 6, c
        x = x & ~(1 << (i & 31))  # CB B1 res 6, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB B1 res 6, c
        cpu.prior = cpu.now  # CB B1 res 6, c
        cpu.now = cpu.now + 8  # CB B1 res 6, c

    @wp.func(inline=True)
    def op_CB_B2(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B2 res 6, d
        x = cpu.de >> 8  # CB B2 res 6, d
        i = int(6)  # CB B2 res 6, d
        x = x & ~(1 << (i & 31))  # CB B2 res 6, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB B2 res 6, d
        cpu.prior = cpu.now  # CB B2 res 6, d
        cpu.now = cpu.now + 8  # CB B2 res 6, d

    @wp.func(inline=True)
    def op_CB_B3(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B3 res 6, e
        x = cpu.de & 0xFF  # CB B3 res 6, e
        i = int(6)  # CB B3 res 6, e
        x = x & ~(1 << (i & 31))  # CB B3 res 6, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB B3 res 6, e
        cpu.prior = cpu.now  # CB B3 res 6, e
        cpu.now = cpu.now + 8  # CB B3 res 6, e

    @wp.func(inline=True)
    def op_CB_B4(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B4 res 6, h
        x = cpu.hl >> 8  # CB B4 res 6, h
        i = int(6)  # CB B4 res 6, h
        x = x & ~(1 << (i & 31))  # CB B4 res 6, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB B4 res 6, h
        cpu.prior = cpu.now  # CB B4 res 6, h
        cpu.now = cpu.now + 8  # CB B4 res 6, h

    @wp.func(inline=True)
    def op_CB_B5(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B5 res 6, l
        x = cpu.hl & 0xFF  # CB B5 res 6, l
        i = int(6)  # CB B5 res 6, l
        x = x & ~(1 << (i & 31))  # CB B5 res 6, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB B5 res 6, l
        cpu.prior = cpu.now  # CB B5 res 6, l
        cpu.now = cpu.now + 8  # CB B5 res 6, l

    @wp.func(inline=True)
    def op_CB_B6(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B6 res 6, [hl]
        i = int(6)  # CB B6 res 6, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB B6 res 6, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB B6 res 6, [hl]
        x = x & ~(1 << (i & 31))  # CB B6 res 6, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB B6 res 6, [hl]
        cpu.prior = cpu.now  # CB B6 res 6, [hl]
        cpu.now = cpu.now + 16  # CB B6 res 6, [hl]

    @wp.func(inline=True)
    def op_CB_B7(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B7 res 6, a
        x = cpu.a  # CB B7 res 6, a
        i = int(6)  # CB B7 res 6, a
        x = x & ~(1 << (i & 31))  # CB B7 res 6, a
        cpu.a = x & 0xFF  # CB B7 res 6, a
        cpu.prior = cpu.now  # CB B7 res 6, a
        cpu.now = cpu.now + 8  # CB B7 res 6, a

    @wp.func(inline=True)
    def op_CB_B8(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B8 res 7, b
        x = cpu.bc >> 8  # CB B8 res 7, b
        i = int(7)  # CB B8 res 7, b
        x = x & ~(1 << (i & 31))  # CB B8 res 7, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB B8 res 7, b
        cpu.prior = cpu.now  # CB B8 res 7, b
        cpu.now = cpu.now + 8  # CB B8 res 7, b

    @wp.func(inline=True)
    def op_CB_B9(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B9 res 7, c
        x = cpu.bc & 0xFF  # CB B9 res 7, c
        i = int(7)  # CB B9 res 7, c
        x = x & ~(1 << (i & 31))  # CB B9 res 7, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB B9 res 7, c
        cpu.prior = cpu.now  # CB B9 res 7, c
        cpu.now = cpu.now + 8  # CB B9 res 7, c

    @wp.func(inline=True)
    def op_CB_BA(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BA res 7, d
        x = cpu.de >> 8  # CB BA res 7, d
        i = int(7)  # CB BA res 7, d
        x = x & ~(1 << (i & 31))  # CB BA res 7, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB BA res 7, d
        cpu.prior = cpu.now  # CB BA res 7, d
        cpu.now = cpu.now + 8  # CB BA res 7, d

    @wp.func(inline=True)
    def op_CB_BB(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BB res 7, e
        x = cpu.de & 0xFF  # CB BB res 7, e
        i = int(7)  # CB BB res 7, e
        x = x & ~(1 << (i & 31))  # CB BB res 7, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB BB res 7, e
        cpu.prior = cpu.now  # CB BB res 7, e
        cpu.now = cpu.now + 8  # CB BB res 7, e

    @wp.func(inline=True)
    def op_CB_BC(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BC res 7, h
        x = cpu.hl >> 8  # CB BC res 7, h
        i = int(7)  # CB BC res 7, h
        x = x & ~(1 << (i & 31))  # CB BC res 7, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB BC res 7, h
        cpu.prior = cpu.now  # CB BC res 7, h
        cpu.now = cpu.now + 8  # CB BC res 7, h

    @wp.func(inline=True)
    def op_CB_BD(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BD res 7, l
        x = cpu.hl & 0xFF  # CB BD res 7, l
        i = int(7)  # CB BD res 7, l
        x = x & ~(1 << (i & 31))  # CB BD res 7, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB BD res 7, l
        cpu.prior = cpu.now  # CB BD res 7, l
        cpu.now = cpu.now + 8  # CB BD res 7, l

    @wp.func(inline=True)
    def op_CB_BE(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BE res 7, [hl]
        i = int(7)  # CB BE res 7, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB BE res 7, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB BE res 7, [hl]
        x = x & ~(1 << (i & 31))  # CB BE res 7, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB BE res 7, [hl]
        cpu.prior = cpu.now  # CB BE res 7, [hl]
        cpu.now = cpu.now + 16  # CB BE res 7, [hl]

    @wp.func(inline=True)
    def op_CB_BF(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BF res 7, a
        x = cpu.a  # CB BF res 7, a
        i = int(7)  # CB BF res 7, a
        x = x & ~(1 << (i & 31))  # CB BF res 7, a
        cpu.a = x & 0xFF  # CB BF res 7, a
        cpu.prior = cpu.now  # CB BF res 7, a
        cpu.now = cpu.now + 8  # CB BF res 7, a

    @wp.func(inline=True)
    def op_CB_C0(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C0 set 0, b
        x = cpu.bc >> 8  # CB C0 set 0, b
        i = int(0)  # CB C0 set 0, b
        x = x | (1 << (i & 31))  # CB C0 set 0, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB C0 set 0, b
        cpu.prior = cpu.now  # CB C0 set 0, b
        cpu.now = cpu.now + 8  # CB C0 set 0, b

    @wp.func(inline=True)
    def op_CB_C1(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C1 set 0, c
        x = cpu.bc & 0xFF  # CB C1 set 0, c
        i = int(0)  # CB C1 set 0, c
        x = x | (1 << (i & 31))  # CB C1 set 0, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB C1 set 0, c
        cpu.prior = cpu.now  # CB C1 set 0, c
        cpu.now = cpu.now + 8  # CB C1 set 0, c

    @wp.func(inline=True)
    def op_CB_C2(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C2 set 0, d
        x = cpu.de >> 8  # CB C2 set 0, d
        i = int(0)  # CB C2 set 0, d
        x = x | (1 << (i & 31))  # CB C2 set 0, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB C2 set 0, d
        cpu.prior = cpu.now  # CB C2 set 0, d
        cpu.now = cpu.now + 8  # CB C2 set 0, d

    @wp.func(inline=True)
    def op_CB_C3(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C3 set 0, e
        x = cpu.de & 0xFF  # CB C3 set 0, e
        i = int(0)  # CB C3 set 0, e
        x = x | (1 << (i & 31))  # CB C3 set 0, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB C3 set 0, e
        cpu.prior = cpu.now  # CB C3 set 0, e
        cpu.now = cpu.now + 8  # CB C3 set 0, e

    @wp.func(inline=True)
    def op_CB_C4(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C4 set 0, h
        x = cpu.hl >> 8  # CB C4 set 0, h
        i = int(0)  # CB C4 set 0, h
        x = x | (1 << (i & 31))  # CB C4 set 0, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB C4 set 0, h
        cpu.prior = cpu.now  # CB C4 set 0, h
        cpu.now = cpu.now + 8  # CB C4 set 0, h

    @wp.func(inline=True)
    def op_CB_C5(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C5 set 0, l
        x = cpu.hl & 0xFF  # CB C5 set 0, l
        i = int(0)  # CB C5 set 0, l
        x = x | (1 << (i & 31))  # CB C5 set 0, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB C5 set 0, l
        cpu.prior = cpu.now  # CB C5 set 0, l
        cpu.now = cpu.now + 8  # CB C5 set 0, l

    @wp.func(inline=True)
    def op_CB_C6(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C6 set 0, [hl]
        i = int(0)  # CB C6 set 0, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB C6 set 0, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB C6 set 0, [hl]
        x = x | (1 << (i & 31))  # CB C6 set 0, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB C6 set 0, [hl]
        cpu.prior = cpu.now  # CB C6 set 0, [hl]
        cpu.now = cpu.now + 16  # CB C6 set 0, [hl]

    @wp.func(inline=True)
    def op_CB_C7(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C7 set 0, a
        x = cpu.a  # CB C7 set 0, a
        i = int(0)  # CB C7 set 0, a
        x = x | (1 << (i & 31))  # CB C7 set 0, a
        cpu.a = x & 0xFF  # CB C7 set 0, a
        cpu.prior = cpu.now  # CB C7 set 0, a
        cpu.now = cpu.now + 8  # CB C7 set 0, a

    @wp.func(inline=True)
    def op_CB_C8(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C8 set 1, b
        x = cpu.bc >> 8  # CB C8 set 1, b
        i = int(1)  # CB C8 set 1, b
        x = x | (1 << (i & 31))  # CB C8 set 1, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB C8 set 1, b
        cpu.prior = cpu.now  # CB C8 set 1, b
        cpu.now = cpu.now + 8  # CB C8 set 1, b

    @wp.func(inline=True)
    def op_CB_C9(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C9 set 1, c
        x = cpu.bc & 0xFF  # CB C9 set 1, c
        i = int(1)  # CB C9 set 1, c
        x = x | (1 << (i & 31))  # CB C9 set 1, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB C9 set 1, c
        cpu.prior = cpu.now  # CB C9 set 1, c
        cpu.now = cpu.now + 8  # CB C9 set 1, c

    @wp.func(inline=True)
    def op_CB_CA(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CA set 1, d
        x = cpu.de >> 8  # CB CA set 1, d
        i = int(1)  # CB CA set 1, d
        x = x | (1 << (i & 31))  # CB CA set 1, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB CA set 1, d
        cpu.prior = cpu.now  # CB CA set 1, d
        cpu.now = cpu.now + 8  # CB CA set 1, d

    @wp.func(inline=True)
    def op_CB_CB(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CB set 1, e
        x = cpu.de & 0xFF  # CB CB set 1, e
        i = int(1)  # CB CB set 1, e
        x = x | (1 << (i & 31))  # CB CB set 1, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB CB set 1, e
        cpu.prior = cpu.now  # CB CB set 1, e
        cpu.now = cpu.now + 8  # CB CB set 1, e

    @wp.func(inline=True)
    def op_CB_CC(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CC set 1, h
        x = cpu.hl >> 8  # CB CC set 1, h
        i = int(1)  # CB CC set 1, h
        x = x | (1 << (i & 31))  # CB CC set 1, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB CC set 1, h
        cpu.prior = cpu.now  # CB CC set 1, h
        cpu.now = cpu.now + 8  # CB CC set 1, h

    @wp.func(inline=True)
    def op_CB_CD(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CD set 1, l
        x = cpu.hl & 0xFF  # CB CD set 1, l
        i = int(1)  # CB CD set 1, l
        x = x | (1 << (i & 31))  # CB CD set 1, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB CD set 1, l
        cpu.prior = cpu.now  # CB CD set 1, l
        cpu.now = cpu.now + 8  # CB CD set 1, l

    @wp.func(inline=True)
    def op_CB_CE(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CE set 1, [hl]
        i = int(1)  # CB CE set 1, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB CE set 1, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB CE set 1, [hl]
        x = x | (1 << (i & 31))  # CB CE set 1, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB CE set 1, [hl]
        cpu.prior = cpu.now  # CB CE set 1, [hl]
        cpu.now = cpu.now + 16  # CB CE set 1, [hl]

    @wp.func(inline=True)
    def op_CB_CF(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CF set 1, a
        x = cpu.a  # CB CF set 1, a
        i = int(1)  # CB CF set 1, a
        x = x | (1 << (i & 31))  # CB CF set 1, a
        cpu.a = x & 0xFF  # CB CF set 1, a
        cpu.prior = cpu.now  # CB CF set 1, a
        cpu.now = cpu.now + 8  # CB CF set 1, a

    @wp.func(inline=True)
    def op_CB_D0(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D0 set 2, b
        x = cpu.bc >> 8  # CB D0 set 2, b
        i = int(2)  # CB D0 set 2, b
        x = x | (1 << (i & 31))  # CB D0 set 2, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB D0 set 2, b
        cpu.prior = cpu.now  # CB D0 set 2, b
        cpu.now = cpu.now + 8  # CB D0 set 2, b

    @wp.func(inline=True)
    def op_CB_D1(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D1 set 2, c
        x = cpu.bc & 0xFF  # CB D1 set 2, c
        i = int(2)  # CB D1 set 2, c
        x = x | (1 << (i & 31))  # CB D1 set 2, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB D1 set 2, c
        cpu.prior = cpu.now  # CB D1 set 2, c
        cpu.now = cpu.now + 8  # CB D1 set 2, c

    @wp.func(inline=True)
    def op_CB_D2(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D2 set 2, d
        x = cpu.de >> 8  # CB D2 set 2, d
        i = int(2)  # CB D2 set 2, d
        x = x | (1 << (i & 31))  # CB D2 set 2, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB D2 set 2, d
        cpu.prior = cpu.now  # CB D2 set 2, d
        cpu.now = cpu.now + 8  # CB D2 set 2, d

    @wp.func(inline=True)
    def op_CB_D3(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D3 set 2, e
        x = cpu.de & 0xFF  # CB D3 set 2, e
        i = int(2)  # CB D3 set 2, e
        x = x | (1 << (i & 31))  # CB D3 set 2, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB D3 set 2, e
        cpu.prior = cpu.now  # CB D3 set 2, e
        cpu.now = cpu.now + 8  # CB D3 set 2, e

    @wp.func(inline=True)
    def op_CB_D4(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D4 set 2, h
        x = cpu.hl >> 8  # CB D4 set 2, h
        i = int(2)  # CB D4 set 2, h
        x = x | (1 << (i & 31))  # CB D4 set 2, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB D4 set 2, h
        cpu.prior = cpu.now  # CB D4 set 2, h
        cpu.now = cpu.now + 8  # CB D4 set 2, h

    @wp.func(inline=True)
    def op_CB_D5(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D5 set 2, l
        x = cpu.hl & 0xFF  # CB D5 set 2, l
        i = int(2)  # CB D5 set 2, l
        x = x | (1 << (i & 31))  # CB D5 set 2, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB D5 set 2, l
        cpu.prior = cpu.now  # CB D5 set 2, l
        cpu.now = cpu.now + 8  # CB D5 set 2, l

    @wp.func(inline=True)
    def op_CB_D6(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D6 set 2, [hl]
        i = int(2)  # CB D6 set 2, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB D6 set 2, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB D6 set 2, [hl]
        x = x | (1 << (i & 31))  # CB D6 set 2, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB D6 set 2, [hl]
        cpu.prior = cpu.now  # CB D6 set 2, [hl]
        cpu.now = cpu.now + 16  # CB D6 set 2, [hl]

    @wp.func(inline=True)
    def op_CB_D7(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D7 set 2, a
        x = cpu.a  # CB D7 set 2, a
        i = int(2)  # CB D7 set 2, a
        x = x | (1 << (i & 31))  # CB D7 set 2, a
        cpu.a = x & 0xFF  # CB D7 set 2, a
        cpu.prior = cpu.now  # CB D7 set 2, a
        cpu.now = cpu.now + 8  # CB D7 set 2, a

    @wp.func(inline=True)
    def op_CB_D8(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D8 set 3, b
        x = cpu.bc >> 8  # CB D8 set 3, b
        i = int(3)  # CB D8 set 3, b
        x = x | (1 << (i & 31))  # CB D8 set 3, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB D8 set 3, b
        cpu.prior = cpu.now  # CB D8 set 3, b
        cpu.now = cpu.now + 8  # CB D8 set 3, b

    @wp.func(inline=True)
    def op_CB_D9(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D9 set 3, c
        x = cpu.bc & 0xFF  # CB D9 set 3, c
        i = int(3)  # CB D9 set 3, c
        x = x | (1 << (i & 31))  # CB D9 set 3, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB D9 set 3, c
        cpu.prior = cpu.now  # CB D9 set 3, c
        cpu.now = cpu.now + 8  # CB D9 set 3, c

    @wp.func(inline=True)
    def op_CB_DA(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DA set 3, d
        x = cpu.de >> 8  # CB DA set 3, d
        i = int(3)  # CB DA set 3, d
        x = x | (1 << (i & 31))  # CB DA set 3, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB DA set 3, d
        cpu.prior = cpu.now  # CB DA set 3, d
        cpu.now = cpu.now + 8  # CB DA set 3, d

    @wp.func(inline=True)
    def op_CB_DB(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DB set 3, e
        x = cpu.de & 0xFF  # CB DB set 3, e
        i = int(3)  # CB DB set 3, e
        x = x | (1 << (i & 31))  # CB DB set 3, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB DB set 3, e
        cpu.prior = cpu.now  # CB DB set 3, e
        cpu.now = cpu.now + 8  # CB DB set 3, e

    @wp.func(inline=True)
    def op_CB_DC(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DC set 3, h
        x = cpu.hl >> 8  # CB DC set 3, h
        i = int(3)  # CB DC set 3, h
        x = x | (1 << (i & 31))  # CB DC set 3, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB DC set 3, h
        cpu.prior = cpu.now  # CB DC set 3, h
        cpu.now = cpu.now + 8  # CB DC set 3, h

    @wp.func(inline=True)
    def op_CB_DD(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DD set 3, l
        x = cpu.hl & 0xFF  # CB DD set 3, l
        i = int(3)  # CB DD set 3, l
        x = x | (1 << (i & 31))  # CB DD set 3, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB DD set 3, l
        cpu.prior = cpu.now  # CB DD set 3, l
        cpu.now = cpu.now + 8  # CB DD set 3, l

    @wp.func(inline=True)
    def op_CB_DE(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DE set 3, [hl]
        i = int(3)  # CB DE set 3, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB DE set 3, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB DE set 3, [hl]
        x = x | (1 << (i & 31))  # CB DE set 3, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB DE set 3, [hl]
        cpu.prior = cpu.now  # CB DE set 3, [hl]
        cpu.now = cpu.now + 16  # CB DE set 3, [hl]

    @wp.func(inline=True)
    def op_CB_DF(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DF set 3, a
        x = cpu.a  # CB DF set 3, a
        i = int(3)  # CB DF set 3, a
        x = x | (1 << (i & 31))  # CB DF set 3, a
        cpu.a = x & 0xFF  # CB DF set 3, a
        cpu.prior = cpu.now  # CB DF set 3, a
        cpu.now = cpu.now + 8  # CB DF set 3, a

    @wp.func(inline=True)
    def op_CB_E0(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E0 set 4, b
        x = cpu.bc >> 8  # CB E0 set 4, b
        i = int(4)  # CB E0 set 4, b
        x = x | (1 << (i & 31))  # CB E0 set 4, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB E0 set 4, b
        cpu.prior = cpu.now  # CB E0 set 4, b
        cpu.now = cpu.now + 8  # CB E0 set 4, b

    @wp.func(inline=True)
    def op_CB_E1(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E1 set 4, c
        x = cpu.bc & 0xFF  # CB E1 set 4, c
        i = int(4)  # CB E1 set 4, c
        x = x | (1 << (i & 31))  # CB E1 set 4, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB E1 set 4, c
        cpu.prior = cpu.now  # CB E1 set 4, c
        cpu.now = cpu.now + 8  # CB E1 set 4, c

    @wp.func(inline=True)
    def op_CB_E2(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E2 set 4, d
        x = cpu.de >> 8  # CB E2 set 4, d
        i = int(4)  # CB E2 set 4, d
        x = x | (1 << (i & 31))  # CB E2 set 4, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB E2 set 4, d
        cpu.prior = cpu.now  # CB E2 set 4, d
        cpu.now = cpu.now + 8  # CB E2 set 4, d

    @wp.func(inline=True)
    def op_CB_E3(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E3 set 4, e
        x = cpu.de & 0xFF  # CB E3 set 4, e
        i = int(4)  # CB E3 set 4, e
        x = x | (1 << (i & 31))  # CB E3 set 4, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB E3 set 4, e
        cpu.prior = cpu.now  # CB E3 set 4, e
        cpu.now = cpu.now + 8  # CB E3 set 4, e

    @wp.func(inline=True)
    def op_CB_E4(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E4 set 4, h
        x = cpu.hl >> 8  # CB E4 set 4, h
        i = int(4)  # CB E4 set 4, h
        x = x | (1 << (i & 31))  # CB E4 set 4, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB E4 set 4, h
        cpu.prior = cpu.now  # CB E4 set 4, h
        cpu.now = cpu.now + 8  # CB E4 set 4, h

    @wp.func(inline=True)
    def op_CB_E5(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E5 set 4, l
        x = cpu.hl & 0xFF  # CB E5 set 4, l
        i = int(4)  # CB E5 set 4, l
        x = x | (1 << (i & 31))  # CB E5 set 4, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB E5 set 4, l
        cpu.prior = cpu.now  # CB E5 set 4, l
        cpu.now = cpu.now + 8  # CB E5 set 4, l

    @wp.func(inline=True)
    def op_CB_E6(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E6 set 4, [hl]
        i = int(4)  # CB E6 set 4, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB E6 set 4, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB E6 set 4, [hl]
        x = x | (1 << (i & 31))  # CB E6 set 4, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB E6 set 4, [hl]
        cpu.prior = cpu.now  # CB E6 set 4, [hl]
        cpu.now = cpu.now + 16  # CB E6 set 4, [hl]

    @wp.func(inline=True)
    def op_CB_E7(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E7 set 4, a
        x = cpu.a  # CB E7 set 4, a
        i = int(4)  # CB E7 set 4, a
        x = x | (1 << (i & 31))  # CB E7 set 4, a
        cpu.a = x & 0xFF  # CB E7 set 4, a
        cpu.prior = cpu.now  # CB E7 set 4, a
        cpu.now = cpu.now + 8  # CB E7 set 4, a

    @wp.func(inline=True)
    def op_CB_E8(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E8 set 5, b
        x = cpu.bc >> 8  # CB E8 set 5, b
        i = int(5)  # CB E8 set 5, b
        x = x | (1 << (i & 31))  # CB E8 set 5, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB E8 set 5, b
        cpu.prior = cpu.now  # CB E8 set 5, b
        cpu.now = cpu.now + 8  # CB E8 set 5, b

    @wp.func(inline=True)
    def op_CB_E9(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E9 set 5, c
        x = cpu.bc & 0xFF  # CB E9 set 5, c
        i = int(5)  # CB E9 set 5, c
        x = x | (1 << (i & 31))  # CB E9 set 5, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB E9 set 5, c
        cpu.prior = cpu.now  # CB E9 set 5, c
        cpu.now = cpu.now + 8  # CB E9 set 5, c

    @wp.func(inline=True)
    def op_CB_EA(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB EA set 5, d
        x = cpu.de >> 8  # CB EA set 5, d
        i = int(5)  # CB EA set 5, d
        x = x | (1 << (i & 31))  # CB EA set 5, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB EA set 5, d
        cpu.prior = cpu.now  # CB EA set 5, d
        cpu.now = cpu.now + 8  # CB EA set 5, d

    @wp.func(inline=True)
    def op_CB_EB(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB EB set 5, e
        x = cpu.de & 0xFF  # CB EB set 5, e
        i = int(5)  # CB EB set 5, e
        x = x | (1 << (i & 31))  # CB EB set 5, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB EB set 5, e
        cpu.prior = cpu.now  # CB EB set 5, e
        cpu.now = cpu.now + 8  # CB EB set 5, e

    @wp.func(inline=True)
    def op_CB_EC(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB EC set 5, h
        x = cpu.hl >> 8  # CB EC set 5, h
        i = int(5)  # CB EC set 5, h
        x = x | (1 << (i & 31))  # CB EC set 5, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB EC set 5, h
        cpu.prior = cpu.now  # CB EC set 5, h
        cpu.now = cpu.now + 8  # CB EC set 5, h

    @wp.func(inline=True)
    def op_CB_ED(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB ED set 5, l
        x = cpu.hl & 0xFF  # CB ED set 5, l
        i = int(5)  # CB ED set 5, l
        x = x | (1 << (i & 31))  # CB ED set 5, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB ED set 5, l
        cpu.prior = cpu.now  # CB ED set 5, l
        cpu.now = cpu.now + 8  # CB ED set 5, l

    @wp.func(inline=True)
    def op_CB_EE(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB EE set 5, [hl]
        i = int(5)  # CB EE set 5, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB EE set 5, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB EE set 5, [hl]
        x = x | (1 << (i & 31))  # CB EE set 5, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB EE set 5, [hl]
        cpu.prior = cpu.now  # CB EE set 5, [hl]
        cpu.now = cpu.now + 16  # CB EE set 5, [hl]

    @wp.func(inline=True)
    def op_CB_EF(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB EF set 5, a
        x = cpu.a  # CB EF set 5, a
        i = int(5)  # CB EF set 5, a
        x = x | (1 << (i & 31))  # CB EF set 5, a
        cpu.a = x & 0xFF  # CB EF set 5, a
        cpu.prior = cpu.now  # CB EF set 5, a
        cpu.now = cpu.now + 8  # CB EF set 5, a

    @wp.func(inline=True)
    def op_CB_F0(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F0 set 6, b
        x = cpu.bc >> 8  # CB F0 set 6, b
        i = int(6)  # CB F0 set 6, b
        x = x | (1 << (i & 31))  # CB F0 set 6, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB F0 set 6, b
        cpu.prior = cpu.now  # CB F0 set 6, b
        cpu.now = cpu.now + 8  # CB F0 set 6, b

    @wp.func(inline=True)
    def op_CB_F1(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F1 set 6, c
        x = cpu.bc & 0xFF  # CB F1 set 6, c
        i = int(6)  # CB F1 set 6, c
        x = x | (1 << (i & 31))  # CB F1 set 6, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB F1 set 6, c
        cpu.prior = cpu.now  # CB F1 set 6, c
        cpu.now = cpu.now + 8  # CB F1 set 6, c

    @wp.func(inline=True)
    def op_CB_F2(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F2 set 6, d
        x = cpu.de >> 8  # CB F2 set 6, d
        i = int(6)  # CB F2 set 6, d
        x = x | (1 << (i & 31))  # CB F2 set 6, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB F2 set 6, d
        cpu.prior = cpu.now  # CB F2 set 6, d
        cpu.now = cpu.now + 8  # CB F2 set 6, d

    @wp.func(inline=True)
    def op_CB_F3(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F3 set 6, e
        x = cpu.de & 0xFF  # CB F3 set 6, e
        i = int(6)  # CB F3 set 6, e
        x = x | (1 << (i & 31))  # CB F3 set 6, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB F3 set 6, e
        cpu.prior = cpu.now  # CB F3 set 6, e
        cpu.now = cpu.now + 8  # CB F3 set 6, e

    @wp.func(inline=True)
    def op_CB_F4(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F4 set 6, h
        x = cpu.hl >> 8  # CB F4 set 6, h
        i = int(6)  # CB F4 set 6, h
        x = x | (1 << (i & 31))  # CB F4 set 6, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB F4 set 6, h
        cpu.prior = cpu.now  # CB F4 set 6, h
        cpu.now = cpu.now + 8  # CB F4 set 6, h

    @wp.func(inline=True)
    def op_CB_F5(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F5 set 6, l
        x = cpu.hl & 0xFF  # CB F5 set 6, l
        i = int(6)  # CB F5 set 6, l
        x = x | (1 << (i & 31))  # CB F5 set 6, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB F5 set 6, l
        cpu.prior = cpu.now  # CB F5 set 6, l
        cpu.now = cpu.now + 8  # CB F5 set 6, l

    @wp.func(inline=True)
    def op_CB_F6(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F6 set 6, [hl]
        i = int(6)  # CB F6 set 6, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB F6 set 6, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB F6 set 6, [hl]
        x = x | (1 << (i & 31))  # CB F6 set 6, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB F6 set 6, [hl]
        cpu.prior = cpu.now  # CB F6 set 6, [hl]
        cpu.now = cpu.now + 16  # CB F6 set 6, [hl]

    @wp.func(inline=True)
    def op_CB_F7(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F7 set 6, a
        x = cpu.a  # CB F7 set 6, a
        i = int(6)  # CB F7 set 6, a
        x = x | (1 << (i & 31))  # CB F7 set 6, a
        cpu.a = x & 0xFF  # CB F7 set 6, a
        cpu.prior = cpu.now  # CB F7 set 6, a
        cpu.now = cpu.now + 8  # CB F7 set 6, a

    @wp.func(inline=True)
    def op_CB_F8(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F8 set 7, b
        x = cpu.bc >> 8  # CB F8 set 7, b
        i = int(7)  # CB F8 set 7, b
        x = x | (1 << (i & 31))  # CB F8 set 7, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB F8 set 7, b
        cpu.prior = cpu.now  # CB F8 set 7, b
        cpu.now = cpu.now + 8  # CB F8 set 7, b

    @wp.func(inline=True)
    def op_CB_F9(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F9 set 7, c
        x = cpu.bc & 0xFF  # CB F9 set 7, c
        i = int(7)  # CB F9 set 7, c
        x = x | (1 << (i & 31))  # CB F9 set 7, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB F9 set 7, c
        cpu.prior = cpu.now  # CB F9 set 7, c
        cpu.now = cpu.now + 8  # CB F9 set 7, c

    @wp.func(inline=True)
    def op_CB_FA(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FA set 7, d
        x = cpu.de >> 8  # CB FA set 7, d
        i = int(7)  # CB FA set 7, d
        x = x | (1 << (i & 31))  # CB FA set 7, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB FA set 7, d
        cpu.prior = cpu.now  # CB FA set 7, d
        cpu.now = cpu.now + 8  # CB FA set 7, d

    @wp.func(inline=True)
    def op_CB_FB(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FB set 7, e
        x = cpu.de & 0xFF  # CB FB set 7, e
        i = int(7)  # CB FB set 7, e
        x = x | (1 << (i & 31))  # CB FB set 7, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB FB set 7, e
        cpu.prior = cpu.now  # CB FB set 7, e
        cpu.now = cpu.now + 8  # CB FB set 7, e

    @wp.func(inline=True)
    def op_CB_FC(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FC set 7, h
        x = cpu.hl >> 8  # CB FC set 7, h
        i = int(7)  # CB FC set 7, h
        x = x | (1 << (i & 31))  # CB FC set 7, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB FC set 7, h
        cpu.prior = cpu.now  # CB FC set 7, h
        cpu.now = cpu.now + 8  # CB FC set 7, h

    @wp.func(inline=True)
    def op_CB_FD(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FD set 7, l
        x = cpu.hl & 0xFF  # CB FD set 7, l
        i = int(7)  # CB FD set 7, l
        x = x | (1 << (i & 31))  # CB FD set 7, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB FD set 7, l
        cpu.prior = cpu.now  # CB FD set 7, l
        cpu.now = cpu.now + 8  # CB FD set 7, l

    @wp.func(inline=True)
    def op_CB_FE(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FE set 7, [hl]
        i = int(7)  # CB FE set 7, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB FE set 7, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB FE set 7, [hl]
        x = x | (1 << (i & 31))  # CB FE set 7, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB FE set 7, [hl]
        cpu.prior = cpu.now  # CB FE set 7, [hl]
        cpu.now = cpu.now + 16  # CB FE set 7, [hl]

    @wp.func(inline=True)
    def op_CB_FF(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FF set 7, a
        x = cpu.a  # CB FF set 7, a
        i = int(7)  # CB FF set 7, a
        x = x | (1 << (i & 31))  # CB FF set 7, a
        cpu.a = x & 0xFF  # CB FF set 7, a
        cpu.prior = cpu.now  # CB FF set 7, a
        cpu.now = cpu.now + 8  # CB FF set 7, a

    # A binary search: Warp cannot compile one long chain, nor ask NVRTC for a jump table.
    @wp.func(inline=True)
    def run_opcode(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x100:
            if opcode < 0x80:
                if opcode < 0x40:
                    if opcode < 0x20:
                        if opcode < 0x10:
                            if opcode < 0x08:
                                if opcode < 0x04:
                                    if opcode < 0x02:
                                        if opcode < 0x01:
                                            op_00(cpu, m, code)
                                        else:
                                            op_01(cpu, m, code)
                                    else:
                                        if opcode < 0x03:
                                            op_02(cpu, m, code)
                                        else:
                                            op_03(cpu, m, code)
                                else:
                                    if opcode < 0x06:
                                        if opcode < 0x05:
                                            op_04(cpu, m, code)
                                        else:
                                            op_05(cpu, m, code)
                                    else:
                                        if opcode < 0x07:
                                            op_06(cpu, m, code)
                                        else:
                                            op_07(cpu, m, code)
                            else:
                                if opcode < 0x0C:
                                    if opcode < 0x0A:
                                        if opcode < 0x09:
                                            op_08(cpu, m, code)
                                        else:
                                            op_09(cpu, m, code)
                                    else:
                                        if opcode < 0x0B:
                                            op_0A(cpu, m, code)
                                        else:
                                            op_0B(cpu, m, code)
                                else:
                                    if opcode < 0x0E:
                                        if opcode < 0x0D:
                                            op_0C(cpu, m, code)
                                        else:
                                            op_0D(cpu, m, code)
                                    else:
                                        if opcode < 0x0F:
                                            op_0E(cpu, m, code)
                                        else:
                                            op_0F(cpu, m, code)
                        else:
                            if opcode < 0x18:
                                if opcode < 0x14:
                                    if opcode < 0x12:
                                        if opcode < 0x11:
                                            op_10(cpu, m, code)
                                        else:
                                            op_11(cpu, m, code)
                                    else:
                                        if opcode < 0x13:
                                            op_12(cpu, m, code)
                                        else:
                                            op_13(cpu, m, code)
                                else:
                                    if opcode < 0x16:
                                        if opcode < 0x15:
                                            op_14(cpu, m, code)
                                        else:
                                            op_15(cpu, m, code)
                                    else:
                                        if opcode < 0x17:
                                            op_16(cpu, m, code)
                                        else:
                                            op_17(cpu, m, code)
                            else:
                                if opcode < 0x1C:
                                    if opcode < 0x1A:
                                        if opcode < 0x19:
                                            op_18(cpu, m, code)
                                        else:
                                            op_19(cpu, m, code)
                                    else:
                                        if opcode < 0x1B:
                                            op_1A(cpu, m, code)
                                        else:
                                            op_1B(cpu, m, code)
                                else:
                                    if opcode < 0x1E:
                                        if opcode < 0x1D:
                                            op_1C(cpu, m, code)
                                        else:
                                            op_1D(cpu, m, code)
                                    else:
                                        if opcode < 0x1F:
                                            op_1E(cpu, m, code)
                                        else:
                                            op_1F(cpu, m, code)
                    else:
                        if opcode < 0x30:
                            if opcode < 0x28:
                                if opcode < 0x24:
                                    if opcode < 0x22:
                                        if opcode < 0x21:
                                            op_20(cpu, m, code)
                                        else:
                                            op_21(cpu, m, code)
                                    else:
                                        if opcode < 0x23:
                                            op_22(cpu, m, code)
                                        else:
                                            op_23(cpu, m, code)
                                else:
                                    if opcode < 0x26:
                                        if opcode < 0x25:
                                            op_24(cpu, m, code)
                                        else:
                                            op_25(cpu, m, code)
                                    else:
                                        if opcode < 0x27:
                                            op_26(cpu, m, code)
                                        else:
                                            op_27(cpu, m, code)
                            else:
                                if opcode < 0x2C:
                                    if opcode < 0x2A:
                                        if opcode < 0x29:
                                            op_28(cpu, m, code)
                                        else:
                                            op_29(cpu, m, code)
                                    else:
                                        if opcode < 0x2B:
                                            op_2A(cpu, m, code)
                                        else:
                                            op_2B(cpu, m, code)
                                else:
                                    if opcode < 0x2E:
                                        if opcode < 0x2D:
                                            op_2C(cpu, m, code)
                                        else:
                                            op_2D(cpu, m, code)
                                    else:
                                        if opcode < 0x2F:
                                            op_2E(cpu, m, code)
                                        else:
                                            op_2F(cpu, m, code)
                        else:
                            if opcode < 0x38:
                                if opcode < 0x34:
                                    if opcode < 0x32:
                                        if opcode < 0x31:
                                            op_30(cpu, m, code)
                                        else:
                                            op_31(cpu, m, code)
                                    else:
                                        if opcode < 0x33:
                                            op_32(cpu, m, code)
                                        else:
                                            op_33(cpu, m, code)
                                else:
                                    if opcode < 0x36:
                                        if opcode < 0x35:
                                            op_34(cpu, m, code)
                                        else:
                                            op_35(cpu, m, code)
                                    else:
                                        if opcode < 0x37:
                                            op_36(cpu, m, code)
                                        else:
                                            op_37(cpu, m, code)
                            else:
                                if opcode < 0x3C:
                                    if opcode < 0x3A:
                                        if opcode < 0x39:
                                            op_38(cpu, m, code)
                                        else:
                                            op_39(cpu, m, code)
                                    else:
                                        if opcode < 0x3B:
                                            op_3A(cpu, m, code)
                                        else:
                                            op_3B(cpu, m, code)
                                else:
                                    if opcode < 0x3E:
                                        if opcode < 0x3D:
                                            op_3C(cpu, m, code)
                                        else:
                                            op_3D(cpu, m, code)
                                    else:
                                        if opcode < 0x3F:
                                            op_3E(cpu, m, code)
                                        else:
                                            op_3F(cpu, m, code)
                else:
                    if opcode < 0x60:
                        if opcode < 0x50:
                            if opcode < 0x48:
                                if opcode < 0x44:
                                    if opcode < 0x42:
                                        if opcode < 0x41:
                                            op_40(cpu, m, code)
                                        else:
                                            op_41(cpu, m, code)
                                    else:
                                        if opcode < 0x43:
                                            op_42(cpu, m, code)
                                        else:
                                            op_43(cpu, m, code)
                                else:
                                    if opcode < 0x46:
                                        if opcode < 0x45:
                                            op_44(cpu, m, code)
                                        else:
                                            op_45(cpu, m, code)
                                    else:
                                        if opcode < 0x47:
                                            op_46(cpu, m, code)
                                        else:
                                            op_47(cpu, m, code)
                            else:
                                if opcode < 0x4C:
                                    if opcode < 0x4A:
                                        if opcode < 0x49:
                                            op_48(cpu, m, code)
                                        else:
                                            op_49(cpu, m, code)
                                    else:
                                        if opcode < 0x4B:
                                            op_4A(cpu, m, code)
                                        else:
                                            op_4B(cpu, m, code)
                                else:
                                    if opcode < 0x4E:
                                        if opcode < 0x4D:
                                            op_4C(cpu, m, code)
                                        else:
                                            op_4D(cpu, m, code)
                                    else:
                                        if opcode < 0x4F:
                                            op_4E(cpu, m, code)
                                        else:
                                            op_4F(cpu, m, code)
                        else:
                            if opcode < 0x58:
                                if opcode < 0x54:
                                    if opcode < 0x52:
                                        if opcode < 0x51:
                                            op_50(cpu, m, code)
                                        else:
                                            op_51(cpu, m, code)
                                    else:
                                        if opcode < 0x53:
                                            op_52(cpu, m, code)
                                        else:
                                            op_53(cpu, m, code)
                                else:
                                    if opcode < 0x56:
                                        if opcode < 0x55:
                                            op_54(cpu, m, code)
                                        else:
                                            op_55(cpu, m, code)
                                    else:
                                        if opcode < 0x57:
                                            op_56(cpu, m, code)
                                        else:
                                            op_57(cpu, m, code)
                            else:
                                if opcode < 0x5C:
                                    if opcode < 0x5A:
                                        if opcode < 0x59:
                                            op_58(cpu, m, code)
                                        else:
                                            op_59(cpu, m, code)
                                    else:
                                        if opcode < 0x5B:
                                            op_5A(cpu, m, code)
                                        else:
                                            op_5B(cpu, m, code)
                                else:
                                    if opcode < 0x5E:
                                        if opcode < 0x5D:
                                            op_5C(cpu, m, code)
                                        else:
                                            op_5D(cpu, m, code)
                                    else:
                                        if opcode < 0x5F:
                                            op_5E(cpu, m, code)
                                        else:
                                            op_5F(cpu, m, code)
                    else:
                        if opcode < 0x70:
                            if opcode < 0x68:
                                if opcode < 0x64:
                                    if opcode < 0x62:
                                        if opcode < 0x61:
                                            op_60(cpu, m, code)
                                        else:
                                            op_61(cpu, m, code)
                                    else:
                                        if opcode < 0x63:
                                            op_62(cpu, m, code)
                                        else:
                                            op_63(cpu, m, code)
                                else:
                                    if opcode < 0x66:
                                        if opcode < 0x65:
                                            op_64(cpu, m, code)
                                        else:
                                            op_65(cpu, m, code)
                                    else:
                                        if opcode < 0x67:
                                            op_66(cpu, m, code)
                                        else:
                                            op_67(cpu, m, code)
                            else:
                                if opcode < 0x6C:
                                    if opcode < 0x6A:
                                        if opcode < 0x69:
                                            op_68(cpu, m, code)
                                        else:
                                            op_69(cpu, m, code)
                                    else:
                                        if opcode < 0x6B:
                                            op_6A(cpu, m, code)
                                        else:
                                            op_6B(cpu, m, code)
                                else:
                                    if opcode < 0x6E:
                                        if opcode < 0x6D:
                                            op_6C(cpu, m, code)
                                        else:
                                            op_6D(cpu, m, code)
                                    else:
                                        if opcode < 0x6F:
                                            op_6E(cpu, m, code)
                                        else:
                                            op_6F(cpu, m, code)
                        else:
                            if opcode < 0x78:
                                if opcode < 0x74:
                                    if opcode < 0x72:
                                        if opcode < 0x71:
                                            op_70(cpu, m, code)
                                        else:
                                            op_71(cpu, m, code)
                                    else:
                                        if opcode < 0x73:
                                            op_72(cpu, m, code)
                                        else:
                                            op_73(cpu, m, code)
                                else:
                                    if opcode < 0x76:
                                        if opcode < 0x75:
                                            op_74(cpu, m, code)
                                        else:
                                            op_75(cpu, m, code)
                                    else:
                                        if opcode < 0x77:
                                            op_76(cpu, m, code)
                                        else:
                                            op_77(cpu, m, code)
                            else:
                                if opcode < 0x7C:
                                    if opcode < 0x7A:
                                        if opcode < 0x79:
                                            op_78(cpu, m, code)
                                        else:
                                            op_79(cpu, m, code)
                                    else:
                                        if opcode < 0x7B:
                                            op_7A(cpu, m, code)
                                        else:
                                            op_7B(cpu, m, code)
                                else:
                                    if opcode < 0x7E:
                                        if opcode < 0x7D:
                                            op_7C(cpu, m, code)
                                        else:
                                            op_7D(cpu, m, code)
                                    else:
                                        if opcode < 0x7F:
                                            op_7E(cpu, m, code)
                                        else:
                                            op_7F(cpu, m, code)
            else:
                if opcode < 0xC0:
                    if opcode < 0xA0:
                        if opcode < 0x90:
                            if opcode < 0x88:
                                if opcode < 0x84:
                                    if opcode < 0x82:
                                        if opcode < 0x81:
                                            op_80(cpu, m, code)
                                        else:
                                            op_81(cpu, m, code)
                                    else:
                                        if opcode < 0x83:
                                            op_82(cpu, m, code)
                                        else:
                                            op_83(cpu, m, code)
                                else:
                                    if opcode < 0x86:
                                        if opcode < 0x85:
                                            op_84(cpu, m, code)
                                        else:
                                            op_85(cpu, m, code)
                                    else:
                                        if opcode < 0x87:
                                            op_86(cpu, m, code)
                                        else:
                                            op_87(cpu, m, code)
                            else:
                                if opcode < 0x8C:
                                    if opcode < 0x8A:
                                        if opcode < 0x89:
                                            op_88(cpu, m, code)
                                        else:
                                            op_89(cpu, m, code)
                                    else:
                                        if opcode < 0x8B:
                                            op_8A(cpu, m, code)
                                        else:
                                            op_8B(cpu, m, code)
                                else:
                                    if opcode < 0x8E:
                                        if opcode < 0x8D:
                                            op_8C(cpu, m, code)
                                        else:
                                            op_8D(cpu, m, code)
                                    else:
                                        if opcode < 0x8F:
                                            op_8E(cpu, m, code)
                                        else:
                                            op_8F(cpu, m, code)
                        else:
                            if opcode < 0x98:
                                if opcode < 0x94:
                                    if opcode < 0x92:
                                        if opcode < 0x91:
                                            op_90(cpu, m, code)
                                        else:
                                            op_91(cpu, m, code)
                                    else:
                                        if opcode < 0x93:
                                            op_92(cpu, m, code)
                                        else:
                                            op_93(cpu, m, code)
                                else:
                                    if opcode < 0x96:
                                        if opcode < 0x95:
                                            op_94(cpu, m, code)
                                        else:
                                            op_95(cpu, m, code)
                                    else:
                                        if opcode < 0x97:
                                            op_96(cpu, m, code)
                                        else:
                                            op_97(cpu, m, code)
                            else:
                                if opcode < 0x9C:
                                    if opcode < 0x9A:
                                        if opcode < 0x99:
                                            op_98(cpu, m, code)
                                        else:
                                            op_99(cpu, m, code)
                                    else:
                                        if opcode < 0x9B:
                                            op_9A(cpu, m, code)
                                        else:
                                            op_9B(cpu, m, code)
                                else:
                                    if opcode < 0x9E:
                                        if opcode < 0x9D:
                                            op_9C(cpu, m, code)
                                        else:
                                            op_9D(cpu, m, code)
                                    else:
                                        if opcode < 0x9F:
                                            op_9E(cpu, m, code)
                                        else:
                                            op_9F(cpu, m, code)
                    else:
                        if opcode < 0xB0:
                            if opcode < 0xA8:
                                if opcode < 0xA4:
                                    if opcode < 0xA2:
                                        if opcode < 0xA1:
                                            op_A0(cpu, m, code)
                                        else:
                                            op_A1(cpu, m, code)
                                    else:
                                        if opcode < 0xA3:
                                            op_A2(cpu, m, code)
                                        else:
                                            op_A3(cpu, m, code)
                                else:
                                    if opcode < 0xA6:
                                        if opcode < 0xA5:
                                            op_A4(cpu, m, code)
                                        else:
                                            op_A5(cpu, m, code)
                                    else:
                                        if opcode < 0xA7:
                                            op_A6(cpu, m, code)
                                        else:
                                            op_A7(cpu, m, code)
                            else:
                                if opcode < 0xAC:
                                    if opcode < 0xAA:
                                        if opcode < 0xA9:
                                            op_A8(cpu, m, code)
                                        else:
                                            op_A9(cpu, m, code)
                                    else:
                                        if opcode < 0xAB:
                                            op_AA(cpu, m, code)
                                        else:
                                            op_AB(cpu, m, code)
                                else:
                                    if opcode < 0xAE:
                                        if opcode < 0xAD:
                                            op_AC(cpu, m, code)
                                        else:
                                            op_AD(cpu, m, code)
                                    else:
                                        if opcode < 0xAF:
                                            op_AE(cpu, m, code)
                                        else:
                                            op_AF(cpu, m, code)
                        else:
                            if opcode < 0xB8:
                                if opcode < 0xB4:
                                    if opcode < 0xB2:
                                        if opcode < 0xB1:
                                            op_B0(cpu, m, code)
                                        else:
                                            op_B1(cpu, m, code)
                                    else:
                                        if opcode < 0xB3:
                                            op_B2(cpu, m, code)
                                        else:
                                            op_B3(cpu, m, code)
                                else:
                                    if opcode < 0xB6:
                                        if opcode < 0xB5:
                                            op_B4(cpu, m, code)
                                        else:
                                            op_B5(cpu, m, code)
                                    else:
                                        if opcode < 0xB7:
                                            op_B6(cpu, m, code)
                                        else:
                                            op_B7(cpu, m, code)
                            else:
                                if opcode < 0xBC:
                                    if opcode < 0xBA:
                                        if opcode < 0xB9:
                                            op_B8(cpu, m, code)
                                        else:
                                            op_B9(cpu, m, code)
                                    else:
                                        if opcode < 0xBB:
                                            op_BA(cpu, m, code)
                                        else:
                                            op_BB(cpu, m, code)
                                else:
                                    if opcode < 0xBE:
                                        if opcode < 0xBD:
                                            op_BC(cpu, m, code)
                                        else:
                                            op_BD(cpu, m, code)
                                    else:
                                        if opcode < 0xBF:
                                            op_BE(cpu, m, code)
                                        else:
                                            op_BF(cpu, m, code)
                else:
                    if opcode < 0xE0:
                        if opcode < 0xD0:
                            if opcode < 0xC8:
                                if opcode < 0xC4:
                                    if opcode < 0xC2:
                                        if opcode < 0xC1:
                                            op_C0(cpu, m, code)
                                        else:
                                            op_C1(cpu, m, code)
                                    else:
                                        if opcode < 0xC3:
                                            op_C2(cpu, m, code)
                                        else:
                                            op_C3(cpu, m, code)
                                else:
                                    if opcode < 0xC6:
                                        if opcode < 0xC5:
                                            op_C4(cpu, m, code)
                                        else:
                                            op_C5(cpu, m, code)
                                    else:
                                        if opcode < 0xC7:
                                            op_C6(cpu, m, code)
                                        else:
                                            op_C7(cpu, m, code)
                            else:
                                if opcode < 0xCC:
                                    if opcode < 0xCA:
                                        if opcode < 0xC9:
                                            op_C8(cpu, m, code)
                                        else:
                                            op_C9(cpu, m, code)
                                    else:
                                        if opcode < 0xCB:
                                            op_CA(cpu, m, code)
                                        else:
                                            stop_at_illegal(cpu, m, 0xCB)
                                else:
                                    if opcode < 0xCE:
                                        if opcode < 0xCD:
                                            op_CC(cpu, m, code)
                                        else:
                                            op_CD(cpu, m, code)
                                    else:
                                        if opcode < 0xCF:
                                            op_CE(cpu, m, code)
                                        else:
                                            op_CF(cpu, m, code)
                        else:
                            if opcode < 0xD8:
                                if opcode < 0xD4:
                                    if opcode < 0xD2:
                                        if opcode < 0xD1:
                                            op_D0(cpu, m, code)
                                        else:
                                            op_D1(cpu, m, code)
                                    else:
                                        if opcode < 0xD3:
                                            op_D2(cpu, m, code)
                                        else:
                                            stop_at_illegal(cpu, m, 0xD3)
                                else:
                                    if opcode < 0xD6:
                                        if opcode < 0xD5:
                                            op_D4(cpu, m, code)
                                        else:
                                            op_D5(cpu, m, code)
                                    else:
                                        if opcode < 0xD7:
                                            op_D6(cpu, m, code)
                                        else:
                                            op_D7(cpu, m, code)
                            else:
                                if opcode < 0xDC:
                                    if opcode < 0xDA:
                                        if opcode < 0xD9:
                                            op_D8(cpu, m, code)
                                        else:
                                            op_D9(cpu, m, code)
                                    else:
                                        if opcode < 0xDB:
                                            op_DA(cpu, m, code)
                                        else:
                                            stop_at_illegal(cpu, m, 0xDB)
                                else:
                                    if opcode < 0xDE:
                                        if opcode < 0xDD:
                                            op_DC(cpu, m, code)
                                        else:
                                            stop_at_illegal(cpu, m, 0xDD)
                                    else:
                                        if opcode < 0xDF:
                                            op_DE(cpu, m, code)
                                        else:
                                            op_DF(cpu, m, code)
                    else:
                        if opcode < 0xF0:
                            if opcode < 0xE8:
                                if opcode < 0xE4:
                                    if opcode < 0xE2:
                                        if opcode < 0xE1:
                                            op_E0(cpu, m, code)
                                        else:
                                            op_E1(cpu, m, code)
                                    else:
                                        if opcode < 0xE3:
                                            op_E2(cpu, m, code)
                                        else:
                                            stop_at_illegal(cpu, m, 0xE3)
                                else:
                                    if opcode < 0xE6:
                                        if opcode < 0xE5:
                                            stop_at_illegal(cpu, m, 0xE4)
                                        else:
                                            op_E5(cpu, m, code)
                                    else:
                                        if opcode < 0xE7:
                                            op_E6(cpu, m, code)
                                        else:
                                            op_E7(cpu, m, code)
                            else:
                                if opcode < 0xEC:
                                    if opcode < 0xEA:
                                        if opcode < 0xE9:
                                            op_E8(cpu, m, code)
                                        else:
                                            op_E9(cpu, m, code)
                                    else:
                                        if opcode < 0xEB:
                                            op_EA(cpu, m, code)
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
                                            op_EE(cpu, m, code)
                                        else:
                                            op_EF(cpu, m, code)
                        else:
                            if opcode < 0xF8:
                                if opcode < 0xF4:
                                    if opcode < 0xF2:
                                        if opcode < 0xF1:
                                            op_F0(cpu, m, code)
                                        else:
                                            op_F1(cpu, m, code)
                                    else:
                                        if opcode < 0xF3:
                                            op_F2(cpu, m, code)
                                        else:
                                            op_F3(cpu, m, code)
                                else:
                                    if opcode < 0xF6:
                                        if opcode < 0xF5:
                                            stop_at_illegal(cpu, m, 0xF4)
                                        else:
                                            op_F5(cpu, m, code)
                                    else:
                                        if opcode < 0xF7:
                                            op_F6(cpu, m, code)
                                        else:
                                            op_F7(cpu, m, code)
                            else:
                                if opcode < 0xFC:
                                    if opcode < 0xFA:
                                        if opcode < 0xF9:
                                            op_F8(cpu, m, code)
                                        else:
                                            op_F9(cpu, m, code)
                                    else:
                                        if opcode < 0xFB:
                                            op_FA(cpu, m, code)
                                        else:
                                            op_FB(cpu, m, code)
                                else:
                                    if opcode < 0xFE:
                                        if opcode < 0xFD:
                                            stop_at_illegal(cpu, m, 0xFC)
                                        else:
                                            stop_at_illegal(cpu, m, 0xFD)
                                    else:
                                        if opcode < 0xFF:
                                            op_FE(cpu, m, code)
                                        else:
                                            op_FF(cpu, m, code)
        else:
            if opcode < 0x180:
                if opcode < 0x140:
                    if opcode < 0x120:
                        if opcode < 0x110:
                            if opcode < 0x108:
                                if opcode < 0x104:
                                    if opcode < 0x102:
                                        if opcode < 0x101:
                                            op_CB_00(cpu, m, code)
                                        else:
                                            op_CB_01(cpu, m, code)
                                    else:
                                        if opcode < 0x103:
                                            op_CB_02(cpu, m, code)
                                        else:
                                            op_CB_03(cpu, m, code)
                                else:
                                    if opcode < 0x106:
                                        if opcode < 0x105:
                                            op_CB_04(cpu, m, code)
                                        else:
                                            op_CB_05(cpu, m, code)
                                    else:
                                        if opcode < 0x107:
                                            op_CB_06(cpu, m, code)
                                        else:
                                            op_CB_07(cpu, m, code)
                            else:
                                if opcode < 0x10C:
                                    if opcode < 0x10A:
                                        if opcode < 0x109:
                                            op_CB_08(cpu, m, code)
                                        else:
                                            op_CB_09(cpu, m, code)
                                    else:
                                        if opcode < 0x10B:
                                            op_CB_0A(cpu, m, code)
                                        else:
                                            op_CB_0B(cpu, m, code)
                                else:
                                    if opcode < 0x10E:
                                        if opcode < 0x10D:
                                            op_CB_0C(cpu, m, code)
                                        else:
                                            op_CB_0D(cpu, m, code)
                                    else:
                                        if opcode < 0x10F:
                                            op_CB_0E(cpu, m, code)
                                        else:
                                            op_CB_0F(cpu, m, code)
                        else:
                            if opcode < 0x118:
                                if opcode < 0x114:
                                    if opcode < 0x112:
                                        if opcode < 0x111:
                                            op_CB_10(cpu, m, code)
                                        else:
                                            op_CB_11(cpu, m, code)
                                    else:
                                        if opcode < 0x113:
                                            op_CB_12(cpu, m, code)
                                        else:
                                            op_CB_13(cpu, m, code)
                                else:
                                    if opcode < 0x116:
                                        if opcode < 0x115:
                                            op_CB_14(cpu, m, code)
                                        else:
                                            op_CB_15(cpu, m, code)
                                    else:
                                        if opcode < 0x117:
                                            op_CB_16(cpu, m, code)
                                        else:
                                            op_CB_17(cpu, m, code)
                            else:
                                if opcode < 0x11C:
                                    if opcode < 0x11A:
                                        if opcode < 0x119:
                                            op_CB_18(cpu, m, code)
                                        else:
                                            op_CB_19(cpu, m, code)
                                    else:
                                        if opcode < 0x11B:
                                            op_CB_1A(cpu, m, code)
                                        else:
                                            op_CB_1B(cpu, m, code)
                                else:
                                    if opcode < 0x11E:
                                        if opcode < 0x11D:
                                            op_CB_1C(cpu, m, code)
                                        else:
                                            op_CB_1D(cpu, m, code)
                                    else:
                                        if opcode < 0x11F:
                                            op_CB_1E(cpu, m, code)
                                        else:
                                            op_CB_1F(cpu, m, code)
                    else:
                        if opcode < 0x130:
                            if opcode < 0x128:
                                if opcode < 0x124:
                                    if opcode < 0x122:
                                        if opcode < 0x121:
                                            op_CB_20(cpu, m, code)
                                        else:
                                            op_CB_21(cpu, m, code)
                                    else:
                                        if opcode < 0x123:
                                            op_CB_22(cpu, m, code)
                                        else:
                                            op_CB_23(cpu, m, code)
                                else:
                                    if opcode < 0x126:
                                        if opcode < 0x125:
                                            op_CB_24(cpu, m, code)
                                        else:
                                            op_CB_25(cpu, m, code)
                                    else:
                                        if opcode < 0x127:
                                            op_CB_26(cpu, m, code)
                                        else:
                                            op_CB_27(cpu, m, code)
                            else:
                                if opcode < 0x12C:
                                    if opcode < 0x12A:
                                        if opcode < 0x129:
                                            op_CB_28(cpu, m, code)
                                        else:
                                            op_CB_29(cpu, m, code)
                                    else:
                                        if opcode < 0x12B:
                                            op_CB_2A(cpu, m, code)
                                        else:
                                            op_CB_2B(cpu, m, code)
                                else:
                                    if opcode < 0x12E:
                                        if opcode < 0x12D:
                                            op_CB_2C(cpu, m, code)
                                        else:
                                            op_CB_2D(cpu, m, code)
                                    else:
                                        if opcode < 0x12F:
                                            op_CB_2E(cpu, m, code)
                                        else:
                                            op_CB_2F(cpu, m, code)
                        else:
                            if opcode < 0x138:
                                if opcode < 0x134:
                                    if opcode < 0x132:
                                        if opcode < 0x131:
                                            op_CB_30(cpu, m, code)
                                        else:
                                            op_CB_31(cpu, m, code)
                                    else:
                                        if opcode < 0x133:
                                            op_CB_32(cpu, m, code)
                                        else:
                                            op_CB_33(cpu, m, code)
                                else:
                                    if opcode < 0x136:
                                        if opcode < 0x135:
                                            op_CB_34(cpu, m, code)
                                        else:
                                            op_CB_35(cpu, m, code)
                                    else:
                                        if opcode < 0x137:
                                            op_CB_36(cpu, m, code)
                                        else:
                                            op_CB_37(cpu, m, code)
                            else:
                                if opcode < 0x13C:
                                    if opcode < 0x13A:
                                        if opcode < 0x139:
                                            op_CB_38(cpu, m, code)
                                        else:
                                            op_CB_39(cpu, m, code)
                                    else:
                                        if opcode < 0x13B:
                                            op_CB_3A(cpu, m, code)
                                        else:
                                            op_CB_3B(cpu, m, code)
                                else:
                                    if opcode < 0x13E:
                                        if opcode < 0x13D:
                                            op_CB_3C(cpu, m, code)
                                        else:
                                            op_CB_3D(cpu, m, code)
                                    else:
                                        if opcode < 0x13F:
                                            op_CB_3E(cpu, m, code)
                                        else:
                                            op_CB_3F(cpu, m, code)
                else:
                    if opcode < 0x160:
                        if opcode < 0x150:
                            if opcode < 0x148:
                                if opcode < 0x144:
                                    if opcode < 0x142:
                                        if opcode < 0x141:
                                            op_CB_40(cpu, m, code)
                                        else:
                                            op_CB_41(cpu, m, code)
                                    else:
                                        if opcode < 0x143:
                                            op_CB_42(cpu, m, code)
                                        else:
                                            op_CB_43(cpu, m, code)
                                else:
                                    if opcode < 0x146:
                                        if opcode < 0x145:
                                            op_CB_44(cpu, m, code)
                                        else:
                                            op_CB_45(cpu, m, code)
                                    else:
                                        if opcode < 0x147:
                                            op_CB_46(cpu, m, code)
                                        else:
                                            op_CB_47(cpu, m, code)
                            else:
                                if opcode < 0x14C:
                                    if opcode < 0x14A:
                                        if opcode < 0x149:
                                            op_CB_48(cpu, m, code)
                                        else:
                                            op_CB_49(cpu, m, code)
                                    else:
                                        if opcode < 0x14B:
                                            op_CB_4A(cpu, m, code)
                                        else:
                                            op_CB_4B(cpu, m, code)
                                else:
                                    if opcode < 0x14E:
                                        if opcode < 0x14D:
                                            op_CB_4C(cpu, m, code)
                                        else:
                                            op_CB_4D(cpu, m, code)
                                    else:
                                        if opcode < 0x14F:
                                            op_CB_4E(cpu, m, code)
                                        else:
                                            op_CB_4F(cpu, m, code)
                        else:
                            if opcode < 0x158:
                                if opcode < 0x154:
                                    if opcode < 0x152:
                                        if opcode < 0x151:
                                            op_CB_50(cpu, m, code)
                                        else:
                                            op_CB_51(cpu, m, code)
                                    else:
                                        if opcode < 0x153:
                                            op_CB_52(cpu, m, code)
                                        else:
                                            op_CB_53(cpu, m, code)
                                else:
                                    if opcode < 0x156:
                                        if opcode < 0x155:
                                            op_CB_54(cpu, m, code)
                                        else:
                                            op_CB_55(cpu, m, code)
                                    else:
                                        if opcode < 0x157:
                                            op_CB_56(cpu, m, code)
                                        else:
                                            op_CB_57(cpu, m, code)
                            else:
                                if opcode < 0x15C:
                                    if opcode < 0x15A:
                                        if opcode < 0x159:
                                            op_CB_58(cpu, m, code)
                                        else:
                                            op_CB_59(cpu, m, code)
                                    else:
                                        if opcode < 0x15B:
                                            op_CB_5A(cpu, m, code)
                                        else:
                                            op_CB_5B(cpu, m, code)
                                else:
                                    if opcode < 0x15E:
                                        if opcode < 0x15D:
                                            op_CB_5C(cpu, m, code)
                                        else:
                                            op_CB_5D(cpu, m, code)
                                    else:
                                        if opcode < 0x15F:
                                            op_CB_5E(cpu, m, code)
                                        else:
                                            op_CB_5F(cpu, m, code)
                    else:
                        if opcode < 0x170:
                            if opcode < 0x168:
                                if opcode < 0x164:
                                    if opcode < 0x162:
                                        if opcode < 0x161:
                                            op_CB_60(cpu, m, code)
                                        else:
                                            op_CB_61(cpu, m, code)
                                    else:
                                        if opcode < 0x163:
                                            op_CB_62(cpu, m, code)
                                        else:
                                            op_CB_63(cpu, m, code)
                                else:
                                    if opcode < 0x166:
                                        if opcode < 0x165:
                                            op_CB_64(cpu, m, code)
                                        else:
                                            op_CB_65(cpu, m, code)
                                    else:
                                        if opcode < 0x167:
                                            op_CB_66(cpu, m, code)
                                        else:
                                            op_CB_67(cpu, m, code)
                            else:
                                if opcode < 0x16C:
                                    if opcode < 0x16A:
                                        if opcode < 0x169:
                                            op_CB_68(cpu, m, code)
                                        else:
                                            op_CB_69(cpu, m, code)
                                    else:
                                        if opcode < 0x16B:
                                            op_CB_6A(cpu, m, code)
                                        else:
                                            op_CB_6B(cpu, m, code)
                                else:
                                    if opcode < 0x16E:
                                        if opcode < 0x16D:
                                            op_CB_6C(cpu, m, code)
                                        else:
                                            op_CB_6D(cpu, m, code)
                                    else:
                                        if opcode < 0x16F:
                                            op_CB_6E(cpu, m, code)
                                        else:
                                            op_CB_6F(cpu, m, code)
                        else:
                            if opcode < 0x178:
                                if opcode < 0x174:
                                    if opcode < 0x172:
                                        if opcode < 0x171:
                                            op_CB_70(cpu, m, code)
                                        else:
                                            op_CB_71(cpu, m, code)
                                    else:
                                        if opcode < 0x173:
                                            op_CB_72(cpu, m, code)
                                        else:
                                            op_CB_73(cpu, m, code)
                                else:
                                    if opcode < 0x176:
                                        if opcode < 0x175:
                                            op_CB_74(cpu, m, code)
                                        else:
                                            op_CB_75(cpu, m, code)
                                    else:
                                        if opcode < 0x177:
                                            op_CB_76(cpu, m, code)
                                        else:
                                            op_CB_77(cpu, m, code)
                            else:
                                if opcode < 0x17C:
                                    if opcode < 0x17A:
                                        if opcode < 0x179:
                                            op_CB_78(cpu, m, code)
                                        else:
                                            op_CB_79(cpu, m, code)
                                    else:
                                        if opcode < 0x17B:
                                            op_CB_7A(cpu, m, code)
                                        else:
                                            op_CB_7B(cpu, m, code)
                                else:
                                    if opcode < 0x17E:
                                        if opcode < 0x17D:
                                            op_CB_7C(cpu, m, code)
                                        else:
                                            op_CB_7D(cpu, m, code)
                                    else:
                                        if opcode < 0x17F:
                                            op_CB_7E(cpu, m, code)
                                        else:
                                            op_CB_7F(cpu, m, code)
            else:
                if opcode < 0x1C0:
                    if opcode < 0x1A0:
                        if opcode < 0x190:
                            if opcode < 0x188:
                                if opcode < 0x184:
                                    if opcode < 0x182:
                                        if opcode < 0x181:
                                            op_CB_80(cpu, m, code)
                                        else:
                                            op_CB_81(cpu, m, code)
                                    else:
                                        if opcode < 0x183:
                                            op_CB_82(cpu, m, code)
                                        else:
                                            op_CB_83(cpu, m, code)
                                else:
                                    if opcode < 0x186:
                                        if opcode < 0x185:
                                            op_CB_84(cpu, m, code)
                                        else:
                                            op_CB_85(cpu, m, code)
                                    else:
                                        if opcode < 0x187:
                                            op_CB_86(cpu, m, code)
                                        else:
                                            op_CB_87(cpu, m, code)
                            else:
                                if opcode < 0x18C:
                                    if opcode < 0x18A:
                                        if opcode < 0x189:
                                            op_CB_88(cpu, m, code)
                                        else:
                                            op_CB_89(cpu, m, code)
                                    else:
                                        if opcode < 0x18B:
                                            op_CB_8A(cpu, m, code)
                                        else:
                                            op_CB_8B(cpu, m, code)
                                else:
                                    if opcode < 0x18E:
                                        if opcode < 0x18D:
                                            op_CB_8C(cpu, m, code)
                                        else:
                                            op_CB_8D(cpu, m, code)
                                    else:
                                        if opcode < 0x18F:
                                            op_CB_8E(cpu, m, code)
                                        else:
                                            op_CB_8F(cpu, m, code)
                        else:
                            if opcode < 0x198:
                                if opcode < 0x194:
                                    if opcode < 0x192:
                                        if opcode < 0x191:
                                            op_CB_90(cpu, m, code)
                                        else:
                                            op_CB_91(cpu, m, code)
                                    else:
                                        if opcode < 0x193:
                                            op_CB_92(cpu, m, code)
                                        else:
                                            op_CB_93(cpu, m, code)
                                else:
                                    if opcode < 0x196:
                                        if opcode < 0x195:
                                            op_CB_94(cpu, m, code)
                                        else:
                                            op_CB_95(cpu, m, code)
                                    else:
                                        if opcode < 0x197:
                                            op_CB_96(cpu, m, code)
                                        else:
                                            op_CB_97(cpu, m, code)
                            else:
                                if opcode < 0x19C:
                                    if opcode < 0x19A:
                                        if opcode < 0x199:
                                            op_CB_98(cpu, m, code)
                                        else:
                                            op_CB_99(cpu, m, code)
                                    else:
                                        if opcode < 0x19B:
                                            op_CB_9A(cpu, m, code)
                                        else:
                                            op_CB_9B(cpu, m, code)
                                else:
                                    if opcode < 0x19E:
                                        if opcode < 0x19D:
                                            op_CB_9C(cpu, m, code)
                                        else:
                                            op_CB_9D(cpu, m, code)
                                    else:
                                        if opcode < 0x19F:
                                            op_CB_9E(cpu, m, code)
                                        else:
                                            op_CB_9F(cpu, m, code)
                    else:
                        if opcode < 0x1B0:
                            if opcode < 0x1A8:
                                if opcode < 0x1A4:
                                    if opcode < 0x1A2:
                                        if opcode < 0x1A1:
                                            op_CB_A0(cpu, m, code)
                                        else:
                                            op_CB_A1(cpu, m, code)
                                    else:
                                        if opcode < 0x1A3:
                                            op_CB_A2(cpu, m, code)
                                        else:
                                            op_CB_A3(cpu, m, code)
                                else:
                                    if opcode < 0x1A6:
                                        if opcode < 0x1A5:
                                            op_CB_A4(cpu, m, code)
                                        else:
                                            op_CB_A5(cpu, m, code)
                                    else:
                                        if opcode < 0x1A7:
                                            op_CB_A6(cpu, m, code)
                                        else:
                                            op_CB_A7(cpu, m, code)
                            else:
                                if opcode < 0x1AC:
                                    if opcode < 0x1AA:
                                        if opcode < 0x1A9:
                                            op_CB_A8(cpu, m, code)
                                        else:
                                            op_CB_A9(cpu, m, code)
                                    else:
                                        if opcode < 0x1AB:
                                            op_CB_AA(cpu, m, code)
                                        else:
                                            op_CB_AB(cpu, m, code)
                                else:
                                    if opcode < 0x1AE:
                                        if opcode < 0x1AD:
                                            op_CB_AC(cpu, m, code)
                                        else:
                                            op_CB_AD(cpu, m, code)
                                    else:
                                        if opcode < 0x1AF:
                                            op_CB_AE(cpu, m, code)
                                        else:
                                            op_CB_AF(cpu, m, code)
                        else:
                            if opcode < 0x1B8:
                                if opcode < 0x1B4:
                                    if opcode < 0x1B2:
                                        if opcode < 0x1B1:
                                            op_CB_B0(cpu, m, code)
                                        else:
                                            op_CB_B1(cpu, m, code)
                                    else:
                                        if opcode < 0x1B3:
                                            op_CB_B2(cpu, m, code)
                                        else:
                                            op_CB_B3(cpu, m, code)
                                else:
                                    if opcode < 0x1B6:
                                        if opcode < 0x1B5:
                                            op_CB_B4(cpu, m, code)
                                        else:
                                            op_CB_B5(cpu, m, code)
                                    else:
                                        if opcode < 0x1B7:
                                            op_CB_B6(cpu, m, code)
                                        else:
                                            op_CB_B7(cpu, m, code)
                            else:
                                if opcode < 0x1BC:
                                    if opcode < 0x1BA:
                                        if opcode < 0x1B9:
                                            op_CB_B8(cpu, m, code)
                                        else:
                                            op_CB_B9(cpu, m, code)
                                    else:
                                        if opcode < 0x1BB:
                                            op_CB_BA(cpu, m, code)
                                        else:
                                            op_CB_BB(cpu, m, code)
                                else:
                                    if opcode < 0x1BE:
                                        if opcode < 0x1BD:
                                            op_CB_BC(cpu, m, code)
                                        else:
                                            op_CB_BD(cpu, m, code)
                                    else:
                                        if opcode < 0x1BF:
                                            op_CB_BE(cpu, m, code)
                                        else:
                                            op_CB_BF(cpu, m, code)
                else:
                    if opcode < 0x1E0:
                        if opcode < 0x1D0:
                            if opcode < 0x1C8:
                                if opcode < 0x1C4:
                                    if opcode < 0x1C2:
                                        if opcode < 0x1C1:
                                            op_CB_C0(cpu, m, code)
                                        else:
                                            op_CB_C1(cpu, m, code)
                                    else:
                                        if opcode < 0x1C3:
                                            op_CB_C2(cpu, m, code)
                                        else:
                                            op_CB_C3(cpu, m, code)
                                else:
                                    if opcode < 0x1C6:
                                        if opcode < 0x1C5:
                                            op_CB_C4(cpu, m, code)
                                        else:
                                            op_CB_C5(cpu, m, code)
                                    else:
                                        if opcode < 0x1C7:
                                            op_CB_C6(cpu, m, code)
                                        else:
                                            op_CB_C7(cpu, m, code)
                            else:
                                if opcode < 0x1CC:
                                    if opcode < 0x1CA:
                                        if opcode < 0x1C9:
                                            op_CB_C8(cpu, m, code)
                                        else:
                                            op_CB_C9(cpu, m, code)
                                    else:
                                        if opcode < 0x1CB:
                                            op_CB_CA(cpu, m, code)
                                        else:
                                            op_CB_CB(cpu, m, code)
                                else:
                                    if opcode < 0x1CE:
                                        if opcode < 0x1CD:
                                            op_CB_CC(cpu, m, code)
                                        else:
                                            op_CB_CD(cpu, m, code)
                                    else:
                                        if opcode < 0x1CF:
                                            op_CB_CE(cpu, m, code)
                                        else:
                                            op_CB_CF(cpu, m, code)
                        else:
                            if opcode < 0x1D8:
                                if opcode < 0x1D4:
                                    if opcode < 0x1D2:
                                        if opcode < 0x1D1:
                                            op_CB_D0(cpu, m, code)
                                        else:
                                            op_CB_D1(cpu, m, code)
                                    else:
                                        if opcode < 0x1D3:
                                            op_CB_D2(cpu, m, code)
                                        else:
                                            op_CB_D3(cpu, m, code)
                                else:
                                    if opcode < 0x1D6:
                                        if opcode < 0x1D5:
                                            op_CB_D4(cpu, m, code)
                                        else:
                                            op_CB_D5(cpu, m, code)
                                    else:
                                        if opcode < 0x1D7:
                                            op_CB_D6(cpu, m, code)
                                        else:
                                            op_CB_D7(cpu, m, code)
                            else:
                                if opcode < 0x1DC:
                                    if opcode < 0x1DA:
                                        if opcode < 0x1D9:
                                            op_CB_D8(cpu, m, code)
                                        else:
                                            op_CB_D9(cpu, m, code)
                                    else:
                                        if opcode < 0x1DB:
                                            op_CB_DA(cpu, m, code)
                                        else:
                                            op_CB_DB(cpu, m, code)
                                else:
                                    if opcode < 0x1DE:
                                        if opcode < 0x1DD:
                                            op_CB_DC(cpu, m, code)
                                        else:
                                            op_CB_DD(cpu, m, code)
                                    else:
                                        if opcode < 0x1DF:
                                            op_CB_DE(cpu, m, code)
                                        else:
                                            op_CB_DF(cpu, m, code)
                    else:
                        if opcode < 0x1F0:
                            if opcode < 0x1E8:
                                if opcode < 0x1E4:
                                    if opcode < 0x1E2:
                                        if opcode < 0x1E1:
                                            op_CB_E0(cpu, m, code)
                                        else:
                                            op_CB_E1(cpu, m, code)
                                    else:
                                        if opcode < 0x1E3:
                                            op_CB_E2(cpu, m, code)
                                        else:
                                            op_CB_E3(cpu, m, code)
                                else:
                                    if opcode < 0x1E6:
                                        if opcode < 0x1E5:
                                            op_CB_E4(cpu, m, code)
                                        else:
                                            op_CB_E5(cpu, m, code)
                                    else:
                                        if opcode < 0x1E7:
                                            op_CB_E6(cpu, m, code)
                                        else:
                                            op_CB_E7(cpu, m, code)
                            else:
                                if opcode < 0x1EC:
                                    if opcode < 0x1EA:
                                        if opcode < 0x1E9:
                                            op_CB_E8(cpu, m, code)
                                        else:
                                            op_CB_E9(cpu, m, code)
                                    else:
                                        if opcode < 0x1EB:
                                            op_CB_EA(cpu, m, code)
                                        else:
                                            op_CB_EB(cpu, m, code)
                                else:
                                    if opcode < 0x1EE:
                                        if opcode < 0x1ED:
                                            op_CB_EC(cpu, m, code)
                                        else:
                                            op_CB_ED(cpu, m, code)
                                    else:
                                        if opcode < 0x1EF:
                                            op_CB_EE(cpu, m, code)
                                        else:
                                            op_CB_EF(cpu, m, code)
                        else:
                            if opcode < 0x1F8:
                                if opcode < 0x1F4:
                                    if opcode < 0x1F2:
                                        if opcode < 0x1F1:
                                            op_CB_F0(cpu, m, code)
                                        else:
                                            op_CB_F1(cpu, m, code)
                                    else:
                                        if opcode < 0x1F3:
                                            op_CB_F2(cpu, m, code)
                                        else:
                                            op_CB_F3(cpu, m, code)
                                else:
                                    if opcode < 0x1F6:
                                        if opcode < 0x1F5:
                                            op_CB_F4(cpu, m, code)
                                        else:
                                            op_CB_F5(cpu, m, code)
                                    else:
                                        if opcode < 0x1F7:
                                            op_CB_F6(cpu, m, code)
                                        else:
                                            op_CB_F7(cpu, m, code)
                            else:
                                if opcode < 0x1FC:
                                    if opcode < 0x1FA:
                                        if opcode < 0x1F9:
                                            op_CB_F8(cpu, m, code)
                                        else:
                                            op_CB_F9(cpu, m, code)
                                    else:
                                        if opcode < 0x1FB:
                                            op_CB_FA(cpu, m, code)
                                        else:
                                            op_CB_FB(cpu, m, code)
                                else:
                                    if opcode < 0x1FE:
                                        if opcode < 0x1FD:
                                            op_CB_FC(cpu, m, code)
                                        else:
                                            op_CB_FD(cpu, m, code)
                                    else:
                                        if opcode < 0x1FF:
                                            op_CB_FE(cpu, m, code)
                                        else:
                                            op_CB_FF(cpu, m, code)


# Run the instruction whose bytes these are, the first lowest.
@wp.func(inline=True)
def run_code(cpu: wp.ref[Cpu], m: Machine, code: int):
    is_prefixed = (code & 0xFF) == 0xCB
    rest = wp.where(is_prefixed, code >> 8, code)
    run_opcode(cpu, m, (rest & 0xFF) | (wp.where(is_prefixed, 0x100, 0)), rest)


@wp.func(inline=True)
def execute(cpu: wp.ref[Cpu], m: Machine):
    code_box = IntBox(0)
    if can_fetch_directly(cpu):
        code_box.value = fetch_directly(cpu, m)
    else:
        code_box.value = fetch_indirectly(cpu, m)
    run_code(cpu, m, code_box.value)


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
    draws: int,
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
    goes_on: int,
):
    step(
        first_ + wp.tid(),
        Machines(machines_memory, machines_shared, machines_count, machines_size),
        Column(buttons_data, buttons_size, buttons_stride, buttons_is_signed, buttons_start),
        Column(frames_data, frames_size, frames_stride, frames_is_signed, frames_start),
        Column(mask_data, mask_size, mask_stride, mask_is_signed, mask_start),
        hold,
        draws,
        screens,
        Goal(goal_address, goal_bits, goal_accepts),
        Column(goal_values_data, goal_values_size, goal_values_stride, goal_values_is_signed, goal_values_start),
        frames_run,
        first_frame,
        end_frame,
        goes_on,
    )
    leave_kernel()
