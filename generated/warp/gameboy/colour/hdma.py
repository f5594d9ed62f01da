# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- gameboy/colour/hdma.py


@wp.func(inline=True)
def write_hdma(m: Machine, port: int, value: int, lead: int):
    if port == 0x51:
        disturb(m)
        store_u16(in_head(m, AT_hdma_source, 0), 0, (value << 8) | (load_u16(in_head(m, AT_hdma_source, 0), 0) & 0xFF))
    elif port == 0x52:
        disturb(m)
        store_u16(in_head(m, AT_hdma_source, 0), 0, (load_u16(in_head(m, AT_hdma_source, 0), 0) & 0xFF00) | (value & 0xF0))
    elif port == 0x53:
        disturb(m)
        store_u16(in_head(m, AT_hdma_target, 0), 0, VRAM_START | ((value & 0x1F) << 8) | (load_u16(in_head(m, AT_hdma_target, 0), 0) & 0xFF))
    elif port == 0x54:
        disturb(m)
        store_u16(in_head(m, AT_hdma_target, 0), 0, (load_u16(in_head(m, AT_hdma_target, 0), 0) & 0xFF00) | (value & 0xF0))
    elif port == 0x55:
        start_hdma(m, value, lead)


@wp.func(inline=True)
def start_hdma(m: Machine, value: int, lead: int):
    if (value & IN_HBLANK) != 0:
        end_slice(m)
        disturb(m)
        store_u8(in_head(m, AT_hdma_length, 0), 0, value ^ IN_HBLANK)
        if not load_bool(in_head(m, AT_hdma_active, 0), 0):
            store_bool(in_head(m, AT_hdma_active, 0), 0, True)
            if not ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0):
                copy_hblank_block(m, lead)
    elif load_bool(in_head(m, AT_hdma_active, 0), 0):
        disturb(m)
        store_bool(in_head(m, AT_hdma_active, 0), 0, False)
        store_u8(in_head(m, AT_hdma_length, 0), 0, HDMA_STOPPED)
    else:
        for _ in range(0, value + 1):
            copy_block(m, load_u16(in_head(m, AT_hdma_target, 0), 0) & 0xFFF0, lead)
        disturb(m)
        store_u8(in_head(m, AT_hdma_length, 0), 0, HDMA_DONE)
    end_watched_slice(m)


if MODULE_machine:
    @wp.func(inline=True)
    def is_hblank_block_due(m: Machine) -> bool:
        return load_bool(in_head(m, AT_hdma_active, 0), 0) and (not load_bool(in_head(m, AT_halted, 0), 0)) and ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0) and ((load_u8(in_head(m, AT_stat, 0), 0) & 3) == HBLANK)


@wp.func(inline=True)
def copy_hblank_block(m: Machine, lead: int):
    copy_block(m, VRAM_START | (load_u16(in_head(m, AT_hdma_target, 0), 0) & 0x1FF0), lead)
    if load_u16(in_head(m, AT_hdma_target, 0), 0) == CARTRIDGE_RAM_START:
        store_u16(in_head(m, AT_hdma_target, 0), 0, VRAM_START)
    if load_u16(in_head(m, AT_hdma_source, 0), 0) == VRAM_START:
        store_u16(in_head(m, AT_hdma_source, 0), 0, CARTRIDGE_RAM_START)
    store_bool(in_head(m, AT_hdma_active, 0), 0, load_u8(in_head(m, AT_hdma_length, 0), 0) != 0)
    store_u8(in_head(m, AT_hdma_length, 0), 0, load_u8(in_head(m, AT_hdma_length, 0), 0) - 1)


@wp.func(inline=False)
def copy_block(m: Machine, target: int, lead: int):
    copy_bytes(m, target, lead)
    disturb(m)
    store_u16(in_head(m, AT_hdma_source, 0), 0, load_u16(in_head(m, AT_hdma_source, 0), 0) + BLOCK_BYTES)
    store_u16(in_head(m, AT_hdma_target, 0), 0, load_u16(in_head(m, AT_hdma_target, 0), 0) + BLOCK_BYTES)


@wp.func(inline=True)
def plain_copy_bytes(m: Machine, target: int, lead: int):
    for byte in range(0, BLOCK_BYTES):
        value = read_slowly(m, (load_u16(in_head(m, AT_hdma_source, 0), 0) & 0xFFF0) | byte, load_i32(in_head(m, AT_access, 0), 0) - load_i32(in_head(m, AT_now, 0), 0), lead)
        if target < PORTS_START:
            write_memory(m, target + byte, value, lead)


if MODULE_machine:
    # When a slice ends for the sake of a running transfer, if that is before the LCD's change.
    @wp.func(inline=True)
    def hdma_deadline(m: Machine) -> int:
        dots = in_dots(m, load_i32(in_head(m, AT_lcd_next, 0), 0) - load_i32(in_head(m, AT_now, 0), 0))
        if (load_u8(in_head(m, AT_stat, 0), 0) & 3) == HBLANK:
            return load_i32(in_head(m, AT_now, 0), 0)
        if (load_u8(in_head(m, AT_stat, 0), 0) & 3) == TRANSFER:
            return load_i32(in_head(m, AT_now, 0), 0) + dots
        if load_u8(in_head(m, AT_ly, 0), 0) == LAST_LINE:
            return load_i32(in_head(m, AT_now, 0), 0) + dots + SCANNING_CYCLES + USUAL_TRANSFER_CYCLES + mode_3_delay(m, 0)
        return NEVER
