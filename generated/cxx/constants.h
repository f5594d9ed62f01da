// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int NO_MAPPER = 0;
constexpr int MBC1 = 1;
constexpr int MBC1_MULTICART = 2;
constexpr int MBC2 = 3;
constexpr int MBC3 = 4;
constexpr int MBC30 = 5;
constexpr int MBC5 = 6;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_dmg && MODULE_access
constexpr int RAW_U64_COUNT = 921;
constexpr int RAW_I32_COUNT = 34;
constexpr int RAW_U16_COUNT = 32;
constexpr int RAW_U8_COUNT = 136;
constexpr int HEAD_SIZE = 7808;
#endif  // MODEL_dmg && MODULE_access
#if MODEL_dmg && MODULE_task
constexpr int RAW_VRAM = 8576;
#endif  // MODEL_dmg && MODULE_task
#if MODEL_cgb && MODULE_access
constexpr int RAW_U64_COUNT = 5370;
constexpr int RAW_I32_COUNT = 36;
constexpr int RAW_U16_COUNT = 41;
constexpr int RAW_U8_COUNT = 171;
constexpr int HEAD_SIZE = 43456;
#endif  // MODEL_cgb && MODULE_access
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int RAW_WRAM = 128;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int RAW_OAM = 8320;
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int RAW_OAM = 32896;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
constexpr int RAW_VRAM = 33152;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int ROM_BANK_SIZE = 0x4000;
constexpr int RAM_BANK_SIZE = 0x2000;
constexpr int RAM_OF_BYTES = 0;
constexpr int RAM_OF_NIBBLES = 1;
constexpr int RAM_IS_CLOCK = 2;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int RAM_IS_ABSENT = 3;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int NIBBLE_COUNT = 0x200;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int SECOND_CYCLES = 4194304;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int SECONDS_REGISTER = 0x08;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int MINUTES_REGISTER = 0x09;
constexpr int HOURS_REGISTER = 0x0A;
constexpr int DAYS_REGISTER = 0x0B;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int CONTROL_REGISTER = 0x0C;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int BLOCK_BYTES = 16;
constexpr int IN_HBLANK = 0x80;
constexpr int HDMA_DONE = 0xFF;
constexpr int HDMA_STOPPED = 0x80;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && MODULE_machine
constexpr int BLOCK_CYCLES = 206;
#endif  // MODEL_cgb && MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
constexpr int PALETTES = 16;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int FIRST_SPRITE_PALETTE = 8;
constexpr u64 EACH_COLOUR = 0x0001000100010001ull;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
constexpr int FULL_RANGE = 0x8000;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr u64 WHITE = 0xFFFFFFFFFFFFFFFFull;
constexpr u64 FIXED_BACKGROUND = 0x8000E1809BEFFFFFull;
constexpr u64 FIXED_SPRITES = 0x80009CF2C21FFFFFull;
constexpr int SOLID_PALETTE = 1;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
constexpr int COLOUR_FLAG = 0x0143;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int MONOCHROME = 0x04;
constexpr int AUTO_INCREMENT = 0x80;
constexpr int PCM12 = 0x76;
constexpr int PCM34 = 0x77;
constexpr int PALETTE_NUMBER = 0x07;
constexpr int SECOND_BANK = 0x08;
constexpr int BEFORE_SPRITES = 0x80;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
constexpr int NOISE_CHANNEL = 3;
constexpr int NR32 = 0x0C;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int NR43 = 0x12;
constexpr int PACE = 0x07;
constexpr int LOUDER = 0x08;
constexpr int EXTRA_TICK = 0x08;
constexpr int NARROW_NOISE = 0x08;
constexpr int NARROW_NOISE_PERIOD = 127;
constexpr int WIDE_NOISE_PERIOD = 32767;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
constexpr int PULSE_SHAPES = 0x7EE18180;
constexpr int WAVE_FOLLOWS = 32;
constexpr int WAVE_MUTED = 33;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_cgb && MODULE_machine
constexpr int SWITCH_ARMED = 0x01;
constexpr int DIV_ADDRESS = 0xFF04;
#endif  // MODEL_cgb && MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int VBLANK_INTERRUPT = 0x01;
constexpr int STAT_INTERRUPT = 0x02;
constexpr int TIMER_INTERRUPT = 0x04;
constexpr int SERIAL_INTERRUPT = 0x08;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_solo || MODULE_machine
constexpr int JOYPAD_INTERRUPT = 0x10;
#endif  // MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int LCD_ON = 0x80;
constexpr int WINDOW_MAP = 0x40;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int WINDOW_ON = 0x20;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int UNSIGNED_TILES = 0x10;
constexpr int BACKGROUND_MAP = 0x08;
constexpr int TALL_SPRITES = 0x04;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int SPRITES_ON = 0x02;
constexpr int BACKGROUND_ON = 0x01;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int WIDTH = 160;
constexpr int HEIGHT = 144;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int LINE_CYCLES = 456;
constexpr int NEVER = 1073741824;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_machine
constexpr int DISPATCH_CYCLES = 20;
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int OAM_BYTES = 160;
constexpr int SELECT_LINES = 0x30;
constexpr int DIRECTIONS_SELECTED = 0x20;
constexpr int ACTIONS_SELECTED = 0x10;
constexpr int HBLANK = 0;
constexpr int VBLANK = 1;
constexpr int SCANNING = 2;
constexpr int TRANSFER = 3;
constexpr int ADVANCE_LY = 4;
constexpr int COINCIDENCE = 0x04;
constexpr int HBLANK_SOURCE = 0x08;
constexpr int SCANNING_SOURCE = 0x20;
constexpr int COINCIDENCE_SOURCE = 0x40;
constexpr int LAST_LINE = 153;
constexpr int SCANNING_CYCLES = 80;
constexpr int TRANSFER_CYCLES = 172;
constexpr int LY_LEAD = 4;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int USUAL_TRANSFER_CYCLES = 170;
constexpr int USUAL_LY_LEAD = 0;
constexpr int ANNOUNCEMENT_LEAD = 4;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int RAM_KEY = 0x0A;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_machine
constexpr int BANKED_ROM_START = 0x4000;
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int VRAM_START = 0x8000;
constexpr int CARTRIDGE_RAM_START = 0xA000;
constexpr int WRAM_START = 0xC000;
constexpr int ECHO_START = 0xE000;
constexpr int OAM_START = 0xFE00;
constexpr int PORTS_START = 0xFF00;
constexpr int HRAM_START = 0xFF80;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_machine || MODULE_task
constexpr int IE_ADDRESS = 0xFFFF;
#endif  // MODULE_machine || MODULE_task
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
constexpr int SPANS = 3;
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int BACKGROUND = 0;
constexpr int WINDOW = 1;
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int WRAM_BANK_SIZE = 0x1000;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
constexpr int VRAM_BANK_SIZE = 0x2000;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int SHOWS_PICTURE = 4;
constexpr u64 ALL_PIXELS = 0xFFFFFFFFFFFFFFFFull;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if (MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task))
constexpr u64 EACH_BYTE = 0x0101010101010101ull;
#endif  // (MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task))
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int TILE_BYTES = 16;
constexpr int BEHIND_BACKGROUND = 0x80;
constexpr int FLIP_Y = 0x40;
constexpr int FLIP_X = 0x20;
constexpr int SECOND_PALETTE = 0x10;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_machine
constexpr int SHORTEST_SLICE = 4;
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int TRANSFERRING = 0x81;
constexpr int BYTE_CYCLES = 1024;
constexpr int NR10 = 0x00;
constexpr int NR13 = 0x03;
constexpr int NR14 = 0x04;
constexpr int NR30 = 0x0A;
constexpr int NR50 = 0x14;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int NR52 = 0x16;
constexpr int WAVE_RAM = 0x20;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int SWEEP_CHANNEL = 0;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int WAVE_CHANNEL = 2;
constexpr int POWER = 0x80;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int TRIGGER = 0x80;
constexpr int LENGTH_ON = 0x40;
constexpr int SWEEP_DOWN = 0x08;
constexpr int TOP_PERIOD = 0x7FF;
constexpr int STEP_CYCLES = 8192;
constexpr int DIV_SOUND_BIT = 0x1000;
constexpr int SPRITES = 40;
constexpr int SPRITES_PER_LINE = 10;
constexpr int PAST_RIGHT_EDGE = 168;
constexpr int TOPS_PER_WORD = 7;
constexpr u64 EACH_TOP = 0x0040201008040201ull;
constexpr u64 SPARE_BITS_TO_TOP_BYTE = 0x0001010101010101ull;
constexpr int TIMER_ON = 0x04;
constexpr int RELOAD_CYCLES = 8;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int INTERRUPT_AT = 4;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access
constexpr int NEIGHBOURS = 4;
constexpr int CACHED_BYTES = 16777216;
constexpr int REGISTER_AF = 0;
constexpr int REGISTER_BC = 1;
constexpr int REGISTER_DE = 2;
constexpr int REGISTER_HL = 3;
constexpr int REGISTER_SP = 4;
constexpr int REGISTER_PC = 5;
constexpr int REGISTER_IME = 6;
#endif  // MODULE_access
#if MODULE_access || MODULE_machine || MODULE_task
constexpr int BANKED_RAM = 0x10000;
constexpr int BANKED_WRAM = 0x30000;
constexpr int BANKED_VRAM = 0x38000;
constexpr int PLACES_END = 0x3C000;
constexpr int BANKED_ROM = 0x40000;
constexpr int LARGEST_INT = 0x7FFFFFFF;
#endif  // MODULE_access || MODULE_machine || MODULE_task
#if MODULE_machine
constexpr int BOOT_BANK = 0x7FFF;
constexpr int TRACE_WORDS = 4;
#endif  // MODULE_machine
#if MODULE_machine || MODULE_task
constexpr int LOGGED_HITS = 1024;
#endif  // MODULE_machine || MODULE_task
#if MODEL_dmg && (MODULE_access || MODULE_task)
constexpr int GREYS = 0x005599FF;
#endif  // MODEL_dmg && (MODULE_access || MODULE_task)
#if MODULE_access || MODULE_task
constexpr int RED_AND_BLUE = 0xFF00FF;
#endif  // MODULE_access || MODULE_task
#if MODULE_machine
constexpr int PROFILE_ROWS = 32768;
constexpr int PROFILE_WORDS = 4;
constexpr int PROFILE_PLACE = 0;
constexpr int PROFILE_COUNT = 1;
constexpr int PROFILE_AREAS = 2;
constexpr int PROFILE_CODE = 3;
constexpr u64 PROFILE_WAS_IDLE = 281474976710656ull;
constexpr int PROBES = 4;
#endif  // MODULE_machine
#if MODULE_machine || MODULE_task
constexpr int TILE_ROWS = 18;
constexpr int SCROLL_KNOWN = 0x10000;
#endif  // MODULE_machine || MODULE_task
#if MODULE_task
constexpr u64 COUNTER_STRIDE = 0x9E3779B97F4A7C15ull;
constexpr double TWO_TO_THE_53 = 9007199254740992.0;
constexpr int RESET_SAME_STEP = 0;
constexpr int RESET_NEXT_STEP = 1;
constexpr int ENDED_TERMINATED = 1;
constexpr int ENDED_TRUNCATED = 2;
constexpr int OP_CONSTANT = 0;
constexpr int OP_LOAD = 1;
constexpr int OP_READ_BCD_LE = 3;
constexpr int OP_READ_BCD_BE = 4;
constexpr int OP_READ_BIT_COUNT = 6;
constexpr int OP_READ_TRAP = 7;
constexpr int OP_READ_KERNEL = 8;
constexpr int OP_STORE = 9;
constexpr int OP_WRITE = 10;
constexpr int OP_VISIT = 12;
constexpr int OP_READ_AT = 14;
constexpr int OP_READ_DIGITS_LE = 15;
constexpr int OP_NEGATE = 17;
constexpr int OP_NOT = 18;
constexpr int OP_ABS = 19;
constexpr int OP_FLOOR = 20;
constexpr int OP_ADD = 22;
constexpr int OP_SUBTRACT = 23;
constexpr int OP_MULTIPLY = 24;
constexpr int OP_DIVIDE = 25;
constexpr int OP_MODULO = 26;
constexpr int OP_MIN = 27;
constexpr int OP_MAX = 28;
constexpr int OP_EQUAL = 29;
constexpr int OP_LESS = 30;
constexpr int OP_GREATER = 31;
constexpr int OP_AND = 32;
constexpr int OP_OR = 33;
constexpr int OP_BIT_AND = 34;
constexpr int OP_BIT_OR = 35;
constexpr int OP_SHIFT_LEFT = 37;
constexpr int OP_SELECT = 39;
constexpr int MOMENT_PREVIOUS = 1;
constexpr int MOMENT_PEAK = 2;
constexpr int MOMENTS = 3;
constexpr int SLOT_STEPS = 0;
constexpr int SLOT_VISITS = 1;
constexpr int SLOT_NOVEL = 2;
constexpr int SLOT_CELLS = 3;
constexpr int SLOT_REWARD = 4;
constexpr int SLOT_TERMINATED = 5;
constexpr int SLOT_RETURN = 6;
constexpr double LARGEST = 1e+38;
constexpr int NOTE_ENDED_SHIFT = 16;
constexpr int NOTE_ENDED = 0x30000;
constexpr int NOTE_CRASHED = 0x40000;
constexpr int NOTE_MOVED = 0x80000;
constexpr int VISIT_BITS = 0xFFFFFF;
constexpr int PLAN_FIELDS = 8;
constexpr int AGE_BITS = 10;
constexpr int AGE_DIGITS = 3;
constexpr int PIXELS_SCREEN = 0;
constexpr int PIXELS_STRIDE = 2;
constexpr int PIXELS_PACKED = 3;
constexpr int PIXELS_RGB = 4;
constexpr int PIXELS_RGB_HALF = 5;
constexpr int LINE_WORDS = 20;
constexpr u64 EVEN_BYTES = 0x00FF00FF00FF00FFull;
constexpr int OAM_ENTRIES = 40;
constexpr int SPRITE_FIELDS = 5;
constexpr int MAP_TILES = 1024;
constexpr int TILES_IN_BANK = 384;
#endif  // MODULE_task
#if MODEL_cgb && MODULE_access
constexpr int THREADS_PER_LINE = 4;
#endif  // MODEL_cgb && MODULE_access
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int NOT_NOTING = 0xFF;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_solo
constexpr int TURN_FRAME = 0;
constexpr int TURN_END = 1;
constexpr int TURN_DRAWN = 2;
constexpr int TURN_OPCODE = 3;
constexpr int TURN_WINDOW_LINE = 4;
constexpr int TURN_PAINTED = 5;
#endif  // MODULE_solo
#if MODULE_machine
constexpr int MOST_FRAMES = 16777216;
constexpr int SETTLE_AFTER = 268435456;
constexpr int WHEN_LESS = 1;
constexpr int WHEN_EQUAL = 2;
constexpr int WHEN_GREATER = 4;
constexpr int NO_INSTRUCTION = 0xFD;
constexpr int CODE_BYTES = 7;
constexpr int MOST_PADDING = 16;
constexpr int NOP = 0x00;
constexpr int JUMP_TO_NEXT = 0x18;
constexpr int READ_LY = 0x44F0;
constexpr int TEST_B_C = 0xB178;
constexpr int TEST_C_B = 0xB079;
constexpr int TEST_D_E = 0xB37A;
constexpr int TEST_E_D = 0xB27B;
constexpr int LONG_COUNT_CYCLES = 16;
constexpr int ROUND_CYCLES = 16;
constexpr int LAST_JUMP_CYCLES = 8;
constexpr int P1 = 0xFF00;
constexpr int BOOT_SWITCH = 0xFF50;
#endif  // MODULE_machine
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int PLAIN_PALETTE = 0xE4;
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_machine
constexpr int LOW_CODE_END = 0x3FFE;
constexpr int HIGH_CODE_END = 0x7FFE;
constexpr int HALT_CYCLES = 4;
constexpr int SUSPECT_AFTER = 2;
constexpr int LONGEST_ROUND = 6;
constexpr int WORTH_LEAVING = 400;
constexpr int PATIENCE = 8;
#endif  // MODULE_machine
#if MODEL_cgb && MODULE_solo
constexpr u64 OPAQUE = 0xFF000000ull;
#endif  // MODEL_cgb && MODULE_solo
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int CLEAR_OF_LINE_START = 32;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_machine
constexpr int WAKE_MARGIN = 16;
constexpr int BANKED_PLACES = 0x10000;
constexpr int INTERPRET_NOW = 0;
constexpr int INTERPRET_LAST = 0xFFFF;
constexpr int SLICE_ENDED = 0x10000;
#endif  // MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr u64 EACH_CHANNEL = 0x001F001F001F001Full;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if (MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task))
constexpr int WORDS_PER_LINE = 20;
#endif  // (MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task))
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int FRAME_CYCLES = 70224;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int USUAL_TRANSFER_CYCLES = 172;
constexpr int USUAL_LY_LEAD = 4;
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
constexpr int WRAM_SPAN = 0x2000;
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
constexpr int MOST_TILES = 21;
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int TOP_WORDS = 6;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_machine
constexpr int COUNT_A = 0xFD203D;
constexpr int COUNT_B = 0xFD2005;
#endif  // MODULE_machine
#if MODULE_task
constexpr int AGE_MASK = 1023;
constexpr int FRAME_WORDS = 2880;
#endif  // MODULE_task
#if MODEL_dmg && MODULE_task
constexpr int PICTURE_WORDS = 864;
#endif  // MODEL_dmg && MODULE_task
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
constexpr int LINE_STRIDE = 21;
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODULE_access || MODULE_machine || MODULE_task
constexpr int WORDS_PER_SCREEN = 2880;
#endif  // MODULE_access || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
constexpr int SURELY_HBLANK = 363;
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_cgb && MODULE_task
constexpr int PICTURE_WORDS = 3025;
#endif  // MODEL_cgb && MODULE_task
