# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- shortcuts/handlers.py


if MODULE_machine:
    @wp.func(inline=True)
    def halt(cpu: wp.ref[Cpu], m: Machine):
        if ((cpu.now + WAKE_MARGIN) < cpu.limit) and will_sleep_to_deadline(m, cpu.now):
            fall_asleep(cpu, m)
            cpu.now = load_i32(in_head(m, AT_deadline, 0), 0) - HALT_CYCLES
        else:
            plain_halt(cpu, m)


    @wp.func(inline=True)
    def will_sleep_to_deadline(m: Machine, now: int) -> bool:
        if load_bool(in_head(m, AT_lcd_watched, 0), 0) or (not load_bool(shared_block(m), SHARED_skip_idle)) or (pending_interrupts(m) != 0):
            return False
        if MODEL_dmg:
            may_lose_half_dot = bool(False)
        if MODEL_cgb:
            may_lose_half_dot = ((load_i32(in_head(m, AT_deadline, 0), 0) - now) & 1) != 0
        return (load_i32(in_head(m, AT_deadline, 0), 0) < next_device_event(m)) and (not may_lose_half_dot)


@wp.func(inline=True)
def write_lcd(m: Machine, port: int, value: int):
    if is_write_unseen(m, port, value):
        if (port == 0x40) or (port == 0x43):
            keep_for_mode_3(m)
        set_lcd_register(m, port, value)
    else:
        plain_write_lcd(m, port, value)


# It does the same wherever the LCD has got to, but for the length of this line's mode 3.
@wp.func(inline=True)
def is_write_unseen(m: Machine, port: int, value: int) -> bool:
    disturb(m)
    if load_bool(in_head(m, AT_drawing, 0), 0) or is_scroll_noted(m) or (not is_look_needless(m, load_i32(in_head(m, AT_access, 0), 0))):
        return False
    if ((port == 0x40) or (port == 0x43) or (port == 0x45)) and has_forecast(m):
        return False
    if port == 0x40:
        if MODEL_dmg:
            return ((load_u8(in_head(m, AT_lcdc, 0), 0) ^ value) & LCD_ON) == 0
        if MODEL_cgb:
            return ((load_u8(in_head(m, AT_lcdc, 0), 0) ^ value) & (LCD_ON | WINDOW_ON)) == 0
    if port == 0x45:
        return (line_at(m, load_i32(in_head(m, AT_access, 0), 0)) == load_u8(in_head(m, AT_ly, 0), 0)) and (value != load_u8(in_head(m, AT_ly, 0), 0))
    return (port != 0x41) and (port != 0x44) and (port != 0x46) and (port != 0x4A)


# Its length is worked out only if something looks, and by then these may have changed.
@wp.func(inline=True)
def keep_for_mode_3(m: Machine):
    disturb(m)
    if load_i32(in_head(m, AT_kept_at, 0), 0) < (line_start(m, line_at(m, load_i32(in_head(m, AT_access, 0), 0))) + in_cycles(m, SCANNING_CYCLES)):
        store_u8(in_head(m, AT_kept_lcdc, 0), 0, load_u8(in_head(m, AT_lcdc, 0), 0))
        store_u8(in_head(m, AT_kept_scx, 0), 0, load_u8(in_head(m, AT_scx, 0), 0))
    store_i32(in_head(m, AT_kept_at, 0), 0, load_i32(in_head(m, AT_access, 0), 0))


@wp.func(inline=True)
def plan_transfer(m: Machine):
    lcdc = load_u8(in_head(m, AT_lcdc, 0), 0)
    scx = load_u8(in_head(m, AT_scx, 0), 0)
    if load_i32(in_head(m, AT_lcd_next, 0), 0) <= load_i32(in_head(m, AT_kept_at, 0), 0):
        store_u8(in_head(m, AT_lcdc, 0), 0, load_u8(in_head(m, AT_kept_lcdc, 0), 0))
        store_u8(in_head(m, AT_scx, 0), 0, load_u8(in_head(m, AT_kept_scx, 0), 0))
    plain_plan_transfer(m)
    store_u8(in_head(m, AT_lcdc, 0), 0, lcdc)
    store_u8(in_head(m, AT_scx, 0), 0, scx)


if MODULE_access or MODULE_machine:
    @wp.func(inline=True)
    def start_clocks(m: Machine):
        plain_start_clocks(m)
        store_i32(in_head(m, AT_kept_at, 0), 0, -NEVER)
