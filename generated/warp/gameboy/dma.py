# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/dma.py


@wp.func(inline=True)
def start_dma(m: Machine, page: int):
    disturb(m)
    store_i32(in_head(m, AT_dma_start, 0), 0, load_i32(in_head(m, AT_access, 0), 0) + (wp.where(load_bool(in_head(m, AT_dma_active, 0), 0) and (load_u8(in_head(m, AT_dma_copied, 0), 0) == 0), 8, 12)))
    store_bool(in_head(m, AT_dma_active, 0), 0, True)
    store_u8(in_head(m, AT_dma_page, 0), 0, page)
    store_u8(in_head(m, AT_dma_copied, 0), 0, 0)


# Then it matters just when each byte is read, because the LCD may lock it out.
@wp.func(inline=True)
def dma_reads_vram(m: Machine) -> bool:
    return (0x80 <= load_u8(in_head(m, AT_dma_page, 0), 0)) and (load_u8(in_head(m, AT_dma_page, 0), 0) < 0xA0)


@wp.func(inline=True)
def dma_reads_ports(m: Machine) -> bool:
    if MODEL_dmg:
        return False
    if MODEL_cgb:
        return (load_u8(in_head(m, AT_dma_page, 0), 0) << 8) == PORTS_START


# Copy what is due by `time`. `lead` is that of the bus access that is looking.
@wp.func(inline=False)
def sync_dma(m: Machine, time: int, lead: int):
    last = lesser((time - load_i32(in_head(m, AT_dma_start, 0), 0)) >> 2, OAM_BYTES)
    if last > load_u8(in_head(m, AT_dma_copied, 0), 0):
        is_locked = (lead != 0) and dma_reads_vram(m) and vram_read_locked(m, load_i32(in_head(m, AT_access, 0), 0) + lead)
        catch_up_picture(m)
        if dma_reads_ports(m):
            store_i32(in_head(m, AT_access, 0), 0, time - lead)
            copy_ports_to_oam(m, last, lead)
        else:
            copy_to_oam(m, load_u8(in_head(m, AT_dma_copied, 0), 0), last, is_locked)
        store_bool(in_head(m, AT_bands_valid, 0), 0, False)
        store_u8(in_head(m, AT_dma_copied, 0), 0, last)
    store_bool(in_head(m, AT_dma_active, 0), 0, load_u8(in_head(m, AT_dma_copied, 0), 0) < OAM_BYTES)


@wp.func(inline=False)
def copy_ports_to_oam(m: Machine, last: int, lead: int):
    for port in range(load_u8(in_head(m, AT_dma_copied, 0), 0), last):
        store_u8(in_region(m, AT_oam + (port & 0xFF)), 0, read_device(m, port, lead))


if MODEL_dmg:
    @wp.func(inline=False)
    def copy_to_oam(m: Machine, first: int, last: int, is_locked: bool):
        page = load_u8(in_head(m, AT_dma_page, 0), 0) << 8
        if page >= WRAM_START:
            source = RAW_WRAM + (wram_index(m, page) & 0x7F00)
            for byte in range(first, last):
                store_u8(in_region(m, AT_raw_regions + (RAW_OAM + byte)), 0, load_u8(in_region(m, AT_raw_regions + (source + byte)), 0))
        elif page < WRAM_START:
            for byte in range(first, last):
                if is_locked:
                    store_u8(in_region(m, AT_oam + (byte & 0xFF)), 0, 0xFF)
                else:
                    store_u8(in_region(m, AT_oam + (byte & 0xFF)), 0, read_for_dma(m, page + byte))


if MODEL_cgb:
    @wp.func(inline=False)
    def copy_to_oam(m: Machine, first: int, last: int, is_locked: bool):
        page = load_u8(in_head(m, AT_dma_page, 0), 0) << 8
        if (page >= WRAM_START) and (not (page >= OAM_START)):
            source = RAW_WRAM + (wram_index(m, page) & 0x7F00)
            for byte in range(first, last):
                store_u8(in_region(m, AT_raw_regions + (RAW_OAM + byte)), 0, load_u8(in_region(m, AT_raw_regions + (source + byte)), 0))
        elif page < WRAM_START:
            for byte in range(first, last):
                if is_locked:
                    store_u8(in_region(m, AT_oam + (byte & 0xFF)), 0, 0xFF)
                else:
                    store_u8(in_region(m, AT_oam + (byte & 0xFF)), 0, read_for_dma(m, page + byte))


@wp.func(inline=True)
def read_for_dma(m: Machine, address: int) -> int:
    if is_cartridge_ram(address):
        return read_cartridge_ram(m, address)
    else:
        return read_directly(m, address)
