# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- gameboy/colour/speed.py


@wp.func(inline=True)
def in_cycles(m: Machine, dots: int) -> int:
    if MODEL_dmg:
        return dots
    if MODEL_cgb:
        return dots << (int(load_bool(in_head(m, AT_double_speed, 0), 0)) & 31)


@wp.func(inline=True)
def in_dots(m: Machine, cycles: int) -> int:
    if MODEL_dmg:
        return cycles
    if MODEL_cgb:
        return cycles >> (int(load_bool(in_head(m, AT_double_speed, 0), 0)) & 31)


if MODEL_cgb and MODULE_machine:
    @wp.func(inline=True)
    def stop(cpu: wp.ref[Cpu], m: Machine):
        if (load_u8(in_head(m, AT_key1, 0), 0) & SWITCH_ARMED) != 0:
            store_i32(in_head(m, AT_now, 0), 0, cpu.now)
            store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
            store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
            switch_speed(m)
            cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)
        store_u16(in_head(m, AT_hl, 0), 0, cpu.hl)
        store_i32(in_head(m, AT_now, 0), 0, cpu.now)
        store_i32(in_head(m, AT_prior, 0), 0, cpu.prior)
        store_i32(in_head(m, AT_limit, 0), 0, cpu.limit)
        store_i32(in_head(m, AT_code_end, 0), 0, cpu.code_end)
        write_slowly(m, DIV_ADDRESS, 0, 0, 0)
        cpu.limit = load_i32(in_head(m, AT_limit, 0), 0)
        cpu.code_end = load_i32(in_head(m, AT_code_end, 0), 0)


    @wp.func(inline=False)
    def switch_speed(m: Machine):
        end_slice(m)
        tick_lcd(m, load_i32(in_head(m, AT_now, 0), 0))
        sync_sound(m, load_i32(in_head(m, AT_now, 0), 0))
        store_i32(in_head(m, AT_lcd_next, 0), 0, at_other_speed(m, load_i32(in_head(m, AT_lcd_next, 0), 0)))
        store_i32(in_head(m, AT_lcd_origin, 0), 0, at_other_speed(m, load_i32(in_head(m, AT_lcd_origin, 0), 0)))
        store_i32(in_head(m, AT_sequencer_next, 0), 0, at_other_speed(m, load_i32(in_head(m, AT_sequencer_next, 0), 0)))
        store_bool(in_head(m, AT_double_speed, 0), 0, not load_bool(in_head(m, AT_double_speed, 0), 0))
        store_u8(in_head(m, AT_key1, 0), 0, load_u8(in_head(m, AT_key1, 0), 0) ^ (0x80 | SWITCH_ARMED))


    @wp.func(inline=True)
    def at_other_speed(m: Machine, time: int) -> int:
        return load_i32(in_head(m, AT_now, 0), 0) + (wp.where(load_bool(in_head(m, AT_double_speed, 0), 0), (time - load_i32(in_head(m, AT_now, 0), 0)) >> 1, (time - load_i32(in_head(m, AT_now, 0), 0)) * 2))


    # The CPU is about to sleep for so long.
    @wp.func(inline=True)
    def lose_half_dot(m: Machine, cycles: int):
        if load_bool(in_head(m, AT_double_speed, 0), 0) and ((cycles & 1) != 0):
            store_i32(in_head(m, AT_lcd_next, 0), 0, load_i32(in_head(m, AT_lcd_next, 0), 0) + 1)
            store_i32(in_head(m, AT_lcd_origin, 0), 0, load_i32(in_head(m, AT_lcd_origin, 0), 0) + 1)
            store_i32(in_head(m, AT_sequencer_next, 0), 0, load_i32(in_head(m, AT_sequencer_next, 0), 0) + 1)
            store_i32(in_head(m, AT_sound_seen, 0), 0, load_i32(in_head(m, AT_sound_seen, 0), 0) + 1)
