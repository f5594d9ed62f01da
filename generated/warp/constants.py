# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from .choices import *

import warp as wp

# A loader may put OPTIONS among this module's globals before it runs.
OPTIONS = globals().get("OPTIONS", {})
if MODULE_machine:
    SHARED_DATAPATH = bool(OPTIONS.get("SHARED_DATAPATH", False))
INTERLEAVED = bool(OPTIONS.get("INTERLEAVED", True))
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    FLAT_BUS = bool(OPTIONS.get("FLAT_BUS", False))
if MODULE_access or MODULE_machine:
    SPLIT_DRAW = bool(OPTIONS.get("SPLIT_DRAW", True))
if MODULE_access or MODULE_ladder or MODULE_solo or MODULE_task:
    ONE_MACHINE_A_LANE = 0
if MODULE_machine:
    TRANSLATED = bool(OPTIONS.get("TRANSLATED", False))
    ONE_MACHINE_A_LANE = 1
# state.yaml, version 1. Each offset follows from the one before, so that a new field changes few lines.
def round_up(offset, multiple): return offset + -offset % multiple
RESERVED_BYTES = 48
AT_sprite_tops = RESERVED_BYTES
if MODEL_dmg:
    AT_tile_rows = AT_sprite_tops + 48
    AT_picture = AT_tile_rows + 384
    AT_cycles = AT_picture + 6912
if MODEL_cgb:
    AT_palettes = AT_sprite_tops + 48
    AT_pixels = AT_palettes + 128
    AT_shown_palettes = AT_pixels + 24200
    AT_inks = AT_shown_palettes + 18432
    AT_cycles = AT_inks + 128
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
AT_given_code = AT_resumed + 4
AT_quiet_jumps = AT_given_code + 4
AT_busy_loop = AT_quiet_jumps + 4
AT_stable_until = AT_busy_loop + 4
AT_loop_time = AT_stable_until + 4
AT_lcd_next = AT_loop_time + 4
AT_lcd_origin = AT_lcd_next + 4
AT_lcd_seen = AT_lcd_origin + 4
AT_kept_at = AT_lcd_seen + 4
AT_busy_bands = AT_kept_at + 4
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
if MODEL_dmg:
    AT_row_scrolls = AT_rtc_seen + 4
if MODEL_cgb:
    AT_wram_base = AT_rtc_seen + 4
    AT_noise_owed = AT_wram_base + 4
    AT_row_scrolls = AT_noise_owed + 4
AT_lengths = AT_row_scrolls + 36
if MODEL_dmg:
    AT_bc = AT_lengths + 8
if MODEL_cgb:
    AT_pulse_timers = AT_lengths + 8
    AT_bc = AT_pulse_timers + 4
AT_de = AT_bc + 2
AT_hl = AT_de + 2
AT_sp = AT_hl + 2
AT_pc = AT_sp + 2
AT_divider = AT_pc + 2
AT_serial_count = AT_divider + 2
AT_sweep_period = AT_serial_count + 2
AT_rom_bank = AT_sweep_period + 2
AT_rtc_days = AT_rom_bank + 2
if MODEL_dmg:
    AT_a = AT_rtc_days + 2
if MODEL_cgb:
    AT_hdma_source = AT_rtc_days + 2
    AT_hdma_target = AT_hdma_source + 2
    AT_noise_bits = AT_hdma_target + 2
    AT_noise_counter = AT_noise_bits + 2
    AT_noise_timer = AT_noise_counter + 2
    AT_div_edge_recency = AT_noise_timer + 2
    AT_power_off_recency = AT_div_edge_recency + 2
    AT_a = AT_power_off_recency + 2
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
AT_stopped = AT_lcd_watched + 1
AT_profiling = AT_stopped + 1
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
AT_kept_lcdc = AT_lcd_change + 1
AT_kept_scx = AT_kept_lcdc + 1
AT_lcd_starting = AT_kept_scx + 1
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
AT_lines_noted = AT_rows_noted + 1
AT_window_line = AT_lines_noted + 1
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
AT_rumbling = AT_mbc1_mode + 1
AT_ram_kind = AT_rumbling + 1
AT_ram_writable = AT_ram_kind + 1
AT_ram_plain = AT_ram_writable + 1
AT_rtc_seconds = AT_ram_plain + 1
AT_rtc_minutes = AT_rtc_seconds + 1
AT_rtc_hours = AT_rtc_minutes + 1
AT_rtc_halted = AT_rtc_hours + 1
AT_rtc_carry = AT_rtc_halted + 1
AT_rtc_latch_high = AT_rtc_carry + 1
if MODEL_dmg:
    AT_sound = AT_rtc_latch_high + 1
if MODEL_cgb:
    AT_key0 = AT_rtc_latch_high + 1
    AT_monochrome = AT_key0 + 1
    AT_key1 = AT_monochrome + 1
    AT_double_speed = AT_key1 + 1
    AT_vram_bank = AT_double_speed + 1
    AT_wram_bank = AT_vram_bank + 1
    AT_opri = AT_wram_bank + 1
    AT_vblank_announced = AT_opri + 1
    AT_hdma_active = AT_vblank_announced + 1
    AT_hdma_length = AT_hdma_active + 1
    AT_sweep_delay = AT_hdma_length + 1
    AT_sweep_hold = AT_sweep_delay + 1
    AT_wave_output = AT_sweep_hold + 1
    AT_noise_counting = AT_wave_output + 1
    AT_noise_phase = AT_noise_counting + 1
    AT_sound = AT_noise_phase + 1
AT_wave = AT_sound + 32
AT_rtc_latched = AT_wave + 16
if MODEL_dmg:
    AT_hram = round_up(AT_rtc_latched + 8, 64)
if MODEL_cgb:
    AT_spare_ports = AT_rtc_latched + 8
    AT_palette_indices = AT_spare_ports + 4
    AT_volumes = AT_palette_indices + 2
    AT_envelope_timers = AT_volumes + 4
    AT_pulse_phases = AT_envelope_timers + 4
    AT_pulse_duties = AT_pulse_phases + 2
    AT_pulses_muted = AT_pulse_duties + 2
    AT_hram = round_up(AT_pulses_muted + 2, 64)
AT_wram = round_up(AT_hram + 128, 64)
if MODEL_dmg:
    AT_oam = round_up(AT_wram + 8192, 64)
if MODEL_cgb:
    AT_oam = round_up(AT_wram + 32768, 64)
AT_vram = round_up(AT_oam + 256, 64)
if MODEL_dmg:
    AT_serial_log = round_up(AT_vram + 8192, 64)
    AT_cart_ram = round_up(AT_serial_log + 256, 64)
if MODEL_cgb:
    AT_serial_log = round_up(AT_vram + 16384, 64)
    AT_palette_lines = round_up(AT_serial_log + 256, 64)
    AT_cart_ram = round_up(AT_palette_lines + 144, 64)
AT_raw_u64 = AT_sprite_tops
AT_raw_i32 = AT_now
AT_raw_u16 = AT_row_scrolls
AT_raw_u8 = AT_a
AT_raw_regions = AT_hram
HEAD_BYTES = AT_hram
NEAR_START = AT_now
if MODEL_dmg:
    NEAR_END = AT_rtc_latch_high + 1
if MODEL_cgb:
    NEAR_END = AT_noise_phase + 1
SHARED_hooked_pages = RESERVED_BYTES
SHARED_profile = SHARED_hooked_pages + 8
SHARED_hook_order = SHARED_profile + 8
SHARED_hook_places = SHARED_hook_order + 8
SHARED_hook_captures = SHARED_hook_places + 8
SHARED_hook_hits = SHARED_hook_captures + 8
SHARED_hook_stops = SHARED_hook_hits + 8
SHARED_stops = SHARED_hook_stops + 8
SHARED_ring_totals = SHARED_stops + 8
SHARED_ring_overflows = SHARED_ring_totals + 8
SHARED_rings = SHARED_ring_overflows + 8
SHARED_trap_plan = SHARED_rings + 8
SHARED_traps = SHARED_trap_plan + 8
SHARED_trap_log = SHARED_traps + 8
SHARED_scrolls = SHARED_trap_log + 8
SHARED_line_scrolls = SHARED_scrolls + 8
SHARED_trace_totals = SHARED_line_scrolls + 8
SHARED_traces = SHARED_trace_totals + 8
SHARED_mapper = SHARED_traces + 8
SHARED_rom_banks = SHARED_mapper + 4
SHARED_ram_banks = SHARED_rom_banks + 4
SHARED_breakpoint = SHARED_ram_banks + 4
SHARED_hook_count = SHARED_breakpoint + 4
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
SHARED_sound_off = SHARED_skip_idle + 1
SHARED_clock_locked = SHARED_sound_off + 1
SHARED_defers_noise = SHARED_clock_locked + 1
SHARED_rom = round_up(SHARED_defers_noise + 1, 64)
# The spec's constants
if MODULE_access or MODULE_solo or MODULE_machine:
    NO_MAPPER = 0
    MBC1 = 1
    MBC1_MULTICART = 2
    MBC2 = 3
    MBC3 = 4
    MBC30 = 5
    MBC5 = 6
if MODEL_dmg and MODULE_access:
    RAW_U64_COUNT = 921
    RAW_I32_COUNT = 34
    RAW_U16_COUNT = 32
    RAW_U8_COUNT = 136
    HEAD_SIZE = 7808
if MODEL_dmg and MODULE_task:
    RAW_VRAM = 8576
if MODEL_cgb and MODULE_access:
    RAW_U64_COUNT = 5370
    RAW_I32_COUNT = 36
    RAW_U16_COUNT = 41
    RAW_U8_COUNT = 171
    HEAD_SIZE = 43456
if MODULE_access or MODULE_solo or MODULE_machine:
    RAW_WRAM = 128
if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine):
    RAW_OAM = 8320
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine):
    RAW_OAM = 32896
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task):
    RAW_VRAM = 33152
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    ROM_BANK_SIZE = 0x4000
    RAM_BANK_SIZE = 0x2000
    RAM_OF_BYTES = 0
    RAM_OF_NIBBLES = 1
    RAM_IS_CLOCK = 2
if MODULE_access or MODULE_solo or MODULE_machine:
    RAM_IS_ABSENT = 3
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    NIBBLE_COUNT = 0x200
if MODULE_access or MODULE_solo or MODULE_machine:
    SECOND_CYCLES = 4194304
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    SECONDS_REGISTER = 0x08
if MODULE_access or MODULE_solo or MODULE_machine:
    MINUTES_REGISTER = 0x09
    HOURS_REGISTER = 0x0A
    DAYS_REGISTER = 0x0B
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    CONTROL_REGISTER = 0x0C
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine):
    BLOCK_BYTES = 16
    IN_HBLANK = 0x80
    HDMA_DONE = 0xFF
    HDMA_STOPPED = 0x80
if MODEL_cgb and MODULE_machine:
    BLOCK_CYCLES = 206
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task):
    PALETTES = 16
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine):
    FIRST_SPRITE_PALETTE = 8
    EACH_COLOUR = wp.uint64(0x0001000100010001)
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task):
    FULL_RANGE = 0x8000
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine):
    WHITE = wp.uint64(0xFFFFFFFFFFFFFFFF)
    FIXED_BACKGROUND = wp.uint64(0x8000E1809BEFFFFF)
    FIXED_SPRITES = wp.uint64(0x80009CF2C21FFFFF)
    SOLID_PALETTE = 1
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task):
    COLOUR_FLAG = 0x0143
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine):
    MONOCHROME = 0x04
    AUTO_INCREMENT = 0x80
    PCM12 = 0x76
    PCM34 = 0x77
    PALETTE_NUMBER = 0x07
    SECOND_BANK = 0x08
    BEFORE_SPRITES = 0x80
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task):
    NOISE_CHANNEL = 3
    NR32 = 0x0C
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine):
    NR43 = 0x12
    PACE = 0x07
    LOUDER = 0x08
    EXTRA_TICK = 0x08
    NARROW_NOISE = 0x08
    NARROW_NOISE_PERIOD = 127
    WIDE_NOISE_PERIOD = 32767
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task):
    PULSE_SHAPES = 0x7EE18180
    WAVE_FOLLOWS = 32
    WAVE_MUTED = 33
if MODEL_cgb and MODULE_machine:
    SWITCH_ARMED = 0x01
    DIV_ADDRESS = 0xFF04
if MODULE_access or MODULE_solo or MODULE_machine:
    VBLANK_INTERRUPT = 0x01
    STAT_INTERRUPT = 0x02
    TIMER_INTERRUPT = 0x04
    SERIAL_INTERRUPT = 0x08
if MODULE_solo or MODULE_machine:
    JOYPAD_INTERRUPT = 0x10
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    LCD_ON = 0x80
    WINDOW_MAP = 0x40
if MODULE_access or MODULE_solo or MODULE_machine:
    WINDOW_ON = 0x20
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    UNSIGNED_TILES = 0x10
    BACKGROUND_MAP = 0x08
    TALL_SPRITES = 0x04
if MODULE_access or MODULE_solo or MODULE_machine:
    SPRITES_ON = 0x02
    BACKGROUND_ON = 0x01
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    WIDTH = 160
    HEIGHT = 144
if MODULE_access or MODULE_solo or MODULE_machine:
    LINE_CYCLES = 456
    NEVER = 1073741824
if MODULE_machine:
    DISPATCH_CYCLES = 20
if MODULE_access or MODULE_solo or MODULE_machine:
    OAM_BYTES = 160
    SELECT_LINES = 0x30
    DIRECTIONS_SELECTED = 0x20
    ACTIONS_SELECTED = 0x10
    HBLANK = 0
    VBLANK = 1
    SCANNING = 2
    TRANSFER = 3
    ADVANCE_LY = 4
    COINCIDENCE = 0x04
    HBLANK_SOURCE = 0x08
    SCANNING_SOURCE = 0x20
    COINCIDENCE_SOURCE = 0x40
    LAST_LINE = 153
    SCANNING_CYCLES = 80
    TRANSFER_CYCLES = 172
    LY_LEAD = 4
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine):
    USUAL_TRANSFER_CYCLES = 170
    USUAL_LY_LEAD = 0
    ANNOUNCEMENT_LEAD = 4
if MODULE_access or MODULE_solo or MODULE_machine:
    RAM_KEY = 0x0A
if MODULE_machine:
    BANKED_ROM_START = 0x4000
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    VRAM_START = 0x8000
    CARTRIDGE_RAM_START = 0xA000
    WRAM_START = 0xC000
    ECHO_START = 0xE000
    OAM_START = 0xFE00
    PORTS_START = 0xFF00
    HRAM_START = 0xFF80
if MODULE_machine or MODULE_task:
    IE_ADDRESS = 0xFFFF
if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task):
    SPANS = 3
if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine):
    BACKGROUND = 0
    WINDOW = 1
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine):
    WRAM_BANK_SIZE = 0x1000
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task):
    VRAM_BANK_SIZE = 0x2000
if MODULE_access or MODULE_solo or MODULE_machine:
    SHOWS_PICTURE = 4
    ALL_PIXELS = wp.uint64(0xFFFFFFFFFFFFFFFF)
if (MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine)) or (MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task)):
    EACH_BYTE = wp.uint64(0x0101010101010101)
if MODULE_access or MODULE_solo or MODULE_machine:
    TILE_BYTES = 16
    BEHIND_BACKGROUND = 0x80
    FLIP_Y = 0x40
    FLIP_X = 0x20
    SECOND_PALETTE = 0x10
if MODULE_machine:
    SHORTEST_SLICE = 4
if MODULE_access or MODULE_solo or MODULE_machine:
    TRANSFERRING = 0x81
    BYTE_CYCLES = 1024
    NR10 = 0x00
    NR13 = 0x03
    NR14 = 0x04
    NR30 = 0x0A
    NR50 = 0x14
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    NR52 = 0x16
    WAVE_RAM = 0x20
if MODULE_access or MODULE_solo or MODULE_machine:
    SWEEP_CHANNEL = 0
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    WAVE_CHANNEL = 2
    POWER = 0x80
if MODULE_access or MODULE_solo or MODULE_machine:
    TRIGGER = 0x80
    LENGTH_ON = 0x40
    SWEEP_DOWN = 0x08
    TOP_PERIOD = 0x7FF
    STEP_CYCLES = 8192
    DIV_SOUND_BIT = 0x1000
    SPRITES = 40
    SPRITES_PER_LINE = 10
    PAST_RIGHT_EDGE = 168
    TOPS_PER_WORD = 7
    EACH_TOP = wp.uint64(0x0040201008040201)
    SPARE_BITS_TO_TOP_BYTE = wp.uint64(0x0001010101010101)
    TIMER_ON = 0x04
    RELOAD_CYCLES = 8
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    INTERRUPT_AT = 4
if MODULE_access:
    NEIGHBOURS = 4
    CACHED_BYTES = 16777216
    REGISTER_AF = 0
    REGISTER_BC = 1
    REGISTER_DE = 2
    REGISTER_HL = 3
    REGISTER_SP = 4
    REGISTER_PC = 5
    REGISTER_IME = 6
if MODULE_access or MODULE_machine or MODULE_task:
    BANKED_RAM = 0x10000
    BANKED_WRAM = 0x30000
    BANKED_VRAM = 0x38000
    PLACES_END = 0x3C000
    BANKED_ROM = 0x40000
    LARGEST_INT = 0x7FFFFFFF
if MODULE_machine:
    BOOT_BANK = 0x7FFF
    TRACE_WORDS = 4
if MODULE_machine or MODULE_task:
    LOGGED_HITS = 1024
if MODEL_dmg and (MODULE_access or MODULE_task):
    GREYS = 0x005599FF
if MODULE_access or MODULE_task:
    RED_AND_BLUE = 0xFF00FF
if MODULE_machine:
    PROFILE_ROWS = 32768
    PROFILE_WORDS = 4
    PROFILE_PLACE = 0
    PROFILE_COUNT = 1
    PROFILE_AREAS = 2
    PROFILE_CODE = 3
    PROFILE_WAS_IDLE = wp.uint64(281474976710656)
    PROBES = 4
if MODULE_machine or MODULE_task:
    TILE_ROWS = 18
    SCROLL_KNOWN = 0x10000
if MODULE_task:
    COUNTER_STRIDE = wp.uint64(0x9E3779B97F4A7C15)
    TWO_TO_THE_53 = wp.float64(9007199254740992.0)
    RESET_SAME_STEP = 0
    RESET_NEXT_STEP = 1
    ENDED_TERMINATED = 1
    ENDED_TRUNCATED = 2
    OP_CONSTANT = 0
    OP_LOAD = 1
    OP_READ_BCD_LE = 3
    OP_READ_BCD_BE = 4
    OP_READ_BIT_COUNT = 6
    OP_READ_TRAP = 7
    OP_READ_KERNEL = 8
    OP_STORE = 9
    OP_WRITE = 10
    OP_VISIT = 12
    OP_READ_AT = 14
    OP_READ_DIGITS_LE = 15
    OP_NEGATE = 17
    OP_NOT = 18
    OP_ABS = 19
    OP_FLOOR = 20
    OP_ADD = 22
    OP_SUBTRACT = 23
    OP_MULTIPLY = 24
    OP_DIVIDE = 25
    OP_MODULO = 26
    OP_MIN = 27
    OP_MAX = 28
    OP_EQUAL = 29
    OP_LESS = 30
    OP_GREATER = 31
    OP_AND = 32
    OP_OR = 33
    OP_BIT_AND = 34
    OP_BIT_OR = 35
    OP_SHIFT_LEFT = 37
    OP_SELECT = 39
    MOMENT_PREVIOUS = 1
    MOMENT_PEAK = 2
    MOMENTS = 3
    SLOT_STEPS = 0
    SLOT_VISITS = 1
    SLOT_NOVEL = 2
    SLOT_CELLS = 3
    SLOT_REWARD = 4
    SLOT_TERMINATED = 5
    SLOT_RETURN = 6
    LARGEST = wp.float64(1e+38)
    NOTE_ENDED_SHIFT = 16
    NOTE_ENDED = 0x30000
    NOTE_CRASHED = 0x40000
    NOTE_MOVED = 0x80000
    VISIT_BITS = 0xFFFFFF
    PLAN_FIELDS = 8
    AGE_BITS = 10
    AGE_DIGITS = 3
    PIXELS_SCREEN = 0
    PIXELS_STRIDE = 2
    PIXELS_PACKED = 3
    PIXELS_RGB = 4
    PIXELS_RGB_HALF = 5
    LINE_WORDS = 20
    EVEN_BYTES = wp.uint64(0x00FF00FF00FF00FF)
    OAM_ENTRIES = 40
    SPRITE_FIELDS = 5
    MAP_TILES = 1024
    TILES_IN_BANK = 384
if MODEL_cgb and MODULE_access:
    THREADS_PER_LINE = 4
if MODULE_access or MODULE_solo or MODULE_machine:
    NOT_NOTING = 0xFF
if MODULE_solo:
    TURN_FRAME = 0
    TURN_END = 1
    TURN_DRAWN = 2
    TURN_OPCODE = 3
    TURN_WINDOW_LINE = 4
    TURN_PAINTED = 5
if MODULE_machine:
    MOST_FRAMES = 16777216
    SETTLE_AFTER = 268435456
    WHEN_LESS = 1
    WHEN_EQUAL = 2
    WHEN_GREATER = 4
    NO_INSTRUCTION = 0xFD
    CODE_BYTES = 7
    MOST_PADDING = 16
    NOP = 0x00
    JUMP_TO_NEXT = 0x18
    READ_LY = 0x44F0
    TEST_B_C = 0xB178
    TEST_C_B = 0xB079
    TEST_D_E = 0xB37A
    TEST_E_D = 0xB27B
    LONG_COUNT_CYCLES = 16
    ROUND_CYCLES = 16
    LAST_JUMP_CYCLES = 8
    P1 = 0xFF00
    BOOT_SWITCH = 0xFF50
if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine):
    PLAIN_PALETTE = 0xE4
if MODULE_machine:
    LOW_CODE_END = 0x3FFE
    HIGH_CODE_END = 0x7FFE
    HALT_CYCLES = 4
    SUSPECT_AFTER = 2
    LONGEST_ROUND = 6
    WORTH_LEAVING = 400
    PATIENCE = 8
if MODEL_cgb and MODULE_solo:
    OPAQUE = wp.uint64(0xFF000000)
if MODULE_access or MODULE_solo or MODULE_machine:
    CLEAR_OF_LINE_START = 32
if MODULE_machine:
    WAKE_MARGIN = 16
    BANKED_PLACES = 0x10000
    INTERPRET_NOW = 0
    INTERPRET_LAST = 0xFFFF
    SLICE_ENDED = 0x10000
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine):
    EACH_CHANNEL = wp.uint64(0x001F001F001F001F)
if (MODEL_dmg and (MODULE_access or MODULE_machine or MODULE_task)) or (MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task)):
    WORDS_PER_LINE = 20
if MODULE_access or MODULE_solo or MODULE_machine:
    FRAME_CYCLES = 70224
if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine):
    USUAL_TRANSFER_CYCLES = 172
    USUAL_LY_LEAD = 4
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    WRAM_SPAN = 0x2000
if MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine):
    MOST_TILES = 21
if MODULE_access or MODULE_solo or MODULE_machine:
    TOP_WORDS = 6
if MODULE_machine:
    COUNT_A = 0xFD203D
    COUNT_B = 0xFD2005
if MODULE_task:
    AGE_MASK = 1023
    FRAME_WORDS = 2880
if MODEL_dmg and MODULE_task:
    PICTURE_WORDS = 864
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task):
    LINE_STRIDE = 21
if MODULE_access or MODULE_machine or MODULE_task:
    WORDS_PER_SCREEN = 2880
if MODULE_access or MODULE_solo or MODULE_machine:
    SURELY_HBLANK = 363
if MODEL_cgb and MODULE_task:
    PICTURE_WORDS = 3025
