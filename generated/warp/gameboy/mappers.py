# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- gameboy/mappers.py


@wp.func(inline=True)
def write_mapper(m: Machine, address: int, value: int):
    if load_i32(shared_block(m), SHARED_mapper / 4) == NO_MAPPER:
        write_no_mapper(m, address, value)
    elif (
        load_i32(shared_block(m), SHARED_mapper / 4) == MBC1
        or load_i32(shared_block(m), SHARED_mapper / 4) == MBC1_MULTICART
    ):
        write_mbc1(m, address, value)
    elif load_i32(shared_block(m), SHARED_mapper / 4) == MBC2:
        write_mbc2(m, address, value)
    elif (
        load_i32(shared_block(m), SHARED_mapper / 4) == MBC3
        or load_i32(shared_block(m), SHARED_mapper / 4) == MBC30
    ):
        write_mbc3(m, address, value)
    elif load_i32(shared_block(m), SHARED_mapper / 4) == MBC5:
        write_mbc5(m, address, value)


# For when a machine has been loaded, or the boot ROM has gone.
@wp.func(inline=True)
def map_banks(m: Machine):
    if load_i32(shared_block(m), SHARED_mapper / 4) == NO_MAPPER:
        map_no_mapper(m)
    elif (
        load_i32(shared_block(m), SHARED_mapper / 4) == MBC1
        or load_i32(shared_block(m), SHARED_mapper / 4) == MBC1_MULTICART
    ):
        map_mbc1(m)
    elif load_i32(shared_block(m), SHARED_mapper / 4) == MBC2:
        map_mbc2(m)
    elif (
        load_i32(shared_block(m), SHARED_mapper / 4) == MBC3
        or load_i32(shared_block(m), SHARED_mapper / 4) == MBC30
    ):
        map_mbc3(m)
    elif load_i32(shared_block(m), SHARED_mapper / 4) == MBC5:
        map_mbc5(m)


@wp.func(inline=True)
def write_no_mapper(m: Machine, address: int, value: int):
    if (0x2000 <= address) and (address < 0x4000):
        switch_rom_bank(m, greater(value, 1) & 1)


@wp.func(inline=True)
def map_no_mapper(m: Machine):
    store_bool(in_head(m, AT_ram_enabled, 0), 0, load_bool(shared_block(m), SHARED_has_ram))
    show_rom(m, 0)
    show_ram(m, RAM_OF_BYTES, load_u8(in_head(m, AT_ram_bank, 0), 0))
    store_bool(in_head(m, AT_ram_writable, 0), 0, True)


# A multicart leaves the fifth bit unconnected.
@wp.func(inline=True)
def mbc1_low_width(m: Machine) -> int:
    return wp.where(load_i32(shared_block(m), SHARED_mapper / 4) == MBC1_MULTICART, 4, 5)


@wp.func(inline=True)
def write_mbc1(m: Machine, address: int, value: int):
    disturb(m)
    if (0x2000 <= address) and (address < 0x4000):
        store_u8(in_head(m, AT_mbc1_low, 0), 0, greater(value & 0x1F, 1))
    else:
        if address < 0x2000:
            store_bool(in_head(m, AT_ram_enabled, 0), 0, (value & 0x0F) == RAM_KEY)
        elif address < 0x6000:
            store_u8(in_head(m, AT_mbc1_high, 0), 0, value & 3)
        else:
            store_bool(in_head(m, AT_mbc1_mode, 0), 0, (value & 1) != 0)
        map_mbc1(m)
    width = mbc1_low_width(m)
    switch_rom_bank(m, (load_u8(in_head(m, AT_mbc1_high, 0), 0) << (width & 31)) | (load_u8(in_head(m, AT_mbc1_low, 0), 0) & ((1 << (width & 31)) - 1)))


@wp.func(inline=True)
def map_mbc1(m: Machine):
    high = wp.where(load_bool(in_head(m, AT_mbc1_mode, 0), 0), load_u8(in_head(m, AT_mbc1_high, 0), 0), 0)
    show_rom(m, high << (mbc1_low_width(m) & 31))
    show_ram(m, RAM_OF_BYTES, high)


@wp.func(inline=True)
def write_mbc2(m: Machine, address: int, value: int):
    if address >= 0x4000:
        return
    if (address & 0x100) != 0:
        switch_rom_bank(m, greater(value & 0x0F, 1))
    else:
        disturb(m)
        store_bool(in_head(m, AT_ram_enabled, 0), 0, (value & 0x0F) == RAM_KEY)
        map_mbc2(m)


@wp.func(inline=True)
def map_mbc2(m: Machine):
    show_rom(m, 0)
    show_ram(m, RAM_OF_NIBBLES, 0)


@wp.func(inline=True)
def write_mbc3(m: Machine, address: int, value: int):
    if (0x2000 <= address) and (address < 0x4000):
        switch_rom_bank(m, greater(value & (wp.where(load_i32(shared_block(m), SHARED_mapper / 4) == MBC30, 0xFF, 0x7F)), 1))
    elif address < 0x6000:
        if address < 0x2000:
            disturb(m)
            store_bool(in_head(m, AT_ram_enabled, 0), 0, (value & 0x0F) == RAM_KEY)
        else:
            is_register = (SECONDS_REGISTER <= value) and (value <= CONTROL_REGISTER)
            disturb(m)
            store_u8(in_head(m, AT_ram_bank, 0), 0, wp.where(is_register, value, value & (load_i32(shared_block(m), SHARED_ram_banks / 4) - 1)))
        map_mbc3(m)
    elif load_bool(shared_block(m), SHARED_has_clock):
        write_latch(m, value)


@wp.func(inline=True)
def map_mbc3(m: Machine):
    kind_box = IntBox(RAM_OF_BYTES)
    if load_u8(in_head(m, AT_ram_bank, 0), 0) >= SECONDS_REGISTER:
        kind_box.value = wp.where(load_bool(shared_block(m), SHARED_has_clock) and (load_u8(in_head(m, AT_ram_bank, 0), 0) <= CONTROL_REGISTER), RAM_IS_CLOCK, RAM_IS_ABSENT)
    show_rom(m, 0)
    show_ram(m, kind_box.value, load_u8(in_head(m, AT_ram_bank, 0), 0))


@wp.func(inline=True)
def write_mbc5(m: Machine, address: int, value: int):
    if (0x2000 <= address) and (address < 0x3000):
        switch_rom_bank(m, (load_u16(in_head(m, AT_rom_bank, 0), 0) & 0x100) | value)
    elif (0x3000 <= address) and (address < 0x4000):
        switch_rom_bank(m, ((value & 1) << 8) | (load_u16(in_head(m, AT_rom_bank, 0), 0) & 0xFF))
    elif address < 0x6000:
        disturb(m)
        if address < 0x2000:
            store_bool(in_head(m, AT_ram_enabled, 0), 0, value == RAM_KEY)
        else:
            store_u8(in_head(m, AT_ram_bank, 0), 0, value & (load_i32(shared_block(m), SHARED_ram_banks / 4) - 1))
            store_bool(in_head(m, AT_rumbling, 0), 0, (value & 0x08) != 0)
        map_mbc5(m)


@wp.func(inline=True)
def map_mbc5(m: Machine):
    show_rom(m, 0)
    show_ram(m, RAM_OF_BYTES, load_u8(in_head(m, AT_ram_bank, 0), 0))
