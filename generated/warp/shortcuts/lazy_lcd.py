# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- shortcuts/lazy_lcd.py


# Make the changes that scheduler.py would have made before this instruction.
@wp.func(inline=True)
def catch_up_lcd(m: Machine):
    if (not load_bool(in_head(m, AT_lcd_watched, 0), 0)) and (load_i32(in_head(m, AT_lcd_seen, 0), 0) < load_i32(in_head(m, AT_now, 0), 0)):
        store_i32(in_head(m, AT_lcd_seen, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
        if load_i32(in_head(m, AT_lcd_next, 0), 0) <= load_i32(in_head(m, AT_prior, 0), 0):
            leap_lcd(m, load_i32(in_head(m, AT_prior, 0), 0), load_i32(in_head(m, AT_prior, 0), 0))
        if (load_i32(in_head(m, AT_lcd_next, 0), 0) <= load_i32(in_head(m, AT_now, 0), 0)) and (not load_bool(in_head(m, AT_frame_done, 0), 0)):
            change_lcd(m, load_i32(in_head(m, AT_now, 0), 0))


@wp.func(inline=True)
def look_at_lcd(m: Machine, time: int):
    if load_u8(in_head(m, AT_ei_delay, 0), 0) != 0:
        watch_lcd(m)
    last_look = greater(load_i32(in_head(m, AT_now, 0), 0), load_i32(in_head(m, AT_lcd_seen, 0), 0))
    if (not load_bool(in_head(m, AT_lcd_watched, 0), 0)) and ((last_look < time) and (time < load_i32(in_head(m, AT_deadline, 0), 0))):
        store_i32(in_head(m, AT_lcd_seen, 0), 0, time)
        if time >= load_i32(in_head(m, AT_lcd_next, 0), 0):
            leap_lcd(m, last_look, time)
    else:
        catch_up_lcd(m)
        plain_look_at_lcd(m, time)


# Straight to what a look at `time` leaves. The slice would have ended at any interrupt.
@wp.func(inline=False)
def leap_lcd(m: Machine, last_look: int, time: int):
    lead = wp.where(load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT, USUAL_LY_LEAD, 0)
    line = lesser(lines_before(m, time + lead), wp.where(load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT, HEIGHT - 1, LAST_LINE))
    start = line_start(m, line)
    unreached = wp.where(load_u8(in_head(m, AT_lcd_change, 0), 0) == SCANNING, load_u8(in_head(m, AT_ly, 0), 0), load_u8(in_head(m, AT_ly, 0), 0) + 1)
    mode_box = IntBox(HBLANK)
    if line >= HEIGHT:
        mode_box.value = VBLANK
        store_i32(in_head(m, AT_lcd_next, 0), 0, line_start(m, line + 1))
    elif (lead != 0) and ((time < start) or ((line > load_u8(in_head(m, AT_ly, 0), 0)) and (last_look < (start - lead)))):
        reach_lines(m, unreached, line - 1)
        store_u8(in_head(m, AT_lines_due, 0), 0, line)
        store_u8(in_head(m, AT_lcd_change, 0), 0, SCANNING)
        store_i32(in_head(m, AT_lcd_next, 0), 0, start)
    else:
        reach_lines(m, unreached, line)
        mode_box.value = leap_within_line(m, line, time - start)
    store_u8(in_head(m, AT_ly, 0), 0, line)
    store_u8(in_head(m, AT_stat, 0), 0, (load_u8(in_head(m, AT_stat, 0), 0) & 0xF8) | (wp.where(line == load_u8(in_head(m, AT_lyc, 0), 0), COINCIDENCE, 0)) | mode_box.value)


# Plans the line's modes in turn, as far as the one that it returns.
@wp.func(inline=True)
def leap_within_line(m: Machine, line: int, cycles: int) -> int:
    start = line_start(m, line)
    may_transfer = cycles < in_cycles(m, SURELY_HBLANK)
    may_transfer = may_transfer and (not ((line == load_u8(in_head(m, AT_ly, 0), 0)) and (load_u8(in_head(m, AT_lcd_change, 0), 0) == HBLANK)))
    store_u8(in_head(m, AT_ly, 0), 0, line)
    store_u8(in_head(m, AT_lines_due, 0), 0, line)
    store_i32(in_head(m, AT_lcd_next, 0), 0, start)
    plan_scanning(m)
    if (start + cycles) < load_i32(in_head(m, AT_lcd_next, 0), 0):
        return SCANNING
    if may_transfer:
        plan_transfer(m)
        if (start + cycles) < load_i32(in_head(m, AT_lcd_next, 0), 0):
            return TRANSFER
    plan_hblank(m)
    return HBLANK


# From here on the slice ends where scheduler.py's does.
@wp.func(inline=True)
def watch_lcd(m: Machine):
    if not load_bool(in_head(m, AT_lcd_watched, 0), 0):
        catch_up_lcd(m)
        store_bool(in_head(m, AT_lcd_watched, 0), 0, True)
        store_i32(in_head(m, AT_deadline, 0), 0, lesser(load_i32(in_head(m, AT_deadline, 0), 0), next_lcd_stop(m)))
        store_i32(in_head(m, AT_limit, 0), 0, lesser(load_i32(in_head(m, AT_limit, 0), 0), load_i32(in_head(m, AT_deadline, 0), 0)))


if MODULE_machine:
    # Until the slice ends nothing is locked or left to draw, and a look would change nothing.
    @wp.func(inline=True)
    def is_plain_vblank(m: Machine) -> bool:
        return (load_u8(in_head(m, AT_ly, 0), 0) >= HEIGHT) and (not load_bool(in_head(m, AT_lcd_watched, 0), 0))


@wp.func(inline=True)
def read_lcd(m: Machine, port: int, time: int) -> int:
    if (port == 0x44) and can_compute_ly(m, time):
        return compute_ly(m, time)
    if (port != 0x41) and (port != 0x44) and is_look_needless(m, time):
        return lcd_register(m, port)
    return plain_read_lcd(m, port, time)


@wp.func(inline=True)
def look_at_lcd_register(m: Machine, time: int):
    plain_look_at_lcd_register(m, time)
    note_lcd_read(m)


# Tell the idle-loop check when the value may change. Within a line that is too soon to pay.
@wp.func(inline=True)
def note_lcd_read(m: Machine):
    store_i32(in_head(m, AT_stable_until, 0), 0, lesser(load_i32(in_head(m, AT_stable_until, 0), 0), load_i32(in_head(m, AT_lcd_next, 0), 0)))
    if (load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT) and ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0):
        disturb(m)


if MODULE_machine:
    @wp.func(inline=True)
    def is_lcd_current(m: Machine, time: int) -> bool:
        return (time < load_i32(in_head(m, AT_lcd_next, 0), 0)) and (not load_bool(in_head(m, AT_stat_hides_mode, 0), 0))


# Never negative, which makes the division a multiplication.
@wp.func(inline=True)
def lines_before(m: Machine, time: int) -> int:
    return floor_div(greater(in_dots(m, time - load_i32(in_head(m, AT_lcd_origin, 0), 0)), 0), LINE_CYCLES)


@wp.func(inline=True)
def line_at(m: Machine, time: int) -> int:
    return lines_before(m, time + USUAL_LY_LEAD)


@wp.func(inline=True)
def can_compute_ly(m: Machine, time: int) -> bool:
    return (not load_bool(in_head(m, AT_lcd_watched, 0), 0)) and (time >= (line_start(m, line_at(m, time)) + CLEAR_OF_LINE_START))


# To the LCD itself. Where LY advances, a look may let mode 2 start an instruction sooner.
@wp.func(inline=True)
def is_look_needless(m: Machine, time: int) -> bool:
    return can_compute_ly(m, time) and (not (load_u8(in_head(m, AT_ei_delay, 0), 0) != 0))


@wp.func(inline=True)
def compute_ly(m: Machine, time: int) -> int:
    line = line_at(m, time)
    store_i32(in_head(m, AT_stable_until, 0), 0, lesser(load_i32(in_head(m, AT_stable_until, 0), 0), line_start(m, line + 1) - USUAL_LY_LEAD))
    return line & 0xFF


@wp.func(inline=True)
def write_vram(m: Machine, address: int, value: int, lead: int):
    if load_bool(in_head(m, AT_drawing, 0), 0):
        disturb(m)
        catch_up_lcd(m)
    plain_write_vram(m, address, value, lead)


@wp.func(inline=True)
def plain_plain_write_oam(m: Machine, byte: int, value: int, lead: int):
    if byte < OAM_BYTES:
        disturb(m)
        catch_up_lcd(m)
    plain_write_oam(m, byte, value, lead)


if MODEL_cgb:
    @wp.func(inline=True)
    def show_due_lines(m: Machine):
        if load_bool(in_head(m, AT_drawing, 0), 0):
            disturb(m)
            catch_up_lcd(m)
            plain_show_due_lines(m)


if MODULE_machine:
    @wp.func(inline=True)
    def update_devices(m: Machine):
        catch_up_lcd(m)
        plain_update_devices(m)


    @wp.func(inline=False)
    def settle(m: Machine):
        catch_up_lcd(m)
        plain_settle(m)
