# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/lcd_ports.py


if MODULE_access or MODULE_solo or MODULE_machine:
    # The CPU reaches for one of its registers, or for memory that it may have locked.
    @wp.func(inline=True)
    def plain_look_at_lcd(m: Machine, time: int):
        tick_lcd(m, time)


@wp.func(inline=True)
def lcd_register(m: Machine, port: int) -> int:
    if port == 0x40:
        return load_u8(in_head(m, AT_lcdc, 0), 0)
    elif port == 0x41:
        return load_u8(in_head(m, AT_stat, 0), 0)
    elif port == 0x42:
        return load_u8(in_head(m, AT_scy, 0), 0)
    elif port == 0x43:
        return load_u8(in_head(m, AT_scx, 0), 0)
    elif port == 0x44:
        return load_u8(in_head(m, AT_ly, 0), 0)
    elif port == 0x45:
        return load_u8(in_head(m, AT_lyc, 0), 0)
    elif port == 0x46:
        return load_u8(in_head(m, AT_dma_page, 0), 0)
    elif port == 0x47:
        return load_u8(in_head(m, AT_bgp, 0), 0)
    elif port == 0x48:
        return load_u8(in_head(m, AT_obp0, 0), 0)
    elif port == 0x49:
        return load_u8(in_head(m, AT_obp1, 0), 0)
    elif port == 0x4A:
        return load_u8(in_head(m, AT_wy, 0), 0)
    return load_u8(in_head(m, AT_wx, 0), 0)


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def plain_look_at_lcd_register(m: Machine, time: int):
        look_at_lcd(m, time)


    @wp.func(inline=True)
    def plain_read_lcd(m: Machine, port: int, time: int) -> int:
        look_at_lcd_register(m, time)
        if (port == 0x41) and load_bool(in_head(m, AT_stat_hides_mode, 0), 0):
            store_bool(in_head(m, AT_stat_hides_mode, 0), 0, False)
            return load_u8(in_head(m, AT_stat, 0), 0) & 0xFC
        return lcd_register(m, port)


    @wp.func(inline=True)
    def plain_write_lcd(m: Machine, port: int, value: int):
        if (port == 0x41) or (port == 0x46) or ((port == 0x40) and (((load_u8(in_head(m, AT_lcdc, 0), 0) ^ value) & LCD_ON) != 0)):
            end_slice(m)
        disturb(m)
        look_at_lcd(m, load_i32(in_head(m, AT_access, 0), 0))
        if (port != 0x41) and (port != 0x45) and load_bool(in_head(m, AT_drawing, 0), 0) and (value != lcd_register(m, port)):
            catch_up_picture(m)
        if port != 0x44:
            set_lcd_register(m, port, value)
            end_watched_slice(m)


    @wp.func(inline=True)
    def plain_set_lcd_register(m: Machine, port: int, value: int):
        if port == 0x40:
            write_lcdc(m, value)
        elif port == 0x41:
            disturb(m)
            set_stat(m, (load_u8(in_head(m, AT_stat, 0), 0) & 0x87) | (value & 0x78))
        elif port == 0x42:
            disturb(m)
            store_u8(in_head(m, AT_scy, 0), 0, value)
        elif port == 0x43:
            disturb(m)
            store_u8(in_head(m, AT_scx, 0), 0, value)
        elif port == 0x45:
            disturb(m)
            store_u8(in_head(m, AT_lyc, 0), 0, value)
            if (load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0:
                compare_lines(m)
            else:
                store_bool(in_head(m, AT_lyc_set_while_off, 0), 0, True)
        elif port == 0x46:
            start_dma(m, value)
        elif port == 0x47:
            disturb(m)
            store_u8(in_head(m, AT_bgp, 0), 0, value)
        elif port == 0x48:
            disturb(m)
            store_u8(in_head(m, AT_obp0, 0), 0, value)
        elif port == 0x49:
            disturb(m)
            store_u8(in_head(m, AT_obp1, 0), 0, value)
        elif port == 0x4A:
            disturb(m)
            store_u8(in_head(m, AT_wy, 0), 0, value)
        elif port == 0x4B:
            disturb(m)
            store_u8(in_head(m, AT_wx, 0), 0, value)


    @wp.func(inline=True)
    def write_lcdc(m: Machine, value: int):
        switched = (load_u8(in_head(m, AT_lcdc, 0), 0) ^ value) & LCD_ON
        if MODEL_cgb:
            if (not load_bool(in_head(m, AT_monochrome, 0), 0)) and ((load_u8(in_head(m, AT_lcdc, 0), 0) & ~value & WINDOW_ON) != 0):
                disturb(m)
                store_bool(in_head(m, AT_window_reached, 0), 0, False)
                store_u8(in_head(m, AT_window_top, 0), 0, 0xFF)
        disturb(m)
        store_u8(in_head(m, AT_lcdc, 0), 0, value)
        if not (switched != 0):
            return
        store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0))
        if (value & LCD_ON) != 0:
            store_bool(in_head(m, AT_lcd_starting, 0), 0, True)
            store_bool(in_head(m, AT_lcd_first_frame, 0), 0, True)
            if load_bool(in_head(m, AT_lyc_set_while_off, 0), 0):
                store_bool(in_head(m, AT_lyc_set_while_off, 0), 0, False)
                if MODEL_dmg:
                    store_bool(in_head(m, AT_stat_hides_mode, 0), 0, True)
                if MODEL_cgb:
                    store_bool(in_head(m, AT_stat_hides_mode, 0), 0, load_bool(in_head(m, AT_monochrome, 0), 0))
            if (load_u8(in_head(m, AT_stat, 0), 0) & COINCIDENCE_SOURCE) != 0:
                compare_lines(m)
        else:
            store_i32(in_head(m, AT_lcd_origin, 0), 0, load_i32(in_head(m, AT_access, 0), 0))
            store_u8(in_head(m, AT_stat, 0), 0, load_u8(in_head(m, AT_stat, 0), 0) & 0xFC)
            store_u8(in_head(m, AT_ly, 0), 0, 0)


    # The mode that a locked access meets. It is 0 while the LCD is off.
    @wp.func(inline=True)
    def mode_at(m: Machine, time: int) -> int:
        look_at_lcd(m, time)
        return wp.where((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0, load_u8(in_head(m, AT_stat, 0), 0) & 3, 0)


    @wp.func(inline=True)
    def mode_is_ending(m: Machine, time: int) -> bool:
        return (0 <= (load_i32(in_head(m, AT_lcd_next, 0), 0) - time)) and ((load_i32(in_head(m, AT_lcd_next, 0), 0) - time) <= in_cycles(m, 4))


    @wp.func(inline=False)
    def vram_read_locked(m: Machine, time: int) -> bool:
        mode = mode_at(m, time)
        return (mode == TRANSFER) or ((mode == SCANNING) and mode_is_ending(m, time))


    @wp.func(inline=True)
    def vram_write_locked(m: Machine, time: int) -> bool:
        disturb(m)
        return mode_at(m, time) == TRANSFER


if (MODEL_dmg and (MODULE_solo or MODULE_machine)) or (MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine)):
    @wp.func(inline=True)
    def oam_read_locked(m: Machine, time: int) -> bool:
        disturb(m)
        if mode_at(m, time) >= SCANNING:
            return True
        return ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0) and load_bool(in_head(m, AT_lcd_first_frame, 0), 0) and (load_u8(in_head(m, AT_lcd_change, 0), 0) == SCANNING)


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def oam_write_locked(m: Machine, time: int) -> bool:
        disturb(m)
        mode = mode_at(m, time)
        if mode == SCANNING:
            return not (load_bool(in_head(m, AT_lcd_first_frame, 0), 0) and mode_is_ending(m, time))
        return mode == TRANSFER
