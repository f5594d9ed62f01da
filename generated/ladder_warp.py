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



# ---- services/ladder/counter.py


@wp.func(inline=True)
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
    leave_kernel()
