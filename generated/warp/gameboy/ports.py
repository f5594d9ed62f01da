# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/ports.py


# What a port holds, as of when its device was last brought up to date.
@wp.func(inline=False)
def peek_port(m: Machine, port: int) -> int:
    if port >= 0x80:
        return wp.where(port == 0xFF, load_u8(in_head(m, AT_int_enable, 0), 0), load_u8(in_region(m, AT_hram + ((port - 0x80) & 0x7F)), 0))
    if port >= 0x4C:
        if MODEL_dmg:
            return 0xFF
        if MODEL_cgb:
            return colour_register(m, port)
    if port >= 0x40:
        return lcd_register(m, port)
    if port >= 0x10:
        return sound_register(m, port - 0x10)
    if port == 0x00:
        return load_u8(in_head(m, AT_p1, 0), 0)
    elif (
        port == 0x01
        or port == 0x02
    ):
        return serial_register(m, port)
    elif (
        port == 0x04
        or port == 0x05
        or port == 0x06
        or port == 0x07
    ):
        return timer_register(m, port)
    elif port == 0x0F:
        return load_u8(in_head(m, AT_int_flags, 0), 0) | 0xE0
    return 0xFF


if (MODEL_dmg and (MODULE_solo or MODULE_machine)) or (MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine)):
    @wp.func(inline=True)
    def read_port(m: Machine, port: int, lead: int) -> int:
        if load_bool(in_head(m, AT_dma_active, 0), 0):
            disturb(m)
            sync_dma(m, load_i32(in_head(m, AT_access, 0), 0) + lead, lead)
        disturb(m)
        return read_device(m, port, lead)


if MODULE_access or MODULE_solo or MODULE_machine:
    if MODEL_dmg:
        @wp.func(inline=True)
        def read_device(m: Machine, port: int, lead: int) -> int:
            if port == 0x00:
                return load_u8(in_head(m, AT_p1, 0), 0)
            if (0x40 <= port) and (port < 0x4C):
                return read_lcd(m, port, load_i32(in_head(m, AT_access, 0), 0) + lead)
            if (0x04 <= port) and (port < 0x08):
                return read_timer(m, port)
            if (0x10 <= port) and (port < 0x40):
                sync_sound(m, load_i32(in_head(m, AT_access, 0), 0))
            elif port <= 0x02:
                sync_serial(m, load_i32(in_head(m, AT_access, 0), 0))
            return peek_port(m, port)


    if MODEL_cgb:
        @wp.func(inline=True)
        def read_device(m: Machine, port: int, lead: int) -> int:
            if port == 0x00:
                return load_u8(in_head(m, AT_p1, 0), 0)
            if (0x40 <= port) and (port < 0x4C):
                return read_lcd(m, port, load_i32(in_head(m, AT_access, 0), 0) + lead)
            if (0x04 <= port) and (port < 0x08):
                return read_timer(m, port)
            if ((0x10 <= port) and (port < 0x40)) or ((PCM12 <= port) and (port <= PCM34)):
                sync_sound(m, load_i32(in_head(m, AT_access, 0), 0))
                if port == PCM34:
                    catch_up_noise(m)
            elif port <= 0x02:
                sync_serial(m, load_i32(in_head(m, AT_access, 0), 0))
            return peek_port(m, port)


    if MODEL_dmg:
        @wp.func(inline=True)
        def write_port(m: Machine, port: int, value: int, lead: int):
            if load_bool(in_head(m, AT_dma_active, 0), 0):
                disturb(m)
                sync_dma(m, load_i32(in_head(m, AT_access, 0), 0) + lead, lead)
            if port == 0x00:
                write_p1(m, value)
                end_watched_slice(m)
                return
            if port == 0xFF:
                end_slice(m)
                disturb(m)
                store_u8(in_head(m, AT_int_enable, 0), 0, value)
            elif port >= 0x80:
                disturb(m)
                store_u8(in_region(m, AT_hram + ((port - 0x80) & 0x7F)), 0, value)
            elif port >= 0x4C:
                if (port == 0x50) and load_bool(in_head(m, AT_boot_mapped, 0), 0) and ((value == 0x01) or (value == 0x11)):
                    disturb(m)
                    store_bool(in_head(m, AT_boot_mapped, 0), 0, False)
                    map_banks(m)
                    end_watched_slice(m)
            elif port >= 0x40:
                write_lcd(m, port, value)
            elif port >= 0x10:
                write_sound(m, port - 0x10, value)
                end_watched_slice(m)
            elif port == 0x0F:
                end_slice(m)
                disturb(m)
                store_u8(in_head(m, AT_int_flags, 0), 0, value & 0x1F)
            elif port <= 0x02:
                write_serial(m, port, value)
            elif (0x04 <= port) and (port < 0x08):
                write_timer(m, port, value)
            else:
                end_watched_slice(m)


    if MODEL_cgb:
        @wp.func(inline=True)
        def write_port(m: Machine, port: int, value: int, lead: int):
            if load_bool(in_head(m, AT_dma_active, 0), 0):
                disturb(m)
                sync_dma(m, load_i32(in_head(m, AT_access, 0), 0) + lead, lead)
            if port == 0x00:
                write_p1(m, value)
                end_watched_slice(m)
                return
            if port == 0xFF:
                end_slice(m)
                disturb(m)
                store_u8(in_head(m, AT_int_enable, 0), 0, value)
            elif port >= 0x80:
                disturb(m)
                store_u8(in_region(m, AT_hram + ((port - 0x80) & 0x7F)), 0, value)
            elif port >= 0x4C:
                if (port == 0x50) and load_bool(in_head(m, AT_boot_mapped, 0), 0) and ((value == 0x01) or (value == 0x11)):
                    disturb(m)
                    store_bool(in_head(m, AT_boot_mapped, 0), 0, False)
                    map_banks(m)
                    end_watched_slice(m)
                else:
                    write_colour_port(m, port, value, lead)
            elif port >= 0x40:
                write_lcd(m, port, value)
            elif port >= 0x10:
                write_sound(m, port - 0x10, value)
                end_watched_slice(m)
            elif port == 0x0F:
                end_slice(m)
                disturb(m)
                store_u8(in_head(m, AT_int_flags, 0), 0, value & 0x1F)
            elif port <= 0x02:
                write_serial(m, port, value)
            elif (0x04 <= port) and (port < 0x08):
                write_timer(m, port, value)
            else:
                end_watched_slice(m)
