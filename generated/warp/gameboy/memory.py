# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/memory.py


if (MODEL_dmg and (MODULE_solo or MODULE_machine)) or (MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine)):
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
    if MODEL_dmg:
        return (address - WRAM_START) & 0x1FFF
    if MODEL_cgb:
        offset = (address - WRAM_START) & 0x1FFF
        return offset + wrapping_mul(offset >> 12, load_i32(in_head(m, AT_wram_base, 0), 0))


@wp.func(inline=True)
def vram_index(m: Machine, address: int) -> int:
    if MODEL_dmg:
        return address - VRAM_START
    if MODEL_cgb:
        return (address - VRAM_START) + (load_u8(in_head(m, AT_vram_bank, 0), 0) * VRAM_BANK_SIZE)
