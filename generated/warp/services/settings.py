# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/settings.py


@wp.func(inline=True)
def sound_register(m: Machine, register: int) -> int:
    if load_bool(shared_block(m), SHARED_sound_off):
        return 0
    else:
        return plain_sound_register(m, register)


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def write_sound(m: Machine, register: int, value: int):
        if not load_bool(shared_block(m), SHARED_sound_off):
            plain_write_sound(m, register, value)


    @wp.func(inline=True)
    def sync_clock(m: Machine, time: int):
        if load_bool(shared_block(m), SHARED_clock_locked):
            store_i32(in_head(m, AT_rtc_seen, 0), 0, time)
        plain_sync_clock(m, time)


    @wp.func(inline=True)
    def write_clock(m: Machine, register: int, value: int):
        if not load_bool(shared_block(m), SHARED_clock_locked):
            plain_write_clock(m, register, value)


    @wp.func(inline=True)
    def write_latch(m: Machine, value: int):
        latches_zeros = load_bool(shared_block(m), SHARED_clock_locked) and (value == 1) and (not load_bool(in_head(m, AT_rtc_latch_high, 0), 0))
        plain_write_latch(m, value)
        for register in range(0, wp.where(latches_zeros, 5, 0)):
            disturb(m)
            store_u8(in_head(m, AT_rtc_latched, (register & 7)), 0, 0)
