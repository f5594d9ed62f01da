# Our own ROMs for the Game Boy Color. docs/roms.md explains the keys.
roms:
  - source: banks.asm
    description: Banks of WRAM and VRAM, code that runs from them, and the other colour registers
  - source: colours.asm
    description: Palettes, attributes, priorities and the window, changed during the frame
  - source: hdma.asm
    description: Both kinds of DMA into VRAM, stopped, restarted and slept through
  - source: speed.asm
    description: The speed switch, and the LCD's interrupts and locks at both speeds
  - source: outputs.asm
    description: What the sound channels put out, as PCM12 and PCM34 show it
