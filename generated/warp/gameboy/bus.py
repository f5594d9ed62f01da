# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/bus.py


if (MODEL_dmg and (MODULE_solo or MODULE_machine)) or (MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine)):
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


if MODULE_access or MODULE_solo or MODULE_machine:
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
        if MODEL_dmg:
            return load_u8(in_region(m, AT_wram + (wram_index(m, address) & 0x1FFF)), 0)
        if MODEL_cgb:
            return load_u8(in_region(m, AT_wram + (wram_index(m, address) & 0x7FFF)), 0)
    if address < VRAM_START:
        return read_rom(m, address)
    if address < CARTRIDGE_RAM_START:
        if MODEL_dmg:
            return load_u8(in_region(m, AT_vram + (vram_index(m, address) & 0x1FFF)), 0)
        if MODEL_cgb:
            return load_u8(in_region(m, AT_vram + (vram_index(m, address) & 0x3FFF)), 0)
    if address < WRAM_START:
        return load_u8(in_region(m, AT_cart_ram + ram_index(m, address)), 0)
    return load_u8(in_region(m, AT_hram + ((address - HRAM_START) & 0x7F)), 0)


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def write_directly(m: Machine, address: int, value: int):
        if FLAT_BUS:
            write_flat(m, address, value)
        else:
            disturb(m)
            if is_wram(address):
                if MODEL_dmg:
                    store_u8(in_region(m, AT_wram + (wram_index(m, address) & 0x1FFF)), 0, value)
                if MODEL_cgb:
                    store_u8(in_region(m, AT_wram + (wram_index(m, address) & 0x7FFF)), 0, value)
            elif address < CARTRIDGE_RAM_START:
                if MODEL_dmg:
                    store_u8(in_region(m, AT_vram + (vram_index(m, address) & 0x1FFF)), 0, value)
                if MODEL_cgb:
                    store_u8(in_region(m, AT_vram + (vram_index(m, address) & 0x3FFF)), 0, value)
            elif address < WRAM_START:
                store_u8(in_region(m, AT_cart_ram + ram_index(m, address)), 0, value)
            else:
                store_u8(in_region(m, AT_hram + ((address - HRAM_START) & 0x7F)), 0, value)


if (MODEL_dmg and (MODULE_solo or MODULE_machine)) or (MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine)):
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


if MODULE_access or MODULE_solo or MODULE_machine:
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
