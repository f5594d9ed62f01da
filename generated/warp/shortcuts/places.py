# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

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


if MODEL_dmg:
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


if MODEL_cgb:
    # Areas are numbered in order. The bus treats all addresses of one much alike.
    @wp.func(inline=True)
    def area_of(address: int) -> int:
        if address < WRAM_START:
            return wp.where(address < VRAM_START, address >> 14, (address >> 13) - 2)
        if address < (WRAM_START + WRAM_BANK_SIZE):
            return 4
        if address < PORTS_START:
            return 1 + (wp.where(address < ECHO_START, 4, 5))
        return 1 + (wp.where(address < HRAM_START, 6, wp.where(address < IE_ADDRESS, 7, 8)))
