# Our own ROMs. `gbx-harness roms` builds them, and docs/roms.md explains the keys.
roms:
  - source: alu_loop.asm
    description: "Arithmetic with no branch on data: all machines stay in step"
  - source: divergence.asm
    description: Input sends machines down different branches for good
  - source: memory.asm
    description: Loads and stores at scattered addresses
  - source: flags.asm
    description: Every operation that sets flags, on edge cases
  - source: stack.asm
    description: Calls, returns, and stacks in odd places
  - source: interrupts.asm
    description: Dispatch, priority, EI's delay, HALT, a push onto IE
  - source: timer.asm
    description: DIV and TIMA, with writes on edges and in the reload
  - source: dma.asm
    description: OAM DMA from anywhere, at any time
  - source: serial.asm
    description: The link port with no cable
  - source: joypad.asm
    description: P1 and its interrupt
  - source: sound.asm
    description: Sound registers, length counters and sweep
  - source: polling.asm
    description: Polling, countdown and idle loops
  - source: ram_code.asm
    description: Code in RAM, and code that rewrites itself
  - source: lcd_power.asm
    description: The LCD switched off and on
  - source: stat.asm
    description: LY, modes and STAT interrupts to the cycle
  - source: locks.asm
    description: VRAM and OAM while the LCD uses them
  - source: scrolling.asm
    description: The background's position, maps and tiles
  - source: window.asm
    description: The window's position and line counter
  - source: sprites.asm
    description: Priority, flips, 8x16, ten to a line
  - source: raster.asm
    description: Registers, VRAM and OAM changed in mid-frame
  - source: clock.asm
    description: MBC3's clock
  - source: demo.asm
    description: Windfall, the demo game
  - source: village.asm
    description: A village with talk, coins and fights, for trying tasks

  - name: no_mapper
    source: mapper.asm
    description: No mapper, with RAM
    defines: {TYPE: 0x08, ROM_BANKS: 2, RAM_BANKS: 1, MULTICART: 0}
  - name: mbc1
    source: mapper.asm
    description: MBC1 with four banks of RAM
    defines: {TYPE: 0x03, ROM_BANKS: 16, RAM_BANKS: 4, MULTICART: 0}
  - name: mbc1_large
    source: mapper.asm
    description: MBC1 with 2 MiB, whose second mode switches bank 0
    defines: {TYPE: 0x03, ROM_BANKS: 128, RAM_BANKS: 1, MULTICART: 0}
  - name: mbc1_1mib
    source: mapper.asm
    description: MBC1 with a multicart's size and one game
    defines: {TYPE: 0x01, ROM_BANKS: 64, RAM_BANKS: 0, MULTICART: 0}
  - name: mbc1_multicart
    source: mapper.asm
    description: MBC1 wired as a multicart
    defines: {TYPE: 0x01, ROM_BANKS: 64, RAM_BANKS: 0, MULTICART: 1}
  - name: mbc2
    source: mapper.asm
    description: MBC2 and its RAM of half bytes
    defines: {TYPE: 0x06, ROM_BANKS: 16, RAM_BANKS: 0, MULTICART: 0}
  - name: mbc3
    source: mapper.asm
    description: MBC3 with RAM and clock
    defines: {TYPE: 0x10, ROM_BANKS: 32, RAM_BANKS: 4, MULTICART: 0}
  - name: mbc30
    source: mapper.asm
    description: MBC3's larger variant, without a clock
    defines: {TYPE: 0x13, ROM_BANKS: 256, RAM_BANKS: 8, MULTICART: 0}
  - name: mbc5
    source: mapper.asm
    description: MBC5 with all 512 banks
    defines: {TYPE: 0x1B, ROM_BANKS: 512, RAM_BANKS: 16, MULTICART: 0}
