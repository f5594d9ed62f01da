# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- gameboy/colour/ports.py


@wp.func(inline=True)
def is_colour_cartridge(m: Machine) -> bool:
    return (load_u8(shared_block(m), SHARED_rom + COLOUR_FLAG) & 0x80) != 0


@wp.func(inline=True)
def is_port_open(m: Machine, port: int) -> bool:
    if (
        port == 0x4F
        or port == 0x68
        or port == 0x6A
        or port == 0x72
        or port == 0x73
        or port == 0x75
        or port == 0x76
        or port == 0x77
    ):
        return True
    return is_colour_cartridge(m)


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def map_colour_banks(m: Machine):
        store_i32(in_head(m, AT_wram_base, 0), 0, greater(load_u8(in_head(m, AT_wram_bank, 0), 0) - 1, 0) * WRAM_BANK_SIZE)


    @wp.func(inline=True)
    def fixed_serial_bits(m: Machine) -> int:
        return wp.where(is_colour_cartridge(m), 0x7C, 0x7E)


@wp.func(inline=False)
def colour_register(m: Machine, port: int) -> int:
    if not is_port_open(m, port):
        return 0xFF
    if port == 0x4C:
        return load_u8(in_head(m, AT_key0, 0), 0) | 0xFB
    elif port == 0x4D:
        return load_u8(in_head(m, AT_key1, 0), 0)
    elif port == 0x4F:
        return load_u8(in_head(m, AT_vram_bank, 0), 0) | 0xFE
    elif port == 0x55:
        return load_u8(in_head(m, AT_hdma_length, 0), 0)
    elif (
        port == 0x68
        or port == 0x6A
    ):
        return load_u8(in_head(m, AT_palette_indices, ((port >> 1) & 1 & 1)), 0) | 0x40
    elif (
        port == 0x69
        or port == 0x6B
    ):
        return palette_byte(m, (port >> 1) & 1)
    elif port == 0x6C:
        return load_u8(in_head(m, AT_opri, 0), 0) | 0xFE
    elif port == 0x70:
        return load_u8(in_head(m, AT_wram_bank, 0), 0) | 0xF8
    elif (
        port == 0x72
        or port == 0x73
        or port == 0x74
        or port == 0x75
    ):
        return load_u8(in_head(m, AT_spare_ports, ((port - 0x72) & 3)), 0)
    elif port == 0x76:
        return pulse_outputs(m)
    elif port == 0x77:
        return wave_and_noise_outputs(m)
    return 0xFF


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def write_colour_port(m: Machine, port: int, value: int, lead: int):
        if not (is_port_open(m, port) or (port == 0x4C) or (port == 0x4D) or (port == 0x69)):
            return
        if port == 0x4C:
            write_key0(m, value)
        elif port == 0x4D:
            disturb(m)
            store_u8(in_head(m, AT_key1, 0), 0, value)
            end_watched_slice(m)
        elif port == 0x4F:
            disturb(m)
            store_u8(in_head(m, AT_vram_bank, 0), 0, value & 1)
        elif (
            port == 0x51
            or port == 0x52
            or port == 0x53
            or port == 0x54
            or port == 0x55
        ):
            write_hdma(m, port, value, lead)
        elif (
            port == 0x68
            or port == 0x6A
        ):
            disturb(m)
            store_u8(in_head(m, AT_palette_indices, ((port >> 1) & 1 & 1)), 0, value)
        elif (
            port == 0x69
            or port == 0x6B
        ):
            write_palette_byte(m, (port >> 1) & 1, value)
        elif port == 0x6C:
            disturb(m)
            store_u8(in_head(m, AT_opri, 0), 0, value & 1)
        elif port == 0x70:
            disturb(m)
            store_u8(in_head(m, AT_wram_bank, 0), 0, value & 7)
            map_colour_banks(m)
        elif (
            port == 0x72
            or port == 0x73
            or port == 0x74
            or port == 0x75
        ):
            disturb(m)
            store_u8(in_head(m, AT_spare_ports, ((port - 0x72) & 3)), 0, wp.where(port == 0x75, value | 0x8F, value))


    # Call this before a change of colours or tiles that does not look at the LCD.
    @wp.func(inline=True)
    def plain_show_due_lines(m: Machine):
        catch_up_picture(m)


    @wp.func(inline=True)
    def write_key0(m: Machine, value: int):
        if load_bool(in_head(m, AT_boot_mapped, 0), 0):
            show_due_lines(m)
            disturb(m)
            store_u8(in_head(m, AT_key0, 0), 0, value & MONOCHROME)
            store_bool(in_head(m, AT_monochrome, 0), 0, load_bool(in_head(m, AT_monochrome, 0), 0) or (load_u8(in_head(m, AT_key0, 0), 0) != 0))


@wp.func(inline=True)
def palette_byte(m: Machine, kind: int) -> int:
    index = load_u8(in_head(m, AT_palette_indices, (kind & 1)), 0)
    return int((load_u64(in_head(m, AT_palettes, (((kind * 8) + ((index >> 3) & 7)) & 15) * 8), 0) >> wp.uint64((8 * (index & 7)) & 63)) & wp.uint64(0xFF))


if MODULE_access or MODULE_solo or MODULE_machine:
    @wp.func(inline=True)
    def write_palette_byte(m: Machine, kind: int, value: int):
        index = load_u8(in_head(m, AT_palette_indices, (kind & 1)), 0)
        change = wp.uint64(value ^ palette_byte(m, kind)) << wp.uint64((8 * (index & 7)) & 63)
        if change != wp.uint64(0):
            show_due_lines(m)
            disturb(m)
            store_u64(in_head(m, AT_palettes, (((kind * 8) + ((index >> 3) & 7)) & 15) * 8), 0, load_u64(in_head(m, AT_palettes, (((kind * 8) + ((index >> 3) & 7)) & 15) * 8), 0) ^ change)
        if (index & AUTO_INCREMENT) != 0:
            disturb(m)
            store_u8(in_head(m, AT_palette_indices, (kind & 1)), 0, (index + 1) | AUTO_INCREMENT)
