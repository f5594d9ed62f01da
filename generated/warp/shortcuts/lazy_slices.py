# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- shortcuts/lazy_slices.py


if MODULE_machine:
    @wp.func(inline=True)
    def next_event(m: Machine) -> int:
        deadline_box = IntBox(next_device_event(m))
        watched_box = BoolBox(load_bool(shared_block(m), SHARED_plain_scheduler) or load_bool(in_head(m, AT_dma_active, 0), 0) or lcd_needs_watching(m))
        if not watched_box.value:
            alarm = next_lcd_alarm(m)
            will_sleep = load_bool(in_head(m, AT_halted, 0), 0) and ((load_u8(in_head(m, AT_ei_delay, 0), 0) != 0) or (not (pending_interrupts(m) != 0)))
            if load_bool(in_head(m, AT_halted, 0), 0) and (not load_bool(shared_block(m), SHARED_skip_idle)):
                watched_box.value = True
            elif (not will_sleep) or (alarm <= deadline_box.value):
                deadline_box.value = lesser(deadline_box.value, alarm)
            elif (deadline_box.value - WAKE_MARGIN) >= (load_i32(in_head(m, AT_now, 0), 0) + SHORTEST_SLICE):
                deadline_box.value = deadline_box.value - WAKE_MARGIN
                if MODEL_cgb:
                    deadline_box.value = deadline_box.value - ((deadline_box.value - load_i32(in_head(m, AT_now, 0), 0)) & 1)
            else:
                watched_box.value = True
        store_bool(in_head(m, AT_lcd_watched, 0), 0, watched_box.value)
        if watched_box.value:
            return plain_next_event(m)
        else:
            return deadline_box.value


    @wp.func(inline=True)
    def lcd_needs_watching(m: Machine) -> bool:
        if load_bool(in_head(m, AT_lcd_first_frame, 0), 0) or (not ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0)):
            return True
        if MODEL_cgb:
            if load_bool(in_head(m, AT_hdma_active, 0), 0) or (load_i32(in_head(m, AT_lcd_next, 0), 0) <= load_i32(in_head(m, AT_now, 0), 0)) or may_power_on_in_step(m):
                return True
            if ((load_u8(in_head(m, AT_stat, 0), 0) & SCANNING_SOURCE) != 0) and (load_u8(in_head(m, AT_ly, 0), 0) == (HEIGHT - 1)):
                return True
        return ((load_u8(in_head(m, AT_stat, 0), 0) & SCANNING_SOURCE) != 0) and (load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT) and stat_can_interrupt(m)


# False once a request is waiting that the CPU will not take: another would change nothing.
@wp.func(inline=True)
def stat_can_interrupt(m: Machine) -> bool:
    return (load_u8(in_head(m, AT_int_flags, 0), 0) & ~load_u8(in_head(m, AT_int_enable, 0), 0) & STAT_INTERRUPT) == 0


# The time of the first change that may interrupt or end the frame, or of one before it.
@wp.func(inline=True)
def next_lcd_alarm(m: Machine) -> int:
    alarm_box = IntBox(line_start(m, wp.where(load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT, HEIGHT, LAST_LINE + 1)))
    if MODEL_cgb:
        if ((load_u8(in_head(m, AT_stat, 0), 0) & SCANNING_SOURCE) != 0) and (load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT):
            alarm_box.value = line_start(m, HEIGHT - 1)
    if ((load_u8(in_head(m, AT_stat, 0), 0) & (COINCIDENCE_SOURCE | HBLANK_SOURCE)) != 0) and stat_can_interrupt(m):
        if ((load_u8(in_head(m, AT_stat, 0), 0) & COINCIDENCE_SOURCE) != 0) and (load_u8(in_head(m, AT_lyc, 0), 0) > load_u8(in_head(m, AT_ly, 0), 0)):
            alarm_box.value = lesser(alarm_box.value, time_of_ly(m, load_u8(in_head(m, AT_lyc, 0), 0)))
        if ((load_u8(in_head(m, AT_stat, 0), 0) & HBLANK_SOURCE) != 0) and (load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT):
            alarm_box.value = lesser(alarm_box.value, next_hblank_alarm(m))
    return alarm_box.value


# Before mode 3 this is a forecast, which the writes that could change it make again.
@wp.func(inline=True)
def next_hblank_alarm(m: Machine) -> int:
    if (load_u8(in_head(m, AT_lcd_change, 0), 0) == HBLANK) or (load_u8(in_head(m, AT_lcd_change, 0), 0) == VBLANK):
        return load_i32(in_head(m, AT_lcd_next, 0), 0)
    line = load_u8(in_head(m, AT_ly, 0), 0) + int(load_u8(in_head(m, AT_lcd_change, 0), 0) == ADVANCE_LY)
    dots = SCANNING_CYCLES + USUAL_TRANSFER_CYCLES + mode_3_delay(m, line)
    return line_start(m, line) + in_cycles(m, dots)


@wp.func(inline=True)
def has_forecast(m: Machine) -> bool:
    return ((load_u8(in_head(m, AT_stat, 0), 0) & HBLANK_SOURCE) != 0) and (load_u8(in_head(m, AT_ly, 0), 0) < HEIGHT) and (not load_bool(in_head(m, AT_lcd_watched, 0), 0))


# When LY takes this value, in any frame but the first.
@wp.func(inline=True)
def time_of_ly(m: Machine, line: int) -> int:
    return line_start(m, line) - (wp.where(line < HEIGHT, USUAL_LY_LEAD, 0))


@wp.func(inline=True)
def end_slice(m: Machine):
    disturb(m)
    watch_lcd(m)
    plain_end_slice(m)


@wp.func(inline=True)
def end_watched_slice(m: Machine):
    if load_bool(in_head(m, AT_lcd_watched, 0), 0):
        plain_end_watched_slice(m)


if MODEL_dmg:
    @wp.func(inline=True)
    def set_lcd_register(m: Machine, port: int, value: int):
        plain_plain_set_lcd_register(m, port, value)
        if (port == 0x45) and ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0):
            heed_new_alarm(m)
        else:
            disturb(m)
            if ((port == 0x40) or (port == 0x43)) and has_forecast(m) and (load_i32(in_head(m, AT_access, 0), 0) < load_i32(in_head(m, AT_deadline, 0), 0)):
                store_i32(in_head(m, AT_deadline, 0), 0, lesser(lesser(next_device_event(m), next_lcd_alarm(m)), load_i32(in_head(m, AT_frame_limit, 0), 0)))
                store_i32(in_head(m, AT_limit, 0), 0, lesser(load_i32(in_head(m, AT_limit, 0), 0), load_i32(in_head(m, AT_deadline, 0), 0)))


if MODEL_cgb:
    @wp.func
    def set_lcd_register(m: Machine, port: int, value: int):
        plain_plain_set_lcd_register(m, port, value)
        if (port == 0x45) and ((load_u8(in_head(m, AT_lcdc, 0), 0) & LCD_ON) != 0):
            heed_new_alarm(m)
        else:
            disturb(m)
            if ((port == 0x40) or (port == 0x43)) and has_forecast(m) and (load_i32(in_head(m, AT_access, 0), 0) < load_i32(in_head(m, AT_deadline, 0), 0)):
                store_i32(in_head(m, AT_deadline, 0), 0, lesser(lesser(next_device_event(m), next_lcd_alarm(m)), load_i32(in_head(m, AT_frame_limit, 0), 0)))
                store_i32(in_head(m, AT_limit, 0), 0, lesser(load_i32(in_head(m, AT_limit, 0), 0), load_i32(in_head(m, AT_deadline, 0), 0)))


@wp.func(inline=True)
def write_oam(m: Machine, byte: int, value: int, lead: int):
    drop_forecast(m)
    plain_plain_write_oam(m, byte, value, lead)


@wp.func(inline=True)
def drop_forecast(m: Machine):
    if has_forecast(m):
        disturb(m)
        watch_lcd(m)


# After a write that may have raised the LCD's interrupt, or brought its next one forward.
@wp.func(inline=True)
def heed_new_alarm(m: Machine):
    if (load_u8(in_head(m, AT_int_flags, 0), 0) & load_u8(in_head(m, AT_int_enable, 0), 0)) != 0:
        end_slice(m)
    elif not load_bool(in_head(m, AT_lcd_watched, 0), 0):
        disturb(m)
        store_i32(in_head(m, AT_deadline, 0), 0, lesser(load_i32(in_head(m, AT_deadline, 0), 0), next_lcd_alarm(m)))
        store_i32(in_head(m, AT_limit, 0), 0, lesser(load_i32(in_head(m, AT_limit, 0), 0), load_i32(in_head(m, AT_deadline, 0), 0)))


if MODEL_cgb and MODULE_machine:
    @wp.func(inline=False)
    def copy_hblank_blocks(m: Machine):
        store_bool(in_head(m, AT_lcd_watched, 0), 0, True)
        plain_copy_hblank_blocks(m)


    @wp.func(inline=True)
    def with_hdma(m: Machine, deadline: int) -> int:
        if load_bool(in_head(m, AT_halted, 0), 0) and load_bool(shared_block(m), SHARED_skip_idle) and (not (pending_interrupts(m) != 0)) and (hdma_deadline(m) == load_i32(in_head(m, AT_now, 0), 0)):
            return load_i32(in_head(m, AT_now, 0), 0) + ((((deadline - load_i32(in_head(m, AT_now, 0), 0)) + SHORTEST_SLICE) - 1) & -SHORTEST_SLICE)
        return plain_with_hdma(m, deadline)
