"""The console, around the instructions of sm83.yaml and the fields of state.yaml. Read in order:

    constants, memory       interrupt bits, LCDC's bits and the address space
    cpu                     flags, interrupts and HALT
    bus, ports              what answers at each address
    cartridge, mappers      ROM and RAM, and their banking
    clock                   MBC3's real-time clock
    joypad, serial, timer   the small devices
    lcd, lcd_ports          the LCD's modes and registers
    sprites, renderer       the picture
    dma, sound              OAM DMA, and the sound's registers
    scheduler               when the CPU runs, and when the devices do
    colour/                 what the Game Boy Color adds

A device does nothing until something looks. Its `sync_` or `catch_up_` function then makes up for
the time that has passed. A comment that starts with "PyBoy:" marks where we follow it, and not the
hardware. An `@outline` keeps rare or large code out of its callers, and changes no result.
"""
