# yaml-language-server: $schema=state.schema.json
#
# The ABI: everything that one machine is. Structs, offsets, array views, snapshots and
# docs/abi.md all come from this file. Raise `version` when a stored field changes.
#
# A `time` counts clock cycles from `cycles`. Between steps the present is time 0.
# A `scratch` field is rebuilt or unused between steps, so snapshot files leave it out.
# A loop that changes only `quiet` fields may be idle: shortcuts/idle.py compares them, or they are
# the scheduler's own.
version: 1

# For each later version, how the stored fields of the one before become its own.
migrations: {}

# Each is compiled apart, with its name in capitals true. The first is the default.
models:
  dmg: {screen: {height: 144, width: 160, max: 3}, doc: The original Game Boy.}
  cgb: {screen: {height: 144, width: 160, max: 3}, doc: The Game Boy Color.}

# Fixed when a kernel is compiled. The runtime chooses these; any other needs a `default`.
options:
  shared_datapath: Decode by table into stages that all lanes share, not by a switch on the opcode.
  interleaved: Keep the same byte of all machines side by side, not each machine in one piece.
  flat_bus: Replace the memory map and devices with 64 KiB of RAM, for single-instruction tests.
  split_draw: Unpack pictures into screens in a second, pixel-parallel launch.
  translated: The step kernel has a ROM's regions compiled into it, and lanes take turns.

# Held in registers while instructions run: all on a GPU, and the `hot` ones on the host, which has
# room for four.
cpu:
  a: {type: u8, hot: true, quiet: true, doc: Accumulator.}
  bc: {type: u16, halves: [b, c], quiet: true, doc: Registers B and C.}
  de: {type: u16, halves: [d, e], quiet: true, doc: Registers D and E.}
  hl: {type: u16, halves: [h, l], hot: true, quiet: true, doc: Registers H and L.}
  sp: {type: u16, hot: true, quiet: true, doc: Stack pointer.}
  pc: {type: u16, quiet: true, doc: "The next instruction; while halted, the HALT opcode itself."}
  zf: {type: bool, quiet: true, doc: Zero flag.}
  nf: {type: bool, quiet: true, doc: Subtract flag.}
  hf: {type: bool, quiet: true, doc: Half-carry flag.}
  cf: {type: bool, quiet: true, doc: Carry flag.}
  now: {type: time, scratch: true, quiet: true, doc: When the current instruction began.}
  prior: {type: time, scratch: true, quiet: true, doc: When the instruction before it began.}
  limit: {type: time, scratch: true, quiet: true, doc: When the scheduler next needs the CPU.}
  code_start: {type: i32, scratch: true, quiet: true, doc: First address that is fetched straight from ROM.}
  code_end: {type: i32, scratch: true, quiet: true, doc: "The first after it that is not, or 0 if none is."}
  code_base: {type: i32, scratch: true, quiet: true, doc: What to add to such an address to index the ROM.}

# Held in the machine's memory, by device. `count` makes a field an array.
machine:
  control:
    cycles: {type: u64, max: 0x7FFFFFFFFFFFFFFF, doc: Clock cycles from power-on to time 0.}
    fault: {type: u8, doc: "The illegal opcode that stopped the machine, or 0."}
    halted: {type: bool, doc: Asleep in HALT.}
    halt_repeats: {type: bool, doc: "HALT came right after EI, so an interrupt returns to it."}
    ime: {type: bool, quiet: true, doc: Interrupt master enable.}
    ei_delay: {type: u8, max: 2, quiet: true, doc: Instruction ends left until EI takes effect.}
    int_enable: {type: u8, doc: "IE, FFFF."}
    int_flags: {type: u8, max: 0x1F, doc: "IF, FF0F."}
    boot_mapped: {type: bool, initial: 1, doc: The boot ROM covers 0000-00FF.}
  scheduler:
    index: {type: i32, scratch: true, doc: This machine's place in its batch.}
    access: {type: time, scratch: true, quiet: true, doc: When the bus access in progress happens.}
    deadline: {type: time, scratch: true, doc: When the current slice ends.}
    frame_limit: {type: time, scratch: true, doc: When this frame ends whatever the LCD says.}
    slice_over: {type: bool, scratch: true, quiet: true, doc: The current instruction ends the slice early.}
    frame_done: {type: bool, scratch: true, doc: The LCD has ended the frame.}
    lcd_watched: {type: bool, scratch: true, doc: The slice ends at the LCD's very next change.}
    resumed: {type: time, scratch: true, doc: When the scheduler last let the CPU go on.}
    stopped: {type: bool, scratch: true, doc: "It stands in mid-frame, and goes on from there: see `services/stops.py`."}
    given_code: {type: i32, scratch: true, doc: "The instruction that a breakpoint hides, to run at time 0; or 0."}
    profiling: {type: bool, scratch: true, doc: This frame is sampled for the translator.}
  idle:
    quiet_jumps: {type: i32, scratch: true, quiet: true, doc: Backward jumps since anything was changed.}
    looped: {type: bool, scratch: true, quiet: true, doc: The last instruction closed a loop that may be idle.}
    busy_loop: {type: i32, scratch: true, doc: The start of a loop that was found not to be.}
    stable_until: {type: time, scratch: true, quiet: true, doc: When a register that the loop read may change.}
    loop_time: {type: time, scratch: true, doc: When the watched loop last came round.}
    loop_pairs: {type: u64, scratch: true, doc: "BC, DE, HL and SP at that time."}
    loop_rest: {type: u64, scratch: true, doc: "A, F, P1, IME and PC at that time."}
  lcd:
    lcdc: {type: u8, doc: "LCDC, FF40."}
    stat: {type: u8, initial: 0x80, doc: "STAT, FF41, with the mode and coincidence bits."}
    scy: {type: u8, doc: "SCY, FF42."}
    scx: {type: u8, doc: "SCX, FF43."}
    ly: {type: u8, max: 153, doc: "LY, FF44."}
    lyc: {type: u8, doc: "LYC, FF45."}
    bgp: {type: u8, initial: 0xFC, doc: "BGP, FF47."}
    obp0: {type: u8, initial: 0xFF, doc: "OBP0, FF48."}
    obp1: {type: u8, initial: 0xFF, doc: "OBP1, FF49."}
    wy: {type: u8, doc: "WY, FF4A."}
    wx: {type: u8, doc: "WX, FF4B."}
    lcd_change:
      type: u8
      max: 4
      doc: >-
        What the LCD does next: 0 enter mode 0, 1 start a line of mode 1, 2 enter mode 2,
        3 enter mode 3, 4 advance LY four cycles ahead of mode 2.
    lcd_next: {type: time, max: 0x40000, initial: 70224, doc: When it does that.}
    lcd_origin: {type: time, max: 0x40000, doc: When this frame began.}
    lcd_seen: {type: time, scratch: true, doc: When the LCD was last looked at.}
    kept_at: {type: time, scratch: true, doc: When LCDC or SCX was last written with no look at it.}
    kept_lcdc: {type: u8, scratch: true, doc: "LCDC at the start of mode 3, if that write came after it."}
    kept_scx: {type: u8, scratch: true, doc: SCX then.}
    lcd_starting: {type: bool, doc: "Switched on, and about to start its first frame."}
    lcd_first_frame: {type: bool, doc: "In the first frame after switching on, which stays blank."}
    lyc_set_while_off: {type: bool, doc: LYC was written with the LCD off.}
    stat_hides_mode: {type: bool, doc: The next read of STAT shows mode 0.}
  renderer:
    drawing: {type: bool, scratch: true, doc: Someone will see this frame.}
    blank_shade: {type: u8, max: 4, doc: "The shade that fills the LCD, or 4 if it shows a picture."}
    window_reached: {type: bool, doc: LY has equalled WY in this frame.}
    window_top: {type: u8, scratch: true, doc: "The line at which it did, or 255."}
    lines_due: {type: u8, scratch: true, doc: Lines that the LCD has shown in this frame.}
    lines_drawn: {type: u8, scratch: true, doc: Those of them that are in `picture`.}
    rows_noted: {type: u8, scratch: true, doc: "The entries of `row_scrolls` that are of this frame, or 255."}
    row_scrolls: {type: u16, count: 18, scratch: true, doc: "SCY and SCX at each eighth line, if there are `scrolls`."}
    lines_noted: {type: u8, scratch: true, doc: The entries of `line_scrolls` that are of this frame.}
    window_line: {type: u8, scratch: true, doc: The window's next row of pixels.}
    bands_valid: {type: bool, scratch: true, doc: "`sprite_tops` and `busy_bands` match OAM."}
    busy_bands: {type: i32, scratch: true, doc: "A bit for each sprite's Y / 8, rounded up, modulo 32."}
  timer:
    divider: {type: u16, doc: "The counter whose high byte is DIV, FF04."}
    tima: {type: u8, doc: "TIMA, FF05. It holds TMA from the moment that it overflows."}
    tma: {type: u8, doc: "TMA, FF06."}
    tac: {type: u8, max: 7, doc: "TAC, FF07."}
    tima_reload:
      type: u8
      max: 8
      doc: Cycles left of the 8 after an overflow. The interrupt is raised when 4 are left.
    timer_seen: {type: time, scratch: true, doc: When the timer was last brought up to date.}
    timer_next: {type: time, scratch: true, doc: When it next overflows or interrupts.}
  joypad:
    buttons: {type: u8, doc: "The buttons that are down, as in `gbxcule.Button`."}
    p1: {type: u8, quiet: true, doc: "P1, FF00, as latched by the last write."}
  serial:
    sc: {type: u8, initial: {dmg: 0x7E, cgb: 0x7C}, doc: "SC, FF02. A transfer is running while bits 7 and 0 are set."}
    serial_next: {type: time, max: 0x40000, doc: When the running transfer ends.}
    serial_count: {type: u16, doc: "Bytes written to SB, modulo 65,536."}
  dma:
    dma_active: {type: bool, doc: An OAM transfer is running.}
    dma_page: {type: u8, doc: "DMA, FF46."}
    dma_copied: {type: u8, max: 160, doc: Bytes that it has copied.}
    dma_start: {type: time, max: 0x40000, doc: When the running transfer began.}
  sound:
    channels_on: {type: u8, max: 15, doc: "Bits 0-3 of NR52, FF26."}
    sound_seen: {type: time, scratch: true, doc: When the sound was last brought up to date.}
    sequencer_next: {type: time, max: 0x40000, initial: 8192, doc: When the 512 Hz sequencer next steps.}
    sequencer_step: {type: u8, max: 7, initial: 3, doc: "Its step, modulo 8."}
    sequencer_stall:
      type: u8
      max: 3
      doc: >-
        2 if power came on with DIV's bit 4 set, which skips the next step; then 1, which repeats
        the current one; then 3. Otherwise 0.
    div_was_reset: {type: bool, doc: A write to DIV has clocked the sequencer.}
    sweep_on: {type: bool, doc: Channel 1 was triggered with a sweep.}
    sweep_negated: {type: bool, doc: It has subtracted since.}
    sweep_timer: {type: u8, max: 8, doc: Sweep clocks until the next change of period.}
    sweep_period: {type: u16, max: 0x7FF, doc: The sweep's own copy of the period.}
    sweep_check: {type: i32, max: 0xFFFF, doc: "Cycles until a delayed overflow check, or 0."}
    wave_timer: {type: i32, max: 4101, doc: Cycles until channel 3 reads its next sample.}
    wave_position: {type: u8, max: 31, doc: The sample that it read last.}
    lengths: {type: u16, count: 4, max: 256, initial: [64, 64, 256, 64], doc: Length counters.}
    sound: {type: u8, count: 32, doc: "FF10-FF2F as last written. Bit 7 of FF26 is the power."}
    wave: {type: u8, count: 16, initial: 0xFF, doc: "Wave RAM, FF30-FF3F."}
  cartridge:
    rom_bank: {type: u16, max: 511, initial: 1, doc: The ROM bank at 4000-7FFF.}
    ram_bank: {type: u8, max: 15, doc: "The RAM bank at A000-BFFF, or MBC3's clock register, 8-12."}
    ram_enabled: {type: bool, doc: The mapper lets the CPU at cartridge RAM.}
    mbc1_low: {type: u8, max: 31, initial: 1, doc: MBC1's five-bit bank register.}
    mbc1_high: {type: u8, max: 3, doc: MBC1's two-bit bank register.}
    mbc1_mode: {type: bool, doc: That register also banks RAM and 0000-3FFF.}
    rumbling: {type: bool, scratch: true, doc: MBC5's line to a motor.}
    rom_low_base: {type: i32, scratch: true, doc: What to add to 0000-3FFF to index the ROM.}
    rom_high_base: {type: i32, scratch: true, doc: What to add to 4000-7FFF to index the ROM.}
    ram_base: {type: i32, scratch: true, doc: Where the bank at A000-BFFF starts in `cart_ram`.}
    ram_kind: {type: u8, scratch: true, doc: "What answers there: see `gameboy/cartridge.py`."}
    ram_writable: {type: bool, scratch: true, doc: Writes reach it.}
    ram_plain: {type: bool, scratch: true, doc: "It is enabled, and is ordinary bytes."}
  clock:
    rtc_seconds: {type: u8, max: 63, doc: Seconds.}
    rtc_minutes: {type: u8, max: 63, doc: Minutes.}
    rtc_hours: {type: u8, max: 31, doc: Hours.}
    rtc_days: {type: u16, max: 511, doc: Days.}
    rtc_halted: {type: bool, doc: The clock is stopped.}
    rtc_carry: {type: bool, doc: The days have overflowed.}
    rtc_cycles: {type: i32, max: 4194303, doc: Clock cycles into the current second.}
    rtc_seen: {type: time, scratch: true, doc: When the clock was last brought up to date.}
    rtc_latch_high: {type: bool, doc: The latch register last took a 1.}
    rtc_latched: {type: u8, count: 8, doc: "Registers 8-12 as latched, at 0-4; only bit 0 of 12."}
  memory:
    hram: {type: u8, count: 128, doc: FF80-FFFE. The last byte is unused.}
    wram: {type: u8, count: {dmg: 8192, cgb: 32768}, doc: "C000-DFFF, and in colour six more banks."}
    oam: {type: u8, count: 256, doc: "Sprites at FE00-FE9F, then plain RAM to FEFF."}
    vram: {type: u8, count: {dmg: 8192, cgb: 16384}, doc: "8000-9FFF, and in colour a second bank."}
    serial_log: {type: u8, count: 256, doc: "The last bytes written to SB, by count modulo 256."}
  drawing_buffers:
    sprite_tops: {type: u64, count: 6, scratch: true, doc: "Each sprite's Y in nine bits, seven to a word."}
    tile_rows:
      type: u64
      count: 48
      scratch: true
      not_in: [cgb]
      doc: The row of tiles that is being drawn. Each eight tiles are eight pairs of planes.
    picture:
      type: u64
      count: 864
      scratch: true
      not_in: [cgb]
      doc: >-
        The last drawn frame. Each line is three pairs of a low and a high bit plane, 64 pixels
        to a pair, the leftmost in the top bit. Snapshot files keep it unpacked, as `screen`.
  colour:
    key0: {type: u8, max: 4, only: [cgb], doc: "Bit 2 of KEY0, FF4C."}
    monochrome: {type: bool, only: [cgb], doc: The boot ROM has chosen the DMG's way of drawing.}
    key1: {type: u8, only: [cgb], doc: "KEY1, FF4D."}
    double_speed: {type: bool, only: [cgb], doc: The CPU has two cycles for each dot.}
    vram_bank: {type: u8, max: 1, only: [cgb], doc: "VBK, FF4F."}
    wram_bank: {type: u8, max: 7, only: [cgb], doc: "SVBK, FF70. 0 selects bank 1."}
    wram_base: {type: i32, scratch: true, only: [cgb], doc: How far past bank 1 that bank starts.}
    opri: {type: u8, max: 1, initial: 1, only: [cgb], doc: "OPRI, FF6C."}
    spare_ports: {type: u8, count: 4, only: [cgb], doc: FF72-FF75.}
    vblank_announced: {type: bool, only: [cgb], doc: STAT has interrupted just ahead of line 144.}
    hdma_active: {type: bool, only: [cgb], doc: A transfer to VRAM goes on in each mode 0.}
    hdma_length: {type: u8, initial: 0xFF, only: [cgb], doc: "HDMA5, FF55."}
    hdma_source: {type: u16, only: [cgb], doc: Where its next block comes from.}
    hdma_target: {type: u16, only: [cgb], doc: Where that goes.}
    palette_indices: {type: u8, count: 2, only: [cgb], doc: "BCPS, FF68, and OCPS, FF6A."}
    palettes:
      type: u64
      count: 16
      initial: 0x217B7E311E191CE7
      only: [cgb]
      doc: The background's eight and then the sprites', each four colours with the first lowest.
    pixels:
      type: u64
      count: 3025
      only: [cgb]
      doc: >-
        The last drawn frame: 20 words to a line, between words of 0. A pixel is a byte, the
        leftmost lowest. From the top it has 4 bits of palette, 2 of colour number and 2 of shade.
    palette_lines: {type: u8, count: 144, max: 143, only: [cgb], doc: "For each line, the one whose palettes it has."}
    shown_palettes:
      type: u64
      count: 2304
      initial: 0xFFFFFFFFFFFFFFFF
      only: [cgb]
      doc: >-
        The 16 of each line that has its own. A colour is five bits each of red, green and blue,
        red lowest. If its bit 15 is set 31 means 255, and else 248.
    inks: {type: u64, count: 16, scratch: true, only: [cgb], doc: "The pixels that each palette gives: see `gameboy/colour/palettes.py`."}
  colour_sound:
    volumes: {type: u8, count: 4, max: 15, only: [cgb], doc: By channel. The third is unused.}
    envelope_timers:
      type: u8
      count: 4
      max: 15
      only: [cgb]
      doc: Envelope clocks until each changes. With bit 3 it also does at the next even step.
    pulse_timers: {type: u16, count: 2, only: [cgb], doc: Dots until channels 1 and 2 move on.}
    pulse_phases: {type: u8, count: 2, max: 7, only: [cgb], doc: Where they are in their pulses.}
    pulse_duties: {type: u8, count: 2, max: 3, only: [cgb], doc: The duty cycles in effect.}
    pulses_muted: {type: u8, count: 2, max: 1, only: [cgb], doc: They have not moved since starting.}
    sweep_delay: {type: u8, max: 4, only: [cgb], doc: "Dots until a sweep with no shift, or 0."}
    sweep_hold: {type: u8, max: 9, only: [cgb], doc: Dots for which a restart keeps the sweep still.}
    wave_output:
      type: u8
      max: 33
      initial: 32
      only: [cgb]
      doc: The sample that channel 3 holds over a restart; 32 for the last one read; 33 for none.
    noise_bits: {type: u16, max: 0x7FFF, initial: 1, only: [cgb], doc: Channel 4's shift register.}
    noise_owed: {type: i32, scratch: true, only: [cgb], doc: Shifts that it has yet to make.}
    noise_counter: {type: u16, max: 0x3FFF, only: [cgb], doc: The counter that clocks it.}
    noise_timer: {type: u16, max: 0x7FFF, only: [cgb], doc: Dots until that counts.}
    noise_counting: {type: bool, only: [cgb], doc: Channel 4 has been triggered since power came on.}
    noise_phase: {type: u8, max: 7, only: [cgb], doc: "Dots since power came on, modulo 8."}
    div_edge_recency:
      type: u16
      max: 8192
      initial: 8192
      only: [cgb]
      doc: Dots left of the 8,192 after a write to DIV has clocked the sequencer.
    power_off_recency: {type: u16, max: 8192, initial: 8192, only: [cgb], doc: The same after power went off.}
  cartridge_memory:
    cart_ram: {type: u8, count: cartridge, doc: "Every RAM bank, 8 KiB each, and at least one."}

# Stored once for the whole batch. Kernels only read these.
shared:
  mapper: {type: i32, doc: "The place of the cartridge's mapper in `mappers`."}
  rom_banks: {type: i32, doc: 16 KiB banks in the ROM.}
  ram_banks: {type: i32, doc: "8 KiB banks of cartridge RAM: 1, 4, 8 or 16."}
  has_ram: {type: bool, doc: The cartridge type names RAM.}
  has_clock: {type: bool, doc: The cartridge type names a clock.}
  plain_scheduler: {type: bool, doc: "End a slice at every device event, as PyBoy does."}
  skip_idle: {type: bool, doc: "Skip HALT, polling and countdown loops by arithmetic."}
  sound_off: {type: bool, doc: "The sound's registers read 0 and take no writes, as with PyBoy's `sound_emulated=False`."}
  clock_locked: {type: bool, doc: "The cartridge's clock stands still and latches 0, as PyBoy can make it."}
  defers_noise: {type: bool, doc: "Steps leave `noise_owed` to their caller, who takes them a frame at a time."}
  breakpoint: {type: i32, doc: "The illegal opcode that stops a machine and is no fault, or 0."}
  hook_count: {type: i32, doc: Hooks that are set.}
  counted_hooks: {type: i32, doc: "Those that have counts and rings. The rest are a task's traps."}
  hooked_pages: {type: u64, doc: "A bit for each KiB of addresses that has a hook, in any bank."}
  trap_width: {type: i32, doc: Cells that a machine has in `traps`.}
  capture_count: {type: i32, doc: Bytes that a hit captures.}
  ring_size: {type: i32, doc: Hits that a machine's ring holds.}
  trace_size: {type: i32, doc: "Instructions that a machine's trace holds, or 0 for no trace."}
  watch_key: {type: i32, doc: "0 with no hooks, a digest of their places, or -1 with a trace."}
  profiled_machines: {type: i32, doc: "How many machines, from the first on, are profiled."}
  profile_period: {type: i32, doc: They sample one frame in this many.}
  profile: {type: Words, doc: "[row, 4]: see `services/profile.py`."}
  hook_order: {type: Ints, doc: "The hooks' numbers, in the order of their places."}
  hook_places: {type: Ints, doc: "Each hook's bank << 16 | address."}
  hook_captures: {type: Ints, doc: "[hook, capture]: the address to capture, or -1."}
  hook_hits: {type: Ints, doc: "[machine, hook]: hits since the last clearing."}
  hook_stops: {type: Bytes, doc: "[hook]: 1 if it stops the machine."}
  stops: {type: Ints, doc: "[machine]: the place that it stopped at, plus 1. Negated, a place to pass at time 0."}
  ring_totals: {type: Ints, doc: "[machine]: the sum of those."}
  ring_overflows: {type: Bytes, doc: "[machine]: 1 once its ring has lost a hit."}
  rings: {type: Bytes, doc: "[machine, slot, 1 + capture]: the hook and its bytes."}
  trap_plan: {type: Ints, doc: "Where each trap's cells start, and the last one's end; then each cell's place to capture, or 0."}
  traps: {type: Ints, doc: "[machine, cell]: each trap's hits; then its captured bytes and its patches."}
  trap_log: {type: Bytes, doc: "[machine, cell after the hits, hit]: what each hit captured, if a task counts those."}
  scrolls: {type: Ints, doc: "[machine, row of tiles], if a task observes those: see `services/scrolls.py`."}
  line_scrolls: {type: Ints, doc: "[machine, line]: SCX, SCY, WX and WY as it was last shown, if that is asked for."}
  trace_totals: {type: Ints, doc: "[machine]: instructions traced."}
  traces: {type: Words, doc: "[machine, slot, 4]: see `services/probes.py`."}
  rom: {type: u8, count: cartridge, doc: "Bank 0 under the boot ROM, then every bank, then padding."}

# Each needs a case in every `match` on the mapper, where it is `Mapper.MBC1` and so on.
mappers: [no_mapper, mbc1, mbc1_multicart, mbc2, mbc3, mbc30, mbc5]

# What is needed to load a mapper's ROMs and saves. A variant shares another's type bytes, and is
# told from it by any one sign under `when`, as in PyBoy.
wiring:
  no_mapper: {reach: [2, 1]}
  mbc1: {reach: [128, 4], rom_bank_bits: {mbc1_low: 5, mbc1_high: 2}}
  mbc1_multicart:
    reach: [64, 4]
    rom_bank_bits: {mbc1_low: 4, mbc1_high: 2}
    variant_of: mbc1
    when: [{rom_banks: [64, 64], same_in_every_bank: [0x104, 0x133]}]
  mbc2: {reach: [16, 1], own_ram: {cells: 512, bits: 4}}
  mbc3: {reach: [128, 4], registers: [8, 12]}
  mbc30:
    reach: [256, 8]
    registers: [8, 12]
    variant_of: mbc3
    when: [{ram_banks: [5, 16]}, {rom_banks: [129, 512]}]
  mbc5: {reach: [512, 16]}

# By the header's type byte, 0147.
cartridges:
  0x00: {mapper: no_mapper}
  0x01: {mapper: mbc1}
  0x02: {mapper: mbc1, ram: true}
  0x03: {mapper: mbc1, ram: true, battery: true}
  0x05: {mapper: mbc2}
  0x06: {mapper: mbc2, battery: true}
  0x08: {mapper: no_mapper, ram: true}
  0x09: {mapper: no_mapper, ram: true, battery: true}
  0x0F: {mapper: mbc3, battery: true, clock: true}
  0x10: {mapper: mbc3, ram: true, battery: true, clock: true}
  0x11: {mapper: mbc3}
  0x12: {mapper: mbc3, ram: true}
  0x13: {mapper: mbc3, ram: true, battery: true}
  0x19: {mapper: mbc5}
  0x1A: {mapper: mbc5, ram: true}
  0x1B: {mapper: mbc5, ram: true, battery: true}
  0x1C: {mapper: mbc5, rumble: true}
  0x1D: {mapper: mbc5, ram: true, rumble: true}
  0x1E: {mapper: mbc5, ram: true, battery: true, rumble: true}
