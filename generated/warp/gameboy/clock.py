# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/clock.py


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=False)
    def plain_sync_clock(m: Machine, time: int):
        if load_bool(shared_block(m), SHARED_has_clock) and (not load_bool(in_head(m, AT_rtc_halted, 0), 0)):
            store_i32(in_head(m, AT_rtc_cycles, 0), 0, load_i32(in_head(m, AT_rtc_cycles, 0), 0) + (time - load_i32(in_head(m, AT_rtc_seen, 0), 0)))
            while load_i32(in_head(m, AT_rtc_cycles, 0), 0) >= SECOND_CYCLES:
                store_i32(in_head(m, AT_rtc_cycles, 0), 0, load_i32(in_head(m, AT_rtc_cycles, 0), 0) - SECOND_CYCLES)
                count_second(m)
        store_i32(in_head(m, AT_rtc_seen, 0), 0, time)


    # A counter that was set past its end wraps at its width, and carries nothing.
    @wp.func(inline=True)
    def count_second(m: Machine):
        if load_u8(in_head(m, AT_rtc_seconds, 0), 0) != 59:
            store_u8(in_head(m, AT_rtc_seconds, 0), 0, (load_u8(in_head(m, AT_rtc_seconds, 0), 0) + 1) & 0x3F)
            return
        store_u8(in_head(m, AT_rtc_seconds, 0), 0, 0)
        if load_u8(in_head(m, AT_rtc_minutes, 0), 0) != 59:
            store_u8(in_head(m, AT_rtc_minutes, 0), 0, (load_u8(in_head(m, AT_rtc_minutes, 0), 0) + 1) & 0x3F)
            return
        store_u8(in_head(m, AT_rtc_minutes, 0), 0, 0)
        if load_u8(in_head(m, AT_rtc_hours, 0), 0) != 23:
            store_u8(in_head(m, AT_rtc_hours, 0), 0, (load_u8(in_head(m, AT_rtc_hours, 0), 0) + 1) & 0x1F)
            return
        store_u8(in_head(m, AT_rtc_hours, 0), 0, 0)
        store_u16(in_head(m, AT_rtc_days, 0), 0, (load_u16(in_head(m, AT_rtc_days, 0), 0) + 1) & 0x1FF)
        if load_u16(in_head(m, AT_rtc_days, 0), 0) == 0:
            store_bool(in_head(m, AT_rtc_carry, 0), 0, True)


    @wp.func(inline=True)
    def plain_write_latch(m: Machine, value: int):
        if (value == 1) and (not load_bool(in_head(m, AT_rtc_latch_high, 0), 0)):
            disturb(m)
            sync_clock(m, load_i32(in_head(m, AT_access, 0), 0))
            store_u8(in_head(m, AT_rtc_latched, (0 & 7)), 0, load_u8(in_head(m, AT_rtc_seconds, 0), 0))
            store_u8(in_head(m, AT_rtc_latched, (1 & 7)), 0, load_u8(in_head(m, AT_rtc_minutes, 0), 0))
            store_u8(in_head(m, AT_rtc_latched, (2 & 7)), 0, load_u8(in_head(m, AT_rtc_hours, 0), 0))
            store_u8(in_head(m, AT_rtc_latched, (3 & 7)), 0, load_u16(in_head(m, AT_rtc_days, 0), 0))
            store_u8(in_head(m, AT_rtc_latched, (4 & 7)), 0, load_u16(in_head(m, AT_rtc_days, 0), 0) >> 8)
        if value <= 1:
            disturb(m)
            store_bool(in_head(m, AT_rtc_latch_high, 0), 0, value == 1)


@wp.func(inline=True)
def clock_register(m: Machine, register: int) -> int:
    value = load_u8(in_head(m, AT_rtc_latched, ((register - SECONDS_REGISTER) & 7)), 0)
    if register == CONTROL_REGISTER:
        return (value & 1) | (int(load_bool(in_head(m, AT_rtc_halted, 0), 0)) << 6) | (int(load_bool(in_head(m, AT_rtc_carry, 0), 0)) << 7)
    return value


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def plain_write_clock(m: Machine, register: int, value: int):
        disturb(m)
        sync_clock(m, load_i32(in_head(m, AT_access, 0), 0))
        if register == SECONDS_REGISTER:
            store_u8(in_head(m, AT_rtc_seconds, 0), 0, value & 0x3F)
            store_i32(in_head(m, AT_rtc_cycles, 0), 0, 0)
        elif register == MINUTES_REGISTER:
            store_u8(in_head(m, AT_rtc_minutes, 0), 0, value & 0x3F)
        elif register == HOURS_REGISTER:
            store_u8(in_head(m, AT_rtc_hours, 0), 0, value & 0x1F)
        elif register == DAYS_REGISTER:
            store_u16(in_head(m, AT_rtc_days, 0), 0, (load_u16(in_head(m, AT_rtc_days, 0), 0) & 0x100) | value)
        else:
            store_u16(in_head(m, AT_rtc_days, 0), 0, (load_u16(in_head(m, AT_rtc_days, 0), 0) & 0xFF) | ((value & 1) << 8))
            store_bool(in_head(m, AT_rtc_halted, 0), 0, (value & 0x40) != 0)
            store_bool(in_head(m, AT_rtc_carry, 0), 0, (value & 0x80) != 0)
