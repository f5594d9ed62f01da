# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/serial.py


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def serial_deadline(m: Machine) -> int:
        return wp.where((load_u8(in_head(m, AT_sc, 0), 0) & TRANSFERRING) == TRANSFERRING, load_i32(in_head(m, AT_serial_next, 0), 0), NEVER)


    @wp.func(inline=True)
    def sync_serial(m: Machine, time: int):
        if time >= serial_deadline(m):
            store_u8(in_head(m, AT_sc, 0), 0, load_u8(in_head(m, AT_sc, 0), 0) & 0x7F)
            store_u8(in_head(m, AT_int_flags, 0), 0, load_u8(in_head(m, AT_int_flags, 0), 0) | SERIAL_INTERRUPT)


@wp.func(inline=True)
def serial_register(m: Machine, port: int) -> int:
    return wp.where(port == 0x01, 0xFF, load_u8(in_head(m, AT_sc, 0), 0))


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def write_serial(m: Machine, port: int, value: int):
        disturb(m)
        sync_serial(m, load_i32(in_head(m, AT_access, 0), 0))
        if port == 0x01:
            store_u8(in_region(m, AT_serial_log + (load_u16(in_head(m, AT_serial_count, 0), 0) & 0xFF)), 0, value)
            store_u16(in_head(m, AT_serial_count, 0), 0, load_u16(in_head(m, AT_serial_count, 0), 0) + 1)
            end_watched_slice(m)
        else:
            end_slice(m)
            if MODEL_dmg:
                store_u8(in_head(m, AT_sc, 0), 0, value | 0x7E)
            if MODEL_cgb:
                store_u8(in_head(m, AT_sc, 0), 0, value | fixed_serial_bits(m))
            store_i32(in_head(m, AT_serial_next, 0), 0, load_i32(in_head(m, AT_access, 0), 0) + BYTE_CYCLES)
