# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/lcd.py


# The level of the one line that all four sources share.
@wp.func(inline=True)
def stat_line(stat: int) -> bool:
    mode_source = (HBLANK_SOURCE << (stat & 3 & 31)) & 0x38
    return (stat & (mode_source | ((stat & COINCIDENCE) << 4))) != 0


@wp.func(inline=True)
def set_stat(m: Machine, stat: int):
    if stat_line(stat) and (not stat_line(load_u8(in_head(m, AT_stat, 0), 0))):
        store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | STAT_INTERRUPT)
    store_u8(in_head(m, AT_stat, 0), 0, stat)


@wp.func(inline=True)
def set_mode(m: Machine, mode: int):
    set_stat(m, (load_u8(in_head(m, AT_stat, 0), 0) & 0xFC) | mode)


@wp.func(inline=True)
def compare_lines(m: Machine):
    if load_u8(in_head(m, AT_ly, 0), 0) == load_u8(in_head(m, AT_lyc, 0), 0):
        set_stat(m, load_u8(in_head(m, AT_stat, 0), 0) | COINCIDENCE)
    else:
        store_u8(in_head(m, AT_stat, 0), 0, load_u8(in_head(m, AT_stat, 0), 0) & ~COINCIDENCE)


@wp.func(inline=True)
def tick_lcd(m: Machine, time: int):
    if time != load_i32(in_head(m, AT_lcd_seen, 0), 0):
        store_i32(in_head(m, AT_lcd_seen, 0), 0, time)
        if MODEL_cgb:
            if will_announce_vblank(m) and (time >= next_lcd_stop(m)):
                store_bool(in_head(m, AT_vblank_announced, 0), 0, True)
                store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | STAT_INTERRUPT)
        if time >= load_i32(in_head(m, AT_lcd_next, 0), 0):
            change_lcd(m, time)


if MODEL_cgb:
    # On the colour machine, mode 2's source interrupts just ahead of line 144.
    @wp.func(inline=True)
    def will_announce_vblank(m: Machine) -> bool:
        is_last = (load_u8(in_head(m, AT_ly, 0), 0) == (HEIGHT - 1)) and (load_u8(in_head(m, AT_lcd_change, 0), 0) == VBLANK)
        return is_last and ((load_u8(in_head(m, AT_stat, 0), 0) & SCANNING_SOURCE) != 0) and (not stat_line(load_u8(in_head(m, AT_stat, 0), 0)))


# When the scheduler next ends a slice for the LCD.
@wp.func(inline=True)
def next_lcd_stop(m: Machine) -> int:
    if MODEL_cgb:
        if will_announce_vblank(m):
            return load_i32(in_head(m, AT_lcd_next, 0), 0) - in_cycles(m, ANNOUNCEMENT_LEAD)
    return load_i32(in_head(m, AT_lcd_next, 0), 0)


if MODEL_dmg:
    @wp.func(inline=False)
    def change_lcd(m: Machine, time: int):
        if not ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0):
            store_bool(in_head(m, AT_frame_done, 0), 0, True)
            store_i32(in_head(m, AT_lcd_origin, 0), 0, load_i32(in_head(m, AT_lcd_origin, 0), 0) + in_cycles(m, wrapping_mul(floor_div(in_dots(m, time - load_i32(in_head(m, AT_lcd_origin, 0), 0)), FRAME_CYCLES), FRAME_CYCLES)))
            store_i32(in_head(m, AT_lcd_next, 0), 0, line_start(m, LAST_LINE + 1))
            store_u8(in_head(m, AT_blank_shade, 0), 0, load_u8(in_head(m, AT_bgp, 0), 0) & 3)
        elif load_bool(in_head(m, AT_lcd_starting, 0), 0):
            store_bool(in_head(m, AT_lcd_starting, 0), 0, False)
            start_frame(m, time, HBLANK)
            store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) - in_cycles(m, 4))
        elif load_u8(in_head(m, AT_ly, 0), 0) == LAST_LINE:
            if load_bool(in_head(m, AT_lcd_first_frame, 0), 0) and (load_i32(in_head(m, AT_lcd_next, 0), 0) < line_start(m, LAST_LINE + 1)):
                store_i32(in_head(m, AT_lcd_next, 0), 0, line_start(m, LAST_LINE + 1))
            else:
                store_bool(in_head(m, AT_lcd_first_frame, 0), 0, False)
                start_frame(m, load_i32(in_head(m, AT_lcd_next, 0), 0), SCANNING)
        elif load_u8(in_head(m, AT_lcd_change, 0), 0) == ADVANCE_LY:
            advance_ly(m)
        elif load_u8(in_head(m, AT_lcd_change, 0), 0) == SCANNING:
            start_scanning(m)
        elif load_u8(in_head(m, AT_lcd_change, 0), 0) == TRANSFER:
            start_transfer(m)
        elif load_u8(in_head(m, AT_lcd_change, 0), 0) == HBLANK:
            start_hblank(m)
        else:
            start_vblank_line(m)


if MODEL_cgb:
    @wp.func(inline=False)
    def change_lcd(m: Machine, time: int):
        if not ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0):
            store_bool(in_head(m, AT_frame_done, 0), 0, True)
            store_i32(in_head(m, AT_lcd_origin, 0), 0, load_i32(in_head(m, AT_lcd_origin, 0), 0) + in_cycles(m, wrapping_mul(floor_div(in_dots(m, time - load_i32(in_head(m, AT_lcd_origin, 0), 0)), FRAME_CYCLES), FRAME_CYCLES)))
            store_i32(in_head(m, AT_lcd_next, 0), 0, line_start(m, LAST_LINE + 1))
            store_u8(in_head(m, AT_blank_shade, 0), 0, load_u8(in_head(m, AT_bgp, 0), 0) & 3)
        elif load_bool(in_head(m, AT_lcd_starting, 0), 0):
            store_bool(in_head(m, AT_lcd_starting, 0), 0, False)
            start_frame(m, time, HBLANK)
            store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) - in_cycles(m, 4))
        elif load_u8(in_head(m, AT_ly, 0), 0) == LAST_LINE:
            if load_bool(in_head(m, AT_lcd_first_frame, 0), 0) and (load_i32(in_head(m, AT_lcd_next, 0), 0) < line_start(m, LAST_LINE + 1)):
                store_i32(in_head(m, AT_lcd_next, 0), 0, line_start(m, LAST_LINE + 1))
            else:
                store_bool(in_head(m, AT_lcd_first_frame, 0), 0, False)
                start_frame(m, load_i32(in_head(m, AT_lcd_next, 0), 0), SCANNING)
        elif (load_u8(in_head(m, AT_lcd_change, 0), 0) == ADVANCE_LY) and (not load_bool(in_head(m, AT_lcd_first_frame, 0), 0)):
            store_u8(in_head(m, AT_ly, 0), 0, load_u8(in_head(m, AT_ly, 0), 0) + 1)
            start_scanning(m)
            compare_lines(m)
        elif load_u8(in_head(m, AT_lcd_change, 0), 0) == ADVANCE_LY:
            advance_ly(m)
        elif load_u8(in_head(m, AT_lcd_change, 0), 0) == SCANNING:
            start_scanning(m)
        elif load_u8(in_head(m, AT_lcd_change, 0), 0) == TRANSFER:
            start_transfer(m)
        elif load_u8(in_head(m, AT_lcd_change, 0), 0) == HBLANK:
            start_hblank(m)
        else:
            start_vblank_line(m)


@wp.func(inline=True)
def start_frame(m: Machine, origin: int, mode: int):
    store_bool(in_head(m, AT_frame_done, 0), 0, True)
    store_u8(in_head(m, AT_ly, 0), 0, 0)
    store_i32(in_head(m, AT_lcd_origin, 0), 0, origin)
    store_i32(in_head(m, AT_lcd_next, 0), 0, origin)
    plan_scanning(m)
    store_bool(in_head(m, AT_window_reached, 0), 0, load_u8(in_head(m, AT_wy, 0), 0) == 0)
    if MODEL_cgb:
        store_bool(in_head(m, AT_vblank_announced, 0), 0, False)
    set_mode(m, mode)
    compare_lines(m)


@wp.func(inline=True)
def advance_ly(m: Machine):
    store_u8(in_head(m, AT_ly, 0), 0, load_u8(in_head(m, AT_ly, 0), 0) + 1)
    if load_bool(in_head(m, AT_lcd_first_frame, 0), 0):
        store_u8(in_head(m, AT_stat, 0), 0, load_u8(in_head(m, AT_stat, 0), 0) & ~COINCIDENCE)
    else:
        compare_lines(m)
    store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + in_cycles(m, LY_LEAD))
    store_u8(in_head(m, AT_lcd_change, 0), 0, SCANNING)


@wp.func(inline=True)
def start_scanning(m: Machine):
    set_mode(m, SCANNING)
    if load_bool(in_head(m, AT_lcd_first_frame, 0), 0):
        compare_lines(m)
    reach_lines(m, load_u8(in_head(m, AT_ly, 0), 0), load_u8(in_head(m, AT_ly, 0), 0))
    plan_scanning(m)


@wp.func(inline=True)
def plan_scanning(m: Machine):
    store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + in_cycles(m, SCANNING_CYCLES))
    store_u8(in_head(m, AT_lcd_change, 0), 0, TRANSFER)


@wp.func(inline=True)
def start_transfer(m: Machine):
    store_u8(in_head(m, AT_stat, 0), 0, load_u8(in_head(m, AT_stat, 0), 0) | TRANSFER)
    plan_transfer(m)


@wp.func(inline=True)
def plain_plan_transfer(m: Machine):
    store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + in_cycles(m, wp.where(load_bool(in_head(m, AT_lcd_first_frame, 0), 0), TRANSFER_CYCLES, USUAL_TRANSFER_CYCLES)))
    store_u8(in_head(m, AT_lcd_change, 0), 0, HBLANK)
    store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + in_cycles(m, mode_3_delay(m, load_u8(in_head(m, AT_ly, 0), 0))))


@wp.func(inline=True)
def mode_3_delay(m: Machine, line: int) -> int:
    delay = sprite_delay(m, line)
    if MODEL_dmg:
        return wp.where(load_bool(in_head(m, AT_lcd_first_frame, 0), 0), delay, delay + (((load_u8(in_head(m, AT_scx, 0), 0) & 7) + 3) & ~3))
    if MODEL_cgb:
        return (delay + 3) & ~3


@wp.func(inline=True)
def start_hblank(m: Machine):
    set_mode(m, HBLANK)
    plan_hblank(m)


@wp.func(inline=True)
def plan_hblank(m: Machine):
    store_u8(in_head(m, AT_lines_due, 0), 0, load_u8(in_head(m, AT_ly, 0), 0) + 1)
    store_u8(in_head(m, AT_lcd_change, 0), 0, wp.where(load_u8(in_head(m, AT_ly, 0), 0) < (HEIGHT - 1), ADVANCE_LY, VBLANK))
    store_i32(in_head(m, AT_lcd_next, 0), 0, line_start(m, load_u8(in_head(m, AT_ly, 0), 0) + 1))
    if load_bool(in_head(m, AT_lcd_first_frame, 0), 0):
        store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) - in_cycles(m, 2 * LY_LEAD))
    elif load_u8(in_head(m, AT_lcd_change, 0), 0) == ADVANCE_LY:
        store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) - USUAL_LY_LEAD)


if MODEL_dmg:
    @wp.func(inline=True)
    def start_vblank_line(m: Machine):
        set_mode(m, VBLANK)
        store_u8(in_head(m, AT_ly, 0), 0, load_u8(in_head(m, AT_ly, 0), 0) + 1)
        compare_lines(m)
        store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + in_cycles(m, LINE_CYCLES))
        if load_u8(in_head(m, AT_ly, 0), 0) == HEIGHT:
            store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | VBLANK_INTERRUPT)
            if ((load_u8(in_head(m, AT_stat, 0), 0) & SCANNING_SOURCE) != 0) and (not stat_line(load_u8(in_head(m, AT_stat, 0), 0))):
                store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | STAT_INTERRUPT)
            store_bool(in_head(m, AT_window_reached, 0), 0, False)
            store_u8(in_head(m, AT_blank_shade, 0), 0, wp.where(load_bool(in_head(m, AT_lcd_first_frame, 0), 0), load_u8(in_head(m, AT_bgp, 0), 0) & 3, SHOWS_PICTURE))


if MODEL_cgb:
    @wp.func(inline=True)
    def start_vblank_line(m: Machine):
        set_mode(m, VBLANK)
        store_u8(in_head(m, AT_ly, 0), 0, load_u8(in_head(m, AT_ly, 0), 0) + 1)
        compare_lines(m)
        store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + in_cycles(m, LINE_CYCLES))
        if load_u8(in_head(m, AT_ly, 0), 0) == HEIGHT:
            store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | VBLANK_INTERRUPT)
            if load_bool(in_head(m, AT_vblank_announced, 0), 0):
                store_bool(in_head(m, AT_vblank_announced, 0), 0, False)
            elif ((load_u8(in_head(m, AT_stat, 0), 0) & SCANNING_SOURCE) != 0) and (not stat_line(load_u8(in_head(m, AT_stat, 0), 0))):
                store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | STAT_INTERRUPT)
            store_bool(in_head(m, AT_window_reached, 0), 0, False)
            store_u8(in_head(m, AT_blank_shade, 0), 0, wp.where(load_bool(in_head(m, AT_lcd_first_frame, 0), 0), load_u8(in_head(m, AT_bgp, 0), 0) & 3, SHOWS_PICTURE))


@wp.func(inline=True)
def line_start(m: Machine, line: int) -> int:
    return load_i32(in_head(m, AT_lcd_origin, 0), 0) + in_cycles(m, line * LINE_CYCLES)


@wp.func(inline=True)
def reach_lines(m: Machine, first: int, last: int):
    if (first <= load_u8(in_head(m, AT_wy, 0), 0)) and (load_u8(in_head(m, AT_wy, 0), 0) <= last) and (not load_bool(in_head(m, AT_window_reached, 0), 0)):
        store_bool(in_head(m, AT_window_reached, 0), 0, True)
        store_u8(in_head(m, AT_window_top, 0), 0, load_u8(in_head(m, AT_wy, 0), 0))
