# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/timer.py


if MODULE_access or MODULE_solo or MODULE_machine:
    # TIMA counts every 2 ** this many cycles.
    @wp.func(inline=True)
    def timer_shift(tac: int) -> int:
        return wp.where((tac & 3) == 0, 10, 2 + (2 * (tac & 3)))


    @wp.func(inline=True)
    def timer_input(m: Machine) -> bool:
        return ((load_u8(in_head(m, AT_tac, 0), 0) & TIMER_ON) != 0) and (((load_u16(in_head(m, AT_divider, 0), 0) >> ((timer_shift(load_u8(in_head(m, AT_tac, 0), 0)) - 1) & 31)) & 1) != 0)


    @wp.func(inline=True)
    def cycles_to_overflow(m: Machine) -> int:
        if not ((load_u8(in_head(m, AT_tac, 0), 0) & TIMER_ON) != 0):
            return NEVER
        shift = timer_shift(load_u8(in_head(m, AT_tac, 0), 0))
        return ((0x100 - load_u8(in_head(m, AT_tima, 0), 0)) << (shift & 31)) - (load_u16(in_head(m, AT_divider, 0), 0) & ((1 << (shift & 31)) - 1))


    @wp.func(inline=True)
    def add_to_tima(m: Machine, counts: int):
        if (load_u8(in_head(m, AT_tima, 0), 0) + counts) > 0xFF:
            store_u8(in_head(m, AT_tima, 0), 0, load_u8(in_head(m, AT_tma, 0), 0))
            store_u8(in_head(m, AT_tima_reload, 0), 0, RELOAD_CYCLES)
        else:
            store_u8(in_head(m, AT_tima, 0), 0, load_u8(in_head(m, AT_tima, 0), 0) + counts)


    @wp.func(inline=False)
    def sync_timer(m: Machine, time: int):
        while load_i32(in_head(m, AT_timer_seen, 0), 0) < time:
            cycles = lesser(time - load_i32(in_head(m, AT_timer_seen, 0), 0), cycles_to_overflow(m))
            if (load_u8(in_head(m, AT_tima_reload, 0), 0) > INTERRUPT_AT) and (INTERRUPT_AT >= (load_u8(in_head(m, AT_tima_reload, 0), 0) - cycles)):
                store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | TIMER_INTERRUPT)
            store_u8(in_head(m, AT_tima_reload, 0), 0, greater(load_u8(in_head(m, AT_tima_reload, 0), 0) - cycles, 0))
            if (load_u8(in_head(m, AT_tac, 0), 0) & TIMER_ON) != 0:
                shift = timer_shift(load_u8(in_head(m, AT_tac, 0), 0))
                add_to_tima(m, ((load_u16(in_head(m, AT_divider, 0), 0) + cycles) >> (shift & 31)) - (load_u16(in_head(m, AT_divider, 0), 0) >> (shift & 31)))
            store_u16(in_head(m, AT_divider, 0), 0, load_u16(in_head(m, AT_divider, 0), 0) + cycles)
            store_i32(in_head(m, AT_timer_seen, 0), 0, load_i32(in_head(m, AT_timer_seen, 0), 0) + cycles)


    @wp.func(inline=True)
    def plan_timer(m: Machine):
        cycles_box = IntBox(cycles_to_overflow(m))
        if ((load_u8(in_head(m, AT_tac, 0), 0) & TIMER_ON) != 0) and (load_u8(in_head(m, AT_tima_reload, 0), 0) > INTERRUPT_AT):
            cycles_box.value = lesser(cycles_box.value, load_u8(in_head(m, AT_tima_reload, 0), 0) - INTERRUPT_AT)
        store_i32(in_head(m, AT_timer_next, 0), 0, load_i32(in_head(m, AT_timer_seen, 0), 0) + cycles_box.value)


@wp.func(inline=True)
def timer_register(m: Machine, port: int) -> int:
    if port == 0x04:
        return load_u16(in_head(m, AT_divider, 0), 0) >> 8
    elif port == 0x05:
        return wp.where(load_u8(in_head(m, AT_tima_reload, 0), 0) > INTERRUPT_AT, 0, load_u8(in_head(m, AT_tima, 0), 0))
    elif port == 0x06:
        return load_u8(in_head(m, AT_tma, 0), 0)
    return load_u8(in_head(m, AT_tac, 0), 0) | 0xF8


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def plain_read_timer(m: Machine, port: int) -> int:
        sync_timer(m, load_i32(in_head(m, AT_access, 0), 0))
        return timer_register(m, port)


    @wp.func(inline=True)
    def write_timer(m: Machine, port: int, value: int):
        end_slice(m)
        disturb(m)
        sync_timer(m, load_i32(in_head(m, AT_access, 0), 0))
        store_i32(in_head(m, AT_timer_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0))
        was_high = timer_input(m)
        if port == 0x04:
            reset_sequencer(m)
            store_u16(in_head(m, AT_divider, 0), 0, 0)
        elif port == 0x05:
            if not ((0 < load_u8(in_head(m, AT_tima_reload, 0), 0)) and (load_u8(in_head(m, AT_tima_reload, 0), 0) <= INTERRUPT_AT)):
                store_u8(in_head(m, AT_tima, 0), 0, value)
        elif port == 0x06:
            store_u8(in_head(m, AT_tma, 0), 0, value)
            if load_u8(in_head(m, AT_tima_reload, 0), 0) != 0:
                store_u8(in_head(m, AT_tima, 0), 0, value)
        elif port == 0x07:
            store_u8(in_head(m, AT_tac, 0), 0, value & 7)
        if was_high and (not timer_input(m)):
            add_to_tima(m, 1)
